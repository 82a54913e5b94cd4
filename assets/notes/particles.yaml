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
    - {question: "Which changes shape when you move it from a cup to a bowl, a stone or some milk?", answer: "the milk", accepted: ["milk", "the liquid"], wrong: ["the stone", "both"], smaller: "Which would spread out if you dropped it on the floor, a stone or some milk?"}
    - {question: "When you tip a box of loose marbles, do they stay in their places or move past each other?", answer: "move past each other", accepted: ["move", "roll", "slide"], wrong: ["stay in their places"], smaller: "Do loose marbles on a slope move past each other or sit still?"}
    - {question: "If the marbles in a pile were all glued together, would the pile keep its shape or spread out when tipped?", answer: "keep its shape", accepted: ["keep it", "stay the same"], wrong: ["spread out"], smaller: "Does a model made of bricks that are clicked together keep its shape or spread out?"}
  beliefs:
    - belief: Thinks that anything that can be poured is a liquid.
      said: ["sand is a liquid because you can pour it", "if it pours it must be a liquid"]
      counter: {question: "You can pour marbles out of a bag, so is a marble a solid or a liquid?", answer: "a solid", accepted: ["solid"], wrong: ["a liquid"]}
    - belief: Thinks that all solids are hard.
      said: ["solids are always hard", "soft things cant be solids"]
      counter: {question: "A soft teddy bear keeps its shape on a shelf, so is it made of solids or liquids?", answer: "solids", accepted: ["solid"], wrong: ["liquids"]}
    - belief: Thinks that the particles in a liquid are far apart.
      said: ["liquid particles have big gaps between them", "the particles in a liquid don't touch"]
      counter: {question: "A sealed syringe of air squashes easily because of its big gaps, but one full of water hardly squashes, so are water's gaps big or tiny?", answer: "tiny", accepted: ["small", "hardly any"], wrong: ["big"]}
  transfer: {question: "Lava runs down a volcano and spreads out, so are the particles in the runny part fixed in place or sliding past each other?", answer: "sliding past each other", accepted: ["sliding", "moving"], wrong: ["fixed in place"]}
  asked:
    - ["What is a particle?", "A particle is one of the tiny pieces, such as atoms or molecules, that a substance is made of."]
    - ["Why can't I see the particles?", "Particles are so small that one drop of water holds far more of them than there are people on Earth."]
    - ["Do the particles in a solid move at all?", "The particles in a solid vibrate all the time, but they stay in their places."]
    - ["What holds the particles together?", "Particles attract each other with electrical forces, which are strong only when they are close."]
    - ["Is a sponge a solid?", "A sponge is a bendy solid with lots of holes that are full of air."]
  glossary:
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
    - {question: "Which is easier to squeeze with its lid on tight, a plastic bottle of air or one filled to the brim with water?", answer: "the bottle of air", accepted: ["air", "the empty one"], wrong: ["the bottle of water"], smaller: "Which seems springier, trapped air or trapped water?"}
    - {question: "Which group could still move closer together, children spread across a hall or children standing shoulder to shoulder?", answer: "the spread out children", accepted: ["spread out", "across the hall", "the first"], wrong: ["shoulder to shoulder"], smaller: "Which group has room to move closer, the spread out children or the tightly packed children?"}
    - {question: "When children move closer together, what gets smaller, the children or the gaps?", answer: "the gaps", accepted: ["gaps", "the spaces"], wrong: ["the children"], smaller: "You take a step towards a friend, so what shrinks, your friend or the gap?"}
  beliefs:
    - belief: Thinks that gas particles shrink when a gas is squashed.
      said: ["the particles get smaller when you squash them", "gas particles are soft and squishy"]
      counter: {question: "When you sweep scattered marbles into a small pile, what has shrunk, the marbles or the gaps?", answer: "the gaps", accepted: ["gaps", "the spaces"], wrong: ["the marbles"]}
    - belief: Thinks that air fills the gaps between gas particles.
      said: ["there is air between the particles", "the gaps are full of air"]
      counter: {question: "Air is made only of particles, so if you took every particle out of a jar, how much air would be left?", answer: "none", accepted: ["nothing", "zero", "no air"], wrong: ["some", "all of it"]}
    - belief: Thinks that a gas loses mass when it is squashed.
      said: ["squashed air weighs less because it's smaller", "there's less gas after you compress it"]
      counter: {question: "If you squeeze the air in a sealed syringe and none gets out, are there fewer particles inside or the same number?", answer: "the same number", accepted: ["same"], wrong: ["fewer"]}
  transfer: {question: "A diver's tank holds enough air to fill a wardrobe, so are the particles in the tank closer together or further apart than in a room?", answer: "closer together", accepted: ["closer"], wrong: ["further apart"]}
  asked:
    - ["What is in the gaps between gas particles?", "The gaps between gas particles are empty space, with no air or other substance in them."]
    - ["Why can I squash a sponge if it is a solid?", "Squeezing a sponge bends its thin walls and pushes the air out of its holes."]
    - ["Why does squashed air spring back?", "Crowded air particles hit the walls of their container more often, so they push outwards harder."]
    - ["Can you keep squashing a gas for ever?", "A gas gets harder and harder to squash as the gaps shrink, and some gases turn into liquids."]
    - ["Does squashed air weigh less?", "Sealed air weighs the same after squashing, because all of its particles are still there."]
  glossary:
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
    - {question: "What does your hand give to a piece of chocolate that makes it go runny?", answer: "heat", accepted: ["warmth", "energy"], wrong: ["water", "cold"], smaller: "Does chocolate go runny because of heat or because of cold?"}
    - {question: "If children with linked arms jiggle harder and harder, are they more likely or less likely to slip out of their places?", answer: "more likely", accepted: ["more"], wrong: ["less likely"], smaller: "Does hard shaking make a block tower more likely or less likely to come apart?"}
    - {question: "What must you do to runny chocolate to make it hard again?", answer: "cool it", accepted: ["chill it", "put it in the fridge", "freeze it", "let it cool"], wrong: ["heat it", "stir it"], smaller: "To make runny chocolate set, would you warm it or cool it?"}
  beliefs:
    - belief: Thinks that freezing happens only at icy temperatures.
      said: ["things only freeze at zero degrees", "it has to be really cold for a liquid to go solid"]
      counter: {question: "When a drip of candle wax cools on a cake in a warm room, does it stay liquid or turn solid?", answer: "turn solid", accepted: ["solid", "it goes hard"], wrong: ["stay liquid"]}
    - belief: Thinks that every solid turns into water when it melts.
      said: ["when things melt they turn into water", "melted stuff is just water"]
      counter: {question: "If you dip a strawberry in melted chocolate, is it coated in water or in chocolate?", answer: "chocolate", accepted: ["in chocolate"], wrong: ["water"]}
    - belief: Thinks that melting makes a new substance.
      said: ["melting makes a new substance", "once something melts you can't get it back"]
      counter: {question: "If you melt an ice cube and put the water back in the freezer, what do you get?", answer: "ice", accepted: ["ice again", "an ice cube"], wrong: ["something new"]}
  transfer: {question: "A factory pours hot liquid iron into a mould, so must the iron gain or lose heat to become a solid pan?", answer: "lose heat", accepted: ["lose", "cool down"], wrong: ["gain heat"]}
  asked:
    - ["Do the particles themselves melt?", "The particles of a substance stay the same during melting, and only their movement and arrangement change."]
    - ["Can metal melt?", "Metals melt when they are hot enough, and iron melts at about 1500 °C."]
    - ["Is melting the same as dissolving?", "Melting turns one substance into a liquid by heating, while dissolving mixes a substance into a liquid."]
    - ["Does everything melt when you heat it?", "Some materials, such as wood, break down or burn instead of melting."]
    - ["Why does ice make my hand cold as it melts?", "Ice needs energy to melt, and it takes that energy from your warm hand."]
  glossary:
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
    - {question: "Does a puddle dry faster on a warm day or on a cold day?", answer: "a warm day", accepted: ["warm", "hot"], wrong: ["a cold day"], smaller: "Would wet hair dry faster on a warm day or on a cold day?"}
    - {question: "Which dries faster, a towel spread out or a towel rolled into a ball?", answer: "spread out", accepted: ["the flat one", "the spread one"], wrong: ["rolled into a ball"], smaller: "Does more air touch a towel when it is spread out or rolled up?"}
    - {question: "When a wet metal tray dries with nobody wiping it and no drips falling, where does the water go?", answer: "into the air", accepted: ["the air", "the sky", "the atmosphere"], wrong: ["into the metal", "nowhere"], smaller: "Water cannot soak into a metal tray, so does it go into the air or into the tray?"}
  beliefs:
    - belief: Thinks that water must boil to become a gas.
      said: ["water has to boil to evaporate", "it only turns to gas at 100 degrees"]
      counter: {question: "When your hair dries by itself, is the water on it boiling hot or much cooler than that?", answer: "much cooler", accepted: ["cooler", "cool", "not boiling"], wrong: ["boiling hot"]}
    - belief: Thinks that puddles dry only by soaking into the ground.
      said: ["the water just soaks into the ground", "puddles only go because they sink in"]
      counter: {question: "Nothing can soak into a glass plate, so will a drop left on it for a week stay wet or dry up?", answer: "dry up", accepted: ["dry", "evaporate"], wrong: ["stay wet"]}
    - belief: Thinks that water evaporates only in sunshine.
      said: ["water only evaporates when the sun shines on it", "nothing dries in the dark"]
      counter: {question: "If you hang a damp towel in a dark, airy room for two days, does it dry or stay just as wet?", answer: "it dries", accepted: ["dry", "drier"], wrong: ["it stays wet"]}
  transfer: {question: "Would a wet painting dry sooner in front of a fan or shut inside a box?", answer: "by the fan", accepted: ["fan", "in front of a fan"], wrong: ["inside a box"]}
  asked:
    - ["Where does the water go when it dries?", "When something dries, its water mixes into the air as an invisible gas called water vapour."]
    - ["How is evaporating different from boiling?", "Evaporation happens only at the surface, while boiling makes bubbles of gas inside the liquid once it is hot enough."]
    - ["Can things dry at night?", "Wet things can dry in the dark, because they still take in energy from their surroundings."]
    - ["Why doesn't water in a closed bottle dry up?", "Water vapour cannot get out of a closed bottle, so it soon turns back into liquid as fast as it forms."]
    - ["Why does washing dry slowly on a damp day?", "Damp air already holds a lot of water vapour, so water returns to the clothes nearly as fast as it leaves."]
  glossary:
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
    - {question: "When washing dries on a line, where does its water go?", answer: "into the air", accepted: ["the air", "the sky"], wrong: ["into the pegs", "nowhere"], smaller: "Does the water from drying washing go into the air or into the pegs?"}
    - {question: "Which mists up more when you breathe on it, a cold window or a warm one?", answer: "a cold one", accepted: ["cold", "the cold window"], wrong: ["a warm one"], smaller: "Is it easier to mist up a cold winter window or a warm summer one?"}
    - {question: "When you wipe a misty mirror, what liquid is on your finger?", answer: "water", accepted: ["drops of water"], wrong: ["air", "soap"], smaller: "What clear liquid makes a bathroom mirror wet?"}
  beliefs:
    - belief: Thinks that the drops leak out through the container.
      said: ["the water leaks through the glass", "the drops come from the drink inside"]
      counter: {question: "Are the drops on the outside of a cold glass of orange juice orange or colourless?", answer: "colourless", accepted: ["clear", "see through", "no colour"], wrong: ["orange"]}
    - belief: Thinks that cold alone turns into water.
      said: ["the cold turns into water", "the coldness makes brand new water"]
      counter: {question: "Which mists up more, a cold mirror in a dry bedroom or an equally cold one beside a running shower?", answer: "beside the shower", accepted: ["the shower one", "the bathroom one"], wrong: ["in the bedroom", "both the same"]}
    - belief: Thinks that drops on a cold container come from melting ice inside.
      said: ["the drops outside are from the ice melting", "the glass only gets wet because there's ice in it"]
      counter: {question: "A sealed can from the fridge has no ice in it, so on a warm, damp day does its outside get wet or stay dry?", answer: "it gets wet", accepted: ["wet", "drops form"], wrong: ["it stays dry"]}
  transfer: {question: "Which would mist up in a steamy kitchen, a spoon from the fridge or a hot spoon?", answer: "the fridge spoon", accepted: ["cold", "the cold one", "fridge"], wrong: ["the hot spoon"]}
  asked:
    - ["How did the water get into the air?", "Water evaporates into the air from seas, plants, wet things and our breath."]
    - ["Why can I see my breath in winter?", "Water vapour in your breath cools in the cold air and condenses into tiny droplets."]
    - ["Is the white cloud from a kettle a gas?", "The white cloud from a kettle is tiny drops of liquid that have condensed from invisible steam."]
    - ["Why doesn't the outside of a hot mug get wet?", "A hot mug warms the air beside it, so the water vapour there stays a gas."]
    - ["Why does the mist on a mirror go away?", "The tiny drops on a misty mirror evaporate again as the mirror warms up or the air gets drier."]
  glossary:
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
    - {question: "Does pulling apart two magnets that are stuck together take some energy or no energy?", answer: "some energy", accepted: ["some", "energy"], wrong: ["no energy"], smaller: "Do your muscles use some energy or no energy when they pull hard?"}
    - {question: "If a cook leaves water boiling for a long time, is there more or less liquid in the pan?", answer: "less", accepted: ["less water", "it goes down"], wrong: ["more", "the same"], smaller: "Steam keeps leaving a pan, so is more or less water left?"}
    - {question: "A thermometer in boiling water reads 100 °C now and 100 °C five minutes later, so has the water got hotter or stayed the same?", answer: "stayed the same", accepted: ["the same", "no change"], wrong: ["got hotter"], smaller: "Has a reading that was 100 and is still 100 gone up or stayed the same?"}
  beliefs:
    - belief: Thinks that boiling water keeps getting hotter.
      said: ["the longer you boil it the hotter it gets", "turning up the heat makes boiling water hotter"]
      counter: {question: "Potatoes go brown and crisp only well above 100 °C, so is a peeled potato boiled in water for an hour pale or brown and crisp?", answer: "pale", accepted: ["white", "not brown"], wrong: ["brown and crisp"]}
    - belief: Thinks that the bubbles in boiling water are air.
      said: ["the bubbles are just air", "boiling bubbles are full of air"]
      counter: {question: "A pan keeps bubbling until it is dry, so what must have been leaving in the bubbles?", answer: "the water", accepted: ["water", "steam", "water vapour"], wrong: ["air", "nothing"]}
    - belief: Thinks that no energy goes in while the temperature stays steady.
      said: ["if the temperature isn't rising no energy is going in", "the flat part of the graph means the heating stopped"]
      counter: {question: "When a cook turns off the heat under a boiling pan, does the water go on boiling or soon stop?", answer: "it soon stops", accepted: ["stops", "stop"], wrong: ["it keeps boiling"]}
  transfer: {question: "A stirred jug of water and lots of melting ice is at 0 °C, so a minute later, with plenty of ice left, is it much warmer or still about 0 °C?", answer: "still about 0 °C", accepted: ["0", "zero", "the same"], wrong: ["much warmer"]}
  asked:
    - ["Where does the energy go if the water gets no hotter?", "The energy given to boiling water pulls its particles away from each other and is carried off by the steam."]
    - ["Does water always boil at 100 degrees?", "Water boils below 100 °C high on a mountain, where the air pressure is lower."]
    - ["What are the tiny bubbles before the water boils?", "The first tiny bubbles in a warming pan are mostly air that was dissolved in the cold water."]
    - ["Does boiling split water into hydrogen and oxygen?", "Boiling moves water molecules away from each other, but each molecule stays whole."]
    - ["Does the temperature stay steady during freezing too?", "A pure liquid stays at a steady temperature as it freezes, because it gives out energy while its particles lock together."]
  glossary:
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
    - {question: "Ice melts at 0 °C, so is water in a freezer at minus 18 °C a solid, a liquid or a gas?", answer: "a solid", accepted: ["solid", "ice"], wrong: ["a liquid", "a gas"], smaller: "Is an ice cube a solid or a liquid?"}
    - {question: "Is bath water at 37 °C a solid, a liquid or a gas?", answer: "a liquid", accepted: ["liquid"], wrong: ["a solid", "a gas"], smaller: "Is the water that you drink a solid or a liquid?"}
    - {question: "Water boils at 100 °C, so does a drop in an oven at 200 °C end up as a solid, a liquid or a gas?", answer: "a gas", accepted: ["gas", "steam", "vapour"], wrong: ["a solid", "a liquid"], smaller: "Is steam a liquid or a gas?"}
  beliefs:
    - belief: Thinks that everything melts at 0 °C.
      said: ["everything melts at zero degrees", "anything above 0 is a liquid"]
      counter: {question: "Is a steel spoon in a room at 20 °C a solid or a liquid?", answer: "a solid", accepted: ["solid"], wrong: ["a liquid"]}
    - belief: Thinks that a substance must be hot to be a gas.
      said: ["it has to be hot to be a gas", "nothing can be a gas below 100 degrees"]
      counter: {question: "Is the oxygen that you breathe on a frosty day a liquid or a gas?", answer: "a gas", accepted: ["gas"], wrong: ["a liquid"]}
    - belief: Thinks that a bigger number after a minus sign means a warmer temperature.
      said: ["minus 50 is warmer than minus 10", "minus 30 is above room temperature because 30 is more than 20"]
      counter: {question: "Which is further below freezing, minus 2 °C or minus 20 °C?", answer: "minus 20 °C", accepted: ["minus 20", "-20"], wrong: ["minus 2 °C"]}
  transfer: {question: "A metal melts at 30 °C and boils at over 2000 °C, so what state is it in at 40 °C?", answer: "a liquid", accepted: ["liquid", "melted"], wrong: ["a solid", "a gas"]}
  asked:
    - ["How can something boil below zero?", "Some substances have such weak forces between their particles that they boil even when they are very cold."]
    - ["Is minus 50 colder than minus 10?", "Minus 50 °C is colder than minus 10 °C because it is further below zero."]
    - ["What if the temperature is exactly the melting point?", "At its melting point a substance can be solid, liquid or some of each."]
    - ["Is the freezing point different from the melting point?", "The freezing point of a pure substance is the same temperature as its melting point."]
    - ["How do I keep track of all the numbers?", "To find the state of a substance, mark its melting point and boiling point on a number line, then see where your temperature falls."]
  glossary:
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
    - {question: "When someone peels an orange, who smells it first, a person nearby or a person far away?", answer: "the person nearby", accepted: ["nearby", "the close one", "near"], wrong: ["far away"], smaller: "Who does the smell have less far to travel to, the person nearby or the person far away?"}
    - {question: "If children start in one corner and each wanders in any direction, do they stay bunched or spread out?", answer: "spread out", accepted: ["spread", "scatter"], wrong: ["stay bunched"], smaller: "Five minutes into playtime, is a class still bunched at the door or spread out?"}
    - {question: "Would a bunch of wandering children fill a playground sooner by walking or by running?", answer: "running", accepted: ["run", "by running"], wrong: ["walking"], smaller: "Which gets you across a playground sooner, walking or running?"}
  beliefs:
    - belief: Thinks that things spread only when stirred or blown.
      said: ["it only spreads if you stir it", "smells need wind to move"]
      counter: {question: "If you leave a drop of food colouring in still water for days, does it stay as a drop or spread out?", answer: "spread out", accepted: ["spreads", "mixes"], wrong: ["stay as a drop"]}
    - belief: Thinks that particles choose to move towards empty space.
      said: ["the particles want more room", "the particles know where the space is"]
      counter: {question: "When marbles spread out in a shaken tray, do they choose where to go or move by chance?", answer: "by chance", accepted: ["chance", "randomly"], wrong: ["they choose"]}
    - belief: Thinks that particles stop moving once they are evenly spread.
      said: ["the particles stop moving when they've spread out", "particles don't move in still water"]
      counter: {question: "Once children have spread all over a playground, can they keep running about and still stay spread out?", answer: "yes", accepted: ["they can"], wrong: ["no"]}
  transfer: {question: "Would the colour from a sugar-coated sweet spread sooner in warm water or in cold water?", answer: "warm water", accepted: ["warm", "hot"], wrong: ["cold water"]}
  asked:
    - ["What is a smell made of?", "You smell something when particles from it travel through the air into your nose."]
    - ["Do the particles stop when they have spread out?", "Particles keep moving after they have spread out, but they stay evenly mixed because as many go one way as the other."]
    - ["If particles are so fast, why do smells take time?", "A smell takes time to spread because each particle keeps bumping into air particles and changing direction, so its path is a long zigzag."]
    - ["Why do they spread if they move at random?", "Particles spread out because more of them happen to wander out of a crowded place than wander into it."]
    - ["Is it only diffusion that carries a smell across a room?", "Air currents carry a smell most of the way across a real room, because diffusion alone is slow over long distances."]
  glossary:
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
    - {question: "Does the liquid in a thermometer fill more or less of the tube on a hot day than on a cold day?", answer: "more", accepted: ["more of it", "it goes up"], wrong: ["less"], smaller: "When the liquid climbs up a thermometer, does it fill more or less of the tube?"}
    - {question: "A thermometer is sealed, so how much extra liquid gets in when it warms up?", answer: "none", accepted: ["no extra", "zero", "nothing"], wrong: ["a little", "lots"], smaller: "Can some liquid or none get through sealed glass?"}
    - {question: "If children standing close together start to dance, does the group need more room or less room?", answer: "more room", accepted: ["more"], wrong: ["less room"], smaller: "Do you need more room or less room when you swing your arms?"}
  beliefs:
    - belief: Thinks that the particles themselves swell.
      said: ["the particles get bigger when they are hot", "the atoms expand"]
      counter: {question: "When a crowd starts dancing and takes up more floor, what has grown, the people or the gaps?", answer: "the gaps", accepted: ["gaps", "the spaces"], wrong: ["the people"]}
    - belief: Thinks that heating makes extra particles.
      said: ["heat adds more particles", "it gets bigger because there is more stuff in it"]
      counter: {question: "A thermometer's liquid rises though the tube is sealed, so does it hold more liquid particles than before or the same number?", answer: "the same number", accepted: ["same"], wrong: ["more"]}
    - belief: Thinks that cooling makes particles shrink.
      said: ["the particles shrink when it gets cold", "things contract because the atoms get smaller"]
      counter: {question: "When dancers slow down and huddle together, what gets smaller, the dancers or the gaps?", answer: "the gaps", accepted: ["gaps", "the spaces"], wrong: ["the dancers"]}
  transfer: {question: "Do the metal cables between pylons sag lower on a hot day or on a cold day?", answer: "a hot day", accepted: ["hot", "summer"], wrong: ["a cold day"]}
  asked:
    - ["Why can't I see a spoon get longer in hot water?", "Solids expand so little that a spoon grows by less than a millimetre in hot water."]
    - ["Why does warm water loosen a jar lid?", "Warm water loosens a jar's metal lid because the lid warms up quickly and expands more than the glass does."]
    - ["Do things shrink back when they cool?", "Most things return to their old size as they cool, because their particles settle closer together again."]
    - ["Why does water expand when it freezes?", "Water is unusual because its particles lock into an open pattern in ice, which takes up more room."]
    - ["Does something get heavier when it expands?", "An object keeps the same mass as it expands, because it has the same particles."]
  glossary:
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
    - {question: "When a ball bounces off a wall, does it push the wall or pull it?", answer: "push it", accepted: ["push", "pushes"], wrong: ["pull it"], smaller: "When a soft ball bumps into your hand, does it push your hand or pull it?"}
    - {question: "Which would push a door more, ten balls hitting it each second or a hundred?", answer: "a hundred", accepted: ["100", "hundred"], wrong: ["ten"], smaller: "Which gives more little pushes, ten hits or a hundred hits?"}
    - {question: "Which hits a wall harder, a slow ball or the same ball going fast?", answer: "the fast ball", accepted: ["fast", "going fast"], wrong: ["the slow ball"], smaller: "Which stings your hands more when you catch it, a slow ball or a fast ball?"}
  beliefs:
    - belief: Thinks that a gas presses only downwards.
      said: ["air only pushes down", "gas pressure just goes downwards"]
      counter: {question: "When you blow up a balloon, does it stretch only at the bottom or all round?", answer: "all round", accepted: ["everywhere", "all over"], wrong: ["only at the bottom"]}
    - belief: Thinks that warming a sealed gas makes more particles.
      said: ["heating makes more gas particles", "the pressure goes up because the heat adds more air"]
      counter: {question: "A sealed football gets firmer in the sun, so how much extra air has got in?", answer: "none", accepted: ["nothing", "zero", "no air"], wrong: ["some", "lots"]}
    - belief: Thinks that gas pressure comes from particles being packed so tightly that they touch.
      said: ["the particles in a tyre are jammed together so they push out", "gas only presses when there's no room left between the particles"]
      counter: {question: "A few balls are bouncing around in a big box with plenty of room, so do they still push on its sides when they hit them?", answer: "yes", accepted: ["they do"], wrong: ["no"]}
  transfer: {question: "If a sealed football is left out on a frosty night, does it get softer or firmer?", answer: "softer", accepted: ["soft", "less firm"], wrong: ["firmer"]}
  asked:
    - ["Why can't I feel the particles hitting me?", "Each hit from an air particle is so tiny, and there are so many, that together they make one steady push."]
    - ["Why doesn't the air squash us?", "The fluids and air inside your body push outwards as hard as the air outside pushes in."]
    - ["Why does a balloon pop if you keep blowing?", "If you keep blowing into a balloon, the air inside stretches the rubber further and further until it tears."]
    - ["Why does a bottle crumple when air is taken out?", "When air is taken out of a plastic bottle, fewer particles hit the inside, so the air outside pushes it in."]
    - ["Do the particles run out of energy and stop?", "Gas particles keep moving just as fast on average for as long as the temperature stays the same."]
  glossary:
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
    - {question: "What is in the bubbles that come out when you push an empty open bottle under water?", answer: "air", accepted: ["gas"], wrong: ["nothing", "water"], smaller: "What invisible stuff is all around us and inside an empty bottle?"}
    - {question: "When you blow into a paper bag, does it take up more space or less?", answer: "more", accepted: ["more space", "gets bigger"], wrong: ["less"], smaller: "Is there more or less room inside a blown up bag than a flat one?"}
    - {question: "If you add lots of very light grains of dust to a box, does it get slightly heavier or slightly lighter?", answer: "slightly heavier", accepted: ["heavier"], wrong: ["slightly lighter", "the same"], smaller: "Does adding one feather make a bag slightly heavier or slightly lighter?"}
  beliefs:
    - belief: Thinks that air is nothing.
      said: ["air is just nothing", "there is nothing at all in an empty cup"]
      counter: {question: "What holds you up off the floor when you lie on a blow-up bed?", answer: "the air inside", accepted: ["air"], wrong: ["nothing"]}
    - belief: Thinks that adding gas always makes a thing lighter.
      said: ["pumping air in makes it lighter", "gas takes weight away"]
      counter: {question: "A diver's tank reads 17 kg when full of air and 15 kg when the air is used up, so did the air make it heavier or lighter?", answer: "heavier", accepted: ["more heavy"], wrong: ["lighter"]}
    - belief: Thinks that water can fill a container without the air leaving.
      said: ["water fills an upside-down cup straight away", "air doesn't take up any room"]
      counter: {question: "When you fill an empty bottle by holding it under water, do bubbles come out or does nothing come out?", answer: "bubbles come out", accepted: ["bubbles", "air"], wrong: ["nothing"]}
  transfer: {question: "A bottle of fizzy drink is left open until its gas has escaped, so is it slightly heavier or slightly lighter?", answer: "slightly lighter", accepted: ["lighter"], wrong: ["slightly heavier", "the same"]}
  asked:
    - ["Why can't I see air?", "The gases in air are colourless, and light passes almost straight through them."]
    - ["If gases have mass, why does a helium balloon rise?", "A helium balloon weighs less than the air that it pushes aside, so the air around it lifts it."]
    - ["How much air is in a classroom?", "The air in an ordinary classroom has a mass of roughly 200 kilograms."]
    - ["What is air made of?", "Air is about four fifths nitrogen and one fifth oxygen, with small amounts of other gases."]
    - ["Why doesn't a bag of air feel heavy?", "The air around a bag pushes it upwards by just enough to hold up the air inside."]
  glossary:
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
    - {question: "If you take a model of 20 bricks apart and lose none, how many bricks do you have?", answer: "20", accepted: ["twenty", "the same"], wrong: ["fewer", "more"], smaller: "You start with 20 bricks and lose none, so how many are left?"}
    - {question: "Would a heap of loose bricks weigh more than, less than or the same as the model that they came from?", answer: "the same", accepted: ["same", "equal"], wrong: ["more", "less"], smaller: "Does one brick weigh more, less or the same after you move it?"}
    - {question: "How much water gets out of a perfectly sealed bag while the ice inside turns runny?", answer: "none", accepted: ["nothing", "zero"], wrong: ["some", "all of it"], smaller: "If a bag has no holes, does some water drip out or none?"}
  beliefs:
    - belief: Thinks that a substance is heavier when it is solid.
      said: ["ice weighs more than the water because it is hard", "things get lighter when they melt"]
      counter: {question: "When a sealed chocolate bar goes runny in its wrapper, is there less chocolate inside or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["less"]}
    - belief: Thinks that water stops existing when it evaporates.
      said: ["the water is gone for ever when it evaporates", "evaporating destroys the water"]
      counter: {question: "Water dries from the bottom of a sealed jar and drops appear under the lid, so was the water destroyed or just moved?", answer: "just moved", accepted: ["moved"], wrong: ["destroyed"]}
    - belief: Thinks that water gains mass when it expands on freezing.
      said: ["ice has more mass because it takes up more room", "water gets heavier when it freezes"]
      counter: {question: "A sealed plastic bottle of water bulges as it freezes, so if nothing got in, does it hold more water particles or the same number?", answer: "the same number", accepted: ["same"], wrong: ["more"]}
  transfer: {question: "A sealed ice lolly has a mass of 60 g, so what is its mass once it has melted in its wrapper?", answer: "60 g", accepted: ["60", "sixty", "the same"], wrong: ["less", "more"]}
  asked:
    - ["Why does ice float if it has the same mass?", "Ice takes up more space than the same mass of water, so it is less dense."]
    - ["Why does a pan of boiling water get lighter?", "Water leaves an open pan as a gas and takes its mass into the air."]
    - ["Does water vapour really have mass?", "Water vapour has the same mass as the liquid water that it came from."]
    - ["What is the difference between mass and volume?", "Mass is how much matter something has, and volume is how much space it takes up."]
    - ["Why must you dry the outside of the bag before weighing it?", "Water from the air condenses on a cold bag of ice and adds a little extra mass."]
  glossary:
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
    - {question: "What happens to the water on your arm if you stand in a breeze without using a towel?", answer: "it dries up", accepted: ["dries", "evaporates", "goes into the air"], wrong: ["it freezes", "it soaks in"], smaller: "After a while in the breeze, is your arm wetter or drier?"}
    - {question: "What does a hairdryer give to wet hair, as well as moving air, to dry it quickly?", answer: "heat", accepted: ["warmth", "hot air", "energy"], wrong: ["cold"], smaller: "Does a hairdryer dry hair quickly by giving it heat or cold?"}
    - {question: "What warm thing are the drops on your arm touching while they dry?", answer: "my skin", accepted: ["my arm", "my body", "me"], wrong: ["the towel"], smaller: "Which is warmer on a cool day, your skin or the air?"}
  beliefs:
    - belief: Thinks that sweat cools you because it comes out cold.
      said: ["sweat is cold so it cools you down", "wet skin only feels cold because the water is cold"]
      counter: {question: "You step out of a warm shower with warm water all over you, so do you soon feel warmer or colder?", answer: "colder", accepted: ["cold", "chilly"], wrong: ["warmer"]}
    - belief: Thinks that a fan cools you by making the air colder.
      said: ["a fan makes the air colder", "wet skin feels cold only because the breeze is cold"]
      counter: {question: "If you hold one wet hand and one dry hand in the same breeze, does the wet one feel colder or just the same?", answer: "colder", accepted: ["cooler", "the wet one"], wrong: ["just the same"]}
    - belief: Thinks that evaporating needs no energy.
      said: ["water doesn't need any energy to evaporate", "drying has nothing to do with heat"]
      counter: {question: "Does a wet sock dry sooner in a warm room or in a cold shed?", answer: "a warm room", accepted: ["warm", "the room"], wrong: ["a cold shed", "the same"]}
  transfer: {question: "Would a dog cool down more by panting with a wet tongue or with a dry one?", answer: "a wet one", accepted: ["wet"], wrong: ["a dry one"]}
  asked:
    - ["Where does the energy go?", "The energy that evaporating water takes in is carried away by the water vapour."]
    - ["Doesn't water have to boil to turn into a gas?", "Water can turn into a gas slowly even when it is cool, and boiling just makes that much faster."]
    - ["Why does a hot, damp day feel so sticky?", "Sweat evaporates slowly into damp air, so it stays on your skin and cools you less."]
    - ["Why does hand gel feel so cold?", "The alcohol in hand gel evaporates very quickly, so it takes energy from your skin quickly."]
    - ["Why does a towel stop me feeling cold?", "A towel soaks up the water on your skin, so less is left there to evaporate and cool you."]
  glossary:
    evaporate: To evaporate is to change from a liquid into a gas without boiling.
    water vapour: Water vapour is water that has become an invisible gas.
    humid: Humid air holds a lot of water vapour.
