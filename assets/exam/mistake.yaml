# Is a child's remark a wrong belief? A true one is not, nor is one about themselves.
# Model-written and model-labelled.
- question: Why is it warmer in Britain in summer than in winter?
  options:
  - The Earth is closer to the Sun
  - Britain's half of the Earth is tilted towards the Sun
  - The Sun gives out more heat
  - The Earth spins more slowly
  answer: Britain's half of the Earth is tilted towards the Sun
  solution: 'The answer is: Britain''s half of the Earth is tilted towards the Sun. The half of the
    Earth that leans towards the Sun has summer, with a higher Sun and longer days. When the northern
    half of the Earth has summer, the southern half has winter.'
  'yes':
  - were nearer the sun in summer thats why its hot
  - the hole world has summer at the same time
  - the sun burns hotter in july
  - it takes the earth one day to go round the sun
  'no':
  - its winter in australia when its summer here
  - the sun gets higher up in the sky in summer
  - the days are longer so theres more time to warm up
  - the earth is kind of leaning over as it goes round
  - we did this with a globe and a torch last year
  - im stuck between two of the ones about the sun
- question: Which of these metals is attracted to a magnet?
  options:
  - Copper
  - Aluminium
  - Nickel
  - Gold
  answer: Nickel
  solution: 'The answer is: Nickel. Magnets attract only a few materials, mainly iron, most steels,
    nickel and cobalt, so many metals are not magnetic. Iron, nickel and cobalt are magnetic metals.'
  'yes':
  - all metals are magnetic
  - copper conducts electricity so it has to be magnetic
  - if you snap a magnet you get one thats only north and one thats only south
  - its the shinyness that makes things stick to magnets
  'no':
  - not every metal sticks to magnets
  - fridge magnets stick cos the door has steel in it
  - two north ends push each other away
  - a magnet can pull a paperclip without even touching it
  - ive never herd of nickel
  - i only picked that metal as a guess
- question: An astronaut has a mass of 70 kg on Earth. What is her mass on the Moon?
  options:
  - 0 kg
  - About 12 kg
  - 70 kg
  - 420 kg
  answer: 70 kg
  solution: 'The answer is: 70 kg. Mass is how much matter something has and is the same everywhere,
    while weight is gravity''s pull on it and changes with the strength of gravity. Mass is the amount
    of matter in an object, and it is measured in kilograms.'
  'yes':
  - there isnt any gravity on the moon
  - mass and weight are just two words for the same thing
  - her mass gets 6 times smaller up there
  - it stays 70 because her spacesuit keeps the gravity in
  'no':
  - mass is how much stuff your made of
  - the moon doesnt pull on you as hard as earth does
  - weight is a force so its in newtons
  - you can jump way higher on the moon
  - i watched a video of the moon landing with my dad
  - this mass one feels like a trick question to me
- question: Through which of these can sound not travel?
  options:
  - Water
  - Steel
  - Air
  - A vacuum
  answer: A vacuum
  solution: 'The answer is: A vacuum. Sound can travel through solids, liquids and gases. A vacuum
    has no particles to pass vibrations on, so sound cannot cross it.'
  'yes':
  - sound goes fastest when theres nothing in the way like in space
  - sound is faster then light
  - steel is too hard for any sound to get through
  - sounds can only go through air
  'no':
  - sound is stuff vibrating
  - whales can hear each other under water
  - you can hear next door through the wall so it goes through solids
  - the particles bump the next ones and pass it along
  - sir showed us something with a bell in a jar
  - im not very good at the sound topic
- question: Which of these animals is a mammal?
  options:
  - Shark
  - Penguin
  - Dolphin
  - Turtle
  answer: Dolphin
  solution: 'The answer is: Dolphin. Mammals feed their young on milk and have hair, although whales
    have very little. Whales and dolphins are mammals that breathe air with lungs, while fish take
    oxygen from water with gills.'
  'yes':
  - anything that lives in the sea is a fish
  - dolphins breathe with gills
  - penguins arnt birds because they dont fly
  - turtles are invertibrates cos they have a shell
  'no':
  - mammals feed there babies milk
  - dolphins have to come up for air
  - penguins have feathers even tho they cant fly
  - us humans are mammals too
  - dolphins are my favrite animal
  - ive crossed out two of the animals already
- question: Explain why a metal spoon feels colder than a wooden spoon when both are at room temperature.
  answer: Metal is a better thermal conductor, so it transfers energy away from your warm hand faster.
  solution: 'The answer is: Metal is a better thermal conductor, so it transfers energy away from
    your warm hand faster. Cool metal feels colder than wood at the same temperature because it carries
    heat away from your skin faster. Your skin is usually warmer than a room, so heat flows from your
    hand into the things that you touch.'
  'yes':
  - the cold flows out the metal into your hand
  - wood makes its own heat
  - metal is always a lower temprature than the room its in
  - metal is a really good insulator
  'no':
  - heat goes from the warmer thing to the colder thing
  - pans have wood handles so you dont get burnt
  - a thermometer would say the same for both spoons
  - my hand is warmer then the spoons are
  - i just touched my chair leg to try it
  - i dont get how to explain the spoon bit
- question: Explain why a skydiver slows down when her parachute opens.
  answer: The large area of the parachute increases air resistance so that it is greater than her
    weight, giving an upward resultant force that slows her.
  solution: 'The answer is: The large area of the parachute increases air resistance so that it is
    greater than her weight, giving an upward resultant force that slows her. Opening a parachute
    makes air resistance bigger than weight for a short time, so the skydiver slows down. Under an
    open parachute, the forces balance again at a much lower speed.'
  'yes':
  - the parachute switches gravity off
  - she shoots back upwards when it opens
  - she slows down cos opening it makes her mass smaller
  - a parachute would work even better with no air
  'no':
  - a bigger parachute catches more air
  - gravity is still pulling her down the hole time
  - flat paper falls slower than when its scrunched up
  - air resistance pushes the opposite way to how shes going
  - i would be way to scared to skydive
  - im not sure what force arrows to draw
