# Teaching notes. Model-written; the format is in docs/problem-format.md.

- topic: Heat flows from hotter things to colder things
  idea: Energy flows by itself from a hotter thing to a colder one, until they reach the same temperature.
  problems:
    - A hot drink is left in a room at 20 °C all night. What is its temperature in the morning? About 20 °C.
    - How does an ice cube cool a drink? Energy flows from the warmer drink into the ice.
    - A hot metal block is put in cold water. When does the energy transfer stop? When both are at the same temperature.
  facts:
    - Heat flows by itself from a hotter place to a colder place.
    - Cold is not something that flows, because things get colder by losing energy.
    - A hot drink and a cold drink left in a room both end up at about room temperature.
    - The bigger the temperature difference, the faster heat flows.
    - When two things are at the same temperature, there is no overall flow of heat between them.
  steps:
    - {question: "What happens to your cold hands when you hold a warm mug?", answer: "they warm up", accepted: ["warmer", "get hot"], wrong: ["they get colder"], smaller: "Does a warm mug make cold hands warmer or colder?"}
    - {question: "What happens to a mug of hot chocolate that is left on a table for an hour?", answer: "it cools down", accepted: ["colder", "goes cold"], wrong: ["it stays hot"], smaller: "After an hour, is hot chocolate hotter or cooler?"}
    - {question: "What happens to the temperature of milk from the fridge when it is left out in a warm kitchen?", answer: "it goes up", accepted: ["warmer", "rises"], wrong: ["it goes down", "it stays the same"], smaller: "Does cold milk left on the table get warmer or colder?"}
  beliefs:
    - belief: Thinks that cold flows into things.
      said: ["the cold goes from the ice into the drink", "cold moves into your hand"]
      counter: {question: "Ice needs heat to melt, so when it melts in your hand, is your hand giving it heat or taking heat from it?", answer: "giving it heat", accepted: ["giving", "gives"], wrong: ["taking heat"]}
    - belief: Thinks that hot things keep cooling without limit.
      said: ["a hot drink just keeps getting colder and colder", "tea ends up much colder than the room"]
      counter: {question: "If tea is left in a warm kitchen all weekend, does it turn to ice or stay liquid?", answer: "it stays liquid", accepted: ["liquid"], wrong: ["it turns to ice"]}
    - belief: Thinks that things cool without warming anything else.
      said: ["the heat just vanishes when something cools", "a hot thing cools down without warming anything"]
      counter: {question: "When a hot boiled egg cools in a small cup of cold water, does the water get warmer or stay just as cold?", answer: "it gets warmer", accepted: ["warmer", "warms up"], wrong: ["it stays cold"]}
  transfer: {question: "When a hot boiled egg is put into cold water, does energy flow from egg to water or from water to egg?", answer: "from egg to water", accepted: ["egg to water", "into the water"], wrong: ["from water to egg"]}
  asked:
    - ["Isn't cold a real thing?", "Cold describes a low temperature, and there is no cold stuff that moves about."]
    - ["Why doesn't the room get hot from my drink?", "A room does gain energy from a hot drink, but the room is so big that its temperature hardly changes."]
    - ["How does a fridge make things cold, then?", "A fridge uses electricity to pump energy from its cold inside to the warmer room."]
    - ["Why does a very hot drink cool quickly at first?", "A very hot drink cools quickly at first, because heat flows fastest when the drink is much hotter than its surroundings."]
    - ["Why don't I cool to room temperature?", "You stay warmer than a room because your body keeps releasing energy from food, which replaces the energy that you lose."]
  glossary:
    heat: Heat is energy that moves from a hotter place to a colder one.
    temperature: Temperature is a measure of how hot or cold something is.
    thermal equilibrium: Thermal equilibrium is when things are at the same temperature, so no heat flows overall between them.

