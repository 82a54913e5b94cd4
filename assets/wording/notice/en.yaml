# The notice for parents. It must stay true to what is stored: see docs/records.md.
title: Meno in your child's class
opening: >-
  Your child's class uses Meno, a computer tutor. It is an AI program that helps a child to work a
  problem out by asking questions. It can make mistakes, and the teacher stays in charge.
stored:
  heading: What Meno stores
  list:
    - Your child's name or nickname, their class, their sign-in code, and your choice below.
    - Everything that they send, Meno's replies, the teacher's messages, and the time of each.
    - Meno's notes on each answer, such as right or wrong, and what may have been misunderstood.
    - Their answers in checks and practice, an estimate of each skill, and their group in any pilot.
    - Alerts to the teacher, such as a raised hand, being stuck, or a worry about safety.
  not_asked: It asks for no e-mail address, date of birth, photograph or recording.
  cookies: Cookies keep your child signed in and tell one device from another. There is no advertising.
seen:
  heading: Who sees it
  local: Meno runs on the school's own computer, and sends nothing to any outside service.
  remote: >-
    The records are kept on the school's own computer. To write its replies, Meno sends what your
    child types to an AI server that the school has chosen. Ask the school who runs it.
  who: The class teacher can read it all, and so can the staff who look after that computer. Other children cannot.
  safety: >-
    If your child writes something that suggests that they are not safe, Meno stops its questions
    and alerts the teacher. It can miss such a message, and it contacts nobody else.
kept:
  heading: How long it is kept
  for_days: >-
    A lesson is deleted {days} days after its last message, unless it has a safety alert that the
    teacher has yet to read.
  until_deleted: Lessons are kept until the teacher deletes them.
  on_request: >-
    You may ask to see your child's lessons, or to have them deleted. Printouts and the school's
    backups last until the school destroys them.
research:
  heading: Research, only if you agree
  text: >-
    Lessons may be read by researchers and reviewers, and used to improve and train the tutor. Names
    are first removed by a program, which can miss one. A lesson with a safety alert is never used.
    Saying no changes nothing in class. You may change your mind at any time, though copies that
    were already given out are not called back automatically.
contact: "For any question or request, contact {teacher}."
slip:
  heading: Please return this part
  agree: Yes, my child's lessons may be used for research.
  refuse: No, they may not.
  blanks: [Child's name, Parent's or guardian's signature, Date]
