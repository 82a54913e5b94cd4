# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Where sugar or salt goes when it dissolves
  idea: A dissolved substance is still there, spread through the liquid as particles too small to see, so its mass adds to the mass of the liquid.
  problems:
    - What is the mass of the solution when 10 g of salt dissolves in 100 g of water? 110 g.
    - Sugar is stirred into tea until it cannot be seen, so what has happened to it? It has dissolved, and its particles are spread among the water particles.
    - In salty water, which is the solute and which is the solvent? Salt is the solute and water is the solvent.
  facts:
    - When a solid dissolves, its particles separate and spread out among the particles of the liquid.
    - The mass of a solution is the mass of the liquid plus the mass of everything dissolved in it.
    - The substance that dissolves is the solute, and the liquid that it dissolves in is the solvent.
    - A solution is see-through, although it may be coloured.
    - Dissolving is different from melting, which needs no liquid to be added.
    - Sand is insoluble in water, so its grains stay whole and settle to the bottom.
  steps:
    - {question: "How does water taste after you stir in sugar until you cannot see it?", answer: "sweet", accepted: ["sugary", "sweeter"], wrong: ["plain", "salty"], smaller: "Does sugar make a drink sweet or sour?"}
    - {question: "If a drink tastes sweet, is the sugar that you stirred in still there or gone?", answer: "still there", accepted: ["there", "still in it"], wrong: ["gone"], smaller: "For your tongue to taste sugar, must the sugar be still there or gone?"}
    - {question: "If you crush a sugar lump into the finest dust and lose none, does it weigh more, less or the same?", answer: "the same", accepted: ["same"], wrong: ["less", "more"], smaller: "Do all the pieces of a snapped biscuit together weigh less than the biscuit or the same?"}
  beliefs:
    - belief: Thinks that a dissolved substance no longer exists.
      said: ["the sugar is just gone", "the salt weighs nothing once it dissolves"]
      counter: {question: "You cannot see any salt in sea water, so does it taste salty or plain?", answer: "salty", accepted: ["of salt"], wrong: ["plain"]}
    - belief: Thinks that dissolving is melting.
      said: ["the sugar melts in the water", "dissolving is the same as melting"]
      counter: {question: "Salt vanishes in cold water, so does dry salt on a plate that is just as cold turn runny or stay solid?", answer: "stay solid", accepted: ["solid", "stays the same"], wrong: ["turn runny"]}
    - belief: Thinks that anything stirred into water dissolves.
      said: ["everything dissolves if you stir it into water", "sand dissolves because the water goes cloudy"]
      counter: {question: "If you stir sand into water and leave it to stand, does the sand vanish or lie on the bottom?", answer: "lie on the bottom", accepted: ["bottom", "it sinks", "settles"], wrong: ["vanish"]}
  transfer: {question: "If 5 g of sugar is stirred into 200 g of lemon juice until it cannot be seen, what is the total mass?", answer: "205 g", accepted: ["205"], wrong: ["200 g", "195 g"]}
  asked:
    - ["Why can't I see the sugar any more?", "Dissolved sugar has split into separate particles that are far too small to see."]
    - ["Can you get the sugar back?", "Dissolved sugar is left behind as a solid if you let the water evaporate."]
    - ["Will the sugar sink to the bottom later?", "Dissolved sugar stays mixed, because its particles keep moving among the water particles."]
    - ["Why doesn't sand dissolve?", "Sand does not dissolve because its particles are joined too strongly for water to pull them apart."]
    - ["Can things dissolve in other liquids?", "Many liquids are solvents, and nail varnish remover dissolves varnish that water cannot."]
  glossary:
    solute: A solute is a substance that is dissolved in a liquid.
    solvent: A solvent is the liquid that something dissolves in.
    solution: A solution is the mixture made when a substance dissolves in a liquid.
    insoluble: An insoluble substance does not dissolve in a given liquid.