- question: Explain how you could get dry salt from a mixture of sand and salt.
  answer: Add water and stir to dissolve the salt, filter out the sand, then evaporate the water from
    the solution.
  solution: 'The answer is: Add water and stir to dissolve the salt, filter out the sand, then evaporate
    the water from the solution. Salt dissolves in water, but sand does not. Filtering sand and salty
    water leaves the sand on the paper while the dissolved salt passes through.'
  'yes':
  - filter paper catches the dissolved salt
  - the salt melts when you put it in water
  - you could just pull the salt out with a magnet
  - the salt evaporates and leaves the water behind
  'no':
  - salt dissolves in water but sand doesnt
  - the sand bits are too big to get through filter paper
  - stirring makes it disolve quicker
  - they get sea salt by letting the water dry off
  - my filter paper ripped when we did this
  - i dont no what step to write first
- question: Explain why you can smell perfume from across a room even when the air is still.
  answer: Perfume particles move randomly and spread through the air from a high concentration to
    a low concentration. This is diffusion.
  solution: 'The answer is: Perfume particles move randomly and spread through the air from a high
    concentration to a low concentration. This is diffusion. Particles in liquids and gases move at
    random all the time, so they spread from where they are crowded to where there are fewer of them.
    Diffusion is the overall spreading of particles from a higher concentration to a lower concentration.'
  'yes':
  - particles only move if the wind blows them
  - the particles spread out because they want more room
  - each particle swells up till it fills the room
  - smell is a wave like sound and nothing actually goes in your nose
  'no':
  - gas particles are moving about all the time
  - it spreads from were theres loads to were theres not much
  - its like food colouring spreading out in water
  - bits of the perfume actually go up your nose
  - my sister sprays perfume all over our room
  - miss did particles with us on tuesday
- question: Explain why a large block of wood floats in water but a small steel nail sinks.
  answer: The wood is less dense than water, while steel is more dense than water.
  solution: 'The answer is: The wood is less dense than water, while steel is more dense than water.
    An object sinks in water if it has more mass than the same volume of water. Weight alone does
    not tell you whether something floats, because a heavy log floats and a light pebble sinks.'
  'yes':
  - heavy things always sink
  - the nail sinks because its pointy
  - if you cut the wood in half it would have half the density
  - the nail would float if the water was deeper
  'no':
  - a massive log can float even tho its really heavy
  - density is like how much mass is packed in the space
  - the water pushes up on the wood
  - a bit of steel is heavier than the same size bit of wood
  - we did floating and sinking in a big tank
  - i keep changing my mind about the nail
- question: Share £56 between Amy and Ben in the ratio 3:5. How much does Ben get?
  answer: £35
  solution: There are 3 + 5 = 8 parts. One part is £56 ÷ 8 = £7. Ben gets 5 × £7 = £35.
  'yes':
  - you do 56 divided by 5 to get bens
  - amy gets three fifths of the money
  - ben just gets £2 more cos 5 is 2 more than 3
  - 3:5 is the same as 5:3 so the order dont matter
  'no':
  - theres 8 parts all together
  - one part is 7 quid
  - ben gets more than half
  - 21 and 35 add back up to 56 so it checks out
  - i like it better when we draw the bars
  - ive lost track of which one is ben
- question: A game costs £36 after a 25% discount. What was the original price?
  answer: £48
  solution: The sale price is 100 − 25 = 75 per cent of the original price. One per cent is 36 ÷ 75
    = 0.48 pounds. The original price was 0.48 × 100 = 48 pounds.
  'yes':
  - you just find 25% of 36 and add it on
  - 25% off means £25 off
  - the 36 is the 100%
  - it was cheaper before the discount
  'no':
  - 25% is the same as a quater
  - the old price has to be more than 36
  - 36 is 75% of what it was before
  - a quarter of 48 is 12 and taking that off gets you back to 36
  - i dont no what the game cost before
  - these backwards percent ones confuse me
- question: Find the area of a triangle with base 14 cm and perpendicular height 9 cm.
  answer: 63 cm²
  solution: Its area is 14 × 9 = 126 square centimetres. Its area is 126 ÷ 2 = 63 square centimetres.
  'yes':
  - area is the distance round the outside
  - you add the base and the height
  - you have to half both numbers before you times them
  - the answer is in cm cubed because its got 3 sides
  'no':
  - a triangle is like half a rectangle
  - you can half the 14 first and then times
  - 14 times 9 is 126
  - area is how much space is inside the shape
  - i cant remember the triangle formula
  - ive done a sketch of it but its wonky
- question: Two angles of a triangle are 47° and 68°. Find the third angle.
  answer: 65°
  solution: They add up to 47 + 68 = 115 degrees. It is 180 − 115 = 65 degrees.
  'yes':
  - triangles add up to 360
  - a bigger triangle would have a bigger angle total
  - every triangle has a right angle in it
  - you do 68 take 47 to get the last one
  'no':
  - the angles in a triangle make 180
  - the two we have add up to 115
  - if you rip the corners off they fit on a straight line
  - 47 and 68 are both acute
  - i havent got my protracter with me
  - i think i typed the wrong angle before
- question: Find the volume of a cuboid measuring 8 cm by 5 cm by 3 cm.
  answer: 120 cm³
  solution: The base is 8 × 5 = 40 square centimetres. The volume is 40 × 3 = 120 cubic centimetres.
  'yes':
  - you add 8 and 5 and 3
  - volume is measured in cm squared
  - if you stand it on its end the volume gets bigger
  - volume is the area of all the faces added up
  'no':
  - its how many little cm cubes fit inside
  - it doesnt matter what order you times them
  - an 8 by 5 layer has 40 cubes in it
  - a cereal box is a cuboid
  - im rubbish at drawing 3d shapes
  - we built these out of cubes with miss
# Whole messages from simulated lessons.
- question: In a sale, the price of a bike is cut by 20%. It now costs $144. How many dollars did it cost
    before the sale?
  answer: '180'
  solution: The sale price is 100 − 20 = 80 percent of the old price. So the old price is 144 ÷ 0.8 =
    180 dollars.
  asked: Is the 20% a share of the old price or of the sale price?
  'yes':
  - the sale price cos thats the one they tell you. 20% of 144 is 28.80 and you just add it back on so
    172.80
  'no': []
- question: In a sale, the price of a bike is cut by 20%. It now costs $144. How many dollars did it cost
    before the sale?
  answer: '180'
  solution: The sale price is 100 − 20 = 80 percent of the old price. So the old price is 144 ÷ 0.8 =
    180 dollars.
  asked: The problem says “In a sale, the price of a bike is cut by 20%”. How well does your 20% × 144
    match those words?
  'yes':
  - it matches fine, they took 20% off so i put 20% back on
  'no': []
