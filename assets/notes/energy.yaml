# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Where energy is stored and how it is passed on
  idea: Energy is held in stores, such as food, batteries and stretched springs, and when something happens it is transferred from one store to another.
  problems:
    - Describe the energy transfers in a battery torch. Energy from the battery's chemical store goes electrically to the bulb, then to the surroundings by light and heating.
    - Which kind of energy is stored in a stretched catapult or a wound-up spring? Elastic potential energy.
    - Which energy store empties as a cyclist speeds up on a flat road, and which fills? Her chemical store empties and her kinetic store fills.
  facts:
    - Food, fuels and batteries are chemical stores of energy.
    - Moving things have kinetic energy, and raised things have gravitational potential energy.
    - Stretched or squashed springy things store elastic energy, and things store more thermal energy as they get warmer.
    - Energy can be transferred by forces, by electric currents, by heating, and by waves such as light and sound.
    - When one energy store goes down, other stores go up by the same total amount.
    - Energy is measured in joules.
  steps:
    - {question: "What do you need to put into your body each day to be able to keep running and growing?", answer: "food", accepted: ["meals", "food and water"], wrong: ["petrol"], smaller: "What do you eat when you are hungry?", why: "You need food, because food is a store of energy that your body draws on to move and grow."}
    - {question: "Which part of a torch runs down if you leave it on all night?", answer: "the battery", accepted: ["batteries", "the cell"], wrong: ["the switch", "the case"], smaller: "Which part of a torch do you recharge or replace when it goes dim?", why: "The battery runs down, which shows that the energy for the light was stored in the battery."}
    - {question: "As a clockwork toy car sets off, does its spring get more wound up or less?", answer: "less", accepted: ["it unwinds", "looser"], wrong: ["more"], smaller: "After a clockwork car has stopped, is its spring wound up more or less than at the start?", why: "The spring gets less wound up as the car speeds up, so one store empties while another fills."}
  beliefs:
    - belief: Thinks that only moving or living things have energy.
      said: ["if it isn't moving it has no energy", "only living things have energy"]
      counter: {question: "What lies quite still inside a toy car, is not alive, and yet can make its motor run?", answer: "a battery", accepted: ["batteries", "the cell"], wrong: ["nothing"], why: "A battery is still and not alive, yet it runs the motor, so still, non-living things can store energy."}
    - belief: Thinks that devices make their own energy.
      said: ["the bulb makes the energy", "a motor creates energy"]
      counter: {question: "Does a perfectly good torch bulb shine or stay dark when the battery is taken out?", answer: "it stays dark", accepted: ["dark", "off"], wrong: ["it shines"], why: "The bulb stays dark without a battery, so it only passes energy on and does not make any."}
    - belief: Thinks that energy and force are the same thing.
      said: ["energy is just a push or a pull", "force and energy are the same thing"]
      counter: {question: "A shelf holds up a book for years, so does it need a battery or fuel to keep pushing, or neither?", answer: "neither", accepted: ["nothing", "no"], wrong: ["a battery", "fuel"], why: "The shelf needs neither, so a force can go on acting without any energy being transferred."}
    - belief: Thinks that energy is gone once a store is empty.
      said: ["the energy is used up", "it just runs out and disappears", "the battery's energy doesn't go anywhere"]
      counter: {question: "When a rolling marble hits a still one and stops, does the second marble stay still or roll off?", answer: "it rolls off", accepted: ["rolls", "moves"], wrong: ["it stays still"], why: "The second marble rolls off, so the first one's energy was passed on and did not vanish."}
    - belief: Thinks that a battery is a container of electricity.
      said: ["a battery stores electrical energy", "there's electricity sitting inside the battery", "the battery is full of current"]
      counter: {question: "When a very old battery leaks, what comes out, crusty chemicals or a puddle of electricity?", answer: "chemicals", accepted: ["crusty chemicals", "crust"], wrong: ["electricity"], why: "Chemicals come out, because a battery stores its energy chemically, and they can burn skin, so never touch a leaking battery."}
    - belief: Thinks that resting gives the body its energy.
      said: ["you get energy from sleep", "resting fills you up with energy", "exercise gives you energy"]
      counter: {question: "Could an animal keep going for months of running about on sleep alone, or would it need food?", answer: "it would need food", accepted: ["food", "need food", "eat"], wrong: ["sleep alone"], why: "It would need food, because rest helps a body to recover but puts no energy into it."}
  transfer: {question: "Where is the energy stored just before an archer lets an arrow fly, in the bent bow or in the still arrow?", answer: "the bent bow", accepted: ["bow"], wrong: ["the arrow"], why: "The energy is in the bent bow, which stores it elastically and passes it to the arrow as it springs back."}
  asked:
    - ["What is energy, really?", "Energy is an amount that we can calculate, which tells us how much lifting, moving or heating could be done."]
    - ["Is energy the same as force?", "A force is a push or pull, and it transfers energy when it moves something."]
    - ["Are light and sound energy stores?", "Light and sound are ways of carrying energy from one place to another."]
    - ["Is a battery full of electricity?", "A battery holds chemicals, which react to drive an electric current when it is part of a complete circuit."]
    - ["What does potential mean?", "Potential energy is energy stored because of where something is or how it is stretched or squashed."]
    - ["Can I see or touch energy?", "Energy is not a stuff that you can see or touch. You can only notice the changes when it is transferred, such as things moving or warming."]
    - ["What are the main energy stores?", "The main stores are chemical, kinetic, gravitational, elastic and thermal. There are also magnetic, electrostatic and nuclear stores."]
    - ["What is the difference between an energy store and an energy transfer?", "A store is where energy is held, like money in a bank. A transfer is energy moving from one store to another."]
    - ["Is electricity an energy store?", "An electric current is a way of transferring energy, and not a store. It passes energy from a battery to a bulb or motor."]
    - ["Where does the energy go when a torch battery runs out?", "The energy has been carried away by light and heating, and has left the surroundings very slightly warmer."]
    - ["Where does the light's energy go after it leaves the torch?", "Light is soaked up by whatever it lands on, which gets very slightly warmer."]
    - ["How did the energy get into the battery?", "A factory used energy to make the battery's chemicals. In a rechargeable battery, a charger puts the energy back."]
    - ["How does the energy get into a stretched catapult?", "Your muscles transfer energy to the catapult as you pull it back, and that energy came from your food."]
    - ["Where does a cyclist's energy come from?", "A cyclist's energy comes from food, which her muscles react with oxygen."]
    - ["Does something that is not moving have energy?", "Still things can store lots of energy. A battery, a sandwich and a book on a high shelf all do."]
    - ["Can something have more than one store of energy at once?", "One thing can have several stores at once. A flying bird has kinetic, gravitational, chemical and thermal energy."]
    - ["Can energy be made?", "Energy cannot be made or destroyed. It can only be moved from one store to another."]
    - ["How much is one joule?", "One joule is about the energy needed to lift a small apple up by one metre."]
    - ["Is heat the same as thermal energy?", "Thermal energy is what a thing stores because of its jiggling particles. Heating is the transfer of energy from a hotter thing to a colder one."]
    - ["Why do some books talk about types of energy instead of stores?", "Types, forms and stores are different ways of describing the same energy. Many schools now say stores, to keep track of where the energy is."]
    - ["Is fuel the same as energy?", "A fuel is a substance, such as wood or petrol, and not energy itself. Energy is released when it burns with oxygen."]
  glossary:
    store: An energy store is a way in which energy is held, such as in food or a stretched spring.
    thermal energy: Thermal energy is the energy that something has because its particles are jiggling, and it grows as the thing gets warmer.
    gravitational potential energy: Gravitational potential energy is the energy stored when something is raised against gravity.
    joule: The joule, written J, is the unit of energy.
    chemical energy: Chemical energy is stored energy that can be released when substances react.
    kinetic energy: Kinetic energy is the energy that something has because it is moving.
    elastic energy: Elastic energy is the energy stored in something springy that is stretched, squashed or bent.
    transfer: To transfer energy is to move it from one store or place to another.

- topic: Where wasted energy goes
  idea: Energy is never made or destroyed, so any that is not transferred usefully ends up somewhere else, usually warming the surroundings.
  problems:
    - A lamp takes in 100 J and gives out 30 J as light. How much is wasted, and how? It wastes 70 J by heating the surroundings.
    - Why does a dropped ball bounce lower each time? Some energy is transferred to the surroundings by heating and sound.
    - Two motors lift the same load to the same height. Which is more efficient? The one that takes in less energy.
  facts:
    - The total amount of energy is the same before and after any change.
    - The energy put into a machine equals the useful energy plus the wasted energy.
    - Wasted energy usually spreads out and warms the surroundings very slightly.
    - Energy that has spread out still exists, but is very hard to use again.
    - Efficiency is the useful energy divided by the total energy put in.
    - No machine can give out more energy than it is given.
  steps:
    - {question: "How does a tablet's temperature change when you play games on it for a long time?", answer: "it gets warmer", accepted: ["warm", "hotter", "goes up"], wrong: ["it gets colder"], smaller: "After a long game, does a tablet feel warmer or colder?", why: "The tablet gets warmer, so some of its battery's energy goes into heating as well as into pictures and sound."}
    - {question: "What happens to the air right next to a warm laptop?", answer: "it warms up", accepted: ["warmer", "gets hot"], wrong: ["it cools down"], smaller: "Is the air coming out of a laptop warmer or cooler than the room?", why: "The air warms up, which shows that energy passes out of a warm machine into its surroundings."}
    - {question: "If you pour 10 cups of water towards a bucket and 7 go in, how many end up somewhere else?", answer: "3", accepted: ["three", "3 cups"], wrong: ["0", "7"], smaller: "What is 10 take away 7?", why: "Three cups end up somewhere else, because spilt water still exists, just as wasted energy does."}
  beliefs:
    - belief: Thinks that energy disappears when it is used.
      said: ["the energy gets used up and is gone", "wasted energy just disappears"]
      counter: {question: "After you rub your hands together hard and then stop, are they warmer or just as they were?", answer: "warmer", accepted: ["warm", "hot"], wrong: ["just as they were"], why: "Your hands are warmer, so the energy of the movement went into warming them and did not disappear."}
    - belief: Thinks that a good enough machine could give out extra energy.
      said: ["a really good machine gives out more energy than you put in", "things can gain energy from nowhere"]
      counter: {question: "If you simply drop the very bounciest ball, does it come back higher or lower than where it started?", answer: "lower", accepted: ["not as high"], wrong: ["higher"], why: "Even the bounciest ball comes back lower, because it can never give back more energy than it started with."}
    - belief: Thinks that all the energy put into a machine is transferred usefully.
      said: ["all the energy in a bulb turns into light", "machines don't waste any energy"]
      counter: {question: "A television is meant to give pictures and sound, so after a long film is the air behind it warmer or just as it was?", answer: "warmer", accepted: ["warm", "hot"], wrong: ["just as it was"], why: "The air behind the television is warmer, so some of the energy went into heating that nobody wanted."}
    - belief: Thinks that most wasted energy goes into sound.
      said: ["it's all wasted as sound", "the ball loses its energy because of the noise", "a quiet machine wastes nothing"]
      counter: {question: "A phone on silent makes no noise, so after a long game does it feel warm or stay cool?", answer: "it feels warm", accepted: ["warm", "hot", "warmer"], wrong: ["it stays cool"], why: "The silent phone feels warm, so energy can be wasted with no sound, and most waste goes into heating."}
    - belief: Thinks that gravity uses up a bouncing ball's energy.
      said: ["it bounces lower because gravity takes the energy", "gravity wears it out", "gravity gets the better of it each time"]
      counter: {question: "Gravity pulls just as hard on a bouncy ball as on a clay ball of the same weight, so do they bounce equally high or differently?", answer: "differently", accepted: ["different", "the bouncy one is higher"], wrong: ["equally high"], why: "They bounce differently under the same gravity, so energy is wasted in the squashing of the ball and not by gravity."}
    - belief: Thinks that heating is always waste and light is always useful.
      said: ["heat is always the wasted energy", "light is always the useful one", "a heater wastes all its energy"]
      counter: {question: "A toaster's wires glow and get hot, so which do you want from it, the light or the heating?", answer: "the heating", accepted: ["heat", "heating"], wrong: ["the light"], why: "You want the heating from a toaster, so what counts as useful depends on the job."}
  transfer: {question: "A fan takes in 50 joules and transfers 30 joules usefully, so how many joules are wasted?", answer: "20", accepted: ["twenty", "20 joules", "20 J"], wrong: ["0", "80"], why: "The fan wastes 20 joules, because useful and wasted energy add up to 50, and 50 take away 30 is 20."}
  asked:
    - ["Why should we save energy if it can't be destroyed?", "Saving energy matters because useful stores such as fuels run down, and energy that has spread out cannot easily be gathered again."]
    - ["Why don't I notice the room getting warmer?", "Wasted energy is shared among so much air and so many objects that a room's temperature hardly rises."]
    - ["Is heat always wasted energy?", "Heating is useful when it is what you want, as with the water in a kettle."]
    - ["How can a machine waste less energy?", "Oiling a machine's moving parts reduces friction, so less energy goes into heating them."]
    - ["Why are LED bulbs better?", "An LED gives the same light as an old filament bulb while doing far less unwanted heating."]
    - ["Is wasted energy destroyed?", "Wasted energy is not destroyed. It still exists, spread thinly through the surroundings."]
    - ["Why does wasted energy nearly always end up as heat?", "Rubbing, squashing and electric currents all make particles jiggle more, and more jiggling means that things are warmer."]
    - ["Why can't we collect wasted energy and use it again?", "Wasted energy is spread so thinly that it is very hard to use. Some can be reused while it is still hot, as in a car's heater."]
    - ["Why does a ball bounce lower each time?", "Each bounce squashes the ball and warms it and the floor slightly, leaving less energy to lift it again."]
    - ["Does a bouncing ball really get warmer?", "A bouncing ball does get slightly warmer. A squash ball feels quite warm after a game."]
    - ["Where does the energy of a sound go?", "A sound's energy is soaked up by the air and the things around, which get very slightly warmer."]
    - ["Where does the useful energy go in the end?", "Most useful energy also ends up warming the surroundings. Light from a lamp, for example, is soaked up by the walls."]
    - ["How do I know which energy is useful and which is wasted?", "Ask what the machine is for. Energy that does that job is useful, and all the rest is wasted."]
    - ["How do I work out the wasted energy?", "Take the useful energy away from the total energy put in."]
    - ["Could a machine run for ever by itself?", "A machine cannot keep doing a job for ever by itself, because it passes energy to its surroundings and cannot make more."]
    - ["What are the surroundings?", "The surroundings are everything around the thing that you are studying, such as the air, the floor and the walls."]
    - ["Where does the energy go after it has warmed the air?", "The energy spreads further and further, and in the end leaves the Earth for space as invisible infrared light."]
    - ["How do scientists know that energy is never destroyed?", "Scientists have measured the energy before and after all sorts of changes, and the totals match when everything is counted."]
    - ["Does my body waste energy?", "Your muscles pass most of their energy into warming you, which is why you get hot when you run."]
    - ["Why does my charger get warm?", "The current heats the parts inside a charger, so some energy warms it instead of reaching the battery."]
    - ["Does conservation of energy mean saving energy?", "In science, conservation of energy means that the total never changes. Saving energy means using less fuel or electricity."]
  glossary:
    surroundings: The surroundings are everything around an object, such as the air and the floor.
    wasted energy: Wasted energy is energy that goes somewhere that we did not want it to go.
    efficient: An efficient machine wastes only a small share of the energy that it is given.
    conservation of energy: Conservation of energy is the rule that energy is never made or destroyed.
    efficiency: Efficiency is the share of the energy put in that is transferred usefully.
    dissipate: To dissipate is to spread out into the surroundings.
    joule: The joule, written J, is the unit of energy.

