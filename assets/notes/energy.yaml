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
    - {question: "What do you need to put into your body each day to be able to keep running and growing?", answer: "food", accepted: ["meals", "food and water"], wrong: ["petrol"], smaller: "What do you eat when you are hungry?"}
    - {question: "Which part of a torch runs down if you leave it on all night?", answer: "the battery", accepted: ["batteries", "the cell"], wrong: ["the switch", "the case"], smaller: "Which part of a torch do you recharge or replace when it goes dim?"}
    - {question: "As a clockwork toy car sets off, does its spring get more wound up or less?", answer: "less", accepted: ["it unwinds", "looser"], wrong: ["more"], smaller: "After a clockwork car has stopped, is its spring wound up more or less than at the start?"}
  beliefs:
    - belief: Thinks that only moving or living things have energy.
      said: ["if it isn't moving it has no energy", "only living things have energy"]
      counter: {question: "What lies quite still inside a toy car, is not alive, and yet can make its motor run?", answer: "a battery", accepted: ["batteries", "the cell"], wrong: ["nothing"]}
    - belief: Thinks that devices make their own energy.
      said: ["the bulb makes the energy", "a motor creates energy"]
      counter: {question: "Does a perfectly good torch bulb shine or stay dark when the battery is taken out?", answer: "it stays dark", accepted: ["dark", "off"], wrong: ["it shines"]}
    - belief: Thinks that energy and force are the same thing.
      said: ["energy is just a push or a pull", "force and energy are the same thing"]
      counter: {question: "A shelf holds up a book for years, so does it need a battery or fuel to keep pushing, or neither?", answer: "neither", accepted: ["nothing", "no"], wrong: ["a battery", "fuel"]}
  transfer: {question: "Where is the energy stored just before an archer lets an arrow fly, in the bent bow or in the still arrow?", answer: "the bent bow", accepted: ["bow"], wrong: ["the arrow"]}
  asked:
    - ["What is energy, really?", "Energy is an amount that we can calculate, which tells us how much lifting, moving or heating could be done."]
    - ["Is energy the same as force?", "A force is a push or pull, and it transfers energy when it moves something."]
    - ["Are light and sound energy stores?", "Light and sound are ways of carrying energy from one place to another."]
    - ["Is a battery full of electricity?", "A battery holds chemicals, which react to drive an electric current when it is part of a complete circuit."]
    - ["What does potential mean?", "Potential energy is energy stored because of where something is or how it is stretched or squashed."]
  glossary:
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
    - {question: "How does a tablet's temperature change when you play games on it for a long time?", answer: "it gets warmer", accepted: ["warm", "hotter", "goes up"], wrong: ["it gets colder"], smaller: "After a long game, does a tablet feel warmer or colder?"}
    - {question: "What happens to the air right next to a warm laptop?", answer: "it warms up", accepted: ["warmer", "gets hot"], wrong: ["it cools down"], smaller: "Is the air coming out of a laptop warmer or cooler than the room?"}
    - {question: "If you pour 10 cups of water towards a bucket and 7 go in, how many end up somewhere else?", answer: "3", accepted: ["three", "3 cups"], wrong: ["0", "7"], smaller: "What is 10 take away 7?"}
  beliefs:
    - belief: Thinks that energy disappears when it is used.
      said: ["the energy gets used up and is gone", "wasted energy just disappears"]
      counter: {question: "After you rub your hands together hard and then stop, are they warmer or just as they were?", answer: "warmer", accepted: ["warm", "hot"], wrong: ["just as they were"]}
    - belief: Thinks that a good enough machine could give out extra energy.
      said: ["a really good machine gives out more energy than you put in", "things can gain energy from nowhere"]
      counter: {question: "If you simply drop the very bounciest ball, does it come back higher or lower than where it started?", answer: "lower", accepted: ["not as high"], wrong: ["higher"]}
    - belief: Thinks that all the energy put into a machine is transferred usefully.
      said: ["all the energy in a bulb turns into light", "machines don't waste any energy"]
      counter: {question: "A television is meant to give pictures and sound, so after a long film is the air behind it warmer or just as it was?", answer: "warmer", accepted: ["warm", "hot"], wrong: ["just as it was"]}
  transfer: {question: "A fan takes in 50 joules and transfers 30 joules usefully, so how many joules are wasted?", answer: "20", accepted: ["twenty", "20 joules", "20 J"], wrong: ["0", "80"]}
  asked:
    - ["Why should we save energy if it can't be destroyed?", "Saving energy matters because useful stores such as fuels run down, and energy that has spread out cannot easily be gathered again."]
    - ["Why don't I notice the room getting warmer?", "Wasted energy is shared among so much air and so many objects that a room's temperature hardly rises."]
    - ["Is heat always wasted energy?", "Heating is useful when it is what you want, as with the water in a kettle."]
    - ["How can a machine waste less energy?", "Oiling a machine's moving parts reduces friction, so less energy goes into heating them."]
    - ["Why are LED bulbs better?", "An LED gives the same light as an old filament bulb while doing far less unwanted heating."]
  glossary:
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
    - {question: "What happens to your speed as you freewheel down a steep hill on a bike?", answer: "it increases", accepted: ["faster", "goes up", "I speed up"], wrong: ["it drops"], smaller: "Do you get faster or slower rolling down a steep hill?"}
    - {question: "What happens to a ball's speed as it rolls up a slope?", answer: "it slows down", accepted: ["slower", "drops", "decreases"], wrong: ["it speeds up"], smaller: "Does a ball rolling uphill get faster or slower?"}
    - {question: "Does a toy car reach the bottom of a ramp moving faster if it starts from the top or from halfway down?", answer: "from the top", accepted: ["top", "higher"], wrong: ["halfway", "the same"], smaller: "Which gives a faster sledge ride, starting from the top of a hill or from halfway down?"}
  beliefs:
    - belief: Thinks that a raised object has no energy until it moves.
      said: ["it has no energy at the top because it's still", "things only get energy once they start falling"]
      counter: {question: "Which will make a deeper dent in sand when let go, a marble held still high up or one held still just above the sand?", answer: "the high one", accepted: ["high", "higher"], wrong: ["the low one", "the same"]}
    - belief: Thinks that a run downhill can carry something higher than it started.
      said: ["it goes so fast it can get up a higher hill", "a swing goes higher than where you let go"]
      counter: {question: "If you let go of an empty swing without pushing, does it come back higher or a little lower?", answer: "a little lower", accepted: ["lower"], wrong: ["higher"]}
    - belief: Thinks that kinetic energy is greatest at the highest point.
      said: ["it has the most kinetic energy at the top", "a swing is fastest at its highest point"]
      counter: {question: "On a swing, where does the air rush past your face fastest, at the highest point or the lowest?", answer: "the lowest", accepted: ["lowest", "the bottom"], wrong: ["the highest"]}
  transfer: {question: "Does a skateboarder rolling to and fro in a U-shaped ramp have more kinetic energy at the top or at the bottom?", answer: "at the bottom", accepted: ["bottom", "the lowest point"], wrong: ["at the top"]}
  asked:
    - ["Where did the energy at the top come from?", "A raised object gets its stored energy from whatever lifted it, such as a motor or your muscles."]
    - ["Why is the first hill of a roller coaster usually the highest?", "Without another push, roller coaster cars do not have enough energy to climb as high as the first hill again."]
    - ["What about halfway down?", "When a dropped ball is halfway down, about half of the energy stored by lifting it has become kinetic energy."]
    - ["Where is the energy when a swing finally stops?", "When a swing finally stops, its energy has spread out, very slightly warming the air and the swing."]
    - ["Does energy make things fall?", "The force of gravity makes things fall, and energy helps us to work out how fast they can go."]
  glossary:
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
    - {question: "Which is likely to knock down more skittles, a ball rolled slowly or the same ball rolled fast?", answer: "the fast one", accepted: ["fast", "faster"], wrong: ["the slow one"], smaller: "Which hits the skittles harder, a slow ball or a fast one?"}
    - {question: "Rolling at the same speed, which knocks down more skittles, a bowling ball or a beach ball?", answer: "the bowling ball", accepted: ["bowling", "the heavy one"], wrong: ["the beach ball"], smaller: "Which is heavier, a bowling ball or a beach ball?"}
    - {question: "With the same brakes, do you need more room to stop your bike when going slowly or quickly?", answer: "quickly", accepted: ["fast", "faster"], wrong: ["slowly"], smaller: "Is it harder to stop when you are moving slowly or quickly?"}
  beliefs:
    - belief: Thinks that only speed affects kinetic energy.
      said: ["same speed means same energy", "mass doesn't matter for kinetic energy"]
      counter: {question: "Rolling at the same speed, which would shove a small box further, a golf ball or a table tennis ball?", answer: "the golf ball", accepted: ["golf", "the heavy one"], wrong: ["the table tennis ball", "the same"]}
    - belief: Thinks that the heavier object always has more kinetic energy.
      said: ["the heavier one always has more kinetic energy", "speed doesn't change the energy"]
      counter: {question: "Which can knock over a skittle, a heavy ball lying still or a tennis ball rolling fast?", answer: "the tennis ball", accepted: ["tennis", "the moving one"], wrong: ["the heavy ball"]}
    - belief: Thinks that doubling the speed only doubles the kinetic energy.
      said: ["twice as fast means twice the kinetic energy", "double the speed just doubles the braking distance"]
      counter: {question: "A car's brakes stop it in 6 metres from 20 miles an hour and in 24 metres from 40, so is that twice as far or four times as far?", answer: "four times as far", accepted: ["four", "4", "four times"], wrong: ["twice as far"]}
  transfer: {question: "An adult and a small child run side by side at the same speed, so who has more kinetic energy?", answer: "the adult", accepted: ["adult", "the heavier one"], wrong: ["the child", "the same"]}
  asked:
    - ["Does something still have kinetic energy when it has stopped?", "A stopped object has no kinetic energy, though it may hold energy in other stores."]
    - ["Where does the energy go when I brake?", "When you brake on a bike, friction transfers most of your kinetic energy to the brakes and wheels, which get warmer."]
    - ["Why are speed limits low near schools?", "A slower car has much less kinetic energy, so it can stop in a far shorter distance."]
    - ["How is kinetic energy worked out?", "To find kinetic energy in joules, multiply the mass in kilograms by the square of the speed in metres per second, then halve the answer."]
    - ["Can a light thing have more kinetic energy than a heavy thing?", "A light object can have more kinetic energy than a heavy one if it is moving fast enough."]
  glossary:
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
    - {question: "If solar panels collect sunshine all day today, will the Sun give out less light tomorrow or just the same?", answer: "just the same", accepted: ["same", "no change"], wrong: ["less"], smaller: "Does sunbathing make the Sun dimmer or leave it just the same?"}
    - {question: "If people keep digging coal from a mine, what happens to the coal there in the end?", answer: "it runs out", accepted: ["all gone", "used up", "none left"], wrong: ["it grows back"], smaller: "If you keep taking biscuits from a tin that nobody refills, do they run out or last for ever?"}
    - {question: "Which could be replaced in your lifetime, a tree that grows in 30 years or coal that forms in millions of years?", answer: "the tree", accepted: ["tree", "wood"], wrong: ["the coal"], smaller: "Which wait is shorter, 30 years for a tree or millions of years for coal?"}
  beliefs:
    - belief: Thinks that renewable means that the same fuel can be used again.
      said: ["renewable means you can use it again", "renewable means it can be recycled"]
      counter: {question: "Wood is renewable, so to get more do you burn the same log again or grow a new tree?", answer: "grow a new tree", accepted: ["new tree", "grow more"], wrong: ["burn it again"]}
    - belief: Thinks that anything natural is renewable.
      said: ["natural gas is renewable because it's natural", "coal comes from nature so it won't run out"]
      counter: {question: "Gold is natural, so once a gold mine has been emptied, does it fill up again next year or stay empty?", answer: "it stays empty", accepted: ["empty"], wrong: ["it fills up"]}
    - belief: Thinks that nuclear fuel is renewable because it is not burnt.
      said: ["nuclear is renewable because it makes no smoke", "anything that isn't a fossil fuel is renewable"]
      counter: {question: "Uranium for nuclear power is dug out of mines, so once a mine is empty, does the uranium grow back or stay gone?", answer: "it stays gone", accepted: ["gone", "it runs out"], wrong: ["it grows back"]}
  transfer: {question: "The tides keep coming in and going out however much we use them, so is tidal power renewable or non-renewable?", answer: "renewable", accepted: ["it is renewable"], wrong: ["non-renewable"]}
  asked:
    - ["Why don't we use only renewables?", "Changing to renewable resources takes time and money, and we need storage or backup for calm, dark days."]
    - ["Won't the Sun run out one day?", "The Sun will shine for about five billion more years, and using its light does not shorten that time."]
    - ["Are renewables completely harmless?", "Every energy resource has some effect on nature, as when a dam floods a valley or burning wood makes smoke."]
    - ["Is electricity renewable?", "Electricity is a way of transferring energy, and it can be generated from renewable or non-renewable resources."]
    - ["Does nuclear power give off carbon dioxide?", "A running nuclear reactor gives off almost no carbon dioxide, but it leaves radioactive waste that must be stored safely."]
  glossary:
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
    - {question: "What does a tree need to fall on its leaves, besides rain, in order to grow?", answer: "sunlight", accepted: ["light", "the Sun", "sunshine"], wrong: ["soil", "snow"], smaller: "What is a plant missing when it is shut in a dark cupboard?"}
    - {question: "Lumps of coal sometimes show the prints of ancient leaves, so what kind of living things did coal form from?", answer: "plants", accepted: ["trees", "ferns"], wrong: ["dinosaurs", "rocks"], smaller: "Which living things have leaves?"}
    - {question: "What warms the sea so that water rises into the air and later falls as rain?", answer: "the Sun", accepted: ["sunlight", "sunshine"], wrong: ["the Moon"], smaller: "What shines on a puddle and helps to dry it up?"}
  beliefs:
    - belief: Thinks that the energy in fossil fuels came from the ground.
      said: ["coal gets its energy from the ground", "the energy in coal comes from the soil"]
      counter: {question: "Coal formed from trees, so would those trees have grown or died in rich soil with no light at all?", answer: "they would have died", accepted: ["died", "not grown"], wrong: ["they would have grown"]}
    - belief: Thinks that only solar panels use energy from the Sun.
      said: ["only solar power comes from the sun", "burning wood has nothing to do with the sun"]
      counter: {question: "Which would produce more firewood, young trees in a sunny field or the same trees in a dark cave?", answer: "a sunny field", accepted: ["field", "sunny"], wrong: ["a dark cave"]}
    - belief: Thinks that every energy resource comes from sunlight.
      said: ["all our energy resources come from the sun", "geothermal heat is sunshine that soaked into the ground"]
      counter: {question: "Rocks get hotter the deeper you go in a mine, so is that heat coming from the sunshine above or from inside the Earth?", answer: "inside the Earth", accepted: ["inside", "below", "the Earth"], wrong: ["the sunshine"]}
  transfer: {question: "You get energy from milk, and the cow got it from grass, so where did the grass get it?", answer: "the Sun", accepted: ["sunlight", "light"], wrong: ["the soil", "water"]}
  asked:
    - ["Is oil made from dinosaurs?", "Oil formed mainly from tiny living things that sank to the bottom of ancient seas."]
    - ["Is there real sunlight trapped in coal?", "Coal has no light trapped in it, but it holds energy from sunlight that ancient plants stored chemically."]
    - ["Where does the energy of waves come from?", "Most sea waves are made by the wind, and the wind is driven by the Sun's heating."]
    - ["What causes the tides?", "Tides are caused by the gravity of the Moon, and partly of the Sun, as the Earth spins."]
    - ["Where does the Sun get its energy?", "The Sun releases energy by joining hydrogen into helium in its centre, which is called nuclear fusion."]
  glossary:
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
    - {question: "What rushes out of a kettle's spout when the water boils?", answer: "steam", accepted: ["mist", "water vapour", "water vapor"], wrong: ["smoke"], smaller: "Is it steam or smoke that comes from boiling water?"}
    - {question: "What does a toy windmill do when a jet of air hits its blades?", answer: "it spins", accepted: ["turns", "goes round"], wrong: ["it stays still"], smaller: "When you blow on a toy windmill, does it spin or stay still?"}
    - {question: "What must you do to the handle of a wind-up torch to make it light?", answer: "turn it", accepted: ["wind it", "spin it"], wrong: ["heat it"], smaller: "Does a wind-up torch need you to turn its handle or just hold it?"}
  beliefs:
    - belief: Thinks that a generator creates energy from nothing.
      said: ["the generator makes energy by itself", "once it's spinning it gives energy for ever"]
      counter: {question: "If nobody ever winds a wind-up torch again, does it shine for ever or go out?", answer: "it goes out", accepted: ["goes out", "stops", "fades"], wrong: ["it shines for ever"]}
    - belief: Thinks that wind turbines are fans that use electricity to make wind.
      said: ["wind turbines make the wind", "electricity spins the blades like a fan"]
      counter: {question: "Does a toy windmill spin because the wind blows, or does the wind blow because the windmill spins?", answer: "because the wind blows", accepted: ["the wind spins it", "the first"], wrong: ["the windmill makes wind"]}
    - belief: Thinks that every power station burns fuel.
      said: ["all power stations burn something", "you can't generate electricity without fuel"]
      counter: {question: "What turns the blades of a wind turbine, burning fuel or moving air?", answer: "moving air", accepted: ["air", "the wind"], wrong: ["burning fuel"]}
  transfer: {question: "In a hydroelectric dam, what rushes through to spin the turbine in place of steam?", answer: "water", accepted: ["falling water", "the river"], wrong: ["fuel", "electricity"]}
  asked:
    - ["What is the difference between a turbine and a generator?", "The turbine is the part that is pushed round, and the generator uses that turning to produce electricity."]
    - ["Is that smoke coming from the wide towers?", "The white clouds above cooling towers are tiny drops of water."]
    - ["Does a nuclear power station burn its fuel?", "Nuclear fuel gets hot because the centres of its atoms split, without any burning."]
    - ["How does the electricity get to my house?", "A network of cables called the grid links power stations to homes."]
    - ["Does all the fuel's energy reach us?", "In a power station, much of the fuel's energy, often about half or more, ends up warming the surroundings."]
  glossary:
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
    - {question: "Which fills a bucket sooner, a gushing tap or a trickling tap?", answer: "the gushing tap", accepted: ["gushing", "the fast one"], wrong: ["the trickling tap"], smaller: "Which gives more water each second, a gush or a trickle?"}
    - {question: "Which drains more from a torch's battery, one minute of shining or one hour?", answer: "one hour", accepted: ["an hour", "the longer one"], wrong: ["one minute"], smaller: "Is a torch battery more run down after a minute of shining or after an hour?"}
    - {question: "If a lamp takes in 10 joules every second, how many joules does it take in 3 seconds?", answer: "30", accepted: ["thirty", "30 joules"], wrong: ["10", "13"], smaller: "What is 3 lots of 10?"}
  beliefs:
    - belief: Thinks that the more powerful device always uses more energy.
      said: ["more watts always uses more energy", "power and energy are the same thing"]
      counter: {question: "Which lets out more water, a tap gushing for one second or a tap trickling all day?", answer: "trickling all day", accepted: ["trickling", "the slow one"], wrong: ["gushing"]}
    - belief: Thinks that only the running time affects the energy used.
      said: ["everything uses the same electricity in an hour", "the watts don't matter only the time does"]
      counter: {question: "Which would drain the same kind of battery sooner, a tiny dim bulb or a big bright bulb of the same type?", answer: "the bright one", accepted: ["bright", "big"], wrong: ["the dim one", "the same"]}
  transfer: {question: "Which boils the same amount of water sooner, a 1000 watt kettle or a 3000 watt kettle?", answer: "the 3000 watt kettle", accepted: ["3000", "the more powerful one"], wrong: ["1000", "the same"]}
  asked:
    - ["Is a kilowatt-hour power or energy?", "A kilowatt-hour is energy, the amount that a one kilowatt device transfers in one hour."]
    - ["Does a more powerful kettle cost more to boil?", "A more powerful kettle needs about the same energy to boil the same water, but it transfers that energy in less time."]
    - ["Which things at home have the highest power?", "Things that heat, such as electric showers, ovens and kettles, usually have the highest power."]
    - ["Do more watts always mean a brighter bulb?", "Watts measure energy taken in each second, so an efficient LED can be brighter than an old bulb with more watts."]
    - ["How do I work out the cost?", "To find the cost of running a device, multiply its power in kilowatts by the hours of use, and then by the price of one kilowatt-hour."]
  glossary:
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
    - {question: "Which parts does a door swing on?", answer: "the hinges", accepted: ["hinge"], wrong: ["the handle", "the lock"], smaller: "Is a door joined to its frame by the hinges or by the handle?"}
    - {question: "Is a heavy door easier to push open near its hinges or near its handle?", answer: "near the handle", accepted: ["handle", "far from the hinges"], wrong: ["near the hinges"], smaller: "Where do people usually push a door, on the handle side or the hinge side?"}
    - {question: "Which moves further as a door opens, the edge with the handle or the edge with the hinges?", answer: "the handle edge", accepted: ["handle", "the outer edge"], wrong: ["the hinge edge"], smaller: "Which edge of a door swings out into the room, the handle edge or the hinge edge?"}
  beliefs:
    - belief: Thinks that pushing near the pivot works best.
      said: ["it's easier if you push close to the pivot", "a short handle gives more turning force"]
      counter: {question: "Which would lift a tight lid off a tin more easily, a small coin or a long spoon handle?", answer: "the long spoon", accepted: ["spoon", "the long one"], wrong: ["the coin"]}
    - belief: Thinks that a lever makes the load lighter.
      said: ["the lever makes the rock weigh less", "the load loses weight on a lever"]
      counter: {question: "When you lift a friend on a seesaw, does your friend's body really weigh less or the same as before?", answer: "the same", accepted: ["same", "no change"], wrong: ["less"]}
    - belief: Thinks that only the size of a force decides its turning effect.
      said: ["it doesn't matter where you push on a lever", "the same force always turns it just as well"]
      counter: {question: "With the same one-finger push, does a heavy door move more easily near its hinges or near its handle?", answer: "near the handle", accepted: ["handle", "far from the hinges"], wrong: ["near the hinges", "the same"]}
  transfer: {question: "Which would cut a thick branch with less effort, garden cutters with long handles or with short handles?", answer: "long handles", accepted: ["long", "longer"], wrong: ["short handles"]}
  asked:
    - ["Where does the extra force come from?", "A lever swaps a small force moving a long way for a big force moving a short way."]
    - ["Is the pivot always in the middle?", "A lever's pivot need not be in the middle, and can be at one end, like the wheel of a wheelbarrow."]
    - ["Why do scissors cut best near the screw?", "The screw in a pair of scissors is the pivot, and the blades press with more force close to it."]
    - ["Do all levers make the force bigger?", "Some levers, such as your forearm, give a smaller force but a bigger, faster movement."]
    - ["Does a moment have anything to do with time?", "When we talk about levers, a moment means the turning effect of a force, and has nothing to do with time."]
  glossary:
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
    - {question: "If an adult and a small child sit at opposite ends of a seesaw, whose end goes down?", answer: "the adult's", accepted: ["adult", "the heavier one"], wrong: ["the child's"], smaller: "Who is heavier, an adult or a small child?"}
    - {question: "Twins balance on a seesaw and then one slides in towards the middle, so does that twin's side go up or down?", answer: "up", accepted: ["it rises"], wrong: ["down"], smaller: "If your side of a seesaw presses down less well than the other, does it go up or down?"}
    - {question: "To lift a friend on a seesaw more easily, should you sit near the middle or near your end?", answer: "near the end", accepted: ["end", "further out"], wrong: ["near the middle"], smaller: "Is a door easier to turn by pushing near the hinge or near its far end?"}
  beliefs:
    - belief: Thinks that the heavier side always goes down.
      said: ["the heavier person always goes down", "only equal weights can balance"]
      counter: {question: "If an adult sits right over the middle of a seesaw and a child sits on one end, does the child's end go up or down?", answer: "down", accepted: ["it goes down"], wrong: ["up"]}
    - belief: Thinks that the heavier person should sit further out.
      said: ["the heavy one should sit further from the middle", "move the big weight outwards to balance it"]
      counter: {question: "An adult's side of a seesaw is already down, so would moving further out make it easier or harder for a child to lift it?", answer: "harder", accepted: ["more difficult"], wrong: ["easier"]}
    - belief: Adds the weight and the distance instead of multiplying them.
      said: ["you add the weight and the distance", "a moment is the force plus the distance"]
      counter: {question: "If you sit exactly over a seesaw's pivot, at a distance of zero, does your weight tip it or leave it level?", answer: "it leaves it level", accepted: ["level", "no tipping", "balanced"], wrong: ["it tips it"]}
  transfer: {question: "One coin lies 10 cm from the pivot of a ruler balanced at its middle, so how far out on the other side should a pile of two such coins go?", answer: "5 cm", accepted: ["5", "five"], wrong: ["10 cm", "20 cm"]}
  asked:
    - ["Where do I measure the distance from?", "To find a turning effect on a level seesaw, measure from the pivot to the point where the weight acts."]
    - ["Why do we multiply the weight by the distance?", "Doubling either a weight or its distance from the pivot doubles the turning effect, which is why the two are multiplied."]
    - ["What if two people sit on one side?", "When two people sit on one side of a seesaw, work out each person's turning effect and add the two together."]
    - ["Does the seesaw's own weight matter?", "An even seesaw with its pivot in the middle balances itself, so you can ignore its weight."]
    - ["What happens if the turning effects are not equal?", "When the turning effects on a seesaw are not equal, it tips down on the side with the bigger one."]
  glossary:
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
    - {question: "Which needs a gentler push, rolling a heavy trolley up a steep slope or up a shallow slope?", answer: "the shallow slope", accepted: ["shallow", "the gentle one"], wrong: ["the steep slope"], smaller: "Is it easier to pedal up a steep hill or a shallow one?"}
    - {question: "Which is the longer walk to a hilltop, a steep, straight path or a gentle zigzag path?", answer: "the zigzag path", accepted: ["zigzag", "the gentle one"], wrong: ["the straight path"], smaller: "Which takes more steps, going straight or zigzagging?"}
    - {question: "If a bucket hangs evenly from two ropes, how much of its weight does each rope hold?", answer: "half", accepted: ["a half", "1/2", "50%"], wrong: ["all of it"], smaller: "If two friends share a load equally, does each carry all of it or half?"}
  beliefs:
    - belief: Thinks that a machine gives something for nothing.
      said: ["a ramp makes it easier and there's no catch", "with a ramp you push less and go the same distance"]
      counter: {question: "To reach the same doorstep, does a gentle ramp have to be longer or shorter than a steep one?", answer: "longer", accepted: ["long"], wrong: ["shorter", "the same"]}
    - belief: Thinks that every pulley reduces the force.
      said: ["any pulley halves the weight", "one pulley on the ceiling makes the load lighter"]
      counter: {question: "A rope over one smooth, fixed wheel has a full bucket on one end, so does it take a full or a half-full bucket on the other end to balance it?", answer: "a full bucket", accepted: ["full", "the same"], wrong: ["half-full"]}
    - belief: Thinks that a ramp or pulley reduces the energy needed to raise a load.
      said: ["a ramp means you do less work", "pulleys save energy"]
      counter: {question: "Work is force times distance, so is 10 newtons for 4 metres less work than 40 newtons for 1 metre, or the same?", answer: "the same", accepted: ["same", "equal", "both 40"], wrong: ["less"]}
  transfer: {question: "If a set of pulleys lets you lift a crate with a much smaller force, must you pull more rope or less rope than the height that it rises?", answer: "more rope", accepted: ["more"], wrong: ["less rope", "the same"]}
  asked:
    - ["Why use a machine if it saves no energy?", "A machine lets you move a load that needs more force than your muscles can give."]
    - ["What use is a single fixed pulley?", "A fixed pulley lets you pull downwards to lift something up, as on a flagpole."]
    - ["What does work mean in science?", "Work is the energy transferred when a force moves something."]
    - ["Is a screw a simple machine?", "A screw is like a long ramp wrapped round a rod, so many easy turns move it a short way with a big force."]
    - ["What are the simple machines?", "The usual six simple machines are the lever, the wheel and axle, the pulley, the ramp, the wedge and the screw."]
  glossary:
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
    - {question: "Two toothed wheels touch side by side, so if the teeth of one move down where they meet, which way are the other's teeth pushed there?", answer: "down", accepted: ["downwards", "the same way"], wrong: ["up"], smaller: "If one tooth presses down on another, is that tooth pushed up or down?"}
    - {question: "If each tooth of one wheel pushes one tooth of another, how many teeth do 20 teeth push past?", answer: "20", accepted: ["twenty", "the same"], wrong: ["10", "40"], smaller: "If 20 children each pass one ball, how many balls are passed?"}
    - {question: "How many full turns must a wheel with 10 teeth make for 20 teeth to go past?", answer: "2", accepted: ["two", "twice"], wrong: ["1", "10"], smaller: "How many tens make 20?"}
  beliefs:
    - belief: Thinks that the bigger gear turns faster.
      said: ["the big gear spins faster", "more teeth means more turns"]
      counter: {question: "To roll the same distance, which has to turn more times, a tiny scooter wheel or a big bike wheel?", answer: "the scooter wheel", accepted: ["scooter", "the small one", "tiny"], wrong: ["the bike wheel"]}
    - belief: Thinks that touching gears turn the same way.
      said: ["all the gears turn the same way", "if one goes clockwise the next one does too"]
      counter: {question: "If you press two coins edge to edge and turn one so that it rolls the other, do they turn the same way or opposite ways?", answer: "opposite ways", accepted: ["opposite", "different"], wrong: ["the same way"]}
    - belief: Thinks that gears can give more speed and more force at once.
      said: ["gears make it faster and stronger at the same time", "gears give you extra energy"]
      counter: {question: "In the bike gear that goes furthest for each turn of the pedals, is a steep hill easier or harder to pedal up?", answer: "harder", accepted: ["more difficult"], wrong: ["easier"]}
  transfer: {question: "A gear with 30 teeth turns once, so how many times does it turn a gear with 10 teeth?", answer: "3", accepted: ["three", "3 times"], wrong: ["1", "20"]}
  asked:
    - ["What happens with three gears in a row?", "With three gears meshed in a row, the first and third turn the same way, and the middle one turns the other way."]
    - ["Why do the cogs on my bike turn the same way?", "The cogs on a bike are joined by a chain instead of touching, and the chain pulls both round in the same direction."]
    - ["Why is a low gear easier on a hill?", "A low gear lets you push less hard on the pedals, but you must turn them more times."]
    - ["Why do gears have teeth?", "The teeth on gears stop the wheels from slipping against each other."]
    - ["Do gears give you extra energy?", "Gears only pass on the energy that you put in, and friction wastes a little of it."]
  glossary:
    gear: A gear, or cog, is a wheel with teeth round its edge.
    mesh: Gears mesh when their teeth fit into each other.
    anticlockwise: Anticlockwise, or counterclockwise, means turning the opposite way to the hands of a clock.
