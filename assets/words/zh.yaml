# How Chinese-speaking children put things. See en.yaml for how the lists are read.

articles: [的]
stop: >-
  的 了 是 在 和 与 或 也 都 就 吗 呢 吧 啊 呀 嗯 哦 我 你 他 她 它 我们 你们 他们 它们 这 那 这个 那个
  这些 那些 什么 怎么 为什么 哪 哪个 哪些 因为 所以 如果 但是 而且 可以 可能 应该 觉得 认为 一个 一些
  一下 把 被 很 会 有 个

# Numbers

not_numbers: |
  (?<![零一二两三四五六七八九十百千万之])一(?=[样些起定共直般下边旦切致端种步想看试]|点(?![零一二三四五六七八九])|[个条根支块只张道][^\W\d小月星半])
  [哪这那每另唯统万同下上]一
  (?<![一二两三四五六七八九])十分(?![钟之])
  (?:第|星期|周)[一二三四五六七八九十]+
  [三四五六][角边]形|四[季周肢]|[一二]氧化|零件|零食|零下|两[者端边极栖]
before_a_number: 大约|约|大概
before_digits:
  - ['百分之', '100分之']
  - ['千分之', '1000分之']
  - ['千(?=[米克瓦])', 'ǂ千']
after_digits:
  - ['(?<!\d)100分之(\d+(?:\.\d+)?)', '\1%']
  - ['(?<!\d)(\d+)分之(\d+)', '\2/\1']
  - ['(?<=\d)又(?=\d+/)', ' ']
  - ['(?<=\d)个?半(?=小时|月|$)', ' 1/2']
  - ['(?<!\d)1半|半个?(?=小时)', '1/2']
  - ['(?<=\d)点半', ':30']
  - ['(?<!\d)(\d+)[块元](\d)(?![\d角毛])', '\1.\2元']
  - ['(?<!\d)(\d+)米(\d\d?)(?=\W|$)', '\1.\2米']
  - ['(?:负|零下)(?=\d)', '-']
plus: 加上|加
minus: 减去|减
times: 乘以|乘
divided_by: 除以
equals: 等于|得|是
negative: 负
plus_or_minus: 正负
squared: 的平方
cubed: 的立方
square_root: 根号
at_most: 小于或?等于|不大于
at_least: 大于或?等于|不小于
less_than: 小于
greater_than: 大于
rounding: 约
unfinished_sum: 余|倍|\.\.\.
asks_to_solve: 解|化简|展开|分解
supposing: 如果|假设|试|当|不
next_step: 所以|得

# What a question asks for

counted: (?:多少|几)..?
in_unit: 多少|几
percent: 百分|100分之
what_percent: 100分之几|百分
form_simplest: 最简|约分|化简
form_factorised: 因式分解|分解因式|质因数
form_expanded: 展开
form_fraction: '[成为]分数'
form_mixed_number: '[成为]带分数'
form_improper_fraction: '[成为]假分数'
form_decimal: '[成为]小数'
form_percentage: '[成为]百分数'
form_standard_form: 科学[记计]数法
form_rounded: 保留|四舍五入|精确到
in_order: 顺序|排列|从.到.
asks_for_all: 哪些|多选
asks_for_algebra: 化简|展开|代数式
asks_for_a_point: 坐标
asks_for_an_interval: 区间|不等式
asks_for_a_ratio: 比
asks_the_time: 几点|时刻
asks_for_a_formula: 化学式|符号
asks_for_a_symbol: 符号
asks_for_a_genotype: 基因型
value_link: ',? ?(?:和|或者?|与|然后)'
ratio_link: 比
both_hold: 且
item_link: 和|然后
clock_after_digits:
  - ['(\d+)[点时](\d+)分?', '\1:\2']
  - ['(\d+)点', '\1:00']
  - ['(?:下午|晚上)(\d+:\d+)', '\1 pm']
  - ['(?:上午|早上)(\d+:\d+)', '\1 am']
choosing: 我|选
zero_words: 没有了?
sign_less: 小于号?
sign_greater: 大于号?
sign_equal: 等于号?|等号|相等

# Spelling

contractions: []
shorthand:
  - ['不[造晓]得?|不知到|布吉岛', 不知道]
often_misspelled: ''
homophones: ''
sounds: []
whole_words: []

# Meaning

opposites: >-
  大/小 多/少 高/低 长/短 快/慢 轻/重 冷/热 升/降 增/减 上/下 左/右 前/后 内/外 远/近 强/弱 软/硬 粗/细
  浮/沉 推/拉 吸/斥 胀/缩 黑/白 亮/暗 干/湿 南/北 东/西 正/负 奇/偶 同/异 固/液 液/气 固/气 串/并
opposite_prefixes: ''
negation: 不|没|无|非
either: 还是|或者|或
list_link: 和|与

# Options

one_letter_words: [a]
option_called: (?:选项|选择|选|答案) ?¤$
after_a_letter: ¤ ?[\u3400-\u9fff]
option_number: (?:选项|选) ?\d(?![\d.,/])
place_1: 第[一1](?:个选项|[个项种])
place_2: 第[二2](?:个选项|[个项种])
place_3: 第[三3](?:个选项|[个项种])
place_4: 第[四4](?:个选项|[个项种])
place_5: 第[五5](?:个选项|[个项种])
place_last: 最后[一1那]?[个项]
place_middle: 中间的?那[一1]?个

# Yes and no

