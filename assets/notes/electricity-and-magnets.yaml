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
    - {question: "Can a toy train keep going round its track if one piece is missing?", answer: "no", accepted: ["it stops", "it cannot"], wrong: ["yes"], smaller: "Can a train cross a place where there is no track?", why: "A toy train cannot keep going round with a piece of track missing, and a current needs an unbroken path in the same way."}
    - {question: "How many ends of a torch battery have to touch metal for the torch to work?", answer: "two", accepted: ["2", "both"], wrong: ["one"], smaller: "A battery holder has a metal piece for the plus end and one for the minus end, so how many is that?", why: "Both ends of the battery must touch metal, because current needs a way out and a way back."}
    - {question: "If a bike chain snaps in one place, does all of it stop going round or only the snapped part?", answer: "all of it", accepted: ["all", "the whole chain"], wrong: ["only the snapped part"], smaller: "With a snapped chain, is it all useless or can some of it still drive the wheel?", why: "All of the chain stops going round, just as one break affects the whole of a loop of wire."}
  beliefs:
    - belief: Thinks that one wire from the battery is enough.
      said: ["you only need one wire to take electricity to the bulb", "the second wire doesn't do anything"]
      counter: {question: "A torch goes out when its end cap stops touching one end of the battery, so is joining just one end enough?", answer: "no", accepted: ["it needs both", "not enough"], wrong: ["yes"], why: "Joining one end is not enough, because the current needs a path back to the other end of the battery."}
    - belief: Thinks that a switch works only if it comes before the bulb.
      said: ["the switch has to be before the bulb", "a gap after the bulb doesn't matter"]
      counter: {question: "If a bike chain snaps just after it passes the back wheel, can it keep turning the wheel?", answer: "no", accepted: ["it all stops", "it cannot"], wrong: ["yes"], why: "A snapped chain cannot keep turning the wheel wherever it breaks, just as a gap anywhere in a loop stops the current."}
    - belief: Thinks that an open switch lets current through.
      said: ["an open switch lets the electricity through like an open door", "closing the switch turns the bulb off"]
      counter: {question: "An open switch is like a lifted drawbridge, so can traffic cross when the bridge is lifted or when it is down?", answer: "when it is down", accepted: ["down", "closed"], wrong: ["when it is lifted"], why: "Traffic crosses when the bridge is down, just as current flows when a switch is closed and leaves no gap."}
    - belief: Thinks that two wires will work even if both go to the same end of the battery.
      said: ["it lights because there are two wires", "both wires can go on the plus end", "it just needs to touch the battery somewhere"]
      counter: {question: "Does a battery holder have both of its metal pieces at one end of the battery, or one at each end?", answer: "one at each end", accepted: ["each end", "both ends"], wrong: ["both at one end"], why: "A holder touches each end, because the loop must run from one end of the battery to the other."}
    - belief: Thinks that the switch supplies the electricity.
      said: ["the switch makes the electricity", "the power comes from the switch", "a circuit can't work without a switch"]
      counter: {question: "If you switch on a torch that has no battery in it, does it light or stay dark?", answer: "it stays dark", accepted: ["dark", "off", "nothing"], wrong: ["it lights"], why: "The torch stays dark, so a switch supplies nothing, and only opens or closes a gap."}
    - belief: Thinks that current flows as far as a gap and then stops.
      said: ["the electricity goes up to the gap and waits", "the bulb before the break stays on", "current flows until it reaches the gap"]
      counter: {question: "If toy carriages fill a whole loop of track and one is blocked, do the ones behind keep going round or do they all stop?", answer: "they all stop", accepted: ["all stop", "stop"], wrong: ["they keep going"], why: "They all stop, just as the charges filling a loop of wire all stop when there is a gap anywhere."}
  transfer: {question: "A battery doorbell rings only while you press its button, so does pressing open a gap or close one?", answer: "it closes one", accepted: ["close", "closes the gap"], wrong: ["it opens one"], why: "Pressing the button closes a gap, which completes the loop so that current can flow through the bell."}
  asked:
    - ["Does electricity leak out of a gap?", "Nothing leaks out of a gap in a battery circuit, because the air does not conduct and the current simply stops."]
    - ["Why does a lamp at home have only one cable?", "A lamp's cable has at least two wires inside, which make a path there and back."]
    - ["Does the loop have to be round?", "A circuit's loop can be any shape, as long as it has no gaps."]
    - ["Can I join the two ends of a battery with just a wire?", "Never join the ends of a battery with just a wire, because that makes a short circuit and the wire and battery can get hot enough to burn you."]
    - ["Why won't my bulb light when the loop looks complete?", "If a bulb will not light, the battery may be flat, the bulb may be broken, or a clip may be touching plastic instead of metal."]
    - ["Why does the electricity have to go back to the battery?", "Charge cannot keep piling up in a bulb, so it can only keep flowing in if it also flows out and on round the loop."]
    - ["Why can't the electricity jump across the gap?", "Air is an insulator, and a small battery's push is far too weak to force a current through it."]
    - ["Where does the electricity go when I switch off?", "The electrons stay where they are in the wires. They just stop flowing round the loop."]
    - ["How does a switch work?", "A switch has two pieces of metal inside. They touch to complete the circuit, and move apart to make a gap."]
    - ["Does it matter where the switch goes in the loop?", "A switch works anywhere in a single loop, because a gap in any place stops the current everywhere."]
    - ["Why do both bulbs go out when only one breaks?", "In a single loop the current has to pass through both bulbs, so the broken one makes a gap that stops it for both."]
    - ["Why is a broken bulb a gap?", "The current has to pass along a thin wire inside the bulb. When that wire snaps, the loop is broken."]
    - ["How does the battery know that there is a gap?", "The battery does not know anything. It keeps pushing, but the charges are blocked at the gap, so none of them can flow round."]
    - ["What does the battery do in a circuit?", "The battery pushes charge round the loop, using energy stored in its chemicals."]
    - ["What is electricity made of?", "An electric current in a wire is a flow of electrons, which are tiny particles that are already part of the metal."]
    - ["Why does a bulb light up?", "In a filament bulb, the current heats a very thin wire until it is hot enough to glow."]
    - ["Where do the wires have to touch a small bulb?", "One wire must touch the metal side of the bulb, and the other must touch the metal tip underneath."]
    - ["Does the battery run down when the switch is off?", "A battery hardly runs down with the switch off, because no current flows. Left for years, it does slowly weaken."]
    - ["Can I light a bulb with just one wire?", "One wire is enough if the bulb's other contact touches the battery itself, because that still makes a complete loop."]
    - ["Does it matter which way round the battery goes?", "With one battery, a filament bulb lights either way round. LEDs and many buzzers work only one way, and a motor spins the other way."]
    - ["Can I get a shock from a school circuit?", "One or two small torch cells push too weakly to give you a shock. Wall sockets can kill, so never experiment with them."]
  glossary:
    switch: A switch is a part that opens or closes a gap in a circuit.
    contact: A contact is a metal place where current goes into or out of a part.
    series: Parts are in series when they are joined one after another in a single loop.
    filament: A filament is the very thin wire that glows inside some bulbs.
    LED: An LED is a small light that needs little energy and lets current through only one way.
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
    - {question: "What kind of material are the shiny pins of a plug made from?", answer: "metal", accepted: ["brass", "a metal"], wrong: ["plastic"], smaller: "Are the pins of a plug metal or wood?", why: "A plug's pins are metal, and they are the parts that have to let the current through."}
    - {question: "What material covers the outside of a charger cable, where you hold it?", answer: "plastic", accepted: ["rubber"], wrong: ["metal"], smaller: "Does the outside of a cable feel like plastic or like metal?", why: "A cable is covered in plastic where you hold it, which is where current must not get through."}
    - {question: "A small bulb lights when a coin fills a gap in its circuit but not when a cork does, so which one lets current through?", answer: "the coin", accepted: ["coin"], wrong: ["the cork"], smaller: "Which one made the bulb light, if it lit with a coin and stayed off with a cork?", why: "The coin lets current through, because the bulb can only light when current flows all round the loop."}
  beliefs:
    - belief: Thinks that only magnetic metals conduct.
      said: ["only metals that stick to magnets conduct", "if it isn't magnetic it can't conduct"]
      counter: {question: "Copper does not stick to a magnet, but does it carry current in the wires of a house?", answer: "yes", accepted: ["it does"], wrong: ["no"], why: "Copper carries current although it is not magnetic, so conducting and being magnetic are different things."}
    - belief: Thinks that anything that fills the gap completes a circuit.
      said: ["anything works as long as it fills the gap", "string would work as well as wire"]
      counter: {question: "If current passed through every material, would a cable's plastic cover keep you safe?", answer: "no", accepted: ["it would not"], wrong: ["yes"], why: "A plastic cover could not keep you safe if everything conducted, so some materials must block the current."}
    - belief: Thinks that only metals can carry a current.
      said: ["only metals conduct electricity", "no non-metal can conduct"]
      counter: {question: "A small bulb glows when a pencil's graphite, which is not a metal, fills a gap in its circuit, so is current getting through the graphite?", answer: "yes", accepted: ["it is"], wrong: ["no"], why: "The glowing bulb shows that current is getting through the graphite, so some non-metals conduct."}
    - belief: Thinks that things conduct because they are shiny or hard.
      said: ["it conducts because it's shiny", "hard things let electricity through", "it works because it is silver coloured"]
      counter: {question: "Glass is hard and shiny, so would a glass marble in a circuit's gap light the bulb or leave it dark?", answer: "leave it dark", accepted: ["dark", "off", "it won't light"], wrong: ["light it"], why: "A glass marble leaves the bulb dark, so being hard and shiny does not make something a conductor."}
    - belief: Thinks that a wire's plastic cover keeps the electricity from spilling out.
      said: ["the plastic stops the electricity leaking out", "a bare wire wouldn't work", "electricity would spill without the cover"]
      counter: {question: "A bare steel paper clip has no cover, so when it fills the gap in a battery circuit, does the bulb light or stay dark?", answer: "it lights", accepted: ["lights", "on"], wrong: ["it stays dark"], why: "The bulb lights, so current stays in bare metal, and a cover is there to stop wires touching people or each other."}
    - belief: Thinks that the kind of object matters, and not its material.
      said: ["spoons conduct electricity", "it conducts because it's long and thin like a wire", "all rulers are insulators"]
      counter: {question: "A steel spoon and a plastic spoon are the same shape, so would both complete a circuit or only the steel one?", answer: "only the steel one", accepted: ["steel", "the metal one"], wrong: ["both"], why: "Only the steel spoon completes the circuit, so the material matters and not the shape or the kind of object."}
  transfer: {question: "Which could replace a missing wire in a circuit with a small battery and a bulb, a strip of kitchen foil or a strip of paper?", answer: "the foil", accepted: ["foil", "kitchen foil"], wrong: ["the paper"], why: "The foil would work, because it is a metal and conducts, while paper is an insulator."}
  asked:
    - ["Why is water dangerous near plugs?", "Everyday water has dissolved substances that carry current, so never touch a plug or a switch with wet hands."]
    - ["Is air a conductor?", "Air is normally an insulator, but a huge voltage can force current through it, as in lightning."]
    - ["How can I test a material safely?", "To test whether a material conducts, put it in a gap in a circuit with a small battery and a bulb, and never use a wall socket."]
    - ["Which metal conducts best?", "Silver is the metal that conducts electricity best, but copper is nearly as good and much cheaper."]
    - ["Do all shiny things conduct?", "Shiny plastic and glass are insulators, because it is the material that matters and not its look."]
    - ["Why do metals conduct electricity?", "Metals have some electrons that are free to move from atom to atom, so a battery can push them along."]
    - ["Why doesn't plastic conduct electricity?", "The electrons in plastic are held tightly in place, so they cannot flow along."]
    - ["Do all metals conduct electricity?", "All metals conduct electricity, though some do it better than others."]
    - ["Why does graphite conduct when it isn't a metal?", "Graphite has some electrons that are free to move, as metals do, which is unusual for a non-metal."]
    - ["Why are wires made of copper?", "Copper conducts very well, bends easily and costs much less than silver."]
    - ["Why are wires covered in plastic?", "The plastic is an insulator, so it stops current from passing into people or into other wires that touch."]
    - ["Is my body a conductor?", "Your body conducts, because it is full of salty water. That is why mains electricity is so dangerous."]
    - ["Does water conduct electricity?", "Tap water, rain and sea water all conduct, because of substances dissolved in them. Perfectly pure water hardly conducts at all."]
    - ["Is wood always an insulator?", "Dry wood is an insulator, but damp wood and living trees can carry a dangerous current."]
    - ["Why didn't the bulb light when I tested a painted metal thing?", "Paint is usually an insulator, so the clips must touch bare metal for the current to get through."]
    - ["Is conducting electricity the same as being magnetic?", "Conducting and being magnetic are different. Copper and aluminium conduct well, but they do not stick to a magnet."]
    - ["Is conducting electricity the same as conducting heat?", "Conducting electricity and conducting heat are different, but often go together. The free electrons in metals carry both current and heat well."]
    - ["Would rubber boots or gloves keep me safe from electricity?", "Ordinary boots and gloves cannot be trusted to protect you. Electricians use specially tested ones, and switch the supply off first."]
    - ["Are wires hollow like pipes?", "Wires are solid metal. Electrons are so tiny that they move between the metal's atoms."]
    - ["Can electricity ever get through an insulator?", "A high enough voltage can force current through an insulator, which is why power lines are dangerous even to go near."]
    - ["Would a thin piece of plastic let the current through?", "Even thin plastic, such as sticky tape, blocks the current from a small battery."]
  glossary:
    electron: An electron is a tiny particle with a negative charge.
    current: An electric current is a flow of electric charge.
    conduct: To conduct electricity is to let a current pass through.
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
    - {question: "If two people push a cart the same way instead of one, is the push stronger or weaker?", answer: "stronger", accepted: ["bigger", "harder"], wrong: ["weaker"], smaller: "When a friend joins your side in a tug of war, is your team stronger or weaker?", why: "Two people give a stronger push, just as two cells facing the same way push harder than one."}
    - {question: "As a torch's battery gets weak, what happens to its light?", answer: "it gets dimmer", accepted: ["dimmer", "fades", "weaker"], wrong: ["it gets brighter"], smaller: "Is a torch brighter or dimmer with old batteries than with new ones?", why: "The light gets dimmer, which shows that a bulb's brightness depends on how hard the battery pushes."}
    - {question: "If you add a second narrow part to a hosepipe without touching the tap, does more water flow or less?", answer: "less", accepted: ["less water"], wrong: ["more"], smaller: "Does squeezing a hosepipe let more water through or less?", why: "Less water flows through two narrow parts, and each bulb in a loop is like a narrow part for the current."}
  beliefs:
    - belief: Thinks that the bulb nearest the battery is brightest.
      said: ["the first bulb is the brightest", "the bulb nearest the battery gets the most"]
      counter: {question: "On a working string of matching fairy lights, do the bulbs fade away along the string or all look alike?", answer: "all look alike", accepted: ["alike", "the same"], wrong: ["they fade away"], why: "Matching fairy lights all look alike, so being nearer the battery does not make a bulb brighter."}
    - belief: Thinks that extra cells help whichever way round they face.
      said: ["it doesn't matter which way the cells face", "more batteries always make it brighter"]
      counter: {question: "If two equally strong people push a box from opposite sides, do their pushes add up or cancel out?", answer: "they cancel out", accepted: ["cancel", "cancel out"], wrong: ["they add up"], why: "Opposite pushes cancel out, just as two matching cells cancel when they face opposite ways."}
    - belief: Thinks that adding bulbs in series leaves the brightness unchanged.
      said: ["adding another bulb in series doesn't change the brightness", "a battery gives the same current whatever you connect"]
      counter: {question: "If you add more narrow parts to a hosepipe without touching the tap, does the same amount of water flow or less?", answer: "less", accepted: ["less water"], wrong: ["the same"], why: "Less water flows with more narrow parts, just as less current flows with more bulbs in one loop."}
    - belief: Thinks that bulbs dim because the first one uses up some of the current.
      said: ["the first bulb uses some up", "they're dimmer because there's less left for the next one", "the current runs out on the way round"]
      counter: {question: "Two matching bulbs in one loop are equally dim, so is the second getting less current than the first or the same?", answer: "the same", accepted: ["same", "equal"], wrong: ["less"], why: "They get the same current, so the extra bulb makes the current smaller all round the loop instead of using it up."}
    - belief: Thinks that each bulb added to a loop shines more brightly.
      said: ["more bulbs makes them brighter", "adding a bulb adds more power", "extra bulbs give more electricity"]
      counter: {question: "Which part of a torch supplies the energy, the bulb or the battery?", answer: "the battery", accepted: ["battery", "the cell"], wrong: ["the bulb"], why: "The battery supplies the energy, so an extra bulb brings no extra push and only makes the loop harder to get round."}
    - belief: Thinks that the size of a battery decides the brightness.
      said: ["a bigger battery is always brighter", "it's brighter because the batteries take up more room", "fat batteries push harder"]
      counter: {question: "A fat cell and a thin cell are both marked 1.5 volts, so is the fat one's push much stronger or about the same?", answer: "about the same", accepted: ["same", "equal"], wrong: ["much stronger"], why: "The pushes are about the same, because volts measure the push, and a fatter cell mainly lasts longer."}
  transfer: {question: "One of three bulbs is taken out of a loop and the gap is joined up, so do the other two get brighter or dimmer?", answer: "brighter", accepted: ["they get brighter"], wrong: ["dimmer"], why: "The other two get brighter, because the loop has less resistance, so a bigger current flows."}
  asked:
    - ["Does a bigger battery always have more voltage?", "A big D cell and a small AA cell both give about 1.5 volts, but the bigger one lasts longer."]
    - ["What is the difference between a cell and a battery?", "In science a battery is two or more cells joined together, though people often call one cell a battery."]
    - ["Why does a bulb blow?", "A filament bulb blows when too much current makes the thin wire inside so hot that it melts."]
    - ["What if one cell is the wrong way round?", "A cell that is the wrong way round pushes against the others, so two matching cells facing opposite ways cancel out."]
    - ["How is voltage measured?", "Voltage is measured in volts, using a voltmeter joined across the two ends of a part of a circuit."]
    - ["Why do more cells make a bulb brighter?", "More cells give a bigger push, so more current flows and the bulb gets more energy each second."]
    - ["Why do more bulbs make each one dimmer?", "Each extra bulb makes the loop harder to get round, so less current flows, and the bulbs also have to share the battery's voltage."]
    - ["Why does the first bulb get dimmer when I add one after it?", "The current is the same all round a single loop, so an extra bulb anywhere makes it smaller everywhere."]
    - ["Why isn't the bulb nearest the battery the brightest?", "The same current flows through every bulb in one loop, so matching bulbs are equally bright wherever they are."]
    - ["What happens if I keep adding more cells?", "The bulb gets brighter and brighter until the current is too big for it, and then it blows."]
    - ["What happens if I keep adding more bulbs?", "The bulbs get dimmer and dimmer until you cannot see them glow, though a small current still flows."]
    - ["What if I add one more cell and one more bulb?", "Two cells with two matching bulbs give about the same brightness as one cell with one bulb."]
    - ["What does 1.5 V on a battery mean?", "The V stands for volts, which measure the battery's push. Two 1.5 volt cells in a row give 3 volts."]
    - ["Is voltage the same as current?", "Voltage is the push, and current is the flow of charge that the push causes."]
    - ["How do bulbs share the voltage in a series circuit?", "The voltages across the bulbs add up to the battery's voltage, so two matching bulbs on 6 volts get 3 volts each."]
    - ["Why do cells have to face the same way?", "Cells facing the same way all push in the same direction round the loop, so their pushes add up."]
    - ["Do longer wires make a bulb dimmer?", "Very long wires make a bulb a little dimmer, but with ordinary classroom wires the change is too small to see."]
    - ["Why is one of my bulbs brighter than the other in the same loop?", "The two bulbs are probably not quite alike. In one loop, the bulb with more resistance gets more of the voltage."]
    - ["Does a battery run out faster with more bulbs in series?", "A battery lasts longer with more bulbs in one loop, because the current is smaller."]
    - ["Do buzzers and motors change in the same way as bulbs?", "Buzzers and motors follow the same pattern. More cells make a buzzer louder and a motor faster."]
    - ["Why don't the lights at home get dimmer when I turn on another one?", "Lights at home are on separate parallel branches, so each gets the full voltage."]
  glossary:
    cell: A cell is a single unit that pushes current round a circuit, and is often called a battery.
    current: An electric current is a flow of electric charge.
    volt: The volt, written V, is the unit of voltage.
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
    - {question: "When you switch off your bedroom light, does the kitchen light go off too?", answer: "no", accepted: ["it stays on"], wrong: ["yes"], smaller: "Can one room in your home be lit while another is dark?", why: "The kitchen light stays on, so its current cannot be passing through your bedroom light's switch."}
    - {question: "If two roads lead to school and one is closed, can cars still get there?", answer: "yes", accepted: ["by the other road", "they can"], wrong: ["no"], smaller: "If your usual road is closed but another is open, can you use that one?", why: "Cars can still get there by the other road, just as current can use another path when one is broken."}
    - {question: "If 3 cars come along one road and 2 along another, how many go along the road where the two join?", answer: "five", accepted: ["5", "5 cars"], wrong: ["3", "1"], smaller: "What is 3 add 2?", why: "Five cars go along the joined road, just as the currents in two branches add up where they meet."}
  beliefs:
    - belief: Thinks that one broken bulb always puts out all the others.
      said: ["if one bulb breaks they always all go out", "any gap stops every bulb in a parallel circuit"]
      counter: {question: "When one headlight on a car breaks, can the other one still shine?", answer: "yes", accepted: ["it can", "it stays on"], wrong: ["no"], why: "The other headlight can still shine, because each has its own path to the battery."}
    - belief: Thinks that adding a bulb always makes the others much dimmer.
      said: ["more bulbs always means dimmer bulbs", "two bulbs in parallel are half as bright"]
      counter: {question: "When someone switches on the bathroom light, does your bedroom light drop to half its brightness?", answer: "no", accepted: ["it stays the same"], wrong: ["yes"], why: "Your bedroom light stays just as bright, because each parallel branch gets the full voltage."}
    - belief: Thinks that every branch carries the whole of the battery's current.
      said: ["each branch gets all the current", "the current is the same everywhere in a parallel circuit"]
      counter: {question: "If 6 cars reach a fork and split equally between two roads, how many go down each road?", answer: "3", accepted: ["three", "half"], wrong: ["6", "12"], why: "Three cars go down each road, just as a battery's current is split between the branches."}
    - belief: Thinks that current takes only the nearest or easiest branch.
      said: ["the electricity only goes the shortest way", "it all goes through the first branch", "the far bulb won't light"]
      counter: {question: "If a bucket of water has one big hole and one small hole in its base, does water leave through just one or through both?", answer: "through both", accepted: ["both"], wrong: ["just one", "only the big one"], why: "Water leaves through both holes, just as current flows in every complete branch, with more in the easier one."}
    - belief: Thinks that the remaining bulb gets the broken bulb's current.
      said: ["the other bulb gets twice as bright", "it gets all the spare electricity", "the current has to go through the other bulb instead"]
      counter: {question: "When someone switches off the kitchen light, does your bedroom light get twice as bright or stay the same?", answer: "it stays the same", accepted: ["same", "no change"], wrong: ["twice as bright"], why: "Your light stays the same, because its branch still has the same voltage and so takes the same current."}
    - belief: Thinks that extra branches cost the battery nothing.
      said: ["the battery lasts just as long with more bulbs", "parallel bulbs get free energy", "the battery always gives the same current"]
      counter: {question: "Does a water tank empty sooner with one tap running or with three matching taps running?", answer: "three taps", accepted: ["three", "3", "more taps"], wrong: ["one tap", "the same"], why: "Three taps empty the tank sooner, just as more branches run a battery down sooner."}
  transfer: {question: "A toy's motor keeps running when you take out its bulb, so are they on the same path or on separate branches?", answer: "separate branches", accepted: ["separate", "parallel", "different paths"], wrong: ["the same path"], why: "They are on separate branches, because on a single path the missing bulb would make a gap and stop the motor."}
  asked:
    - ["Do you get the extra light for free?", "Each extra branch in a parallel circuit takes more current from the battery, so the battery runs down sooner."]
    - ["How does the current know which way to go?", "In a parallel circuit the battery pushes on the charges in every branch, so current flows in all the complete branches at once."]
    - ["Does the current always split equally?", "Matching branches of a parallel circuit carry equal currents, but a branch with less resistance carries more."]
    - ["How can I spot a parallel circuit?", "To spot a parallel circuit, trace the lines of its diagram and look for a place where the path splits and later joins again."]
    - ["Do the wires have to be parallel lines?", "The wires in a parallel circuit can be any shape, because only the way that they are joined matters."]
    - ["Why does the other bulb stay on when one breaks?", "The other bulb still has its own complete loop to the battery, which does not pass through the broken one."]
    - ["Why don't bulbs in parallel get dimmer?", "Each branch is joined straight across the battery, so each bulb gets the full voltage, just as if it were alone."]
    - ["What is the difference between series and parallel?", "A series circuit has one path through all its parts. A parallel circuit splits into two or more separate paths."]
    - ["If the current splits, why isn't each bulb half as bright?", "With two matching branches, the battery supplies about twice the current, so each bulb gets as much as it would alone."]
    - ["Does the other bulb get brighter when one breaks?", "The other bulb stays about as bright as before, because it still has the same voltage across it."]
    - ["Is the bulb furthest from the battery dimmer in a parallel circuit?", "Matching bulbs in parallel are equally bright, because the connecting wires have almost no resistance."]
    - ["Why are houses wired in parallel?", "In parallel, each light or socket gets the full voltage and can be switched off without stopping the others."]
    - ["Where do I put a switch to turn off just one bulb?", "Put the switch on that bulb's own branch, between the places where the wires split and join."]
    - ["Where do I put a switch to turn off all the bulbs?", "Put the switch on the shared wire next to the battery, which all the current has to pass through."]
    - ["Why do the branch currents add up?", "Charge is not lost or made where wires join, so all the current from the branches flows on through the battery."]
    - ["Is the voltage shared in a parallel circuit?", "The voltage is not shared between parallel branches. Each branch gets all of it, and it is the current that splits."]
    - ["Can I keep adding branches for ever?", "There is a limit, because each branch takes more current. With too many, the bulbs dim and the battery and wires can overheat."]
    - ["Why do all the lights at home sometimes go off together?", "All the branches share one supply, so a power cut or a tripped safety switch makes a gap for all of them."]
    - ["Can a circuit be both series and parallel?", "A circuit can be both. For example, two bulbs can be in series along one branch of a parallel circuit."]
    - ["Why would anyone use a series circuit?", "A series circuit needs less wire, and it lets one switch or fuse control everything in the loop."]
    - ["What happens if one branch is just a plain wire?", "A plain wire across the battery makes a short circuit. The bulbs go out and the wire can get hot enough to burn, so never try it."]
  glossary:
    voltage: Voltage, or potential difference, measures how strongly current is pushed through part of a circuit.
    current: An electric current is a flow of electric charge.
    amp: The amp, written A, is the unit of electric current.
    short circuit: A short circuit is a very easy path that lets a dangerously big current flow.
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
    - {question: "As a bike chain turns the back wheel, do any of its links get used up?", answer: "no", accepted: ["none", "they all go round"], wrong: ["yes"], smaller: "Is a bike chain any shorter at the end of a ride?", why: "None of the links is used up, so something can go round a loop passing on energy without being used up itself."}
    - {question: "If ten buckets of water flow onto a water wheel and none is lost, how many flow away from it?", answer: "ten", accepted: ["10", "all of them", "all of it"], wrong: ["five", "none"], smaller: "Does a water wheel drink some of the water, or does all of it flow on?", why: "All ten buckets flow away, so the water can turn the wheel without any of it disappearing."}
    - {question: "On a long bike ride, which runs low on energy, the chain or the rider?", answer: "the rider", accepted: ["rider", "me", "the person"], wrong: ["the chain"], smaller: "Which needs a snack after a long ride, the chain or the rider?", why: "The rider runs low on energy, like a battery, while the chain only passes the energy along."}
  beliefs:
    - belief: Thinks that a bulb uses up the current.
      said: ["the bulb uses up the current", "less current comes out of the bulb than goes in"]
      counter: {question: "Two matching bulbs in one loop glow equally brightly, so is the second getting less current or the same?", answer: "the same", accepted: ["same", "equal"], wrong: ["less"], why: "The second bulb gets the same current, so the first bulb cannot have used any of it up."}
    - belief: Thinks that wires are empty until the battery fills them.
      said: ["the wires are empty until you switch on", "the battery fills the wires with electrons"]
      counter: {question: "When you start to pedal, does the back wheel wait for a link to travel to it, or does the whole chain move at once?", answer: "it moves at once", accepted: ["at once", "the whole chain", "straight away"], wrong: ["it waits"], why: "The whole chain moves at once because it is already in place, like the electrons that already fill a wire."}
    - belief: Thinks that currents leave both ends of a battery and meet in the bulb.
      said: ["electricity comes out of both ends and meets in the bulb", "two currents crash together to make the light"]
      counter: {question: "Does a bike chain turn the back wheel by moving one way round its loop, or by coming from both sides and crashing?", answer: "one way round", accepted: ["one way", "round the loop"], wrong: ["from both sides"], why: "The chain moves one way round its loop, just as current goes in at one side of a bulb and out at the other."}
    - belief: Thinks that current and energy are the same thing.
      said: ["current is the energy", "the current turns into light", "the electrons come out as light"]
      counter: {question: "When a stream turns a water wheel, does some water turn into movement and vanish, or does it all flow on?", answer: "it all flows on", accepted: ["flows on", "all of it"], wrong: ["some vanishes"], why: "All the water flows on after passing energy to the wheel, just as all the charge flows on through a bulb."}
    - belief: Thinks that bulbs in series each get a share of the current.
      said: ["the current is shared between the bulbs", "each bulb gets half the amps", "you divide the current by the number of bulbs"]
      counter: {question: "If 6 runners go round one track that passes through two gates, how many runners go through each gate?", answer: "6", accepted: ["six", "all of them", "all"], wrong: ["3"], why: "All 6 runners go through each gate, just as all the current in a single loop goes through each bulb."}
    - belief: Thinks that a battery is a tank of current that empties.
      said: ["the battery runs out of current", "a flat battery has used all its electrons", "the electricity inside has all poured out"]
      counter: {question: "When a tired cyclist stops, has the bike run out of chain or has the rider run out of energy?", answer: "the rider has run out of energy", accepted: ["rider", "energy"], wrong: ["it has run out of chain"], why: "The rider has run out of energy, like a flat battery, while the chain, like the charge, is all still there."}
  transfer: {question: "A current of 2 amps flows into a motor, so how many amps flow out of it?", answer: "2", accepted: ["two", "2 amps", "the same"], wrong: ["1", "0"], why: "Two amps flow out, because a motor transfers energy without using up any of the charge."}
  asked:
    - ["What do we pay for if current is not used up?", "An electricity bill is for the energy that has been transferred to your home."]
    - ["Why does a light come on straight away?", "A light comes on straight away because electrons are already all along the wires, and they all start moving almost at once."]
    - ["Does a battery always give the same current?", "The current from a battery depends on what is in the circuit, so changing the parts changes the current all round the loop."]
    - ["Does a flat battery have fewer electrons?", "A flat battery has just as many electrons as a new one, but its chemicals can no longer push them round a circuit."]
    - ["How fast do the electrons go?", "Electrons usually drift along a wire at less than a millimetre each second."]
    - ["If the current isn't used up, why does the battery go flat?", "The battery's chemicals change as they supply energy. When too little of them is left to react, it cannot push the current."]
    - ["What does a bulb use if it doesn't use up current?", "A bulb takes energy from the circuit and passes it on by light and heating. The charge just flows through."]
    - ["What is the difference between current and energy?", "Current is the flow of charge round the loop, like a moving bike chain. Energy is what that flow passes from the battery to the bulb."]
    - ["How do we know that the current is the same all the way round?", "Ammeters placed before and after a bulb show the same reading."]
    - ["Where do the electrons come from?", "The electrons are already in the metal of the wires and the bulb, as part of their atoms."]
    - ["Where do the electrons go after the bulb?", "The electrons carry on along the wire towards the other end of the battery."]
    - ["Do electrons turn into light?", "Electrons do not turn into light. They heat the bulb's thin wire as they pass through, and the hot wire glows."]
    - ["Doesn't the bulb slow the current down?", "A bulb does make the current smaller, but it does so all round the loop at once, so the current before and after it is equal."]
    - ["Which way does the current go round?", "Current is drawn going from the battery's plus end round to its minus end. The electrons really drift the opposite way."]
    - ["Why is current drawn the opposite way to the electrons?", "Scientists chose the direction for current before electrons were discovered, and everyone has kept to it."]
    - ["Does the current go through the battery too?", "The same current flows through the battery, carried by charged particles in its chemicals."]
    - ["What is charge?", "Charge is a property of some tiny particles, such as electrons, that makes them push or pull on each other electrically."]
    - ["What is an amp?", "An amp is the unit of current. More amps means that more charge flows past a point each second."]
    - ["What happens when I recharge a battery?", "A charger pushes current backwards through the battery, which changes its chemicals back. Only batteries marked rechargeable are safe to recharge."]
    - ["Is the current bigger near the battery?", "In a single loop, the current is the same next to the battery as it is everywhere else."]
    - ["Is voltage used up round a circuit?", "Voltage is shared out between the parts in a loop, because each part takes some of the energy. The current stays the same all round."]
  glossary:
    charge: Electric charge is the property of particles such as electrons that makes them push or pull electrically.
    amp: The amp, written A, is the unit of electric current.
    series circuit: A series circuit has all its parts in one loop.
    transfer: To transfer energy is to move it from one store or place to another.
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
    - {question: "Which is easier to drink a milkshake through, a wide straw or a very thin one?", answer: "a wide straw", accepted: ["wide", "the thick one"], wrong: ["a thin one"], smaller: "Can a crowd get more easily through a wide door or a narrow door?", why: "A wide straw is easier to drink through, just as a thick wire is easier for current to pass through."}
    - {question: "Which is harder to drink through, a short straw or a very long one?", answer: "a very long one", accepted: ["long", "the long straw"], wrong: ["a short straw"], smaller: "Is it harder to push through a short crowded corridor or a long one?", why: "A very long straw is harder to drink through, just as a longer wire is harder for current to pass through."}
    - {question: "If you drink through a straw that is partly blocked, do you get more drink each second or less?", answer: "less", accepted: ["less drink"], wrong: ["more"], smaller: "Does a partly blocked plughole let more water through or less?", why: "You get less drink each second, which shows that a harder path gives a smaller flow."}
  beliefs:
    - belief: Thinks that a resistor only affects the parts that come after it.
      said: ["a resistor only dims the bulb if it comes first", "the current is only smaller after the resistor"]
      counter: {question: "When one link of a bike chain is held back, does just that link go slower or the whole chain?", answer: "the whole chain", accepted: ["all of it", "whole"], wrong: ["just that part"], why: "The whole chain goes slower, just as a resistor makes the current smaller all round a loop."}
    - belief: Thinks that thicker wires have more resistance.
      said: ["thick wires have more resistance", "it is harder for current to get through a fat wire"]
      counter: {question: "Can more cars pass each minute along a wide motorway or along a narrow lane?", answer: "a wide motorway", accepted: ["motorway", "wide"], wrong: ["a narrow lane"], why: "More cars can pass along a wide motorway, just as more current can pass along a thick wire."}
    - belief: Thinks that more resistance gives more current.
      said: ["more resistance means more current", "adding a resistor makes the bulb brighter"]
      counter: {question: "If you make it harder for water to get through a hose by standing on it, does more come out each second or less?", answer: "less", accepted: ["less water"], wrong: ["more"], why: "Less water comes out when its path is harder, just as more resistance gives less current."}
    - belief: Thinks that a resistor reduces the current by using some of it up.
      said: ["the resistor eats some of the current", "it soaks up the electricity", "less comes out of the resistor than goes in"]
      counter: {question: "When a crowd files through a narrow gate, do some people vanish inside it, or does everyone come out?", answer: "everyone comes out", accepted: ["everyone", "all of them", "all"], wrong: ["some vanish"], why: "Everyone comes out, though fewer pass each minute, just as a resistor makes the flow smaller without using any up."}
    - belief: Thinks that the length of a wire makes no difference.
      said: ["length doesn't matter it's the same metal", "a long wire is just as easy", "only the thickness changes the resistance"]
      counter: {question: "Which is harder to blow through, a short straw or ten matching straws joined end to end?", answer: "the ten straws", accepted: ["ten", "the long one", "10"], wrong: ["the short straw", "the same"], why: "The long straw is harder, because every extra bit adds to what holds the flow back, as in a longer wire."}
    - belief: Thinks that a wire resists because of its bends.
      said: ["the long wire is harder because it has more bends", "electricity gets stuck at corners", "a coiled wire blocks the current"]
      counter: {question: "When you bend a lamp's cable gently round a corner, does the lamp get dimmer or stay just as bright?", answer: "just as bright", accepted: ["same", "the same", "bright"], wrong: ["dimmer"], why: "The lamp stays just as bright, so a wire's resistance comes from its length, thickness and material, and not its bends."}
  transfer: {question: "A slider makes the current to a motor pass through a longer piece of thin wire, so does the motor speed up or slow down?", answer: "it slows down", accepted: ["slower", "slow down"], wrong: ["it speeds up"], why: "The motor slows down, because a longer wire has more resistance, so less current flows."}
  asked:
    - ["What causes resistance?", "A wire has resistance because moving electrons bump into the jiggling atoms of the metal and pass energy to them."]
    - ["Why do the wires in a toaster glow?", "Toaster wires have much more resistance than the cable, so the same current heats them far more."]
    - ["Why would anyone want resistance?", "Resistors keep currents small enough to protect delicate parts."]
    - ["Do insulators have resistance?", "Insulators have such a huge resistance that almost no current passes."]
    - ["Do ordinary wires have resistance?", "Copper connecting wires have a little resistance, but usually far less than a bulb."]
    - ["Why does a longer wire have more resistance?", "In a longer wire, the electrons have more atoms to get past, so they are held back more."]
    - ["Why does a thin wire have more resistance than a thick one?", "A thin wire has fewer paths side by side for the electrons, like a road with fewer lanes."]
    - ["Doesn't a thick wire have more atoms to get in the way?", "A thick wire has more atoms, but it also has more free electrons and more room side by side, so more current flows."]
    - ["Does a resistor use up the current?", "A resistor does not use up current. It makes the current smaller all round the loop, and just as much flows out of it as flows in."]
    - ["Does it matter whether the resistor is before or after the bulb?", "A resistor dims a bulb just as much on either side, because the current is the same all round a single loop."]
    - ["How does a variable resistor work?", "Moving its slider or knob changes how long a piece of wire or carbon the current must pass through."]
    - ["What is a resistor made of?", "Many resistors are a thin layer of carbon or metal on a tiny rod that does not conduct."]
    - ["Why do resistors get warm?", "Electrons bump into the atoms in a resistor and make them jiggle more, which warms it up."]
    - ["Does a bulb have resistance?", "A bulb does have resistance. Its filament is long and very thin, which is why it gets hot enough to glow."]
    - ["Do all metals have the same resistance?", "Different metals have different resistances, even in wires of the same size. Copper has very little, and the nichrome in toasters has far more."]
    - ["Does a hot wire have more resistance?", "A metal wire has more resistance when it is hot, because its atoms jiggle more and get in the electrons' way."]
    - ["Is resistance like friction?", "Resistance is rather like friction for a current. It holds back the flow and makes things warm."]
    - ["Can anything have no resistance at all?", "Special materials called superconductors have no resistance, but only when they are extremely cold."]
    - ["What happens if a circuit has hardly any resistance?", "With hardly any resistance, a very big current flows. This is a short circuit, and it can make wires and batteries dangerously hot."]
    - ["What happens if I put two resistors in a row?", "The resistances of two resistors in a row add together, so the current gets smaller still."]
    - ["Why are some cables so thick?", "Thick cables have less resistance, so they can carry a big current without getting too hot."]
  glossary:
    variable resistor: A variable resistor is a resistor whose resistance you can change with a slider or knob.
    current: An electric current is a flow of electric charge.
    voltage: Voltage, or potential difference, measures how strongly current is pushed through part of a circuit.
    filament: A filament is the very thin wire that glows inside some bulbs.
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
    - {question: "What can you do to a balloon with a woolly jumper to make it cling to a wall?", answer: "rub it", accepted: ["rub", "rub them together"], wrong: ["wrap it up"], smaller: "Does a balloon cling better after you rub it or after you leave it alone?", why: "You rub the balloon on the jumper, which shows that rubbing changes it in some way that you cannot see."}
    - {question: "If 3 tiny bits move from a jumper onto a balloon, how many has the jumper lost?", answer: "three", accepted: ["3"], wrong: ["none"], smaller: "If you give a friend 3 sweets, how many sweets have you lost?", why: "The jumper has lost three, because whatever one thing gains in rubbing, the other loses."}
    - {question: "You have 5 plus cards and 5 minus cards and give away 2 minus cards, so which kind do you now have more of?", answer: "plus cards", accepted: ["plus", "positive"], wrong: ["minus cards"], smaller: "Which is more, 5 plus cards or 3 minus cards?", why: "You now have more plus cards, so losing minuses can leave something positive without adding anything."}
  beliefs:
    - belief: Thinks that an object must gain something to become positive.
      said: ["it turns positive because protons get rubbed onto it", "gaining electrons makes it positive"]
      counter: {question: "You have 4 plus cards and 4 minus cards, so can you end up with more plus than minus just by giving some away?", answer: "yes", accepted: ["give away minus cards", "you can"], wrong: ["no"], why: "Giving away minus cards leaves you with more plus, just as losing electrons leaves an object positive."}
    - belief: Thinks that rubbing creates new charge.
      said: ["rubbing makes new electrons", "the charge is made out of nothing"]
      counter: {question: "When fluff rubs off a towel onto your top, was the fluff newly made or just moved?", answer: "just moved", accepted: ["moved"], wrong: ["newly made"], why: "The fluff was just moved, in the same way that rubbing moves electrons without making new ones."}
    - belief: Thinks that only one of the two rubbed objects is changed.
      said: ["only the balloon gets charged and the jumper stays neutral", "nothing happens to the cloth when you rub the rod"]
      counter: {question: "You and a friend each have equal plus and minus cards, so if you take two of her minus cards, are her cards still equal?", answer: "no", accepted: ["she has more plus", "not equal"], wrong: ["yes"], why: "Her cards are no longer equal, just as a cloth is left positive when a rod takes some of its electrons."}
    - belief: Thinks that an uncharged object contains no charges.
      said: ["neutral means it has no charges in it", "there are no electrons until you rub it", "the balloon starts off empty"]
      counter: {question: "You hold 5 plus cards and 5 minus cards, which score zero altogether, so are your hands empty or still holding cards?", answer: "still holding cards", accepted: ["holding cards", "not empty", "ten cards"], wrong: ["empty"], why: "You still hold cards, just as a neutral object is full of positive and negative charges that cancel out."}
    - belief: Thinks that a negative object has lost something.
      said: ["negative means it lost electrons", "minus means some were taken away", "it's negative because it has less charge"]
      counter: {question: "You start with equal plus and minus cards, so to end up with more minus than plus, should you collect minus cards or give them away?", answer: "collect them", accepted: ["collect", "gain", "get more"], wrong: ["give them away"], why: "You should collect minus cards, just as an object becomes negative by gaining electrons."}
    - belief: Thinks that the warmth from rubbing makes the charge.
      said: ["rubbing heats it up and that makes static", "the heat turns into electricity", "it sticks because it's warm"]
      counter: {question: "Which picks up scraps of paper, a balloon warmed in the sunshine or a balloon rubbed on a jumper?", answer: "the rubbed one", accepted: ["rubbed", "on a jumper"], wrong: ["the warmed one", "both"], why: "Only the rubbed balloon picks up paper, so the charge comes from touching another material and not from warmth."}
  transfer: {question: "A comb takes electrons from your hair and becomes negative, so what charge is left on your hair?", answer: "positive", accepted: ["plus", "a positive charge"], wrong: ["negative", "none"], why: "Your hair is left positive, because it has lost negative electrons and kept all its positive protons."}
  asked:
    - ["Why is it called static?", "Static means staying still, and static electricity is charge that stays in one place instead of flowing round a circuit."]
    - ["Why does static work badly on damp days?", "On damp days, a thin layer of water on surfaces lets static charge leak away."]
    - ["Why does my jumper crackle when I take it off?", "A jumper crackles as you take it off because tiny sparks jump through the air as separated charges come back together."]
    - ["Is lightning static electricity?", "Lightning is a giant spark, caused by charge that builds up as bits of ice collide in a cloud."]
    - ["Why can't I charge a metal spoon in my hand?", "A metal spoon in your hand will not stay charged, because the charge flows away through the metal and your body."]
    - ["Why do electrons move when things are rubbed?", "Some materials hold on to electrons more strongly than others, and rubbing presses the two together in lots of places so that electrons can cross."]
    - ["Why don't the protons move too?", "Protons are locked in the centres of atoms, while electrons are on the outside and can be pulled away."]
    - ["How can losing something make an object positive?", "Electrons are negative, so losing some leaves the object with more positive charge than negative."]
    - ["Where do the electrons come from when I rub a balloon?", "The electrons come from the atoms of the jumper or your hair. Everything is made of atoms that contain electrons."]
    - ["Does the jumper get charged as well as the balloon?", "The jumper gets charged too. It becomes just as positive as the balloon becomes negative."]
    - ["Can a jumper run out of electrons?", "A jumper cannot run out. It loses only a tiny share of its electrons, and soon gets others back from its surroundings."]
    - ["Why do I get a shock from a door handle?", "Charge builds up on you as your shoes rub the carpet, then it jumps to the metal all at once as a tiny spark."]
    - ["Are static shocks dangerous?", "Little shocks from carpets and jumpers sting but do not harm you, because they carry very little energy. Lightning is different, and can kill."]
    - ["How do I know which thing will become negative?", "Which thing becomes negative depends on the two materials, and scientists find out by testing. Rubber balloons and polythene rods usually become negative when rubbed on wool."]
    - ["Would rubbing two balloons together charge them?", "Two matching balloons hardly charge each other, because they hold on to electrons equally strongly."]
    - ["Does rubbing for longer make more charge?", "More rubbing gives more charge at first, but there is soon a limit, because charge also leaks away."]
    - ["Where does static charge go in the end?", "Static charge slowly leaks away through the air, damp surfaces or your body, until the object is neutral again."]
    - ["Is static electricity the same as the electricity in wires?", "Static and current electricity both involve charge. Static charge sits in one place, while the charge in a circuit keeps flowing."]
    - ["Can I see static electricity?", "You cannot see charge itself, but you can see it lift your hair, and you may see tiny sparks in the dark."]
    - ["Is static electricity useful for anything?", "Static charge is used in photocopiers, in paint sprayers, and to catch the dust in factory smoke."]
    - ["What does earthing mean?", "Earthing means joining something to the ground with a conductor, so that extra charge can flow away."]
  glossary:
    charge: Electric charge is the property of particles such as electrons that makes them push or pull electrically.
    static electricity: Static electricity is electric charge that has built up in one place.
    atom: An atom is one of the tiny particles that everything around us is made of.
    insulator: An electrical insulator is a material that lets almost no current pass.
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
    - {question: "After you rub a balloon on your hair and lift it a little, does your hair move towards it or away?", answer: "towards it", accepted: ["towards", "it follows"], wrong: ["away"], smaller: "Does your hair reach for a rubbed balloon or lie flat?", why: "Your hair moves towards the balloon, and rubbing has left the two of them with opposite charges."}
    - {question: "When every hair on your head has been rubbed by the same hat, do the hairs spread apart or lie neatly together?", answer: "they spread apart", accepted: ["spread", "apart", "stick out"], wrong: ["lie together"], smaller: "After you pull off a woolly hat on a dry day, does your hair stick out or lie flat?", why: "The hairs spread apart, and they all got the same kind of charge from the same hat."}
    - {question: "If you rub two matching balloons on the same jumper, would they get the same kind of charge or different kinds?", answer: "the same kind", accepted: ["same"], wrong: ["different kinds"], smaller: "If you do exactly the same thing to two matching balloons, should they end up the same or different?", why: "The balloons get the same kind of charge, because the same materials were rubbed in the same way."}
  beliefs:
    - belief: Thinks that like charges attract.
      said: ["the same charges stick together", "two negatives attract"]
      counter: {question: "Hairs with the same charge stick out as far from each other as they can, so are they pulling or pushing each other?", answer: "pushing", accepted: ["push", "repelling"], wrong: ["pulling"], why: "The hairs are pushing each other away, which shows that charges of the same kind repel."}
    - belief: Thinks that a rubbed balloon is a magnet.
      said: ["rubbing turns the balloon into a magnet", "static is the same as magnetism"]
      counter: {question: "A rubbed balloon picks up bits of paper, but does a fridge magnet pick them up?", answer: "no", accepted: ["it does not"], wrong: ["yes"], why: "A fridge magnet does not pick up paper, so a rubbed balloon's pull must be different from magnetism."}
    - belief: Thinks that anything attracted to a charged object must have the opposite charge.
      said: ["if it's attracted it must have the opposite charge", "uncharged things can't be attracted"]
      counter: {question: "Scraps of paper that nobody has charged lie on a table, so can a rubbed balloon still lift them?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "A rubbed balloon can lift uncharged paper, so being attracted does not prove that something has the opposite charge."}
    - belief: Thinks that only negative charges repel, or only positive ones attract.
      said: ["they repel because negative means push", "two positives attract", "positive pulls and negative pushes"]
      counter: {question: "A balloon leaves all your hairs positive, so when you take it right away, do they stick out apart or clump together?", answer: "they stick out apart", accepted: ["apart", "stick out", "spread"], wrong: ["they clump together"], why: "The positive hairs stick out apart, so two positives repel just as two negatives do."}
    - belief: Thinks that rubbing makes things sticky.
      said: ["rubbing makes the balloon sticky", "it's like glue", "the paper sticks because the comb is rough"]
      counter: {question: "Scraps of paper jump up to a rubbed comb before it touches them, so would sticky tape's glue pull across a gap or need to touch?", answer: "it needs to touch", accepted: ["touch", "need to touch"], wrong: ["it pulls across a gap"], why: "Glue needs to touch, but a charged comb pulls across a gap, so its pull is not stickiness."}
    - belief: Thinks that the electric force is the same at any distance.
      said: ["it pulls just as hard from far away", "distance doesn't matter for charges", "the gap makes no difference"]
      counter: {question: "Does a rubbed balloon lift your hair more when it is just above your head or across the room?", answer: "just above my head", accepted: ["close", "near", "above my head"], wrong: ["across the room", "the same"], why: "The balloon lifts your hair more when it is close, so the electric force gets weaker with distance."}
  transfer: {question: "A hanging ball is pushed away by a negative rod, so what charge does the ball have?", answer: "negative", accepted: ["minus", "the same"], wrong: ["positive", "none"], why: "The ball is negative, because only charges of the same kind push each other away."}
  asked:
    - ["Why does a balloon stick to an uncharged wall?", "A negative balloon pushes the wall's electrons back a little, leaving the surface positive so that it attracts the balloon."]
    - ["Why does the balloon fall off in the end?", "A rubbed balloon's charge slowly leaks away, so in the end the pull gets too weak to hold it on a wall."]
    - ["How can charges push without touching?", "Every charge has an electric field around it, which pushes or pulls on other charges."]
    - ["How can I be sure that something is charged?", "An object must be charged if another charged object repels it, but attraction proves nothing because even uncharged things can be attracted."]
    - ["Why do clothes cling together in a tumble dryer?", "In a tumble dryer, different fabrics rub together and get opposite charges, so they attract."]
    - ["Why do charges of the same kind push each other away?", "Each charge is pushed by the other's electric field. That matching charges repel is a basic rule of nature, found by experiment."]
    - ["Do two positive charges repel as well?", "Two positive charges repel each other, just as two negative charges do."]
    - ["Why does my hair stand on end when it is charged?", "All your hairs have the same kind of charge, so they push each other as far apart as they can."]
    - ["Why does my hair follow the balloon?", "The balloon took electrons from your hair, so it is negative and your hair is positive, and opposite charges attract."]
    - ["How can a comb pick up paper that has no charge?", "The comb shifts the charges in the paper slightly, so the opposite kind is nearer. The pull on those beats the push on the others."]
    - ["Why does the paper sometimes jump off the comb again?", "Paper that touches the comb can pick up some of its charge. Then both have the same kind, so they repel."]
    - ["Why does a charged balloon bend a stream of water?", "The balloon's charge draws opposite charge to the near side of the stream, so the water is pulled towards it."]
    - ["Is a charged balloon a magnet?", "A charged balloon is not a magnet. It has no north and south poles, and it pulls paper and hair, which magnets do not."]
    - ["What is a Van de Graaff generator?", "A Van de Graaff generator is a machine with a moving belt that piles up charge on a metal dome."]
    - ["Why do you stand on a plastic box to touch a Van de Graaff generator?", "The plastic is an insulator, so the charge stays on you instead of flowing away into the ground."]
    - ["Why can a balloon only pick up light things?", "A balloon's electric pull is small, so it can only beat the weight of very light things."]
    - ["How can I make the push between two charges stronger?", "Give the objects more charge, or bring them closer together."]
    - ["What happens when opposite charges touch?", "Electrons can move from the negative object to the positive one, which cancels some or all of their charge."]
    - ["Do two uncharged things attract or repel?", "Two uncharged things have no electric push or pull that you could notice across a gap."]
    - ["Why are the charges called positive and negative?", "The names fit because equal amounts of the two kinds cancel out, like plus and minus numbers. They do not mean good and bad."]
    - ["Can I tell by looking whether something is positive or negative?", "You cannot tell by looking. Bring it near something that you know is negative, and if they repel, it is negative too."]
  glossary:
    charge: Electric charge is the property of particles such as electrons that makes them push or pull electrically.
    neutral: A neutral object has equal amounts of positive and negative charge.
    like charges: Like charges are charges of the same kind, both positive or both negative.
    electron: An electron is a tiny particle with a negative charge.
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
    - {question: "Does a fridge magnet stick better to a steel door or to a wooden door?", answer: "a steel door", accepted: ["steel"], wrong: ["a wooden door"], smaller: "Do people put magnets on a steel fridge or on a wooden cupboard?", why: "A magnet sticks to a steel door but not a wooden one, so the material makes a difference."}
    - {question: "Kitchen foil slides straight off a magnet, so is foil a metal that sticks or a metal that does not?", answer: "one that does not", accepted: ["does not", "doesn't stick"], wrong: ["one that sticks"], smaller: "If foil falls off a magnet, does it stick or not?", why: "Foil is a metal that does not stick, so being a metal is not enough to make something magnetic."}
    - {question: "Iron nails stick to magnets and steel is mostly iron, so would you expect a steel paper clip to stick?", answer: "yes", accepted: ["it would stick"], wrong: ["no"], smaller: "Can a magnet pick up an ordinary metal paper clip?", why: "A steel paper clip sticks, because steel is mostly iron."}
  beliefs:
    - belief: Thinks that all metals are magnetic.
      said: ["magnets stick to all metals", "if it is metal it is magnetic"]
      counter: {question: "A magnet cannot lift even a scrap of aluminium foil, so does it stick to every metal?", answer: "no", accepted: ["only some", "it does not"], wrong: ["yes"], why: "A magnet does not stick to every metal, because aluminium is a metal and it is not picked up."}
    - belief: Thinks that colour or shine makes something magnetic.
      said: ["shiny silver things are magnetic", "you can tell it is magnetic by its colour"]
      counter: {question: "If you painted a plastic spoon shiny silver, would a magnet pick it up?", answer: "no", accepted: ["it is still plastic"], wrong: ["yes"], why: "A magnet would not pick up the painted spoon, because it is still plastic, whatever colour it is."}
    - belief: Thinks that only one pole of a magnet attracts iron.
      said: ["only the north pole picks things up", "the south pole pushes iron away"]
      counter: {question: "If you dip a whole bar magnet into steel paper clips, do they cling to one end or to both ends?", answer: "both ends", accepted: ["both"], wrong: ["one end"], why: "Paper clips cling to both ends, so either pole of a magnet attracts iron and steel."}
    - belief: Thinks that a magnet picks things up because they are small or light.
      said: ["it sticks because it's light", "the copper is too heavy for the magnet", "magnets pick up any small thing"]
      counter: {question: "Which will a magnet pick up, a tiny scrap of paper or a much heavier iron nail?", answer: "the iron nail", accepted: ["nail", "iron"], wrong: ["the paper", "both"], why: "The magnet picks up the heavier nail, so the material decides what sticks, and not how light it is."}
    - belief: Thinks that anything which conducts electricity is magnetic.
      said: ["it's magnetic because it conducts", "copper is magnetic because it's in wires", "conductors stick to magnets"]
      counter: {question: "Kitchen foil conducts electricity well, so does it cling to a fridge magnet or slide off?", answer: "it slides off", accepted: ["slides", "falls off", "doesn't stick"], wrong: ["it clings"], why: "Foil slides off although it conducts, so conducting electricity does not make a material magnetic."}
    - belief: Thinks that magnets repel non-magnetic materials.
      said: ["the magnet repels the plastic", "if it isn't attracted it's repelled", "magnets push copper away"]
      counter: {question: "When you bring a fridge magnet near a plastic button, does the button slide away or just stay there?", answer: "it stays there", accepted: ["stays", "nothing", "stays still"], wrong: ["it slides away"], why: "The button just stays there, so not being attracted is different from being pushed away."}
  transfer: {question: "You pass a magnet over a mixture of iron pins and copper pins, so which ones are left behind?", answer: "the copper pins", accepted: ["copper"], wrong: ["the iron pins", "neither"], why: "The copper pins are left behind, because a magnet attracts iron but not copper."}
  asked:
    - ["Why do some copper coins stick to a magnet?", "Newer British 1p and 2p coins stick to a magnet because they are steel with a thin coat of copper."]
    - ["Why doesn't my steel spoon stick?", "Some kinds of stainless steel have their atoms arranged in a way that is not magnetic."]
    - ["What is special about iron?", "Iron contains tiny regions that act like magnets, and a nearby magnet lines them up."]
    - ["Is a magnetic material the same as a magnet?", "A magnetic material is pulled by a magnet, but only a magnet can also be pushed away by one."]
    - ["Would a stronger magnet pick up aluminium?", "Even a very strong hand magnet cannot pick up a piece of aluminium."]
    - ["Why aren't all metals magnetic?", "In iron, the atoms act like tiny magnets that line up together. In most metals, such as copper, nothing lines up like that."]
    - ["Which metals stick to a magnet?", "Iron, nickel, cobalt and most kinds of steel stick to a magnet."]
    - ["Why is steel magnetic?", "Steel is magnetic because it is made mostly of iron."]
    - ["Is gold or silver magnetic?", "Gold and silver do not stick to a magnet. If a ring sticks, it has another metal in it."]
    - ["Why do some cans stick to a magnet and others don't?", "Cans that stick are made of steel, and cans that do not are made of aluminium."]
    - ["Is tin magnetic?", "Tin does not stick to a magnet. A tin can sticks because it is really steel with a very thin coat of tin."]
    - ["Can I tell if something is magnetic just by looking?", "You cannot be sure by looking, because many metals look alike. Testing with a magnet tells you."]
    - ["Why does a magnet stick to my fridge when it looks like plastic?", "A fridge door usually has a sheet of steel under its paint, and the magnet pulls on that."]
    - ["Why doesn't a magnet stick to me if there is iron in my blood?", "The iron in your blood is a tiny amount, joined to other atoms in a way that a magnet hardly pulls."]
    - ["What are magnets made of?", "Most magnets are made of iron combined with other substances, such as nickel, cobalt or neodymium."]
    - ["Why is a bendy fridge magnet magnetic if it is rubber?", "A bendy fridge magnet has magnetic powder mixed into the rubber or plastic."]
    - ["Can anything that isn't a metal be magnetic?", "A few things that are not metals are magnetic, such as the rock lodestone. It has iron locked inside it."]
    - ["Does a magnet push away things that aren't magnetic?", "An ordinary magnet has no effect that you could notice on wood, plastic or a still piece of copper."]
    - ["How do recycling centres use magnets?", "A big magnet lifts the steel cans off a moving belt, leaving the aluminium ones behind."]
    - ["Does a paper clip covered in plastic still stick to a magnet?", "A plastic-covered paper clip still sticks, because the magnet's pull passes through the plastic to the steel."]
    - ["Are magnets dangerous?", "Holding an ordinary magnet is safe, but strong ones can pinch. Swallowed magnets can badly hurt your insides, so never put them in your mouth."]
  glossary:
    attract: To attract something is to pull it closer.
    nickel: Nickel is a silvery metal that a magnet attracts.
    cobalt: Cobalt is a hard, silvery metal that a magnet attracts.
    pole: A pole is one of the two parts of a magnet where its force is strongest.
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
    - {question: "Two toy train carriages with magnets push each other away, so what can you do to one to make them join?", answer: "turn it round", accepted: ["flip it", "turn it", "use the other end"], wrong: ["push harder"], smaller: "Would it help more to turn one carriage round or to paint it?", why: "Turning one carriage round makes them join, so it matters which ends of the magnets face each other."}
    - {question: "If one end of a magnet pulls on something and its other end pushes that thing away, are the two ends alike or different?", answer: "different", accepted: ["not the same", "opposite"], wrong: ["alike"], smaller: "Are a push and a pull the same or different?", why: "The two ends must be different, because they do opposite things to the same object."}
    - {question: "Two magnets push apart with their north ends facing, so after you turn one round, which of its ends faces the other magnet?", answer: "its south end", accepted: ["south"], wrong: ["its north end"], smaller: "A magnet has a north end and one other end, so what is the opposite of north?", why: "Its south end now faces the other magnet, so a matching pair of ends has become an opposite pair."}
  beliefs:
    - belief: Thinks that like poles attract.
      said: ["the same poles stick together", "north attracts north"]
      counter: {question: "Two ends marked N spring apart when you let go of them, so are they pulling or pushing?", answer: "pushing", accepted: ["push", "repelling"], wrong: ["pulling"], why: "Two north ends that spring apart are pushing, which shows that matching poles repel."}
    - belief: Thinks that anything a magnet attracts is a magnet.
      said: ["if it sticks to a magnet it must be a magnet", "paper clips are magnets"]
      counter: {question: "New paper clips stick to a magnet, but do they pull on each other in their box?", answer: "no", accepted: ["they do not"], wrong: ["yes"], why: "New paper clips do not pull on each other, so a thing can stick to a magnet without being a magnet by itself."}
    - belief: Thinks that cutting a magnet separates its poles.
      said: ["if you cut a magnet you get a north half and a south half", "half a magnet has only one pole"]
      counter: {question: "Small magnets joined in a row act as one long magnet, so if you pull the row in half, does each half have one pole or two?", answer: "two", accepted: ["2", "both"], wrong: ["one"], why: "Each half has two poles, because it is still made of little magnets that each have a north and a south end."}
    - belief: Thinks that one pole always pulls and the other always pushes.
      said: ["north pulls and south pushes", "they repel because north is the pushing end", "one end attracts and the other end repels everything"]
      counter: {question: "Does a steel paper clip cling to both ends of a bar magnet, or does one end push it away?", answer: "it clings to both", accepted: ["both", "both ends"], wrong: ["one end pushes it away"], why: "A paper clip clings to both ends, so neither pole is a pushing end, and repelling needs two matching poles."}
    - belief: Thinks that two magnets always attract.
      said: ["magnets always stick together", "magnets can only pull", "they'll attract because they are both magnets"]
      counter: {question: "Do toy train carriages with fixed magnets join whichever way round they face, or sometimes push apart?", answer: "they sometimes push apart", accepted: ["push apart", "sometimes", "repel"], wrong: ["they always join"], why: "The carriages sometimes push apart, so magnets can repel as well as attract."}
    - belief: Thinks that a floating ring magnet has escaped gravity.
      said: ["it floats because magnets block gravity", "the top magnet has no weight", "there's no gravity on the floating one"]
      counter: {question: "If you slide the lower magnet out from under a floating ring magnet, does the ring stay in the air or fall?", answer: "it falls", accepted: ["falls", "drops"], wrong: ["it stays in the air"], why: "The ring falls, so gravity was pulling all along and the lower magnet's push was balancing it."}
  transfer: {question: "The hidden end of a magnet is pushed away by a south pole, so which pole is the hidden end?", answer: "south", accepted: ["a south pole", "S"], wrong: ["north"], why: "The hidden end is a south pole, because only matching poles push each other away."}
  asked:
    - ["Can a magnet have only one pole?", "Nobody has ever found a magnet with only one pole, however small it is cut."]
    - ["Where are the poles on a ring magnet?", "The poles of a ring magnet are usually its two flat faces."]
    - ["Why are the poles called north and south?", "When a magnet can swing freely, its north pole turns to point roughly north."]
    - ["Are the poles the same as positive and negative?", "Positive and negative are kinds of electric charge, which are different from magnetic poles."]
    - ["Is one pole stronger than the other?", "The two poles of a bar magnet are equally strong."]
    - ["Why do matching poles push each other away?", "Each pole is pushed by the other magnet's field. That matching poles repel is a rule of nature, found by testing magnets."]
    - ["Do two south poles repel as well?", "Two south poles repel each other, just as two north poles do."]
    - ["What is in the gap when I feel two magnets pushing?", "The magnets' invisible fields are in the gap. It is not the air that pushes, because magnets repel in empty space too."]
    - ["What happens if I cut a magnet in half?", "You get two smaller magnets, and each has its own north pole and south pole."]
    - ["Why does half a magnet still have two poles?", "A magnet is made of countless tiny magnets all facing the same way, so every piece has a north end and a south end."]
    - ["How can I tell which end of a magnet is north?", "Hang the magnet on a thread, away from iron, and its north pole turns to face north."]
    - ["Is the red end of a magnet always north?", "The north pole is usually painted red, but the colour is only a label and does nothing itself."]
    - ["Why does a ring magnet float above another one?", "Matching poles are facing, so the lower magnet pushes up hard enough to balance the upper one's weight."]
    - ["Why does a floating ring magnet need a rod?", "Without the rod, the top magnet would slip sideways or flip over and stick to the lower one."]
    - ["What happens if I turn the floating magnet over?", "Opposite poles then face each other, so the two magnets pull together."]
    - ["Why doesn't attracting prove that a bar is a magnet?", "A plain iron bar is attracted too. Only another magnet can be pushed away."]
    - ["Why does iron stick to both poles of a magnet?", "Either pole turns the iron into a magnet for a while, with an opposite pole facing it, so the iron is always pulled."]
    - ["Can I force two north poles to touch?", "You can press two weak north poles together, but they keep pushing and spring apart when you let go."]
    - ["Where are the poles on a horseshoe magnet?", "A horseshoe magnet's poles are at its two tips. It is like a bar magnet bent round."]
    - ["Are bigger magnets always stronger?", "Bigger magnets are not always stronger, because the material matters too. A tiny neodymium magnet can beat a large bar magnet."]
    - ["What are repelling magnets used for?", "Pushes between magnets help to spin electric motors, move loudspeakers and lift some trains above their tracks."]
  glossary:
    like poles: Like poles are poles of the same kind, both north or both south.
    magnetic field: A magnetic field is the region around a magnet where its force acts.
    neodymium: Neodymium is a metal that is mixed with iron and boron to make very strong magnets.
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
    - {question: "Can a magnet make a paper clip move before the two touch?", answer: "yes", accepted: ["it can", "it jumps"], wrong: ["no"], smaller: "Can a magnet hold on to a fridge with a sheet of paper in between?", why: "A magnet can move a paper clip before they touch, so its pull reaches into the space around it."}
    - {question: "As you move a magnet further from a paper clip, does the pull get stronger or weaker?", answer: "weaker", accepted: ["less"], wrong: ["stronger"], smaller: "Is a magnet's pull across a whole room stronger or weaker than its pull close up?", why: "The pull gets weaker as you move away, so a magnet acts most strongly close up."}
    - {question: "If a small magnet hangs on a thread and you bring a big magnet near, does the small one swing round or ignore it?", answer: "it swings round", accepted: ["swings", "turns", "moves"], wrong: ["it ignores it"], smaller: "When two magnets are close on a smooth table, do they move or ignore each other?", why: "The small magnet swings round, which shows that a magnet that is free to turn responds to other magnets."}
  beliefs:
    - belief: Thinks that a magnet must touch something to pull it.
      said: ["magnets have to touch things to pull them", "any material blocks a magnet"]
      counter: {question: "Does a fridge magnet fall off when there is one sheet of paper between it and the fridge?", answer: "no", accepted: ["it stays on"], wrong: ["yes"], why: "The fridge magnet stays on, so its pull passes through paper and does not need touching."}
    - belief: Thinks that a compass points north whatever is nearby.
      said: ["a compass always points north no matter what", "a compass just knows where north is"]
      counter: {question: "A compass needle is a tiny magnet, so would it move if you put a strong magnet beside it?", answer: "yes", accepted: ["it would turn"], wrong: ["no"], why: "The needle would move, because it lines up with the magnetic field where it is, and a nearby magnet changes that field."}
    - belief: Thinks that a magnet is strongest in its middle.
      said: ["a magnet is strongest in the middle", "the pull is the same all along a bar magnet"]
      counter: {question: "When a bar magnet is dipped in paper clips, do most of them cling to its ends or to its middle?", answer: "its ends", accepted: ["ends", "the poles"], wrong: ["its middle"], why: "Most paper clips cling to the ends, so a bar magnet is strongest at its poles."}
    - belief: Thinks that a compass points north because of gravity, ice or a star.
      said: ["gravity pulls the needle north", "it points at the north star", "the ice at the pole attracts it"]
      counter: {question: "Which would make a compass needle swing round, a lump of ice, a bright torch or a fridge magnet?", answer: "the fridge magnet", accepted: ["magnet"], wrong: ["the ice", "the torch"], why: "Only the magnet swings the needle, so whatever turns a compass north must be magnetic too."}
    - belief: Thinks that a magnetic field exists only on the drawn lines.
      said: ["there's no field between the lines", "the field is made of real lines", "it only pulls if you're on a line"]
      counter: {question: "As you move a paper clip slowly round close to a magnet's end, does the pull switch on and off in stripes or stay there throughout?", answer: "it stays there", accepted: ["stays", "always there", "throughout"], wrong: ["it switches on and off"], why: "The pull stays there throughout, so the field fills the space and the lines are only a way of drawing it."}
    - belief: Thinks that a compass needle is an ordinary pointer with no magnetism.
      said: ["any needle would point north", "the needle is just a bit of metal", "a compass works by a battery or satellite"]
      counter: {question: "If you balance a wooden cocktail stick so that it can spin, does it turn to face north or stop anywhere?", answer: "it stops anywhere", accepted: ["anywhere", "any way", "random"], wrong: ["it faces north"], why: "A wooden stick stops anywhere, so a compass needle must be special, and it is in fact a magnet."}
  transfer: {question: "Would a walker's compass be more reliable next to a bag's magnetic clasp or well away from it?", answer: "well away from it", accepted: ["away", "far away"], wrong: ["next to the clasp"], why: "The compass is more reliable well away from the clasp, because a nearby magnet can turn the needle more strongly than the Earth does."}
  asked:
    - ["Is there a big magnet inside the Earth?", "The Earth's magnetic field comes from electric currents in the moving liquid iron of its outer core."]
    - ["Why does a north pole point north if like poles repel?", "The Earth's magnetic pole in the Arctic behaves like the south pole of a magnet."]
    - ["Are field lines real?", "Magnetic field lines are drawn to show the field's direction, and the field is there between the lines too."]
    - ["Is gravity a kind of magnetism?", "Gravity is a different force from magnetism, and it pulls on everything, including wood and water."]
    - ["Do magnets work in space?", "Magnets work just as well in space, because a magnetic field does not need air."]
    - ["Why does a compass point north?", "A compass needle is a small magnet, and the Earth's magnetic field turns it until it lies roughly north to south."]
    - ["What is a magnetic field made of?", "A magnetic field is not made of any material. It is the region where a magnet can push or pull, even in empty space."]
    - ["Can I see or feel a magnetic field?", "You cannot see a magnetic field, but you can feel its pull on a piece of iron that you hold."]
    - ["Why do iron filings make a pattern round a magnet?", "Each filing becomes a tiny magnet and turns to line up with the field, so they join into curved chains."]
    - ["Which way do the arrows on field lines point?", "Outside a magnet, the arrows point away from its north pole and towards its south pole, the way that a compass would point."]
    - ["Why are field lines closer together at the poles?", "Lines are drawn closer together where the field is stronger, and it is strongest at the poles."]
    - ["How far does a magnet's field reach?", "A magnet's field has no sharp edge. It fades quickly with distance until it is too weak to notice."]
    - ["Can anything block a magnetic field?", "A thick sheet of iron or steel can steer a magnetic field away. Card, plastic, wood and water let it straight through."]
    - ["Do magnets work under water?", "Magnets work just as well under water, because a magnetic field passes through it."]
    - ["Why does a compass go wrong near a magnet?", "A nearby magnet's field is much stronger than the Earth's, so the needle lines up with that instead."]
    - ["Does a compass point exactly to the North Pole?", "A compass points to magnetic north, which is usually a little way off true north and slowly moves."]
    - ["Does a compass still point north in Australia?", "A compass points north in Australia too, because the Earth's field runs roughly from south to north there as well."]
    - ["What would a compass do at the magnetic North Pole?", "The field there points straight down, so a flat compass needle would not settle in any useful direction."]
    - ["Why don't paper clips fly to the North Pole?", "The Earth's magnetic field is weak and very even, so it can turn a balanced needle but cannot drag things along."]
    - ["Would a compass work on the Moon?", "A compass would be no use on the Moon, because the Moon has no overall magnetic field like the Earth's."]
    - ["Can animals sense the Earth's magnetic field?", "Some animals, including robins and sea turtles, can sense the Earth's magnetic field and use it to find their way."]
  glossary:
    compass: A compass is a small magnet that can turn freely to show which way is north.
    pole: A pole is one of the two parts of a magnet where its force is strongest.
    field line: A field line is a line drawn to show which way a compass would point near a magnet.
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
    - {question: "A compass needle swings when a nearby wire carries a current, so is the wire acting like a magnet or like a lamp?", answer: "like a magnet", accepted: ["magnet"], wrong: ["like a lamp"], smaller: "Which can make a compass needle swing, a magnet or a beam of light?", why: "The wire is acting like a magnet, which shows that an electric current makes magnetism."}
    - {question: "If each loop of wire gives a small pull, would fifty loops pull more or less than five?", answer: "more", accepted: ["stronger"], wrong: ["less"], smaller: "Do fifty people on a rope pull more or less than five?", why: "Fifty loops would pull more, because the small pulls from all the loops add together."}
    - {question: "A crane's magnet holds a steel car only while current flows, so what happens when the driver switches it off?", answer: "the car drops", accepted: ["it falls", "it lets go"], wrong: ["it stays stuck"], smaller: "If nothing is holding a car up, does it fall or stay in the air?", why: "The car drops, because the crane's magnetism lasts only while the current flows."}
  beliefs:
    - belief: Thinks that an electromagnet stays strong with the current off.
      said: ["an electromagnet keeps working when you switch it off", "the iron core is always a magnet"]
      counter: {question: "If a scrapyard crane's magnet stayed strong when switched off, could the switch make it drop its load?", answer: "no", accepted: ["it would stay stuck"], wrong: ["yes"], why: "The switch could not drop the load if the magnet stayed strong, so an electromagnet must lose its pull when the current stops."}
    - belief: Thinks that the current must flow through the core.
      said: ["the electricity goes into the nail", "the wire must be bare so it touches the iron"]
      counter: {question: "An electromagnet works with wire that is covered in plastic, so can the current be getting into the nail?", answer: "no", accepted: ["the plastic stops it", "it cannot"], wrong: ["yes"], why: "The plastic keeps the current out of the nail, so it is the coil's magnetic field that magnetises the nail."}
    - belief: Thinks that any core makes an electromagnet stronger.
      said: ["any metal works as the core", "a copper or wooden core is as good as iron"]
      counter: {question: "A core helps by becoming a magnet itself, so which could do that, an iron nail or a copper rod?", answer: "the iron nail", accepted: ["iron", "nail"], wrong: ["the copper rod", "both"], why: "The iron nail can become a magnet but copper cannot, so a core only helps if it is a magnetic material."}
    - belief: Thinks that the battery is the magnet.
      said: ["the battery is magnetic", "the magnetism comes out of the battery", "more batteries means more magnets"]
      counter: {question: "Does a torch battery on its own pick up paper clips or leave them lying there?", answer: "it leaves them", accepted: ["leaves them", "nothing", "doesn't pick them up"], wrong: ["it picks them up"], why: "A battery alone leaves the clips lying there, so the magnetism comes from current flowing in the coil."}
    - belief: Thinks that more turns help because they make more current.
      said: ["more coils make more electricity", "more wire gives more current", "the extra turns add voltage"]
      counter: {question: "Which part of a circuit pushes the current round, the wire or the battery?", answer: "the battery", accepted: ["battery", "the cell"], wrong: ["the wire"], why: "The battery does the pushing, so extra turns add no current, and they help by taking the same current round more times."}
    - belief: Thinks that a steel core is better because it stays magnetic.
      said: ["steel is better because it's stronger", "you want the core to stay magnetic", "a permanent magnet would be better for the crane"]
      counter: {question: "If a crane's magnet stayed magnetic all the time, would dropping a car be easy or hard?", answer: "hard", accepted: ["difficult", "impossible", "it would stay stuck"], wrong: ["easy"], why: "Dropping the car would be hard, so the core needs to be iron, which loses its magnetism when switched off."}
  transfer: {question: "An electromagnet holds a fire door open, so does it keep hold or let go in a power cut?", answer: "it lets go", accepted: ["let go", "the door closes"], wrong: ["it keeps hold"], why: "The electromagnet lets go, because it is only a magnet while current flows, and this lets the fire door close."}
  asked:
    - ["How can copper wire make a magnet when copper isn't magnetic?", "An electromagnet's field comes from the current, so a wire of any metal can make one."]
    - ["Why does the wire need a covering?", "The covering on an electromagnet's wire makes the current go round every turn instead of taking a short cut."]
    - ["Where are electromagnets used?", "Electromagnets are used in motors, loudspeakers, doorbells, locks and scrapyard cranes."]
    - ["Why does the coil get warm?", "The current in an electromagnet can make the wire and battery hot enough to burn, so only try one briefly and with an adult."]
    - ["How can I measure an electromagnet's strength?", "To measure an electromagnet's strength, count how many matching paper clips it can hold."]
    - ["How does electricity make a magnet?", "Moving electric charge always makes a magnetic field around it, so any wire carrying a current is a weak magnet."]
    - ["Why is the wire wound into a coil?", "A coil puts many loops of wire close together, so their weak fields add up to a strong one."]
    - ["Why do more turns make an electromagnet stronger?", "Each turn of wire makes its own magnetic field, and all the fields add together."]
    - ["Why do more cells make an electromagnet stronger?", "More cells push a bigger current through the coil, which makes a stronger field. The wire can get burning hot, so only try this with an adult."]
    - ["What does the iron nail do in an electromagnet?", "The coil's field turns the iron into a magnet too, and the iron's magnetism adds a lot of strength."]
    - ["Would an electromagnet work without a core?", "A coil with no core is still a magnet while current flows, but a much weaker one."]
    - ["Why is iron better than steel for the core?", "Iron loses nearly all its magnetism when the current stops, while hard steel stays magnetic and keeps holding on."]
    - ["Why do some paper clips stay stuck after I switch off?", "Most nails and paper clips are steel, which keeps a little magnetism after the current stops."]
    - ["Does the electricity go through the nail?", "The current stays in the covered wire. Only the magnetic field reaches the nail."]
    - ["Does an electromagnet have north and south poles?", "An electromagnet has a north pole at one end and a south pole at the other, like a bar magnet."]
    - ["What happens if I turn the battery round?", "The current flows the other way, so the electromagnet's poles swap ends. It picks up paper clips just as well."]
    - ["How is an electromagnet different from an ordinary magnet?", "An electromagnet needs a current, so you can switch it off or change its strength. An ordinary magnet is always on."]
    - ["Can an electromagnet pick up aluminium or copper?", "An ordinary electromagnet picks up only magnetic materials, such as iron and steel, just as other magnets do."]
    - ["Is soft iron really soft?", "Soft iron is not squashy. Here soft means that it gains and loses magnetism easily."]
    - ["How does an electric bell work?", "An electromagnet pulls a hammer on to the bell, which breaks the circuit. The hammer springs back, completing the circuit, and it all repeats."]
    - ["Who discovered that a current makes magnetism?", "In 1820 Hans Christian Oersted noticed that a current in a wire made a compass needle move."]
  glossary:
    electromagnet: An electromagnet is a coil of wire that is a magnet while a current flows in it.
    turn: A turn is one loop of wire in a coil.
    magnetise: To magnetise something is to make it into a magnet.
    solenoid: A solenoid is a long coil of wire that makes a magnetic field when it carries a current.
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
    - {question: "Which is quicker to draw, a lifelike picture of a light bulb or a circle with a cross in it?", answer: "the circle", accepted: ["circle", "the cross", "the symbol"], wrong: ["the lifelike picture"], smaller: "Which is quicker to draw, a real-looking face or a simple circle with a smile?", why: "The circle with a cross is quicker to draw, which is one reason for using a simple sign for a bulb."}
    - {question: "Are road signs easier to understand if every town uses the same ones or if each town invents its own?", answer: "the same ones", accepted: ["same"], wrong: ["its own"], smaller: "Could a friend read your note more easily in the same letters as everyone uses or in your own secret code?", why: "Road signs are easier when everyone uses the same ones, and the same goes for the signs in circuit drawings."}
    - {question: "If you bend the wires of a working battery circuit from a round loop into a square one, does its bulb stay lit or go out?", answer: "it stays lit", accepted: ["stays on", "lit"], wrong: ["it goes out"], smaller: "When a lamp's cable goes round a corner, does the lamp stay lit or go out?", why: "The bulb stays lit, because bending the wires does not change what is joined to what."}
  beliefs:
    - belief: Thinks that a real circuit must have the same shape as its diagram.
      said: ["the wires have to be in a rectangle like the diagram", "if it's drawn in a different shape it's a different circuit"]
      counter: {question: "A train map draws a winding railway as a straight line, so does it still show which stations are joined?", answer: "yes", accepted: ["it does"], wrong: ["no"], why: "The map still shows which stations are joined, just as a circuit diagram shows the joins without the real shape."}
    - belief: Thinks that the cross in the lamp symbol means that the lamp is broken.
      said: ["the cross means the bulb is broken", "a circle with a cross means it's switched off"]
      counter: {question: "The diagram of a brand new, shining torch shows its bulb as a circle with a cross, so does the cross mean that it is broken?", answer: "no", accepted: ["it just means bulb", "it does not"], wrong: ["yes"], why: "The cross does not mean broken, because the same symbol is used for every lamp, lit or not."}
    - belief: Thinks that a small gap in a diagram's wire does not matter.
      said: ["a little gap in the wire doesn't matter", "the bulb lights as long as all the parts are drawn"]
      counter: {question: "If a wire in a real battery circuit stops just short of the bulb, does the bulb light or stay dark?", answer: "it stays dark", accepted: ["dark", "off"], wrong: ["it lights"], why: "The bulb stays dark, so even a small gap in a diagram's line stands for a broken circuit."}
    - belief: Thinks that the letter in a circle can stand for any word.
      said: ["the circle with an A is a battery", "M means magnet", "V is for a variable resistor"]
      counter: {question: "The circle marked A measures amps and the one marked V measures volts, so is the A a meter or a battery?", answer: "a meter", accepted: ["meter", "ammeter"], wrong: ["a battery"], why: "The A is a meter called an ammeter, and each letter has one agreed meaning, with M standing for motor."}
    - belief: Thinks that the cell symbol's two lines are two cells or a break.
      said: ["the two lines are two batteries", "the cell symbol is a gap so it won't work", "the long and short lines are a switch"]
      counter: {question: "The long line stands for a plus end and the short line for a minus end, so how many cells does one such pair show?", answer: "one", accepted: ["1", "one cell"], wrong: ["two"], why: "The pair shows one cell, because each cell has one plus end and one minus end."}
    - belief: Thinks that the order of parts round a single loop changes how it works.
      said: ["it's a different circuit if the switch is on the other side", "the bulb has to be drawn at the top", "the parts must go in the same order"]
      counter: {question: "Does a gap stop a toy train from doing laps only if it is before the station, or wherever it is?", answer: "wherever it is", accepted: ["anywhere", "wherever"], wrong: ["only before the station"], why: "A gap stops the laps wherever it is, so a switch works the same anywhere round a single loop."}
  transfer: {question: "Two diagrams each show one cell, one switch and one lamp in a single loop, one tall and one wide, so would the circuits work the same or differently?", answer: "the same", accepted: ["same"], wrong: ["differently"], why: "The circuits would work the same, because they have the same parts joined in the same way."}
  asked:
    - ["Why are the wires drawn straight?", "Wires in a circuit diagram are drawn straight to make it easy to see what is joined to what."]
    - ["Is the gap in the cell symbol a break?", "The space between the two lines of a cell's symbol is just part of the symbol, and is not a break in the circuit."]
    - ["What is the symbol for a resistor?", "A resistor is drawn as a small rectangle in Britain, and often as a zigzag line in the USA."]
    - ["Where does an ammeter go?", "An ammeter goes in the loop, so that the current passes through it, while a voltmeter is joined across a part."]
    - ["How can I tell if the bulb will light?", "To check a circuit diagram, trace a path from one end of the cell, through the bulb and back to the other end, looking for gaps."]
    - ["Why do we use symbols instead of pictures?", "Symbols are quick to draw and hard to mix up, and people who speak any language can read them."]
    - ["What is the symbol for a bulb?", "A bulb, or lamp, is drawn as a circle with a cross inside. Some books show a circle with a loop inside."]
    - ["Which line of the cell symbol is positive?", "The long line is the positive end, and the short line is the negative end."]
    - ["What is the difference between the cell and battery symbols?", "A cell is one long line and one short line. A battery is two or more of those pairs in a row."]
    - ["How can I tell if a switch is open or closed in a diagram?", "An open switch has its line lifted, leaving a gap. A closed switch has its line joining both sides."]
    - ["What is the symbol for a buzzer?", "In British schools, a buzzer is usually drawn as a half circle, like a bowl, with two wires joined to it."]
    - ["What is the symbol for a motor?", "A motor is drawn as a circle with the letter M inside."]
    - ["What do the circles with A and V mean?", "A circle with A is an ammeter, which measures current. A circle with V is a voltmeter, which measures voltage."]
    - ["What does a dot where lines meet mean in a circuit diagram?", "A dot shows that the wires are joined at that place."]
    - ["Does it matter where I draw the battery?", "You can draw the battery on any side of the diagram, as long as it is joined to the same parts."]
    - ["Does a longer line mean a longer wire?", "The length of a line tells you nothing about the real wire. It only shows which parts are joined."]
    - ["Why doesn't my real circuit look like the diagram?", "Real wires bend and tangle, while a diagram is tidied up. They match if the same parts are joined in the same way."]
    - ["How do I build a circuit from a diagram?", "Start at one end of the cell and follow the line with your finger, joining each part in turn until you reach the other end."]
    - ["Are circuit symbols the same in every country?", "Most circuit symbols are the same all over the world, though a few, such as the resistor, have two versions."]
    - ["Does the lamp symbol change when the lamp is lit?", "The lamp symbol is the same whether it is lit or not. You work that out by checking for a complete loop."]
    - ["Who uses circuit diagrams?", "Electricians and engineers use circuit diagrams to design, build and mend things, from torches to aeroplanes."]
  glossary:
    ammeter: An ammeter is a meter that measures current in amps.
    voltmeter: A voltmeter is a meter that measures voltage in volts.
    circuit diagram: A circuit diagram is a drawing that uses symbols to show how electrical parts are joined.
    standard: Standard means agreed and used by everyone.
    symbol: A symbol is a simple drawing that stands for something.
    component: A component is one of the parts in a circuit, such as a lamp or a switch.
    cell: A cell is a single unit that pushes current round a circuit, and is often called a battery.

- topic: Staying safe with mains electricity
  idea: Mains electricity pushes hard enough to send a deadly current through a body, so it must be kept away from water, bare wires and anything poked into a socket.
  problems:
    - Why should you never touch a plug or switch with wet hands? Water helps current to pass into your body, which could give you a deadly shock.
    - Why is a lamp with a frayed cable dangerous? Its insulation is damaged, so someone could touch the live wire, or it could start a fire.
    - Why is a 1.5 V cell safe to handle when a wall socket is dangerous? The mains has a far higher voltage.
  facts:
    - Mains electricity is about 230 volts in Britain and 120 volts in the USA, and both can kill.
    - The human body conducts electricity, and wet skin conducts much better than dry skin.
    - An electric shock is a current passing through the body, and it can burn or stop the heart.
    - The plastic round cables and plugs is an insulator that keeps people away from the metal inside.
    - Never put anything except a proper plug into a socket, and tell an adult about any damaged cable.
    - Stay well away from power lines, substations and railway tracks.
  steps:
    - {question: "Which pushes current harder, a torch cell marked 1.5 volts or a wall socket at 230 volts?", answer: "the wall socket", accepted: ["socket", "230", "the mains"], wrong: ["the torch cell"], smaller: "Which is the bigger number of volts, 1.5 or 230?", why: "The socket pushes far harder, so it can drive current through things that a torch cell hardly can."}
    - {question: "Salty water carries current and your body is full of salty water, so can current pass through you or does your body block it?", answer: "it can pass through", accepted: ["pass through", "passes", "it can"], wrong: ["my body blocks it"], smaller: "If current can pass through salty water, can it pass through something full of it?", why: "Current can pass through you, so your body could become part of a circuit."}
    - {question: "When a cable's plastic cover is whole, what does it stop your fingers from touching?", answer: "the metal wire", accepted: ["wire", "metal", "copper"], wrong: ["the air", "the floor"], smaller: "What is hidden inside a cable's plastic, metal wire or wood?", why: "The cover stops you touching the metal wire, which is the part that carries the current."}
  beliefs:
    - belief: Thinks that the mains is as harmless as a battery.
      said: ["batteries don't hurt so plugs won't", "all electricity is the same strength", "a socket would only tingle"]
      counter: {question: "A socket has the push of about 150 torch cells in a row, so would it drive a similar current through someone or a far bigger one?", answer: "a far bigger one", accepted: ["bigger", "far bigger", "more"], wrong: ["a similar one"], why: "It would drive a far bigger current, which is why a socket can kill although a torch cell cannot shock you."}
    - belief: Thinks that water makes electricity safer by putting it out.
      said: ["water puts electricity out like a fire", "water is an insulator", "only metal conducts so wet hands are fine"]
      counter: {question: "Are people told to get out of a swimming pool in a thunderstorm, or to get into it?", answer: "get out", accepted: ["out", "leave"], wrong: ["get in"], why: "People are told to get out, because water carries current instead of putting it out."}
    - belief: Thinks that a socket or cable is safe when nothing is running.
      said: ["there's no electricity if the lamp is off", "an empty socket is safe", "it's only dangerous when it's being used"]
      counter: {question: "An empty socket looks as if it is doing nothing, so when a lamp is plugged in, is the supply ready at once or hours away?", answer: "ready at once", accepted: ["at once", "ready", "straight away"], wrong: ["hours away"], why: "The supply is ready at once, so a socket is dangerous even when nothing is using it."}
    - belief: Thinks that a damaged cable is safe as long as the appliance works.
      said: ["it still works so it's fine", "a little bit of bare wire doesn't matter", "the plastic is just for looks"]
      counter: {question: "If a lamp with a split cable still lights, is the bare wire carrying current or carrying none?", answer: "carrying current", accepted: ["current", "it is live", "carrying"], wrong: ["carrying none"], why: "The bare wire is carrying current, because the lamp lights, so a working appliance can still be deadly to touch."}
    - belief: Thinks that power lines are safe because birds sit on them.
      said: ["birds sit on them so they're safe", "power lines are covered in plastic", "a kite string can't give you a shock"]
      counter: {question: "A bird touches only one power line, but a kite string reaches the ground, so which gives current a path down to the ground?", answer: "the kite string", accepted: ["kite", "string"], wrong: ["the bird"], why: "The kite string gives a path to the ground through whoever holds it, so power lines are deadly even though birds perch safely."}
  transfer: {question: "You notice bare metal showing through a hairdryer's cable, so should you use it carefully or leave it alone and tell an adult?", answer: "leave it and tell an adult", accepted: ["tell an adult", "leave it", "don't use it"], wrong: ["use it carefully"], why: "Leave it and tell an adult, because the damaged cover no longer keeps the current away from your hands."}
  asked:
    - ["What is an electric shock?", "An electric shock is a current passing through someone's body."]
    - ["Why can electricity kill you?", "Your heart and nerves work by tiny electrical signals. A big current can upset them and stop the heart, and it also burns."]
    - ["Why are wet hands more dangerous than dry hands?", "Wet skin lets current through much more easily, and water can trickle into a switch and make a path to your hand."]
    - ["Why doesn't a torch battery give me a shock?", "A torch battery pushes so weakly that the current through your skin is far too small to feel."]
    - ["Are batteries completely safe?", "Batteries can still do harm if they leak, are short-circuited or are swallowed. A swallowed button battery is an emergency, so tell an adult at once."]
    - ["Why don't birds get a shock on power lines?", "A bird stands on just one wire and touches nothing else, so almost no current goes through it."]
    - ["How can I get a shock if I am not part of a loop?", "The mains is joined to the ground, so current can pass through a person and the ground to complete a loop."]
    - ["Why is it dangerous to fly a kite near power lines?", "Current could pass down the string and through you to the ground. It can even jump a gap, so stay far away."]
    - ["What should I do if my ball goes into a substation?", "Leave the ball there and never climb in. Tell an adult, who can ring the electricity company."]
    - ["What should I do if someone is getting an electric shock?", "Do not touch them, because you could get a shock too. Shout for an adult to switch off the power, and ring the emergency number."]
    - ["Why mustn't I poke things into a socket or a toaster?", "The metal inside can be live, so current could pass along the object and through you."]
    - ["Why are there no ordinary sockets next to the bath?", "Water and wet skin make a shock much more likely and more dangerous, so mains appliances are kept well away."]
    - ["Why is it dangerous to plug too many things into one socket?", "Together they can take so much current that the wires overheat and start a fire."]
    - ["Why is it safe to hold a plug?", "The outside of an undamaged plug is an insulator, so the current cannot reach a dry hand."]
    - ["What is the third pin on a plug for?", "The third pin is the earth. If a fault makes a metal case live, it carries the current away so that the supply cuts off."]
    - ["Is it the voltage or the current that hurts you?", "The current through the body does the harm, but a higher voltage pushes a bigger current, so high voltages are dangerous."]
    - ["Why do we use such a high voltage at home if it is dangerous?", "A high voltage lets kettles and ovens get lots of energy quickly without needing very thick wires."]
    - ["Why mustn't water be thrown on an electrical fire?", "The water could carry current back to the person. Get out, tell an adult and ring the fire service."]
  glossary:
    mains: The mains is the powerful electricity supply that comes to wall sockets.
    live: A live wire is one that is joined to the supply and can give a shock.
    frayed: A frayed cable has a worn cover, so the wires inside may show.
    insulation: Insulation is a covering, such as plastic, that current cannot pass through.
    substation: A substation is a fenced place or building with very dangerous equipment that changes the voltage of the supply.
    appliance: An appliance is a machine used in the home, such as a kettle or a fridge.

- topic: How a fuse protects a circuit
  idea: A fuse is a thin wire that melts when the current is too big, making a gap that stops the current before the other wires overheat.
  problems:
    - How does a fuse protect an appliance's cable? It melts and breaks the circuit if the current gets too big.
    - A heater normally takes 9 A. Should its plug have a 3 A, a 5 A or a 13 A fuse? The 13 A fuse, the lowest one above its normal current.
    - Why can a short circuit start a fire, and what prevents this? A very big current overheats the wires, so a fuse or circuit breaker cuts it off.
  facts:
    - A current warms the wire that it flows through, and a bigger current warms it more.
    - A short circuit is a path with very little resistance, which lets a very big current flow.
    - A fuse is joined in series, so all the current passes through it.
    - A fuse melts when the current goes well above its rating, which breaks the circuit.
    - The right fuse has a rating a little above the appliance's normal current.
    - A circuit breaker is a switch that opens by itself when the current is too big, and it can be reset.
  steps:
    - {question: "What happens to the thin wires inside a toaster when a big current flows through them?", answer: "they get hot", accepted: ["hot", "glow", "heat up"], wrong: ["they get cold"], smaller: "Do a toaster's wires get hot or cold when it is on?", why: "The wires get hot, which shows that a current heats the wire that it flows through."}
    - {question: "What happens to a piece of metal if it gets hotter and hotter, as chocolate does in a pan?", answer: "it melts", accepted: ["melts", "turns to liquid"], wrong: ["it freezes", "it gets harder"], smaller: "When chocolate gets hot, does it melt or get harder?", why: "Metal melts if it gets hot enough, so a very hot, thin wire can fall apart."}
    - {question: "What happens to the current in a loop when one of its wires falls apart?", answer: "it stops", accepted: ["stops", "no current", "it goes off"], wrong: ["it carries on", "it gets bigger"], smaller: "Can current flow round a loop that has a gap in it?", why: "The current stops, because one gap breaks the whole loop."}
  beliefs:
    - belief: Thinks that a fuse supplies the electricity.
      said: ["the fuse gives the plug its power", "a fuse is like a little battery", "a bigger fuse makes it work better"]
      counter: {question: "If a lamp with a brand new fuse is not plugged in, does it light or stay dark?", answer: "it stays dark", accepted: ["dark", "off"], wrong: ["it lights"], why: "The lamp stays dark, so a fuse supplies nothing, and is only a piece of wire in the path."}
    - belief: Thinks that the fuse with the highest rating is the safest.
      said: ["the biggest fuse is safest", "a stronger fuse is better because it won't blow", "thick wire would make a better fuse"]
      counter: {question: "Which protects you better, a smoke alarm that goes off at a little smoke or one that waits for a huge fire?", answer: "a little smoke", accepted: ["the first", "little", "the early one"], wrong: ["the one that waits"], why: "The early alarm protects better, just as a fuse must give way before the cable gets dangerously hot."}
    - belief: Thinks that a fuse turns a big current down to a safe size.
      said: ["the fuse lowers the current", "it only lets the right amount through", "it soaks up the extra electricity"]
      counter: {question: "After the fuse in a lamp's plug blows, does the lamp glow more gently or go right out?", answer: "it goes right out", accepted: ["out", "off", "goes out"], wrong: ["it glows gently"], why: "The lamp goes right out, because a blown fuse is a gap that stops all the current."}
    - belief: Thinks that a fuse rated below the normal current is best.
      said: ["the smallest fuse is always best", "pick the closest number even if it's lower", "a lower fuse saves electricity"]
      counter: {question: "A heater needs 9 amps, so would a fuse made to carry only 3 amps keep it running or melt when it was switched on?", answer: "it would melt", accepted: ["melt", "blow", "break"], wrong: ["it would keep it running"], why: "The fuse would melt with nothing wrong, so its rating must be above the normal current."}
    - belief: Thinks that a fuse makes shocks impossible.
      said: ["you can't get a shock if there's a fuse", "the fuse blows before it hurts you", "fuses make bare wires safe"]
      counter: {question: "Much less than 1 amp can kill a person, so would a 13 amp fuse melt at that current or let it keep flowing?", answer: "let it keep flowing", accepted: ["keep flowing", "not melt", "flow"], wrong: ["it would melt"], why: "The fuse would let it keep flowing, so a fuse guards against fire but does not make wires safe to touch."}
  transfer: {question: "A lamp normally takes 1 amp, so which protects its thin cable better, a 3 amp fuse or a 13 amp fuse?", answer: "the 3 amp fuse", accepted: ["3", "three", "the smaller one"], wrong: ["the 13 amp fuse"], why: "The 3 amp fuse is better, because it carries the normal current but melts sooner if a fault makes the current grow."}
  asked:
    - ["What is inside a fuse?", "A fuse is a small tube with a thin wire inside, joined to a metal cap at each end."]
    - ["Why does the fuse melt before the other wires?", "The fuse wire is much thinner, so the same current heats it far more quickly."]
    - ["Does a fuse explode when it blows?", "A fuse that blows has just melted inside its tube. There may be a small pop."]
    - ["What does 13 A on a fuse mean?", "A fuse marked 13 A can carry 13 amps. A current well above that melts it."]
    - ["Why would the current get too big?", "The current gets too big if damaged wires touch and make a short circuit, or if too many things are plugged in together."]
    - ["What is a short circuit?", "A short circuit is a very easy path that skips the parts of a circuit, so a very big current flows."]
    - ["Why does a bulb go out when a wire is joined across it?", "The wire is a far easier path, so hardly any current goes through the bulb. This short circuit can make the wire burning hot, so never try it."]
    - ["Why is a big current dangerous for wires?", "A big current can heat wires enough to melt their plastic covers and start a fire."]
    - ["Can a blown fuse be used again?", "A blown fuse cannot be used again. An adult must find the fault and fit a new fuse with the right rating."]
    - ["Why can't foil or a nail be used instead of a fuse?", "Foil or a nail would not melt soon enough, so the cable could overheat and start a fire."]
    - ["Why not always use the biggest fuse?", "A fuse that is too big can let a dangerous current keep flowing without melting."]
    - ["What happens if the fuse is too small?", "A fuse that is too small melts during normal use, even when nothing is wrong."]
    - ["What is the difference between a fuse and a circuit breaker?", "A fuse melts and must be replaced. A circuit breaker is a switch that flicks off by itself and can be switched on again."]
    - ["Does a fuse stop me getting a shock?", "A fuse cannot be trusted to stop a shock, because a current far too small to melt it can kill."]
    - ["Where are the fuses in my home?", "In Britain, most plugs have a fuse inside. Homes also have a box of circuit breakers or fuses where the supply comes in."]
    - ["Why does a fuse have to be in series?", "In series, all the current must pass through the fuse, so when it melts there is no other way round."]
    - ["Why does a kettle need a bigger fuse than a lamp?", "A kettle normally takes a much bigger current than a lamp, which would melt a small fuse."]
    - ["What is the circuit symbol for a fuse?", "A fuse is usually drawn as a small rectangle with the wire running right through it."]
  glossary:
    fuse: A fuse is a thin wire that melts and breaks a circuit when the current is too big.
    rating: A fuse's rating is the current that it is made to carry without melting.
    circuit breaker: A circuit breaker is a safety switch that turns itself off when the current is too big.
    short circuit: A short circuit is a very easy path that lets a dangerously big current flow.
    fault: A fault is something that has gone wrong in a machine or circuit.
    amp: The amp, written A, is the unit of electric current.

- topic: Measuring current and voltage with meters
  idea: An ammeter goes in the loop so that the current flows through it, while a voltmeter goes across a part to compare its two ends.
  problems:
    - Which instrument measures current, and how is it connected? An ammeter, connected in series.
    - How should a voltmeter be connected to measure the potential difference across a bulb? In parallel with the bulb.
    - Two bulbs are in series with a 6 V battery, and a voltmeter across one reads 4 V. What is the voltage across the other? It is 2 V.
  facts:
    - An ammeter measures current in amps, and is joined in series.
    - A voltmeter measures voltage in volts, and is joined in parallel across a part.
    - Voltage is also called potential difference, because it is a difference between two points.
    - An ammeter has very little resistance, and a voltmeter has a very high resistance.
    - The voltages across the parts in a series circuit add up to the battery's voltage.
  steps:
    - {question: "To measure how much water flows along a pipe, should a meter go in the pipe or lie on the floor beside it?", answer: "in the pipe", accepted: ["in", "in the flow", "inside"], wrong: ["on the floor"], smaller: "Can a meter count the water better if the water goes through it or misses it?", why: "The meter goes in the pipe, because a flow is measured by letting it all pass through."}
    - {question: "To find the difference in height between the top and bottom of a slide, how many places must you compare?", answer: "two", accepted: ["2", "both", "top and bottom"], wrong: ["one"], smaller: "The top is one place and the bottom is another, so how many is that?", why: "You must compare two places, and voltage is also a difference between two places."}
    - {question: "A slide drops 6 metres in two parts, and the first part drops 4 metres, so how far does the second part drop?", answer: "2 metres", accepted: ["2", "two"], wrong: ["10", "6"], smaller: "What is 6 take away 4?", why: "The second part drops 2 metres, because the parts add up to the whole drop, as voltages do round a loop."}
  beliefs:
    - belief: Thinks that current and voltage are the same thing.
      said: ["volts and amps are the same", "an ammeter measures voltage", "voltage flows round the circuit"]
      counter: {question: "A new battery in its packet is marked 9 volts, so is a current flowing from it or is it just ready to push?", answer: "just ready to push", accepted: ["ready", "no current", "not flowing"], wrong: ["a current is flowing"], why: "The battery has a voltage but no current, so the two are different things and need different meters."}
    - belief: Thinks that a voltmeter goes in the loop.
      said: ["the voltmeter goes in series", "both meters connect the same way", "put the voltmeter in line before the bulb"]
      counter: {question: "A voltmeter lets almost no current through, so would putting it in a bulb's only loop leave the bulb bright or dark?", answer: "dark", accepted: ["off", "it goes out"], wrong: ["bright"], why: "The bulb would be dark, so a voltmeter must go on its own branch across the bulb."}
    - belief: Thinks that an ammeter goes across a part.
      said: ["the ammeter goes in parallel", "clip the ammeter on both sides of the bulb", "the ammeter needs its own branch"]
      counter: {question: "To count everyone going through a door, should you count along their path or along a separate shortcut that misses the door?", answer: "along their path", accepted: ["their path", "the path", "at the door"], wrong: ["along the shortcut"], why: "You must count along their path, just as an ammeter must be in the same path as the bulb."}
    - belief: Thinks that an ammeter must come before the bulb.
      said: ["the ammeter has to be before the bulb", "it reads less after the bulb", "it must be next to the battery"]
      counter: {question: "If you count the links passing the top of a bike chain and a friend counts at the bottom, are your counts the same or different?", answer: "the same", accepted: ["same", "equal"], wrong: ["different"], why: "The counts are the same, just as an ammeter reads the same anywhere in a single loop."}
    - belief: Thinks that every bulb in series gets the battery's whole voltage.
      said: ["each bulb gets all the volts", "voltage is the same everywhere in series", "both bulbs read the same as the battery"]
      counter: {question: "If you go down a 6 metre drop by two equal slides, one after the other, how far does each slide drop?", answer: "3 metres", accepted: ["3", "three", "half"], wrong: ["6 metres"], why: "Each slide drops 3 metres, just as two matching bulbs in series each get half of the battery's voltage."}
  transfer: {question: "You want to know the current through a motor, so should the meter go in the same loop as the motor or across its two ends?", answer: "in the same loop", accepted: ["same loop", "in series", "series", "in the loop"], wrong: ["across its ends"], why: "The meter goes in the same loop, so that the motor's current passes through the meter too."}
  asked:
    - ["Why does an ammeter go in series?", "An ammeter can only measure current that passes through it, so it must be in the same path as the part."]
    - ["Why does a voltmeter go in parallel?", "A voltmeter compares the two ends of a part, so it needs one lead on each side."]
    - ["What does across a bulb mean?", "Across a bulb means with one lead joined on each side of the bulb, making a little extra branch."]
    - ["What is the difference between amps and volts?", "Amps measure how much charge flows each second. Volts measure how strongly it is pushed."]
    - ["Is potential difference the same as voltage?", "Potential difference and voltage are two names for the same thing, and both are measured in volts."]
    - ["Does it matter where the ammeter goes in the loop?", "An ammeter reads the same anywhere in a single loop."]
    - ["What happens if I put a voltmeter in series?", "A voltmeter in series lets almost no current through, so the bulb does not light."]
    - ["What happens if I put an ammeter across a battery or bulb?", "The ammeter makes a short circuit, so a big current can damage it and make the wires hot. Never join it that way."]
    - ["Does an ammeter use up any current?", "An ammeter uses up no current, and it has so little resistance that it hardly changes the flow."]
    - ["Why does my meter show a minus number?", "A minus sign means that the meter's leads are the other way round. Swap them and the sign goes."]
    - ["Why does my ammeter read zero?", "An ammeter reading zero usually means that there is a gap in the loop, or that the battery is flat."]
    - ["Can there be a voltage without a current?", "There can be a voltage with no current. A battery on a shelf is ready to push, but has no loop to push round."]
    - ["Why do the voltages in a series circuit add up?", "The energy that the battery gives to the charge is shared among the parts in the loop, and voltage measures each share."]
    - ["Why does one bulb get more voltage than the other?", "In a single loop, the part with more resistance gets a bigger share of the voltage."]
    - ["What does a voltmeter read across parallel branches?", "A voltmeter reads the same across each parallel branch, because they are all joined to the same two points."]
    - ["Why does a voltmeter read zero across a plain wire?", "Current passes so easily along a connecting wire that it takes almost no push."]
    - ["What does mA mean on a meter?", "The letters mA mean milliamps. There are one thousand milliamps in one amp."]
    - ["Can I use a meter on a wall socket?", "Never put a meter's leads into a wall socket, because the mains can kill. Use meters only on low-voltage school circuits."]
  glossary:
    ammeter: An ammeter is a meter that measures current in amps.
    voltmeter: A voltmeter is a meter that measures voltage in volts.
    potential difference: Potential difference is another name for voltage.
    in series: Parts are in series when they are joined one after another in a single path.
    in parallel: Parts are in parallel when they are on separate branches between the same two points.
    lead: A lead is a covered wire used to join parts of a circuit.

- topic: Calculating with voltage, current and resistance
  idea: Current equals voltage divided by resistance, so knowing any two of the three lets you work out the other.
  problems:
    - A 12 V battery is connected to a 4 ohm resistor. What current flows? It is 3 A.
    - A lamp has 6 V across it and a current of 2 A through it. What is its resistance? It is 3 ohms.
    - A current of 2 A flows through a 5 ohm resistor. What is the voltage across it? It is 10 V.
  facts:
    - Resistance in ohms tells you how many volts are needed for each amp of current.
    - Voltage equals current multiplied by resistance.
    - Current equals voltage divided by resistance.
    - Resistance equals voltage divided by current.
    - With the same resistance, doubling the voltage doubles the current.
    - With the same voltage, doubling the resistance halves the current.
  steps:
    - {question: "A resistor needs 3 volts for each amp of current, so how many volts does it need for 2 amps?", answer: "6 volts", accepted: ["6", "six", "6 V"], wrong: ["5", "3"], smaller: "What is 2 lots of 3?", why: "It needs 6 volts, because each of the 2 amps needs 3, so you multiply to find a voltage."}
    - {question: "If 10 volts push 2 amps through a wire, how many volts is that for each amp?", answer: "5 volts", accepted: ["5", "five", "5 V"], wrong: ["20", "8"], smaller: "What is 10 shared between 2?", why: "That is 5 volts for each amp, and the number of volts for each amp is the resistance in ohms."}
    - {question: "A resistor needs 2 volts for each amp, so how many amps will 8 volts push through it?", answer: "4 amps", accepted: ["4", "four", "4 A"], wrong: ["16", "6"], smaller: "How many twos make 8?", why: "The current is 4 amps, because 8 volts is four lots of 2 volts, so you divide to find a current."}
  beliefs:
    - belief: Multiplies voltage by resistance to find the current.
      said: ["times the volts by the ohms", "you always multiply the two numbers", "current is voltage times resistance"]
      counter: {question: "If you squeeze a hose to give it more resistance, does more water flow each second or less?", answer: "less", accepted: ["less water"], wrong: ["more"], why: "Less water flows, so more resistance must give a smaller current, which means dividing by it and not multiplying."}
    - belief: Divides the wrong way round.
      said: ["divide the ohms by the volts", "current is resistance over voltage", "always put the bigger number first"]
      counter: {question: "With the same resistor, does a battery with more volts push a bigger current or a smaller one?", answer: "a bigger current", accepted: ["bigger", "more"], wrong: ["a smaller current"], why: "More volts give a bigger current, so the voltage is the number that gets divided, whichever number is larger."}
    - belief: Subtracts the resistance from the voltage.
      said: ["take the ohms away from the volts", "resistance takes some volts off", "current is what's left over"]
      counter: {question: "A resistor needs 2 volts for each amp and is given exactly 2 volts, so is the current 1 amp or nothing?", answer: "1 amp", accepted: ["1", "one"], wrong: ["nothing", "0"], why: "The current is 1 amp, which dividing gives, while taking away would wrongly give nothing."}
    - belief: Thinks that a battery always gives the same current.
      said: ["the battery decides the amps", "the current stays the same whatever the resistance", "same battery means same current"]
      counter: {question: "With the tap left the same, does a hose give the same flow or less when you stand on it?", answer: "less", accepted: ["less water", "smaller"], wrong: ["the same"], why: "The flow is less with the same tap, just as the same battery gives less current through more resistance."}
    - belief: Thinks that raising the voltage raises a fixed resistor's resistance.
      said: ["more volts means more resistance", "doubling the voltage doubles the ohms", "the resistance goes up with the battery"]
      counter: {question: "If you blow harder through the same straw, does the straw get narrower or does more air go through?", answer: "more air goes through", accepted: ["more air", "more"], wrong: ["it gets narrower"], why: "More air goes through the same straw, just as more voltage gives more current through the same resistance."}
  transfer: {question: "A 10 volt battery is joined to a 5 ohm resistor, so how many amps flow?", answer: "2 amps", accepted: ["2", "two", "2 A"], wrong: ["50", "5"], why: "The current is 2 amps, because 10 volts divided by 5 ohms is 2."}
  asked:
    - ["What does V = IR mean?", "V = IR means that voltage equals current multiplied by resistance. V is the voltage, I is the current and R is the resistance."]
    - ["Why is the letter I used for current?", "The letter I comes from the French words for the intensity, or strength, of a current."]
    - ["What is the horseshoe symbol after a resistance?", "That symbol is the Greek letter omega, and it stands for ohms."]
    - ["What does one ohm mean?", "A resistance of one ohm means that one volt pushes a current of one amp."]
    - ["How do I know whether to multiply or divide?", "Multiply to find the voltage. To find the current or the resistance, divide the voltage by the other number."]
    - ["Why do we divide by the resistance to find the current?", "Resistance is the volts needed for each amp, so dividing counts how many amps your volts can push."]
    - ["Why do we multiply to find the voltage?", "Each amp needs a certain number of volts, so you multiply that by the number of amps."]
    - ["How does the formula triangle work?", "Write V at the top, with I and R below. Cover the one you want, then multiply if the others are side by side, or divide if not."]
    - ["What happens to the current if I double the voltage?", "Doubling the voltage doubles the current, as long as the resistance stays the same."]
    - ["What happens to the current if I double the resistance?", "Doubling the resistance halves the current, as long as the voltage stays the same."]
    - ["Can the current be less than one amp?", "Currents are often less than one amp. That happens whenever the number of ohms is bigger than the number of volts."]
    - ["What do I do if there are two resistors in series?", "Add the two resistances together first, then divide the battery's voltage by that total to find the current."]
    - ["What do I do if the current is in milliamps?", "Change milliamps into amps first, by dividing by one thousand."]
    - ["How can I check my answer for the current?", "Multiply your current by the resistance. If you get the voltage back, your answer is right."]
    - ["How do I find a resistance by experiment?", "Measure the voltage across the part and the current through it, then divide the voltage by the current."]
    - ["What is Ohm's law?", "Ohm's law says that doubling the voltage across a metal wire doubles the current, if its temperature stays the same. It is named after Georg Ohm."]
    - ["Does a bulb's resistance always stay the same?", "A filament bulb's resistance rises as it gets hotter, so doubling its voltage gives less than double the current."]
    - ["Why would anyone need to work out a current?", "Engineers work out currents to choose wires, resistors and fuses that will not overheat."]
  glossary:
    voltage: Voltage, or potential difference, measures how strongly current is pushed through part of a circuit.
    current: An electric current is a flow of electric charge.
    resistance: Resistance is how hard it is for current to pass through something.
    ohm: The ohm is the unit of resistance.
    amp: The amp, written A, is the unit of electric current.
    resistor: A resistor is a part put into a circuit to limit the current.

- topic: How an electric motor turns
  idea: A current makes a motor's coil into a magnet, and other magnets push and pull on it so that it turns.
  problems:
    - Why does the coil in an electric motor spin? Its current makes a magnetic field, which is pushed and pulled by the motor's magnets.
    - How can you make a simple motor spin the other way? Reverse the current, or swap the magnets' poles.
    - Give two ways to make a motor turn with more force. Use a bigger current, stronger magnets or more turns on the coil.
  facts:
    - A simple motor has a coil of wire that can spin between the poles of fixed magnets.
    - A coil carrying a current is an electromagnet, with a north and a south pole.
    - The magnets push one side of a motor's coil up and the other side down, which turns it.
    - A simple motor swaps the current in its coil every half turn, so that it keeps turning the same way.
    - Reversing the battery makes a simple motor spin the other way.
    - A motor transfers energy from an electrical supply to make things move.
  steps:
    - {question: "A coil of wire picks up paper clips while a current flows in it, so what has the coil become?", answer: "a magnet", accepted: ["magnet", "electromagnet", "magnetic"], wrong: ["a battery", "a lamp"], smaller: "Which picks up paper clips, a magnet or a lamp?", why: "The coil has become a magnet, so other magnets can push and pull on it."}
    - {question: "What does a small magnet hanging on a thread do when you bring another magnet near?", answer: "it turns", accepted: ["turns", "spins", "swings", "moves"], wrong: ["nothing"], smaller: "Near another magnet, does a compass needle swing round or stay still?", why: "The hanging magnet turns, so pushes and pulls between magnets can make something go round."}
    - {question: "If a magnet's pull on a hanging magnet suddenly became a push, would the hanging one stay put or move again?", answer: "it would move again", accepted: ["move", "turn", "swing away"], wrong: ["stay put"], smaller: "When you push something that hangs freely, does it move or stay still?", why: "It would move again, so swapping a magnet's poles can change the way that something is turned."}
  beliefs:
    - belief: Thinks that the current pushes the motor round like water on a wheel.
      said: ["the electricity hits it and spins it", "it works like a water wheel", "electrons blow the motor round"]
      counter: {question: "A wire carries a current to a lamp, so does the flow make the wire spin round or does the wire lie still?", answer: "it lies still", accepted: ["still", "stays still"], wrong: ["it spins"], why: "The wire lies still, so a current alone does not spin things, and a motor needs magnetism too."}
    - belief: Thinks that the magnets alone keep a motor turning.
      said: ["the magnets make it spin by themselves", "magnets give the motor its energy", "it would keep going without the battery"]
      counter: {question: "A toy car's motor still has its magnets when the battery is taken out, so does it run or stop?", answer: "it stops", accepted: ["stops", "stop", "doesn't run"], wrong: ["it runs"], why: "The motor stops, so its energy comes from the battery, and the magnets alone cannot keep it turning."}
    - belief: Thinks that a motor makes electricity while it drives something.
      said: ["the motor makes the electricity", "a motor is the same as a battery", "the motor powers the circuit"]
      counter: {question: "After a battery fan has run all day, is its battery fuller or flatter?", answer: "flatter", accepted: ["flat", "emptier", "run down"], wrong: ["fuller"], why: "The battery is flatter, so a motor takes energy from the circuit instead of supplying it."}
    - belief: Thinks that a simple motor spins the same way whichever way the current flows.
      said: ["turning the battery round does nothing", "a motor only goes one way", "the direction of the current doesn't matter"]
      counter: {question: "Reversing the current swaps a coil's poles, so will a magnet that was pulling one end of the coil now pull it or push it?", answer: "push it", accepted: ["push", "repel"], wrong: ["pull it"], why: "The magnet now pushes that end, so reversing the current reverses the forces and the spin."}
    - belief: Thinks that the coil turns because copper is magnetic.
      said: ["the magnet attracts the copper wire", "it spins because the wire is metal", "the coil is always a magnet"]
      counter: {question: "Does a magnet pick up a plain piece of copper wire or leave it lying there?", answer: "it leaves it", accepted: ["leaves it", "doesn't pick it up", "nothing"], wrong: ["it picks it up"], why: "A magnet leaves copper lying there, so it is the current in the coil that lets the magnets push it."}
  transfer: {question: "A battery toy car drives forwards, so if the two wires to its simple motor are swapped, does it go forwards or backwards?", answer: "backwards", accepted: ["back", "reverse", "the other way"], wrong: ["forwards"], why: "The car goes backwards, because the current in the coil is reversed, and so are the magnetic forces on it."}
  asked:
    - ["What is inside an electric motor?", "A simple motor has coils of wire on a rod that can spin, with magnets fixed around them."]
    - ["Why does a motor need magnets?", "The magnets push and pull on the coil when it carries a current. Without them, nothing would turn it."]
    - ["Why doesn't the coil just line up with the magnets and stop?", "Just as the coil lines up, the current in it is swapped, so it is pushed on round for another half turn."]
    - ["What swaps the current in a motor?", "A split metal ring called a commutator turns with the coil and swaps its connections every half turn."]
    - ["Why don't a motor's wires get twisted up?", "The wires are not fixed to the spinning coil. Contacts called brushes slide against a ring that turns with it."]
    - ["Why does turning the battery round reverse a motor?", "The current flows the other way, which swaps the coil's poles, so the magnets push it round the other way."]
    - ["What if I reverse both the battery and the magnets?", "The two changes cancel out, so the motor spins the same way as before."]
    - ["How can I make a motor spin faster?", "A higher voltage makes a simple motor spin faster, but too much will overheat it."]
    - ["Why do more turns of wire give a stronger turn?", "The magnets push on every turn of wire, so with the same current, more turns give more push altogether."]
    - ["Where does a motor's energy come from?", "A motor's energy comes from the battery or the mains, and not from its magnets."]
    - ["Do the magnets in a motor get used up?", "A motor's magnets are not used up, because they do not supply the energy. It is the battery that runs down."]
    - ["Is a motor the same as a generator?", "Motors and generators have similar parts but opposite jobs. A motor uses a current to make movement, and a generator uses movement to make a current."]
    - ["Can a motor make electricity if I spin it?", "A simple motor does make a small voltage when you spin it, because its coil is moving past magnets."]
    - ["Why does a motor get warm?", "A motor gets warm because the current heats its coil and its moving parts rub."]
    - ["Which things at home have motors in them?", "Fans, washing machines, fridges, vacuum cleaners and electric toothbrushes all have motors."]
    - ["Is an electric motor the same as a petrol engine?", "A petrol engine burns fuel, while an electric motor uses a current and magnetism."]
    - ["Does a loudspeaker work like a motor?", "A loudspeaker also has a coil and a magnet. A changing current makes its coil shake to and fro, which makes sound."]
    - ["Who invented the electric motor?", "Michael Faraday made the first simple electric motor in 1821."]
  glossary:
    motor: An electric motor is a machine that uses a current to make something turn.
    coil: A coil is a wire wound round and round in loops.
    electromagnet: An electromagnet is a coil of wire that is a magnet while a current flows in it.
    pole: A pole is one of the two parts of a magnet where its force is strongest.
    reverse: To reverse something is to make it go the opposite way.

- topic: How iron and steel become magnets
  idea: Iron and steel are full of tiny magnetic regions, and they become magnets when those regions are lined up to point the same way.
  problems:
    - How can you turn a steel needle into a magnet? Stroke it many times in one direction with one pole of a magnet.
    - Why can a paper clip hanging from a magnet pick up another paper clip? The magnet lines up its domains, making it a temporary magnet.
    - Why can heating or hammering weaken a magnet? It jumbles the domains so that they no longer line up.
  facts:
    - Iron and steel contain tiny regions called domains, and each acts like a little magnet.
    - In unmagnetised iron the domains point in different directions, so their effects cancel.
    - A nearby magnet, or a coil carrying a current, lines the domains up.
    - Pure iron loses its magnetism easily, while hard steel keeps it.
    - Strong heating or hammering can jumble the domains and weaken a magnet.
  steps:
    - {question: "Iron is full of tiny magnets, so if they point every which way, like a crowd pulling in all directions, do their pulls add up or cancel?", answer: "they cancel", accepted: ["cancel", "cancel out"], wrong: ["they add up"], smaller: "If equal teams pull a rope opposite ways, do their pulls add up or cancel?", why: "Jumbled pulls cancel, which is why an ordinary nail does not act as a magnet."}
    - {question: "If you put a strong magnet near lots of tiny compass needles, do they line up with it or ignore it?", answer: "they line up", accepted: ["line up", "turn", "point at it"], wrong: ["they ignore it"], smaller: "Near a magnet, does a compass needle swing round or stay as it was?", why: "The needles line up, which shows that a big magnet can turn lots of little ones."}
    - {question: "If everyone in a crowd turns and pulls the same way, is their total pull strong or weak?", answer: "strong", accepted: ["stronger", "big"], wrong: ["weak"], smaller: "Do ten people pulling the same way pull more or less than one?", why: "The total pull is strong, because small pulls add up when they all point the same way."}
  beliefs:
    - belief: Thinks that magnetism rubs off a magnet like paint.
      said: ["some magnetism rubs off onto it", "the magnet gives away its power", "bits of the magnet go into the needle"]
      counter: {question: "A paper clip hanging from a magnet can hold a second clip that never touched the magnet, so is rubbing needed or is being near enough?", answer: "being near is enough", accepted: ["near", "being near", "no rubbing"], wrong: ["rubbing is needed"], why: "Being near is enough, so nothing has to rub off, and the magnet only lines up what is already inside."}
    - belief: Thinks that any material can be made into a magnet by stroking.
      said: ["you can make anything a magnet by rubbing it", "any metal can be magnetised", "stroking copper makes it a magnet"]
      counter: {question: "A magnet cannot even pull on aluminium foil, so would stroking work on a strip of foil or only on something like a steel needle?", answer: "only on the steel needle", accepted: ["steel", "needle"], wrong: ["on the foil", "both"], why: "Stroking works only on things like steel, because foil has no tiny magnetic regions to line up."}
    - belief: Thinks that rubbing to and fro works best.
      said: ["rub it back and forth", "the direction doesn't matter", "it's the friction that makes it magnetic"]
      counter: {question: "To get all the hairs on a dog lying the same way, should you stroke in one direction or scrub to and fro?", answer: "one direction", accepted: ["one way", "stroke"], wrong: ["to and fro"], why: "Stroking one way lines the hairs up, just as it lines up the tiny magnetic regions in steel."}
    - belief: Thinks that whatever a magnet picks up becomes a strong magnet for good.
      said: ["the paper clips stay magnets for ever", "once it's magnetic it always is", "the chain stays together without the magnet"]
      counter: {question: "When you take the magnet away from the top of a long hanging chain of paper clips, does the chain hold or fall apart?", answer: "it falls apart", accepted: ["falls", "drops", "falls apart"], wrong: ["it holds"], why: "The chain falls apart, because the clips lose most of their magnetism once the magnet has gone."}
    - belief: Thinks that knocks or heat make a magnet stronger.
      said: ["heating a magnet gives it more power", "hitting it makes it stronger", "dropping a magnet can't harm it"]
      counter: {question: "If you shake a tray of matchsticks that all point the same way, do they get neater or more jumbled?", answer: "more jumbled", accepted: ["jumbled", "messy", "mixed up"], wrong: ["neater"], why: "Shaking jumbles the matchsticks, just as knocks and strong heat jumble the regions in a magnet and weaken it."}
  transfer: {question: "A steel screwdriver has been stroked with a magnet and now lifts screws, so are its tiny magnetic regions more lined up or more jumbled than before?", answer: "more lined up", accepted: ["lined up", "in line"], wrong: ["more jumbled"], why: "They are more lined up, so their small pulls add together instead of cancelling."}
  asked:
    - ["What is a magnetic domain?", "A domain is a tiny region in iron or steel where the atoms all line up, so that it acts like a little magnet."]
    - ["Why isn't every piece of iron a magnet?", "In ordinary iron the domains point in different directions, so their magnetism cancels out."]
    - ["Why do I have to stroke the needle in only one direction?", "Stroking one way keeps lining the domains up the same way. Stroking back again partly undoes it."]
    - ["Does the magnet get weaker when it makes another magnet?", "The magnet gives nothing away, so it stays as strong. It only lines up domains that are already in the steel."]
    - ["Can I make a magnet out of copper or plastic?", "Copper and plastic cannot be stroked into magnets, because they have no domains to line up."]
    - ["Why can a chain of paper clips hang from one magnet?", "Each paper clip becomes a magnet for a while, and so holds the next one."]
    - ["Why can't the chain of paper clips go on for ever?", "Each clip is a weaker magnet than the one above, so in the end the pull cannot hold another."]
    - ["What is the difference between a permanent and a temporary magnet?", "A permanent magnet keeps its magnetism. A temporary magnet loses most of it when the nearby magnet or current is taken away."]
    - ["Why does steel stay magnetic when iron doesn't?", "The carbon in hard steel makes its domains harder to change, so once they are lined up they tend to stay that way."]
    - ["How can I tell if my needle has become a magnet?", "See whether one end of the needle pushes away one end of a compass needle. Only a magnet can repel it."]
    - ["Can I make my own compass?", "To make a compass, stroke a straightened steel paper clip with a magnet and float it on a slice of cork. It should turn to lie north to south."]
    - ["Do magnets last for ever?", "A good magnet can last for many years, but heat, hard knocks or another strong magnet can weaken it."]
    - ["Why does heat ruin a magnet?", "Strong heat makes the atoms jiggle so much that they no longer stay lined up."]
    - ["Why shouldn't I drop a magnet?", "A hard knock can jumble some of a magnet's domains, and many magnets also chip or snap easily."]
    - ["How are magnets made in factories?", "Factories put the material inside a coil and send a huge burst of current through the coil, which lines up the domains."]
    - ["Will the needle keep getting stronger if I keep stroking it?", "The needle gets stronger only up to a limit. Once its domains are lined up, more stroking does nothing."]
    - ["Can anyone see magnetic domains?", "Domains are usually too small for your eyes, but scientists can see them with special microscopes."]
    - ["Are there natural magnets?", "Lodestone is a rock that is a natural magnet, and people made the first compasses from it."]
  glossary:
    domain: A domain is a tiny region in iron or steel that acts like a little magnet.
    magnetise: To magnetise something is to make it into a magnet.
    temporary: Temporary means lasting only for a while.
    permanent magnet: A permanent magnet is one that stays magnetic without any current.
    pole: A pole is one of the two parts of a magnet where its force is strongest.
