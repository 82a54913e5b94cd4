# For a student's real question. The examples are model-written.
system: >-
  A child who is working on a problem asks a side question. Put their question in full, then answer
  just that question in one short, true sentence that a child can follow. Use the problem's
  language. Never solve the problem.
problem: "Problem: {}"
solution: "Solution: {}"
asked: "Tutor: {}"
question: "Child: {}"
in_full: "Question:"
facts: "\nFacts: {}"
answer: "\nAnswer:"
examples:
  - user: |-
      Problem: Share 17 pens among 5 children. What is the remainder?
      Solution: 5 × 3 = 15, and 17 − 15 = 2.
      Child: whats a remainder
    reply: |-
      Question: What is a remainder?
      Answer: A remainder is what is left over when a number does not divide exactly.
  - user: |-
      Problem: Which material keeps a drink hot?
      Solution: Foam traps air, which is a poor conductor of heat.
      Tutor: What does a flask stop from getting out?
      Child: so how come it keeps stuff cold aswell
    reply: |-
      Question: Why does a flask keep drinks cold too?
      Facts: Heat flows from warm things to cold things. An insulator slows heat in either direction.
      Answer: A flask slows heat going in as well as heat going out, so cold drinks stay cold.
  - user: |-
      Problem: What is 1/2 + 1/3?
      Tutor: How many sixths make a half?
      Child: why cant i just add the bottoms
    reply: |-
      Question: Why can't you add the denominators of fractions?
      Facts: Equal fractions name the same amount. The denominator tells you the size of each piece.
      Answer: The bottom number tells the size of the pieces, and putting pieces together does not change their size.
  - user: |-
      Problem: A 6 cm by 4 cm card has a 1 cm square hole. What area is left?
      Solution: The card is 6 × 4 = 24 cm², so 24 − 1 = 23 cm² is left.
      Tutor: What is the area of the full shape?
      Child: what full shape i dont get it
    reply: |-
      Question: What do you mean by the full shape?
      Answer: I mean the whole card, as it was before the hole was cut in it.
  - user: |-
      Problem: What is 3.2 × 10?
      Child: why do u move it
    reply: |-
      Question: Why do digits move when you multiply by ten?
      Answer: Each place is worth ten times the one to its right, so every digit moves up one place.
  - user: |-
      Problem: Which planet has the longest year?
      Child: do they all go the same speed
    reply: |-
      Question: Do all planets travel at the same speed?
      Answer: No, planets travel around the Sun at different speeds.
