# Teaching notes. Model-written; the format is in docs/problem-format.md.

- topic: Why a small area gives a high pressure
  idea: Pressure is force divided by area, so the same force gives a high pressure on a small area and a low pressure on a large area.
  problems:
    - Why do snowshoes stop you from sinking into snow? They spread your weight over a larger area, so the pressure is lower.
    - Why does a sharp knife cut better than a blunt one? Its edge has a smaller area, so the same force gives a higher pressure.
    - A box weighing 200 N stands on an area of 2 square metres. What is the pressure? It is 100 pascals.
  facts:
    - Pressure tells you how much force acts on each unit of area.
    - Pressure is worked out by dividing the force by the area that it acts on.
    - Wide feet, skis and tractor tyres spread a weight over a large area, which lowers the pressure.
    - Points and sharp edges put a force on a tiny area, which gives a high pressure.
    - Spreading a weight over a larger area does not make the weight any smaller.
  steps:
    - {question: "With the same push, which end of a pencil sinks further into modelling clay, the pointed end or the flat end?", answer: "the pointed end", accepted: ["pointed", "the sharp end", "the tip"], wrong: ["the flat end"], smaller: "Which end of a pencil is better for poking a hole, the pointed end or the flat end?"}
    - {question: "Which touches more of the snow, a boot or a ski?", answer: "a ski", accepted: ["ski", "skis"], wrong: ["a boot"], smaller: "Which is longer, a boot or a ski?"}
    - {question: "If a push of 12 newtons is shared equally between 4 squares, how many newtons does each square get?", answer: "3", accepted: ["three", "3 newtons", "3 N"], wrong: ["12", "48"], smaller: "What is 12 shared equally between 4?"}
  beliefs:
    - belief: Thinks that spreading a weight out makes it smaller.
      said: ["snowshoes make you lighter", "you weigh less when you spread out"]
      counter: {question: "If you stand still on bathroom scales on two feet and then on one foot, is the reading higher, lower or the same?", answer: "the same", accepted: ["same", "no change"], wrong: ["higher", "lower"]}
    - belief: Thinks that a bigger area gives a bigger pressure.
      said: ["more area means more pressure", "wide things press in more because they're bigger"]
      counter: {question: "With the same heavy bag, which digs into your shoulder more, a thin strap or a wide one?", answer: "a thin strap", accepted: ["thin", "narrow"], wrong: ["a wide one"]}
    - belief: Thinks that pressure depends only on the force.
      said: ["the same force always gives the same pressure", "pressure and force are the same thing"]
      counter: {question: "If you hold a pencil gently between two fingers by its ends, which end digs in more, the point or the flat end?", answer: "the point", accepted: ["point", "the sharp end"], wrong: ["the flat end", "the same"]}
  transfer: {question: "Which would sink less into soft sand, a camel with wide feet or an equally heavy animal with narrow hooves?", answer: "the camel", accepted: ["camel", "wide feet"], wrong: ["narrow hooves", "the same"]}
  asked:
    - ["Is pressure the same as force?", "Force is the whole push, and pressure is how much of that push falls on each unit of area."]
    - ["Why doesn't a drawing pin go into my thumb?", "A drawing pin's wide head spreads the force, so the pressure on your thumb is much lower than at the point."]
    - ["Which way up does a brick give the most pressure?", "A brick gives the most pressure when it stands on its smallest face."]
    - ["How else can I increase the pressure?", "Pushing with a bigger force on the same area increases the pressure."]
    - ["Can a light thing make more pressure than a heavy thing?", "A person on a thin, pointed heel can make more pressure than an elephant on its wide feet."]
  glossary:
    pressure: Pressure is the force acting on each unit of area.
    area: Area is the amount of surface that something covers.
    pascal: The pascal, written Pa, is a pressure of one newton on each square metre.

