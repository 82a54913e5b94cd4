# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: What makes something alive
  idea: Living things are made of cells, use food for energy, grow, sense changes, get rid of waste and come from others of their kind.
  problems:
    - "Which of these is living: a cloud, a flame, moss or a crystal? Moss."
    - A car moves and uses fuel, so why is it not alive? It has no cells and cannot grow or reproduce.
    - Name the seven life processes. Movement, respiration, sensitivity, growth, reproduction, excretion and nutrition.
  facts:
    - Living things move, release energy from food, sense changes, grow, reproduce, get rid of waste, and take in or make food.
    - Living things are made of one or more tiny parts called cells.
    - Cars, rivers and flames move, but one sign of life is not enough to make something alive.
    - Plants are alive, and they move slowly, for example by bending towards light.
    - A healthy dry seed is alive but resting until conditions are right for growth.
    - Something dead, such as a fallen brown leaf, was once alive, but a lump of granite never was.
  steps:
    - {question: "Which gets bigger as the months pass, a kitten or a toy cat?", answer: "the kitten", accepted: ["kitten", "the real cat"], wrong: ["the toy", "both"], smaller: "Which could become a full-size cat, a kitten or a toy cat?", why: "The kitten gets bigger and the toy does not, so growing is one sign of life."}
    - {question: "What must a kitten be given every day, besides water, that a toy cat never needs?", answer: "food", accepted: ["meat", "milk", "meals"], wrong: ["batteries"], smaller: "What does a hungry kitten want?", why: "A kitten must have food, so needing food is another sign of life."}
    - {question: "Which can make more of its own kind, an oak tree or a lamp post?", answer: "the oak tree", accepted: ["oak", "the tree"], wrong: ["the lamp post", "neither"], smaller: "Which drops acorns, an oak tree or a lamp post?", why: "The oak tree can make more oaks, so producing young is a sign of life that plants show too."}
  beliefs:
    - belief: Thinks that anything that moves is alive.
      said: ["if it moves it is alive", "rivers are alive because they move"]
      counter: {question: "A wind-up toy walks across a table, so is it living or non-living?", answer: "non-living", accepted: ["not living", "not alive"], wrong: ["living"], why: "A wind-up toy is non-living although it walks, so moving is not enough to make something alive."}
    - belief: Thinks that plants are not alive.
      said: ["plants are not alive because they do not move", "only animals are living things"]
      counter: {question: "What happens in the end to a pot plant that is never watered?", answer: "it dies", accepted: ["dies", "it wilts", "it dries up"], wrong: ["nothing", "it grows"], why: "An unwatered plant dies, and only something that was alive can die."}
    - belief: Thinks that anything that grows is alive.
      said: ["anything that grows is alive", "fire is alive because it grows"]
      counter: {question: "An icicle grows longer every night, so is it living or non-living?", answer: "non-living", accepted: ["not living", "not alive"], wrong: ["living"], why: "An icicle is non-living although it gets longer, so growing is not enough to make something alive."}
    - belief: Thinks that living things must have a face, a heart or a brain.
      said: ["it has to have a heart to be alive", "its not alive because it has no brain", "living things have faces"]
      counter: {question: "An oak tree has no face, heart or brain, but it grows and makes acorns, so is it living or non-living?", answer: "living", accepted: ["alive"], wrong: ["non-living"], why: "An oak is living, so something can be alive without a face, a heart or a brain."}
    - belief: Thinks that dead and never alive mean the same.
      said: ["rocks are dead", "dead and non living are the same", "a wooden spoon was never alive"]
      counter: {question: "Which was once part of something that grew and made seeds, a wooden spoon or a steel spoon?", answer: "a wooden spoon", accepted: ["wooden", "wood"], wrong: ["a steel spoon", "neither"], why: "The wooden spoon was once part of a living tree, so being dead is different from never having lived."}
    - belief: Thinks that anything that uses energy or fuel is alive.
      said: ["a car is alive because it needs fuel", "the sun is alive because it has energy", "my phone is alive because it can die"]
      counter: {question: "A torch uses energy and stops when its battery runs out, so can it grow or make baby torches?", answer: "no", accepted: ["it cannot", "neither"], wrong: ["yes"], why: "A torch cannot grow or have young, so using energy is not enough to make something alive."}
  transfer: {question: "A robot can walk and sense light but has no cells and cannot grow or have young, so is it living or non-living?", answer: "non-living", accepted: ["not living", "not alive"], wrong: ["living"], why: "The robot is non-living, because moving and sensing are not enough without cells, growth or young."}
  asked:
    - ["Is fire alive?", "Fire spreads and uses fuel, but it is not alive, as it has no cells and passes no genes on."]
    - ["Is a seed alive?", "A healthy seed holds a tiny living plant that is resting."]
    - ["Is an animal alive if it cannot have babies?", "An animal that cannot have young is still alive, because its cells carry out the other life processes."]
    - ["What does MRS GREN stand for?", "MRS GREN stands for movement, respiration, sensitivity, growth, reproduction, excretion and nutrition."]
    - ["Are viruses alive?", "Many scientists do not count viruses as alive, because viruses have no cells and can only be copied inside the cells of living things."]
    - ["Why isn't a car alive?", "A car has no cells, and cannot grow, heal or make more cars."]
    - ["How are plants alive if they don't move?", "Plants do move, slowly, as they turn to the light or open flowers. They also grow, make food and reproduce."]
    - ["Does something have to do all seven life processes?", "Each kind of living thing shows all seven, but not all the time. A kitten is alive long before it can reproduce."]
    - ["What is the difference between dead and non-living?", "A dead thing was once alive. Things such as glass and granite have never been alive."]
    - ["Is water alive?", "Water is not alive. Living things need it, but it has no cells and does not feed or reproduce."]
    - ["Is the Sun alive?", "The Sun is not alive. It is a huge ball of very hot gas, with no cells."]
    - ["Why isn't a growing crystal alive?", "A crystal grows only because more material sticks to its outside. It has no cells and uses no food."]
    - ["Is moss alive?", "Moss is a small living plant, which makes food, grows and spreads by spores."]
    - ["What is a cell?", "A cell is a tiny living building block, usually too small to see without a microscope."]
    - ["Is respiration the same as breathing?", "Breathing moves air in and out. Respiration releases energy from food inside cells, and plants do it too."]
    - ["Is excretion the same as pooing?", "Excretion removes waste that cells have made, such as urine and carbon dioxide. Poo is mostly leftovers that never entered your cells."]
    - ["How do plants sense things?", "Plants have cells that react to light, gravity, water and touch."]
    - ["Is a picked apple alive?", "A fresh apple's cells are still alive and respiring, and its pips can grow into trees."]
    - ["Are my hair and nails alive?", "The hair and nails that you can see are dead cells, pushed out by living cells at their roots."]
    - ["Are robots or computers alive?", "Robots and computers are not alive, even those that talk. They have no cells and are built by people."]
    - ["Are bacteria alive?", "Bacteria are alive. Each is one tiny cell that feeds, grows and divides."]
  glossary:
    cell: A cell is a tiny building block of a living thing.
    nutrition: Nutrition is taking in or making food.
    sensitivity: Sensitivity is noticing changes and responding to them.
    gene: A gene is a section of DNA that carries an instruction and can be passed to offspring.
    life process: A life process is something that living things do, such as growing or reproducing.
    reproduce: To reproduce is to make new living things of the same kind.
    respiration: Respiration is how cells release energy from food.
    excretion: Excretion is getting rid of waste that the body has made.
    organism: An organism is any living thing.

- topic: Vertebrates and invertebrates
  idea: Animals with a backbone are vertebrates and animals without one are invertebrates, whatever their size or shape.
  problems:
    - "Which is an invertebrate: a snake, a frog, a crab or a trout? A crab."
    - What do fish, amphibians, reptiles, birds and mammals all have in common? A backbone.
    - Why are a snake and an earthworm put in different groups? Only the snake has a backbone.
  facts:
    - A vertebrate is an animal with a backbone inside its body.
    - Fish, amphibians, reptiles, birds and mammals are all vertebrates.
    - Insects, spiders, crabs, snails, worms and jellyfish have no backbone, so they are invertebrates.
    - The hard outer case of a crab or a beetle is an exoskeleton, which is not made of bone.
    - A snake bends easily because its backbone is a long chain of small bones.
    - Most kinds of animal are invertebrates.
  steps:
    - {question: "What are the hard bumps down the middle of your back made of?", answer: "bone", accepted: ["bones", "spine", "backbone"], wrong: ["fat", "skin"], smaller: "Which feels hard under your skin, bone or fat?", why: "The bumps down your back are bone, joined in a long row inside your body."}
    - {question: "Which has a row of bones along its back, a salmon or a jellyfish?", answer: "the salmon", accepted: ["salmon"], wrong: ["the jellyfish", "both"], smaller: "Which would leave bones on a dinner plate, a salmon or a jellyfish?", why: "The salmon has a row of bones along its back and the jellyfish has none, so animals can be sorted this way."}
    - {question: "Is the hard part of a crab on the inside or the outside of its body?", answer: "the outside", accepted: ["outside", "out"], wrong: ["the inside"], smaller: "Does a crab wear its shell on the inside or the outside?", why: "A crab's hard part is on the outside, so it is quite different from the row of bones inside your back."}
  beliefs:
    - belief: Thinks that bendy animals have no backbone.
      said: ["snakes have no backbone because they are bendy", "an animal with a backbone cannot curl up"]
      counter: {question: "A cat has a backbone, so when it sleeps must it lie straight or can it curl up?", answer: "it can curl up", accepted: ["curl up", "curl"], wrong: ["it must lie straight"], why: "A cat can curl up although it has a backbone, because a backbone is many small bones that bend as a chain."}
    - belief: Thinks that any hard animal is a vertebrate.
      said: ["crabs are vertebrates because they are hard", "a shell counts as a backbone"]
      counter: {question: "Is the body inside a snail's hard shell bony or soft?", answer: "soft", accepted: ["squishy", "not bony"], wrong: ["bony"], why: "A snail's body is soft with no bones, so a hard shell is not the same as a backbone."}
    - belief: Thinks that fish have no backbone.
      said: ["fish are invertebrates", "only land animals have a backbone"]
      counter: {question: "When a whole fish has been eaten, is there a long row of bones down its middle or no bones at all?", answer: "a row of bones", accepted: ["row", "backbone", "spine"], wrong: ["no bones"], why: "A fish has a row of bones down its middle, which is its backbone."}
    - belief: Thinks that size decides whether an animal is a vertebrate.
      said: ["its a vertebrate because its big", "small animals are all invertebrates", "its an invertebrate because its tiny"]
      counter: {question: "A mouse is much smaller than a lobster, so which of them has a skeleton of bones inside?", answer: "the mouse", accepted: ["mouse"], wrong: ["the lobster", "neither"], why: "The little mouse has the bones, so size does not tell you whether an animal has a backbone."}
    - belief: Thinks that having legs decides whether an animal is a vertebrate.
      said: ["animals with no legs are invertebrates", "if it has legs it has a backbone", "a snake is the same as a worm because it has no legs"]
      counter: {question: "A salmon has no legs and a beetle has six, so which one has a row of bones inside?", answer: "the salmon", accepted: ["salmon", "the fish"], wrong: ["the beetle"], why: "The legless salmon has the row of bones, so legs do not tell you whether an animal has a backbone."}
    - belief: Thinks that invertebrates are not animals.
      said: ["worms and bugs are not animals", "only things with bones are animals", "a jellyfish is not an animal"]
      counter: {question: "A snail crawls about and eats lettuce, so is it an animal or a plant?", answer: "an animal", accepted: ["animal"], wrong: ["a plant", "neither"], why: "A snail is an animal although it has no bones, so animals include creatures with no backbone."}
  transfer: {question: "An octopus is large and clever but has no bones, so is it a vertebrate or an invertebrate?", answer: "an invertebrate", accepted: ["invertebrate"], wrong: ["a vertebrate"], why: "An octopus is an invertebrate, because it has no backbone, however large or clever it is."}
  asked:
    - ["Are humans vertebrates?", "Humans are vertebrates, because we have a backbone."]
    - ["Is a tortoise a vertebrate?", "A tortoise is a vertebrate, with a backbone joined to the inside of its shell."]
    - ["Do sharks have a backbone?", "Sharks have a backbone made of tough, bendy cartilage, so they are vertebrates."]
    - ["How does a worm keep its shape?", "A worm's muscles squeeze against liquid inside its body, which keeps it firm."]
    - ["Are all invertebrates small?", "Many invertebrates are small, but a giant squid can be longer than a van."]
    - ["Does a snake really have a backbone?", "A snake has a very long backbone, often made of more than two hundred small bones."]
    - ["What is a backbone for?", "A backbone supports the body, gives muscles something to pull on and protects the main bundle of nerves."]
    - ["How can a backbone bend?", "A backbone is a chain of small bones, and each joint between them moves a little."]
    - ["Is a spine the same as a backbone?", "Spine is another name for the backbone."]
    - ["Why isn't a crab's shell a backbone?", "A crab's shell is a case on the outside and is not bone. A backbone is a chain of pieces inside the body."]
    - ["How can I tell if an animal has a backbone?", "Ask whether it is a fish, an amphibian, a reptile, a bird or a mammal. If it is none of those, it is an invertebrate."]
    - ["What are the five groups of vertebrates?", "The five main groups are fish, amphibians, reptiles, birds and mammals."]
    - ["What are the main groups of invertebrates?", "Invertebrates include insects, spiders, crabs, worms, jellyfish, starfish, and molluscs such as snails."]
    - ["Do insects have bones?", "Insects have no bones. A hard outer case supports them instead."]
    - ["Are jellyfish and starfish really fish?", "Jellyfish and starfish are not fish. They are invertebrates, with no backbone."]
    - ["Does a frog have a backbone?", "A frog has a short backbone, so it is a vertebrate."]
    - ["Do birds have a backbone?", "Birds have a backbone running from neck to tail, so they are vertebrates."]
    - ["How does a crab grow inside its hard shell?", "A crab sheds its old case, and swells up before the soft new one hardens."]
    - ["How do invertebrates move without bones?", "Their muscles pull on a hard outer case, or squeeze against liquid or jelly in the body."]
    - ["Are there more vertebrates or invertebrates?", "Invertebrates are far more varied, making up about 95 out of every 100 known kinds of animal."]
    - ["Why do scientists sort animals by their backbone?", "Animals with a backbone are all related and share a body plan, so that one feature tells you a lot about them."]
  glossary:
    backbone: A backbone is the chain of small bones along the inside of an animal's back.
    vertebra: A vertebra is one of the small bones in a backbone.
    cartilage: Cartilage is a tough, bendy material, like that in your ears and the tip of your nose.
    mollusc: A mollusc is a soft-bodied animal such as a snail, a mussel or an octopus.
    amphibian: An amphibian is an animal such as a frog or a newt, with a backbone and thin, moist skin.
    vertebrate: A vertebrate is an animal with a backbone.
    invertebrate: An invertebrate is an animal without a backbone.
    exoskeleton: An exoskeleton is a hard outer case that supports and protects an animal.

