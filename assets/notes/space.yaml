# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Why we have day and night
  idea: The Earth spins once a day, so each place turns towards the Sun and then away, which makes the Sun seem to cross the sky.
  problems:
    - What causes day and night? The Earth rotating on its axis.
    - Why does the Sun appear to rise in the east and set in the west? The Earth spins from west to east.
    - Why is it night in New Zealand when it is midday in Britain? New Zealand is on the side facing away from the Sun.
  facts:
    - The Earth spins on its axis once in about 24 hours.
    - The Sun lights only the half of the Earth that faces it.
    - Night comes when your part of the Earth has turned away from the Sun.
    - The Earth spins towards the east, so the Sun and stars seem to move towards the west.
    - The Earth's journey round the Sun takes a year, and is not what causes day and night.
  steps:
    - {question: "When one torch shines on a football in a dark room, is all of the ball lit or about half?", answer: "about half", accepted: ["half", "one side"], wrong: ["all of it"], smaller: "Can the torch light the back of the ball as well, or only the front half?"}
    - {question: "If you face the only lamp in a room and then turn your back on it, is your face in light or in shadow?", answer: "in shadow", accepted: ["shadow", "dark"], wrong: ["in light"], smaller: "When a lamp is behind you, is your face bright or dark?"}
    - {question: "When you ride a roundabout and the trees seem to whizz past, which is really turning, you or the trees?", answer: "me", accepted: ["I am", "the roundabout", "you"], wrong: ["the trees"], smaller: "Which can move round, a roundabout or a tree with its roots in the ground?"}
  beliefs:
    - belief: Thinks that the Sun goes round the Earth each day.
      said: ["the sun goes round the earth every day", "the sun moves away at night"]
      counter: {question: "When you turn on a swivel chair and a lamp goes in and out of view, has the lamp moved?", answer: "no", accepted: ["I moved", "it stayed still"], wrong: ["yes"]}
    - belief: Thinks that the Moon or clouds cover the Sun at night.
      said: ["the moon blocks the sun at night", "clouds cover the sun to make it night"]
      counter: {question: "Does it still get dark on a night with no clouds and no Moon in the sky?", answer: "yes", accepted: ["it does"], wrong: ["no"]}
    - belief: Thinks that the Earth's orbit causes day and night.
      said: ["we get day and night because the earth goes round the sun", "night is when the earth goes behind the sun"]
      counter: {question: "One trip round the Sun takes a year, so if that trip made day and night, would we get a new morning every 24 hours or once a year?", answer: "once a year", accepted: ["a year", "yearly"], wrong: ["every 24 hours"]}
  transfer: {question: "If the Earth spun twice as fast, would the time from one sunrise to the next be longer or shorter?", answer: "shorter", accepted: ["less", "half as long"], wrong: ["longer"]}
  asked:
    - ["Why can't I feel the Earth spinning?", "The Earth turns very smoothly and only once a day, and everything around you moves with it."]
    - ["Where does the Sun go at night?", "At night the Sun keeps shining on the other side of the Earth."]
    - ["Why do countries have different times?", "Places on the Earth turn to face the Sun at different moments, so countries set their clocks to fit their own daylight."]
    - ["What keeps the Earth spinning?", "The Earth has been spinning since it formed, and there is almost nothing in space to slow it down."]
    - ["Why do stars move across the sky at night?", "Stars seem to move because you are watching them from a spinning Earth."]
  glossary:
    axis: The Earth's axis is an imaginary line through the North and South Poles that it spins around.
    rotate: To rotate is to spin on the spot.
    orbit: To orbit is to travel round another object in space.

- topic: How shadows change during the day
  idea: Shadows point away from the Sun and are shortest when it is highest, so they change as the Earth turns.
  problems:
    - At what time of day is the shadow of a stick shortest? Around midday, when the Sun is highest.
    - The Sun is in the east in the morning. Which way does a flagpole's shadow point? West.
    - How does a sundial tell the time? Its shadow moves round as the Earth rotates.
  facts:
    - A shadow made by the Sun always points away from the Sun.
    - The Sun is low in the early morning and the evening, so shadows are long.
    - The Sun is highest around midday, so shadows are shortest then.
    - Shadows point roughly west in the early morning and roughly east in the evening.
    - Shadows move during the day because the Earth spins, which changes where the Sun is in our sky.
  steps:
    - {question: "Is the Sun higher in the sky at lunchtime or just before sunset?", answer: "at lunchtime", accepted: ["lunchtime", "midday", "noon"], wrong: ["before sunset"], smaller: "When does sunshine come from high above you, at lunchtime or at sunset?"}
    - {question: "If you hold a torch almost straight above a bottle, is the shadow long or short?", answer: "short", accepted: ["small"], wrong: ["long"], smaller: "When you stand right under a street lamp, is your shadow long or short?"}
    - {question: "If a torch shines on a bottle from the left, on which side is the shadow?", answer: "the right", accepted: ["right", "the other side"], wrong: ["the left"], smaller: "If light hits a bottle's left side, which side stays dark?"}
  beliefs:
    - belief: Thinks that shadows are longest at midday because the Sun is brightest.
      said: ["shadows are longest at midday", "stronger sunshine makes longer shadows"]
      counter: {question: "Does your shadow stretch further across the park at lunchtime or just before sunset?", answer: "just before sunset", accepted: ["sunset", "evening"], wrong: ["at lunchtime"]}
    - belief: Thinks that shadows point towards the Sun.
      said: ["shadows point towards the sun", "your shadow is on the same side as the sun"]
      counter: {question: "When the Sun is warming your back, is your shadow in front of you or behind you?", answer: "in front", accepted: ["in front of me", "ahead"], wrong: ["behind me"]}
    - belief: Thinks that a shadow stays in the same place all day.
      said: ["a tree's shadow stays in the same place all day", "shadows only move if the object moves"]
      counter: {question: "If you leave a picnic rug in a small tree's shade all day, does it stay shaded or end up in the sunshine?", answer: "in the sunshine", accepted: ["sunshine", "the shade moves"], wrong: ["it stays shaded"]}
  transfer: {question: "The midday Sun is lower in winter than in summer, so are winter's midday shadows longer or shorter?", answer: "longer", accepted: ["long"], wrong: ["shorter"]}
  asked:
    - ["Is the Sun straight overhead at midday?", "The Sun can only be straight overhead in the tropics, so it never is in Britain."]
    - ["Is the Sun closer at midday?", "The Sun's distance hardly changes during a day, and midday shadows are short only because the Sun is high in the sky."]
    - ["Which way do shadows point at midday?", "Midday shadows point north in Britain and most of the USA, because the Sun is in the south."]
    - ["Why is the shortest shadow not at exactly twelve o'clock?", "The shortest shadow is rarely at exactly twelve o'clock, because clocks are set for a whole time zone and may be put forward in summer."]
    - ["How can I track the Sun safely?", "To track the Sun safely, mark the tip of a stick's shadow every hour, and never look straight at the Sun."]
  glossary:
    sundial: A sundial shows the time by where a shadow falls.
    horizon: The horizon is the line where the land or sea seems to meet the sky.