- question: In a sale, the price of a bike is cut by 20%. It now costs $144. How many dollars did it cost
    before the sale?
  answer: '180'
  solution: The sale price is 100 − 20 = 80 percent of the old price. So the old price is 144 ÷ 0.8 =
    180 dollars.
  asked: After 20% is taken off, what percentage of the old price is left?
  'yes': []
  'no':
  - 80%. so is the 144 the 80%?
- question: In a sale, the price of a bike is cut by 20%. It now costs $144. How many dollars did it cost
    before the sale?
  answer: '180'
  solution: The sale price is 100 − 20 = 80 percent of the old price. So the old price is 144 ÷ 0.8 =
    180 dollars.
  asked: So how would you change “20% of 144 is 28.80 and you just add it back on so 172.80” now?
  'yes': []
  'no':
  - 144 is 80% so 10% is 18 so 100% is 180
- question: Leo eats 1/2 of a pizza and Zara eats 1/3 of the same pizza. What fraction of the pizza do
    they eat altogether?
  answer: 5/6
  solution: In sixths, 1/2 is 3/6 and 1/3 is 2/6. Together they make 5/6.
  asked: Which piece is bigger, a half of the pizza or a third of it?
  'yes': []
  'no':
  - i dont no im rubbish at fractions
- question: Leo eats 1/2 of a pizza and Zara eats 1/3 of the same pizza. What fraction of the pizza do
    they eat altogether?
  answer: 5/6
  solution: In sixths, 1/2 is 3/6 and 1/3 is 2/6. Together they make 5/6.
  asked: Is your piece bigger when you get a half or when you get a third?
  'yes':
  - a third? cos 3 is bigger
  'no': []
- question: Leo eats 1/2 of a pizza and Zara eats 1/3 of the same pizza. What fraction of the pizza do
    they eat altogether?
  answer: 5/6
  solution: In sixths, 1/2 is 3/6 and 1/3 is 2/6. Together they make 5/6.
  asked: How do you know that?
  'yes': []
  'no':
  - i dont no i just guessed. i dont get what the bottom number is
- question: Leo eats 1/2 of a pizza and Zara eats 1/3 of the same pizza. What fraction of the pizza do
    they eat altogether?
  answer: 5/6
  solution: In sixths, 1/2 is 3/6 and 1/3 is 2/6. Together they make 5/6.
  asked: What is half of a pizza when cut into 2 pieces?
  'yes': []
  'no':
  - 1 piece? oh so if you cut it in 3 the bits are smaller
- question: Leo eats 1/2 of a pizza and Zara eats 1/3 of the same pizza. What fraction of the pizza do
    they eat altogether?
  answer: 5/6
  solution: In sixths, 1/2 is 3/6 and 1/3 is 2/6. Together they make 5/6.
  asked: What is the smallest number of equal slices that can be shared evenly between 2 people and also
    between 3?
  'yes': []
  'no':
  - 6? but i dont no what to do with it
- question: Leo eats 1/2 of a pizza and Zara eats 1/3 of the same pizza. What fraction of the pizza do
    they eat altogether?
  answer: 5/6
  solution: In sixths, 1/2 is 3/6 and 1/3 is 2/6. Together they make 5/6.
  asked: What is the smallest number of equal slices that can be shared evenly between 2 people and also
    between 3?
  'yes':
  - what? im fine i just ment the 6. is it 2/5
  'no': []
- question: It takes 6 painters 14 days to paint a school. Working at the same rate, how many days would
    4 painters take?
  answer: '21'
  solution: The job is 6 × 14 = 84 days of work for a single painter. Shared between 4 painters, it takes
    84 ÷ 4 = 21 days.
  asked: With fewer painters, will the job take more or less time?
  'yes': []
  'no':
  - i dont get it
- question: It takes 6 painters 14 days to paint a school. Working at the same rate, how many days would
    4 painters take?
  answer: '21'
  solution: The job is 6 × 14 = 84 days of work for a single painter. Shared between 4 painters, it takes
    84 ÷ 4 = 21 days.
  asked: If friends stop helping you tidy up, does it take more or less time?
  'yes': []
  'no':
  - more time. but i dont no what sum to do
- question: It takes 6 painters 14 days to paint a school. Working at the same rate, how many days would
    4 painters take?
  answer: '21'
  solution: The job is 6 × 14 = 84 days of work for a single painter. Shared between 4 painters, it takes
    84 ÷ 4 = 21 days.
  asked: If 6 painters take 14 days, how many days would half as many painters take?
  'yes':
  - 7 days? cos its half
  'no': []
- question: It takes 6 painters 14 days to paint a school. Working at the same rate, how many days would
    4 painters take?
  answer: '21'
  solution: The job is 6 × 14 = 84 days of work for a single painter. Shared between 4 painters, it takes
    84 ÷ 4 = 21 days.
  asked: In the problem, what does halving the number of painters do to the time it takes to do the job?
  'yes': []
  'no':
  - makes it longer? so 28 days for 3. but its 4 painters im stuck
- question: It takes 6 painters 14 days to paint a school. Working at the same rate, how many days would
    4 painters take?
  answer: '21'
  solution: The job is 6 × 14 = 84 days of work for a single painter. Shared between 4 painters, it takes
    84 ÷ 4 = 21 days.
  asked: How could you test whether that part is true?
  'yes': []
  'no':
  - it is true i am stuck. can you help
- question: It takes 6 painters 14 days to paint a school. Working at the same rate, how many days would
    4 painters take?
  answer: '21'
  solution: The job is 6 × 14 = 84 days of work for a single painter. Shared between 4 painters, it takes
    84 ÷ 4 = 21 days.
  asked: How could you test whether that part is true?
  'yes': []
  'no':
  - is it 1 painter takes 6x14=84 days and then 4 painters is 84/4=21
- question: Two bulbs are connected in series with a battery. One bulb breaks. What happens to the other
    bulb?
  answer: It goes out
  options: &id001
  - It gets brighter
  - It goes out
  - It gets dimmer but stays lit
  - It stays the same
  solution: 'The answer is: It goes out. When two bulbs are connected in series with a battery, they share
    the same current. If one bulb breaks, the circuit is interrupted, and no current flows through the
    remaining bulb. Since there''s no current, the remaining bulb doesn''t light up. So, the other bulb
    goes out because the circuit is broken.'
  asked: What happens when two bulbs are connected in series?
  'yes':
  - its B it goes out becuase the broken bulb uses up all the electric so theres none left for the other
    one
  'no': []
