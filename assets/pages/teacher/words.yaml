# What the dashboard calls things. The stages and states are named in assets/socrule.yaml.

standings:
  safety:
    name: Needs you now
    meaning: Meno paused the lesson because of something that they wrote.
  turn_limit:
    name: Paused, ran long
    meaning: The lesson reached its limit of turns. It is paused until you have had a look.
  fishing:
    name: Answer fishing
    meaning: They keep guessing or asking for the answer. Meno does not tell them.
  stuck:
    name: Stuck
    meaning: Three messages in a row were wrong, empty or "I don't know".
  idle:
    name: Gone quiet
    meaning: They have done nothing for a few minutes.
  working:
    name: Working
    meaning: The lesson is under way.
  choosing:
    name: Choosing
    meaning: They have not picked a problem yet.
  solved:
    name: Solved it
    meaning: They reached the answer themselves.
  explained:
    name: Had it explained
    meaning: They ran out of turns, so Meno explained the answer.

verdicts:
  correct: Right
  partial: Partly right
  incorrect: Wrong
  unsure: Meno could not tell if this is right
  no_attempt: Not an answer

# A message that is not an attempt is named for what it is instead.
intents:
  dont_know: Did not know
  question: Asked a question
  demand: Asked for the answer
  ready: Ready to go on
  off_topic: Off topic
  empty: Said nothing
  not_judged: Not judged

sources:
  model: Worded by the model
  prepared: Prepared wording, from the plan
  human: Written by a teacher

score:
  name: Answer held back
  meaning: >-
    IndirectScore: higher means that Meno's reply gave less away. Compare it only within one problem.

trouble:
  replies: Replies are held up. Students' messages are saved, and Meno keeps trying.
  model: The model is overloaded or down. Lessons go on with prepared questions.
  scores: Scores are held up. Lessons go on as usual.