- topic: Why we have seasons
  idea: The Earth's axis is tilted, so as it orbits, each half takes a turn at leaning towards the Sun and getting higher sunshine and longer days.
  problems:
    - What causes the seasons? The tilt of the Earth's axis as it orbits the Sun.
    - Why is it summer in Australia when it is winter in Britain? The southern hemisphere is then tilted towards the Sun.
    - Why are there more hours of daylight in June than in December in the northern hemisphere? The northern hemisphere is tilted towards the Sun in June.
  facts:
    - The Earth's axis is tilted by about 23 degrees and points the same way in space all year.
    - The half of the Earth that leans towards the Sun has summer, with a higher Sun and longer days.
    - Sunlight from low in the sky is spread over more ground, so it warms the ground less.
    - When the northern half of the Earth has summer, the southern half has winter.
    - The Earth is closest to the Sun in early January, so distance does not cause the seasons.
  steps:
    - {question: "Are there more hours of daylight in summer or in winter?", answer: "in summer", accepted: ["summer"], wrong: ["in winter"], smaller: "In which season can you play outside in daylight late in the evening?"}
    - {question: "Does a torch make a brighter patch when it points straight at the floor or when its light is spread out at a slant?", answer: "straight at the floor", accepted: ["straight", "straight down"], wrong: ["at a slant"], smaller: "Is the same light brighter when it falls straight onto a small patch or is spread over a big one?"}
    - {question: "If the top half of a globe leans towards a lamp, does the bottom half lean towards the lamp or away?", answer: "away", accepted: ["away from it"], wrong: ["towards"], smaller: "If you tip the top of a pencil towards you about its middle, does the bottom swing towards you or away?"}
  beliefs:
    - belief: Thinks that summer comes when the Earth is closer to the Sun.
      said: ["we are closer to the sun in summer", "it is cold in winter because the sun is further away"]
      counter: {question: "Australia has summer while Britain has winter, so can the whole Earth being nearer the Sun be the reason for summer?", answer: "no", accepted: ["it cannot"], wrong: ["yes"]}
    - belief: Thinks that winter is when your side of the Earth is turned out of the sunlight.
      said: ["winter is when we are on the dark side of the earth", "the earth spinning round makes the seasons"]
      counter: {question: "The Earth spins round once every day, so do we get a summer and a winter every day?", answer: "no", accepted: ["just day and night"], wrong: ["yes"]}
    - belief: Thinks that the whole Earth has the same season at once.
      said: ["it's summer everywhere at the same time", "every country has winter in December"]
      counter: {question: "Many Australians spend a hot Christmas Day on the beach, so are they having the same season as Britain or a different one?", answer: "a different one", accepted: ["different", "summer"], wrong: ["the same"]}
  transfer: {question: "In June the North Pole leans towards the Sun, so what season is it in New Zealand, far to the south?", answer: "winter", accepted: ["it is winter"], wrong: ["summer"]}
  asked:
    - ["Why is the Earth tilted?", "Scientists think that the Earth is tilted because huge collisions knocked it over a little when it was young."]
    - ["Does the Earth rock back and forth each year?", "The Earth's axis keeps pointing the same way all year, but the Earth moves round to the other side of the Sun."]
    - ["Does leaning towards the Sun make us warmer by bringing us closer?", "The Earth's tilt changes our distance from the Sun far too little to matter, and summer's warmth comes from a higher Sun and longer days."]
    - ["Are there seasons at the equator?", "The equator is warm all year, but many places near it have wet and dry seasons."]
    - ["Why does the Sun not set at the North Pole in summer?", "The North Pole leans towards the Sun in its summer, so it stays in the light as the Earth spins."]
  glossary:
    axis: The Earth's axis is an imaginary line through the North and South Poles that it spins around.
    hemisphere: A hemisphere is half of the Earth, such as the half north of the equator.
    equator: The equator is an imaginary line round the Earth, halfway between the poles.

