# Primary and middle-school science. Model-written; the format is in docs/problems.md.

- id: light-1
  title: Sources of light
  subject: science
  grade: 4
  skills: [Light]
  question: Which of these is a light source?
  options: [a lit candle, a mirror, the Moon]
  answer: a lit candle
  knowledge_point: A light source makes its own light; other things only reflect light.
  solution: A candle's flame makes its own light. A mirror and the Moon only reflect light that comes from something else.
  plan:
    steps:
      - question: In a room with no light at all, what colour does everything look?
        answer: black
        accepted: [dark, pitch black, nothing]
        wrong: [white, the same colour]
        smaller: What colour do you see when you cover your eyes so that no light gets in?
      - question: What in the sky makes the light that we see by in the daytime?
        answer: the Sun
        accepted: [sunlight, sunshine]
        wrong: [clouds, the air]
        smaller: What rises every morning and makes the day bright?
      - question: A shiny spoon sparkles in the sunshine, so what does the light do when it hits the spoon?
        answer: bounces off
        accepted: [reflects, reflection, bounces, bounces back]
        wrong: [goes through, disappears]
        smaller: Light hitting a spoon is like a ball hitting a wall, so what does it do?
      - question: To test whether something makes its own light, what kind of room would you put it in?
        answer: a dark room
        accepted: [dark, pitch black, no light]
        wrong: [a bright room, a sunny room]
        smaller: In what kind of room do glowing stickers show up best?
    misconceptions:
      - answer: a mirror
        belief: Thinks that shiny things make their own light.
        counter:
          question: If you shut shiny foil in a cupboard with no light at all, would it glow?
          answer: "no"
          accepted: [it stays dark]
          wrong: ["yes"]
      - answer: the Moon
        belief: Thinks that anything bright makes its own light.
        counter:
          question: Snow looks very bright on a clear day, but where does that light first come from?
          answer: the Sun
          accepted: [sunlight, sunshine]
          wrong: [the snow, the ground]
    concept: A light source makes its own light, while other things look bright only when light bounces off them.
    transfer:
      question: Which would you see in a cave with no light at all, a firefly or a diamond?
      answer: a firefly
      accepted: [the bug, the insect]
      wrong: [a diamond]
    summary: A lit candle is the light source, because its flame makes its own light. A mirror and the Moon only reflect light that comes from something else.
    glossary:
      source: A source is the place where something starts or comes from.
      reflect: To reflect light means to bounce it back.
      shiny: Shiny means smooth enough to bounce back a lot of light.

