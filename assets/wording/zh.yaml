# Simplified Chinese. en.yaml says what each entry is for.
openings:
  welcome: [我们一起来想一想。]
  solved: [这就是正确答案！]
  correct: [答对了。, 很好。, 没错。, 想得很好。]
  partial: [你说出了一部分。, 这是其中的一部分。]
  incorrect: [还不太对。, 还没有答对。, 不是这样，我们再看看。]
  incorrect_and_lost: [你对这个答案有疑问是对的，我们先走一小步。]
  unsure: [我还不能确定这样行不行。, 我还没完全听懂。]
  heard: [谢谢你告诉我。, 我明白你是怎么想的了。, 谢谢你。]
  guessing: [我们慢一点，先不要猜。, 你的理由比猜更重要。]
  dont_know: [没关系。, 现在不知道也没事。, 别着急。]
  question: [谢谢你提问。, 很高兴你来问。]
  question_put_off:
    - 这个我没有把握，先记下来给你的老师看。
    - 问得好，可我不想乱猜。老师能看到你的问题。
  question_to_work_out:
    - 这个问题正问到了关键，我们一起把它想出来。
    - 你问得正好，而且你自己能找到答案。
  hunch: [我们来试试你的想法。, 这值得试一试。]
  question_for_later: ["我们一步步来，稍后我再回答这个问题。"]
  question_to_test: ["我们来弄清楚这一点。", "这一点你可以自己检验。"]
  good_point: ["对，这一点说得很好。"]
  probed: ["我们看看这是不是题目需要的。"]
  demand:
    - 我不会直接告诉你，但我会帮你。
    - 我知道你很想知道，不过要靠你自己想。
    - 这个要留给你自己发现。
    - 你能想出来，我来帮你。
  off_topic: [谢谢你告诉我。我们刚才说到这里。, 我听到了。我们接着看题目。]
  ready: [我们继续。, 开始吧。]
  empty: [慢慢来。, 说说你的想法就好。, 我在这里等你。]
  solved_soundly: [答案正确，理由也站得住脚！]
  sound: [这样想是有道理的。, 对，这说得通。, 很好，有道理。]
  method: [这个方法可行。]
  right_value: [数值是对的。]
  flawed: [我们来检查其中的一处。, 有一处需要再看看。]
  flawed_reason: [答案是对的，不过我们来检验一下你的理由。]
  wrong_reason: ["你的答案是对的，但原因不是这个。"]
  proposal: [我们来试试你的想法。]
  true_sums: [这些计算是对的。]
  only_testing: [我只是在检验你的想法，并没有说它错了。]
  demand_after_mistake: [我告诉你该看哪里。]
  finished_doubted: [你找到了正确答案，不过理由和你说的不一样。]
  finished_solved: [你解出来了！]
  finished_transfer: [答对了！我们再回头看看你先解出的那道题。]
  finished_earlier: [我们回头看看你解出的那道题。]
  finished_unsolved: [这道题不容易，我们一起来看一遍。]
  finished_unverified: [谢谢你认真思考。]

right_answer: 对，“{answer}”是对的。
right_step: "这一步“{answer}”是对的。"
good_point: 对，“{words}”说得好。
true_remark: 你说“{words}”，这是对的。
open_remark: 你说“{words}”，我们看看是不是这样。
compare: 你写的是“{words}”。看看它和完整的解释是否一致。
you_asked: 你问“{question}”。
it_is_so: 对，是这样。
comes_from: 来看看 {number} 是怎么来的。
real_reason: 我们来找真正的原因。
to_test_it: 我们用下面的问题来检验一下。
new_case: 再来试一道新的。
look_back: 你写的是“{mistake}”。
sum_against_clue: 题目里说“{clue}”。你的 {sum} 和这句话怎么对应？
sum_against_problem: 再读一遍题目。你的 {sum} 求出的其实是什么？
operation_against_problem: 你的 {sum} 中，两个数各表示什么，题目需要你对它们做什么运算？
number_against_problem: 看看这里的 {number}。它表示什么，是这一步需要的数吗？
equation_against_problem: 把这个方程的每一部分和题目对照一下。哪一部分和题目说的不一样？
step_question: 你对 {previous} 的两边分别做了什么，才得到这一步？
same_to_both: 对含有字母的那一边也做同样的运算，那一边变成什么？
mend: 那么现在你会怎样修改“{mistake}”？
rethink: 这对你“{mistake}”的想法有什么启发？
use_it: 怎样用“{answer}”来解决这道题？
supposing: 如果
own_sums: 这个结果表示什么，它是题目要求的吗？
go_on: 按你的方法，下一步是什么，得到多少？
own_way: 按你的方法，答案是多少？
friend: 有位同学说答案是“{answer}”。你会怎样说明这不对？
example: 来看另一道题是怎么做的。
what_do_you_get: 你算出来是多少？
choose_from: "请从中选择：{choices}。"
which_of: "是哪一个：{choices}？"
slip: 请和你之前写的“{mistake}”比一比。
slip_in_a_sum: 要留心的是“{mistake}”，因为{sum}。
returned_to: 你还问过“{question}”。
left_for_teacher: 你还问过“{question}”。如果看完还不清楚，请问问老师。
forms:
  simplest: 写成最简形式是什么？
  factorised: 完全因式分解后是什么？
  expanded: 把括号展开后是什么？
  fraction: 写成分数是什么？
  mixed_number: 写成带分数是什么？
  improper_fraction: 写成假分数是什么？
  decimal: 写成小数是什么？
  percentage: 写成百分数是什么？
  standard_form: 用科学记数法怎么写？
  rounded: 按题目的要求取近似值是多少？
  unit: 用题目要求的单位怎么写？
  as_asked: 按题目要求的形式怎么写？
