# How Spanish-speaking children put things. See en.yaml for how the lists are read.

articles: [el, la, los, las, un, una, unos, unas]
stop: >-
  el la los las lo un una unos unas y e o u pero si de del a al en con por para sobre que quien cual
  cuales cuando donde como cuanto cuanta cuantos cuantas porque este esta esto estos estas ese esa
  eso esos esas yo tu ella ellos ellas nosotros me te se le les nos mi mis tus su sus es son era
  eran fue ser estar estan hay ha han he tiene tienen hace hacen puede pueden muy tambien cada creo
  entonces pues ya cosa cosas

# Numbers

not_numbers:
  - (?<!ta y )(?<!cientos )(?<!ciento )un[ao]?s(?= [a-z])
  - (?<!ta y )(?<!cientos )(?<!ciento )una?(?= (?!mill|hora|metro|kilo|litro|euro|dolar|minuto|entero|y )[a-z])
  - (?:cada|ningun|algun) uno
  - uno de
  - (?:primer|segund|tercer|cuart|quint|sext|septim|octav|noven|decim)[oa]?s?
before_a_number: ['unos|unas|aproximadamente|cerca de|el']
before_digits:
  - ['\bveintidos\b', 'veintidós']
  - ['\bveintitres\b', 'veintitrés']
  - ['\bveintiseis\b', 'veintiséis']
  - ['\bveintiun\b', 'veintiún']
  - ['\bmillon\b', 'millón']
  - ['\bpor ?ciento\b', '%']
  - ['\bmedia docena\b', 'seis']
  - ['\buna docena\b', 'doce']
  - ['\bun (?=(?:medio|tercio|cuarto|quinto|sexto|octavo|decimo)\b)', '1 ']
  - ['(?<=\d) mil\b', 'e3']
  - ['(?<=\d) millones\b', 'e6']
after_digits:
  - ['\b(\d+) medios?\b', '\1/2']
  - ['\b(\d+) tercios?\b', '\1/3']
  - ['\b(\d+) cuart[oa]s?\b', '\1/4']
  - ['\b(\d+) quint[oa]s?\b', '\1/5']
  - ['\b(\d+) sext[oa]s?\b', '\1/6']
  - ['\b(\d+) octav[oa]s?\b', '\1/8']
  - ['\b(\d+) decim[oa]s?\b', '\1/10']
  - ['^hora y media\b', '1 1/2 hora']
  - ['\b(\d+) (?:([a-z]+) )?y medi[oa]\b', '\1 1/2 \2']
  - ['\b(?:la )?mitad\b|\bmedi[oa](?= (?:hora|kilo|litro|metro))|^medio$', '1/2']
  - ['\b(\d+) (?:enteros? )?y (\d+/\d+)', '\1 \2']
  - ['\b(\d+) (?:de cada|sobre) (\d+)\b', '\1/\2']
  - ['\b(\d+) (?:punto|coma) (\d+)\b', '\1.\2']
  - ['\b(\d+) (euros?|pesos?|dolares) con (\d\d)\b(?! ?[a-z])', '\1.\3 \2']
  - ['(?:^|(?<=\bes )|(?<=\bda )|(?<=\bque )|(?<=\bson )|(?<=[=,:] ))menos (?=\d)', '-']
  - ['\b(\d+(?:[.,]\d+)?(?: grados)?) (?:bajo 0|negativo)\b', '-\1']
plus: [mas]
minus: [menos]
times: [multiplicado por, por]
divided_by: ['dividido (?:por|entre)', dividido, entre]
equals: ['(?:es )?igual a', es, son, dan, da]
unfinished_sum: ['y sobran?|resto|con|veces|decenas|de']