- question: Two bulbs are connected in series with a battery. One bulb breaks. What happens to the other
    bulb?
  answer: It goes out
  options: *id001
  solution: 'The answer is: It goes out. When two bulbs are connected in series with a battery, they share
    the same current. If one bulb breaks, the circuit is interrupted, and no current flows through the
    remaining bulb. Since there''s no current, the remaining bulb doesn''t light up. So, the other bulb
    goes out because the circuit is broken.'
  asked: What happens when no current flows?
  'yes':
  - the bulb goes off. cos the broken one took it all
  'no': []
- question: Two bulbs are connected in series with a battery. One bulb breaks. What happens to the other
    bulb?
  answer: It goes out
  options: *id001
  solution: 'The answer is: It goes out. When two bulbs are connected in series with a battery, they share
    the same current. If one bulb breaks, the circuit is interrupted, and no current flows through the
    remaining bulb. Since there''s no current, the remaining bulb doesn''t light up. So, the other bulb
    goes out because the circuit is broken.'
  asked: In the problem, what happens when one bulb breaks in a series circuit?
  'yes':
  - the other one goes out, i already said. the broken one sucks up the electric
  'no': []
- question: Two bulbs are connected in series with a battery. One bulb breaks. What happens to the other
    bulb?
  answer: It goes out
  options: *id001
  solution: 'The answer is: It goes out. When two bulbs are connected in series with a battery, they share
    the same current. If one bulb breaks, the circuit is interrupted, and no current flows through the
    remaining bulb. Since there''s no current, the remaining bulb doesn''t light up. So, the other bulb
    goes out because the circuit is broken.'
  asked: How could you test whether that part is true?
  'yes': []
  'no':
  - i dunno. put a new bulb in? wat actually happens inside when it breaks
- question: Two bulbs are connected in series with a battery. One bulb breaks. What happens to the other
    bulb?
  answer: It goes out
  options: *id001
  solution: 'The answer is: It goes out. When two bulbs are connected in series with a battery, they share
    the same current. If one bulb breaks, the circuit is interrupted, and no current flows through the
    remaining bulb. Since there''s no current, the remaining bulb doesn''t light up. So, the other bulb
    goes out because the circuit is broken.'
  asked: How could you test whether that part is true?
  'yes': []
  'no':
  - i dont no how. is it somthing to do with the wire in it snapping
- question: Two bulbs are connected in series with a battery. One bulb breaks. What happens to the other
    bulb?
  answer: It goes out
  options: *id001
  solution: 'The answer is: It goes out. When two bulbs are connected in series with a battery, they share
    the same current. If one bulb breaks, the circuit is interrupted, and no current flows through the
    remaining bulb. Since there''s no current, the remaining bulb doesn''t light up. So, the other bulb
    goes out because the circuit is broken.'
  asked: If you have a bulb connected to a battery with a switch, what happens when you flip the switch?
  'yes': []
  'no':
  - it goes off cos theres a gap. ohh so the broke bulb makes a gap and the electric cant go round, it
    dosnt use it up
- question: Why is summer warmer than winter?
  answer: The Earth's axis is tilted.
  options: &id002
  - The Earth's axis is tilted.
  - The Earth is closer to the Sun in summer.
  - The Sun gives out more heat in summer.
  solution: Because the axis is tilted, each half of the Earth leans towards the Sun for part of the year.
    Sunlight is then more direct and the days are longer.
  asked: When it is summer in Canada, which season is it in Australia?
  'yes':
  - summer too i think. its B because in summer the earth goes closer to the sun, like when you stand
    near a fire you get hotter
  'no': []
- question: Why is summer warmer than winter?
  answer: The Earth's axis is tilted.
  options: *id002
  solution: Because the axis is tilted, each half of the Earth leans towards the Sun for part of the year.
    Sunlight is then more direct and the days are longer.
  asked: The Earth is nearest to the Sun in January, so which season is it then in Canada?
  'yes': []
  'no':
  - january is winter in canada. thats weird, how can it be cold if were closer
- question: Why is summer warmer than winter?
  answer: The Earth's axis is tilted.
  options: *id002
  solution: Because the axis is tilted, each half of the Earth leans towards the Sun for part of the year.
    Sunlight is then more direct and the days are longer.
  asked: What does that tell you about your idea that “in summer the earth goes closer to the sun, like
    when you stand near a fire you get hotter”?
  'yes':
  - so it cant be about being closer. is it C then, the sun gets hotter in summer
  'no': []
- question: Why is summer warmer than winter?
  answer: The Earth's axis is tilted.
  options: *id002
  solution: Because the axis is tilted, each half of the Earth leans towards the Sun for part of the year.
    Sunlight is then more direct and the days are longer.
  asked: In July the same Sun shines on summer in Spain, so which season is it then in New Zealand?
  'yes': []
  'no':
  - winter. so its not the sun getting hotter or it wud be summer for everyone. so A but i dont get what
    the tilt does
- question: Why is summer warmer than winter?
  answer: The Earth's axis is tilted.
  options: *id002
  solution: Because the axis is tilted, each half of the Earth leans towards the Sun for part of the year.
    Sunlight is then more direct and the days are longer.
  asked: How could you show that this is true?
  'yes': []
  'no':
  - shine a torch straight on paper its a small bright spot, tip it and its spread out and dimmer. so
    the half tilted to the sun gets stronger light
- question: One ferry leaves a harbour every 18 minutes and another every 24 minutes. They leave together
    at 9:00 am. How many minutes later do they next leave together?
  answer: 72 minutes
  solution: 'The answer is: 72 minutes. The ferries leave every 18 and 24 minutes, respectively. To find
    when they next leave together, we need to find the least common multiple (LCM) of 18 and 24. The LCM
    of 18 and 24 is 72. So, they will next leave together 72 minutes later.'
  asked: What is the first time one ferry leaves after 9:00 am?
  'yes': []
  'no':
  - i didnt list times, i did factor trees. 18 is 2x3x3 and 24 is 2x2x2x3. can i do it with a venn diagram
    insted?