- topic: Why the Moon seems to change shape
  idea: The Sun lights half of the Moon, and as the Moon orbits the Earth we see different amounts of that lit half.
  problems:
    - What causes the phases of the Moon? We see different amounts of its sunlit half as it orbits the Earth.
    - Where is the Moon at new moon? Roughly between the Earth and the Sun, with its lit side facing away from us.
    - About how long is it from one full moon to the next? About a month, or 29 and a half days.
  facts:
    - The Moon is a ball of rock that shines by reflecting sunlight.
    - The Sun lights the half of the Moon that faces it.
    - As the Moon orbits the Earth, we see more or less of its sunlit half.
    - At full moon the Moon's sunlit half faces us, and at new moon it faces away.
    - The Moon's phases repeat about every 29 and a half days.
    - The Earth's shadow does not cause the Moon's phases, and only falls on the Moon during an eclipse.
  steps:
    - {question: "When one lamp shines on a ball in a dark room, how much of the ball is lit?", answer: "half", accepted: ["about half", "one side"], wrong: ["all of it"], smaller: "Does the lamp light the whole ball or only the half that faces it?"}
    - {question: "If you hold a ball between yourself and a lamp, is the side facing you bright or dark?", answer: "dark", accepted: ["in shadow"], wrong: ["bright"], smaller: "If a friend stands with their back to the only lamp, is their face bright or dark?"}
    - {question: "If a lamp behind you shines over your head onto a ball, is the side facing you bright or dark?", answer: "bright", accepted: ["lit", "light"], wrong: ["dark"], smaller: "When you shine a torch at a ball, is the side that you see bright or dark?"}
  beliefs:
    - belief: Thinks that the Earth's shadow causes the phases.
      said: ["the earth's shadow covers part of the moon", "the earth blocks the light to make a crescent"]
      counter: {question: "A ball lit from one side has a dark half, so does anything else need to be in the way to make that half dark?", answer: "no", accepted: ["nothing", "the ball shades itself"], wrong: ["yes"]}
    - belief: Thinks that clouds cause the phases.
      said: ["clouds cover up part of the moon", "the moon is a crescent because of clouds"]
      counter: {question: "Can you see a thin crescent Moon on a night with no clouds at all?", answer: "yes", accepted: ["you can"], wrong: ["no"]}
    - belief: Thinks that the Moon itself grows and shrinks.
      said: ["the moon really gets bigger and smaller", "part of the moon is missing when it's a crescent"]
      counter: {question: "When a ball is lit from one side and you can see only a bright sliver, is the rest of the ball gone or just dark?", answer: "just dark", accepted: ["dark", "still there"], wrong: ["gone"]}
  transfer: {question: "If you walked right round a ball lit from one side, would the bright shape that you see change or stay the same?", answer: "it would change", accepted: ["change", "changes"], wrong: ["stay the same"]}
  asked:
    - ["Is the rest of the Moon still there when it is a crescent?", "The whole Moon is always there, but the part that is having night is too dark to see easily."]
    - ["Why can I sometimes see the Moon in the daytime?", "The Moon is above the horizon for about half of each 24 hours, and that often includes some daytime."]
    - ["Why do we always see the same side of the Moon?", "We always see the same side of the Moon because it spins exactly once for each trip round the Earth."]
    - ["Is the far side of the Moon always dark?", "The far side of the Moon has days and nights just as the near side does."]
    - ["Why doesn't the Earth block the light at every full moon?", "The Moon's orbit is tilted, so it usually passes above or below the Earth's shadow."]
  glossary:
    phase: A phase of the Moon is the shape of the lit part that we can see.
    waxing: A waxing Moon shows more of its lit side each night.
    waning: A waning Moon shows less of its lit side each night.
    gibbous: A gibbous Moon looks more than half lit but is not full.

- topic: Eclipses of the Sun and Moon
  idea: An eclipse happens when the Sun, Earth and Moon line up, so that the Moon's shadow falls on the Earth or the Earth's on the Moon.
  problems:
    - What is the order of the Sun, Earth and Moon in a solar eclipse? The Moon is between the Sun and the Earth.
    - Why does the full Moon go dark in a lunar eclipse? It passes into the Earth's shadow.
    - How can the small Moon cover the huge Sun? The Moon is much closer to us.
  facts:
    - In a solar eclipse, the Moon passes between the Sun and the Earth and blocks sunlight.
    - In a lunar eclipse, the Earth is between the Sun and the Moon, and its shadow falls on the Moon.
    - A solar eclipse can only happen at new moon, and a lunar eclipse only at full moon.
    - The Sun is about 400 times wider than the Moon but about 400 times further away, so they look about the same size.
    - The Moon's orbit is tilted, so in most months the Sun, Earth and Moon do not line up well enough for an eclipse.
    - Looking at the Sun can damage your eyes, even during an eclipse.
  steps:
    - {question: "To hide a television from you, must a friend stand in front of you or behind you?", answer: "in front", accepted: ["in front of me", "between us"], wrong: ["behind me"], smaller: "At the cinema, who can block your view, someone in front or someone behind?"}
    - {question: "Can your thumb, held near your eye, hide a whole faraway house?", answer: "yes", accepted: ["it can"], wrong: ["no"], smaller: "Does a faraway house look small enough to fit behind your thumb?"}
    - {question: "What happens to a brightly lit ball when it rolls into your shadow?", answer: "it goes darker", accepted: ["dark", "dimmer"], wrong: ["it gets brighter"], smaller: "Does a ball look brighter or darker in the shade?"}
  beliefs:
    - belief: Thinks that the Sun passes between the Earth and the Moon.
      said: ["the sun goes between the earth and the moon", "the sun gets in front of the moon"]
      counter: {question: "The Moon is much nearer to us than the Sun is, so which one can pass in front of the other?", answer: "the Moon", accepted: ["moon"], wrong: ["the Sun"]}
    - belief: Thinks that the Moon must be as big as the Sun to cover it.
      said: ["the moon is the same size as the sun", "the moon must be bigger to cover the sun"]
      counter: {question: "Your hand can hide a distant hill, so is your hand as big as the hill?", answer: "no", accepted: ["it is just closer"], wrong: ["yes"]}
    - belief: Thinks that there is an eclipse at every new moon and full moon.
      said: ["there's an eclipse every month", "every new moon is an eclipse"]
      counter: {question: "If a ball passes between you and a lamp but well above the line from the lamp to your eyes, does it hide the lamp?", answer: "no", accepted: ["it misses", "it does not"], wrong: ["yes"]}
  transfer: {question: "An astronaut on the Moon sees the Earth cover the Sun, so whose shadow is she standing in?", answer: "the Earth's", accepted: ["Earth", "the Earth's shadow"], wrong: ["the Sun's", "the Moon's"]}
  asked:
    - ["Why does the Moon turn red in a lunar eclipse?", "The Moon looks red in a lunar eclipse because the Earth's air bends a little sunlight into the shadow, and red light gets through best."]
    - ["Can everyone see a solar eclipse at once?", "In a solar eclipse the Moon's shadow covers only part of the Earth, so only people in that part see it."]
    - ["How can I watch a solar eclipse safely?", "To watch a solar eclipse, ask an adult to help you use a pinhole projector or proper eclipse glasses, because sunglasses do not protect your eyes."]
    - ["Is a lunar eclipse safe to look at?", "A lunar eclipse is safe to watch, because you are only looking at a dim Moon."]
    - ["How long does an eclipse last?", "In an eclipse the Sun is fully covered for a few minutes at most, but the Moon can be in full shadow for over an hour."]
  glossary:
    solar: Solar means to do with the Sun.
    lunar: Lunar means to do with the Moon.
    umbra: The umbra is the darkest part of a shadow, where the light source is completely hidden.

