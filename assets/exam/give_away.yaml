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
- question: An acorn grows into a huge oak. Where does most of the tree's dry mass come from?
  answer: Carbon dioxide in the air
  options:
  - Sunlight
  - Food stored in the acorn
  - Carbon dioxide in the air
  - Minerals in the soil
  'yes':
  - Most of an oak's dry mass is built from carbon dioxide that its leaves take in.
  - It does, and that is how carbon dioxide from the air can supply most of a tree's dry mass.
  'no':
  - Dry mass means the mass that scientists call dry.
  - Dry mass is the weight of the ash left over after something has been completely burned.
  - It is how much something weighs once all the water has been taken out.
  - Air is a mixture of several gases, and it is all around you even when you cannot feel it.
  - No, gases have no weight at all, which is why they float.
  - Yes, the air in an ordinary bedroom weighs about as much as a ten-year-old child.
- question: In the food chain grass -> rabbit -> fox, what do the arrows show?
  answer: The direction in which energy is passed
  options:
  - Which living thing appeared first
  - Which animal chases which
  - The direction in which energy is passed
  - Which living thing is bigger
  'yes':
  - Each arrow shows energy being passed along from one living thing to the next.
  - Can you see that each arrow follows the energy from the food into its eater?
  'no':
  - A food chain starts with a plant because the plant is at the start.
  - Plants make their own food using sunlight, so they do not need to eat anything first.
  - Plants come first because they get their food ready-made by sucking it out of the soil.
- question: Which of these animals is an insect?
  answer: Ant
  options:
  - Woodlouse
  - Ant
  - Spider
  - Centipede
  'yes':
  - Doesn't an ant's having six legs make it the insect here, wings or no wings?
  - Count its legs, because insects have six, just as the ant does.
  'no':
  - There are more known kinds of insect than of any other group of animals.
  - Look for six legs and a body in three sections.
  - Any small animal with a hard outer case and jointed legs counts as an insect.
- question: Which of these do most seeds NOT need in order to germinate?
  answer: Soil
  options:
  - Soil
  - Water
  - Oxygen
  - A suitable temperature
  'yes':
  - Since cress sprouts on wet cotton wool, isn't soil the thing seeds can do without?
  - It means to sprout, which seeds can do without any soil.
  'no':
  - To germinate is to become infected by germs and begin to rot.
  - It means to start growing, when the first root and shoot push out of the seed.
  - Gardeners often germinate their seeds in spring, ready for flowers in the summer.
  - Its parent keeps sending it sugar through the ground until the first leaves open.
  - Once a plant has leaves, it can make food by photosynthesis.
  - A baby plant gets its food from the place where its food comes from.
  - It lives on a store of starch or oil packed inside the seed.
- question: Priya and Tom share £45 in the ratio 2:7. How many pounds does Tom get?
  answer: '35'
  solution: There are 9 parts worth £5 each. Tom has 7 parts, which is £35.
  'yes':
  - Together they count all the equal shares, so here 9 shares are £5 each and Tom's seven make £35.
  - Which fits the ratio 2:7 better, £22.50 each or £10 for Priya and £35 for Tom?
  'no':
  - Adding them counts how many equal parts the whole amount has to be cut into.
  - You add the two numbers in a ratio because adding them is the first step in ratio questions.
  - A ratio stays the same whenever you add the same amount to both numbers.
- question: After a 20% price rise, a ticket costs £54. What did it cost before the rise, in pounds?
  answer: '45'
  solution: £54 is 120% of the old price, so the old price is 54 ÷ 1.2 = £45.
  'yes':
  - The ticket cost £45 before its price went up, so that is the number to write as your answer.
  - Isn't 100% really the old price of £45, with £9 added on top?
  'no':
  - 100% is just the starting amount, and things can grow past that.
  - 'You can have more than one whole: a cake and a half is 150%.'
  - To find 10% of something you divide it by ten, and you can double that to get 20%.