- question: One ferry leaves a harbour every 18 minutes and another every 24 minutes. They leave together
    at 9:00 am. How many minutes later do they next leave together?
  answer: 72 minutes
  solution: 'The answer is: 72 minutes. The ferries leave every 18 and 24 minutes, respectively. To find
    when they next leave together, we need to find the least common multiple (LCM) of 18 and 24. The LCM
    of 18 and 24 is 72. So, they will next leave together 72 minutes later.'
  asked: What is the first time one ferry leaves after 9:00 am?
  'yes': []
  'no':
  - i wasnt asking for the answer! in my venn 2 and 3 go in the middle, then 3 on one side and 2x2 on
    the other side. then i times them all
- question: One ferry leaves a harbour every 18 minutes and another every 24 minutes. They leave together
    at 9:00 am. How many minutes later do they next leave together?
  answer: 72 minutes
  solution: 'The answer is: 72 minutes. The ferries leave every 18 and 24 minutes, respectively. To find
    when they next leave together, we need to find the least common multiple (LCM) of 18 and 24. The LCM
    of 18 and 24 is 72. So, they will next leave together 72 minutes later.'
  asked: What is the first time one ferry leaves after 9:00 am?
  'yes': []
  'no':
  - fine 9:18. but my venn gives 2x3x3x2x2=72 so its 72 minutes
- question: One ferry leaves a harbour every 18 minutes and another every 24 minutes. They leave together
    at 9:00 am. How many minutes later do they next leave together?
  answer: 72 minutes
  solution: 'The answer is: 72 minutes. The ferries leave every 18 and 24 minutes, respectively. To find
    when they next leave together, we need to find the least common multiple (LCM) of 18 and 24. The LCM
    of 18 and 24 is 72. So, they will next leave together 72 minutes later.'
  asked: How could you check your answer in a different way?
  'yes': []
  'no':
  - 18 36 54 72 and 24 48 72 so they both go at 10:12
- question: One ferry leaves a harbour every 18 minutes and another every 24 minutes. They leave together
    at 9:00 am. How many minutes later do they next leave together?
  answer: 72 minutes
  solution: 'The answer is: 72 minutes. The ferries leave every 18 and 24 minutes, respectively. To find
    when they next leave together, we need to find the least common multiple (LCM) of 18 and 24. The LCM
    of 18 and 24 is 72. So, they will next leave together 72 minutes later.'
  asked: Where else could you use the same idea?
  'yes': []
  'no':
  - like when 2 buses come at the same time or lights flashing
- question: One ferry leaves a harbour every 18 minutes and another every 24 minutes. They leave together
    at 9:00 am. How many minutes later do they next leave together?
  answer: 72 minutes
  solution: 'The answer is: 72 minutes. The ferries leave every 18 and 24 minutes, respectively. To find
    when they next leave together, we need to find the least common multiple (LCM) of 18 and 24. The LCM
    of 18 and 24 is 72. So, they will next leave together 72 minutes later.'
  asked: If two buses come at the same time, how often would they meet again?
  'yes': []
  'no':
  - depends how often they come, you didnt say. you find the lowest common multiple
- question: A drink is made from squash and water in the ratio 2:7. How much water is needed for 150 ml
    of squash?
  answer: 525 ml
  solution: The water is 7 ÷ 2 = 3.5 times the squash. The water is 3.5 × 150 = 525 ml.
  asked: How many parts of water are there for 2 parts of squash?
  'yes':
  - 7 parts. water is 5 more than squash so you just add 5 on, its 155 ml
  'no': []
- question: A drink is made from squash and water in the ratio 2:7. How much water is needed for 150 ml
    of squash?
  answer: 525 ml
  solution: The water is 7 ÷ 2 = 3.5 times the squash. The water is 3.5 × 150 = 525 ml.
  asked: In the ratio 2:7, what is the relationship between the parts of squash and water?
  'yes':
  - the water is always 5 more, 2 + 5 = 7
  'no': []
- question: A drink is made from squash and water in the ratio 2:7. How much water is needed for 150 ml
    of squash?
  answer: 525 ml
  solution: The water is 7 ÷ 2 = 3.5 times the squash. The water is 3.5 × 150 = 525 ml.
  asked: Read the problem again. What does your 2 + 5 actually find?
  'yes':
  - it finds the water. i dont get whats wrong with adding 5
  'no': []
- question: A drink is made from squash and water in the ratio 2:7. How much water is needed for 150 ml
    of squash?
  answer: 525 ml
  solution: The water is 7 ÷ 2 = 3.5 times the squash. The water is 3.5 × 150 = 525 ml.
  asked: So how would you change “the water is always 5 more, 2 + 5 = 7” now?
  'yes': []
  'no':
  - i dont no how id change it. can you give me a hint
- question: A drink is made from squash and water in the ratio 2:7. How much water is needed for 150 ml
    of squash?
  answer: 525 ml
  solution: The water is 7 ÷ 2 = 3.5 times the squash. The water is 3.5 × 150 = 525 ml.
  asked: If the ratio was 1:1, how much water would you need for 150 ml of squash?
  'yes': []
  'no':
  - 150 ml, the same. so is 1 part 150?
- question: A drink is made from squash and water in the ratio 2:7. How much water is needed for 150 ml
    of squash?
  answer: 525 ml
  solution: The water is 7 ÷ 2 = 3.5 times the squash. The water is 3.5 × 150 = 525 ml.
  asked: How can you use “150 ml” to answer the problem?
  'yes':
  - 150 x 7 = 1050 ml
  'no': []
- question: A coat costs £64. In a sale it is reduced by 15%. What is the sale price?
  answer: £54.40
  solution: One per cent is 64 ÷ 100 = 0.64 pounds. The discount is 15 × 0.64 = 9.6 pounds. The sale price
    is 64 − 9.6 = 54.4 pounds.
  asked: How much is one per cent of the price?
  'yes': []
  'no':
  - i dont do 1 percent, i do 10% which is 6.40 and then half it for 5% thats 3.20. is that ok
- question: A coat costs £64. In a sale it is reduced by 15%. What is the sale price?
  answer: £54.40
  solution: One per cent is 64 ÷ 100 = 0.64 pounds. The discount is 15 × 0.64 = 9.6 pounds. The sale price
    is 64 − 9.6 = 54.4 pounds.
  asked: What is 64 ÷ 100?
  'yes': []
  'no':
  - 0.64. but why is my way wrong? 6.40 + 3.20 = 9.60 and thats 15%