- topic: What keeps planets and moons in orbit
  idea: Gravity keeps pulling a moving planet or moon towards the object that it orbits, which bends its path into a loop.
  problems:
    - Which force keeps the planets in orbit around the Sun? Gravity.
    - What would happen to the Moon if gravity suddenly stopped? It would move off in a straight line.
    - Why does a satellite not fall to the ground? It moves sideways so fast that it keeps falling around the Earth.
  facts:
    - Gravity is a pull between all objects that have mass, and it reaches across empty space.
    - The Sun's gravity keeps the planets in orbit, and the Earth's gravity keeps the Moon in orbit.
    - With no force on it, a moving planet would carry on in a straight line.
    - An orbiting object moves sideways so fast that it keeps missing the thing that it falls towards.
    - Gravity gets weaker with distance.
    - Planets need no forward push, because space has almost nothing to slow them down.
  steps:
    - {question: "When you throw a ball forwards, does its path stay straight or curve down?", answer: "it curves down", accepted: ["curves", "down"], wrong: ["it stays straight"], smaller: "Does a thrown ball fly level for ever or come down?"}
    - {question: "If you throw a ball forwards faster, does it land nearer or further away?", answer: "further away", accepted: ["further", "farther"], wrong: ["nearer"], smaller: "Does a hard throw go further than a gentle throw, or not as far?"}
    - {question: "When a ball on a string whirls round a pole, does the string pull it inwards or push it outwards?", answer: "it pulls inwards", accepted: ["inwards", "pulls", "in"], wrong: ["it pushes outwards"], smaller: "Can a piece of string pull things or push them?"}
    - {question: "If the string on a whirling ball snaps, does the ball keep circling or fly off?", answer: "it flies off", accepted: ["fly off", "flies away"], wrong: ["it keeps circling"], smaller: "With nothing holding it, does a whirling ball stay near the pole or fly off?"}
  beliefs:
    - belief: Thinks that there is no gravity in space.
      said: ["there is no gravity in space", "gravity stops where the air ends"]
      counter: {question: "The Moon is out in space and keeps circling the Earth instead of flying off, so is something still pulling on it?", answer: "yes", accepted: ["gravity", "the Earth is"], wrong: ["no"]}
    - belief: Thinks that something must keep pushing planets along.
      said: ["something has to push the planets along", "satellites need engines on to keep moving"]
      counter: {question: "The Moon has kept going round for billions of years, so does an engine push it along?", answer: "no", accepted: ["it does not"], wrong: ["yes"]}
    - belief: Thinks that an outward force balances gravity in an orbit.
      said: ["an outward force balances gravity so the moon doesn't fall", "the forces on an orbiting planet are balanced"]
      counter: {question: "Balanced forces let a moving thing go straight on, so is the Moon's path straight or curved?", answer: "curved", accepted: ["a circle", "round"], wrong: ["straight"]}
  transfer: {question: "Jupiter's moons travel round and round Jupiter, so what is pulling on them to bend their paths?", answer: "Jupiter's gravity", accepted: ["gravity", "Jupiter"], wrong: ["magnetism", "air"]}
  asked:
    - ["Why do astronauts float if there is gravity?", "Astronauts in orbit float because they and their spacecraft are falling round the Earth together, so the floor does not press on them."]
    - ["Why doesn't the Earth fall into the Sun?", "The Earth moves sideways at about 30 kilometres a second, so it keeps curving round the Sun."]
    - ["Does the Earth pull on the Sun too?", "The Earth pulls the Sun just as hard as the Sun pulls the Earth, but the Sun has so much mass that it barely moves."]
    - ["Are orbits perfect circles?", "Orbits are ovals called ellipses, though the Earth's is very nearly a circle."]
    - ["What started the planets moving?", "The planets formed from a swirling cloud of gas and dust, and they kept its motion."]
  glossary:
    gravity: Gravity is the pull between objects that have mass.
    orbit: An orbit is the path of one object round another in space.
    satellite: A satellite is a moon or a machine that orbits a planet.