- topic: How heat travels through a solid
  idea: In conduction, particles in the hot part of a material pass energy to their neighbours, and metals do this much faster than wood or plastic.
  problems:
    - Why is a saucepan made of metal with a plastic handle? Metal is a good thermal conductor and plastic is an insulator.
    - Pins are stuck along a metal rod with wax and one end is heated. Which pin falls first? The one nearest the heat.
    - By which process does the handle of a spoon in hot soup get warm? Conduction.
  facts:
    - Conduction is the passing of energy through a material without the material itself moving along.
    - The particles in a hot solid vibrate strongly and make their neighbours vibrate more.
    - Metals conduct heat well because they have free electrons that carry energy quickly.
    - Wood, plastic and air conduct heat poorly, so they are called thermal insulators.
    - Convection cannot happen in a solid, because the particles cannot flow from place to place.
  steps:
    - {question: "What happens to the handle of a metal spoon that is left standing in hot soup?", answer: "it gets hot", accepted: ["warmer", "heats up"], wrong: ["it stays cold"], smaller: "After a few minutes in hot soup, is a metal spoon's handle warmer or colder?"}
    - {question: "Which part of a metal spoon's handle warms first, the part near the hot soup or the far tip?", answer: "near the soup", accepted: ["near", "the closest part"], wrong: ["the far tip"], smaller: "Does warmth reach a close place or a faraway place first?"}
    - {question: "Which handle stays cooler in hot soup, a wooden spoon's or a metal spoon's?", answer: "the wooden one", accepted: ["wood", "wooden"], wrong: ["the metal one"], smaller: "Which spoon do cooks choose so that their fingers stay cool, wooden or metal?"}
    - {question: "If children stand in a line with linked arms and the end one starts to jiggle, who gets shaken first?", answer: "the next child", accepted: ["the neighbour", "the nearest one"], wrong: ["the last child"], smaller: "Does a jiggle reach the next child or the furthest child first?"}
  beliefs:
    - belief: Thinks that hot particles travel along the solid.
      said: ["the hot atoms move up the spoon", "hot bits of metal flow to the other end"]
      counter: {question: "As a metal spoon warms up in soup, does the metal flow along or stay in place?", answer: "it stays in place", accepted: ["stays", "keeps its shape"], wrong: ["it flows"]}
    - belief: Thinks that heat can only travel upwards.
      said: ["heat only goes up", "heat can't travel down through things"]
      counter: {question: "When a hot dinner sits on a cold plate, does the underside of the plate get warm or stay cold?", answer: "it gets warm", accepted: ["warm", "hot"], wrong: ["it stays cold"]}
    - belief: Thinks that all solids conduct heat equally well.
      said: ["heat goes through every solid just as fast", "a plastic handle gets as hot as a metal one"]
      counter: {question: "Why might a cook stir hot soup with a wooden spoon rather than a metal one, because its handle stays cooler or gets hotter?", answer: "it stays cooler", accepted: ["cooler", "cool"], wrong: ["it gets hotter"]}
  transfer: {question: "Which would carry heat into the middle of a baking potato faster, a metal skewer or a wooden one?", answer: "a metal skewer", accepted: ["metal"], wrong: ["a wooden one"]}
  asked:
    - ["Do the particles move along the rod?", "The atoms in a heated rod vibrate about their own places, while the energy is passed along."]
    - ["Do all metals conduct equally well?", "Copper and aluminium conduct heat much better than steel does."]
    - ["Do insulators stop heat completely?", "Heat still passes through an insulator, but slowly."]
    - ["Why is air such a poor conductor?", "Air particles are far apart, so they pass energy on slowly."]
    - ["Is this the same as conducting electricity?", "Conducting heat and conducting electricity are different jobs, but metals are good at both because of their free electrons."]
  glossary:
    conduction: Conduction is the passing of heat through a material from particle to particle.
    insulator: A thermal insulator is a material that heat passes through only slowly.
    vibrate: To vibrate is to shake quickly to and fro.
    electron: An electron is a tiny charged particle found in every atom.

