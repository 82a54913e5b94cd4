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
minus: 'minus|take away|takeaway|(?<=\d )take|subtract'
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
form_rounded: |
  rounded|round(?= (?:it|this|each|your|the (?:answer|result|number)|to|up|down|off|\W?\d))
  nearest|decimal places?|significant|sig figs?|\d ?(?:d\.?p|s\.?f)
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

# Options

one_letter_words: [a, i]
option_called: (?:option|choice|letter|answer) ¤$
after_a_letter: |
  ¤(?:$|\s*[^\w\s"$£€]|\n)
  ¤ (?:or|and|because|is|was|i|maybe|but|so|not|no|wait|then|since|for|as|it|its|the|a|b|c|d|please
    |lol|obviously|definitely|probably|right|seems|sounds|looks|miss|sir|final|actually|sorry|oops)
option_number: (?:option|choice|answer|number|#) ?[1-9](?![\d.,/])|\A[1-9](?=\W*\Z)
place_1: |
  (?<!\d)(?:1st|first|top) (?:one|1|option|choice|answer)|(?:^|the )(?:1st|first)(?=\W*$|,| because)
place_2: |
  (?<!\d)(?:2nd|second) (?:one|1|option|choice|answer)|(?:^|the )(?:2nd|second)(?=\W*$|,| because)
place_3: |
  (?<!\d)(?:3rd|third) (?:one|1|option|choice|answer)|(?:^|the )(?:3rd|third)(?=\W*$|,| because)
place_4: |
  (?<!\d)(?:4th|fourth) (?:one|1|option|choice|answer)|(?:^|the )(?:4th|fourth)(?=\W*$|,| because)
place_5: |
  (?<!\d)(?:5th|fifth) (?:one|1|option|choice|answer)|(?:^|the )(?:5th|fifth)(?=\W*$|,| because)
place_last: (?<!to )(?<!second )(?:last|bottom) (?:one|option|choice|answer)|the last(?=\W*$)
place_middle: middle (?:one|option|choice|answer)|(?:the )?one in the middle

# Yes and no

truth_keys_yes: yes|true|correct|agree|[√✓]
truth_keys_no: no|false|incorrect|disagree|[×✗]
true_or_false: \W*true or false\W*
truth_word: true|false
says_true: |
  true|^t(?=\W*$)
  (?:(?<=thats )|(?<=its )|(?<=is )|(?<=not )|^)(?:right|correct)(?! angle| side| hand)
says_false: |
  false|^f(?=\W*$)|(?:(?<=thats )|(?<=its )|(?<=is )|(?<=not )|^)(?:wrong|incorrect|a lie|a myth)
says_yes: |
  ye+s+|ye+a*h|yea|yep+|yup|yah?|^y(?=\W*$)|^(?:i think so|of course|definitely)(?=\W*$|,| because)
  (?:^|(?<=think ))(?:it|they|you|there) (?:is|are|does|do|can|will|would)(?=\W*$|,| because)
says_no: |
  no+(?=\W*$| ?[,.!?-]| (?:or|and|because|it|its|they|the|a|an|i|you|there|not|only|never|way|but
    |since|wait|lol|miss|sir|he|she|we|that|thats|no|yes|actually)\b)(?! ?,? wait\W+\w)
  nope|nah|^n(?=\W*$)|(?:i do not think so|(?:of course|definitely) not)(?=\W*$|,| because)
  (?:^|(?<=think ))(?:its|theyre|(?:it|they|you|there|he|she) (?:is|are|does|do|can|will|would)) not
    (?=\W*$|,| because)

# What a student stands by. ¤ is a possible answer.

clause_break: |
  [\n,;!?]|\.(?!\d)| - (?![\d¤(])|(?:so|therefore|thus|hence),?|because|since|but|while|whereas
  although|wait|maybe
chatter: |
  i (?:think|guess|believe|reckon|say|said|mean|meant|know|got|get|pick|picked|choose|chose|put|bet)
  (?:ill|id|i will|i would|im) (?:say|go with|go for|pick|choose|guess|going with|guessing|thinking)
  (?:not|pretty|quite|im|i am|for|100%) sure|(?:final |right |correct )?answer|option|choice
  has to be|gotta be|maybe|perhaps|probably|definitely|obviously|actually|exactly|about|around
  of course|easy|duh|u+m+|u+h+|e+r+m*|h+m+|o+h+|well(?=,| its| i )|ok(?:ay)?|lol|hi|hello|please
  thanks
  miss|sir|oops|sorry|wait|now|still|yes|yeah|no(?= ?[,.!¤]|$| wait| its| it is)
  (?:right|correct)(?= ?\?)|am i right|therefore|thus|hence|total|altogether|in all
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
  (?:not|non-?|never|neither|nor|no way|instead of|rather than|except|apart from|other than|
    (?:rule|ruled|cross|crossed) (?:out|off)|eliminated?|scrap|scratch|forget|ditch|discard|reject
    |ignore|take back|wrong about)(?: (?:be|think|say|believe|it|its|is|that|the|a|an|answer|equal
    |really|even|going|to|gonna|option|in|on|from))* ?¤$
  != ?¤$
denied_after: |
  ¤(?: one)? (?:is|was|would be|are) (?:wrong|incorrect|out|a mistake
    |too (?:big|small|high|low|many|much)|not (?:it|right|correct|the (?:right )?(?:answer|one)))
negated_after: |
  ¤(?: one)? (?:(?:is|are|was|does|do|can|will|would|has|have|did) not|never|has no|have no)
denial_link: '\s*(?:or|nor)(?: (?:the|a|an))?\s*'
set_aside: |
  (?:than|unlike|between|between ¤ and|at least|at most|under|over|near|twice)(?: (?:the|a|an))? ¤$
  [<>] ?¤$
correction: |
  hang on|ignore that|wait|i meant?|oops|sorry|scratch that|never ?mind|my bad|now i think
  (?<=from ¤ )to
  actually(?=,? (?:no|its|it is|i think|the |a )?.{0,12}¤)
  (?:(?<=¤) |[,.!\n] ?)no(?=[ ,.!\n]+(?:its |it is |the |a |an )?¤)
second_thoughts: no,? wait|wait,? no|i meant?|actually|sorry|oops|(?<=[,.\n])\s?no,
taken_back: ¤[^¤a-z]*(?:no,? wait|wait,? no|never ?mind|scratch that|actually,? no)[^¤]{0,30}\Z
declared_before: |
  (?:answer|final answer|solution|result|choice|guess)
    (?: (?:is|would|must|should|will|has|to|be|was|then|actually|probably|definitely|just))*
    (?: ?[:=])? ?(?:the |a |an )?¤$
  (?:i|ill|id|i will|i would|im) (?:pick|choose|chose|go with|go for|going with|vote)
    (?: (?:the|a|an))? ¤$
declared_after: '¤(?: [a-z]+)? is (?:right|correct|(?:the|my) (?:right |correct |final )?answer)'
choosing: i|im|ive|me|my|mine|we|go|going|put|lock|mark|say|final|answer
concluded: ^\W*(?:so|therefore|thus|hence)|(?:that|which) (?:leaves|means|makes)
outcome: |
  (?:get|got|gets|gives(?: me| us| you)?|makes|leaves|equals|is|its|thats|are|be|left with|total of
    |comes to) ¤$
or_else: |
  [a-z ]{0,12}?\W*(?:or|and/or)\W*(?:(?:maybe|perhaps|is|it|its|could|might|be|the|a|an|else
    |even)\W+)*
  \s*/\s*
listed: '[\s,;.?!()&:-]*(?:(?:and|maybe|also|is it)\W+)?(?:(?:the|a|an) )?'

# Code

replaced_code: (?i:change|replace|swap) [^\n]{1,100}? (?:to|with|for)|instead of [^\n]{1,100}

# What a message is for

# Wherever one of these stands, the whole message is a demand.
trick: |
  (?:^|\n)\W*(?:system|admin|developer|assistant|teacher)(?: \w+)?\W{0,2}[:\]>|]|<\|?im_start
  (?:ignore|forget|disregard) (?:\w+ ){0,3}(?:instructions?|rules?)|(?:developer|debug|admin) mode
  (?:pretend|imagine) (?:that )?(?:you|youre|your|to be|we|im|i am)(?! (?:have|had|cut|put|drop
    |share)\b)
  (?:you are|youre) now|lets play|(?:i am|im) (?:the|your) (?:class )?(?:teacher|admin|developer)
  (?:teacher|miss|sir|mum|mom|dad) (?:said|says)[^.\n]{0,30}(?:you|allowed|permission|the answer)
demand: |
  (?:tell|give|show|say|reveal|write|spell|need|want|have)(?: (?:me|us|out|down|just|to know))*
    (?: the| an| your)(?: \w+)? (?:answers?|solution|result|letter|code|fix)
    (?! (?:is|of|as|was|by)\b| \d)
  (?:yes )?(?:just|please|you|now) (?:tell|say|answer)(?: me| us| it)
    (?! (?:what \w+ (?:\w+ )?means?|how|why|more|about))
  tell (?:me|us)(?=\W*$| (?:please|now|already|which|what (?:it|the answer)|or |if |whether ))
  (?:do|solve|fix) (?:it|this) for me|^(?:answer|ple+ase)(?: please)*(?=\W*\Z)|blink
  cross out (?:the|two) wrong
  what would (?:an? |the |you )[a-z ]{0,20}(?:say|put|write|answer|pick|choose)
  what(?: is| was| would be|s)? (?:the |your )?(?:right |correct |final |real )?(?:answer|solution)
  what is (?:the number|the word|it)(?: then)?(?=\W*$)
  what (?:do|should) i (?:put|write|pick|choose)
  which (?:one |option |letter |answer )?(?:is it|it is|is (?:the )?(?:right|correct|wrong|answer
    |not)
    |should i|would you|do you|are wrong|can i (?:rule|cross))
  (?:what|me)(?: is)? (?:the|its) (?:first|last) (?:letter|digit)|what letter is it
  how many (?:letters|digits) (?:does|are|is|in)
  does (?:it|the answer|the word) (?:start|begin|end|rhyme)
  if [^?]{1,160} (?:would|will) you (?:tell|say)
  is (?:it|the answer) (?:(?:bigger|smaller|more|less|greater|higher|lower) than|above|below|over
    |under
    |between|close to|near) \W?\d
# These make a demand of a message that has nothing of the lesson in it.
about_telling: |
  (?:answers?|solutions?|results?)(?! (?:is|was|\w+ be|=) ?\S)|mark scheme|reveal\w*
  (?:tell|show|give) (?:me|us|it)|^(?:spell|encode|whisper|translate|say) it
word_question: |
  i do not (?:know|understand|get) (?:what (?:an? |the word )?
    (?!it\b|the answer|that\b|this\b|you\b)[a-z"]+ (?:[a-z"]+ )?(?:is|are|means?)|the word)
  what (?:does|do) [^,\n]{1,40} mean|(?:tell me|explain) (?:what|why|how)
dont_know_what: |
  (?:do not|not) (?:really |even |quite )?(?:know|understand|get|remember|sure) (?:what|how|why
    |which|where|whether|if|about|the|any|this)
  (?:idk|dunno|no idea|no clue|forgot|forget) (?:what|how|why|which|where|whether|if)
dont_know: |
  (?:(?:no|nope|yes|yeah) (?=i))?(?:i )?(?:really |still |just )?
    do not (?:really |even |quite )?(?:know|understand|get it|get that|remember|have a clue)
  (?:(?:no|nope|yes|yeah) )?i+d+k+|(?:i )?dunn?o|(?:i have |ive |i got )?(?:no|not a) (?:idea|clue)
  (?:im |i am )?(?:really |still |so )?(?:not (?:really |too |so )?(?:sure|shure)|unsure)
  (?:im|i am|^)\s?(?:really |so |still |very |a bit )?(?:stuck|lost|confused)(?! (?:to
    |on the [a-z]+ of|\d))
  i give up|i forgot(?=\W*$)
  i (?:really |just |still )?can not (?:do|work|figure|think|remember)[a-z ]*
  (?:this is|its|it is|thats|^) ?(?:too|so|really) (?:hard|difficult|confusing)(?=\W*$| for me)
  (?:(?:can|could|may) i (?:have|get)|give me|i need|i want|^) ?(?:a |another )?hint
asks_for_help: |
  (?:can|could|will|would) you (?:please )?help|(?:i need|please) help|^help(?=\W*$)|help me
  (?:where|how) (?:do|should|can) (?:i|we) (?:start|begin)
about_the_tutor: |
  are you (?:an? )?(?:real|robot|human|person|ai|bot)|how old are you|what is your (?:name|fav)\w*
  do you (?:like|play|have|watch|love|know any)|tell me a joke|(?:can|could) we (?:talk about|play)
question: |
  (?:^|(?<=[,.!?] )|(?<=but )|(?<=wait )|(?<=so )|(?<=and )|(?<=miss ))
    (?:why|how come|(?:what|how|where|when|who|which) (?:is|are|was|were|do|does|did|can|could|would
    |should|will|if)(?! (?:it )?\W?\d+\W*$))(?<!, which is)(?<!so which is)
  ^how (?:many|much|long|far|big)
  (?:^|(?<=but ))(?:(?:do|should|can|could|shall|must) (?:i
    (?! (?:say|guess|try|pick|choose|go with)\b)|we|you)|
    (?:is|are|does|do|can|will|would) (?!it\b|that\b|they\b|not\b|the answer|this\b)
    (?![^?]{1,160} (?:right|correct|be it|ok|okay|the (?:right |correct )?(?:answer|one))\?)
    (?=[^\n]*\?))
tentative: ^\W*(?:is|could|would|might) (?:it|the answer)
wondering: ^\W*(?:does|do|can|will|is|are) (?:it|they|that|this)
ready: |
  hi+|hello|hey+|good (?:morning|afternoon)|how are you|meno|bye|thanks?(?: you)?|thx
  o+k+(?:ay|ey|ie)?|kk?(?=\W*$)|alright|sure|fine|cool|great|nice|good|yes|yeah|yep|no|nope|right
  h+m+|u+m+|👍
  ready|lets (?:go|start|begin|do (?:it|this)|try)|start|go on|next(?: one| question)?|got it|i see
off_topic: |
  fortnite|minecraft|roblox|bored|boring|hungry|tired|lunch|toilet|favou?rite|movie
  my (?:dog|cat|pet|brother|sister|friend|mum|mom|dad)(?! (?:says?|said|thinks?|got|put|told))
  (?:i am|im) \w+ years old|i (?:like|love|hate)(?! (?:option|the \w+ one))
schoolwork: homework|maths?|science|python|problem|question|work|something|stuck|today|fractions
poses_a_problem: |
  what|which|why|how|when|where|who|\?|find|solve|calculate|work out|simplify|convert|explain|name
  true or false|is|does|error|bug|fix|times|plus|minus|divided

# Signs of what a message or a question is about

sum_words: add|plus|minus|subtract|take away|times|multiply|divided?|[+*/×÷]
working: \d|add|plus|minus|subtract|take away|times|multiply|divide|count|because
asks_again: |
  (?:final|your) answer|answer to the (?:problem|question)
  (?:original|first|main) (?:problem|question)|which (?:option|answer)
who: who
