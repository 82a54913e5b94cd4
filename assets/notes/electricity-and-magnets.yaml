# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Why a circuit must be a complete loop
  idea: A current flows only when there is an unbroken loop from one end of the battery, through the parts, and back to the other end.
  problems:
    - Why does a bulb not light when only one wire joins it to a battery? The circuit is not complete.
    - How does opening a switch turn off a buzzer? It makes a gap in the circuit, so no current flows.
    - Two bulbs are in series and one breaks. What happens to the other? It goes out because the circuit is broken.
  facts:
    - A bulb lights only when it is part of a complete loop that joins both ends of a battery.
    - A gap anywhere in a single loop stops the current everywhere in that loop.
    - An open switch makes a gap, and a closed switch completes the circuit.
    - A bulb has two contacts, and current must go in at one and out at the other.
    - A broken bulb or a loose wire makes a gap, just as an open switch does.
  steps:
    - {question: "Can a toy train keep going round its track if one piece is missing?", answer: "no", accepted: ["it stops", "it cannot"], wrong: ["yes"], smaller: "Can a train cross a place where there is no track?"}
    - {question: "How many ends of a torch battery have to touch metal for the torch to work?", answer: "two", accepted: ["2", "both"], wrong: ["one"], smaller: "A battery holder has a metal piece for the plus end and one for the minus end, so how many is that?"}
    - {question: "If a bike chain snaps in one place, does all of it stop going round or only the snapped part?", answer: "all of it", accepted: ["all", "the whole chain"], wrong: ["only the snapped part"], smaller: "With a snapped chain, is it all useless or can some of it still drive the wheel?"}
  beliefs:
    - belief: Thinks that one wire from the battery is enough.
      said: ["you only need one wire to take electricity to the bulb", "the second wire doesn't do anything"]
      counter: {question: "A torch goes out when its end cap stops touching one end of the battery, so is joining just one end enough?", answer: "no", accepted: ["it needs both", "not enough"], wrong: ["yes"]}
    - belief: Thinks that a switch works only if it comes before the bulb.
      said: ["the switch has to be before the bulb", "a gap after the bulb doesn't matter"]
      counter: {question: "If a bike chain snaps just after it passes the back wheel, can it keep turning the wheel?", answer: "no", accepted: ["it all stops", "it cannot"], wrong: ["yes"]}
    - belief: Thinks that an open switch lets current through.
      said: ["an open switch lets the electricity through like an open door", "closing the switch turns the bulb off"]
      counter: {question: "An open switch is like a lifted drawbridge, so can traffic cross when the bridge is lifted or when it is down?", answer: "when it is down", accepted: ["down", "closed"], wrong: ["when it is lifted"]}
  transfer: {question: "A battery doorbell rings only while you press its button, so does pressing open a gap or close one?", answer: "it closes one", accepted: ["close", "closes the gap"], wrong: ["it opens one"]}
  asked:
    - ["Does electricity leak out of a gap?", "Nothing leaks out of a gap in a battery circuit, because the air does not conduct and the current simply stops."]
    - ["Why does a lamp at home have only one cable?", "A lamp's cable has at least two wires inside, which make a path there and back."]
    - ["Does the loop have to be round?", "A circuit's loop can be any shape, as long as it has no gaps."]
    - ["Can I join the two ends of a battery with just a wire?", "Never join the ends of a battery with just a wire, because that makes a short circuit and the wire and battery can get hot enough to burn you."]
    - ["Why won't my bulb light when the loop looks complete?", "If a bulb will not light, the battery may be flat, the bulb may be broken, or a clip may be touching plastic instead of metal."]
  glossary:
    circuit: A circuit is a complete path that an electric current can flow round.
    current: An electric current is a flow of electric charge.
    cell: A cell is a single unit that pushes current round a circuit, and is often called a battery.

- topic: Electrical conductors and insulators
  idea: Some materials, especially metals, let electric current pass through them easily, while others, such as plastic and rubber, let almost none through.
  problems:
    - Which object will complete a circuit, a rubber, a steel paper clip or a wooden ruler? The steel paper clip, because it is a conductor.
    - Why are wires made of copper and covered in plastic? Copper conducts electricity and plastic is an insulator.
    - Which non-metal conducts electricity? Graphite, which is found in pencils.
  facts:
    - An electrical conductor lets current pass through easily.
    - All metals conduct electricity, because they contain electrons that are free to move.
    - Plastic, rubber, glass and dry wood are insulators, which let almost no current through.
    - Wires have metal inside to carry the current, and plastic outside to protect people.
    - Graphite is not a metal, but it does conduct electricity.
    - Tap water and human bodies conduct well enough for mains electricity to be deadly.
  steps:
    - {question: "What kind of material are the shiny pins of a plug made from?", answer: "metal", accepted: ["brass", "a metal"], wrong: ["plastic"], smaller: "Are the pins of a plug metal or wood?"}
    - {question: "What material covers the outside of a charger cable, where you hold it?", answer: "plastic", accepted: ["rubber"], wrong: ["metal"], smaller: "Does the outside of a cable feel like plastic or like metal?"}
    - {question: "A small bulb lights when a coin fills a gap in its circuit but not when a cork does, so which one lets current through?", answer: "the coin", accepted: ["coin"], wrong: ["the cork"], smaller: "Which one made the bulb light, if it lit with a coin and stayed off with a cork?"}
  beliefs:
    - belief: Thinks that only magnetic metals conduct.
      said: ["only metals that stick to magnets conduct", "if it isn't magnetic it can't conduct"]
      counter: {question: "Copper does not stick to a magnet, but does it carry current in the wires of a house?", answer: "yes", accepted: ["it does"], wrong: ["no"]}
    - belief: Thinks that anything that fills the gap completes a circuit.
      said: ["anything works as long as it fills the gap", "string would work as well as wire"]
      counter: {question: "If current passed through every material, would a cable's plastic cover keep you safe?", answer: "no", accepted: ["it would not"], wrong: ["yes"]}
    - belief: Thinks that only metals can carry a current.
      said: ["only metals conduct electricity", "no non-metal can conduct"]
      counter: {question: "A small bulb glows when a pencil's graphite, which is not a metal, fills a gap in its circuit, so is current getting through the graphite?", answer: "yes", accepted: ["it is"], wrong: ["no"]}
  transfer: {question: "Which could replace a missing wire in a circuit with a small battery and a bulb, a strip of kitchen foil or a strip of paper?", answer: "the foil", accepted: ["foil", "kitchen foil"], wrong: ["the paper"]}
  asked:
    - ["Why is water dangerous near plugs?", "Everyday water has dissolved substances that carry current, so never touch a plug or a switch with wet hands."]
    - ["Is air a conductor?", "Air is normally an insulator, but a huge voltage can force current through it, as in lightning."]
    - ["How can I test a material safely?", "To test whether a material conducts, put it in a gap in a circuit with a small battery and a bulb, and never use a wall socket."]
    - ["Which metal conducts best?", "Silver is the metal that conducts electricity best, but copper is nearly as good and much cheaper."]
    - ["Do all shiny things conduct?", "Shiny plastic and glass are insulators, because it is the material that matters and not its look."]
  glossary:
    conductor: An electrical conductor is a material that lets current pass easily.
    insulator: An electrical insulator is a material that lets almost no current pass.
    graphite: Graphite is the soft grey form of carbon used in pencils.
    mains: The mains is the powerful electricity supply that comes to wall sockets.