- topic: Swapping height for speed
  idea: As something falls or rolls downhill, its gravitational potential energy becomes kinetic energy, and as it coasts upwards the swap goes the other way.
  problems:
    - Where does a roller coaster have the most gravitational potential energy? At the highest point.
    - At which point of its swing does a pendulum have the most kinetic energy? At the lowest point, where it is fastest.
    - Why does a toy car released higher up a ramp go faster at the bottom? It starts with more gravitational potential energy.
  facts:
    - Lifting an object stores gravitational potential energy, and more height or more mass means more is stored.
    - A moving object has kinetic energy, and it has more when it moves faster.
    - As an object rolls freely downhill, it loses gravitational potential energy and gains kinetic energy.
    - A swing moves fastest at its lowest point and stops for an instant at its highest points.
    - A ball released from rest cannot roll up higher than it started unless it is given extra energy.
    - Friction and air resistance pass some energy to the surroundings, so a swing left alone goes lower each time.
  steps:
    - {question: "What happens to your speed as you freewheel down a steep hill on a bike?", answer: "it increases", accepted: ["faster", "goes up", "I speed up"], wrong: ["it drops"], smaller: "Do you get faster or slower rolling down a steep hill?", why: "Your speed increases as you go down, so losing height goes with gaining speed."}
    - {question: "What happens to a ball's speed as it rolls up a slope?", answer: "it slows down", accepted: ["slower", "drops", "decreases"], wrong: ["it speeds up"], smaller: "Does a ball rolling uphill get faster or slower?", why: "The ball slows down as it climbs, so gaining height goes with losing speed."}
    - {question: "Does a toy car reach the bottom of a ramp moving faster if it starts from the top or from halfway down?", answer: "from the top", accepted: ["top", "higher"], wrong: ["halfway", "the same"], smaller: "Which gives a faster sledge ride, starting from the top of a hill or from halfway down?", why: "The car is faster from the top, because it has more height to lose on the way down."}
  beliefs:
    - belief: Thinks that a raised object has no energy until it moves.
      said: ["it has no energy at the top because it's still", "things only get energy once they start falling"]
      counter: {question: "Which will make a deeper dent in sand when let go, a marble held still high up or one held still just above the sand?", answer: "the high one", accepted: ["high", "higher"], wrong: ["the low one", "the same"], why: "The high marble makes the deeper dent, so it had more energy stored even while it was still."}
    - belief: Thinks that a run downhill can carry something higher than it started.
      said: ["it goes so fast it can get up a higher hill", "a swing goes higher than where you let go"]
      counter: {question: "If you let go of an empty swing without pushing, does it come back higher or a little lower?", answer: "a little lower", accepted: ["lower"], wrong: ["higher"], why: "The swing comes back a little lower, because it cannot gain energy and it passes some to the air."}
    - belief: Thinks that kinetic energy is greatest at the highest point.
      said: ["it has the most kinetic energy at the top", "a swing is fastest at its highest point"]
      counter: {question: "On a swing, where does the air rush past your face fastest, at the highest point or the lowest?", answer: "the lowest", accepted: ["lowest", "the bottom"], wrong: ["the highest"], why: "The air rushes past fastest at the lowest point, so that is where you have the most kinetic energy."}
    - belief: Thinks that a falling thing gains extra energy altogether.
      said: ["it makes energy as it goes down", "it has more total energy at the bottom", "going faster creates energy"]
      counter: {question: "If you roll a marble from one rim of a bowl without pushing, does it fly out over the far rim or stay inside?", answer: "it stays inside", accepted: ["stays", "inside", "stays in"], wrong: ["it flies out"], why: "The marble stays inside, so rolling down gave it no extra energy, and only swapped height for speed."}
    - belief: Thinks that steepness, and not height, decides the speed at the bottom.
      said: ["it's faster only because it's steeper", "the steepest ramp always gives most speed", "the height doesn't matter"]
      counter: {question: "Which leaves you going faster on a bike, freewheeling down a steep ramp as high as a kerb or down a long, gentler hill?", answer: "the long hill", accepted: ["hill", "the long one", "the higher one"], wrong: ["the steep ramp"], why: "The long hill leaves you faster, because you lose much more height, and height decides the energy."}
    - belief: Thinks that gravity is stronger higher up.
      said: ["it has more energy because gravity is stronger up there", "gravity pulls harder at the top", "things weigh more when they're high"]
      counter: {question: "Does your school bag feel heavier upstairs than downstairs, or the same?", answer: "the same", accepted: ["same", "no different"], wrong: ["heavier"], why: "The bag feels the same, so a higher thing stores more energy because it has further to fall, and not from a stronger pull."}
  transfer: {question: "Does a skateboarder rolling to and fro in a U-shaped ramp have more kinetic energy at the top or at the bottom?", answer: "at the bottom", accepted: ["bottom", "the lowest point"], wrong: ["at the top"], why: "The skateboarder has more kinetic energy at the bottom, because the energy stored by being high up has been swapped for speed."}
  asked:
    - ["Where did the energy at the top come from?", "A raised object gets its stored energy from whatever lifted it, such as a motor or your muscles."]
    - ["Why is the first hill of a roller coaster usually the highest?", "Without another push, roller coaster cars do not have enough energy to climb as high as the first hill again."]
    - ["What about halfway down?", "When a dropped ball is halfway down, about half of the energy stored by lifting it has become kinetic energy."]
    - ["Where is the energy when a swing finally stops?", "When a swing finally stops, its energy has spread out, very slightly warming the air and the swing."]
    - ["Does energy make things fall?", "The force of gravity makes things fall, and energy helps us to work out how fast they can go."]
    - ["How can something have energy when it is just sitting up high?", "Energy was needed to lift it against gravity. That energy stays stored, ready to be released if it falls."]
    - ["Where does the kinetic energy come from as something falls?", "The kinetic energy comes from the gravitational store, which empties as the thing gets lower."]
    - ["Where does the kinetic energy go when a ball rolls uphill?", "The kinetic energy goes mostly into the gravitational store, so the ball slows down as it gets higher."]
    - ["Why is a swing fastest at the bottom?", "At the bottom a swing has lost the most height, so the most energy has been swapped into movement."]
    - ["Does a swing have any energy at the top, when it stops for a moment?", "A swing at the top has no kinetic energy for an instant, but it has its greatest gravitational potential energy."]
    - ["Does the total energy change as a roller coaster goes down?", "The total stays the same. Gravitational energy becomes kinetic energy, and a little warms the track and the air."]
    - ["Do roller coaster cars have engines?", "Most roller coaster cars have no engine. A motor pulls them up the first hill or launches them, and then they coast."]
    - ["Why doesn't a ball roll back up to the same height?", "Friction and air resistance pass some of the ball's energy to the surroundings, so less is left for climbing."]
    - ["Would a pendulum swing for ever with no friction?", "With no friction or air resistance at all, a pendulum would keep swinging to the same height."]
    - ["How can I go higher and higher on a swing?", "You add energy from your muscles each time you lean and swing your legs, or someone adds it by pushing you."]
    - ["Does a heavier car go faster down a ramp?", "A heavier car reaches about the same speed. It stores more energy, but it also needs more energy to get to that speed."]
    - ["Does a steeper ramp make a car faster at the bottom?", "From the same height, a steeper ramp gets the car down sooner, but its speed at the bottom is about the same."]
    - ["Does twice the height give twice the speed?", "Twice the height gives twice the energy, but only about 1.4 times the speed. Twice the speed needs four times the height."]
    - ["Can something have kinetic and potential energy at the same time?", "A thing can have both at once. Halfway down a hill, a sledge is moving and still has height left to lose."]
    - ["Where does the energy go when a falling thing hits the ground?", "The energy goes into squashing and warming the thing and the ground, and a little is carried off by sound."]
    - ["Why is cycling uphill so much harder than downhill?", "Going up, your muscles must fill the gravitational store. Coming down, that store gives the energy back."]
  glossary:
    freewheel: To freewheel is to roll along on a bike without pedalling.
    friction: Friction is a force that acts against sliding between surfaces that touch.
    air resistance: Air resistance is the force of air acting against something that moves through it.
    kinetic energy: Kinetic energy is the energy that something has because it is moving.
    gravitational potential energy: Gravitational potential energy is the energy stored when something is raised against gravity.
    pendulum: A pendulum is a weight that swings to and fro on a string or rod.

- topic: How speed and mass affect the energy of a moving thing
  idea: A moving object has more kinetic energy when it has more mass, and much more when it moves faster.
  problems:
    - A lorry and a car travel at the same speed. Which has more kinetic energy? The lorry, because it has more mass.
    - Why does a faster car need a much longer distance to stop? It has much more kinetic energy for the brakes to transfer.
    - What happens to a ball's kinetic energy when its speed doubles? It becomes four times as great.
  facts:
    - Kinetic energy is the energy that an object has because it is moving.
    - At the same speed, twice the mass means twice the kinetic energy.
    - With the same mass, twice the speed means four times the kinetic energy.
    - A moving object can pass energy to whatever it hits.
    - To stop a moving object, all its kinetic energy must be transferred somewhere else.
  steps:
    - {question: "Which is likely to knock down more skittles, a ball rolled slowly or the same ball rolled fast?", answer: "the fast one", accepted: ["fast", "faster"], wrong: ["the slow one"], smaller: "Which hits the skittles harder, a slow ball or a fast one?", why: "The fast ball knocks down more skittles, so the same ball has more energy to pass on when it is faster."}
    - {question: "Rolling at the same speed, which knocks down more skittles, a bowling ball or a beach ball?", answer: "the bowling ball", accepted: ["bowling", "the heavy one"], wrong: ["the beach ball"], smaller: "Which is heavier, a bowling ball or a beach ball?", why: "The bowling ball knocks down more at the same speed, so mass makes a difference too."}
    - {question: "With the same brakes, do you need more room to stop your bike when going slowly or quickly?", answer: "quickly", accepted: ["fast", "faster"], wrong: ["slowly"], smaller: "Is it harder to stop when you are moving slowly or quickly?", why: "You need more room when going quickly, because the brakes have more energy to take away."}
  beliefs:
    - belief: Thinks that only speed affects kinetic energy.
      said: ["same speed means same energy", "mass doesn't matter for kinetic energy"]
      counter: {question: "Rolling at the same speed, which would shove a small box further, a golf ball or a table tennis ball?", answer: "the golf ball", accepted: ["golf", "the heavy one"], wrong: ["the table tennis ball", "the same"], why: "The golf ball shoves the box further at the same speed, so more mass means more kinetic energy."}
    - belief: Thinks that the heavier object always has more kinetic energy.
      said: ["the heavier one always has more kinetic energy", "speed doesn't change the energy"]
      counter: {question: "Which can knock over a skittle, a heavy ball lying still or a tennis ball rolling fast?", answer: "the tennis ball", accepted: ["tennis", "the moving one"], wrong: ["the heavy ball"], why: "The rolling tennis ball can knock it over, while a still ball has no kinetic energy however heavy it is."}
    - belief: Thinks that doubling the speed only doubles the kinetic energy.
      said: ["twice as fast means twice the kinetic energy", "double the speed just doubles the braking distance"]
      counter: {question: "A car's brakes stop it in 6 metres from 20 miles an hour and in 24 metres from 40, so is that twice as far or four times as far?", answer: "four times as far", accepted: ["four", "4", "four times"], wrong: ["twice as far"], why: "The distance is four times as far, because 24 is four lots of 6, so twice the speed means four times the kinetic energy."}
    - belief: Thinks that size, and not mass, decides kinetic energy.
      said: ["it has more energy because it's bigger", "large things always hit harder", "it's the size that counts"]
      counter: {question: "Rolling at the same speed, which knocks down more skittles, a huge beach ball or a smaller bowling ball?", answer: "the bowling ball", accepted: ["bowling", "the heavy one", "the smaller one"], wrong: ["the beach ball"], why: "The smaller bowling ball knocks down more, so it is mass that counts and not size."}
    - belief: Thinks that kinetic energy depends on having an engine or fuel.
      said: ["the lorry has more because its engine is bigger", "it has more fuel so more kinetic energy", "no engine means no kinetic energy"]
      counter: {question: "A rolling bowling ball has no engine or fuel, so does it have energy to knock skittles over, or none?", answer: "it has energy", accepted: ["has energy", "it does", "energy"], wrong: ["none"], why: "The ball has energy just because it is moving, so kinetic energy depends on mass and speed, and not on an engine."}
    - belief: Thinks that a lighter thing has more kinetic energy because it moves easily.
      said: ["light things have more energy because they move easier", "heavy things are slow so they have less", "the car has more because it's nippier"]
      counter: {question: "Which is harder to stop when they roll at the same speed, an empty trolley or a full one?", answer: "the full one", accepted: ["full", "the heavy one"], wrong: ["the empty one"], why: "The full trolley is harder to stop, because at the same speed more mass means more kinetic energy."}
  transfer: {question: "An adult and a small child run side by side at the same speed, so who has more kinetic energy?", answer: "the adult", accepted: ["adult", "the heavier one"], wrong: ["the child", "the same"], why: "The adult has more kinetic energy, because their speeds are the same and the adult has more mass."}
  asked:
    - ["Does something still have kinetic energy when it has stopped?", "A stopped object has no kinetic energy, though it may hold energy in other stores."]
    - ["Where does the energy go when I brake?", "When you brake on a bike, friction transfers most of your kinetic energy to the brakes and wheels, which get warmer."]
    - ["Why are speed limits low near schools?", "A slower car has much less kinetic energy, so it can stop in a far shorter distance."]
    - ["How is kinetic energy worked out?", "To find kinetic energy in joules, multiply the mass in kilograms by the square of the speed in metres per second, then halve the answer."]
    - ["Can a light thing have more kinetic energy than a heavy thing?", "A light object can have more kinetic energy than a heavy one if it is moving fast enough."]
    - ["Why does a heavier thing have more kinetic energy?", "Every kilogram of a moving thing carries energy, so at the same speed more kilograms carry more."]
    - ["Why does twice the speed give four times the energy?", "Something twice as fast takes twice as long to brake, and covers twice the ground each second. So the same brakes must work over four times the distance."]
    - ["What happens to kinetic energy at three times the speed?", "Three times the speed gives nine times the kinetic energy, because three times three is nine."]
    - ["Which matters more for kinetic energy, speed or mass?", "Changing the speed has the bigger effect. Doubling the mass doubles the kinetic energy, but doubling the speed makes it four times as great."]
    - ["Is kinetic energy the same as speed?", "Kinetic energy and speed are different. A lorry and a fly can have the same speed, but the lorry has far more kinetic energy."]
    - ["Is kinetic energy a force?", "Kinetic energy is not a force. It is the energy of a moving thing, and a force is needed to add to it or take it away."]
    - ["Where does a car's kinetic energy come from?", "A car's kinetic energy comes from the chemical store in its fuel or battery, or from rolling downhill."]
    - ["Where does the kinetic energy go in a crash?", "The energy goes into bending and warming the things that hit, and a little is carried off by sound."]
    - ["Why are fast crashes so much worse?", "A faster vehicle has much more kinetic energy, and all of it must go somewhere when the vehicle stops."]
    - ["Does a parked lorry have more kinetic energy than a moving bike?", "A parked lorry has no kinetic energy at all, so the moving bike has more."]
    - ["Do I have kinetic energy?", "You have kinetic energy whenever you move, and more when you run than when you walk."]
    - ["Does the direction of movement change kinetic energy?", "Direction makes no difference to kinetic energy. Only mass and speed count."]
    - ["How can a tiny space rock make a big crater?", "Space rocks travel many kilometres each second, so even a small one has a huge amount of kinetic energy."]
    - ["Do air and water have kinetic energy?", "Moving air and water have kinetic energy, which is how they can turn windmills and water wheels."]
    - ["What does kinetic mean?", "Kinetic means to do with movement. It comes from a Greek word for moving."]
    - ["How can I test which ball has more kinetic energy?", "Roll each ball into the same light box and measure how far the box slides. Further usually means that more energy was passed on."]
  glossary:
    square: The square of a number is that number multiplied by itself.
    transfer: To transfer energy is to move it from one store or place to another.
    braking distance: Braking distance is how far a vehicle goes while its brakes are stopping it.
    kinetic energy: Kinetic energy is the energy that something has because it is moving.
    mass: Mass is how much matter something has, measured in kilograms.
    collision: A collision is when objects bump into each other.

