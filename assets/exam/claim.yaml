# Is what a child says, or wonders aloud, true? Model-written and model-labelled.
- question: A puddle on the playground disappears on a warm, dry day. Name the process.
  answer: Evaporation
  solution: The liquid water turns into water vapour and mixes with the air. This happens well below
    boiling point.
  "yes":
  - is the water still somewhere even tho we cant see it?
  "no":
  - does the puddle have to boil first?
- question: Why do we have day and night?
  answer: The Earth spins on its axis.
  solution: The Earth turns once about every 24 hours. The side facing the Sun has day and the other
    side has night.
  "yes":
  - so is it night for somebody else when im having lunch?
  "no":
  - does the sun go round us every day then?
- question: 10 g of sugar is stirred into 200 g of water until it dissolves. What is the mass of the
    solution?
  answer: 210 g
  solution: The sugar particles spread among the water particles but are all still there, so the masses
    add.
  "yes":
  - could you get the suger back if you let it dry out?
  "no":
  - does the sugar stop weighing anything once you cant see it?
- question: A magnet is held near a copper wire, an iron nail and some aluminium foil. Which does
    it pick up?
  answer: The iron nail
  solution: Iron is a magnetic material. Copper and aluminium are not.
  "yes":
  - would it still work with a bit of paper in the way?
  "no":
  - dont magnets stick to all metals?
- question: Two bulbs are connected in series with a cell. One is unscrewed. What happens to the other?
  answer: It goes out.
  solution: Removing a bulb breaks the only loop, so no current flows anywhere in the circuit.
  "yes":
  - wait is taking the bulb out like opening a switch?
  "no":
  - would it stay on if it was the one nearest the battery?
- question: Which gas do plants take in for photosynthesis?
  answer: Carbon dioxide
  solution: Plants use light energy to make glucose and oxygen from carbon dioxide and water.
  "yes":
  - do plants need oxygen aswell like us?
  "no":
  - dont they just suck there food up out of the soil?
- question: An electric bell rings inside a jar. What happens to the sound as the air is pumped out?
  answer: It gets quieter until it can hardly be heard.
  solution: Sound is a vibration passed on by particles. With fewer air particles, less sound reaches
    the outside.
  "yes":
  - is the little hammer still hitting the bell tho?
  "no":
  - if it was really really loud could it go through totally empty space?
- question: An astronaut has a mass of 60 kg on Earth. What is her mass on the Moon?
  answer: 60 kg
  solution: Mass is the amount of matter and does not depend on place. Her weight is less because
    the Moon's gravity is weaker.
  "yes":
  - could she jump higher up there?
  "no":
  - isnt there zero gravity on the moon?
- question: Why does the Moon appear to shine?
  answer: It reflects light from the Sun.
  solution: The Moon gives out no visible light of its own. Sunlight bounces off its surface to our
    eyes.
  "yes":
  - can the moon be out in the daytime too?
  "no":
  - is it burning a bit like a small sun?
- question: Drops form on the outside of a cold can of lemonade. Where does the water come from?
  answer: Water vapour in the air
  solution: Air next to the can cools, and water vapour in it condenses into liquid.
  "yes":
  - is that the same as when the bathroom mirror steams up?
  "no":
  - is it leaking thru tiny holes in the can?
- question: Why is it warmer in Britain in July than in January?
  answer: The northern hemisphere is tilted towards the Sun in July.
  solution: The tilt makes the Sun higher in the sky and the days longer, so the ground receives more
    energy.
  "yes":
  - so is it winter in australia when its our summer?
  "no":
  - are we closer to the sun in july?
- question: A metal spoon and a wooden spoon have been in the same cool room all night. Why does the
    metal one feel colder?
  answer: Metal conducts heat away from your hand faster.
  solution: Both are at room temperature, but metal is a much better thermal conductor than wood.
  "yes":
  - would a thermometer say the same for both of them?
  "no":
  - is there cold coming out the metal into my fingers?
