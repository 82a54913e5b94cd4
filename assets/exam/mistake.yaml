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
