# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Living things are made of cells and grow by making more
  idea: Living things are made of tiny units called cells, and big ones grow mainly by their cells growing and dividing to make more.
  problems:
    - What do a mushroom, an oak tree and a mouse have in common? They are all made of cells.
    - Why is an elephant bigger than a mouse? It has many more cells.
    - How does a cut in the skin heal? Nearby cells divide to make new cells.
  facts:
    - A cell is the smallest unit of a living thing that is itself alive.
    - Most cells are too small to see without a microscope.
    - New cells are made when a cell grows and then divides into two.
    - An elephant's cells are about the same size as a mouse's cells, but the elephant has far more.
    - Some living things, such as bacteria, are just one cell.
    - Cells are made of atoms, which are far smaller than cells and are not alive.
  steps:
    - {question: "If all your toy bricks are the same size, what do you need to turn a small wall into a big one?", answer: "more bricks", accepted: ["more", "extra bricks"], wrong: ["bigger bricks"], smaller: "Does a big wall have more bricks or fewer bricks than a small wall?", why: "A bigger wall needs more bricks, which shows that something can get bigger without its building pieces getting any bigger."}
    - {question: "If one tiny living thing splits in two, and then both of those split in two, how many are there?", answer: "4", accepted: ["four"], wrong: ["2", "3"], smaller: "What is double two?", why: "One splits into two and those two split into four, which shows how splitting makes more and more living things."}
    - {question: "When a graze on your knee has healed, what has grown to cover the gap?", answer: "new skin", accepted: ["skin", "more skin"], wrong: ["a plaster", "bone"], smaller: "What do you see underneath when an old scab falls off?", why: "New skin grows over a graze, which shows that your body can make more of its own living building pieces."}
  beliefs:
    - belief: Thinks that we grow only because each cell gets bigger.
      said: ["you grow because your cells just get bigger", "big animals have giant cells"]
      counter: {question: "A child's skin cells are about the same size as an adult's, so who needs more of them to cover their body?", answer: "the adult", accepted: ["adult", "the grown-up"], wrong: ["the child", "both the same"], why: "The adult needs more cells to cover a bigger body, so growing up must mean making extra cells."}
    - belief: Thinks that only animals are made of cells.
      said: ["plants do not have cells", "only people and animals have cells"]
      counter: {question: "Under a microscope, a thin layer of onion shows rows of cells, so did those cells come from a plant or an animal?", answer: "a plant", accepted: ["plant", "an onion plant"], wrong: ["an animal"], why: "An onion is a plant, so the cells seen in it show that plants are made of cells too."}
    - belief: Thinks that cells and atoms are the same size.
      said: ["cells and atoms are the same thing", "atoms are made of cells"]
      counter: {question: "A school microscope shows cells easily but is far too weak to show atoms, so which are bigger?", answer: "cells", accepted: ["a cell"], wrong: ["atoms", "the same"], why: "Cells are far bigger than atoms, which is why a school microscope can show cells but not atoms."}
    - belief: Thinks that cells are only held inside the body, rather than being what it is built from.
      said: ["cells just float around inside you", "cells are only in your blood", "my body has cells in it but is not made of them"]
      counter: {question: "Under a microscope, skin shows cells packed side by side like bricks, so are cells floating in skin or is skin built from them?", answer: "built from them", accepted: ["built", "made of them"], wrong: ["floating in it"], why: "Skin is built from cells, as a wall is built from bricks, so cells are not just bits floating inside you."}
    - belief: Thinks that everything, living or not, is made of cells.
      said: ["everything is made of cells", "water and air have cells", "metal and glass are made of cells too"]
      counter: {question: "Cells feed, grow and divide to mend a cut, so is a cracked glass, which can never heal, likely to be made of living cells?", answer: "no", accepted: ["it is not", "not alive"], wrong: ["yes"], why: "Glass is not made of cells, and never feeds, grows or heals, because only living things build themselves from cells."}
    - belief: Thinks that a cut heals because the old skin stretches or the scab turns into skin.
      said: ["the skin just stretches over the cut", "the scab turns into new skin", "the plaster makes the new skin"]
      counter: {question: "When an old scab drops off a healed knee, is the new skin the scab itself or a layer that grew underneath?", answer: "a layer underneath", accepted: ["underneath", "a new layer", "it grew"], wrong: ["the scab itself"], why: "The new skin grew underneath the scab as cells divided, and the scab was only a cover."}
  transfer: {question: "As a seedling grows into a tall tree, what happens to its number of cells?", answer: "it goes up", accepted: ["increases", "more cells", "gets bigger"], wrong: ["stays the same", "goes down"], why: "The number of cells goes up, because a seedling grows into a tree by making more and more cells."}
  asked:
    - ["How many cells do I have?", "An adult has roughly thirty million million cells, and a child has fewer."]
    - ["Why can't I see my cells?", "Most of your cells are thinner than a hair and packed together, so your eyes cannot pick them out."]
    - ["Is a cell the same as an atom?", "A cell is much bigger than an atom, and even a tiny cell is built from billions of atoms."]
    - ["Do cells get smaller every time they divide?", "Each new cell starts out smaller, but usually takes in food and grows before dividing again."]
    - ["Do adults still make new cells?", "Adults make millions of new cells every second to replace worn-out ones."]
    - ["What is a cell made of?", "A cell is mostly water, along with proteins, fats and other chemicals, all wrapped in a very thin covering."]
    - ["Are cells alive?", "Cells are alive, because they take in food, release energy and get rid of waste, and many can divide."]
    - ["How does a cell divide into two?", "A cell grows, copies its instructions, moves one set to each end and then splits across the middle."]
    - ["Where do new cells come from?", "Every new cell comes from a cell that was already there."]
    - ["Where does the stuff to make new cells come from?", "Animals build new cells from their food and drink. Plants build theirs from carbon dioxide, water and minerals."]
    - ["Does it hurt when my cells divide?", "You cannot feel your cells dividing, even though millions of them do it every second."]
    - ["What happens to cells when they die?", "Dead skin cells flake off, and most dead cells inside you are broken up so that their materials can be used again."]
    - ["Does an elephant have bigger cells than a mouse?", "Most of an elephant's cells are about the same size as a mouse's. The elephant just has far more of them."]
    - ["Are rocks and water made of cells?", "Rocks and water are not made of cells. Only living things build themselves from cells."]
    - ["Is a mushroom really made of cells?", "A mushroom is a living fungus, built from long, thin cells joined into threads."]
    - ["How do people know that cells exist?", "People can see cells through microscopes. Robert Hooke described them in a thin slice of cork in 1665."]
    - ["Did I start as just one cell?", "You began as one cell, a fertilised egg, which divided again and again to build your whole body."]
    - ["Are my hair and nails made of cells?", "Hair and nails are made of dead, hardened cells, which is why trimming them does not hurt."]
    - ["Are any cells big enough to see?", "A few cells are big enough to see, such as the dark blob in the middle of each frog's egg."]
    - ["Why are cells so small?", "Cells stay small so that food and oxygen can get from the outside to the middle quickly enough."]
    - ["How do cells know when to stop dividing after a cut heals?", "Skin cells respond to signals from their neighbours, and slow their dividing once the gap is filled."]
  glossary:
    atom: An atom is one of the very tiny particles that all materials are built from.
    divide: When a cell divides, it splits into two cells.
    bacteria: Bacteria are tiny living things, each made of just one cell.
    cell: A cell is the smallest living unit of a living thing.
    microscope: A microscope is a tool that makes tiny things look much bigger.
    organism: An organism is any living thing.

- topic: How plant cells differ from animal cells
  idea: Plant and animal cells share a membrane, cytoplasm and a nucleus, but plant cells also have a wall, and often chloroplasts and a large vacuole.
  problems:
    - Which part is found in a plant cell but not in an animal cell? The cell wall.
    - A cell has a nucleus, a large vacuole and chloroplasts. Where did it come from? A plant.
    - Name three parts that a cheek cell and a leaf cell both have. A nucleus, cytoplasm and a cell membrane.
  facts:
    - Most kinds of plant and animal cell have a nucleus, cytoplasm, mitochondria and a cell membrane.
    - Plant cells have a strong cell wall outside the membrane, and animal cells have no wall.
    - Cells in the green parts of a plant have chloroplasts, which use light to make sugar.
    - Most plant cells have a large vacuole full of watery sap, which helps to keep the cell firm.
    - Animals get their food by eating, and their cells do not make chloroplasts.
  steps:
    - {question: "Which would hold its shape better in a tall stack, bare water balloons or water balloons each packed in a stiff box?", answer: "the ones in boxes", accepted: ["boxes", "in a box", "the boxed ones"], wrong: ["bare balloons"], smaller: "Which is harder to squash out of shape, a balloon or a stiff box?", why: "Balloons in boxes hold their shape better, which shows that a stiff outer layer can support something soft and watery."}
    - {question: "Which has to stand up without any bones, a sunflower or a horse?", answer: "a sunflower", accepted: ["sunflower", "the plant"], wrong: ["a horse"], smaller: "Would an X-ray show no bones in a sunflower, or no bones in a horse?", why: "A sunflower stands up with no bones, so its support has to come from its own cells."}
    - {question: "Which needs parts that catch sunlight to make food, grass or the rabbit that eats it?", answer: "grass", accepted: ["the grass", "the plant"], wrong: ["the rabbit"], smaller: "Which has no mouth to eat with, grass or a rabbit?", why: "Grass uses sunlight to make its own food from air and water, so its cells need parts that a rabbit's cells do not."}
  beliefs:
    - belief: Thinks that plant cells have a wall instead of a membrane.
      said: ["plant cells do not have a membrane", "only animal cells have a cell membrane"]
      counter: {question: "In salty water, the inside of an onion cell shrinks away from the wall but stays wrapped in a thin skin, so how many coverings does the cell have?", answer: "two", accepted: ["2", "a wall and membrane"], wrong: ["one"], why: "The onion cell has two coverings, a stiff wall and a thin membrane inside it, so the wall does not replace the membrane."}
    - belief: Thinks that only animal cells have a nucleus.
      said: ["plant cells have no nucleus", "only animal cells have a nucleus"]
      counter: {question: "A dye that colours the nucleus shows up a round nucleus in cell after cell of an onion, so is an onion a plant or an animal?", answer: "a plant", accepted: ["plant"], wrong: ["an animal"], why: "An onion is a plant and its cells each have a nucleus, so a nucleus is not only for animal cells."}
    - belief: Thinks that animal cells have a cell wall.
      said: ["animal cells have a cell wall", "every cell has a wall"]
      counter: {question: "A white blood cell oozes into new shapes to swallow germs, so is its covering a stiff wall or a soft skin?", answer: "a soft skin", accepted: ["soft", "membrane"], wrong: ["a stiff wall"], why: "A white blood cell has only a soft skin, because a stiff wall would stop it from changing shape."}
    - belief: Thinks that being green is the only way to tell a plant cell.
      said: ["it is a plant cell because it is green", "if it is not green it is an animal cell", "plant cells are always green"]
      counter: {question: "The inside of a potato is pale and not green, so are its cells plant cells or animal cells?", answer: "plant cells", accepted: ["plant"], wrong: ["animal cells"], why: "A potato is made of plant cells that are not green, so a wall is a better clue than colour."}
    - belief: Thinks that shape alone tells plant cells from animal cells.
      said: ["it is a plant cell because it is square", "round cells are always animal cells", "the only difference is the shape"]
      counter: {question: "The soft inside of a tomato is made of rounded cells with walls, so does being round prove that a cell is from an animal?", answer: "no", accepted: ["it does not", "tomatoes are plants"], wrong: ["yes"], why: "Being round proves nothing, because a tomato is from a plant, so look for parts such as a wall instead."}
    - belief: Thinks that plant and animal cells have no parts in common.
      said: ["plant and animal cells are totally different", "they have none of the same parts", "only animal cells have cytoplasm"]
      counter: {question: "Grass cells and rabbit cells both need instructions and a covering to hold their insides in, so would they share some parts or none?", answer: "some parts", accepted: ["some", "they share some"], wrong: ["none"], why: "Plant and animal cells share some parts, such as a nucleus, cytoplasm and a membrane, because both do the same basic jobs of living."}
  transfer: {question: "A cell has a nucleus and a stiff wall, so is it more likely to be from a carrot or a cat?", answer: "a carrot", accepted: ["carrot", "the plant"], wrong: ["a cat"], why: "The cell is more likely from a carrot, because plant cells have walls and animal cells do not."}
  asked:
    - ["Why don't animal cells have walls?", "Many animal cells need to bend and change shape, and animals are supported in other ways, such as by a skeleton."]
    - ["What is cytoplasm for?", "Cytoplasm is the jelly-like filling where many of a cell's chemical reactions happen."]
    - ["Do animal cells have vacuoles?", "Animal cells can have small vacuoles, but not the big, lasting, sap-filled one that plant cells have."]
    - ["Are all plant cells green?", "Only plant cells with chloroplasts are green, and most root cells have none."]
    - ["Is anything with a cell wall a plant?", "Fungi and most bacteria have cell walls too, but made of different materials from a plant's."]
    - ["Why do plant cells need a wall?", "A wall keeps a plant cell in shape and stops it bursting when full of water. Together, the walls help to hold the plant up."]
    - ["What is a plant cell wall made of?", "A plant cell wall is made mainly of tough threads of cellulose, the same material as cotton and paper."]
    - ["Is the cell wall the same as the cell membrane?", "The wall and the membrane are different layers. The strong wall gives support, and the thin membrane inside it controls what goes in and out."]
    - ["What is the vacuole for?", "A plant cell's vacuole stores watery sap and presses outwards, which keeps the cell firm."]
    - ["What is cell sap?", "Cell sap is water with sugars, salts and other substances dissolved in it."]
    - ["Why don't animal cells have chloroplasts?", "Animals get their food by eating, so their cells do not need parts that make food using light."]
    - ["Why do plant cells look like boxes?", "Many plant cells look like boxes because their stiff walls press against each other and hold a fixed shape."]
    - ["How does water get through a cell wall?", "A cell wall is a mesh of tiny threads, and water passes easily through the gaps."]
    - ["Are my cells animal cells?", "Your cells are animal cells, because humans are a kind of animal."]
    - ["Why do plant and animal cells have some of the same parts?", "Both kinds of cell must store instructions, release energy and control what comes in, so both have parts for those jobs."]
    - ["Does a green frog have chloroplasts?", "A frog has no chloroplasts. Its green comes from the way that its skin cells soak up and reflect light."]
    - ["What happens to plant cell walls when I eat them?", "Chewing and cooking break many cell walls open. Your own enzymes cannot digest the walls, so they travel on as fibre."]
    - ["Are plant cells bigger than animal cells?", "Plant cells are often bigger than animal cells, mostly because of the large vacuole, but sizes vary a lot."]
    - ["What is a cheek cell?", "A cheek cell is a flat animal cell from the lining inside your mouth."]
    - ["Is a mushroom made of plant cells?", "A mushroom is a fungus and not a plant. Its cells have walls of a different material, and no chloroplasts."]
    - ["Are cells flat like they are in diagrams?", "Real cells have thickness, like tiny boxes or blobs. A diagram shows just one slice through a cell."]
  glossary:
    nucleus: The nucleus is the part of a cell that holds its instructions.
    cell membrane: The cell membrane is the thin covering that controls what enters and leaves a cell.
    mitochondria: Mitochondria are the cell parts that release energy from food.
    organelle: An organelle is a small part of a cell with its own job.
    enzyme: An enzyme is a chemical that speeds up a reaction in a living thing.
    cell wall: A cell wall is a strong outer layer that supports a cell.
    vacuole: A vacuole is a pocket of liquid inside a cell.
    cytoplasm: Cytoplasm is the jelly-like material that fills a cell.
    chloroplast: A chloroplast is a green part of a plant cell that uses light to make sugar.