- topic: Making a solid dissolve faster
  idea: A solid dissolves at its surface, so it dissolves faster when crushing, stirring or warming helps the liquid carry its particles away.
  problems:
    - Give three ways to make sugar dissolve faster. Stir it, warm the water and use smaller pieces.
    - Why does a crushed stock cube dissolve sooner than a whole one? It has a larger surface area touching the water.
    - Why does sugar dissolve more quickly in hot tea than in iced tea? The particles move faster and have more energy.
  facts:
    - A solid dissolves only where the liquid touches it.
    - Small pieces dissolve faster than one lump of the same mass because they have more surface area.
    - Stirring speeds up dissolving by bringing fresh liquid to the solid.
    - Sugar dissolves faster in warm water because the particles move faster and have more energy.
    - Stirring and crushing change how quickly a solid dissolves, but not how much can dissolve.
  steps:
    - {question: "When a hard sugar sweet sits in water, which part does the water touch, the outside or the middle?", answer: "the outside", accepted: ["outside", "the surface"], wrong: ["the middle"], smaller: "Which part of a lollipop do you lick first, the outside or the middle?"}
    - {question: "If you crush a sweet into bits, can water touch more of it or less of it at once?", answer: "more", accepted: ["more of it"], wrong: ["less"], smaller: "Breaking a sweet uncovers its middle, so is more or less of it showing?"}
    - {question: "Does sugar vanish sooner in a hot drink or in a cold drink?", answer: "a hot drink", accepted: ["hot", "warm"], wrong: ["a cold drink"], smaller: "Is sugar less likely to be left at the bottom of a hot drink or a cold drink?"}
  beliefs:
    - belief: Thinks that nothing dissolves without stirring.
      said: ["it wont dissolve unless you stir it", "only stirring makes things dissolve"]
      counter: {question: "If you leave a hard sugar sweet in a glass of still water, does it slowly shrink or stay the same?", answer: "slowly shrink", accepted: ["shrinks", "gets smaller", "dissolves"], wrong: ["stay the same"]}
    - belief: Thinks that solids dissolve only in hot water.
      said: ["the water has to be hot or it wont dissolve", "nothing dissolves in cold water"]
      counter: {question: "Does the water in a very cold sea have salt dissolved in it or no salt?", answer: "it has salt", accepted: ["salt", "salty"], wrong: ["no salt"]}
    - belief: Thinks that one big lump dissolves faster than small pieces.
      said: ["one lump dissolves faster because there's only one piece", "the size of the pieces makes no difference"]
      counter: {question: "Which vanishes sooner in water, a hard sugar sweet or the same sweet crushed to powder?", answer: "the powder", accepted: ["powder", "crushed"], wrong: ["the whole sweet", "the same"]}
  transfer: {question: "Which would dissolve sooner in a bath, fine bath salts or the same mass of big crystals?", answer: "fine bath salts", accepted: ["fine", "the small ones"], wrong: ["big crystals"]}
  asked:
    - ["Why does stirring help?", "Stirring helps sugar to dissolve by sweeping the sugary water away and bringing fresh water to the sugar."]
    - ["Is hot water melting the sugar?", "Hot water is not hot enough to melt sugar, and it only helps the sugar dissolve."]
    - ["Does crushing make more sugar?", "Crushing a sugar lump leaves the same mass of sugar but uncovers more of its surface."]
    - ["How could I test this fairly?", "For a fair test of dissolving, change just one thing, such as the temperature, and keep the sugar, the water and the stirring the same."]
    - ["Will sand dissolve if I stir for long enough?", "Sand is insoluble in water, so stirring only swirls its grains around."]
  glossary:
    dissolve: To dissolve is to mix into a liquid as particles too small to see.
    surface area: Surface area is how much outside something has.

- topic: Saturated solutions and solubility
  idea: Only a certain amount of a solid can dissolve in a given amount of liquid, and for most solids warming the liquid raises that limit.
  problems:
    - Salt is added to water until some stays at the bottom however much it is stirred, so what is the solution called? Saturated.
    - Why do crystals form when a hot saturated solution cools? Less solid can stay dissolved at the lower temperature.
    - If 36 g of salt is the most that dissolves in 100 g of water, how much dissolves in 200 g? 72 g.
  facts:
    - A saturated solution holds as much of a dissolved substance as it can at that temperature.
    - Extra solid added to its saturated solution stays undissolved, however much you stir.
    - Twice as much water can dissolve twice as much of a solid.
    - Most solids are more soluble in hot water than in cold water.
    - Crystals can form when a hot saturated solution cools, because less solid can stay dissolved.
    - Different substances have different solubilities, so far more sugar than salt dissolves in a cup of water.
  steps:
    - {question: "If you stir a whole bag of salt into one cup of water, does all of it vanish or is some left?", answer: "some is left", accepted: ["some left", "lots is left", "not all"], wrong: ["all of it vanishes"], smaller: "Would a mountain of salt all vanish in one drop, or would some be left?"}
    - {question: "Which could hide more salt stirred into it, a cup of water or a bucket of water?", answer: "a bucket", accepted: ["bucket"], wrong: ["a cup"], smaller: "Which has more water for the salt to spread through, a cup or a bucket?"}
    - {question: "A cup of water takes up 500 g of sugar when cold and 900 g when hot, so should you warm it or cool it to get more in?", answer: "warm it", accepted: ["heat it", "warm"], wrong: ["cool it"], smaller: "If hot water takes up more sugar, should you warm it or cool it?"}
  beliefs:
    - belief: Thinks that any amount dissolves with enough stirring.
      said: ["it will all dissolve if you keep stirring", "there is no limit to how much dissolves"]
      counter: {question: "If you stirred a spoonful of water with a bucket of salt all day, would you have a clear liquid or damp salt?", answer: "damp salt", accepted: ["salt", "wet salt"], wrong: ["a clear liquid"]}
    - belief: Thinks that leftover solid means that none has dissolved.
      said: ["there is salt at the bottom so none dissolved", "if some is left it must be insoluble"]
      counter: {question: "A well stirred drink has a little sugar left at the bottom, so does the top taste sweet or plain?", answer: "sweet", accepted: ["sugary"], wrong: ["plain"]}
    - belief: Thinks that all soluble solids dissolve in equal amounts.
      said: ["the same amount of every solid dissolves", "sugar and salt are equally soluble"]
      counter: {question: "At most, a cup of cold water dissolves about 90 g of salt or about 500 g of sugar, so are the two limits the same or different?", answer: "different", accepted: ["not the same", "more sugar"], wrong: ["the same"]}
  transfer: {question: "Hot water holds all the sugar that it can, so as it cools over a few days does solid sugar appear or does room appear for more?", answer: "solid sugar appears", accepted: ["sugar appears", "crystals", "solid"], wrong: ["room for more"]}
  asked:
    - ["Why does it stop dissolving?", "In a saturated solution, dissolved particles rejoin the solid as fast as others leave it, so no more dissolves overall."]
    - ["How can I dissolve the leftover solid?", "To dissolve solid that is left over in a saturated solution, add more water, or for most solids warm the solution."]
    - ["Does everything dissolve better in hot water?", "Most solids dissolve better in hot water, but table salt changes very little and gases dissolve less well."]
    - ["How is solubility measured?", "Solubility is often given as the most grams that dissolve in 100 g of water at a stated temperature."]
    - ["Is dissolving more the same as dissolving faster?", "How much of a solid can dissolve is a limit, while how fast it dissolves is about the time taken."]
  glossary:
    saturated: A saturated solution cannot dissolve any more of a substance at that temperature.
    solubility: Solubility is the most of a substance that can dissolve in a certain amount of liquid.
    dilute: A dilute solution has only a little dissolved in a lot of liquid.

