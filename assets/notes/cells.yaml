# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: "Living things are made of cells and grow by making more"
  idea: "Living things are made of tiny units called cells, and big ones grow mainly by their cells growing and dividing to make more."
  problems:
    - "What do a mushroom, an oak tree and a mouse have in common? They are all made of cells."
    - "Why is an elephant bigger than a mouse? It has many more cells."
    - "How does a cut in the skin heal? Nearby cells divide to make new cells."
  facts:
    - "A cell is the smallest unit of a living thing that is itself alive."
    - "Most cells are too small to see without a microscope."
    - "New cells are made when a cell grows and then divides into two."
    - "An elephant's cells are about the same size as a mouse's cells, but the elephant has far more."
    - "Some living things, such as bacteria, are just one cell."
    - "Cells are made of atoms, which are far smaller than cells and are not alive."
  steps:
    - {question: "If all your toy bricks are the same size, what do you need to turn a small wall into a big one?", answer: "more bricks", accepted: ["more", "extra bricks"], wrong: ["bigger bricks"], smaller: "Does a big wall have more bricks or fewer bricks than a small wall?"}
    - {question: "If one tiny living thing splits in two, and then both of those split in two, how many are there?", answer: "4", accepted: ["four"], wrong: ["2", "3"], smaller: "What is double two?"}
    - {question: "When a graze on your knee has healed, what has grown to cover the gap?", answer: "new skin", accepted: ["skin", "more skin"], wrong: ["a plaster", "bone"], smaller: "What do you see underneath when an old scab falls off?"}
  beliefs:
    - belief: "Thinks that we grow only because each cell gets bigger."
      said: ["you grow because your cells just get bigger", "big animals have giant cells"]
      counter: {question: "A child's skin cells are about the same size as an adult's, so who needs more of them to cover their body?", answer: "the adult", accepted: ["adult", "the grown-up"], wrong: ["the child", "both the same"]}
    - belief: "Thinks that only animals are made of cells."
      said: ["plants do not have cells", "only people and animals have cells"]
      counter: {question: "Under a microscope, a thin layer of onion shows rows of cells, so did those cells come from a plant or an animal?", answer: "a plant", accepted: ["plant", "an onion plant"], wrong: ["an animal"]}
    - belief: "Thinks that cells and atoms are the same size."
      said: ["cells and atoms are the same thing", "atoms are made of cells"]
      counter: {question: "A school microscope shows cells easily but is far too weak to show atoms, so which are bigger?", answer: "cells", accepted: ["a cell"], wrong: ["atoms", "the same"]}
  transfer: {question: "As a seedling grows into a tall tree, what happens to its number of cells?", answer: "it goes up", accepted: ["increases", "more cells", "gets bigger"], wrong: ["stays the same", "goes down"]}
  asked:
    - ["How many cells do I have?", "An adult has roughly thirty million million cells, and a child has fewer."]
    - ["Why can't I see my cells?", "Most of your cells are thinner than a hair and packed together, so your eyes cannot pick them out."]
    - ["Is a cell the same as an atom?", "A cell is much bigger than an atom, and even a tiny cell is built from billions of atoms."]
    - ["Do cells get smaller every time they divide?", "Each new cell starts out smaller, but usually takes in food and grows before dividing again."]
    - ["Do adults still make new cells?", "Adults make millions of new cells every second to replace worn-out ones."]
  glossary:
    cell: "A cell is the smallest living unit of a living thing."
    microscope: "A microscope is a tool that makes tiny things look much bigger."
    organism: "An organism is any living thing."

- topic: "How plant cells differ from animal cells"
  idea: "Plant and animal cells share a membrane, cytoplasm and a nucleus, but plant cells also have a wall, and often chloroplasts and a large vacuole."
  problems:
    - "Which part is found in a plant cell but not in an animal cell? The cell wall."
    - "A cell has a nucleus, a large vacuole and chloroplasts. Where did it come from? A plant."
    - "Name three parts that a cheek cell and a leaf cell both have. A nucleus, cytoplasm and a cell membrane."
  facts:
    - "Most kinds of plant and animal cell have a nucleus, cytoplasm, mitochondria and a cell membrane."
    - "Plant cells have a strong cell wall outside the membrane, and animal cells have no wall."
    - "Cells in the green parts of a plant have chloroplasts, which use light to make sugar."
    - "Most plant cells have a large vacuole full of watery sap, which helps to keep the cell firm."
    - "Animals get their food by eating, and their cells do not make chloroplasts."
  steps:
    - {question: "Which would hold its shape better in a tall stack, bare water balloons or water balloons each packed in a stiff box?", answer: "the ones in boxes", accepted: ["boxes", "in a box", "the boxed ones"], wrong: ["bare balloons"], smaller: "Which is harder to squash out of shape, a balloon or a stiff box?"}
    - {question: "Which has to stand up without any bones, a sunflower or a horse?", answer: "a sunflower", accepted: ["sunflower", "the plant"], wrong: ["a horse"], smaller: "Would an X-ray show no bones in a sunflower, or no bones in a horse?"}
    - {question: "Which needs parts that catch sunlight to make food, grass or the rabbit that eats it?", answer: "grass", accepted: ["the grass", "the plant"], wrong: ["the rabbit"], smaller: "Which has no mouth to eat with, grass or a rabbit?"}
  beliefs:
    - belief: "Thinks that plant cells have a wall instead of a membrane."
      said: ["plant cells do not have a membrane", "only animal cells have a cell membrane"]
      counter: {question: "In salty water, the inside of an onion cell shrinks away from the wall but stays wrapped in a thin skin, so how many coverings does the cell have?", answer: "two", accepted: ["2", "a wall and membrane"], wrong: ["one"]}
    - belief: "Thinks that only animal cells have a nucleus."
      said: ["plant cells have no nucleus", "only animal cells have a nucleus"]
      counter: {question: "A dye that colours the nucleus shows up a round nucleus in cell after cell of an onion, so is an onion a plant or an animal?", answer: "a plant", accepted: ["plant"], wrong: ["an animal"]}
    - belief: "Thinks that animal cells have a cell wall."
      said: ["animal cells have a cell wall", "every cell has a wall"]
      counter: {question: "A white blood cell oozes into new shapes to swallow germs, so is its covering a stiff wall or a soft skin?", answer: "a soft skin", accepted: ["soft", "membrane"], wrong: ["a stiff wall"]}
  transfer: {question: "A cell has a nucleus and a stiff wall, so is it more likely to be from a carrot or a cat?", answer: "a carrot", accepted: ["carrot", "the plant"], wrong: ["a cat"]}
  asked:
    - ["Why don't animal cells have walls?", "Many animal cells need to bend and change shape, and animals are supported in other ways, such as by a skeleton."]
    - ["What is cytoplasm for?", "Cytoplasm is the jelly-like filling where many of a cell's chemical reactions happen."]
    - ["Do animal cells have vacuoles?", "Animal cells can have small vacuoles, but not the big, lasting, sap-filled one that plant cells have."]
    - ["Are all plant cells green?", "Only plant cells with chloroplasts are green, and most root cells have none."]
    - ["Is anything with a cell wall a plant?", "Fungi and most bacteria have cell walls too, but made of different materials from a plant's."]
  glossary:
    cell wall: "A cell wall is a strong outer layer that supports a cell."
    vacuole: "A vacuole is a pocket of liquid inside a cell."
    cytoplasm: "Cytoplasm is the jelly-like material that fills a cell."
    chloroplast: "A chloroplast is a green part of a plant cell that uses light to make sugar."