- topic: Why metal feels colder than wood
  idea: Cool metal feels colder than wood at the same temperature because it carries heat away from your skin faster.
  problems:
    - A metal leg and a wooden desk top are both at 20 °C. Why does the metal feel colder? It conducts heat from your hand faster.
    - Why do tiles feel colder than carpet to bare feet? Tiles are better thermal conductors.
    - On which does an ice cube melt faster in a warm room, a metal tray or a plastic one? The metal tray, which conducts heat to it faster.
  facts:
    - Objects left in the same room for a long time reach about the same temperature.
    - Your skin is usually warmer than a room, so heat flows from your hand into the things that you touch.
    - Metal conducts heat away from your skin much faster than wood does.
    - Your skin senses its own cooling, so touch is a poor way to judge an object's temperature.
    - Metal that is hotter than your skin feels hotter than wood at the same temperature.
  steps:
    - {question: "Which is warmer, your hand or a spoon that has been lying in a drawer?", answer: "my hand", accepted: ["hand", "me"], wrong: ["the spoon"], smaller: "Does a spoon from a drawer or your own hand feel warmer on your cheek?"}
    - {question: "When you hold a cool coin and it warms up, where does that warmth come from?", answer: "my hand", accepted: ["my body", "me", "my skin"], wrong: ["the coin"], smaller: "What warm thing is the coin touching while you hold it?"}
    - {question: "Which does warmth travel along faster, a metal spoon or a wooden spoon?", answer: "the metal spoon", accepted: ["metal"], wrong: ["the wooden spoon"], smaller: "Which handle gets hot first in soup, a metal one or a wooden one?"}
  beliefs:
    - belief: Thinks that metal is naturally colder than other materials.
      said: ["metal is just a colder material", "metal is always at a lower temperature than wood"]
      counter: {question: "On a very hot, sunny day, does a metal slide feel hot or cold?", answer: "hot", accepted: ["warm", "very hot"], wrong: ["cold"]}
    - belief: Thinks that wood and carpet have warmth of their own.
      said: ["carpet makes its own warmth", "wood has its own heat in it so it stays warm"]
      counter: {question: "Would a scrap of carpet left in a freezer all night come out warm or cold?", answer: "cold", accepted: ["frozen", "chilly"], wrong: ["warm"]}
    - belief: Thinks that cold flows out of metal into the skin.
      said: ["the cold comes out of the metal into your hand", "metal gives off coldness"]
      counter: {question: "A cool coin gets warm in your fist, so has your hand given it warmth or taken warmth from it?", answer: "given it warmth", accepted: ["given", "gave it heat"], wrong: ["taken warmth"]}
  transfer: {question: "On a frosty morning, which would take heat from your hand faster, a bike's metal frame or its rubber grips?", answer: "the metal frame", accepted: ["metal", "frame"], wrong: ["the rubber grips"]}
  asked:
    - ["Are the metal and wood really the same temperature?", "A thermometer shows about the same reading for metal and wood that have been in the same room for long enough."]
    - ["Why does wood feel less cold?", "Wood feels less cold than metal because it carries heat away so slowly that the spot you touch soon warms up."]
    - ["Does cold come out of the metal?", "Nothing cold comes out of metal, and the cold feeling is caused by energy leaving your skin."]
    - ["Why does a coin stop feeling cold after a while?", "A coin in your hand warms to the temperature of your skin, so heat stops flowing into it."]
    - ["Why does a pool feel colder than air at the same temperature?", "Water carries heat away from your body much faster than air does."]
  glossary:
    conductor: A thermal conductor is a material that heat passes through easily.
    insulator: A thermal insulator is a material that heat passes through only slowly.
    room temperature: Room temperature is how warm an ordinary room is, about 20 degrees Celsius.

