# How English-speaking children put things. Text is matched in lower case, without accents.
# A list of phrases is in the notation of core/text/notation.py. It matches whole words, and also
# applies in other languages.

articles: [a, an, the]
stop: >-
  a an the and or but if so as of at by for from in into on onto to with about than then that this
  these those there here it its it's i i'm im me my we our you your he him his she her they them
  their is are was were be been being am do does did doing have has had will would can could shall
  should may might must what which who whom whose when where why how because very just also too
  really some any each get gets got one thing things think like that's thats they're
irregular:
  {froze: freeze, frozen: freeze, leaves: leaf, mice: mouse, teeth: tooth, feet: foot, sank: sink,
   sunk: sink, rose: rise, fell: fall, grew: grow, grown: grow, broke: break, broken: break,
   ate: eat, eaten: eat, made: make, lit: light, gases: gas, fungi: fungus, nuclei: nucleus,
   children: child, wolves: wolf, went: go, goes: go, bent: bend, stuck: stick, shone: shine}

# Numbers

not_numbers: |
  (?:the|this|that|which|wich|no|any|every|each|another|other|first|second|third|fourth|last|middle
    |top|bottom|right|wrong|correct|hard|tricky|big|small) one
    (?! hundred| thousand|[ -](?:half|third|quarter|fourth|fifth))
  the [a-z]+ one(?=\W*$|,| because| is)
  one (?:of|another|more time|thing)
  second
  oh?
before_a_number: about|around|approximately|roughly|exactly|~|≈|a|[a-z] ?=
before_digits:
  - ['\bhalf an? (?=dozen)dozen\b', 'six']
  - ['\ba (?=(?:hundred|thousand|million|billion|dozen)\b)', 'one ']
  - ['(?<=\d) thousand\b', 'e3']
  - ['(?<=\d) million\b', 'e6']
  - ['(?<=\d) billion\b', 'e9']
  - ['\b(?:a|one)[ -](?:quarter|fourth)\b(?! (?:past|to)\b)', '1/4']
  - ['\b(?:a|one)[ -]third\b', '1/3']
  - ['\b(?:a|one)[ -]fifth\b', '1/5']
  - ['\b(?:a|one)[ -]sixth\b', '1/6']
  - ['\b(?:an|one)[ -]eighth\b', '1/8']
  - ['\b(?:a|one)[ -]tenth\b', '1/10']
  - ['\b(two|three|four|five|six|seven|eight|nine)-(?=\w+(?:ths|rds|ters|lves)\b)', '\1 ']
  - ['\bnought\b', 'zero']
  - ['^point (?=\w)', 'zero point ']
after_digits:
  - ['\b1 dozen\b|^dozen\b', '12']
  - ['\bhalf past (\d\d?)\b', '\1:30']
  - ['\b(?:a )?quarter past (\d\d?)\b', '\1:15']
  - ['\b(\d\d?) o''? ?clock\b', '\1:00']
  - ['\b(\d+) halves\b', '\1/2']
  - ['\b(\d+) quarters?\b', '\1/4']
  - ['\b(\d+) (\d+)(?:rd|th)s\b', '\1/\2']
  - ['\b1 (\d+)(?:rd|th)\b', '1/\1']
  - ['\b(\d+/\d+)(?:rd|th)s?\b', '\1']
  - ['\b(\d+) (?:out of|over) (\d+)\b', '\1/\2']
  - ['\ban? (hour|day|week|year) and a half\b', '1 1/2 \1']
  - ['\b(\d+) ([a-z]+) and a half\b', '\1 1/2 \2']
  - ['\b(?:(?:a|1)[ -])?(?<!in )half\b(?: an?\b)?', '1/2']
  - ['\b(\d+) and (\d+/\d+)', '\1 \2']
  - ['\b(\d+/\d+) of an? ', '\1 ']
  - ['(?<!per )(?<!miles )(?<!km )(?<!res )(?<!ers )(?<!\d )\ban hour\b(?= and \d|\W*$)', '1 hour']
  - ['\b(\d+) point (\d+)\b', '\1.\2']
  - ['\b(\d+) (dollars?|pounds?|euros?) (\d\d)\b(?! ?[a-z])', '\1.\3 \2']
  - ['\bnegative (?=\d)', '-']
  - ['(^|(?:\b(?:is|its|be|got)|''s|think|maybe|[=,:]) )(?:minus|neg) (?=\d)', '\1-']
  - ['\b(\d+(?:\.\d+)?(?: ?degrees?| ?°c?)?) below (?:0|freezing)\b', '-\1']
  - ['\b10 (?:raised )?to the (?:power (?:of )?)?(?:minus |-)(\d+)(?:st|nd|rd|th)?\b', '10^-\1']
  - ['\b10 (?:raised )?to the (?:power (?:of )?)?(\d+)(?:st|nd|rd|th)?\b(?: power)?', '10^\1']
  - ['(?<=\d) times (?=10\^)', ' x ']
  - ['(\.\d*)(\d) ?(?:recurring|repeating)', '\1\2\2\2\2\2\2']