- topic: Making bulbs brighter or dimmer in a series circuit
  idea: In a single loop, more cells give a bigger push and brighter bulbs, while more bulbs make the current smaller and each bulb dimmer.
  problems:
    - What happens to a bulb when a second cell is added in series, facing the same way? It gets brighter because the voltage is greater.
    - Why do bulbs get dimmer when another bulb is added in series? The resistance is greater, so the current is smaller.
    - How can you make a buzzer louder or a motor faster? Use more cells or a battery with a higher voltage.
  facts:
    - Voltage tells you how strongly a cell pushes current round a circuit.
    - Cells joined in a row and facing the same way add their voltages together.
    - A bigger current makes a bulb brighter, a buzzer louder or a motor faster.
    - Adding bulbs to a series circuit adds resistance, so the current gets smaller.
    - Identical bulbs in series share the battery's voltage equally and are equally bright.
    - Too much voltage can make a bulb burn out.
  steps:
    - {question: "If two people push a cart the same way instead of one, is the push stronger or weaker?", answer: "stronger", accepted: ["bigger", "harder"], wrong: ["weaker"], smaller: "When a friend joins your side in a tug of war, is your team stronger or weaker?"}
    - {question: "As a torch's battery gets weak, what happens to its light?", answer: "it gets dimmer", accepted: ["dimmer", "fades", "weaker"], wrong: ["it gets brighter"], smaller: "Is a torch brighter or dimmer with old batteries than with new ones?"}
    - {question: "If you add a second narrow part to a hosepipe without touching the tap, does more water flow or less?", answer: "less", accepted: ["less water"], wrong: ["more"], smaller: "Does squeezing a hosepipe let more water through or less?"}
  beliefs:
    - belief: Thinks that the bulb nearest the battery is brightest.
      said: ["the first bulb is the brightest", "the bulb nearest the battery gets the most"]
      counter: {question: "On a working string of matching fairy lights, do the bulbs fade away along the string or all look alike?", answer: "all look alike", accepted: ["alike", "the same"], wrong: ["they fade away"]}
    - belief: Thinks that extra cells help whichever way round they face.
      said: ["it doesn't matter which way the cells face", "more batteries always make it brighter"]
      counter: {question: "If two equally strong people push a box from opposite sides, do their pushes add up or cancel out?", answer: "they cancel out", accepted: ["cancel", "cancel out"], wrong: ["they add up"]}
    - belief: Thinks that adding bulbs in series leaves the brightness unchanged.
      said: ["adding another bulb in series doesn't change the brightness", "a battery gives the same current whatever you connect"]
      counter: {question: "If you add more narrow parts to a hosepipe without touching the tap, does the same amount of water flow or less?", answer: "less", accepted: ["less water"], wrong: ["the same"]}
  transfer: {question: "One of three bulbs is taken out of a loop and the gap is joined up, so do the other two get brighter or dimmer?", answer: "brighter", accepted: ["they get brighter"], wrong: ["dimmer"]}
  asked:
    - ["Does a bigger battery always have more voltage?", "A big D cell and a small AA cell both give about 1.5 volts, but the bigger one lasts longer."]
    - ["What is the difference between a cell and a battery?", "In science a battery is two or more cells joined together, though people often call one cell a battery."]
    - ["Why does a bulb blow?", "A filament bulb blows when too much current makes the thin wire inside so hot that it melts."]
    - ["What if one cell is the wrong way round?", "A cell that is the wrong way round pushes against the others, so two matching cells facing opposite ways cancel out."]
    - ["How is voltage measured?", "Voltage is measured in volts, using a voltmeter joined across the two ends of a part of a circuit."]
  glossary:
    voltage: Voltage, or potential difference, measures how strongly current is pushed through part of a circuit.
    series circuit: A series circuit has all its parts in one loop.
    resistance: Resistance is how hard it is for current to pass through something.