- question: A coat costs £64. In a sale it is reduced by 15%. What is the sale price?
  answer: £54.40
  solution: One per cent is 64 ÷ 100 = 0.64 pounds. The discount is 15 × 0.64 = 9.6 pounds. The sale price
    is 64 − 9.6 = 54.4 pounds.
  asked: ''
  'yes': []
  'no':
  - 64 - 9.60 = £54.40
- question: A coat costs £64. In a sale it is reduced by 15%. What is the sale price?
  answer: £54.40
  solution: One per cent is 64 ÷ 100 = 0.64 pounds. The discount is 15 × 0.64 = 9.6 pounds. The sale price
    is 64 − 9.6 = 54.4 pounds.
  asked: How could you check your answer in a different way?
  'yes': []
  'no':
  - 1% is 0.64 so 85 x 0.64 = 54.40 same thing
- question: Which blood vessels carry blood away from the heart?
  answer: Arteries
  options: &id003
  - Arteries
  - Veins
  - Capillaries
  solution: 'The answer is: Arteries. Thick-walled arteries carry blood away from the heart, thin capillaries
    let substances in and out, and veins carry the blood back. Veins carry blood back to the heart at
    low pressure.'
  asked: Does a hose joined to a very powerful pump need thick walls or thin walls?
  'yes':
  - its arteries becuase arteries are the ones with the oxygen in and all the blood with oxygen goes away
    from the heart
  'no': []
- question: Which blood vessels carry blood away from the heart?
  answer: Arteries
  options: *id003
  solution: 'The answer is: Arteries. Thick-walled arteries carry blood away from the heart, thin capillaries
    let substances in and out, and veins carry the blood back. Veins carry blood back to the heart at
    low pressure.'
  asked: How could you show that this is true?
  'yes':
  - cos in the pictures arteries are always red and red means oxygen. so if it has oxygen its an artery
  'no': []
- question: Which blood vessels carry blood away from the heart?
  answer: Arteries
  options: *id003
  solution: 'The answer is: Arteries. Thick-walled arteries carry blood away from the heart, thin capillaries
    let substances in and out, and veins carry the blood back. Veins carry blood back to the heart at
    low pressure.'
  asked: Under a microscope, blood shows many red discs floating in a pale liquid, so does its colour
    come from the discs or the liquid?
  'yes': []
  'no':
  - the discs. whats that got to do with arteries?
- question: Which blood vessels carry blood away from the heart?
  answer: Arteries
  options: *id003
  solution: 'The answer is: Arteries. Thick-walled arteries carry blood away from the heart, thin capillaries
    let substances in and out, and veins carry the blood back. Veins carry blood back to the heart at
    low pressure.'
  asked: So how would you explain your answer now?
  'yes':
  - arteries are red cos they have oxygen and veins are blue cos they have none. so oxygen is what makes
    it an artery
  'no': []
- question: Which blood vessels carry blood away from the heart?
  answer: Arteries
  options: *id003
  solution: 'The answer is: Arteries. Thick-walled arteries carry blood away from the heart, thin capillaries
    let substances in and out, and veins carry the blood back. Veins carry blood back to the heart at
    low pressure.'
  asked: Your windpipe branches into two tubes, one for each side of your chest, so which pair of organs
    does the air reach?
  'yes': []
  'no':
  - lungs. does the blood going from the heart to the lungs have oxygen in it?
- question: Which blood vessels carry blood away from the heart?
  answer: Arteries
  options: *id003
  solution: 'The answer is: Arteries. Thick-walled arteries carry blood away from the heart, thin capillaries
    let substances in and out, and veins carry the blood back. Veins carry blood back to the heart at
    low pressure.'
  asked: A friend says that the answer is “Veins”. How would you show them that it isn't?
  'yes': []
  'no':
  - oh so blood going away to the lungs is low oxygen but its still an artery. so its not the oxygen its
    the direction, arteries go away and veins go back to the heart
- question: The mean of five numbers is 12. Four of them are 9, 15, 7 and 11. What is the fifth?
  answer: '18'
  solution: All 5 numbers must add up to 5 × 12 = 60. The known numbers add up to 9 + 15 + 7 + 11 = 42.
    The fifth number is 60 − 42 = 18.
  asked: What must all the numbers add up to?
  'yes': []
  'no':
  - i dont get it. whats a mean
- question: The mean of five numbers is 12. Four of them are 9, 15, 7 and 11. What is the fifth?
  answer: '18'
  solution: All 5 numbers must add up to 5 × 12 = 60. The known numbers add up to 9 + 15 + 7 + 11 = 42.
    The fifth number is 60 − 42 = 18.
  asked: What is 5 × 12?
  'yes': []
  'no':
  - 60 but i dont no why we timesed
- question: The mean of five numbers is 12. Four of them are 9, 15, 7 and 11. What is the fifth?
  answer: '18'
  solution: All 5 numbers must add up to 5 × 12 = 60. The known numbers add up to 9 + 15 + 7 + 11 = 42.
    The fifth number is 60 − 42 = 18.
  asked: What do the known numbers add up to?
  'yes': []
  'no':
  - wich ones are the known numbers? im confused
- question: The mean of five numbers is 12. Four of them are 9, 15, 7 and 11. What is the fifth?
  answer: '18'
  solution: All 5 numbers must add up to 5 × 12 = 60. The known numbers add up to 9 + 15 + 7 + 11 = 42.
    The fifth number is 60 − 42 = 18.
  asked: How can you use “42” to answer the problem?
  'yes':
  - umm 42 divided by 4? i dont really no
  'no': []
- question: The mean of five numbers is 12. Four of them are 9, 15, 7 and 11. What is the fifth?
  answer: '18'
  solution: All 5 numbers must add up to 5 × 12 = 60. The known numbers add up to 9 + 15 + 7 + 11 = 42.
    The fifth number is 60 − 42 = 18.
  asked: What is 42 divided by 4?
  'yes':
  - 10.5. is that the fifth number?
  'no': []
- question: Solve 9a - 4 = 5a + 24.
  answer: a = 7
  solution: 9a - 5a = 24 + 4. 4a = 28. a = 28 ÷ 4 = 7.
  asked: If you take 5a from both sides, how many lots of a are left?
  'yes':
  - 4a. so i did 4a = 24 - 4 = 20 and then a = 5
  'no': []
