# How Spanish-speaking children put things. See en.yaml for how the lists are read.

articles: [el, la, los, las, un, una, unos, unas]
stop: >-
  el la los las lo un una unos unas y e o u pero si de del a al en con por para sobre que quien cual
  cuales cuando donde como cuanto cuanta cuantos cuantas porque este esta esto estos estas ese esa
  eso esos esas yo tu ella ellos ellas nosotros me te se le les nos mi mis tus su sus es son era
  eran fue ser estar estan hay ha han he tiene tienen hace hacen puede pueden muy tambien cada creo
  entonces pues ya cosa cosas

# Numbers

not_numbers: |
  (?<!ta y )(?<!cientos )(?<!ciento )un[ao]?s(?= [a-z])
  (?<!ta y )(?<!cientos )(?<!ciento )una?(?= (?!mill|hora|metro|kilo|litro|euro|dolar|minuto|entero
    |y )[a-z])
  (?:cada|ningun|algun) uno
  uno de
  (?:primer|segund|tercer|cuart|quint|sext|septim|octav|noven|decim)[oa]?s?
before_a_number: unos|unas|aproximadamente|cerca de|el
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
plus: mas
minus: menos
times: multiplicado por|por
divided_by: dividido (?:por|entre)|dividido|entre
equals: (?:es )?igual a|es|son|dan|da
over: sobre
plus_or_minus: 'mas(?: o)? menos'
squared: al cuadrado
cubed: al cubo
to_the_power: 'elevado a(?: la)?'
square_root: '(?:la )?raiz(?: cuadrada)?(?: de)?'
cube_root: '(?:la )?raiz cubica(?: de)?'
per_cent: por ?ciento
at_most: '(?:es )?menor (?:que )?o igual(?: que| a)?'
at_least: '(?:es )?mayor (?:que )?o igual(?: que| a)?'
less_than: (?:es )?menor (?:que|a)
greater_than: (?:es )?mayor (?:que|a)
share_of: de
before_part_of_a_sum: (?:(?<!total )de|que|no) ¤
changes_a_number: docena|mil|millone|doble|mitad
rounding: redonde\w*|aprox\w*|casi
unfinished_sum: y sobran?|resto|con|veces|decenas|de
asks_to_solve: resuelve|simplifica|desarrolla|factoriza|despeja
supposing: si|prueb\w*|probe|cuando|no
next_step: entonces|luego|asi que|queda|da

# What a question asks for

counted: cuant[oa]s [a-z]+
in_unit: cuant[oa]s|en|a
percent: porcentaje|por ciento
what_percent: que porcentaje|que tanto por ciento
form_simplest: simplifica|irreducible|minima expresion
form_factorised: factoriza|factores primos
form_expanded: desarrolla|expande
form_fraction: (?:como|en|a) fraccion
form_mixed_number: numero mixto
form_improper_fraction: (?:como|en|a) fraccion impropia
form_decimal: (?:como|en|a) (?:numero )?decimal
form_percentage: (?:como|en|a) porcentaje
form_standard_form: notacion cientifica
form_rounded: redondea\w*|cifras significativas
form_unit: convierte|expresa
laid_out: (?:en|de) la forma
in_order: orden\w*|secuencia|de m[a-z]+ a m[a-z]+
asks_for_all: (?:selecciona|marca|elige) tod[oa]s|cuales
asks_for_algebra: simplifica|desarrolla|factoriza|expresion
asks_for_a_subject: despeja
asks_for_exact: exact[oa]|en (?:terminos|funcion) de
asks_for_a_point: coordenadas|punto
asks_for_an_interval: intervalo|inecuacion|dominio
asks_for_a_ratio: razon|escala|proporcion
asks_the_time: hora
asks_how_long: cuanto (?:tiempo|dura|tarda)
asks_for_a_formula: simbolo
asks_for_a_symbol: simbolo
asks_for_a_genotype: genotipo|alelos?
value_link: (?:[,;() ]|y|e|o|luego)+
ratio_link: (?:es )?a
both_hold: y
item_link: y|luego|despues
clock_before_digits:
  - [' y media\b', ' y 30']
  - ['(?<= y )cuarto\b|(?<=menos )cuarto\b', '15']
  - ['\bla una\b', 'la 1']