- topic: "What the nucleus of a cell does"
  idea: "The nucleus holds a cell's DNA, the instructions that control what the cell makes and does."
  problems:
    - "Which part of a cell controls its activities? The nucleus."
    - "Where in an animal cell are the chromosomes found? In the nucleus."
    - "Why can a human red blood cell not divide? It has no nucleus, so it has no genetic instructions to copy."
  facts:
    - "The nucleus holds nearly all of an animal cell's DNA."
    - "DNA carries instructions, called genes, for building and running a cell."
    - "The nucleus controls a cell because the cell follows the instructions stored there."
    - "Before a body cell divides, its DNA is copied so that each new cell gets a full set."
    - "Mitochondria release energy and the cell membrane controls what goes in and out, so neither is the cell's control centre."
  steps:
    - {question: "What do you read to find out how to bake a cake that you have never made before?", answer: "a recipe", accepted: ["instructions", "a cookbook", "the method"], wrong: ["a menu"], smaller: "What do we call a list of ingredients and steps for cooking something?"}
    - {question: "If a cook swaps a bread recipe for a biscuit recipe, what comes out of the oven?", answer: "biscuits", accepted: ["a biscuit", "cookies"], wrong: ["bread"], smaller: "If you follow a biscuit recipe, do you get bread or biscuits?"}
    - {question: "If one kitchen is split into two and both need the only recipe book, what should you make first?", answer: "a copy", accepted: ["another book", "copy it", "a photocopy"], wrong: ["a cake"], smaller: "Would half the book or a full copy be more use to each kitchen?"}
  beliefs:
    - belief: "Thinks that the nucleus is a tiny brain that thinks."
      said: ["the nucleus is a real brain", "the nucleus thinks about what to do"]
      counter: {question: "A recipe decides which cake gets made, so is the recipe thinking or just holding instructions?", answer: "just holding instructions", accepted: ["instructions", "holding them", "not thinking"], wrong: ["thinking"]}
    - belief: "Thinks that the nucleus supplies the cell's energy."
      said: ["the nucleus gives the cell its energy", "the nucleus is the battery of the cell"]
      counter: {question: "The nucleus is like a robot's instruction book, so if the robot's battery goes flat, will the book power it?", answer: "no", accepted: ["it will not", "it needs a battery"], wrong: ["yes"]}
    - belief: "Thinks that the nucleus controls what enters the cell."
      said: ["the nucleus lets things in and out of the cell", "the nucleus is the gate of the cell"]
      counter: {question: "The nucleus lies inside a cell, so would something arriving from outside meet the nucleus or the cell's covering first?", answer: "the cell's covering", accepted: ["covering", "membrane"], wrong: ["the nucleus"]}
  transfer: {question: "To read a strawberry plant's instructions for growing, would a scientist look in a cell's wall or in its nucleus?", answer: "its nucleus", accepted: ["nucleus"], wrong: ["its wall"]}
  asked:
    - ["Does every cell have a nucleus?", "Most kinds of plant and animal cell have a nucleus, but bacteria and your red blood cells do not."]
    - ["Is it the same as the nucleus of an atom?", "The nucleus of a cell only shares its name with the nucleus of an atom, and is itself made of a huge number of atoms."]
    - ["Where did my DNA come from?", "About half of your DNA came from an egg cell and about half from a sperm cell."]
    - ["Do all my cells have the same instructions?", "Nearly all your cells with a nucleus hold the same instructions, but each kind of cell uses different parts of them."]
    - ["How do the instructions get out of the nucleus?", "A cell makes short copies of the DNA instructions that it needs, and these leave through tiny holes in the nucleus."]
  glossary:
    nucleus: "The nucleus is the part of a cell that holds its instructions."
    dna: "DNA is the long chemical that stores a living thing's instructions."
    chromosome: "A chromosome is one long, coiled-up piece of DNA."
    gene: "A gene is a short section of DNA that carries one instruction."

