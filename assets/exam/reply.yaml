# Is a child's reply to a leading question true? Model-written and model-labelled.
- question: Which gas do plants take in for photosynthesis?
  answer: carbon dioxide
  asked: Which part of a plant catches most of the sunlight?
  "yes": [the leafs]
  "no": [the roots]
- question: What force slows a book sliding across a table?
  answer: friction
  asked: Would the book slide further on ice or on carpet?
  "yes": [on ice]
  "no": [on carpet]
- question: What is the name of the change from a gas to a liquid?
  answer: condensation
  asked: What do you see on a cold window when you breathe on it?
  "yes": [it goes all foggy with tiny drops]
  "no": [nothing it just stays clear and dry]
- question: Which part of an animal cell holds its genetic information?
  answer: the nucleus
  asked: Could you see one of your skin cells without a microscope?
  "yes": [no too small]
  "no": [yes easily]
- question: What is the unit of electrical resistance?
  answer: the ohm
  asked: If it gets harder for current to flow round a circuit, what happens to the bulb?
  "yes": [it gets dimmer]
  "no": [it gets brighter]
- question: Which method separates sand from water using paper and a funnel?
  answer: filtration
  asked: What happens to sand after you stir it into water and leave it?
  "yes": [it sinks and sits at the bottom]
  "no": [it disolves into the water like sugar]
- question: Which planet is closest to the Sun?
  answer: Mercury
  asked: Does a planet nearer the Sun take more or less time to go round it?
  "yes": [less time]
  "no": [more time]
- question: Which blood cells carry oxygen around the body?
  answer: red blood cells
  asked: Where in your body does oxygen get into the blood?
  "yes": [in your lungs after you breath in]
  "no": [in your heart when it does a beat]
- question: What is the pH of a neutral solution at room temperature?
  answer: '7'
  asked: 'What kind of substance is lemon juice: an acid or an alkali?'
  "yes": [acid]
  "no": [alkali]
- question: What kind of rock forms when magma cools?
  answer: igneous rock
  asked: What happens to melted candle wax as it cools?
  "yes": [it goes hard and turns solid again]
  "no": [it stays runny but just gets colder]
- question: What energy store increases when a spring is stretched?
  answer: the elastic potential store
  asked: What does a stretched hair band do when you let go?
  "yes": [pings back]
  "no": [stays streched]
- question: What do we call an animal that eats only plants?
  answer: a herbivore
  asked: What does a wild rabbit eat?
  "yes": [mostly grass and leaves and stuff]
  "no": [mostly worms and little bugs i think]
- question: What is the bending of light as it passes from air into water called?
  answer: refraction
  asked: How does a straw leaning in a glass of water look from the side?
  "yes": [like its broken where the water starts]
  "no": [totally straight same as it does outside]
- question: Which particle in an atom has a negative charge?
  answer: the electron
  asked: What do two negative charges do when they are brought close together?
  "yes": [push apart]
  "no": [stick together]
- question: Which organ absorbs most of the nutrients from digested food?
  answer: the small intestine
  asked: Where does food go first once it has passed down your gullet?
  "yes": [stomach]
  "no": [liver]
- question: What is the transfer of heat through a solid metal called?
  answer: conduction
  asked: What happens to the handle of a metal spoon left in hot soup?
  "yes": [it slowly gets hot as well]
  "no": [it stays cold cos its not in the soup]
- question: Which two substances must be present for iron to rust?
  answer: oxygen and water
  asked: Which rusts sooner, a bike left in the garden or one kept in a bedroom?
  "yes": [the garden one]
  "no": [the bedroom one]
- question: What is the transfer of pollen from anther to stigma called?
  answer: pollination
  asked: Why does a bee visit a flower?
  "yes": [to drink the necter inside it]
  "no": [to lay its eggs inside it]
- question: Why does a steel ship float while a steel nail sinks?
  answer: The hollow ship contains air, so its average density is less than that of water, while solid
    steel is denser than water.
  asked: If heavy things always sink, what would happen to a ferry?
  "yes": [it would sink]
  "no": [it would float]
- question: Why do we have day and night?
  answer: The Earth spins on its axis, so each place faces towards the Sun and then away from it.
  asked: When it is midday in London, what is it like in New Zealand?
  "yes": [its dark and there mostly asleep]
  "no": [its midday there too same as us]
- question: Why do we see lightning before we hear thunder?
  answer: Light travels much faster than sound.
  asked: When you shout at a faraway cliff, when do you hear the echo?
  "yes": [a bit later]
  "no": [straight away]
- question: Why is it warmer in summer than in winter?
  answer: The Earth's axis is tilted, so in summer our hemisphere gets more direct sunlight for more
    hours.
  asked: If summer came from the whole Earth being nearer the Sun, what season would Australia have
    during our summer?
  "yes": [they would have summer at the same time]
  "no": [they would be having there winter then]
- question: Why do a hammer and a feather land together when dropped on the Moon?
  answer: There is no air resistance, so gravity gives both the same acceleration.
  asked: On Earth, which lands first, a flat sheet of paper or the same sheet scrunched up?
  "yes": [the scrunched one]
  "no": [both the same]
- question: Why does your heart beat faster when you exercise?
  answer: Your muscles need more oxygen and glucose for respiration, so blood must reach them faster.
  asked: What happens to your breathing after a sprint?
  "yes": [it gets realy fast and deep]
  "no": [it slows down cos your tired]
- question: Why do snowshoes stop you sinking into snow?
  answer: They spread your weight over a larger area, which lowers the pressure.
  asked: Do you weigh any less standing on two feet than on one?
  "yes": [no the same]
  "no": [yes half]