- topic: Separating by filtering
  idea: A filter traps undissolved bits that are bigger than its holes, while the liquid and anything dissolved in it pass through.
  problems:
    - Which method separates sand or chalk from water? Filtration.
    - Why can salt not be removed from sea water with filter paper? Dissolved salt particles are small enough to pass through the holes.
    - Muddy water is poured through paper in a funnel, so what are the residue and the filtrate? The mud is the residue and the liquid that passes through is the filtrate.
  facts:
    - Filtration separates an insoluble solid from a liquid.
    - Filter paper has tiny holes that let liquid through but stop grains of solid.
    - Dissolved substances pass through filter paper because their particles are far smaller than its holes.
    - The solid left on a filter is the residue, and the liquid that passes through is the filtrate.
    - A kitchen sieve cannot catch fine mud because its holes are too big.
    - Filtered water can look clear and still contain germs and dissolved substances.
  steps:
    - {question: "When a cook tips pasta and water into a colander, which one goes through the holes?", answer: "the water", accepted: ["water"], wrong: ["the pasta"], smaller: "Which ends up in the sink when pasta is drained, the pasta or the water?"}
    - {question: "To catch fine sand instead of pasta, would you need bigger holes or smaller holes?", answer: "smaller holes", accepted: ["smaller", "tiny"], wrong: ["bigger holes"], smaller: "Sand falls through a colander, so would smaller holes or bigger holes stop it?"}
    - {question: "Which stays inside a tea bag in hot water, the bits of leaf or all of the flavour?", answer: "the bits of leaf", accepted: ["the leaves", "leaf"], wrong: ["the flavour"], smaller: "If you open a used tea bag, do you find bits of leaf or nothing?"}
  beliefs:
    - belief: Thinks that filter paper removes dissolved substances.
      said: ["you can filter the salt out of salty water", "the paper will catch the dissolved sugar"]
      counter: {question: "Does coffee that has dripped through a paper filter come out brown or as plain water?", answer: "brown", accepted: ["still brown", "coffee"], wrong: ["plain water"]}
    - belief: Thinks that clear water must be pure.
      said: ["if it looks clear it is pure", "clear water has nothing else in it"]
      counter: {question: "Sea water can look perfectly clear, so is it only water or is there salt in it too?", answer: "there is salt", accepted: ["salt", "salty"], wrong: ["only water"]}
    - belief: Thinks that filter paper makes dirty water safe to drink.
      said: ["filtered pond water is safe to drink", "filter paper takes out all the germs"]
      counter: {question: "Many germs are far smaller than the holes in filter paper, so do they get caught or pass through?", answer: "they pass through", accepted: ["pass", "go through"], wrong: ["they get caught"]}
  transfer: {question: "Water with pepper grains and dissolved sugar in it is poured through filter paper, so what stays on the paper?", answer: "the pepper", accepted: ["pepper", "the grains"], wrong: ["the sugar", "both"]}
  asked:
    - ["Does filter paper really have holes?", "Filter paper is a mat of fibres with gaps between them that are too small to see easily."]
    - ["Why does salt get through when sand doesn't?", "Dissolved salt has split into tiny particles, while each sand grain is still a lump of a huge number of particles."]
    - ["Can I drink pond water after filtering it?", "Pond water is unsafe to drink after filtering through paper, because germs can pass through."]
    - ["Why does the dripping slow down?", "Filtering slows down because trapped solid builds up and blocks some of the filter's holes."]
    - ["How is a filter different from a sieve?", "A filter works like a sieve but has much smaller holes."]
  glossary:
    filtration: Filtration is separating undissolved bits from a liquid by passing it through tiny holes.
    residue: The residue is the solid left behind on a filter.
    filtrate: The filtrate is the liquid that has passed through a filter.
    insoluble: An insoluble substance does not dissolve in a given liquid.