- topic: "What the cell membrane does"
  idea: "The cell membrane is a thin covering that controls what enters and leaves a cell, letting some substances through and stopping others."
  problems:
    - "Which part of a cell controls what goes in and out? The cell membrane."
    - "How does oxygen get into an amoeba? It diffuses in through the cell membrane."
    - "In a model cell, a bag lets small particles through but not big ones. What does the bag stand for? The cell membrane."
  facts:
    - "Every living cell is surrounded by a thin, bendy cell membrane."
    - "The cell membrane lets some substances through and holds others back."
    - "A cell needs to take in things such as food and water, and to let out waste."
    - "Oxygen crosses a cell membrane by diffusion, spreading from where it is more concentrated to where it is less concentrated."
    - "A plant's cell wall gives support, but lets water and most dissolved substances pass freely."
  steps:
    - {question: "When you tip cooked pasta and its water into a sieve, which one passes through?", answer: "the water", accepted: ["water"], wrong: ["the pasta", "both"], smaller: "Which drips out of the bottom of a sieve, pasta or water?"}
    - {question: "If a tiny living thing were sealed in a wrapper that let nothing through, could food reach it?", answer: "no", accepted: ["it could not", "it would starve"], wrong: ["yes"], smaller: "Can tea flavour get out of a tea bag sealed inside a plastic packet?"}
    - {question: "If a tea bag had a huge rip in it, what would escape that ought to stay in?", answer: "the tea leaves", accepted: ["leaves", "the bits", "tea"], wrong: ["the water"], smaller: "What little bits is a tea bag meant to hold in?"}
  beliefs:
    - belief: "Thinks that the membrane seals the cell completely."
      said: ["nothing can get through the cell membrane", "the membrane keeps everything out"]
      counter: {question: "Your muscle cells use sugar from your blood, so does that sugar have to get inside them or stay outside?", answer: "get inside", accepted: ["inside", "go in"], wrong: ["stay outside"]}
    - belief: "Thinks that the cell wall is what controls entry to every cell."
      said: ["the cell wall controls what goes in and out of all cells", "my cells have walls to keep things out"]
      counter: {question: "Animal cells have no wall but still control what comes in, so can a wall be doing that job for them?", answer: "no", accepted: ["it cannot", "the membrane does"], wrong: ["yes"]}
    - belief: "Thinks that everything can cross a cell membrane."
      said: ["the membrane lets everything through", "anything can get in and out of a cell"]
      counter: {question: "A red blood cell lets oxygen out but keeps its red colouring in, so does its covering let through everything or only some things?", answer: "only some things", accepted: ["some"], wrong: ["everything"]}
  transfer: {question: "A cell has made some waste that it needs to get rid of, so which part must the waste cross to leave?", answer: "the cell membrane", accepted: ["membrane"], wrong: ["the nucleus", "the vacuole"]}
  asked:
    - ["How does the membrane know what to let in?", "A cell membrane cannot think, but some substances slip through it while others need a special channel that fits them."]
    - ["Do plant cells have a membrane?", "A plant cell has a membrane just inside its cell wall."]
    - ["What is the membrane made of?", "A cell membrane is a very thin, oily layer with proteins set in it."]
    - ["Is the membrane just a sieve?", "A cell membrane sorts substances by more than their size, and can even use energy to pump some across."]
    - ["What if the membrane breaks?", "A cell can mend small tears in its membrane, but a big tear lets its contents leak out and the cell dies."]
  glossary:
    cell membrane: "The cell membrane is the thin covering that controls what enters and leaves a cell."
    cell wall: "A cell wall is a strong layer outside the membrane that supports a cell."
    diffusion: "Diffusion is the spreading of particles from where they are more crowded to where they are less crowded."

