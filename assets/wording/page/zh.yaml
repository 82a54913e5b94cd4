hello: 你好！我是 Meno。
about: 我是电脑辅导员。我来提问，答案由你自己想出来。老师能看到我们的对话。
joining: 你的班级：{name}
code: 班级代码
name: 你的名字
seat: 座位码
join: 开始

hand: 举手
hand_up: 放下手
problems: 题目
leave: 退出
trial: 您正在以学生身份试用，不会计入您的班级。

pick: 我们做哪道题？
back: 回到我的课
own: 用我自己的题目
my_seat: 我的座位码
my_seat_help: 请记下来，不要告诉别人。下次回来时要用到它。
subject: 科目
grade: 年级
in_grade: "{grade} 年级"
all: 全部
subjects: {maths: 数学, science: 科学, python: Python}
done: 已完成
in_progress: 进行中
next_up: 下一题
none_here: 这里还没有题目。试试别的年级或科目。
none_set: 老师还没有布置题目。布置以后会自动显示在这里。

your_problem: 你的题目
adapted_from: 改编自
own_problem: 你自己的题目
own_problem_help: Meno 读完以后，题目会显示在这里。
picture: 这道题的配图
progress: 你的进度
stages: {a: 开始, b: 已有知识, c: 深入思考, d: 解决问题, e: 总结}

chat: 你和 Meno 的对话
message: 你的消息
placeholder: 写下你的想法……
send: 发送
stuck: 我不会做
invitation: 你在做什么题？请把整道题输入或粘贴到下面的框里。
thinking: Meno 正在思考
one_ahead: 你前面还有 1 位同学
ahead: 你前面还有 {count} 位同学
held: 老师正在先看 Meno 的回复
from_teacher: 来自 {name}
read: 朗读
flag: 请老师看这条回复
flagged: 已发给老师
folded: 这条消息已收起，老师可以看到。
closing: 最后一道题，请你独立完成。
closing_sent: 你的答案已经交给老师了。
next: 下一题
marks: {right: 对了, nearly: 对了一部分, not_yet: 还不对}
signs:
  all: 数学符号
  fraction: 分数
  squared: 平方
  power: 乘方
  root: 平方根
  times: 乘
  divide: 除以
unaided:
  place: 第 {number} 题，共 {total} 题
  check: 这道题请自己回答。只有一次机会，没有提示，也不显示对错。
  practice: 这道题请自己试一试。只有一次机会。
  skip: 我不知道
  for_teacher: 这道题由老师来批改。
  check_done: [测验做完了。, 你的答案已经交给老师。谢谢！]
  secure: 已掌握 {count} 项技能，共 {total} 项
  start: 开始练习
  then: {question: 下一题, lesson: 和 Meno 一起想, rest: 今天就到这里。}
  rest_help: 这些技能过几天还会再练。
outcomes:
  solved: [你做出来了！, 答案是你自己找到的。]
  finished: [这节课结束了。, 你坚持到了最后。]
  called: [我们先停一停。, 请去找老师，或者举手。老师可以让这节课继续。]
  paused: [已暂停。, 老师暂停了这节课。你写的内容都还在。]
  closed: [已关闭。, 老师关闭了这份作业。你写的内容都还在。]

script:
  stuck: 我不会做。
  you: 你
  offline: 连不上 Meno，正在重试……你输入的内容不会丢失。
  unreachable: 连不上 Meno，请再试一次。
  far_too_long: 内容太长了，请缩短一些。
  no_name: 请先输入你的名字。
  long_name: 名字太长了，最多 {most} 个字。
  no_code: 请输入老师给你的班级代码。
  bad_code: 没有这个代码的班级。请和老师核对一下。
  not_listed: 班级名单上没有这个名字。请和老师核对一下。
  which_name: 班里不止一位同学叫这个名字。你是哪一位？请输入你的全名。
  class_full: 这个班级已经满了，请告诉老师。
  seat_taken: 这个名字已经有人用过。如果是你，请输入座位码；如果不是，请在名字后面加一个字。
  bad_seat_code: 座位码不对。老师可以告诉你你的座位码。
  guessing: 输错的次数太多了，请 {seconds} 秒后再试。
  no_message: 请先写点什么，写“我不知道”也可以。
  long_message: 消息太长了，最多 {most} 个字。请缩短后再发送。
  wait: Meno 还在读你的上一条消息，请等一等回复。
  slow: 太快啦，歇一歇，一分钟后再试。
  paused: 这节课已暂停，请等老师。
  closed: 老师关闭了这份作业。
  finished: 这节课结束了。请再选一道题。
  moved_on: 你已经换了一道题，请在那里发送消息。
  not_set: 请从老师布置的题目里选一道。
  answered: 你已经回答过最后一道题了。
  not_saved: Meno 没能保存这条内容，请告诉老师。你输入的内容不会丢失。
