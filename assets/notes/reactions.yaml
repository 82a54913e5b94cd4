# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Physical and chemical changes
  idea: A chemical change makes new substances and is usually hard to undo, while a physical change leaves the same substances in a different form.
  problems:
    - Which is a chemical change out of melting ice, dissolving sugar and burning wood? Burning wood.
    - Why is baking a cake an irreversible change? New substances form, so you cannot get the ingredients back.
    - Vinegar is added to baking soda and it fizzes, so what shows that a reaction has happened? A new gas is made.
  facts:
    - A chemical change rearranges atoms to make one or more new substances.
    - A physical change, such as melting, boiling or cutting, makes no new substance.
    - Burning, rusting and baking are chemical changes that are very hard to reverse.
    - Changes of state and dissolving sugar are physical changes that can be reversed.
    - A new gas, a new colour, a new smell or a change in temperature can be a sign of a chemical reaction.
    - Bubbles alone do not prove a chemical change, because boiling water bubbles and is still water.
  steps:
    - {question: "What do you get if you put the water from a melted ice cube back in the freezer?", answer: "ice", accepted: ["an ice cube", "frozen water"], wrong: ["steam", "something new"], smaller: "What does water turn into in a freezer?", why: "Melted ice freezes back into ice, which shows that it was the same substance, water, all along."}
    - {question: "If you let burnt toast cool down, does it turn back into fresh bread or stay burnt?", answer: "stay burnt", accepted: ["burnt", "stays black"], wrong: ["turn back"], smaller: "Is cold burnt toast fresh again, or does it stay burnt?", why: "Burnt toast stays burnt when it cools, because the heat turned some of the bread into something else."}
    - {question: "Is the ash left by a bonfire still wood or a different stuff?", answer: "a different stuff", accepted: ["different", "something new", "not wood"], wrong: ["still wood"], smaller: "Does ash look and feel like wood or like a different stuff?", why: "Ash is a different stuff from wood, which shows that burning leaves something that was not there before."}
  beliefs:
    - belief: Thinks that every change caused by heating is chemical.
      said: ["heating something is always a chemical change", "melting makes a new substance"]
      counter: {question: "When melted chocolate sets again, is it still chocolate or a new substance?", answer: "still chocolate", accepted: ["chocolate", "the same"], wrong: ["a new substance"], why: "Melted chocolate sets into chocolate again, so heating can change a thing without making a new substance."}
    - belief: Thinks that any change that is hard to undo is chemical.
      said: ["if you cant put it back it must be chemical", "smashing something is a chemical change"]
      counter: {question: "When you cut paper into tiny bits, are the bits still paper or a new substance?", answer: "still paper", accepted: ["paper", "the same"], wrong: ["a new substance"], why: "Tiny bits of paper are still paper, so a change can be hard to undo and still make no new substance."}
    - belief: Thinks that bubbles always show a chemical change.
      said: ["bubbles always mean a chemical reaction", "boiling water is a chemical change"]
      counter: {question: "When the steam from bubbling, boiling water cools on a window, are the drops water or a new substance?", answer: "water", accepted: ["still water", "the same"], wrong: ["a new substance"], why: "The drops from steam are still water, so something can bubble without making a new substance."}
    - belief: Thinks that any change in how something looks makes it chemical.
      said: ["it is chemical because it looks different", "it changed colour so it must be a reaction", "it changed shape so its a new substance"]
      counter: {question: "Snow looks very different from rain, so when a snowman melts do you get water or a new substance?", answer: "water", accepted: ["just water", "still water"], wrong: ["a new substance"], why: "Melted snow is just water, so looking different does not prove that a new substance has been made."}
    - belief: Thinks that dissolving sugar is a chemical change because the sugar vanishes.
      said: ["dissolving is chemical because the sugar disappears", "you cant ever get the sugar back", "the sugar turns into something new in the water"]
      counter: {question: "After you stir sugar into water, does the drink taste of sugar or of something completely new?", answer: "sugar", accepted: ["sweet", "of sugar"], wrong: ["something completely new"], why: "The drink tastes of sugar, because dissolving only spreads the sugar out and it is still the same substance."}
    - belief: Thinks that a chemical change must be fast or dramatic.
      said: ["a reaction has to fizz or explode", "rusting is too slow to be a chemical change", "nothing went bang so it isnt a reaction"]
      counter: {question: "A nail slowly and quietly turns into crumbly brown rust, so is that rust still shiny iron or a new substance?", answer: "a new substance", accepted: ["new", "different"], wrong: ["still shiny iron"], why: "Rust is a new substance, so a chemical change can be slow and silent."}
  transfer: {question: "Which makes a new substance, melting butter or frying an egg?", answer: "frying an egg", accepted: ["egg", "frying"], wrong: ["melting butter", "both"], why: "Frying an egg makes new substances that never turn back into raw egg, while melted butter is still butter."}
  asked:
    - ["Is dissolving a chemical change?", "Dissolving sugar counts as a physical change, because the sugar is still there and comes back when the water evaporates."]
    - ["Can a chemical change ever be undone?", "Some chemical changes can be undone by another reaction, as happens when a battery is recharged."]
    - ["Is a burning candle physical or chemical?", "A candle shows both, because melting the wax is physical and burning the wax is chemical."]
    - ["Where do the new substances come from?", "In a chemical change, new substances are built from the atoms of the starting substances, joined in new ways."]
    - ["Do chemical changes always need heating?", "Many chemical changes, such as rusting, happen without any heating."]
    - ["Why can't you turn a cake back into eggs and flour?", "Baking turns some of the ingredients into new substances, and cooling the cake does not change them back."]
    - ["Why isn't melting ice a chemical change?", "Melting ice makes no new substance, because ice and liquid water are made of exactly the same particles."]
    - ["How can you tell that a new substance has been made?", "A new substance behaves differently from what you started with. Clues include a new colour, smell or gas, or heat being given out."]
    - ["Why do vinegar and baking soda fizz?", "Vinegar and baking soda react to make carbon dioxide gas, which bubbles out of the liquid."]
    - ["What is a substance?", "A substance is one particular kind of stuff, such as water, iron or sugar."]
    - ["Is a chemical change the same as a chemical reaction?", "Chemical change and chemical reaction are two names for the same thing, which is the making of new substances."]
    - ["Why is burning wood a chemical change?", "Burning turns wood and oxygen into new substances, mainly carbon dioxide and water vapour, and leaves some ash."]
    - ["Can you turn ash back into wood?", "Ash cannot be turned back into wood, because most of the wood has become gases and drifted away."]
    - ["Why does an egg go hard when you cook it instead of melting?", "Heat makes the proteins in an egg unfold and link together into a firm net, which stays firm when it cools."]
    - ["Is smashing a glass a chemical change if you can't fix it?", "Smashing a glass is a physical change, because every piece is still glass."]
    - ["Do chemical changes happen inside my body?", "Chemical changes happen in your body all the time, as when you digest food and release energy from it."]
    - ["Why does a cake rise in the oven?", "Baking powder in a cake reacts to make bubbles of carbon dioxide, which swell in the heat as the mixture sets."]
    - ["Is a cut apple going brown a chemical change?", "An apple going brown is a chemical change, because substances in it react with oxygen to make new brown ones."]
    - ["Is steam a new substance?", "Steam is still water, with the same particles spread far apart as a gas."]
    - ["Does mixing two things always make a reaction?", "Many things mix without reacting, as sand and salt do. It is only a reaction if a new substance forms."]
    - ["Why does toast go black?", "Strong heat breaks down the bread into new substances, including black carbon."]
  glossary:
    reversible: A reversible change is one that can be undone, as melting can.
    substance: A substance is one particular kind of stuff, such as water or iron.
    atom: An atom is one of the tiny building blocks that substances are made of.
    reaction: A chemical reaction is a change that makes new substances.
    irreversible: An irreversible change is one that cannot easily be undone.
    reactant: A reactant is a starting substance that is used up in a chemical reaction.
    product: A product is a new substance made by a chemical reaction.

- topic: What a fire needs
  idea: A fire needs fuel, oxygen and enough heat, so taking away any one of the three puts it out.
  problems:
    - Why does a candle go out when a jar is put over it? There is soon too little oxygen left for it to burn.
    - What are the three sides of the fire triangle? Fuel, oxygen and heat.
    - How does a fire blanket put out a fire? It stops oxygen from reaching the fuel.
  facts:
    - Burning is a chemical reaction between a fuel and oxygen that gives out heat and light.
    - A fire goes out if it loses its fuel, its oxygen or its heat.
    - A covered candle goes out when too little oxygen is left in the air around it.
    - A candle burns for longer under a bigger jar because the jar holds more oxygen.
    - Water puts out a wood fire mainly by cooling the wood, but water must never go on burning oil or electrical things.
    - A fire blanket or a layer of carbon dioxide keeps oxygen away from a fire.
  steps:
    - {question: "What happens to a campfire when all its wood has gone?", answer: "it goes out", accepted: ["goes out", "stops", "dies"], wrong: ["it gets bigger"], smaller: "With no wood left, does a campfire keep going or go out?", why: "A campfire goes out when its wood has gone, which shows that a fire needs something to burn."}
    - {question: "A candle goes out soon after an adult covers it with a jar, so what has the jar kept away from it?", answer: "fresh air", accepted: ["air", "oxygen"], wrong: ["wax", "light"], smaller: "Does a jar over a candle keep out fresh air or light?", why: "The jar keeps fresh air away from the candle, which shows that a flame needs something from the air."}
    - {question: "A log sits in the air for years without burning, so what does a flame give it to get it started?", answer: "heat", accepted: ["warmth", "energy"], wrong: ["air", "wood"], smaller: "Does a flame give a log heat or cold?", why: "A flame gives a log heat, which shows that wood and air are not enough to start a fire."}
  beliefs:
    - belief: Thinks that a fire needs only fuel.
      said: ["a fire only needs something to burn", "the candle only goes out when the wax runs out"]
      counter: {question: "A candle goes out under a jar within a minute, so is there wax left or has it all gone?", answer: "there is wax left", accepted: ["wax left", "some left", "left"], wrong: ["it has all gone"], why: "There is wax left when a covered candle goes out, so a fire must need more than fuel."}
    - belief: Thinks that the flame uses up all the air.
      said: ["the candle uses up all the air", "there is nothing left in the jar"]
      counter: {question: "Only about a fifth of air is the oxygen that flames use, so once a candle goes out is its jar empty or is there still gas inside?", answer: "still gas inside", accepted: ["gas", "not empty"], wrong: ["empty"], why: "There is still gas in the jar, because a flame uses only some of the oxygen and leaves the rest of the air."}
    - belief: Thinks that oxygen is the fuel in a fire.
      said: ["oxygen is the fuel", "oxygen burns all by itself"]
      counter: {question: "A campfire has run out of wood but still has plenty of oxygen around it, so does it keep burning or go out?", answer: "go out", accepted: ["goes out", "stops"], wrong: ["keep burning"], why: "A campfire with no wood goes out even with oxygen all round it, so oxygen cannot be the fuel."}
    - belief: Thinks that a cover puts out a fire by squashing it.
      said: ["the blanket squashes the flames", "the jar crushes the flame", "the fire goes out because it has no room"]
      counter: {question: "A candle goes out under a big jar that never touches its flame, so was the flame squashed or short of fresh air?", answer: "short of fresh air", accepted: ["air", "oxygen", "no air"], wrong: ["squashed"], why: "The flame was short of fresh air, so a cover can put out a fire without pressing on it at all."}
    - belief: Thinks that a covered candle goes out because it gets too hot.
      said: ["it gets too hot in the jar", "the trapped heat puts the candle out", "the flame overheats"]
      counter: {question: "Does wood burn more easily in the hottest part of a bonfire or at its cool edge?", answer: "the hottest part", accepted: ["hottest", "hot", "the middle"], wrong: ["the cool edge"], why: "Wood burns more easily where it is hottest, so heat helps a fire and does not put it out."}
    - belief: Thinks that water is right for every fire.
      said: ["water puts out any fire", "just throw water on the burning pan", "you always use water on a fire"]
      counter: {question: "Oil floats on water, so would water cover burning oil or sink underneath it?", answer: "sink underneath it", accepted: ["sink", "underneath", "under"], wrong: ["cover it"], why: "Water sinks under burning oil and boils, throwing flames everywhere, so it must never be used on an oil fire."}
  transfer: {question: "Firefighters clear a wide strip of trees ahead of a forest fire, so are they taking away its fuel or its oxygen?", answer: "its fuel", accepted: ["fuel"], wrong: ["its oxygen"], why: "Clearing the trees takes away the fire's fuel, so it has nothing to burn when it reaches the gap."}
  asked:
    - ["Why does blowing put a candle out if air helps fire?", "A hard puff puts out a candle by cooling the wick and sweeping the flame away from its fuel."]
    - ["Does oxygen itself burn?", "Oxygen is not a fuel, but fuels react with it when they burn."]
    - ["Why must water never go on burning oil?", "Water must never go on burning oil, because it sinks and boils at once, throwing flaming oil everywhere."]
    - ["Why does a fire keep going once it is lit?", "Burning gives out enough heat to set the next bit of fuel alight."]
    - ["What should I do if I find a fire?", "If you find a fire, get out, stay out, tell an adult and call the emergency services."]
    - ["Why does a fire need oxygen?", "Burning is the fuel joining with oxygen, so without oxygen the reaction cannot happen."]
    - ["Where does the oxygen in the jar go?", "The oxygen that a candle uses joins with atoms from the wax to make carbon dioxide and water vapour."]
    - ["Why doesn't a covered candle go out straight away?", "There is some oxygen in the jar already, and the candle burns until too little is left."]
    - ["Would a candle burn for longer under a bigger jar?", "A candle usually burns for longer under a bigger jar, because the jar holds more oxygen."]
    - ["Why doesn't a fire blanket catch fire?", "A fire blanket is usually woven from glass fibres, which do not burn."]
    - ["How does water put out a fire?", "Water cools burning wood or paper until it is too cold to keep burning."]
    - ["Water has oxygen in it, so why doesn't water feed a fire?", "The oxygen in water is already tightly joined to hydrogen, so burning wood cannot use it."]
    - ["What is a flame made of?", "A flame is hot gas that is reacting and glowing. The yellow light of a candle comes from tiny glowing specks of soot."]
    - ["How does the Sun burn in space with no air?", "The Sun is not a fire. It shines because the centres of hydrogen atoms join together deep inside it, which needs no oxygen."]
    - ["How do rockets burn fuel in space?", "Rockets carry their own oxygen, or a chemical that does the same job, as well as their fuel."]
    - ["Why doesn't wood catch fire by itself in the air?", "Wood has to be heated to hundreds of degrees before it reacts with oxygen fast enough to burn."]
    - ["How does a fire extinguisher work?", "A fire extinguisher sprays water, foam, powder or carbon dioxide. Most work by cooling the fuel or keeping oxygen away from it."]
    - ["Why does wind make a bonfire bigger?", "Wind brings fresh oxygen to a bonfire, and the fire is too big and hot for the wind to cool it much."]
    - ["Why is it called the fire triangle?", "A fire needs three things, as a triangle needs three sides. Take one away and it falls apart."]
    - ["Why won't wet wood burn?", "Wet wood is hard to light because the heat goes into drying it, which stops it getting hot enough."]
    - ["Is fire alive if it needs oxygen?", "Fire is not alive. It uses oxygen and spreads, but it is a chemical reaction and has no cells."]
  glossary:
    fire triangle: The fire triangle is a picture of the three things that a fire needs.
    fire blanket: A fire blanket is a sheet that will not burn, used to cover a small fire.
    carbon dioxide: Carbon dioxide is a colourless gas made of carbon and oxygen, in which ordinary fuels cannot burn.
    fuel: A fuel is a substance that is burned to release energy.
    combustion: Combustion is the scientific name for burning.
    oxygen: Oxygen is the gas in the air that things react with when they burn.

- topic: What burning a fuel makes
  idea: When a fuel such as wax or petrol burns, its atoms join with oxygen to make carbon dioxide and water, which escape as gases.
  problems:
    - Where does the wax go when a candle burns? It reacts with oxygen and becomes carbon dioxide and water vapour.
    - Complete the word equation for the complete combustion of methane with oxygen. The products are carbon dioxide and water.
    - Which poisonous gas forms when a fuel burns in too little air? Carbon monoxide.
  facts:
    - Wax, petrol and natural gas are made mostly of carbon and hydrogen atoms.
    - When a fuel burns in plenty of oxygen, its carbon becomes carbon dioxide and its hydrogen becomes water.
    - A burning candle gets lighter because the gases that it makes escape into the air.
    - Burning releases energy, but it does not destroy any atoms.
    - A fuel that burns with too little oxygen can make soot and poisonous carbon monoxide.
  steps:
    - {question: "After a candle has burned for hours, is there more wax or less wax than at the start?", answer: "less wax", accepted: ["less"], wrong: ["more wax", "the same"], smaller: "Does a tea light that has burned all evening hold more wax or less wax?", why: "There is less wax after hours of burning, so the wax must be going somewhere."}
    - {question: "A candle goes out under a jar, so what does it need from the room to keep burning?", answer: "air", accepted: ["oxygen", "fresh air"], wrong: ["light", "water"], smaller: "Does a jar over a candle shut out air or light?", why: "A candle needs air to keep burning, which shows that something in the air takes part in the change."}
    - {question: "A cold, dry glass mists up when a teacher holds it over a flame, so what liquid is the flame making?", answer: "water", accepted: ["water vapour", "steam"], wrong: ["wax", "petrol"], smaller: "What liquid is the mist on a bathroom mirror?", why: "The mist on the cold glass is water, which shows that a flame makes new substances that you cannot see at first."}
  beliefs:
    - belief: Thinks that burning destroys matter.
      said: ["the wax just burns away to nothing", "the fuel all turns into heat"]
      counter: {question: "As a car burns petrol, does something or nothing come out of its exhaust pipe?", answer: "something", accepted: ["gases", "fumes", "smoke"], wrong: ["nothing"], why: "Gases come out of a car's exhaust pipe, which shows that burnt petrol turns into other substances instead of nothing."}
    - belief: Thinks that candle wax only melts.
      said: ["the wax only melts and doesnt burn", "it is only the wick that burns"]
      counter: {question: "When a tea light has finished, is its metal cup still full of wax or nearly empty?", answer: "nearly empty", accepted: ["empty"], wrong: ["still full"], why: "A finished tea light is nearly empty, so its wax has burned and not just melted."}
    - belief: Thinks that burning gives out oxygen.
      said: ["burning makes oxygen", "a flame gives off oxygen"]
      counter: {question: "A candle under a jar soon goes out for lack of oxygen, so was it making oxygen or using it up?", answer: "using it up", accepted: ["using it", "used it"], wrong: ["making oxygen"], why: "The candle was using oxygen up, because a flame that made oxygen would never run short of it."}
    - belief: Thinks that a burning fuel only evaporates.
      said: ["the wax just evaporates", "it goes into the air as wax", "the petrol just dries up"]
      counter: {question: "After many candles have burned away cleanly in a room, are the cold windows coated in all that wax or free of it?", answer: "free of it", accepted: ["no wax", "free", "clean"], wrong: ["coated in wax"], why: "The windows are free of wax, because burning turns wax into different substances instead of just moving it about."}
    - belief: Thinks that smoke and ash are all that burning makes.
      said: ["it all turns into smoke", "burning only makes ash", "if there is no smoke nothing is being made"]
      counter: {question: "A tall candle burns right down with hardly any smoke or ash, so are most of the things it makes visible or invisible?", answer: "invisible", accepted: ["cant see them", "gases"], wrong: ["visible"], why: "Most of what a candle makes is invisible, because the wax becomes colourless gases."}
    - belief: Thinks that a dangerous gas could always be seen or smelt.
      said: ["you would smell carbon monoxide", "you can see poisonous gas", "if it doesnt smell it is safe"]
      counter: {question: "Homes need special alarms to notice carbon monoxide, so can people's noses find that gas or do they miss it?", answer: "they miss it", accepted: ["miss it", "cant smell it"], wrong: ["noses find it"], why: "Noses miss carbon monoxide because it has no smell, which is why an alarm is needed."}
  transfer: {question: "A big log burns and leaves a little ash, so has most of it gone into the air or stopped existing?", answer: "into the air", accepted: ["the air", "turned to gas"], wrong: ["stopped existing"], why: "Most of a burnt log has gone into the air as carbon dioxide and water vapour, because burning destroys no atoms."}
  asked:
    - ["How can a fire make water?", "A fire makes water when hydrogen atoms from the fuel join with oxygen from the air, and the water leaves as a hot gas."]
    - ["Why can't I see what the candle makes?", "The carbon dioxide and water vapour that a candle makes are colourless gases, so you cannot see them."]
    - ["What is the wick for?", "A candle's wick soaks up melted wax and carries it to the flame, where the wax turns into a gas and burns."]
    - ["How do you show that carbon dioxide is made?", "The gases from a candle flame turn limewater milky, which shows that they contain carbon dioxide."]
    - ["What is the black stuff from a flame?", "The black stuff from a flame is soot, which is mostly carbon that has not burned completely."]
    - ["Does candle wax burn or only melt?", "Candle wax melts, turns into a gas and then burns. The wax is the candle's main fuel."]
    - ["Does the wax turn into heat and light?", "The atoms of wax end up in carbon dioxide and water. Heat and light are energy given out as those atoms join with oxygen."]
    - ["Where does the carbon dioxide from a flame come from?", "The carbon comes from the fuel and the oxygen comes from the air. They join together in the flame."]
    - ["Why doesn't the water made by a flame put it out?", "The water leaves a flame as a very hot gas, so it rises away without wetting the fuel."]
    - ["What is candle wax made of?", "Most candle wax comes from crude oil and is made of carbon and hydrogen atoms."]
    - ["Why is carbon monoxide dangerous?", "Carbon monoxide stops your blood from carrying enough oxygen, and you cannot see it or smell it."]
    - ["Is carbon monoxide the same as carbon dioxide?", "Carbon monoxide is a different gas. Carbon dioxide has two oxygen atoms for each carbon atom, while poisonous carbon monoxide has only one."]
    - ["Why does too little air make carbon monoxide?", "With too little air, there is not enough oxygen for every carbon atom to get two oxygen atoms, so some get only one."]
    - ["What is smoke made of?", "Smoke is tiny bits of soot, ash and tar floating in hot gases."]
    - ["What is methane?", "Methane is a fuel made of carbon and hydrogen. It is the main part of the natural gas burned in cookers and boilers."]
    - ["What does complete combustion mean?", "Complete combustion is burning in plenty of oxygen, so that all the fuel's carbon becomes carbon dioxide."]
    - ["Why does wood leave ash when a candle doesn't?", "Wood contains minerals that stay behind as ash, while nearly all of a candle's wax turns into gases."]
    - ["Could you get the wax back from the air?", "You cannot get burnt wax back by cooling the air, because it has become carbon dioxide and water."]
    - ["Is burning fuel bad for the planet?", "Burning coal, oil and gas adds carbon dioxide to the air, which warms the Earth. Smoke and fumes can also harm lungs."]
    - ["Why does water drip from a car's exhaust pipe?", "Burning petrol makes water vapour, which turns into drops inside a cold exhaust pipe."]
    - ["Do the gases from a candle weigh as much as the wax did?", "The gases weigh more than the wax that burned, because they also contain oxygen taken from the air."]
  glossary:
    methane: Methane is a fuel gas made of carbon and hydrogen.
    water vapour: Water vapour is water in the form of an invisible gas.
    soot: Soot is the black powder, mostly carbon, left when a fuel does not burn completely.
    limewater: Limewater is a clear liquid that turns milky with carbon dioxide.
    fuel: A fuel is a substance that is burned to release energy.
    combustion: Combustion is the scientific name for burning.
    hydrocarbon: A hydrocarbon is a compound made of only hydrogen and carbon.
    carbon monoxide: Carbon monoxide is a poisonous gas with no colour or smell.

- topic: What makes iron rust
  idea: Iron rusts only when both water and oxygen reach it, so keeping either one away prevents rust.
  problems:
    - Nails are left in dry air, in boiled water under oil, and in water open to the air, so which one rusts? The one with both water and air.
    - How does painting a steel gate stop it rusting? The paint keeps out water and oxygen.
    - Why do cars rust faster near the sea? Salt speeds up rusting.
  facts:
    - Rusting is a chemical reaction between iron, oxygen and water.
    - Iron does not rust in completely dry air or in water that has no oxygen in it.
    - Paint, oil and plastic coatings prevent rust by keeping water and oxygen away from iron.
    - Salt makes iron rust faster, but rusting can happen without salt.
    - Rust is a new substance, a crumbly kind of iron oxide.
    - Only iron and its alloys, such as steel, rust, although other metals can corrode.
  steps:
    - {question: "Which goes rusty sooner, a bike left out in the rain or a bike kept dry indoors?", answer: "in the rain", accepted: ["rain", "outside", "the wet one"], wrong: ["the dry one"], smaller: "Do you see more rust on things in the rain or on things kept dry?", why: "A bike left in the rain rusts sooner, which shows that water plays a part in rusting."}
    - {question: "A wet nail stays shiny in a sealed tube with all the air taken out, so what else besides water must rust need?", answer: "air", accepted: ["oxygen"], wrong: ["salt", "light"], smaller: "What was taken out of the tube where the wet nail stayed shiny?", why: "A wet nail with no air stays shiny, so rusting must also need something from the air."}
    - {question: "Does a painted iron gate rust first where the paint is whole or where it is chipped?", answer: "where it is chipped", accepted: ["chipped", "the chips", "scratched"], wrong: ["where it is whole"], smaller: "Can rain touch the iron where the paint is whole or where it is chipped?", why: "A gate rusts first where its paint is chipped, because that is where the weather can touch the iron."}
  beliefs:
    - belief: Thinks that water alone makes iron rust.
      said: ["iron only needs water to rust", "air has nothing to do with rusting"]
      counter: {question: "One wet nail has air and rusts, while another wet nail has no air and stays shiny, so what made the difference?", answer: "the air", accepted: ["air", "oxygen"], wrong: ["the water"], why: "The air made the difference, because both nails were wet and only the one with air rusted."}
    - belief: Thinks that all metals rust.
      said: ["all metals go rusty", "any metal rusts if it gets wet"]
      counter: {question: "After years of hand washing, is a gold ring rusty or still shiny?", answer: "still shiny", accepted: ["shiny", "not rusty"], wrong: ["rusty"], why: "A gold ring stays shiny after years of washing, so not every metal rusts."}
    - belief: Thinks that iron needs salt to rust.
      said: ["iron only rusts in salty water", "you need salt to make rust"]
      counter: {question: "A bike stands for years in plain rain, far from the sea and salted roads, so does its bare chain go rusty or stay shiny?", answer: "go rusty", accepted: ["rusty", "rusts"], wrong: ["stay shiny"], why: "A bare chain goes rusty in plain rain, so iron can rust without any salt."}
    - belief: Thinks that air alone makes iron rust.
      said: ["iron only needs air to rust", "it rusts just from oxygen", "the nail in dry air will rust too"]
      counter: {question: "A dry nail indoors and a wet nail outdoors both have plenty of air, so which one rusts first?", answer: "the wet one", accepted: ["wet", "outdoors", "outside"], wrong: ["the dry one", "both the same"], why: "The wet nail rusts first although both have air, so rusting needs water as well."}
    - belief: Thinks that rust is a mould or dirt that lands on iron.
      said: ["rust is a kind of mould", "rust is just dirt stuck on it", "rust is alive and eats the metal"]
      counter: {question: "Mould and dirt can cover wood and plastic too, so which goes rusty in a damp shed, a plastic bucket or an iron nail?", answer: "the iron nail", accepted: ["nail", "iron"], wrong: ["the plastic bucket", "both"], why: "Only the iron nail goes rusty, because rust is made from the iron itself and is not mould or dirt."}
    - belief: Thinks that rust was already hidden inside the iron.
      said: ["the rust comes out from inside", "the rust was under the surface all along", "water just brings the rust out"]
      counter: {question: "If a worker cuts a brand new iron nail in half, is its middle shiny metal or brown rust?", answer: "shiny metal", accepted: ["shiny", "metal"], wrong: ["brown rust"], why: "A new nail is shiny metal all through, so rust has to be made later, at the surface."}
  transfer: {question: "Which will rust more slowly in the rain, a bare steel chain or one coated in oil?", answer: "the oiled one", accepted: ["oil", "coated"], wrong: ["the bare one"], why: "The oiled chain rusts more slowly, because oil keeps water and oxygen away from the steel."}
  asked:
    - ["Why is the water boiled in the rusting experiment?", "Water is boiled for a rusting test to drive out dissolved air, and a layer of oil then helps to stop air getting back in."]
    - ["How can a ship rust under water?", "A ship can rust under water because sea water has oxygen dissolved in it."]
    - ["Why do things rust in a shed where it never rains?", "Damp air contains enough water for iron to rust slowly."]
    - ["Does a nail get lighter when it rusts?", "A nail gets heavier as oxygen and water join its iron, unless the rust flakes off."]
    - ["How does zinc protect iron?", "A zinc coat covers the iron, and even when scratched it corrodes in place of the iron because it is more reactive."]
    - ["What is rust made of?", "Rust is made of iron joined with oxygen and some water. It is a kind of iron oxide."]
    - ["Why does iron need water to rust?", "Water lets tiny charged particles move about on the iron's surface, which the reaction with oxygen needs. Some water also becomes part of the rust."]
    - ["Why does salt make iron rust faster?", "Rusting needs tiny charged particles to move through water, and salty water has far more of them than fresh water."]
    - ["How does paint stop rust?", "Paint makes a skin over iron, so that water and oxygen cannot touch the metal."]
    - ["What happens if the paint gets scratched?", "Water and oxygen reach the iron through the scratch, so rust starts there and can creep under the paint."]
    - ["Why don't knives and forks go rusty?", "Most cutlery is stainless steel. The chromium in it forms a thin, invisible layer that keeps water and oxygen out."]
    - ["Can you turn rust back into iron?", "Rust can be turned back into iron by another reaction, such as in a very hot furnace with carbon. Drying it does not work."]
    - ["Does aluminium rust?", "Aluminium does not rust. It forms a thin, tough coat of oxide that protects the metal underneath."]
    - ["Why does copper go green?", "Copper slowly reacts with damp air and the gases in it to make a green coat. That is corrosion, but it is not rust."]
    - ["Why is rust brown when iron is grey?", "Rust is a different substance from iron, so it has its own colour."]
    - ["How long does iron take to rust?", "Wet, bare iron can show spots of rust within hours, but a thick piece takes years to rust through."]
    - ["Why does rust make things weak?", "Rusting turns strong iron into crumbly flakes. They fall off and uncover more iron, which then rusts too."]
    - ["Water has oxygen in it, so why does rusting need air?", "The oxygen in water particles is tightly joined to hydrogen. Ordinary rusting needs oxygen gas, which comes from the air."]
    - ["How is the air kept dry in the rusting experiment?", "A drying chemical, such as calcium chloride, soaks up the water vapour, and a stopper keeps damp air out of the tube."]
    - ["Why do we oil a bike chain instead of painting it?", "Paint would rub off a moving chain. Oil keeps water out and also helps the links to move."]
    - ["Is rust alive like mould?", "Rust is not alive. It spreads only because more of the iron reacts with oxygen and water."]
  glossary:
    steel: Steel is iron mixed with a little carbon.
    alloy: An alloy is a mixture of a metal with other elements.
    oxygen: Oxygen is the gas that makes up about a fifth of the air.
    reactive: A reactive substance takes part in chemical reactions easily.
    corrode: To corrode is to be slowly eaten away by reacting with the surroundings.
    galvanise: To galvanise iron or steel is to coat it with zinc.
    oxide: An oxide is a compound of oxygen and another element.

- topic: Conservation of mass in a reaction
  idea: A reaction only rearranges atoms, so the total mass stays the same, as long as you count any gas that enters or escapes.
  problems:
    - Vinegar and baking soda react in an open beaker on a balance, so why does the reading fall? Carbon dioxide escapes into the air.
    - Two solutions react in a sealed flask and form a solid, so what happens to the total mass? It stays the same.
    - Heating 10 g of calcium carbonate leaves 5.6 g of solid, so what mass of gas was made? 4.4 g.
  facts:
    - Atoms are neither made nor destroyed in a chemical reaction.
    - The total mass of the products of a reaction equals the total mass of the reactants used up.
    - Gases have mass, so an open container gets lighter when a gas escapes from it.
    - The mass of a sealed container stays the same during a reaction, because nothing can enter or leave.
    - The mass of gas that escaped from a reaction is the starting mass minus the mass that is left.
    - A balanced equation has the same number of each kind of atom on both sides.
  steps:
    - {question: "If you rebuild a toy house into a boat using every brick, does it weigh more, less or the same?", answer: "the same", accepted: ["same", "equal"], wrong: ["more", "less"], smaller: "Do 30 bricks weigh more, less or the same after you rearrange them?", why: "The boat weighs the same as the house, because it has all the same bricks in a new arrangement."}
    - {question: "If a few bricks fall off the scales while you rebuild a model, does the reading go up or down?", answer: "down", accepted: ["goes down", "less"], wrong: ["up"], smaller: "With fewer bricks on the scales, does the number go up or down?", why: "The reading goes down when bricks fall off, because scales only count what is still on them."}
    - {question: "When a drink fizzes in an open glass, where does the gas from the bubbles go?", answer: "into the air", accepted: ["the air", "out", "the room"], wrong: ["nowhere", "into the glass"], smaller: "When a bubble pops at the top, does its gas go into the air or stop existing?", why: "The gas from the bubbles goes into the air, so it leaves the glass but still exists."}
  beliefs:
    - belief: Thinks that gases have no mass.
      said: ["gas doesnt weigh anything", "the bubbles have no mass"]
      counter: {question: "Which is harder to lift, a diver's tank full of squashed air or the same tank when the air has run out?", answer: "the full one", accepted: ["full"], wrong: ["the empty one", "the same"], why: "The full tank is harder to lift, which shows that the gas in it has mass."}
    - belief: Thinks that forming a solid adds mass.
      said: ["it gets heavier because a solid is made", "solids weigh more so the mass goes up"]
      counter: {question: "When jelly sets in a sealed pot, how much extra stuff has got into the pot?", answer: "none", accepted: ["nothing", "zero"], wrong: ["some", "lots"], why: "Nothing extra gets into a sealed pot as jelly sets, so turning solid adds no mass."}
    - belief: Thinks that a reaction destroys some of the matter.
      said: ["some atoms get destroyed in a reaction", "the stuff that reacts stops existing"]
      counter: {question: "A tablet fizzes away in a sealed flask and the scales read the same as before, so has its matter been destroyed or is it still inside?", answer: "still inside", accepted: ["inside", "still there"], wrong: ["destroyed"], why: "The tablet's matter is still inside the flask, because the reading would fall if any had been destroyed."}
    - belief: Thinks that gas made in a sealed container lifts it and makes it lighter.
      said: ["the gas floats so the sealed bottle gets lighter", "gas pulls it up", "turning into gas makes it weigh less even with the lid on"]
      counter: {question: "A sealed bottle of lemonade is shaken until it is full of bubbles, so how much stuff has left the bottle?", answer: "none", accepted: ["nothing", "zero"], wrong: ["some", "lots"], why: "Nothing leaves a sealed bottle, so its mass stays the same however many bubbles form inside."}
    - belief: Thinks that making a new substance makes extra matter.
      said: ["it weighs more because something new was made", "the reaction makes new atoms", "there is foam now so there is more stuff"]
      counter: {question: "If you rearrange the letters of TEA to make the new word EAT, do you have more letters or the same number?", answer: "the same number", accepted: ["same", "three"], wrong: ["more letters"], why: "EAT has the same letters as TEA, just as a new substance is made from the same atoms as before."}
    - belief: Thinks that the mass stays the same only if nothing has reacted.
      said: ["the mass is the same because nothing happened", "it cant have reacted if it weighs the same", "a real reaction changes the mass"]
      counter: {question: "A sealed glow stick starts to shine but weighs the same as before, so has something happened inside or nothing?", answer: "something", accepted: ["a reaction", "it reacted"], wrong: ["nothing"], why: "Something has happened, because the light comes from a reaction, so things can react while the mass stays the same."}
  transfer: {question: "A sealed glow stick has a mass of 20 g before the chemicals inside react, so what is its mass afterwards?", answer: "20 g", accepted: ["20", "the same"], wrong: ["less", "more"], why: "The glow stick is still 20 g, because it is sealed and its atoms have only been rearranged."}
  asked:
    - ["Where does the missing mass go?", "When a reaction seems to lose mass, the missing mass is in gas that has escaped into the air."]
    - ["How can there be new substances without new atoms?", "In a reaction the same atoms join up in different ways, like letters rearranged into new words."]
    - ["Can the reading on the balance ever go up?", "The reading on a balance goes up during a reaction if a gas from the air, such as oxygen, joins the substances on it."]
    - ["What does conserved mean?", "In science, an amount is conserved when its total stays the same."]
    - ["Why do we balance equations?", "A balanced equation shows that every atom there at the start is still there at the end."]
    - ["Does gas really weigh anything?", "Gas has mass because it is made of particles. A litre of carbon dioxide has a mass of nearly two grams."]
    - ["What would happen to the mass if we kept the gas in?", "If no gas could escape, the total mass would stay the same, because every atom would still be inside."]
    - ["Why doesn't the mass go up when a solid forms?", "The solid is built from atoms that were already in the liquids, so nothing has been added."]
    - ["How can two clear liquids make a solid?", "Particles dissolved in the two liquids meet and join into a new substance that cannot dissolve, so it appears as solid specks."]
    - ["How do you work out the mass of gas that escaped?", "Take the mass left at the end away from the mass at the start. The difference is the gas that escaped."]
    - ["Why does a log weigh less after burning?", "Most of a burning log goes into the air as gases, so only a little ash is left to weigh."]
    - ["Can atoms ever be destroyed?", "Chemical reactions never destroy atoms. Atoms can be changed in nuclear reactions, such as those in the Sun, but those are quite different."]
    - ["How do people know that mass stays the same?", "Scientists have weighed sealed containers very carefully before and after many reactions, and the readings match."]
    - ["Is mass the same as weight?", "Mass is the amount of matter, measured in grams. Weight is the pull of gravity on that matter."]
    - ["Why does the flask have to be sealed?", "Sealing the flask stops gas from getting in or out, so the balance measures everything that takes part."]
    - ["Was the gas hiding inside the baking soda?", "The gas was not trapped in the baking soda. Its atoms were part of the solid, and the reaction rearranged them into carbon dioxide."]
    - ["Does the volume stay the same too?", "Volume can change a lot in a reaction, because a gas takes up far more room than the solid or liquid that made it."]
    - ["Why did our mass drop a bit with a balloon on the flask?", "A little gas may have leaked. The air also pushes up more on a swollen balloon, which lowers the reading though no mass is lost."]
    - ["Does heat escaping make the mixture lighter?", "Losing heat makes no difference that a balance could ever show, because no atoms leave with it."]
    - ["Why put cotton wool in the top of the flask?", "Cotton wool lets the gas out but stops drops of liquid from spraying out, so the mass lost is just gas."]
    - ["Does the air get heavier when the gas escapes?", "The air gains exactly the mass that the beaker loses, so the total stays the same."]
  glossary:
    mass: Mass is the amount of matter in something, measured in grams or kilograms.
    balance: A balance is an instrument that measures mass.
    sealed: A sealed container is closed so tightly that nothing can get in or out.
    matter: Matter is the stuff that solids, liquids and gases are made of.
    atom: An atom is one of the tiny building blocks that substances are made of.
    reactant: A reactant is a starting substance that is used up in a chemical reaction.
    product: A product is a new substance made by a chemical reaction.
    closed system: A closed system is a space that no substance can enter or leave.

