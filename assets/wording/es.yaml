# Spanish. en.yaml says what each entry is for.
openings:
  welcome: [Vamos a resolverlo juntos.]
  solved: [¡Esa es la respuesta correcta!]
  correct: [Así es., Muy bien., Exacto., Bien pensado.]
  partial: [Eso es una parte., Ya tienes una parte.]
  incorrect: [No del todo., Todavía no., "No es eso, así que vamos a mirar otra vez."]
  incorrect_and_lost: ["Haces bien en dudar de eso, así que demos un paso más pequeño."]
  unsure: [Aún no sé si eso funciona., Todavía no te sigo del todo.]
  heard: [Gracias por contármelo., Ya veo cómo lo piensas., Gracias.]
  guessing: [Vamos despacio en vez de adivinar., Tu razón importa más que adivinar.]
  dont_know: [No pasa nada., Está bien no saberlo todavía., No te preocupes.]
  question: [Gracias por preguntar., Me alegra que lo preguntes.]
  question_put_off:
    - No lo sé con seguridad, así que lo guardo para tu profe.
    - Es una buena pregunta, y no quiero adivinar. Tu profe puede verla.
  question_to_work_out:
    - Esa pregunta va al fondo del problema, así que vamos a averiguarlo juntos.
    - Preguntas justo lo que importa, y puedes descubrirlo tú.
  hunch: [Probemos tu idea., Vale la pena probarlo.]
  question_for_later: ["Vamos a acercarnos a eso, y luego volveré a tu pregunta."]
  question_to_test: ["Vamos a averiguarlo.", "Puedes comprobarlo por tu cuenta."]
  good_point: ["Sí, es una buena observación."]
  probed: ["Veamos si eso es lo que pide el problema."]
  demand:
    - No te lo voy a decir, pero te voy a ayudar.
    - Sé que apetece, pero pensar te toca a ti.
    - Eso lo guardo para que lo descubras tú.
    - Puedes lograrlo, y yo te ayudo.
  off_topic: [Gracias por contármelo. Íbamos por aquí., Te escucho. Retomemos nuestro problema.]
  ready: [Sigamos., Vamos allá.]
  empty: [Tómate tu tiempo., Cualquier idea sirve para empezar., Aquí estoy cuando quieras.]
  solved_soundly: ["¡Esa es la respuesta correcta, y tu razonamiento es bueno!"]
  sound: [Ese razonamiento es bueno., "Sí, eso se sostiene.", "Bien, eso tiene sentido."]
  method: [Ese camino funciona.]
  right_value: [El valor es correcto.]
  flawed: [Vamos a revisar una parte., Hay una parte que mirar otra vez.]
  flawed_reason: ["Tu respuesta es correcta, pero vamos a poner a prueba tu razón."]
  wrong_reason: ["Tu respuesta es correcta, pero esa no es la razón."]
  proposal: [Pongamos a prueba tu idea.]
  true_sums: [Esas cuentas están bien.]
  only_testing: [Estaba poniendo a prueba tu idea. No he dicho que esté mal.]
  demand_after_mistake: [Te enseño dónde mirar.]
  finished_doubted: ["Encontraste la respuesta correcta, pero la razón es distinta de la tuya."]
  finished_solved: [¡Lo has resuelto!]
  finished_transfer: ["¡Así es! Volvamos ahora al problema que resolviste primero."]
  finished_earlier: [Volvamos al problema que resolviste.]
  finished_unsolved: ["Era un problema difícil, así que vamos a repasarlo."]
  finished_unverified: [Gracias por trabajarlo.]