- topic: Why whales and bats are mammals
  idea: Animals are grouped by the body features they share with their relatives, so mammals are known by hair and milk, wherever they live.
  problems:
    - Why is a dolphin a mammal and not a fish? It feeds its young on milk and breathes with lungs.
    - "Which is a bird: a bat, a penguin or a butterfly? A penguin, because it has feathers."
    - A new animal has fur and feeds its babies milk. Which group does it belong to? Mammals.
  facts:
    - Mammals feed their young on milk and have hair, although whales have very little.
    - Whales and dolphins are mammals that breathe air with lungs, while fish take oxygen from water with gills.
    - Birds are the only animals alive today that have feathers.
    - A bat is a mammal because it has fur and feeds its young on milk.
    - Swimming or flying does not decide an animal's group, because animals in many groups do those things.
    - Nearly all mammals give birth to live young, but so do some fish and some reptiles.
  steps:
    - {question: "What do newborn puppies, lambs and kittens all feed on?", answer: "milk", accepted: ["their mother's milk"], wrong: ["grass", "meat"], smaller: "What does a baby drink from its mother?", why: "Puppies, lambs and kittens all feed on milk, so very different animals can share one way of feeding their young."}
    - {question: "What covers the body of a mouse but not a robin or a goldfish?", answer: "fur", accepted: ["hair"], wrong: ["feathers", "scales"], smaller: "Does a mouse have fur or feathers?", why: "A mouse has fur and a robin and a goldfish do not, so body covering is a clue to an animal's group."}
    - {question: "What does a whale come up to the surface to get?", answer: "air", accepted: ["oxygen", "a breath", "to breathe"], wrong: ["water", "sunlight"], smaller: "What do you need after holding your breath?", why: "A whale comes up for air, so it breathes as you do and not as a goldfish does."}
  beliefs:
    - belief: Thinks that every animal that swims is a fish.
      said: ["whales are fish because they live in the sea", "anything that swims is a fish"]
      counter: {question: "A seal swims, has fur and feeds its pups milk, so is its body more like a dog's or a goldfish's?", answer: "a dog's", accepted: ["dog"], wrong: ["a goldfish's"], why: "A seal's body is more like a dog's, with fur and milk, so swimming does not make an animal a fish."}
    - belief: Thinks that flying is what makes an animal a bird.
      said: ["bats are birds because they fly", "penguins are not birds because they cannot fly"]
      counter: {question: "A bee can fly, so is it a bird or an insect?", answer: "an insect", accepted: ["insect"], wrong: ["a bird"], why: "A bee is an insect although it flies, so flying does not make an animal a bird."}
    - belief: Thinks that every animal that lays eggs is a bird.
      said: ["anything that lays eggs is a bird", "only birds lay eggs"]
      counter: {question: "A crocodile lays eggs and has scales but no feathers, so is it a bird or a reptile?", answer: "a reptile", accepted: ["reptile"], wrong: ["a bird"], why: "A crocodile is a reptile although it lays eggs, so laying eggs does not make an animal a bird."}
    - belief: Thinks that an animal is a mammal because it is big or clever.
      said: ["dolphins are mammals because they are clever", "whales are mammals because they are big", "mammals are the smart friendly animals"]
      counter: {question: "A crow is clever enough to use tools, and has feathers, so is it a mammal or a bird?", answer: "a bird", accepted: ["bird"], wrong: ["a mammal"], why: "A crow is a bird however clever it is, so cleverness does not make an animal a mammal."}
    - belief: Thinks that breathing air is enough to make a mammal.
      said: ["its a mammal just because it breathes air", "anything with lungs is a mammal", "coming up for air makes it a mammal"]
      counter: {question: "A scaly sea turtle comes up for air but makes no milk, so is it a mammal or a reptile?", answer: "a reptile", accepted: ["reptile"], wrong: ["a mammal"], why: "A sea turtle is a reptile although it breathes air, so lungs alone do not make a mammal."}
    - belief: Thinks that mammals must have four legs and live on land.
      said: ["mammals all live on land", "mammals have to have four legs", "it cant be a mammal with no legs"]
      counter: {question: "You are a mammal, so how many legs do you walk on?", answer: "2", accepted: ["two"], wrong: ["4"], why: "You walk on two legs and are still a mammal, so the number of legs does not decide the group."}
  transfer: {question: "A manatee lives in water, has whiskers and feeds its calf milk, so which group of animals is it in?", answer: "mammals", accepted: ["mammal", "a mammal"], wrong: ["fish", "amphibians"], why: "A manatee is a mammal, because it has hair and feeds its young on milk, even though it lives in water."}
  asked:
    - ["Do any mammals lay eggs?", "The platypus and the echidnas lay eggs, but they are mammals with fur and milk."]
    - ["Are humans mammals?", "Humans are mammals, because we have hair, and mothers can make milk."]
    - ["Why do whales look like fish?", "Whales and fish both evolved a smooth shape that slips easily through water."]
    - ["Is a shark a mammal?", "A shark is a fish, which breathes with gills and makes no milk."]
    - ["Are only mammals warm-blooded?", "Birds also keep their bodies warm from the inside, just as mammals do."]
    - ["What makes an animal a mammal?", "Mammals feed their young on milk and have hair or fur at some time in their lives."]
    - ["Do whales really have hair?", "Many whales have a few bristles on their heads, and most dolphins have tiny whiskers that fall out around birth."]
    - ["How does a baby whale drink milk under water?", "The mother squirts thick, rich milk straight into her calf's mouth."]
    - ["How does a whale breathe?", "A whale breathes air at the surface through its blowhole, which is its nose, on top of its head."]
    - ["Why don't whales drown when they sleep?", "Whales and dolphins rest near the surface, and many let only half of the brain sleep at a time."]
    - ["Why do whales live in the sea if they are mammals?", "Whales evolved from land mammals that began feeding in water about fifty million years ago."]
    - ["Why can't a whale live on land if it breathes air?", "Out of water, a whale's weight squashes its insides, and it overheats and dries out."]
    - ["Why isn't a bat a bird?", "A bat has fur and feeds its babies on milk, and it has no feathers or beak."]
    - ["What are a bat's wings made of?", "A bat's wings are thin skin stretched between very long finger bones."]
    - ["Do bats lay eggs?", "Bats give birth to live babies and feed them on milk."]
    - ["Why is a penguin a bird if it can't fly?", "A penguin has feathers and a beak and lays hard-shelled eggs, like other birds."]
    - ["Do penguins have fur?", "Penguins have short, tightly packed feathers that only look like fur."]
    - ["How can I tell a dolphin from a fish?", "A dolphin has a blowhole and a tail that beats up and down. Most fish have gills and a tail that sweeps sideways."]
    - ["Does giving birth to live young make an animal a mammal?", "Live birth is not enough, because some sharks and snakes do it too. Milk and hair are the sure signs."]
    - ["Is a whale shark a whale?", "A whale shark is a fish with gills, and gets its name from its huge size."]
    - ["Why don't scientists group animals by where they live?", "Very different animals share a home, such as crabs and whales. Body features show much better which are related."]
  glossary:
    lungs: Lungs are the body parts that take oxygen from the air.
    blowhole: A blowhole is the nostril on top of a whale's or dolphin's head.
    manatee: A manatee is a large, slow, plant-eating animal that lives in warm rivers and seas.
    evolve: To evolve is to change over many generations.
    platypus: A platypus is a furry Australian animal with a duck-like bill.
    mammal: A mammal is an animal of the group that has hair and feeds its young on milk.
    gill: A gill is a body part that takes oxygen from water.
    warm-blooded: A warm-blooded animal makes enough heat to keep its body at a steady, warm temperature.

- topic: Telling amphibians from reptiles
  idea: Amphibians have moist skin and usually lay jelly-covered eggs in water, while reptiles have dry scales and usually lay shelled eggs on land.
  problems:
    - An animal has smooth, damp skin and its young have gills. Which group is it in? Amphibians.
    - Give one difference between a lizard and a newt. The lizard has dry, scaly skin.
    - Why must most frogs return to water to breed? Their eggs have no shell and would dry out.
  facts:
    - Frogs, toads, newts and salamanders are amphibians, with thin skin that loses water easily.
    - Snakes, lizards, turtles and crocodiles are reptiles, with dry scales that keep water in.
    - Amphibian eggs have no shell, so they need water or a damp place.
    - Most reptiles lay eggs on land, with tough shells that slow down drying.
    - Most amphibians start life with gills and grow lungs later, but reptiles use lungs from the start.
    - Amphibians and reptiles both have backbones and get most of their warmth from their surroundings.
  steps:
    - {question: "Where would you look for frogspawn in spring?", answer: "in a pond", accepted: ["pond", "water", "a ditch"], wrong: ["on dry sand"], smaller: "Is frogspawn found in a pond or on dry sand?", why: "Frogspawn is found in ponds, so frogs start life in water even though adults can live on land."}
    - {question: "Which would dry out sooner in the sun, an egg with a shell or an egg without one?", answer: "the egg without one", accepted: ["without", "no shell"], wrong: ["with a shell"], smaller: "Which egg has nothing to hold its water in, one with a shell or one without?", why: "The egg without a shell dries out sooner, so eggs like that need somewhere wet."}
    - {question: "What small, tough plates cover the skin of a snake?", answer: "scales", accepted: ["scale", "scaly skin"], wrong: ["fur", "slime"], smaller: "Is a snake covered in scales or fur?", why: "A snake is covered in scales, which make its skin quite different from a frog's."}
  beliefs:
    - belief: Thinks that any animal that uses both land and water is an amphibian.
      said: ["crocodiles are amphibians because they go on land and in water", "anything that lives on land and in water is an amphibian"]
      counter: {question: "A duck lives on land and on water, so is it a bird or an amphibian?", answer: "a bird", accepted: ["bird"], wrong: ["an amphibian"], why: "A duck is a bird although it uses land and water, so using both does not make an animal an amphibian."}
    - belief: Thinks that reptiles are slimy.
      said: ["snakes have wet slimy skin", "reptiles are slimy like frogs"]
      counter: {question: "Is the skin of a lizard lying on a hot desert rock wet or dry?", answer: "dry", accepted: ["dry and scaly"], wrong: ["wet", "slimy"], why: "A desert lizard's skin is dry, because reptiles are covered in scales and not slime."}
    - belief: Thinks that a newt is a reptile because of its shape.
      said: ["newts are reptiles because they look like lizards", "a salamander is a kind of lizard"]
      counter: {question: "A newt has damp skin with no scales and starts life as a tadpole, so is it more like a frog or a snake?", answer: "a frog", accepted: ["frog"], wrong: ["a snake"], why: "A newt is more like a frog, with damp skin and tadpoles, so its lizard shape does not decide its group."}
    - belief: Thinks that amphibians and reptiles are the same group.
      said: ["frogs are reptiles", "amphibians and reptiles are the same thing", "they are both cold blooded so they are the same"]
      counter: {question: "A frog lays jelly eggs in a pond and a lizard lays shelled eggs on land, so do they start life alike or differently?", answer: "differently", accepted: ["different", "not alike"], wrong: ["alike"], why: "They start life differently, which is one reason why they belong to different groups."}
    - belief: Thinks that anything with scales is a reptile.
      said: ["anything with scales is a reptile", "fish are reptiles because they have scales", "scales are all you need to check"]
      counter: {question: "A goldfish has scales, fins and gills, so is it a reptile or a fish?", answer: "a fish", accepted: ["fish"], wrong: ["a reptile"], why: "A goldfish is a fish although it has scales, so you must also check how an animal breathes."}
    - belief: Thinks that reptiles that swim can breathe with gills.
      said: ["turtles have gills", "crocodiles breathe under water", "anything that lives in water has gills"]
      counter: {question: "A crocodile lies in a river with its nostrils poking out, so is it breathing air or water?", answer: "air", accepted: ["the air"], wrong: ["water"], why: "The crocodile is breathing air, because reptiles use lungs even when they live in water."}
  transfer: {question: "A sea turtle has scaly skin and buries shelled eggs on a beach, so is it an amphibian or a reptile?", answer: "a reptile", accepted: ["reptile"], wrong: ["an amphibian"], why: "A sea turtle is a reptile, because it has scales and lays shelled eggs on land, even though it swims."}
  asked:
    - ["Why does a frog need damp skin?", "A frog takes in some of its oxygen through its skin, which works best when the skin is damp."]
    - ["Is a toad a reptile?", "A toad is an amphibian, because its bumpy skin has no scales and its eggs have no shells."]
    - ["Is a newt a kind of lizard?", "A newt is shaped like a lizard, but it is an amphibian with no scales."]
    - ["Do all reptiles lay eggs?", "Most reptiles lay eggs, but some, such as the adder, give birth to live young."]
    - ["Do cold-blooded animals really have cold blood?", "A cold-blooded animal warms and cools with its surroundings, so a lizard in the sun can be as warm as you."]
    - ["What is the easiest way to tell an amphibian from a reptile?", "Look at the skin. A reptile has dry scales, while an amphibian has bare skin that is usually damp."]
    - ["Why do frogs lay their eggs in water?", "Frogs' eggs have no shell, so they would dry out on land, and their tadpoles need water to live in."]
    - ["What is the jelly round frogspawn for?", "The jelly cushions the eggs, keeps them moist and makes them harder to eat."]
    - ["Why do turtles lay their eggs on land?", "The baby inside a turtle's egg gets air through the shell, so it would drown under water."]
    - ["Why isn't a crocodile an amphibian?", "A crocodile has dry scales, lays shelled eggs on land and never has gills, so it is a reptile."]
    - ["Can frogs breathe under water?", "Frogs can take in some oxygen from water through their skin, but active frogs come up for air too."]
    - ["How do tadpoles breathe?", "Young tadpoles breathe with gills and through their skin, and they grow lungs as they get older."]
    - ["What happens if a frog dries out?", "A frog that dries out cannot breathe well through its skin, and dies if it loses too much water."]
    - ["Are snakes slimy?", "Snakes are dry and smooth, and only look wet because their scales are shiny."]
    - ["What are a reptile's scales made of?", "A reptile's scales are made of keratin, a tough material like that in your fingernails."]
    - ["Are reptile eggs hard like hens' eggs?", "Most snakes and lizards lay leathery eggs, while crocodiles and many tortoises lay hard ones."]
    - ["Why do lizards lie in the sun?", "Lizards make little body heat, so they bask until they are warm enough to move quickly."]
    - ["What does the word amphibian mean?", "Amphibian comes from Greek words for double life, because most start in water and later live on land."]
    - ["What is the difference between a frog and a toad?", "Frogs usually have smooth skin and long legs for leaping. Toads usually have drier, bumpy skin and tend to crawl."]
    - ["Is a tadpole a fish?", "A tadpole is a young amphibian. It has gills and a tail like a fish, but grows into a frog, toad or newt."]
    - ["How are amphibians and reptiles alike?", "Both have a backbone, get most of their warmth from their surroundings and usually lay eggs."]
  glossary:
    frogspawn: Frogspawn is a clump of frog's eggs covered in jelly.
    moist: Moist means slightly wet.
    cold-blooded: A cold-blooded animal gets most of its warmth from its surroundings.
    newt: A newt is a small amphibian with four legs and a long tail.
    scale: A scale is one of the small, tough plates on the skin of a reptile or a fish.
    amphibian: An amphibian is an animal such as a frog or a newt, with a backbone and thin, moist skin.
    reptile: A reptile is an animal such as a snake or a lizard, with a backbone, lungs and dry scales.
    gill: A gill is a body part that takes oxygen from water.

- topic: Why a spider is not an insect
  idea: An adult insect has six legs and three main body parts, so small animals with a different body plan belong to other groups.
  problems:
    - "Which is not an insect: an ant, a bee, a spider or a beetle? A spider."
    - An animal has a head, a thorax, an abdomen and three pairs of legs. What group is it in? Insects.
    - Give two ways in which arachnids differ from insects. They have eight legs and no antennae.
  facts:
    - An adult insect has six jointed legs and one pair of antennae.
    - The three main parts of an insect's body are the head, the thorax and the abdomen.
    - A spider is an arachnid, with eight legs, two main body parts and no antennae.
    - Most adult insects have wings, but some, such as fleas and worker ants, have none.
    - Woodlice and centipedes have more than six jointed legs, so they are not insects.
    - Insects and spiders both have an outer skeleton and no backbone.
  steps:
    - {question: "An ant has three legs on each side, so how many legs does it have in all?", answer: "6", accepted: ["six"], wrong: ["3", "8"], smaller: "What is three plus three?", why: "An ant has six legs, three on each side, and counting legs is a useful way to sort small animals."}
    - {question: "How many legs does a spider have?", answer: "8", accepted: ["eight"], wrong: ["6", "4"], smaller: "With four legs on each side, how many legs does a spider have?", why: "A spider has eight legs, which is two more than an ant has."}
    - {question: "A bee has three pairs of legs, so is its number of legs the same as an ant's or a spider's?", answer: "an ant's", accepted: ["ant"], wrong: ["a spider's"], smaller: "Which has six legs like a bee, an ant or a spider?", why: "A bee has six legs like an ant, so those two share a body plan that a spider does not."}
  beliefs:
    - belief: Thinks that every small crawling animal is an insect.
      said: ["all creepy crawlies are insects", "spiders are insects because they are small"]
      counter: {question: "Insects have six legs, but how many legs does a tiny slug have?", answer: "none", accepted: ["0", "zero", "no legs"], wrong: ["6"], why: "A slug has no legs, so being small and creeping about does not make an animal an insect."}
    - belief: Thinks that insects are not animals.
      said: ["insects are not animals", "only big furry things count as animals"]
      counter: {question: "A beetle walks about and eats other living things, so is it an animal or a plant?", answer: "an animal", accepted: ["animal"], wrong: ["a plant", "neither"], why: "A beetle is an animal, because it moves about and eats other living things as bigger animals do."}
    - belief: Thinks that all insects have wings.
      said: ["all insects have wings", "if it cant fly it is not an insect"]
      counter: {question: "A worker ant has six legs and three body parts like other insects, so how many wings does it have?", answer: "none", accepted: ["0", "zero", "no wings"], wrong: ["two", "four"], why: "A worker ant has no wings and is still an insect, so wings are not what decides the group."}
    - belief: Thinks that a spider is not an insect because it spins webs or bites.
      said: ["its not an insect because it makes webs", "spiders are different because they bite", "its not an insect because it eats insects"]
      counter: {question: "A silk moth's caterpillar spins silk and grows into a six-legged moth, so is it an insect or a spider?", answer: "an insect", accepted: ["insect"], wrong: ["a spider"], why: "The silk spinner is an insect, so it is the body plan that decides the group and not the habits."}
    - belief: Thinks that anything with lots of legs is an insect.
      said: ["insects are anything with lots of legs", "centipedes are insects", "six legs or more makes it an insect"]
      counter: {question: "Ants, bees and beetles each have exactly six legs, so does a fourteen-legged woodlouse match them?", answer: "no", accepted: ["it does not", "too many legs"], wrong: ["yes"], why: "A woodlouse does not match, because adult insects have exactly six legs."}
    - belief: Counts antennae as legs.
      said: ["ants have eight legs if you count the front ones", "the feelers are legs too", "antennae count as legs"]
      counter: {question: "Does an ant walk on the two feelers on its head or wave them about to sense things?", answer: "wave them about", accepted: ["wave", "sense things", "feel"], wrong: ["walk on them"], why: "An ant waves its feelers to sense things, so they are not legs and should not be counted."}
  transfer: {question: "An adult tick has eight legs and no antennae, so is it more closely related to spiders or to beetles?", answer: "spiders", accepted: ["spider"], wrong: ["beetles"], why: "A tick is more closely related to spiders, because both have eight legs and no antennae."}
  asked:
    - ["Is a caterpillar an insect?", "A caterpillar is a young insect, with six true legs at the front and some fleshy grippers behind."]
    - ["What is a woodlouse?", "A woodlouse is a crustacean with fourteen legs, related to crabs and shrimps."]
    - ["What are antennae for?", "Insects use their antennae to smell and feel what is around them."]
    - ["Where do an insect's legs join on?", "All six legs of an insect join on to the thorax, which is the middle part."]
    - ["Is a scorpion an insect?", "A scorpion is an arachnid, with eight walking legs like a spider."]
    - ["What is a spider if it is not an insect?", "A spider is an arachnid, in the same group as scorpions, ticks and mites."]
    - ["Is a spider an animal?", "A spider is an animal, and so is every insect."]
    - ["What are the three parts of an insect's body?", "An insect has a head at the front, a thorax in the middle and an abdomen at the back."]
    - ["What are the two parts of a spider's body?", "A spider has a front part, which is its head and thorax in one, and an abdomen behind."]
    - ["Why does the number of legs matter?", "The number of legs is an easy clue to an animal's whole body plan, and so to its relatives."]
    - ["Why do spiders have eight legs?", "Spiders inherited eight legs from their ancient ancestors, just as insects inherited six from theirs."]
    - ["Is a spider that loses two legs an insect?", "A spider that loses legs is still a spider, because its group depends on its body plan and its ancestors."]
    - ["Are spiders and insects related?", "Spiders and insects are distant relatives. Both are arthropods, with jointed legs and a hard outer case."]
    - ["Is a bug the same as an insect?", "People call any small creature a bug, but to scientists bugs are one group of insects with sucking mouths."]
    - ["Is a centipede an insect?", "A centipede is not an insect, because it has many body sections and far more than six legs."]
    - ["Are worms and snails insects?", "Worms and snails are not insects, because they have soft bodies and no jointed legs."]
    - ["Is a butterfly an insect?", "A butterfly is an insect, with six legs, three body parts and two antennae."]
    - ["Do any spiders have wings?", "Spiders never have wings, though small ones can drift through the air on threads of silk."]
    - ["How do spiders feel things without antennae?", "Spiders sense touch, tastes and shaking with tiny hairs and slits on their legs."]
    - ["What are the two short things at the front of a spider?", "They are palps, which a spider uses for feeling and handling food. They are not counted as legs."]
    - ["Is a daddy-long-legs an insect or a spider?", "That name is used for three animals. The crane fly is an insect, while the harvestman and the cellar spider are arachnids."]
  glossary:
    insect: An insect is an animal whose adult has six legs and three main body parts.
    antennae: Antennae are the pair of feelers on the head of an animal such as an insect.
    arthropod: An arthropod is an animal with jointed legs and a hard outer case.
    crustacean: A crustacean is an animal such as a crab, a shrimp or a woodlouse.
    body plan: A body plan is the basic way that an animal's parts are arranged.
    arachnid: An arachnid is an eight-legged animal such as a spider, a scorpion or a tick.
    antenna: An antenna is one of the feelers on the head of an animal such as an insect.
    thorax: The thorax is the middle part of an insect's body.
    abdomen: The abdomen is the back part of the body of an insect or a spider.

