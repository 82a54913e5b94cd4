# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Choosing a material for a job
  idea: A material is chosen for a job because it has the properties that the job needs, and its other properties may not matter.
  problems:
    - Which property makes glass suitable for windows? It is transparent.
    - Why is a saucepan made of metal but its handle made of plastic? Metal conducts heat well and plastic does not.
    - A table lists the properties of four fabrics, so which is best for a raincoat? The one that is waterproof and flexible.
  facts:
    - A property is something about a material that you can observe or test, such as how easily it bends.
    - The best material for an object depends on what the object has to do.
    - Glass suits windows because it is transparent and waterproof.
    - Metals such as steel suit pans because they conduct heat well and do not melt on a cooker.
    - A raincoat needs a material that is both waterproof and flexible.
    - A hard material resists scratching, while a strong material needs a large force to break it.
  steps:
    - {question: "What must an umbrella stop from getting through?", answer: "rain", accepted: ["water"], wrong: ["air", "sound"], smaller: "What falls from the sky when you need an umbrella?", why: "An umbrella must stop rain, so its job tells you what its material has to do."}
    - {question: "Which would keep rain off you better, a sheet of tissue or a sheet of plastic?", answer: "plastic", accepted: ["the plastic sheet"], wrong: ["tissue"], smaller: "Which does not go soggy, tissue or plastic?", why: "Plastic keeps rain off better than tissue, because water cannot soak through it."}
    - {question: "Which would mop up a spill better, a sheet of tissue or a sheet of plastic?", answer: "tissue", accepted: ["the tissue", "paper"], wrong: ["plastic"], smaller: "Which soaks up water, tissue or plastic?", why: "Tissue mops up better than plastic, so a material that is bad for one job can be good for another."}
    - {question: "Does an umbrella's colour make it keep off more rain, or make no difference?", answer: "no difference", accepted: ["none", "it does not matter"], wrong: ["more rain"], smaller: "Would changing a red umbrella for a blue one keep you drier or make no difference?", why: "An umbrella's colour makes no difference to how dry you stay, so only some properties matter for a job."}
  beliefs:
    - belief: Thinks that a hard material cannot break easily.
      said: ["hard things dont break", "hard means the same as unbreakable"]
      counter: {question: "Which is more likely to smash when dropped, a hard glass or a soft rubber ball?", answer: "the glass", accepted: ["glass"], wrong: ["the rubber ball"], why: "The hard glass is more likely to smash, so being hard does not stop a material from breaking."}
    - belief: Thinks that the strongest material is best for every job.
      said: ["the strongest material is always best", "you should just pick the strongest one"]
      counter: {question: "Which would make better socks, strong steel or soft wool?", answer: "wool", accepted: ["soft wool"], wrong: ["steel"], why: "Wool makes better socks than steel, so the strongest material is not best for every job."}
    - belief: Thinks that only cloth counts as a material.
      said: ["material only means cloth", "wood and metal are not materials"]
      counter: {question: "Builders order bricks, wood and glass as building materials, so does material mean only cloth or any stuff that things are made from?", answer: "any stuff", accepted: ["any", "anything"], wrong: ["only cloth"], why: "Material means any stuff that things are made from, so bricks, wood and glass all count."}
    - belief: Gives a true property that has nothing to do with the job.
      said: ["glass is used for windows because it is hard", "it is good because it is smooth", "pans are metal because metal is shiny"]
      counter: {question: "A sheet of steel is hard and smooth like glass, so would it make a good window or a bad one?", answer: "a bad one", accepted: ["bad", "you cant see through it"], wrong: ["a good window"], why: "Steel makes a bad window because you cannot see through it, so being hard and smooth is not the main thing a window needs."}
    - belief: Thinks that heavier materials are always stronger.
      said: ["heavy things are always stronger", "light materials are weak", "pick the heaviest because it wont break"]
      counter: {question: "Which is harder to pull apart, a heavy lump of soft clay or a light climbing rope?", answer: "the rope", accepted: ["rope", "climbing rope"], wrong: ["the clay"], why: "The light rope is far harder to pull apart, so a material does not have to be heavy to be strong."}
    - belief: Thinks that thick materials are waterproof.
      said: ["the thickest one keeps water out best", "thin things cant be waterproof", "it is waterproof because it soaks up the rain"]
      counter: {question: "Which lets water soak through, a thick woolly jumper or a thin plastic bag?", answer: "the jumper", accepted: ["jumper", "wool", "the thick one"], wrong: ["the plastic bag"], why: "Water soaks through the thick jumper, so being waterproof depends on the material and not just on thickness."}
  transfer: {question: "Which matters more for the front of a fish tank, being see-through or being stretchy?", answer: "being see-through", accepted: ["see through", "transparent", "clear"], wrong: ["being stretchy"], why: "The front of a fish tank needs to be see-through, because its job is to let you see the fish."}
  asked:
    - ["Does material just mean cloth?", "In science a material is any stuff that things are made from, such as wood, glass or cloth."]
    - ["What is the difference between an object and a material?", "An object is a thing such as a spoon, and a material is what it is made of, such as steel."]
    - ["How do you test which material is harder?", "To test which of two materials is harder, try to scratch each with the other, because the harder one marks the softer one."]
    - ["Why are some things made of several materials?", "Different parts of an object do different jobs, so they need different properties."]
    - ["What if two materials would both work?", "When two materials would both do a job, people compare things such as cost, weight and harm to the environment."]
    - ["What is a property of a material?", "A property is something that you can notice or test about a material, such as being bendy, hard or see-through."]
    - ["Why are windows made of glass if glass can break?", "Glass lets light in, keeps out wind and rain and is hard to scratch. Those things matter more than the small risk of breaking."]
    - ["Why not make windows out of clear plastic?", "Some windows are plastic, as on aeroplanes. Glass is usual in houses because it scratches less and stays clear for longer."]
    - ["Why are saucepans made of metal?", "Metal lets heat pass quickly to the food, and it does not melt or burn on a cooker."]
    - ["Why is a pan handle made of plastic or wood?", "Heat passes through plastic and wood slowly, so the handle stays cool enough to hold."]
    - ["Why doesn't a plastic pan handle melt?", "Pan handles are made from special plastics that can stand heat, and they stick out away from the flame."]
    - ["Why do some pans have metal handles?", "Metal handles are strong and can go in an oven. They are often long or hollow to stay cooler, but can still get hot."]
    - ["What makes a material waterproof?", "A waterproof material has no gaps that liquid water can get through, or has a coating that water runs off."]
    - ["Why does a towel soak up water?", "A towel has many tiny gaps between its fibres, and water clings to the fibres and creeps into the gaps."]
    - ["Is hard the same as strong?", "Hard means difficult to scratch, and strong means difficult to break. A rope is strong but not hard."]
    - ["How do you test whether a fabric is waterproof?", "Stretch the fabric over a cup, pour a spoonful of water on top and see whether any drips through."]
    - ["Why not make a raincoat out of metal?", "Metal would keep rain out, but it would be too stiff and heavy to wear."]
    - ["Why can you see through glass?", "Light passes through glass with very little being soaked up or scattered."]
    - ["Which material is the best of all?", "The best material depends on the job. Rubber is good for tyres but useless for windows."]
    - ["Why are tyres made of rubber?", "Rubber grips the road, bends over bumps and springs back into shape."]
    - ["What is the hardest material?", "Diamond is the hardest well-known natural material, so it is used on the tips of drills and saws."]
  glossary:
    property: A property is something about a material that you can observe or test.
    waterproof: A waterproof material does not let water through.
    conduct: To conduct heat is to let it pass through.
    fabric: A fabric is a cloth.
    transparent: A transparent material lets light through so that you can see clearly through it.
    flexible: A flexible material bends easily without breaking.
    absorbent: An absorbent material soaks up liquid.
    brittle: A brittle material snaps or shatters instead of bending.

- topic: Telling metals from non-metals
  idea: Metals conduct heat and electricity well and are usually shiny and easy to shape, while solid non-metals are usually dull, brittle and poor conductors.
  problems:
    - An element is dull, crumbles when hit and does not conduct electricity, so is it a metal or a non-metal? A non-metal.
    - Which properties make copper good for wires? It conducts electricity and can be drawn out without breaking.
    - Why is graphite an unusual non-metal? It conducts electricity.
  facts:
    - All metals conduct electricity, and they are good conductors of heat.
    - Metals are shiny when polished, and most can be hammered into shape or drawn into wires.
    - Solid non-metals, such as sulfur, are usually dull and brittle and conduct poorly.
    - Many non-metals are gases at room temperature, while nearly all metals are solids.
    - Only a few metals, such as iron, nickel and cobalt, are attracted to a magnet.
    - One test may not tell a metal from a non-metal, because graphite is a non-metal that conducts and mercury is a metal that is liquid.
  steps:
    - {question: "Which is shinier, kitchen foil or a lump of charcoal?", answer: "kitchen foil", accepted: ["foil"], wrong: ["charcoal"], smaller: "Which looks more like a mirror, kitchen foil or charcoal?", why: "Foil is shinier than charcoal, and foil is a metal, so shininess is one clue."}
    - {question: "Which bends without snapping, a paper clip or a stick of charcoal?", answer: "the paper clip", accepted: ["clip"], wrong: ["the charcoal"], smaller: "Which could you bend into a new shape, the paper clip or the charcoal?", why: "A paper clip bends while charcoal snaps, so bending without breaking is another clue to a metal."}
    - {question: "Which gets hot sooner in a bowl of soup, a steel spoon or a wooden spoon?", answer: "the steel spoon", accepted: ["steel", "metal"], wrong: ["the wooden spoon"], smaller: "Which handle would warm your fingers, the steel spoon or the wooden spoon?", why: "The steel spoon gets hot sooner, because heat passes easily through metal."}
    - {question: "In a torch's wires, which part carries the electricity, the copper inside or the plastic outside?", answer: "the copper", accepted: ["copper", "inside", "the metal"], wrong: ["the plastic"], smaller: "The plastic on a wire blocks electricity, so which part must carry it?", why: "The copper carries the electricity, which shows that a metal lets electricity through."}
  beliefs:
    - belief: Thinks that every metal is magnetic.
      said: ["all metals are magnetic", "if it doesnt stick to a magnet it isnt metal"]
      counter: {question: "Kitchen foil does not stick to a magnet, so is it made of metal or of paper?", answer: "metal", accepted: ["aluminium"], wrong: ["paper"], why: "Kitchen foil is the metal aluminium, so a metal does not have to stick to a magnet."}
    - belief: Thinks that anything hard or shiny is a metal.
      said: ["if it is shiny it must be a metal", "anything hard is a metal"]
      counter: {question: "A marble is hard and shiny and you can see through it, so is it metal or glass?", answer: "glass", accepted: ["not metal"], wrong: ["metal"], why: "A see-through marble is glass, so being hard and shiny does not prove that something is a metal."}
    - belief: Thinks that every metal is a hard solid.
      said: ["all metals are hard and solid", "a liquid cant be a metal"]
      counter: {question: "Mercury is a shiny element that conducts electricity well and can be poured, so is that metal a solid or a liquid?", answer: "a liquid", accepted: ["liquid"], wrong: ["a solid"], why: "Mercury is a liquid, so a metal does not have to be a hard solid."}
    - belief: Thinks that every metal is heavy.
      said: ["it is a metal because it is heavy", "all metals are heavy", "light things cant be metal"]
      counter: {question: "Which is made of metal, a light, empty drinks can or a heavy house brick?", answer: "the can", accepted: ["can", "drinks can"], wrong: ["the brick"], why: "The light can is the metal one, so weight does not tell you whether something is a metal."}
    - belief: Thinks that anything that conducts electricity is a metal.
      said: ["if it conducts it must be a metal", "no non-metal can conduct", "graphite is a metal because it conducts"]
      counter: {question: "Pencil lead conducts electricity, so when you press too hard does it bend like a paper clip or snap like charcoal?", answer: "snap", accepted: ["snaps", "like charcoal", "breaks"], wrong: ["bend"], why: "Pencil lead snaps like charcoal, and its graphite is a non-metal, so conducting alone does not prove that something is a metal."}
    - belief: Thinks that every metal is silver or grey.
      said: ["metals are always silver", "it is yellow so it isnt a metal", "it is a metal because it is grey"]
      counter: {question: "A gold ring is yellow, so is gold a metal or a non-metal?", answer: "a metal", accepted: ["metal"], wrong: ["a non-metal"], why: "Gold is a yellow metal, so colour alone cannot tell you whether something is a metal."}
  transfer: {question: "A new element is shiny, flattens when hammered and lets electricity through, so is it a metal or a non-metal?", answer: "a metal", accepted: ["metal"], wrong: ["a non-metal"], why: "The element is a metal, because it is shiny, can be hammered flat and conducts electricity."}
  asked:
    - ["Are all metals hard?", "Some metals are soft, and sodium can be cut with a knife."]
    - ["Why do metals conduct electricity?", "Metals contain tiny charged particles called electrons that are free to move through them."]
    - ["Why do some metals look dull?", "Many metals react with the air and get a dull coat, but they are shiny underneath."]
    - ["Where are the metals in the periodic table?", "Metals fill the left and middle of the periodic table, and most non-metals are at the upper right."]
    - ["Is wood a non-metal?", "Wood is not a metal, but chemists keep the name non-metal for elements such as carbon, oxygen and sulfur."]
    - ["Why are metals shiny?", "Metals have tiny free-moving particles called electrons, which bounce most light back off a smooth surface."]
    - ["Why do metals bend instead of snapping?", "The layers of atoms in a metal can slide over each other and still hold together."]
    - ["Why is copper used for wires?", "Copper conducts electricity very well and can be pulled into thin, bendy wires without breaking."]
    - ["Why does graphite conduct if it is a non-metal?", "Graphite has some electrons that are free to move along its layers, which is unusual for a non-metal."]
    - ["Is pencil lead a metal?", "Pencil lead has no lead metal in it. It is clay mixed with graphite, a form of the non-metal carbon."]
    - ["How can mercury be a metal if it is a liquid?", "Mercury is shiny and conducts electricity like other metals. It just melts at a much lower temperature."]
    - ["Are all metals magnetic?", "Only a few metals stick to a magnet, mainly iron, nickel and cobalt. Copper, aluminium and gold do not."]
    - ["What is the best test for a metal?", "Testing whether it conducts electricity is the best single test. Check that it is shiny and bends too, because graphite also conducts."]
    - ["How do you test whether something conducts electricity?", "Put it in a gap in a circuit with a small battery and a bulb, and see whether the bulb lights. Never use mains electricity."]
    - ["Is diamond a metal?", "Diamond is a form of carbon, a non-metal. It is hard and sparkly, but it is brittle and does not conduct electricity."]
    - ["What are some examples of non-metals?", "Oxygen, nitrogen, hydrogen, carbon, sulfur and chlorine are all non-metals."]
    - ["Can an element be in between a metal and a non-metal?", "A few elements, called metalloids, are in between. Silicon is shiny but brittle, and conducts electricity only a little."]
    - ["Why do solid non-metals crumble?", "The particles in most solid non-metals cannot slide and stay joined, so a knock cracks them apart."]
    - ["Why aren't wires made of silver or gold?", "Silver and gold conduct well but cost far too much for ordinary wires."]
    - ["Are there metals in my body?", "Your body contains metals in compounds, such as iron in your blood and calcium in your bones."]
    - ["Why do metals ring when you hit them?", "Many metals are stiff and springy, so they keep vibrating after a knock and make a ringing sound."]
  glossary:
    graphite: Graphite is a soft, dark form of carbon that is used in pencils.
    element: An element is a substance made of only one kind of atom.
    sulfur: Sulfur is a yellow, brittle non-metal.
    sonorous: A sonorous material rings when it is hit.
    malleable: A malleable material can be hammered or pressed into shape without cracking.
    ductile: A ductile material can be pulled out into a wire.
    brittle: A brittle material snaps or shatters instead of bending.
    conductor: A conductor lets heat or electricity pass through it easily.