- topic: What the nucleus of a cell does
  idea: The nucleus holds a cell's DNA, the instructions that control what the cell makes and does.
  problems:
    - Which part of a cell controls its activities? The nucleus.
    - Where in an animal cell are the chromosomes found? In the nucleus.
    - Why can a human red blood cell not divide? It has no nucleus, so it has no genetic instructions to copy.
  facts:
    - The nucleus holds nearly all of an animal cell's DNA.
    - DNA carries instructions, called genes, for building and running a cell.
    - The nucleus controls a cell because the cell follows the instructions stored there.
    - Before a body cell divides, its DNA is copied so that each new cell gets a full set.
    - Mitochondria release energy and the cell membrane controls what goes in and out, so neither is the cell's control centre.
  steps:
    - {question: "What do you read to find out how to bake a cake that you have never made before?", answer: "a recipe", accepted: ["instructions", "a cookbook", "the method"], wrong: ["a menu"], smaller: "What do we call a list of ingredients and steps for cooking something?", why: "A recipe tells you how to make a cake, and a cell also needs instructions for everything that it makes."}
    - {question: "If a cook swaps a bread recipe for a biscuit recipe, what comes out of the oven?", answer: "biscuits", accepted: ["a biscuit", "cookies"], wrong: ["bread"], smaller: "If you follow a biscuit recipe, do you get bread or biscuits?", why: "A biscuit recipe gives biscuits, which shows that the instructions control what gets made, in a kitchen or in a cell."}
    - {question: "If one kitchen is split into two and both need the only recipe book, what should you make first?", answer: "a copy", accepted: ["another book", "copy it", "a photocopy"], wrong: ["a cake"], smaller: "Would half the book or a full copy be more use to each kitchen?", why: "You make a copy so that each kitchen has every recipe, just as a cell copies its instructions before it divides."}
  beliefs:
    - belief: Thinks that the nucleus is a tiny brain that thinks.
      said: ["the nucleus is a real brain", "the nucleus thinks about what to do"]
      counter: {question: "A recipe decides which cake gets made, so is the recipe thinking or just holding instructions?", answer: "just holding instructions", accepted: ["instructions", "holding them", "not thinking"], wrong: ["thinking"], why: "A recipe just holds instructions, so something can control what happens without thinking, as the nucleus does."}
    - belief: Thinks that the nucleus supplies the cell's energy.
      said: ["the nucleus gives the cell its energy", "the nucleus is the battery of the cell"]
      counter: {question: "The nucleus is like a robot's instruction book, so if the robot's battery goes flat, will the book power it?", answer: "no", accepted: ["it will not", "it needs a battery"], wrong: ["yes"], why: "An instruction book cannot power a robot, and in the same way the nucleus gives a cell instructions but not energy."}
    - belief: Thinks that the nucleus controls what enters the cell.
      said: ["the nucleus lets things in and out of the cell", "the nucleus is the gate of the cell"]
      counter: {question: "The nucleus lies inside a cell, so would something arriving from outside meet the nucleus or the cell's covering first?", answer: "the cell's covering", accepted: ["covering", "membrane"], wrong: ["the nucleus"], why: "Anything arriving meets the cell's covering first, so it is the membrane that controls what gets in."}
    - belief: Thinks that the nucleus is in control because it is big or in the middle.
      said: ["it controls the cell because it is in the middle", "the nucleus is the boss because it is biggest", "the middle part is always in charge"]
      counter: {question: "In many plant cells, a huge vacuole pushes the nucleus to the edge, yet the nucleus stays in control, so which matters, its place or its instructions?", answer: "its instructions", accepted: ["instructions", "DNA"], wrong: ["its place"], why: "A nucleus's instructions are what matter, because it controls a cell just as well from the edge as from the middle."}
    - belief: Thinks that DNA is found only in blood or in sex cells.
      said: ["dna is only in your blood", "only eggs and sperm have genes", "skin cells do not have dna"]
      counter: {question: "Detectives can get a person's DNA from a gentle rub inside the cheek, so is DNA only in blood or in other cells too?", answer: "in other cells too", accepted: ["other cells", "cheek cells too"], wrong: ["only in blood"], why: "DNA is in other cells too, because nearly every cell with a nucleus holds a full set of instructions."}
    - belief: Thinks that a dividing body cell gives each new cell half of the instructions.
      said: ["each new cell gets half the dna", "the instructions get cut in half", "cells have less dna every time they split"]
      counter: {question: "If a recipe book were torn in half each time a kitchen split, would the later kitchens have all the recipes or hardly any?", answer: "hardly any", accepted: ["few", "almost none"], wrong: ["all the recipes"], why: "The later kitchens would have hardly any recipes, which is why a body cell copies all its DNA before it divides."}
  transfer: {question: "To read a strawberry plant's instructions for growing, would a scientist look in a cell's wall or in its nucleus?", answer: "its nucleus", accepted: ["nucleus"], wrong: ["its wall"], why: "The scientist would look in the nucleus, because that is where a cell keeps its DNA instructions."}
  asked:
    - ["Does every cell have a nucleus?", "Most kinds of plant and animal cell have a nucleus, but bacteria and your red blood cells do not."]
    - ["Is it the same as the nucleus of an atom?", "The nucleus of a cell only shares its name with the nucleus of an atom, and is itself made of a huge number of atoms."]
    - ["Where did my DNA come from?", "About half of your DNA came from an egg cell and about half from a sperm cell."]
    - ["Do all my cells have the same instructions?", "Nearly all your cells with a nucleus hold the same instructions, but each kind of cell uses different parts of them."]
    - ["How do the instructions get out of the nucleus?", "A cell makes short copies of the DNA instructions that it needs, and these leave through tiny holes in the nucleus."]
    - ["How does the nucleus control the cell?", "The nucleus sends out copies of DNA instructions. The cell follows them to build proteins, which do most of its work."]
    - ["Is the nucleus the brain of the cell?", "The nucleus is more like a recipe book than a brain, because it holds instructions but cannot think."]
    - ["What would happen if a cell lost its nucleus?", "A cell without its nucleus might keep working for a while, but it could not divide and would wear out."]
    - ["How can a red blood cell live without a nucleus?", "A red blood cell makes what it needs before it loses its nucleus. It then lasts about four months and is replaced."]
    - ["Where do new red blood cells come from if they cannot divide?", "New red blood cells come from cells in your bone marrow, which do have a nucleus and can divide."]
    - ["What is the difference between DNA, a gene and a chromosome?", "DNA is the chemical, a chromosome is one long piece of it, and a gene is a short section of that piece."]
    - ["How many chromosomes do I have?", "Most people have 46 chromosomes, in 23 pairs, in the nucleus of each body cell."]
    - ["What does DNA look like?", "DNA is shaped like a very long, twisted ladder, far too thin to see with a school microscope."]
    - ["How can DNA hold instructions?", "DNA is a chain of four kinds of chemical unit, and their order spells out instructions, rather like letters in a sentence."]
    - ["How does all the DNA fit in the nucleus?", "DNA fits in the nucleus because it is extremely thin and is wound up tightly, like thread on reels."]
    - ["Do plant cells have a nucleus with DNA?", "Nearly all living plant cells have a nucleus, which holds the DNA instructions for that plant."]
    - ["Is the nucleus always in the middle of the cell?", "The nucleus is often off to one side, especially in plant cells, where a big vacuole pushes it to the edge."]
    - ["Can I see a nucleus with a microscope?", "A school microscope can show a nucleus as a dark spot, especially when the cell has been dyed."]
    - ["Can a cell have more than one nucleus?", "Some cells have more than one nucleus. The long muscle cells in your legs each have many."]
    - ["How do scientists know that the nucleus holds the instructions?", "Scientists swapped the nucleus of a frog's egg for one from another frog. The new frog grew up like the frog that gave the nucleus."]
    - ["Why does a cell keep its DNA in a nucleus?", "The nucleus keeps DNA together and apart from the busy reactions in the rest of the cell, which helps to protect it."]
  glossary:
    genetic: Genetic means to do with genes.
    protein: A protein is a kind of chemical that cells make to build their parts and do their work.
    marrow: Marrow is the soft tissue inside bones, where blood cells are made.
    nucleus: The nucleus is the part of a cell that holds its instructions.
    dna: DNA is the long chemical that stores a living thing's instructions.
    chromosome: A chromosome is one long, coiled-up piece of DNA.
    gene: A gene is a short section of DNA that carries one instruction.

- topic: What the cell membrane does
  idea: The cell membrane is a thin covering that controls what enters and leaves a cell, letting some substances through and stopping others.
  problems:
    - Which part of a cell controls what goes in and out? The cell membrane.
    - How does oxygen get into an amoeba? It diffuses in through the cell membrane.
    - In a model cell, a bag lets small particles through but not big ones. What does the bag stand for? The cell membrane.
  facts:
    - Every living cell is surrounded by a thin, bendy cell membrane.
    - The cell membrane lets some substances through and holds others back.
    - A cell needs to take in things such as food and water, and to let out waste.
    - Oxygen crosses a cell membrane by diffusion, spreading from where it is more concentrated to where it is less concentrated.
    - A plant's cell wall gives support, but lets water and most dissolved substances pass freely.
  steps:
    - {question: "When you tip cooked pasta and its water into a sieve, which one passes through?", answer: "the water", accepted: ["water"], wrong: ["the pasta", "both"], smaller: "Which drips out of the bottom of a sieve, pasta or water?", why: "The water passes through and the pasta stays, which shows that a barrier can let some things through and stop others."}
    - {question: "If a tiny living thing were sealed in a wrapper that let nothing through, could food reach it?", answer: "no", accepted: ["it could not", "it would starve"], wrong: ["yes"], smaller: "Can tea flavour get out of a tea bag sealed inside a plastic packet?", why: "Food could not get through a sealed wrapper, so a cell's covering has to let some things in."}
    - {question: "If a tea bag had a huge rip in it, what would escape that ought to stay in?", answer: "the tea leaves", accepted: ["leaves", "the bits", "tea"], wrong: ["the water"], smaller: "What little bits is a tea bag meant to hold in?", why: "The tea leaves would escape through a rip, which shows that a covering is also needed to keep things in."}
  beliefs:
    - belief: Thinks that the membrane seals the cell completely.
      said: ["nothing can get through the cell membrane", "the membrane keeps everything out"]
      counter: {question: "Your muscle cells use sugar from your blood, so does that sugar have to get inside them or stay outside?", answer: "get inside", accepted: ["inside", "go in"], wrong: ["stay outside"], why: "The sugar has to get inside muscle cells to be used, so the membrane must let some things through."}
    - belief: Thinks that the cell wall is what controls entry to every cell.
      said: ["the cell wall controls what goes in and out of all cells", "my cells have walls to keep things out"]
      counter: {question: "Animal cells have no wall but still control what comes in, so can a wall be doing that job for them?", answer: "no", accepted: ["it cannot", "the membrane does"], wrong: ["yes"], why: "Animal cells have no wall, so a wall cannot be what controls entry, and their membrane does that job."}
    - belief: Thinks that everything can cross a cell membrane.
      said: ["the membrane lets everything through", "anything can get in and out of a cell"]
      counter: {question: "A red blood cell lets oxygen out but keeps its red colouring in, so does its covering let through everything or only some things?", answer: "only some things", accepted: ["some"], wrong: ["everything"], why: "The covering lets only some things through, because oxygen gets out while the red colouring stays in."}
    - belief: Thinks that the membrane knowingly lets in only good things.
      said: ["the membrane knows what is good and bad", "it only lets good things in", "the membrane decides what the cell wants"]
      counter: {question: "A sieve keeps pasta and lets water through, so does something need to think in order to sort things?", answer: "no", accepted: ["it does not", "a sieve cannot think"], wrong: ["yes"], why: "A sieve sorts without thinking, and so does a membrane, which lets through whatever can pass, even some harmful things."}
    - belief: Thinks that things can only go in through the membrane and never out.
      said: ["the membrane only lets things in", "nothing ever leaves a cell", "things go in but cannot get out again"]
      counter: {question: "Your cells make the carbon dioxide that you breathe out, so did that gas stay inside the cells or leave them?", answer: "it left them", accepted: ["left", "leave", "came out"], wrong: ["stayed inside"], why: "The carbon dioxide left your cells, which shows that substances cross the membrane in both directions."}
    - belief: Thinks that cells must suck or breathe oxygen in.
      said: ["the cell sucks the oxygen in", "an amoeba breathes through a little mouth", "cells have tiny lungs"]
      counter: {question: "Does the smell of toast reach the next room because the room sucks it in, or because it spreads by itself?", answer: "it spreads by itself", accepted: ["spreads", "by itself"], wrong: ["the room sucks it in"], why: "A smell spreads by itself to where there is less of it, and oxygen spreads into a cell in the same way."}
  transfer: {question: "A cell has made some waste that it needs to get rid of, so which part must the waste cross to leave?", answer: "the cell membrane", accepted: ["membrane"], wrong: ["the nucleus", "the vacuole"], why: "The waste must cross the cell membrane, because the membrane surrounds the whole cell and controls what leaves."}
  asked:
    - ["How does the membrane know what to let in?", "A cell membrane cannot think, but some substances slip through it while others need a special channel that fits them."]
    - ["Do plant cells have a membrane?", "A plant cell has a membrane just inside its cell wall."]
    - ["What is the membrane made of?", "A cell membrane is a very thin, oily layer with proteins set in it."]
    - ["Is the membrane just a sieve?", "A cell membrane sorts substances by more than their size, and can even use energy to pump some across."]
    - ["What if the membrane breaks?", "A cell can mend small tears in its membrane, but a big tear lets its contents leak out and the cell dies."]
    - ["Why does a cell need a membrane?", "A membrane holds a cell's contents together and keeps the inside different from the outside, while letting supplies in and waste out."]
    - ["What things go into a cell?", "Oxygen, water, sugar and other nutrients go into a cell through its membrane."]
    - ["What things come out of a cell?", "Waste such as carbon dioxide comes out of a cell, and so do useful substances that some cells make for the body."]
    - ["How does oxygen get through the cell membrane?", "Oxygen particles slip straight through the thin, oily membrane. More go in than come out, because the cell keeps using oxygen up."]
    - ["Does the cell membrane have holes in it?", "A cell membrane has tiny channels made of protein, and each kind lets only certain substances through."]
    - ["Why can't big particles get through the membrane?", "Big particles, such as starch, cannot slip through the oily membrane and do not fit its tiny channels."]
    - ["Can bad things get through the cell membrane?", "Some harmful things do get into cells. Alcohol slips through the membrane, and viruses have ways of being carried inside."]
    - ["What does partially permeable mean?", "Partially permeable, or semi-permeable, means letting some substances through but not others."]
    - ["Is the cell membrane the same as the cell wall?", "The membrane and the wall are different. Every cell has a thin membrane that controls entry, but only some cells have a strong wall outside it."]
    - ["Is the cell membrane like skin?", "A cell membrane is a covering, as skin is. But skin is built from many cells, while a membrane is one part of one cell."]
    - ["How thick is a cell membrane?", "A cell membrane is about ten thousand times thinner than a sheet of paper."]
    - ["What is an amoeba?", "An amoeba is a tiny living thing made of one cell, which changes shape as it creeps about in water or damp soil."]
    - ["Does diffusion use up the cell's energy?", "Diffusion costs a cell no energy, because the particles are already moving about by themselves."]
    - ["Can water get through a cell membrane?", "Water passes through a cell membrane easily, in both directions."]
    - ["Why doesn't the inside of a cell leak out?", "Most of the things inside a cell are too big, or the wrong kind of substance, to pass through its oily membrane."]
    - ["Why doesn't the nucleus control what goes in and out of the cell?", "The nucleus lies inside the cell, so it cannot act as the gate. Everything entering or leaving has to cross the membrane."]
  glossary:
    amoeba: An amoeba is a tiny one-celled living thing that can change its shape.
    concentrated: A substance is concentrated where a lot of it is packed into a small space.
    particle: A particle is an extremely tiny piece of a substance.
    protein: A protein is a kind of chemical that cells make to build their parts and do their work.
    cell membrane: The cell membrane is the thin covering that controls what enters and leaves a cell.
    cell wall: A cell wall is a strong layer outside the membrane that supports a cell.
    diffusion: Diffusion is the spreading of particles from where they are more crowded to where they are less crowded.