- topic: Using a classification key
  idea: A key identifies a living thing by asking clear questions about its features, with each answer ruling out some of the choices.
  problems:
    - "Which makes the best question for a branching key: prettiness, bigness or having wings? Having wings."
    - What tool helps you to name an unknown leaf from its features? A classification key.
    - Write a yes or no question that separates a snail from a slug. Does it have a large shell on its back.
  facts:
    - Each question in a branching key splits a set of living things into two smaller sets.
    - To use a key, start at the first question and follow each answer until you reach a name.
    - A good key question is about a feature that anyone can check, such as the number of legs.
    - Words such as big or pretty make poor key questions, because people disagree about them.
    - A feature that two animals share cannot tell those animals apart.
  steps:
    - {question: "Which would everyone agree on, how many legs a beetle has or how pretty it is?", answer: "how many legs", accepted: ["legs", "the number of legs"], wrong: ["how pretty"], smaller: "Which can you count, legs or prettiness?", why: "Everyone would agree on the number of legs, because it can be counted, while prettiness is an opinion."}
    - {question: "I am thinking of a duck, a cat or a dog, and it has no feathers, so which one can you rule out?", answer: "the duck", accepted: ["duck"], wrong: ["the cat", "the dog"], smaller: "Which has feathers, a duck, a cat or a dog?", why: "You can rule out the duck, so one clear answer cuts down the choices."}
    - {question: "Which would help you tell a horse from a zebra, asking about stripes or asking about four legs?", answer: "asking about stripes", accepted: ["stripes"], wrong: ["four legs"], smaller: "Which does only the zebra have, stripes or four legs?", why: "Asking about stripes helps, because only a feature that differs can tell two animals apart."}
  beliefs:
    - belief: Thinks that opinions make good key questions.
      said: ["is it scary is a good question for a key", "you can sort animals by how cute they are"]
      counter: {question: "One child loves spiders and another fears them, so will their answers about whether a spider is scary be the same or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"], why: "Their answers will be different, so a question about feelings would send them to different names."}
    - belief: Thinks that any true feature will separate two animals.
      said: ["any question works as long as it is true", "asking if it has wings separates a bee from a robin"]
      counter: {question: "If you put a bee and a robin into groups by whether they have wings, how many groups do they end up in?", answer: "1", accepted: ["one", "the same group"], wrong: ["2"], why: "The bee and the robin end up in one group, so a feature that they share cannot separate them."}
    - belief: Thinks that big or small makes a good key question.
      said: ["is it big is a good question", "you can just ask if its small", "everyone knows what big means"]
      counter: {question: "A cat is big beside a mouse and small beside a horse, so would everyone give the same answer about whether it is big?", answer: "no", accepted: ["different answers", "they would not"], wrong: ["yes"], why: "People would answer differently, so a key needs a measurement instead of the word big."}
    - belief: Thinks that you can skip the questions and go by the pictures.
      said: ["just pick the picture that looks like it", "you can start anywhere in the key", "you dont need to answer the questions"]
      counter: {question: "A harmless hoverfly looks like a wasp but has two wings instead of four, so in a photo, which is surer, a quick look or checking the wings?", answer: "checking the wings", accepted: ["wings", "checking", "counting wings"], wrong: ["a quick look"], why: "Checking the wings is surer, because a key's questions pick out differences that a quick look misses."}
    - belief: Thinks that habits make good key questions.
      said: ["ask what it eats", "does it come out at night is a good question", "ask where it goes in winter"]
      counter: {question: "You have just one photo of a strange beetle, so which can you check, whether it has spots or what it eats at night?", answer: "whether it has spots", accepted: ["spots"], wrong: ["what it eats"], why: "You can check the spots, so features that you can see make the most useful key questions."}
  transfer: {question: "To separate two green leaves, one prickly and one smooth, should a key ask about their colour or their edges?", answer: "their edges", accepted: ["edges", "prickles"], wrong: ["their colour"], why: "The key should ask about the edges, because those differ, while both leaves are green."}
  asked:
    - ["Why is it called a key?", "A classification key gets its name because it unlocks the answer to what something is."]
    - ["Can I start in the middle of a key?", "You should start a classification key at the top, because later questions only work for the things that are left."]
    - ["Can there be more than one correct key?", "Many different classification keys can work for the same set of living things."]
    - ["Can a key ask about size?", "Size works in a classification key if you give a measurement, such as longer than two centimetres."]
    - ["What if my animal is not in the key?", "A classification key only works for the living things it was made for, so it may give a wrong name for any other."]
    - ["What is a classification key for?", "A classification key helps you to find the name of a living thing that you do not recognise."]
    - ["How do I use a classification key?", "Answer the first question, follow that answer to the next question, and keep going until you reach a name."]
    - ["How do I make my own key?", "Find a yes or no question that splits your set in two, then keep splitting each group until every thing is alone."]
    - ["What makes a good question for a key?", "A good key question asks about one feature that anyone can see, and has a clear yes or no answer."]
    - ["Why do key questions have only two answers?", "Two answers keep each step simple, so there is always just one path to follow."]
    - ["What should the first question in a key be?", "A good first question splits the whole set into two groups of roughly equal size."]
    - ["Why can't a key ask if an animal is big?", "People disagree about what counts as big, so they would follow different paths."]
    - ["Can a key ask about colour?", "Colour can work, but take care, because it may vary between males, females and young of the same kind."]
    - ["Why can't a key just ask if it is a ladybird?", "Someone using a key does not know the name yet, so they could not answer."]
    - ["How many questions does a key need?", "A simple branching key needs one question fewer than the number of things, so four animals need three questions."]
    - ["Can I use the same question twice in a key?", "You can use the same question again on a different branch, if it splits that group too."]
    - ["What if I can't answer a question in a key?", "Try both paths, and see which one ends at a description that fits."]
    - ["What if I get the wrong name from a key?", "Go back to the start and check each answer, because one wrong turn leads to the wrong name."]
    - ["What does go to 3 mean in a key?", "It means that you should jump to the question numbered 3 and carry on from there."]
    - ["Do scientists really use keys?", "Scientists use keys to name plants, insects, fossils and many other things, and some keys have hundreds of steps."]
    - ["Why do we sort living things into groups?", "Sorting makes living things easier to name and study, and shows which are related."]
  glossary:
    classification key: A classification key is a set of questions that leads you to the name of a living thing.
    identify: To identify something is to find out what it is.
    branching key: A branching key is a key drawn like a tree, which splits at each question.
    opinion: An opinion is what someone thinks or feels, which others may not share.
    classify: To classify is to sort things into groups by their features.
    feature: A feature is something that you can notice about a thing, such as wings or spots.
    dichotomous key: A dichotomous key is a key with two choices at every step.

- topic: Life cycles with metamorphosis
  idea: Some animals change their body form as they grow up, passing through stages in a fixed order until the adults produce eggs again.
  problems:
    - Put the stages of a butterfly's life cycle in order. Egg, larva, pupa, adult.
    - How is a frog's life cycle different from a dog's? A frog goes through metamorphosis, but a puppy looks like a small adult.
    - Which stage does a beetle have that a grasshopper does not? The pupa.
  facts:
    - Metamorphosis is a big change in an animal's body form as it grows up.
    - "Butterflies, beetles and flies go through four stages: egg, larva, pupa and adult."
    - A larva feeds and grows, and then its body is rebuilt during the pupa stage.
    - A grasshopper hatches as a nymph, which looks like a small wingless adult, and it has no pupa stage.
    - A frog starts as an egg, hatches as a tadpole, grows legs and loses its tail.
    - A life cycle repeats because adults produce young that go through the same stages.
  steps:
    - {question: "What crawling creature hatches from a butterfly's egg?", answer: "a caterpillar", accepted: ["caterpillar", "larva"], wrong: ["a small butterfly", "a worm"], smaller: "Which munches leaves and has no wings, a caterpillar or a butterfly?", why: "A caterpillar hatches from a butterfly's egg, so the young looks nothing like its parent."}
    - {question: "Which looks more like its parents, a puppy or a tadpole?", answer: "a puppy", accepted: ["puppy", "the dog"], wrong: ["a tadpole"], smaller: "Which has four legs from the start, a puppy or a tadpole?", why: "A puppy looks more like its parents, so a tadpole has far more changing to do as it grows up."}
    - {question: "What does an adult butterfly lay on a leaf?", answer: "eggs", accepted: ["egg", "an egg"], wrong: ["caterpillars", "seeds"], smaller: "What do both hens and butterflies lay?", why: "An adult butterfly lays eggs, which starts the same stages all over again."}
  beliefs:
    - belief: Thinks that the larva and the adult are different kinds of animal.
      said: ["caterpillars and butterflies are different species", "a tadpole is a kind of fish"]
      counter: {question: "What does a tadpole from frogspawn grow up to be?", answer: "a frog", accepted: ["frog"], wrong: ["a fish"], why: "A tadpole grows up into a frog, so they are one animal at two different ages."}
    - belief: Thinks that a pupa is dead.
      said: ["the chrysalis is dead", "nothing happens inside a pupa"]
      counter: {question: "A caterpillar becomes a still chrysalis and later a butterfly crawls out, so was the chrysalis alive or dead?", answer: "alive", accepted: ["living"], wrong: ["dead"], why: "The chrysalis was alive, because a living butterfly came out, so a lot was happening inside."}
    - belief: Thinks that every insect has a pupa stage.
      said: ["all insects turn into a pupa", "every insect starts as a caterpillar"]
      counter: {question: "A grasshopper hatches as a tiny hopper and keeps hopping as it grows into an adult, so how many still, pupa stages does it have?", answer: "none", accepted: ["0", "zero"], wrong: ["one"], why: "A grasshopper has no pupa stage, so some insects become adults by changing a little at a time."}
    - belief: Thinks that the pupa comes before the larva.
      said: ["the pupa comes before the larva", "the caterpillar hatches out of the chrysalis", "it goes egg pupa larva adult"]
      counter: {question: "What crawls out of a chrysalis, a caterpillar or a butterfly?", answer: "a butterfly", accepted: ["butterfly", "the adult"], wrong: ["a caterpillar"], why: "A butterfly comes out of a chrysalis, so the pupa is the last stage before the adult."}
    - belief: Thinks that any growing is metamorphosis.
      said: ["puppies go through metamorphosis when they get bigger", "metamorphosis just means growing up", "all animals go through metamorphosis"]
      counter: {question: "As a puppy grows into a dog, does it get a whole new body shape or keep the same basic one?", answer: "keep the same one", accepted: ["same", "the same", "keep"], wrong: ["a whole new shape"], why: "A puppy keeps the same basic shape, so just getting bigger is not metamorphosis."}
    - belief: Thinks that a life cycle means the adult becomes young again.
      said: ["the butterfly turns back into an egg", "the same animal goes round again", "a life cycle means it never dies"]
      counter: {question: "A frog lays eggs and hops away, so are the tadpoles that same frog or new animals?", answer: "new animals", accepted: ["new", "its young", "babies"], wrong: ["the same frog"], why: "The tadpoles are new animals, so the stages repeat in the young and not in the parent."}
  transfer: {question: "A housefly goes from egg to maggot to pupa to adult, so which of those stages matches a caterpillar?", answer: "the maggot", accepted: ["maggot", "larva"], wrong: ["the pupa", "the egg"], why: "The maggot matches a caterpillar, because each is the feeding stage between the egg and the pupa."}
  asked:
    - ["What happens inside a chrysalis?", "Inside a chrysalis, much of the caterpillar's body is broken down and used to build the adult."]
    - ["Is a cocoon the same as a chrysalis?", "A chrysalis is the pupa of a butterfly, while a cocoon is a silk case that many moth caterpillars spin before becoming a pupa."]
    - ["Where does a tadpole's tail go?", "A tadpole's tail shrinks as its body breaks the tail down and reuses the materials."]
    - ["Do small butterflies grow into big ones?", "Once its wings have spread, an adult butterfly does not grow any bigger."]
    - ["Do humans go through metamorphosis?", "Humans keep the same basic body form as they grow, so they do not go through metamorphosis."]
    - ["Why do some animals change so much as they grow?", "Each form suits a different job. A caterpillar is built for eating, and a butterfly for flying to find mates and lay eggs."]
    - ["What is the difference between a larva and a pupa?", "A larva moves about and feeds. A pupa does not feed, and its body is being rebuilt into the adult."]
    - ["Is a butterfly the same animal as its caterpillar?", "A butterfly is the same animal as its caterpillar, with the same genes, at a later stage of life."]
    - ["Why do caterpillars eat so much?", "A caterpillar has to store enough food to build an adult, because it cannot eat as a pupa."]
    - ["How long does a butterfly stay in its chrysalis?", "Many butterflies come out after about two weeks, but some stay in the chrysalis all winter."]
    - ["How does a pupa eat and breathe?", "A pupa lives on food stored by the larva, and gets air through tiny holes in its sides."]
    - ["How does a caterpillar know when to change?", "Chemical messengers called hormones set off the change once the caterpillar has grown big enough."]
    - ["Does metamorphosis hurt?", "Nobody can know for sure what an insect feels, but metamorphosis is a normal part of its growing up."]
    - ["What is the difference between complete and incomplete metamorphosis?", "Complete metamorphosis has a pupa stage. In incomplete metamorphosis, a nymph grows into an adult with no pupa."]
    - ["Does a frog have a pupa stage?", "A frog has no pupa. The tadpole keeps swimming while it slowly changes."]
    - ["What are the stages of a frog's life cycle?", "A frog goes from egg to tadpole, to tadpole with legs, to froglet, to adult."]
    - ["Which legs does a tadpole grow first?", "A frog tadpole's back legs appear first, and its front legs come out later."]
    - ["Why do young insects shed their skin?", "An insect's outer case cannot keep stretching, so it is shed to make room for growth."]
    - ["Why do frogs lay so many eggs?", "Most eggs and tadpoles get eaten, so laying many gives a few the chance to grow up."]
    - ["Can caterpillars lay eggs?", "Caterpillars cannot lay eggs, because only the adult butterflies and moths can breed."]
    - ["Do birds go through metamorphosis?", "Birds do not go through metamorphosis, because a chick hatches with the same basic body as its parents."]
  glossary:
    chrysalis: A chrysalis is the pupa of a butterfly.
    life cycle: A life cycle is the set of stages that a living thing goes through, from its start to having young of its own.
    maggot: A maggot is the larva of a fly.
    froglet: A froglet is a young frog that has just changed from a tadpole.
    hatch: To hatch is to come out of an egg.
    metamorphosis: Metamorphosis is a big change in body form as an animal grows up.
    larva: A larva is a young animal that looks very different from the adult, such as a caterpillar.
    pupa: A pupa is the stage in which an insect larva changes into an adult.
    nymph: A nymph is a young insect that grows into an adult without a pupa stage.

