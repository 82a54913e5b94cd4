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
        why: Everything looks black, because we see things only when light from them reaches our eyes.
      - question: What in the sky makes the light that we see by in the daytime?
        answer: the Sun
        accepted: [sunlight, sunshine]
        wrong: [clouds, the air]
        smaller: What rises every morning and makes the day bright?
        why: The Sun makes our daylight, and that light shines on the things around us so that we can see them.
      - question: A shiny spoon sparkles in the sunshine, so what does the light do when it hits the spoon?
        answer: bounces off
        accepted: [reflects, reflection, bounces, bounces back]
        wrong: [goes through, disappears]
        smaller: Light hitting a spoon is like a ball hitting a wall, so what does it do?
        why: The light bounces off the spoon, so a thing can look bright without making any light itself.
      - question: To test whether something makes its own light, what kind of room would you put it in?
        answer: a dark room
        accepted: [dark, pitch black, no light]
        wrong: [a bright room, a sunny room]
        smaller: In what kind of room do glowing stickers show up best?
        why: You would use a dark room, because with no other light around, only something that makes its own can be seen.
    misconceptions:
      - answer: a mirror
        belief: Thinks that shiny things make their own light.
        counter:
          question: If you shut shiny foil in a cupboard with no light at all, would it glow?
          answer: "no"
          accepted: [it stays dark]
          wrong: ["yes"]
          why: No, the foil would stay dark, because shiny things only bounce back light that falls on them.
      - answer: the Moon
        belief: Thinks that anything bright makes its own light.
        counter:
          question: Snow looks very bright on a clear day, but where does that light first come from?
          answer: the Sun
          accepted: [sunlight, sunshine]
          wrong: [the snow, the ground]
          why: The light comes from the Sun and bounces off the snow, so looking bright does not prove that something makes light.
    concept: A light source makes its own light, while other things look bright only when light bounces off them.
    transfer:
      question: Which would you see in a cave with no light at all, a firefly or a diamond?
      answer: a firefly
      accepted: [the bug, the insect]
      wrong: [a diamond]
      why: You would see the firefly, because it makes its own light, while a diamond sparkles only when light falls on it.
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
        smaller: A magnet attracts a nail and draws it in, like a tug on a rope. Which of the two words means a tug?
        why: It pulls, because to attract something means to draw it closer.
      - question: A magnet picks up some nails but never a wooden peg, so what kind of material are those nails?
        answer: metal
        accepted: [iron]
        wrong: [wood, plastic]
        smaller: Are nails made of metal, wood or plastic?
        why: The nails are metal, and the peg staying put shows that what a thing is made of matters to a magnet.
      - question: A pure gold ring does not stick to a magnet, so do magnets attract all metals or only some?
        answer: only some
        accepted: [some, not all, a few]
        wrong: [all, every metal]
        smaller: Gold is a metal that magnets ignore, so do all metals stick or only some?
        why: Magnets attract only some metals, because gold is a metal and it does not stick.
      - question: Which common metal, the one that goes rusty, do magnets pull strongly?
        answer: iron
        wrong: [gold, silver]
        smaller: Which metal has the same name as the hot tool that smooths clothes?
        why: Magnets pull iron strongly, so it helps to ask whether an object has iron in it.
    misconceptions:
      - answer: an aluminium can
        belief: Thinks that magnets attract every metal.
        counter:
          question: Silver is a metal that magnets ignore, so is being a metal enough to make something stick?
          answer: "no"
          accepted: [not enough]
          wrong: ["yes"]
          why: No, being a metal is not enough, because silver is a metal and a magnet does not pick it up.
      - answer: a copper wire
        belief: Thinks that whatever carries electricity is magnetic.
        counter:
          question: Gold carries electricity well, but will a magnet pick up a pure gold ring?
          answer: "no"
          accepted: [it won't stick]
          wrong: ["yes"]
          why: No, the gold ring stays put, because carrying electricity and sticking to a magnet are different things.
    concept: Magnets attract only a few metals, and the commonest are iron and things made mostly from it.
    transfer:
      question: Which would a magnet pick up, a silver spoon or an iron key?
      answer: an iron key
      accepted: [the key, iron]
      wrong: [a silver spoon]
      why: It would pick up the iron key, because magnets pull iron strongly but do not pick up silver.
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
        why: They feed their babies milk, and doing that is one of the main signs of a mammal.
      - question: You are a mammal too, so which body parts fill with air when you breathe?
        answer: lungs
        accepted: [my lungs]
        wrong: [gills, stomach]
        smaller: Do you breathe with lungs or with gills?
        why: Your lungs fill with air, and every mammal breathes with lungs, wherever it lives.
      - question: Which body parts let a goldfish breathe under water?
        answer: gills
        wrong: [lungs, fins]
        smaller: Does a goldfish breathe with lungs or with gills?
        why: A goldfish breathes with gills, which take oxygen from the water, and no mammal breathes that way.
      - question: Mammals have lungs, so where must a swimming mammal go when it needs a breath?
        answer: the surface
        accepted: [the top, up, above the water]
        wrong: [the bottom, deeper]
        smaller: When you swim and need air, do you go to the surface or the bottom?
        why: It must go up to the surface, because lungs need air and cannot breathe water.
    misconceptions:
      - answer: a shark
        belief: Thinks that big, strong animals must be mammals.
        counter:
          question: A tuna is big and strong and has gills, so which animal group is it in?
          answer: fish
          wrong: [mammals, birds]
          why: A tuna is a fish, because it has gills and fins, and being big does not make an animal a mammal.
      - answer: a penguin
        belief: Thinks that any warm animal that walks and breathes air is a mammal.
        counter:
          question: An ostrich walks, breathes air and has feathers, so which animal group is it in?
          answer: birds
          accepted: [a bird]
          wrong: [mammals, reptiles]
          why: An ostrich is a bird, because only birds have feathers, so walking and breathing air do not make an animal a mammal.
    concept: Wherever it lives, a mammal breathes with lungs and feeds its young on milk.
    transfer:
      question: A bat can fly, has fur and feeds its babies milk, so which animal group is it in?
      answer: mammals
      accepted: [a mammal]
      wrong: [birds, insects]
      why: A bat is a mammal, because it has fur and feeds its babies milk, even though it flies.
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
        smaller: A torch's light cannot bend around to the back of a ball. How much of the ball does it reach?
        why: Half of the ball is lit, because the light cannot reach the far side, and sunlight on the Earth is the same.
      - question: When it is midday where you live, what is it on the opposite side of the world?
        answer: night
        accepted: [midnight, dark, nighttime]
        wrong: [midday, daytime]
        smaller: Sunlight cannot reach the side of the world that faces away from the Sun. What do we call the time when the sky has no sunlight?
        why: It is night there, because that side of the world is facing away from the Sun.
      - question: On a merry-go-round the trees seem to rush past you, but what is really moving?
        answer: me
        accepted: [you, the ride, the merry-go-round]
        wrong: [the trees]
        smaller: Which is really moving, you or the trees?
        why: You are moving with the ride, which shows that still things can seem to move when you are the one moving.
      - question: You face a lamp, so what could you do, standing on one spot, to put your face in shadow?
        answer: turn around
        accepted: [turn, spin, face away, rotate]
        wrong: [jump, stand still]
        smaller: To get your back to the lamp, would you jump or turn around?
        why: You could turn around, because your face goes into shadow when it points away from the lamp, even though the lamp stays on.
    misconceptions:
      - answer: The Sun travels around the Earth.
        belief: Thinks that what seems to move must really be moving.
        counter:
          question: From a train, houses seem to slide past the window, but what is really moving?
          answer: the train
          accepted: [me, we are]
          wrong: [the houses]
          why: The train is moving, so seeing something slide past does not prove that it is the thing that moves.
      - answer: The Moon blocks the Sun at night.
        belief: Thinks that something covers the Sun at night.
        counter:
          question: On nights when the Moon is nowhere in the sky, is it still dark?
          answer: "yes"
          accepted: [still dark]
          wrong: ["no"]
          why: Yes, it is still dark, so the darkness cannot come from the Moon covering the Sun.
    concept: A light shines on only half of a ball at a time, and things can seem to move when it is really you that moves.
    transfer:
      question: If one side of a planet always faced its star, what would it always be on that side?
      answer: day
      accepted: [daytime, light]
      wrong: [night, dark]
      why: It would always be day, because that side would never turn away from its star's light.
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
        why: The water is a liquid, because it flows and can be poured, and that is the state it starts in.
      - question: Water cannot soak through plastic, so where does the puddle's water go?
        answer: the air
        accepted: [the sky, up, the atmosphere]
        wrong: [the ground, nowhere]
        smaller: When wet washing dries on a line, where does its water go?
        why: The water goes into the air, because it cannot get through the plastic and it does not just stop existing.
      - question: A puddle's water ends up unseen in the air, so which state of matter is it then?
        answer: a gas
        accepted: [vapour, vapor, water vapour]
        wrong: [a liquid, a solid]
        smaller: Is the air around you a solid, a liquid or a gas?
        why: It is a gas then, because the water has spread out through the air in bits too small to see.
      - question: Puddles dry faster in summer, so what does the Sun give the water to help it change?
        answer: heat
        accepted: [energy, warmth]
        wrong: [cold, air]
        smaller: What do you feel on your skin when you stand in sunshine?
        why: The Sun gives it heat, and that energy helps tiny bits of water escape from the puddle into the air.
    misconceptions:
      - answer: condensation
        belief: Mixes up the names of the two changes between liquid and gas.
        counter:
          question: When condensation forms on a cold window, does the glass get wetter or drier?
          answer: wetter
          accepted: [wet]
          wrong: [drier]
          why: The glass gets wetter, because condensation turns a gas into liquid drops, which is the opposite of drying up.
      - answer: melting
        belief: Calls any change that heat causes melting.
        counter:
          question: Just before an ice cube melts, which state of matter is it?
          answer: a solid
          wrong: [a liquid, a gas]
          why: It is a solid, because melting turns a solid into a liquid, and a puddle is liquid already.
    concept: Each change of state has its own name, and warmth can slowly turn a liquid into a gas.
    transfer:
      question: Would the same water dry up sooner in a wide tray or in a narrow bottle?
      answer: a wide tray
      accepted: [the tray, wide]
      wrong: [a narrow bottle]
      why: It would dry sooner in the wide tray, because more of the water touches the air and can escape.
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
        why: The battery pushes the electricity around, using the energy that is stored inside it.
      - question: While there is a gap in the circuit, is the bulb on or off?
        answer: "off"
        accepted: [not lit, dark]
        wrong: ["on"]
        smaller: A bulb glows only while electricity flows, and a gap stops the flow. What is the bulb like while the gap is there?
        why: The bulb is off, because electricity needs a complete loop and the gap breaks it.
      - question: What do we call a material that lets electricity pass through it?
        answer: a conductor
        accepted: [conductive, conducting]
        wrong: [an insulator, a magnet]
        smaller: Does electricity pass through a conductor or an insulator?
        why: It is called a conductor, and the gap must be filled with one for electricity to get across.
      - question: Wires have to carry electricity, so what kind of material is inside them?
        answer: metal
        accepted: [copper]
        wrong: [plastic, glass]
        smaller: Is the shiny middle of a wire made of metal or plastic?
        why: There is metal inside wires, usually copper, because electricity passes through it easily.
    misconceptions:
      - answer: a rubber band
        belief: Thinks that the coating of a wire carries the electricity.
        counter:
          question: Is the coating on a wire there to carry electricity or to stop it escaping?
          answer: to stop it
          accepted: [stop, keep it in]
          wrong: [to carry it]
          why: The coating is there to stop electricity passing into people or other wires, because electricity cannot easily get through it.
      - answer: a wooden stick
        belief: Thinks that anything that fills the gap completes the circuit.
        counter:
          question: Would a plastic ruler laid across the gap let electricity through?
          answer: "no"
          accepted: [it blocks it]
          wrong: ["yes"]
          why: No, plastic does not let electricity through, so just filling the gap is not enough.
      - answer: a piece of string
        belief: Thinks that anything shaped like a wire conducts.
        counter:
          question: A dry spaghetti strand is shaped like a wire, but would it carry electricity to a bulb?
          answer: "no"
          wrong: ["yes"]
          why: No, dry spaghetti would not carry it, because what matters is the material, not the shape.
    concept: Electricity flows only around a complete loop of conductors, and what an object is made of decides whether it conducts.
    transfer:
      question: Which would complete the same circuit, a glass marble or a brass key?
      answer: a brass key
      accepted: [the key, brass]
      wrong: [a glass marble]
      why: The brass key would, because brass is a metal and conducts electricity, while glass does not.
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
        why: The puck is touching the floor all the time, so the floor is able to push on it as it slides.
      - question: Would the puck slide further on ice or on carpet?
        answer: ice
        wrong: [carpet]
        smaller: A puck slides furthest where it is most slippery. Which of those two surfaces could you skate on?
        why: It would slide further on ice, which shows that the surface underneath changes how quickly the puck slows.
      - question: A puck stops quickly on carpet, so how does carpet feel compared with ice?
        answer: rougher
        accepted: [rough, bumpy, fuzzy]
        wrong: [smoother, slippery]
        smaller: Is carpet rougher or smoother than ice?
        why: Carpet feels rougher, and its tiny bumps and threads catch on the puck as it slides.
      - question: To slow a puck that is sliding forwards, which way must a force push on it?
        answer: backwards
        accepted: [back, the opposite way, against it]
        wrong: [forwards, down]
        smaller: To stop a trolley that is rolling away from you, do you pull it forwards or backwards?
        why: The force must push backwards, because a push against the way something is moving slows it down.
    misconceptions:
      - answer: gravity
        belief: Thinks that the Earth's pull is what stops moving things.
        counter:
          question: In which direction does gravity pull on the puck?
          answer: down
          accepted: [downwards]
          wrong: [backwards, forwards]
          why: Gravity pulls down, towards the ground, so on a level floor it does not pull against the sliding.
      - answer: magnetism
        belief: Thinks that any unseen force must be magnetic.
        counter:
          question: A wooden block is not magnetic, but does it still slow down when it slides?
          answer: "yes"
          accepted: [it still stops]
          wrong: ["no"]
          why: Yes, the block still slows down, so sliding things can be slowed without any magnet.
    concept: A moving thing slows down only when a force acts against its motion, and the surfaces it touches make a difference.
    transfer:
      question: On a wet path, would you slip less in shoes with smooth soles or rough soles?
      answer: rough soles
      accepted: [rough, bumpy]
      wrong: [smooth soles]
      why: You would slip less in rough soles, because they grip the wet path better and give more friction.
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
        why: El muñeco bloquea la luz, y la sombra es la zona de la pared a la que esa luz no llega.
      - question: ¿La luz viaja en línea recta o haciendo curvas?
        answer: en línea recta
        accepted: [recta, recto, derecho]
        wrong: [haciendo curvas]
        smaller: Un rayo de la linterna se parece a un hilo bien tirante. ¿Qué forma tiene su camino?
        why: La luz viaja en línea recta, y por eso no puede rodear el muñeco para iluminar lo que hay detrás.
      - question: Al salir de la linterna, ¿los rayos de luz se separan o se juntan?
        answer: se separan
        accepted: [se abren]
        wrong: [se juntan]
        smaller: La luz sale de una linterna estrecha y llega a iluminar un trozo ancho de pared. ¿Qué hacen los rayos por el camino?
        why: Los rayos se separan, porque salen de un sitio pequeño en direcciones distintas, como las varillas de un abanico.
      - question: ¿Dónde pondrías la mano para tapar casi toda la vista de un ojo, cerca o lejos de él?
        answer: cerca
        accepted: [pegada, junto al ojo]
        wrong: [lejos]
        smaller: Al jugar al escondite te tapas los ojos para no ver nada. ¿A qué distancia de los ojos pones las manos?
        why: La pondrías cerca del ojo, porque lo que tapa una mano depende de dónde está, aunque su tamaño no cambie.
    misconceptions:
      - answer: Se hace más pequeña.
        belief: Cree que la sombra se encoge al alejar el objeto de la pared.
        counter:
          question: ¿Desde dónde puede tu pulgar tapar un árbol entero, cerca o lejos de tu ojo?
          answer: cerca
          accepted: [pegado]
          wrong: [lejos]
          why: Tu pulgar tapa el árbol cuando está cerca del ojo, así que la distancia cambia cuánto tapa una cosa.
      - answer: Se queda igual.
        belief: Cree que una sombra siempre mide lo mismo que su objeto.
        counter:
          question: Cuando caminas de noche junto a una farola, ¿tu sombra mide siempre lo mismo?
          answer: "no"
          accepted: [cambia]
          wrong: [sí]
          why: No, tu sombra cambia mientras caminas, porque depende de dónde estás respecto a la luz, y no solo de tu altura.
    concept: La luz se abre en línea recta desde la linterna, y el tamaño de la sombra depende de cuánta luz tapa el objeto.
    transfer:
      question: ¿Qué daría una sombra más oscura, un trozo de cartón o un plástico transparente?
      answer: el cartón
      accepted: [cartón]
      wrong: [el plástico]
      why: El cartón da una sombra más oscura, porque bloquea la luz, mientras que el plástico transparente deja pasar casi toda.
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
        why: The log is harder to lift, because it is far heavier than the pebble, and yet it is the one that floats.
      - question: A tiny wood chip has a different shape from a log, so what does it do in a lake?
        answer: floats
        accepted: [it floats, stays on top]
        wrong: [sinks]
        smaller: Does a matchstick float or sink in a puddle?
        why: The wood chip floats too, which shows that the same wood floats whatever its size or shape.
      - question: If a wooden cube and a stone cube are the same size, which is heavier?
        answer: the stone
        accepted: [stone cube, rock]
        wrong: [the wooden cube, the same]
        smaller: Which is harder to lift, a stone brick or a wooden brick of the same size?
        why: The stone cube is heavier, because stone packs more matter into the same amount of space than wood does.
      - question: A stone weighs more than an equal-sized amount of water, so what does it do in a lake?
        answer: sinks
        accepted: [it sinks, goes down]
        wrong: [floats]
        smaller: When you drop a stone in a pond, does it float or sink?
        why: The stone sinks, because the water cannot push up on it hard enough to hold its weight.
    misconceptions:
      - answer: It weighs less than the pebble.
        belief: Thinks that light things float and heavy things sink.
        counter:
          question: A grain of sand weighs almost nothing, so what does it do in a glass of water?
          answer: sinks
          accepted: [it sinks, goes down]
          wrong: [floats]
          why: The grain of sand sinks, which shows that being light is not enough to make something float.
      - answer: It is long and round.
        belief: Thinks that a solid's outline decides whether it floats.
        counter:
          question: A solid iron bar is long and round too, so what does it do in a lake?
          answer: sinks
          accepted: [it sinks, goes down]
          wrong: [floats]
          why: The iron bar sinks, which shows that being long and round is not enough to make something float.
    concept: To tell whether a solid will float, compare it with the same volume of the liquid, not with another object.
    transfer:
      question: A spoonful of oil is lighter than a spoonful of water, so where does oil settle in a jar with both?
      answer: on top
      accepted: [the top, above, it floats]
      wrong: [at the bottom, in the middle]
      why: The oil settles on top, because it is lighter than the same amount of water, so it floats.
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
        why: It is missing light, which shows that soil and water alone cannot keep a green plant alive.
      - question: Which wide, flat parts of a plant catch the most light?
        answer: leaves
        accepted: [the leaf]
        wrong: [roots, stem]
        smaller: Which green parts fall from many trees in autumn?
        why: Leaves catch the most light, because being wide and flat lets a lot of it fall on them.
      - question: Which gas do plants take from the air when light shines on them?
        answer: carbon dioxide
        accepted: [CO2]
        wrong: [oxygen, helium]
        smaller: Which gas do we breathe out that plants can use?
        why: Plants take in carbon dioxide, so some of what a plant needs comes from the air.
      - question: Food stores energy, so where does the energy stored in a sweet apple first come from?
        answer: the Sun
        accepted: [sunlight, light, sunshine]
        wrong: [the ground, water]
        smaller: What shines on an apple tree all day?
        why: The energy first comes from the Sun, because it reaches the apple tree as light.
    misconceptions:
      - answer: It takes food from the soil.
        belief: Thinks that roots eat the soil.
        counter:
          question: Cress can grow on wet cotton wool, so does a plant need soil in order to grow?
          answer: "no"
          accepted: [it doesn't]
          wrong: ["yes"]
          why: No, a plant can grow without soil, because cress does it on nothing but wet cotton wool.
      - answer: It gets food from rain.
        belief: Thinks that water is food.
        counter:
          question: Food gives energy, so how much energy does plain water give you?
          answer: none
          accepted: [zero, no energy, nothing]
          wrong: [a lot, some]
          why: Plain water gives you none, so although living things need water, it is not food.
    concept: Food is stored energy, and a living thing must either eat it or build it using energy from somewhere else.
    transfer:
      question: A mushroom is not green and cannot use light, so can it grow without something to feed on?
      answer: "no"
      accepted: [it needs food]
      wrong: ["yes"]
      why: No, it must feed on something such as dead wood, because it cannot use light to make its own food.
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
        smaller: A glass of warm water, like a mug of tea, gets no drops on its outside. What do we call something with no water on it?
        why: The outside stays dry, which shows that water does not leak through glass.
      - question: How does the outside of a glass of iced water feel?
        answer: cold
        accepted: [cool, freezing, chilly]
        wrong: [warm, hot]
        smaller: Does ice make a glass cold or warm?
        why: It feels cold, because the iced water takes heat from the glass, and that is how it differs from the warm one.
      - question: What appears on a cold window when you breathe on it?
        answer: mist
        accepted: [fog, water, drops, steam, condensation]
        wrong: [nothing, dust]
        smaller: Does a cold window get mist or dust on it when you breathe on it?
        why: Mist appears, and it is made of tiny drops of water that form where your breath meets the cold window.
      - question: When a gas is cooled enough, which state of matter does it usually turn into first?
        answer: a liquid
        accepted: [water]
        wrong: [a solid, a gas]
        smaller: Steam touches a cold lid and drips off, so has it become a liquid or a solid?
        why: It usually turns into a liquid, because cooling slows its tiny particles until they cling together in drops.
    misconceptions:
      - answer: water leaking through the glass
        belief: Thinks that water seeps through glass.
        counter:
          question: If the iced drink were orange juice, would the drops outside be orange or clear?
          answer: clear
          accepted: [colourless, see-through]
          wrong: [orange]
          why: The drops would be clear, so they cannot be juice that has leaked through the glass.
      - answer: the ice melting
        belief: Thinks that the drops are melted ice.
        counter:
          question: A cold, sealed can from the fridge has no ice in it, but does it still get wet outside?
          answer: "yes"
          accepted: [it gets wet]
          wrong: ["no"]
          why: Yes, the can still gets wet, so drops can form with no ice there to melt.
    concept: When a gas touches something cold enough, it turns into a liquid.
    transfer:
      question: After a hot shower, which mists up more, a cold mirror or a heated one?
      answer: a cold mirror
      accepted: [cold]
      wrong: [a heated one]
      why: The cold mirror mists up more, because it cools the water vapour that touches it into tiny drops.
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
        why: It would taste sweet, and that taste is a clue to what happened to the sugar.
      - question: The drink tastes sweet, so where is the sugar now?
        answer: in the water
        accepted: [in the drink, dissolved, still there, mixed in]
        wrong: [gone, in the air]
        smaller: You can taste only what is in your mouth, and every sip is sweet. Where must the sugar be hiding?
        why: The sugar is in the water, spread out in pieces too small to see, which is why you can taste it.
      - question: If you crush a 4 g sugar cube into powder and spill none, how many grams of powder are there?
        answer: "4"
        wrong: ["0", "2"]
        smaller: Crushing only makes the pieces smaller, and every crumb stays on the scales. How many grams do the scales show for that same cube now?
        why: There are still 4 grams, because crushing makes the pieces smaller but takes nothing away.
      - question: If the drink were left until all its water dried up, what would be left in the cup?
        answer: sugar
        accepted: [crystals]
        wrong: [nothing, water]
        smaller: Seawater leaves salt when it dries, so what does sugary water leave?
        why: Sugar would be left, because only the water goes off into the air.
    misconceptions:
      - answer: 200 g
        belief: Thinks that dissolved sugar no longer exists.
        counter:
          question: You cannot see the salt in seawater, so what is left when seawater dries up?
          answer: salt
          wrong: [nothing]
          why: Salt is left, which shows that it was in the water all along, even though you could not see it.
      - answer: 210 g
        belief: Thinks that things lose mass when they break into tiny pieces.
        counter:
          question: If you take a toy brick house apart, do all its bricks together weigh more, less or the same?
          answer: the same
          accepted: [equal]
          wrong: [less, more]
          why: The bricks weigh the same, because taking the house apart does not remove any of them.
    concept: Dissolving breaks a substance into pieces too small to see, but it does not create or destroy any matter.
    transfer:
      question: If 50 g of ice melts in a closed jar, how many grams of water are there?
      answer: "50"
      wrong: ["25", "0"]
      why: There are 50 grams of water, because melting changes the ice's form but nothing enters or leaves the jar.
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
        why: The fox is the predator, because it hunts and eats the rabbits.
      - question: With no foxes to hunt them, will there be more rabbits or fewer?
        answer: more
        accepted: [more rabbits]
        wrong: [fewer]
        smaller: Rabbits that are not caught live on and have babies. How will the number of rabbits compare with before?
        why: There will be more rabbits, because with no foxes eating them, more survive and have babies.
      - question: What do the rabbits in the meadow eat?
        answer: grass
        accepted: [plants]
        wrong: [foxes, carrots]
        smaller: Which green plant grows all over a meadow?
        why: The rabbits eat grass, so they are the link between the foxes and the grass in this food chain.
      - question: Which needs more food each day, a group of ten rabbits or a group of a hundred?
        answer: a hundred
        accepted: ["100", the bigger group]
        wrong: [ten]
        smaller: Every rabbit needs its own dinner. Which of the two groups has more mouths to feed?
        why: A hundred rabbits need more food, because every rabbit has to eat and there are ten times as many.
    misconceptions:
      - answer: It will increase.
        belief: Thinks that losing a predator helps every living thing.
        counter:
          question: If the birds that eat a garden's caterpillars fly away, do the cabbages get more holes or fewer?
          answer: more
          accepted: [more holes]
          wrong: [fewer]
          why: The cabbages get more holes, because more caterpillars survive, so losing a predator does not help every living thing.
      - answer: It will stay the same.
        belief: Thinks that a change affects only the next link in a food chain.
        counter:
          question: Foxes do not eat grass, but if all the grass died, would the foxes still have plenty to eat?
          answer: "no"
          accepted: [they would starve]
          wrong: ["yes"]
          why: No, the foxes would go hungry, because their rabbits need grass, so a change can pass along the whole chain.
    concept: A change at one link of a food chain passes along to the other links, one step at a time.
    transfer:
      question: Owls eat mice and mice eat seeds, so if more owls arrive, will more seeds or fewer be left?
      answer: more
      accepted: [more seeds]
      wrong: [fewer]
      why: More seeds will be left, because more owls eat more mice, leaving fewer mice to eat the seeds.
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
        why: The string vibrates, moving quickly back and forth, and that shaking is what starts the sound.
      - question: What fills the gap between a ringing school bell and your ear?
        answer: air
        accepted: [gas, air particles]
        wrong: [nothing, water]
        smaller: What is all around you that you breathe?
        why: Air fills the gap, and its particles pass the bell's shaking along to your ear.
      - question: In a row of standing dominoes, what must each one hit to pass the push along?
        answer: the next domino
        accepted: [the next one, another domino, its neighbour]
        wrong: [the floor, nothing]
        smaller: Which domino does a falling domino knock over?
        why: Each must hit the next domino, because the push travels by being handed from one to another.
      - question: How many particles are there in completely empty space?
        answer: none
        accepted: [zero, "0", no particles]
        wrong: [lots, a few]
        smaller: If a box is completely empty, how many things are in it?
        why: There are none, because completely empty means that nothing is there, not even air.
    misconceptions:
      - answer: "True"
        belief: Thinks that sound travels by itself, as light does.
        counter:
          question: If you take away the middle of a row of dominoes, does the push reach the far end?
          answer: "no"
          accepted: [it stops]
          wrong: ["yes"]
          why: No, the push stops at the gap, because the last domino to fall has no neighbour to hit.
    concept: Sound is a vibration that particles pass on to their neighbours.
    transfer:
      question: When a whale sings to another whale, what carries the sound between them?
      answer: water
      accepted: [the sea, the ocean]
      wrong: [air, nothing]
      why: Water carries the sound, because its particles pass the vibration along, just as particles of air do.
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
        why: Mei will measure height, because her question is about how tall the bean plants grow.
      - question: Which variable does Mei think might change how tall the beans grow?
        answer: water
        accepted: [amount of water, watering]
        wrong: [light, soil]
        smaller: What does Mei pour into the pots?
        why: It is the amount of water, because that is the thing whose effect Mei wants to find out about.
      - question: A runner gets new shoes and a new breakfast, then runs faster, so can she tell which one helped?
        answer: "no"
        accepted: [she can't tell]
        wrong: ["yes"]
        smaller: Two things changed at once, so can she be sure that it was the shoes?
        why: No, she cannot tell, because two things changed at once and either could have made her faster.
      - question: To learn whether her shoes matter, how many things should a runner change between two races?
        answer: one
        accepted: ["1", just the shoes]
        wrong: [two, none]
        smaller: If she swaps only her shoes, how many things has she changed?
        why: She should change one thing, her shoes, because then a new breakfast cannot be the reason for a faster race.
    misconceptions:
      - answer: different water and different light
        belief: Thinks that changing more things makes a better test.
        counter:
          question: If a cake gets more sugar and a hotter oven and then burns, can you tell which change did it?
          answer: "no"
          accepted: [can't tell]
          wrong: ["yes"]
          why: No, you cannot tell, because two things changed together and either could have burnt the cake.
      - answer: the same water and different soil
        belief: Changes a variable that the question is not about.
        counter:
          question: If only the soil differs between the pots, which variable is being tested?
          answer: soil
          wrong: [water, light]
          why: Soil is being tested, so that experiment would tell Mei about soil and nothing about the amount of water.
      - answer: the same water and the same light
        belief: Thinks that a fair test keeps every variable the same.
        counter:
          question: If two paper planes are exactly alike, can they show which wing shape flies best?
          answer: "no"
          wrong: ["yes"]
          why: No, they cannot, because with the same wings on both planes there are no different shapes to compare.
    concept: A test is fair when a difference in the results can have only one possible cause.
    transfer:
      question: To test whether ramp height changes how far a toy car rolls, what is the one thing you should change?
      answer: ramp height
      accepted: [the height, how high]
      wrong: [the car, the floor]
      why: You should change only the ramp height, because then it is the only thing that can explain a longer roll.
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
        why: They end up the same, because things left in a room for long enough all reach the room's temperature.
      - question: Which is warmer, your hand or a spoon from the drawer?
        answer: my hand
        accepted: [your hand, me]
        wrong: [the spoon]
        smaller: Your body keeps making heat, but a spoon makes none. When you pick up the spoon, which of the two is warmer?
        why: Your hand is warmer, because your body keeps making heat while the spoon stays at room temperature.
      - question: When a warm thing touches a cool thing, which one loses energy?
        answer: the warm thing
        accepted: [warm, warmer, the hot one]
        wrong: [the cool thing]
        smaller: When a hot potato sits on a cool plate, does the warm thing or the cool thing lose energy?
        why: The warm thing loses energy, because heat flows by itself from warmer things to cooler things.
      - question: Pans often have wooden handles, so is wood a good or a poor conductor of heat?
        answer: poor
        accepted: [bad, an insulator]
        wrong: [good]
        smaller: A wooden handle stays cool even when the pan is very hot. What sort of job does wood do of passing heat along?
        why: Wood is a poor conductor, because heat moves through it slowly, which keeps the handle cool enough to hold.
    misconceptions:
      - answer: Metal is at a lower temperature.
        belief: Thinks that touch measures temperature.
        counter:
          question: The room has been at 20 °C all night, so what would a thermometer read on any object in it?
          answer: "20"
          accepted: [room temperature]
          wrong: ["10", "0"]
          why: It would read 20 °C, because things left in a room all night reach its temperature, however they feel.
      - answer: Metal gives out cold.
        belief: Thinks that cold is something that flows.
        counter:
          question: When an ice cube melts on a warm plate, what moves from the plate into the ice?
          answer: heat
          accepted: [energy, warmth]
          wrong: [cold]
          why: Heat moves from the plate into the ice, because cold is not a thing that flows, just a lower temperature.
    concept: Your skin senses energy flowing in or out, and some materials are better conductors than others.
    transfer:
      question: Which keeps an ice cube frozen for longer, a foam cup or a steel cup?
      answer: a foam cup
      accepted: [foam]
      wrong: [a steel cup]
      why: The foam cup does, because foam is a poor conductor, so heat from the room reaches the ice slowly.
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
        why: It is winter in Australia, which shows that the whole Earth does not have summer at the same time.
      - question: In which season does the midday Sun climb highest in the sky?
        answer: summer
        wrong: [winter, autumn]
        smaller: In which season are the days longest and midday shadows shortest?
        why: The midday Sun is highest in summer, so its light comes down on the ground more directly then.
      - question: Does a torch make a brighter patch when it shines straight down on paper or at a slant?
        answer: straight down
        accepted: [straight, directly]
        wrong: [at a slant]
        smaller: Slanting light spreads over a big patch, so it looks dim. How would you point the torch to make the smallest, brightest patch?
        why: Straight down is brighter, because the same light is packed into a smaller patch of paper.
      - question: A lamp shines on a book, so what could you change about the book, without moving it closer, to light it more directly?
        answer: its angle
        accepted: [tilt it, turn it, tip it, lean it]
        wrong: [its colour, nothing]
        smaller: To face a book towards a lamp, do you change its angle or its colour?
        why: You could change its angle, because a page that faces the lamp catches more light without being any closer.
    misconceptions:
      - answer: The Earth is closer to the Sun in summer.
        belief: Thinks that distance from the Sun causes the seasons.
        counter:
          question: The Earth is nearest to the Sun in January, so which season is it then in Canada?
          answer: winter
          wrong: [summer]
          why: It is winter in Canada then, so being nearer to the Sun cannot be what makes summer.
      - answer: The Sun gives out more heat in summer.
        belief: Thinks that the Sun itself changes with the seasons.
        counter:
          question: In July the same Sun shines on summer in Spain, so which season is it then in New Zealand?
          answer: winter
          wrong: [summer]
          why: It is winter in New Zealand, so a hotter Sun cannot explain summer, or both places would have it together.
    concept: Sunlight warms the ground most when it arrives from high in the sky and shines for many hours.
    transfer:
      question: Which gets more direct sunlight over a year, the equator or the North Pole?
      answer: the equator
      wrong: [the North Pole]
      why: The equator gets more, because the Sun climbs high there, while at the North Pole its light always arrives at a low slant.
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
        why: Gravity pulls dropped things down, and it does so on the Moon as well as on the Earth.
      - question: On Earth, which lands first, a flat sheet of paper or an identical sheet crumpled into a ball?
        answer: the crumpled sheet
        accepted: [crumpled, the ball]
        wrong: [the flat sheet, the same]
        smaller: Which drops straight down without drifting, flat paper or crumpled paper?
        why: The crumpled sheet lands first, even though both weigh the same, so something other than weight makes the difference.
      - question: Flat paper weighs as much as crumpled paper, so what slows the flat sheet down?
        answer: air
        accepted: [air resistance, drag]
        wrong: [its weight, gravity]
        smaller: What does a parachute catch as it falls?
        why: Air slows the flat sheet, because a wide shape has more air to push out of its way.
      - question: Gravity pulls harder on a heavy object, but is a heavy object easier or harder to speed up?
        answer: harder
        accepted: [more difficult]
        wrong: [easier]
        smaller: A full trolley needs a bigger shove than an empty one to get going. How does speeding it up compare with speeding up the empty one?
        why: A heavy object is harder to speed up, because more mass needs more force for the same change in speed.
    misconceptions:
      - answer: "False"
        belief: Thinks that heavier things always fall faster.
        counter:
          question: A skydiver falls more slowly after opening a parachute, so has her weight changed?
          answer: "no"
          accepted: [it's the same]
          wrong: ["yes"]
          why: No, her weight is the same, and she slows because the open parachute catches much more air.
    concept: How quickly something speeds up depends on the forces on it compared with its mass, and air resistance is one of those forces.
    transfer:
      question: On Earth, which would fall more slowly, an open umbrella or the same umbrella closed?
      answer: open
      accepted: [the open one]
      wrong: [closed]
      why: The open umbrella falls more slowly, because it catches more air, and the air pushes up against it.
    summary: The statement is true. Without air resistance, gravity speeds up every object at the same rate, so the hammer and the feather land together.
    glossary:
      air resistance: Air resistance is the push of air against something that moves through it.
      mass: Mass is the amount of matter in something.