- topic: How insulation keeps things warm or cold
  idea: An insulator makes no heat of its own but slows the flow of heat, so it keeps warm things warm and cold things cold for longer.
  problems:
    - Will a snowman melt faster or slower in a coat on a mild day? Slower, because the coat slows the heat getting in.
    - How do fur, fluffed-up feathers and loft insulation reduce heat loss? They trap air, which is a poor conductor.
    - Cups of hot water are wrapped in different materials. How can you tell which is the best insulator? Its water cools the least in the same time.
  facts:
    - A thermal insulator slows the flow of heat in either direction.
    - A coat keeps you warm by slowing the escape of heat from your own body.
    - Wrapping ice in an insulator slows the heat coming in, so the ice lasts longer.
    - Still air is a very poor conductor of heat.
    - Wool, feathers and foam trap air in tiny pockets, so the air cannot flow and carry heat away.
    - A thicker layer of an insulator slows the flow of heat more.
  steps:
    - {question: "When you wake up in a warm bed in a cold room, where did the warmth come from?", answer: "my body", accepted: ["me", "myself", "body heat"], wrong: ["the duvet", "the blanket"], smaller: "A bed is cold before you get in, so is it you or the duvet that warms it up?"}
    - {question: "Does the heat of a hot dish reach a cook's hands faster or slower through thick oven gloves?", answer: "slower", accepted: ["more slowly"], wrong: ["faster"], smaller: "Do oven gloves make heat get to your hands faster or slower?"}
    - {question: "What fills the tiny gaps in a fluffy woollen jumper?", answer: "air", accepted: ["trapped air"], wrong: ["heat", "nothing"], smaller: "What puffs out when you squash a fluffy pillow?"}
  beliefs:
    - belief: Thinks that coats and blankets make heat.
      said: ["a coat makes heat", "wool warms things up so ice would melt faster in it"]
      counter: {question: "Does a coat that has hung in a cold shed all night feel warm or cool at the moment that you put it on?", answer: "cool", accepted: ["cold"], wrong: ["warm"]}
    - belief: Thinks that an insulator stops heat completely.
      said: ["no heat can get through an insulator", "insulation keeps things hot for ever"]
      counter: {question: "After a week in a good flask, would soup be hot or cold?", answer: "cold", accepted: ["cool", "room temperature"], wrong: ["hot"]}
    - belief: Thinks that a material which keeps things warm cannot keep things cold.
      said: ["insulators only keep hot things hot", "you need a different material to keep things cold"]
      counter: {question: "A flask keeps soup hot for hours, so does iced water in the same flask stay cold or quickly get warm?", answer: "it stays cold", accepted: ["cold", "stays cool"], wrong: ["it gets warm"]}
  transfer: {question: "In a warm room, which ice lolly lasts longer, one wrapped in a thick towel or one left on a plate?", answer: "the wrapped one", accepted: ["wrapped", "in the towel"], wrong: ["on the plate"]}
  asked:
    - ["How can the same thing keep stuff both hot and cold?", "An insulator slows heat whichever way it is flowing, out of hot soup or into cold juice."]
    - ["If air is an insulator, why do I get cold outside?", "Air that is free to move carries your warmth away, so it only insulates well when it is trapped."]
    - ["How does double glazing work?", "Double glazing traps a thin layer of gas between two panes, and that gas conducts heat very poorly."]
    - ["How does a vacuum flask work?", "The empty gap between a vacuum flask's walls stops conduction and convection across it, and its shiny surfaces reduce radiation."]
    - ["Why don't wet clothes keep me warm?", "In wet clothes, water replaces the trapped air and conducts heat better, and it also takes heat away as it dries."]
  glossary:
    insulator: A thermal insulator is a material that heat passes through only slowly.
    conductor: A thermal conductor is a material that heat passes through easily.
    double glazing: Double glazing is a window made from two panes of glass with a sealed gap between them.