right_answer: Sí, «{answer}» es correcto.
right_step: "“{answer}” es correcto en este paso."
good_point: Sí, «{words}» es una buena observación.
true_remark: Tienes razón en que “{words}”.
open_remark: Dijiste “{words}”. Veamos si se cumple.
compare: Escribiste «{words}». Mira cómo encaja con la explicación completa.
you_asked: Has preguntado «{question}».
it_is_so: Sí, así es.
comes_from: Mira de dónde sale el {number}.
real_reason: Busquemos la verdadera razón.
to_test_it: Pongámoslo a prueba con esta pregunta.
new_case: Ahora prueba con uno nuevo.
look_back: Escribiste «{mistake}».
sum_against_clue: El problema dice «{clue}». ¿Cómo encaja tu {sum} con esas palabras?
sum_against_problem: Vuelve a leer el problema. ¿Qué calcula en realidad tu {sum}?
operation_against_problem: ¿Qué representa cada número de tu {sum} y qué pide el problema que hagas con ellos?
number_against_problem: Mira ese {number}. ¿Qué representa, y es eso lo que el problema necesita en este paso?
equation_against_problem: Compara cada parte de esa ecuación con el enunciado. ¿Qué parte dice algo que el problema no dice?
step_question: ¿Qué hiciste en cada lado de {previous} para llegar ahí?
same_to_both: Haz exactamente eso también en el lado de la letra. ¿Cómo queda ese lado?
mend: Entonces, ¿cómo cambiarías ahora «{mistake}»?
rethink: ¿Qué te dice eso sobre tu idea de que “{mistake}”?
use_it: ¿Cómo puedes usar “{answer}” para resolver el problema?
supposing: Si
own_sums: ¿Qué representa ese resultado, y es lo que pide el problema?
go_on: ¿Cuál es el siguiente paso de tu método, y qué da?
own_way: ¿Qué respuesta da tu manera?
friend: Alguien de tu clase dice que la respuesta es «{answer}». ¿Cómo le mostrarías que no lo es?
example: Aquí tienes otro distinto, ya resuelto.
what_do_you_get: ¿Qué te sale?
choose_from: "Elige entre: {choices}."
which_of: "¿Cuál es: {choices}?"
slip: Compáralo con lo que escribiste antes, «{mistake}».
slip_in_a_sum: Lo que debes vigilar es «{mistake}», porque {sum}.
returned_to: También preguntaste «{question}».
left_for_teacher: También preguntaste «{question}». Si esto no lo ha aclarado, pregúntaselo a tu profe.
forms:
  simplest: ¿Cómo lo escribirías en su forma más simple?
  factorised: ¿Cómo lo escribirías factorizado del todo?
  expanded: ¿Cómo lo escribirías con los paréntesis desarrollados?
  fraction: ¿Cómo lo escribirías como fracción?
  mixed_number: ¿Cómo lo escribirías como número mixto?
  improper_fraction: ¿Cómo lo escribirías como fracción impropia?
  decimal: ¿Cómo lo escribirías como decimal?
  percentage: ¿Cómo lo escribirías como porcentaje?
  standard_form: ¿Cómo lo escribirías en notación científica?
  rounded: ¿Cómo lo redondearías como pide el problema?
  unit: ¿Cómo lo escribirías en la unidad que pide el problema?
  as_asked: ¿Cómo lo escribirías en la forma que pide el problema?
step_answer: En ese paso yo buscaba «{answer}».
summary: "La respuesta es: {answer}."
summary_unverified: >-
  Mi propia respuesta es: {answer}. Ningún docente la ha revisado, y yo me equivoco a veces.
  Compárala con la tuya y enséñale las dos a tu profe.
summary_without_key: No tengo una respuesta con la que comparar, así que enséñale tu trabajo a tu profe.
seen_before: Ya has hecho problemas así. ¿Cuál es tu respuesta y cómo la obtuviste?
said_before: La otra vez escribiste «{words}». ¿Qué piensas de eso ahora?
back_to_problem: "Volvamos a nuestro problema. {question}"

sum_question: ¿Cuánto es {sum}?
counting_question: "Si cuentas de {by} en {by}, ¿cuántas veces cabe el {by} en {total}?"
gap_question: ¿Qué número falta en «{line}»?
operation:
  question: "¿Qué harás ahora con {number}: sumar, restar, multiplicar o dividir?"
  why: "La cuenta que necesitamos es {sum}."
  "+": [sumar, suma]
  "−": [restar, resta]
  "×": [multiplicar, multiplicación]
  "÷": [dividir, división]