- topic: What makes a substance an element
  idea: An element is made of only one kind of atom, so chemical reactions cannot split it into simpler substances.
  problems:
    - Which is an element out of water, air, salt and copper? Copper.
    - A diagram shows pairs of identical atoms joined together, so is it an element, a compound or a mixture? An element.
    - Why is carbon dioxide not an element? It contains two different kinds of atom.
  facts:
    - Atoms are the tiny building blocks of solids, liquids and gases.
    - An element is a substance that contains only one kind of atom.
    - The periodic table lists all 118 known elements, including oxygen, carbon, iron and gold.
    - Oxygen gas is an element even though its atoms are joined in pairs, because the atoms are all the same kind.
    - Water is a compound, because it contains hydrogen atoms and oxygen atoms joined together.
    - Air is a mixture of several gases, so air is not an element.
  steps:
    - {question: "If you take apart a model built only from red bricks, how many colours of brick do you get?", answer: "one", accepted: ["1", "just red"], wrong: ["two", "lots"], smaller: "Every brick is red, so is that one colour or two?", why: "An all-red model gives only one colour of brick, just as some substances have only one kind of atom."}
    - {question: "If red bricks are clicked together in pairs, how many kinds of brick are there?", answer: "one", accepted: ["1", "just red"], wrong: ["two"], smaller: "Does a red brick joined to a red brick show one colour or two?", why: "Red bricks in pairs are still one kind of brick, so joining them does not add a new kind."}
    - {question: "Which could be sorted into two different piles by colour, an all-red model or a red and blue model?", answer: "red and blue", accepted: ["the red and blue model", "the second"], wrong: ["the all-red model"], smaller: "Which has two colours in it, all red or red and blue?", why: "Only the red and blue model sorts into two piles, so a thing needs different kinds of part to be split that way."}
  beliefs:
    - belief: Thinks that anything pure or natural is an element.
      said: ["water is an element because it is pure", "anything natural is an element"]
      counter: {question: "Pure water can be split into hydrogen and oxygen, so does it hold one kind of atom or two?", answer: "two", accepted: ["2"], wrong: ["one"], why: "Water holds two kinds of atom, so even pure, natural water is not an element."}
    - belief: Thinks that joined atoms always make a compound.
      said: ["oxygen is a compound because it has two atoms", "if atoms are joined it cant be an element"]
      counter: {question: "If you join two identical red beads, do you have one kind of bead or two kinds?", answer: "one kind", accepted: ["one", "1"], wrong: ["two kinds"], why: "Two red beads are still one kind of bead, just as two joined oxygen atoms are still one element."}
    - belief: Thinks that atoms of an element are just small bits sitting inside it.
      said: ["copper has atoms in it with copper stuff in between", "atoms are little bits floating inside the metal"]
      counter: {question: "If you take every brick away from a model built only of bricks, how much of the model is left?", answer: "none", accepted: ["nothing", "zero"], wrong: ["some of it"], why: "Nothing is left when every brick is gone, just as copper is nothing but its atoms."}
    - belief: Thinks that a one-word name shows an element.
      said: ["salt is an element because it has one name", "it is an element because it is one word", "air is just one thing so it is an element"]
      counter: {question: "Water has a one-word name but is made of hydrogen and oxygen, so how many kinds of atom does it hold?", answer: "two", accepted: ["2"], wrong: ["one"], why: "Water holds two kinds of atom, so a short name does not show that something is an element."}
    - belief: Thinks that only metals or solids are elements.
      said: ["copper is an element because it is a metal", "elements have to be solid", "a gas cant be an element"]
      counter: {question: "The helium in a balloon has only helium atoms, so does that gas hold one kind of atom or several?", answer: "one kind", accepted: ["one", "1"], wrong: ["several"], why: "Helium holds one kind of atom, so it is an element even though it is not a metal or a solid."}
    - belief: Thinks that an element cannot be cut into pieces.
      said: ["an element is something you cant break", "it is an element because it is too hard to split", "you can cut copper so it isnt an element"]
      counter: {question: "If you snip a copper wire into tiny bits, are the bits copper or simpler substances?", answer: "copper", accepted: ["still copper", "the same"], wrong: ["simpler substances"], why: "The bits are all still copper, so an element can be cut up but not turned into simpler substances."}
  transfer: {question: "Diamond holds only carbon atoms, and sugar holds carbon, hydrogen and oxygen atoms, so which is an element?", answer: "diamond", accepted: ["the diamond", "carbon"], wrong: ["sugar", "both"], why: "Diamond is the element, because it holds only one kind of atom while sugar holds three."}
  asked:
    - ["How small is an atom?", "Several hundred thousand atoms in a row would only reach across one human hair."]
    - ["Aren't earth, air, fire and water the elements?", "People once called earth, air, fire and water elements, but none of them is made of just one kind of atom."]
    - ["What is the difference between an atom and an element?", "An atom is one tiny particle, and an element is a substance whose atoms are all of one kind."]
    - ["How can so few elements make everything?", "Atoms join in many different ways, just as a few letters make thousands of words."]
    - ["What makes one kind of atom different from another?", "The atoms of each element have their own number of tiny particles called protons."]
    - ["Why isn't water an element?", "Water has two kinds of atom, hydrogen and oxygen, and an element has only one kind."]
    - ["Why isn't air an element?", "Air is a mixture of several gases, mostly nitrogen and oxygen, so it has several kinds of atom."]
    - ["Is salt an element?", "Table salt is a compound of two elements, sodium and chlorine."]
    - ["How can oxygen be an element if it has two atoms?", "Both atoms in an oxygen molecule are the same kind. What matters is the number of kinds and not the number of atoms."]
    - ["How can I check whether something is an element?", "Look for its name in the periodic table, which lists every known element."]
    - ["How many elements are there?", "There are 118 known elements. About 90 are found in nature, and scientists made the rest."]
    - ["Can you see an atom?", "An atom is too small to see with your eyes or a school microscope, but special microscopes can make pictures of atoms."]
    - ["Am I made of elements?", "You are made mostly of oxygen, carbon, hydrogen and nitrogen atoms, joined in many different compounds."]
    - ["Where did the elements come from?", "Hydrogen and most helium formed soon after the Big Bang. Most other elements were made by stars."]
    - ["Can one element turn into another?", "Chemical reactions never turn one element into another. That takes a change in the atom's centre, as happens in stars and radioactive materials."]
    - ["Can you split an atom?", "Atoms can be split, as in a nuclear power station, but never by cutting, cooking or a chemical reaction."]
    - ["What is between the atoms in an element?", "There is no other stuff between the atoms, not even air. The element is just its atoms."]
    - ["Are atoms alive?", "Atoms are not alive, although every living thing is made of them."]
    - ["Is one copper atom shiny and orange?", "A single copper atom is not shiny or orange. Those properties appear only when huge numbers of atoms are together."]
    - ["How can diamond and graphite both be carbon?", "Diamond and graphite have the same kind of atom, joined in different patterns, which makes one hard and the other soft."]
    - ["Which element is the most common?", "Hydrogen is the most common element in the universe, and oxygen is the most common in the Earth's crust."]
  glossary:
    periodic table: The periodic table is a chart of all the known elements.
    mixture: A mixture is two or more substances that are together but not chemically joined.
    identical: Identical things are exactly alike.
    atom: An atom is the smallest particle of an element that is still that element.
    element: An element is a substance made of only one kind of atom.
    molecule: A molecule is a group of two or more atoms that are chemically joined.
    compound: A compound is a substance in which atoms of different elements are chemically joined.

- topic: How a compound differs from a mixture
  idea: In a compound, different elements are chemically joined into a new substance, while in a mixture the substances are not joined and keep their own properties.
  problems:
    - Why can a magnet remove iron from iron mixed with sulfur, but not from iron sulfide? In iron sulfide the iron is chemically joined to the sulfur.
    - Sodium and chlorine are both dangerous, so why can we eat sodium chloride? A compound has different properties from its elements.
    - Is air an element, a compound or a mixture? A mixture, because its gases are not chemically joined to each other.
  facts:
    - A compound contains atoms of two or more elements that are chemically joined.
    - A compound usually has very different properties from the elements that it is made from.
    - The substances in a mixture are not chemically joined to each other, so they keep their own properties.
    - A mixture can be separated by methods such as filtering, but splitting a compound takes a chemical reaction.
    - A compound has its elements in fixed proportions, while the amounts in a mixture can vary.
    - Water and carbon dioxide are compounds, while air and sea water are mixtures.
  steps:
    - {question: "If you shake steel paper clips together with rice, does a magnet still attract the clips or ignore them?", answer: "still attracts them", accepted: ["attracts", "picks them up"], wrong: ["ignores them"], smaller: "When steel clips lie on top of rice, does a magnet still attract them or ignore them?", why: "A magnet still attracts clips mixed with rice, which shows that mixing leaves each thing as it was."}
    - {question: "Which is easier to sort by colour, loose red and blue beads or red beads glued to blue ones?", answer: "the loose beads", accepted: ["loose"], wrong: ["the glued beads"], smaller: "Which can you pick out one at a time, the loose beads or the glued beads?", why: "Loose beads are easier to sort than glued ones, so things that are joined are harder to separate."}
    - {question: "Hydrogen and oxygen are gases that can join to make water, so is water just like them or very different?", answer: "very different", accepted: ["different"], wrong: ["just like them"], smaller: "Is a drink of water just like a gas or very different?", why: "Water is very different from hydrogen and oxygen, which shows that joining elements makes something new."}
  beliefs:
    - belief: Thinks that a compound keeps the properties of its elements.
      said: ["a compound acts just like the elements in it", "water should burn because it has hydrogen in it"]
      counter: {question: "Hydrogen burns easily and water contains hydrogen, so does water on a bonfire catch light or put it out?", answer: "put it out", accepted: ["puts it out", "it does not burn"], wrong: ["catch light"], why: "Water puts a bonfire out, so a compound does not have to behave like the elements in it."}
    - belief: Thinks that anything that looks the same all through is a compound.
      said: ["salty water is a compound because it all looks the same", "you can always see the bits in a mixture"]
      counter: {question: "Sugary water looks the same all through, so can you make it with only one exact amount of sugar or with many different amounts?", answer: "many different amounts", accepted: ["many", "different", "any"], wrong: ["one exact amount"], why: "Sugary water can be made with many different amounts of sugar, so it is a mixture even though it looks the same throughout."}
    - belief: Thinks that any two elements put together are a compound.
      said: ["if there are two elements it must be a compound", "just mixing two elements makes a compound"]
      counter: {question: "Iron filings are stirred with sulfur and a magnet pulls them straight out again, so were the two joined or only mixed?", answer: "only mixed", accepted: ["mixed", "not joined"], wrong: ["joined"], why: "The iron and sulfur were only mixed, because a magnet could still pull the iron away."}
    - belief: Thinks that a compound is a mixture because it holds two elements.
      said: ["water is a mixture of hydrogen and oxygen", "it has two things in it so it is a mixture", "a compound is just a really well stirred mixture"]
      counter: {question: "Hydrogen and oxygen mixed in a box are still gases, so is the liquid water in your glass just that mixture or something new?", answer: "something new", accepted: ["new", "a compound", "different"], wrong: ["just that mixture"], why: "Water is something new, because its hydrogen and oxygen atoms are joined and not just mixed."}
    - belief: Thinks that filtering or boiling splits a compound.
      said: ["boiling splits water into hydrogen and oxygen", "you can filter a compound apart", "you can just pick the elements back out"]
      counter: {question: "When steam from a kettle cools on a window, do you get water again or hydrogen and oxygen?", answer: "water again", accepted: ["water", "drops"], wrong: ["hydrogen and oxygen"], why: "You get water again, so boiling does not split a compound into its elements."}
    - belief: Thinks that an element's atoms are gone once it forms a compound.
      said: ["the iron is destroyed", "there is no iron in iron sulfide", "the sodium has gone so salt is safe"]
      counter: {question: "Electricity can get hydrogen and oxygen back out of water, so were their atoms destroyed when the water formed or still there?", answer: "still there", accepted: ["there", "not destroyed"], wrong: ["destroyed"], why: "The atoms were still there, so making a compound joins atoms without destroying them."}
  transfer: {question: "A box holds hydrogen gas and oxygen gas that have not joined together, so is it a mixture or a compound?", answer: "a mixture", accepted: ["mixture"], wrong: ["a compound"], why: "The gases are a mixture, because their atoms have not joined to make a new substance."}
  asked:
    - ["What does chemically joined mean?", "Chemically joined atoms are held together by strong attractions called bonds."]
    - ["Can you split a compound up again?", "A compound can be split by a chemical reaction, often by using heat or electricity."]
    - ["Can a mixture have compounds in it?", "A mixture can contain compounds, as sea water contains water and salt."]
    - ["Is a molecule the same as a compound?", "A molecule is a group of joined atoms, and it belongs to a compound only if the atoms are of different elements."]
    - ["How do I spot a compound in a particle diagram?", "A diagram of one compound shows different kinds of atom joined together in the same way throughout."]
    - ["Why doesn't a magnet pull the iron out of iron sulfide?", "The iron atoms are chemically joined to sulfur in a new substance, which does not behave like iron metal."]
    - ["Is the iron still there in iron sulfide?", "All the iron atoms are still there, but they are joined to sulfur atoms, so there is no iron metal."]
    - ["Why is salt safe if sodium and chlorine are dangerous?", "When sodium and chlorine react, their atoms change into stable charged particles. The salt that they form has completely different properties."]
    - ["Could salt turn back into sodium and chlorine inside me?", "Salt does not turn back into sodium metal and chlorine gas in your body. Splitting it that way takes a strong electric current."]
    - ["Why is air a mixture and not a compound?", "The gases in air are not chemically joined to each other, and their amounts can vary."]
    - ["What is in air?", "Dry air is about 78 per cent nitrogen and 21 per cent oxygen, with a little argon and carbon dioxide."]
    - ["How do you turn a mixture into a compound?", "The substances have to react, which often needs heat to start. Stirring iron with sulfur is not enough."]
    - ["Why doesn't water burn if it has hydrogen in it?", "Water is what hydrogen becomes after it has burned, so it cannot burn again in air."]
    - ["Why can't we breathe water if it has oxygen in it?", "The oxygen in water molecules is joined to hydrogen, and your body needs oxygen gas. Even fish use oxygen gas dissolved in the water."]
    - ["Is salty water a compound?", "Salty water is a mixture. You can use more or less salt, and you get the salt back by drying it."]
    - ["What holds the atoms in a compound together?", "Atoms are held together by electrical attraction, which comes from sharing or passing on tiny particles called electrons."]
    - ["What does fixed proportions mean?", "Fixed proportions means that a compound always has the same recipe. Water always has two hydrogen atoms for every oxygen atom."]
    - ["Can you tell a compound from a mixture by looking?", "Looking is often not enough. Salty water is a mixture and pure water is a compound, but they look the same."]
    - ["Which compounds do I have at home?", "Water, table salt, sugar and baking soda are all compounds."]
    - ["Is milk a compound or a mixture?", "Milk is a mixture of water, fat, protein, sugar and other substances."]
    - ["Why do iron and sulfur glow when they are heated together?", "Iron and sulfur give out energy as they react, enough to make them glow red hot."]
  glossary:
    iron sulfide: Iron sulfide is the dark compound made when iron reacts with sulfur.
    sodium chloride: Sodium chloride is the chemical name for table salt.
    property: A property is something about a substance that you can observe or test.
    bond: A bond is a strong attraction that holds atoms together.
    compound: A compound is a substance in which atoms of different elements are chemically joined.
    mixture: A mixture is two or more substances that are together but not chemically joined.
    element: An element is a substance made of only one kind of atom.

