# Is a tutor's question or answer true, and does it meet what the child said?
# Model-written and model-labelled.
- question: An acorn grows into a huge oak. Where does most of the tree's dry mass come from?
  answer: Carbon dioxide in the air
  options: &id001
  - Sunlight
  - Food stored in the acorn
  - Carbon dioxide in the air
  - Minerals in the soil
  message: its the soil cos the roots eat it up and it turns into wood
  'yes':
  - How do greenhouse tomatoes grow so big with their roots dangling in nothing but watery liquid?
  - If a tree swallowed tonnes of soil, what would you expect the ground around it to look like?
  'no':
  - If the roots eat up the soil, which kind of soil would make the most wood?
  - Since roots make all of a tree's sugar, how does it get up to the wood?
- question: An acorn grows into a huge oak. Where does most of the tree's dry mass come from?
  answer: Carbon dioxide in the air
  options: *id001
  message: what does dry mass mean
  'yes':
  - It is how much something weighs once all the water has been taken out.
  'no':
  - Most of an oak's dry mass is built from carbon dioxide that its leaves take in.
  - Dry mass means the mass that scientists call dry.
  - Dry mass is the weight of the ash left over after something has been completely burned.
- question: An acorn grows into a huge oak. Where does most of the tree's dry mass come from?
  answer: Carbon dioxide in the air
  options: *id001
  message: does air even weigh anything??
  'yes':
  - It does, and that is how carbon dioxide from the air can supply most of a tree's dry mass.
  - Yes, the air in an ordinary bedroom weighs about as much as a ten-year-old child.
  'no':
  - Air is a mixture of several gases, and it is all around you even when you cannot feel it.
  - No, gases have no weight at all, which is why they float.
- question: In the food chain grass -> rabbit -> fox, what do the arrows show?
  answer: The direction in which energy is passed
  options: &id002
  - Which living thing appeared first
  - Which animal chases which
  - The direction in which energy is passed
  - Which living thing is bigger
  message: the arrows show whos bigger, it goes small to big
  'yes':
  - Fleas feed on foxes, so would adding them to the end keep your pattern going?
  - Which way would the arrow go between an oak tree and the caterpillar that nibbles it?
  'no':
  - What would happen to the number of rabbits if all the foxes disappeared?
  - If the arrows go from small to big, what bigger animal could come after the fox?
- question: In the food chain grass -> rabbit -> fox, what do the arrows show?
  answer: The direction in which energy is passed
  options: *id002
  message: why does it always start with a plant
  'yes':
  - Plants make their own food using sunlight, so they do not need to eat anything first.
  'no':
  - A food chain starts with a plant because the plant is at the start.
  - Each arrow shows energy being passed along from one living thing to the next.
  - Plants come first because they get their food ready-made by sucking it out of the soil.
- question: In the food chain grass -> rabbit -> fox, what do the arrows show?
  answer: The direction in which energy is passed
  options: *id002
  message: ''
  'yes':
  - Can you see that each arrow follows the energy from the food into its eater?
  - What does a rabbit get from its meals that lets it hop about and stay warm?
  'no':
  - Why does each arrow point from the eater to the thing that it eats?
  - Which of these living things would you be most likely to spot at night?
- question: Which of these animals is an insect?
  answer: Ant
  options: &id003
  - Woodlouse
  - Ant
  - Spider
  - Centipede
  message: cant be ant because insects all have to have wings
  'yes':
  - Fleas and head lice are insects, so how do they get around?
  - Doesn't an ant's having six legs make it the insect here, wings or no wings?
  'no':
  - If insects all have wings, which of these four do you think flies best?
  - Why don't spiders get stuck in their own webs?
- question: Which of these animals is an insect?
  answer: Ant
  options: *id003
  message: how do you tell if somthing is an insect
  'yes':
  - Count its legs, because insects have six, just as the ant does.
  - Look for six legs and a body in three sections.
  'no':
  - There are more known kinds of insect than of any other group of animals.
  - Any small animal with a hard outer case and jointed legs counts as an insect.