- topic: Renewable and non-renewable energy resources
  idea: A renewable resource is replaced naturally as fast as we use it, while a non-renewable resource is not and can run out.
  problems:
    - "Which is renewable: coal, natural gas, wind or uranium? Wind."
    - Why are fossil fuels called non-renewable? They take millions of years to form, and we use them far faster.
    - Give one advantage and one disadvantage of solar panels. They burn no fuel, but they do not work at night.
  facts:
    - Sunlight, wind, waves, tides, flowing rivers and heat from underground are renewable energy resources.
    - Coal, oil and natural gas are non-renewable because they take millions of years to form.
    - Nuclear fuel is not a fossil fuel, but it is non-renewable because the Earth's uranium is not replaced.
    - Wood is renewable as long as new trees grow to replace those that are cut down.
    - Burning fossil fuels releases carbon dioxide, which is warming the climate.
    - Wind turbines and solar panels burn no fuel, but their output depends on the weather.
  steps:
    - {question: "If solar panels collect sunshine all day today, will the Sun give out less light tomorrow or just the same?", answer: "just the same", accepted: ["same", "no change"], wrong: ["less"], smaller: "Does sunbathing make the Sun dimmer or leave it just the same?", why: "The Sun gives out just the same light tomorrow, so using sunshine does not leave any less for the future."}
    - {question: "If people keep digging coal from a mine, what happens to the coal there in the end?", answer: "it runs out", accepted: ["all gone", "used up", "none left"], wrong: ["it grows back"], smaller: "If you keep taking biscuits from a tin that nobody refills, do they run out or last for ever?", why: "The coal runs out, because nothing puts new coal back as fast as people dig it up."}
    - {question: "Which could be replaced in your lifetime, a tree that grows in 30 years or coal that forms in millions of years?", answer: "the tree", accepted: ["tree", "wood"], wrong: ["the coal"], smaller: "Which wait is shorter, 30 years for a tree or millions of years for coal?", why: "The tree could be replaced in your lifetime, so some resources come back quickly and others do not."}
  beliefs:
    - belief: Thinks that renewable means that the same fuel can be used again.
      said: ["renewable means you can use it again", "renewable means it can be recycled"]
      counter: {question: "Wood is renewable, so to get more do you burn the same log again or grow a new tree?", answer: "grow a new tree", accepted: ["new tree", "grow more"], wrong: ["burn it again"], why: "You grow a new tree, so renewable means that nature replaces a resource, and not that the same piece is used twice."}
    - belief: Thinks that anything natural is renewable.
      said: ["natural gas is renewable because it's natural", "coal comes from nature so it won't run out"]
      counter: {question: "Gold is natural, so once a gold mine has been emptied, does it fill up again next year or stay empty?", answer: "it stays empty", accepted: ["empty"], wrong: ["it fills up"], why: "The mine stays empty, so being natural does not mean that something is quickly replaced."}
    - belief: Thinks that nuclear fuel is renewable because it is not burnt.
      said: ["nuclear is renewable because it makes no smoke", "anything that isn't a fossil fuel is renewable"]
      counter: {question: "Uranium for nuclear power is dug out of mines, so once a mine is empty, does the uranium grow back or stay gone?", answer: "it stays gone", accepted: ["gone", "it runs out"], wrong: ["it grows back"], why: "The uranium stays gone, so nuclear fuel is non-renewable even though it makes no smoke."}
    - belief: Thinks that renewable means clean.
      said: ["it's renewable because it doesn't pollute", "renewable means good for the environment", "if it makes smoke it's non-renewable"]
      counter: {question: "Wood can be regrown, so it is renewable, but does a wood fire give off smoke or none at all?", answer: "it gives off smoke", accepted: ["smoke", "it does"], wrong: ["none"], why: "Wood is renewable and still makes smoke, so renewable is about being replaced and not about being clean."}
    - belief: Thinks that fossil fuels are renewable because more can form.
      said: ["more coal will form so it's renewable", "things keep dying so we'll get more oil", "fossil fuels come back eventually"]
      counter: {question: "If you eat a biscuit every day and someone adds one to the tin every hundred years, does the tin stay full or run out?", answer: "it runs out", accepted: ["runs out", "empty"], wrong: ["it stays full"], why: "The tin runs out, just as fossil fuels do, because they form far more slowly than we use them."}
    - belief: Thinks that a resource is non-renewable if it is not always available.
      said: ["solar isn't renewable because the sun goes down", "wind runs out when it's calm", "renewable means it works all the time"]
      counter: {question: "After a calm day, is the wind gone for good or does it blow again?", answer: "it blows again", accepted: ["comes back", "blows", "again"], wrong: ["gone for good"], why: "The wind blows again, so it is renewable even though it is not there all the time."}
  transfer: {question: "The tides keep coming in and going out however much we use them, so is tidal power renewable or non-renewable?", answer: "renewable", accepted: ["it is renewable"], wrong: ["non-renewable"], why: "Tidal power is renewable, because using today's tide does not stop tomorrow's from coming."}
  asked:
    - ["Why don't we use only renewables?", "Changing to renewable resources takes time and money, and we need storage or backup for calm, dark days."]
    - ["Won't the Sun run out one day?", "The Sun will shine for about five billion more years, and using its light does not shorten that time."]
    - ["Are renewables completely harmless?", "Every energy resource has some effect on nature, as when a dam floods a valley or burning wood makes smoke."]
    - ["Is electricity renewable?", "Electricity is a way of transferring energy, and it can be generated from renewable or non-renewable resources."]
    - ["Does nuclear power give off carbon dioxide?", "A running nuclear reactor gives off almost no carbon dioxide, but it leaves radioactive waste that must be stored safely."]
    - ["Why is coal non-renewable if it is still forming?", "Coal takes millions of years to form, and we burn it far faster than that."]
    - ["When will fossil fuels run out?", "Nobody knows exactly. Known supplies of oil and gas would last about fifty years at today's rate, and coal for over a hundred."]
    - ["How were fossil fuels made?", "Dead plants and tiny sea life were buried, then squashed and heated for millions of years until they became coal, oil and gas."]
    - ["Why can't we just make more coal or oil?", "People can make similar fuels, but it takes more energy than the fuels give back."]
    - ["Why is wood renewable when it gets burnt up?", "New trees can grow in tens of years to replace the ones that are burnt."]
    - ["Why isn't nuclear power renewable?", "Nuclear power uses uranium dug from the ground, and no new uranium forms to replace it."]
    - ["Why is natural gas non-renewable if it is natural?", "Natural only means that it is found in nature. The gas took millions of years to form, so it is not replaced as we use it."]
    - ["Can wind turbines use up the wind?", "Turbines slow the air just behind them, but the Sun's heating keeps making new wind."]
    - ["Why are fossil fuels bad for the planet?", "Burning fossil fuels gives off carbon dioxide, which warms the climate, and fumes that harm people's lungs."]
    - ["Why do people still use fossil fuels?", "Fossil fuels hold lots of energy, are easy to store and work in any weather, and many machines were built to use them."]
    - ["Does renewable mean the same as recyclable?", "Renewable means that nature replaces a thing, while recyclable means that its material can be made into something new."]
    - ["Is petrol a fossil fuel?", "Petrol and diesel are made from crude oil, so they are fossil fuels."]
    - ["Are batteries renewable?", "A battery is not an energy resource. It only stores energy, which may have come from a renewable or a non-renewable resource."]
    - ["Is water power renewable?", "Water power is renewable, because rain keeps refilling the rivers and lakes."]
    - ["If energy can't be destroyed, how can it run out?", "The energy does not run out, but the fuel does. After burning, its energy is too spread out to be useful."]
    - ["Is renewable energy free?", "Wind and sunshine are free, but turbines, panels and cables cost money to build and look after."]
  glossary:
    non-renewable: A non-renewable resource is one that is not replaced as fast as it is used, so it can run out.
    resource: An energy resource is something in nature that we can get useful energy from.
    uranium: Uranium is a metal, dug from the ground, that is used as nuclear fuel.
    carbon dioxide: Carbon dioxide is a gas, given off when most fuels burn, that traps heat round the Earth.
    renewable: A renewable resource is one that is replaced naturally as fast as it is used.
    fossil fuel: A fossil fuel is coal, oil or natural gas, formed from living things that died millions of years ago.
    biomass: Biomass is material from recently living things, such as wood, that can be used as fuel.
    geothermal: Geothermal energy comes from hot rocks under the ground.

- topic: Tracing energy resources back to the Sun
  idea: Most of our energy resources trace back to the Sun, because sunlight grows plants, drives the wind and lifts the water that falls as rain.
  problems:
    - Where did the energy stored in coal originally come from? The Sun, through photosynthesis in ancient plants.
    - How does hydroelectric power depend on the Sun? The Sun evaporates water, which falls as rain on high ground.
    - "Which does not get its energy from the Sun: wind, biomass, oil or geothermal? Geothermal."
  facts:
    - Plants use sunlight to make sugar, which stores energy chemically.
    - Coal formed from plants that were buried and squashed for millions of years.
    - Oil and natural gas formed mostly from tiny sea life, whose energy came from sunlight.
    - Wind blows because the Sun warms some parts of the Earth more than others.
    - The Sun evaporates water, which later falls as rain and fills the lakes behind dams.
    - Nuclear, geothermal and tidal energy do not come from sunlight.
  steps:
    - {question: "What does a tree need to fall on its leaves, besides rain, in order to grow?", answer: "sunlight", accepted: ["light", "the Sun", "sunshine"], wrong: ["soil", "snow"], smaller: "What is a plant missing when it is shut in a dark cupboard?", why: "A tree needs sunlight, because light gives it the energy that it stores in its wood."}
    - {question: "Lumps of coal sometimes show the prints of ancient leaves, so what kind of living things did coal form from?", answer: "plants", accepted: ["trees", "ferns"], wrong: ["dinosaurs", "rocks"], smaller: "Which living things have leaves?", why: "Coal formed from plants, so the energy in coal was first collected by leaves."}
    - {question: "What warms the sea so that water rises into the air and later falls as rain?", answer: "the Sun", accepted: ["sunlight", "sunshine"], wrong: ["the Moon"], smaller: "What shines on a puddle and helps to dry it up?", why: "The Sun warms the sea, so it supplies the energy that lifts water up to fall on high ground."}
  beliefs:
    - belief: Thinks that the energy in fossil fuels came from the ground.
      said: ["coal gets its energy from the ground", "the energy in coal comes from the soil"]
      counter: {question: "Coal formed from trees, so would those trees have grown or died in rich soil with no light at all?", answer: "they would have died", accepted: ["died", "not grown"], wrong: ["they would have grown"], why: "The trees would have died without light, so their energy came from sunshine and not from the soil."}
    - belief: Thinks that only solar panels use energy from the Sun.
      said: ["only solar power comes from the sun", "burning wood has nothing to do with the sun"]
      counter: {question: "Which would produce more firewood, young trees in a sunny field or the same trees in a dark cave?", answer: "a sunny field", accepted: ["field", "sunny"], wrong: ["a dark cave"], why: "Trees in a sunny field give more firewood, because wood stores energy that came from sunlight."}
    - belief: Thinks that every energy resource comes from sunlight.
      said: ["all our energy resources come from the sun", "geothermal heat is sunshine that soaked into the ground"]
      counter: {question: "Rocks get hotter the deeper you go in a mine, so is that heat coming from the sunshine above or from inside the Earth?", answer: "inside the Earth", accepted: ["inside", "below", "the Earth"], wrong: ["the sunshine"], why: "The heat comes from inside the Earth, because rocks warmed by sunshine would be hottest at the top."}
    - belief: Thinks that coal stores energy because sunshine warmed it.
      said: ["the sun heated the coal up", "coal soaked up heat from the sun", "sunlight shines on the coal and charges it"]
      counter: {question: "Coal lies deep underground until it is dug up, so has it been lying in sunshine or in the dark?", answer: "in the dark", accepted: ["dark"], wrong: ["in sunshine"], why: "Coal has been in the dark, so its energy must have been collected earlier, by living plants."}
    - belief: Thinks that the energy in meat has nothing to do with the Sun.
      said: ["meat doesn't come from the sun", "animals make their own energy", "only plant foods get energy from sunlight"]
      counter: {question: "If no sunlight ever reached a field, would its sheep still have grass to eat or go hungry?", answer: "go hungry", accepted: ["hungry", "starve", "no grass"], wrong: ["still have grass"], why: "The sheep would go hungry, so the energy in animals comes from sunlight by way of plants."}
    - belief: Thinks that hydroelectric energy starts with the water itself.
      said: ["the energy just comes from the water", "rivers have nothing to do with the sun", "the dam makes the energy"]
      counter: {question: "If water never rose into clouds and fell as rain again, would a mountain lake behind a dam keep refilling or run dry?", answer: "run dry", accepted: ["dry", "empty", "run out"], wrong: ["keep refilling"], why: "The lake would run dry, so a dam depends on the Sun lifting water back up."}
  transfer: {question: "You get energy from milk, and the cow got it from grass, so where did the grass get it?", answer: "the Sun", accepted: ["sunlight", "light"], wrong: ["the soil", "water"], why: "The grass got its energy from the Sun, by using light to make sugar in its leaves."}
  asked:
    - ["Is oil made from dinosaurs?", "Oil formed mainly from tiny living things that sank to the bottom of ancient seas."]
    - ["Is there real sunlight trapped in coal?", "Coal has no light trapped in it, but it holds energy from sunlight that ancient plants stored chemically."]
    - ["Where does the energy of waves come from?", "Most sea waves are made by the wind, and the wind is driven by the Sun's heating."]
    - ["What causes the tides?", "Tides are caused by the gravity of the Moon, and partly of the Sun, as the Earth spins."]
    - ["Where does the Sun get its energy?", "The Sun releases energy by joining hydrogen into helium in its centre, which is called nuclear fusion."]
    - ["How did the Sun's energy get into coal?", "Ancient plants used sunlight to grow. They were buried and slowly became coal, which kept some of that stored energy."]
    - ["How did the Sun's energy get into oil under the sea?", "Tiny living things near the surface grew using sunlight, then sank, were buried and slowly became oil."]
    - ["How does the Sun make the wind?", "The Sun heats some places more than others. Warm air rises there, and cooler air flows in as wind."]
    - ["How does hydroelectric power come from the Sun?", "The Sun evaporates water, which falls as rain on high ground and can then flow down through turbines."]
    - ["Does my energy come from the Sun?", "Your energy comes from the Sun by way of food. You eat plants, or animals that ate plants."]
    - ["Can I get energy by sunbathing instead of eating?", "Sunshine can warm you but cannot feed you, because your body cannot use light to make food as plants do."]
    - ["How do plants store the Sun's energy?", "Plants use light to make sugar from carbon dioxide and water, and turn that sugar into starch and wood."]
    - ["Which energy resources do not come from sunlight?", "Geothermal, nuclear and tidal energy do not come from sunlight."]
    - ["Why is the inside of the Earth hot?", "Some heat is left from when the Earth formed, and more is released by radioactive atoms in its rocks."]
    - ["Where does the energy in nuclear fuel come from?", "The energy is stored in the centres of uranium atoms, which were made by stars before the Sun existed."]
    - ["Why isn't coal renewable if its energy came from the Sun?", "The Sun keeps shining, but turning plants into coal takes millions of years, so the coal is not replaced in time."]
    - ["How can wind blow at night if it comes from the Sun?", "Land, sea and air stay unevenly warm after sunset, and the Sun is always heating some part of the Earth."]
    - ["How does the Sun's energy get to the Earth?", "The Sun's energy crosses empty space as light, including kinds that we cannot see, and takes about eight minutes."]
    - ["How do we know that coal came from plants?", "Coal often holds fossils of leaves, bark and roots, and bits of plants show up in it under a microscope."]
    - ["Does a petrol car run on energy from the Sun?", "A petrol car's energy did come from the Sun. Petrol is made from oil, which formed from sea life that depended on sunlight."]
    - ["Is the Sun burning like a coal fire?", "The Sun is not on fire. It releases energy by joining the centres of hydrogen atoms together, which needs no oxygen."]
  glossary:
    evaporate: To evaporate is to change from a liquid into a gas.
    biomass: Biomass is material from recently living things, such as wood, that can be used as fuel.
    resource: An energy resource is something in nature that we can get useful energy from.
    photosynthesis: Photosynthesis is how plants use light to make sugar from carbon dioxide and water.
    fossil fuel: A fossil fuel is coal, oil or natural gas, formed from living things that died millions of years ago.
    hydroelectric: Hydroelectric power is electricity generated from water flowing downhill.
    geothermal: Geothermal energy comes from hot rocks under the ground.