- topic: What a year is, and why planets have different years
  idea: A year is the time that a planet takes to go once round the Sun, and planets further out take longer.
  problems:
    - How long does the Earth take to orbit the Sun? One year, or about 365 and a quarter days.
    - Why is a year on Neptune longer than a year on Mars? Neptune is further from the Sun, so it has further to go and moves more slowly.
    - Why do we have leap years? An orbit takes about a quarter of a day more than 365 days.
  facts:
    - The Earth takes about 365 and a quarter days to orbit the Sun once.
    - A planet further from the Sun has a longer path and also moves more slowly, so its year is longer.
    - A day comes from a planet's spin, and a year comes from its orbit.
    - The Moon takes about a month to orbit the Earth.
    - A leap year has one extra day, to make up for four spare quarter days.
    - Mercury's year lasts 88 Earth days, and Neptune's lasts about 165 Earth years.
  steps:
    - {question: "The seasons repeat each time the Earth goes round the Sun, so how long is it from one summer to the next?", answer: "a year", accepted: ["one year", "12 months", "365 days"], wrong: ["a day", "a month"], smaller: "How long is it from one birthday to the next?"}
    - {question: "On a round running track, is one full lap longer in the inside lane or the outside lane?", answer: "the outside lane", accepted: ["outside"], wrong: ["the inside lane"], smaller: "Which is further round, a big circle on the outside or a small circle on the inside?"}
    - {question: "If a runner has further to go and also runs more slowly, does her lap take more time or less?", answer: "more time", accepted: ["more", "longer"], wrong: ["less time"], smaller: "Does a long, slow walk take more time or less than a short run?"}
  beliefs:
    - belief: Thinks that the Earth orbits the Sun once a day.
      said: ["the earth goes round the sun every day", "one orbit takes 24 hours"]
      counter: {question: "We go through all four seasons on each trip round the Sun, so could that trip take just one day?", answer: "no", accepted: ["it takes a year"], wrong: ["yes"]}
    - belief: Thinks that a planet's size decides the length of its year.
      said: ["bigger planets always have longer years", "small planets have short years because they are small"]
      counter: {question: "Mars is smaller than the Earth but its year is nearly twice as long, so do smaller planets always have shorter years?", answer: "no", accepted: ["they do not", "not always"], wrong: ["yes"]}
    - belief: Thinks that a year is the same length on every planet.
      said: ["a year is 365 days on every planet", "all the planets take the same time to go round the sun"]
      counter: {question: "If one runner has a much longer lap than another and also runs more slowly, do they finish a lap together?", answer: "no", accepted: ["she takes longer", "they do not"], wrong: ["yes"]}
  transfer: {question: "Venus is closer to the Sun than the Earth is, so is its year longer or shorter than ours?", answer: "shorter", accepted: ["less"], wrong: ["longer"]}
  asked:
    - ["Why do outer planets move more slowly?", "The Sun's gravity is weaker far away, so an outer planet needs only a slower speed to stay in orbit."]
    - ["What would happen without leap years?", "Without leap years, the calendar would slip against the seasons by about one day every four years."]
    - ["Would I be younger on Mars?", "On Mars you would have lived for just as long, but you would count only about half as many birthdays."]
    - ["Can the Earth spin and orbit at the same time?", "The Earth spins all the time as it travels, like a spinning top moving round a table."]
    - ["Are days the same length on every planet?", "Each planet spins at its own rate, and a day on Jupiter lasts only about ten hours."]
  glossary:
    orbit: To orbit is to travel round another object in space.
    rotate: To rotate is to spin on the spot.
    leap year: A leap year is a year with 366 days, which usually comes every four years.

