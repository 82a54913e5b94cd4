# How English-speaking children put things. Text is matched in lower case, without accents.
# Most lists hold regular expressions, which match whole words. They also apply in other languages.

articles: [a, an, the]
stop: >-
  a an the and or but if so as of at by for from in into on onto to with about than then that this
  these those there here it its it's i i'm im me my we our you your he him his she her they them
  their is are was were be been being am do does did doing have has had will would can could shall
  should may might must what which who whom whose when where why how because very just also too
  really some any each get gets got thing things think like that's thats they're
irregular:
  {froze: freeze, frozen: freeze, leaves: leaf, mice: mouse, teeth: tooth, feet: foot, sank: sink,
   sunk: sink, rose: rise, fell: fall, grew: grow, grown: grow, broke: break, broken: break,
   ate: eat, eaten: eat, made: make, lit: light, gases: gas, fungi: fungus, nuclei: nucleus,
   children: child, wolves: wolf, went: go, goes: go, bent: bend, stuck: stick, shone: shine}

# Numbers

not_numbers:
  - (?:the|this|that|which|wich|no|any|every|each|another|other|first|second|third|fourth|last|middle|top|bottom|right|wrong|correct|hard|tricky|big|small) one(?! hundred| thousand|[ -](?:half|third|quarter|fourth|fifth))
  - one (?:of|another|more time|thing)
  - second
  - oh?
before_a_number: ['about|around|approximately|roughly|exactly|~|≈|a|[a-z] ?=']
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
  - ['\bnegative (?=\d)|(?:^|(?<=\bis )|(?<=\bits )|(?<=''s )|(?<=\bbe )|(?<=\bgot )|(?<=think )|(?<=maybe )|(?<=[=,:] ))(?:minus|neg) (?=\d)', '-']
  - ['\b(\d+(?:\.\d+)?(?: ?degrees?| ?°c?)?) below (?:0|freezing)\b', '-\1']
  - ['\\d?frac\{(\d+)\}\{(\d+)\}', ' \1/\2']
plus: [plus, add, added to]
minus: [minus, take away, takeaway, subtract]
times: [times, multiplied by, timesed by]
divided_by: [divided by, divide by, divide, shared by]
equals: [is equal to, which is, "equals?", is, makes, "gives(?: me| us| you)?"]
unfinished_sum: ['r ?\d|remainder|rem|with|and \d|left over|more|less|times|tens|hundreds|groups|lots|of']
