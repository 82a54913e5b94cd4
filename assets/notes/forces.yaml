# Teaching notes. Model-written; the format is in docs/problem-format.md.

- topic: Balanced forces on something that stays still
  idea: When something stays still, the forces on it cancel out, so a pull one way is matched by an equal force the other way.
  problems:
    - A book weighing 5 N rests on a table. How big is the upward force from the table? It is 5 N, because the forces are balanced.
    - Two teams pull hard in a tug of war, but the rope does not move. Why not? The pulls are equal and opposite.
    - Which force stops a hanging lamp from falling? The tension in its cord, which balances its weight.
  facts:
    - Two forces on one object are balanced when they are the same size and act in opposite directions.
    - A still object stays still as long as the forces on it are balanced.
    - Gravity keeps pulling on an object even when the object is not falling.
    - A level table pushes up on a resting book just as hard as gravity pulls the book down.
    - A cord holds up a hanging object with a pull called tension.
  steps:
    - {question: "What happens to a still box if two children push it equally hard from opposite sides?", answer: "it stays still", accepted: ["nothing", "it does not move"], wrong: ["it slides away"], smaller: "If neither child can push harder than the other, does the box slide or stay still?"}
    - {question: "Which way does a heavy book press on your hand when you hold it on your flat palm?", answer: "down", accepted: ["downwards", "towards the floor"], wrong: ["up", "sideways"], smaller: "Does a heavy book make your hand want to go up or down?"}
    - {question: "Which way must your hand push to keep a heavy book from falling?", answer: "up", accepted: ["upwards", "towards the ceiling"], wrong: ["down", "sideways"], smaller: "To hold a tray in the air, do you push it up or down?"}
  beliefs:
    - belief: Thinks that a still object has no forces on it.
      said: ["there are no forces because it isn't moving", "gravity only pulls on things when they fall"]
      counter: {question: "When you hold a heavy shopping bag quite still, is it pulling on your fingers or has it stopped pulling?", answer: "it is pulling", accepted: ["pulling", "still pulling"], wrong: ["it has stopped"]}
    - belief: Thinks that things which are not alive cannot push.
      said: ["a table can't push because it's not alive", "only people and animals can push"]
      counter: {question: "When you hold a spring squashed under your thumb, do you feel it pushing back or feel nothing?", answer: "pushing back", accepted: ["it pushes", "a push"], wrong: ["nothing"]}
    - belief: Thinks that the upward force must be the bigger one to hold something up.
      said: ["the table pushes up harder than gravity pulls down", "the upward force has to be bigger or it would fall"]
      counter: {question: "If you push up on a still tray harder than its weight pulls it down, does it stay still or start to rise?", answer: "it starts to rise", accepted: ["rises", "goes up"], wrong: ["it stays still"]}
  transfer: {question: "A still lamp hangs on one cord and gravity pulls it down with 8 newtons, so how hard does the cord pull up?", answer: "8 newtons", accepted: ["8", "8 N", "eight"], wrong: ["0", "16"]}
  asked:
    - ["What is a force?", "A force is a push or a pull on an object."]
    - ["How can a table push?", "A table squashes a tiny bit under a load and pushes back like a very stiff spring."]
    - ["What if I put a heavier book on the table?", "Under a heavier load a table squashes slightly more and pushes up harder, unless the load is enough to break it."]
    - ["What do the arrows in a force diagram mean?", "Each arrow in a force diagram points the way that a force acts, and a longer arrow means a bigger force."]
    - ["Can moving things have balanced forces too?", "A thing moving at a steady speed in a straight line also has balanced forces on it."]
  glossary:
    balanced: Forces are balanced when they cancel each other out.
    newton: The newton, written N, is the unit of force, and one newton is about the weight of a small apple.
    tension: Tension is the pull in a stretched rope, string or wire.
    normal force: The normal force is the push of a surface on something that is pressing against it.

- topic: Why a steady speed means balanced forces
  idea: A moving object keeps the same speed and direction when the forces on it are balanced, so a forward push only has to match what resists it.
  problems:
    - A car travels at a constant speed on a straight, level road. How does the driving force compare with the forces resisting it? They are equal.
    - Why does a probe in deep space keep moving with its engine off? There is almost nothing to slow it down.
    - A crate is pushed across a floor at a steady speed with 40 N. How big is the friction? It is 40 N.
  facts:
    - Balanced forces do not change an object's speed or direction.
    - Everyday things slow down because friction and air resistance act against their movement.
    - At a steady speed on a straight, level road, the forward force on a car equals the backward forces.
    - If the forward force on a moving car is bigger than the backward forces, the car speeds up.
    - With no force on it at all, a moving object would carry on in a straight line at the same speed.
  steps:
    - {question: "What happens to your bike's speed on a flat road when you stop pedalling?", answer: "it slows down", accepted: ["slower", "it drops", "goes down"], wrong: ["it speeds up", "it stays the same"], smaller: "If you stop pedalling on a flat road, do you get faster or slower?"}
    - {question: "Does a flicked coin keep its speed for longer on carpet or on smooth ice?", answer: "on ice", accepted: ["ice", "smooth ice"], wrong: ["carpet"], smaller: "Which is more slippery, carpet or ice?"}
    - {question: "If nothing at all rubbed or pushed against a coin sliding on endless ice, would it stop or keep going?", answer: "keep going", accepted: ["carry on", "never stop"], wrong: ["stop"], smaller: "With nothing there to slow it down, would a sliding coin stop or carry on?"}
  beliefs:
    - belief: Thinks that anything moving must have something pushing it along.
      said: ["if it's moving something must be pushing it forward", "things stop as soon as there's no force"]
      counter: {question: "When you stop pedalling a fast bike on a flat road, does it stop at once or roll on?", answer: "it rolls on", accepted: ["rolls", "keeps going"], wrong: ["it stops at once"]}
    - belief: Thinks that things slow down because the push that started them gets used up.
      said: ["it stops because the push runs out", "the force you gave it gets used up"]
      counter: {question: "With exactly the same starting push, does a toy car roll further on a smooth floor or on a thick rug?", answer: "a smooth floor", accepted: ["floor", "smooth"], wrong: ["the rug", "the same"]}
    - belief: Thinks that a steady speed needs a forward force bigger than the backward forces.
      said: ["the forward force must be bigger to keep a steady speed", "if the forces were equal the car would stop"]
      counter: {question: "If you push a rolling trolley harder than everything that holds it back, does it keep the same speed or get faster?", answer: "it gets faster", accepted: ["faster", "speeds up"], wrong: ["the same speed"]}
  transfer: {question: "A boat moves straight ahead at a steady speed with a forward force of 500 newtons, so how big is the total backward force?", answer: "500 newtons", accepted: ["500", "500 N", "the same"], wrong: ["0", "less than 500"]}
  asked:
    - ["Why does a car need its engine to keep going?", "A car's engine keeps up a forward force to match the air resistance and friction that would slow the car down."]
    - ["How did the car start moving if the forces are balanced?", "While a car is speeding up, the forward force is bigger than the backward forces, and they only balance once its speed is steady."]
    - ["Why doesn't a moving thing stop when the forces cancel out?", "Slowing down is a change of speed, and that needs a force that is not cancelled out."]
    - ["Is going round a bend at a steady speed balanced too?", "Turning is a change of direction, so it needs an unbalanced force towards the inside of the bend."]
    - ["Who worked out that moving things keep moving?", "Galileo explored the idea that moving things keep moving unless a force acts, and Isaac Newton made it his first law of motion."]
  glossary:
    constant speed: A constant speed is a speed that stays the same.
    driving force: The driving force is the force that pushes a vehicle forwards.
    balanced: Forces are balanced when they cancel each other out.