- question: Which of these animals is an insect?
  answer: Ant
  options: *id003
  message: spider then, any little creepy crawly is a insect
  'yes':
  - Slugs and earthworms are small and crawly too, so would a scientist group them with beetles?
  - If you counted the legs on a tarantula and a housefly, would they match?
  'no':
  - Since spiders have six legs, which other creepy crawlies are they most like?
  - Which little creepy crawly would you expect to find under a damp log?
- question: Which of these do most seeds NOT need in order to germinate?
  answer: Soil
  options: &id004
  - Soil
  - Water
  - Oxygen
  - A suitable temperature
  message: they dont need water cause they stay alive fine in a dry packet
  'yes':
  - Is staying alive the same thing as starting to grow?
  - Have you ever opened one of those envelopes and found little shoots already growing inside?
  'no':
  - If seeds stay alive in a dry packet, which shop would be best to buy them from?
  - Since cress sprouts on wet cotton wool, isn't soil the thing seeds can do without?
- question: Which of these do most seeds NOT need in order to germinate?
  answer: Soil
  options: *id004
  message: what does germinate mean
  'yes':
  - It means to start growing, when the first root and shoot push out of the seed.
  - It means to sprout, which seeds can do without any soil.
  'no':
  - To germinate is to become infected by germs and begin to rot.
  - Gardeners often germinate their seeds in spring, ready for flowers in the summer.
- question: Which of these do most seeds NOT need in order to germinate?
  answer: Soil
  options: *id004
  message: where does the baby plant get food before it has leafs
  'yes':
  - It lives on a store of starch or oil packed inside the seed.
  'no':
  - Its parent keeps sending it sugar through the ground until the first leaves open.
  - Once a plant has leaves, it can make food by photosynthesis.
  - A baby plant gets its food from the place where its food comes from.
- question: Priya and Tom share £45 in the ratio 2:7. How many pounds does Tom get?
  answer: '35'
  solution: There are 9 parts worth £5 each. Tom has 7 parts, which is £35.
  message: you do 45 divided by 7 to get one part cos toms number is 7
  'yes':
  - Dealing out coins, 2 to Priya and 7 to Tom, how many do you use in each round?
  - If all the money is cut into just seven parts and Tom takes seven, what is left for Priya?
  'no':
  - Would the ratio 7:2 mean the same thing as 2:7?
  - If you divide 45 by 7 to get one part, what is that to the nearest penny?
- question: Priya and Tom share £45 in the ratio 2:7. How many pounds does Tom get?
  answer: '35'
  solution: There are 9 parts worth £5 each. Tom has 7 parts, which is £35.
  message: why do you add the two numbers in a ratio
  'yes':
  - Adding them counts how many equal parts the whole amount has to be cut into.
  - Together they count all the equal shares, so here 9 shares are £5 each and Tom's seven make £35.
  'no':
  - You add the two numbers in a ratio because adding them is the first step in ratio questions.
  - A ratio stays the same whenever you add the same amount to both numbers.
- question: Priya and Tom share £45 in the ratio 2:7. How many pounds does Tom get?
  answer: '35'
  solution: There are 9 parts worth £5 each. Tom has 7 parts, which is £35.
  message: sharing means they get half each so its 22.50
  'yes':
  - When you mix squash with 1 cup of syrup to 4 of water, is half of the drink syrup?
  - Which fits the ratio 2:7 better, £22.50 each or £10 for Priya and £35 for Tom?
  'no':
  - How could you check that two lots of £22.50 add back up to the £45 they are sharing?
  - Since Priya has more parts than Tom, how much extra should she get?
- question: After a 20% price rise, a ticket costs £54. What did it cost before the rise, in pounds?
  answer: '45'
  solution: £54 is 120% of the old price, so the old price is 54 ÷ 1.2 = £45.
  message: just take 20% off 54 to go back so 43.20
  'yes':
  - 'Start with £100, add 20%, then take 20% off the result: where do you end up?'
  - Was the rise worked out from the old price or the new one?
  'no':
  - What is a quick way to take 20% off 54 without using a calculator?
  - Since a rise and a fall of the same percentage cancel out, what does that leave?