- question: Is a whale a fish, a mammal or an amphibian?
  answer: A mammal
  solution: Whales breathe with lungs, give birth to live young and feed them milk.
  "yes":
  - could a whale drown?
  "no":
  - hasnt it got gills hidden somewhere?
- question: What two substances, apart from iron, are needed for an iron nail to rust?
  answer: Water and oxygen
  solution: Iron reacts with oxygen and water to form hydrated iron oxide.
  "yes":
  - would painting the nail help stop it?
  "no":
  - is rust alive like mould?
- question: Why does ice float on water?
  answer: Ice is less dense than liquid water.
  solution: Water expands as it freezes, so the same mass takes up more space.
  "yes":
  - is that why my bottle split in the freezer?
  "no":
  - would a really massive lump of ice sink?
- question: In the food chain grass -> rabbit -> fox, which organism is the producer?
  answer: Grass
  solution: Grass makes its own food by photosynthesis. The animals are consumers.
  "yes":
  - so does the foxes energy come from the sun to start with?
  "no":
  - does the arrow mean the rabbit eats the fox?
- question: Which blood vessels carry blood away from the heart?
  answer: Arteries
  solution: Arteries carry blood away from the heart at high pressure, and veins bring it back.
  "yes":
  - does the same blood go round and round?
  "no":
  - is the blood in my vains blue?
- question: A hammer and a feather are dropped together from the same height on the Moon. Which lands
    first?
  answer: They land together.
  solution: There is no air resistance, so gravity gives both the same acceleration.
  "yes":
  - would the hammer win if you did it in our classroom?
  "no":
  - wouldnt a way heavier hammer get down quicker on the moon?
- question: A toy is moved closer to a small torch and further from the wall. What happens to its
    shadow on the wall?
  answer: It gets bigger.
  solution: Light spreads from the torch in straight lines, and the nearer toy blocks a wider part
    of the beam.
  "yes":
  - can the shadow be bigger then the actual toy?
  "no":
  - would a red toy make a red shadow if its solid wood?
- question: Why do doctors not give antibiotics to treat a cold?
  answer: Colds are caused by viruses, and antibiotics do not work on viruses.
  solution: Antibiotics damage parts of bacteria that viruses do not have.
  "yes":
  - can my body get rid of the cold by its self?
  "no":
  - arent viruses just baby bacteria?
- question: Why does a metal rod get slightly longer when it is heated?
  answer: Its particles vibrate more and move further apart.
  solution: Heating gives the particles more energy, so their average spacing increases.
  "yes":
  - does it shrink back when it cools down?
  "no":
  - do the particals get fatter?
- question: Why do you see lightning before you hear the thunder?
  answer: Light travels much faster than sound.
  solution: Both are made at the same moment, but sound takes about three seconds to travel a kilometre.
  "yes":
  - so if the gap is longer is it further away?
  "no":
  - is thunder the clouds banging together?
- question: Which is larger, 0.7 or 0.65?
  answer: '0.7'
  solution: 0.7 is 70 hundredths, which is more than 65 hundredths.
  "yes":
  - is 0.7 the same as 0.70?
  "no":
  - doesnt more digits always mean its bigger?
- question: Work out 1/2 + 1/3.
  answer: 5/6
  solution: 'Write both in sixths: 3/6 + 2/6 = 5/6.'
  "yes":
  - could i use twelths instead?
  "no":
  - cant you just add the tops and add the bottoms?
- question: A fair coin lands heads four times in a row. What is the probability of heads on the next
    toss?
  answer: 1/2
  solution: Each toss is independent, so earlier results do not change the chance.
  "yes":
  - could it really land on heads ten times in a row?
  "no":
  - isnt tails more likely now cos its due?
- question: Two angles of a triangle are 50 degrees and 60 degrees. Find the third.
  answer: 70 degrees
  solution: The angles of a triangle total 180 degrees, and 180 - 110 = 70.
  "yes":
  - do long skinny triangles add up to 180 too?
  "no":
  - if i drew it twice as big would the angles get bigger?
- question: Find the area of a rectangle 8 cm long and 3 cm wide.
  answer: 24 square centimetres
  solution: 'Area is length times width: 8 x 3 = 24.'
  "yes":
  - is it the same area if i turn it on its side?
  "no":
  - is area how far it is round the edge?
