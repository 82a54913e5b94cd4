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
    - {question: "With the same push, which end of a pencil sinks further into modelling clay, the pointed end or the flat end?", answer: "the pointed end", accepted: ["pointed", "the sharp end", "the tip"], wrong: ["the flat end"], smaller: "Which end of a pencil is better for poking a hole, the pointed end or the flat end?", why: "The pointed end sinks further with the same push, which shows that the size of the part that touches matters."}
    - {question: "Which touches more of the snow, a boot or a ski?", answer: "a ski", accepted: ["ski", "skis"], wrong: ["a boot"], smaller: "Which is longer, a boot or a ski?", why: "A ski touches more of the snow, so the same weight is spread over a larger area."}
    - {question: "If a push of 12 newtons is shared equally between 4 squares, how many newtons does each square get?", answer: "3", accepted: ["three", "3 newtons", "3 N"], wrong: ["12", "48"], smaller: "What is 12 shared equally between 4?", why: "Each square gets 3 newtons, because 12 ÷ 4 = 3, so sharing a push out gives each part less of it."}
  beliefs:
    - belief: Thinks that spreading a weight out makes it smaller.
      said: ["snowshoes make you lighter", "you weigh less when you spread out"]
      counter: {question: "If you stand still on bathroom scales on two feet and then on one foot, is the reading higher, lower or the same?", answer: "the same", accepted: ["same", "no change"], wrong: ["higher", "lower"], why: "The reading is the same on one foot or two, so changing the area does not change your weight."}
    - belief: Thinks that a bigger area gives a bigger pressure.
      said: ["more area means more pressure", "wide things press in more because they're bigger"]
      counter: {question: "With the same heavy bag, which digs into your shoulder more, a thin strap or a wide one?", answer: "a thin strap", accepted: ["thin", "narrow"], wrong: ["a wide one"], why: "A thin strap digs in more, so it is the smaller area that gives the bigger pressure."}
    - belief: Thinks that pressure depends only on the force.
      said: ["the same force always gives the same pressure", "pressure and force are the same thing"]
      counter: {question: "If you hold a pencil gently between two fingers by its ends, which end digs in more, the point or the flat end?", answer: "the point", accepted: ["point", "the sharp end"], wrong: ["the flat end", "the same"], why: "The point digs in more although both ends get the same force, so pressure depends on area too."}
    - belief: Thinks that a sharp edge or point makes a bigger force.
      said: ["a sharp knife has more force", "the point makes the push stronger", "sharp things push harder"]
      counter: {question: "If you stand a pencil on kitchen scales on its point and then on its flat end, is the reading bigger on the point or the same?", answer: "the same", accepted: ["same", "no change"], wrong: ["bigger on the point"], why: "The reading is the same, so a point makes no extra force and just puts it on a smaller area."}
    - belief: Thinks that the heavier thing always makes more pressure.
      said: ["the heavier one always has more pressure", "it sinks in just because its heavy", "only the weight matters"]
      counter: {question: "Which sinks further into soft snow, a grown-up on skis or a lighter child in small boots?", answer: "the child", accepted: ["child", "boots", "the lighter one"], wrong: ["the grown-up"], why: "The lighter child sinks further, so area matters as well as weight."}
    - belief: Thinks that pressure is force multiplied by area.
      said: ["you times the force by the area", "pressure is force times area", "multiply the two numbers"]
      counter: {question: "If a push of 10 newtons is shared equally between 2 squares, does each square get 20 newtons or 5?", answer: "5", accepted: ["five", "5 newtons", "5 N"], wrong: ["20"], why: "Each square gets 5 newtons, because sharing a force over an area means dividing, not multiplying."}
  transfer: {question: "Which would sink less into soft sand, a camel with wide feet or an equally heavy animal with narrow hooves?", answer: "the camel", accepted: ["camel", "wide feet"], wrong: ["narrow hooves", "the same"], why: "The camel sinks less, because its wide feet spread the same weight over a larger area, which lowers the pressure."}
  asked:
    - ["Is pressure the same as force?", "Force is the whole push, and pressure is how much of that push falls on each unit of area."]
    - ["Why doesn't a drawing pin go into my thumb?", "A drawing pin's wide head spreads the force, so the pressure on your thumb is much lower than at the point."]
    - ["Which way up does a brick give the most pressure?", "A brick gives the most pressure when it stands on its smallest face."]
    - ["How else can I increase the pressure?", "Pushing with a bigger force on the same area increases the pressure."]
    - ["Can a light thing make more pressure than a heavy thing?", "A person on a thin, pointed heel can make more pressure than an elephant on its wide feet."]
    - ["Why does a smaller area give more pressure?", "The same push is shared over less surface, so each bit of that surface gets more of it."]
    - ["Do snowshoes make me lighter?", "Snowshoes do not make you lighter. They spread your weight over more snow, so each bit of snow holds less."]
    - ["Why does a sharp knife cut better than a blunt one?", "A sharp edge puts your push on a very thin line, so the pressure is high enough to split the food."]
    - ["How do I work out pressure?", "Divide the force by the area. A force in newtons and an area in square metres give a pressure in pascals."]
    - ["Why do I divide by the area?", "Dividing shares the force equally between the squares of area, which tells you the push on just one square."]
    - ["What is a pascal?", "A pascal is one newton spread over one square metre. It is a tiny pressure, about that of a sheet of paper lying flat."]
    - ["What is a newton?", "A newton is the unit of force. A small apple weighs about one newton."]
    - ["Which area do I use to work out pressure?", "Use only the area where the two things touch, such as the bottom face of a box."]
    - ["How do I find the force if I know the pressure?", "Multiply the pressure by the area to find the force."]
    - ["How do I find the area if I know the pressure?", "Divide the force by the pressure to find the area."]
    - ["Is my pressure bigger when I stand on one foot?", "Standing on one foot roughly doubles your pressure on the floor, because the same weight is on half the area."]
    - ["Why do tractors have such wide tyres?", "Wide tyres spread a tractor's weight over more ground, so it sinks less into soft soil."]
    - ["Why do football boots have studs?", "Studs put a player's weight on small areas, so they sink into the ground and grip."]
    - ["How can a performer lie on a bed of nails?", "A trained performer's weight is shared among hundreds of nails, so each presses only gently. Never try it yourself."]
    - ["Why does it hurt to step on a toy brick?", "A toy brick's small edges take much of your weight on a tiny area of skin, so the pressure is high."]
    - ["Is high pressure good or bad?", "High pressure is useful for cutting and piercing, while low pressure is useful for comfort and for not sinking in."]
  glossary:
    force: A force is a push or a pull.
    newton: The newton, written N, is the unit of force.
    weight: Weight is the force of gravity pulling on something.
    square metre: A square metre is the area of a square whose sides are each one metre long.
    snowshoe: A snowshoe is a wide, flat frame that is worn under a boot for walking on snow.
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
    - {question: "In a tall pile of cushions, which cushion is squashed the most?", answer: "the bottom one", accepted: ["bottom", "the lowest"], wrong: ["the top one"], smaller: "Which cushion has all the others resting on it, the top one or the bottom one?", why: "The bottom cushion is squashed most, because it has the weight of all the others on top of it."}
    - {question: "Which has more water above it, a fish near the surface or a fish on the sea bed?", answer: "on the sea bed", accepted: ["sea bed", "the deep one", "the bottom one"], wrong: ["near the surface"], smaller: "Which fish is deeper, one near the surface or one on the sea bed?", why: "The fish on the sea bed has more water above it, just as the bottom cushion has more cushions on top."}
    - {question: "Water squirts out of a hole in the side of a full bottle, so does water push only downwards or sideways too?", answer: "sideways too", accepted: ["sideways", "both", "all ways"], wrong: ["only downwards"], smaller: "Which way must water be pushed to come out of the side of a bottle, sideways or straight down?", why: "Water pushes sideways too, or it could not squirt out of the side of a bottle."}
  beliefs:
    - belief: Thinks that water only presses downwards.
      said: ["water pressure only pushes down", "water doesn't push on the sides"]
      counter: {question: "When you fill a thin plastic bag with water, do its sides bulge out or stay flat?", answer: "they bulge out", accepted: ["bulge", "out"], wrong: ["they stay flat"], why: "The bag's sides bulge out, which shows that water presses sideways as well as down."}
    - belief: Thinks that pressure depends on the total amount of water instead of the depth.
      said: ["a wider lake always has more pressure", "more water always means more pressure"]
      counter: {question: "When you paddle up to your ankles in the enormous sea, are your feet crushed or do they feel much as they do in a bath?", answer: "like in a bath", accepted: ["the same", "bath", "not crushed"], wrong: ["crushed"], why: "Your feet feel much as they do in a bath, so it is the depth that matters, not the amount of water."}
    - belief: Thinks that water pressure is the same at every depth.
      said: ["the pressure is the same all through the water", "depth makes no difference to water pressure"]
      counter: {question: "Deep-sea submarines need far thicker walls than ones that stay near the surface, so does deep water press harder or just the same?", answer: "harder", accepted: ["more", "it presses harder"], wrong: ["just the same"], why: "Deep water presses harder, which is why deep-sea submarines need such thick walls."}
    - belief: Thinks that pressure is higher deep down because the water there is much denser.
      said: ["the water is thicker at the bottom", "deep water is packed much tighter", "the pressure is higher because deep water is denser"]
      counter: {question: "In a tall pile of identical books, is the bottom one pressed hardest because it is a different book or because of those above?", answer: "because of those above", accepted: ["above", "the books on top", "the weight"], wrong: ["it is a different book"], why: "The books above press on the bottom one, and deep water is pressed by the water above in the same way."}
    - belief: Thinks that water pressure is greatest at the top.
      said: ["the pressure is highest at the top", "the top hole squirts hardest because its highest", "the water pushes most near the surface"]
      counter: {question: "Do your ears feel more squeezed just under the surface of a pool or at the bottom of the deep end?", answer: "at the bottom", accepted: ["bottom", "deep end"], wrong: ["just under the surface"], why: "Your ears feel more squeezed at the bottom, so the pressure is greater deeper down."}
    - belief: Thinks that a dam is thick at the bottom only to carry its own weight.
      said: ["the dam is thick just to hold itself up", "the water has nothing to do with the shape", "its only thick so the bottom isnt squashed"]
      counter: {question: "Which must be thicker at the bottom, a tall wall with only air beside it or an equally tall wall holding back a lake?", answer: "the one holding back a lake", accepted: ["lake", "the dam", "the second"], wrong: ["the one with only air", "the same"], why: "The wall holding back a lake must be thicker, because the water pushes on it, hardest at the bottom."}
  transfer: {question: "As a barrel of water empties through a tap at the bottom, does the jet get stronger or weaker?", answer: "weaker", accepted: ["slower"], wrong: ["stronger", "the same"], why: "The jet gets weaker, because there is less and less depth of water above the tap."}
  asked:
    - ["Why do my ears feel funny at the bottom of a pool?", "Deeper water presses harder on the outside of your eardrums."]
    - ["Why aren't deep-sea fish crushed?", "The bodies of deep-sea fish are mostly water, which hardly squashes, and the pressure inside them matches the pressure outside."]
    - ["How quickly does the pressure go up?", "Every 10 metres of water adds about as much pressure as all the air above us."]
    - ["Why does water push sideways as well?", "Water can flow, so when it is squeezed from above it presses outwards in every direction."]
    - ["Why are water towers so tall?", "A water tower keeps water high up, which gives a greater pressure in the pipes below."]
    - ["Why does deep water press harder?", "Deep water has more water above it, and the weight of all that water squeezes it."]
    - ["Why does the lowest hole squirt fastest?", "The lowest hole has the most water above it, so the pressure pushing water out is greatest there."]
    - ["What would happen if a dam was thin at the bottom?", "A dam that was too thin at the bottom could crack or be pushed over, because the water pushes hardest there."]
    - ["Why not make a dam thick all the way up?", "The water pushes only gently near the top of a dam, so extra thickness there would waste material."]
    - ["Does a bigger lake press harder on a dam?", "A wider or longer lake gives no extra pressure. Only the depth of the water matters."]
    - ["Does water push upwards too?", "Water pushes upwards as well as down and sideways. That upward push is what holds a boat up."]
    - ["What happens to a submarine that goes too deep?", "A submarine that goes too deep can be crushed, because the water outside presses far harder than the air inside."]
    - ["Why are deep-sea submarines round?", "A round shape spreads the water's push evenly, with no flat sides or corners to give way."]
    - ["Do people inside a submarine feel the water pressure?", "People inside a submarine feel ordinary air pressure, because the strong hull holds back the water."]
    - ["Is deep water heavier than shallow water?", "A litre of deep water weighs almost the same as a litre at the surface, because water hardly squashes."]
    - ["How strong is the pressure at the bottom of the ocean?", "The pressure at the deepest part of the ocean is over a thousand times the air pressure at the surface."]
    - ["How can whales dive so deep?", "Deep-diving whales have bendy ribs and lungs that can safely squash flat, and they store oxygen in their blood and muscles."]
    - ["Is the pressure higher in salty water?", "Salty water gives slightly more pressure than fresh water at the same depth, because it is denser."]
    - ["Why do bubbles get bigger as they rise?", "The water pressure falls as a bubble rises, so the gas inside it spreads out."]
    - ["Does the shape of the container change the pressure?", "The shape of a container makes no difference. The pressure is the same at the same depth in a thin tube or a wide tank."]
    - ["Why don't I feel the weight of the water on my back when I swim?", "Water presses on you from every side, including underneath, so you feel a gentle squeeze instead of a load."]
  glossary:
    hull: The hull is the main, watertight body of a boat or submarine.
    dense: A dense material has a lot of mass for its size.
    eardrum: An eardrum is a thin skin inside your ear that sounds make vibrate.
    jet: A jet is a fast, narrow stream of liquid or gas.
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
    - {question: "What pushes outwards on the inside of a blown-up balloon?", answer: "air", accepted: ["the air", "gas", "breath"], wrong: ["nothing"], smaller: "What do you blow into a balloon?", why: "Air pushes outwards on the balloon, which shows that air can push on things."}
    - {question: "If you push on the outside of a swing door harder than a friend pushes on the inside, does it move inwards or outwards?", answer: "inwards", accepted: ["in"], wrong: ["outwards"], smaller: "Does a door go the way of your strong push inwards or your friend's weak push outwards?", why: "The door moves inwards, which shows that when two pushes are unequal, the stronger one wins."}
    - {question: "When you draw the air out of an empty juice carton through a straw, which way do its sides move?", answer: "inwards", accepted: ["in", "they cave in"], wrong: ["outwards"], smaller: "Does a juice carton cave in or puff out when you take the air out?", why: "The sides move inwards, so the push on the outside must have become stronger than the push on the inside."}
    - {question: "What is touching the outside of an empty juice carton all over, even when nobody is holding it?", answer: "the air", accepted: ["air", "the atmosphere"], wrong: ["nothing"], smaller: "What invisible stuff fills the room around a carton?", why: "Air touches the carton all over, so there is something outside that can push on it."}
  beliefs:
    - belief: Thinks that a vacuum pulls things into it.
      said: ["the vacuum pulls the drink up", "the empty space pulls the sides in"]
      counter: {question: "If a jar has nothing at all inside it, where is the air that could push on its lid, inside or outside?", answer: "outside", accepted: ["on the outside"], wrong: ["inside"], why: "The only air is outside the jar, so any push on the lid comes from outside, with nothing inside to pull."}
    - belief: Thinks that still air cannot push.
      said: ["air only pushes when it's windy", "air is nothing so it can't press on things"]
      counter: {question: "When you squeeze a sealed bag full of still air, does it push back or go flat with no effort?", answer: "it pushes back", accepted: ["pushes"], wrong: ["it goes flat"], why: "The bag pushes back, which shows that air presses on things even when it is still."}
    - belief: Thinks that a rubber sucker is sticky.
      said: ["a sucker stays on because it's sticky", "suckers have glue on them"]
      counter: {question: "When you lift one edge of a rubber sucker so that air gets underneath, does it stay stuck or come off?", answer: "it comes off", accepted: ["comes off", "falls"], wrong: ["it stays stuck"], why: "The sucker comes off as soon as air gets underneath, so it was held by air pressure and not by glue."}
    - belief: Thinks that your mouth pulls a drink up a straw.
      said: ["you pull the drink up with your mouth", "sucking pulls it up", "my breath grabs the drink"]
      counter: {question: "While a drink is only halfway up a straw, is your mouth touching it or not touching it?", answer: "not touching it", accepted: ["not touching", "no"], wrong: ["touching it"], why: "Your mouth is not touching the drink, so it has nothing to pull with, and the drink is pushed from below."}
    - belief: Thinks that air only presses downwards.
      said: ["air pressure only pushes down", "air cant push sideways", "air cant push upwards"]
      counter: {question: "Can a rubber sucker hold on to the underside of a smooth shelf, or only to the top?", answer: "the underside too", accepted: ["underside", "underneath", "both", "yes"], wrong: ["only the top"], why: "A sucker holds on underneath a shelf too, so air must press upwards as well as downwards."}
    - belief: Thinks that the outside air starts to push harder when air is taken out.
      said: ["the outside pressure goes up", "the air outside gets stronger", "the air only starts pushing when you suck"]
      counter: {question: "Two children push equally on opposite sides of a door, then one stops and it swings, so did the other push harder or just the same?", answer: "just the same", accepted: ["same"], wrong: ["harder"], why: "The other child pushed just the same, and outside air also needs no extra push to win once the inside push drops."}
  transfer: {question: "When you draw back the plunger of a plastic syringe with its tip in water, what pushes on the water outside to drive it in?", answer: "the air", accepted: ["air pressure", "the atmosphere"], wrong: ["the vacuum", "suction"], why: "The air pushes on the water outside, and drives it towards the lower pressure inside the syringe."}
  asked:
    - ["Why doesn't air pressure crush me?", "The liquids and gases inside your body push outwards just as hard as the air pushes in."]
    - ["How does air push on things?", "Tiny air particles are always moving, and they push on a surface each time that they hit it."]
    - ["What is sucking, then?", "Sucking makes more room inside your mouth, which lowers the pressure there so that things get pushed in."]
    - ["Why won't a sucker stick to a rough wall?", "A sucker falls off a rough wall because air leaks in through tiny gaps until the pressure is the same on both sides."]
    - ["How strong is air pressure?", "At sea level the air pushes with about 10 newtons on every square centimetre."]
    - ["What pushes the drink up a straw?", "The air pressing on the drink in the glass pushes it up the straw, once you lower the pressure in your mouth."]
    - ["How can air pushing down make a drink go up?", "A liquid passes a push on in every direction, so pressing down on the drink squeezes it up the straw, where the pressure is lower."]
    - ["Why doesn't the drink go up the straw by itself?", "Until you start to drink, air presses equally on the drink inside and outside the straw, so the pushes balance."]
    - ["Why doesn't a straw with a hole in it work?", "Air leaks in through a hole in a straw, so you cannot lower the pressure inside it enough."]
    - ["Would a straw work with no air around?", "A straw would not work with no air around, because nothing would press on the drink to push it up."]
    - ["How long could a straw be and still work?", "Even a perfect pump could only raise water about 10 metres up a straw, because that is all that air pressure can hold up."]
    - ["Why does the drink stay in a straw when I cover the top?", "With the top covered, the air pushing up at the bottom of the straw beats the slightly lower pressure trapped above the drink."]
    - ["Why do I have to press a sucker on?", "Pressing squeezes air out from under a sucker. As the rubber tries to spring back, the pressure underneath drops below the pressure outside."]
    - ["Why does a sucker fall off after a while?", "Air slowly leaks under a sucker, until the pressure there matches the pressure outside."]
    - ["Why does a wet sucker hold better?", "Water fills the tiny gaps round the edge of a sucker, so air cannot leak in so easily."]
    - ["Would a sucker work on the Moon?", "A sucker would not hold on the Moon, because there is no air to press it against anything."]
    - ["Why isn't an ordinary empty can crushed by the air?", "An open can has air inside, pushing outwards just as hard as the air outside pushes inwards."]
    - ["Why can't I feel the air pressing on me?", "Air presses on you evenly, all the time, and your body pushes back equally. You only notice changes, as when your ears pop."]
    - ["Where does air pressure come from?", "The air around you is squeezed by the weight of all the air above it, so it presses on everything."]
    - ["How does a vacuum cleaner work?", "A vacuum cleaner's fan lowers the pressure inside it, so the outside air rushes in and carries dust along."]
    - ["Why can't a vacuum pull things?", "A vacuum is empty, so it has nothing to pull with. Things are pushed towards it by the air on their other side."]
  glossary:
    atmosphere: The atmosphere is the layer of air around the Earth.
    pressure: Pressure is the force acting on each unit of area.
    sucker: A sucker is a bendy cup that holds on to a smooth surface.
    syringe: A syringe is a tube with a sliding part that pushes liquid or air in and out.
    plunger: A plunger is the part of a syringe that slides in and out.
    collapse: To collapse is to cave in.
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
    - {question: "Would you feel more squashed lying under one blanket or under ten?", answer: "under ten", accepted: ["ten", "10"], wrong: ["one"], smaller: "Which weighs more, one blanket or ten?", why: "Ten blankets squash you more, which shows that more layers above you press down harder."}
    - {question: "Who has more air above their head, someone on a beach or someone on a mountain top?", answer: "on a beach", accepted: ["beach"], wrong: ["on a mountain top"], smaller: "If the air is like a deep sea, who is nearer its bottom, someone on a beach or someone on a mountain?", why: "Someone on a beach has more air above them, like lying under more blankets."}
    - {question: "If you squeeze a balloon and then press less hard, does it swell out or shrink?", answer: "it swells out", accepted: ["swells", "gets bigger"], wrong: ["it shrinks"], smaller: "When you stop squashing a sponge, does it swell out or shrink?", why: "The balloon swells out, which shows that trapped gas takes more room when the push on it gets weaker."}
  beliefs:
    - belief: Thinks that air weighs nothing.
      said: ["air doesn't weigh anything", "air has no weight so it can't press down"]
      counter: {question: "Very accurate scales read more after extra air is pumped into a football, so what has the extra weight?", answer: "the air", accepted: ["air", "the extra air"], wrong: ["nothing", "the leather"], why: "The extra air has the extra weight, which shows that air does weigh something."}
    - belief: Thinks that air pressure rises with height.
      said: ["the higher you go the more pressure there is", "there's more air at the top of a mountain"]
      counter: {question: "Climbers on Everest carry bottles of oxygen, so does each breath up there hold more air or less?", answer: "less", accepted: ["less air"], wrong: ["more"], why: "Each breath on Everest holds less air, because the air pressure is much lower high up."}
    - belief: Thinks that a sealed packet swells on a mountain because more air gets in.
      said: ["the crisp packet puffs up because air gets in", "there's more air in the sealed bag up high"]
      counter: {question: "A crisp packet is sealed so well that no gas can get in or out, so when it swells, does it hold more gas or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["more gas"], why: "The packet holds the same amount of gas, so it swells because the air outside presses on it less."}
    - belief: Thinks that the pressure is lower up a mountain because gravity is much weaker there.
      said: ["there is less gravity up a mountain", "the pressure is low because gravity doesnt reach", "gravity is too weak up there to hold air"]
      counter: {question: "On a high mountain, do climbers bounce about as astronauts do on the Moon, or walk normally?", answer: "walk normally", accepted: ["normally", "walk"], wrong: ["bounce about"], why: "Climbers walk normally, so gravity is almost the same up there and is not why the pressure is lower."}
    - belief: Thinks that the pressure is lower up a mountain only because it is cold.
      said: ["the pressure is low because its cold", "its the snow that makes the air thin", "cold places have no air pressure"]
      counter: {question: "Where do people get short of breath from thin air, on a freezing beach or on a very high mountain?", answer: "on the mountain", accepted: ["mountain"], wrong: ["on the beach"], why: "People get short of breath on the mountain but not on a freezing beach, so height is the cause, not cold."}
    - belief: Thinks that a sealed packet swells because the pressure inside it goes up.
      said: ["the pressure inside the packet goes up", "the air inside pushes harder up high", "the gas in the bag gets stronger"]
      counter: {question: "When you stop squeezing a balloon and it swells back, what did you change, the push outside or the amount of air inside?", answer: "the push outside", accepted: ["outside", "the push", "my squeeze"], wrong: ["the air inside"], why: "You changed only the push outside, so a sealed bag can swell with no stronger push from inside."}
  transfer: {question: "An empty plastic bottle is sealed on a mountain top and carried down to the sea, so does it swell or get squashed?", answer: "it gets squashed", accepted: ["squashed", "crumples", "shrinks"], wrong: ["it swells"], why: "The bottle gets squashed, because the air at sea level presses harder than the mountain air sealed inside."}
  asked:
    - ["Why doesn't the air float off into space?", "The Earth's gravity holds the air close to the planet."]
    - ["Does extra air get into a crisp packet on a mountain?", "A sealed crisp packet holds the same gas on a mountain, but the gas spreads out because the outside air presses less."]
    - ["Is gravity much weaker on a mountain?", "Gravity is almost the same on a mountain top as at sea level, so the lower air pressure there comes from having less air above."]
    - ["How do people breathe in planes?", "Air is pumped into a high-flying plane's cabin to keep the pressure much higher than it is outside."]
    - ["How much lower is the pressure on Everest?", "At the top of Everest the air pressure is about one third of the pressure at sea level."]
    - ["Why is there less air pressure higher up?", "There is less air above you when you are higher up, so there is less weight squeezing the air around you."]
    - ["Does air really weigh anything?", "Air does have weight. The air above each square metre of ground at sea level weighs about as much as two elephants."]
    - ["What does thin air mean?", "Thin air has its particles further apart, so each breath holds fewer of them."]
    - ["Why is it hard to breathe on a high mountain?", "Each breath on a high mountain holds fewer air particles, so it brings less oxygen into your lungs."]
    - ["Is there no oxygen at the top of a mountain?", "Mountain air is still about one fifth oxygen. There is just less of all the air in each breath."]
    - ["Why do my ears pop in a plane?", "Air trapped behind your eardrums is at a different pressure from the cabin. The pop comes as a little tube opens and evens it out."]
    - ["Why does swallowing help my ears on a plane?", "Swallowing or yawning opens a tube between each ear and your throat, so air can move until the pressures match."]
    - ["Will the crisp packet go back to normal when I come down?", "A sealed crisp packet shrinks back as you come down, because the outside air presses harder again."]
    - ["Could a crisp packet burst on a mountain?", "A crisp packet can burst high on a mountain, if the outside pressure falls enough for its seal to give way."]
    - ["Why don't I swell up like the crisp packet?", "Your body is mostly water, which hardly changes size with pressure, and your lungs are not sealed."]
    - ["Where does the air end?", "The air has no sharp edge, and just gets thinner and thinner. Space is often said to begin about 100 kilometres up."]
    - ["Is the air pressure lower at the top of a tall building?", "Air pressure is slightly lower at the top of a tall building, which is why your ears may pop in a fast lift."]
    - ["Is the air pressure higher down a mine?", "Air pressure is higher down a deep mine, because there is even more air above you."]
    - ["Why is there still air pressure indoors, under a roof?", "Indoor air is joined to the outside air through gaps, and air passes its push on in all directions, so the pressures match."]
    - ["Why does water boil at a lower temperature on a mountain?", "The air presses less on water high up, so bubbles of steam can form at a lower temperature."]
    - ["How do people measure air pressure?", "People measure air pressure with a barometer. Many contain a sealed box that is squashed more when the pressure is higher."]
  glossary:
    pressure: Pressure is the force acting on each unit of area.
    atmospheric pressure: Atmospheric pressure is the pressure of the air around us.
    sea level: Sea level is the height of the surface of the sea.
    eardrum: An eardrum is a thin skin inside your ear that sounds make vibrate.
    expand: To expand is to take up more space.
    cabin: The cabin is the part of a plane where the passengers sit.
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
    - {question: "Which is heavier, a brick or a dry sponge of exactly the same size?", answer: "the brick", accepted: ["brick"], wrong: ["the sponge", "the same"], smaller: "Which is harder to lift, a brick or a sponge?", why: "The brick is heavier, which shows that two things of the same size can have different masses."}
    - {question: "Which takes up more space, a kilogram of feathers or a kilogram of iron?", answer: "the feathers", accepted: ["feathers"], wrong: ["the iron", "the same"], smaller: "Which would need a big sack, a kilogram of feathers or a kilogram of iron?", why: "The feathers take up more space, which shows that the same mass can be spread out or packed tightly."}
    - {question: "A bar made of 4 identical cubes has a mass of 20 grams, so what is the mass of each cube?", answer: "5 grams", accepted: ["5", "five", "5 g"], wrong: ["20", "80"], smaller: "What is 20 shared equally between 4?", why: "Each cube has a mass of 5 grams, because 20 ÷ 4 = 5, so dividing gives the mass in one cube of space."}
  beliefs:
    - belief: Thinks that dense means the same as heavy.
      said: ["the heavier thing is always denser", "density is just how heavy it is"]
      counter: {question: "A foam mattress weighs more than a steel spoon, but which is heavier for pieces of the same size, foam or steel?", answer: "steel", accepted: ["the spoon", "the metal"], wrong: ["foam"], why: "Steel is heavier for pieces of the same size, so the light spoon is denser than the heavy mattress."}
    - belief: Thinks that a smaller piece of a material has a lower density.
      said: ["cutting it in half halves the density", "a bigger piece is denser"]
      counter: {question: "When you snap a chocolate bar in half, is the chocolate in each half more tightly packed, less tightly packed or just the same?", answer: "just the same", accepted: ["same"], wrong: ["less", "more"], why: "The chocolate is packed just the same in each half, so cutting something does not change its density."}
    - belief: Thinks that a thicker liquid is always denser.
      said: ["thick liquids are always denser", "oil is denser than water because it's thicker"]
      counter: {question: "A litre of cooking oil has a mass of 920 grams and a litre of water 1000 grams, so which packs more mass into the same space?", answer: "the water", accepted: ["water"], wrong: ["the oil"], why: "The water packs more mass into the same space, so it is denser, even though oil is thicker."}
    - belief: Thinks that the bigger object is always denser.
      said: ["the big one is denser because there is more of it", "more volume means more density", "bigger things are always denser"]
      counter: {question: "Which has more mass packed into each bit of space, a big beach ball or a small glass marble?", answer: "the marble", accepted: ["marble", "the small one"], wrong: ["the beach ball"], why: "The small marble packs more mass into each bit of space, so bigger does not mean denser."}
    - belief: Thinks that density is found by multiplying, or by dividing volume by mass.
      said: ["you times the mass by the volume", "divide the volume by the mass", "just divide the big number by the small one"]
      counter: {question: "A block made of 2 identical cubes has a mass of 10 grams, so is each cube 20 grams or 5 grams?", answer: "5 grams", accepted: ["5", "five", "5 g"], wrong: ["20 grams"], why: "Each cube is 5 grams, so density comes from sharing the mass between the cubes, which is mass divided by volume."}
    - belief: Thinks that harder things are always denser.
      said: ["its denser because its harder", "dense just means hard", "solids are always denser than liquids"]
      counter: {question: "Hard ice floats on runny water, so which packs more mass into the same space, the ice or the water?", answer: "the water", accepted: ["water"], wrong: ["the ice"], why: "The water packs more mass into the same space, so being hard is different from being dense."}
  transfer: {question: "Two balls each have a mass of 100 grams, so which is denser, the small one or the big one?", answer: "the small one", accepted: ["small", "smaller"], wrong: ["the big one", "the same"], why: "The small ball is denser, because it packs the same mass into less space."}
  asked:
    - ["Why are some materials denser than others?", "The particles of a denser material have more mass, or are packed more closely, or both."]
    - ["What is the density of water?", "Water has a density of about one gram per cubic centimetre."]
    - ["How do I find the volume of a stone?", "To find the volume of a stone, lower it into a measuring cylinder of water until it is covered, and see how much the reading rises."]
    - ["Is a kilogram of iron heavier than a kilogram of feathers?", "A kilogram of iron and a kilogram of feathers have the same mass, but the iron takes up far less space."]
    - ["Why are gases so much less dense than solids?", "The particles in a gas are far apart, so there is very little mass in each unit of volume."]
    - ["Is dense the same as heavy?", "Heavy means having a lot of mass, while dense means having a lot of mass for its size. A small nail is light but dense."]
    - ["Why doesn't density change when I cut something in half?", "Each half has half the mass in half the space, so every bit of it is packed just as before."]
    - ["Why do I divide mass by volume?", "Dividing shares the mass between the cubes of space, which tells you how much is in just one cube."]
    - ["What does grams per cubic centimetre mean?", "Grams per cubic centimetre tells you how many grams there are in a little cube whose sides are each one centimetre long."]
    - ["What is the difference between mass and volume?", "Mass is how much matter something has, and volume is how much space it takes up."]
    - ["How do I find the volume of a block?", "Multiply a block's length by its width and then by its height."]
    - ["How do I find the mass if I know the density?", "Multiply the density by the volume to find the mass."]
    - ["How do I find the density of a liquid?", "Weigh a measuring cylinder empty and then with the liquid in. Divide the extra mass by the volume of the liquid."]
    - ["What is the densest material?", "Osmium, a rare metal, is the densest element found on Earth. It is about 22 times as dense as water."]
    - ["Why is density useful?", "Density helps you to work out what something is made of, whether it will float and how heavy a big piece will be."]
    - ["Can the density of something change?", "Density changes when the same mass takes up a different space, as when bread is squashed or air is heated."]
    - ["Does changing the shape change the density?", "Changing a material's shape does not change its density, because its mass and its volume stay the same."]
    - ["Are solids always denser than liquids?", "Some solids are less dense than some liquids. Cork and ice are both less dense than water."]
    - ["Is a thick liquid the same as a dense liquid?", "Thick means slow to flow, which is different from dense. Cooking oil is thicker than water but less dense."]
    - ["Can density be less than one?", "A density can be less than one gram per cubic centimetre. That means that the material is less dense than water."]
    - ["How dense am I?", "Your body is about as dense as water, because it is mostly made of water."]
  glossary:
    dense: A dense material has a lot of mass for its size.
    cubic centimetre: A cubic centimetre is the space inside a cube whose sides are each one centimetre long.
    measuring cylinder: A measuring cylinder is a tall tube with marks on it for measuring the volume of a liquid.
    matter: Matter is anything that has mass and takes up space.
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
    - {question: "Which floats in a pond, a big wooden log or a tiny pebble?", answer: "the log", accepted: ["log", "the wood"], wrong: ["the pebble", "both"], smaller: "Would you build a raft from logs or from pebbles?", why: "The log floats although it is far heavier than the pebble, so weight alone cannot decide what floats."}
    - {question: "Stone sinks, so is a solid stone heavier or lighter than the same sized amount of water?", answer: "heavier", accepted: ["more"], wrong: ["lighter"], smaller: "Is a bucket full of stones heavier or lighter than a bucket full of water?", why: "A stone is heavier than the same sized amount of water, which is a fair way to compare something that sinks."}
    - {question: "Is a cork heavier or lighter than the same sized amount of water?", answer: "lighter", accepted: ["less"], wrong: ["heavier"], smaller: "Would a bottle full of corks be heavier or lighter than a bottle full of water?", why: "A cork is lighter than the same sized amount of water, which is a fair way to compare something that floats."}
  beliefs:
    - belief: Thinks that heavy things sink and light things float.
      said: ["heavy things always sink", "it floats because it's small and light"]
      counter: {question: "Does an iceberg that weighs more than a thousand buses float or sink?", answer: "it floats", accepted: ["float"], wrong: ["it sinks"], why: "The iceberg floats despite its huge weight, so heavy things do not always sink."}
    - belief: Thinks that things must have air inside to float.
      said: ["things only float if they have air in them", "anything with no air in it sinks"]
      counter: {question: "Cooking oil has no air bubbles in it, so when you pour it into water does it end up on top or at the bottom?", answer: "on top", accepted: ["top", "it floats"], wrong: ["at the bottom"], why: "The oil ends up on top with no air in it, so things can float without air inside."}
    - belief: Thinks that deeper water makes things float better.
      said: ["it would float if the water was deeper", "more water makes things float"]
      counter: {question: "A pebble sinks in a bucket, so will it float or sink in a deep lake?", answer: "sink", accepted: ["it sinks"], wrong: ["float"], why: "The pebble sinks in the lake too, so deeper water does not make something float."}
    - belief: Thinks that something floats because it is big.
      said: ["it floats because it is big", "the log floats because its large", "small things sink because the water cant hold them"]
      counter: {question: "Which floats in a pond, a huge boulder or a tiny wooden matchstick?", answer: "the matchstick", accepted: ["matchstick", "match", "the wood"], wrong: ["the boulder"], why: "The tiny matchstick floats and the huge boulder sinks, so being big is not what makes something float."}
    - belief: Thinks that flat things float, whatever they are made of.
      said: ["it floats because its flat", "flat things always float", "long flat things sit on the water"]
      counter: {question: "When you put a flat paving stone in a pond, does it float or sink?", answer: "sink", accepted: ["it sinks"], wrong: ["float"], why: "The flat stone sinks, because it is still denser than water, so being flat is not enough."}
    - belief: Thinks that anything with holes in it sinks.
      said: ["things with holes always sink", "it sinks because water gets in the holes", "a hole would make the wood sink"]
      counter: {question: "Does a wooden bead with a hole through it float or sink?", answer: "float", accepted: ["it floats"], wrong: ["sink"], why: "The bead floats even with a hole, because its wood is less dense than water."}
  transfer: {question: "A whole wax candle floats in water, so will a tiny piece of the same wax float or sink?", answer: "float", accepted: ["it floats"], wrong: ["sink"], why: "The tiny piece floats too, because it has the same density as the whole candle."}
  asked:
    - ["Does deeper water help things to float?", "Once water is deep enough to lift a floating object off the bottom, making the water deeper does not help the object to float."]
    - ["What if something has the same density as water?", "An object exactly as dense as water can hang in the middle of the water without rising or sinking."]
    - ["Does all wood float?", "Most wood floats, but a few kinds, such as some ebony, are denser than water and sink."]
    - ["Why is most of an iceberg under the water?", "Ice is only a little less dense than sea water, so about nine tenths of an iceberg sits below the surface."]
    - ["Can things float in air?", "A helium balloon rises because, taken as a whole, it is less dense than the air around it."]
    - ["How can a heavy log float?", "A log weighs less than the same volume of water, so the water can hold it up before it is fully under."]
    - ["Why does a tiny pebble sink when it is so light?", "A pebble is heavier than a pebble-sized amount of water, so the water cannot push up hard enough to hold it."]
    - ["What holds a floating thing up?", "The water pushes upwards on a floating thing, with a force called upthrust that matches its weight."]
    - ["Why do we compare things with the same volume of water?", "Water pushes up on an object with the weight of the water that it pushes aside, and it can push aside at most its own volume."]
    - ["Why is wood less dense than water?", "Dry wood is full of tiny tubes with air in them, so it has little mass for its size."]
    - ["Why does old, soaked wood sometimes sink?", "Water slowly replaces the air inside wood, until the wood is denser than the water around it."]
    - ["Why does ice float if it is made of water?", "Water spreads out a little as it freezes, so ice is less dense than liquid water."]
    - ["Why does oil float on water?", "Oil has less mass than the same volume of water, and the two do not mix, so the oil ends up on top."]
    - ["Why does an egg float in salty water?", "Enough dissolved salt makes water denser than an egg, so the egg floats even though it has not changed."]
    - ["Would a stone float if I broke it into small pieces?", "Small pieces of an ordinary stone still sink, because each one is just as dense as the whole stone."]
    - ["Can any rock float?", "Pumice is a volcanic rock that can float, because it is full of trapped bubbles of gas."]
    - ["Why does a steel ship float if steel sinks?", "A ship is hollow and mostly full of air, so as a whole it is less dense than water."]
    - ["How can I tell from the density if something will float?", "A solid lump floats in fresh water if its density is less than one gram per cubic centimetre, and sinks if it is more."]
    - ["Why does an orange float but sink when it is peeled?", "Orange peel is full of tiny air pockets. Without it, the fruit is often slightly denser than water."]
    - ["Do people float or sink?", "People are about as dense as water, so some just float and some slowly sink. Air in the lungs helps."]
    - ["How can a paper clip rest on water if steel is denser?", "A carefully placed paper clip is held by the water's surface, whose particles cling together. Push it under and it sinks."]
  glossary:
    mass: Mass is how much matter something has, measured in grams or kilograms.
    fresh water: Fresh water is water that is not salty, such as rain or river water.
    upthrust: Upthrust is the upward push of a liquid or gas on something in it.
    ebony: Ebony is a very hard, dark wood.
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
    - {question: "When you hold a beach ball under water, which way does the water push it?", answer: "up", accepted: ["upwards", "to the surface"], wrong: ["down"], smaller: "When you let go of a beach ball under water, does it go up or down?", why: "The water pushes the ball up, which shows that water gives a push to things that are in it."}
    - {question: "Is a big stone easier to hold up under water or in the air?", answer: "under water", accepted: ["water", "in water"], wrong: ["in the air"], smaller: "Does your own body feel lighter in the water or when you climb out?", why: "A stone is easier to hold up under water, which shows that the water helps even with things that sink."}
    - {question: "Which is harder to hold under water, a table tennis ball or a big beach ball?", answer: "the beach ball", accepted: ["beach ball", "the big one"], wrong: ["the table tennis ball"], smaller: "Which has to shove more water aside, a table tennis ball or a beach ball?", why: "The beach ball is harder to hold under, which shows that pushing more water aside brings a bigger push back."}
  beliefs:
    - belief: Thinks that gravity is weaker or missing in water.
      said: ["there's no gravity under water", "gravity pulls less in water"]
      counter: {question: "When you let go of a coin under water, does it fall to the bottom or stay where it is?", answer: "it falls", accepted: ["sinks", "to the bottom"], wrong: ["it stays"], why: "The coin falls to the bottom, which shows that gravity still pulls on things under water."}
    - belief: Thinks that water only pushes up on things that float.
      said: ["things that sink have no upthrust", "water doesn't push up on a stone"]
      counter: {question: "A stone on a spring stretches it less once the stone is under water, so is the water helping to hold it up or doing nothing?", answer: "helping", accepted: ["holding it up", "pushing up"], wrong: ["doing nothing"], why: "The water is helping to hold the stone up, so even things that sink get an upthrust."}
    - belief: Thinks that the upthrust on an object floating at rest is bigger than its weight.
      said: ["it floats because the upthrust is bigger than the weight", "the water has to push up harder than gravity to keep it floating"]
      counter: {question: "If the water pushed up on a still duck harder than gravity pulled it down, would the duck stay at the same level or start to rise?", answer: "start to rise", accepted: ["rise", "go up"], wrong: ["stay level"], why: "The duck would start to rise, so for a duck that stays level, the upthrust must equal its weight."}
    - belief: Thinks that things lose mass in water.
      said: ["the stone loses mass in water", "things really get lighter in water", "the water takes some of the stone's weight away for good"]
      counter: {question: "If a friend helps you to lift a heavy bag, is there less in the bag or just the same?", answer: "just the same", accepted: ["same"], wrong: ["less"], why: "The bag holds just the same, and a stone also keeps its mass while the water helps to hold it up."}
    - belief: Thinks that the reading in water is the upthrust.
      said: ["the upthrust is the reading in the water", "the meter shows the upthrust", "you add the two readings to get the upthrust"]
      counter: {question: "You hold a 10 newton bag, then a friend helps and you hold only 6 newtons, so how many newtons is your friend holding?", answer: "4", accepted: ["four", "4 newtons", "4 N"], wrong: ["6", "16"], why: "Your friend holds 4 newtons, because 10 - 6 = 4, and upthrust is the drop in the reading in the same way."}
    - belief: Thinks that no forces act on something that floats at rest.
      said: ["there are no forces on a floating duck", "it isnt moving so nothing is pushing it", "floating things have no weight"]
      counter: {question: "If all the water were let out of a bath, would a floating toy duck stay in mid-air or go down?", answer: "go down", accepted: ["down", "fall", "drop"], wrong: ["stay in mid-air"], why: "The duck would go down, so gravity was pulling it all along and the water was holding it up."}
  transfer: {question: "A toy boat weighing 3 newtons floats at rest, so how hard does the water push up on it?", answer: "3 newtons", accepted: ["3", "3 N", "three"], wrong: ["0", "more than 3"], why: "The water pushes up with 3 newtons, because the upthrust on something floating at rest equals its weight."}
  asked:
    - ["Do I really lose weight in a pool?", "Gravity pulls on you just as hard in a pool, but the water holds up most or all of your weight."]
    - ["Is upthrust bigger than weight when something floats?", "Upthrust and weight are equal for an object floating at rest, or else it would rise further out of the water."]
    - ["Does upthrust get bigger as a stone goes deeper?", "Once a stone is fully under water, it pushes aside the same amount of water at any depth, so the upthrust stays the same."]
    - ["Does air give upthrust too?", "Air gives a small upthrust to everything in it, which is enough to lift a helium balloon."]
    - ["Is upthrust the same as water resistance?", "Water resistance only acts when something moves through water, but upthrust acts even when it is still."]
    - ["Why does water push things up?", "Water presses harder the deeper it is, so it pushes up on the bottom of an object more than it pushes down on the top."]
    - ["How do I work out the upthrust from the two readings?", "Take the reading in water away from the reading in air. The difference is the upthrust."]
    - ["Why does the force meter read less in water?", "The water holds up part of the object's weight, so the force meter only has to hold up the rest."]
    - ["If water pushes up, why do some things sink?", "Something sinks when its weight is bigger than the upthrust that it gets even when fully under water."]
    - ["Why does a beach ball shoot up out of the water?", "A beach ball under water gets an upthrust far bigger than its small weight, so it is pushed up quickly."]
    - ["Why does a beach ball stop rising at the surface?", "A ball pushes aside less water as it comes out, so the upthrust shrinks until it just matches the ball's weight."]
    - ["What makes the upthrust bigger?", "Upthrust is bigger when an object pushes aside more liquid, or when the liquid is denser."]
    - ["Does a heavier thing get more upthrust?", "Two things of the same volume get the same upthrust when fully under water, however heavy they are."]
    - ["Is there less gravity under water?", "Gravity is just as strong under water. Things feel lighter because the water pushes up on them."]
    - ["Why do I feel so heavy when I climb out of a pool?", "The water stops holding you up as you climb out, so your muscles must carry your whole weight again."]
    - ["Is buoyancy the same as upthrust?", "Buoyancy, buoyant force and upthrust are all names for the upward push of a liquid or gas."]
    - ["What is Archimedes' principle?", "Archimedes' principle says that the upthrust on an object equals the weight of the liquid or gas that it pushes aside."]
    - ["Why don't the water's sideways pushes move things along?", "Still water pushes equally on the opposite sides of an object, so the sideways pushes cancel out."]
    - ["Where does the pushed-aside water go?", "The water that an object pushes aside moves up around it, so the level rises, as it does when you get into a bath."]
    - ["Why do astronauts train under water?", "Upthrust can balance an astronaut's weight, so moving under water is a bit like floating in space."]
    - ["Why can whales be so big?", "Water holds up a whale's weight, so its skeleton does not have to carry it as a land animal's does."]
  glossary:
    force meter: A force meter is a tool with a spring inside that measures a pull in newtons.
    newton: The newton, written N, is the unit of force.
    weight: Weight is the force of gravity pulling on something.
    mass: Mass is how much matter something has, measured in grams or kilograms.
    at rest: Something at rest is staying still.
    volume: Volume is the amount of space that something takes up.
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
    - {question: "Which can float in a bath, a solid metal spoon or an empty metal cake tin?", answer: "the cake tin", accepted: ["tin"], wrong: ["the spoon", "neither"], smaller: "Which is shaped more like a boat, a cake tin or a spoon?", why: "The cake tin floats although it is metal too, which shows that shape matters as well as material."}
    - {question: "What fills most of the space inside an empty, floating cake tin?", answer: "air", accepted: ["the air"], wrong: ["metal", "water"], smaller: "What is inside a cup that looks empty?", why: "Air fills most of the tin, so the tin takes up a lot of room without much weight."}
    - {question: "Which shoves more water aside when pressed down to its top edge, a lump of clay or the same clay shaped into a bowl?", answer: "the bowl", accepted: ["bowl"], wrong: ["the lump", "the same"], smaller: "Counting the hollow inside, which takes up more room, a lump of clay or a bowl made from it?", why: "The bowl shoves more water aside with the same clay, and moving more water aside brings a bigger upward push."}
  beliefs:
    - belief: Thinks that changing a lump's shape makes it lighter.
      said: ["making it a boat shape makes it weigh less", "the clay gets lighter when you spread it out"]
      counter: {question: "If you shape a ball of clay into a bowl without losing any, is there more clay, less clay or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["less", "more"], why: "There is the same amount of clay, so a bowl floats without being any lighter than the lump."}
    - belief: Thinks that engines keep a ship afloat.
      said: ["ships float because the engines hold them up", "a ship has to keep moving or it sinks"]
      counter: {question: "Does a ship resting in a harbour with its engines off float or sink?", answer: "it floats", accepted: ["float"], wrong: ["it sinks"], why: "A ship floats with its engines off, so it is the water that holds it up."}
    - belief: Thinks that anything made of metal must sink.
      said: ["metal things always sink", "ships can't really be made of steel because steel sinks"]
      counter: {question: "If you set an empty foil pie dish gently on water, does it float or sink?", answer: "it floats", accepted: ["float"], wrong: ["it sinks"], why: "The foil dish floats, so metal can float when it has a hollow shape."}
    - belief: Thinks that a ship floats just because it is big.
      said: ["ships float because they are big", "the nail sinks because its too small", "big things float better"]
      counter: {question: "Would a solid block of steel as big as a ship float or sink?", answer: "sink", accepted: ["it sinks"], wrong: ["float"], why: "A solid steel block would sink however big it was, so a ship floats by being hollow."}
    - belief: Thinks that the air inside pulls a boat upwards.
      said: ["the air lifts the ship up", "air pulls things upwards", "the air inside wants to go up"]
      counter: {question: "A cake tin on a table is full of air, so does it lift off or stay put?", answer: "stay put", accepted: ["stays", "stays there"], wrong: ["lift off"], why: "The tin stays put, so air inside does not lift things, and it is the water that pushes a boat up."}
    - belief: Thinks that a ship floats because the sea is so deep or so big.
      said: ["ships float because the sea is so deep", "there is so much water that it holds it up", "it only floats because the sea is huge"]
      counter: {question: "A steel nail sinks in a cup of water, so does it float or sink in the deep sea?", answer: "sink", accepted: ["it sinks"], wrong: ["float"], why: "The nail sinks in the deep sea too, so the amount of water is not what makes a ship float."}
  transfer: {question: "When a ship's heavy cargo is unloaded, does the ship float higher or lower in the water?", answer: "higher", accepted: ["it rises"], wrong: ["lower", "the same"], why: "The ship floats higher, because a lighter ship needs to push aside less water to match its weight."}
  asked:
    - ["Does the air inside pull the ship up?", "The air inside a ship just keeps water out while adding very little weight, and it is the water outside that pushes the ship up."]
    - ["Why does a hole make a boat sink?", "Water flows in through a hole in a boat and replaces the air, until the boat and its contents are too heavy to be held up."]
    - ["How does a submarine come back up?", "A submarine blows air into its tanks to force the water out, which makes it less dense overall."]
    - ["How does a life jacket work?", "A life jacket pushes aside extra water while adding very little weight."]
    - ["Why do ships float higher in the sea than in a river?", "Salt water is denser than fresh water, so a ship needs to push aside less of it to match its own weight."]
    - ["Why does a nail sink when a ship floats?", "A solid nail pushes aside too little water to match its weight. A hollow ship can push aside enough."]
    - ["What holds a ship up?", "The water holds a ship up, by pressing upwards on the bottom of its hull."]
    - ["Why does being hollow help a ship to float?", "A hollow shape takes up much more room without extra weight, so it can push aside more water and get more upthrust."]
    - ["Is a ship lighter than water?", "A ship weighs less than the water that would fill its whole hull, even though its steel is much denser than water."]
    - ["What does displace mean?", "To displace water is to push it out of the way and take its place."]
    - ["Why does a ship sit lower when it is loaded?", "A loaded ship is heavier, so it must push aside more water before the upthrust matches its weight."]
    - ["What happens if a boat carries too much?", "An overloaded boat sits so low that water comes over its sides, and then it can sink."]
    - ["How do I make a clay boat that carries the most?", "Make the clay thin, with a wide bottom, high sides and no holes, so that it can push aside lots of water."]
    - ["Would a ship float if it was squashed into a lump?", "A ship squashed into a solid lump would sink, because it would weigh the same but push aside far less water."]
    - ["Why are ships made of steel instead of wood?", "Steel is much stronger than wood, so steel ships can be far bigger and carry more."]
    - ["Why don't ships tip over?", "Ships are wide and keep heavy things low down, so when they lean, the water's push turns them upright again."]
    - ["Why did the Titanic sink?", "An iceberg opened gaps in the Titanic's hull. Water replaced the air inside, until the ship was too heavy to be held up."]
    - ["Could a boat be made of concrete?", "A concrete boat can float, and some have been built. It just needs to be hollow enough and watertight."]
    - ["How much of a ship is under the water?", "A ship settles until the part under the surface has pushed aside water weighing as much as the whole ship."]
    - ["How does a submarine dive?", "A submarine lets sea water into its tanks in place of air, which makes it heavier without making it bigger."]
    - ["What are the lines painted on the side of a ship?", "The load lines, or Plimsoll lines, show how low a ship may safely sit in the water when it is loaded."]
  glossary:
    cargo: Cargo is the goods that a ship carries.
    hollow: Something hollow has a space inside it.
    dense: A dense material has a lot of mass for its size.
    watertight: Something watertight lets no water through.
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
    - {question: "Does a bike tyre get harder or softer as you pump more air into it?", answer: "harder", accepted: ["firmer"], wrong: ["softer"], smaller: "Which feels harder, a flat tyre or a pumped-up one?", why: "The tyre gets harder, which shows that more air in the same space pushes outwards more."}
    - {question: "Would the sides of a box be hit more often with 5 balls bouncing inside it or with 50?", answer: "with 50", accepted: ["50", "fifty", "more balls"], wrong: ["5"], smaller: "Which makes more bumps, 5 bouncing balls or 50?", why: "The sides are hit more often with 50 balls, which shows that more particles in a space give more hits."}
    - {question: "Which hits a wall harder, a slow tennis ball or a fast one?", answer: "a fast one", accepted: ["fast", "faster"], wrong: ["a slow one"], smaller: "Which makes a louder thud on a wall, a slow ball or a fast one?", why: "A fast ball hits harder, which shows that faster particles give a bigger push with each hit."}
  beliefs:
    - belief: Thinks that heating raises the pressure by making more gas.
      said: ["heating it makes more air inside", "more particles appear when it gets hot"]
      counter: {question: "A sealed ball gets firmer in the sunshine, so if nothing can get in, does it hold more air or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["more air"], why: "The ball holds the same amount of air, so warming raises the pressure without adding any gas."}
    - belief: Thinks that a gas only presses one way.
      said: ["the air only pushes on the top", "gas just pushes down on the bottom"]
      counter: {question: "Does a well-pumped football feel firm on one side only or all over?", answer: "all over", accepted: ["everywhere", "all sides"], wrong: ["one side only"], why: "The football feels firm all over, which shows that the air inside presses in every direction."}
    - belief: Thinks that gas particles swell when they are warmed.
      said: ["the pressure goes up because the particles get bigger", "hot gas particles swell and press on the sides"]
      counter: {question: "If balls in a box bounce faster but stay the same size, do they hit the sides harder or just as before?", answer: "harder", accepted: ["more", "stronger"], wrong: ["just as before"], why: "The faster balls hit harder without growing, so particles do not need to swell for the pressure to rise."}
    - belief: Thinks that a pumped-up tyre is hard because its particles are jammed solid.
      said: ["the tyre is hard because there is no room left", "the air is packed solid", "the particles are all touching"]
      counter: {question: "A firm tyre can still take more air from a pump, so are there gaps between its particles or no gaps?", answer: "gaps", accepted: ["there are gaps", "some"], wrong: ["no gaps"], why: "There are still gaps, so a tyre is firm because of particles hitting it, not because they are jammed together."}
    - belief: Thinks that pumping or squeezing raises the pressure only by speeding particles up.
      said: ["the particles go faster when you add more", "squeezing only works by speeding them up", "more pressure always means faster particles"]
      counter: {question: "Balls bounce at the same speed in a big box and a small box, so in which does each ball hit the walls more often?", answer: "the small box", accepted: ["small", "smaller"], wrong: ["the big box", "the same"], why: "Each ball hits more often in the small box, so pressure can rise without the particles going any faster."}
    - belief: Thinks that pushing in a sealed syringe adds more air.
      said: ["there is more air when you squash it", "pushing the plunger makes more particles", "higher pressure means there is more gas"]
      counter: {question: "If you push ten marbles into one end of their box, how many marbles are there now?", answer: "ten", accepted: ["10", "the same"], wrong: ["more", "twenty"], why: "There are still ten marbles, only more crowded, just like the particles in a squeezed syringe."}
  transfer: {question: "Does a sealed football left outside on a freezing night get firmer or softer?", answer: "softer", accepted: ["flatter", "less firm"], wrong: ["firmer"], why: "The football gets softer, because its cold air particles move more slowly and hit the inside less hard and less often."}
  asked:
    - ["Why can't I feel each particle hit me?", "Air particles are so tiny and so many that their hits blend into one steady push."]
    - ["Why can I squash air but hardly squash water?", "Gas particles have big gaps between them, but the particles of a liquid are already touching."]
    - ["What is between the gas particles?", "There is only empty space between the particles of a gas."]
    - ["Why don't the particles slow down and stop?", "Gas particles share energy with each other and with their container, so their average speed stays the same at a steady temperature."]
    - ["Why do spray cans say to keep them away from heat?", "Never heat a spray can, because heat raises the pressure inside and could make the can explode."]
    - ["How can air make a tyre feel hard?", "Huge numbers of air particles hit the inside of a tyre every moment, and their pushes add up to hold it out firmly."]
    - ["Why does pumping get harder as a tyre fills up?", "The pressure in the tyre keeps rising, so you must squeeze the air in the pump harder to push more in."]
    - ["Why doesn't the air come back out of a tyre?", "A tyre has a valve, a little one-way door that the air inside pushes shut."]
    - ["Can a tyre burst if it has too much air?", "A tyre can burst if its pressure gets too high, so never pump it past the limit printed on its side."]
    - ["Why do warm particles move faster?", "Warming gives gas particles more energy, and particles with more energy of movement go faster."]
    - ["Do gas particles get bigger when they are warmed?", "Gas particles stay the same size when they are warmed. They just move faster."]
    - ["Why does squeezing a gas make more hits?", "Squeezed particles have less far to travel between the walls, so each one hits the walls more often."]
    - ["What happens to the pressure if I halve the space?", "Halving the space doubles the pressure of a trapped gas, as long as its temperature stays the same."]
    - ["Why does a syringe spring back when I let go?", "The squashed air inside a sealed syringe presses harder than the air outside, so it pushes the plunger back out."]
    - ["What happens if I pull a sealed syringe outwards?", "The trapped air spreads out and its pressure drops, so the outside air pushes the plunger back in when you let go."]
    - ["Why does a bike pump get warm?", "Your push gives energy to the air particles as you squash them, so the air and the pump warm up."]
    - ["Why does a ball go soft in the cold?", "Cold air particles move more slowly, so they hit the inside of a ball less hard and less often."]
    - ["Why does the container have to be rigid?", "A rigid container keeps the space the same. A stretchy one would swell, so its pressure would rise much less."]
    - ["Why does a tyre hiss when it gets a hole?", "The pressure inside a tyre is higher than outside, so air rushes out through the hole and makes a sound."]
    - ["Is there any air in a flat tyre?", "A flat tyre still has air in it, but only at about the same pressure as the air outside."]
    - ["Why does a fizzy drink hiss when I open it?", "The gas above a fizzy drink is at a high pressure, so it rushes out when you loosen the lid."]
  glossary:
    rigid: A rigid object does not bend or stretch easily.
    sealed: A sealed container is closed so well that nothing can get in or out.
    syringe: A syringe is a tube with a sliding part that pushes liquid or air in and out.
    plunger: A plunger is the part of a syringe that slides in and out.
    valve: A valve is a small door that controls the flow of a gas or liquid.
    gas pressure: Gas pressure is the push on each unit of area from gas particles hitting a surface.
    particle: A particle is one of the tiny pieces that everything is made of.
    compress: To compress something is to squeeze it into a smaller space.

- topic: How hydraulic machines make a force bigger
  idea: A trapped liquid hardly squashes and passes pressure on in all directions, so a small force on a small piston makes a large force on a large piston.
  problems:
    - Why do hydraulic brakes use a liquid instead of a gas? A liquid hardly squashes, so it passes the push straight on.
    - How can a small push on a hydraulic jack lift a car? The same pressure acts on a piston with a much larger area.
    - A force of 10 N pushes a piston of 2 square centimetres. What is the force on a linked piston of 20 square centimetres? It is 100 N.
  facts:
    - A liquid can hardly be squashed, because its particles are already touching.
    - Extra pressure put on a trapped liquid is passed on equally to every part of it.
    - The force on a piston is the pressure multiplied by the piston's area.
    - A piston with ten times the area gets ten times the force, but moves only one tenth as far.
    - Air bubbles make hydraulic brakes work badly, because the air squashes.
  steps:
    - {question: "When you squeeze one end of a water balloon, what happens at the other end?", answer: "it bulges", accepted: ["bulges", "swells", "gets bigger", "pushes out"], wrong: ["nothing", "it shrinks"], smaller: "Does the other end of a squeezed water balloon bulge or stay the same?", why: "The other end bulges, which shows that a trapped liquid passes a push along instead of squashing."}
    - {question: "A liquid pushes with 2 newtons on every square of a surface, so what is the whole push on 5 squares?", answer: "10 newtons", accepted: ["10", "ten", "10 N"], wrong: ["2", "7"], smaller: "What is 5 lots of 2?", why: "The whole push is 10 newtons, because 5 × 2 = 10, so the pushes on all the squares add up."}
    - {question: "With the same push on every square, which gets the bigger whole push, a small plate or a large plate?", answer: "the large plate", accepted: ["large", "big", "bigger"], wrong: ["the small plate", "the same"], smaller: "Which plate has more squares to be pushed on, the small one or the large one?", why: "The large plate gets the bigger whole push, because it has more squares for the liquid to press on."}
  beliefs:
    - belief: Thinks that the pressure is bigger at the large piston.
      said: ["the big piston has more pressure", "the pressure gets multiplied", "the liquid makes the pressure bigger"]
      counter: {question: "A liquid gives every square 3 newtons, so does one square of a big piston get more than one square of a small piston, or the same?", answer: "the same", accepted: ["same", "3", "three"], wrong: ["more"], why: "Each square gets the same, so the pressure is equal, and the big piston just has more squares."}
    - belief: Thinks that the force is the same on both pistons.
      said: ["the force is the same at both ends", "the same push comes out as goes in", "the size of the piston doesnt matter"]
      counter: {question: "A person pumping a hydraulic jack with one hand lifts a car, so is the push on the car bigger than the hand's push or the same?", answer: "bigger", accepted: ["more", "larger"], wrong: ["the same"], why: "The push on the car is far bigger than one hand could give, so the force has been increased."}
    - belief: Thinks that air would work just as well as a liquid.
      said: ["air would work just the same", "you could use gas in the brakes", "bubbles in the pipe dont matter"]
      counter: {question: "Which gives way when you squeeze it with its lid on, a plastic bottle of air or one completely full of water?", answer: "the bottle of air", accepted: ["air"], wrong: ["the bottle of water"], why: "The bottle of air gives way, so in a brake pipe your push would be used in squashing the air."}
    - belief: Thinks that a hydraulic machine gives extra energy for nothing.
      said: ["it makes extra energy", "the big piston goes just as far", "you get more out for free"]
      counter: {question: "If you pour a narrow glassful of water into a wide bowl, does the level rise a lot or only a little?", answer: "only a little", accepted: ["a little", "little"], wrong: ["a lot"], why: "The level rises only a little, and a wide piston also moves only a little, which is the price of its bigger force."}
    - belief: Thinks that a liquid passes a push on only in a straight line.
      said: ["the push only goes straight ahead", "pressure cant go round corners", "the pipe has to be straight"]
      counter: {question: "Does water still squirt from the end of a hose that curves round a corner, or does it stop?", answer: "it still squirts", accepted: ["squirts", "yes", "comes out"], wrong: ["it stops"], why: "The water still squirts out, so a liquid passes pressure round bends."}
  transfer: {question: "A liquid links a small piston to one with 3 times the area, so what force does a push of 5 newtons make there?", answer: "15 newtons", accepted: ["15", "fifteen", "15 N"], wrong: ["5", "8"], why: "The force is 15 newtons, because the same pressure acts on 3 times the area, and 3 × 5 = 15."}
  asked:
    - ["What does hydraulic mean?", "Hydraulic means worked by a liquid that is pushed through pipes."]
    - ["What is a piston?", "A piston is a snug plug that slides inside a tube, like the plunger in a syringe."]
    - ["Why can't a liquid be squashed?", "A liquid's particles are already touching, so there is hardly any room to push them closer."]
    - ["Why does the big piston get a bigger force?", "The liquid pushes equally on every square of area, and the big piston has more squares."]
    - ["Is the pressure the same on both pistons?", "The pressure is the same on both pistons when they are at the same height. It is the force that differs."]
    - ["Isn't a hydraulic jack getting something for nothing?", "A jack gives more force but no extra energy. The small piston has to move a long way to lift the big one a little."]
    - ["Why does the big piston move less?", "The liquid pushed from the narrow tube spreads across the wide one, so it fills only a short length of it."]
    - ["How do I work out the force on the big piston?", "Divide the small piston's force by its area to get the pressure, then multiply that by the big piston's area."]
    - ["What happens if air gets into the brakes?", "Air in brake pipes squashes when the pedal is pressed, so the brakes feel spongy and may not stop the car."]
    - ["What liquid is used in hydraulic machines?", "Most hydraulic machines use oil, and brakes use a special brake fluid."]
    - ["Why don't hydraulic machines use water?", "Water can freeze, boil or make parts rust. Oil avoids these troubles and helps the parts to slide."]
    - ["What happens if a hydraulic pipe leaks?", "A leak lets liquid escape, so the pressure drops and the machine cannot push properly."]
    - ["How do car brakes work?", "The pedal pushes on a liquid, which passes the pressure along pipes to pistons that press pads against a disc on each wheel."]
    - ["Where are hydraulics used?", "Hydraulics are used in car brakes, diggers, tipper lorries, car lifts and dentists' chairs."]
    - ["What happens if I push the big piston instead?", "Pushing the big piston gives a smaller force at the small piston, but makes it move further."]
    - ["Is a hydraulic jack like a lever?", "A hydraulic jack is like a lever, because both turn a small force moving far into a big force moving a little."]
    - ["Don't some machines use air instead of a liquid?", "Some machines, such as bus doors and lorry brakes, use air that a pump has already squashed. They are called pneumatic."]
    - ["Can I make a hydraulic model?", "You can join a thin and a wide plastic syringe, without needles, by a tube full of water. Pushing one moves the other."]
  glossary:
    hydraulic: A hydraulic machine is worked by a liquid that is pushed through pipes.
    piston: A piston is a snug plug that slides inside a tube.
    jack: A jack is a tool for lifting something heavy, such as a car.
    pressure: Pressure is the force acting on each unit of area.
    area: Area is the amount of surface that something covers.
    newton: The newton, written N, is the unit of force.

- topic: Finding the volume of an object by displacement
  idea: An object that is fully under water pushes aside its own volume of water, so the rise in the reading gives its volume, whatever its shape or mass.
  problems:
    - Water in a measuring cylinder rises from 50 ml to 65 ml when a stone is added. What is the stone's volume? It is 15 cubic centimetres.
    - How can you measure the volume of an irregular object, such as a key? Put it under water and measure how much water it displaces.
    - A steel ball and a glass ball of the same size sink in water. Which raises the level more? Neither, because they have the same volume.
  facts:
    - An object and water cannot be in the same space at the same time.
    - An object that is fully under water displaces its own volume of water.
    - The object's volume is the new reading minus the first reading.
    - One millilitre is the same volume as one cubic centimetre.
    - For a sunken object, the rise depends on its volume and not on its mass.
  steps:
    - {question: "What happens to the water level when you get into a bath?", answer: "it rises", accepted: ["rises", "goes up", "higher"], wrong: ["it falls", "it stays the same"], smaller: "Does the bath water go up or down when you sit in it?", why: "The level rises, because your body takes up space where some of the water used to be."}
    - {question: "Which raises the water in a jug more when it sinks, a small pebble or a big stone?", answer: "the big stone", accepted: ["big", "stone"], wrong: ["the small pebble", "the same"], smaller: "Which takes up more room, a small pebble or a big stone?", why: "The big stone raises the water more, which shows that the rise is a clue to how much room something takes."}
    - {question: "A jug's reading goes from 10 ml to 14 ml when a marble is dropped in, so by how much has it risen?", answer: "4 ml", accepted: ["4", "four"], wrong: ["14", "24"], smaller: "How many do you add to 10 to make 14?", why: "The reading has risen by 4 ml, because 14 - 10 = 4, and no water was added to cause that."}
  beliefs:
    - belief: Thinks that the final reading is the object's volume.
      said: ["the volume is the new reading", "you just read the top number", "the stone is the same as where the water ends up"]
      counter: {question: "A tiny bead goes into a jug holding a whole litre of water, so is the new reading mostly bead or mostly water?", answer: "mostly water", accepted: ["water"], wrong: ["mostly bead"], why: "The new reading is mostly water, so you must take away the first reading to get the bead's volume."}
    - belief: Thinks that a heavier sunken object always raises the water more.
      said: ["the heavier one pushes the water up more", "it rises because of the weight", "the steel ball moves more water because its heavy"]
      counter: {question: "Two matching sealed jars, one full of sand and one of steel, both sink, so does one take up more room or are they the same?", answer: "the same", accepted: ["same", "neither"], wrong: ["the steel one", "the sand one"], why: "The jars take up the same room, so they raise the water equally, whatever they weigh."}
    - belief: Thinks that there is more water when the level rises.
      said: ["there is more water now", "the stone makes extra water", "the water grows"]
      counter: {question: "When you climb out of the bath, does the level stay high or drop back?", answer: "drop back", accepted: ["drops", "goes down", "falls"], wrong: ["stay high"], why: "The level drops back, so there was no extra water, and it had only been pushed aside."}
    - belief: Thinks that changing an object's shape changes its volume.
      said: ["a long shape has more volume", "squashing the clay flat makes it smaller", "the shape changes how much the water rises"]
      counter: {question: "When you roll a ball of clay into a long sausage, is there more clay or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["more clay"], why: "There is the same amount of clay, so it takes up the same space and raises the water equally."}
    - belief: Thinks that the method works when part of the object sticks out.
      said: ["it doesnt need to be all under", "you can just let it float", "half in the water is enough"]
      counter: {question: "Which raises the bath water more, putting in just your foot or your whole leg?", answer: "my whole leg", accepted: ["leg", "whole leg"], wrong: ["just my foot", "the same"], why: "Your whole leg raises it more, so only the part that is under the water gets measured."}
  transfer: {question: "Water rises from 30 ml to 38 ml when a key sinks in it, so what is the key's volume in cubic centimetres?", answer: "8", accepted: ["eight", "8 ml", "8 cubic centimetres"], wrong: ["38", "68"], why: "The key's volume is 8 cubic centimetres, because 38 - 30 = 8, and each millilitre is one cubic centimetre."}
  asked:
    - ["Why does the water rise when the stone goes in?", "The stone takes up space where water used to be, so that water is pushed aside and has to go upwards."]
    - ["Why do I take away the first reading?", "The second reading is the water and the stone together, so taking away the water leaves just the stone."]
    - ["Why can't I measure a stone with a ruler?", "A stone is lumpy, so it has no single length, width and height to multiply. Water fits round every bump."]
    - ["Is a millilitre the same as a cubic centimetre?", "One millilitre is exactly the same volume as one cubic centimetre."]
    - ["What does displacement mean?", "Displacement is an object pushing water out of the way and taking its place."]
    - ["What does irregular mean?", "An irregular object has an uneven shape, such as a stone or a key."]
    - ["Does a heavier stone raise the water more?", "A heavier stone only raises the water more if it is also bigger. For things that sink, only the volume matters."]
    - ["How do I measure the volume of something that floats?", "Push a floating object just under the water with a thin wire, and then read the rise."]
    - ["How much water should I start with?", "Start with enough water to cover the object, but leave room for the level to rise without passing the top mark."]
    - ["What if the object is too big for the measuring cylinder?", "Lower a big object into a can filled up to its spout, catch the water that overflows, and measure that."]
    - ["What is a eureka can?", "A eureka can is a container with a spout, which lets the water pushed aside by an object pour into a measuring cylinder."]
    - ["Why should I lower the stone in gently?", "Dropping a stone in can splash water out, which spoils the reading, and it could crack the cylinder."]
    - ["Does displacement work for a sponge or a sugar lump?", "Displacement in water fails for things that soak up water or dissolve, because they do not push aside their whole volume."]
    - ["Do air bubbles on the object matter?", "Bubbles push water aside too, so they make the object's volume seem bigger than it is."]
    - ["Does the water rise more when the stone sinks deeper?", "Once a stone is fully covered, going deeper makes no difference, because it takes up the same space."]
    - ["Does a wider container change the answer?", "The level rises less in a wider container, but the volume of water pushed aside is the same. A narrow one is easier to read."]
    - ["How do I find the stone's density?", "Weigh the dry stone, find its volume with water, and divide its mass by its volume."]
    - ["Who was Archimedes?", "Archimedes was an ancient Greek scientist. A story says that he thought of measuring volume with water as he got into a bath."]
  glossary:
    volume: Volume is the amount of space that something takes up.
    displace: To displace water is to push it aside and take its place.
    irregular: An irregular object has an uneven shape.
    millilitre: A millilitre, written ml, is one thousandth of a litre.
    cubic centimetre: A cubic centimetre is the space inside a cube whose sides are each one centimetre long.
    measuring cylinder: A measuring cylinder is a tall tube with marks on it for measuring the volume of a liquid.

- topic: Why things float more easily in salty water
  idea: Dissolved salt makes water denser, so salty water gives more upthrust for the same volume pushed aside, and things float higher in it.
  problems:
    - Why does a sunken egg rise when lots of salt is stirred into the water? The water becomes denser than the egg.
    - Why do people float so easily in the Dead Sea? Its very salty water is much denser than their bodies.
    - What happens to a ship as it sails from the sea into a river? It floats lower, because fresh water is less dense.
  facts:
    - Dissolving salt in water adds a lot of mass but only a little volume.
    - Salty water is denser than fresh water.
    - The upthrust on an object equals the weight of the liquid that it pushes aside.
    - An object floats when it is less dense than the liquid around it.
    - A floating object sits higher in a denser liquid, because it needs to push aside less to match its weight.
  steps:
    - {question: "When you stir spoonfuls of salt into a glass of water, does the glass get heavier or stay the same weight?", answer: "heavier", accepted: ["more", "gets heavier"], wrong: ["stay the same", "lighter"], smaller: "Is the salt still in the water after it dissolves, or has it gone?", why: "The glass gets heavier, because the salt is still there even though you cannot see it."}
    - {question: "The water level hardly rises as salt dissolves, so which is heavier, a cupful of salty water or a cupful of fresh water?", answer: "salty water", accepted: ["salty", "salt"], wrong: ["fresh water", "the same"], smaller: "Which cupful has extra stuff packed into it, the salty one or the fresh one?", why: "The cupful of salty water is heavier, because it has more mass packed into the same space."}
    - {question: "Water pushes up with the weight of the water that is shoved aside, so does heavier water push up more or less?", answer: "more", accepted: ["harder"], wrong: ["less", "the same"], smaller: "Which pushes down harder on one end of a seesaw and lifts you more, a heavy bucket or a light one?", why: "Heavier water pushes up more, so the same object gets more help in holding up its weight."}
  beliefs:
    - belief: Thinks that salt makes the object lighter.
      said: ["the salt makes the egg lighter", "you weigh less in salty water", "the salt changes the egg"]
      counter: {question: "An egg floats in salty water and is moved straight back to tap water, so does it float or sink there?", answer: "sink", accepted: ["it sinks"], wrong: ["float"], why: "The egg sinks again, so it has not changed, and it was the water that was different."}
    - belief: Thinks that salt makes water less dense.
      said: ["salt makes the water lighter", "salty water is less dense", "the salt thins the water out"]
      counter: {question: "If you add salt to a bottle of water and take nothing out, does the bottle get heavier or lighter?", answer: "heavier", accepted: ["more"], wrong: ["lighter"], why: "The bottle gets heavier while the water hardly rises, so salt makes water denser."}
    - belief: Thinks that grains of salt hold the object up.
      said: ["the egg sits on the salt", "the grains of salt hold it up", "the salt makes a layer under it"]
      counter: {question: "In well stirred salty water, is the dissolved salt piled up under a floating egg or spread all through the water?", answer: "spread all through", accepted: ["spread", "everywhere", "all through"], wrong: ["piled up under it"], why: "The salt is spread all through the water, so it is the liquid that holds the egg up."}
    - belief: Thinks that the sea holds things up better because it is bigger or deeper.
      said: ["you float better because the sea is deeper", "its because there is more water in the sea", "the waves hold you up"]
      counter: {question: "Where does a fresh egg float, in a big, deep lake or in a small glass of very salty water?", answer: "the small glass", accepted: ["glass", "salty water"], wrong: ["the lake"], why: "The egg floats in the small glass, so it is the salt that matters, not the amount of water."}
    - belief: Thinks that everything floats in salty water.
      said: ["everything floats in salt water", "nothing can sink in the dead sea", "salt makes anything float"]
      counter: {question: "When a ship drops its iron anchor into the salty sea, does it float or sink?", answer: "sink", accepted: ["it sinks"], wrong: ["float"], why: "The anchor sinks, because iron is still far denser than salty water."}
  transfer: {question: "An egg just floats in salty water, so what happens to it when lots of fresh water is stirred in?", answer: "it sinks", accepted: ["sinks", "goes down"], wrong: ["it floats higher"], why: "The egg sinks, because the added fresh water makes the liquid less dense than the egg."}
  asked:
    - ["Why does salt make water denser?", "Dissolved salt particles fit in among the water particles, adding a lot of mass but only a little volume."]
    - ["Why does denser water push up harder?", "Upthrust equals the weight of the water pushed aside, and the same volume of denser water weighs more."]
    - ["Does the egg get lighter in salty water?", "The egg's weight stays the same. The salty water just pushes up on it harder."]
    - ["Why does an egg sink in tap water?", "A fresh egg is slightly denser than tap water, so its weight is a little more than the upthrust."]
    - ["Where does the salt go when I stir it in?", "The salt breaks into particles too small to see, which spread all through the water and keep their mass."]
    - ["How much salt does it take to float an egg?", "About three tablespoons of salt, stirred into a glass of water, will usually float a fresh egg."]
    - ["Would sugar make an egg float too?", "Dissolved sugar also makes water denser, so enough of it will float an egg."]
    - ["Can an egg hang in the middle of the water?", "An egg can hang in the middle when the water around it is exactly as dense as the egg."]
    - ["Why do old eggs float in plain water?", "An old egg has lost water through its shell and gained air, so it has become less dense."]
    - ["Why is the Dead Sea so salty?", "Rivers carry salts into the Dead Sea, and no river flows out. The water evaporates and leaves the salts behind."]
    - ["How salty is the Dead Sea?", "The Dead Sea is nearly ten times as salty as the ocean."]
    - ["Is it impossible to drown in very salty water?", "People can drown in any water, even the Dead Sea, so floating easily does not make it safe."]
    - ["Is it easier to float in the sea than in a swimming pool?", "You float slightly higher in the sea, because sea water is a little denser than pool water."]
    - ["Would a stone float in very salty water?", "An ordinary stone sinks even in the saltiest water, because it is still about twice as dense."]
    - ["Why does a ship float lower in a river?", "River water is less dense than sea water, so a ship must push aside more of it to match its weight."]
    - ["Is the upthrust on a floating ship bigger in the sea?", "The upthrust on a floating ship equals its weight in both sea and river. In the sea it gets that upthrust while sitting higher."]
    - ["Does more salt always make things float higher?", "More salt makes things float higher until no more will dissolve. After that, extra salt just sits on the bottom."]
    - ["Does fresh water float on salty water?", "Fresh water can float on salty water for a while, as it does where rivers meet the sea, until the two mix."]
  glossary:
    dense: A dense material has a lot of mass for its size.
    upthrust: Upthrust is the upward push of a liquid or gas on something in it.
    dissolve: To dissolve is to mix into a liquid as particles too small to see.
    fresh water: Fresh water is water that is not salty, such as rain or river water.
    Dead Sea: The Dead Sea is a very salty lake in the Middle East.
    volume: Volume is the amount of space that something takes up.

- topic: Why liquids settle in layers
  idea: Liquids that do not mix settle in order of density, with the densest at the bottom, and an object sinks through them until it meets one that is denser than itself.
  problems:
    - Syrup, water and oil are poured gently into a jar. What is their order from the bottom up? Syrup, water, oil, from the densest to the least dense.
    - A grape sinks through oil and water but rests on syrup. What does this show? It is denser than water but less dense than syrup.
    - Why does spilt oil form a layer on top of the sea? It does not mix with water and is less dense.
  facts:
    - Equal volumes of different liquids can have different masses.
    - A denser liquid sinks below a less dense one and pushes it upwards.
    - The order of the layers depends on density, not on the amount of each liquid.
    - An object sinks through liquids that are less dense than it, and floats on one that is denser.
    - Syrup is denser than water, and cooking oil is less dense than water.
  steps:
    - {question: "A cup of water has a mass of 100 grams and the same cup of oil 90 grams, so which packs more mass into the cup?", answer: "the water", accepted: ["water"], wrong: ["the oil", "the same"], smaller: "Which is more, 100 grams of water or 90 grams of oil?", why: "The water packs more mass into the same space, so it is the denser liquid."}
    - {question: "A stone is heavier than the same sized amount of water, so does it end up above the water or below it?", answer: "below", accepted: ["under", "at the bottom", "it sinks"], wrong: ["above"], smaller: "Does a stone float or sink?", why: "The stone ends up below, which shows that the denser of two things goes underneath."}
    - {question: "A cork is lighter than the same sized amount of water, so where does it go if you let go of it at the bottom?", answer: "to the top", accepted: ["top", "up", "it rises", "floats"], wrong: ["it stays at the bottom"], smaller: "Does a cork rise or stay down when you let go of it under water?", why: "The cork goes to the top, which shows that a less dense thing ends up above, wherever it starts."}
  beliefs:
    - belief: Thinks that the liquid poured in first stays at the bottom.
      said: ["the first one poured goes at the bottom", "oil is on top because it went in last", "the order you pour decides it"]
      counter: {question: "When you run water into a cold, oily pan, does the oil stay on the bottom or rise to the top?", answer: "rise to the top", accepted: ["top", "rises", "floats"], wrong: ["stay on the bottom"], why: "The oil rises to the top although it was there first, so the pouring order does not decide the layers."}
    - belief: Thinks that the thickest liquid always goes to the bottom.
      said: ["the thickest one sinks", "syrup is at the bottom because its sticky", "oil should sink because its thick"]
      counter: {question: "Cooking oil is thicker than water, so does it end up above the water or below it?", answer: "above", accepted: ["on top", "floats"], wrong: ["below"], why: "The thicker oil ends up above the water, so thickness does not decide the order."}
    - belief: Thinks that the liquid that there is most of goes to the bottom.
      said: ["the one with more goes to the bottom", "lots of oil would sink because its heavier", "the biggest amount sinks"]
      counter: {question: "When a little vinegar is poured into a big bottle of oil, does it sink to the bottom or stay on top?", answer: "sink to the bottom", accepted: ["sinks", "bottom"], wrong: ["stay on top"], why: "The little bit of vinegar sinks below all that oil, so the amount does not decide the order."}
    - belief: Thinks that the top liquid is the densest.
      said: ["the top one is the densest", "highest layer means highest density", "the densest one floats"]
      counter: {question: "A stone is denser than a cork, so which ends up lower in a pond?", answer: "the stone", accepted: ["stone"], wrong: ["the cork"], why: "The stone ends up lower, so denser things go to the bottom, not the top."}
    - belief: Thinks that an object which sinks in one liquid sinks in all of them.
      said: ["if it sinks in water it sinks in everything", "sinkers always go to the bottom", "the liquid makes no difference"]
      counter: {question: "A fresh egg sinks in tap water, so in very salty water does it float or sink?", answer: "float", accepted: ["it floats"], wrong: ["sink"], why: "The egg floats in the denser, salty water, so sinking depends on the liquid as well as the object."}
  transfer: {question: "A bead sinks through oil but floats on the water beneath, so is it denser or less dense than the water?", answer: "less dense", accepted: ["less"], wrong: ["denser"], why: "The bead is less dense than the water, because it floats on it, but it is denser than the oil."}
  asked:
    - ["Why does the densest liquid go to the bottom?", "Gravity pulls harder on a cupful of denser liquid, so it sinks underneath and pushes the less dense liquid up."]
    - ["Why don't oil and water mix?", "Water particles attract each other much more strongly than they attract oil particles, so they cling together and leave the oil out."]
    - ["Why does oil float when it is thicker than water?", "Thickness is how slowly a liquid flows, not how dense it is. A cup of oil has less mass than a cup of water."]
    - ["Why is syrup so dense?", "Syrup has a great deal of sugar dissolved in a little water, which packs a lot of mass into each spoonful."]
    - ["Does it matter which liquid I pour in first?", "Oil ends up above water whichever goes in first. Liquids that can mix, such as syrup and water, need gentle pouring, densest first."]
    - ["What happens if I shake oil and water?", "Shaking breaks the oil into droplets, which soon rise and join up into a layer again."]
    - ["Will syrup and water stay in layers for ever?", "Syrup slowly dissolves into the water above it, so those two layers blend in the end."]
    - ["What happens if I turn a jar of oil and water upside down?", "The oil and water swap ends, so that the oil is on top again."]
    - ["Would a lot of oil sink below a little water?", "Oil floats on water however much there is, because the amount does not change its density."]
    - ["Why does a grape stop between two layers?", "A grape is denser than the water above it, so it sinks, but less dense than the syrup below, so it floats on that."]
    - ["How can I tell where an object will stop?", "Compare its density with each layer. It stops on top of the first liquid that is denser than it is."]
    - ["How can I find which liquid is densest without pouring them together?", "Weigh the same volume of each liquid. The one with the most mass is the densest."]
    - ["Does the colour of a liquid change where it goes?", "Colour does not decide the layers. A drop of dye just makes a layer easier to see."]
    - ["Why do I have to shake salad dressing?", "The oil in salad dressing floats above the vinegar, so shaking is needed to spread them through each other for a while."]
    - ["What does washing-up liquid do to oil and water?", "Washing-up liquid breaks oil into tiny droplets and coats them, so that they stay spread through the water."]
    - ["Why are oil spills so bad for sea birds?", "Oil floats just where sea birds swim, and it clogs their feathers so that they cannot stay warm or dry."]
    - ["Can hot and cold water make layers?", "Hot water is less dense than cold water, so it can float on top until the two mix or reach the same temperature."]
    - ["How does a lava lamp work?", "The wax in a lava lamp rises when warming makes it less dense than the liquid, and sinks again as it cools."]
  glossary:
    density: Density is how much mass there is in each unit of volume.
    dense: A dense material has a lot of mass for its size.
    mass: Mass is how much matter something has, measured in grams or kilograms.
    volume: Volume is the amount of space that something takes up.
    syrup: Syrup is a thick, sweet liquid made of sugar and water.

- topic: Why a helium balloon rises
  idea: Air pushes upwards on everything in it, and a helium balloon rises because it weighs less than the air that it pushes aside.
  problems:
    - Why does a helium balloon rise when one filled with air falls? Helium is much less dense than air, so the upthrust is greater than the balloon's weight.
    - Which force lifts an airship? Upthrust from the air around it.
    - Why does a helium balloon sink after a few days? Helium leaks out, so the balloon shrinks and the upthrust becomes less than its weight.
  facts:
    - Air has weight, and gives an upthrust to everything in it.
    - The upthrust on a balloon equals the weight of the air that it pushes aside.
    - Helium has mass, but only about one seventh as much as the same volume of air.
    - A balloon rises when its upthrust is greater than the total weight of its skin, string and gas.
    - An air-filled balloon falls because the rubber and the air inside together weigh more than the air pushed aside.
  steps:
    - {question: "When you let go of a cork under water, what pushes it upwards?", answer: "the water", accepted: ["water", "upthrust"], wrong: ["the cork itself", "nothing"], smaller: "What is all around a cork that is under water?", why: "The water pushes the cork upwards, which shows that the stuff around a thing can lift it."}
    - {question: "A balloon is not under water, so what is all around it that could push it in the same way?", answer: "the air", accepted: ["air"], wrong: ["nothing"], smaller: "What invisible stuff fills the room around a balloon?", why: "Air is all around a balloon, and it gives an upward push as water does, only a weaker one."}
    - {question: "A boxful of air has a mass of 7 grams and the same boxful of helium 1 gram, so which is lighter for its size?", answer: "the helium", accepted: ["helium"], wrong: ["the air", "the same"], smaller: "Which is lighter, 7 grams of air or 1 gram of helium?", why: "The helium is lighter for its size, just as cork is lighter than the same sized amount of water."}
  beliefs:
    - belief: Thinks that helium has no weight or is not pulled by gravity.
      said: ["helium has no weight", "gravity doesnt pull on helium", "helium is anti gravity"]
      counter: {question: "A log rises when it is let go under water, so does a log weigh something or nothing?", answer: "something", accepted: ["a lot", "it has weight"], wrong: ["nothing"], why: "A log weighs something and still rises, so a thing can go up while gravity is pulling on it."}
    - belief: Thinks that any gas makes a balloon rise.
      said: ["all gases float", "any balloon goes up because gas is light", "it rises because it has gas in it"]
      counter: {question: "When you blow up a balloon with your breath, tie it and let go, does it rise to the ceiling or drift down?", answer: "drift down", accepted: ["down", "falls", "sinks"], wrong: ["rise to the ceiling"], why: "The balloon drifts down although it is full of gas, so the kind of gas matters."}
    - belief: Thinks that a balloon rises simply because it is light.
      said: ["it goes up because its light", "light things float in air", "only small light things can rise"]
      counter: {question: "Which stays up in still air, a tiny feather or a huge airship with people on board?", answer: "the airship", accepted: ["airship", "the big one"], wrong: ["the feather"], why: "The heavy airship stays up while the feather falls, so what counts is weight compared with the air pushed aside."}
    - belief: Thinks that wind is what lifts a helium balloon.
      said: ["the wind blows it up", "it needs a breeze to rise", "it flies like a kite"]
      counter: {question: "In a shut room with no breeze, does a new helium balloon rise or fall?", answer: "rise", accepted: ["rises", "goes up"], wrong: ["fall"], why: "The balloon rises with no breeze, so even still air pushes it upwards."}
    - belief: Thinks that helium lifts a balloon by itself, with no need for air.
      said: ["the helium pulls it up", "it would go up even with no air", "helium just wants to go up"]
      counter: {question: "A cork rises in a bucket of water, so does it rise or stay on the bottom in an empty bucket?", answer: "stay on the bottom", accepted: ["stays", "bottom"], wrong: ["rise"], why: "The cork stays on the bottom without water to push it, and a helium balloon needs air around it in the same way."}
  transfer: {question: "The air pushes up on a balloon with 5 newtons and its whole weight is 3 newtons, so does it rise or fall?", answer: "rise", accepted: ["rises", "goes up"], wrong: ["fall"], why: "The balloon rises, because the upthrust of 5 newtons is bigger than its weight of 3 newtons."}
  asked:
    - ["What is helium?", "Helium is a very light gas with no colour or smell, which does not burn."]
    - ["Why is helium lighter than air?", "A balloonful of helium has about as many particles as a balloonful of air, but each helium particle has much less mass."]
    - ["Does helium weigh anything?", "Helium has weight. A full helium cylinder is heavier than an empty one."]
    - ["Does gravity pull on a helium balloon?", "Gravity pulls a helium balloon down, but the air pushes it up harder."]
    - ["Why does air push upwards?", "Air pressure is slightly greater lower down, so air pushes on the bottom of a balloon a little harder than on the top."]
    - ["Why doesn't a balloon that I blow up float?", "Your breath is about as dense as the air outside, so the weight of the rubber is enough to bring the balloon down."]
    - ["Why doesn't the air lift me up?", "Air does push you up slightly, but you weigh about 800 times as much as the air that you push aside."]
    - ["Does a helium balloon go all the way to space?", "A helium balloon cannot reach space. It swells and bursts, or stops rising where the air is too thin to lift it."]
    - ["Why does a balloon burst when it gets very high?", "The air outside presses less higher up, so the helium spreads out and stretches the rubber until it tears."]
    - ["Why does a helium balloon go down after a few days?", "Helium particles are tiny and slowly slip through the balloon's skin, so it shrinks and pushes aside less air."]
    - ["Would a helium balloon rise on the Moon?", "A helium balloon would fall on the Moon, because there is no air to push it up."]
    - ["How many balloons would it take to lift me?", "It would take thousands of party balloons to lift a child, because each one can lift only a few grams."]
    - ["Is a hot-air balloon the same as a helium balloon?", "Both balloons rise by being less dense than the air around them. One uses heated air, and the other uses a lighter gas."]
    - ["Why don't we use hydrogen in balloons?", "Hydrogen is even lighter than helium, but it catches fire very easily, so helium is much safer."]
    - ["Is it safe to breathe helium from a balloon?", "Never breathe in helium. It takes the place of the oxygen that you need, and can make you faint or even kill you."]
    - ["Where does helium come from?", "Helium forms very slowly in rocks underground, and is collected along with natural gas."]
    - ["Why doesn't a full helium cylinder float away?", "A helium cylinder's thick metal and tightly squashed gas weigh far more than the air that it pushes aside."]
    - ["What happens to balloons that are let go outside?", "Balloons that are let go come down as litter, which can harm animals, so it is best to hold on to them."]
  glossary:
    helium: Helium is a very light gas that is used in floating balloons.
    upthrust: Upthrust is the upward push of a liquid or gas on something in it.
    airship: An airship is a huge gas-filled balloon with engines and a cabin.
    dense: A dense material has a lot of mass for its size.
    newton: The newton, written N, is the unit of force.
    volume: Volume is the amount of space that something takes up.

- topic: How a submarine dives and comes back up
  idea: A submarine changes its weight but not its size by filling its tanks with water or air, so it sinks, hovers or rises as its average density changes.
  problems:
    - Why does a submarine sink when it floods its ballast tanks? Its weight becomes greater than the upthrust.
    - How does a submarine return to the surface? Compressed air forces water out of its tanks, lowering its average density.
    - What is true of the forces on a submarine that stays still at one depth? Its weight and the upthrust are equal.
  facts:
    - A submarine has ballast tanks that can hold water or air.
    - Water is far denser than air, so filling the tanks with water makes the submarine heavier.
    - A submarine that is fully under water gets almost the same upthrust at any depth, because its size hardly changes.
    - A submarine sinks when its weight is greater than the upthrust, and rises when its weight is less.
    - A submarine hovers when its average density equals the density of the water around it.
  steps:
    - {question: "Which is heavier, a glass jar full of air or the same jar full of water?", answer: "full of water", accepted: ["water"], wrong: ["full of air", "the same"], smaller: "Which is harder to carry, an empty bucket or a full one?", why: "The jar full of water is heavier, so swapping air for water adds weight."}
    - {question: "With its lid on, does a jar full of water take up more room than the same jar full of air, or the same room?", answer: "the same room", accepted: ["same"], wrong: ["more room"], smaller: "Does a glass jar get bigger when you fill it, or stay the same size?", why: "The jar takes up the same room, so under water it gets the same upward push whatever is inside."}
    - {question: "Which sinks in a bath, a closed jam jar full of air or the same jar full of water?", answer: "full of water", accepted: ["water", "the full one"], wrong: ["full of air"], smaller: "With the same push upwards, is a heavier jar or a lighter jar more likely to go down?", why: "The jar full of water sinks, which shows that changing what is inside can decide whether something floats."}
  beliefs:
    - belief: Thinks that a submarine can only dive by driving down with its engine.
      said: ["the engine pushes it down", "the propeller makes it sink", "it just steers downwards"]
      counter: {question: "When an empty cake tin floating in a bath fills with water, does it sink or does it need an engine to go down?", answer: "it sinks", accepted: ["sink", "sinks by itself"], wrong: ["it needs an engine"], why: "The tin sinks with no engine, so letting water in is enough to take something down."}
    - belief: Thinks that the air in the tanks pulls a submarine up.
      said: ["the air pulls it up", "air always wants to go up", "the air lifts it like wings"]
      counter: {question: "Does a jar full of air lift itself off a table, or only rise when it is under water?", answer: "only under water", accepted: ["under water", "in water"], wrong: ["off a table"], why: "The jar only rises under water, so it is the water that pushes it up, while the air just keeps it light."}
    - belief: Thinks that the upthrust stops when a submarine dives.
      said: ["there is no upthrust when it sinks", "the water stops pushing up", "upthrust only works at the surface"]
      counter: {question: "When you hold a ball right under the water, can you still feel it being pushed up or has the push gone?", answer: "still pushed up", accepted: ["still", "pushed up", "yes"], wrong: ["the push has gone"], why: "The ball is still pushed up, so upthrust keeps acting below the surface."}
    - belief: Thinks that the water goes into the part where the crew live.
      said: ["the whole submarine fills with water", "the water goes in with the people", "they flood the inside"]
      counter: {question: "A submarine's crew breathe and stay dry for weeks, so does the water go into their rooms or into separate tanks?", answer: "separate tanks", accepted: ["tanks", "separate"], wrong: ["their rooms"], why: "The water goes into separate tanks, so the submarine gets heavier while the crew stay dry."}
    - belief: Thinks that a hovering submarine has unequal forces on it, or none.
      said: ["the upthrust must be bigger to keep it up", "there are no forces when it hovers", "its under water so the weight must be bigger"]
      counter: {question: "In a tug of war where both teams pull and the rope stays still, are the pulls equal or is one bigger?", answer: "equal", accepted: ["the same", "balanced"], wrong: ["one is bigger"], why: "The pulls are equal, and a submarine also stays still when its weight and the upthrust are equal."}
  transfer: {question: "A fish hovering in a pond swells the gas bag inside its body, getting bigger but hardly heavier, so does it rise or sink?", answer: "rise", accepted: ["rises", "goes up"], wrong: ["sink"], why: "The fish rises, because it now pushes aside more water, so the upthrust is greater than its weight."}
  asked:
    - ["What is a ballast tank?", "A ballast tank is a space in a submarine that can be filled with water to make it heavier, or with air to make it lighter."]
    - ["Why does letting water in make a submarine sink?", "Water weighs far more than the air that it replaces, so the submarine's weight grows until the upthrust cannot keep it at the surface."]
    - ["Where does a submarine get air from under water?", "A submarine carries air squashed into strong bottles, and lets it into the tanks when it needs to rise."]
    - ["If the air was already on board, why does using it make the submarine lighter?", "The air spreads out and pushes tonnes of water out of the tanks. Losing that water is what makes the submarine lighter."]
    - ["Where does the air go when a submarine dives?", "The air escapes through openings at the top of the tanks, while water flows in at the bottom."]
    - ["How does a submarine stay at one depth?", "The crew adjust the water in the tanks until the submarine's weight matches the upthrust."]
    - ["Why doesn't a submarine sink right to the bottom?", "A submarine takes in only enough water to make it about as dense as the sea, and steers with fins as it moves."]
    - ["Does the upthrust change as a submarine goes deeper?", "The upthrust stays almost the same once a submarine is fully under, because it pushes aside almost the same amount of water."]
    - ["What does average density mean?", "Average density is the mass of the whole thing, including everything inside it, divided by its whole volume."]
    - ["How can a steel submarine float at all?", "A submarine is hollow, so with air in its tanks it is less dense than water as a whole."]
    - ["Do the people get wet when the tanks fill?", "The crew stay dry, because the tanks are separate from the sealed part where they live."]
    - ["How do people breathe in a submarine?", "A submarine stores oxygen or makes it from water, and machines remove the carbon dioxide that the crew breathe out."]
    - ["How deep can a submarine go?", "Most submarines can dive a few hundred metres. Special small ones with very thick walls have reached the deepest sea bed."]
    - ["What is a submarine's propeller for?", "A submarine's propeller drives it forwards. While it moves, its fins can also steer it up or down."]
    - ["How do fish stay at one depth?", "Many fish have a bag of gas, called a swim bladder, which they adjust to match their density to the water."]
    - ["Why do divers wear weights?", "A diver's wetsuit makes them float, so weights help to balance the upthrust and let them stay under."]
    - ["Why does a toy diver sink when I squeeze its bottle?", "Squeezing the bottle squashes the air in the toy diver, so more water gets in and it becomes denser overall."]
    - ["What is neutral buoyancy?", "Neutral buoyancy is when weight and upthrust are equal under water, so something neither rises nor sinks."]
  glossary:
    ballast tank: A ballast tank is a space that can be filled with water or air to change a submarine's weight.
    upthrust: Upthrust is the upward push of a liquid or gas on something in it.
    average density: Average density is the whole mass of something divided by its whole volume, including any hollow parts.
    compressed: Compressed air has been squashed into a smaller space.
    hover: To hover is to stay at one level without rising or sinking.
    dense: A dense material has a lot of mass for its size.