- topic: How animals are adapted to the cold
  idea: Mammals and birds in cold places have features that slow the loss of body heat, such as thick fur, feathers, fat and small ears.
  problems:
    - How does blubber help a seal to survive in icy water? It insulates the seal, slowing heat loss.
    - Why does an Arctic fox have smaller ears than a desert fox? Less surface area means less heat is lost.
    - Why do birds fluff up their feathers in winter? To trap more air, which is a good insulator.
  facts:
    - An adaptation is an inherited feature that helps a living thing to survive and breed where it lives.
    - Mammals and birds make their own body heat using energy from food.
    - Thick fur and feathers trap still air, which slows the escape of heat.
    - A thick layer of fat slows heat loss, even in water.
    - Small ears and a rounded body leave less surface for heat to escape from.
    - White fur helps an animal to hide in snow, but the thickness of the fur is what keeps the animal warm.
  steps:
    - {question: "On a snowy day, which is warmer, your body or the air?", answer: "my body", accepted: ["body", "me"], wrong: ["the air"], smaller: "Which would melt a snowflake sooner, your body or the freezing air?", why: "Your body is warmer than the snowy air, so heat keeps flowing out of you."}
    - {question: "Does your body lose heat faster in a thin shirt or in a thick coat?", answer: "a thin shirt", accepted: ["shirt", "thin"], wrong: ["a thick coat"], smaller: "Would you shiver sooner in a thin shirt or in a thick coat?", why: "You lose heat faster in a thin shirt, so a thick layer slows the escape of heat."}
    - {question: "Which gets cold first on a frosty walk, parts that stick out like ears or the middle of your body?", answer: "parts that stick out", accepted: ["ears", "my ears"], wrong: ["the middle"], smaller: "Which feels colder after a frosty walk, your ears or your tummy?", why: "Parts that stick out get cold first, because they have a lot of surface for their size."}
  beliefs:
    - belief: Thinks that fur makes heat.
      said: ["fur makes heat for the animal", "thick coats give off warmth"]
      counter: {question: "If you wrap a cold stone in a furry coat outside in the snow, does it get hot or stay cold?", answer: "it stays cold", accepted: ["stay cold", "cold"], wrong: ["it gets hot"], why: "The stone stays cold, so fur makes no heat and only slows heat that is already there from escaping."}
    - belief: Thinks that animals choose their adaptations.
      said: ["polar bears decided to grow thick fur", "any animal can adapt if it tries"]
      counter: {question: "If you moved to the Arctic and wished hard for fur, would you grow some or still need a coat?", answer: "still need a coat", accepted: ["need a coat", "a coat"], wrong: ["grow fur"], why: "You would still need a coat, because wishing or trying cannot change the body that you inherited."}
    - belief: Thinks that big ears help an animal to keep warm.
      said: ["big ears keep an animal warm", "more skin sticking out keeps more heat in"]
      counter: {question: "On a freezing day, do your fingers stay warmer spread out wide or curled into a fist?", answer: "in a fist", accepted: ["fist", "curled"], wrong: ["spread out"], why: "Fingers stay warmer in a fist, because less skin is open to the cold, and small ears help in the same way."}
    - belief: Thinks that fur or fat works by keeping cold out.
      said: ["fur stops the cold getting in", "blubber blocks the cold", "the cold soaks into thin animals"]
      counter: {question: "Snow melts in your bare hand, so is heat moving from your hand to the snow or from the snow to your hand?", answer: "from my hand", accepted: ["hand to snow", "to the snow", "out of my hand"], wrong: ["from the snow"], why: "Heat moves from your hand to the snow, so keeping warm means slowing heat on its way out."}
    - belief: Thinks that white fur is what keeps an animal warm.
      said: ["white fur keeps it warm", "polar bears are white to stay warm", "its the colour that holds the heat"]
      counter: {question: "Which would keep you warmer in the snow, a thin white shirt or a thick brown coat?", answer: "a thick brown coat", accepted: ["coat", "thick", "brown"], wrong: ["a thin white shirt"], why: "The thick coat is warmer, so thickness matters much more than being white."}
    - belief: Thinks that birds fluff up to grow more feathers or to look big.
      said: ["birds fluff up to look bigger in winter", "fluffing up gives it more feathers", "air cant keep anything warm"]
      counter: {question: "A puffy jacket is mostly trapped air, so is it warmer puffed up or squashed flat?", answer: "puffed up", accepted: ["puffed", "puffy"], wrong: ["squashed flat"], why: "The jacket is warmer puffed up, because trapped air slows heat loss, as it does in fluffed feathers."}
  transfer: {question: "Which would stay warmer on a snowy mountain, a rabbit with short ears and thick fur or one with long ears and thin fur?", answer: "short ears, thick fur", accepted: ["the first", "short ears", "thick fur"], wrong: ["long ears", "thin fur"], why: "Short ears and thick fur keep a rabbit warmer, because both slow the loss of its body heat."}
  asked:
    - ["Why do penguins huddle?", "Huddling leaves less of each penguin open to the cold air, so each one loses less heat."]
    - ["Why do polar bears have big feet?", "Wide feet spread a polar bear's weight on snow and work as paddles in water."]
    - ["How do whales keep warm without fur?", "Whales have a thick layer of fat called blubber under their skin."]
    - ["How did polar bears get their thick fur?", "Over many generations, the ancestors of polar bears survived better if they had warmer fur, and passed that feature to their cubs."]
    - ["Why do some animals hibernate?", "Hibernating saves energy during the months when food is hard to find."]
    - ["How does fur keep an animal warm?", "Fur traps a layer of still air, and heat passes through still air only slowly."]
    - ["How does blubber keep a seal warm?", "Heat passes slowly through fat, so thick blubber holds a seal's body heat in."]
    - ["Where does an animal's body heat come from?", "An animal's cells give out heat as they release energy from food."]
    - ["Why do small ears help in the cold?", "Small ears have less surface touching the cold air, so less heat escapes."]
    - ["Why do sea mammals have blubber instead of just fur?", "Water can soak fur and squeeze out its trapped air, but blubber works even when wet and deep down."]
    - ["Why are polar bears white?", "A polar bear's pale fur hides it against snow and ice as it creeps up on seals."]
    - ["Why are many cold-climate animals big and round?", "A big, round body has little surface for its size, so it loses heat slowly."]
    - ["Why don't penguins' feet freeze?", "Just enough warm blood flows to a penguin's feet to keep them above freezing without wasting much heat."]
    - ["Why doesn't snow melt on an Arctic fox's fur?", "The fur lets so little heat through that its outside stays nearly as cold as the air."]
    - ["Do polar bears feel cold?", "A healthy, dry polar bear is so well insulated that it rarely gets cold, and can overheat when it runs."]
    - ["Could a polar bear live in a hot desert?", "A polar bear would overheat in a hot desert, because its fur and fat hold heat in."]
    - ["Why does an Arctic hare have long ears if small ears save heat?", "A hare needs good hearing to escape hunters, but an Arctic hare's ears are still shorter than a desert hare's."]
    - ["Do people have adaptations to the cold?", "People shiver and send less blood to the skin, but we rely mostly on clothes, homes and heating."]
    - ["Is putting on a coat an adaptation?", "A coat is not an adaptation in the scientific sense, because adaptations are inherited."]
    - ["Do animals grow thicker fur in winter?", "Many mammals grow a thicker coat as the days shorten, and shed it in spring."]
    - ["How do fish survive in icy water?", "Most fish are as cold as the water and their bodies work that way. Some polar fish have natural antifreeze in their blood."]
  glossary:
    insulate: To insulate something is to slow the movement of heat into or out of it.
    surface area: Surface area is how much outside surface something has.
    Arctic: The Arctic is the very cold region around the North Pole.
    hibernate: To hibernate is to spend the winter in a deep rest, with the body cooled and slowed down.
    inherited: An inherited feature is one passed from parents to offspring through genes.
    adaptation: An adaptation is an inherited feature that helps a living thing to survive and breed.
    insulator: An insulator is a material that heat passes through only slowly.
    blubber: Blubber is the thick fat under the skin of sea mammals such as seals and whales.

- topic: How living things are adapted to deserts
  idea: Desert plants and animals survive with features that help them to collect water, store it and lose as little as possible.
  problems:
    - Why does a cactus have spines instead of broad leaves? Spines lose less water and put off animals.
    - Which plant is best suited to a dry habitat? One with a thick waxy stem and wide-spreading roots.
    - How does coming out only at night help a desert rat? It avoids the heat and so loses less water.
  facts:
    - A desert is a place that gets very little rain or snow.
    - Broad leaves lose a lot of water, but cactus spines lose almost none and also put off hungry animals.
    - A cactus stores water in a thick stem with a waxy coat that slows drying.
    - Some desert plants have wide, shallow roots to catch rain, and others have long roots to reach deep water.
    - Many desert animals save water by resting in burrows by day and making very little urine.
    - A camel's hump stores fat, which the camel uses when food is scarce.
  steps:
    - {question: "What would a thirsty animal find it hard to get in the Sahara?", answer: "water", accepted: ["rain", "fresh water"], wrong: ["air"], smaller: "What falls from the clouds as rain?", why: "Water is hard to get in the Sahara, so that is the main problem for anything living there."}
    - {question: "Which dries faster, a wet cloth spread out wide or one rolled up tight?", answer: "the one spread out", accepted: ["spread out", "wide"], wrong: ["rolled up"], smaller: "Would you dry a towel spread out or rolled up?", why: "The spread-out cloth dries faster, because a bigger surface loses more water, as a broad leaf does."}
    - {question: "Which stays moist longer, cheese coated in wax or cheese left bare?", answer: "cheese coated in wax", accepted: ["wax", "coated"], wrong: ["bare cheese"], smaller: "Which cheese has a waterproof cover, the waxed one or the bare one?", why: "Waxed cheese stays moist longer, because water cannot easily pass through wax."}
  beliefs:
    - belief: Thinks that desert plants need no water.
      said: ["cactuses do not need water", "desert plants live without any water"]
      counter: {question: "A cactus swells after rain and slowly shrinks in dry months, so what is it using up?", answer: "water", accepted: ["stored water", "rain"], wrong: ["sand", "nothing"], why: "The cactus is using up stored water, so it does need water and just makes it last."}
    - belief: Thinks that a camel's hump is a tank of water.
      said: ["camels keep water in their humps", "the hump is full of water"]
      counter: {question: "A camel with plenty to drink but no food gets a shrunken hump, so is the hump a store of food or of water?", answer: "food", accepted: ["fat", "energy"], wrong: ["water"], why: "The hump is a store of food, since it shrinks when the camel is hungry even with plenty to drink."}
    - belief: Thinks that cactus spines store the water.
      said: ["a cactus keeps its water in its spines", "the spines are where the water is stored"]
      counter: {question: "Which has room to hold more water, a cactus's thin, dry spines or its fat stem?", answer: "its fat stem", accepted: ["stem"], wrong: ["its spines"], why: "The fat stem has room for the water, while the thin, dry spines hold almost none."}
    - belief: Thinks that big leaves would help a desert plant.
      said: ["big leaves would catch more rain", "desert plants need big leaves for shade", "bigger leaves are always better"]
      counter: {question: "On a hot, dry day, which shrivels first after picking, a broad lettuce leaf or a narrow pine needle?", answer: "the lettuce leaf", accepted: ["lettuce", "broad"], wrong: ["the pine needle"], why: "The broad leaf shrivels first, so big, thin leaves would lose too much water in a desert."}
    - belief: Thinks that desert animals come out at night only to hide.
      said: ["they only come out at night to hide", "night is just as hot in the desert", "the time of day makes no difference to water"]
      counter: {question: "Would you get thirstier walking in the hot midday sun or in the cool of the night?", answer: "the midday sun", accepted: ["midday", "sun", "day"], wrong: ["the night"], why: "You get thirstier at midday, so an animal that waits for night saves water."}
    - belief: Thinks that a plant or animal gains desert features by being put there.
      said: ["any plant would grow spines in the desert", "animals just get used to having no water", "it grew spines because it needed them"]
      counter: {question: "If you plant a lettuce in dry desert sand, does it turn spiny or shrivel up?", answer: "shrivel up", accepted: ["shrivel", "die", "wilt"], wrong: ["turn spiny"], why: "The lettuce shrivels, because desert features are inherited and cannot be grown when needed."}
  transfer: {question: "Which would last longer without rain, a plant with big thin leaves or one with small waxy leaves?", answer: "small waxy leaves", accepted: ["small", "waxy"], wrong: ["big thin leaves"], why: "Small waxy leaves last longer, because less surface and a waterproof coat both slow water loss."}
  asked:
    - ["How does a cactus make food without broad leaves?", "A cactus uses its green stem to make food by photosynthesis."]
    - ["Are all deserts hot?", "Some deserts are very cold, such as most of Antarctica."]
    - ["Why do camels have wide feet?", "Wide feet spread a camel's weight so that it sinks less into sand."]
    - ["Why do desert foxes have huge ears?", "A desert fox's large ears let body heat escape and help it to hear its prey."]
    - ["Do cactuses grow spines on purpose?", "A cactus inherits its spines from ancestors that survived better because they lost less water."]
    - ["How do spines help a cactus to save water?", "Spines have very little surface and no tiny holes, so they lose almost no water compared with leaves."]
    - ["Are cactus spines really leaves?", "Cactus spines are leaves that have become hard and narrow over many generations."]
    - ["Why do leaves lose water?", "Leaves have tiny holes to let carbon dioxide in, and water escapes through the same holes."]
    - ["Where does a cactus get its water?", "A cactus soaks up rare rain through its roots and stores it in its stem."]
    - ["Why are cactus roots shallow and wide?", "Desert rain often wets only the top of the soil, so wide, shallow roots catch it before it dries."]
    - ["Why is a cactus waxy?", "Wax is waterproof, so it slows the escape of water from the stem."]
    - ["Can you drink water from a cactus?", "Cactus juice is not safe to drink, because many kinds can make you very sick."]
    - ["How long can a cactus go without rain?", "Many cactuses last for months without rain, and some big ones last a year or more."]
    - ["What is in a camel's hump?", "A camel's hump is mostly fat, which it lives on when food is scarce."]
    - ["How does a camel go so long without drinking?", "A camel loses very little water in sweat, urine and droppings, and can drink a huge amount at once."]
    - ["Why do camels have long eyelashes?", "Long eyelashes help to keep blowing sand out of a camel's eyes."]
    - ["Why do camels have fur in a hot desert?", "A camel's fur shields its skin from the sun by day and keeps it warm on cold nights."]
    - ["Why do desert animals come out at night?", "Nights are cooler, so animals lose less water and do not overheat."]
    - ["Why is a burrow cooler than the desert surface?", "The sun heats only the top of the ground, so deeper soil stays cooler and damper."]
    - ["Where do desert animals get water?", "Many desert animals get most of their water from their food, and some lick up dew."]
    - ["Why are many desert animals sandy coloured?", "A sandy colour hides an animal from predators or prey against the ground."]
  glossary:
    desert: A desert is a place that gets very little rain or snow.
    burrow: A burrow is a hole or tunnel that an animal digs to live in.
    urine: Urine is wee, the liquid waste that a body makes.
    spine: A cactus spine is a hard, sharp kind of leaf.
    ancestor: An ancestor is a relative from long ago that a living thing is descended from.
    adaptation: An adaptation is an inherited feature that helps a living thing to survive and breed.
    nocturnal: A nocturnal animal is active at night.
    habitat: A habitat is the place where a living thing normally lives.

- topic: How camouflage helps animals to survive
  idea: An animal that matches its background is harder to spot, which helps it to avoid predators or to get close to prey.
  problems:
    - Why does an Arctic hare have white fur in winter? It is camouflaged against snow, so predators miss it.
    - Green and brown beetles live on green leaves. Which will birds eat more of? The brown ones.
    - How do a tiger's stripes help it to hunt? They hide its outline in long grass.
  facts:
    - Camouflage is a colour, pattern or shape that makes an animal hard to notice.
    - Camouflaged prey are less likely to be seen and eaten.
    - Camouflaged predators can get closer to their prey without being seen.
    - A colour that hides an animal on one background may stand out on another.
    - Mimicry is looking like another living thing, as a harmless hoverfly looks like a wasp.
  steps:
    - {question: "Which is harder to find on a lawn, a green button or a red one?", answer: "the green one", accepted: ["green"], wrong: ["the red one"], smaller: "Which button is the same colour as grass, the green one or the red one?", why: "The green button is harder to find, because it matches the grass around it."}
    - {question: "Which caterpillar is a hungry bird more likely to eat, one that stands out or one that is hard to see?", answer: "one that stands out", accepted: ["stands out", "easy to see"], wrong: ["hard to see"], smaller: "Which would a bird notice first, a caterpillar that stands out or a hidden one?", why: "A bird is more likely to eat the caterpillar that stands out, because it has to find its food first."}
    - {question: "What does a deer do if it spots a tiger while the tiger is still far off?", answer: "it runs away", accepted: ["runs", "escapes", "flees", "hides"], wrong: ["goes closer"], smaller: "Would a frightened deer run away or go closer?", why: "The deer runs away, so a hunter that is seen too soon loses its meal."}
  beliefs:
    - belief: Thinks that a camouflage colour works everywhere.
      said: ["green is always good camouflage", "a camouflaged animal is hidden wherever it goes"]
      counter: {question: "Is a green frog on white sand easy or hard to see?", answer: "easy", accepted: ["easy to see"], wrong: ["hard"], why: "A green frog is easy to see on white sand, so a colour only hides an animal on a matching background."}
    - belief: Thinks that only hunted animals gain from camouflage.
      said: ["predators do not need camouflage", "camouflage is only for not being eaten"]
      counter: {question: "Which lion gets closer to a zebra in dry grass, a sandy one or a bright blue one?", answer: "the sandy one", accepted: ["sandy"], wrong: ["the blue one"], why: "The sandy lion gets closer without being seen, so hunters gain from camouflage too."}
    - belief: Thinks that any animal can change colour to match its background.
      said: ["any animal can change colour to hide", "animals just pick the colour they need"]
      counter: {question: "When a black cat walks onto snow, does it turn white or stay black?", answer: "stay black", accepted: ["black"], wrong: ["turn white"], why: "The black cat stays black, because most animals cannot change the colour that they inherited."}
    - belief: Thinks that camouflage makes an animal completely safe.
      said: ["camouflaged animals never get eaten", "camouflage makes it invisible", "birds cant ever find the green ones"]
      counter: {question: "Birds do bring green caterpillars to their chicks, so does being green make a caterpillar impossible to find or just harder?", answer: "just harder", accepted: ["harder"], wrong: ["impossible"], why: "Being green makes a caterpillar just harder to find, so camouflage improves its chances without making it safe."}
    - belief: Thinks that predators pick by taste rather than by what they can see.
      said: ["birds like the taste of brown ones more", "birds just prefer that colour", "the green ones must taste bad"]
      counter: {question: "Red and green beads are scattered on grass and you find the red ones first, so is that because of their taste or their colour?", answer: "their colour", accepted: ["colour", "they stand out"], wrong: ["their taste"], why: "You find red beads first because of their colour, so standing out is enough to get something picked."}
    - belief: Thinks that only a plain, matching colour can be camouflage.
      said: ["stripes make it stand out", "spots cant be camouflage", "it has to be all one colour to hide"]
      counter: {question: "In patchy light and shadow under trees, which is harder to spot, a blotchy jacket or a plain one?", answer: "a blotchy jacket", accepted: ["blotchy", "patchy", "patterned"], wrong: ["a plain one"], why: "The blotchy jacket is harder to spot, because a pattern breaks up its outline."}
  transfer: {question: "If the snow melts early while a hare is still white, is the hare safer or in more danger?", answer: "in more danger", accepted: ["more danger", "danger", "less safe"], wrong: ["safer"], why: "The white hare is in more danger, because it stands out against bare ground."}
  asked:
    - ["Do animals choose their colours?", "Most animals inherit their colours and cannot choose them."]
    - ["Why are some animals brightly coloured?", "Bright colours can attract a mate or warn that an animal stings or is poisonous."]
    - ["How can an orange tiger hide in green plants?", "Deer cannot easily tell orange from green, so to them a tiger blends in."]
    - ["Can any animals change colour?", "Octopuses can change colour in a moment, and some hares grow white fur for winter."]
    - ["Why do many fish have pale bellies?", "A fish's pale belly is hard to see from below against the bright surface of the water."]
    - ["How did animals get their camouflage?", "Better hidden animals survived and had more young, which inherited their colours, over many generations."]
    - ["Does an animal know that it is camouflaged?", "An animal need not know. Camouflage works anyway, though many have an instinct to keep still on a matching background."]
    - ["Why do predators need camouflage?", "A hidden predator can get close before its prey notices and runs."]
    - ["How do stripes hide a tiger?", "Stripes look like the shadows of long grass and break up the tiger's outline."]
    - ["How does a hare turn white in winter?", "As the days shorten, the hare sheds its brown fur and grows white fur."]
    - ["What happens to a white hare when the snow melts?", "A hare that is still white stands out and is more likely to be caught, until its darker summer fur grows."]
    - ["Why do camouflaged animals keep still?", "Eyes are very good at noticing movement, so moving gives a hidden animal away."]
    - ["Do chameleons change colour to hide?", "Chameleons often blend in already, and change colour mostly to signal to each other or to warm up and cool down."]
    - ["Why do zebras have stripes?", "Scientists are still studying zebra stripes. The best evidence is that they put off biting flies."]
    - ["Can predators still smell a camouflaged animal?", "Many predators can smell or hear a hidden animal, because camouflage colours only fool the eyes."]
    - ["What is the difference between camouflage and mimicry?", "Camouflage helps an animal to go unnoticed. Mimicry makes it look like another living thing, often a dangerous one."]
    - ["Why aren't all animals camouflaged?", "Some animals rely on speed, armour or poison instead, and some gain more from being seen by a mate."]
    - ["Why are many female birds brown?", "Dull colours hide a female bird while she sits on her eggs."]
    - ["Can shape be camouflage?", "Shape can be camouflage too, as a stick insect looks like a twig."]
    - ["What happens to beetles that do not match their leaves?", "Beetles that stand out are eaten more often, so over generations their colour tends to become rarer."]
    - ["Do people use camouflage?", "Soldiers and wildlife photographers wear blotchy clothes to blend in."]
  glossary:
    background: The background is whatever is behind or around something.
    outline: An outline is the shape made by the edge of something.
    inherit: To inherit a feature is to get it from a parent through genes.
    instinct: An instinct is a behaviour that an animal does without having to learn it.
    camouflage: Camouflage is a colour, pattern or shape that helps an animal to blend in.
    predator: A predator is an animal that hunts other animals for food.
    prey: Prey is an animal that is hunted for food.
    mimicry: Mimicry is when one living thing looks or acts like another.