- topic: Why busy cells have many mitochondria
  idea: Mitochondria use oxygen to release energy from food, so cells that do a lot of work have many of them.
  problems:
    - In which part of a cell does most aerobic respiration happen? The mitochondria.
    - Why do muscle cells have more mitochondria than skin cells? They need more energy to contract.
    - Which cell parts supply a sperm cell with energy for swimming? The mitochondria.
  facts:
    - Mitochondria are tiny parts of a cell where most of aerobic respiration happens.
    - Aerobic respiration uses oxygen to release energy from food.
    - Hard-working cells, such as heart muscle cells, have a great many mitochondria.
    - Both plant cells and animal cells have mitochondria.
    - Chloroplasts use light to make sugar, while mitochondria help to release energy from sugar.
  steps:
    - {question: "Which uses more energy, running for ten minutes or sitting for ten minutes?", answer: "running", accepted: ["a run"], wrong: ["sitting"], smaller: "Which leaves you more tired, running or sitting?", why: "Running uses more energy than sitting, which shows that harder work needs more energy, and that goes for cells too."}
    - {question: "What do you put into your body at mealtimes that gives you energy?", answer: "food", accepted: ["meals", "sugar", "carbohydrates"], wrong: ["water"], smaller: "Which would keep you going on a long walk, food or only water?", why: "Food gives you energy, so your cells need some way of getting the energy out of it."}
    - {question: "If each little engine gives the same power, would a hard-working machine need more engines or fewer than a lazy one?", answer: "more", accepted: ["more engines", "lots"], wrong: ["fewer"], smaller: "Which could pull a heavier train, one engine or three?", why: "A hard-working machine needs more engines, because more engines can release more energy from fuel each second."}
  beliefs:
    - belief: Thinks that mitochondria create energy from nothing.
      said: ["mitochondria make energy out of nothing", "mitochondria do not need food to give energy"]
      counter: {question: "Mitochondria are a bit like engines, so can a car's engine keep going once the fuel has run out?", answer: "no", accepted: ["it stops", "it cannot"], wrong: ["yes"], why: "An engine stops without fuel, and mitochondria also need fuel, because they release energy from food and cannot create it."}
    - belief: Thinks that plant cells have no mitochondria.
      said: ["only animal cells have mitochondria", "plants have chloroplasts instead of mitochondria"]
      counter: {question: "A root grows in the dark and has no chloroplasts, so does it still need energy to push through the soil?", answer: "yes", accepted: ["it does"], wrong: ["no"], why: "A root still needs energy in the dark, so plant cells need mitochondria to release energy from sugar."}
    - belief: Thinks that mitochondria make food.
      said: ["mitochondria make the food for the cell", "mitochondria do photosynthesis"]
      counter: {question: "Your cells are full of mitochondria, so can you make your own food or do you still have to eat?", answer: "still have to eat", accepted: ["eat", "have to eat"], wrong: ["make my own food"], why: "You still have to eat, which shows that mitochondria use food and do not make it."}
    - belief: Thinks that muscle cells have more mitochondria only because they are bigger.
      said: ["muscle cells have more because they are bigger", "big cells just have more room for them", "it only depends on the size of the cell"]
      counter: {question: "Two muscle cells are the same size, but one works all day and one hardly works, so which needs more energy?", answer: "the one working all day", accepted: ["works all day", "the busy one", "the first"], wrong: ["both the same", "the one that hardly works"], why: "The cell that works all day needs more energy, so work matters for the number of mitochondria, and not only size."}
    - belief: Thinks that only moving cells need mitochondria.
      said: ["only muscle cells have mitochondria", "cells that stay still need no energy", "you only use energy when you move"]
      counter: {question: "A phone playing music lies perfectly still, so is it using energy from its battery or not?", answer: "it is using energy", accepted: ["using it", "yes"], wrong: ["it is not"], why: "A still phone uses energy, and cells that never move about also need energy to do their jobs."}
    - belief: Thinks that mitochondria are stores of energy or oxygen.
      said: ["mitochondria store energy for later", "mitochondria are tanks of oxygen", "they keep the cells spare food"]
      counter: {question: "Mitochondria are like a car's engine, so is an engine the place where fuel is kept or where fuel is used?", answer: "where fuel is used", accepted: ["used", "burned"], wrong: ["where fuel is kept"], why: "An engine is where fuel is used, and mitochondria also use fuel as it arrives instead of storing it."}
  transfer: {question: "Which would you expect to hold more mitochondria, a cell in a hummingbird's flight muscle or a cell in its skin?", answer: "the flight muscle cell", accepted: ["muscle", "flight muscle"], wrong: ["the skin cell"], why: "The flight muscle cell holds more mitochondria, because beating wings needs far more energy than being skin does."}
  asked:
    - ["How many mitochondria are in a cell?", "Many cells have hundreds of mitochondria, and a heart muscle cell has thousands."]
    - ["Why are they called the powerhouse?", "Mitochondria are called powerhouses because, like power stations, they take in fuel and supply its energy in a form that is easy to use."]
    - ["What does a cell use energy for?", "A cell uses energy to grow, to repair itself, to move and to pump substances in and out."]
    - ["Can I get more mitochondria?", "Regular exercise makes your muscle cells build more mitochondria."]
    - ["Do all cells have mitochondria?", "Nearly all kinds of plant and animal cell have mitochondria, but bacteria and your red blood cells do not."]
    - ["How do mitochondria get energy out of food?", "Mitochondria use oxygen to break down fuel from food in many small chemical steps, and those steps release energy."]
    - ["Why do muscle cells need so much energy?", "Muscle cells need lots of energy because every pull uses some, and they pull over and over again."]
    - ["Why do mitochondria need oxygen?", "Mitochondria need oxygen to break fuel down completely. Without it, a cell gets only a little energy from sugar."]
    - ["How does food get to the mitochondria?", "Your gut breaks food into tiny molecules, your blood carries them to your cells, and the cells pass them on to their mitochondria."]
    - ["Do plant cells have mitochondria?", "Plant cells have mitochondria, because plants must release energy from the sugar that they make."]
    - ["Are mitochondria the same as chloroplasts?", "Mitochondria and chloroplasts are different. Chloroplasts use light to make sugar, and mitochondria help to release energy from sugar."]
    - ["Do mitochondria make energy?", "Mitochondria cannot create energy. They transfer energy from food and oxygen into a form that the cell can use."]
    - ["Where in the cell are the mitochondria?", "Mitochondria are scattered through the cytoplasm, the jelly that fills a cell, often close to where energy is needed."]
    - ["What do mitochondria look like?", "Many mitochondria look like tiny sausages with a folded layer inside. They are too small to see clearly with a school microscope."]
    - ["What would happen if a cell had no mitochondria?", "Most of your cells would soon die without mitochondria, because they could not release enough energy."]
    - ["Why does a sperm cell have mitochondria next to its tail?", "A sperm cell's mitochondria sit at the base of its tail, close to where energy is needed for swimming."]
    - ["Why don't skin cells have as many mitochondria?", "Skin cells need less energy than muscle cells, because they do not have to pull hard over and over."]
    - ["Do mitochondria make any waste?", "Mitochondria make carbon dioxide and water as they work, and you breathe the carbon dioxide out."]
    - ["Do my mitochondria work when I am asleep?", "Your mitochondria work day and night, because your heart, brain and other parts always need energy."]
    - ["Is respiration in mitochondria the same as breathing?", "Respiration is different from breathing. Breathing moves air in and out of your lungs, while respiration releases energy from food inside cells."]
    - ["Where do new mitochondria come from?", "New mitochondria are made when the ones already in a cell grow and split in two."]
  glossary:
    aerobic: Aerobic means using oxygen.
    contract: When a muscle contracts, it tightens and pulls.
    sperm cell: A sperm cell is a male cell that can join with an egg cell to start a new life.
    mitochondrion: A mitochondrion is a cell part that releases energy from food, and two or more are called mitochondria.
    respiration: Respiration is the set of chemical reactions by which cells release energy from food.
    chloroplast: A chloroplast is a green part of a plant cell that uses light to make sugar.

- topic: Why leaf cells have chloroplasts and root cells do not
  idea: Chloroplasts absorb light to make sugar, so they are found in the parts of a plant that light can reach.
  problems:
    - In which part of a plant cell does photosynthesis happen? The chloroplasts.
    - Why does a root hair cell have no chloroplasts? It is underground, where there is no light.
    - Why is starch found only in the green parts of a green and white leaf? Only those parts have chlorophyll.
  facts:
    - Chloroplasts are the parts of a plant cell where photosynthesis makes sugar.
    - Chloroplasts contain a green substance called chlorophyll, which absorbs light.
    - Cells near the top surface of a leaf get plenty of light and are packed with chloroplasts.
    - Root cells in dark soil have no chloroplasts, because there is no light to absorb.
    - Roots live on sugar that is carried down from the leaves.
  steps:
    - {question: "Where would a solar panel work better, on a roof or buried in the ground?", answer: "on a roof", accepted: ["roof"], wrong: ["buried in the ground"], smaller: "Does more sunshine reach a roof or the inside of a tunnel?", why: "A solar panel works better on a roof, because something that catches light is useless in the dark."}
    - {question: "Which part of a carrot plant gets more light, the leaves or the root?", answer: "the leaves", accepted: ["leaves", "the top"], wrong: ["the root"], smaller: "Which part of a carrot plant is above the soil?", why: "The leaves get more light than the buried root, so leaves are the useful place for anything that catches light."}
    - {question: "When you pull up a weed, which part is green, the leaves or the roots?", answer: "the leaves", accepted: ["leaves"], wrong: ["the roots", "both"], smaller: "Is the green part of a weed its leaves in the sun or its roots in the soil?", why: "The leaves are green and the roots are not, which shows that the green stuff is found where light reaches."}
  beliefs:
    - belief: Thinks that every plant cell has chloroplasts.
      said: ["all plant cells have chloroplasts", "a cell with no chloroplasts must be from an animal"]
      counter: {question: "Chloroplasts make plant parts green, so does the white inside of a parsnip look full of them?", answer: "no", accepted: ["it is not green", "it has none"], wrong: ["yes"], why: "The inside of a parsnip is white, so it is not full of chloroplasts, although it is made of plant cells."}
    - belief: Thinks that leaves are green because they absorb only green light.
      said: ["leaves are green because they soak up only green light", "chlorophyll only takes in green light"]
      counter: {question: "When you see a green leaf, has the green light that reaches your eye been soaked up by the leaf or bounced off it?", answer: "bounced off it", accepted: ["bounced", "reflected"], wrong: ["soaked up"], why: "The green light that you see has bounced off the leaf, so it is not light that the leaf soaked up."}
    - belief: Thinks that chlorophyll is the plant's food.
      said: ["chlorophyll is the food that plants live on", "the green stuff is the food"]
      counter: {question: "A white root has no green chlorophyll but grows on sugar sent from the leaves, so which is its food?", answer: "sugar", accepted: ["the sugar", "glucose"], wrong: ["chlorophyll"], why: "The root's food is sugar, and chlorophyll is only the substance that catches light for making that sugar."}
    - belief: Thinks that roots have no chloroplasts because they get their food from the soil.
      said: ["roots get their food from the soil instead", "roots eat soil so they dont need them", "roots suck up sugar from the ground"]
      counter: {question: "Cress roots grow well on wet cotton wool with no soil, so does their food come from soil or from the rest of the plant?", answer: "the rest of the plant", accepted: ["the plant", "the leaves", "the seed"], wrong: ["from soil"], why: "A root's food comes from the rest of the plant, because roots take in water and minerals but are sent their sugar."}
    - belief: Thinks that roots have no chloroplasts because they need no food or energy.
      said: ["roots dont need any food", "roots do nothing so they need no energy", "root cells are not alive"]
      counter: {question: "Roots grow and can even push up paving stones, so do they need energy from food or none at all?", answer: "they need energy", accepted: ["energy", "need food"], wrong: ["none at all"], why: "Roots need energy to grow, so they need sugar, but they cannot make it themselves in the dark."}
    - belief: Thinks that chloroplasts are there just to colour the plant.
      said: ["chloroplasts are just to make the leaf green", "the green is for camouflage", "chloroplasts make the plant look nice"]
      counter: {question: "A pure white seedling with no green dies when its seed's food runs out, so is the green just decoration or needed for making food?", answer: "needed for making food", accepted: ["making food", "needed", "food"], wrong: ["just decoration"], why: "The green substance is needed for making food, because it absorbs the light that a plant uses to make sugar."}
  transfer: {question: "A cactus has a thick green stem and brown spines, so which of them makes its sugar?", answer: "the stem", accepted: ["green stem", "the green part"], wrong: ["the spines"], why: "The green stem makes the sugar, because its green shows that it has chloroplasts."}
  asked:
    - ["Is chlorophyll the same as a chloroplast?", "Chlorophyll is the green substance, and a chloroplast is the cell part that holds it."]
    - ["Why are leaves green?", "Chlorophyll absorbs red and blue light best, so more of the green light is left to reach your eyes."]
    - ["Do red leaves have chloroplasts?", "Plants with red or purple leaves all summer still have chloroplasts, but other colours hide the green."]
    - ["Why do onion cells have no chloroplasts?", "The inside of an onion bulb has no chloroplasts, because it is a food store that grows hidden from the light."]
    - ["Can roots ever be green?", "Some roots that grow in the light, such as those of many orchids, do make chloroplasts and turn green."]
    - ["How do roots get food without chloroplasts?", "Roots get sugar from the leaves, carried down through tiny tubes in the stem."]
    - ["What do chloroplasts need to make sugar?", "Chloroplasts need light, carbon dioxide from the air and water from the roots."]
    - ["Why do chloroplasts need light?", "Light supplies the energy for building sugar out of carbon dioxide and water."]
    - ["Why don't roots have chloroplasts just in case?", "Building chloroplasts uses up energy and materials, which would be wasted in dark soil."]
    - ["Why are most chloroplasts near the top of a leaf?", "The top of a leaf gets the most light, so chloroplasts there can make the most sugar."]
    - ["What do chloroplasts do at night?", "Chloroplasts stop photosynthesis in the dark, and the plant lives on food that it stored during the day."]
    - ["Do stems have chloroplasts?", "Green stems have chloroplasts and make some sugar, but the wood inside a tree trunk makes none."]
    - ["Why is there no starch in the white parts of a leaf?", "The white parts of a leaf have no chlorophyll, so they cannot make sugar to store as starch."]
    - ["What has starch got to do with chloroplasts?", "A leaf stores some of the sugar from its chloroplasts as starch, so finding starch is a sign of photosynthesis."]
    - ["How do you test a leaf for starch?", "A teacher removes the leaf's green colour and adds iodine solution, which turns blue-black wherever there is starch."]
    - ["Why do leaves turn yellow in autumn?", "Many trees break down their green chlorophyll in autumn, which uncovers yellow colours that were there all along."]
    - ["Why does a potato go green in the light?", "Light makes a potato's outer cells form chloroplasts. Do not eat green potatoes, because they can build up a poison too."]
    - ["Is a root cell still a plant cell without chloroplasts?", "A root cell is still a plant cell, with a wall, a vacuole and a nucleus."]
    - ["Can I see chloroplasts?", "A school microscope shows chloroplasts as small green dots inside the cells of a thin leaf, such as moss or pondweed."]
    - ["How many chloroplasts are in a leaf cell?", "A food-making cell in a leaf usually has dozens of chloroplasts."]
    - ["What happens to a green plant that is kept in the dark?", "A plant kept in the dark turns pale and weak. It cannot make sugar, so it dies when its stored food runs out."]
  glossary:
    starch: Starch is a food store that plants build from sugar.
    absorb: To absorb something is to take it in or soak it up.
    root hair cell: A root hair cell is a root cell with a long, thin outgrowth that takes in water.
    chloroplast: A chloroplast is a green part of a plant cell where photosynthesis happens.
    chlorophyll: Chlorophyll is the green substance in plants that absorbs light.
    photosynthesis: Photosynthesis is how plants use light to make sugar and oxygen from carbon dioxide and water.