- topic: Why warm air and warm water rise
  idea: Warmed air or water expands and becomes less dense, so the cooler fluid around it sinks and pushes it up, carrying energy with it.
  problems:
    - How does one heater warm the air in a whole room? Warm air rises and cool air sinks, making a convection current.
    - Why is the heating element at the bottom of a kettle? The heated water rises and colder water sinks to be heated.
    - Why does a hot-air balloon rise? The hot air inside is less dense than the cooler air outside.
  facts:
    - Most liquids and gases expand when they are warmed, which makes them less dense.
    - Cooler, denser air or water sinks and pushes the warmer air or water upwards.
    - A loop of rising warm fluid and sinking cool fluid is called a convection current.
    - In convection, the warm liquid or gas itself moves and carries energy with it.
    - Convection happens in liquids and gases, but not in rigid solids or empty space.
  steps:
    - {question: "Which way does the hot smoke from a bonfire go on a calm day?", answer: "up", accepted: ["upwards", "it rises"], wrong: ["down"], smaller: "Does smoke go up a chimney or down it?"}
    - {question: "When you open a tall freezer, does the cold air spill towards your feet or towards the ceiling?", answer: "my feet", accepted: ["feet", "down", "the floor"], wrong: ["the ceiling"], smaller: "Does the mist from a freezer drift down or up?"}
    - {question: "If warmed air spreads out so that less of it fits in a box, is a boxful heavier or lighter than before?", answer: "lighter", accepted: ["less"], wrong: ["heavier", "the same"], smaller: "With less stuff in it, is a box heavier or lighter?"}
  beliefs:
    - belief: Thinks that heat itself can only go upwards.
      said: ["heat always goes up", "heat can't go downwards"]
      counter: {question: "A grill glows above a slice of bread, so does the bread underneath get hot or stay cold?", answer: "it gets hot", accepted: ["hot", "toasted"], wrong: ["it stays cold"]}
    - belief: Thinks that cold air rises because high places are cold.
      said: ["cold air rises because mountains are cold", "cold air is lighter than warm air"]
      counter: {question: "To make a hot-air balloon climb, does the pilot heat the air inside or let it cool?", answer: "heat it", accepted: ["heat", "warm it"], wrong: ["let it cool"]}
    - belief: Thinks that convection can happen in a rigid solid.
      said: ["heat goes through a metal rod by convection", "convection currents flow inside a metal spoon"]
      counter: {question: "Warm water can swirl from place to place in a pan, so does the metal of the pan swirl about too or stay in place?", answer: "it stays in place", accepted: ["stays", "stays still"], wrong: ["it swirls"]}
  transfer: {question: "To cool all the air in a picnic box, is an ice pack better placed at the top or at the bottom?", answer: "at the top", accepted: ["top"], wrong: ["at the bottom"]}
  asked:
    - ["Do the particles get lighter when they are heated?", "When air or water is heated, each particle keeps the same mass and size, but the particles spread further apart."]
    - ["Why does the warm air come down again?", "Warm air passes energy to its surroundings, cools, becomes denser and sinks."]
    - ["Why are mountains cold if warm air rises?", "Mountain tops are cold because rising air expands in the lower pressure high up, and expanding cools it."]
    - ["What makes a sea breeze?", "By day the land warms faster than the sea, so air rises over the land and cooler air flows in from the sea."]
    - ["How is convection different from conduction?", "In convection the warm material moves along, but in conduction the energy passes through material that stays put."]
  glossary:
    convection: Convection is the carrying of heat by a moving liquid or gas.
    fluid: A fluid is anything that can flow, which means a liquid or a gas.
    dense: A dense material has a lot of mass for its size.
    conduction: Conduction is the passing of heat through a material from particle to particle.

- topic: How heat crosses empty space
  idea: Warm things give out radiation, such as infrared, which carries energy in straight lines and needs no material to travel through.
  problems:
    - How does energy from the Sun reach the Earth? By radiation.
    - Why can heat not cross a vacuum by conduction or convection? Both need particles, and a vacuum has none.
    - What does a thermal imaging camera detect? Infrared radiation given out by objects.
  facts:
    - Radiation such as light and infrared can carry energy through empty space.
    - Conduction and convection both need particles, so neither can carry heat from the Sun to the Earth.
    - Every object gives out infrared radiation, and it gives out more as it gets hotter.
    - Infrared travels in straight lines, like light, but our eyes cannot see it.
    - An object gains energy when it absorbs radiation.
  steps:
    - {question: "Do you feel warmer or cooler the moment that you step from shade into sunshine?", answer: "warmer", accepted: ["hotter"], wrong: ["cooler"], smaller: "Is it warmer or cooler in the sunshine than in the shade?"}
    - {question: "Is the space between the Sun and the Earth full of air or almost empty?", answer: "almost empty", accepted: ["empty", "a vacuum"], wrong: ["full of air"], smaller: "Astronauts must take their own air, so is space full of air or almost empty?"}
    - {question: "If someone stands between you and a distant bonfire, does your face feel warmer or cooler?", answer: "cooler", accepted: ["colder", "less warm"], wrong: ["warmer"], smaller: "Does a parasol between you and the Sun make you warmer or cooler?"}
  beliefs:
    - belief: Thinks that heat always needs air or another material to carry it.
      said: ["heat needs air to travel", "the sun sends hot air to us"]
      counter: {question: "The Moon has no air, so does its ground get hot or stay frozen in full midday sunshine?", answer: "it gets hot", accepted: ["hot", "warms up"], wrong: ["it stays frozen"]}
    - belief: Thinks that only glowing things give out radiation.
      said: ["only things that glow give out heat rays", "if you can't see it glowing it isn't radiating"]
      counter: {question: "If you hold your hand just beside a hot mug without touching it, do you feel warmth or nothing?", answer: "warmth", accepted: ["heat", "warm"], wrong: ["nothing"]}
    - belief: Thinks that a fire warms people beside it only by sending hot air.
      said: ["you feel a bonfire because hot air comes to you", "heat from a fire only travels by convection"]
      counter: {question: "If you hold a book between your face and a distant bonfire, does your face feel cooler at once or stay just as warm?", answer: "cooler at once", accepted: ["cooler", "colder"], wrong: ["just as warm"]}
  transfer: {question: "Does the warmth from a heat lamp reach the chicks below it mainly by radiation or by rising hot air?", answer: "by radiation", accepted: ["radiation", "infrared"], wrong: ["rising hot air", "convection"]}
  asked:
    - ["Is infrared the same as radioactivity?", "Infrared is a kind of invisible light, quite different from the radiation given out by radioactive materials."]
    - ["Do I give out radiation?", "Your body gives out infrared all the time, which is why a thermal camera can see you in the dark."]
    - ["Does ice give out infrared too?", "Ice gives out some infrared, but less than it takes in from a warm room."]
    - ["How fast does radiation travel?", "Infrared travels at the speed of light, taking about eight minutes to come from the Sun."]
    - ["Why doesn't the Sun warm up space on the way?", "There is almost nothing in space to absorb the Sun's radiation, so it passes straight through."]
  glossary:
    radiation: Radiation is energy that travels outwards as waves, such as light and infrared.
    infrared: Infrared is an invisible kind of radiation that warms your skin.
    vacuum: A vacuum is a space with nothing in it, not even air.
    absorb: To absorb is to take in.