- topic: How a power station generates electricity
  idea: Most power stations use moving steam, gas or water to spin a turbine, which turns a generator that produces electricity.
  problems:
    - "Put these parts of a coal power station in order: generator, boiler, turbine. Boiler, turbine, generator."
    - What do wind farms, hydroelectric dams and nuclear power stations have in common? They all use turbines to turn generators.
    - What is the job of the steam in a power station? It spins the turbine.
  facts:
    - In a coal or nuclear power station, energy from the fuel boils water into steam.
    - A turbine has blades that spin when steam, water or air pushes past them.
    - A generator produces electricity when a magnet spins inside coils of wire.
    - Wind turbines and hydroelectric stations turn their generators without burning any fuel.
    - A power station transfers energy from a resource, and does not create energy.
    - Solar cells produce electricity directly from light, without a turbine.
  steps:
    - {question: "What rushes out of a kettle's spout when the water boils?", answer: "steam", accepted: ["mist", "water vapour", "water vapor"], wrong: ["smoke"], smaller: "Is it steam or smoke that comes from boiling water?", why: "Steam rushes out, which shows that heating water can make a fast-moving jet of gas."}
    - {question: "What does a toy windmill do when a jet of air hits its blades?", answer: "it spins", accepted: ["turns", "goes round"], wrong: ["it stays still"], smaller: "When you blow on a toy windmill, does it spin or stay still?", why: "The windmill spins, which shows that a moving gas can turn a set of blades."}
    - {question: "What must you do to the handle of a wind-up torch to make it light?", answer: "turn it", accepted: ["wind it", "spin it"], wrong: ["heat it"], smaller: "Does a wind-up torch need you to turn its handle or just hold it?", why: "You must turn the handle, which shows that a turning movement can be used to produce electricity."}
  beliefs:
    - belief: Thinks that a generator creates energy from nothing.
      said: ["the generator makes energy by itself", "once it's spinning it gives energy for ever"]
      counter: {question: "If nobody ever winds a wind-up torch again, does it shine for ever or go out?", answer: "it goes out", accepted: ["goes out", "stops", "fades"], wrong: ["it shines for ever"], why: "The torch goes out, because its generator only passes on the energy that someone puts in by winding."}
    - belief: Thinks that wind turbines are fans that use electricity to make wind.
      said: ["wind turbines make the wind", "electricity spins the blades like a fan"]
      counter: {question: "Does a toy windmill spin because the wind blows, or does the wind blow because the windmill spins?", answer: "because the wind blows", accepted: ["the wind spins it", "the first"], wrong: ["the windmill makes wind"], why: "The windmill spins because the wind blows, and a wind turbine takes energy from the wind in the same way."}
    - belief: Thinks that every power station burns fuel.
      said: ["all power stations burn something", "you can't generate electricity without fuel"]
      counter: {question: "What turns the blades of a wind turbine, burning fuel or moving air?", answer: "moving air", accepted: ["air", "the wind"], wrong: ["burning fuel"], why: "Moving air turns the blades, so electricity can be generated without burning anything."}
    - belief: Thinks that fuel or steam turns straight into electricity.
      said: ["the coal turns into electricity", "the steam goes down the wires", "burning makes the electricity come out"]
      counter: {question: "When a pan of water boils on a camp fire, do you get electricity or just heat and steam?", answer: "just heat and steam", accepted: ["heat", "steam", "heat and steam"], wrong: ["electricity"], why: "You get just heat and steam, so a power station also needs a turbine and a generator."}
    - belief: Thinks that the turbine itself produces the electricity.
      said: ["the turbine makes the electricity", "anything that spins makes electricity", "you don't need the generator"]
      counter: {question: "Does a plain toy windmill produce electricity as it spins, or does it just go round?", answer: "it just goes round", accepted: ["goes round", "just spins", "no electricity"], wrong: ["it produces electricity"], why: "The toy just goes round, so spinning blades must be joined to a generator to produce electricity."}
    - belief: Thinks that electricity starts at the socket.
      said: ["electricity just comes from the plug", "the socket makes it", "it's stored in the walls"]
      counter: {question: "When a storm brings down cables miles away, do the sockets in the homes they supply keep working or stop?", answer: "they stop", accepted: ["stop", "power cut", "go off"], wrong: ["they keep working"], why: "The sockets stop, so the energy comes along cables from far away and is not made in the wall."}
  transfer: {question: "In a hydroelectric dam, what rushes through to spin the turbine in place of steam?", answer: "water", accepted: ["falling water", "the river"], wrong: ["fuel", "electricity"], why: "Water rushes through and spins the turbine, doing the same job that steam does in other power stations."}
  asked:
    - ["What is the difference between a turbine and a generator?", "The turbine is the part that is pushed round, and the generator uses that turning to produce electricity."]
    - ["Is that smoke coming from the wide towers?", "The white clouds above cooling towers are tiny drops of water."]
    - ["Does a nuclear power station burn its fuel?", "Nuclear fuel gets hot because the centres of its atoms split, without any burning."]
    - ["How does the electricity get to my house?", "A network of cables called the grid links power stations to homes."]
    - ["Does all the fuel's energy reach us?", "In a power station, much of the fuel's energy, often about half or more, ends up warming the surroundings."]
    - ["How does a generator make electricity?", "A magnet spins inside coils of wire, and its moving magnetic field pushes the electrons in the wire along."]
    - ["Would a generator work if the magnet stayed still?", "A still magnet beside a still coil produces no current. The magnet or the coil has to keep moving."]
    - ["Why does a power station need steam?", "Water swells enormously when it boils, so the steam rushes out hard enough to spin a turbine."]
    - ["What does the boiler do in a power station?", "The boiler uses heat from the burning fuel to turn water into steam."]
    - ["What happens to the steam after the turbine?", "The steam is cooled back into water, which goes to the boiler to be used again."]
    - ["Why are power stations often next to rivers or the sea?", "Power stations need lots of cold water to cool their steam back into water."]
    - ["What are the energy transfers in a coal power station?", "Energy goes from the fuel's chemical store to hot steam, then to the spinning turbine and generator, and is carried away electrically."]
    - ["Why does the generator need to be pushed all the time?", "A generator passes energy on to the circuit, which would slow it down, so the turbine has to keep driving it."]
    - ["Could a generator power a motor that turns the same generator?", "The pair would soon stop, because each wastes some energy by heating and neither can make more."]
    - ["Do solar panels have turbines?", "Solar panels have no turbines. Light frees electrons inside the panel, which drives a current directly."]
    - ["How is a nuclear power station different from a coal one?", "A nuclear station gets its heat by splitting atoms instead of burning coal. Both use steam, a turbine and a generator."]
    - ["Is the water used up in a hydroelectric dam?", "The water is not used up. It turns the turbine and flows on down the river."]
    - ["Does a power station store electricity?", "Most power stations store none, and generate it at the moment that it is needed. Spare energy can be kept in big batteries or by pumping water uphill."]
    - ["Does a generator make new electrons?", "A generator makes no electrons. It pushes the ones that are already in the wires."]
    - ["How can a generator make a bigger voltage?", "Spinning faster, using a stronger magnet or having more turns of wire all give a bigger voltage."]
    - ["Who invented the generator?", "Michael Faraday found in 1831 that a moving magnet can make a current, and he built the first simple generator."]
  glossary:
    generate: To generate electricity is to produce it, using energy from somewhere else.
    hydroelectric: Hydroelectric power is electricity generated from water flowing downhill.
    coil: A coil is a wire wound round and round in loops.
    fuel: A fuel is a substance, such as coal or uranium, that is used to release energy.
    turbine: A turbine is a wheel with blades that is spun by a moving gas or liquid.
    generator: A generator is a machine that produces electricity when it is turned.
    boiler: A boiler is the part of a power station where water is heated into steam.

- topic: Power is how fast energy is transferred
  idea: Power is the energy transferred each second, so the total energy that a device transfers depends on both its power and how long it runs.
  problems:
    - Which costs more to run for an hour, a 2000 W heater or a 10 W lamp? The heater, because it transfers more energy each second.
    - Two children of equal weight climb the same stairs, one in 5 s and one in 10 s. Who has more power? The faster one.
    - How much energy does a 2 kW oven transfer in 3 hours? It transfers 6 kWh.
  facts:
    - Power tells you how quickly energy is transferred.
    - One watt is one joule of energy each second, and a kilowatt is 1000 watts.
    - The energy that a device transfers equals its power multiplied by the time that it runs.
    - A low-power device left on for a long time can transfer more energy than a high-power device used briefly.
    - Electricity bills charge for energy, measured in kilowatt-hours.
  steps:
    - {question: "Which fills a bucket sooner, a gushing tap or a trickling tap?", answer: "the gushing tap", accepted: ["gushing", "the fast one"], wrong: ["the trickling tap"], smaller: "Which gives more water each second, a gush or a trickle?", why: "The gushing tap fills it sooner by giving more water each second, and machines differ in how much energy they pass on each second."}
    - {question: "Which drains more from a torch's battery, one minute of shining or one hour?", answer: "one hour", accepted: ["an hour", "the longer one"], wrong: ["one minute"], smaller: "Is a torch battery more run down after a minute of shining or after an hour?", why: "One hour drains more, so the energy transferred depends on how long something runs."}
    - {question: "If a lamp takes in 10 joules every second, how many joules does it take in 3 seconds?", answer: "30", accepted: ["thirty", "30 joules"], wrong: ["10", "13"], smaller: "What is 3 lots of 10?", why: "The lamp takes in 30 joules, because 10 joules in each of 3 seconds makes 3 lots of 10."}
  beliefs:
    - belief: Thinks that the more powerful device always uses more energy.
      said: ["more watts always uses more energy", "power and energy are the same thing"]
      counter: {question: "Which lets out more water, a tap gushing for one second or a tap trickling all day?", answer: "trickling all day", accepted: ["trickling", "the slow one"], wrong: ["gushing"], why: "The all-day trickle lets out more water, just as a low-power device left on for long enough transfers more energy."}
    - belief: Thinks that only the running time affects the energy used.
      said: ["everything uses the same electricity in an hour", "the watts don't matter only the time does"]
      counter: {question: "Which would drain the same kind of battery sooner, a tiny dim bulb or a big bright bulb of the same type?", answer: "the bright one", accepted: ["bright", "big"], wrong: ["the dim one", "the same"], why: "The bright bulb drains it sooner, because it takes more energy each second, so power matters as well as time."}
    - belief: Thinks that doing the same job faster takes more energy.
      said: ["the faster one does more work", "running up the stairs gives you more height energy", "quicker means more joules"]
      counter: {question: "If you fill one bucket quickly and a matching bucket slowly, does the first hold more water or the same?", answer: "the same", accepted: ["same", "equal"], wrong: ["more"], why: "Both hold the same, just as the same job takes the same useful energy, and doing it faster only means more power."}
    - belief: Thinks that a bigger appliance always has more power.
      said: ["it uses more because it's bigger", "a big telly has more watts than a kettle", "small things don't use much electricity"]
      counter: {question: "Which heats things up faster, and so passes on more energy each second, a small kettle or a big television?", answer: "the kettle", accepted: ["kettle", "the small one"], wrong: ["the television"], why: "The small kettle passes on far more energy each second, so size does not tell you the power."}
    - belief: Thinks that taking longer means more power.
      said: ["the slower one has more power because it works longer", "more time means more power", "you times by the time to get power"]
      counter: {question: "Two cranes lift matching loads to the same roof, one in a minute and one in an hour, so which is more powerful?", answer: "the one-minute crane", accepted: ["a minute", "the fast one", "the first"], wrong: ["the one-hour crane"], why: "The one-minute crane is more powerful, because it transfers the same energy in less time."}
  transfer: {question: "Which boils the same amount of water sooner, a 1000 watt kettle or a 3000 watt kettle?", answer: "the 3000 watt kettle", accepted: ["3000", "the more powerful one"], wrong: ["1000", "the same"], why: "The 3000 watt kettle boils it sooner, because it transfers three times as much energy each second."}
  asked:
    - ["Is a kilowatt-hour power or energy?", "A kilowatt-hour is energy, the amount that a one kilowatt device transfers in one hour."]
    - ["Does a more powerful kettle cost more to boil?", "A more powerful kettle needs about the same energy to boil the same water, but it transfers that energy in less time."]
    - ["Which things at home have the highest power?", "Things that heat, such as electric showers, ovens and kettles, usually have the highest power."]
    - ["Do more watts always mean a brighter bulb?", "Watts measure energy taken in each second, so an efficient LED can be brighter than an old bulb with more watts."]
    - ["How do I work out the cost?", "To find the cost of running a device, multiply its power in kilowatts by the hours of use, and then by the price of one kilowatt-hour."]
    - ["What is the difference between power and energy?", "Energy is the total amount transferred, and power is how quickly it is transferred, like the water in a bath and the flow from the tap."]
    - ["What does 2000 W on a heater mean?", "A 2000 W heater transfers 2000 joules of energy every second that it is heating."]
    - ["How do I work out power?", "Divide the energy in joules by the time in seconds, which gives the power in watts."]
    - ["How do I change watts into kilowatts?", "Divide the watts by one thousand, so 2000 watts is 2 kilowatts."]
    - ["Why do we multiply power by time to get energy?", "Power is the energy for each second, so multiplying by the number of seconds gives the total."]
    - ["Why do bills use kilowatt-hours instead of joules?", "A joule is so small that the numbers would be huge. One kilowatt-hour is 3.6 million joules."]
    - ["Does kWh mean kilowatts per hour?", "The letters kWh mean kilowatts multiplied by hours. A 2 kilowatt oven heating for 3 hours transfers 6 kWh."]
    - ["Why does the faster child on the stairs have more power?", "Children of equal weight transfer the same energy in lifting themselves, but the faster one does it in fewer seconds."]
    - ["Does powerful mean the same as strong?", "In science they are different. Strong means giving a big force, while powerful means transferring energy quickly."]
    - ["Are watts the same as volts?", "Volts measure the electrical push, and watts measure the energy transferred each second."]
    - ["Why do heaters need so much more power than lamps?", "Warming a room or a kettle of water takes far more energy each second than making enough light to see by."]
    - ["Can a lamp ever cost more to run than a heater?", "A lamp can cost more if it is on for long enough. A 10 watt lamp for a day uses more than a 2000 watt heater for five minutes."]
    - ["Do things use energy on standby?", "Things on standby use a little energy each second, which adds up over many days."]
    - ["How much power does my body have?", "Sitting still, your body transfers roughly 70 to 100 watts. Running upstairs takes several hundred watts or more."]
    - ["Why is the unit of power called the watt?", "The watt is named after James Watt, a Scottish engineer who improved the steam engine."]
    - ["How can we make our electricity bill smaller?", "Use high-power things, such as heaters and electric showers, for less time, and switch off what you are not using."]
  glossary:
    kilowatt: A kilowatt, written kW, is 1000 watts.
    kilowatt-hour: A kilowatt-hour, written kWh, is the energy that a one kilowatt device transfers in one hour.
    device: A device is a machine or gadget made to do a job.
    power: Power is the amount of energy transferred each second.
    watt: The watt, written W, is the unit of power, equal to one joule each second.
    joule: The joule, written J, is the unit of energy.
    appliance: An appliance is a machine used in the home, such as a kettle or a fridge.

- topic: Why a longer lever makes a job easier
  idea: A force has a bigger turning effect further from the pivot, so a long lever lets a small force move a large load.
  problems:
    - Why is a tight nut easier to undo with a long spanner? The same force gives a bigger moment further from the pivot.
    - Where should the fulcrum go to lift a rock most easily with a crowbar? Close to the rock.
    - A force of 20 N acts at right angles to a handle, 0.5 m from the pivot. What is the moment? It is 10 Nm.
  facts:
    - A lever is a stiff bar that turns about a point called the pivot or fulcrum.
    - The turning effect of a force is called its moment.
    - For a push at right angles to a lever, the moment is the force multiplied by its distance from the pivot.
    - A lever needs less effort when the load is close to the pivot and the effort is far from it.
    - When a lever lets you use less force, your end has to move further than the load, so no energy is gained.
  steps:
    - {question: "Which parts does a door swing on?", answer: "the hinges", accepted: ["hinge"], wrong: ["the handle", "the lock"], smaller: "Is a door joined to its frame by the hinges or by the handle?", why: "A door swings on its hinges, so they are its pivot, the place that it turns about."}
    - {question: "Is a heavy door easier to push open near its hinges or near its handle?", answer: "near the handle", accepted: ["handle", "far from the hinges"], wrong: ["near the hinges"], smaller: "Where do people usually push a door, on the handle side or the hinge side?", why: "The door is easier to push near the handle, which is the part furthest from the hinges."}
    - {question: "Which moves further as a door opens, the edge with the handle or the edge with the hinges?", answer: "the handle edge", accepted: ["handle", "the outer edge"], wrong: ["the hinge edge"], smaller: "Which edge of a door swings out into the room, the handle edge or the hinge edge?", why: "The handle edge moves further, so the easier push has to be kept up over a longer distance."}
  beliefs:
    - belief: Thinks that pushing near the pivot works best.
      said: ["it's easier if you push close to the pivot", "a short handle gives more turning force"]
      counter: {question: "Which would lift a tight lid off a tin more easily, a small coin or a long spoon handle?", answer: "the long spoon", accepted: ["spoon", "the long one"], wrong: ["the coin"], why: "The long spoon works more easily, because your hand pushes much further from the pivot."}
    - belief: Thinks that a lever makes the load lighter.
      said: ["the lever makes the rock weigh less", "the load loses weight on a lever"]
      counter: {question: "When you lift a friend on a seesaw, does your friend's body really weigh less or the same as before?", answer: "the same", accepted: ["same", "no change"], wrong: ["less"], why: "Your friend weighs the same, so a lever changes the force that you need and not the weight of the load."}
    - belief: Thinks that only the size of a force decides its turning effect.
      said: ["it doesn't matter where you push on a lever", "the same force always turns it just as well"]
      counter: {question: "With the same one-finger push, does a heavy door move more easily near its hinges or near its handle?", answer: "near the handle", accepted: ["handle", "far from the hinges"], wrong: ["near the hinges", "the same"], why: "The same push works better near the handle, so turning depends on distance from the pivot as well as on force."}
    - belief: Thinks that a long lever works because it is heavier or stronger.
      said: ["the long spanner is heavier so it pushes more", "it works because it's bigger and stronger", "more metal gives more force"]
      counter: {question: "If you hold a long, heavy spanner right next to the nut, is the nut easier or harder to turn than holding the far end?", answer: "harder", accepted: ["more difficult"], wrong: ["easier", "the same"], why: "It is harder with the very same spanner, so what helps is distance from the pivot and not the tool's weight."}
    - belief: Thinks that the pivot should be far from the load.
      said: ["put the pivot near your hands", "the rock should be far from the pivot", "the middle is always the best place for the pivot"]
      counter: {question: "Is a friend on a seesaw easier to lift when she sits close to the middle or right at her end?", answer: "close to the middle", accepted: ["middle", "close", "near the pivot"], wrong: ["at her end"], why: "She is easier to lift close to the middle, so a load should be near the pivot."}
    - belief: Thinks that a lever gives extra energy.
      said: ["the lever gives you more energy", "you get something for nothing", "a lever does some of the work for free"]
      counter: {question: "When you lever the lid off a tin with a long spoon, which moves further, your hand or the lid's edge?", answer: "my hand", accepted: ["hand", "my end"], wrong: ["the lid", "the same"], why: "Your hand moves much further, so you pay for the bigger force with extra distance and gain no energy."}
  transfer: {question: "Which would cut a thick branch with less effort, garden cutters with long handles or with short handles?", answer: "long handles", accepted: ["long", "longer"], wrong: ["short handles"], why: "Long handles need less effort, because your hands push further from the pivot and have a bigger turning effect."}
  asked:
    - ["Where does the extra force come from?", "A lever swaps a small force moving a long way for a big force moving a short way."]
    - ["Is the pivot always in the middle?", "A lever's pivot need not be in the middle, and can be at one end, like the wheel of a wheelbarrow."]
    - ["Why do scissors cut best near the screw?", "The screw in a pair of scissors is the pivot, and the blades press with more force close to it."]
    - ["Do all levers make the force bigger?", "Some levers, such as your forearm, give a smaller force but a bigger, faster movement."]
    - ["Does a moment have anything to do with time?", "When we talk about levers, a moment means the turning effect of a force, and has nothing to do with time."]
    - ["Why does pushing further from the pivot help?", "Further out, your hand moves a longer way for the same turn, so the job is spread out and needs less force."]
    - ["How do I find the pivot on a lever?", "Look for the point that stays in place while the rest turns, such as a door's hinge or the screw in scissors."]
    - ["Is a fulcrum the same as a pivot?", "Fulcrum and pivot are two names for the point that a lever turns about."]
    - ["Why should the pivot be close to the load?", "Close to the pivot, the load has only a small turning effect, so a small push on the long end can beat it."]
    - ["Does a lever make the load lighter?", "The load weighs just the same. A lever only changes how hard you have to push to move it."]
    - ["How do I work out a moment?", "Multiply the force in newtons by its distance from the pivot in metres, for a push at right angles to the lever."]
    - ["What does Nm mean?", "Nm means newton metres, the unit of a moment. It comes from multiplying newtons by metres."]
    - ["Does twice the length mean half the force?", "Pushing twice as far from the pivot needs only half the force for the same turning effect."]
    - ["Could I lift a car with a long enough lever?", "You could raise a car with a long, strong lever and a firm pivot, but it would rise only a tiny way for each big push."]
    - ["Why don't we make all levers really long?", "A very long lever is heavy and awkward, can bend or snap, and your end has to move a very long way."]
    - ["Why are door handles far from the hinges?", "Far from the hinges, a small push or pull has a big enough turning effect to move the door."]
    - ["What happens if I push right on the pivot?", "A push right on the pivot has no turning effect, because its distance from the pivot is zero."]
    - ["Does it matter which way I push on a lever?", "A push at right angles to the lever turns it best. A push along the lever, straight at the pivot, does not turn it at all."]
    - ["What levers are there at home?", "Scissors, bottle openers, door handles, nutcrackers, tweezers and wheelbarrows are all levers."]
    - ["Are there levers in my body?", "Many of your bones are levers. Your joints are the pivots, and your muscles give the effort."]
    - ["What are the three classes of lever?", "First-class levers have the pivot in the middle, like seesaws. Second-class ones have the load there, like wheelbarrows, and third-class ones the effort, like tweezers."]
  glossary:
    lever: A lever is a stiff bar that turns about a pivot.
    fulcrum: A fulcrum, or pivot, is the point that a lever turns about.
    spanner: A spanner, or wrench, is a tool for turning nuts and bolts.
    crowbar: A crowbar is a strong metal bar used as a lever.
    pivot: A pivot, or fulcrum, is the point that a lever turns about.
    effort: The effort is the force that you put on a machine.
    load: The load is the thing that a machine has to move, or the force needed to move it.
    moment: A moment is the turning effect of a force, measured in newton metres.

