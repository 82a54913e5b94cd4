# Simplified Chinese. en.yaml says what each entry is for.
openings:
  welcome: [我们一起来想一想。]
  solved: [这就是正确答案！]
  correct: [答对了。, 很好。, 没错。, 想得很好。]
  partial: [你说出了一部分。, 这是其中的一部分。]
  incorrect: [还不太对。, 还没有答对。, 不是这样，我们再看看。]
  unsure: [我还不能确定这样行不行。, 我还没完全听懂。]
  heard: [谢谢你告诉我。, 我明白你是怎么想的了。, 谢谢你。]
  guessing: [我们慢一点，先不要猜。, 你的理由比猜更重要。]
  dont_know: [没关系。, 现在不知道也没事。, 别着急。]
  question: [谢谢你提问。, 很高兴你来问。]
  question_put_off: [这个问题我们先放一放。, 我们慢慢往下想。]
  demand:
    - 我不会直接告诉你，但我会帮你。
    - 我知道你很想知道，不过要靠你自己想。
    - 这个要留给你自己发现。
    - 你能想出来，我来帮你。
  off_topic: [这个我们以后再聊。, 我们先回到题目上来。]
  ready: [我们继续。, 开始吧。]
  empty: [慢慢来。, 说说你的想法就好。, 我在这里等你。]
  finished_solved: [你解出来了！]
  finished_transfer: [答对了，这道题你已经解出来了！]
  finished_earlier: [你已经找到了这道题的答案。]
  finished_unsolved: [这道题不容易，我们一起来看一遍。]
  finished_unverified: [谢谢你认真思考。]

step_answer: 刚才那一步，我想的是：{answer}。
summary: 答案是：{answer}。
summary_unverified: 我自己的答案是：{answer}。老师还没有检查过，我也会出错。请和你的答案比一比，再拿给老师看。
summary_without_key: 我没有可以对照的答案，请把你的做法拿给老师看。
back_to_problem: 现在回到我们的题目。{question}

sum_question: "{sum}等于多少？"
gap_question: “{line}”里缺的是哪个数？
either_or: '吗|还是|是不是'

invite: 你好！我会用提问来帮你自己找到答案。你想做哪道题？
safety: 谢谢你告诉我。这件事比题目重要得多，你没有做错什么。请现在就告诉老师或者你信任的大人。我已经通知老师你需要帮助。
check_in: 谢谢你。我想知道你是不是还好。如果有什么事让你担心，可以再跟我说说，也可以告诉老师或者你信任的大人。老师也能看到这些话。
when_ready: "等你准备好了，我们再来看这个问题。{question}"
resumed: 谢谢你的等待。我们现在可以继续上课了。
turn_limit: 这道题你已经做了很久。我们先停一停，我请老师过来。
paused: 我们先暂停，等老师过来。你也可以举手。
set_aside: 这个我们以后再说。
overruled:
  correct: 我又看了看“{said}”，你答对了。
  partial: 我又看了看“{said}”，你答对了一部分。
  incorrect: 我又看了看“{said}”，还不太对。
over: 这节课结束了。请再选一道题。

questions:
  step:
    - 这道题要你找的是什么？
    - 题目告诉了你哪些有用的信息？
    - 关于这个内容，你已经知道些什么？
    - 题目里哪些词最重要？
    - 你可以先想清楚什么？
    - 你觉得题目的哪个地方最难？
    - 你会怎样把这道题讲给同学听？
    - 如果把这道题画出来，图里会有什么？
    - 你以前在哪里遇到过类似的情况？
    - 接下来你想试试什么？
  why: [你为什么这样想？, 是什么让你这样认为？, 你会怎样说服同学？]
  how: [你是怎么算出来的？, 你可以怎样检验？, 你用了哪些步骤？]
  explain: [你是怎么知道的？, 你为什么这么说？, 换个说法，你会怎么说？]
  counter: [你可以怎样检查它符不符合题意？]
  relevance: [这为什么会有影响？]
  reconsider: [再读题目时，你注意到了什么？]
  test: [你可以怎样安全地验证这个想法？]
  compare: [你知道的例子之间有什么不同？]
  rethink: [还有什么能解释这个结果？]
  concept: [这个道理对我们的题目有什么帮助？]
  transfer: [同样的道理还能用在哪里？]
  best_guess:
    - 就算没有把握，你想试试哪个答案？
    - 回头看看我们走过的几步，它们指向什么答案？
  answer:
    - 现在你认为这道题的答案是什么？
    - 把这些合起来想，你得到什么答案？
    - 对于开始的那道题，你最有把握的答案是什么？

asks_meaning:
  - (?P<term>\w{1,8}?)是什么意思
  - 什么[是叫](?P<term>\w{1,8})

guard:
  judging: 对了|正确|很好|真棒|没错|不对|错了|错误|接近|差不多|进步
  reporting: ^你(说|提到|选|想到|认为|用了)
  inviting: ^(我们来|让我们|想一想|想想|想象|看看|试试)
  question_word: 为什么|什么|哪|怎|多少|几|谁
  fragment: (?:认为|觉得)[\d./]+\?$
  negation: 不|没|无
  check_in: 明白了?吗|懂了?吗|清楚了?吗|还有.{0,4}问题吗|好吗
  everyday_words: 提到 想到 认为 想想 想象 看看 试试 问题 题目 答案 例子 想法 理由 一步 简单 觉得
  signs: {}