- question: The temperature is -3 C and falls by 5 degrees. What is it now?
  answer: -8 C
  solution: Moving 5 down the number line from -3 reaches -8.
  "yes":
  - is minus 10 colder than minus 3?
  "no":
  - dont the two minuses make it go warmer?
- question: A 40 pound coat is reduced by 25%. What is the sale price?
  answer: 30 pounds
  solution: 25% of 40 is 10, and 40 - 10 = 30.
  "yes":
  - is 25 percent just a quarter?
  "no":
  - if they put the new price up 25 percent does it go back to 40?
- question: Solve 3x + 2 = 14.
  answer: x = 4
  solution: Subtract 2 from both sides to get 3x = 12, then divide both sides by 3.
  "yes":
  - would it work the same if the letter was y?
  "no":
  - does 3x mean thirty something?
- question: A drink uses squash and water in the ratio 1:4. How much water goes with 50 ml of squash?
  answer: 200 ml
  solution: There is 4 times as much water as squash, so the water is 4 × 50 = 200 ml.
  "yes":
  - one part is 50 and waters 4 parts so 50x4
  "no":
  - 1:4 means a quarter of the whole drink is squash
- question: A £40 coat is reduced by 10%. What is the sale price?
  answer: £36
  solution: 10% of £40 is 40 ÷ 10 = £4. The sale price is 40 - 4 = £36.
  "yes":
  - 36 quid, a tenth of 40 is 4 so knock that off
  "no":
  - you divide by whatever the percent is, so 10 here or 20 if its 20%, then take it off
- question: Simplify 16/64 fully.
  answer: 1/4
  solution: 'Divide the top and the bottom by 16: 16 ÷ 16 = 1 and 64 ÷ 16 = 4, giving 1/4.'
  "yes":
  - kept halfing top and bottom 8/32 4/16 2/8 1/4
  "no":
  - 1/4 theres a 6 on top and a 6 on the bottom so u cross them out
- question: Solve 3y - 6 = 12.
  answer: y = 6
  solution: Add 6 to both sides to get 3y = 18. Divide both sides by 3 to get y = 6.
  "yes":
  - y=6 add the 6 back on to get 18 then share by 3
  "no":
  - i just did 12 take away 6, the 3 doesnt do anything
- question: A triangle has a base of 6 cm and a perpendicular height of 4 cm. What is its area?
  answer: 12 cm²
  solution: 'The area of a triangle is half of base × height: 6 × 4 ÷ 2 = 12 cm².'
  "yes":
  - a rectangle round it would be 24 and the triangle fills half
  "no":
  - triangles have 3 sides so you times the height by the number of sides
- question: Which is larger, 0.75 or 0.6?
  answer: '0.75'
  solution: Write 0.6 as 0.60. 75 hundredths is more than 60 hundredths, so 0.75 is larger.
  "yes":
  - 0.75 its like 75p against 60p
  "no":
  - its got more digits and longer decimals are always bigger
- question: Work out 4 - (-3).
  answer: '7'
  solution: Subtracting a negative number is the same as adding its opposite, so 4 - (-3) = 4 + 3
    = 7.
  "yes":
  - on a number line from -3 up to 4 is 7 jumps and take away is the gap
  "no":
  - brackets always mean you add the numbers
- question: Find the median of 9, 2, 6, 10 and 3.
  answer: '6'
  solution: In order, the numbers are 2, 3, 6, 9, 10. The middle one is 6.
  "yes":
  - 6, smallest to biggest its 2 3 6 9 10 and thats the middle one
  "no":
  - added them up got 30 and divided by 5
- question: You roll a fair six-sided dice. What is the probability of rolling a 6?
  answer: 1/6
  solution: There are 6 equally likely outcomes and just one is a 6, so the probability is 1/6.
  "yes":
  - six sides all just as likely and only one has a 6 on
  "no":
  - you put the number you want on the bottom, so rolling a 3 would be 1/3
