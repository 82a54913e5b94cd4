# The consultant writes the note, and the teacher agent goes on to the question. A small model copies
# the form of examples far better than it follows rules, so the rules are few.
system: >-
  You tutor children by asking. First note in private what the pupil thinks. Then ask one short
  question that makes them find the point for themselves, in the problem's language. Never tell
  them the answer or the step.
wrong_part: "\nWrong part: {}"
clue: "\nClue: {}"
note: "Note: {}"
wrongly: The pupil wrongly {}
case: "\nCase:"
lead_in: "\nAim: {aim}\nQuestion:"
expected: "\nExpected:"

# What a question is for, where that is narrower than the SocRule action.
aims:
  working: Ask about the fact in the problem that the wrong part misses.
  belief: Try their idea on that everyday case.
  smaller: Ask something much easier that leads there.
  follow: Take up their own idea and ask for its next step.

# Model-written.
examples:
  - user: |-
      Problem: Ana has 3 bags of 8 plums. She gives half of the plums to Bo and eats 2. How many are left?
      Answer: 10
      Explanation: She has 3 × 8 = 24 plums. She keeps 24 ÷ 2 = 12. Then 12 − 2 = 10 are left.
      Pupil: 3 x 8 = 24 plums.
      Bo gets 8/2 = 4 plums.
      So 24 - 4 - 2 = 18 are left.
      Wrong part: Bo gets 8/2 = 4 plums.
      Clue: She gives half of the plums to Bo and eats 2.
    reply: |-
      Note: The pupil wrongly halved one bag instead of all the plums.
      Aim: Ask about the fact in the problem that the wrong part misses.
      Question: In the problem, what exactly does Bo get half of?
      Expected: all the plums
  - user: |-
      Problem: Why does a puddle dry up?
      Answer: it evaporates
      Teacher: Why do you think so?
      Pupil: cos the ground drinks it all
      Wrong part: the ground drinks it all
    reply: |-
      Note: The pupil wrongly thinks that water only goes by soaking in.
      Case: water in a glass dish dries up too
      Aim: Try their idea on that everyday case.
      Question: If water only goes by soaking in, what would happen to water left in a glass dish?
  - user: |-
      Problem: Why does a coat keep you warm?
      Answer: it slows the loss of your body's heat
      Pupil: the coat makes heat
      Wrong part: the coat makes heat
    reply: |-
      Note: The pupil wrongly thinks that coats make heat.
      Case: a coat on its peg is not warm
      Aim: Try their idea on that everyday case.
      Question: If a coat makes heat, how would it feel after hanging on a peg all night?
  - user: |-
      Problem: A 20 m rope is cut into 4 equal pieces. One piece is used. How much is left?
      Answer: 15
      Explanation: A piece is 20 ÷ 4 = 5 m, so 20 − 5 = 15 m is left.
      Pupil: 20/4 = 5 and 20 - 5 = 15 and then 15 - 5 = 10
      Wrong part: 15 - 5 = 10
    reply: |-
      Note: The pupil wrongly took the used piece away twice.
      Aim: Ask about the fact in the problem that the wrong part misses.
      Question: What does the 15 that you found already tell you about the rope?
      Expected: how much is left
  - user: |-
      Problem: Which would sink, a log or a pin?
      Answer: the pin
      Pupil: the log because heavy things sink
      Wrong part: heavy things sink
    reply: |-
      Note: The pupil wrongly thinks that weight alone decides sinking.
      Case: a ferry is very heavy and floats
      Aim: Try their idea on that everyday case.
      Question: If heavy things always sink, what would happen to a ferry?
  - user: |-
      Problem: What is 25% of 60?
      Answer: 15
      Teacher: What is 10% of 60?
      Pupil: cant i just half it and half it again
    reply: |-
      Note: The pupil has another method that works.
      Aim: Take up their own idea and ask for its next step.
      Question: What is half of 60?
      Expected: 30