- topic: Why dark things get hotter in the sun
  idea: Dark, dull surfaces absorb most of the sunlight that falls on them, while white or shiny surfaces reflect much of it and warm up less.
  problems:
    - A black can and a silver can of water stand in the sun. Which warms faster? The black one, because it absorbs more radiation.
    - Why are houses in hot countries often painted white? White reflects sunlight, so they stay cooler.
    - Which cools faster when filled with hot water, a matt black can or a shiny metal one? The black can, because it emits more infrared.
  facts:
    - Sunlight carries energy, which warms a surface that absorbs it.
    - Dark, dull surfaces absorb more sunlight than white or shiny surfaces do.
    - Radiation that is reflected does not warm the surface that it bounces off.
    - Black surfaces do not attract heat, but absorb more of the radiation that happens to reach them.
    - A dull black surface gives out more infrared than shiny metal at the same temperature, so hot things cool more slowly in shiny containers.
  steps:
    - {question: "Which gets hotter in strong sunshine, a black T-shirt or a white one?", answer: "the black one", accepted: ["black", "dark"], wrong: ["the white one"], smaller: "On a sunny day, does black tarmac or a white line painted on it get hotter?"}
    - {question: "Which bounces more light into your eyes on a sunny day, white snow or dark soil?", answer: "white snow", accepted: ["snow", "white"], wrong: ["dark soil"], smaller: "Which is more dazzling, snow or soil?"}
    - {question: "If two surfaces get the same sunlight and one bounces less of it away, does that one take in more or less?", answer: "more", accepted: ["it takes in more"], wrong: ["less"], smaller: "If you and a friend each get ten sweets and you give fewer away, do you keep more or less?"}
  beliefs:
    - belief: Thinks that black things are warm by themselves or pull heat towards them.
      said: ["black attracts heat", "black things are always warmer"]
      counter: {question: "After a night in the same dark drawer, is a black sock warmer than a white sock or the same?", answer: "the same", accepted: ["same"], wrong: ["warmer"]}
    - belief: Thinks that bright or shiny surfaces take in the most sunlight.
      said: ["shiny things take in more light because they're bright", "white absorbs the most sunlight"]
      counter: {question: "When sunshine hits a mirror, does most of it bounce off or soak in?", answer: "it bounces off", accepted: ["bounces", "reflects"], wrong: ["it soaks in"]}
    - belief: Thinks that colour makes no difference to how much sunlight warms something.
      said: ["colour makes no difference to how hot things get", "black and white things warm up the same in the sun"]
      counter: {question: "After an hour in strong sunshine, which feels hotter, a black car or a white car?", answer: "the black car", accepted: ["black"], wrong: ["the white car", "the same"]}
  transfer: {question: "Should a panel that warms water using sunshine be painted black or white?", answer: "black", accepted: ["dull black", "dark"], wrong: ["white"]}
  asked:
    - ["Why does black look black?", "A black surface sends very little light back to your eyes."]
    - ["Where does the absorbed light go?", "The energy of absorbed light makes the particles of a material move more, so the material warms up."]
    - ["Why do runners wear foil blankets after a race?", "A shiny foil blanket reflects infrared back to a runner's body and keeps the wind off."]
    - ["What about colours such as red or blue?", "Coloured surfaces absorb some of the light and reflect the rest, and darker shades usually warm up more."]
    - ["Why does melting sea ice make the Earth warmer?", "When sea ice melts, the dark sea water absorbs much more sunlight than the white ice did."]
  glossary:
    absorb: To absorb is to take in.
    reflect: To reflect is to bounce something, such as light, back off a surface.
    emit: To emit is to give out.
    matt: A matt surface is dull instead of shiny.