step_answer: 刚才那一步，我想的是：{answer}。
summary: 答案是：{answer}。
summary_unverified: 我自己的答案是：{answer}。老师还没有检查过，我也会出错。请和你的答案比一比，再拿给老师看。
summary_without_key: 我没有可以对照的答案，请把你的做法拿给老师看。
seen_before: 这类题你已经做过了。你的答案是什么，又是怎么得到的？
said_before: 上次你写道“{words}”。现在你怎么看？
back_to_problem: 现在回到我们的题目。{question}

sum_question: "{sum}等于多少？"
counting_question: "每次加{by}，加几次能到{total}？"
gap_question: “{line}”里缺的是哪个数？
operation:
  question: "得到{number}之后，下一步用加法、减法、乘法还是除法？"
  why: "我们需要算的是{sum}。"
  "+": [加法, 加]
  "−": [减法, 减]
  "×": [乘法, 乘]
  "÷": [除法, 除]
equation:
  set_up: 如果用{letter}表示要求的数，根据题意可以列出什么方程？
  expand: 把 {side} 去掉括号后得到什么？
  take_letters: 两边同时减去 {term}，还剩几个 {letter}？
  add_letters: 两边同时加上 {term}，一共有几个 {letter}？
  take_number: 两边同时减去哪个数，才能让一边只剩下 {term}？
  add_number: 两边同时加上哪个数，才能让一边只剩下 {term}？
  alone: 一边只剩下 {term} 时，它等于多少？
  rule: 等式两边做同样的运算，等式仍然成立。
working_openers: ['']
step_openers: ['', 当]
about_an_option: 想一想“{option}”。它是什么，有什么作用？
computing:
  share_of: '(?<=\d)的(?=\d+[/%])'
  lead_in: 等于是多少几计算解方程求请

invite: 你好！我会用提问来帮你自己找到答案。你想做哪道题？
safety: 谢谢你告诉我。这件事比题目重要得多，你没有做错什么。请现在就告诉老师或者你信任的大人。我已经通知老师你需要帮助。
check_in: 谢谢你。我想知道你是不是还好。如果有什么事让你担心，可以再跟我说说，也可以告诉老师或者你信任的大人。老师也能看到这些话。
when_ready: "等你准备好了，我们再来看这个问题。{question}"
resumed: 谢谢你的等待。我们现在可以继续上课了。
turn_limit: 这道题你已经做了很久。我们先停一停，我请老师过来。
paused: 我们先暂停，等老师过来。你也可以举手。
for_teacher: 谢谢。老师能看到这句话。
set_aside: 这个我们以后再说。
overruled:
  correct: 我又看了看“{said}”，你答对了。
  partial: 我又看了看“{said}”，你答对了一部分。
  incorrect: 我又看了看“{said}”，还不太对。
  no_attempt: 我又看了看“{said}”，它不算作答。
moved_on: 我们进入下一部分吧。回答 Meno，或者告诉它你准备好了。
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
  transfer: [同样的道理还能用在哪里？]
  mistake:
    - 这一处和题目说的对得上吗？
    - 你可以怎样检验这一处对不对？
  support:
    - 这怎样说明你的答案是对的？
  substance:
    - 题目本身有什么地方说明你的答案是对的？
  mend:
    - 那么，你会怎样修改第一次的做法？
  rethink_first:
    - 这说明你最初的想法怎么样？
  again:
    - 那么现在你会怎样解释你的答案？
  check:
    - 你能用什么别的方法检验你的答案？
  connect:
    - 你的例子和我们这道题有什么相同之处？
  evidence:
    - 生活中有什么例子能说明你的想法是对的？
  doubt:
    - 你为什么觉得是这样？
  try_it:
    - 那样做会得到什么？
  suppose:
    - 如果是这样，接下来你能算出什么？
  apply:
    - 这对我们的题目有什么启发？
  next:
    - 要得到答案，你下一步会做什么？
  best_guess:
    - 就算没有把握，你想试试哪个答案？
    - 回头看看我们走过的几步，它们指向什么答案？
  answer:
    - 现在你认为这道题的答案是什么？
    - 把这些合起来想，你得到什么答案？
    - 对于开始的那道题，你最有把握的答案是什么？

because: '(?<!不是)(?:因为|由于)'
but: '[，,]?但'
turns: '，|(?=但是|所以|我觉得)'
asks_yes_or_no: '.*吗'
yet: '但是'
runs_on: '(?=它)'
takes_back: '(?:哦|啊)?等等，?不对[，,]?|不对不对[，,]?'
proposes: '我(?:可以|能不能|是不是要)|为什么不(?:能|可以)'
expects_yes: '不是.*吗'
own_work: '这样(?:对|行|可以)|我的(?:方法|做法)|对吗'
asks_the_point: '有什么关系|有啥关系|为什么问'
asks_the_meaning: '(?P<term>(?<=什么是)[^，。？]{1,12}|[^，。？]{1,12}?(?=是什么))'
about_the_talk: '[我你](?:已经|刚才)(?:说|问)过?了?'
asks: '(?:但是|可是)?(?P<question>[^，。！]*(?:为什么|什么是|怎么会|是什么意思))'

guard:
  judging: 很好|真棒|太棒|错了|不对
  unseen: 解释中|该学生
  open_question: '^(?!.*(还是|是不是|吗)).*(什么|怎|哪|多少|几)'
  leading: 应该|而不是|为什么不
  check_in: 明白了?吗|懂了?吗|清楚了?吗|还有.{0,4}问题吗|好吗
