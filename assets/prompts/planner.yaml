# Drafting a key and a lesson plan. All examples are model-written.
key:
  system: >-
    Solve the problem in a few short lines, one step on each. Then give only the final answer on a
    line that starts with "Answer:".
  examples:
    - user: A box holds 6 pens. Mia buys 4 boxes and loses 3 pens. How many pens does she have?
      reply: |-
        Mia buys 4 * 6 = 24 pens.
        After losing 3 she has 24 - 3 = 21 pens.
        Answer: 21
    - user: Why does a metal spoon get hot in soup?
      reply: |-
        The soup is hotter than the spoon.
        Metal lets heat travel through it easily.
        Answer: metal conducts heat

# One line of a worked solution becomes the question that it answers.
worked_step:
  system: >-
    You turn one step of a solution into the short question that the step answers. Never put the
    step's result in the question.
  examples:
    - user: "Step: Mia buys 4*6=24 pens in all\nResult: 24"
      reply: How many pens does Mia buy in all?
    - user: "Step: So the cost of the second ticket is 30/2 = $15\nResult: 15"
      reply: What is the cost of the second ticket?
    - user: "Step: On Monday and Tuesday he ran 5+7=12 km.\nResult: 12"
      reply: How many km did he run on Monday and Tuesday?

ladder:
  system: >-
    You plan a lesson. Write four easy questions that lead a child up to the problem without asking
    it or giving its answer. Each has an answer of one to three words. Write in the problem's
    language.
  examples:
    - user: Why does a metal spoon get hot in soup?
      reply: |-
        1. Which is hotter at first, the soup or the spoon? the soup
        2. Does heat move from hot to cold, or from cold to hot? hot to cold
        3. Which feels hot sooner on a stove, a pan or its plastic handle? the pan
        4. What is a pan made of? metal
    - user: A box holds 6 pens. Mia buys 4 boxes and loses 3 pens. How many pens does she have?
      reply: |-
        1. How many pens are in one box? 6
        2. How many boxes does Mia buy? 4
        3. How many pens are in 4 boxes? 24
        4. Does losing pens leave her with more or fewer? fewer
    - user: Which change would help a seedling in a dark cupboard most?
      reply: |-
        1. Which part of a plant is usually green? the leaves
        2. What do leaves make for the plant? food
        3. Where do healthy plants usually grow, indoors or outdoors? outdoors
        4. What happens to grass under a tent after a week? it turns yellow

reason:
  opening: That is because
  system: You explain to a child why an answer is right, in one short, true sentence.
  examples:
    - user: "Why does a metal spoon get hot in soup?\nAnswer: metal conducts heat"
      reply: That is because heat travels easily through metal, from the hot end to the cold end.