- topic: Why bulbs in parallel work separately
  idea: In a parallel circuit each branch makes its own loop with the battery, so a gap in one branch does not stop the others.
  problems:
    - Two bulbs are in parallel and one breaks. What happens to the other? It stays lit.
    - Why are the lights in a house wired in parallel? Each can be switched on and off by itself and gets the full voltage.
    - Two parallel branches carry 2 A each. What current leaves the battery? 4 A, as the branch currents add up.
  facts:
    - A parallel circuit has more than one path for the current.
    - A gap in one branch of a parallel circuit leaves the other branches working.
    - Each branch joined across a battery gets the battery's full voltage, so adding a branch hardly dims the other bulbs.
    - The currents in the branches of a parallel circuit add up to the current through the battery.
    - In a parallel circuit, a switch on a branch controls only that branch, but a switch on the shared wire controls them all.
    - A series circuit has only one path, so one gap stops everything.
  steps:
    - {question: "When you switch off your bedroom light, does the kitchen light go off too?", answer: "no", accepted: ["it stays on"], wrong: ["yes"], smaller: "Can one room in your home be lit while another is dark?"}
    - {question: "If two roads lead to school and one is closed, can cars still get there?", answer: "yes", accepted: ["by the other road", "they can"], wrong: ["no"], smaller: "If your usual road is closed but another is open, can you use that one?"}
    - {question: "If 3 cars come along one road and 2 along another, how many go along the road where the two join?", answer: "five", accepted: ["5", "5 cars"], wrong: ["3", "1"], smaller: "What is 3 add 2?"}
  beliefs:
    - belief: Thinks that one broken bulb always puts out all the others.
      said: ["if one bulb breaks they always all go out", "any gap stops every bulb in a parallel circuit"]
      counter: {question: "When one headlight on a car breaks, can the other one still shine?", answer: "yes", accepted: ["it can", "it stays on"], wrong: ["no"]}
    - belief: Thinks that adding a bulb always makes the others much dimmer.
      said: ["more bulbs always means dimmer bulbs", "two bulbs in parallel are half as bright"]
      counter: {question: "When someone switches on the bathroom light, does your bedroom light drop to half its brightness?", answer: "no", accepted: ["it stays the same"], wrong: ["yes"]}
    - belief: Thinks that every branch carries the whole of the battery's current.
      said: ["each branch gets all the current", "the current is the same everywhere in a parallel circuit"]
      counter: {question: "If 6 cars reach a fork and split equally between two roads, how many go down each road?", answer: "3", accepted: ["three", "half"], wrong: ["6", "12"]}
  transfer: {question: "A toy's motor keeps running when you take out its bulb, so are they on the same path or on separate branches?", answer: "separate branches", accepted: ["separate", "parallel", "different paths"], wrong: ["the same path"]}
  asked:
    - ["Do you get the extra light for free?", "Each extra branch in a parallel circuit takes more current from the battery, so the battery runs down sooner."]
    - ["How does the current know which way to go?", "In a parallel circuit the battery pushes on the charges in every branch, so current flows in all the complete branches at once."]
    - ["Does the current always split equally?", "Matching branches of a parallel circuit carry equal currents, but a branch with less resistance carries more."]
    - ["How can I spot a parallel circuit?", "To spot a parallel circuit, trace the lines of its diagram and look for a place where the path splits and later joins again."]
    - ["Do the wires have to be parallel lines?", "The wires in a parallel circuit can be any shape, because only the way that they are joined matters."]
  glossary:
    parallel circuit: A parallel circuit has two or more separate paths for current.
    series circuit: A series circuit has all its parts in one loop.
    branch: A branch is one of the separate paths in a parallel circuit.

- topic: Current is not used up
  idea: The current is the same all round a single loop, because a bulb transfers energy without using up the charge that flows through it.
  problems:
    - An ammeter before a bulb reads 0.3 A. What does an ammeter after the bulb read? 0.3 A.
    - Where is the current greatest in a series circuit? It is the same everywhere.
    - What has run out when a battery goes flat? Its store of chemical energy.
  facts:
    - Electric current is a flow of charge, which in wires is carried by electrons.
    - The current is the same at every point in a series circuit.
    - A bulb transfers energy by lighting and heating its surroundings, but does not use up charge.
    - Wires are already full of electrons, and a battery pushes them all round together.
    - A battery goes flat when its chemicals can no longer react to supply energy.
    - Current is measured in amps, using an ammeter placed in the loop.
  steps:
    - {question: "As a bike chain turns the back wheel, do any of its links get used up?", answer: "no", accepted: ["none", "they all go round"], wrong: ["yes"], smaller: "Is a bike chain any shorter at the end of a ride?"}
    - {question: "If ten buckets of water flow onto a water wheel and none is lost, how many flow away from it?", answer: "ten", accepted: ["10", "all of them", "all of it"], wrong: ["five", "none"], smaller: "Does a water wheel drink some of the water, or does all of it flow on?"}
    - {question: "On a long bike ride, which runs low on energy, the chain or the rider?", answer: "the rider", accepted: ["rider", "me", "the person"], wrong: ["the chain"], smaller: "Which needs a snack after a long ride, the chain or the rider?"}
  beliefs:
    - belief: Thinks that a bulb uses up the current.
      said: ["the bulb uses up the current", "less current comes out of the bulb than goes in"]
      counter: {question: "Two matching bulbs in one loop glow equally brightly, so is the second getting less current or the same?", answer: "the same", accepted: ["same", "equal"], wrong: ["less"]}
    - belief: Thinks that wires are empty until the battery fills them.
      said: ["the wires are empty until you switch on", "the battery fills the wires with electrons"]
      counter: {question: "When you start to pedal, does the back wheel wait for a link to travel to it, or does the whole chain move at once?", answer: "it moves at once", accepted: ["at once", "the whole chain", "straight away"], wrong: ["it waits"]}
    - belief: Thinks that currents leave both ends of a battery and meet in the bulb.
      said: ["electricity comes out of both ends and meets in the bulb", "two currents crash together to make the light"]
      counter: {question: "Does a bike chain turn the back wheel by moving one way round its loop, or by coming from both sides and crashing?", answer: "one way round", accepted: ["one way", "round the loop"], wrong: ["from both sides"]}
  transfer: {question: "A current of 2 amps flows into a motor, so how many amps flow out of it?", answer: "2", accepted: ["two", "2 amps", "the same"], wrong: ["1", "0"]}
  asked:
    - ["What do we pay for if current is not used up?", "An electricity bill is for the energy that has been transferred to your home."]
    - ["Why does a light come on straight away?", "A light comes on straight away because electrons are already all along the wires, and they all start moving almost at once."]
    - ["Does a battery always give the same current?", "The current from a battery depends on what is in the circuit, so changing the parts changes the current all round the loop."]
    - ["Does a flat battery have fewer electrons?", "A flat battery has just as many electrons as a new one, but its chemicals can no longer push them round a circuit."]
    - ["How fast do the electrons go?", "Electrons usually drift along a wire at less than a millimetre each second."]
  glossary:
    current: An electric current is a flow of electric charge.
    ammeter: An ammeter is a meter that measures current in amps.
    electron: An electron is a tiny particle with a negative charge.