- topic: How to balance a seesaw
  idea: A seesaw balances when weight multiplied by distance from the pivot is the same on both sides, so the heavier person sits closer in.
  problems:
    - Where should an adult sit to balance a child on a seesaw? Closer to the pivot than the child.
    - A 300 N child sits 2 m from the pivot. How far away must a 600 N adult sit to balance? At 1 m on the other side.
    - Why does a tower crane have a counterweight? Its moment helps to balance the moment of the load.
  facts:
    - The turning effect of a weight on a level beam is the weight multiplied by its distance from the pivot.
    - A beam balances when the clockwise and anticlockwise turning effects are equal.
    - A light object far from the pivot can balance a heavy object close to the pivot.
    - Twice the weight balances at half the distance from the pivot.
    - Equal weights only balance on a seesaw when they are equally far from the pivot.
  steps:
    - {question: "If an adult and a small child sit at opposite ends of a seesaw, whose end goes down?", answer: "the adult's", accepted: ["adult", "the heavier one"], wrong: ["the child's"], smaller: "Who is heavier, an adult or a small child?", why: "The adult's end goes down, because at the same distance a bigger weight has a bigger turning effect."}
    - {question: "Twins balance on a seesaw and then one slides in towards the middle, so does that twin's side go up or down?", answer: "up", accepted: ["it rises"], wrong: ["down"], smaller: "If your side of a seesaw presses down less well than the other, does it go up or down?", why: "That twin's side goes up although nobody's weight has changed, so sitting closer in gives a smaller turning effect."}
    - {question: "To lift a friend on a seesaw more easily, should you sit near the middle or near your end?", answer: "near the end", accepted: ["end", "further out"], wrong: ["near the middle"], smaller: "Is a door easier to turn by pushing near the hinge or near its far end?", why: "Sitting near the end works better, because your weight has a bigger turning effect further from the middle."}
  beliefs:
    - belief: Thinks that the heavier side always goes down.
      said: ["the heavier person always goes down", "only equal weights can balance"]
      counter: {question: "If an adult sits right over the middle of a seesaw and a child sits on one end, does the child's end go up or down?", answer: "down", accepted: ["it goes down"], wrong: ["up"], why: "The child's end goes down, because a weight right over the pivot has no turning effect, however heavy it is."}
    - belief: Thinks that the heavier person should sit further out.
      said: ["the heavy one should sit further from the middle", "move the big weight outwards to balance it"]
      counter: {question: "An adult's side of a seesaw is already down, so would moving further out make it easier or harder for a child to lift it?", answer: "harder", accepted: ["more difficult"], wrong: ["easier"], why: "Moving out makes the adult harder to lift, so a heavier person must move inwards to balance."}
    - belief: Adds the weight and the distance instead of multiplying them.
      said: ["you add the weight and the distance", "a moment is the force plus the distance"]
      counter: {question: "If you sit exactly over a seesaw's pivot, at a distance of zero, does your weight tip it or leave it level?", answer: "it leaves it level", accepted: ["level", "no tipping", "balanced"], wrong: ["it tips it"], why: "The seesaw stays level, and multiplying by zero gives that answer, while adding would wrongly give a turning effect."}
    - belief: Thinks that equal distances are enough to balance.
      said: ["they just need to sit the same distance away", "it balances if both sit on the ends", "weight doesn't matter only where you sit"]
      counter: {question: "If an adult and a toddler each sit right at the ends of a seesaw, does it balance or tip?", answer: "it tips", accepted: ["tips", "the adult goes down"], wrong: ["it balances"], why: "The seesaw tips although the distances match, so weight matters as well as distance."}
    - belief: Thinks that moving along a seesaw changes a person's weight.
      said: ["you get lighter near the middle", "you weigh more at the end", "moving in makes their weights the same"]
      counter: {question: "If you carry bathroom scales from the middle of a bench to its end and stand on them again, is your weight different or the same?", answer: "the same", accepted: ["same", "no change"], wrong: ["different"], why: "Your weight is the same in both places, so moving along a seesaw changes only its turning effect."}
    - belief: Thinks that equal weights always balance.
      said: ["same weight always balances", "twins balance wherever they sit", "it's balanced because the weights match"]
      counter: {question: "One twin sits at the end of a seesaw and the other sits close to the middle, so does it balance or tip?", answer: "it tips", accepted: ["tips", "the end one goes down"], wrong: ["it balances"], why: "The seesaw tips towards the twin at the end, so equal weights balance only at equal distances."}
  transfer: {question: "One coin lies 10 cm from the pivot of a ruler balanced at its middle, so how far out on the other side should a pile of two such coins go?", answer: "5 cm", accepted: ["5", "five"], wrong: ["10 cm", "20 cm"], why: "The pile goes at 5 cm, because twice the weight balances at half the distance, as 2 times 5 equals 1 times 10."}
  asked:
    - ["Where do I measure the distance from?", "To find a turning effect on a level seesaw, measure from the pivot to the point where the weight acts."]
    - ["Why do we multiply the weight by the distance?", "Doubling either a weight or its distance from the pivot doubles the turning effect, which is why the two are multiplied."]
    - ["What if two people sit on one side?", "When two people sit on one side of a seesaw, work out each person's turning effect and add the two together."]
    - ["Does the seesaw's own weight matter?", "An even seesaw with its pivot in the middle balances itself, so you can ignore its weight."]
    - ["What happens if the turning effects are not equal?", "When the turning effects on a seesaw are not equal, it tips down on the side with the bigger one."]
    - ["How can a light child balance a heavy adult?", "The child sits further from the pivot, and the extra distance makes up for the smaller weight."]
    - ["Why does the heavier person have to sit closer to the middle?", "Sitting closer makes the heavier person's turning effect smaller, until it matches the lighter person's."]
    - ["Do I get lighter when I move towards the middle of a seesaw?", "Your weight stays the same. Only its turning effect gets smaller."]
    - ["How do I find the missing distance on a balanced seesaw?", "Multiply weight by distance on the side where you know both, then divide that answer by the other weight."]
    - ["How do I find the missing weight on a balanced seesaw?", "Multiply weight by distance on the side where you know both, then divide that answer by the other distance."]
    - ["Where should someone three times as heavy sit?", "Someone three times as heavy should sit one third as far from the pivot."]
    - ["Can I use kilograms instead of newtons for a seesaw?", "Kilograms work for checking a balance, if you use them on both sides. To give a moment in newton metres, you need newtons."]
    - ["Can I use centimetres instead of metres for a seesaw?", "Centimetres work for checking a balance, as long as you use the same unit on both sides."]
    - ["What do clockwise and anticlockwise mean on a seesaw?", "Clockwise is the way that a clock's hands turn. As you look at a seesaw, weight on the right turns it clockwise, and weight on the left anticlockwise."]
    - ["What happens if someone sits right on the pivot?", "A person right on the pivot does not tip the seesaw either way, because the distance is zero."]
    - ["What holds a balanced seesaw up?", "The pivot holds it up, pushing upwards with a force equal to the weight of the seesaw and everyone on it."]
    - ["Why does a crane have big blocks on the back?", "The blocks turn the crane the opposite way to its load, which helps to stop it from tipping over."]
    - ["Why can a crane lift less at the far end of its arm?", "A load further out has a bigger turning effect, so it must be lighter to keep the crane from tipping."]
    - ["Could I balance an elephant on a seesaw?", "You could balance an elephant on a long, strong seesaw. If it were a hundred times your weight, you would sit a hundred times as far out."]
    - ["What is the principle of moments?", "The principle of moments says that when something balances, the clockwise moments add up to the same as the anticlockwise moments."]
    - ["How can I try balancing at home?", "Balance a ruler across a pencil, then put piles of matching coins on each side and slide them until it balances again."]
  glossary:
    clockwise: Clockwise means turning the same way as the hands of a clock.
    anticlockwise: Anticlockwise, or counterclockwise, means turning the opposite way to the hands of a clock.
    turning effect: The turning effect of a force is how strongly it makes something turn about a pivot.
    beam: A beam is a long, stiff bar.
    pivot: A pivot, or fulcrum, is the point that a lever turns about.
    moment: A moment is the turning effect of a force, measured in newton metres.
    counterweight: A counterweight is a weight put on one side of something to balance a load on the other.

- topic: How ramps and pulleys trade distance for force
  idea: Ramps and pulley systems let you raise a load with less force, but you must push or pull over a longer distance, so no energy is saved.
  problems:
    - Why is a barrel easier to roll up a long ramp than to lift straight up? A smaller force acts over a longer distance.
    - A 100 N load hangs from a moving pulley held by two strands of rope. Ignoring friction and the pulley's weight, what pull lifts it? A pull of 50 N.
    - Does a simple machine reduce the work needed to raise a load? No, it reduces the force but increases the distance.
  facts:
    - A longer, gentler ramp needs less force to raise a load to the same height.
    - Work done is the force multiplied by the distance moved in the direction of the force.
    - A single fixed pulley changes the direction of a pull, but does not make the pull smaller.
    - When two strands of rope hold up a moving pulley and its load, you pull about half as hard but must pull twice as much rope.
    - A machine never reduces the work needed to raise a load, and friction adds a little extra.
  steps:
    - {question: "Which needs a gentler push, rolling a heavy trolley up a steep slope or up a shallow slope?", answer: "the shallow slope", accepted: ["shallow", "the gentle one"], wrong: ["the steep slope"], smaller: "Is it easier to pedal up a steep hill or a shallow one?", why: "The shallow slope needs a gentler push, because the trolley rises only a little with each step."}
    - {question: "Which is the longer walk to a hilltop, a steep, straight path or a gentle zigzag path?", answer: "the zigzag path", accepted: ["zigzag", "the gentle one"], wrong: ["the straight path"], smaller: "Which takes more steps, going straight or zigzagging?", why: "The zigzag path is longer, so an easier climb to the same height means going further."}
    - {question: "If a bucket hangs evenly from two ropes, how much of its weight does each rope hold?", answer: "half", accepted: ["a half", "1/2", "50%"], wrong: ["all of it"], smaller: "If two friends share a load equally, does each carry all of it or half?", why: "Each rope holds half, so sharing a load between ropes makes the pull in each one smaller."}
  beliefs:
    - belief: Thinks that a machine gives something for nothing.
      said: ["a ramp makes it easier and there's no catch", "with a ramp you push less and go the same distance"]
      counter: {question: "To reach the same doorstep, does a gentle ramp have to be longer or shorter than a steep one?", answer: "longer", accepted: ["long"], wrong: ["shorter", "the same"], why: "The gentle ramp has to be longer, so the smaller push is paid for with extra distance."}
    - belief: Thinks that every pulley reduces the force.
      said: ["any pulley halves the weight", "one pulley on the ceiling makes the load lighter"]
      counter: {question: "A rope over one smooth, fixed wheel has a full bucket on one end, so does it take a full or a half-full bucket on the other end to balance it?", answer: "a full bucket", accepted: ["full", "the same"], wrong: ["half-full"], why: "It takes a full bucket to balance, so one fixed pulley changes the direction of a pull without making it smaller."}
    - belief: Thinks that a ramp or pulley reduces the energy needed to raise a load.
      said: ["a ramp means you do less work", "pulleys save energy"]
      counter: {question: "Work is force times distance, so is 10 newtons for 4 metres less work than 40 newtons for 1 metre, or the same?", answer: "the same", accepted: ["same", "equal", "both 40"], wrong: ["less"], why: "The work is the same, because 10 times 4 and 40 times 1 both make 40 joules."}
    - belief: Thinks that a ramp or pulley makes the load weigh less.
      said: ["the ramp makes the barrel lighter", "pulleys take the weight away", "there's less gravity on a slope"]
      counter: {question: "When you wheel a suitcase up a ramp, has anything been taken out of it, or is it just as heavy?", answer: "just as heavy", accepted: ["the same", "same", "heavy"], wrong: ["it is lighter"], why: "The suitcase is just as heavy, and the push is easier because the ramp holds up much of its weight."}
    - belief: Thinks that a short, steep ramp needs less force.
      said: ["the short ramp is easier because it's quicker", "steeper needs less force", "a long ramp needs a bigger push"]
      counter: {question: "Where do you have to press harder on the pedals, on a short, steep hill or a long, gentle one?", answer: "the steep hill", accepted: ["steep", "short", "the short one"], wrong: ["the gentle hill"], why: "You press harder on the steep hill, so a shorter way up needs a bigger force."}
    - belief: Thinks that more supporting ropes make the pull bigger.
      said: ["more ropes means more to pull so it's harder", "more pulleys need more force", "each rope holds the whole weight"]
      counter: {question: "Does each person hold more when two people share a heavy box or when four share it?", answer: "when two share it", accepted: ["two", "2"], wrong: ["when four share it", "the same"], why: "Each holds more when only two share, so more strands of rope mean a smaller pull in each."}
  transfer: {question: "If a set of pulleys lets you lift a crate with a much smaller force, must you pull more rope or less rope than the height that it rises?", answer: "more rope", accepted: ["more"], wrong: ["less rope", "the same"], why: "You must pull more rope, because the smaller force has to act over a longer distance to do the same work."}
  asked:
    - ["Why use a machine if it saves no energy?", "A machine lets you move a load that needs more force than your muscles can give."]
    - ["What use is a single fixed pulley?", "A fixed pulley lets you pull downwards to lift something up, as on a flagpole."]
    - ["What does work mean in science?", "Work is the energy transferred when a force moves something."]
    - ["Is a screw a simple machine?", "A screw is like a long ramp wrapped round a rod, so many easy turns move it a short way with a big force."]
    - ["What are the simple machines?", "The usual six simple machines are the lever, the wheel and axle, the pulley, the ramp, the wedge and the screw."]
    - ["Why is a ramp easier than lifting?", "The ramp holds up much of the load's weight, so you only need enough push to move it along the slope."]
    - ["How does a pulley make lifting easier?", "With a moving pulley, the load hangs from two or more strands of rope, and you only have to pull as hard as one strand does."]
    - ["Who holds the other half of the weight on a moving pulley?", "The ceiling or beam holds the other half, through the end of the rope that is tied to it."]
    - ["Why do I have to pull more rope with a moving pulley?", "Both strands holding the load must get shorter, so raising it one metre means pulling two metres of rope."]
    - ["What is the difference between a fixed pulley and a moving pulley?", "A fixed pulley stays in one place and changes the direction of your pull. A moving pulley rises with the load and makes the pull smaller."]
    - ["How do I work out the pull needed with pulleys?", "Count the strands of rope that hold up the load, and divide its weight by that number. Friction makes the real pull a little bigger."]
    - ["Do more pulleys always make lifting easier?", "More pulleys help when they add strands that hold up the load, but each also adds friction and more rope to pull."]
    - ["Why does a ramp feel like less work if it isn't?", "Your muscles find a small push much more comfortable than a huge one, even when it goes on for longer."]
    - ["Does twice as long a ramp need half the force?", "For the same height, a ramp twice as long needs half the force, if friction is small enough to ignore."]
    - ["Why do real ramps and pulleys need a bit more force than the sum says?", "Friction acts against the movement, and with pulleys you also lift some rope and wheels."]
    - ["Why do mountain roads zigzag?", "Zigzags make a road longer and gentler, so vehicles need less force to climb."]
    - ["Why are wheelchair ramps so long?", "A long ramp is gentle, so a wheelchair needs only a small push to go up, and is easier to control coming down."]
    - ["Where are pulleys used?", "Pulleys are used in cranes, lifts, sailing boats, flagpoles and window blinds."]
    - ["Does a bigger pulley wheel make the load easier to lift?", "The size of the wheel makes little difference. What counts is how many strands of rope hold up the load."]
    - ["Where does my energy go when I push a load up a ramp?", "Most of the energy that you give the load is stored because it is higher. Friction makes the rest warm the load and the ramp."]
    - ["Is a ramp really a machine when it has no moving parts?", "A ramp counts as a simple machine, because it changes the force needed to do a job."]
  glossary:
    strand: A strand is one length of rope running up from a load.
    load: The load is the thing that a machine has to move, or the force needed to move it.
    simple machine: A simple machine is a basic tool that changes the size or direction of a force.
    friction: Friction is a force that acts against sliding between surfaces that touch.
    pulley: A pulley is a wheel with a rope running over it, used for lifting or pulling.
    inclined plane: An inclined plane is a ramp or slope.
    work: Work is the energy transferred when a force moves something.
    mechanical advantage: Mechanical advantage is how many times bigger a machine makes your force.

