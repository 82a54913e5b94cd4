# Is a reason sound? Model-written and model-labelled. Each child has given the right answer, and
# was asked why. A flawed reason is false, or explains nothing.
- question: Why does a wet towel dry on a washing line?
  answer: the water evaporates
  solution: The water in the towel turns into water vapour, a gas, and goes into the air.
  "yes": [the water turns to gas and floats off in the air, heat makes the water go into the air as vaper]
  "no": [the sun destroys the water so it stops existing, cos thats what towels do]
- question: Which of these is a mammal?
  options: [a shark, a whale, a trout]
  answer: a whale
  solution: A whale breathes air with lungs and feeds its young on milk. Sharks and trout are fish.
  "yes": [it gives its babys milk, they have to come up for air and the others have gills]
  "no": [a whale is the biggest fish, mammals are the really big animals]
- question: A heavy ball and a light ball are dropped together on the Moon. Which lands first?
  answer: they land together
  solution: With no air, gravity speeds everything up at the same rate, whatever its mass.
  "yes": [theres no air to slow them and gravity speeds them up the same, weight dont change how fast stuff falls]
  "no": [because theres no gravity on the moon, i saw it was the longest answer]
- question: Where does most of the mass of a tree come from?
  answer: carbon dioxide in the air
  solution: Leaves use light to make sugar from carbon dioxide and water, and wood is built from it.
  "yes": [leafs take in co2 and make it into sugar to grow, photosynthesis uses the carbon to build the wood]
  "no": [the roots suck the carbon dioxide out of the soil, trees breathe in carbon dioxide and turn it into sunlight]
- question: One bulb in a series circuit breaks. What happens to the other bulb?
  answer: it goes out
  solution: A series circuit has one path. The broken bulb leaves a gap, so no current flows.
  "yes": [the loop has a gap so electricity cant go round, theres only one path and its broke]
  "no": [the first bulb used up all the electricity, it goes out because it goes out]
- question: Which feels colder in the same room, a metal spoon or a wooden spoon?
  answer: the metal spoon
  solution: Both are at room temperature, but metal conducts heat away from your hand faster.
  "yes": [metal takes the heat out of your hand quicker, its a better conducter of heat]
  "no": [metal is always at a lower temperature than wood, the cold flows out of the metal into my hand]
- question: Why do we have day and night?
  answer: the Earth spins
  solution: The Earth turns once a day, so each place faces the Sun and then faces away from it.
  "yes": [when our side turns away from the sun its dark, we spin round so sometimes were facing the sun and sometimes not]
  "no": [the earth spins round the sun once every day, it spins so the moon blocks the sun at night]
- question: Which is larger, 0.6 or 0.45?
  answer: "0.6"
  solution: 0.6 is 60 hundredths, and 0.45 is 45 hundredths.
  "yes": [6 tenths is more than 4 tenths, its like 60p and 45p]
  "no": [shorter decimals are always bigger, my friend said so]
- question: Which is larger, 1/3 or 1/5?
  answer: 1/3
  solution: A whole cut into 3 equal parts has larger parts than the same whole cut into 5.
  "yes": [if you share a pizza with less people you get more, 5 fifteenths is more than 3 fifteenths]
  "no": [because 3 is a bigger number than 5, it just is]
- question: A rectangle is 6 cm long and 3 cm wide. What is its area?
  answer: 18 cm²
  solution: The area is length times width, so it is 6 × 3 = 18.
  "yes": [theres 3 rows with 6 squares in each, you times the length by the width]
  "no": [i added up all four sides, area is the distance round the outside]
- question: A coat costs $60 and has 25% off. What is the new price?
  answer: $45
  solution: 25% of 60 is 15, and 60 − 15 = 45.
  "yes": [you still pay three quarters of it, i found a quarter of 60 and took it off]
  "no": [25% off means you take away 25 dollars, i guessed]
- question: Why is it warmer in summer?
  answer: the Earth's axis is tilted
  solution: Our half of the Earth leans toward the Sun, so the light is more direct and days are longer. Distance is not the cause.
  "yes": [the sun hits us more straight on and for longer, were leaning at the sun so the rays are less spread out]
  "no": [the tilt moves us a lot nearer to the sun, the sun burns hotter in summer]
