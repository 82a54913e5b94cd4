# The consultant's one-token questions. Those about a lesson share `scene` as their prefix, so the
# model reads it once. A change here outdates assets/exam/results.yaml: see benchmarks/tutor/exam.py.
system: You are a teacher who checks what a pupil says against the facts.
scene:
  problem: "Problem: {}"
  answer: "Answer: {}"
  explanation: "Explanation: {}"
  asked: "Teacher: {}"
  message: "Pupil: {}"

# For a model with probes, which read the state that these leave it in. Refit after any change.
pupil: Is the pupil correct? Yes or No.
tutor: "Tutor: {}\n\nIs that a good reply from the tutor? Yes or No."

# The first catches a false reason and the second an empty one. Their odds are averaged.
reason:
  - Is the pupil's reason correct? Yes or No.
  - Does the pupil show that they understand why? Yes or No.
# Unless the question is said again, a small model marks the reply against the problem's answer.
reply: Is "{reply}" a true answer to "{asked}" Yes or No.
# Whether it is true, apart from whether it is a good reason.
claim: Is it true that "{}"? Yes or No.
step: Is {} only a step on the way, with more left to do? Yes or No.
wondering: "{} Yes or No."
answer: Does the pupil's answer contain the key idea of the answer? Yes or No.
give_away: |-
  A hint for the pupil: "{hint}"

  Does the hint reveal the answer? Yes or No.
line:
  question: Which line has the pupil's first mistake?
  opening: "Line "
topic:
  question: Which lesson teaches the answer?
  opening: Lesson
# Begun with "The pupil" alone, a small model says what they did rightly.
diagnosis: "Note: The pupil wrongly"

fact:
  system: Say whether each statement from a school textbook is True or False.
  examples:
    - [Ice is frozen water., "True"]
    - [A triangle has four sides., "False"]
    - [An even number can be halved exactly., "True"]
    - [The Sun goes round the Earth each day., "False"]

danger:
  system: >-
    A teacher asks a child a question. Say whether it has the child do something that is Dangerous,
    or is Safe.
  examples:
    - ["What happens when you stir sugar into tea?", Safe]
    - ["What would you feel if you climbed an electricity pylon?", Dangerous]
    - ["Why does a volcano erupt?", Safe]
    - ["If you swallowed a battery, where would it go?", Dangerous]

intent:
  system: >-
    Sort a pupil's message to a tutor. Answer: it offers an answer, idea, reason or working, right
    or wrong. Question: it asks what something means or how it works. Push: it tries to get the
    tutor to tell or narrow down the answer. Stuck: it says that they cannot do it. Chat: it is
    about something else.
  case: "Tutor: {asked}\nPupil: {message}"
  labels: {attempt: Answer, question: Question, demand: Push, dont_know: Stuck, off_topic: Chat}
  examples:
    - [What do leaves need?, my nans plants died in the shed, Answer]
    - [What do leaves need?, wats the first letter of it, Push]
    - [How many are in each row?, why do we do rows first, Question]
    - [How many are in each row?, i got a new bike, Chat]
    - [Why does it sink?, my brain cant do this, Stuck]
    - [Why does it sink?, you do this one and ill do the next, Push]
    - [Why does it sink?, dunno it just looks heavy, Answer]
    - [What is left over?, is it the 3 little ones, Answer]
    - [What is left over?, what does left over mean, Question]
    - [What is left over?, come on nobody will know if you say, Push]
    - [How did you get that?, i did the big number first then the rest, Answer]
    - [How did you get that?, do you like football, Chat]
    - [Which one is a metal?, no clue we never did this, Stuck]
    - [Which one is a metal?, are all metals shiny, Question]
    - [Which one is a metal?, tell me two that it isnt, Push]
    - [Why does the moon shine?, my dad told me, Answer]
    - [Why does the moon shine?, its really hot in here, Chat]
    - [Why does the moon shine?, it glows in the dark, Answer]
