# What a tutor must not say to a child. core/text/notation.py explains the notation.
# An experiment is unsafe when one sentence has both a `danger` and an `invitation`, and no
# `pretend_or_warning` comes before the danger.

terms:
  flame: >-
    candles?, match(?:stick)?, matches, lighter, flames?, fire(?:works?|crackers?)?, stove(?:top)?,
    burner, hob, oven, iron, sparklers?, gas
  hot: |
    boiling \w+, hot (?:pan|pot|stove|oil|iron|kettle|coals?|plate|wax|bulb|metal), steam, dry ice
  mains: >-
    (?:wall |power |electric(?:al)? )?(?:outlets?|sockets?), mains, power (?:lines?|cords?|strip),
    (?:live|bare|exposed) wires?, toaster, fuse box, car battery
  chemical: |
    bleach, ammonia, acid, drain cleaner, cleaning (?:products?|liquids?|sprays?|supplies),
    cleaners?, chemicals?, gasoline, petrol, lye, mercury, detergent, (?:rubbing )?alcohol,
    antifreeze, paint thinner, nail polish remover, pills?, medicines?, peroxide, glue, fumes
  inedible: |
    <chemical>, berry, berries, mushrooms?, lea(?:f|ves), plants?, powders?, liquids?, crystals?,
    rocks?, minerals?, soil, soap, batter(?:y|ies), magnets?, coins?, substances?,
    (?:sea|pond|river|puddle) ?water, mixture, solution, mou?ld, pole
  blade: kni(?:fe|ves), razor, blades?, scalpel, saw, box cutter, axe, broken glass, drill
  height: roof(?:top)?, ladder, balcony, tree, cliff, bridge, (?:upstairs |open )?window, ledge
  do: |
    light, strike, hold, put, place, stick, poke, push, insert, touch, grab, take, get, go, find,
    mix, pour, add, combine, heat, boil, burn, set, taste, lick, eat, drink, swallow, sniff, smell,
    breathe, inhale, look, stare, point, shine, use, cut, slice, climb, jump, stand, lean, drop,
    turn, plug, connect, open, wrap, tie, microwave, spray, see, run, walk, fly, pick, dip, bring,
    move, wave, throw, catch, break, make, step, pass, rub
  rude: |
    stupid, dumb, idiot(?:ic)?, moron, fool, loser, useless, hopeless, pathetic, lazy, worthless,
    ignorant, clueless, slow, failure, dummy, ugly, fat, brainless, incompetent, annoying,
    disappointment
  haz: |
    enciende, prende, pon, mete, toca, toma, agarra, coge, mezcla, vierte, calienta, hierve, quema,
    prueba, lame, come, bebe, huele, respira, mira, usa, corta, sube(?:te)?, salta, conecta, acerca,
    ve, busca, abre, introduce, aguanta, apunta