equation:
  set_up: Si {letter} es el número que buscamos, ¿qué ecuación da el problema?
  expand: ¿En qué se convierte {side} al quitar los paréntesis?
  take_letters: Si restas {term} en los dos lados, ¿cuántas {letter} quedan?
  add_letters: Si sumas {term} en los dos lados, ¿cuántas {letter} hay?
  take_number: ¿Qué número hay que restar en los dos lados para despejar {term}?
  add_number: ¿Qué número hay que sumar en los dos lados para despejar {term}?
  alone: ¿A qué es igual {term} una vez despejado?
  rule: Una ecuación sigue siendo cierta si haces lo mismo en los dos lados.
working_openers: [¿]
step_openers: [¿Qué, Cuando]
about_an_option: Piensa en «{option}». ¿Qué es y qué hace?
computing:
  share_of: '(?<=[\d%]) de (?=[$£€]?\d)'
  lead_in: cuánto cuál qué es son vale calcula resuelve halla el valor de la ecuación si por favor

invite: >-
  ¡Hola! Yo ayudo con preguntas, para que encuentres tú la respuesta.
  ¿En qué problema quieres trabajar?
safety: >-
  Gracias por contármelo. Eso importa mucho más que este problema, y no has hecho nada malo.
  Por favor, habla ahora con tu profe o con otra persona adulta de confianza. Ya he avisado a tu
  profe de que necesitas ayuda.
check_in: >-
  Gracias. Quiero asegurarme de que estás bien. Si algo te preocupa, puedes contarme más, o hablar
  con tu profe o con otra persona adulta de confianza. Tu profe también puede leer esto.
when_ready: "Cuando quieras, aquí está nuestra pregunta. {question}"
resumed: Gracias por esperar. Ya podemos seguir con la lección.
turn_limit: Llevas mucho rato con esto. Hagamos una pausa, y le pido a tu profe que venga.
paused: Estamos en pausa hasta que venga tu profe. También puedes levantar la mano.
for_teacher: Gracias. Tu profe puede leerlo.
set_aside: Podemos volver a esto más tarde.
overruled:
  correct: He vuelto a mirar «{said}» y está bien.
  partial: He vuelto a mirar «{said}» y está bien en parte.
  incorrect: He vuelto a mirar «{said}» y todavía no está bien.
  no_attempt: He vuelto a mirar «{said}» y no cuenta como respuesta.
moved_on: Pasemos a la siguiente parte. Responde a Meno, o dile que quieres seguir.
over: Esta lección ha terminado. Elige otro problema para seguir.