- topic: Why a metal gains mass when it burns
  idea: A burning metal joins with oxygen from the air to make a solid oxide, so the product has more mass than the metal had.
  problems:
    - Why does magnesium gain mass when it is heated in a crucible? It combines with oxygen to form magnesium oxide.
    - Copper is heated in air and turns black, so what is the product? Copper oxide.
    - Burning 24 g of magnesium makes 40 g of magnesium oxide, so what mass of oxygen reacted? 16 g.
  facts:
    - A metal that reacts with oxygen forms a new substance called a metal oxide.
    - The mass of a metal oxide is the mass of the metal plus the mass of the oxygen that joined it.
    - Oxygen has mass, even though it is an invisible gas.
    - A reaction in which a substance gains oxygen is called oxidation.
    - Burning wood leaves less solid because its main products are gases, while burning iron leaves more because its oxide is a solid.
    - The air loses exactly as much mass as a burning metal gains.
  steps:
    - {question: "Which gas from the air do things need in order to burn?", answer: "oxygen", accepted: ["O2"], wrong: ["nitrogen", "carbon dioxide"], smaller: "Which gas in the air does your body need when you breathe?", why: "Things need oxygen to burn, so a burning metal is using something from the air."}
    - {question: "Air is made of tiny particles, so do they have a little mass or none at all?", answer: "a little", accepted: ["some", "a little mass"], wrong: ["none"], smaller: "A pumped up football is slightly heavier than a soft one, so does air have a little mass or none?", why: "Air particles have a little mass, so anything that collects them gets heavier."}
    - {question: "If you clip a small blue brick onto every red brick in a pile, does the pile get heavier or lighter?", answer: "heavier", accepted: ["more"], wrong: ["lighter", "the same"], smaller: "Does adding bricks make a pile heavier or lighter?", why: "Clipping on extra bricks makes the pile heavier, as joining on extra atoms does for any substance."}
  beliefs:
    - belief: Thinks that burning always leaves less solid.
      said: ["things always get lighter when they burn", "the metal burns away so it weighs less"]
      counter: {question: "Steel wool reads 10 g on the scales before burning and 12 g afterwards, so has it gained or lost mass?", answer: "gained", accepted: ["gained mass", "heavier"], wrong: ["lost"], why: "The steel wool gained 2 g, so burning does not always leave less solid."}
    - belief: Thinks that the heat supplies the extra mass.
      said: ["the heat makes it heavier", "the extra mass is heat from the flame"]
      counter: {question: "When a spoon warms up in soup and is wiped dry, do the scales show it heavier or the same?", answer: "the same", accepted: ["same"], wrong: ["heavier"], why: "A warmed spoon weighs the same, so heat cannot be what makes a burnt metal heavier."}
    - belief: Thinks that the oxide is just the same metal.
      said: ["the white powder is still just magnesium metal", "burning only turns the metal into powdered metal"]
      counter: {question: "Magnesium is shiny and burns, but the white powder that it leaves is dull and cannot burn, so is the powder the same substance or a new one?", answer: "a new one", accepted: ["new", "different"], wrong: ["the same substance"], why: "The dull powder is a new substance, because it looks and behaves differently from magnesium."}
    - belief: Thinks that soot from the flame supplies the extra mass.
      said: ["soot from the flame makes it heavier", "the black on the copper is soot", "smoke sticks to the metal"]
      counter: {question: "Copper also turns black and gets heavier in air on an electric heater with no flame, so is the black coat soot or something else?", answer: "something else", accepted: ["copper oxide", "oxide", "not soot"], wrong: ["soot"], why: "The black coat is not soot, because there was no flame to make any, and it is really copper joined with oxygen."}
    - belief: Thinks that a metal gains mass because it expands or puffs up.
      said: ["it is heavier because it expands", "the powder takes up more room so it weighs more", "it puffs up and gets heavier"]
      counter: {question: "If you fluff up a ball of cotton wool until it is twice as big, is there more cotton or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["more cotton"], why: "There is the same amount of cotton, so getting bigger adds no mass unless something extra joins on."}
    - belief: Thinks that oxygen only helps burning and does not join the metal.
      said: ["oxygen just helps it burn", "the oxygen gets burned up and disappears", "the oxygen doesnt go into the powder"]
      counter: {question: "Magnesium burns in a sealed jar, and the gas loses 2 g while the solid gains 2 g, so where has the oxygen gone?", answer: "into the solid", accepted: ["the solid", "the powder", "the magnesium"], wrong: ["nowhere", "out of the jar"], why: "The oxygen has gone into the solid, which gains exactly the mass that the gas loses."}
  transfer: {question: "An iron nail joins with oxygen as it rusts and nothing flakes off, so does it get heavier or lighter?", answer: "heavier", accepted: ["more", "gains mass"], wrong: ["lighter"], why: "The rusting nail gets heavier, because oxygen from the air has joined it and oxygen has mass."}
  asked:
    - ["Doesn't this break the rule that mass is conserved?", "The total mass stays the same when a metal burns, because the air loses the mass that the metal gains."]
    - ["Why is the crucible lid lifted now and then?", "Lifting a crucible's lid briefly lets oxygen reach the hot metal without letting much oxide smoke out."]
    - ["Is the white powder still magnesium?", "The white powder left when magnesium burns is magnesium oxide, a new compound with different properties."]
    - ["Why does the mass stop going up?", "A heated metal stops gaining mass once all of it has reacted, because nothing is left for more oxygen to join."]
    - ["Why mustn't you stare at burning magnesium?", "Never look straight at burning magnesium, because it is so bright that it can damage your eyes."]
    - ["Where does the extra mass come from when a metal burns?", "The extra mass is oxygen from the air, which has joined the metal."]
    - ["Can metals really burn?", "Many metals can burn, especially as thin strips or powder. The sparks from a sparkler are tiny bits of burning metal."]
    - ["Why does wood get lighter when it burns but magnesium gets heavier?", "Wood makes gases that drift away, while magnesium makes a solid that stays and has the oxygen in it."]
    - ["How can a gas become part of a solid?", "Oxygen atoms join tightly to the metal's atoms, so they are held in place and no longer fly about as a gas."]
    - ["Why does copper go black when it is heated?", "Hot copper reacts with oxygen in the air and gets a coat of black copper oxide."]
    - ["What would happen if you heated magnesium with no air?", "With no air or other gas to react with, magnesium would get hot and could melt, but it would not burn or gain mass."]
    - ["How do you work out how much oxygen joined the metal?", "Take the mass of the metal away from the mass of the oxide. The difference is the oxygen that joined."]
    - ["Why doesn't a metal saucepan catch fire?", "A thick pan has little surface for its size and spreads heat away, so a cooker does not make it hot enough to burn."]
    - ["Does the heat add mass to the metal?", "Heat adds no mass that a balance could show. The burnt metal is still heavier after it has cooled."]
    - ["What is the white smoke from burning magnesium?", "The white smoke is tiny specks of solid magnesium oxide, carried up by the hot air."]
    - ["Why did our magnesium gain less mass than it should?", "Some magnesium oxide may have escaped as smoke, or some of the magnesium may not have reacted."]
    - ["Can you get the metal back from its oxide?", "You can get the metal back, but only by another chemical reaction that takes the oxygen away."]
    - ["Is rusting the same as burning?", "In both rusting and burning, iron joins with oxygen. Rusting is far slower, needs water and makes no flame."]
    - ["Why is it called oxide and not oxygen?", "The name changes to oxide to show that the oxygen has joined another element in a compound."]
    - ["Does gold get heavier when you heat it?", "Gold stays the same mass when heated in air, because it does not react with oxygen."]
    - ["Why does the burnt powder look lighter if it weighs more?", "The powder is loose and crumbly, so it looks light, but it holds the metal's atoms plus the oxygen that joined them."]
  glossary:
    mass: Mass is the amount of matter in something, measured in grams or kilograms.
    magnesium: Magnesium is a light, silvery metal that burns with a very bright white flame.
    steel wool: Steel wool is a fluffy bundle of very thin steel threads.
    compound: A compound is a substance in which atoms of different elements are chemically joined.
    oxide: An oxide is a compound of oxygen and another element.
    oxidation: Oxidation is a reaction in which a substance gains oxygen.
    crucible: A crucible is a small pot that can be heated very strongly.

- topic: Indicators and the pH scale
  idea: An indicator's colour shows whether a solution is acidic, with a pH below 7, neutral at pH 7, or alkaline, with a pH above 7.
  problems:
    - Universal indicator turns red in a liquid, so what does that show? The liquid is strongly acidic.
    - Which is the most alkaline out of pH 2, pH 7, pH 9 and pH 13? pH 13.
    - What happens to red litmus paper in soap solution? It turns blue, because the solution is alkaline.
  facts:
    - Acidic solutions have a pH below 7, neutral ones have a pH of 7 and alkaline ones have a pH above 7.
    - The lower the pH of a solution, the more acidic the solution is.
    - Universal indicator is red, orange or yellow in acids, green when neutral, and blue or purple in alkalis.
    - Litmus is red in acids and blue in alkalis, but it does not show how acidic or alkaline they are.
    - Lemon juice and vinegar are acidic, pure water is neutral, and soapy water is alkaline.
    - Strong alkalis can burn skin just as strong acids can.
  steps:
    - {question: "Which tastes sour, lemon juice or plain water?", answer: "lemon juice", accepted: ["lemon"], wrong: ["water"], smaller: "Which makes you screw up your face, lemon juice or water?", why: "Lemon juice tastes sour and water does not, and that sourness comes from an acid in the juice."}
    - {question: "A dye turns red in lemon juice and blue in soapy water, so if it turns red in vinegar, which is vinegar more like?", answer: "lemon juice", accepted: ["lemon"], wrong: ["soapy water"], smaller: "Which gave the same red as vinegar, lemon juice or soapy water?", why: "Vinegar gives the same red as lemon juice, so a dye's colour can show which liquids are alike."}
    - {question: "On one scale water scores 7, slightly sour tomato juice 4 and very sour lemon juice 2, so do sourer things score higher or lower?", answer: "lower", accepted: ["low", "less"], wrong: ["higher"], smaller: "Is lemon's 2 higher or lower than tomato's 4?", why: "Sourer things score lower on this scale, so a smaller number means more acidic."}
  beliefs:
    - belief: Thinks that a higher pH means more acidic.
      said: ["the higher the pH the stronger the acid", "pH 14 is the most acidic"]
      counter: {question: "Lemon juice has pH 2 and pure water has pH 7, so does the more acidic one have the higher or lower number?", answer: "lower", accepted: ["the lower number"], wrong: ["higher"], why: "Lemon juice is more acidic than water and has the lower number, so pH goes down as acidity goes up."}
    - belief: Thinks that every acid is dangerous.
      said: ["all acids burn you", "anything with acid in it is poisonous"]
      counter: {question: "Oranges contain acid, so are they a food or a poison?", answer: "a food", accepted: ["food"], wrong: ["a poison"], why: "Oranges are a food even though they contain acid, so not every acid is dangerous."}
    - belief: Thinks that every alkali is harmless.
      said: ["alkalis are safe because they arent acids", "only acids can burn you"]
      counter: {question: "Oven cleaner is an alkali whose label says to wear gloves, so is it harmless or harmful to skin?", answer: "harmful", accepted: ["dangerous"], wrong: ["harmless"], why: "Oven cleaner is harmful to skin, so an alkali can be just as dangerous as an acid."}
    - belief: Thinks that pH 0 means neutral or no acid.
      said: ["zero is neutral", "a low pH means hardly any acid", "pH one is the weakest"]
      counter: {question: "Pure water is neutral and sits in the middle of a scale from 0 to 14, so what number is neutral?", answer: "7", accepted: ["seven"], wrong: ["0", "14"], why: "Neutral is 7, in the middle, so a pH near 0 is far from neutral and very acidic."}
    - belief: Thinks that a liquid's own look shows whether it is an acid.
      said: ["it is clear so it must be neutral", "acids are green and bubbly", "red liquids are acids"]
      counter: {question: "White vinegar and pure water are both clear and colourless, so can you tell which is acidic by looking or do you need a test?", answer: "you need a test", accepted: ["a test", "test", "indicator"], wrong: ["by looking"], why: "You need a test, because an acid can look exactly like water."}
    - belief: Thinks that litmus staying the same proves that a liquid is neutral.
      said: ["the litmus didnt change so it is neutral", "red litmus stayed red so it must be water", "no colour change means no acid"]
      counter: {question: "Litmus is red in acids, so what colour will red litmus paper be after a dip in lemon juice?", answer: "red", accepted: ["still red", "the same"], wrong: ["blue", "green"], why: "Red litmus stays red in lemon juice, so no change in colour does not prove that a liquid is neutral."}
  transfer: {question: "Rain has a pH of about 5 and sea water about 8, so which one is acidic?", answer: "rain", accepted: ["the rain", "5"], wrong: ["sea water", "both"], why: "Rain is the acidic one, because 5 is below 7, while sea water at 8 is slightly alkaline."}
  asked:
    - ["Why can't you just taste it?", "Unknown liquids can be poisonous or can burn you, so they must never be tasted."]
    - ["Why isn't zero neutral?", "The pH scale usually runs from 0 to 14, and neutral is in the middle at 7."]
    - ["Why does an indicator change colour?", "An indicator changes colour because acids and alkalis change its particles into forms that have different colours."]
    - ["Can you make an indicator from plants?", "Red cabbage juice is an indicator that turns pink in acids and blue or green in mild alkalis."]
    - ["What does adding water do to an acid's pH?", "Diluting an acid moves its pH up towards 7, but never makes it alkaline."]
    - ["What is an acid?", "An acid is a substance that gives a pH below 7 in water and can be cancelled by an alkali. Vinegar and lemon juice contain acids."]
    - ["What does pH mean?", "The pH is a number that shows how acidic or alkaline a liquid is. The H stands for hydrogen, which acids release into water."]
    - ["Why does a lower pH mean more acidic?", "The scale was set up to run backwards. Each step down means ten times as many of the hydrogen particles that make a liquid acidic."]
    - ["What is the difference between litmus and universal indicator?", "Litmus only shows whether a liquid is acidic or alkaline. Universal indicator has many colours, so it also shows roughly how much."]
    - ["Why can we eat lemons if they have acid in them?", "Lemons contain a weak acid that your mouth and stomach can cope with, although a lot of it wears away teeth."]
    - ["Are alkalis safer than acids?", "Alkalis are not safer than acids. Strong alkalis, such as oven cleaner, can badly burn skin and eyes."]
    - ["Is there acid inside my body?", "Your stomach makes hydrochloric acid, which helps to digest food and kill germs. A layer of slime protects the stomach wall."]
    - ["Is water an acid or an alkali?", "Pure water is neither, because it is neutral at pH 7. Tap water is usually close to neutral."]
    - ["What is universal indicator made of?", "Universal indicator is a mixture of several dyes that each change colour at a different pH."]
    - ["What is litmus made from?", "Litmus is a dye made from lichens, which are crusty living things that grow on rocks and trees."]
    - ["Which things at home are acids?", "Vinegar, lemon juice, orange juice, yoghurt and fizzy drinks are all acidic."]
    - ["Which things at home are alkalis?", "Bar soap, baking soda, bleach and oven cleaner are all alkaline. Never taste or mix cleaning products."]
    - ["Does neutral mean safe to drink?", "Neutral does not mean safe, because many poisons have a pH of about 7."]
    - ["What colour does universal indicator go in acids and alkalis?", "Universal indicator goes red, orange or yellow in acids, green when neutral, and blue or purple in alkalis."]
    - ["Is a pH meter better than an indicator?", "A pH meter is more precise, because it gives a number, so you do not have to judge a colour by eye."]
    - ["Is a strong acid the same as a concentrated acid?", "Strong and concentrated are different. Concentrated means lots of acid in a little water, while strong means that nearly all its particles split up in water."]
  glossary:
    pH: The pH is a number that shows how acidic or alkaline a solution is.
    acid: An acid is a substance that gives a pH below 7 in water.
    litmus: Litmus is a dye that is red in acids and blue in alkalis.
    universal indicator: Universal indicator is a mixture of dyes whose colour shows the pH.
    dye: A dye is a substance that dissolves and gives colour.
    indicator: An indicator is a dye that has different colours in acids and alkalis.
    alkali: An alkali is a substance that dissolves in water, gives a pH above 7 and can cancel out an acid.
    neutral: A neutral solution is neither acidic nor alkaline.
    corrosive: A corrosive substance can burn skin and eat away materials.

- topic: Neutralising an acid
  idea: An acid and an alkali cancel each other out by reacting to make a salt and water, which moves the pH towards 7.
  problems:
    - How does an indigestion tablet work? It contains a base that neutralises some stomach acid.
    - What is made when hydrochloric acid reacts with sodium hydroxide? Sodium chloride and water.
    - Why does a farmer spread lime on acidic soil? The lime neutralises acid and raises the pH.
  facts:
    - Neutralisation is a reaction in which an acid and a base cancel each other out.
    - An acid reacts with an alkali to make a salt and water.
    - Adding an alkali to an acid raises the pH, and adding too much makes the mixture alkaline.
    - Indigestion tablets and garden lime are bases that neutralise unwanted acid.
    - An acid reacts with a carbonate, such as chalk, to make carbon dioxide as well as a salt and water.
    - Hydrochloric acid makes salts called chlorides, sulfuric acid makes sulfates and nitric acid makes nitrates.
  steps:
    - {question: "If a stomach hurts because of too much acid, should a medicine add more acid or remove some?", answer: "remove some", accepted: ["remove", "take it away", "less"], wrong: ["add more"], smaller: "To fix too much of something, do you add more or remove some?", why: "The medicine should remove some acid, because too much acid is what causes the pain."}
    - {question: "Lemon juice tastes less sour after a cook adds baking soda, so is there more acid left or less?", answer: "less", accepted: ["less acid"], wrong: ["more"], smaller: "Acid tastes sour, so does less sour mean more acid or less?", why: "Less sour juice has less acid left, which shows that baking soda uses acid up."}
    - {question: "If one spoon of powder cancels one cup of acid, how many spoons cancel three cups?", answer: "three", accepted: ["3"], wrong: ["one", "six"], smaller: "If each of three cups gets one spoon, how many spoons is that?", why: "Three cups need three spoons, so cancelling an acid takes a matching amount of powder."}
  beliefs:
    - belief: Thinks that a second acid can cancel an acid.
      said: ["you add another acid to cancel it", "a weak acid will neutralise a strong one"]
      counter: {question: "If you add sour vinegar to sour lemon juice, is the mixture still sour or like plain water?", answer: "still sour", accepted: ["sour"], wrong: ["like plain water"], why: "Vinegar and lemon juice together are still sour, so one acid cannot cancel another."}
    - belief: Thinks that any amounts of acid and alkali end up neutral.
      said: ["acid and alkali always make pH 7", "it doesnt matter how much alkali you add"]
      counter: {question: "If a cook adds one grain of baking soda to a jug of lemon juice, is the juice still sour or not sour at all?", answer: "still sour", accepted: ["sour"], wrong: ["not sour at all"], why: "The juice is still sour after one grain, so a little base cancels only a little acid."}
    - belief: Thinks that neutralising leaves nothing but water.
      said: ["neutralising only makes water", "the acid and alkali just vanish"]
      counter: {question: "A teacher neutralises an acid with an alkali, dries the liquid and finds white crystals, so was it only water or something else as well?", answer: "something else as well", accepted: ["something else", "salt"], wrong: ["only water"], why: "The crystals show that there was something besides water, and that something is a salt."}
    - belief: Thinks that a medicine only covers the acid or numbs the pain.
      said: ["the tablet just soaks up the acid", "it only numbs your stomach", "the alkali just hides the acid"]
      counter: {question: "An indigestion tablet in a beaker of acid fizzes and makes a new gas, so is it reacting or only soaking the acid up?", answer: "reacting", accepted: ["a reaction", "it reacts"], wrong: ["only soaking it up"], why: "The tablet is reacting, because a new gas is made, so it changes the acid into other substances."}
    - belief: Thinks that neutralising an acid lowers its pH.
      said: ["the pH goes down when you cancel the acid", "less acid means a lower pH", "lime lowers the pH"]
      counter: {question: "An acid starts at pH 2 and ends up neutral at pH 7, so has its pH gone up or down?", answer: "up", accepted: ["gone up", "higher"], wrong: ["down"], why: "The pH goes up from 2 to 7, so using up acid raises the pH."}
    - belief: Thinks that an acid and an alkali add up to something stronger.
      said: ["mixing them makes a super strong acid", "two dangerous things must make something worse", "the alkali makes the acid stronger"]
      counter: {question: "When a cook adds baking soda to sour tomato sauce, it tastes milder, so did the soda boost the acid or cancel some?", answer: "cancel some", accepted: ["cancel", "cancelled it"], wrong: ["boost the acid"], why: "The soda cancelled some acid, as a base does, but never mix cleaning products, because some make poisonous gas together."}
  transfer: {question: "Bacteria make acid on your teeth, so should toothpaste be slightly acidic or slightly alkaline to cancel it?", answer: "slightly alkaline", accepted: ["alkaline", "alkali"], wrong: ["slightly acidic"], why: "Toothpaste should be slightly alkaline, because an alkali cancels acid and more acid would not."}
  asked:
    - ["Where does the acid go?", "When an acid is neutralised by an alkali, its atoms end up in a salt and in water."]
    - ["Is the salt the kind we eat?", "Table salt is just one of many salts, and salts made in a laboratory must never be tasted."]
    - ["What is the difference between a base and an alkali?", "A base is a substance that neutralises acids, and an alkali is a base that dissolves in water."]
    - ["How do you know when it is neutral?", "Universal indicator turns green, or a pH meter reads 7, when a solution is neutral."]
    - ["Can't you just add water?", "Water only spreads an acid out, while a base reacts with the acid and uses it up."]
    - ["How does an alkali cancel an acid?", "The particles that make a liquid acidic join with the particles that make a liquid alkaline, and together they become water."]
    - ["What happens if you add too much alkali?", "Once all the acid is used up, any extra alkali is left over, so the mixture becomes alkaline."]
    - ["Why is there acid in my stomach?", "Stomach acid kills many germs and helps your stomach to digest protein."]
    - ["What is in an indigestion tablet?", "An indigestion tablet contains a mild base, such as calcium carbonate, which is the substance in chalk."]
    - ["Why can't you use any alkali for indigestion?", "Strong alkalis would badly burn your mouth and throat. Only use proper medicine given by an adult."]
    - ["Does an indigestion tablet get rid of all the stomach acid?", "A tablet neutralises only some of the acid, and your stomach soon makes more."]
    - ["Is the lime that farmers use the fruit?", "Farmers' lime is a powder made from limestone or chalk. It has nothing to do with the fruit, which is acidic."]
    - ["Why does it matter if soil is acidic?", "Many crops grow badly in very acidic soil, because their roots cannot get enough of the minerals that they need."]
    - ["Can you drink an acid after it has been neutralised?", "Never drink anything from a laboratory. Some acid or alkali may be left, and many salts are poisonous."]
    - ["Why can't I see the salt after neutralising?", "The salt is usually dissolved in the water. It appears as crystals if the water evaporates."]
    - ["Where does the water come from in neutralisation?", "The new water is made when hydrogen from the acid joins with oxygen and hydrogen from the alkali."]
    - ["How do you know which salt is made?", "The first part of the name usually comes from the metal in the base. Hydrochloric acid gives a chloride, sulfuric a sulfate and nitric a nitrate."]
    - ["Does neutralising always fizz?", "Neutralising often makes no bubbles at all. It fizzes when the base is a carbonate, such as chalk, which gives off carbon dioxide."]
    - ["Why does the mixture get warm when acid and alkali react?", "The reaction between an acid and an alkali gives out energy, which warms the liquid."]
    - ["Should I put alkali on acid spilt on my skin?", "Never put alkali on acid that is on your skin. Rinse the acid off at once with lots of running water and tell an adult."]
    - ["Do you always need equal amounts of acid and alkali?", "The amounts depend on which acid and alkali you use and how concentrated they are. A little concentrated alkali can cancel lots of dilute acid."]
  glossary:
    alkali: An alkali is a base that dissolves in water.
    indigestion: Indigestion is pain or discomfort after eating, often caused by stomach acid.
    lime: Lime is a powder made from limestone or chalk that cancels acid.
    pH: The pH is a number that shows how acidic or alkaline a solution is.
    carbonate: A carbonate is a compound, such as chalk, that gives off carbon dioxide with acids.
    neutralisation: Neutralisation is the reaction of an acid with a base.
    base: A base is a substance that can react with an acid and cancel it out.
    salt: A salt is a compound, such as sodium chloride, that can be made when an acid reacts with a base.

- topic: Metals reacting with acid
  idea: Many metals react with acid to make a salt and hydrogen gas, and the more reactive the metal, the faster it fizzes.
  problems:
    - What is made when magnesium reacts with hydrochloric acid? Magnesium chloride and hydrogen.
    - Four metals are put in the same dilute acid, so how can you tell which is the most reactive? It gives off bubbles fastest.
    - Why are there no bubbles when copper is put in dilute sulfuric acid? Copper is too unreactive.
  facts:
    - A reactive metal and a dilute acid, such as hydrochloric acid, make a salt and hydrogen gas.
    - A more reactive metal fizzes faster in acid, if the test is fair.
    - Magnesium reacts quickly with dilute acid, zinc more slowly, and iron more slowly still.
    - Copper, silver and gold do not react with dilute hydrochloric acid.
    - A metal shrinks in acid because its atoms become part of a dissolved salt.
    - Very reactive metals, such as sodium and potassium, make hydrogen even with cold water.
  steps:
    - {question: "Is the inside of a bubble a solid, a liquid or a gas?", answer: "a gas", accepted: ["gas", "air"], wrong: ["a solid", "a liquid"], smaller: "When you blow bubbles through a straw, are you blowing in a liquid or a gas?", why: "A bubble has gas inside, so fizzing shows that a gas is coming off."}
    - {question: "Two metals sit in the same acid, so which is being used up faster, one with a rush of bubbles or one with a few?", answer: "the rush of bubbles", accepted: ["rush", "lots of bubbles", "the first"], wrong: ["the one with a few"], smaller: "Which tablet vanishes sooner in water, one with a rush of bubbles or one with a few?", why: "The metal with a rush of bubbles is being used up faster, so the fizzing shows the speed of the reaction."}
    - {question: "A gold ring sits in acid for a week with no bubbles and no change, so has it reacted a lot or not at all?", answer: "not at all", accepted: ["none", "it has not"], wrong: ["a lot"], smaller: "If nothing new is made, has there been a lot of reaction or none at all?", why: "With no bubbles and no change the gold has not reacted at all, which shows that metals differ in how easily they react."}
  beliefs:
    - belief: Thinks that the acid melts the metal.
      said: ["the acid melts the metal", "the metal just melts away"]
      counter: {question: "Zinc melts only above 400 °C but vanishes in acid that is barely warm, so is it melting or doing something else?", answer: "something else", accepted: ["reacting", "not melting"], wrong: ["melting"], why: "The acid is far too cool to melt zinc, so the zinc must be vanishing by reacting."}
    - belief: Thinks that all metals react in the same way.
      said: ["all metals fizz in acid", "every metal is just as reactive"]
      counter: {question: "After years under the sea, are gold coins and iron nails equally eaten away, or is the iron worse?", answer: "the iron is worse", accepted: ["iron"], wrong: ["equally"], why: "The iron is eaten away far more than the gold, so some metals react much more easily than others."}
    - belief: Thinks that the bubbles from a metal in acid are air.
      said: ["the bubbles from the metal are just air", "the metal has air trapped inside it"]
      counter: {question: "The gas from zinc in acid pops at a flame but air never does, so is that gas air or something different?", answer: "something different", accepted: ["different", "hydrogen", "not air"], wrong: ["air"], why: "The gas is something different from air, because it pops at a flame, and that shows it is hydrogen."}
    - belief: Thinks that the fizzing is the acid boiling.
      said: ["the acid is boiling", "the bubbles are steam", "it bubbles because it gets so hot"]
      counter: {question: "Zinc fizzes in a tube of acid that is only as warm as bath water, so is the liquid boiling or too cool to boil?", answer: "too cool to boil", accepted: ["too cool", "not boiling"], wrong: ["boiling"], why: "The liquid is too cool to boil, so the bubbles must be a new gas made by a reaction."}
    - belief: Thinks that acid destroys the metal completely.
      said: ["the acid eats the metal and it is gone", "the metal turns into nothing", "the metal all turns into bubbles"]
      counter: {question: "Zinc vanishes in acid, and drying the liquid leaves crystals that contain zinc, so was the zinc destroyed or still there?", answer: "still there", accepted: ["there", "in the liquid"], wrong: ["destroyed"], why: "The zinc was still there in the liquid, where it had become part of a dissolved salt."}
    - belief: Thinks that a metal resists acid because it is hard or strong.
      said: ["copper doesnt react because it is too strong", "weak metals fizz the most", "hard metals cant be attacked by acid"]
      counter: {question: "Soft gold stays the same in dilute acid but a hard steel nail fizzes, so which one reacts, the soft metal or the hard one?", answer: "the hard one", accepted: ["hard", "steel", "the nail"], wrong: ["the soft metal"], why: "The hard steel reacts and the soft gold does not, so hardness does not decide whether a metal reacts."}
  transfer: {question: "Metal X fizzes slowly in acid, metal Z fizzes fast and metal Q does nothing, so which is the most reactive?", answer: "metal Z", accepted: ["Z", "the fast one"], wrong: ["metal X", "metal Q"], why: "Metal Z is the most reactive, because it fizzes fastest in the acid."}
  asked:
    - ["Where does the hydrogen come from?", "When a metal reacts with an acid, the hydrogen comes from the acid, and the metal takes its place to form a salt."]
    - ["Where does the metal go?", "A metal that reacts with an acid becomes part of a salt, which is usually dissolved in the liquid."]
    - ["How do you know the gas is hydrogen?", "Hydrogen burns with a squeaky pop when a teacher holds a lit splint to a test tube of it."]
    - ["Why does the fizzing stop?", "A metal stops fizzing in acid when either the metal or the acid has been used up."]
    - ["How do you name the salt?", "A salt's name comes from the metal and then the acid, so zinc and sulfuric acid make zinc sulfate."]
    - ["Why does a metal fizz in acid?", "The metal reacts with the acid to make hydrogen gas, which rises as bubbles."]
    - ["Why doesn't copper react with dilute acid?", "Copper is not reactive enough to push the hydrogen out of an acid such as dilute hydrochloric acid."]
    - ["Why are some metals more reactive than others?", "Metal atoms react by giving away tiny particles called electrons, and some kinds give them away more easily than others."]
    - ["Is the acid melting the metal?", "The metal is not melting, which would take far more heat. It is reacting to make a salt that dissolves."]
    - ["Why does the test tube get warm?", "The reaction between a metal and an acid gives out energy, which warms the liquid and the tube."]
    - ["How do you make the test of metals in acid fair?", "Use pieces of the same size and shape, with the same amount of the same acid at the same temperature."]
    - ["Why doesn't acid eat through the test tube?", "Glass does not react with the acids used at school, so it can hold them safely."]
    - ["Can acid eat through anything?", "Each acid reacts with only some materials. Dilute hydrochloric acid attacks zinc but leaves glass, gold and many plastics alone."]
    - ["Can any acid attack gold?", "Ordinary acids leave gold alone, but a special and very dangerous mixture of two concentrated acids can attack it."]
    - ["Why don't we put sodium or potassium in acid?", "Sodium and potassium are so reactive that they could explode in acid."]
    - ["Is the salt from a metal and acid the same as table salt?", "A metal and acid usually make a different salt, such as magnesium chloride. Chemists use the word salt for a whole family of compounds, many of them poisonous."]
    - ["Can you get the metal back by drying the liquid?", "Drying the liquid leaves crystals of a salt. Getting the metal back from that salt takes another reaction."]
    - ["Why do you rub the metal with sandpaper first?", "Rubbing removes the dull coat of oxide, so that the acid touches clean metal straight away."]
    - ["Does vinegar react with metals?", "Vinegar contains a weak acid, so it reacts with metals such as magnesium and iron, but more slowly than hydrochloric acid does."]
    - ["Which metal is the most reactive?", "Potassium is the most reactive metal in most school lists. Rubidium and caesium are even more reactive."]
    - ["Does the acid get used up too?", "The acid is used up along with the metal, as they turn into a salt and hydrogen."]
  glossary:
    salt: A salt is a compound that can be made when a metal takes the place of the hydrogen in an acid.
    hydrogen: Hydrogen is a very light, colourless gas that burns easily.
    unreactive: An unreactive substance does not easily take part in chemical reactions.
    reactive: A reactive substance takes part in chemical reactions easily.
    dilute: A dilute acid is mixed with a lot of water.
    reactivity series: The reactivity series is a list of metals in order from most reactive to least reactive.

- topic: One metal displacing another
  idea: A more reactive metal can take the place of a less reactive metal in its compound, but not the other way round.
  problems:
    - Why does an iron nail turn brown in copper sulfate solution? Iron is more reactive, so it displaces copper, which coats the nail.
    - What happens when copper is put in magnesium sulfate solution? Nothing, because copper is less reactive than magnesium.
    - Why can carbon extract iron from iron oxide? Carbon is more reactive than iron and takes its oxygen.
  facts:
    - In a displacement reaction, a more reactive element takes the place of a less reactive one in a compound.
    - A metal cannot displace a more reactive metal from a solution of its salt.
    - From more reactive to less reactive, some common metals are magnesium, aluminium, zinc, iron, copper, silver and gold.
    - Iron and copper sulfate react to make iron sulfate and copper.
    - Displacement results can put metals in order, because the most reactive metal displaces all of the others.
    - Carbon can take oxygen from the oxides of less reactive metals, such as iron and copper.
  steps:
    - {question: "Which changes more when left out in the rain, an iron nail or a gold ring?", answer: "the iron nail", accepted: ["iron", "nail"], wrong: ["the gold ring"], smaller: "Which goes rusty, the iron nail or the gold ring?", why: "The iron nail changes more than the gold ring, which shows that some metals react more easily than others."}
    - {question: "If a strong magnet and a weak magnet both pull on one paper clip, which ends up with it?", answer: "the strong magnet", accepted: ["strong"], wrong: ["the weak magnet"], smaller: "Which pulls harder, the strong magnet or the weak magnet?", why: "The strong magnet ends up with the clip, rather as the more reactive of two metals ends up in the compound."}
    - {question: "If a strong magnet already holds a clip and a weak one comes near, does the clip stay or swap?", answer: "it stays", accepted: ["stay"], wrong: ["it swaps"], smaller: "If a weak pull fights a strong grip, does the clip stay or swap?", why: "The clip stays with the strong magnet, which shows that a swap only happens when the newcomer pulls harder."}
  beliefs:
    - belief: Thinks that the added metal always takes over.
      said: ["the metal you add always swaps in", "any metal can push out any other"]
      counter: {question: "A gold ring is worn in the sea, which is full of sodium salts, so does it get eaten away or stay the same?", answer: "stay the same", accepted: ["same", "nothing happens"], wrong: ["get eaten away"], why: "A gold ring stays the same in sea water, so a metal cannot always push another out of its salt."}
    - belief: Thinks that one metal turns into the other.
      said: ["the iron turns into copper", "the nail changes into a different element"]
      counter: {question: "An iron nail gains a copper coat in a liquid that contains copper, but never in plain water, so does the copper come from the nail or the liquid?", answer: "the liquid", accepted: ["liquid", "the solution"], wrong: ["the nail"], why: "The copper comes from the liquid, because no copper appears on a nail in plain water."}
    - belief: Thinks that a harder metal is always more reactive.
      said: ["the hardest metal is the most reactive", "the metal that is tougher always wins"]
      counter: {question: "Soft sodium fizzes wildly in water while hard iron takes days to rust, so which reacts more easily?", answer: "sodium", accepted: ["the soft one"], wrong: ["iron"], why: "Soft sodium reacts more easily than hard iron, so hardness does not tell you how reactive a metal is."}
    - belief: Thinks that the brown coat on the nail is rust.
      said: ["the nail has just gone rusty", "the brown stuff is rust", "it goes brown because the water rusts it"]
      counter: {question: "Zinc cannot make rust but also gets a brownish coat in copper sulfate solution, so is that coat rust or something else?", answer: "something else", accepted: ["copper", "not rust"], wrong: ["rust"], why: "The coat is something else, copper from the solution, because rust can only be made from iron."}
    - belief: Thinks that the metal that appears is the more reactive one.
      said: ["copper wins because it ends up on top", "the metal that comes out is the most reactive", "copper covers the iron so it is more reactive"]
      counter: {question: "In musical chairs one child takes another's seat, so is the child left standing alone the one who pushed in or the one pushed out?", answer: "the one pushed out", accepted: ["pushed out", "the loser"], wrong: ["the one who pushed in"], why: "The child left alone was pushed out, just as the metal that appears on its own is the less reactive one."}
    - belief: Thinks that displacement happens by magnetism.
      said: ["the iron attracts the copper like a magnet", "it works because iron is magnetic", "only magnetic metals can displace"]
      counter: {question: "Zinc is not magnetic but still pushes copper out of copper sulfate, so is the swap caused by magnetism or by something else?", answer: "something else", accepted: ["a reaction", "reactivity", "not magnetism"], wrong: ["magnetism"], why: "The swap is caused by something else, a chemical reaction, because it works with metals that are not magnetic."}
  transfer: {question: "Zinc is more reactive than silver, so which will react, zinc in silver nitrate or silver in zinc nitrate?", answer: "zinc in silver nitrate", accepted: ["the first"], wrong: ["silver in zinc nitrate"], why: "Zinc in silver nitrate reacts, because the more reactive zinc can take the place of the less reactive silver."}
  asked:
    - ["Why does the blue colour fade?", "Copper sulfate solution loses its blue colour when a more reactive metal turns the dissolved copper into solid metal."]
    - ["Where does the iron go?", "When iron displaces copper from copper sulfate, some of the iron goes into the solution as iron sulfate."]
    - ["Is the brown coat on the nail rust?", "The coat that quickly forms on iron in copper sulfate solution is copper metal."]
    - ["Does more reactive mean stronger or harder?", "Reactivity is only about how easily a metal reacts, and very reactive sodium is soft."]
    - ["What happens with copper in copper sulfate?", "Copper in copper sulfate solution shows no change, because a metal cannot displace itself."]
    - ["Where does the copper on the nail come from?", "The copper comes from the copper sulfate dissolved in the liquid."]
    - ["Why can iron push copper out?", "Iron gives away tiny particles called electrons more easily than copper does. The dissolved copper takes them and becomes solid metal."]
    - ["Why does nothing happen with copper in magnesium sulfate?", "Copper is less reactive than magnesium, so it cannot take magnesium's place in the compound."]
    - ["How do I know which metal is more reactive?", "Look at the reactivity series. The metal nearer the top is the more reactive one."]
    - ["How did people work out the reactivity series?", "People compared how metals react with water, acid and oxygen, and tested which metals displace which."]
    - ["What is copper sulfate?", "Copper sulfate is a compound of copper, sulfur and oxygen that makes a blue solution. It is harmful, so never taste it."]
    - ["Why can't I see the copper in the blue liquid?", "The copper is spread through the liquid as separate charged particles, far too small to see. They are what makes it blue."]
    - ["Does the iron turn into copper?", "Iron atoms never turn into copper atoms in a chemical reaction. The two metals only swap places."]
    - ["What happens to the sulfate in a displacement reaction?", "The sulfate stays dissolved and unchanged. It ends up partnered with the more reactive metal."]
    - ["Can the copper swap back again?", "Copper cannot swap back by itself, because it is less reactive than the metal that replaced it."]
    - ["Why is carbon in the reactivity series when it isn't a metal?", "Carbon is included because it can take oxygen from the oxides of the metals below it, which is how iron is made."]
    - ["What are displacement reactions used for?", "Displacement is used to get metals from their compounds, and to make melted iron for joining railway tracks."]
    - ["Could you make gold by displacement?", "Displacement cannot make new gold. It can only release gold that is already in a compound."]
    - ["How can you tell that displacement has happened?", "A new solid coats the metal, the liquid may change colour, and the mixture often gets warmer."]
    - ["When does a displacement reaction stop?", "Displacement stops when the added metal or the dissolved compound runs out, or when the new coat seals the metal off."]
    - ["Are the metals really pulling like magnets?", "Magnets are only a picture to help you think. Displacement is a chemical reaction, and it works with metals that are not magnetic."]
  glossary:
    reactive: A reactive substance takes part in chemical reactions easily.
    solution: A solution is the mixture made when a substance dissolves in a liquid.
    extract: To extract a metal is to get it out of its rock or compound.
    copper sulfate: Copper sulfate is a compound of copper, sulfur and oxygen that makes a blue solution.
    displace: To displace something is to push it out and take its place.
    reactivity series: The reactivity series is a list of metals in order from most reactive to least reactive.
    compound: A compound is a substance in which atoms of different elements are chemically joined.

- topic: Testing for hydrogen, oxygen and carbon dioxide
  idea: Colourless gases are told apart by what they do, as hydrogen pops with a flame, oxygen relights a glowing splint and carbon dioxide turns limewater milky.
  problems:
    - A gas relights a glowing splint, so which gas is it? Oxygen.
    - How do you test for carbon dioxide? Bubble it through limewater, which turns milky.
    - A gas gives a squeaky pop with a lit splint, so which gas is it? Hydrogen.
  facts:
    - Hydrogen, oxygen and carbon dioxide all have no colour, so looking cannot tell them apart.
    - Hydrogen gives a squeaky pop with a lit splint because it burns very quickly.
    - Oxygen relights a glowing splint because things burn better in oxygen than in air.
    - Carbon dioxide turns limewater milky by making tiny bits of a white solid.
    - A flame going out does not prove that a gas is carbon dioxide, because nitrogen also puts out flames.
  steps:
    - {question: "When a breeze brings fresh air to the glowing embers of a bonfire, do they get brighter or dimmer?", answer: "brighter", accepted: ["bright", "they flare up"], wrong: ["dimmer"], smaller: "Does fanning a barbecue make the coals brighter or dimmer?", why: "Fresh air makes embers brighter, which shows that a gas in the air helps glowing wood to burn."}
    - {question: "Which would go pop near a flame, a gas that burns in a flash or a gas that cannot burn?", answer: "one that burns", accepted: ["burns", "the first", "burns in a flash"], wrong: ["one that cannot burn"], smaller: "Do fireworks bang because of stuff that burns or stuff that cannot burn?", why: "A gas that burns in a flash goes pop, so a pop is a clue that the gas is a fuel."}
    - {question: "If two different gases both put out a flame, does that test tell them apart or do you need another?", answer: "you need another", accepted: ["another", "another test"], wrong: ["it tells them apart"], smaller: "If two people both wear red hats, can the hat tell them apart or do you need another clue?", why: "You need another test, because a result that two gases share cannot tell them apart."}
  beliefs:
    - belief: Thinks that any gas that puts out a flame is carbon dioxide.
      said: ["if the flame goes out it must be carbon dioxide", "only carbon dioxide puts out a flame"]
      counter: {question: "A flame also goes out in a jar of nitrogen, so does a flame going out point to just one gas or more than one?", answer: "more than one", accepted: ["more", "several", "two"], wrong: ["just one"], why: "More than one gas puts out a flame, so that test cannot prove that a gas is carbon dioxide."}
    - belief: Thinks that all invisible gases are the same.
      said: ["all gases are just air", "you cant see them so they are all the same"]
      counter: {question: "One balloon holds helium and one holds your breath, so when you let go do they behave the same or differently?", answer: "differently", accepted: ["different", "one floats"], wrong: ["the same"], why: "The helium balloon rises and the other sinks, so invisible gases can be very different from each other."}
    - belief: Thinks that oxygen is the gas that pops.
      said: ["oxygen makes the squeaky pop", "the pop test is for oxygen"]
      counter: {question: "A squeaky pop comes from a gas that is itself a fuel, so which gas pops, hydrogen that fuels rockets or oxygen that only helps fuels to burn?", answer: "hydrogen", accepted: ["the fuel"], wrong: ["oxygen"], why: "Hydrogen is the gas that pops, because it is a fuel, while oxygen only helps other things to burn."}
    - belief: Thinks that a splint relights because the oxygen itself catches fire.
      said: ["the oxygen catches fire", "oxygen is flammable", "it relights because the gas burns"]
      counter: {question: "The air in a room is about a fifth oxygen, so when a candle is lit does all the air catch fire or only the candle?", answer: "only the candle", accepted: ["the candle", "candle"], wrong: ["all the air"], why: "Only the candle burns, because oxygen is not a fuel and just lets fuels burn."}
    - belief: Thinks that any bubbles turn limewater milky.
      said: ["the bubbles just make it look white", "any gas turns limewater cloudy", "it goes milky because you stirred it up"]
      counter: {question: "Limewater is clear after nitrogen bubbles through, but stays milky after carbon dioxide does, so is it any bubbles or the kind of gas that matters?", answer: "the kind of gas", accepted: ["the gas", "kind", "carbon dioxide"], wrong: ["any bubbles"], why: "The kind of gas matters, because carbon dioxide reacts with limewater and nitrogen does not."}
    - belief: Thinks that a lit splint and a glowing splint do the same test.
      said: ["you use a lit splint for oxygen", "it doesnt matter if the splint is lit or glowing", "glowing and burning are the same"]
      counter: {question: "A teacher tests whether a gas brings a flame back, so does the splint start with a flame or with only a glow?", answer: "only a glow", accepted: ["glow", "glowing"], wrong: ["a flame"], why: "The splint should start with only a glow, because a flame that is already there cannot come back."}
  transfer: {question: "Your breath turns limewater milky much faster than fresh air does, so which gas does it have more of?", answer: "carbon dioxide", accepted: ["CO2"], wrong: ["oxygen", "hydrogen"], why: "Your breath has more carbon dioxide than fresh air, because that is the gas that turns limewater milky."}
  asked:
    - ["What makes the pop?", "Hydrogen pops because it reacts with oxygen so quickly that the hot gases expand suddenly and make a sound."]
    - ["Why doesn't a glowing splint relight in air?", "Air is only about one fifth oxygen, which is too little to relight a faint glow."]
    - ["Is limewater made from limes?", "Limewater is a solution of calcium hydroxide and has nothing to do with the fruit."]
    - ["Why does limewater go milky?", "Carbon dioxide reacts with limewater to make specks of calcium carbonate, the substance in chalk."]
    - ["Can I try the tests at home?", "Gas tests use flames and chemicals, so they belong in a laboratory with a teacher and eye protection."]
    - ["Why does oxygen relight a glowing splint?", "Pure oxygen makes the hot wood react much faster than air does, so it gets hot enough to burst into flame."]
    - ["What is the difference between a glowing splint and a lit splint?", "A lit splint has a flame. A glowing splint has just been blown out and still has a red-hot tip."]
    - ["Why can't you tell the gases apart by looking or smelling?", "Hydrogen, oxygen and carbon dioxide have no colour or smell. Sniffing an unknown gas is also unsafe."]
    - ["Why doesn't oxygen go pop?", "Oxygen is not a fuel, so it cannot burn in a flash by itself as hydrogen does in air."]
    - ["What is made when hydrogen pops?", "Hydrogen joins with oxygen from the air to make a tiny amount of water."]
    - ["Is the squeaky pop an explosion?", "The pop is a very small explosion, which is why the test uses only a test tube of gas."]
    - ["Why does carbon dioxide put out a flame?", "Carbon dioxide pushes the air away from the flame, so the fuel cannot get oxygen."]
    - ["Carbon dioxide has oxygen in it, so why doesn't it relight a splint?", "The oxygen in carbon dioxide is already tightly joined to carbon, so the wood cannot use it."]
    - ["Why isn't a flame going out enough to prove carbon dioxide?", "Other gases, such as nitrogen and helium, also put out a flame."]
    - ["Would my breath turn limewater milky?", "Your breath turns limewater milky, because your body makes carbon dioxide and you breathe it out."]
    - ["Why doesn't ordinary air turn limewater milky?", "Air has only a tiny amount of carbon dioxide, so it turns limewater milky very slowly."]
    - ["Is milky limewater really milk?", "Milky limewater only looks like milk, because it is full of tiny white specks of chalk. It must never be drunk."]
    - ["How do you collect a gas to test it?", "A gas can be bubbled into an upside-down tube full of water, where it pushes the water out, or caught in a gas syringe."]
    - ["Why is a tube of hydrogen held upside down?", "Hydrogen is much less dense than air, so it would quickly escape upwards from an open top."]
    - ["Which gas is in fizzy drinks?", "The bubbles in fizzy drinks are carbon dioxide, so they would turn limewater milky."]
    - ["Is hydrogen the gas in party balloons?", "Floating party balloons are normally filled with helium, which is safer than hydrogen because it cannot burn."]
  glossary:
    ember: An ember is a glowing piece of wood or coal with no flame.
    relight: To relight is to burst into flame again.
    nitrogen: Nitrogen is the unreactive gas that makes up most of the air.
    splint: A splint is a thin strip of wood used for lighting things and testing gases.
    limewater: Limewater is a clear solution of calcium hydroxide that is used to test for carbon dioxide.

- topic: What makes a reaction faster
  idea: Particles must collide with enough energy to react, so a reaction speeds up when they collide more often or with more energy.
  problems:
    - Why does magnesium react faster in warm acid than in cold acid? The particles collide more often and with more energy.
    - Why does powdered marble react faster than lumps? Powder has a larger surface area, so there are more collisions each second.
    - Why does a more concentrated acid react faster? It has more acid particles in the same volume, so collisions are more frequent.
  facts:
    - Particles can react only when they collide with enough energy.
    - Warming speeds up most reactions because the particles collide more often and with more energy.
    - A more concentrated solution reacts faster because its crowded particles collide more often.
    - A powder reacts faster than a lump because more of its particles are at the surface.
    - A reaction slows down as its reactants are used up.
    - A catalyst speeds up a reaction without being used up.
    - Making a reaction faster does not make more product if the same amounts of reactants are used up.
  steps:
    - {question: "Do people bump into each other more in a crowded playground or in a nearly empty one?", answer: "a crowded one", accepted: ["crowded", "busy"], wrong: ["a nearly empty one"], smaller: "Is it harder to avoid people in a crowded corridor or an empty one?", why: "People bump more in a crowded playground, just as crowded particles meet more often."}
    - {question: "Are bumps harder when people are running or when they are walking?", answer: "running", accepted: ["run"], wrong: ["walking"], smaller: "Would a bump knock you over more easily from someone running or someone walking?", why: "Bumps are harder when people run, just as faster particles hit each other with more energy."}
    - {question: "Does milk go sour sooner in a warm room or in a fridge?", answer: "a warm room", accepted: ["warm", "the room"], wrong: ["a fridge"], smaller: "Is it worse to leave milk in a warm room or in a fridge?", why: "Milk sours sooner in a warm room, because warmth speeds up the reactions in the germs that sour it."}
    - {question: "Can water touch more of a tablet at once when it is whole or when it is crushed?", answer: "crushed", accepted: ["when crushed", "powder"], wrong: ["whole"], smaller: "Is the middle of a tablet uncovered when it is whole or when it is crushed?", why: "Water touches more of a crushed tablet, because crushing uncovers parts that were hidden inside."}
  beliefs:
    - belief: Thinks that a faster reaction always makes more product.
      said: ["a faster reaction always makes more gas", "crushing it gives you more product in the end"]
      counter: {question: "Two children each stack ten matching bricks and one builds faster, so is that child's finished tower taller or the same?", answer: "the same", accepted: ["same"], wrong: ["taller"], why: "Both towers end up the same height, so working faster does not make more from the same materials."}
    - belief: Thinks that a big lump has more surface than its pieces.
      said: ["a big lump has more surface area", "cutting it up makes the surface smaller"]
      counter: {question: "Does it take more icing to cover a whole cake all over or to cover every slice all over?", answer: "every slice", accepted: ["the slices", "slices"], wrong: ["the whole cake"], why: "Covering every slice takes more icing, so cutting something up gives it more surface."}
    - belief: Thinks that a catalyst is used up.
      said: ["the catalyst gets used up", "a catalyst turns into the product"]
      counter: {question: "One gram of catalyst goes into a reaction and the same gram is collected afterwards, so how much was used up?", answer: "none", accepted: ["zero", "nothing", "0"], wrong: ["one gram"], why: "None of the catalyst was used up, because all of it was still there at the end."}
    - belief: Thinks that heating speeds a reaction by melting or swelling the particles.
      said: ["the heat melts it so it goes faster", "the particles get bigger when they are hot", "warm acid softens the metal"]
      counter: {question: "Magnesium melts at 650 °C but fizzes faster in acid at just 40 °C, so is that because of melting or something else?", answer: "something else", accepted: ["not melting", "faster particles"], wrong: ["melting"], why: "It is something else, because the acid is far too cool to melt magnesium, and warmth really makes particles move faster."}
    - belief: Thinks that particles move faster in a more concentrated acid.
      said: ["the particles move faster in concentrated acid", "concentrated means the particles have more energy", "the acid particles are more powerful"]
      counter: {question: "Everyone walks at the same speed, but twice as many people enter a hall, so are there more bumps or the same number?", answer: "more bumps", accepted: ["more"], wrong: ["the same number"], why: "There are more bumps with nobody moving faster, so crowding alone is enough to speed up a reaction."}
    - belief: Thinks that a powder reacts faster because there is less of it.
      said: ["powder is faster because there is less of it", "powder is lighter so it goes quicker", "crushing makes the particles smaller"]
      counter: {question: "If you crush a biscuit and keep every crumb, is there less biscuit or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["less biscuit"], why: "There is the same amount of biscuit, so what crushing changes is how much surface is uncovered."}
  transfer: {question: "A glow stick shines because of a reaction, so will it be brighter in warm water or in iced water?", answer: "warm water", accepted: ["warm", "hot"], wrong: ["iced water"], why: "A glow stick is brighter in warm water, because its particles collide more often and harder, so they react faster."}
  asked:
    - ["Does every collision make a reaction?", "Most collisions between particles cause no reaction, because the particles have too little energy and just bounce apart."]
    - ["How do you measure how fast a reaction is?", "To find how fast a reaction is, you can measure how much gas is made each second, or time how long a reactant takes to vanish."]
    - ["Why does the reaction stop?", "A reaction stops when one of its reactants has been used up."]
    - ["How does a catalyst work?", "A catalyst gives the particles another way to react that needs less energy."]
    - ["What does a steep graph mean?", "A steep line on a graph of product against time shows that the reaction is going quickly."]
    - ["Why does heating make a reaction faster?", "Heating makes particles move faster, so they bump into each other more often and harder."]
    - ["Why does a powder react faster than a lump?", "A powder has far more surface uncovered, so more of its particles can be hit at once."]
    - ["How can small pieces have a bigger surface area?", "Each small piece has less surface than the lump, but together they have more, because every cut uncovers new faces."]
    - ["What does concentrated mean?", "A concentrated solution has a lot of a substance dissolved in a small amount of liquid."]
    - ["Why do particles have to collide to react?", "Particles have to touch before their atoms can break apart and join in new ways."]
    - ["Why does a reaction slow down as it goes on?", "The reacting particles get used up, so the ones that are left meet less often."]
    - ["Does a faster reaction make more gas?", "A faster reaction makes the gas sooner. The total is the same if the same amounts of the starting substances are used up."]
    - ["Does stirring make a reaction faster?", "Stirring often speeds up a reaction between a solid and a liquid, because it keeps bringing fresh liquid to the solid."]
    - ["Is using more acid the same as using more concentrated acid?", "More acid is different from more concentrated acid. More of the same acid has particles just as far apart, while concentrated acid has them crowded closer."]
    - ["How can you slow a reaction down?", "You can slow a reaction by cooling it, adding water to a solution or using bigger lumps."]
    - ["Why does food last longer in a fridge?", "Cold slows down the reactions that spoil food, including the ones that let germs grow."]
    - ["Do particles get bigger when they are heated?", "Particles stay the same size when heated. They move faster."]
    - ["Does crushing make the particles smaller?", "Crushing makes smaller pieces, but the particles inside them stay the same size."]
    - ["Why does the reaction graph go flat at the end?", "The line goes flat when one of the starting substances has run out, so no more product is being made."]
    - ["Can you see the particles colliding?", "The particles are far too small to see. You can only see the results, such as bubbles or a colour change."]
    - ["Is the marble in the experiment a glass marble?", "The marble in this experiment is a rock made of calcium carbonate, which fizzes in acid. Toy marbles are glass and do not."]
  glossary:
    collide: To collide is to bump into something.
    particle: A particle is one of the tiny pieces, far too small to see, that a substance is made of.
    reactant: A reactant is a starting substance that is used up in a chemical reaction.
    product: A product is a new substance made by a chemical reaction.
    rate: The rate of a reaction is how quickly it happens.
    concentration: Concentration is how much of a substance there is in a certain amount of space.
    catalyst: A catalyst is a substance that speeds up a reaction without being used up.
    surface area: Surface area is how much outside something has.

- topic: Reactions that warm or cool their surroundings
  idea: Some reactions give out energy and warm their surroundings, while others take in energy and cool their surroundings.
  problems:
    - Two liquids react and the temperature rises from 20 °C to 31 °C, so what type of reaction is it? Exothermic.
    - Why does a beaker feel cold when citric acid reacts with baking soda? The reaction is endothermic and takes in energy.
    - Which is exothermic out of burning, photosynthesis and melting ice? Burning.
  facts:
    - An exothermic reaction gives out energy, which usually warms its surroundings.
    - An endothermic reaction takes in energy, which often cools its surroundings.
    - Burning, respiration and the reaction in a hand warmer are exothermic.
    - Citric acid and baking soda react endothermically in water, so the water gets colder.
    - A reaction that needs a spark to start can still give out far more energy than it takes in.
    - A chemical reaction transfers energy, but never makes or destroys any.
  steps:
    - {question: "Does a burning bonfire make the air around it warmer or colder?", answer: "warmer", accepted: ["hotter", "warm"], wrong: ["colder"], smaller: "Do people stand near a bonfire to get warmer or colder?", why: "A bonfire warms the air around it, which shows that a reaction can give out energy."}
    - {question: "When a hand warmer heats your fingers, is energy going into your fingers or out of them?", answer: "into them", accepted: ["in", "into my fingers"], wrong: ["out of them"], smaller: "As your fingers warm up, is energy going into them or out of them?", why: "Energy goes into your fingers as they warm, so it must be coming out of the hand warmer."}
    - {question: "If something takes heat away from a cup of water, does the water's temperature go up or down?", answer: "down", accepted: ["it falls", "colder"], wrong: ["up"], smaller: "As a hot drink loses heat, does its temperature go up or down?", why: "Water's temperature goes down when heat is taken from it, so cooling is a sign that something is taking energy in."}
  beliefs:
    - belief: Thinks that a mixture that gets hot has taken in energy from outside.
      said: ["it got hotter so the reaction took heat in", "endothermic reactions are the ones that get hot"]
      counter: {question: "A hand warmer gets hot in a cold pocket, so is it taking heat from the pocket or giving heat to it?", answer: "giving heat", accepted: ["giving", "gives it out"], wrong: ["taking heat"], why: "The hand warmer gives heat to the pocket, so a reaction that gets hot is giving energy out."}
    - belief: Thinks that a reaction that needs lighting takes in energy overall.
      said: ["burning is endothermic because you have to light it", "if it needs a flame to start it cant be exothermic"]
      counter: {question: "Which gives more heat, one match or the bonfire that it starts?", answer: "the bonfire", accepted: ["bonfire", "the fire"], wrong: ["the match"], why: "The bonfire gives far more heat than the match, so burning gives out much more energy than it needs to start."}
    - belief: Thinks that every reaction gives out heat.
      said: ["all reactions give out heat", "it got colder so there cant have been a reaction"]
      counter: {question: "Sherbet makes a new gas in water and the temperature drops, so has that reaction warmed the water or cooled it?", answer: "cooled it", accepted: ["cooled", "colder"], wrong: ["warmed it"], why: "The reaction cooled the water, so some reactions take energy in."}
    - belief: Thinks that a cooling reaction gives out cold.
      said: ["the reaction gives out cold", "it makes coldness", "cold comes out of the beaker into my hand"]
      counter: {question: "An ice cube melts as it chills your hand, so is your hand giving heat to the ice or getting heat from it?", answer: "giving heat", accepted: ["giving", "to the ice"], wrong: ["getting heat"], why: "Your hand gives heat to the ice, so feeling cold means that energy is leaving you."}
    - belief: Thinks that a falling temperature means that the reaction gives energy out.
      said: ["it got colder so it is exothermic", "the temperature dropped so the reaction lost energy", "cold means the heat has exited"]
      counter: {question: "The thermometer sits in the water around the reacting particles, so if that water cools, has the reaction taken energy from it or given it some?", answer: "taken energy", accepted: ["taken", "took it", "taking"], wrong: ["given it some"], why: "The reaction has taken energy from the water, so a falling temperature shows energy being taken in."}
    - belief: Thinks that a reaction creates its energy from nothing.
      said: ["the reaction creates energy", "the heat comes from nowhere", "burning makes brand new energy"]
      counter: {question: "Does a hand warmer keep giving heat for ever or does it run out?", answer: "it runs out", accepted: ["runs out", "stops"], wrong: ["for ever"], why: "A hand warmer runs out, because it only releases a store of energy that its chemicals already had."}
  transfer: {question: "A reaction inside a special can heats the soup around it, so is the reaction giving out energy or taking it in?", answer: "giving out energy", accepted: ["giving out", "out", "exothermic"], wrong: ["taking it in"], why: "The reaction is giving out energy, because the soup around it gets hotter."}
  asked:
    - ["How can I remember which is which?", "Exo means out, as in exit, so an exothermic reaction sends energy out."]
    - ["Where does the heat come from?", "An exothermic reaction releases energy because its products store less chemical energy than its reactants did."]
    - ["Does the reaction make cold?", "Cold is not a substance, and an endothermic reaction feels cold because it takes energy from your hand."]
    - ["How do you tell which kind it is?", "To see whether a reaction gives out or takes in energy, measure the temperature before and just after mixing."]
    - ["Why does it go back to room temperature?", "Once a reaction has finished, heat flows between the mixture and the room until their temperatures match."]
    - ["Why do some reactions get hot and others get cold?", "Breaking atoms apart takes in energy, and joining them in new ways gives it out. Whichever amount is bigger decides between warming and cooling."]
    - ["Where does the heat go in an endothermic reaction?", "The energy taken in is stored in the new substances that the reaction makes."]
    - ["If a reaction takes in heat, why doesn't it get hotter?", "The energy is used to rearrange atoms instead of making particles move faster, so the mixture is left cooler."]
    - ["What are the surroundings of a reaction?", "The surroundings are everything around the reacting particles, including the water, the beaker, the thermometer and the air."]
    - ["How does a hand warmer work?", "In many hand warmers, iron powder reacts with oxygen from the air, like fast rusting, and gives out heat."]
    - ["How does an instant cold pack work?", "Squeezing the pack lets a solid dissolve in water. That takes in energy, so the pack gets cold."]
    - ["Why is burning exothermic if you have to light it?", "Lighting a fire takes only a little energy, and the burning then gives out far more."]
    - ["Is melting ice endothermic?", "Melting is endothermic, because the ice takes in energy. It is a physical change and not a chemical reaction."]
    - ["Is freezing exothermic?", "Freezing is exothermic, because water has to give out energy to its surroundings to become ice."]
    - ["Why is photosynthesis endothermic?", "Photosynthesis takes in energy from light, and that energy is stored by making sugar and oxygen."]
    - ["Do exothermic reactions happen in my body?", "Respiration in your cells is exothermic, and it is what keeps your body warm."]
    - ["Why use a foam cup with a lid for the experiment?", "A foam cup and lid slow down heat moving in or out, so the thermometer shows more of the true change."]
    - ["Does every exothermic reaction make a flame?", "Many exothermic reactions make no flame. An acid reacting with an alkali just gets warm."]
    - ["Does a reaction make new energy?", "A reaction never makes new energy. It only moves energy between the chemicals and their surroundings."]
    - ["Why does sherbet feel cool on my tongue?", "Sherbet contains an acid and baking soda, which take in a little energy from your tongue as they dissolve and react."]
    - ["Are most reactions exothermic or endothermic?", "Most everyday reactions are exothermic, including burning, rusting and an acid reacting with an alkali."]
  glossary:
    surroundings: The surroundings are everything around the reacting substances.
    citric acid: Citric acid is the weak acid in lemons and oranges.
    respiration: Respiration is the reaction in living cells that releases energy from food.
    photosynthesis: Photosynthesis is how plants use light to make sugar from carbon dioxide and water.
    exothermic: An exothermic change gives out energy to its surroundings.
    endothermic: An endothermic change takes in energy from its surroundings.
    reactant: A reactant is a starting substance that is used up in a chemical reaction.
    product: A product is a new substance made by a chemical reaction.

- topic: Writing a word equation
  idea: A word equation puts the starting substances, called reactants, before an arrow and the new substances, called products, after it.
  problems:
    - In the equation magnesium + oxygen → magnesium oxide, which are the reactants? Magnesium and oxygen.
    - Iron is heated with sulfur and makes iron sulfide, so what is the word equation? Iron + sulfur → iron sulfide.
    - What does the arrow in a chemical equation mean? React to make.
  facts:
    - Reactants are the substances that a reaction starts with, and they go on the left of the arrow.
    - Products are the new substances that a reaction makes, and they go on the right of the arrow.
    - The arrow in an equation means react to make, and a plus sign means and.
    - A word equation lists only substances, so heat and equipment are left out.
    - Every element in the products of a reaction must also be in its reactants.
  steps:
    - {question: "In the recipe flour + eggs + milk → pancakes, are the things you start with before the arrow or after it?", answer: "before it", accepted: ["before", "on the left", "left"], wrong: ["after it"], smaller: "Does the word flour come before the arrow or after it?", why: "The things you start with come before the arrow, so the left side shows what goes in."}
    - {question: "In the recipe flour + eggs + milk → pancakes, does the arrow point to what is used up or what is made?", answer: "what is made", accepted: ["made", "pancakes"], wrong: ["what is used up"], smaller: "Are pancakes used up by the recipe or made by it?", why: "The arrow points to what is made, so the right side shows what comes out."}
    - {question: "When charcoal burns in oxygen and gives off carbon dioxide, which substance was newly made?", answer: "carbon dioxide", accepted: ["CO2"], wrong: ["charcoal", "oxygen"], smaller: "Which was given off by the burning, the charcoal or the carbon dioxide?", why: "Carbon dioxide was newly made, so it belongs where the pancakes go in the recipe."}
  beliefs:
    - belief: Thinks that the products go before the arrow.
      said: ["the products go first", "the reactants are on the right", "what you make goes on the left"]
      counter: {question: "Which shows how a butterfly grows, caterpillar → butterfly or butterfly → caterpillar?", answer: "caterpillar → butterfly", accepted: ["the first", "caterpillar first", "caterpillar to butterfly"], wrong: ["the second"], why: "The caterpillar comes first, because an arrow points from what you start with to what it becomes."}
    - belief: Thinks that the arrow is an equals sign.
      said: ["the arrow means equals", "you can just write an equals sign", "both sides are the same thing"]
      counter: {question: "In eggs + flour + sugar → cake, is the cake the very same as the raw ingredients or something that they become?", answer: "something that they become", accepted: ["become", "something new", "different"], wrong: ["the very same"], why: "The cake is something that the ingredients become, so the arrow shows a change and does not mean equals."}
    - belief: Thinks that heat is a reactant.
      said: ["heat is one of the reactants", "you write plus fire", "the flame goes in the equation"]
      counter: {question: "A cake needs flour, eggs and a hot oven, so which is not an ingredient?", answer: "the hot oven", accepted: ["oven", "heat"], wrong: ["flour", "eggs"], why: "The hot oven is not an ingredient, just as heat helps a reaction but is not a substance in it."}
    - belief: Thinks that invisible gases are left out of an equation.
      said: ["you dont write the gas", "magnesium is the only reactant when it burns", "oxygen doesnt count because you cant see it"]
      counter: {question: "A candle goes out when it cannot get oxygen, so does invisible oxygen take part in burning or do nothing?", answer: "it takes part", accepted: ["takes part", "it is needed"], wrong: ["does nothing"], why: "Oxygen takes part in burning, so it belongs in the equation even though you cannot see it."}
    - belief: Thinks that products can contain elements that were not in the reactants.
      said: ["iron and sulfur make iron oxide", "a reaction can make any substance", "new elements appear in the products"]
      counter: {question: "If you have only red and blue bricks, can your model have green bricks in it or only red and blue?", answer: "only red and blue", accepted: ["red and blue", "no green"], wrong: ["green bricks"], why: "The model can have only red and blue bricks, just as products can hold only the elements that went in."}
  transfer: {question: "In zinc + chlorine → zinc chloride, which substance is the product?", answer: "zinc chloride", accepted: ["the last one", "the one on the right"], wrong: ["zinc", "chlorine"], why: "Zinc chloride is the product, because it comes after the arrow and is the new substance made."}
  asked:
    - ["What is the difference between a reactant and a product?", "A reactant is there at the start and gets used up. A product is a new substance that the reaction makes."]
    - ["What does the arrow in an equation mean?", "The arrow means react to make. It points from the starting substances to the new ones."]
    - ["Why can't I use an equals sign instead of an arrow?", "An equals sign would say that both sides are the same, but a reaction changes substances into different ones."]
    - ["What does the plus sign in a word equation mean?", "The plus sign means and. It separates the substances on one side of the arrow."]
    - ["Does the order of the reactants matter?", "The reactants can go in any order, as long as they all stay on the left of the arrow."]
    - ["Where do I put heat in a word equation?", "Heat is not a substance, so you leave it out or write it above the arrow."]
    - ["Why do I write oxygen instead of air?", "Oxygen is the part of the air that reacts when things burn, so it is the one that you name."]
    - ["Can a reaction have more than one product?", "A reaction can have several products. Burning methane makes both carbon dioxide and water."]
    - ["Can a reaction have only one reactant?", "Some reactions have just one reactant, which breaks down into two or more products."]
    - ["How do I find the reactants in a question?", "Look for the substances that are mixed, heated, burned or added together at the start."]
    - ["How do I find the products in a question?", "Look for the substances named after words such as makes, forms, produces or gives off."]
    - ["What are word equations for?", "A word equation shows at a glance what a reaction uses up and what it makes."]
    - ["Is a word equation the same as a symbol equation?", "Word and symbol equations describe the same reaction. A word equation uses names, while a symbol equation uses formulas and can show the numbers of atoms."]
    - ["Do I put amounts in a word equation?", "A word equation has only the names of the substances, with no amounts."]
    - ["Why does oxygen change to oxide in the product?", "The ending changes to show that the oxygen is now joined to another element in a compound."]
    - ["Where do the reactants go after the reaction?", "The atoms of the reactants are all still there, joined in new ways to form the products."]
    - ["Do I write water in the equation if things are dissolved in it?", "You write water only if the reaction makes it or uses it up."]
    - ["How do I work out a missing substance in a word equation?", "Compare the elements on the two sides. Any element that appears on only one side must be in the missing substance."]
  glossary:
    reactant: A reactant is a starting substance that is used up in a chemical reaction.
    product: A product is a new substance made by a chemical reaction.
    word equation: A word equation names the substances that react and the substances that they make.
    element: An element is a substance made of only one kind of atom.

- topic: Balancing a symbol equation
  idea: Atoms are never made or lost in a reaction, so you put big numbers in front of formulas until each kind of atom is equal on both sides.
  problems:
    - Balance the equation H2 + O2 → H2O. 2H2 + O2 → 2H2O.
    - Is Mg + O2 → MgO balanced? It is not, because there are two oxygen atoms on the left and only one on the right.
    - Why must you not change the small numbers when balancing an equation? That would change the substance.
  facts:
    - A balanced equation has the same number of each kind of atom on both sides of the arrow.
    - A big number in front of a formula multiplies every atom in that formula.
    - The small numbers in a formula must not be changed, because they show which substance it is.
    - To balance an equation, count each kind of atom on both sides, change a big number and count again.
    - The number of molecules can change in a reaction, but the number of atoms cannot.
  steps:
    - {question: "If you rebuild a model that has four red bricks and use every brick, how many red bricks are in the new model?", answer: "four", accepted: ["4", "the same"], wrong: ["two", "eight"], smaller: "Does rebuilding change the number of red bricks or keep it the same?", why: "The new model still has four red bricks, just as a reaction keeps every atom that it starts with."}
    - {question: "One water molecule, H₂O, has two hydrogen atoms, so how many hydrogen atoms are in two water molecules?", answer: "four", accepted: ["4"], wrong: ["two", "three"], smaller: "What are two lots of two?", why: "Two water molecules have four hydrogen atoms, so taking more molecules multiplies the atoms."}
    - {question: "Wheels come in packs of two and each unicycle needs one, so how many unicycles use up one whole pack?", answer: "two", accepted: ["2"], wrong: ["one", "four"], smaller: "If each of two wheels goes on its own unicycle, how many unicycles is that?", why: "One pack makes two unicycles, so you use up leftovers by making more of the same thing, without changing its design."}
  beliefs:
    - belief: Thinks that you balance by changing the small numbers.
      said: ["just change the little number", "put a small two after the O", "make it H2O2 so it balances"]
      counter: {question: "H₂O is water and H₂O₂ is a bleach, so does changing a small number give more water or a different substance?", answer: "a different substance", accepted: ["different", "bleach"], wrong: ["more water"], why: "Changing a small number gives a different substance, so only the big numbers in front may be changed."}
    - belief: Thinks that a big number multiplies only the first atom.
      said: ["the big number only goes with the first letter", "2H2O has one oxygen", "the number in front doesnt change the oxygen"]
      counter: {question: "Each lunch box holds two sandwiches and one apple, so how many apples are in two lunch boxes?", answer: "two", accepted: ["2"], wrong: ["one", "four"], why: "Two boxes hold two apples, because doubling the boxes doubles everything inside, as a big number does in a formula."}
    - belief: Thinks that the big number is added to the small number.
      said: ["you add the big and small numbers", "3H2 is five atoms", "add the number in front on"]
      counter: {question: "Socks come in pairs, so how many socks are in three pairs?", answer: "six", accepted: ["6"], wrong: ["five"], why: "Three pairs make six socks, so the big number and the small number are multiplied."}
    - belief: Thinks that both sides need the same number of molecules.
      said: ["the big numbers must add up to the same", "you need the same number of molecules on each side", "both sides need the same number of substances"]
      counter: {question: "If you rebuild three small brick models into one big model using every brick, which stays the same, the number of models or of bricks?", answer: "the number of bricks", accepted: ["bricks"], wrong: ["the number of models"], why: "The number of bricks stays the same, just as atoms must match in an equation while molecules need not."}
    - belief: Thinks that a spare atom can be ignored.
      said: ["the extra oxygen just disappears", "one atom left over doesnt matter", "the spare atom gets burned up"]
      counter: {question: "You rebuild a ten-brick model but the new one has only nine, so has the last brick stopped existing or is it somewhere?", answer: "it is somewhere", accepted: ["somewhere", "still there"], wrong: ["stopped existing"], why: "The last brick is still somewhere, and in the same way an equation must show where every atom goes."}
  transfer: {question: "What number goes in front of HCl to balance H₂ + Cl₂ → HCl?", answer: "2", accepted: ["two"], wrong: ["1", "4"], why: "The number is 2, because the left has two hydrogen and two chlorine atoms, and each HCl holds one of each."}
  asked:
    - ["Why do equations have to be balanced?", "A reaction never makes or destroys atoms, so a true equation must show the same atoms before and after."]
    - ["Why can't I change the small numbers in a formula?", "The small numbers say what the substance is. Changing them would turn it into a different substance."]
    - ["What does the big number in front of a formula mean?", "The big number says how many lots of that whole formula there are, so it multiplies every atom in it."]
    - ["How do I start balancing an equation?", "List each kind of atom and count it on both sides. Then fix one that does not match, and count again."]
    - ["How do I know when an equation is balanced?", "An equation is balanced when each kind of atom has the same total on both sides of the arrow."]
    - ["Why is oxygen written with a small 2?", "The atoms in oxygen gas are joined in pairs, so each molecule is O₂."]
    - ["Can I put a number in the middle of a formula?", "A balancing number can only go in front of a whole formula. Putting it in the middle would change the substance."]
    - ["What if there is no number in front of a formula?", "A formula with no number in front means one lot of it."]
    - ["Why did fixing one atom unbalance another?", "A big number multiplies every atom in the formula, so other counts change too. That is normal, so fix the next atom and check again."]
    - ["Which atom should I balance first?", "Start with an atom that is in just one substance on each side. Leave any element that appears on its own until last."]
    - ["Can I add another substance to make an equation balance?", "You cannot add substances, because the equation must show only what really reacts and what is really made."]
    - ["Do the big numbers have to match on both sides?", "The big numbers need not match. Only the totals of each kind of atom must be equal."]
    - ["Can I use halves when balancing?", "Chemists sometimes use halves, but school answers normally use whole numbers. Doubling every big number gets rid of a half."]
    - ["Is an equation still balanced if I double all the big numbers?", "Doubling all the big numbers keeps it balanced, but the usual answer uses the smallest whole numbers."]
    - ["Do the big numbers tell you the grams?", "The big numbers count particles and not grams, because different particles have different masses."]
    - ["What are balanced equations used for?", "Chemists use balanced equations to work out how much of each substance they need and how much they will make."]
    - ["What do (s), (l), (g) and (aq) mean in an equation?", "The letters stand for solid, liquid, gas and dissolved in water. They make no difference to balancing."]
    - ["Can drawing help me to balance an equation?", "Drawing each atom as a coloured circle makes counting easier. Add only whole molecules until both sides match."]
  glossary:
    formula: A formula uses symbols and numbers to show which atoms are in a substance.
    molecule: A molecule is a group of two or more atoms that are chemically joined.
    coefficient: A coefficient is the big number written in front of a formula.
    subscript: A subscript is the small, low number in a formula that counts atoms.

- topic: Breaking a compound down by heating
  idea: In thermal decomposition, heat breaks one compound down into two or more new substances, and one of them is often a gas that escapes.
  problems:
    - Green copper carbonate is heated and makes black copper oxide and carbon dioxide, so what type of reaction is it? Thermal decomposition.
    - What are the products when calcium carbonate is heated strongly? Calcium oxide and carbon dioxide.
    - How is thermal decomposition different from combustion? It has only one reactant and needs no oxygen.
  facts:
    - Thermal decomposition is a reaction in which heat breaks one compound into simpler substances.
    - Many metal carbonates break down when heated into a metal oxide and carbon dioxide.
    - The solid left after heating a carbonate has less mass, because carbon dioxide has escaped.
    - Thermal decomposition needs no oxygen, so it is different from burning.
    - Thermal decomposition usually takes in energy, so it stops when the heating stops.
  steps:
    - {question: "If you shake one brick model until it snaps into two smaller models, did you add any bricks or only split it?", answer: "only split it", accepted: ["split", "split it", "none added"], wrong: ["added bricks"], smaller: "Do the two small models use the same bricks as the big one or extra bricks?", why: "Shaking only split the model, so one thing can become two with nothing added."}
    - {question: "A green powder turns black when heated and stays black when cold, so is it the same substance or a new one?", answer: "a new one", accepted: ["new", "different"], wrong: ["the same substance"], smaller: "Does the powder go back to green or stay changed?", why: "The powder is a new substance, because it stays changed after it has cooled."}
    - {question: "A heated powder gets lighter although none is spilt, so has something invisible joined it or left it?", answer: "left it", accepted: ["left", "escaped", "a gas left"], wrong: ["joined it"], smaller: "Does a bag get lighter when you put something in or take something out?", why: "Something invisible has left the powder, so the heating made a gas as well as a solid."}
  beliefs:
    - belief: Thinks that the compound is burning.
      said: ["the powder is burning", "it goes black because it is burnt", "it is combustion because you heat it"]
      counter: {question: "Burning needs oxygen, but copper carbonate turns black when heated with no air at all, so is it burning or doing something else?", answer: "something else", accepted: ["breaking down", "not burning"], wrong: ["burning"], why: "It is doing something else, breaking down, because it changes with no oxygen gas there."}
    - belief: Thinks that decomposing is melting or drying.
      said: ["the powder is just melting", "it is only drying out", "it will go back when it cools"]
      counter: {question: "Melted chocolate is chocolate again when cool, but heated copper carbonate stays black, so which has become something new?", answer: "the copper carbonate", accepted: ["copper carbonate", "the powder"], wrong: ["the chocolate"], why: "The copper carbonate has become something new, so its change is a reaction and not melting."}
    - belief: Thinks that the lost mass was destroyed by the heat.
      said: ["the heat destroys some of it", "the mass gets burned away", "some of the powder turns into nothing"]
      counter: {question: "A tube from heated copper carbonate blows bubbles that turn limewater milky, so has the missing stuff become a gas or nothing?", answer: "a gas", accepted: ["gas", "carbon dioxide"], wrong: ["nothing"], why: "The missing stuff has become a gas, carbon dioxide, so none of it was destroyed."}
    - belief: Thinks that every reaction needs two reactants.
      said: ["you need two things to have a reaction", "one substance cant react on its own", "heat is the other reactant"]
      counter: {question: "How many models do you need to start with to break one into two smaller models?", answer: "one", accepted: ["1", "just one"], wrong: ["two"], why: "You need just one model, and in the same way one compound can react by splitting."}
    - belief: Thinks that an element can be decomposed.
      said: ["you can decompose copper", "heat breaks anything into simpler substances", "iron splits up if it is hot enough"]
      counter: {question: "Copper holds only one kind of atom, so how many different kinds could you sort it into?", answer: "one", accepted: ["1", "just copper"], wrong: ["two"], why: "Copper gives only one kind of atom, so an element cannot be broken down into simpler substances."}
  transfer: {question: "Zinc carbonate is heated and gives zinc oxide and a gas, so did substances join together or did one break down?", answer: "one broke down", accepted: ["broke down", "break down", "decomposition"], wrong: ["substances joined"], why: "One substance broke down, because zinc carbonate alone turned into zinc oxide and carbon dioxide."}
  asked:
    - ["What does thermal decomposition mean?", "Thermal means to do with heat, and decomposition means breaking down, so it is breaking a compound down by heating."]
    - ["Is thermal decomposition the same as burning?", "Thermal decomposition is different from burning. Burning joins a fuel with oxygen and gives out heat, while thermal decomposition uses heat to split one compound."]
    - ["Is thermal decomposition the same as rotting?", "Rotting is different, because it is done by living things such as fungi, while thermal decomposition is done by heat."]
    - ["Why does copper carbonate turn black?", "Green copper carbonate breaks down and leaves copper oxide, a new substance that is black."]
    - ["Why does a carbonate get lighter when it is heated?", "A heated carbonate gives off carbon dioxide, and that gas takes its mass away into the air."]
    - ["Where does the carbon dioxide from a carbonate come from?", "Its carbon and oxygen atoms were part of the carbonate, and heating breaks them away as a gas."]
    - ["How do you know that the gas is carbon dioxide?", "The gas turns limewater milky, which is the test for carbon dioxide."]
    - ["How does heat break a compound apart?", "Heat makes the atoms shake harder, until some of the joins between them break."]
    - ["Will the black powder turn green again when it cools?", "The powder stays black, because it is a new substance and the carbon dioxide has gone."]
    - ["Do all carbonates break down when heated?", "Some carbonates break down far more easily than others. Copper carbonate does so easily, but sodium carbonate does not in a Bunsen flame."]
    - ["Can an element be decomposed?", "An element cannot be decomposed, because it has only one kind of atom."]
    - ["Does thermal decomposition happen at home?", "Baking soda breaks down in a hot oven and gives off carbon dioxide, which helps some cakes to rise."]
    - ["What is thermal decomposition used for?", "Factories heat limestone to break it down into calcium oxide, which is needed for making cement."]
    - ["What is a carbonate?", "A carbonate is a compound in which carbon and oxygen are joined with something else, usually a metal. Chalk is calcium carbonate."]
    - ["Why doesn't heating copper carbonate give copper metal?", "A Bunsen flame drives off carbon dioxide, but is not hot enough to split the remaining oxygen from the copper."]
    - ["Is boiling water a decomposition?", "Boiling is not decomposition, because steam is still water and no new substance is made."]
    - ["How do you know when all the carbonate has broken down?", "Heat it, cool it and weigh it again and again. When the mass stops falling, the reaction has finished."]
    - ["Does thermal decomposition take in heat or give it out?", "Thermal decomposition usually takes in energy, which is why you have to keep heating."]
  glossary:
    thermal decomposition: Thermal decomposition is breaking a compound down by heating it.
    carbonate: A carbonate is a compound, such as chalk, that contains carbon and oxygen and gives off carbon dioxide with acids.
    compound: A compound is a substance in which atoms of different elements are chemically joined.
    combustion: Combustion is the scientific name for burning.
    limewater: Limewater is a clear liquid that turns milky with carbon dioxide.

- topic: Why baking soda and chalk fizz in acid
  idea: An acid reacts with a carbonate, such as chalk, or with baking soda to make a salt, water and carbon dioxide gas, which causes the fizzing.
  problems:
    - Why does a balloon inflate on a bottle of vinegar and baking soda? The reaction makes carbon dioxide gas, which fills it.
    - What are the products when hydrochloric acid reacts with calcium carbonate? Calcium chloride, water and carbon dioxide.
    - A rock fizzes when acid is dripped on it, so which kind is it likely to be? Limestone, chalk or marble, which contain calcium carbonate.
  facts:
    - An acid and a carbonate react to make a salt, water and carbon dioxide.
    - Chalk, limestone, marble, eggshell and limescale are mostly calcium carbonate.
    - Baking soda is sodium hydrogencarbonate, which reacts with acids as carbonates do.
    - Carbon dioxide takes up far more room than the solid and liquid that made it.
    - The fizzing stops when either the acid or the carbonate has been used up.
  steps:
    - {question: "When something fizzes, are the bubbles filled with a solid, a liquid or a gas?", answer: "a gas", accepted: ["gas"], wrong: ["a solid", "a liquid"], smaller: "Is the inside of a soap bubble a gas or a liquid?", why: "Bubbles are filled with gas, so fizzing shows that a gas is coming off."}
    - {question: "Baking soda fizzes in sour vinegar and sour lemon juice but not in cold water, so what do the sour liquids contain?", answer: "acid", accepted: ["an acid", "acids"], wrong: ["sugar", "salt"], smaller: "Does a lemon taste sour because of acid or because of sugar?", why: "The sour liquids both contain acid, so acid is what the baking soda reacts with."}
    - {question: "The gas from vinegar and baking soda is the same as the fizz in lemonade, so which gas is it?", answer: "carbon dioxide", accepted: ["CO2"], wrong: ["oxygen", "hydrogen"], smaller: "Are fizzy drinks made with carbon dioxide or hydrogen?", why: "The gas is carbon dioxide, as in lemonade, and it is made from atoms in the baking soda."}
  beliefs:
    - belief: Thinks that the bubbles are air.
      said: ["the balloon fills with air", "the bubbles are just air", "air comes out of the powder"]
      counter: {question: "A candle burns in air but goes out in the gas from vinegar and baking soda, so is that gas air or something different?", answer: "something different", accepted: ["different", "carbon dioxide", "not air"], wrong: ["air"], why: "The gas is something different from air, because a candle cannot burn in it."}
    - belief: Thinks that acids always give off hydrogen.
      said: ["the gas is hydrogen", "acid always makes hydrogen", "chalk in acid gives the squeaky pop"]
      counter: {question: "The gas from chalk in acid turns limewater milky and never pops, so is it hydrogen or carbon dioxide?", answer: "carbon dioxide", accepted: ["CO2"], wrong: ["hydrogen"], why: "The gas is carbon dioxide, because it turns limewater milky, so the gas depends on what the acid reacts with."}
    - belief: Thinks that the solid is only dissolving.
      said: ["the baking soda just dissolves", "the chalk melts in the acid", "it is the same as sugar in water"]
      counter: {question: "Sugar dissolves quietly, but baking soda in vinegar fills a balloon with gas, so which one makes something new?", answer: "the baking soda", accepted: ["baking soda", "soda", "vinegar"], wrong: ["the sugar"], why: "The baking soda makes something new, a gas, so it is reacting and not only dissolving."}
    - belief: Thinks that heat inflates the balloon.
      said: ["hot air blows the balloon up", "the vinegar is boiling", "the bubbles are steam"]
      counter: {question: "Fizzing vinegar and baking soda feel slightly cold, so are the bubbles steam from boiling or some other gas?", answer: "some other gas", accepted: ["another gas", "other", "carbon dioxide"], wrong: ["steam"], why: "The bubbles are some other gas, because a cold liquid like this is nowhere near boiling."}
    - belief: Thinks that adding more powder always makes more gas.
      said: ["more baking soda always makes more gas", "it will fizz for ever if you keep adding powder", "the vinegar never runs out"]
      counter: {question: "Each sandwich needs bread and cheese, so once the bread has run out, how many more sandwiches does extra cheese make?", answer: "none", accepted: ["zero", "0", "no more"], wrong: ["lots", "one"], why: "Extra cheese makes no more sandwiches, just as extra baking soda makes no more gas once the acid has run out."}
  transfer: {question: "Eggshell is made of the same substance as chalk, so will it make bubbles in vinegar or in plain water?", answer: "in vinegar", accepted: ["vinegar"], wrong: ["in plain water"], why: "Eggshell makes bubbles in vinegar, because the acid reacts with its calcium carbonate to make carbon dioxide."}
  asked:
    - ["Which gas do vinegar and baking soda make?", "Vinegar and baking soda make carbon dioxide."]
    - ["Where does the gas from baking soda come from?", "The gas is made from carbon and oxygen atoms that were part of the baking soda."]
    - ["Why does the balloon on the bottle blow up?", "The new gas takes up far more room than the powder and liquid did, so it pushes into the balloon."]
    - ["Will a balloon of carbon dioxide float?", "A balloon of carbon dioxide sinks, because that gas is denser than air."]
    - ["Why do vinegar and baking soda stop fizzing?", "The fizzing stops when either the acid or the baking soda has been used up."]
    - ["What is left after vinegar and baking soda react?", "Water is left, with a salt called sodium acetate dissolved in it, and any acid or baking soda that was not used up."]
    - ["Why doesn't baking soda fizz in cold water?", "Plain water is not an acid, so baking soda only dissolves in it."]
    - ["Would lemon juice work instead of vinegar?", "Lemon juice works too, because it also contains an acid."]
    - ["Is baking soda the same as baking powder?", "Baking powder is baking soda with a dry acid already mixed in, so it fizzes when it gets wet."]
    - ["How can you prove that the gas is carbon dioxide?", "Bubble the gas through limewater, which turns milky if it is carbon dioxide."]
    - ["Can you get the vinegar and baking soda back?", "You cannot get them back by drying or filtering, because they have turned into new substances."]
    - ["Is it safe to put a lid on vinegar and baking soda?", "Never seal them in a bottle, because the gas builds up and can burst it."]
    - ["Do all rocks fizz in acid?", "Rocks that contain a carbonate fizz, such as limestone, chalk and marble. Granite and most sandstone do not."]
    - ["Why does vinegar clean a kettle?", "The hard scale in a kettle is calcium carbonate. The acid in vinegar turns it into carbon dioxide, water and a salt that rinses away."]
    - ["Why do bath bombs fizz?", "A bath bomb holds dry acid and baking soda. Water dissolves them, so they can react and make carbon dioxide."]
    - ["Do real volcanoes work like a baking soda volcano?", "Real volcanoes erupt hot melted rock, with no vinegar reaction. The model is alike only because gas pushes the liquid out."]
    - ["Why do metals make hydrogen with acid but chalk makes carbon dioxide?", "Chalk contains carbon and oxygen, which leave as carbon dioxide. A pure metal has neither, and pushes hydrogen out of the acid instead."]
    - ["Is an acid reacting with a carbonate a kind of neutralisation?", "An acid reacting with a carbonate counts as neutralisation, because the carbonate uses up the acid and makes a salt and water."]
  glossary:
    carbonate: A carbonate is a compound, such as chalk, that gives off carbon dioxide with acids.
    baking soda: Baking soda, also called bicarbonate of soda, is a white cooking powder that fizzes in acids.
    salt: A salt is a compound that can be made when an acid reacts with a base.
    limewater: Limewater is a clear liquid that turns milky with carbon dioxide.
    limescale: Limescale is the chalky crust that some tap water leaves in kettles.

- topic: Getting metals from their ores
  idea: Most metals are found joined to other elements in rocks, and the more reactive a metal is, the harder it is to set free.
  problems:
    - Why is gold found in the ground as a metal while iron is found as a compound? Gold is very unreactive.
    - Why is aluminium extracted with electricity instead of by heating with carbon? Aluminium is more reactive than carbon.
    - What is a rock called if it holds enough metal to be worth extracting? An ore.
  facts:
    - An ore is a rock with enough of a metal or its compound to be worth extracting.
    - Very unreactive metals, such as gold, can be found as the metal itself.
    - Metals less reactive than carbon, such as iron and copper, can be extracted by heating their oxides with carbon.
    - Metals more reactive than carbon, such as aluminium, are extracted with electricity, which takes a lot of energy.
    - Taking the oxygen away from a metal oxide is called reduction.
    - Recycling a metal usually takes far less energy than extracting it from its ore.
  steps:
    - {question: "After a thousand years in damp ground, which is still shiny metal, a gold coin or an iron sword?", answer: "the gold coin", accepted: ["gold", "the coin"], wrong: ["the iron sword"], smaller: "Which one does not go rusty, gold or iron?", why: "The gold coin is still shiny metal, because gold hardly reacts with anything around it."}
    - {question: "Rust is iron joined to oxygen, so what must be taken away from rust to get iron back?", answer: "oxygen", accepted: ["the oxygen"], wrong: ["iron", "heat"], smaller: "Rust has iron and oxygen in it, so which one is not wanted?", why: "The oxygen must be taken away, so getting a metal from its compound needs a reaction."}
    - {question: "To take a ball from someone in a tug, must you pull harder than they do or more gently?", answer: "harder", accepted: ["pull harder", "stronger"], wrong: ["more gently"], smaller: "Who wins a tug of war, the stronger side or the weaker side?", why: "You must pull harder, just as an element can take oxygen from a metal only if it is more reactive."}
  beliefs:
    - belief: Thinks that all metals are dug up ready to use.
      said: ["you just dig up lumps of iron", "metals come out of the ground shiny", "all metals are found pure"]
      counter: {question: "Iron left in damp ground for just a hundred years goes rusty, so after millions of years would it be shiny metal or joined to oxygen?", answer: "joined to oxygen", accepted: ["joined", "rust", "rusty"], wrong: ["shiny metal"], why: "The iron would be joined to oxygen, which is why nearly all iron is found as a compound."}
    - belief: Thinks that a metal is simply melted out of its compound.
      said: ["you just melt the rock and the metal runs out", "heat alone gets the iron out", "the iron is only mixed into the ore"]
      counter: {question: "Melting ice does not split water into hydrogen and oxygen, so would melting iron oxide give iron or runny iron oxide?", answer: "runny iron oxide", accepted: ["iron oxide", "still oxide"], wrong: ["iron"], why: "Melting gives only runny iron oxide, so a reaction is needed to take the oxygen away."}
    - belief: Thinks that carbon can extract every metal.
      said: ["carbon works for any metal", "you can get aluminium with charcoal", "just heat any ore with carbon"]
      counter: {question: "Aluminium grips oxygen more strongly than carbon does, so which one keeps the oxygen in a tug between them?", answer: "aluminium", accepted: ["the aluminium", "aluminum"], wrong: ["carbon"], why: "Aluminium keeps the oxygen, so carbon in an ordinary furnace cannot set it free."}
    - belief: Thinks that gold is found as a metal because it is rare or strong.
      said: ["gold is found pure because it is precious", "gold is too strong to change", "it stays pure because it is rare"]
      counter: {question: "Gold is soft and steel is hard, so which stays shiny after years in the rain?", answer: "gold", accepted: ["the gold", "the soft one"], wrong: ["steel"], why: "Soft gold stays shiny, because what protects it is being unreactive and not being strong or precious."}
    - belief: Thinks that the commonest metals were the easiest to get.
      said: ["common metals are the easiest to get", "aluminium was used first because there is lots", "if there is a lot it must be easy to extract"]
      counter: {question: "Rocks hold far more aluminium than gold, so which did the ancient Egyptians make into masks and jewellery?", answer: "gold", accepted: ["the gold"], wrong: ["aluminium"], why: "The Egyptians used gold, because it is found as a metal, while aluminium is locked in compounds."}
  transfer: {question: "Zinc is less reactive than carbon and sodium is more reactive, so which can be extracted by heating its oxide with carbon?", answer: "zinc", accepted: ["the zinc"], wrong: ["sodium", "both"], why: "Zinc can be extracted with carbon, because carbon is more reactive than zinc and takes its oxygen."}
  asked:
    - ["What is an ore?", "An ore is a rock that holds enough metal, usually in a compound, to be worth digging up."]
    - ["Why is gold found as a metal in the ground?", "Gold is so unreactive that it does not join with oxygen or water, even over millions of years."]
    - ["Why doesn't iron ore look like metal?", "The iron in the ore is joined to oxygen, and that compound looks nothing like iron."]
    - ["Why can't you just melt the metal out of its ore?", "Melting does not separate the metal from the oxygen that it is joined to. That takes a chemical reaction."]
    - ["How does carbon get iron out of its ore?", "In a very hot furnace, carbon and a gas made from it take the oxygen from iron oxide, leaving iron."]
    - ["Where does the oxygen from the ore go?", "When an ore is heated with carbon, its oxygen joins the carbon and leaves mostly as carbon dioxide."]
    - ["Why can't carbon extract aluminium?", "Aluminium is more reactive than carbon, so it holds on to its oxygen too strongly."]
    - ["How does electricity get a metal out of its compound?", "The compound is melted and a large current is passed through, which splits it into its elements. This is called electrolysis."]
    - ["Why is extracting aluminium expensive?", "Extracting aluminium uses a huge amount of electricity, to keep its compound melted and to split it."]
    - ["Where does the carbon for a furnace come from?", "Most of the carbon is coke, a fuel made by baking coal. Long ago people used charcoal made from wood."]
    - ["What is a blast furnace?", "A blast furnace is a tall oven where hot air is blown through iron ore, coke and limestone to make iron."]
    - ["Why did people use copper before iron?", "Copper is less reactive than iron, so it is easier to get from its ore, and some is found as the metal."]
    - ["Will metal ores ever run out?", "Good ores can be used up, because we dig them out far faster than they form."]
    - ["Why do we recycle metals?", "Recycling metals saves ore, needs less mining and usually uses far less energy than making new metal."]
    - ["Does mining harm the environment?", "Mining can destroy habitats, leave heaps of waste and pollute water."]
    - ["What does reduction mean in chemistry?", "In getting metals from ores, reduction means taking oxygen away from a compound."]
    - ["If aluminium is so reactive, why doesn't foil crumble away?", "Aluminium quickly forms a thin, tough coat of oxide that protects the metal underneath."]
    - ["Why don't we use carbon to extract gold?", "Gold is already a metal in the rock, so it has no oxygen for carbon to take away."]
  glossary:
    ore: An ore is a rock with enough metal in it to be worth extracting.
    extract: To extract a metal is to get it out of its rock or compound.
    electrolysis: Electrolysis is splitting a compound with electricity.
    reactive: A reactive substance takes part in chemical reactions easily.
    oxide: An oxide is a compound of oxygen and another element.
    compound: A compound is a substance in which atoms of different elements are chemically joined.

- topic: What a catalyst does
  idea: A catalyst speeds up a reaction by giving it an easier route, and it is not used up, so it can work again and again.
  problems:
    - A powder makes hydrogen peroxide give off oxygen faster and is unchanged at the end, so what is the powder called? A catalyst.
    - A reaction starts with 2 g of catalyst, so what mass of catalyst is left at the end? 2 g.
    - Why do factories use catalysts? Reactions go faster at lower temperatures, which saves energy and money.
  facts:
    - A catalyst speeds up a reaction without being used up.
    - A catalyst gives a reaction another route that needs less energy to get started.
    - A catalyst does not change how much product the reactants can make.
    - Different reactions need different catalysts.
    - Enzymes are catalysts made by living things.
    - A car's catalytic converter turns harmful exhaust gases into less harmful ones.
  steps:
    - {question: "Which gets walkers to the next valley sooner, climbing over a mountain or taking a short tunnel through it?", answer: "the tunnel", accepted: ["tunnel", "through it"], wrong: ["climbing over"], smaller: "Which takes less effort, a steep climb or a flat tunnel?", why: "The tunnel gets walkers there sooner, so an easier route speeds things up."}
    - {question: "After a hundred walkers have gone through a tunnel, is the tunnel used up or still there?", answer: "still there", accepted: ["there", "not used up"], wrong: ["used up"], smaller: "Could one more walker use the same tunnel, or has it gone?", why: "The tunnel is still there, so something can help again and again without being used up."}
    - {question: "Ten walkers all reach the next valley in the end, so does using a tunnel mean more walkers arrive or the same number?", answer: "the same number", accepted: ["same", "ten"], wrong: ["more walkers"], smaller: "If ten walkers go into a tunnel, how many come out?", why: "The same ten walkers arrive, so an easier route changes the time taken and not the amount."}
  beliefs:
    - belief: Thinks that a catalyst is used up like a reactant.
      said: ["the catalyst runs out", "the catalyst is one of the reactants", "there will be less catalyst at the end"]
      counter: {question: "Scissors help you cut paper faster, so after cutting ten sheets, how much of the scissors is left?", answer: "all of it", accepted: ["all", "the same"], wrong: ["none", "half"], why: "All of the scissors are left, just as a catalyst helps a change without being used up."}
    - belief: Thinks that a catalyst makes more product.
      said: ["a catalyst makes more gas", "you get extra product with a catalyst", "more catalyst means more stuff is made"]
      counter: {question: "You have six potatoes and a faster peeler, so how many peeled potatoes can you end up with?", answer: "six", accepted: ["6", "the same"], wrong: ["twelve", "more"], why: "You still get six potatoes, so a faster helper cannot make more from the same starting materials."}
    - belief: Thinks that a catalyst works by heating.
      said: ["the catalyst heats it up", "a catalyst gives the particles more energy", "it makes the particles move faster"]
      counter: {question: "Does a tunnel through a mountain give walkers extra energy or let them get by with less?", answer: "get by with less", accepted: ["less", "need less"], wrong: ["extra energy"], why: "A tunnel lets walkers get by with less energy, just as a catalyst lowers the energy needed without supplying any."}
    - belief: Thinks that one catalyst works for every reaction.
      said: ["any catalyst works for any reaction", "a catalyst speeds up everything", "all catalysts are the same"]
      counter: {question: "A key makes one door easy to open, so does it open every door or only the locks that it fits?", answer: "only the locks that it fits", accepted: ["only some", "ones it fits", "one"], wrong: ["every door"], why: "A key opens only the locks that it fits, rather as a catalyst speeds up only certain reactions."}
    - belief: Thinks that an unchanged catalyst must have done nothing.
      said: ["it didnt change so it did nothing", "the powder just sits there", "it cant help if it isnt used up"]
      counter: {question: "A spoon is unchanged after stirring your drink, so did it help with the mixing or do nothing?", answer: "it helped", accepted: ["helped", "help"], wrong: ["did nothing"], why: "The spoon helped and came out unchanged, just as a catalyst takes part and is the same at the end."}
  transfer: {question: "Two powders each speed up a reaction, but X is used up and Y is all there afterwards, so which is the catalyst?", answer: "Y", accepted: ["powder Y", "the second"], wrong: ["X", "both"], why: "Y is the catalyst, because it speeds up the reaction and is not used up."}
  asked:
    - ["How does a catalyst speed up a reaction?", "A catalyst gives the particles an easier way to react, so more of their bumps have enough energy to work."]
    - ["Why isn't a catalyst used up?", "A catalyst joins in for a moment and is then set free unchanged, ready to help the next particles."]
    - ["Does a catalyst make more product?", "A catalyst makes the product form sooner, but the same reactants can only make the same amount."]
    - ["How can you prove that a catalyst isn't used up?", "Weigh a solid catalyst first, then filter it out, dry it and weigh it again. Its mass is the same and it still works."]
    - ["Why do you only need a little catalyst?", "Each bit of a catalyst is used again and again, so a little can help a huge number of particles."]
    - ["What are catalysts made of?", "Many catalysts are metals, such as iron or platinum, or their compounds. Most catalysts in living things are proteins."]
    - ["Are there catalysts in my body?", "Your body has thousands of catalysts, called enzymes. One in your spit starts to break down the starch in bread."]
    - ["Is an enzyme alive?", "An enzyme is not alive. It is a substance made by living cells."]
    - ["Is heat a catalyst?", "Heat is not a catalyst, because a catalyst is a substance. Heat speeds up reactions by making particles move faster."]
    - ["What does a catalytic converter do?", "A catalytic converter helps harmful gases from a car's engine react to make less harmful ones, such as nitrogen and carbon dioxide."]
    - ["Where does a catalyst go in an equation?", "A catalyst is written above the arrow, because it is neither used up nor made."]
    - ["Would the reaction happen without the catalyst?", "The reaction can usually happen without the catalyst, but it may be so slow that you would never notice."]
    - ["Does a catalyst last for ever?", "A catalyst is not used up by its reaction, but it can get clogged or damaged and then needs replacing."]
    - ["Does one catalyst work for every reaction?", "Each catalyst works for only certain reactions, so different reactions need different catalysts."]
    - ["Why do factories pay for expensive catalysts?", "A catalyst lasts a long time and lets a reaction run faster at a lower temperature, which saves fuel and money."]
    - ["Does adding more catalyst make a reaction faster?", "More catalyst usually makes a reaction faster, up to a point, because more particles can be helped at once."]
    - ["What is activation energy?", "Activation energy is the least energy that particles need in order to react when they bump together."]
    - ["Why is a solid catalyst spread out thinly?", "A solid catalyst works at its surface, so spreading it thinly lets more particles reach it at once."]
  glossary:
    catalyst: A catalyst is a substance that speeds up a reaction without being used up.
    enzyme: An enzyme is a catalyst made by a living thing.
    reactant: A reactant is a starting substance that is used up in a chemical reaction.
    product: A product is a new substance made by a chemical reaction.
    hydrogen peroxide: Hydrogen peroxide is a bleaching liquid that slowly breaks down into water and oxygen.

- topic: Why dissolving salt or sugar is a physical change
  idea: Dissolving salt or sugar makes no new substance. The solid is left behind again when the water evaporates, so the change is physical and can be reversed.
  problems:
    - Is dissolving salt in water a physical or a chemical change? A physical change, because no new substance is made.
    - Which change is reversible out of burning paper, frying an egg, dissolving sugar and rusting iron? Dissolving sugar.
    - Mia stirs sugar into tea and says that it has reacted because it has vanished, so why is she wrong? It is still sugar and can be got back by evaporating the water.
    - A cook tips salt into a pan of water by mistake, so can the change be undone? Yes, because the salt is unchanged and stays behind when the water evaporates.
  facts:
    - A chemical change makes at least one new substance, and a physical change makes none.
    - Salt water that is left to dry leaves crystals of salt.
    - Dissolved sugar tastes sweet because it is still sugar.
  steps:
    - {question: "What does water taste of after a cook stirs salt into it?", answer: "salt", accepted: ["salty", "it tastes salty", "of salt"], wrong: ["nothing", "sugar"], smaller: "Is sea water salty or plain?", why: "The water tastes of salt, so the salt has not gone."}
    - {question: "What is left in a saucer after salty water dries up?", answer: "salt", accepted: ["salt crystals", "the salt", "white crystals"], wrong: ["nothing", "water"], smaller: "What white powder dries on your skin after a swim in the sea?", why: "Salt is left in the saucer once the water has gone into the air."}
    - {question: "How does the salt left by dried salty water compare with the salt that was first stirred in?", answer: "it is the same stuff", accepted: ["the same", "still salt", "no different"], wrong: ["it is a different stuff"], smaller: "Would both lots make chips taste the same or different?", why: "It is the same stuff as at the start, even if its crystals are a different size."}
  beliefs:
    - belief: Thinks that vanishing shows a reaction.
      said: ["it is a chemical change because the solid disappears", "it vanished so it reacted", "you cant see it so its something new"]
      counter: {question: "A puddle vanishes on a sunny day, so what does its vapour become when it cools?", answer: "water", accepted: ["drops", "rain", "liquid water"], wrong: ["nothing"], why: "The vapour becomes liquid water again, so vanishing need not mean a reaction."}
    - belief: Thinks that a change is irreversible if you cannot pick the parts out.
      said: ["it is irreversible because it cannot be filtered out", "you cant pick the sugar out", "a sieve wont get it back"]
      counter: {question: "You cannot pick the water out of a wet towel, so how can the towel go back to how it was?", answer: "let it dry", accepted: ["dry it", "hang it up", "evaporation"], wrong: ["it cannot"], why: "Drying undoes the wetting, so picking out is not the only way to undo a change."}
    - belief: Thinks that any mixing makes a new substance.
      said: ["a new substance called salt water is formed", "mixing two things makes a new one", "sugar water is a new chemical"]
      counter: {question: "What are raisins after they have been stirred into cornflakes?", answer: "raisins", accepted: ["still raisins", "the same"], wrong: ["something new"], why: "They are still raisins, so mixing alone does not make a new substance."}
  transfer: {question: "Blue crystals are stirred into water, and the same blue crystals come back when it dries, so how many new substances has the stirring made?", answer: "none", accepted: ["0", "zero", "no new ones"], wrong: ["one", "two"], why: "None were made, because the same substance came back."}
  asked:
    - ["Why can't I see the salt in the water?", "It has split into particles that are far too small to see."]
    - ["Why doesn't the salt dry up too?", "Salt particles hold on far too strongly to escape into the air at everyday temperatures."]
    - ["What if the crystals come back a different shape?", "Size and shape do not decide what a substance is. A big salt crystal and a tiny one are both salt."]
    - ["Does it work with sugar too?", "Yes. Sugary water that dries slowly leaves a sticky syrup and then solid sugar."]
    - ["Is a fizzy tablet in water the same?", "No. The fizz is a new gas made by a reaction, and drying the water will not bring the tablet back."]
    - ["Can you get the water back too?", "Yes. Its vapour turns back into liquid on a cold surface."]
    - ["Is dissolving the same as melting?", "No. Melting needs only warmth, while dissolving needs a liquid to mix into."]
  glossary:
    reversible: A reversible change can be undone to get back what you started with.
    substance: A substance is one particular kind of stuff, such as salt or water.

- topic: Why boiling is not a chemical reaction
  idea: Boiling only turns liquid water into a gas that is still water, and cooling turns it back. No new substance is made, so it is a physical change even though there are bubbles.
  problems:
    - Is boiling water a physical or a chemical change? A physical change, because steam is still water.
    - Which is not a chemical reaction out of wood burning, iron rusting, water boiling and milk going sour? Water boiling.
    - Sam sees bubbles in a kettle and says that a reaction is happening, so why is he wrong? The bubbles are water vapour, so no new substance is made.
    - A pan bubbles on a cooker and vinegar bubbles on baking soda, so which is only a change of state? The boiling in the pan, because it can be reversed by cooling.
  facts:
    - The big bubbles in boiling water are filled with water as a gas.
    - Ice, liquid water and steam are all the same substance.
    - Bubbles show a reaction only when the gas in them is a newly made substance.
  steps:
    - {question: "What rises out of a kettle when it boils?", answer: "steam", accepted: ["water vapour", "vapour", "a gas"], wrong: ["smoke", "nothing"], smaller: "Is it steam or smoke that comes from the spout?", why: "Steam rises out as the bubbles burst."}
    - {question: "What forms when steam touches a cold window?", answer: "drops of water", accepted: ["water", "drops", "condensation"], wrong: ["soot", "salt"], smaller: "Does the window feel wet or dry?", why: "Drops of water form as the steam cools."}
    - {question: "How does the stuff in drops of cooled steam compare with the stuff that was boiled?", answer: "it is the same", accepted: ["the same", "both are water", "no different"], wrong: ["it is a different stuff"], smaller: "If you start with water and end with water, is that the same stuff or different stuff?", why: "It is the same stuff at the start and at the end."}
  beliefs:
    - belief: Thinks that bubbles always mean a reaction.
      said: ["it is chemical because a gas is given off", "bubbles mean its reacting", "its fizzing so its chemical"]
      counter: {question: "When you blow bubbles through a straw, is the gas in them newly made by the drink or just your breath?", answer: "just my breath", accepted: ["breath", "my breath", "air"], wrong: ["newly made"], why: "It is just your breath, so bubbles can form without a reaction."}
    - belief: Thinks that boiling splits water.
      said: ["the water breaks down into hydrogen and oxygen", "the bubbles are oxygen", "it turns into air"]
      counter: {question: "Hydrogen and oxygen stay gases on a cold window, but does steam leave the window wet or dry?", answer: "wet", accepted: ["it gets wet", "misty"], wrong: ["dry"], why: "Steam wets the window, so it is not hydrogen and oxygen."}
    - belief: Thinks that heating always causes a chemical change.
      said: ["it is chemical because heat is needed", "you heated it so it reacted", "heat makes new stuff"]
      counter: {question: "What is a spoon made of after it has been heated in soup and has cooled again?", answer: "the same metal", accepted: ["metal", "steel", "the same"], wrong: ["a new substance"], why: "It is the same metal, so heating does not always cause a reaction."}
  transfer: {question: "Perfume dries off your wrist and the same smell fills the room, so is the scent in the air the same substance or a new one?", answer: "the same substance", accepted: ["the same", "same one", "still perfume"], wrong: ["a new one"], why: "It is the same substance, now spread out as a gas."}
  asked:
    - ["But steam looks different, so isn't it new?", "Looks can change while the particles stay the same. In steam they are just much further apart."]
    - ["What are the tiny bubbles before it boils?", "They are mostly air that was dissolved in the water and comes out as it warms."]
    - ["Why do vinegar and baking soda bubble without heat?", "They react and make carbon dioxide, a gas that was not there before."]
    - ["Is the white cloud from a kettle a gas?", "The cloud is tiny drops of liquid. The gas itself is invisible, in the clear gap by the spout."]
    - ["What about boiling an egg?", "The heat changes the substances inside the egg for good, so the egg does change chemically."]
    - ["Can water ever be split up?", "Yes. Electricity can split it into hydrogen and oxygen, but boiling cannot."]
    - ["What is the white crust in a kettle?", "It is limescale, which comes from minerals that were dissolved in the tap water."]
  glossary:
    chemical reaction: A chemical reaction is a change that makes at least one new substance.
    vapour: A vapour is the gas that a liquid turns into.

- topic: A solid appearing when two clear liquids are mixed
  idea: When two clear solutions make a solid that was in neither of them, a new insoluble substance has formed. That solid is a precipitate, and it shows that a chemical reaction has happened.
  problems:
    - Two clear solutions are mixed and a solid appears, so what does this show? A chemical reaction has made a new substance.
    - Which is the best evidence of a reaction out of ice melting, sugar dissolving, water boiling and a solid forming from two solutions? A solid forming from two solutions.
    - Asha pours two colourless liquids together and the beaker turns cloudy yellow, so why is this a chemical change? A new insoluble substance has formed.
    - A teacher mixes two solutions at room temperature and white powder settles, so where did the powder come from? It is a precipitate made when the dissolved substances reacted.
  facts:
    - A precipitate is a solid that forms from a solution and does not dissolve in it.
    - A cloudy liquid has tiny undissolved bits or droplets floating in it.
    - Making a new substance is what marks out a chemical change.
  steps:
    - {question: "What is floating in muddy water that makes it cloudy?", answer: "tiny solid bits", accepted: ["bits of mud", "mud", "specks", "dirt"], wrong: ["nothing", "heat"], smaller: "Is muddy water full of specks or free of them?", why: "Tiny solid bits make the water cloudy."}
    - {question: "Two liquids are both perfectly clear, so how many cloudy specks does each hold before they are mixed?", answer: "none", accepted: ["0", "zero", "no specks"], wrong: ["lots"], smaller: "Would a liquid full of specks look clear or cloudy?", why: "They hold none, or they would look cloudy."}
    - {question: "Two clear liquids fill with yellow specks as they meet, so were the specks there all along or made just then?", answer: "made just then", accepted: ["made", "just made", "made when they mixed"], wrong: ["there all along"], smaller: "Could you see any yellow specks before the liquids met?", why: "The specks were made just then, out of things dissolved in the liquids."}
  beliefs:
    - belief: Thinks that the liquid froze.
      said: ["the liquids have frozen", "it turned solid so it froze", "its like ice"]
      counter: {question: "A mixture fills with solid specks but stays as warm as the room, so is it cold enough to make ice or too warm?", answer: "too warm", accepted: ["warm", "not cold enough"], wrong: ["cold enough"], why: "It is too warm for ice, so its specks are not frozen water."}
    - belief: Thinks that the solid was hiding in one liquid.
      said: ["the solid was already in one of the liquids", "it was just at the bottom", "the powder was there before"]
      counter: {question: "What does filter paper catch from a perfectly clear solution?", answer: "nothing", accepted: ["none", "no bits"], wrong: ["lots of powder"], why: "It catches nothing, so no powder was hiding there."}
    - belief: Thinks that a reaction must fizz or burn.
      said: ["there is no reaction because no gas is given off", "nothing fizzed so it just mixed", "reactions need fire"]
      counter: {question: "Iron reacts to make rust, so how many flames or bubbles do you see on a rusting gate?", answer: "none", accepted: ["0", "no flames", "zero"], wrong: ["lots"], why: "You see none, so a reaction can be quiet."}
  transfer: {question: "Clear soap solution and clear hard water make grey scum, so is the scum just soap or something that was not there before?", answer: "something that was not there before", accepted: ["something new", "new", "a new substance"], wrong: ["just soap"], why: "The scum was not there before, because it is made when soap reacts with dissolved minerals."}
  asked:
    - ["How can a solid come out of liquids?", "Each liquid holds dissolved particles. Some from one can join with some from the other and clump together."]
    - ["Why don't the specks dissolve?", "Their particles hold together too strongly for water to pull many of them apart."]
    - ["Does it get heavier when the solid forms?", "No. The same atoms are in the beaker, so the total mass stays the same."]
    - ["Do all clear liquids do this?", "No. Many just mix and stay clear."]
    - ["How could you get the solid out?", "Filter paper would catch it and let the liquid through."]
    - ["Is muddy water a reaction then?", "No. The mud was already solid before it was stirred in."]
    - ["Why does the colour change?", "Particles joined in a different way can soak up different colours of light."]
  glossary:
    precipitate: A precipitate is an insoluble solid that forms in a solution.
    solution: A solution is a liquid with something dissolved in it.

- topic: A candle both melts and burns
  idea: In a lit candle some wax only melts and sets again, which is a reversible physical change. The wax that burns becomes new gases, which is an irreversible chemical change.
  problems:
    - Which change in a lit candle is physical and which is chemical? The wax melting is physical and the wax burning is chemical.
    - Which change in a candle is irreversible out of wax melting, wax dripping, wax setting and wax burning? Wax burning.
    - Noor collects every drip from a birthday candle, so why can she not remake the whole candle? Some wax burned and became new substances.
    - Leo says that a tea light only melts, so why is he wrong? It also burns, making carbon dioxide and water that do not turn back into wax.
  facts:
    - Melted wax sets into solid wax again as it cools.
    - Burning wax reacts with oxygen to make carbon dioxide and water vapour.
    - A candle loses mass all the time that it is alight.
  steps:
    - {question: "What happens to a runny drip of candle wax as it cools?", answer: "it goes hard again", accepted: ["it sets", "goes solid", "hardens"], wrong: ["it vanishes", "it turns to ash"], smaller: "Is a cold drip on a candlestick runny or hard?", why: "The drip goes hard again and is the same wax as before."}
    - {question: "A tea light catches all its drips in its cup, so how much wax is left after it has been lit for hours?", answer: "hardly any", accepted: ["none", "less", "very little"], wrong: ["all of it", "more"], smaller: "Is a used tea light's cup full or nearly empty?", why: "Hardly any is left, although none dripped away."}
    - {question: "The wax that feeds a flame leaves as gases, so how much wax do you get back when those gases cool?", answer: "none", accepted: ["0", "no wax", "nothing"], wrong: ["all of it"], smaller: "After a candle has been lit, is the room coated in wax or not?", why: "You get none back, because those gases are no longer wax."}
  beliefs:
    - belief: Thinks that a candle only melts.
      said: ["the wax only melts", "it just melts down", "the wax all drips away"]
      counter: {question: "Does a saucer of chocolate weigh less after melting or the same?", answer: "the same", accepted: ["same", "no change"], wrong: ["less"], why: "It weighs the same, so melting alone cannot make a candle lighter."}
    - belief: Thinks that melting is a chemical change.
      said: ["melting wax is a chemical change", "runny wax is a new substance", "melting cant be undone"]
      counter: {question: "What do you get when melted chocolate cools in a fridge?", answer: "solid chocolate", accepted: ["chocolate", "hard chocolate"], wrong: ["something new"], why: "You get chocolate again, so a runny substance need not be a new one."}
    - belief: Thinks that the missing wax just evaporates.
      said: ["the wax evaporates and can be condensed back", "it floats off as wax", "the wax is all in the air"]
      counter: {question: "Would a cold lid over a pan of boiling water collect water or stay dry?", answer: "collect water", accepted: ["water", "it gets wet"], wrong: ["stay dry"], why: "A liquid that has only evaporated collects again, but a cold surface above a clean candle flame collects no wax."}
  transfer: {question: "Butter goes runny in a pan and later turns black, so which change would a fridge undo?", answer: "going runny", accepted: ["the melting", "runny", "the first"], wrong: ["turning black"], why: "A fridge undoes going runny, but the black stuff is new and stays."}
  asked:
    - ["Drips are a different shape, so aren't they new?", "A new shape is not a new substance. The drips are still wax."]
    - ["Can two changes happen at once?", "Yes. Wax near the flame and wax in the flame are changing in different ways."]
    - ["Why can't I see the gases?", "They are colourless and mix with the air."]
    - ["Could you make a candle from the drips?", "Yes, a smaller one, with a new wick."]
    - ["Why does the wax go runny?", "Heat from the flame lets its particles slide past each other."]
    - ["Doesn't the wax just soak into the wick?", "It soaks up the wick, but then passes into the flame. A thin wick could not hold a whole candle."]
    - ["Why do some candles not drip?", "Their flame uses the runny wax as fast as it forms."]
  glossary:
    irreversible: An irreversible change cannot simply be undone.
    physical change: A physical change makes no new substance.

- topic: What really burns in a candle
  idea: The fuel in a candle is the wax. The wick soaks up melted wax, the heat turns it into a vapour, and that vapour burns in the flame.
  problems:
    - What is the fuel in a burning candle? The wax.
    - What mainly burns in a candle out of the wick, the wax vapour, the air and the heat? The wax vapour.
    - Tom says that only the wick burns and the wax just holds it up, so why is he wrong? The wax is used up as fuel, and a wick alone would burn away in seconds.
    - A piece of string burns away in seconds, so why does the same string last for hours in a tea light? It carries melted wax to the flame, and the wax burns.
  facts:
    - A wick soaks up melted wax as a paper towel soaks up water.
    - Candle wax turns into a gas before it burns.
    - A fuel is used up as it burns.
  steps:
    - {question: "A bare string burns away in seconds, so could string alone feed a flame all evening or would something else be needed?", answer: "something else", accepted: ["something else is needed", "more fuel", "not string alone"], wrong: ["string alone"], smaller: "Is an evening longer or shorter than a few seconds?", why: "Something else must feed a flame that lasts for hours."}
    - {question: "What happens when the end of a string dangles in a pool of liquid?", answer: "the liquid soaks up it", accepted: ["it soaks up", "it gets wet", "liquid climbs up"], wrong: ["it stays dry"], smaller: "Does a shoelace trailing in a puddle get wet further up or stay dry?", why: "The liquid soaks up the string, so a string can carry liquid to its top."}
    - {question: "What happens to the runny pool round a tea light's string after many hours alight?", answer: "it gets used up", accepted: ["it goes down", "it disappears", "runs out"], wrong: ["it overflows", "it stays the same"], smaller: "Is the cup of a finished tea light full or nearly empty?", why: "The pool gets used up, after travelling up the string to the flame."}
  beliefs:
    - belief: Thinks that only the wick burns.
      said: ["the wick is the fuel", "only the string burns", "the flame is on the wick so thats whats burning"]
      counter: {question: "An oil lamp goes out with plenty of wick left, so what must be topped up?", answer: "the oil", accepted: ["oil", "fuel"], wrong: ["the wick"], why: "The oil must be topped up, so a wick is not enough to keep a flame going."}
    - belief: Thinks that wax only slows the burning.
      said: ["the wax slows down the burning of the wick", "wax just holds the string up", "wax protects the wick"]
      counter: {question: "A candlestick only holds a candle up, so does it get used up or stay the same?", answer: "stay the same", accepted: ["same", "it stays"], wrong: ["get used up"], why: "Something that only holds stays the same, but the body of a candle gets used up."}
    - belief: Thinks that air is the fuel.
      said: ["the oxygen is the fuel", "the air is burning", "it burns the air"]
      counter: {question: "What happens to a campfire in the open air when its wood runs out?", answer: "it goes out", accepted: ["dies", "stops"], wrong: ["it keeps burning"], why: "It goes out with air all round it, so air is not a fuel."}
  transfer: {question: "An oil lamp's wick is hardly shorter after a whole evening, so what has been burning?", answer: "the oil", accepted: ["oil", "oil vapour", "the liquid"], wrong: ["the wick"], why: "The oil has been burning, and the wick only carried it up."}
  asked:
    - ["Why does the wick go black then?", "Heat chars it, and its tip burns where it pokes out to the edge of the flame."]
    - ["Why does a candle need a wick?", "A wick brings a little liquid at a time to the hottest place, where it can turn into a gas."]
    - ["Why doesn't the whole candle catch fire?", "Only the part right by the flame gets hot enough."]
    - ["How can liquid go upwards?", "It clings to the threads and is drawn into the tiny gaps between them."]
    - ["What is the white smoke when it is blown out?", "It is unburnt fuel that has cooled into tiny droplets."]
    - ["Why does the wick get shorter?", "As the candle sinks, more wick sticks out, dries and burns away."]
    - ["Why is the flame small at first?", "It takes a moment to melt a pool that can feed it."]
  glossary:
    fuel: A fuel is a substance that is burned to give heat or light.
    wick: A wick is the string in a candle or an oil lamp.

- topic: Why a candle burns longer under a bigger jar
  idea: A flame takes oxygen from the air and goes out when too little is left. A bigger jar traps more air and so more oxygen, which keeps the flame going for longer.
  problems:
    - Why does a candle burn longer under a large jar than under a small one? The large jar holds more oxygen.
    - Matching candles are covered by a small, a medium and a large beaker, so which goes out first? The one under the small beaker, which has the least oxygen.
    - Priya times a tea light under a 250 ml jar and a 500 ml jar, so what should she predict? It will last longer under the 500 ml jar, because there is more air.
    - A class finds that flames last 6, 12 and 25 seconds as the jars get bigger, so what explains the pattern? A bigger volume of air gives a bigger supply of oxygen.
  facts:
    - About one fifth of the air is oxygen.
    - A candle goes out while there is still some oxygen in the jar, because too little is left to keep it alight.
    - An uncovered candle keeps getting fresh air.
  steps:
    - {question: "A candle with plenty of wax goes out when an adult covers it with a jar, so what can no longer get in?", answer: "fresh air", accepted: ["air", "new air", "oxygen"], wrong: ["light", "wax"], smaller: "What is all round an uncovered candle?", why: "Fresh air cannot get in, so the flame has only what is trapped."}
    - {question: "A flame takes in one of the gases in air, so what happens to the amount of that gas under a closed jar?", answer: "it goes down", accepted: ["gets less", "runs low", "gets used up"], wrong: ["it goes up", "it stays the same"], smaller: "If you keep sipping a drink with no refills, does it go up or down?", why: "The amount goes down until the flame cannot keep going."}
    - {question: "How does the amount of air trapped by a bucket compare with the amount trapped by a cup?", answer: "the bucket traps more", accepted: ["more", "more in the bucket", "the cup has less"], wrong: ["the same", "the cup traps more"], smaller: "Which has more room inside, a bucket or a cup?", why: "The bucket traps more, so its supply would take longer to run low."}
  beliefs:
    - belief: Thinks that a small jar helps by keeping heat in.
      said: ["the small jar keeps the flame warmer so it lasts longer", "the heat stays in", "small jar protects it"]
      counter: {question: "A metal snuffer fits closely over a flame and holds its heat in, so what happens to the flame?", answer: "it goes out", accepted: ["dies", "stops"], wrong: ["it burns longer"], why: "It goes out, so holding heat in is not enough."}
    - belief: Thinks that only the wax matters.
      said: ["they all go out at the same time", "the candles are the same so its the same", "it goes out when the wax runs out"]
      counter: {question: "When a new candle goes out under a jar, how much of its wax is left?", answer: "nearly all of it", accepted: ["most", "lots", "all"], wrong: ["none"], why: "Nearly all is left, so running out of wax did not stop it."}
    - belief: Thinks that the flame just needs room.
      said: ["the flame has more space to spread", "the small jar squashes it", "the flame hits the glass"]
      counter: {question: "A narrow lantern has holes at the top and bottom, so does its candle go out quickly or keep burning?", answer: "keep burning", accepted: ["keeps going", "stays lit"], wrong: ["go out quickly"], why: "It keeps burning, so a tight space alone does not put out a flame."}
  transfer: {question: "One candle is under a jar and three are under a matching jar, so which jar goes dark first?", answer: "the one with three", accepted: ["three", "3 candles", "the second"], wrong: ["the one with one"], why: "Three flames use up the trapped oxygen sooner."}
  asked:
    - ["Isn't the jar empty?", "It looks empty, but it is full of air."]
    - ["Does the flame use all the air?", "No. Most of the air is nitrogen, which the flame does not use."]
    - ["Why does the flame shrink first?", "It burns more slowly as the gas that it needs runs low."]
    - ["What if the jar had holes?", "With holes low down and high up, used air could leave and fresh air could come in."]
    - ["Why does the jar mist up?", "Burning wax makes water vapour, which condenses on the cool glass."]
    - ["Why must the candles match?", "A bigger flame uses its supply faster, which would make the test unfair."]
    - ["Will it light again if the jar is lifted?", "Not once it has gone out and cooled, because it needs heat to start again."]
  glossary:
    oxygen: Oxygen is the gas in air that things react with when they burn.
    volume: Volume is the amount of space that something takes up or holds.

- topic: Why water puts out a wood fire
  idea: Wood burns only while it is very hot. Water takes in a lot of heat as it warms and boils, so it cools the fuel until burning stops.
  problems:
    - How does water put out a wood fire? It removes heat by cooling the fuel.
    - Which side of the fire triangle does a hose mainly remove out of fuel, heat and oxygen? Heat.
    - Firefighters keep spraying a shed after the flames have gone, so why do they do this? To cool the wood so that it cannot catch fire again.
    - Campers find that wet sticks will not light, so why is this? The water takes in the heat and keeps the wood too cool to burn.
  facts:
    - Wood must reach a few hundred degrees Celsius before it burns.
    - Water takes in a great deal of energy as it turns to steam.
    - Water must never be put on burning oil or on an electrical fire.
  steps:
    - {question: "A dry log can lie in the air for years without burning, so what must it be like before it catches fire?", answer: "very hot", accepted: ["hot", "hotter", "heated up"], wrong: ["very cold", "very old"], smaller: "Does a flame make a log hotter or colder?", why: "A log must be very hot to burn."}
    - {question: "What happens to the temperature of a hot spoon under a cold tap?", answer: "it drops", accepted: ["goes down", "it cools", "gets colder"], wrong: ["it rises"], smaller: "Is the spoon hotter or colder afterwards?", why: "Its temperature drops as the water carries energy away."}
    - {question: "After a long soaking with a hose, is a log's temperature high enough for burning or too low?", answer: "too low", accepted: ["low", "not high enough", "too cold"], wrong: ["high enough"], smaller: "Would a soaked log be glowing or cold and wet?", why: "Its temperature is too low, although the wood and the air are still there."}
  beliefs:
    - belief: Thinks that water removes the fuel.
      said: ["water removes the fuel", "it washes the wood away", "the water gets rid of what is burning"]
      counter: {question: "After rain puts out a bonfire, is there still wood there or has it all gone?", answer: "still wood there", accepted: ["still there", "wood is left"], wrong: ["all gone"], why: "The wood is still there, so the fuel was not taken away."}
    - belief: Thinks that water works only by blocking air.
      said: ["water mainly removes the oxygen", "it drowns the fire", "air cant get to it"]
      counter: {question: "A damp stick has air all round it, so does it light easily or with difficulty?", answer: "with difficulty", accepted: ["hard", "not easily"], wrong: ["easily"], why: "It is hard to light even with plenty of air, so water does something else too."}
    - belief: Thinks that any liquid stops fire.
      said: ["liquids cannot burn", "wet is the opposite of fire", "any liquid kills fire"]
      counter: {question: "Petrol is a liquid, so does it burn in an engine or stop all burning?", answer: "it burns", accepted: ["burns", "burn"], wrong: ["stop all burning"], why: "Petrol burns, so being a liquid is not enough."}
  transfer: {question: "A glowing spark lands on a cold stone floor and goes dark, so what has dropped too low?", answer: "its temperature", accepted: ["temperature", "its heat", "how hot it is"], wrong: ["its oxygen"], why: "Its temperature has dropped too low for burning."}
  asked:
    - ["Why doesn't water burn?", "Water is what hydrogen makes when it burns, so it has already joined with oxygen."]
    - ["Why does a fire hiss when it gets wet?", "The water is boiling very fast on the hot wood."]
    - ["Would warm water work?", "Yes. Even warm water is far colder than burning wood, and boiling it takes a lot of energy."]
    - ["Does water keep air off too?", "A little. Water and steam do push some air away, but that is not the main effect on wood."]
    - ["Why is water dangerous on burning oil?", "It sinks under the oil, boils at once and throws burning oil about."]
    - ["Can wet wood burn later?", "Yes, once it has dried out."]
    - ["Why do some fires start again?", "Glowing parts hidden deep inside can dry the wood and light it again."]
  glossary:
    fire triangle: The fire triangle shows the three things that a fire needs.
    fuel: A fuel is something that can be burned.

- topic: Why carbon dioxide or foam puts out a flame
  idea: Carbon dioxide and foam cover a fire and push the air away from it. Oxygen can no longer reach the fuel, so burning stops.
  problems:
    - How does a carbon dioxide extinguisher put out a fire? It stops oxygen from reaching the fuel.
    - What does a layer of foam mainly take away from a petrol fire out of fuel, oxygen and smoke? Oxygen.
    - A teacher tips the invisible gas from vinegar and baking soda over a tea light, so why does it go out? Carbon dioxide sinks round the flame and cuts off its oxygen.
    - A lit splint is lowered into a jar of carbon dioxide, so why does it go out? There is no oxygen there for it to burn in.
  facts:
    - Carbon dioxide is denser than air, so it tends to sink when it is poured.
    - Wood, wax and petrol cannot burn in carbon dioxide.
    - Smothering a fire means keeping air away from it.
  steps:
    - {question: "A candle goes out when an adult puts a metal cup over it, so what does the cup keep away?", answer: "air", accepted: ["fresh air", "the air", "oxygen"], wrong: ["wax", "light"], smaller: "What is all round an uncovered flame?", why: "The cup keeps away fresh air, which a flame needs."}
    - {question: "What happens to the air in a glass as something heavier is poured in to fill it?", answer: "it is pushed out", accepted: ["it comes out", "it leaves", "goes out the top"], wrong: ["it stays in"], smaller: "When a glass is full of milk, is the air still inside or outside?", why: "The air is pushed out by whatever takes its place."}
    - {question: "A heavy gas or a foam settles all over a flame, so how much fresh air can get to the flame?", answer: "hardly any", accepted: ["none", "very little", "no air"], wrong: ["plenty"], smaller: "Does a thick cover let air through or block it?", why: "Hardly any gets there, just as under a cup."}
  beliefs:
    - belief: Thinks that only cold or wet things stop fires.
      said: ["it works by cooling the fire", "the gas is cold", "it makes the flame wet"]
      counter: {question: "A fire blanket is dry and as warm as the room, so what does it do to a small fire?", answer: "puts it out", accepted: ["stops it", "smothers it"], wrong: ["nothing"], why: "It puts the fire out without being cold or wet."}
    - belief: Thinks that the gas must blow the flame out.
      said: ["the gas blows the flame out", "its like wind", "the force knocks it out"]
      counter: {question: "There is no wind under a jar, so does a candle there burn for ever or go out?", answer: "go out", accepted: ["goes out", "it stops"], wrong: ["burn for ever"], why: "It goes out, so a flame can stop without being blown."}
    - belief: Thinks that the fuel is destroyed.
      said: ["it removes the fuel", "the gas eats the wax", "it poisons the fuel"]
      counter: {question: "Can a candle that was put out by a heavy gas be lit again in fresh air, or is its wax ruined?", answer: "it can be lit again", accepted: ["lit again", "it still works"], wrong: ["its wax is ruined"], why: "It can be lit again, so its fuel was not harmed."}
  transfer: {question: "A ranger covers burning leaves with a deep layer of dry sand, so what does the sand do?", answer: "keeps the air out", accepted: ["blocks air", "smothers it", "cuts off oxygen"], wrong: ["adds fuel"], why: "The sand keeps the air out, so the leaves stop burning."}
  asked:
    - ["How can you pour a gas?", "A gas that is denser than air flows downwards, rather like an invisible liquid."]
    - ["Isn't there oxygen in carbon dioxide?", "There are oxygen atoms, but they are joined so tightly to carbon that an ordinary flame cannot use them."]
    - ["Why doesn't carbon dioxide burn?", "It is what carbon makes when it has already burned completely."]
    - ["Does the gas stay there?", "No. It slowly mixes with the air, so very hot fuel can catch fire again."]
    - ["There is carbon dioxide in air, so why do candles burn?", "Air holds only a tiny amount, far too little to stop a flame."]
    - ["Why not always use water?", "Water can spread burning oil, and it conducts electricity."]
    - ["Would other gases work?", "Nitrogen and argon also put out ordinary flames by taking the place of air."]
  glossary:
    extinguisher: An extinguisher sprays something that puts out a fire.
    splint: A splint is a thin strip of wood used to carry a flame in a lab.

- topic: How a firebreak stops a fire
  idea: A fire spreads only while there is something next to it that can burn. Clearing a gap or shutting off a supply removes the fuel, so the fire dies out.
  problems:
    - How does a firebreak stop a forest fire? It removes the fuel.
    - Which part of the fire triangle is removed by cutting down a strip of trees out of heat, oxygen and fuel? Fuel.
    - A farmer ploughs a bare strip round a field of dry stubble, so why does this stop a fire spreading? There is no fuel on the strip for the fire to burn.
    - A teacher turns off the gas tap, so why does the Bunsen flame go out? Its fuel supply has been removed.
  facts:
    - A fire needs fuel, oxygen and heat all at once.
    - Bare rock and mineral soil do not burn.
    - Strong winds can carry burning bits across a firebreak.
  steps:
    - {question: "What happens to a campfire if nobody adds any more wood?", answer: "it goes out", accepted: ["dies down", "stops", "burns out"], wrong: ["it grows"], smaller: "Is a campfire still flaming next morning or has it died down?", why: "It goes out, even with air all round it."}
    - {question: "Which can catch fire, dry branches or bare stony ground?", answer: "dry branches", accepted: ["branches", "the wood", "sticks"], wrong: ["bare stony ground"], smaller: "Do campers feed a fire with sticks or stones?", why: "Dry branches can catch fire, and stony ground cannot."}
    - {question: "When flames reach a wide strip of bare stony ground, what is there for them to feed on?", answer: "nothing", accepted: ["none", "nothing at all", "no wood"], wrong: ["lots of wood", "the stones"], smaller: "Are there any branches on a bare strip?", why: "There is nothing for them to feed on there."}
  beliefs:
    - belief: Thinks that clearing trees removes the oxygen.
      said: ["it removes the oxygen", "no trees means no oxygen", "trees make the air the fire needs"]
      counter: {question: "Can you breathe in the middle of a bare car park, or is there no air there?", answer: "I can breathe", accepted: ["breathe", "there is air"], wrong: ["there is no air"], why: "You can breathe there, so clearing plants does not remove the air."}
    - belief: Thinks that a gap works by being cold.
      said: ["it removes the heat", "the gap is cold", "the ground cools the fire"]
      counter: {question: "Desert sand gets very hot in the sun, so does fire spread across bare sand or stop?", answer: "stop", accepted: ["it stops", "it does not spread"], wrong: ["spread"], why: "Fire stops at bare sand even when the sand is hot."}
    - belief: Thinks that fire lives on by itself.
      said: ["the fire will carry on across the gap", "fire just keeps going", "fire doesnt need anything"]
      counter: {question: "What happens to a tea light's flame when its cup is empty?", answer: "it goes out", accepted: ["stops", "dies"], wrong: ["it carries on"], why: "It goes out, so a flame cannot carry on by itself."}
  transfer: {question: "Why do people in dry places clear dead leaves away from their houses?", answer: "so there is nothing to burn near the house", accepted: ["less to burn", "leaves are fuel", "to remove fuel"], wrong: ["to remove oxygen"], why: "With nothing to burn near the house, flames are less able to reach it."}
  asked:
    - ["Can't fire jump the gap?", "Sometimes. Wind can carry sparks, which is why firebreaks are wide and are watched."]
    - ["Why don't stones burn?", "Most stones are made of substances that have already joined with oxygen."]
    - ["Isn't cutting down trees bad?", "Losing one strip can save a much larger forest."]
    - ["Could a river do the same job?", "Yes. A wide river or road can stop a fire too."]
    - ["Do green plants burn?", "They can, once the heat has dried them."]
    - ["Does the gap put out the flames straight away?", "No. They keep going behind the gap until what is there has burned."]
    - ["What if grass grows back?", "Dry grass can carry a fire, so the strip has to be cleared again."]
  glossary:
    firebreak: A firebreak is a strip of land that has been cleared of plants.
    stubble: Stubble is the short dry stalks left after a crop is cut.

- topic: Why more air makes a fire hotter
  idea: Burning is a reaction between a fuel and oxygen. Bringing in more air supplies more oxygen, so the fuel burns faster and more completely and the flame is hotter.
  problems:
    - Why is a Bunsen flame hotter when the air hole is open? More oxygen mixes with the gas, so it burns completely.
    - Why does fanning a barbecue make it glow, out of adding fuel, adding oxygen and adding heat? It adds oxygen.
    - A blacksmith pumps bellows at the coals, so why do they get hotter? They get more oxygen and burn faster.
    - Jo's dad opens the vent on a wood stove and the fire roars, so why does this happen? More oxygen reaches the fuel.
  facts:
    - Oxygen makes up about one fifth of the air.
    - A fire uses up the oxygen closest to it and needs fresh air to replace it.
    - A Bunsen burner's open air hole lets air mix with the gas before it burns.
  steps:
    - {question: "What happens to a flame when a lid shuts it off from the air?", answer: "it goes out", accepted: ["dies", "it stops", "gets smaller"], wrong: ["it grows"], smaller: "Does a candle under a jar last or die?", why: "It goes out, because burning needs a gas from the air."}
    - {question: "A fire keeps using one gas from the air, so how much of that gas is left in still air right beside the fuel?", answer: "not much", accepted: ["less", "very little", "hardly any"], wrong: ["more", "plenty"], smaller: "When something is being used, is there more left or less?", why: "Not much is left close by, and that holds the fire back."}
    - {question: "What does a fan or an open vent bring to a fire in place of its used air?", answer: "fresh air", accepted: ["new air", "more air", "air"], wrong: ["more wood", "more heat"], smaller: "Does a fan move air or wood?", why: "It brings fresh air, full of the gas that the fire was short of."}
  beliefs:
    - belief: Thinks that the extra air brings extra fuel.
      said: ["more gas comes out", "it adds more fuel", "air is a fuel"]
      counter: {question: "If the gas tap is off and a burner's air hole is wide open, how much flame is there?", answer: "none", accepted: ["no flame", "nothing"], wrong: ["a big flame"], why: "There is none, so the hole does not supply fuel."}
    - belief: Thinks that blowing adds heat.
      said: ["the air adds heat", "your breath is warm", "the wind heats it up"]
      counter: {question: "When you fan your face, does it feel warmer or cooler?", answer: "cooler", accepted: ["cool", "colder"], wrong: ["warmer"], why: "It feels cooler, so a fan does not supply heat."}
    - belief: Thinks that moving air always weakens a fire.
      said: ["the air cools the flame", "blowing puts fires out", "the heat escapes through the hole"]
      counter: {question: "Does a forest fire get fiercer on a windy day or on a still day?", answer: "a windy day", accepted: ["windy", "wind"], wrong: ["a still day"], why: "It gets fiercer in wind, so moving air does not always weaken a fire."}
  transfer: {question: "What happens to the fire in a stove when its vent is nearly closed?", answer: "it burns more slowly", accepted: ["dies down", "gets cooler", "slows"], wrong: ["it burns faster"], why: "It burns more slowly, because less oxygen gets in."}
  asked:
    - ["Then why does blowing put out a candle?", "A puff sweeps the small hot flame away from the wick. Big embers hold enough heat to keep going."]
    - ["Isn't my breath all carbon dioxide?", "No. Breath is still mostly like ordinary air, with only a few parts in a hundred of carbon dioxide."]
    - ["Does the fuel run out sooner?", "With wood or coal it does, because it is burning faster."]
    - ["Why does a Bunsen flame turn blue?", "With air mixed in, hardly any soot forms, and it is glowing soot that makes a flame yellow."]
    - ["Why does air go in at the hole?", "The fast jet of gas inside drags air along with it."]
    - ["Can there be too much air?", "Yes. A strong enough blast carries heat away faster than the fire makes it."]
    - ["How does a fire get air without a fan?", "Hot gases rise, and fresh air flows in underneath."]
  glossary:
    bellows: Bellows are a bag that is squeezed to blow air.
    air hole: The air hole is the opening near the bottom of a Bunsen burner.

- topic: Why a flame short of air makes soot
  idea: Fuels such as wax and gas contain carbon. With too little oxygen the burning is incomplete, so some carbon is left as black soot or becomes poisonous carbon monoxide instead of carbon dioxide.
  problems:
    - Why does a yellow Bunsen flame leave soot on a beaker? There is too little oxygen, so combustion is incomplete and carbon is left.
    - What causes a fuel to make soot and carbon monoxide, out of too much oxygen, too little oxygen and too much water? Too little oxygen.
    - A camping stove with blocked air holes blackens a pan, so where does the black stuff come from? It is carbon from fuel that has not burned completely.
    - An engineer finds black marks by a boiler with a blocked vent, so why is the boiler dangerous? Incomplete combustion can make carbon monoxide.
  facts:
    - Soot is mostly tiny specks of carbon.
    - With plenty of oxygen, the carbon in a fuel becomes invisible carbon dioxide.
    - Carbon monoxide is poisonous and has no colour or smell.
  steps:
    - {question: "Black charcoal burns away to an invisible gas, so what must reach the charcoal for that to happen?", answer: "air", accepted: ["oxygen", "fresh air", "the air"], wrong: ["water", "light"], smaller: "Does a barbecue burn better with its vents open or shut?", why: "Air must reach it, because the black stuff joins with a gas from the air."}
    - {question: "Hot fuel breaks into tiny black specks inside a flame, so what happens to the specks if plenty of air reaches them?", answer: "they burn away", accepted: ["they burn", "turn to gas", "they disappear"], wrong: ["they stay black"], smaller: "Does hot charcoal with plenty of air last for ever or burn away?", why: "They burn away, just as charcoal does."}
    - {question: "What happens to the black specks in a flame if the air runs short?", answer: "some are left unburnt", accepted: ["they do not burn", "they are left over", "they stay"], wrong: ["they all burn away"], smaller: "Without air, can a speck burn or not?", why: "Some are left unburnt and can settle on things."}
  beliefs:
    - belief: Thinks that the container is being scorched.
      said: ["the glass has been burnt", "the pan is burning", "the flame scorches the beaker"]
      counter: {question: "The black on a beaker wipes off, so is the clear glass underneath damaged or unharmed?", answer: "unharmed", accepted: ["fine", "not damaged"], wrong: ["damaged"], why: "The glass is unharmed, so the black stuff landed on it."}
    - belief: Thinks that soot means a hotter flame.
      said: ["the flame is too hot", "yellow flames are hottest", "more heat makes it black"]
      counter: {question: "A gas cooker's very hot blue flame heats a pan every day, so does the pan get sooty or stay clean?", answer: "stay clean", accepted: ["clean", "no soot"], wrong: ["get sooty"], why: "It stays clean, so heat alone does not make soot."}
    - belief: Thinks that soot is dirt in the gas.
      said: ["the gas is dirty", "there is dust in the pipe", "the soot was already in the gas"]
      counter: {question: "One burner can give a clean flame or a sooty flame from the same tap, so is its gas the same or different?", answer: "the same", accepted: ["same", "same gas"], wrong: ["different"], why: "The gas is the same, so dirt in it cannot explain the difference."}
  transfer: {question: "An engine puffs black smoke because its air filter is clogged, so what should a mechanic give it more of?", answer: "air", accepted: ["oxygen", "fresh air"], wrong: ["fuel"], why: "More air lets the fuel burn completely."}
  asked:
    - ["How can black come from a clear gas?", "Atoms look quite different when joined in different ways. The gas holds carbon joined to hydrogen."]
    - ["Why is a sooty flame yellow?", "Its hot specks glow yellow."]
    - ["Is soot the same as ash?", "No. Soot could still burn, while ash is the part of a fuel that cannot."]
    - ["Why do candles make some soot?", "Air reaches only the outside of the flame, so specks can escape when it flickers or is cooled."]
    - ["How do people know about carbon monoxide if it is invisible?", "A carbon monoxide alarm detects it."]
    - ["Does a sooty flame waste fuel?", "Yes. The unburnt part still holds energy that was not released."]
    - ["Why use the yellow flame at all?", "It is easy to see, so people know that the burner is lit."]
  glossary:
    combustion: Combustion is another word for burning.
    soot: Soot is the black powder that some flames leave.

- topic: Why ash weighs less than the wood that burned
  idea: When wood or paper burns, most of it joins with oxygen and becomes carbon dioxide and water vapour. These gases carry mass away into the air, so the ash is lighter although no matter is destroyed.
  problems:
    - Why does ash have less mass than the wood that was burned? Most of the wood became gases that escaped into the air.
    - Where does most of a log's mass go when it burns, out of into ash, into heat, into gases and nowhere? Into gases.
    - Ben burns 10 g of paper and is left with 1 g of ash, so has mass been destroyed? No, the rest left as carbon dioxide and water vapour.
    - A sack of charcoal leaves only a cup of ash in a barbecue, so what happened to the rest? It reacted with oxygen and went into the air as carbon dioxide.
  facts:
    - Gases have mass, even when they are invisible.
    - Ash is made from the minerals in wood that do not become gases.
    - The ash and gases from a fire weigh as much as the fuel and the oxygen that it used.
  steps:
    - {question: "What do you see rising from a bonfire?", answer: "smoke", accepted: ["fumes", "smoke and sparks", "steam"], wrong: ["nothing", "rain"], smaller: "Does smoke go up from a fire or down into it?", why: "Smoke rises, carried by a much larger stream of hot stuff that you cannot see."}
    - {question: "A football weighs a little more after it is pumped up hard, so what does that tell you about invisible stuff like air?", answer: "it has mass", accepted: ["it weighs something", "it has weight", "it is not weightless"], wrong: ["it weighs nothing"], smaller: "Does pumping add a little weight or none?", why: "Invisible stuff like air has mass."}
    - {question: "If invisible stuff keeps streaming away from a tray on some scales, what happens to the reading?", answer: "it goes down", accepted: ["drops", "gets less", "gets lighter"], wrong: ["it goes up", "it stays the same"], smaller: "Does a wet towel get heavier or lighter as it dries?", why: "The reading goes down, although the stuff still exists somewhere else."}
  beliefs:
    - belief: Thinks that burning destroys matter.
      said: ["the mass is destroyed by the fire", "it just burns away to nothing", "the wood is gone"]
      counter: {question: "A puddle dries until you can see nothing, so does its water still exist or not?", answer: "it still exists", accepted: ["exists", "still there", "it is vapour"], wrong: ["it does not exist"], why: "The water still exists, so going out of sight is not being destroyed."}
    - belief: Thinks that the mass turns into heat.
      said: ["the mass is changed into heat and light", "it turns into energy", "the wood becomes fire"]
      counter: {question: "A candle gives out heat inside a sealed jar on some scales and the reading stays steady, so how much mass did the scales show leaving as heat?", answer: "none", accepted: ["0", "nothing", "zero"], wrong: ["most of it"], why: "The scales show none leaving, so heat does not explain a big loss of mass."}
    - belief: Thinks that powder is just lighter.
      said: ["ash is lighter because it is a powder", "its in tiny bits", "ash is fluffy"]
      counter: {question: "If you crush a biscuit and keep every crumb, what happens to its mass?", answer: "it stays the same", accepted: ["same", "nothing"], wrong: ["it gets less"], why: "It stays the same, so being powder does not explain the loss."}
  transfer: {question: "A car burns 30 kg of petrol on a long trip, so by which part of the car does that matter leave?", answer: "the exhaust pipe", accepted: ["exhaust", "tailpipe", "the pipe at the back"], wrong: ["the wheels"], why: "It leaves by the exhaust pipe as carbon dioxide and water vapour."}
  asked:
    - ["Is the smoke all of the missing wood?", "No. The specks that you can see are only a small part of what leaves."]
    - ["What if you caught everything?", "It would weigh more than the wood did, because oxygen from the air has joined it."]
    - ["Why doesn't the ash burn?", "It is made of minerals that have already joined with oxygen."]
    - ["Then why does burnt magnesium get heavier?", "It joins with oxygen to make a solid, which stays in the dish."]
    - ["Does air really weigh something?", "Yes. The air in a classroom has a mass of about 200 kg."]
    - ["Isn't it just the wood drying out?", "Drying removes some mass, but even very dry wood leaves only a little ash."]
    - ["Do the atoms get burnt up?", "No. Every atom still exists, joined to different partners."]
  glossary:
    mass: Mass is the amount of matter in something, measured in grams or kilograms.
    ash: Ash is the powder left after something has burned.

- topic: Why a rusty nail weighs more
  idea: Rust forms when iron joins with oxygen and water from its surroundings. All the iron is still there and extra atoms have been added, so the mass goes up.
  problems:
    - What happens to the mass of an iron nail when it rusts? It increases, because oxygen has combined with the iron.
    - Will a rusted nail with all its rust weigh more, less or the same as when it was new? More.
    - Zara leaves damp steel wool on a balance for a week and then dries it, so why is it heavier than it was new? The iron has joined with oxygen from the air.
    - Kai says that rust eats iron, so a rusty chain with none flaked off must be lighter, but is he right? No, it is heavier, because rust contains the iron plus oxygen.
  facts:
    - Rust is made of iron joined with oxygen and water.
    - Oxygen has mass, although it is invisible.
    - A rusty object loses mass only when rust falls off or is washed away.
  steps:
    - {question: "A wet nail stays shiny when all the air is kept away, so where must one ingredient of rust come from?", answer: "the air", accepted: ["air", "from the air", "oxygen in the air"], wrong: ["inside the nail"], smaller: "What was missing when the nail stayed shiny?", why: "One ingredient of rust comes from the air."}
    - {question: "A pumped-up football is a little heavier than a flat one, so do bits of air weigh something or nothing?", answer: "something", accepted: ["a little", "they have mass", "they weigh something"], wrong: ["nothing"], smaller: "Could adding nothing make a ball heavier?", why: "Bits of air weigh something."}
    - {question: "Bits of air lock on to a nail as it rusts and no iron falls off, so what is on the scales now besides all the iron?", answer: "the bits from the air", accepted: ["air", "oxygen", "the extra bits"], wrong: ["nothing else"], smaller: "Do the bits that lock on stay with the nail or float off?", why: "The bits from the air are now on the scales along with all the iron."}
  beliefs:
    - belief: Thinks that rust eats the iron.
      said: ["it weighs less because rust eats the iron", "the iron gets eaten away", "it rots"]
      counter: {question: "A factory can get iron back out of rust, so was the iron destroyed or still in the rust?", answer: "still in the rust", accepted: ["still there", "in the rust"], wrong: ["destroyed"], why: "The iron was still in the rust."}
    - belief: Thinks that an object's mass can never change in a reaction.
      said: ["it stays the same because mass is conserved", "its the same nail", "mass never changes"]
      counter: {question: "If you clip bricks from the floor on to a model, does the model keep the same mass or change?", answer: "change", accepted: ["it changes", "gets heavier"], wrong: ["keep the same mass"], why: "The model changes, although the total for model and floor stays the same."}
    - belief: Thinks that crumbly things are lighter.
      said: ["it weighs less because rust is light and flaky", "rust is just powder", "its weaker so its lighter"]
      counter: {question: "If you crumble a biscuit and keep all the crumbs, what happens to its mass?", answer: "it stays the same", accepted: ["same", "nothing"], wrong: ["it gets less"], why: "It stays the same, so being crumbly tells you nothing about mass."}
  transfer: {question: "A 20 g piece of iron weighs 23 g once it is rusty and dry, so what mass has joined it?", answer: "3 g", accepted: ["3", "three grams"], wrong: ["23 g", "43 g"], why: "The extra 3 g came from oxygen and water."}
  asked:
    - ["Then why do rusty cars get holes?", "Rust is weak and flakes off, taking its iron with it."]
    - ["Was the rust inside the nail already?", "No. It forms at the surface, where air and water touch the iron."]
    - ["Is rust alive like mould?", "No. It is a substance made by a reaction."]
    - ["What if it rusts in a sealed jar?", "The whole jar keeps the same mass, because nothing gets in or out."]
    - ["How can a gas become part of a solid?", "Its atoms join tightly to iron atoms and can no longer fly about."]
    - ["Would kitchen scales show a change?", "Probably not for one nail. A sensitive balance is needed."]
    - ["What if you scrape the rust off?", "The nail that is left is lighter than when it was new, because some of its iron went into the rust."]
  glossary:
    rust: Rust is the orange-brown solid that forms on damp iron.
    balance: A balance is an instrument for measuring mass.

- topic: Why a nail in boiled water under oil does not rust
  idea: Iron needs both water and oxygen to rust. Boiling drives the dissolved air out of water and a layer of oil slows its return, so the nail has water but almost no oxygen.
  problems:
    - Why does a nail not rust in boiled water covered with oil? There is no oxygen in the water.
    - In the rusting experiment, is the water boiled to kill germs, to warm the nail or to remove dissolved air? To remove dissolved air.
    - Ella pours oil on top of boiled water in a test tube with a nail, so what is the oil for? It stops oxygen getting back into the water.
    - A nail rusts in tap water but stays shiny in a sealed tube of boiled water, so what does this show? Rusting needs oxygen as well as water.
  facts:
    - Tap water has a little air dissolved in it.
    - Boiling drives dissolved gases out of water.
    - Iron rusts only when both water and oxygen reach it.
  steps:
    - {question: "Fish can breathe under water, so what must be mixed into ordinary water?", answer: "air", accepted: ["oxygen", "some air", "gas"], wrong: ["salt", "sand"], smaller: "What does a fish tank's bubbler put into the water?", why: "Ordinary water has some air mixed into it."}
    - {question: "Little bubbles rise out of water as it is heated, so what happens to the amount of gas mixed into the water?", answer: "it goes down", accepted: ["gets less", "it leaves", "there is none left"], wrong: ["it goes up"], smaller: "Are the bubbles leaving the water or going in?", why: "The amount goes down, and boiling drives out nearly all of it."}
    - {question: "Oil floats on water like a lid, so what does it do to gas that would mix in from above?", answer: "it keeps it out", accepted: ["blocks it", "stops it", "slows it down"], wrong: ["it lets more in"], smaller: "Does a lid open a jar or close it off?", why: "The oil keeps most of it out, so a nail below has only water round it."}
  beliefs:
    - belief: Thinks that water alone causes rust.
      said: ["the nail will rust because it is wet", "water makes rust", "its in water so it has to rust"]
      counter: {question: "Iron wrecks buried in wet, airless mud can last for centuries, so is being wet enough for fast rusting or is more needed?", answer: "more is needed", accepted: ["more", "not enough"], wrong: ["being wet is enough"], why: "More is needed, because that iron is wet all the time."}
    - belief: Thinks that boiling kills germs that cause rust.
      said: ["boiling kills the bacteria that cause rust", "it makes the water clean", "rust is a kind of mould"]
      counter: {question: "A germ-free nail rusts in germ-free water that is open to clean air, so does rust need germs or not?", answer: "it does not", accepted: ["no", "no germs needed"], wrong: ["it needs germs"], why: "Rust forms without any germs."}
    - belief: Thinks that the oil coats the nail.
      said: ["the oil keeps water off the nail", "the nail is oily", "oil soaks into the nail"]
      counter: {question: "Oil floats at the top of a tube, so what is touching a nail at the bottom?", answer: "water", accepted: ["the water", "boiled water"], wrong: ["oil"], why: "Water is touching the nail, so the oil is not keeping it dry."}
  transfer: {question: "A tube of boiled water with a nail in it is left open with no oil, so what will the nail look like in two weeks?", answer: "rusty", accepted: ["brown", "it rusts", "orange"], wrong: ["shiny"], why: "It will be rusty, because air dissolves back into the water."}
  asked:
    - ["Isn't there oxygen in H2O?", "There is, but it is joined to hydrogen. Ordinary rusting needs oxygen gas."]
    - ["Why can't I see air in water?", "It is dissolved as separate particles, far too small to see."]
    - ["Is the water still hot?", "No. It cools to the same temperature as the other tubes."]
    - ["Would it stay shiny for ever?", "No. A little gas slowly gets through the oil."]
    - ["Why have a tube of tap water too?", "It shows that the same kind of nail does rust when nothing is taken away."]
    - ["What is the tube with white granules for?", "The granules dry the air, so that tube tests air without water."]
    - ["Why doesn't the oil sink?", "Oil is less dense than water and does not mix with it."]
  glossary:
    dissolved: A dissolved substance is mixed into a liquid as particles too small to see.
    rust: Rust is the orange-brown solid that can form on iron.

- topic: Why iron rusts faster near the sea
  idea: Iron rusts when water and oxygen reach it, and salt dissolved in the water speeds up the reaction. Sea spray and gritted roads both leave salty water on metal.
  problems:
    - Why do cars rust faster near the sea? Salt in the spray speeds up rusting.
    - Which nail rusts fastest, one in dry air, one in oil, one in tap water or one in salt water? The one in salt water.
    - Dad washes under the car after driving on gritted winter roads, so why does this help? It removes salt, which makes steel rust faster.
    - Matching railings stand by a lake and by the sea in equally wet weather, so why do the seaside ones rust first? Salty water makes rusting quicker.
  facts:
    - Salt water conducts electricity much better than fresh water does.
    - Rusting involves tiny electric currents flowing through the water on the iron.
    - Salt is not needed for rusting, but it makes it faster.
  steps:
    - {question: "How does the taste of sea water differ from rain water?", answer: "it is salty", accepted: ["salty", "saltier", "it has salt in"], wrong: ["it is sweet"], smaller: "Does the sea taste salty or plain?", why: "Sea water has something dissolved in it that rain water lacks."}
    - {question: "Sea water carries electricity far better than rain water, so in which would tiny electric currents flow more easily?", answer: "sea water", accepted: ["the sea", "sea", "the salty one"], wrong: ["rain water"], smaller: "Does a better carrier make flowing easier or harder?", why: "Tiny currents flow more easily in sea water."}
    - {question: "Rusting is driven by tiny electric currents in the water on iron, so what happens to rusting when they flow more easily?", answer: "it speeds up", accepted: ["goes faster", "more rust", "quicker"], wrong: ["it slows down", "it stops"], smaller: "If what drives a change gets easier, does the change go faster or slower?", why: "Rusting speeds up when those currents flow more easily."}
  beliefs:
    - belief: Thinks that only the amount of water matters.
      said: ["they rust equally because both are wet", "water is water", "its just wetter by the sea"]
      counter: {question: "Two equally wet nails rust at different speeds in different kinds of water, so is wetness all that matters or is there more?", answer: "there is more", accepted: ["more", "something else"], wrong: ["wetness is all"], why: "There is more to it, because both were equally wet."}
    - belief: Thinks that salt protects iron as it preserves food.
      said: ["salt preserves the iron", "salt stops things going off", "salt keeps it fresh"]
      counter: {question: "Salt keeps food by stopping germs growing, so is rust a living germ or a non-living substance?", answer: "a non-living substance", accepted: ["non-living", "not alive"], wrong: ["a living germ"], why: "Rust is not alive, so stopping germs does not stop it."}
    - belief: Thinks that salt alone makes rust.
      said: ["salt eats the metal without water", "salt scratches it", "the salt turns into rust"]
      counter: {question: "A nail is kept in perfectly dry salt in a sealed jar, so with no water does it rust or stay shiny?", answer: "stay shiny", accepted: ["shiny", "no rust"], wrong: ["rust"], why: "It stays shiny, because rusting still needs water."}
  transfer: {question: "What should a rider do to a bike chain after a ride along the beach, before drying and oiling it?", answer: "rinse it in fresh water", accepted: ["wash it", "rinse it", "wash the salt off"], wrong: ["leave it salty"], why: "Rinsing it in fresh water removes the salt that would speed up rusting."}
  asked:
    - ["Could rust give me a shock?", "No. The currents are far too tiny to feel."]
    - ["Where do the currents come from?", "Iron atoms give up electrons in one spot, and oxygen takes them in another."]
    - ["How does the sea reach things on land?", "Wind carries fine drops of spray, sometimes for kilometres."]
    - ["Does iron rust in rain too?", "Yes. Water and oxygen are all that it needs."]
    - ["How do ships survive?", "They are painted, and often carry zinc blocks that corrode in place of the steel."]
    - ["Would sugar water do the same?", "No. Dissolved sugar does not help water to carry electricity."]
    - ["Why are roads gritted then?", "The grit contains salt, which melts ice and makes roads safer."]
  glossary:
    corrode: A metal corrodes when it is slowly changed by reacting with things round it.
    gritted: A gritted road has had rock salt spread on it.

- topic: Why water rises in a tube of rusting iron wool
  idea: Rusting takes oxygen out of the trapped air and locks it into solid rust. The air outside pushes water up to take its place, by about one fifth of the tube because air is about one fifth oxygen.
  problems:
    - Why does water rise in an upturned tube containing damp iron wool? The iron uses up oxygen from the air as it rusts.
    - Which gas is removed when iron wool rusts in trapped air, out of nitrogen, oxygen and carbon dioxide? Oxygen.
    - Amir leaves wet steel wool in a jar upside down in water, so why does the water climb a fifth of the way and stop? All the oxygen, a fifth of the air, has reacted.
    - A sealed plastic bottle with damp nails in it slowly caves in, so why does this happen? Rusting removes oxygen, so there is less gas inside.
  facts:
    - Air is about one fifth oxygen and about four fifths nitrogen.
    - Oxygen takes up far less room in solid rust than it does as a gas.
    - Nitrogen does not take part in rusting.
  steps:
    - {question: "What happens to the drink in a straw when you take some air out of the top?", answer: "it rises", accepted: ["goes up", "comes up the straw", "moves up"], wrong: ["it sinks"], smaller: "Does the drink move towards your mouth or away?", why: "The drink rises to take the place of the missing air."}
    - {question: "What forms on damp iron that is left in air for a week?", answer: "rust", accepted: ["it rusts", "orange stuff", "brown stuff"], wrong: ["mould", "nothing"], smaller: "What is the orange coating on an old gate?", why: "Rust forms, and it is made from the iron and part of the air."}
    - {question: "Rust locks part of the air into a solid, so what happens to the amount of gas trapped with rusting iron?", answer: "it goes down", accepted: ["less gas", "gets less", "shrinks"], wrong: ["it goes up", "it stays the same"], smaller: "If some gas becomes part of a solid, is more gas left or less?", why: "The amount of gas goes down, as it does in a straw."}
  beliefs:
    - belief: Thinks that the wool soaks up the water.
      said: ["the iron wool absorbs the water", "the wool sucks it up", "its like a sponge"]
      counter: {question: "Can a sponge soak up water from across a gap, or must it touch the water?", answer: "it must touch", accepted: ["touch", "touch it"], wrong: ["across a gap"], why: "It must touch, and iron wool at the top of a tube does not touch the water below."}
    - belief: Thinks that rusting uses all of the air.
      said: ["all the air is used up", "air is all one gas", "the water will fill the tube"]
      counter: {question: "Water rises a fifth of the way up a tube of rusting iron wool and stops with plenty of iron left, so what fills the rest of the tube?", answer: "gas", accepted: ["air", "nitrogen", "other gases"], wrong: ["nothing"], why: "Gas fills the rest, so only part of the air can be used."}
    - belief: Thinks that rusting gives off a gas.
      said: ["rusting makes a gas", "the rust gives off air", "gas pulls the water up"]
      counter: {question: "If you blow extra air into a cup held upside down in water, which way does the water inside move?", answer: "down", accepted: ["it goes down", "out"], wrong: ["up"], why: "Extra gas pushes the water down."}
  transfer: {question: "Damp iron rusts for weeks in 100 ml of trapped air, so about how much gas is left?", answer: "80 ml", accepted: ["80", "79", "79 ml", "four fifths"], wrong: ["20 ml", "none"], why: "About 80 ml is left, because only the fifth that was oxygen is used."}
  asked:
    - ["What pushes the water up?", "The air outside presses on the water in the dish harder than the gas left inside does."]
    - ["Why use wool and not a nail?", "Thin strands have much more surface, so they rust sooner."]
    - ["Why must the wool be damp?", "Iron needs water to rust."]
    - ["Would more wool lift it higher?", "Not if there was already enough. Once the gas that it needs has gone, rusting stops."]
    - ["Would a candle burn in the gas that is left?", "No. It would go out at once."]
    - ["Couldn't the air have leaked out?", "A matching tube with no iron keeps its air, which shows that it does not leak."]
    - ["Why does it take days?", "Rusting is a slow reaction."]
  glossary:
    iron wool: Iron wool is a bundle of very thin strands of iron or steel.
    upturned: An upturned tube has its open end at the bottom.

- topic: Which materials can rust
  idea: Rust is made when iron reacts with oxygen and water, so only iron and materials that contain it, such as steel, can rust. Other metals may tarnish or corrode, but what they make is not rust.
  problems:
    - Do all metals rust? No, only iron and steel rust.
    - Which will rust out of a copper pipe, an aluminium can, a steel nail and a gold ring? The steel nail.
    - Lily leaves a plastic peg, a piece of foil and an iron key in the rain, so which goes rusty and why? The key, because rust forms only from iron.
    - Omar says that a green copper roof has rusted, so why is he wrong? Rust is iron oxide, and copper contains no iron.
  facts:
    - Rust is a compound of iron.
    - Steel is mostly iron.
    - Copper slowly turns green outdoors and silver turns black, but neither makes rust.
  steps:
    - {question: "What colour is the rust on an old gate?", answer: "orange-brown", accepted: ["orange", "brown", "reddish"], wrong: ["green", "white"], smaller: "Is rust orange-brown or blue?", why: "Rust is one particular orange-brown substance."}
    - {question: "Rust is made from a gate's own metal plus air and water, so would a different metal make the same stuff or different stuff?", answer: "different stuff", accepted: ["different", "something else", "not the same"], wrong: ["the same stuff"], smaller: "If you swap the main ingredient of a recipe, do you get the same food or a different one?", why: "A different metal makes different stuff, or may not react at all."}
    - {question: "How much orange-brown rust forms on clean kitchen foil or a gold ring left in the rain?", answer: "none", accepted: ["no rust", "0", "not any"], wrong: ["lots"], smaller: "Do old gold rings turn orange and flaky or stay shiny?", why: "None forms, because they lack the metal that rust is made from."}
  beliefs:
    - belief: Thinks that every metal rusts.
      said: ["all metals rust", "its metal so it rusts", "any metal goes rusty if its wet"]
      counter: {question: "Do gold coins come up from old shipwrecks rusty or shiny?", answer: "shiny", accepted: ["still shiny", "not rusty"], wrong: ["rusty"], why: "They come up shiny after centuries in water."}
    - belief: Calls any change on a metal rust.
      said: ["the green layer on copper is rust", "its green rust", "it changed colour so it rusted"]
      counter: {question: "Rust is orange and flaky while an old copper roof is green and firm, so are they one substance or two?", answer: "two", accepted: ["2", "different"], wrong: ["one"], why: "They are two substances with different properties."}
    - belief: Thinks that rust comes from the water.
      said: ["rust is left behind by water", "rain has rust in it", "anything wet goes rusty"]
      counter: {question: "How much rust forms on a plastic bucket that is left in the rain?", answer: "none", accepted: ["no rust", "0"], wrong: ["lots"], why: "None forms, so rain does not bring the rust."}
  transfer: {question: "A painted garden chair gets orange rust where it is chipped, so what does that tell you about its metal?", answer: "it contains iron", accepted: ["it is iron", "it is steel", "has iron in"], wrong: ["it is aluminium"], why: "It contains iron, because rust is made from iron."}
  asked:
    - ["Why do tin cans rust?", "They are steel with a very thin coat of tin, and they rust where the coat is broken."]
    - ["Why doesn't my fork rust?", "Stainless steel contains chromium, which forms a thin protective layer."]
    - ["Why does silver go black?", "It reacts with traces of sulfur compounds in the air."]
    - ["Does foil react at all?", "Yes. It grows a thin, clear layer that protects it."]
    - ["Why is there a rust stain on some concrete?", "The rust has washed off metal on or inside the concrete."]
    - ["Is corrosion the same as rusting?", "Rusting is one kind of corrosion. Corrosion is the word for any metal."]
    - ["Does a metal have to be old to rust?", "No. Bare, wet metal of the right kind can start within hours."]
  glossary:
    steel: Steel is a strong metal made mostly of iron, with a little carbon.
    tarnish: To tarnish is to grow a thin, dull coating.

- topic: Why aluminium does not corrode away
  idea: Aluminium reacts quickly with oxygen, but the oxide forms a thin, tough layer that sticks to the metal and keeps air and water out. Rust flakes off, so iron has no such protection.
  problems:
    - Aluminium is more reactive than iron, so why does it not corrode away? It has a protective layer of aluminium oxide.
    - Why do aluminium window frames last outdoors, out of being unreactive, being light and having an oxide layer? They have an oxide layer.
    - An iron gate crumbles in a garden while an unpainted aluminium ladder stays sound, so why is this? Aluminium oxide sticks and seals the surface, but rust flakes off.
    - Nia puts aluminium in dilute acid and nothing happens at first, so why is it slow to start? An oxide coating keeps the acid off the metal.
  facts:
    - Fresh aluminium grows an oxide layer almost as soon as it meets air.
    - Aluminium oxide clings tightly and is too thin to see.
    - Rust lets air and water through to the iron underneath.
  steps:
    - {question: "What does a coat of paint keep away from a metal gate?", answer: "air and water", accepted: ["water", "rain", "air"], wrong: ["magnets", "heat"], smaller: "Does rain reach the metal under good paint or stay outside?", why: "Paint keeps air and water away, so the metal cannot react."}
    - {question: "When flakes of rust drop off a gate, what is uncovered?", answer: "fresh metal", accepted: ["more iron", "the metal underneath", "bare metal"], wrong: ["paint", "nothing"], smaller: "Is there more gate under the flakes or not?", why: "Fresh metal is uncovered, so the damage carries on."}
    - {question: "If a metal reacted with air to grow a tight skin that never flaked, what would happen to the metal underneath?", answer: "it would stay safe", accepted: ["nothing", "it would be protected", "it would not react"], wrong: ["it would crumble"], smaller: "Would a tight skin act more like paint or like loose flakes?", why: "It would stay safe, because the skin would work like paint."}
  beliefs:
    - belief: Thinks that aluminium is unreactive.
      said: ["aluminium is unreactive", "it doesnt react with air", "its like gold"]
      counter: {question: "Aluminium powder burns brilliantly in fireworks, so can aluminium react or not?", answer: "it can react", accepted: ["yes", "it reacts"], wrong: ["it cannot"], why: "It can react very strongly."}
    - belief: Thinks that it must have been painted.
      said: ["it is coated with paint in the factory", "someone varnished it", "it has plastic on"]
      counter: {question: "Kitchen foil has no paint on it, so after a year in a drawer is it crumbly or still sound?", answer: "still sound", accepted: ["fine", "the same", "shiny"], wrong: ["crumbly"], why: "It is still sound without any paint."}
    - belief: Thinks that hard metals resist corrosion.
      said: ["aluminium is stronger than iron", "its too hard", "its a tougher metal"]
      counter: {question: "Which is easier to scratch, an aluminium can or a steel nail?", answer: "the aluminium can", accepted: ["aluminium", "the can"], wrong: ["the steel nail"], why: "Aluminium is softer, so hardness is not what saves it."}
  transfer: {question: "An aluminium bike frame is scratched down to bare metal, so what soon forms on the scratch?", answer: "a new oxide layer", accepted: ["a new skin", "oxide", "a new layer"], wrong: ["rust"], why: "A new oxide layer forms and seals the scratch."}
  asked:
    - ["How can reacting protect something?", "The substance that forms can sit in the way of any more air."]
    - ["Why does rust flake?", "Rust takes up much more room than the iron did, so it cracks and lifts."]
    - ["Why does foil still look shiny?", "Its surface film is so thin that light goes straight through."]
    - ["Can aluminium ever corrode?", "Yes. Salt water, strong acids and alkalis can all attack it."]
    - ["Do other metals do this?", "Yes. Chromium and titanium look after themselves in the same way."]
    - ["Is gold the same?", "No. Gold simply does not react with air or water."]
    - ["Why not make everything from aluminium?", "Steel is cheaper, stiffer and usually stronger."]
  glossary:
    corrode: A metal corrodes when it is slowly changed by reacting with things round it.
    reactive: A reactive substance takes part in reactions easily.

- topic: How zinc protects steel even when scratched
  idea: Zinc and magnesium are more reactive than iron. When one of them touches wet iron or steel, it corrodes in place of the iron, which is called sacrificial protection.
  problems:
    - Why does galvanised steel not rust even when it is scratched? Zinc is more reactive than iron, so it corrodes instead.
    - Which metal fixed to an iron pipe will stop it rusting, out of copper, silver, tin and magnesium? Magnesium, which is more reactive than iron.
    - A boatyard bolts zinc blocks to a steel hull and replaces them every year, so why do they do this? The zinc reacts in place of the iron and is used up.
    - Raj wraps one wet nail in zinc and another in copper, so why does only the first stay free of rust? Zinc is more reactive than iron and copper is not.
  facts:
    - Galvanised steel is steel coated with zinc.
    - When two metals touch in water, the more reactive one corrodes first.
    - A sacrificial metal must touch the iron or be wired to it.
  steps:
    - {question: "What happens to steel where its paint is scratched off and rain gets in?", answer: "it rusts", accepted: ["rust", "goes rusty", "it corrodes"], wrong: ["nothing"], smaller: "Do chips on an old bike stay shiny or go brown?", why: "It rusts, because a plain cover works only while it is whole."}
    - {question: "In the same weak acid zinc fizzes briskly and iron only slowly, so which is the readier to react?", answer: "zinc", accepted: ["the zinc", "the brisk one", "the first"], wrong: ["iron"], smaller: "Does brisk fizzing show a fast change or a slow one?", why: "Zinc is the readier to react."}
    - {question: "When two wet metals touch, the readier one takes all the attack, so what happens to the other one meanwhile?", answer: "it stays safe", accepted: ["nothing", "it is protected", "it does not rust"], wrong: ["it wears away first"], smaller: "If one takes all the attack, how much is left for the other?", why: "The other one stays safe for as long as its partner lasts."}
  beliefs:
    - belief: Thinks that zinc is only a barrier.
      said: ["the zinc keeps out air and water", "it covers it like paint", "water cant get in"]
      counter: {question: "A few small zinc blocks protect a big area of a ship's bare steel hull, so is water touching that steel or kept off?", answer: "touching it", accepted: ["touching", "it is wet"], wrong: ["kept off"], why: "Water is touching the steel, so covering cannot be the whole reason."}
    - belief: Thinks that the protector must be unreactive.
      said: ["zinc is less reactive than iron", "zinc doesnt react", "copper is best because it doesnt rust"]
      counter: {question: "A ship's zinc blocks shrink every year, so are they reacting or staying unchanged?", answer: "reacting", accepted: ["they react", "changing"], wrong: ["staying unchanged"], why: "They are reacting, which is why they shrink."}
    - belief: Thinks that zinc protects by being hard.
      said: ["zinc is harder than steel", "it makes it stronger", "zinc is too tough to rust"]
      counter: {question: "Hard steel tools rust in a damp shed, so does hardness stop rust or not?", answer: "it does not", accepted: ["no", "it doesn't stop it"], wrong: ["it stops it"], why: "Hardness does not stop rust."}
  transfer: {question: "Iron is more reactive than tin, so which metal corrodes at a wet scratch on a tin-coated steel can?", answer: "the iron", accepted: ["iron", "steel", "the steel"], wrong: ["the tin"], why: "The iron corrodes, because it is the more reactive of that pair."}
  asked:
    - ["How can one metal take the attack for another?", "It gives up electrons more easily, and they flow to its partner and stop that metal losing its own."]
    - ["What happens when the zinc runs out?", "The steel then starts to rust."]
    - ["Does zinc go rusty?", "No. It forms a dull white or grey coating, which is not rust."]
    - ["Do the metals have to touch?", "They must touch or be joined by a wire."]
    - ["Why not use sodium?", "Sodium reacts violently with water and would be gone in moments."]
    - ["Why not build the ship from zinc?", "Zinc is much weaker than steel and costs more."]
    - ["Why do food cans use tin?", "Acids in food would attack zinc quickly, and tin reacts much more slowly."]
  glossary:
    galvanised: Galvanised steel has been coated with zinc.
    hull: A hull is the main body of a boat.

- topic: What happens to atoms in a chemical reaction
  idea: In a chemical reaction atoms are not made, destroyed or changed into other kinds. They are rearranged, joining up in new ways to make new substances.
  problems:
    - What happens to the atoms during a chemical reaction? They are rearranged to make new substances.
    - Which stays the same in a reaction, out of the substances, the molecules, the colour and the number of each kind of atom? The number of each kind of atom.
    - Eva says that burning charcoal destroys its carbon atoms, so why is she wrong? The same atoms are now joined to oxygen in carbon dioxide.
    - Hydrogen and oxygen react in a rocket to make water, so where do the atoms in the water come from? They are the same atoms, joined in a different way.
  facts:
    - The products of a reaction contain exactly the atoms that were in the reactants.
    - The same atoms joined in different ways make different substances.
    - A chemical reaction never turns one element into another.
  steps:
    - {question: "You pull a house of toy bricks apart and build a boat with all its pieces, so how many bricks have been lost?", answer: "none", accepted: ["0", "zero", "no bricks"], wrong: ["some", "all of them"], smaller: "Did you throw any away?", why: "None have been lost, although the house has gone."}
    - {question: "What colour is a red brick from a toy house after it is built into a boat?", answer: "red", accepted: ["still red", "the same", "the same colour"], wrong: ["blue", "a new colour"], smaller: "Does moving a brick repaint it or leave it alone?", why: "It is still red, because the pieces themselves do not change."}
    - {question: "Substances are built of atoms as models are built of bricks, so what is different when a brick house becomes a boat?", answer: "how the pieces are joined", accepted: ["where the bricks go", "the arrangement", "the shape", "how they fit together"], wrong: ["the number of bricks", "the kind of bricks"], smaller: "Is it the bricks that differ or the way they fit together?", why: "Only the way that the pieces are joined is different."}
  beliefs:
    - belief: Thinks that atoms are destroyed.
      said: ["some atoms are destroyed", "the atoms get burnt up", "they get used up"]
      counter: {question: "A candle burns in a sealed jar, so does the whole jar get lighter or keep its mass?", answer: "keep its mass", accepted: ["same", "stays the same"], wrong: ["get lighter"], why: "It keeps its mass, so nothing inside has stopped existing."}
    - belief: Thinks that atoms change into other kinds.
      said: ["the atoms change into new atoms", "iron atoms become rust atoms", "new stuff needs new atoms"]
      counter: {question: "The word TEA can become EAT, so how many new letters does the new word need?", answer: "none", accepted: ["0", "zero"], wrong: ["three"], why: "It needs none, so something new can come from the same pieces."}
    - belief: Thinks that molecules survive unchanged.
      said: ["the molecules stay the same", "they just mix together", "nothing changes inside"]
      counter: {question: "Hydrogen and oxygen that are only mixed stay a gas, so is the mixture wet like water or not?", answer: "not wet", accepted: ["no", "it is a gas", "dry"], wrong: ["wet"], why: "The mixture is not water, so a reaction must do more than mix."}
  transfer: {question: "The fuel in a reaction holds 12 carbon atoms and nothing else has any, so how many carbon atoms are in the products?", answer: "12", accepted: ["twelve", "the same", "12 atoms"], wrong: ["0", "6"], why: "All 12 are there, joined to new partners."}
  asked:
    - ["Are atoms really like bricks?", "Only in some ways. They join and separate, but they are held by electric forces and never keep still."]
    - ["What pulls the atoms apart?", "Particles bump into each other, and a hard enough bump can break a join."]
    - ["Why does the new stuff look so different?", "What a substance is like depends on how its atoms are joined, as well as on their kinds."]
    - ["What if some pieces are left over?", "They stay as some of the starting substance that did not react."]
    - ["Can you make gold by a reaction?", "Only from something that already has gold atoms in it."]
    - ["Can atoms ever change kind?", "Yes, in nuclear changes such as those inside the Sun. Those are not chemical reactions."]
    - ["Do atoms wear out?", "No. Most atoms in you are billions of years old."]
  glossary:
    atom: An atom is one of the tiny building blocks that substances are made of.
    molecule: A molecule is a group of atoms joined together.

- topic: Finding a missing mass in a reaction
  idea: No atoms are made or lost in a reaction, so the products together have the same mass as the reactants that were used. A missing mass is whatever makes the two totals equal.
  problems:
    - If 12 g of carbon reacts completely with 32 g of oxygen, what mass of carbon dioxide forms? 44 g.
    - What mass of iron sulfide is made from 7 g of iron and 4 g of sulfur, out of 3 g, 7 g, 11 g and 28 g? 11 g.
    - Hana heats 25 g of limestone until 14 g of solid is left, so what mass of gas escaped? 11 g.
    - A teacher burns 6 g of magnesium and collects 10 g of magnesium oxide, so what mass of oxygen reacted? 4 g.
  facts:
    - The total mass of the reactants used equals the total mass of the products made.
    - Gases must be counted when masses are added up.
    - Atoms keep their mass when they join new partners.
  steps:
    - {question: "You build one model from all of a 30 g pile of bricks and all of a 20 g pile, so what is its mass?", answer: "50 g", accepted: ["50", "fifty", "fifty grams"], wrong: ["30 g", "10 g"], smaller: "What is 30 add 20?", why: "The model has a mass of 50 g, because every brick is in it."}
    - {question: "A reaction rebuilds atoms like bricks and loses none, so how does the total mass afterwards compare with the total before?", answer: "it is the same", accepted: ["the same", "equal", "no change"], wrong: ["it is less", "it is more"], smaller: "If no pieces are lost or added, can the total change?", why: "The total is the same before and after."}
    - {question: "A 90 g model is split into two parts and one part is 60 g, so what is the mass of the other?", answer: "30 g", accepted: ["30", "thirty", "thirty grams"], wrong: ["150 g", "90 g"], smaller: "What do you add to 60 to make 90?", why: "The other part is 30 g, because the parts must add up to the whole."}
  beliefs:
    - belief: Thinks that gases have no mass.
      said: ["the gas adds no mass", "gas doesnt weigh anything", "only count the solid"]
      counter: {question: "Which is heavier, a full gas cylinder or the same cylinder when empty?", answer: "the full one", accepted: ["full", "the full cylinder"], wrong: ["they are the same"], why: "The full one is heavier, so gas has mass."}
    - belief: Thinks that reacting uses up some mass.
      said: ["the product has less mass than the reactants", "some gets used up", "a bit burns away"]
      counter: {question: "A glow stick reacts inside its sealed tube, so is it lighter afterwards or the same?", answer: "the same", accepted: ["same", "no change"], wrong: ["lighter"], why: "It is the same, so reacting does not use up mass."}
    - belief: Adds the two given numbers whatever they stand for.
      said: ["add the reactant and the product", "you just add them", "plus the two numbers"]
      counter: {question: "A bowl with soup in it is 500 g and the soup is 200 g, so what is the mass of the bowl?", answer: "300 g", accepted: ["300", "three hundred"], wrong: ["700 g"], why: "The bowl is 300 g, because one of the numbers was already the total."}
  transfer: {question: "If 2 g of hydrogen makes 18 g of water, what mass of oxygen has joined it?", answer: "16 g", accepted: ["16", "sixteen grams"], wrong: ["20 g", "18 g"], why: "It is 16 g, because 2 g and 16 g add up to 18 g."}
  asked:
    - ["How do I know whether to add or take away?", "Put the starting substances on one side and the new ones on the other. The two sides must have equal totals."]
    - ["Does a gas really count?", "Yes. A gas is made of atoms, and atoms have mass."]
    - ["What if some doesn't react?", "Count only what reacts. The leftover part keeps its own mass."]
    - ["Doesn't the heat weigh something?", "Any change from heat is far too tiny for a balance to show."]
    - ["Why might a real experiment come out a bit low?", "Some product may escape as smoke, or the reaction may not finish."]
    - ["Does the volume stay the same too?", "No. Volume can change a lot, especially when a gas is made."]
    - ["Do I count the dish?", "No. Take the mass of the dish away from each reading."]
  glossary:
    reactant: A reactant is a substance that you start with in a reaction.
    product: A product is a substance made by a reaction.

- topic: Why a reaction stops
  idea: A reaction uses up its reactants. It stops when one of them has all gone, even if plenty of the other is left.
  problems:
    - Why does the fizzing stop when magnesium is left in acid? One of the reactants has been used up.
    - Why does a graph of gas made against time go flat, out of the gas cooling, a reactant running out and the reaction going at a steady speed? A reactant has run out.
    - Marble chips stop fizzing in acid although some chips remain, so why is this? All the acid has reacted.
    - Finn keeps adding baking soda to a cup of vinegar, so why does the last spoonful make no bubbles? The acid in the vinegar has been used up.
  facts:
    - Reactants are turned into products as a reaction goes on.
    - A reactant that is left over at the end is said to be in excess.
    - A flat line on a graph of gas collected means that no more gas is being made.
  steps:
    - {question: "When you make cheese sandwiches, what happens to your piles of bread and cheese?", answer: "they get smaller", accepted: ["go down", "get used up", "shrink"], wrong: ["they grow"], smaller: "Is there more bread left after each sandwich or less?", why: "The piles get smaller as they are turned into sandwiches."}
    - {question: "You have lots of bread but no cheese left, so how many more cheese sandwiches can you make?", answer: "none", accepted: ["0", "zero", "no more"], wrong: ["lots"], smaller: "Can bread alone make a cheese sandwich?", why: "You can make none, however much bread is left."}
    - {question: "Fizz is made from two ingredients, like a sandwich, so how many of the two must still be there for fizzing to carry on?", answer: "both", accepted: ["two", "2", "both of them"], wrong: ["one", "neither"], smaller: "Is one ingredient enough to make a cheese sandwich?", why: "Both must still be there for any more fizz to be made."}
  beliefs:
    - belief: Thinks that a reaction gets tired.
      said: ["the reaction runs out of energy", "it gets tired", "reactions only last a bit"]
      counter: {question: "An old mixture fizzes again when more of the right ingredient goes in, so was it worn out or short of something?", answer: "short of something", accepted: ["short", "missing something"], wrong: ["worn out"], why: "It was short of something, since adding that restarts it."}
    - belief: Thinks that both reactants must be gone.
      said: ["both reactants have been used up", "everything is gone", "it cant stop if theres some left"]
      counter: {question: "A car stops with air all round it but an empty tank, so did one thing run short or both?", answer: "one", accepted: ["one thing", "just petrol"], wrong: ["both"], why: "Only one ran short, and that was enough to stop it."}
    - belief: Thinks that any liquid left is still acid.
      said: ["the acid is still there so it cannot have run out", "theres still liquid", "the beaker is still full"]
      counter: {question: "Vinegar is mostly water, so if its sour part is removed, is the cup dry or still wet?", answer: "still wet", accepted: ["wet", "water is left"], wrong: ["dry"], why: "It is still wet, so seeing liquid does not show that acid is left."}
  transfer: {question: "A strip of magnesium vanishes in plenty of acid and the fizzing stops, so what would start it again?", answer: "more magnesium", accepted: ["magnesium", "another strip", "more metal"], wrong: ["more acid"], why: "More magnesium would, because that is the reactant which ran out."}
  asked:
    - ["How can I tell which one is left?", "Look for leftover solid, or see which ingredient starts the fizzing again when more is added."]
    - ["Would stirring start it again?", "Only if some of each ingredient is still there and they were not meeting."]
    - ["Where did the ingredients go?", "Their atoms are now in the gas and in substances dissolved in the liquid."]
    - ["Would heating make more gas?", "Heating makes the gas come sooner, but the same ingredients make the same amount."]
    - ["Why does it slow down first?", "As fewer particles are left to react, they meet less often."]
    - ["Can both finish together?", "Yes, if the amounts are exactly matched."]
    - ["Is a reaction really like a sandwich?", "It needs its ingredients in fixed amounts, like a recipe. Unlike a sandwich, it makes new substances."]
  glossary:
    reactant: A reactant is a substance that you start with in a reaction.
    excess: An excess is more than is needed.

- topic: Why concentrated acid reacts faster
  idea: A more concentrated solution has more reacting particles in the same volume. They collide with the other reactant more often, so the reaction is faster, and it slows as they are used up.
  problems:
    - Why does magnesium react faster in more concentrated acid? There are more acid particles in the same volume, so collisions are more frequent.
    - Why is a reaction fastest at the start, out of the particles being biggest, most concentrated and least tired? They are most concentrated, so they collide most often.
    - Ivy waters down her vinegar and finds that chalk fizzes more slowly in it, so why is this? Fewer acid particles hit the chalk each second.
    - Marble chips in acid fizz hard at first and then more and more gently, so why does the rate fall? The acid gets less concentrated, so there are fewer collisions each second.
  facts:
    - Particles must collide before they can react.
    - Concentration tells you how much of a substance is in a certain volume.
    - At the same temperature, particles move about as fast in a dilute solution as in a concentrated one.
  steps:
    - {question: "Where do dodgem cars bump more often, on a crowded track or on a nearly empty one?", answer: "a crowded track", accepted: ["crowded", "the busy one", "the full one"], wrong: ["a nearly empty one"], smaller: "Where are there more cars to hit?", why: "They bump more often on a crowded track, even at the same speed."}
    - {question: "When acid is watered down, what happens to how crowded its acid particles are?", answer: "they are less crowded", accepted: ["less", "more spread out", "further apart"], wrong: ["they are more crowded"], smaller: "Does extra water give them more room or less?", why: "They are less crowded, with more water between them."}
    - {question: "Acid particles react only when they bump into a solid, so what happens to the bumps each second when the particles are less crowded?", answer: "there are fewer", accepted: ["fewer", "less", "it goes down"], wrong: ["there are more"], smaller: "Does an emptier track have more bumps or fewer?", why: "There are fewer bumps each second, and more when they are crowded."}
  beliefs:
    - belief: Thinks that concentrated particles move faster.
      said: ["the particles move faster", "they have more energy", "strong acid particles are quicker"]
      counter: {question: "More dodgems are put on a track, so does each car's top speed rise or stay the same?", answer: "stay the same", accepted: ["same", "no change"], wrong: ["rise"], why: "It stays the same, so crowding is not the same as speed."}
    - belief: Confuses concentration with volume.
      said: ["there is a greater volume of acid", "more liquid makes it faster", "theres more in the beaker"]
      counter: {question: "A glass and a jug are filled with the same squash, so how does one sip from each compare?", answer: "the same", accepted: ["same", "equally strong"], wrong: ["the jug is stronger"], why: "Each sip is the same, so more liquid is not more crowded."}
    - belief: Thinks that the particles themselves get weaker.
      said: ["the particles become weaker", "the acid gets tired", "concentrated particles are bigger"]
      counter: {question: "When a few marbles are spread over a bigger floor, what happens to each marble?", answer: "nothing", accepted: ["it stays the same", "no change"], wrong: ["it shrinks"], why: "Nothing happens to each one, and only the spacing changes."}
  transfer: {question: "Why does a splint burn faster in pure oxygen than in air?", answer: "more oxygen particles hit it each second", accepted: ["more collisions", "oxygen is more concentrated", "more oxygen hits it"], wrong: ["the oxygen is hotter"], why: "More oxygen particles hit it each second, because they are more crowded."}
  asked:
    - ["Does every bump make a reaction?", "No. Only bumps with enough energy do."]
    - ["Don't the water particles bump too?", "They do, but it is the acid particles that make the fizz."]
    - ["Do particles aim at the solid?", "No. They move at random and hit it by chance."]
    - ["Why do the acid particles get fewer?", "Each one that reacts becomes part of a product."]
    - ["Does faster mean more gas in the end?", "Not always. The final amount depends on the reactant that runs out first."]
    - ["Is this the same as heating it?", "No. Heating makes the particles move faster and hit harder."]
    - ["How do you measure how fast it is?", "You can measure how much gas is collected in a set time."]
  glossary:
    concentrated: A concentrated solution has a lot of substance dissolved in a small volume.
    rate: The rate of a reaction is how fast it goes.

- topic: Why cold slows a reaction and warmth speeds it up
  idea: Particles move faster at higher temperatures, so they collide more often and with more energy. More of the collisions cause a reaction, so warming speeds a reaction up and cooling slows it.
  problems:
    - Why do reactions go faster at higher temperatures? The particles collide more often and with more energy.
    - In which water will a fizzy tablet finish reacting first, out of 5 °C, 20 °C and 50 °C? The water at 50 °C.
    - Max puts one glow stick in warm water and one in iced water, so why is the warm one brighter? Its reaction is faster, because its particles have more energy.
    - Cut fruit turns brown more slowly in a fridge, so why is this? Cold particles collide less often and less hard, so the reaction is slower.
  facts:
    - Particles move faster on average when a substance is warmer.
    - A collision causes a reaction only if it has enough energy.
    - Warming does not make particles bigger or more numerous.
  steps:
    - {question: "Colour spreads from a tea bag sooner in hot water, so how do particles move when they are hotter?", answer: "faster", accepted: ["quicker", "more quickly", "they speed up"], wrong: ["slower"], smaller: "Does spreading sooner suggest quick movement or slow movement?", why: "Particles move faster when they are hotter."}
    - {question: "If everyone in a playground runs about instead of walking, what happens to the bumps between them?", answer: "there are more and harder bumps", accepted: ["more bumps", "harder", "more often"], wrong: ["there are fewer"], smaller: "Would runners bump harder or more gently than walkers?", why: "Bumps come more often and are harder."}
    - {question: "Particles change only when they bump hard enough, so what happens to the number changing each second when there are more hard bumps?", answer: "it goes up", accepted: ["more", "more change", "increases"], wrong: ["it goes down"], smaller: "If each hard bump can change a particle, do more bumps change more or fewer?", why: "More particles change each second, and with gentler bumps fewer do."}
  beliefs:
    - belief: Thinks that heat makes particles bigger.
      said: ["the particles expand", "they get bigger so they hit more", "hot particles swell"]
      counter: {question: "When you go from walking to running, do you get bigger or just move differently?", answer: "just move differently", accepted: ["move", "same size", "just faster"], wrong: ["get bigger"], why: "You stay the same size, and so does a particle that gains energy."}
    - belief: Thinks that warm water melts the reactant.
      said: ["the heat melts the tablet", "it melts quicker", "hot water melts it"]
      counter: {question: "A dry fizzy tablet lies on a warm windowsill, so does it turn runny or stay solid?", answer: "stay solid", accepted: ["solid", "stays the same"], wrong: ["turn runny"], why: "It stays solid, so that much warmth does not melt it."}
    - belief: Thinks that warming adds reactant.
      said: ["there are more particles in hot liquid", "heat makes more particles", "theres more stuff when its hot"]
      counter: {question: "A sealed bottle is warmed in the sun, so how much extra stuff has got inside?", answer: "none", accepted: ["nothing", "0"], wrong: ["lots"], why: "None has got in, so the number of particles is the same."}
  transfer: {question: "Two matching glow sticks are started together, one in a freezer and one in a warm room, so which glows for longer?", answer: "the one in the freezer", accepted: ["freezer", "the cold one"], wrong: ["the one in the warm room"], why: "The cold one reacts more slowly, so its chemicals last longer."}
  asked:
    - ["Do particles stop in the cold?", "No. They still move, even in a freezer."]
    - ["Why must the bump be hard?", "Some joins between atoms have to break before new ones can form."]
    - ["Does warmth make more product?", "Usually it makes the same amount in less time."]
    - ["Is that why we have fridges?", "Yes. Cold slows the reactions in food and in the microbes that spoil it."]
    - ["Do all the particles go at one speed?", "No. Some are fast and some slow, and warming raises the average."]
    - ["Is hotter always faster?", "For most reactions it is. In living things too much heat damages the enzymes, and their reactions slow or stop."]
    - ["How would you make the test fair?", "Use the same amounts of the same substances and change only the temperature."]
  glossary:
    collide: To collide is to bump into something.
    particle: A particle is one of the tiny pieces that a substance is made of.

- topic: Why powder reacts faster than a lump
  idea: A solid can react only at its surface. Breaking it into small pieces gives a larger surface area, so more of it is hit by the other reactant each second.
  problems:
    - Why does powdered chalk react with acid faster than a lump of the same mass? It has a larger surface area.
    - Which reacts fastest with acid, out of one big chip, small chips and powder of the same mass? The powder.
    - Campers start a fire with thin shavings and not a log, so why do shavings burn faster? More of the wood's surface is exposed to oxygen.
    - Ali crushes one fizzy tablet and leaves another whole, so why does the crushed one finish first? Its greater surface area allows more collisions each second.
  facts:
    - Cutting a solid uncovers surfaces that were inside it.
    - Crushing a solid does not change its mass.
    - Equal masses of powder and lumps make the same amount of product if both react completely.
  steps:
    - {question: "When a whole apple is dipped in water, which part gets wet?", answer: "the outside", accepted: ["the skin", "the surface", "outside only"], wrong: ["the middle"], smaller: "Can the water reach the core?", why: "Only the outside gets wet, because the rest is hidden."}
    - {question: "If an apple is chopped into tiny cubes and then dipped, what happens to the amount of apple that gets wet?", answer: "it goes up", accepted: ["more", "more gets wet", "increases"], wrong: ["it goes down", "it stays the same"], smaller: "Does chopping uncover the inside or hide it?", why: "More gets wet, because chopping uncovers the inside."}
    - {question: "A solid reacts only where a liquid or air touches it, so what happens to the amount reacting at once when more is touched?", answer: "it goes up", accepted: ["more", "more reacts", "increases"], wrong: ["it goes down"], smaller: "Can hidden parts react or must they wait?", why: "More reacts at once, with less waiting its turn."}
  beliefs:
    - belief: Thinks that a lump has more surface because it is bigger.
      said: ["the lump has a larger surface area", "big bits have more surface", "powder is tiny so less area"]
      counter: {question: "Which needs more butter to cover every side, a whole loaf or all its slices?", answer: "all its slices", accepted: ["slices", "the slices"], wrong: ["the whole loaf"], why: "The slices need more, although each is smaller than the loaf."}
    - belief: Thinks that crushing changes the amount.
      said: ["there is more of the powder", "powder weighs less", "crushing makes more of it"]
      counter: {question: "What happens to the mass of a biscuit when it is crushed in a sealed bag?", answer: "it stays the same", accepted: ["same", "nothing"], wrong: ["it goes up"], why: "It stays the same, so the amount has not changed."}
    - belief: Thinks that crushing makes a different, more reactive substance.
      said: ["the powder is a more reactive substance", "its particles are weaker", "powder is a stronger chemical"]
      counter: {question: "What does a sugar lump taste of after it has been crushed?", answer: "sugar", accepted: ["sweet", "the same"], wrong: ["something new"], why: "It tastes of sugar, so it is the same substance."}
  transfer: {question: "Which rusts right through sooner, a pad of fine steel wool or a steel ball of the same mass?", answer: "the steel wool", accepted: ["wool", "the pad"], wrong: ["the steel ball"], why: "The steel wool does, because far more of it is touched by air and water."}
  asked:
    - ["But isn't each grain smaller?", "Each is smaller, but there are so many that their outsides add up to far more."]
    - ["Does powder make more gas?", "No. The same mass makes the same amount of gas if it all reacts."]
    - ["Does the middle of a lump ever react?", "Yes, once the layers outside it have gone."]
    - ["Does crushing break the atoms?", "No. Even a speck of powder holds billions of whole atoms."]
    - ["Is that why we chew?", "Yes. Chewing lets digestive juices reach more of the food."]
    - ["What if the powder clumps?", "Its inside grains are hidden again, so it reacts more slowly."]
    - ["Why is flour dust dangerous in mills?", "Air touches every speck in a dust cloud, so it can all burn in a moment."]
  glossary:
    surface area: Surface area is the total amount of outside that something has.
    exposed: An exposed part is uncovered, so other things can reach it.

- topic: How pH changes as an alkali is added to an acid
  idea: An alkali cancels out acid, so adding it makes the pH rise. The mixture is neutral, at pH 7, when the two exactly cancel, and it goes above 7 if more alkali is added.
  problems:
    - What happens to the pH of an acid as an alkali is added? It rises, passing 7 when the acid is neutralised.
    - What is the pH when hydrochloric acid is exactly neutralised by sodium hydroxide, out of 0, 1, 7 and 14? 7.
    - Dev drips alkali into acid with universal indicator, so why does it go from red to green to purple? The acid is neutralised and then extra alkali is left over.
    - A gardener adds lime to soil of pH 5, so what happens to the pH? It increases, because lime neutralises acid.
  facts:
    - Acids have a pH below 7 and alkalis have a pH above 7.
    - Universal indicator is green in a neutral solution.
    - Near the neutral point, one drop can change the pH a great deal.
  steps:
    - {question: "Very sour lemon juice has pH 2 and slightly sour tomato juice has pH 4, so does less acid go with a bigger number or a smaller one?", answer: "a bigger number", accepted: ["bigger", "higher", "larger"], wrong: ["a smaller one"], smaller: "Which is bigger, 2 or 4?", why: "Less acid goes with a bigger number."}
    - {question: "Baking soda takes the sourness out of lemon juice, so what is it doing to the amount of acid?", answer: "making it less", accepted: ["less", "using it up", "cancelling it"], wrong: ["making it more"], smaller: "Does less sour mean more acid or less?", why: "It makes the acid less, as any alkali does."}
    - {question: "Acids lie at the low end of the pH scale and alkalis at the high end, so where is a mixture with neither left over?", answer: "in the middle", accepted: ["the middle", "halfway", "between them"], wrong: ["at the bottom", "at the top"], smaller: "What lies between a low end and a high end?", why: "It is in the middle, and any extra alkali would carry it beyond."}
  beliefs:
    - belief: Thinks that less acid means a lower pH.
      said: ["the pH goes down", "less acid so less pH", "the number drops as the acid goes"]
      counter: {question: "Vinegar has pH 3 and soapy water has pH 10, so which is the acid, the low one or the high one?", answer: "the low one", accepted: ["low", "vinegar"], wrong: ["the high one"], why: "The low one is the acid, so pH does not count upwards with acid."}
    - belief: Thinks that neutral is zero.
      said: ["neutral is pH 0", "they cancel to zero", "nothing left so its 0"]
      counter: {question: "Car battery acid has a pH close to 0, so is pH 0 like plain water or strongly acidic?", answer: "strongly acidic", accepted: ["acidic", "acid"], wrong: ["like plain water"], why: "A pH of 0 is strongly acidic."}
    - belief: Thinks that any mix of acid and alkali is neutral.
      said: ["the mixture always ends up neutral", "acid plus alkali is always neutral", "it stops at green"]
      counter: {question: "One pinch of baking soda goes into a jug of lemon juice, so is the juice still sour or not?", answer: "still sour", accepted: ["sour", "yes"], wrong: ["not sour"], why: "It is still sour, so the amounts matter."}
  transfer: {question: "Acid is dripped into an alkali of pH 12, so which way does the pH move?", answer: "down", accepted: ["it falls", "lower", "decreases"], wrong: ["up"], why: "It moves down, because the acid cancels the alkali."}
  asked:
    - ["Why does more acid have a smaller number?", "That is how the scale was defined. Each step down means ten times the acidity."]
    - ["Where does the acid go?", "It reacts with the alkali to make a salt and water."]
    - ["Do you need equal amounts?", "Only if the two are equally concentrated and react one for one."]
    - ["Why is it so easy to overshoot?", "When hardly any acid is left, a single drop is more than enough to cancel it."]
    - ["Can you go back if you add too much?", "Yes. A little more acid cancels the extra alkali."]
    - ["Does the indicator do the cancelling?", "No. It only shows what the liquid is like."]
    - ["Is a neutral mixture safe to drink?", "No. It can hold harmful substances, and nothing in a lab should be tasted."]
  glossary:
    alkali: An alkali is a substance that dissolves in water and can cancel out an acid.
    pH: The pH of a liquid is a number that shows how acidic or alkaline it is.

- topic: Choosing something to cancel an acid
  idea: An acid is neutralised by a base, such as an alkali, and not by another acid or by water. For use in the body the base must be mild, because strong alkalis cause burns.
  problems:
    - Why is toothpaste often slightly alkaline? It neutralises the acid that attacks teeth.
    - Which is best for acid indigestion, out of liquids with pH 2, pH 7, pH 9 and pH 14? The one with pH 9, a weak alkali.
    - Gran has too much stomach acid, so why does she take an antacid and not lemon juice? The antacid is a mild base that neutralises acid, and lemon juice is an acid.
    - A technician has vinegar, salt water and baking soda, so which should go on an acid spill? Baking soda, because it is a mild alkali that neutralises the acid.
  facts:
    - A base reacts with an acid and uses it up.
    - An alkali is a base that dissolves in water.
    - Strong alkalis are corrosive, just as strong acids are.
  steps:
    - {question: "If a sauce is too sour and the cook adds lemon juice, what happens to the amount of acid in it?", answer: "it goes up", accepted: ["more", "more acid", "it gets more sour"], wrong: ["it goes down"], smaller: "Is lemon juice sour or not?", why: "It goes up, so one acid does not get rid of another."}
    - {question: "Acids are at the low end of the pH scale, so on which side of the middle would you look for their opposites?", answer: "the high side", accepted: ["high", "above the middle", "the top", "above 7"], wrong: ["the low side"], smaller: "What is the opposite of low?", why: "Their opposites are on the high side, and these use acids up."}
    - {question: "Liquids at the very top of the pH scale burn skin, so should a gentle remedy be a little above the middle or at the very top?", answer: "a little above the middle", accepted: ["a little above", "just above", "near the middle"], wrong: ["at the very top"], smaller: "Should a remedy burn or be gentle?", why: "A little above the middle still works against acid without burning."}
  beliefs:
    - belief: Thinks that a neutral liquid neutralises.
      said: ["use the neutral liquid", "neutral things neutralise", "water cancels acid"]
      counter: {question: "You add water to lemon juice, so has its acid gone or only spread out?", answer: "only spread out", accepted: ["spread out", "still there"], wrong: ["gone"], why: "The acid has only spread out, which is why it is still a little sour."}
    - belief: Thinks that the strongest alkali is best.
      said: ["use the one with pH 14", "the strongest works best", "highest pH is safest"]
      counter: {question: "Oven cleaner has a pH near 14 and its label says to wear gloves, so is it gentle or harmful?", answer: "harmful", accepted: ["dangerous", "not gentle"], wrong: ["gentle"], why: "It is harmful, so the strongest is not the best for a body."}
    - belief: Thinks that one acid fights another.
      said: ["use a weak acid", "acid kills acid", "lemon juice will cancel it"]
      counter: {question: "What does vinegar mixed with lemon juice taste like?", answer: "sour", accepted: ["very sour", "sharp"], wrong: ["plain"], why: "It tastes sour, so the two acids have not cancelled."}
  transfer: {question: "Soil is too alkaline for a blueberry bush, so what kind of substance should a gardener add?", answer: "a mild acid", accepted: ["acid", "something acidic", "weak acid"], wrong: ["an alkali"], why: "A mild acid cancels some of the alkali."}
  asked:
    - ["Why is there acid in my stomach?", "It kills many germs and helps to digest food."]
    - ["Where does acid on teeth come from?", "Bacteria make it from sugar, and some drinks contain it."]
    - ["Doesn't water help at all?", "Water spreads an acid out and washes it away, but does not use it up."]
    - ["Why do some tablets make you burp?", "They contain a carbonate, which makes carbon dioxide when it reacts with acid."]
    - ["Does a tablet remove all the acid?", "No. It removes only some, and the stomach makes more."]
    - ["What is left afterwards?", "A salt and water are left, and sometimes a gas is given off."]
    - ["What should I do if acid gets on my skin?", "Rinse it with lots of running water and tell an adult at once. Never put another chemical on it."]
  glossary:
    neutralise: To neutralise an acid is to react it with something that cancels it.
    indigestion: Indigestion is discomfort in the stomach or chest after eating.

- topic: What adding water does to an acid
  idea: Water spreads an acid out without using it up. The solution becomes less acidic, so its pH rises towards 7, but water alone cannot make it alkaline.
  problems:
    - What happens to the pH of an acid when it is diluted with water? It rises towards 7.
    - An acid of pH 3 has water added, so is its new pH likely to be 1, 3, 4 or 9? 4.
    - Rosa says that enough water will turn vinegar into an alkali, so why is she wrong? Water is neutral, so the pH gets closer to 7 but never passes it.
    - A cook waters down lemon juice and tests it again, so how has it changed? It is less acidic, with a higher pH that is still below 7.
  facts:
    - Pure water is neutral, with a pH of 7 at room temperature.
    - Diluting an acid leaves fewer acid particles in each drop.
    - Making a strong acid ten times more dilute raises its pH by about 1.
  steps:
    - {question: "What happens to the sourness of lemon juice as you add water?", answer: "it gets less sour", accepted: ["less", "weaker", "it goes down"], wrong: ["it gets more sour"], smaller: "Is watery lemon juice sharper or milder?", why: "It gets less sour, because each sip holds less acid."}
    - {question: "Very sour juice has pH 2 and slightly sour juice has pH 5, so what does the number do as sourness fades?", answer: "it gets bigger", accepted: ["goes up", "rises", "higher"], wrong: ["it gets smaller"], smaller: "Is 5 bigger or smaller than 2?", why: "The number gets bigger as sourness fades."}
    - {question: "If you keep adding more and more water to one drop of juice, what does the mixture become almost exactly like?", answer: "plain water", accepted: ["water", "just water", "pure water"], wrong: ["soap", "strong juice"], smaller: "Is the mixture nearly all juice or nearly all water?", why: "It becomes almost like plain water and can go no further than that."}
  beliefs:
    - belief: Thinks that weaker means a lower pH.
      said: ["the pH decreases", "its weaker so the number goes down", "less acid less pH"]
      counter: {question: "Stomach acid has a pH near 2 and milk a pH near 7, so which is the more acidic?", answer: "stomach acid", accepted: ["stomach", "the pH 2 one"], wrong: ["milk"], why: "Stomach acid is more acidic and has the lower number."}
    - belief: Thinks that lots of water makes an alkali.
      said: ["it becomes alkaline", "it goes past 7", "loads of water makes it alkali"]
      counter: {question: "Can adding water at 20 °C to iced water ever make it hotter than 20 °C, or only get it close?", answer: "only get it close", accepted: ["close", "never hotter"], wrong: ["make it hotter"], why: "It can only get close to whatever is being added."}
    - belief: Thinks that water changes nothing.
      said: ["the pH stays the same", "its still the same acid", "water is neutral so it does nothing"]
      counter: {question: "Water has no flavour, so does adding it leave squash as strong as before or make it weaker?", answer: "make it weaker", accepted: ["weaker", "less strong"], wrong: ["as strong as before"], why: "It makes it weaker, just by spreading it out."}
  transfer: {question: "Soapy water of pH 10 has lots of pure water added, so which way does its pH move?", answer: "down", accepted: ["it falls", "lower", "down towards 7"], wrong: ["up"], why: "It moves down towards the pH of water."}
  asked:
    - ["Has some of the acid gone?", "No. It is all there, spread through more liquid."]
    - ["Is diluting the same as neutralising?", "No. Neutralising uses the acid up in a reaction."]
    - ["Does twice the water double the pH?", "No. It takes about ten times the volume to move a strong acid by one step."]
    - ["Is dilute acid safe?", "Dilute acid is less harmful, but it can still hurt eyes and skin. Only a teacher should dilute a lab acid, because it can get hot and spit."]
    - ["Why rinse spills with water then?", "Lots of water spreads the acid very thinly and carries it away."]
    - ["Could you make it concentrated again?", "Some acids get more concentrated as their water evaporates, which is one reason to report spills at once."]
    - ["Is tap water exactly neutral?", "Not always. Dissolved minerals often make it slightly alkaline."]
  glossary:
    dilute: To dilute a solution is to add water to it.
    pH: The pH of a liquid is a number that shows how acidic or alkaline it is.

- topic: Why universal indicator tells you more than litmus
  idea: Litmus has only two colours, so it shows only whether a liquid is acidic or alkaline. Universal indicator has a range of colours, which gives the pH and shows how acidic or alkaline it is.
  problems:
    - Why is universal indicator more useful than litmus? It shows how acidic or alkaline a solution is.
    - Which could show which of two acids is more acidic, out of red litmus, blue litmus, limewater and universal indicator? Universal indicator.
    - Lemon juice and tomato juice both turn litmus red, so why can Ben not say that they have the same pH? Litmus turns the same colour in both mild and strong acids.
    - A gardener needs to know whether her soil is pH 4 or pH 6, so why should she choose universal indicator? It has a range of colours for different pH values.
  facts:
    - Litmus is red in acids and blue in alkalis.
    - Universal indicator is a mixture of several dyes.
    - A colour chart matches each colour of universal indicator to a pH.
  steps:
    - {question: "Litmus goes red in acids, so what colour does it go in a fairly mild acid such as vinegar?", answer: "red", accepted: ["it goes red", "pink", "reddish"], wrong: ["blue", "green"], smaller: "Is a mild acid still an acid?", why: "It goes red even in a fairly mild acid."}
    - {question: "Two litmus papers from two different acids are exactly the same red, so what do they tell you about which acid is fiercer?", answer: "nothing", accepted: ["you cannot tell", "not anything", "no way to know"], wrong: ["the first is fiercer"], smaller: "Can two matching results show a difference?", why: "They tell you nothing about which is fiercer."}
    - {question: "To sort five acids from mildest to fiercest by colour alone, how many different shades would a dye need?", answer: "five", accepted: ["5", "one for each", "at least five"], wrong: ["one", "two"], smaller: "Could two acids with the same shade be put in order?", why: "It would need five, with one shade for each level."}
  beliefs:
    - belief: Thinks that the same litmus colour means the same pH.
      said: ["both liquids have the same pH", "both red so theyre the same", "red means strong acid"]
      counter: {question: "Two children both pass a ride's height bar, so must they be the same height or could they differ?", answer: "they could differ", accepted: ["differ", "different"], wrong: ["the same height"], why: "They could differ, because a pass or fail test hides the amount."}
    - belief: Thinks that litmus cannot find alkalis.
      said: ["litmus only works with acids", "litmus cant do alkalis", "universal does both and litmus doesnt"]
      counter: {question: "Red litmus turns blue in soapy water, so has it detected the alkali or missed it?", answer: "detected it", accepted: ["detected", "found it"], wrong: ["missed it"], why: "It has detected the alkali."}
    - belief: Thinks that the better indicator is just quicker.
      said: ["universal indicator works faster", "its quicker", "litmus takes too long"]
      counter: {question: "Litmus changes within a second or two in vinegar, so is waiting a problem or not?", answer: "not a problem", accepted: ["no", "it is quick"], wrong: ["a problem"], why: "Litmus is quick, so speed is not what it lacks."}
  transfer: {question: "A fish keeper must tell pH 6.8 from pH 7.2, so which is better, litmus paper or a pH meter?", answer: "a pH meter", accepted: ["meter", "the meter"], wrong: ["litmus paper"], why: "A pH meter gives a number, so it can show small differences."}
  asked:
    - ["Why use litmus at all?", "It is cheap and gives a quick answer to whether something is an acid or an alkali."]
    - ["What does litmus do in pure water?", "Red litmus stays red and blue litmus stays blue."]
    - ["How can one paper make many colours?", "It can hold several dyes that each change at a different pH."]
    - ["What is litmus made from?", "It is a dye that comes from lichens."]
    - ["Does red cabbage work?", "Yes. Its juice goes through several colours, from red in acid to green or yellow in alkali."]
    - ["What if the liquid is already coloured?", "Its colour can hide the result, so a pH meter is better."]
    - ["Why not just taste them?", "Unknown liquids can burn or poison, so they must never be tasted."]
  glossary:
    indicator: An indicator is a dye whose colour depends on whether it is in an acid or an alkali.
    litmus: Litmus is an indicator that is usually soaked into strips of paper.

- topic: Both ends of the pH scale can be harmful
  idea: How harsh an acid or alkali is depends largely on how far its pH is from neutral. Very acidic and very alkaline liquids are both corrosive, while mild ones are found in food and soap.
  problems:
    - Are all acids dangerous and all alkalis safe? No, mild acids are in foods and strong alkalis are corrosive.
    - Which liquid is most likely to burn skin, out of pH 5, pH 7, pH 8 and pH 14? The one with pH 14.
    - Joe says that oven cleaner of pH 13 must be safe because it is not an acid, so why is he wrong? Strong alkalis are corrosive too.
    - Bottles of pH 1 and pH 13 carry the same hazard symbol, so why is this? Both are far from neutral and both are corrosive.
  facts:
    - Oranges, yoghurt and vinegar all contain acids.
    - Oven cleaner and drain cleaner often contain strong alkalis.
    - A corrosive substance can destroy skin and damage eyes.
  steps:
    - {question: "Gentle pure water is 7 on the pH scale, which runs from about 0 to 14, so whereabouts on the scale is that?", answer: "the middle", accepted: ["halfway", "in the centre", "middle"], wrong: ["the top", "the bottom"], smaller: "Is 7 half of 14 or all of it?", why: "The gentlest place on the scale is the middle."}
    - {question: "Tomato juice is pH 4 and battery acid is pH 1, so what happens to harshness as you move further from the middle?", answer: "it gets harsher", accepted: ["harsher", "more dangerous", "it goes up"], wrong: ["it gets gentler"], smaller: "Which is harsher, tomato juice or battery acid?", why: "Liquids get harsher further from the middle."}
    - {question: "How does the distance from 7 up to 13 compare with the distance from 7 down to 1?", answer: "it is the same", accepted: ["the same", "equal", "both six"], wrong: ["it is shorter", "it is longer"], smaller: "How many steps is each from 7?", why: "Both are six steps from the gentle middle."}
  beliefs:
    - belief: Thinks that alkalis are safe because they are the opposite of acids.
      said: ["alkalis are harmless", "its not acid so its safe", "only acids burn"]
      counter: {question: "Oven cleaner strips off baked-on meat and fat, so would it be kind or harsh to skin?", answer: "harsh", accepted: ["harmful", "it would burn"], wrong: ["kind"], why: "It would be harsh, although it contains no acid."}
    - belief: Thinks that all acids burn.
      said: ["all acids are dangerous", "acid burns through everything", "you cant eat acid"]
      counter: {question: "Oranges contain acid, so are they a food or a poison?", answer: "a food", accepted: ["food", "safe to eat"], wrong: ["a poison"], why: "They are a food, so some acids are mild."}
    - belief: Thinks that danger follows the size of the number in one direction.
      said: ["the higher the pH the safer it is", "big numbers are weak", "only low numbers are strong"]
      counter: {question: "Freezing water and boiling water are at opposite ends, so which is comfortable for a bath, one of the ends or in between?", answer: "in between", accepted: ["between", "the middle"], wrong: ["one of the ends"], why: "In between is comfortable, so a scale can be harsh at both ends."}
  transfer: {question: "Which would suit a baby's shampoo, pH 2, pH 7 or pH 12?", answer: "pH 7", accepted: ["7", "seven", "the neutral one"], wrong: ["pH 2", "pH 12"], why: "A pH of 7 is neutral, so it is the gentlest."}
  asked:
    - ["Lemon juice is pH 2, so why can I eat it?", "It holds a weak acid that your saliva soon cancels. It still stings eyes and can wear teeth."]
    - ["Why does soap sting my eyes?", "Soap is mildly alkaline, and eyes are very sensitive."]
    - ["Is everything at pH 7 safe?", "No. A liquid can be neutral and still be poisonous."]
    - ["Why doesn't stomach acid burn me?", "The stomach has a thick lining of mucus that protects it."]
    - ["Why are cleaners alkaline?", "Alkalis break down grease."]
    - ["How do I know if a bottle is dangerous?", "Its label has hazard symbols. Leave such bottles to an adult."]
    - ["Why do we wear goggles?", "Even a small splash of acid or alkali can damage an eye."]
  glossary:
    corrosive: A corrosive substance attacks materials and skin.
    hazard: A hazard is something that could cause harm.

- topic: Naming the salt that an acid makes
  idea: A salt takes the first part of its name from the metal and the second from the acid. Hydrochloric acid makes chlorides, sulfuric acid makes sulfates and nitric acid makes nitrates.
  problems:
    - Which salt is made from sodium hydroxide and hydrochloric acid? Sodium chloride.
    - Which salt forms from copper oxide and sulfuric acid, out of copper chloride, copper sulfide, copper sulfate and copper nitrate? Copper sulfate.
    - Tia wants to make potassium nitrate from potassium hydroxide, so which acid should she choose? Nitric acid.
    - A teacher drops zinc into sulfuric acid and later evaporates the liquid, so what are the crystals? Zinc sulfate.
  facts:
    - A salt forms when a metal takes the place of the hydrogen in an acid.
    - Table salt is only one of many salts.
    - A sulfate contains sulfur and oxygen, while a sulfide has no oxygen.
  steps:
    - {question: "Calcium and citric acid make calcium citrate, so what kind of material gives the salt its first word?", answer: "the metal", accepted: ["metal", "a metal", "calcium"], wrong: ["the acid"], smaller: "Is the first word calcium or citric?", why: "The metal gives the salt its first word."}
    - {question: "Citric acid makes citrates and phosphoric acid makes phosphates, so what decides a salt's second word?", answer: "the acid", accepted: ["which acid", "the acid's name", "acid used"], wrong: ["the metal"], smaller: "Does citrate sound like the acid or like a metal?", why: "The acid decides the second word, which sounds like part of its name."}
    - {question: "Citric acid makes citrates, so which salt would lithium hydroxide make with citric acid?", answer: "lithium citrate", accepted: ["lithium citrate salt", "a citrate of lithium", "it makes lithium citrate"], wrong: ["lithium hydroxide", "citric lithium"], smaller: "Which word in lithium hydroxide names the metal?", why: "It is lithium citrate, with the metal first and the acid's part second."}
  beliefs:
    - belief: Thinks that every salt is table salt.
      said: ["the salt is always sodium chloride", "salt is salt", "its the salt you eat"]
      counter: {question: "If neither starting substance has any sodium atoms, how many can be in what they make?", answer: "none", accepted: ["0", "zero"], wrong: ["lots"], why: "There can be none, so not every salt is table salt."}
    - belief: Keeps the wrong part of the base's name.
      said: ["the salt is a hydroxide", "it keeps the oxide bit", "just put both names together"]
      counter: {question: "Calcium hydroxide and citric acid make calcium citrate and water, so which word from calcium hydroxide is in the salt?", answer: "calcium", accepted: ["the metal", "the first"], wrong: ["hydroxide"], why: "Only calcium is kept, and the hydroxide part ends up in water."}
    - belief: Thinks that -ide and -ate mean the same.
      said: ["sulfuric acid makes a sulfide", "ide and ate are the same", "nitric makes nitride"]
      counter: {question: "A name ending in -ate shows oxygen, so would an acid that passes on its oxygen make an -ate or an -ide?", answer: "an -ate", accepted: ["ate", "-ate"], wrong: ["an -ide"], why: "It makes an -ate, so the ending matters."}
  transfer: {question: "Which salt is made from magnesium oxide and nitric acid?", answer: "magnesium nitrate", accepted: ["nitrate of magnesium", "magnesium nitrate salt"], wrong: ["magnesium nitride", "magnesium chloride"], why: "It is magnesium nitrate, from the metal and the acid."}
  asked:
    - ["Can you eat all salts?", "No. Many salts are poisonous."]
    - ["Where does the hydro part go?", "The acid's hydrogen ends up in water or as hydrogen gas, and not in the salt."]
    - ["Why do some end in -ide and some in -ate?", "An -ate salt has oxygen in its second part. An acid with no oxygen makes an -ide."]
    - ["What else is made?", "A metal oxide or hydroxide also makes water, and a metal on its own makes hydrogen."]
    - ["What if it is a carbonate?", "The salt is named in the same way, and water and carbon dioxide are made too."]
    - ["Why can't I see the salt?", "Many salts stay dissolved until the water evaporates."]
    - ["What is citric acid?", "It is the acid that makes lemons sour."]
  glossary:
    salt: A salt is a compound made when a metal or a base reacts with an acid.
    hydroxide: A hydroxide is a compound with a part made of oxygen and hydrogen, and it can cancel an acid.

- topic: Why vinegar removes limescale and eggshell
  idea: Limescale, eggshell and chalk are mostly calcium carbonate, which reacts with acids. The reaction makes carbon dioxide, water and a salt that dissolves, so the solid disappears.
  problems:
    - Why does vinegar remove limescale from a kettle? The acid reacts with the calcium carbonate.
    - Which would best remove limescale, out of water, salt water, soap and lemon juice? Lemon juice, because it is an acid.
    - Kit leaves an egg in vinegar for two days, so why does the shell disappear? The acid reacts with the shell, making carbon dioxide and a soluble salt.
    - A seashell fizzes and shrinks in vinegar but not in water, so why is this a chemical change? It reacts with the acid to make new substances, including a gas.
  facts:
    - Calcium carbonate hardly dissolves in plain water.
    - Vinegar and lemon juice both contain acids.
    - Acids react with carbonates to make a salt, water and carbon dioxide.
  steps:
    - {question: "What happens to a piece of eggshell that is left in plain water?", answer: "nothing", accepted: ["it stays the same", "no change", "it stays hard"], wrong: ["it vanishes"], smaller: "Does a boiled egg come out with its shell or without it?", why: "Nothing happens, so water alone does not remove this chalky stuff."}
    - {question: "Chalky stuff such as shell gets covered in bubbles in vinegar, so what is being made?", answer: "a gas", accepted: ["gas", "carbon dioxide", "a new gas"], wrong: ["a metal", "nothing"], smaller: "What is inside a bubble?", why: "A gas is being made that was not there before."}
    - {question: "The bubbles on a shell in vinegar are made partly out of its chalky stuff, so what happens to the chalky stuff as bubbling goes on?", answer: "it gets used up", accepted: ["it shrinks", "disappears", "gets smaller"], wrong: ["it grows", "nothing"], smaller: "If you keep taking from something, is more left or less?", why: "It gets used up, changed into other things by the sour part of vinegar."}
  beliefs:
    - belief: Thinks that the solid melts.
      said: ["the vinegar melts it", "acid melts things", "the shell melted"]
      counter: {question: "An eggshell stays solid in boiling water, so is cold vinegar hot enough to melt it or far too cool?", answer: "far too cool", accepted: ["too cool", "too cold"], wrong: ["hot enough"], why: "It is far too cool, so this is not melting."}
    - belief: Thinks that it simply dissolves like sugar.
      said: ["it just dissolves like sugar", "its only dissolving", "any liquid would do it"]
      counter: {question: "How much fizzing is there when sugar dissolves in water?", answer: "none", accepted: ["no fizz", "0"], wrong: ["lots"], why: "There is none, so fizzing shows that something more is going on."}
    - belief: Thinks that acid destroys matter.
      said: ["the acid eats it away to nothing", "it gets destroyed", "acid burns it up"]
      counter: {question: "A shell vanishes in vinegar, and with all the gas collected the total mass is unchanged, so does its matter still exist or not?", answer: "it still exists", accepted: ["exists", "still there"], wrong: ["it does not exist"], why: "Its matter still exists in other forms."}
  transfer: {question: "What would happen to a polished marble worktop, which is calcium carbonate, under a puddle of lemon juice?", answer: "it would be worn away", accepted: ["it would react", "go dull", "get damaged"], wrong: ["nothing"], why: "It would be worn away a little, because the acid reacts with it."}
  asked:
    - ["Are the bubbles air from inside the egg?", "No. Bits of shell with no egg inside bubble too."]
    - ["Why doesn't the egg fall apart?", "A thin skin under the shell holds it together."]
    - ["Why doesn't the kettle disappear too?", "Its steel or plastic hardly reacts with vinegar."]
    - ["Where does limescale come from?", "It forms from minerals that tap water picked up from rocks."]
    - ["Does the vinegar get used up?", "Its sour part does, so a lot of scale needs fresh vinegar."]
    - ["Can you get the shell back by drying it?", "No. Drying leaves a different white solid."]
    - ["Do sour drinks do this to teeth?", "Teeth are made of a different mineral, but sour drinks can slowly wear it away too."]
  glossary:
    limescale: Limescale is the hard white crust that forms in kettles and on taps.
    soluble: A soluble substance can dissolve.

- topic: Why cakes and bread rise
  idea: Baking powder or yeast makes carbon dioxide gas inside the mixture. The gas is trapped as bubbles that swell and push the mixture up, leaving holes when it sets.
  problems:
    - Why does baking powder make a cake rise? It reacts to make carbon dioxide gas, which is trapped as bubbles.
    - What makes the holes in bread, out of melted butter, carbon dioxide, oxygen and salt? Carbon dioxide.
    - Ava forgets the baking powder, so why is her cake flat and heavy? No carbon dioxide was made to puff it up.
    - A baker leaves dough with yeast in a warm place, so why does it double in size? The yeast makes carbon dioxide, which is trapped in the dough.
  facts:
    - Baking powder contains a carbonate and a dry acid, which react when they are wet and warm.
    - Yeast is a living fungus that makes carbon dioxide from sugar.
    - Gas bubbles get bigger as they warm up.
  steps:
    - {question: "What do you see all through a slice of sponge cake or bread when you look closely?", answer: "little holes", accepted: ["holes", "bubbles", "air pockets"], wrong: ["stones", "nothing"], smaller: "Is it solid right through or full of gaps?", why: "It is full of little holes that were once bubbles."}
    - {question: "Baking powder and yeast both make warm, sweet water froth, so what are they making?", answer: "bubbles", accepted: ["gas", "a gas", "fizz"], wrong: ["ice", "flour"], smaller: "What is froth made of?", why: "They are making bubbles."}
    - {question: "What happens to the size of a sticky dough when lots of bubbles form inside and cannot get out?", answer: "it gets bigger", accepted: ["it grows", "swells", "puffs up"], wrong: ["it shrinks"], smaller: "What happens to bubble gum as you blow into it?", why: "It gets bigger, as the bubbles take up room."}
  beliefs:
    - belief: Thinks that the powder or yeast itself swells.
      said: ["the baking powder expands", "the yeast grows big and fills it", "the powder puffs up"]
      counter: {question: "When you squash a piece of bread flat, were its holes full of powder or did they look empty?", answer: "they looked empty", accepted: ["empty", "just air"], wrong: ["full of powder"], why: "They looked empty, so swollen powder is not what fills them."}
    - belief: Thinks that heat alone makes it rise.
      said: ["the heat makes the mixture expand", "the oven makes it rise", "heat rises so the cake does"]
      counter: {question: "Shortbread goes in a hot oven with no raising agent, so does it come out tall or flat?", answer: "flat", accepted: ["thin", "not risen"], wrong: ["tall"], why: "It comes out flat, so heat alone does little."}
    - belief: Thinks that rising makes more food.
      said: ["the mixture gains mass", "more cake is made", "it gets bigger so its heavier"]
      counter: {question: "When you fluff up a pillow, how many extra feathers are in it?", answer: "none", accepted: ["0", "no more"], wrong: ["lots"], why: "There are none, so getting bigger need not mean more stuff."}
  transfer: {question: "Why does a balloon swell on a bottle of warm water, sugar and yeast?", answer: "a gas fills it", accepted: ["gas", "carbon dioxide", "the yeast makes gas"], wrong: ["the yeast climbs into it"], why: "A gas made by the yeast fills it."}
  asked:
    - ["Why don't the bubbles escape?", "The mixture is thick and stretchy, so it holds most of them."]
    - ["Why doesn't it go flat afterwards?", "Baking sets the mixture firm round the holes."]
    - ["Why doesn't the powder fizz in the tub?", "Its ingredients cannot react until they are wet."]
    - ["Is the yeast still alive in bread?", "No. The heat of the oven kills it."]
    - ["Does more powder make a better cake?", "No. Too much makes big bubbles that burst, and the cake sinks."]
    - ["What is self-raising flour?", "It is flour with baking powder already mixed in."]
    - ["Can you turn the cake back into mixture?", "No. Baking makes new substances."]
  glossary:
    yeast: Yeast is a tiny living fungus used in baking.
    dough: Dough is a thick mixture of flour and water.

- topic: Why a cut apple turns brown
  idea: Cutting an apple lets oxygen from the air reach substances inside it. They react to make new brown substances, so browning is a chemical change that slows when air is kept away.
  problems:
    - Why does a cut apple turn brown? Substances in it react with oxygen in the air.
    - Is apple browning caused by dirt, by drying, by light or by a reaction with oxygen? A reaction with oxygen.
    - A cook keeps peeled potatoes under water, so why do they stay pale? The water keeps most of the oxygen away, so they react more slowly.
    - Isla wraps one apple slice tightly and leaves another bare, so why does the bare one go brown first? More oxygen reaches it, so a chemical change makes a brown substance.
  facts:
    - An apple's skin and unbroken cells keep its flesh from browning.
    - Cut fruit browns faster in the open air than under water.
    - Lemon juice slows the browning of cut fruit.
  steps:
    - {question: "What colour is the inside of an apple at the moment when it is cut?", answer: "white", accepted: ["pale", "cream", "pale yellow"], wrong: ["brown"], smaller: "Is a fresh bite mark pale or dark?", why: "It is white or cream, so the brown stuff is not there yet."}
    - {question: "What touches the cut face of an apple on a plate that did not touch it before?", answer: "air", accepted: ["the air", "oxygen", "fresh air"], wrong: ["soil", "nothing"], smaller: "What is all round us in a room?", why: "Air now touches the cut face."}
    - {question: "A bare slice goes brown while a slice sealed in clear, airless wrap stays pale, so where does one ingredient of the brown stuff come from?", answer: "the air", accepted: ["air", "from the air", "oxygen"], wrong: ["the light", "the plate"], smaller: "What can reach the bare slice but not the wrapped one?", why: "One ingredient comes from the air and joins with something in the fruit."}
  beliefs:
    - belief: Thinks that germs or dirt cause the colour.
      said: ["bacteria make it rot", "its gone mouldy", "dirt lands on it"]
      counter: {question: "Mould takes days to grow, so is ten minutes long enough for it or too short?", answer: "too short", accepted: ["short", "not long enough"], wrong: ["long enough"], why: "It is too short, yet a slice can brown in that time."}
    - belief: Thinks that browning is just drying.
      said: ["it dries out", "the water evaporates", "its brown because its dry"]
      counter: {question: "Freshly pressed apple juice goes brown in a jug, so is it wet or dry when that happens?", answer: "wet", accepted: ["still wet", "liquid"], wrong: ["dry"], why: "It is wet, so drying is not the cause."}
    - belief: Thinks that light causes the colour.
      said: ["the light turns it brown", "it gets a tan", "the sun does it"]
      counter: {question: "What colour does an apple slice go inside a dark lunch box?", answer: "brown", accepted: ["brownish", "it goes brown"], wrong: ["it stays white"], why: "It goes brown without any light."}
  transfer: {question: "Why does mashed avocado go brown on top but stay green underneath?", answer: "only the top touches the air", accepted: ["air cannot get underneath", "oxygen reaches the top", "the top meets air"], wrong: ["the top is warmer"], why: "Only the top touches the air, so only the top reacts."}
  asked:
    - ["Is a brown slice safe to eat?", "Yes, if it was cut recently and kept clean."]
    - ["Why does lemon juice help?", "Its acid and vitamin C both slow the change."]
    - ["Is it the same as rust?", "Both need the same gas, but the brown substance in fruit is not rust."]
    - ["Why do bruises go brown under the skin?", "A knock breaks cells, so their contents mix with the little air inside the fruit."]
    - ["Can it go white again by itself?", "No. The brown substance stays once it has formed."]
    - ["Does a fridge help?", "Yes. Cold slows the change."]
    - ["Why don't oranges do it?", "They are very acidic and have little of the substances that turn brown."]
  glossary:
    react: Substances react when they change into new substances.
    oxygen: Oxygen is a gas that makes up about one fifth of the air.

- topic: Why sodium is stored under oil
  idea: Sodium, potassium and lithium are so reactive that they react with oxygen and moisture in the air. Oil does not react with them, and it keeps air and water away.
  problems:
    - Why is sodium stored under oil? To stop it reacting with oxygen and water in the air.
    - Is potassium kept in oil to keep it cool, to keep it soft or to keep out air and water? To keep out air and water.
    - A teacher cuts sodium and its shiny face goes dull in seconds, so why does she put it back in its jar of oil? It is very reactive, and the oil is a barrier to air and moisture.
    - A technician keeps copper in an open box but lithium in oil, so why the difference? Lithium is much more reactive and would react with the air.
  facts:
    - Freshly cut sodium is shiny, but it dulls within seconds in air.
    - Sodium reacts violently with water and makes hydrogen.
    - Air always contains some water vapour.
  steps:
    - {question: "What happens to a bare bike chain that is left outside in damp weather?", answer: "it rusts", accepted: ["goes rusty", "rust", "it corrodes"], wrong: ["it gets shinier"], smaller: "Does it stay shiny or go brown?", why: "It rusts, because things round it can reach the metal."}
    - {question: "An oily chain stays shiny outside, so what does the oil stop from touching it?", answer: "water and air", accepted: ["water", "air", "rain"], wrong: ["light", "heat"], smaller: "Does rain soak through oil or run off?", why: "The oil keeps water and air off the metal."}
    - {question: "Sodium changes in seconds in the way that iron does in weeks, so what would happen to a bare lump on a shelf?", answer: "it would soon be spoilt", accepted: ["it would react", "go dull", "corrode"], wrong: ["it would stay shiny"], smaller: "Would it change sooner than iron or later?", why: "It would soon be spoilt unless something covered it."}
  beliefs:
    - belief: Thinks that the oil keeps it cool.
      said: ["the oil keeps it cool", "so it doesnt melt", "oil stops it getting hot"]
      counter: {question: "A bottle of oil has stood in a room all week, so is it colder than the room or the same?", answer: "the same", accepted: ["same", "room temperature"], wrong: ["colder"], why: "It is the same, so it cannot keep anything cooler than the room."}
    - belief: Thinks that the oil stops it drying out.
      said: ["the oil stops it drying out", "it keeps it moist", "so it doesnt evaporate"]
      counter: {question: "A pure metal has no water in it, so how much could dry out of it?", answer: "none", accepted: ["nothing", "0"], wrong: ["lots"], why: "None could, so drying is not the problem."}
    - belief: Thinks that any liquid would do.
      said: ["it could be stored in water instead", "any liquid works", "water would keep it safe"]
      counter: {question: "Sodium fizzes and can catch fire when a teacher drops it in water, so is water a safe cover or a dangerous one?", answer: "a dangerous one", accepted: ["dangerous", "not safe"], wrong: ["a safe cover"], why: "Water is dangerous, so the choice of liquid matters."}
  transfer: {question: "Why can a gold ring be kept in the open for years with no covering?", answer: "gold is unreactive", accepted: ["it does not react", "unreactive", "air does not affect it"], wrong: ["gold is heavy"], why: "Gold is unreactive, so air and water do not change it."}
  asked:
    - ["Why doesn't it react with the oil?", "The mineral oil used has nothing in it that sodium reacts with easily."]
    - ["Is it cooking oil?", "No. It is a mineral oil, such as liquid paraffin."]
    - ["Wouldn't a lid be enough?", "A lid would trap some air inside and let in more each time it was opened."]
    - ["Is sodium really a metal?", "Yes. It is shiny when cut and conducts electricity, although it is soft."]
    - ["Why is the sodium in salt safe?", "In salt it has already reacted and is part of a compound with different properties."]
    - ["What is the dull layer?", "It is made of sodium compounds, such as sodium oxide and sodium hydroxide."]
    - ["Why does the teacher use tongs?", "Sodium would react with the moisture on skin and cause burns."]
  glossary:
    reactive: A reactive substance takes part in reactions easily.
    moisture: Moisture is a small amount of water in the air or on a surface.

- topic: Why gold stays shiny and is found as a metal
  idea: Gold is very unreactive, so it does not join with oxygen or water. It stays as shiny metal for thousands of years, while more reactive metals turn into compounds.
  problems:
    - Why is gold used for jewellery? It is unreactive, so it does not corrode or tarnish.
    - Which metal is found uncombined in the ground, out of iron, sodium, aluminium and gold? Gold, because it is unreactive.
    - Divers find bright gold coins beside a crumbling iron cannon, so why have the coins lasted? Gold is much less reactive than iron.
    - A prospector finds specks of pure gold in a river but never specks of pure magnesium, so why is this? Gold does not react with air or water, and magnesium does.
  facts:
    - Gold does not react with oxygen or water.
    - Most metals are found in rocks as compounds.
    - Pure gold is soft and easy to scratch.
  steps:
    - {question: "What happens to an iron nail that is left in damp ground for years?", answer: "it rusts", accepted: ["goes rusty", "rust", "crumbles"], wrong: ["it stays shiny"], smaller: "Are old buried nails shiny or brown?", why: "It rusts, by joining with things from the air and water."}
    - {question: "What does a gold ring look like when it is dug up and rinsed after a thousand years?", answer: "still shiny", accepted: ["shiny", "the same", "like new"], wrong: ["rusty", "crumbly"], smaller: "Is ancient gold in museums bright or rusty?", why: "It is still shiny, although the same air and water reached it."}
    - {question: "Metals go dull or crumbly by joining with other substances, so how much joining has a metal done if it is still bright after a thousand years?", answer: "none", accepted: ["hardly any", "very little", "not any"], wrong: ["lots"], smaller: "Does staying the same show a lot of change or none?", why: "It has done none, despite having every chance."}
  beliefs:
    - belief: Thinks that gold lasts because it is hard.
      said: ["gold is very hard", "gold is really strong", "its too tough to rust"]
      counter: {question: "Hard steel files rust in a damp shed, so does being hard stop a metal from corroding or not?", answer: "it does not", accepted: ["no", "it doesn't"], wrong: ["it stops it"], why: "Being hard does not stop corrosion."}
    - belief: Thinks that value explains it.
      said: ["gold is rare and expensive", "its precious", "expensive things dont rust"]
      counter: {question: "Costly silver spoons go black in a drawer, so does a high price stop a metal changing or not?", answer: "it does not", accepted: ["no", "it doesn't"], wrong: ["it stops it"], why: "A high price does not stop a metal changing."}
    - belief: Thinks that reactive means better.
      said: ["gold is the most reactive metal", "its the best so its top", "reactive means strong"]
      counter: {question: "Very reactive sodium goes dull within seconds, so does being reactive help a metal last or spoil it?", answer: "spoil it", accepted: ["spoil", "makes it change"], wrong: ["help it last"], why: "Being reactive spoils a metal's surface quickly."}
  transfer: {question: "Platinum is found in rivers as shiny grains, so is it near the top or the bottom of the reactivity series?", answer: "the bottom", accepted: ["bottom", "low", "near the bottom"], wrong: ["the top"], why: "It is near the bottom, since it has not joined with anything."}
  asked:
    - ["Why do some gold rings leave a mark?", "They contain other metals, such as copper, which can react."]
    - ["Does anything attack gold?", "A few special chemical mixtures do, but air, water and ordinary acids do not."]
    - ["Does gold have a protective skin?", "No. Its bare surface simply stays as it is."]
    - ["Why not build bridges from gold?", "It is too rare, too soft and too heavy."]
    - ["Why is gold in phones?", "It conducts electricity, and its surface stays clean so that contacts keep working."]
    - ["Where does iron come from then?", "It is got from ores, which are rocks in which it is joined to other elements."]
    - ["Is silver the same?", "Nearly, but it slowly blackens by reacting with sulfur compounds."]
  glossary:
    uncombined: An uncombined metal is not chemically joined to any other element.
    tarnish: To tarnish is to grow a thin, dull coating.