- topic: Inherited and acquired characteristics
  idea: Parents pass on features through their genes, so scars, skills and other changes gained during life are not inherited.
  problems:
    - "Which is inherited: a scar, eye colour, pierced ears or speaking French? Eye colour."
    - Identical twins have different body masses. What causes this variation? Their environment, such as diet and exercise.
    - A dog has learned to shake hands. Will its puppies be born knowing the trick? No, learned behaviour is not inherited.
  facts:
    - Genes are instructions that pass from parents to their offspring.
    - Natural eye colour and blood group are inherited through genes.
    - Scars, dyed hair and learned skills do not change the genes that a parent passes on.
    - Height depends both on genes and on environment, such as diet and health.
    - Identical twins have almost exactly the same genes, so their differences come mostly from their lives and from chance.
  steps:
    - {question: "Which does a person get without anything being done to them, their eye colour or pierced ears?", answer: "their eye colour", accepted: ["eye colour", "eyes"], wrong: ["pierced ears"], smaller: "Which do all babies already have, an eye colour or pierced ears?", why: "Eye colour comes without anything being done, so some features are built in while others are added later."}
    - {question: "If a mother dyes her hair blue, will her new baby's hair be blue or a natural colour?", answer: "a natural colour", accepted: ["natural", "normal", "not blue"], wrong: ["blue"], smaller: "Does hair grow out of a baby's head blue or a natural colour?", why: "The baby's hair will be a natural colour, because dye changes only the mother's hair and not what she passes on."}
    - {question: "Is the child of two great pianists born able to play, or does the child have to learn?", answer: "has to learn", accepted: ["learn", "practise"], wrong: ["born able to play"], smaller: "Is reading something that you were born doing or had to learn?", why: "The child has to learn, so a skill that parents gained by practice does not arrive ready-made."}
  beliefs:
    - belief: Thinks that changes gained in life are passed on.
      said: ["if you build big muscles your baby gets them too", "children can inherit scars"]
      counter: {question: "A cat lost her tail in an accident, so will her kittens be born with tails or without?", answer: "with tails", accepted: ["with"], wrong: ["without"], why: "The kittens are born with tails, because an accident does not change the genes that their mother passes on."}
    - belief: Thinks that genes alone decide every feature.
      said: ["everything about you comes from your genes", "identical twins must be the same in every way"]
      counter: {question: "Identical twins grow up apart, one hearing only French and one only Japanese, so will their languages be the same or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"], why: "The twins' languages will be different although their genes match, so genes do not decide everything."}
    - belief: Thinks that everything that runs in a family is in the genes.
      said: ["if your parents do it too it must be in your genes", "you are born with your parents language"]
      counter: {question: "A baby born to French speakers grows up hearing only English, so which language does the child speak?", answer: "English", accepted: ["only English"], wrong: ["French"], why: "The child speaks English, so something can run in a family through learning instead of genes."}
    - belief: Thinks that a feature is either all genes or all environment.
      said: ["height is only from your genes", "it has to be one or the other", "food makes no difference to how tall you get"]
      counter: {question: "Two cuttings with the same genes are grown, one well watered and one hardly watered, so will they end up the same size or different?", answer: "different", accepted: ["different sizes", "not the same"], wrong: ["the same size"], why: "The cuttings end up different sizes, so surroundings affect growth as well as genes."}
    - belief: Thinks that only features present at birth are inherited.
      said: ["its only inherited if you have it when your born", "things that come later are not from genes", "babies dont have it so its not inherited"]
      counter: {question: "A lion cub is born with no mane but grows one like its father's, so did it learn that or inherit it?", answer: "inherit it", accepted: ["inherit", "inherited", "genes"], wrong: ["learn it"], why: "The lion inherits its mane, so some inherited features only show later in life."}
    - belief: Thinks that a feature cannot be inherited if neither parent shows it.
      said: ["my parents dont have it so its not inherited", "you can only inherit what your mum or dad has", "red hair cant be from genes if your parents are brown haired"]
      counter: {question: "Two black Labradors have a yellow puppy that stays yellow all its life, so did its colour come from genes or from training?", answer: "genes", accepted: ["from genes", "inherited"], wrong: ["training"], why: "The yellow colour came from genes, so parents can pass on a feature that they do not show."}
  transfer: {question: "A gardener clips a bush into a cube, so will bushes from its seeds grow as cubes or in their natural shape?", answer: "their natural shape", accepted: ["natural", "normal"], wrong: ["cubes"], why: "The new bushes grow in their natural shape, because clipping does not change the genes in the seeds."}
  asked:
    - ["Where are my genes?", "Your genes are sections of DNA, found inside nearly every kind of cell in your body."]
    - ["Why do I talk like my parents if speech is not inherited?", "You learn your language and accent by listening to the people around you."]
    - ["Can a feature be both inherited and changed by life?", "Many features, such as height and skin colour, depend on both genes and environment."]
    - ["Do plants inherit things too?", "Plants inherit features such as leaf shape from their parent plants."]
    - ["Can behaviour be inherited?", "Some behaviour is inherited, such as a spider spinning a web without being taught."]
    - ["What is the difference between inherited and acquired?", "An inherited feature comes through genes from your parents. An acquired one is gained during life, such as a scar or a skill."]
    - ["Why aren't scars passed on?", "A scar changes only the skin, and leaves the genes in eggs and sperm as they were."]
    - ["What are genes made of?", "Genes are made of DNA, a long, thin chemical that stores instructions in a code."]
    - ["How do genes get from parents to a baby?", "Genes are carried in the egg and the sperm that join to start the baby."]
    - ["How can a gene give me an eye colour?", "Genes tell the cells in your eyes how much brown colouring to make. A lot gives brown eyes, and very little gives blue."]
    - ["What does environment mean in inheritance?", "Environment means everything around you or that happens to you, such as food, exercise, illness and learning."]
    - ["Why are identical twins not exactly the same?", "Identical twins have slightly different food, illnesses and experiences, and chance affects how each one grows."]
    - ["Why can't puppies inherit tricks?", "A trick is stored in a dog's brain as a memory, and memories are not passed on in genes."]
    - ["Is being good at sport or music inherited?", "Genes can make some skills a little easier to learn, but the skill itself takes practice."]
    - ["Will I be as tall as my parents?", "Children often grow to a height near their birth parents', but it varies with their mix of genes, their food and their health."]
    - ["Is a suntan inherited?", "A suntan is acquired, although your natural skin colour and how easily you tan are inherited."]
    - ["Can I change my genes by exercising?", "Exercise changes your muscles and fitness, but it does not rewrite the instructions in your genes."]
    - ["Is personality inherited?", "Personality comes partly from genes and partly from your experiences."]
    - ["Can illnesses be inherited?", "Some conditions, such as colour blindness, are inherited. Illnesses such as colds are caught from germs."]
    - ["Do adopted children inherit from their adoptive parents?", "Adopted children get their genes from their birth parents, and learn many habits and skills from the family that raises them."]
    - ["How do scientists know what is inherited?", "Scientists compare relatives, especially identical and non-identical twins, and study their DNA."]
  glossary:
    characteristic: A characteristic, or trait, is a feature of a living thing.
    environment: The environment is everything around a living thing that can affect it.
    DNA: DNA is the long, thin chemical in cells that genes are made of.
    variation: Variation means the differences between living things of the same kind.
    identical twins: Identical twins are two babies that grew from one fertilised egg.
    blood group: A blood group is a type of blood, such as A, B, AB or O.
    gene: A gene is a section of DNA that carries an instruction and can be passed to offspring.
    inherited: An inherited feature is one passed from parents to offspring through genes.
    acquired: An acquired feature is one gained during life, such as a scar.
    offspring: Offspring are the young of a living thing.

- topic: Why offspring are like their parents but not identical
  idea: Offspring of two parents get about half of their genes from each, in a new mixture every time, so they vary.
  problems:
    - Why do brothers and sisters look similar but not the same? Each inherits a different mix of genes from the same parents.
    - What fraction of a puppy's chromosomes comes from its mother? Half.
    - Why are plants grown from cuttings more alike than plants grown from seeds? Cuttings have the same genes as their one parent.
  facts:
    - An egg and a sperm each carry half of a parent's chromosomes, which hold the genes.
    - Each egg and each sperm carries a different selection of the parent's genes.
    - Brothers and sisters vary because each gets a different mixture of genes from the same parents.
    - Identical twins come from one fertilised egg, so they start with the same genes.
    - A plant grown from a cutting has just one parent and has the same genes as that parent.
  steps:
    - {question: "Do kittens in one litter usually look exactly the same or a bit different?", answer: "a bit different", accepted: ["different"], wrong: ["exactly the same"], smaller: "If an owner can tell her kittens apart, are they the same or different?", why: "Kittens in a litter usually look a bit different, so the same mother does not give identical young."}
    - {question: "A puppy has its mother's curly coat and its father's long ears, so how many parents passed something on to it?", answer: "2", accepted: ["two", "both"], wrong: ["1"], smaller: "How many parents do a mother and a father make?", why: "Two parents passed something on, since the puppy has a feature from each."}
    - {question: "If you deal half a pack of cards, shuffle the whole pack and deal half again, will the two hands probably be the same or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"], smaller: "Does shuffling leave cards in the same order or a different one?", why: "The two hands will probably be different, so taking half of the same set can give a new mix every time."}
  beliefs:
    - belief: Thinks that daughters inherit only from mothers and sons only from fathers.
      said: ["girls get all their genes from their mum", "boys only take after their dad"]
      counter: {question: "A female puppy has a rare coat pattern just like her father's, so which parent probably passed it on?", answer: "her father", accepted: ["father", "dad"], wrong: ["her mother"], why: "Her father probably passed on the pattern, so daughters inherit from fathers as well as mothers."}
    - belief: Thinks that the same parents always pass on the same genes.
      said: ["brothers have exactly the same genes", "the same parents always give the same genes"]
      counter: {question: "One litter has black puppies and yellow puppies, so did they get the same mix of genes or different mixes?", answer: "different mixes", accepted: ["different"], wrong: ["the same mix"], why: "The puppies got different mixes of genes, so the same parents do not pass on the same set each time."}
    - belief: Thinks that looking like one parent means having nearly all that parent's genes.
      said: ["I look like my mum so nearly all my genes are hers", "the stronger parent gives most of the genes"]
      counter: {question: "A puppy looks just like its mother and got 39 chromosomes from each parent, so did its mother give more or the same number?", answer: "the same number", accepted: ["same", "equal"], wrong: ["more"], why: "The mother gave the same number as the father, so looking like one parent does not mean having more of their chromosomes."}
    - belief: Thinks that offspring are always an even blend of their parents.
      said: ["the baby is always halfway between the parents", "genes mix like paint", "a black dog and a yellow dog always have brown puppies"]
      counter: {question: "A black Labrador and a yellow one have some black puppies and some yellow, so did the colours blend like paint or stay separate?", answer: "stay separate", accepted: ["separate", "did not blend"], wrong: ["blend like paint"], why: "The colours stayed separate, because genes are passed on whole instead of mixing like paint."}
    - belief: Thinks that the mother gives all the genes because she carries the baby.
      said: ["all the genes come from the mum because she has the baby", "the dad doesnt pass anything on", "the egg is bigger so it has more chromosomes"]
      counter: {question: "A Labrador mother and a poodle father have curly-coated puppies, so which parent did the curls come from?", answer: "the father", accepted: ["father", "dad", "the poodle"], wrong: ["the mother"], why: "The curls came from the father, so he passes on genes although he does not carry the puppies."}
    - belief: Thinks that brothers and sisters differ only because of age or upbringing.
      said: ["they only look different because one is older", "its just because they eat different food", "all twins are identical"]
      counter: {question: "Puppies born together and fed alike can have different coat colours, so is that down to their age, their food or their genes?", answer: "their genes", accepted: ["genes"], wrong: ["their age", "their food"], why: "It is down to their genes, because their age and food are the same."}
  transfer: {question: "Will apple trees grown from the pips of one apple all have the same genes or different mixes of genes?", answer: "different mixes", accepted: ["different"], wrong: ["the same genes"], why: "The trees will have different mixes of genes, because each pip came from its own egg cell and pollen grain."}
  asked:
    - ["Why do I look more like one parent?", "You can look more like one parent because some versions of genes show their effect more than others, though about half come from each."]
    - ["Can a feature skip a generation?", "A parent can carry a version of a gene without showing it, and pass it to a child who does show it."]
    - ["Why are some twins not identical?", "Non-identical twins grow from two different eggs, fertilised by two different sperm."]
    - ["How many chromosomes do people have?", "The nucleus of a human body cell usually has 46 chromosomes, with 23 from each parent."]
    - ["Why is variation useful?", "Variation makes it more likely that some members of a species survive a new disease or other change."]
    - ["Why don't I look exactly like my brother or sister?", "Each of you got a different mix of your parents' genes."]
    - ["Why do I look like my parents?", "You got about half of your genes from each birth parent, and genes guide how your body grows."]
    - ["Why do we get only half of each parent's genes?", "An egg and a sperm each carry a half set, so together they make one full set instead of a double one."]
    - ["What decides which genes I get?", "Chance decides which half of a parent's genes goes into each egg or sperm."]
    - ["Do parents lose the genes that they pass on?", "Parents pass on copies, so they keep all their own genes."]
    - ["What is the difference between a gene, a chromosome and DNA?", "DNA is the chemical, a chromosome is one long thread of it, and a gene is a short section of that thread."]
    - ["Where are chromosomes found?", "Chromosomes are in the nucleus, which is the control centre of a cell."]
    - ["How do identical twins happen?", "One fertilised egg starts to grow and then splits in two, so both babies have the same genes."]
    - ["How many genes do I share with my brother or sister?", "Children of the same two parents inherit matching copies of about half of their genes, on average."]
    - ["Do I have genes from my grandparents?", "About a quarter of your genes came from each grandparent, passed on through your parents."]
    - ["What decides if a baby is a boy or a girl?", "An egg carries an X chromosome. A sperm with an X usually gives a girl, and one with a Y usually gives a boy."]
    - ["Why is my hair or eye colour different from both my parents'?", "Parents can carry hidden versions of genes, and a new mix can give a colour that neither of them has."]
    - ["Could anyone else have exactly my genes?", "Only an identical twin would match you almost exactly, because the number of possible mixes is enormous."]
    - ["Why are cuttings the same as their parent plant?", "A cutting grows from a piece of one plant, so no genes are mixed in from another."]
    - ["Do all animals have the same number of chromosomes?", "Different species have different numbers. People usually have 46, dogs have 78 and fruit flies have 8."]
    - ["How many genes do people have?", "People have about twenty thousand genes that carry instructions for making proteins."]
  glossary:
    offspring: Offspring are the young of a living thing.
    sperm: A sperm is a male sex cell.
    egg cell: An egg cell is a female sex cell.
    fertilised egg: A fertilised egg is an egg cell that has joined with a male sex cell.
    DNA: DNA is the long, thin chemical in cells that genes are made of.
    litter: A litter is a group of baby animals born to one mother at one time.
    cutting: A cutting is a piece cut from a plant to grow a new one.
    variation: Variation means the differences between living things of the same kind.
    gene: A gene is a section of DNA that carries an instruction and can be passed to offspring.
    chromosome: A chromosome is a long, coiled thread of DNA that carries many genes.