- topic: Resistance and current
  idea: The harder it is for current to pass through a circuit, the smaller the current that the same battery can push round it.
  problems:
    - What happens to the current when a resistor is added in series? It decreases.
    - Which wire has the greatest resistance, short and thick or long and thin? Long and thin.
    - How does a variable resistor dim a bulb? It increases the resistance, which reduces the current.
  facts:
    - Resistance is how hard it is for current to pass through something.
    - With the same voltage, more resistance means a smaller current.
    - A longer wire has more resistance than a shorter wire of the same kind.
    - A thinner wire has more resistance than a thicker wire of the same metal and length.
    - A resistor makes the current smaller all round a series circuit, both before and after the resistor.
    - Resistance in ohms equals the voltage in volts divided by the current in amps.
  steps:
    - {question: "Which is easier to drink a milkshake through, a wide straw or a very thin one?", answer: "a wide straw", accepted: ["wide", "the thick one"], wrong: ["a thin one"], smaller: "Can a crowd get more easily through a wide door or a narrow door?"}
    - {question: "Which is harder to drink through, a short straw or a very long one?", answer: "a very long one", accepted: ["long", "the long straw"], wrong: ["a short straw"], smaller: "Is it harder to push through a short crowded corridor or a long one?"}
    - {question: "If you drink through a straw that is partly blocked, do you get more drink each second or less?", answer: "less", accepted: ["less drink"], wrong: ["more"], smaller: "Does a partly blocked plughole let more water through or less?"}
  beliefs:
    - belief: Thinks that a resistor only affects the parts that come after it.
      said: ["a resistor only dims the bulb if it comes first", "the current is only smaller after the resistor"]
      counter: {question: "When one link of a bike chain is held back, does just that link go slower or the whole chain?", answer: "the whole chain", accepted: ["all of it", "whole"], wrong: ["just that part"]}
    - belief: Thinks that thicker wires have more resistance.
      said: ["thick wires have more resistance", "it is harder for current to get through a fat wire"]
      counter: {question: "Can more cars pass each minute along a wide motorway or along a narrow lane?", answer: "a wide motorway", accepted: ["motorway", "wide"], wrong: ["a narrow lane"]}
    - belief: Thinks that more resistance gives more current.
      said: ["more resistance means more current", "adding a resistor makes the bulb brighter"]
      counter: {question: "If you make it harder for water to get through a hose by standing on it, does more come out each second or less?", answer: "less", accepted: ["less water"], wrong: ["more"]}
  transfer: {question: "A slider makes the current to a motor pass through a longer piece of thin wire, so does the motor speed up or slow down?", answer: "it slows down", accepted: ["slower", "slow down"], wrong: ["it speeds up"]}
  asked:
    - ["What causes resistance?", "A wire has resistance because moving electrons bump into the jiggling atoms of the metal and pass energy to them."]
    - ["Why do the wires in a toaster glow?", "Toaster wires have much more resistance than the cable, so the same current heats them far more."]
    - ["Why would anyone want resistance?", "Resistors keep currents small enough to protect delicate parts."]
    - ["Do insulators have resistance?", "Insulators have such a huge resistance that almost no current passes."]
    - ["Do ordinary wires have resistance?", "Copper connecting wires have a little resistance, but usually far less than a bulb."]
  glossary:
    resistance: Resistance is how hard it is for current to pass through something.
    resistor: A resistor is a part put into a circuit to limit the current.
    ohm: The ohm is the unit of resistance.

- topic: How rubbing makes static electricity
  idea: Rubbing two different materials together can move electrons from one to the other, leaving one negatively charged and the other positively charged.
  problems:
    - How does a balloon become negatively charged when rubbed on a jumper? Electrons move from the jumper to the balloon.
    - A rod becomes positive when rubbed with a cloth. What has happened? The rod has lost electrons to the cloth.
    - Why might you get a small shock from a door handle after walking on carpet? Charge builds up on you and then jumps to the metal.
  facts:
    - An uncharged object has equal amounts of positive and negative charge.
    - Rubbing can move electrons, which are negative, from one material to another.
    - An object that gains electrons becomes negative, and an object that loses electrons becomes positive.
    - Protons stay in the centres of their atoms and are not rubbed across.
    - Rubbing does not create charge, so two objects that charge each other by rubbing end up with equal and opposite charges.
    - Charge stays in place on an insulator, but can flow away through a conductor.
  steps:
    - {question: "What can you do to a balloon with a woolly jumper to make it cling to a wall?", answer: "rub it", accepted: ["rub", "rub them together"], wrong: ["wrap it up"], smaller: "Does a balloon cling better after you rub it or after you leave it alone?"}
    - {question: "If 3 tiny bits move from a jumper onto a balloon, how many has the jumper lost?", answer: "three", accepted: ["3"], wrong: ["none"], smaller: "If you give a friend 3 sweets, how many sweets have you lost?"}
    - {question: "You have 5 plus cards and 5 minus cards and give away 2 minus cards, so which kind do you now have more of?", answer: "plus cards", accepted: ["plus", "positive"], wrong: ["minus cards"], smaller: "Which is more, 5 plus cards or 3 minus cards?"}
  beliefs:
    - belief: Thinks that an object must gain something to become positive.
      said: ["it turns positive because protons get rubbed onto it", "gaining electrons makes it positive"]
      counter: {question: "You have 4 plus cards and 4 minus cards, so can you end up with more plus than minus just by giving some away?", answer: "yes", accepted: ["give away minus cards", "you can"], wrong: ["no"]}
    - belief: Thinks that rubbing creates new charge.
      said: ["rubbing makes new electrons", "the charge is made out of nothing"]
      counter: {question: "When fluff rubs off a towel onto your top, was the fluff newly made or just moved?", answer: "just moved", accepted: ["moved"], wrong: ["newly made"]}
    - belief: Thinks that only one of the two rubbed objects is changed.
      said: ["only the balloon gets charged and the jumper stays neutral", "nothing happens to the cloth when you rub the rod"]
      counter: {question: "You and a friend each have equal plus and minus cards, so if you take two of her minus cards, are her cards still equal?", answer: "no", accepted: ["she has more plus", "not equal"], wrong: ["yes"]}
  transfer: {question: "A comb takes electrons from your hair and becomes negative, so what charge is left on your hair?", answer: "positive", accepted: ["plus", "a positive charge"], wrong: ["negative", "none"]}
  asked:
    - ["Why is it called static?", "Static means staying still, and static electricity is charge that stays in one place instead of flowing round a circuit."]
    - ["Why does static work badly on damp days?", "On damp days, a thin layer of water on surfaces lets static charge leak away."]
    - ["Why does my jumper crackle when I take it off?", "A jumper crackles as you take it off because tiny sparks jump through the air as separated charges come back together."]
    - ["Is lightning static electricity?", "Lightning is a giant spark, caused by charge that builds up as bits of ice collide in a cloud."]
    - ["Why can't I charge a metal spoon in my hand?", "A metal spoon in your hand will not stay charged, because the charge flows away through the metal and your body."]
  glossary:
    electron: An electron is a tiny particle with a negative charge.
    proton: A proton is a tiny particle with a positive charge, found in the centre of an atom.
    neutral: A neutral object has equal amounts of positive and negative charge.