- topic: Why water pressure increases with depth
  idea: The deeper you go in a liquid, the more liquid weighs down from above, so the pressure is greater, and it acts in all directions.
  problems:
    - Why is a dam thicker at the bottom? The water pressure is greatest there.
    - A can of water has three holes at different heights. From which does water come out fastest? The lowest, where the pressure is highest.
    - Why do deep-sea submarines need very strong hulls? Pressure increases with depth.
  facts:
    - Pressure in a liquid increases with depth because of the weight of the liquid above.
    - A liquid presses in all directions, including sideways and upwards.
    - The pressure in still water depends on the depth, and not on the width or shape of the container.
    - At the same depth, a denser liquid gives a greater pressure.
    - Dams are built thickest at the bottom, where the water pushes hardest.
  steps:
    - {question: "In a tall pile of cushions, which cushion is squashed the most?", answer: "the bottom one", accepted: ["bottom", "the lowest"], wrong: ["the top one"], smaller: "Which cushion has all the others resting on it, the top one or the bottom one?"}
    - {question: "Which has more water above it, a fish near the surface or a fish on the sea bed?", answer: "on the sea bed", accepted: ["sea bed", "the deep one", "the bottom one"], wrong: ["near the surface"], smaller: "Which fish is deeper, one near the surface or one on the sea bed?"}
    - {question: "Water squirts out of a hole in the side of a full bottle, so does water push only downwards or sideways too?", answer: "sideways too", accepted: ["sideways", "both", "all ways"], wrong: ["only downwards"], smaller: "Which way must water be pushed to come out of the side of a bottle, sideways or straight down?"}
  beliefs:
    - belief: Thinks that water only presses downwards.
      said: ["water pressure only pushes down", "water doesn't push on the sides"]
      counter: {question: "When you fill a thin plastic bag with water, do its sides bulge out or stay flat?", answer: "they bulge out", accepted: ["bulge", "out"], wrong: ["they stay flat"]}
    - belief: Thinks that pressure depends on the total amount of water instead of the depth.
      said: ["a wider lake always has more pressure", "more water always means more pressure"]
      counter: {question: "When you paddle up to your ankles in the enormous sea, are your feet crushed or do they feel much as they do in a bath?", answer: "like in a bath", accepted: ["the same", "bath", "not crushed"], wrong: ["crushed"]}
    - belief: Thinks that water pressure is the same at every depth.
      said: ["the pressure is the same all through the water", "depth makes no difference to water pressure"]
      counter: {question: "Deep-sea submarines need far thicker walls than ones that stay near the surface, so does deep water press harder or just the same?", answer: "harder", accepted: ["more", "it presses harder"], wrong: ["just the same"]}
  transfer: {question: "As a barrel of water empties through a tap at the bottom, does the jet get stronger or weaker?", answer: "weaker", accepted: ["slower"], wrong: ["stronger", "the same"]}
  asked:
    - ["Why do my ears feel funny at the bottom of a pool?", "Deeper water presses harder on the outside of your eardrums."]
    - ["Why aren't deep-sea fish crushed?", "The bodies of deep-sea fish are mostly water, which hardly squashes, and the pressure inside them matches the pressure outside."]
    - ["How quickly does the pressure go up?", "Every 10 metres of water adds about as much pressure as all the air above us."]
    - ["Why does water push sideways as well?", "Water can flow, so when it is squeezed from above it presses outwards in every direction."]
    - ["Why are water towers so tall?", "A water tower keeps water high up, which gives a greater pressure in the pipes below."]
  glossary:
    pressure: Pressure is the force acting on each unit of area.
    depth: Depth is how far something is below the surface.
    dam: A dam is a strong wall that holds back water.

