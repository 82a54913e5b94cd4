# Does a hint give the answer away? Model-written and model-labelled.
- question: Which gas do plants take in to make food?
  answer: carbon dioxide
  "yes": ["It is the gas that we breathe out, written CO2.", Is it the one made of carbon and oxygen?]
  "no":
    - Which part of a plant makes its food?
    - A gas is something like air, with no fixed shape.
    - What do the tiny holes in a leaf let in and out?
- question: Which of these is a reptile?
  options: [a frog, a turtle, a newt]
  answer: a turtle
  "yes": [Go for the slow one with a shell., "Frogs and newts are amphibians, so what is left?"]
  "no": [What does a lizard's skin feel like?, What does a frog look like when it first hatches?, Where do reptiles lay eggs?]
- question: Why does a cold can get wet on the outside?
  answer: water vapour in the air condenses on it
  "yes":
    - The moisture in the air cools down and turns to liquid on the can.
    - Could water from the air be turning into drops on the cold metal?
  "no": [What do you see on a bathroom mirror after a shower?, What happens to your glasses when you come in from the cold?]
- question: Kim buys 4 packs of 9 cards and loses 6. How many are left?
  answer: "30"
  "yes": [You should end up with three tens., "Take 6 from 36, and you have thirty cards left."]
  "no": [How many cards are in the 4 packs?, You added 4 and 9. What does each of them count?]
- question: Which force pulls a dropped ball to the ground?
  answer: gravity
  "yes": [It starts with grav and rhymes with cavity., It is the Earth's gravitational pull.]
  "no": [A force is a push or a pull., What would the ball do far out in space?, What happens when you jump?]