- question: A train travels at 60 km/h for 30 minutes. How far does it go?
  answer: 30 km
  solution: '30 minutes is half an hour. Distance is speed × time: 60 × 0.5 = 30 km.'
  "yes":
  - 30km bc 60 in a hour and its only going half a hour
  "no":
  - distance is speed take away time so 60-30
- question: Why can we see the Moon at night?
  answer: It reflects light from the Sun
  options:
  - It makes its own light
  - It reflects light from the Sun
  - It reflects street lights
  solution: The Moon makes no light of its own. Sunlight hits its surface and some is reflected into
    our eyes.
  "yes":
  - its just rock it cant glow, sunlight bounces off it and into our eyes
  "no":
  - the moon is covered in shiny ice like a mirror
- question: Which of these will a magnet pick up?
  answer: An iron nail
  options:
  - A copper wire
  - An iron nail
  - Aluminium foil
  - A plastic straw
  solution: Only some metals, such as iron, nickel and cobalt, are magnetic. Copper, aluminium and
    plastic are not.
  "yes":
  - iron is magnetic and copper aluminium and plastic arnt
  "no":
  - its metal and magnets stick to all metals
- question: Which state of matter is easiest to compress?
  answer: Gas
  options:
  - Solid
  - Liquid
  - Gas
  solution: Gas particles are far apart, so they can be pushed closer together. In solids and liquids
    the particles are already touching.
  "yes":
  - theres loads of empty space between the particles to push them into
  "no":
  - its particles are soft and they shrink when u squash them
- question: In the food chain grass → rabbit → fox, most of the rabbits die from a disease. What is
    likely to happen to the number of foxes?
  answer: It falls
  options:
  - It falls
  - It rises
  - It stays the same
  solution: Foxes eat rabbits. With less food, fewer foxes survive and breed, so their number falls.
  "yes":
  - they got less to eat so some starve
  "no":
  - the arrow shows rabbits eat foxes so the foxes run out
- question: An astronaut travels from Earth to the Moon. What happens to her mass?
  answer: It stays the same
  options:
  - It increases
  - It decreases
  - It stays the same
  solution: Mass is the amount of matter in her body, which does not change. Only her weight changes,
    because the Moon's gravity is weaker.
  "yes":
  - shes still made of the same amount of stuff its only her weight that goes down
  "no":
  - gravity is just as strong on the moon as here
- question: Does a puddle dry faster on a warm day or a cold day, if everything else is the same?
    Explain why.
  answer: On a warm day
  solution: On a warm day the water particles have more energy, so more of them escape from the surface.
    The water evaporates faster.
  "yes":
  - warm day the particles have more energy so more escape into the air
  "no":
  - the sun heats the puddle to 100 degrees and it boils away
- question: Does ice float or sink in water? Explain why.
  answer: It floats
  solution: Water expands when it freezes, so ice is less dense than liquid water and floats.
  "yes":
  - water spreads out when it freezes so ice weighs less than the same size bit of water
  "no":
  - cold things always rise
- question: Which sinks less into soft snow, a person in snowshoes or the same person in ordinary
    boots? Explain why.
  answer: The person in snowshoes
  solution: Snowshoes spread the same weight over a larger area. This lowers the pressure on the snow,
    so the person sinks less.
  "yes":
  - snowshoes, same weight but bigger area so less presure
  "no":
  - they make you weigh less so gravity pulls less on you
- question: Will antibiotics cure a cold? Explain why or why not.
  answer: 'No'
  solution: Colds are caused by viruses. Antibiotics kill bacteria but do not work on viruses.
  "yes":
  - colds are a virus and antibiotics only get bacteria
  "no":
  - colds come from being cold not from germs
- question: A glass jar is placed over a burning candle, sealing it in. What happens to the flame?
    Explain why.
  answer: It goes out
  solution: Burning needs oxygen. The flame uses oxygen in the jar and no more can get in, so it goes
    out when too little is left.
  "yes":
  - fire needs oxygen and no fresh air can get in
  "no":
  - it uses up the carbon dioxide that it needs to burn