- topic: How charged objects push and pull
  idea: Objects with the same kind of charge push each other away, and objects with opposite charges pull together, even without touching.
  problems:
    - Two balloons are rubbed on the same jumper and hung side by side. What happens? They repel because they have the same charge.
    - Why does hair stand on end when someone touches a Van de Graaff generator? The hairs all get the same charge and repel.
    - Why does a charged comb pick up bits of paper? It shifts the charges in the paper and attracts the nearer, opposite ones.
  facts:
    - There are two kinds of electric charge, called positive and negative.
    - Two charges of the same kind repel each other.
    - A positive charge and a negative charge attract each other.
    - Electric forces act across a gap, and get weaker as the gap grows.
    - A charged object can attract a neutral one by slightly shifting the charges inside it.
    - The pull of a rubbed balloon is an electric force and is not magnetism.
  steps:
    - {question: "After you rub a balloon on your hair and lift it a little, does your hair move towards it or away?", answer: "towards it", accepted: ["towards", "it follows"], wrong: ["away"], smaller: "Does your hair reach for a rubbed balloon or lie flat?"}
    - {question: "When every hair on your head has been rubbed by the same hat, do the hairs spread apart or lie neatly together?", answer: "they spread apart", accepted: ["spread", "apart", "stick out"], wrong: ["lie together"], smaller: "After you pull off a woolly hat on a dry day, does your hair stick out or lie flat?"}
    - {question: "If you rub two matching balloons on the same jumper, would they get the same kind of charge or different kinds?", answer: "the same kind", accepted: ["same"], wrong: ["different kinds"], smaller: "If you do exactly the same thing to two matching balloons, should they end up the same or different?"}
  beliefs:
    - belief: Thinks that like charges attract.
      said: ["the same charges stick together", "two negatives attract"]
      counter: {question: "Hairs with the same charge stick out as far from each other as they can, so are they pulling or pushing each other?", answer: "pushing", accepted: ["push", "repelling"], wrong: ["pulling"]}
    - belief: Thinks that a rubbed balloon is a magnet.
      said: ["rubbing turns the balloon into a magnet", "static is the same as magnetism"]
      counter: {question: "A rubbed balloon picks up bits of paper, but does a fridge magnet pick them up?", answer: "no", accepted: ["it does not"], wrong: ["yes"]}
    - belief: Thinks that anything attracted to a charged object must have the opposite charge.
      said: ["if it's attracted it must have the opposite charge", "uncharged things can't be attracted"]
      counter: {question: "Scraps of paper that nobody has charged lie on a table, so can a rubbed balloon still lift them?", answer: "yes", accepted: ["it can"], wrong: ["no"]}
  transfer: {question: "A hanging ball is pushed away by a negative rod, so what charge does the ball have?", answer: "negative", accepted: ["minus", "the same"], wrong: ["positive", "none"]}
  asked:
    - ["Why does a balloon stick to an uncharged wall?", "A negative balloon pushes the wall's electrons back a little, leaving the surface positive so that it attracts the balloon."]
    - ["Why does the balloon fall off in the end?", "A rubbed balloon's charge slowly leaks away, so in the end the pull gets too weak to hold it on a wall."]
    - ["How can charges push without touching?", "Every charge has an electric field around it, which pushes or pulls on other charges."]
    - ["How can I be sure that something is charged?", "An object must be charged if another charged object repels it, but attraction proves nothing because even uncharged things can be attracted."]
    - ["Why do clothes cling together in a tumble dryer?", "In a tumble dryer, different fabrics rub together and get opposite charges, so they attract."]
  glossary:
    attract: To attract something is to pull it closer.
    repel: To repel something is to push it away.
    electric field: An electric field is the region around a charge where other charges feel a force.