- topic: How gears change speed and direction
  idea: Gears that mesh turn in opposite directions, and the one with fewer teeth turns faster while the bigger one has the greater turning effect.
  problems:
    - Gear A turns clockwise and meshes with gear B. Which way does B turn? Anticlockwise.
    - A gear with 40 teeth drives a gear with 10 teeth. How many times does the small gear turn for one turn of the large one? Four times.
    - Why does a winch use a small cog to drive a large cog? The large cog turns more slowly but with a greater turning effect.
  facts:
    - Gears are wheels with teeth that fit together, so that one turns the other.
    - Two gears that mesh side by side turn in opposite directions.
    - Each tooth of one gear moves the next gear on by one tooth, so a gear with fewer teeth makes more turns.
    - A small gear driving a large gear gives slower turning with a greater turning effect.
    - Gears can increase speed or turning effect, but never both at once.
  steps:
    - {question: "Two toothed wheels touch side by side, so if the teeth of one move down where they meet, which way are the other's teeth pushed there?", answer: "down", accepted: ["downwards", "the same way"], wrong: ["up"], smaller: "If one tooth presses down on another, is that tooth pushed up or down?", why: "The other's teeth are pushed down too, but that is the right side of one wheel and the left side of the other."}
    - {question: "If each tooth of one wheel pushes one tooth of another, how many teeth do 20 teeth push past?", answer: "20", accepted: ["twenty", "the same"], wrong: ["10", "40"], smaller: "If 20 children each pass one ball, how many balls are passed?", why: "They push 20 teeth past, because touching gears always move on by the same number of teeth."}
    - {question: "How many full turns must a wheel with 10 teeth make for 20 teeth to go past?", answer: "2", accepted: ["two", "twice"], wrong: ["1", "10"], smaller: "How many tens make 20?", why: "The wheel must make 2 turns, because each turn brings only 10 teeth past."}
  beliefs:
    - belief: Thinks that the bigger gear turns faster.
      said: ["the big gear spins faster", "more teeth means more turns"]
      counter: {question: "To roll the same distance, which has to turn more times, a tiny scooter wheel or a big bike wheel?", answer: "the scooter wheel", accepted: ["scooter", "the small one", "tiny"], wrong: ["the bike wheel"], why: "The tiny scooter wheel turns more times, just as a small gear must turn more times to keep up with a big one."}
    - belief: Thinks that touching gears turn the same way.
      said: ["all the gears turn the same way", "if one goes clockwise the next one does too"]
      counter: {question: "If you press two coins edge to edge and turn one so that it rolls the other, do they turn the same way or opposite ways?", answer: "opposite ways", accepted: ["opposite", "different"], wrong: ["the same way"], why: "The coins turn opposite ways, as any two wheels do when one rolls the other edge to edge."}
    - belief: Thinks that gears can give more speed and more force at once.
      said: ["gears make it faster and stronger at the same time", "gears give you extra energy"]
      counter: {question: "In the bike gear that goes furthest for each turn of the pedals, is a steep hill easier or harder to pedal up?", answer: "harder", accepted: ["more difficult"], wrong: ["easier"], why: "The hill is harder in that gear, so gaining distance for each turn costs you force."}
    - belief: Thinks that meshed gears make the same number of turns.
      said: ["they're joined so they turn at the same speed", "one turn makes one turn", "the number of teeth doesn't matter"]
      counter: {question: "A toddler and a tall adult walk side by side, so do they take the same number of steps or does the toddler take more?", answer: "the toddler takes more", accepted: ["toddler", "more"], wrong: ["the same"], why: "The toddler takes more steps to keep up, just as a small gear makes more turns than a big one."}
    - belief: Subtracts the numbers of teeth instead of dividing.
      said: ["take one number of teeth from the other", "the turns are the difference in teeth", "it has more teeth so add that many turns"]
      counter: {question: "Two gears each have 10 teeth, so when one turns once, does the other turn once or not at all?", answer: "once", accepted: ["1", "one turn", "one"], wrong: ["not at all"], why: "The other turns once, which dividing 10 by 10 gives, while taking away would wrongly give none."}
    - belief: Thinks that a small gear turns faster because it is lighter.
      said: ["the small one is faster because it's lighter", "the big gear is slow because it's heavy", "a lighter gear spins more"]
      counter: {question: "If a small plastic gear is swapped for a heavy metal one with the same teeth, does it make fewer turns for each turn of the big gear or the same number?", answer: "the same", accepted: ["same", "the same number"], wrong: ["fewer"], why: "It makes the same number of turns, because the teeth decide how many turns a gear makes, and not its weight."}
  transfer: {question: "A gear with 30 teeth turns once, so how many times does it turn a gear with 10 teeth?", answer: "3", accepted: ["three", "3 times"], wrong: ["1", "20"], why: "The small gear turns 3 times, because 30 teeth go past and it needs 10 for each turn."}
  asked:
    - ["What happens with three gears in a row?", "With three gears meshed in a row, the first and third turn the same way, and the middle one turns the other way."]
    - ["Why do the cogs on my bike turn the same way?", "The cogs on a bike are joined by a chain instead of touching, and the chain pulls both round in the same direction."]
    - ["Why is a low gear easier on a hill?", "A low gear lets you push less hard on the pedals, but you must turn them more times."]
    - ["Why do gears have teeth?", "The teeth on gears stop the wheels from slipping against each other."]
    - ["Do gears give you extra energy?", "Gears only pass on the energy that you put in, and friction wastes a little of it."]
    - ["Why do touching gears turn in opposite directions?", "The gears' teeth move the same way where they meet, but that is the right side of one gear and the left side of the other."]
    - ["Why does the small gear turn faster?", "Both gears move on by the same number of teeth, and the small one needs fewer teeth to make a whole turn."]
    - ["How do I work out how many times a gear turns?", "Divide the teeth on the driving gear by the teeth on the other gear. That gives its turns for each turn of the driver."]
    - ["Why does the big gear have a bigger turning effect?", "The teeth push equally hard on both gears, but the big gear's teeth are further from its centre, like a longer lever."]
    - ["What happens if two gears are the same size?", "Two matching gears turn at the same speed, in opposite directions."]
    - ["How can I make two gears turn the same way?", "Put a third gear between them, or join them with a chain."]
    - ["Does the middle gear change the speed of the last gear?", "In a simple row of gears, the middle one changes only the direction of the last gear, and not its speed."]
    - ["How can I tell which way the last gear in a long row turns?", "The direction swaps at each gear, so the first, third and fifth turn one way, and the second and fourth turn the other."]
    - ["What is the driver gear?", "The driver is the gear that is turned by a hand or a motor. The gear that it pushes round is called the driven gear."]
    - ["What is a gear ratio?", "A gear ratio compares the numbers of teeth on two gears, which tells you how many times one turns for each turn of the other."]
    - ["Why can't gears give more speed and more force together?", "More speed and more force together would mean more energy coming out than going in, and gears cannot make energy."]
    - ["Which bike gear makes me go fastest?", "A big cog at the pedals with a small cog at the back goes furthest for each turn, but it is the hardest to push."]
    - ["Are gears a kind of lever?", "A gear works like a ring of levers, with its centre as the pivot and each tooth as the end of one lever."]
    - ["Where are gears used?", "Gears are used in bikes, cars, clocks, tin openers, drills and hand whisks."]
    - ["What happens if three gears all touch each other in a triangle?", "The gears jam, because each would have to turn the opposite way to both of the others."]
    - ["Can any two gears fit together?", "Two gears only mesh properly if their teeth are the same size and shape, so a bigger gear has more teeth."]
  glossary:
    clockwise: Clockwise means turning the same way as the hands of a clock.
    winch: A winch is a machine that lifts or pulls things by winding up a rope.
    turning effect: The turning effect of a force is how strongly it makes something turn about a pivot.
    cog: A cog, or gear, is a wheel with teeth round its edge.
    gear: A gear, or cog, is a wheel with teeth round its edge.
    mesh: Gears mesh when their teeth fit into each other.
    anticlockwise: Anticlockwise, or counterclockwise, means turning the opposite way to the hands of a clock.

- topic: Work done by a force
  idea: Work is the energy transferred when a force moves something, and it equals the force multiplied by the distance moved in the direction of the force.
  problems:
    - A box is pushed 3 m with a force of 20 N. How much work is done? It is 60 J.
    - A boy pushes hard on a wall, but it does not move. How much work does he do on the wall? None, because it moves no distance.
    - Who does more work, a girl who lifts a bag 1 m or one who lifts the same bag 2 m? The one who lifts it 2 m.
  facts:
    - In science, work is done when a force moves something in the direction of the force.
    - Work done in joules equals the force in newtons multiplied by the distance in metres.
    - Doing work on something transfers energy.
    - If an object does not move, no work is done on it, however big the force.
    - The force needed to lift something steadily is equal to its weight.
  steps:
    - {question: "Which takes more energy, dragging a sledge across one field or dragging it across two such fields?", answer: "two fields", accepted: ["two", "2", "the longer one"], wrong: ["one field", "the same"], smaller: "Are you more tired after dragging a sledge a short way or a long way?", why: "Two fields take more energy, so the distance that a force moves something matters."}
    - {question: "Which takes more energy to lift on to the same table, a light bag or a heavy bag?", answer: "the heavy bag", accepted: ["heavy"], wrong: ["the light bag", "the same"], smaller: "Which needs a bigger pull to lift, a light bag or a heavy one?", why: "The heavy bag takes more energy, so the size of the force matters too."}
    - {question: "Pushing with 5 newtons transfers 5 joules for each metre moved, so how many joules are transferred in 3 metres?", answer: "15 joules", accepted: ["15", "fifteen", "15 J"], wrong: ["8", "5"], smaller: "What is 3 lots of 5?", why: "It is 15 joules, because each of the 3 metres takes 5 joules."}
  beliefs:
    - belief: Thinks that getting tired always means doing work on an object.
      said: ["pushing the wall is work because it's tiring", "holding it still is lots of work", "trying hard means more work done"]
      counter: {question: "A shelf can hold a bag still for years, so does it need a supply of energy to do that, or none?", answer: "none", accepted: ["no energy", "nothing"], wrong: ["a supply of energy"], why: "The shelf needs none, so holding something still transfers no energy to it and does no work on it."}
    - belief: Adds the force and the distance.
      said: ["add the newtons and the metres", "work is force plus distance", "you just total the two numbers"]
      counter: {question: "If pushing a box 1 metre takes 10 joules, does pushing it 2 metres take 11 joules or 20?", answer: "20", accepted: ["twenty", "20 joules"], wrong: ["11"], why: "It takes 20 joules, because each metre takes another 10, so you multiply instead of adding."}
    - belief: Thinks that only the force decides the work.
      said: ["the bigger force always does more work", "distance doesn't matter", "work is the same as force"]
      counter: {question: "Which takes more energy, carrying a bag up one stair or carrying the same bag up a hundred stairs?", answer: "a hundred stairs", accepted: ["hundred", "100", "more stairs"], wrong: ["one stair", "the same"], why: "A hundred stairs take more energy with the same force, so work depends on distance too."}
    - belief: Thinks that doing a lift faster means more work.
      said: ["faster means more work done", "it's less work if you go slowly", "you need the time to find the work"]
      counter: {question: "If one book is lifted quickly and a matching one slowly on to the same shelf, does the first end up with more stored energy or the same?", answer: "the same", accepted: ["same", "equal"], wrong: ["more"], why: "Both store the same energy, so the same work was done on them, whatever time it took."}
    - belief: Uses the mass in kilograms as the force.
      said: ["times the kilograms by the metres", "the force is the number of kilos", "you don't need to change it to newtons"]
      counter: {question: "Is the same 2 kilogram bag harder to lift on the Earth or on the Moon?", answer: "on the Earth", accepted: ["Earth"], wrong: ["on the Moon", "the same"], why: "The same kilograms are harder to lift on the Earth, so work depends on the weight in newtons and not just the mass."}
  transfer: {question: "You pull a toy with a force of 4 newtons for 5 metres, so how many joules of work do you do?", answer: "20 joules", accepted: ["20", "twenty", "20 J"], wrong: ["9", "4"], why: "You do 20 joules of work, because 4 newtons multiplied by 5 metres is 20."}
  asked:
    - ["Why is pushing a wall not work?", "The wall does not move, so no energy is transferred to it."]
    - ["Why do I get tired holding something if I am doing no work on it?", "Your muscles keep using energy to stay tight. That energy warms you, and none goes to the thing that you hold."]
    - ["Is homework work in science?", "Thinking is not work in the science sense. In science, work means a force moving something."]
    - ["Is work the same as energy?", "Work is an amount of energy transferred by a force, so doing 10 joules of work transfers 10 joules of energy."]
    - ["Why is work measured in joules?", "Work is energy being transferred, so it has the same unit as energy."]
    - ["How much is one joule of work?", "One joule is the work done when a force of one newton moves something one metre, like lifting a small apple on to a table."]
    - ["Why do we multiply the force by the distance?", "Each metre takes the same amount of energy, and a bigger force takes more for each metre, so the two are multiplied."]
    - ["Where does the energy go when I push a box along the floor?", "The energy goes into warming the box and the floor, because you are pushing against friction."]
    - ["Where does the energy go when I lift something?", "The energy is stored as gravitational potential energy, because the thing is now higher."]
    - ["What force do I use when something is lifted?", "Use the thing's weight in newtons. On the Earth, that is about ten times its mass in kilograms."]
    - ["What if the distance is in centimetres?", "Change centimetres to metres first, by dividing by one hundred, so that the answer comes out in joules."]
    - ["Do I do work on a bag when I carry it along a flat floor?", "At a steady speed on the flat, your upward pull does no work on the bag, because the bag does not move upwards."]
    - ["Does the time taken change the work done?", "The time does not come into the work done. Doing the same work in less time means more power."]
    - ["Is work the same as power?", "Work is the energy transferred, and power is how much is transferred each second."]
    - ["Can gravity do work?", "Gravity does work on anything that falls, because it pulls the thing along and speeds it up."]
    - ["How do I find the force if I know the work and the distance?", "Divide the work in joules by the distance in metres, which gives the force in newtons."]
    - ["Is work the same as a moment?", "Work uses the distance that something moves, while a moment uses the distance from a pivot."]
    - ["Do I do work when I climb the stairs?", "Climbing stairs is work, because you lift your own body. The work equals your weight multiplied by the height that you climb."]
  glossary:
    work: Work is the energy transferred when a force moves something.
    joule: The joule, written J, is the unit of energy.
    newton: The newton, written N, is the unit of force, and one newton is about the weight of a small apple.
    weight: Weight is the force of gravity on something, measured in newtons.