- topic: Temperature is not the same as thermal energy
  idea: Temperature tells you how hot something is, but its thermal energy also depends on how much of it there is and what it is made of.
  problems:
    - Which stores more thermal energy, a warm bath or a cup of hot tea? The bath, because it has far more mass.
    - The same heater warms 100 g and 200 g of water for one minute each. Which gets hotter? The 100 g, as the energy is shared among fewer particles.
    - Two cups of water at 30 °C are mixed. What is the temperature? Still 30 °C.
  facts:
    - Temperature says how hot something is, and is measured in degrees Celsius.
    - Thermal energy is the energy stored by all of an object's jiggling particles, and is measured in joules.
    - The particles of a substance move faster on average at a higher temperature.
    - At the same temperature, a larger mass of water stores more thermal energy than a smaller mass.
    - A larger mass of water needs more energy for the same rise in temperature.
    - A tiny, very hot object can store less thermal energy than a large, warm one.
  steps:
    - {question: "If you scoop a cup of water out of a warm bath, is it hotter than the bath, colder or just as warm?", answer: "just as warm", accepted: ["the same", "same"], wrong: ["hotter", "colder"], smaller: "Straight after you scoop it, does a cup of bath water feel different from the bath or the same?"}
    - {question: "Which takes longer to boil, a full kettle or one with only a cupful in it?", answer: "the full kettle", accepted: ["full"], wrong: ["the cupful", "the same"], smaller: "Which has more water to warm up, a full kettle or a nearly empty one?"}
    - {question: "Which could melt more ice cubes, a spoonful of warm water or a bucketful that is just as warm?", answer: "the bucketful", accepted: ["bucket"], wrong: ["the spoonful", "the same"], smaller: "Which would clear more snow from a step, a spoon or a bucket of warm water?"}
  beliefs:
    - belief: Thinks that the hotter object always has more thermal energy.
      said: ["the hotter one always has more energy", "heat and temperature are the same thing"]
      counter: {question: "Which would melt more of a snowman, one drop of boiling water or a whole bath of warm water?", answer: "the bath", accepted: ["bath", "the warm water"], wrong: ["the drop"]}
    - belief: Thinks that temperatures add up when water is mixed.
      said: ["you add the temperatures together", "twice as much water is twice as hot"]
      counter: {question: "If you pour lots of cups of lukewarm water into one bowl, is the water boiling or still lukewarm?", answer: "still lukewarm", accepted: ["lukewarm", "the same"], wrong: ["boiling"]}
    - belief: Thinks that the same energy gives any amount of water the same rise in temperature.
      said: ["the same heat always gives the same temperature rise", "the amount of water doesn't change how fast it heats up"]
      counter: {question: "After one minute in matching kettles, which is hotter, two cupfuls of water or a whole kettleful?", answer: "two cupfuls", accepted: ["the cupfuls", "the smaller amount", "two"], wrong: ["the kettleful", "the same"]}
  transfer: {question: "Which needs more energy to warm it by one degree, a paddling pool or a swimming pool?", answer: "the swimming pool", accepted: ["swimming", "the big one"], wrong: ["the paddling pool", "the same"]}
  asked:
    - ["Does a thermometer measure energy?", "A thermometer measures temperature, and cannot tell how much of the material there is."]
    - ["Does ice have any thermal energy?", "The particles in ice still vibrate, so even ice stores thermal energy."]
    - ["How can a spark be so hot but hold so little energy?", "A spark has a tiny mass, so it stores very little energy even though its temperature is high."]
    - ["Do all materials warm up equally easily?", "Water needs about nine times as much energy as the same mass of iron for the same rise in temperature."]
    - ["Would heat flow from a warm bath into hot tea?", "Heat flows from a higher temperature to a lower one, so it would go from a cup of hot tea into a warm bath."]
  glossary:
    temperature: Temperature is a measure of how hot or cold something is.
    thermal energy: Thermal energy is the energy that something stores because its particles are jiggling about.
    joule: The joule, written J, is the unit of energy.