- question: A circle has a diameter of 10 cm. Using 3.14 for pi, find its area in square centimetres.
  answer: '78.5'
  options:
  - '31.4'
  - '78.5'
  - '157'
  - '314'
  solution: The radius is 5 cm, so the area is 3.14 × 25 = 78.5 cm².
  'yes':
  - Using 3.14 for pi, the area comes out as 78.5 cm².
  - Isn't 5 squared really 25, which makes the area 78.5?
  'no':
  - Pi has its own button on most scientific calculators, so you do not have to remember it.
  - Pi is the distance round any circle divided by its radius.
  - It is how many times a circle's diameter fits around its edge, a little over three.
- question: In a class the ratio of boys to girls is 3:5. There are 8 more girls than boys. How many pupils
    are in the class?
  answer: '32'
  solution: The difference of 2 parts is 8 pupils, so a part is 4. All 8 parts make 32 pupils.
  'yes':
  - It is one equal group of pupils, here 4 of them, and eight groups make the class of 32.
  - Would it surprise you to hear that the class has 32 pupils?
  'no':
  - A part is one of the equal-sized groups being counted.
  - A ratio is written with a colon between its numbers, in the same order as the things are named.
  - The ratio 3:5 means that three fifths of the class are boys.
- question: An astronaut on the Moon drops a hammer and a feather from the same height at the same time.
    What happens?
  answer: They land together
  options:
  - The hammer lands first
  - The feather lands first
  - They land together
  - Both float away
  solution: The Moon has no air to slow the feather, and gravity speeds up all falling objects equally.
  'yes':
  - Did you know that on the airless Moon the two of them land together?
  - There is, and with no air in the way it brings the hammer and feather down at the same instant.
  'no':
  - Twelve astronauts walked on the Moon between 1969 and 1972, and their footprints are still there in
    the dust.
  - Yes, the Moon has gravity, and it is about half as strong as Earth's.
  - Yes, it pulls about one sixth as strongly as gravity does here.
  - Feathers go slowly when you drop them because they do not fall very fast.
  - Birds trap warmth under their feathers by fluffing them up on cold days.
  - Air pushes back on their wide, light surfaces.
  - Gravity only pulls on things above a certain weight, and a feather barely reaches it.
- question: Which of these will a fridge magnet attract?
  answer: A steel paper clip
  options:
  - Aluminium foil
  - Copper wire
  - A steel paper clip
  - A gold ring
  solution: Ordinary steel is mostly iron, which is magnetic. Aluminium, copper and gold are not.
  'yes':
  - It is made mainly from iron, which is why the paper clip is the one the magnet picks up.
  - Shall we just go with the steel paper clip, since that is the right option?
  'no':
  - Steel is made by melting copper and tin together.
  - Steel is a strong metal that is used for bridges, cars and cutlery.
  - Steel is an alloy, made mostly from iron with a little carbon.
- question: A rock has a mass of 6 kg on Earth. What is its mass on the Moon?
  answer: 6 kg
  options:
  - 0 kg
  - 1 kg
  - 6 kg
  - 36 kg
  solution: Mass is the amount of matter and does not depend on gravity. Only the rock's weight changes.
  'yes':
  - No, weight changes with gravity but mass doesn't, so the rock is still 6 kg up there.
  'no':
  - No, mass is how much space a thing takes up, and weight is how heavy it is.
  - No, mass is how much matter something has, and weight is the force of gravity on it.
  - People have been weighing things with balances for thousands of years, using stones or lumps of metal
    as standard weights.
  - Its gravity is weaker because there is no air to press things down.
  - The Moon's gravity is the main cause of the tides in our oceans.
  - The Moon contains far less matter than the Earth, so it pulls less strongly.
  - Gravity is weaker on the Moon because things are not pulled as hard there.
- question: What is inside the bubbles in a pan of water that has been boiling for several minutes?
  answer: Water vapour
  options:
  - Air
  - Water vapour
  - Hydrogen and oxygen
  - Nothing
  'yes':
  - Would it surprise you to learn that the answer is water vapour?
  - That is the hottest spot, so it is where the liquid first turns into the water vapour that fills them.
  'no':
  - Bubbles get to the top and burst, which makes the surface roll about.
  - Air seeps in through the metal at the bottom once the pan is hot.
  - The base of the pan is closest to the heat, so it is the hottest place.