- topic: Which materials are magnetic
  idea: Magnets attract only a few materials, mainly iron, most steels, nickel and cobalt, so many metals are not magnetic.
  problems:
    - Which will a magnet pick up, an iron nail, copper wire, aluminium foil or a plastic button? The iron nail.
    - How can a recycling centre separate steel cans from aluminium cans? With a magnet, which attracts only the steel.
    - A pupil says that all metals are magnetic. What evidence shows she is wrong? A magnet does not attract copper or aluminium.
  facts:
    - Iron, nickel and cobalt are magnetic metals.
    - Steel is mostly iron, so most kinds of steel are magnetic.
    - Aluminium, copper, brass, silver and gold are metals that do not stick to a magnet.
    - Wood, plastic, glass and paper do not stick to a magnet.
    - Either pole of a magnet attracts an ordinary piece of iron.
  steps:
    - {question: "Does a fridge magnet stick better to a steel door or to a wooden door?", answer: "a steel door", accepted: ["steel"], wrong: ["a wooden door"], smaller: "Do people put magnets on a steel fridge or on a wooden cupboard?"}
    - {question: "Kitchen foil slides straight off a magnet, so is foil a metal that sticks or a metal that does not?", answer: "one that does not", accepted: ["does not", "doesn't stick"], wrong: ["one that sticks"], smaller: "If foil falls off a magnet, does it stick or not?"}
    - {question: "Iron nails stick to magnets and steel is mostly iron, so would you expect a steel paper clip to stick?", answer: "yes", accepted: ["it would stick"], wrong: ["no"], smaller: "Can a magnet pick up an ordinary metal paper clip?"}
  beliefs:
    - belief: Thinks that all metals are magnetic.
      said: ["magnets stick to all metals", "if it is metal it is magnetic"]
      counter: {question: "A magnet cannot lift even a scrap of aluminium foil, so does it stick to every metal?", answer: "no", accepted: ["only some", "it does not"], wrong: ["yes"]}
    - belief: Thinks that colour or shine makes something magnetic.
      said: ["shiny silver things are magnetic", "you can tell it is magnetic by its colour"]
      counter: {question: "If you painted a plastic spoon shiny silver, would a magnet pick it up?", answer: "no", accepted: ["it is still plastic"], wrong: ["yes"]}
    - belief: Thinks that only one pole of a magnet attracts iron.
      said: ["only the north pole picks things up", "the south pole pushes iron away"]
      counter: {question: "If you dip a whole bar magnet into steel paper clips, do they cling to one end or to both ends?", answer: "both ends", accepted: ["both"], wrong: ["one end"]}
  transfer: {question: "You pass a magnet over a mixture of iron pins and copper pins, so which ones are left behind?", answer: "the copper pins", accepted: ["copper"], wrong: ["the iron pins", "neither"]}
  asked:
    - ["Why do some copper coins stick to a magnet?", "Newer British 1p and 2p coins stick to a magnet because they are steel with a thin coat of copper."]
    - ["Why doesn't my steel spoon stick?", "Some kinds of stainless steel have their atoms arranged in a way that is not magnetic."]
    - ["What is special about iron?", "Iron contains tiny regions that act like magnets, and a nearby magnet lines them up."]
    - ["Is a magnetic material the same as a magnet?", "A magnetic material is pulled by a magnet, but only a magnet can also be pushed away by one."]
    - ["Would a stronger magnet pick up aluminium?", "Even a very strong hand magnet cannot pick up a piece of aluminium."]
  glossary:
    magnetic material: A magnetic material is one that a magnet attracts strongly.
    steel: Steel is a strong metal made mostly of iron, with a little carbon.
    aluminium: Aluminium is a light metal used for kitchen foil and many drinks cans.

- topic: How magnetic poles attract and repel
  idea: Every magnet has a north and a south pole, and matching poles push apart while opposite poles pull together.
  problems:
    - What happens when the north poles of two bar magnets are brought together? They repel.
    - Why does one ring magnet float above another on a rod? Like poles are facing, so they repel.
    - How can you prove that a metal bar is a magnet and not just iron? Show that one end is repelled by a magnet.
  facts:
    - Every magnet has a north pole and a south pole.
    - Two north poles repel each other, and so do two south poles.
    - A north pole and a south pole attract each other.
    - Ordinary iron is attracted by both poles of a magnet, so being repelled is the test for a magnet.
    - Cutting a magnet in half makes two smaller magnets, each with both poles.
  steps:
    - {question: "Two toy train carriages with magnets push each other away, so what can you do to one to make them join?", answer: "turn it round", accepted: ["flip it", "turn it", "use the other end"], wrong: ["push harder"], smaller: "Would it help more to turn one carriage round or to paint it?"}
    - {question: "If one end of a magnet pulls on something and its other end pushes that thing away, are the two ends alike or different?", answer: "different", accepted: ["not the same", "opposite"], wrong: ["alike"], smaller: "Are a push and a pull the same or different?"}
    - {question: "Two magnets push apart with their north ends facing, so after you turn one round, which of its ends faces the other magnet?", answer: "its south end", accepted: ["south"], wrong: ["its north end"], smaller: "A magnet has a north end and one other end, so what is the opposite of north?"}
  beliefs:
    - belief: Thinks that like poles attract.
      said: ["the same poles stick together", "north attracts north"]
      counter: {question: "Two ends marked N spring apart when you let go of them, so are they pulling or pushing?", answer: "pushing", accepted: ["push", "repelling"], wrong: ["pulling"]}
    - belief: Thinks that anything a magnet attracts is a magnet.
      said: ["if it sticks to a magnet it must be a magnet", "paper clips are magnets"]
      counter: {question: "New paper clips stick to a magnet, but do they pull on each other in their box?", answer: "no", accepted: ["they do not"], wrong: ["yes"]}
    - belief: Thinks that cutting a magnet separates its poles.
      said: ["if you cut a magnet you get a north half and a south half", "half a magnet has only one pole"]
      counter: {question: "Small magnets joined in a row act as one long magnet, so if you pull the row in half, does each half have one pole or two?", answer: "two", accepted: ["2", "both"], wrong: ["one"]}
  transfer: {question: "The hidden end of a magnet is pushed away by a south pole, so which pole is the hidden end?", answer: "south", accepted: ["a south pole", "S"], wrong: ["north"]}
  asked:
    - ["Can a magnet have only one pole?", "Nobody has ever found a magnet with only one pole, however small it is cut."]
    - ["Where are the poles on a ring magnet?", "The poles of a ring magnet are usually its two flat faces."]
    - ["Why are the poles called north and south?", "When a magnet can swing freely, its north pole turns to point roughly north."]
    - ["Are the poles the same as positive and negative?", "Positive and negative are kinds of electric charge, which are different from magnetic poles."]
    - ["Is one pole stronger than the other?", "The two poles of a bar magnet are equally strong."]
  glossary:
    pole: A pole is one of the two parts of a magnet where its force is strongest.
    attract: To attract something is to pull it closer.
    repel: To repel something is to push it away.