- question: Solve 9a - 4 = 5a + 24.
  answer: a = 7
  solution: 9a - 5a = 24 + 4. 4a = 28. a = 28 ÷ 4 = 7.
  asked: What did you do to each side of 9a - 4 = 5a + 24 to get there?
  'yes': []
  'no':
  - i took 5a off both sides and then i took the 4 over to the other side
- question: Solve 9a - 4 = 5a + 24.
  answer: a = 7
  solution: 9a - 5a = 24 + 4. 4a = 28. a = 28 ÷ 4 = 7.
  asked: So how would you change “4a = 24 - 4 = 20” now?
  'yes':
  - i wouldnt change it? u said it was good. is the minus 4 wrong
  'no': []
- question: Solve 9a - 4 = 5a + 24.
  answer: a = 7
  solution: 9a - 5a = 24 + 4. 4a = 28. a = 28 ÷ 4 = 7.
  asked: What is 4a equal to when it is on its own?
  'yes':
  - 20 like i said, 24 take away 4
  'no': []
- question: Solve 9a - 4 = 5a + 24.
  answer: a = 7
  solution: 9a - 5a = 24 + 4. 4a = 28. a = 28 ÷ 4 = 7.
  asked: What is 24 + 4?
  'yes': []
  'no':
  - 28. oh you add 4 to both sides to get rid of the minus 4. so 4a = 28 and a = 7
- question: Solve 9a - 4 = 5a + 24.
  answer: a = 7
  solution: 9a - 5a = 24 + 4. 4a = 28. a = 28 ÷ 4 = 7.
  asked: How did you work that out?
  'yes': []
  'no':
  - took 5a off both sides so 4a - 4 = 24, added 4 to both sides so 4a = 28, then divided by 4
- question: A bag holds 35 marbles. Two fifths of them are blue and the rest are red. How many marbles
    are red?
  answer: '21'
  solution: One fifth of 35 is 7. Three fifths are red, so there are 3 × 7 = 21 red marbles.
  asked: To find fifths, how many equal groups do you split the marbles into?
  'yes': []
  'no':
  - i dont get fractions at all
- question: A bag holds 35 marbles. Two fifths of them are blue and the rest are red. How many marbles
    are red?
  answer: '21'
  solution: One fifth of 35 is 7. Three fifths are red, so there are 3 × 7 = 21 red marbles.
  asked: In the problem, what fraction of the marbles are red?
  'yes': []
  'no':
  - i dont no. it only says the blue ones
- question: A bag holds 35 marbles. Two fifths of them are blue and the rest are red. How many marbles
    are red?
  answer: '21'
  solution: One fifth of 35 is 7. Three fifths are red, so there are 3 × 7 = 21 red marbles.
  asked: If you know the fraction of blue marbles, how can you find the fraction of red marbles?
  'yes':
  - take it away? 35 take away 2 is 33
  'no': []
- question: A bag holds 35 marbles. Two fifths of them are blue and the rest are red. How many marbles
    are red?
  answer: '21'
  solution: One fifth of 35 is 7. Three fifths are red, so there are 3 × 7 = 21 red marbles.
  asked: ''
  'yes':
  - 33 are red? im confused
  'no': []
- question: Explain how a vaccine protects you from a disease.
  answer: It contains a harmless form or part of the microbe, which makes white blood cells produce antibodies.
    The immune system remembers it and destroys the real microbe quickly if it enters later.
  solution: 'The answer is: It contains a harmless form or part of the microbe, which makes white blood
    cells produce antibodies. The immune system remembers it and destroys the real microbe quickly if
    it enters later. White blood cells respond to a vaccine by making antibodies that fit that germ.'
  asked: Who would spot a thief sooner, a guard who has seen the thief's photo or a guard who has not?
  'yes': []
  'no':
  - the one who saw the photo. but is there actual germs in a vaccine? wouldnt that make you ill
- question: Explain how a vaccine protects you from a disease.
  answer: It contains a harmless form or part of the microbe, which makes white blood cells produce antibodies.
    The immune system remembers it and destroys the real microbe quickly if it enters later.
  solution: 'The answer is: It contains a harmless form or part of the microbe, which makes white blood
    cells produce antibodies. The immune system remembers it and destroys the real microbe quickly if
    it enters later. White blood cells respond to a vaccine by making antibodies that fit that germ.'
  asked: If a vaccine for chicken pox gave you chicken pox, would you get chicken pox from it?
  'yes': []
  'no':
  - um yes?? thats what im asking. are the germs in it alive or dead
- question: Explain how a vaccine protects you from a disease.
  answer: It contains a harmless form or part of the microbe, which makes white blood cells produce antibodies.
    The immune system remembers it and destroys the real microbe quickly if it enters later.
  solution: 'The answer is: It contains a harmless form or part of the microbe, which makes white blood
    cells produce antibodies. The immune system remembers it and destroys the real microbe quickly if
    it enters later. White blood cells respond to a vaccine by making antibodies that fit that germ.'
  asked: What does that tell you about your idea that “is there actual germs in a vaccine”?
  'yes': []
  'no':
  - ok so there dead. but how does a dead germ help, what in your body is the guard?
- question: Explain how a vaccine protects you from a disease.
  answer: It contains a harmless form or part of the microbe, which makes white blood cells produce antibodies.
    The immune system remembers it and destroys the real microbe quickly if it enters later.
  solution: 'The answer is: It contains a harmless form or part of the microbe, which makes white blood
    cells produce antibodies. The immune system remembers it and destroys the real microbe quickly if
    it enters later. White blood cells respond to a vaccine by making antibodies that fit that germ.'
  asked: What does that tell you about your idea that “is there actual germs in a vaccine”?
  'yes': []
  'no':
  - i dont have an idea it was a question. is it white blood cells? do they fight the dead germs
- question: Explain how a vaccine protects you from a disease.
  answer: It contains a harmless form or part of the microbe, which makes white blood cells produce antibodies.
    The immune system remembers it and destroys the real microbe quickly if it enters later.
  solution: 'The answer is: It contains a harmless form or part of the microbe, which makes white blood
    cells produce antibodies. The immune system remembers it and destroys the real microbe quickly if
    it enters later. White blood cells respond to a vaccine by making antibodies that fit that germ.'
  asked: Can a photo of a thief steal anything?
  'yes': []
  'no':
  - no. so the dead germ is like the photo and your white blood cells learn it and make antibodys, then
    if the real germ comes they remember and kill it quick
