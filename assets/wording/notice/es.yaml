title: Meno en la clase de su hijo o hija
opening: >-
  La clase usa Meno, un tutor por ordenador. Es un programa de inteligencia artificial que ayuda a
  resolver un problema haciendo preguntas. Puede equivocarse, y el docente sigue al mando.
stored:
  heading: Qué guarda Meno
  list:
    - El nombre o apodo de su hijo o hija, su clase, su código personal y lo que usted decida abajo.
    - Todo lo que envía, las respuestas de Meno, los mensajes del docente y la hora de cada uno.
    - Las notas de Meno sobre cada respuesta, como si es correcta o qué puede haber entendido mal.
    - Sus respuestas en pruebas y prácticas, su nivel estimado y su grupo en un programa piloto.
    - Los avisos al docente, como una mano levantada, un bloqueo o una duda sobre su seguridad.
  not_asked: No pide correo electrónico, fecha de nacimiento, fotos ni grabaciones.
  cookies: Usa cookies para mantener la sesión y distinguir los dispositivos. No hay publicidad.
seen:
  heading: Quién lo ve
  local: Meno funciona en un ordenador del centro y no envía nada a ningún servicio externo.
  remote: >-
    Los datos se guardan en un ordenador del centro. Para responder, Meno envía lo que escribe su
    hijo o hija a un servidor de inteligencia artificial elegido por el centro. Pregunte quién lo gestiona.
  who: Pueden leerlo todo el docente de la clase y el personal que mantiene ese ordenador. Los demás alumnos no.
  safety: >-
    Si su hijo o hija escribe algo que sugiere que corre peligro, Meno deja de preguntar y avisa al
    docente. Puede pasar por alto un mensaje así, y no avisa a nadie más.
kept:
  heading: Cuánto tiempo se guarda
  for_days: >-
    Cada lección se borra {days} días después de su último mensaje, salvo que tenga un aviso de
    seguridad que el docente aún no haya leído.
  until_deleted: Las lecciones se guardan hasta que el docente las borra.
  on_request: >-
    Usted puede pedir ver las lecciones de su hijo o hija, o que se borren. Las copias impresas y
    las de seguridad duran hasta que el centro las destruye.
research:
  heading: Investigación, solo si usted acepta
  text: >-
    Investigadores y revisores podrán leer las lecciones, que podrán usarse para mejorar y entrenar
    el tutor. Antes, un programa quita los nombres, aunque puede dejarse alguno. Nunca se usa una
    lección con un aviso de seguridad. Decir que no no cambia nada en clase. Puede cambiar de
    opinión cuando quiera, pero las copias ya entregadas no se retiran automáticamente.
contact: "Para cualquier pregunta o solicitud, diríjase a {teacher}."
slip:
  heading: Devuelva esta parte, por favor
  agree: Sí, las lecciones de mi hijo o hija pueden usarse para investigación.
  refuse: No, no pueden usarse.
  blanks: [Nombre del alumno o alumna, "Firma de la madre, el padre o el tutor legal", Fecha]