- question: Why can sound not travel through space?
  answer: Sound needs particles to pass on vibrations, and a vacuum has none.
  asked: What is a guitar string doing while it makes a note?
  "yes": [wobbling back and forth really fast]
  "no": [keeping still so the sound can get out]
- question: Why do all the bulbs in a series circuit go out when one breaks?
  answer: There is only one path, so a break stops the current everywhere.
  asked: Will a bulb light if only one end of the battery is connected to it?
  "yes": [no it wont]
  "no": [yes but dimly]
- question: Why are small gaps left between sections of a metal bridge?
  answer: Metal expands when it gets hot, and the gaps give it room so that it does not buckle.
  asked: What does the liquid in a thermometer do on a hot day?
  "yes": [it goes up the tube]
  "no": [it drops down the tube]
- question: Why does the Moon shine at night?
  answer: It reflects light from the Sun.
  asked: Could you see a mirror in a room with no light at all?
  "yes": ["no"]
  "no": ["yes"]
- question: Why does a puddle disappear on a warm day?
  answer: The water evaporates into the air as water vapour.
  asked: If water only vanished by soaking into the ground, what would happen to a puddle on a plastic
    tray?
  "yes": [it would just stay there forever]
  "no": [it would still be gone by lunch]
- question: Why does a woolly coat keep you warm?
  answer: It traps air, which is a poor conductor and slows heat loss from your body.
  asked: Which melts first on a mild day, a snowman in a coat or one without?
  "yes": [the one without]
  "no": [the coat one]
- question: In the food chain grass, rabbit, fox, what happens to the grass if the foxes die out,
    and why?
  answer: The grass decreases because more rabbits survive to eat it.
  asked: What does the arrow from the rabbit to the fox mean?
  "yes": [the fox gets energy from eating the rabbit]
  "no": [the rabbit is the one that eats the fox]
- question: Why can a gas be compressed easily while a solid cannot?
  answer: Gas particles have large spaces between them, while solid particles are already touching.
  asked: What happens if you block the end of a syringe full of air and push the plunger?
  "yes": [it goes in a bit then gets harder]
  "no": [it wont move at all not even a bit]
- question: Why does the total mass stay the same when sugar dissolves in water?
  answer: The sugar particles are still there, spread among the water particles.
  asked: How does tea taste after you stir sugar in until you cannot see it?
  "yes": [sweeter]
  "no": [no diffrent]
- question: Why do antibiotics not cure a cold?
  answer: Colds are caused by viruses, and antibiotics work against bacteria, not viruses.
  asked: Are all germs the same kind of thing?
  "yes": [no theres lots of diffrent types]
  "no": [yes there all just the same thing]
- question: Why does a compass needle point north?
  answer: The needle is a magnet that lines up with the Earth's magnetic field.
  asked: What happens when you bring the north poles of two magnets together?
  "yes": [they repel]
  "no": [they atract]
- question: A cyclist travels 45 km in 3 hours. What is her average speed?
  answer: 15 km/h
  asked: What does a speed in kilometres per hour tell you?
  "yes": [how far you go in one hour]
  "no": [how long the whole trip takes you]
- question: A coat costs £60 and is reduced by 25%. What is the sale price?
  answer: £45
  asked: What does per cent mean?
  "yes": [out of 100]
  "no": [out of 10]
- question: A rectangular garden is 12 m long and 7 m wide. How much fence is needed to go all the
    way round?
  answer: 38 m
  asked: Does the length of fence stand for the garden's area or its perimeter?
  "yes": [perimiter]
  "no": [area]
- question: Ali and Bea share 40 sweets in the ratio 3:5. How many does Bea get?
  answer: '25'
  asked: What does the 3 in the ratio stand for?
  "yes": [how many parts of the sweets ali gets]
  "no": [that ali only gets 3 sweets in total]
- question: A taxi charges £4 plus £2 per mile. A journey costs £22. How many miles long is it?
  answer: 9 miles
  asked: What does the £4 stand for?
  "yes": [what you pay once just for getting in]
  "no": [what you pay for every mile you go]
- question: Five pupils score 6, 8, 7, 10 and 9 in a quiz. What is their mean score?
  answer: '8'
  asked: What does a mean score tell you?
  "yes": [what everyone gets if you share the points equally]
  "no": [the score that the most people got in it]
- question: Three eighths of a class of 32 pupils walk to school. How many walk?
  answer: '12'
  asked: What does the 32 stand for?
  "yes": [the whole class]
  "no": [just the walkers]
- question: At midnight the temperature is -6°C. By noon it has risen by 11°C. What is the temperature
    at noon?
  answer: 5°C
  asked: What does the minus sign in -6°C tell you?
  "yes": [its below zero]
  "no": [its getting colder]
- question: A bag holds 3 red and 9 blue counters. What is the probability of picking a red one at
    random?
  answer: 1/4
  asked: What does picking at random mean here?
  "yes": [every counter has the same chance of being picked]
  "no": [red and blue have the same chance of being picked]
- question: A tank is 50 cm long, 20 cm wide and 30 cm high. What is its volume?
  answer: 30,000 cm³
  asked: What does the volume of a tank measure?
  "yes": [the space inside]
  "no": [the outside surface]
- question: One bus leaves every 12 minutes and another every 18 minutes. Both leave at 9:00. When
    do they next leave together?
  answer: '9:36'
  asked: What do the multiples of 12 stand for in this story?
  "yes": [the minutes after 9 when the first bus leaves]
  "no": [how many people can fit on the first bus]
- question: A map has a scale of 1 cm to 5 km. Two towns are 7 cm apart on the map. How far apart
    are they really?
  answer: 35 km
  asked: What does the scale tell you?
  "yes": [each cm on the map is 5 km for real]
  "no": [the whole map is only 5 km across for real]