- topic: How natural selection changes a species
  idea: Individuals with helpful inherited features survive and breed more, so those features become more common over many generations.
  problems:
    - Why did dark peppered moths become common when soot blackened the trees? Birds ate fewer of them, so more bred and passed on their colour.
    - How did giraffes evolve long necks? Those born with longer necks left more offspring, over many generations.
    - After a drought only hard seeds are left. What happens to the beaks of a finch population? Strong beaks become more common.
  facts:
    - Members of a species vary, and some of their differences are inherited.
    - Individuals whose features suit their surroundings are more likely to survive and have young.
    - Survivors pass on their genes, so helpful features become more common in later generations.
    - Natural selection changes a population over generations, and no single animal evolves during its own life.
    - New versions of genes arise by chance mutations, whether or not they are needed.
    - A feature that helps in one environment can be harmful in another.
  steps:
    - {question: "Pale mice and dark mice live on dark rock, so which will hawks spot more easily?", answer: "the pale mice", accepted: ["pale", "light"], wrong: ["the dark mice"], smaller: "Which shows up more on black paper, a pale dot or a dark dot?", why: "Hawks spot the pale mice more easily, so a small difference can change an animal's chance of surviving."}
    - {question: "If hawks catch mostly pale mice and miss the dark ones, which colour of mouse is left to have more babies?", answer: "dark", accepted: ["the dark mice"], wrong: ["pale"], smaller: "Which can go on to have babies, a pale mouse that was eaten or a dark mouse that escaped?", why: "The dark mice are left to have more babies, because only survivors can breed."}
    - {question: "Fur colour runs in families, so what colour will most babies of dark mice be?", answer: "dark", accepted: ["dark like their parents", "black"], wrong: ["pale"], smaller: "If babies take after their dark parents, are they dark or pale?", why: "Most babies of dark mice will be dark, so the survivors' colour is passed to the next generation."}
  beliefs:
    - belief: Thinks that animals evolve by trying or needing to.
      said: ["giraffes stretched their necks and passed that on", "the moths turned dark because they needed to"]
      counter: {question: "If a pale mouse wants to be dark, does its fur turn dark or stay pale?", answer: "it stays pale", accepted: ["stay pale", "pale"], wrong: ["it turns dark"], why: "The pale mouse stays pale, because wanting or needing a feature cannot change its genes."}
    - belief: Thinks that the biggest and strongest always survive best.
      said: ["the strongest animal always survives", "fittest means biggest and strongest"]
      counter: {question: "When the only safe hiding places are tiny cracks, which lizard escapes a hawk, a small one or a big strong one?", answer: "the small one", accepted: ["small"], wrong: ["the big one"], why: "The small lizard escapes, so the best survivor is the one that suits its surroundings and is not always the strongest."}
    - belief: Thinks that one animal evolves during its life.
      said: ["an animal evolves as it gets older", "each moth slowly turned darker"]
      counter: {question: "If you take most of the white beads out of a jar of black and white beads, did any bead change colour or did only the mix change?", answer: "only the mix", accepted: ["the mix", "none changed"], wrong: ["a bead changed colour"], why: "Only the mix changed, and a population changes in the same way while each animal stays as it was born."}
    - belief: Thinks that all members of a species are the same.
      said: ["all the moths were the same to start with", "animals of one kind are all identical", "every giraffe had the same neck"]
      counter: {question: "Are all the children of one age in your school exactly the same height or different heights?", answer: "different heights", accepted: ["different"], wrong: ["exactly the same"], why: "They are different heights, so members of one species vary even before anything changes around them."}
    - belief: Thinks that the surroundings directly stain or change animals.
      said: ["the soot made the moths black", "the dirt stained them and they passed it on", "the environment changed their bodies to match"]
      counter: {question: "If a white dog gets covered in soot, will her puppies be born sooty or with clean fur?", answer: "with clean fur", accepted: ["clean", "white", "not sooty"], wrong: ["sooty"], why: "The puppies are born clean, so soot cannot be how dark colour passed from moths to their young."}
    - belief: Thinks that surviving matters even without breeding.
      said: ["its only about living the longest", "having babies doesnt matter for evolution", "the one that lives longest passes on its genes"]
      counter: {question: "One mouse lives long but has no babies, and another dies younger after having twenty, so whose genes are passed on?", answer: "the one with babies", accepted: ["the second", "twenty babies", "the younger one"], wrong: ["the long-lived one"], why: "The mouse with babies passes on its genes, so surviving only counts when it leads to young."}
  transfer: {question: "A spray kills most greenfly but a few inherit protection from it, so after many sprayed generations will protected greenfly be rarer or more common?", answer: "more common", accepted: ["common", "more"], wrong: ["rarer"], why: "Protected greenfly become more common, because they survive the spray and pass their protection to their young."}
  asked:
    - ["How long does evolution take?", "Evolution can make small changes in a few generations, but big changes usually take many thousands."]
    - ["Who does the selecting?", "Nobody chooses in natural selection, because some individuals simply survive and breed more than others."]
    - ["Did humans evolve from chimpanzees?", "Humans and chimpanzees both evolved from an earlier ape that lived millions of years ago."]
    - ["How is selective breeding different?", "In selective breeding, people choose which animals or plants become parents."]
    - ["Who discovered natural selection?", "Charles Darwin and Alfred Russel Wallace each worked out natural selection in the 1800s."]
    - ["Where did the first dark moth come from?", "A chance change in a gene, called a mutation, made a moth dark, and its young inherited it."]
    - ["Did the soot turn the moths black?", "Soot did not colour the moths. It darkened the trees, so moths that were already dark were harder for birds to find."]
    - ["What happened to peppered moths when the air got cleaner?", "Pale moths became common again, because they were better hidden on clean bark."]
    - ["Didn't giraffes get long necks by stretching?", "Stretching does not change the genes that a giraffe passes on. Those born with longer necks left more young."]
    - ["Why are animals of one species different from each other?", "Each gets a different mix of genes from its parents, and mutations add new versions now and then."]
    - ["What happens to the animals that are less well suited?", "Less well suited animals tend to leave fewer young, so their features become rarer."]
    - ["What does survival of the fittest mean?", "Fittest means best suited to surviving and having young in that place, which need not mean strongest."]
    - ["Are mutations always bad?", "Most mutations make no difference, some are harmful, and a few are helpful."]
    - ["Is evolution just luck?", "Mutations happen by chance, but which ones spread depends a lot on whether they help."]
    - ["Is natural selection the same as evolution?", "Evolution is the change in a population over generations, and natural selection is a main cause of it."]
    - ["How do we know that evolution happens?", "Fossils and DNA show how species have changed, and scientists have watched it happen in bacteria, insects and birds."]
    - ["Why are there still monkeys if humans evolved?", "Humans did not come from today's monkeys. We share ancient ancestors, and each branch of the family has kept evolving."]
    - ["Are humans still evolving?", "Humans are still evolving, but far too slowly for you to notice in a lifetime."]
    - ["What if no animal has the helpful feature?", "If none can cope with a change, the population may shrink or die out."]
    - ["Why did strong beaks help finches in a drought?", "Mostly big, hard seeds were left, and finches with deep, strong beaks could crack them."]
    - ["How does a new species form?", "Groups that are kept apart can change in different ways, until they can no longer breed with each other."]
  glossary:
    natural selection: Natural selection is the way that helpful inherited features become common because their owners leave more young.
    population: A population is all the living things of one kind in one place.
    variation: Variation means the differences between living things of the same kind.
    gene: A gene is a section of DNA that carries an instruction and can be passed to offspring.
    soot: Soot is the black powder in smoke.
    drought: A drought is a long time with too little rain.
    evolution: Evolution is change in the inherited features of a population over generations.
    mutation: A mutation is a chance change in DNA.
    generation: A generation is one step in a family line, such as the parents or their young.
    species: A species is one kind of living thing, whose members can usually breed with each other.

