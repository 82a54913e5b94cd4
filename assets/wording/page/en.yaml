# The student page's own words. Every language's file has the same keys.

hello: Hello! I'm Meno.
about: I'm a computer tutor. I ask questions, and you work out the answer. Your teacher can read our chat.
joining: "Your class: {name}"
code: Class code
name: Your name
seat: Seat code
join: Start

hand: Raise my hand
hand_up: Lower my hand
problems: Problems
leave: Sign out
trial: You are trying this as a student. It stays out of your classes.

pick: What shall we work on?
back: Back to my lesson
own: Bring my own problem
my_seat: My seat code
my_seat_help: Write it down and keep it to yourself. You need it to come back another day.
subject: Subject
grade: Grade
in_grade: Grade {grade}
all: All
subjects: {maths: Maths, science: Science, python: Python}
done: Done
in_progress: In progress
next_up: Next
none_here: There are no problems here yet. Try another grade or subject.
none_set: Your teacher has not set anything yet. It will show here by itself.

your_problem: Your problem
adapted_from: Adapted from
own_problem: Your own problem
own_problem_help: It will show here once Meno has read it.
picture: The picture that goes with this question
progress: Your progress
stages: {a: Start, b: What you know, c: Think it through, d: Solve it, e: Wrap up}

chat: Your talk with Meno
message: Your message
placeholder: Type what you think…
send: Send
stuck: I'm stuck
invitation: What are you working on? Type or paste the whole question in the box.
thinking: Meno is thinking
one_ahead: 1 student is ahead of you
ahead: "{count} students are ahead of you"
held: Your teacher is reading Meno's reply first
from_teacher: From {name}
read: Read aloud
flag: Flag this reply
flagged: Sent to your teacher
folded: Private. Your teacher can read this message.
closing: One last question. Answer this one by yourself.
closing_sent: Your answer has gone to your teacher.
next: Next problem
marks: {right: Right, nearly: Partly right, not_yet: Not yet}
signs:
  all: Maths signs
  fraction: Fraction
  squared: Squared
  power: To the power of
  root: Square root
  times: Times
  divide: Divided by
# A question that is answered alone: in a check, or in practice.
unaided:
  place: Question {number} of {total}
  check: Answer this one by yourself. You have one try, and there are no hints or marks.
  practice: Try this one by yourself. You have one try.
  skip: I don't know
  for_teacher: Your teacher will mark this one.
  check_done: [That's the whole check., Your answers have gone to your teacher. Thank you!]
  secure: "Skills done: {count} of {total}"
  start: Practise
  then: {question: Next question, lesson: Work it out with Meno, rest: That's all for today.}
  rest_help: These skills will come back on another day.
outcomes:
  solved: [You solved it!, You found the answer yourself.]
  finished: [Lesson finished., You stayed with it to the end.]
  called: [Let's pause here., Please go to your teacher or put your hand up. They can start the lesson again.]
  paused: [Paused., Your teacher has paused the lesson. Your work is safe.]
  closed: [Closed., Your teacher has closed this assignment. Your work is safe.]

# What the page's script says.
script:
  stuck: I'm stuck.
  you: You
  offline: Meno can't be reached. Trying again… What you typed is safe.
  unreachable: Meno can't be reached. Please try again.
  far_too_long: That is far too long. Please shorten it.
  # By the refusal's key.
  no_name: Type your name to begin.
  long_name: That name is too long. Use at most {most} letters.
  no_code: Type the class code that your teacher gave you.
  bad_code: No class has that code. Check it with your teacher.
  not_listed: That name is not on this class's list. Check it with your teacher.
  which_name: More than one student has that name. Which are you? Type your whole name.
  class_full: This class is full. Tell your teacher.
  seat_taken: Someone has used that name. If it was you, type your seat code. If not, add a letter to your name.
  bad_seat_code: That is not the code for this seat. Your teacher can tell you yours.
  guessing: Too many wrong tries. Try again in {seconds} seconds.
  no_message: Type something first. "I don't know" is fine too.
  long_message: That message is too long, as the most is {most} characters. Shorten it and send it again.
  wait: Meno is still reading your last message. Wait for the reply.
  slow: That was very fast. Take a breath, and try again in a minute.
  paused: Your lesson is paused. Wait for your teacher.
  closed: Your teacher has closed this assignment.
  finished: This lesson is finished. Pick another problem to go on.
  moved_on: You have moved on to another problem. Send your message there.
  not_set: Pick one of the problems that your teacher has set.
  answered: You have already answered the last question.
  not_saved: Meno could not save that. Tell your teacher. What you typed is safe.