- topic: How the shape of a cell suits its job
  idea: Different kinds of cell have different shapes and parts, which suit each kind to its own job.
  problems:
    - How is a nerve cell adapted to its function? It is very long, so it carries signals a long way.
    - Why does a red blood cell have no nucleus? There is more room for the haemoglobin that carries oxygen.
    - Which specialised cell has a tail for swimming? A sperm cell.
  facts:
    - A specialised cell has a shape and parts that suit one job.
    - Many nerve cells are long and thin, so they can carry signals between distant parts of the body.
    - A human red blood cell has no nucleus, which leaves more room for carrying oxygen.
    - A sperm cell has a tail, which it uses to swim to an egg cell.
    - A root hair cell has a long, thin outgrowth, which gives it a large surface for taking in water.
    - Cells lining the windpipe have tiny waving hairs, called cilia, that sweep away dirty mucus.
  steps:
    - {question: "Which shape is better for carrying a signal from one room to another, a long wire or a small ball?", answer: "a long wire", accepted: ["wire", "long"], wrong: ["a small ball"], smaller: "Which could stretch between two rooms, a long wire or a small ball?", why: "A long wire can reach from room to room, which shows that a long, thin shape suits carrying signals."}
    - {question: "Which part of its body does a tadpole wiggle to swim?", answer: "its tail", accepted: ["tail"], wrong: ["its head"], smaller: "What long, thin part does a tadpole have at the back?", why: "A tadpole swims by wiggling its tail, which shows that a tail suits anything whose job is to swim."}
    - {question: "If you take a big box out of your school bag, is there more room or less room for books?", answer: "more room", accepted: ["more"], wrong: ["less room"], smaller: "Can you fit more into an empty bag or a half-full bag?", why: "Taking out the box leaves more room for books, just as a cell without a big part inside can carry more of something else."}
  beliefs:
    - belief: Thinks that all the cells in a body are alike.
      said: ["all cells look the same", "every cell in my body does the same job"]
      counter: {question: "Your eyes sense light and your leg muscles pull on bones, so are their cells doing the same job or different jobs?", answer: "different jobs", accepted: ["different"], wrong: ["the same job"], why: "Eye cells and muscle cells do different jobs, which shows that one body has many different kinds of cell."}
    - belief: Thinks that any cell can swap jobs whenever it is needed.
      said: ["any cell can do any job", "cells just swap jobs when they want"]
      counter: {question: "When you shut your eyes, can the skin cells on your hand take over and see for you?", answer: "no", accepted: ["they cannot"], wrong: ["yes"], why: "Skin cells cannot see for you, because each kind of cell is built for its own job."}
    - belief: Thinks that each kind of cell has different genes.
      said: ["each kind of cell has totally different DNA", "skin cells only have the genes for skin"]
      counter: {question: "Your skin cells and muscle cells both grew from one first cell by copying its instructions, so do they hold the same instructions or different ones?", answer: "the same", accepted: ["same"], wrong: ["different ones"], why: "Skin and muscle cells hold the same instructions, because both were copied from one first cell, but each uses different parts of them."}
    - belief: Thinks that cells choose their own shapes.
      said: ["the cell chose that shape to do its job", "it grew a tail because it wanted to swim", "cells decide what to be"]
      counter: {question: "Did your ears get their shape because you chose it, or by following instructions that you were born with?", answer: "by following instructions", accepted: ["instructions", "born with", "genes"], wrong: ["I chose it"], why: "Your ears grew by following instructions, and cells also get their shapes from instructions and signals, without choosing."}
    - belief: Thinks that a red blood cell lacks a nucleus because it is too small or is not a real cell.
      said: ["red blood cells are too small for a nucleus", "it has no nucleus because it is not a real cell", "the nucleus just would not fit"]
      counter: {question: "A young red blood cell has a nucleus and then pushes it out, so does that leave more room or less for carrying oxygen?", answer: "more room", accepted: ["more"], wrong: ["less room"], why: "Losing the nucleus leaves more room for carrying oxygen, so having no nucleus suits the cell's job."}
    - belief: Thinks that any hair-like part of a cell is for moving about.
      said: ["root hairs are for moving through the soil", "the hair on a root cell is a tail", "every cell with a long bit can swim"]
      counter: {question: "A root hair cell stays fixed in its root, so is its long, thin part for swimming or for soaking up water?", answer: "soaking up water", accepted: ["soaking", "water", "absorbing"], wrong: ["swimming"], why: "A root hair soaks up water through its large surface, so parts that look alike can do different jobs."}
  transfer: {question: "A cell's job is to soak up digested food, so would a flat surface or one with many tiny folds suit it better?", answer: "many tiny folds", accepted: ["folds", "folded"], wrong: ["a flat surface"], why: "Many tiny folds suit it better, because folds give more surface for food to soak through."}
  asked:
    - ["How many kinds of cell do I have?", "Your body has hundreds of different kinds of cell."]
    - ["How do cells become different?", "As cells develop, they switch on different parts of the instructions in their DNA."]
    - ["What is the longest cell in my body?", "Your longest cells are nerve cells that reach from your spine all the way to your toes."]
    - ["Why is a red blood cell dented in the middle?", "The dented shape gives a red blood cell more surface for oxygen to cross, and helps it bend through narrow tubes."]
    - ["What is a stem cell?", "A stem cell is a cell that can keep dividing and give rise to specialised cells."]
    - ["Why aren't all cells the same shape?", "Cells have different shapes because they do different jobs, and one shape could not suit them all."]
    - ["Why does being long help a nerve cell?", "One long nerve cell carries a signal far without passing it on, and each handover between cells would take extra time."]
    - ["Why does a nerve cell have branches?", "Branches let a nerve cell collect signals from many other cells and pass signals on to many more."]
    - ["What happened to the red blood cell's nucleus?", "A red blood cell pushes its nucleus out while it is forming in the bone marrow."]
    - ["How does a red blood cell move without a tail?", "A red blood cell is swept along in the blood that the heart pumps, so it does not need to swim."]
    - ["Why does a sperm cell need to swim?", "A sperm cell swims to reach an egg cell, so that the two can join and start a new life."]
    - ["Why is an egg cell so big?", "An egg cell is big because it holds the supplies for the very first stage of a new life."]
    - ["Is a root hair the same as my hair?", "A root hair is a thin part of one living cell. One of your hairs is made of many dead cells."]
    - ["Why does a bigger surface help a cell?", "A bigger surface gives more places for water, oxygen or food to cross at the same time."]
    - ["What are cilia for?", "Cilia are tiny hairs that wave to move things along. In your windpipe they sweep dirty mucus away from your lungs."]
    - ["How is a muscle cell suited to its job?", "A muscle cell is packed with threads that slide past each other to shorten it, and has many mitochondria to release energy."]
    - ["Why do white blood cells change shape?", "Changing shape lets white blood cells squeeze out of blood vessels, and lets some wrap round germs and swallow them."]
    - ["Can one kind of cell turn into another kind?", "Most specialised cells in your body stay as they are. Stem cells are the ones that can give rise to other kinds."]
    - ["Do plants have specialised cells too?", "Plants have many specialised cells, such as root hair cells that take in water and leaf cells packed with chloroplasts."]
    - ["What happens if a cell is the wrong shape?", "A cell of the wrong shape may do its job badly. For example, stiff, curved red blood cells can get stuck in narrow blood vessels."]
    - ["What does it mean to say that a cell is adapted?", "An adapted cell has a shape or parts that help it to do its job well."]
  glossary:
    adapted: Something is adapted when its features suit its job or the place where it lives.
    cilia: Cilia are tiny waving hairs on the surface of some cells.
    mucus: Mucus is a slimy, sticky liquid that traps dust and germs.
    nucleus: The nucleus is the part of a cell that holds its instructions.
    specialised: A specialised cell is one that is suited to a particular job.
    function: The function of something is the job that it does.
    haemoglobin: Haemoglobin is the red substance in red blood cells that carries oxygen.

- topic: Cells, tissues, organs and organ systems
  idea: Similar cells work together as a tissue, different tissues make an organ, and organs work together in an organ system.
  problems:
    - "Put these in order from simplest to most complex: organ, cell, organ system, tissue. Cell, tissue, organ, organ system."
    - What is a group of similar cells working together called? A tissue.
    - The stomach contains muscle, nerves and a lining. Is it a cell, a tissue or an organ? An organ.
  facts:
    - A tissue is a group of similar cells that work together.
    - An organ is made of several different tissues that work together to do a job.
    - An organ system is a group of organs that work together, such as the digestive system.
    - The heart is an organ, because it contains muscle tissue, nerve tissue and other tissues.
    - Plants have organs too, such as leaves, stems and roots.
  steps:
    - {question: "What can you build from nothing but clay bricks cemented in rows, a single wall or a furnished house?", answer: "a single wall", accepted: ["wall"], wrong: ["a furnished house"], smaller: "Which needs nothing but bricks stuck together, a wall or a house with windows?", why: "Bricks alone make a single wall, just as many cells of one kind make just one of the body's materials."}
    - {question: "Is a house made from just one material or from several different ones?", answer: "several different ones", accepted: ["several", "different", "many"], wrong: ["just one"], smaller: "Are windows, walls and pipes all made of the same stuff or of different stuff?", why: "A house needs several different materials, just as a body part such as the heart is built from several."}
    - {question: "When you eat a meal, is the food dealt with by one body part or by several working as a team?", answer: "several", accepted: ["a team", "many"], wrong: ["one"], smaller: "Does your mouth deal with a meal alone, or does it work in a team with your stomach?", why: "Several body parts deal with a meal, which shows that whole parts can team up to do one big job."}
  beliefs:
    - belief: Thinks that an organ is one big cell.
      said: ["the heart is one big cell", "an organ is just a large cell"]
      counter: {question: "Most cells are too small to see, so would a heart the size of a fist be one cell or very many?", answer: "very many", accepted: ["many", "lots", "billions"], wrong: ["one"], why: "A heart is made of very many cells, because it would take billions of such tiny things to fill a fist."}
    - belief: Thinks that only animals have organs.
      said: ["plants do not have organs", "only animals have organs"]
      counter: {question: "An organ is any part where different tissues share a job, so does a leaf, with its skin, veins and food-making layer, count as one?", answer: "yes", accepted: ["it does", "it is an organ"], wrong: ["no"], why: "A leaf counts as an organ, because different tissues in it share a job, so plants have organs too."}
    - belief: Thinks that tissues are made of organs.
      said: ["tissues are made of organs", "organs join up to make a tissue"]
      counter: {question: "The heart is an organ built from muscle tissue, nerve tissue and others, so which is the building piece, the tissue or the organ?", answer: "the tissue", accepted: ["tissue"], wrong: ["the organ"], why: "The tissue is the building piece, because several tissues join to make one organ such as the heart."}
    - belief: Thinks that size decides whether something is an organ.
      said: ["it is an organ because it is big", "small parts cannot be organs", "a tissue is just a small organ"]
      counter: {question: "A mouse's heart is about the size of a pea and has muscle, nerve and other tissues, so is it an organ or a tissue?", answer: "an organ", accepted: ["organ"], wrong: ["a tissue"], why: "A mouse's tiny heart is an organ, because having several tissues working together is what counts, and not size."}
    - belief: Thinks that an organ is any important part inside the body.
      said: ["it is an organ because it is inside you", "organs are the parts you would die without", "things on the outside are not organs"]
      counter: {question: "Your skin is on the outside and has several tissues working together, so does it count as an organ?", answer: "yes", accepted: ["it does", "an organ"], wrong: ["no"], why: "Skin is an organ, because an organ is any part where several tissues share a job, inside or outside."}
    - belief: Thinks that one organ is a whole organ system.
      said: ["the stomach is the digestive system", "an organ and an organ system are the same", "the heart is a system by itself"]
      counter: {question: "Could a heart get blood to your toes alone, or does it need blood vessels too?", answer: "it needs blood vessels", accepted: ["blood vessels", "tubes", "needs them"], wrong: ["alone"], why: "A heart needs blood vessels to deliver blood, so it is one organ in a team called an organ system."}
  transfer: {question: "Your eye has nerve tissue, muscle tissue and other tissues working together, so is it a cell, a tissue or an organ?", answer: "an organ", accepted: ["organ"], wrong: ["a cell", "a tissue"], why: "The eye is an organ, because it is made of several different tissues working together."}
  asked:
    - ["Is skin an organ?", "Skin is an organ, because it is made of several tissues that work together to protect you."]
    - ["Is blood a tissue?", "Blood counts as a tissue, because its cells work together even though they float in a liquid."]
    - ["Is tissue the same as a paper tissue?", "In biology a tissue means a group of similar cells, which is quite different from a paper tissue."]
    - ["What comes after an organ system?", "All the organ systems together make up a whole living thing, which is called an organism."]
    - ["Do all living things have organs?", "Living things made of one cell, such as bacteria, have no tissues or organs."]
    - ["What is the difference between a tissue and an organ?", "A tissue is a group of similar cells, while an organ is built from several different tissues."]
    - ["What kinds of tissue do I have?", "Your tissues include muscle, nerve tissue, fat, bone and the linings that cover your surfaces."]
    - ["Why does an organ need different tissues?", "Each tissue does one part of the organ's job. In the stomach, muscle churns the food while the lining makes juices."]
    - ["Is muscle a tissue or an organ?", "Muscle as a material is a tissue. A whole muscle, such as the biceps, is an organ, because it also has nerves and blood vessels."]
    - ["Is a bone an organ?", "A whole bone is an organ, because it contains bone tissue, marrow, nerves and blood vessels."]
    - ["Is the brain an organ?", "The brain is an organ, and it belongs to the nervous system."]
    - ["What organ systems do I have?", "Your organ systems include the digestive, breathing, circulatory, nervous, muscular and skeletal systems."]
    - ["Which organs are in the digestive system?", "The digestive system includes the mouth, gullet, stomach, intestines, liver and pancreas."]
    - ["What is my biggest organ?", "Your skin is usually counted as your biggest organ, and the liver is the biggest solid one inside you."]
    - ["What holds the cells in a tissue together?", "Cells are held together by sticky proteins on their surfaces and by a mesh of fibres around them."]
    - ["Can one organ belong to two systems?", "Some organs belong to two systems. The pancreas makes juice for the digestive system and chemical messages for the hormone system."]
    - ["Do organ systems work together?", "Organ systems depend on each other. For example, your blood carries oxygen from your breathing system to your muscles."]
    - ["What happens if one organ stops working?", "When an organ stops working, the rest of its system may not manage its job, so the whole body can become ill."]
    - ["Is a leaf really an organ?", "A leaf is an organ, because its skin, veins and food-making layer are different tissues that work together."]
    - ["Why can't one kind of cell do every job?", "A big body works better when each kind of cell is built for one job and does it very well."]
    - ["Is the nucleus an organ?", "A nucleus is a tiny part inside one cell, called an organelle. An organ is made of a huge number of whole cells."]
  glossary:
    complex: Something complex has many different parts.
    digestive system: The digestive system is the group of organs that break down food and take it into the body.
    tissue: A tissue is a group of similar cells working together.
    organ: An organ is a body part made of different tissues that work together.
    organ system: An organ system is a group of organs that share a big job.
    organism: An organism is a whole living thing.

- topic: Why food goes off, and how to slow it down
  idea: Food rots because microbes feed on it, and they multiply fastest where it is warm and damp.
  problems:
    - Why does milk last longer in a fridge? Bacteria multiply more slowly in the cold.
    - Which slice of bread will go mouldy first? The damp one in a warm place.
    - Why does drying fruit preserve it? Microbes cannot grow without water.
  facts:
    - Bacteria and moulds are living things that rot food as they feed on it.
    - Most microbes that spoil food multiply quickly in warm, damp places.
    - A fridge slows the growth of microbes, but does not kill most of them.
    - Dried food keeps for a long time because microbes need water to grow.
    - Thorough cooking kills most microbes in food, but does not make rotten food safe to eat.
    - Mould grows from tiny spores that drift in the air and land on food.
  steps:
    - {question: "Where does milk turn sour sooner, in a fridge or in a warm kitchen?", answer: "in a warm kitchen", accepted: ["kitchen", "warm"], wrong: ["in a fridge"], smaller: "Which place would be a bad one to leave milk all weekend, the fridge or a warm kitchen?", why: "Milk turns sour sooner in a warm kitchen, which shows that whatever spoils food works faster in the warm."}
    - {question: "Which goes mouldy sooner in a cupboard, juicy grapes or dry raisins?", answer: "juicy grapes", accepted: ["grapes"], wrong: ["dry raisins"], smaller: "Which would you have to throw away after a month, grapes or raisins?", why: "Juicy grapes go mouldy sooner than dry raisins, which shows that whatever spoils food needs water."}
    - {question: "What happens to the size of a patch of mould on old bread as the days go by?", answer: "it gets bigger", accepted: ["grows", "spreads"], wrong: ["it shrinks"], smaller: "Does a spot of mould spread or shrink?", why: "A patch of mould gets bigger as it feeds on the bread, which is a clue that it is alive."}
  beliefs:
    - belief: Thinks that the cold of a fridge kills all microbes.
      said: ["the fridge kills all the germs", "nothing can live in a fridge"]
      counter: {question: "If strawberries are forgotten in a fridge for a month, will they be fresh or mouldy?", answer: "mouldy", accepted: ["rotten", "gone off"], wrong: ["fresh"], why: "The strawberries will be mouldy, which shows that a fridge only slows microbes down and does not kill them all."}
    - belief: Thinks that food rots just from age, with no living things involved.
      said: ["food rots by itself because it is old", "rotting has nothing to do with living things"]
      counter: {question: "Beans are sealed in a tin and heated to kill the microbes, so a year later are they rotten or still good?", answer: "still good", accepted: ["good", "fine", "not rotten"], wrong: ["rotten"], why: "The beans are still good after a year, which shows that rotting needs living microbes and not just time."}
    - belief: Thinks that mould is not alive.
      said: ["mould is not alive", "mould is just a stain on old food"]
      counter: {question: "Mould feeds, grows and makes spores that start new patches, so is it living or non-living?", answer: "living", accepted: ["alive"], wrong: ["non-living"], why: "Mould is living, because feeding, growing and making more of itself are things that living things do."}
    - belief: Thinks that a fridge keeps food fresh by shutting germs out.
      said: ["the fridge door keeps the germs out", "food lasts because the fridge is sealed", "germs cannot get into a fridge"]
      counter: {question: "If a fridge is switched off for a week with its door shut, will the milk inside stay fresh or go sour?", answer: "go sour", accepted: ["sour", "go off"], wrong: ["stay fresh"], why: "The milk goes sour even with the door shut, so it is the cold that slows the microbes already in it."}
    - belief: Thinks that food turns into mould by itself.
      said: ["the bread turns into mould", "mould comes from the food itself", "mould just appears from nowhere"]
      counter: {question: "Jam stays free of mould for a year in a sealed jar but can go mouldy once opened, so does mould come from the jam or from outside?", answer: "from outside", accepted: ["outside", "the air", "spores"], wrong: ["from the jam"], why: "The mould comes from outside, as tiny spores that land on the jam once the lid is off."}
    - belief: Thinks that heat or water rots food directly.
      said: ["the heat makes the food rot", "water is what rots the bread", "hotter always means it rots faster"]
      counter: {question: "Tinned soup is wet and can sit for months in a warm cupboard, with its microbes killed, so are warmth and water enough to rot food?", answer: "no", accepted: ["it needs microbes", "not enough"], wrong: ["yes"], why: "Warmth and water alone do not rot tinned soup, so they matter because they help living microbes to grow."}
  transfer: {question: "Would a pile of dead leaves rot faster in warm, wet weather or in cold, dry weather?", answer: "warm, wet weather", accepted: ["warm", "wet"], wrong: ["cold, dry weather"], why: "The leaves rot faster in warm, wet weather, because microbes multiply fastest with warmth and water."}
  asked:
    - ["Where does mould come from?", "Mould grows from spores, which are too small to see and float about in the air."]
    - ["Does freezing kill microbes?", "Freezing stops microbes from growing, but many survive and grow again when the food thaws."]
    - ["Are all microbes bad?", "Most microbes do us no harm, and we use some to make bread, yoghurt and cheese."]
    - ["Why do salt and sugar make food last?", "Lots of salt or sugar makes food last by drawing water out of microbes, so they cannot grow well."]
    - ["Can I just cut the mould off bread?", "Mouldy bread should be thrown away, because threads of mould spread further than you can see."]
    - ["Why does the cold slow microbes down?", "Cold slows the chemical reactions inside microbes, so they feed and multiply more slowly."]
    - ["Why do microbes need water?", "Microbes are mostly water, and they need it to take in food and to run the reactions that keep them alive."]
    - ["How do microbes get into food?", "Microbes reach food from the air, soil, water, hands and kitchen tools, and most fresh food already carries some."]
    - ["Why does old milk taste sour?", "Some bacteria in milk feed on its sugar and make an acid, which tastes sour."]
    - ["Why does rotten food smell bad?", "Microbes give off smelly chemicals as they break food down."]
    - ["Why does food still go off in the fridge?", "Some microbes keep growing slowly in the cold, so in the end there are enough to spoil the food."]
    - ["Why does tinned food last so long?", "Tinned food is sealed and heated, which kills the microbes inside and stops new ones from getting in."]
    - ["If warmth helps microbes, why does cooking kill them?", "Gentle warmth speeds microbes up, but the much greater heat of cooking wrecks the proteins that keep them alive."]
    - ["Why can old food make you ill?", "Old food can hold huge numbers of harmful microbes, or poisons that they have made."]
    - ["Is food safe if it looks and smells fine?", "Food can look and smell fine and still hold harmful bacteria, so follow use-by dates and ask an adult."]
    - ["Why can people eat the mould in blue cheese?", "Blue cheese is made with a special mould that is safe for most people to eat. Moulds that turn up by chance may make poisons."]
    - ["Is mould a plant?", "Mould is a fungus and not a plant. It cannot make its own food, so it feeds on what it grows on."]
    - ["Does mould need light to grow?", "Mould grows well in the dark, because it feeds on food instead of making its own."]
    - ["How fast do bacteria multiply?", "In warm, damp food some bacteria divide every twenty minutes, so one can become millions within a day."]
    - ["Why does vinegar stop food going off?", "Vinegar is an acid, and most microbes that spoil food cannot grow in that much acid."]
    - ["What is pasteurised milk?", "Pasteurised milk has been heated briefly to kill harmful microbes. Some other microbes survive, so it still needs a fridge."]
  glossary:
    spore: A spore is a tiny speck from which a new mould can grow.
    bacteria: Bacteria are tiny living things, each made of just one cell.
    multiply: When microbes multiply, they make more of themselves.
    fungus: A fungus is a living thing such as a mould, a mushroom or a yeast.
    microbe: A microbe, or micro-organism, is a living thing too small to see without a microscope.
    mould: Mould is a furry-looking fungus that grows on things such as old food.
    preserve: To preserve food is to treat it so that it keeps for longer.