- topic: Selective breeding
  idea: When people breed only from the plants or animals with a wanted inherited feature, that feature builds up over many generations.
  problems:
    - How could a farmer get a herd of cows that give more milk? Breed from the best milkers and their offspring for many generations.
    - Dogs came from wolves, so what process made so many different breeds? Selective breeding.
    - Give one drawback of artificial selection. There is less variation, so inherited illnesses can become common.
  facts:
    - In selective breeding, people choose which plants or animals become parents.
    - Selective breeding works because individuals vary and offspring inherit genes from their parents.
    - Breeders pick the offspring that best show a wanted feature, and repeat that for many generations.
    - People do the choosing in selective breeding, but nobody chooses in natural selection.
    - Breeding from only a few close relatives reduces variation and can make inherited illnesses more common.
  steps:
    - {question: "Do the sheep in a flock all have exactly the same amount of wool, or do some have more?", answer: "some have more", accepted: ["some more", "different", "it varies"], wrong: ["exactly the same"], smaller: "Are the animals in a flock exactly the same, or do some have more wool than others?", why: "Some sheep have more wool than others, so a farmer has differences to choose from."}
    - {question: "Are the puppies of two tiny dogs likely to grow up small or huge?", answer: "small", accepted: ["tiny", "little"], wrong: ["huge"], smaller: "If puppies take after their tiny parents, will they be small or huge?", why: "The puppies are likely to grow up small, because young tend to take after their parents."}
    - {question: "Height runs in sunflower families, so to grow tall ones should you save seeds from the tallest plants or the shortest?", answer: "the tallest", accepted: ["tallest", "tall"], wrong: ["the shortest"], smaller: "Which parents are likely to have tall offspring, the tallest or the shortest?", why: "Seeds from the tallest plants are the best choice, because they are most likely to carry genes for tallness."}
  beliefs:
    - belief: Thinks that training or feeding the parents changes the breed.
      said: ["if you train the parents the puppies are born trained", "you make a bigger breed just by feeding the parents more"]
      counter: {question: "Sheep have been sheared every year for centuries, so do their lambs grow wool or stay bald?", answer: "grow wool", accepted: ["wool", "woolly"], wrong: ["stay bald"], why: "Lambs still grow wool after centuries of shearing, so what is done to the parents does not change the breed."}
    - belief: Thinks that one generation is enough for a big change.
      said: ["you only have to breed them once to get a whole new breed", "selective breeding changes everything straight away"]
      counter: {question: "Would the cubs of the two smallest wolves in a pack look like wolves or like tiny lap dogs?", answer: "like wolves", accepted: ["wolves", "small wolves"], wrong: ["lap dogs"], why: "The cubs would look like wolves, so one generation makes only a small change."}
    - belief: Thinks that selective breeding always benefits the animal.
      said: ["selective breeding always makes animals healthier", "bred features are always good for the animal"]
      counter: {question: "Some dogs bred for flat faces struggle to breathe, so does that feature help them or harm them?", answer: "it harms them", accepted: ["harm", "harms"], wrong: ["it helps them"], why: "A flat face harms those dogs, so a feature that people like is not always good for the animal."}
    - belief: Thinks that farm animals and pets were always as they are now.
      said: ["there were always poodles in the wild", "cows have always been like that", "people just found all the breeds"]
      counter: {question: "In wild northern forests, would you find packs of wolves or packs of poodles?", answer: "wolves", accepted: ["packs of wolves"], wrong: ["poodles", "both"], why: "You would find wolves, because breeds such as poodles only exist since people bred them."}
    - belief: Thinks that only the mother matters in breeding.
      said: ["you only need to pick the best cow", "the bull doesnt matter because he gives no milk", "only the mother passes it on"]
      counter: {question: "A calf gets half of its genes from its father, so can the choice of bull change what the calf inherits?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "The bull changes what a calf inherits, so breeders choose both parents, even for milk."}
    - belief: Thinks that breeders can create any feature that they want.
      said: ["you can breed any feature you like", "you could breed a dog with wings", "breeders make brand new genes"]
      counter: {question: "No puppy is ever born with even tiny wings, so does a breeder have any winged dogs to choose as parents?", answer: "no", accepted: ["none", "there are none"], wrong: ["yes"], why: "There are no winged dogs to choose, so breeders can only build on differences that turn up."}
  transfer: {question: "A disease kills most of a wheat field, so to breed wheat that resists it should you sow seed from the survivors or from any wheat?", answer: "from the survivors", accepted: ["survivors", "the healthy ones"], wrong: ["any wheat"], why: "Seed from the survivors is best, because they are most likely to carry genes that resist the disease."}
  asked:
    - ["How long does selective breeding take?", "Selective breeding takes many generations, which can mean tens or hundreds of years for farm animals."]
    - ["Are all dogs the same species?", "All breeds of dog belong to one species, and are descended from ancient wolves."]
    - ["Does it work with plants?", "Cabbage, broccoli and cauliflower were all selectively bred from one kind of wild plant."]
    - ["Is it the same as genetic engineering?", "Selective breeding only chooses the parents, while genetic engineering changes DNA directly."]
    - ["Will all the young have the feature?", "Offspring vary, so a breeder has to choose the best ones again in every generation."]
    - ["How does selective breeding work?", "People choose parents with a wanted feature, pick the best of their young to breed next, and repeat that many times."]
    - ["Why does selective breeding need many generations?", "Each generation is only a little different from its parents, so the small changes need time to add up."]
    - ["How is selective breeding different from natural selection?", "In selective breeding, people choose the parents. In natural selection, those best suited to their surroundings leave the most young."]
    - ["Why do people breed animals and plants selectively?", "People breed for things such as more food, better taste, resistance to disease, or a calm nature."]
    - ["How do you choose a bull for milk when bulls give none?", "Farmers choose a bull whose mother, sisters or daughters give a lot of milk."]
    - ["Did a tiny dog really come from wolves?", "Every dog is descended from ancient wolves, changed little by little over many thousands of years."]
    - ["How did wolves first become dogs?", "Nobody knows for sure, but the tamest wolves probably lived near people, got food and had tamer cubs."]
    - ["Is selective breeding cruel?", "Selective breeding can cause suffering if the chosen feature harms health, but it can also be used to make animals healthier."]
    - ["Why do flat-faced dogs struggle to breathe?", "Their short skulls leave narrow, crowded air passages in the nose and throat."]
    - ["Why does breeding close relatives cause illness?", "Close relatives often carry the same hidden faulty gene, so their young are more likely to get two copies."]
    - ["Why is less variation a problem?", "If all the animals or plants are alike, one new disease may harm every one of them."]
    - ["What happens to the animals that are not chosen?", "They are not used as parents, and may be kept, sold as pets or used for food."]
    - ["Is a breed the same as a species?", "A breed is one type within a species, so different breeds can have young together."]
    - ["What is cross-breeding?", "Cross-breeding is mating two different breeds, to combine useful features from each."]
    - ["Have the foods I eat been selectively bred?", "Nearly all farmed foods have been. Wild carrots are thin and pale, and wild bananas are full of hard seeds."]
    - ["Could selectively bred animals live in the wild?", "Many would struggle in the wild, because features such as heavy wool or short legs suit people and not survival."]
  glossary:
    breed: A breed is a type of animal within a species, such as a poodle, made by selective breeding.
    variation: Variation means the differences between living things of the same kind.
    artificial selection: Artificial selection is another name for selective breeding.
    inbreeding: Inbreeding is breeding from close relatives.
    gene: A gene is a section of DNA that carries an instruction and can be passed to offspring.
    shear: To shear a sheep is to clip off its wool.
    selective breeding: Selective breeding, or artificial selection, is choosing parents so that their young have wanted features.
    natural selection: Natural selection is the way that helpful inherited features become common because their owners leave more young.
    generation: A generation is one step in a family line, such as the parents or their young.
    offspring: Offspring are the young of a living thing.

- topic: Why animals hibernate or migrate
  idea: When winter makes food scarce, some animals survive by hibernating to save energy, and others by migrating to where there is food.
  problems:
    - Why do swallows fly south from Britain in autumn? There are too few flying insects to eat in winter.
    - How does hibernating help a hedgehog to survive? It uses very little energy while food is scarce.
    - Why does a dormouse eat so much in autumn? It stores fat to live on while it hibernates.
  facts:
    - In a cold winter there are fewer insects, leaves and fruits to eat.
    - Keeping warm in cold weather takes extra energy from food.
    - A hibernating animal's body cools, and its heartbeat and breathing slow down.
    - A hibernating animal lives mainly on fat that it stored earlier.
    - Migration is a regular journey, usually with the seasons, to find food or a place to breed.
    - Hibernating and migrating are behaviours that help animals to survive.
  steps:
    - {question: "Are there more insects buzzing about in summer or in a frosty winter?", answer: "in summer", accepted: ["summer"], wrong: ["in winter"], smaller: "When do you see more flies and bees, on hot days or icy days?", why: "There are more insects in summer, so an insect eater finds very little food in winter."}
    - {question: "Which uses up your energy more slowly, running about or lying very still?", answer: "lying very still", accepted: ["lying still", "still", "resting"], wrong: ["running about"], smaller: "Which makes you hungry sooner, running about or resting?", why: "Lying still uses energy more slowly, so a resting animal's stores last much longer."}
    - {question: "When it is icy in Britain and warm in Africa, where would a bird find more flying insects?", answer: "in Africa", accepted: ["Africa", "the warm place"], wrong: ["in Britain"], smaller: "Do insects fly about more where it is warm or where it is icy?", why: "A bird finds more insects in warm Africa, so food can be plentiful in one place while it is scarce in another."}
  beliefs:
    - belief: Thinks that birds migrate only because they dislike the cold.
      said: ["birds leave just because they feel cold", "they go south for a holiday", "it has nothing to do with food"]
      counter: {question: "Tiny seed-eating sparrows stay through the cold while insect-catching swallows leave, so which one's food disappears in winter?", answer: "the swallows'", accepted: ["swallows", "swallow", "insects"], wrong: ["the sparrows'"], why: "The swallows' food disappears, and sparrows cope with the same cold, so food is the main reason to leave."}
    - belief: Thinks that animals hibernate because they are tired or lazy.
      said: ["they hibernate because they are tired", "hedgehogs are just lazy", "hibernating is just a long nap"]
      counter: {question: "Hedgehogs kept warm and well fed at rescue centres often stay active all winter, so is hibernating about tiredness or about cold and hunger?", answer: "cold and hunger", accepted: ["cold", "hunger", "food"], wrong: ["tiredness"], why: "Hibernating is about cold and hunger, since a warm, well-fed hedgehog can do without it."}
    - belief: Thinks that a hibernating animal uses no energy.
      said: ["it uses no energy when it hibernates", "its heart stops for the winter", "it doesnt need any food stored up"]
      counter: {question: "A dormouse is plump in autumn and thin when it wakes in spring, so has it used some energy or none?", answer: "some energy", accepted: ["some", "its fat", "a bit"], wrong: ["none"], why: "The dormouse has used some energy from its fat, so its body keeps working slowly all winter."}
    - belief: Thinks that all animals hibernate or migrate.
      said: ["all animals hibernate in winter", "all birds fly south", "no animals stay awake in winter"]
      counter: {question: "You can see robins and fresh fox tracks in the snow, so do all animals leave or hibernate in winter?", answer: "no", accepted: ["some stay", "not all"], wrong: ["yes"], why: "Robins and foxes stay active, so animals that can still find food need not leave or hibernate."}
    - belief: Thinks that migrating means moving away for good.
      said: ["migrating means leaving for ever", "the birds never come back", "migration is just moving house"]
      counter: {question: "Swallows leave a barn each autumn and nest there again each spring, so is their journey one way or there and back?", answer: "there and back", accepted: ["back", "a round trip", "both ways"], wrong: ["one way"], why: "The journey is there and back, because migration follows the seasons."}
  transfer: {question: "Bats in Britain eat flying insects and mostly stay all year, so do they probably hunt every winter night or hibernate?", answer: "hibernate", accepted: ["they hibernate", "rest"], wrong: ["hunt every night"], why: "The bats hibernate, because there are too few insects in winter to pay for the energy of hunting."}
  asked:
    - ["What is the difference between hibernating and migrating?", "A hibernating animal stays and slows its body down. A migrating animal travels to somewhere with better conditions."]
    - ["Is hibernating the same as sleeping?", "Hibernating is much deeper than sleep, because the body gets cold and the heart slows right down."]
    - ["Why don't hibernating animals starve?", "They live on stored fat, and their cold, slow bodies use it up very slowly."]
    - ["Why don't hibernating animals freeze?", "They shelter in nests, burrows or caves, and their bodies make extra heat if they get dangerously cold."]
    - ["Do hibernating animals ever wake up?", "Most hibernating mammals warm up and stir briefly from time to time, then cool down again."]
    - ["How do animals know when winter is coming?", "Shorter days and colder weather set off changes in their bodies."]
    - ["Which animals hibernate?", "Hedgehogs, dormice, bats and groundhogs hibernate, and many frogs, snakes and insects have a similar winter rest."]
    - ["Do bears hibernate?", "Many bears hibernate for months without eating, though their bodies cool by only a few degrees."]
    - ["Do squirrels hibernate?", "Red and grey squirrels stay active and eat food that they buried, but many ground squirrels hibernate."]
    - ["Can people hibernate?", "People cannot hibernate, because our bodies stop working properly if they get very cold."]
    - ["What should I do if I find a hibernating animal?", "Leave it covered and undisturbed, because waking uses up its fat. Tell an adult if it looks hurt."]
    - ["How do migrating birds find their way?", "Birds use the Sun, the stars, landmarks and the Earth's magnetic field."]
    - ["Why don't swallows stay in Africa all year?", "Northern summers have long days and plenty of insects, which is good for feeding chicks."]
    - ["How far do birds migrate?", "British swallows fly nearly ten thousand kilometres each way, and Arctic terns go much further."]
    - ["How do we know where birds go?", "Scientists put numbered rings or tiny trackers on birds and see where they turn up."]
    - ["Are birds the only animals that migrate?", "Many other animals migrate, including whales, salmon, wildebeest and monarch butterflies."]
    - ["Do animals have to learn to migrate?", "Some, such as cuckoos, migrate by instinct. Others, such as geese, learn the route from their parents."]
    - ["Is migrating dangerous for animals?", "Storms, hunger and predators kill many migrating animals, but staying without food would be riskier."]
  glossary:
    hibernate: To hibernate is to spend the winter in a deep rest, with the body cooled and slowed down.
    migrate: To migrate is to make a regular journey, usually with the seasons.
    scarce: Something is scarce when there is very little of it.
    instinct: An instinct is a behaviour that an animal does without having to learn it.
    behavioural adaptation: A behavioural adaptation is something that an animal does which helps it to survive.
    dormouse: A dormouse is a small, mouse-like animal with a furry tail.

- topic: How beaks and feet suit a bird's way of life
  idea: The shape of a bird's beak and feet works like a tool that suits its food and its home, so it is a clue to how the bird lives.
  problems:
    - A bird has a short, thick, strong beak. What does it probably eat? Hard seeds.
    - How do webbed feet help a duck? They push against more water when it swims.
    - A bird has a hooked beak and sharp, curved claws. How does it feed? It catches animals and tears up their meat.
  facts:
    - A short, thick beak is good for cracking seeds.
    - A long, thin beak can reach into mud, cracks or flowers.
    - A hooked beak tears meat, and sharp talons grip prey.
    - Webbed feet have a large surface for pushing against water.
    - Long legs let a bird wade while its body stays dry.
    - Birds inherit their beaks and feet, and cannot change them by trying.
  steps:
    - {question: "Which would crack a hard nut better, short, strong pliers or long, thin tweezers?", answer: "the pliers", accepted: ["pliers", "short", "strong"], wrong: ["the tweezers"], smaller: "Which would bend if you squeezed a nut hard, strong pliers or thin tweezers?", why: "Pliers crack a nut better, because a short, thick tool can squeeze hard without bending."}
    - {question: "Which would pull a bead out of a deep, narrow crack, fat pliers or long, thin tweezers?", answer: "the tweezers", accepted: ["tweezers", "long", "thin"], wrong: ["the pliers"], smaller: "Which would fit into a narrow crack, something fat or something thin?", why: "Tweezers reach the bead, so a shape that is poor for one job can be best for another."}
    - {question: "Which pushes you through water faster, bare feet or wide flippers?", answer: "wide flippers", accepted: ["flippers"], wrong: ["bare feet"], smaller: "Which would you row a boat with, a thin stick or a wide paddle?", why: "Flippers push you faster, because a wide surface pushes against more water."}
  beliefs:
    - belief: Thinks that the biggest beak is always best.
      said: ["a bigger beak is always better", "the strongest beak can get any food", "one beak is best for everything"]
      counter: {question: "Which can reach nectar deep in a narrow flower, an eagle's big beak or a hummingbird's thin one?", answer: "the hummingbird's", accepted: ["hummingbird", "thin"], wrong: ["the eagle's"], why: "The hummingbird's thin beak reaches the nectar, so the best beak depends on the food."}
    - belief: Thinks that a bird's beak changes to fit the food it eats.
      said: ["its beak changed shape from eating seeds", "the bird grows the beak it needs", "beaks get longer by reaching"]
      counter: {question: "If a hen is fed only fish, does she grow a heron's long beak or keep her own?", answer: "keep her own", accepted: ["keep", "her own", "stays the same"], wrong: ["grow a long beak"], why: "The hen keeps her own beak, because its shape is inherited and does not change to fit her meals."}
    - belief: Thinks that all birds eat the same food.
      said: ["all birds eat worms", "all birds eat seeds", "beak shape has nothing to do with food"]
      counter: {question: "Would an owl come to a garden for the seeds on a bird table or for the mice beneath it?", answer: "the mice", accepted: ["mice"], wrong: ["the seeds"], why: "An owl would come for the mice, so different birds eat very different foods."}
    - belief: Thinks that webbed feet are what make a bird float.
      said: ["webbed feet make ducks float", "the webs stop it sinking", "webbed feet are to keep it warm"]
      counter: {question: "A duck asleep on a pond keeps floating with its feet tucked up, so are the feet for floating or for paddling?", answer: "for paddling", accepted: ["paddling", "swimming", "pushing"], wrong: ["for floating"], why: "The feet are for paddling, because the duck floats just as well without using them."}
    - belief: Thinks that birds chew with teeth.
      said: ["birds chew seeds with their teeth", "it needs sharp teeth to eat meat", "the teeth are inside the beak"]
      counter: {question: "When a pigeon pecks up a crumb, does it chew it or swallow it whole?", answer: "swallow it whole", accepted: ["swallow", "whole"], wrong: ["chew it"], why: "A pigeon swallows the crumb whole, because birds have no teeth and their beaks do the gathering."}
  transfer: {question: "A bird has long legs and a very long, thin beak, so does it probably crack nuts in trees or find worms in wet mud?", answer: "find worms in mud", accepted: ["worms", "mud", "wet mud"], wrong: ["crack nuts"], why: "It probably finds worms in mud, because long legs suit wading and a long, thin beak reaches deep."}
  asked:
    - ["Why do birds have different beaks?", "Different beaks suit different foods, just as different tools suit different jobs."]
    - ["How did birds get beaks that suit their food?", "Birds born with better-suited beaks fed better and raised more chicks, which inherited those beaks, over many generations."]
    - ["Why is a thick beak good for seeds?", "A short, thick beak can squeeze very hard without breaking, so it cracks tough shells."]
    - ["Why do eagles have hooked beaks?", "A hook digs into meat and tears off pieces small enough to swallow."]
    - ["Why do hummingbirds have long, thin beaks?", "A long, thin beak lets a hummingbird's tongue reach nectar deep inside flowers."]
    - ["Why do ducks have flat beaks?", "Many ducks use their wide beaks, with comb-like edges, to strain small food from water."]
    - ["Why does a parrot have a hooked beak if it eats nuts?", "A parrot's thick, curved beak cracks nuts, peels fruit and helps it to climb."]
    - ["What is a beak made of?", "A beak is light bone covered in keratin, a tough material like that in your fingernails."]
    - ["How do birds chew without teeth?", "A strong part of a bird's stomach, called the gizzard, grinds up its food."]
    - ["How do webbed feet help a bird to swim?", "Skin between the toes spreads out like a paddle and pushes more water backwards."]
    - ["Why don't all birds have webbed feet?", "Webbed feet are clumsy for gripping twigs or prey, so they mainly help birds that swim."]
    - ["Why do herons have long legs?", "Long legs let a heron wade after fish while its feathers stay dry."]
    - ["What are talons for?", "Talons are sharp, curved claws that a hunting bird uses to catch and hold its prey."]
    - ["How does a woodpecker cling to a tree?", "Most woodpeckers grip with two toes forwards and two backwards, and lean on a stiff tail."]
    - ["What is special about Darwin's finches?", "Darwin's finches came from one kind of ancestor, and evolved different beaks for different foods on the Galapagos Islands."]
    - ["Can a bird eat food that its beak does not suit?", "Many birds can eat other foods, but more slowly, which matters most when food is short."]
    - ["What happens if a bird's food runs out?", "The bird must find other food that its beak can manage, or move away, or it may starve."]
    - ["Is a bill the same as a beak?", "Bill and beak are two words for the same thing."]
  glossary:
    adaptation: An adaptation is an inherited feature that helps a living thing to survive and breed.
    talon: A talon is a sharp, curved claw of a hunting bird.
    webbed: Webbed feet have skin stretched between the toes.
    wade: To wade is to walk through shallow water.
    nectar: Nectar is a sugary liquid made by flowers.
    pliers: Pliers are a tool with short, strong jaws for gripping.

- topic: Dominant and recessive genes
  idea: Offspring get one copy of a gene from each parent, and a recessive version shows only when there is no dominant version to hide it.
  problems:
    - Two black rabbits have a brown baby. How is that possible? Each parent carried a hidden recessive allele for brown fur.
    - In peas, tall (T) is dominant to short (t). What does a Tt plant look like? Tall.
    - Two Tt pea plants are crossed. What is the chance that a seedling is short? One in four, or 25 per cent.
  facts:
    - An animal or plant usually has two copies of each gene, one from each parent.
    - Different versions of a gene are called alleles.
    - A dominant allele shows its effect even when there is only one copy.
    - A recessive allele shows its effect only when both copies are recessive.
    - A parent passes on one of its two copies, and each is equally likely.
    - Two parents that each carry one hidden recessive allele have a one in four chance of each offspring showing it.
  steps:
    - {question: "A baby rabbit gets one copy of a fur colour gene from each parent, so how many copies does it have?", answer: "2", accepted: ["two"], wrong: ["1", "4"], smaller: "What is one from the mother plus one from the father?", why: "The baby has two copies, and they need not carry the same instruction."}
    - {question: "In rabbits, a copy for black fur hides a copy for brown, so what colour is a rabbit with one of each?", answer: "black", accepted: ["it is black"], wrong: ["brown", "patchy"], smaller: "If black hides brown, which colour do you see?", why: "The rabbit is black, so an animal can carry an instruction that does not show."}
    - {question: "Two coins can land heads-heads, heads-tails, tails-heads or tails-tails, so how many of those four ways have no heads at all?", answer: "1", accepted: ["one", "one in four", "a quarter"], wrong: ["2", "3"], smaller: "Which of those ways is all tails?", why: "Just one of the four ways has no heads, and two parents' copies pair up by chance in the same way."}
  beliefs:
    - belief: Thinks that offspring can only show what a parent shows.
      said: ["two black rabbits can only have black babies", "if the parents dont show it they cant pass it on", "the brown one must have different parents"]
      counter: {question: "A black rabbit carries one copy for black and one hidden copy for brown, so could it pass on the brown copy?", answer: "yes", accepted: ["it could"], wrong: ["no"], why: "The black rabbit could pass on its brown copy, because a hidden copy is still there."}
    - belief: Thinks that the two alleles always blend.
      said: ["tall and short makes medium", "the genes mix to make something in between", "one of each gives half and half"]
      counter: {question: "Mendel crossed pure tall peas with short ones and every seedling grew tall, so did the heights blend or did one hide the other?", answer: "one hid the other", accepted: ["hid", "hide", "tall hid short"], wrong: ["they blended"], why: "Tall hid short, so two versions of a gene do not have to blend."}
    - belief: Thinks that dominant means stronger, better or more common.
      said: ["dominant means its better", "dominant genes are always the most common", "the dominant one is the healthy one"]
      counter: {question: "Having extra toes is dominant in cats, so do most cats that you see have extra toes?", answer: "no", accepted: ["hardly any", "it is rare"], wrong: ["yes"], why: "Most cats have no extra toes, so dominant only means that one copy shows, and does not mean common."}
    - belief: Thinks that one in four means exactly one of every four offspring.
      said: ["if they have four babies one has to be brown", "the fourth one will be short", "they had a brown one so the next cant be"]
      counter: {question: "If a coin lands heads once, must it land tails next time or could it be either?", answer: "it could be either", accepted: ["either", "both"], wrong: ["it must be tails"], why: "The coin could land either way, and each baby likewise gets a fresh chance whatever came before."}
    - belief: Thinks that a dominant allele destroys the recessive one.
      said: ["the dominant gene gets rid of the other one", "the recessive gene disappears", "a hidden gene is gone for ever"]
      counter: {question: "Short pea plants vanish for one generation and turn up again in the next, so was the instruction for short destroyed or hidden?", answer: "hidden", accepted: ["just hidden", "carried"], wrong: ["destroyed"], why: "The instruction was hidden, because it could not have come back if it had been destroyed."}
  transfer: {question: "Brown fur is recessive in rabbits, so can two brown rabbits pass on a hidden copy for black?", answer: "no", accepted: ["they cannot", "they have none"], wrong: ["yes"], why: "Brown rabbits have no black copy to pass on, because even one would have made them black."}
  asked:
    - ["What is the difference between dominant and recessive?", "A dominant allele shows with just one copy. A recessive allele needs two copies to show."]
    - ["What is the difference between a gene and an allele?", "A gene is an instruction for something, such as fur colour. An allele is one version of it, such as black or brown."]
    - ["Why do we have two copies of each gene?", "One copy comes from the mother's egg and one from the father's sperm."]
    - ["Why does one allele hide another?", "Often the dominant allele makes something, such as a colouring, and the recessive one does not. One working copy makes enough."]
    - ["What do the capital and small letters mean in genetics?", "A capital letter stands for the dominant allele, and the same letter in small form stands for the recessive one."]
    - ["What is a Punnett square?", "A Punnett square is a grid that shows every way that two parents' alleles can pair up."]
    - ["How do I fill in a Punnett square?", "Write one parent's two letters along the top and the other's down the side, then copy one from each into every box."]
    - ["Why is the chance one in four for two carriers?", "There are four equally likely pairings, and only one of them has the recessive allele from both parents."]
    - ["What is a carrier?", "A carrier has one hidden recessive allele, and can pass it on without showing it."]
    - ["Is Tt the same as tT?", "Tt and tT mean the same, with one dominant and one recessive allele. We usually write the capital first."]
    - ["Is a TT pea plant taller than a Tt one?", "TT and Tt pea plants look equally tall, because one dominant allele is enough."]
    - ["What is the difference between genotype and phenotype?", "Genotype is the alleles that something has, such as Tt. Phenotype is the feature that shows, such as being tall."]
    - ["Are the father's genes the dominant ones?", "Either parent can pass on a dominant allele. Being dominant depends on the allele and not on who gave it."]
    - ["Are recessive genes bad?", "Recessive alleles are not bad in themselves. Many are harmless, such as the one for brown fur in rabbits."]
    - ["Can two blue-eyed parents have a brown-eyed child?", "Two blue-eyed parents sometimes do have a brown-eyed child, because eye colour depends on many genes."]
    - ["Is every feature dominant or recessive?", "Most features, such as human height, depend on many genes and on the environment, so they follow no simple rule."]
    - ["Who discovered dominant and recessive inheritance?", "Gregor Mendel worked it out in the 1850s and 1860s by breeding thousands of pea plants."]
    - ["How can you tell if an animal carries a hidden allele?", "You cannot tell by looking, but a DNA test or the features of its young can show it."]
  glossary:
    allele: An allele is one version of a gene.
    dominant: A dominant allele shows its effect even when there is only one copy.
    recessive: A recessive allele shows its effect only when both copies are recessive.
    gene: A gene is a section of DNA that carries an instruction and can be passed to offspring.
    genotype: A genotype is the set of alleles that a living thing has.
    phenotype: A phenotype is the feature that a living thing shows.
    homozygous: Homozygous means having two matching alleles of a gene.
    heterozygous: Heterozygous means having two different alleles of a gene.
    cross: To cross two plants or animals is to breed them together.

- topic: Continuous and discontinuous variation
  idea: Some features can take any value within a range, while others fall into separate groups with nothing in between.
  problems:
    - "Which shows continuous variation: blood group, height or whether a pea is round or wrinkled? Height."
    - Why is blood group an example of discontinuous variation? Everyone fits one of a few separate groups.
    - A graph of pupils' heights is tallest in the middle. What does this show? Most pupils are near the average height.
  facts:
    - Variation means the differences between members of one species.
    - Continuous variation can take any value in a range, as height and mass do.
    - Discontinuous variation falls into separate groups, as blood groups do.
    - Continuous variation usually depends on many genes and on the environment.
    - Discontinuous variation often depends on one gene or a few.
    - Separate groups are shown on a bar chart, and continuous measurements on a histogram.
  steps:
    - {question: "One child is 140 centimetres tall and another is 141, so could a third child's height be in between?", answer: "yes", accepted: ["it could", "140.5"], wrong: ["no"], smaller: "Is 140 and a half between 140 and 141?", why: "A third child could be in between, because height changes smoothly with no gaps."}
    - {question: "Everyone's blood is in group A, B, AB or O, so could someone's group be a quarter of the way from A to O?", answer: "no", accepted: ["it could not", "nothing in between"], wrong: ["yes"], smaller: "If there are only four boxes to tick, can you tick between the boxes?", why: "Nobody is part of the way from A to O, because blood groups are separate with nothing between."}
    - {question: "Which do you find by measuring along a scale, the length of a cat's tail or whether the cat has stripes?", answer: "the length", accepted: ["length", "tail", "tail length"], wrong: ["whether it has stripes"], smaller: "Which needs a ruler, a length or a yes-or-no answer?", why: "You measure length along a scale, so measuring or sorting is a clue to which kind of difference you have."}
  beliefs:
    - belief: Thinks that continuous means that a feature keeps changing.
      said: ["continuous means it keeps changing", "height is continuous because you keep growing", "adults stop growing so its discontinuous"]
      counter: {question: "Grown-ups have stopped growing, so do they come in just a few fixed heights or every height in between too?", answer: "every height in between", accepted: ["every height", "in between", "any height"], wrong: ["a few fixed heights"], why: "Grown-ups come in every height in between, so continuous is about the range of values and not about growing."}
    - belief: Thinks that putting measurements into groups makes them discontinuous.
      said: ["height is discontinuous because you are tall or short", "its in bars so its discontinuous", "you can put it in groups so its not continuous"]
      counter: {question: "If a whole school lines up by height, is there one big jump from short to tall or a gradual slope?", answer: "a gradual slope", accepted: ["gradual", "slope", "smooth"], wrong: ["one big jump"], why: "The line makes a gradual slope, so groups such as tall and short are just labels that we choose."}
    - belief: Thinks that variation only means differences between species.
      said: ["variation is like cats being different from dogs", "people dont have variation because we are one species", "animals of one kind dont vary"]
      counter: {question: "Everyone in your class is one species, so are their hands all the same size or different sizes?", answer: "different sizes", accepted: ["different"], wrong: ["the same size"], why: "Their hands are different sizes, so there is variation within one species."}
    - belief: Thinks that every value in a range is equally common.
      said: ["theres the same number of every height", "very tall is as common as medium", "the graph should be flat"]
      counter: {question: "Among the adults in a busy street, do you see more who are extremely tall or more of middling height?", answer: "middling height", accepted: ["middling", "medium", "average"], wrong: ["extremely tall"], why: "You see more of middling height, so values near the middle are the most common."}
    - belief: Thinks that continuous features cannot be inherited.
      said: ["continuous means its only from the environment", "only discontinuous things are inherited", "height has nothing to do with genes"]
      counter: {question: "Fed equally well, will a Great Dane puppy and a tiny terrier puppy grow to the same height or different heights?", answer: "different heights", accepted: ["different"], wrong: ["the same height"], why: "They grow to different heights on equally good food, so genes affect height too."}
  transfer: {question: "The leaves on a bush can be any length from three to nine centimetres, so is leaf length continuous or discontinuous?", answer: "continuous", accepted: ["continuous variation"], wrong: ["discontinuous"], why: "Leaf length is continuous, because a leaf can be any length within the range."}
  asked:
    - ["What is the difference between continuous and discontinuous variation?", "Continuous variation can be any value in a range. Discontinuous variation has separate groups with nothing between."]
    - ["How do I tell if a feature is continuous?", "Ask whether there can always be a value between two others. Things that you measure, such as length, usually are continuous."]
    - ["What are some examples of continuous variation?", "Height, mass, hand span and leaf length all show continuous variation."]
    - ["What are some examples of discontinuous variation?", "Blood group in people, and round or wrinkled seeds in peas, show discontinuous variation."]
    - ["Why is height continuous?", "Many genes each add or take away a little height, and food and health add more small differences."]
    - ["What is a blood group?", "A blood group is a type of blood, set by tiny markers on your red blood cells."]
    - ["Is blood group AB halfway between A and B?", "AB is a separate group, whose red cells carry both the A marker and the B marker."]
    - ["Can diet change my blood group?", "Diet cannot change your blood group, because it is set by your genes."]
    - ["Is eye colour continuous or discontinuous?", "School books often count eye colour as discontinuous, using groups such as blue and brown, but real eyes come in many shades between."]
    - ["Is shoe size continuous or discontinuous?", "Shoe size goes up in fixed steps, so it is discontinuous, although foot length is continuous."]
    - ["Is skin colour continuous?", "Skin colour is continuous, with every shade from very light to very dark."]
    - ["Is tongue rolling discontinuous?", "School books often count tongue rolling as discontinuous, though some people can partly do it or learn it."]
    - ["Which graph do I use for discontinuous variation?", "Use a bar chart with gaps between the bars, because the groups are separate."]
    - ["Why do the bars touch on a height graph?", "The bars touch because each range of heights runs straight on into the next."]
    - ["Why is a height graph shaped like a bell?", "Most people get a mix of things that make them taller and shorter, so they end up near the middle."]
    - ["Why measure lots of people to study variation?", "A small group may be unusually tall or short by chance, so a big one shows the pattern better."]
    - ["What causes variation?", "Variation is caused by different genes, different environments or both."]
    - ["Is it bad to be different from the average?", "Being above or below average is normal, and healthy people come in a wide range of shapes and sizes."]
  glossary:
    variation: Variation means the differences between living things of the same kind.
    continuous: A continuous feature can take any value within a range.
    discontinuous: A discontinuous feature falls into separate groups with nothing in between.
    histogram: A histogram is a chart with touching bars that shows how many measurements fall in each range.
    range: A range is the spread of values from the smallest to the largest.
    blood group: A blood group is a type of blood, such as A, B, AB or O.

- topic: What makes a species
  idea: Living things are usually counted as one species if they can breed together and their young can have young too, however different they look.
  problems:
    - A horse and a donkey can have a mule. Why are they different species? Mules are almost always infertile.
    - Poodles and Labradors look very different. Why are they one species? They can breed and have fertile puppies.
    - How could scientists find out if two similar beetles are one species? See whether they produce fertile offspring together.
  facts:
    - Members of one species can usually breed together and have fertile offspring.
    - Fertile means able to have young.
    - Members of one species can look very different from each other.
    - Different species can look very alike.
    - A hybrid has parents of two different species, and many animal hybrids are infertile.
    - Each species has a two-word scientific name, such as Homo sapiens for humans.
  steps:
    - {question: "A poodle and a Labrador look very different, but can they have puppies together?", answer: "yes", accepted: ["they can", "labradoodles"], wrong: ["no"], smaller: "A labradoodle has a Labrador parent and a poodle parent, so can those two have puppies?", why: "A poodle and a Labrador can have puppies, so looking different need not stop two animals from breeding."}
    - {question: "A cat and a rabbit are both small and furry, but can they have babies together?", answer: "no", accepted: ["they cannot"], wrong: ["yes"], smaller: "Have you ever met a real animal that is half cat and half rabbit?", why: "A cat and a rabbit cannot have babies together, so sharing a few features is not enough."}
    - {question: "A horse and a donkey can have a mule, but mules cannot normally have foals, so does that family line carry on or stop?", answer: "stop", accepted: ["it stops", "ends"], wrong: ["carry on"], smaller: "If a mule has no babies, will it have any grandchildren?", why: "The family line stops with the mule, so having a baby together is not the whole test."}
  beliefs:
    - belief: Thinks that animals that look different must be different species.
      said: ["they look different so they are different species", "each dog breed is its own species", "same species have to look the same"]
      counter: {question: "A bright peacock and a brown peahen look very different and have chicks together, so are they one kind of bird or two?", answer: "one kind", accepted: ["one", "1", "the same"], wrong: ["two"], why: "They are one kind of bird, so members of a species can look very different."}
    - belief: Thinks that animals that look alike must be one species.
      said: ["they look the same so they are the same species", "all small brown birds are one species", "you can always tell by looking"]
      counter: {question: "A hoverfly looks like a wasp, but is a kind of fly, so can looks alone prove that two animals are the same kind?", answer: "no", accepted: ["they cannot"], wrong: ["yes"], why: "Looks alone cannot prove it, because different species can look very alike."}
    - belief: Thinks that having any offspring makes two animals one species.
      said: ["they had a baby so they are the same species", "horses and donkeys are one species", "any baby counts"]
      counter: {question: "If a farm kept only mules, which cannot breed, would it have more mules in fifty years or none?", answer: "none", accepted: ["0", "zero", "no mules"], wrong: ["more"], why: "The farm would have none, so horses and donkeys cannot merge into one lasting kind."}
    - belief: Thinks that big groups such as birds or fish are species.
      said: ["birds are a species", "fish is one species", "insects are all the same species"]
      counter: {question: "A robin and an ostrich are both birds, so could they have chicks together?", answer: "no", accepted: ["they could not"], wrong: ["yes"], why: "A robin and an ostrich could not have chicks, so birds are a big group made of many species."}
    - belief: Thinks that any two animals can breed together.
      said: ["any two animals can have babies", "you can mix any animals", "a cat and a dog could have babies"]
      counter: {question: "Cats and dogs have shared homes for thousands of years, so how many half-cat, half-dog babies have been born?", answer: "none", accepted: ["0", "zero"], wrong: ["lots", "a few"], why: "None have been born, because very different species cannot have young together."}
  transfer: {question: "Two groups of frogs have different colours but breed together in the wild, and their young breed well too, so are they probably one species or two?", answer: "one species", accepted: ["one", "1", "the same"], wrong: ["two"], why: "They are probably one species, because they breed together and have fertile young despite their colours."}
  asked:
    - ["What is a species?", "A species is one kind of living thing, whose members can usually breed together and have young that can breed too."]
    - ["What does fertile mean?", "Fertile means able to have young, and infertile means unable to."]
    - ["What is a mule?", "A mule is the young of a male donkey and a female horse."]
    - ["Why can't mules have babies?", "A mule's horse and donkey chromosomes do not pair up properly, so it almost never makes working eggs or sperm."]
    - ["Is a mule a species?", "A mule is a hybrid and not a species, because mules cannot breed to make more mules."]
    - ["Why are all dogs one species?", "All dogs come from the same ancestors, and different breeds can have puppies that are able to breed."]
    - ["What is the difference between a breed and a species?", "A breed is a type that people have bred within one species, such as poodles among dogs."]
    - ["Are all humans one species?", "All people alive today belong to one species, called Homo sapiens."]
    - ["Are lions and tigers the same species?", "Lions and tigers are different species. They have had cubs together in captivity, but the male cubs are infertile."]
    - ["Why can't a cat and a dog have babies?", "Their genes and chromosomes are too different to work together to build a baby."]
    - ["Is an animal that cannot have babies still in its species?", "An animal that cannot have young still belongs to its parents' species. The breeding test is about whole groups."]
    - ["Does the breeding test always work?", "The test does not always work. Some close species have fertile young together, and bacteria do not breed in pairs at all."]
    - ["How do scientists tell species apart without breeding them?", "Scientists compare bodies, behaviour and DNA."]
    - ["How do we know the species of a fossil?", "Scientists compare the shapes of its bones or shell with others, and sometimes disagree."]
    - ["Do plants have species?", "Plants have species too, such as the common daisy and the English oak."]
    - ["Why do species have Latin names?", "One scientific name is used all over the world, while everyday names change from place to place."]
    - ["Where do new species come from?", "New species usually form when groups are kept apart and change over many generations, until they no longer breed together."]
    - ["Are new species still being found?", "Scientists name thousands of new species every year, many of them insects."]
  glossary:
    species: A species is one kind of living thing, whose members can usually breed with each other.
    fertile: Fertile means able to have young.
    infertile: Infertile means unable to have young.
    hybrid: A hybrid is the offspring of two different species.
    offspring: Offspring are the young of a living thing.
    breed: To breed is to produce young, and a breed is a type of animal within a species.
    chromosome: A chromosome is a long, coiled thread of DNA that carries many genes.

- topic: How similar bodies show a common ancestor
  idea: Species that share the same pattern of bones or very similar DNA inherited it from a common ancestor, and more shared detail usually means a closer relationship.
  problems:
    - A human arm, a bat's wing and a whale's flipper have the same pattern of bones. What does this suggest? They share a common ancestor.
    - Why do some whales have tiny hip bones? Their ancestors had back legs.
    - Species A's DNA is more like B's than C's. Which is A's closer relative? Species B.
  facts:
    - Living things inherit their body plan from their ancestors.
    - Arms, wings and flippers of mammals are built from the same set of bones in different shapes.
    - A common ancestor is an earlier species that two or more later species are descended from.
    - Closely related species usually have more similar DNA than distant ones.
    - Some animals have small leftover parts that were larger in their ancestors.
    - Animals that are not close relatives can look alike outside because they live in similar ways.
  steps:
    - {question: "Two cousins have the same unusual chin as their grandmother, so did they copy it or inherit it?", answer: "inherit it", accepted: ["inherit", "inherited", "genes"], wrong: ["copy it"], smaller: "Can you change your chin by copying someone?", why: "The cousins inherited the chin, so a shared feature can point back to a shared relative."}
    - {question: "Your arm has one bone, then two, then a wrist and fingers, and so does a whale's flipper, so is the pattern the same or different?", answer: "the same", accepted: ["same"], wrong: ["different"], smaller: "If both go one bone, two bones, wrist, fingers, do they match?", why: "The pattern is the same, even though an arm and a flipper do very different jobs."}
    - {question: "Who usually shares more features, close relatives or very distant ones?", answer: "close relatives", accepted: ["close"], wrong: ["very distant ones"], smaller: "Who usually looks more alike, two sisters or two strangers?", why: "Close relatives usually share more, so the amount that matches is a clue to how close a family link is."}
  beliefs:
    - belief: Thinks that one modern species came from another modern species.
      said: ["humans came from chimps", "whales evolved from bats", "one of them turned into the other"]
      counter: {question: "You and a cousin share a grandmother, so did you come from your cousin or did you both come from her family?", answer: "both from her family", accepted: ["both", "grandmother", "her family"], wrong: ["from my cousin"], why: "You both came from her family, and related species likewise share an ancestor without one coming from the other."}
    - belief: Thinks that limbs have the same bones because they do the same job.
      said: ["the bones are the same because they do the same thing", "they all need those bones to move", "its the only way to build a limb"]
      counter: {question: "A bat flies with its front limbs and a mole digs with its own, so are those matching bones doing the same job or different jobs?", answer: "different jobs", accepted: ["different"], wrong: ["the same job"], why: "The bones do different jobs, so the job cannot explain why their pattern matches."}
    - belief: Thinks that looking alike outside always means closely related.
      said: ["sharks and dolphins are close relatives because they look alike", "anything with wings is related", "same shape means same family"]
      counter: {question: "A dolphin is shaped like a shark but has lungs and makes milk, so is it more like a shark or a cow inside?", answer: "a cow", accepted: ["cow"], wrong: ["a shark"], why: "A dolphin is more like a cow inside, so outside shape can mislead you about relatives."}
    - belief: Thinks that matching bones are just a coincidence.
      said: ["its just a coincidence", "they have the same bones by chance", "it doesnt mean anything"]
      counter: {question: "Two long stories match line after line, with a few words changed, so is that probably luck or did they come from one original?", answer: "from one original", accepted: ["original", "copied", "the same story"], wrong: ["luck"], why: "They probably came from one original, because so many matching details are very unlikely by luck."}
    - belief: Thinks that a species' ancestors always looked just like it.
      said: ["whales have always lived in the sea", "animals have always been the same", "their ancestors looked just like them"]
      counter: {question: "Fossils of early whales have four legs, so did whales' ancestors look the same as whales today or different?", answer: "different", accepted: ["they had legs", "not the same"], wrong: ["the same"], why: "Whales' ancestors looked different, so a family line can change greatly over millions of years."}
  transfer: {question: "Some snakes have tiny leg bones hidden near their tails, so did their distant ancestors probably have legs or no legs?", answer: "legs", accepted: ["had legs", "they had legs"], wrong: ["no legs"], why: "Their ancestors probably had legs, because the tiny bones are leftovers inherited from them."}
  asked:
    - ["What is a common ancestor?", "A common ancestor is an earlier kind of living thing that two or more later kinds are descended from."]
    - ["Why do whales have finger bones?", "Whales inherited finger bones from ancestors that walked on land, and those bones now stiffen their flippers."]
    - ["Which bones are the same in an arm, a wing and a flipper?", "Each has one upper bone, two lower bones, small wrist bones and then finger bones."]
    - ["Why do the same bones have different shapes?", "Over many generations, natural selection favoured shapes that suited flying, swimming, digging or grasping."]
    - ["Am I related to a whale?", "You and a whale are very distant relatives, descended from small mammals that lived in the time of the dinosaurs."]
    - ["What did the ancestor of all mammals look like?", "Fossils suggest that early mammals were small, furry insect eaters, a bit like shrews."]
    - ["Is the common ancestor of whales and bats still alive?", "That ancestor died out many millions of years ago, but its descendants live on."]
    - ["How do we know that whales' ancestors walked?", "Fossils show early whales with four legs, and later ones with smaller and smaller back legs."]
    - ["Are a whale's hip bones useless?", "A whale's hip bones are no use for walking, but they still anchor some muscles."]
    - ["How does DNA show that animals are related?", "DNA is copied with small changes in each generation, so close relatives have fewer differences than distant ones."]
    - ["Which animals are our closest relatives?", "Chimpanzees and bonobos are our closest living relatives, with DNA very like ours."]
    - ["Do people have leftover body parts?", "Your tailbone is a leftover from distant ancestors that had tails."]
    - ["Why do sharks and dolphins look alike if they are not close relatives?", "A smooth, pointed shape suits fast swimming, so it evolved separately in each."]
    - ["Is an insect's wing like a bat's wing?", "An insect's wing has no bones and evolved separately, so it shares only its job with a bat's wing."]
    - ["Why do the embryos of different animals look alike?", "Vertebrates inherited the same early steps of growth from a common ancestor, so their embryos start out similar."]
    - ["Are birds related to dinosaurs?", "Birds are descended from small meat-eating dinosaurs, and fossils show matching bones and feathers."]
    - ["How do I read an evolutionary tree?", "Each fork stands for a common ancestor. Species whose branches split more recently are closer relatives."]
    - ["Are all living things related?", "The evidence shows that all known living things are related, because they all use DNA and nearly the same code."]
  glossary:
    ancestor: An ancestor is a relative from long ago that a living thing is descended from.
    common ancestor: A common ancestor is an earlier species that two or more later species are descended from.
    descended: To be descended from something is to come from it through parents and their young.
    homologous: Homologous body parts share a pattern because they were inherited from a common ancestor.
    vestigial: A vestigial part is a small leftover of something that was larger or more useful in ancestors.
    limb: A limb is an arm, a leg, a wing or a flipper.
    embryo: An embryo is a living thing at a very early stage, before birth or hatching.
    DNA: DNA is the long, thin chemical in cells that genes are made of.