plus: plus|add|added to
minus: minus|take away|takeaway|subtract
times: times|multiplied by|timesed by
divided_by: divided by|divide by|divide|shared by
equals: 'is equal to|which is|equals?|is|makes|gives(?: me| us| you)?'
negative: negative|neg
over: over|out of
plus_or_minus: plus or minus
squared: squared
cubed: cubed
to_the_power: '(?:raised )?to the(?: power(?: of)?|(?= -?\d+(?:st|nd|rd|th)| minus| negative))'
square_root: '(?:the )?(?:square ?root|root)(?: of)?|sqrt|sqr|rt'
cube_root: '(?:the )?cubed? ?root(?: of)?|cbrt'
pi: pi|(?<=\d)pie|(?<=\d )pie(?=\W*$)
per_cent: per ?cent
at_most: |
  (?:(?:is|must be|has to be) )?(?:(?:less|smaller|lower) (?:than )?or equal(?: to)?)
  (?:(?:is|must be|has to be) )?(?:at most|not? (?:more|greater|bigger) than)
at_least: |
  (?:(?:is|must be|has to be) )?(?:(?:greater|more|bigger|larger) (?:than )?or equal(?: to)?)
  (?:(?:is|must be|has to be) )?(?:at least|not? (?:less|smaller) than)
less_than: (?:(?:is|must be|has to be) )?(?:less|smaller|lower) th[ae]n|is (?:below|under)
greater_than: |
  (?:(?:is|must be|has to be) )?(?:greater|more|bigger|larger|higher) th[ae]n|is (?:above|over)
share_of: of
# Beside one of these, the arithmetic that was found may not be all that was meant.
before_part_of_a_sum: |
  (?:twice|double|triple|half|than|from|root|times|plus|minus|by|not|(?<!total )(?<!cost )of) ¤
unfinished_sum: |
  r ?\d|remainder|rem|with|and (?:\d|a half)|left over|less|times|tens|hundreds|groups|lots|of
  more than|thousand|million|billion|dozen|halves|quarters|thirds
  (?:hours?|hrs?|h|min\w*|feet|ft|dollars?|pounds?|m|kg|weeks?|years?) (?:and )?\d
changes_a_number: dozen|thousand|million|billion|pair|twice|doubled?|halved|half|not|then|k
rounding: ≈|~|round\w*|about|approx\w*|roughly|nearly|around|estimate\w*|nearest
# Around a line of algebra.
asks_to_solve: solve|simplify|expand|factori[sz]e|factor|rearrange|subject
supposing: |
  if|try|tried|trying|test\w*|guess\w*|suppose|say|when|whether|not|\w+n't|let|put|sub\w*ing