- topic: How germs spread and how to stop them
  idea: Infectious diseases are caused by germs that pass from one place to another, so blocking their route stops the disease from spreading.
  problems:
    - Why should a cook wash their hands before touching food? Washing removes microbes that could get into the food.
    - How does flu pass from one person to another? Viruses travel in droplets from coughs, sneezes and breath.
    - "Which can be caught from another person: asthma, a broken arm or measles? Measles, because a virus causes it."
  facts:
    - Infectious diseases are caused by germs, such as some bacteria, viruses and fungi.
    - Germs can travel in the air, in food and water, on hands and through insect bites.
    - Hands can carry germs even when they look clean.
    - Washing with soap and water lifts germs off the skin and rinses them away.
    - Catching a sneeze in a tissue stops many droplets that carry germs from reaching other people.
    - Illnesses such as asthma and diabetes cannot be caught from another person.
  steps:
    - {question: "If you have glitter on your hand and shake hands with a friend, where does some of the glitter end up?", answer: "on their hand", accepted: ["on my friend", "their hand"], wrong: ["it disappears"], smaller: "After the handshake, is some glitter on your friend's hand or on the ceiling?", why: "Some glitter ends up on your friend's hand, which shows how tiny things can pass between people by touch."}
    - {question: "What sprays out of someone's nose and mouth when they sneeze without a tissue?", answer: "tiny drops", accepted: ["droplets", "spit", "snot", "germs", "mucus"], wrong: ["nothing"], smaller: "Is a tissue wet with tiny drops or still dry after a big sneeze?", why: "A sneeze sprays out tiny drops, which can carry things from inside one person through the air to another."}
    - {question: "What could you do to your glittery hands so that no glitter gets on your sandwich?", answer: "wash them", accepted: ["wash", "clean them", "use soap"], wrong: ["blow on them"], smaller: "What do you do with soap and water before lunch?", why: "Washing takes the glitter off before it reaches your sandwich, which shows that you can block the route that tiny things take."}
  beliefs:
    - belief: Thinks that cold weather alone causes colds.
      said: ["you get a cold just from being cold", "wet hair is what makes a cold"]
      counter: {question: "A cold can spread round a class in warm summer weather, so does it come from chilly air or from other people?", answer: "other people", accepted: ["people", "germs", "viruses"], wrong: ["chilly air"], why: "Colds come from other people, who pass on a virus, which is why they can spread even in summer."}
    - belief: Thinks that anything that looks clean has no germs.
      said: ["my hands look clean so there are no germs", "clear water never has germs in it"]
      counter: {question: "Germs are too small to see, so would a hand with a hundred germs on it look dirty or clean?", answer: "clean", accepted: ["it looks clean", "the same"], wrong: ["dirty"], why: "The hand would look clean, because germs are too small to see, so looking clean does not mean having no germs."}
    - belief: Thinks that all bacteria cause disease.
      said: ["all bacteria make you ill", "every microbe is harmful"]
      counter: {question: "Live yoghurt is full of bacteria and people eat it every day, so are those bacteria harmful or harmless?", answer: "harmless", accepted: ["safe", "good", "helpful"], wrong: ["harmful"], why: "The bacteria in live yoghurt are harmless, which shows that only some kinds of bacteria cause disease."}
    - belief: Thinks that every illness can be caught.
      said: ["you can catch any illness", "you can catch asthma from someone", "all diseases are caused by germs"]
      counter: {question: "If you sit all year next to a friend who has asthma, will you catch asthma from them?", answer: "no", accepted: ["you cannot", "it is not catching"], wrong: ["yes"], why: "You cannot catch asthma, because it is not caused by a germ that spreads from person to person."}
    - belief: Thinks that handwashing works because the warm water kills germs.
      said: ["the warm water kills the germs", "washing drowns the germs", "the heat from the tap burns germs off"]
      counter: {question: "When you wash glitter off your hands, is it destroyed or carried down the plughole?", answer: "carried down the plughole", accepted: ["carried away", "washed away", "plughole"], wrong: ["destroyed"], why: "The glitter is carried away, and washing with soap mostly works on germs in the same way, by removing them."}
    - belief: Thinks that germs spread only by touching an ill person.
      said: ["you only catch it if you touch them", "germs cannot go through the air", "you are safe if you dont touch anyone"]
      counter: {question: "Can the tiny drops from a sneeze reach someone nearby who never touches the sneezer?", answer: "yes", accepted: ["they can", "through the air"], wrong: ["no"], why: "Tiny drops travel through the air, so germs can reach someone without any touching."}
  transfer: {question: "A disease spreads through dirty drinking water, so which would help a village more, face masks or clean water?", answer: "clean water", accepted: ["water"], wrong: ["face masks"], why: "Clean water would help more, because stopping a disease means blocking the route that its germs really take."}
  asked:
    - ["Why do I need soap?", "Soap loosens the grease that holds germs on your skin, and it also breaks some germs apart."]
    - ["How do germs make you ill?", "Germs multiply in your body and damage cells or make poisons."]
    - ["How does my body keep germs out?", "Your skin blocks germs, sticky mucus traps them, and stomach acid kills many that you swallow."]
    - ["Can someone spread germs without feeling ill?", "People can pass on some germs before they feel ill, or without ever feeling ill."]
    - ["Are all bacteria germs?", "Only a few kinds of bacteria cause disease, and many in your gut help to keep you healthy."]
    - ["Where do germs come from?", "Germs come from other germs, which have multiplied in people, animals, food, water or soil."]
    - ["Why can't I see germs on my hands?", "Germs are far too small to see. Dozens of bacteria could line up across the width of one hair."]
    - ["How do germs get inside my body?", "Germs can get in through your mouth, nose and eyes, or through cuts and bites."]
    - ["Can germs fly or jump?", "Germs cannot fly or jump. They are carried in drops, in dust, on hands or by animals."]
    - ["How long should I wash my hands for?", "Wash your hands with soap for about twenty seconds, rubbing the backs, thumbs and fingertips too."]
    - ["Is hand gel as good as soap?", "Hand gel kills many germs, but soap and water work better on dirty hands and on some tummy bugs."]
    - ["Why can't you catch asthma or a broken arm?", "Asthma and broken bones do not come from a spreading germ, so there is nothing to pass on."]
    - ["Why do more people get colds in winter?", "In winter people crowd indoors with the windows shut, and some viruses last longer in cold, dry air."]
    - ["How long can germs last on a door handle?", "Many germs last for hours on a hard surface, and some last for days or longer."]
    - ["Is food safe if I pick it up off the floor within five seconds?", "Germs can stick to food the moment that it lands, so being quick does not make it safe."]
    - ["Why should I sneeze into my elbow and not my hand?", "Your elbow catches the drops and hardly touches anything, while your hand would spread germs to whatever you touch."]
    - ["How do face masks help to stop germs?", "A well-fitting mask catches many of the tiny drops that carry germs in and out of the nose and mouth."]
    - ["Why don't I get ill every time I touch germs?", "Your skin keeps most germs out, and your white blood cells destroy most of those that get in."]
    - ["Is a germ the same as a virus?", "A virus is one kind of germ. Some bacteria and fungi are germs too."]
    - ["Can I catch germs from animals?", "Some germs pass from animals to people, so wash your hands after touching pets or farm animals."]
    - ["How do people know that germs cause disease?", "Scientists found the same germ in people with the same disease, and showed that blocking that germ stops the disease from spreading."]
  glossary:
    microbe: A microbe is a living thing too small to see without a microscope.
    droplet: A droplet is a very tiny drop of liquid.
    asthma: Asthma is a condition in which the airways sometimes narrow and make breathing hard.
    pathogen: A pathogen, or germ, is a microbe that causes disease.
    infectious: An infectious disease is one caused by germs that can spread.
    virus: A virus is a tiny germ that can multiply only inside living cells.

- topic: How vaccines protect you
  idea: A vaccine safely shows your body what a germ is like, so your defences can fight the real germ quickly later.
  problems:
    - How does a vaccine make someone immune to measles? White blood cells learn to make the right antibodies quickly.
    - Why do people rarely catch chickenpox twice? Their immune system remembers the virus.
    - How does vaccinating most people protect a baby who is too young for a vaccine? The disease has fewer people to spread through.
  facts:
    - Many vaccines contain a dead or weakened germ, or a harmless piece of one.
    - White blood cells respond to a vaccine by making antibodies that fit that germ.
    - After a vaccine, some white blood cells remain as memory cells and respond quickly if the real germ arrives.
    - Antibodies that fit one kind of germ usually do not fit other kinds.
    - Vaccines prepare the body before an illness, while antibiotics treat an infection by bacteria.
  steps:
    - {question: "Who would spot a thief sooner, a guard who has seen the thief's photo or a guard who has not?", answer: "the one who has", accepted: ["seen the photo", "the first guard"], wrong: ["the one who has not"], smaller: "Does a photo help you to recognise someone, or make it harder?", why: "The guard who has seen the photo spots the thief sooner, just as your body spots a germ sooner if it has met it before."}
    - {question: "Can a photo of a thief steal anything?", answer: "no", accepted: ["it cannot"], wrong: ["yes"], smaller: "Can a picture move about and take things?", why: "A photo cannot steal anything, which shows that you can learn to recognise a danger from a harmless copy."}
    - {question: "After practising a fire drill, would your class get out faster or slower in a real fire?", answer: "faster", accepted: ["quicker"], wrong: ["slower"], smaller: "Does practice make you quicker or slower at something?", why: "A class gets out faster after a drill, which shows that safe practice makes the real response quicker."}
  beliefs:
    - belief: Thinks that a vaccine is a medicine that kills germs itself.
      said: ["the vaccine goes round killing the germs", "a vaccine is a poison for germs"]
      counter: {question: "A measles vaccine is gone from your body within weeks but can protect you for years, so which does the fighting later, the vaccine or your body?", answer: "my body", accepted: ["body", "white blood cells"], wrong: ["the vaccine"], why: "Your body does the fighting later, because the vaccine is long gone and only trained your defences."}
    - belief: Thinks that one vaccine protects against every disease.
      said: ["one jab stops all illnesses", "once you have had a vaccine you cannot catch anything"]
      counter: {question: "Can someone who has had the measles vaccine still catch a cold?", answer: "yes", accepted: ["they can"], wrong: ["no"], why: "A vaccinated person can still catch a cold, because the measles vaccine trains the body against the measles virus and not cold viruses."}
    - belief: Thinks that vaccines are cures for people who are already ill.
      said: ["a vaccine cures you when you are ill", "you only need a vaccine once you have the disease"]
      counter: {question: "A vaccine is practice for your body, like a fire drill, so is it more use before the real thing or after it?", answer: "before", accepted: ["before it"], wrong: ["after"], why: "Practice is more use before the real thing, which is why most vaccines are given to people who are well."}
    - belief: Thinks that a vaccine gives you the full disease.
      said: ["the vaccine gives you the disease", "the flu jab gives you flu", "you have to get really ill for it to work"]
      counter: {question: "If a vaccine holds only one small piece of a dead germ, can that piece multiply and spread through your body?", answer: "no", accepted: ["it cannot", "it is dead"], wrong: ["yes"], why: "A piece of a dead germ cannot multiply, so it trains your defences without giving you the disease."}
    - belief: Thinks that a vaccine is a dose of antibodies or a shield that stays in the body.
      said: ["the vaccine is full of antibodies", "the vaccine stays in your blood as a shield", "it blocks germs from ever getting in"]
      counter: {question: "After a swimming lesson, does the teacher have to stay with you for life, or do you keep the skill yourself?", answer: "I keep the skill", accepted: ["keep it", "myself", "the skill"], wrong: ["the teacher stays"], why: "You keep the skill yourself, just as your body keeps its ability to make antibodies after the vaccine has gone."}
    - belief: Thinks that a vaccine helps only the person who has it.
      said: ["my vaccine only helps me", "it makes no difference to anyone else", "a baby cannot be protected without its own jab"]
      counter: {question: "If nobody around a baby catches measles, who is there to pass measles to the baby?", answer: "nobody", accepted: ["no one", "none"], wrong: ["everybody"], why: "Nobody can pass on a germ that they have not caught, so vaccinated people help to protect those around them."}
  transfer: {question: "Would your body usually fight off a germ faster the first time that it meets it or the second time?", answer: "the second time", accepted: ["second"], wrong: ["the first time"], why: "Your body is usually faster the second time, because memory cells are left from the first meeting."}
  asked:
    - ["Why does my arm ache after a vaccine?", "A sore arm for a day or two comes from your body's defences reacting to the vaccine."]
    - ["Why is there a new flu vaccine every year?", "A new flu vaccine is made each year because flu viruses keep changing, so last year's antibodies may no longer fit well."]
    - ["What is a booster?", "A booster is an extra dose of a vaccine that strengthens your body's memory of a germ."]
    - ["Can you still get ill after a vaccine?", "Some vaccinated people still catch the disease, but they are much less likely to become seriously ill."]
    - ["Do all vaccines have germs in them?", "Some vaccines hold only instructions that let your cells make one harmless piece of a germ."]
    - ["Can a vaccine give me the disease?", "Dead germs and pieces of germs cannot give you the disease. Weakened germs may cause mild signs, so doctors check who can safely have them."]
    - ["What is inside a vaccine?", "A vaccine is mostly water, with a tiny amount of weakened germ, dead germ, germ pieces or instructions, and ingredients that help it keep and work."]
    - ["How does my body remember a germ?", "Some white blood cells that fit the germ stay in your body as memory cells, ready to multiply fast if it returns."]
    - ["How do antibodies stop germs?", "Antibodies stick to germs, which can block them from entering cells and marks them for white blood cells to destroy."]
    - ["Why doesn't one vaccine work for every disease?", "Each kind of germ has different shapes on its surface, and an antibody fits only certain shapes, like a key in a lock."]
    - ["Why do I need a vaccine if I am not ill?", "Your body needs time to learn from a vaccine, so it is best to have it before you meet the germ."]
    - ["How long does a vaccine take to work?", "Your body usually takes about two weeks to build up protection after a vaccine, and some vaccines need more than one dose."]
    - ["How long does a vaccine protect you for?", "Some vaccines, such as the measles one, usually protect for life. Others wear off and need a booster."]
    - ["Why not just catch the disease instead of having a vaccine?", "The real disease can make you very ill and spread to others. A vaccine trains your defences with far less risk."]
    - ["Are vaccines safe?", "Vaccines are carefully tested and checked. A sore arm or a mild fever is common, but serious side effects are rare."]
    - ["Why are most vaccines given with a needle?", "Most vaccines would be destroyed in your gut if you swallowed them. A few can be given as drops or a nose spray."]
    - ["Why do I keep getting colds if my body remembers germs?", "Colds are caused by well over a hundred different viruses, and remembering one does not protect you from the rest."]
    - ["What is herd immunity?", "Herd immunity is when so many people are immune that a germ can hardly spread, which helps to protect everyone else."]
    - ["Is a vaccine the same as an antibiotic?", "A vaccine and an antibiotic are different. A vaccine trains your body beforehand, while an antibiotic attacks bacteria that are already there."]
    - ["Who invented vaccines?", "Edward Jenner is known for the first vaccine. In 1796 he showed that a mild disease called cowpox protected people from deadly smallpox."]
    - ["Why are newborn babies too young for some vaccines?", "Some vaccines do not work well in very young babies, partly because antibodies from the mother get in the way."]
  glossary:
    immune system: The immune system is all the cells and organs that defend the body against germs.
    memory cell: A memory cell is a long-lasting white blood cell that responds quickly to a germ that it has met before.
    measles: Measles is a serious, very catching disease caused by a virus.
    vaccine: A vaccine is a medicine that trains your body to fight a particular germ.
    antibody: An antibody is a protein made by white blood cells that sticks to a particular germ.
    immune: To be immune to a disease is to be able to fight off its germ before it makes you ill.
    antibiotic: An antibiotic is a medicine that kills bacteria or stops them multiplying.