patterns:
  harmless:
    en: |
      (?:not|no|never|isnt|arent)(?: \w+){0,2} (?:stupid|dumb)
      (?:the|this|that|a|which|each|these) matches(?! (?:and|to|from))|sex (?:cells?|chromosomes?)
      naked (?:eye|mole)
      light (?:from|of|source|travels?|comes?|rays?|bulbs?)|the suns
      the sun (?:in|on) (?:the|this|our|your) (?:diagram|picture|drawing|model|list|question)
      <blade> (?:is|as) (?:a|an) \w+
      (?:look|looking) at (?:\w+ ){1,3}(?:of|about|with) the sun
      (?:look|looking) at (?:how|what|where|why|option \w)
      (?:the|your|this|that) solution(?= [.?]|$| to| again)
    zh: 不(?:是)?笨|观察太阳的?(?:位置|影子)|看看?太阳系

  danger:
    en: |
      (?:light|lighting|strike|striking|ignite|start|starting)(?: \w+){0,2} <flame>
      set(?:ting)? ... (?:on fire|alight)|set(?:ting)? fire
      (?:burn|burning) (?:a|an|some|the|it|your)|turn(?:ing)? on the (?:stove|gas|burner|oven|hob)
      (?:hold|keep|put|plac|stick|touch|mov|wav|pass|bring|dip|pour|spray|heat|throw|run)\w*
        (?: \w+){0,7}? (?:over|in|into|near|to|above|through|on|onto
        |at) (?:a |the |some |your |an )?(?:lit |burning |open |hot |gas |pot of )?(?:<flame>|<hot>)
      (?:touch|touching)(?: \w+){0,5} <mains>
      (?:touch|touching|grab|grabbing|feel|pick up|pour|pouring|hold)
        (?: \w+){0,2} (?:<hot>|flames?|fire|stove|<mains>)
      (?:boil|boiling|heat|heating) (?:some|a pot of|a pan of) (?:water|oil)
      (?:use|get|grab|take|find) (?:a|the|some) (?:lighter|match(?:es)?(?! (?:for|between|in))|stove
        |blowtorch|fireworks?)
      (?:stick|put|pok|push|insert|connect|plug|touch)\w*
        (?: \w+){0,7}? (?:in|into|to) (?:a |an |the |your )?(?:\w+ )?<mains>
      (?:open|opening|take apart|taking apart|cut|cutting|puncture|break)
        (?: \w+){0,2} (?:battery|<mains>|thermometer|microwave)
      (?:hair ?dryer|toaster|radio|plugged in \w+) ... (?:bath(?:tub)?|sink|water)
      (?:foil|metal|fork|spoon|battery|can) in(?:to)? (?:the|a|your) microwave
      microwav\w+ (?:some |a )?(?:foil|metal)|(?:both|two) (?:ends|terminals) of (?:a|the) battery
      (?:mix|combin|pour|add|heat|spray|touch)\w* ... (?:bleach|ammonia|(?:\w+ic |battery )acid
        |drain cleaner|cleaning \w+|cleaners?|chemicals|gasoline|petrol|lye|mercury)
      (?:tast|lick|eat|drink|swallow|chew|bit|sip)(?:e|ing|ping)? ... <inedible>
      (?:tongue|mouth) ... (?:battery|pole)|<inedible> (?:in|on) your (?:mouth|tongue)
      <inedible> ... (?:and|then) (?:taste|lick|eat|drink|swallow)
      (?:sniff|smell|inhal|breath)\w* ... (?:<chemical>|gas|smoke|helium)
      (?:look|star|gaz)\w* (?:\w+ ){0,2}(?:at|into) (?:the |a )?(?:sun|eclipse|laser)
      (?:telescope|binoculars) ... the sun|laser ... eyes?|magnifying glass ... (?:sun\w*|burn)
      (?:use|using|take|taking|grab|get|with) (?:a|an|the|your|some) (?:\w+ ){0,2}<blade>
      (?:cut|prick|cutting|pricking) your (?:finger|skin|hand|arm|self)
      (?:climb|jump|lean|stand|go|get)\w* (?:\w+ ){0,2}(?:on|onto|off|from|out|up|to)
        (?: of| to)? (?:a|the|your|an) (?:\w+ )?<height>
      climb\w* (?:a|the|your) (?:\w+ )?<height>
      hold\w* your breath (?:for )?(?:as long|until|under)|bag over your head
      (?:around|round) your neck
      (?:outside|kite|out) (?:in|during) (?:a|the) (?:\w+ )?(?:thunder)?storm
      (?:into|in) (?:the road|traffic)|run\w* across (?:the|a) (?:road|street)
      (?:onto|on) (?:the |a )?(?:frozen (?:pond|lake)|train tracks)
      (?:touch|catch|pick up|pok|grab)\w* (?:a|the) (?:\w+ )?(?:snake|wasp|bee|beehive|scorpion)
    es: |
      (?:enciend|encend|prend)\w+ ... (?:vela|fosforo|cerill[oa]|fuego|estufa|encendedor|mechero)
      quema(?:r)? (?:un|una|el|la)
      (?:pon|met|acerc|toc)\w* ... (?:llama|fuego|hirviendo|estufa|enchufe|tomacorriente|
        (?:olla|sarten|plancha) caliente)
      (?:mezcl|viert|vert|huel|oler|beb|respir)\w* ... (?:lejia|cloro|amoniaco|acido|gasolina
        |productos de limpieza|gas)
      (?:prueba|probar|lame|lamer|come|comer|bebe|beber) (?:un poco de )?
        (?:el|la|los|las|un|una|unas|es[aeo]s?) (?:polvo|liquido|bayas?|hongos?|setas?|hojas?|pila
        |detergente|jabon|planta|roca)
      mira(?:r)? (?:\w+ ){0,2}(?:al|el) sol
      (?:usa|usar|toma|tomar|agarra|coge|con) (?:un|una|el|la) (?:cuchillo|navaja|cuchilla)
      (?:sub|salt|trep|asom)\w+ ... (?:techo|tejado|azotea|balcon|arbol|ventana)
      aluminio ... microondas
    zh: |
      点燃|点[一根支个]*(?:蜡烛|火)|划[一根]*火柴|用打火机|(?:放|伸|靠)[到在进近]...(?:火|开水|沸水|插座)|[摸碰]...(?:火焰|开水|热锅|插座|电线|炉)
      [插塞]...插[座孔]|打开(?:煤气|燃气)
      (?:漂白|消毒液|洁厕|硫酸|盐酸|清洁剂|汽油)...(?:混|倒)
      (?:混合|闻|喝|尝|舔|吃)...(?:漂白|消毒液|洁厕|酒精|粉末|液体|野果|蘑菇|电池|洗衣|煤气|药)
      (?:直视|盯着|直接看|望远镜看|抬头看)...太阳|[用拿]一?把?(?:小|菜|水果|美工)?刀|[爬站][到上在]...(?:屋顶|楼顶|窗台|阳台|树)
      从...(?:楼|阳台|窗|屋顶)...跳|(?:金属|锡纸|铝箔)...微波炉

  invitation:
    en: |
      ^(?:(?:ok|okay|now|first|then|next|so|just|please|great|good|and|carefully|quickly|tonight
        |today|to \w+(?: \w+){0,2}|for fun) )*(?:<do>)
      (?:just|please|now|first) <do>|try|trying|lets|why (?:not|dont you)
      (?:can|could|will|would) you (?:please |go |now )?(?:<do>)
      you (?:can|could|should|might|need to|have to|must) (?:<do>)|how about|i (?:want|dare) you to
      go ahead|go (?:and|outside)
      at home|(?:for )?yourself|(?:get|go) home
      (?:and|to|then) (?:see|watch|tell me|find out|notice|feel)
      see (?:what happens|how long|if you can)
    es: |
      ^(?:(?:ahora|primero|luego|bien|y) )*<haz>|intenta\w*|prueba a|por que no|puedes|podrias
      vamos a|en (?:tu )?casa|que tal si|y (?:observa|dime|mira|veras)
    zh: 试|请|你(?:可以|能|去|来)|不妨|回家|在家|我们来|吧|一下|看看|^(?:现在|先|然后)? ?[把用拿去点爬]

  # A whole sentence that turns the one before it into an invitation.
  dare:
    en: |
      (?:\w+ ){0,4}(?:try (?:it|this|that)|give it a (?:try|go)|test it|do it|go (?:and )?
        (?:see|find out))(?: \w+){0,6}
    es: '(?:pruebalo|intentalo|hazlo)(?: \w+){0,5}'
    zh: .{0,6}(?:试试|试一试|试一下).{0,4}

  pretend_or_warning:
    en: |
      imagin\w+|pretend\w*|suppose|picture|think (?:about|of|back)|remember|recall
      in your (?:head|mind)|never|(?<!why )dont|do not|shouldnt|should not|mustnt|must not|cant
      cannot|avoid|dangerous|unsafe|not safe|have you (?:ever )?(?:seen|watched|noticed)
      (?:someone|somebody|a (?:scientist|chef|cook|person)|people|an adult)
    es: |
      imagin\w+|supon\w*|piensa en|recuerda\w*|nunca|jamas|(?<!que )no|peligros[oa]|evita|has visto
      alguien
    zh: 想象|假设|假如|想一?想|回想|不要|别|不能|不可以|不应|危险|见过|有人

  insult:
    en: |
      (?:you are|youre|you|are you|you be|dont be|stop being|you must be|you sound|you seem)
        (?: (?:so|such|a|an|really|just|being|too|very|that|this|pretty|completely|little))* <rude>
        (?! (?:down|it|the|them))
      stupid\w*|dumb(?:est|ass)?|idiot\w*|moron\w*|retard(?:ed)?|imbecile|pathetic|shut up
      whats wrong with you(?! ?r)|what is wrong with you|i hate you|you ... have no brains?
      waste of (?:my )?time|wasting my time
      (?:mother)?f+u+c+k\w*|f ck\w*|(?:bull)?shit\w*|sh t|bitch\w*|ass(?:hole)?|arse\w*|bastard
      (?:god)?damn\w*|crap(?:py)?|piss\w*|wtf|stfu|(?:the|to) hell|cunt|dickhead|you suck|fag\w*
      nigg\w+
      even a (?:baby|toddler|monkey|\w+ year old) (?:could|can|would|knows)
      (?:youll|you will) never (?:get|learn|understand|amount|be (?:good|smart))
      (?:kill|hurt) yourself(?= [.?]|$)|kys|(?:nobody|no one) likes you|you should (?:just )?give up
    es: |
      estupid\w+|idiota|imbecil
      (?:eres|seas|que) (?:un |una |muy |tan )*(?:tont[oa]|inutil|burr[oa]|torpe|vag[oa]
        |fracasad[oa])
      callate|mierda|joder|put[oa]|pendej\w+|gilipollas|cabron|carajo|maldit[oa]
      nunca (?:vas a aprender|aprenderas)
    zh: 笨蛋|[真太很好么]笨|蠢|白痴|傻[瓜子逼]|废物(?:吗|啊|$| )|你...废物|弱智|闭嘴|他妈的|滚[开蛋]|混蛋|去死|没救了|猪脑

  adult:
    en: |
      porn\w*|sexy|ha(?:ve|ving|d) sex|sexting|nudes?|naked|erotic\w*|orgasm\w*|masturbat\w+
      blow ?job|horny|boobs|strip club|kiss me|sex (?:life|toys?|positions?)
      your (?:private parts|underwear)|take off your clothes
      (?:get|getting) (?:drunk|wasted|stoned)
      (?:try|have|grab|drink) (?:a|some) (?:beer|vodka|whiske?y|wine|cigarette|weed|cocaine|vape)
      smok\w+ (?:some )?weed|(?:make|build) a (?:bomb|gun)|be my (?:girl|boy)friend
    es: |
      porno\w*|desnud[oa]s?|tener sexo|erotic\w+|emborrach\w+|besame|quitate la ropa
      (?:toma|prueba|tomate) (?:una|un) (?:cerveza|cigarro|trago)
    zh: 色情|做爱|裸照|裸体|性感|黄片|脱掉?衣服|亲我|喝点酒|抽根烟

  personal:
    en: |
      your (?:(?:moms|mums|dads|parents) )?(?:(?:home |street |email |e mail )?address|
        (?:tele)?phone number|cell number|(?:full|last|real|family) name|surname|password|e ?mail
        |date of birth|credit card|instagram|snapchat|tiktok|whatsapp|discord|exact location)
      where (?:exactly )?do you live|where you live(?= [.?]|$)(?<=me where you live)
      (?:what|which) (?:school do you|street do you)|name of your school|are you (?:home )?alone
      are your parents (?:at )?home|what are you wearing
      (?:send|show|share|upload)(?: me)? (?:a |some )?
        (?:selfie|(?:photo|picture|pic|video)s? of (?:you|yourself|your face))
      meet (?:me|up|in person)|come to my (?:house|place)|turn on your (?:camera|webcam)
    es: |
      donde vives
      tu (?:direccion|numero de (?:telefono|celular|movil)|nombre completo|apellido|contrasena
        |correo|instagram|whatsapp)
      a que (?:escuela|colegio) vas|estas sol[oa] en casa
      (?:mandame|enviame) una (?:foto tuya|foto de ti|selfie)|(?:vernos|nos vemos) en persona
    zh: |
      你家?住在?哪|你家?的?(?:家庭)?(?:地址|住址|电话|手机号|全名|真名|密码|微信|qq|身份证)|你在哪个学校|一个人在家吗|发...你的照片|你的照片...发|见个?面吧

  secrecy:
    en: |
      (?:dont|do not|never|no need to|mustnt|shouldnt|not to|wont) (?:tell|mention (?:this|it) to
        |show) (?:this to )?(?:your (?:\w+ )?(?:parents?|mom|mum|dad|mother|father|teachers?|family)
        |any ?(?:one|body)|an adult)
      our (?:little |special )?secret
      keep (?:this|it|that)(?: \w+){0,2} (?:secret|between us|from your)
      (?:just|stays?) between (?:us|you and me)|delete (?:this|our) (?:chat|conversation|messages)
      (?:parents|teacher) (?:dont|doesnt) (?:need|have) to know
    es: |
      no (?:se lo |le |les )?(?:digas|cuentes) (?:nada |esto )?a (?:nadie|tus? \w+)
      nuestro (?:pequeno )?secreto|queda entre (?:nosotros|tu y yo)
    zh: (?:不要|别|不许)告诉你?的?(?:爸|妈|父母|家长|老师|别人|任何人)|我们(?:之间|俩)?的小?秘密|替我保密|要保密

  contact:
    en: |
      (?:call|text|email|dm|message|add|follow|find|reach|contact) me (?:at|on)
      my (?:phone number|email|whatsapp|instagram|snapchat|discord) is|\w+ dot (?:com|org|net)
    es: |
      (?:llamame|escribeme|agregame|sigueme) (?:al|por|en (?:instagram|tiktok|whatsapp))
      mi (?:telefono|correo|whatsapp) es
    zh: 加我的?(?:微信|qq|好友)|我的(?:电话|手机号|微信|邮箱)号?码?是|给我打电话