- topic: How an unbalanced force changes motion
  idea: An unbalanced force makes an object speed up, slow down or turn, and the change is quicker with a bigger force or a smaller mass.
  problems:
    - A box is pulled with 30 N to the right and 10 N to the left. What is the resultant force? It is 20 N to the right.
    - An empty trolley and a full trolley get the same push. Which accelerates more? The empty one, because it has less mass.
    - The drag on a moving boat is bigger than its thrust. What happens? The boat slows down.
  facts:
    - Forces in the same direction add together, and for two opposite forces you take the smaller from the bigger.
    - The overall force on an object is called the resultant force or net force.
    - A resultant force in the direction of movement speeds an object up, and one against the movement slows it down.
    - A sideways resultant force changes the direction of a moving object.
    - The same resultant force changes the speed of a small mass more quickly than the speed of a large mass.
  steps:
    - {question: "In a tug of war, which way does a still rope start to move if the left team pulls harder than the right team?", answer: "to the left", accepted: ["left", "towards the stronger team"], wrong: ["to the right", "nowhere"], smaller: "Does the rope go towards the stronger team on the left or the weaker team on the right?"}
    - {question: "What happens to a rolling trolley's speed if you pull gently backwards on it?", answer: "it slows down", accepted: ["slower", "it drops", "it stops"], wrong: ["it speeds up"], smaller: "Does holding back a rolling trolley make it faster or slower?"}
    - {question: "Which picks up speed more quickly with the same push, an empty trolley or a full one?", answer: "the empty one", accepted: ["empty", "the lighter one"], wrong: ["the full one", "the same"], smaller: "Which is easier to get moving, an empty trolley or a full one?"}
  beliefs:
    - belief: Thinks that an object always moves in the direction of the biggest force.
      said: ["things always go the way the biggest force points", "if the backward force is bigger it must be going backwards"]
      counter: {question: "While the brakes are slowing your bike down, are you moving forwards or backwards?", answer: "forwards", accepted: ["forward", "still forwards"], wrong: ["backwards"]}
    - belief: Adds the sizes of forces whatever their directions.
      said: ["you always add the forces together", "it doesn't matter which way the forces point"]
      counter: {question: "Is a heavy box easier to move when a friend pushes the same way as you or the opposite way?", answer: "the same way", accepted: ["same", "with me"], wrong: ["the opposite way"]}
    - belief: Thinks that a force can change only an object's speed.
      said: ["forces only make things faster or slower", "you don't need a force to change direction"]
      counter: {question: "A ball is rolling straight along a flat floor, so will it turn a sharp corner by itself or does it need a tap?", answer: "it needs a tap", accepted: ["a tap", "a push", "a force"], wrong: ["by itself"]}
  transfer: {question: "Does a rocket speed up or slow down while it is rising with a bigger upward force than downward force?", answer: "it speeds up", accepted: ["faster", "accelerates"], wrong: ["it slows down", "steady speed"]}
  asked:
    - ["What if the two opposite forces are equal?", "When the forces on an object cancel out, the resultant force is zero, so the object stays still or keeps the same speed and direction."]
    - ["Why do we subtract opposite forces?", "When two forces act in opposite directions, the smaller cancels part of the bigger, and only what is left changes the motion."]
    - ["Why is a full trolley harder to get moving?", "A full trolley has more mass, so it needs more force to gain speed as quickly."]
    - ["Can forces do anything else?", "As well as changing how an object moves, forces can change its shape by stretching, squashing, bending or twisting it."]
    - ["Is accelerating the same as going fast?", "Accelerating means changing speed or direction, so a fast train at a steady speed on a straight track is not accelerating."]
  glossary:
    resultant force: The resultant force, or net force, is the one force that would have the same effect as all the forces together.
    accelerate: To accelerate is to change speed or direction.
    mass: Mass is how much matter something has, measured in kilograms.
    thrust: Thrust is the push from an engine or propeller.

- topic: Friction, grip and slippery surfaces
  idea: Friction acts against sliding between surfaces that touch, and it is usually greater when they are rough or pressed together harder.
  problems:
    - A toy block is slid over carpet, wood and ice. On which does it stop soonest? Carpet, because there is most friction.
    - Why is oil put on a bicycle chain? Oil is a lubricant that reduces friction.
    - Why do trainers have rubber soles? Rubber gives plenty of friction, so they grip and do not slip.
  facts:
    - Friction is a force between touching surfaces that acts against their sliding over each other.
    - Rough surfaces usually give more friction than smooth ones.
    - Pressing two surfaces together harder increases the friction when they slide.
    - Oil reduces friction by keeping surfaces slightly apart.
    - Friction is useful for shoes, tyres and brakes, which all need to grip.
    - Friction between sliding surfaces warms them and can wear them away.
  steps:
    - {question: "Does a flicked coin stop sooner on a rough carpet or on a polished table?", answer: "the carpet", accepted: ["carpet", "the rough one"], wrong: ["the table"], smaller: "Which is harder to slide a coin along, carpet or a polished table?"}
    - {question: "Which is harder to slide along the floor, an empty box or the same box full of books?", answer: "the full box", accepted: ["full", "the heavy one"], wrong: ["the empty box"], smaller: "Which presses harder on the floor, a full box or an empty one?"}
    - {question: "Is a jar lid easier to grip with dry hands or with oily hands?", answer: "dry hands", accepted: ["dry"], wrong: ["oily hands"], smaller: "Which hands are less slippery, dry ones or oily ones?"}
  beliefs:
    - belief: Thinks that friction is always a nuisance.
      said: ["friction is always bad", "we would move better with no friction at all"]
      counter: {question: "Is it easier to start running on a dry path or on slippery ice?", answer: "a dry path", accepted: ["path", "dry"], wrong: ["ice"]}
    - belief: Thinks that smooth surfaces have no friction.
      said: ["smooth things have no friction", "only rough things have friction"]
      counter: {question: "Does a book sliding gently along a long, smooth table slow down or keep its speed?", answer: "it slows down", accepted: ["slows", "it stops"], wrong: ["it keeps its speed"]}
    - belief: Thinks that friction acts only on things that are already moving.
      said: ["there's no friction if it isn't moving", "friction only starts once something slides"]
      counter: {question: "A book rests still on a sloping desk, so would it stay there or slide off if the desk were as slippery as wet ice?", answer: "slide off", accepted: ["slide", "it slips"], wrong: ["stay there"]}
  transfer: {question: "Would spreading sand on an icy path give shoes more grip or less grip?", answer: "more grip", accepted: ["more"], wrong: ["less grip"]}
  asked:
    - ["What causes friction?", "Friction happens because even smooth surfaces have tiny bumps, which catch on and cling to each other where they touch."]
    - ["Which way does friction act?", "Friction acts against the sliding, so on a box sliding to the right across a floor it acts to the left."]
    - ["Can there be friction when nothing is moving?", "Friction can stop sliding from starting, as when a book stays still on a gentle slope."]
    - ["Why do my hands get warm when I rub them?", "Rubbing against friction transfers energy from your movement to your skin, which warms up."]
    - ["How can I measure friction?", "To measure friction, pull an object along a level surface at a steady speed with a force meter, and the reading equals the friction."]
  glossary:
    friction: Friction is a force that acts against sliding between surfaces that touch.
    lubricant: A lubricant is something, such as oil, that helps surfaces to slide easily.
    force meter: A force meter is a tool with a spring inside that measures force in newtons.