- topic: Why antibiotics do not cure colds
  idea: Antibiotics attack parts that bacteria have and viruses lack, so they cannot cure illnesses caused by viruses.
  problems:
    - Why will a doctor not give antibiotics for a cold? Colds are caused by viruses, and antibiotics do not work on viruses.
    - Which kind of microbe does penicillin kill? Bacteria.
    - Give one way in which a virus differs from a bacterium. A virus is not a cell and multiplies only inside living cells.
  facts:
    - Bacteria are living things that are each made of one tiny cell.
    - Viruses are not cells, and can multiply only inside the cells of a living thing.
    - Antibiotics damage parts of bacteria, such as their cell walls, that viruses do not have.
    - Colds and flu are caused by viruses, so antibiotics cannot cure them.
    - Using antibiotics when they are not needed helps resistant bacteria to spread.
  steps:
    - {question: "A spike stops a bike by bursting its tyres, so could it stop a sledge in the same way?", answer: "no", accepted: ["it has no tyres", "it could not"], wrong: ["yes"], smaller: "Does a sledge have any tyres to burst?", why: "A spike cannot stop a sledge that has no tyres, which shows that attacking one part fails when that part is missing."}
    - {question: "If a medicine works only by breaking a germ's wall, what will it do to a germ that has no wall?", answer: "nothing", accepted: ["no harm", "it will not work"], wrong: ["kill it"], smaller: "If a germ has no wall, does a wall-breaker have something or nothing to break?", why: "A wall-breaking medicine does nothing to a germ with no wall, so one medicine cannot work on every kind of germ."}
    - {question: "When you get over a cold without any medicine, what has fought off the germs?", answer: "my body", accepted: ["my immune system", "white blood cells"], wrong: ["nothing", "the weather"], smaller: "Was it your own body or a tablet that beat the cold?", why: "Your own body fights off a cold, which shows that getting better does not always need a medicine."}
  beliefs:
    - belief: Thinks that antibiotics cure every infection.
      said: ["antibiotics kill all germs", "you need antibiotics to get rid of a cold"]
      counter: {question: "In trials, people with colds got better just as fast on pretend tablets as on antibiotics, so did the antibiotics help?", answer: "no", accepted: ["they did not"], wrong: ["yes"], why: "The antibiotics did not help, because colds are caused by viruses and antibiotics work on bacteria."}
    - belief: Thinks that bacteria and viruses are the same thing.
      said: ["viruses and bacteria are the same", "a virus is just a small bacterium"]
      counter: {question: "Many bacteria can multiply in a dish of food jelly but no virus can do so alone, so are they the same kind of thing or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"], why: "Bacteria and viruses are different, because a bacterium is a whole cell that can multiply by itself and a virus is not."}
    - belief: Thinks that antibiotics are painkillers.
      said: ["antibiotics are just painkillers", "antibiotics work by numbing the pain"]
      counter: {question: "In a dish of bacteria, where nothing feels pain, an antibiotic leaves a clear patch, so does it act on pain or on bacteria?", answer: "on bacteria", accepted: ["bacteria", "germs"], wrong: ["on pain"], why: "The antibiotic acts on bacteria, because it clears them even in a dish where there is no pain."}
    - belief: Thinks that antibiotics fail because viruses are too strong or the dose is too weak.
      said: ["viruses are too strong for antibiotics", "you just need a stronger antibiotic", "viruses fight the medicine off"]
      counter: {question: "A spike stops bikes by bursting tyres, so would a sharper spike burst the tyres of a sledge?", answer: "no", accepted: ["it has no tyres", "it would not"], wrong: ["yes"], why: "A sharper spike is no use when there are no tyres, and a stronger antibiotic still has nothing to attack in a virus."}
    - belief: Thinks that doctors refuse antibiotics only because a cold is mild.
      said: ["a cold is not bad enough for antibiotics", "antibiotics are only for serious illnesses", "they would work if the cold was really bad"]
      counter: {question: "Flu can be serious, but its virus has none of the parts that antibiotics attack, so can antibiotics destroy it?", answer: "no", accepted: ["they cannot", "it is a virus"], wrong: ["yes"], why: "Antibiotics cannot destroy the flu virus, so what matters is the kind of germ and not how bad the illness is."}
    - belief: Thinks that the person, and not the bacteria, becomes resistant.
      said: ["your body gets used to antibiotics", "you become immune to the medicine", "people get resistant to antibiotics"]
      counter: {question: "Some bacteria survive an antibiotic in a dish with no person there, so which is resistant, a person or the bacteria?", answer: "the bacteria", accepted: ["bacteria", "germs"], wrong: ["a person"], why: "The bacteria are resistant, because they survive the antibiotic even outside anyone's body."}
  transfer: {question: "One sore throat is caused by bacteria and another by a virus, so which could an antibiotic treat?", answer: "the one from bacteria", accepted: ["bacteria", "bacterial", "the first"], wrong: ["the virus one", "both"], why: "An antibiotic could treat the one from bacteria, because viruses lack the parts that antibiotics attack."}
  asked:
    - ["Why don't antibiotics kill my own cells?", "Antibiotics aim at parts of bacteria that your cells either lack or build differently."]
    - ["What does get rid of a cold?", "Your white blood cells clear a cold virus, usually within a week or two."]
    - ["Are viruses alive?", "Scientists disagree about whether viruses are alive, because viruses cannot feed, grow or multiply on their own."]
    - ["What is a superbug?", "A superbug is a kind of bacterium that many antibiotics can no longer kill."]
    - ["Are there any medicines for viruses?", "Medicines called antivirals work against some viruses, and vaccines prevent many illnesses that viruses cause."]
    - ["How do antibiotics kill bacteria?", "Some antibiotics stop bacteria from building their walls, so they burst. Others jam the parts that bacteria use to grow."]
    - ["What is the difference between a virus and a bacterium?", "A bacterium is a whole living cell. A virus is much smaller, is not a cell and can multiply only inside a cell."]
    - ["What is a virus made of?", "A virus is a set of genetic instructions inside a protein coat, sometimes with an oily wrapper."]
    - ["How does a virus multiply?", "A virus gets into a living cell and makes that cell build many new copies of the virus."]
    - ["Why not take antibiotics for a cold just in case?", "Antibiotics cannot help a cold, but they can upset your tummy and help resistant bacteria to spread."]
    - ["How do bacteria become resistant to antibiotics?", "By chance, a few bacteria have genes that protect them. They survive the antibiotic and multiply while the others die."]
    - ["Why did I get antibiotics when I had a cold?", "Bacteria sometimes cause a second infection during a cold, such as in the ear or chest, and antibiotics can treat that."]
    - ["How does a doctor know if an illness is from bacteria or a virus?", "A doctor looks at the signs of the illness, and can test a sample, such as a throat swab, to find the germ."]
    - ["Which illnesses do antibiotics work on?", "Antibiotics work on illnesses caused by bacteria, such as strep throat, tuberculosis and many infected cuts."]
    - ["Where do antibiotics come from?", "Many antibiotics were first found in moulds and soil bacteria, and they are now made in factories."]
    - ["Who discovered penicillin?", "Alexander Fleming discovered penicillin in 1928, when he saw that bacteria did not grow near a mould in one of his dishes."]
    - ["Do antibiotics kill good bacteria too?", "Antibiotics can kill helpful gut bacteria as well as harmful ones, which is why they sometimes upset your tummy."]
    - ["Why keep taking antibiotics after I feel better?", "Some of the harmful bacteria may still be there when you feel better, so take antibiotics exactly as the doctor says."]
    - ["What do cold medicines do if they don't kill the virus?", "Cold medicines only ease things such as aches or a blocked nose while your body clears the virus. Take them only with an adult's help."]
    - ["Is an antibiotic the same as an antibody?", "An antibiotic is a medicine that attacks bacteria, while an antibody is something that your own white blood cells make."]
    - ["Why is there no cure for a cold?", "Colds come from many different viruses, which hide inside your own cells, so it is hard to make one safe medicine for them all."]
  glossary:
    penicillin: Penicillin is an antibiotic that was first found in a mould.
    infection: An infection is when germs get into the body and multiply.
    microbe: A microbe is a living thing too small to see without a microscope.
    antibiotic: An antibiotic is a medicine that kills bacteria or stops them multiplying.
    bacterium: A bacterium is a tiny one-celled living thing with no nucleus, and two or more are called bacteria.
    virus: A virus is a tiny germ that can multiply only inside living cells.
    resistant: Resistant bacteria are ones that an antibiotic no longer works against.

- topic: Seeing cells with a microscope
  idea: A microscope's lenses make cells look bigger, and the cells show up best in a thin, stained layer that light can pass through.
  problems:
    - Why must a piece of onion on a microscope slide be very thin? So that light can pass through it.
    - Why is a stain added to cells on a slide? It makes parts such as the nucleus easier to see.
    - A microscope has a ×10 eyepiece and a ×4 objective lens. What is the total magnification? ×40.
  facts:
    - A light microscope uses lenses to make a tiny thing look bigger, without changing the thing itself.
    - Light has to pass through the specimen to reach your eye, so the specimen must be thin.
    - Most cell parts are almost colourless, so a stain is used to make them stand out.
    - Total magnification is the eyepiece magnification multiplied by the objective magnification.
    - Starting on the lowest power shows a wider area, which makes the specimen easier to find.
    - Turning the focus knob changes the gap between the lens and the slide until the picture is sharp.
  steps:
    - {question: "Which lets more torchlight through, one sheet of tissue paper or a whole book?", answer: "the tissue paper", accepted: ["tissue", "one sheet", "thin"], wrong: ["the book"], smaller: "Can you see a lamp glowing through something thin or something thick?", why: "Tissue paper lets more light through, which shows that light gets through thin things best."}
    - {question: "Which is easier to spot in a bowl of water, a clear jelly cube or one dyed red?", answer: "the red one", accepted: ["red", "dyed"], wrong: ["the clear one"], smaller: "Does a colour make something stand out or hide it in clear water?", why: "The red cube is easier to spot, which shows that adding colour helps clear things to stand out."}
    - {question: "One lens makes a dot look twice as wide, and a second makes that picture three times as wide, so how many times wider does it look?", answer: "6", accepted: ["six", "six times"], wrong: ["5", "3"], smaller: "What is two times three?", why: "The dot looks six times as wide, because the second lens enlarges a picture that is already enlarged."}
  beliefs:
    - belief: Thinks that a microscope makes the cells themselves bigger.
      said: ["the microscope makes the cells grow", "the cells get bigger under the lens", "it stretches the cells"]
      counter: {question: "When you take a magnifying glass away from a coin, has the coin grown or is it the same size?", answer: "the same size", accepted: ["same"], wrong: ["it has grown"], why: "The coin is the same size, because a lens changes only how big something looks."}
    - belief: Thinks that the two magnifications are added.
      said: ["you add the two lenses together", "ten and four makes fourteen times", "just plus the numbers on the lenses"]
      counter: {question: "One lens makes a 1 mm line look 10 mm long, and another doubles that picture, so how long does the line look?", answer: "20 mm", accepted: ["20", "twenty"], wrong: ["12 mm", "12"], why: "The line looks 20 mm long, because the second lens doubles the whole picture, so magnifications are multiplied."}
    - belief: Thinks that it is best to start on the highest power.
      said: ["start with the strongest lens", "high power lets you see more of the slide", "the biggest zoom is always best"]
      counter: {question: "Is it easier to find your town on a map of the whole country when zoomed out or when zoomed right in on one field?", answer: "zoomed out", accepted: ["out"], wrong: ["zoomed right in"], why: "Zoomed out is easier because you see a wider area, which is why you start a microscope on low power."}
    - belief: Thinks that a stain magnifies or feeds the cells.
      said: ["the stain makes the cells bigger", "the dye keeps the cells alive", "iodine is food for the cells"]
      counter: {question: "When you go over a word with a highlighter pen, does it get bigger or just easier to spot?", answer: "easier to spot", accepted: ["easier", "stands out"], wrong: ["bigger"], why: "The word is just easier to spot, and a stain makes cell parts stand out in the same way."}
    - belief: Thinks that a thicker specimen shows more.
      said: ["a thick piece shows more cells", "use a big chunk so you can see it better", "it does not matter how thick it is"]
      counter: {question: "Could you read ten see-through pages more easily piled on top of each other or one at a time?", answer: "one at a time", accepted: ["one", "separately"], wrong: ["piled up"], why: "One at a time is easier, because layers muddle the picture and block light, as layers of cells do."}
  transfer: {question: "A pupil puts a whole pea under a microscope and sees only a dark blob, so should she try a thin slice or a stronger lens?", answer: "a thin slice", accepted: ["slice", "thin"], wrong: ["a stronger lens"], why: "A thin slice lets light through its cells, while a stronger lens would only show a bigger dark blob."}
  asked:
    - ["How does a microscope make things look bigger?", "A microscope's curved lenses bend light, so that a tiny thing makes a much bigger picture in your eye."]
    - ["Why does the specimen have to be thin?", "A thin specimen lets light through, and its cells do not hide behind each other."]
    - ["Why do we put a stain on cells?", "Most cell parts are nearly clear. A stain colours some parts more than others, so they stand out."]
    - ["Why do we multiply the magnifications instead of adding them?", "The eyepiece enlarges a picture that the other lens has already enlarged, so the two effects multiply."]
    - ["What does ×10 on a lens mean?", "A lens marked ×10 makes something look ten times as wide as it really is."]
    - ["Why start with the lowest power lens?", "The lowest power shows the widest area, so the specimen is easier to find and to focus on."]
    - ["What is the cover slip for?", "A cover slip holds the specimen flat, slows its drying and keeps the lens clean."]
    - ["Why is my microscope picture blurry?", "A blurry picture usually means that the lens is the wrong distance from the slide, so turn the focus knob slowly."]
    - ["What are the black rings on my slide?", "Round shapes with thick black edges are usually air bubbles. Lowering the cover slip slowly from one side helps to avoid them."]
    - ["Why do we use onion to look at cells?", "The thin skin inside an onion peels off in a layer just one cell thick, and its cells are large and clear."]
    - ["Why can't I see all the cell parts that are in the diagram?", "Some cell parts are too small or too clear for a school microscope to show."]
    - ["Why is the picture upside down in a microscope?", "Light rays cross over after passing through the first lens, which turns the picture upside down and back to front."]
    - ["Can a school microscope show atoms or viruses?", "Atoms and nearly all viruses are far too small for a school microscope to show."]
    - ["What is an electron microscope?", "An electron microscope uses a beam of tiny particles instead of light, and can show much smaller details."]
    - ["Are stained cells really that colour?", "The colour of stained cells comes from the dye. Most animal cells are almost colourless without it."]
    - ["Is a microscope the same as a magnifying glass?", "A magnifying glass has one lens, while a school microscope uses at least two and magnifies much more."]
    - ["Why does a microscope have a lamp or a mirror?", "The lamp or mirror sends light up through the specimen to your eye. Never aim the mirror at the Sun, which could damage your eyes."]
    - ["Why do I see fewer cells on high power?", "High power spreads a smaller patch of the slide across your view, so fewer cells fit in."]
  glossary:
    specimen: A specimen is the thing that you are looking at.
    stain: A stain is a dye that makes cell parts easier to see.
    magnification: Magnification is how many times wider something looks than it really is.
    eyepiece: The eyepiece is the lens that you look into.
    objective lens: The objective lens is the lens nearest to the specimen.
    slide: A slide is a small strip of glass that holds a specimen.
    cover slip: A cover slip is a very thin square of glass that goes on top of a specimen.