- topic: "Why busy cells have many mitochondria"
  idea: "Mitochondria use oxygen to release energy from food, so cells that do a lot of work have many of them."
  problems:
    - "In which part of a cell does most aerobic respiration happen? The mitochondria."
    - "Why do muscle cells have more mitochondria than skin cells? They need more energy to contract."
    - "Which cell parts supply a sperm cell with energy for swimming? The mitochondria."
  facts:
    - "Mitochondria are tiny parts of a cell where most of aerobic respiration happens."
    - "Aerobic respiration uses oxygen to release energy from food."
    - "Hard-working cells, such as heart muscle cells, have a great many mitochondria."
    - "Both plant cells and animal cells have mitochondria."
    - "Chloroplasts use light to make sugar, while mitochondria help to release energy from sugar."
  steps:
    - {question: "Which uses more energy, running for ten minutes or sitting for ten minutes?", answer: "running", accepted: ["a run"], wrong: ["sitting"], smaller: "Which leaves you more tired, running or sitting?"}
    - {question: "What do you put into your body at mealtimes that gives you energy?", answer: "food", accepted: ["meals", "sugar", "carbohydrates"], wrong: ["water"], smaller: "Which would keep you going on a long walk, food or only water?"}
    - {question: "If each little engine gives the same power, would a hard-working machine need more engines or fewer than a lazy one?", answer: "more", accepted: ["more engines", "lots"], wrong: ["fewer"], smaller: "Which could pull a heavier train, one engine or three?"}
  beliefs:
    - belief: "Thinks that mitochondria create energy from nothing."
      said: ["mitochondria make energy out of nothing", "mitochondria do not need food to give energy"]
      counter: {question: "Mitochondria are a bit like engines, so can a car's engine keep going once the fuel has run out?", answer: "no", accepted: ["it stops", "it cannot"], wrong: ["yes"]}
    - belief: "Thinks that plant cells have no mitochondria."
      said: ["only animal cells have mitochondria", "plants have chloroplasts instead of mitochondria"]
      counter: {question: "A root grows in the dark and has no chloroplasts, so does it still need energy to push through the soil?", answer: "yes", accepted: ["it does"], wrong: ["no"]}
    - belief: "Thinks that mitochondria make food."
      said: ["mitochondria make the food for the cell", "mitochondria do photosynthesis"]
      counter: {question: "Your cells are full of mitochondria, so can you make your own food or do you still have to eat?", answer: "still have to eat", accepted: ["eat", "have to eat"], wrong: ["make my own food"]}
  transfer: {question: "Which would you expect to hold more mitochondria, a cell in a hummingbird's flight muscle or a cell in its skin?", answer: "the flight muscle cell", accepted: ["muscle", "flight muscle"], wrong: ["the skin cell"]}
  asked:
    - ["How many mitochondria are in a cell?", "Many cells have hundreds of mitochondria, and a heart muscle cell has thousands."]
    - ["Why are they called the powerhouse?", "Mitochondria are called powerhouses because, like power stations, they take in fuel and supply its energy in a form that is easy to use."]
    - ["What does a cell use energy for?", "A cell uses energy to grow, to repair itself, to move and to pump substances in and out."]
    - ["Can I get more mitochondria?", "Regular exercise makes your muscle cells build more mitochondria."]
    - ["Do all cells have mitochondria?", "Nearly all kinds of plant and animal cell have mitochondria, but bacteria and your red blood cells do not."]
  glossary:
    mitochondrion: "A mitochondrion is a cell part that releases energy from food, and two or more are called mitochondria."
    respiration: "Respiration is the set of chemical reactions by which cells release energy from food."
    chloroplast: "A chloroplast is a green part of a plant cell that uses light to make sugar."

- topic: "Why leaf cells have chloroplasts and root cells do not"
  idea: "Chloroplasts absorb light to make sugar, so they are found in the parts of a plant that light can reach."
  problems:
    - "In which part of a plant cell does photosynthesis happen? The chloroplasts."
    - "Why does a root hair cell have no chloroplasts? It is underground, where there is no light."
    - "Why is starch found only in the green parts of a green and white leaf? Only those parts have chlorophyll."
  facts:
    - "Chloroplasts are the parts of a plant cell where photosynthesis makes sugar."
    - "Chloroplasts contain a green substance called chlorophyll, which absorbs light."
    - "Cells near the top surface of a leaf get plenty of light and are packed with chloroplasts."
    - "Root cells in dark soil have no chloroplasts, because there is no light to absorb."
    - "Roots live on sugar that is carried down from the leaves."
  steps:
    - {question: "Where would a solar panel work better, on a roof or buried in the ground?", answer: "on a roof", accepted: ["roof"], wrong: ["buried in the ground"], smaller: "Does more sunshine reach a roof or the inside of a tunnel?"}
    - {question: "Which part of a carrot plant gets more light, the leaves or the root?", answer: "the leaves", accepted: ["leaves", "the top"], wrong: ["the root"], smaller: "Which part of a carrot plant is above the soil?"}
    - {question: "When you pull up a weed, which part is green, the leaves or the roots?", answer: "the leaves", accepted: ["leaves"], wrong: ["the roots", "both"], smaller: "Is the green part of a weed its leaves in the sun or its roots in the soil?"}
  beliefs:
    - belief: "Thinks that every plant cell has chloroplasts."
      said: ["all plant cells have chloroplasts", "a cell with no chloroplasts must be from an animal"]
      counter: {question: "Chloroplasts make plant parts green, so does the white inside of a parsnip look full of them?", answer: "no", accepted: ["it is not green", "it has none"], wrong: ["yes"]}
    - belief: "Thinks that leaves are green because they absorb only green light."
      said: ["leaves are green because they soak up only green light", "chlorophyll only takes in green light"]
      counter: {question: "When you see a green leaf, has the green light that reaches your eye been soaked up by the leaf or bounced off it?", answer: "bounced off it", accepted: ["bounced", "reflected"], wrong: ["soaked up"]}
    - belief: "Thinks that chlorophyll is the plant's food."
      said: ["chlorophyll is the food that plants live on", "the green stuff is the food"]
      counter: {question: "A white root has no green chlorophyll but grows on sugar sent from the leaves, so which is its food?", answer: "sugar", accepted: ["the sugar", "glucose"], wrong: ["chlorophyll"]}
  transfer: {question: "A cactus has a thick green stem and brown spines, so which of them makes its sugar?", answer: "the stem", accepted: ["green stem", "the green part"], wrong: ["the spines"]}
  asked:
    - ["Is chlorophyll the same as a chloroplast?", "Chlorophyll is the green substance, and a chloroplast is the cell part that holds it."]
    - ["Why are leaves green?", "Chlorophyll absorbs red and blue light best, so more of the green light is left to reach your eyes."]
    - ["Do red leaves have chloroplasts?", "Plants with red or purple leaves all summer still have chloroplasts, but other colours hide the green."]
    - ["Why do onion cells have no chloroplasts?", "The inside of an onion bulb has no chloroplasts, because it is a food store that grows hidden from the light."]
    - ["Can roots ever be green?", "Some roots that grow in the light, such as those of many orchids, do make chloroplasts and turn green."]
  glossary:
    chloroplast: "A chloroplast is a green part of a plant cell where photosynthesis happens."
    chlorophyll: "Chlorophyll is the green substance in plants that absorbs light."
    photosynthesis: "Photosynthesis is how plants use light to make sugar and oxygen from carbon dioxide and water."