- topic: Getting a dissolved solid back by evaporation
  idea: When the water in a solution evaporates, a dissolved solid such as salt cannot leave with it and stays behind as crystals.
  problems:
    - How can you get solid salt from sea water? Evaporate the water.
    - A dish of copper sulfate solution is left on a windowsill for a week, so what is left? Blue crystals of copper sulfate.
    - How can you grow large crystals from a solution instead of small ones? Let the water evaporate slowly.
  facts:
    - Evaporation separates a dissolved solid from a solution by turning the liquid into a gas.
    - Salt stays behind when salty water dries, because salt needs a far higher temperature to become a gas.
    - A salt solution gets more concentrated as its water evaporates, until crystals start to form.
    - Slow evaporation usually makes larger crystals than fast evaporation.
    - Filter paper cannot collect dissolved salt, because the salt passes through with the water.
    - Evaporating a solution in an open dish keeps the solid but loses the water to the air.
  steps:
    - {question: "If you leave a saucer of plain water somewhere warm for a week, where does the water go?", answer: "into the air", accepted: ["the air", "the sky"], wrong: ["into the saucer", "nowhere"], smaller: "Does drying water go into the air or into the saucer?"}
    - {question: "If you leave a saucer of dry salt somewhere warm for a week, does the salt stay or go into the air?", answer: "it stays", accepted: ["stay", "stays there"], wrong: ["goes into the air"], smaller: "Does the salt in a salt pot stay put or vanish by itself?"}
    - {question: "After a swim in the sea, what is the white powder left on your skin as it dries?", answer: "salt", accepted: ["sea salt"], wrong: ["sugar", "dried water"], smaller: "What gives sea water its taste?"}
  beliefs:
    - belief: Thinks that dissolved salt evaporates with the water.
      said: ["the salt goes up into the air with the water", "the salt evaporates too"]
      counter: {question: "Most rain starts as water that dried from the sea, so is rain salty like the sea or fresh?", answer: "fresh", accepted: ["not salty"], wrong: ["salty"]}
    - belief: Thinks that dissolving can never be undone.
      said: ["once it dissolves you cant get it back", "the salt has turned into water"]
      counter: {question: "When a splash of sugary drink dries on a table, does it leave a sticky patch or nothing?", answer: "a sticky patch", accepted: ["sticky", "sugar"], wrong: ["nothing"]}
    - belief: Thinks that evaporating a solution in an open dish collects the water too.
      said: ["evaporation gives you pure water to keep", "you get the salt and the water back in the dish"]
      counter: {question: "When a saucer of salty water has dried up on a windowsill, how much water is left in the saucer?", answer: "none", accepted: ["nothing", "zero"], wrong: ["all of it", "some"]}
  transfer: {question: "A painter's jar of inky blue water dries up, so is the blue left in the jar or has it gone into the air?", answer: "in the jar", accepted: ["the jar", "left behind"], wrong: ["into the air"]}
  asked:
    - ["Do you have to boil the water?", "Water evaporates without boiling, and heating only makes the job quicker."]
    - ["Do you get all of the salt back?", "Evaporating a salt solution gives back the same mass of salt that was dissolved, as long as the salt is dry and none is spilt."]
    - ["Why does slow drying make bigger crystals?", "Slow drying starts fewer crystals and gives particles time to join the ones that are already growing."]
    - ["What if I want to keep the water?", "To keep the water from a solution, cool its vapour and collect the drops, which is called distillation."]
    - ["Is this how sea salt is made?", "Much sea salt is made by letting sun and wind dry shallow pools of sea water."]
  glossary:
    evaporation: Evaporation is the change from a liquid into a gas without boiling.
    crystal: A crystal is a solid whose particles are arranged in a regular, repeating pattern.
    crystallisation: Crystallisation is the forming of crystals, often from a solution.

- topic: Getting pure water by distillation
  idea: Distillation boils a liquid away from the solids dissolved in it, then cools the vapour so that the pure liquid can be collected.
  problems:
    - Which method gets pure drinking water from sea water? Distillation.
    - What is the job of the condenser when inky water is distilled? It cools the vapour and turns it back into a liquid.
    - Which two changes of state happen in distillation? Boiling or evaporating, then condensing.
  facts:
    - Distillation turns a liquid into a gas and then condenses the gas in another place.
    - When salty water boils, the water becomes a gas and the salt stays behind.
    - A condenser is a cooled tube that turns vapour back into a liquid.
    - Distillation works on salty water because water has a much lower boiling point than salt.
    - Evaporation alone loses the water to the air, while distillation collects the water.
    - Filter paper cannot make sea water fresh, because dissolved salt passes through it.
  steps:
    - {question: "When a pan of salty water boils dry and leaves a white crust, which has left the pan, the water or the salt?", answer: "the water", accepted: ["water"], wrong: ["the salt", "both"], smaller: "Is steam made from the water or the salt?"}
    - {question: "What forms on a cold window when steam from cooking reaches it?", answer: "drops of water", accepted: ["water", "drops", "condensation", "mist"], wrong: ["salt", "ice"], smaller: "Does a steamy window get covered in drops of water or in dust?"}
    - {question: "To turn steam back into a liquid, should you heat it or cool it?", answer: "cool it", accepted: ["cool", "chill it"], wrong: ["heat it"], smaller: "Heating turns water into steam, so what would you do to go the opposite way?"}
  beliefs:
    - belief: Thinks that the dissolved solid travels with the vapour.
      said: ["the steam from salty water is salty", "the water you collect will still be salty"]
      counter: {question: "Rain comes mostly from water that left the sea as a gas, so is rain salty like the sea or fresh?", answer: "fresh", accepted: ["not salty"], wrong: ["salty"]}
    - belief: Thinks that boiling destroys the salt.
      said: ["boiling sea water gets rid of the salt in it", "the heat kills the salt"]
      counter: {question: "When a cook boils salty soup until only half is left, does it taste more salty or less salty?", answer: "more salty", accepted: ["more", "saltier"], wrong: ["less salty"]}
    - belief: Thinks that filtering can make sea water fresh.
      said: ["you can get pure water from sea water with filter paper", "filtering does the same job as distilling"]
      counter: {question: "If sweet tea is poured through a paper coffee filter, does it come out as plain water or still sweet?", answer: "still sweet", accepted: ["sweet"], wrong: ["plain water"]}
  transfer: {question: "If the steam from boiling black coffee is cooled and collected, is the liquid brown or colourless?", answer: "colourless", accepted: ["clear", "no colour"], wrong: ["brown"]}
  asked:
    - ["Why doesn't the salt boil too?", "Salt boils only at over 1400 °C, which is far hotter than boiling water."]
    - ["Does the cooling water mix with the steam?", "In a condenser, the cooling water flows through a separate jacket around the tube, so it never touches the steam."]
    - ["What does the thermometer show?", "In distillation, the thermometer shows the temperature of the vapour, which is about 100 °C for water."]
    - ["Why don't we get all our water from the sea?", "Boiling large amounts of sea water takes a great deal of energy, so it is expensive."]
    - ["What is left in the flask?", "In distillation, the dissolved solid stays in the flask, along with any water that has not boiled away."]
  glossary:
    distillation: Distillation is separating a liquid by boiling it and then condensing its vapour.
    condenser: A condenser is a cooled tube in which a gas turns into a liquid.
    vapour: A vapour is the gas that a liquid turns into.

