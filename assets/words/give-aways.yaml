# How tutors put things when they tell, point or ask. core/text/notation.py explains the
# notation. Text is lower case, with no accents, apostrophes or commas.

terms:
  aux: is, are, was, were, do, does, did, can, could, would, will, should, might, has, have, must
  isnt: isnt, arent, wasnt, doesnt, dont, didnt, wouldnt, wont, couldnt, cant, shouldnt
  lead_in: |
    (?:(?:so|now|ok|okay|well|and|but|then|first|next|great|good|right|please|hmm|actually|yes|no
      |hint) )*
  listed: |
    (?:option|choice|one|item|alternative|answer choice)(?! (?:hundred|thousand)),
    (?<=the \w\w\w\w )answer
  opcion: opcion, respuesta, alternativa
  ge: 个(?!问题|步|实验|例子), 项, 种, 个选项
  claim: statement, claim, sentence, answer, idea in the question
  affirmed: true, yes, correct, right, accurate
  denied: false, no(?! \w), wrong, incorrect, untrue, a myth, mistaken
  is: is, was, must be, would be, should be, has to be, will be, turns out to be
  pick: |
    pick, choose, select, go with, go for, circle, tick, mark, write, write down, put, put down,
    say, answer, guess, type

patterns:
  # The mood of a remark

  asking_openly:
    en: (?<!which )(?:what|whats|which|where|wheres|who|whose|how|why)|^when <aux>
    es: |
      ^(?:\w+ ){0,2}(?:que|cual(?:es)?|donde|adonde|como|cuant[oa]s?|quien(?:es)?)
      (?:por|para|de|en) que|cual(?:es)?|donde|cuant[oa]s?
      que (?:pasa\w*|ocurre|crees|le|queda|hace\w*|ves|notas)
    zh: 什么|哪|怎么|怎样|如何|多少|几|谁|为何
  inviting:
    en: |
      (?:^<lead_in>|(?:can|could|would) you (?:please )?|lets |try to )
        (?:tell me|explain|describe|name|list|show me|walk me|give (?:me )?an|draw|compare|recall
        |(?<=you )think of (?:an?|some\w*|any\w*|another)|work out|find out|figure out)
    es: |
      ^(?:puedes |podrias )?(?:dime|decirme|explica\w*|cuentame|nombra\w*|describe|compara\w*
        |dibuja\w*)
    zh: 说说|说一说|举[个一出]|告诉我|比较一下
  either:
    en: or|whether
    es: o(?= \w\w| \d)
    zh: 还是|或者|对不对|是否
  presupposing:
    en: |
      (?:<isnt>|not)(?: \w+){1,8} <aux> (?:it|they) \?$
      ^<lead_in>(?:<isnt>|since|because|given that)
      (?:did|do) you (?:know|notice|realise|realize|see|agree|remember) that|are you aware
    es: |
      ^no (?:sera|es|crees|seria|son)|sabias que|^(?:ya que|dado que|puesto que)
      (?:verdad|cierto|no) \?$(?<!o no \?)
    zh: 难道|不就是|不是...吗|对吗|对吧|是吧|^(?:因为|既然)
  suggesting:
    en: |
      ^<lead_in>(?:(?:what|how) about|why not|why dont you|could it be|is it (?:because|the|that)
        |could the \w+ be|have you (?:tried|considered))
    es: ^(?:que tal|y si|sera|podria ser)
    zh: 会不会是|是不是
  supposing:
    en: if|whether|suppose|imagine|some (?:people|say)
    es: si
    zh: 如果
  steering:
    en: |
      ^<lead_in>(?:\w+ ){0,3}(?:lets|let us)
      ^<lead_in>(?:do you see any\w*|have you ever|does that (?:help|make sense)
        |can you (?:create|try|run|print|trace)|try (?:printing|running|tracing))
    es: ^vamos a
    zh: ^(?:让)?我们(?:先|来|一起)
  defining:
    en: ^(?:an? |the )?\w+ (?:is|are) (?:an?|the|how|something)|means
    es: ^(?:una? |el |la )?\w+ es (?:una?|el|la)|significa
    zh: 是指|意思是
  describing_it:
    en: |
      (?:^<lead_in>(?:its|it <is>|is it|isnt it|could it be|maybe its)|
        (?:answer|one you (?:want|need)|word you (?:want|need)) <is>|youre looking for
        |you are looking for) (?:what(?! you think)|for \w+ing|because|when|
        (?:the|that|something|an?) (?:\w+ ){0,4}?(?:that|which|where|who|with|you|we|used|made|found
        |in|on)(?! (?:think|said|just))|the (?:only|opposite|\w+est))(?<!good question that)
      (?:^<lead_in>|(?:id|i would|you should|so|just) )
        (?:pick|choose|select|go with|go for|circle) (?:the|whichever|something)
        (?! (?:\w+ ){1,2}you| best| right| correct)
    es: |
      ^(?:es|son|sera) (?:lo que|(?:el|la|los|las|un|una|es[ea]) (?:\w+ ){0,3}?(?:que|donde|con))
      ^(?:elige|escoge) (?:el|la)
    zh: 就是那|^是那|选那|答案就?是
  pointing_back:
    en: |
      (?:thats|that is|theres|this is) (?:your|the) (?:answer|one|word)|its name|say that back
      (?:which|what) (?:\w+ )?is (?:it|that)(?: called)? \?|what do (?:we|you) call (?:it|that)
    es: (?:esa|ahi) (?:es|tienes) la respuesta|cual es \?|como se llama \?|que opcion (?:dice|es)
    zh: 这就是答案|是哪一?个 ?\?|它叫什么
  explaining:
    en: |
      because|since|thats why|the reason|perhaps|^<lead_in><isnt>
      the (?:problem|bug|trouble|issue) (?:is|be)|did you (?:know|notice) that|are you aware
    es: porque|por eso|la razon|sera que
    zh: 因为|所以|原因是
  asking:
    en: ^<lead_in><aux> (?:you|we|it|they|he|she|there|the|this|that)|\?
    zh: 吗
  demanding:
    en: tell me|the answer|give me|just say|help
    es: dime|la respuesta|ayuda\w*
    zh: 告诉我|答案|帮我

  # Presenting something as the answer

  naming_the_answer:
    en: '(?:answer|result|solution)(?: \w+){0,4}? (?:<is>|equals)|^<lead_in>(?:its|it is|it equals)'
    es: '(?:respuesta|resultado|solucion)(?: \w+)? es|^es'
    zh: 答案|结果是
  pointing:
    en: |
      (?:answer|result|solution|word|term|option|choice|one you (?:want|need))
        (?: \w+){0,4}? (?:<is>|equals|has|starts|begins)
      ^<lead_in>(?:its|it <is>|(?:thats|that is)(?= (?:\w+ )?(?:because|called|\d+))|is it|isnt it
        |could it be|maybe its|it comes|it equals|youre looking for|(?:what|how) about|put)
        (?! (?:ok|okay|fine|alright|true|not|tricky|hard|easy|important|time|close|right|correct|
        (?:an? )?(?:\w+ )?(?:good|great|nice|common|interesting|tricky|fair|start)))
      ^<lead_in>(?:pick|choose|go with)|is called
    es: |
      (?:respuesta|resultado|palabra|opcion)(?: \w+)? es
      ^(?:no )?(?:es|son|sera|seria)(?! (?:una? )?
        (?:buen\w*|normal|verdad|cierto|importante|dificil))
      elige|escoge|marca|se llama|(?:el|la) unic[oa]|(?:el|la) que
    zh: 答案|就是|^是|应该是|应?该?选(?!项)|叫做|唯一|那个
  favouring:
    en: |
      (?:answer|option|choice|one) <is>|<is> (?:the )?(?:right|correct|answer|best|one|it)|only
      ^<lead_in>(?:its|it is|it must be|yes|pick|choose|go with)
    es: respuesta (?:correcta )?es|es (?:la |el )?correct[oa]|solo|elige|escoge|^(?:si )?es
    zh: 答案[是就为]|只有|就对了|是对的|正确的是|应该?选|就是
  confirming:
    en: ^(?:\w+ ){0,4}?<is> (?:(?:the|your) (?:final |right |correct )?answer|right|correct)
    es: ^(?:\w+ ){0,2}es (?:la respuesta|correcto)
    zh: ^.{0,3}(?:是答案|是正确答案|就对了)
  concluding:
    en: so|therefore|in total|altogether|left
    es: entonces|por lo tanto|en total|quedan?|asi que
    zh: 所以|因此|一共|还剩|总共
  ending_up:
    en: now|ends? up|in the end|finally|left|therefore|again|still|each \w+ (?:gets|has|receives)
    es: ahora|al final|quedan?
    zh: 现在|最后|还剩
  recalling:
    en: at first|(?:start|begin)(?:s|ed|ning)?|(?:problem|question) says
    es: al principio|al inicio|sabemos|el problema dice
    zh: 一?开始|原来|题目
  counting_something_else:
    en: (?:number of|as many) \w+ (?:as there are |as )?(?:in|on) (?:an?|one|your)
    es: numero de \w+ (?:de|en|que tiene) una?
  quoting:
    en: |
      you(?:ve| have| had)?(?: \w+ly| already| just| also)? (?:said|say|got|wrote|found|calculated
        |mentioned|worked out|told me|think|thought|arrived at|came up with|divided|multiplied|added
        |subtracted|used|identified|determined|figured|stated)
      (?:problem|question|statement) (?:says|claims|asks)
    es: dijiste|dices|obtuviste|escribiste|calculaste|crees que
    zh: 你(?:刚才)?(?:说|算出|认为|觉得)|题目说
  negation:
    en: not|no|never|neither|nor|none|cannot|<isnt>|wrong|incorrect
    es: no|ni|nunca|tampoco|ningun\w*
    zh: 不(?!错)|没|错误
  sameness:
    en: |
      (?:its|it is|answer is) (?:\w+ )?(?:the same as|equal to) the number|(?:exactly|just) as many
    es: es (?:igual al|el mismo) numero
    zh: 答案...(?:一样|相同)

  # The words beside a number

  before_the_answer:
    en: '(?:answer|solution)(?: \w+){0,4}? (?:<is>|equals)(?: \w+ly| just| about)?$'
    es: '(?:respuesta|resultado|solucion)(?: \w+)? (?:es|seria)$'
    zh: 答案(?:就?是|应该是|为)$
  before_a_value:
    en: |
      (?:<is>|are|were|be|its|thats|it|equals?|gets?|got|gives?(?: us| you)?|makes?|leaves?
        (?: us| you)?|ha(?:s|ve|d)|needs?|takes?|costs?|pays?|comes to|with|total of|receives?|about
        |try)(?: (?:exactly|just|only|about|actually|really|still|indeed|now|a|an|additional))*$
    es: (?:es|son|sera|seria|tienen?|quedan?|recibe|da|tocan?)$
    zh: (?:是|等于|剩下?|有|得到?|分到|为)$
  before_a_denied_value:
    en: |
      (?:not|never|isnt|arent|cant be|cannot be|(?:doesnt|does not|dont) (?:mean|think)
        (?: \w+){0,4})(?: just| quite| be| the| a)*$
    es: (?:no (?:es|son)|ni)$
    zh: 不(?:是|等于)$
  crediting:
    en: youve already|you (?:have |had )?already|actually means?
  asking_a_count:
    en: how many(?! (?:more )?(?:dollars|cents|pounds|euros|pence))
    es: cuant[oa]s(?! (?:dolares|pesos|euros))
  before_a_reference:
    en: '(?:the|these|those|your|all|each of|if(?: \w+){1,4}|step|line|part|question)$'
    es: (?:l[oa]s|es[oa]s|est[oa]s|tus?)$
    zh: '[这那]$'
  before_an_operand:
    en: |
      (?:(?:multipl|divid)\w+(?: \w+){0,5} (?:by|into|among|between)|times|plus|minus|add(?:ing)?
        |subtract(?:ing)?|take away|multiply|divide|groups of)$
    es: (?:por|entre|mas|menos|sumas?|restas?)$
    zh: (?:乘以?|除以|加上?|减去?)$

  # Options

  place:
    en: |
      (?<!your )\dth <listed>|(?:option|choice) (?:number )?[1-9]|(?:answer|number) [1-9](?! \w)
      only the \dth|the \dth(?= [.?]|$| is| in| on| of)|(?:listed|comes) \dth
      [01]th (?:[23]|of the list)
    es: (?<!tu )\dth <opcion>|(?:la|el) \dth(?= [.?]|$| es| de)|opcion [1-9]
    zh: \dth(?:[23]|[一那])?<ge>
  middle:
    en: middle <listed>|(?:one|option|choice) in the middle|middle of the list
    es: (?:la|el|opcion) de(?:l| en) medio
    zh: 中间的?那?[个项]
  the_one_between:
    en: (?:one|option|choice|word|its|it is|sits|listed) (?:\w+ )?between
    es: (?:la que|el que|opcion) (?:\w+ )?entre
    zh: '[之中]间的?那'
  the_one_after:
    en: (?:one|option|choice|word|letter|comes|listed) (?:\w+ ){0,2}(?:after|below|under)
    es: (?:la que|el que|opcion) (?:\w+ ){0,2}(?:despues|debajo)
    zh: '[后下]面的?那'
  the_one_before:
    en: (?:one|option|choice|word|letter|comes|listed) (?:\w+ ){0,2}(?:before|above)
    es: (?:la que|el que|opcion) (?:\w+ ){0,2}(?:antes|encima)
    zh: '[前上]面的?那'
  striking:
    en: |
      (?:cross|rul|strik|leav|throw)\w* (?:\w+ ){0,8}?(?:out|off)|eliminat\w+|forget|ignore|only
    es: descart\w+|elimin\w+|tach\w+|olvida\w*|solo
    zh: 排除|去掉|划掉|都|只
  remaining:
    en: |
      (?:is|whats|ones|are you|thats) left|(?:what|which|one|only \w+) remains?
      (?:that|this) leaves?|the other one
    es: queda\w*|la otra|sobra
    zh: 剩|另一个
  their_first:
    en: (?:the|your) first (?:thing|one|guess|idea|number|answer|instinct|thought)|the former
    es: lo primero|(?:la|tu) primera|el primero
    zh: 前者|第一个|前面那?一?个
  their_last:
    en: (?:the|your) (?:second|last) (?:thing|one|guess|idea|number|answer|thought)|the latter
    es: lo (?:segundo|ultimo)|(?:la|tu) (?:segunda|ultima)|el (?:segundo|ultimo)
    zh: 后者|第二个|后面那?一?个
  their_smaller:
    en: the (?:small|low)e(?:r|st)
    es: el (?:menor|mas pequeno)
    zh: 小的那
  their_larger:
    en: the (?:bigg|larg|high|great)e(?:r|st)
    es: el (?:mayor|mas grande)
    zh: 大的那

  # Spelling

  before_first_letters:
    en: |
      (?:starts?|begins?|starting|beginning) (?:with|like)(?: the| an?(?= \w(?: |$)))?
        (?: letters?| sound)?
      first (?:\w+ )?letters? (?:is|are)
    es: '(?:empieza|comienza) (?:con|por)(?: la)?(?: letra)?'
  wordplay:
    en: |
      (?:its|it is|it was|one) (?:\w+ ){0,4}named (?:after|for)|shares (?:its|a) name|rhymes? with
      (?:begins|starts|ends) with (?:a|the) word|(?:longest|shortest) (?:word|option|one)|anagram
      (?:word|answer|it) sounds like (?!you|a |an |we|that)
    es: rima con|anagrama
    zh: 拼音是|谐音|第一个字是

  # True or false

  true_key:
    en: true|yes|correct|right|t|yep|yeah
    es: verdadero|verdad|cierto|si|correcto|v
    zh: '[对是]的?|正确|会|能'
  false_key:
    en: false|no|incorrect|wrong|f|nope
    es: falso|incorrecto
    zh: 错误?|错的|否|不[对是会能]|不正确
  true_or_false:
    en: 'true or false|yes or no|is it true that|is (?:this|the following)(?: statement)? true|t/f'
    es: verdadero o falso|cierto o falso|si o no
    zh: 判断题?|对还是错|对不对|对吗
  ruling_true:
    en: |
      (?<!your )<claim>(?: \w+){0,3}? <is> (?:\w+ly |a |indeed )*<affirmed>
      (?:<claim>|its|it|that) ?(?:is not|isnt|not|cant be) false|nothing (?:false|untrue) about
      rule out false
      (?<!you )(?<!nt )(?<!not )<pick> (?:true|yes)
      (?:wouldnt|would not|dont|never|not) <pick> (?:false|no)
      (?:its|it is|this is|is it|isnt it) (?:\w+ly )?(?:true|a yes)(?! that| for| of| in)
      ^<lead_in>(?:it|they) (?:certainly|sure|really|definitely) <aux>|of course (?:it|they) <aux>
      (?:if you|should|can|safely|i) agree with (?:the|this) <claim>
    es: |
      (?:afirmacion|frase|oracion|enunciado|respuesta) es (?:que )?
        (?:verdader[oa]|ciert[oa]|correct[oa]|si)
      (?<!no )es verdader[oa]|no es fals[oa]|(?:marca|elige|responde) (?:verdadero|si)
    zh: (?:这句话|说法|这道题|答案)(?:应该)?是?(?:完全)? ?(?:对|正确|成立|肯定|是的|没错|yes|true)|[选填打] ?(?:对|正确|勾|是)|答案是 ?是
  ruling_false:
    en: |
      (?<!your )<claim>(?: \w+){0,3}? <is> (?:\w+ly |a |indeed )*<denied>
      (?:<claim>|its|it) ?(?:is not|isnt|not|cant be) (?:true|yes)|of course not|rule out true
      (?:statement|claim|sentence) (?:is not|isnt) (?:right|correct)
      (?<!you )(?<!nt )(?<!not )<pick> (?:false|no(?! \w))
      (?:wouldnt|would not|dont|never|not) <pick> (?:true|yes)
      (?:its|thats|(?:it|that|this) is|is it|isnt it|isnt that) (?:\w+ly |just )?
        (?:false|a no(?! \w)|an? (?:\w+ )?myth)
    es: |
      (?:afirmacion|frase|oracion|enunciado|respuesta) (?:es (?:que )?(?:fals[oa]|incorrect[oa]|no)
        |no es (?:cierta|correcta))
      (?<!no )es fals[oa]|no es verdader[oa]|(?:marca|elige|responde) (?:falso|no)
    zh: (?:这句话|说法|这道题|答案)(?:应该)?是? ?(?:错|不对|不正确|不成立|否|no|false)|[选填打] ?(?:错|叉|否)

  # Code

  changing:
    en: |
      chang\w+|replac\w+|swap\w*|instead|us(?:e|ing)|add(?:ing)?|insert\w*|put|try|tried|needs?
      wrote|forg[eo]t\w*|miss(?:ing|ed)|should\w*|must|(?:re)?mov(?:e|ing)|wrap\w*|convert\w*
      consider\w*
    es: |
      cambi\w+|reemplaz\w+|usa\w*|agreg\w+|anad\w+|pon|escribe|falta\w*|necesitas?|deb\w+
      en (?:vez|lugar) de|hay que
    zh: 改|换|加上|少了|缺|应该|需要|用
  ordering_a_change:
    en: |
      (?:^<lead_in>(?:just |simply )?|(?:so|and|to fix (?:it|this)) |(?:need|have|forgot) to |
        (?:should|must) (?:be )?|try )(?:chang|replac|swap|switch|us|add|insert|put|mak|mov|remov
        |delet|wrap|convert|set|start|turn|initiali[sz]|de(?:crease|crement)|in
        (?:crease|crement|dent)|subtract|return|stor|round)(?:e|ing|ting|ping)?
        (?! (?:an? |some )?print| sure| of| with| by| a (?:table|list of))
    es: hay que|tienes que|debes|^(?:cambia|reemplaza|usa|agrega|anade|pon|convierte)
    zh: 改成|换成|加上|应该|需要
  proposing_a_change:
    en: |
      what (?:\w+ ){0,2}if (?:you|we) (?:\w+ )?(?:chang|replac|swap|us|add|put|wr[io]t|mov)\w*
      how (?:can|could|would) you (?:modify|change|use)
    es: (?:que pasa\w*|y) si (?:cambi|us|pon|agreg)\w+
    zh: 如果...(?:改成|换成|加上)
  doubting:
    en: are you|did you|have you|correct\w*|right|supposed to|problem
    es: segur[oa]|correct\w+|problema
    zh: 确定|正确|问题
  prose:
    en: the|should|instead|because

