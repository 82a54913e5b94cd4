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
# Harder ones, in which a flawed reason uses the explanation's own words or numbers.
- question: Mia and Tom share 35 sweets in the ratio 2:5. How many sweets does Mia get?
  answer: '10'
  solution: There are 2 + 5 = 7 parts, so one part is 35 ÷ 7 = 5 sweets. Mia gets 2 × 5 = 10.
  "yes":
  - 10 cos theres 7 parts and 35 split by 7 is 5 and she gets 2 of them
  "no":
  - its 10 u just times the two ratio numbers together 2x5
  - 2 add 5 is 7 parts and she gets 2 fifths of all the sweets which is 10
- question: What is 20% of 60?
  answer: '12'
  solution: 10% of 60 is 60 ÷ 10 = 6, so 20% is 2 × 6 = 12.
  "yes":
  - 20 percent is a fith so i did 60 divided by 5
  "no":
  - 20 percent means divide by 20 so i did 60 divided by 20 and got 12
  - 12 because percent means out of 60 so its 20 out of 60
  - 12 cos thats what 20% of 60 comes to
- question: Work out 1/2 + 1/4.
  answer: 3/4
  solution: 1/2 is the same as 2/4, and 2/4 + 1/4 = 3/4.
  "yes":
  - 3/4 coz a half is 2 quaters and then theres one more
  "no":
  - theres 3 on top cos you add the first top and bottom 1+2 then you just keep the biggest bottom number
  - 3/4 because a quarter is bigger than a half so it adds on the most
- question: Solve 2x + 4 = 12.
  answer: x = 4
  solution: Subtract 4 from both sides to get 2x = 8. Divide both sides by 2 to get x = 4.
  "yes":
  - took 4 off both sides so 2x is 8 then halfed it
  "no":
  - 12 take 4 is 8 then 2x means x squared so i square rooted 8 and got 4
  - its 4 my brother said and hes in year 11
- question: A square has sides of 4 cm. What is its area?
  answer: 16 cm²
  solution: The area of a square is side × side, so it is 4 × 4 = 16 cm².
  "yes":
  - 16cm2 u can fit 4 rows of 4 little cm squares in it
  "no":
  - added up all the sides 4+4+4+4
  - 16 cm squared, i did 4 times 4 because area is the distance round the outside
- question: Work out 0.3 × 10.
  answer: '3'
  solution: 'Multiplying by 10 makes each digit worth ten times as much, so 3 tenths becomes 3 ones: 0.3
    × 10 = 3.'
  "yes":
  - ten lots of 0.1 is 1 whole and 0.3 is three times that
  "no":
  - 3, timesing any decimal by 10 just means you rub out the point
  - 0.3 is three hundredths and times 10 makes it ten times bigger so 3
- question: The temperature is -3°C. It rises by 8°C. What is the new temperature?
  answer: 5°C
  solution: It takes 3 degrees to reach 0, leaving 8 - 3 = 5 more. So -3 + 8 = 5°C.
  "yes":
  - 5 degrees, 3 gets u up to zero and theres still 5 left to go
  "no":
  - a minus and a plus always makes a plus answer so i did 8-3 and made it plus
  - 5 because rising means take away so its 3 take away 8 which is 5
  - the temprature changed so i found what the new one was
- question: Find the mean of 2, 5, 5 and 8.
  answer: '5'
  solution: The total is 2 + 5 + 5 + 8 = 20. There are 4 numbers, so the mean is 20 ÷ 4 = 5.
  "yes":
  - all together its 20 and i shared that by 4
  "no":
  - the mean is 5 since 5 is the mean average of those numbers
- question: A bag has 3 red counters and 3 blue counters. You take one without looking. What is the probability
    that it is red?
  answer: 1/2
  solution: There are 3 + 3 = 6 equally likely counters and 3 are red. The probability is 3/6 = 1/2.
  "yes":
  - 1/2 theres 6 in the bag and 3 of em are red
  "no":
  - either you get red or you dont so its 50 50, doesnt matter how many of each there is
  - a half because you do reds over blues and 3 over 3 is a half
  - we had this exact one on mondays sheet and i remembered
- question: A cyclist rides 30 km in 2 hours. What is her average speed?
  answer: 15 km/h
  solution: 'Speed is distance divided by time: 30 ÷ 2 = 15 km/h.'
  "yes":
  - 30 in two hours so half that in one hour
  "no":
  - 15 km/h cos to get a average you always halve it whatever the time is
  - speed is time divided by distance so 2 divided by 30 is 15