- topic: Separating liquids by fractional distillation
  idea: Liquids that are mixed together can be separated by their boiling points, because the one that boils at the lower temperature comes off first.
  problems:
    - Which method separates ethanol from water? Fractional distillation.
    - Two mixed liquids boil at 56 °C and 100 °C, so which is collected first? The one that boils at 56 °C.
    - Which property lets crude oil be separated into petrol, diesel and other fractions? They have different boiling points.
  facts:
    - Fractional distillation separates mixed liquids that have different boiling points.
    - The vapour from a boiling mixture is usually richer in the liquid with the lower boiling point.
    - A fractionating column is hottest at the bottom and coolest at the top.
    - In a fractionating column, substances with high boiling points condense low down while those with low boiling points rise to the top.
    - Ethanol boils at 78 °C and water at 100 °C, so the first liquid collected from their mixture is mostly ethanol.
    - Filter paper cannot separate liquids that have mixed completely, because both pass through.
  steps:
    - {question: "As something is slowly heated from cold, which temperature does it reach first, 60 °C or 100 °C?", answer: "60 °C", accepted: ["60", "sixty"], wrong: ["100 °C"], smaller: "Counting up from zero, do you reach 60 or 100 first?"}
    - {question: "Liquid X boils at 60 °C and liquid Y at 100 °C, so which boils first as they warm up side by side in separate flasks?", answer: "liquid X", accepted: ["X", "the first", "60"], wrong: ["liquid Y"], smaller: "Which needs to be less hot, X at 60 °C or Y at 100 °C?"}
    - {question: "To collect a hot gas as drops of liquid, should you pass it through a cold tube or a hot tube?", answer: "a cold tube", accepted: ["cold"], wrong: ["a hot tube"], smaller: "Would steam leave more drops on a cold tube or a hot tube?"}
  beliefs:
    - belief: Thinks that all liquids boil at the same temperature.
      said: ["all liquids boil at 100 degrees", "every liquid boils at the same temperature"]
      counter: {question: "Cooking oil can sit at 180 °C without boiling, so is its boiling point the same as water's or higher?", answer: "higher", accepted: ["hotter", "more"], wrong: ["the same"]}
    - belief: Thinks that the liquid with the higher boiling point comes off first.
      said: ["the highest boiling point comes off first", "the one with the bigger number boils first"]
      counter: {question: "One pan's liquid boils at 50 °C and another's at 150 °C, so which is boiling by the time both have warmed to 50 °C?", answer: "the 50 °C one", accepted: ["50", "the first"], wrong: ["the 150 °C one"]}
    - belief: Thinks that filter paper can separate two liquids that have mixed.
      said: ["you can filter ethanol out of water", "filter paper will catch one of the liquids"]
      counter: {question: "If you pour clear blackcurrant squash mixed with water through filter paper, does plain water come out or the purple mixture?", answer: "the purple mixture", accepted: ["purple", "the mixture", "both"], wrong: ["plain water"]}
  transfer: {question: "Liquid nitrogen boils at a colder temperature than liquid oxygen, so which comes off first as liquid air warms up?", answer: "nitrogen", accepted: ["the nitrogen"], wrong: ["oxygen"]}
  asked:
    - ["What is the tall column for?", "A fractionating column lets vapour condense and evaporate many times, which separates mixed liquids more completely."]
    - ["How do you know which liquid is coming off?", "A thermometer at the top of a fractionating column stays near the boiling point of the liquid that is coming off."]
    - ["Doesn't some water evaporate too?", "When ethanol and water are distilled, some water evaporates too, but most of it condenses in the column and drips back."]
    - ["Why is it called fractional?", "In fractional distillation, each part of the mixture that is collected separately is called a fraction."]
    - ["Does it make new substances?", "Fractional distillation only sorts out substances that were already in the mixture."]
  glossary:
    boiling point: The boiling point is the temperature at which bubbles of gas form all through a liquid.
    ethanol: Ethanol is a colourless alcohol that is used as a fuel and a solvent.
    crude oil: Crude oil is a natural mixture from underground that is separated to make fuels.