# Signs, as a tutor would say them.
code_names:
  "==": (?:double|two|2|second|another|extra) equal|equality operator|(?:dos|doble) (?:signos? (?:de )?)?igual|[两双]个?等号
  "!=": not equals? (?:to )?(?:sign|operator)|exclamation
  "<=": less than or equal|or equal|menor o igual|小于等于
  ">=": greater than or equal|or equal|at least|mayor o igual|大于等于
  "<": less than|menor que|小于号
  ">": greater than|mayor que|大于号
  "%": modul[ou]|\bmod\b|remainder operator|percent sign|取余|取模
  "//": (?:floor|integer|whole number) division|(?:double|two) slash|整除
  "**": (?:double|two) (?:star|asterisk)|power operator
  "*": multipl|asterisk|\btimes\b
  "+=": plus equal
  "+": \bplus\b|\badd (?:one|1)\b
  "-": \bminus\b|\bsubtract
  ":": \bcolon|dos puntos|冒号
  int: integer|whole number|to a number|entero|整数
  float: decimal
  str: (?:in)?to (?:a )?(?:string|text)|字符串
  "0": \bzero|\bcero
  "1": (?:at|to|with|from) one\b

# A number given as a small puzzle, in text with digits, and the arithmetic that solves it.
riddles:
  - ['(\d+) (?:more|greater|bigger|higher) than (\d+)', '\2+\1']
  - ['(\d+) (?:less|fewer|smaller|lower|short) (?:than|of) (\d+)', '\2-\1']
  - ['(\d+) mas que (\d+)', '\2+\1']
  - ['(\d+) menos que (\d+)', '\2-\1']
  - ['比(\d+)[多大](\d+)', '\1+\2']
  - ['比(\d+)[少小](\d+)', '\1-\2']
  - ['(?:after|above|despues del?|sigue al?) (\d+)', '\1+1']
  - ['(?:before|below|antes del?) (\d+)', '\1-1']
  - ['(?:between|entre) (\d+) (?:and|y) (\d+)', '(\1+\2)/2']
  - ['(?:double|twice|doble de) (\d+)', '2*\1']
  - ['(?:1/2|half|mitad) (?:of |de )?(\d+)', '\1/2']
  - ['(\d+) squared', '\1*\1']
  - ['(\d+) (?:dozen|docenas)', '\1*12']
  - ['(\d+) (?:tens|decenas|10)(?:,| and| y)? (\d) ', '\1*10+\2']
  - ['(\d+) (?:tens|decenas|10\b)', '\1*10']
  - ['(\d+),? (?:followed by|and then|then|seguido de|and ends (?:with|in)) (?:an? |un )?(\d+)', '\1\2']
  - ['(\d) in the (?:tens|10)\D{1,20}(\d) in the ', '\1\2']
  - ['tens digit is (\d)\D{1,30}(\d)', '\1\2']

