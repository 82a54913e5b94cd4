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
    - {question: "What must an umbrella stop from getting through?", answer: "rain", accepted: ["water"], wrong: ["air", "sound"], smaller: "What falls from the sky when you need an umbrella?"}
    - {question: "Which would keep rain off you better, a sheet of tissue or a sheet of plastic?", answer: "plastic", accepted: ["the plastic sheet"], wrong: ["tissue"], smaller: "Which does not go soggy, tissue or plastic?"}
    - {question: "Which would mop up a spill better, a sheet of tissue or a sheet of plastic?", answer: "tissue", accepted: ["the tissue", "paper"], wrong: ["plastic"], smaller: "Which soaks up water, tissue or plastic?"}
    - {question: "Does an umbrella's colour make it keep off more rain, or make no difference?", answer: "no difference", accepted: ["none", "it does not matter"], wrong: ["more rain"], smaller: "Would changing a red umbrella for a blue one keep you drier or make no difference?"}
  beliefs:
    - belief: Thinks that a hard material cannot break easily.
      said: ["hard things dont break", "hard means the same as unbreakable"]
      counter: {question: "Which is more likely to smash when dropped, a hard glass or a soft rubber ball?", answer: "the glass", accepted: ["glass"], wrong: ["the rubber ball"]}
    - belief: Thinks that the strongest material is best for every job.
      said: ["the strongest material is always best", "you should just pick the strongest one"]
      counter: {question: "Which would make better socks, strong steel or soft wool?", answer: "wool", accepted: ["soft wool"], wrong: ["steel"]}
    - belief: Thinks that only cloth counts as a material.
      said: ["material only means cloth", "wood and metal are not materials"]
      counter: {question: "Builders order bricks, wood and glass as building materials, so does material mean only cloth or any stuff that things are made from?", answer: "any stuff", accepted: ["any", "anything"], wrong: ["only cloth"]}
  transfer: {question: "Which matters more for the front of a fish tank, being see-through or being stretchy?", answer: "being see-through", accepted: ["see through", "transparent", "clear"], wrong: ["being stretchy"]}
  asked:
    - ["Does material just mean cloth?", "In science a material is any stuff that things are made from, such as wood, glass or cloth."]
    - ["What is the difference between an object and a material?", "An object is a thing such as a spoon, and a material is what it is made of, such as steel."]
    - ["How do you test which material is harder?", "To test which of two materials is harder, try to scratch each with the other, because the harder one marks the softer one."]
    - ["Why are some things made of several materials?", "Different parts of an object do different jobs, so they need different properties."]
    - ["What if two materials would both work?", "When two materials would both do a job, people compare things such as cost, weight and harm to the environment."]
  glossary:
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
    - {question: "Which is shinier, kitchen foil or a lump of charcoal?", answer: "kitchen foil", accepted: ["foil"], wrong: ["charcoal"], smaller: "Which looks more like a mirror, kitchen foil or charcoal?"}
    - {question: "Which bends without snapping, a paper clip or a stick of charcoal?", answer: "the paper clip", accepted: ["clip"], wrong: ["the charcoal"], smaller: "Which could you bend into a new shape, the paper clip or the charcoal?"}
    - {question: "Which gets hot sooner in a bowl of soup, a steel spoon or a wooden spoon?", answer: "the steel spoon", accepted: ["steel", "metal"], wrong: ["the wooden spoon"], smaller: "Which handle would warm your fingers, the steel spoon or the wooden spoon?"}
    - {question: "In a torch's wires, which part carries the electricity, the copper inside or the plastic outside?", answer: "the copper", accepted: ["copper", "inside", "the metal"], wrong: ["the plastic"], smaller: "The plastic on a wire blocks electricity, so which part must carry it?"}
  beliefs:
    - belief: Thinks that every metal is magnetic.
      said: ["all metals are magnetic", "if it doesnt stick to a magnet it isnt metal"]
      counter: {question: "Kitchen foil does not stick to a magnet, so is it made of metal or of paper?", answer: "metal", accepted: ["aluminium"], wrong: ["paper"]}
    - belief: Thinks that anything hard or shiny is a metal.
      said: ["if it is shiny it must be a metal", "anything hard is a metal"]
      counter: {question: "A marble is hard and shiny and you can see through it, so is it metal or glass?", answer: "glass", accepted: ["not metal"], wrong: ["metal"]}
    - belief: Thinks that every metal is a hard solid.
      said: ["all metals are hard and solid", "a liquid cant be a metal"]
      counter: {question: "Mercury is a shiny element that conducts electricity well and can be poured, so is that metal a solid or a liquid?", answer: "a liquid", accepted: ["liquid"], wrong: ["a solid"]}
  transfer: {question: "A new element is shiny, flattens when hammered and lets electricity through, so is it a metal or a non-metal?", answer: "a metal", accepted: ["metal"], wrong: ["a non-metal"]}
  asked:
    - ["Are all metals hard?", "Some metals are soft, and sodium can be cut with a knife."]
    - ["Why do metals conduct electricity?", "Metals contain tiny charged particles called electrons that are free to move through them."]
    - ["Why do some metals look dull?", "Many metals react with the air and get a dull coat, but they are shiny underneath."]
    - ["Where are the metals in the periodic table?", "Metals fill the left and middle of the periodic table, and most non-metals are at the upper right."]
    - ["Is wood a non-metal?", "Wood is not a metal, but chemists keep the name non-metal for elements such as carbon, oxygen and sulfur."]
  glossary:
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
    - {question: "If you take apart a model built only from red bricks, how many colours of brick do you get?", answer: "one", accepted: ["1", "just red"], wrong: ["two", "lots"], smaller: "Every brick is red, so is that one colour or two?"}
    - {question: "If red bricks are clicked together in pairs, how many kinds of brick are there?", answer: "one", accepted: ["1", "just red"], wrong: ["two"], smaller: "Does a red brick joined to a red brick show one colour or two?"}
    - {question: "Which could be sorted into two different piles by colour, an all-red model or a red and blue model?", answer: "red and blue", accepted: ["the red and blue model", "the second"], wrong: ["the all-red model"], smaller: "Which has two colours in it, all red or red and blue?"}
  beliefs:
    - belief: Thinks that anything pure or natural is an element.
      said: ["water is an element because it is pure", "anything natural is an element"]
      counter: {question: "Pure water can be split into hydrogen and oxygen, so does it hold one kind of atom or two?", answer: "two", accepted: ["2"], wrong: ["one"]}
    - belief: Thinks that joined atoms always make a compound.
      said: ["oxygen is a compound because it has two atoms", "if atoms are joined it cant be an element"]
      counter: {question: "If you join two identical red beads, do you have one kind of bead or two kinds?", answer: "one kind", accepted: ["one", "1"], wrong: ["two kinds"]}
    - belief: Thinks that atoms of an element are just small bits sitting inside it.
      said: ["copper has atoms in it with copper stuff in between", "atoms are little bits floating inside the metal"]
      counter: {question: "If you take every brick away from a model built only of bricks, how much of the model is left?", answer: "none", accepted: ["nothing", "zero"], wrong: ["some of it"]}
  transfer: {question: "Diamond holds only carbon atoms, and sugar holds carbon, hydrogen and oxygen atoms, so which is an element?", answer: "diamond", accepted: ["the diamond", "carbon"], wrong: ["sugar", "both"]}
  asked:
    - ["How small is an atom?", "Several hundred thousand atoms in a row would only reach across one human hair."]
    - ["Aren't earth, air, fire and water the elements?", "People once called earth, air, fire and water elements, but none of them is made of just one kind of atom."]
    - ["What is the difference between an atom and an element?", "An atom is one tiny particle, and an element is a substance whose atoms are all of one kind."]
    - ["How can so few elements make everything?", "Atoms join in many different ways, just as a few letters make thousands of words."]
    - ["What makes one kind of atom different from another?", "The atoms of each element have their own number of tiny particles called protons."]
  glossary:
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
    - {question: "If you shake steel paper clips together with rice, does a magnet still attract the clips or ignore them?", answer: "still attracts them", accepted: ["attracts", "picks them up"], wrong: ["ignores them"], smaller: "When steel clips lie on top of rice, does a magnet still attract them or ignore them?"}
    - {question: "Which is easier to sort by colour, loose red and blue beads or red beads glued to blue ones?", answer: "the loose beads", accepted: ["loose"], wrong: ["the glued beads"], smaller: "Which can you pick out one at a time, the loose beads or the glued beads?"}
    - {question: "Hydrogen and oxygen are gases that can join to make water, so is water just like them or very different?", answer: "very different", accepted: ["different"], wrong: ["just like them"], smaller: "Is a drink of water just like a gas or very different?"}
  beliefs:
    - belief: Thinks that a compound keeps the properties of its elements.
      said: ["a compound acts just like the elements in it", "water should burn because it has hydrogen in it"]
      counter: {question: "Hydrogen burns easily and water contains hydrogen, so does water on a bonfire catch light or put it out?", answer: "put it out", accepted: ["puts it out", "it does not burn"], wrong: ["catch light"]}
    - belief: Thinks that anything that looks the same all through is a compound.
      said: ["salty water is a compound because it all looks the same", "you can always see the bits in a mixture"]
      counter: {question: "Sugary water looks the same all through, so can you make it with only one exact amount of sugar or with many different amounts?", answer: "many different amounts", accepted: ["many", "different", "any"], wrong: ["one exact amount"]}
    - belief: Thinks that any two elements put together are a compound.
      said: ["if there are two elements it must be a compound", "just mixing two elements makes a compound"]
      counter: {question: "Iron filings are stirred with sulfur and a magnet pulls them straight out again, so were the two joined or only mixed?", answer: "only mixed", accepted: ["mixed", "not joined"], wrong: ["joined"]}
  transfer: {question: "A box holds hydrogen gas and oxygen gas that have not joined together, so is it a mixture or a compound?", answer: "a mixture", accepted: ["mixture"], wrong: ["a compound"]}
  asked:
    - ["What does chemically joined mean?", "Chemically joined atoms are held together by strong attractions called bonds."]
    - ["Can you split a compound up again?", "A compound can be split by a chemical reaction, often by using heat or electricity."]
    - ["Can a mixture have compounds in it?", "A mixture can contain compounds, as sea water contains water and salt."]
    - ["Is a molecule the same as a compound?", "A molecule is a group of joined atoms, and it belongs to a compound only if the atoms are of different elements."]
    - ["How do I spot a compound in a particle diagram?", "A diagram of one compound shows different kinds of atom joined together in the same way throughout."]
  glossary:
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
    - {question: "If every name starts with one capital letter, how many names are in AlJoSam?", answer: "three", accepted: ["3"], wrong: ["seven", "one"], smaller: "How many capital letters are in AlJoSam?"}
    - {question: "In a fruit code, A₂B means two apples and one banana, so how many apples are in A₃B?", answer: "three", accepted: ["3"], wrong: ["one", "two"], smaller: "Which number comes just after the A in A₃B?"}
    - {question: "In a fruit code, A₂B means two apples and one banana, so how many fruits are in AB₄ altogether?", answer: "five", accepted: ["5"], wrong: ["four", "two", "eight"], smaller: "How many fruits are one apple and four bananas?"}
  beliefs:
    - belief: Thinks that a small number counts the symbol after it.
      said: ["H2O has two oxygens", "the number goes with the letter after it"]
      counter: {question: "CO₂ has two oxygen atoms, so is the 2 written before or after the O that it counts?", answer: "after", accepted: ["after it"], wrong: ["before"]}
    - belief: Thinks that every letter is a separate element.
      said: ["NaCl has four elements", "each letter is a different element"]
      counter: {question: "He is the symbol for helium, so how many elements do those two letters stand for?", answer: "one", accepted: ["1"], wrong: ["two"]}
    - belief: Thinks that a symbol with no number stands for no atoms.
      said: ["if there is no number you dont count that atom", "H2O only has two atoms"]
      counter: {question: "In a fruit code, A₂B means two apples and one banana, so how many fruits is that altogether?", answer: "three", accepted: ["3"], wrong: ["two"]}
  transfer: {question: "How many atoms are there altogether in one molecule of ammonia, NH₃?", answer: "four", accepted: ["4"], wrong: ["three", "two", "six"]}
  asked:
    - ["Why is sodium Na and not So?", "Some chemical symbols come from Latin names, such as Na for sodium, which is short for natrium."]
    - ["Why don't we write the number 1?", "A chemical formula leaves out the number 1, because a symbol on its own already means one atom."]
    - ["Why do some symbols have two letters?", "There are more elements than letters in the alphabet, so most chemical symbols need a second letter."]
    - ["What does a big number in front mean?", "A big number in front of a chemical formula counts whole lots of it, so 2H₂O means two water molecules."]
    - ["Do the capital letters really matter?", "Capital letters matter in a chemical formula, because Co is cobalt but CO is carbon monoxide."]
  glossary:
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
    - {question: "On a calendar with one week in each row, are all the Saturdays in the same row or the same column?", answer: "the same column", accepted: ["column"], wrong: ["the same row"], smaller: "Do Saturdays line up down a column or along a row on a calendar?"}
    - {question: "On a calendar with one week in each row, which day is directly below a Monday?", answer: "Monday", accepted: ["another Monday"], wrong: ["Tuesday"], smaller: "Which day comes exactly one week after a Monday?"}
    - {question: "Going down a list, three metals fizz gently, quickly and very quickly, so would you expect the next to be calmer or fiercer?", answer: "fiercer", accepted: ["faster", "quicker", "more"], wrong: ["calmer"], smaller: "If the fizzing keeps growing down a list, is the next one calmer or fiercer?"}
  beliefs:
    - belief: Thinks that elements in the same row are the most alike.
      said: ["elements in the same row are all alike", "the ones side by side always react the same"]
      counter: {question: "Sodium is a metal that fizzes in water and argon in the same row is a gas that hardly reacts at all, so are they alike or different?", answer: "different", accepted: ["very different"], wrong: ["alike"]}
    - belief: Thinks that elements in a group are identical.
      said: ["everything in a group is exactly the same", "they all react just as fast as each other"]
      counter: {question: "In one group, lithium fizzes gently in water and potassium bursts into flame, so is their speed the same or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"]}
    - belief: Thinks that most elements are non-metals.
      said: ["most of the periodic table is non-metals", "there are only a few metals"]
      counter: {question: "More than 90 of the 118 elements are metals, so are most elements metals or non-metals?", answer: "metals", accepted: ["metal"], wrong: ["non-metals"]}
  transfer: {question: "Neon hardly ever reacts, so would you expect argon, just below it, to react easily or hardly ever?", answer: "hardly ever", accepted: ["hardly", "unreactive", "never"], wrong: ["easily"]}
  asked:
    - ["Why is it called periodic?", "The periodic table is called periodic, meaning repeating, because similar elements turn up again and again along the list."]
    - ["Why are elements in a group alike?", "Atoms in the same group of the periodic table usually have the same number of outer electrons, which control how they react."]
    - ["Why isn't water in the table?", "The periodic table lists only elements, and water is a compound."]
    - ["Where are the metals?", "Metals fill the left and middle of the periodic table, and most non-metals are at the upper right."]
    - ["Does every group get more reactive going down?", "Some groups of the periodic table get more reactive going down, but the group that holds chlorine gets less reactive."]
  glossary:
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
    - {question: "In a game you score plus 3 and then minus 3, so what is your total?", answer: "zero", accepted: ["0", "nothing"], wrong: ["six", "three"], smaller: "What is 3 take away 3?"}
    - {question: "How many cards worth minus 1 would cancel six cards worth plus 1?", answer: "six", accepted: ["6"], wrong: ["one", "twelve"], smaller: "What must you take from 6 to leave 0?"}
    - {question: "If you pick up four extra cards worth zero, does your score go up, go down or stay the same?", answer: "stay the same", accepted: ["same", "no change"], wrong: ["go up", "go down"], smaller: "Does adding 0 make a number bigger or leave it the same?"}
  beliefs:
    - belief: Thinks that a neutral atom contains no charges.
      said: ["atoms are neutral so there are no charges inside", "neutral means it only has neutrons"]
      counter: {question: "Your cards are plus 2 and minus 2, which total zero, so are you holding some scoring cards or none?", answer: "some", accepted: ["two", "some cards"], wrong: ["none"]}
    - belief: Thinks that neutrons cancel the protons' charge.
      said: ["neutrons cancel out the protons", "the neutrons make the atom neutral"]
      counter: {question: "A neutron's charge is zero, so what is a charge of plus 3 with zero added?", answer: "plus 3", accepted: ["3", "three"], wrong: ["zero"]}
    - belief: Thinks that electrons are in the nucleus.
      said: ["electrons are inside the nucleus", "the nucleus is made of protons and electrons"]
      counter: {question: "Rubbing a balloon on hair moves electrons but leaves every nucleus unchanged, so were those electrons inside the nucleus or outside it?", answer: "outside it", accepted: ["outside", "around it"], wrong: ["inside"]}
  transfer: {question: "An oxygen atom has 8 protons and no overall charge, so how many electrons does it have?", answer: "eight", accepted: ["8"], wrong: ["zero", "sixteen"]}
  asked:
    - ["What keeps the electrons in the atom?", "An atom holds on to its negative electrons because they are attracted to its positive nucleus."]
    - ["How big is the nucleus?", "If an atom were as big as a sports stadium, its nucleus would be about the size of a pea or smaller."]
    - ["Is it the same as the nucleus of a cell?", "A cell's nucleus only shares its name with an atom's nucleus, and is itself made of a huge number of atoms."]
    - ["What happens if an atom loses an electron?", "An atom that loses an electron is left with a positive charge and is called an ion."]
    - ["How do I find the number of neutrons?", "To find the number of neutrons in an atom, take its atomic number away from its mass number."]
  glossary:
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
    - {question: "Orange juice contains water, sugar and flavours, so is it one substance or several?", answer: "several", accepted: ["many", "lots", "a mixture"], wrong: ["one"], smaller: "Do water, sugar and flavours count as one thing or several?"}
    - {question: "Do a glass of plain water and a glass of well stirred, slightly salty water look the same or different?", answer: "the same", accepted: ["same", "alike"], wrong: ["different"], smaller: "Once a pinch of salt has vanished in water, does the water look the same as before or different?"}
    - {question: "Which stays unfrozen longer on a frosty night, a plain puddle or a puddle with road salt in it?", answer: "the salty puddle", accepted: ["salty", "with salt"], wrong: ["the plain puddle"], smaller: "Salt is spread to stop ice, so which is less likely to freeze, the plain puddle or the salty puddle?"}
  beliefs:
    - belief: Thinks that natural or clean things are chemically pure.
      said: ["it is natural so it is pure", "clean clear water has nothing else in it"]
      counter: {question: "Clear, natural sea water leaves salt when it dries, so was it one substance or more than one?", answer: "more than one", accepted: ["more", "two", "a mixture"], wrong: ["one"]}
    - belief: Thinks that only elements can be pure.
      said: ["a compound cant be pure", "water is never pure because it has two elements"]
      counter: {question: "A bottle holds only water molecules, all alike, so how many different substances are in it?", answer: "one", accepted: ["1"], wrong: ["two"]}
    - belief: Thinks that pure means safe.
      said: ["pure things are always safe", "a poison cant be pure"]
      counter: {question: "A bottle holds one poisonous substance and nothing else at all, so is it a single substance or a mixture?", answer: "a single substance", accepted: ["single", "one", "pure"], wrong: ["a mixture"]}
  transfer: {question: "Pure water boils at 100 °C in a lab, and a clear sample beside it boils at 103 °C, so is the sample pure water or something else?", answer: "something else", accepted: ["not pure", "impure", "a mixture"], wrong: ["pure water"]}
  asked:
    - ["Why does the juice carton say pure?", "On food labels pure means that nothing has been added, which is different from the meaning in chemistry."]
    - ["Is tap water pure?", "Tap water has small amounts of minerals dissolved in it, so it is a mixture."]
    - ["Does pure mean safe?", "A pure substance can be harmless or poisonous, because pure only means that it is a single substance."]
    - ["Why does salt stop water freezing at zero?", "Dissolved salt makes it harder for water particles to settle into ice, so the water must get colder first."]
    - ["Why does purity matter?", "Things such as medicines must be checked for purity, because unwanted substances in them could do harm."]
  glossary:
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
    - {question: "Do the smooth cards in a neat pack slide over each other easily or with difficulty?", answer: "easily", accepted: ["easy"], wrong: ["with difficulty"], smaller: "When you spread out a pack of cards, do they move easily or with difficulty?"}
    - {question: "Would two layers be easier or harder to slide if big lumps stuck out between them and caught?", answer: "harder", accepted: ["more difficult"], wrong: ["easier"], smaller: "Is a sledge easier or harder to pull over big stones than over smooth snow?"}
    - {question: "A metal bends when its layers slide, so would jamming the layers make it easier or harder to bend?", answer: "harder", accepted: ["more difficult"], wrong: ["easier"], smaller: "Is a jammed drawer easier or harder to move?"}
  beliefs:
    - belief: Thinks that a pure metal is always strongest.
      said: ["pure metals are always the strongest", "mixing things in always makes metal weaker"]
      counter: {question: "Jewellers mix copper into gold so that rings keep their shape, so which bends more easily, the pure gold or the mixed gold?", answer: "the pure gold", accepted: ["pure"], wrong: ["the mixed gold"]}
    - belief: Thinks that every metal material is an element.
      said: ["steel is an element", "brass is in the periodic table"]
      counter: {question: "Brass is made by melting copper and zinc together, so does it hold one kind of atom or two?", answer: "two", accepted: ["2", "more than one"], wrong: ["one"]}
    - belief: Thinks that an alloy is one metal coated with another.
      said: ["an alloy is a metal with a coating on it", "the other metal is only on the outside of an alloy"]
      counter: {question: "Copper and zinc are melted and stirred well to make brass, so is the zinc only on the outside or all the way through?", answer: "all the way through", accepted: ["through", "everywhere"], wrong: ["only on the outside"]}
  transfer: {question: "Which would make a harder tool, pure copper or copper with some tin mixed in?", answer: "copper with tin", accepted: ["with tin", "bronze", "the mixture"], wrong: ["pure copper"]}
  asked:
    - ["How do you mix solid metals?", "To make an alloy, metals are usually melted, stirred together and left to cool."]
    - ["Is an alloy a compound?", "An alloy counts as a mixture, because the amounts of its elements can be varied."]
    - ["What is stainless steel?", "Stainless steel is an alloy of iron with chromium, which helps it resist rusting."]
    - ["What does 18 carat gold mean?", "In 18 carat gold, 18 parts out of 24 by mass are gold and the rest are other metals."]
    - ["Why use pure metals at all?", "Pure metals are better for some jobs, as pure copper conducts electricity better than its alloys."]
  glossary:
    alloy: An alloy is a mixture of a metal with other elements.
    element: An element is a substance made of only one kind of atom.