- question: An astronaut on the Moon drops a hammer and a feather together from the same height. Which
    lands first?
  options:
  - The hammer
  - The feather
  - They land together
  answer: They land together
  solution: The Moon has no air, so there is no air resistance. Gravity gives both objects the same acceleration,
    so they land together.
  "yes":
  - same time cos theres no air to slow the feather down
  "no":
  - because theres no gravity on the moon
  - they land together, theres no air there and that makes them both weigh the same
- question: Which gas do plants take in for photosynthesis?
  options:
  - Oxygen
  - Carbon dioxide
  - Nitrogen
  - Hydrogen
  answer: Carbon dioxide
  solution: Plants use light energy to turn carbon dioxide and water into glucose, and release oxygen.
  "yes":
  - they need it with water and light to make there sugar
  "no":
  - they use it to make glucose, plants dont respire so they never need oxygen
- question: Two bulbs are in a series circuit. One bulb breaks. What happens to the other?
  options:
  - It goes out
  - It gets brighter
  - It stays the same
  answer: It goes out
  solution: A series circuit has only one loop. The broken bulb leaves a gap, so no current flows anywhere
    in it.
  "yes":
  - goes out bc its all one loop and now theres a gap so no current
  "no":
  - the broken bulb sucks up all the current so none is left for the other one
- question: What causes summer and winter on Earth?
  options:
  - The tilt of Earth's axis
  - Earth's distance from the Sun
  - The Moon's shadow
  answer: The tilt of Earth's axis
  solution: The half of Earth tilted towards the Sun gets more direct sunlight and longer days, so it
    has summer. The half tilted away has winter.
  "yes":
  - when our half leans to the sun the light hits us more straight on and days are longer
  "no":
  - earth spins round once a year so in winter our side is facing away from the sun the whole time
  - the earth is the third planet and we have four seasons
- question: Through which of these can sound not travel?
  options:
  - Water
  - Steel
  - Air
  - A vacuum
  answer: A vacuum
  solution: Sound is a vibration passed from particle to particle. A vacuum has no particles to pass it
    on.
  "yes":
  - vacum cos theres no particles to vibrate
  "no":
  - sound can only go through air and a vacuum has no air
  - a vacuum because theres no gravity in one to pull the sound along
  - a vacuum, it was the odd one out so i went for it
- question: A metal spoon and a wooden spoon have been in the same cool room all night. Which feels colder
    to touch? Explain why.
  answer: The metal spoon
  solution: Both are at the same temperature, but metal is a better conductor. It carries heat away from
    your hand faster, so it feels colder.
  "yes":
  - metal one, it takes the heat out ur hand quicker
  "no":
  - metal is a good conductor so it lets its cold flow into your hand
  - the metal spoon because metal is always a lower temperature than wood
  - its got a much chillier feel to it than the wood one has
- question: You dissolve 10 g of sugar in 100 g of water. What is the mass of the solution? Explain why.
  answer: 110 g
  solution: 'The sugar particles spread out among the water particles, but they are all still there. Mass
    is conserved: 100 + 10 = 110 g.'
  "yes":
  - the sugars still in there just in bits too small to see so it still counts
  "no":
  - 110 g because the sugar turns into 10g more water
  - the sugar melts, thats what disolving is, so its all still there
- question: Does your heart beat faster or slower when you run? Explain why.
  answer: Faster
  solution: Working muscles respire faster and need more oxygen and glucose. The heart beats faster to
    deliver these in the blood and take carbon dioxide away.
  "yes":
  - faster cos ur muscles need more oxygen and blood brings it
  "no":
  - your heart has to make more oxygen for your muscles
  - faster because running uses up your blood so the heart has to make new blood quick
- question: In a storm, which do you notice first from far away, the lightning or the thunder? Explain
    why.
  answer: The lightning
  solution: They are made at the same moment, but light travels much faster than sound, so the flash reaches
    you first.
  "yes":
  - light is way way faster than sound
  "no":
  - light is faster and also the thunder isnt made till later when the clouds bump together
- question: Drops of water appear on the outside of a glass of iced drink. Where does the water come from?
    Explain how it gets there.
  answer: From the air
  solution: Water vapour in the air cools when it touches the cold glass and condenses into liquid drops.
  "yes":
  - from the air, the water vapor hits the cold glass and turns back to liquid
  "no":
  - the cold makes oxygen and hydrogen in the air join up into water
  - the air, it touches the cold glass and evaporates into drops
