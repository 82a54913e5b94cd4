# What the dashboard calls things. The stages and states are named in assets/socrule.yaml.

standings:
  safety:
    name: Needs you now
    meaning: Meno paused the lesson because of something that they wrote.
  turn_limit:
    name: Paused, ran long
    meaning: The lesson reached its limit of turns. It is paused until you have had a look.
  concern:
    name: Read this
    meaning: Something that they wrote may be a worry. Meno checked in, and the lesson goes on.
  hand:
    name: Hand up
    meaning: They asked for you.
  flagged:
    name: Flagged a reply
    meaning: They think that something Meno said is wrong or unkind.
  fishing:
    name: Answer fishing
    meaning: They keep guessing or asking for the answer. Meno does not tell them.
  stuck:
    name: Stuck
    meaning: Three messages in a row were wrong or "I don't know", or five had nothing right in them.
  idle:
    name: Gone quiet
    meaning: They have done nothing for a few minutes.
  held:
    name: Reply to approve
    meaning: Meno's reply is waiting for you.
  paused:
    name: Paused by you
    meaning: They cannot write until you let them go on.
  away:
    name: Not here
    meaning: They have done nothing for half an hour.
  finished:
    name: Finished
    meaning: The lesson is over.
  working:
    name: Working
    meaning: The lesson is under way.
  choosing:
    name: Choosing
    meaning: They have not picked a problem yet.
  solved:
    name: Solved it
    meaning: They reached the answer themselves.
  doubtful:
    name: Right answer, wrong reason
    meaning: They reached the answer, but the last reason that they gave for it was wrong.
  unchecked:
    name: Finished
    meaning: The answer key is the model's own, so the lesson is not marked.
  guessed:
    name: Guessed it
    meaning: The right answer came only in a run of guesses.
  explained:
    name: Had it explained
    meaning: They ran out of turns, so Meno explained the answer.

verdicts:
  correct: Right
  partial: Partly right
  incorrect: Wrong
  unsure: Meno could not tell if this is right
  no_attempt: Not an answer

# States whose names are a verdict, and the consultant's evaluations that only repeat a badge.
verdict_states: [b6, c9, c20, c22]
repeating: [starting, solved, correct, partial, incorrect, unsure, dont_know, question, demand, ready, off_topic, empty]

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
  model: The model's own question
  prepared: Prepared wording, from the plan
  human: Written by a teacher

score:
  name: IndirectScore
  meaning: How surprised a model playing the student is by the answer. It can disagree with the give-away. Compare it only within one problem.
give_away:
  name: Give-away
  meaning: How far Meno's reply led toward the answer, from 0 (not at all) to 1 (as good as told).
readings:
  Gives nothing away: The student still has all of it to find.
  A nudge: It points the way, or sets up one step.
  A strong hint: It hands over much of the method or the working.
  All but tells: One sum or a nod is all that is left.
  Tells the answer: The answer is in it.
  They had the answer already: The student had given the answer, so there was nothing left to give away.
strays:
  name: May be off topic
  meaning: It reads as small talk, or as about something else, so its low give-away may be no merit.
tokens:
  against: led away
  same: no help
  helped: helped
  told: helped a lot

trouble:
  replies: Replies are held up. Students' messages are saved, and Meno keeps trying.
  model: The model is overloaded or down. Lessons go on with prepared questions.
  scores: Scores are held up. Lessons go on as usual.

# How far back the most revealing replies are looked for, in days.
periods:
  1: Last 24 hours
  7: Last 7 days
  30: Last 30 days
