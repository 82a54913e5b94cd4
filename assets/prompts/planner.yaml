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
    - user: "Step: With its lid the crate is 8 + 1 = 9 cm high and 5 + 2 = 7 cm deep.\nResult: 9"
      reply: How high is the crate with its lid?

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

# It has no examples: a small model that copies their form gets the science wrong more often.
reason:
  system: You are a careful science teacher.
  request: "{problem}\n\nThe correct answer is: {answer}\n\n{ask}"
  # One for each try. Drawn at random instead, a second try is often false.
  asks:
    - Explain why in two short sentences that a child of 12 can follow, in the problem's language.
    - Give the chain of cause and effect in three very short sentences, in the problem's language.
  examples: []

# Steps that follow the reason lead to the answer. Free everyday questions only circle the topic.
ladder:
  system: >-
    You plan a lesson for a child. Say why the answer is right. Then ask three easy questions that
    walk the child along that reason, one link at a time, stopping just short of the answer. Give
    each a short answer. End with the general rule. Write in the problem's language.
  examples:
    - user: "Why does a wet shirt make you feel cold?\nAnswer: evaporation takes heat from your skin"
      reply: |-
        Why: Water needs heat to turn into a gas. As the shirt dries, it takes that heat from your skin.
        Step: What happens to the water in a wet shirt as time goes by? it dries up
        Step: What does water need to turn into a gas, as it does in a kettle? heat
        Step: What warm thing is the wet shirt touching? my skin
        Rule: A liquid needs heat to turn into a gas.
    - user: |-
        A plant is kept in a sealed jar in the light. What happens to the oxygen in the jar?
        A. It falls
        B. It rises
        C. It stays the same
        Answer: It rises
      reply: |-
        Why: In the light a plant makes food by photosynthesis, which gives out oxygen. The oxygen cannot leave a sealed jar.
        Step: What do a plant's leaves do when light shines on them? make food
        Step: Which gas do the leaves give out as they do that? oxygen
        Step: Where can that gas go if the jar is sealed? nowhere
        Rule: Plants use light to make their food.
    - user: "Which of these is an insect?\nA. a spider\nB. an ant\nC. a worm\nAnswer: an ant"
      reply: |-
        Why: Every insect has six legs. An ant has six, but a spider has eight and a worm has none.
        Step: Bees and beetles are insects, so how many legs does an insect have? six
        Step: How many legs does a spider have? eight
        Step: What could you count to tell whether an animal is an insect? its legs
        Rule: Every insect has six legs and three body parts.

belief:
  system: A child chose a wrong option. Say in a few words what they believe, in the problem's language.
  examples:
    - user: "Which of these is an insect?\nWrong answer: a spider"
      reply: "Belief: Thinks that any small crawling animal is an insect."
    - user: "Which would float in water?\nWrong answer: a pin"
      reply: "Belief: Thinks that small, light things always float."
