# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Why solids keep their shape and liquids flow
  idea: Particles in a solid vibrate in fixed places, particles in a liquid touch but slide past each other, and particles in a gas fly about far apart.
  problems:
    - Why does water take the shape of its container when an ice cube does not? The particles in a liquid can move past each other, but those in a solid are held in place.
    - In which state of matter are the particles close together and vibrating in fixed positions? Solid.
    - Sand can be poured, so why is it not a liquid? Each grain is a solid that keeps its own shape.
  facts:
    - Solids, liquids and gases are all made of particles that are far too small to see.
    - A solid keeps its shape because strong forces hold its particles in place, where they can only vibrate.
    - A liquid flows because its particles can slide past each other while staying close together.
    - A liquid keeps the same volume when it is poured into a container of a different shape.
    - A gas fills its container because its particles are far apart and move freely in all directions.
    - Sand and sugar can be poured, but they are solids because each grain keeps its own shape.
  steps:
    - {question: "Which changes shape when you move it from a cup to a bowl, a stone or some milk?", answer: "the milk", accepted: ["milk", "the liquid"], wrong: ["the stone", "both"], smaller: "Which would spread out if you dropped it on the floor, a stone or some milk?", why: "The milk changes shape to fit the bowl and the stone does not, which shows that liquids and solids behave differently."}
    - {question: "When you tip a box of loose marbles, do they stay in their places or move past each other?", answer: "move past each other", accepted: ["move", "roll", "slide"], wrong: ["stay in their places"], smaller: "Do loose marbles on a slope move past each other or sit still?", why: "Loose marbles move past each other, which shows how something made of many small pieces can flow."}
    - {question: "If the marbles in a pile were all glued together, would the pile keep its shape or spread out when tipped?", answer: "keep its shape", accepted: ["keep it", "stay the same"], wrong: ["spread out"], smaller: "Does a model made of bricks that are clicked together keep its shape or spread out?", why: "Glued marbles keep their shape, which shows that a pile cannot flow when its pieces are held in place."}
  beliefs:
    - belief: Thinks that anything that can be poured is a liquid.
      said: ["sand is a liquid because you can pour it", "if it pours it must be a liquid"]
      counter: {question: "You can pour marbles out of a bag, so is a marble a solid or a liquid?", answer: "a solid", accepted: ["solid"], wrong: ["a liquid"], why: "A marble is a solid even though you can pour a bagful, so pouring alone does not make something a liquid."}
    - belief: Thinks that all solids are hard.
      said: ["solids are always hard", "soft things cant be solids"]
      counter: {question: "A soft teddy bear keeps its shape on a shelf, so is it made of solids or liquids?", answer: "solids", accepted: ["solid"], wrong: ["liquids"], why: "A teddy bear is made of solids, because it keeps its shape and does not run, so solids can be soft."}
    - belief: Thinks that the particles in a liquid are far apart.
      said: ["liquid particles have big gaps between them", "the particles in a liquid don't touch"]
      counter: {question: "A sealed syringe of air squashes easily because of its big gaps, but one full of water hardly squashes, so are water's gaps big or tiny?", answer: "tiny", accepted: ["small", "hardly any"], wrong: ["big"], why: "Water's gaps are tiny, which is why it hardly squashes, so the particles in a liquid must be close together."}
    - belief: Thinks that the particles in a liquid are soft or runny themselves.
      said: ["water particles are soft and wet", "liquids flow because their particles are runny", "solid particles are hard and liquid ones are squishy"]
      counter: {question: "A heap of hard marbles flows out of a tipped jar, so did each marble go soft or just move past the others?", answer: "just move past", accepted: ["move", "moved past", "roll", "slide"], wrong: ["go soft"], why: "Hard marbles flow just by moving past each other, so a liquid's particles need not be soft for it to flow."}
    - belief: Thinks that solids keep their shape because they are heavy.
      said: ["it keeps its shape because it is heavy", "solids are heavier so they cant flow", "liquids flow because they are light"]
      counter: {question: "Which keeps its own shape on the floor, a light feather or a heavy bucketful of water that is tipped out?", answer: "the feather", accepted: ["feather", "the light one"], wrong: ["the water"], why: "The light feather keeps its shape while the heavy water spreads out, so weight is not what makes something solid."}
    - belief: Thinks that the amount of a liquid changes with the shape of its container.
      said: ["there is more water in the tall glass", "liquids change volume when you pour them", "it spreads out so there is more of it"]
      counter: {question: "If you pour juice from a wide cup into a tall glass without spilling any, is there more to drink or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["more", "less"], why: "There is the same amount of juice, because pouring changes a liquid's shape but not its volume."}
  transfer: {question: "Lava runs down a volcano and spreads out, so are the particles in the runny part fixed in place or sliding past each other?", answer: "sliding past each other", accepted: ["sliding", "moving"], wrong: ["fixed in place"], why: "The particles in runny lava are sliding past each other, which is what lets any liquid flow."}
  asked:
    - ["What is a particle?", "A particle is one of the tiny pieces, such as atoms or molecules, that a substance is made of."]
    - ["Why can't I see the particles?", "Particles are so small that one drop of water holds far more of them than there are people on Earth."]
    - ["Do the particles in a solid move at all?", "The particles in a solid vibrate all the time, but they stay in their places."]
    - ["What holds the particles together?", "Particles attract each other with electrical forces, which are strong only when they are close."]
    - ["Is a sponge a solid?", "A sponge is a bendy solid with lots of holes that are full of air."]
    - ["Why can I pour sand if it is a solid?", "Sand pours because its grains tumble over each other. Each grain keeps its own shape, so each one is a tiny solid."]
    - ["Why can the particles in a liquid slide about?", "A liquid's particles have enough energy to slip past their neighbours, though not enough for most of them to break right away."]
    - ["Are ice particles different from water particles?", "Ice and liquid water are made of exactly the same particles. Only the way that they are arranged and move is different."]
    - ["If the particles are vibrating, why doesn't my table shake?", "A table's particles move only a tiny distance, and they go in all different directions, so the table as a whole stays still."]
    - ["How do people know that particles are there?", "Scientists can see tiny specks being knocked about by particles, and special microscopes can even make pictures of single atoms."]
    - ["Is a grain of sand one particle?", "A grain of sand is far bigger than the particles that scientists mean here. One grain holds billions of billions of atoms."]
    - ["Is slime or toothpaste a solid or a liquid?", "Slime and toothpaste are mixtures that behave partly like solids and partly like liquids, so they do not fit neatly into either group."]
    - ["Is jelly a solid or a liquid?", "Set jelly behaves like a soft solid. It is mostly water, trapped in a net of tiny solid strands that holds its shape."]
    - ["Why can I change the shape of modelling clay if it is a solid?", "A push can change the shape of many solids. Modelling clay holds its new shape when you stop, while a liquid would run into a puddle."]
    - ["Why does honey flow so slowly?", "Honey flows slowly because its particles cling to each other strongly and slide past with difficulty. It is still a liquid."]
    - ["Why does a liquid stay at the bottom of a cup?", "Gravity pulls a liquid down, and its particles attract each other enough to stay together instead of flying off."]
    - ["How are gas particles different from liquid particles?", "Gas particles are far apart and fly about freely, while liquid particles stay touching as they slide past each other."]
    - ["Am I made of particles?", "Your whole body is made of particles, just like air, water and rock."]
    - ["Are particles alive?", "Particles are not alive. They move because they have energy, and they cannot think or choose."]
    - ["Is glass really a liquid?", "Glass is a solid, and does not flow at room temperature. Old windows are uneven because of the way that they were made."]
    - ["How can I tell a solid powder from a liquid?", "A powder piles up in a heap and has separate grains, while a liquid settles with a flat top."]
  glossary:
    particle: A particle is one of the tiny pieces that everything is made of.
    atom: An atom is one of the tiny building blocks of all substances.
    molecule: A molecule is a group of atoms that are joined together.
    substance: A substance is one kind of stuff, such as water or iron.
    syringe: A syringe is a tube with a sliding part that pushes liquid or air in and out.
    lava: Lava is hot, melted rock that has come out of a volcano.
    vibrate: To vibrate is to shake quickly to and fro about one place.
    volume: Volume is the amount of space that something takes up.
    state of matter: A state of matter is a form that a substance can take, such as solid, liquid or gas.

- topic: Why gases can be squashed but liquids hardly can
  idea: A gas can be squashed because there is empty space between its particles, while the particles in liquids and solids are already touching.
  problems:
    - Why can you push in the plunger of a sealed syringe of air but not one of water? Air particles have large gaps between them, and water particles do not.
    - What is between the particles of a gas? Nothing but empty space.
    - What happens to the particles when oxygen is compressed into a cylinder? They get closer together but stay the same size.
  facts:
    - The particles in a gas are far apart, with empty space between them.
    - Squashing a gas pushes its particles closer together without making them smaller.
    - Liquids and solids can hardly be squashed, because their particles are already touching.
    - A sealed gas has the same number of particles and the same mass after it is squashed.
    - A gas is much less dense than a liquid because a gas has far fewer particles in the same space.
  steps:
    - {question: "Which is easier to squeeze with its lid on tight, a plastic bottle of air or one filled to the brim with water?", answer: "the bottle of air", accepted: ["air", "the empty one"], wrong: ["the bottle of water"], smaller: "Which seems springier, trapped air or trapped water?", why: "The bottle of air is easier to squeeze, which shows that air can fit into less space while water hardly can."}
    - {question: "Which group could still move closer together, children spread across a hall or children standing shoulder to shoulder?", answer: "the spread out children", accepted: ["spread out", "across the hall", "the first"], wrong: ["shoulder to shoulder"], smaller: "Which group has room to move closer, the spread out children or the tightly packed children?", why: "The spread out children can move closer, which shows that a group needs gaps in it before it can pack together."}
    - {question: "When children move closer together, what gets smaller, the children or the gaps?", answer: "the gaps", accepted: ["gaps", "the spaces"], wrong: ["the children"], smaller: "You take a step towards a friend, so what shrinks, your friend or the gap?", why: "The gaps get smaller while the children stay the same size, so a group can shrink without anything in it shrinking."}
  beliefs:
    - belief: Thinks that gas particles shrink when a gas is squashed.
      said: ["the particles get smaller when you squash them", "gas particles are soft and squishy"]
      counter: {question: "When you sweep scattered marbles into a small pile, what has shrunk, the marbles or the gaps?", answer: "the gaps", accepted: ["gaps", "the spaces"], wrong: ["the marbles"], why: "Only the gaps between the marbles shrink, and gas particles also stay the same size when they are pushed closer."}
    - belief: Thinks that air fills the gaps between gas particles.
      said: ["there is air between the particles", "the gaps are full of air"]
      counter: {question: "Air is made only of particles, so if you took every particle out of a jar, how much air would be left?", answer: "none", accepted: ["nothing", "zero", "no air"], wrong: ["some", "all of it"], why: "There would be no air left, because the particles are the air, so the gaps between them cannot hold more air."}
    - belief: Thinks that a gas loses mass when it is squashed.
      said: ["squashed air weighs less because it's smaller", "there's less gas after you compress it"]
      counter: {question: "If you squeeze the air in a sealed syringe and none gets out, are there fewer particles inside or the same number?", answer: "the same number", accepted: ["same"], wrong: ["fewer"], why: "The same number of particles is inside, because none got out, so the squashed air has the same mass."}
    - belief: Thinks that a gas can be squashed because it is light.
      said: ["air squashes because it is light", "water is too heavy to squash", "you can squash gas because it weighs nothing"]
      counter: {question: "Which is easier to squash, a big foam mattress or a glass marble that weighs far less?", answer: "the mattress", accepted: ["mattress", "foam"], wrong: ["the marble"], why: "The heavier mattress squashes more easily because it is full of gaps, so being light is not what matters."}
    - belief: Thinks that liquids can be squashed smaller because they change shape.
      said: ["you can squash water because it is soft", "liquids squash easily because they are runny", "a water balloon squashes so water can be compressed"]
      counter: {question: "When you squeeze one end of a water balloon, does the water shrink or bulge out somewhere else?", answer: "bulge out", accepted: ["bulges", "moves", "somewhere else"], wrong: ["shrink"], why: "The water bulges out somewhere else, so it has changed its shape but still takes up the same space."}
    - belief: Thinks that a sealed plunger moves in only because air leaks out.
      said: ["the plunger goes in because the air escapes", "the air must be leaking out", "some air disappears when you push it"]
      counter: {question: "You squeeze a sealed syringe of air, let go and it springs back out, so is the air still inside or has it gone?", answer: "still inside", accepted: ["inside", "still there"], wrong: ["it has gone"], why: "The air is still inside and pushes the plunger back, so it was squashed rather than let out."}
  transfer: {question: "A diver's tank holds enough air to fill a wardrobe, so are the particles in the tank closer together or further apart than in a room?", answer: "closer together", accepted: ["closer"], wrong: ["further apart"], why: "The particles in the tank are closer together, because a wardrobeful of them has been pushed into a small space."}
  asked:
    - ["What is in the gaps between gas particles?", "The gaps between gas particles are empty space, with no air or other substance in them."]
    - ["Why can I squash a sponge if it is a solid?", "Squeezing a sponge bends its thin walls and pushes the air out of its holes."]
    - ["Why does squashed air spring back?", "Crowded air particles hit the walls of their container more often, so they push outwards harder."]
    - ["Can you keep squashing a gas for ever?", "A gas gets harder and harder to squash as the gaps shrink, and some gases turn into liquids."]
    - ["Does squashed air weigh less?", "Sealed air weighs the same after squashing, because all of its particles are still there."]
    - ["Why are gas particles so far apart?", "Gas particles move too fast for the weak pull between them to hold them together, so they fly apart."]
    - ["Why can't I squash water when it feels so soft?", "Water feels soft because it flows out of your way. Trapped water has nowhere to go, and its particles are already touching."]
    - ["Can water be squashed at all?", "Water can be squashed a tiny bit by a huge push. Even in the deepest ocean, it shrinks by only about one twentieth."]
    - ["Where does the air go when I push a sealed syringe in?", "The air stays inside the sealed syringe. Its particles just crowd into a smaller space."]
    - ["Do gas particles get smaller when they are squashed?", "Gas particles stay the same size when a gas is squashed. Only the gaps between them shrink."]
    - ["How can there be nothing between the particles?", "Space does not have to be filled. Air is just its particles, so wherever there is no particle, there is no air."]
    - ["If air is mostly empty space, how can I breathe it?", "Air particles are so tiny that every breath holds billions of billions of them, even with all the gaps."]
    - ["Why can't I push a sealed syringe of air all the way in?", "Trapped air pushes back harder the more you squash it, until its push matches the hardest that you can manage."]
    - ["Can solids be squashed?", "Solid materials can hardly be squashed into less space, because their particles already touch. Ones that seem to squash have holes in them or just change shape."]
    - ["Why do people squash gas into cylinders?", "Squashing lets a lot of gas fit into a small cylinder, so a diver or a hospital can store plenty."]
    - ["Why are gas cylinders made of thick metal?", "Squashed gas pushes outwards very hard, so a cylinder needs strong walls to hold it in."]
    - ["Why are tyres filled with air instead of water?", "Air squashes and springs back, so it cushions the bumps. Water would be heavy and would give a hard ride."]
    - ["Do gas particles stop moving when they are squashed?", "Gas particles keep flying about when a gas is squashed. They just bump into each other and the walls more often."]
    - ["Does squashed air get hot?", "Air warms up when it is squashed quickly, because your push gives its particles energy. That is why a bike pump gets warm."]
    - ["Is squashed oxygen still oxygen?", "Squashed oxygen is still oxygen, because it has exactly the same particles, only closer together."]
    - ["How far apart are the particles in air?", "The particles in ordinary air are roughly ten of their own widths apart on average, so air is nearly all empty space."]
  glossary:
    syringe: A syringe is a tube with a sliding part that pushes liquid or air in and out.
    sealed: A sealed container is closed so well that nothing can get in or out.
    cylinder: A gas cylinder is a strong metal bottle for storing squashed gas.
    mass: Mass is the amount of matter in something, measured in grams or kilograms.
    particle: A particle is one of the tiny pieces that everything is made of.
    compress: To compress something is to squash it into a smaller space.
    dense: A dense substance has a lot of mass packed into a small space.
    plunger: A plunger is the part of a syringe that slides in and out.

- topic: What happens in melting and freezing
  idea: Heating a solid can free its particles from their fixed places so that it melts, and cooling lets the same particles lock into place again.
  problems:
    - What happens to the particles in ice as it melts? They gain energy and start to move past each other.
    - Name the change of state when hot liquid wax cools and turns solid. Freezing, also called solidifying.
    - How can melted chocolate be made solid again? By cooling it, because melting is reversible.
  facts:
    - Melting is the change from a solid to a liquid, and it takes in energy.
    - A solid melts when its particles gain enough energy to leave their fixed places.
    - Freezing is the change from a liquid to a solid, and it gives out energy.
    - Melting and freezing change how particles are arranged, but make no new substance.
    - A pure substance normally melts and freezes at the same temperature, which is 0 °C for water.
    - Melting needs only one substance, while dissolving needs a liquid for the substance to mix into.
  steps:
    - {question: "What does your hand give to a piece of chocolate that makes it go runny?", answer: "heat", accepted: ["warmth", "energy"], wrong: ["water", "cold"], smaller: "Does chocolate go runny because of heat or because of cold?", why: "Your hand gives the chocolate heat, which shows that a solid needs energy to melt."}
    - {question: "If children with linked arms jiggle harder and harder, are they more likely or less likely to slip out of their places?", answer: "more likely", accepted: ["more"], wrong: ["less likely"], smaller: "Does hard shaking make a block tower more likely or less likely to come apart?", why: "Children who jiggle harder are more likely to slip out of place, and particles also jiggle harder when they are heated."}
    - {question: "What must you do to runny chocolate to make it hard again?", answer: "cool it", accepted: ["chill it", "put it in the fridge", "freeze it", "let it cool"], wrong: ["heat it", "stir it"], smaller: "To make runny chocolate set, would you warm it or cool it?", why: "Cooling makes runny chocolate hard again, which shows that taking energy away can undo what heating did."}
  beliefs:
    - belief: Thinks that freezing happens only at icy temperatures.
      said: ["things only freeze at zero degrees", "it has to be really cold for a liquid to go solid"]
      counter: {question: "When a drip of candle wax cools on a cake in a warm room, does it stay liquid or turn solid?", answer: "turn solid", accepted: ["solid", "it goes hard"], wrong: ["stay liquid"], why: "The wax turns solid in a warm room, so some substances freeze at temperatures far above 0 °C."}
    - belief: Thinks that every solid turns into water when it melts.
      said: ["when things melt they turn into water", "melted stuff is just water"]
      counter: {question: "If you dip a strawberry in melted chocolate, is it coated in water or in chocolate?", answer: "chocolate", accepted: ["in chocolate"], wrong: ["water"], why: "The strawberry is coated in chocolate, because a melted substance is still the same substance."}
    - belief: Thinks that melting makes a new substance.
      said: ["melting makes a new substance", "once something melts you can't get it back"]
      counter: {question: "If you melt an ice cube and put the water back in the freezer, what do you get?", answer: "ice", accepted: ["ice again", "an ice cube"], wrong: ["something new"], why: "You get ice again, which shows that melting made no new substance and can be undone."}
    - belief: Thinks that the particles themselves melt or go soft.
      said: ["the particles melt", "the particles go soft and runny", "the ice particles turn into little drops"]
      counter: {question: "When a tower of toy bricks is shaken into a loose heap, has each brick gone soft or just left its place?", answer: "just left its place", accepted: ["left its place", "moved", "came loose"], wrong: ["gone soft"], why: "Each brick has just left its place, and particles also stay the same when a solid melts."}
    - belief: Thinks that dissolving and melting are the same.
      said: ["sugar melts in tea", "melting is the same as dissolving", "the ice dissolves when it gets warm"]
      counter: {question: "Salt disappears in cold water, but does dry salt go runny or stay solid in a warm room?", answer: "stay solid", accepted: ["solid", "stays the same"], wrong: ["go runny"], why: "Dry salt stays solid in a warm room, so when it disappears in cold water it is dissolving, not melting."}
    - belief: Thinks that ice melts just because time passes.
      said: ["ice melts because it has been there too long", "things just melt after a while", "it doesnt need heat to melt"]
      counter: {question: "After a whole month in a working freezer, is an ice cube still solid or has it melted?", answer: "still solid", accepted: ["solid", "frozen", "ice"], wrong: ["melted"], why: "The ice cube is still solid after a month, so it takes warmth, and not just time, to melt it."}
  transfer: {question: "A factory pours hot liquid iron into a mould, so must the iron gain or lose heat to become a solid pan?", answer: "lose heat", accepted: ["lose", "cool down"], wrong: ["gain heat"], why: "The iron must lose heat, so that its particles lock into fixed places and it turns solid."}
  asked:
    - ["Do the particles themselves melt?", "The particles of a substance stay the same during melting, and only their movement and arrangement change."]
    - ["Can metal melt?", "Metals melt when they are hot enough, and iron melts at about 1500 °C."]
    - ["Is melting the same as dissolving?", "Melting turns one substance into a liquid by heating, while dissolving mixes a substance into a liquid."]
    - ["Does everything melt when you heat it?", "Some materials, such as wood, break down or burn instead of melting."]
    - ["Why does ice make my hand cold as it melts?", "Ice needs energy to melt, and it takes that energy from your warm hand."]
    - ["Why does heat make things melt?", "Heat makes a solid's particles shake harder, until they break out of their fixed places and slide past each other."]
    - ["Why does cooling make a liquid go solid?", "Cooling slows a liquid's particles, until the pull between them can hold them in fixed places."]
    - ["Why is it called freezing when wax isn't cold?", "Scientists call any change from liquid to solid freezing. Candle wax freezes at around 55 °C, which feels hot to us."]
    - ["Where does the energy to melt ice come from?", "The energy to melt ice comes from anything warmer around it, such as the air, a plate or your hand."]
    - ["Where does the energy go when water freezes?", "Freezing water gives energy to its colder surroundings, such as the air in a freezer."]
    - ["Why does chocolate melt in my hand but a coin doesn't?", "Chocolate melts at a little below body temperature. A coin's particles are held together far more strongly, so it must get much hotter."]
    - ["How can water melt and freeze at the same temperature?", "At 0 °C, ice melts if energy is going in, and water freezes if energy is coming out."]
    - ["Is melted chocolate still chocolate?", "Melted chocolate is still chocolate, with the same particles. They can just move about more freely."]
    - ["Why doesn't melted chocolate go back to its old shape?", "Melted chocolate sets in whatever shape it has flowed into. Melting counts as reversible because you get solid chocolate back."]
    - ["Why does an egg go hard when it is heated?", "Cooking makes the long particles in an egg tangle and join up. That is not freezing, and cooling cannot undo it."]
    - ["Can rock melt?", "Rock melts when it is hot enough, often at around 1000 °C. Lava from a volcano is melted rock."]
    - ["Do the particles stop moving when something freezes?", "The particles in a frozen solid keep vibrating. They only stop travelling past each other."]
    - ["Does ice get lighter when it melts?", "Ice keeps the same mass when it melts, because all of its particles are still there in the water."]
    - ["Why does an ice cube melt from the outside first?", "The outside of an ice cube touches the warmer surroundings, so it gets their energy first."]
    - ["Is ice always at zero degrees?", "Ice can be much colder than 0 °C. In a home freezer it is at about minus 18 °C, and it must warm up before it melts."]
    - ["How can I make ice melt faster?", "Ice melts faster in a warmer place, or crushed into small pieces so that heat can get in through more surface."]
  glossary:
    change of state: A change of state is a change between solid, liquid and gas.
    mould: A mould is a hollow shape that a liquid is poured into to set.
    pure: A pure substance has nothing else mixed in with it.
    vibrate: To vibrate is to shake quickly to and fro about one place.
    particle: A particle is one of the tiny pieces that everything is made of.
    solidify: To solidify is to turn into a solid.
    reversible: A reversible change is one that can be undone.
    dissolve: To dissolve is to mix into a liquid as particles too small to see.

- topic: Why puddles and washing dry
  idea: A liquid evaporates as particles escape from its surface into the air, and warmth, moving air and a larger surface all speed this up.
  problems:
    - A puddle disappears from the playground on a dry day, so what is the process called? Evaporation.
    - In which weather does washing dry fastest? Warm, dry and windy weather.
    - Equal amounts of water are left in a wide dish and a narrow glass, so which dries up first? The dish, because its water has a larger surface area.
  facts:
    - Evaporation is the change from a liquid to a gas at the surface of the liquid.
    - Water that dries up becomes water vapour, an invisible gas in the air.
    - Warm water evaporates faster because more of its particles have enough energy to escape.
    - Wind speeds up drying by carrying water vapour away.
    - A spread out liquid evaporates faster because more of its particles are at the surface.
    - Water can evaporate without boiling, even on a cold day.
  steps:
    - {question: "Does a puddle dry faster on a warm day or on a cold day?", answer: "a warm day", accepted: ["warm", "hot"], wrong: ["a cold day"], smaller: "Would wet hair dry faster on a warm day or on a cold day?", why: "A puddle dries faster on a warm day, which shows that warmth helps water to leave."}
    - {question: "Which dries faster, a towel spread out or a towel rolled into a ball?", answer: "spread out", accepted: ["the flat one", "the spread one"], wrong: ["rolled into a ball"], smaller: "Does more air touch a towel when it is spread out or rolled up?", why: "A spread out towel dries faster, which shows that water leaves from the surface that is open to the air."}
    - {question: "When a wet metal tray dries with nobody wiping it and no drips falling, where does the water go?", answer: "into the air", accepted: ["the air", "the sky", "the atmosphere"], wrong: ["into the metal", "nowhere"], smaller: "Water cannot soak into a metal tray, so does it go into the air or into the tray?", why: "The water goes into the air, because it cannot soak into metal and it does not stop existing."}
  beliefs:
    - belief: Thinks that water must boil to become a gas.
      said: ["water has to boil to evaporate", "it only turns to gas at 100 degrees"]
      counter: {question: "When your hair dries by itself, is the water on it boiling hot or much cooler than that?", answer: "much cooler", accepted: ["cooler", "cool", "not boiling"], wrong: ["boiling hot"], why: "The water on your hair is much cooler than boiling, so water can become a gas without boiling."}
    - belief: Thinks that puddles dry only by soaking into the ground.
      said: ["the water just soaks into the ground", "puddles only go because they sink in"]
      counter: {question: "Nothing can soak into a glass plate, so will a drop left on it for a week stay wet or dry up?", answer: "dry up", accepted: ["dry", "evaporate"], wrong: ["stay wet"], why: "The drop dries up although it cannot soak in, so its water must go into the air."}
    - belief: Thinks that water evaporates only in sunshine.
      said: ["water only evaporates when the sun shines on it", "nothing dries in the dark"]
      counter: {question: "If you hang a damp towel in a dark, airy room for two days, does it dry or stay just as wet?", answer: "it dries", accepted: ["dry", "drier"], wrong: ["it stays wet"], why: "The towel dries in the dark, so water can evaporate without sunshine."}
    - belief: Thinks that water stops existing when it dries up.
      said: ["the water just disappears", "it dries up and is gone for good", "the water turns into nothing"]
      counter: {question: "When wet washing dries in a small, shut room in winter, do the cold windows get wetter or drier?", answer: "wetter", accepted: ["wet", "misty", "they steam up"], wrong: ["drier"], why: "The windows get wetter, because the water from the washing is still there in the air."}
    - belief: Thinks that the Sun sucks up or drinks the water.
      said: ["the sun sucks the water up", "the sun soaks up the puddle", "the water goes to the sun"]
      counter: {question: "Do wet plates left in a dark kitchen all night get drier or stay just as wet?", answer: "get drier", accepted: ["dry", "drier"], wrong: ["stay just as wet"], why: "The plates get drier with no Sun on them, so the water escapes into the air without being sucked up."}
    - belief: Thinks that the same amount of water always dries in the same time.
      said: ["they both dry at the same time because its the same water", "the shape of the dish doesnt matter", "only the amount of water matters"]
      counter: {question: "Which dries first, a spoonful of water wiped across a table or a spoonful left in an open bottle?", answer: "on the table", accepted: ["table", "the wiped one", "spread out"], wrong: ["in the bottle", "the same"], why: "The water on the table dries first, because much more of it is at the surface, where particles can escape."}
  transfer: {question: "Would a wet painting dry sooner in front of a fan or shut inside a box?", answer: "by the fan", accepted: ["fan", "in front of a fan"], wrong: ["inside a box"], why: "The painting dries sooner by the fan, because moving air carries the water vapour away."}
  asked:
    - ["Where does the water go when it dries?", "When something dries, its water mixes into the air as an invisible gas called water vapour."]
    - ["How is evaporating different from boiling?", "Evaporation happens only at the surface, while boiling makes bubbles of gas inside the liquid once it is hot enough."]
    - ["Can things dry at night?", "Wet things can dry in the dark, because they still take in energy from their surroundings."]
    - ["Why doesn't water in a closed bottle dry up?", "Water vapour cannot get out of a closed bottle, so it soon turns back into liquid as fast as it forms."]
    - ["Why does washing dry slowly on a damp day?", "Damp air already holds a lot of water vapour, so water returns to the clothes nearly as fast as it leaves."]
    - ["How can water turn into a gas without boiling?", "Some water particles move much faster than others. The fastest ones at the surface can break away, even in cool water."]
    - ["Why does warmth make things dry faster?", "Warmth makes water particles move faster, so more of them have enough energy to escape into the air."]
    - ["Why does wind help washing to dry?", "Wind blows away the damp air next to washing, so fewer of the escaped water particles land back on it."]
    - ["Why does water dry faster in a wide dish?", "Water particles can only escape from the surface, and a wide dish gives them much more surface to leave from."]
    - ["Why can't I see the water leaving a puddle?", "Water leaves a puddle as separate particles, and each is far too small to see."]
    - ["Does the Sun suck the water up?", "The Sun does not suck up water. It warms the water, which helps the particles to escape."]
    - ["Doesn't a puddle just soak into the ground?", "Some puddle water can soak into soil or cracks, but puddles also dry on waterproof surfaces, by evaporating."]
    - ["Does evaporated water ever come back?", "Evaporated water turns back into liquid when it cools enough, making clouds, rain, dew or mist on a window."]
    - ["Is water vapour still water?", "Water vapour is still water, with the same particles. They are just far apart and mixed in with the air."]
    - ["Is water vapour the same as steam?", "Water vapour and steam are both water as a gas. People usually say steam when it is hot and comes from boiling."]
    - ["Does the mud in a puddle evaporate too?", "Mud and salt stay behind when a puddle dries. That is why a dried puddle often leaves a mark."]
    - ["Why doesn't the sea dry up?", "The sea loses a huge amount of water by evaporation, but rain and rivers keep putting it back."]
    - ["Can washing dry on a freezing day?", "Washing can dry slowly on a freezing day if the air is dry. Even ice gradually loses particles to the air."]
    - ["Do other liquids evaporate too?", "Other liquids evaporate too, each at its own speed. Perfume dries quickly, while cooking oil hardly evaporates at all."]
    - ["Am I breathing in water vapour?", "You breathe in a little water vapour with every breath. It is a normal, harmless part of the air."]
    - ["How does a tumble dryer dry clothes?", "A tumble dryer warms the clothes, keeps opening them out and blows air through them, which all speed up evaporation."]
  glossary:
    evaporate: To evaporate is to change from a liquid into a gas without boiling.
    particle: A particle is one of the tiny pieces that everything is made of.
    process: A process is a change that happens, or the way that it happens.
    evaporation: Evaporation is the change from a liquid into a gas without boiling.
    water vapour: Water vapour is water that has become an invisible gas.
    surface area: Surface area is how much outside something has.
    condensation: Condensation is the change from a gas into a liquid.

- topic: Why drops form on a cold surface
  idea: Air contains invisible water vapour, which condenses into drops of liquid when it is cooled enough.
  problems:
    - Where do the drops on the outside of a cold can come from? Water vapour in the air condenses on the can.
    - Name the process that makes a bathroom mirror mist up. Condensation.
    - Why is grass wet after a cold, clear night with no rain? Water vapour cooled on the grass and formed dew.
  facts:
    - Air contains an invisible gas called water vapour.
    - Condensation is the change from a gas to a liquid, which is the opposite of evaporation.
    - Water vapour condenses on a cold surface because its particles lose energy and cling together.
    - The drops on the outside of a cold drink come from the air and have not leaked through the container.
    - Mist and dew are liquid water, because water vapour cannot be seen.
  steps:
    - {question: "When washing dries on a line, where does its water go?", answer: "into the air", accepted: ["the air", "the sky"], wrong: ["into the pegs", "nowhere"], smaller: "Does the water from drying washing go into the air or into the pegs?", why: "The water from washing goes into the air, which shows that air can contain water that you cannot see."}
    - {question: "Which mists up more when you breathe on it, a cold window or a warm one?", answer: "a cold one", accepted: ["cold", "the cold window"], wrong: ["a warm one"], smaller: "Is it easier to mist up a cold winter window or a warm summer one?", why: "A cold window mists up more, which shows that cooling has something to do with making mist."}
    - {question: "When you wipe a misty mirror, what liquid is on your finger?", answer: "water", accepted: ["drops of water"], wrong: ["air", "soap"], smaller: "What clear liquid makes a bathroom mirror wet?", why: "The liquid on your finger is water, which shows that the mist on a mirror is made of tiny water drops."}
  beliefs:
    - belief: Thinks that the drops leak out through the container.
      said: ["the water leaks through the glass", "the drops come from the drink inside"]
      counter: {question: "Are the drops on the outside of a cold glass of orange juice orange or colourless?", answer: "colourless", accepted: ["clear", "see through", "no colour"], wrong: ["orange"], why: "The drops are colourless, not orange, so they cannot be juice that has leaked through the glass."}
    - belief: Thinks that cold alone turns into water.
      said: ["the cold turns into water", "the coldness makes brand new water"]
      counter: {question: "Which mists up more, a cold mirror in a dry bedroom or an equally cold one beside a running shower?", answer: "beside the shower", accepted: ["the shower one", "the bathroom one"], wrong: ["in the bedroom", "both the same"], why: "The mirror beside the shower mists up more, so the drops need water in the air as well as a cold surface."}
    - belief: Thinks that drops on a cold container come from melting ice inside.
      said: ["the drops outside are from the ice melting", "the glass only gets wet because there's ice in it"]
      counter: {question: "A sealed can from the fridge has no ice in it, so on a warm, damp day does its outside get wet or stay dry?", answer: "it gets wet", accepted: ["wet", "drops form"], wrong: ["it stays dry"], why: "The can gets wet with no ice in it, so the drops cannot be coming from melted ice."}
    - belief: Thinks that dew falls from the sky as rain does.
      said: ["dew falls from the sky", "the grass is wet so it must have rained", "dew is just light rain"]
      counter: {question: "A cold can gets wet indoors, under a roof, so did its drops fall from the sky or form on the can?", answer: "form on the can", accepted: ["formed", "on the can"], wrong: ["fall from the sky"], why: "The drops form on the can, and dew forms on cold grass in the same way, with nothing falling."}
    - belief: Thinks that heat makes water vapour condense.
      said: ["the mirror mists up because it gets hot", "heat makes condensation", "the can sweats because it is warm"]
      counter: {question: "When you blow a warm hairdryer at a misty mirror, does it clear or get mistier?", answer: "it clears", accepted: ["clear", "dries"], wrong: ["it gets mistier"], why: "The mirror clears as it warms up, so it is cooling, not heating, that makes the drops form."}
    - belief: Thinks that air holds no water unless you can see it.
      said: ["there is no water in the air", "you would see it if there was water in the air", "air only has water in it when its raining"]
      counter: {question: "Your breath is invisible indoors, but does breathing on a cold spoon leave it misty or dry?", answer: "misty", accepted: ["wet", "damp", "foggy"], wrong: ["dry"], why: "The spoon goes misty, which shows that your breath carried water even though you could not see any."}
  transfer: {question: "Which would mist up in a steamy kitchen, a spoon from the fridge or a hot spoon?", answer: "the fridge spoon", accepted: ["cold", "the cold one", "fridge"], wrong: ["the hot spoon"], why: "The spoon from the fridge mists up, because it cools the water vapour that touches it into liquid drops."}
  asked:
    - ["How did the water get into the air?", "Water evaporates into the air from seas, plants, wet things and our breath."]
    - ["Why can I see my breath in winter?", "Water vapour in your breath cools in the cold air and condenses into tiny droplets."]
    - ["Is the white cloud from a kettle a gas?", "The white cloud from a kettle is tiny drops of liquid that have condensed from invisible steam."]
    - ["Why doesn't the outside of a hot mug get wet?", "A hot mug warms the air beside it, so the water vapour there stays a gas."]
    - ["Why does the mist on a mirror go away?", "The tiny drops on a misty mirror evaporate again as the mirror warms up or the air gets drier."]
    - ["Why does cold turn water vapour into drops?", "Cooling slows the particles of water vapour, so they cling together when they meet and build up into drops."]
    - ["Is there really water in the air around me?", "The air around you always holds some water vapour. An ordinary classroom often has a litre or two of water hidden in its air."]
    - ["Why can't I see the water in the air?", "Water vapour is made of separate particles, far too small to see. You only see water when many gather into drops."]
    - ["Could the drops be leaking through the can?", "Water cannot pass through a metal can or a glass. An empty can that is kept cold gets wet outside too."]
    - ["Why does the bathroom mirror mist up after a shower?", "A hot shower fills the air with water vapour. The mirror is cooler, so vapour that touches it turns into tiny drops."]
    - ["Where does dew come from?", "Dew comes from water vapour in the air, which turns into drops on grass that has cooled during the night."]
    - ["Why is there more dew after a clear night?", "Grass gets colder under a clear sky, because there are no clouds sending heat back down, so more vapour condenses on it."]
    - ["Why do my glasses mist up when I come indoors?", "Your glasses are still cold from outside, so water vapour in the warm indoor air condenses on them."]
    - ["Why are windows wet on the inside in winter?", "Breathing, cooking and washing put water vapour into indoor air, and it condenses on the inside of the cold glass."]
    - ["Are the drops on a cold can just water?", "The drops on a cold can are plain water from the air, plus any dirt from the can. They contain none of the drink."]
    - ["Is condensation the same as sweating?", "Condensation is different from sweating. Sweat comes out through your skin, but the drops on a can arrive from the air outside."]
    - ["Are clouds made by condensation too?", "Clouds form when rising air cools and its water vapour condenses into tiny droplets, or turns into ice crystals."]
    - ["Does the air itself turn into water?", "Only the water vapour in air condenses on a cold can. The oxygen and nitrogen stay as gases."]
    - ["Why don't drops form on every cold thing?", "Drops only form if a surface is cold enough and the air is damp enough. In dry air, a surface must be much colder."]
    - ["Does the mist form on the walls as well as the mirror?", "Water vapour condenses on cool bathroom walls too. The tiny drops are just easier to notice on a mirror."]
    - ["Is frost the same as dew?", "Frost is ice and dew is liquid, but both come from water vapour in the air. Frost forms on surfaces colder than 0 °C."]
  glossary:
    condense: To condense is to change from a gas into a liquid.
    evaporate: To evaporate is to change from a liquid into a gas without boiling.
    droplet: A droplet is a very small drop.
    colourless: Something colourless has no colour, like clean water.
    condensation: Condensation is the change from a gas into a liquid.
    water vapour: Water vapour is water that has become an invisible gas.
    dew: Dew is water that condenses on cold things outdoors, usually at night.

- topic: Why the temperature stays steady during boiling or melting
  idea: While a pure substance melts or boils, the energy going in frees its particles from each other, so its temperature stays the same.
  problems:
    - A pan of pure water is boiling and the heat is turned up, so what happens to its temperature? It stays at 100 °C.
    - Why does a heating curve have a flat section? The substance is changing state, and the energy is used to overcome forces between particles.
    - What is inside the bubbles in boiling water? Water as a gas, called steam or water vapour.
  facts:
    - Pure water boils at 100 °C at sea level, and stays at that temperature while it boils.
    - The energy given to a boiling liquid pulls its particles away from each other instead of making the liquid hotter.
    - Heating boiling water more strongly only turns it into a gas more quickly.
    - The bubbles in boiling water are filled with water that has become a gas.
    - A well stirred mixture of ice and pure water stays at 0 °C until the ice has melted.
    - A flat section on the heating or cooling graph of a pure substance shows a change of state.
  steps:
    - {question: "Does pulling apart two magnets that are stuck together take some energy or no energy?", answer: "some energy", accepted: ["some", "energy"], wrong: ["no energy"], smaller: "Do your muscles use some energy or no energy when they pull hard?", why: "Pulling magnets apart takes some energy, and so does pulling apart particles that attract each other."}
    - {question: "If a cook leaves water boiling for a long time, is there more or less liquid in the pan?", answer: "less", accepted: ["less water", "it goes down"], wrong: ["more", "the same"], smaller: "Steam keeps leaving a pan, so is more or less water left?", why: "There is less liquid in the pan, which shows that water particles keep leaving as a gas while it boils."}
    - {question: "A thermometer in boiling water reads 100 °C now and 100 °C five minutes later, so has the water got hotter or stayed the same?", answer: "stayed the same", accepted: ["the same", "no change"], wrong: ["got hotter"], smaller: "Has a reading that was 100 and is still 100 gone up or stayed the same?", why: "The temperature has stayed the same, so the energy going into boiling water must be doing some other job."}
  beliefs:
    - belief: Thinks that boiling water keeps getting hotter.
      said: ["the longer you boil it the hotter it gets", "turning up the heat makes boiling water hotter"]
      counter: {question: "Potatoes go brown and crisp only well above 100 °C, so is a peeled potato boiled in water for an hour pale or brown and crisp?", answer: "pale", accepted: ["white", "not brown"], wrong: ["brown and crisp"], why: "A boiled potato stays pale, because boiling water stays at about 100 °C however long it boils."}
    - belief: Thinks that the bubbles in boiling water are air.
      said: ["the bubbles are just air", "boiling bubbles are full of air"]
      counter: {question: "A pan keeps bubbling until it is dry, so what must have been leaving in the bubbles?", answer: "the water", accepted: ["water", "steam", "water vapour"], wrong: ["air", "nothing"], why: "The water has been leaving in the bubbles, so they are filled with water that has become a gas."}
    - belief: Thinks that no energy goes in while the temperature stays steady.
      said: ["if the temperature isn't rising no energy is going in", "the flat part of the graph means the heating stopped"]
      counter: {question: "When a cook turns off the heat under a boiling pan, does the water go on boiling or soon stop?", answer: "it soon stops", accepted: ["stops", "stop"], wrong: ["it keeps boiling"], why: "The water soon stops boiling, which shows that energy must keep going in even while the temperature is steady."}
    - belief: Thinks that the bubbles in boiling water are hydrogen and oxygen, or heat.
      said: ["the bubbles are oxygen and hydrogen", "boiling splits the water up into oxygen", "the bubbles are made of heat"]
      counter: {question: "The gas from the bubbles in a boiling pan cools on the lid, so what are the drops under the lid made of?", answer: "water", accepted: ["drops of water", "condensed steam"], wrong: ["oxygen", "heat"], why: "The drops are water, which shows that the gas in the bubbles was water all along."}
    - belief: Thinks that water stays at its boiling point because the cooker can get no hotter.
      said: ["the cooker cant get any hotter", "it stays the same because the heat isnt strong enough", "nothing on a hob can go above boiling"]
      counter: {question: "A cooker ring can make oil hot enough to brown chips, far above 100 °C, so is it the ring or the water that stops at 100 °C?", answer: "the water", accepted: ["water"], wrong: ["the ring"], why: "It is the water that stops at 100 °C, because the same ring can make oil much hotter."}
    - belief: Thinks that ice warms up steadily all the time that it is melting.
      said: ["the ice keeps getting warmer as it melts", "the temperature goes up the whole time", "half melted ice is warm"]
      counter: {question: "On a hot day, while a stirred drink still has lots of melting ice in it, is it icy cold or lukewarm?", answer: "icy cold", accepted: ["cold", "icy"], wrong: ["lukewarm"], why: "The drink stays icy cold, because the energy coming in melts the ice instead of raising the temperature."}
  transfer: {question: "A stirred jug of water and lots of melting ice is at 0 °C, so a minute later, with plenty of ice left, is it much warmer or still about 0 °C?", answer: "still about 0 °C", accepted: ["0", "zero", "the same"], wrong: ["much warmer"], why: "The jug is still at about 0 °C, because the energy coming in is melting the ice instead of warming the water."}
  asked:
    - ["Where does the energy go if the water gets no hotter?", "The energy given to boiling water pulls its particles away from each other and is carried off by the steam."]
    - ["Does water always boil at 100 degrees?", "Water boils below 100 °C high on a mountain, where the air pressure is lower."]
    - ["What are the tiny bubbles before the water boils?", "The first tiny bubbles in a warming pan are mostly air that was dissolved in the cold water."]
    - ["Does boiling split water into hydrogen and oxygen?", "Boiling moves water molecules away from each other, but each molecule stays whole."]
    - ["Does the temperature stay steady during freezing too?", "A pure liquid stays at a steady temperature as it freezes, because it gives out energy while its particles lock together."]
    - ["Why can't boiling water get hotter than 100 degrees?", "At 100 °C in an open pan, extra energy turns water into steam, which carries that energy away, so the liquid gets no hotter."]
    - ["What happens if I turn the heat up under boiling water?", "Boiling water bubbles harder and boils away sooner when the heat is turned up, but its temperature stays the same."]
    - ["What is inside the bubbles in boiling water?", "The bubbles in boiling water are full of steam, which is water that has turned into a gas."]
    - ["What does the flat part of a heating graph mean?", "The flat part of a heating graph shows that the substance is melting or boiling. Energy is still going in, but the temperature is steady."]
    - ["Why are there two flat parts on the heating graph?", "The lower flat part of a heating graph is where the solid melts, and the higher one is where the liquid boils."]
    - ["Why does it take energy to pull particles apart?", "Particles attract each other, rather as magnets do, so it takes energy to move them apart against that pull."]
    - ["Can steam be hotter than 100 degrees?", "Steam can be heated far above 100 °C once it has left the liquid water."]
    - ["Does pasta cook faster if the water boils harder?", "Pasta cooks in about the same time in gently or fiercely boiling water, because both are at about 100 °C."]
    - ["Why do the bubbles start at the bottom of the pan?", "The bottom of a pan is nearest the heat, so the water there turns into steam first."]
    - ["Why does steam burn so badly?", "Steam gives out a lot of energy as it turns back into water on skin. Always keep your hands and face away from it."]
    - ["Is the thermometer broken when its reading stops rising?", "A working thermometer really does stop rising in boiling water. You can check with a second one, which stops at the same temperature."]
    - ["What happens when all the water has boiled away?", "A dry pan gets much hotter very quickly, because no water is left to carry the energy away. That can be dangerous."]
    - ["Why does melting ice stay at zero degrees?", "The energy going into melting ice frees its particles from their fixed places instead of raising its temperature."]
    - ["Do all liquids boil at 100 degrees?", "Each pure liquid has its own boiling point. The alcohol in hand gel boils at about 80 °C."]
    - ["Does salty water boil at 100 degrees?", "Salty water boils at a little above 100 °C, although a pinch of salt makes hardly any difference."]
    - ["Why is the flat part longer for boiling than for melting?", "Boiling must pull particles right away from each other, which takes far more energy than just loosening them in melting."]
  glossary:
    pure: A pure substance has nothing else mixed in with it.
    sea level: Sea level is the height of the surface of the sea.
    molecule: A molecule is a group of atoms that are joined together.
    change of state: A change of state is a change between solid, liquid and gas.
    water vapour: Water vapour is water that has become an invisible gas.
    boiling point: The boiling point is the temperature at which bubbles of gas form all through a liquid.
    heating curve: A heating curve is a graph of the temperature of a substance as it is heated.
    steam: Steam is the hot, invisible gas that water becomes when it boils.

- topic: Finding the state from melting and boiling points
  idea: A substance is solid below its melting point, liquid between its melting and boiling points, and a gas above its boiling point.
  problems:
    - Bromine melts at -7 °C and boils at 59 °C, so what state is it in at 20 °C? Liquid.
    - A table gives melting points and boiling points, so how can you tell which substance is a gas at room temperature? Its boiling point is below room temperature.
    - A wax melts at 55 °C, so is it solid or liquid at 30 °C? Solid.
  facts:
    - A substance that is colder than its melting point is a solid.
    - A substance that is between its melting point and its boiling point is a liquid.
    - A substance that is hotter than its boiling point is a gas.
    - Different substances have different melting points and boiling points.
    - Room temperature is about 20 °C, which is warmer than every temperature below zero.
    - Below zero, a bigger number after the minus sign means a colder temperature.
  steps:
    - {question: "Ice melts at 0 °C, so is water in a freezer at minus 18 °C a solid, a liquid or a gas?", answer: "a solid", accepted: ["solid", "ice"], wrong: ["a liquid", "a gas"], smaller: "Is an ice cube a solid or a liquid?", why: "Water at minus 18 °C is a solid, because it is colder than its melting point."}
    - {question: "Is bath water at 37 °C a solid, a liquid or a gas?", answer: "a liquid", accepted: ["liquid"], wrong: ["a solid", "a gas"], smaller: "Is the water that you drink a solid or a liquid?", why: "Bath water is a liquid, because 37 °C is above water's melting point but below its boiling point."}
    - {question: "Water boils at 100 °C, so does a drop in an oven at 200 °C end up as a solid, a liquid or a gas?", answer: "a gas", accepted: ["gas", "steam", "vapour"], wrong: ["a solid", "a liquid"], smaller: "Is steam a liquid or a gas?", why: "The drop ends up as a gas, because 200 °C is hotter than water's boiling point."}
  beliefs:
    - belief: Thinks that everything melts at 0 °C.
      said: ["everything melts at zero degrees", "anything above 0 is a liquid"]
      counter: {question: "Is a steel spoon in a room at 20 °C a solid or a liquid?", answer: "a solid", accepted: ["solid"], wrong: ["a liquid"], why: "A steel spoon is a solid at 20 °C, so steel must have a much higher melting point than ice."}
    - belief: Thinks that a substance must be hot to be a gas.
      said: ["it has to be hot to be a gas", "nothing can be a gas below 100 degrees"]
      counter: {question: "Is the oxygen that you breathe on a frosty day a liquid or a gas?", answer: "a gas", accepted: ["gas"], wrong: ["a liquid"], why: "Oxygen is a gas even on a frosty day, because its boiling point is far below zero."}
    - belief: Thinks that a bigger number after a minus sign means a warmer temperature.
      said: ["minus 50 is warmer than minus 10", "minus 30 is above room temperature because 30 is more than 20"]
      counter: {question: "Which is further below freezing, minus 2 °C or minus 20 °C?", answer: "minus 20 °C", accepted: ["minus 20", "-20"], wrong: ["minus 2 °C"], why: "Minus 20 °C is further below freezing, so a bigger number after the minus sign means colder."}
    - belief: Thinks that anything above its melting point must be a liquid.
      said: ["its above the melting point so its a liquid", "you only need to look at the melting point", "once it has melted it stays a liquid"]
      counter: {question: "An oven at 200 °C is above water's melting point, so does a drop in it stay liquid or become a gas?", answer: "become a gas", accepted: ["gas", "steam", "evaporates"], wrong: ["stay liquid"], why: "The drop becomes a gas, because it is above its boiling point too, so you must check both numbers."}
    - belief: Thinks that anything below zero must be a solid.
      said: ["its below zero so it must be frozen", "everything is solid at minus temperatures", "a minus number means its a solid"]
      counter: {question: "Is the air inside a freezer at minus 18 °C a solid or a gas?", answer: "a gas", accepted: ["gas"], wrong: ["a solid"], why: "The air in a freezer is still a gas, so being below zero does not make everything solid."}
    - belief: Thinks that a substance is liquid only when exactly at its melting point.
      said: ["its only liquid at the melting point", "it isnt at the melting point so its still solid", "the temperature has to match the number"]
      counter: {question: "Ice melts at 0 °C, so is the water in a warm swimming pool at 28 °C solid or liquid?", answer: "liquid", accepted: ["a liquid"], wrong: ["solid"], why: "The pool water is liquid, because water stays liquid all the way from its melting point to its boiling point."}
  transfer: {question: "A metal melts at 30 °C and boils at over 2000 °C, so what state is it in at 40 °C?", answer: "a liquid", accepted: ["liquid", "melted"], wrong: ["a solid", "a gas"], why: "The metal is a liquid, because 40 °C is above its melting point of 30 °C but below its boiling point."}
  asked:
    - ["How can something boil below zero?", "Some substances have such weak forces between their particles that they boil even when they are very cold."]
    - ["Is minus 50 colder than minus 10?", "Minus 50 °C is colder than minus 10 °C because it is further below zero."]
    - ["What if the temperature is exactly the melting point?", "At its melting point a substance can be solid, liquid or some of each."]
    - ["Is the freezing point different from the melting point?", "The freezing point of a pure substance is the same temperature as its melting point."]
    - ["How do I keep track of all the numbers?", "To find the state of a substance, mark its melting point and boiling point on a number line, then see where your temperature falls."]
    - ["Why do different things melt at different temperatures?", "Particles are held together more strongly in some substances than in others, and a stronger hold needs a higher temperature to loosen it."]
    - ["Why do I need both the melting point and the boiling point?", "The melting point only tells you whether a substance is solid. You need the boiling point to choose between liquid and gas."]
    - ["How can something melt below zero?", "Zero is only the melting point of ice. Many substances, such as mercury, melt at much colder temperatures."]
    - ["What does state mean in science?", "The state of a substance is whether it is a solid, a liquid or a gas."]
    - ["How warm is room temperature?", "Room temperature is about 20 °C, unless a question gives you another number."]
    - ["What is bromine?", "Bromine is a red-brown element that is liquid at room temperature. It is poisonous, so it is kept in sealed bottles."]
    - ["Is any metal a liquid at room temperature?", "Mercury is a metal that is liquid at room temperature, because it melts at minus 39 °C. It is poisonous."]
    - ["Can oxygen be a liquid?", "Oxygen turns into a pale blue liquid when it is cooled below minus 183 °C."]
    - ["Can a metal turn into a gas?", "A metal boils into a gas if it gets hot enough. Iron boils at nearly 3000 °C."]
    - ["Does boiling always mean hot?", "Boiling can be very cold. Liquid nitrogen boils at minus 196 °C, far colder than any home freezer."]
    - ["Is the boiling point always higher than the melting point?", "A substance's boiling point is higher than its melting point, because separating particles completely is harder than letting them slide about."]
    - ["Does a bigger lump have a higher melting point?", "A big lump and a small lump of one substance melt at the same temperature. The big one just takes longer."]
    - ["How do people find a melting point?", "Scientists warm a little of the solid slowly and read a thermometer as it turns runny."]
    - ["Why does a puddle turn to gas below its boiling point?", "A few fast particles can escape from a liquid's surface at any temperature. Above the boiling point, all of the liquid becomes gas."]
    - ["Why does water freeze and boil at such neat numbers?", "The Celsius scale was built around water, with 0 chosen for its freezing point and 100 for its boiling point."]
    - ["What is the use of knowing melting points?", "Melting points help people to identify substances and to choose materials, such as a metal for a pan that will not melt."]
  glossary:
    state: The state of a substance is whether it is a solid, a liquid or a gas.
    freezing point: The freezing point is the temperature at which a liquid turns into a solid.
    substance: A substance is one kind of stuff, such as water or iron.
    Celsius: Degrees Celsius, written °C, are the usual units for measuring temperature.
    melting point: The melting point is the temperature at which a solid turns into a liquid.
    boiling point: The boiling point is the temperature at which bubbles of gas form all through a liquid.
    room temperature: Room temperature is the temperature of a comfortable room, about 20 °C.

- topic: How smells and colours spread by diffusion
  idea: Particles in liquids and gases move at random all the time, so they spread from where they are crowded to where there are fewer of them.
  problems:
    - Name the process by which the smell of perfume spreads through still air. Diffusion.
    - Why does food colouring spread faster in hot water than in cold? The particles move faster at a higher temperature.
    - Why is diffusion faster in a gas than in a liquid? Gas particles are far apart and travel further between collisions.
  facts:
    - The particles in liquids and gases are always moving in random directions.
    - Diffusion is the overall spreading of particles from a higher concentration to a lower concentration.
    - Diffusion needs no stirring or wind, although currents can mix things much faster.
    - Diffusion is faster at higher temperatures because the particles move faster.
    - Diffusion is faster in gases than in liquids because gas particles travel further between collisions.
    - Diffusion hardly happens in solids, because their particles are held in place.
  steps:
    - {question: "When someone peels an orange, who smells it first, a person nearby or a person far away?", answer: "the person nearby", accepted: ["nearby", "the close one", "near"], wrong: ["far away"], smaller: "Who does the smell have less far to travel to, the person nearby or the person far away?", why: "The person nearby smells the orange first, which shows that something travels out from it and takes time to arrive."}
    - {question: "If children start in one corner and each wanders in any direction, do they stay bunched or spread out?", answer: "spread out", accepted: ["spread", "scatter"], wrong: ["stay bunched"], smaller: "Five minutes into playtime, is a class still bunched at the door or spread out?", why: "The wandering children spread out, which shows that moving about with no plan is enough to scatter a crowd."}
    - {question: "Would a bunch of wandering children fill a playground sooner by walking or by running?", answer: "running", accepted: ["run", "by running"], wrong: ["walking"], smaller: "Which gets you across a playground sooner, walking or running?", why: "Running children fill the playground sooner, which shows that faster movement gives faster spreading."}
  beliefs:
    - belief: Thinks that things spread only when stirred or blown.
      said: ["it only spreads if you stir it", "smells need wind to move"]
      counter: {question: "If you leave a drop of food colouring in still water for days, does it stay as a drop or spread out?", answer: "spread out", accepted: ["spreads", "mixes"], wrong: ["stay as a drop"], why: "The colour spreads out even in still water, because the particles are always moving by themselves."}
    - belief: Thinks that particles choose to move towards empty space.
      said: ["the particles want more room", "the particles know where the space is"]
      counter: {question: "When marbles spread out in a shaken tray, do they choose where to go or move by chance?", answer: "by chance", accepted: ["chance", "randomly"], wrong: ["they choose"], why: "The marbles move by chance and still spread out, so particles do not need to choose or want anything."}
    - belief: Thinks that particles stop moving once they are evenly spread.
      said: ["the particles stop moving when they've spread out", "particles don't move in still water"]
      counter: {question: "Once children have spread all over a playground, can they keep running about and still stay spread out?", answer: "yes", accepted: ["they can"], wrong: ["no"], why: "Children can keep running and still stay spread out, just as particles keep moving after they have mixed evenly."}
    - belief: Thinks that a smell is not made of anything.
      said: ["a smell isnt made of anything", "smells arent particles", "nothing leaves the perfume its just a smell"]
      counter: {question: "After a smelly air freshener gel has stood open for months, has it shrunk or stayed the same size?", answer: "it has shrunk", accepted: ["shrunk", "smaller", "less"], wrong: ["stayed the same"], why: "The gel has shrunk, because particles have been leaving it, and some of those are what you smell."}
    - belief: Thinks that colour spreads faster in hot water because it melts.
      said: ["the hot water melts the colour", "it spreads faster because it melts", "the heat melts the dye"]
      counter: {question: "Food colouring drips from its bottle, so is it a solid that needs melting or already a liquid?", answer: "already a liquid", accepted: ["liquid"], wrong: ["a solid"], why: "Food colouring is already a liquid, so hot water cannot melt it, and must help it to spread in another way."}
    - belief: Thinks that smells spread only upwards or only downwards.
      said: ["smells just rise", "the smell only goes up because its light", "the particles just sink to the floor"]
      counter: {question: "When someone peels an orange in the middle of a group, can people smell it on every side or only above it?", answer: "on every side", accepted: ["every side", "all round", "everywhere"], wrong: ["only above it"], why: "People on every side can smell the orange, because its particles spread in all directions."}
  transfer: {question: "Would the colour from a sugar-coated sweet spread sooner in warm water or in cold water?", answer: "warm water", accepted: ["warm", "hot"], wrong: ["cold water"], why: "The colour spreads sooner in warm water, because particles move faster at a higher temperature."}
  asked:
    - ["What is a smell made of?", "You smell something when particles from it travel through the air into your nose."]
    - ["Do the particles stop when they have spread out?", "Particles keep moving after they have spread out, but they stay evenly mixed because as many go one way as the other."]
    - ["If particles are so fast, why do smells take time?", "A smell takes time to spread because each particle keeps bumping into air particles and changing direction, so its path is a long zigzag."]
    - ["Why do they spread if they move at random?", "Particles spread out because more of them happen to wander out of a crowded place than wander into it."]
    - ["Is it only diffusion that carries a smell across a room?", "Air currents carry a smell most of the way across a real room, because diffusion alone is slow over long distances."]
    - ["What makes the particles move in the first place?", "Particles move because they have energy. Even the particles of cold things have some, so they need no extra push to keep moving."]
    - ["Why is diffusion faster in hot water?", "Particles move faster in hot water, so they mix and spread in less time."]
    - ["Why is diffusion slower in a liquid than in a gas?", "The particles in a liquid are crowded, so each one hardly moves before it bumps into another. Gas particles have far more room."]
    - ["Do particles know where to go?", "Particles cannot know or choose anything. They spread out purely by chance, as they bump about."]
    - ["How does the smell get out of liquid perfume?", "Perfume evaporates, so some of its particles leave the liquid and mix with the air."]
    - ["Why does a smell fade away?", "A smell fades as its particles spread out, until too few reach your nose. Your brain also stops noticing a steady smell."]
    - ["Why is a smell stronger close up?", "There are more smell particles in each breath close to where they come from, because they have not yet spread out."]
    - ["Why does hot food smell more than cold food?", "More particles escape from hot food, and rising warm air helps to carry them to your nose."]
    - ["Can diffusion happen in a solid?", "Diffusion hardly happens in solids, because their particles are held in place and cannot wander about."]
    - ["Is diffusion the same as dissolving?", "Dissolving is a substance breaking up into a liquid as separate particles. Diffusion is particles spreading out by their own movement."]
    - ["Is stirring a kind of diffusion?", "Stirring is not diffusion, because a spoon moves the liquid about. In diffusion, particles spread by their own movement."]
    - ["Will the colour ever gather back into a drop?", "Spread out colour will not gather back by itself. With so many particles moving at random, that is far too unlikely."]
    - ["Do the water particles turn the colour of the dye?", "Water particles do not change colour. The coloured particles just mix in between them."]
    - ["Does diffusion happen inside my body?", "Diffusion happens in you all the time. It is how oxygen passes from your lungs into your blood."]
    - ["Do all gases spread at the same speed?", "Gases with lighter particles diffuse faster, because lighter particles move faster at the same temperature."]
    - ["What does high concentration mean?", "A high concentration means that lots of one kind of particle are crowded into a space, as in strong squash."]
  glossary:
    collision: A collision is one thing bumping into another.
    current: A current is a flow of air or water in one direction.
    particle: A particle is one of the tiny pieces that everything is made of.
    evaporate: To evaporate is to change from a liquid into a gas without boiling.
    diffusion: Diffusion is the spreading of particles caused by their own random movement.
    concentration: Concentration is how much of a substance there is in a certain amount of space.
    random: Random movement has no plan or pattern.

- topic: Why things expand when heated
  idea: Most things expand when heated because their particles move more and get slightly further apart, while the particles themselves stay the same size.
  problems:
    - Why are gaps left between the sections of a bridge? The sections need room to expand on hot days.
    - Why does the liquid in a thermometer rise when it is warmed? Its particles move further apart, so it takes up more space.
    - What happens to the size of the atoms when a metal bar is heated and gets longer? They stay the same size.
  facts:
    - Most solids, liquids and gases expand when they are heated and contract when they are cooled.
    - Heating makes particles move more, so they end up slightly further apart.
    - The particles in an expanding object stay the same in size and in number.
    - An object that expands keeps the same mass, so it becomes less dense.
    - When heated, gases usually expand more than liquids, and liquids more than solids.
    - Gaps in a bridge let its sections get longer in hot weather without bending or cracking.
  steps:
    - {question: "Does the liquid in a thermometer fill more or less of the tube on a hot day than on a cold day?", answer: "more", accepted: ["more of it", "it goes up"], wrong: ["less"], smaller: "When the liquid climbs up a thermometer, does it fill more or less of the tube?", why: "The liquid fills more of the tube on a hot day, which shows that it takes up more space when warm."}
    - {question: "A thermometer is sealed, so how much extra liquid gets in when it warms up?", answer: "none", accepted: ["no extra", "zero", "nothing"], wrong: ["a little", "lots"], smaller: "Can some liquid or none get through sealed glass?", why: "No extra liquid gets into a sealed thermometer, so the same liquid must be taking up more room."}
    - {question: "If children standing close together start to dance, does the group need more room or less room?", answer: "more room", accepted: ["more"], wrong: ["less room"], smaller: "Do you need more room or less room when you swing your arms?", why: "Dancing children need more room, which shows that a group can spread out just by moving more."}
  beliefs:
    - belief: Thinks that the particles themselves swell.
      said: ["the particles get bigger when they are hot", "the atoms expand"]
      counter: {question: "When a crowd starts dancing and takes up more floor, what has grown, the people or the gaps?", answer: "the gaps", accepted: ["gaps", "the spaces"], wrong: ["the people"], why: "The gaps have grown while the people stay the same size, just as particles do when something expands."}
    - belief: Thinks that heating makes extra particles.
      said: ["heat adds more particles", "it gets bigger because there is more stuff in it"]
      counter: {question: "A thermometer's liquid rises though the tube is sealed, so does it hold more liquid particles than before or the same number?", answer: "the same number", accepted: ["same"], wrong: ["more"], why: "The tube holds the same number of particles, because it is sealed, so expanding needs no extra particles."}
    - belief: Thinks that cooling makes particles shrink.
      said: ["the particles shrink when it gets cold", "things contract because the atoms get smaller"]
      counter: {question: "When dancers slow down and huddle together, what gets smaller, the dancers or the gaps?", answer: "the gaps", accepted: ["gaps", "the spaces"], wrong: ["the dancers"], why: "The gaps get smaller, not the dancers, and particles also stay the same size when something cools."}
    - belief: Thinks that a thermometer's liquid goes up because heat rises.
      said: ["the liquid goes up because heat rises", "hot things rise so the thermometer goes up", "the heat floats the liquid up the tube"]
      counter: {question: "A thermometer lying flat on its side still works, so when it warms, does its liquid move upwards or along the tube?", answer: "along the tube", accepted: ["along", "sideways"], wrong: ["upwards"], why: "The liquid moves along the tube whichever way it points, so it is taking more room rather than rising."}
    - belief: Thinks that things get longer in the heat because they start to melt.
      said: ["the metal gets longer because it melts a bit", "the bridge goes soft and stretches", "it expands because its melting"]
      counter: {question: "Steel melts at about 1500 °C, so is a steel bridge on a summer day at 30 °C nearly melting or nowhere near?", answer: "nowhere near", accepted: ["not near", "not melting", "far from it"], wrong: ["nearly melting"], why: "The bridge is nowhere near melting but still gets longer, so expanding is different from melting."}
    - belief: Thinks that something gets heavier when it expands.
      said: ["it gets heavier because its bigger", "hot things weigh more", "the mass goes up when it expands"]
      counter: {question: "When a group of children spreads out across a hall, does the group weigh more or the same?", answer: "the same", accepted: ["same"], wrong: ["more"], why: "The group weighs the same, and an object also keeps its mass when its particles spread out."}
  transfer: {question: "Do the metal cables between pylons sag lower on a hot day or on a cold day?", answer: "a hot day", accepted: ["hot", "summer"], wrong: ["a cold day"], why: "The cables sag lower on a hot day, because the warm metal expands and gets longer."}
  asked:
    - ["Why can't I see a spoon get longer in hot water?", "Solids expand so little that a spoon grows by less than a millimetre in hot water."]
    - ["Why does warm water loosen a jar lid?", "Warm water loosens a jar's metal lid because the lid warms up quickly and expands more than the glass does."]
    - ["Do things shrink back when they cool?", "Most things return to their old size as they cool, because their particles settle closer together again."]
    - ["Why does water expand when it freezes?", "Water is unusual because its particles lock into an open pattern in ice, which takes up more room."]
    - ["Does something get heavier when it expands?", "An object keeps the same mass as it expands, because it has the same particles."]
    - ["Why do particles move apart when they are heated?", "Heated particles move more strongly and jostle their neighbours, so on average they end up slightly further apart."]
    - ["Do the atoms get bigger when they are heated?", "Atoms stay the same size when something is heated. It is the distance between them that grows."]
    - ["What would happen if a bridge had no gaps?", "A long bridge with no room to expand would push very hard on its ends in hot weather, and could bend or crack."]
    - ["How much longer does a bridge get in summer?", "A steel bridge 100 metres long grows by about 4 centimetres between a frosty day and a hot one."]
    - ["Why don't cars fall into the gaps in a bridge?", "The gaps in a bridge are narrow, and are covered by rubber strips or by metal teeth that slide between each other."]
    - ["What is in the extra space between the particles?", "The extra space between the particles is empty. Air does not get in to fill it."]
    - ["Doesn't the glass of a thermometer expand too?", "A thermometer's glass does expand, but the liquid expands much more, so it still moves along the tube."]
    - ["Why is the tube in a thermometer so thin?", "The liquid expands only a little, and a thin tube turns that into a long rise that is easy to see."]
    - ["What is the liquid in a thermometer?", "Most school thermometers hold a coloured alcohol or a thin oil. Old ones often held mercury, which is poisonous."]
    - ["Is expanding the same as melting?", "Expanding is different from melting. An expanding solid stays solid, with its particles still held in their places."]
    - ["Do gases expand when they are heated?", "Gases expand a lot when heated, if they are free to. A tied balloon swells in a warm room and shrinks in the cold."]
    - ["Why do gases expand more than solids?", "Gas particles hardly pull on each other, so they spread easily. Strong forces hold the particles of a solid close together."]
    - ["Do all materials expand by the same amount?", "Different materials expand by different amounts. Aluminium expands about twice as much as steel for the same warming."]
    - ["Why do some clothes shrink in a hot wash?", "Hot water and tumbling make the fibres in some cloth tangle and bunch up. The particles in the fibres do not shrink."]
    - ["Does a heated bar get wider as well as longer?", "A heated bar expands in every direction. The change in length is just the easiest to notice."]
    - ["Why are overhead cables left saggy?", "Cables get shorter in cold weather, so they are hung with some slack to stop them pulling too tight and snapping."]
  glossary:
    atom: An atom is one of the tiny building blocks of all substances.
    pylon: A pylon is a tall metal tower that holds up electricity cables.
    sag: To sag is to hang down in the middle.
    mass: Mass is the amount of matter in something, measured in grams or kilograms.
    expand: To expand is to take up more space.
    contract: To contract is to take up less space.
    dense: A dense substance has a lot of mass packed into a small space.

- topic: What causes gas pressure
  idea: A gas presses on its container because its particles keep hitting the walls, so more hits or harder hits raise the pressure.
  problems:
    - What causes the pressure inside a balloon? Air particles collide with its inside surface.
    - Why does the pressure in a car tyre rise when it gets hot? The particles move faster and hit the walls harder and more often.
    - What happens to the pressure of a trapped gas when its volume is made smaller? It rises, because the particles hit the walls more often.
  facts:
    - Gas pressure is caused by moving particles colliding with a surface.
    - Pumping more gas into a container raises the pressure because more particles hit the walls each second.
    - Heating a gas in a rigid, sealed container raises the pressure because the particles hit harder and more often.
    - Squeezing a gas into a smaller space raises the pressure because the particles hit the walls more often.
    - A gas presses in every direction because its particles move in every direction.
    - A container can be crushed when the air pressure outside is much higher than the pressure inside.
  steps:
    - {question: "When a ball bounces off a wall, does it push the wall or pull it?", answer: "push it", accepted: ["push", "pushes"], wrong: ["pull it"], smaller: "When a soft ball bumps into your hand, does it push your hand or pull it?", why: "A bouncing ball pushes the wall, which shows that anything that hits a surface gives it a little push."}
    - {question: "Which would push a door more, ten balls hitting it each second or a hundred?", answer: "a hundred", accepted: ["100", "hundred"], wrong: ["ten"], smaller: "Which gives more little pushes, ten hits or a hundred hits?", why: "A hundred balls each second push the door more, which shows that more hits add up to a bigger push."}
    - {question: "Which hits a wall harder, a slow ball or the same ball going fast?", answer: "the fast ball", accepted: ["fast", "going fast"], wrong: ["the slow ball"], smaller: "Which stings your hands more when you catch it, a slow ball or a fast ball?", why: "The fast ball hits harder, which shows that speed makes each hit a bigger push."}
  beliefs:
    - belief: Thinks that a gas presses only downwards.
      said: ["air only pushes down", "gas pressure just goes downwards"]
      counter: {question: "When you blow up a balloon, does it stretch only at the bottom or all round?", answer: "all round", accepted: ["everywhere", "all over"], wrong: ["only at the bottom"], why: "A balloon stretches all round, which shows that the air inside presses in every direction."}
    - belief: Thinks that warming a sealed gas makes more particles.
      said: ["heating makes more gas particles", "the pressure goes up because the heat adds more air"]
      counter: {question: "A sealed football gets firmer in the sun, so how much extra air has got in?", answer: "none", accepted: ["nothing", "zero", "no air"], wrong: ["some", "lots"], why: "No extra air has got in, so the same particles must be pushing harder when they are warm."}
    - belief: Thinks that gas pressure comes from particles being packed so tightly that they touch.
      said: ["the particles in a tyre are jammed together so they push out", "gas only presses when there's no room left between the particles"]
      counter: {question: "A few balls are bouncing around in a big box with plenty of room, so do they still push on its sides when they hit them?", answer: "yes", accepted: ["they do"], wrong: ["no"], why: "The balls push on the sides whenever they hit, so particles can make pressure without being packed together."}
    - belief: Thinks that a gas presses because it wants to escape.
      said: ["the air wants to get out", "the particles are trying to escape", "the gas needs more room so it pushes"]
      counter: {question: "When a rolling marble hits the side of a box, is it trying to escape or just bumping into it?", answer: "just bumping", accepted: ["bumping", "bumps into it"], wrong: ["trying to escape"], why: "The marble is just bumping into the side, and gas particles also push on walls without wanting anything."}
    - belief: Thinks that the pressure on a container comes from particles hitting each other.
      said: ["pressure is the particles hitting each other", "its because they bump into each other more", "the particles rub together and make pressure"]
      counter: {question: "Which gives a wall a push, two balls hitting each other in mid-air or a ball hitting the wall?", answer: "a ball hitting the wall", accepted: ["hitting the wall", "the wall one", "the second"], wrong: ["two balls hitting each other"], why: "Only a ball hitting the wall pushes it, so pressure on a container comes from hits on its walls."}
    - belief: Thinks that less space means less pressure.
      said: ["smaller space means less pressure", "the pressure goes down because the volume goes down", "the particles cant move so they push less"]
      counter: {question: "As you squeeze a sealed bag of air smaller and smaller, does it push back harder or more gently?", answer: "harder", accepted: ["more", "stronger"], wrong: ["more gently"], why: "The air pushes back harder, so squeezing a gas into less space raises its pressure."}
  transfer: {question: "If a sealed football is left out on a frosty night, does it get softer or firmer?", answer: "softer", accepted: ["soft", "less firm"], wrong: ["firmer"], why: "The football gets softer, because its cold air particles move more slowly and hit the inside less hard and less often."}
  asked:
    - ["Why can't I feel the particles hitting me?", "Each hit from an air particle is so tiny, and there are so many, that together they make one steady push."]
    - ["Why doesn't the air squash us?", "The fluids and air inside your body push outwards as hard as the air outside pushes in."]
    - ["Why does a balloon pop if you keep blowing?", "If you keep blowing into a balloon, the air inside stretches the rubber further and further until it tears."]
    - ["Why does a bottle crumple when air is taken out?", "When air is taken out of a plastic bottle, fewer particles hit the inside, so the air outside pushes it in."]
    - ["Do the particles run out of energy and stop?", "Gas particles keep moving just as fast on average for as long as the temperature stays the same."]
    - ["How can tiny particles push hard enough to hold up a car?", "Billions of billions of particles hit the inside of a tyre every moment, and their tiny pushes add up to a huge one."]
    - ["Why does heating a gas raise its pressure?", "Heating makes gas particles move faster, so in a closed container they hit the walls harder and more often."]
    - ["Why does a smaller space mean more pressure?", "Particles in a smaller space have less far to go between the walls, so they hit each part of the wall more often."]
    - ["Why do gas particles keep hitting the walls?", "Gas particles are always flying about in straight lines, so each one carries on until it hits another particle or a wall."]
    - ["How fast do air particles move?", "Air particles move at about 500 metres a second on average, which is faster than a passenger jet."]
    - ["Why does a balloon get bigger when I blow into it?", "Blowing adds more air particles, so more of them hit the inside, and their push stretches the rubber outwards."]
    - ["Why doesn't a tied balloon keep growing?", "A tied balloon stays one size because the outward push of its air is balanced by the stretched rubber and the air outside."]
    - ["Why does a balloon go down after a few days?", "Gas particles slowly slip through the rubber of a balloon, so fewer are left to push on the inside."]
    - ["Why does air rush out when I let go of a balloon?", "The pressure inside a balloon is higher than outside, so air is pushed out through the open neck."]
    - ["Why do car tyres get hot?", "Tyres warm up because their rubber keeps bending as they roll, and also from rubbing on the road and from sunshine."]
    - ["What happens to the pressure when a gas is cooled?", "The pressure of a trapped gas falls as it cools, because its slower particles hit the walls less hard and less often."]
    - ["Do gas particles break when they hit the walls?", "Gas particles bounce off the walls unharmed, and carry on moving."]
    - ["Why don't gas particles all fall to the bottom?", "Gravity does pull on gas particles, but they move so fast and bounce about so much that they fill the whole container."]
    - ["Do the particles go faster when a gas is squeezed?", "Gas particles keep the same average speed if the temperature stays the same. Quick squeezing warms a gas, which speeds them up for a while."]
    - ["Is pressure the same as wind?", "Wind is air moving along together, but pressure is there even in still air, because its particles keep hitting things."]
    - ["How do people measure gas pressure?", "People use a pressure gauge, in which the gas bends a small springy part. Many bike pumps have one."]
  glossary:
    volume: Volume is the amount of space that something takes up.
    sealed: A sealed container is closed so well that nothing can get in or out.
    fluid: A fluid is anything that can flow, which means a liquid or a gas.
    gauge: A gauge is a tool that measures something and shows the reading.
    pressure: Pressure is how much force presses on each bit of a surface.
    collide: To collide is to bump into something.
    rigid: A rigid object does not bend or stretch easily.

- topic: Air takes up space and has mass
  idea: Air and other gases are made of particles, so they take up space and have mass even when you cannot see them.
  problems:
    - Why does a tissue stay dry in an upside-down cup pushed under water? Trapped air takes up the space and keeps the water out.
    - What happens to the mass of a football when more air is pumped in? It increases slightly.
    - Which observation shows that air is matter? A bag swells when it is filled with air.
  facts:
    - Matter is anything that has mass and takes up space.
    - Air is a mixture of gases, and gases are matter.
    - A cup that looks empty is full of air.
    - Water cannot fill a container unless the air inside has a way out.
    - A litre of air has a mass of a little over one gram.
    - Pumping more air into a firm football makes the ball slightly heavier.
  steps:
    - {question: "What is in the bubbles that come out when you push an empty open bottle under water?", answer: "air", accepted: ["gas"], wrong: ["nothing", "water"], smaller: "What invisible stuff is all around us and inside an empty bottle?", why: "The bubbles are air, which shows that a bottle that looks empty has something inside it."}
    - {question: "When you blow into a paper bag, does it take up more space or less?", answer: "more", accepted: ["more space", "gets bigger"], wrong: ["less"], smaller: "Is there more or less room inside a blown up bag than a flat one?", why: "The blown up bag takes up more space, which shows that the air you put in needs room."}
    - {question: "If you add lots of very light grains of dust to a box, does it get slightly heavier or slightly lighter?", answer: "slightly heavier", accepted: ["heavier"], wrong: ["slightly lighter", "the same"], smaller: "Does adding one feather make a bag slightly heavier or slightly lighter?", why: "The box gets slightly heavier, which shows that even very light things add some mass."}
  beliefs:
    - belief: Thinks that air is nothing.
      said: ["air is just nothing", "there is nothing at all in an empty cup"]
      counter: {question: "What holds you up off the floor when you lie on a blow-up bed?", answer: "the air inside", accepted: ["air"], wrong: ["nothing"], why: "The air inside holds you up, so air must be real stuff that takes up space."}
    - belief: Thinks that adding gas always makes a thing lighter.
      said: ["pumping air in makes it lighter", "gas takes weight away"]
      counter: {question: "A diver's tank reads 17 kg when full of air and 15 kg when the air is used up, so did the air make it heavier or lighter?", answer: "heavier", accepted: ["more heavy"], wrong: ["lighter"], why: "The air made the tank 2 kg heavier, so adding gas adds mass."}
    - belief: Thinks that water can fill a container without the air leaving.
      said: ["water fills an upside-down cup straight away", "air doesn't take up any room"]
      counter: {question: "When you fill an empty bottle by holding it under water, do bubbles come out or does nothing come out?", answer: "bubbles come out", accepted: ["bubbles", "air"], wrong: ["nothing"], why: "Bubbles come out, because the air has to leave to make room for the water."}
    - belief: Thinks that air weighs nothing because you cannot feel or see it.
      said: ["air weighs nothing because you cant feel it", "invisible things have no mass", "the ball weighs the same because air has no weight"]
      counter: {question: "You cannot feel the weight of one grain of flour, so does a big sack of those grains weigh something or nothing?", answer: "something", accepted: ["a lot", "it weighs something"], wrong: ["nothing"], why: "The sack weighs something, so each grain must too, and air also has weight even when you cannot feel it."}
    - belief: Thinks that air is only there when it moves.
      said: ["there is only air when its windy", "air is just wind", "still rooms dont have air in them"]
      counter: {question: "When you sit in a still room with no breeze at all, what are you breathing in?", answer: "air", accepted: ["the air", "oxygen", "gas"], wrong: ["nothing"], why: "You are breathing in air, so air is all around you even when it is not moving."}
    - belief: Thinks that the tissue stays dry just because the cup covers it.
      said: ["the tissue stays dry because the cup covers it", "the cup is like an umbrella", "water cant go upwards into a cup"]
      counter: {question: "If you tilt an upside-down cup under water so that all its air bubbles out, does water get in or stay out?", answer: "it gets in", accepted: ["in", "fills up"], wrong: ["it stays out"], why: "Water gets in once the air has left, so it was the trapped air that kept the water out."}
  transfer: {question: "A bottle of fizzy drink is left open until its gas has escaped, so is it slightly heavier or slightly lighter?", answer: "slightly lighter", accepted: ["lighter"], wrong: ["slightly heavier", "the same"], why: "The bottle is slightly lighter, because the gas that escaped had mass and took it away."}
  asked:
    - ["Why can't I see air?", "The gases in air are colourless, and light passes almost straight through them."]
    - ["If gases have mass, why does a helium balloon rise?", "A helium balloon weighs less than the air that it pushes aside, so the air around it lifts it."]
    - ["How much air is in a classroom?", "The air in an ordinary classroom has a mass of roughly 200 kilograms."]
    - ["What is air made of?", "Air is about four fifths nitrogen and one fifth oxygen, with small amounts of other gases."]
    - ["Why doesn't a bag of air feel heavy?", "The air around a bag pushes it upwards by just enough to hold up the air inside."]
    - ["Why doesn't water fill an upside-down cup?", "An upside-down cup is already full of air, which has no way out. The trapped air pushes back on the water."]
    - ["What happens if I tilt the cup under water?", "Air bubbles out of a tilted cup, and water flows in to take its place."]
    - ["What would happen if the cup had a hole in it?", "Air would escape through a hole in the top of an upside-down cup, so water would rise inside and wet the tissue."]
    - ["Does any water get into the upside-down cup?", "A little water gets into an upside-down cup, because the trapped air is squashed slightly. The deeper the cup goes, the more gets in."]
    - ["How can you weigh air?", "You can weigh a firm ball on very accurate scales, pump in extra air, and weigh it again. The rise comes from the extra air."]
    - ["How much heavier does a football get when it is pumped up?", "Pumping a soft football until it is firm adds a few grams, about the mass of a sheet of paper."]
    - ["Why can't I feel the weight of the air?", "Air presses on you from every side, and your body pushes back equally, so you do not notice it."]
    - ["Is an empty cup really empty?", "A cup that looks empty is full of air."]
    - ["If air takes up space, how can I walk through it?", "Air particles are far apart and free to move, so the air easily flows out of your way."]
    - ["Can I feel air?", "You can feel air when it moves, as wind, or when you wave your hand quickly or squeeze a balloon."]
    - ["Is air the same as oxygen?", "Oxygen is only about one fifth of the air. Most of the rest is a gas called nitrogen."]
    - ["Do all gases have mass?", "Every gas has mass, even helium, because every gas is made of particles."]
    - ["Are light and sound matter too?", "Light and sound are not matter. They carry energy, but you cannot fill a bag with them or weigh them out."]
    - ["If air has mass, why doesn't it fall to the ground?", "Gravity does pull air down, which is why it is thickest near the ground. Its particles move too fast to settle in a heap."]
    - ["Is there anywhere with no air?", "Outer space has almost no air. Pumps can also take nearly all the air out of a strong container."]
    - ["Why does a blown-up ball float if air makes it heavier?", "A blown-up ball takes up a lot of space for very little mass, so it is much less dense than water."]
  glossary:
    mixture: A mixture is two or more substances that are together but not joined.
    helium: Helium is a very light gas that is used in floating balloons.
    nitrogen: Nitrogen is the gas that makes up most of the air.
    observation: An observation is something that you notice or measure.
    dense: A dense substance has a lot of mass packed into a small space.
    matter: Matter is anything that has mass and takes up space.
    mass: Mass is the amount of matter in something, measured in grams or kilograms.

- topic: Mass stays the same in a change of state
  idea: A change of state only rearranges particles, so the mass stays the same as long as none of them escape.
  problems:
    - A sealed bag holds 50 g of ice, so what mass of water is in it when the ice has melted? 50 g.
    - A bottle of water is frozen and bulges, so what has happened to its mass and volume? The mass is the same and the volume is larger.
    - A liquid evaporates inside a sealed flask on a balance, so what happens to the reading? It stays the same.
  facts:
    - Melting, freezing, evaporating and condensing neither make nor destroy particles.
    - Melted ice has the same mass as the ice that it came from.
    - Volume can change during a change of state, because the spacing of the particles changes.
    - Water takes up more space when it freezes, but its mass stays the same.
    - An open dish of water loses mass only because water vapour escapes into the air.
  steps:
    - {question: "If you take a model of 20 bricks apart and lose none, how many bricks do you have?", answer: "20", accepted: ["twenty", "the same"], wrong: ["fewer", "more"], smaller: "You start with 20 bricks and lose none, so how many are left?", why: "You still have 20 bricks, which shows that rearranging pieces does not change how many there are."}
    - {question: "Would a heap of loose bricks weigh more than, less than or the same as the model that they came from?", answer: "the same", accepted: ["same", "equal"], wrong: ["more", "less"], smaller: "Does one brick weigh more, less or the same after you move it?", why: "The heap weighs the same as the model, because it has all the same bricks, however they are arranged."}
    - {question: "How much water gets out of a perfectly sealed bag while the ice inside turns runny?", answer: "none", accepted: ["nothing", "zero"], wrong: ["some", "all of it"], smaller: "If a bag has no holes, does some water drip out or none?", why: "No water gets out of a sealed bag, so every particle that was in the ice is still inside."}
  beliefs:
    - belief: Thinks that a substance is heavier when it is solid.
      said: ["ice weighs more than the water because it is hard", "things get lighter when they melt"]
      counter: {question: "When a sealed chocolate bar goes runny in its wrapper, is there less chocolate inside or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["less"], why: "The wrapper holds the same amount of chocolate, so going from solid to liquid takes no mass away."}
    - belief: Thinks that water stops existing when it evaporates.
      said: ["the water is gone for ever when it evaporates", "evaporating destroys the water"]
      counter: {question: "Water dries from the bottom of a sealed jar and drops appear under the lid, so was the water destroyed or just moved?", answer: "just moved", accepted: ["moved"], wrong: ["destroyed"], why: "The water just moved to the lid, which shows that evaporating does not destroy it."}
    - belief: Thinks that water gains mass when it expands on freezing.
      said: ["ice has more mass because it takes up more room", "water gets heavier when it freezes"]
      counter: {question: "A sealed plastic bottle of water bulges as it freezes, so if nothing got in, does it hold more water particles or the same number?", answer: "the same number", accepted: ["same"], wrong: ["more"], why: "The bottle holds the same number of particles, so the ice takes more room without having more mass."}
    - belief: Thinks that a liquid loses its mass when it becomes a gas in a sealed container.
      said: ["gas weighs nothing so the reading goes down", "it gets lighter because the gas floats", "steam has no mass"]
      counter: {question: "Steam from a pan cools on the lid and makes drops that you can weigh, so did the steam carry some mass or none?", answer: "some mass", accepted: ["some", "it did"], wrong: ["none"], why: "The steam carried some mass, because all the water in the drops arrived as a gas."}
    - belief: Thinks that melting makes more because the liquid spreads out.
      said: ["there is more when it melts because it spreads out", "water is heavier than the ice it came from", "the puddle is bigger so it weighs more"]
      counter: {question: "If you knock down a tower of bricks so that they cover the floor, do they weigh more or the same?", answer: "the same", accepted: ["same"], wrong: ["more"], why: "The bricks weigh the same when spread out, and so do the particles of melted ice."}
    - belief: Thinks that the mass stays the same even when gas escapes from an open container.
      said: ["the reading never changes even with no lid", "an open dish weighs the same when it dries", "it doesnt matter if the lid is off"]
      counter: {question: "An open bowl of water is left until it is completely dry, so is it lighter to lift or just as heavy?", answer: "lighter", accepted: ["less", "it weighs less"], wrong: ["just as heavy"], why: "The bowl is lighter, because its water particles have escaped into the air and taken their mass with them."}
  transfer: {question: "A sealed ice lolly has a mass of 60 g, so what is its mass once it has melted in its wrapper?", answer: "60 g", accepted: ["60", "sixty", "the same"], wrong: ["less", "more"], why: "The melted lolly still has a mass of 60 g, because no particles got into or out of the wrapper."}
  asked:
    - ["Why does ice float if it has the same mass?", "Ice takes up more space than the same mass of water, so it is less dense."]
    - ["Why does a pan of boiling water get lighter?", "Water leaves an open pan as a gas and takes its mass into the air."]
    - ["Does water vapour really have mass?", "Water vapour has the same mass as the liquid water that it came from."]
    - ["What is the difference between mass and volume?", "Mass is how much matter something has, and volume is how much space it takes up."]
    - ["Why must you dry the outside of the bag before weighing it?", "Water from the air condenses on a cold bag of ice and adds a little extra mass."]
    - ["Why doesn't ice weigh more when it is so hard?", "Hardness comes from how firmly particles are held, not from how many there are. Ice has the same particles as the water it melts into."]
    - ["Why does the container have to be sealed?", "A seal stops particles getting in or out, so the scales weigh exactly the same particles before and after."]
    - ["How can ice be bigger without being heavier?", "The particles in ice are held in an open pattern with more empty space, and empty space adds no mass."]
    - ["Why does a bottle of water bulge in the freezer?", "Water takes up about one tenth more room when it freezes, so the ice pushes the bottle outwards."]
    - ["Why does melted ice look like less?", "Melted ice takes up a little less room, because its particles pack closer together. None of them has gone."]
    - ["How can a gas press on the scales if it is floating about?", "Gas particles hit the bottom of a sealed flask slightly more than the top, and the difference is exactly the weight of the gas."]
    - ["Do particles get lighter when they turn into a gas?", "Each particle keeps the same mass in a gas. The particles are just much further apart."]
    - ["Does heat add any weight?", "Heating or cooling something makes no change in its mass that any scales could show, as long as no particles get in or out."]
    - ["Where does the mass of a puddle go?", "A puddle's mass goes into the air as water vapour. The air gains just as much as evaporates from the puddle."]
    - ["What does conserved mean?", "Conserved means that the total stays the same, with nothing gained or lost."]
    - ["Is mass the same as weight?", "Mass is how much matter something has, and weight is the pull of gravity on it. Melting changes neither."]
    - ["How can I check that melting keeps the mass the same?", "Seal some ice in a bag and weigh it. Let it melt, dry the outside, and weigh it again."]
    - ["Does chocolate or butter keep its mass when it melts?", "Chocolate, butter and every other substance keep their mass when they melt, as long as nothing escapes."]
    - ["Why does a candle get lighter if melting keeps the mass the same?", "A candle's wax burns as well as melting, and burning turns it into gases that escape into the air."]
    - ["Would I get all the water back if I cooled the steam?", "You would get back the same mass of water if you caught and cooled every bit of the steam."]
    - ["Why did my scales show a small change after the ice melted?", "A small change usually means that water leaked out, drops formed on the outside, or the scales are not perfectly accurate."]
  glossary:
    sealed: A sealed container is closed so well that nothing can get in or out.
    balance: A balance is a tool for measuring mass, like kitchen scales.
    flask: A flask is a glass bottle used in science.
    change of state: A change of state is a change between solid, liquid and gas.
    water vapour: Water vapour is water that has become an invisible gas.
    mass: Mass is the amount of matter in something, measured in grams or kilograms.
    volume: Volume is the amount of space that something takes up.
    conserved: An amount is conserved when its total stays the same.

- topic: Why evaporation cools things
  idea: A liquid takes in energy as it turns into a gas, so whatever it dries from is left cooler.
  problems:
    - Why do you feel cold when you climb out of a swimming pool? The water evaporates and takes energy from your skin.
    - Why does a thermometer wrapped in damp cotton read lower than a dry one? Evaporation cools it.
    - Which keeps a bottle cooler on a breezy day, a wet cloth or a dry one? A wet cloth.
  facts:
    - Water needs energy to turn from a liquid into a gas.
    - Water that evaporates from your skin takes energy from your body, which cools you.
    - The particles with the most energy escape from an evaporating liquid, so the liquid left behind is cooler.
    - Sweat is warm when it comes out, and it cools you by evaporating.
    - Moving air carries water vapour away, so wet things dry and cool faster in a breeze.
  steps:
    - {question: "What happens to the water on your arm if you stand in a breeze without using a towel?", answer: "it dries up", accepted: ["dries", "evaporates", "goes into the air"], wrong: ["it freezes", "it soaks in"], smaller: "After a while in the breeze, is your arm wetter or drier?", why: "The water on your arm dries up, which shows that it is turning into a gas and leaving."}
    - {question: "What does a hairdryer give to wet hair, as well as moving air, to dry it quickly?", answer: "heat", accepted: ["warmth", "hot air", "energy"], wrong: ["cold"], smaller: "Does a hairdryer dry hair quickly by giving it heat or cold?", why: "A hairdryer gives heat, which shows that water takes in energy as it dries."}
    - {question: "What warm thing are the drops on your arm touching while they dry?", answer: "my skin", accepted: ["my arm", "my body", "me"], wrong: ["the towel"], smaller: "Which is warmer on a cool day, your skin or the air?", why: "The drops are touching your warm skin, so that is where they can get the energy that they need to dry."}
  beliefs:
    - belief: Thinks that sweat cools you because it comes out cold.
      said: ["sweat is cold so it cools you down", "wet skin only feels cold because the water is cold"]
      counter: {question: "You step out of a warm shower with warm water all over you, so do you soon feel warmer or colder?", answer: "colder", accepted: ["cold", "chilly"], wrong: ["warmer"], why: "You soon feel colder although the water was warm, so it is the drying that cools you."}
    - belief: Thinks that a fan cools you by making the air colder.
      said: ["a fan makes the air colder", "wet skin feels cold only because the breeze is cold"]
      counter: {question: "If you hold one wet hand and one dry hand in the same breeze, does the wet one feel colder or just the same?", answer: "colder", accepted: ["cooler", "the wet one"], wrong: ["just the same"], why: "The wet hand feels colder in the same air, so the extra cooling must come from the water evaporating."}
    - belief: Thinks that evaporating needs no energy.
      said: ["water doesn't need any energy to evaporate", "drying has nothing to do with heat"]
      counter: {question: "Does a wet sock dry sooner in a warm room or in a cold shed?", answer: "a warm room", accepted: ["warm", "the room"], wrong: ["a cold shed", "the same"], why: "The sock dries sooner in a warm room, because water needs energy to evaporate."}
    - belief: Thinks that a wet cloth cools only by shading or covering.
      said: ["the cloth keeps it cool by blocking the sun", "a dry cloth would work just as well", "its cooler just because its covered up"]
      counter: {question: "In a shady, breezy place, which feels cooler to wear, a damp T-shirt or a dry one?", answer: "the damp one", accepted: ["damp", "wet"], wrong: ["the dry one", "the same"], why: "The damp T-shirt feels cooler although both cover you, so the cooling comes from its water."}
    - belief: Thinks that sweat cools you just by being there, without drying.
      said: ["sweat cools you just by being wet", "sweat doesnt need to dry to cool you", "being wet is what cools you not the drying"]
      counter: {question: "Inside a zipped plastic raincoat your sweat cannot dry, so when you run do you feel cool or hot and sticky?", answer: "hot and sticky", accepted: ["hot", "sticky"], wrong: ["cool"], why: "You feel hot and sticky, because sweat that cannot evaporate hardly cools you at all."}
    - belief: Thinks that evaporation must warm things because it is linked with heat.
      said: ["evaporation makes things hotter", "it needs heat so it warms you up", "drying gives out heat"]
      counter: {question: "If you wet the back of your hand and blow gently so that it dries, does it feel warmer or cooler?", answer: "cooler", accepted: ["colder", "cold"], wrong: ["warmer"], why: "Your hand feels cooler, because evaporating water takes heat in rather than giving it out."}
  transfer: {question: "Would a dog cool down more by panting with a wet tongue or with a dry one?", answer: "a wet one", accepted: ["wet"], wrong: ["a dry one"], why: "A wet tongue cools a dog more, because the water takes energy from the tongue as it evaporates."}
  asked:
    - ["Where does the energy go?", "The energy that evaporating water takes in is carried away by the water vapour."]
    - ["Doesn't water have to boil to turn into a gas?", "Water can turn into a gas slowly even when it is cool, and boiling just makes that much faster."]
    - ["Why does a hot, damp day feel so sticky?", "Sweat evaporates slowly into damp air, so it stays on your skin and cools you less."]
    - ["Why does hand gel feel so cold?", "The alcohol in hand gel evaporates very quickly, so it takes energy from your skin quickly."]
    - ["Why does a towel stop me feeling cold?", "A towel soaks up the water on your skin, so less is left there to evaporate and cool you."]
    - ["Why does water need energy to evaporate?", "Water particles attract each other, so it takes energy for one to break away into the air."]
    - ["Why is the water that is left behind cooler?", "The fastest particles escape, so those left behind are slower on average, and slower particles mean a lower temperature."]
    - ["Why do I feel colder out of the pool than in it?", "Water can only evaporate from your skin once you climb out, and evaporating takes energy from you quickly."]
    - ["Why does wind make wet skin feel colder?", "Wind carries water vapour away, so the water on your skin evaporates faster and takes energy from you faster."]
    - ["Why do we sweat?", "You sweat to cool down. The sweat takes energy from your skin as it evaporates."]
    - ["Is sweat cold when it comes out?", "Sweat comes out as warm as your skin. It only cools you as it evaporates."]
    - ["Does a fan make the air colder?", "A fan does not cool the air. It moves warm, damp air away from your skin and helps sweat to evaporate."]
    - ["Why do dogs pant?", "Dogs hardly sweat, so they pant to evaporate water from their tongue and nose, which cools them."]
    - ["Would warm water on my skin still cool me?", "Warm water warms your skin for a moment, but then it cools you as it evaporates."]
    - ["Why does a wet thermometer read lower than a dry one?", "Water evaporating from a wet thermometer takes energy from it, so it becomes cooler than the air."]
    - ["What happens when the wet cloth has dried out?", "The cooling stops when a cloth is dry, because no water is left to evaporate."]
    - ["Can a wet cloth make a drink colder than the air?", "A wet cloth can make a drink several degrees cooler than the air, especially in a dry, shady breeze."]
    - ["Would the wet cloth still work inside a sealed bag?", "A wet cloth soon stops cooling in a sealed bag, because the trapped air becomes too damp for it to dry."]
    - ["Does wiping sweat away cool me down?", "Sweat that is wiped away cannot cool you, because it has to evaporate from your skin to do that job."]
    - ["Why does blowing on soup cool it?", "Blowing moves the warm, damp air away from soup, so more water evaporates and more energy is carried off."]
    - ["Does a puddle get cooler as it dries?", "Evaporating keeps a puddle cooler than it would otherwise be, although the ground and sunshine keep giving it more energy."]
  glossary:
    evaporation: Evaporation is the change from a liquid into a gas without boiling.
    pant: To pant is to breathe quickly with the mouth open.
    particle: A particle is one of the tiny pieces that everything is made of.
    evaporate: To evaporate is to change from a liquid into a gas without boiling.
    water vapour: Water vapour is water that has become an invisible gas.
    humid: Humid air holds a lot of water vapour.

- topic: Why a gas spreads out to fill its container
  idea: A gas has no fixed shape or volume, because its particles hardly attract each other and fly about in all directions until they are spread through the whole container.
  problems:
    - Why does a gas fill any container that it is put in? Its particles move freely in all directions, with very weak forces between them.
    - Which state of matter has no fixed shape and no fixed volume? Gas.
    - Half of the air is pumped out of a sealed flask, so where is the air that is left? It is spread evenly through the whole flask.
  facts:
    - Gas particles move quickly in all directions.
    - The forces between gas particles are too weak to hold them together.
    - A gas particle travels in a straight line until it hits another particle or a wall.
    - A gas takes both the shape and the volume of its container.
    - When a gas spreads out, the gaps grow but the particles stay the same in size and number.
  steps:
    - {question: "Which needs a lid to stop it all escaping quickly, a jar of water or a jar of smelly gas?", answer: "the jar of gas", accepted: ["gas", "the smelly one"], wrong: ["the jar of water"], smaller: "When you take the lids off, does the water or the smelly gas come out by itself?", why: "The gas needs a lid, which shows that a gas does not stay together as a liquid does."}
    - {question: "Which group can scatter, children all holding hands or children who have let go?", answer: "the ones who have let go", accepted: ["let go", "not holding hands", "the second"], wrong: ["holding hands"], smaller: "Can you run far from a friend while holding hands or after letting go?", why: "Children who have let go can scatter, which shows that things can move apart when nothing holds them together."}
    - {question: "If children keep running in straight lines in a hall, turning only when they meet something, do they stay in one corner or get everywhere?", answer: "get everywhere", accepted: ["everywhere", "all over", "spread out"], wrong: ["stay in one corner"], smaller: "If you keep running straight ahead, do you stay where you started or reach the far wall?", why: "The children get everywhere in the hall, because they keep moving and only the walls hold them in."}
  beliefs:
    - belief: Thinks that a gas sits at the bottom of its container as a liquid does.
      said: ["the gas stays at the bottom", "half the air means the jar is half full", "the air that is left sinks down"]
      counter: {question: "When you stand on the top floor of a house, is there air to breathe or has it all sunk downstairs?", answer: "there is air", accepted: ["air", "you can breathe"], wrong: ["it has all sunk"], why: "There is air on the top floor too, because a gas spreads through all the space that it can reach."}
    - belief: Thinks that every gas rises to the top of its container.
      said: ["gases always float to the top", "the gas all goes up", "gas is light so it stays at the top"]
      counter: {question: "When you lie on the floor, is there air to breathe or is it all up by the ceiling?", answer: "there is air", accepted: ["air", "you can breathe"], wrong: ["it is all by the ceiling"], why: "There is air by the floor too, so a gas does not all gather at the top."}
    - belief: Thinks that gas particles grow to fill the space.
      said: ["the particles get bigger to fill it", "gas particles stretch out", "gas particles are bigger than liquid ones"]
      counter: {question: "When a class moves from a small room and spreads across a field, what gets bigger, the children or the gaps?", answer: "the gaps", accepted: ["gaps", "the spaces"], wrong: ["the children"], why: "The gaps get bigger, and gas particles also stay the same size when they spread out."}
    - belief: Thinks that more gas is made when a gas spreads out.
      said: ["there is more gas when it spreads", "it makes more particles to fill the jar", "a bigger container means more gas"]
      counter: {question: "If ten marbles roll from a small box into a big one, how many marbles are in the big box?", answer: "ten", accepted: ["10", "the same"], wrong: ["more", "twenty"], why: "There are still ten marbles, so spreading into a bigger space makes no extra particles."}
    - belief: Thinks that gas particles want or choose to fill the space.
      said: ["the particles want more room", "the gas tries to fill the jar", "the particles dont like each other"]
      counter: {question: "When marbles scatter across a shaken tray, do they choose where to go or move by chance?", answer: "by chance", accepted: ["chance", "randomly"], wrong: ["they choose"], why: "The marbles scatter by chance, and gas particles also spread without wanting or choosing anything."}
  transfer: {question: "A jar of gas is opened into a second jar with nothing in it, so does the gas end up in one jar or both?", answer: "both", accepted: ["both jars", "in both"], wrong: ["one jar"], why: "The gas ends up in both jars, because its particles keep flying about until they are spread through all the space."}
  asked:
    - ["Why don't gas particles stick together?", "Gas particles move so fast that the weak pull between them cannot hold them when they meet."]
    - ["Why doesn't a liquid fill its whole container?", "A liquid's particles attract each other enough to stay together, so a liquid keeps the same volume."]
    - ["How can a little gas fill a big container?", "A little gas fills a big container by leaving bigger gaps between its particles, which still travel to every part."]
    - ["What does no fixed volume mean?", "Having no fixed volume means that the same gas can take up more space or less, depending on its container."]
    - ["What shape is a gas?", "A gas has no shape of its own. It takes the shape of whatever is holding it."]
    - ["Can a jar be half full of gas with nothing above it?", "A gas cannot leave half of a jar empty. However little there is, it spreads through the whole jar."]
    - ["What makes gas particles move?", "Gas particles move because they have energy. The warmer the gas is, the faster they go."]
    - ["Do gas particles ever stop?", "Gas particles keep moving all the time, even after they have spread out evenly."]
    - ["Why doesn't gravity pull a gas to the bottom of a jar?", "Gravity does pull on gas particles, but they move so fast that it makes almost no difference over the height of a jar."]
    - ["Why doesn't the air spread out into space?", "The Earth's gravity holds the air near the planet. Over many kilometres, it pulls even fast particles back down."]
    - ["What is between the particles in a gas?", "There is only empty space between the particles in a gas."]
    - ["Do gas particles bump into each other?", "Gas particles bump into each other all the time, and bounce off in new directions."]
    - ["Does a gas get lighter when it spreads out?", "A gas keeps the same total mass when it spreads out, but there is less of it in each bit of space."]
    - ["What happens to a gas when I take the lid off?", "Gas particles wander out of an open jar and mix with the air, while air particles wander in."]
    - ["Are all gases invisible?", "Most gases are invisible, but a few have a colour. Chlorine, which is poisonous, is pale yellow-green."]
    - ["Is smoke a gas?", "The smoke that you can see is tiny solid specks and droplets, carried along by invisible hot gases."]
    - ["Don't some heavy gases sink?", "A dense gas, such as carbon dioxide, can sink and collect low down at first, but it slowly mixes with the air."]
    - ["How do I draw the particles in a gas?", "Draw a few circles of the same size, far apart and scattered all over the box, with no pattern."]
  glossary:
    volume: Volume is the amount of space that something takes up.
    particle: A particle is one of the tiny pieces that everything is made of.
    attract: To attract something is to pull it closer.
    state of matter: A state of matter is a form that a substance can take, such as solid, liquid or gas.
    flask: A flask is a glass bottle used in science.

- topic: How heating and cooling change the speed of particles
  idea: Particles are always moving, and heating gives them more energy so that they move faster on average, while cooling slows them down.
  problems:
    - What happens to the particles in a liquid when it is warmed? They gain kinetic energy and move faster.
    - In which do water molecules move fastest, ice, cold water or hot steam? Hot steam, because it has the highest temperature.
    - What happens to the atoms of a metal as it cools? They lose energy and vibrate less.
  facts:
    - The particles in solids, liquids and gases are always moving.
    - Heating a substance gives energy to its particles.
    - The higher the temperature of a substance, the faster its particles move on average.
    - Particles in a solid vibrate more strongly when it is warmed, but stay in their places until it melts.
    - Cooling takes energy from particles and slows them, without changing their size or number.
  steps:
    - {question: "What does a cooker give to a pan of water to warm it up?", answer: "energy", accepted: ["heat", "warmth", "thermal energy"], wrong: ["more water", "more particles"], smaller: "Does a cooker give water energy or take energy away?", why: "A cooker gives the water energy, so the particles in hot water have more energy than those in cold water."}
    - {question: "Which has more energy of movement, a ball rolling slowly or the same ball rolling fast?", answer: "the fast ball", accepted: ["fast", "rolling fast"], wrong: ["the slow ball"], smaller: "Which knocks over more skittles, a slow ball or a fast one?", why: "The fast ball has more energy of movement, which shows that speed and energy go together."}
    - {question: "Moving water particles knock tea colour about, so which spreads the colour sooner, hot water or cold water?", answer: "hot water", accepted: ["hot", "warm"], wrong: ["cold water"], smaller: "Does a tea bag colour hot water or cold water sooner?", why: "Hot water spreads the colour sooner, which is a clue to how its particles are moving."}
  beliefs:
    - belief: Thinks that particles only move when something is hot.
      said: ["particles only move when you heat them", "cold particles stay still", "the particles in still water dont move"]
      counter: {question: "If a drop of food colouring is left in still, cold water for days, does it spread or stay as a drop?", answer: "it spreads", accepted: ["spread", "mixes"], wrong: ["it stays as a drop"], why: "The colour spreads even in cold water, so the particles are moving there too."}
    - belief: Thinks that heating makes particles bigger.
      said: ["the particles get bigger when heated", "hot particles swell up", "the particles shrink when they cool"]
      counter: {question: "When you have lots of energy and start to run, do you get bigger or just faster?", answer: "just faster", accepted: ["faster"], wrong: ["bigger"], why: "You just get faster, and particles also keep their size when they gain energy."}
    - belief: Thinks that heat is a stuff made of extra particles.
      said: ["heat particles go into the water", "heating adds hot particles", "heat is a kind of gas that gets in"]
      counter: {question: "When you warm your hands by rubbing them together, do you add new stuff to them or just use movement?", answer: "just use movement", accepted: ["movement", "moving", "rubbing"], wrong: ["add new stuff"], why: "Movement alone warms your hands, so getting hotter needs no extra stuff to be added."}
    - belief: Thinks that cooling gives particles energy or speeds them up.
      said: ["particles move faster when they are cold", "the particles shiver to keep warm", "cooling gives them cold energy"]
      counter: {question: "A hot drink warms your hands as it cools, so is the drink gaining energy or losing it?", answer: "losing it", accepted: ["losing", "loses", "giving it away"], wrong: ["gaining energy"], why: "The drink is losing energy as it cools, so its particles have less energy to move with."}
    - belief: Thinks that more of a substance means faster particles.
      said: ["the big one has faster particles because there is more", "more water means the particles move faster", "the particles are slower in a small cup"]
      counter: {question: "If you scoop a cup of water from a warm bath, is it straight away colder than the bath or just as warm?", answer: "just as warm", accepted: ["the same", "same"], wrong: ["colder"], why: "The cupful is just as warm, so its particles are just as fast, and the amount makes no difference."}
  transfer: {question: "When warm juice is put in a fridge, do its particles speed up or slow down?", answer: "slow down", accepted: ["slower", "slow"], wrong: ["speed up", "stay the same"], why: "The particles slow down, because the juice loses energy as it cools."}
  asked:
    - ["Why do particles move faster when they are heated?", "Heating passes energy to particles, and a particle with more energy of movement goes faster."]
    - ["How does the energy get into the particles?", "The fast particles of something hot bump into slower ones and speed them up. Particles can also gain energy by taking in light or infrared."]
    - ["What is kinetic energy?", "Kinetic energy is the energy that something has because it is moving."]
    - ["Are the particles moving in a still glass of water?", "The particles in still water are moving all the time. They go in all directions, so the water as a whole stays put."]
    - ["Do the particles in ice move?", "The particles in ice vibrate about fixed places, even in a freezer."]
    - ["Can particles ever stop moving?", "Particles move as little as possible at about minus 273 °C, called absolute zero. Nothing can be cooled quite that far."]
    - ["Do all the particles move at the same speed?", "Particles move at many different speeds, and keep changing speed as they bump. Temperature goes with their average."]
    - ["Where does the energy go when particles slow down?", "The energy passes to the cooler surroundings, whose particles speed up a little."]
    - ["Why can't I see the particles moving?", "Particles are far too small to see, even with a school microscope."]
    - ["How do we know that hot particles move faster?", "Colours spread faster in hot water, and trapped gas pushes harder when warmed. Scientists have also measured the speeds of gas particles directly."]
    - ["Can I feel the particles moving?", "You cannot feel single particles, but something feels hot when its fast particles pass energy to your skin."]
    - ["Do particles get hot themselves?", "A single particle is not hot or cold. Temperature describes how much a huge crowd of particles is moving."]
    - ["Does a solid's particles moving faster make the solid move?", "A hot solid stays put, because its particles vibrate in all different directions and do not travel along together."]
    - ["What happens if I keep heating a solid?", "A solid's particles vibrate harder and harder, until in many solids they break out of their places and it melts."]
    - ["Do particles change size when they are heated?", "Particles stay the same size when heated. They move more, and usually end up slightly further apart."]
    - ["Why don't particles slow down like a rolling ball?", "A ball slows by passing energy to the particles around it. Particles just pass energy to each other, so their average speed holds at a steady temperature."]
    - ["Does stirring water make it hotter?", "Stirring does warm water very slightly, but far too little to notice with a spoon."]
    - ["Do the particles in my body move?", "The particles in your body move all the time, just like those in everything else."]
  glossary:
    kinetic energy: Kinetic energy is the energy that something has because it is moving.
    vibrate: To vibrate is to shake quickly to and fro about one place.
    molecule: A molecule is a group of atoms that are joined together.
    atom: An atom is one of the tiny building blocks of all substances.
    infrared: Infrared is an invisible kind of light that warms your skin.

- topic: Why freezing water bursts pipes and bottles
  idea: Water is unusual because its particles lock into an open pattern when it freezes, so ice takes up more room than the water did and can split a full container.
  problems:
    - Why can water pipes burst in freezing weather? Water expands as it freezes.
    - Why should you leave a space at the top of a bottle of water before freezing it? The ice needs more room than the water did.
    - Why is ice less dense than liquid water? Its particles are held further apart, so the same mass takes up more space.
  facts:
    - Most liquids take up less room when they freeze, but water takes up more.
    - The particles in ice are held in an open pattern with more empty space than in liquid water.
    - Ice takes up nearly one tenth more room than the water that it came from.
    - Freezing changes neither the number of water particles nor their mass.
    - Water that freezes in a full, closed container pushes outwards very hard.
  steps:
    - {question: "If a pot is filled level with water and frozen, does the ice bulge above the rim or sink below it?", answer: "bulge above", accepted: ["bulges", "above", "higher"], wrong: ["sink below", "stay level"], smaller: "Do ice cubes in a tray often have a bump on top or a deep hole?", why: "The ice bulges above the rim, which shows that freezing changes how much room water needs."}
    - {question: "Which needs more floor, children in a close huddle or the same children holding hands in rings with straight arms?", answer: "in rings", accepted: ["rings", "straight arms", "holding hands"], wrong: ["a close huddle"], smaller: "Do you take more room with your arms tucked in or stretched out?", why: "The rings need more floor, and water particles also link up in open rings when they freeze."}
    - {question: "What can happen to a full bag if the things inside it need more and more room?", answer: "it splits", accepted: ["bursts", "breaks", "tears", "bulges"], wrong: ["it shrinks"], smaller: "Does an overstuffed bag split or shrink?", why: "The bag can split, which shows that something that needs more room pushes on its container."}
  beliefs:
    - belief: Thinks that water shrinks when it freezes.
      said: ["water shrinks when it freezes", "cold makes everything smaller", "ice takes up less room because its a solid"]
      counter: {question: "Does a full plastic bottle of water come out of the freezer bulging or caved in?", answer: "bulging", accepted: ["bulges", "bigger", "swollen"], wrong: ["caved in"], why: "The bottle comes out bulging, so the ice takes up more room than the water did."}
    - belief: Thinks that the cold alone cracks the container.
      said: ["the cold cracks the pipe", "the bottle breaks because it gets too cold", "the pipe shrinks and snaps"]
      counter: {question: "Does an empty jar usually crack or stay whole in a freezer?", answer: "stay whole", accepted: ["whole", "fine", "it doesn't crack"], wrong: ["crack"], why: "An empty jar stays whole, so it is the freezing water, and not the cold alone, that cracks a full one."}
    - belief: Thinks that freezing makes extra water or extra mass.
      said: ["there is more water when it freezes", "ice is bigger so it weighs more", "the cold adds more stuff"]
      counter: {question: "You freeze one cupful of water and then let it melt, so do you get more than a cupful or the same cupful?", answer: "the same cupful", accepted: ["same", "one cupful"], wrong: ["more"], why: "You get the same cupful back, so freezing made no extra water."}
    - belief: Thinks that water particles grow when they freeze.
      said: ["the particles get bigger when they freeze", "ice particles are bigger than water particles", "the molecules swell up"]
      counter: {question: "When huddled children step back to make a wide ring, what gets bigger, the children or the space between them?", answer: "the space", accepted: ["space", "the gaps"], wrong: ["the children"], why: "The space gets bigger, and water particles also keep their size when they form the open pattern of ice."}
    - belief: Thinks that pipes are split by the ice melting.
      said: ["pipes burst when the ice melts", "its the thaw that breaks the pipe", "melting water pushes the pipe open"]
      counter: {question: "A jar full of water cracks inside a freezer, so did it crack during freezing or during melting?", answer: "during freezing", accepted: ["freezing"], wrong: ["during melting"], why: "The jar cracked during freezing, before anything melted, and a pipe's split just shows later, when water runs out."}
  transfer: {question: "Which is more likely to split in a freezer, a sealed plastic tub full of water or one that is half full?", answer: "the full one", accepted: ["full"], wrong: ["the half full one"], why: "The full tub is more likely to split, because its ice has no spare room to expand into."}
  asked:
    - ["Why does water get bigger when it freezes?", "Water particles link up in open, six-sided rings as they freeze, which holds them further apart than in the liquid."]
    - ["Don't things shrink when they get cold?", "Most things do shrink as they cool. Freezing water is an exception, because of the open pattern that its particles make."]
    - ["How much bigger does water get when it freezes?", "Water grows by nearly one tenth, so eleven cups of water make about twelve cups of ice."]
    - ["What is in the gaps inside ice?", "The tiny gaps between the particles of ice are empty space, with no air in them."]
    - ["Is it air bubbles that make ice bigger?", "Ice with no bubbles at all still takes up more room than water. The cause is the open pattern of its particles."]
    - ["How can ice be strong enough to break metal?", "Ice and water can hardly be squashed, so when they are trapped with too little room they push with an enormous force."]
    - ["Why do pipes only leak when the weather warms up?", "A pipe splits while it is freezing, but the ice plugs it. Water can only run out once the ice melts."]
    - ["How do people stop pipes from bursting?", "People wrap pipes in foam to slow their cooling, keep the house warm, or empty outdoor pipes before winter."]
    - ["Does ice weigh more than the water it came from?", "Ice weighs the same as the water that it came from, because it has the same particles."]
    - ["Why does ice float?", "Ice floats because it takes up more room than the same mass of liquid water, so it is less dense."]
    - ["Do other liquids get bigger when they freeze?", "Most other liquids shrink when they freeze. Melted wax often sets with a dip in the middle."]
    - ["Does ice shrink again when it melts?", "Ice shrinks as it melts, because its open pattern collapses and the particles pack closer together."]
    - ["Does ice keep growing as it gets colder?", "Ice stops growing once all the water has frozen. After that it shrinks very slightly as it cools, like other solids."]
    - ["How do fish survive when a pond freezes?", "Ice floats, so a pond freezes from the top. The ice slows further cooling, and fish live in the liquid water below."]
    - ["Is it safe to freeze a glass bottle or a can of drink?", "A full glass bottle or can may burst in a freezer, so do not freeze one. Use a plastic tub with space at the top."]
    - ["Why do potholes appear in winter?", "Water gets into cracks in a road and widens them as it freezes, and then traffic breaks the pieces away."]
    - ["Why do strawberries go mushy after freezing?", "Ice crystals grow inside a strawberry and damage its tiny cells, so the juice leaks out when it thaws."]
    - ["Why does an ice cube have a bump on top?", "An ice cube freezes from the outside in, so the last water to freeze is pushed upwards as it needs more room."]
  glossary:
    expand: To expand is to take up more space.
    dense: A dense substance has a lot of mass packed into a small space.
    mass: Mass is the amount of matter in something, measured in grams or kilograms.
    thaw: To thaw is to warm up and stop being frozen.

- topic: Why specks of smoke jiggle in Brownian motion
  idea: Tiny specks in a liquid or gas jiggle at random because particles too small to see keep hitting them unevenly, which is evidence that those particles are moving.
  problems:
    - Why do smoke specks seen through a microscope move in a jerky zigzag? Air particles hit them unevenly from different sides.
    - What is the name for the random movement of tiny specks from pollen in water? Brownian motion.
    - What does Brownian motion tell us about liquids and gases? They are made of tiny particles that are always moving at random.
  facts:
    - The particles of air and water are too small to see with a school microscope.
    - The particles of a liquid or gas move all the time in random directions.
    - A tiny speck is hit more on one side than another by chance, so it gets nudged.
    - The side that gets the most hits keeps changing, so the speck follows a zigzag path.
    - Brownian motion is livelier when the speck is smaller or the temperature is higher.
  steps:
    - {question: "If a big beach ball is hit by lots of tennis balls from the left, does it move or stay still?", answer: "it moves", accepted: ["move", "moves right", "rolls"], wrong: ["it stays still"], smaller: "Does a tennis ball give a beach ball a push or no push when it hits?", why: "The beach ball moves, which shows that small things can push a much bigger thing by hitting it."}
    - {question: "If the most hits come from the left, then the front, then the right, does the beach ball go straight or zigzag?", answer: "zigzag", accepted: ["zigzags", "all over", "changes direction"], wrong: ["go straight"], smaller: "When a ball is pushed from a new side, does it keep its direction or change it?", why: "The beach ball zigzags, because it is pushed a new way whenever the hits change sides."}
    - {question: "Watching from far away, which could you still see, the big beach ball or the little tennis balls?", answer: "the beach ball", accepted: ["beach ball", "the big one"], wrong: ["the tennis balls"], smaller: "Which is easier to see from far away, a big thing or a little thing?", why: "You could still see the beach ball, so its zigzag would be a clue to things too small for you to see."}
  beliefs:
    - belief: Thinks that the jiggling specks are alive.
      said: ["the specks are alive", "the pollen is swimming", "they move by themselves like germs"]
      counter: {question: "Specks of soot from a fire jiggle in just the same way, so is soot alive or not alive?", answer: "not alive", accepted: ["not", "dead", "no"], wrong: ["alive"], why: "Soot is not alive but still jiggles, so something else must be moving the specks."}
    - belief: Thinks that the visible specks are the air or water particles.
      said: ["the bright dots are air particles", "we can see the molecules moving", "the specks are atoms"]
      counter: {question: "The bright dots only appear after smoke is added to the air, so are they bits of smoke or bits of air?", answer: "bits of smoke", accepted: ["smoke"], wrong: ["bits of air"], why: "The dots are bits of smoke, because air particles are too small to see and were there all along."}
    - belief: Thinks that a draught or current causes the jiggling.
      said: ["the wind is blowing them", "its just a draught", "the water is flowing so they move"]
      counter: {question: "Does a breeze carry nearby bits of smoke along the same way or send each a different way?", answer: "the same way", accepted: ["same", "together"], wrong: ["each a different way"], why: "A breeze carries nearby bits the same way, so it cannot explain why each speck jiggles differently."}
    - belief: Thinks that the specks jiggle by hitting each other.
      said: ["the smoke specks bump into each other", "the pollen grains knock each other about", "they bounce off other specks"]
      counter: {question: "One speck keeps jiggling with no other specks near it, so is it being hit by other specks or by something too small to see?", answer: "something too small to see", accepted: ["too small to see", "air", "particles"], wrong: ["other specks"], why: "Something too small to see must be hitting it, because no other specks are close enough."}
    - belief: Thinks that tiny particles cannot move something bigger than themselves.
      said: ["air particles are too small to move it", "little things cant push big things", "molecules are too light to do anything"]
      counter: {question: "Wind is made of tiny air particles, so does it move a big kite or leave it still?", answer: "it moves the kite", accepted: ["moves", "move it"], wrong: ["it leaves it still"], why: "Wind moves a big kite, so lots of tiny particles together can push something much larger."}
  transfer: {question: "Would tiny specks jiggle more in warm water or in cold water?", answer: "warm water", accepted: ["warm", "hot"], wrong: ["cold water"], why: "The specks jiggle more in warm water, where the particles that hit them are moving faster."}
  asked:
    - ["What is hitting the smoke specks?", "Air particles are hitting the smoke specks, from every side and all the time."]
    - ["Why can't I see the air particles through the microscope?", "Air particles are about a thousand times narrower than a smoke speck, which is far too small for a school microscope."]
    - ["Why do the specks zigzag instead of going straight?", "The side of a speck that gets the most hits keeps changing by chance, so it keeps being nudged in new directions."]
    - ["Why don't the hits from all sides cancel out?", "The hits nearly cancel, but by chance one side gets a few more at each moment, and that is enough to nudge a tiny speck."]
    - ["How can tiny particles move a much bigger speck?", "Air and water particles move very fast, and huge numbers of them hit a speck, which is itself very light."]
    - ["Why don't I get knocked about by air particles?", "You are so heavy, and are hit so evenly on all sides, that air particles cannot make you jiggle."]
    - ["Why is it called Brownian motion?", "Brownian motion is named after Robert Brown, who watched tiny specks from pollen jiggling in water in 1827."]
    - ["Who explained Brownian motion?", "Albert Einstein explained Brownian motion with maths in 1905, and Jean Perrin's experiments soon showed that he was right."]
    - ["Are the jiggling specks alive?", "The specks do not move by being alive. Specks of ground-up rock jiggle in just the same way."]
    - ["Does Brownian motion ever stop?", "Brownian motion carries on as long as the specks stay in the liquid or gas, because its particles never stop moving."]
    - ["Is dust dancing in a sunbeam Brownian motion?", "The dust that you see in a sunbeam is mostly moved by air currents. You need a microscope to see Brownian motion."]
    - ["Is Brownian motion the same as diffusion?", "Brownian motion is the jiggling of single specks, and diffusion is the spreading of a whole crowd. Both come from particles moving at random."]
    - ["Why do smoke specks look like bright dots?", "Smoke specks bounce light from a lamp into the microscope, so they shine against the dark background."]
    - ["Why do smaller specks jiggle more?", "A smaller speck is easier to move, and the hits on its sides are less likely to balance."]
    - ["Does Brownian motion happen in solids?", "A speck stuck in a solid cannot wander, because the particles around it are held in their places."]
    - ["What does random mean?", "Random means happening by chance, with no plan, so you cannot tell which way the next move will be."]
    - ["Why does Brownian motion matter?", "Brownian motion gave strong evidence that liquids and gases are made of moving particles, although nobody could see them."]
    - ["What is a smoke speck made of?", "A smoke speck is a tiny bit of soot, ash or oily liquid, made of millions of atoms."]
  glossary:
    Brownian motion: Brownian motion is the random jiggling of tiny specks in a liquid or gas.
    random: Random movement has no plan or pattern.
    pollen: Pollen is a fine powder made by flowers.
    evidence: Evidence is something seen or measured that helps to show whether an idea is right.
    soot: Soot is the black powder left by smoke.
    draught: A draught is a gentle flow of air indoors.

- topic: When a solid turns straight into a gas
  idea: In sublimation, particles escape from a solid straight into a gas without making a liquid first, and the opposite change is called deposition.
  problems:
    - Dry ice shrinks and leaves no puddle, so what is this change called? Sublimation.
    - What is the change of state when water vapour turns straight into frost? Deposition.
    - Why does a solid air freshener get smaller without ever going runny? Its particles escape straight into the air as a gas.
  facts:
    - Sublimation is the change from a solid straight to a gas, and it takes in energy.
    - Deposition is the change from a gas straight to a solid, and it gives out energy.
    - Dry ice is solid carbon dioxide, which sublimes at about minus 78 °C.
    - Sublimation makes no new substance and destroys no particles.
    - Frost can form when water vapour touches a surface that is colder than 0 °C.
  steps:
    - {question: "What does an ordinary ice cube leave on a plate when it melts?", answer: "a puddle", accepted: ["water", "liquid"], wrong: ["nothing"], smaller: "Is the plate wet or dry after an ice cube melts on it?", why: "An ice cube leaves a puddle, which shows that melting always makes a liquid."}
    - {question: "A lump of dry ice shrinks away while its plate stays dry, so has it made a liquid or no liquid?", answer: "no liquid", accepted: ["none", "no"], wrong: ["a liquid"], smaller: "Does a dry plate have some liquid on it or none?", why: "The dry ice has made no liquid, so it cannot be melting."}
    - {question: "A balloon joined to a tube of shrinking dry ice swells up, so is it filling with a solid, a liquid or a gas?", answer: "a gas", accepted: ["gas", "carbon dioxide"], wrong: ["a solid", "a liquid"], smaller: "Is a party balloon blown up with a liquid or with a gas?", why: "The balloon fills with a gas, which shows where the particles of the shrinking solid have gone."}
  beliefs:
    - belief: Thinks that every solid must melt before it can become a gas.
      said: ["it has to melt first", "solids cant turn straight into gas", "the dry ice melts"]
      counter: {question: "Melting always makes a liquid, so if dry ice leaves no drips at all, has it melted or not?", answer: "not melted", accepted: ["not", "no", "it hasn't"], wrong: ["melted"], why: "The dry ice has not melted, because no liquid appeared, so a solid can skip that stage."}
    - belief: Thinks that a solid stops existing when it sublimes.
      said: ["it just disappears", "the dry ice turns into nothing", "the solid is destroyed"]
      counter: {question: "You can smell a shrinking air freshener across the room, so have its particles vanished or moved into the air?", answer: "moved into the air", accepted: ["moved", "the air"], wrong: ["vanished"], why: "The particles have moved into the air, where they reach your nose, so they still exist."}
    - belief: Thinks that dry ice is frozen water.
      said: ["dry ice is just really cold ice", "dry ice is made of water", "its frozen water with the wet taken out"]
      counter: {question: "In a warm room, does frozen water leave its plate wet or dry?", answer: "wet", accepted: ["a puddle"], wrong: ["dry"], why: "Frozen water leaves its plate wet, so dry ice, which leaves no puddle, must be a different substance."}
    - belief: Thinks that the white fog round dry ice is the gas itself.
      said: ["the white smoke is carbon dioxide", "you can see the gas coming off", "the dry ice is burning and making smoke"]
      counter: {question: "The bubbles in fizzy water are carbon dioxide, so is the gas above a glass of it white or invisible?", answer: "invisible", accepted: ["clear", "you can't see it"], wrong: ["white"], why: "Carbon dioxide is invisible, so the white fog round dry ice is something else, which is tiny drops of water."}
    - belief: Thinks that frost must be frozen rain or snow.
      said: ["frost is frozen rain", "frost falls from the sky", "it has to be liquid before it can be frost"]
      counter: {question: "Frost grows inside a freezer where no rain can fall, so does its water come from rain or from the air?", answer: "from the air", accepted: ["air", "water vapour"], wrong: ["from rain"], why: "The water comes from the air, as vapour that turns to ice on the cold walls."}
  transfer: {question: "Thin snow slowly vanishes in dry weather that stays far below freezing, so is it melting or turning straight into a gas?", answer: "turning straight into a gas", accepted: ["gas", "subliming", "sublimation"], wrong: ["melting"], why: "The snow is turning straight into a gas, because it is too cold to melt but particles can still escape."}
  asked:
    - ["What is dry ice made of?", "Dry ice is frozen carbon dioxide, the same gas that makes the bubbles in fizzy drinks."]
    - ["Why is it called dry ice?", "Dry ice looks like ice, but leaves no puddle because it turns straight into a gas."]
    - ["Where does dry ice go when it disappears?", "Dry ice becomes invisible carbon dioxide gas, which mixes into the air."]
    - ["How can a solid skip being a liquid?", "Particles at a solid's surface can gain enough energy to break right away, without ever sliding about as a liquid."]
    - ["Why doesn't dry ice melt?", "Carbon dioxide can only be a liquid under high pressure. In ordinary air, its particles break straight away as a gas."]
    - ["What is the white fog around dry ice?", "The fog around dry ice is tiny drops of water, made when the cold gas chills water vapour."]
    - ["Can I touch dry ice?", "Never touch or taste dry ice, because it is cold enough to injure you. Only an adult with thick gloves should handle it."]
    - ["Is the gas from dry ice dangerous?", "The gas from dry ice is dangerous if it builds up, so it needs plenty of fresh air. It can also burst a sealed container."]
    - ["What is dry ice used for?", "Dry ice keeps food and medicines very cold without wetting them, and makes fog for stage shows."]
    - ["Is sublimation the same as evaporation?", "Sublimation starts from a solid, while evaporation starts from a liquid. Both make a gas."]
    - ["Can ordinary ice turn straight into a gas?", "Ordinary ice sublimes slowly, which is why old ice cubes shrink in a freezer."]
    - ["What other things sublime?", "Mothballs, iodine crystals and some solid air fresheners all turn slowly into gas without melting."]
    - ["Can a gas turn straight into a solid?", "A gas can turn straight into a solid, which is called deposition. Feathery frost forms in this way."]
    - ["Where does frost come from?", "Frost comes from water vapour in the air, which turns into ice on surfaces colder than 0 °C."]
    - ["Does sublimation make a new substance?", "Sublimation makes no new substance. The same particles just move far apart, and cooling them enough turns them solid again."]
    - ["Where does the energy for sublimation come from?", "A subliming solid takes energy from the things around it, which is why dry ice cools them so well."]
    - ["Does the gas have the same mass as the solid did?", "The gas has the same mass as the solid that it came from, because it has all the same particles."]
    - ["Is sublimation a kind of burning?", "Sublimation is not burning. It needs no flame or oxygen, and the substance stays the same."]
  glossary:
    sublimation: Sublimation is the change from a solid straight into a gas.
    sublime: To sublime is to change from a solid straight into a gas.
    deposition: Deposition is the change from a gas straight into a solid.
    dry ice: Dry ice is solid carbon dioxide.
    carbon dioxide: Carbon dioxide is an invisible gas that you breathe out.
    water vapour: Water vapour is water that has become an invisible gas.

- topic: Why salt is spread on icy roads
  idea: Salty water freezes at a lower temperature than pure water, so salt can melt ice or stop it forming when the weather is a little below 0 °C.
  problems:
    - Why is salt spread on roads in winter? It lowers the freezing point of water, so ice melts or does not form.
    - Cups of fresh water and sea water are cooled to minus 1 °C, so which can freeze? Only the fresh water.
    - Which melts first, a plain ice cube or one sprinkled with salt? The salted one, because salt lowers its melting point.
  facts:
    - Pure water freezes at 0 °C.
    - Dissolved salt makes it harder for water particles to join on to ice.
    - Salty water has a lower freezing point than pure water.
    - Salt melts ice without warming it.
    - Sea water freezes at about minus 2 °C, and road salt cannot keep water liquid below about minus 21 °C.
  steps:
    - {question: "What happens to salt that is mixed into water?", answer: "it dissolves", accepted: ["dissolves", "mixes in", "spreads out"], wrong: ["it freezes", "it stays in a lump"], smaller: "Does stirred salt spread all through water or stay in a lump?", why: "The salt dissolves, so its particles end up mixed in among the water particles."}
    - {question: "Is it easier or harder for a class to link hands in a neat pattern with lots of other children wandering in between?", answer: "harder", accepted: ["more difficult"], wrong: ["easier"], smaller: "Do people standing between you and a friend help you to link hands or get in the way?", why: "It is harder with others in between, and dissolved salt also makes it harder for water particles to link up."}
    - {question: "On a slightly frosty night, which is more likely to stay liquid, a rain puddle or a salty rock pool of the same size?", answer: "the rock pool", accepted: ["rock pool", "salty", "the salty one"], wrong: ["the rain puddle"], smaller: "Which do you see frozen more often, fresh water or sea water?", why: "The salty rock pool is more likely to stay liquid, so salt changes how cold water must be to freeze."}
  beliefs:
    - belief: Thinks that salt melts ice by heating it.
      said: ["salt heats the ice up", "salt is warm", "the salt burns the ice"]
      counter: {question: "Salt has been stored outdoors in a roadside bin all winter, so is it hot or as cold as the weather?", answer: "as cold as the weather", accepted: ["cold"], wrong: ["hot"], why: "The salt is as cold as the weather and still works, so it does not melt ice by being warm."}
    - belief: Thinks that road salt works only by giving grip.
      said: ["the salt just gives grip", "its rough so the tyres dont slip", "salt works the same as sand"]
      counter: {question: "A salted path turns wet while the path beside it stays icy, so has the salt changed the ice or just sat on top?", answer: "changed the ice", accepted: ["changed it", "melted it"], wrong: ["just sat on top"], why: "The salt has changed the ice into liquid, so it does more than give grip."}
    - belief: Thinks that salt raises the freezing point.
      said: ["salt raises the freezing point", "salt makes water freeze sooner", "salty water freezes more easily"]
      counter: {question: "If salt made water freeze more easily, would salting a wet road give more ice or less?", answer: "more ice", accepted: ["more"], wrong: ["less ice"], why: "It would give more ice, but salted roads have less, so salt must make freezing harder."}
    - belief: Thinks that salty water can never freeze.
      said: ["salt water cant freeze", "the sea never freezes", "salt works however cold it is"]
      counter: {question: "Polar bears walk on the frozen Arctic Ocean, so does sea water freeze if it is cold enough or never freeze?", answer: "it freezes", accepted: ["freezes", "if it is cold enough"], wrong: ["it never freezes"], why: "Sea water freezes if it is cold enough, so salt only lowers the freezing point."}
    - belief: Thinks that salt soaks up the ice.
      said: ["the salt soaks up the ice", "salt dries the ice out", "the salt eats the ice"]
      counter: {question: "After salt has cleared the ice from a path, is the path wet or dry at first?", answer: "wet", accepted: ["slushy", "watery"], wrong: ["dry"], why: "The path is wet at first, so the ice has melted into salty water and has not been soaked up."}
  transfer: {question: "Some very salty water freezes at minus 10 °C, so is it solid or liquid at minus 4 °C?", answer: "liquid", accepted: ["a liquid"], wrong: ["solid"], why: "The salty water is liquid, because minus 4 °C is warmer than its freezing point."}
  asked:
    - ["How does salt melt ice?", "Water particles keep leaving and rejoining the surface of ice. Dissolved salt slows the rejoining, so the ice shrinks."]
    - ["Does salt make the ice warmer?", "Salt does not warm ice. The mixture actually gets colder, because melting takes in energy."]
    - ["What does lowering the freezing point mean?", "Lowering the freezing point means that the water has to get colder than usual before it turns into ice."]
    - ["How can salt dissolve if the ice is solid?", "Ice that is not very cold has a thin wet layer on its surface. Salt starts to dissolve in that."]
    - ["Where does the salt go when the ice melts?", "The salt dissolves in the melted water. It often shows as white marks when the road dries."]
    - ["Why do lorries spread salt before it freezes?", "Stopping ice from forming is easier than melting a thick layer, so salt is spread before the frost comes."]
    - ["Does salt work in very cold weather?", "Road salt works poorly below about minus 10 °C, and stops working altogether at about minus 21 °C."]
    - ["Can the sea freeze?", "The sea freezes at about minus 2 °C, as it does in the Arctic."]
    - ["Would sugar melt ice too?", "Sugar also lowers the freezing point of water, but salt does more for the same mass and costs less."]
    - ["Does sand melt ice?", "Sand does not dissolve, so it cannot lower the freezing point. It helps by giving tyres and shoes more grip."]
    - ["Is road salt the same as the salt we eat?", "Road salt is mostly the same substance as table salt, but it has dirt and grit in it and is not for eating."]
    - ["Where does road salt come from?", "Much road salt is dug from underground mines. It was left behind when ancient seas dried up."]
    - ["Does more salt melt more ice?", "More salt melts more ice, and lowers the freezing point further, until no more salt can dissolve."]
    - ["Why not pour hot water on an icy path?", "Hot water soon cools on a frozen path and turns into more ice, which is very slippery."]
    - ["Is road salt bad for anything?", "Road salt makes cars rust faster, and can harm roadside plants, streams and pets' paws."]
    - ["Is it safe to hold salt and ice together?", "Never hold salt and ice against your skin. The mixture gets cold enough to cause a serious injury."]
    - ["Why is salt used with ice to make ice cream?", "Salted ice gets much colder than 0 °C, so it can freeze the cream in a container placed in it."]
    - ["What is antifreeze?", "Antifreeze is a poisonous liquid added to the water in a car engine, which lowers its freezing point as salt does."]
  glossary:
    freezing point: The freezing point is the temperature at which a liquid turns into a solid.
    melting point: The melting point is the temperature at which a solid turns into a liquid.
    dissolve: To dissolve is to mix into a liquid as particles too small to see.
    fresh water: Fresh water is water that is not salty, such as rain or river water.
    pure: A pure substance has nothing else mixed in with it.