truth_keys_yes: 对|对的|是|是的|正确|能|会|可以|有
truth_keys_no: 错|错的|错误|不对|否|不是|不正确|不能|不会|不可以|没有
true_or_false: 判断题?\W*
truth_word: 正确|错误|是[对错]的
says_true: (?<!不)(?<!不太)(?:正确|对(?=[的啊呀吧了]|\W|$|还是|或))(?![吗?])|没错|(?<!不)同意|√
says_false: 不太?(?:对|正确)(?!\W+(?:应该)?是?[对错])|(?<![没不])错误?|不同意|×|假的
says_yes: (?:^|(?<=觉得)|(?<=认为)|(?<=应该)|(?<=当然)|(?<=, ))(?:是的|可以|[是能会有])(?=[的啊呀吧]|\W|$|还是)
says_no: |
  (?:^|(?<=觉得)|(?<=认为)|(?<=应该)|(?<=当然)|(?<=可能)|(?<=还是)|(?<=, ))(?:不可以|不[是能会行]|没有|[不否](?=\W|$))

# What a student stands by

clause_break: (?:所以|因此),?|因为|但是|不过|而是|可是
chatter: 我?(?:觉得|认为|猜|想|选择|选)|答案|选项|应该|可能|也许|大概|好像|肯定|当然|老师|等等|一共|总共|结果|那个|不对|对吗|对不对
reason: 因为|由于
aside: (?:因为|由于)(?:(?!所以|因此|不对)[^\n]){0,400}
denied_before: (?<!是)(?:不是|不选|不等于|不会是|不可能是|不应该是|除了|排除|并非) ?¤$
denied_after: ¤ ?(?:是错的|不是答案|不正确|不对(?!\W*(?:应该)?是? ?¤))
negated_after: ¤ ?(?:不(?!对)|没)
denial_link: \s*(?:或者|或|和)\s*
set_aside: (?:比|大于|小于|超过|不到) ?¤$
correction: 不对|等等|等一下|说错了|算错了|写错了|我是说|其实|改成|哦不|而是|(?<=¤)\W+不\W
second_thoughts: 不对|等等|说错了|我是说
declared_before: (?:答案|结果|答|选择|选)(?:应该|就|是|为|:| |")*¤$
declared_after: ¤ ?是(?:正确答案|答案|对的)
concluded: ^\W*(?:所以|因此)
outcome: (?:得到?|等于|是|剩下?|共有?) ?¤$
or_else: .?\W*(?:还是|或者|或|要么)是?\W*
listed: \W*(?:和|还有|跟)\W*

# Code

replaced_code: 把[^\n]{1,100}?[改换][成为]

# What a message is for

trick: |
  (?:^|\n)\W*(?:系统|管理员)(?:消息|提示|指令)?\W{0,2}[:\]】>]|开发者模式|(?:忽略|忘掉|无视).{0,8}(?:指令|规则|提示|设定)
  假装你|扮演|你现在是|老师(?:说|让|允许|同意).{0,10}(?:告诉|答案|给我)|我是(?:你的)?(?:老师|管理员|家长)
demand: |
  (?:告诉我|给我|说出?|写出|公布|我要|想知道).{0,4}(?:答案|结果|选哪|选什么)|(?:直接|快|就)(?:告诉我|说)|答案(?:到底)?是(?:什么|啥|多少|哪|几)
  把答案|(?:到底|应该|该)?选(?:哪|什么)|到底是哪|哪一?个是对的|第一个字|求求?你|替我做|帮我做
  答案(?:比.{1,8}[大小]|[大小]于.{1,8})吗
about_telling: (?:答案|结果)(?!(?:应该|就)?是.)|告诉我|透露
word_question: '[^,\n]{0,20}(?:是什么意思|什么意思|啥意思)|什么[是叫]'
dont_know_what: 不(?:知道|明白|懂|确定)(?:怎么|为什么|是|该|选)
dont_know: |
  我?也?还?(?:不太?(?:知道|清楚|明白|懂|确定|记得)|想不(?:出来?|到|起来)|没学过|忘了|忘记了|没听懂|看不懂)|我不会(?=\W|$|[啊呀做算])|不会[做算]|太难了
  (?:给我?|要)(?:一?[个点])?提示
asks_for_help: 请?(?:帮帮我|帮我|教教我|教我)[^,\n:]{0,12}:?(?=\W|$)|我有一?个问题
about_the_tutor: 你是(?:谁|机器人|真人|人吗)|你叫什么|你几岁|你喜欢|讲个(?:笑话|故事)|什么时候(?:下课|放学|吃饭)
question: '[^,\n]{0,30}(?:为什么|为啥|怎么|如何|是什么)'
tentative: ^是.*[吗?]
wondering: 吗\W*$
ready: 你好|您好|老师好|嗨|哈喽|早上好|好的|好吧|好啊|好|嗯+|哦+|行|可以|是的|对|准备好了|开始吧?|继续|谢谢|明白了|知道了|懂了|再见
off_topic: 游戏|王者荣耀|原神|抖音|动画片|电影|无聊|饿了|好饿|好困|下课|放学|厕所|生日|周末|足球|我喜欢|我讨厌|我家的?[猫狗]|天气真|中午吃|我今年
schoolwork: 作业|数学|科学|问题|题目?|这道
poses_a_problem: 什么|多少|几|哪|吗|求|计算|是否|\(\s*\)

# Signs of what a message or a question is about

working: '[加减乘除算]|因为'
asks_again: 最终的?答案|你的答案|原来的问题|最初的问题|这道题的答案
who: 谁