- topic: Separating colours by chromatography
  idea: Dyes in a mixture separate as a liquid soaks along paper, because the liquid carries each dye a different distance.
  problems:
    - Which method shows whether black ink is a mixture of dyes? Chromatography.
    - Why is the start line on a chromatogram drawn in pencil? Pencil does not dissolve in the solvent, so it will not run.
    - A food colouring gives three spots, and one is level with a known red dye, so what does that show? It has at least three dyes, and one is probably that red dye.
  facts:
    - Chromatography separates dissolved substances, such as the dyes in an ink.
    - In chromatography, a dye travels further up the paper if it dissolves well in the solvent and clings weakly to the paper.
    - An ink that separates into several spots is a mixture, while a single dye gives one spot.
    - In chromatography, spots of the same dye travel the same distance on the same piece of paper.
    - The start line in chromatography is drawn in pencil because pencil marks do not dissolve and run.
    - In chromatography, the solvent must start below the ink spots, or the ink would wash off the paper.
  steps:
    - {question: "If you dip just the bottom of a paper towel in water, which way does the wet patch spread?", answer: "upwards", accepted: ["up", "up the paper"], wrong: ["it stays still", "down"], smaller: "Does water creep upwards through a paper towel or stay still?"}
    - {question: "Which runs when a drawing gets wet, washable felt pen or pencil?", answer: "felt pen", accepted: ["pen", "the ink"], wrong: ["pencil"], smaller: "Which would colour a wet finger brightly, felt pen or pencil?"}
    - {question: "If two runners start together and one keeps stopping to hold a fence, do they stay together or move apart?", answer: "move apart", accepted: ["apart", "separate", "split up"], wrong: ["stay together"], smaller: "Do a fast runner and a slow runner stay together or move apart?"}
  beliefs:
    - belief: Thinks that an ink that looks like one colour must be one dye.
      said: ["black ink is only ever black dye", "it looks one colour so it cant be a mixture"]
      counter: {question: "Blue and yellow paint stirred together look plain green, so how many paints are in that green?", answer: "two", accepted: ["2"], wrong: ["one"]}
    - belief: Thinks that the water makes the new colours.
      said: ["the water makes the new colours", "the colours come out of the paper"]
      counter: {question: "If water soaks up clean white paper with no ink on it, how many bright colours appear?", answer: "none", accepted: ["zero", "0", "no colours"], wrong: ["lots", "one"]}
    - belief: Thinks that the start line can be drawn in ink.
      said: ["you can draw the start line in pen", "it doesn't matter what you draw the line with"]
      counter: {question: "If you draw a line in washable felt pen and water soaks through it, does it stay neat or run?", answer: "it runs", accepted: ["run", "spreads", "smudges"], wrong: ["it stays neat"]}
  transfer: {question: "The colouring from a green sweet spreads into a blue spot and a yellow spot, so is it one dye or a mixture?", answer: "a mixture", accepted: ["mixture", "two dyes"], wrong: ["one dye"]}
  asked:
    - ["Why do some colours go further?", "In chromatography, the dyes that go furthest spend more time dissolved in the moving liquid and less time clinging to the paper."]
    - ["Why didn't the permanent marker move?", "Permanent ink does not dissolve in water, so it needs a different solvent."]
    - ["Why does the water climb up?", "Water climbs up paper because it is attracted to the fibres and is drawn into the narrow gaps between them."]
    - ["How can you tell which pen wrote a note?", "In chromatography, ink from the same pen gives the same pattern of spots when it is tested in the same way."]
    - ["Why can't I just filter the ink?", "Dissolved dyes all pass through the holes in filter paper along with the liquid."]
  glossary:
    chromatography: Chromatography is separating substances by how far a moving solvent carries them.
    chromatogram: A chromatogram is the pattern of spots that chromatography leaves on the paper.
    solvent: A solvent is the liquid that something dissolves in.
    dye: A dye is a substance that dissolves and gives colour.

- topic: Separating solids by sieving
  idea: A sieve separates solids of different sizes, because pieces smaller than its holes fall through and bigger pieces stay behind.
  problems:
    - What is the quickest way to separate gravel from dry sand? Sieving.
    - Why can a sieve not separate fine salt from fine sand? Their grains are about the same size.
    - How could you separate a mixture of peas, rice and flour? Use a sieve with large holes and then one with small holes.
  facts:
    - Sieving separates solid pieces by their size.
    - The holes in a sieve must be bigger than one kind of piece and smaller than the other.
    - A sieve cannot separate two solids whose pieces are the same size and shape.
    - Several sieves with different holes can sort a mixture into several sizes.
    - Filter paper is no use for dry sand and stones, because neither fits through its holes.
    - Sieving changes none of the substances in a mixture.
  steps:
    - {question: "Which would fall through a tennis racket's strings, a tennis ball or a grain of rice?", answer: "the rice", accepted: ["rice", "the grain"], wrong: ["the ball"], smaller: "Which is smaller than the gaps in a racket, the ball or the rice?"}
    - {question: "If you shake sand and pebbles in a colander, which stay inside?", answer: "the pebbles", accepted: ["pebbles", "the stones"], wrong: ["the sand"], smaller: "Which are too big for small holes, sand grains or pebbles?"}
    - {question: "If you shake sand and pebbles on a football net, how much of the mixture falls through?", answer: "all of it", accepted: ["all", "everything", "both"], wrong: ["only the sand", "none"], smaller: "The holes in a net are bigger than every pebble, so does all of it fall through or only some?"}
  beliefs:
    - belief: Thinks that a sieve sorts by weight.
      said: ["the heavy bits fall through the sieve", "a sieve sorts things by how heavy they are"]
      counter: {question: "Which falls through a colander, a big heavy stone or a light grain of sand?", answer: "the sand", accepted: ["sand", "the grain"], wrong: ["the stone"]}
    - belief: Thinks that a sieve separates any two solids.
      said: ["you can sieve any two solids apart", "a sieve will get the salt out of the sand"]
      counter: {question: "Red and blue beads are exactly the same size, so if the red ones fit through a hole, do the blue ones fit or get stuck?", answer: "they fit", accepted: ["fit", "go through"], wrong: ["get stuck"]}
    - belief: Thinks that a sieve with smaller holes is always better.
      said: ["the sieve with the smallest holes always works best", "smaller holes always separate things better"]
      counter: {question: "If a sieve's holes are too small for both rice and peas, are they sorted or still mixed after you shake it?", answer: "still mixed", accepted: ["mixed", "not sorted"], wrong: ["sorted"]}
  transfer: {question: "To separate beads 2 mm wide from marbles 15 mm wide, should the holes be 1 mm, 8 mm or 20 mm wide?", answer: "8 mm", accepted: ["8", "eight"], wrong: ["1 mm", "20 mm"]}
  asked:
    - ["Why do you shake a sieve?", "Shaking a sieve moves the pieces around so that the small ones can reach a hole."]
    - ["Why does wet sand get stuck?", "Water makes sand grains cling together in clumps that are bigger than the holes of a sieve."]
    - ["What if the pieces are the same size?", "To separate pieces of the same size, you need another difference, such as one solid being magnetic or dissolving in water."]
    - ["Who uses sieves?", "Cooks sieve lumps from flour, and gardeners sieve stones from soil."]
    - ["Is a sieve the same as a filter?", "A sieve and a filter both trap pieces bigger than their holes, but a filter's holes are much smaller."]
  glossary:
    sieve: A sieve is a mesh with holes that let only small pieces through.
    mixture: A mixture is two or more substances that are together but not chemically joined.