- topic: Magnetic fields and compasses
  idea: A magnet pushes and pulls across the space around it, so a compass needle lines up with the field of a nearby magnet or the Earth.
  problems:
    - Why does a compass needle point north? It is a magnet that lines up with the Earth's magnetic field.
    - What do iron filings sprinkled around a bar magnet show? The magnetic field, which is strongest at the poles.
    - How can a magnet move a paper clip through a sheet of card without touching it? Magnetism is a non-contact force and its field passes through card.
  facts:
    - A magnetic field is the region around a magnet where iron and other magnets feel a force.
    - A magnet's field is strongest near the poles and gets weaker further away.
    - Magnetic fields pass through air, water, paper and plastic.
    - A compass needle is a small magnet that turns to line up with a magnetic field.
    - The Earth has a magnetic field, rather like that of a giant bar magnet.
    - Field lines outside a magnet run from its north pole to its south pole, and are closest where the field is strongest.
  steps:
    - {question: "Can a magnet make a paper clip move before the two touch?", answer: "yes", accepted: ["it can", "it jumps"], wrong: ["no"], smaller: "Can a magnet hold on to a fridge with a sheet of paper in between?"}
    - {question: "As you move a magnet further from a paper clip, does the pull get stronger or weaker?", answer: "weaker", accepted: ["less"], wrong: ["stronger"], smaller: "Is a magnet's pull across a whole room stronger or weaker than its pull close up?"}
    - {question: "If a small magnet hangs on a thread and you bring a big magnet near, does the small one swing round or ignore it?", answer: "it swings round", accepted: ["swings", "turns", "moves"], wrong: ["it ignores it"], smaller: "When two magnets are close on a smooth table, do they move or ignore each other?"}
  beliefs:
    - belief: Thinks that a magnet must touch something to pull it.
      said: ["magnets have to touch things to pull them", "any material blocks a magnet"]
      counter: {question: "Does a fridge magnet fall off when there is one sheet of paper between it and the fridge?", answer: "no", accepted: ["it stays on"], wrong: ["yes"]}
    - belief: Thinks that a compass points north whatever is nearby.
      said: ["a compass always points north no matter what", "a compass just knows where north is"]
      counter: {question: "A compass needle is a tiny magnet, so would it move if you put a strong magnet beside it?", answer: "yes", accepted: ["it would turn"], wrong: ["no"]}
    - belief: Thinks that a magnet is strongest in its middle.
      said: ["a magnet is strongest in the middle", "the pull is the same all along a bar magnet"]
      counter: {question: "When a bar magnet is dipped in paper clips, do most of them cling to its ends or to its middle?", answer: "its ends", accepted: ["ends", "the poles"], wrong: ["its middle"]}
  transfer: {question: "Would a walker's compass be more reliable next to a bag's magnetic clasp or well away from it?", answer: "well away from it", accepted: ["away", "far away"], wrong: ["next to the clasp"]}
  asked:
    - ["Is there a big magnet inside the Earth?", "The Earth's magnetic field comes from electric currents in the moving liquid iron of its outer core."]
    - ["Why does a north pole point north if like poles repel?", "The Earth's magnetic pole in the Arctic behaves like the south pole of a magnet."]
    - ["Are field lines real?", "Magnetic field lines are drawn to show the field's direction, and the field is there between the lines too."]
    - ["Is gravity a kind of magnetism?", "Gravity is a different force from magnetism, and it pulls on everything, including wood and water."]
    - ["Do magnets work in space?", "Magnets work just as well in space, because a magnetic field does not need air."]
  glossary:
    magnetic field: A magnetic field is the region around a magnet where its force acts.
    non-contact force: A non-contact force is a push or pull that works without touching.
    iron filing: An iron filing is a tiny speck of iron, and lots of them can show the shape of a magnetic field.