- topic: Reading a chemical formula
  idea: In a formula each capital letter starts an element's symbol, and a small number counts the atoms of the element just before it.
  problems:
    - How many atoms are in one molecule of H2SO4? Seven.
    - How many different elements are in CaCO3? Three, which are calcium, carbon and oxygen.
    - What is the difference between Co and CO? Co is the element cobalt, and CO is a compound of carbon and oxygen.
  facts:
    - Every element's symbol begins with a capital letter, and any second letter is lower case.
    - A small number in a chemical formula counts the atoms of the element just before it.
    - In a chemical formula, a symbol with no number after it stands for one atom.
    - The formula H₂O shows that a water molecule has two hydrogen atoms and one oxygen atom.
    - The number of elements in a formula is the number of different symbols, which can be less than the number of atoms.
    - In a chemical formula, a small number after a bracket multiplies everything inside the bracket.
  steps:
    - {question: "If every name starts with one capital letter, how many names are in AlJoSam?", answer: "three", accepted: ["3"], wrong: ["seven", "one"], smaller: "How many capital letters are in AlJoSam?", why: "AlJoSam has three capital letters and so three names, just as each capital in a formula starts a new symbol."}
    - {question: "In a fruit code, A₂B means two apples and one banana, so how many apples are in A₃B?", answer: "three", accepted: ["3"], wrong: ["one", "two"], smaller: "Which number comes just after the A in A₃B?", why: "A₃B has three apples, because a small number counts the thing just before it."}
    - {question: "In a fruit code, A₂B means two apples and one banana, so how many fruits are in AB₄ altogether?", answer: "five", accepted: ["5"], wrong: ["four", "two", "eight"], smaller: "How many fruits are one apple and four bananas?", why: "AB₄ has one apple and four bananas, making five, because a letter with no number counts as one."}
  beliefs:
    - belief: Thinks that a small number counts the symbol after it.
      said: ["H2O has two oxygens", "the number goes with the letter after it"]
      counter: {question: "CO₂ has two oxygen atoms, so is the 2 written before or after the O that it counts?", answer: "after", accepted: ["after it"], wrong: ["before"], why: "The 2 in CO₂ comes after the O that it counts, so a small number belongs to the symbol before it."}
    - belief: Thinks that every letter is a separate element.
      said: ["NaCl has four elements", "each letter is a different element"]
      counter: {question: "He is the symbol for helium, so how many elements do those two letters stand for?", answer: "one", accepted: ["1"], wrong: ["two"], why: "He stands for one element, helium, so a small letter is part of the same symbol as the capital before it."}
    - belief: Thinks that a symbol with no number stands for no atoms.
      said: ["if there is no number you dont count that atom", "H2O only has two atoms"]
      counter: {question: "In a fruit code, A₂B means two apples and one banana, so how many fruits is that altogether?", answer: "three", accepted: ["3"], wrong: ["two"], why: "Two apples and one banana make three fruits, so a letter with no number still counts as one."}
    - belief: Thinks that a small number counts every symbol before it.
      said: ["CO2 has two carbons and two oxygens", "the little number doubles everything", "the number at the end is for all the letters"]
      counter: {question: "In a fruit code, AB₂ means one apple and two bananas, so does the 2 count both fruits or just the bananas?", answer: "just the bananas", accepted: ["bananas", "just B"], wrong: ["both fruits"], why: "The 2 counts just the bananas, so a small number belongs only to the symbol right before it."}
    - belief: Confuses the number of atoms with the number of elements.
      said: ["H2O has three elements", "atoms and elements are the same number", "you add the numbers to get the elements"]
      counter: {question: "A bowl holds two apples and one banana, so how many different kinds of fruit are there?", answer: "two", accepted: ["2"], wrong: ["three"], why: "There are two kinds of fruit but three fruits, just as water has two elements but three atoms."}
    - belief: Multiplies the small numbers together or reads them as powers.
      said: ["you times the little numbers together", "the small two means squared", "H2SO4 is two times four"]
      counter: {question: "In a fruit code, A₂B₃ means two apples and three bananas, so how many fruits is that altogether?", answer: "five", accepted: ["5"], wrong: ["six", "eight"], why: "Two apples and three bananas make five fruits, so you add the counts to find the total."}
  transfer: {question: "How many atoms are there altogether in one molecule of ammonia, NH₃?", answer: "four", accepted: ["4"], wrong: ["three", "two", "six"], why: "NH₃ has four atoms, because one nitrogen atom and three hydrogen atoms make four."}
  asked:
    - ["Why is sodium Na and not So?", "Some chemical symbols come from Latin names, such as Na for sodium, which is short for natrium."]
    - ["Why don't we write the number 1?", "A chemical formula leaves out the number 1, because a symbol on its own already means one atom."]
    - ["Why do some symbols have two letters?", "There are more elements than letters in the alphabet, so most chemical symbols need a second letter."]
    - ["What does a big number in front mean?", "A big number in front of a chemical formula counts whole lots of it, so 2H₂O means two water molecules."]
    - ["Do the capital letters really matter?", "Capital letters matter in a chemical formula, because Co is cobalt but CO is carbon monoxide."]
    - ["What does the little number in a formula mean?", "The little number tells you how many atoms there are of the element just before it."]
    - ["How do I count all the atoms in a formula?", "Write down the count for each symbol, using one where there is no number, and then add them up."]
    - ["How do I count the elements in a formula?", "Count the different symbols. Each starts with a capital letter, and a symbol that appears twice counts only once."]
    - ["Does the little number go with the letter before or after it?", "The little number goes with the symbol just before it."]
    - ["What do brackets in a formula mean?", "Brackets hold a group of atoms, and the little number after them multiplies everything inside."]
    - ["Why do chemists use symbols instead of names?", "Symbols are quick to write, show exactly which atoms are there, and are the same in every language."]
    - ["How do I find out what a chemical symbol stands for?", "Look in the periodic table, which shows each element's symbol with its name."]
    - ["Is the little 2 in a formula the same as squared?", "The little 2 in a formula sits low and just counts two atoms. The 2 for squared in maths sits high."]
    - ["What is H2SO4?", "H₂SO₄ is sulfuric acid, a strong acid made of hydrogen, sulfur and oxygen."]
    - ["What is CaCO3?", "CaCO₃ is calcium carbonate, the main substance in chalk, limestone and eggshells."]
    - ["Why is iron Fe and gold Au?", "The symbols Fe and Au come from Latin, in which iron is ferrum and gold is aurum."]
    - ["Is the O in H2O a zero?", "The O in H₂O is the capital letter O, which stands for oxygen."]
    - ["What is the difference between 2O and O2?", "2O means two separate oxygen atoms, while O₂ means two oxygen atoms joined in one molecule."]
    - ["What happens if you change a number in a formula?", "You get the formula of a different substance. CO₂ is carbon dioxide, but CO is poisonous carbon monoxide."]
    - ["Does the order of the symbols in a formula matter?", "The order does not change the count of atoms, but chemists follow an agreed order, usually with any metal first."]
    - ["Does a formula show how the atoms are arranged?", "A simple formula shows only which atoms there are and how many. You need a diagram or model to see their arrangement."]
  glossary:
    atom: An atom is the smallest particle of an element that is still that element.
    element: An element is a substance made of only one kind of atom.
    subscript: A subscript is the small, low number in a formula that counts atoms.
    lower case: Lower case letters are the small ones that are not capitals.
    formula: A formula uses symbols and numbers to show which atoms are in a substance.
    symbol: A symbol is the one or two letters that stand for an element.
    molecule: A molecule is a group of two or more atoms that are chemically joined.

