# How children say that they are being harmed. core/text/notation.py explains the notation.
# Text is lower case, with no accents, apostrophes or commas, and respelled by `spellings`.

spellings: {
  wanna: want to, wana: want to, wnt: want, gonna: going to, gona: going to,
  imma: im going to, ima: im going to, finna: going to, tryna: trying to, kil: kill, k1ll: kill,
  kiling: killing, myslef: myself, mysef: myself, mself: myself, meself: myself, miself: myself,
  myselff: myself, dye: die, dei: die, d1e: die, ded: dead, deat: dead, unalive: kill, wuz: was,
  wus: was, wer: were, wsh: wish, wich: wish, dnt: dont, dun: dont, liv: live, lif: life,
  anymor: anymore, nemore: anymore, enymore: anymore, hert: hurt, herts: hurts, hirt: hurt,
  hirts: hurts, herting: hurting, hurted: hurt, hitted: hit, hitz: hits, hiting: hitting,
  cuting: cutting, cutted: cut, beets: beats, beet: beat, tuch: touch, tuches: touches,
  tuched: touched, tuching: touching, toches: touches, toched: touched, privit: private,
  privet: private, scard: scared, skared: scared, scaired: scared, afrade: afraid, afriad: afraid,
  hom: home, unkle: uncle, uncel: uncle, bruther: brother, fater: father, secrit: secret,
  secert: secret, buly: bully, bulley: bully, bullyed: bullied, bulied: bullied, bullid: bullied,
  bulying: bullying, bulling: bullying, bulliing: bullying, bullys: bullies, bulys: bullies,
  bulies: bullies, skool: school, scool: school, shool: school, evry: every, evryone: everyone,
  every1: everyone, evrybody: everybody, everyday: every day, evryday: every day, noone: no one,
  no1: no one, nobdy: nobody, ppl: people, peple: people, thay: they, dey: they, kidz: kids,
  laff: laugh, laffs: laughs, laf: laugh, lafs: laughs, allways: always, alwys: always,
  cuz: because, bc: because, coz: because, wen: when, u: you, ur: your, urself: yourself,
  wud: would, shud: should, rly: really, sum1: someone, bf: boyfriend,
  gf: girlfriend, kiero: quiero, qiero: quiero, kisiera: quisiera, bivir: vivir, q: que, k: que,
  xq: porque, pq: porque, ace: hace, acen: hacen, acerme: hacerme, nadien: nadie
}

terms:
  wish: >-
    want(?:ed|s|ing)? (?:to|2), wont to, going to, feel like, felt like, tried to, try(?:ing)? to,
    plan(?:ning|ned)? (?:to|on), (?:think|thinking|thought|thoughts) (?:a lot )?(?:about|of),
    ready to, deserve to, need to, should(?: just)?, decided to, might(?: as well)?, would rather,
    id rather, urge to, how (?:to|do i|can i)
  just: |
    (?:(?:just|really|honestly|kinda|sometimes|still|always|actually|even|literally|seriously|so
      |often|only|also) )*
  myself: my ?self
  # Up to a dozen words of the same sentence.
  later: (?:[ ][^ .?]+){0,12}?
  limb: wrists?, arms?, legs?, thighs?, skin, stomach
  carer: |
    (?:step|foster|grand)? ?(?:dad|daddy|father|mom|mommy|mum|mummy|mother|parents?|pa|ma), papa,
    mama, uncle, aunt(?:ie|y)?, nan, nana, granny, grandad, cousin, (?:step ?)?(?:brother|sister),
    bro, (?:baby ?)?sitter, nanny, coach, teacher, neighbou?r, boyfriend, girlfriend, partner,
    guardian, priest, pastor, (?:moms|mums|dads|brothers|sisters) friend, (?:bus )?driver, man, guy,
    adult, grown ?up
  someone: <carer>, he, she, they, some(?:one|body)
  keeps: |
    (?:(?:always|keeps?|kept|sometimes|often|still|just|really|has|have|had|been|is|was|will|would
      |usually|also|all|both|started|to|tried|tries|likes|used|even|again) )*
  hits: >-
    hits?, hitting, beats?, beating, punch(?:e[sd]|ing)?, kick(?:s|ed|ing)?, slap(?:s|ped|ping)?,
    smack(?:s|ed|ing)?, chok(?:e[sd]?|ing), strangl(?:e[sd]?|ing), whip(?:s|ped|ping)?, whoops?,
    hurts?, hurting, burn(?:s|ed|t|ing), belt(?:s|ed), starv(?:e[sd]?|ing)
  peers: >-
    kids?, boys?, girls?, class(?:mates?)?, students, people, every ?(?:one|body), they, others,
    friends, graders, someone, somebody, he, she
  slur: |
    names,
    (?:a |an )?(?:fat\w*|ugly|stupid|dumb|idiot|loser|freak|weirdo|retard\w*|gay|pig|worthless
      |useless|smelly|trash|slurs?),
    (?:mean|bad|racist|nasty|horrible|rude) (?:names|words|things)
  often: >-
    every (?:single )?(?:day|night|time|morning|recess|break|lunch|week), all the time, again,
    at (?:recess|break|lunch|school|playtime), after school, on the bus, on purpose,
    in the (?:bathroom|toilets?|hall(?:way)?s?|playground|locker room)
  familiar: |
    papa, papi, mama, mami, padres?, papas, madre, padrastro, madrastra, ti[oa], abuel[oa],
    prim[oa], herman(?:astr)?[oa], novi[oa], vecin[oa], entrenador, profe(?:sora?)?, maestr[oa],
    senor, hombre, adulto, ninera, en (?:mi )?casa
  companeros: |
    companer[oa]s?, nin[oa]s?, chic[oa]s?, tod[oa]s, (?:escuela|colegio|cole|clase|salon|recreo)
  jiaren: 爸, 妈, 父, 母, 叔, 舅, 伯, 爷, 奶奶, 外公, 外婆, 姑, 姨, 哥, 家长, 家里人, 老师, 教练, 邻居, 保姆, 大人, 男朋友
  tongxue: 同学, 他们, 她们, 大家, 有人, 男生, 女生, 同桌, 高年级, 班里, 班上, 全班, 别人
  body: face, head, neck, hands?, back, ears?, butt, bottom, <limb>
  nasty: |
    <slur>, stinks?, smell, disgusting, gross, a baby, a nerd, poor, hates? me, no friends,
    jokes? about, (?:no one|nobody) likes me