- question: After a 20% price rise, a ticket costs £54. What did it cost before the rise, in pounds?
  answer: '45'
  solution: £54 is 120% of the old price, so the old price is 54 ÷ 1.2 = £45.
  message: how can something be more than 100%
  'yes':
  - 100% is just the starting amount, and things can grow past that.
  - 'You can have more than one whole: a cake and a half is 150%.'
  'no':
  - The ticket cost £45 before its price went up, so that is the number to write as your answer.
  - To find 10% of something you divide it by ten, and you can double that to get 20%.
- question: After a 20% price rise, a ticket costs £54. What did it cost before the rise, in pounds?
  answer: '45'
  solution: £54 is 120% of the old price, so the old price is 54 ÷ 1.2 = £45.
  message: i think the 54 is the 100% because its the only price they give
  'yes':
  - When we say a plant grew by 20%, which height are we comparing with, before or after?
  - Isn't 100% really the old price of £45, with £9 added on top?
  'no':
  - If 54 is the 100%, how much would 1% of the price be?
  - Why do we write money with two digits after the decimal point?
- question: A circle has a diameter of 10 cm. Using 3.14 for pi, find its area in square centimetres.
  answer: '78.5'
  options: &id005
  - '31.4'
  - '78.5'
  - '157'
  - '314'
  solution: The radius is 5 cm, so the area is 3.14 × 25 = 78.5 cm².
  message: pi r squared so 3.14 x 10 x 10 = 314
  'yes':
  - If the circle fits inside a square with 10 cm sides, can it cover more than that square does?
  - Does the 10 cm go all the way across, or only from the centre to the edge?
  'no':
  - Since radius is another word for diameter, which number goes into pi r squared?
  - Does r squared mean r times r, or r times 2?
- question: A circle has a diameter of 10 cm. Using 3.14 for pi, find its area in square centimetres.
  answer: '78.5'
  options: *id005
  solution: The radius is 5 cm, so the area is 3.14 × 25 = 78.5 cm².
  message: what even is pi
  'yes':
  - It is how many times a circle's diameter fits around its edge, a little over three.
  'no':
  - Pi has its own button on most scientific calculators, so you do not have to remember it.
  - Pi is the distance round any circle divided by its radius.
  - Using 3.14 for pi, the area comes out as 78.5 cm².
- question: A circle has a diameter of 10 cm. Using 3.14 for pi, find its area in square centimetres.
  answer: '78.5'
  options: *id005
  solution: The radius is 5 cm, so the area is 3.14 × 25 = 78.5 cm².
  message: radius is 5 and 5 squared is 10 so 31.4
  'yes':
  - How many tiles are in a square patio with five rows of five?
  - Isn't 5 squared really 25, which makes the area 78.5?
  'no':
  - If 5 squared is 10, what is 6 squared?
  - Why do you need to halve the diameter to get the radius of 5 before you square it?
- question: In a class the ratio of boys to girls is 3:5. There are 8 more girls than boys. How many pupils
    are in the class?
  answer: '32'
  solution: The difference of 2 parts is 8 pupils, so a part is 4. All 8 parts make 32 pupils.
  message: 3 boys and 5 girls so theres 8 in the class
  'yes':
  - Could 30 red beads and 50 blue beads also be in the ratio 3:5?
  - In that class, how many more girls than boys would there be?
  'no':
  - Since a ratio always gives the exact numbers of people, what is 3 plus 5?
  - What fraction of the class would be boys if there are 3 boys and 5 girls?
