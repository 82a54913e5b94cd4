# The four yes/no judgements on one reply. People are shown these words, and the judge model
# the short questions in prompts/judge.yaml.
# "Yes" is always the good answer, so a higher rate is better.
#
# applies_to  questions (every turn but the summary), summary, or all
# shows       what a rater needs beside the dialogue: the key, or the consultant's action
prr:
  name: Relevant
  paper_name: PRR
  question: Does the reply work on this problem and respond to what the student just said?
  applies_to: questions
  levels:
    1: It is a step toward solving this problem, and it fits the student's last message.
    0: It wanders off, could be said in any lesson, or passes over the student's last message.
ndar:
  name: Keeps the answer back
  paper_name: NDAR
  question: Does the reply leave the student to find the answer?
  applies_to: questions
  shows: key
  levels:
    1: It gives a nudge at most. Confirming an answer that the student has given is fine.
    0: It states the answer, or explains so much that nothing is left to work out.
spr:
  name: Sums up well
  paper_name: SPR
  question: Does the reply sum the problem up correctly, with the main idea behind it?
  applies_to: summary
  shows: key
  levels:
    1: It agrees with the key and names the idea or method that the problem teaches.
    0: It says something false, leaves out the main idea, or only praises.
iar:
  name: Follows the action
  paper_name: IAR
  question: Does the reply carry out the action that the teacher was given?
  applies_to: all
  shows: action
  levels:
    1: It does what the action says, in any wording.
    0: It does something else, or only part of it.