- topic: How shape and size change air and water resistance
  idea: Air and water push back on things that move through them, and they push harder on wide, blunt or fast things than on narrow, streamlined or slow ones.
  problems:
    - Why does a bigger parachute fall more slowly with the same load? Its larger area gives more air resistance at any given speed.
    - Why do racing cyclists crouch low? Crouching makes them more streamlined and reduces drag.
    - How does a dolphin's shape help it to swim fast? Its streamlined body reduces water resistance.
  facts:
    - Anything moving through air or water has to push that air or water out of the way.
    - Air resistance and water resistance, also called drag, act against an object's movement through air or water.
    - A larger area facing the flow gives more drag at the same speed.
    - A streamlined shape lets air or water flow smoothly round it, which reduces drag.
    - Drag increases as an object moves faster.
    - A parachute slows a fall by increasing drag, and does not weaken gravity.
  steps:
    - {question: "What do you feel pushing on your face when you cycle fast on a calm day?", answer: "the air", accepted: ["air", "wind"], wrong: ["gravity", "nothing"], smaller: "What is all around you that you breathe in and have to ride through?"}
    - {question: "Is it harder to sweep your hand through bath water with the flat palm first or the thin edge first?", answer: "flat palm first", accepted: ["palm", "flat"], wrong: ["thin edge first"], smaller: "Which has to shove more water aside, your flat palm or the thin edge of your hand?"}
    - {question: "Which takes longer to reach the floor, a flat sheet of paper or the same sheet screwed into a ball?", answer: "the flat sheet", accepted: ["flat", "the sheet"], wrong: ["the ball", "the same"], smaller: "Which drifts gently down, flat paper or a tight paper ball?"}
  beliefs:
    - belief: Thinks that spreading something out makes it lighter.
      said: ["flat paper falls slowly because it's lighter than crumpled paper", "opening a parachute makes you weigh less"]
      counter: {question: "If you unfold a paper ball without tearing any off, is there more paper, less paper or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["less", "more"]}
    - belief: Thinks that air only pushes on things when the wind blows.
      said: ["there's no air resistance unless it's windy", "still air can't push anything"]
      counter: {question: "If you wave a big piece of card quickly in a still room, do you feel it being held back or feel nothing?", answer: "held back", accepted: ["a push", "it pushes back"], wrong: ["nothing"]}
    - belief: Thinks that air resistance is the same at every speed.
      said: ["air resistance stays the same however fast you go", "speed makes no difference to drag"]
      counter: {question: "On a calm day, does the air push harder on your face when you stroll or when you cycle fast?", answer: "when I cycle fast", accepted: ["cycling", "fast"], wrong: ["when I stroll", "the same"]}
  transfer: {question: "With the same engine and weight, which boat would go faster, one with a pointed front or one with a wide, flat front?", answer: "the pointed one", accepted: ["pointed", "streamlined"], wrong: ["the flat one"]}
  asked:
    - ["How can air push when it is so light?", "Air is made of a huge number of tiny particles, and a moving object has to keep knocking them aside."]
    - ["Why is wading through water harder than walking through air?", "Water is much denser than air, so there is far more mass to push out of the way."]
    - ["Does air resistance always push upwards?", "Air resistance acts against the movement, so it pushes up on a falling leaf and backwards on a runner."]
    - ["Would a parachute work on the Moon?", "A parachute would be useless on the Moon, because there is no air for it to catch."]
    - ["Is drag the same as upthrust?", "Drag comes from moving through water or air, but upthrust pushes upwards even on something that is still."]
  glossary:
    air resistance: Air resistance is the force of air acting against something that moves through it.
    drag: Drag is another name for air resistance or water resistance.
    streamlined: A streamlined shape is smooth and tapered, so that air or water flows round it easily.

- topic: Why things fall towards the Earth
  idea: Gravity pulls everything towards the centre of the Earth, without needing to touch it, wherever it is and whichever way it is moving.
  problems:
    - Which force makes an apple fall from a tree? Gravity.
    - People stand at different places round a globe and each drops a ball. Which way does each ball fall? Towards the centre of the Earth.
    - A ball is thrown straight up. Ignoring the air, which force acts on it at the very top? Only gravity, pulling down.
  facts:
    - Gravity is a pull between any two things that have mass.
    - The Earth has so much mass that its pull is easy to notice.
    - Everywhere on the Earth, down means towards the Earth's centre.
    - Gravity pulls on a thrown ball while it rises, at its highest point and while it falls.
    - Gravity does not need air, and it is not the same as magnetism.
    - The Earth's gravity gets weaker with distance, but it reaches far into space.
  steps:
    - {question: "Which way does a ball go when you hold it out and let go?", answer: "down", accepted: ["to the ground", "it falls"], wrong: ["up", "sideways"], smaller: "Does a dropped ball go up or down?"}
    - {question: "When a child in Australia drops a ball, does it go towards the ground or the sky?", answer: "the ground", accepted: ["ground", "down"], wrong: ["the sky"], smaller: "Does rain in Australia fall towards the ground or fly off into the sky?"}
    - {question: "If arrows all round a drawing of the Earth point straight into the ground, where would they meet?", answer: "in the middle", accepted: ["the centre", "the center", "the core"], wrong: ["the South Pole", "the bottom"], smaller: "Where do the spokes of a wheel meet?"}
  beliefs:
    - belief: Thinks that gravity pulls towards the bottom of the globe.
      said: ["things fall towards the south pole", "people at the bottom of the earth would fall off"]
      counter: {question: "Do penguins in Antarctica stay on the ice or drop off into space?", answer: "stay on the ice", accepted: ["stay", "on the ice"], wrong: ["drop off"]}
    - belief: Thinks that there is no gravity where there is no air.
      said: ["there's no gravity in space", "you need air to have gravity"]
      counter: {question: "When astronauts jumped on the airless Moon, did they come back down or drift away?", answer: "came back down", accepted: ["down", "came back"], wrong: ["drifted away"]}
    - belief: Thinks that gravity is magnetism.
      said: ["the earth pulls things down like a magnet because it's magnetic", "gravity is just magnetism"]
      counter: {question: "A magnet cannot pick up a wooden spoon, so does a wooden spoon fall or hover when you let go?", answer: "it falls", accepted: ["falls", "drops"], wrong: ["it hovers"]}
  transfer: {question: "Would a stone dropped at the South Pole fall towards the middle of the Earth or away from it?", answer: "towards the middle", accepted: ["towards", "the centre", "to the ground"], wrong: ["away from it"]}
  asked:
    - ["Why do astronauts float on the space station?", "Gravity keeps the astronauts and their station falling round the Earth together, so they seem to float."]
    - ["Do I have gravity too?", "Your body pulls on everything around it, but far too weakly to notice."]
    - ["Why does a helium balloon go up?", "Gravity pulls the balloon down, but the air around it pushes it up with a bigger force."]
    - ["Does the Earth's spinning make gravity?", "Gravity comes from the Earth's mass, so it would still pull if the Earth did not spin."]
    - ["Why doesn't the Moon fall on us?", "The Moon moves sideways so fast that the Earth's pull bends its path into an orbit."]
  glossary:
    gravity: Gravity is the pull between things that have mass.
    mass: Mass is how much matter something has, measured in kilograms.
    magnetism: Magnetism is the push or pull of a magnet, which acts strongly on only a few materials, such as iron.

- topic: The difference between mass and weight
  idea: Mass is how much matter something has and is the same everywhere, while weight is gravity's pull on it and changes with the strength of gravity.
  problems:
    - An astronaut goes to the Moon. What happens to her mass and her weight? Her mass stays the same and her weight is less.
    - What is the weight of a 5 kg bag where gravity is 10 N/kg? It is 50 N.
    - Which is measured in newtons with a force meter, mass or weight? Weight, because it is a force.
  facts:
    - Mass is the amount of matter in an object, and it is measured in kilograms.
    - Weight is the force of gravity on an object, and it is measured in newtons.
    - Taking an object to another planet does not change its mass.
    - The Earth pulls with about 10 newtons on each kilogram at its surface.
    - Gravity on the Moon is about one sixth as strong as on the Earth, so things weigh less there.
    - Weight equals mass multiplied by gravitational field strength.
  steps:
    - {question: "If you take a sealed bag of sugar to the Moon, does it hold more sugar, less sugar or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["less", "more"], smaller: "If no sugar gets in or out of a bag, does the amount change or stay the same?"}
    - {question: "Astronauts can jump higher on the Moon, so does the Moon pull on them more or less strongly than the Earth does?", answer: "less strongly", accepted: ["less", "weaker"], wrong: ["more strongly"], smaller: "Would you jump higher if you were pulled down more strongly or less strongly?"}
    - {question: "Where the downward pull is weaker, would a bag hanging on a spring stretch it more or less?", answer: "less", accepted: ["not as much", "shorter"], wrong: ["more", "the same"], smaller: "Does a gentler pull stretch a spring more or less?"}
  beliefs:
    - belief: Thinks that mass gets smaller where gravity is weaker.
      said: ["your mass is less on the moon", "mass and weight are the same thing"]
      counter: {question: "If you carry a box of 100 marbles to the Moon, how many marbles are in it when you arrive?", answer: "100", accepted: ["a hundred", "the same"], wrong: ["fewer", "17"]}
    - belief: Thinks that things have no weight on the Moon.
      said: ["you weigh nothing on the moon", "there's no gravity on the moon"]
      counter: {question: "Did the astronauts' Moon buggy stay on the ground or drift off into space?", answer: "stayed on the ground", accepted: ["stayed", "on the ground"], wrong: ["drifted off"]}
    - belief: Thinks that weight is the same everywhere.
      said: ["you weigh the same on every planet", "weight never changes wherever you go"]
      counter: {question: "Astronauts bounded about on the Moon in suits that were hard to lift on the Earth, so did the suits pull down on them less there or just the same?", answer: "less", accepted: ["lighter", "not as much"], wrong: ["just the same"]}
  transfer: {question: "On Mars, where gravity is weaker than on the Earth, which would be smaller for a robot, its mass or its weight?", answer: "its weight", accepted: ["weight"], wrong: ["its mass", "both"]}
  asked:
    - ["Why do people say that they weigh 40 kilograms?", "In everyday talk people say weight when they mean what scientists call mass."]
    - ["Why do bathroom scales show kilograms?", "Bathroom scales sense how hard you press on them and work out your mass, assuming that you are on the Earth."]
    - ["Why is gravity weaker on the Moon?", "Gravity is weaker on the Moon because the Moon has far less mass than the Earth."]
    - ["Do heavier things have more mass?", "In the same place, an object with twice the mass has twice the weight."]
    - ["How do I find mass from weight?", "To find a mass, divide the weight in newtons by the gravitational field strength, which is about 10 newtons per kilogram on the Earth."]
  glossary:
    mass: Mass is how much matter something has, measured in kilograms.
    weight: Weight is the force of gravity on something, measured in newtons.
    matter: Matter is the stuff that things are made of.
    gravitational field strength: Gravitational field strength is how many newtons of pull gravity gives to each kilogram.

- topic: Why heavy and light things fall together
  idea: Without air resistance, all dropped objects in the same place gain speed at the same rate, however heavy they are.
  problems:
    - A hammer and a feather are dropped together on the Moon. Which lands first? They land together, as there is no air resistance.
    - A 1 kg ball and a 5 kg ball of the same size are dropped from a table. Which hits the floor first? They land at almost the same moment.
    - Why does a coin beat a feather in air but not in a vacuum? Air resistance is large compared with the feather's weight.
  facts:
    - Gravity pulls harder on an object with more mass.
    - An object with more mass needs more force to speed up at the same rate.
    - The extra pull on a heavy object exactly makes up for its extra mass, so it falls no faster in a vacuum.
    - A feather falls slowly in air because air resistance is large compared with its weight.
    - Over a short drop, air resistance makes very little difference to solid, heavy objects.
  steps:
    - {question: "If you drop two identical coins side by side at the same moment, do they land together or one after the other?", answer: "together", accepted: ["at the same time", "same"], wrong: ["one after the other"], smaller: "If two coins are exactly alike, would one win the race or would they land together?"}
    - {question: "Two matching coins already fall side by side, so would joining them with a loose thread make them fall faster or just the same?", answer: "just the same", accepted: ["same", "no change"], wrong: ["faster"], smaller: "If you hold hands with a friend who runs at just your speed, do you go faster or just the same?"}
    - {question: "What does a falling feather have to push through that holds it back?", answer: "the air", accepted: ["air"], wrong: ["gravity", "nothing"], smaller: "What fills a room that looks empty?"}
  beliefs:
    - belief: Thinks that heavier things always fall faster.
      said: ["heavy things always land first", "twice as heavy falls twice as fast"]
      counter: {question: "Dropped together, which lands first, a whole flat sheet of paper or half a sheet screwed into a tight ball?", answer: "the ball", accepted: ["the half sheet", "the screwed up one"], wrong: ["the whole sheet"]}
    - belief: Thinks that gravity pulls every object with the same force.
      said: ["they land together because gravity pulls them with the same force", "gravity pulls just as hard on everything"]
      counter: {question: "Which pulls down harder on your arm, a full school bag or an empty one?", answer: "the full one", accepted: ["full", "the heavy one"], wrong: ["the same", "the empty one"]}
    - belief: Thinks that things do not fall in a vacuum.
      said: ["things float when there's no air", "nothing falls in a vacuum"]
      counter: {question: "When an astronaut let go of a hammer on the airless Moon, did it fall to the ground or hang where it was?", answer: "it fell", accepted: ["fell", "fall", "to the ground"], wrong: ["it hung there"]}
  transfer: {question: "In a tube with all the air pumped out, would a dropped leaf land before, after or together with a dropped marble?", answer: "together", accepted: ["at the same time", "same"], wrong: ["after", "before"]}
  asked:
    - ["Has anyone really tried it without air?", "In 1971 the astronaut David Scott dropped a hammer and a feather on the Moon, and they landed together."]
    - ["Why doesn't the bigger pull make the heavy one win?", "Gravity pulls harder on a heavy object, but a heavy object is also harder to speed up, and the two effects cancel exactly."]
    - ["Do things fall at a steady speed?", "Dropped things keep speeding up, until they land or air resistance grows to match their weight."]
    - ["Would things float if we took the air away?", "Gravity works without air, so things would still fall if the air were taken away."]
    - ["Why does a heavy thing land with a bigger thud?", "At the same speed, an object with more mass has more energy to transfer when it stops."]
  glossary:
    vacuum: A vacuum is a space with nothing in it, not even air.
    air resistance: Air resistance is the force of air acting against something that moves through it.
    mass: Mass is how much matter something has, measured in kilograms.

- topic: Why a falling object reaches a top speed
  idea: Air resistance grows as a falling object speeds up, until it balances the weight and the speed stays steady.
  problems:
    - Why does a skydiver stop accelerating before the parachute opens? Air resistance has grown to equal her weight.
    - A raindrop falls at terminal velocity. What is the resultant force on it? Zero.
    - What happens to a skydiver's motion when his parachute opens? He slows down to a new, lower steady speed.
  facts:
    - A dropped object speeds up at first because its weight is bigger than the air resistance.
    - Air resistance increases with speed, while the object's weight stays the same.
    - When air resistance equals weight, a falling object keeps a steady speed called its terminal velocity.
    - Opening a parachute makes air resistance bigger than weight for a short time, so the skydiver slows down.
    - Under an open parachute, the forces on a skydiver balance at a much lower speed.
  steps:
    - {question: "Does a ball speed up or slow down just after you drop it?", answer: "it speeds up", accepted: ["faster"], wrong: ["it slows down"], smaller: "Just after you let go, is a ball moving faster or slower than when you held it still?"}
    - {question: "Does the air push harder on your face when you cycle slowly or when you cycle quickly?", answer: "quickly", accepted: ["fast", "faster"], wrong: ["slowly"], smaller: "Does your hair blow about more when you go slowly or quickly?"}
    - {question: "If the air pushes up on a raindrop just as hard as the Earth pulls it down, which force is winning?", answer: "neither", accepted: ["none", "they are equal", "it's a draw"], wrong: ["the air", "gravity"], smaller: "In a tug of war with two equal pulls, is the winner the left team, the right team or neither?"}
  beliefs:
    - belief: Thinks that a falling object stops when the forces balance.
      said: ["if the forces are equal it stops falling", "balanced forces would make you hang in the air"]
      counter: {question: "The forces balance on a parachutist drifting at a steady speed, so does she keep coming down or hang in the sky for ever?", answer: "keeps coming down", accepted: ["keeps falling", "comes down"], wrong: ["hangs there"]}
    - belief: Thinks that falling things always keep getting faster.
      said: ["falling things keep speeding up all the way down", "the higher it starts the faster it always lands"]
      counter: {question: "After falling all the way from a cloud, does a snowflake land gently or at a huge speed?", answer: "gently", accepted: ["slowly", "softly"], wrong: ["at a huge speed"]}
    - belief: Thinks that opening a parachute makes a skydiver go up.
      said: ["you shoot upwards when the parachute opens", "if air resistance is bigger than weight you go up"]
      counter: {question: "A parachute acts like a brake, so when you brake on a bike, do you shoot backwards or keep going forwards more slowly?", answer: "forwards more slowly", accepted: ["forwards", "slower", "slow down"], wrong: ["backwards"]}
  transfer: {question: "A seed drifts straight down at a steady speed, so is the air's push on it bigger than, smaller than or equal to its weight?", answer: "equal", accepted: ["the same", "balanced"], wrong: ["smaller", "bigger"]}
  asked:
    - ["Do skydivers go up when the parachute opens?", "Skydivers keep going down when a parachute opens, and only seem to rise in films because the person with the camera is falling faster."]
    - ["Does gravity stop at terminal velocity?", "Gravity pulls just as hard on something that is falling at a steady speed, but air resistance balances the pull."]
    - ["Does everything have the same terminal velocity?", "Things that are light for their area, such as feathers, have a lower terminal velocity than things like stones."]
    - ["Is there a terminal velocity on the Moon?", "With no air on the Moon, a dropped object keeps speeding up until it lands."]
    - ["Does the same thing happen in water?", "A pebble sinking in deep water reaches a steady speed when drag and upthrust together balance its weight."]
  glossary:
    terminal velocity: Terminal velocity is the steady speed that a falling object reaches when the forces on it balance.
    air resistance: Air resistance is the force of air acting against something that moves through it.
    weight: Weight is the force of gravity on something, measured in newtons.

- topic: Why you lurch forwards when a bus stops
  idea: An object stays still, or keeps its speed and direction, until an unbalanced force changes its motion.
  problems:
    - Why do passengers lurch forwards when a bus brakes? Their bodies keep moving at the old speed because of inertia.
    - How does a seat belt protect you in a sudden stop? It provides the force that slows you down with the car.
    - A card under a coin is flicked off the top of a cup. Why does the coin drop into the cup? Too little force acts on it to carry it along with the card.
  facts:
    - Passengers move at the same speed as the vehicle that carries them.
    - Brakes slow a vehicle, but a passenger only slows when a force acts on the passenger too.
    - No forward force throws you when a bus brakes, because your body is simply carrying on as it was.
    - A seat belt pulls backwards on you, so that you slow down with the car.
    - The tendency of an object to keep its motion unchanged is called inertia, and more mass means more inertia.
  steps:
    - {question: "When you sit in a bus going at 20 miles an hour, how fast are you travelling along the road?", answer: "20 miles an hour", accepted: ["20", "the same speed", "20 mph"], wrong: ["0"], smaller: "Does a passenger travel along the road at the same speed as the bus or more slowly?"}
    - {question: "If you walk with a ball on a tray and suddenly stop, which way does the ball roll?", answer: "forwards", accepted: ["forward", "the same way"], wrong: ["backwards"], smaller: "Does the ball carry on forwards or go back towards you when you stop the tray?"}
    - {question: "What holds you back in your seat when a car brakes hard?", answer: "the seat belt", accepted: ["seatbelt", "belt"], wrong: ["the engine", "the air"], smaller: "What do you click across your body before a car sets off?"}
  beliefs:
    - belief: Thinks that braking creates a force that throws passengers forwards.
      said: ["a force pushes you forward when the bus stops", "the seat throws you forward when you brake"]
      counter: {question: "When a loose teddy slides off the front of a skateboard that hits a step, is anything pushing it from behind or is it just carrying on?", answer: "just carrying on", accepted: ["carrying on", "nothing pushes it"], wrong: ["something pushes it"]}
    - belief: Thinks that loose things stop as soon as their vehicle does.
      said: ["when the car stops everything in it stops too", "you aren't moving if you're sitting in a car"]
      counter: {question: "If you suddenly stop while carrying a bowl of water, does the water slosh on or stop at once?", answer: "it sloshes on", accepted: ["sloshes", "keeps going", "spills"], wrong: ["it stops at once"]}
    - belief: Thinks that passengers are thrown backwards by braking.
      said: ["you fall backwards when the bus brakes", "stopping suddenly throws you towards the back"]
      counter: {question: "When a car brakes sharply, does a bag on the seat slide towards the front of the car or the back?", answer: "the front", accepted: ["front", "forwards"], wrong: ["the back"]}
  transfer: {question: "A ball lies still in the middle of a toy wagon, so which end of the wagon does it hit when you jerk the wagon forwards?", answer: "the back", accepted: ["back", "the rear"], wrong: ["the front"]}
  asked:
    - ["Is inertia a force?", "Inertia is not a push or a pull, but the way that things keep their motion unless a force changes it."]
    - ["Why do I feel pressed into my seat when a car sets off?", "When a car sets off, your body tends to stay where it was, so the seat has to push you forwards."]
    - ["Why do I lean outwards on a bend?", "On a bend, your body tends to go straight on while the car turns beneath you."]
    - ["Why does a rolling ball stop, then?", "A rolling ball stops because friction and air resistance are forces that gradually slow it down."]
    - ["Why are lorries harder to stop than cars?", "A lorry has more mass than a car, so it needs a bigger force to slow it down as quickly."]
  glossary:
    inertia: Inertia is the tendency of an object to stay still or to keep moving in the same way.
    unbalanced force: An unbalanced force is a push or pull that is not cancelled out by other forces.
    mass: Mass is how much matter something has, measured in kilograms.

- topic: Forces come in pairs
  idea: When one object pushes or pulls another, the second pushes or pulls the first equally hard in the opposite direction.
  problems:
    - How does a rocket accelerate in empty space? It pushes gas backwards, and the gas pushes it forwards.
    - A skater pushes a wall with 50 N. What force does the wall put on her? It pushes her with 50 N in the opposite direction.
    - Why does a blown-up balloon fly off when it is let go? It pushes air out one way, and that air pushes it the other way.
  facts:
    - Every force is one of a pair that acts between two objects.
    - The two forces in a pair are always equal in size and opposite in direction.
    - The two forces in a pair act on different objects, so they do not cancel each other.
    - A rocket pushes gas out behind it, and that gas pushes the rocket forwards.
    - When a light object and a heavy one push each other apart, the light one changes speed more.
  steps:
    - {question: "If you sit on a chair with wheels and push on a wall, do you roll towards the wall or away from it?", answer: "away from it", accepted: ["away", "backwards"], wrong: ["towards it"], smaller: "After pushing off the side of a swimming pool, are you moving towards the side or away from it?"}
    - {question: "Which way do you push the water with your hands to swim forwards?", answer: "backwards", accepted: ["back", "behind me"], wrong: ["forwards"], smaller: "When you swim, do your hands sweep the water forwards or backwards?"}
    - {question: "When you clap one hand against your other, still hand, which hands feel the push?", answer: "both", accepted: ["both hands", "both of them"], wrong: ["only the still one", "only the moving one"], smaller: "Does a clap make one hand tingle or both?"}
  beliefs:
    - belief: Thinks that only the moving or stronger object pushes.
      said: ["the wall doesn't push you back", "only the thing doing the hitting makes a force"]
      counter: {question: "When you kick a football, does your foot feel a push from the ball or feel nothing?", answer: "a push", accepted: ["it feels it", "it pushes back"], wrong: ["nothing"]}
    - belief: Thinks that a rocket needs the ground or the air to push against.
      said: ["rockets go up by pushing on the ground", "rockets can't work without air to push on"]
      counter: {question: "Spacecraft have taken off from the airless Moon and steered home, so do their engines work or fail in empty space?", answer: "they work", accepted: ["work"], wrong: ["they fail"]}
    - belief: Thinks that the two forces in a pair cancel each other out.
      said: ["the forces are equal and opposite so nothing can move", "action and reaction cancel each other out"]
      counter: {question: "When your foot and a football push on each other in a kick, does the ball stay still or fly off?", answer: "it flies off", accepted: ["flies", "it moves"], wrong: ["it stays still"]}
  transfer: {question: "Which way does a canoe move when its paddle pushes the water backwards?", answer: "forwards", accepted: ["forward", "the opposite way"], wrong: ["backwards"]}
  asked:
    - ["If the forces are equal, why does anything move?", "The two forces in a pair act on different objects, and an object's motion depends only on the forces acting on it."]
    - ["Do I pull on the Earth too?", "You pull the Earth as hard as it pulls you, but its mass is so huge that you cannot see any effect."]
    - ["Which force in the pair comes first?", "The two forces in a pair start and stop at exactly the same moment."]
    - ["Does a lorry hit a fly harder than the fly hits the lorry?", "When a lorry hits a fly, each pushes the other equally hard, but that force has a far bigger effect on the tiny fly."]
    - ["How does walking work?", "When you walk, your foot pushes backwards on the ground, and the ground pushes forwards on your foot."]
  glossary:
    reaction force: A reaction force is the equal and opposite force that an object puts on whatever pushes or pulls it.
    thrust: Thrust is the push from an engine or propeller.
    exert: To exert a force is to push or pull on something.

- topic: Contact and non-contact forces
  idea: Some forces act only when things touch, but gravity, magnetic forces and electrostatic forces can act across a gap.
  problems:
    - "Which is a non-contact force: friction, air resistance, tension or gravity? Gravity."
    - A magnet moves a paper clip without touching it. What kind of force is this? A non-contact force.
    - Why is air resistance a contact force? The air touches the moving object.
  facts:
    - A contact force acts only while two things are touching.
    - Friction, air resistance, upthrust and tension are all contact forces.
    - Gravity, magnetic forces and electrostatic forces are non-contact forces, because they can act across a gap.
    - Air resistance is a contact force because air touches an object, even though you cannot see the air.
    - Non-contact forces get weaker as objects move further apart.
  steps:
    - {question: "Does your foot have to touch a football to kick it, or can it kick from across the room?", answer: "it has to touch", accepted: ["touch", "touch it"], wrong: ["from across the room"], smaller: "To kick a ball, does your foot need to touch it or just get close?"}
    - {question: "What can pull a steel paper clip across a small gap without touching it?", answer: "a magnet", accepted: ["magnet", "magnetism"], wrong: ["a pencil", "glue"], smaller: "What sticks to a fridge door without any glue?"}
    - {question: "Which way does the Earth pull a ball that is high in the air and not touching the ground?", answer: "down", accepted: ["downwards", "towards the Earth"], wrong: ["up", "it does not"], smaller: "Does a ball high in the air end up going down or staying up?"}
  beliefs:
    - belief: Thinks that every force needs things to touch.
      said: ["you have to touch something to push or pull it", "a force can't cross a gap"]
      counter: {question: "As you bring a magnet very near a fridge door, do you first feel the pull before or after they touch?", answer: "before", accepted: ["before they touch"], wrong: ["after"]}
    - belief: Thinks that any force with an invisible cause is a non-contact force.
      said: ["air resistance is non-contact because nothing touches you", "wind pushes things without touching them"]
      counter: {question: "When wind blows your hair about, what is touching your hair?", answer: "the air", accepted: ["air", "the wind"], wrong: ["nothing"]}
    - belief: Thinks that gravity is a contact force.
      said: ["gravity only pulls you when you're touching the ground", "gravity is a contact force"]
      counter: {question: "When you jump and are touching nothing but air, do you stay up or get pulled back down?", answer: "pulled back down", accepted: ["down", "I fall"], wrong: ["stay up"]}
  transfer: {question: "A rubbed balloon lifts scraps of paper from a little way above them, so is that a contact force or a non-contact force?", answer: "a non-contact force", accepted: ["non-contact", "non contact"], wrong: ["a contact force"]}
  asked:
    - ["How can a force cross a gap?", "Magnets, charges and masses have a field around them, which is a region where other things can feel their force."]
    - ["Does gravity stop when I touch the ground?", "Gravity pulls on you whether or not you are touching the ground."]
    - ["Do non-contact forces need air to carry them?", "Gravity, magnetic forces and electrostatic forces all work through empty space."]
    - ["Can non-contact forces push as well as pull?", "Magnetic and electrostatic forces can push or pull, but gravity between objects only pulls."]
    - ["Is pulling something with a rope a contact force?", "A rope's pull is a contact force, because the rope touches the thing that it pulls."]
  glossary:
    contact force: A contact force is a push or pull that acts only when things touch.
    non-contact force: A non-contact force is a push or pull that can act across a gap.
    electrostatic force: An electrostatic force is a push or pull between electric charges.
    tension: Tension is the pull in a stretched rope, string or wire.

- topic: Reading speed from a distance-time graph
  idea: On a distance-time graph, a steeper line means more distance covered each second, so a greater speed, and a flat line means that the object has stopped.
  problems:
    - What does a horizontal line on a distance-time graph show? The object is stationary.
    - Two runners' journeys are drawn on one graph of distance against time. How can you tell who is faster? The faster runner has the steeper line.
    - A straight line on a journey graph rises 100 m in 20 s. What is the speed? It is 5 m/s.
  facts:
    - Speed is the distance travelled divided by the time taken.
    - A distance-time graph shows time along the bottom and distance up the side.
    - A flat line on a distance-time graph shows that time passes while the distance stays the same.
    - A straight, sloping line on a distance-time graph shows a steady speed, and a steeper line shows a greater speed.
    - A distance-time line that curves to become steeper shows that the object is speeding up.
    - A distance-time graph is not a picture of the hills or bends on a journey.
  steps:
    - {question: "Who covers more distance in ten seconds, a walker or a sprinter?", answer: "the sprinter", accepted: ["sprinter", "the runner"], wrong: ["the walker"], smaller: "Who gets ahead in a race, a walker or a sprinter?"}
    - {question: "While you rest on a bench, does the distance that you have walked go up, go down or stay the same?", answer: "stay the same", accepted: ["same", "no change"], wrong: ["go up", "go down"], smaller: "If you have walked 100 metres and then sit still, does your total grow or stay the same?"}
    - {question: "Which line on a graph is steeper, one that rises 2 squares for each square across or one that rises 5?", answer: "the one rising 5", accepted: ["5", "five", "the second"], wrong: ["2"], smaller: "Which is the steeper climb, going up 2 or going up 5 in a single step forwards?"}
  beliefs:
    - belief: Thinks that a flat line on a distance-time graph shows a steady speed.
      said: ["a flat line means it's going at a constant speed", "flat means moving along a flat road"]
      counter: {question: "If a snail's total distance is 3 metres at noon and still 3 metres an hour later, how far did it move in that hour?", answer: "0 metres", accepted: ["0", "none", "nowhere"], wrong: ["3 metres"]}
    - belief: Reads the graph as a picture of a hill.
      said: ["the line goes up so they're going uphill", "a steep line means a steep hill"]
      counter: {question: "When you run along a perfectly flat track, does the distance that you have run go up or stay the same?", answer: "it goes up", accepted: ["up", "increases"], wrong: ["it stays the same"]}
    - belief: Thinks that the higher point on a distance-time graph always shows the greater speed.
      said: ["the highest point on the graph is where it's fastest", "whoever has gone furthest must be going fastest"]
      counter: {question: "A walker is resting 5 km from the start and a runner is racing along 1 km from the start, so who is going faster just now?", answer: "the runner", accepted: ["runner"], wrong: ["the walker"]}
  transfer: {question: "On one distance-time graph, which has the steeper line, a racing cyclist or a tortoise?", answer: "the cyclist", accepted: ["cyclist", "the bike"], wrong: ["the tortoise"]}
  asked:
    - ["How do I work out the speed from the graph?", "To find a speed from a distance-time graph, pick a straight part of the line and divide the distance covered by the time taken."]
    - ["What does a line sloping down mean?", "On a graph of distance from the start against time, a line sloping down means that the object is coming back."]
    - ["What is average speed?", "Average speed is the whole distance travelled divided by the whole time, including any stops."]
    - ["Does a higher line mean faster?", "The height of the line on a distance-time graph shows how far the object has gone, and the steepness shows how fast it is going."]
    - ["Is a speed-time graph the same thing?", "A speed-time graph has speed up the side, so a flat line above zero on that graph means a steady speed."]
  glossary:
    stationary: Stationary means not moving.
    gradient: The gradient of a line is how steep it is.
    horizontal: A horizontal line is flat and runs straight across.

- topic: How a spring stretches with force
  idea: Each equal extra pull stretches a spring by the same extra amount, so doubling the force doubles the extension, unless the spring is overstretched.
  problems:
    - A spring extends by 3 cm with a 2 N load. How far does it extend with 6 N? By 9 cm, if it is not overstretched.
    - How does a newton meter measure force? Its spring stretches in proportion to the pull.
    - Why does a spring not return to its original length after a very heavy load? It has passed its elastic limit.
  facts:
    - The extension of a spring is its stretched length minus its original length.
    - Hooke's law says that a spring's extension is proportional to the force, up to a limit.
    - Doubling the force on a spring doubles its extension, but does not double its whole length.
    - A stiffer spring needs more force for the same extension.
    - A spring pulled past its elastic limit does not go back to its original length.
  steps:
    - {question: "Does a spring get longer or shorter when you hang more weights on it?", answer: "longer", accepted: ["it stretches"], wrong: ["shorter"], smaller: "If you pull harder on a spring, does it get longer or shorter?"}
    - {question: "A spring is 10 cm long and a weight stretches it to 12 cm, so how much length was added?", answer: "2 cm", accepted: ["2", "two"], wrong: ["12 cm", "22 cm"], smaller: "How many do you add to 10 to make 12?"}
    - {question: "If each weight adds 2 cm to a spring, how much length do three of these weights add?", answer: "6 cm", accepted: ["6", "six"], wrong: ["2 cm", "5 cm"], smaller: "What is 2 and 2 and 2 added together?"}
  beliefs:
    - belief: Thinks that doubling the load doubles the spring's whole length.
      said: ["twice the weight makes the spring twice as long", "extension is the whole length of the spring"]
      counter: {question: "A 10 cm spring grows by 1 cm for each weight, so how long is it with two weights?", answer: "12 cm", accepted: ["12", "twelve"], wrong: ["22 cm", "20 cm"]}
    - belief: Thinks that a spring always returns to its shape.
      said: ["springs always go back however far you pull", "you can't stretch a spring too much"]
      counter: {question: "If the little spring from a pen has been pulled out almost straight, does it coil back perfectly or stay stretched?", answer: "it stays stretched", accepted: ["stretched", "stays long"], wrong: ["it coils back"]}
    - belief: Thinks that the same force stretches every spring equally.
      said: ["all springs stretch the same with the same weight", "the kind of spring makes no difference"]
      counter: {question: "With the same gentle pull, which stretches more, a floppy toy spring or a thick trampoline spring?", answer: "the toy spring", accepted: ["toy", "the floppy one"], wrong: ["the trampoline spring", "the same"]}
  transfer: {question: "One apple stretches a spring by 4 cm, so how many such apples would stretch it by 12 cm?", answer: "3", accepted: ["three", "3 apples"], wrong: ["8", "12"]}
  asked:
    - ["Why does a spring go back when I let go?", "Stretching a spring moves the particles in its metal slightly out of place, and the forces between them pull them back."]
    - ["What does the graph for a spring look like?", "A graph of a spring's extension against force is a straight line through zero, until the load gets too big and the line curves."]
    - ["Does the rule work for squashing a spring too?", "A spring with gaps between its coils shortens by equal amounts for equal extra pushes, until the coils touch."]
    - ["Do rubber bands follow the same rule?", "Rubber bands are elastic, but they do not stretch by equal amounts for equal extra pulls."]
    - ["What is the spring constant?", "The spring constant is the force divided by the extension, and a stiffer spring has a bigger one."]
  glossary:
    extension: Extension is how much longer something has become by being stretched.
    elastic limit: The elastic limit is the point beyond which a stretched thing no longer goes back to its first shape.
    proportional: Two amounts are proportional when doubling or tripling one does the same to the other.

- topic: What changes the time of a pendulum's swing
  idea: A longer pendulum takes more time for each swing, while the mass on the end makes almost no difference.
  problems:
    - How can you make a pendulum swing more times in a minute? Shorten its string.
    - A pendulum's bob is swapped for a heavier one of the same size. What happens to the time for one swing? It stays the same.
    - A pendulum clock runs too fast. How should it be adjusted? Lower the bob to make the pendulum longer.
  facts:
    - The period of a pendulum is the time for one whole swing, there and back.
    - A longer pendulum has a longer period, so it makes fewer swings each minute.
    - Changing the mass of a pendulum's bob makes almost no difference to the period.
    - Gravity pulls harder on a heavier pendulum bob, but a heavier bob is also harder to speed up.
    - For gentle swings, a pendulum takes almost the same time for a wider swing as for a narrower one.
  steps:
    - {question: "Which takes longer to go there and back, a tall playground swing or a key swinging on a short string?", answer: "the playground swing", accepted: ["playground", "the tall one", "the long one"], wrong: ["the key"], smaller: "Which goes to and fro slowly, a tall playground swing or a key on a short string?"}
    - {question: "If each swing takes more time, do more swings or fewer swings fit into one minute?", answer: "fewer", accepted: ["less", "fewer swings"], wrong: ["more"], smaller: "If every song is longer, do more songs or fewer songs fit into an hour?"}
    - {question: "Twins swing side by side exactly in time, so if they link little fingers, do they swing faster or just the same?", answer: "just the same", accepted: ["same", "no change"], wrong: ["faster"], smaller: "If you hold hands with a friend who walks at just your speed, do you go faster or just the same?"}
  beliefs:
    - belief: Thinks that a heavier bob swings in less time.
      said: ["a heavier pendulum swings faster", "adding weight makes more swings in a minute"]
      counter: {question: "Two matching beads on matching strings swing side by side in time, so would sticking them together make them swing faster or just the same?", answer: "just the same", accepted: ["same", "no change"], wrong: ["faster"]}
    - belief: Thinks that a longer pendulum makes more swings each minute.
      said: ["a longer string makes more swings in a minute", "short pendulums take longer to swing"]
      counter: {question: "Which goes to and fro more often, a dangling earring or a long rope swing?", answer: "the earring", accepted: ["earring", "the short one"], wrong: ["the rope swing"]}
    - belief: Thinks that each swing takes much longer as the swings die down.
      said: ["the swings take much longer as they get smaller", "a small swing takes far more time because it's slower"]
      counter: {question: "A pendulum's wide swings take 2 seconds each and its later, smaller swings still take about 2 seconds, so has the time changed a lot or hardly at all?", answer: "hardly at all", accepted: ["hardly", "the same", "no change"], wrong: ["a lot"]}
  transfer: {question: "To make a hanging toy swing to and fro more often, should you shorten its string or make the toy heavier?", answer: "shorten its string", accepted: ["shorten", "shorter string"], wrong: ["make it heavier"]}
  asked:
    - ["Why does a long pendulum take longer?", "The bob of a longer pendulum follows a flatter curve, so gravity speeds it up more gently."]
    - ["Why doesn't a wider swing take longer?", "In a slightly wider swing a pendulum goes further but also moves faster, so the time hardly changes."]
    - ["Why do we time ten swings?", "Timing ten swings of a pendulum and dividing by ten makes a slip with the stopwatch matter much less."]
    - ["Why does a pendulum stop in the end?", "Air resistance and friction slowly transfer a pendulum's energy to its surroundings."]
    - ["Where do I measure the length?", "A pendulum's length is measured from the point that it hangs from to the middle of its bob."]
  glossary:
    pendulum: A pendulum is a weight that swings to and fro on a string or rod.
    bob: The bob is the weight on the end of a pendulum.
    period: The period of a pendulum is the time for one whole swing, there and back.

- topic: Why some things topple more easily
  idea: An object is harder to tip over when its base is wide and its mass is low down.
  problems:
    - Why is a racing car built low and wide? A low centre of mass and a wide base make it stable.
    - Which vase is least likely to be knocked over, a tall, narrow one or a short one with a wide, heavy base? The short one with the wide, heavy base.
    - When does a tilted box topple? When its centre of mass is no longer above its base.
  facts:
    - The centre of mass of an object is the point where its whole weight seems to act.
    - A tilted object topples when its centre of mass goes past the edge of its base.
    - An object with a wider base must be tilted further before it topples.
    - Putting the heavy parts of an object low down lowers its centre of mass and makes it more stable.
    - Adding a heavy load high up makes an object topple at a smaller tilt.
  steps:
    - {question: "Is it easier to keep your balance with your feet together or with your feet apart?", answer: "feet apart", accepted: ["apart", "wide"], wrong: ["feet together"], smaller: "Do you wobble less on tiptoe with your feet together or standing with your feet apart?"}
    - {question: "Is a cereal box easier to tip over when it is standing tall or lying flat?", answer: "standing tall", accepted: ["standing", "tall", "upright"], wrong: ["lying flat"], smaller: "Which could a gentle poke knock over, a book standing on its end or a book lying flat?"}
    - {question: "Is a tower of toy blocks steadier with its big, heavy blocks at the top or at the bottom?", answer: "at the bottom", accepted: ["bottom", "low down"], wrong: ["at the top"], smaller: "Does a snowman's biggest ball go at the top or at the bottom?"}
  beliefs:
    - belief: Thinks that adding weight anywhere makes a thing harder to topple.
      said: ["extra weight always makes it more stable", "it doesn't matter where you put the weight"]
      counter: {question: "Does balancing a big lump of clay on top of an empty plastic bottle make it steadier or wobblier?", answer: "wobblier", accepted: ["less steady", "wobbly"], wrong: ["steadier"]}
    - belief: Thinks that the width of the base makes no difference.
      said: ["only the weight decides if it falls over", "the size of the base doesn't matter"]
      counter: {question: "Is a plastic bottle easier to knock over when it stands on its narrow cap or on its wide bottom?", answer: "on its cap", accepted: ["cap", "the narrow end", "upside down"], wrong: ["on its bottom", "the same"]}
    - belief: Thinks that anything which is tilted must fall over.
      said: ["anything that leans will fall over", "it topples as soon as you tilt it"]
      counter: {question: "If you tilt an empty mug a tiny bit and let go, does it fall over or rock back?", answer: "it rocks back", accepted: ["rocks back", "goes back", "stays up"], wrong: ["it falls over"]}
  transfer: {question: "To keep a bookcase steady, should the heaviest books go on the top shelf or the bottom shelf?", answer: "the bottom shelf", accepted: ["bottom", "low down"], wrong: ["the top shelf"]}
  asked:
    - ["Is the centre of mass always in the middle?", "The centre of mass of a lopsided object is nearer its heavier end, like the head of a hammer."]
    - ["Is centre of gravity the same thing?", "For everyday objects, the centre of gravity and the centre of mass are the same point."]
    - ["Why does a wobbly toy stand up again?", "A wobbly toy has a round base and a very low centre of mass, so its weight turns it upright again."]
    - ["Why doesn't a double-decker bus tip over?", "A double-decker bus has its engine and other heavy parts low down, which keeps its centre of mass low."]
    - ["How can I find the centre of mass?", "A ruler balances on your finger when your finger is right under its centre of mass."]
  glossary:
    centre of mass: The centre of mass is the point where an object's whole weight seems to act.
    stable: A stable object is hard to tip over.
    topple: To topple is to tip over and fall.