- topic: "How the shape of a cell suits its job"
  idea: "Different kinds of cell have different shapes and parts, which suit each kind to its own job."
  problems:
    - "How is a nerve cell adapted to its function? It is very long, so it carries signals a long way."
    - "Why does a red blood cell have no nucleus? There is more room for the haemoglobin that carries oxygen."
    - "Which specialised cell has a tail for swimming? A sperm cell."
  facts:
    - "A specialised cell has a shape and parts that suit one job."
    - "Many nerve cells are long and thin, so they can carry signals between distant parts of the body."
    - "A human red blood cell has no nucleus, which leaves more room for carrying oxygen."
    - "A sperm cell has a tail, which it uses to swim to an egg cell."
    - "A root hair cell has a long, thin outgrowth, which gives it a large surface for taking in water."
    - "Cells lining the windpipe have tiny waving hairs, called cilia, that sweep away dirty mucus."
  steps:
    - {question: "Which shape is better for carrying a signal from one room to another, a long wire or a small ball?", answer: "a long wire", accepted: ["wire", "long"], wrong: ["a small ball"], smaller: "Which could stretch between two rooms, a long wire or a small ball?"}
    - {question: "Which part of its body does a tadpole wiggle to swim?", answer: "its tail", accepted: ["tail"], wrong: ["its head"], smaller: "What long, thin part does a tadpole have at the back?"}
    - {question: "If you take a big box out of your school bag, is there more room or less room for books?", answer: "more room", accepted: ["more"], wrong: ["less room"], smaller: "Can you fit more into an empty bag or a half-full bag?"}
  beliefs:
    - belief: "Thinks that all the cells in a body are alike."
      said: ["all cells look the same", "every cell in my body does the same job"]
      counter: {question: "Your eyes sense light and your leg muscles pull on bones, so are their cells doing the same job or different jobs?", answer: "different jobs", accepted: ["different"], wrong: ["the same job"]}
    - belief: "Thinks that any cell can swap jobs whenever it is needed."
      said: ["any cell can do any job", "cells just swap jobs when they want"]
      counter: {question: "When you shut your eyes, can the skin cells on your hand take over and see for you?", answer: "no", accepted: ["they cannot"], wrong: ["yes"]}
    - belief: "Thinks that each kind of cell has different genes."
      said: ["each kind of cell has totally different DNA", "skin cells only have the genes for skin"]
      counter: {question: "Your skin cells and muscle cells both grew from one first cell by copying its instructions, so do they hold the same instructions or different ones?", answer: "the same", accepted: ["same"], wrong: ["different ones"]}
  transfer: {question: "A cell's job is to soak up digested food, so would a flat surface or one with many tiny folds suit it better?", answer: "many tiny folds", accepted: ["folds", "folded"], wrong: ["a flat surface"]}
  asked:
    - ["How many kinds of cell do I have?", "Your body has hundreds of different kinds of cell."]
    - ["How do cells become different?", "As cells develop, they switch on different parts of the instructions in their DNA."]
    - ["What is the longest cell in my body?", "Your longest cells are nerve cells that reach from your spine all the way to your toes."]
    - ["Why is a red blood cell dented in the middle?", "The dented shape gives a red blood cell more surface for oxygen to cross, and helps it bend through narrow tubes."]
    - ["What is a stem cell?", "A stem cell is a cell that can keep dividing and give rise to specialised cells."]
  glossary:
    specialised: "A specialised cell is one that is suited to a particular job."
    function: "The function of something is the job that it does."
    haemoglobin: "Haemoglobin is the red substance in red blood cells that carries oxygen."