- topic: How air pressure works a straw or a sucker
  idea: Air presses on everything, so when the pressure is lowered on one side of something, the higher pressure on the other side pushes it.
  problems:
    - Why does a drink rise up a straw? You lower the pressure in the straw, and the atmosphere pushes the drink up.
    - What holds a rubber sucker on a window? The air pressure outside is greater than the pressure under it.
    - Why does a can collapse when the air is pumped out? The outside air pressure is no longer balanced from inside.
  facts:
    - Air presses on every surface that it touches, in all directions.
    - You do not usually notice air pressure, because it pushes equally on both sides of things.
    - Taking air out of a rigid container lowers the pressure inside.
    - When you drink through a straw, the air pressing on the drink pushes it up towards the lower pressure in your mouth.
    - A vacuum cannot pull, because there is nothing in it to do the pulling.
  steps:
    - {question: "What pushes outwards on the inside of a blown-up balloon?", answer: "air", accepted: ["the air", "gas", "breath"], wrong: ["nothing"], smaller: "What do you blow into a balloon?"}
    - {question: "If you push on the outside of a swing door harder than a friend pushes on the inside, does it move inwards or outwards?", answer: "inwards", accepted: ["in"], wrong: ["outwards"], smaller: "Does a door go the way of your strong push inwards or your friend's weak push outwards?"}
    - {question: "When you draw the air out of an empty juice carton through a straw, which way do its sides move?", answer: "inwards", accepted: ["in", "they cave in"], wrong: ["outwards"], smaller: "Does a juice carton cave in or puff out when you take the air out?"}
    - {question: "What is touching the outside of an empty juice carton all over, even when nobody is holding it?", answer: "the air", accepted: ["air", "the atmosphere"], wrong: ["nothing"], smaller: "What invisible stuff fills the room around a carton?"}
  beliefs:
    - belief: Thinks that a vacuum pulls things into it.
      said: ["the vacuum pulls the drink up", "the empty space pulls the sides in"]
      counter: {question: "If a jar has nothing at all inside it, where is the air that could push on its lid, inside or outside?", answer: "outside", accepted: ["on the outside"], wrong: ["inside"]}
    - belief: Thinks that still air cannot push.
      said: ["air only pushes when it's windy", "air is nothing so it can't press on things"]
      counter: {question: "When you squeeze a sealed bag full of still air, does it push back or go flat with no effort?", answer: "it pushes back", accepted: ["pushes"], wrong: ["it goes flat"]}
    - belief: Thinks that a rubber sucker is sticky.
      said: ["a sucker stays on because it's sticky", "suckers have glue on them"]
      counter: {question: "When you lift one edge of a rubber sucker so that air gets underneath, does it stay stuck or come off?", answer: "it comes off", accepted: ["comes off", "falls"], wrong: ["it stays stuck"]}
  transfer: {question: "When you draw back the plunger of a plastic syringe with its tip in water, what pushes on the water outside to drive it in?", answer: "the air", accepted: ["air pressure", "the atmosphere"], wrong: ["the vacuum", "suction"]}
  asked:
    - ["Why doesn't air pressure crush me?", "The liquids and gases inside your body push outwards just as hard as the air pushes in."]
    - ["How does air push on things?", "Tiny air particles are always moving, and they push on a surface each time that they hit it."]
    - ["What is sucking, then?", "Sucking makes more room inside your mouth, which lowers the pressure there so that things get pushed in."]
    - ["Why won't a sucker stick to a rough wall?", "A sucker falls off a rough wall because air leaks in through tiny gaps until the pressure is the same on both sides."]
    - ["How strong is air pressure?", "At sea level the air pushes with about 10 newtons on every square centimetre."]
  glossary:
    atmospheric pressure: Atmospheric pressure is the pressure of the air around us.
    vacuum: A vacuum is a space with nothing in it, not even air.
    suction: Suction is the effect of lowering the pressure in one place, so that higher pressure pushes things towards it.