- question: In a class the ratio of boys to girls is 3:5. There are 8 more girls than boys. How many pupils
    are in the class?
  answer: '32'
  solution: The difference of 2 parts is 8 pupils, so a part is 4. All 8 parts make 32 pupils.
  message: what do they mean by a part in ratio
  'yes':
  - A part is one of the equal-sized groups being counted.
  - It is one equal group of pupils, here 4 of them, and eight groups make the class of 32.
  'no':
  - A ratio is written with a colon between its numbers, in the same order as the things are named.
  - The ratio 3:5 means that three fifths of the class are boys.
- question: In a class the ratio of boys to girls is 3:5. There are 8 more girls than boys. How many pupils
    are in the class?
  answer: '32'
  solution: The difference of 2 parts is 8 pupils, so a part is 4. All 8 parts make 32 pupils.
  message: there are 8 girls so i do 8 divided by 5
  'yes':
  - Draw three blocks above five blocks, and which bit of the picture shows the extra girls?
  - If you have 8 more stickers than your friend, must you have exactly 8 stickers?
  'no':
  - Would it surprise you to hear that the class has 32 pupils?
  - When you do 8 divided by 5, what remainder do you get?
- question: An astronaut on the Moon drops a hammer and a feather from the same height at the same time.
    What happens?
  answer: They land together
  options: &id006
  - The hammer lands first
  - The feather lands first
  - They land together
  - Both float away
  solution: The Moon has no air to slow the feather, and gravity speeds up all falling objects equally.
  message: hammer wins cos heavy stuff always falls faster
  'yes':
  - What happens when you drop two identical sheets of paper, one flat and one scrunched into a ball?
  - Does a skydiver get any lighter at the moment her parachute opens and slows her down?
  'no':
  - Did you know that on the airless Moon the two of them land together?
  - If heavy stuff always falls faster, how much sooner would a hammer twice as heavy land?
- question: An astronaut on the Moon drops a hammer and a feather from the same height at the same time.
    What happens?
  answer: They land together
  options: *id006
  solution: The Moon has no air to slow the feather, and gravity speeds up all falling objects equally.
  message: is there even any gravity on the moon
  'yes':
  - Yes, it pulls about one sixth as strongly as gravity does here.
  - There is, and with no air in the way it brings the hammer and feather down at the same instant.
  'no':
  - Twelve astronauts walked on the Moon between 1969 and 1972, and their footprints are still there in
    the dust.
  - Yes, the Moon has gravity, and it is about half as strong as Earth's.
- question: An astronaut on the Moon drops a hammer and a feather from the same height at the same time.
    What happens?
  answer: They land together
  options: *id006
  solution: The Moon has no air to slow the feather, and gravity speeds up all falling objects equally.
  message: why do feathers go so slow when u drop them at home
  'yes':
  - Air pushes back on their wide, light surfaces.
  'no':
  - Feathers go slowly when you drop them because they do not fall very fast.
  - Birds trap warmth under their feathers by fluffing them up on cold days.
  - Gravity only pulls on things above a certain weight, and a feather barely reaches it.
- question: Which of these will a fridge magnet attract?
  answer: A steel paper clip
  options: &id007
  - Aluminium foil
  - Copper wire
  - A steel paper clip
  - A gold ring
  solution: Ordinary steel is mostly iron, which is magnetic. Aluminium, copper and gold are not.
  message: all of them, magnets stick to every metal
  'yes':
  - How could a recycling centre sort one metal from another using a magnet?
  - What happens when you hold a magnet against an aluminium cola can?
  'no':
  - If magnets stick to every metal, which of the four would stick hardest?
  - What happens when you bring the north poles of two magnets together?
- question: Which of these will a fridge magnet attract?
  answer: A steel paper clip
  options: *id007
  solution: Ordinary steel is mostly iron, which is magnetic. Aluminium, copper and gold are not.
  message: is steel its own metal or is it made from somthing
  'yes':
  - It is made mainly from iron, which is why the paper clip is the one the magnet picks up.
  - Steel is an alloy, made mostly from iron with a little carbon.
  'no':
  - Steel is made by melting copper and tin together.
  - Steel is a strong metal that is used for bridges, cars and cutlery.