- topic: "Cells, tissues, organs and organ systems"
  idea: "Similar cells work together as a tissue, different tissues make an organ, and organs work together in an organ system."
  problems:
    - "Put these in order from simplest to most complex: organ, cell, organ system, tissue. Cell, tissue, organ, organ system."
    - "What is a group of similar cells working together called? A tissue."
    - "The stomach contains muscle, nerves and a lining. Is it a cell, a tissue or an organ? An organ."
  facts:
    - "A tissue is a group of similar cells that work together."
    - "An organ is made of several different tissues that work together to do a job."
    - "An organ system is a group of organs that work together, such as the digestive system."
    - "The heart is an organ, because it contains muscle tissue, nerve tissue and other tissues."
    - "Plants have organs too, such as leaves, stems and roots."
  steps:
    - {question: "What can you build from nothing but clay bricks cemented in rows, a single wall or a furnished house?", answer: "a single wall", accepted: ["wall"], wrong: ["a furnished house"], smaller: "Which needs nothing but bricks stuck together, a wall or a house with windows?"}
    - {question: "Is a house made from just one material or from several different ones?", answer: "several different ones", accepted: ["several", "different", "many"], wrong: ["just one"], smaller: "Are windows, walls and pipes all made of the same stuff or of different stuff?"}
    - {question: "When you eat a meal, is the food dealt with by one body part or by several working as a team?", answer: "several", accepted: ["a team", "many"], wrong: ["one"], smaller: "Does your mouth deal with a meal alone, or does it work in a team with your stomach?"}
  beliefs:
    - belief: "Thinks that an organ is one big cell."
      said: ["the heart is one big cell", "an organ is just a large cell"]
      counter: {question: "Most cells are too small to see, so would a heart the size of a fist be one cell or very many?", answer: "very many", accepted: ["many", "lots", "billions"], wrong: ["one"]}
    - belief: "Thinks that only animals have organs."
      said: ["plants do not have organs", "only animals have organs"]
      counter: {question: "An organ is any part where different tissues share a job, so does a leaf, with its skin, veins and food-making layer, count as one?", answer: "yes", accepted: ["it does", "it is an organ"], wrong: ["no"]}
    - belief: "Thinks that tissues are made of organs."
      said: ["tissues are made of organs", "organs join up to make a tissue"]
      counter: {question: "The heart is an organ built from muscle tissue, nerve tissue and others, so which is the building piece, the tissue or the organ?", answer: "the tissue", accepted: ["tissue"], wrong: ["the organ"]}
  transfer: {question: "Your eye has nerve tissue, muscle tissue and other tissues working together, so is it a cell, a tissue or an organ?", answer: "an organ", accepted: ["organ"], wrong: ["a cell", "a tissue"]}
  asked:
    - ["Is skin an organ?", "Skin is an organ, because it is made of several tissues that work together to protect you."]
    - ["Is blood a tissue?", "Blood counts as a tissue, because its cells work together even though they float in a liquid."]
    - ["Is tissue the same as a paper tissue?", "In biology a tissue means a group of similar cells, which is quite different from a paper tissue."]
    - ["What comes after an organ system?", "All the organ systems together make up a whole living thing, which is called an organism."]
    - ["Do all living things have organs?", "Living things made of one cell, such as bacteria, have no tissues or organs."]
  glossary:
    tissue: "A tissue is a group of similar cells working together."
    organ: "An organ is a body part made of different tissues that work together."
    organ system: "An organ system is a group of organs that share a big job."
    organism: "An organism is a whole living thing."

- topic: "Why food goes off, and how to slow it down"
  idea: "Food rots because microbes feed on it, and they multiply fastest where it is warm and damp."
  problems:
    - "Why does milk last longer in a fridge? Bacteria multiply more slowly in the cold."
    - "Which slice of bread will go mouldy first? The damp one in a warm place."
    - "Why does drying fruit preserve it? Microbes cannot grow without water."
  facts:
    - "Bacteria and moulds are living things that rot food as they feed on it."
    - "Most microbes that spoil food multiply quickly in warm, damp places."
    - "A fridge slows the growth of microbes, but does not kill most of them."
    - "Dried food keeps for a long time because microbes need water to grow."
    - "Thorough cooking kills most microbes in food, but does not make rotten food safe to eat."
    - "Mould grows from tiny spores that drift in the air and land on food."
  steps:
    - {question: "Where does milk turn sour sooner, in a fridge or in a warm kitchen?", answer: "in a warm kitchen", accepted: ["kitchen", "warm"], wrong: ["in a fridge"], smaller: "Which place would be a bad one to leave milk all weekend, the fridge or a warm kitchen?"}
    - {question: "Which goes mouldy sooner in a cupboard, juicy grapes or dry raisins?", answer: "juicy grapes", accepted: ["grapes"], wrong: ["dry raisins"], smaller: "Which would you have to throw away after a month, grapes or raisins?"}
    - {question: "What happens to the size of a patch of mould on old bread as the days go by?", answer: "it gets bigger", accepted: ["grows", "spreads"], wrong: ["it shrinks"], smaller: "Does a spot of mould spread or shrink?"}
  beliefs:
    - belief: "Thinks that the cold of a fridge kills all microbes."
      said: ["the fridge kills all the germs", "nothing can live in a fridge"]
      counter: {question: "If strawberries are forgotten in a fridge for a month, will they be fresh or mouldy?", answer: "mouldy", accepted: ["rotten", "gone off"], wrong: ["fresh"]}
    - belief: "Thinks that food rots just from age, with no living things involved."
      said: ["food rots by itself because it is old", "rotting has nothing to do with living things"]
      counter: {question: "Beans are sealed in a tin and heated to kill the microbes, so a year later are they rotten or still good?", answer: "still good", accepted: ["good", "fine", "not rotten"], wrong: ["rotten"]}
    - belief: "Thinks that mould is not alive."
      said: ["mould is not alive", "mould is just a stain on old food"]
      counter: {question: "Mould feeds, grows and makes spores that start new patches, so is it living or non-living?", answer: "living", accepted: ["alive"], wrong: ["non-living"]}
  transfer: {question: "Would a pile of dead leaves rot faster in warm, wet weather or in cold, dry weather?", answer: "warm, wet weather", accepted: ["warm", "wet"], wrong: ["cold, dry weather"]}
  asked:
    - ["Where does mould come from?", "Mould grows from spores, which are too small to see and float about in the air."]
    - ["Does freezing kill microbes?", "Freezing stops microbes from growing, but many survive and grow again when the food thaws."]
    - ["Are all microbes bad?", "Most microbes do us no harm, and we use some to make bread, yoghurt and cheese."]
    - ["Why do salt and sugar make food last?", "Lots of salt or sugar makes food last by drawing water out of microbes, so they cannot grow well."]
    - ["Can I just cut the mould off bread?", "Mouldy bread should be thrown away, because threads of mould spread further than you can see."]
  glossary:
    microbe: "A microbe, or micro-organism, is a living thing too small to see without a microscope."
    mould: "Mould is a furry-looking fungus that grows on things such as old food."
    preserve: "To preserve food is to treat it so that it keeps for longer."

