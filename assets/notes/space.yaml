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
    - {question: "When one torch shines on a football in a dark room, is all of the ball lit or about half?", answer: "about half", accepted: ["half", "one side"], wrong: ["all of it"], smaller: "Can the torch light the back of the ball as well, or only the front half?", why: "One torch lights only about half of a ball, so a ball lit from one side always has a dark side too."}
    - {question: "If you face the only lamp in a room and then turn your back on it, is your face in light or in shadow?", answer: "in shadow", accepted: ["shadow", "dark"], wrong: ["in light"], smaller: "When a lamp is behind you, is your face bright or dark?", why: "Your face is in shadow once you turn your back, so turning can take you from light to dark while the lamp stays on."}
    - {question: "When you ride a roundabout and the trees seem to whizz past, which is really turning, you or the trees?", answer: "me", accepted: ["I am", "the roundabout", "you"], wrong: ["the trees"], smaller: "Which can move round, a roundabout or a tree with its roots in the ground?", why: "You are turning and the trees are still, which shows that your own turning can make other things seem to move."}
  beliefs:
    - belief: Thinks that the Sun goes round the Earth each day.
      said: ["the sun goes round the earth every day", "the sun moves away at night"]
      counter: {question: "When you turn on a swivel chair and a lamp goes in and out of view, has the lamp moved?", answer: "no", accepted: ["I moved", "it stayed still"], wrong: ["yes"], why: "The lamp has not moved, so something can go in and out of view just because you are turning."}
    - belief: Thinks that the Moon or clouds cover the Sun at night.
      said: ["the moon blocks the sun at night", "clouds cover the sun to make it night"]
      counter: {question: "Does it still get dark on a night with no clouds and no Moon in the sky?", answer: "yes", accepted: ["it does"], wrong: ["no"], why: "It still gets dark with no clouds and no Moon, so neither of them can be what makes night."}
    - belief: Thinks that the Earth's orbit causes day and night.
      said: ["we get day and night because the earth goes round the sun", "night is when the earth goes behind the sun"]
      counter: {question: "One trip round the Sun takes a year, so if that trip made day and night, would we get a new morning every 24 hours or once a year?", answer: "once a year", accepted: ["a year", "yearly"], wrong: ["every 24 hours"], why: "The trip round the Sun would give just one morning a year, so our daily mornings must come from a much quicker movement."}
    - belief: Thinks that the Sun stops shining at night.
      said: ["the sun goes out at night", "the sun switches off", "the sun turns into the moon"]
      counter: {question: "When it is midnight in Britain, children in New Zealand are outside in daylight, so is the Sun shining or switched off?", answer: "shining", accepted: ["still shining", "on"], wrong: ["switched off"], why: "The Sun is still shining on New Zealand, so night comes only to the side of the Earth that faces away."}
    - belief: Thinks that the Moon causes night.
      said: ["it's night because the moon comes out", "the moon makes it dark", "the moon is always on the night side"]
      counter: {question: "Can you sometimes see the Moon in a bright blue daytime sky?", answer: "yes", accepted: ["I can", "sometimes"], wrong: ["no"], why: "The Moon is often up in the daytime, so it cannot be what brings the night."}
    - belief: Thinks that the whole Earth has night at the same time.
      said: ["it's night everywhere at once", "the whole world has day together", "everyone goes to bed at the same time"]
      counter: {question: "When a torch shines on one side of a football, is the other side lit or dark?", answer: "dark", accepted: ["in shadow", "not lit"], wrong: ["lit"], why: "The far side is dark while the near side is lit, so the Earth has day and night in different places at once."}
  transfer: {question: "If the Earth spun twice as fast, would the time from one sunrise to the next be longer or shorter?", answer: "shorter", accepted: ["less", "half as long"], wrong: ["longer"], why: "The time between sunrises would be shorter, because each spin brings you round to face the Sun again."}
  asked:
    - ["Why can't I feel the Earth spinning?", "The Earth turns very smoothly and only once a day, and everything around you moves with it."]
    - ["Where does the Sun go at night?", "At night the Sun keeps shining on the other side of the Earth."]
    - ["Why do countries have different times?", "Places on the Earth turn to face the Sun at different moments, so countries set their clocks to fit their own daylight."]
    - ["What keeps the Earth spinning?", "The Earth has been spinning since it formed, and there is almost nothing in space to slow it down."]
    - ["Why do stars move across the sky at night?", "Stars seem to move because you are watching them from a spinning Earth."]
    - ["Why does the Earth spin?", "The Earth formed from swirling dust and rock, and crashes added more spin. Almost nothing in space slows it, so it keeps turning."]
    - ["Why does the Sun look as if it moves across the sky?", "You are being carried round by the spinning Earth, so the Sun seems to slide past, as trees do from a roundabout."]
    - ["Why does the Sun rise in the east?", "The Earth turns towards the east, so the Sun first comes into view on that side."]
    - ["How do we know that the Earth spins?", "Spacecraft have filmed the Earth turning. A long, heavy pendulum also slowly changes its line of swing as the floor turns under it."]
    - ["How fast does the Earth spin?", "The Earth turns once a day. That carries the equator along at about 1,670 kilometres an hour, and Britain at about 1,000."]
    - ["Why don't we fly off the spinning Earth?", "Gravity holds us on. The Earth turns only once a day, which is far too gently to fling anything off."]
    - ["What would happen if the Earth stopped spinning?", "With no spin, each place would have about six months of daylight and six months of night as the Earth went round the Sun."]
    - ["Why is it dark at night?", "At night the whole Earth is between you and the Sun, so you are in the Earth's shadow."]
    - ["Does the Sun go round the Earth?", "The Sun does not go round the Earth. It only seems to, because the Earth spins once a day."]
    - ["Does the Moon have anything to do with night?", "The Moon does not cause night. It can be in the sky by day or by night."]
    - ["Why is a day 24 hours long?", "A day is the time that the Earth takes to turn and face the Sun again. People long ago chose to split it into 24 hours."]
    - ["Are day and night always the same length?", "Day and night are about equal in March and September. In most places, the Earth's tilt makes daylight longer in summer and shorter in winter."]
    - ["Is the Earth's axis a real pole?", "The axis is not a real rod. It is an imaginary line through the middle of the Earth, which the Earth spins around."]
    - ["If I jump, why doesn't the Earth spin away under me?", "You are already moving along with the ground, and you keep that movement while you are in the air."]
    - ["Why does it get dark slowly instead of all at once?", "After sunset, sunlight still reaches the air high above you, and that air scatters some light down for a while."]
    - ["Do other planets have day and night?", "Every planet in the Solar System has day and night, because each one spins and is lit by the Sun from one side."]
  glossary:
    swivel chair: A swivel chair is a chair that can spin round.
    equator: The equator is an imaginary line round the Earth, halfway between the poles.
    pendulum: A pendulum is a weight that swings on a string or wire.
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
    - {question: "Is the Sun higher in the sky at lunchtime or just before sunset?", answer: "at lunchtime", accepted: ["lunchtime", "midday", "noon"], wrong: ["before sunset"], smaller: "When does sunshine come from high above you, at lunchtime or at sunset?", why: "The Sun is higher at lunchtime than near sunset, so sunlight comes from different heights during the day."}
    - {question: "If you hold a torch almost straight above a bottle, is the shadow long or short?", answer: "short", accepted: ["small"], wrong: ["long"], smaller: "When you stand right under a street lamp, is your shadow long or short?", why: "A torch almost straight above a bottle makes a short shadow, so the height of a light affects a shadow's length."}
    - {question: "If a torch shines on a bottle from the left, on which side is the shadow?", answer: "the right", accepted: ["right", "the other side"], wrong: ["the left"], smaller: "If light hits a bottle's left side, which side stays dark?", why: "Light from the left makes a shadow on the right, so a shadow lies on the side away from the light."}
  beliefs:
    - belief: Thinks that shadows are longest at midday because the Sun is brightest.
      said: ["shadows are longest at midday", "stronger sunshine makes longer shadows"]
      counter: {question: "Does your shadow stretch further across the park at lunchtime or just before sunset?", answer: "just before sunset", accepted: ["sunset", "evening"], wrong: ["at lunchtime"], why: "Your shadow stretches further just before sunset, so long shadows come from a low Sun and not a strong one."}
    - belief: Thinks that shadows point towards the Sun.
      said: ["shadows point towards the sun", "your shadow is on the same side as the sun"]
      counter: {question: "When the Sun is warming your back, is your shadow in front of you or behind you?", answer: "in front", accepted: ["in front of me", "ahead"], wrong: ["behind me"], why: "Your shadow is in front when the Sun is behind you, so shadows point away from the Sun."}
    - belief: Thinks that a shadow stays in the same place all day.
      said: ["a tree's shadow stays in the same place all day", "shadows only move if the object moves"]
      counter: {question: "If you leave a picnic rug in a small tree's shade all day, does it stay shaded or end up in the sunshine?", answer: "in the sunshine", accepted: ["sunshine", "the shade moves"], wrong: ["it stays shaded"], why: "The rug ends up in the sunshine, so a shadow moves during the day even though the tree stays still."}
    - belief: Thinks that shadows move because the Sun travels round the Earth.
      said: ["shadows move because the sun moves round us", "the sun flies across the sky", "the sun goes up and then comes down"]
      counter: {question: "If you turn a globe with a peg stuck on it beside a still lamp, does the peg's shadow change or stay the same?", answer: "it changes", accepted: ["changes", "moves"], wrong: ["it stays the same"], why: "The peg's shadow changes although the lamp is still, so the Earth's turning is enough to move shadows."}
    - belief: Thinks that midday shadows are short because the Sun is nearer or hotter.
      said: ["the sun is closer at midday", "the heat shrinks the shadow", "it's short because the sun is brightest"]
      counter: {question: "You move a torch from beside a bottle to above it, keeping it equally near and bright, so does the shadow shorten or stay the same?", answer: "it shortens", accepted: ["shorter", "shortens"], wrong: ["it stays the same"], why: "The shadow shortens just because the torch is higher, so the Sun need not be nearer or hotter at midday."}
    - belief: Thinks that shadows keep shrinking or keep growing all day.
      said: ["shadows get shorter all day", "shadows start small and get longer and longer", "morning shadows are the shortest"]
      counter: {question: "The Sun is low at sunrise and low again at sunset, so are shadows long at just one of those times or both?", answer: "both", accepted: ["both times"], wrong: ["just one"], why: "Shadows are long at both sunrise and sunset, so they shrink until midday and then grow again."}
  transfer: {question: "The midday Sun is lower in winter than in summer, so are winter's midday shadows longer or shorter?", answer: "longer", accepted: ["long"], wrong: ["shorter"], why: "Winter's midday shadows are longer, because light from a lower Sun is blocked from a longer stretch of ground."}
  asked:
    - ["Is the Sun straight overhead at midday?", "The Sun can only be straight overhead in the tropics, so it never is in Britain."]
    - ["Is the Sun closer at midday?", "The Sun's distance hardly changes during a day, and midday shadows are short only because the Sun is high in the sky."]
    - ["Which way do shadows point at midday?", "Midday shadows point north in Britain and most of the USA, because the Sun is in the south."]
    - ["Why is the shortest shadow not at exactly twelve o'clock?", "The shortest shadow is rarely at exactly twelve o'clock, because clocks are set for a whole time zone and may be put forward in summer."]
    - ["How can I track the Sun safely?", "To track the Sun safely, mark the tip of a stick's shadow every hour, and never look straight at the Sun."]
    - ["Why are shadows shortest at midday?", "The Sun is highest at midday, so its light comes down steeply and you block it from only a small patch near your feet."]
    - ["Why are shadows long in the morning and evening?", "The Sun is low then, so its light skims along the ground and you block it from a long strip."]
    - ["Why do shadows move during the day?", "The Earth turns, so sunlight reaches you from a slowly changing direction, and shadows swing round to point away from it."]
    - ["Is the Sun really moving when shadows move?", "It is the Earth's turning that moves shadows. The Sun only seems to cross the sky."]
    - ["Why does a morning shadow point west?", "The morning Sun is in the east, and a shadow always falls on the side away from the light."]
    - ["Why is the Sun highest at midday?", "At midday the Earth's spin has turned your part of the world to face the Sun most directly."]
    - ["How does a sundial tell the time?", "A sundial's pointer casts a shadow that moves round as the Earth turns, and marks show which hour it has reached."]
    - ["Does a sundial work at night or when it is cloudy?", "A sundial needs direct sunshine to make a clear shadow, so it does not work at night or under thick cloud."]
    - ["Does my shadow disappear at midday?", "In Britain you still have a shadow at midday, because the Sun is never straight overhead. In the tropics it can shrink to under your feet."]
    - ["Why are shadows longer in winter?", "In winter your half of the Earth leans away from the Sun, so the Sun stays lower in the sky."]
    - ["Are morning and evening shadows the same?", "Shadows are about the same length at equal times before and after midday, but morning ones lean west and evening ones lean east."]
    - ["Which way do shadows move round?", "Shadows move round clockwise in Britain, from west through north to east. In southern Australia they go the other way."]
    - ["Why can't I see a shadow moving?", "Shadows move very slowly, because the Earth takes a whole day to turn. Mark one with chalk and look again in ten minutes."]
    - ["Can I use a shadow to find north?", "In Britain, the day's shortest shadow from an upright stick points north."]
    - ["Does a brighter Sun make a longer shadow?", "Brightness only changes how much a shadow stands out. Its length depends on how high the Sun is."]
    - ["Does a taller stick make a longer shadow?", "A taller stick makes a longer shadow at the same time and place. Twice the height gives twice the length."]
  glossary:
    midday: Midday, or noon, is the middle of the day, when the Sun is about at its highest.
    tropics: The tropics are the hot parts of the Earth near the equator.
    rotate: To rotate is to spin on the spot.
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
    - {question: "Are there more hours of daylight in summer or in winter?", answer: "in summer", accepted: ["summer"], wrong: ["in winter"], smaller: "In which season can you play outside in daylight late in the evening?", why: "Summer has more hours of daylight, so the Sun has longer to warm the ground each day."}
    - {question: "Does a torch make a brighter patch when it points straight at the floor or when its light is spread out at a slant?", answer: "straight at the floor", accepted: ["straight", "straight down"], wrong: ["at a slant"], smaller: "Is the same light brighter when it falls straight onto a small patch or is spread over a big one?", why: "A torch pointing straight at the floor makes a brighter patch, because slanting light is spread over more ground."}
    - {question: "If the top half of a globe leans towards a lamp, does the bottom half lean towards the lamp or away?", answer: "away", accepted: ["away from it"], wrong: ["towards"], smaller: "If you tip the top of a pencil towards you about its middle, does the bottom swing towards you or away?", why: "The bottom half leans away when the top half leans towards the lamp, so the two halves get different light."}
  beliefs:
    - belief: Thinks that summer comes when the Earth is closer to the Sun.
      said: ["we are closer to the sun in summer", "it is cold in winter because the sun is further away"]
      counter: {question: "Australia has summer while Britain has winter, so can the whole Earth being nearer the Sun be the reason for summer?", answer: "no", accepted: ["it cannot"], wrong: ["yes"], why: "The whole Earth being nearer would warm Britain and Australia together, so distance cannot explain their opposite seasons."}
    - belief: Thinks that winter is when your side of the Earth is turned out of the sunlight.
      said: ["winter is when we are on the dark side of the earth", "the earth spinning round makes the seasons"]
      counter: {question: "The Earth spins round once every day, so do we get a summer and a winter every day?", answer: "no", accepted: ["just day and night"], wrong: ["yes"], why: "We do not get a summer and a winter every day, so the Earth's daily spin cannot be what makes seasons."}
    - belief: Thinks that the whole Earth has the same season at once.
      said: ["it's summer everywhere at the same time", "every country has winter in December"]
      counter: {question: "Many Australians spend a hot Christmas Day on the beach, so are they having the same season as Britain or a different one?", answer: "a different one", accepted: ["different", "summer"], wrong: ["the same"], why: "Australians have summer while Britain has winter, so the two halves of the Earth have opposite seasons."}
    - belief: Thinks that the tilt warms one half by bringing it nearer the Sun.
      said: ["the tilt makes us closer to the sun", "our half is nearer so it's hotter", "leaning away puts us further from the heat"]
      counter: {question: "If you lean one centimetre towards a bonfire at the far end of a field, do you feel much warmer or the same?", answer: "the same", accepted: ["same", "no different"], wrong: ["much warmer"], why: "Leaning a tiny bit nearer changes nothing, so the tilt must work through steeper sunshine and longer days."}
    - belief: Thinks that the Sun gives out more heat in summer.
      said: ["the sun gets hotter in summer", "the sun is weaker in winter", "the sun turns its heat down"]
      counter: {question: "In December the same Sun shines on chilly Britain and hot Australia, so has the Sun itself cooled down?", answer: "no", accepted: ["it has not", "it is the same"], wrong: ["yes"], why: "The Sun has not cooled, because it is giving Australia a hot summer at the same time."}
    - belief: Thinks that clouds or snow cause winter.
      said: ["winter is cold because clouds block the sun", "the snow makes it winter", "summer is hot because there are no clouds"]
      counter: {question: "Is a clear, sunny January day in Britain as warm as summer or still cold?", answer: "still cold", accepted: ["cold", "colder"], wrong: ["as warm as summer"], why: "A cloudless January day is still cold, because the Sun is low and the day is short."}
  transfer: {question: "In June the North Pole leans towards the Sun, so what season is it in New Zealand, far to the south?", answer: "winter", accepted: ["it is winter"], wrong: ["summer"], why: "New Zealand has winter in June, because the southern half of the Earth leans away while the north leans towards the Sun."}
  asked:
    - ["Why is the Earth tilted?", "Scientists think that the Earth is tilted because huge collisions knocked it over a little when it was young."]
    - ["Does the Earth rock back and forth each year?", "The Earth's axis keeps pointing the same way all year, but the Earth moves round to the other side of the Sun."]
    - ["Does leaning towards the Sun make us warmer by bringing us closer?", "The Earth's tilt changes our distance from the Sun far too little to matter, and summer's warmth comes from a higher Sun and longer days."]
    - ["Are there seasons at the equator?", "The equator is warm all year, but many places near it have wet and dry seasons."]
    - ["Why does the Sun not set at the North Pole in summer?", "The North Pole leans towards the Sun in its summer, so it stays in the light as the Earth spins."]
    - ["Why does leaning towards the Sun make it warmer?", "When your half leans towards the Sun, sunlight comes down more steeply and lasts longer each day, so the ground gets more energy."]
    - ["Is the Earth closer to the Sun in summer?", "The Earth is furthest from the Sun in early July, during Britain's summer, and closest in early January."]
    - ["Why does slanting sunlight warm the ground less?", "Slanting light is spread over a bigger patch of ground, so each part gets a smaller share of the energy."]
    - ["Why are days longer in summer?", "When your half of the Earth leans towards the Sun, more than half of your daily circle is on the sunlit side."]
    - ["Why does Australia have summer when Britain has winter?", "Australia is on the southern half of the Earth, which leans towards the Sun when the northern half leans away."]
    - ["What would happen if the Earth was not tilted?", "Without a tilt we would have almost no seasons. Day and night would each last about 12 hours all year."]
    - ["What makes spring and autumn?", "In spring and autumn, neither half of the Earth leans much towards the Sun, so the days and the warmth are in between."]
    - ["Does the Sun get hotter in summer?", "The Sun gives out almost exactly the same energy all year. What changes is how steeply and how long it shines on you."]
    - ["Why is it cold in winter even when it is sunny?", "The winter Sun is low and is up for only a few hours, so it cannot warm the ground much."]
    - ["Why is the longest day not the hottest?", "Land and sea take weeks to warm up, so the hottest weather usually comes a month or so after the longest day."]
    - ["What is a solstice?", "A solstice is when one half of the Earth leans most towards the Sun. It brings the longest or shortest day, in June and December."]
    - ["What is an equinox?", "An equinox is when neither half of the Earth leans towards the Sun, so day and night are about equal. It comes in March and September."]
    - ["Why are the poles cold even in summer?", "The Sun stays low in the sky at the poles, so its light is spread thinly, and the ice reflects much of it away."]
    - ["Why can't I feel the Earth's tilt?", "Gravity pulls you towards the middle of the Earth wherever you stand, so you always feel upright."]
    - ["Do other planets have seasons?", "Other tilted planets have seasons too. Mars has a tilt much like ours, and Uranus is tipped right over on its side."]
    - ["Why do the seasons come round once a year?", "The Earth takes a year to go round the Sun, and each half leans most towards the Sun once on every trip."]
  glossary:
    tilt: A tilt is a lean to one side.
    orbit: To orbit is to travel round another object in space.
    globe: A globe is a ball-shaped model of the Earth.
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
    - {question: "When one lamp shines on a ball in a dark room, how much of the ball is lit?", answer: "half", accepted: ["about half", "one side"], wrong: ["all of it"], smaller: "Does the lamp light the whole ball or only the half that faces it?", why: "One lamp lights half of a ball, so a ball lit from one direction always has a bright half and a dark half."}
    - {question: "If you hold a ball between yourself and a lamp, is the side facing you bright or dark?", answer: "dark", accepted: ["in shadow"], wrong: ["bright"], smaller: "If a friend stands with their back to the only lamp, is their face bright or dark?", why: "The side facing you is dark when the ball is between you and the lamp, because its lit half faces away."}
    - {question: "If a lamp behind you shines over your head onto a ball, is the side facing you bright or dark?", answer: "bright", accepted: ["lit", "light"], wrong: ["dark"], smaller: "When you shine a torch at a ball, is the side that you see bright or dark?", why: "The side facing you is bright when the lamp is behind you, so what you see depends on where the ball is."}
  beliefs:
    - belief: Thinks that the Earth's shadow causes the phases.
      said: ["the earth's shadow covers part of the moon", "the earth blocks the light to make a crescent"]
      counter: {question: "A ball lit from one side has a dark half, so does anything else need to be in the way to make that half dark?", answer: "no", accepted: ["nothing", "the ball shades itself"], wrong: ["yes"], why: "Nothing else needs to be in the way, because a ball shades its own far half, and so does the Moon."}
    - belief: Thinks that clouds cause the phases.
      said: ["clouds cover up part of the moon", "the moon is a crescent because of clouds"]
      counter: {question: "Can you see a thin crescent Moon on a night with no clouds at all?", answer: "yes", accepted: ["you can"], wrong: ["no"], why: "You can see a crescent in a cloudless sky, so clouds cannot be what gives the Moon its shape."}
    - belief: Thinks that the Moon itself grows and shrinks.
      said: ["the moon really gets bigger and smaller", "part of the moon is missing when it's a crescent"]
      counter: {question: "When a ball is lit from one side and you can see only a bright sliver, is the rest of the ball gone or just dark?", answer: "just dark", accepted: ["dark", "still there"], wrong: ["gone"], why: "The rest of the ball is just dark, and the whole Moon is still there in the same way."}
    - belief: Thinks that different amounts of the Moon are lit at different phases.
      said: ["the sun only lights a little bit of the moon", "the whole moon is lit at full moon", "the sun shines less on a crescent"]
      counter: {question: "As you walk round a ball lit by one lamp, does the amount of ball that is lit change, or only your view of it?", answer: "only my view", accepted: ["my view", "the view", "only your view"], wrong: ["the amount that is lit"], why: "Only your view changes, because the lamp lights half of the ball all the time, as the Sun does the Moon."}
    - belief: Thinks that the Moon makes its own light and turns parts of it off.
      said: ["the moon glows and dims", "the moon turns its light off bit by bit", "only part of the moon glows"]
      counter: {question: "Would a piece of grey Moon rock glow in a dark cupboard or stay dark?", answer: "stay dark", accepted: ["dark", "it stays dark"], wrong: ["glow"], why: "Moon rock stays dark, so the bright part of the Moon is just the part in sunlight."}
    - belief: Thinks that the Moon goes through its phases in one night as the Earth spins.
      said: ["the moon changes shape because the earth spins", "it goes through all its shapes every night", "the moon goes round us once a day"]
      counter: {question: "If the Moon is full at bedtime, is it a thin crescent or still round a few hours later?", answer: "still round", accepted: ["round", "full", "the same"], wrong: ["a thin crescent"], why: "The Moon is still round hours later, because its phases follow its month-long orbit and not the Earth's daily spin."}
  transfer: {question: "If you walked right round a ball lit from one side, would the bright shape that you see change or stay the same?", answer: "it would change", accepted: ["change", "changes"], wrong: ["stay the same"], why: "The bright shape would change, because you would see different amounts of the lit half from different places."}
  asked:
    - ["Is the rest of the Moon still there when it is a crescent?", "The whole Moon is always there, but the part that is having night is too dark to see easily."]
    - ["Why can I sometimes see the Moon in the daytime?", "The Moon is above the horizon for about half of each 24 hours, and that often includes some daytime."]
    - ["Why do we always see the same side of the Moon?", "We always see the same side of the Moon because it spins exactly once for each trip round the Earth."]
    - ["Is the far side of the Moon always dark?", "The far side of the Moon has days and nights just as the near side does."]
    - ["Why doesn't the Earth block the light at every full moon?", "The Moon's orbit is tilted, so it usually passes above or below the Earth's shadow."]
    - ["Does the Moon really change shape?", "The Moon is always a ball. Only the amount of its sunlit half that we can see changes."]
    - ["Is the dark part of the Moon the Earth's shadow?", "The dark part is just the side of the Moon that faces away from the Sun. The Earth's shadow falls there only during an eclipse."]
    - ["Why can't we see a new moon?", "At new moon the sunlit half faces away from us, and the Moon is close to the dazzling Sun in our sky."]
    - ["Why is only half of the Moon lit?", "The Moon is a ball, and sunlight comes from one direction, so it cannot reach the half that faces away."]
    - ["Where is the Moon at full moon?", "At full moon the Moon is on the opposite side of the Earth from the Sun, so its whole sunlit half faces us."]
    - ["Why do the Moon's phases take about a month?", "The Moon takes about a month to go round the Earth and line up with the Sun in the same way again."]
    - ["What order do the Moon's phases go in?", "The order is new moon, crescent, first quarter, gibbous and full moon, then gibbous, last quarter, crescent and new moon again."]
    - ["Why is a crescent Moon curved?", "The line between day and night runs round a ball, so it looks curved when you see it from one side."]
    - ["Why is a half moon called a quarter moon?", "The name means that the Moon is a quarter of the way through its cycle, or three quarters for the last quarter."]
    - ["How can I tell if the Moon is waxing or waning?", "From Britain, a waxing Moon is lit on the right and a waning Moon on the left. In Australia it is the other way round."]
    - ["Does everyone on Earth see the same phase of the Moon?", "Everyone sees the same phase on the same date, though it looks turned round from different parts of the world."]
    - ["Where does moonlight come from?", "Moonlight is sunlight that has bounced off the Moon's rocky surface."]
    - ["Why can I sometimes faintly see the dark part of the Moon?", "Sunlight bounces off the Earth and dimly lights the Moon's night side. This is called earthshine."]
    - ["Why doesn't the Moon block the Sun at every new moon?", "The Moon's orbit is tilted, so it usually passes a little above or below the Sun in our sky."]
    - ["Does the Earth have phases if you look from the Moon?", "From the Moon, the Earth goes through phases too, because you see different amounts of its sunlit half."]
    - ["Why does the Moon look bigger when it is low in the sky?", "A low Moon only seems bigger, through a trick of the brain. Photos show that it is about the same size as when it is high."]
  glossary:
    crescent: A crescent is a thin, curved shape like a banana.
    new moon: New moon is when the Moon's sunlit half faces away from us.
    full moon: Full moon is when the Moon's whole sunlit half faces us.
    orbit: To orbit is to travel round another object in space.
    sliver: A sliver is a very thin piece.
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
    - {question: "To hide a television from you, must a friend stand in front of you or behind you?", answer: "in front", accepted: ["in front of me", "between us"], wrong: ["behind me"], smaller: "At the cinema, who can block your view, someone in front or someone behind?", why: "A friend must stand in front of you to hide the television, so whatever blocks a light has to be in between."}
    - {question: "Can your thumb, held near your eye, hide a whole faraway house?", answer: "yes", accepted: ["it can"], wrong: ["no"], smaller: "Does a faraway house look small enough to fit behind your thumb?", why: "Your thumb can hide a faraway house, so a small, near thing can cover a huge, distant one."}
    - {question: "What happens to a brightly lit ball when it rolls into your shadow?", answer: "it goes darker", accepted: ["dark", "dimmer"], wrong: ["it gets brighter"], smaller: "Does a ball look brighter or darker in the shade?", why: "A ball goes darker in your shadow, because it only looks bright while light can reach it."}
  beliefs:
    - belief: Thinks that the Sun passes between the Earth and the Moon.
      said: ["the sun goes between the earth and the moon", "the sun gets in front of the moon"]
      counter: {question: "The Moon is much nearer to us than the Sun is, so which one can pass in front of the other?", answer: "the Moon", accepted: ["moon"], wrong: ["the Sun"], why: "The Moon is nearer, so it can pass in front of the Sun, but the Sun can never pass in front of it."}
    - belief: Thinks that the Moon must be as big as the Sun to cover it.
      said: ["the moon is the same size as the sun", "the moon must be bigger to cover the sun"]
      counter: {question: "Your hand can hide a distant hill, so is your hand as big as the hill?", answer: "no", accepted: ["it is just closer"], wrong: ["yes"], why: "Your hand is far smaller than the hill and hides it only by being closer, as the Moon hides the Sun."}
    - belief: Thinks that there is an eclipse at every new moon and full moon.
      said: ["there's an eclipse every month", "every new moon is an eclipse"]
      counter: {question: "If a ball passes between you and a lamp but well above the line from the lamp to your eyes, does it hide the lamp?", answer: "no", accepted: ["it misses", "it does not"], wrong: ["yes"], why: "A ball that passes above the line does not hide the lamp, and in most months the Moon misses in the same way."}
    - belief: Mixes up solar and lunar eclipses.
      said: ["the moon is in the middle in a lunar eclipse", "the earth is in the middle in a solar eclipse", "a lunar eclipse is when the moon covers the sun"]
      counter: {question: "For the Earth's shadow to fall on the Moon, which must be in the middle, the Earth or the Moon?", answer: "the Earth", accepted: ["Earth"], wrong: ["the Moon"], why: "The Earth must be in the middle to shade the Moon in a lunar eclipse, while the Moon is in the middle in a solar one."}
    - belief: Thinks that the Sun stops shining in an eclipse.
      said: ["the sun goes out in an eclipse", "the sun turns black", "the whole world goes dark"]
      counter: {question: "When someone's head blocks your view at the cinema, has the film stopped or can other people still see it?", answer: "others can still see it", accepted: ["still see it", "it is still on", "they can"], wrong: ["the film has stopped"], why: "Other people still see the film, and in a solar eclipse the Sun keeps shining on places outside the Moon's shadow."}
    - belief: Thinks that a lunar eclipse is the same as a new moon.
      said: ["an eclipse is just a new moon", "a lunar eclipse happens at new moon", "the moon's phases are eclipses"]
      counter: {question: "At new moon the Moon is on the Sun's side of the Earth, so does the Earth's shadow point towards the Moon or away?", answer: "away", accepted: ["away from it"], wrong: ["towards"], why: "The Earth's shadow points away from a new moon, so a lunar eclipse can only happen at full moon."}
  transfer: {question: "An astronaut on the Moon sees the Earth cover the Sun, so whose shadow is she standing in?", answer: "the Earth's", accepted: ["Earth", "the Earth's shadow"], wrong: ["the Sun's", "the Moon's"], why: "She stands in the Earth's shadow, because the Earth is between her and the Sun."}
  asked:
    - ["Why does the Moon turn red in a lunar eclipse?", "The Moon looks red in a lunar eclipse because the Earth's air bends a little sunlight into the shadow, and red light gets through best."]
    - ["Can everyone see a solar eclipse at once?", "In a solar eclipse the Moon's shadow covers only part of the Earth, so only people in that part see it."]
    - ["How can I watch a solar eclipse safely?", "To watch a solar eclipse, ask an adult to help you use a pinhole projector or proper eclipse glasses, because sunglasses do not protect your eyes."]
    - ["Is a lunar eclipse safe to look at?", "A lunar eclipse is safe to watch, because you are only looking at a dim Moon."]
    - ["How long does an eclipse last?", "In an eclipse the Sun is fully covered for a few minutes at most, but the Moon can be in full shadow for over an hour."]
    - ["What is the difference between a solar and a lunar eclipse?", "In a solar eclipse the Moon hides the Sun from us. In a lunar eclipse the Earth stops sunlight from reaching the Moon."]
    - ["How can the little Moon cover the huge Sun?", "The Sun is about 400 times wider than the Moon but also about 400 times further away, so they look the same size."]
    - ["Why isn't there an eclipse every month?", "The Moon's orbit is tilted, so in most months the Moon passes a little too high or too low to line up."]
    - ["How often do eclipses happen?", "There are usually about four eclipses a year somewhere on Earth. Any one town gets a total solar eclipse only every few hundred years, on average."]
    - ["Why is it dangerous to look at a solar eclipse?", "Even a thin sliver of the Sun is bright enough to damage the back of your eye, and you feel no pain to warn you."]
    - ["Does it get dark in a solar eclipse?", "In a total solar eclipse it gets as dark as dusk for a few minutes, and the air cools. A partial eclipse dims the day much less."]
    - ["What is a partial eclipse?", "A partial eclipse is when the line-up is not exact, so only part of the Sun or Moon goes dark."]
    - ["Why does a solar eclipse only happen at new moon?", "New moon is the only time when the Moon is between the Earth and the Sun."]
    - ["Why does a lunar eclipse only happen at full moon?", "Full moon is the only time when the Moon is on the far side of the Earth from the Sun, where the Earth's shadow lies."]
    - ["Why does an eclipse end?", "The Moon keeps moving along its orbit, so it soon slides out of line."]
    - ["How do people know when an eclipse will happen?", "The Earth and Moon move very regularly, so astronomers can work out when they will line up, even centuries ahead."]
    - ["Does the Moon touch the Sun in an eclipse?", "The Moon never comes near the Sun. They are about 150 million kilometres apart, and only line up from where we stand."]
    - ["Why do more people see lunar eclipses than solar ones?", "Everyone on the night side of the Earth can see a lunar eclipse. A solar eclipse shows only where the Moon's small shadow falls."]
    - ["What is the glow round the Sun in a total eclipse?", "The glow is the corona, the Sun's thin outer gas. It is usually hidden by the Sun's glare."]
    - ["Can the Sun ever be between the Earth and the Moon?", "The Sun can never be between them. It is much further away than the Moon, and far too big to fit in the gap."]
    - ["What do animals do in a solar eclipse?", "Some animals act as if night has come in a total eclipse. Birds may go quiet, and crickets may start chirping."]
  glossary:
    eclipse: An eclipse is when one object in space blocks the Sun's light from another.
    total eclipse: In a total eclipse, the whole of the Sun is hidden or the whole of the Moon is in shadow.
    penumbra: The penumbra is the paler outer part of a shadow, where only part of the light source is hidden.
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
    - {question: "When you throw a ball forwards, does its path stay straight or curve down?", answer: "it curves down", accepted: ["curves", "down"], wrong: ["it stays straight"], smaller: "Does a thrown ball fly level for ever or come down?", why: "A thrown ball's path curves down, which shows that a pull can bend the path of a moving thing."}
    - {question: "If you throw a ball forwards faster, does it land nearer or further away?", answer: "further away", accepted: ["further", "farther"], wrong: ["nearer"], smaller: "Does a hard throw go further than a gentle throw, or not as far?", why: "A faster ball lands further away, so the faster something goes sideways, the further it gets while it falls."}
    - {question: "When a ball on a string whirls round a pole, does the string pull it inwards or push it outwards?", answer: "it pulls inwards", accepted: ["inwards", "pulls", "in"], wrong: ["it pushes outwards"], smaller: "Can a piece of string pull things or push them?", why: "The string pulls the ball inwards, so going round in a circle needs a pull towards the middle."}
    - {question: "If the string on a whirling ball snaps, does the ball keep circling or fly off?", answer: "it flies off", accepted: ["fly off", "flies away"], wrong: ["it keeps circling"], smaller: "With nothing holding it, does a whirling ball stay near the pole or fly off?", why: "The ball flies off when the string snaps, so it only kept circling while something pulled on it."}
  beliefs:
    - belief: Thinks that there is no gravity in space.
      said: ["there is no gravity in space", "gravity stops where the air ends"]
      counter: {question: "The Moon is out in space and keeps circling the Earth instead of flying off, so is something still pulling on it?", answer: "yes", accepted: ["gravity", "the Earth is"], wrong: ["no"], why: "Something must be pulling on the Moon to keep it circling, so the Earth's gravity reaches out into space."}
    - belief: Thinks that something must keep pushing planets along.
      said: ["something has to push the planets along", "satellites need engines on to keep moving"]
      counter: {question: "The Moon has kept going round for billions of years, so does an engine push it along?", answer: "no", accepted: ["it does not"], wrong: ["yes"], why: "The Moon has no engine, and it keeps moving because there is almost nothing in space to slow it."}
    - belief: Thinks that an outward force balances gravity in an orbit.
      said: ["an outward force balances gravity so the moon doesn't fall", "the forces on an orbiting planet are balanced"]
      counter: {question: "Balanced forces let a moving thing go straight on, so is the Moon's path straight or curved?", answer: "curved", accepted: ["a circle", "round"], wrong: ["straight"], why: "The Moon's path is curved, so the forces on it are not balanced, and gravity keeps turning it."}
    - belief: Thinks that magnetism holds planets in orbit.
      said: ["the sun is a giant magnet", "magnetism keeps the moon there", "gravity is a magnetic pull"]
      counter: {question: "A magnet cannot pick up a wooden block, but does the Earth still pull the block down when you drop it?", answer: "yes", accepted: ["it does", "it falls"], wrong: ["no"], why: "The Earth pulls on wood although a magnet does not, so gravity is a different force from magnetism."}
    - belief: Thinks that an orbiting object would keep circling or stop without gravity.
      said: ["the moon would keep going round anyway", "it would just stop and float", "it would carry on in a curve"]
      counter: {question: "When a hammer thrower lets go, does the ball keep circling her, stop dead or fly off?", answer: "it flies off", accepted: ["fly off", "flies away", "goes straight"], wrong: ["it keeps circling", "it stops dead"], why: "The ball flies off when the pull ends, and without gravity the Moon would go straight on too."}
    - belief: Thinks that gravity comes from spinning.
      said: ["the sun's spin drags the planets round", "gravity is made by spinning", "no spin means no gravity"]
      counter: {question: "Venus hardly spins but pulls almost as hard as the Earth, so does gravity need a fast spin?", answer: "no", accepted: ["it does not"], wrong: ["yes"], why: "Venus has strong gravity with hardly any spin, because gravity comes from mass."}
  transfer: {question: "Jupiter's moons travel round and round Jupiter, so what is pulling on them to bend their paths?", answer: "Jupiter's gravity", accepted: ["gravity", "Jupiter"], wrong: ["magnetism", "air"], why: "Jupiter's gravity pulls on its moons, and keeps bending their paths into loops."}
  asked:
    - ["Why do astronauts float if there is gravity?", "Astronauts in orbit float because they and their spacecraft are falling round the Earth together, so the floor does not press on them."]
    - ["Why doesn't the Earth fall into the Sun?", "The Earth moves sideways at about 30 kilometres a second, so it keeps curving round the Sun."]
    - ["Does the Earth pull on the Sun too?", "The Earth pulls the Sun just as hard as the Sun pulls the Earth, but the Sun has so much mass that it barely moves."]
    - ["Are orbits perfect circles?", "Orbits are ovals called ellipses, though the Earth's is very nearly a circle."]
    - ["What started the planets moving?", "The planets formed from a swirling cloud of gas and dust, and they kept its motion."]
    - ["Why doesn't the Moon fall onto the Earth?", "The Moon is falling all the time, but it moves sideways so fast that it keeps missing the Earth."]
    - ["Why don't the planets fly off into space?", "The Sun's gravity keeps pulling the planets inwards, which bends their paths into loops."]
    - ["What causes gravity?", "Everything that has mass pulls on everything else. The more mass something has, the stronger its pull."]
    - ["How can gravity pull without touching?", "Gravity needs no rope or air. Every mass affects the space around it, so other things there are drawn towards it."]
    - ["Why do the planets go round the Sun and not round the Earth?", "The Sun has far more mass than all the planets together, so its pull controls their paths."]
    - ["Is there gravity in space?", "There is gravity all through space. At the height of the space station, it is about nine tenths as strong as on the ground."]
    - ["Why don't the planets slow down?", "Space has almost nothing in it to rub against, so nothing takes the planets' movement away."]
    - ["What would happen if the Sun's gravity switched off?", "Each planet would carry on in a straight line, out into space, in the direction it was going."]
    - ["What would happen if a satellite stopped moving sideways?", "With no sideways movement, a satellite would fall straight towards the Earth."]
    - ["How does a satellite get into orbit?", "A rocket lifts the satellite above the air and speeds it up sideways, to about 28,000 kilometres an hour for a low orbit."]
    - ["Do satellites need engines to keep going?", "Satellites keep going without engines. Many have small ones just to adjust their path now and then."]
    - ["Do satellites ever fall down?", "Low satellites are slowly dragged down by the very thin air up there. Most burn up before they reach the ground."]
    - ["What are satellites for?", "Satellites carry television and phone signals, watch the weather, map the Earth and help sat navs to find where you are."]
    - ["Why doesn't the Sun pull the Moon away from the Earth?", "The Sun pulls the Earth and the Moon along almost equally, so they travel round it together."]
    - ["Why don't the planets crash into each other?", "Each planet has its own orbit, and the orbits are millions of kilometres apart."]
    - ["Is gravity the same as magnetism?", "Gravity and magnetism are different forces. Gravity pulls on everything, while magnets pull strongly on only a few materials, such as iron."]
  glossary:
    mass: Mass is the amount of matter in something.
    force: A force is a push or a pull.
    ellipse: An ellipse is an oval, like a squashed circle.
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
    - {question: "The seasons repeat each time the Earth goes round the Sun, so how long is it from one summer to the next?", answer: "a year", accepted: ["one year", "12 months", "365 days"], wrong: ["a day", "a month"], smaller: "How long is it from one birthday to the next?", why: "One summer to the next is a year, so a year matches one whole trip round the Sun."}
    - {question: "On a round running track, is one full lap longer in the inside lane or the outside lane?", answer: "the outside lane", accepted: ["outside"], wrong: ["the inside lane"], smaller: "Which is further round, a big circle on the outside or a small circle on the inside?", why: "A lap is longer in the outside lane, so being further from the middle means having further to go."}
    - {question: "If a runner has further to go and also runs more slowly, does her lap take more time or less?", answer: "more time", accepted: ["more", "longer"], wrong: ["less time"], smaller: "Does a long, slow walk take more time or less than a short run?", why: "A longer lap at a slower speed takes more time, so distance and speed both affect the time for one trip."}
  beliefs:
    - belief: Thinks that the Earth orbits the Sun once a day.
      said: ["the earth goes round the sun every day", "one orbit takes 24 hours"]
      counter: {question: "We go through all four seasons on each trip round the Sun, so could that trip take just one day?", answer: "no", accepted: ["it takes a year"], wrong: ["yes"], why: "Four seasons cannot fit into one day, so a trip round the Sun must take a whole year."}
    - belief: Thinks that a planet's size decides the length of its year.
      said: ["bigger planets always have longer years", "small planets have short years because they are small"]
      counter: {question: "Mars is smaller than the Earth but its year is nearly twice as long, so do smaller planets always have shorter years?", answer: "no", accepted: ["they do not", "not always"], wrong: ["yes"], why: "Mars is smaller than the Earth but has a longer year, so size does not decide the length of a year."}
    - belief: Thinks that a year is the same length on every planet.
      said: ["a year is 365 days on every planet", "all the planets take the same time to go round the sun"]
      counter: {question: "If one runner has a much longer lap than another and also runs more slowly, do they finish a lap together?", answer: "no", accepted: ["she takes longer", "they do not"], wrong: ["yes"], why: "The runners do not finish together, and planets with longer, slower orbits also take longer to go round."}
    - belief: Thinks that a planet's spin sets the length of its year.
      said: ["it has a long year because it spins slowly", "a year is how long the planet takes to spin", "fast spinning planets have short years"]
      counter: {question: "Jupiter spins faster than the Earth but its year is nearly twelve of ours, so does a fast spin make a short year?", answer: "no", accepted: ["it does not"], wrong: ["yes"], why: "Jupiter spins fast but has a long year, because a year depends on the orbit and not the spin."}
    - belief: Thinks that the Earth takes longer to orbit in a leap year.
      said: ["the earth goes slower in a leap year", "the orbit is longer every four years", "an orbit is exactly the same as the calendar year"]
      counter: {question: "If each orbit takes 365 days and a quarter, how many whole spare days do four of those quarters make?", answer: "one", accepted: ["1", "one day"], wrong: ["four", "none"], why: "Four quarter days make one spare day, so a leap day comes from leftovers and the Earth does not slow down."}
    - belief: Thinks that outer planets move faster to cover their longer paths.
      said: ["far planets go faster to keep up", "neptune is the fastest because it has furthest to go", "all the planets move at the same speed"]
      counter: {question: "Neptune's path is 30 times as long as ours but takes 165 times as long, so is Neptune faster or slower than the Earth?", answer: "slower", accepted: ["it is slower"], wrong: ["faster", "the same"], why: "Neptune is slower, because at the Earth's speed its lap would take only 30 years."}
  transfer: {question: "Venus is closer to the Sun than the Earth is, so is its year longer or shorter than ours?", answer: "shorter", accepted: ["less"], wrong: ["longer"], why: "Venus has a shorter year, because it has less far to go round the Sun and moves faster."}
  asked:
    - ["Why do outer planets move more slowly?", "The Sun's gravity is weaker far away, so an outer planet needs only a slower speed to stay in orbit."]
    - ["What would happen without leap years?", "Without leap years, the calendar would slip against the seasons by about one day every four years."]
    - ["Would I be younger on Mars?", "On Mars you would have lived for just as long, but you would count only about half as many birthdays."]
    - ["Can the Earth spin and orbit at the same time?", "The Earth spins all the time as it travels, like a spinning top moving round a table."]
    - ["Are days the same length on every planet?", "Each planet spins at its own rate, and a day on Jupiter lasts only about ten hours."]
    - ["Why is a year 365 days long?", "The Earth happens to have about 365 days and nights in the time that it takes to go once round the Sun."]
    - ["Why do planets further from the Sun have longer years?", "A planet further out has a longer path to follow, and it also moves more slowly."]
    - ["Why do we have leap years?", "Each orbit takes about a quarter of a day more than 365 days. Adding a day every four years keeps the calendar in step."]
    - ["Why can't we just have a quarter of a day each year?", "A quarter day would put our clocks six hours out of step with daylight, so we save the quarters until they make a whole day."]
    - ["Why is the leap day in February?", "The Romans put their extra day in February, and our calendar grew from theirs."]
    - ["What if I was born on 29 February?", "You get a year older every year like everyone else. In other years, most people celebrate on 28 February or 1 March."]
    - ["What is the difference between a day and a year?", "A day comes from the Earth spinning round once. A year is the Earth travelling once round the Sun."]
    - ["Where do months come from?", "Months began as the time from one new moon to the next. Most calendar months are now a little longer, so that twelve fill a year."]
    - ["Which planet has the shortest year?", "Mercury has the shortest year, at 88 Earth days, because it is closest to the Sun."]
    - ["Which planet has the longest year?", "Neptune has the longest year, at about 165 Earth years, because it is the furthest planet from the Sun."]
    - ["How long is a year on Mars?", "A year on Mars lasts 687 Earth days, which is nearly two of our years."]
    - ["Does a bigger planet have a longer year?", "A planet's size makes almost no difference to its year. What matters is how far it is from the Sun."]
    - ["How fast does the Earth go round the Sun?", "The Earth travels about 30 kilometres every second on its way round the Sun."]
    - ["Why can't I feel the Earth going round the Sun?", "You, the air and the ground all move smoothly together, so there are no bumps or pushes to feel."]
    - ["How did people work out how long a year is?", "People counted the days until the Sun's midday height and the evening stars came back to the same pattern."]
    - ["Can a planet take longer to spin than to orbit?", "Venus takes 243 Earth days to spin once, but only 225 to go round the Sun."]
  glossary:
    lap: A lap is one whole trip round a track.
    calendar: A calendar sets out the days, weeks and months of a year.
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
    - {question: "Which gives out its own light and heat, the Sun or the Moon?", answer: "the Sun", accepted: ["sun"], wrong: ["the Moon"], smaller: "Which warms your face, sunshine or moonlight?", why: "The Sun gives out its own light and heat, which makes it a different kind of thing from the Moon and planets."}
    - {question: "When a grown-up holds a child's hands and they whirl round, who travels in the bigger circle?", answer: "the child", accepted: ["child", "the lighter one"], wrong: ["the grown-up"], smaller: "Who gets swung round, the heavy grown-up or the light child?", why: "The child travels in the bigger circle, which shows that the lighter of two things does most of the going round."}
    - {question: "If a puppy runs round you while you walk round a pond, does the puppy get round the pond too?", answer: "yes", accepted: ["it does"], wrong: ["no"], smaller: "If a puppy stays close to you all the way, does it go wherever you go?", why: "The puppy gets round the pond too, so one thing can circle another while both travel round something else."}
  beliefs:
    - belief: Thinks that the Earth is at the centre of everything.
      said: ["everything goes round the earth", "the earth is in the middle of the solar system"]
      counter: {question: "Through a telescope you can watch four moons going round Jupiter, so does everything circle the Earth?", answer: "no", accepted: ["they circle Jupiter", "not everything"], wrong: ["yes"], why: "Jupiter's moons circle Jupiter, so not everything goes round the Earth."}
    - belief: Thinks that the Sun is smaller than the Earth because it looks small.
      said: ["the sun is smaller than the earth", "the sun is only as big as it looks"]
      counter: {question: "A plane high in the sky looks smaller than your hand, so is it really smaller?", answer: "no", accepted: ["it is far away", "it is bigger"], wrong: ["yes"], why: "A plane is far bigger than your hand and looks small only because it is far away, as the Sun does."}
    - belief: Thinks that the Moon is a planet or a star.
      said: ["the moon is a planet", "the moon is a kind of star"]
      counter: {question: "Stars make their own light and planets circle a star, but which world does our rocky Moon circle each month?", answer: "the Earth", accepted: ["Earth", "ours"], wrong: ["the Sun"], why: "Our Moon circles the Earth and makes no light, so it is neither a planet nor a star."}
    - belief: Thinks that the Sun is a planet.
      said: ["the sun is a planet", "the sun is the biggest planet", "the sun isn't a star because it's out in the day"]
      counter: {question: "Stars make their own light and planets do not, so does the Sun make its own light?", answer: "yes", accepted: ["it does"], wrong: ["no"], why: "The Sun makes its own light, so it is a star and not a planet."}
    - belief: Thinks that size decides whether something is a moon or a planet.
      said: ["it's a moon because it is small", "it's too little to be a planet", "anything big and round is a planet"]
      counter: {question: "Jupiter's moon Ganymede is wider than the planet Mercury, so is a moon named for its size or for what it goes round?", answer: "what it goes round", accepted: ["what it orbits", "its orbit", "goes round"], wrong: ["its size"], why: "Ganymede is a moon because it goes round a planet, even though it is wider than Mercury."}
    - belief: Thinks that the Earth stays still because it feels still.
      said: ["the earth doesn't move", "we would feel it if the earth moved", "the sun goes round us because i can see it move"]
      counter: {question: "On a smooth, fast plane with the blinds down, does your seat feel as if it is rushing along or keeping still?", answer: "keeping still", accepted: ["still", "not moving"], wrong: ["rushing along"], why: "A smooth plane feels still while it rushes along, so the Earth can move without our feeling it."}
  transfer: {question: "Titan is a big, round world that travels round Saturn, so is it a star, a planet or a moon?", answer: "a moon", accepted: ["moon", "a satellite"], wrong: ["a planet", "a star"], why: "Titan is a moon, because it travels round a planet, however big and round it is."}
  asked:
    - ["Why isn't Pluto a planet?", "Pluto shares its part of space with many other icy objects, so since 2006 it has been called a dwarf planet."]
    - ["Why did people think the Earth was at the centre?", "People once thought that the Earth was at the centre because the ground feels still, and everything in the sky seems to move round us."]
    - ["Are the planets lined up in a row?", "Pictures show the planets in a row to save room, but they are very far apart and spread around the Sun."]
    - ["Are the outer planets colder?", "The outer planets are very cold at their cloud tops, because sunlight is so spread out by the time it reaches them."]
    - ["Do all planets have moons?", "Mercury and Venus have no moons, while Jupiter and Saturn have dozens or more."]
    - ["Why is the Sun at the centre of the Solar System?", "The Sun holds nearly all the mass in the Solar System, so its gravity keeps everything else going round it."]
    - ["Why isn't the Moon a planet?", "A planet goes round the Sun on its own path. The Moon goes round the Earth, so it is a moon."]
    - ["Why does the Moon go round the Earth and not just the Sun?", "The Moon is close enough for the Earth's gravity to keep it circling us while the two travel round the Sun together."]
    - ["Does the Moon go round the Sun too?", "The Moon does go round the Sun, because it travels along with the Earth while circling it."]
    - ["How do we know that the Earth goes round the Sun?", "Nearby stars seem to shift to and fro each year as our viewpoint changes. Spacecraft also reach planets by following Sun-centred maps."]
    - ["Who found out that the planets go round the Sun?", "Copernicus set out the idea in 1543. Later, Kepler's sums and Galileo's telescope gave strong evidence for it."]
    - ["How can I remember the order of the planets?", "My Very Easy Method Just Speeds Up Naming gives the first letters of Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus and Neptune."]
    - ["What is the difference between a star and a planet?", "A star is a huge ball of hot gas that makes its own light. A planet is much smaller, orbits a star and reflects its light."]
    - ["Does the Sun move?", "The Sun spins, and it also travels round the middle of our galaxy, taking all the planets with it."]
    - ["How big is the Sun compared with the Earth?", "The Sun is about 109 times as wide as the Earth, and more than a million Earths would fit inside it."]
    - ["How big is the Moon compared with the Earth?", "The Moon is just over a quarter as wide as the Earth."]
    - ["Which is the biggest planet?", "Jupiter is the biggest planet, about 11 times as wide as the Earth. Mercury is the smallest."]
    - ["Where did the Solar System come from?", "The Solar System formed about four and a half billion years ago, when gravity pulled together a huge cloud of gas and dust."]
    - ["Where did the Moon come from?", "Scientists think that a small planet crashed into the young Earth, and the rock thrown out clumped together into the Moon."]
    - ["Do all the planets go round the Sun the same way?", "All eight planets go round the Sun in the same direction, because they formed from one swirling disc of gas and dust."]
    - ["Can I see other planets without a telescope?", "You can see Mercury, Venus, Mars, Jupiter and Saturn without a telescope. They look like bright stars."]
  glossary:
    Solar System: The Solar System is the Sun and everything that orbits it.
    orbit: To orbit is to travel round another object in space.
    natural satellite: A natural satellite is a moon, which was not made by people.
    dwarf planet: A dwarf planet is a small, round world that orbits the Sun and shares its path with many other objects.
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
    - {question: "In a long row of matching street lamps, which looks brightest, the nearest or the furthest?", answer: "the nearest", accepted: ["nearest", "closest", "near"], wrong: ["the furthest"], smaller: "Do a car's headlights look brighter when it is near or far away?", why: "The nearest street lamp looks brightest although they all match, so distance changes how bright a light looks."}
    - {question: "What happens to how big a plane looks as it flies far away?", answer: "it looks smaller", accepted: ["smaller", "tiny", "it shrinks"], wrong: ["it looks bigger"], smaller: "Does a plane look bigger or smaller high in the sky than it does at the airport?", why: "A plane looks smaller as it flies away, so a huge thing can look like a dot if it is far enough off."}
    - {question: "Is a tiny fairy light easier to spot in bright sunshine or at night?", answer: "at night", accepted: ["night", "in the dark"], wrong: ["in bright sunshine"], smaller: "Do fireworks show up better by day or at night?", why: "A fairy light is easier to spot at night, because bright light all around can hide a faint one."}
  beliefs:
    - belief: Thinks that the Sun is the biggest and brightest star.
      said: ["the sun is the biggest star", "the other stars are tiny"]
      counter: {question: "A bedside lamp looks brighter to you than a lighthouse far out at sea, so must it really give out more light?", answer: "no", accepted: ["it is just closer"], wrong: ["yes"], why: "A bedside lamp gives out far less light than a lighthouse, and looks brighter only because it is close, like the Sun."}
    - belief: Thinks that stars go away in the daytime.
      said: ["stars switch off in the day", "stars only shine at night"]
      counter: {question: "If you can hardly see a torch's beam outside on a sunny day, has the torch stopped shining?", answer: "no", accepted: ["it is still on"], wrong: ["yes"], why: "The torch is still shining in the sunshine, and stars also keep shining when the bright sky hides them."}
    - belief: Thinks that the brightest-looking star must be the nearest.
      said: ["the brighter star is always the closer one", "all stars give out the same amount of light"]
      counter: {question: "Can a stadium floodlight across the road look brighter than a tiny fairy light in your own room?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "A floodlight further away can outshine a nearby fairy light, so brightness depends on the light itself as well as its distance."}
    - belief: Thinks that the Sun is a different kind of thing from the stars.
      said: ["the sun is not a star", "stars are little dots and the sun is a big ball", "stars are cold and the sun is hot"]
      counter: {question: "A bonfire looks huge and feels hot close up, so from a faraway hill is it a big blaze or a tiny dot of light?", answer: "a tiny dot", accepted: ["dot", "tiny", "small"], wrong: ["a big blaze"], why: "A faraway bonfire is a tiny dot with no warmth that you can feel, just as the Sun would be from another star."}
    - belief: Thinks that stars shine by reflecting sunlight.
      said: ["stars reflect the sun", "stars get their light from the sun", "stars shine like the moon does"]
      counter: {question: "Could your little torch light up a mountain a hundred kilometres away?", answer: "no", accepted: ["it could not", "too far"], wrong: ["yes"], why: "A torch's light is too spread out to light a distant mountain, and stars are far too distant to shine by reflecting sunlight."}
    - belief: Thinks that all the stars are the same distance away.
      said: ["all the stars are the same distance away", "the stars are stuck on the sky", "dim stars are just smaller"]
      counter: {question: "At night, a plane's light and a star can look side by side, so are they equally far away?", answer: "no", accepted: ["the star is further", "the plane is nearer"], wrong: ["yes"], why: "The plane is far nearer than the star, so lights that look side by side can be at very different distances."}
  transfer: {question: "Seen from faraway Neptune, would the Sun look brighter or dimmer than it does from the Earth?", answer: "dimmer", accepted: ["fainter", "less bright"], wrong: ["brighter"], why: "The Sun would look dimmer from Neptune, because its light has spread out much more by then."}
  asked:
    - ["Is the Sun on fire?", "The Sun is not burning like a fire, but releases energy by joining hydrogen into helium deep inside."]
    - ["Why do stars twinkle?", "Stars twinkle because the moving air above us keeps bending their light by tiny amounts."]
    - ["Are stars really pointy?", "Stars are round, and the points come from the way light passes through eyes and cameras."]
    - ["Do other stars have planets?", "Astronomers have found thousands of planets orbiting other stars."]
    - ["Will the Sun ever go out?", "The Sun has enough fuel to keep shining for about five billion more years."]
    - ["Is the Sun really a star?", "The Sun is a star, like the ones that you see at night. It looks different because it is so much closer."]
    - ["Why do things look dimmer when they are further away?", "Light spreads out as it travels, so from further away less of it goes into your eyes."]
    - ["Where do the stars go in the daytime?", "The stars stay where they are and keep shining. The sunlit sky is just too bright for you to pick them out."]
    - ["Is the Sun the biggest star?", "The Sun is a middling star. Most stars are smaller, but some giants are hundreds of times wider."]
    - ["How far away is the Sun?", "The Sun is about 150 million kilometres away. Its light takes about eight minutes to reach us."]
    - ["What is the nearest star after the Sun?", "The next nearest star is Proxima Centauri, just over four light years away. It is too faint to see without a telescope."]
    - ["Why do stars look so tiny?", "Stars are huge, but they are so far away that each looks like a point of light."]
    - ["What is the Sun made of?", "The Sun is mostly hydrogen and helium, as an extremely hot gas."]
    - ["How hot is the Sun?", "The Sun's surface is about 5,500 degrees Celsius, and its middle is about 15 million degrees."]
    - ["Why can't I feel heat from the other stars?", "The other stars are so far away that their energy is spread far too thinly for you to feel."]
    - ["What is the brightest star at night?", "Sirius is the brightest star in the night sky. Venus can look brighter, but it is a planet."]
    - ["Why are stars different colours?", "A star's colour depends on how hot its surface is. Reddish stars are the coolest, and bluish ones are the hottest."]
    - ["Why can I see more stars in the countryside?", "Town lights make the night sky glow, which hides faint stars. The countryside sky is darker."]
    - ["What would the Sun look like from another star?", "From a nearby star, the Sun would look like an ordinary dot of light in the night sky."]
    - ["How do we know that stars are like the Sun?", "Scientists spread starlight into its colours and find the same kinds of pattern as in sunlight, made by the same hot gases."]
    - ["Is the brightest star always the nearest one?", "A bright-looking star need not be near. It may be far away but give out a huge amount of light."]
  glossary:
    hydrogen: Hydrogen is the lightest gas, and stars are mostly made of it.
    helium: Helium is a light gas that stars make from hydrogen.
    astronomer: An astronomer is a scientist who studies space.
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
    - {question: "If a shop is a ten-minute walk away, does that tell you how far away it is or what time it opens?", answer: "how far away", accepted: ["how far", "the distance"], wrong: ["what time it opens"], smaller: "If you ask where the park is and hear that it is five minutes away, have you learnt how far it is or how old it is?", why: "A ten-minute walk tells you how far away the shop is, so a travelling time can be used to describe a distance."}
    - {question: "Would you measure the trip between two countries in millimetres or in kilometres?", answer: "in kilometres", accepted: ["kilometres", "km"], wrong: ["in millimetres"], smaller: "Which suits a very long journey, tiny millimetres or big kilometres?", why: "Kilometres suit a trip between countries, because huge distances are easier to give in big units."}
    - {question: "If a postcard takes a week to reach you, is its news from today or from a week ago?", answer: "a week ago", accepted: ["last week", "old news"], wrong: ["today"], smaller: "Was a postcard written on the day it arrived or back when it was sent a week ago?", why: "The postcard's news is a week old, so anything that takes time to arrive tells you about the past."}
  beliefs:
    - belief: Thinks that a light year is a length of time.
      said: ["a light year is a really long time", "light years measure time"]
      counter: {question: "When someone says that a star is four light years away, are they telling you how far it is or how old it is?", answer: "how far", accepted: ["how far it is", "distance"], wrong: ["how old"], why: "Four light years tells you how far away the star is, so a light year is a distance."}
    - belief: Thinks that the night's stars are inside the Solar System.
      said: ["the stars are in between the planets", "there are lots of stars in our solar system"]
      counter: {question: "Light reaches Neptune, the furthest planet, in hours but takes years to reach other stars, so which are further away?", answer: "the stars", accepted: ["stars", "other stars"], wrong: ["the planets"], why: "The stars are much further away than the planets, so they lie far outside our Solar System."}
    - belief: Thinks that we see distant stars as they are now.
      said: ["starlight reaches us instantly", "we see stars exactly as they are right now"]
      counter: {question: "If light takes 50 years to get here from a star, did the light that you see tonight leave it tonight or 50 years ago?", answer: "50 years ago", accepted: ["50", "long ago"], wrong: ["tonight"], why: "The light left the star 50 years ago, so you see the star as it was then."}
    - belief: Thinks that the Solar System is as big as a galaxy, or bigger.
      said: ["the solar system is bigger than the galaxy", "the milky way is inside the solar system", "a galaxy is the same as a solar system"]
      counter: {question: "The Solar System has one star and the Milky Way has billions, including ours, so which is bigger?", answer: "the Milky Way", accepted: ["Milky Way", "the galaxy"], wrong: ["the Solar System"], why: "The Milky Way is bigger, because our whole Solar System is just one tiny part of it."}
    - belief: Thinks that a light year is a speed.
      said: ["a light year is how fast light goes", "light years measure speed", "it's the speed of a star"]
      counter: {question: "Which makes sense, a star that is four light years away or a star that is four miles an hour away?", answer: "four light years away", accepted: ["light years", "the first"], wrong: ["four miles an hour away"], why: "A star can be four light years away, because a light year tells you how far and not how fast."}
    - belief: Thinks that the Milky Way is the whole universe.
      said: ["the milky way is everything", "there is only one galaxy", "the galaxy and the universe are the same"]
      counter: {question: "Telescopes show other galaxies far outside the Milky Way, so which is bigger, our galaxy or the universe?", answer: "the universe", accepted: ["universe"], wrong: ["our galaxy", "the same"], why: "The universe is bigger, because it holds the Milky Way and all the other galaxies."}
  transfer: {question: "If a star 100 light years away changed colour today, how many years would pass before we saw the change?", answer: "100", accepted: ["a hundred", "100 years"], wrong: ["0", "1"], why: "We would wait 100 years, because light from a star 100 light years away takes that long to reach us."}
  asked:
    - ["Why not just use kilometres?", "Distances to stars are awkward to give in kilometres, as even the nearest star after the Sun is about 40 million million kilometres away."]
    - ["How many stars are in the Milky Way?", "The Milky Way has at least a hundred billion stars."]
    - ["Are the stars that I see already dead?", "Almost all the stars that you can see are still there, because stars last far longer than their light takes to reach us."]
    - ["Could we fly to another star?", "The Voyager space probes would need over 70,000 years to go as far as the next nearest star."]
    - ["Can I see our galaxy?", "On a very dark, clear night the Milky Way looks like a pale band across the sky."]
    - ["Why is it called a light year if it is a distance?", "The name means the distance that light covers in a year, just as a ten-minute walk means the distance that you walk in ten minutes."]
    - ["How far is a light year?", "A light year is about nine and a half million million kilometres."]
    - ["How fast does light travel?", "Light travels about 300,000 kilometres each second, which is more than seven times the distance round the Earth."]
    - ["Why do we see stars as they were in the past?", "A star's light takes years to get here, so it shows what the star was like when that light set off."]
    - ["Do I see the Sun as it was in the past too?", "Sunlight is about eight minutes old when it reaches you, so it shows the Sun as it was eight minutes ago."]
    - ["What is the difference between a galaxy and a solar system?", "A solar system is a star with its planets. A galaxy holds millions or billions of stars, many with planets of their own."]
    - ["How big is the Milky Way?", "The Milky Way is about 100,000 light years across."]
    - ["Why is our galaxy called the Milky Way?", "From the Earth, its countless faint stars blur into a pale band that looked to people like spilt milk."]
    - ["Where are we in the Milky Way?", "We are in one of the Milky Way's spiral arms, about halfway from the middle to the edge."]
    - ["What is in the middle of our galaxy?", "The middle of our galaxy has crowds of stars and a giant black hole, which is much too far away to harm us."]
    - ["What is the nearest big galaxy?", "The nearest big galaxy is Andromeda, about two and a half million light years away."]
    - ["How do people measure how far away a star is?", "A nearby star seems to shift slightly as the Earth goes round the Sun. The smaller the shift, the further away the star is."]
    - ["Does the universe have an edge?", "Nobody has found an edge to the universe, and it may go on for ever. We can see only the part whose light has reached us."]
    - ["How did the universe begin?", "The evidence shows that the universe was extremely hot and squashed about 14 billion years ago, and has been expanding since. This is called the Big Bang."]
    - ["Are all the stars that I can see in our galaxy?", "The separate stars that you see at night are all in the Milky Way, mostly in our own small part of it."]
    - ["Is there life in other galaxies?", "Nobody knows yet whether there is life anywhere else. So far it has been found only on the Earth."]
  glossary:
    Milky Way: The Milky Way is the galaxy that we live in.
    Solar System: The Solar System is the Sun and everything that orbits it.
    billion: A billion is a thousand million.
    space probe: A space probe is a spacecraft with no people on board, sent to explore.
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
    - {question: "What happens to a sandcastle built near the sea when the tide comes in?", answer: "it gets washed away", accepted: ["covered", "flooded", "destroyed"], wrong: ["it stays dry"], smaller: "When the tide comes in, does the water wash over more of the beach or leave it dry?", why: "The sandcastle gets washed away as the tide comes in, which shows that the level of the sea rises."}
    - {question: "Astronauts who jumped on the Moon came back down, so does the Moon pull on things?", answer: "yes", accepted: ["it does", "it has gravity"], wrong: ["no"], smaller: "If nothing pulled a jumping astronaut down she would float off, so was something pulling?", why: "The Moon pulled the jumping astronauts back down, so it has gravity of its own."}
    - {question: "Which changes shape more easily when pulled, water or rock?", answer: "water", accepted: ["the water"], wrong: ["rock"], smaller: "Which sloshes about in a bucket, water or a rock?", why: "Water changes shape more easily than rock, so a pull on the whole Earth shows up most in the sea."}
  beliefs:
    - belief: Thinks that wind causes the tides.
      said: ["the wind blows the tide in", "tides are just big waves made by wind"]
      counter: {question: "Does the tide still come in on a day with no wind?", answer: "yes", accepted: ["it does"], wrong: ["no"], why: "The tide still comes in on a day with no wind, so wind cannot be its cause."}
    - belief: Thinks that the Moon only pulls when we can see it.
      said: ["the moon only makes tides at night", "a thin moon has less gravity than a full moon"]
      counter: {question: "When only a sliver of the Moon is lit up, is the whole Moon still there?", answer: "yes", accepted: ["it is", "all of it"], wrong: ["no"], why: "The whole Moon is there even when only a sliver is lit, so it keeps pulling whatever its phase."}
    - belief: Thinks that the Sun is the main cause of the tides.
      said: ["the sun causes most of the tides because it's bigger", "the moon is too small to move the sea"]
      counter: {question: "On average, high tide and moonrise both come about 50 minutes later each day, so which are the tides following, the Sun or the Moon?", answer: "the Moon", accepted: ["moon"], wrong: ["the Sun"], why: "The tides keep time with the Moon, which shows that the Moon is their main cause."}
    - belief: Thinks that there is only one high tide a day, under the Moon.
      said: ["there's one high tide a day", "the sea only bulges towards the moon", "the far side of the earth has low tide"]
      counter: {question: "A harbour has high tides at about six in the morning and six in the evening, so can the Moon be overhead for both?", answer: "no", accepted: ["it cannot", "only one"], wrong: ["yes"], why: "The Earth turns halfway round between those tides, so there must be a high tide on the side away from the Moon too."}
    - belief: Thinks that the amount of water in the sea changes with the tide.
      said: ["there is more water at high tide", "the sea dries up at low tide", "rain makes the tide come in"]
      counter: {question: "When water sloshes up to one end of a bath, is there more water in the bath or has it just moved?", answer: "it has just moved", accepted: ["moved", "the same"], wrong: ["more water"], why: "The bath water has just moved, and tides also shift water about without changing how much there is."}
    - belief: Thinks that the Moon pulls the sea by magnetism or pulls only on water.
      said: ["the moon is a magnet for water", "the moon only pulls water", "moonlight pulls the sea"]
      counter: {question: "An astronaut dropped a hammer and a feather on the Moon and both fell, so does the Moon pull only water or all kinds of things?", answer: "all kinds of things", accepted: ["everything", "all things", "all kinds"], wrong: ["only water"], why: "The Moon's gravity pulls on everything, and we notice it in the sea because water moves easily."}
  transfer: {question: "If the Moon were much closer to the Earth, would the tides be bigger or smaller?", answer: "bigger", accepted: ["higher", "stronger"], wrong: ["smaller"], why: "The tides would be bigger, because a closer Moon would stretch the oceans more."}
  asked:
    - ["Where does the water go at low tide?", "At low tide, the water has shifted to other parts of the ocean, where the tide is higher."]
    - ["Why is there a high tide on the side away from the Moon?", "The Moon pulls the solid Earth more strongly than it pulls the water on the far side, so that water bulges outwards too."]
    - ["Why are the tides later each day?", "Tides come later each day because the Moon moves along its orbit, so the Earth must spin for about 50 extra minutes to catch up."]
    - ["Do spring tides only happen in spring?", "Spring tides happen about twice a month, all through the year."]
    - ["Why doesn't my bath have tides?", "The Moon pulls almost equally on all the water in something as small as a bath, so you cannot notice any tide."]
    - ["How can the Moon pull the sea from so far away?", "Gravity reaches across empty space. The Moon's pull is weak here, but it acts on whole oceans, which move easily."]
    - ["Why are there two high tides a day?", "The Moon stretches the oceans towards it and away from it, so the spinning Earth takes you through two high tides each day."]
    - ["Why does the Moon make bigger tides than the Sun?", "Tides come from the difference in pull between the Earth's two sides. The Moon is so close that its pull differs more."]
    - ["Why are tides biggest at new moon and full moon?", "The Sun and the Moon are in line then, so both stretch the oceans along the same line and their effects add up."]
    - ["Why are neap tides small?", "At neap tides the Sun and the Moon pull at right angles, so the Sun's tide partly cancels the Moon's."]
    - ["Does the Moon pull on me too?", "The Moon does pull on you, but far too weakly for you to feel."]
    - ["Does the Moon pull on the land too?", "The Moon pulls on the land too. The ground rises and falls by tens of centimetres, too slowly and smoothly to notice."]
    - ["Why doesn't the Moon pull the sea right off the Earth?", "The Earth's pull on the sea is hundreds of thousands of times stronger than the Moon's, so the water stays here."]
    - ["Would there be tides without the Moon?", "The Sun would still make tides without the Moon, but they would be less than half as big."]
    - ["Are tides the same as waves?", "Tides and ordinary waves are different. Waves come every few seconds and are made by wind, while tides rise and fall over hours."]
    - ["Are there tides in the daytime when I cannot see the Moon?", "Tides happen by day and by night. The Moon keeps pulling whether or not you can see it."]
    - ["How long is it from high tide to low tide?", "On most coasts it takes just over six hours to go from high tide to low tide."]
    - ["Do lakes have tides?", "Even big lakes have tides of only a few centimetres, because the Moon pulls almost equally on all their water."]
    - ["Why are tides bigger in some places?", "The shape of the coast matters. A bay that narrows like a funnel piles the water up higher."]
    - ["Why is it called a spring tide?", "The name comes from spring meaning to leap up, because the water rises extra high. It has nothing to do with the season."]
    - ["Can the tide be dangerous?", "A rising tide can come in quickly and cut off your way back. Check the tide times and stay with an adult at the beach."]
  glossary:
    gravity: Gravity is the pull between objects that have mass.
    bulge: A bulge is a part that swells outwards.
    high tide: High tide is when the sea has risen furthest up the shore.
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
    - {question: "Can you see the stars better when your side of the Earth faces towards the Sun or away from it?", answer: "away from it", accepted: ["away", "at night"], wrong: ["towards it"], smaller: "Do stars show up better by day or at night?", why: "You see stars best when facing away from the Sun, so the night sky is the part of space opposite the Sun."}
    - {question: "If you walk round a lamp in the middle of a room, keeping your back to it, do you face the same wall all the way or different walls?", answer: "different walls", accepted: ["different"], wrong: ["the same wall"], smaller: "Looking outwards from a roundabout, do you see the same things all the way round or different things?", why: "You face different walls as you walk round the lamp, so moving round a light changes the view from your dark side."}
    - {question: "After one whole lap round a lamp with your back to it, do you face the wall that you started with or a new one?", answer: "the same wall", accepted: ["same", "the first one", "the one I started with"], wrong: ["a new one"], smaller: "After one whole lap of a track, are you in the same place as you began or a new one?", why: "You face the same wall after one whole lap, so the view repeats each time you go round."}
  beliefs:
    - belief: Thinks that constellations travel away and come back each year.
      said: ["the stars move away in summer and come back in winter", "the constellations go round the earth once a year"]
      counter: {question: "As you walk round a room and a picture goes out of sight behind you, which has moved, you or the picture?", answer: "me", accepted: ["I have", "you"], wrong: ["the picture"], why: "You moved and the picture stayed put, just as the Earth moves while the constellations stay in place."}
    - belief: Thinks that stars stop shining in some seasons.
      said: ["winter stars switch off in summer", "some stars only shine in winter"]
      counter: {question: "If you cannot make out a distant torch on a bright, sunny day, must it be switched off?", answer: "no", accepted: ["it could be on", "it is too bright"], wrong: ["yes"], why: "A torch can be on but lost in bright daylight, and so can the stars in the daytime sky."}
    - belief: Thinks that the Earth's spin changes the constellations from season to season.
      said: ["we see different stars in winter because the earth spins", "the earth's rotation changes the stars each season"]
      counter: {question: "The pattern of evening stars takes a year to repeat, so which movement takes that long, one spin of the Earth or one orbit?", answer: "one orbit", accepted: ["orbit", "going round the Sun"], wrong: ["one spin"], why: "One orbit takes a year, so it is the orbit that changes the evening stars from season to season."}
    - belief: Thinks that the Earth's tilt changes the constellations with the seasons.
      said: ["we see different stars because of the tilt", "the tilt points us at new stars in winter", "it's the same reason as the seasons"]
      counter: {question: "If you walk round a lamp with your back to it, standing perfectly upright, do you still face different walls?", answer: "yes", accepted: ["I do", "different walls"], wrong: ["no"], why: "You face different walls without leaning at all, so going round the Sun changes our stars without needing a tilt."}
    - belief: Thinks that the weather hides some constellations in some seasons.
      said: ["clouds hide orion in summer", "you only see those stars when it's cold", "the summer air is too hot to see them"]
      counter: {question: "Orion is missing from June nights even when the sky is clear and full of other stars, so is the weather hiding it?", answer: "no", accepted: ["it is not"], wrong: ["yes"], why: "Weather would hide the other stars too, and Orion is missing because it lies towards the Sun in June."}
    - belief: Thinks that the same stars are in the sky every night of the year.
      said: ["the stars are the same every night", "you can see all the stars all year", "the night sky never changes"]
      counter: {question: "With your back to a lamp in the middle of a room, can you see the wall that is beyond the lamp?", answer: "no", accepted: ["I cannot", "it is behind me"], wrong: ["yes"], why: "You cannot see the wall beyond the lamp, just as our night side cannot face the stars beyond the Sun."}
  transfer: {question: "A constellation is behind the Sun in June, so is it in the midnight sky in June or in December?", answer: "in December", accepted: ["December"], wrong: ["in June"], why: "The constellation is in the midnight sky in December, because half an orbit later our night side faces it."}
  asked:
    - ["Can some stars be seen all year?", "From Britain, stars near the Pole Star never set, so they can be seen on any clear night of the year."]
    - ["Why doesn't the Pole Star move?", "The Pole Star hardly seems to move because the Earth's axis points almost straight at it."]
    - ["Are the stars in a constellation close together?", "The stars in a constellation lie in about the same direction from us, but some are much further away than others."]
    - ["Do people in Australia see the same stars?", "People in Australia see some of the same stars as people in Britain, and others that never rise in Britain."]
    - ["Do the stars really move at all?", "Stars do move through space, but they are so far away that their patterns look the same for a whole lifetime."]
    - ["Where does Orion go in summer?", "Orion stays where it is. In June it lies in nearly the same direction as the Sun, so it is up in the daytime."]
    - ["Why can't we see the stars that are behind the Sun?", "Those stars are above us only in the daytime, when the bright sky hides them."]
    - ["Why do the same stars come back every year?", "After one year the Earth is back at the same part of its orbit, so its night side faces the same stars."]
    - ["Why do stars seem to move during one night?", "The Earth spins, so the stars seem to wheel across the sky, as the Sun does by day."]
    - ["Do the stars change a little every night?", "Most stars rise about four minutes earlier each night, because the Earth has moved a little way round its orbit."]
    - ["What is the difference between rotation and revolution?", "Rotation is the Earth spinning, once a day. Revolution is the Earth travelling round the Sun, once a year."]
    - ["Does the Earth's tilt change which stars we see?", "The Earth's axis points the same way all year, so the tilt is not the cause. The stars change because we travel round the Sun."]
    - ["Why don't constellations change shape as the Earth moves?", "The stars are so far away that the Earth's whole orbit is too small to change how their patterns look."]
    - ["Who made up the constellations?", "People all over the world made up their own star pictures long ago. Astronomers now use an agreed list of 88."]
    - ["What is Orion?", "Orion is a constellation named after a hunter in Greek stories. Three bright stars in a row make his belt."]
    - ["How can I find the Pole Star?", "Find the saucepan shape of the Plough. Its two stars furthest from the handle point up from the pan towards the Pole Star."]
    - ["Is the Pole Star the brightest star?", "The Pole Star is only fairly bright. It is famous because it stays almost still and shows which way is north."]
    - ["What is the zodiac?", "The zodiac is the band of constellations that the Sun seems to pass in front of during a year."]
    - ["How do we know that the stars are still there in the daytime?", "Bright stars show up when a total eclipse darkens the daytime sky, and astronomers' telescopes can pick them out by day."]
    - ["Why don't the planets stay in one constellation?", "Planets are much nearer than the stars and travel round the Sun, so they slowly wander across the star patterns."]
    - ["Can people use the stars as a calendar?", "The same stars return in each season, so farmers long ago used them to know when to plant and harvest."]
  glossary:
    Orion: Orion is a constellation with three bright stars in a row, seen on winter evenings in Britain.
    Pole Star: The Pole Star is the star that lies almost straight above the North Pole.
    orbit: An orbit is the path of one object round another in space.
    constellation: A constellation is a named pattern of stars in the sky.
    revolution: A revolution of the Earth is one whole trip round the Sun.
    rotation: A rotation of the Earth is one whole spin on its axis.

- topic: How we know that the Earth is round
  idea: The Earth is a huge ball, which looks flat close up but shows its curve in the horizon, in its shadow and in pictures from space.
  problems:
    - Why does a ship sailing away disappear from the bottom first? The Earth's surface curves, so the sea hides the lower part.
    - What evidence shows that the Earth is a sphere? Photographs from space, journeys right round it and its round shadow on the Moon.
    - What shape are the Sun, the Earth and the Moon? They are all roughly spherical.
  facts:
    - The Earth, the Sun and the Moon are all roughly spheres.
    - The Earth is so big that a small part of it looks flat.
    - A ship sailing away is hidden from the bottom up by the curve of the sea.
    - The Earth's shadow on the Moon always has a round edge.
    - Photographs from space show a round Earth from every direction.
    - Gravity pulls everything towards the middle of the Earth, so nobody falls off.
  steps:
    - {question: "When a friend walks away across a perfectly flat hall, can you still see her feet?", answer: "yes", accepted: ["I can", "all of her"], wrong: ["no"], smaller: "On a flat floor, is there any hump to hide her feet?", why: "You can still see her feet across a flat hall, so a flat surface hides no part of something moving away."}
    - {question: "When a friend walks away over the top of a rounded hill, which goes out of sight first, her feet or her head?", answer: "her feet", accepted: ["feet", "legs"], wrong: ["her head"], smaller: "Which is lower down and easier for a hill to hide, feet or a head?", why: "Her feet go out of sight first, so vanishing from the bottom up is a sign of a curved surface."}
    - {question: "Which makes a round shadow however you turn it, a flat plate or a ball?", answer: "a ball", accepted: ["ball", "the ball"], wrong: ["a flat plate"], smaller: "When a plate is turned edge-on to a torch, is its shadow round or thin?", why: "Only the ball makes a round shadow every way up, so shadows can tell you the shape of a thing."}
  beliefs:
    - belief: Thinks that the Earth is flat because it looks flat.
      said: ["the earth is flat", "the ground looks flat so it is", "we would see the curve if it was round"]
      counter: {question: "To a tiny ant on a giant beach ball, would the patch under its feet seem nearly flat or very curved?", answer: "nearly flat", accepted: ["flat"], wrong: ["very curved"], why: "A tiny patch of a giant ball seems nearly flat, and we see only a tiny patch of the Earth."}
    - belief: Thinks that the Earth is round like a plate.
      said: ["the earth is round like a pancake", "it's a flat circle", "the earth is a disc"]
      counter: {question: "Photos of the Earth look round from every side, so which looks like that, a coin or a football?", answer: "a football", accepted: ["football", "ball"], wrong: ["a coin"], why: "A football looks round from every side while a coin looks thin from its edge, so the Earth is a ball."}
    - belief: Thinks that people would fall off the bottom of a round Earth.
      said: ["people in australia would fall off", "the sea would pour off the bottom", "you can only live on the top"]
      counter: {question: "When a child in Australia drops a ball, does it fall to the ground or into the sky?", answer: "to the ground", accepted: ["ground", "down"], wrong: ["into the sky"], why: "A ball falls to the ground in Australia too, because down means towards the middle of the Earth."}
    - belief: Thinks that ships vanish only because they get too small to see.
      said: ["the ship just gets too small", "it's only too far away to see", "a telescope would bring it all back"]
      counter: {question: "Through a telescope, a distant ship's top looks big and clear but its bottom is missing, so is the bottom too small or hidden?", answer: "hidden", accepted: ["it is hidden", "behind the sea"], wrong: ["too small"], why: "The ship's bottom is hidden behind the curve of the sea, because being far away would shrink all of it equally."}
    - belief: Thinks that we live inside the ball of the Earth.
      said: ["we live inside the earth", "the sky is the top of the ball", "the ground is a flat bit in the middle"]
      counter: {question: "When a rocket goes up to space, does it have to smash through a shell or just fly up through the air?", answer: "just fly up", accepted: ["fly up", "through the air"], wrong: ["smash through a shell"], why: "A rocket just flies up through the air, because we live on the outside of the Earth."}
  transfer: {question: "A ship sails towards you from far out at sea, so which do you see first, the top of its mast or its bottom?", answer: "the top of its mast", accepted: ["top", "the mast"], wrong: ["its bottom", "both together"], why: "You see the top of the mast first, because the curve of the sea still hides the lower parts."}
  asked:
    - ["Why does the Earth look flat?", "The Earth is so huge that the small part you can see curves too little to notice."]
    - ["Why is the Earth round?", "Gravity pulls all of the Earth's rock towards its middle, and a ball is the shape that gets everything closest."]
    - ["Why don't people in Australia fall off?", "Gravity pulls everyone towards the middle of the Earth, so the ground is down wherever you stand."]
    - ["Do people in Australia feel upside down?", "People in Australia feel the right way up, because gravity pulls their feet towards the ground just as it does yours."]
    - ["Why doesn't the sea pour off the Earth?", "Gravity pulls the sea towards the middle of the Earth from every side, so it stays wrapped round the surface."]
    - ["Why does a ship disappear from the bottom first?", "The sea curves, so a hump of water comes between you and the ship and hides its lowest parts first."]
    - ["How did people know that the Earth was round before rockets?", "They saw its round shadow on the Moon, and noticed that different stars came into view as they travelled north or south."]
    - ["Who first found out that the Earth is round?", "Thinkers in ancient Greece worked it out over 2,000 years ago. One of them, Eratosthenes, used shadows to estimate its size."]
    - ["Did Columbus prove that the Earth is round?", "Educated people already knew that the Earth was round long before Columbus sailed."]
    - ["Is the Earth a perfect ball?", "The Earth is very nearly a perfect ball, but its spin makes it bulge slightly at the equator."]
    - ["Don't mountains stop the Earth from being round?", "Mountains are tiny beside the whole Earth. On a football-sized Earth, Everest would be about as high as a sheet or two of paper is thick."]
    - ["How big is the Earth?", "The Earth is about 40,000 kilometres round and nearly 13,000 kilometres across."]
    - ["What would happen if I kept going in a straight line?", "If you kept going straight ahead over land and sea, you would go right round the Earth and come back to where you began."]
    - ["How far away is the horizon?", "When you stand on a beach, the horizon is only about four or five kilometres away."]
    - ["Why can I see further from high up?", "From higher up you can look over more of the Earth's curve, so the horizon is further away."]
    - ["Are all planets round?", "All the planets are roughly round, because their gravity is strong. Small asteroids have weak gravity and stay lumpy."]
    - ["How do we know that the Moon is a ball and not a disc?", "The curved line between its light and dark parts moves just as it does on a ball, and spacecraft have flown right round it."]
    - ["Why are maps flat if the Earth is round?", "Flat maps are easier to print and carry, but a flat map of the whole world has to stretch some places."]
  glossary:
    sphere: A sphere is the shape of a ball.
    spherical: Spherical means shaped like a ball.
    horizon: The horizon is the line where the land or sea seems to meet the sky.
    evidence: Evidence is what we see or measure that helps to show whether an idea is true.
    mast: A mast is the tall pole on a ship.

- topic: Why clocks show different times around the world
  idea: The Earth spins towards the east, so places further east turn to face the Sun sooner, and their clocks are set ahead.
  problems:
    - Why is it morning in New York when it is afternoon in London? The Earth spins eastwards, so London turns to face the Sun first.
    - Which sees the sunrise first, a town in the east of a country or one due west of it? The town in the east.
    - Why does the world have time zones? The Earth's rotation brings midday to different places at different moments.
  facts:
    - The Earth spins towards the east, once in 24 hours.
    - It is midday for a place when that place faces the Sun most directly.
    - Places to the east have midday before places to the west.
    - A time zone is a region where everyone sets their clocks to the same time.
    - The Earth turns through 15 degrees each hour, so neighbouring time zones usually differ by one hour.
  steps:
    - {question: "When a lamp shines on a globe, can countries on opposite sides both face the lamp at once?", answer: "no", accepted: ["they cannot", "only one"], wrong: ["yes"], smaller: "Can your nose and the back of your head both face a lamp at once?", why: "Opposite sides of a globe cannot both face the lamp, so they cannot have midday together."}
    - {question: "Two friends sit one behind the other on a roundabout, so who passes a watching parent first, the one in front or the one behind?", answer: "the one in front", accepted: ["in front", "front"], wrong: ["the one behind"], smaller: "In a line of walkers, who reaches the gate first, the one in front or the one behind?", why: "The friend in front passes first, so places on something that turns reach the same point one after another."}
    - {question: "If a town had its midday three hours before yours, is it morning or afternoon there when you have midday?", answer: "afternoon", accepted: ["the afternoon", "three o'clock"], wrong: ["morning"], smaller: "Three hours after twelve o'clock midday, is it morning or afternoon?", why: "It is already afternoon in that town, so a place that faces the Sun sooner has a later time on its clocks."}
  beliefs:
    - belief: Thinks that it is the same time of day everywhere.
      said: ["it's the same time everywhere", "everyone has lunch at the same moment", "the sun rises for everyone at once"]
      counter: {question: "When one side of a globe faces a lamp, is the other side having day or night?", answer: "night", accepted: ["dark", "night time"], wrong: ["day"], why: "The far side has night while the near side has day, so the time of day differs round the world."}
    - belief: Thinks that places to the west are ahead in time.
      said: ["america is ahead of us", "the west gets the sun first", "you add hours when you go west"]
      counter: {question: "The Sun rises in the east, so which gets the morning first, a town to your east or a town to your west?", answer: "to the east", accepted: ["east", "the east one"], wrong: ["to the west"], why: "A town to your east gets the morning first, so clocks far to the east are usually ahead of yours."}
    - belief: Thinks that time zones come from the Earth's orbit or tilt.
      said: ["time zones are because we go round the sun", "the tilt makes the times different", "some countries are closer to the sun"]
      counter: {question: "Midday travels right round the world every 24 hours, so which movement takes that long, the Earth's spin or its orbit?", answer: "its spin", accepted: ["spin", "rotation"], wrong: ["its orbit"], why: "The Earth's spin takes 24 hours, so it is the spin that carries midday from place to place."}
    - belief: Thinks that time really runs differently in other countries.
      said: ["australia is in the future", "you travel in time when you fly", "time goes faster in some countries"]
      counter: {question: "On a video call to a cousin whose clock is five hours ahead, does she see you wave straight away or five hours later?", answer: "straight away", accepted: ["now", "at once"], wrong: ["five hours later"], why: "Your cousin sees you wave straight away, so you share the same moment and only your clocks differ."}
    - belief: Thinks that any faraway place must have a very different time.
      said: ["the further away the bigger the time difference", "going south changes the time", "hot countries have different times"]
      counter: {question: "Two faraway towns, one due north of the other on a globe, turn to face a lamp together, so is their midday together or hours apart?", answer: "together", accepted: ["the same", "same time"], wrong: ["hours apart"], why: "Towns due north and south of each other have midday together, so only going east or west changes the Sun's time."}
  transfer: {question: "Tokyo is far to the east of London, so when London has breakfast, is it earlier or later in the day in Tokyo?", answer: "later", accepted: ["later in the day", "afternoon", "ahead"], wrong: ["earlier"], why: "It is later in Tokyo, because places to the east turn to face the Sun first."}
  asked:
    - ["Why doesn't the whole world use the same time?", "With one time everywhere, twelve o'clock would be midday in some places and the middle of the night in others. Time zones keep clocks matched to daylight."]
    - ["Why does the east get the Sun first?", "The Earth turns towards the east, so places further east are carried into the sunlight before you are."]
    - ["Do I add or take away hours for another time zone?", "Usually you add hours for a place to your east, and take hours away for a place to your west."]
    - ["Why is New York behind London?", "New York is far to the west, so it turns to face the Sun about five hours after London does."]
    - ["How many time zones are there?", "There are 24 main time zones, one for each hour, and some extra ones because countries can choose their own time."]
    - ["Why is each time zone about 15 degrees wide?", "The Earth turns through 360 degrees in 24 hours, which is 15 degrees each hour."]
    - ["Why are the lines between time zones wiggly?", "The lines often follow borders, so that people in one country or region can share the same time."]
    - ["Can one country have more than one time zone?", "Wide countries such as the USA, Russia and Australia have several time zones."]
    - ["What is Greenwich Mean Time?", "Greenwich Mean Time is the time based on the Sun at Greenwich in London. Other time zones are counted ahead of it or behind it."]
    - ["Where does a new day start?", "Each new date starts at the International Date Line, an imaginary line down the Pacific Ocean."]
    - ["Can it be a different day in another country?", "Two countries can have different dates at once. On Monday evening in Britain, it is already Tuesday morning in New Zealand."]
    - ["Do I travel in time when I fly to another time zone?", "You do not jump into the past or the future. You just reach a place where the clocks are set differently."]
    - ["What is jet lag?", "Jet lag is feeling sleepy or awake at the wrong times after a flight, because your body is still keeping its old time."]
    - ["Does the time change if I go north or south?", "Midday comes at the same moment for places due north or south of you, so their clocks are usually the same or close."]
    - ["Why do we change the clocks in summer?", "Putting clocks forward gives lighter evenings in summer. It is a choice that people make, and the Earth's spin does not change."]
    - ["Who invented time zones?", "People agreed on time zones in the 1800s, when railways needed towns to share a time for their timetables."]
    - ["Why do some countries celebrate New Year before us?", "Countries to our east reach midnight first, because the Earth turns towards the east."]
    - ["What time is it on the space station?", "The International Space Station keeps the same time as London does in winter, because it passes over all the time zones."]
  glossary:
    time zone: A time zone is a region where all the clocks are set to the same time.
    rotation: A rotation of the Earth is one whole spin on its axis.
    longitude: Longitude says how far east or west a place is, in degrees.
    globe: A globe is a ball-shaped model of the Earth.

- topic: Why distant planets are colder and the Earth suits life
  idea: Sunlight spreads out as it travels, so planets further out are usually colder, and the Earth gets the right warmth for liquid water.
  problems:
    - Why is Neptune colder than the Earth? It is much further from the Sun, so far less of the Sun's energy reaches each part of it.
    - Why is the Earth more suitable for life than Venus or Mars? Its distance from the Sun and its atmosphere allow liquid water.
    - Why is Venus hotter than Mercury although it is further from the Sun? Its thick atmosphere traps heat.
  facts:
    - Sunlight spreads out, so it is weaker further from the Sun.
    - Planets further from the Sun are usually colder.
    - An atmosphere can keep a planet warmer by slowing the escape of heat.
    - Venus is the hottest planet, because it has a very thick atmosphere of carbon dioxide.
    - All known life needs liquid water.
    - The Earth's distance from the Sun and its atmosphere keep most of its water liquid.
  steps:
    - {question: "Do you feel warmer sitting near a campfire or far away from it?", answer: "near", accepted: ["near it", "close"], wrong: ["far away"], smaller: "To warm your hands, do you move towards a fire or away from it?", why: "You feel warmer near a campfire, because its energy spreads out and less reaches you further away."}
    - {question: "Two children sit equally far from a fire on a cold night, so who stays warmer, one in a thick blanket or one without?", answer: "the one in a blanket", accepted: ["blanket", "with a blanket"], wrong: ["the one without"], smaller: "Does a blanket keep you warmer or colder in bed?", why: "The child in a blanket stays warmer, so a covering matters as well as the distance from the heat."}
    - {question: "Which can a fish live in, solid ice, liquid water or scalding steam?", answer: "liquid water", accepted: ["water", "liquid"], wrong: ["ice", "steam"], smaller: "Does a goldfish swim in water or in ice?", why: "A fish needs liquid water, so a place that is too hot or too cold for liquid water is no home for it."}
  beliefs:
    - belief: Thinks that the nearest planet to the Sun must be the hottest.
      said: ["mercury is the hottest because it is closest", "only distance matters", "venus must be cooler than mercury"]
      counter: {question: "Can a shut car in the sunshine get hotter inside than a bench beside it that is just as far from the Sun?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "A shut car gets hotter by holding heat in, so distance from the Sun is not the only thing that matters."}
    - belief: Thinks that sunlight does not reach the outer planets.
      said: ["the sun doesn't reach neptune", "there is no sunlight that far out", "the other planets block the sun"]
      counter: {question: "Planets shine only by reflecting sunlight and we can see Neptune through a telescope, so does sunlight reach it?", answer: "yes", accepted: ["it does", "a little"], wrong: ["no"], why: "Sunlight must reach Neptune for us to see it, but it has spread out and is very weak there."}
    - belief: Thinks that a planet's size decides its temperature.
      said: ["big planets are hotter", "it's cold because it is so big", "small planets are always cold"]
      counter: {question: "Venus and the Earth are almost the same size, but Venus is hotter than an oven, so does size decide a planet's temperature?", answer: "no", accepted: ["it does not"], wrong: ["yes"], why: "Planets of the same size can have very different temperatures, so sunlight and atmosphere matter more."}
    - belief: Thinks that a planet's colour shows how hot it is.
      said: ["mars is hot because it is red", "red planets are on fire", "neptune is cold because it is blue"]
      counter: {question: "Does a rusty red gate feel hot or cold on a frosty morning?", answer: "cold", accepted: ["freezing"], wrong: ["hot"], why: "A rusty gate can be red and freezing, and Mars is red from rusty dust and not from heat."}
    - belief: Thinks that the right distance is all that life needs.
      said: ["you only need to be the right distance", "any planet in the right place has life", "air doesn't matter if it's warm"]
      counter: {question: "The Moon is as far from the Sun as we are, so does it have seas and forests or bare rock?", answer: "bare rock", accepted: ["rock", "dust"], wrong: ["seas and forests"], why: "The Moon is bare rock at our distance from the Sun, so a world needs air and water as well."}
  transfer: {question: "Saturn is about twice as far from the Sun as Jupiter, so would you expect its clouds to be warmer or colder?", answer: "colder", accepted: ["cooler"], wrong: ["warmer"], why: "Saturn's clouds are colder, because sunlight has spread out more by the time it gets there."}
  asked:
    - ["Why is it colder further from the Sun?", "Sunlight spreads out as it travels, so each patch of a distant planet catches less of its energy."]
    - ["Why is Venus hotter than Mercury?", "Venus has a very thick atmosphere of carbon dioxide that holds heat in. Mercury has almost no atmosphere."]
    - ["How hot is Venus?", "The ground on Venus is about 460 degrees Celsius, which is hot enough to melt lead."]
    - ["Which planet is the coldest?", "Uranus and Neptune are the coldest, at about 200 degrees below zero Celsius in their clouds."]
    - ["Why is Mercury freezing at night?", "Mercury has almost no atmosphere to hold heat in, and its nights last for months, so the ground cools a long way."]
    - ["Is Mars hot because it is red?", "Mars is cold, at about 60 degrees below zero Celsius on average. Its red colour comes from rusty dust."]
    - ["Why does life need liquid water?", "Living cells use liquid water to dissolve and move the substances that they need. Ice and steam cannot do that job."]
    - ["What is the Goldilocks zone?", "The Goldilocks zone is the band round a star where a planet could be neither too hot nor too cold for liquid water."]
    - ["What would happen if the Earth was much closer to the Sun?", "The Earth would get much hotter, and in the end its oceans would dry up."]
    - ["What would happen if the Earth was much further from the Sun?", "The Earth would get much colder, and its oceans would freeze over."]
    - ["Could people live on Mars?", "People could live on Mars only in sealed homes and spacesuits, because it is very cold and its thin air cannot be breathed."]
    - ["Is there water on Mars?", "Mars has frozen water at its poles and under the ground. Dry river beds show that liquid water flowed there long ago."]
    - ["Is there life on other planets?", "Nobody has found life on any other planet yet, but scientists are still looking."]
    - ["Why is there no life on the Moon?", "The Moon has no air or liquid water, and it swings between scorching days and freezing nights."]
    - ["How does the Sun's heat get through space?", "The Sun's energy travels as light and invisible infrared, which need no air. It warms whatever soaks it up."]
    - ["Why are mountain tops cold if they are closer to the Sun?", "A mountain is far too small to bring you noticeably closer. Air is warmed mostly by the ground below, and it cools as it rises."]
    - ["How do scientists know how hot a planet is?", "They measure the invisible infrared that the planet gives out. Some spacecraft have also carried thermometers there."]
    - ["How does an atmosphere keep a planet warm?", "Some gases let sunlight in but soak up the infrared that the warm ground gives out, so heat escapes more slowly."]
  glossary:
    atmosphere: An atmosphere is the layer of gas around a planet.
    carbon dioxide: Carbon dioxide is a gas that slows the escape of heat from a planet.
    habitable: A habitable place is one where living things could survive.
    infrared: Infrared is invisible light that warm things give out.

- topic: Why the Moon is covered in craters
  idea: Rocks from space have hit both the Moon and the Earth, but the Moon has no air or running water to stop them or wear the craters away.
  problems:
    - Why does the Moon have far more craters than the Earth? It has no air to burn up space rocks and no weather to wear craters away.
    - Why are the astronauts' footprints still on the Moon? There is no wind or rain to disturb them.
    - What made most of the Moon's craters? Rocks from space crashing into it.
  facts:
    - Most craters on the Moon were made by rocks from space hitting it at great speed.
    - The Earth's air burns up or slows most small space rocks.
    - The Moon has almost no atmosphere, so it has no wind or rain.
    - On the Earth, wind, water, ice and moving rock slowly wipe craters away.
    - Many of the Moon's craters are billions of years old.
    - A bigger or faster rock makes a bigger crater.
  steps:
    - {question: "What does a marble leave when you drop it into a tray of flour?", answer: "a dent", accepted: ["a hole", "a hollow", "a crater", "a dip"], wrong: ["a hill", "nothing"], smaller: "Does the marble leave the flour smooth or make a hole in it?", why: "A dropped marble leaves a round dent, which shows what a fast rock can do to the ground."}
    - {question: "What happens to footprints on a sandy beach after days of wind and rain?", answer: "they disappear", accepted: ["vanish", "wash away", "fade", "get covered"], wrong: ["they stay the same"], smaller: "Would you find last summer's footprints on a beach, or would they be gone?", why: "Footprints disappear in wind and rain, so weather wipes marks off the ground."}
    - {question: "Could a world with no air and no liquid water have wind and rain?", answer: "no", accepted: ["it could not", "neither"], wrong: ["yes"], smaller: "Wind is moving air, so can there be wind where there is no air?", why: "A world without air or water has no wind or rain, so very little disturbs its ground."}
  beliefs:
    - belief: Thinks that the Moon's craters were made by volcanoes.
      said: ["the craters are volcanoes", "the holes were made by eruptions", "the moon bubbled and popped"]
      counter: {question: "Spacecraft have photographed a fresh crater just where a rock was seen hitting the Moon, so was it made from above or from below?", answer: "from above", accepted: ["above", "by the rock"], wrong: ["from below"], why: "That crater was made from above by a rock, as nearly all the Moon's craters were."}
    - belief: Thinks that space rocks never hit the Earth.
      said: ["nothing hits the earth", "the moon shields us from all the rocks", "space rocks only go for the moon"]
      counter: {question: "Museums have rocks from space that were picked up in fields and deserts, so do space rocks ever reach the Earth?", answer: "yes", accepted: ["they do"], wrong: ["no"], why: "Space rocks do reach the Earth, so something here must be wiping most of their craters away."}
    - belief: Thinks that the Moon has more craters because it pulls rocks in more strongly.
      said: ["the moon has stronger gravity", "the moon attracts more rocks", "the moon sucks meteors in"]
      counter: {question: "Astronauts could bounce about easily on the Moon in heavy suits, so is its pull stronger or weaker than the Earth's?", answer: "weaker", accepted: ["less", "weak"], wrong: ["stronger"], why: "The Moon's pull is weaker than the Earth's, so stronger gravity cannot explain its craters."}
    - belief: Thinks that the Moon has wind and weather.
      said: ["the wind blows the footprints away", "it rains on the moon", "the flag flaps in the moon's wind"]
      counter: {question: "Wind is moving air and the Moon has no air, so could a kite fly there?", answer: "no", accepted: ["it could not"], wrong: ["yes"], why: "A kite could not fly on the Moon, because with no air there is no wind."}
    - belief: Thinks that the marks last because the Moon's surface is too hard to change.
      said: ["the footprints are set like concrete", "the moon is too hard to wear away", "the ground is frozen solid"]
      counter: {question: "Could a boot sink in and leave a clear print in hard concrete, or only in soft dust?", answer: "only in soft dust", accepted: ["soft dust", "dust", "soft"], wrong: ["in hard concrete"], why: "A boot leaves prints only in soft dust, so the Moon's marks last because nothing blows or washes them away."}
  transfer: {question: "Mercury has almost no air and no rain, so would you expect it to have many craters or very few?", answer: "many", accepted: ["lots", "many craters"], wrong: ["very few"], why: "Mercury has many craters, because it has no air to stop rocks and no weather to wear the marks away."}
  asked:
    - ["What made the craters on the Moon?", "Rocks from space made nearly all the Moon's craters, by hitting it so fast that they blasted out hollows."]
    - ["Why doesn't the Earth have lots of craters?", "Our air stops most small rocks, and weather, plants, seas and moving rock slowly wipe out the craters of big ones."]
    - ["Are there any craters on the Earth?", "About 200 craters from space rocks have been found on the Earth. One in Arizona is over a kilometre wide."]
    - ["Where do the rocks that hit the Moon come from?", "Most are bits of asteroids and comets, left over from when the planets formed."]
    - ["Why doesn't the Moon have any air?", "The Moon's gravity is too weak to hold on to much gas, so gases escape into space."]
    - ["How does air stop space rocks?", "A space rock hits the air so fast that the air in front gets fiercely hot. Small rocks burn up, and bigger ones are slowed."]
    - ["How long will the footprints stay on the Moon?", "The footprints may last a million years or so. Tiny specks of space dust hitting them will slowly wear them away."]
    - ["Why does the flag on the Moon look as if it is flying?", "The flag hangs from a rod along its top edge, and it was crumpled from being packed. There is no wind."]
    - ["Why are craters round?", "A space rock hits so fast that it makes an explosion, which throws rock out about equally in all directions."]
    - ["Why are some craters bigger than others?", "Heavier or faster rocks hit with more energy, so they blast out bigger craters."]
    - ["Where is the rock that made a crater?", "Most of the rock is smashed, melted or turned to gas by the crash, and is scattered all around."]
    - ["Is the Moon still being hit?", "Small rocks hit the Moon every day, but most of its big craters were made billions of years ago."]
    - ["What are the dark patches on the Moon?", "The dark patches are plains of old lava that filled giant craters. They are called seas, but they hold no liquid water."]
    - ["Can I see the Moon's craters?", "You can see the bigger craters with binoculars at night. They show best along the line between the Moon's light and dark parts."]
    - ["What is the Moon made of?", "The Moon is made of rock, with a small metal core. It is covered in grey dust from billions of years of crashes."]
    - ["Why do astronauts need spacesuits on the Moon?", "A spacesuit gives an astronaut air to breathe, keeps pressure on the body and protects against great heat and cold."]
    - ["How many people have walked on the Moon?", "Twelve astronauts walked on the Moon between 1969 and 1972. Neil Armstrong was the first."]
    - ["Do other planets have craters?", "Mercury and Mars have many craters, and Venus has some. The giant planets have no solid surface to dent."]
  glossary:
    crater: A crater is a bowl-shaped hollow in the ground.
    atmosphere: An atmosphere is the layer of gas around a planet or moon.
    meteorite: A meteorite is a rock from space that has landed on a planet or moon.
    erosion: Erosion is rock and soil being worn away and carried off by water, wind or ice.

- topic: Rocky planets and giant planets
  idea: The four planets nearest the Sun are small balls of rock and metal, while the outer four are giants with no solid surface.
  problems:
    - How do the inner planets differ from the outer planets? They are smaller and rocky, with fewer moons and no rings.
    - Why could a spacecraft land on Mars but not on Jupiter? Mars has a solid, rocky surface and Jupiter does not.
    - A planet is huge, has a low density and has many moons. Is it likely to be an inner or an outer planet? An outer planet.
  facts:
    - Mercury, Venus, Earth and Mars are small, rocky planets with solid surfaces.
    - Jupiter and Saturn are gas giants, made mostly of hydrogen and helium.
    - Uranus and Neptune are often called ice giants, and they have no solid surface either.
    - The four giant planets all have rings and many moons.
    - The giant planets have more mass than the rocky ones, but are less dense.
    - Near the young Sun it was too hot for ice, so the planets there were built from rock and metal.
  steps:
    - {question: "Which could a helicopter land on, a rocky hilltop or a cloud?", answer: "a rocky hilltop", accepted: ["hilltop", "rock", "the hill"], wrong: ["a cloud"], smaller: "Could you stand on fog, or would you need solid ground?", why: "A helicopter can land on rock but not on cloud, so something can look solid from far off without being solid."}
    - {question: "Which stays solid close to a hot fire, a stone or a snowball?", answer: "a stone", accepted: ["stone", "the stone"], wrong: ["a snowball"], smaller: "Does a snowball melt or stay solid beside a fire?", why: "A stone stays solid near a fire, so only things like rock could clump together close to the young Sun."}
    - {question: "Who can build a bigger heap, someone with only a few stones or someone with stones and lots of snow as well?", answer: "stones and snow", accepted: ["snow", "the second", "with snow"], wrong: ["only stones"], smaller: "Does more building material make a bigger heap or a smaller one?", why: "Stones and snow make a bigger heap, so planets could grow bigger where it was cold enough for ice."}
  beliefs:
    - belief: Thinks that every planet has solid ground.
      said: ["you could stand on jupiter", "all planets are made of rock", "it looks solid so it is"]
      counter: {question: "A fluffy cloud looks solid from far away, so does a plane bump into it or fly through it?", answer: "fly through it", accepted: ["through", "flies through"], wrong: ["bump into it"], why: "A plane flies through a solid-looking cloud, and what we see of Jupiter is the top of its clouds."}
    - belief: Thinks that giant planets are light because they are made of gas.
      said: ["gas planets weigh nothing", "jupiter is lighter than earth because it's gas", "gas has no mass"]
      counter: {question: "Which is heavier, one small stone or a whole lorry load of feathers?", answer: "the feathers", accepted: ["feathers", "the lorry load"], wrong: ["the stone"], why: "A lorry load of feathers outweighs a stone, and Jupiter has so much light material that it has far more mass than the Earth."}
    - belief: Thinks that the biggest planets must be the densest.
      said: ["bigger planets are denser", "jupiter is the densest because it is biggest", "small planets can't be dense"]
      counter: {question: "Which sinks in water, a small pebble or a big beach ball?", answer: "the pebble", accepted: ["pebble", "the small one"], wrong: ["the beach ball"], why: "The small pebble sinks because it is denser, so being bigger does not mean being denser."}
    - belief: Thinks that the planets get steadily bigger further from the Sun.
      said: ["the further out the bigger the planet", "neptune is the biggest because it is last", "each planet is bigger than the one before"]
      counter: {question: "Mars is further from the Sun than the Earth but only half as wide, so is each planet bigger than the one before?", answer: "no", accepted: ["it is not", "not always"], wrong: ["yes"], why: "Mars is further out but smaller, so the planets fall into two groups instead of growing steadily."}
    - belief: Thinks that the Earth is one of the biggest planets.
      said: ["earth is the biggest planet", "all the planets are about the same size", "jupiter is only a bit bigger than us"]
      counter: {question: "About eleven Earths would fit side by side across Jupiter, so if Jupiter were a football, would the Earth be a grape or another football?", answer: "a grape", accepted: ["grape"], wrong: ["another football"], why: "The Earth would be a grape beside a football, because the giant planets are far bigger than ours."}
  transfer: {question: "Which could a robot with wheels drive across, Mercury or Saturn?", answer: "Mercury", accepted: ["the rocky one"], wrong: ["Saturn", "both"], why: "A robot could drive on Mercury, because it is a rocky planet, while Saturn has no solid surface."}
  asked:
    - ["Why are the inner planets rocky?", "Near the young Sun it was too hot for ice to form, so only rock and metal were solid enough to clump into planets."]
    - ["Why are the outer planets so big?", "Far from the Sun there was ice as well as rock to build with. The planets there grew heavy enough to pull in lots of gas."]
    - ["Could I stand on Jupiter?", "Jupiter has no ground to stand on. Its gas just gets thicker and hotter as you go down, until it is a liquid."]
    - ["Could a spacecraft fly straight through a gas giant?", "A spacecraft would be crushed and melted long before it reached the middle, because the inside is so squashed and hot."]
    - ["Why doesn't the gas float away from a gas giant?", "A giant planet has very strong gravity, which holds its gas in a ball."]
    - ["What is in the middle of a gas giant?", "Scientists think that the middle is a very hot, squashed mixture with heavier materials such as rock in it."]
    - ["Which planets are the rocky ones?", "The rocky planets are Mercury, Venus, Earth and Mars, the four nearest the Sun."]
    - ["Which planets are the giants?", "The giants are Jupiter, Saturn, Uranus and Neptune, the four furthest from the Sun."]
    - ["Are the ice giants made of solid ice?", "Uranus and Neptune are not frozen solid. Under their gas, scientists think that they hold a hot, thick fluid with lots of water in it."]
    - ["What are Saturn's rings made of?", "Saturn's rings are countless pieces of ice, from specks to lumps as big as houses, all orbiting the planet."]
    - ["Is Saturn the only planet with rings?", "All four giant planets have rings, but those of Jupiter, Uranus and Neptune are faint."]
    - ["Why do the giant planets have so many moons?", "Their gravity controls a huge region of space, so many moons formed round them or were captured."]
    - ["Would Saturn really float in water?", "Saturn is less dense than water on average, which is why people say that it would float. There is no sea big enough to try."]
    - ["What is Jupiter's red spot?", "Jupiter's Great Red Spot is a giant storm, about as wide as the Earth, that has lasted for well over a century."]
    - ["How do we know what the planets are made of?", "Scientists study their light, send spacecraft, and work out how dense they are from their size and their pull."]
    - ["What is between the rocky planets and the giants?", "The asteroid belt lies between Mars and Jupiter. It holds millions of lumps of rock and metal, spread very far apart."]
    - ["Is Jupiter a star, if it is made of gas?", "Jupiter is a planet. It has far too little mass to get hot enough inside to shine as a star does."]
    - ["Is Pluto a rocky planet or a giant?", "Pluto is neither. It is a dwarf planet made of rock and ice, and is smaller than our Moon."]
  glossary:
    inner planet: The inner planets are the four nearest the Sun.
    outer planet: The outer planets are the four furthest from the Sun.
    gas giant: A gas giant is a huge planet made mostly of hydrogen and helium.
    dense: Something dense has a lot of mass packed into its size.
    terrestrial: A terrestrial planet is a rocky one, like the Earth.

- topic: Shooting stars, meteorites and comets
  idea: Small lumps of rock and ice orbit the Sun, and a shooting star is a tiny piece glowing as it rushes into the Earth's air.
  problems:
    - What is a shooting star? A small piece of rock or dust from space that heats up and glows as it enters the atmosphere.
    - What is the difference between a meteor and a meteorite? A meteor is the streak of light, and a meteorite is a piece that reaches the ground.
    - Why does a comet grow a tail only when it is near the Sun? The Sun's heat turns some of its ice into gas, which streams away with dust.
  facts:
    - A meteoroid is a small piece of rock or metal travelling through space.
    - A meteor, or shooting star, is the streak of light made when a meteoroid rushes into the air.
    - A meteorite is a piece that survives and lands on the ground.
    - Asteroids are bigger lumps of rock or metal, mostly orbiting between Mars and Jupiter.
    - A comet is a lump of ice and dust that gives off gas and dust when the Sun warms it.
    - A comet's tail points away from the Sun.
  steps:
    - {question: "What must a rock from space pass through before it can reach the ground?", answer: "the air", accepted: ["air", "the atmosphere"], wrong: ["nothing"], smaller: "What is the layer round the Earth that we breathe?", why: "A space rock must pass through the air, so it meets something in its way after crossing empty space."}
    - {question: "A bicycle pump warms up when you squash air in it quickly, so would air squashed by a very fast rock get hot or cold?", answer: "hot", accepted: ["hotter", "warm"], wrong: ["cold"], smaller: "If a little squashing warms air, does a huge amount of squashing make it hotter or colder?", why: "Air squashed by a very fast rock gets fiercely hot, hot enough to glow."}
    - {question: "Which is more likely to be left after a few seconds in fierce heat, a tiny speck of ice or a big block?", answer: "a big block", accepted: ["block", "the big one"], wrong: ["a tiny speck"], smaller: "Which lasts longer on a hot day, a snowflake or a snowman?", why: "A big block outlasts a tiny speck, so size helps to decide whether anything is left after a short, fierce heating."}
  beliefs:
    - belief: Thinks that a shooting star is a real star falling.
      said: ["a shooting star is a star falling down", "it's a star dying", "stars shoot across the sky"]
      counter: {question: "After a night with hundreds of shooting stars, are stars missing from the constellations or are they all still there?", answer: "all still there", accepted: ["still there", "none are missing"], wrong: ["stars are missing"], why: "The stars are all still there, so shooting stars are something else, much smaller and nearer."}
    - belief: Thinks that comets and shooting stars are the same.
      said: ["a comet is a shooting star", "comets zoom across the sky", "meteors and comets are the same thing"]
      counter: {question: "A comet can be seen in the sky for weeks, so does a shooting star last for weeks or about a second?", answer: "about a second", accepted: ["a second", "a moment"], wrong: ["weeks"], why: "A shooting star lasts about a second in our air, while a comet is far out in space and stays for weeks."}
    - belief: Thinks that meteoroids are already on fire in space.
      said: ["the rocks are on fire in space", "meteors are balls of fire flying about", "it glows because it came off the sun"]
      counter: {question: "A meteorite in a museum is a plain lump of stone, so does it glow by itself or does something have to heat it?", answer: "something has to heat it", accepted: ["heat it", "it needs heating"], wrong: ["it glows by itself"], why: "Stone has to be heated to glow, and a space rock only gets that hot when it rushes into air."}
    - belief: Thinks that a comet's tail always trails behind it.
      said: ["the tail is behind because it goes so fast", "the tail is like smoke from a rocket", "air blows the tail back"]
      counter: {question: "Air blows a runner's hair backwards, but is there any air in space to blow a comet's tail backwards?", answer: "no", accepted: ["none", "there is no air"], wrong: ["yes"], why: "Space has no air to blow a tail back, and it is the Sun that pushes a comet's tail away from itself."}
    - belief: Thinks that every shooting star lands on the ground.
      said: ["they all crash into the ground", "every meteor makes a crater", "shooting stars are huge rocks"]
      counter: {question: "Millions of meteors enter our air every day, so is your street littered with space rocks or do hardly any land?", answer: "hardly any land", accepted: ["hardly any", "very few"], wrong: ["littered with them"], why: "Hardly any land as rocks, because most are tiny and burn up high in the air."}
  transfer: {question: "A small rock falls towards the airless Moon, so does it make a glowing streak on the way down?", answer: "no", accepted: ["it does not", "no streak"], wrong: ["yes"], why: "The rock makes no streak, because a meteor only glows when it rushes through air."}
  asked:
    - ["Is a shooting star really a star?", "A shooting star is not a star. It is a speck of rock or dust glowing as it rushes into the Earth's air."]
    - ["Why does a meteor glow?", "A meteor moves so fast that it smashes into the air and heats it fiercely. The speck turns to gas, and the hot gases glow."]
    - ["How big is a shooting star?", "Most shooting stars are made by pieces between the size of a grain of sand and a pea."]
    - ["How can I remember meteoroid, meteor and meteorite?", "A meteoroid is out in space, a meteor is the streak in the sky, and a meteorite is right here on the ground."]
    - ["What is the difference between an asteroid and a comet?", "An asteroid is mostly rock or metal. A comet has a lot of ice, so it grows a tail when the Sun warms it."]
    - ["Why does a comet have a tail?", "Near the Sun, a comet's ice turns to gas and frees dust. Sunlight and particles from the Sun push these out into a tail."]
    - ["Why does a comet's tail point away from the Sun?", "Light and particles streaming out of the Sun push the tail outwards, whichever way the comet is moving."]
    - ["Is a comet on fire?", "A comet is icy and is not burning. Its dust reflects sunlight, and sunlight makes its gas glow."]
    - ["Why do comets come back?", "Many comets orbit the Sun in long, thin ovals. Halley's Comet returns about every 76 years and is due in 2061."]
    - ["Where do comets come from?", "Comets come from the cold outer parts of the Solar System, beyond Neptune, where ice is left over from when the planets formed."]
    - ["Do comets ever run out of ice?", "A comet loses some ice each time it passes the Sun, so in the end it breaks up or stops making a tail."]
    - ["What is a meteor shower?", "A meteor shower is lots of shooting stars over a few nights, when the Earth passes through a trail of dust, usually from a comet."]
    - ["Could a meteorite hit me?", "Being hit by a meteorite is extremely unlikely. Nearly all space rocks burn up, and most of the rest land in seas or empty places."]
    - ["Is a big asteroid going to hit the Earth?", "Astronomers track the big asteroids near us, and none that they know of is expected to hit for at least a hundred years."]
    - ["Did an asteroid kill the dinosaurs?", "Strong evidence shows that a huge asteroid hit the Earth 66 million years ago and wiped out the dinosaurs, apart from the birds."]
    - ["How high up are shooting stars?", "Most shooting stars glow about 100 kilometres above the ground, far higher than planes but far nearer than the Moon."]
    - ["How can I see a shooting star?", "Watch a clear, dark sky with an adult, away from town lights. The middle of August is a good time."]
    - ["Why do scientists study meteorites?", "Most meteorites have hardly changed since the Solar System formed, so they show what the planets were built from."]
  glossary:
    meteoroid: A meteoroid is a small piece of rock or metal travelling through space.
    meteor: A meteor is the streak of light made when something from space rushes into the air.
    meteorite: A meteorite is a rock from space that has landed on the ground.
    comet: A comet is a lump of ice and dust that grows a tail when it comes near the Sun.
    asteroid: An asteroid is a lump of rock or metal that orbits the Sun.
    atmosphere: The atmosphere is the layer of air around the Earth.