- topic: Separating a mixture with a magnet
  idea: A magnet can separate a mixture when one part is magnetic, such as iron or most steel, and the other parts are not.
  problems:
    - How can iron filings be separated from sand or sulfur powder? With a magnet.
    - How does a recycling centre sort steel cans from aluminium cans? A magnet lifts out the steel cans.
    - Why can a magnet not separate copper from aluminium? Neither metal is attracted to a magnet.
  facts:
    - Iron, nickel, cobalt and most kinds of steel are attracted to a magnet.
    - Aluminium, copper, gold, plastic and glass are not picked up by a magnet.
    - A magnet separates a mixture only if it attracts some parts and leaves others.
    - Iron stays magnetic when it is mixed with sand, because mixing makes no new substance.
    - A sieve cannot separate iron filings from sand grains of the same size, but a magnet can.
  steps:
    - {question: "Which does a magnet pick up, a steel paper clip or a plastic button?", answer: "the paper clip", accepted: ["clip", "steel"], wrong: ["the button"], smaller: "Would a fridge magnet grip the paper clip or the button?"}
    - {question: "If you move a magnet over a bowl of rice and steel paper clips, what is left in the bowl?", answer: "the rice", accepted: ["rice"], wrong: ["the paper clips", "nothing"], smaller: "Which does a magnet ignore, the rice or the steel clips?"}
    - {question: "If a bowl holds only steel clips and steel washers, and a magnet grabs both, are they sorted or still mixed?", answer: "still mixed", accepted: ["mixed", "not sorted"], wrong: ["sorted"], smaller: "When both kinds hang in one clump, are they sorted or still mixed?"}
  beliefs:
    - belief: Thinks that every metal is magnetic.
      said: ["magnets pick up all metals", "aluminium is a metal so it will stick"]
      counter: {question: "Kitchen foil is a metal, so does a fridge magnet stick to a loose sheet of it or fall off?", answer: "fall off", accepted: ["falls", "it does not stick"], wrong: ["stick"]}
    - belief: Thinks that iron stops being magnetic when it is mixed with something.
      said: ["the iron isnt magnetic once it is mixed in", "mixing stops the magnet working on it"]
      counter: {question: "If you drop a steel paper clip into sand and touch it with a magnet, does it stick or stay behind?", answer: "it sticks", accepted: ["stick", "comes out"], wrong: ["stay behind"]}
    - belief: Thinks that a magnet can separate any two metals.
      said: ["a magnet can separate any two metals", "you can sort copper from aluminium with a magnet"]
      counter: {question: "A magnet picks up neither copper nor aluminium, so after it passes over a heap of both, are they sorted or still mixed?", answer: "still mixed", accepted: ["mixed", "not sorted"], wrong: ["sorted"]}
  transfer: {question: "A magnet is passed over a heap of iron nails and copper nails, so which ones does it lift?", answer: "the iron nails", accepted: ["iron"], wrong: ["the copper nails", "both"]}
  asked:
    - ["Why does a magnet pick up steel?", "Steel is mostly iron, which is a magnetic metal."]
    - ["Why wrap the magnet in a plastic bag?", "A magnet's pull works through a plastic bag, and iron filings drop off the bag when you take the magnet out."]
    - ["How does a scrapyard magnet let go?", "A scrapyard uses an electromagnet, which drops its load when the current is switched off."]
    - ["Why do some copper coins stick to a magnet?", "Some copper-coloured coins are steel with a thin coat of copper."]
    - ["Does the size of the pieces matter?", "A magnet sorts by material, so it works even when all the pieces are the same size."]
  glossary:
    magnetic: A magnetic material is one that is attracted to a magnet.
    iron filing: An iron filing is a tiny scrap of iron, about as small as a grain of sand.