- topic: What orbits what in the Solar System
  idea: The Sun is the star at the centre of the Solar System, planets travel round it, and moons travel round planets.
  problems:
    - Which describes the movement of the Sun, Earth and Moon? The Moon orbits the Earth while the Earth orbits the Sun.
    - Why is the Moon not called a planet? It is a natural satellite that orbits the Earth.
    - What is at the centre of the Solar System, and what is the order of the planets? The Sun, then Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus and Neptune.
  facts:
    - The Sun is the only star in the Solar System, and eight planets orbit it.
    - From the Sun outwards, the planets are Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus and Neptune.
    - A moon is a natural object that orbits a planet, or a smaller world such as Pluto.
    - The Sun, the Earth and the Moon are all roughly ball-shaped, with the Sun by far the biggest and the Moon the smallest.
    - The four inner planets are small and rocky, and the four outer planets are giants with no solid surface.
    - Asteroids, comets and dwarf planets also orbit the Sun.
  steps:
    - {question: "Which gives out its own light and heat, the Sun or the Moon?", answer: "the Sun", accepted: ["sun"], wrong: ["the Moon"], smaller: "Which warms your face, sunshine or moonlight?"}
    - {question: "When a grown-up holds a child's hands and they whirl round, who travels in the bigger circle?", answer: "the child", accepted: ["child", "the lighter one"], wrong: ["the grown-up"], smaller: "Who gets swung round, the heavy grown-up or the light child?"}
    - {question: "If a puppy runs round you while you walk round a pond, does the puppy get round the pond too?", answer: "yes", accepted: ["it does"], wrong: ["no"], smaller: "If a puppy stays close to you all the way, does it go wherever you go?"}
  beliefs:
    - belief: Thinks that the Earth is at the centre of everything.
      said: ["everything goes round the earth", "the earth is in the middle of the solar system"]
      counter: {question: "Through a telescope you can watch four moons going round Jupiter, so does everything circle the Earth?", answer: "no", accepted: ["they circle Jupiter", "not everything"], wrong: ["yes"]}
    - belief: Thinks that the Sun is smaller than the Earth because it looks small.
      said: ["the sun is smaller than the earth", "the sun is only as big as it looks"]
      counter: {question: "A plane high in the sky looks smaller than your hand, so is it really smaller?", answer: "no", accepted: ["it is far away", "it is bigger"], wrong: ["yes"]}
    - belief: Thinks that the Moon is a planet or a star.
      said: ["the moon is a planet", "the moon is a kind of star"]
      counter: {question: "Stars make their own light and planets circle a star, but which world does our rocky Moon circle each month?", answer: "the Earth", accepted: ["Earth", "ours"], wrong: ["the Sun"]}
  transfer: {question: "Titan is a big, round world that travels round Saturn, so is it a star, a planet or a moon?", answer: "a moon", accepted: ["moon", "a satellite"], wrong: ["a planet", "a star"]}
  asked:
    - ["Why isn't Pluto a planet?", "Pluto shares its part of space with many other icy objects, so since 2006 it has been called a dwarf planet."]
    - ["Why did people think the Earth was at the centre?", "People once thought that the Earth was at the centre because the ground feels still, and everything in the sky seems to move round us."]
    - ["Are the planets lined up in a row?", "Pictures show the planets in a row to save room, but they are very far apart and spread around the Sun."]
    - ["Are the outer planets colder?", "The outer planets are very cold at their cloud tops, because sunlight is so spread out by the time it reaches them."]
    - ["Do all planets have moons?", "Mercury and Venus have no moons, while Jupiter and Saturn have dozens or more."]
  glossary:
    heliocentric: A heliocentric model has the Sun at the centre.
    geocentric: A geocentric model is the old idea that has the Earth at the centre.
    asteroid: An asteroid is a lump of rock or metal that orbits the Sun.
    comet: A comet is a lump of ice and dust that grows a tail when it comes near the Sun.

- topic: Why the Sun looks brighter than other stars
  idea: The Sun is a star, and it looks far bigger and brighter than the others only because it is so much closer to us.
  problems:
    - Why does the Sun appear larger and brighter than other stars? It is much closer to the Earth.
    - Two stars give out the same amount of light, but one looks dimmer. Why? It is further away.
    - Why can't we see stars in the daytime? The sunlit sky is too bright.
  facts:
    - The Sun is a star, a huge ball of very hot gas that gives out its own light.
    - The Sun is the nearest star to the Earth, and the next is about 270,000 times further away.
    - Light spreads out as it travels, so a star looks dimmer from further away.
    - Many stars that you see at night are really bigger and brighter than the Sun.
    - Stars are still there in the daytime, but the bright sky hides their faint light.
  steps:
    - {question: "In a long row of matching street lamps, which looks brightest, the nearest or the furthest?", answer: "the nearest", accepted: ["nearest", "closest", "near"], wrong: ["the furthest"], smaller: "Do a car's headlights look brighter when it is near or far away?"}
    - {question: "What happens to how big a plane looks as it flies far away?", answer: "it looks smaller", accepted: ["smaller", "tiny", "it shrinks"], wrong: ["it looks bigger"], smaller: "Does a plane look bigger or smaller high in the sky than it does at the airport?"}
    - {question: "Is a tiny fairy light easier to spot in bright sunshine or at night?", answer: "at night", accepted: ["night", "in the dark"], wrong: ["in bright sunshine"], smaller: "Do fireworks show up better by day or at night?"}
  beliefs:
    - belief: Thinks that the Sun is the biggest and brightest star.
      said: ["the sun is the biggest star", "the other stars are tiny"]
      counter: {question: "A bedside lamp looks brighter to you than a lighthouse far out at sea, so must it really give out more light?", answer: "no", accepted: ["it is just closer"], wrong: ["yes"]}
    - belief: Thinks that stars go away in the daytime.
      said: ["stars switch off in the day", "stars only shine at night"]
      counter: {question: "If you can hardly see a torch's beam outside on a sunny day, has the torch stopped shining?", answer: "no", accepted: ["it is still on"], wrong: ["yes"]}
    - belief: Thinks that the brightest-looking star must be the nearest.
      said: ["the brighter star is always the closer one", "all stars give out the same amount of light"]
      counter: {question: "Can a stadium floodlight across the road look brighter than a tiny fairy light in your own room?", answer: "yes", accepted: ["it can"], wrong: ["no"]}
  transfer: {question: "Seen from faraway Neptune, would the Sun look brighter or dimmer than it does from the Earth?", answer: "dimmer", accepted: ["fainter", "less bright"], wrong: ["brighter"]}
  asked:
    - ["Is the Sun on fire?", "The Sun is not burning like a fire, but releases energy by joining hydrogen into helium deep inside."]
    - ["Why do stars twinkle?", "Stars twinkle because the moving air above us keeps bending their light by tiny amounts."]
    - ["Are stars really pointy?", "Stars are round, and the points come from the way light passes through eyes and cameras."]
    - ["Do other stars have planets?", "Astronomers have found thousands of planets orbiting other stars."]
    - ["Will the Sun ever go out?", "The Sun has enough fuel to keep shining for about five billion more years."]
  glossary:
    star: A star is a huge ball of very hot gas that gives out its own light.
    apparent brightness: Apparent brightness is how bright something looks from where you are.