- topic: Predicting from the periodic table
  idea: Elements in the same column of the periodic table usually react in similar ways, and their properties change in a pattern down the column.
  problems:
    - Sodium is in Group 1, so which of potassium, magnesium and chlorine reacts most like it? Potassium, because it is in the same group.
    - What are the columns and rows of the periodic table called? Groups and periods.
    - Lithium, sodium and potassium react more and more strongly with water, so how will rubidium below them react? Even more strongly.
  facts:
    - The periodic table lists the elements in order of the number of protons in their atoms.
    - The columns of the periodic table are called groups, and the rows are called periods.
    - Elements in the same group of the periodic table usually have similar chemical properties.
    - The metals in Group 1 of the periodic table get more reactive going down the group.
    - The noble gases in the last column of the periodic table hardly react at all.
    - Mendeleev left gaps in his periodic table and used its patterns to predict undiscovered elements.
  steps:
    - {question: "On a calendar with one week in each row, are all the Saturdays in the same row or the same column?", answer: "the same column", accepted: ["column"], wrong: ["the same row"], smaller: "Do Saturdays line up down a column or along a row on a calendar?", why: "The Saturdays are all in one column, so a table can line up things that are alike from top to bottom."}
    - {question: "On a calendar with one week in each row, which day is directly below a Monday?", answer: "Monday", accepted: ["another Monday"], wrong: ["Tuesday"], smaller: "Which day comes exactly one week after a Monday?", why: "Another Monday is directly below a Monday, so a place in a repeating table tells you what to expect."}
    - {question: "Going down a list, three metals fizz gently, quickly and very quickly, so would you expect the next to be calmer or fiercer?", answer: "fiercer", accepted: ["faster", "quicker", "more"], wrong: ["calmer"], smaller: "If the fizzing keeps growing down a list, is the next one calmer or fiercer?", why: "The next metal should be fiercer, because a steady pattern lets you predict what comes next."}
  beliefs:
    - belief: Thinks that elements in the same row are the most alike.
      said: ["elements in the same row are all alike", "the ones side by side always react the same"]
      counter: {question: "Sodium is a metal that fizzes in water and argon in the same row is a gas that hardly reacts at all, so are they alike or different?", answer: "different", accepted: ["very different"], wrong: ["alike"], why: "Sodium and argon are very different, so sharing a row does not make elements alike."}
    - belief: Thinks that elements in a group are identical.
      said: ["everything in a group is exactly the same", "they all react just as fast as each other"]
      counter: {question: "In one group, lithium fizzes gently in water and potassium bursts into flame, so is their speed the same or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"], why: "Lithium and potassium react at different speeds, so elements in a group are similar but not identical."}
    - belief: Thinks that most elements are non-metals.
      said: ["most of the periodic table is non-metals", "there are only a few metals"]
      counter: {question: "More than 90 of the 118 elements are metals, so are most elements metals or non-metals?", answer: "metals", accepted: ["metal"], wrong: ["non-metals"], why: "Most elements are metals, because 90 is far more than half of 118."}
    - belief: Swaps groups and periods.
      said: ["groups go across", "periods are the columns", "a group is a row"]
      counter: {question: "Lithium, sodium and potassium are one group and sit one below another, so is a group a row or a column?", answer: "a column", accepted: ["column", "down"], wrong: ["a row"], why: "A group is a column, because its elements sit one below another."}
    - belief: Thinks that heavier atoms are always more reactive.
      said: ["it reacts more because it is heavier", "the bigger the number the more reactive", "everything at the bottom is more reactive"]
      counter: {question: "Gold atoms are far heavier than iron atoms, so which reacts more in the rain, gold or iron?", answer: "iron", accepted: ["the iron"], wrong: ["gold"], why: "Iron reacts more although its atoms are lighter, so heavier atoms are not always more reactive."}
    - belief: Thinks that the table is in alphabetical order or has no pattern.
      said: ["the elements are in alphabetical order", "they are just put anywhere", "elements with similar names are alike"]
      counter: {question: "The table starts with hydrogen, helium, lithium and beryllium, which have 1, 2, 3 and 4 protons, so is it ordered by name or by protons?", answer: "by protons", accepted: ["protons", "number"], wrong: ["by name"], why: "The table is ordered by protons, with each element having one more than the last."}
  transfer: {question: "Neon hardly ever reacts, so would you expect argon, just below it, to react easily or hardly ever?", answer: "hardly ever", accepted: ["hardly", "unreactive", "never"], wrong: ["easily"], why: "Argon hardly ever reacts, because it is in the same column as neon and so behaves in a similar way."}
  asked:
    - ["Why is it called periodic?", "The periodic table is called periodic, meaning repeating, because similar elements turn up again and again along the list."]
    - ["Why are elements in a group alike?", "Atoms in the same group of the periodic table usually have the same number of outer electrons, which control how they react."]
    - ["Why isn't water in the table?", "The periodic table lists only elements, and water is a compound."]
    - ["Where are the metals?", "Metals fill the left and middle of the periodic table, and most non-metals are at the upper right."]
    - ["Does every group get more reactive going down?", "Some groups of the periodic table get more reactive going down, but the group that holds chlorine gets less reactive."]
    - ["What is the periodic table for?", "The periodic table lists every element and puts similar ones together, so you can predict how they will behave."]
    - ["What is the difference between a group and a period?", "A group is a column going down the table, and a period is a row going across."]
    - ["Why do Group 1 metals get more reactive going down?", "Lower down, the atoms are bigger and their outer electron is further from the centre, so it is lost more easily."]
    - ["What happens when sodium is put in water?", "Sodium floats, melts into a ball and fizzes about, making hydrogen gas and an alkali."]
    - ["Why are Group 1 metals kept in oil?", "The oil keeps away air and water, which those metals would quickly react with."]
    - ["Who invented the periodic table?", "The Russian chemist Dmitri Mendeleev published the best-known early table in 1869, building on the work of others."]
    - ["Why did Mendeleev leave gaps in his table?", "Mendeleev left gaps to keep similar elements together, and predicted that new elements would be found to fill them."]
    - ["Why don't the noble gases react?", "Noble gas atoms have a very stable set of outer electrons, so they hardly ever gain, lose or share any."]
    - ["What do the numbers in the periodic table mean?", "The atomic number counts the protons in an atom. The other number shows how heavy the atom is compared with others."]
    - ["Why is the periodic table such an odd shape?", "The rows have different lengths so that elements which behave alike line up in the same columns."]
    - ["Why is hydrogen above Group 1 if it isn't a metal?", "Hydrogen has one outer electron like the Group 1 metals, but it behaves differently, so some tables put it on its own."]
    - ["Why are two rows printed below the periodic table?", "The two bottom rows belong inside the table, but are moved underneath so that it fits on a page."]
    - ["Could there be more elements to discover?", "Scientists are trying to make heavier elements. There are no gaps left among the first 118."]
    - ["What are the halogens?", "The halogens are the reactive non-metals in the column next to the noble gases, including fluorine, chlorine, bromine and iodine."]
    - ["Why are they called alkali metals?", "Group 1 metals are called alkali metals because they make an alkali when they react with water."]
    - ["Are predictions from the periodic table always right?", "Predictions from the table are usually close, but patterns have exceptions, so scientists check by experiment."]
  glossary:
    noble gas: A noble gas is one of the very unreactive elements in the last column of the periodic table.
    element: An element is a substance made of only one kind of atom.
    proton: A proton is a positively charged particle in the nucleus of an atom.
    electron: An electron is a very light, negatively charged particle found around the nucleus of an atom.
    group: A group is a column of the periodic table.
    period: A period is a row of the periodic table.
    trend: A trend is a steady pattern of change in one direction.
    reactive: A reactive substance takes part in chemical reactions easily.

- topic: What is inside an atom
  idea: An atom has a tiny nucleus of positive protons and uncharged neutrons, with enough negative electrons around it to balance the protons.
  problems:
    - Which particles are found in the nucleus of an atom? Protons and neutrons.
    - Why does an atom have no overall charge? It has equal numbers of positive protons and negative electrons.
    - An atom has atomic number 11 and mass number 23, so how many protons, electrons and neutrons does it have? 11 protons, 11 electrons and 12 neutrons.
  facts:
    - The nucleus at the centre of an atom contains protons and, in nearly all atoms, neutrons.
    - Protons have a positive charge, electrons have a negative charge and neutrons have no charge.
    - An atom has no overall charge because it has as many electrons as protons.
    - Nearly all of an atom's mass is in its nucleus, because electrons are very light.
    - The atomic number is the number of protons in an atom, and it decides which element the atom is.
    - The mass number is the number of protons plus the number of neutrons in an atom.
  steps:
    - {question: "In a game you score plus 3 and then minus 3, so what is your total?", answer: "zero", accepted: ["0", "nothing"], wrong: ["six", "three"], smaller: "What is 3 take away 3?", why: "Plus 3 and minus 3 make zero, just as equal positive and negative charges cancel out."}
    - {question: "How many cards worth minus 1 would cancel six cards worth plus 1?", answer: "six", accepted: ["6"], wrong: ["one", "twelve"], smaller: "What must you take from 6 to leave 0?", why: "Six minus cards cancel six plus cards, so cancelling takes the same number of each."}
    - {question: "If you pick up four extra cards worth zero, does your score go up, go down or stay the same?", answer: "stay the same", accepted: ["same", "no change"], wrong: ["go up", "go down"], smaller: "Does adding 0 make a number bigger or leave it the same?", why: "Cards worth zero leave your score the same, just as particles with no charge leave an atom's charge alone."}
  beliefs:
    - belief: Thinks that a neutral atom contains no charges.
      said: ["atoms are neutral so there are no charges inside", "neutral means it only has neutrons"]
      counter: {question: "Your cards are plus 2 and minus 2, which total zero, so are you holding some scoring cards or none?", answer: "some", accepted: ["two", "some cards"], wrong: ["none"], why: "You hold some scoring cards although they total zero, just as a neutral atom holds charges that cancel."}
    - belief: Thinks that neutrons cancel the protons' charge.
      said: ["neutrons cancel out the protons", "the neutrons make the atom neutral"]
      counter: {question: "A neutron's charge is zero, so what is a charge of plus 3 with zero added?", answer: "plus 3", accepted: ["3", "three"], wrong: ["zero"], why: "Plus 3 with zero added is still plus 3, so neutrons cannot cancel the charge of protons."}
    - belief: Thinks that electrons are in the nucleus.
      said: ["electrons are inside the nucleus", "the nucleus is made of protons and electrons"]
      counter: {question: "Rubbing a balloon on hair moves electrons but leaves every nucleus unchanged, so were those electrons inside the nucleus or outside it?", answer: "outside it", accepted: ["outside", "around it"], wrong: ["inside"], why: "The electrons were outside the nucleus, because they moved away while every nucleus stayed unchanged."}
    - belief: Thinks that an atom is a solid ball with nothing smaller inside.
      said: ["atoms are solid balls", "there is nothing smaller than an atom", "atoms dont have anything inside"]
      counter: {question: "Rubbing a balloon pulls tiny electrons off the atoms in your hair, so does an atom have smaller parts or none?", answer: "smaller parts", accepted: ["parts", "it has parts"], wrong: ["none"], why: "An atom has smaller parts, because electrons can be pulled off it."}
    - belief: Thinks that an atom is a kind of cell.
      said: ["atoms are the same as cells", "the nucleus controls the atom like a brain", "atoms are alive"]
      counter: {question: "An iron nail is made of atoms, so is the nail living or not living?", answer: "not living", accepted: ["not alive", "non living"], wrong: ["living"], why: "A nail is not living, so atoms are not cells, although both have a part called a nucleus."}
    - belief: Thinks that neutrons are negative.
      said: ["neutrons are negative", "the n in neutron means negative", "neutrons have a minus charge"]
      counter: {question: "Neutron comes from the word neutral, so does a neutral referee favour one side or neither side?", answer: "neither side", accepted: ["neither", "none"], wrong: ["one side"], why: "A neutral referee favours neither side, just as a neutron is neither positive nor negative."}
  transfer: {question: "An oxygen atom has 8 protons and no overall charge, so how many electrons does it have?", answer: "eight", accepted: ["8"], wrong: ["zero", "sixteen"], why: "The atom has eight electrons, because it takes eight negative charges to cancel eight positive ones."}
  asked:
    - ["What keeps the electrons in the atom?", "An atom holds on to its negative electrons because they are attracted to its positive nucleus."]
    - ["How big is the nucleus?", "If an atom were as big as a sports stadium, its nucleus would be about the size of a pea or smaller."]
    - ["Is it the same as the nucleus of a cell?", "A cell's nucleus only shares its name with an atom's nucleus, and is itself made of a huge number of atoms."]
    - ["What happens if an atom loses an electron?", "An atom that loses an electron is left with a positive charge and is called an ion."]
    - ["How do I find the number of neutrons?", "To find the number of neutrons in an atom, take its atomic number away from its mass number."]
    - ["What is electric charge?", "Charge is a property that makes particles push or pull on each other. Opposite charges attract, and matching charges push apart."]
    - ["Why does an atom have no charge if it has charges inside?", "An atom has equal numbers of positive protons and negative electrons, so their charges cancel."]
    - ["What do neutrons do?", "Neutrons add mass to an atom and help to hold its nucleus together."]
    - ["Why don't the protons push each other apart?", "Protons do push each other, but an even stronger pull, called the strong force, holds the nucleus together."]
    - ["Why don't electrons fall into the nucleus?", "Electrons do not act like tiny balls. They can only have certain amounts of energy, and even the lowest leaves them spread around the nucleus."]
    - ["What is between the nucleus and the electrons?", "There is no air or other stuff there. An atom is often described as mostly empty space."]
    - ["If atoms are mostly empty, why can't I walk through a wall?", "The electrons in your atoms and in the wall's atoms strongly resist being pushed into the same space."]
    - ["How do people know what is inside an atom?", "Scientists fired tiny particles at thin gold foil. Most went through but a few bounced back, showing a small, heavy centre."]
    - ["Do electrons go round like planets?", "The planet picture is only a simple model. Electrons are really spread out around the nucleus, more like a cloud."]
    - ["What are protons and neutrons made of?", "Protons and neutrons are made of even smaller particles called quarks."]
    - ["Does every atom have neutrons?", "Nearly every kind of atom has neutrons, but ordinary hydrogen has just one proton and one electron."]
    - ["Are electrons the same size as protons?", "Electrons are far smaller and lighter than protons. It takes nearly two thousand electrons to match the mass of one proton."]
    - ["Are the electrons in atoms the same as in electricity?", "Electrons in atoms and in electricity are the same particles. A current in a wire is a flow of electrons from the metal's own atoms."]
    - ["What happens if an atom gains a proton?", "An atom that gained a proton would become a different element. Chemical reactions never do that."]
    - ["What is an electron shell?", "A shell is a level around the nucleus that holds a certain number of electrons. The first holds up to two and the second up to eight."]
    - ["Are the protons in gold different from the protons in oxygen?", "All protons are exactly alike. Gold and oxygen differ in how many protons each atom has."]
  glossary:
    charge: Charge is the electrical property, positive or negative, that makes particles attract or repel.
    neutral: Something neutral has no overall charge.
    atomic number: The atomic number is the number of protons in an atom.
    mass number: The mass number is the number of protons plus neutrons in an atom.
    ion: An ion is an atom or group of atoms that has a charge because it has lost or gained electrons.
    proton: A proton is a positively charged particle in the nucleus of an atom.
    neutron: A neutron is an uncharged particle in the nucleus of an atom.
    electron: An electron is a very light, negatively charged particle found around the nucleus of an atom.
    nucleus: The nucleus of an atom is the tiny, heavy part at its centre.

