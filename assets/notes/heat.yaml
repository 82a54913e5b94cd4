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
    - {question: "What happens to your cold hands when you hold a warm mug?", answer: "they warm up", accepted: ["warmer", "get hot"], wrong: ["they get colder"], smaller: "Does a warm mug make cold hands warmer or colder?", why: "Your cold hands warm up, which shows that they gain energy from the warmer mug."}
    - {question: "What happens to a mug of hot chocolate that is left on a table for an hour?", answer: "it cools down", accepted: ["colder", "goes cold"], wrong: ["it stays hot"], smaller: "After an hour, is hot chocolate hotter or cooler?", why: "The hot chocolate cools down, which shows that it loses energy to the cooler room."}
    - {question: "What happens to the temperature of milk from the fridge when it is left out in a warm kitchen?", answer: "it goes up", accepted: ["warmer", "rises"], wrong: ["it goes down", "it stays the same"], smaller: "Does cold milk left on the table get warmer or colder?", why: "The milk's temperature goes up, which shows that it gains energy from the warmer kitchen."}
  beliefs:
    - belief: Thinks that cold flows into things.
      said: ["the cold goes from the ice into the drink", "cold moves into your hand"]
      counter: {question: "Ice needs heat to melt, so when it melts in your hand, is your hand giving it heat or taking heat from it?", answer: "giving it heat", accepted: ["giving", "gives"], wrong: ["taking heat"], why: "Your hand is giving the ice heat, so it feels cold because energy is leaving it, not because cold is coming in."}
    - belief: Thinks that hot things keep cooling without limit.
      said: ["a hot drink just keeps getting colder and colder", "tea ends up much colder than the room"]
      counter: {question: "If tea is left in a warm kitchen all weekend, does it turn to ice or stay liquid?", answer: "it stays liquid", accepted: ["liquid"], wrong: ["it turns to ice"], why: "The tea stays liquid, because it stops cooling at about the temperature of the kitchen."}
    - belief: Thinks that things cool without warming anything else.
      said: ["the heat just vanishes when something cools", "a hot thing cools down without warming anything"]
      counter: {question: "When a hot boiled egg cools in a small cup of cold water, does the water get warmer or stay just as cold?", answer: "it gets warmer", accepted: ["warmer", "warms up"], wrong: ["it stays cold"], why: "The water gets warmer, which shows that the energy lost by the egg has moved into the water."}
    - belief: Thinks that heat flows from the bigger thing to the smaller thing.
      said: ["heat goes from the big thing to the small thing", "the bigger one always gives the heat", "the water gives heat because there is more of it"]
      counter: {question: "When a small hot potato sits in a big cool room, does the potato get hotter or cooler?", answer: "cooler", accepted: ["colder", "cools down"], wrong: ["hotter"], why: "The small potato gets cooler, so it is temperature, not size, that decides which way heat flows."}
    - belief: Thinks that heat keeps flowing until the temperatures have swapped.
      said: ["the hot one goes cold and the cold one goes hot", "they swap temperatures", "all the heat moves into the cold one"]
      counter: {question: "When a hot spoon is left in a cup of cold water, does it end up much colder than the water or the same?", answer: "the same", accepted: ["same", "same temperature"], wrong: ["much colder"], why: "The spoon ends up at the same temperature as the water, because heat stops flowing once they match."}
    - belief: Thinks that things cool down by themselves, whatever is around them.
      said: ["hot things just go cold by themselves", "the heat runs out after a while", "everything gets colder if you leave it"]
      counter: {question: "If a warm pie is put in a hotter oven, does it cool down or heat up?", answer: "heat up", accepted: ["hotter", "warms up"], wrong: ["cool down"], why: "The warm pie heats up, so whether something cools depends on the temperature of its surroundings."}
  transfer: {question: "When a hot boiled egg is put into cold water, does energy flow from egg to water or from water to egg?", answer: "from egg to water", accepted: ["egg to water", "into the water"], wrong: ["from water to egg"], why: "Energy flows from the egg to the water, because it always flows by itself from hotter to colder."}
  asked:
    - ["Isn't cold a real thing?", "Cold describes a low temperature, and there is no cold stuff that moves about."]
    - ["Why doesn't the room get hot from my drink?", "A room does gain energy from a hot drink, but the room is so big that its temperature hardly changes."]
    - ["How does a fridge make things cold, then?", "A fridge uses electricity to pump energy from its cold inside to the warmer room."]
    - ["Why does a very hot drink cool quickly at first?", "A very hot drink cools quickly at first, because heat flows fastest when the drink is much hotter than its surroundings."]
    - ["Why don't I cool to room temperature?", "You stay warmer than a room because your body keeps releasing energy from food, which replaces the energy that you lose."]
    - ["Why does heat go from hot to cold?", "The particles in a hot thing jiggle more. When they bump the particles of a colder thing, they pass on more energy than they get back."]
    - ["Where does the heat from my drink go?", "The energy from a hot drink spreads into the cup, the table and the air, warming them very slightly."]
    - ["Why does a drink stop cooling at room temperature?", "Heat only flows overall when there is a difference in temperature. Once a drink matches the room, there is no difference left."]
    - ["Why does old tea feel cold if it is at room temperature?", "Room temperature is much cooler than your mouth, so the tea takes energy from you and feels cold."]
    - ["How does ice cool a drink if cold doesn't move?", "Ice takes energy from the drink as it warms and melts, and losing that energy makes the drink colder."]
    - ["What is heat made of?", "Heat is not made of any stuff. It is energy on its way from a hotter place to a colder one."]
    - ["Is heat the same as temperature?", "Temperature is how hot something is, while heat is the energy that moves because one thing is hotter than another."]
    - ["Can heat ever go from cold to hot?", "Heat never flows overall from cold to hot by itself. It takes a machine, such as a fridge, to move it that way."]
    - ["Doesn't an open door let the cold in?", "An open door lets cold air in and warm air out. The air really moves, but cold is not a stuff of its own."]
    - ["Does a cold drink warm up for the same reason?", "A cold drink warms up because heat flows into it from the warmer room, until their temperatures match."]
    - ["Does the cold water get warmer when a hot block goes in?", "The cold water gets warmer, because it gains the energy that the hot block loses."]
    - ["Do a hot thing and a cold thing always meet halfway?", "A hot thing and a cold thing only sometimes meet halfway. A small hot block in lots of cold water ends up near the water's temperature."]
    - ["Do the particles stop moving when the temperatures match?", "Particles keep moving and swapping energy when temperatures match, but just as much passes each way, so nothing changes overall."]
    - ["Do cold things have any energy?", "Even very cold things have energy, because their particles still jiggle. An ice cube would warm up anything colder than itself."]
    - ["Does heat only go upwards?", "Heat can flow up, down or sideways, towards wherever is colder. It is warm air and warm water that rise."]
    - ["Could I cool the kitchen by leaving the fridge open?", "An open fridge ends up warming the kitchen, because its back gives out more energy than its inside takes in."]
  glossary:
    energy transfer: An energy transfer is energy moving from one place to another.
    surroundings: The surroundings are everything around an object, such as the air and the table.
    room temperature: Room temperature is how warm an ordinary room is, about 20 degrees Celsius.
    particle: A particle is one of the tiny pieces that everything is made of.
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
    - {question: "What happens to the handle of a metal spoon that is left standing in hot soup?", answer: "it gets hot", accepted: ["warmer", "heats up"], wrong: ["it stays cold"], smaller: "After a few minutes in hot soup, is a metal spoon's handle warmer or colder?", why: "The handle gets hot although it is not in the soup, which shows that heat travels through the metal."}
    - {question: "Which part of a metal spoon's handle warms first, the part near the hot soup or the far tip?", answer: "near the soup", accepted: ["near", "the closest part"], wrong: ["the far tip"], smaller: "Does warmth reach a close place or a faraway place first?", why: "The part near the soup warms first, which shows that heat works its way along bit by bit."}
    - {question: "Which handle stays cooler in hot soup, a wooden spoon's or a metal spoon's?", answer: "the wooden one", accepted: ["wood", "wooden"], wrong: ["the metal one"], smaller: "Which spoon do cooks choose so that their fingers stay cool, wooden or metal?", why: "The wooden handle stays cooler, which shows that heat travels more slowly through some materials than others."}
    - {question: "If children stand in a line with linked arms and the end one starts to jiggle, who gets shaken first?", answer: "the next child", accepted: ["the neighbour", "the nearest one"], wrong: ["the last child"], smaller: "Does a jiggle reach the next child or the furthest child first?", why: "The next child is shaken first, which shows how a jiggle can pass along a line while everyone stays in place."}
  beliefs:
    - belief: Thinks that hot particles travel along the solid.
      said: ["the hot atoms move up the spoon", "hot bits of metal flow to the other end"]
      counter: {question: "As a metal spoon warms up in soup, does the metal flow along or stay in place?", answer: "it stays in place", accepted: ["stays", "keeps its shape"], wrong: ["it flows"], why: "The metal stays in place, so it is energy, and not the particles themselves, that travels along the spoon."}
    - belief: Thinks that heat can only travel upwards.
      said: ["heat only goes up", "heat can't travel down through things"]
      counter: {question: "When a hot dinner sits on a cold plate, does the underside of the plate get warm or stay cold?", answer: "it gets warm", accepted: ["warm", "hot"], wrong: ["it stays cold"], why: "The underside of the plate gets warm, which shows that heat can travel downwards through a solid."}
    - belief: Thinks that all solids conduct heat equally well.
      said: ["heat goes through every solid just as fast", "a plastic handle gets as hot as a metal one"]
      counter: {question: "Why might a cook stir hot soup with a wooden spoon rather than a metal one, because its handle stays cooler or gets hotter?", answer: "it stays cooler", accepted: ["cooler", "cool"], wrong: ["it gets hotter"], why: "The wooden handle stays cooler, which shows that wood conducts heat much more slowly than metal."}
    - belief: Thinks that metal conducts heat well because it is hard or strong.
      said: ["metal conducts because its hard", "heat goes through it because its strong", "hard things conduct best"]
      counter: {question: "In hot soup, which handle gets hot sooner, a hard wooden spoon's or one made from soft, bendy kitchen foil?", answer: "the foil one", accepted: ["foil", "the soft one", "metal"], wrong: ["the wooden one"], why: "The bendy foil gets hot sooner than the hard wood, so hardness is not what makes a good conductor."}
    - belief: Thinks that heat reaches every part of a solid at once.
      said: ["the whole rod heats up at the same time", "all the pins fall together", "heat gets to the end straight away"]
      counter: {question: "Just after a cold metal spoon goes into hot soup, is the tip of its handle already hot or still cool?", answer: "still cool", accepted: ["cool", "cold"], wrong: ["already hot"], why: "The tip is still cool at first, so heat takes time to travel along a solid."}
    - belief: Thinks that a metal handle gets hot only from the steam around it.
      said: ["the steam heats the handle", "the handle gets hot from the hot air", "metal attracts the heat from the air"]
      counter: {question: "A metal spoon and a wooden spoon stand in the same steam above hot soup, so which handle gets much hotter?", answer: "the metal one", accepted: ["metal"], wrong: ["the wooden one", "both the same"], why: "The metal handle gets much hotter in the same steam, because extra heat travels up through the metal itself."}
  transfer: {question: "Which would carry heat into the middle of a baking potato faster, a metal skewer or a wooden one?", answer: "a metal skewer", accepted: ["metal"], wrong: ["a wooden one"], why: "A metal skewer carries heat in faster, because metal is a much better conductor than wood."}
  asked:
    - ["Do the particles move along the rod?", "The atoms in a heated rod vibrate about their own places, while the energy is passed along."]
    - ["Do all metals conduct equally well?", "Copper and aluminium conduct heat much better than steel does."]
    - ["Do insulators stop heat completely?", "Heat still passes through an insulator, but slowly."]
    - ["Why is air such a poor conductor?", "Air particles are far apart, so they pass energy on slowly."]
    - ["Is this the same as conducting electricity?", "Conducting heat and conducting electricity are different jobs, but metals are good at both because of their free electrons."]
    - ["Why does metal conduct heat so well?", "Metals have tiny electrons that are free to move through them, and these carry energy quickly from the hot part to the cold part."]
    - ["Why doesn't wood or plastic conduct heat well?", "Wood and plastic have almost no free electrons, so energy can only pass slowly from one vibrating particle to the next."]
    - ["How does one particle pass heat to the next?", "Neighbouring particles are held together by forces, rather like springs, so one that vibrates hard makes the next one vibrate more."]
    - ["What are free electrons?", "Free electrons are tiny parts of a metal's atoms that have come loose and can wander all through the metal."]
    - ["Why are saucepans made of metal?", "Metal passes heat quickly from the cooker to the food, and it does not melt or burn at cooking temperatures."]
    - ["Why doesn't a plastic pan handle melt?", "Pan handles are made from special heatproof plastic, and heat travels into them only slowly."]
    - ["Why do some pans have metal handles?", "Metal pan handles are often long, thin and made of steel that conducts fairly slowly. They can still get hot enough to burn you."]
    - ["Why does the nearest pin fall off the rod first?", "Heat reaches the nearest part of the rod first, so the wax there melts first and lets its pin drop."]
    - ["What is the wax on the rod for?", "The wax melts when the rod under it gets hot, so each falling pin shows how far the heat has travelled."]
    - ["Can heat travel downwards through a solid?", "Heat travels through a solid just as well downwards, upwards or sideways, always towards the colder part."]
    - ["Do things have to touch for conduction?", "Conduction needs things to touch, or to have some material between them, because the energy is passed on by particles."]
    - ["Can liquids and gases conduct heat?", "Liquids and gases do conduct heat, but most do it poorly. They carry heat mainly by flowing, which is called convection."]
    - ["Which metal conducts heat best?", "Silver conducts heat best of all the metals, with copper close behind."]
    - ["Is glass a good conductor of heat?", "Glass conducts heat far more slowly than metal, although faster than wood or plastic."]
    - ["Can I see the particles vibrating in a hot spoon?", "The particles in a spoon are far too small to see, and they move only a tiny distance. Hot metal can look just like cold metal."]
    - ["Does a spoon conduct cold from ice cream?", "A spoon in ice cream conducts heat from your hand into the ice cream. Losing that energy is what makes your fingers cold."]
  glossary:
    conductor: A thermal conductor is a material that heat passes through easily.
    thermal: Thermal means to do with heat.
    convection: Convection is the carrying of heat by a moving liquid or gas.
    skewer: A skewer is a long, thin spike that is pushed through food.
    atom: An atom is one of the tiny building blocks of all substances.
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
    - {question: "Which is warmer, your hand or a spoon that has been lying in a drawer?", answer: "my hand", accepted: ["hand", "me"], wrong: ["the spoon"], smaller: "Does a spoon from a drawer or your own hand feel warmer on your cheek?", why: "Your hand is warmer than the spoon, so there is a difference in temperature to make heat flow."}
    - {question: "When you hold a cool coin and it warms up, where does that warmth come from?", answer: "my hand", accepted: ["my body", "me", "my skin"], wrong: ["the coin"], smaller: "What warm thing is the coin touching while you hold it?", why: "The warmth comes from your hand, which shows that you lose energy to cool things that you touch."}
    - {question: "Which does warmth travel along faster, a metal spoon or a wooden spoon?", answer: "the metal spoon", accepted: ["metal"], wrong: ["the wooden spoon"], smaller: "Which handle gets hot first in soup, a metal one or a wooden one?", why: "Warmth travels along the metal spoon faster, which shows that metal is a better conductor than wood."}
  beliefs:
    - belief: Thinks that metal is naturally colder than other materials.
      said: ["metal is just a colder material", "metal is always at a lower temperature than wood"]
      counter: {question: "On a very hot, sunny day, does a metal slide feel hot or cold?", answer: "hot", accepted: ["warm", "very hot"], wrong: ["cold"], why: "A metal slide feels hot on a very hot day, so metal is not a naturally cold material."}
    - belief: Thinks that wood and carpet have warmth of their own.
      said: ["carpet makes its own warmth", "wood has its own heat in it so it stays warm"]
      counter: {question: "Would a scrap of carpet left in a freezer all night come out warm or cold?", answer: "cold", accepted: ["frozen", "chilly"], wrong: ["warm"], why: "The carpet would come out cold, so it makes no warmth of its own."}
    - belief: Thinks that cold flows out of metal into the skin.
      said: ["the cold comes out of the metal into your hand", "metal gives off coldness"]
      counter: {question: "A cool coin gets warm in your fist, so has your hand given it warmth or taken warmth from it?", answer: "given it warmth", accepted: ["given", "gave it heat"], wrong: ["taken warmth"], why: "Your hand has given the coin warmth, so the cold feeling comes from energy leaving your skin."}
    - belief: Thinks that touch tells you the true temperature.
      said: ["it feels colder so it is colder", "you can tell the temperature by touching it", "the tiles must be colder because my feet say so"]
      counter: {question: "Does lukewarm water feel warmer to a hand that has been in snow or to one that has been in a hot bath?", answer: "the hand from the snow", accepted: ["snow", "the cold hand"], wrong: ["the hand from the bath", "the same"], why: "The same water feels warmer to the hand from the snow, so touch does not give the true temperature."}
    - belief: Thinks that metal feels cold because it is smooth or shiny.
      said: ["metal feels cold because its shiny", "its cold because its smooth", "shiny things are colder"]
      counter: {question: "On a winter day, which feels colder, a rough, rusty iron gate or a smooth, shiny plastic ball?", answer: "the iron gate", accepted: ["gate", "iron", "metal"], wrong: ["the plastic ball"], why: "The rough, dull gate feels colder, so being smooth or shiny is not the main reason that metal feels cold."}
    - belief: Thinks that metal keeps ice frozen because it feels cold.
      said: ["ice lasts longer on metal because metal is cold", "the metal tray keeps the ice cold", "ice melts faster on plastic because its warmer"]
      counter: {question: "Which is warmer, an ice cube or a metal tray that has been in a warm room all day?", answer: "the metal tray", accepted: ["tray", "metal"], wrong: ["the ice cube"], why: "The tray is warmer than the ice, so heat flows from the metal into the ice and melts it."}
  transfer: {question: "On a frosty morning, which would take heat from your hand faster, a bike's metal frame or its rubber grips?", answer: "the metal frame", accepted: ["metal", "frame"], wrong: ["the rubber grips"], why: "The metal frame takes heat from your hand faster, because metal conducts much better than rubber."}
  asked:
    - ["Are the metal and wood really the same temperature?", "A thermometer shows about the same reading for metal and wood that have been in the same room for long enough."]
    - ["Why does wood feel less cold?", "Wood feels less cold than metal because it carries heat away so slowly that the spot you touch soon warms up."]
    - ["Does cold come out of the metal?", "Nothing cold comes out of metal, and the cold feeling is caused by energy leaving your skin."]
    - ["Why does a coin stop feeling cold after a while?", "A coin in your hand warms to the temperature of your skin, so heat stops flowing into it."]
    - ["Why does a pool feel colder than air at the same temperature?", "Water carries heat away from your body much faster than air does."]
    - ["Why does metal feel cold if it isn't colder?", "Metal carries heat out of your warm skin quickly, so your skin cools, and that is what you feel."]
    - ["Why does metal take heat away so quickly?", "Metal has free electrons that carry energy quickly away from the spot that you touch."]
    - ["Where does the heat from my hand go?", "The energy from your hand spreads through the metal, warming it slightly, and later passes into the room."]
    - ["Why does metal feel so hot in the sun?", "Metal that is hotter than your skin passes heat into you very quickly, so it feels hotter than wood at the same temperature."]
    - ["Why do tiles feel colder than carpet?", "Tiles carry heat away from your feet quickly. Carpet is full of trapped air, which carries heat away very slowly."]
    - ["Is carpet actually warm?", "Carpet is usually at about the same temperature as the floor beside it. It only feels warmer because your feet lose heat to it slowly."]
    - ["Why does ice melt faster on metal than on plastic?", "A metal tray in a room is warmer than ice, and it passes heat to the ice much faster than plastic does."]
    - ["Why are things in a room all at the same temperature?", "Heat keeps flowing from warmer things to cooler ones until they match. Only things that are being heated or cooled stay different."]
    - ["Why is my hand warmer than the things in the room?", "Your body keeps releasing energy from food, and your blood carries the warmth to your hands."]
    - ["Can my skin tell the real temperature of something?", "Your skin only senses its own temperature and how that changes, so you need a thermometer to know an object's temperature."]
    - ["How can I check that metal and wood are the same temperature?", "Tape matching thermometers to a metal thing and a wooden thing in the same shady room, wait, and compare the readings."]
    - ["Would metal and wood ever feel the same?", "Metal and wood feel equally warm when both are at the temperature of your skin, because then no heat flows."]
    - ["Does the metal get warmer when I touch it?", "The metal gets slightly warmer when you touch it. A big piece spreads the energy so widely that you hardly notice."]
    - ["Why do socks make a cold floor feel better?", "Socks trap air, which slows the flow of heat from your feet into the floor."]
    - ["Why can skin stick to frozen metal?", "Very cold metal takes heat so fast that moisture on skin freezes to it. Never lick frozen metal or touch it with wet hands."]
    - ["Why does kitchen foil not feel as cold as a metal pole?", "Foil is so thin that your hand warms it almost at once. A thick pole keeps carrying heat away."]
  glossary:
    conduct: To conduct heat is to pass it along through a material.
    thermal: Thermal means to do with heat.
    electron: An electron is a tiny charged particle found in every atom.
    lukewarm: Lukewarm means only slightly warm.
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
    - {question: "When you wake up in a warm bed in a cold room, where did the warmth come from?", answer: "my body", accepted: ["me", "myself", "body heat"], wrong: ["the duvet", "the blanket"], smaller: "A bed is cold before you get in, so is it you or the duvet that warms it up?", why: "The warmth came from your body, which shows that a duvet does not have to make any heat."}
    - {question: "Does the heat of a hot dish reach a cook's hands faster or slower through thick oven gloves?", answer: "slower", accepted: ["more slowly"], wrong: ["faster"], smaller: "Do oven gloves make heat get to your hands faster or slower?", why: "Oven gloves warm up only slowly on the inside, which shows that thick cloth slows heat coming in too."}
    - {question: "What fills the tiny gaps in a fluffy woollen jumper?", answer: "air", accepted: ["trapped air"], wrong: ["heat", "nothing"], smaller: "What puffs out when you squash a fluffy pillow?", why: "Air fills the tiny gaps, and heat passes through trapped air only very slowly."}
  beliefs:
    - belief: Thinks that coats and blankets make heat.
      said: ["a coat makes heat", "wool warms things up so ice would melt faster in it"]
      counter: {question: "Does a coat that has hung in a cold shed all night feel warm or cool at the moment that you put it on?", answer: "cool", accepted: ["cold"], wrong: ["warm"], why: "The coat feels cool at first, which shows that it makes no heat of its own."}
    - belief: Thinks that an insulator stops heat completely.
      said: ["no heat can get through an insulator", "insulation keeps things hot for ever"]
      counter: {question: "After a week in a good flask, would soup be hot or cold?", answer: "cold", accepted: ["cool", "room temperature"], wrong: ["hot"], why: "The soup would be cold after a week, so even a good insulator only slows heat down."}
    - belief: Thinks that a material which keeps things warm cannot keep things cold.
      said: ["insulators only keep hot things hot", "you need a different material to keep things cold"]
      counter: {question: "A flask keeps soup hot for hours, so does iced water in the same flask stay cold or quickly get warm?", answer: "it stays cold", accepted: ["cold", "stays cool"], wrong: ["it gets warm"], why: "The iced water stays cold, because the flask slows heat coming in just as it slows heat going out."}
    - belief: Thinks that insulation works by blocking cold from coming in.
      said: ["a coat keeps the cold out", "insulation stops the cold getting in", "the wool blocks the cold"]
      counter: {question: "After you have worn a coat for an hour, is its inside warm from your heat or as cold as its outside?", answer: "warm", accepted: ["warm from my heat", "warmer"], wrong: ["as cold as its outside"], why: "The inside is warm from your heat, so a coat works by slowing the escape of your own energy."}
    - belief: Thinks that heavier or more solid materials insulate better.
      said: ["heavy materials keep you warmest", "solid metal would keep the heat in best", "holes let the heat out so foam is bad"]
      counter: {question: "Which keeps the heat of a hot drink from your fingers better, a light foam cup or a heavy metal mug?", answer: "the foam cup", accepted: ["foam", "the light one"], wrong: ["the metal mug"], why: "The light foam cup insulates better, because it is full of tiny pockets of trapped air."}
    - belief: Thinks that the biggest drop in temperature shows the best insulator.
      said: ["the one that dropped most is the best insulator", "the biggest change wins", "the coldest cup had the best wrapping"]
      counter: {question: "You play outside in two different coats, so which is the better coat, the one you cool down in most or least?", answer: "least", accepted: ["the least", "cool down least"], wrong: ["most"], why: "The better coat is the one you cool down in least, so the best insulator gives the smallest drop in temperature."}
  transfer: {question: "In a warm room, which ice lolly lasts longer, one wrapped in a thick towel or one left on a plate?", answer: "the wrapped one", accepted: ["wrapped", "in the towel"], wrong: ["on the plate"], why: "The wrapped lolly lasts longer, because the towel slows the heat coming in from the warm room."}
  asked:
    - ["How can the same thing keep stuff both hot and cold?", "An insulator slows heat whichever way it is flowing, out of hot soup or into cold juice."]
    - ["If air is an insulator, why do I get cold outside?", "Air that is free to move carries your warmth away, so it only insulates well when it is trapped."]
    - ["How does double glazing work?", "Double glazing traps a thin layer of gas between two panes, and that gas conducts heat very poorly."]
    - ["How does a vacuum flask work?", "The empty gap between a vacuum flask's walls stops conduction and convection across it, and its shiny surfaces reduce radiation."]
    - ["Why don't wet clothes keep me warm?", "In wet clothes, water replaces the trapped air and conducts heat better, and it also takes heat away as it dries."]
    - ["Doesn't a coat make heat?", "A coat makes no heat at all. Your body makes the warmth, and the coat slows its escape."]
    - ["Why does a coat warm me but not a snowman?", "You release energy from food, and a coat holds that warmth in. A snowman makes none, so its coat just slows the heat coming in."]
    - ["Will a snowman in a coat still melt?", "A snowman in a coat still melts on a mild day, only more slowly, because some heat always gets through."]
    - ["Why is trapped air such a good insulator?", "Air particles are far apart, so they pass energy on slowly, and trapped air cannot flow away carrying heat with it."]
    - ["Why do birds fluff up their feathers?", "Fluffed-up feathers trap a thicker layer of air, which slows the escape of a bird's body heat."]
    - ["Why do several layers of clothes keep me warmer?", "Layers of clothes trap extra air between them, and that slows the escape of your heat."]
    - ["Why is a thicker layer of insulation better?", "Heat has further to travel through a thicker layer, so less of it gets through each second."]
    - ["Why do houses have insulation in the loft?", "A lot of heat escapes through a bare ceiling and roof. Fluffy loft insulation traps air and slows that loss."]
    - ["Does insulation make a house hotter in summer?", "Insulation slows heat coming in through the walls and roof on a hot day. It also holds in any warmth that enters through sunny windows."]
    - ["How can I tell which material is the best insulator?", "Wrap matching cups of equally warm water in each material. The best insulator is on the cup that cools least in the same time."]
    - ["Why do the cups need the same amount of water?", "A small amount of water cools faster than a large amount, so different amounts would hide the effect of the wrapping."]
    - ["Is kitchen foil a good insulator?", "Foil conducts heat well, so it is a poor insulator by touch. It helps in other ways, by reflecting infrared and keeping steam in."]
    - ["Is there a perfect insulator?", "Every material lets some heat through, so a wrapped thing always reaches the temperature of its surroundings in the end, unless it makes heat."]
    - ["How can an igloo keep people warm when it is made of snow?", "Snow is full of trapped air, so it slows the escape of body heat and keeps the wind off."]
    - ["Why does a lid keep a drink hot for longer?", "A lid stops warm air and water vapour from rising away and carrying energy with them."]
    - ["Why does a cool box have thick walls?", "A cool box has thick walls of foam, whose trapped gas slows the heat coming in from outside."]
  glossary:
    insulation: Insulation is material that is used to slow the flow of heat.
    loft: A loft is the space just under the roof of a house.
    vacuum flask: A vacuum flask is a bottle with two walls and an empty gap between them, which keeps drinks hot or cold.
    infrared: Infrared is an invisible kind of radiation that warms your skin.
    water vapour: Water vapour is water that has become an invisible gas.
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
    - {question: "Which way does the hot smoke from a bonfire go on a calm day?", answer: "up", accepted: ["upwards", "it rises"], wrong: ["down"], smaller: "Does smoke go up a chimney or down it?", why: "The hot smoke goes up, which shows that the hot air carrying it is rising."}
    - {question: "When you open a tall freezer, does the cold air spill towards your feet or towards the ceiling?", answer: "my feet", accepted: ["feet", "down", "the floor"], wrong: ["the ceiling"], smaller: "Does the mist from a freezer drift down or up?", why: "The cold air spills towards your feet, which shows that cold air sinks through warmer air."}
    - {question: "If warmed air spreads out so that less of it fits in a box, is a boxful heavier or lighter than before?", answer: "lighter", accepted: ["less"], wrong: ["heavier", "the same"], smaller: "With less stuff in it, is a box heavier or lighter?", why: "A boxful of warmed air is lighter, because fewer particles fit in the same space."}
  beliefs:
    - belief: Thinks that heat itself can only go upwards.
      said: ["heat always goes up", "heat can't go downwards"]
      counter: {question: "A grill glows above a slice of bread, so does the bread underneath get hot or stay cold?", answer: "it gets hot", accepted: ["hot", "toasted"], wrong: ["it stays cold"], why: "The bread under the grill gets hot, so heat can travel downwards, even though warm air rises."}
    - belief: Thinks that cold air rises because high places are cold.
      said: ["cold air rises because mountains are cold", "cold air is lighter than warm air"]
      counter: {question: "To make a hot-air balloon climb, does the pilot heat the air inside or let it cool?", answer: "heat it", accepted: ["heat", "warm it"], wrong: ["let it cool"], why: "The pilot heats the air to climb, so it is warm air, not cold air, that rises."}
    - belief: Thinks that convection can happen in a rigid solid.
      said: ["heat goes through a metal rod by convection", "convection currents flow inside a metal spoon"]
      counter: {question: "Warm water can swirl from place to place in a pan, so does the metal of the pan swirl about too or stay in place?", answer: "it stays in place", accepted: ["stays", "stays still"], wrong: ["it swirls"], why: "The metal stays in place, so it cannot carry heat by flowing, as convection needs."}
    - belief: Thinks that the particles themselves get lighter or bigger when warmed.
      said: ["hot particles are lighter", "the particles expand so they float", "the particles get less dense"]
      counter: {question: "When children spread out so that fewer stand on a mat, has each child got lighter or stayed the same?", answer: "stayed the same", accepted: ["same"], wrong: ["got lighter"], why: "Each child stays the same while the mat holds less weight, and so it is with the particles in warm air."}
    - belief: Thinks that a hot-air balloon is pushed up by its flame like a rocket.
      said: ["the flame pushes the balloon up", "the fire works like a rocket", "the burner blows it upwards"]
      counter: {question: "When the pilot turns the flame off for a moment, does a hot-air balloon keep floating or drop like a stone?", answer: "keep floating", accepted: ["floats", "stays up"], wrong: ["drop like a stone"], why: "The balloon keeps floating with the flame off, so it is held up because of the hot air inside."}
    - belief: Thinks that the warm air or water stays put while only heat moves through it.
      said: ["the air stays still and the heat moves through it", "the water doesnt move when its heated", "only the heat goes up not the air"]
      counter: {question: "Does a thin paper streamer above a warm radiator flutter or hang perfectly still?", answer: "flutter", accepted: ["moves", "flutters"], wrong: ["hang still"], why: "The streamer flutters, which shows that the warm air itself is moving."}
  transfer: {question: "To cool all the air in a picnic box, is an ice pack better placed at the top or at the bottom?", answer: "at the top", accepted: ["top"], wrong: ["at the bottom"], why: "The ice pack is better at the top, because the air that it cools sinks and warmer air rises to be cooled."}
  asked:
    - ["Do the particles get lighter when they are heated?", "When air or water is heated, each particle keeps the same mass and size, but the particles spread further apart."]
    - ["Why does the warm air come down again?", "Warm air passes energy to its surroundings, cools, becomes denser and sinks."]
    - ["Why are mountains cold if warm air rises?", "Mountain tops are cold because rising air expands in the lower pressure high up, and expanding cools it."]
    - ["What makes a sea breeze?", "By day the land warms faster than the sea, so air rises over the land and cooler air flows in from the sea."]
    - ["How is convection different from conduction?", "In convection the warm material moves along, but in conduction the energy passes through material that stays put."]
    - ["Why does warm air rise?", "Warm air is less dense than the cooler air around it, so the cooler air sinks underneath and pushes it up."]
    - ["Why does air spread out when it is warmed?", "Warmed air particles move faster and hit harder, so they push the surrounding air back and end up further apart."]
    - ["What does less dense mean?", "Less dense means that there is less mass in the same amount of space, so a boxful weighs less."]
    - ["Why does cold air sink?", "Cold air has more particles in the same space, so it is denser than warm air and sinks below it."]
    - ["Doesn't gravity pull warm air down?", "Gravity does pull on warm air, but it pulls harder on the same volume of cool air, which sinks and pushes the warm air up."]
    - ["Is it true that heat rises?", "Warm air and warm water rise, carrying energy with them. Heat itself can travel in any direction."]
    - ["Why are heaters put near the floor?", "Air warmed near the floor rises, and cool air moves in to be heated, so the air of the whole room goes round."]
    - ["What would happen if a kettle was heated from the top?", "The hot water would stay at the top of the kettle, and the water below would warm only very slowly."]
    - ["What takes the place of the warm air that rises?", "Cooler air flows in from the sides to take the place of rising warm air."]
    - ["How does a hot-air balloon come down?", "The pilot lets the air inside cool, or lets some hot air out of the top, so the balloon sinks gently."]
    - ["Why doesn't the hot air fall out of the bottom of the balloon?", "Hot air is pushed upwards by the cooler air around it, so it stays trapped in the top of the balloon."]
    - ["Can I see a convection current?", "You can see convection when smoke rises, or when a little food colouring moves round in water that is warmed from below."]
    - ["Why is it often warmer upstairs?", "Warm air rises up the stairs and collects in the top of a house, while cooler air sinks."]
    - ["Why can't convection happen in a solid?", "The particles in a rigid solid are held in place, so the warm part cannot flow away."]
    - ["Does a radiator heat a room by radiation?", "A radiator gives out some radiation, but it heats a room mostly by convection, as warm air rises from it."]
    - ["Does warm air rise in a space station?", "Warm air does not rise in an orbiting space station, where everything is weightless, so fans have to move the air."]
  glossary:
    convection current: A convection current is a loop of rising warm liquid or gas and sinking cool liquid or gas.
    expand: To expand is to take up more space.
    heating element: A heating element is the part of a kettle or heater that electricity makes hot.
    rigid: A rigid object does not bend or stretch easily.
    volume: Volume is the amount of space that something takes up.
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
    - {question: "Do you feel warmer or cooler the moment that you step from shade into sunshine?", answer: "warmer", accepted: ["hotter"], wrong: ["cooler"], smaller: "Is it warmer or cooler in the sunshine than in the shade?", why: "You feel warmer straight away, which shows that sunshine itself brings energy to your skin."}
    - {question: "Is the space between the Sun and the Earth full of air or almost empty?", answer: "almost empty", accepted: ["empty", "a vacuum"], wrong: ["full of air"], smaller: "Astronauts must take their own air, so is space full of air or almost empty?", why: "Space is almost empty, so the Sun's energy must reach us without any air to carry it."}
    - {question: "If someone stands between you and a distant bonfire, does your face feel warmer or cooler?", answer: "cooler", accepted: ["colder", "less warm"], wrong: ["warmer"], smaller: "Does a parasol between you and the Sun make you warmer or cooler?", why: "Your face feels cooler, which shows that the fire's warmth travels in straight lines and can be blocked, like light."}
  beliefs:
    - belief: Thinks that heat always needs air or another material to carry it.
      said: ["heat needs air to travel", "the sun sends hot air to us"]
      counter: {question: "The Moon has no air, so does its ground get hot or stay frozen in full midday sunshine?", answer: "it gets hot", accepted: ["hot", "warms up"], wrong: ["it stays frozen"], why: "The Moon's ground gets hot with no air at all, so the Sun's energy needs nothing to carry it."}
    - belief: Thinks that only glowing things give out radiation.
      said: ["only things that glow give out heat rays", "if you can't see it glowing it isn't radiating"]
      counter: {question: "If you hold your hand just beside a hot mug without touching it, do you feel warmth or nothing?", answer: "warmth", accepted: ["heat", "warm"], wrong: ["nothing"], why: "You feel warmth beside the mug although it does not glow, because it gives out invisible infrared."}
    - belief: Thinks that a fire warms people beside it only by sending hot air.
      said: ["you feel a bonfire because hot air comes to you", "heat from a fire only travels by convection"]
      counter: {question: "If you hold a book between your face and a distant bonfire, does your face feel cooler at once or stay just as warm?", answer: "cooler at once", accepted: ["cooler", "colder"], wrong: ["just as warm"], why: "Your face feels cooler at once, because the book blocks the radiation that travels straight from the fire."}
    - belief: Thinks that all radiation is dangerous or comes from nuclear things.
      said: ["radiation is always dangerous", "radiation only comes from nuclear stuff", "it cant be radiation or we would get ill"]
      counter: {question: "The light from a reading lamp is a kind of radiation, so is reading by a lamp safe or dangerous?", answer: "safe", accepted: ["harmless", "fine"], wrong: ["dangerous"], why: "Reading by a lamp is safe, so some kinds of radiation are ordinary parts of everyday life."}
    - belief: Thinks that the Sun warms the Earth by conduction.
      said: ["the sun heats us by conduction", "the heat is passed along by particles in space", "space conducts the heat to us"]
      counter: {question: "Conduction passes energy from particle to particle, like a parcel along a line, so can a parcel be passed along where there are no people?", answer: "no", accepted: ["it can't", "cannot"], wrong: ["yes"], why: "A parcel cannot be passed along with nobody there, and conduction cannot cross space with no particles."}
    - belief: Thinks that a thermal camera needs ordinary light or sends out its own rays.
      said: ["a thermal camera needs light to see", "the camera shines heat at you", "it just makes the picture brighter"]
      counter: {question: "In a pitch dark room, can your cheek feel a warm radiator nearby, or does the light need to be on?", answer: "it can feel it", accepted: ["yes", "feel it", "in the dark"], wrong: ["the light needs to be on"], why: "Your cheek feels the radiator in the dark, because warm things give out their own infrared, which a thermal camera detects."}
  transfer: {question: "Does the warmth from a heat lamp reach the chicks below it mainly by radiation or by rising hot air?", answer: "by radiation", accepted: ["radiation", "infrared"], wrong: ["rising hot air", "convection"], why: "The warmth reaches the chicks mainly by radiation, because hot air rises away from them but radiation can travel downwards."}
  asked:
    - ["Is infrared the same as radioactivity?", "Infrared is a kind of invisible light, quite different from the radiation given out by radioactive materials."]
    - ["Do I give out radiation?", "Your body gives out infrared all the time, which is why a thermal camera can see you in the dark."]
    - ["Does ice give out infrared too?", "Ice gives out some infrared, but less than it takes in from a warm room."]
    - ["How fast does radiation travel?", "Infrared travels at the speed of light, taking about eight minutes to come from the Sun."]
    - ["Why doesn't the Sun warm up space on the way?", "There is almost nothing in space to absorb the Sun's radiation, so it passes straight through."]
    - ["How can heat travel with nothing to carry it?", "Radiation is a kind of wave that needs no material, so it crosses empty space just as starlight does."]
    - ["What is infrared?", "Infrared is like light, but its waves are too long for our eyes to see. You feel it as warmth."]
    - ["Why can't I see infrared?", "Your eyes only respond to the colours from red to violet, and infrared lies just beyond red."]
    - ["Is heat radiation dangerous?", "Everyday infrared from people and radiators is harmless. Very strong infrared, such as close to a fire, can burn you."]
    - ["Why can't conduction or convection work in space?", "Conduction needs particles to pass energy along, and convection needs particles to carry it. Space has almost none."]
    - ["Why is it cooler in the shade?", "The Sun's radiation travels in straight lines, so whatever makes the shade stops much of it reaching your skin."]
    - ["How does radiation make me warm?", "Your skin absorbs radiation, and the energy makes its particles jiggle more, which raises its temperature."]
    - ["How does a thermal camera work?", "A thermal camera detects the infrared that things give out, and shows warmer and cooler parts in different colours."]
    - ["Are the colours in a thermal picture real?", "The colours in a thermal picture are added by the camera, to show how much invisible infrared comes from each place."]
    - ["Does the Sun's light warm us, or only its infrared?", "Both sunlight that you can see and infrared warm you, because both carry energy that your skin absorbs."]
    - ["Is space hot or cold?", "Empty space has almost nothing in it to be hot or cold. Objects near the Earth get hot in sunlight and very cold in shadow."]
    - ["Why doesn't the Sun's heat burn us up?", "The Sun's radiation spreads out over a huge distance, so only a tiny share of it reaches the Earth."]
    - ["Why does the ground cool at night?", "The ground keeps giving out infrared at night, but gets no sunshine to replace the energy."]
    - ["Can radiation travel through air and glass too?", "Sunlight passes easily through air and glass. Ordinary glass blocks most of the infrared from cooler things, such as people."]
    - ["How was infrared discovered?", "William Herschel split sunlight into colours in 1800, and found that a thermometer warmed up even just beyond the red."]
    - ["Does infrared cause sunburn?", "Sunburn is caused by ultraviolet, a different invisible part of sunlight, so you can burn even on a cool day."]
  glossary:
    conduction: Conduction is the passing of heat through a material from particle to particle.
    convection: Convection is the carrying of heat by a moving liquid or gas.
    thermal camera: A thermal camera makes pictures from infrared instead of ordinary light.
    detect: To detect something is to notice that it is there.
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
    - {question: "Which gets hotter in strong sunshine, a black T-shirt or a white one?", answer: "the black one", accepted: ["black", "dark"], wrong: ["the white one"], smaller: "On a sunny day, does black tarmac or a white line painted on it get hotter?", why: "The black T-shirt gets hotter in the same sunshine, which shows that colour changes how much something warms up."}
    - {question: "Which bounces more light into your eyes on a sunny day, white snow or dark soil?", answer: "white snow", accepted: ["snow", "white"], wrong: ["dark soil"], smaller: "Which is more dazzling, snow or soil?", why: "White snow bounces more light into your eyes, which shows that pale surfaces send a lot of sunlight away."}
    - {question: "If two surfaces get the same sunlight and one bounces less of it away, does that one take in more or less?", answer: "more", accepted: ["it takes in more"], wrong: ["less"], smaller: "If you and a friend each get ten sweets and you give fewer away, do you keep more or less?", why: "The surface that bounces less away takes in more, because the sunlight that arrives has to go somewhere."}
  beliefs:
    - belief: Thinks that black things are warm by themselves or pull heat towards them.
      said: ["black attracts heat", "black things are always warmer"]
      counter: {question: "After a night in the same dark drawer, is a black sock warmer than a white sock or the same?", answer: "the same", accepted: ["same"], wrong: ["warmer"], why: "The socks are at the same temperature in the dark, so black only gets hotter when it has light to absorb."}
    - belief: Thinks that bright or shiny surfaces take in the most sunlight.
      said: ["shiny things take in more light because they're bright", "white absorbs the most sunlight"]
      counter: {question: "When sunshine hits a mirror, does most of it bounce off or soak in?", answer: "it bounces off", accepted: ["bounces", "reflects"], wrong: ["it soaks in"], why: "Most sunshine bounces off a mirror, so a shiny surface looks bright because it sends light away."}
    - belief: Thinks that colour makes no difference to how much sunlight warms something.
      said: ["colour makes no difference to how hot things get", "black and white things warm up the same in the sun"]
      counter: {question: "After an hour in strong sunshine, which feels hotter, a black car or a white car?", answer: "the black car", accepted: ["black"], wrong: ["the white car", "the same"], why: "The black car feels hotter in the same sunshine, so colour does make a difference."}
    - belief: Thinks that white things give out cold.
      said: ["white makes things cold", "white paint gives off coolness", "white is a cold colour like snow"]
      counter: {question: "When a white mug is filled with hot tea, does its outside feel hot or stay cold?", answer: "hot", accepted: ["warm"], wrong: ["cold"], why: "A white mug gets hot, so white makes no cold, and only helps by reflecting sunlight."}
    - belief: Thinks that more sunlight lands on dark things.
      said: ["the sun shines more on black things", "black pulls the sun towards it", "more light goes to the dark one"]
      counter: {question: "When a torch shines on a chessboard, does its beam bend towards the black squares or land on both colours alike?", answer: "both alike", accepted: ["both", "the same", "alike"], wrong: ["bend towards the black"], why: "The beam lands on both colours alike, so black gets no extra light and just absorbs more of it."}
    - belief: Thinks that a black surface holds heat in, so always cools more slowly.
      said: ["black keeps the heat in", "the black can stays hot longer because black traps heat", "black only takes heat in and never gives it out"]
      counter: {question: "A black road gets very hot by day, so by dawn is it still as hot or has it cooled?", answer: "it has cooled", accepted: ["cooled", "cooler", "cold"], wrong: ["still as hot"], why: "The black road has cooled by dawn, so black surfaces give energy out as well as taking it in."}
  transfer: {question: "Should a panel that warms water using sunshine be painted black or white?", answer: "black", accepted: ["dull black", "dark"], wrong: ["white"], why: "The panel should be black, because black absorbs the most sunlight and so warms the water most."}
  asked:
    - ["Why does black look black?", "A black surface sends very little light back to your eyes."]
    - ["Where does the absorbed light go?", "The energy of absorbed light makes the particles of a material move more, so the material warms up."]
    - ["Why do runners wear foil blankets after a race?", "A shiny foil blanket reflects infrared back to a runner's body and keeps the wind off."]
    - ["What about colours such as red or blue?", "Coloured surfaces absorb some of the light and reflect the rest, and darker shades usually warm up more."]
    - ["Why does melting sea ice make the Earth warmer?", "When sea ice melts, the dark sea water absorbs much more sunlight than the white ice did."]
    - ["Why does black get hotter than white?", "Black absorbs most of the sunlight that lands on it, while white bounces most of it away, so black gains more energy."]
    - ["Does black attract heat?", "Black does not pull heat towards itself. The same sunlight lands on black and white, but black absorbs more of it."]
    - ["Why does black absorb more light?", "Black things contain substances that take in every colour of light. That is the very reason that they look black."]
    - ["How can light make something hot?", "Light carries energy, and a surface that absorbs the light keeps that energy, which warms it."]
    - ["Where does the reflected light go?", "Reflected light travels on until something else absorbs it. Some enters your eyes, which is why white things look bright."]
    - ["Are black things warmer at night too?", "Black and white things end up at about the same temperature in the dark, because there is no sunlight to absorb."]
    - ["Do white things absorb any sunlight?", "White things absorb a little sunlight, so they do warm up, but much less than black things."]
    - ["Why are houses painted white in hot countries?", "White walls and roofs reflect most of the sunlight, so less heat gets into the house."]
    - ["What colour should I wear on a hot day?", "Pale, loose clothes usually keep you coolest in strong sunshine, because they reflect more light and let air move."]
    - ["Why do some people in deserts wear black robes?", "Loose black robes get hot on the outside, but air flowing underneath carries that heat away before much reaches the skin."]
    - ["Why does a black can cool faster if it also heats faster?", "A dull black surface is good at both taking in and giving out radiation. When it is hotter than its surroundings, it gives out more."]
    - ["Why does a shiny metal slide get so hot?", "Shiny metal still absorbs some sunlight and is poor at radiating the energy away. It also passes heat into your skin very quickly."]
    - ["Why are solar panels dark?", "Solar panels are dark so that they absorb as much sunlight as possible instead of reflecting it."]
    - ["Will a black thing keep getting hotter for ever in the sun?", "A black thing stops warming when it loses energy to its surroundings as fast as it absorbs it."]
    - ["Why are polar bears white if black is warmer?", "White fur hides a polar bear against the snow. Its thick fur and fat keep it warm."]
    - ["Why must the black can and the silver can be the same size?", "Matching cans with equal amounts of water make the test fair, so that only the surface can cause a difference."]
  glossary:
    radiation: Radiation is energy that travels outwards as waves, such as light and infrared.
    infrared: Infrared is an invisible kind of radiation that warms your skin.
    tarmac: Tarmac is the dark material that covers many roads and playgrounds.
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
    - {question: "If you scoop a cup of water out of a warm bath, is it hotter than the bath, colder or just as warm?", answer: "just as warm", accepted: ["the same", "same"], wrong: ["hotter", "colder"], smaller: "Straight after you scoop it, does a cup of bath water feel different from the bath or the same?", why: "The cupful is just as warm as the bath, which shows that temperature does not depend on how much water there is."}
    - {question: "Which takes longer to boil, a full kettle or one with only a cupful in it?", answer: "the full kettle", accepted: ["full"], wrong: ["the cupful", "the same"], smaller: "Which has more water to warm up, a full kettle or a nearly empty one?", why: "The full kettle takes longer, which shows that more water needs more energy to reach the same temperature."}
    - {question: "Which could melt more ice cubes, a spoonful of warm water or a bucketful that is just as warm?", answer: "the bucketful", accepted: ["bucket"], wrong: ["the spoonful", "the same"], smaller: "Which would melt more of a snowman, a spoon or a bucket of warm water?", why: "The bucketful melts more ice, which shows that it has more energy to give, although it is no hotter."}
  beliefs:
    - belief: Thinks that the hotter object always has more thermal energy.
      said: ["the hotter one always has more energy", "heat and temperature are the same thing"]
      counter: {question: "Which would melt more of a snowman, one drop of boiling water or a whole bath of warm water?", answer: "the bath", accepted: ["bath", "the warm water"], wrong: ["the drop"], why: "The bath would melt more snow, so a large, warm thing can hold more energy than a tiny, hot one."}
    - belief: Thinks that temperatures add up when water is mixed.
      said: ["you add the temperatures together", "twice as much water is twice as hot"]
      counter: {question: "If you pour lots of cups of lukewarm water into one bowl, is the water boiling or still lukewarm?", answer: "still lukewarm", accepted: ["lukewarm", "the same"], wrong: ["boiling"], why: "The water is still lukewarm, so mixing adds up the amounts of water but not the temperatures."}
    - belief: Thinks that the same energy gives any amount of water the same rise in temperature.
      said: ["the same heat always gives the same temperature rise", "the amount of water doesn't change how fast it heats up"]
      counter: {question: "After one minute in matching kettles, which is hotter, two cupfuls of water or a whole kettleful?", answer: "two cupfuls", accepted: ["the cupfuls", "the smaller amount", "two"], wrong: ["the kettleful", "the same"], why: "The two cupfuls are hotter, because the same energy is shared among fewer particles."}
    - belief: Thinks that things at the same temperature must have the same thermal energy.
      said: ["same temperature means same energy", "they are equally hot so they have the same heat", "the amount doesnt matter only the temperature"]
      counter: {question: "Which could warm a cold bed more, a full hot water bottle or a teaspoonful of water that is just as hot?", answer: "the hot water bottle", accepted: ["bottle", "the full one"], wrong: ["the teaspoonful", "the same"], why: "The hot water bottle warms the bed more, so it holds more energy at the same temperature."}
    - belief: Thinks that having more thermal energy means being hotter.
      said: ["the bath has more energy so it is hotter", "bigger things have a higher temperature", "more water means its hotter"]
      counter: {question: "Which is hotter, a whole swimming pool or a fresh cup of tea?", answer: "the tea", accepted: ["tea", "the cup"], wrong: ["the swimming pool"], why: "The tea is hotter although the pool stores far more energy, so more energy need not mean a higher temperature."}
    - belief: Thinks that cold things have no thermal energy.
      said: ["cold things have no energy", "only hot things have thermal energy", "there is no heat in cold water"]
      counter: {question: "If you drop an ice cube into a big bowl of cold tap water, does it melt or stay frozen?", answer: "it melts", accepted: ["melt"], wrong: ["it stays frozen"], why: "The ice melts, so even cold water has energy to give."}
  transfer: {question: "Which needs more energy to warm it by one degree, a paddling pool or a swimming pool?", answer: "the swimming pool", accepted: ["swimming", "the big one"], wrong: ["the paddling pool", "the same"], why: "The swimming pool needs more energy, because it has far more water particles to speed up."}
  asked:
    - ["Does a thermometer measure energy?", "A thermometer measures temperature, and cannot tell how much of the material there is."]
    - ["Does ice have any thermal energy?", "The particles in ice still vibrate, so even ice stores thermal energy."]
    - ["How can a spark be so hot but hold so little energy?", "A spark has a tiny mass, so it stores very little energy even though its temperature is high."]
    - ["Do all materials warm up equally easily?", "Water needs about nine times as much energy as the same mass of iron for the same rise in temperature."]
    - ["Would heat flow from a warm bath into hot tea?", "Heat flows from a higher temperature to a lower one, so it would go from a cup of hot tea into a warm bath."]
    - ["How can a bath have more energy than tea if the tea is hotter?", "A bath has hundreds of times more particles than a cup of tea. Each has a little less energy, but the total is far bigger."]
    - ["What is the difference between temperature and thermal energy?", "Temperature goes with the average jiggling energy of each particle, while thermal energy is the total for all the particles."]
    - ["Is heat the same as thermal energy?", "Thermal energy is stored in an object, and heat is energy moving from a hotter object to a colder one."]
    - ["Why does less water heat up faster?", "A smaller amount of water shares the energy among fewer particles, so each one gets more."]
    - ["Why don't temperatures add up when I mix water?", "Temperature is a kind of average, not a total. Mixing equally warm water gives more particles, but none of them moves any faster."]
    - ["Does the energy add up when I mix two cups of water?", "The thermal energy of two cups does add up, but it is shared among twice as many particles."]
    - ["If I pour half of my drink away, is it half as hot?", "Half a drink is at the same temperature as before, but it stores half as much thermal energy."]
    - ["Why does hot tea burn me when a bath doesn't?", "Hot tea is at a much higher temperature than your skin, so it can heat your skin enough to damage it. A warm bath cannot, but one that is too hot can scald you."]
    - ["Why does a bath stay warm longer than a cup of tea?", "A bath has far more energy to lose, and less surface for each cupful of its water, so it cools slowly."]
    - ["What is a joule?", "A joule is a small amount of energy, about what it takes to lift a small apple one metre."]
    - ["How much energy does it take to warm water?", "Warming one litre of water by one degree Celsius takes about 4200 joules."]
    - ["Does an iceberg have more thermal energy than a cup of tea?", "An iceberg stores far more thermal energy than a cup of tea, because it has so many more jiggling particles."]
    - ["Why should I only boil the water that I need?", "Less water needs less energy to reach boiling point, which saves time and electricity."]
    - ["How do people measure thermal energy?", "People work out a change in thermal energy from an object's mass, its material and its change in temperature."]
    - ["Does a bigger thing always have more thermal energy?", "A bigger thing does not always have more thermal energy. Its temperature and what it is made of matter too."]
    - ["Does twice as much water take twice as long to heat?", "Twice as much water takes about twice as long with the same heater, because it needs twice the energy."]
  glossary:
    mass: Mass is how much matter something has, measured in grams or kilograms.
    Celsius: Degrees Celsius, written °C, are the usual units for measuring temperature.
    lukewarm: Lukewarm means only slightly warm.
    particle: A particle is one of the tiny pieces that everything is made of.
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
    - {question: "Which way does the liquid in a thermometer move on a hot day?", answer: "up", accepted: ["it rises", "higher"], wrong: ["down"], smaller: "Is the liquid in a thermometer higher up or lower down on a hot day?", why: "The liquid moves up on a hot day, which shows that warming changes how much of the tube it fills."}
    - {question: "No liquid can get into a sealed thermometer, so when the level rises, is there extra liquid or is the same liquid taking more room?", answer: "taking more room", accepted: ["more room", "the same liquid"], wrong: ["extra liquid"], smaller: "If nothing can get in, must it be new liquid or the same liquid?", why: "The same liquid is taking more room, because nothing can get into a sealed tube."}
    - {question: "Does a group of children need more room when standing still or when dancing about?", answer: "dancing about", accepted: ["dancing", "moving"], wrong: ["standing still"], smaller: "Do you spread out more to stand still or to dance?", why: "Children need more room when dancing about, which shows how moving more can spread a group out."}
  beliefs:
    - belief: Thinks that the particles themselves swell.
      said: ["the particles get bigger when they're hot", "the atoms expand"]
      counter: {question: "When dancers spread out to fill a hall, what gets bigger, each dancer or the gaps between them?", answer: "the gaps", accepted: ["gaps", "the spaces"], wrong: ["each dancer"], why: "The gaps get bigger while each dancer stays the same size, just as particles do when a material expands."}
    - belief: Thinks that an object gains material when it expands.
      said: ["there's more metal when it expands", "heating adds more particles"]
      counter: {question: "A tied balloon swells a little in a warm room, so if nothing got in, does it hold more air or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["more air"], why: "The balloon holds the same amount of air, so something can get bigger without gaining any material."}
    - belief: Thinks that solids cannot expand.
      said: ["solids can't expand because they're hard", "only liquids and gases get bigger when heated"]
      counter: {question: "The gaps in a steel bridge are narrower in summer than in winter, so has the steel got longer or stayed the same?", answer: "got longer", accepted: ["longer", "bigger", "expanded"], wrong: ["stayed the same"], why: "The steel has got longer and narrowed the gaps, so even hard solids expand when they warm up."}
    - belief: Thinks that warm water loosens a lid by making it wet or slippery.
      said: ["the water makes the lid slippery", "the water just washes the lid loose", "it works because the lid gets wet"]
      counter: {question: "Cold water is just as wet as hot water, so if only hot water loosens a lid, what did it, the wetness or the heat?", answer: "the heat", accepted: ["heat", "warmth"], wrong: ["the wetness"], why: "The heat did it, because cold water wets the lid just as much without loosening it."}
    - belief: Thinks that things shrink when heated and swell when cooled.
      said: ["heat makes things shrink", "things get bigger in the cold", "the gaps are there because rails grow in winter"]
      counter: {question: "When you move a tied balloon from a cold shed into a warm room, does it swell a little or shrink?", answer: "it swells", accepted: ["swell", "bigger"], wrong: ["it shrinks"], why: "The balloon swells a little, because the air inside takes up more room when it is warmed."}
    - belief: Thinks that all materials expand by the same amount.
      said: ["everything expands the same", "the glass expands just as much as the lid", "the material makes no difference"]
      counter: {question: "If a thermometer's glass tube expanded just as much as its liquid, would the reading change or stay the same?", answer: "stay the same", accepted: ["same", "no change"], wrong: ["change"], why: "The reading would stay the same, but real thermometers work, so the liquid must expand more than the glass."}
  transfer: {question: "Do overhead wires sag more on a hot day or on a cold day?", answer: "a hot day", accepted: ["hot", "summer"], wrong: ["a cold day"], why: "The wires sag more on a hot day, because the warm metal expands and gets longer."}
  asked:
    - ["Why can't I see a spoon get bigger in hot water?", "A metal spoon in hot water grows by only about a tenth of a millimetre, which is too little to notice."]
    - ["Do things shrink back when they cool?", "A material that has expanded on heating usually returns to its first size when it returns to its first temperature."]
    - ["Does a hole in metal get smaller when it is heated?", "When a piece of metal with a hole in it is heated, every part spreads outwards, so the hole gets bigger too."]
    - ["Why does water expand when it freezes?", "Water is unusual, because its particles lock into an open pattern in ice that takes up more room."]
    - ["Why can hot water crack a cold glass?", "Hot water makes the inside of a cold glass expand before the outside does, and the strain can crack it."]
    - ["Why does heating make things bigger?", "Heated particles jiggle more and jostle their neighbours, so they end up slightly further apart."]
    - ["Do the particles get bigger when something is heated?", "The particles stay the same size when something is heated. Only the distance between them grows."]
    - ["What happens if railway rails have no room to expand?", "Rails with no room to expand push along their length, and in very hot weather they can bend sideways."]
    - ["Why do modern railways have so few gaps?", "Long modern rails are stretched when they are laid and held very firmly, so they can warm up without bending."]
    - ["Why do trains slow down in very hot weather?", "Very hot rails are more likely to bend, and slower trains push on them less."]
    - ["Why does a warm lid get looser instead of tighter?", "A warmed lid gets wider all the way round, so the opening in it grows and grips the jar less."]
    - ["Doesn't the glass jar expand as well as the lid?", "The glass jar does expand, but it warms more slowly and expands less than the metal lid."]
    - ["How does a thermometer work?", "The liquid in a thermometer expands as it warms, and the only place for it to go is along the thin tube."]
    - ["Does something get heavier when it expands?", "An object keeps the same mass as it expands, because it still has the same particles."]
    - ["Does air get into the gaps when metal expands?", "Air does not get inside expanding metal. Its own particles just sit very slightly further apart."]
    - ["Do all metals expand by the same amount?", "Different metals expand by different amounts. Brass expands more than steel for the same warming."]
    - ["What is a bimetallic strip?", "A bimetallic strip is two different metals joined side by side. It bends when heated, because one expands more than the other."]
    - ["Do buildings get taller in summer?", "Buildings do get slightly taller in hot weather. The iron Eiffel Tower grows by several centimetres."]
    - ["Can you stop something from expanding?", "Stopping a solid from expanding takes an enormous force, so builders usually leave room for it instead."]
    - ["Why do pipes and radiators creak when the heating comes on?", "Pipes and radiators expand as they warm, and they click or creak as they slide against their supports."]
    - ["Is expanding the same as stretching?", "Stretching is caused by a pull, while heating makes something expand in every direction with nothing pulling it."]
  glossary:
    vibrate: To vibrate is to shake quickly to and fro.
    sag: To sag is to hang down in the middle.
    mass: Mass is how much matter something has, measured in grams or kilograms.
    strain: Strain is the stretching or squeezing inside a material.
    expand: To expand is to take up more space.
    contract: To contract is to take up less space.
    particle: A particle is one of the tiny pieces that everything is made of.

- topic: Telling conduction, convection and radiation apart
  idea: Heat travels by conduction when it passes through material that stays put, by convection when a warm liquid or gas moves, and by radiation when it travels as waves like light.
  problems:
    - Match a hot spoon handle, soup circling in a pan and sunshine on your face to the kinds of heat transfer. Conduction, convection and radiation, in that order.
    - Which kind of heat transfer makes bare feet hot on sand? Conduction, because the feet touch the sand.
    - How does heat reach a marshmallow that is held beside a campfire? Mainly by radiation, because the hot air goes upwards.
  facts:
    - Conduction passes heat through a material, or between things that touch, without the material moving along.
    - Convection carries heat in a liquid or gas that moves from place to place.
    - Radiation carries energy as waves, and is the only one of the three that can cross empty space.
    - All three kinds of transfer move heat overall from hotter places to colder places.
    - Two or three kinds of heat transfer often happen at the same time.
  steps:
    - {question: "When a mug warms the hands that hold it, does the heat pass by touch or across a gap?", answer: "by touch", accepted: ["touch", "touching"], wrong: ["across a gap"], smaller: "Are your hands touching a mug when you hold it?", why: "The heat passes by touch, through material that stays put, which is the sign of conduction."}
    - {question: "When warmth from a radiator reaches the ceiling, what moves upwards and carries it there?", answer: "warm air", accepted: ["air", "hot air"], wrong: ["the radiator"], smaller: "Is it the air or the radiator that rises?", why: "Warm air moves upwards and carries the energy, and a moving liquid or gas is the sign of convection."}
    - {question: "What reaches your face from the Sun and warms it, hot air or rays like light?", answer: "rays", accepted: ["rays like light", "light", "radiation", "sunlight"], wrong: ["hot air"], smaller: "Is there air all the way to the Sun, or empty space?", why: "Rays like light warm your face, and energy crossing a gap with nothing carrying it is the sign of radiation."}
  beliefs:
    - belief: Thinks that any heat that travels through air is convection.
      said: ["it goes through air so its convection", "sunshine is convection because its in the air", "if they dont touch it must be convection"]
      counter: {question: "On a cold, sunny day, when you step out of the shade, what warms your face at once, warmer air or sunshine?", answer: "sunshine", accepted: ["the sun", "sunlight", "radiation"], wrong: ["warmer air"], why: "Sunshine warms your face through the same cold air, so heat that crosses air can be radiation."}
    - belief: Thinks that conduction happens only in metals.
      said: ["only metals do conduction", "it cant be conduction because sand isnt metal", "conduction needs metal"]
      counter: {question: "When you hold a china mug of hot tea, does warmth get through the china or not?", answer: "it gets through", accepted: ["yes", "through", "it does"], wrong: ["it does not"], why: "Warmth gets through the china, so conduction happens in other materials as well as metals."}
    - belief: Thinks that only one kind of heat transfer can happen at a time.
      said: ["it can only be one of them", "a fire only uses radiation", "each thing has just one way of giving heat"]
      counter: {question: "A campfire warms your face from the side and sends hot smoke upwards, so is heat leaving in one way or more than one?", answer: "more than one", accepted: ["more", "two", "both"], wrong: ["one way"], why: "Heat is leaving in more than one way, by radiation to your face and by convection upwards."}
    - belief: Thinks that radiation comes only from the Sun or from nuclear things.
      said: ["only the sun gives radiation", "radiation is just nuclear stuff", "a toaster cant use radiation"]
      counter: {question: "A grill browns toast below it without touching it, and hot air rises, so what reaches the toast, rising air or rays?", answer: "rays", accepted: ["radiation", "infrared"], wrong: ["rising air"], why: "Rays reach the toast, so everyday hot things give out radiation too."}
    - belief: Thinks that heat moving upwards is always convection.
      said: ["it goes up so its convection", "heat rises up the spoon by convection", "convection just means heat going up"]
      counter: {question: "When heat travels up a spoon that stands in soup, does the metal flow upwards or stay put?", answer: "stay put", accepted: ["stays", "stays still"], wrong: ["flow upwards"], why: "The metal stays put, so this is conduction, even though the heat goes upwards."}
  transfer: {question: "An ice cube melts on the hand that is holding it, so does it gain heat mainly by conduction, convection or radiation?", answer: "conduction", accepted: ["by conduction"], wrong: ["convection", "radiation"], why: "It gains heat mainly by conduction, because the energy passes straight from the hand that it touches."}
  asked:
    - ["How can I tell which kind of heat transfer it is?", "Look at what carries the heat. Touching material means conduction, a flowing liquid or gas means convection, and rays across a gap mean radiation."]
    - ["What does heat transfer mean?", "Heat transfer is energy moving from a hotter place to a colder place."]
    - ["What is the difference between conduction and convection?", "In conduction the material stays put and passes energy along. In convection the warm liquid or gas itself moves."]
    - ["How can I remember conduction, convection and radiation?", "Think of contact for conduction, currents for convection and rays for radiation."]
    - ["Can conduction, convection and radiation happen together?", "All three often happen together. A hot mug warms the table by conduction, sends warm air upwards and gives out infrared."]
    - ["Which kind of heat transfer is fastest?", "Radiation travels fastest, at the speed of light, but which kind carries the most energy depends on the case."]
    - ["Which kind of heat transfer works in space?", "Only radiation can cross empty space, because conduction and convection need particles."]
    - ["Which kind of heat transfer happens in a solid spoon?", "Heat travels through a spoon by conduction, because its particles cannot flow from place to place."]
    - ["How does a pan of water heat up?", "Heat passes through the metal pan by conduction, then spreads through the water by convection."]
    - ["Why is it hotter above a flame than beside it?", "Above a flame there are rising hot gases as well as radiation. Beside it there is mostly just radiation."]
    - ["Is a radiator an example of radiation?", "A radiator heats a room mainly by convection, despite its name, although it gives out some radiation too."]
    - ["How does a toaster heat bread?", "A toaster heats bread mainly by radiation from its glowing wires."]
    - ["Is a hairdryer an example of convection?", "A hairdryer uses convection, because moving air carries the heat. Its fan pushes the air along."]
    - ["How does a microwave oven heat food?", "A microwave oven uses a kind of radiation that the water in food absorbs. The heat then spreads further in by conduction."]
    - ["How does the sand on a beach get hot?", "Sand is heated by radiation from the Sun, and then passes heat to your feet by conduction."]
    - ["Is the radiation from a fire the same as radioactivity?", "The radiation from a fire is light and infrared, which are quite different from the radiation given out by radioactive materials."]
    - ["Why isn't it conduction when heat goes through the air?", "Air conducts heat very poorly, so across a room nearly all heat travels by convection or radiation instead."]
    - ["Is evaporation a way of losing heat too?", "Evaporation also carries energy away, as when sweat dries. It is usually listed separately, because it is a change of state."]
  glossary:
    conduction: Conduction is the passing of heat through a material from particle to particle.
    convection: Convection is the carrying of heat by a moving liquid or gas.
    radiation: Radiation is energy that travels outwards as waves, such as light and infrared.
    infrared: Infrared is an invisible kind of radiation that warms your skin.
    transfer: To transfer something is to move it from one place to another.

- topic: How a vacuum flask keeps drinks hot or cold
  idea: A vacuum flask slows heat in either direction, because its empty gap stops conduction and convection across it, its shiny walls cut radiation and its stopper traps the air.
  problems:
    - Why is there a vacuum between the two walls of a flask? With no particles there, heat cannot cross by conduction or convection.
    - Why are the walls of a vacuum flask silvered? Shiny surfaces reflect infrared and give out very little.
    - Why does a flask have a plastic stopper? It conducts poorly, and stops convection and evaporation from the top.
  facts:
    - A vacuum flask is one bottle inside another, with almost all the air removed from the gap between them.
    - Conduction and convection need particles, so neither can carry heat across a vacuum.
    - Radiation can cross a vacuum, but shiny surfaces reflect most of it and give out very little.
    - A stopper keeps warm air and water vapour from escaping.
    - A flask slows heat going in as well as heat going out, but cannot stop it completely.
  steps:
    - {question: "Children pass a parcel from hand to hand along a line, so what happens when it reaches a wide gap with nobody in it?", answer: "it stops", accepted: ["stops", "it can't cross", "gets stuck"], wrong: ["it carries on"], smaller: "Can you hand a parcel to someone who is not there?", why: "The parcel stops at the gap, and heat that is passed on or carried by particles also stops where there are none."}
    - {question: "Infrared behaves like light, so when it meets a mirror-like wall, does it mostly bounce back or pass through?", answer: "bounce back", accepted: ["bounces", "reflects"], wrong: ["pass through"], smaller: "Does light bounce off a mirror or pass through it?", why: "Infrared mostly bounces back, so a shiny wall can slow the heat that travels as rays."}
    - {question: "Which stays hot for longer, a drink with a lid or one without?", answer: "with a lid", accepted: ["lid", "the covered one"], wrong: ["without a lid"], smaller: "Does warm, steamy air escape more easily with a lid on or off?", why: "The drink with a lid stays hot longer, because warm air and water vapour cannot carry its energy away."}
  beliefs:
    - belief: Thinks that a flask heats the drink.
      said: ["the flask heats the drink up", "there is a heater in the flask", "flasks make things hot"]
      counter: {question: "If you put cold water in a flask, does it come out hot or cold an hour later?", answer: "cold", accepted: ["still cold", "cool"], wrong: ["hot"], why: "The water comes out cold, so a flask makes no heat and only slows heat moving in or out."}
    - belief: Thinks that a vacuum stops every kind of heat transfer.
      said: ["no heat can cross a vacuum", "the vacuum stops radiation", "a vacuum blocks all the heat"]
      counter: {question: "Space is a vacuum, so does the Sun's warmth cross it or get stopped?", answer: "it crosses", accepted: ["crosses", "gets through"], wrong: ["it gets stopped"], why: "The Sun's warmth crosses space, so radiation can cross a vacuum, and a flask needs shiny walls as well."}
    - belief: Thinks that a vacuum is trapped air.
      said: ["the gap is full of air", "a vacuum is trapped air", "the air in the vacuum keeps it warm"]
      counter: {question: "A pump takes all the air out of a gap, so how much air is left there?", answer: "none", accepted: ["nothing", "no air", "zero"], wrong: ["lots", "some"], why: "No air is left, so a vacuum works by having no particles, not by trapping air."}
    - belief: Thinks that a flask only works for hot drinks.
      said: ["flasks only keep things hot", "a cold drink would warm up in a flask", "you need a different flask for cold drinks"]
      counter: {question: "Thick gloves slow heat leaving your hands, so do they also slow heat coming in from a hot dish, or speed it up?", answer: "slow it", accepted: ["slow", "slower"], wrong: ["speed it up"], why: "Gloves slow heat in both directions, and so does a flask, which is why it keeps cold drinks cold."}
    - belief: Thinks that a flask keeps a drink hot for ever.
      said: ["it stays hot for ever", "no heat ever gets out of a flask", "the temperature never changes in a flask"]
      counter: {question: "Would tea that was forgotten in a flask for a month be hot or cold?", answer: "cold", accepted: ["cool", "room temperature"], wrong: ["hot"], why: "The tea would be cold, because a little heat keeps escaping even from a good flask."}
  transfer: {question: "If air leaks into the gap between a flask's walls, will a hot drink in it cool faster or more slowly?", answer: "faster", accepted: ["quicker", "more quickly"], wrong: ["more slowly"], why: "The drink cools faster, because air particles can now carry heat across the gap by conduction and convection."}
  asked:
    - ["What is a vacuum?", "A vacuum is a space with nothing in it, not even air."]
    - ["Where is the vacuum in a flask?", "The vacuum is sealed in a thin gap between a flask's inner and outer walls. The drink never touches it."]
    - ["Why does a vacuum stop conduction?", "Conduction passes energy from particle to particle, and a vacuum has almost no particles to pass it on."]
    - ["Why does a vacuum stop convection?", "Convection needs a liquid or gas to flow, and there is none in a vacuum."]
    - ["Why is a flask shiny inside?", "Shiny walls give out very little infrared and reflect most of what reaches them, so little radiation crosses the gap."]
    - ["How does a flask know whether to keep a drink hot or cold?", "A flask does not need to know. It slows heat in either direction, so the drink changes temperature only slowly."]
    - ["Why does the drink in a flask go cold in the end?", "A little heat escapes through the stopper, through the neck where the walls join, and by radiation."]
    - ["Why is the stopper made of plastic or cork?", "Plastic and cork conduct heat poorly, so little escapes through the stopper."]
    - ["What happens if I leave the lid off a flask?", "A hot drink cools much faster in an open flask, because warm air and water vapour carry energy out of the top."]
    - ["Why isn't the outside of a flask hot?", "Very little heat crosses the vacuum, so the outer wall stays near room temperature."]
    - ["How can a steel flask work if metal conducts heat?", "A steel flask has two separate walls with a vacuum between them. They join only at the thin neck, so little heat is conducted out."]
    - ["How do they get the air out of a flask?", "A factory pumps the air out of the gap through a small hole, then seals the hole."]
    - ["Does the vacuum escape when I open the flask?", "Opening a flask does not affect its vacuum, which is sealed inside the walls."]
    - ["Why not just leave air in the gap?", "Air insulates fairly well, but it still conducts a little and can flow. A vacuum works much better."]
    - ["How long does a flask keep a drink hot?", "A good, full flask keeps a drink hot for many hours, often from morning until evening."]
    - ["Why do people warm a flask before filling it?", "A cold inner wall takes some energy from a hot drink, so warming the wall first keeps the drink hotter."]
    - ["Is a Thermos the same as a vacuum flask?", "Thermos is a well-known brand name for a vacuum flask."]
    - ["Who invented the vacuum flask?", "James Dewar invented the vacuum flask in 1892, to keep very cold liquids cold."]
  glossary:
    vacuum: A vacuum is a space with nothing in it, not even air.
    silvered: A silvered surface has a thin, shiny metal coating, like a mirror.
    stopper: A stopper is a plug that closes a bottle.
    conduction: Conduction is the passing of heat through a material from particle to particle.
    convection: Convection is the carrying of heat by a moving liquid or gas.
    radiation: Radiation is energy that travels outwards as waves, such as light and infrared.
    infrared: Infrared is an invisible kind of radiation that warms your skin.
    evaporation: Evaporation is the change from a liquid into a gas without boiling.

- topic: Why sand heats up faster than water
  idea: Different materials need different amounts of energy to warm by one degree, and water needs a lot, so it warms and cools more slowly than sand or metal.
  problems:
    - On a sunny beach, why is the sand hot while the sea is cool? Water needs much more energy than sand for the same rise in temperature.
    - Equal masses of water and iron are given the same energy. Which gets hotter? The iron, because it has a lower specific heat capacity.
    - Why do places by the sea have cooler summers and milder winters? The sea warms up and cools down more slowly than the land.
  facts:
    - Specific heat capacity is the energy needed to warm one kilogram of a material by one degree Celsius.
    - Water needs about five times as much energy as the same mass of dry sand for the same rise in temperature.
    - A material that needs a lot of energy to warm up also gives out a lot as it cools.
    - Sunshine heats only a thin top layer of sand, but its energy spreads through a deep layer of sea.
    - Land warms faster than the sea by day and cools faster at night.
  steps:
    - {question: "On a sunny beach, do the sand and the sea beside it get very different sunshine or about the same?", answer: "about the same", accepted: ["same"], wrong: ["very different"], smaller: "Does the same Sun shine on both the sand and the sea?", why: "They get about the same sunshine, so any difference in temperature must come from the sand and water themselves."}
    - {question: "Which feels hotter at midday on a sunny beach, the dry sand or the sea?", answer: "the sand", accepted: ["sand", "dry sand"], wrong: ["the sea"], smaller: "Which makes bare feet hop on a hot day, dry sand or sea water?", why: "The sand feels hotter, which shows that the same sunshine can warm two things by different amounts."}
    - {question: "One material needs 1 scoop of energy for each degree and another needs 5, so which warms more when each gets 10 scoops?", answer: "the one that needs 1", accepted: ["1", "one", "the first"], wrong: ["the one that needs 5", "the same"], smaller: "With 10 coins, can you buy more sweets at 1 coin each or at 5 coins each?", why: "The one that needs 1 scoop warms by 10 degrees and the other by only 2, so needing more energy means warming less."}
  beliefs:
    - belief: Thinks that the same energy warms every material equally.
      said: ["they get the same heat so they are the same temperature", "all materials heat up the same", "the material makes no difference"]
      counter: {question: "After a sunny morning, which is hotter, a tray of dry sand or a matching tray of water beside it?", answer: "the sand", accepted: ["sand"], wrong: ["the water", "the same"], why: "The sand is hotter after the same sunshine, so the material makes a difference."}
    - belief: Thinks that water is a naturally cold material.
      said: ["water is just cold", "the sea is cold because water is always cold", "water cant hold heat"]
      counter: {question: "Does the water in a hot water bottle go cold at once or stay warm for hours?", answer: "stay warm for hours", accepted: ["warm", "stays warm", "hours"], wrong: ["go cold at once"], why: "The water stays warm for hours, so water can store a great deal of energy and is not naturally cold."}
    - belief: Thinks that the sand gets more sunshine.
      said: ["the sun shines more on the sand", "the sand is closer to the sun", "the sun doesnt reach the sea"]
      counter: {question: "When you walk from the sand into the shallow sea, does the Sun go dim or stay just as bright?", answer: "just as bright", accepted: ["same", "bright"], wrong: ["go dim"], why: "The Sun stays just as bright, so the sea gets as much sunshine as the sand."}
    - belief: Thinks that whatever warms fastest also stays warm longest.
      said: ["sand heats fastest so it stays hot longest", "the sand is still hot at night", "water cools down quicker than sand"]
      counter: {question: "Late at night after a hot day, is the top of the sand on a beach still hot or cool?", answer: "cool", accepted: ["cold", "cooler"], wrong: ["still hot"], why: "The sand is cool by late at night, so it cools quickly as well as warming quickly."}
    - belief: Thinks that a high specific heat capacity means heating up quickly.
      said: ["high heat capacity means it gets hot fast", "bigger capacity means a higher temperature", "it needs more energy so it gets hotter"]
      counter: {question: "Under matching taps, in which does the water level rise more slowly, a wide bath or a narrow jug?", answer: "the bath", accepted: ["bath", "the wide one"], wrong: ["the jug"], why: "The level rises more slowly in the bath, just as temperature rises more slowly in a material with a bigger capacity."}
  transfer: {question: "Equal masses of hot water and hot sand start at the same temperature, so which gives out more energy as it cools to room temperature?", answer: "the water", accepted: ["water"], wrong: ["the sand", "the same"], why: "The water gives out more energy, because it stores about five times as much for each degree."}
  asked:
    - ["Why does water need so much energy to warm up?", "A kilogram of water holds a great many light particles that cling to each other, so the energy is shared out very widely."]
    - ["What does specific heat capacity mean?", "Specific heat capacity is how much energy it takes to warm one kilogram of a material by one degree."]
    - ["Does the sea take in less sunshine than the sand?", "The sea usually absorbs even more sunshine than pale sand does. Its temperature just rises much less."]
    - ["Is the sea cool just because it is so big?", "The sea's depth and mixing do help to keep it cool, but even a small tray of water warms more slowly than a tray of sand."]
    - ["Why is the sand cool when I dig down?", "Sunshine only heats the top of the sand, and heat travels down through sand very slowly."]
    - ["Why is wet sand cooler than dry sand?", "The water in wet sand needs a lot of energy to warm up, and it also takes energy away as it evaporates."]
    - ["Why does the sea feel warm in the evening?", "The sea stays at nearly the same temperature while the air and sand cool, so it feels warm compared with them."]
    - ["Why does sand cool so quickly at night?", "Only a thin layer of sand gets hot, and it stores little energy for each degree, so it soon cools."]
    - ["Why is the sea warmest at the end of summer?", "The sea warms so slowly that it keeps getting warmer for weeks after the longest days have passed."]
    - ["Why are winters milder by the sea?", "The sea cools slowly, giving out energy that it stored in summer, and that warms the air nearby."]
    - ["Why do we put water in hot water bottles?", "Water gives out a lot of energy for each degree that it cools, so it stays warm for a long time."]
    - ["Why does the filling of a pie stay hot longer than the crust?", "A pie's filling is mostly water, which stores a lot of energy, and the crust around it slows its cooling."]
    - ["Does metal heat up faster than water?", "Metal warms much more than the same mass of water when each is given the same energy."]
    - ["Is heat capacity the same as conducting heat?", "Heat capacity is how much energy a material needs to warm up. Conducting is how quickly heat travels through it."]
    - ["Why must the test use equal masses?", "A bigger mass needs more energy to warm up, so equal masses make sure that only the material causes the difference."]
    - ["Why is a paddling pool warmer than the sea?", "A paddling pool is shallow, so the sunshine's energy is shared among far less water."]
    - ["What has this got to do with sea breezes?", "By day the land gets hotter than the sea, so air rises over the land and cooler air blows in from the sea."]
    - ["Why is water used to cool car engines?", "Water can take in a lot of energy without getting much hotter, and it can be pumped away to cool down."]
  glossary:
    specific heat capacity: Specific heat capacity is the energy needed to warm one kilogram of a material by one degree Celsius.
    capacity: Capacity is how much something can hold.
    mass: Mass is how much matter something has, measured in grams or kilograms.
    mild: Mild weather is neither very hot nor very cold.
    absorb: To absorb is to take in.

- topic: The temperature when hot and cold water are mixed
  idea: When hot and cold water are mixed, the hot water loses as much energy as the cold water gains, so the mixture ends up in between, nearer the temperature of the larger amount.
  problems:
    - Equal amounts of water at 20 °C and 60 °C are mixed. What is the temperature? About 40 °C.
    - A cup of water at 80 °C is poured into a bucket of water at 20 °C. What is the final temperature? A little above 20 °C.
    - Why can mixing hot and cold water never make it hotter than the hot water was? The hot water loses energy to the cold water.
  facts:
    - Energy passes from the hotter water to the colder water until all of it is at one temperature.
    - The energy lost by the hot water equals the energy gained by the cold water, if none escapes.
    - Mixed water always ends up between its two starting temperatures.
    - Equal amounts of water end up halfway between their starting temperatures.
    - Unequal amounts end up nearer the starting temperature of the larger amount.
  steps:
    - {question: "When you run cold water into a hot bath, does the bath get hotter or cooler?", answer: "cooler", accepted: ["colder", "cools down"], wrong: ["hotter"], smaller: "If a bath is too hot, do you add hot water or cold water?", why: "The bath gets cooler, which shows that the hot water gives up energy to the cold water."}
    - {question: "After hot and cold water are stirred together, is the mixture warmer or cooler than the cold water was?", answer: "warmer", accepted: ["hotter"], wrong: ["cooler"], smaller: "Does adding hot water to cold water warm it up or cool it down?", why: "The mixture is warmer than the cold water was, which shows that the cold water has gained energy."}
    - {question: "Which cools a hot bath more, a spoonful of cold water or several bucketfuls?", answer: "several bucketfuls", accepted: ["buckets", "bucketfuls"], wrong: ["a spoonful", "the same"], smaller: "Would you notice one spoonful of cold water in a whole bath?", why: "Several bucketfuls cool the bath more, which shows that the amounts matter as well as the temperatures."}
  beliefs:
    - belief: Thinks that the two temperatures add up.
      said: ["you add the two temperatures", "twenty and sixty makes eighty degrees", "mixing them makes it hotter than both"]
      counter: {question: "If you add cold milk to hot tea, does the tea get even hotter or cooler?", answer: "cooler", accepted: ["colder"], wrong: ["even hotter"], why: "The tea gets cooler, so temperatures do not add up when liquids are mixed."}
    - belief: Thinks that you subtract the colder temperature from the hotter one.
      said: ["you take the cold away from the hot", "subtract the temperatures", "the answer is the difference between them"]
      counter: {question: "If you mix two cups of water that are both at 30 °C, is the mixture at 0 °C or still at 30 °C?", answer: "still at 30 °C", accepted: ["30", "thirty", "the same"], wrong: ["0 °C"], why: "The mixture is still at 30 °C, so taking one temperature from the other does not work."}
    - belief: Thinks that the mixture always ends up halfway, whatever the amounts.
      said: ["its always halfway", "you just find the middle number", "the amounts dont matter"]
      counter: {question: "If one spoonful of hot water goes into a cold swimming pool, does the pool become half hot or stay cold?", answer: "stay cold", accepted: ["cold", "the same"], wrong: ["half hot"], why: "The pool stays cold, so the mixture only ends up halfway when the amounts are equal."}
    - belief: Thinks that the hotter water always wins.
      said: ["the hot water wins", "it stays as hot as the hot water", "heat is stronger than cold"]
      counter: {question: "If you pour lots of cold water into a little hot tea, is the drink hot or cool?", answer: "cool", accepted: ["cold", "lukewarm"], wrong: ["hot"], why: "The drink is cool, because the tea's energy is shared with a much larger amount of cold water."}
    - belief: Thinks that the cold water destroys the heat.
      said: ["the cold cancels the heat", "the energy disappears when you mix them", "cold water kills the heat"]
      counter: {question: "When a hot egg cools in a cup of cold water, does the water get warmer or stay just as cold?", answer: "warmer", accepted: ["it gets warmer", "warms up"], wrong: ["stay just as cold"], why: "The water gets warmer, so the energy is shared out rather than destroyed."}
  transfer: {question: "Equal amounts of water at 10 °C and 50 °C are mixed, so what is the temperature of the mixture?", answer: "30 °C", accepted: ["30", "thirty"], wrong: ["60 °C", "40 °C"], why: "Equal amounts meet halfway, and 10 + 50 = 60, then 60 ÷ 2 = 30, so the mixture is at 30 °C."}
  asked:
    - ["Why don't I add the two temperatures together?", "Temperature tells you how hot water is, not how much there is of something. Mixing shares the energy out instead of making it hotter."]
    - ["Why do equal amounts of water end up halfway?", "The cold water gains just the energy that the hot water loses, so with equal amounts one warms as many degrees as the other cools."]
    - ["How do I find the halfway temperature?", "Add the two temperatures and divide by two. This only works for equal amounts of the same liquid."]
    - ["What if there is more cold water than hot water?", "With more cold water, the mixture ends up nearer the cold water's temperature, because the energy is shared among more particles."]
    - ["How do I work out the temperature for unequal amounts?", "Multiply each amount of water by its temperature, add the results, then divide by the total amount of water."]
    - ["Where does the hot water's energy go?", "The hot water's energy passes mostly to the cold water, with a little going to the container and the air."]
    - ["Why was my mixture a bit cooler than I worked out?", "Some energy warms the cup and escapes into the air, so a real warm mixture is usually a little cooler than the sum says."]
    - ["Can the mixture be hotter than the hot water?", "A mixture of hot and cold water is always cooler than the hot water was, because the hot water gives energy away."]
    - ["Can the mixture be colder than the cold water?", "A mixture of hot and cold water is always warmer than the cold water was, because the cold water gains energy."]
    - ["What happens to the particles when hot and cold water mix?", "Faster particles bump into slower ones and pass on energy, until the average speed is the same everywhere."]
    - ["Why do I need to stir the water?", "Hot water tends to float on cold water, so stirring is needed to get one even temperature quickly."]
    - ["Does it matter which water I pour in first?", "The order makes no difference to the final temperature, as long as you stir and no energy escapes."]
    - ["What if both cups are at the same temperature?", "Mixing water at the same temperature leaves the temperature unchanged. You just have more water."]
    - ["Does the halfway rule work with ice?", "The halfway rule fails with ice, because melting takes in a lot of extra energy, so the mixture ends up much colder."]
    - ["Does the halfway rule work for hot metal in water?", "Metal stores much less energy for each degree than the same mass of water, so they end up much nearer the water's temperature."]
    - ["Can mixed water separate into hot and cold again?", "Mixed water never separates into hot and cold by itself, because heat only flows by itself from hotter to colder."]
    - ["Will the mixed water stay at that temperature?", "Mixed water slowly warms or cools until it matches the room around it."]
    - ["How does a shower make warm water?", "Many showers mix hot and cold water, and the control changes how much of each goes in."]
  glossary:
    mixture: A mixture is what you get when things are mixed together.
    final temperature: The final temperature is the temperature after the mixing has finished.
    Celsius: Degrees Celsius, written °C, are the usual units for measuring temperature.

- topic: What makes a hot thing cool faster
  idea: A hot thing cools faster when it is much hotter than its surroundings, when it has more surface for its size, and when air moves over it.
  problems:
    - Which cools faster, soup in a wide bowl or the same amount in a tall mug? The wide bowl, because more surface is open to the air.
    - Why does the cooling graph of a hot drink start steep and then level off? Heat flows more slowly as the drink gets nearer to room temperature.
    - Why does a potato cool faster when it is cut into pieces? It has a larger surface area to lose heat from.
  facts:
    - A hot thing loses energy to its surroundings through its surface.
    - Spreading something out or cutting it up gives it more surface, so it cools faster.
    - The bigger the temperature difference with the surroundings, the faster heat is lost.
    - Moving air carries warmed air and water vapour away, which speeds up cooling.
    - A small thing has more surface for its size than a large thing of the same shape.
  steps:
    - {question: "Which part of a bowl of hot porridge cools first, the top or the middle?", answer: "the top", accepted: ["top", "surface", "outside"], wrong: ["the middle"], smaller: "Which part of the porridge touches the cool air, the top or the middle?", why: "The top cools first, which shows that heat leaves through the surface."}
    - {question: "When you cut a hot potato into pieces, does more of it or less of it touch the air?", answer: "more", accepted: ["more of it"], wrong: ["less", "the same"], smaller: "Does cutting a potato uncover new sides or hide them?", why: "More of the potato touches the air, so there are more places for heat to leave from."}
    - {question: "Where would a hot drink cool faster, in a warm kitchen or outside in the snow?", answer: "outside in the snow", accepted: ["outside", "snow"], wrong: ["in the kitchen"], smaller: "Where do your hands lose warmth faster, in a warm room or out in the snow?", why: "The drink cools faster in the snow, which shows that a bigger difference in temperature makes heat flow faster."}
  beliefs:
    - belief: Thinks that shape makes no difference to cooling.
      said: ["its the same amount so it cools the same", "the shape doesnt matter", "cutting it up makes no difference"]
      counter: {question: "Which is cool enough to eat sooner, hot rice spread over a plate or the same rice in a tight heap?", answer: "spread over a plate", accepted: ["spread", "spread out", "plate"], wrong: ["in a heap", "the same"], why: "The spread out rice cools sooner, so shape matters even when the amount is the same."}
    - belief: Thinks that things cool at a steady rate.
      said: ["it drops the same amount every minute", "it cools at a steady speed", "the graph is a straight line down"]
      counter: {question: "Tea cools by about 20 degrees in its first ten minutes, so after three hours is it frozen solid or at room temperature?", answer: "at room temperature", accepted: ["room temperature", "not frozen"], wrong: ["frozen solid"], why: "The tea is at room temperature, so its cooling must slow down instead of carrying on at the same rate."}
    - belief: Thinks that bigger things cool faster.
      said: ["the big one cools faster because it has more surface", "bigger things go cold first", "more water cools quicker"]
      counter: {question: "Which goes cold sooner, one hot pea or a whole baked potato?", answer: "the pea", accepted: ["pea", "the small one"], wrong: ["the potato"], why: "The pea goes cold sooner, because it has much more surface for its size."}
    - belief: Thinks that blowing cools food because breath is cold.
      said: ["my breath is cold so it cools the soup", "blowing puts cold into it", "blowing only works because the air is icy"]
      counter: {question: "When you breathe gently on your hand with your mouth wide open, does your breath feel warm or icy?", answer: "warm", accepted: ["hot"], wrong: ["icy"], why: "Your breath is warm, so blowing works by moving away the even hotter, damp air above the food."}
    - belief: Thinks that a hotter drink cools more slowly at first.
      said: ["the hotter one cools more slowly", "hot things hold on to their heat better", "the cooler drink drops faster"]
      counter: {question: "Which loses more degrees in ten minutes, very hot tea or tea that is only one degree warmer than the room?", answer: "the very hot tea", accepted: ["hot", "very hot", "the hotter one"], wrong: ["the cooler tea"], why: "The very hot tea loses more degrees, because heat flows faster when the difference in temperature is bigger."}
  transfer: {question: "To stay warm in a cold bed, is it better to curl up in a ball or to spread out like a star?", answer: "curl up", accepted: ["ball", "curl"], wrong: ["spread out"], why: "Curling up is better, because it leaves less of your surface for heat to escape from."}
  asked:
    - ["Why does more surface make things cool faster?", "Heat can only leave through the surface, so more surface lets more energy out each second."]
    - ["What is surface area?", "Surface area is how much outside something has, like the amount of paper that would just cover it."]
    - ["How does cutting something up give it more surface?", "Each cut uncovers two new sides that were hidden inside, while the amount of food stays the same."]
    - ["Why does cooling slow down?", "A drink gets closer to room temperature as it cools, and a smaller difference makes heat flow more slowly."]
    - ["Why does the cooling graph go flat at the end?", "The graph goes flat when the drink reaches about room temperature, because no more heat flows out overall."]
    - ["What does a steep line on a cooling graph mean?", "A steep line on a cooling graph means that the temperature is falling quickly."]
    - ["Does a hotter drink reach room temperature first?", "A hotter drink loses degrees faster at first, but it has further to go, so it normally reaches room temperature later."]
    - ["Why does blowing on food cool it?", "Blowing replaces the hot, damp air above food with cooler, drier air, so heat escapes faster."]
    - ["Does stirring cool a drink?", "Stirring cools a drink a little faster, by bringing hot liquid from the middle up to the surface."]
    - ["Why does a small cup cool faster than a big pot?", "A small cup has more surface for each spoonful of drink, so each spoonful loses its energy sooner."]
    - ["Why is the middle of a pie still hot when the outside is cool?", "Heat from the middle of a pie has to travel through the rest before it can escape, and that takes time."]
    - ["Why does a lid slow down cooling?", "A lid traps the warm air and water vapour that would otherwise carry energy away."]
    - ["Why does an egg cool faster in cold water than in air?", "Water carries heat away much faster than air at the same temperature does."]
    - ["Why do radiators have ridges and fins?", "Ridges and fins give a radiator more surface, so it passes heat to the air faster."]
    - ["Why do elephants have big ears?", "Big, thin ears give an elephant a lot of extra surface, where its warm blood can lose heat."]
    - ["Why do penguins huddle together?", "Huddling leaves less of each penguin's surface open to the cold air, so each loses heat more slowly."]
    - ["Why does wind make me feel colder?", "Wind keeps sweeping away the air that your body has warmed, so you lose heat faster."]
    - ["Does more surface help cold things to warm up too?", "More surface lets heat in faster as well as out, which is why crushed ice melts sooner than a block."]
  glossary:
    surface area: Surface area is how much outside something has.
    surroundings: The surroundings are everything around an object, such as the air and the table.
    rate: A rate is how quickly something happens.
    water vapour: Water vapour is water that has become an invisible gas.
    room temperature: Room temperature is how warm an ordinary room is, about 20 degrees Celsius.

- topic: Why shiny surfaces keep hot things hot
  idea: Shiny metal gives out much less infrared than a dull, dark surface at the same temperature, and reflects infrared well, so it slows the loss of heat by radiation.
  problems:
    - Why does tea stay hot longer in a shiny metal teapot than in a matching one painted matt black? Shiny metal is a poor emitter of infrared.
    - Which side of a hot metal cube gives out the most infrared, the matt black side or the polished side? The matt black side.
    - Why is shiny foil put on the wall behind a radiator? It reflects infrared back instead of letting the wall absorb it.
  facts:
    - Every warm surface gives out energy as infrared radiation.
    - Dull, dark surfaces are good at both absorbing and giving out infrared.
    - Shiny metal surfaces reflect infrared well and give out very little.
    - Something that gives out more infrared loses energy faster, so it cools sooner.
    - A shiny surface cuts radiation, but does not stop conduction or convection.
  steps:
    - {question: "You can feel warmth beside a hot teapot without touching it, so is the teapot sending energy out or taking it in?", answer: "sending it out", accepted: ["out", "sending", "giving"], wrong: ["taking it in"], smaller: "Does the warmth go from the teapot to your hand or from your hand to the teapot?", why: "The teapot is sending energy out, as invisible infrared, which is one way that it cools."}
    - {question: "A sensor reads 90 facing a hot can's black side and 10 facing its shiny side, so which side sends out more infrared?", answer: "the black side", accepted: ["black"], wrong: ["the shiny side", "the same"], smaller: "Which is the bigger reading, 90 from the black side or 10 from the shiny side?", why: "The black side sends out more infrared, which shows that the kind of surface matters, even on the same can."}
    - {question: "Which stays hot for longer, a pot that sends energy out quickly or one that sends it out slowly?", answer: "slowly", accepted: ["the slow one", "slow"], wrong: ["quickly"], smaller: "Which bucket stays full longer, one with a fast leak or one with a slow leak?", why: "The pot that sends energy out slowly stays hot longer, as a bucket with a slow leak stays full longer."}
  beliefs:
    - belief: Thinks that shiny things give out the most radiation because they look bright.
      said: ["shiny things give out more because they are bright", "silver radiates the most", "it shines so it must be sending out heat"]
      counter: {question: "In a completely dark room, does a shiny spoon glow or look dark?", answer: "look dark", accepted: ["dark", "you can't see it"], wrong: ["glow"], why: "The spoon looks dark, so shiny things look bright by reflecting, not by giving out more radiation."}
    - belief: Thinks that foil makes heat.
      said: ["foil makes things hot", "the foil blanket heats you up", "shiny metal has heat in it"]
      counter: {question: "If you wrap a cold sandwich in foil and leave it in your bag, does it get hot or stay cool?", answer: "stay cool", accepted: ["cool", "cold"], wrong: ["get hot"], why: "The sandwich stays cool, so foil makes no heat and can only slow heat moving in or out."}
    - belief: Thinks that black surfaces only take heat in and so stay hot longest.
      said: ["black keeps things hot because it absorbs heat", "the black pot traps the heat", "black never gives heat out"]
      counter: {question: "When you stand near a hot black stove, do you feel lots of warmth coming from it or none?", answer: "lots", accepted: ["lots of warmth", "warmth", "some"], wrong: ["none"], why: "You feel lots of warmth, which shows that a black surface is good at giving energy out."}
    - belief: Thinks that foil works because metal is an insulator.
      said: ["foil is a good insulator", "heat cant go through metal foil", "metal blocks conduction"]
      counter: {question: "When you hold a warm potato that is wrapped tightly in foil, does the foil feel warm or cold?", answer: "warm", accepted: ["hot"], wrong: ["cold"], why: "The foil feels warm, because heat is conducted straight through it, so it must help in some other way."}
    - belief: Thinks that the surface only matters in sunshine.
      said: ["the surface only matters in the sun", "indoors they cool just the same", "there is no radiation in the dark"]
      counter: {question: "In a dark room, can you feel warmth beside a hot mug without touching it, or nothing?", answer: "warmth", accepted: ["warm", "heat", "yes"], wrong: ["nothing"], why: "You can feel warmth in the dark, so hot things give out infrared even with no sunshine."}
  transfer: {question: "To help a hot engine part lose heat by radiation, should it be polished shiny or painted matt black?", answer: "matt black", accepted: ["black", "painted"], wrong: ["polished shiny"], why: "It should be matt black, because a dull, dark surface gives out much more infrared than polished metal."}
  asked:
    - ["Why does shiny metal give out so little infrared?", "A shiny metal surface acts as a mirror for infrared in both directions, so little gets in and little gets out."]
    - ["What does emit mean?", "To emit means to give out. A good emitter gives out a lot of radiation."]
    - ["How can black be best at both taking in and giving out heat?", "A surface that lets radiation in easily also lets it out easily, rather like a wide open door."]
    - ["Does a black can heat up or cool down faster?", "A dull black can does both faster than a shiny one. It warms faster in sunshine, and cools faster when it is hotter than its surroundings."]
    - ["Is the black side of the hot cube hotter than the shiny side?", "All the sides of the cube are at almost the same temperature. The black side just gives out more infrared."]
    - ["What does matt mean?", "Matt means dull instead of shiny, like a blackboard."]
    - ["Why do people wrap hot food in foil?", "Foil gives out very little infrared, and it also traps steam and warm air, so the food cools more slowly."]
    - ["How can foil keep heat in if metal is a conductor?", "Foil does little to stop conduction. It helps by cutting radiation and by stopping warm, damp air from escaping."]
    - ["How does a foil blanket keep someone warm?", "A foil blanket reflects the body's infrared back, keeps off the wind and slows the drying of sweat."]
    - ["Does it matter which side of kitchen foil faces out?", "The two sides of kitchen foil reflect infrared almost equally well, so it hardly matters."]
    - ["Why are radiators white instead of black?", "White paint gives out infrared almost as well as black paint. It is bare, shiny metal that gives out little."]
    - ["Does a white mug keep tea hotter than a black mug?", "White and black china mugs cool at almost the same rate indoors, because both give out infrared well."]
    - ["Can foil keep things cold too?", "Foil helps to keep things cold by reflecting radiation from the Sun and warm surroundings, which is why cool bags are often shiny."]
    - ["Will tea in a shiny teapot stay hot for ever?", "Tea in a shiny teapot still cools, because heat also leaves by conduction and convection."]
    - ["How can people measure infrared if it is invisible?", "People use an infrared sensor or a thermal camera, which gives a bigger reading when more infrared arrives."]
    - ["Why do firefighters sometimes wear shiny suits?", "A shiny suit reflects most of the infrared from a fierce fire, so less heat reaches the firefighter."]
    - ["Why are satellites wrapped in shiny foil?", "Layers of shiny foil slow radiation going in and out, which stops a satellite getting too hot or too cold."]
    - ["Is a shiny kettle safe to touch if I feel no warmth near it?", "A shiny kettle can burn you even when you feel little warmth beside it, so do not touch its metal."]
  glossary:
    emitter: An emitter is something that gives out radiation.
    infrared: Infrared is an invisible kind of radiation that warms your skin.
    radiation: Radiation is energy that travels outwards as waves, such as light and infrared.
    matt: A matt surface is dull instead of shiny.
    absorb: To absorb is to take in.
    reflect: To reflect is to bounce something, such as light, back off a surface.
    sensor: A sensor is a tool that notices and measures something.
    conduction: Conduction is the passing of heat through a material from particle to particle.
    convection: Convection is the carrying of heat by a moving liquid or gas.

- topic: Wrapped ice melts more slowly
  idea: A coat or wrapping makes no heat of its own and only slows the flow of heat. Ice is colder than the air around it, so wrapping it slows the heat getting in and it lasts longer.
  problems:
    - What happens if you put a coat on a snowman on a mild day? He melts more slowly, because the coat insulates him from the warmer air.
    - One ice cube is wrapped in wool and another is left bare. Which of these happens? The wrapped cube lasts longer.
    - Mia wraps a tub of ice cream in newspaper for the journey home. Why does this help? The paper slows heat getting in from the surroundings.
    - Omar puts a frozen bottle inside a thick sock and leaves another uncovered. Which thaws first? The uncovered one, because heat reaches it more easily.
  facts:
    - An insulator slows the flow of heat in either direction.
    - Wool makes no heat of its own.
    - Ice melts when it gains enough energy from its surroundings.
  steps:
    - {question: "What must get into an ice cube to turn it to water?", answer: "heat", accepted: ["warmth", "energy", "heat energy"], wrong: ["cold", "water"], smaller: "Does ice turn to water when it gains heat or loses heat?", why: "Ice needs to gain heat before it can turn to water."}
    - {question: "Which way does heat travel between an ice cube and the warm air around it?", answer: "into the ice", accepted: ["air to ice", "inwards", "towards the ice"], wrong: ["out of the ice", "into the air"], smaller: "Does heat go from warm air into ice, or from ice into warm air?", why: "Heat goes from the warmer air into the colder ice."}
    - {question: "What does a thick oven glove do to heat that is trying to get through it?", answer: "holds it back", accepted: ["slows it", "blocks it", "stops it", "keeps it out"], wrong: ["adds more", "speeds it up"], smaller: "Does an oven glove hold heat back or help it through?", why: "Thick cloth holds heat back, whichever side the heat comes from."}
  beliefs:
    - belief: Thinks that wool and coats make heat.
      said: ["It melts faster because the wool warms it", "coats are warm so it will melt", "the wrapping heats it up"]
      counter: {question: "How does a jumper feel when you first take it from a cold cupboard?", answer: "cool", accepted: ["cold", "not warm"], wrong: ["hot"], why: "The jumper is cool, because wool makes no heat of its own."}
    - belief: Thinks that insulation only works on warm things.
      said: ["The wrapping makes no difference", "coats only work on people", "they will melt at the same time"]
      counter: {question: "Would a can of cold lemonade warm up sooner in a padded picnic bag or out of it?", answer: "out of it", accepted: ["outside", "out"], wrong: ["in the bag"], why: "The can warms sooner outside the bag, so padding affects cold things too."}
    - belief: Thinks that cold is a stuff that gets trapped.
      said: ["It keeps the cold in", "the cold cannot escape", "it traps the coldness"]
      counter: {question: "When ice melts in your hand, does your hand lose heat or gain it?", answer: "lose heat", accepted: ["lose", "loses it"], wrong: ["gain it"], why: "Your hand loses heat, and that heat is the thing that moves."}
  transfer: {question: "Medicine must stay cool in a warm van, so should it travel in a thick foam box or a thin tin?", answer: "the foam box", accepted: ["foam", "thick foam"], wrong: ["the tin"], why: "Foam slows the heat that flows in from the warm van."}
  asked:
    - ["Why does a coat make me warm, then?", "Your body makes heat, and a coat slows its escape."]
    - ["Does a snowman make any heat?", "A snowman has no living body releasing energy from food, so he cannot warm a coat."]
    - ["Can wrapping stop heat completely?", "No wrapping stops all heat, so some always gets through."]
    - ["Is an oven glove really like a coat?", "Both are thick cloth full of trapped air, so both affect heat in the same way."]
    - ["What if the air is below freezing?", "In the shade, with the air below freezing, ice stays frozen with or without a wrapping."]
    - ["Does thickness matter?", "Heat takes longer to pass through a thick layer than a thin layer of the same material."]
    - ["Would a black coat be different?", "A black coat absorbs more sunshine, so the fairest test is done in the shade."]
  glossary:
    insulator: An insulator is a material that heat passes through only slowly.
    thaw: To thaw is to stop being frozen.

- topic: Clothes and blankets make no heat of their own
  idea: Clothes and blankets are not sources of heat. They keep you warm by slowing the escape of heat that your body makes, so with nothing warm inside they stay at room temperature.
  problems:
    - How does a woolly jumper keep you warm? It slows the loss of heat from your body.
    - A thermometer is left inside an empty mitten for an hour. What happens to its reading? It stays the same, at room temperature.
    - Ella wraps her doll in a blanket all night. Why is the doll no warmer in the morning? A blanket produces no heat and neither does a doll.
    - Sam says that his sleeping bag gives him heat. What really happens? It reduces the transfer of his own body heat to the air.
  facts:
    - Your body releases heat all the time, using energy from food.
    - An ordinary blanket has no supply of energy.
    - Thick cloth slows the flow of heat.
  steps:
    - {question: "How does a bed feel when you first climb into it in a chilly room?", answer: "cold", accepted: ["cool", "chilly", "not warm"], wrong: ["hot", "warm"], smaller: "Is an empty bed in a chilly room cool or toasty?", why: "The bed feels cold, even though the duvet has been on it all day."}
    - {question: "After you have lain in a bed for ten minutes it is cosy, so where did the warmth come from?", answer: "me", accepted: ["my body", "you", "the person"], wrong: ["the duvet", "the blanket"], smaller: "Which is new in the bed, you or the duvet?", why: "The warmth came from you, since the duvet was there all along."}
    - {question: "If you kick your duvet off on a chilly night, what happens to the warmth around you?", answer: "it escapes", accepted: ["goes away", "spreads into the room", "gets out"], wrong: ["it stays", "it builds up"], smaller: "Without a duvet, does your warmth stay near you or get away?", why: "Your warmth escapes quickly once nothing is holding it back."}
  beliefs:
    - belief: Thinks that wool produces heat.
      said: ["The wool gives out heat", "the temperature goes up because wool is warm", "blankets make heat"]
      counter: {question: "Does a drawer full of woolly socks heat up a cold bedroom?", answer: "no", accepted: ["it does not", "not at all"], wrong: ["yes"], why: "The socks cannot heat the room, however many there are."}
    - belief: Thinks that clothes block cold from coming in.
      said: ["It stops the cold getting in", "it keeps the cold out", "cold cannot get through wool"]
      counter: {question: "When you sit on a cold bench, what happens to the temperature of the patch under you?", answer: "it goes up", accepted: ["warmer", "warms up"], wrong: ["it goes down"], why: "The patch warms up, which shows that heat was leaving you."}
    - belief: Thinks that cloth draws in warmth from the room.
      said: ["It absorbs heat from the air", "it soaks up warmth from outside", "wool attracts heat"]
      counter: {question: "Does a thick coat still help on a freezing night, with no warm air to collect?", answer: "yes", accepted: ["it does", "it still helps"], wrong: ["no"], why: "A coat helps on a freezing night, so it is not collecting warmth from the air."}
  transfer: {question: "Would a tea cosy make a pot of cold water hot?", answer: "no", accepted: ["it would not", "it stays cold"], wrong: ["yes"], why: "A tea cosy has no heat to give and can only slow heat that is already flowing."}
  asked:
    - ["Why does wool feel warm straight away?", "Wool carries very little heat away from your skin, so your skin stays warm where you touch it."]
    - ["What about electric blankets?", "An electric blanket has wires that are heated by electricity, unlike an ordinary blanket."]
    - ["Where does my body get its heat?", "Your cells release energy from the food that you eat."]
    - ["Why are two blankets better than one?", "Heat takes longer to cross a thicker layer."]
    - ["Would a blanket warm a lizard?", "A lizard makes very little heat, so a blanket would hardly help it."]
    - ["Why is a bed cold at first?", "An empty bed is at the temperature of the room, which is cooler than your skin."]
    - ["Why do I get too hot running in a coat?", "Working muscles release extra heat, faster than it can get away."]
  glossary:
    source of heat: A source of heat is something that gives out heat, such as a fire or a living body.
    room temperature: Room temperature is how warm an ordinary room is, about 20 degrees Celsius.

- topic: Fluffy things insulate by trapping air
  idea: Air is a very poor conductor of heat, and in tiny pockets it cannot flow away. Fur, feathers, foam and layers of clothes hold air still, so heat escapes slowly.
  problems:
    - Why do birds fluff up their feathers in cold weather? They trap more air, which is a good insulator.
    - Why are several thin layers of clothing often warmer than one thick layer? Air trapped between the layers is a poor conductor.
    - Priya wraps a hot beaker in bubble wrap. Why does it work better than flat plastic? The pockets of trapped air reduce heat loss.
    - A camper finds that his down sleeping bag is colder where it is squashed flat. Why? There is less trapped air to insulate him.
  facts:
    - Air conducts heat much more slowly than most solids.
    - Air in tiny pockets cannot circulate and carry heat away.
    - Most of the space inside a duvet is filled with air.
  steps:
    - {question: "What rushes out when you squash a puffy jacket flat?", answer: "air", accepted: ["the air", "gas", "air from the gaps"], wrong: ["water", "feathers"], smaller: "Are the gaps in a puffy jacket full of air or water?", why: "A puffy jacket is mostly air, held among the fibres."}
    - {question: "A duvet has the same filling whether it is puffed up or squashed flat, so which way keeps you cosier?", answer: "puffed up", accepted: ["puffy", "fluffed up", "when it is thick"], wrong: ["squashed flat", "no difference"], smaller: "Is a puffy duvet or a flattened duvet cosier?", why: "The puffed-up duvet is cosier, so what fills its gaps must matter."}
    - {question: "If a puffed-up duvet keeps you cosier, how easily must heat cross all its little gaps?", answer: "not easily", accepted: ["slowly", "with difficulty", "badly", "hardly at all"], wrong: ["easily", "quickly"], smaller: "Does heat cross the gaps in a duvet quickly or slowly?", why: "Heat crosses the little gaps slowly, which is why more gaps help."}
  beliefs:
    - belief: Thinks that fluffy materials make heat.
      said: ["The material produces heat", "feathers give off warmth", "fluffy things are hot"]
      counter: {question: "Does a feather pillow left in a cold shed get hot?", answer: "no", accepted: ["it stays cold", "it does not"], wrong: ["yes"], why: "The pillow stays as cold as the shed, because feathers make no heat."}
    - belief: Thinks that heavy, solid materials insulate best.
      said: ["A denser material holds in more heat", "heavier is warmer", "gaps let the heat out"]
      counter: {question: "Which is warmer to wear in snow, a heavy suit of armour or a light padded ski suit?", answer: "the ski suit", accepted: ["ski suit", "padded one"], wrong: ["the armour"], why: "The light ski suit is warmer, so weight is not what matters."}
    - belief: Thinks that air conducts heat well.
      said: ["Air is a good conductor", "air carries the heat to you", "heat goes through air easily"]
      counter: {question: "Which feels colder, still air at 15 °C or a pool at 15 °C?", answer: "the pool", accepted: ["water", "pool"], wrong: ["the air"], why: "The pool feels colder, because water takes heat from you much faster than air does."}
  transfer: {question: "Which makes a warmer shelter wall, snow full of tiny gaps or solid ice of the same thickness?", answer: "the snow", accepted: ["snow", "snow with gaps"], wrong: ["solid ice"], why: "The still air in snow slows the escape of heat."}
  asked:
    - ["Why does wind make me cold, then?", "Moving air carries heat away and brings more cold air to your skin."]
    - ["Why not have one big gap?", "Air can circulate in a big gap and carry heat across it."]
    - ["Do the feathers themselves do anything?", "Feathers branch into very fine strands that divide the space into tiny pockets."]
    - ["Is this why I get goosebumps?", "Goosebumps lift your hairs, which helps furry animals, though people have too little hair to gain much."]
    - ["Why does heat cross a gas slowly?", "The particles in a gas are far apart, so there are few of them to pass energy on."]
    - ["Does fluffing up make more feathers?", "A fluffed-up bird has the same feathers, standing further apart."]
    - ["Does loft insulation work like a duvet?", "Loft insulation is a thick, springy mat of fibres, and it works just as a duvet does."]
  glossary:
    conductor: A conductor is a material that lets heat pass through easily.
    down: Down is the soft, fluffy kind of feather that lies next to a bird's skin.

- topic: How double glazing cuts heat loss
  idea: Double glazing has a narrow layer of trapped gas between two panes. A gas conducts heat far more poorly than glass, and the gap is too narrow for much convection, so less heat escapes.
  problems:
    - How does double glazing reduce heat loss? The air trapped between the panes is a poor conductor.
    - Why is a double-glazed window better than one pane of glass twice as thick? The layer of gas insulates better than glass.
    - The Khans replace their single windows with double glazing and their heating bills fall. Why? The trapped gas reduces conduction.
    - Leo can hold hot tea in a glass that has two walls with a gap between them. Why is the outside cool? The air in the gap is an insulator.
  facts:
    - Glass conducts heat many times better than still air.
    - The gap in double glazing holds dry air or a gas such as argon.
    - Gas particles are far apart, so they pass energy on slowly.
  steps:
    - {question: "Heat passes along as particles bump their neighbours, so does it pass better when they are touching or far apart?", answer: "touching", accepted: ["close together", "when they touch", "packed together"], wrong: ["far apart"], smaller: "Is it easier to nudge someone beside you or someone across the room?", why: "Particles that are touching pass energy on easily."}
    - {question: "Glass is a solid, so how are its particles spaced compared with the particles that you breathe in?", answer: "closer together", accepted: ["tightly packed", "closer", "touching"], wrong: ["further apart", "the same"], smaller: "Are the particles of a solid tightly packed or spread out?", why: "The particles in glass are tightly packed, while those that you breathe are far apart."}
    - {question: "Heat crosses one sheet of glass and then meets a layer of widely spaced particles, so what happens to its flow?", answer: "it slows down", accepted: ["slower", "gets held up", "less gets through"], wrong: ["it speeds up", "nothing"], smaller: "Does heat cross widely spaced particles quickly or slowly?", why: "The flow slows down, because there are few particles to pass the energy on."}
  beliefs:
    - belief: Thinks that the extra glass does the work.
      said: ["Glass is an excellent insulator", "there is twice as much glass", "the glass is thicker"]
      counter: {question: "How does the outside of a glass mug feel soon after hot tea is poured in?", answer: "hot", accepted: ["warm", "very hot"], wrong: ["cold"], why: "The outside soon feels hot, so glass alone does not hold heat back well."}
    - belief: Thinks that windows lose heat only through draughts.
      said: ["It stops warm air leaking out", "it blocks the draught", "no air can get through two panes"]
      counter: {question: "Does soup in a tightly sealed jar still cool down?", answer: "yes", accepted: ["it does", "it cools"], wrong: ["no"], why: "The soup cools with no leak at all, because heat passes through the glass itself."}
    - belief: Thinks that the window supplies heat.
      said: ["The gap warms up the room", "the air inside is hot", "it makes extra heat"]
      counter: {question: "Is an empty double-glazed house with no heating warm on a winter night?", answer: "no", accepted: ["it is cold", "cold"], wrong: ["yes"], why: "The house is cold, because windows make no heat."}
  transfer: {question: "Which drink stays hot longer, one in a single paper cup or one in two cups with a gap between?", answer: "the one in two cups", accepted: ["two cups", "the double cup"], wrong: ["the single cup"], why: "The still air between the cups slows the flow of heat."}
  asked:
    - ["What is between the panes?", "The gap is sealed with dry air or a gas such as argon inside."]
    - ["Why not make the gap really wide?", "In a wide gap the gas can circulate and carry heat across."]
    - ["Would a vacuum be better?", "A vacuum stops conduction across the gap, but the panes need tiny supports to hold them apart."]
    - ["Is triple glazing better?", "Triple glazing has two gaps, so it usually lets even less heat through."]
    - ["Does it stop all the heat?", "Some heat still crosses any window, partly as infrared radiation."]
    - ["How does sunshine still get in?", "Light passes through clear glass and gas without needing particles to hand it on."]
    - ["Do the particles travel through the glass?", "The particles of glass vibrate in their places, and only energy is passed along."]
  glossary:
    double glazing: Double glazing is a window made from two sheets of glass with a gap between.
    pane: A pane is one sheet of glass in a window.

- topic: Objects left in one room reach the same temperature
  idea: Heat flows between an object and its surroundings until their temperatures match. Objects with no heat supply all end up at the temperature of the room, whatever they are made of and however they feel.
  problems:
    - A metal spoon and a wooden spoon have been in a drawer all night. Which is at the lower temperature? Neither, as both are at room temperature.
    - Blocks of steel, plastic and wool are left in a classroom for a day. What will a thermometer show? They are all the same temperature.
    - Zoe takes a can and a carton from the same fridge and says that the can is colder. Is she right? No, their temperatures are equal.
    - Ben measures the temperatures of a loose stone tile and a rug in the same unheated room. How do the readings compare? They are the same.
  facts:
    - Heat flows whenever two touching things differ in temperature.
    - The material affects how quickly an object reaches room temperature.
    - Touch is not a reliable way to measure temperature.
  steps:
    - {question: "If a coin is colder than the air around it, what happens to the coin over time?", answer: "it warms up", accepted: ["gets warmer", "heats up", "gains heat"], wrong: ["it stays cold", "it gets colder"], smaller: "Does a chilled coin on a table get warmer or colder?", why: "The coin warms up for as long as it is colder than the air."}
    - {question: "If a sock is warmer than the air around it, what happens to the sock over time?", answer: "it cools down", accepted: ["gets colder", "cools", "loses heat"], wrong: ["it stays warm", "it gets warmer"], smaller: "Does a sock fresh from the tumble dryer get warmer or cooler?", why: "The sock cools for as long as it is warmer than the air."}
    - {question: "In air at 18 °C, anything colder warms and anything warmer cools, so at what reading does a coin or sock stop changing?", answer: "18 °C", accepted: ["18", "eighteen", "18 degrees"], wrong: ["0", "37"], smaller: "Which is neither warmer nor colder than air at 18 °C, a coin at 10 °C or at 18 °C?", why: "The changing stops at 18 °C, when there is no difference left."}
  beliefs:
    - belief: Thinks that metal is naturally cold.
      said: ["The metal is coldest", "metal is always cold", "steel is a cold material"]
      counter: {question: "How does a metal slide feel on a hot, sunny afternoon?", answer: "hot", accepted: ["very hot", "burning"], wrong: ["cold"], why: "The slide feels hot, so metal is not always cold."}
    - belief: Thinks that wool or wood is naturally warm.
      said: ["The wool is warmest", "wood has warmth in it", "soft things are warmer"]
      counter: {question: "Would water freeze on a woolly hat left outside on a very frosty night?", answer: "yes", accepted: ["it would", "it freezes"], wrong: ["no"], why: "Water freezes on the hat, so wool has no warmth of its own."}
    - belief: Trusts touch as a measure of temperature.
      said: ["The one that feels colder is colder", "I can feel that it is colder", "my hand tells me"]
      counter: {question: "Does a swimming pool feel colder when you first jump in or five minutes later?", answer: "when I first jump in", accepted: ["at first", "first"], wrong: ["five minutes later"], why: "The pool feels colder at first although it has not changed, so feelings can mislead."}
  transfer: {question: "A fork and a loaf spend a week in a freezer at minus 18 °C, so what temperature is the loaf?", answer: "minus 18 °C", accepted: ["-18", "minus 18"], wrong: ["0 °C", "warmer than the fork"], why: "Both reach the temperature of the freezer."}
  asked:
    - ["Why does metal feel colder, then?", "Metal carries heat away from your warm skin quickly, and your skin senses its own cooling."]
    - ["Why don't I match the room?", "Your body keeps releasing energy from food."]
    - ["What if one is in the sun?", "Sunshine is an extra supply of energy, so a sunlit object can be warmer than the air."]
    - ["Do they all change equally fast?", "Small metal objects usually change quickly, while big or well-insulated ones take longer."]
    - ["Does size matter?", "A bigger object takes longer to stop changing, but size does not decide where it ends up."]
    - ["What if one is wet?", "A wet object can stay a little cooler than the air while its water evaporates."]
    - ["How could I check?", "Tape a thermometer to each object, and wait until the readings stop changing."]
  glossary:
    temperature: Temperature is a measure of how hot or cold something is.
    reading: A reading is the number that a measuring tool shows.

- topic: Ice melts faster on metal than on plastic
  idea: Metal conducts heat much better than plastic or wood. It passes energy from itself and the room into the colder ice more quickly, so ice melts faster on metal even though metal feels colder.
  problems:
    - Ice cubes are put on a metal block and a plastic block, both at room temperature. Which melts first? The one on the metal, which is the better conductor.
    - Why does ice melt faster on aluminium than on foam? Aluminium conducts energy to the ice more quickly.
    - Dad thaws frozen fish on a steel tray instead of a wooden board. Why is it quicker? Steel conducts heat into the fish better.
    - Ava puts her ice lolly on a cold-feeling baking tray to save it, but it melts sooner than on a cork mat. Why? The tray transfers heat to it faster.
  facts:
    - A block at room temperature is much warmer than ice.
    - Metals conduct heat far better than plastic, cork or wood.
    - Ice needs energy in order to melt.
  steps:
    - {question: "Which is warmer, an ice cube or a tray that has been sitting in the kitchen?", answer: "the tray", accepted: ["tray", "the kitchen tray", "the tray is"], wrong: ["the ice", "the same"], smaller: "Is a tray in a kitchen above freezing or as cold as ice?", why: "The tray is about 20 degrees warmer than ice, even if it feels cool."}
    - {question: "Which way does heat flow when an ice cube sits on something warmer than itself?", answer: "into the ice", accepted: ["to the ice", "upwards", "from the tray to the ice"], wrong: ["out of the ice", "into the tray"], smaller: "Does heat go from warmer to colder, or from colder to warmer?", why: "Heat flows from the warmer surface into the ice."}
    - {question: "In hot soup, which carries heat along its handle sooner, an ordinary teaspoon or a plastic spoon?", answer: "the teaspoon", accepted: ["teaspoon", "the ordinary one", "the metal one"], wrong: ["the plastic spoon"], smaller: "Which handle gets hot in soup, a teaspoon's or a plastic spoon's?", why: "The teaspoon's material lets heat through much more easily than plastic does."}
  beliefs:
    - belief: Thinks that metal is colder and so protects ice.
      said: ["The ice on the metal lasts longer", "metal is cold so it keeps it frozen", "the metal is colder"]
      counter: {question: "Does a drop of water freeze on a spoon from the kitchen drawer?", answer: "no", accepted: ["it stays liquid", "it does not"], wrong: ["yes"], why: "The drop stays liquid, because the spoon is far warmer than ice."}
    - belief: Thinks that plastic and wood are warm materials.
      said: ["The plastic melts it first", "plastic feels warmer so it melts it", "wood has more heat"]
      counter: {question: "Does ice cream in a foam box melt quickly or slowly?", answer: "slowly", accepted: ["slow", "it lasts"], wrong: ["quickly"], why: "It melts slowly, although foam feels warm to touch."}
    - belief: Thinks that the material cannot matter at equal temperatures.
      said: ["They melt at the same rate", "both are the same temperature so no difference", "the surface does not matter"]
      counter: {question: "Do tiles and carpet in one room chill your bare feet equally?", answer: "no", accepted: ["tiles chill more", "not equally"], wrong: ["yes"], why: "Tiles chill your feet more, so the material changes how fast heat flows."}
  transfer: {question: "Would hot toffee set sooner on a steel tray or on a wooden board?", answer: "the steel tray", accepted: ["steel", "tray"], wrong: ["the wooden board"], why: "Steel carries heat quickly in either direction, so it cools the toffee sooner."}
  asked:
    - ["Why does metal feel cold, then?", "Your hand is warmer than the metal, so heat flows quickly out of your hand."]
    - ["Are the blocks really the same temperature?", "Blocks left in one room for long enough all reach the room's temperature."]
    - ["Does the block get colder?", "A block cools as it gives energy to the ice."]
    - ["Doesn't the air melt the ice too?", "The air gives some heat to the ice, but still air passes heat on slowly."]
    - ["What has soup got to do with ice?", "A material that lets heat through easily does so for both hot and cold things."]
    - ["What if both blocks came from the freezer?", "Blocks as cold as the ice would have no heat to pass to it at first."]
    - ["How do I make it a fair test?", "Use equal ice cubes on equal-sized blocks, and start them together."]
  glossary:
    conduct: To conduct heat is to let it pass through.
    aluminium: Aluminium is a light metal used for cans and foil.

- topic: Why pans are made of metal
  idea: Metals are good conductors of heat and do not melt on a cooker. A metal base passes energy quickly from the heat to the food.
  problems:
    - Why are saucepans made of metal? Metal is a good conductor of heat.
    - Which property makes copper suitable for the base of a frying pan? It is a good thermal conductor.
    - Gran pushes a steel skewer through a potato before baking it. Why does it cook sooner? The skewer conducts heat into the middle.
    - A designer chooses aluminium for a baking tray. Why? It transfers heat to the food quickly by conduction.
  facts:
    - Heat passes through metals much faster than through wood or plastic.
    - Copper and aluminium are especially good conductors.
    - A pan makes no heat of its own.
  steps:
    - {question: "What has to reach raw food from a cooker for the food to cook?", answer: "heat", accepted: ["warmth", "energy", "heat energy"], wrong: ["air", "metal"], smaller: "Does food need to gain heat or lose it to cook?", why: "Food cooks when heat reaches it."}
    - {question: "A pan's base lies between the hob and the food, so what should it do with the heat?", answer: "let it through", accepted: ["pass it on", "give it to the food", "carry it to the food"], wrong: ["block it", "keep it"], smaller: "Should a pan's base block heat or let it through?", why: "The base must let heat through, or the food would stay raw."}
    - {question: "What happens to the top of a metal spoon when only its bottom end is in hot soup?", answer: "it gets hot", accepted: ["warms up", "heats up", "gets warmer"], wrong: ["it stays cold", "nothing"], smaller: "Does the handle of a metal spoon in soup warm up or stay cold?", why: "The top gets hot, because heat travels easily through metal."}
  beliefs:
    - belief: Thinks that a pan should insulate.
      said: ["Metal is a good insulator", "it keeps the heat in", "metal holds the heat"]
      counter: {question: "Would a metal glove protect your hand from a hot dish?", answer: "no", accepted: ["it would get hot", "it would not"], wrong: ["yes"], why: "A metal glove would soon be hot inside, so metal does not hold heat back."}
    - belief: Thinks that strength is the only reason.
      said: ["Metal is hard and strong", "so it does not break", "because it is tough"]
      counter: {question: "Brick is hard too, so would an egg cook quickly or slowly if pans had thick brick bases?", answer: "slowly", accepted: ["slow", "it would take ages"], wrong: ["quickly"], why: "The egg would cook slowly, so being hard is not enough."}
    - belief: Thinks that metal makes or attracts heat.
      said: ["Metal attracts heat", "metal makes things hot", "the metal gives its own heat"]
      counter: {question: "Does an egg cook in a metal pan when the hob is off?", answer: "no", accepted: ["it stays raw", "it does not"], wrong: ["yes"], why: "The egg stays raw, because the pan has no heat supply of its own."}
  transfer: {question: "Should a radiator be made of steel or thick wood to get heat from its hot water into a room?", answer: "steel", accepted: ["metal", "the steel one"], wrong: ["wood"], why: "Steel lets heat pass quickly from the water to the room."}
  asked:
    - ["Why doesn't the pan melt?", "The metals used in pans melt at temperatures far above those used in cooking."]
    - ["Why is the handle often different?", "A handle needs to stay cool, so it has the opposite job to the base."]
    - ["Are all metals equally good?", "Heat passes through copper and aluminium faster than through steel."]
    - ["Can you cook in glass?", "Special glass dishes work in ovens, but heat passes through them more slowly."]
    - ["Does heat go through holes in the metal?", "Heat needs no holes, because it is passed on by the particles of the metal."]
    - ["Does heat only go up a spoon?", "Heat travels through metal in any direction, from the hotter part to the cooler part."]
    - ["Why do cooks use wooden spoons?", "Heat travels along wood very slowly, so the handle stays cool."]
  glossary:
    thermal: Thermal means to do with heat.
    property: A property is what a material is like or what it can do.
    skewer: A skewer is a long, thin spike for holding food.

- topic: Why pan handles are plastic or wood
  idea: Plastic and wood are poor conductors of heat, so they are good insulators. Heat travels through them too slowly to make the part that you hold very hot.
  problems:
    - Why are saucepan handles made of plastic or wood? They are insulators, so you do not burn your hand.
    - Which property makes wood a good material for a spoon that stirs hot soup? It is a poor conductor of heat.
    - Jo stands a hot casserole on a cork mat. How does this protect the table? Cork is a thermal insulator.
    - A barbecue fork has steel prongs and a wooden grip. Why is the grip wooden? Wood does not conduct heat well.
  facts:
    - Heat travels slowly through wood, cork and plastic.
    - An insulator can be hot at one end and cool at the other.
    - Pan handles use plastics that do not melt at cooking temperatures.
  steps:
    - {question: "What would happen to an all-metal spoon's handle if the spoon stood in very hot soup?", answer: "it would get hot", accepted: ["gets hot", "heats up", "too hot to hold"], wrong: ["it stays cool"], smaller: "Does an all-metal handle heat up or stay cool?", why: "Heat runs along the metal and makes the handle hot."}
    - {question: "How does the top of a wooden spoon feel after the spoon has stood in hot soup?", answer: "cool", accepted: ["not hot", "normal", "cold", "barely warm"], wrong: ["hot", "very hot"], smaller: "Is the top of a wooden spoon hot or still cool?", why: "The top stays cool, even though the other end is hot."}
    - {question: "A wooden spoon is hot at one end and cool at the other, so how easily does heat travel along it?", answer: "not easily", accepted: ["slowly", "badly", "hardly at all", "not very well"], wrong: ["easily", "quickly"], smaller: "Does heat move along wood quickly or slowly?", why: "Heat moves along wood very slowly, so little reaches your hand."}
  beliefs:
    - belief: Mixes up conductors and insulators.
      said: ["It is a good conductor", "plastic conducts the heat away", "wood is a conductor"]
      counter: {question: "Copper is a good conductor, so what would a copper handle on a hot pan be like?", answer: "hot", accepted: ["too hot", "very hot"], wrong: ["cool"], why: "A copper handle gets hot, because a good conductor brings heat to your hand."}
    - belief: Thinks that wood and plastic cannot get hot.
      said: ["It cannot be heated", "wood never gets hot", "plastic is always cool"]
      counter: {question: "How does a black plastic seat feel after hours in strong sunshine?", answer: "hot", accepted: ["warm", "very warm"], wrong: ["cold"], why: "The seat gets hot, so plastic can be heated."}
    - belief: Thinks that only weight or grip matters.
      said: ["It is light and easy to grip", "it is more comfortable", "it makes the pan lighter"]
      counter: {question: "Aluminium is light and can be shaped for a good grip, so would a bare aluminium handle stay cool?", answer: "no", accepted: ["it gets hot", "it would not"], wrong: ["yes"], why: "Aluminium gets hot, so being light and easy to grip is not enough."}
  transfer: {question: "In a very hot sauna, which would be safer to sit on, a steel bench or a pine bench?", answer: "the pine bench", accepted: ["pine", "wood", "wooden"], wrong: ["the steel bench"], why: "Wood passes heat to your skin only slowly."}
  asked:
    - ["Why doesn't the plastic melt?", "Pan handles are made from special plastics that stay solid when hot."]
    - ["Why not make the whole pan from wood?", "Heat would hardly reach the food, and the wood would scorch."]
    - ["Why do some pans have metal handles?", "Metal handles can go in an oven, but cooks often need a cloth to hold them."]
    - ["Does any heat get along the wood?", "A little heat does travel along wood, and the air carries it away."]
    - ["Why is metal so different?", "Metals have electrons that move freely and carry energy quickly."]
    - ["Would a wooden handle get hot in an oven?", "In an oven a handle is heated from all sides, so in time it gets as hot as the oven."]
    - ["Do oven gloves work the same way?", "Oven gloves do the same job, using thick cloth with air in it."]
  glossary:
    insulator: An insulator is a material that heat passes through only slowly.
    conductor: A conductor is a material that lets heat pass through easily.

- topic: Finding the best conductor with rods and wax
  idea: When equal rods are heated equally, the wax melts first on the rod that carries heat fastest. The shortest time therefore shows the best conductor.
  problems:
    - Pins are stuck with wax to the ends of copper, iron and glass rods, which are heated equally. Which pin drops first? The one on copper, the best conductor.
    - Wax melts after 20 s on rod A, 55 s on rod B and 140 s on rod C. Which rod is the best conductor? Rod A.
    - Kai stands steel, plastic and wooden spoons in hot water with butter on each handle. Why does the butter on the steel melt first? Steel conducts heat best.
    - A class times how long beads take to fall off heated strips of different metals. How can they tell which conducts best? Its bead falls in the shortest time.
  facts:
    - Wax melts when enough heat has reached it.
    - Different materials conduct heat at different rates.
    - A fair test of rods uses the same length, thickness and heating.
  steps:
    - {question: "What happens to a blob of wax or butter when enough heat reaches it?", answer: "it goes runny", accepted: ["melts", "turns liquid", "goes soft"], wrong: ["it hardens", "nothing"], smaller: "Does warm butter go runny or hard?", why: "The blob goes runny, which is a sign that heat has arrived."}
    - {question: "A rod is heated at one end and has wax at the other, so what route does heat take to the wax?", answer: "along the rod", accepted: ["through the rod", "down the rod", "through the material"], wrong: ["through the air", "from the wax"], smaller: "Does the heat go along the rod or jump round it?", why: "The heat travels along the rod itself."}
    - {question: "Two matching-sized rods are heated alike and the wax on one goes runny much sooner, so how did heat travel in that rod?", answer: "faster", accepted: ["quickly", "more easily", "better"], wrong: ["slower", "the same"], smaller: "Does arriving sooner mean travelling faster or slower?", why: "Heat travelled faster in that rod, since it had the same distance to go."}
  beliefs:
    - belief: Thinks that the biggest time is the best result.
      said: ["The one with the longest time", "the biggest number is best", "it held on the longest"]
      counter: {question: "In a race, who is the best runner, the one who takes 12 seconds or 20?", answer: "12 seconds", accepted: ["12", "twelve"], wrong: ["20"], why: "The smaller time belongs to the faster runner."}
    - belief: Thinks that all materials carry heat alike.
      said: ["They all melt together", "they get the same heat so it is the same", "all rods are equal"]
      counter: {question: "Do a wooden spoon and a metal spoon in one pan of soup get equally hot handles?", answer: "no", accepted: ["the metal is hotter", "they do not"], wrong: ["yes"], why: "The handles differ, so the material matters."}
    - belief: Thinks that the strongest material conducts best.
      said: ["The hardest material conducts best", "iron because it is strongest", "strong things carry more heat"]
      counter: {question: "Aluminium is softer than china, so which handle warms sooner in soup, an aluminium spoon's or a china spoon's?", answer: "the aluminium one", accepted: ["aluminium", "the metal one"], wrong: ["the china one"], why: "The softer aluminium warms sooner, so being hard does not make heat pass easily."}
  transfer: {question: "Heat-sensitive paint changes colour after 10 seconds on a silver bar and 60 on a matching lead bar, so which metal is the better conductor?", answer: "silver", accepted: ["the silver bar", "silver one"], wrong: ["lead"], why: "Heat got through the silver in less time."}
  asked:
    - ["Why must the rods be the same length?", "Heat takes longer to travel further, so different lengths would make the test unfair."]
    - ["Does thickness matter?", "A thicker rod can carry more heat, so the rods should be equally thick."]
    - ["Why use wax?", "Wax melts at a fairly low temperature, so it shows when heat has arrived."]
    - ["Could the flame melt the wax directly?", "It could if the wax were close, so the wax is put far from the flame."]
    - ["What if one never melts?", "That material loses heat to the air before enough can reach the wax."]
    - ["Does the blob size matter?", "A bigger blob needs more energy to melt, so the blobs should match."]
    - ["Does anything move along the rod?", "Energy moves along the rod, while its atoms vibrate in their places."]
  glossary:
    conductor: A conductor is a material that lets heat pass through easily.
    rod: A rod is a straight, thin bar.

- topic: Free electrons make metals good conductors of heat
  idea: In every solid, vibrating particles pass energy to their neighbours. Metals also have free electrons that move through the whole piece and carry energy much more quickly.
  problems:
    - Why are metals better conductors of heat than most non-metals? They have free electrons that carry energy through them.
    - Which particles move through a copper bar and transfer thermal energy along it? Free electrons.
    - Nia heats a steel rod and a glass rod. Explain with particles why the far end of the steel warms first. Delocalised electrons carry energy quickly through the steel.
    - An engineer notices that metals that conduct electricity well also conduct heat well. Why? The same free electrons carry both.
  facts:
    - Atoms in a solid vibrate about fixed places.
    - Some electrons in a metal can move through the whole metal.
    - Glass, wood and plastic have almost no free electrons.
  steps:
    - {question: "Which gets a message across a hall sooner, whispering it from seat to seat or sending a runner?", answer: "a runner", accepted: ["the runner", "sending a runner", "running"], wrong: ["whispering"], smaller: "Is a runner quicker or slower than a long chain of whispers?", why: "A runner is quicker, because the message need not be handed on at every seat."}
    - {question: "The atoms of a solid are stuck in their places, so are they like seated whisperers passing on a message or like a runner carrying it?", answer: "the whisperers", accepted: ["seated ones", "whisperers", "the people sitting"], wrong: ["the runner"], smaller: "Can something that is stuck in place be a runner?", why: "Atoms are like the seated whisperers, passing energy only to their neighbours."}
    - {question: "Metal also holds tiny charged particles that can roam right through it, so what could they do with energy from a hot end?", answer: "take it to the cold end", accepted: ["carry it", "spread it", "move it along", "pass it on"], wrong: ["destroy it", "keep it there"], smaller: "Would roaming particles leave the energy behind or take it with them?", why: "The roaming particles take energy through the metal, like runners."}
  beliefs:
    - belief: Thinks that hot atoms travel along the metal.
      said: ["The atoms move to the cold end", "hot particles flow along it", "the metal atoms travel"]
      counter: {question: "Does a spoon change its shape when its handle warms up in tea?", answer: "no", accepted: ["it keeps its shape", "it does not"], wrong: ["yes"], why: "The spoon keeps its shape, because its atoms stay in their places."}
    - belief: Thinks that close packing is the whole reason.
      said: ["Their particles are closer together", "it is because metal is solid", "the atoms are touching"]
      counter: {question: "Plastic is a solid with touching particles too, so does its handle heat up quickly?", answer: "no", accepted: ["slowly", "it does not"], wrong: ["yes"], why: "Plastic heats slowly, so touching particles cannot be the whole reason."}
    - belief: Thinks that heat is a stuff that seeps through holes.
      said: ["Heat particles pass through the gaps", "metal has holes for the heat", "heat soaks through it"]
      counter: {question: "Which lets heat through faster, a sponge full of holes or a solid metal plate?", answer: "the metal plate", accepted: ["metal", "plate"], wrong: ["the sponge"], why: "The solid plate is faster, so heat does not need holes."}
  transfer: {question: "Would you expect rubber, which has no roaming electrons, to carry heat quickly or slowly?", answer: "slowly", accepted: ["slow", "badly"], wrong: ["quickly"], why: "Rubber can pass energy on only by vibrations between neighbours."}
  asked:
    - ["Where do the roaming particles come from?", "Each metal atom lets go of one or more of its outermost charged particles."]
    - ["Do metal atoms vibrate as well?", "Metal atoms vibrate and pass on some energy, as in any solid."]
    - ["Does heating a spoon make it electric?", "A warm spoon cannot give you a shock, because its charges stay balanced."]
    - ["How does glass conduct at all?", "Its vibrating particles jostle their neighbours and pass energy on slowly."]
    - ["Does any non-metal conduct heat well?", "Diamond does, because its very stiff structure passes vibrations along extremely well."]
    - ["Which metal is best?", "Silver conducts heat best, and copper is close behind."]
    - ["Does the hot end run out of the roaming particles?", "They move in all directions, so as many arrive as leave."]
  glossary:
    electron: An electron is a very tiny particle with a negative charge, found in every atom.
    delocalised: Delocalised means not tied to any one atom.

- topic: Water is a poor conductor of heat
  idea: Water heated at the top stays at the top, because it is less dense, so there is no convection. Heat can then move down only by conduction, and water is a poor conductor.
  problems:
    - Water boils at the top of a test tube while ice held at the bottom stays frozen. What does this show? Water is a poor conductor of heat.
    - A heater is placed just under the surface of a tank. Why does the bottom stay cold? The hot water stays on top and water conducts badly.
    - Raj swims in a calm lake on a sunny day. Why is it warm at the surface but cold by his feet? Warm water does not sink, and conduction through water is slow.
    - A teacher traps ice under gauze in a boiling tube and heats the water near the mouth. Why does the ice last? There is no convection downwards and little conduction.
  facts:
    - Hot water is less dense than cool water.
    - Heat passes through still water very slowly.
    - A pan of water heats through quickly because the water circulates.
  steps:
    - {question: "A cupful of hot water is lighter than a cupful of cold, so where does hot water settle in a tank?", answer: "at the top", accepted: ["on top", "the top", "near the surface"], wrong: ["at the bottom"], smaller: "Does the lighter water float or sink?", why: "The lighter hot water floats on the cold water."}
    - {question: "If only the top of a tank is heated, how much of the hot water moves down to the bottom?", answer: "none", accepted: ["hardly any", "nothing", "not much"], wrong: ["all of it", "half"], smaller: "Will water that floats go down by itself?", why: "Hardly any goes down, so moving water cannot take heat there."}
    - {question: "If the bottom of a tank stays cold for ages under hot water, how easily does heat pass through still water?", answer: "not easily", accepted: ["slowly", "badly", "hardly at all"], wrong: ["easily", "quickly"], smaller: "Does heat get through still water quickly or slowly?", why: "Heat passes through still water slowly, or the bottom would soon warm up."}
  beliefs:
    - belief: Thinks that water conducts heat well.
      said: ["Water is a good conductor", "heat goes through water fast", "kettles boil so water conducts"]
      counter: {question: "Can a bath be hot at the tap end and cool at the other before it is stirred?", answer: "yes", accepted: ["it can", "sometimes"], wrong: ["no"], why: "An unstirred bath can stay uneven, which would not last long in a block of copper."}
    - belief: Thinks that heat itself can only go up.
      said: ["Heat can only travel upwards", "heat rises so it cannot go down", "heat never goes downwards"]
      counter: {question: "What happens to a table under a hot mug?", answer: "it warms up", accepted: ["gets warm", "warmer"], wrong: ["it stays cold"], why: "The table warms, so heat can travel downwards."}
    - belief: Thinks that cold pushes heat back.
      said: ["The cold keeps the heat away", "the ice is too cold to melt", "the cold fights the heat"]
      counter: {question: "What happens to an ice cube stirred into hot water?", answer: "it melts", accepted: ["melts quickly", "disappears"], wrong: ["it stays frozen"], why: "The cube melts quickly once hot water reaches it."}
  transfer: {question: "Hot water is poured very gently on top of cold water in a tall jar, so how does the bottom feel a minute later?", answer: "still cold", accepted: ["cold", "cool"], wrong: ["hot"], why: "The hot layer floats, and heat creeps down through water very slowly."}
  asked:
    - ["How does a kettle heat all its water, then?", "A kettle heats from below, so the warmed water rises and keeps the water mixing."]
    - ["Why is the ice held down?", "Ice floats, so it needs a weight to keep it at the bottom."]
    - ["Will the bottom ever warm up?", "The bottom does warm in the end, if the heating goes on for long enough."]
    - ["Doesn't the glass carry the heat down?", "Heat travels only slowly along glass."]
    - ["What if I stirred it?", "Stirring moves hot water down and soon evens out the temperature."]
    - ["Why is hot water lighter?", "Water expands when it gets hot, so each cupful has slightly less mass."]
    - ["Why does cold water chill me so fast?", "Water takes heat much faster than air does, and it keeps moving past your skin."]
  glossary:
    conduction: Conduction is the passing of heat through a material from particle to particle.
    gauze: Gauze is a fine mesh, here made of wire.

- topic: Why heaters go at the bottom
  idea: Heated water or air expands, becomes less dense and rises, while the cooler part sinks to take its place. A heater at the bottom therefore sets up a convection current that warms all of it.
  problems:
    - Why is the heating element at the bottom of a kettle? Hot water rises and cold water sinks, so convection heats all of it.
    - Where should a heater be placed to warm a whole tank of water? At the bottom.
    - A plumber fits a radiator near the floor instead of near the ceiling. Why? The warm air rises and circulates round the room.
    - Isla must choose where to put the heater in her fish tank. Why is low down best? It sets up a convection current through all the water.
  facts:
    - Warm air is less dense than the cooler air around it.
    - Cooler fluid moves in to replace warm fluid that rises.
    - A heater at the top warms mainly the top layer.
  steps:
    - {question: "Which way does the warm air go from a mug of hot tea?", answer: "up", accepted: ["upwards", "it rises", "towards the ceiling"], wrong: ["down", "sideways"], smaller: "Does the mist from hot tea drift up or down?", why: "Warmed air goes up, and so does warmed water."}
    - {question: "When warmed water moves up and away from a heater, what takes its place?", answer: "colder water", accepted: ["cold water", "cool water", "other water"], wrong: ["nothing", "air"], smaller: "Is a hole left, or does colder water move in?", why: "Colder water moves in and gets its turn to be heated."}
    - {question: "If a heater were at the very top of a tank, which part of the water would hardly be heated?", answer: "the lower part", accepted: ["the bottom", "water underneath", "the deep water"], wrong: ["the top", "none"], smaller: "Would water warmed at the top move down or stay there?", why: "Water below the heater would stay cold, because the warm water would stay above it."}
  beliefs:
    - belief: Thinks that the position makes no difference.
      said: ["It heats equally well anywhere", "heat spreads the same in all directions", "it does not matter where"]
      counter: {question: "In a tall heated hall, is the air by the ceiling warmer than the air by the floor, or the same?", answer: "warmer", accepted: ["hotter", "warmer by the ceiling"], wrong: ["the same"], why: "The air by the ceiling is warmer, so warmth does not spread evenly by itself."}
    - belief: Thinks that hot water or air sinks.
      said: ["At the top, so the heat sinks down", "hot water goes down", "heat falls on to it"]
      counter: {question: "Which way does a balloon full of hot air go?", answer: "up", accepted: ["upwards", "rises"], wrong: ["down"], why: "The balloon goes up, because hot air floats on cooler air."}
    - belief: Thinks that the heat spreads mainly by conduction.
      said: ["The heat is conducted through it", "the water stays still and passes it on", "particles vibrate it along"]
      counter: {question: "Do peas in a pan of heating water stay still or get carried about?", answer: "carried about", accepted: ["they move", "move around"], wrong: ["stay still"], why: "The peas are carried about, which shows that the water itself moves."}
  transfer: {question: "Should the lamp in a lava lamp be above or below the wax to keep the wax circulating?", answer: "below", accepted: ["underneath", "under it"], wrong: ["above"], why: "Wax warmed from below rises, cools and sinks back to be warmed again."}
  asked:
    - ["Why does warm water go up?", "It expands and becomes less dense, so the cooler water around it pushes it up."]
    - ["Does air behave like water?", "Both can flow, and both become less dense when heated."]
    - ["Does it keep going round for ever?", "The flow carries on only while some parts are warmer than others."]
    - ["What about a grill, which is on top?", "A grill heats food mainly by infrared radiation, which travels in any direction."]
    - ["Would a heater in the middle work?", "It would warm the water above it well, and leave the water below it cool."]
    - ["Do the particles get lighter?", "Each particle keeps its mass, but the particles spread a little further apart."]
    - ["Does this happen in solids?", "The particles in a solid cannot flow, so a solid has no such currents."]
  glossary:
    element: A heating element is the metal part that gets hot when electricity flows through it.
    convection current: A convection current is a loop of flowing liquid or gas, driven by differences in temperature.

- topic: Why coolers go at the top
  idea: Cooled air contracts, becomes denser and sinks, while warmer air rises to take its place. A cooler at the top therefore sets up a convection current that chills the whole space.
  problems:
    - Why is the freezer compartment at the top of a small fridge? Cold air sinks and warm air rises, so convection cools the whole fridge.
    - Where is the best place for an air conditioner in a room? High on the wall.
    - Tom packs a picnic box. Why should the ice packs go on top of the food? The cooled air is denser and sinks over the food.
    - A shop fits its cooling unit in the ceiling of a cold store. Why? The chilled air falls and makes a convection current.
  facts:
    - Cold air is denser than warm air at the same pressure.
    - Warm air rises as cold air sinks beneath it.
    - A cooler at the bottom chills mainly the bottom layer.
  steps:
    - {question: "When you open a tall freezer in bare feet, which way does the chilly air go?", answer: "down", accepted: ["downwards", "to my feet", "to the floor"], wrong: ["up", "to the ceiling"], smaller: "Do you feel the chilly air on your toes or above your head?", why: "Chilly air goes down, because it is denser than the room's air."}
    - {question: "When chilled air drops away from an ice pack, what moves in to take its place?", answer: "warmer air", accepted: ["warm air", "other air", "air from the room"], wrong: ["nothing", "ice"], smaller: "Is a gap left, or does warmer air move in?", why: "Warmer air moves in and gets its turn to be chilled."}
    - {question: "If an ice pack lay on the floor of a tall box, where would the air that it chilled stay?", answer: "at the bottom", accepted: ["on the floor", "low down", "by the ice pack"], wrong: ["at the top", "everywhere"], smaller: "Can chilled air on the floor drop any further?", why: "The chilled air would stay at the bottom, leaving everything above it warmer."}
  beliefs:
    - belief: Thinks that cold air rises.
      said: ["At the bottom, so the cold rises", "cold air goes up", "the cold floats upwards"]
      counter: {question: "Does the cold fog in a stage show creep along the floor or the ceiling?", answer: "the floor", accepted: ["floor", "along the floor"], wrong: ["the ceiling"], why: "The cold fog hugs the floor, because cold air is dense."}
    - belief: Thinks that position does not matter.
      said: ["It works the same anywhere", "cold spreads evenly", "it is only there to save space"]
      counter: {question: "On a hot day, which is usually cooler, the lower bunk or the upper bunk?", answer: "the lower bunk", accepted: ["lower", "bottom"], wrong: ["the upper bunk"], why: "The lower bunk is usually cooler, so cool air does not spread evenly."}
    - belief: Thinks that cooled particles gain weight.
      said: ["Cold particles are heavier", "the particles get heavy", "cold adds weight"]
      counter: {question: "Does a sealed jar weigh more after it is cooled, if it is wiped dry?", answer: "no", accepted: ["the same", "it does not"], wrong: ["yes"], why: "The jar weighs the same, because cooling does not add mass to particles."}
  transfer: {question: "Which cools a tall unstirred drink more evenly, ice floating on it or ice held underneath?", answer: "ice floating on it", accepted: ["floating", "floating ice", "on top"], wrong: ["ice held underneath"], why: "Drink chilled by floating ice sinks, and warmer drink rises to be chilled."}
  asked:
    - ["Why does cold air go down?", "Its particles are closer together, so it is denser than the warm air around it."]
    - ["Why is my freezer underneath the fridge?", "A fridge-freezer has two closed compartments, and each is cooled separately."]
    - ["Does the ice pack send out cold?", "An ice pack takes heat from the air that touches it."]
    - ["Why doesn't the chilled air stay down?", "It is warmed by the things that it touches, and colder air then pushes it up."]
    - ["Would a fan change things?", "A fan mixes the air, so the cooler's position matters less."]
    - ["Why do fridge shelves often have gaps?", "The gaps let air circulate between the shelves."]
    - ["Is this the opposite of a heater?", "A heater sends air up and a cooler sends air down, so they suit opposite places."]
  glossary:
    dense: Dense means having a lot of mass in a given space.
    air conditioner: An air conditioner is a machine that cools the air in a room.

- topic: How heating the air lifts a hot-air balloon
  idea: Heated air expands, so some spills out and the air left inside is less dense than the air outside. The cooler, denser air around the balloon then pushes it up.
  problems:
    - Why does a hot-air balloon rise? The hot air inside is less dense than the cold air outside.
    - What happens to the air in a hot-air balloon when the burner is lit? It expands and its density decreases.
    - A teacher fills a thin bin bag with hot air and it floats to the ceiling. Why? The heated air is less dense than the surrounding air.
    - A balloon pilot leaves the burner off and starts to come down. Why? The air inside cools and becomes denser.
  facts:
    - Air particles move faster when air is heated.
    - A hot-air balloon is open at the bottom.
    - A balloon full of hot air holds less mass than the same balloon full of cold air.
  steps:
    - {question: "Air particles move faster when heated and knock each other about, so what happens to the gaps between them?", answer: "they get bigger", accepted: ["bigger", "wider", "they spread out"], wrong: ["they get smaller", "nothing"], smaller: "Do children who start charging about spread out or bunch up?", why: "The gaps get bigger, so the air takes more room."}
    - {question: "A bag that is open underneath is already full, so what must some of its air do when it needs more room?", answer: "come out", accepted: ["escape", "spill out", "leave"], wrong: ["stay in", "shrink"], smaller: "Can all the air still fit, or must some leave?", why: "Some air spills out of the opening."}
    - {question: "After some of its air has spilt out, how does a bagful of hot air compare in weight with a bagful of cold air?", answer: "it is lighter", accepted: ["lighter", "weighs less", "less heavy"], wrong: ["it is heavier", "the same"], smaller: "Do fewer particles weigh more or less?", why: "The hot bagful is lighter, although it fills the same space."}
  beliefs:
    - belief: Thinks that particles get lighter or bigger.
      said: ["The air particles become lighter", "the particles swell up", "hot particles weigh less"]
      counter: {question: "When children spread out across a hall, does each child's weight change?", answer: "no", accepted: ["stays the same", "it does not"], wrong: ["yes"], why: "Each child weighs the same, and only the spacing has changed."}
    - belief: Thinks that the flame pushes the balloon like a rocket.
      said: ["The flame pushes it upwards", "the burner blasts it up", "the fire is like a rocket"]
      counter: {question: "Does a hot-air balloon drop at once or keep floating between blasts of the burner?", answer: "keep floating", accepted: ["floats", "stays up"], wrong: ["drop at once"], why: "It keeps floating, so the flame's push is not holding it up."}
    - belief: Thinks that heat itself lifts things.
      said: ["Heat always rises", "heat pulls it up", "hot things float"]
      counter: {question: "Does a hot baked potato float up off its plate?", answer: "no", accepted: ["it stays", "it does not"], wrong: ["yes"], why: "The potato stays put, so being hot is not enough."}
  transfer: {question: "A small open bottle of hot coloured water stands at the bottom of a cold tank, so where does the colour go?", answer: "to the surface", accepted: ["up", "upwards", "the top"], wrong: ["along the bottom"], why: "The hot water is less dense than the cold water, which pushes it up."}
  asked:
    - ["Why doesn't all the air fall out?", "Hot air floats on cooler air, so it stays up inside the balloon."]
    - ["Does air really weigh anything?", "The air in a classroom has more mass than a grown-up."]
    - ["Why are the balloons so huge?", "Each bit of hot air gives only a little lift, so a great deal is needed."]
    - ["How does the pilot come down?", "The pilot lets the air cool, or opens a flap at the top."]
    - ["Does gravity still pull on hot air?", "Gravity pulls on all air, whether it is hot or cold."]
    - ["Does it work better on cold days?", "A balloon gets more lift when the air outside is cold."]
    - ["Is it the same as a helium balloon?", "Both float for the same reason, but helium is light enough without being heated."]
  glossary:
    density: Density is how much mass there is in a given amount of space.
    burner: A burner is the gas flame that heats the air in a balloon.

- topic: Why a breeze blows from the sea by day
  idea: In sunshine, land warms faster than water. The air above the land warms and rises, and cooler air flows in from over the water to replace it.
  problems:
    - Why does a breeze blow from the sea to the land on a sunny day? Warm air rises over the land and cooler sea air moves in.
    - In which direction does the wind usually blow at the coast on a hot, calm afternoon? From the sea towards the land.
    - Lily's kite streams inland every sunny afternoon at the beach. Explain why. The land heats faster, making a convection current that brings air onshore.
    - Sailors on a huge lake notice a wind towards the shore at midday. What causes it? Air rising over the warmer land is replaced by air from the lake.
  facts:
    - Land warms up faster than water in sunshine.
    - Air is warmed by the surface beneath it.
    - A sea breeze is the lowest part of a convection current.
  steps:
    - {question: "On a sunny afternoon at the beach, which is hotter under your feet, the dry sand or the water?", answer: "the sand", accepted: ["sand", "dry sand", "the land"], wrong: ["the water"], smaller: "Do you hop about on hot sand or on hot waves?", why: "The sand is hotter, because it warms much faster than water."}
    - {question: "Hot sand heats the air just above it, so which way does that air move?", answer: "up", accepted: ["upwards", "it rises", "into the sky"], wrong: ["down", "nowhere"], smaller: "Does heated air go up or down?", why: "The heated air goes up, because it is less dense."}
    - {question: "As the air over hot sand goes up, what does the cooler air nearby do?", answer: "takes its place", accepted: ["moves in", "fills the gap", "flows towards the sand"], wrong: ["moves away", "stays still"], smaller: "Does the nearby air move in or move away?", why: "The cooler air flows in to take the rising air's place."}
  beliefs:
    - belief: Thinks that surface wind blows from the hot place to the cold.
      said: ["From the land to the sea", "hot goes to cold so it blows out to sea", "the warm air pushes out"]
      counter: {question: "At the foot of a bonfire, is air drawn towards the fire or blown away?", answer: "towards the fire", accepted: ["towards", "drawn in"], wrong: ["blown away"], why: "Air near the ground is drawn towards the hot place."}
    - belief: Thinks that waves or tides make the wind.
      said: ["The waves push the air", "the tide brings the wind in", "waves make the breeze"]
      counter: {question: "Can waves roll in on a day with no wind at the beach?", answer: "yes", accepted: ["they can", "sometimes"], wrong: ["no"], why: "Waves can arrive in still air, so they do not make the breeze."}
    - belief: Thinks that the water heats faster than the land.
      said: ["The sea warms up faster", "the water is hotter in the day", "air rises over the sea"]
      counter: {question: "On a sunny morning, which gets hot first, a paddling pool or the paving beside it?", answer: "the paving", accepted: ["paving", "the ground"], wrong: ["the pool"], why: "The paving gets hot first, because water warms slowly."}
  transfer: {question: "A hot car park lies beside a cool park on a calm day, so which way does air drift near the ground?", answer: "towards the car park", accepted: ["to the car park", "park to car park"], wrong: ["towards the cool park"], why: "Air rises over the hot car park, and cooler air moves in."}
  asked:
    - ["Why does sand get hotter than water?", "Sand needs less energy for each degree, and only its thin top layer is heated."]
    - ["Where does the rising air go?", "It spreads out high up, cools and sinks again over the cooler surface."]
    - ["Does it happen on cloudy days?", "With little sunshine the temperature difference is small, so the breeze is weak or missing."]
    - ["What happens at night?", "Land cools faster than water at night, so the flow can reverse."]
    - ["Why is the wind sometimes the other way?", "Winds from large weather systems can be stronger than the local breeze."]
    - ["Doesn't the Sun heat the air directly?", "Most sunlight passes through air, which is warmed mainly by the surface below."]
    - ["How are winds named?", "A wind is named after the place that it blows from."]
  glossary:
    breeze: A breeze is a gentle wind.
    onshore: Onshore means moving from the water towards the land.

- topic: Why a breeze blows out to sea at night
  idea: At night, land cools faster than water, so the water is the warmer surface. Air rises over it, and cooler air flows out from the land to replace it.
  problems:
    - Why does a breeze blow from the land to the sea at night? The sea stays warmer, so air rises over it and cooler air moves out from the land.
    - In which direction does a coastal breeze blow on a calm, clear night? From the land towards the sea.
    - Fishermen used to sail out before dawn with the wind behind them. What made this land breeze? A convection current rising over the warmer sea.
    - Smoke from Ali's beach campfire drifts offshore late at night. Why? The land has cooled faster than the water.
  facts:
    - Land cools faster than the sea after sunset.
    - The sea's temperature changes very little between day and night.
    - Air rises over the warmer of two neighbouring surfaces.
  steps:
    - {question: "Sand turns chilly soon after sunset while the water hardly changes, so which is warmer late at night?", answer: "the water", accepted: ["water", "the sea", "the waves"], wrong: ["the sand"], smaller: "Which has kept its warmth, the sand or the water?", why: "The water is warmer, because it cools so slowly."}
    - {question: "What does air do when it is warmed by water underneath it?", answer: "it goes up", accepted: ["rises", "moves upwards", "floats up"], wrong: ["it sinks", "nothing"], smaller: "Does warmed air go up or down?", why: "The warmed air goes up, because it is less dense."}
    - {question: "As the air over warm water goes up, what does the chillier air beside it do?", answer: "takes its place", accepted: ["moves in", "fills the gap", "flows towards the water"], wrong: ["moves away", "stays still"], smaller: "Does the chillier air flow into the space or away from it?", why: "The chillier air flows across to take the rising air's place."}
  beliefs:
    - belief: Thinks that the sea is always colder than the land.
      said: ["From the sea to the land", "the sea is always colder", "it is the same as in the day"]
      counter: {question: "On a frosty night, which freezes first, the wet ground or a deep lake?", answer: "the ground", accepted: ["wet ground", "the land"], wrong: ["the lake"], why: "The ground freezes first, so land can be colder than water."}
    - belief: Thinks that the Moon or tide drives the breeze.
      said: ["The Moon pulls the air", "the tide takes the wind out", "the Moon does it"]
      counter: {question: "Tides go out in the daytime too, so does an outgoing tide happen only at night?", answer: "no", accepted: ["in the day too", "any time"], wrong: ["yes"], why: "Tides turn at all hours, so they cannot explain a breeze that comes at night."}
    - belief: Thinks that air cannot move without sunshine.
      said: ["There is no breeze at night", "no sun means no convection", "the air stops when it is dark"]
      counter: {question: "Does warm air still rise from a radiator in a dark room?", answer: "yes", accepted: ["it does", "still rises"], wrong: ["no"], why: "Air rises from anything warmer than itself, even in the dark."}
  transfer: {question: "An outdoor heated pool is ringed by cold paving on a still night, so where does the air rise?", answer: "over the pool", accepted: ["the pool", "above the water"], wrong: ["over the paving"], why: "Air rises over the warmer surface and flows in from the colder one."}
  asked:
    - ["Does the sea heat up at night?", "The sea cools a little at night, but far less than the land does."]
    - ["Why does land cool so fast?", "Only a thin top layer of land is warmed by day, so it has little energy to lose."]
    - ["Why does water cool slowly?", "Water gives out a lot of energy for each degree, and it mixes with the water below."]
    - ["Is the night breeze strong?", "It is usually gentler than the daytime breeze."]
    - ["Is there a time with no breeze?", "There is often a calm spell in the evening, when the land and sea temperatures match."]
    - ["Where does the rising air end up?", "It spreads out high up and sinks over the colder surface, making a loop."]
    - ["Does it happen every night?", "It happens mainly on clear nights when there is no stronger wind."]
  glossary:
    offshore: Offshore means away from the land and out over the water.
    coastal: Coastal means at the edge of the sea.

- topic: Rising warm air turns a paper spiral
  idea: Air above something hot expands, becomes less dense and rises. This convection current is real moving air, so it can push on light objects and carry heat upwards.
  problems:
    - Why does a paper spiral spin when it hangs above a radiator? Rising warm air pushes on it.
    - What turns the blades of a decoration that stands above lit candles? A convection current of hot air.
    - Noor sees a feather drift upwards over a heater although there is no fan. Why? The heated air is less dense and rises, carrying the feather.
    - A glider gains height over a sun-baked field. What lifts it? A current of warm air that is rising.
  facts:
    - Warm air rises through cooler air.
    - Moving air pushes on whatever is in its way.
    - A convection current needs no fan.
  steps:
    - {question: "What makes a toy windmill go round?", answer: "moving air", accepted: ["wind", "air", "blowing on it"], wrong: ["heat", "light"], smaller: "Does a toy windmill turn in still air or in moving air?", why: "Moving air pushes on the slanted blades."}
    - {question: "A heater makes the air beside it spread out, so how does a boxful of that air compare in weight with cooler air?", answer: "lighter", accepted: ["weighs less", "less heavy", "it is lighter"], wrong: ["heavier", "the same"], smaller: "With fewer particles in it, is a boxful lighter or heavier?", why: "The spread-out air is lighter than the same volume of cooler air."}
    - {question: "A cork under water is lighter than the water around it, so which way does it move when let go?", answer: "up", accepted: ["upwards", "to the top", "it floats"], wrong: ["down", "nowhere"], smaller: "Does a cork bob up or sink?", why: "The cork is pushed up, and so is any patch of lighter air among heavier air."}
  beliefs:
    - belief: Thinks that heat itself pushes things.
      said: ["Heat rays push it", "the heat hits it", "heat makes it move by itself"]
      counter: {question: "Does a toy windmill spin just from being in warm sunshine on a still day?", answer: "no", accepted: ["it stays still", "it does not"], wrong: ["yes"], why: "It stays still, so warmth alone gives no useful push."}
    - belief: Thinks that a heater blows or makes air.
      said: ["The heater blows out air", "hot air comes out of the radiator", "it makes new air"]
      counter: {question: "An ordinary radiator is a sealed tank of hot water, so can air come out from inside it?", answer: "no", accepted: ["it cannot", "none"], wrong: ["yes"], why: "No air comes out, so any moving air was already in the room."}
    - belief: Thinks that warmed objects become light.
      said: ["The paper gets lighter when warm", "hot things lose weight", "it floats because it is warm"]
      counter: {question: "Does a warm sheet of paper from a printer float off its tray?", answer: "no", accepted: ["it stays", "it does not"], wrong: ["yes"], why: "The paper stays put, because warming does not take its weight away."}
  transfer: {question: "What happens to a hanging paper spiral some time after the radiator under it is turned off?", answer: "it stops", accepted: ["stops spinning", "slows down"], wrong: ["it keeps spinning"], why: "A cold radiator sends no air upwards to push the paper."}
  asked:
    - ["Why does it go round instead of up?", "Air pushes on the slanted paper partly sideways, which turns it."]
    - ["Would it work beside the heater?", "It would hardly turn there, because the strongest flow is directly above."]
    - ["Would a hotter heater spin it faster?", "A hotter heater makes a faster flow, but paper must never hang over a flame or an electric heater."]
    - ["Is air really like a cork?", "Anything less dense than the liquid or gas around it gets pushed the same way."]
    - ["Why can't I see the air move?", "Air is clear, though you can sometimes see a shimmer above hot things."]
    - ["Would it work with no air?", "With no air there would be nothing to push the paper round."]
    - ["Does the room run out of air down low?", "Cooler air keeps flowing in along the floor to replace the air that leaves."]
  glossary:
    spiral: A spiral is a shape that winds round and round.
    glider: A glider is an aircraft with no engine.

- topic: The path of a convection current
  idea: Liquid or gas rises above the place where it is heated, spreads across the top, cools and sinks elsewhere. It flows back along the bottom to be heated again, making a loop.
  problems:
    - A purple crystal sits in one corner of a beaker, which is heated under that corner. How does the colour move? Up, across the top and down the other side.
    - Which diagram shows the air flow in a room with a radiator on one wall? A loop that rises at the radiator and sinks at the far wall.
    - Finn watches peas going up in the middle of a hot pan and down at its edges. Why do they circle? A convection current carries them.
    - A box has two chimneys, with a candle under one. Why is smoke drawn down the other? Cool air sinks to replace the hot air that rises.
  facts:
    - Heated water is less dense than the cooler water around it.
    - A convection current carries energy by moving the liquid or gas itself.
    - Dye shows a current but does not cause it.
  steps:
    - {question: "In a pan, the water just above the flame becomes lighter than the water around it, so what does it do?", answer: "floats upwards", accepted: ["rises", "goes up", "moves to the top"], wrong: ["sinks", "stays put"], smaller: "Does lighter water float or sink?", why: "The lighter water is pushed upwards."}
    - {question: "Warm water reaches the surface with more arriving behind it, so which way must it go?", answer: "sideways", accepted: ["across", "along the top", "outwards"], wrong: ["straight down", "out of the pan"], smaller: "Can it go any higher, or must it move sideways?", why: "It is pushed sideways, away from the heat."}
    - {question: "Far from the flame, water in a pan cools and becomes heavier than the water around it, so what does it do?", answer: "it drops", accepted: ["sinks", "goes down", "falls to the bottom"], wrong: ["it rises", "it stays on top"], smaller: "Does heavier water float or drop?", why: "The cooled water drops and can flow back towards the flame."}
  beliefs:
    - belief: Thinks that it spreads evenly in every direction.
      said: ["It spreads out equally all round", "it just diffuses", "it goes everywhere at once"]
      counter: {question: "Does smoke from a bonfire on a calm day spread equally in all directions?", answer: "no", accepted: ["it goes up", "mostly up"], wrong: ["yes"], why: "The smoke goes mostly one way, because it is carried by a current."}
    - belief: Thinks that the fluid rises and never returns.
      said: ["It rises and stays at the top", "it all goes up", "nothing comes back down"]
      counter: {question: "Does a gap open at the bottom of a pan as its water warms?", answer: "no", accepted: ["it stays full", "it does not"], wrong: ["yes"], why: "No gap opens, so other water must be arriving there."}
    - belief: Thinks that the heated part sinks or flees sideways.
      said: ["It goes down above the heat", "it runs along the bottom away from the flame", "hot water sinks"]
      counter: {question: "In a lava lamp, does the hottest wax leave the bottom or stay there?", answer: "leave the bottom", accepted: ["leaves", "goes up"], wrong: ["stay there"], why: "The hottest wax leaves the bottom, because it has become less dense."}
  transfer: {question: "A coloured ice cube floats at the left of a warm tank, so which way does the colour first travel?", answer: "straight down", accepted: ["down", "sinks"], wrong: ["across the top"], why: "The cold, dense water sinks and starts a loop."}
  asked:
    - ["Why add the colour?", "Moving water is hard to see, and the colour is carried along with it."]
    - ["Does air do this too?", "Air flows in the same kind of loop as water."]
    - ["Why does the water cool at the top?", "It is far from the flame and loses heat to the air and the sides."]
    - ["What if the flame were moved?", "The upward flow would move to be above the flame's new place."]
    - ["When does the flow stop?", "It dies away when all the water is at the same temperature."]
    - ["Do the particles get lighter?", "The particles keep their mass but spread slightly further apart."]
    - ["Can it happen in a solid block?", "A solid block cannot flow, so heat crosses it by conduction."]
  glossary:
    convection: Convection is the carrying of heat by a moving liquid or gas.
    crystal: A crystal is a solid piece with a regular shape, such as a grain of salt.

- topic: Cold air stays in an open chest freezer
  idea: Cold air is denser than warm air, so it sinks and collects in any hollow. In a freezer that opens at the top it stays put, and there is little convection to bring warm air in.
  problems:
    - Why does food stay frozen in a supermarket freezer with no lid? Cold air is denser than warm air, so it stays inside.
    - Which loses less cold air when opened, a chest freezer or an upright one? The chest freezer, because dense cold air cannot fall out.
    - An ice-cream seller leaves the top of her cabinet open. Why does little warm air get in? The warm air is less dense and stays above the cold air.
    - Hugo finds frost at the bottom of a hollow but none on the slopes. Why? Cold, dense air sinks and collects there.
  facts:
    - Cold air is denser than warm air at the same pressure.
    - Cold air lying under warm air does not start a convection current.
    - An open freezer still needs its cooling machinery.
  steps:
    - {question: "When you open the door of a tall freezer, where do you feel the chilly air go?", answer: "to my feet", accepted: ["down", "the floor", "on my toes"], wrong: ["up", "to the ceiling"], smaller: "Does the chilly air reach your toes or the ceiling?", why: "Chilly air pours downwards, rather like water."}
    - {question: "If chilly air drops through warm air, how must a boxful of it compare in weight with a boxful of warm air?", answer: "heavier", accepted: ["weighs more", "it is heavier", "more"], wrong: ["lighter", "the same"], smaller: "Does the heavier thing or the lighter thing drop?", why: "A boxful of chilly air is heavier than a boxful of warm air."}
    - {question: "Water is heavier than air, so what does it do in a bowl with no lid?", answer: "it sits there", accepted: ["stays in", "stays at the bottom", "nothing"], wrong: ["it floats out", "it rises"], smaller: "Does water sit in an open bowl or climb out?", why: "The water sits there, because the sides stop it flowing away."}
  beliefs:
    - belief: Thinks that cold air rises out.
      said: ["The cold air rises out of the top", "cold escapes upwards", "all the cold floats away"]
      counter: {question: "Does the cold mist from dry ice climb to the ceiling or spill to the floor?", answer: "spill to the floor", accepted: ["floor", "down"], wrong: ["climb to the ceiling"], why: "The cold mist spills to the floor."}
    - belief: Thinks that warm air sinks in.
      said: ["Warm air sinks on to the food", "the warm air falls in", "hot air is heavier"]
      counter: {question: "Which is usually warmer in summer, an attic or a cellar?", answer: "an attic", accepted: ["attic", "the loft"], wrong: ["a cellar"], why: "The attic is warmer, and its warm air does not drain down to the cellar."}
    - belief: Thinks that frozen things make their own cold.
      said: ["The food keeps itself cold", "frozen food makes cold", "ice does not need help"]
      counter: {question: "What happens to frozen peas left on a kitchen table?", answer: "they thaw", accepted: ["melt", "defrost", "warm up"], wrong: ["they stay frozen"], why: "The peas thaw, so they cannot keep themselves frozen."}
  transfer: {question: "To hold on to warm air, should an open box have its opening at the top or underneath?", answer: "underneath", accepted: ["the bottom", "below"], wrong: ["at the top"], why: "Warm air floats, so it stays in a box that opens downwards."}
  asked:
    - ["Does no heat get in at all?", "Some heat gets in by radiation, draughts and conduction, so the motor keeps running."]
    - ["Why do many shops add lids?", "Lids stop draughts from stirring the air, which saves electricity."]
    - ["Why is chilly air heavier?", "Its particles are closer together, so more of them fit in the same space."]
    - ["Is air really like water?", "Both can flow, so the heavier layer settles underneath."]
    - ["What if I wave my arm in it?", "Waving mixes the layers and lets some warm air in."]
    - ["Why is there a line that food must stay below?", "Above that line the air is not reliably cold enough."]
    - ["Why does a tall freezer warm up when open?", "Its cold air pours out at the bottom, and warm air flows in at the top."]
  glossary:
    chest freezer: A chest freezer is a low freezer that opens at the top.
    dense: Dense means having a lot of mass in a given space.

- topic: White things stay cooler in sunshine
  idea: White and pale surfaces reflect most of the sunlight that hits them. They absorb less energy than dark surfaces, so they warm up less.
  problems:
    - Why are houses in hot countries painted white? White reflects sunlight, so the houses stay cooler.
    - Which colour of shirt is best for keeping cool in strong sunshine? White, because it absorbs the least radiation.
    - Two cars are parked in the sun. Why is the white one cooler than the black one? It reflects more of the Sun's energy.
    - Meg lays black and white cloths on snow on a sunny day. Why does less snow melt under the white one? It absorbs less sunlight.
  facts:
    - Pale surfaces reflect more sunlight than dark ones.
    - Sunlight warms a surface only if it is absorbed.
    - Colour makes little difference to temperature in the dark.
  steps:
    - {question: "Which dazzles you more on a sunny day, fresh snow or dark soil?", answer: "the snow", accepted: ["snow", "fresh snow", "the white one"], wrong: ["the soil"], smaller: "Do skiers need sunglasses because of the snow or the soil?", why: "Snow dazzles you, because so much light comes from it to your eyes."}
    - {question: "Snow makes no light of its own, so what must it be doing to the sunshine?", answer: "bouncing it off", accepted: ["reflecting it", "sending it back", "bouncing it"], wrong: ["soaking it up", "making it"], smaller: "Is snow bouncing sunshine away or soaking it up?", why: "Snow bounces most of the sunshine away."}
    - {question: "If a surface bounces most of the sunshine away, how much is left to warm it?", answer: "not much", accepted: ["a little", "less", "hardly any"], wrong: ["most of it", "all of it"], smaller: "Is a lot left or only a little?", why: "Only a little is left, and only that part warms the surface."}
  beliefs:
    - belief: Thinks that dark colours attract heat.
      said: ["Black attracts the heat", "dark colours pull the sun in", "the sun goes to black things"]
      counter: {question: "Does more sunshine fall on a black square of a chessboard than on the square beside it?", answer: "no", accepted: ["the same", "equal"], wrong: ["yes"], why: "The same sunshine falls on both, so the difference comes after it lands."}
    - belief: Thinks that white is a naturally cold colour.
      said: ["White is a colder colour", "white gives off cold", "white is cold like snow"]
      counter: {question: "In a dark cupboard, is a white sock colder than a black sock?", answer: "no", accepted: ["the same", "same temperature"], wrong: ["yes"], why: "The socks match in the dark, so colour matters only when light shines on them."}
    - belief: Thinks that white absorbs the most.
      said: ["White absorbs more light", "it is bright because it takes in light", "white soaks up the sun"]
      counter: {question: "Which is easier to see in car headlights, a pale coat or a black coat?", answer: "a pale coat", accepted: ["pale", "the pale one"], wrong: ["a black coat"], why: "The pale coat shows up because light comes back from it."}
  transfer: {question: "Soot settles on a patch of snow, so does that patch melt sooner or later in sunshine?", answer: "sooner", accepted: ["faster", "earlier"], wrong: ["later"], why: "The dark patch absorbs sunlight that clean snow would reflect."}
  asked:
    - ["Where does the bounced light go?", "It travels on to other things, or back up into the sky."]
    - ["Does white bounce all of it?", "White surfaces absorb a little sunlight, so they still warm up a bit."]
    - ["Is light the same as heat?", "Light carries energy, and it heats whatever absorbs it."]
    - ["What about other colours?", "The darker a colour is, the more sunlight it usually absorbs."]
    - ["Does colour matter in the shade?", "Colour matters much less in the shade, where less light lands."]
    - ["Why does black look black?", "A black surface sends very little light back to your eyes."]
    - ["Would shiny silver work too?", "A shiny surface bounces most sunshine away, which is why windscreen shades are silver."]
  glossary:
    absorb: To absorb is to take in.
    reflect: To reflect is to bounce something, such as light, back off a surface.

- topic: Ice cools things by taking heat from them
  idea: Cold is not a thing that flows. Energy moves from the warmer thing into the colder ice, and the warmer thing cools because it has lost that energy.
  problems:
    - How does an ice cube cool a drink? Heat flows from the drink to the ice.
    - Why does your hand feel cold when you hold a snowball? Thermal energy is transferred from your hand to the snow.
    - Amir says that cold moves out of an ice pack into his sandwiches. What really happens? Energy moves from the sandwiches into the ice pack.
    - A nurse holds a bag of ice on a bruised knee. Which way is energy transferred? From the knee to the ice.
  facts:
    - Things get colder by losing energy.
    - Heat flows by itself from warmer things to colder things.
    - Melting ice takes in a lot of energy.
  steps:
    - {question: "What happens to an ice cube that touches something warm?", answer: "it melts", accepted: ["melts", "turns to water", "gets smaller"], wrong: ["it grows", "nothing"], smaller: "Does ice on a warm plate melt or stay frozen?", why: "The ice melts when it touches something warm."}
    - {question: "What does ice have to gain in order to melt?", answer: "warmth", accepted: ["heat", "energy", "heat energy"], wrong: ["cold", "water"], smaller: "Does ice melt by gaining warmth or by losing it?", why: "Ice has to gain warmth, which must come from somewhere."}
    - {question: "If a warm plate gives some of its warmth away, what happens to the plate's temperature?", answer: "it drops", accepted: ["goes down", "gets colder", "cools"], wrong: ["it rises", "stays the same"], smaller: "With less warmth in it, is a plate hotter or cooler?", why: "The plate's temperature drops, without anything being added to it."}
  beliefs:
    - belief: Thinks that cold flows out of ice.
      said: ["Cold flows from the ice", "the coldness spreads out", "the ice gives off cold"]
      counter: {question: "Tea cools on a table with no ice near it, so is it losing heat or gaining heat?", answer: "losing heat", accepted: ["losing", "loses"], wrong: ["gaining heat"], why: "The tea is losing heat, and that alone is enough to cool something."}
    - belief: Thinks that only the meltwater does the cooling.
      said: ["The melted water mixes in", "it is just the cold water", "it has to drip in"]
      counter: {question: "Does a sealed ice pack that leaks nothing still chill a lunch box?", answer: "yes", accepted: ["it does", "it still works"], wrong: ["no"], why: "A sealed pack still works, so no water needs to mix in."}
    - belief: Thinks that ice destroys heat.
      said: ["The ice destroys the heat", "the cold cancels the heat", "the heat just disappears"]
      counter: {question: "Does ice melt sooner in hot tea or in cold milk?", answer: "hot tea", accepted: ["tea", "the hot one"], wrong: ["cold milk"], why: "It melts sooner in tea, so the heat is doing something to the ice."}
  transfer: {question: "When you sit on a cold stone step, which gains energy, you or the step?", answer: "the step", accepted: ["the stone", "step"], wrong: ["me"], why: "Energy passes from your warmer body into the step."}
  asked:
    - ["Why does it feel as if cold is coming in?", "Your nerves sense your skin's temperature dropping, but not which way anything moves."]
    - ["Is cold a real thing?", "Cold is a word for a low temperature, and it is not a stuff."]
    - ["Does ice have any energy?", "Ice has energy, because its particles are vibrating."]
    - ["Why does ice work better than cold water?", "Ice takes in a lot of extra energy as it melts."]
    - ["When does the cooling stop?", "It stops when the two things are at the same temperature."]
    - ["Does the ice get warmer?", "Ice from a freezer warms to 0 °C and then stays at that temperature while it melts."]
    - ["How does a freezer make ice, then?", "A freezer pumps energy out of the water and into the kitchen."]
  glossary:
    transfer: To transfer is to move from one place to another.
    thermal energy: Thermal energy is the energy that something has because its particles are jiggling.

- topic: Hot and cold drinks both end at room temperature
  idea: Heat flows only while there is a temperature difference. A hot thing cools and a cold thing warms until each matches its surroundings, and then the change stops.
  problems:
    - A cup of tea at 80 °C is left in a room at 20 °C overnight. What is its temperature in the morning? 20 °C.
    - A hot coffee and an iced drink are left on a table all day. Which describes their final temperatures? Both are at room temperature.
    - Ruby records the temperature of cooling water for hours. Why does it stop falling at 21 °C? It has reached the same temperature as the room.
    - Milk from the fridge is forgotten in a kitchen overnight. How warm does it get? As warm as the kitchen and no warmer.
  facts:
    - Heat flows from hotter things to colder things.
    - There is no overall heat flow between things at the same temperature.
    - One drink hardly changes the temperature of a whole room.
  steps:
    - {question: "While a drink is hotter than the air around it, which way does heat flow?", answer: "out of the drink", accepted: ["into the air", "drink to air", "outwards"], wrong: ["into the drink"], smaller: "Does a hot drink give heat to the air or take heat from it?", why: "Heat flows out of the drink, so the drink cools."}
    - {question: "While a drink is colder than the air around it, which way does heat flow?", answer: "into the drink", accepted: ["air to drink", "inwards", "from the air"], wrong: ["out of the drink"], smaller: "Does a chilled drink give heat to the air or take heat from it?", why: "Heat flows into the drink, so the drink warms."}
    - {question: "How much heat flows overall when a drink is neither hotter nor colder than the air?", answer: "none", accepted: ["nothing", "zero", "no heat"], wrong: ["a lot", "it keeps flowing out"], smaller: "With no difference left, does the flow carry on or stop?", why: "No heat flows overall, so the drink stops changing."}
  beliefs:
    - belief: Thinks that things cool down to zero.
      said: ["It falls to 0 °C", "it loses all its heat", "it keeps getting colder"]
      counter: {question: "Does forgotten tea in a warm kitchen ever get ice on it?", answer: "no", accepted: ["never", "it does not"], wrong: ["yes"], why: "The tea never freezes, so something stops its cooling well above zero."}
    - belief: Thinks that the drink and the room meet halfway.
      said: ["It ends halfway between the two", "they meet in the middle", "you take the average"]
      counter: {question: "Does one cup of hot tea make a whole kitchen as hot as a desert?", answer: "no", accepted: ["it does not", "hardly changes"], wrong: ["yes"], why: "The kitchen is so big that it hardly changes."}
    - belief: Thinks that things keep some of their starting temperature.
      said: ["The hot one stays a little warmer", "the cold one is always colder", "it started hotter so it ends hotter"]
      counter: {question: "After a week on a shelf, could you feel which of two mugs once held hot tea?", answer: "no", accepted: ["you could not", "they feel the same"], wrong: ["yes"], why: "The mugs keep no trace of how hot they once were."}
  transfer: {question: "Warm jelly is left for two days in a fridge at 4 °C, so what temperature does it reach?", answer: "4 °C", accepted: ["4", "four"], wrong: ["0 °C", "20 °C"], why: "The jelly cools until it matches the fridge."}
  asked:
    - ["Why does old tea taste cold?", "Your mouth is at about 37 °C, so anything much cooler feels cold."]
    - ["Does the room get warmer?", "A room gains the energy from a hot drink, but it is too big to change noticeably."]
    - ["Would a flask change the ending?", "A flask makes the change take longer but does not alter where it ends."]
    - ["Does a bigger drink end up warmer?", "A bigger drink only takes longer to finish cooling."]
    - ["Do the particles stop moving?", "The particles keep moving, and they pass equal amounts of energy each way."]
    - ["Can evaporation make it cooler still?", "Evaporation can keep an uncovered drink a degree or two cooler than a covered one."]
    - ["Why don't I cool down like tea?", "Your body keeps releasing energy from food to replace what it loses."]
  glossary:
    surroundings: The surroundings are everything around an object, such as the air and the table.
    final: Final means at the end.

- topic: Why bridges and rails have gaps
  idea: Steel and concrete expand when they get hotter. Gaps give them room to get longer in hot weather, so they do not push against each other and buckle or crack.
  problems:
    - Why are small gaps left between lengths of railway track? They let the rails expand in hot weather without buckling.
    - What happens to the gaps in a bridge on a very hot day? They get narrower, because the bridge expands.
    - Builders leave soft strips between concrete slabs in a road. Why? The slabs need room for expansion in summer.
    - An engineer rests one end of a steel bridge on rollers. Why? The bridge can then expand and contract as the temperature changes.
  facts:
    - Most solids get slightly longer when they are heated.
    - An expanding solid pushes very hard on anything in its way.
    - A steel bar 10 metres long grows by about a millimetre for every 10 degrees.
  steps:
    - {question: "The particles in a steel bar jiggle harder when it is hot, so what happens to the space that they need?", answer: "they need more", accepted: ["more", "it increases", "more space"], wrong: ["they need less", "no change"], smaller: "Do people need more space when dancing or when standing still?", why: "Particles that jiggle harder need slightly more space."}
    - {question: "If every particle along a bar takes a little more space, what happens to the bar's length?", answer: "it gets longer", accepted: ["longer", "grows", "increases"], wrong: ["it gets shorter", "no change"], smaller: "Does the bar get longer or shorter?", why: "All the tiny extra spaces add up to a longer bar."}
    - {question: "What happens to a thin ruler when its two ends are pushed hard towards each other?", answer: "it bends", accepted: ["bows", "snaps", "buckles", "breaks"], wrong: ["nothing", "it stretches"], smaller: "Does a squeezed ruler stay straight or bend?", why: "The ruler bends, as anything does that is too long for its space."}
  beliefs:
    - belief: Thinks that gaps widen in the heat.
      said: ["The gaps get wider when it is hot", "everything expands so the gap does too", "heat opens the gaps"]
      counter: {question: "Two buns sit close together on a tray, so what happens to the space between them as they rise?", answer: "it shrinks", accepted: ["smaller", "closes"], wrong: ["it gets wider"], why: "The space shrinks, because the buns grow into it."}
    - belief: Thinks that gaps are for drainage or saving material.
      said: ["They let rainwater drain away", "it saves metal", "so water can get through"]
      counter: {question: "Bridges in dry deserts have these gaps too, so can rain be the main reason?", answer: "no", accepted: ["it cannot", "not rain"], wrong: ["yes"], why: "The gaps are needed even where it hardly rains."}
    - belief: Thinks that hard solids cannot change size.
      said: ["Solids always stay the same size", "steel is too strong to change", "it would have to melt first"]
      counter: {question: "Overhead metal wires droop more in summer than in winter, so does their length change?", answer: "yes", accepted: ["it does", "it changes"], wrong: ["no"], why: "The wires change length while staying solid."}
  transfer: {question: "A long metal pipe is about to carry very hot steam, so should it be clamped rigidly at both ends or allowed to slide?", answer: "allowed to slide", accepted: ["slide", "let it move"], wrong: ["clamped rigidly"], why: "The pipe gets longer as it heats and needs room to move."}
  asked:
    - ["Why can't I see it happen?", "The change is only a few millimetres in a long rail."]
    - ["Do the particles get bigger?", "The particles stay the same size and move slightly further apart."]
    - ["Does it get heavier?", "Nothing is added, so the mass stays the same."]
    - ["What happens in winter?", "Steel gets slightly shorter in the cold."]
    - ["Why do some tracks have no gaps?", "Modern rails are stretched, welded and held very firmly so that they can cope with heat."]
    - ["Can steel really bend like a ruler?", "A long rail is thin for its length, so a big enough push bends it."]
    - ["Do longer bridges need bigger gaps?", "A longer section changes length by more, so it needs a bigger gap."]
  glossary:
    expand: To expand is to get bigger.
    buckle: To buckle is to bend out of shape when squeezed.
    contract: To contract is to get smaller.

- topic: Hot water loosens a metal lid
  idea: A metal ring expands when it is heated, and the hole inside it gets bigger too. A metal lid warms faster and expands more than the glass, so it becomes looser.
  problems:
    - Why does running hot water over a tight metal lid help to open a glass jar? The metal expands more than the glass.
    - What happens to the hole in a metal washer when the washer is heated? It gets bigger.
    - A mechanic heats a stuck nut but not its bolt. Why does the nut come loose? The nut expands, so its hole widens.
    - A blacksmith heats an iron rim before fitting it round a wooden wheel. Why? It expands to slip on, then contracts to grip.
  facts:
    - Metals expand when they are heated.
    - The hole in a heated ring grows along with the ring.
    - The metal in a jar lid expands more than the glass for the same warming.
  steps:
    - {question: "Particles in hot metal jiggle harder and push a little apart, so what happens to the length of a metal strip?", answer: "it gets longer", accepted: ["longer", "grows", "increases"], wrong: ["it gets shorter", "nothing"], smaller: "Do particles further apart make a strip longer or shorter?", why: "The strip gets slightly longer."}
    - {question: "Children holding hands in a ring all move further from their neighbours, so what happens to the space in the middle?", answer: "it grows", accepted: ["bigger", "gets wider", "larger"], wrong: ["it shrinks", "no change"], smaller: "Does the ring of children open out or close in?", why: "The space in the middle grows as the ring gets longer."}
    - {question: "If a bracelet grows a little while your wrist hardly changes, how does it fit?", answer: "more loosely", accepted: ["looser", "loose", "less tight"], wrong: ["tighter", "the same"], smaller: "Is a roomier bracelet looser or tighter?", why: "The bracelet is looser, because it grew more than what is inside it."}
  beliefs:
    - belief: Thinks that a heated ring swells inwards.
      said: ["The hole gets smaller", "the metal swells into the hole", "it would get tighter"]
      counter: {question: "When you enlarge a photo of a ring doughnut, what happens to its hole?", answer: "it grows", accepted: ["bigger", "larger"], wrong: ["it shrinks"], why: "The hole grows with everything else, and heating enlarges metal in the same even way."}
    - belief: Thinks that the inner part shrinks.
      said: ["The glass contracts", "the jar shrinks in the heat", "the inside bit gets smaller"]
      counter: {question: "Does the liquid in a thermometer take up more room or less when warmed?", answer: "more", accepted: ["more room", "it rises"], wrong: ["less"], why: "Warming makes it take up more room, as it does for most materials."}
    - belief: Thinks that the metal softens or melts.
      said: ["The heat softens the metal", "the lid melts a bit", "it goes bendy"]
      counter: {question: "Does a teaspoon go soft in hot tea?", answer: "no", accepted: ["it stays hard", "it does not"], wrong: ["yes"], why: "The spoon stays hard, because hot water is far too cool to soften steel."}
  transfer: {question: "Two steel cups are stuck one inside the other, so which should you warm to free them?", answer: "the outer one", accepted: ["outer", "outside", "the bottom one"], wrong: ["the inner one"], why: "The warmed outer cup widens and loosens its grip."}
  asked:
    - ["Doesn't the glass change too?", "Glass changes a little, but heat gets into it slowly and affects its size less."]
    - ["Why can't I see the lid change?", "The change is less than the thickness of a hair."]
    - ["Does the lid stay like that?", "The lid returns to its old size as it cools."]
    - ["Would cold water work?", "Cooling a metal lid makes it grip more tightly."]
    - ["Doesn't the water just wash off sticky jam?", "Washing off jam can help, but heating also works on clean, dry lids."]
    - ["Are particles really like a ring of children?", "Particles round the edge of a hole hold on to their neighbours, much as the children do."]
    - ["Do the particles get bigger?", "The particles stay the same size, and only their spacing changes."]
  glossary:
    expand: To expand is to get bigger.
    washer: A washer is a flat metal ring used with a nut and bolt.

- topic: Why overhead wires are hung slack
  idea: Metal wires expand in hot weather and contract in cold weather. They sag more in summer, and must be hung slack so that they do not pull tight and snap in winter.
  problems:
    - Why are overhead cables left slack when they are put up in summer? They contract in winter and could snap if they were tight.
    - How do telephone wires look on a cold day compared with a hot day? Tighter, because they have contracted.
    - Eve notices that the power lines sag lower during a heatwave. Why? The metal has expanded.
    - A farmer pulls a wire fence very tight in July and finds it broken in January. Why? The wire contracted in the cold.
  facts:
    - A metal wire is slightly shorter when it is cold.
    - A small change in a wire's length makes a big change in its sag.
    - A wire's mass does not change with temperature.
  steps:
    - {question: "Particles in cold metal jiggle less and settle closer together, so what happens to a wire's length as it cools?", answer: "it gets shorter", accepted: ["shorter", "shrinks", "decreases"], wrong: ["it gets longer", "nothing"], smaller: "Do closer particles make a wire longer or shorter?", why: "The wire gets shorter as it cools, and longer again as it warms."}
    - {question: "Two friends stand still with a drooping rope between them, so what happens to the droop if the rope is shortened?", answer: "it droops less", accepted: ["straightens", "goes up", "less droop", "tightens"], wrong: ["it droops more"], smaller: "Does a shorter rope hang lower or straighter?", why: "A shorter rope hangs straighter, and a longer one hangs lower."}
    - {question: "What can happen to a thread that is already stretched straight if it is pulled even harder?", answer: "it breaks", accepted: ["snaps", "it tears", "break"], wrong: ["it droops", "nothing"], smaller: "Does an overstretched thread droop or break?", why: "The thread can break, because it has no spare length."}
  beliefs:
    - belief: Thinks that wires get heavier in the heat.
      said: ["The wires are heavier in summer", "heat weighs them down", "the electricity makes them heavy"]
      counter: {question: "Does a pan weigh more when it is hot?", answer: "no", accepted: ["the same", "it does not"], wrong: ["yes"], why: "The pan weighs the same, because heating adds no material."}
    - belief: Thinks that cold makes metal expand.
      said: ["The wires expand in winter", "cold makes them longer", "things swell when they freeze"]
      counter: {question: "Does the liquid in a thermometer take up more room or less on a cold day?", answer: "less", accepted: ["less room", "it drops"], wrong: ["more"], why: "It takes less room, and most materials behave in the same way."}
    - belief: Thinks that sagging wires have started to melt.
      said: ["The Sun partly melts the wires", "they go soft in summer", "they are melting"]
      counter: {question: "Does a metal baking tray melt in an oven far hotter than any summer day?", answer: "no", accepted: ["it stays solid", "it does not"], wrong: ["yes"], why: "The tray stays solid, so summer weather cannot melt a wire."}
  transfer: {question: "A wire is put up on the coldest day of the year, so will it hang higher or lower in August?", answer: "lower", accepted: ["it hangs lower", "droops more"], wrong: ["higher"], why: "The wire lengthens as it warms, so it hangs lower."}
  asked:
    - ["How much does the length change?", "A wire 100 metres long changes by a few centimetres between summer and winter."]
    - ["Why not hang them really loosely?", "Very loose wires could hang dangerously low or swing into each other."]
    - ["Do the poles move?", "The poles stay the same distance apart."]
    - ["Does the wire lose metal in winter?", "The wire keeps all its particles, and only their spacing changes."]
    - ["Can cold really pull that hard?", "A cooling wire that is held at both ends pulls with a very large force."]
    - ["Does electricity warm the wires?", "A large current warms a power line and makes it hang a little lower."]
    - ["Why does water swell when it freezes, then?", "Water is unusual, because its particles form an open pattern in ice."]
  glossary:
    slack: Slack means loose instead of pulled tight.
    contract: To contract is to get smaller.
    sag: To sag is to hang down in the middle.

- topic: Why a bimetallic strip bends
  idea: A bimetallic strip is two different metals fixed together. One expands more than the other when heated, so the strip curves with that metal on the outside of the bend.
  problems:
    - Why does a bimetallic strip bend when it is heated? One metal expands more than the other.
    - Brass expands more than iron. Which way does a heated strip of brass and iron bend? Towards the iron, with the brass on the outside.
    - A fire alarm has a strip of two metals that curls to touch a contact. What makes it curl? The metals expand by different amounts.
    - The thermostat in Dad's iron clicks off when it gets hot. How does its bimetallic strip do this? Unequal expansion bends it away from the contact.
  facts:
    - Different metals expand by different amounts for the same warming.
    - The outside of a curve is longer than the inside.
    - A bimetallic strip straightens again at its starting temperature.
  steps:
    - {question: "On the bend of a running track, which lane is longer?", answer: "the outside lane", accepted: ["outside", "outer", "the far one"], wrong: ["the inside lane", "the same"], smaller: "Is it further round the inner lane or the outer lane?", why: "The outer lane of any curve is the longer one."}
    - {question: "Two friends walk with linked arms and one takes longer steps, so what happens to their path?", answer: "it curves", accepted: ["they turn", "bends", "goes round"], wrong: ["it stays straight"], smaller: "Do they go straight or veer round?", why: "Their path curves, with the longer-stepping friend on the outer side."}
    - {question: "Two strips are glued face to face and one grows longer than its partner, so what shape lets them stay stuck?", answer: "a curve", accepted: ["curved", "bent", "an arc"], wrong: ["straight", "flat"], smaller: "Can they stay straight, or must they curve?", why: "A curve lets one strip be longer while both stay joined."}
  beliefs:
    - belief: Thinks that the heat softens the strip.
      said: ["The metal softens and droops", "it starts to melt", "it goes floppy"]
      counter: {question: "A heated two-metal strip can curl upwards, so could drooping explain that?", answer: "no", accepted: ["it could not", "drooping goes down"], wrong: ["yes"], why: "Drooping could only take the strip downwards."}
    - belief: Thinks that the strip bends towards the metal that grows more.
      said: ["It bends towards the brass", "the one that expands more goes inside", "it bends to the bigger side"]
      counter: {question: "On a curved banana, is the longer edge on the inside or the outside?", answer: "the outside", accepted: ["outside", "outer"], wrong: ["the inside"], why: "The longer edge is on the outside of the curve."}
    - belief: Thinks that one side is hotter than the other.
      said: ["One metal gets hotter", "it bends away from the flame", "one side gets more heat"]
      counter: {question: "A two-metal strip curls in an evenly heated oven, so does it need one side to be hotter?", answer: "no", accepted: ["it does not", "both are the same"], wrong: ["yes"], why: "It curls with both metals at the same temperature."}
  transfer: {question: "A straight two-metal strip curls left when heated, so which way does it curl in a freezer?", answer: "right", accepted: ["to the right", "the other way"], wrong: ["left"], why: "The metal that expands more also contracts more, so it becomes the shorter side."}
  asked:
    - ["Why don't the metals come apart?", "They are bonded or riveted together along their whole length."]
    - ["What if both were the same metal?", "Both sides would change equally, so the strip would stay straight."]
    - ["Does it go straight again?", "The strip straightens when it returns to its starting temperature."]
    - ["Does one of the metals shrink?", "Both metals get longer when they are heated."]
    - ["How does it switch things?", "The moving end touches or leaves a contact, which closes or opens a circuit."]
    - ["Why can I see the curl but not the growth?", "A tiny difference in length makes a large curve in a thin strip."]
    - ["Does more heat curl it more?", "The strip curves further as its temperature rises."]
  glossary:
    bimetallic: Bimetallic means made of two metals.
    thermostat: A thermostat is a switch that is worked by temperature.

- topic: The ball and ring experiment
  idea: Heating makes the particles of a metal vibrate more and move slightly further apart. The metal expands in every direction, and it returns to its old size when it cools.
  problems:
    - A metal ball just fits through a ring when cold. Why does it not fit after it is heated? The ball has expanded.
    - A hot metal ball is stuck on a ring. What will let it drop through? Cooling the ball so that it contracts.
    - A teacher heats a steel bar and it no longer fits into its gauge. Explain why. Its particles vibrate more and move further apart, so it expands.
    - A mechanic chills a metal pin before sliding it into a tight hole. Why? The pin contracts when it is cold.
  facts:
    - A heated metal ball gets slightly wider.
    - Expansion does not change an object's mass.
    - A metal returns to its old size at its old temperature.
  steps:
    - {question: "Heating gives the particles in a metal more energy, so what happens to their jiggling?", answer: "it gets stronger", accepted: ["faster", "they jiggle more", "harder"], wrong: ["it stops", "it slows"], smaller: "Do particles with more energy jiggle more or less?", why: "The particles jiggle harder when the metal is hot."}
    - {question: "When a tight huddle of children all start to jiggle hard, what happens to the width of the huddle?", answer: "it gets wider", accepted: ["bigger", "spreads out", "grows"], wrong: ["it gets narrower", "no change"], smaller: "Does the huddle spread out or squeeze in?", why: "The huddle gets wider, although no child has grown."}
    - {question: "A huddle of children only just fits through a doorway when still, so what happens when it tries while jiggling?", answer: "it gets stuck", accepted: ["stuck", "cannot get through", "too wide"], wrong: ["it fits easily"], smaller: "Is the wider huddle too big or small enough?", why: "It gets stuck, and will fit again once the children calm down."}
  beliefs:
    - belief: Thinks that the particles swell.
      said: ["The particles get bigger", "the atoms expand", "each particle swells up"]
      counter: {question: "When a class spreads out for PE, does each child get bigger?", answer: "no", accepted: ["same size", "they do not"], wrong: ["yes"], why: "The class takes more room while each child stays the same size."}
    - belief: Thinks that heating adds material.
      said: ["The ball gains mass", "heat fills it up", "it gets more particles"]
      counter: {question: "Does a baking tray weigh more when it comes out of the oven?", answer: "no", accepted: ["the same", "it does not"], wrong: ["yes"], why: "The tray weighs the same, because nothing was added."}
    - belief: Thinks that the metal melts or turns sticky.
      said: ["The metal melts and sticks", "it goes sticky", "it changes shape"]
      counter: {question: "Does a clean, hot baking tray stick to the oven shelf?", answer: "no", accepted: ["it slides out", "it does not"], wrong: ["yes"], why: "The tray slides out, because hot solid metal is not sticky."}
  transfer: {question: "A metal gate just fits its frame in spring, so what may it do in a heatwave?", answer: "jam", accepted: ["stick", "get stuck"], wrong: ["rattle loosely"], why: "The gate expands and presses against its frame."}
  asked:
    - ["Why does the ball look the same?", "Its width changes by less than a millimetre."]
    - ["What if the ring is heated too?", "A heated ring gets a wider hole, so the ball may pass again."]
    - ["Is the change permanent?", "The metal goes back to its old size when it cools."]
    - ["Why does it sometimes drop through by itself?", "The ball cools while it warms the ring, until it fits again."]
    - ["Does it stay round?", "The ball changes equally in all directions, so it stays round."]
    - ["Do particles jiggle when it is cold?", "Particles vibrate even in cold metal, only less strongly."]
    - ["Does air get into the ball?", "No air gets between the particles of a metal."]
  glossary:
    expand: To expand is to get bigger.
    gauge: A gauge is a tool for checking the size of something.

- topic: Why hot water can crack thick glass
  idea: Glass conducts heat poorly, so hot water makes the inside expand while the outside is still cool. The uneven expansion strains the brittle glass until it cracks.
  problems:
    - Why can a thick glass crack when boiling water is poured in? The inside expands before the outside does.
    - Why is a thin glass less likely to crack in hot water than a thick one? It heats through quickly and expands evenly.
    - Mum puts a hot glass dish into cold water and it shatters. Why? The outside contracts faster than the inside.
    - A jam maker warms her jars slowly before filling them with hot jam. Why? It prevents uneven expansion from cracking them.
  facts:
    - Heat travels slowly through glass.
    - Glass expands slightly when heated.
    - Glass is brittle, so it cracks instead of stretching far.
  steps:
    - {question: "Heat travels slowly through glass, so just after hot tea fills a thick tumbler, which surface is hotter?", answer: "the inner one", accepted: ["inside", "inner", "the one touching the tea"], wrong: ["the outer one", "both the same"], smaller: "Which surface is touching the tea?", why: "The inner surface is hot while the outer one is still cool."}
    - {question: "Warmed glass grows slightly, so what happens to the sizes of a hot layer and a cool layer joined together?", answer: "they stop matching", accepted: ["the hot one grows more", "one gets bigger", "different sizes"], wrong: ["both grow equally", "nothing"], smaller: "Do both layers grow, or only the hot one?", why: "Only the hot layer grows, so it strains the layer joined to it."}
    - {question: "What does something stiff and brittle, like a dry biscuit, do when it is forced to stretch?", answer: "it breaks", accepted: ["snaps", "cracks", "splits"], wrong: ["it stretches", "it bends"], smaller: "Does a dry biscuit stretch or break?", why: "A brittle thing breaks, because it can hardly stretch."}
  beliefs:
    - belief: Thinks that the glass melts.
      said: ["The hot water melts the glass", "glass cannot take heat", "it gets too hot"]
      counter: {question: "Does a glass oven door melt when the oven is far hotter than boiling water?", answer: "no", accepted: ["it stays solid", "it does not"], wrong: ["yes"], why: "The door stays solid, so boiling water is nowhere near hot enough to melt glass."}
    - belief: Thinks that thicker always means safer.
      said: ["Thick glass is too strong to crack", "thin glass would break first", "thicker is always better"]
      counter: {question: "Science beakers are made for heating, so are their walls thin or chunky?", answer: "thin", accepted: ["thin walls", "quite thin"], wrong: ["chunky"], why: "Beakers have thin walls, so thickness is not what protects glass from heat."}
    - belief: Thinks that steam pressure bursts the glass.
      said: ["The steam pushes it apart", "pressure builds up", "the water pushes too hard"]
      counter: {question: "Can steam build up in a tumbler with no lid?", answer: "no", accepted: ["it escapes", "it cannot"], wrong: ["yes"], why: "The steam escapes freely from an open top."}
  transfer: {question: "An ice cube from the freezer is dropped into warm squash, so what may its fast-warming surface make it do?", answer: "crack", accepted: ["split", "break"], wrong: ["grow colder"], why: "Its surface expands while its middle is still cold, and the brittle ice cracks."}
  asked:
    - ["Why doesn't a metal cup crack?", "Heat spreads quickly through metal, and metal can bend a little."]
    - ["Why don't glass oven dishes crack?", "They are made of toughened glass, or of glass that changes size very little."]
    - ["Can sudden cold do it too?", "Sudden cooling shrinks one surface first, which strains the glass in the same way."]
    - ["Does glass really change size?", "Glass changes size by far too little to see."]
    - ["Does it crack every time?", "It depends on the glass, on any scratches and on how big the temperature change is."]
    - ["Is it safe to test?", "Cracking glass can cut and scald, so this is not one to test."]
    - ["Why does slow warming help?", "Slow warming gives heat time to spread right through the glass."]
  glossary:
    brittle: Brittle means likely to snap instead of bending.
    expansion: Expansion is getting bigger.

- topic: A tiny hot spark carries little energy
  idea: Temperature tells you how hot something is, but the energy that it can give also depends on its mass. A tiny, very hot thing holds much less thermal energy than a large, warm one.
  problems:
    - Why does a spark from a sparkler at 1000 °C hardly hurt, when a cup of boiling water would scald? The spark has very little mass, so it carries little energy.
    - Which has more thermal energy, a red-hot pin or a warm swimming pool? The pool, because it has far more particles.
    - Jay says that a lit match must hold more energy than a bath because it is hotter. Why is he wrong? Thermal energy depends on mass as well as temperature.
    - Sparks from a grinder land on a steel bench, but the bench stays cool. Why? Each spark is so small that it transfers very little energy.
  facts:
    - Temperature depends on the average energy of the particles.
    - Thermal energy is a total over all the particles.
    - A spark has a tiny mass.
  steps:
    - {question: "Which has more money altogether, one child with ten pounds or a thousand children with one pound each?", answer: "the thousand children", accepted: ["the thousand", "the crowd", "1000 children"], wrong: ["the one child"], smaller: "Is ten pounds more or less than a thousand pounds?", why: "The crowd has more altogether, although each child has less."}
    - {question: "Being hotter means that each particle has more energy, so what else must you know to find the total?", answer: "how many there are", accepted: ["the number", "the amount", "the mass", "how big it is"], wrong: ["the colour", "nothing else"], smaller: "Does the total depend on how many particles there are, or on their colour?", why: "The total depends on how many particles there are, too."}
    - {question: "How much would one drop of boiling water warm a bucket of cold water?", answer: "hardly at all", accepted: ["not much", "a tiny bit", "barely"], wrong: ["a lot", "it would boil"], smaller: "Would the bucket get hot or barely change?", why: "It would barely change, because one drop has so few particles compared with the bucket."}
  beliefs:
    - belief: Thinks that hotter always means more energy.
      said: ["The hotter one has more energy", "higher temperature means more heat", "temperature and heat are the same"]
      counter: {question: "Which would melt more snow, a teaspoon of boiling water or a warm bathful?", answer: "the bathful", accepted: ["bath", "the warm bath"], wrong: ["the teaspoon"], why: "The bathful melts far more, although it is cooler."}
    - belief: Thinks that sparks are not really hot.
      said: ["The spark is at a low temperature", "sparks are just light", "they are cold really"]
      counter: {question: "Does iron glow brightly when it is cool or when it is very hot?", answer: "very hot", accepted: ["hot", "when hot"], wrong: ["cool"], why: "Iron glows only when it is very hot, and sparks are glowing specks of metal."}
    - belief: Thinks that only very hot things have thermal energy.
      said: ["Warm water has no thermal energy", "it is not hot so it has none", "only hot things have heat"]
      counter: {question: "Can lukewarm water melt an ice cube?", answer: "yes", accepted: ["it can", "it does"], wrong: ["no"], why: "Lukewarm water melts ice, so it has energy to give."}
  transfer: {question: "Which would keep a bed warm for longer, a big bottle of water at 50 °C or a thimbleful at 90 °C?", answer: "the big bottle", accepted: ["bottle", "the big one"], wrong: ["the thimbleful"], why: "The bottle has far more water, so it has more energy to give."}
  asked:
    - ["Are sparklers safe, then?", "Sparklers can cause bad burns, because the wire is very hot, and sparks can harm eyes or light clothes."]
    - ["What is a spark?", "A spark from a sparkler is a speck of burning metal."]
    - ["Why do sparks go out so fast?", "A speck burns up and cools in a moment."]
    - ["What does the money stand for?", "Each child stands for a particle, and the money stands for its energy."]
    - ["What does a thermometer measure?", "A thermometer measures temperature, and tells you nothing about the amount of stuff."]
    - ["Which way would heat flow between them?", "Heat flows from the hotter thing to the cooler thing, whichever is bigger."]
    - ["Does an iceberg have thermal energy?", "An iceberg has a great deal, because it has so many vibrating particles."]
  glossary:
    mass: Mass is the amount of matter in something.
    scald: To scald is to burn with hot liquid or steam.

- topic: The same heating warms less water more
  idea: Energy from a heater is shared among all the particles. With less water, each particle gets a bigger share, so the temperature rises faster, and more water needs more energy for the same rise.
  problems:
    - Why does a full kettle take longer to boil than a half-full one? More water needs more energy for the same temperature rise.
    - Beakers with 100 ml and 200 ml of water get the same heating for two minutes. Which ends up hotter? The 100 ml beaker.
    - Sara's paddling pool warms up in one sunny morning but the deep pool does not. Why? It has less water to share the energy.
    - Two pans of soup are on identical hobs. Why does the small portion get hot first? It has less mass, so its temperature rises faster.
  facts:
    - Identical heaters give equal energy in equal times.
    - Twice the mass of water needs twice the energy for the same rise.
    - Temperature depends on the average energy of the particles.
  steps:
    - {question: "Two identical heaters run for one minute each, so how do the amounts of energy that they give compare?", answer: "they are equal", accepted: ["the same", "equal", "no difference"], wrong: ["one gives more"], smaller: "Do identical heaters give equal or different amounts?", why: "Identical heaters give equal energy in equal times."}
    - {question: "Twelve sweets are shared by a group of two, and twelve by a group of six, so in which group does each child get most?", answer: "the group of two", accepted: ["two", "the small group", "2"], wrong: ["the group of six", "the same"], smaller: "Is a share bigger with fewer children or with more?", why: "Each child gets a bigger share in the smaller group."}
    - {question: "If each particle in some water gets a bigger share of energy, what does a thermometer in that water show?", answer: "a higher reading", accepted: ["higher", "hotter", "it goes up more"], wrong: ["a lower reading", "no change"], smaller: "Do particles with more energy make water hotter or colder?", why: "The reading is higher, because it depends on the energy of each particle."}
  beliefs:
    - belief: Thinks that equal heating gives equal temperatures.
      said: ["Both reach the same temperature", "same heat so same temperature", "the flame is the same"]
      counter: {question: "Could a tea light warm a bathful as quickly as it warms a spoonful?", answer: "no", accepted: ["it could not", "much slower"], wrong: ["yes"], why: "The same flame has very different effects on different amounts."}
    - belief: Thinks that more water has a higher boiling point.
      said: ["More water boils at a higher temperature", "the big one has to get hotter", "it needs more degrees"]
      counter: {question: "A thermometer reads 100 °C in a small boiling pan, so what does it read in a big boiling pan beside it?", answer: "100 °C", accepted: ["100", "the same"], wrong: ["200 °C"], why: "Both boil at the same temperature."}
    - belief: Thinks that the hotter one received more energy.
      said: ["The smaller one gets more energy", "it is hotter so it got more heat", "the little one takes more heat"]
      counter: {question: "Equal cups of water go into a thin vase and a wide bowl, so does the higher level mean more water?", answer: "no", accepted: ["the same amount", "equal"], wrong: ["yes"], why: "The same amount can give different levels, and energy can give different temperatures."}
  transfer: {question: "A heater warms one litre of water by 20 degrees, so by about how much would it warm two litres in the same time?", answer: "10 degrees", accepted: ["10", "ten"], wrong: ["20 degrees", "40 degrees"], why: "The same energy is shared among twice as much water."}
  asked:
    - ["What do the sweets stand for?", "The sweets stand for energy, and the children stand for water particles."]
    - ["Does the heater work harder for more water?", "An ordinary heater gives the same energy each second, however much water there is."]
    - ["Can a large amount get just as hot?", "A large amount can reach the same temperature if it is given enough energy."]
    - ["Is that why we shouldn't overfill kettles?", "Heating water that you do not need wastes energy."]
    - ["Does the pan take some energy?", "The pan and the air take some of the energy too."]
    - ["Does it work for cooling?", "With the same energy taken away, a small amount cools by more degrees."]
    - ["Is it the same for other liquids?", "The amount matters for every substance, though each needs a different energy per degree."]
  glossary:
    identical: Identical means exactly alike.
    temperature rise: A temperature rise is how many degrees hotter something gets.

- topic: Temperatures do not add up or split
  idea: Temperature says how hot something is, not how much of it there is. Joining or dividing water that is all at one temperature changes the amount and leaves the temperature the same.
  problems:
    - Two cups of water at 40 °C are poured together. What is the temperature of the mixture? 40 °C.
    - A jug of water at 60 °C is shared equally between two glasses. What is the temperature in each? Still 60 °C.
    - Max adds a bucket of water at 30 °C to a pool at 30 °C and expects 60 °C. What happens? The temperature stays the same.
    - Ana breaks a block of ice from the freezer into a big piece and a small piece. Which is colder? Neither, as both have the same temperature.
  facts:
    - Temperature does not depend on the amount of a substance.
    - No heat flows overall between things that are equally hot.
    - Twice as much water at one temperature holds twice the thermal energy.
  steps:
    - {question: "If you scoop a cupful out of a warm bath, how does it feel compared with the bath?", answer: "just as warm", accepted: ["the same", "equally warm", "no different"], wrong: ["colder", "hotter"], smaller: "Is the scooped water cold, or as warm as the bath?", why: "The cupful is just as warm, although it is a tiny part of the bath."}
    - {question: "When a cupful scooped from a bath is tipped straight back in, which of the two is hot enough to heat the other?", answer: "neither", accepted: ["none", "neither of them", "no one"], wrong: ["the cupful", "the bath"], smaller: "Can water heat other water that is already just as warm?", why: "Neither can heat the other, because heat flows only from hotter to colder."}
    - {question: "What does change about a bath when you add or remove equally warm water?", answer: "the amount", accepted: ["how full it is", "the level", "the volume", "how much there is"], wrong: ["how hot it is"], smaller: "Does the bath change in depth or in hotness?", why: "The amount of water changes, which is not what a thermometer measures."}
  beliefs:
    - belief: Adds the temperatures.
      said: ["The temperatures add together", "it doubles", "40 and 40 makes 80"]
      counter: {question: "Could you make boiling water by pouring together lots of cups from the cold tap?", answer: "no", accepted: ["it stays cold", "you could not"], wrong: ["yes"], why: "The water stays cold however many cups you add."}
    - belief: Divides the temperature along with the water.
      said: ["The temperature halves", "each gets half the degrees", "you split it in two"]
      counter: {question: "When a pot of hot tea is poured into six cups, is each cup hot or icy?", answer: "hot", accepted: ["still hot", "warm"], wrong: ["icy"], why: "Each cup is hot, so the degrees are not shared out."}
    - belief: Thinks that bigger amounts have more extreme temperatures.
      said: ["The larger one is hotter", "more water is warmer", "the big ice is colder"]
      counter: {question: "Is a huge lake hotter than a small cup of fresh tea?", answer: "no", accepted: ["the tea is hotter", "it is colder"], wrong: ["yes"], why: "The lake is cooler, so size does not set temperature."}
  transfer: {question: "Three glasses of milk at 5 °C are tipped into one jug, so what does a thermometer in the jug read?", answer: "5 °C", accepted: ["5", "five"], wrong: ["15 °C"], why: "The amount has tripled, but the milk is no hotter or colder."}
  asked:
    - ["Doesn't more water have more energy?", "More water has more energy in total, spread among more particles."]
    - ["Why do litres add up?", "Litres measure an amount, and amounts add when you put them together."]
    - ["What if one is hotter?", "The mixture ends up somewhere between the two starting temperatures."]
    - ["Doesn't a small cup cool faster?", "A small cup cools faster afterwards, because it has more surface for its size."]
    - ["Does pouring cool it?", "Pouring loses a little heat to the air and the new container."]
    - ["What does temperature tell us about particles?", "It tells us how much energy of movement the particles have on average."]
    - ["Is anything else like this?", "Speed is similar, since two cars side by side go no faster than one."]
  glossary:
    temperature: Temperature is a measure of how hot or cold something is.
    mixture: A mixture is what you get when things are put together and stirred.

- topic: Hands are unreliable thermometers
  idea: Skin senses whether it is being warmed or cooled, instead of measuring temperature. The same water feels warm to a cold hand, which gains heat, and cool to a warm hand, which loses heat.
  problems:
    - One hand is held in hot water and one in cold, then both go into lukewarm water. How does it feel? Cool to the hot hand and warm to the cold hand.
    - Why is a thermometer better than touch for finding temperature? Our sense of touch only compares, so it is unreliable.
    - Lena comes in from the snow and says that the hall is warm, but Dad comes from the hot kitchen and says it is cold. Why? Their skin starts at different temperatures.
    - A swimming pool feels colder to Joe after a hot shower. Why? His warmer skin loses heat to the water faster.
  facts:
    - Skin is very sensitive to changes in its temperature.
    - Heat flows from the warmer of two touching things to the cooler.
    - A thermometer gives the same reading whoever holds it.
  steps:
    - {question: "After a snowball fight your hands are colder than the tap water, so which way does heat flow when you wash them?", answer: "into my hands", accepted: ["to my hands", "water to hands", "inwards"], wrong: ["out of my hands"], smaller: "Does heat go from the warmer water to your hands, or the other way?", why: "Heat flows into your hands, and that is what feels warm."}
    - {question: "After holding a mug of cocoa your hands are warmer than the tap water, so which way does heat flow when you wash them?", answer: "out of my hands", accepted: ["into the water", "hands to water", "outwards"], wrong: ["into my hands"], smaller: "Do your warmer hands give heat or take it?", why: "Heat flows out of your hands, and that is what feels cool."}
    - {question: "The same tap water feels warm after you hold snow and cool after you hold cocoa, so what has changed?", answer: "my hands", accepted: ["my skin", "how warm my hands were", "me"], wrong: ["the water", "the tap"], smaller: "Was it the water or your hands that differed?", why: "Your hands had changed, so the feeling depends on you as well as the water."}
  beliefs:
    - belief: Thinks that skin measures true temperature.
      said: ["It feels the same to both hands", "same water so same feeling", "hands can tell the temperature"]
      counter: {question: "Does a bath feel hotter when you first step in or a minute later?", answer: "when I first step in", accepted: ["at first", "first"], wrong: ["a minute later"], why: "It feels hotter at first, although the water has hardly changed."}
    - belief: Thinks that the water must really differ.
      said: ["The water has two temperatures", "one side of the bowl is warmer", "the water changed"]
      counter: {question: "Would a thermometer give very different readings on the two sides of a well-stirred bowl?", answer: "no", accepted: ["the same", "it would not"], wrong: ["yes"], why: "Stirred water is at one temperature throughout."}
    - belief: Thinks that each hand keeps its earlier feeling.
      said: ["The hot hand feels it as hot", "the cold hand finds it cold", "it carries on feeling the same"]
      counter: {question: "When your fingers are freezing, does your own neck feel warm or cold to them?", answer: "warm", accepted: ["hot", "warmer"], wrong: ["cold"], why: "Your neck feels especially warm to freezing fingers."}
  transfer: {question: "A cave stays at 12 °C all year, so how does it feel when you walk in from a frosty day?", answer: "mild", accepted: ["warm", "warmer"], wrong: ["freezing"], why: "You lose heat more slowly in the cave than outside, so it feels mild."}
  asked:
    - ["Which hand is right?", "Neither hand gives the water's temperature, since each reports its own change."]
    - ["Why does the feeling fade?", "Your skin gets closer to the water's temperature, and your nerves adjust."]
    - ["Why do people feel foreheads for fever?", "A hand gives a rough comparison, but only a thermometer gives a reliable number."]
    - ["Why isn't a thermometer fooled?", "You read it only after it has reached the temperature of the water."]
    - ["Is my sense of touch useless, then?", "Touch is good at warning you quickly that your skin is heating or cooling."]
    - ["Can materials fool me too?", "Metal feels colder than equally cool wood, because it takes heat from you faster."]
    - ["What should the hot water be like for this test?", "It should be only comfortably warm, and checked by an adult."]
  glossary:
    lukewarm: Lukewarm means only slightly warm.
    reliable: Reliable means able to be trusted.

- topic: A lid keeps a drink hot
  idea: An open hot drink loses much of its energy as warm air and water vapour rise away from it. A lid traps them, which cuts the losses by convection and evaporation.
  problems:
    - Why does a lid keep a drink hot for longer? It reduces heat loss by evaporation and convection.
    - Which kinds of energy transfer does the lid of a takeaway cup mainly reduce? Convection and evaporation.
    - Chen's pan of water boils sooner with the lid on. Why? Hot air and vapour cannot escape and carry energy away.
    - A pool owner covers the heated pool at night. How does this save energy? It stops evaporation from cooling the water.
  facts:
    - Evaporating water takes energy from the liquid left behind.
    - Warm air rises from an uncovered hot drink.
    - A covered drink still loses heat through its cup.
  steps:
    - {question: "What can you see drifting up from an open mug of very hot tea?", answer: "steam", accepted: ["mist", "vapour", "water droplets"], wrong: ["smoke", "nothing"], smaller: "Does mist or smoke come off hot tea?", why: "The mist shows that warm, damp air is leaving the tea."}
    - {question: "The damp air that leaves hot tea is warm, so what is it taking away from the tea?", answer: "heat", accepted: ["energy", "warmth", "heat energy"], wrong: ["cold", "nothing"], smaller: "Is the warm air carrying off heat or cold?", why: "It carries heat away, so the tea gets cooler."}
    - {question: "What happens to the warm, damp air above hot tea when a saucer is laid over the mug?", answer: "it is trapped", accepted: ["stays in", "cannot get out", "gets stuck"], wrong: ["it escapes", "it goes cold at once"], smaller: "Can the air still drift away, or is it held in?", why: "The air is held in, along with the energy that it carries."}
  beliefs:
    - belief: Thinks that a lid keeps cold out.
      said: ["It stops cold getting in", "it keeps the cold out", "cold cannot fall in"]
      counter: {question: "The underside of a lid on hot tea gets warm and wet, so is something coming from the tea or from the room?", answer: "from the tea", accepted: ["the tea", "tea"], wrong: ["from the room"], why: "The warmth and water come from the tea, so things are trying to leave."}
    - belief: Thinks that a lid adds heat.
      said: ["The lid heats the drink", "the lid makes it hotter", "lids give warmth"]
      counter: {question: "Does a cup of cold water get hot when you put a lid on?", answer: "no", accepted: ["it stays cold", "it does not"], wrong: ["yes"], why: "It stays cold, because a lid has no heat to give."}
    - belief: Thinks that a lid works only by being a poor conductor.
      said: ["It mainly stops conduction", "only plastic lids work", "the lid has to be an insulator"]
      counter: {question: "Does a thin metal lid help a pan to boil sooner?", answer: "yes", accepted: ["it does", "it helps"], wrong: ["no"], why: "A metal lid helps, even though heat passes easily through metal."}
  transfer: {question: "To cool a pot of soup quickly, should a cook leave it covered or uncovered?", answer: "uncovered", accepted: ["lid off", "open"], wrong: ["covered"], why: "Warm air and vapour can then carry energy away."}
  asked:
    - ["Why is the lid wet underneath?", "Water vapour from the drink cools on the lid and turns back into liquid."]
    - ["Will the drink stay hot for ever?", "Heat still passes through the cup and lid, so the drink cools in the end."]
    - ["Does the sipping hole matter?", "A small hole lets out only a little warm air."]
    - ["Does water leave even if it isn't boiling?", "Water leaves the surface at any temperature, and faster when it is hot."]
    - ["Why does losing a little water cool it so much?", "Turning water into a gas takes a great deal of energy."]
    - ["Would foam on top help?", "A layer of foam acts rather like a lid."]
    - ["Does a wide cup need a lid more?", "A wide cup has more open surface, so a lid makes a bigger difference."]
  glossary:
    evaporation: Evaporation is a liquid turning into a gas at its surface.
    convection: Convection is the carrying of heat by a moving liquid or gas.

- topic: Moving air cools warm things faster
  idea: A warm object heats a thin layer of air around itself. Moving air keeps replacing that layer with cooler air and speeds up evaporation, so heat is lost faster although the air is no colder.
  problems:
    - Why does blowing on hot soup cool it? It replaces the warm, damp air above the soup, so heat is lost faster.
    - Why does a windy day feel colder than a still day at the same temperature? Moving air carries heat away from your skin more quickly.
    - A fan makes Dev feel cool, but the thermometer in front of it does not change. Why? The fan does not cool the air, and only removes heat from his skin faster.
    - A laptop has a fan that blows room air over its hot parts. How does this help? It keeps bringing cooler air to take heat away.
  facts:
    - A fan moves air without lowering its temperature.
    - Heat flows faster when the temperature difference is bigger.
    - Moving air speeds up evaporation.
  steps:
    - {question: "On a still day, what happens to the thin layer of air that touches something hot?", answer: "it warms up", accepted: ["gets warmer", "heats up", "gets hot"], wrong: ["it cools", "nothing"], smaller: "Does air beside a hot potato get warmer or colder?", why: "The layer warms up and acts like a thin blanket."}
    - {question: "What does a gust of wind do to a thin layer of warm air?", answer: "blows it off", accepted: ["blows it away", "moves it", "sweeps it away"], wrong: ["holds it there", "heats it"], smaller: "Does the layer stay put or get swept off?", why: "The gust sweeps the layer off and puts fresh air in its place."}
    - {question: "Which takes more warmth from a hot potato, air that is already warmed or fresh, unwarmed air?", answer: "fresh air", accepted: ["unwarmed air", "the fresh one", "cooler air"], wrong: ["warmed air", "the same"], smaller: "Does a potato lose more warmth to warm air or to cool air?", why: "Fresh air takes more, because the temperature difference is bigger."}
  beliefs:
    - belief: Thinks that moving air is colder.
      said: ["The fan lowers the air temperature", "wind is colder air", "fans make cold"]
      counter: {question: "Could a desk fan in a warm room keep ice cream frozen?", answer: "no", accepted: ["it would melt", "it could not"], wrong: ["yes"], why: "The ice cream melts, because the fan's air is as warm as the room."}
    - belief: Thinks that blowing adds cold.
      said: ["It blows cold into it", "your breath puts cold in", "the wind pushes cold into you"]
      counter: {question: "When you breathe gently on your hands in winter, is your breath warm or cold?", answer: "warm", accepted: ["warmer", "hot"], wrong: ["cold"], why: "Your breath is warm, so it has no cold to add."}
    - belief: Thinks that only the air's temperature matters.
      said: ["The wind makes no difference", "same temperature so same cooling", "it is just imagination"]
      counter: {question: "Do you feel chillier standing still or freewheeling fast on the same cool day?", answer: "freewheeling", accepted: ["on the bike", "going fast"], wrong: ["standing still"], why: "You feel chillier when moving, although the air is the same."}
  transfer: {question: "A fan oven blows hot air over a cold pie, so does the pie heat up sooner or later than in still hot air?", answer: "sooner", accepted: ["faster", "quicker"], wrong: ["later"], why: "Moving air keeps replacing the layer that the pie has cooled."}
  asked:
    - ["Does a fan cool an empty room?", "A fan only stirs the air, and its motor adds a little heat."]
    - ["My breath is warm, so how can it cool soup?", "Your breath is still much cooler than hot soup."]
    - ["Does sweat matter too?", "Moving air helps sweat to evaporate, which takes more energy from your skin."]
    - ["Can wind make something colder than the air?", "Wind cannot cool a dry object below the air's temperature."]
    - ["What is wind chill?", "Wind chill is how cold the weather feels once the wind is taken into account."]
    - ["Why does a thin windproof coat help?", "It stops the wind from reaching the air in your clothes."]
    - ["Why can't I see the warm layer?", "The layer is clear air, only a few millimetres thick."]
  glossary:
    evaporation: Evaporation is a liquid turning into a gas at its surface.
    still: Still air is air that is not moving.

- topic: Why a cooling curve starts steep and levels off
  idea: Heat flows faster when the temperature difference is bigger. A hot thing cools quickly at first, then more and more slowly as it nears the temperature of its surroundings.
  problems:
    - Why does a hot drink cool fastest at the start? The temperature difference between it and the room is greatest then.
    - Cups of water at 90 °C and 50 °C stand in the same room. Which drops more degrees in five minutes? The one at 90 °C.
    - Ola's graph of cooling water is steep at first and then flattens. Why? Energy is transferred more slowly as the water gets closer to room temperature.
    - A house kept at 20 °C loses heat faster on a frosty day than on a mild one. Why? There is a bigger temperature difference.
  facts:
    - A bigger temperature difference drives a faster flow of heat.
    - A steep part of a cooling graph shows quick cooling.
    - Cooling stops when an object matches its surroundings.
  steps:
    - {question: "Where does a mug of cocoa lose heat more quickly, in a warm kitchen or out in the snow?", answer: "in the snow", accepted: ["snow", "outside", "out in the cold"], wrong: ["in the kitchen"], smaller: "Would you expect cocoa to go cold sooner indoors or in the snow?", why: "It loses heat more quickly where the air is much colder than itself."}
    - {question: "How quickly does a drink lose heat when it is only one degree warmer than the air?", answer: "very slowly", accepted: ["slowly", "hardly at all", "not quickly"], wrong: ["very quickly"], smaller: "With almost no gap in temperature, is the flow fast or slow?", why: "A tiny gap in temperature gives only a trickle of heat."}
    - {question: "As tea cools from 80 °C to 30 °C in air at 20 °C, what happens to the gap between tea and air?", answer: "it shrinks", accepted: ["gets smaller", "goes down", "60 to 10"], wrong: ["it grows", "stays the same"], smaller: "Is 30 nearer to 20 than 80 is, or further away?", why: "The gap shrinks from 60 degrees to 10."}
  beliefs:
    - belief: Thinks that cooling goes at a steady rate.
      said: ["It falls by the same amount each minute", "it cools steadily", "the graph is a straight line"]
      counter: {question: "If tea at 80 °C kept losing 3 degrees every minute, would it be liquid or frozen after an hour?", answer: "frozen", accepted: ["ice", "solid"], wrong: ["liquid"], why: "It would be frozen, which never happens in a warm room."}
    - belief: Thinks that hotter things lose heat more slowly.
      said: ["The hotter one cools more slowly", "hot things hold their heat", "it has more heat so it loses less"]
      counter: {question: "Which gives more warmth to a room, a very hot radiator or a lukewarm one?", answer: "the very hot one", accepted: ["hot", "very hot"], wrong: ["the lukewarm one"], why: "The very hot radiator gives out heat faster."}
    - belief: Thinks that the object runs out of heat.
      said: ["It has no heat left", "the heat is all used up", "it ran out of energy"]
      counter: {question: "Does tea that has stopped cooling on a table cool further in a fridge?", answer: "yes", accepted: ["it does", "it gets colder"], wrong: ["no"], why: "It cools further, so it still had energy to lose."}
  transfer: {question: "When does milk from the fridge warm up most quickly, in its first ten minutes out or an hour later?", answer: "the first ten minutes", accepted: ["first", "at the start"], wrong: ["an hour later"], why: "The milk is furthest from room temperature at the start."}
  asked:
    - ["Will the hotter cup overtake the cooler one?", "In matching cups the hotter drink normally stays the warmer one while both approach room temperature."]
    - ["What does a steep line mean?", "A steep line means that the temperature is changing by a lot each minute."]
    - ["Where does the line go flat?", "The line goes flat at about the temperature of the surroundings."]
    - ["Does the room warm up too?", "A room is so big that one drink hardly changes it."]
    - ["Does insulation change the graph?", "Insulation makes the curve fall more gently."]
    - ["Does evaporation matter?", "Very hot water evaporates quickly, which adds to its cooling."]
    - ["Why does turning the heating down save money?", "A cooler house loses less energy to the outside each hour."]
  glossary:
    cooling curve: A cooling curve is a graph of temperature against time for something that is cooling.
    rate: A rate is how quickly something happens.

- topic: Huddling and being big slow the loss of heat
  idea: Heat escapes through the surface. A big body or a huddle has less exposed surface for its volume than a small or lone one, so it cools more slowly.
  problems:
    - Why do penguins huddle together in the cold? It reduces the surface area exposed, so each loses less heat.
    - Why does a mouse cool down faster than an elephant? It has a larger surface area compared with its volume.
    - Ivy fills one lone test tube and a bundle of seven with hot water. Why does the middle one in the bundle stay hottest? Less of its surface meets the cold air.
    - A cat curls into a ball on a cold night. How does this help? A smaller exposed surface area loses less heat.
  facts:
    - A warm body loses heat through its surface.
    - Small objects have more surface for their volume than large ones of the same shape.
    - Little heat flows between bodies that are equally warm.
  steps:
    - {question: "Which part of a hot baked potato gives heat to the air, the middle or the skin?", answer: "the skin", accepted: ["skin", "the outside", "the surface"], wrong: ["the middle"], smaller: "Which part is touching the air?", why: "Heat leaves through the skin, where the potato meets the air."}
    - {question: "When eight warm bricks are pushed together into one block, what happens to the number of faces that meet the air?", answer: "it goes down", accepted: ["fewer", "less", "decreases"], wrong: ["it goes up", "no change"], smaller: "Do some faces get hidden, or do more appear?", why: "Many faces are hidden inside, so fewer meet the air."}
    - {question: "How much heat does a warm brick lose through a face that is pressed against an equally warm brick?", answer: "hardly any", accepted: ["none", "very little", "not much"], wrong: ["a lot", "the same as before"], smaller: "Does heat flow between two things that are equally warm?", why: "It loses hardly any there, so only the outer faces count."}
  beliefs:
    - belief: Thinks that huddling or curling makes extra heat.
      said: ["They produce more heat", "rubbing together makes heat", "it creates warmth"]
      counter: {question: "Bottles of hot water make no new heat, so does a tight bundle still stay warm longer than one alone?", answer: "yes", accepted: ["it does", "it stays warmer"], wrong: ["no"], why: "The bundle stays warm longer with no new heat at all."}
    - belief: Thinks that bigger things always cool faster.
      said: ["The larger one cools faster", "big things have more skin so they get cold first", "small things keep heat better"]
      counter: {question: "Which goes cold first on a plate, a pea or a whole baked potato?", answer: "the pea", accepted: ["pea", "a pea"], wrong: ["the potato"], why: "The pea goes cold first, although it has less skin in total."}
    - belief: Thinks that shape makes no difference.
      said: ["The arrangement has no effect", "it is the same body so no change", "only fur matters"]
      counter: {question: "Which cools sooner, mashed potato in a heap or spread thinly?", answer: "spread thinly", accepted: ["spread", "thin"], wrong: ["in a heap"], why: "The same amount cools sooner when it is spread out."}
  transfer: {question: "Which keeps your fingers warmer, a mitten or a glove of the same cloth?", answer: "a mitten", accepted: ["mitten", "mittens"], wrong: ["a glove"], why: "Fingers held together have less surface facing the cold."}
  asked:
    - ["Don't the outside penguins get cold?", "The outer penguins lose more heat, but the birds keep changing places."]
    - ["Doesn't an elephant have more skin than a mouse?", "It has more skin in total, but much less for each kilogram of its body."]
    - ["Why do elephants have big ears?", "Big, thin ears add a lot of surface, which helps an elephant to lose heat."]
    - ["Why do babies need wrapping up?", "A baby has a lot of skin for its small size, so it cools quickly."]
    - ["What have bricks got to do with animals?", "A big animal or a huddle is like the block, with much of it hidden inside."]
    - ["Why do tiny animals eat so much?", "They need plenty of food to replace the heat that they lose."]
    - ["Why do I spread out when I am hot?", "Spreading out lets more of your skin meet the air."]
  glossary:
    surface area: Surface area is the total amount of outside that something has.
    exposed: Exposed means uncovered and open to the air.
    volume: Volume is the amount of space that something takes up.

- topic: Picking the best insulator from results
  idea: An insulator slows the flow of heat. In a fair test, the best insulator is the one whose contents change temperature the least in the same time.
  problems:
    - Cups of hot water are wrapped in different materials. How can you tell which is the best insulator? It has the smallest drop in temperature.
    - Water starts at 80 °C and ends at 70 °C in felt, 62 °C in paper and 55 °C with no wrapping. Which insulates best? The felt.
    - Zara plots cooling curves for three wrapped beakers. Which line shows the best insulator? The one that falls least steeply.
    - Ned tests materials for a lunch box by wrapping cans of cold water. Which should he choose? The one whose water warms up least.
  facts:
    - A good insulator lets heat through slowly.
    - A temperature change is the difference between the first and last readings.
    - An unwrapped cup shows what happens with no insulator.
  steps:
    - {question: "What is a wrapping meant to do to heat that is trying to pass through it?", answer: "hold it back", accepted: ["slow it", "stop it", "keep it in", "block it"], wrong: ["let it through", "make more"], smaller: "Should a wrapping hold heat back or let it through?", why: "The wrapping's job is to hold heat back."}
    - {question: "If lots of heat gets out through the wrapping round a hot drink, what happens to the reading of a thermometer in the drink?", answer: "it goes down a lot", accepted: ["drops", "falls", "goes down"], wrong: ["it goes up", "it stays the same"], smaller: "Does losing lots of heat make the reading go down a lot or a little?", why: "A big change in the reading shows that lots of heat got through."}
    - {question: "One wrapped drink changes by 3 degrees and a matching one by 15, so which wrapping let more heat through?", answer: "the 15 degree one", accepted: ["15", "fifteen", "the second"], wrong: ["the 3 degree one"], smaller: "Which is the bigger change, 3 degrees or 15?", why: "The drink that changed by 15 degrees had the leakier wrapping."}
  beliefs:
    - belief: Thinks that the biggest change is the best result.
      said: ["The one with the largest temperature drop", "the biggest number wins", "it changed the most"]
      counter: {question: "Would you be pleased with a flask whose soup went cold in ten minutes?", answer: "no", accepted: ["I would not", "not pleased"], wrong: ["yes"], why: "A flask that lets soup cool quickly is doing its job badly."}
    - belief: Thinks that a wrapping that feels hot is working well.
      said: ["The one that feels hottest outside", "it feels warm so it works", "hot outside means it keeps heat"]
      counter: {question: "If the outside of a cup feels very hot, is heat staying in or getting out?", answer: "getting out", accepted: ["out", "escaping"], wrong: ["staying in"], why: "A hot outside shows that heat is coming through."}
    - belief: Looks only at the last reading.
      said: ["The highest final reading always wins", "the start does not matter", "just look at the end number"]
      counter: {question: "One drink goes from 90 °C to 60 °C and another from 60 °C to 55 °C, so which lost more degrees?", answer: "the first", accepted: ["first", "90 to 60"], wrong: ["the second"], why: "The first lost 30 degrees, although it finished hotter."}
  transfer: {question: "Ice lasts 20 minutes in one box and 90 minutes in another, so which box is better insulated?", answer: "the 90 minute box", accepted: ["90", "the second"], wrong: ["the 20 minute box"], why: "Heat got into that box more slowly."}
  asked:
    - ["Why have a cup with no wrapping?", "It shows how much difference each wrapping makes."]
    - ["Why must they start equally hot?", "Hotter water loses heat faster, which would make the test unfair."]
    - ["Why use the same amount of water?", "A larger amount changes temperature more slowly, whatever it is wrapped in."]
    - ["Does thickness matter?", "A thicker layer holds heat back better, so the layers should be equally thick."]
    - ["Why use lids?", "Lids stop heat leaving from the top, so that the wrapping is what gets tested."]
    - ["Does the wrapping warm the water?", "A wrapping makes no heat of its own."]
    - ["What if I wait all day?", "All the cups end up at room temperature, so you could no longer compare them."]
  glossary:
    insulator: An insulator is a material that heat passes through only slowly.
    fair test: A fair test changes one thing and keeps everything else the same.

- topic: Snow stays on a well-insulated roof
  idea: Heat that escapes through a roof warms it and melts the snow. Loft insulation slows that escape, so the roof stays cold and the snow lasts while the rooms stay warm.
  problems:
    - Snow has melted on one roof but not on the roof next door. Which house has better loft insulation? The one that still has snow.
    - Why does frost disappear first from a house with no loft insulation? More heat escapes through its roof.
    - After the Patels insulate their loft, snow lies on their roof for days. Why? Less heat is conducted from the rooms to the roof.
    - A thermal picture shows one house's roof as much warmer than the rest. What does this suggest? It is poorly insulated and losing more heat.
  facts:
    - Loft insulation lies between the warm rooms and the roof.
    - A warm roof in winter can be a sign of escaping heat.
    - Insulation makes no heat of its own.
  steps:
    - {question: "What does snow need to gain in order to turn to water?", answer: "warmth", accepted: ["heat", "energy", "heat energy"], wrong: ["cold", "wind"], smaller: "Does snow turn to water by gaining warmth or by losing it?", why: "Snow needs warmth to turn to water."}
    - {question: "On a freezing day with no sunshine, where could the tiles on a house get warmth from?", answer: "inside the house", accepted: ["the rooms", "the heating", "underneath"], wrong: ["the snow", "the sky"], smaller: "Which is warm, the air outside or the rooms below?", why: "The warmth can come only from the heated rooms below."}
    - {question: "If a thick quilt is laid between warm rooms and the tiles above them, what happens to the tiles?", answer: "they stay cold", accepted: ["colder", "get less heat", "cool down"], wrong: ["they get warmer"], smaller: "Does more warmth or less warmth reach the tiles?", why: "The tiles stay cold, because the quilt holds the warmth below."}
  beliefs:
    - belief: Thinks that insulation warms the roof.
      said: ["The house with no snow is better insulated", "insulation makes the roof warm", "the insulation melts the snow"]
      counter: {question: "Which feels hotter on the outside, a flask of tea or a thin mug of tea?", answer: "the mug", accepted: ["mug", "thin mug"], wrong: ["the flask"], why: "The thin mug feels hotter, because its heat is getting out."}
    - belief: Thinks that a snowy roof means cold rooms.
      said: ["The snowy house is colder inside", "snow means it is freezing in there", "they have no heating"]
      counter: {question: "Can snow sit on your thick hat while your head is warm?", answer: "yes", accepted: ["it can", "it does"], wrong: ["no"], why: "Snow can sit on a hat over a warm head."}
    - belief: Thinks that heat cannot pass through a solid roof.
      said: ["Heat only escapes through gaps", "the roof is solid so nothing gets out", "it must be the sun"]
      counter: {question: "Does a closed pan lid get hot on top?", answer: "yes", accepted: ["it does", "it gets hot"], wrong: ["no"], why: "The lid gets hot, so heat passes through solid things."}
  transfer: {question: "Snow lies unmelted on a husky's back, so is its fur holding heat in well or badly?", answer: "well", accepted: ["very well", "good"], wrong: ["badly"], why: "Very little of the dog's heat is reaching the snow."}
  asked:
    - ["Could sunshine melt it instead?", "Sunshine can melt snow, so it is fairest to compare roofs that face the same way."]
    - ["What if nobody is home?", "An unheated house has a cold roof whether it is insulated or not."]
    - ["What is loft insulation made of?", "It is usually a thick mat of fine fibres with air between them."]
    - ["Why does the roof matter so much?", "Warm air collects under the top ceilings, and a roof has a large area."]
    - ["Why does snow melt round chimneys?", "Hot gases in a chimney warm the roof beside it."]
    - ["How does insulation save money?", "Less heat escapes, so less fuel is needed to keep the rooms warm."]
    - ["Does it help in summer?", "In summer it slows heat passing from the hot roof into the rooms."]
  glossary:
    loft: A loft is the space just under the roof of a house.
    insulation: Insulation is material that slows the flow of heat.

- topic: How a thermal camera sees in the dark
  idea: Everything gives out infrared radiation, and warmer things give out more. A thermal camera detects this, so a warm body stands out from cooler surroundings with no light at all.
  problems:
    - How can a thermal imaging camera find a person at night? It detects the infrared radiation given out by their warm body.
    - Which objects emit infrared radiation? All objects, and hotter ones emit more.
    - A rescue helicopter spots a lost walker on a dark moor. Why does she show up on its heat camera? She emits more infrared than the cold ground.
    - A pit viper strikes a mouse in total darkness. What does it sense? Infrared radiation from the warm mouse.
  facts:
    - Infrared radiation is like light, but our eyes cannot see it.
    - A surface gives out more infrared as it gets hotter.
    - A thermal camera needs no lamp.
  steps:
    - {question: "In a dark room, what can your hand feel when it is held beside a hot teapot without touching?", answer: "warmth", accepted: ["heat", "it feels warm", "hot"], wrong: ["nothing", "cold"], smaller: "Can you feel warmth near a hot teapot, or nothing at all?", why: "You feel warmth, because the teapot sends out rays that you cannot see."}
    - {question: "Would a hot teapot or a cool one send out more invisible warming rays?", answer: "the hot one", accepted: ["hot", "hot teapot", "the hotter one"], wrong: ["the cool one", "the same"], smaller: "Beside which teapot does your hand feel warmer?", why: "The hotter something is, the more of these rays it sends out."}
    - {question: "On a chilly night, how does the temperature of a living person compare with the ground?", answer: "warmer", accepted: ["hotter", "higher", "the person is warmer"], wrong: ["colder", "the same"], smaller: "Is your face warmer or colder than the ground at night?", why: "A person is warmer than the ground, like the hot teapot beside the cool one."}
  beliefs:
    - belief: Thinks that the camera needs some light.
      said: ["It magnifies faint light", "it uses moonlight", "there has to be a bit of light"]
      counter: {question: "Can you still feel a hot radiator from nearby when the room is completely dark?", answer: "yes", accepted: ["you can", "I can"], wrong: ["no"], why: "You can feel it with no light at all."}
    - belief: Thinks that only glowing things radiate.
      said: ["Only very hot objects give out radiation", "people do not give off rays", "it has to be glowing"]
      counter: {question: "Does a hot-water bottle have to glow for you to feel it from a little way off?", answer: "no", accepted: ["it does not", "no glow"], wrong: ["yes"], why: "It sends out warmth without glowing."}
    - belief: Thinks that the camera senses warm air reaching it.
      said: ["It detects rising hot air", "the warm air goes into the camera", "it feels the air"]
      counter: {question: "Satellites make heat pictures of the Earth from space, so can air be carrying the signal?", answer: "no", accepted: ["there is no air", "it cannot"], wrong: ["yes"], why: "No air travels to a satellite, so something else carries the signal."}
  transfer: {question: "Of two parked cars, one has only just been driven, so which has the brighter bonnet in a heat picture?", answer: "the one just driven", accepted: ["just driven", "the warm one"], wrong: ["the other one"], why: "Its warmer bonnet gives out more infrared."}
  asked:
    - ["Why can't I see these rays?", "Your eyes respond to only a narrow range of light, and these rays lie outside it."]
    - ["Are the rays from people dangerous?", "The rays that warm bodies give out are harmless."]
    - ["Does ice give out any?", "Even ice gives out some, though less than warmer things do."]
    - ["Are the picture's colours real?", "The camera adds colours to stand for different temperatures."]
    - ["Can it see through walls?", "It shows only the temperature of the wall's surface."]
    - ["Does it work in daytime?", "It works by day too, though sun-warmed ground can hide a person."]
    - ["Why does a thick coat look dark on it?", "The outside of a thick coat is cool, because little body heat gets through."]
  glossary:
    infrared: Infrared is a kind of radiation like light, which our eyes cannot see.
    emit: To emit is to give out.

- topic: Why the coast has milder winters and cooler summers
  idea: The sea warms up and cools down much more slowly than land. It is warmer than the land in winter and cooler in summer, so it evens out the temperature of the air nearby.
  problems:
    - Why do places by the sea have milder winters than places far inland? The sea cools slowly and warms the air.
    - Which has the smaller range of temperature over a year, an island or the middle of a continent? The island, because water changes temperature slowly.
    - Amy's seaside town is cooler in July than her cousin's inland city. Why? The sea heats up more slowly than the land.
    - A grower plants fruit trees beside a huge lake to avoid autumn frosts. Why does this work? The water releases its stored heat slowly.
  facts:
    - Water needs a lot of energy for each degree that it warms.
    - The sea's temperature changes less through the year than the land's.
    - Air takes on the temperature of the surface that it crosses.
  steps:
    - {question: "Between a sunny afternoon and midnight, which changes temperature more, beach sand or the water beside it?", answer: "the sand", accepted: ["sand", "the beach", "the land"], wrong: ["the water"], smaller: "Which goes from scorching to chilly, the sand or the water?", why: "Sand changes a great deal, while water hardly changes."}
    - {question: "When land has turned freezing after the summer, how will a huge, slow-changing body of water compare?", answer: "warmer", accepted: ["still warm", "not as cold", "less cold"], wrong: ["colder", "the same"], smaller: "Has the water kept more or less of its summer warmth?", why: "The water is warmer, just as it stays cooler when the land heats up."}
    - {question: "What happens to freezing air as it blows across warmer water?", answer: "it warms up", accepted: ["gets warmer", "heats up", "less cold"], wrong: ["it gets colder", "nothing"], smaller: "Does the air gain heat from the water or lose it?", why: "The air moves towards the water's temperature before it reaches the shore."}
  beliefs:
    - belief: Thinks that the sea always makes places colder.
      said: ["The coast is colder all year", "the sea is always cold", "water makes everything colder"]
      counter: {question: "On a frosty morning, which is frozen, a field or the deep lake beside it?", answer: "the field", accepted: ["field", "the land"], wrong: ["the lake"], why: "The field freezes first, so water can be the warmer of the two."}
    - belief: Thinks that the coast gets different sunshine.
      said: ["The coast gets more sunshine", "the sun is stronger at the seaside", "it is nearer the sun"]
      counter: {question: "Coasts are less frosty even at midnight, so can sunshine at that moment be the reason?", answer: "no", accepted: ["there is no sun", "it cannot"], wrong: ["yes"], why: "There is no sunshine at night, yet the coast is still less frosty."}
    - belief: Thinks that salt is the reason.
      said: ["The salt keeps it warm", "salt water makes heat", "it is the salty air"]
      counter: {question: "Shores of huge freshwater lakes have fewer frosts too, so is salt needed?", answer: "no", accepted: ["it is not", "no salt needed"], wrong: ["yes"], why: "Fresh water has the same effect."}
  transfer: {question: "A gardener stands big barrels of water in a greenhouse, so will its nights be more frosty or less?", answer: "less frosty", accepted: ["less", "warmer"], wrong: ["more frosty"], why: "The water warms by day and gives out heat slowly at night."}
  asked:
    - ["Why does water change so slowly?", "Each degree takes a lot of energy, and the energy is mixed through a deep layer."]
    - ["Why does the winter sea feel so cold?", "It is much colder than your skin and takes heat from you quickly."]
    - ["When is the sea warmest?", "The sea is usually warmest in late summer or early autumn."]
    - ["Would a pond do the same?", "A pond holds too little water to affect more than its own banks."]
    - ["Does wind direction matter?", "The effect is strongest where the wind usually blows in from the water."]
    - ["Do ocean currents matter too?", "Currents bring warmer or colder water to a coast, which also affects its climate."]
    - ["Why are deserts cold at night?", "Dry ground loses its heat quickly under a clear sky."]
  glossary:
    mild: Mild weather is neither very hot nor very cold.
    inland: Inland means far from the sea.
    range: A range is the gap between the highest and lowest values.

- topic: An open fridge warms the room
  idea: A fridge does not make cold, but moves energy from its inside to the room, and its motor adds more. With the door open, more heat comes out at the back than is removed at the front, so the room warms.
  problems:
    - Can you cool a closed kitchen by leaving the fridge door open? No, the room gets slightly warmer.
    - Why is the back of a fridge warm? It gives out the energy removed from the inside, plus energy from the motor.
    - Theo runs an open freezer in a sealed shed on a hot day. What happens to the shed's temperature in the end? It rises.
    - Why must a portable air conditioner have a hose out of the window? Otherwise it would release more heat into the room than it removes.
  facts:
    - A fridge moves energy from its inside to its outside.
    - The electricity that a fridge uses ends up heating the room.
    - Energy cannot be destroyed.
  steps:
    - {question: "What has to be taken out of a warm drink for a fridge to chill it?", answer: "heat", accepted: ["energy", "warmth", "heat energy"], wrong: ["cold", "water"], smaller: "Does a drink chill by losing heat or by gaining it?", why: "The fridge has to take heat out of the drink."}
    - {question: "The pipes behind a working fridge are warm, so where is the heat from inside being put?", answer: "into the kitchen", accepted: ["the room", "out the back", "the air"], wrong: ["outdoors", "nowhere"], smaller: "Do those pipes lead outdoors, or stay in the kitchen?", why: "The heat is put straight back into the kitchen."}
    - {question: "A fridge takes in 3 units of heat and its motor adds 1, so how many units come out at the back?", answer: "4", accepted: ["four", "4 units", "four units"], wrong: ["3", "2"], smaller: "What is 3 add 1?", why: "Four units come out, which is more than the fridge took in."}
  beliefs:
    - belief: Thinks that a fridge makes cold.
      said: ["The room cools down", "the cold comes out and fills the room", "fridges make cold"]
      counter: {question: "Is the air just behind a working fridge cool or warm?", answer: "warm", accepted: ["warmer", "hot"], wrong: ["cool"], why: "The air behind is warm, so cooling is only half of what a fridge does."}
    - belief: Thinks that the two effects cancel exactly.
      said: ["The temperature stays the same", "it just balances out", "the hot and cold cancel"]
      counter: {question: "What happens to the temperature of an electric motor that runs for a long time?", answer: "it goes up", accepted: ["gets warm", "hotter"], wrong: ["no change"], why: "A running motor gets warm, so it adds heat of its own."}
    - belief: Thinks that a fridge destroys heat.
      said: ["The fridge destroys the heat", "the heat just goes", "it uses the heat up"]
      counter: {question: "If you bail water from one end of a boat into the other end, has any water gone?", answer: "no", accepted: ["none", "it is still there"], wrong: ["yes"], why: "Moving something does not get rid of it."}
  transfer: {question: "A working freezer is shut inside a small cupboard with no vents, so what happens to the cupboard's air?", answer: "it heats up", accepted: ["gets hot", "warmer"], wrong: ["it cools"], why: "All the energy that the freezer moves and uses ends up in the cupboard."}
  asked:
    - ["Why does it feel cool by the door?", "Chilled air spills out at the front, while heat is released at the back."]
    - ["How does an air conditioner work, then?", "An air conditioner releases its heat outside the building."]
    - ["Why does a fridge need electricity?", "Heat does not flow from cold to hot by itself, so it has to be pumped."]
    - ["What if the back were outdoors?", "The heat would then leave the building, as it does with an air conditioner."]
    - ["What happens in the first minute?", "The air that was already chilled cools the room a little at first."]
    - ["Why leave a gap behind a fridge?", "The gap lets air carry heat away from the pipes."]
    - ["What happens to the food?", "The food warms up and may spoil."]
  glossary:
    motor: A motor is a machine that uses electricity to make something move.
    sealed: Sealed means closed so that no air can get in or out.