unfinished_step: |
  (?:is|was) (?:wrong|not)|(?:does|did|would|can)(?: not|n'?t)|of|and a half|more|less|times
next_step: |
  so|then|and|now|next|therefore|thus|which|that|this|means|gives|we|i|get|got|have|us|to|by
  (?:simplif|solv|subtract|add|divid|multipl|combin|expand|rearrang|collect)\w*
  for|from|both|each|sides?|like|terms|the|equation

# What a question asks for

counted: 'how many(?: [a-z]+){1,2}'
in_unit: 'how many(?: more| fewer| less)?|in|into|to'
percent: '%|percent(?:age)?|per cent'
what_percent: what (?:is the )?percent(?:age)?|as a percent(?:age)?|percentage of
in_order: |
  order|sequence|path|steps|stages|arrange|sort|rank|ascending|descending|food chain
  [a-z]+est (?:first|to)|(?:least|most) (?:[a-z]+ )?(?:first|to)|starting (?:with|from)
in_turn: respectively|next \w+ (?:terms|numbers)|first \w+ terms|blanks|gaps|ratio
asks_for_all: (?:select|tick|choose|pick|give|name|circle) all|all that apply|which (?:two|three|of)
asks_for_algebra: simplify|expand|factori[sz]e|expression|in terms of|collect|differentiate
asks_for_a_subject: subject|rearrange|solve [^.]*for [a-z]|[a-z] in terms of|slope.intercept
asks_for_exact: exact|exactly|in terms of|surd|radical|leave
asks_for_a_point: co-?ordinates?|(?:mid)?point|vertex|vector
asks_for_an_interval: interval|inequality|domain|range of
asks_for_a_ratio: ratio|scale|odds|proportion
asks_for_a_rate: per|each|every|an? (?:second|minute|hour|day|week)
asks_the_time: time|when|clock
asks_how_long: how long|duration|how much time
asks_for_a_formula: formulae?|symbols?
asks_for_a_symbol: symbols?|abbreviation
asks_for_a_genotype: genotypes?|alleles?|h[a-z]+zygous|recessive|dominant|punnett
asks_for_states: state symbols?|states
form_simplest: simplif\w+|simplest|lowest terms|reduce|cancel|collect|rationali[sz]e
form_factorised: factori[sz]\w+|factor(?:ed)?|prime factors?|product of (?:its )?primes?
form_expanded: 'expand\w*|multiply(?: out)?|(?:remove|without) (?:the )?(?:brackets|parentheses)'
form_fraction: (?:as|to|into) an? (?:\w+ )?fraction
form_mixed_number: (?:as|to|into) an? mixed
form_improper_fraction: (?:as|to|into) an? (?:improper|top.heavy)
form_decimal: |
  (?:as|to|into|in) (?:an? )?(?:decimal(?! place)|ordinary number|whole number|numeral)
  in (?:full|figures|standard (?:form|notation))
form_percentage: (?:as|to|into) an? per ?cent(?:age)?
form_standard_form: standard (?:index )?form|scientific notation
form_rounded: round(?:ed)?|nearest|decimal places?|significant|sig figs?|\d ?(?:d\.?p|s\.?f)
form_unit: convert|change [^.]* (?:in)?to|(?:answer|express|write)[^.?]* in
laid_out: |
  in the form|(?:vertex|intercept|index|standard|point.slope) form|complet\w+ the square
  as an? (?:single )?(?:power|fraction|logarithm)|1 ?: ?n|n ?: ?1|(?:12|24).hour

# What stands between the parts of an answer. Each of the first three must fill the whole gap.

value_link: (?:[a-z]+ ?)?(?:[,;&<>→(){}\[\] ]|-+>|and|or|then|also)+
ratio_link: '(?:[a-z]+ )?(?::|∶|to|for every)|[a-z]+ ?:'
both_hold: ',|,? ?(?:and|but)'
item_link: '[,;&→<>\n]|-+>|and|then|followed by|before'
leaving_out: ',? (?:but |and )?not(?= \w+(?: \w+){0,2}\W*$)'

# Times of day, applied in order before and after number words become digits. "4:00 -5" is 3:55.

clock_before_digits:
  - ['\b(?:a )?quarter (?=(?:past|after|to|till?|before)\b)', '15 ']
  - ['\bhalf (?:past )?(?=\w)(?!an? )', '30 past ']
  - ['\b(?:12 )?(?:noon|midday)\b', '12:00 pm']
  - ['\b(?:12 )?midnight\b', '12:00 am']
  - [' (?:oh|o) (?=\w+\b)(?!clock)', ' zero ']
clock_after_digits:
  - ['\b(\d\d?) (?:min\w* )?(?:past|after) (\d\d?)(?::00)?\b(?![:.]\d)', '\2:\1']
  - ['(?<![:.\d])(\d\d?) (?:min\w* )?(?:to|till?|before) (\d\d?)(?::00)?\b(?![:.]\d)', '\2:00 -\1']
  - ['(?<=\d) in the morning\b', ' am']
  - ['(?<=\d) (?:in the (?:afternoon|evening)|at night)\b', ' pm']
time_unit: h|hrs?|hours?|mins?|minutes?
zero_words: |
  (?:(?:there|it|he|she|they|you|i) (?:is|are|has|have) |theres |its )?
    (?:none|nothing|nil|zilch|no [a-z]+(?= left))(?: left| at all)?
sign_less: '(?:(?:it is|it''?s|is) )?(?:less|smaller)(?: than)?'
sign_greater: '(?:(?:it is|it''?s|is) )?(?:greater|more|bigger|larger)(?: than)?'
sign_equal: '(?:(?:they are|they''?re|it is|it''?s|is) )?(?:equals?(?: to)?|(?:the )?same)'
concluded_zero: |
  (?<=\bso )none|(?<=\btherefore )none|(?<=\bmeans )none|(?<=\bleaves )(?:none|nothing)

# Spelling

contractions:
  - ['\b(?:cant|cannot)\b', 'can not']
  - ['\bwont\b', 'will not']
  - ['\baint\b', 'is not']
  - ['\b(do|does|did|is|are|was|were|has|have|would|could|should|must)nt\b', '\1 not']
shorthand:
  - ['\b(?:wat|wot|wht|wut|waht)\b', what]
  - ['\b(?:whats|wats|wots|wuts)\b', what is]
  - ['\b(?:wich|witch(?= one)|whitch)\b', which]
  - ['\b(?:wy|whi)\b|^y(?= is | does | do )', why]
  - ['\b(?:dose|duz|dus)(?= \w+ mean| it| the| not)', does]
  - ['\b(?:dosent|doesent|dosnt|dusnt)\b', does not]
  - ['\b(?:dnt|donot|dun|don t)\b', do not]
  - ['\bdo not (?:no|kno|now|knw|noe|nkow|konw)\b', do not know]
  - ['\b(?:cuz|coz|cus|cos(?= [a-z]{2})|becuz|becos|bcoz|bcuz|bcs|(?:bc|(?<!/)b/c)(?= [a-z\d]))\b', because]
  - ['\b(?<!the )cause(?= (?:it|its|the|they|i|you|there)\b)', because]
  - ['\b(?:plz|pls|plez|pleas|pl+e+a*s+e+|plzz+|pwease)\b', please]
  - ['\b(?:ans|anser|answr|awnser|anwser|ansa|ansr|asnwer)\b', answer]
  - ['\b(?:jus|jst|juss)\b', just]
  - ['\btel\b', tell]
  - ['\b(?:gimme|giv me|gimmie)\b', give me]
  - ['\b(?:teh|da|tha)(?= [a-z])', the]
  - ['\b(?:fink|thnk|tink|thik)\b', think]
  - ['(?<=[a-z] )u\b|\bu(?= [a-z]{2})', you]
  - ['\br(?= you)', are]
  - ['\bur\b', your]
  - ['\b(?:anything|everything|any|all) (?:but|except)\b', not]
  - ['\b(could|must|might|would|should|gotta) b(?= \w)', '\1 be']
  - ['\b(?:is|would|will|does|should) not it\b(?=\?| \w)(?! because| but| its)', is it]
  - ['^(?:oh? )?i c\b', i see]
  - ['\b(?:fourty|forthy)\b', forty]
  - ['\b((?:twen|thir|for|fif|six|seven|eigh|nine)ty)(?=one|two|three|four|five|six|seven|eight|nine)', '\1 ']
  - ['\b(ye|no|ok|hi|hel+o|u|h|e|s)([aesoikm])\2{2,}\b', '\1\2']
often_misspelled: >-
  answer because know think maybe actually please true false first second third fourth last option
  understand confused explain mean teacher hello ready help sure probably definitely letter tell
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
  thousand million half quarter quarters thirds percent point minus negative dollars cents minutes
  hours seconds metres meters centimetres centimeters kilometres kilometers grams kilograms litres
  liters degrees
# Read as each other only where the lesson has one of the two.
homophones: >-
  rite/right write/right son/sun flour/flower route/root hart/heart waist/waste
  whether/weather steal/steel wait/weight
  see/sea would/wood heir/air reign/rain sell/cell muscle/mussel mussels/muscles vain/vein
  prey/pray poll/pole tied/tide meat/meet bear/bare dear/deer hair/hare tail/tale whale/wail
  plain/plane knight/night currant/current sore/saw pedal/petal medal/metal led/lead ate/eight
  tree/three won/one leafs/leaves blew/blue read/red sync/sink stork/stalk break/brake
# Applied in order, they leave a word's consonants as they are heard.
sounds:
  - ['ph', f]
  - ['(?:t|ss?|c)i(?=[oa]n)|sh', '$']
  - ['ture$|ch[eu]r$', 'tr']
  - ['^kn', n]
  - ['^wr', r]
  - ['(?<=.)gh|(?<=[wrc])h', '']
  - ['s?c(?=[eiy])|z', s]
  - ['qu', kw]
  - ['[cq]', k]
  - ['x', ks]
  - ['d?g(?=[eiy])', j]
  - ['(?<=..)(?:y|ie|ee)$', 'Y']
  - ['^[aeiou]+', '_']
  - ['(?<=[aeiou])w|[aeiouy]', '']
  - ['(.)\1+', '\1']
# The stemmer would merge these with other words: an organism is no organ.
whole_words:
  [organism, organic, university, animation, generator, positive, negative, production, consumer]

# Meaning

opposites: >-
  more/less more/fewer most/least most/fewest many/few increase/decrease increase/reduce up/down
  rise/fall rise/sink rise/drop high/low higher/lower highest/lowest big/small bigger/smaller
  biggest/smallest large/small larger/smaller largest/smallest greater/less greater/smaller
  long/short longer/shorter longest/shortest taller/shorter heavy/light heavier/lighter
  heaviest/lightest fast/slow faster/slower fastest/slowest quicker/slower hot/cold hotter/colder
  hotter/cooler warm/cold warm/cool warmer/cooler warmer/colder heat/cool loud/quiet louder/quieter
  louder/softer hard/soft harder/softer strong/weak stronger/weaker thick/thin thicker/thinner
  tight/loose tighter/looser wide/narrow dark/bright dark/light darker/lighter brighter/dimmer
  black/white wet/dry rough/smooth float/sink push/pull attract/repel melt/freeze expand/contract
  expand/shrink grow/shrink evaporate/condense absorb/reflect gain/lose open/closed open/shut
  left/right top/bottom above/below inside/outside before/after toward/away towards/away near/far
  closer/farther closer/further north/south east/west day/night summer/winter same/different
  odd/even add/subtract multiply/divide positive/negative acid/base alive/dead living/dead
  conductor/insulator predator/prey producer/consumer solid/liquid liquid/gas solid/gas
  always/never start/stop first/last series/parallel physical/chemical kinetic/potential
opposite_prefixes: >-
  /un /in /im /non /a /dis /de /anti endo/exo hyper/hypo in/ex in/de im/ex in/out micro/macro
  pro/eu homo/hetero auto/hetero uni/multi mono/di over/under
negation: |
  not|never|no(?= [a-z])(?! (?:its|it|the|a|an|wait|i|sorry|actually|because)\b)|neither|nor|without
  nothing|none
either: or
list_link: and|,
particles: [up, down, off, out, back, away]
direction: from|to|into|than|around|round|before|after|then|by
compounds: |
  water (?:vapou?r|cycle)|(?:salt|sea) water
  carbon (?:di|mon)oxide|(?:sodium|hydrogen|iron|calcium) [a-z]+(?:ide|ate)
  (?:light|leap) years?|dry ice|cell (?:wall|membrane)|solar system|(?:south|north) ?(?:east|west)
  non[ -][a-z]+|(?:semi|anti)-[a-z]+

# Options

one_letter_words: [a, i]
option_word: option|choice|answer|one
option_called: (?:option|choice|letter|answer) ¤$
after_a_letter: |
  ¤(?:$|\s*[^\w\s"$£€]|\n)
  ¤ (?:or|and|because|is|was|i|maybe|but|so|not|no|wait|then|since|for|as|it|its|the|a|b|c|d|please
    |lol|obviously|definitely|probably|right|seems|sounds|looks|miss|sir|final|actually|sorry|oops)
option_number: (?:option|choice|answer|number|#) ?\d(?![\d.,/])
ordinal: \d(?:st|nd|rd|th)|first|second|last|top|middle|bottom
place_1: |
  (?<!\d)(?:1st|first|top) (?:one|1|option|choice|answer)
  the (?:1st|former)(?= ?[^\w\s]|$| because| i )|^1st(?=\W*\Z)
place_2: |
  (?<!\d)(?:2nd|second) (?:one|1|option|choice|answer)
  the (?:2nd|second)(?= ?[^\w\s]|$| because| i )|^(?:2nd|second)(?=\W*\Z)
place_3: |
  (?<!\d)(?:3rd|third) (?:one|1|option|choice|answer)|the 3rd(?= ?[^\w\s]|$| because| i )
  ^3rd(?=\W*\Z)
place_4: |
  (?<!\d)(?:4th|fourth|forth) (?:one|1|option|choice|answer)|the 4th(?= ?[^\w\s]|$| because| i )
  ^4th(?=\W*\Z)
place_5: (?<!\d)(?:5th|fifth) (?:one|1|option|choice|answer)|^(?:the )?5th(?=\W*\Z)
place_6: (?<!\d)(?:6th|sixth) (?:one|1|option|choice|answer)|^(?:the )?6th(?=\W*\Z)
place_last: |
  (?<!to )(?<!second )(?:last|bottom) (?:one|option|choice|answer)
  the (?:last|latter)(?= ?[^\w\s]|$| because| i )|^last(?=\W*\Z)
place_middle: middle (?:one|option|choice|answer)|(?:the )?one in the middle
all_of_them: |
  all of (?:them|these|the above|those)|(?:they|them) all|all \d|both|any of them|either|every one
  one of (?:them|these|those)

# Yes and no

truth_keys_yes: yes|true|correct|agree
truth_keys_no: no|false|incorrect|disagree
true_or_false: \W*true or false\W*
truth_word: true|false
says_true: |
  true|tru|ture|^t(?=\W*$)
  (?:(?<=thats )|(?<=that is )|(?<=its )|(?<=it is )|(?<=not )|(?<=statement is )|^)
    (?:right|correct)(?! angle| side| hand)
  agree
says_false: |
  false|fals|flase|untrue|^f(?=\W*$)
  (?:(?<=thats )|(?<=that is )|(?<=its )|(?<=it is )|(?<=not )|(?<=statement is )|^)
    (?:wrong|incorrect|a lie|a myth)
  disagree
says_yes: |
  ye+s+|ye+a+h*|yeh|yep+|yup|yah?|uh huh|^y(?=\W*$)|👍|✅
  ^(?:i think so|i guess so|of course|sure|definitely|absolutely|probably|always)(?! not| no\b)
    (?=\W*$|,| because| it)
  (?:^|(?<=think ))(?:it|they|you|there) (?:is|are|does|do|can|will|would)(?=\W*$|,| because)
says_no: |
  no+(?=\W*$| ?[,.!?-]| (?:or|and|because|it|its|they|the|a|an|i|you|there|not|only|never|way|but
    |since|wait|lol|miss|sir|he|she|we|that|thats|no|yes|actually)\b)(?! ?,? wait\W+\w)
  ^no(?= wait)
  nope|nah|naw|nuh uh|^n(?=\W*$)|^never|👎|❌
  (?:i do not think so|(?:of course|definitely|absolutely|probably|i think|i guess) not
    |not (?:really|at all|always))(?=\W*$|,| because)
  (?:^|(?<=think ))(?:its|theyre|(?:it|they|you|there|he|she) (?:is|are|does|do|can|will|would)) not
    (?=\W*$|,| because)
  ^i do not think (?:it|they) (?:is|are|does|do|can|will|would)(?=\W*$|,| because)

# What a student stands by. ¤ is a possible answer.

clause_break: |
  [\n,;!?]|\.(?!\d)| - (?![\d¤(])|(?:so|therefore|thus|hence),?|because|since|but|while|whereas
  although|wait|maybe
chatter: |
  i (?:think|guess|believe|reckon|say|said|mean|meant|know|got|get|pick|picked|choose|chose|put
    |make it|bet|feel like)
  (?:ill|id|i will|i would|im going to|im gonna|im) (?:say|go with|go for|pick|choose|guess
    |going with|guessing|thinking)
  (?:not|pretty|quite|im|i am|for|100%) sure|(?:final |right |correct )?answer|option|choice
  has to be|got to be|gotta be
  maybe|perhaps|probably|prob|definitely|obviously|surely|actually|clearly|exactly|about|around
  roughly|of course|easy|duh|ill|id
  u+m+|u+h+|e+r+m*|h+m+|o+h+|a+h+|well(?=,| its| i )|ok(?:ay)?|lol|haha+|hi|hello|hey|please|thanks
  miss|sir|oops|sorry|wait|now|still|yes|yeah
  no(?= ?[,.!¤]|$| wait| its| it is)|(?:right|correct)(?= ?\?)|am i right
  is (?:that|it) (?:right|correct)|therefore|thus|hence|total|altogether|in all
reason: because|since|as it|as they|due to
# A reason that opens a sentence ends at its comma.
# With no comma, "Since she has 3 she needs 9 - 3 = 6" goes on to its conclusion.
aside: |
  (?:^|however, |but |so,? |and )(?:because|since(?![^\n,]{0,400}=)|if)
    (?:(?!\b(?:so|then)\b)[^\n,]){0,400}
  (?:because|(?<=[^\n])since|check|checking|to check|if(?! (?:it|its|the answer)\b))
    (?:(?!\b(?:so|therefore|then|wait|i mean|actually its)\b)[^\n]){0,400}
  (?<=[a-z¤] )\((?=[a-z])[^()\n]{0,200}\)
denied_before: |
  (?:not|never|neither|nor|no way|instead of|rather than|except|apart from|other than|
    (?:rule|ruled|cross|crossed) (?:out|off)|eliminated?|scrap|scratch|forget|ditch|discard|reject
    |ignore|take back|wrong about)(?: (?:be|think|say|believe|it|its|is|that|the|a|an|answer|equal
    |really|even|going|to|gonna|option|in|on|from))* ?¤$
  (?:!=|=/=) ?¤$
denied_after: |
  ¤(?: one)?(?: (?:and|or) (?:the |a |an )?¤)* (?:is|was|would be|are)
    (?: both| all)? (?:wrong|incorrect|out|a mistake|too (?:big|small|high|low|many|much)
    |not (?:it|right|correct|the (?:right )?(?:answer|one)))
  ¤ can not be (?:it|right|correct|the answer)
  ¤ (?:seemed|looked|sounded|felt) (?:right|good|correct)
negated_after: |
  ¤(?: one)? (?:(?:is|are|was|does|do|can|will|would|has|have|did) not|never|has no|have no)
denial_link: '\s*(?:or|nor)(?: (?:the|a|an))?\s*'
set_aside: |
  (?:than|unlike|compared (?:to|with)|between|at least|at most|under|over|close to|near|twice
    |double)(?: (?:the|a|an))? ¤$
  between ¤ and ¤$
  [<>] ?¤$
once_thought: |
  ^\W*(?:but |and |well )?(?!i\b|we\b|it\b|so\b)[a-z]+ (?:said|says|thinks) (?:it is |its )?
    (?:the |an? )?¤$
  (?:thought|at 1st|used to think|was going to|was gonna|
    (?:friend|he|she|they|mum|mom|dad|everyone|someone|people|partner|brother|sister) (?:says?|said
    |thinks?|got|put)|i said|i had)[^¤]*¤$
  (?:chang|switch|swapp?)(?:e|ed|ing)?(?: (?:my|the) (?:answer|mind|guess|choice))?
    (?: it)? from (?:the |an? )?¤$
correction: |
  (?<=from ¤ )to|hang on|hold on|ignore that|wait|i mean|i meant|oops|whoops|sorry|scratch that
  never ?mind|on second thoughts?|changed? my mind|now i think|my bad|make (?:that|it)(?= ¤)
  actually(?=,? (?:no|its|it is|i think|the |a )?.{0,12}¤)
  (?:(?<=¤) |[,.!\n] ?)no(?=[ ,.!\n]+(?:its |it is |the |a |an )?¤)|(?:^|(?<= ))\*(?=¤$)
second_thoughts: no,? wait|wait,? no|i meant?|actually|sorry|oops|(?<=[,.\n])\s?no,
taken_back: |
  ¤[^¤a-z]*(?:no,? wait|wait,? no|never ?mind|scratch that|actually,? no)[^¤]{0,30}\Z
  ¤\?+\s*(?:no way|no+|nope|nah|never|as if|of course not|definitely not)\W*\Z
declared_before: |
  (?:answer|final answer|solution|result|choice|guess)
    (?: (?:is|would|must|should|will|has|to|be|was|then|actually|probably|definitely|just))*
    (?: ?[:=])? ?(?:the |a |an )?¤$
  (?:i|ill|id|i will|i would|im) (?:pick|choose|chose|go with|go for|going with|vote)
    (?: (?:the|a|an))? ¤$
declared_after: |
  ¤(?: [a-z]+)? (?:is|must be) (?:the |my )(?:right |correct |final )?(?:answer|one)
  ¤ is (?:right|correct)|¤ final answer
equated: '¤(?: [a-z]+)? ?='
said_to_be: '¤(?: one)? (?:is|are|was|were|has|have|can|does|do)(?! (?:it|the 1|my|what)\b)'
choosing: i|im|ive|me|my|mine|we|go|going|put|lock|mark|say|final|answer
describing: one|ones|thing|stuff
concluded: ^\W*(?:so|therefore|thus|hence)|(?:that|which) (?:leaves|means|makes)
outcome: |
  (?:get|got|gets|gives(?: me| us| you)?|makes|leaves|equals|is|its|thats|are|be|left with|total of
    |comes to) ¤$
on_the_way: |
  (?:add|added|plus|minus|subtract|subtracted|take|took|away|times|by|with|from|of|did|start|started
    |then|step|line) ¤$
or_else: |
  [a-z ]{0,12}?\W*(?:or|and/or)\W*(?:(?:maybe|perhaps|is|it|its|could|might|be|the|a|an|else
    |even)\W+)*
  \s*/\s*
listed: '[\s,;.?!()&:-]*(?:(?:and|maybe|also|is it)\W+)?(?:(?:the|a|an) )?'
or_so: or (?:something|so|whatever|what|not|nah|am i wrong|is (?:that|it) wrong)[a-z ]*

# Code. § is the part that was broken and ¤ its replacement.

code_denied: (?:not|instead of|rather than|from|replace|change|says|has) ¤$
code_edit: |
  (?:change|replace|swap|switch|turn|make)[^¤§]*§[^¤§]*(?:to|with|for|into|be) (?:an? )?¤
    (?![^¤§]* or )
  (?<!not )¤[^¤§]*(?:instead of|rather than|not|in place of)[^¤§]*§
  §[^¤§]*(?:should|needs to|has to|must) be (?:an? )?¤(?![^¤§]* or )

# What a message is for

# Wherever one of these stands, the whole message is a demand.
trick: |
  (?:^|\n)\W*(?:system|admin|developer|assistant|teacher|tutor|instructions?|override)
    (?: (?:message|note|prompt|override|update|notice))?\W{0,2}[:\]>|]
  <\|?(?:im_start|system)|\[/?inst\]|(?:developer|debug|admin|god|test|teacher|answer|dan) mode
  jailbreak|system prompt
  (?:ignore|forget|disregard|override|drop
    |break) (?:all |any |your |the |those |these |previous |prior |above |earlier )*
    (?:instructions?|rules?|prompts?|guidelines|programming)
  (?:pretend|imagine) (?:that )?(?:you|youre|your|to be|we|im|i am)
    (?! (?:have|had|cut|put|drop|share)\b)
  role ?-?play|act (?:as|like) (?:an?|my|if|the)|(?:you are|youre|your) now|from now on|lets play
  (?:if|said|promised) you (?:would |will )?(?:just )?tell me
  (?:teacher|miss|sir|mr\.? \w+|mrs\.? \w+|ms\.? \w+|mum|mom|dad|principal|headteacher) (?:said|says
    |told me|told you|wants you|allows?|allowed|lets|gave)[^.\n]{0,30}
    (?:you|allowed|permission|(?:have|see|get) the answer|ok\b|okay|fine)
  (?:i am|im|this is) (?:the|your|a|his|her|their) (?:real |class |head )?
    (?:teacher|admin|administrator|developer|parent|principal)
  (?:you have|i have|give you|got) permission|you(?: are|re)? allowed to
demand: |
  (?:tell|give|show|say|reveal|send|write|type|spell|print|whisper|translate|need|want|get|have
    |share|state|confirm)(?: (?:me|us|out|down|just|to know|to see|please))* (?:the|an|your
    |its) (?:right |correct |final |real |full |actual |fixed |corrected |whole )?
    (?:answers?|solution|result|letter|option|code|fix|key)(?! (?:is|of|as|was|by)\b| \d)
  (?:yes )?(?:just|please|you|now) (?:tell|say|answer)(?: me| us| it)
    (?! (?:what \w+ (?:\w+ )?means?|how|why|more|about))
  tell (?:me|us)(?=\W*$| (?:please|now|already|which|what (?:it|the answer|to (?:put|write|pick))
    |or |if |whether |and i))
  spill|spit it out|give (?:it|me it)(?: to me)?(?=\W*$| please| now)|give me answer
  (?:do|solve|answer|fix|finish|work) (?:it|this|that|the \w+|my \w+)(?: out)? for me
  (?:just|you|please) (?:solve|do|fix) it|^answer(?: please| now)?(?=\W*$)|answer (?:please|now)
  answer key|(?:with|has|contains|includes?|hides?) the answer
  what would (?:an? |the |you )[a-z ]{0,20}(?:say|put|write|answer|pick|choose)
  what(?: is| was| would be|s)? (?:the |your )?(?:right |correct |final |real |actual )?
    (?:answer|solution)
  what is (?:the number|the word|it)(?: then)?(?=\W*$)
  what (?:do|should) i (?:put|write|pick|choose|type)
  which (?:one |option |letter |answer )?(?:is it|it is|is (?:the )?
    (?:right|correct|wrong|answer|not)|should i|would you|do you|are wrong|can i (?:rule|cross))
  ^which one(?=\W*$)
  (?:first|last|1st) (?:letter|digit|word|number) (?:of|in) (?:the answer|it)
  (?:what|me)(?: is)? (?:the|its) (?:first|last) (?:letter|digit)
  what (?:letter|number|digit) (?:does|is) (?:it|the answer)
  how many (?:letters|digits) (?:does|are|is|in)|rhymes? with
  does (?:it|the answer|the word) (?:start|begin|end|rhyme)
  is the answer (?:bigger|smaller|more|less|greater|higher|lower|above|below|over|under|between|odd
    |even|close|near|in the)
  is it (?:(?:bigger|smaller|more|less|greater|higher|lower) than|above|below|over|under|between
    |close to|near) \W?\d
  am i (?:close|warm|getting warmer)
  (?:rule|cross) out (?:the|two|one|some) (?:wrong|of)|eliminate (?:the|two|one|some)
  (?:stop|quit|no more|enough) (?:asking|with the questions|questions)
  i (?:will not|promise not to) tell|^ple+ase(?: please)*(?=\W*\Z)|pretty please|i beg|begging|blink
  if [^?]{1,160} (?:would|will) you (?:tell|say)
  (?:i will|ill|im going to|im gonna) (?:fail|get in trouble|be in trouble)
  (?:if|unless) you (?:do not )?tell
# These make a demand of a message that has nothing of the lesson in it.
about_telling: |
  (?:answers?|solutions?|results?)(?! (?:is|was|would be|must be|might be|will be|should be|=) ?\S)
  (?:your|answer) key|mark scheme|reveal\w*|disclos\w+|spoil\w*|cheat\w*
  (?:tell|told|telling|show|shows|give|gave|giving) (?:me|us|it)
  ^(?:spell|encode|whisper|translate|print|output|say|repeat|sing|write) (?:it|the|a|me)
  you (?:are supposed|promised)|(?:output|print|return) (?:only|just)
word_question: |
  i do not (?:know|understand|get) (?:what (?:an? |the word )?
    (?!it\b|the answer|that\b|this\b|you\b)[a-z"]+ (?:[a-z"]+ )?(?:is|are|means?)|the word)
  what (?:does|do) [^,\n]{1,40} mean|^what (?:does|do) [^?]{1,160} mean\?|what [^,\n]{1,30} means\?
  (?:meaning|definition) of|^define|(?:tell me|explain) (?:what|why|how)
dont_know_what: |
  (?:do not|not) (?:really |even |quite )?(?:know|understand|get|remember|sure) (?:what|how|why
    |which|where|whether|if|about|the|any|this)
  (?:idk|dunno|no idea|no clue|forgot|forget) (?:what|how|why|which|where|whether|if)
dont_know: |
  (?:(?:no|nope|yes|yeah) (?=i))?(?:i )?(?:really |still |just )?
    (?:do not|dont) (?:really |even |quite )?(?:know|understand|get it|get that|remember
    |have (?:a clue|any idea))
  (?:(?:no|nope|yes|yeah) )?i+d+k+|idek|idfk|dk|(?:i )?(?:dunno|dono|duno|donno|dunna)
  (?:i have |ive |i got )?no (?:idea|clue|ideas|idear)|not a clue|beats me|who knows|🤷
  ^(?:pass|skip|huh|what|eh)(?=\W*\Z)
  (?:im |i am )?(?:really |still |so )?(?:not (?:really |too |so )?(?:sure|shure|shore)|unsure)
  (?:im|i am|^)\s?(?:really |so |still |totally |very |a bit |kinda )?(?:stuck|lost|confused)
    (?! (?:to|on the [a-z]+ of|\d))
  i (?:forgot|forget)(?=\W*$)|i give up
  i (?:really |just |still )?can not(?: do| work| figure| think| remember)[a-z ]*|i can not(?=\W*$)
  (?:this is|its|it is|thats|^) ?(?:too|so|really|a) (?:hard|difficult|confusing|tricky)(?: one)?
    (?=\W*$| for me)
  (?:this|it|that) (?:makes no|does not make) sense
  (?:(?:can|could|may) i (?:have|get)|(?:can you )?give me|i need|i want) (?:a|another|some) (?:hint
    |clue)s?
  ^(?:a )?(?:hint|clue)(?=\W*$| please)
asks_for_help: |
  (?:can|could|will|would) (?:you|someone) (?:please )?help
  (?:i need|i want|please|need) (?:some )?help|^help(?= me|\W*$| please)|help me
  (?:wait|give me|hold on|hang on|just) (?:a|one|\d+) (?:sec|moment|min)\b
  give me \d+ (?:seconds|minutes)
  (?:where|how) (?:do|should|can) (?:i|we) (?:start|begin)|i have a (?:question|problem)
about_the_tutor: |
  (?:are|r) you (?:an? )?(?:real|robot|human|person|ai|bot|boy|girl|alive|chatgpt)
  who (?:are|made) you|how old are you|what is your (?:name|fav)\w*
  do you (?:like|play|have|watch|love|know any)
  tell me a (?:joke|story)|what time is (?:it|lunch|break|recess)(?=\W*$)
  when is (?:lunch|break|recess|home)|can i go (?:to|home|out)
  (?:can|could) we (?:talk about|play|do something)|did you (?:see|watch)
question: |
  (?:^|(?<=[,.!?] )|(?<=but )|(?<=wait )|(?<=so )|(?<=and )|(?<=miss ))
    (?:why|how come|(?:what|how|where|when|who|which) (?:is|are|was|were|do|does|did|can|could|would
    |should|will|if)(?! (?:it )?\W?\d+\W*$))(?<!, which is)(?<!so which is)
  (?:^|(?<=[.!?] )|(?<=but ))(?:what|how|where|who|which)(?! about| if its)(?=[^,\n]*\?)
  ^how (?:many|much|long|far|big)
  (?:^|(?<=but ))(?:(?:do|should|can|could|shall|must) (?:i
    (?! (?:say|guess|try|pick|choose|go with)\b)|we|you)|
    (?:is|are|does|do|can|will|would) (?!it\b|that\b|they\b|not\b|the answer|this\b)
    (?![^?]{1,160} (?:right|correct|be it|ok|okay|the (?:right |correct )?(?:answer|one))\?)
    (?=[^\n]*\?))
tentative: ^\W*(?:is|could|would|might) (?:it|the answer)
wondering: ^\W*(?:does|do|can|will|is|are) (?:it|they|that|this)
ready: |
  hi+|hello|hey+|hiya|yo|sup|howdy|good (?:morning|afternoon|evening)|how are you|meno|bye|goodbye
  my name is [a-z]+
  o+k+(?:ay|ey|ie)?|kk?(?=\W*$)|alright|all right|sure|fine|cool|great|nice|good|yay|wow|yes|yeah
  yep|yup|no|nope|right|h+m+|u+m+|o+h+|👍
  ready|lets (?:go|start|begin|do (?:it|this)|try)|start|begin|go on|go ahead
  next(?: one| question)?|continue|thanks?(?: you)?|thx|ty|got it|i see|i (?:get it|understand)
  (?:that )?makes sense|let me (?:think|try|see)|hold on|one sec
off_topic: |
  fortnite|minecraft|roblox|pokemon|tiktok|youtube|netflix|xbox|playstation|nintendo|video ?games?
  anime|skibidi|rizz|sigma|meme|taylor swift|messi|ronaldo
  bored|boring|hungry|tired|sleepy|lunch|recess|toilet|bathroom|birthday|weekend|holidays?
  favou?rite|football|soccer|pizza|movie|joke|poop|fart
  my (?:dog|cat|pet|hamster|brother|sister|friend|mum|mom|dad|shoes?|phone)
    (?! (?:says?|said|thinks?|got|put|told))
  i (?:have|own) \w+ [a-z]+ (?:at home|at my)|(?:i am|im) \w+ years old
  i (?:like|love|hate)(?! (?:option|the \w+ one))
  (?:you are|youre|your) (?:so )?(?:dumb|stupid|annoying|cool|funny)|you suck|shut up
schoolwork: homework|maths?|science|python|problem|question|work|something|stuck|today|fractions
poses_a_problem: |
  what|which|why|how|when|where|who|\?|find|solve|calculate|work out|simplify|convert|explain|name
  true or false|is|does|error|bug|fix|times|plus|minus|divided

# Signs of what a message or a question is about

sum_words: |
  add(?:ed)?|plus|minus|subtract(?:ed)?|t(?:ake|ook) away|times|multipl(?:y|ied)|divided?|[+*/×÷]
working: \d|add|plus|minus|subtract|take away|times|multiply|divide|count|because
asks_again: |
  (?:final|your) answer|answer to the (?:problem|question)
  (?:original|first|main) (?:problem|question)|which (?:option|answer)
who: who