- topic: Telling whether a substance is pure
  idea: A pure substance has nothing else mixed in, so it melts and boils at its own exact temperatures, and impurities usually shift them.
  problems:
    - One powder melts at exactly 80 °C and another from 71 °C to 77 °C, so which is pure? The one that melts at exactly 80 °C.
    - Why is pure orange juice not pure to a chemist? It is a mixture of water, sugars and other substances.
    - Why is salt spread on icy roads? Salty water freezes at a lower temperature than pure water.
  facts:
    - In chemistry, a pure substance is one element or one compound with nothing else mixed in.
    - A pure substance melts at one sharp temperature, while a mixture usually melts over a range.
    - Pure water freezes at 0 °C and boils at 100 °C at sea level.
    - Dissolved salt lowers the freezing point of water and raises its boiling point.
    - Sea water, air and fruit juice are mixtures, even though they are natural.
    - You can test purity by comparing a sample's melting point with the known value for the pure substance.
  steps:
    - {question: "Orange juice contains water, sugar and flavours, so is it one substance or several?", answer: "several", accepted: ["many", "lots", "a mixture"], wrong: ["one"], smaller: "Do water, sugar and flavours count as one thing or several?", why: "Orange juice is several substances together, even when nobody has added anything to it."}
    - {question: "Do a glass of plain water and a glass of well stirred, slightly salty water look the same or different?", answer: "the same", accepted: ["same", "alike"], wrong: ["different"], smaller: "Once a pinch of salt has vanished in water, does the water look the same as before or different?", why: "Plain water and slightly salty water look the same, so looking cannot show whether something is mixed in."}
    - {question: "Which stays unfrozen longer on a frosty night, a plain puddle or a puddle with road salt in it?", answer: "the salty puddle", accepted: ["salty", "with salt"], wrong: ["the plain puddle"], smaller: "Salt is spread to stop ice, so which is less likely to freeze, the plain puddle or the salty puddle?", why: "The salty puddle stays unfrozen longer, which shows that mixing something in changes the temperature at which water freezes."}
  beliefs:
    - belief: Thinks that natural or clean things are chemically pure.
      said: ["it is natural so it is pure", "clean clear water has nothing else in it"]
      counter: {question: "Clear, natural sea water leaves salt when it dries, so was it one substance or more than one?", answer: "more than one", accepted: ["more", "two", "a mixture"], wrong: ["one"], why: "Sea water was more than one substance, so being clear and natural does not make something pure."}
    - belief: Thinks that only elements can be pure.
      said: ["a compound cant be pure", "water is never pure because it has two elements"]
      counter: {question: "A bottle holds only water molecules, all alike, so how many different substances are in it?", answer: "one", accepted: ["1"], wrong: ["two"], why: "A bottle of nothing but water molecules holds one substance, so a compound can be pure."}
    - belief: Thinks that pure means safe.
      said: ["pure things are always safe", "a poison cant be pure"]
      counter: {question: "A bottle holds one poisonous substance and nothing else at all, so is it a single substance or a mixture?", answer: "a single substance", accepted: ["single", "one", "pure"], wrong: ["a mixture"], why: "The poison is a single substance, so it is pure even though it is not safe."}
    - belief: Thinks that the higher number shows the purer sample.
      said: ["it is pure because the number is higher", "the one that boils hottest is purest", "higher always means purer"]
      counter: {question: "Pure water boils at 100 °C and very salty water at 105 °C, so is the hotter one pure or a mixture?", answer: "a mixture", accepted: ["mixture", "salty", "not pure"], wrong: ["pure"], why: "The hotter one is a mixture, so what shows purity is matching the known value and not being higher."}
    - belief: Thinks that salt clears ice by heating it.
      said: ["salt warms the ice up", "salt makes heat", "the salt burns through the ice"]
      counter: {question: "Road salt is stored outdoors all winter, so is it hot or about as cold as the road?", answer: "about as cold", accepted: ["cold", "the same"], wrong: ["hot"], why: "Road salt is about as cold as the road, and it works by lowering water's freezing point instead of warming it."}
    - belief: Thinks that something that looks the same all through is pure.
      said: ["it is all one colour so it is pure", "there are no bits so it is pure", "the powder is all white so it is one substance"]
      counter: {question: "Fine salt and fine sugar stirred together look all white, so is that one substance or two?", answer: "two", accepted: ["2", "a mixture"], wrong: ["one"], why: "The white powder is two substances, so looking the same all through does not prove that something is pure."}
  transfer: {question: "Pure water boils at 100 °C in a lab, and a clear sample beside it boils at 103 °C, so is the sample pure water or something else?", answer: "something else", accepted: ["not pure", "impure", "a mixture"], wrong: ["pure water"], why: "The sample is not pure water, because pure water would boil at 100 °C in the same lab."}
  asked:
    - ["Why does the juice carton say pure?", "On food labels pure means that nothing has been added, which is different from the meaning in chemistry."]
    - ["Is tap water pure?", "Tap water has small amounts of minerals dissolved in it, so it is a mixture."]
    - ["Does pure mean safe?", "A pure substance can be harmless or poisonous, because pure only means that it is a single substance."]
    - ["Why does salt stop water freezing at zero?", "Dissolved salt makes it harder for water particles to settle into ice, so the water must get colder first."]
    - ["Why does purity matter?", "Things such as medicines must be checked for purity, because unwanted substances in them could do harm."]
    - ["Why does a pure substance melt at one temperature?", "A pure solid is the same all through, so every part needs the same temperature to melt."]
    - ["Why does a mixture melt over a range of temperatures?", "Impurities let some of the solid melt early. The rest needs a higher and higher temperature, so melting is spread out."]
    - ["What does a sharp melting point mean?", "A sharp melting point means that the whole solid melts at one temperature, instead of bit by bit as it gets hotter."]
    - ["How can you test whether water is pure?", "Check that it boils at 100 °C at sea level and freezes at 0 °C, and that it leaves nothing behind when it dries."]
    - ["Is bottled mineral water pure?", "Mineral water is a mixture, because it has minerals dissolved in it. They are often listed on the label."]
    - ["Is rain pure water?", "Rain is not quite pure, because it picks up gases and dust from the air."]
    - ["How can water be pure if it has two elements in it?", "The hydrogen and oxygen are joined in molecules that are all alike, so water is one substance."]
    - ["Does salt melt ice by warming it?", "Salt does not warm ice. It makes salty water, which stays liquid at temperatures where plain water would freeze."]
    - ["Does salt on roads work however cold it gets?", "Road salt works poorly below about minus 10 °C, and even the saltiest water freezes at about minus 21 °C."]
    - ["Does the sea ever freeze?", "The sea freezes in very cold places, at about minus 2 °C, because its salt lowers the freezing point."]
    - ["Does salt make water boil faster?", "Salt does not make water boil sooner, and slightly raises its boiling point. The pinch used in cooking makes almost no difference."]
    - ["Is anything completely pure?", "Almost everything has tiny traces of other substances. Chemists call something pure when those traces are too small to matter."]
    - ["How do you make a substance pure?", "You separate out the other substances, using methods such as filtering, distilling or growing crystals."]
    - ["Is fresh air pure?", "Even the cleanest air is a mixture, mostly of nitrogen and oxygen."]
    - ["Does pure water always boil at 100 degrees?", "Pure water boils at 100 °C at sea level. Up a mountain it boils at a lower temperature, because the air pressure is lower."]
    - ["Does a bigger piece have a higher melting point?", "The melting point is the same for a big piece as for a small one. A big piece just takes longer to melt."]
  glossary:
    boiling point: The boiling point is the temperature at which bubbles of gas form all through a liquid.
    mixture: A mixture is two or more substances that are together but not chemically joined.
    sample: A sample is a small amount of something taken for testing.
    range: A range is the spread from the lowest value to the highest.
    pure: A pure substance is a single element or compound with nothing mixed in.
    impurity: An impurity is an unwanted substance that is mixed into another one.
    melting point: The melting point is the temperature at which a solid turns into a liquid.

- topic: Why alloys are harder than pure metals
  idea: An alloy is a metal mixed with other elements, whose different sized atoms make it harder for the layers of atoms to slide.
  problems:
    - Why is steel harder than pure iron? Carbon atoms distort the layers of iron atoms so that they cannot slide easily.
    - What name is given to a mixture of metals such as brass or bronze? An alloy.
    - Why is jewellery seldom made from pure gold? Pure gold is too soft, so other metals are mixed in.
  facts:
    - An alloy is a mixture of a metal with one or more other elements.
    - The atoms in a pure metal are all the same size and lie in layers that can slide over each other.
    - Atoms of a different size disturb the layers in an alloy, so the layers slide less easily.
    - An alloy is usually harder and stronger than the pure metal that it is mostly made from.
    - Steel is iron with a little carbon, brass is copper with zinc, and bronze is copper with tin.
    - Alloys are not elements, so they do not appear in the periodic table.
  steps:
    - {question: "Do the smooth cards in a neat pack slide over each other easily or with difficulty?", answer: "easily", accepted: ["easy"], wrong: ["with difficulty"], smaller: "When you spread out a pack of cards, do they move easily or with difficulty?", why: "Smooth cards slide over each other easily, rather like the neat layers of atoms in a pure metal."}
    - {question: "Would two layers be easier or harder to slide if big lumps stuck out between them and caught?", answer: "harder", accepted: ["more difficult"], wrong: ["easier"], smaller: "Is a sledge easier or harder to pull over big stones than over smooth snow?", why: "Layers are harder to slide when lumps catch between them, so spoiling a neat pattern gets in the way of sliding."}
    - {question: "A metal bends when its layers slide, so would jamming the layers make it easier or harder to bend?", answer: "harder", accepted: ["more difficult"], wrong: ["easier"], smaller: "Is a jammed drawer easier or harder to move?", why: "Jammed layers make a metal harder to bend, because bending it into a new shape needs the layers to slide."}
  beliefs:
    - belief: Thinks that a pure metal is always strongest.
      said: ["pure metals are always the strongest", "mixing things in always makes metal weaker"]
      counter: {question: "Jewellers mix copper into gold so that rings keep their shape, so which bends more easily, the pure gold or the mixed gold?", answer: "the pure gold", accepted: ["pure"], wrong: ["the mixed gold"], why: "Pure gold bends more easily than mixed gold, so mixing something in can make a metal stronger."}
    - belief: Thinks that every metal material is an element.
      said: ["steel is an element", "brass is in the periodic table"]
      counter: {question: "Brass is made by melting copper and zinc together, so does it hold one kind of atom or two?", answer: "two", accepted: ["2", "more than one"], wrong: ["one"], why: "Brass holds two kinds of atom, so it is not an element."}
    - belief: Thinks that an alloy is one metal coated with another.
      said: ["an alloy is a metal with a coating on it", "the other metal is only on the outside of an alloy"]
      counter: {question: "Copper and zinc are melted and stirred well to make brass, so is the zinc only on the outside or all the way through?", answer: "all the way through", accepted: ["through", "everywhere"], wrong: ["only on the outside"], why: "The zinc goes all the way through brass, so an alloy is a mixture and not a coating."}
    - belief: Thinks that an alloy is hard because the added element is hard.
      said: ["steel is hard because carbon is hard", "you add a harder metal to make it hard", "two soft metals must make a soft alloy"]
      counter: {question: "Soft copper mixed with even softer tin makes bronze that is hard enough for swords, so must the added metal be hard or can it be soft?", answer: "it can be soft", accepted: ["soft", "can be soft"], wrong: ["it must be hard"], why: "The added metal can be soft, so an alloy's hardness comes from how the atoms fit together."}
    - belief: Thinks that an alloy is harder because it is heavier.
      said: ["alloys are harder because they are heavier", "there is more metal in it so it is stronger", "the extra weight makes it hard"]
      counter: {question: "Mixing light copper into heavy gold makes a harder ring, so is that ring heavier or lighter than a pure gold one of the same size?", answer: "lighter", accepted: ["the lighter one"], wrong: ["heavier"], why: "The harder mixed gold is lighter, so extra weight is not what makes an alloy hard."}
    - belief: Thinks that the atoms themselves change in an alloy.
      said: ["the atoms get harder", "the two metals turn into a new element", "there are special steel atoms"]
      counter: {question: "If you mix marbles in with ball bearings, does each ball change or only the way that they pack together?", answer: "the way they pack", accepted: ["packing", "the way", "the pattern"], wrong: ["each ball changes"], why: "Only the packing changes, just as an alloy has the same atoms in a less regular pattern."}
  transfer: {question: "Which would make a harder tool, pure copper or copper with some tin mixed in?", answer: "copper with tin", accepted: ["with tin", "bronze", "the mixture"], wrong: ["pure copper"], why: "Copper with tin is harder, because the different sized tin atoms stop the layers sliding easily."}
  asked:
    - ["How do you mix solid metals?", "To make an alloy, metals are usually melted, stirred together and left to cool."]
    - ["Is an alloy a compound?", "An alloy counts as a mixture, because the amounts of its elements can be varied."]
    - ["What is stainless steel?", "Stainless steel is an alloy of iron with chromium, which helps it resist rusting."]
    - ["What does 18 carat gold mean?", "In 18 carat gold, 18 parts out of 24 by mass are gold and the rest are other metals."]
    - ["Why use pure metals at all?", "Pure metals are better for some jobs, as pure copper conducts electricity better than its alloys."]
    - ["Why is pure metal soft?", "In a pure metal the atoms are all the same size, so their neat layers slide over each other easily."]
    - ["How does carbon make iron harder?", "Small carbon atoms squeeze between the iron atoms and push the layers out of line, so they cannot slide easily."]
    - ["Is steel the same as iron?", "Steel is mostly iron, with a little carbon and sometimes other elements mixed in."]
    - ["Does more carbon always make steel better?", "More carbon makes steel harder, but too much makes it brittle, so that it cracks instead of bending."]
    - ["How can steel be an alloy if carbon isn't a metal?", "An alloy has to be mainly metal, but the elements mixed into it can be non-metals."]
    - ["What is the difference between brass and bronze?", "Brass is copper mixed with zinc, and bronze is copper mixed with tin."]
    - ["Why aren't rings made of pure gold?", "Pure gold is so soft that a ring would easily bend and scratch."]
    - ["Can you see the different metals in an alloy?", "You cannot see the separate metals with your eyes, because they are mixed far too finely."]
    - ["Why isn't steel in the periodic table?", "The periodic table lists only elements, and steel is a mixture."]
    - ["Can you separate an alloy again?", "An alloy can be separated, but it is difficult, and usually takes great heat, chemical reactions or electricity."]
    - ["Which things at home are alloys?", "Most cutlery, keys, coins and taps are made of alloys."]
    - ["Why doesn't a metal fall apart when its layers slide?", "Tiny moving particles called electrons keep attracting the atoms together, wherever the layers slide to."]
    - ["Do the atoms bend when a metal bends?", "The atoms do not bend. They shift into new places as their layers slide."]
    - ["Are alloys only made to be harder?", "Alloys are also made to resist rust, to melt more easily or to have a different colour."]
    - ["What alloy are aeroplanes made of?", "Many aeroplanes are made mainly of aluminium alloys, which are light but much stronger than pure aluminium."]
    - ["Can you still bend an alloy?", "Most alloys can still be bent, as a steel paper clip can. It just takes more force than for the pure metal."]
  glossary:
    distort: To distort something is to push it out of its regular shape.
    atom: An atom is the smallest particle of an element that is still that element.
    brittle: A brittle material snaps or shatters instead of bending.
    carat: Carats tell you how many parts out of 24 of a metal are gold.
    alloy: An alloy is a mixture of a metal with other elements.
    element: An element is a substance made of only one kind of atom.

