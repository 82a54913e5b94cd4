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
    - {question: "How does water taste after you stir in sugar until you cannot see it?", answer: "sweet", accepted: ["sugary", "sweeter"], wrong: ["plain", "salty"], smaller: "Does sugar make a drink sweet or sour?", why: "The water tastes sweet, so your tongue can find something that your eyes cannot."}
    - {question: "If a drink tastes sweet, is the sugar that you stirred in still there or gone?", answer: "still there", accepted: ["there", "still in it"], wrong: ["gone"], smaller: "For your tongue to taste sugar, must the sugar be still there or gone?", why: "The sugar is still there, because the drink could not taste of it if it had gone."}
    - {question: "If you crush a sugar lump into the finest dust and lose none, does it weigh more, less or the same?", answer: "the same", accepted: ["same"], wrong: ["less", "more"], smaller: "Do all the pieces of a snapped biscuit together weigh less than the biscuit or the same?", why: "Sugar dust weighs the same as the lump did, so splitting something into tiny bits loses no mass."}
  beliefs:
    - belief: Thinks that a dissolved substance no longer exists.
      said: ["the sugar is just gone", "the salt weighs nothing once it dissolves"]
      counter: {question: "You cannot see any salt in sea water, so does it taste salty or plain?", answer: "salty", accepted: ["of salt"], wrong: ["plain"], why: "Sea water tastes salty, so dissolved salt is still there even though you cannot see it."}
    - belief: Thinks that dissolving is melting.
      said: ["the sugar melts in the water", "dissolving is the same as melting"]
      counter: {question: "Salt vanishes in cold water, so does dry salt on a plate that is just as cold turn runny or stay solid?", answer: "stay solid", accepted: ["solid", "stays the same"], wrong: ["turn runny"], why: "Dry salt stays solid at that temperature, so it cannot be melting when it vanishes in cold water."}
    - belief: Thinks that anything stirred into water dissolves.
      said: ["everything dissolves if you stir it into water", "sand dissolves because the water goes cloudy"]
      counter: {question: "If you stir sand into water and leave it to stand, does the sand vanish or lie on the bottom?", answer: "lie on the bottom", accepted: ["bottom", "it sinks", "settles"], wrong: ["vanish"], why: "Sand lies on the bottom, so not everything that is stirred into water dissolves."}
    - belief: Thinks that the solid turns into water.
      said: ["the sugar turns into water", "the salt becomes water", "it changes into more liquid water"]
      counter: {question: "When a puddle of sea water dries up, does it leave white salt or nothing at all?", answer: "white salt", accepted: ["salt", "crystals"], wrong: ["nothing at all"], why: "Sea water leaves salt behind, so the salt had not turned into water."}
    - belief: Thinks that only the taste stays behind.
      said: ["only the flavour is left", "the sugar goes but the taste stays", "taste doesnt weigh anything"]
      counter: {question: "When spilt lemonade dries on a table, does it leave something sticky or nothing that you can feel?", answer: "something sticky", accepted: ["sticky", "sugar"], wrong: ["nothing"], why: "Dried lemonade leaves sticky sugar, so the sugar itself was in the drink and not just its taste."}
    - belief: Thinks that a dissolved solid lies at the bottom.
      said: ["the sugar is all at the bottom", "it sinks and goes invisible", "only the bottom of the drink is sweet"]
      counter: {question: "In well stirred sweet tea with no grains left, does the first sip from the top taste sweet or plain?", answer: "sweet", accepted: ["sugary"], wrong: ["plain"], why: "The first sip tastes sweet, so dissolved sugar is spread all through the drink."}
  transfer: {question: "If 5 g of sugar is stirred into 200 g of lemon juice until it cannot be seen, what is the total mass?", answer: "205 g", accepted: ["205"], wrong: ["200 g", "195 g"], why: "The total is 205 g, because all 5 g of sugar is still there in the 200 g of juice."}
  asked:
    - ["Why can't I see the sugar any more?", "Dissolved sugar has split into separate particles that are far too small to see."]
    - ["Can you get the sugar back?", "Dissolved sugar is left behind as a solid if you let the water evaporate."]
    - ["Will the sugar sink to the bottom later?", "Dissolved sugar stays mixed, because its particles keep moving among the water particles."]
    - ["Why doesn't sand dissolve?", "Sand does not dissolve because its particles are joined too strongly for water to pull them apart."]
    - ["Can things dissolve in other liquids?", "Many liquids are solvents, and nail varnish remover dissolves varnish that water cannot."]
    - ["How does water make sugar dissolve?", "Water particles attract the sugar particles on the outside of each grain and carry them away, until no grain is left."]
    - ["Does dissolved sugar still weigh anything?", "Dissolved sugar has exactly the same mass as before, because all of its particles are still there."]
    - ["Is dissolving the same as melting?", "Dissolving is different from melting. Melting is one substance turning liquid as it warms, while dissolving is a substance spreading through a liquid."]
    - ["Does the sugar turn into water?", "The sugar stays as sugar. Its particles are just spread among the water particles."]
    - ["Why doesn't the water level go up much when sugar dissolves?", "The level does rise a little. A spoonful of sugar is small and has air between its grains, and its particles pack closely with the water."]
    - ["Could you see dissolved sugar with a microscope?", "A school microscope cannot show dissolved sugar, because its particles are far too small."]
    - ["How do you know the salt is still in the water?", "The water weighs more than before, and the salt is left behind when the water dries up."]
    - ["Is the sugar spread evenly through the drink?", "Once the sugar has all dissolved and been stirred, every sip has the same amount in it."]
    - ["What is a particle?", "A particle is one of the tiny pieces that a substance is made of. One grain of sugar holds many billions of them."]
    - ["Why does coffee colour the water when sugar doesn't?", "Dissolved coffee particles soak up some colours of light, while dissolved sugar lets all colours through."]
    - ["Does dissolving make a new substance?", "Dissolving sugar or salt makes a mixture and not a new substance, so you can get the solid back."]
    - ["Why is the sea salty?", "Over millions of years, water has dissolved salts from rocks and carried them to the sea, where they stay when water evaporates."]
    - ["Does dissolved sugar still count when I drink it?", "Dissolved sugar is still sugar, so your body and teeth get all of it."]
    - ["Does dissolving happen in my mouth?", "Your spit dissolves sugar and salt from food, which is how your tongue can taste them."]
    - ["How do I find the mass of a solution?", "Add the mass of the liquid to the mass of everything dissolved in it."]
    - ["Does the sugar go into the air when it dissolves?", "The sugar stays in the liquid, which is why the drink tastes sweet and gets heavier."]
  glossary:
    dissolve: To dissolve is to mix into a liquid as particles too small to see.
    particle: A particle is one of the tiny pieces, far too small to see, that a substance is made of.
    mass: Mass is the amount of matter in something, measured in grams or kilograms.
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
    - {question: "When a hard sugar sweet sits in water, which part does the water touch, the outside or the middle?", answer: "the outside", accepted: ["outside", "the surface"], wrong: ["the middle"], smaller: "Which part of a lollipop do you lick first, the outside or the middle?", why: "Water touches only the outside of a sweet, so that is the only place where it can dissolve."}
    - {question: "If you crush a sweet into bits, can water touch more of it or less of it at once?", answer: "more", accepted: ["more of it"], wrong: ["less"], smaller: "Breaking a sweet uncovers its middle, so is more or less of it showing?", why: "Water can touch more of a crushed sweet, because crushing uncovers parts that were hidden inside."}
    - {question: "Does sugar vanish sooner in a hot drink or in a cold drink?", answer: "a hot drink", accepted: ["hot", "warm"], wrong: ["a cold drink"], smaller: "Is sugar less likely to be left at the bottom of a hot drink or a cold drink?", why: "Sugar vanishes sooner in a hot drink, where the water particles are moving faster."}
  beliefs:
    - belief: Thinks that nothing dissolves without stirring.
      said: ["it wont dissolve unless you stir it", "only stirring makes things dissolve"]
      counter: {question: "If you leave a hard sugar sweet in a glass of still water, does it slowly shrink or stay the same?", answer: "slowly shrink", accepted: ["shrinks", "gets smaller", "dissolves"], wrong: ["stay the same"], why: "A sweet slowly shrinks in still water, so stirring speeds up dissolving but is not needed for it."}
    - belief: Thinks that solids dissolve only in hot water.
      said: ["the water has to be hot or it wont dissolve", "nothing dissolves in cold water"]
      counter: {question: "Does the water in a very cold sea have salt dissolved in it or no salt?", answer: "it has salt", accepted: ["salt", "salty"], wrong: ["no salt"], why: "Even a very cold sea has salt dissolved in it, so water does not have to be hot."}
    - belief: Thinks that one big lump dissolves faster than small pieces.
      said: ["one lump dissolves faster because there's only one piece", "the size of the pieces makes no difference"]
      counter: {question: "Which vanishes sooner in water, a hard sugar sweet or the same sweet crushed to powder?", answer: "the powder", accepted: ["powder", "crushed"], wrong: ["the whole sweet", "the same"], why: "The powder vanishes sooner, because water can touch far more of it at once."}
    - belief: Thinks that hot water works by melting the solid.
      said: ["hot water melts the sugar", "it goes faster because the heat melts it", "the sugar melts like ice"]
      counter: {question: "Dry sugar sits in a cup that is as hot as tea, so does it turn runny or stay as grains?", answer: "stay as grains", accepted: ["grains", "stays solid", "stay"], wrong: ["turn runny"], why: "The dry sugar stays as grains, so hot tea is not hot enough to melt it."}
    - belief: Thinks that stirring works by smashing the grains.
      said: ["the spoon crushes the sugar", "stirring smashes it into bits", "the spoon has to hit the sugar"]
      counter: {question: "Swirling a cup with no spoon in it also helps sugar vanish, so what is helping, a spoon's blows or the moving water?", answer: "the moving water", accepted: ["water", "moving"], wrong: ["a spoon's blows"], why: "The moving water is what helps, because it carries dissolved sugar away and brings fresh water."}
    - belief: Thinks that a crushed solid dissolves sooner because there is less of it.
      said: ["there is less when it is crushed", "powder is lighter so it goes quicker", "small bits have less surface"]
      counter: {question: "If you crush a sugar lump and keep every grain, is there less sugar or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["less sugar"], why: "There is the same amount of sugar, so crushing must help by uncovering more surface."}
  transfer: {question: "Which would dissolve sooner in a bath, fine bath salts or the same mass of big crystals?", answer: "fine bath salts", accepted: ["fine", "the small ones"], wrong: ["big crystals"], why: "Fine bath salts dissolve sooner, because small pieces have more surface touching the water."}
  asked:
    - ["Why does stirring help?", "Stirring helps sugar to dissolve by sweeping the sugary water away and bringing fresh water to the sugar."]
    - ["Is hot water melting the sugar?", "Hot water is not hot enough to melt sugar, and it only helps the sugar dissolve."]
    - ["Does crushing make more sugar?", "Crushing a sugar lump leaves the same mass of sugar but uncovers more of its surface."]
    - ["How could I test this fairly?", "For a fair test of dissolving, change just one thing, such as the temperature, and keep the sugar, the water and the stirring the same."]
    - ["Will sand dissolve if I stir for long enough?", "Sand is insoluble in water, so stirring only swirls its grains around."]
    - ["Why does sugar dissolve faster in hot water?", "In hot water the particles move faster, so they break sugar particles off and carry them away more quickly."]
    - ["Why do small pieces dissolve faster?", "Small pieces have more surface touching the water, so more of the solid can dissolve at once."]
    - ["How can tiny grains have more surface than a big lump?", "Each grain has only a little surface, but added together they have far more, because every break uncovers new faces."]
    - ["Will sugar dissolve if I don't stir it?", "Sugar dissolves without stirring, but slowly, because the water next to it soon gets crowded with sugar."]
    - ["Can sugar dissolve in cold water?", "Sugar dissolves in cold water too. It just takes longer."]
    - ["Does stirring faster help more?", "Faster stirring usually helps, because fresh water reaches the solid more quickly."]
    - ["Does stirring make more sugar dissolve in the end?", "Stirring changes only the speed. The most that can dissolve stays the same."]
    - ["Does shaking work as well as stirring?", "Shaking helps in the same way as stirring, by moving fresh water past the solid."]
    - ["How do I know when all the sugar has dissolved?", "The sugar has all dissolved when the liquid is clear and no grains are left, even on the bottom."]
    - ["What is the fastest way to dissolve sugar?", "Use fine sugar, use warm water and keep stirring."]
    - ["Does using more water make sugar dissolve faster?", "More water can help, especially with a lot of sugar, because the water gets less crowded with dissolved sugar."]
    - ["Why does icing sugar sometimes go lumpy in water?", "Very fine powder can stick together in clumps, and water then reaches only the outside of each clump."]
    - ["Why does a sweet last longer if I don't crunch it?", "A whole sweet has less surface for your spit to touch, so it dissolves more slowly."]
    - ["Do water particles get bigger when they are hot?", "Water particles stay the same size when they are heated. They just move faster."]
    - ["Why is sugar left at the bottom of iced tea?", "Sugar dissolves slowly in cold drinks, so the grains sink before they have had time to dissolve."]
    - ["What do I measure in a dissolving experiment?", "Measure the time from adding the solid until the last grain disappears. A shorter time means faster dissolving."]
  glossary:
    particle: A particle is one of the tiny pieces, far too small to see, that a substance is made of.
    stock cube: A stock cube is a block of dried flavouring that is stirred into hot water for cooking.
    insoluble: An insoluble substance does not dissolve in a given liquid.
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
    - {question: "If you stir a whole bag of salt into one cup of water, does all of it vanish or is some left?", answer: "some is left", accepted: ["some left", "lots is left", "not all"], wrong: ["all of it vanishes"], smaller: "Would a mountain of salt all vanish in one drop, or would some be left?", why: "Some salt is left, which shows that a cup of water can dissolve only so much."}
    - {question: "Which could hide more salt stirred into it, a cup of water or a bucket of water?", answer: "a bucket", accepted: ["bucket"], wrong: ["a cup"], smaller: "Which has more water for the salt to spread through, a cup or a bucket?", why: "A bucket can take more salt than a cup, so the limit depends on how much water there is."}
    - {question: "A cup of water takes up 500 g of sugar when cold and 900 g when hot, so should you warm it or cool it to get more in?", answer: "warm it", accepted: ["heat it", "warm"], wrong: ["cool it"], smaller: "If hot water takes up more sugar, should you warm it or cool it?", why: "Warming the water gets more sugar in, so the limit depends on the temperature too."}
  beliefs:
    - belief: Thinks that any amount dissolves with enough stirring.
      said: ["it will all dissolve if you keep stirring", "there is no limit to how much dissolves"]
      counter: {question: "If you stirred a spoonful of water with a bucket of salt all day, would you have a clear liquid or damp salt?", answer: "damp salt", accepted: ["salt", "wet salt"], wrong: ["a clear liquid"], why: "You would have damp salt, because no amount of stirring lets a little water dissolve that much."}
    - belief: Thinks that leftover solid means that none has dissolved.
      said: ["there is salt at the bottom so none dissolved", "if some is left it must be insoluble"]
      counter: {question: "A well stirred drink has a little sugar left at the bottom, so does the top taste sweet or plain?", answer: "sweet", accepted: ["sugary"], wrong: ["plain"], why: "The top tastes sweet, so some sugar has dissolved even though some is left over."}
    - belief: Thinks that all soluble solids dissolve in equal amounts.
      said: ["the same amount of every solid dissolves", "sugar and salt are equally soluble"]
      counter: {question: "At most, a cup of cold water dissolves about 90 g of salt or about 500 g of sugar, so are the two limits the same or different?", answer: "different", accepted: ["not the same", "more sugar"], wrong: ["the same"], why: "The two limits are different, so each substance has its own solubility."}
    - belief: Thinks that leftover solid stays because it is too heavy or too big.
      said: ["the salt left is too heavy to dissolve", "those grains are too big", "it would all dissolve if you crushed it"]
      counter: {question: "Leftover salt at the bottom of a glass vanishes when you add more water, so was the trouble heavy grains or too little water?", answer: "too little water", accepted: ["water", "not enough water"], wrong: ["heavy grains"], why: "The trouble was too little water, because the very same grains dissolve when there is more."}
    - belief: Thinks that the amount of water makes no difference to how much dissolves.
      said: ["the same amount dissolves however much water there is", "more water doesnt help", "the limit is always the same number of grams"]
      counter: {question: "If one cup of water can dissolve five spoons of salt, how many spoons can two cups dissolve between them?", answer: "ten", accepted: ["10"], wrong: ["five"], why: "Two cups dissolve ten spoons, so twice the water dissolves twice as much."}
    - belief: Thinks that the crystals in a cooling solution are ice.
      said: ["the crystals are ice", "the water is freezing", "cooling turns the water into crystals"]
      counter: {question: "Crystals appear as hot sugary water cools to 20 °C, and water freezes at 0 °C, so are the crystals ice or sugar?", answer: "sugar", accepted: ["the sugar"], wrong: ["ice"], why: "The crystals are sugar, because the water is far too warm to freeze."}
  transfer: {question: "Hot water holds all the sugar that it can, so as it cools over a few days does solid sugar appear or does room appear for more?", answer: "solid sugar appears", accepted: ["sugar appears", "crystals", "solid"], wrong: ["room for more"], why: "Solid sugar appears, because cooler water cannot keep as much sugar dissolved."}
  asked:
    - ["Why does it stop dissolving?", "In a saturated solution, dissolved particles rejoin the solid as fast as others leave it, so no more dissolves overall."]
    - ["How can I dissolve the leftover solid?", "To dissolve solid that is left over in a saturated solution, add more water, or for most solids warm the solution."]
    - ["Does everything dissolve better in hot water?", "Most solids dissolve better in hot water, but table salt changes very little and gases dissolve less well."]
    - ["How is solubility measured?", "Solubility is often given as the most grams that dissolve in 100 g of water at a stated temperature."]
    - ["Is dissolving more the same as dissolving faster?", "How much of a solid can dissolve is a limit, while how fast it dissolves is about the time taken."]
    - ["How can I tell that a solution is saturated?", "A solution is saturated when some solid stays undissolved however long you stir."]
    - ["What happens if I add more salt to a saturated solution?", "The extra salt sinks and stays solid, and the water gets no saltier."]
    - ["Why can hot water dissolve more sugar?", "In hot water, particles have more energy and break away from the solid more easily, so more of them stay dissolved."]
    - ["Why do crystals appear when a solution cools?", "Cooler water cannot keep as much solid dissolved, so the extra particles join together as crystals."]
    - ["Does all the solid come back out when a solution cools?", "Only the extra comes out. The cold liquid is still a saturated solution."]
    - ["Why does twice as much water dissolve twice as much salt?", "Each cupful of water can dissolve the same amount, so two cupfuls dissolve two lots."]
    - ["Will crushing the leftover salt make it dissolve?", "Crushing does not help once the water is saturated, because it changes the speed of dissolving and not the limit."]
    - ["Is a saturated solution still a liquid?", "A saturated solution is still a see-through liquid. Any extra solid just lies underneath it."]
    - ["Is the sea saturated with salt?", "The sea is far from saturated. It could dissolve about ten times as much salt as it has."]
    - ["Can sugar dissolve in water that is saturated with salt?", "Some sugar can still dissolve, because the water is saturated only with salt."]
    - ["Why does more sugar than salt dissolve in water?", "Each substance has its own limit, set by how its particles attract water and each other. Sugar's limit is much higher than salt's."]
    - ["Is saturated the same as concentrated?", "Concentrated means that a lot is dissolved, while saturated means that no more can dissolve."]
    - ["What does a solubility graph show?", "A solubility graph shows the most that can dissolve at each temperature. A rising line means that more dissolves in hotter water."]
    - ["How do I work out how much solid comes out on cooling?", "Take the mass that can dissolve in the cold water away from the mass that was dissolved in the hot water."]
    - ["Why does honey go grainy?", "Honey holds more sugar than its water can keep dissolved, so some slowly forms crystals."]
    - ["Is a saturated solution like a saturated sponge?", "A saturated solution and a saturated sponge have both taken all that they can. A sponge holds water in holes, though, while a solution has particles mixed evenly."]
  glossary:
    crystal: A crystal is a solid whose particles are arranged in a regular, repeating pattern.
    soluble: A soluble substance can dissolve in a given liquid.
    concentrated: A concentrated solution has a lot dissolved in a little liquid.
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
    - {question: "When a cook tips pasta and water into a colander, which one goes through the holes?", answer: "the water", accepted: ["water"], wrong: ["the pasta"], smaller: "Which ends up in the sink when pasta is drained, the pasta or the water?", why: "The water goes through a colander and the pasta stays, because the pasta is bigger than the holes."}
    - {question: "To catch fine sand instead of pasta, would you need bigger holes or smaller holes?", answer: "smaller holes", accepted: ["smaller", "tiny"], wrong: ["bigger holes"], smaller: "Sand falls through a colander, so would smaller holes or bigger holes stop it?", why: "Fine sand needs smaller holes, because holes only stop pieces that are bigger than they are."}
    - {question: "Which stays inside a tea bag in hot water, the bits of leaf or all of the flavour?", answer: "the bits of leaf", accepted: ["the leaves", "leaf"], wrong: ["the flavour"], smaller: "If you open a used tea bag, do you find bits of leaf or nothing?", why: "The bits of leaf stay in the bag while the dissolved flavour gets out, so paper stops bits but not dissolved things."}
  beliefs:
    - belief: Thinks that filter paper removes dissolved substances.
      said: ["you can filter the salt out of salty water", "the paper will catch the dissolved sugar"]
      counter: {question: "Does coffee that has dripped through a paper filter come out brown or as plain water?", answer: "brown", accepted: ["still brown", "coffee"], wrong: ["plain water"], why: "Filtered coffee is still brown, so dissolved substances pass through the paper."}
    - belief: Thinks that clear water must be pure.
      said: ["if it looks clear it is pure", "clear water has nothing else in it"]
      counter: {question: "Sea water can look perfectly clear, so is it only water or is there salt in it too?", answer: "there is salt", accepted: ["salt", "salty"], wrong: ["only water"], why: "Clear sea water has salt in it, so looking clear does not mean being pure."}
    - belief: Thinks that filter paper makes dirty water safe to drink.
      said: ["filtered pond water is safe to drink", "filter paper takes out all the germs"]
      counter: {question: "Many germs are far smaller than the holes in filter paper, so do they get caught or pass through?", answer: "they pass through", accepted: ["pass", "go through"], wrong: ["they get caught"], why: "Many germs pass through filter paper, so filtered water can still make you ill."}
    - belief: Thinks that a filter catches things because they are heavy.
      said: ["the sand stays because it is heavy", "only light things go through", "the filter catches the heavy stuff"]
      counter: {question: "Light specks of pepper float on water, so when you pour it through a coffee filter are they caught or let through?", answer: "caught", accepted: ["they stay", "trapped"], wrong: ["let through"], why: "The light specks are caught, so a filter sorts by size and not by weight."}
    - belief: Thinks that filtering again and again removes dissolved things.
      said: ["filter it lots of times to get the salt out", "use more layers of paper for the salt", "thicker paper would catch the sugar"]
      counter: {question: "Sand slips easily through one football net, so would three nets in a row catch it or let it through?", answer: "let it through", accepted: ["through", "it goes through"], wrong: ["catch it"], why: "Three nets still let sand through, just as extra filter papers still let dissolved salt through."}
    - belief: Thinks that the filter works by soaking up the water.
      said: ["the paper soaks up the water", "the filter dries it out", "the paper sucks the dirt in like a sponge"]
      counter: {question: "After a mug of water is poured through a coffee filter, is most of it in the paper or in the jug below?", answer: "in the jug", accepted: ["jug", "below"], wrong: ["in the paper"], why: "Most of the water is in the jug, so a filter works by letting liquid through its holes."}
  transfer: {question: "Water with pepper grains and dissolved sugar in it is poured through filter paper, so what stays on the paper?", answer: "the pepper", accepted: ["pepper", "the grains"], wrong: ["the sugar", "both"], why: "The pepper stays on the paper, because its grains are too big for the holes, while dissolved sugar passes through."}
  asked:
    - ["Does filter paper really have holes?", "Filter paper is a mat of fibres with gaps between them that are too small to see easily."]
    - ["Why does salt get through when sand doesn't?", "Dissolved salt has split into tiny particles, while each sand grain is still a lump of a huge number of particles."]
    - ["Can I drink pond water after filtering it?", "Pond water is unsafe to drink after filtering through paper, because germs can pass through."]
    - ["Why does the dripping slow down?", "Filtering slows down because trapped solid builds up and blocks some of the filter's holes."]
    - ["How is a filter different from a sieve?", "A filter works like a sieve but has much smaller holes."]
    - ["Why can water get through filter paper?", "Water particles are far smaller than the gaps between the paper's fibres."]
    - ["Why doesn't sand go through filter paper?", "Sand grains are bigger than the gaps in the paper, so they get stuck on top."]
    - ["Could a filter with tinier holes take salt out of water?", "Special plastic sheets can hold back salt when water is forced through at high pressure. Ordinary filter paper cannot."]
    - ["Would filtering twice get the salt out?", "Filtering twice removes no dissolved salt, because it slips through the paper every time."]
    - ["Which is the residue and which is the filtrate?", "The residue is the solid that remains on the paper, and the filtrate is the liquid that runs through."]
    - ["Why is my filtered water still cloudy?", "Some bits may be fine enough to pass through, or the paper may have torn or overflowed."]
    - ["Why is the filtered liquid still coloured?", "The colour comes from something dissolved, and dissolved particles pass through the paper."]
    - ["Why do you fold filter paper into a cone?", "Folding makes the paper fit the funnel, so that all the liquid has to pass through it."]
    - ["What is the funnel for in filtering?", "The funnel holds up the wet paper and guides the liquid into the container below."]
    - ["Why mustn't I poke the filter paper?", "Wet paper tears easily, and a tear lets the solid through."]
    - ["Can I use a kitchen towel or a cloth as a filter?", "Kitchen towel or cloth can catch bits such as sand, but very fine mud may get through."]
    - ["Are there filters in my home?", "Tea bags, coffee filters, vacuum cleaners and washing machines all use filtering."]
    - ["Can you filter air?", "Air can be filtered, as when a mask or a vacuum cleaner traps dust and lets the air through."]
    - ["Can you filter milk to get water?", "Filter paper cannot turn milk into water, because its droplets and dissolved substances are small enough to pass through."]
    - ["How do I get the sand dry after filtering?", "Open out the paper and leave it somewhere warm, so that the last of the water evaporates."]
    - ["Why not just pour the water off the mud?", "Pouring carries fine bits along and leaves some water behind, so filtering separates them better."]
  glossary:
    funnel: A funnel is a cone with a tube at the bottom for guiding liquid.
    colander: A colander is a bowl with holes for draining food.
    dissolve: To dissolve is to mix into a liquid as particles too small to see.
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
    - {question: "If you leave a saucer of plain water somewhere warm for a week, where does the water go?", answer: "into the air", accepted: ["the air", "the sky"], wrong: ["into the saucer", "nowhere"], smaller: "Does drying water go into the air or into the saucer?", why: "The water goes into the air as an invisible gas, so water can leave a dish by itself."}
    - {question: "If you leave a saucer of dry salt somewhere warm for a week, does the salt stay or go into the air?", answer: "it stays", accepted: ["stay", "stays there"], wrong: ["goes into the air"], smaller: "Does the salt in a salt pot stay put or vanish by itself?", why: "Dry salt stays in the saucer, so warmth that dries up water does not carry salt away."}
    - {question: "After a swim in the sea, what is the white powder left on your skin as it dries?", answer: "salt", accepted: ["sea salt"], wrong: ["sugar", "dried water"], smaller: "What gives sea water its taste?", why: "The white powder on your skin is salt, which was hidden in the sea water before it dried."}
  beliefs:
    - belief: Thinks that dissolved salt evaporates with the water.
      said: ["the salt goes up into the air with the water", "the salt evaporates too"]
      counter: {question: "Most rain starts as water that dried from the sea, so is rain salty like the sea or fresh?", answer: "fresh", accepted: ["not salty"], wrong: ["salty"], why: "Rain is fresh, so the salt stays in the sea when the water evaporates."}
    - belief: Thinks that dissolving can never be undone.
      said: ["once it dissolves you cant get it back", "the salt has turned into water"]
      counter: {question: "When a splash of sugary drink dries on a table, does it leave a sticky patch or nothing?", answer: "a sticky patch", accepted: ["sticky", "sugar"], wrong: ["nothing"], why: "The splash leaves a sticky patch of sugar, so a dissolved solid can be got back."}
    - belief: Thinks that evaporating a solution in an open dish collects the water too.
      said: ["evaporation gives you pure water to keep", "you get the salt and the water back in the dish"]
      counter: {question: "When a saucer of salty water has dried up on a windowsill, how much water is left in the saucer?", answer: "none", accepted: ["nothing", "zero"], wrong: ["all of it", "some"], why: "There is no water left in the saucer, so an open dish keeps the solid but loses the water."}
    - belief: Thinks that the water turns into the crystals.
      said: ["the water turns into salt", "the crystals are dried water", "heating makes the salt"]
      counter: {question: "If a saucer of pure water dries up, does it leave a heap of salt or nothing?", answer: "nothing", accepted: ["none", "no salt"], wrong: ["a heap of salt"], why: "Pure water leaves nothing, so the salt from sea water must have been dissolved in it all along."}
    - belief: Thinks that salt stays behind because it sinks.
      said: ["the salt stays because it sinks to the bottom", "the salt was lying under the water", "the water just uncovers the salt"]
      counter: {question: "Does the water at the very top of the sea taste salty or fresh?", answer: "salty", accepted: ["salt"], wrong: ["fresh"], why: "The top of the sea is salty, so the salt has not sunk, and it stays behind because it does not evaporate."}
    - belief: Thinks that the water soaks into the dish or stops existing.
      said: ["the water soaks into the dish", "the water just disappears", "the salt soaks up all the water"]
      counter: {question: "Water stays for months in a closed glass jar but dries from an open one, so does it leave through the glass or into the air?", answer: "into the air", accepted: ["air", "the air"], wrong: ["through the glass"], why: "The water leaves into the air, because a lid is all it takes to keep it in."}
  transfer: {question: "A painter's jar of inky blue water dries up, so is the blue left in the jar or has it gone into the air?", answer: "in the jar", accepted: ["the jar", "left behind"], wrong: ["into the air"], why: "The blue is left in the jar, because the water evaporates and the colouring cannot go with it."}
  asked:
    - ["Do you have to boil the water?", "Water evaporates without boiling, and heating only makes the job quicker."]
    - ["Do you get all of the salt back?", "Evaporating a salt solution gives back the same mass of salt that was dissolved, as long as the salt is dry and none is spilt."]
    - ["Why does slow drying make bigger crystals?", "Slow drying starts fewer crystals and gives particles time to join the ones that are already growing."]
    - ["What if I want to keep the water?", "To keep the water from a solution, cool its vapour and collect the drops, which is called distillation."]
    - ["Is this how sea salt is made?", "Much sea salt is made by letting sun and wind dry shallow pools of sea water."]
    - ["Why doesn't the salt evaporate with the water?", "Salt particles are held far too strongly to escape into the air at those temperatures, while water particles escape easily."]
    - ["Where does the water go when a solution dries up?", "The water goes into the air as an invisible gas called water vapour."]
    - ["Where do the salt crystals come from?", "The salt was dissolved in the water all along. As the water leaves, its particles join up into crystals."]
    - ["Is the salt that comes back the same as before?", "The salt that comes back is the same substance, although its crystals may be a different size."]
    - ["Why can't I just filter the salt out?", "Dissolved salt particles are small enough to go through filter paper with the water."]
    - ["How can I make the water evaporate faster?", "Use a wide, shallow dish and put it somewhere warm with moving air."]
    - ["Why is an evaporating dish wide and shallow?", "A wide dish gives the water a large surface to escape from."]
    - ["Why do you stop heating before the dish is dry?", "Nearly dry crystals can spit out of a hot dish or be spoilt, so the last water is left to evaporate by itself."]
    - ["Can I eat the salt from the experiment?", "Never eat anything from a science experiment, because the equipment may have other chemicals on it."]
    - ["Why are salt crystals shaped like cubes?", "Salt particles stack in a regular pattern of straight rows, which builds up into cubes."]
    - ["Why are copper sulfate crystals blue?", "The copper in them, with water held inside the crystals, soaks up reddish light and leaves blue. They are harmful, so never taste them."]
    - ["Does evaporation get sugar back too?", "Sugar is left behind when its water evaporates, though often as a sticky syrup at first. Strong heating would burn it."]
    - ["What happens if I put a lid on the dish?", "A lid traps the water vapour, so the solution does not dry up."]
    - ["Why don't crystals appear straight away?", "Crystals start to form only when too little water is left to keep all the solid dissolved."]
    - ["Why does tap water leave white marks when it dries?", "Tap water has minerals dissolved in it, which stay behind when the water evaporates."]
    - ["What if two solids are dissolved in the water?", "Both solids are left behind, mixed together, when all the water evaporates."]
  glossary:
    solution: A solution is the mixture made when a substance dissolves in a liquid.
    copper sulfate: Copper sulfate is a compound that forms blue crystals and dissolves in water.
    concentrated: A concentrated solution has a lot dissolved in a little liquid.
    vapour: A vapour is the gas that a liquid turns into.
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
    - {question: "When a pan of salty water boils dry and leaves a white crust, which has left the pan, the water or the salt?", answer: "the water", accepted: ["water"], wrong: ["the salt", "both"], smaller: "Is steam made from the water or the salt?", why: "The water has left the pan and the salt has stayed, so boiling takes the two apart."}
    - {question: "What forms on a cold window when steam from cooking reaches it?", answer: "drops of water", accepted: ["water", "drops", "condensation", "mist"], wrong: ["salt", "ice"], smaller: "Does a steamy window get covered in drops of water or in dust?", why: "Steam forms drops of water on a cold window, so water that has boiled away can be caught again."}
    - {question: "To turn steam back into a liquid, should you heat it or cool it?", answer: "cool it", accepted: ["cool", "chill it"], wrong: ["heat it"], smaller: "Heating turns water into steam, so what would you do to go the opposite way?", why: "Cooling turns steam back into a liquid, because it undoes what the heating did."}
  beliefs:
    - belief: Thinks that the dissolved solid travels with the vapour.
      said: ["the steam from salty water is salty", "the water you collect will still be salty"]
      counter: {question: "Rain comes mostly from water that left the sea as a gas, so is rain salty like the sea or fresh?", answer: "fresh", accepted: ["not salty"], wrong: ["salty"], why: "Rain is fresh, so water leaves its salt behind when it becomes a gas."}
    - belief: Thinks that boiling destroys the salt.
      said: ["boiling sea water gets rid of the salt in it", "the heat kills the salt"]
      counter: {question: "When a cook boils salty soup until only half is left, does it taste more salty or less salty?", answer: "more salty", accepted: ["more", "saltier"], wrong: ["less salty"], why: "Boiled-down soup tastes more salty, because the water leaves and all the salt stays."}
    - belief: Thinks that filtering can make sea water fresh.
      said: ["you can get pure water from sea water with filter paper", "filtering does the same job as distilling"]
      counter: {question: "If sweet tea is poured through a paper coffee filter, does it come out as plain water or still sweet?", answer: "still sweet", accepted: ["sweet"], wrong: ["plain water"], why: "Filtered tea is still sweet, so filter paper does not remove dissolved substances."}
    - belief: Thinks that the collected water comes from the condenser's cooling water.
      said: ["the water comes from the tap pipe", "the cold water leaks into the tube", "the drops come from the condenser water"]
      counter: {question: "A cold, dry lid held over boiling soup gets covered in drops, so did they come from the lid or from the steam?", answer: "the steam", accepted: ["steam", "the soup"], wrong: ["the lid"], why: "The drops came from the steam, so a cold surface only cools the vapour and adds no water."}
    - belief: Thinks that evaporating alone gives drinking water.
      said: ["just evaporate it to get the water", "evaporation and distillation are the same", "you dont need to cool anything"]
      counter: {question: "If sea water boils dry in an open pan, how much water is left in the pan to drink?", answer: "none", accepted: ["nothing", "zero"], wrong: ["all of it", "half"], why: "None is left, so the steam has to be caught and cooled if you want the water."}
    - belief: Thinks that boiling turns water into air or other gases.
      said: ["the water turns into air", "boiling splits it into hydrogen and oxygen", "steam isnt water any more"]
      counter: {question: "When steam from a shower cools on a mirror, is the mist water or some other liquid?", answer: "water", accepted: ["still water"], wrong: ["some other liquid"], why: "The mist is water, so water stays the same substance when it becomes a gas and comes back."}
  transfer: {question: "If the steam from boiling black coffee is cooled and collected, is the liquid brown or colourless?", answer: "colourless", accepted: ["clear", "no colour"], wrong: ["brown"], why: "The liquid is colourless, because the brown substances stay behind when the water boils off."}
  asked:
    - ["Why doesn't the salt boil too?", "Salt boils only at over 1400 °C, which is far hotter than boiling water."]
    - ["Does the cooling water mix with the steam?", "In a condenser, the cooling water flows through a separate jacket around the tube, so it never touches the steam."]
    - ["What does the thermometer show?", "In distillation, the thermometer shows the temperature of the vapour, which is about 100 °C for water."]
    - ["Why don't we get all our water from the sea?", "Boiling large amounts of sea water takes a great deal of energy, so it is expensive."]
    - ["What is left in the flask?", "In distillation, the dissolved solid stays in the flask, along with any water that has not boiled away."]
    - ["How is distillation different from evaporation?", "Evaporation lets the water escape into the air. Distillation catches the vapour and cools it, so you keep the water."]
    - ["Why does steam turn back into water in the condenser?", "The cold tube takes energy from the steam, so its particles slow down and gather into drops."]
    - ["Why is there no salt in the steam?", "Salt cannot turn into a gas at the temperature of boiling water, so it stays in the flask."]
    - ["Can you drink distilled water?", "Clean distilled water is safe to drink, although it tastes flat. Never drink any made with laboratory equipment."]
    - ["Can't you just boil sea water and drink it?", "Boiled sea water is even saltier than before, because water leaves and the salt stays. Only the collected steam is fresh."]
    - ["Why can't people drink sea water?", "Sea water has so much salt that your body loses more water getting rid of it than you gained by drinking."]
    - ["Why does the condenser slope downwards?", "The slope lets the drops run down into the collecting beaker."]
    - ["Why does cold water go in at the bottom of a condenser?", "Water going in at the bottom fills the whole jacket, so that all of the tube is cooled."]
    - ["What would happen without the condenser?", "Much of the steam would escape into the air, so you would collect very little water."]
    - ["Why is the water from distilled ink colourless?", "The dye does not boil off with the water, so it stays behind in the flask."]
    - ["Is rain made by distillation?", "Rain forms in a similar way. Water evaporates from the sea, leaves its salt behind and condenses in clouds."]
    - ["Can you distil water using sunshine?", "A solar still uses sunshine to evaporate water under a clear cover, where drops form and run into a cup."]
    - ["How can you check that distilled water is pure?", "Pure water boils at 100 °C at sea level and leaves nothing behind when it dries."]
    - ["Why are little stones put in the flask?", "The little stones help small bubbles to form, so the liquid boils smoothly instead of jumping."]
    - ["Do any countries get drinking water from the sea?", "Dry countries such as Saudi Arabia get much of their drinking water from the sea, by distilling it or using special high-pressure filters."]
    - ["Is distillation a chemical change?", "Distillation is a physical change, because the water only changes state and no new substance is made."]
  glossary:
    condense: To condense is to change from a gas into a liquid.
    boiling point: The boiling point is the temperature at which bubbles of gas form all through a liquid.
    distillate: The distillate is the liquid collected by distillation.
    flask: A flask is a glass container with a narrow neck.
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
    - {question: "As something is slowly heated from cold, which temperature does it reach first, 60 °C or 100 °C?", answer: "60 °C", accepted: ["60", "sixty"], wrong: ["100 °C"], smaller: "Counting up from zero, do you reach 60 or 100 first?", why: "Something warming up reaches 60 °C before 100 °C, so lower temperatures come first."}
    - {question: "Liquid X boils at 60 °C and liquid Y at 100 °C, so which boils first as they warm up side by side in separate flasks?", answer: "liquid X", accepted: ["X", "the first", "60"], wrong: ["liquid Y"], smaller: "Which needs to be less hot, X at 60 °C or Y at 100 °C?", why: "Liquid X boils first, because it does not need to get as hot as liquid Y."}
    - {question: "To collect a hot gas as drops of liquid, should you pass it through a cold tube or a hot tube?", answer: "a cold tube", accepted: ["cold"], wrong: ["a hot tube"], smaller: "Would steam leave more drops on a cold tube or a hot tube?", why: "A cold tube turns a hot gas into drops, so a liquid that has boiled off can be collected somewhere else."}
  beliefs:
    - belief: Thinks that all liquids boil at the same temperature.
      said: ["all liquids boil at 100 degrees", "every liquid boils at the same temperature"]
      counter: {question: "Cooking oil can sit at 180 °C without boiling, so is its boiling point the same as water's or higher?", answer: "higher", accepted: ["hotter", "more"], wrong: ["the same"], why: "Oil's boiling point is higher than water's, so different liquids boil at different temperatures."}
    - belief: Thinks that the liquid with the higher boiling point comes off first.
      said: ["the highest boiling point comes off first", "the one with the bigger number boils first"]
      counter: {question: "One pan's liquid boils at 50 °C and another's at 150 °C, so which is boiling by the time both have warmed to 50 °C?", answer: "the 50 °C one", accepted: ["50", "the first"], wrong: ["the 150 °C one"], why: "The 50 °C liquid is boiling first, because a lower boiling point is reached sooner."}
    - belief: Thinks that filter paper can separate two liquids that have mixed.
      said: ["you can filter ethanol out of water", "filter paper will catch one of the liquids"]
      counter: {question: "If you pour clear blackcurrant squash mixed with water through filter paper, does plain water come out or the purple mixture?", answer: "the purple mixture", accepted: ["purple", "the mixture", "both"], wrong: ["plain water"], why: "The purple mixture comes out, because liquids that have mixed pass through the paper together."}
    - belief: Thinks that the liquids separate because one floats.
      said: ["ethanol comes off first because it floats on top", "the top layer boils first", "you can just pour the ethanol off"]
      counter: {question: "Ethanol mixes into water as completely as squash does, so does a stirred glass of squash have two layers or one?", answer: "one", accepted: ["1", "one layer"], wrong: ["two"], why: "Stirred squash has one layer, and so do ethanol and water, so there is no top liquid to take off."}
    - belief: Thinks that the liquid there is less of comes off first.
      said: ["the one there is less of boils first", "the small amount comes off first", "it depends which there is more of"]
      counter: {question: "A drop of water boils at 100 °C and a jug of ethanol at 78 °C, so which boils at the lower temperature?", answer: "the ethanol", accepted: ["ethanol", "the jug", "78"], wrong: ["the water"], why: "The ethanol boils at the lower temperature although there is more, so boiling point does not depend on amount."}
    - belief: Thinks that the column is hottest at the top.
      said: ["the top is hottest because heat rises", "the column gets hotter as you go up", "it is the same temperature all the way up"]
      counter: {question: "A tall tube is heated only at the bottom and loses heat all the way up, so which end is cooler?", answer: "the top", accepted: ["top"], wrong: ["the bottom"], why: "The top is cooler, because it is furthest from the heating."}
  transfer: {question: "Liquid nitrogen boils at a colder temperature than liquid oxygen, so which comes off first as liquid air warms up?", answer: "nitrogen", accepted: ["the nitrogen"], wrong: ["oxygen"], why: "Nitrogen comes off first, because warming liquid air reaches nitrogen's colder boiling point first."}
  asked:
    - ["What is the tall column for?", "A fractionating column lets vapour condense and evaporate many times, which separates mixed liquids more completely."]
    - ["How do you know which liquid is coming off?", "A thermometer at the top of a fractionating column stays near the boiling point of the liquid that is coming off."]
    - ["Doesn't some water evaporate too?", "When ethanol and water are distilled, some water evaporates too, but most of it condenses in the column and drips back."]
    - ["Why is it called fractional?", "In fractional distillation, each part of the mixture that is collected separately is called a fraction."]
    - ["Does it make new substances?", "Fractional distillation only sorts out substances that were already in the mixture."]
    - ["Why does ethanol come off before water?", "Ethanol boils at a lower temperature than water, so the first vapour from the mixture is richer in ethanol."]
    - ["Why do liquids have different boiling points?", "The particles of some liquids attract each other more strongly, so they need a higher temperature to break away."]
    - ["How is fractional distillation different from simple distillation?", "Fractional distillation adds a tall column, so it can separate liquids whose boiling points are fairly close."]
    - ["Why can't you filter ethanol from water?", "Ethanol and water particles are both tiny and completely mixed, so both pass through filter paper."]
    - ["Why is the column cooler at the top?", "The heat comes from the bottom, and the vapour cools as it climbs away from it."]
    - ["What are the glass beads in the column for?", "The beads give lots of surface where vapour can condense and evaporate again."]
    - ["What is crude oil made of?", "Crude oil is a mixture of many substances, made mostly of hydrogen and carbon, with molecules of different sizes."]
    - ["What do we get from crude oil?", "Crude oil gives bottled gas, petrol, jet fuel, diesel, oils for machines and bitumen for roads."]
    - ["Why can't cars just use crude oil?", "Crude oil contains thick, heavy parts that would burn badly and clog an engine."]
    - ["Why does petrol come out near the top of the column?", "Petrol has small molecules and low boiling points, so it stays a gas until it reaches the cooler upper part."]
    - ["What is left at the bottom of an oil column?", "Thick, sticky substances with very high boiling points are left, including the bitumen used on roads."]
    - ["What if two liquids have the same boiling point?", "Distillation cannot separate liquids well if they boil at the same temperature, so another method is needed."]
    - ["Why must the mixture be heated gently?", "Strong heating sends both liquids up the column together, so they do not separate well."]
    - ["Is the ethanol that you collect completely pure?", "The collected ethanol still has a little water in it, because some water vapour always comes with it."]
    - ["Why is ethanol heated without a flame?", "Ethanol and its vapour catch fire very easily, so an electric heater is safer."]
    - ["Can air be separated by fractional distillation?", "Air can be cooled until it is liquid and then warmed slowly. Nitrogen boils off before oxygen."]
  glossary:
    fraction: A fraction is one part of a mixture that is collected separately.
    fractionating column: A fractionating column is a tall tube, cooler at the top, in which mixed vapours separate.
    vapour: A vapour is the gas that a liquid turns into.
    condense: To condense is to change from a gas into a liquid.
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
    - {question: "If you dip just the bottom of a paper towel in water, which way does the wet patch spread?", answer: "upwards", accepted: ["up", "up the paper"], wrong: ["it stays still", "down"], smaller: "Does water creep upwards through a paper towel or stay still?", why: "The wet patch spreads upwards, so water can travel along paper by itself."}
    - {question: "Which runs when a drawing gets wet, washable felt pen or pencil?", answer: "felt pen", accepted: ["pen", "the ink"], wrong: ["pencil"], smaller: "Which would colour a wet finger brightly, felt pen or pencil?", why: "Felt pen runs and pencil does not, because water carries along only the things that dissolve in it."}
    - {question: "If two runners start together and one keeps stopping to hold a fence, do they stay together or move apart?", answer: "move apart", accepted: ["apart", "separate", "split up"], wrong: ["stay together"], smaller: "Do a fast runner and a slow runner stay together or move apart?", why: "The runners move apart, just as a dye that keeps clinging to the paper falls behind one that does not."}
  beliefs:
    - belief: Thinks that an ink that looks like one colour must be one dye.
      said: ["black ink is only ever black dye", "it looks one colour so it cant be a mixture"]
      counter: {question: "Blue and yellow paint stirred together look plain green, so how many paints are in that green?", answer: "two", accepted: ["2"], wrong: ["one"], why: "There are two paints in that green, so something that looks like one colour can be a mixture."}
    - belief: Thinks that the water makes the new colours.
      said: ["the water makes the new colours", "the colours come out of the paper"]
      counter: {question: "If water soaks up clean white paper with no ink on it, how many bright colours appear?", answer: "none", accepted: ["zero", "0", "no colours"], wrong: ["lots", "one"], why: "Clean wet paper shows no bright colours, so the colours must come from the ink."}
    - belief: Thinks that the start line can be drawn in ink.
      said: ["you can draw the start line in pen", "it doesn't matter what you draw the line with"]
      counter: {question: "If you draw a line in washable felt pen and water soaks through it, does it stay neat or run?", answer: "it runs", accepted: ["run", "spreads", "smudges"], wrong: ["it stays neat"], why: "A felt pen line runs, so its dyes would get muddled with the ones being tested."}
    - belief: Thinks that lighter colours always travel furthest.
      said: ["the lightest colour goes highest", "dark colours are heavier so they stay low", "yellow always goes furthest"]
      counter: {question: "One pen's blue dye climbs above its yellow, but another pen's yellow climbs above its blue, so does colour decide the height or something else?", answer: "something else", accepted: ["not colour", "the dye"], wrong: ["colour"], why: "Something else decides, which is how well each dye dissolves and how much it clings to the paper."}
    - belief: Thinks that the ink spot should start under the water.
      said: ["put the ink spot in the water", "the water has to cover the dot", "deeper water works better"]
      counter: {question: "If you hold a washable ink spot under water, does the ink climb the paper neatly or wash into the water?", answer: "wash into the water", accepted: ["washes off", "wash", "into the water"], wrong: ["climb neatly"], why: "The ink washes into the water, so the spot must start above the surface."}
    - belief: Thinks that spots of the same colour must be the same dye.
      said: ["they are both red so they are the same dye", "you only need to match the colour", "the height of the spot doesnt matter"]
      counter: {question: "The same dye always climbs equally far on one paper, so are a high red spot and a low red spot the same dye or different?", answer: "different", accepted: ["different dyes", "not the same"], wrong: ["the same dye"], why: "They are different dyes, because matching dyes must have the same height as well as the same colour."}
  transfer: {question: "The colouring from a green sweet spreads into a blue spot and a yellow spot, so is it one dye or a mixture?", answer: "a mixture", accepted: ["mixture", "two dyes"], wrong: ["one dye"], why: "The colouring is a mixture, because two different spots show at least two dyes."}
  asked:
    - ["Why do some colours go further?", "In chromatography, the dyes that go furthest spend more time dissolved in the moving liquid and less time clinging to the paper."]
    - ["Why didn't the permanent marker move?", "Permanent ink does not dissolve in water, so it needs a different solvent."]
    - ["Why does the water climb up?", "Water climbs up paper because it is attracted to the fibres and is drawn into the narrow gaps between them."]
    - ["How can you tell which pen wrote a note?", "In chromatography, ink from the same pen gives the same pattern of spots when it is tested in the same way."]
    - ["Why can't I just filter the ink?", "Dissolved dyes all pass through the holes in filter paper along with the liquid."]
    - ["Where do the colours in black ink come from?", "The colours were in the ink all along. Many black inks are several dyes mixed together."]
    - ["Why do mixed dyes look black?", "Each dye soaks up some colours of light, and together they soak up nearly all of it."]
    - ["Why is the start line drawn in pencil?", "Pencil does not dissolve, so it stays put. A pen line would run and mix with the results."]
    - ["Why must the water be below the ink spot?", "If the spot were under the water, the ink would wash off into the beaker instead of moving up the paper."]
    - ["What does it mean if there is only one spot?", "One spot suggests a single dye, although two dyes can sometimes travel the same distance."]
    - ["How can I tell how many dyes are in an ink?", "Count the separate spots above the place where the ink started. There are at least that many dyes."]
    - ["What does it mean if two spots are at the same height?", "Spots of the same colour at the same height on one paper are probably the same dye."]
    - ["When should I take the paper out?", "Take the paper out just before the water reaches the top, and mark in pencil how far it got."]
    - ["What is chromatography used for?", "Chromatography is used to check food colourings, test medicines and compare samples in police work."]
    - ["Does chromatography make new colours?", "Chromatography makes nothing new. It only spreads out the dyes that were already mixed."]
    - ["Can I try chromatography at home?", "You can put a dot of washable felt pen on a strip of coffee filter and dip just the end in water."]
    - ["Why should the ink spot be small?", "A big spot spreads into smears that overlap, so the dyes are hard to tell apart."]
    - ["Why put a lid on the chromatography beaker?", "A lid stops the solvent drying off the paper as it climbs."]
    - ["Does chromatography only work on coloured things?", "Chromatography also works on colourless substances, which are shown up afterwards with a special spray or lamp."]
    - ["What is an Rf value?", "An Rf value is the distance that a spot moved divided by the distance that the solvent moved, both measured from the start line."]
    - ["Would a different liquid give a different pattern?", "A different solvent usually gives a different pattern, because each dye dissolves better in some liquids than in others."]
  glossary:
    solvent front: The solvent front is the furthest line that the liquid reaches on the paper.
    mixture: A mixture is two or more substances that are together but not chemically joined.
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
    - {question: "Which would fall through a tennis racket's strings, a tennis ball or a grain of rice?", answer: "the rice", accepted: ["rice", "the grain"], wrong: ["the ball"], smaller: "Which is smaller than the gaps in a racket, the ball or the rice?", why: "The rice falls through the racket, because it is smaller than the gaps and the ball is not."}
    - {question: "If you shake sand and pebbles in a colander, which stay inside?", answer: "the pebbles", accepted: ["pebbles", "the stones"], wrong: ["the sand"], smaller: "Which are too big for small holes, sand grains or pebbles?", why: "The pebbles stay in the colander, because they are too big for its holes."}
    - {question: "If you shake sand and pebbles on a football net, how much of the mixture falls through?", answer: "all of it", accepted: ["all", "everything", "both"], wrong: ["only the sand", "none"], smaller: "The holes in a net are bigger than every pebble, so does all of it fall through or only some?", why: "All of it falls through a football net, so holes that are too big separate nothing."}
  beliefs:
    - belief: Thinks that a sieve sorts by weight.
      said: ["the heavy bits fall through the sieve", "a sieve sorts things by how heavy they are"]
      counter: {question: "Which falls through a colander, a big heavy stone or a light grain of sand?", answer: "the sand", accepted: ["sand", "the grain"], wrong: ["the stone"], why: "The light sand falls through and the heavy stone stays, so a sieve does not sort by weight."}
    - belief: Thinks that a sieve separates any two solids.
      said: ["you can sieve any two solids apart", "a sieve will get the salt out of the sand"]
      counter: {question: "Red and blue beads are exactly the same size, so if the red ones fit through a hole, do the blue ones fit or get stuck?", answer: "they fit", accepted: ["fit", "go through"], wrong: ["get stuck"], why: "The blue beads fit too, so a sieve cannot separate pieces of the same size."}
    - belief: Thinks that a sieve with smaller holes is always better.
      said: ["the sieve with the smallest holes always works best", "smaller holes always separate things better"]
      counter: {question: "If a sieve's holes are too small for both rice and peas, are they sorted or still mixed after you shake it?", answer: "still mixed", accepted: ["mixed", "not sorted"], wrong: ["sorted"], why: "The rice and peas are still mixed, because holes that stop both of them separate nothing."}
    - belief: Thinks that a sieve can catch a dissolved solid.
      said: ["sieve the salt out of the water", "a sieve will catch the dissolved sugar", "use a sieve because salt is a solid"]
      counter: {question: "If you pour sweet tea through a tea strainer, does it come out sweet or plain?", answer: "sweet", accepted: ["still sweet"], wrong: ["plain"], why: "The tea is still sweet, because dissolved sugar is far too small for a sieve to catch."}
    - belief: Thinks that one sieving can sort three sizes.
      said: ["one sieve will separate all three", "you only need to sieve once", "one sieve sorts every size"]
      counter: {question: "Each piece either stays in a sieve or falls through, so how many heaps does one sieving make?", answer: "two", accepted: ["2"], wrong: ["three"], why: "One sieving makes two heaps, so three sizes need a second sieve with different holes."}
    - belief: Thinks that a sieve makes pieces smaller.
      said: ["the sieve cuts the bits smaller", "the stones will go through if you shake long enough", "sieving grinds it into powder"]
      counter: {question: "If you gently shake marbles in a colander for a minute, do they get smaller or stay the same size?", answer: "stay the same size", accepted: ["same", "stay the same"], wrong: ["get smaller"], why: "The marbles stay the same size, so a sieve only sorts the pieces that are already there."}
  transfer: {question: "To separate beads 2 mm wide from marbles 15 mm wide, should the holes be 1 mm, 8 mm or 20 mm wide?", answer: "8 mm", accepted: ["8", "eight"], wrong: ["1 mm", "20 mm"], why: "The holes should be 8 mm, which is big enough for 2 mm beads but too small for 15 mm marbles."}
  asked:
    - ["Why do you shake a sieve?", "Shaking a sieve moves the pieces around so that the small ones can reach a hole."]
    - ["Why does wet sand get stuck?", "Water makes sand grains cling together in clumps that are bigger than the holes of a sieve."]
    - ["What if the pieces are the same size?", "To separate pieces of the same size, you need another difference, such as one solid being magnetic or dissolving in water."]
    - ["Who uses sieves?", "Cooks sieve lumps from flour, and gardeners sieve stones from soil."]
    - ["Is a sieve the same as a filter?", "A sieve and a filter both trap pieces bigger than their holes, but a filter's holes are much smaller."]
    - ["How do I choose the right sieve?", "Choose holes that are bigger than the small pieces but smaller than the big pieces."]
    - ["Why can't a sieve separate salt from sand?", "Fine salt and sand have grains of about the same size, so they both fall through or both stay."]
    - ["How do I separate three sizes of solid?", "Use two sieves. Large holes catch the biggest pieces, and then smaller holes catch the middle ones."]
    - ["Which sieve should I use first?", "It is usual to start with the biggest holes, so that large pieces do not block the finer sieve."]
    - ["Why not just pick the stones out by hand?", "Picking works for a few big stones, but a sieve sorts thousands of pieces at once."]
    - ["Do heavy things fall through a sieve more easily?", "Size decides what falls through, and weight does not. A heavy stone stays while light dust falls."]
    - ["Why not use filter paper for sand and gravel?", "The holes in filter paper are too small for either sand or gravel, so they would stay mixed."]
    - ["Can a sieve separate a solid from a liquid?", "A sieve can catch large pieces in a liquid, such as peas in water, but not fine mud or anything dissolved."]
    - ["Why do cooks sieve flour?", "Sieving flour removes or breaks up lumps and makes it loose, so that it mixes more evenly."]
    - ["Is a colander a sieve?", "A colander is a kind of sieve with fairly big holes, used to drain food."]
    - ["Is sieving a reversible change?", "Sieving can be reversed, because nothing new is made and you can just mix the pieces again."]
    - ["Why does rice sometimes slip through small holes?", "A long, thin grain can slip through end first, so shape matters as well as size."]
    - ["Why does a sieve get blocked?", "Pieces about the same size as the holes get wedged in them."]
    - ["Is sieved sand pure?", "Sieved sand is usually still a mixture, because anything else that is small enough falls through with it."]
    - ["What are sieves made of?", "Most sieves are a mesh of metal wire or plastic thread, with holes that are all the same size."]
    - ["Does sieving change the total mass?", "The total mass stays the same. The two heaps together weigh as much as the mixture did."]
  glossary:
    gravel: Gravel is a lot of small stones.
    mesh: A mesh is a net of wires or threads with small holes.
    colander: A colander is a bowl with holes for draining food.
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
    - {question: "Which does a magnet pick up, a steel paper clip or a plastic button?", answer: "the paper clip", accepted: ["clip", "steel"], wrong: ["the button"], smaller: "Would a fridge magnet grip the paper clip or the button?", why: "A magnet picks up the steel clip but not the button, so it pulls on only some materials."}
    - {question: "If you move a magnet over a bowl of rice and steel paper clips, what is left in the bowl?", answer: "the rice", accepted: ["rice"], wrong: ["the paper clips", "nothing"], smaller: "Which does a magnet ignore, the rice or the steel clips?", why: "The rice is left in the bowl, because the magnet carries off the clips and ignores the rice."}
    - {question: "If a bowl holds only steel clips and steel washers, and a magnet grabs both, are they sorted or still mixed?", answer: "still mixed", accepted: ["mixed", "not sorted"], wrong: ["sorted"], smaller: "When both kinds hang in one clump, are they sorted or still mixed?", why: "The clips and washers are still mixed, because a magnet cannot sort two things if it attracts both."}
  beliefs:
    - belief: Thinks that every metal is magnetic.
      said: ["magnets pick up all metals", "aluminium is a metal so it will stick"]
      counter: {question: "Kitchen foil is a metal, so does a fridge magnet stick to a loose sheet of it or fall off?", answer: "fall off", accepted: ["falls", "it does not stick"], wrong: ["stick"], why: "A magnet falls off kitchen foil, so not every metal is magnetic."}
    - belief: Thinks that iron stops being magnetic when it is mixed with something.
      said: ["the iron isnt magnetic once it is mixed in", "mixing stops the magnet working on it"]
      counter: {question: "If you drop a steel paper clip into sand and touch it with a magnet, does it stick or stay behind?", answer: "it sticks", accepted: ["stick", "comes out"], wrong: ["stay behind"], why: "The clip still sticks to the magnet, so being mixed with sand does not change steel."}
    - belief: Thinks that a magnet can separate any two metals.
      said: ["a magnet can separate any two metals", "you can sort copper from aluminium with a magnet"]
      counter: {question: "A magnet picks up neither copper nor aluminium, so after it passes over a heap of both, are they sorted or still mixed?", answer: "still mixed", accepted: ["mixed", "not sorted"], wrong: ["sorted"], why: "The copper and aluminium are still mixed, because a magnet cannot sort two things if it attracts neither."}
    - belief: Thinks that a magnet picks out the small or light pieces.
      said: ["the filings stick because they are light", "the magnet gets the small bits", "aluminium will stick because it is lighter"]
      counter: {question: "Which does a magnet lift, a tiny scrap of paper or a heavier steel paper clip?", answer: "the paper clip", accepted: ["clip", "steel"], wrong: ["the scrap of paper"], why: "The magnet lifts the heavier clip, so what matters is the material and not how light it is."}
    - belief: Thinks that shiny or grey things are the ones that stick.
      said: ["it sticks because it is shiny", "silver coloured things are magnetic", "the magnet picks up the grey stuff"]
      counter: {question: "Which sticks to a magnet, shiny kitchen foil or a dull iron nail?", answer: "the iron nail", accepted: ["nail", "iron"], wrong: ["the foil"], why: "The dull nail sticks and the shiny foil does not, so looks do not tell you what is magnetic."}
    - belief: Thinks that a magnet is sticky like glue.
      said: ["the magnet is sticky", "the sand will stick too if it touches", "it works like glue"]
      counter: {question: "If you press a clean, dry magnet onto a dry bean, does the bean come up with it or stay behind?", answer: "stay behind", accepted: ["stays", "stay"], wrong: ["come up with it"], why: "The bean stays behind, so a magnet is not sticky and pulls only on magnetic materials."}
  transfer: {question: "A magnet is passed over a heap of iron nails and copper nails, so which ones does it lift?", answer: "the iron nails", accepted: ["iron"], wrong: ["the copper nails", "both"], why: "The magnet lifts the iron nails, because iron is magnetic and copper is not."}
  asked:
    - ["Why does a magnet pick up steel?", "Steel is mostly iron, which is a magnetic metal."]
    - ["Why wrap the magnet in a plastic bag?", "A magnet's pull works through a plastic bag, and iron filings drop off the bag when you take the magnet out."]
    - ["How does a scrapyard magnet let go?", "A scrapyard uses an electromagnet, which drops its load when the current is switched off."]
    - ["Why do some copper coins stick to a magnet?", "Some copper-coloured coins are steel with a thin coat of copper."]
    - ["Does the size of the pieces matter?", "A magnet sorts by material, so it works even when all the pieces are the same size."]
    - ["Why doesn't a magnet pick up sand?", "Ordinary sand is not a magnetic material, so a magnet has no pull on it that you could notice."]
    - ["Why doesn't aluminium stick to a magnet?", "In iron, the atoms act like tiny magnets that line up together. In aluminium they do not."]
    - ["Which metals stick to a magnet?", "Iron, nickel, cobalt and most kinds of steel stick to a magnet."]
    - ["Would a stronger magnet pick up copper?", "Even a very strong ordinary magnet will not pick up copper, because copper is not a magnetic material."]
    - ["How can I tell a steel can from an aluminium can?", "Hold a magnet to its side. It sticks to steel but not to aluminium."]
    - ["Why do cans need sorting before recycling?", "Steel and aluminium are melted separately, because mixing them would spoil the new metal."]
    - ["How do recycling centres pick out aluminium?", "Fast-spinning magnets make electric currents in the aluminium, which flick it off a moving belt."]
    - ["What are iron filings?", "Iron filings are tiny scraps of iron, like grey grit. Keep them away from your eyes and mouth."]
    - ["Does a magnet work under water?", "A magnet works through water, so it can pull iron out of a wet mixture."]
    - ["Why did some sand come up with the iron filings?", "Some sand grains get trapped between the filings. Dropping the filings and picking them up again gets them cleaner."]
    - ["Why do black bits in beach sand stick to a magnet?", "Some sand contains black grains of magnetite, a natural magnetic mineral with iron in it."]
    - ["Why doesn't my steel spoon stick to a magnet?", "Some kinds of stainless steel have their atoms arranged in a way that is not magnetic."]
    - ["Can a magnet pull the iron out of my blood?", "A magnet cannot pull iron from your blood, because that iron is joined into a compound and does not act like iron metal."]
    - ["Does the magnet have to touch the iron?", "A magnet pulls on iron across a small gap, so filings jump up to it."]
    - ["Does it matter which end of the magnet I use?", "Either end works, because both poles of a magnet attract plain iron."]
    - ["Can a magnet separate iron from steel?", "A magnet cannot separate iron from ordinary steel, because it attracts both."]
  glossary:
    attract: To attract something is to pull it closer.
    steel: Steel is iron mixed with a little carbon.
    electromagnet: An electromagnet is a magnet that works only while an electric current flows.
    sulfur: Sulfur is a yellow non-metal that is not magnetic.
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
    - {question: "If you stir salt and sand into plenty of water, which one can you still see?", answer: "the sand", accepted: ["sand"], wrong: ["the salt", "both"], smaller: "Which lies in grains on the bottom of the sea, the sand or the salt?", why: "You can still see the sand, because the salt dissolves in water and the sand does not."}
    - {question: "If you pour sandy sea water through paper with very tiny holes, what gets caught?", answer: "the sand", accepted: ["sand"], wrong: ["the salt", "the water"], smaller: "Which is too big for tiny holes, the sand or the water?", why: "The sand gets caught, while the water passes through and takes its dissolved salt along."}
    - {question: "What is left when a saucer of clear salty water dries up?", answer: "salt", accepted: ["the salt", "crystals"], wrong: ["nothing", "sand"], smaller: "What is the white crust on rocks where sea water has dried?", why: "Salt is left when salty water dries up, so a dissolved solid can be got back."}
  beliefs:
    - belief: Thinks that the filter catches the salt as well as the sand.
      said: ["the salt and sand both stay on the paper", "filtering gets the salt out of the water"]
      counter: {question: "If sugary tea is poured through a paper coffee filter, does it taste sweet or plain?", answer: "sweet", accepted: ["still sweet"], wrong: ["plain"], why: "Filtered tea still tastes sweet, so anything dissolved goes through the paper with the water."}
    - belief: Thinks that the order of the steps does not matter.
      said: ["you can evaporate first and filter after", "the order doesnt matter"]
      counter: {question: "If a bucket of sandy sea water dries up completely, are the salt and sand together or separate?", answer: "together", accepted: ["mixed", "still mixed"], wrong: ["separate"], why: "The salt and sand end up together, so the sand must be filtered out before the water is dried off."}
    - belief: Thinks that sand dissolves in water as salt does.
      said: ["the sand dissolves as well as the salt", "sand dissolves if you leave it long enough"]
      counter: {question: "Waves have washed over beaches for thousands of years, so has all the sand dissolved or is there still sand?", answer: "there is still sand", accepted: ["still sand", "still there"], wrong: ["it has dissolved"], why: "Beaches still have sand after thousands of years, so sand does not dissolve as salt does."}
    - belief: Thinks that a sieve can separate salt from sand.
      said: ["just sieve the salt out", "salt grains will fall through and sand wont", "you dont need water just use a sieve"]
      counter: {question: "Salt grains and sand grains are about the same size, so if the salt falls through a sieve, does the sand stay or fall too?", answer: "fall too", accepted: ["falls", "fall", "goes through"], wrong: ["stay"], why: "The sand falls too, so you need a difference other than size to separate them."}
    - belief: Thinks that heating will melt the salt out of the sand.
      said: ["heat it so the salt melts", "just warm it and the salt evaporates", "you can boil the salt off"]
      counter: {question: "When salted chips are baked in a hot oven, does the dry salt turn runny or stay as grains?", answer: "stay as grains", accepted: ["grains", "stays solid", "stay"], wrong: ["turn runny"], why: "Salt stays as grains even in a hot oven, so ordinary heating will not take it out of sand."}
    - belief: Thinks that the job is finished after filtering.
      said: ["you just filter it and you are done", "the clear water has no salt in it", "throw the water away after filtering"]
      counter: {question: "After sandy sea water is filtered, do you have dry salt or salty water in the beaker?", answer: "salty water", accepted: ["salt water", "a solution"], wrong: ["dry salt"], why: "You have salty water, so the water still has to be evaporated to get dry salt."}
  transfer: {question: "Chalk powder and sugar are stirred into water and filtered, so which one do you get by drying up the liquid?", answer: "the sugar", accepted: ["sugar"], wrong: ["the chalk", "both"], why: "You get the sugar, because it dissolves and passes through the filter, while the chalk stays on the paper."}
  asked:
    - ["Why add water when we want dry salt?", "Adding water to salt and sand dissolves the salt and carries it through the filter, away from the sand."]
    - ["What is rock salt?", "Rock salt is salt dug from the ground, with bits of sand and clay mixed in."]
    - ["Why rinse the sand afterwards?", "Rinsing filtered sand washes off the salty water that is still clinging to it."]
    - ["Why did we get less salt than we started with?", "When you separate salt from sand, some salt is usually lost in salty water left in the filter paper, on the sand or in the beaker."]
    - ["Would this work for salt and sugar?", "Adding water and filtering cannot separate salt from sugar, because both dissolve and pass through the filter."]
    - ["Why do you crush rock salt first?", "Crushing uncovers more of the salt, so that it dissolves faster."]
    - ["Why does salt dissolve when sand doesn't?", "Water can pull salt's particles away from each other, but sand's particles are joined too strongly."]
    - ["Where is the salt after filtering?", "The salt is dissolved in the clear liquid that has passed through the paper."]
    - ["Why do you have to filter before evaporating?", "If you evaporate first, the salt turns solid again among the sand, and you are back where you started."]
    - ["Why can't I filter the dry salt and sand?", "Dry grains of both salt and sand are too big to pass through filter paper."]
    - ["Why can't I use a magnet on salt and sand?", "A magnet attracts neither salt nor ordinary sand, so they would stay mixed."]
    - ["Could I pick the salt out with tweezers?", "Picking would take far too long, because one spoonful holds thousands of grains."]
    - ["How much water should I add to the salt and sand?", "Add just enough to dissolve all the salt. Extra water only takes longer to evaporate."]
    - ["What happens if I use too little water?", "Some salt stays undissolved and gets caught on the filter paper with the sand."]
    - ["Why do you stir and warm the mixture?", "Stirring and warming help the salt to dissolve faster."]
    - ["How do I get the sand back?", "Rinse the sand on the filter paper with clean water, then leave it to dry."]
    - ["Why is my salt a bit brown?", "Some very fine clay probably got through the paper or over its edge."]
    - ["Why does my salt weigh more than it should?", "The salt is probably still damp, so you are weighing some water too."]
    - ["Where does rock salt come from?", "Rock salt was left behind when ancient seas dried up, and was later buried under other rocks."]
    - ["What if there are iron filings in the salt and sand too?", "Take the iron out first with a magnet, while the mixture is dry. Then dissolve, filter and evaporate."]
    - ["Can I get the water back as well as the salt?", "You can keep the water by distilling the salty water, which catches and cools the vapour."]
  glossary:
    evaporate: To evaporate is to change from a liquid into a gas.
    rock salt: Rock salt is salt dug from the ground, with bits of sand and clay mixed in.
    residue: The residue is the solid left behind on a filter.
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
    - {question: "If you shake cooking oil with water and leave it, do they stay mixed or form layers?", answer: "form layers", accepted: ["layers", "separate"], wrong: ["stay mixed"], smaller: "Does oily salad dressing left on a shelf stay mixed or form layers?", why: "Oil and water form layers when left, because they do not dissolve in each other."}
    - {question: "Does cooking oil sit on top of water or underneath it?", answer: "on top", accepted: ["top", "above", "it floats"], wrong: ["underneath"], smaller: "Do you see blobs of oil on top of soup or underneath it?", why: "Cooking oil sits on top, because a spoonful of oil is lighter than a spoonful of water."}
    - {question: "If a bottle holds oil floating on water and you open a tap at the very bottom, which runs out first?", answer: "the water", accepted: ["water"], wrong: ["the oil"], smaller: "Which is next to the bottom when oil floats, the oil or the water?", why: "The water runs out first, because it is the layer next to the tap."}
  beliefs:
    - belief: Thinks that thicker liquids always sink.
      said: ["oil sinks because it is thicker", "the thick liquid always goes to the bottom"]
      counter: {question: "Cooking oil is thicker than water, so are the blobs of oil in a pan of water at the top or the bottom?", answer: "the top", accepted: ["top", "floating"], wrong: ["the bottom"], why: "The blobs of oil are at the top, so a thicker liquid does not always sink."}
    - belief: Thinks that dissolved substances settle if you wait.
      said: ["the salt will sink to the bottom if you wait", "everything settles out in the end"]
      counter: {question: "A bottle of lemonade has stood for months, so is the first sip from the top sweet or plain?", answer: "sweet", accepted: ["sugary"], wrong: ["plain"], why: "The first sip is still sweet after months, so dissolved sugar does not settle."}
    - belief: Thinks that the liquid poured in last, or the smaller amount, always ends up on top.
      said: ["whichever liquid you pour in last stays on top", "the liquid there is more of always sinks"]
      counter: {question: "If you pour a little water onto a lot of cooking oil in a cold glass, which ends up on top?", answer: "the oil", accepted: ["oil"], wrong: ["the water"], why: "The oil ends up on top, so neither the order of pouring nor the amount decides which liquid floats."}
    - belief: Thinks that shaking makes oil dissolve.
      said: ["oil dissolves if you shake it hard", "shaking mixes them for good", "it went cloudy so the oil dissolved"]
      counter: {question: "An hour after you shake plain oil and vinegar together, are they still mixed or back in layers?", answer: "back in layers", accepted: ["layers", "separate"], wrong: ["still mixed"], why: "They are back in layers, so shaking only breaks oil into drops and does not dissolve it."}
    - belief: Thinks that oil floats because it has air in it.
      said: ["oil floats because it has air in it", "the oil is full of bubbles", "only things with air inside float"]
      counter: {question: "Clear oil with no bubbles at all is poured gently onto water, so does it float or sink?", answer: "float", accepted: ["floats", "on top"], wrong: ["sink"], why: "Oil with no bubbles still floats, because the oil itself is less dense than water."}
    - belief: Thinks that any two liquids form layers.
      said: ["all liquids make layers", "you can use a separating funnel for any liquids", "squash will float on the water if you wait"]
      counter: {question: "If you stir clear squash into water and wait, does it stay mixed or form two layers?", answer: "stay mixed", accepted: ["mixed", "stays"], wrong: ["form two layers"], why: "Squash stays mixed with water, so only liquids that do not dissolve in each other separate into layers."}
  transfer: {question: "To get clearer water from a bucket of sandy water, should you pour straight after stirring or after leaving it still?", answer: "after leaving it still", accepted: ["leave it", "still", "wait"], wrong: ["straight after stirring"], why: "Pour after leaving it still, because the sand then has time to sink away from the water at the top."}
  asked:
    - ["Why don't oil and water mix?", "Water particles attract each other much more strongly than they attract oil particles, so the oil gets squeezed out."]
    - ["Would lots of oil sink under a little water?", "Cooking oil floats however much there is, because each spoonful is lighter than a spoonful of water."]
    - ["Is decanting as good as filtering?", "Decanting is quicker than filtering, but some fine bits are usually poured off with the liquid."]
    - ["What does washing-up liquid do to oil?", "Washing-up liquid helps oil break into tiny droplets that stay spread through the water."]
    - ["When do you close the tap on the funnel?", "You close the tap of a separating funnel just as the line between the two layers reaches it."]
    - ["Why does oil float on water?", "Oil is less dense than water, which means that a spoonful of oil is lighter than a spoonful of water."]
    - ["Why does oil float if it is thicker than water?", "Thickness is about how slowly a liquid pours, which is different from density. Oil pours slowly but is less dense."]
    - ["Why does sand sink to the bottom?", "Sand is denser than water and does not dissolve, so it sinks once the water is still."]
    - ["Why does mud take longer to settle than sand?", "Mud is made of much tinier bits, which sink very slowly and are easily stirred up."]
    - ["How does a separating funnel work?", "The liquids settle into layers, and a tap at the bottom lets you run off just the lower layer."]
    - ["Why not just pour the oil off the top?", "You can pour off most of the oil, but the last bit takes water with it. A tap gives a cleaner split."]
    - ["Why do you have to pour slowly when decanting?", "Fast pouring stirs up the solid, so that it comes out with the liquid."]
    - ["Will salt settle out of water if I wait?", "Dissolved salt does not settle, because its tiny particles keep moving among the water particles."]
    - ["What happens if you shake oil and water?", "The oil breaks into tiny drops and the mixture looks cloudy. The drops then rise and join up again."]
    - ["Why does oil float on vinegar?", "Vinegar is mostly water, so oil does not dissolve in it and is less dense than it."]
    - ["Why doesn't mayonnaise separate into layers?", "Egg yolk coats the tiny drops of oil in mayonnaise and stops them joining up."]
    - ["Can you filter oil out of water?", "Ordinary filter paper does the job badly, because both are liquids and can seep through it."]
    - ["Can a separating funnel separate ethanol and water?", "A separating funnel cannot separate them, because ethanol and water mix completely and form no layers."]
    - ["Why take the stopper out of a separating funnel?", "Air has to get in at the top, or the liquid soon stops running out."]
    - ["How is spilt oil cleaned off the sea?", "Much of the oil floats, so it can be trapped with floating barriers and skimmed off the top."]
    - ["Can you make things settle faster?", "A machine called a centrifuge spins a mixture very fast, so that the denser parts collect at the bottom of the tube."]
  glossary:
    separating funnel: A separating funnel is a container with a tap at the bottom for draining off one layer of liquid.
    apparatus: Apparatus is the equipment used in an experiment.
    emulsion: An emulsion is tiny drops of one liquid spread through another.
    decant: To decant is to pour off a liquid gently, leaving behind whatever has settled.
    immiscible: Immiscible liquids do not dissolve in each other and form separate layers.
    dense: A dense substance has a lot of mass packed into a small space.
    sediment: Sediment is solid that has settled at the bottom of a liquid.

- topic: Telling soluble from insoluble
  idea: A soluble solid dissolves to give a see-through solution, while an insoluble solid stays as bits that make the liquid cloudy, sink or float.
  problems:
    - Which of salt, sand, sugar and chalk are soluble in water? Salt and sugar.
    - Flour is stirred into water, which goes cloudy and later has a white layer at the bottom, so has the flour dissolved? It has not, because flour is insoluble.
    - A powder makes water blue but see-through, with nothing at the bottom, so what kind of mixture is it? A solution.
  facts:
    - A soluble substance dissolves in a liquid, and an insoluble substance does not.
    - Salt and sugar are soluble in water, while sand, chalk and most of flour are insoluble.
    - A solution is see-through and does not settle, although it may be coloured.
    - A suspension is a cloudy mixture of undissolved bits in a liquid, which settle if it is left.
    - Filter paper catches the bits in a suspension but lets a solution through.
  steps:
    - {question: "After a little sugar is stirred well into water, is the water see-through or cloudy?", answer: "see-through", accepted: ["clear", "see through"], wrong: ["cloudy"], smaller: "Could you see a spoon through sugary water, or would it be hidden?", why: "Sugary water is see-through, because the sugar has split into particles too small to block light."}
    - {question: "After flour is stirred into water, is the water see-through or cloudy?", answer: "cloudy", accepted: ["white", "milky", "murky"], wrong: ["see-through"], smaller: "Does floury water look more like milk or like plain water?", why: "Floury water is cloudy, because the flour is still in bits big enough to get in the way of light."}
    - {question: "If a jar of muddy water is left still all night, where does most of the mud end up?", answer: "at the bottom", accepted: ["bottom", "it sinks", "settles"], wrong: ["all through the water", "nowhere"], smaller: "Does mud in a still puddle sink or vanish?", why: "The mud ends up at the bottom, which shows that its bits were only floating about in the water."}
  beliefs:
    - belief: Thinks that cloudy water shows dissolving.
      said: ["the flour dissolved because the water went white", "cloudy means it dissolved", "it spread out so it dissolved"]
      counter: {question: "Mud makes a puddle cloudy, so once the puddle is still does the mud stay spread out or sink?", answer: "sink", accepted: ["sinks", "settles", "bottom"], wrong: ["stay spread out"], why: "The mud sinks, so cloudiness comes from bits that have not dissolved."}
    - belief: Thinks that a coloured liquid cannot be a solution.
      said: ["it didnt dissolve because i can see the colour", "solutions have to look like water", "coffee doesnt dissolve because it goes brown"]
      counter: {question: "Clear apple juice is golden, so can you see bits floating in it or see straight through it?", answer: "see straight through", accepted: ["through", "see through", "no bits"], wrong: ["bits floating"], why: "You can see straight through clear apple juice, so dissolved substances can give colour without leaving any bits."}
    - belief: Thinks that every fine powder dissolves.
      said: ["all powders dissolve", "it dissolves because the grains are small", "white powders all dissolve"]
      counter: {question: "Which dissolves in water, a big sugar lump or very fine sand?", answer: "the sugar lump", accepted: ["sugar", "the lump"], wrong: ["the fine sand", "both"], why: "The big sugar lump dissolves and the fine sand does not, so the substance matters and not its size."}
    - belief: Thinks that anything that sinks is insoluble.
      said: ["it sank so it cant dissolve", "heavy things are insoluble", "only things that float dissolve"]
      counter: {question: "Sugar sinks when you first drop it into tea, so after stirring is it still lying there or has it dissolved?", answer: "it has dissolved", accepted: ["dissolved", "mixed in"], wrong: ["still lying there"], why: "The sugar dissolves although it sank first, so sinking does not show that something is insoluble."}
    - belief: Thinks that only hard things are insoluble.
      said: ["sand doesnt dissolve because it is hard", "soft things dissolve", "hard things cant dissolve"]
      counter: {question: "Which dissolves in water, a hard sugar sweet or soft cotton wool?", answer: "the sweet", accepted: ["sweet", "sugar"], wrong: ["the cotton wool"], why: "The hard sweet dissolves and the soft cotton does not, so hardness does not decide what is soluble."}
  transfer: {question: "Powder X leaves water pink and see-through, and powder Y leaves it white and cloudy, so which has dissolved?", answer: "powder X", accepted: ["X", "the pink one"], wrong: ["powder Y", "both"], why: "Powder X has dissolved, because a solution is see-through even when it is coloured."}
  asked:
    - ["How can I tell whether something has dissolved?", "A solid has dissolved if the liquid is see-through and no bits are floating or lying on the bottom."]
    - ["What is the difference between soluble and insoluble?", "A soluble substance dissolves in the liquid, and an insoluble one stays as bits."]
    - ["Why do some things dissolve and others don't?", "A solid dissolves if the liquid attracts its particles well enough to pull them away from each other."]
    - ["Does flour dissolve in water?", "Most of flour does not dissolve. Its tiny bits make the water cloudy and slowly sink."]
    - ["Why does flour make water cloudy?", "The bits of flour are big enough to scatter light in all directions."]
    - ["What is a suspension?", "A suspension is a cloudy mixture with undissolved bits spread through a liquid, such as muddy water."]
    - ["Is clear the same as colourless?", "Clear means see-through, and colourless means having no colour. Apple juice can be clear but is not colourless."]
    - ["Does coffee dissolve in water?", "Instant coffee dissolves. With ground coffee, only the flavour and colour dissolve, and the bits are left."]
    - ["Do tea leaves dissolve?", "Tea leaves do not dissolve, but some coloured and tasty substances inside them do."]
    - ["Is milk a solution?", "Milk is not a true solution. It has tiny undissolved specks of fat and protein, which make it look white."]
    - ["Does chalk dissolve in water?", "Chalk counts as insoluble, because only a tiny trace dissolves in pure water."]
    - ["Will sand dissolve in hot water?", "Sand stays as grains even in boiling water."]
    - ["Why do some medicines say shake the bottle?", "Many medicines that need shaking are suspensions, so the bits settle and must be spread out again before use."]
    - ["Which things in the kitchen dissolve in water?", "Sugar, salt, baking soda and instant coffee dissolve in water. Rice, pepper and cooking oil do not."]
    - ["How do I test whether a solid is soluble?", "Stir a little into plenty of water and leave it to stand. Then look for cloudiness or leftover bits."]
    - ["How can I tell if just a little has dissolved?", "Filter the mixture and let the clear liquid dry. More solid than plain water leaves shows that some had dissolved."]
    - ["Is ice soluble when it disappears in my drink?", "Ice disappears by melting. It is already water, so it just turns liquid as it warms."]
    - ["Is muddy water a mixture even though the mud hasn't dissolved?", "Muddy water is a mixture, because the substances in a mixture only have to be together, whether or not they dissolve."]
  glossary:
    soluble: A soluble substance can dissolve in a given liquid.
    insoluble: An insoluble substance does not dissolve in a given liquid.
    solution: A solution is the mixture made when a substance dissolves in a liquid.
    suspension: A suspension is a cloudy mixture of undissolved bits spread through a liquid.

- topic: Solutes, solvents and choosing a solvent
  idea: A solute dissolves in a solvent to make a solution, and something that does not dissolve in one solvent may dissolve in another.
  problems:
    - Sugar is stirred into water, so which is the solute, which the solvent and which the solution? Sugar is the solute, water the solvent and sugary water the solution.
    - Why does nail varnish come off with remover but not with water? It is soluble in the remover and insoluble in water.
    - Iodine is dissolved in ethanol, so which is the solvent? Ethanol.
  facts:
    - The solute is the substance that gets dissolved.
    - The solvent is the liquid that does the dissolving.
    - A solution is the mixture of a solute and a solvent.
    - Water is the commonest solvent, but ethanol and many other liquids are solvents too.
    - A substance can be insoluble in one solvent and soluble in another.
    - A solute can be a solid, a liquid or a gas.
  steps:
    - {question: "When salt is stirred into water, which one seems to vanish into the other?", answer: "the salt", accepted: ["salt"], wrong: ["the water"], smaller: "After stirring, which can you no longer see, the salt or the water?", why: "The salt seems to vanish, so it is the one that gets dissolved, and scientists call that the solute."}
    - {question: "A solvent is a liquid that dissolves things, so which is the solvent in a glass of sugary water?", answer: "the water", accepted: ["water"], wrong: ["the sugar", "sugary water"], smaller: "Which was a liquid to begin with, the sugar or the water?", why: "The water is the solvent, because it is the liquid that the sugar spreads into."}
    - {question: "Nail varnish stays on in the bath but wipes off with remover, so which liquid dissolves it?", answer: "the remover", accepted: ["remover", "nail varnish remover"], wrong: ["water", "both"], smaller: "Which liquid takes the varnish off, bath water or remover?", why: "The remover dissolves the varnish, so whether something dissolves depends on the liquid too."}
  beliefs:
    - belief: Swaps the solute and the solvent.
      said: ["the sugar is the solvent", "water is the solute", "the solvent is the thing that disappears"]
      counter: {question: "A solvent is the liquid that does the dissolving, so which can be a solvent, dry salt or water?", answer: "water", accepted: ["the water"], wrong: ["dry salt"], why: "Water is the solvent, because it is the liquid, and the salt that it dissolves is the solute."}
    - belief: Thinks that water is the only solvent.
      said: ["the solvent is always water", "only water can dissolve things", "solvent just means water"]
      counter: {question: "Permanent marker stays put under a tap but comes off with alcohol hand gel, so is water the only liquid that dissolves things, or can others?", answer: "others can", accepted: ["others", "alcohol can", "not only water"], wrong: ["only water"], why: "Other liquids can dissolve things, and alcohol dissolves an ink that water cannot."}
    - belief: Thinks that insoluble in water means insoluble in everything.
      said: ["it doesnt dissolve in water so it never dissolves", "insoluble things cant dissolve in anything", "nothing can dissolve nail varnish"]
      counter: {question: "Water leaves nail varnish alone, so does the varnish stay on with every liquid or come off with some?", answer: "come off with some", accepted: ["some", "comes off", "remover"], wrong: ["stay on with every liquid"], why: "Varnish comes off with remover, so insoluble in water does not mean insoluble in everything."}
    - belief: Thinks that the solution and the solvent are the same thing.
      said: ["the solution is just the water", "salty water is the solvent", "solvent and solution mean the same"]
      counter: {question: "Plain water is a solvent and sea water is a solution, so which one has salt in it too?", answer: "sea water", accepted: ["the solution", "sea"], wrong: ["plain water"], why: "Sea water has the salt, so a solution is the solvent together with what is dissolved in it."}
    - belief: Thinks that one solvent is simply stronger than another.
      said: ["the remover is stronger than water", "a strong solvent dissolves everything", "the remover is an acid that burns it off"]
      counter: {question: "Water dissolves salt but not grease, and white spirit dissolves grease but not salt, so is one better at everything or does it depend?", answer: "it depends", accepted: ["depends", "neither"], wrong: ["one is better at everything"], why: "It depends on the substance, because each solvent dissolves some things and not others."}
  transfer: {question: "Grease is dissolved in white spirit, so which is the solute?", answer: "the grease", accepted: ["grease"], wrong: ["the white spirit"], why: "The grease is the solute, because it is what gets dissolved, and the white spirit is the solvent."}
  asked:
    - ["What is the difference between a solute and a solvent?", "The solute gets dissolved, and the solvent is the liquid that dissolves it."]
    - ["How can I remember solute and solvent?", "Think of the solute as loot that gets hidden, and the solvent as the place where it hides."]
    - ["What is the difference between a solvent and a solution?", "The solvent is just the liquid on its own. The solution is that liquid with something dissolved in it."]
    - ["Is water always the solvent?", "Water is the commonest solvent, but other liquids, such as ethanol, are solvents too."]
    - ["Why doesn't water take off nail varnish?", "Water particles are not attracted to the varnish enough to pull its particles apart."]
    - ["How does nail varnish remover work?", "The remover is a solvent that mixes with the varnish's particles and loosens them, so that they wipe away."]
    - ["Is a solute always a solid?", "A solute can also be a liquid or a gas. The fizz in lemonade is a dissolved gas."]
    - ["Which is the solvent when two liquids mix?", "The liquid that there is more of is usually called the solvent."]
    - ["Can a solution have more than one solute?", "A solution can have many solutes. Lemonade has sugar, acid, flavouring and carbon dioxide dissolved in water."]
    - ["What is the solvent in tea or sea water?", "The solvent in both tea and sea water is water."]
    - ["Can water dissolve everything?", "Water dissolves a great many substances, but not things such as sand, wax, oil or most plastics."]
    - ["Are solvents dangerous?", "Water is safe, but many other solvents catch fire easily and have fumes that can kill. Never sniff them, and leave them to adults."]
    - ["Is a solution a mixture?", "A solution is a mixture, because the solute and solvent can be separated again without a chemical reaction."]
    - ["Why does permanent marker not wash off?", "Dried permanent ink is insoluble in water, so water cannot carry it away."]
    - ["What is dry cleaning?", "Dry cleaning washes clothes in a solvent other than water, which dissolves greasy dirt."]
    - ["What happens to the solvent when ink or varnish dries?", "The solvent evaporates into the air and leaves the colour behind."]
    - ["What does aqueous mean?", "Aqueous means dissolved in water."]
    - ["Are there solutions in my body?", "Tears, sweat and the liquid part of your blood are all solutions, with water as the solvent."]
  glossary:
    solute: A solute is a substance that is dissolved in a liquid.
    solvent: A solvent is the liquid that something dissolves in.
    solution: A solution is the mixture made when a substance dissolves in a liquid.
    ethanol: Ethanol is a colourless alcohol that is used as a fuel and a solvent.
    white spirit: White spirit is a solvent made from oil that adults use to clean paintbrushes.

- topic: Concentrated and dilute solutions
  idea: Concentration compares the amount dissolved with the amount of liquid, so adding solute raises it and adding water lowers it.
  problems:
    - Which is more concentrated, 10 g of salt in 100 ml of solution or 10 g in 500 ml? The 10 g in 100 ml.
    - Water is added to a glass of squash, so what happens to the amount of sugar and to its concentration? The amount stays the same and the concentration falls.
    - What is the concentration of 20 g of sugar in 2 litres of solution? 10 g per litre.
  facts:
    - A concentrated solution has a lot of solute in each bit of liquid, and a dilute solution has only a little.
    - Adding water dilutes a solution but does not change the amount of solute in it.
    - Adding solute or evaporating water makes a solution more concentrated.
    - Concentration can be found by dividing the mass of solute by the volume of solution.
    - Pouring away some of a solution does not change the concentration of the rest.
  steps:
    - {question: "Two matching cups of tea get one spoon and three spoons of sugar, so which tastes sweeter?", answer: "the one with three spoons", accepted: ["three", "3", "three spoons"], wrong: ["the one with one spoon", "the same"], smaller: "Does more sugar make a drink sweeter or less sweet?", why: "The cup with three spoons is sweeter, because each sip holds more sugar."}
    - {question: "One spoon of sugar goes into a cup of water and one into a bucket of water, so which tastes sweeter?", answer: "the cup", accepted: ["cup"], wrong: ["the bucket", "the same"], smaller: "Is the sugar spread more thinly in the cup or in the bucket?", why: "The cup is sweeter, so the amount of water matters as well as the amount of sugar."}
    - {question: "Six spoons of sugar are dissolved in a jug that fills three glasses, so how many spoons are in each glass?", answer: "two", accepted: ["2"], wrong: ["six", "three", "eighteen"], smaller: "What is 6 shared between 3?", why: "Each glass holds two spoons, so sharing the sugar by the amount of drink tells you how sweet it is."}
  beliefs:
    - belief: Thinks that more solute always means more concentrated.
      said: ["the one with more sugar is always stronger", "just look at which has the most grams", "the amount of water doesnt matter"]
      counter: {question: "Which tastes saltier, one spoon of salt in a cup or two spoons in a full bath?", answer: "the cup", accepted: ["cup", "one spoon"], wrong: ["the bath"], why: "The cup is saltier with less salt, so you must compare the salt with the amount of water."}
    - belief: Thinks that adding water removes some solute.
      said: ["adding water gets rid of the sugar", "there is less sugar after you dilute it", "the water cancels the salt"]
      counter: {question: "You add water to a glass holding two spoons of dissolved sugar and spill none, so how many spoons of sugar are in it now?", answer: "two", accepted: ["2", "the same"], wrong: ["one", "none"], why: "There are still two spoons, so adding water only spreads the sugar more thinly."}
    - belief: Thinks that pouring some away makes the rest weaker.
      said: ["half the drink is half as strong", "a smaller glass of it is more dilute", "pouring some out lowers the concentration"]
      counter: {question: "You pour a small glass from a big jug of well mixed squash, so does it taste weaker than the jug or the same?", answer: "the same", accepted: ["same"], wrong: ["weaker"], why: "The small glass tastes the same, because each sip has as much squash in it as before."}
    - belief: Thinks that more liquid means more concentrated.
      said: ["the bigger glass is more concentrated", "more water makes it stronger", "the fullest beaker is the strongest"]
      counter: {question: "If you top up half a glass of squash with water, does it taste stronger or weaker?", answer: "weaker", accepted: ["more watery", "less strong"], wrong: ["stronger"], why: "The squash tastes weaker, so more liquid does not mean more concentrated."}
    - belief: Thinks that a colourless solution must be dilute.
      said: ["it is clear so it must be dilute", "concentrated means dark", "you can always see which is stronger"]
      counter: {question: "Very salty water and slightly salty water are both colourless, so do they look different or about the same?", answer: "about the same", accepted: ["same", "alike"], wrong: ["different"], why: "They look about the same, so colour shows concentration only when the solute is coloured."}
  transfer: {question: "Which is more concentrated, 6 g of salt in 2 litres or 5 g of salt in 1 litre?", answer: "5 g in 1 litre", accepted: ["5", "the second", "1 litre"], wrong: ["6 g in 2 litres", "the same"], why: "The 5 g in 1 litre is more concentrated, because the other has only 3 g in each litre."}
  asked:
    - ["What does concentrated mean for a solution?", "Concentrated means that a lot is dissolved in each bit of the liquid."]
    - ["What does dilute mean?", "Dilute means that only a little is dissolved in each bit of the liquid. To dilute something is to add more water."]
    - ["Why does squash taste weaker when I add water?", "The same flavour is spread through more liquid, so each sip has less of it."]
    - ["Why does squash get paler when I add water?", "The coloured particles are spread further apart, so light meets fewer of them on its way through the glass."]
    - ["Is there less sugar in a drink after I add water?", "The whole drink has just as much sugar as before. There is only less in each sip."]
    - ["How can I make a solution more concentrated?", "Dissolve more solute in it, or let some of the water evaporate."]
    - ["How do I work out a concentration?", "Divide the mass that is dissolved by the volume of the solution."]
    - ["Why do you divide to find concentration?", "Dividing tells you how much is in each litre, so you can compare different amounts of liquid fairly."]
    - ["What does grams per litre mean?", "Grams per litre tells you how many grams are dissolved in each litre of the solution."]
    - ["What happens to the concentration if I double the volume with water?", "The concentration halves, because the same solute is spread through twice as much liquid."]
    - ["What if I double both the sugar and the water?", "The concentration stays the same, and you just have twice as much drink."]
    - ["Does pouring some away change the concentration?", "The concentration stays the same, because you pour away solute and water together."]
    - ["Is a concentrated solution the same as a saturated one?", "A concentrated solution has a lot dissolved, but it may still take more. A saturated one cannot."]
    - ["What does juice from concentrate mean?", "Water was taken out of the juice to make it easier to move and store, and was added back later."]
    - ["Why does soup get saltier as it boils?", "Water leaves as steam while the salt stays, so each spoonful holds more salt."]
    - ["Why are concentrated acids more dangerous?", "Each drop of a concentrated acid holds far more acid, so it does more damage."]
    - ["What does a concentrated solution look like in a particle diagram?", "A concentrated solution has more solute particles in the same amount of space than a dilute one."]
    - ["Is a dilute solution pure water?", "A dilute solution is still a mixture, because it has a little solute in it."]
  glossary:
    concentration: Concentration is how much of a substance there is in a certain amount of liquid.
    dilute: A dilute solution has only a little dissolved in a lot of liquid.
    solute: A solute is a substance that is dissolved in a liquid.
    squash: Squash is a strong fruit drink that you mix with water.
    volume: Volume is the amount of space that something takes up.

- topic: Gases dissolved in water and fizzy drinks
  idea: Gases can dissolve in water, and more stays dissolved when the water is cold and the gas is under pressure.
  problems:
    - Why does a fizzy drink bubble when it is opened? The pressure drops, so dissolved carbon dioxide comes out of the solution.
    - Why does a warm fizzy drink go flat sooner than a cold one? Gases are less soluble in warm water.
    - Why can fish struggle in a pond in very hot weather? Warm water holds less dissolved oxygen.
  facts:
    - Gases such as oxygen and carbon dioxide can dissolve in water.
    - Fizzy drinks have carbon dioxide dissolved in them under pressure.
    - Opening a fizzy drink lowers the pressure, so some of its gas comes out as bubbles.
    - Gases are usually less soluble in warm water than in cold water.
    - Fish take in oxygen that is dissolved in the water.
    - An open fizzy drink slowly loses mass as its gas escapes.
  steps:
    - {question: "A still, sealed bottle of lemonade shows no bubbles but fizzes when opened, so was the gas hidden in the drink or did it come from outside?", answer: "hidden in the drink", accepted: ["in the drink", "hidden", "inside"], wrong: ["from outside"], smaller: "Do the bubbles rise from inside the drink or fall in from above?", why: "The gas was hidden in the drink, so a gas can be dissolved and invisible, as sugar can."}
    - {question: "Which keeps its fizz longer, a bottle with the lid screwed tight or one left open?", answer: "the one with the lid", accepted: ["lid on", "lid", "closed", "tight"], wrong: ["the open one"], smaller: "Can gas escape more easily from a closed bottle or an open one?", why: "The closed bottle keeps its fizz, because the trapped gas pressing on the drink keeps more gas dissolved."}
    - {question: "Little bubbles appear in a glass of cold tap water as it warms in a room, so is warming letting gas out or putting gas in?", answer: "letting gas out", accepted: ["out", "letting it out"], wrong: ["putting gas in"], smaller: "Are bubbles gas that is still dissolved or gas that has come out?", why: "Warming lets gas out, so the temperature changes how much gas water can keep dissolved."}
  beliefs:
    - belief: Thinks that only solids can dissolve.
      said: ["gases cant dissolve", "only solids dissolve", "if there are no bubbles there is no gas"]
      counter: {question: "Fish need oxygen and live in ponds with no bubbles, so is there oxygen hidden in the water or none?", answer: "oxygen hidden in the water", accepted: ["hidden", "there is oxygen", "some"], wrong: ["none"], why: "There is oxygen hidden in the water, so gases can dissolve."}
    - belief: Thinks that warm water holds more gas, as it does sugar.
      said: ["hot water dissolves more gas", "warm drinks stay fizzy longer", "everything dissolves better when it is hot"]
      counter: {question: "Which goes flat sooner, an open lemonade in the hot sun or an open one in the fridge?", answer: "the one in the sun", accepted: ["sun", "hot", "warm"], wrong: ["the one in the fridge"], why: "The warm lemonade goes flat sooner, because warm water keeps less gas dissolved."}
    - belief: Thinks that fish use the oxygen in water molecules.
      said: ["fish breathe the O in H2O", "fish split the water to get oxygen", "water always has oxygen because it is H2O"]
      counter: {question: "Fish can run short of oxygen in a crowded tank full of water, so do they use the water itself or a gas mixed into it?", answer: "a gas mixed into it", accepted: ["gas", "dissolved oxygen", "mixed in"], wrong: ["the water itself"], why: "Fish use a gas mixed into the water, which can run short while there is still plenty of water."}
    - belief: Thinks that shaking makes new gas.
      said: ["shaking makes more gas", "the fizz is made when you shake it", "shaking puts the gas in"]
      counter: {question: "If you shake a bottle of completely flat lemonade, does it become properly fizzy again or stay flat?", answer: "stay flat", accepted: ["flat", "stays flat"], wrong: ["fizzy again"], why: "The lemonade stays flat, so shaking only helps gas that is already there to come out."}
    - belief: Thinks that a drink keeps the same mass as it goes flat.
      said: ["the fizz doesnt weigh anything", "a flat drink weighs the same", "it gets heavier without the bubbles"]
      counter: {question: "Gas is made of particles that have mass, so when they leave an open drink does it get slightly lighter or stay the same?", answer: "slightly lighter", accepted: ["lighter", "less"], wrong: ["stay the same"], why: "The drink gets slightly lighter, because the escaping gas takes its mass with it."}
  transfer: {question: "Trout need lots of dissolved oxygen, so will they do better in a cold stream or a warm pond?", answer: "a cold stream", accepted: ["cold", "stream"], wrong: ["a warm pond"], why: "Trout do better in a cold stream, because cold water can hold more dissolved oxygen."}
  asked:
    - ["What are the bubbles in a fizzy drink?", "The bubbles are carbon dioxide gas that was dissolved in the drink."]
    - ["How do they get the fizz into a drink?", "Factories push carbon dioxide into the cold drink under pressure, then seal the bottle."]
    - ["Why can't I see bubbles in a closed bottle?", "The gas is dissolved as separate particles, and the pressure inside the bottle keeps it that way."]
    - ["Why does a fizzy drink hiss when I open it?", "The squashed gas above the drink rushes out through the gap."]
    - ["Why do fizzy drinks go flat?", "The dissolved carbon dioxide slowly escapes into the air, until too little is left to make bubbles."]
    - ["Why does a shaken drink spray everywhere?", "Shaking spreads tiny bubbles through the drink. When you open it, gas rushes into them all at once and pushes the drink out."]
    - ["Why does warm water hold less gas?", "In warm water the gas particles have more energy, so they escape more easily."]
    - ["How can I keep a drink fizzy?", "Screw the lid on tightly and keep the bottle cold."]
    - ["How does oxygen get into a pond?", "Oxygen dissolves from the air at the surface, and water plants make more in the light."]
    - ["How do fish get oxygen from water?", "Fish pass water over their gills, which take in the dissolved oxygen."]
    - ["Why can't I breathe the oxygen dissolved in water?", "Water holds far less oxygen than air, and lungs cannot move enough water in and out to collect it."]
    - ["Why do fish tanks have bubblers?", "Bubblers stir the water and its surface, which helps more oxygen to dissolve."]
    - ["Why do bubbles form in a pan before the water boils?", "The first small bubbles in a pan are mostly dissolved air, coming out as the water warms."]
    - ["Is a fizzy drink boiling?", "A fizzy drink is not boiling. Its bubbles are carbon dioxide, while the bubbles in boiling water are steam."]
    - ["Why do fizzy drinks make me burp?", "Carbon dioxide comes out of the drink in your warm stomach and escapes back up."]
    - ["Why do bubbles form on the side of the glass?", "Tiny scratches and specks on the glass give the gas places to gather and start a bubble."]
    - ["Does a fizzy drink get lighter when it goes flat?", "A drink gets slightly lighter as it goes flat, because the gas that escapes has mass."]
    - ["Why does a fizzy drink tingle on my tongue?", "Some of the carbon dioxide makes a weak acid on your tongue, which you feel as a tingle."]
  glossary:
    carbon dioxide: Carbon dioxide is the colourless gas that makes drinks fizzy.
    pressure: Pressure is how hard something pushes on each bit of a surface.
    soluble: A soluble substance can dissolve in a given liquid.
    flat: A flat drink is one that has lost its fizz.

- topic: Choosing how to separate a mixture
  idea: The parts of a mixture keep their own properties, so you separate them by choosing a method that uses a way in which they differ.
  problems:
    - "Match sieving, filtering, evaporating and a magnet to these mixtures: stones and sand, sand and water, salt and water, iron and sand. They match in that order."
    - Plan how to separate iron filings, sand and salt. Use a magnet, then add water, filter and evaporate.
    - Why is a bowl of nuts and raisins a mixture? Its parts are not chemically joined, so they keep their properties and can be separated.
  facts:
    - The substances in a mixture are not chemically joined, so they can be separated without a reaction.
    - A sieve uses a difference in size, and a magnet works when only one part is magnetic.
    - Filtering removes an undissolved solid from a liquid.
    - Evaporating collects a dissolved solid, while distilling collects the liquid.
    - Chromatography separates dissolved substances, such as the dyes in ink.
    - A mixture with three or more parts usually needs more than one method.
  steps:
    - {question: "After raisins are stirred into cornflakes, are they still raisins or have they become something new?", answer: "still raisins", accepted: ["raisins", "the same"], wrong: ["something new"], smaller: "Does a raisin from a bowl of cereal taste like a raisin or like something new?", why: "They are still raisins, so the things in a mixture keep their own properties."}
    - {question: "Steel beads and glass beads are exactly the same size, so which would sort them, a sieve or a magnet?", answer: "a magnet", accepted: ["magnet"], wrong: ["a sieve"], smaller: "Do steel and glass beads of one size differ in how big they are or in sticking to a magnet?", why: "A magnet sorts them, because being magnetic is the way in which they differ."}
    - {question: "Big glass marbles are mixed with tiny glass beads, so which would sort them, a sieve or a magnet?", answer: "a sieve", accepted: ["sieve"], wrong: ["a magnet"], smaller: "Do big and tiny glass balls differ in size or in sticking to a magnet?", why: "A sieve sorts them, because this time the difference is size, so the right tool depends on the mixture."}
  beliefs:
    - belief: Thinks that filtering separates every mixture.
      said: ["you can filter any mixture", "filtering always works", "just filter it whatever it is"]
      counter: {question: "Sweet tea is poured through a coffee filter, so is the sugar taken out or still in the tea?", answer: "still in the tea", accepted: ["still in", "in the tea", "still there"], wrong: ["taken out"], why: "The sugar is still in the tea, so filtering works only on bits that have not dissolved."}
    - belief: Thinks that mixed things can never be separated.
      said: ["once it is mixed you cant unmix it", "mixing is irreversible", "mixing makes a new substance"]
      counter: {question: "If you mix red and green sweets in a bowl, can you sort them again or are they mixed for ever?", answer: "you can sort them", accepted: ["sort them", "sort"], wrong: ["mixed for ever"], why: "You can sort the sweets again, because mixing does not change them into anything new."}
    - belief: Thinks that a property that both parts share can separate them.
      said: ["use water because they both dissolve", "use a magnet because they are both metal", "any property will do"]
      counter: {question: "Everyone in a class wears a blue jumper, so does calling out all the blue jumpers split the class or keep it together?", answer: "keep it together", accepted: ["together", "doesnt split"], wrong: ["split the class"], why: "The class stays together, so something that every part shares cannot be used to separate them."}
    - belief: Thinks that it does not matter which part you want to keep.
      said: ["evaporating and distilling do the same job", "evaporate it to get the water", "it doesnt matter which bit you want"]
      counter: {question: "A thirsty sailor lets a dish of sea water dry in the sun, so is he left with water or salt?", answer: "salt", accepted: ["the salt"], wrong: ["water"], why: "He is left with salt, so you must choose a method that keeps the part you want."}
    - belief: Thinks that one step always separates everything.
      said: ["a magnet will separate all three", "one method is enough", "you only need one step"]
      counter: {question: "A magnet lifts the iron from a heap of iron, sand and salt, so are the sand and salt now separate or still mixed?", answer: "still mixed", accepted: ["mixed", "together"], wrong: ["separate"], why: "The sand and salt are still mixed, so three parts usually need more than one step."}
  transfer: {question: "Sawdust floats and sand sinks, but their bits are the same size and not magnetic, so should you use a sieve, a magnet or water?", answer: "water", accepted: ["use water", "float it"], wrong: ["a sieve", "a magnet"], why: "Use water, because floating is the way in which sawdust differs from sand."}
  asked:
    - ["How do I know which separating method to use?", "Find a way in which the parts differ, such as size, dissolving or being magnetic, and choose the method that uses it."]
    - ["What is a mixture?", "A mixture is two or more substances that are together but not chemically joined."]
    - ["When should I filter and when should I evaporate?", "Filter when the solid has not dissolved. Evaporate when the solid has dissolved and you want it back."]
    - ["When should I distil instead of evaporating?", "Distil when you want to keep the liquid, because evaporating loses it to the air."]
    - ["When should I use a sieve instead of a filter?", "Use a sieve for fairly big pieces of different sizes, and a filter for fine bits in a liquid."]
    - ["When should I use chromatography?", "Use chromatography to find out which dissolved substances, such as dyes, are in a small sample."]
    - ["How do I separate two liquids?", "Use a separating funnel if they form layers, or fractional distillation if they are completely mixed."]
    - ["How do I separate a mixture of three things?", "Take out one part at a time, each time using something that makes it different from the rest."]
    - ["Does the order of the separating steps matter?", "The order often matters. It is easiest to sieve or use a magnet while things are dry, and you must filter before evaporating."]
    - ["Can every mixture be separated?", "Any mixture can be separated in principle, but it is very hard when the parts have almost the same properties."]
    - ["Why can't you separate a cake back into its ingredients?", "Baking makes new substances, so a cake is no longer just a mixture of its ingredients."]
    - ["Is separating a mixture a chemical change?", "Separating a mixture is a physical change, because no new substance is made."]
    - ["Why do people need to separate mixtures?", "Most natural things are mixtures, so we separate them to get clean water, salt, fuels and medicines."]
    - ["Can you always see the parts of a mixture?", "Many mixtures look like one substance, as air and salty water do."]
    - ["What is a homogeneous mixture?", "A homogeneous mixture is the same all through, like salty water."]
    - ["What is a heterogeneous mixture?", "A heterogeneous mixture has different parts in different places, like muesli or sand in water."]
    - ["Do the separated parts weigh the same as the mixture?", "The parts add up to the same mass as the mixture, as long as nothing is lost and no water is left on them."]
    - ["Do I separate mixtures at home?", "You separate mixtures when you drain pasta, use a tea bag or sort the recycling."]
  glossary:
    mixture: A mixture is two or more substances that are together but not chemically joined.
    property: A property is something about a substance that you can observe or test.
    evaporate: To evaporate is to change from a liquid into a gas.
    distil: To distil a liquid is to boil it and then cool its vapour to collect it.
    magnetic: A magnetic material is one that is attracted to a magnet.

- topic: Making water safe to drink
  idea: River water is made safe by letting dirt settle, filtering out finer bits and then killing the germs that are left.
  problems:
    - Put in order the main stages of treating river water. Screening, settling, filtering, then adding chlorine.
    - Why is chlorine added to drinking water? It kills harmful microbes.
    - Pond water looks clear after passing through sand and gravel, so why is it still unsafe to drink? It can still contain germs and dissolved substances.
  facts:
    - Screens with large holes remove twigs and rubbish from river water.
    - In settling tanks, bits of dirt clump together and sink.
    - Beds of sand filter out fine bits that did not settle.
    - Chlorine, ozone or ultraviolet light is used to kill germs in drinking water.
    - Boiling kills germs in water but does not remove dissolved salt or most chemical pollution.
    - Safe drinking water is not chemically pure, because it has minerals dissolved in it.
  steps:
    - {question: "If a bucket of muddy river water stands still for a day, where does most of the mud go?", answer: "to the bottom", accepted: ["bottom", "it sinks", "settles"], wrong: ["to the top", "into the air"], smaller: "Does mud sink or float in still water?", why: "Most of the mud sinks to the bottom, so just waiting removes a lot of dirt."}
    - {question: "Which would catch the fine specks left in water, a wire fence or a thick layer of sand?", answer: "the sand", accepted: ["sand", "layer of sand"], wrong: ["the wire fence"], smaller: "Which has smaller gaps, a wire fence or packed sand?", why: "The sand catches fine specks, because the gaps between its grains are tiny."}
    - {question: "Germs are too small to see, so if water looks clear, could germs still be in it or must they be gone?", answer: "they could still be in it", accepted: ["still in it", "could be", "still there"], wrong: ["they must be gone"], smaller: "Can hands that look clean still carry germs, or never?", why: "Germs could still be in clear water, so taking out the dirt does not finish the job."}
  beliefs:
    - belief: Thinks that clear water is safe.
      said: ["it looks clean so you can drink it", "clear water has no germs", "stream water is safe because it is clear"]
      counter: {question: "You cannot see the germs on a door handle, so would you see germs in clear water or miss them?", answer: "miss them", accepted: ["miss", "cant see them", "not see"], wrong: ["see them"], why: "You would miss them, so looking clear does not show that water is safe."}
    - belief: Thinks that chlorine removes the dirt.
      said: ["chlorine takes the mud out", "chlorine is added to make it clear", "the chlorine dissolves the dirt"]
      counter: {question: "A swimming pool has chlorine in it, so does sand dropped in it vanish or lie on the bottom?", answer: "lie on the bottom", accepted: ["bottom", "stays", "sinks"], wrong: ["vanish"], why: "The sand lies on the bottom, so chlorine does not remove dirt, and its job is to kill germs."}
    - belief: Thinks that boiling removes everything harmful.
      said: ["boiling makes any water safe", "boiling gets the salt out", "boiling takes out all the chemicals"]
      counter: {question: "After salty soup has been boiled, does it taste salty or plain?", answer: "salty", accepted: ["still salty"], wrong: ["plain"], why: "Boiled soup is still salty, so boiling kills germs but leaves many dissolved substances behind."}
    - belief: Thinks that tap water is chemically pure.
      said: ["tap water is pure water", "treatment takes everything out", "drinking water has nothing else in it"]
      counter: {question: "Drops of tap water often dry to leave white marks, so is tap water only water or is something dissolved in it?", answer: "something is dissolved", accepted: ["dissolved", "something", "minerals"], wrong: ["only water"], why: "Something is dissolved in tap water, so water can be safe without being pure."}
    - belief: Thinks that sand can only make water dirtier.
      said: ["sand would make the water dirty", "you cant clean water with sand", "the sand will just mix in"]
      counter: {question: "Water can trickle through the tiny gaps in a pot of washed sand, so would bits of leaf get through too or be trapped?", answer: "be trapped", accepted: ["trapped", "caught", "stuck"], wrong: ["get through"], why: "The bits of leaf are trapped, so clean sand works as a filter."}
  transfer: {question: "A camper filters stream water until it is clear, so what does boiling it afterwards deal with, the mud or the germs?", answer: "the germs", accepted: ["germs", "microbes", "bacteria"], wrong: ["the mud"], why: "Boiling deals with the germs, because they can pass through a simple filter but are killed by the heat."}
  asked:
    - ["Where does tap water come from?", "Most tap water comes from rivers, reservoirs or rocks underground, and is treated before it is piped to homes."]
    - ["Why can't we drink straight from a river?", "River water can carry germs and pollution that make people ill, even when it looks clean."]
    - ["Why is chlorine put in drinking water?", "Chlorine kills germs, and a little stays in the water to protect it in the pipes."]
    - ["Isn't chlorine poisonous?", "Chlorine is poisonous in large amounts, but the tiny, carefully measured amount in tap water is safe to drink."]
    - ["How does sand clean water?", "Water trickles through the tiny gaps between sand grains, and bits of dirt get stuck."]
    - ["Why does a water filter have gravel as well as sand?", "Gravel can catch bigger bits, and a layer under the sand holds it up while letting water drain."]
    - ["Why is the water left to settle before filtering?", "Settling removes most of the dirt, which would otherwise soon block the filters."]
    - ["How do they make tiny bits of dirt sink?", "A chemical is added that makes the tiny bits clump together into lumps that sink faster."]
    - ["Does boiling make water safe?", "Boiling kills germs, but it does not remove mud, salt or most harmful chemicals."]
    - ["Can I drink the water from my home-made filter?", "Never drink water from a home-made filter, because germs and dissolved chemicals can pass through it."]
    - ["Is tap water the same as pure water?", "Tap water has small amounts of dissolved minerals, so it is safe but not chemically pure."]
    - ["What does potable mean?", "Potable means safe to drink."]
    - ["Why don't we distil all our drinking water?", "Distilling takes a great deal of energy, and settling, filtering and killing germs are enough for most fresh water."]
    - ["Can ordinary water treatment make sea water drinkable?", "Ordinary treatment leaves the salt in. Sea water has to be distilled or forced through special filters."]
    - ["What happens to water after it goes down the drain?", "In most towns it goes to a sewage works, where solids settle and microbes break down the waste before it returns to a river or the sea."]
    - ["How do people know that tap water is safe?", "Scientists regularly test samples for germs and harmful chemicals."]
    - ["Why is chlorine added after filtering?", "Chlorine works better in clear water, because dirt uses it up and can shelter germs."]
    - ["Does everyone have safe drinking water?", "Many people in the world still have no safe water at home, and dirty water spreads diseases such as cholera."]
  glossary:
    chlorine: Chlorine is a chemical that is added to water in tiny amounts to kill germs.
    microbe: A microbe is a living thing too small to see without a microscope.
    potable: Potable water is safe to drink.
    reservoir: A reservoir is a lake that stores water for people to use.
    screening: Screening is passing water through a grid to catch large objects.