- topic: Electromagnets
  idea: A current in a coil of wire makes a magnet that can be switched off, and more current, more turns or an iron core strengthens it.
  problems:
    - How can you make an electromagnet pick up more paper clips? Increase the current or add more turns to the coil.
    - Why does a scrapyard crane use an electromagnet instead of a permanent magnet? It can be switched off to drop the load.
    - Why is the core of an electromagnet made of iron instead of steel? Iron loses its magnetism when the current stops.
  facts:
    - An electric current makes a magnetic field around a wire.
    - An electromagnet is a coil of wire, usually round an iron core, that is a magnet while current flows.
    - More turns of wire or a bigger current makes an electromagnet stronger.
    - An iron core strengthens an electromagnet and loses nearly all its magnetism when the current stops.
    - In an electromagnet, a hard steel core stays magnetised after the current stops, and a wooden or plastic core adds no strength.
    - Reversing the current swaps the poles of an electromagnet.
  steps:
    - {question: "A compass needle swings when a nearby wire carries a current, so is the wire acting like a magnet or like a lamp?", answer: "like a magnet", accepted: ["magnet"], wrong: ["like a lamp"], smaller: "Which can make a compass needle swing, a magnet or a beam of light?"}
    - {question: "If each loop of wire gives a small pull, would fifty loops pull more or less than five?", answer: "more", accepted: ["stronger"], wrong: ["less"], smaller: "Do fifty people on a rope pull more or less than five?"}
    - {question: "A crane's magnet holds a steel car only while current flows, so what happens when the driver switches it off?", answer: "the car drops", accepted: ["it falls", "it lets go"], wrong: ["it stays stuck"], smaller: "If nothing is holding a car up, does it fall or stay in the air?"}
  beliefs:
    - belief: Thinks that an electromagnet stays strong with the current off.
      said: ["an electromagnet keeps working when you switch it off", "the iron core is always a magnet"]
      counter: {question: "If a scrapyard crane's magnet stayed strong when switched off, could the switch make it drop its load?", answer: "no", accepted: ["it would stay stuck"], wrong: ["yes"]}
    - belief: Thinks that the current must flow through the core.
      said: ["the electricity goes into the nail", "the wire must be bare so it touches the iron"]
      counter: {question: "An electromagnet works with wire that is covered in plastic, so can the current be getting into the nail?", answer: "no", accepted: ["the plastic stops it", "it cannot"], wrong: ["yes"]}
    - belief: Thinks that any core makes an electromagnet stronger.
      said: ["any metal works as the core", "a copper or wooden core is as good as iron"]
      counter: {question: "A core helps by becoming a magnet itself, so which could do that, an iron nail or a copper rod?", answer: "the iron nail", accepted: ["iron", "nail"], wrong: ["the copper rod", "both"]}
  transfer: {question: "An electromagnet holds a fire door open, so does it keep hold or let go in a power cut?", answer: "it lets go", accepted: ["let go", "the door closes"], wrong: ["it keeps hold"]}
  asked:
    - ["How can copper wire make a magnet when copper isn't magnetic?", "An electromagnet's field comes from the current, so a wire of any metal can make one."]
    - ["Why does the wire need a covering?", "The covering on an electromagnet's wire makes the current go round every turn instead of taking a short cut."]
    - ["Where are electromagnets used?", "Electromagnets are used in motors, loudspeakers, doorbells, locks and scrapyard cranes."]
    - ["Why does the coil get warm?", "The current in an electromagnet can make the wire and battery hot enough to burn, so only try one briefly and with an adult."]
    - ["How can I measure an electromagnet's strength?", "To measure an electromagnet's strength, count how many matching paper clips it can hold."]
  glossary:
    coil: A coil is a wire wound round and round in loops.
    core: The core of an electromagnet is the piece of material inside its coil.
    permanent magnet: A permanent magnet is one that stays magnetic without any current.

- topic: Reading a circuit diagram and its symbols
  idea: A circuit diagram uses an agreed symbol for each part and lines for wires, and it shows only how the parts are joined.
  problems:
    - What does a circle with a cross inside it stand for in a circuit diagram? A lamp, or bulb.
    - Which component is drawn as one long line beside one short line? A cell.
    - Why do scientists draw circuits with standard symbols instead of pictures? They are quick to draw, and everyone can read them.
  facts:
    - In a circuit diagram, straight lines stand for wires, and a circle with a cross inside stands for a lamp.
    - The symbol for a cell is a long line beside a short line, and the long line is the positive end.
    - The symbol for a battery shows two or more cells joined in a row.
    - An open switch is drawn as a gap with a lifted line, and a closed switch has the line across the gap.
    - In a circuit diagram, a circle with M inside is a motor, with A is an ammeter, and with V is a voltmeter.
    - A circuit diagram shows how parts are joined, and not their real sizes or positions.
  steps:
    - {question: "Which is quicker to draw, a lifelike picture of a light bulb or a circle with a cross in it?", answer: "the circle", accepted: ["circle", "the cross", "the symbol"], wrong: ["the lifelike picture"], smaller: "Which is quicker to draw, a real-looking face or a simple circle with a smile?"}
    - {question: "Are road signs easier to understand if every town uses the same ones or if each town invents its own?", answer: "the same ones", accepted: ["same"], wrong: ["its own"], smaller: "Could a friend read your note more easily in the same letters as everyone uses or in your own secret code?"}
    - {question: "If you bend the wires of a working battery circuit from a round loop into a square one, does its bulb stay lit or go out?", answer: "it stays lit", accepted: ["stays on", "lit"], wrong: ["it goes out"], smaller: "When a lamp's cable goes round a corner, does the lamp stay lit or go out?"}
  beliefs:
    - belief: Thinks that a real circuit must have the same shape as its diagram.
      said: ["the wires have to be in a rectangle like the diagram", "if it's drawn in a different shape it's a different circuit"]
      counter: {question: "A train map draws a winding railway as a straight line, so does it still show which stations are joined?", answer: "yes", accepted: ["it does"], wrong: ["no"]}
    - belief: Thinks that the cross in the lamp symbol means that the lamp is broken.
      said: ["the cross means the bulb is broken", "a circle with a cross means it's switched off"]
      counter: {question: "The diagram of a brand new, shining torch shows its bulb as a circle with a cross, so does the cross mean that it is broken?", answer: "no", accepted: ["it just means bulb", "it does not"], wrong: ["yes"]}
    - belief: Thinks that a small gap in a diagram's wire does not matter.
      said: ["a little gap in the wire doesn't matter", "the bulb lights as long as all the parts are drawn"]
      counter: {question: "If a wire in a real battery circuit stops just short of the bulb, does the bulb light or stay dark?", answer: "it stays dark", accepted: ["dark", "off"], wrong: ["it lights"]}
  transfer: {question: "Two diagrams each show one cell, one switch and one lamp in a single loop, one tall and one wide, so would the circuits work the same or differently?", answer: "the same", accepted: ["same"], wrong: ["differently"]}
  asked:
    - ["Why are the wires drawn straight?", "Wires in a circuit diagram are drawn straight to make it easy to see what is joined to what."]
    - ["Is the gap in the cell symbol a break?", "The space between the two lines of a cell's symbol is just part of the symbol, and is not a break in the circuit."]
    - ["What is the symbol for a resistor?", "A resistor is drawn as a small rectangle in Britain, and often as a zigzag line in the USA."]
    - ["Where does an ammeter go?", "An ammeter goes in the loop, so that the current passes through it, while a voltmeter is joined across a part."]
    - ["How can I tell if the bulb will light?", "To check a circuit diagram, trace a path from one end of the cell, through the bulb and back to the other end, looking for gaps."]
  glossary:
    symbol: A symbol is a simple drawing that stands for something.
    component: A component is one of the parts in a circuit, such as a lamp or a switch.
    cell: A cell is a single unit that pushes current round a circuit, and is often called a battery.