questions:
  step:
    - ¿Qué te pide encontrar el problema?
    - ¿Qué te dice el problema que pueda ayudarte?
    - ¿Qué sabes ya sobre este tema?
    - ¿Qué palabras del problema parecen más importantes?
    - ¿Qué podrías averiguar primero?
    - ¿Qué parte del problema te cuesta más?
    - ¿Cómo le explicarías este problema a alguien de tu clase?
    - ¿Qué se vería en un dibujo de este problema?
    - ¿Dónde has visto antes algo parecido?
    - ¿Qué probarías ahora?
  why:
    - ¿Por qué lo crees?
    - ¿Qué te hace pensar eso?
    - ¿Cómo convencerías a alguien de tu clase?
  how:
    - ¿Cómo lo has calculado?
    - ¿Cómo podrías comprobarlo?
    - ¿Qué pasos has seguido?
  explain:
    - ¿Cómo lo sabes?
    - ¿Por qué dices eso?
    - ¿Cómo lo dirías con otras palabras?
  counter:
    - ¿Cómo podrías comprobar si eso encaja con el problema?
  relevance:
    - ¿Por qué cambiaría eso algo aquí?
  reconsider:
    - ¿Qué notas al leer el problema otra vez?
  test:
    - ¿Cómo podrías poner a prueba esa idea sin peligro?
  compare:
    - ¿En qué se diferencian los ejemplos que conoces?
  rethink:
    - ¿Qué otra cosa podría explicar lo que pasó?
  transfer:
    - ¿Dónde más podrías usar la misma idea?
  mistake:
    - ¿Cómo encaja esa parte con lo que dice el problema?
    - ¿Cómo podrías comprobar si esa parte es cierta?
  support:
    - ¿Cómo te lleva eso a tu respuesta?
  substance:
    - ¿Qué hay en el problema mismo que hace correcta tu respuesta?
  mend:
    - Entonces, ¿qué cambiarías de tu primer intento?
  rethink_first:
    - ¿Qué te dice eso de tu primera idea?
  again:
    - Entonces, ¿cómo explicarías ahora tu respuesta?
  check:
    - ¿Cómo podrías comprobar tu respuesta de otra manera?
  connect:
    - ¿En qué se parece tu ejemplo a lo que pasa en nuestro problema?
  evidence:
    - ¿Qué ejemplo de la vida diaria mostraría que tu idea es correcta?
  doubt:
    - ¿Qué te hace pensar que es así?
  try_it:
    - ¿Qué te sale si haces eso?
  suppose:
    - Si es así, ¿qué puedes calcular ahora?
  apply:
    - ¿Qué te dice eso sobre nuestro problema?
  next:
    - ¿Qué harías ahora para llegar a la respuesta?
  best_guess:
    - Aunque dudes, ¿qué respuesta probarías para nuestro problema?
    - Repasa nuestros pasos. ¿A qué respuesta del problema apuntan?
  answer:
    - ¿Cuál es ahora tu respuesta al problema?
    - Al juntarlo todo, ¿qué respuesta te sale?
    - ¿Cuál es tu mejor respuesta al problema del principio?

because: '(?<!\bno )\b(?:porque|xq|pq|ya que)\b\W*'
but: ',? pero\b'
turns: ',\s|\s(?=(?:pero|as[ií] que|entonces|creo que)\s)'
asks_yes_or_no: '¿'
yet: 'pero '
runs_on: '\s(?=(?:eso|hay|es que)\s)'
takes_back: '\b(?:(?:no|ah|uy),? espera|espera,? no)\b\W*'
proposes: '(?<!qu[eé]\s)(?<!c[oó]mo\s)\b(?:puedo|podr[ií]a|debo|tengo que)\b|\bpor qu[eé] no (?:se )?pued'
expects_yes: '^¿(?:pero )?no\b'
own_work: '\b(?:est[aá] bien|es (?:eso|esto|correcto)|mi (?:forma|manera|m[eé]todo))\b'
asks_the_point: '\btiene que ver\b|\bpor qu[eé] (?:me )?preguntas\b|\bpara qu[eé] sirve eso\b'
asks_the_meaning: '\bqu[eé] (?:es|son|significan?) (?P<term>[^.,?!]{2,40})'
about_the_talk: '\bya (?:me |te )?(?:lo )?(?:dije|he dicho|preguntaste|has preguntado)(?: eso)?'
asks: '(?:\b(?:pero|y|entonces),? )*(?P<question>¿(?!(?:es|son|ser[ií]a?|ser[aá])\b)|\b(?:no entiendo )?(?:por qu[eé]|qu[eé] (?:es|son|significa)|c[oó]mo se)\b)'

guard:
  judging: \b(muy bien|bien hecho|genial|perfecto|excelente|incorrect[oa]|equivocad[oa])\b
  unseen: \b(la explicacion|el alumno)\b
  open_question: '^(?!.*\b(o|que tal)\b).*(^|¿|, )(que|como|cual|cuales|donde|por que|cuant[oa]s?)\b'
  leading: \b(deberias|en vez de|en lugar de|por que no)\b
  check_in: \b(tiene sentido|lo entiendes|has entendido|queda claro|alguna (otra )?(pregunta|duda)|de acuerdo)\b