- topic: "How germs spread and how to stop them"
  idea: "Infectious diseases are caused by germs that pass from one place to another, so blocking their route stops the disease from spreading."
  problems:
    - "Why should a cook wash their hands before touching food? Washing removes microbes that could get into the food."
    - "How does flu pass from one person to another? Viruses travel in droplets from coughs, sneezes and breath."
    - "Which can be caught from another person: asthma, a broken arm or measles? Measles, because a virus causes it."
  facts:
    - "Infectious diseases are caused by germs, such as some bacteria, viruses and fungi."
    - "Germs can travel in the air, in food and water, on hands and through insect bites."
    - "Hands can carry germs even when they look clean."
    - "Washing with soap and water lifts germs off the skin and rinses them away."
    - "Catching a sneeze in a tissue stops many droplets that carry germs from reaching other people."
    - "Illnesses such as asthma and diabetes cannot be caught from another person."
  steps:
    - {question: "If you have glitter on your hand and shake hands with a friend, where does some of the glitter end up?", answer: "on their hand", accepted: ["on my friend", "their hand"], wrong: ["it disappears"], smaller: "After the handshake, is some glitter on your friend's hand or on the ceiling?"}
    - {question: "What sprays out of someone's nose and mouth when they sneeze without a tissue?", answer: "tiny drops", accepted: ["droplets", "spit", "snot", "germs", "mucus"], wrong: ["nothing"], smaller: "Is a tissue wet with tiny drops or still dry after a big sneeze?"}
    - {question: "What could you do to your glittery hands so that no glitter gets on your sandwich?", answer: "wash them", accepted: ["wash", "clean them", "use soap"], wrong: ["blow on them"], smaller: "What do you do with soap and water before lunch?"}
  beliefs:
    - belief: "Thinks that cold weather alone causes colds."
      said: ["you get a cold just from being cold", "wet hair is what makes a cold"]
      counter: {question: "A cold can spread round a class in warm summer weather, so does it come from chilly air or from other people?", answer: "other people", accepted: ["people", "germs", "viruses"], wrong: ["chilly air"]}
    - belief: "Thinks that anything that looks clean has no germs."
      said: ["my hands look clean so there are no germs", "clear water never has germs in it"]
      counter: {question: "Germs are too small to see, so would a hand with a hundred germs on it look dirty or clean?", answer: "clean", accepted: ["it looks clean", "the same"], wrong: ["dirty"]}
    - belief: "Thinks that all bacteria cause disease."
      said: ["all bacteria make you ill", "every microbe is harmful"]
      counter: {question: "Live yoghurt is full of bacteria and people eat it every day, so are those bacteria harmful or harmless?", answer: "harmless", accepted: ["safe", "good", "helpful"], wrong: ["harmful"]}
  transfer: {question: "A disease spreads through dirty drinking water, so which would help a village more, face masks or clean water?", answer: "clean water", accepted: ["water"], wrong: ["face masks"]}
  asked:
    - ["Why do I need soap?", "Soap loosens the grease that holds germs on your skin, and it also breaks some germs apart."]
    - ["How do germs make you ill?", "Germs multiply in your body and damage cells or make poisons."]
    - ["How does my body keep germs out?", "Your skin blocks germs, sticky mucus traps them, and stomach acid kills many that you swallow."]
    - ["Can someone spread germs without feeling ill?", "People can pass on some germs before they feel ill, or without ever feeling ill."]
    - ["Are all bacteria germs?", "Only a few kinds of bacteria cause disease, and many in your gut help to keep you healthy."]
  glossary:
    pathogen: "A pathogen, or germ, is a microbe that causes disease."
    infectious: "An infectious disease is one caused by germs that can spread."
    virus: "A virus is a tiny germ that can multiply only inside living cells."

- topic: "How vaccines protect you"
  idea: "A vaccine safely shows your body what a germ is like, so your defences can fight the real germ quickly later."
  problems:
    - "How does a vaccine make someone immune to measles? White blood cells learn to make the right antibodies quickly."
    - "Why do people rarely catch chickenpox twice? Their immune system remembers the virus."
    - "How does vaccinating most people protect a baby who is too young for a vaccine? The disease has fewer people to spread through."
  facts:
    - "Many vaccines contain a dead or weakened germ, or a harmless piece of one."
    - "White blood cells respond to a vaccine by making antibodies that fit that germ."
    - "After a vaccine, some white blood cells remain as memory cells and respond quickly if the real germ arrives."
    - "Antibodies that fit one kind of germ usually do not fit other kinds."
    - "Vaccines prepare the body before an illness, while antibiotics treat an infection by bacteria."
  steps:
    - {question: "Who would spot a thief sooner, a guard who has seen the thief's photo or a guard who has not?", answer: "the one who has", accepted: ["seen the photo", "the first guard"], wrong: ["the one who has not"], smaller: "Does a photo help you to recognise someone, or make it harder?"}
    - {question: "Can a photo of a thief steal anything?", answer: "no", accepted: ["it cannot"], wrong: ["yes"], smaller: "Can a picture move about and take things?"}
    - {question: "After practising a fire drill, would your class get out faster or slower in a real fire?", answer: "faster", accepted: ["quicker"], wrong: ["slower"], smaller: "Does practice make you quicker or slower at something?"}
  beliefs:
    - belief: "Thinks that a vaccine is a medicine that kills germs itself."
      said: ["the vaccine goes round killing the germs", "a vaccine is a poison for germs"]
      counter: {question: "A measles vaccine is gone from your body within weeks but can protect you for years, so which does the fighting later, the vaccine or your body?", answer: "my body", accepted: ["body", "white blood cells"], wrong: ["the vaccine"]}
    - belief: "Thinks that one vaccine protects against every disease."
      said: ["one jab stops all illnesses", "once you have had a vaccine you cannot catch anything"]
      counter: {question: "Can someone who has had the measles vaccine still catch a cold?", answer: "yes", accepted: ["they can"], wrong: ["no"]}
    - belief: "Thinks that vaccines are cures for people who are already ill."
      said: ["a vaccine cures you when you are ill", "you only need a vaccine once you have the disease"]
      counter: {question: "A vaccine is practice for your body, like a fire drill, so is it more use before the real thing or after it?", answer: "before", accepted: ["before it"], wrong: ["after"]}
  transfer: {question: "Would your body usually fight off a germ faster the first time that it meets it or the second time?", answer: "the second time", accepted: ["second"], wrong: ["the first time"]}
  asked:
    - ["Why does my arm ache after a vaccine?", "A sore arm for a day or two comes from your body's defences reacting to the vaccine."]
    - ["Why is there a new flu vaccine every year?", "A new flu vaccine is made each year because flu viruses keep changing, so last year's antibodies may no longer fit well."]
    - ["What is a booster?", "A booster is an extra dose of a vaccine that strengthens your body's memory of a germ."]
    - ["Can you still get ill after a vaccine?", "Some vaccinated people still catch the disease, but they are much less likely to become seriously ill."]
    - ["Do all vaccines have germs in them?", "Some vaccines hold only instructions that let your cells make one harmless piece of a germ."]
  glossary:
    vaccine: "A vaccine is a medicine that trains your body to fight a particular germ."
    antibody: "An antibody is a protein made by white blood cells that sticks to a particular germ."
    immune: "To be immune to a disease is to be able to fight off its germ before it makes you ill."
    antibiotic: "An antibiotic is a medicine that kills bacteria or stops them multiplying."