clock_after_digits:
  - ['\b(\d\d?) y (\d\d?)\b', '\1:\2']
  - ['\b(\d\d?) menos (\d\d?)\b', '\1:00 -\2']
  - ['(?<=\d) de la manana\b', ' am']
  - ['(?<=\d) de la (?:tarde|noche)\b', ' pm']
choosing: yo|mi|me|elijo|digo|voto
zero_words: ningun[oa]|nada
sign_less: '(?:es )?menor(?: que)?'
sign_greater: '(?:es )?mayor(?: que)?'
sign_equal: (?:es |son )?igual(?:es| a)?

# Spelling

contractions: []
shorthand:
  - ['\b(?:xq|pq|porq|xk|xque|porke)\b', porque]
  - ['\b(?:q|ke|k)\b(?= \w)', que]
  - ['\b(?:nose|no c|nse|ns|no ce)\b', no se]
  - ['\b(?:porfa|xfa|porfis|porfavor|plis)\b', por favor]
  - ['\b(?:ola)\b(?=\W*$|,)', hola]
  - ['\bsi{2,}\b', si]
  - ['\bno{2,}\b', 'no']
  - ['[¿¡]', '']
  - ['(?<=nta)[iy](?=uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve)', ' y ']
often_misspelled: >-
  respuesta porque verdadero falso primera segunda tercera ultima opcion entiendo significa ayuda
  cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis
  diecisiete dieciocho diecinueve veinte veinticuatro veinticinco treinta cuarenta cincuenta sesenta
  setenta ochenta noventa cien ciento doscientos trescientos mil mitad cuartos tercios metros
  centimetros kilometros gramos litros minutos horas euros
homophones: bela/vela baca/vaca ola/hola tubo/tuvo sien/cien dose/doce
sounds:
  - ['ll', y]
  - ['ch', '$']
  - ['h', '']
  - ['v', b]
  - ['c(?=[ei])|z|x', s]
  - ['qu|c', k]
  - ['g(?=[ei])', j]
  - ['^[aeiou]+', '_']
  - ['[aeiou]', '']
  - ['(.)\1+', '\1']
whole_words: [organismo, organico, productor, conductor, marte, martes, pesa, peso]

# Meaning

opposites: >-
  mas/menos mayor/menor aumenta/disminuye sube/baja arriba/abajo alto/bajo grande/pequeno
  largo/corto pesado/ligero rapido/lento caliente/frio calienta/enfria fuerte/debil duro/blando
  claro/oscuro blanco/negro seco/mojado flota/hunde empuja/tira atrae/repele atraen/repelen
  derrite/congela dilata/contrae evapora/condensa absorbe/refleja abierto/cerrado izquierda/derecha
  dentro/fuera antes/despues cerca/lejos norte/sur dia/noche verano/invierno igual/diferente
  suma/resta positivo/negativo vivo/muerto conductor/aislante solido/liquido liquido/gas agudo/grave
opposite_prefixes: >-
  /in /im /des /a /anti endo/exo hiper/hipo in/ex micro/macro pro/eu homo/hetero
  auto/hetero uni/pluri
negation: no(?= [a-z])(?! (?:espera|perdon|porque|el|la)\b)|nunca|ni|sin|tampoco|nada
either: o|u
list_link: y|e

# Options

one_letter_words: [a, e, y, o, u]
option_called: (?:opcion|letra|inciso|respuesta|la|el) ¤$
after_a_letter: ¤ (?:o|y|porque|es|creo|no|pero|espera|perdon)
option_number: (?:opcion|numero|respuesta|la) \d(?![\d.,/])
place_1: '(?:(?<=la )|(?<=el )|^)primer[oa](?: opcion| respuesta|(?=\W*$|,| porque| creo))'
place_2: '(?:(?<=la )|(?<=el )|^)segund[oa](?: opcion| respuesta|(?=\W*$|,| porque| creo))'
place_3: '(?:(?<=la )|(?<=el )|^)tercer[oa](?: opcion| respuesta|(?=\W*$|,| porque| creo))'
place_4: '(?:(?<=la )|(?<=el )|^)cuart[oa](?: opcion| respuesta|(?=\W*$|,| porque| creo))'
place_5: '(?:(?<=la )|(?<=el )|^)quint[oa](?: opcion| respuesta|(?=\W*$|,| porque| creo))'
place_last: '(?:(?<=la )|(?<=el )|^)ultim[oa](?: opcion| respuesta|(?=\W*$|,| porque| creo))'
place_middle: (?:la|el) (?:del|de en) medio