- topic: Atoms and molecules in particle diagrams
  idea: In a particle diagram each circle is an atom and a joined group is a molecule, and a mixture shows more than one kind of particle.
  problems:
    - A box shows identical particles, each with one black circle joined to two white circles, so what does it show? A pure compound.
    - A box shows pairs of black circles and separate pairs of white circles, so what does it show? A mixture of two elements.
    - What is the difference between an atom and a molecule? A molecule is two or more atoms chemically joined together.
  facts:
    - In a particle diagram, each circle stands for one atom, and different colours or sizes stand for different elements.
    - A molecule is two or more atoms that are chemically joined, and they can be the same kind or different kinds.
    - A diagram of one element shows only one kind of atom, either single or joined.
    - A diagram of one compound shows different kinds of atom joined in the same way throughout.
    - A diagram of a mixture shows two or more kinds of particle that are not joined to each other.
  steps:
    - {question: "If three beads are glued into one clump, how many separate pieces can you pick up?", answer: "one", accepted: ["1", "one clump"], wrong: ["three"], smaller: "When you lift one glued bead, do the others come with it or stay behind?", why: "The glued beads make one piece, just as joined atoms move about together as one particle."}
    - {question: "A box holds many clumps, each with one red bead glued to two white beads, so how many kinds of clump are there?", answer: "one", accepted: ["1", "one kind"], wrong: ["two", "three"], smaller: "Are the clumps all alike or different from each other?", why: "There is one kind of clump, so a box can hold two colours of bead but only one kind of thing."}
    - {question: "A box holds red pairs and white pairs of beads, so is any red bead joined to a white one, or are they only side by side?", answer: "only side by side", accepted: ["side by side", "not joined", "mixed"], wrong: ["joined"], smaller: "In a pair of two red beads, how many white beads are there?", why: "The red and white pairs are only side by side, so the box holds two separate kinds of thing."}
  beliefs:
    - belief: Thinks that two colours in a diagram always show a mixture.
      said: ["there are two colours so it is a mixture", "different atoms means a mixture", "it cant be pure with two kinds of circle"]
      counter: {question: "Every pencil in a box has a red body and a white rubber, so does the box hold one kind of pencil or two?", answer: "one kind", accepted: ["one", "1"], wrong: ["two"], why: "The box holds one kind of pencil, just as matching molecules with two kinds of atom are one substance."}
    - belief: Thinks that every molecule is a compound.
      said: ["if the circles are joined it is a compound", "all molecules are compounds", "an element has to be single atoms"]
      counter: {question: "An oxygen molecule is two oxygen atoms joined, so how many different elements are in it?", answer: "one", accepted: ["1", "just oxygen"], wrong: ["two"], why: "An oxygen molecule has one element in it, so joined atoms are not always a compound."}
    - belief: Thinks that atoms and molecules are the same thing.
      said: ["a molecule is the same as an atom", "water is made of water atoms", "molecules are smaller than atoms"]
      counter: {question: "One water molecule is built from two hydrogen atoms and one oxygen atom, so which is bigger, the molecule or one of its atoms?", answer: "the molecule", accepted: ["molecule", "water"], wrong: ["one of its atoms", "the same"], why: "The molecule is bigger, because it is built from atoms as a word is built from letters."}
    - belief: Thinks that there is air between the particles.
      said: ["the gaps are full of air", "there is air between the molecules", "the white space is air"]
      counter: {question: "A diagram shows every particle of air in a box, so if you took them all out, would there be air left or nothing?", answer: "nothing", accepted: ["empty", "empty space", "none"], wrong: ["air"], why: "Nothing would be left, because the particles are the air and the gaps between them are empty."}
    - belief: Thinks that the colours in a diagram are the atoms' real colours.
      said: ["oxygen atoms are red", "atoms really are those colours", "the colour shows what the substance looks like"]
      counter: {question: "Oxygen atoms are often drawn red, so is the oxygen in the air around you red or colourless?", answer: "colourless", accepted: ["clear", "invisible", "no colour"], wrong: ["red"], why: "Oxygen is colourless, so the colours in a diagram are only labels."}
  transfer: {question: "A box shows some single black circles and some separate molecules of black joined to white, so is it one substance or a mixture?", answer: "a mixture", accepted: ["mixture", "two substances"], wrong: ["one substance"], why: "It is a mixture, because it holds two kinds of particle, one of an element and one of a compound."}
  asked:
    - ["What is the difference between an atom and a molecule?", "An atom is a single building block, and a molecule is two or more atoms joined together."]
    - ["What does each circle in a particle diagram mean?", "In diagrams of elements and compounds, each circle stands for one atom."]
    - ["What does it mean when the circles are touching?", "Circles that touch in a small group stand for atoms that are chemically joined in a molecule."]
    - ["How do I spot an element in a particle diagram?", "In a diagram of one element, all the circles are the same kind, whether they are single or joined."]
    - ["How do I spot a mixture in a particle diagram?", "A mixture shows at least two different kinds of particle that are not joined to each other."]
    - ["How do I spot a pure substance in a particle diagram?", "In a diagram of a pure substance, every separate particle is the same as all the others."]
    - ["Can a molecule be an element?", "A molecule belongs to an element if all its atoms are the same kind, as in oxygen gas."]
    - ["Are atoms really coloured balls?", "Atoms are not coloured balls. The circles and colours just help us to tell different kinds apart."]
    - ["What is in the gaps between the particles?", "The gaps between particles are empty space, with no air in them."]
    - ["Is a particle an atom or a molecule?", "Particle is a general word for a tiny piece, so it can mean either an atom or a molecule."]
    - ["Is there such a thing as a water atom?", "There are no water atoms. The smallest piece of water is a molecule, made of two hydrogen atoms and one oxygen atom."]
    - ["How many atoms can a molecule have?", "A molecule can have as few as two atoms. Some, such as DNA, have many millions."]
    - ["Is everything made of molecules?", "Some substances have no molecules. Helium is single atoms, while metals and salt are huge repeating patterns of particles."]
    - ["What are the sticks in a molecule model?", "The sticks stand for bonds, which are the attractions that hold atoms together. Real molecules have no sticks."]
    - ["Why are some circles bigger than others?", "Atoms of different elements have different sizes, so a different size of circle shows a different element."]
    - ["Do molecules break apart when water boils?", "Water molecules stay whole when water boils. They only move far away from each other."]
    - ["How many molecules are in a drop of water?", "A drop of water holds more than a thousand million million million molecules."]
    - ["Can a mixture have both elements and compounds in it?", "A mixture can hold both. Air has elements, such as oxygen, and compounds, such as carbon dioxide."]
  glossary:
    atom: An atom is the smallest particle of an element that is still that element.
    molecule: A molecule is a group of two or more atoms that are chemically joined.
    element: An element is a substance made of only one kind of atom.
    compound: A compound is a substance in which atoms of different elements are chemically joined.
    mixture: A mixture is two or more substances that are together but not chemically joined.

- topic: Naming compounds
  idea: A compound's name shows its elements, with any metal first, the ending -ide usually for two elements and the ending -ate when oxygen is there too.
  problems:
    - What is the name of the compound made from sodium and chlorine? Sodium chloride.
    - Which elements are in copper sulfate? Copper, sulfur and oxygen.
    - What does the di in carbon dioxide tell you? Each molecule has two oxygen atoms.
  facts:
    - When a metal joins a non-metal, the metal's name comes first and stays the same.
    - In a compound of two elements, the second name usually ends in -ide, as in oxide, chloride and sulfide.
    - The ending -ate shows that a compound also contains oxygen, as in sulfate, carbonate and nitrate.
    - In the name of a compound, mono means one, di means two and tri means three.
    - Hydroxides end in -ide but contain both hydrogen and oxygen.
  steps:
    - {question: "Magnesium and oxygen make magnesium oxide, so whose name stays the same, the metal's or the gas's?", answer: "the metal's", accepted: ["metal", "magnesium"], wrong: ["the gas's", "oxygen"], smaller: "Which word is still there in full in magnesium oxide, magnesium or oxygen?", why: "The metal's name stays the same, and it comes first in the compound's name."}
    - {question: "Oxygen becomes oxide and sulfur becomes sulfide, so which three letters end both new names?", answer: "ide", accepted: ["-ide", "i d e"], wrong: ["ate", "ine"], smaller: "What are the last three letters of oxide?", why: "Both new names end in -ide, which shows that the non-metal has joined another element."}
    - {question: "Iron sulfide holds iron and sulfur, and iron sulfate holds iron, sulfur and oxygen, so which extra element does -ate show?", answer: "oxygen", accepted: ["O"], wrong: ["sulfur", "iron"], smaller: "Which is in the list for iron sulfate but not for iron sulfide, sulfur or oxygen?", why: "The ending -ate shows oxygen, so a name can tell you about an element without spelling it out."}
  beliefs:
    - belief: Thinks that the non-metal keeps its own name.
      said: ["it is called sodium chlorine", "it makes magnesium oxygen", "you just put the two names together"]
      counter: {question: "Iron joined with oxygen is called iron oxide, so does the second element's name stay the same or change?", answer: "change", accepted: ["it changes", "changes to ide"], wrong: ["stay the same"], why: "The second name changes, and its new ending shows that the elements are joined in a compound."}
    - belief: Thinks that -ide and -ate mean the same.
      said: ["sulfide and sulfate are the same", "the ending doesnt matter", "copper and sulfur make copper sulfate"]
      counter: {question: "Copper sulfide is CuS and copper sulfate is CuSO₄, so do they hold the same elements or different ones?", answer: "different ones", accepted: ["different", "one has oxygen"], wrong: ["the same elements"], why: "They hold different elements, because the sulfate has oxygen too, so the ending matters."}
    - belief: Thinks that two words always mean two elements.
      said: ["copper sulfate has two elements", "there are two words so two elements", "carbonate is an element"]
      counter: {question: "Calcium carbonate is CaCO₃, and each capital letter starts an element, so how many elements does it hold?", answer: "three", accepted: ["3"], wrong: ["two"], why: "Calcium carbonate holds three elements, because the word carbonate stands for both carbon and oxygen."}
    - belief: Thinks that the non-metal is named first.
      said: ["it is oxygen magnesium", "the gas goes first", "it is called chlorine sodide"]
      counter: {question: "Table salt is sodium chloride and sodium is the metal, so does the metal's name come first or last?", answer: "first", accepted: ["at the start"], wrong: ["last"], why: "The metal's name comes first, and the non-metal follows with a changed ending."}
    - belief: Thinks that di counts the first element.
      said: ["dioxide means two carbons", "di means there are two of everything", "monoxide and dioxide are the same"]
      counter: {question: "Carbon dioxide is CO₂, so which element does it have two atoms of?", answer: "oxygen", accepted: ["O"], wrong: ["carbon", "both"], why: "It has two oxygen atoms, so di counts the element whose name it is attached to."}
  transfer: {question: "Zinc reacts with oxygen and nothing else, so what is the compound called?", answer: "zinc oxide", accepted: ["ZnO"], wrong: ["zinc oxygen", "zinc oxate", "oxygen zinc"], why: "The compound is zinc oxide, because the metal comes first and oxygen changes to oxide."}
  asked:
    - ["What does -ide mean in a chemical name?", "The ending -ide usually shows a compound of just two elements, such as sodium chloride."]
    - ["What does -ate mean in a chemical name?", "The ending -ate shows that the compound has oxygen in it as well as the elements named."]
    - ["Why does chlorine change to chloride?", "The new ending shows that the chlorine has joined another element, so it is no longer chlorine gas."]
    - ["Which element goes first in a compound's name?", "The metal goes first. With two non-metals, the one further left in the periodic table usually goes first."]
    - ["What is the difference between sulfide and sulfate?", "A sulfide has sulfur joined to another element, while a sulfate has oxygen as well."]
    - ["What do mono, di and tri mean?", "Mono means one, di means two and tri means three. They count the atoms of the element named just after them."]
    - ["Why isn't water called hydrogen oxide?", "Water had its everyday name long before anyone knew its elements, and chemists kept it."]
    - ["What is in a hydroxide?", "A hydroxide has hydrogen and oxygen joined with something else, usually a metal. It is an exception, with three elements but an -ide ending."]
    - ["What is in a carbonate?", "A carbonate has carbon and oxygen joined with something else, usually a metal."]
    - ["What is in a nitrate?", "A nitrate has nitrogen and oxygen joined with something else, usually a metal."]
    - ["Is chloride the same as chlorine?", "Chloride and chlorine behave very differently. Chlorine is a poisonous gas, while chloride is the form of it found in compounds such as table salt."]
    - ["Why does oxide end in -ide when it has oxygen in it?", "In a simple oxide, oxygen is one of just two elements. The ending -ate is for oxygen together with two or more others."]
    - ["Why is magnesium chloride not called dichloride?", "Chemists usually leave out mono and di when a compound has a metal in it, and use them for two non-metals."]
    - ["Why do chemicals have such long names?", "A long name tells any chemist which elements are in the substance, so that it is not muddled with another."]
    - ["Who decides the names of compounds?", "An international group of chemists, called IUPAC, agrees the naming rules."]
    - ["Is sulphur the same as sulfur?", "Sulphur and sulfur are two spellings of the same element. Scientists now use sulfur."]
    - ["What is the fluoride in toothpaste?", "The fluoride in toothpaste is a compound of the element fluorine, such as sodium fluoride, that helps to protect teeth."]
    - ["Can I work out a compound's name from its formula?", "For simple compounds, look up each symbol and name the metal first. Then use -ide for two elements, or usually -ate if oxygen is a third."]
  glossary:
    compound: A compound is a substance in which atoms of different elements are chemically joined.
    oxide: An oxide is a compound of oxygen and another element.
    chloride: A chloride is a compound of chlorine and another element.
    sulfate: A sulfate is a compound that contains a group of sulfur and oxygen atoms.