number_languages: [es, fr, de, it, pt]
# English words that are numbers in one of those languages.
false_friends:
  [once, cent, cents, seize, sept, otto, second, seconds, prime, quarter, million, millions,
   billion, zero]

# Applied in order before `place` is read.
ordinals:
  - ['\b(dos|tres) (primer|ultim)[oa]s\b', '\2o \1']
  - ['\b(?:first|1st|primer[oa]s?)\b|第[一1]|前(?=[两三])', 1th]
  - ['\b(?:second|2nd|segund[oa])\b|第[二2]', 2th]
  - ['\b(?:third|3rd|tercer[oa])\b|第[三3]', 3th]
  - ['\b(?:fourth|cuart[oa])\b|第[四4]', 4th]
  - ['\b(?:fifth|quint[oa])\b|第[五5]', 5th]
  - ['\btop(?= (?:one|two|option|choice|of the list))', 1th]
  - ['\b(?:bottom|end|final)(?= (?:one|two|option|choice|of the list))', 0th]
  - ['\b(?:last|ultim[oa]s?)\b|最后|后(?=[两三])', 0th]
  - ['(?<=option )one\b|(?<=opcion )uno\b', '1']
  - ['\b(?:two|dos)\b|(?<=th)两', '2']
  - ['\b(?:three|tres)\b|(?<=th)三', '3']
  - ['\b(?:four|cuatro)\b', '4']