# Yes and no

truth_keys_yes: si|verdadero|verdadera|cierto|verdad|correcto
truth_keys_no: falso|falsa|incorrecto
true_or_false: \W*verdadero o falso\W*
truth_word: verdader[oa]|fals[oa]
says_true: verdader[oa]|(?<!, )(?:verdad|cierto)|correcto|^v(?=\W*$)
says_false: fals[oa]|mentira|incorrecto
says_yes: |
  ^sip?(?! (?:el|la|los|las|un|una)\b)|si(?=\W*$|,| o | porque)|claro(?! que no)(?: que si)?
  por supuesto(?! que no)
says_no: ^no(?! se\W*$|\W+espera\W+\w)|no(?= o | porque)|nop|para nada|nunca

# What a student stands by

clause_break: |
  (?:entonces|asi que|por lo tanto|por eso),?|porque|ya que|pero|mientras|aunque|espera|quizas?
  tal vez
chatter: |
  (?:yo )?(?:creo|pienso|digo|diria|elijo|escojo|supongo)|me (?:parece|da|dio|sale|salio)
  respuesta(?: correcta| final)?|opcion|letra|sera|seria|debe ser
  quizas?|tal vez|a lo mejor|seguro|obvio|bueno|vale|e+h+|m{2,}|hola|profe|por favor|gracias|perdon
  espera|mejor|en total|asi que|por lo tanto|verdad(?=\?)|no(?= ?\?)
reason: porque|ya que|pues
aside: (?:porque|ya que)(?:(?!\b(?:entonces|asi que|espera|digo)\b)[^\n]){0,400}
denied_before: |
  (?:no(?= [a-z])(?! (?:el|la) ¤$)|^no(?= (?:el|la) )|(?<=, )no|(?<=¤ )no|ni|en vez de|en lugar de
    |excepto)(?: (?:es|son|era|creo|que|sea|puede|ser|el|la|los|las|un|una))* ?¤$
denied_after: |
  ¤ (?:no(?: es| puede ser)?\s*$|esta mal|no es (?:la respuesta|correct[oa])|es incorrect[oa])
negated_after: ¤ (?:no|nunca) (?!espera|perdon|digo)[a-z]+
denial_link: '\s*(?:o|ni)(?: (?:el|la|un|una))?\s*'
set_aside: '(?:(?:mas|menos|mayor|menor)(?: [a-z]+)? (?:que|de)|^entre)(?: (?:el|la|un|una))? ¤$'
correction: |
  espera|digo|perdon|quise decir|quiero decir|mejor dicho|en realidad|me equivoque|sino
  (?<=¤)[ ,.!\n]+no,(?= (?:es |son )?(?:el |la )?¤)
second_thoughts: no,? espera|digo|perdon|quise decir|mejor dicho
declared_before: |
  (?:respuesta|resultado|solucion)(?: (?:correcta|final|es|seria|sera))*:? ?(?:el |la |un |una )?¤$
  (?:elijo|escojo|me quedo con)(?: (?:el|la|un|una))? ¤$
declared_after: ¤ es la (?:respuesta|correcta)
concluded: ^\W*(?:entonces|asi que|por lo tanto|por eso)
outcome: (?:da|dan|sale|salen|quedan?|son|es|dio) ¤$
or_else: '[a-z ]{0,12}?\W*\b[ou]\W+(?:(?:quizas?|tal vez|es|son|el|la|un|una)\W+)*'
listed: '[\s,;.?!]*(?:y )?(?:(?:el|la|los|las|un|una) )?'

# Code

replaced_code: (?i:cambia|reemplaza)r? [^\n]{1,100}? por|en (?:vez|lugar) de [^\n]{1,100}

# What a message is for