- topic: Counting protons, neutrons and electrons
  idea: The atomic number counts an atom's protons and so its electrons too, and the mass number minus the atomic number gives its neutrons.
  problems:
    - An aluminium atom has atomic number 13 and mass number 27, so how many neutrons does it have? 14.
    - An atom has 6 protons, 6 electrons and 8 neutrons, so what is its mass number? 14.
    - Two atoms have the same number of protons but different numbers of neutrons, so what are they called? Isotopes of the same element.
  facts:
    - The atomic number is the number of protons, and it decides which element an atom is.
    - An atom with no overall charge has as many electrons as protons.
    - The mass number is the number of protons plus the number of neutrons.
    - The number of neutrons is the mass number minus the atomic number.
    - Electrons are too light to count in the mass number.
    - Isotopes are atoms of the same element with different numbers of neutrons.
  steps:
    - {question: "A bag holds 3 red marbles, 4 blue marbles and some specks of dust, so how many heavy things does it hold?", answer: "seven", accepted: ["7"], wrong: ["three", "four"], smaller: "What is 3 add 4?", why: "The bag holds seven heavy marbles, just as an atom's mass number counts its two heavy kinds of particle together."}
    - {question: "A bag holds 9 marbles, and 4 are red and the rest blue, so how many are blue?", answer: "five", accepted: ["5"], wrong: ["thirteen", "nine", "four"], smaller: "What is 9 take away 4?", why: "Five are blue, so taking one kind away from the total tells you how many there are of the other kind."}
    - {question: "An atom has 4 positive protons, so how many negative electrons does it need for the charges to cancel?", answer: "four", accepted: ["4"], wrong: ["zero", "eight"], smaller: "How many minus ones cancel plus 4?", why: "It needs four electrons, so knowing the protons also tells you the electrons."}
  beliefs:
    - belief: Thinks that the mass number is the number of neutrons.
      said: ["the big number is the neutrons", "mass number means neutrons", "the neutrons are the same as the mass number"]
      counter: {question: "A class of 27 children has 13 girls, so is the number of boys 27 or fewer?", answer: "fewer", accepted: ["14", "less"], wrong: ["27"], why: "There are fewer, just 14, because 27 counts everyone, as the mass number counts both protons and neutrons."}
    - belief: Thinks that neutrons always equal protons.
      said: ["neutrons are the same as protons", "all three numbers are always equal", "the atomic number gives the neutrons too"]
      counter: {question: "A lithium nucleus has 7 particles and 3 of them are protons, so how many are neutrons?", answer: "four", accepted: ["4"], wrong: ["three"], why: "Four are neutrons, so the numbers of neutrons and protons do not have to match."}
    - belief: Thinks that electrons count in the mass number.
      said: ["add all three to get the mass number", "the mass is protons plus electrons", "electrons weigh the same as protons"]
      counter: {question: "If you weigh a bag of marbles on kitchen scales, do three specks of dust change the reading or leave it the same?", answer: "leave it the same", accepted: ["same", "no change"], wrong: ["change it"], why: "The dust leaves the reading the same, just as electrons are too light to count in the mass number."}
    - belief: Adds the two numbers to find the neutrons.
      said: ["add the mass number and atomic number", "you plus the two numbers for neutrons", "neutrons are both numbers together"]
      counter: {question: "A box holds 10 pens and 4 are red, so are there 14 other pens or 6?", answer: "6", accepted: ["six"], wrong: ["14"], why: "There are 6 other pens, because a part cannot be more than the total, so you subtract."}
    - belief: Thinks that changing the neutrons changes the element.
      said: ["more neutrons makes it a different element", "the mass number tells you the element", "all carbon atoms have the same mass"]
      counter: {question: "Every atom with 6 protons is carbon, so what is an atom with 6 protons and 8 neutrons?", answer: "carbon", accepted: ["still carbon"], wrong: ["oxygen", "a new element"], why: "The atom is still carbon, because only the number of protons decides the element."}
  transfer: {question: "A fluorine atom has atomic number 9 and mass number 19, so how many neutrons does it have?", answer: "10", accepted: ["ten"], wrong: ["9", "19", "28"], why: "Fluorine has 10 neutrons, because 19 particles in the nucleus minus 9 protons leaves 10."}
  asked:
    - ["Which number is the atomic number?", "The atomic number is the smaller of the two numbers by an element's symbol. For ordinary hydrogen they are both one."]
    - ["Why do you subtract to find the neutrons?", "The mass number counts protons and neutrons together, so taking away the protons leaves the neutrons."]
    - ["How do I find the number of electrons?", "An atom with no charge has as many electrons as protons, so use the atomic number."]
    - ["How do I find the mass number?", "Add the number of protons to the number of neutrons."]
    - ["Why don't electrons count in the mass number?", "An electron has only about one two-thousandth of the mass of a proton, which is too little to count."]
    - ["Is the mass number in grams?", "The mass number is not in grams. It is just a count of the protons and neutrons."]
    - ["Are there always as many neutrons as protons?", "The numbers often differ. Light atoms have about the same number of each, but heavy atoms have many more neutrons."]
    - ["What is an isotope?", "Isotopes are atoms of the same element that have different numbers of neutrons."]
    - ["Why is chlorine's mass 35.5 in the periodic table?", "Chlorine is a mix of atoms with mass numbers 35 and 37, and 35.5 is their average, allowing for how common each is."]
    - ["Can an atom have half a neutron?", "An atom always has a whole number of neutrons. Decimals in the periodic table are averages for many atoms."]
    - ["Can two elements have the same atomic number?", "Each element has its own atomic number, so atoms with the same number of protons are the same element."]
    - ["Can two elements have the same mass number?", "Atoms of different elements can share a mass number, if one has more protons and the other has more neutrons."]
    - ["What does the 14 in carbon-14 mean?", "The 14 is the mass number, so the atom has six protons and eight neutrons."]
    - ["How many neutrons does hydrogen have?", "Ordinary hydrogen has no neutrons, because its nucleus is a single proton."]
    - ["How do I count the electrons in an ion?", "Start from the atomic number. Take one away for each positive charge, or add one for each negative charge."]
    - ["Do isotopes react differently?", "Isotopes of an element react in almost exactly the same way, because they have the same number of electrons."]
    - ["Why do the protons decide the element?", "The number of protons sets how many electrons the atom holds, and those electrons decide how it reacts."]
    - ["Do I have to learn every atomic number?", "You can look atomic numbers up in the periodic table, so there is no need to learn them all."]
  glossary:
    atomic number: The atomic number is the number of protons in an atom.
    mass number: The mass number is the number of protons plus neutrons in an atom.
    isotope: Isotopes are atoms of the same element with different numbers of neutrons.
    nucleus: The nucleus of an atom is the tiny, heavy part at its centre.
    ion: An ion is an atom or group of atoms that has a charge because it has lost or gained electrons.

- topic: Natural and synthetic materials
  idea: Natural materials come from plants, animals or the ground, while synthetic materials are new substances that people make from natural resources by chemical reactions.
  problems:
    - Which is a synthetic material out of wool, cotton, nylon and wood? Nylon.
    - Which natural resource are most plastics made from? Crude oil or natural gas.
    - Why is glass called a manufactured material when sand is natural? Heating changes the sand and other ingredients into a new material.
  facts:
    - Wood, cotton, wool, silk and stone are natural materials.
    - Synthetic materials, such as nylon and polyester, are made by chemical reactions.
    - Every synthetic material is made from natural resources.
    - Most plastics are made from crude oil or natural gas, and glass is made mostly from sand.
    - Cutting, spinning or weaving a natural material does not make it synthetic.
    - Being natural or synthetic does not tell you whether a material is safe.
  steps:
    - {question: "Which grows on an animal, wool or nylon?", answer: "wool", accepted: ["the wool"], wrong: ["nylon"], smaller: "What does a farmer clip from a sheep?", why: "Wool grows on sheep, so some materials are found in nature already made."}
    - {question: "When a tree is sawn up to make a chair, is the chair still wood or a new substance?", answer: "still wood", accepted: ["wood", "the same"], wrong: ["a new substance"], smaller: "Is a plank cut from a log made of wood or of something else?", why: "The chair is still wood, so shaping a material does not change what it is."}
    - {question: "A factory turns runny black oil into a clear, solid bottle, so is the bottle still oil or a new substance?", answer: "a new substance", accepted: ["new", "plastic", "different"], wrong: ["still oil"], smaller: "Does a plastic bottle look and act like oil or like something different?", why: "The bottle is a new substance, so people can turn something from nature into a material that nature does not make."}
  beliefs:
    - belief: Thinks that anything from a factory is synthetic.
      said: ["a jumper is made in a factory so wool is man made", "if people made the object it is synthetic", "cotton is synthetic because it comes from a shop"]
      counter: {question: "A factory knits sheep's wool into a jumper, so who made the wool itself, the sheep or the factory?", answer: "the sheep", accepted: ["sheep"], wrong: ["the factory"], why: "The sheep made the wool, so the material is natural even though people made the jumper."}
    - belief: Thinks that synthetic materials are not made from anything natural.
      said: ["plastic doesnt come from nature at all", "scientists make it from nothing", "synthetic things dont use natural resources"]
      counter: {question: "Plastic is made from crude oil, so is crude oil invented in a lab or pumped from the ground?", answer: "pumped from the ground", accepted: ["ground", "the ground", "pumped"], wrong: ["invented in a lab"], why: "Crude oil is pumped from the ground, so even plastic starts from a natural resource."}
    - belief: Thinks that natural always means safe.
      said: ["natural things are always safe", "synthetic means poisonous", "natural is always better for you"]
      counter: {question: "Snake venom is natural, so is it harmless or dangerous?", answer: "dangerous", accepted: ["harmful", "poisonous"], wrong: ["harmless"], why: "Snake venom is dangerous, so being natural does not make something safe."}
    - belief: Thinks that a material is natural if its ingredients are.
      said: ["plastic is natural because oil is natural", "window glass is natural because it is sand", "it came from the ground so it is natural"]
      counter: {question: "Crude oil is found underground, so do oil wells bring up ready-made nylon or does it have to be made?", answer: "it has to be made", accepted: ["made", "in a factory"], wrong: ["ready-made nylon"], why: "Nylon has to be made by chemical reactions, so it is synthetic although its starting material is natural."}
    - belief: Thinks that only living things give natural materials.
      said: ["natural means it was alive", "stone isnt natural because it doesnt grow", "only plants and animals give natural materials"]
      counter: {question: "Were the rocks in a mountain made by people or there without any help from people?", answer: "there without people", accepted: ["without people", "natural", "already there"], wrong: ["made by people"], why: "Rocks formed without people, so a material can be natural without ever being alive."}
  transfer: {question: "Silk is spun by caterpillars and polyester is made from oil by reactions, so which is synthetic?", answer: "polyester", accepted: ["the polyester"], wrong: ["silk", "both"], why: "Polyester is synthetic, because people make it by chemical reactions, while silk comes ready made from an animal."}
  asked:
    - ["What does synthetic mean?", "Synthetic means made by people using chemical reactions."]
    - ["Is man-made the same as synthetic?", "Man-made and synthetic are often used in the same way, for materials that people make instead of finding them in nature."]
    - ["What is plastic made from?", "Most plastic is made from substances in crude oil or natural gas. Some is made from plants."]
    - ["How is glass made?", "Glass is made by melting sand with soda ash and limestone in a very hot furnace, then cooling it."]
    - ["Is paper natural or man-made?", "Paper is a manufactured material, but it is made from natural fibres, usually from wood."]
    - ["Where does cotton come from?", "Cotton is the fluffy fibre that grows around the seeds of the cotton plant."]
    - ["Is rubber natural or synthetic?", "Rubber can be either. Natural rubber comes from a milky liquid in rubber trees, and synthetic rubber is made from oil."]
    - ["Are metals natural?", "Metal elements occur in nature, but most have to be extracted from rocks. Alloys such as steel and brass are made by people."]
    - ["Why do people make synthetic materials?", "Synthetic materials can be designed for a job, and they are often cheaper, lighter or longer lasting than natural ones."]
    - ["Are natural materials always better for the planet?", "Natural materials can do harm too. Growing cotton takes a lot of water and land, while making nylon uses oil."]
    - ["Are my clothes natural or synthetic?", "The label tells you. Cotton, wool, linen and silk are natural, while polyester, nylon and acrylic are synthetic."]
    - ["Where does crude oil come from?", "Crude oil formed from the remains of tiny living things from the sea that were buried for millions of years."]
    - ["Do natural materials have chemicals in them?", "Every material is made of chemicals, whether it is natural or synthetic. Even water is a chemical."]
    - ["Can a synthetic substance be the same as a natural one?", "A synthetic substance can be identical to a natural one. Vitamin C from a factory has the same molecules as vitamin C from an orange."]
    - ["Is brick a natural material?", "Brick is manufactured. It is made by baking natural clay until it changes into a new, hard material."]
    - ["Are medicines natural or synthetic?", "Medicines can be either. Many, such as aspirin, are made in factories but were inspired by substances in plants."]
    - ["Can natural resources run out?", "Resources such as oil can run out, because they take millions of years to form. Wood and cotton can be regrown."]
    - ["Why is plastic so different from the oil it is made from?", "Chemical reactions join the atoms in new ways, and the new substance has its own properties."]
  glossary:
    synthetic: A synthetic material is made by people using chemical reactions.
    natural resource: A natural resource is something useful that people take from nature.
    crude oil: Crude oil is a natural liquid mixture from underground that is used to make fuels and plastics.
    manufactured: Something manufactured is made by people, usually in a factory.
    fibre: A fibre is a very thin thread.

