hello: ¡Hola! Soy Meno.
about: Soy un tutor por ordenador. Yo hago preguntas y tú encuentras la respuesta. Tu profe puede leer lo que escribimos.
joining: "Tu clase: {name}"
code: Código de la clase
name: Tu nombre
seat: Código personal
join: Empezar

hand: Levantar la mano
hand_up: Bajar la mano
problems: Problemas
leave: Salir
trial: Lo estás probando como estudiante. No se guarda en tus clases.

pick: ¿En qué trabajamos?
back: Volver a mi lección
own: Traer mi propio problema
my_seat: Mi código personal
my_seat_help: Apúntalo y no se lo des a nadie. Lo necesitas para volver otro día.
subject: Materia
grade: Grado
in_grade: Grado {grade}
all: Todo
subjects: {maths: Matemáticas, science: Ciencias, python: Python}
done: Hecho
in_progress: En curso
next_up: Siguiente
none_here: Aquí todavía no hay problemas. Prueba otro grado u otra materia.
none_set: Tu profe todavía no ha puesto nada. Aparecerá aquí solo.

your_problem: Tu problema
adapted_from: Adaptado de
own_problem: Tu propio problema
own_problem_help: Aparecerá aquí cuando Meno lo haya leído.
picture: La imagen que acompaña a esta pregunta
progress: Tu avance
stages: {a: Inicio, b: Lo que sabes, c: Piénsalo, d: Resuélvelo, e: Resumen}

chat: Tu conversación con Meno
message: Tu mensaje
placeholder: Escribe lo que piensas…
send: Enviar
stuck: No sé seguir
invitation: ¿En qué estás trabajando? Escribe o pega la pregunta completa en el recuadro.
thinking: Meno está pensando
one_ahead: Hay 1 estudiante antes que tú
ahead: Hay {count} estudiantes antes que tú
held: Tu profe está leyendo primero la respuesta de Meno
from_teacher: De {name}
read: Leer en voz alta
flag: Avisar de esta respuesta
flagged: Enviada a tu profe
folded: Privado. Tu profe puede leer este mensaje.
closing: Una última pregunta. Respóndela sin ayuda.
closing_sent: Tu respuesta le ha llegado a tu profe.
next: Siguiente problema
marks: {right: Correcto, nearly: En parte, not_yet: Todavía no}
signs:
  all: Signos matemáticos
  fraction: Fracción
  squared: Al cuadrado
  power: Elevado a
  root: Raíz cuadrada
  times: Por
  divide: Entre
unaided:
  place: Pregunta {number} de {total}
  check: Responde esta sin ayuda. Tienes un intento, y no hay pistas ni correcciones.
  practice: Intenta esta sin ayuda. Tienes un intento.
  skip: No lo sé
  for_teacher: Tu docente corregirá esta.
  check_done: [Has terminado la prueba., Tu docente ya tiene tus respuestas. ¡Gracias!]
  secure: "Habilidades logradas: {count} de {total}"
  start: Practicar
  then: {question: Siguiente pregunta, lesson: Resolverlo con Meno, rest: Eso es todo por hoy.}
  rest_help: Estas habilidades volverán otro día.
outcomes:
  solved: [¡Lo has resuelto!, Has encontrado tú la respuesta.]
  finished: [Lección terminada., Has llegado hasta el final.]
  called: [Hagamos una pausa., Ve con tu profe o levanta la mano. Tu profe puede reanudar la lección.]
  paused: [En pausa., Tu profe ha pausado la lección. Tu trabajo está guardado.]
  closed: [Cerrada., Tu profe ha cerrado esta tarea. Tu trabajo está guardado.]

script:
  stuck: No sé cómo seguir.
  you: Tú
  offline: No hay conexión con Meno. Reintentando… Lo que escribiste no se pierde.
  unreachable: No hay conexión con Meno. Inténtalo otra vez.
  far_too_long: Es demasiado largo. Acórtalo, por favor.
  no_name: Escribe tu nombre para empezar.
  long_name: Ese nombre es demasiado largo. Usa {most} letras como máximo.
  no_code: Escribe el código de la clase que te dio tu profe.
  bad_code: Ninguna clase tiene ese código. Compruébalo con tu profe.
  not_listed: Ese nombre no está en la lista de la clase. Compruébalo con tu profe.
  which_name: Hay más de un estudiante con ese nombre. ¿Cuál eres? Escribe tu nombre completo.
  class_full: Esta clase está llena. Díselo a tu profe.
  seat_taken: Alguien ya usó ese nombre. Si fuiste tú, escribe tu código personal. Si no, añade una letra a tu nombre.
  bad_seat_code: Ese no es tu código personal. Tu profe puede decirte cuál es.
  guessing: Demasiados intentos fallidos. Prueba otra vez en {seconds} segundos.
  no_message: Escribe algo primero. «No sé» también vale.
  long_message: El mensaje es demasiado largo, y el máximo es de {most} caracteres. Acórtalo y envíalo otra vez.
  wait: Meno todavía está leyendo tu último mensaje. Espera su respuesta.
  slow: Vas muy deprisa. Respira y prueba otra vez en un minuto.
  paused: Tu lección está en pausa. Espera a tu profe.
  closed: Tu profe ha cerrado esta tarea.
  finished: Esta lección ha terminado. Elige otro problema para seguir.
  moved_on: Ya has pasado a otro problema. Envía tu mensaje allí.
  not_set: Elige uno de los problemas que ha puesto tu profe.
  answered: Ya has respondido a la última pregunta.
  not_saved: Meno no ha podido guardarlo. Díselo a tu profe. Lo que escribiste no se pierde.