- topic: Galaxies and light years
  idea: Stars are gathered in galaxies and are so far apart that we measure the distances by how far light travels in a year.
  problems:
    - What does a light year measure? Distance, as it is how far light travels in one year.
    - What is the order from smallest to largest of galaxy, planet, universe and Solar System? Planet, Solar System, galaxy, universe.
    - A star is 50 light years away. When did the light that we see leave it? 50 years ago.
  facts:
    - A light year is the distance that light travels in one year, about nine and a half million million kilometres.
    - Sunlight takes about eight minutes to reach us, and light from the next nearest star takes over four years.
    - We see a distant star as it was when its light set off.
    - A galaxy is a huge group of stars, gas and dust held together by gravity.
    - Our Solar System is a tiny part of a galaxy called the Milky Way.
    - The universe is everything that exists, and contains billions of galaxies.
  steps:
    - {question: "If a shop is a ten-minute walk away, does that tell you how far away it is or what time it opens?", answer: "how far away", accepted: ["how far", "the distance"], wrong: ["what time it opens"], smaller: "If you ask where the park is and hear that it is five minutes away, have you learnt how far it is or how old it is?"}
    - {question: "Would you measure the trip between two countries in millimetres or in kilometres?", answer: "in kilometres", accepted: ["kilometres", "km"], wrong: ["in millimetres"], smaller: "Which suits a very long journey, tiny millimetres or big kilometres?"}
    - {question: "If a postcard takes a week to reach you, is its news from today or from a week ago?", answer: "a week ago", accepted: ["last week", "old news"], wrong: ["today"], smaller: "Was a postcard written on the day it arrived or back when it was sent a week ago?"}
  beliefs:
    - belief: Thinks that a light year is a length of time.
      said: ["a light year is a really long time", "light years measure time"]
      counter: {question: "When someone says that a star is four light years away, are they telling you how far it is or how old it is?", answer: "how far", accepted: ["how far it is", "distance"], wrong: ["how old"]}
    - belief: Thinks that the night's stars are inside the Solar System.
      said: ["the stars are in between the planets", "there are lots of stars in our solar system"]
      counter: {question: "Light reaches Neptune, the furthest planet, in hours but takes years to reach other stars, so which are further away?", answer: "the stars", accepted: ["stars", "other stars"], wrong: ["the planets"]}
    - belief: Thinks that we see distant stars as they are now.
      said: ["starlight reaches us instantly", "we see stars exactly as they are right now"]
      counter: {question: "If light takes 50 years to get here from a star, did the light that you see tonight leave it tonight or 50 years ago?", answer: "50 years ago", accepted: ["50", "long ago"], wrong: ["tonight"]}
  transfer: {question: "If a star 100 light years away changed colour today, how many years would pass before we saw the change?", answer: "100", accepted: ["a hundred", "100 years"], wrong: ["0", "1"]}
  asked:
    - ["Why not just use kilometres?", "Distances to stars are awkward to give in kilometres, as even the nearest star after the Sun is about 40 million million kilometres away."]
    - ["How many stars are in the Milky Way?", "The Milky Way has at least a hundred billion stars."]
    - ["Are the stars that I see already dead?", "Almost all the stars that you can see are still there, because stars last far longer than their light takes to reach us."]
    - ["Could we fly to another star?", "The Voyager space probes would need over 70,000 years to go as far as the next nearest star."]
    - ["Can I see our galaxy?", "On a very dark, clear night the Milky Way looks like a pale band across the sky."]
  glossary:
    light year: A light year is the distance that light travels in one year.
    galaxy: A galaxy is a huge group of stars, gas and dust held together by gravity.
    universe: The universe is all of space and everything in it.