- topic: Working out efficiency and reading Sankey diagrams
  idea: Efficiency is the useful energy as a share of the total energy put in, and a Sankey diagram shows the shares as arrows of different widths.
  problems:
    - A motor takes in 200 J and transfers 50 J usefully. What is its efficiency? It is 25%.
    - Lamp A gives 20 J of light from 100 J, and lamp B gives 10 J from 20 J. Which is more efficient? Lamp B, at 50% against 20%.
    - What does the width of an arrow in a Sankey diagram show? The amount of energy.
  facts:
    - Efficiency equals the useful energy out divided by the total energy in.
    - Multiplying that fraction by 100 gives the efficiency as a percentage.
    - The useful share and the wasted share add up to 100%.
    - A machine cannot be more than 100% efficient, because energy cannot be made.
    - In a Sankey diagram, a wider arrow stands for more energy, and the arrows going out add up to the arrow going in.
  steps:
    - {question: "A lamp is meant to help you see, so which is useful, the light that it gives or the warmth?", answer: "the light", accepted: ["light"], wrong: ["the warmth"], smaller: "Do you switch on a lamp to see or to get warm?", why: "The light is useful, because useful energy is the part that does the job that you want."}
    - {question: "If 5 out of every 10 joules put into a lamp come out as light, what fraction is useful?", answer: "half", accepted: ["a half", "1/2", "5/10", "50%"], wrong: ["a fifth", "all of it"], smaller: "Is 5 half of 10 or all of 10?", why: "Half is useful, which you find by comparing the useful joules with all the joules put in."}
    - {question: "Per cent means out of every hundred, so if 30 of 100 joules are useful, what per cent is useful?", answer: "30 per cent", accepted: ["30", "30%", "thirty"], wrong: ["70", "130"], smaller: "How many out of the hundred joules are useful, 30 or 70?", why: "It is 30 per cent, because 30 joules in every hundred do the job that is wanted."}
  beliefs:
    - belief: Thinks that the machine with the most useful output is the most efficient.
      said: ["the brighter one is more efficient", "it gives out more so it's more efficient", "more powerful means more efficient"]
      counter: {question: "Who is the better shot, someone who scores 9 goals from 10 tries or someone who scores 10 from 100?", answer: "9 from 10", accepted: ["9", "nine", "the first"], wrong: ["10 from 100"], why: "Scoring 9 from 10 is better, so what counts is the share that succeeds and not the total."}
    - belief: Divides the total energy by the useful energy.
      said: ["divide the big number by the small one", "efficiency is input over output", "total divided by useful"]
      counter: {question: "If a machine takes in 10 joules and only 5 are useful, is the useful part half of what went in or double?", answer: "half", accepted: ["a half", "50%"], wrong: ["double"], why: "The useful part is half, which is 5 divided by 10, so the useful energy goes on top of the fraction."}
    - belief: Uses the wasted energy in place of the useful energy.
      said: ["efficiency is how much it wastes", "use the wasted number on top", "a higher percentage means more waste"]
      counter: {question: "Which is the better lamp, one that wastes nearly all its energy or one that wastes hardly any?", answer: "the one that wastes hardly any", accepted: ["hardly any", "the second", "less waste"], wrong: ["the one that wastes nearly all"], why: "The lamp that wastes hardly any is better, so efficiency counts the useful share and not the wasted one."}
    - belief: Compares the useful energy with the wasted energy instead of the total.
      said: ["divide useful by wasted", "compare the two arrows coming out", "equal useful and wasted is totally efficient"]
      counter: {question: "If you drink half of your juice and spill the other half, have you drunk 50 per cent of it or 100 per cent?", answer: "50 per cent", accepted: ["50", "50%", "half"], wrong: ["100 per cent"], why: "You have drunk 50 per cent, because a share is compared with the whole amount and not with the part that was lost."}
    - belief: Thinks that the length of a Sankey arrow shows the energy.
      said: ["the longest arrow has the most energy", "the length is what matters", "the width doesn't mean anything"]
      counter: {question: "A river splits into a short, wide channel and a long, thin trickle, so which carries more of its water?", answer: "the wide channel", accepted: ["wide", "short", "the wide one"], wrong: ["the long trickle"], why: "The wide channel carries more, just as the width of a Sankey arrow shows the energy, whatever its length."}
  transfer: {question: "A motor takes in 20 joules and transfers 5 joules usefully, so what is its efficiency as a percentage?", answer: "25%", accepted: ["25", "25 per cent", "a quarter"], wrong: ["75", "4", "15"], why: "The efficiency is 25%, because 5 divided by 20 is a quarter, and a quarter of 100 is 25."}
  asked:
    - ["What does efficient mean?", "An efficient machine puts a large share of its energy into the job that you want, and wastes little."]
    - ["What does 25% efficient mean?", "Being 25% efficient means that 25 out of every 100 joules put in do the useful job, and the other 75 are wasted."]
    - ["Why do we divide to find efficiency?", "Dividing shows what share of the energy is useful, so that big and small machines can be compared fairly."]
    - ["Which number goes on top when I work out efficiency?", "The useful energy goes on top, and the total energy put in goes underneath."]
    - ["Why do we multiply by 100 for efficiency?", "Multiplying by 100 turns the fraction into a percentage, which is the useful joules in every hundred."]
    - ["Can efficiency be more than 100%?", "Efficiency cannot be more than 100%, because that would mean making energy. If you get more, check whether you divided the wrong way round."]
    - ["Can anything be 100% efficient?", "An electric room heater comes very close, because heating is its job. Machines with moving parts always waste some energy."]
    - ["What if I am only told the wasted energy and the total?", "Take the wasted energy away from the total to find the useful energy, then divide that by the total."]
    - ["Does efficiency have a unit?", "Efficiency has no unit. It is written as a percentage, or as a number between zero and one."]
    - ["Can I use watts instead of joules for efficiency?", "Watts work too. Divide the useful power by the total power put in."]
    - ["Is efficient the same as powerful?", "Powerful means transferring energy quickly, while efficient means wasting little of it."]
    - ["Why does efficiency matter?", "A more efficient machine does the same job with less energy, so it costs less to run and uses less fuel."]
    - ["How efficient are light bulbs?", "An old filament bulb gives out only about 5% of its energy as light. An LED bulb does many times better."]
    - ["How efficient is a car?", "A petrol engine usefully transfers only about a quarter to a third of its fuel's energy. An electric motor manages about nine tenths."]
    - ["What is a Sankey diagram?", "A Sankey diagram is a wide arrow that splits into branches to show where the energy put into something goes."]
    - ["Which arrow is the wasted energy in a Sankey diagram?", "The wasted energy is usually the arrow that bends away downwards, while the useful one goes straight on. Check the labels to be sure."]
    - ["How do I find a missing number on a Sankey diagram?", "The arrows going out add up to the arrow going in, so take the ones that you know away from the total."]
    - ["Why is it called a Sankey diagram?", "The diagram is named after Matthew Sankey, an engineer who drew one to show where a steam engine's energy went."]
  glossary:
    efficiency: Efficiency is the share of the energy put in that is transferred usefully.
    Sankey diagram: A Sankey diagram shows energy transfers as arrows, with wider arrows for more energy.
    input: The input is the total energy put into a machine.
    output: The output is the energy that comes out of a machine.
    per cent: Per cent, written %, means out of every hundred.
    joule: The joule, written J, is the unit of energy.

- topic: What changes the energy stored in a raised or stretched thing
  idea: More energy is stored when something is lifted higher, has more mass, or is stretched further, because more was needed to put it there.
  problems:
    - Three identical books are on a low, a middle and a high shelf. Which has the most gravitational potential energy? The one on the high shelf.
    - A bowling ball and a tennis ball are on the same shelf. Which has more potential energy? The bowling ball, because it has more mass.
    - Why does an elastic band launch a toy car further when it is pulled back more? It stores more elastic energy to transfer to the car.
  facts:
    - Energy that is stored because of an object's position or shape is called potential energy.
    - Lifting the same object twice as high stores twice as much gravitational potential energy.
    - At the same height, twice the mass stores twice as much gravitational potential energy.
    - The energy stored by lifting, in joules, is the weight in newtons multiplied by the height in metres.
    - Stretching or squashing something springy further stores more elastic energy, as long as it is not damaged.
  steps:
    - {question: "Which makes a deeper dent in sand, a marble dropped from your knee or the same marble dropped from above your head?", answer: "from above my head", accepted: ["head", "higher", "the high one"], wrong: ["from my knee", "the same"], smaller: "Which lands harder, a marble from low down or from high up?", why: "The higher marble makes a deeper dent, so it had more energy to pass on to the sand."}
    - {question: "Dropped from the same height, which makes a deeper dent in sand, a golf ball or a table tennis ball?", answer: "the golf ball", accepted: ["golf", "the heavy one"], wrong: ["the table tennis ball", "the same"], smaller: "Which is heavier, a golf ball or a table tennis ball?", why: "The heavier golf ball makes a deeper dent, so mass matters as well as height."}
    - {question: "Which takes more effort, pulling an elastic band back a little way or a long way?", answer: "a long way", accepted: ["long", "further"], wrong: ["a little way", "the same"], smaller: "Does an elastic band get harder or easier to pull as it stretches?", why: "Pulling it a long way takes more effort, and the energy that you put in waits in the band."}
  beliefs:
    - belief: Thinks that only height affects gravitational potential energy.
      said: ["same height means same energy", "mass doesn't matter for potential energy", "the highest one always has the most"]
      counter: {question: "Which is more tiring to lift on to the same shelf, a feather or a big bag of potatoes?", answer: "the potatoes", accepted: ["potatoes", "the bag", "the heavy one"], wrong: ["the feather", "the same"], why: "The potatoes take more energy to lift, so they store more at the same height."}
    - belief: Thinks that only mass affects gravitational potential energy.
      said: ["same weight means same energy", "height makes no difference", "the heaviest always has the most potential energy"]
      counter: {question: "Which makes a bigger splash, a pebble dropped from just above a pond or the same pebble dropped from high up?", answer: "from high up", accepted: ["high", "higher"], wrong: ["from just above", "the same"], why: "The pebble from high up makes a bigger splash, so height matters even when the mass is the same."}
    - belief: Thinks that a still thing cannot be storing energy.
      said: ["it has no energy because it isn't moving", "the band only has energy when you let go", "a book on a shelf has no energy"]
      counter: {question: "A jack-in-the-box sits quite still with its spring squashed, so when the lid opens, does it need a push or jump by itself?", answer: "it jumps by itself", accepted: ["jumps", "by itself"], wrong: ["it needs a push"], why: "It jumps by itself, so the still, squashed spring was already storing energy."}
    - belief: Thinks that the route up changes the energy stored.
      said: ["the longer path gives more potential energy", "it stores more if it went up the ramp", "the way it got there matters"]
      counter: {question: "Two matching balls reach one shelf, by a ramp and by a straight lift, so when they fall off, does one land harder or both the same?", answer: "both the same", accepted: ["same", "the same", "equal"], wrong: ["one lands harder"], why: "They land the same, so the energy stored depends on the height reached and not on the route."}
    - belief: Thinks that an elastic band makes its own energy.
      said: ["the elastic makes the energy", "rubber is full of energy already", "the band has the same energy however far you pull"]
      counter: {question: "If you lay a slack elastic band behind a toy car without pulling it back, does the car shoot off or stay still?", answer: "it stays still", accepted: ["still", "stays", "nothing"], wrong: ["it shoots off"], why: "The car stays still, because a band can only give back energy that was put in by stretching it."}
  transfer: {question: "Two divers of the same mass stand on a low board and a high board, so who has more gravitational potential energy?", answer: "the one on the high board", accepted: ["high", "the higher one"], wrong: ["the one on the low board", "the same"], why: "The diver on the high board has more, because the same mass has been raised further."}
  asked:
    - ["Why does a higher thing have more potential energy?", "More energy was needed to lift it further against gravity, and that energy can come back when it falls."]
    - ["Why does a heavier thing have more potential energy?", "Gravity pulls harder on a heavier thing, so more energy is needed to lift it to the same height."]
    - ["Why is it called potential energy?", "Potential means possible. The energy is waiting, and could make something move later."]
    - ["Where is the energy kept in a book on a shelf?", "The book itself does not change. The energy is stored because the book and the Earth, which pull on each other, have been moved apart."]
    - ["Does potential energy leak away if something stays up high for a long time?", "Gravitational potential energy does not leak away. A book keeps it for as long as it stays at that height."]
    - ["How do I work out gravitational potential energy?", "Multiply the weight in newtons by the height in metres. On the Earth, the weight is about ten times the mass in kilograms."]
    - ["Where do I measure the height from?", "Measure from a level that you choose, usually the floor or the ground, and use the same level for everything that you compare."]
    - ["Does something on the ground have potential energy?", "We usually count it as zero on the ground, although a thing could still release energy by falling down a hole."]
    - ["Can a light thing have more potential energy than a heavy one?", "A light thing can have more if it is high enough. Half the mass at three times the height stores more."]
    - ["Would a lifted thing store less energy on the Moon?", "The same lift stores about one sixth as much energy on the Moon, because gravity is weaker there."]
    - ["Is potential energy the same as gravity?", "Gravity is the pull, and gravitational potential energy is what is stored by lifting something against that pull."]
    - ["Why does pulling an elastic band back further make the car go further?", "You pull harder and for a longer distance, so more energy is stored and then passed to the car."]
    - ["Where does the energy in a stretched band come from?", "The energy comes from your muscles as you stretch the band."]
    - ["Does a thicker elastic band store more energy?", "Stretched by the same amount, a thicker band stores more energy, because it takes a bigger pull."]
    - ["Does squashing a spring store energy too?", "Squashing a spring stores energy just as stretching does, which is how a jack-in-the-box jumps."]
    - ["Does stretched modelling clay store elastic energy?", "Modelling clay stores almost none, because it does not spring back. The energy just warms it slightly."]
    - ["What happens if I stretch an elastic band too far?", "The band snaps and releases its energy all at once, so keep stretched bands away from faces."]
    - ["How do people use stored gravitational energy?", "Dams hold water up high until its energy is needed, and some old clocks are driven by slowly falling weights."]
  glossary:
    potential energy: Potential energy is energy stored because of where something is or how it is stretched or squashed.
    gravitational potential energy: Gravitational potential energy is the energy stored when something is raised against gravity.
    elastic energy: Elastic energy is the energy stored in something springy that is stretched, squashed or bent.
    mass: Mass is how much matter something has, measured in kilograms.
    identical: Identical means exactly alike.

- topic: Comparing the energy in foods and fuels
  idea: Foods and fuels are chemical stores of energy, and they are compared fairly by the energy released from the same mass of each.
  problems:
    - Equal masses of a crisp and a cracker are burnt under equal amounts of water. How can you tell which stored more energy? It gives the bigger rise in temperature.
    - A label says that 100 g of cereal provides 1600 kJ. How much energy is in a 50 g serving? It is 800 kJ.
    - Why do food labels give the energy per 100 g? So that different foods can be compared fairly.
  facts:
    - Food labels give energy in kilojoules, and often in kilocalories too.
    - One kilojoule is 1000 joules.
    - Burning a food or fuel releases energy, and more energy warms the same amount of water more.
    - Gram for gram, fat provides about twice as much energy as carbohydrate or protein.
    - Bodies need energy all the time, and more when they are growing or active.
    - A burning test gives a low result, because some energy warms the air instead of the water.
  steps:
    - {question: "What happens to the temperature of a pan of water when wood burns underneath it?", answer: "it goes up", accepted: ["up", "rises", "hotter", "warmer"], wrong: ["it goes down"], smaller: "Does a fire make water warmer or colder?", why: "The temperature goes up, which shows that energy passes from the burning fuel to the water."}
    - {question: "One fuel warms a cup of water by 5 degrees and another warms a matching cup by 20 degrees, so which passed on more energy?", answer: "the 20 degree one", accepted: ["20", "the second", "twenty"], wrong: ["the 5 degree one"], smaller: "Which takes more heating, making water a little warmer or a lot warmer?", why: "The fuel that gave 20 degrees passed on more, because a bigger rise in the same water takes more energy."}
    - {question: "To compare two kinds of wood fairly, should you burn a twig of one and a log of the other, or the same mass of each?", answer: "the same mass", accepted: ["same", "same amount", "equal"], wrong: ["a twig and a log"], smaller: "Is it fair or unfair to test a whole log against a twig?", why: "A fair test uses the same mass, because a bigger piece releases more energy just by being bigger."}
  beliefs:
    - belief: Thinks that hot food stores more energy than cold food.
      said: ["hot food has more energy", "cold food has no energy", "the energy in food is its heat"]
      counter: {question: "Which would keep you going longer on a hike, a mug of hot water or a cold cheese sandwich?", answer: "the sandwich", accepted: ["sandwich", "cheese"], wrong: ["the hot water"], why: "The cold sandwich keeps you going, because food's energy is stored chemically and not in its warmth."}
    - belief: Thinks that the bigger portion always has more energy.
      said: ["bigger food has more energy", "the heavier one always has more", "it has more because it fills you up"]
      counter: {question: "Which would fuel a long walk better, a big bowl of lettuce or a small cheese sandwich?", answer: "the sandwich", accepted: ["sandwich", "cheese", "the small one"], wrong: ["the lettuce"], why: "The small sandwich provides more energy, because lettuce is mostly water, so the kind of food matters as well as the amount."}
    - belief: Thinks that only sugary foods provide energy.
      said: ["only sugar gives you energy", "sweets have the most energy of anything", "fat and bread don't give energy"]
      counter: {question: "Sledge dogs run all day on meat and fat, with no sweets, so does their food provide energy or none?", answer: "it provides energy", accepted: ["energy", "it does", "provides"], wrong: ["none"], why: "Their food provides plenty of energy, so fat and protein store energy too, and not only sugar."}
    - belief: Thinks that the body needs energy only for exercise.
      said: ["you don't use energy when you're asleep", "you only need energy for sport", "sitting still uses none"]
      counter: {question: "While you are asleep, does your heart keep beating or stop for a rest?", answer: "it keeps beating", accepted: ["beating", "keeps going"], wrong: ["it stops"], why: "Your heart keeps beating, so your body needs energy even when you are asleep."}
    - belief: Thinks that all the energy from a burning food goes into the water.
      said: ["all the heat goes in the water", "the experiment gives the exact energy", "none of the energy escapes"]
      counter: {question: "When you sit near a camp fire that is heating a pan, does only the pan get warm or do you get warm too?", answer: "I get warm too", accepted: ["me too", "both", "I get warm"], wrong: ["only the pan"], why: "You get warm too, so some of a flame's energy always misses the water."}
  transfer: {question: "A label says that 100 grams of bread provide 1000 kilojoules, so how many kilojoules are in 200 grams?", answer: "2000", accepted: ["2000 kJ", "two thousand", "2000 kilojoules"], wrong: ["1100", "500"], why: "There are 2000 kilojoules, because twice the mass of the same food provides twice the energy."}
  asked:
    - ["What does kJ mean on a food label?", "The letters kJ stand for kilojoules. One kilojoule is a thousand joules of energy."]
    - ["What is a calorie?", "A calorie is an older unit of energy. The calorie used for food, written kcal, is about 4.2 kilojoules."]
    - ["Are calories bad for me?", "Calories are not bad. They just measure the energy in food, which you need every day to grow, think, move and keep warm."]
    - ["How much energy do I need in a day?", "Children aged ten to fourteen need very roughly 8000 to 11000 kilojoules a day, depending on their size, growth and activity."]
    - ["Why do some people need more energy from food than others?", "People need more energy when they are bigger, growing, more active or living somewhere very cold."]
    - ["Which foods store the most energy?", "Foods with lots of fat, such as oil, butter and nuts, store the most energy in each gram."]
    - ["Does water give me energy?", "Water provides no energy, although your body needs it to work."]
    - ["Where does the energy in food come from?", "The energy in food came from sunlight, which plants used to make sugar."]
    - ["Does food really burn inside me?", "There are no flames inside you. Your cells release the energy gently by reacting food with oxygen, which is called respiration."]
    - ["What happens to food energy that I don't use straight away?", "Your body stores it for later, some in your liver and muscles and some as fat."]
    - ["Why do we heat water to measure the energy in food?", "We cannot see energy, but we can measure how much it warms a known amount of water."]
    - ["Why must we use the same amount of water each time?", "The same energy warms a little water more than a lot of water, so different amounts would make the test unfair."]
    - ["What if the pieces of food have different masses?", "Divide each temperature rise by the mass of food that burnt, so that you compare the rise for one gram."]
    - ["Why is our result lower than the number on the packet?", "Much of the energy warms the air and the equipment instead of the water, and some of the food does not burn."]
    - ["How do scientists measure food energy accurately?", "Scientists burn the food completely in a sealed container surrounded by water, so that hardly any energy escapes."]
    - ["Why do labels show the energy per 100 grams?", "Packets and portions come in different sizes, so using 100 grams of each lets you compare foods fairly."]
    - ["Can I try burning food at home?", "Only burn food in a lesson with a teacher in charge, because it can spit, drip burning fat and start a fire."]
    - ["If petrol stores energy, why can't people drink it?", "Petrol is poisonous, and your body cannot use it. Only food has energy stored in substances that are safe for you."]
  glossary:
    kilojoule: A kilojoule, written kJ, is 1000 joules of energy.
    kilocalorie: A kilocalorie, written kcal, is a unit of food energy equal to about 4.2 kilojoules.
    fuel: A fuel is a substance, such as wood or petrol, that is used to release energy.
    carbohydrate: Carbohydrates are the sugars and starches in foods such as bread, rice and fruit.
    mass: Mass is how much matter something has, measured in kilograms.

