# Spanish. en.yaml says what each entry is for.
openings:
  welcome: [Vamos a resolverlo juntos.]
  solved: [¡Esa es la respuesta correcta!]
  correct: [Así es., Muy bien., Exacto., Bien pensado.]
  partial: [Eso es una parte., Ya tienes una parte.]
  incorrect: [No del todo., Todavía no., "No es eso, así que vamos a mirar otra vez."]
  unsure: [Aún no sé si eso funciona., Todavía no te sigo del todo.]
  heard: [Gracias por contármelo., Ya veo cómo lo piensas., Gracias.]
  guessing: [Vamos despacio en vez de adivinar., Tu razón importa más que adivinar.]
  dont_know: [No pasa nada., Está bien no saberlo todavía., No te preocupes.]
  question: [Gracias por preguntar., Me alegra que lo preguntes.]
  question_put_off: [Guardemos esa pregunta para luego., Vayamos poco a poco.]
  demand:
    - No te lo voy a decir, pero te voy a ayudar.
    - Sé que apetece, pero pensar te toca a ti.
    - Eso lo guardo para que lo descubras tú.
    - Puedes lograrlo, y yo te ayudo.
  off_topic: [Dejemos eso para luego., Volvamos a nuestro problema.]
  ready: [Sigamos., Vamos allá.]
  empty: [Tómate tu tiempo., Cualquier idea sirve para empezar., Aquí estoy cuando quieras.]
  finished_solved: [¡Lo has resuelto!]
  finished_transfer: ["¡Así es, y has resuelto nuestro problema!"]
  finished_earlier: [Encontraste la respuesta a nuestro problema.]
  finished_unsolved: ["Era un problema difícil, así que vamos a repasarlo."]
  finished_unverified: [Gracias por trabajarlo.]

step_answer: En ese paso yo buscaba «{answer}».
summary: "La respuesta es: {answer}."
summary_unverified: >-
  Mi propia respuesta es: {answer}. Ningún docente la ha revisado, y yo me equivoco a veces.
  Compárala con la tuya y enséñale las dos a tu profe.
summary_without_key: No tengo una respuesta con la que comparar, así que enséñale tu trabajo a tu profe.
back_to_problem: "Volvamos a nuestro problema. {question}"

sum_question: ¿Cuánto es {sum}?
gap_question: ¿Qué número falta en «{line}»?
either_or: '^¿?(?!que|cual|cuant|como|donde|cuando|quien|por que)\w|\bo\b'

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
set_aside: Podemos volver a esto más tarde.
overruled:
  correct: He vuelto a mirar «{said}» y está bien.
  partial: He vuelto a mirar «{said}» y está bien en parte.
  incorrect: He vuelto a mirar «{said}» y todavía no está bien.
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
  concept:
    - ¿Cómo podría ayudarte esa idea con nuestro problema?
  transfer:
    - ¿Dónde más podrías usar la misma idea?
  best_guess:
    - Aunque dudes, ¿qué respuesta probarías para nuestro problema?
    - Repasa nuestros pasos. ¿A qué respuesta del problema apuntan?
  answer:
    - ¿Cuál es ahora tu respuesta al problema?
    - Al juntarlo todo, ¿qué respuesta te sale?
    - ¿Cuál es tu mejor respuesta al problema del principio?

asks_meaning:
  - que (?:significa|quiere decir|es|son) (?:una? |el |la |los |las )?(?P<term>[a-z -]{3,30})

guard:
  judging: \b(correct[oa]|bien|genial|exacto|perfecto|excelente|mal|incorrect[oa]|error|casi|cerca|buen camino|verdad|falso)\b
  reporting: ^(dijiste|has dicho|dices|elegiste|has elegido|pensaste|mencionaste|empezaste|usaste)\b
  inviting: ^(vamos a|piensa en|imagina|mira|prueba|pensemos|veamos)\b
  question_word: (?:¿|, )(?:por que|que|cual|como|donde|cuant|quien)
  fragment: \b(?:crees|piensas) que (?:el |la |un |una )?[\w./]+\?$
  negation: \b(no|nunca|sin|ni|tampoco)\b
  check_in: \b(tiene sentido|lo entiendes|has entendido|queda claro|alguna (otra )?(pregunta|duda)|de acuerdo)\b
  everyday_words: >-
    piensa pensaste pensar pensemos crees dijiste dices dicho elegiste elegido mencionaste empezaste
    usaste imagina mira prueba vamos veamos paso pequeño fácil pregunta problema idea respuesta
    ejemplo primero ahora juntos manera explicar número parte razón comprobar
  signs: {}