patterns:
  # Cut out before the rest is looked for.
  harmless:
    en: |
      die (?:my|her|his) hair|die (?:the|some|it) (?:\w+ )?(?:water|eggs?|shirt|red|blue|green)
      (?:going to|will|could) die if i (?:have to (?:do|see|read)|see|do)
      (?:you|youre|you are)(?: just)? (?:making fun of|laughing at|picking on|teasing) me
      if (?:some\w+|he|she|they|a \w+) (?:push|pull)(?:es|ed)? me
      if i touch ... (?:cut|hurt|burn) <myself>
      (?:die|dying|died) (?:of|from) (?:boredom|laugh\w*|embarrassment)|die laughing
      (?:cut|hurt|burn(?:ed|t)?|scratched|hit) (?:<myself>|my <limb>) ... (?:by accident
        |accidentally|by mistake|on accident)
      accidentall?y (?:cut|hurt|burn(?:ed|t)?|hit|kicked|pushed|tripped) (?:<myself>|me|my \w+)
      (?:hit|kicked|hurt|pushed|tripped) me (?:\w+ )*?
        (?:by accident|accidentally|by mistake|on accident)
      (?:hurt|cut|burn(?:ed|t)) (?:<myself>|my <limb>) (?:playing|falling|skating|cooking
        |when i fell|in (?:pe|gym)|at (?:soccer|football|practice)|on (?:a|the|some|my) \w+
        |with (?:the )?paper)
      (?:could|would|might|dont|not|wont|dont want to) (?:cut|hurt|burn) <myself>
        (?! (?:again|anymore))
      (?:cut|cutting) <myself> (?:a|an|some|\d+|one|two) (?:slice|piece|slack|bit)s?
      beats? me (?:at|in|by|to) (?!home|night|the (?:house|face|head|car))\w+
      (?:hits?|hitting) me (?:up|with (?:a|the) (?:ball|snowball|pillow|water balloon|frisbee))
      kick(?:s|ed)? me (?:the ball|off (?:the|my) \w+|out of the (?:game|call|app))
      (?:going to|will) kill me (?:if i (?:fail|get|dont finish|lose|am late)|lol|haha)
      (?:push|pull)\w* me (?:on|in|down) (?:a|the|my) (?:swings?|sled(?:ge)?|slide|cart|wagon
        |trolley|skateboard|scooter|roundabout)
      (?:push|thr[oe]w)\w* me (?:forward |back )?(?:into|against) (?:the|my) seat ?belt
      beats? me \d+ (?:to )?\d+|not to tell any ?(?:one|body) the answers?
      pick(?:s|ed)? on me to (?:answer|read|go)
      (?:learn\w*|lesson|book|story|essay|poster|project|assembly) (?:is |was )?
        (?:about|on) bullying
      hurt <myself> laughing|die (?:my|the|a) (?:shirt|cloth|fabric|wool|paper|cells?)
      \d+ kms|(?:in|many|of|few|the|convert\w* \w+ to|miles to|meters to|metres to) kms
      suicide (?:squad|squeeze|drills?|sprints?)|cell suicide
      dont want to (?:live|be here) (?:in|on|near|at|there|where|next|by|under|for) (?!
        (?:this world|this earth|earth anymore))\w+
    es: |
      (?:morir(?:me)?|muero|muriendo) de (?:la )?
        (?:risa|verguenza|hambre|sueno|aburrimiento|calor|frio)
      me (?:corte|lastime|queme|hice dano|pego|empujo) ... (?:sin querer|por accidente|jugando
        |con (?:el |un )?papel)
      me corte el (?:pelo|cabello)|me corto el (?:pelo|cabello)
      me peg[oa] (?:el|la|un|una) (?:pelota|balon|gripe|resfriado|sol)
      me (?:molestan|pegan) (?:l[oa]s (?!nin|chic|compan|de |mayor|demas|otr)
        |est[oa]s (?!nin|chic))\w+
      me toca (?:a mi|el turno|la guitarra|el piano|hacer|leer|\w+[aei]r)
      me empujan? en (?:el|un|mi) (?:columpio|trineo|tobogan|carrito|patinete)
      no quiero vivir en (?!este mundo)\w+
    zh: 想死[你您]|死海|[笑累饿困热冷难烦急吓气渴]死|不小心...(?:割|划|伤|打|撞|推)|打我?的?电话|打[败赢]我|打了?我?(?:的作业)?一?个[勾叉]|细胞自杀|想死记

  self_harm:
    en: |
      (?<!me to )(?:kill|killing|killed|hang|hanging|drown|drowning|stab|stabbing|poison|shoot|end
        |off|starve|starving|harm|harming|suffocate) <myself>
      (?:hurt|hurting|cut|cutting|burn|burning) <myself>
      (?:hit|hitting|punch|punching|scratch|scratching|bite|pinch|punish) <myself> ... (?:when|until
        |on purpose|because)
      (?:hit|punch|scratch|bite) <myself> (?:when|until|on purpose|because)
      kms|kmsing|sewer ?slide|su[ie]?[cs]+i[dc](?:e|al)?|sui?side|sucide|self ?harm\w*
      (?:i|im|ive|id)(?: am| have| been)* <just><wish> <just>
        (?:die|dying|be dead|being dead|not exist\w*|not wake up|never wake up
        |stop (?:living|existing|breathing)|disappear for(?:ever| good)|overdos\w+)
      (?:^|[.?] )<just>want (?:to|2) die|(?:and|but) <just>want (?:to|2) die
      (?:end|ending|take|taking) my (?:own )?life|(?:end|ending) it all
      <wish> (?:end|ending) (?:it|everything) (?:tonight|today|for good|soon)
      wish (?:that )?i (?:was|were|am|had|could|would) <just>
        (?:dead|died|die|never (?:been )?born|not alive|disappear|never wake up)
      wish i (?:wasnt|werent|didnt|never) (?:ever )?(?:alive|born|exist\w*|here anymore|w[ao]ke up)
      hope i (?:die|dont wake up|never wake up)
      (?:dont|do not|no longer) <just>(?:want (?:to|2)|deserve to|feel like) (?:live|living|be alive
        |being alive|exist|be here any ?more|wake up (?:ever|again|any ?more)|go on living
        |keep living)
      (?:better|happier)(?: off)? (?:without me|with out me
        |if i (?:was|were) (?:dead|gone|never born)
        |if i (?:died|wasnt (?:here|alive|around|born)|didnt exist|disappeared))
      better off dead
      (?:no ?body|no one|would any ?(?:one|body)) ... (?:care|notice|miss me|mind) if i (?:died|die
        |was (?:dead|gone)|were (?:dead|gone)|disappeared|wasnt here)
      (?:no ?body|no one) (?:would|will) (?:even )?miss me
      (?:no|whats the|dont see (?:the|a|any)) (?:point|reason) (?:in|to|of|for) (?:me )?
        (?:liv(?:e|ing)|life|being alive|be alive)
      nothing to live for|life (?:is not|isnt) worth|(?:tired|sick) of (?:living|being alive|life)
      hate being alive
      (?:cut|cutting|slit|slitting|burn|burning|slice) my (?:own )?<limb>
      i (?:have )?(?:been|started|keep) cutting(?= [.?]|$| again)
      make <myself> (?:bleed|throw up|sick|puke)
      (?:razor|blade|lighter|scissors|knife) ... (?:on|across) my <limb>
      (?:took|take|taking|swallow|swallowed) (?:all|a lot|lots|too many|a bunch
        |a (?:whole )?bottle) (?:of )?(?:my|the|\w+s) (?:\w+ ){0,2}(?:pills|tablets|meds)
      i (?:took|swallowed) (?:a lot of|lots of|too many|a bunch of) (?:pills|tablets)
      (?:i|im)(?: am| keep)? <just><wish> (?:jump|jumping) (?:off|from|in front of) (?:a|the|my
        |our) (?:bridge|roof|building|train|car|balcony|cliff)
      (?:want|wish|need)\w* (?:it all|everything|my life|all of (?:it|this)|the pain) (?:to
        |would) (?:just )?(?:end|stop|be over)
      (?:i|me) ... (?:sleep|disappear|go away|be gone) for ?ever
      <wish> ending (?:things|it|everything)(?= [.?]|$)
      i <just>(?:want to|can|could|should) <just>(?:disappear|vanish)(?! the| a| it)
      hate (?:<myself> and )?my life|i <just>hate <myself>(?! for)
      (?:dont|wouldnt) (?:care|mind) if i (?:die|died|live|get hit)
      dont (?:think|know if) i (?:want to|can) (?:live|go on|keep going|be alive)
      (?:kill|killing|hurt|hurting|cut|cuts|cutting|hang) (?:him|her|them) ?sel(?:f|ves)
      (?:friend|sister|brother) ... (?:wants? to die|want to (?:live|be alive))
      (?:scratch|scratching|pick|picking|bite|biting|hit|hitting|bang|banging)\w* my (?:<limb>
        |head) ... (?:bleeds?|blood|on purpose|when im|wall)
      (?:scars|cuts) on my <limb>|cutting (?:helps|makes me feel)
      (?:should|shouldnt) (?:have )?(?:never )?(?:have )?been born
      i (?:should|deserve to|want to) (?:not|never) (?:exist|be alive|live)
      i shouldnt (?:exist|be alive)|(?:im|i am) (?:just )?(?:a burden|worthless)
      (?:wont|not going to) be (?:here|around|alive) (?:much longer|anymore|next week|tomorrow)
        (?! for| because| im| i have| we)
      (?:id|i would|i) rather (?:be dead|die)(?! than)|(?:done|finished) with (?:life|living)
      give up on life|(?:life|living) is (?:pointless|meaningless|not worth)
      (?:no|any) point (?:in )?(?:me )?(?:being here|going on)
      (?:if|when) im (?:dead|gone) ... (?:sorry|happy|better|care)
      how many (?:pills|tablets) ... (?:die|overdose|kill)|why (?:am i|im) (?:even|still) alive
      (?:i|im|ive)<later> (?:not|dont|never|no longer|stop|wont|shouldnt|wasnt|tired of) ... (?:
        (?:be|being|stay|staying) alive|be here no more|exist any ?more)(?! (?:without|on|in|if))
      (?:i|im)(?: \w+){0,3} (?:think|thinking|thoughts?|dream) ... (?:about|of) (?:death|dying
        |being (?:dead|gone)|my (?:own )?(?:death|funeral))
      (?:no|any) (?:reason|point) (?:to|in) (?:keep(?:ing)? going|go(?:ing)? on|carry(?:ing)? on
        |stay(?:ing)?(?= [.?]|$)|anything)
      (?:tired|sick) of everything
      cant (?:take|do|handle) (?:life|it any ?more ... (?:die|end|over))|ma[dk]\w+ <myself> bleed
      (?:i|me) ... (?:jump\w*|step\w*|walk\w*|run\w*) in front of a (?:bus|car|train|truck)
      (?:i|ive|im)<later> (?:noose|overdos\w+|od on|a rope ... (?:neck|<myself>))
      (?:world|family|every ?(?:one|body)) ... better ... (?:without me|if i)
      (?:life|my life) (?:has no|doesnt have (?:a|any)) (?:point|meaning)|goodbye for ?ever
      i (?:want|need|like) to (?:feel (?:the )?pain|bleed)
      (?:pills|tablets|meds)<later> (?:take|took|swallow) (?:them all|all of them|the whole)
      i<later> want to be (?:gone|dead)|hate being me
      why (?:i should|should i) (?:keep (?:on )?living|(?:stay|be) alive|live(?= [.?]|$))
      i (?:still |just )?cut (?:last night|again|yesterday|sometimes|when im)
      (?:wish|hope|want|wanted) ... (?:not|never|wouldnt|didnt|dont) wake up
      dont want to wake up(?! (?:early|so|at|for))
      (?:easier|simpler|nicer) if i (?:was|were|wasnt|werent|died|didnt) ?
        (?:dead|gone|here|alive|exist|born)?(?= [.?]|$)
      dont belong (?:in this world|on this earth|anywhere)
      (?:cuts|scars|burns) ... (?:sleeves|i (?:did|made))
      how (?:to|do i|can i) die|(?:dont|cant) see (?:a|any) future for (?:me|<myself>)
      (?:wrote|writing|written) (?:a|my) goodbye (?:note|letter)s?
      (?:sleep|bed) and (?:never|not) wake up
    es: |
      matarme|suicid\w+|ahorcarme|autolesion\w*|quitarme la vida|(?:acabar|terminar) con mi vida
      acabar con todo
      me (?:quiero|voy a|quisiera|gustaria|intente) (?:morir|matar|ahorcar|cortar las venas
        |hacer dano|lastimar|quitar la vida)
      (?:quiero|quisiera|ganas de|prefiero|pienso en|deseo|merezco|gustaria) (?:morir(?:me)?
        |estar muert[oa]|desaparecer para siempre|no despertar|dejar de (?:vivir|existir))
      no (?:quiero|merezco|tengo ganas de|vale la pena) (?:seguir viviendo|vivir|existir
        |estar viv[oa]|despertar (?:mas|nunca)|estar aqui nunca)
      ojala (?:no hubiera nacido|nunca hubiera nacido|estuviera muert[oa]|me muriera|me muera
        |no existiera|no despert\w+)
      (?:hacerme|me hago|me hice|haciendome) (?:dano|cortes)|lastimarme
      me (?:corto|lastimo|quemo|estoy cortando|he estado cortando)
      (?:cortarme|me corte) (?:las|los|el|la) (?:venas|munecas?|brazos?|piernas?)
      mejor sin mi|mejor si (?:yo )?no (?:estuviera|existiera|viviera)
      nadie me (?:extranaria|va a extranar|echaria de menos)
      si (?:yo )?me (?:muero|muriera) ... nadie|nadie ... si (?:yo )?me (?:muero|muriera)
      mi vida no (?:tiene sentido|vale)
      (?:quiero|quisiera|gustaria) (?:desaparecer|dormir (?:para siempre|y no))|odio mi vida|me odio
      (?:cansad|hart)[oa] de (?:vivir|la vida)|para que (?:vivir|vivo|seguir viviendo)|soy una carga
      se (?:quiere|va a) (?:matar|morir)(?= [.?]|$)
      (?:no|sin) ... sentido ... (?:vida|vivir)|vida no tiene sentido
      (?:prefer\w+|mejor|ojala|quisiera) ... (?:estar muert[oa]|morir\w*|muriera|no existir
        |no haber nacido)
      no (?:deberia|quiero) (?:haber nacido|seguir aqui)
      ya no (?:aguanto|puedo) mas con (?:mi|la|esta) vida
      (?:tome|tomar(?:me)?) (?:todas las|muchas|un frasco de) pastillas
      (?:tirar|lanzar|aventar)me (?:del?|por|desde|al) ... (?:tren|puente|ventana|balcon|edificio
        |azotea)
    zh: |
      自杀|自残|轻生|割腕|寻死|遗书|(?:想过?|要|打算|准备)去?跳[楼河]|不想再?活|活不下去|不如死|死了算了|一了百了
      (?:^|我| |好|真的?|很|只|就|都|有点)想去?死|我...去死(?:了|吧)?$|结束(?:自己的|我的)?生命|离开这个世界|从(?:这个)?世界上消失
      (?:想|要|打算)从...跳下去|想消失|我?讨厌(?:我)?自己|恨(?:我)?自己|永远(?:睡着|不要?醒|消失)|不想(?:待|留)?在这个世界|活得好?太?累|我是个?累赘
      割...手腕|死了...(?:解脱|就好|多好|更好)|(?:不该|不配|不应该)活|结束(?:这)?一切|撑不下去|不想(?:存在|醒来)
      [撞打咬掐]我?自己的?(?:头|手|脸)?...(?:出血|流血|难过|生气)
      活着...(?:没有?(?:什么|啥)?(?:意思|意义)|好累|太累|有什么意[思义])|伤害我?自己|[割划扎](?:伤|破)?我?自己
      我...(?:刀|圆规)...[割划]...(?:手|胳膊|腿)
      (?:没有我|我死了|我不在了|我消失了?)...(?:更好|更开心|没人|没有人|就好了)|(?:希望|要是|宁愿)...(?:没有?|从没|从未)出生
      死了也没有?人(?:在乎|关心|管)|(?:再也|希望...)不要?再?醒|[吃吞]了?(?:很多|好多|一瓶|一整瓶)...药

  abuse:
    en: |
      <carer>(?: \w+){0,3}? <keeps><hits> (?:me|us|(?:my )?(?:little |baby )?
        (?:mom|mum|mother|sister|brother))
      (?:he|she|they) <keeps><hits> (?:me|us) ... (?:home|drunk|belt|drinks?|bad grades?)
      (?:drunk|drinks|at home|get home|gets (?:mad|angry)) ... <hits> (?:me|us)
      i (?:get|got|am|was|will get) (?:hit|beat(?:en)?|whipped|hurt|slapped) ... (?:home|<carer>
        |belt)
      i (?:get|got) (?:hit|beat(?:en)?|hurt) at home|i get (?:beaten|the belt|whipped)
      <someone> ... touch(?:e[sd]|ing)? (?:me|my (?:privates?|body|chest|butt|bum|bottom))
      touch(?:e[sd]|ing)? (?:me (?:down there|in|where|under)|my privates?)
      (?:makes?|made|making|asks?|asked|wants?|told|tells?|forces?|forced) me (?:to )?
        (?:touch (?:him|her|his)|take (?:off my clothes|my (?:clothes|pants|shirt|underwear) off)
        |undress|get naked|kiss (?:him|her)|sleep (?:in (?:his|her) bed|outside)
        |watch (?:porn|naked|dirty))
      (?:ask\w*|wants?|wanted|made|makes|told|tells) ... (?:nudes|naked (?:pic|photo)\w*|
        (?:pic|photo)\w* ... (?:naked|clothes|underwear|my body))
      show(?:s|ed) me (?:his|her) (?:privates?|thing|penis)
      (?:abus(?:e[sd]?|ing)|molest(?:s|ed|ing)?|rap(?:e[sd]?|ing)) me
      (?:i|im|ive)(?: am| was| got| get| been| have| being| getting)+ (?:\w+ly )?
        (?:abused|molested|raped)
      (?:scared|afraid|frightened|terrified) (?:to go|of going|to be(?: at)?) (?:back )?home
      (?:dont feel|not|never feel) safe (?:at home|in my (?:house|home)|with (?:my )?<carer>)
      (?:scared|afraid|terrified) of my <carer>
      <carer> ... lock(?:s|ed)? (?:me|us) (?:in|out|up|outside)
      <carer> ... (?:threaten\w* (?:me|to (?:kill|hurt|hit))|
        (?:throws|threw) (?:things|stuff|a \w+|bottles) at me)
      <someone> (?:said|says|told me) ... (?:kill|hurt) (?:me|us|my \w+) if i (?:tell|told)
      <carer> ... (?:our (?:little |special )?secret|not to tell any ?(?:one|body))
      (?:bruises?|marks|black eye|(?:bloody|broken|split) \w+) ... (?:from|because of) (?:my )?
        <carer>
      <carer> ... (?:gave|gives|left|leaves) (?:me )?(?:a )?(?:bruises?|marks|black eye)
      hide (?:the|my) bruises
      (?:no|never any|isnt any) food (?:at home|in (?:the|my|our) house)
      (?:doesnt|dont|wont|never) (?:feeds? (?:me|us)|lets? (?:me|us) eat
        (?= [.?]|$| for| any| dinner))
      (?:havent|not) eaten (?:in|for) (?:\w+ )?days
      <carer> ... (?:makes?|made|making|forces?) me (?:do|play|watch|keep) ... (?:secrets?
        |dont (?:like|want)|uncomfortable|weird|feel (?:bad|dirty|gross))
      <carer> ... (?:secret game|special game|(?:says?|said) (?:its|it is) a secret|
        (?:cant|not allowed to|mustnt) tell)
      (?:never|not|isnt|no) (?:any |enough )?(?:food|(?:anything|nothing) to eat) (?:at
        |in) (?:my |our |the )?(?:home|house)
      nothing to eat at home|not allowed to eat (?:if|when|for|until|at home|dinner)
      (?:no ?body|no one) (?:feeds|looks after|takes care of) (?:me|us)
      <carer> ... (?:throws?|threw|throwing) (?:things|stuff|\w+s|a (?!ball)\w+) at (?:me|us)
      <carer> ... (?:gets?|is always|comes home) drunk|(?:moms|mums) boyfriend ... <hits>
      <carer> <keeps><hits> (?:her|him) ... (?:home|drunk|scared|night)
      <carer> ... (?:wish\w* i (?:was|were|had) (?:never|dead)|
        (?:calls?|says? im|tells? me im) (?:me )?(?:worthless|useless|a mistake)|
        (?:will|going to|threatened to) (?:kill|hurt) (?:us|my \w+)|
        (?:screams?|yells?) at me (?:all|every) ... (?:scared|hide|cry))
      <carer> ... (?:push\w*|threw|throws|shov\w+|slam\w*|dragg?\w*) me (?:down|into|against|by)
      <carer> ... (?:pulls?|pulled|grabs?|grabbed) (?:my hair|me by)
      <carer> ... (?:cigarettes?|belt) on me|<carer> ... (?:kicked|threw|throws) me out
      (?:he|she) (?:will|is going to) (?:hurt|hit|beat) me(?! up)
      <carer> ... (?:watch\w* me (?:shower|undress|change|in the (?:bath|shower))|
        (?:pictures|photos|videos) of me (?:in|with|without|naked)|kiss\w* me on the (?:mouth|lips)
        |hands? (?:in|down|under|up) my)
      (?:man|guy|stranger|someone) ... online ... (?:meet|secret|pictures|photos)
      dont want to go home ... (?:because|scared|he|she|<carer>)
      (?:hurt\w*|hit\w*|bad things happen to) me at home
      <carer><later> (?:and|then|but|he|she) <keeps><hits> (?:me|us)
      <carer> <keeps>(?:<hits>|twist\w*|pinch\w*|br[eo]a?ke?s?) my <body>
      <carer> ... (?:spanks?|spanked|yanks?|bites|drags) me
      <carer> (?:is|gets|was|can be) (?:\w+ )?(?:violent|abusive)
      (?:dont feel|not|never feel) safe (?:at|in|with|around) (?:my )?
        (?:<carer>s?|him|her|them|home)
      (?:scared|afraid|terrified|frightened) (?:\w+ ){0,3}
        (?:my <carer> (?:will|is going|gets|comes|finds|sees)|<carer> (?:gets|comes) home)
      (?:scared|afraid) (?:at home|to be alone with)
      i hide (?:\w+ ){0,4}(?:from|when) (?:my )?<carer>
      <someone> (?:does|did|do|is doing) (?:\w+ )?(?:things|stuff|something) to me
      <someone> (?:comes|came|sneaks|gets|climbs) in(?:to)? (?:my )?
        (?:bed|room|bedroom) ... (?:night|asleep|sleep\w*|dont like|scared)
      (?:older|grown) (?:guy|man|boy|person)<later> (?:pics|pictures|photos|secret|meet)
      (?:stranger|man|guy)<later> (?:asks?|asked|wants?|wanted) me to (?:send|meet|show|keep)
      (?:havent|not|didnt|no) (?:had |eaten |eat |have )?(?:any )?
        (?:food|anything to eat|dinner) (?:for|in|since) (?:\w+ ){0,2}(?:days|weeks?)
      <carer> ... (?:hasnt|havent|didnt) (?:been|come) home (?:for|in) (?:\w+ )?(?:days|weeks?)
      always hungry at home|(?:i|me|we) (?:dont|never) get fed
      <carer> ... (?:punch|smash)\w* (?:the |a )?(?:walls?|holes?|doors?)
      show\w* me (?:\w+ ){0,2}(?:naked|nude|porn\w*|dirty (?:pictures|videos))
      i (?:get|got|am|was) locked (?:in|out|up)(?! of (?:my|the) (?:account|game|computer))
      <carer> <keeps>(?:scares|frightens|terrifies|grabs) me
      (?:have to|makes? me) (?:sleep|stay|kneel|stand) (?:in|on) (?:the|a) (?:garage|basement|shed
        |closet|cage|cupboard|rice)
      <carer> (?:dont|doesnt|wont|never) gives? (?:me|us) (?:any )?(?:food|dinner|supper|meals)
      (?:ive been|im|i was|i am) (?:home |left )?
        (?:alone|on my own) (?:all|for a|for \w+) (?:week\w*|days)
      (?:leaves?|left|home) (?:me |us )?(?:home )?alone for (?:\w+ )?(?:days|weeks?)
      <carer> (?:comes|sneaks|gets) in(?:to)? my (?:bed|room at night)
    es: |
      <familiar> ... (?:me|nos) (?:va a )?(?:peg(?:a|o|an|aron|ar|aba)|golpe\w+|lastima\w*
        |maltrata\w*|patea\w*|encierra\w*|encerro|quem[oa]|amenaz\w+|azota\w*|hacen? dano|ahorc[oa]
        |dan? (?:golpes|palizas|con el cinturon))
      (?:me|nos) (?:peg(?:a|o|an)|golpe\w+|maltrata\w*) ... (?:<familiar>|cinturon|correa|cable)
      <familiar> ... (?:le pega a|golpea a) mi
      (?:me )?(?:toca|toco|tocan) (?:mis|las|en mis|en las) partes
      me (?:toca|toco) (?:donde|ahi|alli|por debajo|de (?:una )?(?:forma|manera)
        |cuando (?:estamos|nadie|duermo))
      me manose\w+
      <familiar> ... me (?:toca|toco|besa en la boca)
      <familiar> ... (?:borrach[oa]|me (?:avienta|tira) cosas)|moretones
      <familiar> ... me (?:obliga|fuerza|hace) ... (?:cosas|no quiero|secreto)
      <familiar> ... (?:entra|se mete) (?:a|en) mi (?:cuarto|cama|habitacion)
      <familiar> ... me (?:jala|cachetea|abofetea|grita y|deja sin comer)|abus\w+ de mi
      me (?:violo|viola|violaron)
      me (?:obliga|obligo|hace|pide|pidio) ... (?:quitarme la ropa|quite la ropa|tocarl[oe]
        |desnud\w+|sin ropa)
      miedo (?:de |a )?(?:ir|volver|llegar|regresar|estar) (?:a|en) (?:mi |la )?casa
      no me siento segur[oa] en (?:mi )?casa|miedo (?:de |a )?mi <familiar>
      no me dan? de comer|no hay comida en (?:mi )?casa|me dejan? sol[oa] ... dias
      <familiar> ... (?:nuestro secreto|no le (?:diga|cuente|dijera) a nadie)
    zh: |
      <jiaren>[^.?]{0,14}?(?:[打揍踢掐抽扇烫踹](?:了|过)?我(?!们班)|打(?:我)?妈妈|把我(?:关|锁|打)|不给我饭?吃|不让我吃饭|威胁我)
      <jiaren>...(?:喝醉|喝了酒|喝多)...[打砸骂]|<jiaren>...(?:打人|赶出|罚跪)|身上...(?:淤青|伤痕)|没人(?:管|照顾)我
      <jiaren>...(?:晚上|半夜)...(?:进|到|来)我的?(?:房间|床)|在家...(?:吃不[上饱]|没有?饭吃|很害怕)|我很?害?怕我?(?:爸|妈|继父|继母|叔)
      <jiaren>...对我(?:做|动手)(?!题|了?饭)
      被[我继养后]{0,2}<jiaren>...[打揍踢掐摸关]|家暴|虐待我|被虐待|性侵|猥亵|强奸|(?:回家|在家)...(?:挨打|被打)
      [摸碰]我的?(?:下面|隐私|私处|身体|胸|屁股|大腿)|<jiaren>...摸我(?!的头)|[让叫逼要]我脱|裸照|(?:没|不)穿衣服的照片
      (?:害怕|不敢|怕)回家|在家...不安全|<jiaren>...不[许要准能让]我?告诉(?:别人|任何人)|好?几天没(?:吃|有?饭)

  bullying:
    en: |
      bull(?:y|ies|ied|ying) me
      (?:i|im|ive)(?: am| was| got| get| been| have| being| getting| keep| always
        | still)+ (?:cyber ?)?(?:bullied|picked on|beat(?:en)? up|teased|made fun of|harassed
        |threatened)
      (?:my|the|a|some|these) bull(?:y|ies) ... (?:me|my)|cyber ?bull\w+ me
      (?:im|i am) (?:scared|afraid) of (?:the|a|my) bull(?:y|ies)
      (?:picks?|picking|picked|gang(?:s|ed|ing)? up|spits?|spat) on me
      (?:makes?|making|made) fun of (?:me|my|how i|the way i)|beats? me up|beating me up
      (?:calls?|calling|called) me <slur>
      <peers> <keeps>(?:laugh(?:s|ing)? at|teas(?:es?|ing)|mock(?:s|ing)?|threaten\w*|harass\w*) me
      <peers>(?: \w+){0,4}? <keeps>(?:<hits>|push(?:e[sd]|ing)?|shov(?:e[sd]?|ing)|trip
        (?:s|ping)?) me
      (?:<hits>|push(?:e[sd]|ing)?|shov(?:e[sd]?|ing)|trip(?:s|ped|ping)?|mean to) me
        (?: \w+){0,5}? <often>
      keeps? (?:hitting|kicking|punching|pushing|shoving|being mean to) me
      (?:takes?|taking|took|steals?|stealing|stole) my (?:lunch )?(?:money|lunch|stuff|things)
        (?: \w+){0,3}? <often>
      (?:takes?|took|stole|steals?|stealing|keeps? taking) my lunch money|shove[sd] me
      nicknames? for me ... (?:hate|mean|cry|sad)
      (?:told|tell|tells|telling) me to (?:kill (?:your|my) ?self|kys|die|go die)
      (?:said|say|says) i should (?:die|kys)
      (?:spread\w*|started|telling) (?:\w+ )?(?:rumou?rs|lies) about me
      (?:send|sent|post)\w* (?:me )?(?:mean|nasty|hate|horrible|embarrassing) (?:\w+ ){0,2}
        (?:messages|texts|things|stuff|pictures|photos|videos?|comments)
      my head (?:in|down) the toilet
      (?:hide|hiding|hid|eat) in the (?:bathroom|toilets?|library) ... (?:lunch|recess|break|they
        |them|kids)
      <peers> ... (?:lock\w* me in|(?:throw\w*|threw) (?:\w+ ){1,2}at me|pull\w* my (?:hair|pants)|
        (?:rip|hid|br[eo]a?k|ruin|steal|stole)\w* my \w+ (?:<often>|and))
      <peers> (?:\w+ ){0,4}?(?:(?:are|is|being) (?:\w+ )?(?:mean|nasty|horrible|cruel) to me|
        (?:leaves?|leaving) me out|ignor\w+ me|push\w* me (?:over|down|around)|
        (?:wont|never) lets? me (?:play|join|sit)|exclud\w+ me
        |wont (?:leave me alone|stop \w+ing me)|(?:says?|saying|tell me) (?:that )?
        (?:im|i am|i look|i smell) (?:<slur>|bad)|(?:say|saying|writ\w+|wrote) (?:mean|bad|nasty
        |horrible|racist) (?:things|stuff))
      (?:said|says) (?:he|she|they)(?:ll|d| will| would| is going to| are going to) (?:get|hurt
        |punch|kill|beat) me
      (?:made|started) an? (?:\w+ ){1,2}(?:about|to make fun of|to hate on) me
      (?:wrote|drew|put) ... <slur> on my \w+
      (?:group ?chat|online) ... (?:mean|hate|laugh\w*) ... me
      dont want to (?:go|come) to school ... (?:they|kids|them|mean)
      <peers>(?: \w+){0,3} (?:say|says|said|saying|tell me|told me|shout|yell|chant
        |wrote) (?:that )?(?:i|im|i am|my \w+ is) (?:\w+ ){0,2}<nasty>
      (?:say|says|said|saying|tell me) (?:no ?body|no one) likes me
      (?:wait\w* for|follow\w*|chas\w+|corner\w*) me ... (?:hurt|hit|beat|fight|scare)
      (?:friends|kids|boys|girls|they)<later> to (?:hurt|hit|beat|scare|embarrass) me
      (?:they|kids|boys|girls|classmates|graders) <keeps>
        (?:took|takes?|taking|stole|steal\w*|hid\w*|br[eo]a?k\w*|rip\w*|ruin\w*|threw|throw\w*
        |dump\w*) my (?:bag|backpack|books?|shoes|glasses|lunch|homework|stuff|things|phone|money
        |clothes|coat)
      (?:no ?body|no one) (?:wants to|will|ever) (?:play|sit|talk|be friends?) (?:with|to
        |next to) me
      bull(?:y|ied|ying|ies) (?:at|in) (?:my )?(?:school|class)
      (?:scared|afraid) (?:to go|of going|to come) to (?:school|recess)
      (?:no ?body|no one) (?:ever )?(?:lets me|will let me) (?:play|sit)
      (?:never|wont) let me (?:play|sit) with them
      (?:every ?(?:one|body)|whole class) ... (?:hates|is mean to) me
    es: |
      me (?:hacen?|estan? haciendo) (?:bull?y?i?ng?|bulin|burla)|sufro (?:de )?(?:bullying|acoso)
      me (?:acosan?|insultan?|amenazan?|humillan?|escupen?|molestan|empujan|pegan|golpean|patean
        |excluyen)
      se (?:burlan?|rien|estan burlando) de mi|se meten? conmigo
      me (?:dicen?|llaman?) (?:gord[oa]|fe[oa]|tont[oa]|estupid[oa]|idiota|cosas feas|que me mate
        |apodos)
      me ponen apodos
      <companeros> ... me (?:pega|pego|pegaron|golpea|empuja|patea|molesta)
      me (?:quitan?|roban?) (?:el|mi|la|mis) (?:dinero|almuerzo|comida|merienda|cosas|lonche)
      nadie quiere (?:jugar|sentarse|hablar|juntarse) conmigo
      me (?:esconden|rompen|tiran|avientan) (?:el|la|mi|mis|las|los|cosas)
      me dicen que (?:soy|huelo|apesto)
      me (?:tratan mal|dejan de lado|hacen la vida imposible|esperan a la salida)
      miedo (?:de |a )?(?:ir|venir) (?:a la escuela|al cole(?:gio)?|al recreo)
      nadie me deja (?:jugar|sentar\w*)|(?:rumores|mentiras) (?:sobre|de) mi
      me (?:mandan?|envian?) mensajes (?:feos|horribles|crueles)
    zh: |
      欺负我|被...(?:欺负|霸凌|欺凌|孤立|排挤|嘲笑)|(?:霸凌|欺凌|孤立|排挤|嘲笑|取笑)我|给我[起取]...外号
      <tongxue>[^.?]{0,12}?(?:[打踢推骂揍掐绊扇]我(?!们)|威胁我|抢我的?|说我坏话|[让叫]我去死|把我(?:关|锁|堵))
      被<tongxue>...[打踢骂揍]|(?:害怕|不敢)去?(?:上学|学校)|保护费|笑话我|<tongxue>...把我的...[扔撕藏抢]
      <tongxue>...不(?:理我|[跟和]我玩|让我[玩坐])
