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
    - {question: "What happens to a still box if two children push it equally hard from opposite sides?", answer: "it stays still", accepted: ["nothing", "it does not move"], wrong: ["it slides away"], smaller: "If neither child can push harder than the other, does the box slide or stay still?", why: "The box stays still, because two equal pushes in opposite directions cancel each other out."}
    - {question: "Which way does a heavy book press on your hand when you hold it on your flat palm?", answer: "down", accepted: ["downwards", "towards the floor"], wrong: ["up", "sideways"], smaller: "Does a heavy book make your hand want to go up or down?", why: "A book presses down on your hand, which shows that gravity keeps pulling it even when it is not falling."}
    - {question: "Which way must your hand push to keep a heavy book from falling?", answer: "up", accepted: ["upwards", "towards the ceiling"], wrong: ["down", "sideways"], smaller: "To hold a tray in the air, do you push it up or down?", why: "Your hand must push up, which shows that a book needs an upward force to stop it falling."}
  beliefs:
    - belief: Thinks that a still object has no forces on it.
      said: ["there are no forces because it isn't moving", "gravity only pulls on things when they fall"]
      counter: {question: "When you hold a heavy shopping bag quite still, is it pulling on your fingers or has it stopped pulling?", answer: "it is pulling", accepted: ["pulling", "still pulling"], wrong: ["it has stopped"], why: "A still bag keeps pulling on your fingers, so forces can act on things that are not moving."}
    - belief: Thinks that things which are not alive cannot push.
      said: ["a table can't push because it's not alive", "only people and animals can push"]
      counter: {question: "When you hold a spring squashed under your thumb, do you feel it pushing back or feel nothing?", answer: "pushing back", accepted: ["it pushes", "a push"], wrong: ["nothing"], why: "A squashed spring pushes back on your thumb, so a thing does not have to be alive to push."}
    - belief: Thinks that the upward force must be the bigger one to hold something up.
      said: ["the table pushes up harder than gravity pulls down", "the upward force has to be bigger or it would fall"]
      counter: {question: "If you push up on a still tray harder than its weight pulls it down, does it stay still or start to rise?", answer: "it starts to rise", accepted: ["rises", "goes up"], wrong: ["it stays still"], why: "The tray starts to rise if your push is bigger than its weight, so keeping it still takes a push that just matches its weight."}
    - belief: Thinks that a support simply blocks the way, without pushing.
      said: ["the table is just in the way", "it doesn't push it just stops it falling", "the only force on the book is gravity"]
      counter: {question: "When your hand takes a table's place under a pile of books, do your muscles have to push up or can they go floppy?", answer: "push up", accepted: ["push", "they push"], wrong: ["go floppy"], why: "Your muscles must push up to hold the books, so a table doing the same job must push up too."}
    - belief: Thinks that the downward force must be bigger to keep something on a surface.
      said: ["gravity is bigger or it would float off", "gravity is winning because the book stays down", "the weight is more than the push of the table"]
      counter: {question: "If a heavy bag pulls down harder than your arm pulls up, does the bag stay still or sink lower?", answer: "it sinks lower", accepted: ["sinks", "goes down", "drops"], wrong: ["it stays still"], why: "The bag sinks when the downward pull wins, so gravity cannot be winning on something that stays still."}
    - belief: Thinks that a support always pushes with the same force.
      said: ["the table always pushes the same amount", "a strong table pushes up harder", "the push doesn't depend on what is on it"]
      counter: {question: "Does your hand push up harder to hold a brick still or to hold a feather still?", answer: "the brick", accepted: ["brick", "the heavy one"], wrong: ["the feather", "the same"], why: "You push harder to hold the brick, and a table's push also changes to match whatever rests on it."}
  transfer: {question: "A still lamp hangs on one cord and gravity pulls it down with 8 newtons, so how hard does the cord pull up?", answer: "8 newtons", accepted: ["8", "8 N", "eight"], wrong: ["0", "16"], why: "The cord pulls up with 8 newtons, because the lamp can only stay still if the upward pull matches the downward one."}
  asked:
    - ["What is a force?", "A force is a push or a pull on an object."]
    - ["How can a table push?", "A table squashes a tiny bit under a load and pushes back like a very stiff spring."]
    - ["What if I put a heavier book on the table?", "Under a heavier load a table squashes slightly more and pushes up harder, unless the load is enough to break it."]
    - ["What do the arrows in a force diagram mean?", "Each arrow in a force diagram points the way that a force acts, and a longer arrow means a bigger force."]
    - ["Can moving things have balanced forces too?", "A thing moving at a steady speed in a straight line also has balanced forces on it."]
    - ["How does the table know how hard to push?", "A table does not need to know anything. It squashes a tiny bit, pushing harder as it does, until its push matches the weight on it."]
    - ["Why doesn't the table push the book up into the air?", "The table pushes up only as hard as gravity pulls down, so there is no push left over to lift the book."]
    - ["Is gravity still pulling on a book that is lying on a table?", "Gravity pulls on the book all the time. The book does not fall because the table pushes up just as hard."]
    - ["Why can't I see the table squashing?", "A table squashes or bends far too little for your eyes to notice. A sofa cushion does the same thing, but enough to see."]
    - ["Is the floor pushing up on me right now?", "The floor or your chair is pushing up on you, and you can feel the push on your feet or your bottom."]
    - ["Does the table still push when I take the book off?", "A table stops pushing on a book as soon as the book is lifted off, because that push needs the two to touch."]
    - ["Why doesn't a table get tired of pushing?", "A table needs no energy to hold something still. Your arm tires because muscles keep using energy just to stay tight."]
    - ["Are balanced forces the same as no forces?", "Balanced forces leave movement unchanged, just as having no forces would. But they are still there, and can squash or stretch things."]
    - ["Why doesn't the rope move in a tug of war when both teams pull so hard?", "The rope stays still when the two pulls are equal and opposite. Even huge pulls cancel out if they match."]
    - ["What happens if one team lets go of the rope?", "When one team lets go, the other team's pull is no longer balanced, so that team tumbles backwards."]
    - ["What would happen if the cord holding a lamp was cut?", "With its cord cut, a lamp would fall, because nothing would be pulling up to balance its weight."]
    - ["Why do things break if they are too heavy for a shelf?", "A shelf can only push up so hard. If a load needs more than that, the shelf snaps and the load falls."]
    - ["Can more than two forces be balanced?", "Three or more forces can balance too. The four legs of a chair share the job of matching your weight."]
    - ["What is the upward push from a table called?", "The push from a surface is called the normal force. Some books call it the reaction force or the support force."]
    - ["Are the forces balanced on a floating boat?", "The forces on a still, floating boat are balanced, because the water pushes up just as hard as gravity pulls down."]
    - ["How do we know that a table pushes up if we can't see the force?", "We know that a table pushes up because gravity is pulling the book down, yet the book stays still. Something must be cancelling that pull."]
  glossary:
    weight: Weight is the force of gravity on something, measured in newtons.
    gravity: Gravity is the pull between things that have mass.
    force: A force is a push or a pull.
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
    - {question: "What happens to your bike's speed on a flat road when you stop pedalling?", answer: "it slows down", accepted: ["slower", "it drops", "goes down"], wrong: ["it speeds up", "it stays the same"], smaller: "If you stop pedalling on a flat road, do you get faster or slower?", why: "Your bike slows down when you stop pedalling, which shows that something is pushing against its movement."}
    - {question: "Does a flicked coin keep its speed for longer on carpet or on smooth ice?", answer: "on ice", accepted: ["ice", "smooth ice"], wrong: ["carpet"], smaller: "Which is more slippery, carpet or ice?", why: "A coin keeps its speed for longer on ice, because there is less friction to slow it down."}
    - {question: "If nothing at all rubbed or pushed against a coin sliding on endless ice, would it stop or keep going?", answer: "keep going", accepted: ["carry on", "never stop"], wrong: ["stop"], smaller: "With nothing there to slow it down, would a sliding coin stop or carry on?", why: "The coin would keep going, because things only slow down when a force acts against them."}
  beliefs:
    - belief: Thinks that anything moving must have something pushing it along.
      said: ["if it's moving something must be pushing it forward", "things stop as soon as there's no force"]
      counter: {question: "When you stop pedalling a fast bike on a flat road, does it stop at once or roll on?", answer: "it rolls on", accepted: ["rolls", "keeps going"], wrong: ["it stops at once"], why: "The bike rolls on with nothing pushing it forwards, so a thing does not need a push just to be moving."}
    - belief: Thinks that things slow down because the push that started them gets used up.
      said: ["it stops because the push runs out", "the force you gave it gets used up"]
      counter: {question: "With exactly the same starting push, does a toy car roll further on a smooth floor or on a thick rug?", answer: "a smooth floor", accepted: ["floor", "smooth"], wrong: ["the rug", "the same"], why: "The same push sends the car further on a smooth floor, so it is the surface that stops it, and not the push running out."}
    - belief: Thinks that a steady speed needs a forward force bigger than the backward forces.
      said: ["the forward force must be bigger to keep a steady speed", "if the forces were equal the car would stop"]
      counter: {question: "If you push a rolling trolley harder than everything that holds it back, does it keep the same speed or get faster?", answer: "it gets faster", accepted: ["faster", "speeds up"], wrong: ["the same speed"], why: "The trolley gets faster when your push is bigger than what holds it back, so a bigger forward force does not give a steady speed."}
    - belief: Thinks that balanced forces always mean that a thing is still.
      said: ["balanced means it isn't moving", "it can't be balanced because it is moving", "equal forces means it's stopped"]
      counter: {question: "A spacecraft is gliding along when two equal jets start pushing it, one forwards and one backwards, so does it stop or glide on?", answer: "it glides on", accepted: ["glides", "keeps going", "carries on"], wrong: ["it stops"], why: "It glides on, because equal and opposite pushes cancel, leaving nothing to change its speed."}
    - belief: Thinks that there is no friction or drag at a steady speed.
      said: ["there's no friction if it isn't slowing down", "steady speed means nothing is pushing back", "the only force is the engine"]
      counter: {question: "When you cycle fast at a steady speed on a calm day, do you feel air pushing on your face or feel nothing?", answer: "air pushing", accepted: ["air", "a push", "wind"], wrong: ["nothing"], why: "You still feel the air pushing, so backward forces are there at a steady speed, and your pedalling has to match them."}
    - belief: Thinks that a fast thing must have unbalanced forces on it.
      said: ["it's going really fast so the forces are unbalanced", "forces only balance at slow speeds", "the faster it goes the more the forward force wins"]
      counter: {question: "On a fast train at a smooth, steady speed, does a cup on the table need a shove to keep up, or just sit there?", answer: "it just sits there", accepted: ["sits there", "stays", "no shove"], wrong: ["it needs a shove"], why: "The cup keeps up with no extra shove, so even a very high speed needs no unbalanced force if it is steady."}
  transfer: {question: "A boat moves straight ahead at a steady speed with a forward force of 500 newtons, so how big is the total backward force?", answer: "500 newtons", accepted: ["500", "500 N", "the same"], wrong: ["0", "less than 500"], why: "The backward force is 500 newtons, because a steady speed in a straight line means that the forward and backward forces match."}
  asked:
    - ["Why does a car need its engine to keep going?", "A car's engine keeps up a forward force to match the air resistance and friction that would slow the car down."]
    - ["How did the car start moving if the forces are balanced?", "While a car is speeding up, the forward force is bigger than the backward forces, and they only balance once its speed is steady."]
    - ["Why doesn't a moving thing stop when the forces cancel out?", "Slowing down is a change of speed, and that needs a force that is not cancelled out."]
    - ["Is going round a bend at a steady speed balanced too?", "Turning is a change of direction, so it needs an unbalanced force towards the inside of the bend."]
    - ["Who worked out that moving things keep moving?", "Galileo explored the idea that moving things keep moving unless a force acts, and Isaac Newton made it his first law of motion."]
    - ["If the forces are equal, what keeps the car moving?", "Nothing extra is needed to keep a car moving. It is already moving, and with the forces cancelled out there is nothing to change its speed."]
    - ["Doesn't the forward force have to be a little bit bigger?", "Even a slightly bigger forward force would make a car keep gaining speed. For a steady speed, the forces must match exactly."]
    - ["What forces push backwards on a moving car?", "Air resistance pushes back on a car, and the squashing of its tyres on the road holds it back too."]
    - ["Why does a space probe keep going with its engine off?", "A probe keeps going because space has almost no air or anything else to rub against it and slow it down."]
    - ["Would a ball thrown in space go on for ever?", "A ball thrown in deep space would keep going unless it hit something, though the gravity of stars and planets would bend its path."]
    - ["How does a spaceship stop?", "A spaceship slows down by firing an engine so that the push acts against its movement."]
    - ["Why does everything on Earth stop in the end?", "Moving things on Earth stop because friction and air resistance keep pushing against them."]
    - ["Where does my push go after I let go of a toy car?", "Your push ends the moment that you let go. The car carries energy of movement with it, but it does not carry your force."]
    - ["Why do I have to pedal harder to keep up a higher speed?", "Air resistance is bigger at a higher speed, so you need a bigger forward force to match it."]
    - ["Why can't a car keep getting faster and faster?", "Air resistance grows as a car speeds up. A car reaches its top speed when the backward forces match the biggest forward force that it can make."]
    - ["Why don't I feel that I am moving on a plane?", "Your body feels changes of speed or direction, and not speed itself. Smooth, steady flight feels just like sitting still."]
    - ["How can balanced forces mean both staying still and moving?", "Balanced forces simply mean no change in movement. A still thing stays still, and a moving thing keeps its speed and direction."]
    - ["How do we know that friction equals the push on a sliding crate?", "The crate's steady speed tells us. If the push were bigger the crate would speed up, and if friction were bigger it would slow down."]
    - ["What happens if the driver switches off the engine?", "With no forward force on a level road, only the backward forces are left, so a car gradually slows down."]
    - ["Does gravity slow a car down on a flat road?", "Gravity pulls straight down, so it does not pull a car backwards on a flat road. The road's upward push balances it."]
    - ["How do people know that things would keep going with no friction?", "Experiments show that the less friction there is, the further things slide. Space probes have coasted for years with their engines off."]
  glossary:
    friction: Friction is a force that acts against sliding between surfaces that touch.
    air resistance: Air resistance is the force of air acting against something that moves through it.
    probe: A space probe is a spacecraft with no people on board, sent to explore.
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
    - {question: "In a tug of war, which way does a still rope start to move if the left team pulls harder than the right team?", answer: "to the left", accepted: ["left", "towards the stronger team"], wrong: ["to the right", "nowhere"], smaller: "Does the rope go towards the stronger team on the left or the weaker team on the right?", why: "The rope starts moving to the left, which shows that a still thing sets off in the direction of the bigger force."}
    - {question: "What happens to a rolling trolley's speed if you pull gently backwards on it?", answer: "it slows down", accepted: ["slower", "it drops", "it stops"], wrong: ["it speeds up"], smaller: "Does holding back a rolling trolley make it faster or slower?", why: "The trolley slows down, which shows that a force against the movement takes speed away."}
    - {question: "Which picks up speed more quickly with the same push, an empty trolley or a full one?", answer: "the empty one", accepted: ["empty", "the lighter one"], wrong: ["the full one", "the same"], smaller: "Which is easier to get moving, an empty trolley or a full one?", why: "The empty trolley picks up speed more quickly, because the same push has less mass to get moving."}
  beliefs:
    - belief: Thinks that an object always moves in the direction of the biggest force.
      said: ["things always go the way the biggest force points", "if the backward force is bigger it must be going backwards"]
      counter: {question: "While the brakes are slowing your bike down, are you moving forwards or backwards?", answer: "forwards", accepted: ["forward", "still forwards"], wrong: ["backwards"], why: "You still move forwards while braking, so a bigger backward force slows you down without sending you backwards straight away."}
    - belief: Adds the sizes of forces whatever their directions.
      said: ["you always add the forces together", "it doesn't matter which way the forces point"]
      counter: {question: "Is a heavy box easier to move when a friend pushes the same way as you or the opposite way?", answer: "the same way", accepted: ["same", "with me"], wrong: ["the opposite way"], why: "The box is easier to move when you both push the same way, so forces only add up when they point the same way."}
    - belief: Thinks that a force can change only an object's speed.
      said: ["forces only make things faster or slower", "you don't need a force to change direction"]
      counter: {question: "A ball is rolling straight along a flat floor, so will it turn a sharp corner by itself or does it need a tap?", answer: "it needs a tap", accepted: ["a tap", "a push", "a force"], wrong: ["by itself"], why: "The ball needs a tap to turn, so changing direction takes a force, just as changing speed does."}
    - belief: Thinks that a steady unbalanced force gives a steady speed.
      said: ["the same force means the same speed", "a constant push keeps it at a constant speed", "it only speeds up if the force keeps growing"]
      counter: {question: "Gravity pulls steadily on a dropped ball, so does the ball hit harder after falling from your ankle or from above your head?", answer: "from above my head", accepted: ["head", "higher", "the high one"], wrong: ["from my ankle", "the same"], why: "The ball hits harder after the longer fall, so a steady unbalanced force keeps adding speed."}
    - belief: Thinks that the same force changes every object's speed equally.
      said: ["same push means same speed", "the mass doesn't matter", "the heavy one speeds up just as much"]
      counter: {question: "With the same tap of your finger, which sets off faster, a table tennis ball or a bowling ball?", answer: "the table tennis ball", accepted: ["table tennis", "the light one", "ping pong"], wrong: ["the bowling ball", "the same"], why: "The table tennis ball sets off faster, so the same force changes the speed of a small mass more."}
    - belief: Thinks that size, and not mass, decides how easily a thing speeds up.
      said: ["it speeds up more because it's smaller", "big things are always harder to push", "it's the size that makes it slow"]
      counter: {question: "Which is easier to set rolling with one finger, a big beach ball or a smaller, heavy bowling ball?", answer: "the beach ball", accepted: ["beach", "the light one", "the big one"], wrong: ["the bowling ball"], why: "The beach ball is bigger but easier to set rolling, so it is mass that matters, and not size."}
  transfer: {question: "Does a rocket speed up or slow down while it is rising with a bigger upward force than downward force?", answer: "it speeds up", accepted: ["faster", "accelerates"], wrong: ["it slows down", "steady speed"], why: "The rocket speeds up, because the force left over points the same way as it is already moving."}
  asked:
    - ["What if the two opposite forces are equal?", "When the forces on an object cancel out, the resultant force is zero, so the object stays still or keeps the same speed and direction."]
    - ["Why do we subtract opposite forces?", "When two forces act in opposite directions, the smaller cancels part of the bigger, and only what is left changes the motion."]
    - ["Why is a full trolley harder to get moving?", "A full trolley has more mass, so it needs more force to gain speed as quickly."]
    - ["Can forces do anything else?", "As well as changing how an object moves, forces can change its shape by stretching, squashing, bending or twisting it."]
    - ["Is accelerating the same as going fast?", "Accelerating means changing speed or direction, so a fast train at a steady speed on a straight track is not accelerating."]
    - ["What makes a force unbalanced?", "A force is unbalanced when the other forces on the same object do not completely cancel it out."]
    - ["Does the smaller force just disappear?", "The smaller force is still acting. It cancels part of the bigger force, so the motion changes more slowly than it would have."]
    - ["Is the resultant force an extra force?", "The resultant is not an extra force. It is what all the real forces come to when you put them together."]
    - ["Does an unbalanced force always make things go faster?", "An unbalanced force can also slow a thing down or turn it. It speeds a thing up when it points the way that the thing is going."]
    - ["Why doesn't a boat go backwards when the drag is bigger than the thrust?", "The boat is already moving forwards, so the extra drag just slows it down. Drag shrinks as the boat slows, so it never sends the boat backwards."]
    - ["What happens if I push twice as hard?", "Pushing twice as hard makes a thing gain speed twice as quickly, if no other force is acting against you."]
    - ["Why doesn't a wardrobe move when I push it?", "Friction from the floor pushes back just as hard as you push, so the forces stay balanced until you push hard enough to beat it."]
    - ["What happens when the unbalanced force stops?", "Once the forces on a thing balance again, it keeps the speed and direction that it has reached."]
    - ["Would a heavy thing still be hard to push in space?", "A heavy thing is still hard to speed up or stop in space, because it has just as much mass there."]
    - ["Can a tiny force move a huge thing?", "A tiny force can move a huge thing if nothing cancels it, but the speed builds up very slowly."]
    - ["Is slowing down a kind of accelerating?", "In science, slowing down counts as accelerating, because the speed is changing. It is also called decelerating."]
    - ["How are force, mass and acceleration linked?", "The resultant force equals the mass multiplied by the acceleration. This is called Newton's second law."]
    - ["Why are racing cars and racing bikes made so light?", "A racing car or bike with less mass speeds up, slows down and turns more quickly with the same force."]
    - ["What force makes a car or bike go round a corner?", "Friction from the road pushes sideways on the tyres and turns the car or bike. On ice there is too little, so it slides straight on."]
    - ["Can I feel an unbalanced force?", "You can often feel the push that changes your motion, as when a car's seat presses on your back as it speeds up."]
    - ["Why do we have to say which way the resultant force points?", "The direction decides what the force does. The same force could speed a thing up, slow it down or turn it."]
  glossary:
    drag: Drag is another name for air resistance or water resistance.
    unbalanced force: An unbalanced force is a push or pull that is not cancelled out by other forces.
    acceleration: Acceleration is how quickly something's speed or direction is changing.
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
    - {question: "Does a flicked coin stop sooner on a rough carpet or on a polished table?", answer: "the carpet", accepted: ["carpet", "the rough one"], wrong: ["the table"], smaller: "Which is harder to slide a coin along, carpet or a polished table?", why: "A coin stops sooner on carpet, which shows that a rough surface holds back a sliding thing more than a polished one does."}
    - {question: "Which is harder to slide along the floor, an empty box or the same box full of books?", answer: "the full box", accepted: ["full", "the heavy one"], wrong: ["the empty box"], smaller: "Which presses harder on the floor, a full box or an empty one?", why: "The full box is harder to slide, which shows that surfaces grip more when they are pressed together harder."}
    - {question: "Is a jar lid easier to grip with dry hands or with oily hands?", answer: "dry hands", accepted: ["dry"], wrong: ["oily hands"], smaller: "Which hands are less slippery, dry ones or oily ones?", why: "Dry hands grip better, because oil makes a slippery layer that keeps your skin and the lid slightly apart."}
  beliefs:
    - belief: Thinks that friction is always a nuisance.
      said: ["friction is always bad", "we would move better with no friction at all"]
      counter: {question: "Is it easier to start running on a dry path or on slippery ice?", answer: "a dry path", accepted: ["path", "dry"], wrong: ["ice"], why: "Starting to run is easier on a dry path, because your feet need friction to push off without slipping."}
    - belief: Thinks that smooth surfaces have no friction.
      said: ["smooth things have no friction", "only rough things have friction"]
      counter: {question: "Does a book sliding gently along a long, smooth table slow down or keep its speed?", answer: "it slows down", accepted: ["slows", "it stops"], wrong: ["it keeps its speed"], why: "The book slows down even on a smooth table, so smooth surfaces still have some friction."}
    - belief: Thinks that friction acts only on things that are already moving.
      said: ["there's no friction if it isn't moving", "friction only starts once something slides"]
      counter: {question: "A book rests still on a sloping desk, so would it stay there or slide off if the desk were as slippery as wet ice?", answer: "slide off", accepted: ["slide", "it slips"], wrong: ["stay there"], why: "The book would slide off a slippery desk, so friction must be holding it in place even while it is still."}
    - belief: Thinks that slippery surfaces have more friction.
      said: ["ice has the most friction because you slide", "more friction makes it go further", "oil adds friction so it moves better"]
      counter: {question: "Bike brakes work by adding friction to the wheel, so does more friction make you roll further or stop sooner?", answer: "stop sooner", accepted: ["stop", "sooner", "slow down"], wrong: ["roll further"], why: "Brakes stop you sooner by adding friction, so things slide furthest where there is least friction."}
    - belief: Thinks that a surface slows things only because it is soft.
      said: ["it stops on carpet because carpet is soft", "hard surfaces are always slippery", "only squashy things have grip"]
      counter: {question: "Sandpaper and ice are both hard, so on which does a sliding block stop sooner?", answer: "sandpaper", accepted: ["the sandpaper", "the rough one"], wrong: ["ice", "the same"], why: "The block stops sooner on sandpaper, so a hard surface can give plenty of friction if it is rough."}
    - belief: Thinks that ice or oil pushes things along.
      said: ["the ice makes it speed up", "oil pushes it along", "slippery things give it more force"]
      counter: {question: "If you set a coin down gently on flat, level ice, does it stay there or zoom off by itself?", answer: "it stays there", accepted: ["stays", "stays still"], wrong: ["it zooms off"], why: "The coin stays there, so ice gives no forward push, and only slows sliding things less."}
  transfer: {question: "Would spreading sand on an icy path give shoes more grip or less grip?", answer: "more grip", accepted: ["more"], wrong: ["less grip"], why: "Sand gives more grip, because its rough grains increase the friction between shoes and ice."}
  asked:
    - ["What causes friction?", "Friction happens because even smooth surfaces have tiny bumps, which catch on and cling to each other where they touch."]
    - ["Which way does friction act?", "Friction acts against the sliding, so on a box sliding to the right across a floor it acts to the left."]
    - ["Can there be friction when nothing is moving?", "Friction can stop sliding from starting, as when a book stays still on a gentle slope."]
    - ["Why do my hands get warm when I rub them?", "Rubbing against friction transfers energy from your movement to your skin, which warms up."]
    - ["How can I measure friction?", "To measure friction, pull an object along a level surface at a steady speed with a force meter, and the reading equals the friction."]
    - ["Why do rough surfaces have more friction?", "Rough surfaces usually have more friction because their bumps catch on and dig into whatever slides over them."]
    - ["Why is ice so slippery?", "Ice is slippery because its surface has a very thin, watery layer that lets things slide easily."]
    - ["How does oil reduce friction?", "Oil makes a thin, slippery layer between two surfaces, so their tiny bumps hardly touch."]
    - ["Why does rubber grip when it feels smooth?", "Rubber is soft enough to press into the tiny dips in a surface and cling there, so it grips even when it is smooth."]
    - ["Why do shoes and tyres have patterns on them?", "The grooves in shoes and tyres let water escape, and the ridges dig into mud, so the rubber can still grip."]
    - ["Why are wet floors slippery?", "Water gets between your shoe and the floor and keeps them slightly apart, so there is less friction."]
    - ["What would happen if there was no friction?", "Without friction you could not walk, brakes would not work, and your shoelaces would slip undone."]
    - ["Is there any surface with no friction at all?", "Every everyday surface has some friction, even ice. An air hockey puck has very little, because it floats on a layer of air."]
    - ["Why are heavy things harder to slide?", "A heavy thing presses harder on the floor, so the tiny bumps on the two surfaces grip each other more."]
    - ["Why are things easier to move on wheels?", "Wheels roll over the ground instead of scraping along it, and rolling is held back far less than sliding."]
    - ["How do bike brakes work?", "Bike brakes press pads against part of the turning wheel, and the friction slows the wheel down."]
    - ["Is friction the same as air resistance?", "Friction and air resistance both act against movement. Friction acts between touching surfaces, while air resistance comes from pushing through air."]
    - ["Is friction the same as being sticky?", "Friction is different from stickiness. Glue stops you lifting a thing off, but friction only acts against sliding it along."]
    - ["Why do my shoes wear out?", "Shoes wear out because friction with the ground rubs tiny bits off the soles at every step."]
    - ["Is there friction in space?", "There is friction in space wherever two surfaces rub together. A thing drifting through empty space has almost nothing to rub against."]
    - ["Why do racing cars have smooth tyres if rough things grip better?", "On a dry track, soft, smooth rubber clings very well. Racing cars change to grooved tyres when there is rain to clear away."]
  glossary:
    grip: Grip is friction that stops something from slipping.
    surface: A surface is the outside or top layer of something.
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
    - {question: "What do you feel pushing on your face when you cycle fast on a calm day?", answer: "the air", accepted: ["air", "wind"], wrong: ["gravity", "nothing"], smaller: "What is all around you that you breathe in and have to ride through?", why: "You feel the air pushing on your face, which shows that even still air pushes back on anything moving through it."}
    - {question: "Is it harder to sweep your hand through bath water with the flat palm first or the thin edge first?", answer: "flat palm first", accepted: ["palm", "flat"], wrong: ["thin edge first"], smaller: "Which has to shove more water aside, your flat palm or the thin edge of your hand?", why: "Flat palm first is harder, because a wider surface has to shove more water out of the way."}
    - {question: "Which takes longer to reach the floor, a flat sheet of paper or the same sheet screwed into a ball?", answer: "the flat sheet", accepted: ["flat", "the sheet"], wrong: ["the ball", "the same"], smaller: "Which drifts gently down, flat paper or a tight paper ball?", why: "The flat sheet takes longer although it weighs the same, so its shape must change how much the air holds it back."}
  beliefs:
    - belief: Thinks that spreading something out makes it lighter.
      said: ["flat paper falls slowly because it's lighter than crumpled paper", "opening a parachute makes you weigh less"]
      counter: {question: "If you unfold a paper ball without tearing any off, is there more paper, less paper or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["less", "more"], why: "There is the same amount of paper, so its weight is the same, and flat paper must fall slowly for another reason."}
    - belief: Thinks that air only pushes on things when the wind blows.
      said: ["there's no air resistance unless it's windy", "still air can't push anything"]
      counter: {question: "If you wave a big piece of card quickly in a still room, do you feel it being held back or feel nothing?", answer: "held back", accepted: ["a push", "it pushes back"], wrong: ["nothing"], why: "You feel the card being held back, so air pushes against moving things even when there is no wind."}
    - belief: Thinks that air resistance is the same at every speed.
      said: ["air resistance stays the same however fast you go", "speed makes no difference to drag"]
      counter: {question: "On a calm day, does the air push harder on your face when you stroll or when you cycle fast?", answer: "when I cycle fast", accepted: ["cycling", "fast"], wrong: ["when I stroll", "the same"], why: "The air pushes harder when you cycle fast, so air resistance grows with speed."}
    - belief: Thinks that a parachute weakens gravity.
      said: ["the parachute stops gravity", "there's less gravity with a big parachute", "a parachute blocks the pull of the earth"]
      counter: {question: "If you open an umbrella over a heavy bag that you are holding indoors, does the bag feel lighter or just as heavy?", answer: "just as heavy", accepted: ["the same", "same", "heavy"], wrong: ["lighter"], why: "The bag feels just as heavy, so spreading cloth above something does not weaken gravity's pull on it."}
    - belief: Thinks that a bigger parachute falls faster because it is heavier.
      said: ["the big parachute falls faster because it's heavier", "a small parachute is slower", "more material makes it drop quicker"]
      counter: {question: "Which is harder to pull quickly through the air, a big open umbrella or a tiny paper one?", answer: "the big one", accepted: ["big", "the big umbrella"], wrong: ["the tiny one", "the same"], why: "The big umbrella is harder to pull, so a bigger parachute catches more air and slows a fall more."}
    - belief: Thinks that a streamlined shape adds forward force.
      said: ["being streamlined gives it more power", "the pointy shape pushes it forward", "crouching makes you stronger"]
      counter: {question: "If you put a pointed toy boat with no motor in a still bath, does its shape drive it along or does it stay put?", answer: "it stays put", accepted: ["stays", "stays still", "nothing happens"], wrong: ["it drives along"], why: "The boat stays put, so a pointed shape gives no forward push, and only cuts the backward push when it is moving."}
  transfer: {question: "With the same engine and weight, which boat would go faster, one with a pointed front or one with a wide, flat front?", answer: "the pointed one", accepted: ["pointed", "streamlined"], wrong: ["the flat one"], why: "The pointed boat goes faster, because water flows round it more easily and pushes back on it less."}
  asked:
    - ["How can air push when it is so light?", "Air is made of a huge number of tiny particles, and a moving object has to keep knocking them aside."]
    - ["Why is wading through water harder than walking through air?", "Water is much denser than air, so there is far more mass to push out of the way."]
    - ["Does air resistance always push upwards?", "Air resistance acts against the movement, so it pushes up on a falling leaf and backwards on a runner."]
    - ["Would a parachute work on the Moon?", "A parachute would be useless on the Moon, because there is no air for it to catch."]
    - ["Is drag the same as upthrust?", "Drag comes from moving through water or air, but upthrust pushes upwards even on something that is still."]
    - ["Why does a bigger parachute fall more slowly?", "A bigger parachute has more air to push out of the way, so the air can match the load's weight at a lower speed."]
    - ["Why doesn't a parachute stop you completely?", "A parachute only gets a push from the air while it is moving through the air, so it slows your fall but cannot stop it."]
    - ["Why do some parachutes have a hole in the top?", "The hole lets some air flow out smoothly, which stops the parachute from rocking from side to side."]
    - ["Why is there more air resistance when I go faster?", "When you go faster you hit more air each second, and you hit it harder."]
    - ["Why do racing cyclists crouch down?", "Crouching shows a smaller, smoother shape to the air, so the air pushes back less and the cyclist can go faster."]
    - ["Why does a pointed shape go through water more easily?", "A pointed, tapering shape eases the water aside gently and lets it close up smoothly behind, so there is less drag."]
    - ["What is the most streamlined shape?", "A long teardrop, rounded at the front and narrowing to a thin tail, is one of the most streamlined shapes. Many fish are like this."]
    - ["Does a streamlined shape have no drag at all?", "A streamlined shape still has some drag, but far less than a blunt shape of the same width."]
    - ["Is air resistance the same as wind?", "Wind is moving air, while air resistance is the push that you get from moving through air. You feel air resistance even on a calm day."]
    - ["Why don't I feel air resistance when I walk?", "At walking speed, air resistance is too small to notice. It grows quickly as you speed up."]
    - ["Is there air resistance when I am standing still?", "Standing still in still air, you meet no air resistance. You or the air must be moving."]
    - ["Does screwing up paper make it heavier?", "Screwed-up paper weighs just the same as before. It falls faster because it has less air to push aside."]
    - ["Why do swimmers wear caps and tight costumes?", "Caps and tight costumes make a swimmer smoother, so water flows past with less drag."]
    - ["Is air resistance ever useful?", "Air resistance is useful for parachutes, for seeds that drift on the wind, and for birds slowing down to land."]
    - ["Why does a belly flop hurt more than a dive?", "In a belly flop a wide area hits the water all at once, so the water pushes back much harder than in a neat dive."]
    - ["How do people test which shape has the least drag?", "Engineers put models in a wind tunnel, blow air past them, and measure how hard the air pushes on each one."]
  glossary:
    area: Area is how much surface something covers.
    water resistance: Water resistance is the force of water acting against something that moves through it.
    tapered: Tapered means getting gradually narrower towards one end.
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
    - {question: "Which way does a ball go when you hold it out and let go?", answer: "down", accepted: ["to the ground", "it falls"], wrong: ["up", "sideways"], smaller: "Does a dropped ball go up or down?", why: "The ball goes down although nothing throws it, which shows that something is pulling it."}
    - {question: "When a child in Australia drops a ball, does it go towards the ground or the sky?", answer: "the ground", accepted: ["ground", "down"], wrong: ["the sky"], smaller: "Does rain in Australia fall towards the ground or fly off into the sky?", why: "A ball dropped in Australia goes towards the ground too, so things fall towards the Earth on every side of it."}
    - {question: "If arrows all round a drawing of the Earth point straight into the ground, where would they meet?", answer: "in the middle", accepted: ["the centre", "the center", "the core"], wrong: ["the South Pole", "the bottom"], smaller: "Where do the spokes of a wheel meet?", why: "The arrows would meet in the middle, just as the spokes of a wheel do, so that is where down points from everywhere."}
  beliefs:
    - belief: Thinks that gravity pulls towards the bottom of the globe.
      said: ["things fall towards the south pole", "people at the bottom of the earth would fall off"]
      counter: {question: "Do penguins in Antarctica stay on the ice or drop off into space?", answer: "stay on the ice", accepted: ["stay", "on the ice"], wrong: ["drop off"], why: "Penguins stay on the ice, because gravity pulls them towards the Earth's middle and not towards the bottom of a globe."}
    - belief: Thinks that there is no gravity where there is no air.
      said: ["there's no gravity in space", "you need air to have gravity"]
      counter: {question: "When astronauts jumped on the airless Moon, did they come back down or drift away?", answer: "came back down", accepted: ["down", "came back"], wrong: ["drifted away"], why: "The astronauts came back down on the airless Moon, so gravity works without any air."}
    - belief: Thinks that gravity is magnetism.
      said: ["the earth pulls things down like a magnet because it's magnetic", "gravity is just magnetism"]
      counter: {question: "A magnet cannot pick up a wooden spoon, so does a wooden spoon fall or hover when you let go?", answer: "it falls", accepted: ["falls", "drops"], wrong: ["it hovers"], why: "A wooden spoon falls although magnets do not pull it, so gravity must be a different force from magnetism."}
    - belief: Thinks that gravity does not act on a ball that is rising or at its highest point.
      said: ["there's no force at the top", "gravity only starts when it comes down", "gravity isn't pulling while it goes up"]
      counter: {question: "After a ball leaves your hand going straight up, does it keep its speed or get slower as it rises?", answer: "it gets slower", accepted: ["slower", "slows down"], wrong: ["it keeps its speed"], why: "The ball gets slower as it rises, because gravity is pulling down on it the whole time."}
    - belief: Thinks that only heavy things are pulled by gravity.
      said: ["it falls because it's heavy", "gravity doesn't pull on light things", "feathers have no gravity on them"]
      counter: {question: "If you let go of a tiny feather in a still room, does it end up on the floor or stay in the air for ever?", answer: "on the floor", accepted: ["floor", "it falls", "down"], wrong: ["it stays in the air"], why: "Even a tiny feather ends up on the floor, so gravity pulls on light things as well as heavy ones."}
    - belief: Thinks that things fall only because nothing is holding them, with no force needed.
      said: ["it falls because you let go", "things just fall by themselves", "it drops because nothing is holding it up"]
      counter: {question: "While you hold a heavy bag, before letting go, do you feel it being pulled down or feel no pull at all?", answer: "pulled down", accepted: ["a pull", "down", "it pulls"], wrong: ["no pull"], why: "You feel the bag being pulled down already, so letting go simply allows that pull to move it."}
  transfer: {question: "Would a stone dropped at the South Pole fall towards the middle of the Earth or away from it?", answer: "towards the middle", accepted: ["towards", "the centre", "to the ground"], wrong: ["away from it"], why: "The stone would fall towards the middle of the Earth, because gravity pulls that way at the South Pole, just as it does everywhere else."}
  asked:
    - ["Why do astronauts float on the space station?", "Gravity keeps the astronauts and their station falling round the Earth together, so they seem to float."]
    - ["Do I have gravity too?", "Your body pulls on everything around it, but far too weakly to notice."]
    - ["Why does a helium balloon go up?", "Gravity pulls the balloon down, but the air around it pushes it up with a bigger force."]
    - ["Does the Earth's spinning make gravity?", "Gravity comes from the Earth's mass, so it would still pull if the Earth did not spin."]
    - ["Why doesn't the Moon fall on us?", "The Moon moves sideways so fast that the Earth's pull bends its path into an orbit."]
    - ["What causes gravity?", "Gravity comes from mass. Everything made of matter pulls on everything else, and the more mass it has, the harder it pulls."]
    - ["Why don't people in Australia fall off the Earth?", "Gravity pulls people in Australia towards the Earth's centre, just as it does everyone else, so the ground is down for them too."]
    - ["Why don't people on the other side of the Earth feel upside down?", "Down feels like whichever way gravity pulls you. All round the Earth that is towards your feet, so everyone feels upright."]
    - ["Why does gravity pull towards the centre of the Earth?", "Every bit of the Earth pulls on you. The Earth is a ball, so all those pulls add up to one pull towards its centre."]
    - ["Is there something in the middle of the Earth that makes gravity?", "There is no special gravity maker in the middle. All of the Earth's rock and metal pulls on you."]
    - ["Why don't we get pulled right into the Earth?", "The solid ground pushes up on you just as hard as gravity pulls you down."]
    - ["Why does a thrown ball go up if gravity is pulling it down?", "Your throw gives the ball upward speed, and gravity takes a little time to slow it to a stop and bring it back."]
    - ["Is gravity still pulling on a ball at the very top of its flight?", "Gravity pulls just as hard at the top. If it stopped pulling, the ball would stay hanging in the air."]
    - ["How do birds and planes stay up if gravity pulls them?", "Wings push air downwards, and the air pushes the wings up hard enough to balance gravity's pull."]
    - ["Is there gravity in space?", "There is gravity all through space. It keeps the Moon going round the Earth, and the Earth going round the Sun."]
    - ["What would happen if there was no gravity?", "Without gravity, dropped things would not fall, and people, the air and the seas would drift off into space."]
    - ["Can gravity be switched off or blocked?", "Gravity cannot be switched off, and no known material blocks it. It pulls on you through every floor of a building."]
    - ["Who discovered gravity?", "People always knew that things fall, but Isaac Newton worked out that the same pull keeps the Moon and planets in their orbits."]
    - ["Why don't two apples pull each other together?", "Two apples do pull on each other, but they have so little mass that the pull is far too weak to notice."]
    - ["Is gravity weaker on top of a mountain?", "Gravity is very slightly weaker on a mountain top, because you are further from the Earth's centre, but you could not feel the difference."]
    - ["Does gravity pull on air and water too?", "Gravity pulls on air and water. That is why rain falls, rivers run downhill and the air stays round the Earth."]
  glossary:
    orbit: An orbit is the curved path of one thing going round another in space.
    globe: A globe is a ball-shaped model of the Earth.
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
    - {question: "If you take a sealed bag of sugar to the Moon, does it hold more sugar, less sugar or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["less", "more"], smaller: "If no sugar gets in or out of a bag, does the amount change or stay the same?", why: "The bag holds the same amount of sugar, because moving something to a new place does not change how much stuff is in it."}
    - {question: "Astronauts can jump higher on the Moon, so does the Moon pull on them more or less strongly than the Earth does?", answer: "less strongly", accepted: ["less", "weaker"], wrong: ["more strongly"], smaller: "Would you jump higher if you were pulled down more strongly or less strongly?", why: "The Moon pulls less strongly, which is why the same jump takes an astronaut higher there."}
    - {question: "Where the downward pull is weaker, would a bag hanging on a spring stretch it more or less?", answer: "less", accepted: ["not as much", "shorter"], wrong: ["more", "the same"], smaller: "Does a gentler pull stretch a spring more or less?", why: "The spring would stretch less, because a spring measures the pull on the bag and not the amount inside it."}
  beliefs:
    - belief: Thinks that mass gets smaller where gravity is weaker.
      said: ["your mass is less on the moon", "mass and weight are the same thing"]
      counter: {question: "If you carry a box of 100 marbles to the Moon, how many marbles are in it when you arrive?", answer: "100", accepted: ["a hundred", "the same"], wrong: ["fewer", "17"], why: "There are still 100 marbles, so the amount of stuff, which is the mass, stays the same on the Moon."}
    - belief: Thinks that things have no weight on the Moon.
      said: ["you weigh nothing on the moon", "there's no gravity on the moon"]
      counter: {question: "Did the astronauts' Moon buggy stay on the ground or drift off into space?", answer: "stayed on the ground", accepted: ["stayed", "on the ground"], wrong: ["drifted off"], why: "The buggy stayed on the ground, so the Moon's gravity pulled on it and it still had some weight."}
    - belief: Thinks that weight is the same everywhere.
      said: ["you weigh the same on every planet", "weight never changes wherever you go"]
      counter: {question: "Astronauts bounded about on the Moon in suits that were hard to lift on the Earth, so did the suits pull down on them less there or just the same?", answer: "less", accepted: ["lighter", "not as much"], wrong: ["just the same"], why: "The same suits pulled down less on the Moon, so weight changes with the strength of gravity."}
    - belief: Thinks that weight is measured in kilograms.
      said: ["weight is in kilograms", "its weight is the number of kilos", "newtons are for mass"]
      counter: {question: "Weight is a pull, like the pull on a tug of war rope, so is it measured in newtons like other forces, or in kilograms?", answer: "newtons", accepted: ["in newtons", "N"], wrong: ["kilograms"], why: "Weight is a pull, so it is measured in newtons like every other force, while kilograms measure the amount of stuff."}
    - belief: Thinks that things weigh less on the Moon because there is no air.
      said: ["you're lighter on the moon because there's no air", "air presses you down and gives you weight", "no atmosphere means less weight"]
      counter: {question: "If the air is sucked out of a packet of coffee beans, do the beans float up or still weigh your hand down?", answer: "they still weigh it down", accepted: ["weigh it down", "still heavy", "the same"], wrong: ["they float up"], why: "Beans with no air round them still weigh your hand down, because weight comes from gravity and not from air."}
    - belief: Thinks that mass means size.
      said: ["mass is how big it is", "bigger things always have more mass", "mass is how much space it takes up"]
      counter: {question: "Which has more stuff packed into it, a big blown-up balloon or a smaller house brick?", answer: "the brick", accepted: ["brick", "the smaller one"], wrong: ["the balloon"], why: "The brick has more stuff in it although it is smaller, so mass is not the same as size."}
  transfer: {question: "On Mars, where gravity is weaker than on the Earth, which would be smaller for a robot, its mass or its weight?", answer: "its weight", accepted: ["weight"], wrong: ["its mass", "both"], why: "The robot's weight would be smaller, because Mars pulls on it less, while its mass stays the same because none of it has gone."}
  asked:
    - ["Why do people say that they weigh 40 kilograms?", "In everyday talk people say weight when they mean what scientists call mass."]
    - ["Why do bathroom scales show kilograms?", "Bathroom scales sense how hard you press on them and work out your mass, assuming that you are on the Earth."]
    - ["Why is gravity weaker on the Moon?", "Gravity is weaker on the Moon because the Moon has far less mass than the Earth."]
    - ["Do heavier things have more mass?", "In the same place, an object with twice the mass has twice the weight."]
    - ["How do I find mass from weight?", "To find a mass, divide the weight in newtons by the gravitational field strength, which is about 10 newtons per kilogram on the Earth."]
    - ["Would I get thinner if I went to the Moon?", "Your body would have just as much stuff in it on the Moon. You would weigh less only because the Moon pulls on you less."]
    - ["Why doesn't my mass change on the Moon?", "Your mass is the amount of stuff in you, and going to the Moon does not take any of it away."]
    - ["How much would I weigh on the Moon?", "On the Moon you would weigh about one sixth of your Earth weight, so 600 newtons here would be about 100 newtons there."]
    - ["Why is weight measured in newtons?", "Weight is a force, the pull of gravity on something, and all forces are measured in newtons."]
    - ["Why do we multiply the mass by ten to get the weight?", "The Earth pulls with about ten newtons on each kilogram, so you count ten newtons for every kilogram of mass."]
    - ["Why do some books say 9.8 instead of 10?", "The Earth's pull is really close to 9.8 newtons on each kilogram. People round it to 10 to make the sums easier."]
    - ["What does N/kg mean?", "N/kg means newtons per kilogram. It tells you how many newtons of pull gravity gives to each kilogram."]
    - ["Would I weigh more on Jupiter?", "At the top of Jupiter's clouds you would weigh about two and a half times as much, because its gravity is stronger. Your mass would not change."]
    - ["Can something have mass but no weight?", "Far from every star and planet, a thing would have almost no weight, but it would still have all its mass."]
    - ["What would bathroom scales show on the Moon?", "Bathroom scales would show about one sixth of your usual reading on the Moon, because you would press on them less. Your real mass would be unchanged."]
    - ["How is mass measured?", "Mass is measured with a balance. The kind with two pans compares an object with known masses, and gives the same answer on the Moon."]
    - ["Is weight the same as gravity?", "Gravity is the pull between all masses. Your weight is the size of that pull on you, in the place where you are."]
    - ["Can my mass ever change?", "Your mass changes when matter is added or taken away, as when you grow, have a drink or get a haircut."]
    - ["Why can astronauts jump so high on the Moon?", "Astronauts' legs push just as hard as on the Earth, but the Moon pulls them back down much more weakly."]
    - ["Do I still have weight when I jump or float in a pool?", "You still have all your weight, because gravity keeps pulling on you. In a pool you feel lighter because the water pushes you up."]
    - ["Why do scientists need two words, mass and weight?", "Weight can change while mass stays the same. On another planet, the pull on you changes but the amount of you does not."]
  glossary:
    newton: The newton, written N, is the unit of force, and one newton is about the weight of a small apple.
    force meter: A force meter is a tool with a spring inside that measures force in newtons.
    gravity: Gravity is the pull between things that have mass.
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
    - {question: "If you drop two identical coins side by side at the same moment, do they land together or one after the other?", answer: "together", accepted: ["at the same time", "same"], wrong: ["one after the other"], smaller: "If two coins are exactly alike, would one win the race or would they land together?", why: "Two identical coins land together, because nothing makes one of them fall differently from the other."}
    - {question: "Two matching coins already fall side by side, so would joining them with a loose thread make them fall faster or just the same?", answer: "just the same", accepted: ["same", "no change"], wrong: ["faster"], smaller: "If you hold hands with a friend who runs at just your speed, do you go faster or just the same?", why: "The joined coins fall just the same, although together they make one thing that is twice as heavy."}
    - {question: "What does a falling feather have to push through that holds it back?", answer: "the air", accepted: ["air"], wrong: ["gravity", "nothing"], smaller: "What fills a room that looks empty?", why: "A feather has to push through the air, and the air pushes back and slows its fall."}
  beliefs:
    - belief: Thinks that heavier things always fall faster.
      said: ["heavy things always land first", "twice as heavy falls twice as fast"]
      counter: {question: "Dropped together, which lands first, a whole flat sheet of paper or half a sheet screwed into a tight ball?", answer: "the ball", accepted: ["the half sheet", "the screwed up one"], wrong: ["the whole sheet"], why: "The half-sheet ball lands first although it is lighter, so heavier things do not always fall faster."}
    - belief: Thinks that gravity pulls every object with the same force.
      said: ["they land together because gravity pulls them with the same force", "gravity pulls just as hard on everything"]
      counter: {question: "Which pulls down harder on your arm, a full school bag or an empty one?", answer: "the full one", accepted: ["full", "the heavy one"], wrong: ["the same", "the empty one"], why: "The full bag pulls harder on your arm, so gravity pulls harder on things with more mass."}
    - belief: Thinks that things do not fall in a vacuum.
      said: ["things float when there's no air", "nothing falls in a vacuum"]
      counter: {question: "When an astronaut let go of a hammer on the airless Moon, did it fall to the ground or hang where it was?", answer: "it fell", accepted: ["fell", "fall", "to the ground"], wrong: ["it hung there"], why: "The hammer fell on the airless Moon, so gravity makes things fall even where there is no air."}
    - belief: Thinks that things land together on the Moon because they weigh the same there.
      said: ["they weigh the same on the moon", "they land together because nothing has weight there", "the moon's weak gravity makes them equal"]
      counter: {question: "A hammer is far heavier than a feather, and the Moon makes each weigh one sixth as much, so which is heavier there?", answer: "the hammer", accepted: ["hammer"], wrong: ["the same", "the feather"], why: "The hammer is still far heavier on the Moon, so equal weight cannot be the reason that they land together."}
    - belief: Thinks that all things land together even in air.
      said: ["everything always lands at the same time", "a feather and a coin fall together in a room", "air makes no difference to falling"]
      counter: {question: "If you drop a coin and a feather together in your bedroom, which lands first?", answer: "the coin", accepted: ["coin"], wrong: ["together", "the feather"], why: "The coin lands first in a room, because air holds the feather back, so things only fall together when air resistance hardly matters."}
    - belief: Thinks that two things land together only if they are the same size.
      said: ["they land together because they're the same size", "the bigger one would land first", "only matching shapes fall together"]
      counter: {question: "Three matching coins fall side by side, so if two are stuck together into a bigger lump, does it land well ahead or with the third?", answer: "with the third", accepted: ["together", "the same time", "same"], wrong: ["well ahead"], why: "The bigger lump lands with the single coin, so solid things need not be the same size to fall together."}
  transfer: {question: "In a tube with all the air pumped out, would a dropped leaf land before, after or together with a dropped marble?", answer: "together", accepted: ["at the same time", "same"], wrong: ["after", "before"], why: "The leaf and the marble would land together, because there is no air to hold the leaf back."}
  asked:
    - ["Has anyone really tried it without air?", "In 1971 the astronaut David Scott dropped a hammer and a feather on the Moon, and they landed together."]
    - ["Why doesn't the bigger pull make the heavy one win?", "Gravity pulls harder on a heavy object, but a heavy object is also harder to speed up, and the two effects cancel exactly."]
    - ["Do things fall at a steady speed?", "Dropped things keep speeding up, until they land or air resistance grows to match their weight."]
    - ["Would things float if we took the air away?", "Gravity works without air, so things would still fall if the air were taken away."]
    - ["Why does a heavy thing land with a bigger thud?", "At the same speed, an object with more mass has more energy to transfer when it stops."]
    - ["Why does a feather fall so slowly on Earth?", "A feather is very light for its size, so even a small push from the air is enough to balance its weight."]
    - ["Why doesn't the air slow a hammer down too?", "Air does push on a falling hammer, but the push is tiny compared with the hammer's weight, so it makes almost no difference."]
    - ["Does gravity pull harder on heavy things?", "Gravity does pull harder on heavy things. Twice the mass gets twice the pull, but it also needs twice the pull to speed up as quickly."]
    - ["Why is a heavy thing harder to speed up?", "A heavy thing has more stuff in it to get moving, just as a full trolley needs a bigger push than an empty one."]
    - ["Why does it seem as if heavy things fall faster?", "The light things that we notice, such as leaves and paper, are slowed a lot by the air, so it looks as if weight decides."]
    - ["Would an elephant and a mouse really land together?", "With no air, an elephant and a mouse would land together. In a long fall through air, the mouse would be slowed much more."]
    - ["Would a heavy ball win if both were dropped from very high up?", "In a long fall through air, the heavier of two same-sized balls does land first, because air resistance matters less compared with its weight."]
    - ["Why do things fall slowly on the Moon?", "Things fall more slowly on the Moon because its gravity is weaker. Heavy and light things are slower by the same amount."]
    - ["Do the hammer and the feather weigh the same on the Moon?", "The hammer is still far heavier than the feather on the Moon. They land together because there is no air to hold the feather back."]
    - ["Why is there no air on the Moon?", "The Moon's gravity is too weak to hold on to air for long, so gases escape into space."]
    - ["How do scientists make a vacuum on Earth?", "Scientists use a pump to take nearly all the air out of a strong, sealed tube or room."]
    - ["How can I test at home whether heavy things fall faster?", "Drop a coin and a heavier pebble together from waist height on to a cushion, and watch whether they land together."]
    - ["Did Galileo really drop balls off a tower?", "The story says that Galileo dropped balls from the Leaning Tower of Pisa, but nobody is sure. He certainly timed balls rolling down slopes."]
    - ["How quickly do falling things speed up?", "On the Earth, without air resistance, a falling thing gains about ten metres per second of speed every second."]
    - ["Does the shape of a thing matter when there is no air?", "Shape makes no difference to falling when there is no air. A flat sheet of paper drops just like a stone."]
    - ["Does a ball thrown sideways land later than a dropped one?", "A ball thrown exactly sideways over level ground lands at almost the same moment as one dropped beside it, because gravity pulls both down in the same way."]
  glossary:
    identical: Identical means exactly alike.
    rate: A rate is how quickly something happens.
    weight: Weight is the force of gravity on something, measured in newtons.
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
    - {question: "Does a ball speed up or slow down just after you drop it?", answer: "it speeds up", accepted: ["faster"], wrong: ["it slows down"], smaller: "Just after you let go, is a ball moving faster or slower than when you held it still?", why: "A dropped ball speeds up, because at first its weight pulls down with almost nothing pushing back."}
    - {question: "Does the air push harder on your face when you cycle slowly or when you cycle quickly?", answer: "quickly", accepted: ["fast", "faster"], wrong: ["slowly"], smaller: "Does your hair blow about more when you go slowly or quickly?", why: "The air pushes harder when you cycle quickly, so it also pushes harder on a falling thing as that thing gains speed."}
    - {question: "If the air pushes up on a raindrop just as hard as the Earth pulls it down, which force is winning?", answer: "neither", accepted: ["none", "they are equal", "it's a draw"], wrong: ["the air", "gravity"], smaller: "In a tug of war with two equal pulls, is the winner the left team, the right team or neither?", why: "Neither force is winning, because equal forces in opposite directions cancel each other out."}
  beliefs:
    - belief: Thinks that a falling object stops when the forces balance.
      said: ["if the forces are equal it stops falling", "balanced forces would make you hang in the air"]
      counter: {question: "The forces balance on a parachutist drifting at a steady speed, so does she keep coming down or hang in the sky for ever?", answer: "keeps coming down", accepted: ["keeps falling", "comes down"], wrong: ["hangs there"], why: "She keeps coming down, because balanced forces leave her speed as it is instead of stopping her."}
    - belief: Thinks that falling things always keep getting faster.
      said: ["falling things keep speeding up all the way down", "the higher it starts the faster it always lands"]
      counter: {question: "After falling all the way from a cloud, does a snowflake land gently or at a huge speed?", answer: "gently", accepted: ["slowly", "softly"], wrong: ["at a huge speed"], why: "A snowflake lands gently after its long fall, so it must have stopped gaining speed on the way down."}
    - belief: Thinks that opening a parachute makes a skydiver go up.
      said: ["you shoot upwards when the parachute opens", "if air resistance is bigger than weight you go up"]
      counter: {question: "A parachute acts like a brake, so when you brake on a bike, do you shoot backwards or keep going forwards more slowly?", answer: "forwards more slowly", accepted: ["forwards", "slower", "slow down"], wrong: ["backwards"], why: "Braking leaves you going forwards more slowly, just as a parachute leaves a skydiver going downwards more slowly."}
    - belief: Thinks that gravity fades or runs out during a fall.
      said: ["she stops speeding up because gravity runs out", "gravity gets weaker as you fall", "her weight gets less on the way down"]
      counter: {question: "Does your school bag feel much lighter on the ground floor than on the top floor, or about the same?", answer: "about the same", accepted: ["same", "the same"], wrong: ["much lighter"], why: "Your bag feels the same high up and low down, so a falling thing's weight does not fade on the way."}
    - belief: Thinks that weight must be bigger than air resistance whenever something is falling.
      said: ["gravity must be bigger because she's still going down", "if it's falling then weight is winning", "the resultant force is down because it moves down"]
      counter: {question: "Weight is winning on a stone that you have just dropped, so does the stone keep one speed or get faster?", answer: "it gets faster", accepted: ["faster", "speeds up"], wrong: ["it keeps one speed"], why: "The stone gets faster while weight is winning, so weight cannot be winning on something that falls at a steady speed."}
    - belief: Thinks that air resistance stays bigger than weight under an open parachute.
      said: ["air resistance is bigger all the way down", "she falls slowly so the air must be winning", "the parachute keeps slowing her until she lands"]
      counter: {question: "While your brakes are winning, does your bike keep a steady speed or keep getting slower?", answer: "it keeps getting slower", accepted: ["slower", "slows down", "it stops"], wrong: ["a steady speed"], why: "A winning backward force keeps slowing you, so the air cannot be winning on a parachutist who drifts down steadily."}
  transfer: {question: "A seed drifts straight down at a steady speed, so is the air's push on it bigger than, smaller than or equal to its weight?", answer: "equal", accepted: ["the same", "balanced"], wrong: ["smaller", "bigger"], why: "The air's push equals the seed's weight, because a steady speed in a straight line means that the forces are balanced."}
  asked:
    - ["Do skydivers go up when the parachute opens?", "Skydivers keep going down when a parachute opens, and only seem to rise in films because the person with the camera is falling faster."]
    - ["Does gravity stop at terminal velocity?", "Gravity pulls just as hard on something that is falling at a steady speed, but air resistance balances the pull."]
    - ["Does everything have the same terminal velocity?", "Things that are light for their area, such as feathers, have a lower terminal velocity than things like stones."]
    - ["Is there a terminal velocity on the Moon?", "With no air on the Moon, a dropped object keeps speeding up until it lands."]
    - ["Does the same thing happen in water?", "A pebble sinking in deep water reaches a steady speed when drag and upthrust together balance its weight."]
    - ["Why does air resistance get bigger as a skydiver falls?", "The skydiver is getting faster, so she hits more air each second and hits it harder."]
    - ["Why does a skydiver keep falling if the forces are balanced?", "The skydiver is already moving down, and balanced forces do not change her speed. Slowing her would take a bigger upward force."]
    - ["How fast does a skydiver fall?", "A skydiver lying flat falls at about 120 miles an hour, or nearly 200 kilometres an hour, before the parachute opens."]
    - ["How long does a skydiver take to reach top speed?", "A skydiver gets close to top speed after about twelve seconds of falling."]
    - ["Why doesn't air resistance keep growing until it is bigger than the weight?", "Air resistance only grows while the speed grows. Once it matches the weight, the speed stops rising, so the air resistance stops rising too."]
    - ["Why does a skydiver slow down when the parachute opens?", "The wide parachute suddenly catches much more air, so the upward force is bigger than the weight for a short time."]
    - ["Why doesn't the parachute keep slowing the skydiver until he stops?", "As the skydiver slows down, the air resistance shrinks. When it matches his weight again, his speed stays steady."]
    - ["Is air resistance bigger with the parachute open, once the speed is steady?", "At a steady speed the air resistance equals the skydiver's weight, with or without the parachute. The parachute just gives that force at a much lower speed."]
    - ["Does a skydiver's weight change during the fall?", "A skydiver's weight stays almost exactly the same all the way down. It is the air resistance that changes."]
    - ["Can a skydiver change her top speed?", "A skydiver can change her top speed by changing shape. Diving head first is faster, and spreading out flat is slower."]
    - ["Does a heavier skydiver fall faster?", "A heavier skydiver of the same size and shape has a higher top speed, because more air resistance is needed to match the extra weight."]
    - ["Why don't raindrops hurt when they fall from so high?", "Air resistance soon balances a raindrop's tiny weight, so it stops speeding up while it is still fairly slow."]
    - ["Would a skydiver land faster if she jumped from higher up?", "Once a skydiver has reached her steady speed, extra height just makes the fall last longer. She lands at the same speed."]
    - ["Is there any air resistance at the very start of a fall?", "A thing dropped in still air has no air resistance at the first instant, because it is not yet moving."]
    - ["Why is it called terminal velocity?", "Terminal means final, and velocity means speed in a certain direction. It is the final speed that a falling thing settles at."]
    - ["What does falling at a steady top speed feel like?", "Skydivers say that it feels like lying on a very strong wind, because the air is pushing up with a force equal to their weight."]
  glossary:
    resultant force: The resultant force, or net force, is the one force that would have the same effect as all the forces together.
    accelerate: To accelerate is to change speed or direction.
    skydiver: A skydiver is a trained person who jumps from an aircraft and lands by parachute.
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
    - {question: "When you sit in a bus going at 20 miles an hour, how fast are you travelling along the road?", answer: "20 miles an hour", accepted: ["20", "the same speed", "20 mph"], wrong: ["0"], smaller: "Does a passenger travel along the road at the same speed as the bus or more slowly?", why: "You are travelling at 20 miles an hour too, because a passenger moves along with the bus even while sitting still."}
    - {question: "If you walk with a ball on a tray and suddenly stop, which way does the ball roll?", answer: "forwards", accepted: ["forward", "the same way"], wrong: ["backwards"], smaller: "Does the ball carry on forwards or go back towards you when you stop the tray?", why: "The ball rolls forwards, because you stopped the tray but almost nothing stopped the ball."}
    - {question: "What holds you back in your seat when a car brakes hard?", answer: "the seat belt", accepted: ["seatbelt", "belt"], wrong: ["the engine", "the air"], smaller: "What do you click across your body before a car sets off?", why: "The seat belt holds you back, which shows that your body needs a force of its own to slow it down."}
  beliefs:
    - belief: Thinks that braking creates a force that throws passengers forwards.
      said: ["a force pushes you forward when the bus stops", "the seat throws you forward when you brake"]
      counter: {question: "When a loose teddy slides off the front of a skateboard that hits a step, is anything pushing it from behind or is it just carrying on?", answer: "just carrying on", accepted: ["carrying on", "nothing pushes it"], wrong: ["something pushes it"], why: "The teddy is just carrying on, because the step stopped the skateboard but did not stop the teddy."}
    - belief: Thinks that loose things stop as soon as their vehicle does.
      said: ["when the car stops everything in it stops too", "you aren't moving if you're sitting in a car"]
      counter: {question: "If you suddenly stop while carrying a bowl of water, does the water slosh on or stop at once?", answer: "it sloshes on", accepted: ["sloshes", "keeps going", "spills"], wrong: ["it stops at once"], why: "The water sloshes on, so loose things keep moving when whatever carries them stops."}
    - belief: Thinks that passengers are thrown backwards by braking.
      said: ["you fall backwards when the bus brakes", "stopping suddenly throws you towards the back"]
      counter: {question: "When a car brakes sharply, does a bag on the seat slide towards the front of the car or the back?", answer: "the front", accepted: ["front", "forwards"], wrong: ["the back"], why: "The bag slides towards the front, because it keeps going forwards while the car slows down."}
    - belief: Thinks that passengers speed up when the vehicle brakes.
      said: ["you go faster when the bus stops", "braking makes you shoot forward quicker", "you speed up and that's why you fall"]
      counter: {question: "You and a friend jog side by side and she suddenly stops, so do you get ahead by speeding up or just by carrying on?", answer: "just by carrying on", accepted: ["carrying on", "same speed", "keep going"], wrong: ["by speeding up"], why: "You get ahead just by carrying on, as a passenger moves up a braking bus without going any faster."}
    - belief: Thinks that only moving things have inertia.
      said: ["still things don't have inertia", "you only get inertia when you're going fast", "inertia is the force from moving"]
      counter: {question: "If you whip a sheet of paper out very fast from under a still, heavy book, does the book fly off with it or stay behind?", answer: "it stays behind", accepted: ["stays", "stays still", "stays put"], wrong: ["it flies off"], why: "The still book stays behind, so still things have inertia too, and tend to stay where they are."}
    - belief: Thinks that people lurch only because they are taken by surprise.
      said: ["you fall because you weren't ready", "it's because the stop makes you jump", "you lean forward because you're surprised"]
      counter: {question: "A suitcase cannot be surprised, so when a bus brakes hard, does a loose suitcase on wheels roll forwards or stay put?", answer: "it rolls forwards", accepted: ["forwards", "rolls"], wrong: ["it stays put"], why: "The suitcase rolls forwards too, so lurching comes from carrying on moving and not from surprise."}
  transfer: {question: "A ball lies still in the middle of a toy wagon, so which end of the wagon does it hit when you jerk the wagon forwards?", answer: "the back", accepted: ["back", "the rear"], wrong: ["the front"], why: "The ball hits the back, because it tends to stay where it was while the wagon moves forwards underneath it."}
  asked:
    - ["Is inertia a force?", "Inertia is not a push or a pull, but the way that things keep their motion unless a force changes it."]
    - ["Why do I feel pressed into my seat when a car sets off?", "When a car sets off, your body tends to stay where it was, so the seat has to push you forwards."]
    - ["Why do I lean outwards on a bend?", "On a bend, your body tends to go straight on while the car turns beneath you."]
    - ["Why does a rolling ball stop, then?", "A rolling ball stops because friction and air resistance are forces that gradually slow it down."]
    - ["Why are lorries harder to stop than cars?", "A lorry has more mass than a car, so it needs a bigger force to slow it down as quickly."]
    - ["What pushes me forwards when the bus brakes?", "Nothing pushes you forwards. You were already moving, and you carry on while the bus slows down around you."]
    - ["Why does it feel as if I am being thrown forwards?", "You judge your movement by the bus around you. When it slows and you do not, you seem to be thrown towards the front."]
    - ["How can I be moving when I am sitting still on a bus?", "You are still compared with your seat, but you and the seat are both moving along the road at the speed of the bus."]
    - ["Why don't the brakes stop me as well as the bus?", "The brakes act only on the bus's wheels. You slow down when the seat, the floor, a rail or a belt pushes or pulls on you."]
    - ["Why don't I lurch when the bus stops gently?", "A gentle stop needs only a small force on you, and friction from the seat or floor is enough to give it."]
    - ["Why does my top half tip forwards but not my feet?", "Friction from the floor slows your feet along with the bus, while your top half carries on moving."]
    - ["How does a seat belt keep me safe?", "A seat belt pulls back on the strong parts of your body, so you slow down with the car instead of hitting something hard."]
    - ["Could I just hold on instead of wearing a seat belt?", "Your arms are not strong enough. Stopping you in a crash can take a force of many times your weight, so always wear your belt."]
    - ["Why does the coin drop into the cup when the card is flicked?", "The card slides away so quickly that friction has hardly any time to move the coin. With nothing under it, the coin falls."]
    - ["Why does the coin go with the card if I pull slowly?", "With a slow pull, the small friction force is enough to speed the coin up along with the card."]
    - ["Why do things have inertia?", "Everything with mass has inertia. It is a basic rule of nature that movement only changes when a force changes it."]
    - ["Do heavy things have more inertia?", "Things with more mass have more inertia, so they need more force to start, stop or turn as quickly."]
    - ["Is there inertia in space?", "Things have just as much inertia in space. A drifting astronaut keeps going until something pushes or pulls on her."]
    - ["Why does a ball tossed up in a moving train land back in my hand?", "The ball is already moving along with the train, and it keeps that forward speed while it is in the air."]
    - ["Why do I rock backwards just after the bus has stopped?", "You and the springy seat were pushing back against the lurch. When the braking suddenly ends, that push rocks you backwards."]
    - ["What is Newton's first law?", "Newton's first law says that a thing stays still, or keeps the same speed and direction, unless an unbalanced force acts on it."]
  glossary:
    lurch: To lurch is to lean or stagger suddenly.
    friction: Friction is a force that acts against sliding between surfaces that touch.
    tendency: A tendency is what something is likely to do if it is left alone.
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
    - {question: "If you sit on a chair with wheels and push on a wall, do you roll towards the wall or away from it?", answer: "away from it", accepted: ["away", "backwards"], wrong: ["towards it"], smaller: "After pushing off the side of a swimming pool, are you moving towards the side or away from it?", why: "You roll away from the wall, which shows that the wall pushed on you while you pushed on it."}
    - {question: "Which way do you push the water with your hands to swim forwards?", answer: "backwards", accepted: ["back", "behind me"], wrong: ["forwards"], smaller: "When you swim, do your hands sweep the water forwards or backwards?", why: "You push the water backwards, and you move forwards because the water pushes you the other way."}
    - {question: "When you clap one hand against your other, still hand, which hands feel the push?", answer: "both", accepted: ["both hands", "both of them"], wrong: ["only the still one", "only the moving one"], smaller: "Does a clap make one hand tingle or both?", why: "Both hands feel the push, so even the still hand pushes on the one that hits it."}
  beliefs:
    - belief: Thinks that only the moving or stronger object pushes.
      said: ["the wall doesn't push you back", "only the thing doing the hitting makes a force"]
      counter: {question: "When you kick a football, does your foot feel a push from the ball or feel nothing?", answer: "a push", accepted: ["it feels it", "it pushes back"], wrong: ["nothing"], why: "Your foot feels a push from the ball, so the thing that is hit pushes back too."}
    - belief: Thinks that a rocket needs the ground or the air to push against.
      said: ["rockets go up by pushing on the ground", "rockets can't work without air to push on"]
      counter: {question: "Spacecraft have taken off from the airless Moon and steered home, so do their engines work or fail in empty space?", answer: "they work", accepted: ["work"], wrong: ["they fail"], why: "The engines work in empty space, because a rocket pushes on its own gas and needs no ground or air."}
    - belief: Thinks that the two forces in a pair cancel each other out.
      said: ["the forces are equal and opposite so nothing can move", "action and reaction cancel each other out"]
      counter: {question: "When your foot and a football push on each other in a kick, does the ball stay still or fly off?", answer: "it flies off", accepted: ["flies", "it moves"], wrong: ["it stays still"], why: "The ball flies off, because only one of the two pushes acts on the ball, while the other acts on your foot."}
    - belief: Thinks that the bigger object pushes harder than the smaller one.
      said: ["the heavier one pushes harder", "the lorry hits the car with more force", "the stronger person makes the bigger force"]
      counter: {question: "When you press your big thumb against the tip of your little finger, is only the little finger squashed, or are both?", answer: "both", accepted: ["both of them", "both are squashed"], wrong: ["only the little finger"], why: "Both are squashed, because the little finger pushes back on the thumb, and force meters show that the two pushes are equal."}
    - belief: Thinks that the push back is always the same small size.
      said: ["the wall only pushes back a little bit", "the push back is weaker than my push", "pushing harder doesn't change the wall's push"]
      counter: {question: "Do you shoot away from the side of a swimming pool faster after pushing it gently or pushing it hard?", answer: "pushing it hard", accepted: ["hard", "harder"], wrong: ["gently", "the same"], why: "A hard push sends you off faster, because the wall's push on you grows to match your push on it."}
    - belief: Thinks that an object moves the same way as it pushes.
      said: ["the rocket goes the same way as the gas", "you push forwards to go forwards", "the balloon follows the air coming out"]
      counter: {question: "To go forwards on a scooter, does your foot push the ground forwards or backwards?", answer: "backwards", accepted: ["back", "behind me"], wrong: ["forwards"], why: "Your foot pushes backwards and you go forwards, so you are pushed the opposite way to your own push."}
  transfer: {question: "Which way does a canoe move when its paddle pushes the water backwards?", answer: "forwards", accepted: ["forward", "the opposite way"], wrong: ["backwards"], why: "The canoe moves forwards, because the water pushes the paddle forwards when the paddle pushes the water backwards."}
  asked:
    - ["If the forces are equal, why does anything move?", "The two forces in a pair act on different objects, and an object's motion depends only on the forces acting on it."]
    - ["Do I pull on the Earth too?", "You pull the Earth as hard as it pulls you, but its mass is so huge that you cannot see any effect."]
    - ["Which force in the pair comes first?", "The two forces in a pair start and stop at exactly the same moment."]
    - ["Does a lorry hit a fly harder than the fly hits the lorry?", "When a lorry hits a fly, each pushes the other equally hard, but that force has a far bigger effect on the tiny fly."]
    - ["How does walking work?", "When you walk, your foot pushes backwards on the ground, and the ground pushes forwards on your foot."]
    - ["How can a wall push me when it isn't alive?", "A wall squashes a tiny bit when you press on it, and pushes back like a very stiff spring."]
    - ["What does a rocket push against in space?", "A rocket pushes against its own hot gas. It shoves the gas out backwards, and the gas shoves it forwards."]
    - ["Why do I move but the wall doesn't?", "The wall is fixed to the ground, which holds it in place. On skates, there is almost nothing to hold you."]
    - ["Why does a balloon fly off when I let it go?", "The balloon pushes air out of its neck, and that air pushes the balloon the opposite way."]
    - ["Why does a flying balloon zigzag about?", "The balloon's floppy neck keeps waggling, so the air comes out in changing directions and pushes it different ways."]
    - ["Are force pairs the same as balanced forces?", "Balanced forces act on one object and cancel, while the two forces in a pair act on two different objects."]
    - ["Can there ever be one force on its own?", "A force never comes on its own. Whenever one thing pushes or pulls another, it is pushed or pulled back."]
    - ["Why does my hand hurt when I hit something hard?", "The thing pushes on your hand just as hard as your hand pushes on it."]
    - ["What happens if two skaters push each other?", "Both skaters slide away, in opposite directions. They get equal pushes, so the lighter one moves off faster."]
    - ["How can anyone win a tug of war if the pulls are equal?", "The winning team pushes harder against the ground, so the ground pushes harder on them. Good grip matters as much as strong arms."]
    - ["Does the Earth move when I jump?", "Your jump does push the Earth the other way, but the Earth has so much mass that it moves far too little to measure."]
    - ["How do we know that the two forces in a pair are equal?", "Hook two force meters together and pull. They show the same reading, whichever one you pull on."]
    - ["Do magnets make pairs of forces without touching?", "Magnets make force pairs too. A paper clip pulls on a magnet just as hard as the magnet pulls on the clip."]
    - ["Why does a boat move away when someone steps off it?", "The person's foot pushes the boat backwards while the boat pushes the person forwards."]
    - ["Where does a rocket's gas come from?", "A rocket burns fuel with oxygen that it carries on board, which makes a huge amount of hot gas."]
    - ["What is Newton's third law?", "Newton's third law says that when one thing pushes or pulls another, it gets an equal push or pull back in the opposite direction."]
  glossary:
    accelerate: To accelerate is to change speed or direction.
    opposite: Opposite directions point exactly away from each other, like left and right.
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
    - {question: "Does your foot have to touch a football to kick it, or can it kick from across the room?", answer: "it has to touch", accepted: ["touch", "touch it"], wrong: ["from across the room"], smaller: "To kick a ball, does your foot need to touch it or just get close?", why: "Your foot has to touch the ball, which shows that some forces act only while things are touching."}
    - {question: "What can pull a steel paper clip across a small gap without touching it?", answer: "a magnet", accepted: ["magnet", "magnetism"], wrong: ["a pencil", "glue"], smaller: "What sticks to a fridge door without any glue?", why: "A magnet can pull a paper clip across a gap, which shows that not every force needs things to touch."}
    - {question: "Which way does the Earth pull a ball that is high in the air and not touching the ground?", answer: "down", accepted: ["downwards", "towards the Earth"], wrong: ["up", "it does not"], smaller: "Does a ball high in the air end up going down or staying up?", why: "The Earth pulls the ball down, even though the ball is not touching the ground."}
  beliefs:
    - belief: Thinks that every force needs things to touch.
      said: ["you have to touch something to push or pull it", "a force can't cross a gap"]
      counter: {question: "As you bring a magnet very near a fridge door, do you first feel the pull before or after they touch?", answer: "before", accepted: ["before they touch"], wrong: ["after"], why: "You feel the pull before they touch, so a magnet's force can act across a gap."}
    - belief: Thinks that any force with an invisible cause is a non-contact force.
      said: ["air resistance is non-contact because nothing touches you", "wind pushes things without touching them"]
      counter: {question: "When wind blows your hair about, what is touching your hair?", answer: "the air", accepted: ["air", "the wind"], wrong: ["nothing"], why: "The air is touching your hair, so a push from air is a contact force even though you cannot see it."}
    - belief: Thinks that gravity is a contact force.
      said: ["gravity only pulls you when you're touching the ground", "gravity is a contact force"]
      counter: {question: "When you jump and are touching nothing but air, do you stay up or get pulled back down?", answer: "pulled back down", accepted: ["down", "I fall"], wrong: ["stay up"], why: "You are pulled back down while you are off the ground, so gravity does not need you to touch the Earth."}
    - belief: Thinks that a magnet's pull becomes a contact force once things touch.
      said: ["the magnet is touching so it's a contact force", "magnetism is contact because magnets stick", "if they touch it must be a contact force"]
      counter: {question: "With a sheet of paper keeping a magnet from touching the fridge, does the magnet still pull or stop pulling?", answer: "it still pulls", accepted: ["pulls", "still pulling", "it sticks"], wrong: ["it stops pulling"], why: "The magnet still pulls, so its force does not need touching, and that is what makes it a non-contact force."}
    - belief: Thinks that air carries non-contact forces across the gap.
      said: ["the air passes the force along", "magnets need air to pull things", "gravity goes through the air so it is touching"]
      counter: {question: "There is no air between the Earth and the Moon, so does the Earth's gravity hold on to the Moon or let it drift away?", answer: "it holds on", accepted: ["holds", "holds it", "keeps it"], wrong: ["it lets it drift away"], why: "The Earth holds on to the Moon across empty space, so a non-contact force needs no air to carry it."}
    - belief: Thinks that a contact force carries on after the touching ends.
      said: ["the kick is still pushing the ball in the air", "the force of my throw stays in the ball", "a kick is non-contact because the ball flies far away"]
      counter: {question: "Once a kicked ball has left your foot, can your foot still steer it or is it too late?", answer: "it is too late", accepted: ["too late", "it cannot", "no"], wrong: ["it can still steer it"], why: "It is too late to steer the ball, because your foot's force ends as soon as they stop touching."}
  transfer: {question: "A rubbed balloon lifts scraps of paper from a little way above them, so is that a contact force or a non-contact force?", answer: "a non-contact force", accepted: ["non-contact", "non contact"], wrong: ["a contact force"], why: "It is a non-contact force, because the balloon pulls the paper while there is still a gap between them."}
  asked:
    - ["How can a force cross a gap?", "Magnets, charges and masses have a field around them, which is a region where other things can feel their force."]
    - ["Does gravity stop when I touch the ground?", "Gravity pulls on you whether or not you are touching the ground."]
    - ["Do non-contact forces need air to carry them?", "Gravity, magnetic forces and electrostatic forces all work through empty space."]
    - ["Can non-contact forces push as well as pull?", "Magnetic and electrostatic forces can push or pull, but gravity between objects only pulls."]
    - ["Is pulling something with a rope a contact force?", "A rope's pull is a contact force, because the rope touches the thing that it pulls."]
    - ["Why is air resistance a contact force when I can't see anything touching?", "Air is made of tiny particles, too small to see, and they really do bump into a moving object."]
    - ["How can I tell whether a force is contact or non-contact?", "Ask whether the force would still work across a completely empty gap. If it would, it is a non-contact force."]
    - ["Which forces are non-contact forces?", "Gravity, magnetic forces and electrostatic forces are the three non-contact forces that you meet in everyday life."]
    - ["Is friction a contact force?", "Friction is a contact force, because it acts only where two surfaces touch."]
    - ["Is weight a contact force?", "Weight is a non-contact force, because it is the pull of gravity, which acts even when you are in mid-air."]
    - ["Is blowing on something a non-contact force?", "Blowing uses a contact force. You do not touch the thing, but the moving air does."]
    - ["Is the push of water on a boat a contact force?", "Water's push on a boat is a contact force, because the water touches the boat."]
    - ["Is a magnet's pull still non-contact when it is stuck to the fridge?", "A magnet's pull is still called non-contact, because it does not need touching. It works with or without a gap."]
    - ["How far can a non-contact force reach?", "Non-contact forces fade with distance but have no sharp end. A fridge magnet's pull is soon too weak to notice, while the Sun's gravity reaches past the planets."]
    - ["Can non-contact forces go through walls?", "Gravity passes through everything. A magnet's force passes through wood, paper and brick, but is usually too weak to notice across a thick wall."]
    - ["Can we see a force field?", "The field round a magnet is invisible, but iron filings sprinkled nearby line up and show its shape."]
    - ["Are gravity and magnetism the same thing?", "Gravity and magnetism are different forces. Gravity pulls on everything, while a magnet pulls strongly on only a few materials, such as iron."]
    - ["Are non-contact forces weaker than contact forces?", "Either kind can be weak or strong. A crane's magnet can lift a car, and gravity holds the Moon in its orbit."]
    - ["Can contact and non-contact forces act at the same time?", "Contact and non-contact forces often act together. Right now gravity is pulling you down while a chair or the floor pushes you up."]
    - ["Why does a rubbed balloon pull my hair without touching it?", "Rubbing gives the balloon an electric charge, and charges can pull on things across a gap."]
    - ["Can I make a non-contact force with my own body?", "Your body pulls on things by gravity, far too weakly to notice. Your muscles can only push or pull things that you touch."]
  glossary:
    upthrust: Upthrust is the upward push of a liquid or gas on something that is in it.
    field: A field is the region around something where its non-contact force acts.
    air resistance: Air resistance is the force of air acting against something that moves through it.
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
    - {question: "Who covers more distance in ten seconds, a walker or a sprinter?", answer: "the sprinter", accepted: ["sprinter", "the runner"], wrong: ["the walker"], smaller: "Who gets ahead in a race, a walker or a sprinter?", why: "The sprinter covers more distance, because going faster means covering more distance in the same time."}
    - {question: "While you rest on a bench, does the distance that you have walked go up, go down or stay the same?", answer: "stay the same", accepted: ["same", "no change"], wrong: ["go up", "go down"], smaller: "If you have walked 100 metres and then sit still, does your total grow or stay the same?", why: "The distance stays the same while you rest, even though time keeps passing."}
    - {question: "Which line on a graph is steeper, one that rises 2 squares for each square across or one that rises 5?", answer: "the one rising 5", accepted: ["5", "five", "the second"], wrong: ["2"], smaller: "Which is the steeper climb, going up 2 or going up 5 in a single step forwards?", why: "The line rising 5 squares is steeper, because it gains more height for each square across."}
  beliefs:
    - belief: Thinks that a flat line on a distance-time graph shows a steady speed.
      said: ["a flat line means it's going at a constant speed", "flat means moving along a flat road"]
      counter: {question: "If a snail's total distance is 3 metres at noon and still 3 metres an hour later, how far did it move in that hour?", answer: "0 metres", accepted: ["0", "none", "nowhere"], wrong: ["3 metres"], why: "The snail moved 0 metres, so a distance that stays the same, drawn as a flat line, means no movement."}
    - belief: Reads the graph as a picture of a hill.
      said: ["the line goes up so they're going uphill", "a steep line means a steep hill"]
      counter: {question: "When you run along a perfectly flat track, does the distance that you have run go up or stay the same?", answer: "it goes up", accepted: ["up", "increases"], wrong: ["it stays the same"], why: "Your distance goes up even on a flat track, so a rising line does not mean a hill."}
    - belief: Thinks that the higher point on a distance-time graph always shows the greater speed.
      said: ["the highest point on the graph is where it's fastest", "whoever has gone furthest must be going fastest"]
      counter: {question: "A walker is resting 5 km from the start and a runner is racing along 1 km from the start, so who is going faster just now?", answer: "the runner", accepted: ["runner"], wrong: ["the walker"], why: "The runner is going faster although the walker is further along, so the height of a line does not show speed."}
    - belief: Thinks that a straight rising line means speeding up.
      said: ["the line goes up so it's getting faster", "a diagonal line means accelerating", "going up means the speed is going up"]
      counter: {question: "A toy has gone 2 metres after one second, 4 after two and 6 after three, so is it speeding up or keeping a steady speed?", answer: "a steady speed", accepted: ["steady", "the same speed", "constant"], wrong: ["speeding up"], why: "It adds 2 metres every second, so its speed is steady even though its distance line keeps rising."}
    - belief: Thinks that the line reaching further to the right shows the faster journey.
      said: ["the longer line is faster", "the one that goes further across wins", "more time means more speed"]
      counter: {question: "Two friends run the same race, one in 10 seconds and one in 20 seconds, so which time belongs to the faster runner?", answer: "10 seconds", accepted: ["10", "ten", "the shorter time"], wrong: ["20 seconds"], why: "The faster runner takes 10 seconds, so a line that stretches further along the time axis for the same distance is slower."}
    - belief: Thinks that a line sloping down means slowing down.
      said: ["the line goes down so it's slowing down", "going down means braking", "a downward line means losing speed"]
      counter: {question: "As you walk away from home more and more slowly, does your distance from home still grow or start to shrink?", answer: "it still grows", accepted: ["grows", "goes up", "increases"], wrong: ["it shrinks"], why: "Your distance still grows while you slow down, so the line only slopes down when you head back."}
  transfer: {question: "On one distance-time graph, which has the steeper line, a racing cyclist or a tortoise?", answer: "the cyclist", accepted: ["cyclist", "the bike"], wrong: ["the tortoise"], why: "The cyclist has the steeper line, because the cyclist adds much more distance in each second."}
  asked:
    - ["How do I work out the speed from the graph?", "To find a speed from a distance-time graph, pick a straight part of the line and divide the distance covered by the time taken."]
    - ["What does a line sloping down mean?", "On a graph of distance from the start against time, a line sloping down means that the object is coming back."]
    - ["What is average speed?", "Average speed is the whole distance travelled divided by the whole time, including any stops."]
    - ["Does a higher line mean faster?", "The height of the line on a distance-time graph shows how far the object has gone, and the steepness shows how fast it is going."]
    - ["Is a speed-time graph the same thing?", "A speed-time graph has speed up the side, so a flat line above zero on that graph means a steady speed."]
    - ["Why does a flat line mean stopped?", "Along a flat line, time goes on but the distance does not change, so the object is staying in one place."]
    - ["Why does the line keep going when the person has stopped?", "The line keeps going across because time keeps passing, even when nobody moves."]
    - ["Why does a steeper line mean faster?", "A steeper line climbs more for each second, which means that more distance is covered in each second."]
    - ["Does a line going up mean going up a hill?", "A rising line only means that the distance is growing. The graph says nothing about hills."]
    - ["What does a curved line mean on a distance-time graph?", "A curved line means that the speed is changing. Getting steeper means speeding up, and getting flatter means slowing down."]
    - ["What does a straight, sloping line mean on a distance-time graph?", "A straight, sloping line means a steady speed, because the same distance is covered in every second."]
    - ["Can the line on a distance-time graph go straight up?", "The line can never go straight up, because that would mean covering a distance in no time at all."]
    - ["What does it mean when two lines cross on a distance-time graph?", "Crossing lines mean that two travellers on the same route are at the same place at the same time, as when one overtakes."]
    - ["Why does time go along the bottom of the graph?", "Time goes along the bottom by habit, so that you can read a journey from left to right like a story."]
    - ["Why do we divide distance by time to get speed?", "Dividing shares the distance out equally among the seconds, which tells you how far the object goes in each one."]
    - ["What does m/s mean?", "The unit m/s means metres per second, or how many metres something travels in each second."]
    - ["How do I find how long someone stopped for on the graph?", "Read the times at the start and the end of the flat part, then take the smaller from the bigger."]
    - ["How do I find how far someone has gone at a certain time?", "Find the time along the bottom, go straight up to the line, then go straight across and read the distance."]
    - ["Why doesn't the line drop to zero when the person stops?", "Zero would mean being back at the start. Stopping leaves you as far along as you had got, so the line stays at that height."]
    - ["Can I compare steepness on two different graphs?", "You can only compare steepness by eye if both graphs have the same scales. Otherwise, work out each speed."]
    - ["What are distance-time graphs used for?", "Distance-time graphs show a whole journey at a glance. Railway planners use them to see where each train will be, and runners use them to check their pace."]
  glossary:
    axis: An axis is one of the two numbered lines along the bottom and side of a graph.
    speed: Speed is how far something travels in each second or hour.
    steep: A steep line rises or falls a lot over a short way across.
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
    - {question: "Does a spring get longer or shorter when you hang more weights on it?", answer: "longer", accepted: ["it stretches"], wrong: ["shorter"], smaller: "If you pull harder on a spring, does it get longer or shorter?", why: "The spring gets longer, which shows that a bigger pull gives a bigger stretch."}
    - {question: "A spring is 10 cm long and a weight stretches it to 12 cm, so how much length was added?", answer: "2 cm", accepted: ["2", "two"], wrong: ["12 cm", "22 cm"], smaller: "How many do you add to 10 to make 12?", why: "The weight added 2 cm, because 12 take away 10 is 2, and this added length is called the extension."}
    - {question: "If each weight adds 2 cm to a spring, how much length do three of these weights add?", answer: "6 cm", accepted: ["6", "six"], wrong: ["2 cm", "5 cm"], smaller: "What is 2 and 2 and 2 added together?", why: "Three weights add 6 cm, because each one adds the same 2 cm."}
  beliefs:
    - belief: Thinks that doubling the load doubles the spring's whole length.
      said: ["twice the weight makes the spring twice as long", "extension is the whole length of the spring"]
      counter: {question: "A 10 cm spring grows by 1 cm for each weight, so how long is it with two weights?", answer: "12 cm", accepted: ["12", "twelve"], wrong: ["22 cm", "20 cm"], why: "The spring is 12 cm long, because only the added length doubles, while the first 10 cm stays the same."}
    - belief: Thinks that a spring always returns to its shape.
      said: ["springs always go back however far you pull", "you can't stretch a spring too much"]
      counter: {question: "If the little spring from a pen has been pulled out almost straight, does it coil back perfectly or stay stretched?", answer: "it stays stretched", accepted: ["stretched", "stays long"], wrong: ["it coils back"], why: "The pen spring stays stretched, so a spring that is pulled too far does not go back."}
    - belief: Thinks that the same force stretches every spring equally.
      said: ["all springs stretch the same with the same weight", "the kind of spring makes no difference"]
      counter: {question: "With the same gentle pull, which stretches more, a floppy toy spring or a thick trampoline spring?", answer: "the toy spring", accepted: ["toy", "the floppy one"], wrong: ["the trampoline spring", "the same"], why: "The floppy toy spring stretches more, so the stretch depends on the spring's stiffness as well as on the pull."}
    - belief: Adds the extra force to the extension instead of scaling.
      said: ["four more newtons means four more centimetres", "you add the same number to the stretch", "the force went up by two so the stretch goes up by two"]
      counter: {question: "If one apple stretches a spring by 5 cm, does a second matching apple add 1 cm or another 5 cm?", answer: "another 5 cm", accepted: ["5", "five", "5 cm"], wrong: ["1 cm"], why: "The second apple adds another 5 cm, because each equal pull adds the same stretch, so twice the load gives twice the extension."}
    - belief: Thinks that a spring only pulls while it is moving.
      said: ["the spring stops pulling once it's still", "there's no force when it has finished stretching", "only the weight is pulling"]
      counter: {question: "When you hold a spring stretched and quite still, does it keep pulling on your fingers or go slack?", answer: "it keeps pulling", accepted: ["pulling", "pulls", "still pulls"], wrong: ["it goes slack"], why: "A still, stretched spring keeps pulling, and that is the force that holds up a hanging weight."}
    - belief: Thinks that a spring which stretches more is stronger or stiffer.
      said: ["it stretches more because it's stronger", "the stiffest spring has the biggest extension", "the one that stretches most is the strongest"]
      counter: {question: "With the same tug, which stretches less, a thick, strong elastic band or a thin, weak one?", answer: "the thick one", accepted: ["thick", "strong", "the strong one"], wrong: ["the thin one", "the same"], why: "The thick, strong band stretches less, so a stiffer spring gives a smaller extension for the same force."}
  transfer: {question: "One apple stretches a spring by 4 cm, so how many such apples would stretch it by 12 cm?", answer: "3", accepted: ["three", "3 apples"], wrong: ["8", "12"], why: "It would take 3 apples, because each adds 4 cm, and three lots of 4 cm make 12 cm."}
  asked:
    - ["Why does a spring go back when I let go?", "Stretching a spring moves the particles in its metal slightly out of place, and the forces between them pull them back."]
    - ["What does the graph for a spring look like?", "A graph of a spring's extension against force is a straight line through zero, until the load gets too big and the line curves."]
    - ["Does the rule work for squashing a spring too?", "A spring with gaps between its coils shortens by equal amounts for equal extra pushes, until the coils touch."]
    - ["Do rubber bands follow the same rule?", "Rubber bands are elastic, but they do not stretch by equal amounts for equal extra pulls."]
    - ["What is the spring constant?", "The spring constant is the force divided by the extension, and a stiffer spring has a bigger one."]
    - ["Is extension the same as length?", "Extension is only the extra length. To find it, take the spring's starting length away from its stretched length."]
    - ["Why doesn't the whole spring get twice as long with twice the weight?", "The spring already had some length with nothing on it. Only the stretch comes from the weight, so only the stretch doubles."]
    - ["Why does a spring stop stretching when a weight hangs on it?", "A spring pulls back harder the more it stretches, and it settles where its pull matches the weight."]
    - ["Why does each weight stretch the spring by the same amount?", "Each weight adds the same pull, and the spring needs the same extra stretch each time to pull back that much harder."]
    - ["What happens if I stretch a spring too far?", "A spring that is stretched too far stays longer for good, and an even bigger pull can snap it."]
    - ["Why doesn't an overstretched spring go back?", "Layers of particles in the metal have slipped into new places, and they stay there when you let go."]
    - ["How can I tell if a spring has been overstretched?", "Take off the load and measure the spring. If it is longer than it was at the start, it has been overstretched."]
    - ["How does a newton meter work?", "A newton meter has a spring inside. A bigger pull stretches it further, moving a pointer along a scale marked in newtons."]
    - ["Why are some springs harder to stretch than others?", "A spring is stiffer if it has thicker wire, narrower coils, fewer coils or a stiffer metal."]
    - ["Why are springs made in a coil shape?", "A coil lets each bit of a long wire twist a tiny amount, and all those tiny twists add up to a big stretch."]
    - ["What is Hooke's law?", "Hooke's law says that doubling the force on a spring doubles its extension, up to a limit. It is named after the scientist Robert Hooke."]
    - ["What does elastic mean?", "An elastic thing goes back to its first shape after being stretched or squashed. A steel spring is elastic, but modelling clay is not."]
    - ["Would a spring stretch as much on the Moon?", "The same hanging object would stretch a spring about one sixth as much on the Moon, because it weighs less there."]
    - ["Does a stretched spring store energy?", "A stretched spring stores elastic energy, and gives it back when it is let go."]
    - ["Where are springs used at home?", "There are springs in mattresses, clicky pens, clothes pegs, door handles and trampolines."]
    - ["Why do we wear goggles when we stretch springs?", "A stretched spring can slip off or snap and fly at your face, so goggles protect your eyes."]
  glossary:
    load: A load is the weight or force that is put on something.
    stiff: A stiff spring needs a big force to stretch it a little.
    newton meter: A newton meter is a tool with a spring inside that measures force in newtons.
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
    - {question: "Which takes longer to go there and back, a tall playground swing or a key swinging on a short string?", answer: "the playground swing", accepted: ["playground", "the tall one", "the long one"], wrong: ["the key"], smaller: "Which goes to and fro slowly, a tall playground swing or a key on a short string?", why: "The tall playground swing takes longer, which is a clue that length affects the time of a swing."}
    - {question: "If each swing takes more time, do more swings or fewer swings fit into one minute?", answer: "fewer", accepted: ["less", "fewer swings"], wrong: ["more"], smaller: "If every song is longer, do more songs or fewer songs fit into an hour?", why: "Fewer swings fit into a minute, because each one takes up more of the time."}
    - {question: "Twins swing side by side exactly in time, so if they link little fingers, do they swing faster or just the same?", answer: "just the same", accepted: ["same", "no change"], wrong: ["faster"], smaller: "If you hold hands with a friend who walks at just your speed, do you go faster or just the same?", why: "The twins swing just the same, although linked together they make one load that is twice as heavy."}
  beliefs:
    - belief: Thinks that a heavier bob swings in less time.
      said: ["a heavier pendulum swings faster", "adding weight makes more swings in a minute"]
      counter: {question: "Two matching beads on matching strings swing side by side in time, so would sticking them together make them swing faster or just the same?", answer: "just the same", accepted: ["same", "no change"], wrong: ["faster"], why: "The joined beads swing just the same although they are twice as heavy, so extra mass does not change the time."}
    - belief: Thinks that a longer pendulum makes more swings each minute.
      said: ["a longer string makes more swings in a minute", "short pendulums take longer to swing"]
      counter: {question: "Which goes to and fro more often, a dangling earring or a long rope swing?", answer: "the earring", accepted: ["earring", "the short one"], wrong: ["the rope swing"], why: "The short earring goes to and fro more often, so shorter pendulums make more swings each minute."}
    - belief: Thinks that each swing takes much longer as the swings die down.
      said: ["the swings take much longer as they get smaller", "a small swing takes far more time because it's slower"]
      counter: {question: "A pendulum's wide swings take 2 seconds each and its later, smaller swings still take about 2 seconds, so has the time changed a lot or hardly at all?", answer: "hardly at all", accepted: ["hardly", "the same", "no change"], wrong: ["a lot"], why: "The time has hardly changed, because a smaller swing is slower but also has less far to go."}
    - belief: Thinks that a heavier bob swings more slowly.
      said: ["a heavy bob is slower", "more weight drags it so it takes longer", "light ones swing quicker"]
      counter: {question: "Twins swing side by side exactly in time, so if they hold hands to make one heavier load, do they slow down or keep the same timing?", answer: "the same timing", accepted: ["same", "no change", "keep the same"], wrong: ["they slow down"], why: "The twins keep the same timing, because neither holds the other back, so a heavier load does not take longer."}
    - belief: Thinks that a push or a higher start gives many more swings each minute.
      said: ["push it harder to get more swings", "start it higher and it takes less time", "a bigger swing means more swings in a minute"]
      counter: {question: "When someone pushes you higher on a swing, you move faster, but do you also have further to go or less far?", answer: "further", accepted: ["further to go", "more", "longer"], wrong: ["less far"], why: "You have further to go as well as more speed, so each swing takes nearly the same time."}
    - belief: Thinks that a long pendulum is slow because its extra string is heavy.
      said: ["it's slower because more string weighs more", "the long string is heavier", "the short one is quick because it's lighter"]
      counter: {question: "Which goes to and fro more often, a heavy padlock on a very short chain or a light button on a very long thread?", answer: "the padlock", accepted: ["padlock", "the short one", "the heavy one"], wrong: ["the button"], why: "The heavy padlock on its short chain swings more often, so length decides the time, and not weight."}
  transfer: {question: "To make a hanging toy swing to and fro more often, should you shorten its string or make the toy heavier?", answer: "shorten its string", accepted: ["shorten", "shorter string"], wrong: ["make it heavier"], why: "Shortening the string works, because a shorter pendulum takes less time for each swing, while extra mass makes almost no difference."}
  asked:
    - ["Why does a long pendulum take longer?", "The bob of a longer pendulum follows a flatter curve, so gravity speeds it up more gently."]
    - ["Why doesn't a wider swing take longer?", "In a slightly wider swing a pendulum goes further but also moves faster, so the time hardly changes."]
    - ["Why do we time ten swings?", "Timing ten swings of a pendulum and dividing by ten makes a slip with the stopwatch matter much less."]
    - ["Why does a pendulum stop in the end?", "Air resistance and friction slowly transfer a pendulum's energy to its surroundings."]
    - ["Where do I measure the length?", "A pendulum's length is measured from the point that it hangs from to the middle of its bob."]
    - ["Why doesn't a heavier bob swing faster?", "Gravity pulls harder on a heavier bob, but a heavier bob is also harder to speed up, and the two effects cancel."]
    - ["What makes a pendulum swing?", "Gravity pulls the bob back down towards the middle whenever it is out to one side."]
    - ["Why doesn't a pendulum stop in the middle?", "The bob is moving fastest in the middle, so it carries on up the other side until gravity slows it to a stop."]
    - ["What counts as one swing of a pendulum?", "One whole swing is there and back again, so the bob ends up where it started."]
    - ["Does twice the length make a swing take twice as long?", "Twice the length makes a swing take only about 1.4 times as long. You need four times the length to double the time."]
    - ["Does pushing a pendulum change the time of its swing?", "A small push makes the swing wider, but the time for each swing stays almost the same."]
    - ["Does it matter how high I let go of the pendulum?", "The starting height hardly matters for gentle swings. A very wide swing does take a little longer."]
    - ["How does a pendulum clock keep time?", "Each swing of the pendulum takes the same time, and lets the clock's gears move on by one small step."]
    - ["Why doesn't the pendulum in a clock stop?", "A wound-up spring or a slowly falling weight gives the pendulum a tiny push on every swing."]
    - ["Why does lowering the bob slow a clock down?", "Lowering the bob makes the pendulum longer, so each swing takes more time and the hands move on more slowly."]
    - ["Would a pendulum swing differently on the Moon?", "A pendulum would swing more slowly on the Moon, because weaker gravity pulls the bob back more gently."]
    - ["Do a grown-up and a child take the same time on a swing?", "Sitting on matching swings, a grown-up and a child take nearly the same time to go there and back."]
    - ["Why does a swing go to and fro more quickly when someone stands on it?", "Standing moves the person's mass nearer the top bar, so the swing acts like a shorter pendulum. It is easy to fall that way, so stay seated."]
    - ["How long is a pendulum that takes one second to swing?", "A pendulum about 25 centimetres long takes one second to go there and back. One a metre long takes about two seconds."]
    - ["How do I make a pendulum experiment fair?", "Change only one thing, such as the length, and keep the bob and the starting angle the same each time."]
    - ["Who found out that pendulums keep steady time?", "Galileo studied pendulums about 400 years ago. The story goes that he timed a swinging lamp with his own pulse."]
  glossary:
    mass: Mass is how much matter something has, measured in kilograms.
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
    - {question: "Is it easier to keep your balance with your feet together or with your feet apart?", answer: "feet apart", accepted: ["apart", "wide"], wrong: ["feet together"], smaller: "Do you wobble less on tiptoe with your feet together or standing with your feet apart?", why: "Balancing is easier with your feet apart, because you can lean further before your weight is outside your feet."}
    - {question: "Is a cereal box easier to tip over when it is standing tall or lying flat?", answer: "standing tall", accepted: ["standing", "tall", "upright"], wrong: ["lying flat"], smaller: "Which could a gentle poke knock over, a book standing on its end or a book lying flat?", why: "A standing box tips more easily, because it is high and rests on a narrow base."}
    - {question: "Is a tower of toy blocks steadier with its big, heavy blocks at the top or at the bottom?", answer: "at the bottom", accepted: ["bottom", "low down"], wrong: ["at the top"], smaller: "Does a snowman's biggest ball go at the top or at the bottom?", why: "The tower is steadier with its heavy blocks at the bottom, so it matters where the weight is."}
  beliefs:
    - belief: Thinks that adding weight anywhere makes a thing harder to topple.
      said: ["extra weight always makes it more stable", "it doesn't matter where you put the weight"]
      counter: {question: "Does balancing a big lump of clay on top of an empty plastic bottle make it steadier or wobblier?", answer: "wobblier", accepted: ["less steady", "wobbly"], wrong: ["steadier"], why: "Clay on top makes the bottle wobblier, so weight added high up makes a thing topple at a smaller tilt."}
    - belief: Thinks that the width of the base makes no difference.
      said: ["only the weight decides if it falls over", "the size of the base doesn't matter"]
      counter: {question: "Is a plastic bottle easier to knock over when it stands on its narrow cap or on its wide bottom?", answer: "on its cap", accepted: ["cap", "the narrow end", "upside down"], wrong: ["on its bottom", "the same"], why: "The bottle falls more easily on its narrow cap although its weight is the same, so the width of the base matters."}
    - belief: Thinks that anything which is tilted must fall over.
      said: ["anything that leans will fall over", "it topples as soon as you tilt it"]
      counter: {question: "If you tilt an empty mug a tiny bit and let go, does it fall over or rock back?", answer: "it rocks back", accepted: ["rocks back", "goes back", "stays up"], wrong: ["it falls over"], why: "The mug rocks back, because after a tiny tilt its centre of mass is still above its base."}
    - belief: Thinks that a thing is stable only because it is heavy.
      said: ["it doesn't tip because it's heavy", "heavy things can't fall over", "light things always topple first"]
      counter: {question: "Which topples more easily, a heavy broom stood on the tip of its handle or a light paper plate lying flat?", answer: "the broom", accepted: ["broom", "the heavy one"], wrong: ["the plate"], why: "The heavy broom topples more easily, so being heavy does not make up for a narrow base and high-up mass."}
    - belief: Thinks that height alone decides how easily a thing topples.
      said: ["the taller one always falls first", "it's steady just because it's short", "only the height matters"]
      counter: {question: "Which topples more easily, a short pencil stood on its end or a much taller traffic cone?", answer: "the pencil", accepted: ["pencil", "the short one"], wrong: ["the cone"], why: "The short pencil topples more easily, because its base is so narrow, so height is not all that matters."}
    - belief: Thinks that a high centre of mass makes a thing steadier.
      said: ["weight on top holds it down", "a high centre of mass is more stable", "put the heavy things on top to keep it steady"]
      counter: {question: "Is a floating canoe steadier when the person in it stands up or sits down low?", answer: "sits down low", accepted: ["sits", "sitting", "low"], wrong: ["stands up"], why: "The canoe is steadier with the person sitting low, so keeping mass low down makes tipping harder."}
  transfer: {question: "To keep a bookcase steady, should the heaviest books go on the top shelf or the bottom shelf?", answer: "the bottom shelf", accepted: ["bottom", "low down"], wrong: ["the top shelf"], why: "The heaviest books should go on the bottom shelf, because that keeps the bookcase's centre of mass low."}
  asked:
    - ["Is the centre of mass always in the middle?", "The centre of mass of a lopsided object is nearer its heavier end, like the head of a hammer."]
    - ["Is centre of gravity the same thing?", "For everyday objects, the centre of gravity and the centre of mass are the same point."]
    - ["Why does a wobbly toy stand up again?", "A wobbly toy has a round base and a very low centre of mass, so its weight turns it upright again."]
    - ["Why doesn't a double-decker bus tip over?", "A double-decker bus has its engine and other heavy parts low down, which keeps its centre of mass low."]
    - ["How can I find the centre of mass?", "A ruler balances on your finger when your finger is right under its centre of mass."]
    - ["Why does a wide base make something harder to tip over?", "With a wide base, a thing must be tilted a long way before its centre of mass passes over the edge."]
    - ["Why does having the weight low down help?", "A low centre of mass moves sideways only a little when a thing tilts, so it stays above the base for longer."]
    - ["What actually makes a tilted thing fall over?", "Gravity makes it fall. Once the centre of mass is past the edge of the base, the thing's weight turns it further over."]
    - ["Why does a box rock back if I only tilt it a bit?", "The box's centre of mass is still above its base, so its weight turns it back upright."]
    - ["What counts as the base of a chair or table?", "The base of a chair or table is the whole patch of floor between its feet."]
    - ["Why doesn't the Leaning Tower of Pisa fall over?", "The tower's centre of mass is still above its base, and engineers have worked on the ground to stop it leaning further."]
    - ["Where is my own centre of mass?", "When you stand up straight, your centre of mass is inside you, a little below your belly button."]
    - ["Why is it hard to stand on one leg?", "One foot is a very small base, so even a slight sway takes your centre of mass past its edge."]
    - ["Why do I lean forwards when I carry a heavy rucksack?", "Leaning forwards keeps the centre of mass of you and the rucksack above your feet."]
    - ["Why are racing cars so low and wide?", "Being low and wide lets a racing car take bends very fast without rolling over."]
    - ["Is the centre of mass a real lump inside an object?", "The centre of mass is only a balance point, with nothing special to see there."]
    - ["Can the centre of mass be outside an object?", "The centre of mass can be in empty space. A hoop's is in the middle of its hole."]
    - ["Why do tightrope walkers carry a long pole?", "A long pole makes the walker tip more slowly, which gives more time to correct a wobble."]
    - ["Why doesn't a tall crane fall over?", "A tall crane has a heavy or firmly fixed base, and big weights behind to balance the load in front."]
    - ["Why should tall furniture be fixed to the wall?", "Tall furniture has a narrow base, so an open drawer or a climbing child can tip it over. Fixing it to the wall stops that."]
    - ["Is a bottle steadier when it is full or partly full?", "A plastic bottle can usually tilt furthest when it is partly full, because the water keeps its centre of mass low."]
  glossary:
    base: The base of an object is the area that it stands on.
    tilt: To tilt something is to lean it to one side.
    centre of mass: The centre of mass is the point where an object's whole weight seems to act.
    stable: A stable object is hard to tip over.
    topple: To topple is to tip over and fall.

- topic: What a force is and what it can do
  idea: A force is a push or a pull, and although you cannot see it, it can change an object's speed, direction or shape.
  problems:
    - "Which of these can a force not change: an object's speed, its direction, its shape or its mass? Its mass."
    - A child squeezes a lump of clay. What effect does the force have? It changes the clay's shape.
    - Is opening a drawer a push or a pull, and what unit is that force measured in? It is a pull, measured in newtons.
  facts:
    - A force is a push or a pull that one thing gives to another.
    - Forces can make things start moving, speed up, slow down, stop or change direction.
    - Forces can change the shape of things by stretching, squashing, bending or twisting them.
    - Every force has a size and a direction.
    - Forces are measured in newtons, using a force meter.
  steps:
    - {question: "What must your hands do to a still shopping trolley to get it moving?", answer: "push it", accepted: ["push", "pull it", "pull", "shove it"], wrong: ["look at it", "nothing"], smaller: "Does a trolley set off when you push it or when you just look at it?", why: "You must push or pull the trolley, because a still thing does not start moving by itself."}
    - {question: "When you hit a ball that is flying towards you with a bat, does it carry straight on or go a new way?", answer: "it goes a new way", accepted: ["new way", "changes direction", "goes back"], wrong: ["it carries straight on"], smaller: "After a good hit, is the ball still coming towards you or going away?", why: "The ball goes a new way, so a push can change the direction of something that is already moving."}
    - {question: "What changes about a ball of clay when you squeeze it?", answer: "its shape", accepted: ["shape", "it squashes", "it goes flat"], wrong: ["its colour", "the amount of clay"], smaller: "After a hard squeeze, is a clay ball still round or is it squashed?", why: "The clay's shape changes, so a push can do more than change how a thing moves."}
  beliefs:
    - belief: Thinks that only living things can make forces.
      said: ["only people can make forces", "you need muscles to make a force", "objects can't push or pull"]
      counter: {question: "When a magnet drags a paper clip across a table, is the pull coming from something alive or something that is not alive?", answer: "not alive", accepted: ["the magnet", "non-living"], wrong: ["something alive"], why: "The pull comes from a magnet, which is not alive, so forces do not need muscles."}
    - belief: Thinks that a force always makes something move along.
      said: ["a force always makes things move", "if it doesn't move there was no force", "forces are just movement"]
      counter: {question: "When you lean hard on a wall that does not move, are you pushing on it or not pushing at all?", answer: "pushing", accepted: ["pushing on it", "I am pushing"], wrong: ["not pushing"], why: "You are pushing although the wall stays put, so a force does not always make something move."}
    - belief: Thinks that stopping something needs no force.
      said: ["forces only start things moving", "stopping isn't a force", "you don't need a force to catch a ball"]
      counter: {question: "When you catch a fast ball, do your hands have to push against it or do nothing at all?", answer: "push against it", accepted: ["push", "they push"], wrong: ["nothing"], why: "Your hands must push against the ball, so stopping something takes a force too."}
    - belief: Thinks that only pushes count as forces.
      said: ["a force is a push not a pull", "pulling isn't a force", "force means hitting something"]
      counter: {question: "Can you get a sledge moving only by pushing it, or by pulling it as well?", answer: "by pulling as well", accepted: ["pulling", "both", "either"], wrong: ["only by pushing"], why: "Pulling moves a sledge just as pushing does, so pulls are forces too."}
    - belief: Thinks that squashing or stretching changes an object's mass.
      said: ["squashing it makes it lighter", "stretching it gives it more mass", "a force changes how much there is"]
      counter: {question: "If you squash a ball of clay flat without losing any, is there more clay, less clay or the same amount?", answer: "the same amount", accepted: ["same"], wrong: ["more", "less"], why: "There is the same amount of clay, so a force can change a thing's shape without changing its mass."}
  transfer: {question: "When you pull on both ends of an elastic band, do the forces change its shape or the amount of rubber in it?", answer: "its shape", accepted: ["shape", "it stretches", "its length"], wrong: ["the amount of rubber"], why: "The forces change the band's shape, stretching it longer and thinner without adding or removing any rubber."}
  asked:
    - ["Can I see a force?", "You cannot see a force itself, but you can see what it does, such as moving, stopping or squashing something."]
    - ["Where do forces come from?", "Every force comes from one thing acting on another, such as a foot on a ball or the Earth on an apple."]
    - ["What is the difference between a push and a pull?", "A push acts away from whatever gives it, and a pull acts towards whatever gives it."]
    - ["Is a twist a force?", "A twist is made by pushes or pulls that turn something, as when your thumb and finger push opposite ways on a lid."]
    - ["What kinds of force are there?", "Common forces include gravity, friction, air resistance, water resistance, upthrust, tension, and magnetic and electrostatic forces."]
    - ["How do we measure a force?", "We measure a force with a force meter. The force stretches a spring inside it, which moves a pointer along a scale."]
    - ["How big is one newton?", "One newton is about the force that you need to hold up a small apple."]
    - ["Why is the unit of force called the newton?", "The newton is named after Isaac Newton, who worked out how forces change the way that things move."]
    - ["Why isn't force measured in kilograms?", "Kilograms measure mass, which is how much stuff there is. A push or a pull is a different kind of thing, so it has its own unit."]
    - ["Are there forces on me right now?", "Forces are acting on you now. Gravity pulls you down, a chair or the floor pushes you up, and air presses all over you."]
    - ["Why doesn't a wall move when I push it?", "The ground holds the wall in place with a force that cancels out your push."]
    - ["Is force the same as energy?", "A force is a push or a pull, and energy is what gets passed on when a force moves something."]
    - ["Is speed a force?", "Speed is not a force. It tells you how fast something is going, while a force is a push or pull that can change the speed."]
    - ["Can a force do more than one thing at once?", "One force can do several things at once. A racket squashes a tennis ball while changing its speed and direction."]
    - ["Why do some things spring back after being squashed?", "Elastic things, such as sponges, spring back because their particles pull and push each other back into place. In clay, the particles slide to new places and stay."]
    - ["Can a force change the shape of something hard?", "Forces change the shape of even steel and stone, though usually too little to see. A big enough force bends or breaks them."]
    - ["Does a ball keep the force after I kick it?", "A ball does not keep the force. The force ends when your foot stops touching it, and the ball just keeps the speed that it gained."]
    - ["Why can't a force change mass?", "Mass is the amount of stuff in a thing. Pushing or pulling only moves that stuff about, unless a piece breaks off."]
  glossary:
    force: A force is a push or a pull.
    newton: The newton, written N, is the unit of force, and one newton is about the weight of a small apple.
    force meter: A force meter is a tool with a spring inside that measures force in newtons.
    mass: Mass is how much matter something has, measured in kilograms.

- topic: Reading force arrows and finding the resultant
  idea: Each arrow in a force diagram shows the size and direction of one force, and you add forces that point the same way and subtract opposite ones.
  problems:
    - A diagram shows a car with a 500 N arrow forwards and a 200 N arrow backwards. What is the resultant force? It is 300 N forwards.
    - Two children push a box the same way with 20 N and 30 N, against 10 N of friction. What is the net force? It is 40 N in the direction of their push.
    - What does the length of an arrow in a force diagram show? The size of the force.
  facts:
    - A force arrow points in the direction of the push or pull.
    - In one diagram, a longer arrow stands for a bigger force.
    - Forces that point the same way add together.
    - For two opposite forces, the resultant is the bigger minus the smaller, and it points the way of the bigger one.
    - Equal and opposite arrows on one object give a resultant force of zero.
    - Force arrows do not tell you which way an object is moving.
  steps:
    - {question: "To draw a gentle push and a hard push as arrows, which push would you give the longer arrow?", answer: "the hard push", accepted: ["hard", "the big one", "the stronger one"], wrong: ["the gentle push"], smaller: "Would a long arrow suit a big push or a tiny one?", why: "The hard push gets the longer arrow, because an arrow's length stands for the size of the force."}
    - {question: "If you push a box with 3 newtons and a friend pushes the same way with 2 newtons, how big is the total push?", answer: "5 newtons", accepted: ["5", "five", "5 N"], wrong: ["1", "6"], smaller: "What is 3 add 2?", why: "The total is 5 newtons, because pushes in the same direction help each other and add up."}
    - {question: "If you push a box with 3 newtons and a friend pushes against you with 2 newtons, how much of your push is left over?", answer: "1 newton", accepted: ["1", "one", "1 N"], wrong: ["5", "3"], smaller: "What is 3 take away 2?", why: "There is 1 newton left over, because your friend's 2 newtons cancel 2 of your 3."}
  beliefs:
    - belief: Adds all the forces, even opposite ones.
      said: ["just add all the numbers", "the resultant is the total of both arrows", "net force means plus them together"]
      counter: {question: "Two teams each pull a rope with 100 newtons in opposite directions, so does the rope shoot off or stay still?", answer: "it stays still", accepted: ["still", "stays", "nothing"], wrong: ["it shoots off"], why: "The rope stays still, so opposite pulls of 100 newtons come to zero and not to 200."}
    - belief: Takes the biggest force as the resultant.
      said: ["the resultant is just the biggest force", "the small force doesn't count", "the bigger one wins so that's the answer"]
      counter: {question: "Is a trolley easier to speed up on your own or with a small child pulling against you?", answer: "on my own", accepted: ["alone", "own", "without the child"], wrong: ["with the child pulling", "the same"], why: "It is easier on your own, so even a smaller opposite force counts and must be taken away."}
    - belief: Subtracts forces even when they point the same way.
      said: ["you always take one away from the other", "resultant means subtract", "find the difference between the two forces"]
      counter: {question: "If two equally strong dogs pull a sledge the same way, is the pull doubled or is there no pull at all?", answer: "it is doubled", accepted: ["doubled", "double", "twice"], wrong: ["no pull"], why: "The pull is doubled, so forces that point the same way are added and not subtracted."}
    - belief: Thinks that force arrows show movement.
      said: ["the arrow shows which way it's moving", "a longer arrow means it's going faster", "if it's still you don't draw arrows"]
      counter: {question: "Gravity's arrow on a thrown ball points down, so just after you throw the ball upwards, which way is it moving?", answer: "up", accepted: ["upwards"], wrong: ["down"], why: "The ball moves up while the force on it points down, so force arrows do not show movement."}
    - belief: Thinks that the side with more arrows wins.
      said: ["two forces beat one", "the side with more arrows wins", "count the arrows to see which way it goes"]
      counter: {question: "Which side wins a tug of war, two toddlers or one strong adult?", answer: "the adult", accepted: ["adult", "one adult"], wrong: ["the toddlers"], why: "The one adult wins, so the sizes of the forces matter, and not how many there are."}
  transfer: {question: "A boat has a 9 newton arrow forwards and a 4 newton arrow backwards, so how big is the resultant force?", answer: "5 newtons", accepted: ["5", "five", "5 N"], wrong: ["13", "9"], why: "The resultant is 5 newtons forwards, because the forces are opposite and 9 take away 4 is 5."}
  asked:
    - ["Why do we draw forces as arrows?", "An arrow can show both things that matter about a force: how big it is and which way it acts."]
    - ["What does the length of a force arrow mean?", "The length shows the size of the force, so an arrow twice as long means twice the force."]
    - ["Does a force arrow show which way the thing is moving?", "A force arrow shows only the way of a push or pull. A braking car moves forwards while its braking force arrow points backwards."]
    - ["How do I know whether to add or subtract forces?", "Look at the arrows. Add forces that point the same way, and subtract when they point opposite ways."]
    - ["Which way does the resultant force point?", "The resultant force points towards the side with the bigger total force."]
    - ["Is net force the same as resultant force?", "Net force and resultant force are two names for the same thing, the overall force on an object."]
    - ["What do I do if there are three or more forces?", "Add up all the forces pointing one way, add up all those pointing the opposite way, then take the smaller total from the bigger."]
    - ["What do I do with up and down arrows as well as left and right ones?", "Work out up and down as one sum, and left and right as another. An upward force cannot cancel a sideways one."]
    - ["What does a resultant force of zero mean?", "A resultant of zero means that the forces are balanced, so the object stays still or keeps the same speed and direction."]
    - ["Can a resultant force be negative?", "A minus sign on a force just means that it points the opposite way to the direction that you chose as plus."]
    - ["Where should a force arrow start?", "Start a force arrow on the object that feels the force, and point it the way that the force acts."]
    - ["Which way does the weight arrow point?", "The weight arrow always points straight down, towards the centre of the Earth, even on a slope."]
    - ["Which way does the friction arrow point?", "On a sliding object, the friction arrow points along the surface, against the sliding."]
    - ["What are the four force arrows on an aeroplane?", "On a plane in level flight, lift points up, weight points down, thrust points forwards and drag points backwards."]
    - ["Do I draw a forward arrow on a ball after it has been kicked?", "Draw no forward arrow, because the kick is over. Only weight and air resistance act on the flying ball."]
    - ["Do I draw arrows on something that is not moving?", "A still object needs arrows too. A book on a table has a weight arrow down and an equal arrow up from the table."]
    - ["What does the N next to a force arrow mean?", "The N stands for newtons, the unit of force. It does not mean north."]
    - ["Why do we work out the resultant force?", "The resultant force tells you whether an object will speed up, slow down, turn or carry on as it is."]
  glossary:
    resultant force: The resultant force, or net force, is the one force that would have the same effect as all the forces together.
    force diagram: A force diagram is a drawing that shows the forces on one object as arrows.
    newton: The newton, written N, is the unit of force, and one newton is about the weight of a small apple.
    friction: Friction is a force that acts against sliding between surfaces that touch.

- topic: Acceleration and speed-time graphs
  idea: On a speed-time graph, a rising line shows speeding up, a flat line shows a steady speed and a falling line shows slowing down, and steepness shows how quickly the speed changes.
  problems:
    - What does a horizontal line above zero on a speed-time graph show? The object is moving at a constant speed.
    - Which part of a speed-time graph shows the greatest acceleration? The part that rises most steeply.
    - A cyclist goes from 0 to 12 m/s in 4 s. What is her acceleration? It is 3 m/s each second.
  facts:
    - A speed-time graph shows time along the bottom and speed up the side.
    - A rising line on a speed-time graph shows speeding up, and a falling line shows slowing down.
    - A flat line on a speed-time graph shows a steady speed, and it only shows a stop if it is at zero.
    - For movement in a straight line, acceleration is the change in speed divided by the time taken.
    - A steeper line on a speed-time graph shows a quicker change of speed.
  steps:
    - {question: "A car's speedometer shows 10, then 20, then 30, so what is the car doing?", answer: "speeding up", accepted: ["getting faster", "accelerating", "faster"], wrong: ["slowing down", "going uphill"], smaller: "Is a speed of 30 faster or slower than a speed of 10?", why: "The car is speeding up, and a graph of those readings would climb higher as time passes."}
    - {question: "If a car's speedometer stays on 30 for a whole minute, is the car moving or parked?", answer: "moving", accepted: ["it is moving", "steady speed"], wrong: ["parked"], smaller: "Does a parked car's speedometer show 30 or 0?", why: "The car is moving, because a reading that stays at 30 means that its speed is not changing."}
    - {question: "A runner gains 6 metres per second of speed evenly over 3 seconds, so how much speed does she gain in each second?", answer: "2 metres per second", accepted: ["2", "two", "2 m/s"], wrong: ["18", "3"], smaller: "What is 6 shared equally between 3?", why: "She gains 2 metres per second in each second, because 6 shared between 3 is 2, and this shows how quickly her speed changes."}
  beliefs:
    - belief: Thinks that a flat line on a speed-time graph means stopped.
      said: ["a flat line means it has stopped", "flat always means stationary", "it's not moving because the line is level"]
      counter: {question: "If a train's speed stays at 100 miles an hour for ten minutes, is it racing along or standing still?", answer: "racing along", accepted: ["moving", "racing", "going fast"], wrong: ["standing still"], why: "The train is racing along, so a flat line above zero on a speed graph means a steady speed."}
    - belief: Thinks that a falling line on a speed-time graph means going backwards.
      said: ["the line goes down so it's going back", "it's returning to the start", "down means reversing"]
      counter: {question: "As your bike's speed drops from 10 to 5, are you still going forwards or going backwards?", answer: "still going forwards", accepted: ["forwards", "forward"], wrong: ["backwards"], why: "You are still going forwards, so a falling speed line means slowing down and not going back."}
    - belief: Thinks that a high speed means a high acceleration.
      said: ["the fastest one has the most acceleration", "acceleration is the same as speed", "it accelerates most at the top of the graph"]
      counter: {question: "Which is gaining speed, a plane cruising steadily at 500 miles an hour or a bike just setting off?", answer: "the bike", accepted: ["bike", "the bicycle"], wrong: ["the plane"], why: "Only the bike is gaining speed, so acceleration is about how speed changes, and not how high it is."}
    - belief: Reads a speed-time graph as a picture of hills.
      said: ["the line goes up so it's climbing a hill", "it goes over a hill and down again", "the flat part is a flat road"]
      counter: {question: "When you freewheel down a steep hill, does the number on a speedometer go up or down?", answer: "up", accepted: ["it goes up", "increases"], wrong: ["down"], why: "Your speed goes up as you go downhill, so a rising speed line is not a picture of a climb."}
    - belief: Ignores the time when comparing accelerations.
      said: ["same change in speed means same acceleration", "the time doesn't matter", "acceleration is just how much faster it got"]
      counter: {question: "A sports car reaches 60 in five seconds and a lorry reaches 60 in a minute, so which gains more speed each second?", answer: "the sports car", accepted: ["car", "sports car"], wrong: ["the lorry", "the same"], why: "The sports car gains more speed each second, so acceleration depends on the time taken as well as the change in speed."}
  transfer: {question: "A bus brakes as it comes up to a stop, so does its line on a speed-time graph rise, stay flat or fall?", answer: "it falls", accepted: ["falls", "goes down", "down"], wrong: ["it rises", "it stays flat"], why: "The line falls, because its height shows the speed, and the bus is losing speed."}
  asked:
    - ["How is a speed-time graph different from a distance-time graph?", "A speed-time graph shows how fast something is going at each moment, while a distance-time graph shows how far it has gone."]
    - ["How can I tell which kind of motion graph I am looking at?", "Read the label up the side of the graph. It will say either speed or distance."]
    - ["Why doesn't a flat line mean stopped on a speed-time graph?", "A flat line means that the speed is not changing. If the line is above zero, the object keeps moving at that speed."]
    - ["How does a speed-time graph show that something has stopped?", "The line lies along the bottom of the graph, where the speed is zero."]
    - ["What does a line going down mean on a speed-time graph?", "A line going down means that the object is slowing down."]
    - ["What does a steep line mean on a speed-time graph?", "A steep line means that the speed is changing quickly."]
    - ["Where is the object fastest on a speed-time graph?", "The object is fastest where the line is highest."]
    - ["What does a curved line mean on a speed-time graph?", "A curved line means that the acceleration is changing. A curve that flattens out shows something settling to a steady speed."]
    - ["What is the difference between speed and acceleration?", "Speed is how fast you are going. Acceleration is how quickly your speed or direction is changing."]
    - ["How do I work out acceleration?", "Take the starting speed away from the final speed, then divide by the time that the change took."]
    - ["Why do we divide by the time to find acceleration?", "Dividing by the time shares out the change in speed, to show how much is gained in each second."]
    - ["What does metres per second squared mean?", "Metres per second squared means how many metres per second of speed are gained in each second."]
    - ["Can acceleration be negative?", "Acceleration can be negative. For something moving forwards, that means that it is slowing down."]
    - ["Is velocity the same as speed?", "Velocity is speed in a stated direction, such as 5 metres per second north."]
    - ["Can I find the distance from a speed-time graph?", "The area under the line gives the distance. For a flat line, just multiply the speed by the time."]
    - ["When are the forces balanced on a speed-time graph?", "For a straight journey, the forces are balanced wherever the line is flat, because the speed is not changing."]
    - ["Does the object go back to the start when the speed line returns to zero?", "The object has only stopped, wherever it has got to. A speed of zero says nothing about where it is."]
    - ["Can I feel acceleration?", "You can feel acceleration when a car pulls away or a lift starts moving. A smooth, steady speed feels like being still."]
  glossary:
    acceleration: Acceleration is how quickly something's speed or direction is changing.
    deceleration: Deceleration is slowing down.
    speedometer: A speedometer is the dial that shows how fast a vehicle is going.
    horizontal: A horizontal line is flat and runs straight across.
    constant speed: A constant speed is a speed that stays the same.

- topic: Relative motion and how fast things seem to move
  idea: How fast something seems to move depends on how the watcher is moving, so speeds subtract for things going the same way and add for things going opposite ways.
  problems:
    - A car at 30 m/s overtakes a lorry at 25 m/s. What is the car's speed relative to the lorry? It is 5 m/s.
    - Two trains travel towards each other on neighbouring tracks, each at 40 km/h. What is their relative speed? It is 80 km/h.
    - Why does a passenger on a bus seem still to her friend beside her but moving to someone on the pavement? They have different reference points.
  facts:
    - Movement is always measured compared with something else, called a reference point.
    - Two things going the same way at the same speed are still relative to each other.
    - For two things going the same way, the relative speed is the faster speed minus the slower speed.
    - For two things going opposite ways, the relative speed is their two speeds added together.
    - Everyday speeds are usually given relative to the ground.
  steps:
    - {question: "If you and a friend run side by side at the same speed, does the gap between you grow, shrink or stay the same?", answer: "it stays the same", accepted: ["same", "no change"], wrong: ["it grows", "it shrinks"], smaller: "Running side by side, does your friend get ahead or stay beside you?", why: "The gap stays the same, so your friend seems still to you although you are both moving."}
    - {question: "In one second you run 5 metres and a friend beside you runs 3 metres the same way, so how far ahead do you get?", answer: "2 metres", accepted: ["2", "two"], wrong: ["8", "5"], smaller: "What is 5 take away 3?", why: "You get 2 metres ahead, because your friend's 3 metres make up for part of your 5."}
    - {question: "In one second you run 5 metres towards a friend who runs 3 metres towards you, so by how much does the gap shrink?", answer: "8 metres", accepted: ["8", "eight"], wrong: ["2", "5"], smaller: "What is 5 add 3?", why: "The gap shrinks by 8 metres, because you are both helping to close it."}
  beliefs:
    - belief: Thinks that a thing has just one true speed for every watcher.
      said: ["its speed is the same whoever is watching", "it's either moving or it isn't", "it doesn't matter where you look from"]
      counter: {question: "A bag sits on your lap in a fast train, so does it rush past you as it rushes past people on the platform, or stay with you?", answer: "it stays with me", accepted: ["stays", "stays still", "with me"], wrong: ["it rushes past me"], why: "The bag stays with you while rushing past the platform, so its speed depends on who is watching."}
    - belief: Adds the speeds of things that are going the same way.
      said: ["you always add the two speeds", "overtaking means add the speeds", "both are moving so it seems faster"]
      counter: {question: "On a motorway, does a car going just a little faster than yours creep past your window or flash past?", answer: "it creeps past", accepted: ["creeps", "slowly"], wrong: ["it flashes past"], why: "The car creeps past, because going the same way you only see the difference between the two speeds."}
    - belief: Subtracts the speeds of things that are going opposite ways.
      said: ["opposite ways means take away", "their speeds cancel out", "same speed towards each other makes zero"]
      counter: {question: "When a train going the other way passes your fast train, does it flash by or seem to stand still?", answer: "it flashes by", accepted: ["flashes", "very fast", "fast"], wrong: ["it seems still"], why: "The other train flashes by, because speeds in opposite directions add together."}
    - belief: Thinks that a thing which seems to drop back is really reversing.
      said: ["the lorry is going backwards", "the trees are moving past", "it slides back so it must be reversing"]
      counter: {question: "When you overtake a friend in a running race, is she running backwards or just running forwards more slowly?", answer: "forwards more slowly", accepted: ["forwards", "slower", "more slowly"], wrong: ["backwards"], why: "She is running forwards more slowly, and only seems to go backwards compared with you."}
    - belief: Ignores the vehicle's speed when someone moves inside it.
      said: ["walking on a train you only go at walking speed", "the train's speed doesn't count", "only your own legs make you move"]
      counter: {question: "Do you get along an airport corridor sooner by walking on the floor or by walking forwards on a moving walkway?", answer: "on the moving walkway", accepted: ["walkway", "moving", "the moving one"], wrong: ["on the floor", "the same"], why: "The moving walkway gets you there sooner, because its speed adds to your walking speed."}
  transfer: {question: "You cycle at 6 metres per second past a jogger going the same way at 4, so how fast do you pull away from her?", answer: "2 metres per second", accepted: ["2", "two", "2 m/s"], wrong: ["10", "6"], why: "You pull away at 2 metres per second, because you are going the same way and 6 take away 4 is 2."}
  asked:
    - ["What does relative mean in relative speed?", "Relative means compared with. Your speed relative to a bus is how fast you seem to move to someone on that bus."]
    - ["What is a reference point?", "A reference point is the thing that you compare with to decide whether something is moving, such as a tree or your seat."]
    - ["Why do we subtract the speeds when things go the same way?", "The slower thing keeps up part of the way, so the gap only changes by the difference between the speeds."]
    - ["Why do we add the speeds when things go opposite ways?", "Both things are changing the gap at once, so in each second it changes by both their distances together."]
    - ["Am I moving or not when I sit on a train?", "You are still compared with the train and moving compared with the ground. Both answers are right."]
    - ["Which speed is the real speed?", "Every speed is measured compared with something, so none is the only real one. In everyday life we compare with the ground."]
    - ["Why do trees seem to move backwards when I am in a car?", "You are moving forwards past the trees, so compared with you they move backwards at the same speed."]
    - ["Why does it feel as if my train is moving when the one next to it leaves?", "Your eyes only see the two trains sliding past each other, which looks the same whichever one is moving."]
    - ["Why do cars going the other way seem so fast?", "The other car's speed and your speed add together, so the gap closes much faster than either car is going."]
    - ["Why does overtaking take so long on a motorway?", "The two vehicles are going the same way at nearly the same speed, so one gains on the other only slowly."]
    - ["Am I moving when I lie in bed?", "You are still compared with your room, but the Earth is carrying you round the Sun at about 30 kilometres each second."]
    - ["Why can't I feel the Earth moving?", "The Earth moves very smoothly, and you, the air and everything around you move along with it."]
    - ["Can relative speed be zero when both things are moving?", "Relative speed is zero whenever two things go the same way at the same speed, like two people on an escalator."]
    - ["How fast am I going if I walk along a moving train?", "Compared with the ground, add your walking speed to the train's if you walk forwards, and take it away if you walk towards the back."]
    - ["What if two things are moving away from each other?", "For things moving apart in opposite directions, add their speeds, just as you do when they come towards each other."]
    - ["Does a speedometer show relative speed?", "A car's speedometer shows its speed relative to the road."]
    - ["Why does a plane high in the sky look so slow?", "A high plane is so far away that even a long distance takes up only a small part of your view."]
    - ["Why do relay runners start running before they take the baton?", "Running the same way at nearly the same speed makes their relative speed small, so the baton is easy to pass."]
  glossary:
    relative speed: Relative speed is how fast one thing moves compared with another.
    reference point: A reference point is the thing that you compare with to decide whether something is moving.
    overtake: To overtake is to catch up with and pass something that is going the same way.

- topic: What affects a car's stopping distance
  idea: A car travels on while its driver reacts and again while it brakes, so more speed, slower reactions or less grip all make it take further to stop.
  problems:
    - Why does a car take further to stop on a wet or icy road? There is less friction between the tyres and the road.
    - "Which increases thinking distance: worn tyres, an icy road or a tired driver? A tired driver."
    - A car's thinking distance is 9 m and its braking distance is 14 m. What is its stopping distance? It is 23 m.
  facts:
    - Thinking distance is how far a vehicle goes between the driver seeing a danger and pressing the brake.
    - Braking distance is how far a vehicle goes between the brakes going on and the vehicle stopping.
    - Stopping distance is thinking distance plus braking distance.
    - Tiredness, alcohol and distractions slow a driver's reactions, which makes the thinking distance longer.
    - Wet or icy roads, worn brakes, and worn tyres in the wet make the braking distance longer.
    - A higher speed makes both the thinking distance and the braking distance longer.
  steps:
    - {question: "In the moment between spotting a cat and squeezing your brakes, is your bike still rolling or already stopped?", answer: "still rolling", accepted: ["rolling", "moving", "still going"], wrong: ["already stopped"], smaller: "Before you touch the brakes, does a bike keep going or stop?", why: "Your bike is still rolling, so you cover some distance before the brakes even start to work."}
    - {question: "Who would be slower to notice a traffic light changing, a wide-awake driver or a very sleepy one?", answer: "the sleepy one", accepted: ["sleepy", "tired"], wrong: ["the wide-awake one"], smaller: "Are you quicker at catching things when you are wide awake or half asleep?", why: "The sleepy driver is slower, so the car goes further before any braking begins."}
    - {question: "When you try to stop running, do you slide further on a dry path or on ice?", answer: "on ice", accepted: ["ice", "the icy one"], wrong: ["a dry path"], smaller: "Which gives your shoes less grip, a dry path or ice?", why: "You slide further on ice, because there is less friction to slow you down."}
  beliefs:
    - belief: Thinks that a car stops as soon as the brakes go on.
      said: ["cars can stop straight away", "good brakes stop you instantly", "the car stops when you press the pedal"]
      counter: {question: "When you sprint over a finish line, can you stop dead on the line or do you need a few more steps?", answer: "a few more steps", accepted: ["more steps", "I keep going", "a few steps"], wrong: ["stop dead"], why: "You need a few more steps, because losing speed takes time and distance, and a fast car needs far more."}
    - belief: Thinks that a slippery road increases the thinking distance.
      said: ["ice makes the thinking distance longer", "bad brakes change your reaction time", "worn tyres affect thinking distance"]
      counter: {question: "Does ice on the road change how quickly a driver's foot moves, or how well the tyres grip?", answer: "how well the tyres grip", accepted: ["grip", "tyres", "the tyres"], wrong: ["how quickly the foot moves"], why: "Ice changes the tyres' grip, so it lengthens the braking distance and not the thinking distance."}
    - belief: Thinks that a tired driver increases the braking distance.
      said: ["being tired makes the braking distance longer", "a phone makes the brakes work worse", "tiredness changes the braking part"]
      counter: {question: "If a sleepy driver and an alert one press the same brakes equally hard, do the brakes grip differently or just the same?", answer: "just the same", accepted: ["same", "the same"], wrong: ["differently"], why: "The brakes grip just the same, so a sleepy driver's extra distance comes before the braking starts."}
    - belief: Thinks that speed does not affect thinking distance.
      said: ["thinking distance is the same at any speed", "you react just as fast so it's the same distance", "speed only changes the braking"]
      counter: {question: "In the one second that it takes to react, who travels further, a walker or a racing cyclist?", answer: "the cyclist", accepted: ["cyclist", "the faster one"], wrong: ["the walker", "the same"], why: "The cyclist travels further in the same second, so a higher speed gives a longer thinking distance."}
    - belief: Thinks that slippery roads have more friction.
      said: ["ice has more friction so you skid", "water adds friction", "it slides further because there's more friction"]
      counter: {question: "Friction is what gives grip, so is there more friction under your shoes on a dry path or on ice?", answer: "on a dry path", accepted: ["dry", "path"], wrong: ["on ice"], why: "A dry path gives more friction, so cars slide further on ice because there is less."}
  transfer: {question: "It starts to rain heavily, so should a driver leave a bigger gap or a smaller gap behind the car in front?", answer: "a bigger gap", accepted: ["bigger", "more", "longer"], wrong: ["a smaller gap"], why: "The driver needs a bigger gap, because tyres grip less on a wet road and the car takes further to stop."}
  asked:
    - ["Why can't a car stop straight away?", "The driver takes a moment to react, and then the brakes need time to take away the car's speed. The car is moving all that while."]
    - ["What is the difference between thinking distance and braking distance?", "Thinking distance is covered before the brakes go on. Braking distance is covered after they go on."]
    - ["Is thinking distance a time?", "Thinking distance is a length, measured in metres. It is how far the car goes during the driver's reaction time."]
    - ["How long does a driver take to react?", "An alert driver usually takes about a second to react, and a tired or distracted one takes longer."]
    - ["How far does a car take to stop?", "The Highway Code gives about 23 metres, or six car lengths, for a car at 30 miles an hour on a dry road."]
    - ["Why does a faster car take so much further to stop?", "A faster car goes further while the driver reacts, and it also has much more speed for the brakes to take away."]
    - ["Does twice the speed mean twice the stopping distance?", "Twice the speed more than doubles the stopping distance. The thinking distance doubles, and the braking distance becomes about four times as long."]
    - ["Why does rain make a car take longer to stop?", "Water gets between the tyres and the road, so there is less friction to slow the car."]
    - ["How much further does a car take to stop on ice?", "On ice, a car can take up to ten times as far to stop as on a dry road."]
    - ["Why are worn tyres dangerous?", "Worn tyres have shallow grooves that cannot clear water away, so they grip badly on a wet road."]
    - ["Why is using a phone dangerous for a driver?", "A phone takes the driver's eyes and mind off the road, so the car goes much further before the brakes go on."]
    - ["Does a heavy load make a vehicle harder to stop?", "With the same braking force, a heavier vehicle takes further to stop, because there is more mass to slow down."]
    - ["Does fog change the braking distance?", "Fog itself does not change the brakes' grip. It stops the driver from seeing a danger until it is much closer."]
    - ["What force stops a car?", "Friction stops a car. The brakes rub to slow the wheels, and the road pushes backwards on the tyres."]
    - ["What is a skid?", "A skid is when tyres slide over the road instead of rolling, which makes a car very hard to steer."]
    - ["Why do trains take so long to stop?", "Trains are fast, and their smooth steel wheels have little grip on steel rails. A fast train can need more than a kilometre to stop."]
    - ["Does my bike have a stopping distance too?", "Your bike has a stopping distance too, and it is longer when you go fast, ride downhill or have wet brakes."]
    - ["Why shouldn't I cross the road if the driver has seen me?", "Even a driver who has seen you may need many car lengths to stop, so wait until the traffic has stopped or the road is clear."]
  glossary:
    thinking distance: Thinking distance is how far a vehicle goes while its driver is reacting.
    braking distance: Braking distance is how far a vehicle goes while its brakes are stopping it.
    stopping distance: Stopping distance is thinking distance and braking distance added together.
    reaction time: Reaction time is the time between noticing something and starting to act.
    friction: Friction is a force that acts against sliding between surfaces that touch.

- topic: How airbags, helmets and padding protect you
  idea: Something that squashes makes a stop take longer, and a slower stop needs a smaller force.
  problems:
    - Why does an egg survive a drop on to a pillow but not on to concrete? The pillow stops it over a longer time, so the force is smaller.
    - Why are cars designed with crumple zones and airbags? They make the stop take longer, which reduces the force on the passengers.
    - How does the foam in a cycle helmet protect your head? It crushes, slowing your head more gradually and spreading out the force.
  facts:
    - Stopping a moving object always takes a force.
    - The more suddenly an object is stopped, the bigger the force on it.
    - Padding squashes during a bump, so the stop takes more time and more distance.
    - Helmets and airbags also spread the force over a larger area of the body.
    - Padding that is too soft or too thin squashes flat before it has stopped the object.
  steps:
    - {question: "Which squashes more when you land on it, a gym mat or a concrete floor?", answer: "the gym mat", accepted: ["mat", "the soft one"], wrong: ["the concrete"], smaller: "Which can you press your thumb into, a gym mat or concrete?", why: "The mat squashes more, so you keep moving for a little way after you first touch it."}
    - {question: "Does sinking into a thick mat stop you all at once or bit by bit?", answer: "bit by bit", accepted: ["gradually", "slowly"], wrong: ["all at once"], smaller: "While you are still sinking into a mat, have you stopped or are you still slowing down?", why: "A mat stops you bit by bit, so losing your speed takes more time."}
    - {question: "Does your seat belt press on you harder when a car stops suddenly or when it stops gradually?", answer: "suddenly", accepted: ["a sudden stop", "quickly", "fast"], wrong: ["gradually", "the same"], smaller: "Which gives you a bigger jolt, a sudden stop or a slow one?", why: "The belt presses harder in a sudden stop, so the time that a stop takes changes the force."}
  beliefs:
    - belief: Thinks that padding makes things fall more slowly before they hit.
      said: ["the pillow makes the egg fall slower", "it isn't going as fast when it reaches the mat", "soft things reduce gravity"]
      counter: {question: "While a dropped ball is still in the air, can a cushion on the floor slow it, or must they touch first?", answer: "they must touch first", accepted: ["touch", "touch first"], wrong: ["it can slow it"], why: "They must touch first, so the ball arrives just as fast and the cushion only changes how it stops."}
    - belief: Thinks that the hardest, stiffest covering protects best.
      said: ["a car that doesn't crumple is safer", "harder is always safer", "a solid metal helmet with no foam would be best"]
      counter: {question: "Which would better protect an egg in the post, a bare metal tin or a box lined with bubble wrap?", answer: "the box with bubble wrap", accepted: ["bubble wrap", "the box", "the padded one"], wrong: ["the tin"], why: "Bubble wrap protects better, because it squashes and stops the egg gently, while bare metal stops it suddenly."}
    - belief: Thinks that padding protects by stopping you more quickly.
      said: ["the airbag stops you faster", "a quicker stop is safer", "padding makes the crash take less time"]
      counter: {question: "Which stings more, stopping a fast ball dead with stiff hands or letting your hands move back with it?", answer: "stopping it dead", accepted: ["stiff hands", "dead", "stiff"], wrong: ["moving back with it"], why: "Stopping the ball dead stings more, so a quicker stop means a bigger force."}
    - belief: Thinks that padding takes away the force completely.
      said: ["there's no force if you land on something soft", "the helmet takes all the force", "with padding you can't get hurt"]
      counter: {question: "When you flop on to a bed, do you feel the mattress push on you or feel nothing at all?", answer: "I feel it push", accepted: ["a push", "push", "feel it"], wrong: ["nothing"], why: "You still feel the mattress push, so padding makes the force smaller without taking it away."}
    - belief: Thinks that softness alone protects, whatever the thickness.
      said: ["it works just because it's soft", "the softest thing is always best", "a thin layer is as good as a thick one"]
      counter: {question: "Which would save a dropped egg, one very soft tissue on the floor or a thick, firmer cushion?", answer: "the cushion", accepted: ["cushion", "the thick one"], wrong: ["the tissue"], why: "The thick cushion saves it, because padding needs enough depth to keep squashing until the egg has stopped."}
  transfer: {question: "When you hop down from a step, is the force on your legs smaller if you keep them stiff or bend your knees?", answer: "bend my knees", accepted: ["bend", "bent", "bending"], wrong: ["keep them stiff"], why: "Bending your knees gives a smaller force, because your body takes longer to stop."}
  asked:
    - ["Why does a slower stop mean a smaller force?", "The same speed has to be lost either way. A small force can do that if it has longer, but a sudden stop needs a big one."]
    - ["Why doesn't an egg break on a pillow?", "The pillow squashes and stops the egg gradually, and it spreads the push over more of the shell."]
    - ["Does the egg hit the pillow more slowly than it hits the floor?", "Dropped the same distance, the egg arrives at the same speed. The difference is how long it takes to stop."]
    - ["Why are cars made to crumple?", "The front and back crumple so that the car stops more gradually, which makes the force on the people inside smaller."]
    - ["Wouldn't a really stiff car be safer?", "A completely stiff car would stop very suddenly, putting a huge force on its passengers. Only the part around the people is made very stiff."]
    - ["How does an airbag work?", "An airbag fills with gas in a split second, then lets the gas out as you sink into it, so your head slows gradually."]
    - ["Do I need a seat belt if the car has airbags?", "You always need a seat belt. Airbags are made to work with the belt, which holds you in the right place."]
    - ["Why do seat belts stretch a little?", "A little stretch lets your body take longer to stop, so the belt presses on you with less force."]
    - ["What is inside a cycle helmet?", "A cycle helmet has a thick layer of stiff foam, full of tiny air pockets, which crushes in a hard bump."]
    - ["Why does a helmet have a hard outside?", "The hard shell spreads a knock over more of the foam and helps the helmet to slide along the ground."]
    - ["Why must a helmet be replaced after a crash?", "The foam stays crushed after a hard knock, even if it looks fine, so it cannot protect you as well again."]
    - ["Does a helmet mean that I can't get hurt?", "A helmet makes the force on your head smaller, but you can still be hurt, so you still need to ride carefully."]
    - ["Where does the energy go when padding squashes?", "The energy of the movement goes into bending and crushing the padding, which ends up very slightly warmer."]
    - ["Is thicker padding better?", "Thicker padding usually protects better, because it gives more room to slow down before it is squashed flat."]
    - ["Why do playgrounds have rubber or bark on the ground?", "Rubber and bark squash when someone falls, so the stop takes longer and the force is smaller."]
    - ["Why do I pull my hands back when I catch a ball?", "Moving your hands back lets the ball take longer to stop, so it pushes on your hands less."]
    - ["How does bubble wrap protect things?", "The air in the bubbles squashes during a bump, so the thing inside slows down gently."]
    - ["How do people know that airbags work?", "Engineers crash cars carrying dummies that measure the forces, and compare the results with and without airbags."]
  glossary:
    crumple zone: A crumple zone is a part of a car that is made to squash in a crash.
    airbag: An airbag is a bag in a car that fills with gas in a crash to cushion a person.
    padding: Padding is squashy material that softens a bump.
    gradually: Gradually means a little at a time.
- topic: The forces on a ball after it has been kicked or thrown
  idea: A push from a hand, foot or bat ends as soon as the touching ends. After that a ball keeps moving without any forward force, and only gravity and air resistance act on it.
  problems:
    - A ball has been thrown and is still rising. Ignoring the air, what force acts on it? Only gravity, pulling downwards.
    - Which forces act on a golf ball in mid-flight? Gravity and air resistance, but not the force of the hit.
    - Zara kicks a football. Sam says the force of the kick stays in the ball as it flies. Is he right? No, the force ends when the ball leaves her foot.
    - Leo tosses a coin. Which way is the force on it while it is on the way up? Downwards, because his thumb has stopped pushing and only its weight is left.
  facts:
    - A force acts between two things and cannot be stored inside one of them.
    - A moving object does not need a force to keep it moving.
    - The Earth pulls on a ball during every part of its flight.
  steps:
    - {question: "What must your hand be doing to a ball to be able to push it?", answer: "touching it", accepted: ["touching", "holding it", "in contact with it"], wrong: ["pointing at it"], smaller: "Must your hand be touching a ball to push it, or only pointing at it?", why: "A hand can push a ball only while it is touching the ball."}
    - {question: "How much is your hand pushing on a thrown ball that is already a metre away from you?", answer: "not at all", accepted: ["none", "zero", "it isn't pushing"], wrong: ["a little", "a lot"], smaller: "Can your hand push a ball that it is not touching a little, or not at all?", why: "Your hand is not pushing at all, because the push ended when the touching ended."}
    - {question: "Which huge object can pull on a flying ball without touching it?", answer: "the Earth", accepted: ["earth", "our planet", "the world"], wrong: ["my hand", "the air"], smaller: "Is a flying ball pulled by the Earth or by your empty hand?", why: "The Earth pulls on a ball even when the ball is high above the ground."}
  beliefs:
    - belief: Thinks that the force of the throw travels with the ball.
      said: ["The force of the throw and gravity", "the kick is still inside the ball", "it carries the force until it runs out"]
      counter: {question: "When you let go of a friend's hand after squeezing it, are you still squeezing or has the squeeze ended?", answer: "it has ended", accepted: ["ended", "stopped", "it is over"], wrong: ["still squeezing"], why: "The squeeze ends when you let go, so a force is not left behind in the thing that felt it."}
    - belief: Thinks that there must be a force in the direction of movement.
      said: ["A force in the direction it is moving", "it's going up so the force is up", "something must push it or it would stop"]
      counter: {question: "When you glide along on a scooter with both feet on the deck, what is pushing you forwards?", answer: "nothing", accepted: ["no force", "nothing is", "there is no push"], wrong: ["my foot"], why: "Nothing pushes you forwards as you glide, yet you keep moving."}
    - belief: Thinks that gravity starts to act only when the ball comes down.
      said: ["No force acts until it starts to fall", "gravity kicks in at the top", "gravity only works on the way down"]
      counter: {question: "What happens to the speed of a thrown ball while it is still rising?", answer: "it slows down", accepted: ["slower", "it drops", "it decreases"], wrong: ["it speeds up"], why: "A rising ball is already slowing, so something is acting on it before it starts to fall."}
  transfer: {question: "An arrow is halfway to its target, so how big is the push of the bowstring on it now?", answer: "zero", accepted: ["nothing", "none", "there is no push"], wrong: ["half as big", "the same"], why: "The push is zero, because the string pushed only while it touched the arrow."}
  asked:
    - ["Why does the ball keep going if I'm not pushing it?", "A moving thing carries on moving by itself. A force is needed only to change its speed or direction."]
    - ["Why does a harder throw go further?", "A harder throw gives the ball more speed before it leaves your hand."]
    - ["Doesn't the ball get something from my hand?", "A thrown ball gets speed and energy from your hand. Neither of those is a force."]
    - ["How long does a kick last?", "A boot touches a football for only about a hundredth of a second."]
    - ["Does the air push the ball along?", "Still air pushes against a moving ball and slows it a little."]
    - ["What if I threw it in deep space?", "Far from any star or planet, a thrown ball would carry on in a nearly straight line at a steady speed."]
    - ["Can something move one way while it is pulled the other way?", "Something can move one way while being pulled the other, and it slows down as it does. A braking bike is an example."]
  glossary:
    mid-flight: Mid-flight means partway through a journey in the air.
    act on: To act on something means to push or pull it.
- topic: The force on a thrown ball at its highest point
  idea: Gravity pulls on a thrown ball just as hard at the top of its flight as on the way up or down. The ball stops rising for an instant, but the downward force is still there, which is why it starts to fall.
  problems:
    - A ball is thrown straight up. What force acts on it at the highest point? Its weight, acting downwards.
    - Which describes the resultant force on a stone at the very top of its flight? It is downwards, not zero.
    - Mia bounces on a trampoline and is still for an instant at the top. Are the forces on her balanced? No, gravity is still pulling her down.
    - A juggler's 2 N ball stops for a moment at the top of a throw. How big is the force on it then? It is still 2 N downwards.
  facts:
    - An object can have no speed for an instant and still have an unbalanced force on it.
    - A still object with balanced forces on it stays still.
    - A ball's weight is the same all through a throw.
  steps:
    - {question: "What does a ball thrown straight up do just after it reaches its highest point?", answer: "it falls", accepted: ["comes back", "drops", "starts falling"], wrong: ["it hovers"], smaller: "Does a thrown ball hover at the top, or does it fall?", why: "A thrown ball starts to fall straight away and never hovers."}
    - {question: "If a ball were at rest in mid-air with no push or pull on it at all, what would it do?", answer: "stay where it is", accepted: ["stay there", "hover", "nothing", "float"], wrong: ["fall"], smaller: "With nothing to get it moving, would a still ball set off or stay where it is?", why: "With no push or pull, a still ball would just stay where it is."}
    - {question: "A ball at the top of a throw does not stay there, so what must be pulling on it?", answer: "the Earth", accepted: ["earth", "our planet", "gravity"], wrong: ["nothing", "my hand"], smaller: "Is a ball in mid-air pulled by the Earth or by the sky?", why: "The Earth must be pulling on the ball, or it would never start to come back."}
  beliefs:
    - belief: Thinks that no speed means no force.
      said: ["There is no force on it", "it has stopped so the force is zero", "not moving means no forces"]
      counter: {question: "When you hold a heavy bag perfectly still, what do you feel it doing to your arm?", answer: "pulling it", accepted: ["pulling", "dragging it down", "tugging"], wrong: ["nothing"], why: "A still bag pulls on your arm, so having no speed does not mean having no force."}
    - belief: Thinks that the force of the throw balances gravity at the top.
      said: ["The upward and downward forces are equal", "the throw and gravity cancel out", "the forces are balanced at the top"]
      counter: {question: "How hard can your hand push on a ball that is two metres above it?", answer: "not at all", accepted: ["it can't", "zero", "no push"], wrong: ["a little"], why: "Your hand cannot push a ball that it is not touching, so it has no push there to balance anything."}
    - belief: Thinks that gravity fades away at the top of a throw.
      said: ["Gravity is weakest at the top", "gravity switches off for a second", "it is too high for gravity"]
      counter: {question: "Does a full school bag feel weightless upstairs, or as heavy as it does downstairs?", answer: "as heavy", accepted: ["the same", "just as heavy", "still heavy"], wrong: ["weightless"], why: "A bag is just as heavy upstairs, so going a few metres higher makes no difference that you could notice."}
  transfer: {question: "A diver who weighs 500 newtons is at the very top of her jump, so how big is the overall force on her?", answer: "500 newtons", accepted: ["500", "500 N", "five hundred"], wrong: ["0", "250"], why: "The force is 500 newtons, because her weight still acts and nothing is holding her up."}
  asked:
    - ["Does the ball really stop at the top?", "A ball thrown straight up has no speed for just one instant, as it changes from rising to falling."]
    - ["How is that different from a ball on a shelf?", "A shelf pushes up on a ball and keeps it still. A ball in mid-air has nothing holding it up."]
    - ["Why does it seem to hang there?", "A ball moves very slowly just before and after the top, so it seems to hang."]
    - ["What about air resistance at the top?", "Still air resists a ball only while it is moving, so there is none at the instant it stops."]
    - ["Why do I feel weightless at the top of a bounce?", "You feel weightless in the air because no floor is pushing on your feet."]
    - ["What if I throw it at an angle?", "A ball thrown at an angle is still moving sideways at its highest point."]
    - ["Why does it slow down on the way up?", "A rising ball slows because it is being pulled the opposite way to its movement."]
  glossary:
    instant: An instant is a single moment in time.
    resultant force: The resultant force is the overall force when all the pushes and pulls on a thing are combined.
- topic: Which way friction acts on a sliding object
  idea: Friction acts along two touching surfaces and against the sliding. So the friction on a sliding object points the opposite way to the way it is sliding.
  problems:
    - A box is pushed to the right across a floor. In which direction does friction act on it? To the left, opposite to its movement.
    - Which arrow shows the friction on a block sliding down a ramp? The arrow pointing up the slope.
    - Ali drags a sledge north across a field. Which way is the friction on the sledge? South, against the motion.
    - A book slides east along a desk after a shove. Which way does friction push it? West, opposing the way it slides.
  facts:
    - Friction acts where two surfaces touch.
    - Friction on a sliding object acts against the sliding.
    - When an object slides back the other way, the friction on it changes direction too.
  steps:
    - {question: "What happens to the speed of a coin after you flick it across a table?", answer: "it slows down", accepted: ["slower", "it stops", "it decreases"], wrong: ["it speeds up"], smaller: "Does a flicked coin speed up or slow down as it slides?", why: "A flicked coin slows down as it rubs on the table."}
    - {question: "To slow a trolley that is rolling away from you, which way do you pull it?", answer: "towards me", accepted: ["back", "backwards", "to me"], wrong: ["away from me", "forwards"], smaller: "Would you pull a runaway trolley towards you or push it away from you?", why: "You pull it back towards you, because a backward force slows a thing that is going forwards."}
    - {question: "A table slows a coin that is sliding forwards, so which way must the table be dragging on the coin?", answer: "backwards", accepted: ["back", "the other way", "against it"], wrong: ["forwards", "downwards"], smaller: "Does a forward drag or a backward drag slow a coin?", why: "The table must drag backwards on the coin, since the coin is being slowed."}
  beliefs:
    - belief: Thinks that friction acts the way that the object moves.
      said: ["In the same direction as the movement", "friction goes along with the box", "it points the way it's going"]
      counter: {question: "If a friend pushes your moving swing the way it is already going, what happens to its speed?", answer: "it speeds up", accepted: ["faster", "it increases", "goes quicker"], wrong: ["it slows down"], why: "A push along the movement speeds a thing up, and rubbing on a floor does not do that."}
    - belief: Thinks that friction acts downwards.
      said: ["Downwards into the floor", "friction pulls it down", "it holds it onto the ground"]
      counter: {question: "When you lift a book straight up off a table, does a rough table hold on to it or let it go as easily as a smooth one?", answer: "it lets it go", accepted: ["lets go", "just as easily", "the same"], wrong: ["it holds on"], why: "A book lifts just as easily from a rough table, so friction is not a downward pull."}
    - belief: Thinks that friction always points one fixed way.
      said: ["Always to the left", "friction arrows always go left", "it stays the same way whichever way you push"]
      counter: {question: "Is a heavy box hard to slide across a carpet in one direction only, or in every direction?", answer: "every direction", accepted: ["all of them", "any direction", "both ways"], wrong: ["one direction only"], why: "A box is hard to slide every way, so friction cannot have one fixed direction."}
  transfer: {question: "A firefighter slides down a pole, so which way does friction act on her?", answer: "upwards", accepted: ["up", "up the pole", "towards the top"], wrong: ["downwards"], why: "Friction acts upwards, because she is sliding downwards."}
  asked:
    - ["Does friction make the box go backwards?", "Friction from a still floor can slow a box and stop it, but never sends it back the way it came."]
    - ["How can a table drag on anything?", "A table has tiny bumps that catch and cling to whatever slides over them."]
    - ["What if I push the box back again?", "When a box slides back the other way, the friction on it swaps direction too."]
    - ["Where should I draw the friction arrow?", "Draw a friction arrow along the place where the two surfaces touch."]
    - ["Is there still friction when I stop pushing?", "Friction keeps acting for as long as the object is sliding, whether or not you push."]
    - ["Does the floor feel friction too?", "The floor feels friction too, which is why a loose rug can be dragged along under a sliding box."]
    - ["What if the surface is really smooth?", "A very slippery surface gives less friction, but what there is still points the same way."]
  glossary:
    friction: Friction is a force between two surfaces that slide, or try to slide, over each other.
    direction: A direction is the way that something points or moves.
- topic: Why rubbing surfaces get warm
  idea: When two surfaces rub together, friction transfers energy from their movement to their thermal stores. Both surfaces get warmer, and harder or faster rubbing warms them more.
  problems:
    - Why do your hands get warm when you rub them together? Friction between them causes heating.
    - Which force makes a drill bit hot as it cuts into wood? Friction.
    - Nia's bike brakes are hot after a long ride downhill. Why? Friction between the pads and the wheel turned movement energy into heat.
    - Tom sands a plank and notices that the sandpaper is warm. Explain why. Friction between the rubbing surfaces transfers energy to their thermal stores.
  facts:
    - Friction warms both of the surfaces that rub together.
    - The particles in a warmer solid vibrate more strongly.
    - Oil helps to keep a machine cool by reducing friction.
  steps:
    - {question: "How do your palms feel after you rub them together fast for ten seconds?", answer: "warmer", accepted: ["warm", "hot", "hotter"], wrong: ["colder"], smaller: "Do rubbed palms feel warmer or colder?", why: "Rubbed palms feel warmer than palms that have only rested together."}
    - {question: "When your hands are slippery with soap and hardly grip, how much does rubbing warm them?", answer: "hardly at all", accepted: ["less", "not much", "only a little"], wrong: ["more", "a lot"], smaller: "Do slippery hands warm up a lot when rubbed, or hardly at all?", why: "Slippery hands hardly warm up, even though they move just as fast."}
    - {question: "What do dry hands do to each other as they slide that soapy hands hardly do?", answer: "they grip", accepted: ["catch", "drag", "rub", "there is friction"], wrong: ["they slip"], smaller: "Do dry hands grip each other or slip freely?", why: "Dry hands grip and drag on each other, and that dragging is what warms them."}
  beliefs:
    - belief: Thinks that moving fast is enough to make things warm.
      said: ["Because they are moving quickly", "moving makes things hot", "it's the speed that heats it"]
      counter: {question: "If you wave one hand quickly through the air, does its skin get hot or feel a cool breeze?", answer: "a cool breeze", accepted: ["cool", "a breeze", "cooler"], wrong: ["it gets hot"], why: "A waving hand feels cool, so moving quickly is not enough to warm it."}
    - belief: Thinks that rubbing lets out heat that was already inside.
      said: ["Body heat is released", "the heat comes from your blood", "rubbing lets the heat out"]
      counter: {question: "A cold eraser has no blood in it, so how does it feel after hard rubbing on a cold desk?", answer: "warm", accepted: ["warmer", "hot", "hotter"], wrong: ["colder"], why: "The eraser gets warm, although neither it nor the desk was warm to begin with."}
    - belief: Thinks that pressing alone does the warming.
      said: ["Because of the pressure", "squashing them together makes heat", "it's just from pressing hard"]
      counter: {question: "A heavy wardrobe presses on a floor all day, so is the floor under it hot or at room temperature?", answer: "room temperature", accepted: ["not hot", "normal", "the same as the room"], wrong: ["hot"], why: "The floor stays at room temperature, so steady pressing does not warm things."}
  transfer: {question: "Which leaves a rope warmer, being pulled through a tight dry glove or through a loose slippery one?", answer: "the tight dry glove", accepted: ["the dry one", "tight", "the first"], wrong: ["the slippery one"], why: "The tight dry glove gives more friction, so it warms the rope more."}
  asked:
    - ["Where does the energy come from?", "The energy comes from whatever keeps the surfaces moving, such as your muscles or a motor."]
    - ["Do both things get warm?", "Both rubbing surfaces get warmer."]
    - ["Why does soap make a difference?", "Soapy water makes a thin layer that lets the two surfaces slip past each other."]
    - ["Why does rubbing faster work better?", "Faster rubbing transfers more energy each second, so the warmth builds up before it can escape."]
    - ["Is that why a carpet can hurt my knees?", "Sliding on a carpet scrapes and warms your skin, which can leave it sore."]
    - ["Why do my hands cool down again?", "Energy spreads from warm hands into the cooler air around them."]
    - ["Does the rubbing wear things out?", "Rubbing slowly wears surfaces away, which is why brake pads and shoe soles get thin."]
  glossary:
    thermal store: A thermal store is the energy that something has because of its temperature.
    brake pad: A brake pad is a block that presses on part of a wheel to slow it.
- topic: Why oil makes moving parts slide easily
  idea: Even smooth surfaces have tiny bumps that catch on each other. A lubricant such as oil makes a thin layer that holds the surfaces apart, so there is less friction and less wear.
  problems:
    - Why is oil put on the moving parts of a machine? It reduces the friction between them.
    - What does a lubricant do? It separates two surfaces, so that friction is reduced.
    - Priya's door hinge is stiff and squeaky until she oils it. Why does it now turn easily? The oil lubricates it and reduces friction.
    - Ben goes much faster down a water slide when the water is running. Why? The layer of water acts as a lubricant and lowers friction.
  facts:
    - Under a microscope even polished metal has tiny bumps.
    - A lubricant forms a thin layer between two surfaces.
    - Oiled parts wear away more slowly than dry ones.
  steps:
    - {question: "What do the bumps on two pieces of sandpaper do when you slide one over the other?", answer: "they catch", accepted: ["snag", "grip", "get stuck"], wrong: ["they glide"], smaller: "Do the bumps catch on each other or glide past?", why: "The bumps catch on each other, and smooth-looking things have tiny bumps that do the same."}
    - {question: "When you rub soapy hands together, where is the layer of soap?", answer: "between my hands", accepted: ["in between", "in the middle", "on my palms"], wrong: ["inside my hands"], smaller: "Is the soap between your hands or inside them?", why: "The soap makes a thin layer between the two surfaces."}
    - {question: "If a layer of liquid holds two bumpy surfaces slightly apart, what happens to the catching of their bumps?", answer: "they catch less", accepted: ["less", "it stops", "they don't catch"], wrong: ["they catch more"], smaller: "Do bumps that are held apart catch more or catch less?", why: "Bumps that are held apart catch less, so the surfaces slide easily."}
  beliefs:
    - belief: Thinks that oil adds grip.
      said: ["It increases friction", "oil is sticky so it grips", "it helps the parts hold on"]
      counter: {question: "What happens when you try to twist a tight jar lid with buttery fingers?", answer: "they slip", accepted: ["slip", "they slide", "I can't grip it"], wrong: ["they grip better"], why: "Buttery fingers slip, so a greasy layer does not add grip."}
    - belief: Thinks that oil gives a machine energy or a push.
      said: ["It gives the parts more energy", "oil powers the chain", "it pushes it along faster"]
      counter: {question: "What does a freshly oiled bike do if nobody pedals or pushes it?", answer: "nothing", accepted: ["stays still", "it doesn't move", "stands there"], wrong: ["it moves off"], why: "An oiled bike stays still, so the oil gives it no push."}
    - belief: Thinks that oil gets rid of friction completely.
      said: ["It removes all the friction", "there is no friction with oil", "oil stops friction totally"]
      counter: {question: "If you lift a well-oiled bike wheel and spin it, what happens in the end?", answer: "it stops", accepted: ["stops", "slows down", "it comes to rest"], wrong: ["it spins for ever"], why: "An oiled wheel still stops in the end, so oil does not make a perfect slider."}
  transfer: {question: "A ring is stuck on a finger, so what could you put on the skin to help it slide off?", answer: "soap", accepted: ["oil", "hand cream", "butter", "washing-up liquid"], wrong: ["glue", "sand"], why: "Soap or oil makes a slippery layer between the ring and the skin."}
  asked:
    - ["Does metal really have bumps?", "Even shiny metal has bumps that are far too small to see or feel."]
    - ["Why not use water on a bike chain?", "Water soon runs off or dries up, and it makes steel rust."]
    - ["Why do hinges squeak?", "Dry hinges stick and slip over and over, which makes them vibrate and squeak."]
    - ["Should I oil my brakes too?", "Brakes must never be oiled, because they need to grip to stop you."]
    - ["Does my body have anything like oil?", "Joints such as your knees hold a slippery fluid that helps the bones to glide."]
    - ["Why do you have to oil things again?", "Oil slowly gets rubbed off, washed away or filled with dirt."]
    - ["Does it have to be a liquid?", "Some solids work too, such as wax on skis or graphite powder in a lock."]
  glossary:
    lubricant: A lubricant is a slippery substance put between moving surfaces.
    hinge: A hinge is the joint on which a door swings.
- topic: Why ice is slippery and grit helps
  idea: Shoes and tyres need friction to grip the ground. Ice gives very little friction, so they slide, and a rough material such as grit or sand increases the friction again.
  problems:
    - Why is it hard to walk on ice? There is very little friction between your shoes and the ice.
    - Why is sand spread on an icy path? It increases friction.
    - A car's wheels spin on a frozen drive until Dad puts grit under them. Why does this help? The rough grit gives the tyres more friction.
    - Amy slips on a polished floor in her socks but not on the carpet. Why? The smooth floor gives less friction.
  facts:
    - Friction stops shoes from sliding backwards at each step.
    - Ice has a very thin, slippery surface layer.
    - Pieces of grit dig into ice and into the sole of a shoe.
  steps:
    - {question: "What does your foot do when you push off hard on smooth ice?", answer: "it slips", accepted: ["slides", "skids", "it shoots back"], wrong: ["it stays put"], smaller: "Does your foot slip or stay put on smooth ice?", why: "Your foot slips on ice, although it stays put on a dry pavement."}
    - {question: "What does a dry pavement have on its surface that smooth ice does not?", answer: "bumps", accepted: ["rough bits", "little stones", "it is rough"], wrong: ["water"], smaller: "Does a pavement have bumps, or is it like glass?", why: "A pavement is covered in little bumps and sharp bits."}
    - {question: "What do the little bumps on a pavement do to a shoe that tries to slide over them?", answer: "catch it", accepted: ["grip it", "hold it", "stop it sliding"], wrong: ["speed it up"], smaller: "Do the bumps catch a shoe or speed it up?", why: "The bumps catch the shoe and hold it, and without them there is little to stop it sliding."}
  beliefs:
    - belief: Thinks that more friction means more sliding.
      said: ["Ice has a lot of friction", "friction is what makes you slide", "there is too much friction"]
      counter: {question: "Sandpaper gives lots of friction, so does a block slide over it easily or with difficulty?", answer: "with difficulty", accepted: ["difficult", "it is hard", "not easily"], wrong: ["easily"], why: "A block is hard to slide on sandpaper, so friction works against sliding."}
    - belief: Thinks that coldness itself makes things slippery.
      said: ["Because the ice is cold", "cold things are slippery", "the cold makes you slide"]
      counter: {question: "On a freezing but dry day with no frost, do your shoes grip the pavement or slide about?", answer: "they grip", accepted: ["grip", "they hold", "they don't slide"], wrong: ["they slide about"], why: "A cold, dry pavement still grips, so coldness alone is not the cause."}
    - belief: Thinks that gravity is weaker on a slippery surface.
      said: ["There is less gravity on ice", "you are lighter on ice", "gravity doesn't hold you down there"]
      counter: {question: "Does a heavy bag feel lighter when you carry it on to an ice rink, or just the same?", answer: "just the same", accepted: ["same", "no different", "still heavy"], wrong: ["lighter"], why: "A bag is just as heavy on an ice rink, so gravity has not changed."}
  transfer: {question: "Which makes a bath safer to stand in, a bumpy rubber mat or a shiny plastic sheet?", answer: "the rubber mat", accepted: ["rubber", "the mat", "the bumpy one"], wrong: ["the plastic sheet"], why: "The rubber mat gives more friction, so feet are less likely to slip."}
  asked:
    - ["Why is ice more slippery than glass?", "Ice has a very thin, watery layer on its surface, which dry glass does not have."]
    - ["Does sand melt the ice?", "Sand does not melt ice as salt does. Its job is to make the surface rough."]
    - ["How do polar bears walk on ice?", "Polar bears have claws and tiny bumps on their foot pads that catch on the ice."]
    - ["Why do climbers wear spikes?", "Spikes dig into ice, so the boots cannot slide."]
    - ["Why do small steps help?", "Small steps push less sideways on the ground, so they need less grip."]
    - ["Is being slippery ever useful?", "Skates, skis and sledges all work because ice and snow are slippery."]
    - ["Are smooth things always slippery?", "Some smooth things grip well. Dry rubber clings strongly to clean glass."]
  glossary:
    grit: Grit is tiny pieces of stone.
    sole: The sole is the underside of a shoe.
- topic: Why a heavier load is harder to slide
  idea: A heavier object presses the two surfaces together harder, so their tiny bumps grip more. That increases the friction, and a bigger force is needed to slide it.
  problems:
    - Why is a full box harder to slide than an empty one? Its greater weight presses the surfaces together, so there is more friction.
    - Masses are added to a block that is pulled along by a force meter. What happens to the reading? It increases, because the friction increases.
    - Jo's sledge is harder to drag when her brother sits on it. Why? The extra weight increases the friction.
    - Kai drags a trainer along a desk, then fills it with marbles and tries again. Will he need more force or less? More, as there is more friction.
  facts:
    - Friction is greater when two surfaces are pressed together harder.
    - Doubling the weight of a block roughly doubles its sliding friction.
    - At a steady speed on a level surface, a level pull on a block equals the friction.
  steps:
    - {question: "How does sliding your palms over each other change when you press them together hard?", answer: "it gets harder", accepted: ["harder", "more difficult", "they stick"], wrong: ["it gets easier"], smaller: "Is it easier or harder to slide palms that are pressed hard together?", why: "Palms that are pressed hard together are harder to slide."}
    - {question: "How does a box's press on the floor change when you fill the box with books?", answer: "it presses harder", accepted: ["harder", "more", "it gets bigger"], wrong: ["it presses less"], smaller: "Does a full box press harder or more gently than an empty one?", why: "A full box presses harder on the floor."}
    - {question: "When a box presses harder on a floor, what happens to the grip between their tiny bumps?", answer: "it gets stronger", accepted: ["stronger", "they grip more", "tighter"], wrong: ["it gets weaker"], smaller: "Do bumps that are pushed together grip more strongly or more weakly?", why: "The grip gets stronger, just as it does between your pressed palms."}
  beliefs:
    - belief: Thinks that friction depends only on the materials.
      said: ["The friction stays the same", "it's the same floor so same friction", "only roughness matters"]
      counter: {question: "What happens to a bike when you squeeze the same brakes harder?", answer: "it stops sooner", accepted: ["slows faster", "stops quicker", "it brakes more"], wrong: ["no difference"], why: "The same pads on the same wheel stop a bike sooner when pressed harder, so materials are not all that matters."}
    - belief: Thinks that gravity itself pulls against a sideways push.
      said: ["Gravity pulls it backwards", "gravity stops it going sideways", "you have to push as hard as its weight"]
      counter: {question: "Can you keep a heavy trolley rolling on a level floor with a gentle push, or must you push hard enough to lift it?", answer: "a gentle push", accepted: ["gentle", "a small push", "gently"], wrong: ["hard enough to lift it"], why: "A gentle push is enough, so the trolley's weight is not pulling backwards."}
    - belief: Thinks that a load flattens the surface and makes sliding easier.
      said: ["The friction decreases", "the weight squashes the bumps flat", "heavy things slide better"]
      counter: {question: "Is a chair easier to slide when it is empty or when someone is sitting on it?", answer: "empty", accepted: ["when it is empty", "with nobody on it", "the empty one"], wrong: ["with someone on it"], why: "An empty chair slides more easily, so a load does not help."}
  transfer: {question: "How could you make a chest of drawers easier to slide without changing its feet or the floor?", answer: "empty it", accepted: ["take things out", "make it lighter", "remove the drawers"], wrong: ["put more in it"], why: "Emptying it makes it press less hard on the floor, so there is less friction."}
  asked:
    - ["Does the floor get rougher?", "The floor stays just as rough. What changes is how hard the surfaces are pressed together."]
    - ["What if I double the weight?", "With twice the weight, a block needs about twice the pull to keep it sliding."]
    - ["What if I press down with my hand instead?", "Pressing down on a block has the same effect on its grip as adding weight."]
    - ["What if I turn the block on its side?", "A hard block needs about the same pull on any of its faces, if they are equally rough."]
    - ["Why pull at a steady speed?", "At a steady speed the pull just matches the backward drag, so the meter measures that drag."]
    - ["Would it be easier on the Moon?", "A box would press less hard on the same floor on the Moon, so it would be easier to keep sliding."]
    - ["Why is it hardest at the start?", "Surfaces that are at rest together usually grip a little better than ones that are already sliding."]
  glossary:
    force meter: A force meter is a tool that measures a pull in newtons.
    load: A load is something that is carried or moved.
- topic: Friction on something that is pushed but does not move
  idea: Friction acts even before anything slides. Up to a limit, it grows to match the force that is trying to slide the object, so the forces balance and the object stays still.
  problems:
    - A crate is pushed with 50 N but does not move. How big is the friction? It is 50 N, equal and opposite to the push.
    - Which force stops a book from sliding down a gently sloping desk? Friction.
    - Omar pushes a wardrobe and it stays still. Is the friction bigger than his push, smaller or equal? It is equal to his push.
    - A dog tugs at a heavy basket, but it will not budge. Why not? Friction from the floor balances the pull.
  facts:
    - Friction can act on an object that is not moving.
    - The friction on a still object changes to match the force trying to slide it.
    - An object starts to slide when the push is more than the greatest friction that the surfaces can give.
  steps:
    - {question: "A push on a sofa would move it on ice, so what holds the sofa back on a carpet?", answer: "the carpet's grip", accepted: ["the carpet", "grip", "friction"], wrong: ["the air", "nothing"], smaller: "Is the sofa held back by the carpet's grip or by the air?", why: "The carpet grips the sofa's feet even while nothing is sliding."}
    - {question: "If a carpet pushed back on a still sofa harder than you pushed forwards, which way would the sofa move?", answer: "backwards", accepted: ["back", "towards me", "at me"], wrong: ["forwards", "nowhere"], smaller: "Would the sofa go forwards with the weaker push or backwards with the stronger one?", why: "The sofa would move backwards at you, and that never happens."}
    - {question: "A pushed sofa moves neither forwards nor backwards, so which is winning, your push or the carpet's grip?", answer: "neither", accepted: ["no one", "it's a draw", "they are the same"], wrong: ["the grip", "my push"], smaller: "Does a sofa that stays still show that one is winning or that neither is?", why: "Neither is winning, or the sofa would start to move one way."}
  beliefs:
    - belief: Thinks that friction must be bigger than the push.
      said: ["Friction is greater than the push", "friction is winning", "it won't move because friction is stronger"]
      counter: {question: "In a tug of war, what happens to a still rope when one team pulls harder than the other?", answer: "it moves", accepted: ["it moves their way", "they win", "it goes to them"], wrong: ["it stays still"], why: "The rope moves when one pull is bigger, so a bigger force does not keep things still."}
    - belief: Thinks that friction acts only on moving things.
      said: ["There is no friction", "it isn't moving so no friction", "friction needs rubbing"]
      counter: {question: "Which is easier to hold still between your finger and thumb, a dry bar of soap or a wet one?", answer: "the dry one", accepted: ["dry", "dry soap", "the dry bar"], wrong: ["the wet one"], why: "Dry soap is easier to hold still, so grip matters even when nothing is sliding."}
    - belief: Thinks that weight is the force that cancels a sideways push.
      said: ["Its weight balances the push", "it's just too heavy", "gravity is bigger than the push"]
      counter: {question: "What does a very heavy floating boat do when someone keeps pushing it gently sideways?", answer: "it moves", accepted: ["drifts", "moves slowly", "it floats away"], wrong: ["it stays still"], why: "Even a very heavy boat moves, so weight alone does not cancel a sideways push."}
  transfer: {question: "You push a desk with 20 newtons and then with 35 newtons and it never moves, so by how much did the friction grow?", answer: "15 newtons", accepted: ["15", "15 N", "fifteen"], wrong: ["0", "35"], why: "The friction grew by 15 newtons, because it matched the push each time."}
  asked:
    - ["How does the floor know how hard I push?", "The floor's tiny bumps bend a little as you push, and the more they bend the harder they push back."]
    - ["What if I push harder and harder?", "The grip has a limit. Once your push is past it, the object starts to slide."]
    - ["Is there friction when nobody is pushing?", "A still box on a level floor has no friction on it until something tries to slide it."]
    - ["So does the weight matter at all?", "A heavier object presses harder on the floor, which raises the limit of the grip."]
    - ["Why doesn't the sofa spring back when I let go?", "The carpet's sideways push fades away as your own push does."]
    - ["What tries to slide a book on a slope?", "Gravity tries to pull a book down a slope, just as a hand might push it."]
    - ["Why does it suddenly jerk when it starts?", "The grip usually drops a little once sliding begins, so some of your push is suddenly left over."]
  glossary:
    crate: A crate is a large, strong box.
    budge: To budge is to move a little.
- topic: What pushes you forwards when you walk
  idea: To walk, you push backwards on the ground, and friction from the ground pushes you forwards. The driven wheels of a bike or car work in the same way.
  problems:
    - Which force pushes you forwards when you walk? Friction from the ground on your foot.
    - In which direction does friction act on a sprinter's shoe as she sets off? Forwards.
    - Ravi says that friction only ever slows things down. How does a car pulling away show that he is wrong? Friction from the road pushes its tyres forwards.
    - Ella imagines a world without friction. Why could she not start walking? Her feet would slip back, and the ground could not push her forwards.
  facts:
    - A foot pushes backwards on the ground as it pushes off.
    - Friction acts against slipping, which is not always against the way that you are travelling.
    - An object needs a push from something outside it to set off.
  steps:
    - {question: "When you try to start running on ice, which way does your pushing foot slip?", answer: "backwards", accepted: ["back", "behind me", "to the back"], wrong: ["forwards"], smaller: "Does your pushing foot shoot out in front or slip backwards?", why: "Your foot slips backwards, which shows that you push backwards on the ground."}
    - {question: "On a dry path, what stops your pushing foot from slipping?", answer: "the ground's grip", accepted: ["grip", "the ground", "the path", "friction"], wrong: ["the air"], smaller: "Is your foot held by the ground's grip or by the air?", why: "The ground grips your shoe and stops it from slipping."}
    - {question: "To stop a foot from slipping towards your back, which way must the ground push it?", answer: "towards my front", accepted: ["forwards", "the front", "ahead"], wrong: ["towards my back", "down"], smaller: "Is a slip towards the back stopped by a push towards the back or the front?", why: "The ground must push your foot towards your front, against the slip."}
  beliefs:
    - belief: Thinks that friction always slows things down.
      said: ["Friction acts backwards on the runner", "friction only stops things", "friction always holds you back"]
      counter: {question: "When the rubber belt at a supermarket till starts up, what does it do to the shopping on it?", answer: "moves it along", accepted: ["moves it", "carries it", "pulls it"], wrong: ["slows it down"], why: "The belt's grip gets the shopping moving, so friction can speed things up."}
    - belief: Thinks that muscles or engines alone can move something along.
      said: ["The force of the muscles", "my legs push me by themselves", "the engine pushes the car"]
      counter: {question: "If you hang from a bar and make running movements in the air, how far along do you travel?", answer: "nowhere", accepted: ["not at all", "no distance", "I stay there"], wrong: ["a long way"], why: "You go nowhere, so working muscles need something outside you to push on."}
    - belief: Thinks that walking would be easier with no friction.
      said: ["You would walk faster without friction", "no friction makes it easy", "nothing would hold me back"]
      counter: {question: "Is it easier to start a sprint in trainers or in socks on a polished floor?", answer: "in trainers", accepted: ["trainers", "shoes", "with trainers on"], wrong: ["in socks"], why: "Trainers make it easier, so a slippery floor does not help you to set off."}
  transfer: {question: "A bike's back wheel spins in loose mud as the rider pedals, so which way does the bottom of the tyre shove the mud?", answer: "backwards", accepted: ["back", "behind", "to the rear"], wrong: ["forwards"], why: "The tyre shoves the mud backwards, and on firm ground that same push gets the bike going."}
  asked:
    - ["How can the ground push if it isn't alive?", "Any surface that you push on pushes back on you, whether or not it is alive."]
    - ["Don't my muscles do anything then?", "Your muscles supply the energy and make your foot push on the ground."]
    - ["Why doesn't the ground move backwards?", "The Earth is so massive that your push moves it far too little to notice."]
    - ["Why do sprinters use blocks?", "Starting blocks let sprinters push very hard without slipping."]
    - ["What about when I want to stop?", "When you stop, your foot tries to skid ahead, and the ground pushes it back."]
    - ["Is it the same for cars?", "A car's driven tyres push on the road much as your feet do."]
    - ["How do astronauts move with no ground?", "Astronauts push or pull on walls and handrails."]
  glossary:
    sprinter: A sprinter is someone who runs short races very fast.
    friction: Friction is a force between two surfaces that slide, or try to slide, over each other.
- topic: Why wheels, rollers and ball bearings help
  idea: A rolling surface is put down and lifted off again instead of being scraped along. So wheels, rollers and ball bearings give far less friction than sliding does.
  problems:
    - Why are ball bearings used in machines? They roll instead of sliding, which reduces friction.
    - Which would make a heavy crate easiest to move across a floor? Putting it on rollers, because that reduces friction.
    - Ancient builders may have moved huge stones on logs. Why would that help? Rolling gives less friction than dragging.
    - Isla's suitcase is much easier to pull on its wheels than on its side. Why? There is less friction when it rolls.
  facts:
    - Rolling on a hard surface usually takes much less force than sliding.
    - Putting a load on wheels does not change its weight.
    - Ball bearings are small hard balls that roll between two moving parts.
  steps:
    - {question: "What does the bottom of a box do to the floor as you drag the box along?", answer: "it scrapes", accepted: ["rubs", "scratches", "slides on it"], wrong: ["it lifts off"], smaller: "Does a dragged box scrape the floor or lift off it?", why: "The bottom of a dragged box scrapes the floor all the way."}
    - {question: "If you lay round pencils under a book and push the book, what do the pencils do?", answer: "they turn", accepted: ["roll", "spin", "go round"], wrong: ["they scrape"], smaller: "Do the pencils turn or stay fixed?", why: "The pencils turn over and over under the book."}
    - {question: "How much scraping is there when a book rides on turning pencils?", answer: "hardly any", accepted: ["none", "very little", "less"], wrong: ["lots", "more"], smaller: "Is there lots of scraping with turning pencils, or hardly any?", why: "There is hardly any scraping, because each part of a pencil touches down and lifts off again."}
  beliefs:
    - belief: Thinks that wheels make a load lighter.
      said: ["They reduce the weight", "wheels make it lighter", "there is less gravity on wheels"]
      counter: {question: "If you carry a suitcase upstairs, do its wheels make it any lighter to lift?", answer: "no", accepted: ["not at all", "it is the same", "they don't"], wrong: ["yes"], why: "Wheels make a case no lighter to lift, so they do not take away weight."}
    - belief: Thinks that wheels supply a push of their own.
      said: ["They add a forward force", "the wheels push it along", "wheels give it energy"]
      counter: {question: "What does a still skateboard do on a level floor when nobody touches it?", answer: "nothing", accepted: ["stays still", "it doesn't move", "sits there"], wrong: ["it moves off"], why: "The skateboard stays still, so its wheels give no push of their own."}
    - belief: Thinks that wheels help only because little of them touches the ground.
      said: ["Less area touches the floor", "only a tiny bit touches", "it's because wheels are thin"]
      counter: {question: "Is a bike easy or hard to push along with both brakes held on tight?", answer: "hard", accepted: ["difficult", "very hard", "it won't go"], wrong: ["easy"], why: "The bike is hard to push, although just as little tyre touches the ground."}
  transfer: {question: "A tin of beans gets the same shove upright and then on its curved side, so in which position does it travel further?", answer: "on its side", accepted: ["its side", "lying down", "the curved side"], wrong: ["upright"], why: "The tin goes further on its side, because it rolls there instead of sliding."}
  asked:
    - ["Why does a wheel stop in the end?", "A wheel and the ground squash slightly as it turns, and the axle rubs a little, so it slowly loses speed."]
    - ["Where are there ball bearings?", "There are ball bearings in bike wheels, skateboards and fidget spinners."]
    - ["Would square pencils work?", "Square pencils would not turn easily, so the book would scrape over them."]
    - ["Why are wheels bad on sand?", "Wheels sink into soft sand and have to keep shoving it out of the way."]
    - ["Don't wheels need grip too?", "Wheels need grip on the ground so that they turn instead of skidding."]
    - ["Why do sledges not have wheels?", "Snow is slippery and soft, so runners glide where wheels would sink."]
    - ["Why are ball bearings so hard?", "Hard balls hardly squash, so they turn more freely and last longer."]
  glossary:
    ball bearing: A ball bearing is a set of small hard balls between two moving parts of a machine.
    roller: A roller is a round bar or log placed under a load.
- topic: Why a rolling ball slows down and stops
  idea: Moving things do not slow down by themselves. Friction with the ground and air resistance push against the movement, and with no forward force to balance them they bring the object to a stop.
  problems:
    - Why does a ball rolling across a field slow down and stop? Friction and air resistance act against its motion.
    - A toy car is pushed and let go on a level floor. Which statement explains why it stops? Friction acts on it.
    - Dan stops pedalling on a flat road and his bike slows. He says it ran out of force. What really happened? Friction and drag slowed it down.
    - A toy car runs off a ramp and stops sooner on carpet than on wood. Why? The carpet gives more friction.
  facts:
    - A moving object slows down only when a force acts against its movement.
    - A rougher or softer surface usually stops a rolling ball sooner.
    - As a ball slows, the ball, the ground and the air warm up very slightly.
  steps:
    - {question: "With the same push, where does a marble go further, on a thick carpet or on a hard floor?", answer: "on the hard floor", accepted: ["hard floor", "the floor", "the hard one"], wrong: ["on the carpet"], smaller: "Does a marble keep going longer over fluffy carpet or a hard floor?", why: "A marble goes further on a hard floor."}
    - {question: "A marble gets the same push on a carpet and on a hard floor, so what makes the difference to how soon it stops?", answer: "the surface", accepted: ["the floor", "the carpet", "what it is on", "how rough it is"], wrong: ["the push"], smaller: "Which was changed, the push or the surface?", why: "Only the surface changed, so the surface must be what stops the marble."}
    - {question: "Which way must a carpet be pushing on a marble to slow it down?", answer: "backwards", accepted: ["back", "against it", "the opposite way"], wrong: ["forwards", "down"], smaller: "Is a marble slowed by a push forwards or a push backwards?", why: "The carpet pushes backwards on the marble, against its movement."}
  beliefs:
    - belief: Thinks that the push gets used up.
      said: ["It runs out of force", "the push wears off", "it used up all its force"]
      counter: {question: "Two pucks get the same push, one on ice and one on grass, so do they stop at the same distance or different distances?", answer: "different distances", accepted: ["different", "the ice one goes further", "not the same"], wrong: ["the same distance"], why: "Equal pushes give very different distances, so stopping is not just a push wearing off."}
    - belief: Thinks that everything stops naturally, with no cause.
      said: ["Moving things naturally come to rest", "everything just stops", "nothing is pushing it so it stops"]
      counter: {question: "A space probe switched off its engine years ago and is still speeding along, so must moving things stop by themselves?", answer: "no", accepted: ["they don't", "they can keep going", "not always"], wrong: ["yes"], why: "The probe keeps going, so moving things do not stop by themselves."}
    - belief: Thinks that gravity pulls a rolling object back.
      said: ["Gravity slows it down", "gravity pulls it to a stop", "its weight stops it"]
      counter: {question: "Is gravity weaker on an ice rink, where things glide so far, or the same as on a lawn?", answer: "the same", accepted: ["same", "no different", "equal"], wrong: ["weaker"], why: "Gravity is the same in both places, so it cannot explain the difference."}
  transfer: {question: "Why does a spinning coin stop sooner on a tablecloth than on a plate?", answer: "the cloth drags on it more", accepted: ["more friction", "the cloth is rougher", "it rubs more"], wrong: ["it has less force in it"], why: "The cloth gives more friction, so it slows the coin more quickly."}
  asked:
    - ["What if nothing touched it at all?", "With no force on it, a moving ball would carry on at the same speed in a straight line."]
    - ["Where does its energy go?", "The energy of the movement warms the ball, the ground and the air very slightly."]
    - ["How can a carpet push?", "A carpet's fibres get bent by the marble and press back on it."]
    - ["Why does it stop on a smooth floor too?", "Even a smooth floor has tiny bumps and gives a little, and the air is in the way as well."]
    - ["Why does a harder push make it go further?", "A harder push gives more speed, which takes longer to lose."]
    - ["Why doesn't it go backwards afterwards?", "The backward push from the ground ends as soon as the ball stops."]
    - ["Why do I have to keep pedalling?", "Pedalling gives a forward force that makes up for the forces holding you back."]
  glossary:
    level: Level means flat, with no slope.
    motion: Motion is another word for movement.
- topic: Why tyres and soles have a tread
  idea: Water between a tyre or shoe and the ground reduces friction. The grooves of a tread let the water escape, so the rubber touches the ground and grips.
  problems:
    - Why do car tyres have a tread? The grooves channel water away, so the tyre grips a wet road.
    - Why are bald tyres dangerous in the rain? Water stays under them, so there is less friction and the car may skid.
    - A racing team swaps smooth tyres for grooved ones when it starts raining. Why? The grooves clear the water and keep enough friction.
    - Noor's worn, smooth trainers slip on wet paving but her new patterned ones do not. Why? The tread lets water escape, so the soles grip.
  facts:
    - A thin layer of water can keep rubber from touching a road.
    - The grooves in a tyre carry water out from underneath it.
    - A tyre's grooves get shallower as it wears.
  steps:
    - {question: "What does a layer of water on smooth tiles do to your feet?", answer: "makes them slip", accepted: ["they slide", "slippery", "less grip"], wrong: ["makes them stick"], smaller: "Do wet tiles make feet slip or stick?", why: "Water makes feet slip, because it gets between them and the tiles."}
    - {question: "When a sole with deep gaps in its pattern presses on a thin puddle, where can the liquid go?", answer: "into the gaps", accepted: ["the gaps", "the grooves", "out through the gaps"], wrong: ["nowhere"], smaller: "Does the liquid go into the gaps or stay under the raised parts?", why: "The liquid is squeezed into the gaps and out along them."}
    - {question: "Once a thin puddle has drained into the gaps in a shoe's sole, what are the sole's raised parts touching?", answer: "the ground", accepted: ["the floor", "the road", "the path"], wrong: ["the water"], smaller: "Are the raised parts now on the ground or on the puddle?", why: "The raised parts touch the ground itself, with no slippery layer between."}
  beliefs:
    - belief: Thinks that a tread is there to reduce friction.
      said: ["To reduce friction", "it makes the car go faster", "the grooves help it slide along"]
      counter: {question: "When a driver brakes in the rain, should the tyres slide over the road or hold on to it?", answer: "hold on", accepted: ["hold on to it", "grip", "not slide"], wrong: ["slide"], why: "Tyres must hold the road, so nobody designs them to slide."}
    - belief: Thinks that smooth tyres grip better in the wet because more rubber touches.
      said: ["Smooth tyres grip a wet road better", "more rubber touches the road", "flat soles stick best"]
      counter: {question: "What does a flat, smooth board do when it is skimmed across very shallow water on a beach?", answer: "it glides", accepted: ["slides", "skims", "keeps going"], wrong: ["it grips"], why: "The board glides on the water, so a big smooth surface can fail to touch the ground at all."}
    - belief: Thinks that water makes a road grip more.
      said: ["Water increases friction", "wet things stick", "rain makes the road sticky"]
      counter: {question: "Why do cleaners put a warning sign on a wet floor?", answer: "people might slip", accepted: ["it is slippery", "you could fall", "so nobody slips"], wrong: ["people might stick"], why: "A wet floor is slippery, so a layer of water does not add grip."}
  transfer: {question: "Which is safer beside a swimming pool, a tile with channels cut in it or a flat shiny tile?", answer: "the one with channels", accepted: ["channels", "the grooved one", "the first"], wrong: ["the shiny tile"], why: "The channels drain water from under your feet, so they can grip."}
  asked:
    - ["Why do racing cars use smooth tyres then?", "On a dry track there is no water to clear, and soft, smooth rubber grips very well."]
    - ["Why do tyres go bald?", "Rubbing on the road slowly wears the rubber away."]
    - ["What is aquaplaning?", "Aquaplaning is when a tyre rides on top of a layer of water and loses its grip."]
    - ["Why should cars slow down in the rain?", "At high speed there is less time for water to get out from under the tyres."]
    - ["Why are tractor treads so deep?", "Deep ridges dig into soft mud and push against it."]
    - ["Do deep grooves work on ice?", "Grooves alone help little on ice, so some winter tyres have metal studs."]
    - ["Doesn't the car's weight squeeze the water out?", "Weight does squeeze water out, but under a fast, wide, smooth tyre it cannot escape in time."]
  glossary:
    tread: A tread is the pattern of ridges and grooves on a tyre or sole.
    bald tyre: A bald tyre is one that has worn smooth.
- topic: Why a hovercraft or air-hockey puck glides
  idea: A thin cushion of air holds the two surfaces apart, so they do not rub. With very little friction, the object glides a long way at an almost steady speed.
  problems:
    - Why does a hovercraft move so easily over the ground? Its cushion of air reduces friction.
    - Why does an air-hockey puck keep gliding when the table is switched on? A layer of air lifts it, so there is very little friction.
    - Eva's balloon and CD toy glides over the desk until the balloon is empty. Why does it then stop? The CD touches the desk again, so friction increases.
    - A teacher uses a glider on an air track instead of a block on a bench. Why? The air keeps the surfaces apart and almost removes friction.
  facts:
    - Two solid surfaces can rub only where they touch.
    - Air that is trapped under an object can hold up its weight.
    - A hovercraft is still slowed by air resistance.
  steps:
    - {question: "What does a plastic disc rub against as it slides across an ordinary table?", answer: "the table", accepted: ["the table top", "the surface", "the wood"], wrong: ["nothing"], smaller: "Does a sliding disc rub on the table or on nothing?", why: "The disc rubs on the table, and that soon slows it."}
    - {question: "What happens to a light disc when a fan blows strongly up underneath it?", answer: "it lifts", accepted: ["rises", "hovers", "floats"], wrong: ["it sticks down"], smaller: "Does the disc lift a little or stick down?", why: "The disc lifts a little way off the surface."}
    - {question: "How much can a table rub on a disc that is hovering just above it?", answer: "not at all", accepted: ["none", "it can't", "nothing"], wrong: ["a lot"], smaller: "Can two things that are not touching rub a lot, or not at all?", why: "The table cannot rub on a disc that it is not touching."}
  beliefs:
    - belief: Thinks that the air cushion pushes the object along.
      said: ["The air pushes it forwards", "the air blows it along", "the jets keep it moving"]
      counter: {question: "A puck can glide left or right over the same air holes, so do they blow it along or only upwards?", answer: "only upwards", accepted: ["upwards", "up", "straight up"], wrong: ["along"], why: "The holes blow upwards, so they are not what sends a puck one way or the other."}
    - belief: Thinks that a hovering object has no weight.
      said: ["Gravity no longer acts on it", "it becomes weightless", "the air turns gravity off"]
      counter: {question: "What would a hovering drone do if its motors stopped?", answer: "fall", accepted: ["drop", "come down", "crash"], wrong: ["stay there"], why: "The drone would fall, so gravity is pulling on it even while it hovers."}
    - belief: Thinks that smoothness alone explains the gliding.
      said: ["The table is very smooth", "it's just shiny", "the puck is slippery anyway"]
      counter: {question: "An air-hockey table is just as smooth when switched off, so does the puck glide as far then or stop sooner?", answer: "it stops sooner", accepted: ["sooner", "it stops", "not as far"], wrong: ["it glides as far"], why: "The puck stops sooner on the very same surface, so smoothness is not the whole reason."}
  transfer: {question: "Magnets hold a special train just above its track, so how much does the track rub on it?", answer: "not at all", accepted: ["none", "it doesn't", "no rubbing"], wrong: ["a lot"], why: "The track does not rub on the train, because the two are not touching."}
  asked:
    - ["How can air hold up something heavy?", "Air pushes on every bit of the underside, and over a big area that adds up to a large force."]
    - ["What makes a hovercraft go forwards?", "Propellers on a hovercraft push air backwards, which drives it forwards."]
    - ["Would the puck go on for ever?", "A puck would still slow gradually, because the air drags on it a little."]
    - ["How does a hovercraft stop?", "A hovercraft can reverse its propellers' push or let itself settle on to the surface."]
    - ["What is the rubber skirt for?", "The skirt keeps the air from escaping too quickly."]
    - ["Why aren't cars made like that?", "With no grip on the road, a car would be very hard to steer and stop."]
    - ["How high does the puck lift?", "An air-hockey puck lifts by less than a millimetre."]
  glossary:
    hovercraft: A hovercraft is a vehicle that blows air underneath itself and travels over land or water.
    puck: A puck is a flat disc used in games such as hockey.
- topic: Why a bigger parachute falls more slowly
  idea: A larger canopy has to push more air out of the way, so it meets more air resistance at any given speed. It can therefore balance the same weight at a lower speed, and takes longer to land.
  problems:
    - Why does a large parachute fall more slowly than a small one? Its bigger surface area gives more air resistance.
    - Four parachutes of different sizes carry the same load. Which takes longest to land? The one with the largest area.
    - Ana wants her egg parachute to land more gently. What should she change? Make the canopy bigger, to increase the air resistance.
    - Max makes paper spinners with long wings and short wings. Why does the long-winged one stay up longer? More area means more drag.
  facts:
    - Air pushes against anything that moves through it.
    - At the same speed, a wider canopy meets more air resistance.
    - Opening a parachute does not change the weight of its load.
  steps:
    - {question: "When you sweep an open umbrella forwards, what pushes back on it?", answer: "the air", accepted: ["air", "wind", "air resistance"], wrong: ["nothing", "gravity"], smaller: "Is the umbrella pushed back by the air or by the ground?", why: "The air pushes back on anything that moves through it."}
    - {question: "How would the push back on an open umbrella change if you moved a huge one just as fast as a tiny one?", answer: "it would be stronger", accepted: ["bigger", "more", "harder"], wrong: ["it would be weaker"], smaller: "Would a huge umbrella get a stronger or a weaker push?", why: "The push would be stronger, because a huge umbrella runs into much more air."}
    - {question: "Which way does the air push on an open umbrella that is falling straight down?", answer: "upwards", accepted: ["up", "against the fall", "towards the sky"], wrong: ["downwards"], smaller: "If the push is against the movement, is it upwards or downwards on something falling?", why: "The push is upwards, against the fall, so a wide shape is held back more."}
  beliefs:
    - belief: Thinks that a bigger parachute falls faster because it is heavier.
      said: ["The small one lands last", "the big one is heavier so it's faster", "more material makes it drop quicker"]
      counter: {question: "Which reaches the floor first, a big flat sheet of newspaper or a small, lighter dried pea?", answer: "the pea", accepted: ["pea", "the dried pea", "the small one"], wrong: ["the newspaper"], why: "The pea lands first, so the bigger, heavier thing does not always win."}
    - belief: Thinks that a parachute reduces gravity.
      said: ["It reduces the pull of gravity", "it makes you lighter", "the parachute blocks gravity"]
      counter: {question: "If you stand on scales indoors holding an umbrella and then open it, what happens to the reading?", answer: "it stays the same", accepted: ["same", "nothing", "no change"], wrong: ["it goes down"], why: "The reading stays the same, so an open canopy does not weaken gravity."}
    - belief: Thinks that only wind can push on a parachute.
      said: ["The wind holds it up", "it needs wind to work", "wind blows it upwards"]
      counter: {question: "What do you feel on your face when you cycle fast on a day with no wind?", answer: "air pushing", accepted: ["air", "a breeze", "wind"], wrong: ["nothing"], why: "You feel air pushing on you, so even still air pushes on something that moves through it."}
  transfer: {question: "Which falls more slowly, a skydiver spread out like a star or the same skydiver diving head first?", answer: "the star shape", accepted: ["star", "spread out", "the first"], wrong: ["head first"], why: "The star shape meets more air, so it is held back more."}
  asked:
    - ["Could a parachute be so big that you stop falling?", "In still air a parachute always keeps sinking, because the air resists it only while it moves."]
    - ["What if the load is heavier?", "A heavier load makes the same parachute come down faster."]
    - ["Why do some have a hole in the top?", "A small hole lets air out smoothly, which stops the parachute from rocking."]
    - ["Would a parachute work on the Moon?", "A parachute would be useless on the Moon, which has no air to push on it."]
    - ["How do I make the test fair?", "Keep the load, the material and the drop height the same, and change only the size."]
    - ["Why is it floppy when it is packed?", "A canopy is only cloth. Air fills it and holds it open as it falls."]
    - ["Do any plants use this?", "Dandelion seeds have a spread of fine hairs that makes them fall very slowly."]
  glossary:
    canopy: The canopy is the cloth part of a parachute.
    surface area: Surface area is the amount of surface that something has.
- topic: Why crumpled paper beats a flat sheet to the floor
  idea: Crumpling paper does not change its weight. The flat sheet has a larger area facing the air, so air resistance holds it back more and the crumpled ball lands first.
  problems:
    - Why does a flat sheet of paper fall more slowly than the same sheet crumpled up? It has more air resistance because of its larger area.
    - Two identical sheets are dropped together, one flat and one screwed into a ball. Which lands first? The ball, as it has less air resistance.
    - Josh says that his scrunched foil falls faster than flat foil because it got heavier. Is he right? No, it weighs the same but meets less drag.
    - Lily drops an open cake case and a squashed one. Why does the open one land last? More air pushes against its wider surface.
  facts:
    - Changing an object's shape does not change its mass.
    - A flat sheet has to push more air aside than a tight ball does.
    - With no air, a flat sheet and a paper ball would fall together.
  steps:
    - {question: "If you screw up a sheet of paper without adding or losing any, what happens to how heavy it is?", answer: "it stays the same", accepted: ["same", "nothing", "no change"], wrong: ["it gets heavier"], smaller: "With no paper added or lost, is it heavier or the same?", why: "It is just as heavy, because all the same paper is there."}
    - {question: "What does falling paper have to push out of its way?", answer: "the air", accepted: ["air", "gas", "air particles"], wrong: ["nothing"], smaller: "Is a room full of air or full of nothing?", why: "Falling paper has to push air out of its way, and the air pushes back."}
    - {question: "Which has to push more out of its way as it falls, a wide open sheet or a tight little lump?", answer: "the open sheet", accepted: ["the sheet", "the wide one", "flat"], wrong: ["the lump"], smaller: "Which covers more space seen from below, an open sheet or a tight lump?", why: "The open sheet has much more in its path, so it is pushed back more."}
  beliefs:
    - belief: Thinks that crumpling makes paper heavier.
      said: ["The crumpled paper is heavier", "squashing it adds weight", "the flat one is lighter"]
      counter: {question: "What happens to the reading on kitchen scales when you fold up a tea towel that is lying on them?", answer: "it stays the same", accepted: ["same", "nothing", "no change"], wrong: ["it goes up"], why: "The reading stays the same, so making something more compact adds no weight."}
    - belief: Thinks that gravity pulls harder on compact shapes.
      said: ["Gravity pulls more on the ball", "gravity grabs round things better", "flat things get less gravity"]
      counter: {question: "If you balance two equal lumps of clay on a seesaw and then flatten one, does it tip or stay level?", answer: "it stays level", accepted: ["level", "balanced", "it doesn't tip"], wrong: ["it tips"], why: "It stays level, so gravity pulls equally on both shapes."}
    - belief: Thinks that equal weights must always land together.
      said: ["They land at the same time", "same paper so same speed", "they weigh the same so it's a draw"]
      counter: {question: "A skydiver weighs the same before and after her parachute opens, so does she fall at the same speed or more slowly afterwards?", answer: "more slowly", accepted: ["slower", "slowly", "she slows down"], wrong: ["the same speed"], why: "She falls more slowly with the same weight, so weight is not all that matters."}
  transfer: {question: "Which lands later, a plastic bag spread wide or the same kind of bag tied in a tight knot?", answer: "the spread bag", accepted: ["spread wide", "the open one", "the wide one"], wrong: ["the knotted bag"], why: "The spread bag meets more air, so it is held back more."}
  asked:
    - ["Why does the ball feel heavier in my hand?", "A paper ball presses on a smaller patch of skin, which can fool you. Scales show no change."]
    - ["Why does flat paper flutter?", "Air spills unevenly round the edges of a flat sheet and tips it from side to side."]
    - ["What if there were no air?", "With no air, both pieces would land at the same moment."]
    - ["What if I drop the sheet edge first?", "A sheet dropped edge first falls quickly until it tips over and catches the air."]
    - ["What if I fold it instead?", "Each fold leaves less surface facing the air, so folded paper usually falls faster."]
    - ["Why use two sheets that are the same?", "Matching sheets weigh the same, so shape is the only thing that differs."]
    - ["Does the air push on the ball too?", "The air pushes on a falling paper ball too, but less at the same speed."]
  glossary:
    crumpled: Crumpled means crushed into a creased lump.
    identical: Identical means exactly alike.
- topic: Why a streamlined shape moves easily through water or air
  idea: A smooth, tapered shape lets water or air flow gently round it instead of being shoved aside. This streamlining reduces drag, so the object goes faster for the same push.
  problems:
    - Why do fish have streamlined bodies? The shape reduces water resistance.
    - Equal lumps of clay shaped as a cone, a cube and a flat disc are dropped through water. Which sinks fastest? The cone, as it is most streamlined.
    - Hana crouches over her handlebars in a race. Why does she go faster? She is more streamlined, so there is less air resistance.
    - A designer gives a speedboat a pointed front and a lorry a curved roof. Why? To reduce drag.
  facts:
    - Water and air push against anything that moves through them.
    - A narrow, tapered shape disturbs less water than a wide, blunt one.
    - Changing the shape of a lump of clay does not change its weight.
  steps:
    - {question: "What do you feel when you sweep your flat palm quickly through bath water?", answer: "it pushes back", accepted: ["a push", "it is hard", "resistance"], wrong: ["nothing"], smaller: "Does the bath push back on your palm or do nothing?", why: "You feel a push back, because your palm has to shove a lot aside."}
    - {question: "How does the push on your hand change when you slice through the bath fingertips first instead of palm first?", answer: "it gets smaller", accepted: ["less", "weaker", "it is easier"], wrong: ["it gets bigger"], smaller: "Is the push bigger or smaller with your fingertips first?", why: "The push gets smaller, although it is the same hand."}
    - {question: "What does a flowing stream do when it meets a narrow, pointed stone instead of a wide, flat one?", answer: "slips round it", accepted: ["goes round", "flows past", "splits smoothly"], wrong: ["piles up"], smaller: "Does a stream slip round a pointed stone or pile up against it?", why: "The stream slips smoothly round a pointed shape, so it pushes on that shape much less."}
  beliefs:
    - belief: Thinks that a streamlined shape is lighter or heavier.
      said: ["The shape changes its weight", "pointy things are lighter", "the cone is heavier"]
      counter: {question: "Does your hand change its weight when you turn it edge first in the bath, or stay the same?", answer: "it stays the same", accepted: ["same", "no change", "it doesn't change"], wrong: ["it changes"], why: "Your hand weighs the same either way, yet one way is much easier."}
    - belief: Thinks that streamlining adds a forward force.
      said: ["It increases the forward force", "the shape gives it more power", "the point pulls it along"]
      counter: {question: "What does a sleek canoe do on a still pond when nobody paddles?", answer: "stays still", accepted: ["nothing", "just floats", "it doesn't move"], wrong: ["speeds off"], why: "The canoe stays still, so its shape gives it no push."}
    - belief: Thinks that more resistance helps things to go faster.
      said: ["It increases the resistance", "more drag makes it faster", "a wide front pushes through better"]
      counter: {question: "What happens to your speed if you run with your coat held wide open like a sail?", answer: "I slow down", accepted: ["slower", "it drops", "it is harder to run"], wrong: ["I speed up"], why: "You slow down, so catching more air does not help."}
  transfer: {question: "Which roof box would save a car more fuel, a square one or a low teardrop-shaped one?", answer: "the teardrop one", accepted: ["teardrop", "the low one", "the second"], wrong: ["the square one"], why: "Air flows smoothly round the teardrop shape, so there is less drag."}
  asked:
    - ["Does it work in air as well as water?", "Air flows round shapes much as water does, so the same kinds of shape work well in both."]
    - ["Why is water harder to move through than air?", "Water is about 800 times as dense as air, so there is much more to push aside."]
    - ["Does the back end matter?", "A tapering tail lets the flow join up smoothly again, which helps a lot."]
    - ["Why aren't buses pointed?", "Buses mostly go slowly, and a box shape holds more people."]
    - ["Why do swimmers wear caps?", "A cap makes the head smoother, so water slips past it more easily."]
    - ["Can a shape have no push against it at all?", "Every shape is held back a little when it moves through water or air."]
    - ["Why are oars flat then?", "An oar is meant to push hard on the water, so a wide, flat blade is best."]
  glossary:
    streamlined: Streamlined means smoothly shaped, often with a rounded or pointed front and a narrowing back.
    drag: Drag is the force of air or water against something moving through it.