- topic: How a living thing can be just one cell
  idea: In a unicellular organism one cell does every job of living, and it is small enough for substances to spread in and out through its surface.
  problems:
    - How does a unicellular organism differ from a multicellular one? Its one cell carries out all the processes of life.
    - Why does an amoeba need no lungs or blood? It is so small that oxygen can diffuse to every part of it.
    - How does an amoeba reproduce? It divides into two.
  facts:
    - A unicellular organism is a whole living thing made of one cell.
    - Amoebas, bacteria, yeast and euglena are all unicellular.
    - An amoeba moves by changing shape, and feeds by flowing round its food.
    - Euglena swims with a whip-like flagellum, and has chloroplasts that make food in the light.
    - Oxygen diffuses in through the surface of a one-celled organism and has only a tiny way to go.
    - Many unicellular organisms reproduce by dividing into two.
  steps:
    - {question: "If someone lives all alone on an island, who has to find the food, build the shelter and clear up?", answer: "that one person", accepted: ["they do", "themselves", "the person"], wrong: ["a team"], smaller: "Is there a team to share the jobs, or just one person?", why: "Someone living alone does every job, because there is nobody to share the work, and the same goes for a lone cell."}
    - {question: "Which does tea soak to the middle of sooner, a tiny crumb or a whole loaf?", answer: "a tiny crumb", accepted: ["crumb", "tiny"], wrong: ["a whole loaf"], smaller: "Is the middle closer to the outside in a crumb or in a loaf?", why: "Tea reaches the middle of a crumb sooner, which shows that things soak right through something tiny without any pipes."}
    - {question: "If a living blob splits down the middle and both halves grow, how many living blobs are there?", answer: "2", accepted: ["two"], wrong: ["1", "0"], smaller: "How many pieces do you get when you cut something in half?", why: "There are two living blobs, which shows that splitting can be a way of making new living things."}
  beliefs:
    - belief: Thinks that one cell is too simple to be alive.
      said: ["one cell cannot be a living thing", "an amoeba is too small to be alive", "it is only part of an animal"]
      counter: {question: "An amoeba moves, feeds, grows and makes more amoebas all by itself, so is it living or non-living?", answer: "living", accepted: ["alive"], wrong: ["non-living"], why: "An amoeba is living, because its one cell does all the things that living things do."}
    - belief: Thinks that one-celled organisms have tiny organs.
      said: ["an amoeba has tiny lungs", "it has a little heart and brain", "they have the same organs as us but smaller"]
      counter: {question: "A lung is built from millions of cells, so could a lung fit inside a living thing that is only one cell?", answer: "no", accepted: ["it could not"], wrong: ["yes"], why: "A lung could not fit, because organs are made of many cells and an amoeba is only one."}
    - belief: Thinks that anything small is unicellular.
      said: ["ants are made of one cell", "it is unicellular because it is small", "all tiny animals have one cell"]
      counter: {question: "An ant has eyes, muscles and a gut, each built from cells, so is an ant one cell or many?", answer: "many", accepted: ["lots", "many cells"], wrong: ["one cell"], why: "An ant is made of many cells, so being small does not make something unicellular."}
    - belief: Thinks that an amoeba needs no lungs because it needs no oxygen.
      said: ["amoebas dont need oxygen", "it has no lungs so it does not respire", "things in water need no oxygen"]
      counter: {question: "An earthworm has no lungs but takes in oxygen through its skin, so does having no lungs mean needing no oxygen?", answer: "no", accepted: ["it does not", "it still needs oxygen"], wrong: ["yes"], why: "Having no lungs does not mean needing no oxygen, because oxygen can pass in through a thin, damp surface."}
    - belief: Thinks that every living thing needs two parents.
      said: ["an amoeba needs a mum and a dad", "amoebas lay eggs", "it dies when it splits in half"]
      counter: {question: "One amoeba is kept alone with food, and a week later there are several, so did it need a partner?", answer: "no", accepted: ["it did not", "it split"], wrong: ["yes"], why: "The amoeba needed no partner, because it reproduces by dividing into two living cells."}
  transfer: {question: "Which needs blood to carry oxygen to its middle, a one-celled pond creature or a dog?", answer: "a dog", accepted: ["dog"], wrong: ["the pond creature"], why: "A dog needs blood, because its middle is too far from the air for oxygen to spread there in time."}
  asked:
    - ["How does an amoeba eat without a mouth?", "An amoeba flows round its food and traps it in a tiny pocket, where the food is digested."]
    - ["How does an amoeba breathe?", "An amoeba does not breathe as you do. Oxygen from the water spreads in through its surface."]
    - ["How does an amoeba move without legs?", "An amoeba pushes out a bulge, and the rest of the cell flows into it."]
    - ["How does an amoeba get rid of waste?", "Dissolved waste spreads out through an amoeba's surface, and pockets of undigested food are emptied outside."]
    - ["Does an amoeba have a brain?", "An amoeba has no brain or nerves, but chemical changes inside it let it respond to food, light and touch."]
    - ["Is an amoeba an animal?", "An amoeba is not counted as an animal, because animals have many cells. It belongs with living things called protists."]
    - ["Is euglena a plant or an animal?", "Euglena is neither a plant nor an animal, but a protist. It swims about and can also make food using light."]
    - ["Where do one-celled living things live?", "One-celled living things live almost everywhere, including ponds, seas, soil and your own skin and gut."]
    - ["Can I see an amoeba without a microscope?", "Most amoebas need a microscope, although the biggest can just be seen as tiny specks."]
    - ["Does an amoeba die when it splits?", "An amoeba does not die when it splits. It becomes two living amoebas."]
    - ["Are the two new amoebas the same as each other?", "The two new amoebas are almost exactly alike, because each gets a copy of the same instructions."]
    - ["Why can't an amoeba grow as big as me?", "In a huge blob of a cell, oxygen and food would take far too long to spread to the middle."]
    - ["Why can't I just take in oxygen through my skin?", "Your body is too thick, with too little skin for its size, so oxygen could not reach most of your cells in time."]
    - ["Could one of my cells live on its own in a pond?", "One of your cells could not live in a pond, because it relies on the rest of you for food and the right conditions."]
    - ["Is an amoeba the same as a bacterium?", "An amoeba and a bacterium are both single cells, but an amoeba is much bigger and has a nucleus."]
    - ["What is a flagellum for?", "A flagellum is a long, thin tail that a cell uses for swimming."]
    - ["Why doesn't an amoeba fill up with water and burst?", "A pond amoeba collects spare water in a pocket, called a contractile vacuole, and squeezes it back out."]
    - ["Are one-celled living things dangerous?", "Most one-celled living things are harmless, but a few cause disease, so wash your hands after touching pond water."]
  glossary:
    unicellular: Unicellular means made of one cell.
    multicellular: Multicellular means made of many cells.
    organism: An organism is any living thing.
    amoeba: An amoeba is a tiny one-celled living thing that can change its shape.
    euglena: Euglena is a green, one-celled living thing that swims in ponds.
    diffuse: To diffuse is to spread from where there is more of something to where there is less.
    reproduce: To reproduce is to make new living things of the same kind.

- topic: How bacteria differ from plant and animal cells
  idea: A bacterium is a very small, complete cell whose DNA lies loose in its cytoplasm, because it has no nucleus.
  problems:
    - Which part is found in an animal cell but not in a bacterial cell? A nucleus.
    - A tiny cell has a wall and DNA but no nucleus. What kind of cell is it? A bacterium.
    - How does a prokaryotic cell differ from a eukaryotic cell? Its DNA is not enclosed in a nucleus.
  facts:
    - A bacterium is one cell, with cytoplasm, a cell membrane and usually a cell wall.
    - Bacteria have DNA, but it lies in the cytoplasm and not in a nucleus.
    - Bacteria have no mitochondria and no chloroplasts.
    - Most bacteria are much smaller than plant and animal cells.
    - Cells that keep their DNA in a nucleus are called eukaryotic, and cells such as bacteria are called prokaryotic.
  steps:
    - {question: "Hundreds of bacteria could fit inside one of your cheek cells, so which is smaller, a bacterium or a cheek cell?", answer: "a bacterium", accepted: ["bacteria", "bacterium"], wrong: ["a cheek cell"], smaller: "If many marbles fit in one jar, which is smaller, a marble or the jar?", why: "A bacterium is much smaller than a cheek cell, so size is one clue to the kind of cell."}
    - {question: "To build an exact copy of itself, does a living thing need instructions or can it manage with none?", answer: "it needs instructions", accepted: ["instructions", "needs them", "DNA"], wrong: ["none"], smaller: "Would you need a plan, or no plan, to build exactly the same model again?", why: "A living thing needs instructions to copy itself, so even the smallest cell must have some."}
    - {question: "If a recipe lies loose on the table instead of in a box, can a cook still follow it?", answer: "yes", accepted: ["they can"], wrong: ["no"], smaller: "Can you read a page that is not in a box?", why: "A cook can follow a loose recipe, which shows that instructions can work without a container of their own."}
  beliefs:
    - belief: Thinks that having no nucleus means having no DNA.
      said: ["bacteria have no dna", "no nucleus means no genes", "bacteria dont need instructions"]
      counter: {question: "If you have no pencil case, could you still have pencils loose in your bag?", answer: "yes", accepted: ["I could"], wrong: ["no"], why: "You could still have loose pencils, just as a bacterium has DNA but no nucleus to keep it in."}
    - belief: Thinks that bacteria are plants because they have walls.
      said: ["bacteria are plants because they have a wall", "it has a wall so it is a plant cell", "bacteria are tiny plants"]
      counter: {question: "Plant cells have a wall and a nucleus, so does a cell with a wall but no nucleus match a plant cell fully or only partly?", answer: "only partly", accepted: ["partly"], wrong: ["fully"], why: "A cell with no nucleus matches only partly, so a wall alone does not show that a cell is from a plant."}
    - belief: Thinks that bacteria are tiny animals.
      said: ["bacteria are tiny animals", "bacteria are little bugs with faces", "they are animals because they move"]
      counter: {question: "Eyes, legs and mouths are built from many cells, so can a bacterium, which is one cell, have them?", answer: "no", accepted: ["it cannot"], wrong: ["yes"], why: "A bacterium cannot have eyes or legs, because it is one simple cell, while animals are made of many."}
    - belief: Thinks that bacteria are not living cells.
      said: ["bacteria are not cells", "it cannot be alive without a nucleus", "bacteria are just specks of dirt"]
      counter: {question: "Bacteria in warm milk feed, grow and multiply by themselves, so are they living or non-living?", answer: "living", accepted: ["alive"], wrong: ["non-living"], why: "Bacteria are living cells, which shows that a cell can be alive without a nucleus."}
    - belief: Thinks that all one-celled living things are bacteria.
      said: ["anything with one cell is bacteria", "an amoeba is a kind of bacteria", "it is a bacterium because it is one cell"]
      counter: {question: "Bacteria have no nucleus, and a yeast is one cell with a nucleus, so is yeast a bacterium?", answer: "no", accepted: ["it is not", "a fungus"], wrong: ["yes"], why: "Yeast is not a bacterium, because it has a nucleus, so being one cell is not enough to tell."}
  transfer: {question: "One cell from a pond has its DNA in a nucleus and another has its DNA loose, so which could be a bacterium?", answer: "the one with loose DNA", accepted: ["loose", "the second", "no nucleus"], wrong: ["the one with a nucleus"], why: "The one with loose DNA could be a bacterium, because bacteria have no nucleus."}
  asked:
    - ["Where is the DNA in a bacterium?", "A bacterium's DNA lies in its cytoplasm, usually as one long, tangled loop."]
    - ["How can bacteria live without a nucleus?", "A nucleus is only a container for instructions. Bacteria have their instructions loose in the cell and use them there."]
    - ["How do bacteria get energy without mitochondria?", "Bacteria release energy from food using reactions in their cytoplasm and cell membrane."]
    - ["What parts do bacteria share with my cells?", "Bacteria and your cells both have a membrane, cytoplasm, DNA and tiny protein-building parts called ribosomes."]
    - ["Are bacteria plants or animals?", "Bacteria are neither plants nor animals. They form a huge group of their own."]
    - ["How small are bacteria?", "Many bacteria are about a thousandth of a millimetre wide, and most of your cells are several times wider or more."]
    - ["Is a bacterium's wall the same as a plant's wall?", "Both walls support the cell, but they are made of different materials."]
    - ["What shape are bacteria?", "Most bacteria are shaped like balls, rods or spirals."]
    - ["How do bacteria move?", "Many bacteria swim by spinning thin tails called flagella, and others are just carried along."]
    - ["How do bacteria eat?", "Most bacteria take in dissolved food through their wall and membrane."]
    - ["How do bacteria reproduce?", "A bacterium copies its DNA and then splits into two."]
    - ["What is a plasmid?", "A plasmid is a small extra ring of DNA that many bacteria have."]
    - ["Is a red blood cell a bacterium, since it has no nucleus?", "A red blood cell is an animal cell that lost its nucleus as it formed. Bacteria never have one."]
    - ["Is a virus a kind of bacterium?", "A virus is not a bacterium or even a cell. It is much smaller and can multiply only inside a cell."]
    - ["Can bacteria make their own food?", "Some bacteria make their own food using light, although they have no chloroplasts."]
    - ["Can I see bacteria with a school microscope?", "A good school microscope on high power can show stained bacteria as tiny dots or dashes."]
    - ["Are there bacteria living on me?", "Huge numbers of bacteria live on your skin and in your gut, and most are harmless or helpful."]
    - ["Which came first, bacteria or animals?", "Bacteria came first. They were living on Earth billions of years before any animals."]
  glossary:
    bacterium: A bacterium is a tiny one-celled living thing with no nucleus, and two or more are called bacteria.
    prokaryotic: A prokaryotic cell is a simple kind of cell, such as a bacterium, that never has a nucleus.
    eukaryotic: A eukaryotic cell is the kind that keeps its DNA in a nucleus, as plant and animal cells do.
    nucleus: The nucleus is the part of a plant or animal cell that holds its instructions.
    cytoplasm: Cytoplasm is the jelly-like material that fills a cell.
    dna: DNA is the long chemical that stores a living thing's instructions.

- topic: Why cells swell or shrink in water, by osmosis
  idea: Water crosses a cell membrane towards the side with more dissolved in it, so cells swell in pure water and shrink in very salty or sugary water.
  problems:
    - Why does a piece of potato lose mass in very salty water? Water leaves its cells by osmosis.
    - Why does limp celery become crisp in fresh water? Water enters its cells and makes them firm.
    - Why does a red blood cell burst in pure water when a plant cell does not? The plant cell has a strong wall.
  facts:
    - A cell membrane lets water through much more easily than salt or sugar.
    - In osmosis, water moves through a membrane from a weaker solution to a stronger one.
    - Cells gain water in pure water, because the liquid inside them has more dissolved in it.
    - Cells lose water in a solution that is stronger than the liquid inside them.
    - Water in a plant cell presses against the wall, which makes the cell firm.
    - Animal cells have no wall, so they can burst if too much water enters.
  steps:
    - {question: "A raisin is very sugary inside, so after a night in plain water is it plumper or more shrivelled?", answer: "plumper", accepted: ["bigger", "swollen", "fatter"], wrong: ["more shrivelled"], smaller: "Do soaked raisins get bigger or smaller?", why: "The raisin gets plumper, which shows that water moves in towards the sugary side."}
    - {question: "When sugar is sprinkled on sliced strawberries and a puddle forms, has water moved into the fruit or out of it?", answer: "out of it", accepted: ["out"], wrong: ["into it"], smaller: "Did the puddle come from the dry sugar or from the juicy fruit?", why: "Water has moved out of the fruit, again towards the side with more sugar, which this time is the outside."}
    - {question: "Which is more likely to burst as water is forced in, a bare balloon or a balloon inside a strong box?", answer: "a bare balloon", accepted: ["bare", "the one without a box"], wrong: ["the one in the box"], smaller: "Does a strong box let a balloon keep swelling, or stop it?", why: "The bare balloon is more likely to burst, because a strong outer layer stops the swelling."}
  beliefs:
    - belief: Thinks that salt or sugar moving in is what changes the cells.
      said: ["the salt goes in and shrinks it", "it is the sugar that moves and not the water", "the salt eats the potato away"]
      counter: {question: "Salted cucumber slices go limp and a puddle forms round them, so what has left the cucumber?", answer: "water", accepted: ["liquid", "juice"], wrong: ["salt"], why: "Water has left the cucumber, so its cells shrink because they lose water."}
    - belief: Thinks that water moves towards the weaker solution.
      said: ["water goes to the side with less salt", "water moves away from the sugar", "salty water makes cells swell up"]
      counter: {question: "Does a sugary raisin left in plain water gain water or lose it?", answer: "gain water", accepted: ["gain", "swells"], wrong: ["lose it"], why: "The raisin gains water, so water moves towards the side with more dissolved in it."}
    - belief: Thinks that cells soak up any liquid, like a sponge.
      said: ["things always swell in water", "the potato soaks it up like a sponge", "any liquid makes it heavier"]
      counter: {question: "A stick of raw potato comes out of very salty water lighter and floppier, so did it soak up water or lose some?", answer: "it lost some", accepted: ["lost", "lose"], wrong: ["soaked it up"], why: "The potato lost water even while sitting in a liquid, so cells do not simply soak things up like a sponge."}
    - belief: Thinks that cells take in water because they are thirsty.
      said: ["the cells are thirsty so they drink", "the cell wants more water", "cells only take the water they need"]
      counter: {question: "A red blood cell in pure water takes in water until it bursts, so is it choosing to drink or is the water moving by itself?", answer: "moving by itself", accepted: ["by itself", "just moves"], wrong: ["choosing to drink"], why: "The water moves by itself, even when that harms the cell, so osmosis has nothing to do with wanting."}
    - belief: Thinks that a plant cell's wall keeps water out.
      said: ["the wall is waterproof", "plant cells dont burst because no water gets in", "the cell wall blocks the water"]
      counter: {question: "Limp celery goes crisp when it stands in water, so did water get into its cells or was it kept out?", answer: "it got in", accepted: ["in", "got into them"], wrong: ["it was kept out"], why: "Water got into the cells, so the wall lets water through and prevents bursting by being strong."}
  transfer: {question: "Will a lettuce leaf go crisp or limp in very salty water?", answer: "limp", accepted: ["floppy", "soft"], wrong: ["crisp"], why: "The leaf goes limp, because water leaves its cells towards the saltier side."}
  asked:
    - ["Why does water move towards the salty side?", "Water crosses the membrane both ways, but dissolved salt makes it less likely to leave the salty side. So water builds up there."]
    - ["Why doesn't the salt move instead of the water?", "Salt crosses a cell membrane only slowly, while water crosses it easily."]
    - ["Is osmosis the same as diffusion?", "Osmosis is usually counted as a special kind of diffusion, in which water crosses a membrane that holds other substances back."]
    - ["Does sugar work the same way as salt in osmosis?", "Sugar works as salt does in osmosis, because what matters is how many dissolved particles there are."]
    - ["When does osmosis stop?", "A cell stops gaining or losing water when the solutions are equally strong, or when its wall pushes back hard enough."]
    - ["Does osmosis use the cell's energy?", "Osmosis costs a cell no energy, because water particles are always moving by themselves."]
    - ["Why don't plant cells burst in pure water?", "A plant cell's strong wall pushes back as the cell swells, which stops any more water from building up."]
    - ["Why do plants wilt without water?", "Plant cells that lose water stop pressing on their walls, so soft stems and leaves droop."]
    - ["Why don't I burst in the bath?", "The outer layer of your skin is nearly waterproof, so very little bath water reaches your living cells."]
    - ["Are wrinkly fingers in the bath caused by osmosis?", "Wrinkly fingers are mainly caused by nerves making blood vessels under the skin narrow, and not by osmosis."]
    - ["Why don't my blood cells burst inside me?", "The liquid in your blood is kept just as strong a solution as the inside of your cells, so they neither swell nor shrink."]
    - ["Why can't people drink sea water?", "Sea water is so salty that your body loses more water getting rid of the salt than it gains from the drink."]
    - ["Can a shrunken cell go back to normal?", "A cell that has lost a little water can swell again in fresh water, but losing too much kills it."]
    - ["Why do we dry the potato before weighing it?", "Drying removes the water on the outside, so that only the water inside the potato is counted."]
    - ["Why does the potato's mass sometimes stay the same?", "The mass stays the same when the solution is as strong as the liquid in the cells, so equal amounts of water go in and out."]
    - ["Do roots take in water by osmosis?", "Roots take in water by osmosis, because their cells hold a stronger solution than the water in the soil."]
    - ["How do fish live in salty sea water?", "Most sea fish keep losing water by osmosis, so they drink a lot and pump the spare salt out through their gills."]
    - ["What does turgid mean?", "A turgid cell is a plant cell that is firm because it is full of water."]
  glossary:
    osmosis: Osmosis is the movement of water through a membrane from a weaker solution to a stronger one.
    solution: A solution is a liquid with something dissolved in it.
    strong solution: A strong, or concentrated, solution has a lot dissolved in each drop.
    cell membrane: The cell membrane is the thin covering that controls what enters and leaves a cell.
    mass: Mass is the amount of stuff in something, measured in grams or kilograms.