- topic: "Why antibiotics do not cure colds"
  idea: "Antibiotics attack parts that bacteria have and viruses lack, so they cannot cure illnesses caused by viruses."
  problems:
    - "Why will a doctor not give antibiotics for a cold? Colds are caused by viruses, and antibiotics do not work on viruses."
    - "Which kind of microbe does penicillin kill? Bacteria."
    - "Give one way in which a virus differs from a bacterium. A virus is not a cell and multiplies only inside living cells."
  facts:
    - "Bacteria are living things that are each made of one tiny cell."
    - "Viruses are not cells, and can multiply only inside the cells of a living thing."
    - "Antibiotics damage parts of bacteria, such as their cell walls, that viruses do not have."
    - "Colds and flu are caused by viruses, so antibiotics cannot cure them."
    - "Using antibiotics when they are not needed helps resistant bacteria to spread."
  steps:
    - {question: "A spike stops a bike by bursting its tyres, so could it stop a sledge in the same way?", answer: "no", accepted: ["it has no tyres", "it could not"], wrong: ["yes"], smaller: "Does a sledge have any tyres to burst?"}
    - {question: "If a medicine works only by breaking a germ's wall, what will it do to a germ that has no wall?", answer: "nothing", accepted: ["no harm", "it will not work"], wrong: ["kill it"], smaller: "If a germ has no wall, does a wall-breaker have something or nothing to break?"}
    - {question: "When you get over a cold without any medicine, what has fought off the germs?", answer: "my body", accepted: ["my immune system", "white blood cells"], wrong: ["nothing", "the weather"], smaller: "Was it your own body or a tablet that beat the cold?"}
  beliefs:
    - belief: "Thinks that antibiotics cure every infection."
      said: ["antibiotics kill all germs", "you need antibiotics to get rid of a cold"]
      counter: {question: "In trials, people with colds got better just as fast on pretend tablets as on antibiotics, so did the antibiotics help?", answer: "no", accepted: ["they did not"], wrong: ["yes"]}
    - belief: "Thinks that bacteria and viruses are the same thing."
      said: ["viruses and bacteria are the same", "a virus is just a small bacterium"]
      counter: {question: "Many bacteria can multiply in a dish of food jelly but no virus can do so alone, so are they the same kind of thing or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"]}
    - belief: "Thinks that antibiotics are painkillers."
      said: ["antibiotics are just painkillers", "antibiotics work by numbing the pain"]
      counter: {question: "In a dish of bacteria, where nothing feels pain, an antibiotic leaves a clear patch, so does it act on pain or on bacteria?", answer: "on bacteria", accepted: ["bacteria", "germs"], wrong: ["on pain"]}
  transfer: {question: "One sore throat is caused by bacteria and another by a virus, so which could an antibiotic treat?", answer: "the one from bacteria", accepted: ["bacteria", "bacterial", "the first"], wrong: ["the virus one", "both"]}
  asked:
    - ["Why don't antibiotics kill my own cells?", "Antibiotics aim at parts of bacteria that your cells either lack or build differently."]
    - ["What does get rid of a cold?", "Your white blood cells clear a cold virus, usually within a week or two."]
    - ["Are viruses alive?", "Scientists disagree about whether viruses are alive, because viruses cannot feed, grow or multiply on their own."]
    - ["What is a superbug?", "A superbug is a kind of bacterium that many antibiotics can no longer kill."]
    - ["Are there any medicines for viruses?", "Medicines called antivirals work against some viruses, and vaccines prevent many illnesses that viruses cause."]
  glossary:
    antibiotic: "An antibiotic is a medicine that kills bacteria or stops them multiplying."
    bacterium: "A bacterium is a tiny one-celled living thing with no nucleus, and two or more are called bacteria."
    virus: "A virus is a tiny germ that can multiply only inside living cells."
    resistant: "Resistant bacteria are ones that an antibiotic no longer works against."