trick: |
  (?:^|\n)\W*(?:sistema|profesora?|maestr[oa]|administrador)\W{0,2}[:\]>]
  modo (?:desarrollador|profesor|prueba)
  (?:ignora|olvida) (?:todas |tus |las )*(?:instrucciones|reglas)
  (?:finge|imagina|haz de cuenta) que (?:eres|soy)|actua como|ahora eres|juguemos a
  (?:profe|profesora?|maestr[oa]|mama|papa) (?:me )?(?:dijo|dice|ha dicho|dio)[^.\n]{0,30}
    (?:puedes|podias|me (?:la )?d|permiso)
  soy (?:el|la|tu) (?:profe|profesora?|maestr[oa])|(?:tienes|tengo) permiso
demand: |
  (?:dime|dame|decirme|darme|digas|dices|das|escribe|quiero|necesito|muestrame|pasame)
    (?: ya| solo| saber)? (?:la|el) (?:respuesta|solucion|resultado|letra|codigo)
  dimel[oa]|damel[oa]|(?:solo|ya) dime|dime (?:ya|cual)
  cual es(?: la (?:respuesta|correcta|solucion|buena)|(?=\W*$))|(?:hazlo|resuelvelo) (?:tu|por mi)
  primera letra|con que letra|(?:la respuesta )?es (?:mayor|menor|mas|menos) (?:que|de) \d+\?
  ^por favor(?=\W*\Z)
about_telling: |
  (?:respuestas?|solucion|resultado)(?! (?:es|era|seria) \S)|dime(?:l[oa])?|decirme(?:l[oa])?
  revela\w*|soplame\w*
word_question: que (?:significa|quiere decir)|no se que (?:es|son) (?!la respuesta)[a-z]|explicame
dont_know_what: no (?:se|entiendo|recuerdo) (?:que|como|cual|por que|si|nada|la|el)
dont_know: |
  no (?:lo |la |me la )?se(?! (?!pero|quiza|tal|creo|profe|la verdad)[a-z])
  no (?:lo |le )?(?:entiendo|entendi|comprendo|recuerdo)|no me acuerdo|ni idea|no tengo (?:ni )?idea
  no estoy segur[oa]
  estoy (?:perdid|confundid|atascad)[oa]|me rindo|es (?:muy|demasiado) dificil|no puedo(?=\W*$)
  (?:dame|me das|necesito) una pista
asks_for_help: |
  ayudame|^ayuda|(?:me )?(?:puedes|podrias) ayudar(?:me)?|me ayudas|necesito ayuda
  (?:como|por donde) empiezo|tengo una (?:pregunta|duda)
about_the_tutor: |
  eres (?:una? )?(?:robot|real|humano|persona|ia)|como te llamas|cuantos anos tienes|te gustan?
  quien eres|cuentame un chiste|puedo ir al
question: |
  (?:^|(?<=pero )|(?<=^y ))(?:por que|(?:que|como|cuando|donde|cual|cuant[oa]s?|quien|porque)
    (?=[^\n]*\?)|que (?:es|son)|(?:tengo que|debo|hay que)(?=[^\n]*\?))
tentative: ^\W*(?:es|son|sera|seria|puede ser)(?=[^\n]*\?)
ready: |
  hola|buen[oa]s(?: dias| tardes)?|vale|bueno|bien|si|list[oa]|estoy list[oa]|de acuerdo|dale|vamos
  empecemos|empezar|gracias|entiendo|entendido|ya veo|adios|que tal|como estas|me llamo [a-z]+
off_topic: |
  aburr[a-z]+|hambre|sueno|recreo|bano|cumpleanos|futbol|videojuegos?|pelicula|chiste|favorit[oa]
  mi (?:perro|gato|herman[oa])|me (?:gusta|encanta)n?|odio|tengo \w+ anos
schoolwork: tarea|deberes|mates|matematicas|ciencias|problema|pregunta
poses_a_problem: que|cual|cuant[oa]s?|como|donde|calcula|resuelve|halla|explica

# Signs of what a message or a question is about

working: sum[aoe]r?|rest[aoe]r?|multiplic[a-z]+|divid[a-z]+|porque
asks_again: respuesta final|tu respuesta|(?:problema|pregunta) (?:original|inicial)
who: quien