- question: I think of a number, divide it by 4 and then add 9. The result is 16. Write an equation and
    solve it to find my number.
  answer: '28'
  solution: The number before dividing by 4 was 16 − 9 = 7. The number was 7 × 4 = 28.
  asked: What was the number before dividing by 4?
  'yes':
  - i did x/4 + 9 = 16 then x/4 = 8 so x = 32
  'no': []
- question: I think of a number, divide it by 4 and then add 9. The result is 16. Write an equation and
    solve it to find my number.
  answer: '28'
  solution: The number before dividing by 4 was 16 − 9 = 7. The number was 7 × 4 = 28.
  asked: What did you do to each side of x/4 + 9 = 16 to get there?
  'yes': []
  'no':
  - i took 9 off both sides. oh wait 16-9 is 7 not 8
- question: I think of a number, divide it by 4 and then add 9. The result is 16. Write an equation and
    solve it to find my number.
  answer: '28'
  solution: The number before dividing by 4 was 16 − 9 = 7. The number was 7 × 4 = 28.
  asked: Which number fills the gap in "The number was 7 × ___"?
  'yes': []
  'no':
  - 4. so its 28
- question: I think of a number, divide it by 4 and then add 9. The result is 16. Write an equation and
    solve it to find my number.
  answer: '28'
  solution: The number before dividing by 4 was 16 − 9 = 7. The number was 7 × 4 = 28.
  asked: How did you work that out?
  'yes': []
  'no':
  - x/4 = 7 so i timesed both sides by 4 to undo the divide. 28/4 is 7 add 9 is 16
- question: 'True or false: on the Moon, where there is no air, a hammer and a feather dropped together
    from the same height land at the same time.'
  answer: 'True'
  options: &id004
  - 'True'
  - 'False'
  solution: Gravity pulls harder on the hammer, but the hammer is harder to speed up by the same factor.
    With no air resistance, they fall together.
  asked: Which force pulls a dropped object towards the ground?
  'yes':
  - gravity. its true cos theres no gravity on the moon so they both weigh nothing
  'no': []
- question: 'True or false: on the Moon, where there is no air, a hammer and a feather dropped together
    from the same height land at the same time.'
  answer: 'True'
  options: *id004
  solution: Gravity pulls harder on the hammer, but the hammer is harder to speed up by the same factor.
    With no air resistance, they fall together.
  asked: Did the astronauts' Moon buggy stay on the ground or drift off into space?
  'yes': []
  'no':
  - it stayed on the ground. oh so there is a bit of gravity. then wouldnt the hammer win cos its heavier?
- question: 'True or false: on the Moon, where there is no air, a hammer and a feather dropped together
    from the same height land at the same time.'
  answer: 'True'
  options: *id004
  solution: Gravity pulls harder on the hammer, but the hammer is harder to speed up by the same factor.
    With no air resistance, they fall together.
  asked: So how would you explain your answer now?
  'yes':
  - i dont know now, i think its false cos heavy things fall faster
  'no': []
- question: 'True or false: on the Moon, where there is no air, a hammer and a feather dropped together
    from the same height land at the same time.'
  answer: 'True'
  options: *id004
  solution: Gravity pulls harder on the hammer, but the hammer is harder to speed up by the same factor.
    With no air resistance, they fall together.
  asked: A skydiver falls more slowly after opening a parachute, so has her weight changed?
  'yes': []
  'no':
  - no its the air pushing on the parachute. so the feather is only slow cos of air and theres no air
    on the moon so its true
- question: 'True or false: on the Moon, where there is no air, a hammer and a feather dropped together
    from the same height land at the same time.'
  answer: 'True'
  options: *id004
  solution: Gravity pulls harder on the hammer, but the hammer is harder to speed up by the same factor.
    With no air resistance, they fall together.
  asked: What is it about the problem itself that makes your answer right?
  'yes': []
  'no':
  - theres no air to slow the feather down so gravity makes them both speed up the same
- question: In a sale, the price of a bike is cut by 20%. It now costs $144. How many dollars did it cost
    before the sale?
  answer: '180'
  solution: The sale price is 100 − 20 = 80 percent of the old price. So the old price is 144 ÷ 0.8 =
    180 dollars.
  asked: Is the 20% a share of the old price or of the sale price?
  'yes':
  - 20% of 144 is 28.80 so you add it back on and its 172.80. it went down 20% so it goes back up 20%
  'no': []
- question: In a sale, the price of a bike is cut by 20%. It now costs $144. How many dollars did it cost
    before the sale?
  answer: '180'
  solution: The sale price is 100 − 20 = 80 percent of the old price. So the old price is 144 ÷ 0.8 =
    180 dollars.
  asked: ''
  'yes':
  - its the old price so yeah. 172.80
  'no': []
- question: In a sale, the price of a bike is cut by 20%. It now costs $144. How many dollars did it cost
    before the sale?
  answer: '180'
  solution: The sale price is 100 − 20 = 80 percent of the old price. So the old price is 144 ÷ 0.8 =
    180 dollars.
  asked: A $100 coat is cut by 50% and that price then rises by 50%, so how many dollars does it cost
    now?
  'yes': []
  'no':
  - 50 then 75. oh it doesnt go back to 100. so is the 20% off the old price not the 144?
- question: In a sale, the price of a bike is cut by 20%. It now costs $144. How many dollars did it cost
    before the sale?
  answer: '180'
  solution: The sale price is 100 − 20 = 80 percent of the old price. So the old price is 144 ÷ 0.8 =
    180 dollars.
  asked: In the problem, what is the sale price in terms of the old price?
  'yes': []
  'no':
  - 80% of the old price
- question: In a sale, the price of a bike is cut by 20%. It now costs $144. How many dollars did it cost
    before the sale?
  answer: '180'
  solution: The sale price is 100 − 20 = 80 percent of the old price. So the old price is 144 ÷ 0.8 =
    180 dollars.
  asked: What does that tell you about your idea that “its the old price so yeah”?
  'yes': []
  'no':
  - its not 172.80. 144 is 80% so 10% is 18 so 100% is 180
