# Wording that limits which numbers of a problem may change in a variant. Each entry is a regular
# expression, matched as whole words in lower case and without accents.

# The problem turns on a property of its numbers that no sum in the solution shows.
special_numbers:
  - 'primes?|odd|even (?:number|integer)s?|digits?|consecutive|factors?|multiples? of|divisible'
  - 'divisors?|lcm|hcf|gc[df]|median|mode|sequence|pattern|remainder when|estimate the|simplest'
  - 'primos?|impar(?:es)?|numeros? par(?:es)?|cifras?|digitos?|consecutivos?|multiplos?|mediana'
  - 'divisor(?:es)?|moda|sucesion|质数|奇数|偶数|位数|连续|因数|倍数|中位数|众数|数列|余数|整除'

# Three lengths or angles of such a shape depend on each other.
rigid_shapes:
  - 'triang\w+|trapez\w+|parallelogram|rhombus|trapecio|paralelogramo|rombo|三角形|梯形|平行四边形'

# What follows or comes before a number that cannot be just any number.
fixed_after:
  - '(?:dollar |euro |pound )?(?:bills?|notes?|coins?)|[ap]\.?m|o''clock|(?:feet|foot|ft)[ -]tall'
  - 'thousand|million|billion|hundred|k|sided|percent|per cent|por ciento|mil|millones|点|折|万'
fixed_before:
  - 'grade|year|day|week|step|floor|level|page|chapter|number|room|billete de|moneda de|第|百分之'
  - 'january|february|march|april|may|june|july|august|september|october|november|december'

# Numbers that a story uses without stating them, or that its own numbers must not cross.
implied:
  'half|halves|halfway|halved?|twice|doubl\w+|pairs?|couples?|both|round.trip|twins?': [2, 0.5]
  'mitad|doble|pareja|半|双|triang\w+|三角形': [2, 0.5]
  'thrice|tripl\w+': [3]
  'quadrupl\w+': [4]
  'dozens?|docenas?|打': [12, 6]
  'weeks?|weekly|week(?:day|end)s?|\w+(?:[nsi]|ur)days?|semanas?|semanal\w*|周|星期': [7, 5]
  'fortnights?|quincenas?': [14, 15]
  'months?|monthly|mes(?:es)?|mensual\w*|月': [4, 12, 30]
  'january|march|april|in may|june|july|august|september|october|november|december': [30, 31]
  'february': [28, 29]
  '(?:a|per|each|every|one|the|whole|1) year|yearly|annual\w*|al ano|anual\w*|[一每]年': [12, 52, 365]
  'years?(?=.*\b(?:month|week|day))|(?:month|week|day)s?(?=.*\byear)': [12, 52, 365]
  'decades?|decadas?': [10]
  'century|centuries|siglos?': [100]
  'ages?|old|older|edad|岁': [18, 90]
  'hours?|hrs?|hourly|horas?|小时': [24, 60]
  'minutes?|mins?|seconds|minutos?|segundos|分钟|秒': [60]
  'inch(?:es)?|pulgadas?': [12]
  'yards?|yardas?': [3, 36]
  'miles?(?=.*\b(?:feet|yards))|(?:feet|yards)(?=.*\bmile)': [5280, 1760]
  'ounces?|oz|onzas?': [8, 16]
  'gallons?(?=.*\b(?:cup|pint|quart))|(?:cup|pint|quart)s?(?=.*\bgallon)': [4, 8, 16]
  'cents?|penny|pennies|pence|centavos?|centimos?': [100, 0.01]
  'nickels?': [5, 20, 0.05]
  'dimes?': [10, 0.1]
  'quarters?': [4, 25, 0.25]
  'cm|centimet\w+|mm|mill?imet\w+|厘米|毫米|分米|元': [10, 100]
  'k[mg]s?|kilo\w*|ml|mill?ilit\w+|mm|mill?imet\w+|tonnes?|千[米克]|毫升|公[里斤]|吨': [1000]
  'tons?': [1000, 2000]
  '%|percent\w*|per cent|por ciento|porcentaje|百分': [100]
  'scores?|tests?|exams?|quiz\w*': [100]
  'angles?|angulos?|角': [90, 180, 360]
  'circ\w+|radius|diamet\w+|cylinder|cilindro|圆': [3.14, 3.142]
  'legs|arms|tentacles|patas|腿|脚': [6, 8]
  'fingers?|toes?|nails|dedos?': [5, 10, 20]
  'pentagon\w*|五边形': [5]
  'hexagon\w*|cubes?|cubos?|die|dice|六边形|正方体': [6, 12]
  'octagon\w*|八边形': [8]
  'deck|baraja': [13, 26, 52]

# In order, from 3. They name a place in a count, or the bottom of a fraction.
ordinals:
  - 'thirds?|tercer[oa]?|tercios?'
  - 'fourths?|cuart[oa]s?'
  - 'fifths?|quint[oa]s?'
  - 'sixths?|sext[oa]s?'
  - 'sevenths?|septim[oa]s?'
  - 'eighths?|octav[oa]s?'
  - 'ninths?|noven[oa]s?'
  - 'tenths?|decim[oa]s?'
  - 'elevenths?'
  - 'twelfths?'

# A step that has one of these as its answer has it whatever the numbers.
operations:
  - 'add(?:ition)?|subtract(?:ion)?|multiply|multiplication|divide|division|take away'
  - 'sumar?|restar?|multiplicar|multiplicacion|dividir|[加减乘除]法?'

# All that a question may say besides its equation, if it only asks for the equation's solution.
solving:
  - 'solve|find|work out|calculate|what|is|the|this|following|equation|for|value|of|if|when'
  - 'resuelve|halla|calcula|la|el|ecuacion|valor|de|si|cuanto|vale|解|方程|求|的值'
