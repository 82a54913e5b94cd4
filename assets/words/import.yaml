# The words that Meno knows in a question bank's file.

# A sheet's headings, as regular expressions over the heading in lower case, without accents or
# punctuation. The first that fits wins.
headings:
  question: 'q|questions?|question ?(text|stem|prompt)|prompt|stem|problem|statement|front|preguntas?|enunciado|frage|pergunta|题目|题干|问题'
  passage: '(reading )?passage( text)?|context|stimulus|scenario|story|extract|preamble|lectura|contexto|材料'
  position: '(correct |right )?(answer|option|choice) ?(number|no|index|letter|position)|(correct|right) ?(index|idx|letter|number)|answer idx'
  correct: "correct|(correct|right) ?(answer|option|choice|response|ans)( ?s| text)?|\
    (answer )?key|expected( answer)?|(respuesta |opcion )?correcta|clave|\
    richtige antwort|bonne reponse|resposta correta|正确答案"
  wrong: '((incorrect|wrong) ?(answer|option|choice)?s?|distractors?|foils?|(respuesta )?incorrecta) ?(\d+|[a-h])?'
  answer: 'answers?|ans|back|answer text|respuestas?|antwort|reponse|resposta|答案|参考答案'
  options: 'options?|choices?|(answer|possible) (options|choices|answers)|alternatives|opcion(es)?|选项'
  accepted: '(also )?accept(ed)?( answers)?|((other|alternate|alternative|acceptable) answers?|(also )?accept(ed)?( answer)?) ?\d?'
  solution or answer: 'solution|solucion'
  solution: '(answer )?explanation|worked solution|working|rationale|(general )?feedback|explicacion|解析'
  hint: 'hints?( 1)?|clue|pista|提示'
  knowledge_point: 'knowledge point|concept|(learning )?objective|知识点'
  skills: 'skills?( \d+)?|habilidad(es)?|技能'
  subject: 'subject|topic|category|asignatura|materia|tema|bloque|科目'
  grade: 'grade( level)?|year group|school year|grado|curso|年级'
  image: '(image|picture|img|photo)( link| url| file| name)?|imagen|图片'
  tolerance: 'tolerance|tol|(error )?margin( of error)?|plus (or )?minus|tolerancia'
  lowest: '(min(imum)?|low(est|er)?)( (answer|value|bound|limit))?|range (min|from|start)'
  highest: '(max(imum)?|high(est)?|upper)( (answer|value|bound|limit))?|range (max|to|end)'
  range: '(accepted |acceptable |answer )?range'
  unit: '(answer )?units?( of measure(ment)?)?|unidad(es)?|单位'
  answer kind: '(answer )?kind'
  form: 'answer form|form'
  before gap: 'text before (gap|blank)'
  gap: 'gap'
  after gap: 'text after (gap|blank)'
  term: 'terms?|words?|key ?words?|vocabulary|termino'
  definition: 'definitions?|meaning|definicion'
  type: '(question ?)?type|tipo|题型'
  time: 'time (limit|in seconds).*'
  timing: 'time( .*)?|timer|seconds'
  language: 'language|lang|idioma'
  title: 'title|titulo'
  code: 'program|python|source code'
  id: 'id'
option_heading: '(?:(?:answer )?(?:option|choice)|answer|opt|ans|alternative|response|opcion|respuesta|antwort|reponse|选项) ?(\d{1,2}|[a-j])|([a-h])(?:选项)?'
# What templates add to a heading.
heading_asides: '^(html|text) (of|for) (the )?| (optional|required|html|(comma |pipe )?separated( by.*)?|max \d+.*|choose at least.*|only include.*|\d \d( \d)*|a [b-f]( or)?( [b-f])*( or [b-f])?)$'
# Quizizz's second row explains its columns.
instructions: 'text of the question( required)?$'
# The whole question cell of a row that adds up the marks, or ends a table copied from a chat.
footer: '((grand )?totals?( marks| points)?|合计):?|```\w*'
languages: {english: en, ingles: en, spanish: es, espanol: es, chinese: zh, 中文: zh}

# Columns that Meno does not use, and that are known to hold no options.
bookkeeping: "(question |item |q ?)?(number|no|nr|id)|(difficulty|bloom|dok).*|level|\
  (max )?(points?|marks?|score)|tags?|(steps?|hints?|tags?) \\d+|weight|author|source|\
  date|notes?|comments?|description|standards?|chapter|lesson|week|term|page|status|\
  quiz.*|.*feedback|licen[cs]e|split"
# What else stands first in a row, in a layout that gives each field a row.
field_rows: 'new ?question|points|difficulty|true|false|(initial |answer )?text|input ?box|item|match|scoring'
# A cell under "Unit" that names part of a course, unless it has the name of a unit of measure.
unit_of_a_course: '^\d|^[A-Z]\d|\s\d|[A-Z][a-z]{3}|\b[Uu]nit\b'
unit_names: '(met(re|er)|gram|lit(re|er)|newton|joule|watt|volt|amp|ampere|ohm|pascal|hertz|kelvin|celsius|degree|second|minute|hour|day|year|mile|inche?|feet|pound|dollar|euro|pence|mole)s?\b'

# Wording in a question, as regular expressions that ignore case.
asks_for_order: '\b(order|arrange|rank|sort|sequence|orden\w*)\b|排序|顺序'
asks_for_several: '\b(all that|(select|tick|choose|check|pick|which|what) (all|two|three)|todas las)\b|多选'
asks_for_ratio: '\b(ratios?|scale|odds|simplif\w+|simplest|raz[oó]n)\b|比'
asks_for_date: '\b(when|date|day|month|cu[aá]ndo|fecha)\b'
offers_options: '\b(which|what)\b.{0,30}\b(of these|the following)\b|cu[aá]l de|下列'
names_a_style: '\b(bold\w*|italic\w*|highlighted|negrita|cursiva)\b|加粗'
about_html: '\b(x?html\d?|xml|css|tags?|markup|entit(y|ies)|browser|web ?page)\b'

# What Moodle, Canvas, Quizizz and teachers call each type of question, in letters alone.
types:
  choice: multiplechoice mc mcq singlechoice
  true or false: tf truefalse trueorfalse boolean
  typed: fillin fillintheblank fillintheblanks fillinblank fib shortanswer typeanswer
  select all:
    multipleanswers multipleanswer multipleresponse multiresponse multipleselect multiselect
    checkbox checkboxes multichoiceset oumultiresponse selectall selectallthatapply ma ms msq
  ordering: ordering order reorder sequence orderedlist ord

# Why a type of question cannot be taught, and its names.
untaught:
  it is a matching or sorting question, and Meno teaches towards one answer:
    matching match ddmatch randomsamatch categorization
  it has several gaps to fill, and Meno teaches towards one answer:
    cloze multianswer fillinmultipleblanks multipledropdowns
  it is an essay or open question, with no answer to check:
    essay openended draw fileupload
  it is a poll, with no right answer:
    poll survey wordcloud
  it is a description and not a question:
    description textonly slide
  it is a calculated question, whose numbers change for each student:
    calculated calculatedsimple calculatedmulti
  it is answered by pointing at a picture:
    ddimageortext ddmarker hotspot

oatutor:
  # How a heading starts, and what it then tells a student to do with a bare formula.
  instructions: {Solv: Solve, Simplif: Simplify, Evaluat: Evaluate, Factor: Factor}
  in_units: Give your answer in {units}.
  earlier_part: '\b(?:(?:previous|last|preceding|first) (?:part|step|question|problem|answer)|(?:from|in) part \W?[a-h1-9]\b|(?:found|calculated|answer|result) (?:above|earlier))'