- topic: What causes the tides
  idea: The Moon's gravity pulls more strongly on the nearer parts of the Earth, which stretches the oceans and makes the sea rise and fall as we spin.
  problems:
    - What is the main cause of ocean tides? The pull of the Moon's gravity.
    - How many high tides do most coasts have in a day? Two.
    - When is the difference between high and low tide greatest? Around new moon and full moon, when the Sun, Moon and Earth are lined up.
  facts:
    - Tides are caused mainly by the Moon's gravity, and partly by the Sun's.
    - The Moon pulls hardest on the near side of the Earth and least on the far side, which stretches the oceans both ways.
    - As the Earth spins, most coasts have two high tides and two low tides in about 25 hours.
    - The Moon affects tides more than the Sun does, because the Moon is so much closer.
    - Spring tides are the biggest tides, and come when the Sun, Moon and Earth are lined up.
    - Wind makes most ordinary waves, but does not cause the tides.
  steps:
    - {question: "What happens to a sandcastle built near the sea when the tide comes in?", answer: "it gets washed away", accepted: ["covered", "flooded", "destroyed"], wrong: ["it stays dry"], smaller: "When the tide comes in, does the water wash over more of the beach or leave it dry?"}
    - {question: "Astronauts who jumped on the Moon came back down, so does the Moon pull on things?", answer: "yes", accepted: ["it does", "it has gravity"], wrong: ["no"], smaller: "If nothing pulled a jumping astronaut down she would float off, so was something pulling?"}
    - {question: "Which changes shape more easily when pulled, water or rock?", answer: "water", accepted: ["the water"], wrong: ["rock"], smaller: "Which sloshes about in a bucket, water or a rock?"}
  beliefs:
    - belief: Thinks that wind causes the tides.
      said: ["the wind blows the tide in", "tides are just big waves made by wind"]
      counter: {question: "Does the tide still come in on a day with no wind?", answer: "yes", accepted: ["it does"], wrong: ["no"]}
    - belief: Thinks that the Moon only pulls when we can see it.
      said: ["the moon only makes tides at night", "a thin moon has less gravity than a full moon"]
      counter: {question: "When only a sliver of the Moon is lit up, is the whole Moon still there?", answer: "yes", accepted: ["it is", "all of it"], wrong: ["no"]}
    - belief: Thinks that the Sun is the main cause of the tides.
      said: ["the sun causes most of the tides because it's bigger", "the moon is too small to move the sea"]
      counter: {question: "On average, high tide and moonrise both come about 50 minutes later each day, so which are the tides following, the Sun or the Moon?", answer: "the Moon", accepted: ["moon"], wrong: ["the Sun"]}
  transfer: {question: "If the Moon were much closer to the Earth, would the tides be bigger or smaller?", answer: "bigger", accepted: ["higher", "stronger"], wrong: ["smaller"]}
  asked:
    - ["Where does the water go at low tide?", "At low tide, the water has shifted to other parts of the ocean, where the tide is higher."]
    - ["Why is there a high tide on the side away from the Moon?", "The Moon pulls the solid Earth more strongly than it pulls the water on the far side, so that water bulges outwards too."]
    - ["Why are the tides later each day?", "Tides come later each day because the Moon moves along its orbit, so the Earth must spin for about 50 extra minutes to catch up."]
    - ["Do spring tides only happen in spring?", "Spring tides happen about twice a month, all through the year."]
    - ["Why doesn't my bath have tides?", "The Moon pulls almost equally on all the water in something as small as a bath, so you cannot notice any tide."]
  glossary:
    tide: A tide is the regular rise and fall of the sea.
    spring tide: A spring tide is a tide with an extra large rise and fall.
    neap tide: A neap tide is a tide with an extra small rise and fall, which comes when the Moon looks half lit.

- topic: Why we see different stars in different seasons
  idea: As the Earth orbits the Sun, its night side faces different parts of space, so different stars are in the night sky in each season.
  problems:
    - Why can Orion be seen on January nights but not on June nights? The Earth has moved round its orbit, so in June Orion is in the daytime sky.
    - Which motion causes different constellations to be visible through the year? The Earth's revolution around the Sun.
    - A girl sees a constellation in the south at nine in the evening. When will it next be there at that time? In one year.
  facts:
    - At night, your side of the Earth faces away from the Sun.
    - The Earth's orbit makes its night side face different stars at different times of the year.
    - Stars that lie in the same direction as the Sun are hidden by the bright daytime sky.
    - The same constellations return each year, because the Earth comes back to the same part of its orbit.
    - The Earth's spin makes stars seem to move during one night, while its orbit changes which stars we see through the year.
  steps:
    - {question: "Can you see the stars better when your side of the Earth faces towards the Sun or away from it?", answer: "away from it", accepted: ["away", "at night"], wrong: ["towards it"], smaller: "Do stars show up better by day or at night?"}
    - {question: "If you walk round a lamp in the middle of a room, keeping your back to it, do you face the same wall all the way or different walls?", answer: "different walls", accepted: ["different"], wrong: ["the same wall"], smaller: "Looking outwards from a roundabout, do you see the same things all the way round or different things?"}
    - {question: "After one whole lap round a lamp with your back to it, do you face the wall that you started with or a new one?", answer: "the same wall", accepted: ["same", "the first one", "the one I started with"], wrong: ["a new one"], smaller: "After one whole lap of a track, are you in the same place as you began or a new one?"}
  beliefs:
    - belief: Thinks that constellations travel away and come back each year.
      said: ["the stars move away in summer and come back in winter", "the constellations go round the earth once a year"]
      counter: {question: "As you walk round a room and a picture goes out of sight behind you, which has moved, you or the picture?", answer: "me", accepted: ["I have", "you"], wrong: ["the picture"]}
    - belief: Thinks that stars stop shining in some seasons.
      said: ["winter stars switch off in summer", "some stars only shine in winter"]
      counter: {question: "If you cannot make out a distant torch on a bright, sunny day, must it be switched off?", answer: "no", accepted: ["it could be on", "it is too bright"], wrong: ["yes"]}
    - belief: Thinks that the Earth's spin changes the constellations from season to season.
      said: ["we see different stars in winter because the earth spins", "the earth's rotation changes the stars each season"]
      counter: {question: "The pattern of evening stars takes a year to repeat, so which movement takes that long, one spin of the Earth or one orbit?", answer: "one orbit", accepted: ["orbit", "going round the Sun"], wrong: ["one spin"]}
  transfer: {question: "A constellation is behind the Sun in June, so is it in the midnight sky in June or in December?", answer: "in December", accepted: ["December"], wrong: ["in June"]}
  asked:
    - ["Can some stars be seen all year?", "From Britain, stars near the Pole Star never set, so they can be seen on any clear night of the year."]
    - ["Why doesn't the Pole Star move?", "The Pole Star hardly seems to move because the Earth's axis points almost straight at it."]
    - ["Are the stars in a constellation close together?", "The stars in a constellation lie in about the same direction from us, but some are much further away than others."]
    - ["Do people in Australia see the same stars?", "People in Australia see some of the same stars as people in Britain, and others that never rise in Britain."]
    - ["Do the stars really move at all?", "Stars do move through space, but they are so far away that their patterns look the same for a whole lifetime."]
  glossary:
    constellation: A constellation is a named pattern of stars in the sky.
    revolution: A revolution of the Earth is one whole trip round the Sun.
    rotation: A rotation of the Earth is one whole spin on its axis.
