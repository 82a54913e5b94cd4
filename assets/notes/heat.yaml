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