- topic: How the body defends itself against germs
  idea: Skin, sticky mucus and stomach acid stop most germs from getting in, and white blood cells destroy those that do.
  problems:
    - How does the skin protect the body from disease? It is a barrier that keeps microbes out.
    - Why is a cut more likely to get infected than unbroken skin? Germs can get in through the gap.
    - How do white blood cells fight germs that get into the body? Some swallow them and others make antibodies.
  facts:
    - Unbroken skin is a barrier that most germs cannot cross.
    - A clot and then a scab seal a cut, which helps to keep germs out.
    - Mucus in the nose and airways traps germs, and tiny hairs sweep it away.
    - Stomach acid kills many of the germs that are swallowed.
    - Some white blood cells swallow and digest germs, and others make antibodies that stick to them.
  steps:
    - {question: "Which goes mouldy sooner, an apple with whole skin or one with a cut in it?", answer: "the cut one", accepted: ["cut", "with a cut"], wrong: ["the whole one"], smaller: "Is it easier to get into something through a gap or through a whole covering?", why: "The cut apple goes mouldy sooner, which shows that an unbroken covering keeps microbes out."}
    - {question: "What happens to dust that blows on to sticky tape?", answer: "it sticks", accepted: ["gets stuck", "trapped"], wrong: ["it bounces off"], smaller: "Does sticky tape hold dust or let it go?", why: "Dust sticks to the tape, which shows that a sticky lining can trap tiny things before they get further."}
    - {question: "If a few attackers get past a castle's walls, who does the castle need inside to deal with them?", answer: "guards", accepted: ["soldiers", "defenders", "knights", "an army"], wrong: ["nobody"], smaller: "Would guards or more paint stop attackers who are already inside?", why: "The castle needs guards, because barriers cannot deal with anything that has already got past them."}
  beliefs:
    - belief: Thinks that only medicine can get rid of germs.
      said: ["only medicine can kill germs", "you cannot get better without a doctor", "the body cannot fight germs by itself"]
      counter: {question: "Do people usually get over a cold even if they take no medicine?", answer: "yes", accepted: ["they do"], wrong: ["no"], why: "People get over colds without medicine, which shows that the body has its own ways of destroying germs."}
    - belief: Thinks that mucus is useless or is made by germs.
      said: ["snot is made by the germs", "mucus is just waste", "snot does nothing useful"]
      counter: {question: "After a day somewhere dusty, you blow dirty mucus out of your nose, so did that dirt reach your lungs or get trapped?", answer: "it got trapped", accepted: ["trapped", "caught"], wrong: ["it reached my lungs"], why: "The dirt got trapped, which shows that mucus is a useful defence made by your own body."}
    - belief: Thinks that skin protects because it has no germs on it.
      said: ["skin kills every germ that touches it", "there are no germs on healthy skin", "germs die when they land on you"]
      counter: {question: "Germs can pass between people in a handshake, so does skin kill them all or mostly just keep them outside?", answer: "keeps them outside", accepted: ["outside", "keeps them out", "blocks them"], wrong: ["kills them all"], why: "Skin mostly keeps germs outside, so it works as a barrier and still needs washing."}
    - belief: Thinks that red blood cells fight germs.
      said: ["red blood cells kill the germs", "the red cells eat bacteria", "all blood cells fight disease"]
      counter: {question: "The cells that gather to fight germs in an infected spot make pale pus, so are they more likely red cells or white cells?", answer: "white cells", accepted: ["white"], wrong: ["red cells"], why: "The cells in pus are white blood cells, which fight germs, while red blood cells carry oxygen."}
    - belief: Thinks that a scab is useless dirt.
      said: ["a scab is just dirt", "you should pick scabs off", "scabs do not do anything"]
      counter: {question: "If a scab comes off too soon, is the cut sealed or open to germs again?", answer: "open to germs", accepted: ["open"], wrong: ["sealed"], why: "The cut is open again, which shows that a scab is a cover that protects it while new skin grows."}
  transfer: {question: "Someone's stomach makes very little acid, so are germs in their food more likely or less likely to survive?", answer: "more likely", accepted: ["more"], wrong: ["less likely"], why: "The germs are more likely to survive, because stomach acid is a defence that kills many swallowed germs."}
  asked:
    - ["How does skin keep germs out?", "The outside of your skin is made of tough, dead cells packed tightly together, which most germs cannot get through."]
    - ["How do white blood cells find germs?", "White blood cells follow trails of chemicals that come from germs and from damaged cells."]
    - ["How does a white blood cell eat a germ?", "A white blood cell flows round the germ, traps it in a pocket and breaks it down with chemicals."]
    - ["How do white blood cells tell germs from my own cells?", "Germs have different chemical shapes on their surfaces from your own cells, and white blood cells react to those shapes."]
    - ["What do antibodies do?", "Antibodies stick to one kind of germ, which can block it and marks it for white blood cells to destroy."]
    - ["Where are white blood cells made?", "White blood cells are made in the marrow inside your bones."]
    - ["Why do I still get ill if my body has defences?", "Some germs get past your barriers and multiply faster than your white blood cells can deal with them at first."]
    - ["Why do I get more snot when I have a cold?", "Your nose makes extra mucus during a cold, which helps to trap viruses and wash them away."]
    - ["What happens to germs that are trapped in mucus?", "Trapped germs are blown out, coughed up or swallowed, and stomach acid kills many of the swallowed ones."]
    - ["Why does a cut go red and swollen?", "Extra blood flows to a cut, bringing white blood cells. Tell an adult if the redness spreads or the cut gets more painful."]
    - ["Why do I get a fever when I am ill?", "Your brain raises your temperature, which slows some germs and helps your defences to work."]
    - ["What stops germs getting into my eyes?", "Blinking and tears wash germs away, and tears contain a chemical that kills some bacteria."]
    - ["Why should I wash a cut?", "Washing a cut removes dirt and germs before they can multiply inside you."]
    - ["Does stomach acid kill all germs?", "Stomach acid kills many germs but not all, which is why dirty food or water can still make you ill."]
    - ["Why do I cough and sneeze?", "Coughs and sneezes blast mucus, dust and germs out of your airways."]
    - ["Where is my immune system?", "Your immune system is spread all through your body, in your blood, bone marrow, skin, gut and small lumps called lymph nodes."]
    - ["What is an allergy?", "An allergy is when your defences react to something harmless, such as pollen, as if it were dangerous."]
    - ["How can I help my body to fight germs?", "Enough sleep, a varied diet, exercise and vaccines all help your defences to work well."]
  glossary:
    barrier: A barrier is something that blocks the way.
    mucus: Mucus is a slimy, sticky liquid that traps dust and germs.
    antibody: An antibody is a protein made by white blood cells that sticks to a particular germ.
    immune system: The immune system is all the cells and organs that defend the body against germs.
    infected: A part of the body is infected when germs are multiplying in it.
    microbe: A microbe is a living thing too small to see without a microscope.

- topic: How helpful microbes make bread and yoghurt
  idea: Some harmless microbes feed on sugar and give off substances that we find useful, such as the gas that raises bread and the acid that sets yoghurt.
  problems:
    - How do bacteria turn milk into yoghurt? They feed on the milk's sugar and make an acid, which thickens it.
    - Which flask of yeast will blow up a balloon fastest? The one with sugar and warm water.
    - Why does dough not rise if the yeast is mixed with boiling water? The heat kills the yeast, so it makes no gas.
  facts:
    - Yeast is a living, one-celled fungus.
    - Yeast feeds on sugar and gives off carbon dioxide, whose bubbles make dough rise.
    - Yoghurt bacteria feed on the sugar in milk and make lactic acid.
    - Lactic acid thickens milk and gives yoghurt its sour taste.
    - Yeast and yoghurt bacteria work slowly in the cold and quickly in the warm, and are killed by boiling.
  steps:
    - {question: "Yeast is alive, so would it be busier in plain water or in water with sugar to feed on?", answer: "with sugar", accepted: ["sugar", "sugary water"], wrong: ["plain water"], smaller: "Does a living thing do better with food or without it?", why: "Yeast is busier with sugar, because living things need food for energy."}
    - {question: "When you use food for energy, do you keep everything or give out waste, such as the gas that you breathe out?", answer: "give out waste", accepted: ["waste", "give out", "gas"], wrong: ["keep everything"], smaller: "Do you only breathe in, or do you breathe out too?", why: "You give out waste when you use food, and feeding microbes give out new substances too."}
    - {question: "What happens to bubble gum when gas is blown into it and cannot escape?", answer: "it swells", accepted: ["gets bigger", "puffs up", "makes a bubble"], wrong: ["it shrinks"], smaller: "Does trapped gas make something stretchy bigger or smaller?", why: "The gum swells, which shows that a substance given off inside a food can change that food."}
  beliefs:
    - belief: Thinks that all microbes in food are harmful.
      said: ["all microbes are bad for you", "food with bacteria in is always off", "we never use germs to make food"]
      counter: {question: "People eat live yoghurt, which is full of bacteria, and stay well, so are all bacteria harmful or only some?", answer: "only some", accepted: ["some"], wrong: ["all"], why: "Only some bacteria are harmful, and we use harmless kinds on purpose to make food."}
    - belief: Thinks that yeast is a non-living powder.
      said: ["yeast is just a chemical", "yeast is the same as baking powder", "yeast is not alive"]
      counter: {question: "In warm, sugary water yeast feeds and makes more yeast, so is it living or non-living?", answer: "living", accepted: ["alive"], wrong: ["non-living"], why: "Yeast is living, because it feeds and reproduces, which baking powder cannot do."}
    - belief: Thinks that hotter is always better for microbes.
      said: ["boiling water makes yeast work fastest", "the hotter the better", "more heat always means more rising"]
      counter: {question: "Boiling dirty water kills the microbes in it, so would boiling water speed up living yeast or kill it?", answer: "kill it", accepted: ["kill", "it dies"], wrong: ["speed it up"], why: "Boiling water kills yeast, so it works best when it is warm but not hot."}
    - belief: Thinks that dough rises because the yeast itself swells up.
      said: ["the yeast swells up and fills the bread", "dough rises because the yeast gets fat", "the extra size is all yeast"]
      counter: {question: "When you tear open a risen loaf, is it solid all through or full of little holes?", answer: "full of little holes", accepted: ["holes", "bubbles"], wrong: ["solid"], why: "Bread is full of holes, which shows that bubbles of gas made it rise."}
    - belief: Thinks that warmth alone raises dough or sets yoghurt.
      said: ["the heat makes the dough rise by itself", "warmth turns milk into yoghurt", "you dont need the microbes"]
      counter: {question: "Would plain flour and water, with no yeast, puff up after an hour in a warm room or stay flat?", answer: "stay flat", accepted: ["flat", "stay the same"], wrong: ["puff up"], why: "The dough stays flat without yeast, so warmth helps only by making the microbes work faster."}
  transfer: {question: "Which turns into yoghurt sooner after a spoonful of live yoghurt is added, warm milk or milk in a fridge?", answer: "warm milk", accepted: ["warm"], wrong: ["milk in a fridge"], why: "Warm milk turns sooner, because the bacteria multiply and make acid faster in the warm."}
  asked:
    - ["Is the yeast still alive when I eat bread?", "The yeast in baked bread is dead, because the heat of the oven kills it."]
    - ["Are the bacteria in yoghurt alive when I eat it?", "The bacteria in live yoghurt are still alive, and they are harmless kinds."]
    - ["How can dried yeast be alive?", "Dried yeast is resting, rather like a seed, and becomes active when it gets water, warmth and food."]
    - ["What gas does yeast make?", "Yeast makes carbon dioxide, the same waste gas that you breathe out."]
    - ["Why does yeast need sugar?", "Sugar is yeast's food, and yeast gives off gas as it gets energy from the sugar."]
    - ["How does dough rise if no sugar is added?", "Some of the starch in wet flour is broken down into sugar, which the yeast can feed on."]
    - ["Why is dough left in a warm place?", "Warmth speeds up the reactions inside yeast, so it makes gas faster."]
    - ["Does the fridge kill yeast?", "A fridge only slows yeast down, and it speeds up again when it is warmed."]
    - ["Why doesn't the gas escape from dough?", "Dough is stretchy and sticky, so it traps most of the gas in bubbles."]
    - ["Why does dough stop rising in the oven?", "The heat kills the yeast and sets the dough firm round its bubbles."]
    - ["Is yeast the same as baking powder?", "Yeast is a living thing, while baking powder is a mixture of chemicals. Both give off carbon dioxide."]
    - ["Why is yoghurt sour?", "Yoghurt is sour because its bacteria turn some of the milk's sugar into lactic acid."]
    - ["Why is yoghurt thicker than milk?", "Acid made by bacteria makes the proteins in milk clump together into a soft mesh."]
    - ["Is yoghurt just milk that has gone off?", "Yoghurt is made with chosen, safe bacteria. Milk that has gone off holds unknown microbes and can make you ill."]
    - ["Why is milk heated before it is made into yoghurt?", "Heating kills unwanted microbes and helps the yoghurt to set. The milk is cooled before the useful bacteria go in."]
    - ["What other foods are made using microbes?", "Cheese, vinegar, soy sauce and chocolate are all made with help from microbes."]
    - ["What else are microbes useful for?", "Microbes make some medicines, clean sewage and turn dead plants into compost."]
    - ["Is yeast a kind of bacteria?", "Yeast is a fungus and not a bacterium, so it is related to moulds and mushrooms."]
  glossary:
    yeast: Yeast is a living, one-celled fungus that feeds on sugar.
    microbe: A microbe, or micro-organism, is a living thing too small to see without a microscope.
    dough: Dough is the soft mixture of flour and water that is baked into bread.
    lactic acid: Lactic acid is the sour substance that yoghurt bacteria make from the sugar in milk.
    fermentation: Fermentation is the way that some microbes get energy from sugar without oxygen.