- topic: Separating salt from sand
  idea: When only one of two solids dissolves, you can separate them by adding water, filtering out the other solid and then evaporating the water.
  problems:
    - Put in order the steps for getting pure salt from rock salt. Crush, dissolve in water, filter, then evaporate.
    - Which difference lets sugar be separated from sand? Sugar is soluble in water and sand is not.
    - A mixture of salt and sand is stirred in water and filtered, so where is the salt? It is dissolved in the liquid that passed through.
  facts:
    - Salt dissolves in water, but sand does not.
    - Filtering sand and salty water leaves the sand on the paper while the dissolved salt passes through.
    - Evaporating the water from a salt solution leaves solid salt.
    - To separate salt from sand, filter out the sand before evaporating the water, or the two end up mixed again.
    - Crushing and stirring rock salt help its salt dissolve faster.
    - A sieve cannot separate salt and sand grains of the same size, and a magnet attracts neither.
  steps:
    - {question: "If you stir salt and sand into plenty of water, which one can you still see?", answer: "the sand", accepted: ["sand"], wrong: ["the salt", "both"], smaller: "Which lies in grains on the bottom of the sea, the sand or the salt?"}
    - {question: "If you pour sandy sea water through paper with very tiny holes, what gets caught?", answer: "the sand", accepted: ["sand"], wrong: ["the salt", "the water"], smaller: "Which is too big for tiny holes, the sand or the water?"}
    - {question: "What is left when a saucer of clear salty water dries up?", answer: "salt", accepted: ["the salt", "crystals"], wrong: ["nothing", "sand"], smaller: "What is the white crust on rocks where sea water has dried?"}
  beliefs:
    - belief: Thinks that the filter catches the salt as well as the sand.
      said: ["the salt and sand both stay on the paper", "filtering gets the salt out of the water"]
      counter: {question: "If sugary tea is poured through a paper coffee filter, does it taste sweet or plain?", answer: "sweet", accepted: ["still sweet"], wrong: ["plain"]}
    - belief: Thinks that the order of the steps does not matter.
      said: ["you can evaporate first and filter after", "the order doesnt matter"]
      counter: {question: "If a bucket of sandy sea water dries up completely, are the salt and sand together or separate?", answer: "together", accepted: ["mixed", "still mixed"], wrong: ["separate"]}
    - belief: Thinks that sand dissolves in water as salt does.
      said: ["the sand dissolves as well as the salt", "sand dissolves if you leave it long enough"]
      counter: {question: "Waves have washed over beaches for thousands of years, so has all the sand dissolved or is there still sand?", answer: "there is still sand", accepted: ["still sand", "still there"], wrong: ["it has dissolved"]}
  transfer: {question: "Chalk powder and sugar are stirred into water and filtered, so which one do you get by drying up the liquid?", answer: "the sugar", accepted: ["sugar"], wrong: ["the chalk", "both"]}
  asked:
    - ["Why add water when we want dry salt?", "Adding water to salt and sand dissolves the salt and carries it through the filter, away from the sand."]
    - ["What is rock salt?", "Rock salt is salt dug from the ground, with bits of sand and clay mixed in."]
    - ["Why rinse the sand afterwards?", "Rinsing filtered sand washes off the salty water that is still clinging to it."]
    - ["Why did we get less salt than we started with?", "When you separate salt from sand, some salt is usually lost in salty water left in the filter paper, on the sand or in the beaker."]
    - ["Would this work for salt and sugar?", "Adding water and filtering cannot separate salt from sugar, because both dissolve and pass through the filter."]
  glossary:
    soluble: A soluble substance can dissolve in a given liquid.
    insoluble: An insoluble substance does not dissolve in a given liquid.
    filtrate: The filtrate is the liquid that has passed through a filter.

- topic: Separating by settling and pouring off
  idea: Things that do not dissolve in each other can settle into layers, with the densest at the bottom, so one layer can be poured or drained off.
  problems:
    - Which apparatus separates oil from water? A separating funnel.
    - Sand settles in a beaker and the water is carefully poured off, so what is the method called? Decanting.
    - Why does cooking oil form a layer on top of vinegar? The two do not mix, and the oil is less dense.
  facts:
    - Oil and water do not dissolve in each other, so they form two layers when left to stand.
    - Cooking oil floats on water because the oil is less dense.
    - A separating funnel has a tap that lets the bottom layer of liquid run out first.
    - Decanting is gently pouring a liquid off a solid or another liquid that has settled below it.
    - Dissolved salt does not settle out of water, so decanting cannot remove it.
  steps:
    - {question: "If you shake cooking oil with water and leave it, do they stay mixed or form layers?", answer: "form layers", accepted: ["layers", "separate"], wrong: ["stay mixed"], smaller: "Does oily salad dressing left on a shelf stay mixed or form layers?"}
    - {question: "Does cooking oil sit on top of water or underneath it?", answer: "on top", accepted: ["top", "above", "it floats"], wrong: ["underneath"], smaller: "Do you see blobs of oil on top of soup or underneath it?"}
    - {question: "If a bottle holds oil floating on water and you open a tap at the very bottom, which runs out first?", answer: "the water", accepted: ["water"], wrong: ["the oil"], smaller: "Which is next to the bottom when oil floats, the oil or the water?"}
  beliefs:
    - belief: Thinks that thicker liquids always sink.
      said: ["oil sinks because it is thicker", "the thick liquid always goes to the bottom"]
      counter: {question: "Cooking oil is thicker than water, so are the blobs of oil in a pan of water at the top or the bottom?", answer: "the top", accepted: ["top", "floating"], wrong: ["the bottom"]}
    - belief: Thinks that dissolved substances settle if you wait.
      said: ["the salt will sink to the bottom if you wait", "everything settles out in the end"]
      counter: {question: "A bottle of lemonade has stood for months, so is the first sip from the top sweet or plain?", answer: "sweet", accepted: ["sugary"], wrong: ["plain"]}
    - belief: Thinks that the liquid poured in last, or the smaller amount, always ends up on top.
      said: ["whichever liquid you pour in last stays on top", "the liquid there is more of always sinks"]
      counter: {question: "If you pour a little water onto a lot of cooking oil in a cold glass, which ends up on top?", answer: "the oil", accepted: ["oil"], wrong: ["the water"]}
  transfer: {question: "To get clearer water from a bucket of sandy water, should you pour straight after stirring or after leaving it still?", answer: "after leaving it still", accepted: ["leave it", "still", "wait"], wrong: ["straight after stirring"]}
  asked:
    - ["Why don't oil and water mix?", "Water particles attract each other much more strongly than they attract oil particles, so the oil gets squeezed out."]
    - ["Would lots of oil sink under a little water?", "Cooking oil floats however much there is, because each spoonful is lighter than a spoonful of water."]
    - ["Is decanting as good as filtering?", "Decanting is quicker than filtering, but some fine bits are usually poured off with the liquid."]
    - ["What does washing-up liquid do to oil?", "Washing-up liquid helps oil break into tiny droplets that stay spread through the water."]
    - ["When do you close the tap on the funnel?", "You close the tap of a separating funnel just as the line between the two layers reaches it."]
  glossary:
    decant: To decant is to pour off a liquid gently, leaving behind whatever has settled.
    immiscible: Immiscible liquids do not dissolve in each other and form separate layers.
    dense: A dense substance has a lot of mass packed into a small space.
    sediment: Sediment is solid that has settled at the bottom of a liquid.