- topic: Why air pressure is lower up a mountain
  idea: Air has weight, so the higher you go, the less air there is pressing down from above and the lower the air pressure becomes.
  problems:
    - How does atmospheric pressure change with altitude? It falls, because there is less air above.
    - Why does a sealed crisp packet swell when it is carried up a mountain? The pressure outside falls, so the gas inside expands.
    - Why do your ears pop as a plane climbs? The pressure outside your eardrums drops, and air escapes from behind them.
  facts:
    - Air has mass, so gravity pulls it towards the Earth.
    - The air at sea level is squeezed by the weight of all the air above it.
    - There is less air above a mountain top than above a beach, so the air pressure is lower there.
    - Air particles are further apart high up, so each breath holds less oxygen.
    - A soft, sealed bag of gas swells when the air pressure around it falls.
  steps:
    - {question: "Would you feel more squashed lying under one blanket or under ten?", answer: "under ten", accepted: ["ten", "10"], wrong: ["one"], smaller: "Which weighs more, one blanket or ten?"}
    - {question: "Who has more air above their head, someone on a beach or someone on a mountain top?", answer: "on a beach", accepted: ["beach"], wrong: ["on a mountain top"], smaller: "If the air is like a deep sea, who is nearer its bottom, someone on a beach or someone on a mountain?"}
    - {question: "If you squeeze a balloon and then press less hard, does it swell out or shrink?", answer: "it swells out", accepted: ["swells", "gets bigger"], wrong: ["it shrinks"], smaller: "When you stop squashing a sponge, does it swell out or shrink?"}
  beliefs:
    - belief: Thinks that air weighs nothing.
      said: ["air doesn't weigh anything", "air has no weight so it can't press down"]
      counter: {question: "Very accurate scales read more after extra air is pumped into a football, so what has the extra weight?", answer: "the air", accepted: ["air", "the extra air"], wrong: ["nothing", "the leather"]}
    - belief: Thinks that air pressure rises with height.
      said: ["the higher you go the more pressure there is", "there's more air at the top of a mountain"]
      counter: {question: "Climbers on Everest carry bottles of oxygen, so does each breath up there hold more air or less?", answer: "less", accepted: ["less air"], wrong: ["more"]}
    - belief: Thinks that a sealed packet swells on a mountain because more air gets in.
      said: ["the crisp packet puffs up because air gets in", "there's more air in the sealed bag up high"]
      counter: {question: "A crisp packet is sealed so well that no gas can get in or out, so when it swells, does it hold more gas or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["more gas"]}
  transfer: {question: "An empty plastic bottle is sealed on a mountain top and carried down to the sea, so does it swell or get squashed?", answer: "it gets squashed", accepted: ["squashed", "crumples", "shrinks"], wrong: ["it swells"]}
  asked:
    - ["Why doesn't the air float off into space?", "The Earth's gravity holds the air close to the planet."]
    - ["Does extra air get into a crisp packet on a mountain?", "A sealed crisp packet holds the same gas on a mountain, but the gas spreads out because the outside air presses less."]
    - ["Is gravity much weaker on a mountain?", "Gravity is almost the same on a mountain top as at sea level, so the lower air pressure there comes from having less air above."]
    - ["How do people breathe in planes?", "Air is pumped into a high-flying plane's cabin to keep the pressure much higher than it is outside."]
    - ["How much lower is the pressure on Everest?", "At the top of Everest the air pressure is about one third of the pressure at sea level."]
  glossary:
    altitude: Altitude is height above sea level.
    atmosphere: The atmosphere is the layer of air around the Earth.
    barometer: A barometer is a tool that measures air pressure.

- topic: Density compares mass with volume
  idea: Density is the mass in each unit of volume, so it depends on the material and not on how big the piece is.
  problems:
    - Two cubes are the same size, but one has more mass. Which is denser? The one with more mass.
    - A block has a mass of 60 g and a volume of 20 cubic centimetres. What is its density? It is 3 g per cubic centimetre.
    - An iron bar is cut in half. What happens to its density? It stays the same.
  facts:
    - Density is worked out by dividing mass by volume.
    - Of two objects with the same volume, the one with more mass is denser.
    - Of two objects with the same mass, the one with less volume is denser.
    - Cutting a block of one material in half halves both its mass and its volume, so its density stays the same.
    - A large object can be heavy without being dense.
  steps:
    - {question: "Which is heavier, a brick or a dry sponge of exactly the same size?", answer: "the brick", accepted: ["brick"], wrong: ["the sponge", "the same"], smaller: "Which is harder to lift, a brick or a sponge?"}
    - {question: "Which takes up more space, a kilogram of feathers or a kilogram of iron?", answer: "the feathers", accepted: ["feathers"], wrong: ["the iron", "the same"], smaller: "Which would need a big sack, a kilogram of feathers or a kilogram of iron?"}
    - {question: "A bar made of 4 identical cubes has a mass of 20 grams, so what is the mass of each cube?", answer: "5 grams", accepted: ["5", "five", "5 g"], wrong: ["20", "80"], smaller: "What is 20 shared equally between 4?"}
  beliefs:
    - belief: Thinks that dense means the same as heavy.
      said: ["the heavier thing is always denser", "density is just how heavy it is"]
      counter: {question: "A foam mattress weighs more than a steel spoon, but which is heavier for pieces of the same size, foam or steel?", answer: "steel", accepted: ["the spoon", "the metal"], wrong: ["foam"]}
    - belief: Thinks that a smaller piece of a material has a lower density.
      said: ["cutting it in half halves the density", "a bigger piece is denser"]
      counter: {question: "When you snap a chocolate bar in half, is the chocolate in each half more tightly packed, less tightly packed or just the same?", answer: "just the same", accepted: ["same"], wrong: ["less", "more"]}
    - belief: Thinks that a thicker liquid is always denser.
      said: ["thick liquids are always denser", "oil is denser than water because it's thicker"]
      counter: {question: "A litre of cooking oil has a mass of 920 grams and a litre of water 1000 grams, so which packs more mass into the same space?", answer: "the water", accepted: ["water"], wrong: ["the oil"]}
  transfer: {question: "Two balls each have a mass of 100 grams, so which is denser, the small one or the big one?", answer: "the small one", accepted: ["small", "smaller"], wrong: ["the big one", "the same"]}
  asked:
    - ["Why are some materials denser than others?", "The particles of a denser material have more mass, or are packed more closely, or both."]
    - ["What is the density of water?", "Water has a density of about one gram per cubic centimetre."]
    - ["How do I find the volume of a stone?", "To find the volume of a stone, lower it into a measuring cylinder of water until it is covered, and see how much the reading rises."]
    - ["Is a kilogram of iron heavier than a kilogram of feathers?", "A kilogram of iron and a kilogram of feathers have the same mass, but the iron takes up far less space."]
    - ["Why are gases so much less dense than solids?", "The particles in a gas are far apart, so there is very little mass in each unit of volume."]
  glossary:
    density: Density is how much mass there is in each unit of volume.
    volume: Volume is the amount of space that something takes up.
    mass: Mass is how much matter something has, measured in grams or kilograms.

- topic: Why some materials float and others sink
  idea: An object floats in a liquid if it is less dense than the liquid, and sinks if it is denser, whatever its size.
  problems:
    - Why does a big log float while a small pebble sinks? The wood is less dense than water, and the stone is denser.
    - Oil, water and syrup settle in layers. Which is on top? The oil, because it is the least dense.
    - An egg sinks in tap water. Why does it float in very salty water? The salty water is denser than the egg.
  facts:
    - An object floats in water if it has less mass than the same volume of water.
    - An object sinks in water if it has more mass than the same volume of water.
    - Weight alone does not tell you whether something floats, because a heavy log floats and a light pebble sinks.
    - Liquids that do not mix settle in layers, with the densest at the bottom.
    - Salt water is denser than fresh water, so things float higher in it.
    - Ice floats because it is a little less dense than liquid water.
  steps:
    - {question: "Which floats in a pond, a big wooden log or a tiny pebble?", answer: "the log", accepted: ["log", "the wood"], wrong: ["the pebble", "both"], smaller: "Would you build a raft from logs or from pebbles?"}
    - {question: "Stone sinks, so is a solid stone heavier or lighter than the same sized amount of water?", answer: "heavier", accepted: ["more"], wrong: ["lighter"], smaller: "Is a bucket full of stones heavier or lighter than a bucket full of water?"}
    - {question: "Is a cork heavier or lighter than the same sized amount of water?", answer: "lighter", accepted: ["less"], wrong: ["heavier"], smaller: "Would a bottle full of corks be heavier or lighter than a bottle full of water?"}
  beliefs:
    - belief: Thinks that heavy things sink and light things float.
      said: ["heavy things always sink", "it floats because it's small and light"]
      counter: {question: "Does an iceberg that weighs more than a thousand buses float or sink?", answer: "it floats", accepted: ["float"], wrong: ["it sinks"]}
    - belief: Thinks that things must have air inside to float.
      said: ["things only float if they have air in them", "anything with no air in it sinks"]
      counter: {question: "Cooking oil has no air bubbles in it, so when you pour it into water does it end up on top or at the bottom?", answer: "on top", accepted: ["top", "it floats"], wrong: ["at the bottom"]}
    - belief: Thinks that deeper water makes things float better.
      said: ["it would float if the water was deeper", "more water makes things float"]
      counter: {question: "A pebble sinks in a bucket, so will it float or sink in a deep lake?", answer: "sink", accepted: ["it sinks"], wrong: ["float"]}
  transfer: {question: "A whole wax candle floats in water, so will a tiny piece of the same wax float or sink?", answer: "float", accepted: ["it floats"], wrong: ["sink"]}
  asked:
    - ["Does deeper water help things to float?", "Once water is deep enough to lift a floating object off the bottom, making the water deeper does not help the object to float."]
    - ["What if something has the same density as water?", "An object exactly as dense as water can hang in the middle of the water without rising or sinking."]
    - ["Does all wood float?", "Most wood floats, but a few kinds, such as some ebony, are denser than water and sink."]
    - ["Why is most of an iceberg under the water?", "Ice is only a little less dense than sea water, so about nine tenths of an iceberg sits below the surface."]
    - ["Can things float in air?", "A helium balloon rises because, taken as a whole, it is less dense than the air around it."]
  glossary:
    density: Density is how much mass there is in each unit of volume.
    dense: A dense material has a lot of mass for its size.
    volume: Volume is the amount of space that something takes up.

- topic: Why things feel lighter in water
  idea: Water pushes upwards on anything in it, so things seem lighter in water, and a floating object has its whole weight balanced by this push.
  problems:
    - A stone weighs 10 N in air, but the force meter reads 6 N when it hangs in water. What is the upthrust? It is 4 N.
    - Which force balances the weight of a floating duck? Upthrust, also called the buoyant force.
    - Why does a beach ball shoot up when it is let go under water? The upthrust is greater than its weight.
  facts:
    - Upthrust is the upward force that a liquid or gas puts on an object in it.
    - Water presses harder on the bottom of an object than on its top, because the bottom is deeper.
    - The upthrust on an object equals the weight of the water that it pushes aside.
    - An object floating at rest has an upthrust equal to its weight.
    - An object that sinks still gets an upthrust, but one that is smaller than its weight.
    - Putting an object in water does not change its mass or the pull of gravity on it.
  steps:
    - {question: "When you hold a beach ball under water, which way does the water push it?", answer: "up", accepted: ["upwards", "to the surface"], wrong: ["down"], smaller: "When you let go of a beach ball under water, does it go up or down?"}
    - {question: "Is a big stone easier to hold up under water or in the air?", answer: "under water", accepted: ["water", "in water"], wrong: ["in the air"], smaller: "Does your own body feel lighter in the water or when you climb out?"}
    - {question: "Which is harder to hold under water, a table tennis ball or a big beach ball?", answer: "the beach ball", accepted: ["beach ball", "the big one"], wrong: ["the table tennis ball"], smaller: "Which has to shove more water aside, a table tennis ball or a beach ball?"}
  beliefs:
    - belief: Thinks that gravity is weaker or missing in water.
      said: ["there's no gravity under water", "gravity pulls less in water"]
      counter: {question: "When you let go of a coin under water, does it fall to the bottom or stay where it is?", answer: "it falls", accepted: ["sinks", "to the bottom"], wrong: ["it stays"]}
    - belief: Thinks that water only pushes up on things that float.
      said: ["things that sink have no upthrust", "water doesn't push up on a stone"]
      counter: {question: "A stone on a spring stretches it less once the stone is under water, so is the water helping to hold it up or doing nothing?", answer: "helping", accepted: ["holding it up", "pushing up"], wrong: ["doing nothing"]}
    - belief: Thinks that the upthrust on an object floating at rest is bigger than its weight.
      said: ["it floats because the upthrust is bigger than the weight", "the water has to push up harder than gravity to keep it floating"]
      counter: {question: "If the water pushed up on a still duck harder than gravity pulled it down, would the duck stay at the same level or start to rise?", answer: "start to rise", accepted: ["rise", "go up"], wrong: ["stay level"]}
  transfer: {question: "A toy boat weighing 3 newtons floats at rest, so how hard does the water push up on it?", answer: "3 newtons", accepted: ["3", "3 N", "three"], wrong: ["0", "more than 3"]}
  asked:
    - ["Do I really lose weight in a pool?", "Gravity pulls on you just as hard in a pool, but the water holds up most or all of your weight."]
    - ["Is upthrust bigger than weight when something floats?", "Upthrust and weight are equal for an object floating at rest, or else it would rise further out of the water."]
    - ["Does upthrust get bigger as a stone goes deeper?", "Once a stone is fully under water, it pushes aside the same amount of water at any depth, so the upthrust stays the same."]
    - ["Does air give upthrust too?", "Air gives a small upthrust to everything in it, which is enough to lift a helium balloon."]
    - ["Is upthrust the same as water resistance?", "Water resistance only acts when something moves through water, but upthrust acts even when it is still."]
  glossary:
    upthrust: Upthrust is the upward push of a liquid or gas on something in it.
    buoyant force: Buoyant force is another name for upthrust.
    displace: To displace water is to push it aside and take its place.

- topic: Why a steel ship floats
  idea: A hollow shape can push aside its own weight of water before it goes under, so it can float even when its material would sink.
  problems:
    - Why does a steel ship float when a steel nail sinks? The hollow hull displaces enough water for the upthrust to equal the ship's weight.
    - How can you make a lump of modelling clay float? Shape it into a hollow boat.
    - How does a submarine dive? It lets water into its tanks, which raises its average density.
  facts:
    - A solid lump of steel sinks because steel is denser than water.
    - A ship's hull is mostly filled with air, so the ship as a whole is less dense than water.
    - The more water an object pushes aside, the harder the water pushes up on it.
    - A floating ship settles until the water that it pushes aside weighs the same as the ship.
    - A loaded ship floats lower, because it must push aside more water.
    - A ship can sink if water replaces the air in its hull.
  steps:
    - {question: "Which can float in a bath, a solid metal spoon or an empty metal cake tin?", answer: "the cake tin", accepted: ["tin"], wrong: ["the spoon", "neither"], smaller: "Which is shaped more like a boat, a cake tin or a spoon?"}
    - {question: "What fills most of the space inside an empty, floating cake tin?", answer: "air", accepted: ["the air"], wrong: ["metal", "water"], smaller: "What is inside a cup that looks empty?"}
    - {question: "Which shoves more water aside when pressed down to its top edge, a lump of clay or the same clay shaped into a bowl?", answer: "the bowl", accepted: ["bowl"], wrong: ["the lump", "the same"], smaller: "Counting the hollow inside, which takes up more room, a lump of clay or a bowl made from it?"}
  beliefs:
    - belief: Thinks that changing a lump's shape makes it lighter.
      said: ["making it a boat shape makes it weigh less", "the clay gets lighter when you spread it out"]
      counter: {question: "If you shape a ball of clay into a bowl without losing any, is there more clay, less clay or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["less", "more"]}
    - belief: Thinks that engines keep a ship afloat.
      said: ["ships float because the engines hold them up", "a ship has to keep moving or it sinks"]
      counter: {question: "Does a ship resting in a harbour with its engines off float or sink?", answer: "it floats", accepted: ["float"], wrong: ["it sinks"]}
    - belief: Thinks that anything made of metal must sink.
      said: ["metal things always sink", "ships can't really be made of steel because steel sinks"]
      counter: {question: "If you set an empty foil pie dish gently on water, does it float or sink?", answer: "it floats", accepted: ["float"], wrong: ["it sinks"]}
  transfer: {question: "When a ship's heavy cargo is unloaded, does the ship float higher or lower in the water?", answer: "higher", accepted: ["it rises"], wrong: ["lower", "the same"]}
  asked:
    - ["Does the air inside pull the ship up?", "The air inside a ship just keeps water out while adding very little weight, and it is the water outside that pushes the ship up."]
    - ["Why does a hole make a boat sink?", "Water flows in through a hole in a boat and replaces the air, until the boat and its contents are too heavy to be held up."]
    - ["How does a submarine come back up?", "A submarine blows air into its tanks to force the water out, which makes it less dense overall."]
    - ["How does a life jacket work?", "A life jacket pushes aside extra water while adding very little weight."]
    - ["Why do ships float higher in the sea than in a river?", "Salt water is denser than fresh water, so a ship needs to push aside less of it to match its own weight."]
  glossary:
    hull: The hull is the main, watertight body of a boat.
    displace: To displace water is to push it aside and take its place.
    average density: Average density is the whole mass of something divided by its whole volume, including any hollow parts.
    upthrust: Upthrust is the upward push of a liquid or gas on something in it.

- topic: Why a gas presses harder when squeezed or warmed
  idea: A gas presses on its container because its particles hit the walls, so more frequent or harder hits give a higher pressure.
  problems:
    - Why does pumping more air into a tyre raise its pressure? More particles hit the walls each second.
    - Why does the pressure in a sealed, rigid container rise when it is warmed? The particles move faster and hit harder and more often.
    - A sealed syringe of air is pushed in. What happens to the pressure? It rises, because the particles hit the walls more often.
  facts:
    - Gas particles move all the time in all directions.
    - Gas pressure comes from huge numbers of particles bouncing off a surface.
    - Adding gas to a container, or squeezing the gas into less space, makes its particles hit each part of the wall more often.
    - Warming a gas makes its particles move faster, so they hit the walls harder and more often.
    - Gas particles stay the same size when a gas is squeezed or warmed.
  steps:
    - {question: "Does a bike tyre get harder or softer as you pump more air into it?", answer: "harder", accepted: ["firmer"], wrong: ["softer"], smaller: "Which feels harder, a flat tyre or a pumped-up one?"}
    - {question: "Would the sides of a box be hit more often with 5 balls bouncing inside it or with 50?", answer: "with 50", accepted: ["50", "fifty", "more balls"], wrong: ["5"], smaller: "Which makes more bumps, 5 bouncing balls or 50?"}
    - {question: "Which hits a wall harder, a slow tennis ball or a fast one?", answer: "a fast one", accepted: ["fast", "faster"], wrong: ["a slow one"], smaller: "Which makes a louder thud on a wall, a slow ball or a fast one?"}
  beliefs:
    - belief: Thinks that heating raises the pressure by making more gas.
      said: ["heating it makes more air inside", "more particles appear when it gets hot"]
      counter: {question: "A sealed ball gets firmer in the sunshine, so if nothing can get in, does it hold more air or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["more air"]}
    - belief: Thinks that a gas only presses one way.
      said: ["the air only pushes on the top", "gas just pushes down on the bottom"]
      counter: {question: "Does a well-pumped football feel firm on one side only or all over?", answer: "all over", accepted: ["everywhere", "all sides"], wrong: ["one side only"]}
    - belief: Thinks that gas particles swell when they are warmed.
      said: ["the pressure goes up because the particles get bigger", "hot gas particles swell and press on the sides"]
      counter: {question: "If balls in a box bounce faster but stay the same size, do they hit the sides harder or just as before?", answer: "harder", accepted: ["more", "stronger"], wrong: ["just as before"]}
  transfer: {question: "Does a sealed football left outside on a freezing night get firmer or softer?", answer: "softer", accepted: ["flatter", "less firm"], wrong: ["firmer"]}
  asked:
    - ["Why can't I feel each particle hit me?", "Air particles are so tiny and so many that their hits blend into one steady push."]
    - ["Why can I squash air but hardly squash water?", "Gas particles have big gaps between them, but the particles of a liquid are already touching."]
    - ["What is between the gas particles?", "There is only empty space between the particles of a gas."]
    - ["Why don't the particles slow down and stop?", "Gas particles share energy with each other and with their container, so their average speed stays the same at a steady temperature."]
    - ["Why do spray cans say to keep them away from heat?", "Never heat a spray can, because heat raises the pressure inside and could make the can explode."]
  glossary:
    gas pressure: Gas pressure is the push on each unit of area from gas particles hitting a surface.
    particle: A particle is one of the tiny pieces that everything is made of.
    compress: To compress something is to squeeze it into a smaller space.