- id: magnets-1
  title: What a magnet picks up
  subject: science
  grade: 3
  skills: [Magnets]
  question: Which of these will a fridge magnet pick up?
  options: [an aluminium can, a copper wire, a steel paper clip]
  answer: a steel paper clip
  knowledge_point: Magnets attract iron and things made from it, not every metal.
  solution: Steel is made mostly of iron, which magnets attract. Aluminium and copper are metals, but they are not magnetic.
  plan:
    steps:
      - question: When a magnet attracts something, does it push it or pull it?
        answer: pull
        accepted: [pulls it, closer]
        wrong: [push, pushes it]
        smaller: When a magnet sticks to a fridge, does the fridge get a push or a pull?
      - question: A magnet picks up some nails but never a wooden peg, so what kind of material are those nails?
        answer: metal
        accepted: [iron]
        wrong: [wood, plastic]
        smaller: Are nails made of metal, wood or plastic?
      - question: A pure gold ring does not stick to a magnet, so do magnets attract all metals or only some?
        answer: only some
        accepted: [some, not all, a few]
        wrong: [all, every metal]
        smaller: Gold is a metal that magnets ignore, so do all metals stick or only some?
      - question: Which common metal, the one that goes rusty, do magnets pull strongly?
        answer: iron
        wrong: [gold, silver]
        smaller: Which metal has the same name as the hot tool that smooths clothes?
    misconceptions:
      - answer: an aluminium can
        belief: Thinks that magnets attract every metal.
        counter:
          question: Silver is a metal that magnets ignore, so is being a metal enough to make something stick?
          answer: "no"
          accepted: [not enough]
          wrong: ["yes"]
      - answer: a copper wire
        belief: Thinks that whatever carries electricity is magnetic.
        counter:
          question: Gold carries electricity well, but will a magnet pick up a pure gold ring?
          answer: "no"
          accepted: [it won't stick]
          wrong: ["yes"]
    concept: Magnets attract only a few metals, and the commonest are iron and things made mostly from it.
    transfer:
      question: Which would a magnet pick up, a silver spoon or an iron key?
      answer: an iron key
      accepted: [the key, iron]
      wrong: [a silver spoon]
    summary: The magnet picks up the steel paper clip, because steel is made mostly of iron. Aluminium and copper are metals too, but they are not magnetic.
    glossary:
      attract: To attract something means to draw it closer.
      magnetic: Magnetic means able to be attracted by a magnet.
      aluminium: Aluminium is a light, silver-coloured metal.

- id: animals-1
  title: Animal groups
  subject: science
  grade: 3
  skills: [Grouping animals]
  question: Which of these sea animals is a mammal?
  options: [a shark, a dolphin, a penguin]
  answer: a dolphin
  knowledge_point: Animals are grouped by their bodies and how they raise their young, not by where they live.
  solution: A dolphin breathes with lungs and feeds its young on milk, so it is a mammal. A shark is a fish and a penguin is a bird.
  plan:
    steps:
      - question: Cats and cows are mammals, so what do they feed their newborn babies?
        answer: milk
        accepted: [mother's milk]
        wrong: [grass, meat]
        smaller: What white drink do we get from cows?
      - question: You are a mammal too, so which body parts fill with air when you breathe?
        answer: lungs
        accepted: [my lungs]
        wrong: [gills, stomach]
        smaller: Do you breathe with lungs or with gills?
      - question: Which body parts let a goldfish breathe under water?
        answer: gills
        wrong: [lungs, fins]
        smaller: Does a goldfish breathe with lungs or with gills?
      - question: Mammals have lungs, so where must a swimming mammal go when it needs a breath?
        answer: the surface
        accepted: [the top, up, above the water]
        wrong: [the bottom, deeper]
        smaller: When you swim and need air, do you go to the surface or the bottom?
    misconceptions:
      - answer: a shark
        belief: Thinks that big, strong animals must be mammals.
        counter:
          question: A tuna is big and strong and has gills, so which animal group is it in?
          answer: fish
          wrong: [mammals, birds]
      - answer: a penguin
        belief: Thinks that any warm animal that walks and breathes air is a mammal.
        counter:
          question: An ostrich walks, breathes air and has feathers, so which animal group is it in?
          answer: birds
          accepted: [a bird]
          wrong: [mammals, reptiles]
    concept: Wherever it lives, a mammal breathes with lungs and feeds its young on milk.
    transfer:
      question: A bat can fly, has fur and feeds its babies milk, so which animal group is it in?
      answer: mammals
      accepted: [a mammal]
      wrong: [birds, insects]
    summary: The dolphin is the mammal, because it breathes with lungs and feeds its young on milk. A shark is a fish with gills, and a penguin is a bird with feathers.
    glossary:
      mammal: A mammal is an animal in the same group as cats, cows and people.
      gills: Gills are body parts that take oxygen out of water.

- id: day-night-1
  title: Day and night
  subject: science
  grade: 4
  skills: [Earth and Sun]
  question: Why do we have day and night?
  options:
    - The Sun travels around the Earth.
    - The Moon blocks the Sun at night.
    - The Earth spins on its axis.
  answer: The Earth spins on its axis.
  knowledge_point: The Earth's rotation carries each place into and out of sunlight.
  solution: The Sun lights half of the Earth at a time. The Earth spins once in about 24 hours, carrying us into the light and out again.
  plan:
    steps:
      - question: If you shine a torch at a ball in a dark room, how much of the ball is lit?
        answer: half
        accepted: [one side, the front]
        wrong: [all of it, none]
        smaller: Does the torch light half of the ball or all of it?
      - question: When it is midday where you live, what is it on the opposite side of the world?
        answer: night
        accepted: [midnight, dark, nighttime]
        wrong: [midday, daytime]
        smaller: Is it day or night in a place that sunlight cannot reach?
      - question: On a merry-go-round the trees seem to rush past you, but what is really moving?
        answer: me
        accepted: [you, the ride, the merry-go-round]
        wrong: [the trees]
        smaller: Which is really moving, you or the trees?
      - question: You face a lamp, so what could you do, standing on one spot, to put your face in shadow?
        answer: turn around
        accepted: [turn, spin, face away, rotate]
        wrong: [jump, stand still]
        smaller: To get your back to the lamp, would you jump or turn around?
    misconceptions:
      - answer: The Sun travels around the Earth.
        belief: Thinks that what seems to move must really be moving.
        counter:
          question: From a train, houses seem to slide past the window, but what is really moving?
          answer: the train
          accepted: [me, we are]
          wrong: [the houses]
      - answer: The Moon blocks the Sun at night.
        belief: Thinks that something covers the Sun at night.
        counter:
          question: On nights when the Moon is nowhere in the sky, is it still dark?
          answer: "yes"
          accepted: [still dark]
          wrong: ["no"]
    concept: A light shines on only half of a ball at a time, and things can seem to move when it is really you that moves.
    transfer:
      question: If one side of a planet always faced its star, what would it always be on that side?
      answer: day
      accepted: [daytime, light]
      wrong: [night, dark]
    summary: We have day and night because the Earth spins on its axis. The Sun lights half of the Earth at a time, and the spin carries us into the light and out again.
    glossary:
      axis: An axis is an imaginary line through the middle of something.
      shadow: A shadow is a dark place where light is blocked.

- id: evaporation-1
  title: A puddle on plastic
  subject: science
  grade: 4
  skills: [Changes of state]
  question: A puddle on a sheet of plastic slowly dries up on a warm day. What is the one-word name of this change?
  answer: evaporation
  accepted: [evaporating, evaporate, evaporates, evaporated, vaporisation, vaporization]
  knowledge_point: Liquid water can become a gas without boiling.
  solution: The water cannot soak through plastic. It becomes water vapour and mixes with the air, which is evaporation.
  plan:
    steps:
      - question: Is the water in a puddle a solid, a liquid or a gas?
        answer: a liquid
        wrong: [a solid, a gas]
        smaller: What do we call something runny that you can pour?
      - question: Water cannot soak through plastic, so where does the puddle's water go?
        answer: the air
        accepted: [the sky, up, the atmosphere]
        wrong: [the ground, nowhere]
        smaller: When wet washing dries on a line, where does its water go?
      - question: A puddle's water ends up unseen in the air, so which state of matter is it then?
        answer: a gas
        accepted: [vapour, vapor, water vapour]
        wrong: [a liquid, a solid]
        smaller: Is the air around you a solid, a liquid or a gas?
      - question: Puddles dry faster in summer, so what does the Sun give the water to help it change?
        answer: heat
        accepted: [energy, warmth]
        wrong: [cold, air]
        smaller: What do you feel on your skin when you stand in sunshine?
    misconceptions:
      - answer: condensation
        belief: Mixes up the names of the two changes between liquid and gas.
        counter:
          question: When condensation forms on a cold window, does the glass get wetter or drier?
          answer: wetter
          accepted: [wet]
          wrong: [drier]
      - answer: melting
        belief: Calls any change that heat causes melting.
        counter:
          question: Just before an ice cube melts, which state of matter is it?
          answer: a solid
          wrong: [a liquid, a gas]
    concept: Each change of state has its own name, and warmth can slowly turn a liquid into a gas.
    transfer:
      question: Would the same water dry up sooner in a wide tray or in a narrow bottle?
      answer: a wide tray
      accepted: [the tray, wide]
      wrong: [a narrow bottle]
    summary: The change is called evaporation. Warmth turns the liquid water into a gas called water vapour, which mixes with the air.
    glossary:
      state of matter: A state of matter is a form that something can take, such as solid, liquid or gas.
      gas: A gas is something, like air, that spreads out to fill any space.

- id: circuits-1
  title: Closing the gap
  subject: science
  grade: 4
  skills: [Circuits]
  question: A circuit has a small battery, a bulb and a gap between two wires. Which object will make the bulb light when it is laid across the gap?
  options: [a rubber band, a strip of kitchen foil, a wooden stick, a piece of string]
  answer: a strip of kitchen foil
  knowledge_point: A bulb lights only in a complete loop of conductors.
  solution: Kitchen foil is a metal, so it conducts and completes the circuit. Rubber, wood and string are insulators.
  plan:
    steps:
      - question: Which part of the circuit pushes the electricity around?
        answer: the battery
        accepted: [the cell]
        wrong: [the bulb, the gap]
        smaller: What do you replace when a torch runs out of power?
      - question: While there is a gap in the circuit, is the bulb on or off?
        answer: "off"
        accepted: [not lit, dark]
        wrong: ["on"]
        smaller: If no electricity can get around the loop, is the bulb on or off?
      - question: What do we call a material that lets electricity pass through it?
        answer: a conductor
        accepted: [conductive, conducting]
        wrong: [an insulator, a magnet]
        smaller: Does electricity pass through a conductor or an insulator?
      - question: Wires have to carry electricity, so what kind of material is inside them?
        answer: metal
        accepted: [copper]
        wrong: [plastic, glass]
        smaller: Is the shiny middle of a wire made of metal or plastic?
    misconceptions:
      - answer: a rubber band
        belief: Thinks that the coating of a wire carries the electricity.
        counter:
          question: Is the coating on a wire there to carry electricity or to stop it escaping?
          answer: to stop it
          accepted: [stop, keep it in]
          wrong: [to carry it]
      - answer: a wooden stick
        belief: Thinks that anything that fills the gap completes the circuit.
        counter:
          question: Would a plastic ruler laid across the gap let electricity through?
          answer: "no"
          accepted: [it blocks it]
          wrong: ["yes"]
      - answer: a piece of string
        belief: Thinks that anything shaped like a wire conducts.
        counter:
          question: A dry spaghetti strand is shaped like a wire, but would it carry electricity to a bulb?
          answer: "no"
          wrong: ["yes"]
    concept: Electricity flows only around a complete loop of conductors, and what an object is made of decides whether it conducts.
    transfer:
      question: Which would complete the same circuit, a glass marble or a brass key?
      answer: a brass key
      accepted: [the key, brass]
      wrong: [a glass marble]
    summary: The strip of kitchen foil makes the bulb light. Foil is a metal, so it conducts electricity and completes the loop, while rubber, wood and string are insulators.
    glossary:
      circuit: A circuit is a loop that electricity can flow around.
      insulator: An insulator is a material that electricity cannot easily pass through.

- id: friction-1
  title: The sliding puck
  subject: science
  grade: 4
  skills: [Forces]
  question: A puck slides across a level floor, slows down and stops. Which force slows it down?
  options: [friction, gravity, magnetism]
  answer: friction
  knowledge_point: Surfaces that rub together resist sliding.
  solution: Friction between the puck and the floor acts against the sliding. Gravity pulls down, not backwards, and no magnet is involved.
  plan:
    steps:
      - question: What is the puck touching the whole time that it slides?
        answer: the floor
        accepted: [the ground]
        wrong: [a hand, nothing]
        smaller: What is underneath the puck?
      - question: Would the puck slide further on ice or on carpet?
        answer: ice
        wrong: [carpet]
        smaller: Which is more slippery, ice or carpet?
      - question: A puck stops quickly on carpet, so how does carpet feel compared with ice?
        answer: rougher
        accepted: [rough, bumpy, fuzzy]
        wrong: [smoother, slippery]
        smaller: Is carpet rougher or smoother than ice?
      - question: To slow a puck that is sliding forwards, which way must a force push on it?
        answer: backwards
        accepted: [back, the opposite way, against it]
        wrong: [forwards, down]
        smaller: To stop a trolley that is rolling away from you, do you pull it forwards or backwards?
    misconceptions:
      - answer: gravity
        belief: Thinks that the Earth's pull is what stops moving things.
        counter:
          question: In which direction does gravity pull on the puck?
          answer: down
          accepted: [downwards]
          wrong: [backwards, forwards]
      - answer: magnetism
        belief: Thinks that any unseen force must be magnetic.
        counter:
          question: A wooden block is not magnetic, but does it still slow down when it slides?
          answer: "yes"
          accepted: [it still stops]
          wrong: ["no"]
    concept: A moving thing slows down only when a force acts against its motion, and the surfaces it touches make a difference.
    transfer:
      question: On a wet path, would you slip less in shoes with smooth soles or rough soles?
      answer: rough soles
      accepted: [rough, bumpy]
      wrong: [smooth soles]
    summary: Friction slows the puck down. It acts where the puck and the floor rub together, and it pushes against the sliding.
    glossary:
      force: A force is a push or a pull.
      puck: A puck is a flat, round disc used in games such as ice hockey.

- id: sombras-1
  title: Sombras en la pared
  subject: science
  grade: 4
  skills: [Light]
  language: es
  question: Una linterna ilumina un muñeco y proyecta su sombra en la pared. Si acercas el muñeco a la linterna, ¿qué le pasa a la sombra?
  options: [Se hace más pequeña., Se hace más grande., Se queda igual.]
  answer: Se hace más grande.
  knowledge_point: La luz viaja en línea recta, y la sombra depende de cuánta luz tapa el objeto.
  solution: La luz de la linterna se abre en línea recta. Cerca de la linterna el muñeco tapa más parte del haz, así que la sombra se hace más grande.
  plan:
    steps:
      - question: ¿Qué bloquea el muñeco para que se forme una sombra?
        answer: la luz
        accepted: [los rayos]
        wrong: [el aire, la pared]
        smaller: ¿Qué sale de la linterna cuando la enciendes?
      - question: ¿La luz viaja en línea recta o haciendo curvas?
        answer: en línea recta
        accepted: [recta, recto, derecho]
        wrong: [haciendo curvas]
        smaller: ¿Un rayo de sol que entra por la ventana va en línea recta o haciendo curvas?
      - question: Al salir de la linterna, ¿los rayos de luz se separan o se juntan?
        answer: se separan
        accepted: [se abren]
        wrong: [se juntan]
        smaller: El haz se abre como un abanico, así que ¿sus rayos se separan o se juntan?
      - question: ¿Dónde pondrías la mano para tapar casi toda la vista de un ojo, cerca o lejos de él?
        answer: cerca
        accepted: [pegada, junto al ojo]
        wrong: [lejos]
        smaller: Para no ver nada, ¿te pones las manos cerca o lejos de los ojos?
    misconceptions:
      - answer: Se hace más pequeña.
        belief: Cree que la sombra se encoge al alejar el objeto de la pared.
        counter:
          question: ¿Desde dónde puede tu pulgar tapar un árbol entero, cerca o lejos de tu ojo?
          answer: cerca
          accepted: [pegado]
          wrong: [lejos]
      - answer: Se queda igual.
        belief: Cree que una sombra siempre mide lo mismo que su objeto.
        counter:
          question: Cuando caminas de noche junto a una farola, ¿tu sombra mide siempre lo mismo?
          answer: "no"
          accepted: [cambia]
          wrong: [sí]
    concept: La luz se abre en línea recta desde la linterna, y el tamaño de la sombra depende de cuánta luz tapa el objeto.
    transfer:
      question: ¿Qué daría una sombra más oscura, un trozo de cartón o un plástico transparente?
      answer: el cartón
      accepted: [cartón]
      wrong: [el plástico]
    summary: La sombra se hace más grande. La luz se abre en línea recta desde la linterna, y de cerca el muñeco tapa más parte del haz.
    glossary:
      sombra: Una sombra es la zona oscura a la que no llega la luz.
      haz: Un haz es un conjunto de rayos de luz que salen del mismo sitio.

- id: floating-1
  title: The log and the pebble
  subject: science
  grade: 5
  skills: [Density]
  question: A huge log floats on a lake, but a tiny pebble sinks. Why does the log float?
  options: [It weighs less than the pebble., It is less dense than water., It is long and round.]
  answer: It is less dense than water.
  knowledge_point: Whether a solid floats depends on its density compared with the liquid's.
  solution: The log weighs more than the pebble, but less than the same volume of water. It is less dense than water, so it floats.
  plan:
    steps:
      - question: Which would be harder to lift, the huge log or the tiny pebble?
        answer: the log
        accepted: [the huge log, the wood]
        wrong: [the pebble]
        smaller: Which of the two could you never carry in your pocket?
      - question: A tiny wood chip has a different shape from a log, so what does it do in a lake?
        answer: floats
        accepted: [it floats, stays on top]
        wrong: [sinks]
        smaller: Does a matchstick float or sink in a puddle?
      - question: If a wooden cube and a stone cube are the same size, which is heavier?
        answer: the stone
        accepted: [stone cube, rock]
        wrong: [the wooden cube, the same]
        smaller: Which is harder to lift, a stone brick or a wooden brick of the same size?
      - question: A stone weighs more than an equal-sized amount of water, so what does it do in a lake?
        answer: sinks
        accepted: [it sinks, goes down]
        wrong: [floats]
        smaller: When you drop a stone in a pond, does it float or sink?
    misconceptions:
      - answer: It weighs less than the pebble.
        belief: Thinks that light things float and heavy things sink.
        counter:
          question: A grain of sand weighs almost nothing, so what does it do in a glass of water?
          answer: sinks
          accepted: [it sinks, goes down]
          wrong: [floats]
      - answer: It is long and round.
        belief: Thinks that a solid's outline decides whether it floats.
        counter:
          question: A solid iron bar is long and round too, so what does it do in a lake?
          answer: sinks
          accepted: [it sinks, goes down]
          wrong: [floats]
    concept: To tell whether a solid will float, compare it with the same volume of the liquid, not with another object.
    transfer:
      question: A spoonful of oil is lighter than a spoonful of water, so where does oil settle in a jar with both?
      answer: on top
      accepted: [the top, above, it floats]
      wrong: [at the bottom, in the middle]
    summary: "The log floats because it is less dense than water: it weighs less than the same volume of water. The pebble is denser than water, so it sinks even though it is small."
    glossary:
      dense: Dense means heavy for its size.
      volume: Volume is the amount of space that something takes up.

- id: plants-1
  title: How plants live
  subject: science
  grade: 5
  skills: [Photosynthesis]
  question: How does a green plant get its food?
  options: [It takes food from the soil., It gets food from rain., It makes food in its leaves.]
  answer: It makes food in its leaves.
  knowledge_point: Plants make sugar from water and carbon dioxide, using the energy of light.
  solution: Leaves use the energy of light to make sugar from water and carbon dioxide. Soil gives water and minerals, not food.
  plan:
    steps:
      - question: A plant with good soil and plenty of water slowly dies in a cupboard, so what is it missing?
        answer: light
        accepted: [sunlight, the Sun]
        wrong: [soil, water]
        smaller: What does a sunny windowsill have that a shut cupboard does not?
      - question: Which wide, flat parts of a plant catch the most light?
        answer: leaves
        accepted: [the leaf]
        wrong: [roots, stem]
        smaller: Which green parts fall from many trees in autumn?
      - question: Which gas do plants take from the air when light shines on them?
        answer: carbon dioxide
        accepted: [CO2]
        wrong: [oxygen, helium]
        smaller: Which gas do we breathe out that plants can use?
      - question: Food stores energy, so where does the energy stored in a sweet apple first come from?
        answer: the Sun
        accepted: [sunlight, light, sunshine]
        wrong: [the ground, water]
        smaller: What shines on an apple tree all day?
    misconceptions:
      - answer: It takes food from the soil.
        belief: Thinks that roots eat the soil.
        counter:
          question: Cress can grow on wet cotton wool, so does a plant need soil in order to grow?
          answer: "no"
          accepted: [it doesn't]
          wrong: ["yes"]
      - answer: It gets food from rain.
        belief: Thinks that water is food.
        counter:
          question: Food gives energy, so how much energy does plain water give you?
          answer: none
          accepted: [zero, no energy, nothing]
          wrong: [a lot, some]
    concept: Food is stored energy, and a living thing must either eat it or build it using energy from somewhere else.
    transfer:
      question: A mushroom is not green and cannot use light, so can it grow without something to feed on?
      answer: "no"
      accepted: [it needs food]
      wrong: ["yes"]
    summary: A green plant makes food in its leaves. It uses the energy of light to turn water and carbon dioxide into sugar, which is called photosynthesis.
    glossary:
      energy: Energy is what living things need in order to grow and move.
      soil: Soil is the mix of tiny bits of rock and rotted remains that covers the ground.

- id: condensation-1
  title: The wet glass
  subject: science
  grade: 5
  skills: [Changes of state]
  question: Drops of water appear on the outside of a glass of iced water. Where do the drops come from?
  options: [water vapour in the air, water leaking through the glass, the ice melting]
  answer: water vapour in the air
  knowledge_point: Water vapour condenses on a cold surface.
  solution: Air holds water vapour. Next to the cold glass it cools and condenses into liquid drops.
  plan:
    steps:
      - question: If you leave a glass of warm water on a table, is its outside wet or dry later?
        answer: dry
        accepted: [it stays dry]
        wrong: [wet]
        smaller: A mug of tea does not leak, so is its outside wet or dry?
      - question: How does the outside of a glass of iced water feel?
        answer: cold
        accepted: [cool, freezing, chilly]
        wrong: [warm, hot]
        smaller: Does ice make a glass cold or warm?
      - question: What appears on a cold window when you breathe on it?
        answer: mist
        accepted: [fog, water, drops, steam, condensation]
        wrong: [nothing, dust]
        smaller: Does a cold window get mist or dust on it when you breathe on it?
      - question: When a gas is cooled enough, which state of matter does it usually turn into first?
        answer: a liquid
        accepted: [water]
        wrong: [a solid, a gas]
        smaller: Steam touches a cold lid and drips off, so has it become a liquid or a solid?
    misconceptions:
      - answer: water leaking through the glass
        belief: Thinks that water seeps through glass.
        counter:
          question: If the iced drink were orange juice, would the drops outside be orange or clear?
          answer: clear
          accepted: [colourless, see-through]
          wrong: [orange]
      - answer: the ice melting
        belief: Thinks that the drops are melted ice.
        counter:
          question: A cold, sealed can from the fridge has no ice in it, but does it still get wet outside?
          answer: "yes"
          accepted: [it gets wet]
          wrong: ["no"]
    concept: When a gas touches something cold enough, it turns into a liquid.
    transfer:
      question: After a hot shower, which mists up more, a cold mirror or a heated one?
      answer: a cold mirror
      accepted: [cold]
      wrong: [a heated one]
    summary: The drops come from water vapour in the air. The cold glass cools the vapour next to it, so it condenses into liquid water.
    glossary:
      vapour: Vapour is the gas form of something that is usually a liquid.
      state of matter: A state of matter is a form that something can take, such as solid, liquid or gas.

- id: dissolving-1
  title: Sugar in water
  subject: science
  grade: 5
  skills: [Conservation of mass]
  question: Priya stirs 20 g of sugar into 200 g of water until she cannot see the sugar. What is the mass of the drink now?
  options: [200 g, 210 g, 220 g]
  answer: 220 g
  knowledge_point: Mass is conserved when a substance dissolves.
  solution: "The sugar breaks into particles too small to see, but all of it is still there: 200 g + 20 g = 220 g."
  plan:
    steps:
      - question: How would the drink taste after the sugar is stirred in?
        answer: sweet
        accepted: [sugary, sweeter]
        wrong: [plain, salty]
        smaller: Does sugar make things taste sweet or salty?
      - question: The drink tastes sweet, so where is the sugar now?
        answer: in the water
        accepted: [in the drink, dissolved, still there, mixed in]
        wrong: [gone, in the air]
        smaller: Is the sugar in the water or in the air?
      - question: If you crush a 4 g sugar cube into powder and spill none, how many grams of powder are there?
        answer: "4"
        wrong: ["0", "2"]
        smaller: A 4 g cube is broken up and nothing is lost, so how many grams remain?
      - question: If the drink were left until all its water dried up, what would be left in the cup?
        answer: sugar
        accepted: [crystals]
        wrong: [nothing, water]
        smaller: Seawater leaves salt when it dries, so what does sugary water leave?
    misconceptions:
      - answer: 200 g
        belief: Thinks that dissolved sugar no longer exists.
        counter:
          question: You cannot see the salt in seawater, so what is left when seawater dries up?
          answer: salt
          wrong: [nothing]
      - answer: 210 g
        belief: Thinks that things lose mass when they break into tiny pieces.
        counter:
          question: If you take a toy brick house apart, do all its bricks together weigh more, less or the same?
          answer: the same
          accepted: [equal]
          wrong: [less, more]
    concept: Dissolving breaks a substance into pieces too small to see, but it does not create or destroy any matter.
    transfer:
      question: If 50 g of ice melts in a closed jar, how many grams of water are there?
      answer: "50"
      wrong: ["25", "0"]
    summary: The drink has a mass of 220 g. The sugar has dissolved into particles too small to see, but all 20 g of it is still there with the 200 g of water.
    glossary:
      mass: Mass is the amount of matter in something, measured in grams or kilograms.
      dissolve: To dissolve means to mix into a liquid so completely that no bits can be seen.

- id: food-chain-1
  title: Life in a meadow
  subject: science
  grade: 5
  skills: [Food chains]
  question: In a meadow, rabbits eat grass and foxes eat rabbits. All the foxes move away. What is most likely to happen to the amount of grass over the next year?
  options: [It will decrease., It will increase., It will stay the same.]
  answer: It will decrease.
  knowledge_point: A change at one link of a food chain passes along the chain.
  solution: With no foxes, more rabbits survive and breed. More rabbits eat more grass, so the grass decreases.
  plan:
    steps:
      - question: In this meadow, which animal is the predator?
        answer: the fox
        accepted: [foxes]
        wrong: [the rabbit, grass]
        smaller: Which animal hunts the other one?
      - question: With no foxes to hunt them, will there be more rabbits or fewer?
        answer: more
        accepted: [more rabbits]
        wrong: [fewer]
        smaller: If nothing catches the rabbits, will more or fewer of them survive?
      - question: What do the rabbits in the meadow eat?
        answer: grass
        accepted: [plants]
        wrong: [foxes, carrots]
        smaller: Which green plant grows all over a meadow?
      - question: Which needs more food each day, a group of ten rabbits or a group of a hundred?
        answer: a hundred
        accepted: ["100", the bigger group]
        wrong: [ten]
        smaller: Who eats more lunch, ten children or a hundred children?
    misconceptions:
      - answer: It will increase.
        belief: Thinks that losing a predator helps every living thing.
        counter:
          question: If the birds that eat a garden's caterpillars fly away, do the cabbages get more holes or fewer?
          answer: more
          accepted: [more holes]
          wrong: [fewer]
      - answer: It will stay the same.
        belief: Thinks that a change affects only the next link in a food chain.
        counter:
          question: Foxes do not eat grass, but if all the grass died, would the foxes still have plenty to eat?
          answer: "no"
          accepted: [they would starve]
          wrong: ["yes"]
    concept: A change at one link of a food chain passes along to the other links, one step at a time.
    transfer:
      question: Owls eat mice and mice eat seeds, so if more owls arrive, will more seeds or fewer be left?
      answer: more
      accepted: [more seeds]
      wrong: [fewer]
    summary: The amount of grass will decrease. With no foxes, more rabbits survive, and more rabbits eat more grass.
    glossary:
      predator: A predator is an animal that hunts other animals for food.
      food chain: A food chain shows what eats what.
      meadow: A meadow is a field of wild grass and flowers.

- id: sound-1
  title: A bell in space
  subject: science
  grade: 6
  skills: [Sound]
  question: "True or false: the sound of a bell can travel through completely empty space."
  options: ["True", "False"]
  answer: "False"
  knowledge_point: Sound is a vibration passed on by the particles of a material.
  solution: Sound travels when particles pass a vibration to their neighbours. Empty space has no particles, so it carries no sound.
  plan:
    steps:
      - question: What does a guitar string do while it is making a sound?
        answer: vibrates
        accepted: [shakes, wobbles, moves]
        wrong: [stays still, glows]
        smaller: Does a plucked string vibrate or stay still?
      - question: What fills the gap between a ringing school bell and your ear?
        answer: air
        accepted: [gas, air particles]
        wrong: [nothing, water]
        smaller: What is all around you that you breathe?
      - question: In a row of standing dominoes, what must each one hit to pass the push along?
        answer: the next domino
        accepted: [the next one, another domino, its neighbour]
        wrong: [the floor, nothing]
        smaller: Which domino does a falling domino knock over?
      - question: How many particles are there in completely empty space?
        answer: none
        accepted: [zero, "0", no particles]
        wrong: [lots, a few]
        smaller: If a box is completely empty, how many things are in it?
    misconceptions:
      - answer: "True"
        belief: Thinks that sound travels by itself, as light does.
        counter:
          question: If you take away the middle of a row of dominoes, does the push reach the far end?
          answer: "no"
          accepted: [it stops]
          wrong: ["yes"]
    concept: Sound is a vibration that particles pass on to their neighbours.
    transfer:
      question: When a whale sings to another whale, what carries the sound between them?
      answer: water
      accepted: [the sea, the ocean]
      wrong: [air, nothing]
    summary: The statement is false. Sound is a vibration passed from particle to particle, and empty space has no particles to pass it on.
    glossary:
      vibrate: To vibrate means to move back and forth very quickly.
      particle: A particle is a tiny piece of matter, far too small to see.

- id: fair-test-1
  title: Planning an experiment
  subject: science
  grade: 6
  skills: [Fair tests]
  question: Mei wants to find out whether the amount of water changes how tall bean plants grow. How should she set up her pots?
  options:
    - different water and different light
    - the same water and different soil
    - the same water and the same light
    - different water and everything else the same
  answer: different water and everything else the same
  knowledge_point: A fair test changes one variable and keeps the others the same.
  solution: Mei changes only the water. If anything else differed too, she could not tell which change caused the result.
  plan:
    steps:
      - question: What will Mei measure to get her results?
        answer: height
        accepted: [how tall, growth]
        wrong: [colour, the soil]
        smaller: What does a ruler held beside a plant tell you?
      - question: Which variable does Mei think might change how tall the beans grow?
        answer: water
        accepted: [amount of water, watering]
        wrong: [light, soil]
        smaller: What does Mei pour into the pots?
      - question: A runner gets new shoes and a new breakfast, then runs faster, so can she tell which one helped?
        answer: "no"
        accepted: [she can't tell]
        wrong: ["yes"]
        smaller: Two things changed at once, so can she be sure that it was the shoes?
      - question: To learn whether her shoes matter, how many things should a runner change between two races?
        answer: one
        accepted: ["1", just the shoes]
        wrong: [two, none]
        smaller: If she swaps only her shoes, how many things has she changed?
    misconceptions:
      - answer: different water and different light
        belief: Thinks that changing more things makes a better test.
        counter:
          question: If a cake gets more sugar and a hotter oven and then burns, can you tell which change did it?
          answer: "no"
          accepted: [can't tell]
          wrong: ["yes"]
      - answer: the same water and different soil
        belief: Changes a variable that the question is not about.
        counter:
          question: If only the soil differs between the pots, which variable is being tested?
          answer: soil
          wrong: [water, light]
      - answer: the same water and the same light
        belief: Thinks that a fair test keeps every variable the same.
        counter:
          question: If two paper planes are exactly alike, can they show which wing shape flies best?
          answer: "no"
          wrong: ["yes"]
    concept: A test is fair when a difference in the results can have only one possible cause.
    transfer:
      question: To test whether ramp height changes how far a toy car rolls, what is the one thing you should change?
      answer: ramp height
      accepted: [the height, how high]
      wrong: [the car, the floor]
    summary: Mei should give the pots different water and keep everything else the same. Then any difference in height can only come from the water.
    glossary:
      variable: A variable is something that can be changed or measured in an experiment.
      fair test: A fair test is an experiment whose result can be trusted to answer its question.

- id: heat-1
  title: Two spoons
  subject: science
  grade: 7
  skills: [Heat transfer]
  question: A metal spoon and a wooden spoon have been in the same drawer all night. Why does the metal spoon feel colder?
  options: [Metal is at a lower temperature., Metal takes heat from your hand faster., Metal gives out cold.]
  answer: Metal takes heat from your hand faster.
  knowledge_point: How cold something feels depends on how quickly it conducts heat away.
  solution: Both spoons are at room temperature. Metal conducts better, so it carries heat away from a warm hand faster and feels colder.
  plan:
    steps:
      - question: If a hot drink and a cold drink are left in a room all night, how do their temperatures compare by morning?
        answer: the same
        accepted: [equal, room temperature]
        wrong: [different, hotter]
        smaller: By morning both drinks match the room, so are their temperatures the same or different?
      - question: Which is warmer, your hand or a spoon from the drawer?
        answer: my hand
        accepted: [your hand, me]
        wrong: [the spoon]
        smaller: Which is warmer, a hand at 33 °C or a spoon at 20 °C?
      - question: When a warm thing touches a cool thing, which one loses energy?
        answer: the warm thing
        accepted: [warm, warmer, the hot one]
        wrong: [the cool thing]
        smaller: When a hot potato sits on a cool plate, does the warm thing or the cool thing lose energy?
      - question: Pans often have wooden handles, so is wood a good or a poor conductor of heat?
        answer: poor
        accepted: [bad, an insulator]
        wrong: [good]
        smaller: A wooden handle stays cool on a hot pan, so is wood good or poor at passing heat along?
    misconceptions:
      - answer: Metal is at a lower temperature.
        belief: Thinks that touch measures temperature.
        counter:
          question: The room has been at 20 °C all night, so what would a thermometer read on any object in it?
          answer: "20"
          accepted: [room temperature]
          wrong: ["10", "0"]
      - answer: Metal gives out cold.
        belief: Thinks that cold is something that flows.
        counter:
          question: When an ice cube melts on a warm plate, what moves from the plate into the ice?
          answer: heat
          accepted: [energy, warmth]
          wrong: [cold]
    concept: Your skin senses energy flowing in or out, and some materials are better conductors than others.
    transfer:
      question: Which keeps an ice cube frozen for longer, a foam cup or a steel cup?
      answer: a foam cup
      accepted: [foam]
      wrong: [a steel cup]
    summary: The metal spoon feels colder because metal takes heat from your hand faster. Both spoons are at room temperature, but metal is a much better conductor than wood.
    glossary:
      conductor: A conductor is a material that heat passes through easily.
      temperature: Temperature is how hot something is, as a thermometer measures it.

- id: seasons-1
  title: Summer and winter
  subject: science
  grade: 7
  skills: [Earth and Sun]
  question: Why is summer warmer than winter?
  options:
    - The Earth's axis is tilted.
    - The Earth is closer to the Sun in summer.
    - The Sun gives out more heat in summer.
  answer: The Earth's axis is tilted.
  knowledge_point: The tilt of the Earth's axis changes the angle of sunlight and the length of the day.
  solution: Because the axis is tilted, each half of the Earth leans towards the Sun for part of the year. Sunlight is then more direct and the days are longer.
  plan:
    steps:
      - question: When it is summer in Canada, which season is it in Australia?
        answer: winter
        wrong: [summer, spring]
        smaller: Australia's seasons are the opposite of Canada's, so what is the opposite of summer?
      - question: In which season does the midday Sun climb highest in the sky?
        answer: summer
        wrong: [winter, autumn]
        smaller: In which season are the days longest and midday shadows shortest?
      - question: Does a torch make a brighter patch when it shines straight down on paper or at a slant?
        answer: straight down
        accepted: [straight, directly]
        wrong: [at a slant]
        smaller: Is the torch's light packed into a smaller patch straight down or at a slant?
      - question: A lamp shines on a book, so what could you change about the book, without moving it closer, to light it more directly?
        answer: its angle
        accepted: [tilt it, turn it, tip it, lean it]
        wrong: [its colour, nothing]
        smaller: To face a book towards a lamp, do you change its angle or its colour?
    misconceptions:
      - answer: The Earth is closer to the Sun in summer.
        belief: Thinks that distance from the Sun causes the seasons.
        counter:
          question: The Earth is nearest to the Sun in January, so which season is it then in Canada?
          answer: winter
          wrong: [summer]
      - answer: The Sun gives out more heat in summer.
        belief: Thinks that the Sun itself changes with the seasons.
        counter:
          question: In July the same Sun shines on summer in Spain, so which season is it then in New Zealand?
          answer: winter
          wrong: [summer]
    concept: Sunlight warms the ground most when it arrives from high in the sky and shines for many hours.
    transfer:
      question: Which gets more direct sunlight over a year, the equator or the North Pole?
      answer: the equator
      wrong: [the North Pole]
    summary: Summer is warmer because the Earth's axis is tilted. When your half of the Earth leans towards the Sun, sunlight arrives more directly and the days are longer.
    glossary:
      axis: An axis is the imaginary line that something spins around.
      equator: The equator is the imaginary line around the middle of the Earth.

- id: falling-1
  title: A drop on the Moon
  subject: science
  grade: 8
  skills: [Forces]
  question: "True or false: on the Moon, where there is no air, a hammer and a feather dropped together from the same height land at the same time."
  options: ["True", "False"]
  answer: "True"
  knowledge_point: Without air resistance, all objects fall with the same acceleration.
  solution: Gravity pulls harder on the hammer, but the hammer is harder to speed up by the same factor. With no air resistance, they fall together.
  plan:
    steps:
      - question: Which force pulls a dropped object towards the ground?
        answer: gravity
        accepted: [weight]
        wrong: [friction, magnetism]
        smaller: Which force keeps your feet on the ground?
      - question: On Earth, which lands first, a flat sheet of paper or an identical sheet crumpled into a ball?
        answer: the crumpled sheet
        accepted: [crumpled, the ball]
        wrong: [the flat sheet, the same]
        smaller: Which drops straight down without drifting, flat paper or crumpled paper?
      - question: Flat paper weighs as much as crumpled paper, so what slows the flat sheet down?
        answer: air
        accepted: [air resistance, drag]
        wrong: [its weight, gravity]
        smaller: What does a parachute catch as it falls?
      - question: Gravity pulls harder on a heavy object, but is a heavy object easier or harder to speed up?
        answer: harder
        accepted: [more difficult]
        wrong: [easier]
        smaller: Is a full trolley easier or harder to get moving than an empty one?
    misconceptions:
      - answer: "False"
        belief: Thinks that heavier things always fall faster.
        counter:
          question: A skydiver falls more slowly after opening a parachute, so has her weight changed?
          answer: "no"
          accepted: [it's the same]
          wrong: ["yes"]
    concept: How quickly something speeds up depends on the forces on it compared with its mass, and air resistance is one of those forces.
    transfer:
      question: On Earth, which would fall more slowly, an open umbrella or the same umbrella closed?
      answer: open
      accepted: [the open one]
      wrong: [closed]
    summary: The statement is true. Without air resistance, gravity speeds up every object at the same rate, so the hammer and the feather land together.
    glossary:
      air resistance: Air resistance is the push of air against something that moves through it.
      mass: Mass is the amount of matter in something.