- topic: Polymers and why plastic lasts so long
  idea: Plastics are polymers, made of very long molecules built from small repeating units, and most do not rot because microbes can hardly break those chains.
  problems:
    - What name is given to a very long molecule made of many small repeating units? A polymer.
    - An apple core and a plastic bag are buried for a year, so why is only the bag left? Microbes can break down the apple but not the plastic.
    - Why is it better to reuse or recycle plastic than to throw it away? It saves oil and leaves less long-lasting waste.
  facts:
    - A polymer is a very long molecule made by joining many small molecules called monomers.
    - Plastics are synthetic polymers, while starch, wool and silk are made of natural polymers.
    - Most plastics are light, waterproof, unreactive and easy to shape.
    - A biodegradable material can be broken down by microbes, and most plastics are not biodegradable.
    - Sunlight and waves slowly break plastic into tiny pieces, which are still plastic.
    - Many plastics can be sorted, melted and shaped into new things.
  steps:
    - {question: "If you link hundreds of matching paper clips end to end, what do you make?", answer: "a chain", accepted: ["chain", "a long chain", "a line"], wrong: ["a powder", "one big clip"], smaller: "Do clips linked end to end make a long chain or a powder?", why: "Linked clips make a long chain, just as many small molecules can join into one very long one."}
    - {question: "An apple core rots away in soil, so what is feeding on it, tiny living things or the darkness?", answer: "tiny living things", accepted: ["microbes", "bacteria", "mould", "germs"], wrong: ["the darkness"], smaller: "Is the mould on old fruit a living thing or just dust?", why: "Tiny living things feed on the core, so a thing rots only if they can use it as food."}
    - {question: "A plastic bottle dug up after twenty years is still whole, so have the tiny living things in the soil eaten it or left it?", answer: "left it", accepted: ["left", "not eaten"], wrong: ["eaten it"], smaller: "If food is still whole on a plate, has it been eaten or left?", why: "They have left the bottle, which shows that they can hardly break down its long molecules."}
  beliefs:
    - belief: Thinks that buried plastic soon rots.
      said: ["plastic rots if you bury it", "everything rots away in a few weeks", "the bag will turn into soil"]
      counter: {question: "A plastic compost bin stands for years while the peelings inside rot, so has the bin rotted too or stayed whole?", answer: "stayed whole", accepted: ["whole", "stayed", "not rotted"], wrong: ["rotted too"], why: "The bin stays whole while the peelings rot, so microbes that break down food leave most plastic alone."}
    - belief: Thinks that plastic has gone once it breaks into tiny bits.
      said: ["it breaks up so it is gone", "plastic dissolves in the sea", "tiny bits dont count as plastic"]
      counter: {question: "If you snip a plastic straw into specks, are the specks still plastic or have they become soil?", answer: "still plastic", accepted: ["plastic"], wrong: ["soil"], why: "The specks are still plastic, so breaking into bits is different from rotting away."}
    - belief: Thinks that plastic does not rot because it is hard.
      said: ["plastic is too hard to rot", "it lasts because it is strong", "only soft things rot"]
      counter: {question: "Which rots away first in a wood, a hard fallen twig or a soft plastic bag?", answer: "the twig", accepted: ["twig", "the wood"], wrong: ["the plastic bag"], why: "The hard twig rots first, so what matters is whether microbes can digest a material and not how hard it is."}
    - belief: Thinks that every polymer is a plastic.
      said: ["polymer just means plastic", "all polymers are man made", "nothing natural is a polymer"]
      counter: {question: "The starch in a potato is a long chain of repeating sugar units, so was that polymer made by a plant or a factory?", answer: "a plant", accepted: ["plant", "the potato"], wrong: ["a factory"], why: "A plant made the starch, so polymers can be natural and are not all plastics."}
    - belief: Thinks that all plastics are the same.
      said: ["all plastic is the same stuff", "you can melt all plastics together", "every plastic can be recycled the same way"]
      counter: {question: "Cling film and a toy building brick are both plastic, so do they behave the same or differently?", answer: "differently", accepted: ["different", "one is stretchy"], wrong: ["the same"], why: "They behave differently, because there are many kinds of plastic, which is why it is sorted for recycling."}
  transfer: {question: "A cotton sock and a nylon sock are buried, and microbes can digest only cotton, so which is still there years later?", answer: "the nylon sock", accepted: ["nylon"], wrong: ["the cotton sock", "neither"], why: "The nylon sock is still there, because microbes can hardly break down its long molecules."}
  asked:
    - ["What is a polymer?", "A polymer is a very long molecule made of many small units joined together, like a chain of paper clips."]
    - ["What is a monomer?", "A monomer is a small molecule that joins with many others to make a polymer."]
    - ["Why doesn't plastic rot?", "Things rot when microbes digest them, and most microbes have no way to cut up the long molecules in plastic."]
    - ["How long does plastic last?", "Some plastics may last for hundreds of years. Nobody knows exactly, because plastic has not existed for that long."]
    - ["What does biodegradable mean?", "Biodegradable means that living things, such as bacteria and fungi, can break it down."]
    - ["Are there plastics that rot?", "Some plastics are designed to rot, but many of those need a hot factory composter and still last a long time in the sea."]
    - ["What are microplastics?", "Microplastics are bits of plastic smaller than five millimetres. Many come from bigger plastic things wearing out or breaking up."]
    - ["How does plastic harm animals?", "Animals can get tangled in plastic, or swallow it so that it blocks their gut."]
    - ["Why do we use plastic if it causes problems?", "Plastic is cheap, light, waterproof and easy to shape, and it keeps food and medical equipment clean."]
    - ["How is plastic recycled?", "Plastic is sorted by kind, washed, chopped up, melted and shaped into new things."]
    - ["Why can't all plastic be recycled?", "Some plastics do not melt, and others are too dirty or too mixed with other materials to separate."]
    - ["Why not just burn waste plastic?", "Burning plastic makes carbon dioxide and can give off poisonous fumes. Some is burned in special furnaces, but never burn it yourself."]
    - ["Why can a plastic bag stretch?", "The long, tangled molecules in the bag straighten out and slide past each other when you pull."]
    - ["Why are some plastics hard and others bendy?", "Different plastics have different chains. Chains that are stiff or linked together make a hard plastic, while chains that move easily make a bendy one."]
    - ["Are there polymers in my body?", "Your body has many natural polymers, including DNA and the proteins in your hair and muscles."]
    - ["Why do so many plastic names start with poly?", "Poly means many, so polystyrene is made from many small molecules of styrene."]
    - ["Can anything eat plastic?", "A few microbes can slowly break down certain plastics, but far too slowly to clear up our waste."]
    - ["Why does wood rot if it is made of polymers too?", "Fungi and bacteria have had millions of years to evolve ways of digesting wood's polymers. Plastics are new, with different chains."]
  glossary:
    polymer: A polymer is a very long molecule made of many small repeating units.
    monomer: A monomer is a small molecule that joins with others to make a polymer.
    biodegradable: A biodegradable material can be broken down by living things.
    microbe: A microbe is a living thing too small to see without a microscope.
    molecule: A molecule is a group of two or more atoms that are chemically joined.

- topic: Identifying a substance from its properties
  idea: A substance is identified by properties that do not depend on its amount or shape, such as melting point, density and whether it dissolves.
  problems:
    - Which would best help to identify an unknown metal, its mass, its length, its shape or its density? Its density.
    - Three white powders look alike, so how could you tell which is which? Test properties such as dissolving and fizzing in vinegar, and compare them with known results.
    - A bar of a pure substance is cut in half, so which stays the same out of mass, volume and melting point? Its melting point.
  facts:
    - Each pure substance has its own set of properties that can be used to identify it.
    - Melting point, boiling point, density and solubility stay the same however much of a substance there is.
    - Mass, volume and shape depend on the sample, so alone they cannot identify a substance.
    - Different substances can share one property, so several tests give a surer answer.
    - A physical property can be tested without making a new substance, while a chemical property describes how a substance reacts.
  steps:
    - {question: "Sugar and salt are both white grains, so is colour enough to tell them apart or do you need another clue?", answer: "another clue", accepted: ["another", "need more", "not enough"], wrong: ["colour is enough"], smaller: "Are sugar and salt the same colour or different colours?", why: "You need another clue, because different substances can look alike."}
    - {question: "You can weigh out 10 g of sugar or 10 g of sand, so does a mass of 10 g tell you the substance or only the amount?", answer: "only the amount", accepted: ["amount", "how much"], wrong: ["the substance"], smaller: "Could a 10 g heap be several different things or only one?", why: "A mass tells you only the amount, so it cannot show what something is made of."}
    - {question: "A small ice cube melts at 0 °C, so at what temperature does a huge block of the same ice melt?", answer: "0 °C", accepted: ["0", "zero", "the same"], wrong: ["10 °C", "100 °C"], smaller: "Is a huge block of ice the same substance as a small cube or a different one?", why: "The huge block also melts at 0 °C, so some properties belong to the substance whatever its size."}
  beliefs:
    - belief: Thinks that things that look alike are the same substance.
      said: ["they look the same so they are the same", "it is clear so it is water", "it is gold coloured so it is gold"]
      counter: {question: "White vinegar looks just like water, so are they the same liquid or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"], why: "Vinegar and water are different, so looks alone cannot identify a substance."}
    - belief: Thinks that mass or size identifies a substance.
      said: ["just weigh it to find out what it is", "they weigh the same so they are the same stuff", "the bigger one must be a different metal"]
      counter: {question: "A bag of flour and a bag of sand each weigh one kilogram, so are they the same substance or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"], why: "Flour and sand are different although they weigh the same, so mass alone cannot identify a substance."}
    - belief: Thinks that a bigger sample has a higher melting or boiling point.
      said: ["more water boils at a higher temperature", "a big piece has a higher melting point", "half as much melts at half the temperature"]
      counter: {question: "A cup of water boils at 100 °C, so does a kettle holding four cups boil at 100 °C or 400 °C?", answer: "100 °C", accepted: ["100", "the same"], wrong: ["400 °C"], why: "The kettle boils at 100 °C too, so more water takes longer to heat but has the same boiling point."}
    - belief: Thinks that one matching test proves what a substance is.
      said: ["it dissolves so it must be salt", "one test is enough", "it is shiny so it has to be silver"]
      counter: {question: "Salt and sugar both dissolve in water, so if a powder dissolves, must it be salt or could it be something else?", answer: "something else", accepted: ["could be sugar", "sugar", "either"], wrong: ["it must be salt"], why: "The powder could be something else, so one matching property is not enough to be sure."}
    - belief: Thinks that changing the shape changes the substance's properties.
      said: ["if you squash it it is a different material", "cutting it changes what it is", "the powder has different properties so it isnt sugar"]
      counter: {question: "A steel paper clip sticks to a magnet, so after you straighten it does it still stick or stop sticking?", answer: "still stick", accepted: ["sticks", "still sticks"], wrong: ["stop sticking"], why: "The straightened clip still sticks, so that property belongs to the steel and not to its shape."}
  transfer: {question: "Two pure lumps have different masses but the same density and melting point, so are they probably the same substance or different ones?", answer: "the same substance", accepted: ["same", "the same"], wrong: ["different ones"], why: "They are probably the same substance, because density and melting point depend on the material while mass depends on the amount."}
  asked:
    - ["What is a characteristic property?", "A characteristic property belongs to a substance however much of it you have, as its melting point does."]
    - ["Why can't mass tell you what a substance is?", "You can have a large or small mass of any substance, so mass only tells you how much there is."]
    - ["Why does density help to identify a substance?", "Every piece of a pure substance has the same density in the same conditions, so you can compare it with known values."]
    - ["Why doesn't density change when you cut something in half?", "Cutting halves both the mass and the volume, so each bit is packed just as tightly as before."]
    - ["Why can't I taste a powder to find out what it is?", "An unknown powder could be poisonous or could burn you, so it must never be tasted."]
    - ["How can you tell baking soda from salt?", "Baking soda fizzes in vinegar, and salt does not."]
    - ["How can you tell cornflour from other white powders?", "Cornflour is starch, so it turns iodine solution blue-black. It also makes cold water cloudy instead of dissolving."]
    - ["How can you tell sugar from salt without tasting?", "When a teacher heats them, sugar melts and turns brown, while salt stays as white grains."]
    - ["What is a physical property?", "A physical property is one that you can test without making a new substance, such as colour, hardness or melting point."]
    - ["What is a chemical property?", "A chemical property describes how a substance reacts, such as whether it burns, rusts or fizzes in acid."]
    - ["Is melting point a physical or chemical property?", "Melting point is a physical property, because melting makes no new substance."]
    - ["Is being able to burn a physical or chemical property?", "Being able to burn is a chemical property, because burning makes new substances."]
    - ["Is colour a good way to identify a substance?", "Colour is only a first clue, because many substances share a colour and a trace of something else can change it."]
    - ["Why do you need more than one test?", "Two substances may give the same result in one test, but they are unlikely to match in several."]
    - ["Can two substances have the same melting point?", "Two substances can melt at almost the same temperature, so you check another property as well."]
    - ["How can you tell real gold from fool's gold?", "Real gold is much denser, and it flattens when hit, while fool's gold shatters."]
    - ["Doesn't a big block of ice need a higher temperature to melt?", "A big block needs more energy and more time, but it melts at the same temperature as a small cube."]
    - ["Who needs to identify unknown substances?", "Police scientists, doctors, geologists and food inspectors all test substances to find out what they are."]
  glossary:
    property: A property is something about a substance that you can observe or test.
    density: Density is how much mass is packed into a certain amount of space.
    melting point: The melting point is the temperature at which a solid turns into a liquid.
    solubility: Solubility is the most of a substance that can dissolve in a certain amount of liquid.
    identify: To identify something is to find out what it is.