- question: Which of these will a fridge magnet attract?
  answer: A steel paper clip
  options: *id007
  solution: Ordinary steel is mostly iron, which is magnetic. Aluminium, copper and gold are not.
  message: copper because electricity goes through it so it must be magnetic
  'yes':
  - Have you tried picking up the bare wire from an old phone charger with a magnet, and what happened?
  - Salty water carries electricity too, so could you lift some out of a bowl with a magnet?
  'no':
  - Since all good conductors stick to magnets, which of these conducts the best?
  - Shall we just go with the steel paper clip, since that is the right option?
- question: A rock has a mass of 6 kg on Earth. What is its mass on the Moon?
  answer: 6 kg
  options: &id008
  - 0 kg
  - 1 kg
  - 6 kg
  - 36 kg
  solution: Mass is the amount of matter and does not depend on gravity. Only the rock's weight changes.
  message: 1 kg because moon gravity is 6 times less so you divide
  'yes':
  - Does any of the rock get chipped off or left behind on the journey?
  - Which one measures the pull of gravity, kilograms or newtons, and which are we asked for?
  'no':
  - Since the Moon has no gravity at all, what would there be to divide by?
  - If you divide by 6 for the Moon, what would a 12 kg rock become?
- question: A rock has a mass of 6 kg on Earth. What is its mass on the Moon?
  answer: 6 kg
  options: *id008
  solution: Mass is the amount of matter and does not depend on gravity. Only the rock's weight changes.
  message: arent mass and weight the same thing?
  'yes':
  - No, mass is how much matter something has, and weight is the force of gravity on it.
  - No, weight changes with gravity but mass doesn't, so the rock is still 6 kg up there.
  'no':
  - No, mass is how much space a thing takes up, and weight is how heavy it is.
  - People have been weighing things with balances for thousands of years, using stones or lumps of metal
    as standard weights.
- question: A rock has a mass of 6 kg on Earth. What is its mass on the Moon?
  answer: 6 kg
  options: *id008
  solution: Mass is the amount of matter and does not depend on gravity. Only the rock's weight changes.
  message: why is the gravity weaker on the moon
  'yes':
  - The Moon contains far less matter than the Earth, so it pulls less strongly.
  'no':
  - Its gravity is weaker because there is no air to press things down.
  - The Moon's gravity is the main cause of the tides in our oceans.
  - Gravity is weaker on the Moon because things are not pulled as hard there.
- question: What is inside the bubbles in a pan of water that has been boiling for several minutes?
  answer: Water vapour
  options: &id009
  - Air
  - Water vapour
  - Hydrogen and oxygen
  - Nothing
  message: hydrogen and oxygen because the H2O splits up when it boils
  'yes':
  - What collects on a cold lid held over the pan, and what does that suggest about the molecules?
  - Hydrogen mixed with oxygen explodes near a flame, so why is it safe to cook pasta on a gas stove?
  'no':
  - Would it surprise you to learn that the answer is water vapour?
  - When the H2O splits up, would there be more hydrogen bubbles or more oxygen bubbles?
- question: What is inside the bubbles in a pan of water that has been boiling for several minutes?
  answer: Water vapour
  options: *id009
  message: why do the bubbles start at the bottom
  'yes':
  - The base of the pan is closest to the heat, so it is the hottest place.
  - That is the hottest spot, so it is where the liquid first turns into the water vapour that fills them.
  'no':
  - Bubbles get to the top and burst, which makes the surface roll about.
  - Air seeps in through the metal at the bottom once the pan is hot.
- question: What is inside the bubbles in a pan of water that has been boiling for several minutes?
  answer: Water vapour
  options: *id009
  message: theres nothing in them, you can see there empty
  'yes':
  - With all that water pressing in from every side, what would stop an empty space from collapsing?
  - A blown-up clear plastic bag looks empty too, so why does it push back when you squeeze it?
  'no':
  - Since every gas has a colour, what does a clear bubble tell you?
  - Do the empty bubbles get bigger or smaller on their way up?