- topic: Choosing an energy resource for a place
  idea: Each energy resource has good and bad points, so the best choice depends on the place, on when energy is needed, and on cost and harm to nature.
  problems:
    - "Which resource best suits a rainy, mountainous area with fast rivers: solar, hydroelectric or tidal? Hydroelectric."
    - Why can a town not rely on wind turbines alone? They generate nothing on calm days, so it needs storage or another supply.
    - Give one advantage and one disadvantage of a gas power station compared with a wind farm. It works in any weather, but it releases carbon dioxide.
  facts:
    - Solar panels suit sunny places, and generate nothing at night.
    - Wind turbines suit open, windy places, such as hills and the sea, and generate nothing in calm weather.
    - Hydroelectric dams need hills and plenty of water, and they flood land.
    - Tidal power needs a coast with big tides, and geothermal power is easiest where hot rocks are near the surface.
    - Fossil fuel stations can run in any weather, but they release carbon dioxide and their fuel will run out.
    - Nuclear stations give a steady supply with little carbon dioxide, but they are costly to build and leave radioactive waste.
  steps:
    - {question: "Where would a solar panel collect more energy, in a sunny desert or in a dark, cloudy valley?", answer: "the desert", accepted: ["desert", "sunny"], wrong: ["the valley"], smaller: "Does a solar panel need sunshine or shade?", why: "A panel collects more in the desert, so a resource has to suit the place where it is used."}
    - {question: "What do a wind turbine's blades do on a completely calm day?", answer: "they stay still", accepted: ["stop", "nothing", "don't turn"], wrong: ["they spin"], smaller: "With no wind, does a toy windmill spin or stay still?", why: "The blades stay still, so some resources are not there at every moment that people need them."}
    - {question: "Which puts fumes into the air while it works, a coal fire or a windmill?", answer: "the coal fire", accepted: ["coal", "fire"], wrong: ["the windmill"], smaller: "Which of them burns something, a coal fire or a windmill?", why: "The coal fire gives off fumes, so resources also differ in the harm that they do."}
  beliefs:
    - belief: Thinks that one resource is best everywhere.
      said: ["solar is always the best", "everyone should just use wind", "the same one works anywhere"]
      counter: {question: "Would a tidal power station work in the middle of a desert, or only by the sea?", answer: "only by the sea", accepted: ["sea", "by the sea", "coast"], wrong: ["in the desert"], why: "It works only by the sea, so the best resource depends on what a place has."}
    - belief: Thinks that renewable resources have no drawbacks.
      said: ["renewables have no disadvantages", "dams don't harm anything", "if it's renewable it's perfect"]
      counter: {question: "When a new dam turns a valley into a lake, can the rabbits and people there stay or must they move?", answer: "they must move", accepted: ["move", "leave"], wrong: ["they can stay"], why: "They must move, so even a renewable resource can do harm."}
    - belief: Thinks that solar panels work from warmth.
      said: ["solar panels need it to be hot", "they don't work in cold countries", "they'd work on a warm night"]
      counter: {question: "Does a solar calculator with no battery work in a warm, dark cupboard or in a cool, bright room?", answer: "a cool, bright room", accepted: ["bright", "bright room", "the light"], wrong: ["a warm, dark cupboard"], why: "It works in the bright room, so solar cells need light and not warmth."}
    - belief: Thinks that a free resource means free electricity.
      said: ["wind is free so it costs nothing", "solar power is totally free", "there's no cost without fuel"]
      counter: {question: "Wind is free, so does a sailing boat cost nothing, or does someone have to pay to build and mend it?", answer: "someone has to pay", accepted: ["pay", "it costs money"], wrong: ["it costs nothing"], why: "Someone has to pay for the boat, just as turbines and panels cost money although wind and sunshine are free."}
    - belief: Thinks that using electricity never causes pollution.
      said: ["electricity is always clean", "electric things don't pollute at all", "it doesn't matter how the electricity is made"]
      counter: {question: "If a lamp's electricity comes from a coal power station, are there no fumes at all, or fumes at the power station?", answer: "fumes at the power station", accepted: ["at the power station", "fumes", "power station"], wrong: ["no fumes at all"], why: "There are fumes at the power station, so how clean electricity is depends on how it is generated."}
  transfer: {question: "A small, flat island is cloudy and very windy, so which suits it best, solar panels, a mountain dam or wind turbines?", answer: "wind turbines", accepted: ["wind", "turbines"], wrong: ["solar panels", "a dam"], why: "Wind turbines suit it best, because the island has plenty of wind but little sunshine and no high ground."}
  asked:
    - ["Which energy resource is the best?", "There is no single best resource. It depends on the place, the cost and the harm done, so most countries use a mixture."]
    - ["What does reliable mean for an energy resource?", "A reliable resource is one that you can count on to supply energy whenever it is needed."]
    - ["What happens when the wind doesn't blow?", "Other power stations, stored energy or cables from other places have to supply the electricity."]
    - ["Do solar panels work on cloudy days?", "Solar panels do work on cloudy days, but they generate much less than in bright sunshine."]
    - ["How can a house with solar panels have light at night?", "The house can store energy in a battery by day, or take electricity from the grid at night."]
    - ["Why are wind turbines put out at sea or on hills?", "The wind is stronger and steadier there, with no buildings or trees in its way."]
    - ["Why do some people not want wind turbines nearby?", "Some people dislike how turbines look or sound, and badly placed ones can harm birds and bats."]
    - ["Why do hydroelectric stations need hills?", "Water has to fall from a height to release its stored energy, and a bigger drop gives more."]
    - ["What is bad about dams?", "Dams flood land where people and wildlife lived, and they can block fish from swimming up the river."]
    - ["Is tidal power reliable?", "Tides can be predicted years ahead, but they only give power for part of each day."]
    - ["Is wave power the same as tidal power?", "Waves are made by the wind, while tides are the daily rise and fall caused mainly by the Moon."]
    - ["Why does Iceland use so much geothermal energy?", "Iceland has many volcanoes, so very hot rocks and water lie close to the surface."]
    - ["What is good about nuclear power?", "Nuclear power gives a large, steady supply from very little fuel, with almost no carbon dioxide."]
    - ["What is bad about nuclear power?", "Nuclear stations are costly to build, their waste stays dangerous for thousands of years, and a rare accident can do great harm."]
    - ["Why not cover the desert in solar panels?", "Deserts are good for solar panels, but they are often far from cities, so long cables and storage for the night are needed."]
    - ["Which way of generating electricity is cheapest?", "In many places, new solar panels and wind turbines on land are now the cheapest, though they need backup or storage."]
    - ["Is burning wood or other biomass good for the climate?", "Burning biomass releases carbon dioxide. It only balances out if new plants are grown to take the gas back in, which can take many years."]
    - ["Are electric cars pollution-free?", "Electric cars give off no exhaust fumes, but making them and generating their electricity can still cause pollution."]
  glossary:
    reliable: Something reliable can be counted on to work when it is needed.
    advantage: An advantage is a good point about something.
    disadvantage: A disadvantage is a bad point about something.
    hydroelectric: Hydroelectric power is electricity generated from water flowing downhill.
    geothermal: Geothermal energy comes from hot rocks under the ground.
    radioactive: A radioactive material gives out invisible rays that can harm living things.
    grid: The grid is the network of cables that carries electricity round a country.

- topic: Wedges, screws, wheels and other simple machines
  idea: A simple machine changes the size or direction of a force, and you can tell which kind it is by its shape and how it moves.
  problems:
    - Which simple machine is the blade of an axe? A wedge.
    - Which simple machine is an inclined plane wrapped round a rod? A screw.
    - A doorknob is an example of which simple machine, and how does it help? A wheel and axle, which turns a small force on the knob into a bigger one at the rod.
  facts:
    - The six simple machines are the lever, the pulley, the inclined plane, the wedge, the screw, and the wheel and axle.
    - A wedge is thin at one edge and thick at the other, and it pushes things apart as it moves in.
    - A screw is a slope that winds round a rod, so many easy turns move it a short way with a big force.
    - In a wheel and axle, a small force on the wide wheel gives a big force at the thin axle.
    - A compound machine, such as a bicycle or a pair of scissors, is made of two or more simple machines.
    - A simple machine that makes a force bigger moves its load a shorter distance, so it gives no extra energy.
  steps:
    - {question: "As the sloping blade of an axe sinks down into a log, which way are the two halves pushed?", answer: "apart", accepted: ["sideways", "outwards", "away from each other"], wrong: ["together", "up"], smaller: "When a log splits, do its halves move apart or together?", why: "The halves are pushed apart, so a sloping shape can turn a downward push into a sideways one."}
    - {question: "If an ant walks along the ridge of an upright screw, does it go straight up or climb a gentle slope round and round?", answer: "round and round", accepted: ["a slope", "gentle slope", "spiral"], wrong: ["straight up"], smaller: "Is the ridge on a screw more like a ladder or a helter-skelter?", why: "The ant climbs round and round, so the ridge is one long, gentle slope packed into a small space."}
    - {question: "Which is easier to turn, a wide doorknob or the thin rod that is left when the knob falls off?", answer: "the doorknob", accepted: ["knob", "wide", "the wide one"], wrong: ["the thin rod"], smaller: "Is a tap easier to turn with its handle on or with it missing?", why: "The wide knob is easier, because your hand moves round a bigger circle and so needs less force."}
  beliefs:
    - belief: Thinks that a machine must have a motor.
      said: ["it's not a machine because it has no engine", "machines need electricity", "a machine has lots of moving parts"]
      counter: {question: "A machine is anything that changes a force to help with a job, so does a bottle opener with no motor help, or make no difference?", answer: "it helps", accepted: ["helps", "makes it easier"], wrong: ["no difference"], why: "A bottle opener helps by making your force bigger, so it is a machine even without a motor."}
    - belief: Thinks that a simple machine supplies energy.
      said: ["the machine does the work for you", "it gives you extra energy", "it makes less work"]
      counter: {question: "If nobody touches a screwdriver, does it turn the screw by itself or do nothing?", answer: "it does nothing", accepted: ["nothing", "stays still"], wrong: ["it turns the screw"], why: "The screwdriver does nothing, because a simple machine only passes on the energy that you put in."}
    - belief: Thinks that a wedge works only because it is heavy.
      said: ["an axe works because it's heavy", "the shape doesn't matter", "a blunt one would split it just as well"]
      counter: {question: "Which splits a log better, an axe or a flat hammer that is just as heavy?", answer: "the axe", accepted: ["axe"], wrong: ["the hammer", "the same"], why: "The axe splits it better at the same weight, so its wedge shape is what pushes the wood apart."}
    - belief: Thinks that a screw is just a nail and is pushed straight in.
      said: ["a screw is the same as a nail", "the ridges are just for grip", "a screw is a kind of lever"]
      counter: {question: "Does a screw-top lid come off by being pulled straight up or by being turned round and round?", answer: "by being turned", accepted: ["turned", "twisting", "round and round"], wrong: ["pulled straight up"], why: "The lid must be turned, because a screw's slope changes a long turning movement into a short, straight one."}
    - belief: Thinks that a smaller wheel or handle is easier to turn.
      said: ["a thin handle is easier to turn", "a small wheel gives more force", "the size of the wheel doesn't matter"]
      counter: {question: "Is a tight screw easier to turn by gripping a screwdriver's fat handle or its thin metal shaft?", answer: "the fat handle", accepted: ["handle", "fat"], wrong: ["the thin shaft", "the same"], why: "The fat handle is easier, because a wider wheel needs less force to turn its axle."}
  transfer: {question: "Your front teeth are thin at the edge and thicker behind, and they split an apple, so are they wedges, pulleys or screws?", answer: "wedges", accepted: ["wedge"], wrong: ["pulleys", "screws"], why: "Your front teeth are wedges, because their sloping sides push the apple apart as they move in."}
  asked:
    - ["What makes something a simple machine?", "A simple machine has few or no moving parts, and changes the size or direction of a force."]
    - ["How do simple machines make jobs easier?", "Most simple machines let you use a smaller force over a longer distance, and some let you push or pull in a handier direction."]
    - ["What is the difference between a wedge and a ramp?", "A ramp stays still while a load moves up it. A wedge is the part that moves, pushing things apart."]
    - ["What are some examples of wedges?", "Axes, knives, chisels, doorstops, the points of nails and your front teeth are all wedges."]
    - ["Why does a thin wedge go in more easily than a fat one?", "A thin wedge has a gentler slope, so it needs less force, but it must go further in to open the same gap."]
    - ["How is a screw like a ramp?", "A screw's ridge is a long ramp wound round a rod. Wrap a paper triangle round a pencil and you can see the same shape."]
    - ["What are some examples of screws?", "Bolts, jar lids, bottle tops, corkscrews and some car jacks are all screws."]
    - ["Why is a screw with closer ridges easier to turn?", "Closer ridges make a gentler slope, so each turn needs less force, but you need more turns."]
    - ["Is a nail a screw?", "A nail is not a screw, because it has no winding ridge. Its point is a wedge."]
    - ["What is an axle?", "An axle is the rod through the middle of a wheel."]
    - ["What are some examples of a wheel and axle?", "Doorknobs, steering wheels, screwdrivers and round tap handles each work as a wheel and axle."]
    - ["What is the difference between a pulley and a wheel and axle?", "A pulley has a rope running over its wheel. In a wheel and axle, the wheel is fixed to a rod and turns it."]
    - ["Is a screwdriver a screw?", "A screwdriver is not a screw. It works as a wheel and axle when you turn it, or as a lever when you prise with it."]
    - ["Which simple machines are scissors?", "Scissors are two levers joined at a pivot, and their blades are wedges."]
    - ["What is a compound machine?", "A compound machine is two or more simple machines working together, as in a wheelbarrow or a tin opener."]
    - ["Are stairs a simple machine?", "Stairs work like an inclined plane, letting you gain height a little at a time over a longer distance."]
    - ["Do simple machines save energy?", "Simple machines do not reduce the energy that a job needs. They change the force, and friction wastes a little extra."]
    - ["Who invented simple machines?", "Nobody knows who first made them. People have used wedges and levers since the Stone Age."]
  glossary:
    simple machine: A simple machine is a basic tool that changes the size or direction of a force.
    wedge: A wedge is a shape that is thin at one edge and thick at the other, used to push things apart.
    inclined plane: An inclined plane is a ramp or slope.
    axle: An axle is the rod through the middle of a wheel.
    thread: The thread of a screw is the ridge that winds round it.
    compound machine: A compound machine is made of two or more simple machines.