- topic: Why things expand when they are heated
  idea: Most materials expand when heated because their particles move more and get slightly further apart, while the particles themselves stay the same size.
  problems:
    - Why are gaps left in bridges and between some railway rails? They leave room to expand in hot weather.
    - Why does the liquid in a thermometer rise when it is warmed? It expands more than the glass does.
    - Why does warm water loosen a tight metal lid on a glass jar? The metal expands more than the glass.
  facts:
    - Heating a material makes its particles move or vibrate more.
    - Most solids, liquids and gases take up more space when heated, and contract when cooled.
    - When a material expands, its particles get further apart but do not get bigger.
    - Expanding does not change an object's mass, because no particles are added.
    - When heated, gases usually expand more than liquids, and liquids usually expand more than solids.
    - Bridges have gaps so that they can expand in hot weather without bending or cracking.
  steps:
    - {question: "Which way does the liquid in a thermometer move on a hot day?", answer: "up", accepted: ["it rises", "higher"], wrong: ["down"], smaller: "Is the liquid in a thermometer higher up or lower down on a hot day?"}
    - {question: "No liquid can get into a sealed thermometer, so when the level rises, is there extra liquid or is the same liquid taking more room?", answer: "taking more room", accepted: ["more room", "the same liquid"], wrong: ["extra liquid"], smaller: "If nothing can get in, must it be new liquid or the same liquid?"}
    - {question: "Does a group of children need more room when standing still or when dancing about?", answer: "dancing about", accepted: ["dancing", "moving"], wrong: ["standing still"], smaller: "Do you spread out more to stand still or to dance?"}
  beliefs:
    - belief: Thinks that the particles themselves swell.
      said: ["the particles get bigger when they're hot", "the atoms expand"]
      counter: {question: "When dancers spread out to fill a hall, what gets bigger, each dancer or the gaps between them?", answer: "the gaps", accepted: ["gaps", "the spaces"], wrong: ["each dancer"]}
    - belief: Thinks that an object gains material when it expands.
      said: ["there's more metal when it expands", "heating adds more particles"]
      counter: {question: "A tied balloon swells a little in a warm room, so if nothing got in, does it hold more air or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["more air"]}
    - belief: Thinks that solids cannot expand.
      said: ["solids can't expand because they're hard", "only liquids and gases get bigger when heated"]
      counter: {question: "The gaps in a steel bridge are narrower in summer than in winter, so has the steel got longer or stayed the same?", answer: "got longer", accepted: ["longer", "bigger", "expanded"], wrong: ["stayed the same"]}
  transfer: {question: "Do overhead wires sag more on a hot day or on a cold day?", answer: "a hot day", accepted: ["hot", "summer"], wrong: ["a cold day"]}
  asked:
    - ["Why can't I see a spoon get bigger in hot water?", "A metal spoon in hot water grows by only about a tenth of a millimetre, which is too little to notice."]
    - ["Do things shrink back when they cool?", "A material that has expanded on heating usually returns to its first size when it returns to its first temperature."]
    - ["Does a hole in metal get smaller when it is heated?", "When a piece of metal with a hole in it is heated, every part spreads outwards, so the hole gets bigger too."]
    - ["Why does water expand when it freezes?", "Water is unusual, because its particles lock into an open pattern in ice that takes up more room."]
    - ["Why can hot water crack a cold glass?", "Hot water makes the inside of a cold glass expand before the outside does, and the strain can crack it."]
  glossary:
    expand: To expand is to take up more space.
    contract: To contract is to take up less space.
    particle: A particle is one of the tiny pieces that everything is made of.
