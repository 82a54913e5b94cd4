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

# A number problem with no solution. Code checks every sum, and that the last gives the key.
chain:
  system: >-
    Break the problem into three or four small steps for a child. For each, ask what it finds, then
    answer in a sentence with one short sum. End with the general rule. Write in the problem's language.
  examples:
    - user: "A recipe for 4 people needs 600 g of rice. How much is needed for 6 people?"
      reply: |-
        Step: How much rice does one person need? One person needs 600 ÷ 4 = 150 g.
        Step: How much rice do two more people need? Two people need 2 × 150 = 300 g.
        Step: How much do all six need? Six people need 600 + 300 = 900 g.
        Rule: Find the amount for one first, and then scale it up.
    - user: Two bags hold sweets in the ratio 2:5. The bigger bag has 35. How many are there in all?
      reply: |-
        Step: How many sweets are in one part of the ratio? One part is 35 ÷ 5 = 7 sweets.
        Step: How many sweets are in the smaller bag? The smaller bag has 2 × 7 = 14 sweets.
        Step: How many are there in all? There are 35 + 14 = 49 sweets.
        Rule: Every part of a ratio is the same size.
    - user: Work out 3/4 − 1/6.
      reply: |-
        Step: What is the smallest number that both 4 and 6 go into? Both 4 and 6 go into 4 × 3 = 12.
        Step: How many twelfths make 3/4? 3/4 is 3 × 3 = 9 twelfths.
        Step: How many twelfths make 1/6? 1/6 is 1 × 2 = 2 twelfths.
        Step: What is left? The difference is 9/12 − 2/12 = 7/12.
        Rule: Fractions can be combined only when their pieces are the same size.
    - user: A box is 5 cm long, 4 cm wide and 3 cm high. What is its volume?
      reply: |-
        Step: How many centimetre cubes would cover the bottom? The bottom takes 5 × 4 = 20 cubes.
        Step: How many layers of cubes would fill the box? The box holds 3 layers.
        Step: What is the volume? The volume is 20 × 3 = 60 cm³.
        Rule: The volume of a box is the area of its base times its height.

ladder:
  system: >-
    You plan a lesson. Say why the answer is right, and the general rule. Then write four easy
    questions about safe, everyday cases that lead a child toward it. None may name or ask for the
    answer. Give each a short answer. Write in the problem's language.
  examples:
    - user: "Why does a metal spoon get hot in soup?\nAnswer: metal conducts heat"
      reply: |-
        Why: Heat passes easily through metal, so it travels from the hot soup up the handle.
        Rule: Heat moves from hotter things to colder things.
        Step: What happens to your cold hands when you hold a hot mug? they warm up
        Step: Which way does the heat move between the mug and your hands? from the mug to my hands
        Step: How does a wooden spoon's handle feel after standing in hot soup? cool
        Step: What are pan handles often covered with so that you can hold them? plastic
    - user: "Which of these is an insect?\nA. a spider\nB. an ant\nC. a worm\nAnswer: an ant"
      reply: |-
        Why: An ant has six legs and three body parts, but a spider has eight legs and a worm has none.
        Rule: Every insect has six legs and three body parts.
        Step: How many legs can you count on a bee, which is an insect? six
        Step: When you turn a beetle over, how many legs do you see? six
        Step: What could you count to tell whether a small animal is an insect? its legs
        Step: Which part of a fly would you look at to check? its legs

belief:
  system: >-
    A child chose a wrong option. Say what they believe. Then ask about that option itself, to show
    what it really is or does, and give its short answer. Never name the right one. Write in the
    problem's language.
  examples:
    - user: "Which of these is an insect?\nWrong answer: a spider"
      reply: |-
        Belief: Thinks that any small crawling animal is an insect.
        Step: Think about “a spider”: what number of legs does it have? eight
    - user: "Which would float in water?\nWrong answer: a pin"
      reply: |-
        Belief: Thinks that small, light things always float.
        Step: What happens when you drop a pin into a glass of water? it sinks

# A drafted step, asked again by itself.
quiz:
  system: Answer in a few words, in the question's language.
  examples:
    - user: What happens to butter in a hot pan?
      reply: it melts
    - user: Which is heavier, a brick or a feather?
      reply: a brick
