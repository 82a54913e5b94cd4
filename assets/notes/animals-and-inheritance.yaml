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
    - {question: "Which gets bigger as the months pass, a kitten or a toy cat?", answer: the kitten, accepted: [kitten, the real cat], wrong: [the toy, both], smaller: "Which could become a full-size cat, a kitten or a toy cat?"}
    - {question: "What must a kitten be given every day, besides water, that a toy cat never needs?", answer: food, accepted: [meat, milk, meals], wrong: [batteries], smaller: "What does a hungry kitten want?"}
    - {question: "Which can make more of its own kind, an oak tree or a lamp post?", answer: the oak tree, accepted: [oak, the tree], wrong: [the lamp post, neither], smaller: "Which drops acorns, an oak tree or a lamp post?"}
  beliefs:
    - belief: Thinks that anything that moves is alive.
      said: [if it moves it is alive, rivers are alive because they move]
      counter: {question: "A wind-up toy walks across a table, so is it living or non-living?", answer: non-living, accepted: [not living, not alive], wrong: [living]}
    - belief: Thinks that plants are not alive.
      said: [plants are not alive because they do not move, only animals are living things]
      counter: {question: "What happens in the end to a pot plant that is never watered?", answer: it dies, accepted: [dies, it wilts, it dries up], wrong: [nothing, it grows]}
    - belief: Thinks that anything that grows is alive.
      said: ["anything that grows is alive", "fire is alive because it grows"]
      counter: {question: "An icicle grows longer every night, so is it living or non-living?", answer: "non-living", accepted: ["not living", "not alive"], wrong: ["living"]}
  transfer: {question: "A robot can walk and sense light but has no cells and cannot grow or have young, so is it living or non-living?", answer: non-living, accepted: [not living, not alive], wrong: [living]}
  asked:
    - ["Is fire alive?", "Fire spreads and uses fuel, but it is not alive, as it has no cells and passes no genes on."]
    - ["Is a seed alive?", "A healthy seed holds a tiny living plant that is resting."]
    - ["Is an animal alive if it cannot have babies?", "An animal that cannot have young is still alive, because its cells carry out the other life processes."]
    - ["What does MRS GREN stand for?", "MRS GREN stands for movement, respiration, sensitivity, growth, reproduction, excretion and nutrition."]
    - ["Are viruses alive?", "Many scientists do not count viruses as alive, because viruses have no cells and can only be copied inside the cells of living things."]
  glossary:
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
    - {question: "What are the hard bumps down the middle of your back made of?", answer: bone, accepted: [bones, spine, backbone], wrong: [fat, skin], smaller: "Which feels hard under your skin, bone or fat?"}
    - {question: "Which has a row of bones along its back, a salmon or a jellyfish?", answer: the salmon, accepted: [salmon], wrong: [the jellyfish, both], smaller: "Which would leave bones on a dinner plate, a salmon or a jellyfish?"}
    - {question: "Is the hard part of a crab on the inside or the outside of its body?", answer: the outside, accepted: [outside, out], wrong: [the inside], smaller: "Does a crab wear its shell on the inside or the outside?"}
  beliefs:
    - belief: Thinks that bendy animals have no backbone.
      said: [snakes have no backbone because they are bendy, an animal with a backbone cannot curl up]
      counter: {question: "A cat has a backbone, so when it sleeps must it lie straight or can it curl up?", answer: it can curl up, accepted: [curl up, curl], wrong: [it must lie straight]}
    - belief: Thinks that any hard animal is a vertebrate.
      said: [crabs are vertebrates because they are hard, a shell counts as a backbone]
      counter: {question: "Is the body inside a snail's hard shell bony or soft?", answer: soft, accepted: [squishy, not bony], wrong: [bony]}
    - belief: Thinks that fish have no backbone.
      said: ["fish are invertebrates", "only land animals have a backbone"]
      counter: {question: "When a whole fish has been eaten, is there a long row of bones down its middle or no bones at all?", answer: "a row of bones", accepted: ["row", "backbone", "spine"], wrong: ["no bones"]}
  transfer: {question: "An octopus is large and clever but has no bones, so is it a vertebrate or an invertebrate?", answer: an invertebrate, accepted: [invertebrate], wrong: [a vertebrate]}
  asked:
    - ["Are humans vertebrates?", "Humans are vertebrates, because we have a backbone."]
    - ["Is a tortoise a vertebrate?", "A tortoise is a vertebrate, with a backbone joined to the inside of its shell."]
    - ["Do sharks have a backbone?", "Sharks have a backbone made of tough, bendy cartilage, so they are vertebrates."]
    - ["How does a worm keep its shape?", "A worm's muscles squeeze against liquid inside its body, which keeps it firm."]
    - ["Are all invertebrates small?", "Many invertebrates are small, but a giant squid can be longer than a van."]
  glossary:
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
    - {question: "What do newborn puppies, lambs and kittens all feed on?", answer: milk, accepted: [their mother's milk], wrong: [grass, meat], smaller: "What does a baby drink from its mother?"}
    - {question: "What covers the body of a mouse but not a robin or a goldfish?", answer: fur, accepted: [hair], wrong: [feathers, scales], smaller: "Does a mouse have fur or feathers?"}
    - {question: "What does a whale come up to the surface to get?", answer: air, accepted: [oxygen, a breath, to breathe], wrong: [water, sunlight], smaller: "What do you need after holding your breath?"}
  beliefs:
    - belief: Thinks that every animal that swims is a fish.
      said: [whales are fish because they live in the sea, anything that swims is a fish]
      counter: {question: "A seal swims, has fur and feeds its pups milk, so is its body more like a dog's or a goldfish's?", answer: a dog's, accepted: [dog], wrong: [a goldfish's]}
    - belief: Thinks that flying is what makes an animal a bird.
      said: [bats are birds because they fly, penguins are not birds because they cannot fly]
      counter: {question: "A bee can fly, so is it a bird or an insect?", answer: an insect, accepted: [insect], wrong: [a bird]}
    - belief: Thinks that every animal that lays eggs is a bird.
      said: ["anything that lays eggs is a bird", "only birds lay eggs"]
      counter: {question: "A crocodile lays eggs and has scales but no feathers, so is it a bird or a reptile?", answer: "a reptile", accepted: ["reptile"], wrong: ["a bird"]}
  transfer: {question: "A manatee lives in water, has whiskers and feeds its calf milk, so which group of animals is it in?", answer: mammals, accepted: [mammal, a mammal], wrong: [fish, amphibians]}
  asked:
    - ["Do any mammals lay eggs?", "The platypus and the echidnas lay eggs, but they are mammals with fur and milk."]
    - ["Are humans mammals?", "Humans are mammals, because we have hair, and mothers can make milk."]
    - ["Why do whales look like fish?", "Whales and fish both evolved a smooth shape that slips easily through water."]
    - ["Is a shark a mammal?", "A shark is a fish, which breathes with gills and makes no milk."]
    - ["Are only mammals warm-blooded?", "Birds also keep their bodies warm from the inside, just as mammals do."]
  glossary:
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
    - {question: "Where would you look for frogspawn in spring?", answer: in a pond, accepted: [pond, water, a ditch], wrong: [on dry sand], smaller: "Is frogspawn found in a pond or on dry sand?"}
    - {question: "Which would dry out sooner in the sun, an egg with a shell or an egg without one?", answer: the egg without one, accepted: [without, no shell], wrong: [with a shell], smaller: "Which egg has nothing to hold its water in, one with a shell or one without?"}
    - {question: "What small, tough plates cover the skin of a snake?", answer: scales, accepted: [scale, scaly skin], wrong: [fur, slime], smaller: "Is a snake covered in scales or fur?"}
  beliefs:
    - belief: Thinks that any animal that uses both land and water is an amphibian.
      said: [crocodiles are amphibians because they go on land and in water, anything that lives on land and in water is an amphibian]
      counter: {question: "A duck lives on land and on water, so is it a bird or an amphibian?", answer: a bird, accepted: [bird], wrong: [an amphibian]}
    - belief: Thinks that reptiles are slimy.
      said: [snakes have wet slimy skin, reptiles are slimy like frogs]
      counter: {question: "Is the skin of a lizard lying on a hot desert rock wet or dry?", answer: dry, accepted: [dry and scaly], wrong: [wet, slimy]}
    - belief: Thinks that a newt is a reptile because of its shape.
      said: ["newts are reptiles because they look like lizards", "a salamander is a kind of lizard"]
      counter: {question: "A newt has damp skin with no scales and starts life as a tadpole, so is it more like a frog or a snake?", answer: "a frog", accepted: ["frog"], wrong: ["a snake"]}
  transfer: {question: "A sea turtle has scaly skin and buries shelled eggs on a beach, so is it an amphibian or a reptile?", answer: a reptile, accepted: [reptile], wrong: [an amphibian]}
  asked:
    - ["Why does a frog need damp skin?", "A frog takes in some of its oxygen through its skin, which works best when the skin is damp."]
    - ["Is a toad a reptile?", "A toad is an amphibian, because its bumpy skin has no scales and its eggs have no shells."]
    - ["Is a newt a kind of lizard?", "A newt is shaped like a lizard, but it is an amphibian with no scales."]
    - ["Do all reptiles lay eggs?", "Most reptiles lay eggs, but some, such as the adder, give birth to live young."]
    - ["Do cold-blooded animals really have cold blood?", "A cold-blooded animal warms and cools with its surroundings, so a lizard in the sun can be as warm as you."]
  glossary:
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
    - {question: "An ant has three legs on each side, so how many legs does it have in all?", answer: "6", accepted: [six], wrong: ["3", "8"], smaller: "What is three plus three?"}
    - {question: "How many legs does a spider have?", answer: "8", accepted: [eight], wrong: ["6", "4"], smaller: "With four legs on each side, how many legs does a spider have?"}
    - {question: "A bee has three pairs of legs, so is its number of legs the same as an ant's or a spider's?", answer: an ant's, accepted: [ant], wrong: [a spider's], smaller: "Which has six legs like a bee, an ant or a spider?"}
  beliefs:
    - belief: Thinks that every small crawling animal is an insect.
      said: [all creepy crawlies are insects, spiders are insects because they are small]
      counter: {question: "Insects have six legs, but how many legs does a tiny slug have?", answer: none, accepted: ["0", zero, no legs], wrong: ["6"]}
    - belief: Thinks that insects are not animals.
      said: [insects are not animals, only big furry things count as animals]
      counter: {question: "A beetle walks about and eats other living things, so is it an animal or a plant?", answer: an animal, accepted: [animal], wrong: [a plant, neither]}
    - belief: Thinks that all insects have wings.
      said: ["all insects have wings", "if it cant fly it is not an insect"]
      counter: {question: "A worker ant has six legs and three body parts like other insects, so how many wings does it have?", answer: "none", accepted: ["0", "zero", "no wings"], wrong: ["two", "four"]}
  transfer: {question: "An adult tick has eight legs and no antennae, so is it more closely related to spiders or to beetles?", answer: spiders, accepted: [spider], wrong: [beetles]}
  asked:
    - ["Is a caterpillar an insect?", "A caterpillar is a young insect, with six true legs at the front and some fleshy grippers behind."]
    - ["What is a woodlouse?", "A woodlouse is a crustacean with fourteen legs, related to crabs and shrimps."]
    - ["What are antennae for?", "Insects use their antennae to smell and feel what is around them."]
    - ["Where do an insect's legs join on?", "All six legs of an insect join on to the thorax, which is the middle part."]
    - ["Is a scorpion an insect?", "A scorpion is an arachnid, with eight walking legs like a spider."]
  glossary:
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
    - {question: "Which would everyone agree on, how many legs a beetle has or how pretty it is?", answer: how many legs, accepted: [legs, the number of legs], wrong: [how pretty], smaller: "Which can you count, legs or prettiness?"}
    - {question: "I am thinking of a duck, a cat or a dog, and it has no feathers, so which one can you rule out?", answer: the duck, accepted: [duck], wrong: [the cat, the dog], smaller: "Which has feathers, a duck, a cat or a dog?"}
    - {question: "Which would help you tell a horse from a zebra, asking about stripes or asking about four legs?", answer: asking about stripes, accepted: [stripes], wrong: [four legs], smaller: "Which does only the zebra have, stripes or four legs?"}
  beliefs:
    - belief: Thinks that opinions make good key questions.
      said: [is it scary is a good question for a key, you can sort animals by how cute they are]
      counter: {question: "One child loves spiders and another fears them, so will their answers about whether a spider is scary be the same or different?", answer: different, accepted: [not the same], wrong: [the same]}
    - belief: Thinks that any true feature will separate two animals.
      said: [any question works as long as it is true, asking if it has wings separates a bee from a robin]
      counter: {question: "If you put a bee and a robin into groups by whether they have wings, how many groups do they end up in?", answer: "1", accepted: [one, the same group], wrong: ["2"]}
  transfer: {question: "To separate two green leaves, one prickly and one smooth, should a key ask about their colour or their edges?", answer: their edges, accepted: [edges, prickles], wrong: [their colour]}
  asked:
    - ["Why is it called a key?", "A classification key gets its name because it unlocks the answer to what something is."]
    - ["Can I start in the middle of a key?", "You should start a classification key at the top, because later questions only work for the things that are left."]
    - ["Can there be more than one correct key?", "Many different classification keys can work for the same set of living things."]
    - ["Can a key ask about size?", "Size works in a classification key if you give a measurement, such as longer than two centimetres."]
    - ["What if my animal is not in the key?", "A classification key only works for the living things it was made for, so it may give a wrong name for any other."]
  glossary:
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
    - {question: "What crawling creature hatches from a butterfly's egg?", answer: a caterpillar, accepted: [caterpillar, larva], wrong: [a small butterfly, a worm], smaller: "Which munches leaves and has no wings, a caterpillar or a butterfly?"}
    - {question: "Which looks more like its parents, a puppy or a tadpole?", answer: a puppy, accepted: [puppy, the dog], wrong: [a tadpole], smaller: "Which has four legs from the start, a puppy or a tadpole?"}
    - {question: "What does an adult butterfly lay on a leaf?", answer: eggs, accepted: [egg, an egg], wrong: [caterpillars, seeds], smaller: "What do both hens and butterflies lay?"}
  beliefs:
    - belief: Thinks that the larva and the adult are different kinds of animal.
      said: [caterpillars and butterflies are different species, a tadpole is a kind of fish]
      counter: {question: "What does a tadpole from frogspawn grow up to be?", answer: a frog, accepted: [frog], wrong: [a fish]}
    - belief: Thinks that a pupa is dead.
      said: [the chrysalis is dead, nothing happens inside a pupa]
      counter: {question: "A caterpillar becomes a still chrysalis and later a butterfly crawls out, so was the chrysalis alive or dead?", answer: alive, accepted: [living], wrong: [dead]}
    - belief: Thinks that every insect has a pupa stage.
      said: ["all insects turn into a pupa", "every insect starts as a caterpillar"]
      counter: {question: "A grasshopper hatches as a tiny hopper and keeps hopping as it grows into an adult, so how many still, pupa stages does it have?", answer: "none", accepted: ["0", "zero"], wrong: ["one"]}
  transfer: {question: "A housefly goes from egg to maggot to pupa to adult, so which of those stages matches a caterpillar?", answer: the maggot, accepted: [maggot, larva], wrong: [the pupa, the egg]}
  asked:
    - ["What happens inside a chrysalis?", "Inside a chrysalis, much of the caterpillar's body is broken down and used to build the adult."]
    - ["Is a cocoon the same as a chrysalis?", "A chrysalis is the pupa of a butterfly, while a cocoon is a silk case that many moth caterpillars spin before becoming a pupa."]
    - ["Where does a tadpole's tail go?", "A tadpole's tail shrinks as its body breaks the tail down and reuses the materials."]
    - ["Do small butterflies grow into big ones?", "Once its wings have spread, an adult butterfly does not grow any bigger."]
    - ["Do humans go through metamorphosis?", "Humans keep the same basic body form as they grow, so they do not go through metamorphosis."]
  glossary:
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
    - {question: "On a snowy day, which is warmer, your body or the air?", answer: my body, accepted: [body, me], wrong: [the air], smaller: "Which would melt a snowflake sooner, your body or the freezing air?"}
    - {question: "Does your body lose heat faster in a thin shirt or in a thick coat?", answer: a thin shirt, accepted: [shirt, thin], wrong: [a thick coat], smaller: "Would you shiver sooner in a thin shirt or in a thick coat?"}
    - {question: "Which gets cold first on a frosty walk, parts that stick out like ears or the middle of your body?", answer: parts that stick out, accepted: [ears, my ears], wrong: [the middle], smaller: "Which feels colder after a frosty walk, your ears or your tummy?"}
  beliefs:
    - belief: Thinks that fur makes heat.
      said: [fur makes heat for the animal, thick coats give off warmth]
      counter: {question: "If you wrap a cold stone in a furry coat outside in the snow, does it get hot or stay cold?", answer: it stays cold, accepted: [stay cold, cold], wrong: [it gets hot]}
    - belief: Thinks that animals choose their adaptations.
      said: [polar bears decided to grow thick fur, any animal can adapt if it tries]
      counter: {question: "If you moved to the Arctic and wished hard for fur, would you grow some or still need a coat?", answer: still need a coat, accepted: [need a coat, a coat], wrong: [grow fur]}
    - belief: Thinks that big ears help an animal to keep warm.
      said: ["big ears keep an animal warm", "more skin sticking out keeps more heat in"]
      counter: {question: "On a freezing day, do your fingers stay warmer spread out wide or curled into a fist?", answer: "in a fist", accepted: ["fist", "curled"], wrong: ["spread out"]}
  transfer: {question: "Which would stay warmer on a snowy mountain, a rabbit with short ears and thick fur or one with long ears and thin fur?", answer: "short ears, thick fur", accepted: [the first, short ears, thick fur], wrong: [long ears, thin fur]}
  asked:
    - ["Why do penguins huddle?", "Huddling leaves less of each penguin open to the cold air, so each one loses less heat."]
    - ["Why do polar bears have big feet?", "Wide feet spread a polar bear's weight on snow and work as paddles in water."]
    - ["How do whales keep warm without fur?", "Whales have a thick layer of fat called blubber under their skin."]
    - ["How did polar bears get their thick fur?", "Over many generations, the ancestors of polar bears survived better if they had warmer fur, and passed that feature to their cubs."]
    - ["Why do some animals hibernate?", "Hibernating saves energy during the months when food is hard to find."]
  glossary:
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
    - {question: "What would a thirsty animal find it hard to get in the Sahara?", answer: water, accepted: [rain, fresh water], wrong: [air], smaller: "What falls from the clouds as rain?"}
    - {question: "Which dries faster, a wet cloth spread out wide or one rolled up tight?", answer: the one spread out, accepted: [spread out, wide], wrong: [rolled up], smaller: "Would you dry a towel spread out or rolled up?"}
    - {question: "Which stays moist longer, cheese coated in wax or cheese left bare?", answer: cheese coated in wax, accepted: [wax, coated], wrong: [bare cheese], smaller: "Which cheese has a waterproof cover, the waxed one or the bare one?"}
  beliefs:
    - belief: Thinks that desert plants need no water.
      said: [cactuses do not need water, desert plants live without any water]
      counter: {question: "A cactus swells after rain and slowly shrinks in dry months, so what is it using up?", answer: water, accepted: [stored water, rain], wrong: [sand, nothing]}
    - belief: Thinks that a camel's hump is a tank of water.
      said: [camels keep water in their humps, the hump is full of water]
      counter: {question: "A camel with plenty to drink but no food gets a shrunken hump, so is the hump a store of food or of water?", answer: food, accepted: [fat, energy], wrong: [water]}
    - belief: Thinks that cactus spines store the water.
      said: ["a cactus keeps its water in its spines", "the spines are where the water is stored"]
      counter: {question: "Which has room to hold more water, a cactus's thin, dry spines or its fat stem?", answer: "its fat stem", accepted: ["stem"], wrong: ["its spines"]}
  transfer: {question: "Which would last longer without rain, a plant with big thin leaves or one with small waxy leaves?", answer: small waxy leaves, accepted: [small, waxy], wrong: [big thin leaves]}
  asked:
    - ["How does a cactus make food without broad leaves?", "A cactus uses its green stem to make food by photosynthesis."]
    - ["Are all deserts hot?", "Some deserts are very cold, such as most of Antarctica."]
    - ["Why do camels have wide feet?", "Wide feet spread a camel's weight so that it sinks less into sand."]
    - ["Why do desert foxes have huge ears?", "A desert fox's large ears let body heat escape and help it to hear its prey."]
    - ["Do cactuses grow spines on purpose?", "A cactus inherits its spines from ancestors that survived better because they lost less water."]
  glossary:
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
    - {question: "Which is harder to find on a lawn, a green button or a red one?", answer: the green one, accepted: [green], wrong: [the red one], smaller: "Which button is the same colour as grass, the green one or the red one?"}
    - {question: "Which caterpillar is a hungry bird more likely to eat, one that stands out or one that is hard to see?", answer: one that stands out, accepted: [stands out, easy to see], wrong: [hard to see], smaller: "Which would a bird notice first, a caterpillar that stands out or a hidden one?"}
    - {question: "What does a deer do if it spots a tiger while the tiger is still far off?", answer: it runs away, accepted: [runs, escapes, flees, hides], wrong: [goes closer], smaller: "Would a frightened deer run away or go closer?"}
  beliefs:
    - belief: Thinks that a camouflage colour works everywhere.
      said: [green is always good camouflage, a camouflaged animal is hidden wherever it goes]
      counter: {question: "Is a green frog on white sand easy or hard to see?", answer: easy, accepted: [easy to see], wrong: [hard]}
    - belief: Thinks that only hunted animals gain from camouflage.
      said: [predators do not need camouflage, camouflage is only for not being eaten]
      counter: {question: "Which lion gets closer to a zebra in dry grass, a sandy one or a bright blue one?", answer: the sandy one, accepted: [sandy], wrong: [the blue one]}
    - belief: Thinks that any animal can change colour to match its background.
      said: ["any animal can change colour to hide", "animals just pick the colour they need"]
      counter: {question: "When a black cat walks onto snow, does it turn white or stay black?", answer: "stay black", accepted: ["black"], wrong: ["turn white"]}
  transfer: {question: "If the snow melts early while a hare is still white, is the hare safer or in more danger?", answer: in more danger, accepted: [more danger, danger, less safe], wrong: [safer]}
  asked:
    - ["Do animals choose their colours?", "Most animals inherit their colours and cannot choose them."]
    - ["Why are some animals brightly coloured?", "Bright colours can attract a mate or warn that an animal stings or is poisonous."]
    - ["How can an orange tiger hide in green plants?", "Deer cannot easily tell orange from green, so to them a tiger blends in."]
    - ["Can any animals change colour?", "Octopuses can change colour in a moment, and some hares grow white fur for winter."]
    - ["Why do many fish have pale bellies?", "A fish's pale belly is hard to see from below against the bright surface of the water."]
  glossary:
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
    - {question: "Which does a person get without anything being done to them, their eye colour or pierced ears?", answer: their eye colour, accepted: [eye colour, eyes], wrong: [pierced ears], smaller: "Which do all babies already have, an eye colour or pierced ears?"}
    - {question: "If a mother dyes her hair blue, will her new baby's hair be blue or a natural colour?", answer: a natural colour, accepted: [natural, normal, not blue], wrong: [blue], smaller: "Does hair grow out of a baby's head blue or a natural colour?"}
    - {question: "Is the child of two great pianists born able to play, or does the child have to learn?", answer: has to learn, accepted: [learn, practise], wrong: [born able to play], smaller: "Is reading something that you were born doing or had to learn?"}
  beliefs:
    - belief: Thinks that changes gained in life are passed on.
      said: [if you build big muscles your baby gets them too, children can inherit scars]
      counter: {question: "A cat lost her tail in an accident, so will her kittens be born with tails or without?", answer: with tails, accepted: [with], wrong: [without]}
    - belief: Thinks that genes alone decide every feature.
      said: [everything about you comes from your genes, identical twins must be the same in every way]
      counter: {question: "Identical twins grow up apart, one hearing only French and one only Japanese, so will their languages be the same or different?", answer: different, accepted: [not the same], wrong: [the same]}
    - belief: Thinks that everything that runs in a family is in the genes.
      said: ["if your parents do it too it must be in your genes", "you are born with your parents language"]
      counter: {question: "A baby born to French speakers grows up hearing only English, so which language does the child speak?", answer: "English", accepted: ["only English"], wrong: ["French"]}
  transfer: {question: "A gardener clips a bush into a cube, so will bushes from its seeds grow as cubes or in their natural shape?", answer: their natural shape, accepted: [natural, normal], wrong: [cubes]}
  asked:
    - ["Where are my genes?", "Your genes are sections of DNA, found inside nearly every kind of cell in your body."]
    - ["Why do I talk like my parents if speech is not inherited?", "You learn your language and accent by listening to the people around you."]
    - ["Can a feature be both inherited and changed by life?", "Many features, such as height and skin colour, depend on both genes and environment."]
    - ["Do plants inherit things too?", "Plants inherit features such as leaf shape from their parent plants."]
    - ["Can behaviour be inherited?", "Some behaviour is inherited, such as a spider spinning a web without being taught."]
  glossary:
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
    - {question: "Do kittens in one litter usually look exactly the same or a bit different?", answer: a bit different, accepted: [different], wrong: [exactly the same], smaller: "If an owner can tell her kittens apart, are they the same or different?"}
    - {question: "A puppy has its mother's curly coat and its father's long ears, so how many parents passed something on to it?", answer: "2", accepted: [two, both], wrong: ["1"], smaller: "How many parents do a mother and a father make?"}
    - {question: "If you deal half a pack of cards, shuffle the whole pack and deal half again, will the two hands probably be the same or different?", answer: different, accepted: [not the same], wrong: [the same], smaller: "Does shuffling leave cards in the same order or a different one?"}
  beliefs:
    - belief: Thinks that daughters inherit only from mothers and sons only from fathers.
      said: [girls get all their genes from their mum, boys only take after their dad]
      counter: {question: "A female puppy has a rare coat pattern just like her father's, so which parent probably passed it on?", answer: her father, accepted: [father, dad], wrong: [her mother]}
    - belief: Thinks that the same parents always pass on the same genes.
      said: [brothers have exactly the same genes, the same parents always give the same genes]
      counter: {question: "One litter has black puppies and yellow puppies, so did they get the same mix of genes or different mixes?", answer: different mixes, accepted: [different], wrong: [the same mix]}
    - belief: Thinks that looking like one parent means having nearly all that parent's genes.
      said: ["I look like my mum so nearly all my genes are hers", "the stronger parent gives most of the genes"]
      counter: {question: "A puppy looks just like its mother and got 39 chromosomes from each parent, so did its mother give more or the same number?", answer: "the same number", accepted: ["same", "equal"], wrong: ["more"]}
  transfer: {question: "Will apple trees grown from the pips of one apple all have the same genes or different mixes of genes?", answer: different mixes, accepted: [different], wrong: [the same genes]}
  asked:
    - ["Why do I look more like one parent?", "You can look more like one parent because some versions of genes show their effect more than others, though about half come from each."]
    - ["Can a feature skip a generation?", "A parent can carry a version of a gene without showing it, and pass it to a child who does show it."]
    - ["Why are some twins not identical?", "Non-identical twins grow from two different eggs, fertilised by two different sperm."]
    - ["How many chromosomes do people have?", "The nucleus of a human body cell usually has 46 chromosomes, with 23 from each parent."]
    - ["Why is variation useful?", "Variation makes it more likely that some members of a species survive a new disease or other change."]
  glossary:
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
    - {question: "Pale mice and dark mice live on dark rock, so which will hawks spot more easily?", answer: the pale mice, accepted: [pale, light], wrong: [the dark mice], smaller: "Which shows up more on black paper, a pale dot or a dark dot?"}
    - {question: "If hawks catch mostly pale mice and miss the dark ones, which colour of mouse is left to have more babies?", answer: dark, accepted: [the dark mice], wrong: [pale], smaller: "Which can go on to have babies, a pale mouse that was eaten or a dark mouse that escaped?"}
    - {question: "Fur colour runs in families, so what colour will most babies of dark mice be?", answer: dark, accepted: [dark like their parents, black], wrong: [pale], smaller: "If babies take after their dark parents, are they dark or pale?"}
  beliefs:
    - belief: Thinks that animals evolve by trying or needing to.
      said: [giraffes stretched their necks and passed that on, the moths turned dark because they needed to]
      counter: {question: "If a pale mouse wants to be dark, does its fur turn dark or stay pale?", answer: it stays pale, accepted: [stay pale, pale], wrong: [it turns dark]}
    - belief: Thinks that the biggest and strongest always survive best.
      said: [the strongest animal always survives, fittest means biggest and strongest]
      counter: {question: "When the only safe hiding places are tiny cracks, which lizard escapes a hawk, a small one or a big strong one?", answer: the small one, accepted: [small], wrong: [the big one]}
    - belief: Thinks that one animal evolves during its life.
      said: ["an animal evolves as it gets older", "each moth slowly turned darker"]
      counter: {question: "If you take most of the white beads out of a jar of black and white beads, did any bead change colour or did only the mix change?", answer: "only the mix", accepted: ["the mix", "none changed"], wrong: ["a bead changed colour"]}
  transfer: {question: "A spray kills most greenfly but a few inherit protection from it, so after many sprayed generations will protected greenfly be rarer or more common?", answer: more common, accepted: [common, more], wrong: [rarer]}
  asked:
    - ["How long does evolution take?", "Evolution can make small changes in a few generations, but big changes usually take many thousands."]
    - ["Who does the selecting?", "Nobody chooses in natural selection, because some individuals simply survive and breed more than others."]
    - ["Did humans evolve from chimpanzees?", "Humans and chimpanzees both evolved from an earlier ape that lived millions of years ago."]
    - ["How is selective breeding different?", "In selective breeding, people choose which animals or plants become parents."]
    - ["Who discovered natural selection?", "Charles Darwin and Alfred Russel Wallace each worked out natural selection in the 1800s."]
  glossary:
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
    - {question: "Do the sheep in a flock all have exactly the same amount of wool, or do some have more?", answer: some have more, accepted: [some more, different, it varies], wrong: [exactly the same], smaller: "Are the animals in a flock exactly the same, or do some have more wool than others?"}
    - {question: "Are the puppies of two tiny dogs likely to grow up small or huge?", answer: small, accepted: [tiny, little], wrong: [huge], smaller: "If puppies take after their tiny parents, will they be small or huge?"}
    - {question: "Height runs in sunflower families, so to grow tall ones should you save seeds from the tallest plants or the shortest?", answer: the tallest, accepted: [tallest, tall], wrong: [the shortest], smaller: "Which parents are likely to have tall offspring, the tallest or the shortest?"}
  beliefs:
    - belief: Thinks that training or feeding the parents changes the breed.
      said: [if you train the parents the puppies are born trained, you make a bigger breed just by feeding the parents more]
      counter: {question: "Sheep have been sheared every year for centuries, so do their lambs grow wool or stay bald?", answer: grow wool, accepted: [wool, woolly], wrong: [stay bald]}
    - belief: Thinks that one generation is enough for a big change.
      said: [you only have to breed them once to get a whole new breed, selective breeding changes everything straight away]
      counter: {question: "Would the cubs of the two smallest wolves in a pack look like wolves or like tiny lap dogs?", answer: like wolves, accepted: [wolves, small wolves], wrong: [lap dogs]}
    - belief: Thinks that selective breeding always benefits the animal.
      said: [selective breeding always makes animals healthier, bred features are always good for the animal]
      counter: {question: "Some dogs bred for flat faces struggle to breathe, so does that feature help them or harm them?", answer: it harms them, accepted: [harm, harms], wrong: [it helps them]}
  transfer: {question: "A disease kills most of a wheat field, so to breed wheat that resists it should you sow seed from the survivors or from any wheat?", answer: from the survivors, accepted: [survivors, the healthy ones], wrong: [any wheat]}
  asked:
    - ["How long does selective breeding take?", "Selective breeding takes many generations, which can mean tens or hundreds of years for farm animals."]
    - ["Are all dogs the same species?", "All breeds of dog belong to one species, and are descended from ancient wolves."]
    - ["Does it work with plants?", "Cabbage, broccoli and cauliflower were all selectively bred from one kind of wild plant."]
    - ["Is it the same as genetic engineering?", "Selective breeding only chooses the parents, while genetic engineering changes DNA directly."]
    - ["Will all the young have the feature?", "Offspring vary, so a breeder has to choose the best ones again in every generation."]
  glossary:
    selective breeding: Selective breeding, or artificial selection, is choosing parents so that their young have wanted features.
    natural selection: Natural selection is the way that helpful inherited features become common because their owners leave more young.
    generation: A generation is one step in a family line, such as the parents or their young.
    offspring: Offspring are the young of a living thing.
