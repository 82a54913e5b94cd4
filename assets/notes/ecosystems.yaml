# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Why food chains start with a producer
  idea: Plants and algae use sunlight to make food, so the energy in nearly every food chain comes first from the Sun.
  problems:
    - In the food chain grass, rabbit, fox, which is the producer? The grass.
    - What is the original source of the energy in a hawk's food? The Sun.
    - Why would lions die if all plants died? The animals they eat depend on plants for food.
  facts:
    - A producer, such as a green plant, makes its own food from carbon dioxide and water using light.
    - Animals are consumers, which get their energy by eating other living things.
    - Meat eaters depend on producers, because their prey eat producers or eat animals that do.
    - The Sun supplies the energy for nearly all food chains, but the Sun is not a producer because it is not alive.
    - Soil gives plants water and minerals, but soil is not their food.
    - Tiny algae and bacteria are the main producers in the open sea.
  steps:
    - {question: "Cheese is made from cow's milk, and what does a cow eat in a field?", answer: "grass", accepted: ["plants", "hay"], wrong: ["meat"], smaller: "What green plant covers a cow's field?", why: "A cow eats grass, so even cheese can be traced back to a plant."}
    - {question: "Grass under a tent turns yellow even when it is watered, so what is it missing?", answer: "light", accepted: ["sunlight", "sun", "sunshine"], wrong: ["soil", "water"], smaller: "Is it light or soil that a tent keeps from the grass?", why: "Grass under a tent is missing light, which shows that plants need light to stay healthy."}
    - {question: "If all the plants on an island died, would its foxes soon find more rabbits or fewer?", answer: "fewer", accepted: ["less", "none"], wrong: ["more"], smaller: "With nothing to eat, would there be more rabbits or fewer?", why: "The foxes would find fewer rabbits, because rabbits need plants, so even meat eaters depend on plants."}
  beliefs:
    - belief: Thinks that meat eaters do not depend on plants.
      said: ["lions do not need plants because they eat meat", "only plant eaters would die without plants"]
      counter: {question: "Lions eat zebras, and what do zebras need to eat?", answer: "grass", accepted: ["plants"], wrong: ["meat"], why: "Zebras need grass, so without plants there would be no zebras for lions to eat."}
    - belief: Thinks that plants get their food from the soil.
      said: ["plants eat soil", "plants get their energy from the ground"]
      counter: {question: "A plant in rich, damp soil is kept in a dark cupboard for months, so does it stay healthy or die?", answer: "it dies", accepted: ["die", "dies"], wrong: ["it stays healthy"], why: "The plant dies in the dark despite its rich soil, so soil cannot be its food."}
    - belief: Thinks that an animal is a producer if it gives us food.
      said: ["cows are producers because they make milk", "hens are producers because they lay eggs"]
      counter: {question: "Before it can give milk, does a cow make its own food from light or have to eat?", answer: "it has to eat", accepted: ["eat", "eats grass"], wrong: ["makes its own food"], why: "A cow has to eat before it can give milk, so it is a consumer, whatever it gives us."}
    - belief: Thinks that the Sun is the producer.
      said: ["the sun is the producer", "the sun makes the food", "the sun is the first living thing in the chain"]
      counter: {question: "Sugar is made inside green leaves using light, so which one makes the food, the Sun or the plant?", answer: "the plant", accepted: ["plant", "leaves"], wrong: ["the Sun"], why: "The plant makes the food, and the Sun only supplies the energy for it."}
    - belief: Thinks that a producer is whatever is smallest or gets eaten.
      said: ["its the producer because it gets eaten", "the producer is the smallest one", "anything that is food is a producer"]
      counter: {question: "A worm is small and gets eaten by birds, so does it make its own food from light or have to eat?", answer: "it has to eat", accepted: ["eat", "eats"], wrong: ["makes its own food"], why: "A worm has to eat, so being small or being eaten does not make something a producer."}
    - belief: Thinks that food chains in the sea have no producers.
      said: ["there are no producers in the sea", "sea food chains start with little fish", "fish just live on water"]
      counter: {question: "Limpets graze on green algae that grow on sunny rocks, so which makes its own food, the limpet or the algae?", answer: "the algae", accepted: ["algae"], wrong: ["the limpet", "neither"], why: "The algae make their own food using light, so the sea has producers too."}
  transfer: {question: "Seals eat fish, the fish eat shrimps and the shrimps eat green algae, so where do the algae get their energy?", answer: "the Sun", accepted: ["sunlight", "light"], wrong: ["the water", "the shrimps"], why: "The algae get their energy from the Sun, and it passes from them to the shrimps, the fish and the seals."}
  asked:
    - ["Is a cow a producer because it produces milk?", "A cow is a consumer, because it has to eat plants to make its milk."]
    - ["Is a mushroom a producer?", "A mushroom is not a producer, because it feeds on material made by other living things."]
    - ["Is a Venus flytrap a producer?", "A Venus flytrap is a producer that makes food using light and catches insects mainly for minerals."]
    - ["Do any food chains work without the Sun?", "Some deep-sea food chains start with microbes that get energy from chemicals in hot springs."]
    - ["What is a primary consumer?", "A primary consumer is an animal that eats producers."]
    - ["Why are plants called producers?", "Plants are called producers because they produce, or make, their own food."]
    - ["How does a plant make its own food?", "A plant uses energy from light to turn carbon dioxide and water into sugar."]
    - ["Why can't a food chain start with an animal?", "An animal cannot make its own food, so there must be something before it for it to eat."]
    - ["How does the Sun's energy get into a hawk?", "Plants store energy from sunlight in food. A mouse eats the plants, and the hawk eats the mouse."]
    - ["Why can't animals get energy by sunbathing?", "Sunshine can warm an animal, but animals have no chlorophyll of their own for making food from light."]
    - ["Why isn't the Sun in the food chain?", "A food chain lists living things that eat or are eaten. The Sun supplies the energy, but it is not alive."]
    - ["Why can't lions just eat other meat eaters?", "Those meat eaters need prey too, so without plants and plant eaters they would all soon run out of food."]
    - ["Why can't lions eat grass instead?", "A lion's teeth and gut suit meat, and cannot get enough goodness from grass."]
    - ["Does my energy come from the Sun?", "Your energy comes from the Sun, through the plants that you eat or the animals that ate plants."]
    - ["Am I a producer or a consumer?", "You are a consumer, because you get your food from other living things, even if you cook it yourself."]
    - ["What are the producers in the sea?", "The sea's main producers are tiny drifting algae and bacteria, along with seaweeds and seagrass."]
    - ["Is a tree a producer?", "A tree is a producer, because its leaves make food using light."]
    - ["Can a food chain start with seeds or dead leaves?", "A food chain can start with seeds or dead leaves, because a producer made them."]
    - ["What would happen to food chains without the Sun?", "Without sunlight, plants would die, then plant eaters would starve, and then meat eaters would starve too."]
    - ["Do plants make energy?", "Plants do not make energy. They take in energy from light and store it in food."]
    - ["What do animals in dark caves eat?", "Most cave animals live on food that comes in from outside, such as washed-in leaves or bat droppings."]
  glossary:
    algae: Algae are simple living things, such as seaweeds, that make food using light and mostly live in water.
    food chain: A food chain is a list of living things in which each is eaten by the next.
    microbe: A microbe is a living thing too small to see without a microscope.
    prey: Prey is an animal that is hunted for food.
    chlorophyll: Chlorophyll is the green substance in plants that absorbs light.
    producer: A producer is a living thing that makes its own food.
    consumer: A consumer is a living thing that gets its food by eating other living things.
    photosynthesis: Photosynthesis is how plants and algae use light to make sugar from carbon dioxide and water.

- topic: What the arrows in a food chain mean
  idea: Each arrow in a food chain points from the food to the eater, showing the way that energy is passed on.
  problems:
    - What do the arrows in a food chain show? The direction in which energy is transferred.
    - Thrushes eat snails and snails eat lettuce. Write the food chain in order. Lettuce → snail → thrush.
    - In the chain wheat → mouse → owl, which is the secondary consumer? The owl.
  facts:
    - An arrow in a food chain points from the living thing that is eaten to the one that eats it.
    - Food carries stored energy and materials into the body of the eater.
    - You can read each arrow in a food chain as the words "is eaten by".
    - The primary consumer eats the producer, and the secondary consumer eats the primary consumer.
    - One animal can be both a predator and prey, as a frog eats insects and is eaten by herons.
    - The order of a food chain depends on what eats what, and size does not decide it.
  steps:
    - {question: "When a rabbit eats a leaf, whose body does the leaf end up in?", answer: "the rabbit's", accepted: ["rabbit"], wrong: ["the plant's"], smaller: "Does the leaf go into the rabbit or into the plant?", why: "The leaf ends up in the rabbit's body, so food moves from what is eaten into the eater."}
    - {question: "What does food give you that lets you run about?", answer: "energy", accepted: ["fuel"], wrong: ["air"], smaller: "When you are tired and hungry, are you low on energy or on air?", why: "Food gives you energy, so wherever food goes, energy goes with it."}
    - {question: "If you drew an arrow to show where a swallowed worm goes, would it point at the bird or at the worm?", answer: "the bird", accepted: ["bird", "at the bird"], wrong: ["the worm"], smaller: "Which one does the meal end up inside, the bird or the worm?", why: "The arrow would point at the bird, because that is where the swallowed worm goes."}
  beliefs:
    - belief: Thinks that the arrow means eats.
      said: ["the arrow points at what the animal eats", "the arrow goes from the fox to the rabbit"]
      counter: {question: "In the correct chain grass → cow, which one does the eating?", answer: "the cow", accepted: ["cow"], wrong: ["the grass"], why: "The cow does the eating and the arrow points at the cow, so the arrow cannot mean eats."}
    - belief: Thinks that food chains go in order of size.
      said: ["food chains go from smallest to biggest", "the biggest thing always goes last"]
      counter: {question: "A caterpillar eats the leaves of an oak tree, so does that food chain start with the big tree or the small caterpillar?", answer: "the big tree", accepted: ["tree", "oak"], wrong: ["the caterpillar"], why: "The chain starts with the big tree, because the order depends on what is eaten and not on size."}
    - belief: Thinks that the first living thing in a chain is the primary consumer.
      said: ["the plant is the primary consumer because it is first", "grass is the first consumer"]
      counter: {question: "To consume means to eat, so in the chain grass → rabbit → fox, which is the first one that eats?", answer: "the rabbit", accepted: ["rabbit"], wrong: ["the grass"], why: "The rabbit is the first one that eats, so it is the primary consumer and the grass is the producer."}
    - belief: Thinks that the arrow means turns into.
      said: ["the arrow means turns into", "it shows what the animal grows into", "the arrows are the stages of its life"]
      counter: {question: "In the chain lettuce → snail → thrush, does the snail grow up into a thrush or get eaten by one?", answer: "get eaten by one", accepted: ["eaten", "gets eaten"], wrong: ["grow into a thrush"], why: "The snail gets eaten by the thrush, so the arrows show feeding and not growing up."}
    - belief: Thinks that the arrow shows who chases whom.
      said: ["the arrow shows who chases who", "the arrow shows which way the animal runs", "it points to where the animal goes"]
      counter: {question: "In the correct chain grass → rabbit, does the grass chase the rabbit or end up inside it?", answer: "end up inside it", accepted: ["inside", "eaten", "it is eaten"], wrong: ["chase the rabbit"], why: "The grass ends up inside the rabbit, so the arrow follows the food and has nothing to do with chasing."}
    - belief: Thinks that an animal cannot be both predator and prey.
      said: ["you are either a predator or prey", "predators never get eaten", "a frog cant be prey because it hunts"]
      counter: {question: "A frog catches flies and is caught by a heron, so is the frog a hunter, hunted or both?", answer: "both", accepted: ["hunter and hunted", "predator and prey"], wrong: ["a hunter", "hunted"], why: "The frog is both a hunter and hunted, so one animal can be a predator and prey."}
  transfer: {question: "Seals eat cod, so should the arrow between them point to the seal or to the cod?", answer: "the seal", accepted: ["seal"], wrong: ["the cod"], why: "The arrow should point to the seal, because the energy in the cod passes into the seal."}
  asked:
    - ["Why doesn't the arrow point at the food?", "Scientists draw the arrow to follow the energy, which goes from the food into the eater."]
    - ["What goes first in a food chain?", "A food chain usually starts with a producer, such as a plant or seaweed."]
    - ["What is a top predator?", "A top predator is a hunter that no other animal in its habitat normally hunts."]
    - ["What is a tertiary consumer?", "A tertiary consumer is an animal that eats secondary consumers."]
    - ["Can an animal have more than one arrow?", "In a food web, an animal has an arrow coming in from each food and an arrow going out to each animal that eats it."]
    - ["How do I remember which way a food chain arrow goes?", "Think of the food going into a mouth. The arrow always points at the one that does the eating."]
    - ["How do I read a food chain out loud?", "Say \"is eaten by\" for each arrow, so grass → rabbit reads \"grass is eaten by a rabbit\"."]
    - ["What is the energy in a food chain?", "The energy in a food chain is stored in food, and animals use it to move, grow and keep warm."]
    - ["How does energy get from one animal to another?", "Energy is stored in an animal's body, and passes on when another animal eats and digests it."]
    - ["Does it matter if I draw the arrows backwards?", "Backwards arrows change the meaning, so snail → lettuce would say that the lettuce eats the snail."]
    - ["Why use arrows in a food chain instead of lines?", "A plain line would not show which one is the food and which is the eater."]
    - ["How do I put a food chain in order?", "Start with the producer, then add the animal that eats it, then the animal that eats that one."]
    - ["Which one is the secondary consumer?", "The secondary consumer is the second eater in a chain, which is the third living thing if you count the producer."]
    - ["What do primary and secondary mean?", "Primary means first and secondary means second, as with primary and secondary school."]
    - ["Can an animal be both a primary and a secondary consumer?", "An animal can be both. A blackbird is a primary consumer when it eats berries, and a secondary one when it eats caterpillars."]
    - ["Is a plant prey?", "Plants are not called prey, because that word is for animals that are hunted."]
    - ["What comes after the last animal in a food chain?", "When the last animal dies, scavengers and decomposers feed on its body."]
    - ["Can energy go backwards along a food chain?", "Energy passes only from the food to the eater, so it goes one way along a food chain."]
    - ["Should I draw the Sun in a food chain?", "The Sun is usually left out because it is not alive. If you add it, its arrow points to the producer."]
    - ["Where do people go in a food chain?", "People usually go at the end of a food chain, as in grass → cow → person."]
    - ["How do scientists know what eats what?", "Scientists watch animals feeding, and study the remains in their droppings and stomachs."]
  glossary:
    producer: A producer is a living thing that makes its own food.
    consumer: A consumer is a living thing that gets its food by eating other living things.
    transfer: To transfer something is to pass it from one place to another.
    food chain: A food chain is a list of living things in which each is eaten by the next.
    thrush: A thrush is a speckled songbird that eats snails, worms and berries.
    predator: A predator is an animal that hunts other animals for food.
    prey: Prey is an animal that is hunted for food.
    primary consumer: A primary consumer is an animal that eats producers, such as plants.
    secondary consumer: A secondary consumer is an animal that eats primary consumers.

- topic: Herbivores, carnivores and omnivores
  idea: Animals can be grouped by whether they eat plants, other animals or both, and their teeth often suit that food.
  problems:
    - A badger eats worms, fruit and roots. What type of feeder is it? An omnivore.
    - A skull has wide, ridged back teeth and no long canines. What did the animal probably eat? Plants.
    - What word describes an animal that eats only other animals? Carnivore.
  facts:
    - A herbivore eats plants, a carnivore eats animals and an omnivore eats both.
    - Many herbivores have broad, ridged back teeth for grinding tough plants.
    - Many carnivores have long, pointed teeth for gripping and sharp back teeth for slicing.
    - Omnivores such as humans have a mixture of cutting teeth and grinding teeth.
    - Insects, worms and fish are animals, so a creature that eats only those is a carnivore.
  steps:
    - {question: "Which would grip a slippery fish better, pointed teeth or flat teeth?", answer: "pointed teeth", accepted: ["pointed", "sharp"], wrong: ["flat teeth"], smaller: "Which is more like a fork, a pointed tooth or a flat tooth?", why: "Pointed teeth grip a slippery fish better, so pointed teeth suit catching animals."}
    - {question: "Do you grind up raw carrot with your broad back teeth or your thin front teeth?", answer: "my broad back teeth", accepted: ["back", "broad", "molars"], wrong: ["front teeth"], smaller: "After you take a bite, do you chew at the back or the front of your mouth?", why: "You grind carrot with your broad back teeth, so broad teeth suit crushing tough plants."}
    - {question: "A bear eats berries and salmon, so does its food come from plants, animals or both?", answer: "both", accepted: ["plants and animals"], wrong: ["plants", "animals"], smaller: "Are berries and salmon just plants, just animals or both?", why: "A bear's food comes from both plants and animals, so some animals do not stick to one kind of food."}
  beliefs:
    - belief: Thinks that carnivores are always big and fierce.
      said: ["small animals cannot be carnivores", "eating insects does not count as eating animals"]
      counter: {question: "A tiny spider eats flies, so is its food plants or animals?", answer: "animals", accepted: ["animal", "insects"], wrong: ["plants"], why: "A spider's food is animals, because flies are animals, so even a tiny creature can be a carnivore."}
    - belief: Thinks that the biggest animals must eat meat.
      said: ["big animals have to eat meat", "plant eaters are all small and weak"]
      counter: {question: "Does an elephant grow huge by eating plants or meat?", answer: "plants", accepted: ["grass", "leaves"], wrong: ["meat"], why: "An elephant grows huge on plants, so size does not tell you what an animal eats."}
    - belief: Thinks that eating several kinds of food makes an omnivore.
      said: ["an animal that eats lots of different things must be an omnivore", "eating mice and fish makes it an omnivore"]
      counter: {question: "A heron eats fish, frogs and mice, so how many of those foods are plants?", answer: "none", accepted: ["0", "zero"], wrong: ["one", "three"], why: "None of a heron's fish, frogs and mice are plants, so eating many foods does not make it an omnivore."}
    - belief: Thinks that fierceness decides whether an animal is a carnivore.
      said: ["its a carnivore because its fierce", "herbivores are the gentle ones", "dangerous animals all eat meat"]
      counter: {question: "An angry bull can be very dangerous, so does it feed on grass or on meat?", answer: "grass", accepted: ["plants"], wrong: ["meat"], why: "A bull feeds on grass, so being fierce does not make an animal a carnivore."}
    - belief: Thinks that herbivores eat only grass or leaves.
      said: ["herbivores only eat grass", "fruit and seeds dont count as plants", "it cant be a herbivore if it eats nuts"]
      counter: {question: "Do apples, nuts and seeds come from plants or from animals?", answer: "plants", accepted: ["from plants", "trees"], wrong: ["animals"], why: "Apples, nuts and seeds all come from plants, so an animal that eats only those is a herbivore."}
    - belief: Thinks that an animal must kill its food to be a carnivore.
      said: ["its only a carnivore if it hunts", "vultures are not carnivores because they dont kill", "eating dead animals doesnt count"]
      counter: {question: "A vulture eats a zebra that was already dead, so is its meal meat or plants?", answer: "meat", accepted: ["an animal", "animals"], wrong: ["plants"], why: "The vulture's meal is meat, and it is the food that makes a carnivore, however it was found."}
  transfer: {question: "A dinosaur had long, pointed teeth with edges like steak knives, so did it probably eat leaves or meat?", answer: "meat", accepted: ["animals"], wrong: ["leaves"], why: "The dinosaur probably ate meat, because pointed teeth with saw edges suit gripping and slicing flesh."}
  asked:
    - ["Are humans omnivores?", "Humans are omnivores, able to digest food from plants and animals, although some people choose to eat only plants."]
    - ["Is a carnivore the same as a predator?", "A predator hunts live animals, but some carnivores, such as vultures, mostly eat animals that are already dead."]
    - ["How can you tell what a bird eats?", "A bird's beak gives clues, such as a hook for tearing meat or a thick cone for cracking seeds."]
    - ["Do big pointed teeth always mean a meat eater?", "Some plant eaters, such as gorillas and hippos, have big pointed teeth for fighting and showing off."]
    - ["Is an animal that eats seeds a herbivore?", "Seeds are parts of plants, so an animal that eats only seeds is a herbivore."]
    - ["What is the difference between a herbivore, a carnivore and an omnivore?", "A herbivore eats plants, a carnivore eats animals, and an omnivore eats both."]
    - ["Why do plant eaters have flat back teeth?", "Plants are tough, and broad, ridged teeth grind them into tiny bits that are easier to digest."]
    - ["Why do meat eaters have pointed teeth?", "Pointed teeth sink in and grip, which helps a meat eater to hold its prey and tear it."]
    - ["Do insects and worms count as meat?", "Insects and worms are animals, so a creature that eats only them is a carnivore."]
    - ["Is a vegetarian a herbivore?", "A vegetarian chooses not to eat meat, but humans as a species are omnivores."]
    - ["Why can cows live on grass when I can't?", "A cow's huge stomach holds microbes that break down tough grass, and your gut cannot do that well."]
    - ["Is my cat a carnivore if it nibbles grass?", "A cat is a carnivore, because it lives on meat and gets almost no goodness from grass."]
    - ["Are dogs carnivores or omnivores?", "Dogs come from meat-eating wolves and have a hunter's teeth, but they digest some plant foods too, so they are often called omnivores."]
    - ["Is a panda a herbivore?", "A giant panda feeds as a herbivore, eating almost only bamboo, although most other bears are omnivores."]
    - ["Why is it useful to be an omnivore?", "An omnivore can switch to another kind of food when one runs short."]
    - ["How do we know what dinosaurs ate?", "Scientists study the shapes of fossil teeth, and sometimes find food remains in fossil stomachs and droppings."]
    - ["Why do plant eaters spend so long eating?", "Grass and leaves give little energy in each mouthful, so plant eaters need a great deal of them."]
    - ["Why do rabbits have eyes on the sides of their heads?", "Eyes on the sides let a rabbit see nearly all round, so it can spot hunters."]
    - ["Where do the words herbivore, carnivore and omnivore come from?", "They come from Latin. Herb means plant, carn means meat, omni means all, and vore means eat."]
    - ["Do carnivores ever eat other carnivores?", "Carnivores often eat other carnivores, as when a heron eats a frog."]
    - ["Are carnivores cruel for eating other animals?", "Carnivores are not being cruel. Their bodies need meat, and hunting is how many of them stay alive."]
  glossary:
    canine: A canine is a pointed tooth near the front of the mouth, used for gripping and tearing.
    molar: A molar is a back tooth, often broad, used for chewing.
    diet: An animal's diet is the food that it usually eats.
    digest: To digest food is to break it down so that the body can use it.
    predator: A predator is an animal that hunts other animals for food.
    herbivore: A herbivore is an animal that feeds on plants.
    carnivore: A carnivore is an animal that feeds on other animals.
    omnivore: An omnivore is an animal that feeds on both plants and animals.
    scavenger: A scavenger is an animal that eats dead animals that it did not kill.

- topic: How one change spreads through a food web
  idea: Food chains are linked, so a change in the numbers of one living thing can affect its food, its predators and others beyond them.
  problems:
    - Ladybirds eat aphids, which feed on roses. What happens to the roses if the ladybirds die? More aphids survive and damage the roses.
    - Foxes eat rabbits and mice. Why might mouse numbers fall when disease kills the rabbits? The foxes eat more mice instead.
    - Which animal in a food web suffers most when one food disappears? The one with no other food.
  facts:
    - A food web shows how the food chains in a habitat are linked.
    - When a predator becomes rare, the animals that it ate usually increase.
    - When a food becomes scarce, the animals that eat it usually decrease or switch to other foods.
    - A change in a food web can reach living things several links away.
    - An animal with several foods is more likely to survive losing one than an animal with only one food.
  steps:
    - {question: "If the birds that eat a garden's caterpillars fly away, will more caterpillars survive or fewer?", answer: "more", accepted: ["more survive"], wrong: ["fewer"], smaller: "With nothing hunting them, do more caterpillars live or fewer?", why: "More caterpillars survive when the birds leave, so losing a hunter changes the numbers of what it ate."}
    - {question: "If a garden has more caterpillars than before, will more of its cabbage leaves be left or fewer?", answer: "fewer", accepted: ["less"], wrong: ["more"], smaller: "After more caterpillars have fed, are there more whole leaves or fewer?", why: "Fewer cabbage leaves are left, so a change in the caterpillars passes on to their food."}
    - {question: "A fox eats rabbits and mice, so which will it hunt more when the rabbits have gone?", answer: "mice", accepted: ["the mice", "mouse"], wrong: ["rabbits"], smaller: "With no rabbits about, which is left to catch, rabbits or mice?", why: "The fox will hunt more mice, so losing rabbits affects an animal that rabbits never eat."}
  beliefs:
    - belief: Thinks that a change only affects the next link.
      said: ["it only affects the animal that eats it", "owls do not eat wheat so losing it will not matter to them"]
      counter: {question: "Owls eat mice that live on wheat, so if the wheat dies will the owls soon have more food or less?", answer: "less", accepted: ["less food", "fewer mice"], wrong: ["more", "the same"], why: "The owls will have less food, because fewer mice survive without wheat, so the change travels two links."}
    - belief: Thinks that removing predators helps everything else.
      said: ["everything is better off without predators", "removing the top animal cannot harm plants"]
      counter: {question: "With no wolves there are more deer, so will more young trees be eaten or fewer?", answer: "more", accepted: ["more are eaten"], wrong: ["fewer"], why: "More young trees are eaten when there are more deer, so losing wolves can harm plants."}
    - belief: Thinks that a predator eats everything below it in a web.
      said: ["the top predator eats everything below it", "an animal eats all the things before it in the chain"]
      counter: {question: "In the chain grass → vole → owl, does the owl feed on the grass, the vole or both?", answer: "the vole", accepted: ["vole"], wrong: ["both", "the grass"], why: "The owl feeds only on the vole, because an animal eats just the things whose arrows point straight to it."}
    - belief: Thinks that changes only travel up a food chain.
      said: ["losing the fox makes no difference to the rabbits", "only the animals after it are affected", "nothing happens if the top one goes"]
      counter: {question: "When the cats leave a barn, do more of its mice survive or the same number?", answer: "more", accepted: ["more survive", "more mice"], wrong: ["the same number", "fewer"], why: "More mice survive without cats, so a change can pass down a food chain as well as up."}
    - belief: Thinks that losing one food always kills the animal that ate it.
      said: ["if one food goes the animal dies out", "the foxes will all starve without rabbits", "everything in the web dies if one thing goes"]
      counter: {question: "A fox eats rabbits, mice, birds and berries, so if the rabbits vanish, does it have other food or nothing at all?", answer: "other food", accepted: ["mice", "other things", "something"], wrong: ["nothing at all"], why: "The fox still has other food, so an animal with several foods can often survive losing one."}
    - belief: Thinks that animals cannot affect each other unless one eats the other.
      said: ["they dont eat each other so it wont matter", "theres no arrow between them so nothing changes", "rabbits cant affect sheep"]
      counter: {question: "Rabbits and sheep graze one field, so if the rabbits die out, is there more grass for the sheep or the same amount?", answer: "more", accepted: ["more grass"], wrong: ["the same amount", "less"], why: "There is more grass for the sheep, so animals that share a food affect each other without an arrow between them."}
  transfer: {question: "Sea otters eat urchins and urchins eat seaweed, so if the otters vanish will there be more seaweed or less?", answer: "less", accepted: ["less seaweed", "it decreases"], wrong: ["more"], why: "There will be less seaweed, because without otters more urchins survive to eat it."}
  asked:
    - ["How is a food web different from a food chain?", "A food chain shows one path that food takes, while a food web shows many paths joined together."]
    - ["Why can't the animal just eat something else?", "Some animals can switch foods, but others can only catch or digest a few kinds."]
    - ["Can there be more than one right prediction?", "One change can have opposite effects along different paths of a food web, so give the reason for your prediction."]
    - ["Do the changes happen straight away?", "Changes in a food web can take months or years, because animals need time to breed."]
    - ["Are people part of food webs?", "People are part of food webs, because we eat plants and animals."]
    - ["How do I work out what happens in a food web?", "Start at the living thing that changed and follow one arrow at a time, asking who has more food and who gets eaten less."]
    - ["Why do prey increase when their predator goes?", "Fewer of the prey get eaten, so more live long enough to have young."]
    - ["Why do animals decrease when their food goes?", "With less food, some animals starve, some move away and the rest raise fewer young."]
    - ["How can losing ladybirds harm roses?", "Ladybirds eat aphids, so without ladybirds more aphids survive to feed on the roses."]
    - ["What are aphids?", "Aphids are tiny insects, such as greenfly, that suck sap from plants."]
    - ["Why would mice decrease when rabbits die?", "Foxes that can no longer find rabbits may catch more mice instead."]
    - ["Could mice increase when rabbits die?", "Mice could increase if they eat the same plants as rabbits, because more food would be left for them."]
    - ["What happens if the plants in a food web die?", "Nearly every animal in the web suffers, because its food comes from plants or from plant eaters."]
    - ["What happens if a new animal joins a food web?", "A new animal may reduce the things it eats, take food from others and become food itself."]
    - ["Which animal suffers most when a food disappears?", "An animal that eats only that food usually suffers most, because it has nothing else to turn to."]
    - ["What makes an animal disappear from a food web?", "Disease, hunting, pollution, bad weather or losing its habitat can all make an animal disappear from a place."]
    - ["Can a food web recover?", "A food web can often recover if the cause of harm stops and the lost living things can return."]
    - ["Has losing one animal really changed a food web?", "When hunters killed most sea otters off North America, sea urchins multiplied and ate whole forests of seaweed."]
    - ["Why is it called a food web?", "The many crossing arrows look like a spider's web, and a tug on one part moves others."]
    - ["How do I find a food chain in a food web?", "Start at a producer and follow the arrows, one after another, to an animal with no arrow leaving it."]
    - ["Does a food web show everything that animals eat?", "A drawn food web shows only the main links, because a real habitat has far too many to draw."]
  glossary:
    predator: A predator is an animal that hunts other animals for food.
    prey: Prey is an animal that is hunted for food.
    aphid: An aphid is a tiny insect, such as a greenfly, that sucks sap from plants.
    vole: A vole is a small, mouse-like animal that eats mostly plants.
    urchin: A sea urchin is a round, spiny sea animal that grazes on seaweed.
    habitat: A habitat is the place where a living thing normally lives.
    food web: A food web is a set of linked food chains.
    population: A population is all the living things of one kind in one place.
    interdependence: Interdependence is the way that living things rely on each other.

- topic: Why there is less energy at each step of a food chain
  idea: Living things use much of the energy in their food and lose some in waste, so only a small part reaches the next eater.
  problems:
    - Why are there fewer foxes than rabbits in a habitat? Only a small part of the rabbits' energy passes to foxes.
    - Which level of an energy pyramid has the most energy? The producers.
    - Why do food chains rarely have more than five links? Too little energy is left to support another level.
  facts:
    - An animal uses much of the energy in its food for moving and staying alive, and that energy ends up warming the surroundings.
    - Some of the energy in food stays in droppings and in parts that are not eaten.
    - Only the energy stored in an animal's body can pass to its predator.
    - Often only about a tenth of the energy at one level of a food chain reaches the next.
    - Top predators are rare because so little energy reaches the end of a food chain.
    - Energy is never destroyed, but living things cannot reuse energy that has spread out as heat.
  steps:
    - {question: "Which weighs more, a grown rabbit or all the food that it has ever eaten?", answer: "all the food", accepted: ["the food", "food"], wrong: ["the rabbit"], smaller: "Which is heavier, one rabbit or many sacks of its food?", why: "All the food weighs far more than the rabbit, so most of what it eats does not stay in its body."}
    - {question: "When you run about using energy from food, does your body give off more heat or less?", answer: "more", accepted: ["more heat"], wrong: ["less"], smaller: "Do you feel more warm or less warm after running?", why: "Your body gives off more heat when you run, so some of your food's energy escapes into the air."}
    - {question: "Does a fox need just one rabbit or many rabbits to live on for a year?", answer: "many", accepted: ["many rabbits", "lots"], wrong: ["one"], smaller: "Would you need one meal or many to last a year?", why: "A fox needs many rabbits in a year, because each one holds only a few days' worth of food at most."}
  beliefs:
    - belief: Thinks that energy builds up along a food chain.
      said: ["the top predator gets all the energy", "energy adds up as you go along the chain"]
      counter: {question: "A rabbit used some energy hopping about last week, so does a fox that eats it today get that energy or miss out on it?", answer: "it misses out", accepted: ["miss out", "misses out"], wrong: ["it gets it"], why: "The fox misses out on the energy used for hopping, because that has already spread into the surroundings."}
    - belief: Thinks that all food becomes part of the body.
      said: ["everything an animal eats turns into its body", "no food is wasted by an animal"]
      counter: {question: "A grown horse eats hay every day for a year, so does it get as heavy as all that hay or stay about the same?", answer: "stays about the same", accepted: ["the same", "same"], wrong: ["as heavy as the hay"], why: "The horse stays about the same, so its food is used up or passed out instead of all becoming body."}
    - belief: Thinks that used energy is destroyed.
      said: ["the energy an animal uses is destroyed", "energy just disappears along the food chain"]
      counter: {question: "A barn full of cows is warmer than an empty barn, so has the energy that they used vanished or spread into the air?", answer: "spread into the air", accepted: ["spread", "the air", "heat"], wrong: ["vanished"], why: "The energy has spread into the air as heat, so it still exists but cannot be eaten."}
    - belief: Thinks that the level with the biggest animals has the most energy.
      said: ["lions have the most energy because they are strongest", "the top has most because they are the biggest", "grass has hardly any energy because it doesnt move"]
      counter: {question: "Which would feed more animals for a month, all the grass on a huge plain or the few lions living there?", answer: "all the grass", accepted: ["grass"], wrong: ["the lions"], why: "All the grass feeds far more animals, so the producers together store the most energy."}
    - belief: Thinks that predators are rare only because they have few babies or get hunted.
      said: ["there are fewer foxes because they have fewer babies", "predators are rare just because people hunt them", "there could be as many foxes as rabbits"]
      counter: {question: "If an island had a hundred foxes and only a hundred rabbits to eat, would the foxes stay fed all year or starve?", answer: "starve", accepted: ["they starve", "go hungry"], wrong: ["stay fed"], why: "The foxes would starve, so the food supply keeps their numbers low however many cubs they have."}
    - belief: Thinks that all the lost energy is in droppings.
      said: ["all the lost energy goes in poo", "energy is only lost in waste", "animals only lose energy when they go to the toilet"]
      counter: {question: "A cat's bed feels warm after it has slept there, so did energy leave the cat while it slept?", answer: "yes", accepted: ["it did", "as heat"], wrong: ["no"], why: "Energy left the sleeping cat as heat, so droppings are only one of the ways it escapes."}
  transfer: {question: "Would a field of wheat feed more people if they ate the wheat, or if they fed it to chickens and ate the chickens?", answer: "if they ate wheat", accepted: ["the wheat", "wheat"], wrong: ["the chickens"], why: "Eating the wheat feeds more people, because chickens use most of its energy just to live."}
  asked:
    - ["Where does the lost energy go?", "Most of the energy lost from a food chain ends up warming the surroundings, and some goes to decomposers in waste and remains."]
    - ["Is it always exactly ten per cent?", "Ten per cent is only a rough guide to how much energy passes to the next level of a food chain, and the real share varies."]
    - ["Why can one tree feed thousands of insects?", "One tree is huge, so it stores far more energy than all the insects that feed on it."]
    - ["Is energy recycled in a food chain?", "Materials are recycled, but energy spreads out as heat, so more must keep arriving from the Sun."]
    - ["Do plants use up any of their own food?", "Plants respire, so they use some of the food that they make to stay alive."]
    - ["What does an animal use its energy for?", "An animal uses energy to move, to grow and to keep its heart, brain and other parts working."]
    - ["Why are there fewer foxes than rabbits?", "Each fox needs many rabbits a year, so a habitat can feed only a few foxes."]
    - ["Why is an energy pyramid that shape?", "Each level has less energy than the one below it, so the bars get narrower towards the top."]
    - ["Why do producers have the most energy?", "Producers take in energy straight from sunlight, and every later level gets only part of what they stored."]
    - ["Why can't a food chain go on for ever?", "So little energy is left after four or five steps that another hunter could not find enough food."]
    - ["Is lost energy destroyed?", "Lost energy is not destroyed. It spreads into the surroundings as heat or stays in waste, so the next animal misses it."]
    - ["Why can't animals reuse the heat they give off?", "Living things cannot turn spread-out heat back into food."]
    - ["Is there energy in poo?", "Droppings still hold energy from food that was not digested, and dung beetles and microbes live on it."]
    - ["Does an animal use energy when it is asleep?", "A sleeping animal still uses energy to breathe, pump blood and keep its cells working."]
    - ["How do I work out ten per cent of the energy?", "Divide by ten for each step, so a thousand units in grass gives a hundred in rabbits and ten in foxes."]
    - ["Does one fox have less energy than one rabbit?", "One fox stores more energy than one rabbit, but all the foxes together store far less than all the rabbits."]
    - ["Why are top predators strong if they get the least energy?", "Each top predator eats plenty. The shortage of energy means that there can only be a few of them."]
    - ["Does a salad give me more energy than meat?", "A mouthful of meat holds more energy than a mouthful of lettuce. Producers have the most in total because there is so much of them."]
    - ["Why does eating plants feed more people?", "Farm animals use most of the energy in their feed, so the same crops go further if people eat them directly."]
    - ["What is a pyramid of numbers?", "A pyramid of numbers is a stack of bars showing how many living things are at each step of a food chain."]
    - ["How do scientists measure the energy in living things?", "Scientists dry a sample, burn it and measure how much heat it gives out."]
  glossary:
    energy pyramid: An energy pyramid is a diagram showing how much energy reaches each step of a food chain.
    producer: A producer is a living thing that makes its own food.
    top predator: A top predator is a hunter that no other animal in its habitat normally hunts.
    decomposer: A decomposer is a living thing that feeds by breaking down dead things and waste.
    droppings: Droppings are an animal's poo.
    trophic level: A trophic level is one feeding step in a food chain.
    biomass: Biomass is the mass of the material that living things are made of.
    respiration: Respiration is how cells release energy from food.

- topic: What decomposers do
  idea: Decomposers feed on dead things and waste, breaking them down and releasing nutrients that plants can use again.
  problems:
    - What is the role of fungi and bacteria in an ecosystem? They break down dead material and recycle nutrients.
    - What would happen in a forest with no decomposers? Dead leaves would pile up and the soil would run short of nutrients.
    - Why does an apple core disappear in a compost heap when a plastic bag does not? Microbes can digest the apple but not the plastic.
  facts:
    - Bacteria and fungi are the main decomposers of dead plants, dead animals and droppings.
    - Decomposers release mineral nutrients into the soil, where roots can take them in.
    - Decomposers give out carbon dioxide as they respire, so much of a rotting leaf ends up in the air.
    - Earthworms and woodlice speed up decay by breaking dead material into small pieces.
    - Decay is fastest in warm, damp places with plenty of oxygen.
    - Decomposers cannot digest glass or most plastics, so those materials last a very long time.
  steps:
    - {question: "What furry stuff grows on bread that is left too long?", answer: "mould", accepted: ["mold", "fungus", "fungi"], wrong: ["grass", "dust"], smaller: "Is the green fuzz on old bread mould or dust?", why: "Mould grows on old bread, and it is a living thing that is feeding on the bread."}
    - {question: "Leaves fall in a wood every year, so do the old ones pile up for ever or rot away?", answer: "they rot away", accepted: ["rot", "decay", "break down"], wrong: ["pile up"], smaller: "Does an old apple on the ground stay fresh or rot away?", why: "Old leaves rot away, so something must be breaking them down year after year."}
    - {question: "Do plants grow better or worse when rotted leaves are mixed into poor soil?", answer: "better", accepted: ["they grow better"], wrong: ["worse"], smaller: "Do gardeners add compost to make plants grow better or worse?", why: "Plants grow better with rotted leaves in the soil, so rotting must release something that they can use."}
  beliefs:
    - belief: Thinks that dead things rot by themselves.
      said: ["things just rot because they are old", "rotting has nothing to do with living things"]
      counter: {question: "Soup is heated in a sealed tin to kill every microbe, so after a year is it rotten or still good?", answer: "still good", accepted: ["good", "fine", "not rotten"], wrong: ["rotten"], why: "The soup is still good after a year, so age alone does not rot food when there are no living microbes."}
    - belief: Thinks that rotting matter stops existing.
      said: ["dead leaves turn into nothing", "when things rot they just vanish"]
      counter: {question: "What is left in a garden bin of peelings and leaves after a year of rotting?", answer: "compost", accepted: ["soil", "brown crumbly stuff", "humus"], wrong: ["nothing"], why: "Compost is left in the bin, so rotting changes dead things into other materials instead of into nothing."}
    - belief: Thinks that decomposers make their own food.
      said: ["mushrooms are producers", "fungi make food like plants do"]
      counter: {question: "Mushrooms can grow on rotting straw in total darkness, so does their energy come from light or from the straw?", answer: "from the straw", accepted: ["straw"], wrong: ["from light"], why: "The mushrooms' energy comes from the straw, so they feed on dead material instead of making food."}
    - belief: Thinks that decomposers are only harmful.
      said: ["we would be better off without mould and bacteria", "all bacteria are bad", "rotting is no use to anything"]
      counter: {question: "If nothing ever rotted, would a wood's dead leaves and droppings disappear or pile up?", answer: "pile up", accepted: ["pile", "build up"], wrong: ["disappear"], why: "Dead leaves and droppings would pile up with their nutrients locked inside, so a wood needs its decomposers."}
    - belief: Thinks that decomposers pass energy back to plants.
      said: ["decomposers give energy back to the plants", "plants get their energy from compost", "the energy goes round in a circle"]
      counter: {question: "Will a plant in rich compost stay healthy for months in total darkness?", answer: "no", accepted: ["it dies", "it needs light"], wrong: ["yes"], why: "The plant dies in the dark, so compost gives it minerals while its energy has to come from light."}
    - belief: Thinks that everything rots if it is buried.
      said: ["everything rots away if you bury it", "plastic rots like food does", "soil dissolves anything in the end"]
      counter: {question: "An apple core and a glass marble are buried for a year, so which will you find unchanged?", answer: "the marble", accepted: ["marble", "glass"], wrong: ["the apple core", "neither"], why: "The marble is unchanged, because decomposers can only rot things that they can feed on."}
  transfer: {question: "Will a dead leaf rot sooner in a warm, damp wood or in a cold, dry cave?", answer: "the warm, damp wood", accepted: ["wood", "warm", "damp"], wrong: ["the cave"], why: "The leaf rots sooner in the warm, damp wood, because decomposers grow fastest with warmth and water."}
  asked:
    - ["Are decomposers bad?", "Some decomposers spoil food, but without decomposers plants would run short of nutrients."]
    - ["Why does a fridge keep food fresh?", "Cold slows down the growth of the bacteria and fungi that rot food."]
    - ["Is a fungus a plant?", "A fungus is not a plant, and it cannot make its own food from light."]
    - ["Why does a compost heap get warm?", "The microbes in a compost heap give out heat as they release energy from their food."]
    - ["What happens when decomposers die?", "Dead decomposers are broken down by other decomposers."]
    - ["How do decomposers eat without mouths?", "Bacteria and fungi ooze out juices that break food down, then soak up the dissolved bits."]
    - ["Where does a rotting leaf go?", "Much of a rotting leaf goes into the air as carbon dioxide and water. The rest becomes part of the soil and of decomposers."]
    - ["Why do decomposers break things down?", "Dead things are their food, which gives them energy and materials to grow."]
    - ["Where does mould come from?", "Mould grows from tiny spores that float in the air and land on food."]
    - ["Can I see decomposers?", "You can see moulds and mushrooms, but single bacteria are too small to see without a microscope."]
    - ["Are worms decomposers?", "Worms are often counted as decomposers. They shred and eat dead leaves, and bacteria and fungi finish the job."]
    - ["What is the difference between a decomposer and a scavenger?", "A scavenger is an animal that eats chunks of dead bodies. Decomposers break the remains right down into simple substances."]
    - ["What nutrients do decomposers put back?", "Decomposers release minerals, such as those that plants need for making proteins and chlorophyll."]
    - ["Why doesn't plastic rot?", "Most plastics are made of long, tough molecules that decomposers cannot digest."]
    - ["Why do rotting things smell?", "Microbes give off smelly gases as they break dead things down."]
    - ["Why do things rot faster when warm and damp?", "Bacteria and fungi need water, and they feed and multiply faster in the warm."]
    - ["How long does a leaf take to rot?", "A soft leaf can rot in a few months, while a tough one can take two years or more."]
    - ["Why don't I rot while I am alive?", "Your skin and your body's defences keep microbes under control, and your body keeps repairing itself."]
    - ["Why do bones last so long?", "Bones are made largely of hard mineral, which decomposers cannot easily break down."]
    - ["Where do decomposers go in a food chain?", "Decomposers feed on dead things and waste from every step of a food chain."]
    - ["Is mouldy food safe to eat?", "Food that has gone mouldy can make you ill, so do not eat or sniff it. Cheeses made with special moulds are different."]
  glossary:
    fungus: A fungus is a living thing such as a mould or a mushroom, and two or more are called fungi.
    bacteria: Bacteria are tiny living things, each made of one simple cell.
    microbe: A microbe is a living thing too small to see without a microscope.
    compost: Compost is the crumbly brown material left when plant waste rots.
    decay: Decay is the rotting of dead things by decomposers.
    spore: A spore is a tiny cell that can grow into a new fungus, moss or fern.
    ecosystem: An ecosystem is all the living things in a place together with their non-living surroundings.
    decomposer: A decomposer is a living thing that feeds by breaking down dead things and waste.
    nutrient: A nutrient is a substance that a living thing needs to grow and stay healthy.
    biodegradable: A biodegradable material is one that living things can break down.
    scavenger: A scavenger is an animal that eats dead animals that it did not kill.

- topic: Competition for limited resources
  idea: When living things need the same limited resource, each gets less, so fewer of them grow well, survive and breed.
  problems:
    - Why do crowded seedlings grow less well? They compete for light, water and minerals.
    - A new kind of squirrel arrives and eats the same food as the native kind. Why do the native squirrels decline? There is less food left for them.
    - Why does the number of deer on an island stop rising? Food and space are limited.
  facts:
    - Living things compete when they need the same thing and there is not enough for all.
    - Animals compete for food, water, space and mates.
    - Green plants make their own food, so they compete for light, water, space and minerals.
    - Members of one species compete strongly, because they have the same needs.
    - A new species can make a native one rare just by using up its food or space.
    - Limited resources set how large a population a habitat can support.
  steps:
    - {question: "If ten birds share a dish of seed instead of two birds, does each get more or less?", answer: "less", accepted: ["less seed", "fewer"], wrong: ["more"], smaller: "If extra friends share one pizza, does each get more or less?", why: "Each of ten birds gets less, because the same amount of seed is shared among more of them."}
    - {question: "What does a tall, leafy tree block from reaching the small plants below it, leaving them in shade?", answer: "light", accepted: ["sunlight", "sun"], wrong: ["air", "soil"], smaller: "What is there less of in the shade?", why: "A tall tree blocks light, so one plant can take what another needs without touching it."}
    - {question: "Which leaves less food for a rabbit, a sheep eating grass or a swallow eating flies?", answer: "the sheep", accepted: ["sheep"], wrong: ["the swallow"], smaller: "Which eats the same food as a rabbit, a sheep or a swallow?", why: "The sheep leaves less for the rabbit, because both of them need the same food."}
  beliefs:
    - belief: Thinks that competition always means fighting.
      said: ["animals only compete if they fight", "they cannot be competing if they never meet"]
      counter: {question: "Mice eat most of the nuts at night, so do the squirrels find more or fewer nuts in the morning?", answer: "fewer", accepted: ["less"], wrong: ["more", "the same"], why: "The squirrels find fewer nuts, so animals can compete without fighting or even meeting."}
    - belief: Thinks that plants do not compete.
      said: ["plants cannot compete because they do not move", "weeds make no difference to other plants"]
      counter: {question: "If weeds soak up most of the water in a pot, does the flower in that pot get more water or less?", answer: "less", accepted: ["less water"], wrong: ["more", "the same"], why: "The flower gets less water, so plants compete even though they stay still."}
    - belief: Thinks that members of one species never compete.
      said: ["animals of the same kind do not compete", "only different species compete"]
      counter: {question: "Ten hungry pigeons find one small crust, so do they all get plenty or do some miss out?", answer: "some miss out", accepted: ["miss out", "not enough"], wrong: ["all get plenty"], why: "Some pigeons miss out, so animals of the same kind do compete with each other."}
    - belief: Thinks that plants compete for food.
      said: ["plants compete for food", "the weeds eat all the food in the soil", "big trees steal the food from small ones"]
      counter: {question: "A plant makes its own food using light, so what does a taller neighbour take from it by casting shade?", answer: "light", accepted: ["sunlight", "sun"], wrong: ["food", "sugar"], why: "The taller plant takes light, so plants compete for the things they make food with and not for food itself."}
    - belief: Thinks that a new species can only harm a native one by attacking it.
      said: ["the new squirrels must be eating the old ones", "they died out because the new ones attacked them", "a new animal is harmless if its not a predator"]
      counter: {question: "Gentle goats eat nearly all the plants on an island, so will its plant-eating tortoises do well or go hungry?", answer: "go hungry", accepted: ["hungry", "starve"], wrong: ["do well"], why: "The tortoises go hungry, so a newcomer can do harm just by using up the food."}
    - belief: Thinks that all animals living in one place compete for food.
      said: ["everything in a habitat competes with everything else", "they compete because they live in the same place", "all animals want the same food"]
      counter: {question: "A cow eats grass while a swallow catches flies above it, so does the cow use up the swallow's food?", answer: "no", accepted: ["it does not", "different food"], wrong: ["yes"], why: "The cow does not use up the swallow's food, so animals only compete over things that they both need."}
  transfer: {question: "Will carrots grow bigger when they are sown very close together or well spaced out?", answer: "well spaced out", accepted: ["spaced out", "apart"], wrong: ["close together"], why: "Well-spaced carrots grow bigger, because each one gets more light, water and minerals."}
  asked:
    - ["How can so many kinds of bird live in one wood?", "Different birds eat different foods or feed in different places, so they compete less."]
    - ["What happens to the losers?", "Living things that lose out in competition may grow slowly, have fewer young, move away or die."]
    - ["Why do bluebells flower so early?", "Bluebells grow in spring, before the leaves of the trees block most of the light."]
    - ["Why do animals defend a territory?", "A territory gives an animal its own supply of food and a place to raise young."]
    - ["Is hunting a kind of competition?", "A predator eating its prey is called predation, but two predators hunting the same prey are competing."]
    - ["What do animals compete for?", "Animals compete for food, water, space, shelter and mates."]
    - ["What do plants compete for?", "Plants compete for light, water, minerals and space."]
    - ["How can plants compete if they can't move?", "Plants compete by growing. Taller leaves take the light first, and bigger roots take more water."]
    - ["Why don't animals just share?", "When there is not enough for all, even equal shares leave every animal short."]
    - ["Do animals know that they are competing?", "Animals need not know. Just eating something leaves less of it for others."]
    - ["Why are crowded seedlings tall and thin?", "Crowded seedlings shade each other, so they stretch up towards the light with little food to spare for thick stems."]
    - ["Why do gardeners pull up weeds?", "Weeds take light, water and minerals that the gardener's plants could have used."]
    - ["Why did grey squirrels replace red squirrels in much of Britain?", "Grey squirrels make better use of foods such as acorns, and they carry a virus that kills red squirrels."]
    - ["Why do invasive species spread so fast?", "Invasive species often breed quickly and have left their usual predators and diseases behind."]
    - ["How do new species get to a place?", "People often bring new species as pets or garden plants, or by accident in ships and cargo."]
    - ["Why can't a population keep growing for ever?", "Food, water and space run short, until as many are dying or leaving as are being born."]
    - ["Why doesn't the grass just grow back for the deer?", "Grass does grow back, but only so fast, so it can feed only a certain number of deer."]
    - ["Does the biggest animal always win a competition?", "The biggest does not always win. A smaller animal may need less food, find it sooner or breed faster."]
    - ["Do living things compete for air?", "Land animals and plants hardly ever compete for air, because there is plenty for all."]
    - ["Why is competition strongest within one species?", "Members of one species need the same food, the same shelter and the same mates."]
    - ["Do people compete with wildlife?", "People compete with wildlife for land, water and food, such as fish."]
  glossary:
    competition: Competition happens when living things need the same thing and there is not enough for all.
    native: A native species is one that lives in a place naturally, without people having brought it.
    species: A species is one kind of living thing, whose members can usually breed with each other.
    territory: A territory is an area that an animal defends as its own.
    population: A population is all the living things of one kind in one place.
    mate: A mate is an animal's partner for having young.
    resource: A resource is something that a living thing needs, such as food, water or light.
    invasive species: An invasive species is one that people have brought to a new place, where it spreads and does harm.
    carrying capacity: Carrying capacity is the largest population that a habitat can keep supporting.

- topic: Why predator and prey numbers rise and fall
  idea: More prey lets predators increase, and more predators make prey decrease, so their numbers can rise and fall in turn.
  problems:
    - On a graph, why do lynx numbers peak after hare numbers? Lynx take time to breed once food is plentiful.
    - What happens to an owl population after vole numbers crash? It falls, because there is less food.
    - Why do prey numbers recover when predators are few? More prey survive and reproduce.
  facts:
    - When prey are plentiful, more predators survive and raise young.
    - When predators are plentiful, more prey are eaten and prey numbers may fall.
    - When prey are scarce, predators starve, move away or have fewer young.
    - Predator numbers change later than prey numbers, because breeding and starving take time.
    - There are usually far fewer large predators than there are prey animals.
    - Weather, disease and food plants also affect the numbers of prey.
  steps:
    - {question: "In a year with plenty of mice to eat, will owls raise more chicks or fewer?", answer: "more", accepted: ["more chicks"], wrong: ["fewer"], smaller: "With lots of food, do more chicks survive or fewer?", why: "Owls raise more chicks when there are plenty of mice, so more food leads to more hunters later on."}
    - {question: "If many more owls start hunting in a wood, will the number of mice go up or down?", answer: "down", accepted: ["it falls", "decrease"], wrong: ["up"], smaller: "When more mice are eaten, does their number go up or down?", why: "The number of mice goes down, because more owls eat more of them."}
    - {question: "When hardly any mice are left to eat, will the number of owls go up or down?", answer: "down", accepted: ["it falls", "decrease"], wrong: ["up"], smaller: "If owls starve or fly away, does their number go up or down?", why: "The number of owls goes down when mice are scarce, so hunters depend on the animals that they eat."}
  beliefs:
    - belief: Thinks that predators keep increasing whatever happens to their prey.
      said: ["foxes will just keep increasing", "predator numbers do not depend on prey"]
      counter: {question: "If there is only food for five foxes, will fifty foxes stay well fed or go hungry?", answer: "go hungry", accepted: ["hungry", "starve"], wrong: ["stay well fed"], why: "Fifty foxes go hungry on food for five, so the food supply limits how many predators there can be."}
    - belief: Thinks that both populations change at the same moment.
      said: ["predators increase the moment there is more prey", "both peaks must be at the same time"]
      counter: {question: "If well-fed owls lay extra eggs today, will there be extra grown owls today or months later?", answer: "months later", accepted: ["later"], wrong: ["today"], why: "The extra grown owls come months later, so predator numbers rise some time after their food does."}
    - belief: Thinks that prey would increase for ever without predators.
      said: ["without predators the prey would increase for ever", "only predators keep numbers down"]
      counter: {question: "Rabbits on a small island with no foxes have eaten nearly all the grass, so will their numbers keep rising or fall?", answer: "fall", accepted: ["go down", "drop"], wrong: ["keep rising"], why: "The rabbits' numbers fall when the grass runs out, so food limits them even with no predators."}
    - belief: Thinks that predators always wipe out their prey.
      said: ["the foxes will eat every last rabbit", "predators always make their prey extinct", "once the prey goes down it never comes back"]
      counter: {question: "Lions have hunted zebras for many thousands of years, so are there still zebras or none left?", answer: "still zebras", accepted: ["still some", "there are some", "zebras"], wrong: ["none left"], why: "There are still zebras, so predators and their prey can live alongside each other for a very long time."}
    - belief: Thinks that there are usually more predators than prey.
      said: ["there are more predators than prey", "the higher line is the predator because its stronger", "theres one fox for each rabbit"]
      counter: {question: "One owl eats about a thousand mice and voles a year, so must its home hold more owls or more mice and voles?", answer: "more mice and voles", accepted: ["mice", "voles", "more mice"], wrong: ["more owls", "the same"], why: "There must be far more mice and voles, because each owl needs so many to stay alive."}
    - belief: Thinks that prey increase because predators choose to let them.
      said: ["the predators stop eating to let them recover", "foxes save some rabbits for later", "the animals agree to keep it balanced"]
      counter: {question: "Rabbits are rare and a starving fox finds one, so will it try to catch it or save it for next year?", answer: "try to catch it", accepted: ["catch it", "eat it", "catch"], wrong: ["save it"], why: "The fox tries to catch it, so prey recover because hunters have become few and not because hunters plan ahead."}
  transfer: {question: "Greenfly numbers shoot up in May, so will the ladybirds that eat them be most numerous before that or after it?", answer: "after it", accepted: ["after", "later"], wrong: ["before"], why: "Ladybirds are most numerous after the greenfly increase, because it takes time for them to breed."}
  asked:
    - ["Why don't predators eat all the prey?", "As prey become rare they get harder to find, so predator numbers usually fall before the last prey are caught."]
    - ["How do I tell which line on the graph is the predator?", "On a graph of predators and prey, the predator's line usually has lower peaks that come just after the prey's peaks."]
    - ["Would prey increase for ever without predators?", "Without predators, prey would still be limited by food, space and disease."]
    - ["Do the numbers always go in neat cycles?", "Predator and prey numbers show the neatest cycles when the predator depends mainly on one kind of prey."]
    - ["Are predators bad for a habitat?", "Predators are a normal part of a habitat and can stop plant eaters from stripping it bare."]
    - ["Why does the predator peak come after the prey peak?", "Well-fed predators need time to have young and raise them, so their numbers rise later."]
    - ["Why do predator numbers fall?", "When prey are scarce, predators starve, move away or raise fewer young."]
    - ["Why do prey numbers go back up?", "With few predators about, more prey survive and have young."]
    - ["Why do prey numbers fall after a peak?", "By then many predators are eating them, and the crowded prey may also be short of food."]
    - ["Why does more food mean more predators?", "Well-fed predators are healthier, so more of them survive and more of their young grow up."]
    - ["Why are there more prey than predators?", "Each predator has to eat many prey in a year, so the prey must be far more common."]
    - ["Why do predators keep rising while prey are already falling?", "There are still enough prey for a while, and young predators born in the good times are still growing up."]
    - ["What is a lynx?", "A lynx is a wild cat with tufted ears and a short tail. In Canada it mainly hunts snowshoe hares."]
    - ["How long does a predator and prey cycle take?", "Lynx and hares in Canada peak about every ten years, and many voles peak every three to five years."]
    - ["How do we know how many lynx and hares there were?", "Fur traders in Canada kept records of the skins they bought, and scientists now count tracks and marked animals."]
    - ["Why don't predators eat something else when prey run out?", "Many predators do switch foods, and their numbers stay steadier. Some are only good at catching one kind of prey."]
    - ["What happens if all the prey die?", "The predators must find other food or move away, or they die too."]
    - ["What happens if all the predators die?", "The prey usually increase at first, and may then crash when their own food runs out."]
    - ["Why do prey have so many babies?", "Many young prey get eaten, so those that have lots of babies are more likely to leave some survivors."]
    - ["Do predator and prey numbers ever stay steady?", "Numbers can stay fairly steady when births and deaths roughly match, though they still wobble from year to year."]
    - ["What else changes the number of prey?", "Weather, disease and the amount of food all change the number of prey too."]
  glossary:
    peak: A peak is a high point on a graph.
    lynx: A lynx is a wild cat with tufted ears and a short tail.
    vole: A vole is a small, mouse-like animal that eats mostly plants.
    scarce: Something is scarce when there is very little of it.
    cycle: A cycle is a pattern of changes that repeats.
    predator: A predator is an animal that hunts other animals for food.
    prey: Prey is an animal that is hunted for food.
    population: A population is all the living things of one kind in one place.

- topic: Why poisons build up along a food chain
  idea: A poison that bodies cannot get rid of becomes more concentrated along a food chain, because each animal eats many of those before it.
  problems:
    - Why did the pesticide DDT harm birds of prey more than small birds? It built up along the food chain.
    - "Which has the highest concentration of mercury: plankton, small fish or tuna? Tuna."
    - How can a chemical sprayed on fields end up in otters? It washes into rivers and passes through the fish that they eat.
  facts:
    - Some poisons stay in an animal's body because the body cannot easily break them down or pass them out.
    - A predator eats many prey and keeps much of the lasting poison from every one.
    - Animals at the top of a food chain usually have the most lasting poison in each gram of their bodies.
    - An amount of poison too small to harm one prey animal can add up to harm its predator.
    - Rain can wash farm chemicals into rivers, far from where they were sprayed.
  steps:
    - {question: "If a shrimp holds one speck of a poison, how many specks does a fish swallow by eating ten such shrimps?", answer: "10", accepted: ["ten"], wrong: ["1"], smaller: "What is ten lots of one?", why: "The fish swallows ten specks, because it gets the poison from every shrimp that it eats."}
    - {question: "If a fish swallows a little poison daily and none ever leaves, does the amount inside it rise or fall?", answer: "it rises", accepted: ["rise", "goes up", "increases"], wrong: ["it falls", "stays the same"], smaller: "If you add coins to a jar and never take any out, does the amount rise or fall?", why: "The amount of poison rises, because more keeps coming in and none goes out."}
    - {question: "If a heron eats five fish that each hold ten specks of poison, how many specks does it swallow?", answer: "50", accepted: ["fifty"], wrong: ["10", "15"], smaller: "What is five times ten?", why: "The heron swallows fifty specks, five lots of ten, which is far more than any one fish held."}
  beliefs:
    - belief: Thinks that only the sprayed living things are affected.
      said: ["the poison only affects the insects that were sprayed", "hawks are safe because nobody sprays them"]
      counter: {question: "When a bird swallows a beetle with poison in its body, where does the poison go?", answer: "into the bird", accepted: ["the bird", "bird"], wrong: ["it disappears"], why: "The poison goes into the bird, so it can reach animals that were never sprayed."}
    - belief: Thinks that a lasting poison fades away along the chain.
      said: ["the poison gets weaker at every step", "the top animal gets the least poison"]
      counter: {question: "An owl keeps all the poison from a hundred mice, so does it hold more or less poison than one mouse?", answer: "more", accepted: ["more poison"], wrong: ["less"], why: "The owl holds more poison than one mouse, because it has kept the poison from all hundred."}
    - belief: Thinks that a tiny amount of poison can never matter.
      said: ["a tiny bit of poison can never do harm", "there is too little in the water to hurt anything"]
      counter: {question: "If you put just one penny in a jar every day for years and take none out, do you end up with a few or a lot?", answer: "a lot", accepted: ["lots", "many"], wrong: ["a few"], why: "You end up with a lot of pennies, and tiny amounts of a lasting poison add up in the same way."}
    - belief: Thinks that top predators have most poison just because they are big.
      said: ["it has the most because its the biggest", "bigger animals just soak up more poison", "its only because tuna are big"]
      counter: {question: "A small falcon can carry more poison in each gram than a huge grass-eating cow, so what matters more, size or what it eats?", answer: "what it eats", accepted: ["food", "its food", "diet"], wrong: ["size"], why: "What it eats matters more, because the falcon eats animals that have already collected poison."}
    - belief: Thinks that animals make more poison or that it multiplies.
      said: ["the poison breeds inside the animal", "each animal makes more poison", "the poison grows as it goes up the chain"]
      counter: {question: "Ten children each put one coin into your jar, so were any new coins made or were they just gathered together?", answer: "just gathered together", accepted: ["gathered", "collected", "none made"], wrong: ["new coins were made"], why: "The coins were just gathered together, and a predator likewise collects poison without making any."}
    - belief: Thinks that a body always gets rid of any poison.
      said: ["the animal just poos all the poison out", "digesting gets rid of the poison", "poison always wears off"]
      counter: {question: "DDT is found in the fat of animals years after they swallowed it, so did their bodies clear it all or store some?", answer: "store some", accepted: ["store", "stored", "kept it"], wrong: ["clear it all"], why: "Their bodies stored some, so certain poisons stay inside instead of passing out."}
  transfer: {question: "Seals eat fish and orcas eat seals, so which of the three is likely to have the highest level of a lasting poison?", answer: "orcas", accepted: ["orca", "killer whales"], wrong: ["fish", "seals"], why: "Orcas are likely to have the most, because each eats many seals, and each seal has eaten many fish."}
  asked:
    - ["Why don't the small animals die first?", "Each small animal near the start of a food chain may hold too little of a poison to be badly harmed."]
    - ["Do all poisons build up?", "Only poisons that bodies are slow to break down or pass out build up along food chains."]
    - ["What did DDT do to birds?", "DDT made some birds of prey lay thin-shelled eggs that broke before hatching."]
    - ["Why does poison build up when energy gets less?", "An animal uses up most of its food but keeps much of the lasting poison that came with the food."]
    - ["Can the animals recover?", "Many birds of prey became common again after the pesticide DDT was banned on farms."]
    - ["Why can't an animal get rid of the poison?", "Some poisons lodge in fat or muscle, and the body has no quick way to break them down or wash them out."]
    - ["Why does the top predator get the most poison?", "A top predator eats many animals, and each of those has already collected poison from many more."]
    - ["What is DDT?", "DDT is a long-lasting chemical that kills insects. It is now banned on farms in most countries."]
    - ["Why do farmers spray poison on crops?", "Farmers use pesticides to kill insects, weeds or moulds that would spoil their crops."]
    - ["How does poison get from a field into a river?", "Rain washes it off the plants and soil into ditches and streams."]
    - ["How does poison get into plankton?", "Plankton soak up tiny amounts of poison from the water around them."]
    - ["Where does mercury in the sea come from?", "Much of the mercury comes from burning coal and from mining, and some comes from volcanoes."]
    - ["Is it safe for me to eat tuna?", "Tuna is safe for most people now and then, as part of a varied diet. Children are advised to avoid shark, swordfish and marlin."]
    - ["Can poisons build up in people?", "Lasting poisons can build up in people too, which is why there are safety limits and checks on food."]
    - ["Why doesn't all the water make the poison harmless?", "Water does spread the poison thinly, but living things gather it up again and keep it."]
    - ["Can animals taste the poison in their food?", "Animals usually cannot taste or smell such tiny amounts, so they keep eating it."]
    - ["Does the poison kill an animal straight away?", "Lasting poisons often do harm slowly, making an animal weak or unable to raise young."]
    - ["What happens to the poison when an animal dies?", "A lasting poison passes into whatever eats the body, or back into the soil and water."]
    - ["How do scientists know that poison builds up?", "Scientists measure the poison in water, plankton, fish and birds, and find more in each gram at each step."]
    - ["Why did people use DDT if it was harmful?", "DDT was cheap and killed crop pests and disease-carrying mosquitoes, and its harm to wildlife was not well understood at first."]
    - ["What can farmers use instead of lasting poisons?", "Farmers can use sprays that break down quickly, change crops each year or encourage animals that eat pests."]
  glossary:
    plankton: Plankton are living things, mostly tiny, that drift in water.
    mercury: Mercury is a poisonous metal that can build up in fish.
    DDT: DDT is a long-lasting chemical that was widely sprayed to kill insects.
    bird of prey: A bird of prey is a hunting bird, such as a hawk, an eagle or a falcon.
    toxic: Toxic means poisonous.
    biomagnification: Biomagnification is the rise in a poison's concentration at each step of a food chain.
    pesticide: A pesticide is a chemical used to kill pests, such as insects that eat crops.
    bioaccumulation: Bioaccumulation is the build-up of a substance in a living thing over time.
    concentration: Concentration is how much of a substance there is in a certain amount of something else.

- topic: Why habitat loss can lead to extinction
  idea: A species depends on its habitat, so it can die out if that habitat changes faster than the species can move or adapt.
  problems:
    - How does cutting down rainforest endanger orangutans? They lose their food and shelter.
    - Which species is most likely to become extinct when its environment changes? A rare one with one food and one habitat.
    - A pond is drained to build houses. What happens to the frog population? It falls, because the frogs have nowhere to breed.
  facts:
    - A habitat gives a living thing its food, water, shelter and a place to breed.
    - When a habitat changes, some living things survive, some move away and some die.
    - A species is endangered when it is at serious risk of dying out, and extinct when none is left alive.
    - Species that need one special food or place are most at risk from change.
    - Hunting, pollution, disease and new predators can also drive a species to extinction.
    - Protecting habitats helps many species at once.
  steps:
    - {question: "Pandas eat almost nothing but bamboo, so what do they run short of when bamboo forests are cleared?", answer: "food", accepted: ["bamboo"], wrong: ["air"], smaller: "Is bamboo a panda's food or its drink?", why: "Pandas run short of food when bamboo is cleared, so losing a place means losing what it provided."}
    - {question: "Which copes better when one food disappears, an animal with many foods or an animal with only that one?", answer: "one with many foods", accepted: ["many", "many foods"], wrong: ["only one"], smaller: "Which still has something to eat, an animal with many foods or one whose only food has gone?", why: "An animal with many foods copes better, so one that depends on a single thing is more at risk."}
    - {question: "If more animals die each year than are born, does their number rise or fall?", answer: "it falls", accepted: ["fall", "goes down", "decreases"], wrong: ["it rises"], smaller: "If ten die and only two are born, does the number rise or fall?", why: "The number falls when more die than are born, and if that goes on, it keeps getting closer to none."}
  beliefs:
    - belief: Thinks that animals can always move or adapt.
      said: ["the animals can just live somewhere else", "animals will just adapt straight away"]
      counter: {question: "If a lake dries up in one summer, will its trout grow legs or die?", answer: "die", accepted: ["they die"], wrong: ["grow legs"], why: "The trout die, because an animal cannot change its body just because its home has changed."}
    - belief: Thinks that species only die out through hunting.
      said: ["animals only go extinct if people hunt them", "they are safe as long as nobody kills them"]
      counter: {question: "Nobody hunts a butterfly, but its caterpillars' only food plant is all dug up, so will its numbers fall or stay the same?", answer: "fall", accepted: ["go down", "die out"], wrong: ["stay the same"], why: "The butterfly's numbers fall when its food plant goes, so a species can vanish without being hunted."}
    - belief: Thinks that endangered and extinct mean the same.
      said: ["endangered means they have all died", "extinct means there are only a few left"]
      counter: {question: "Tigers are endangered and dodos are extinct, so which could you still see alive?", answer: "tigers", accepted: ["tiger"], wrong: ["dodos", "both"], why: "You could still see tigers, because endangered means at risk, while extinct means that none is left."}
    - belief: Thinks that a habitat is only a place to sleep.
      said: ["a habitat is just its nest", "they only lose somewhere to sleep", "just give them a box to live in and they will be fine"]
      counter: {question: "A squirrel has a cosy nest box in a huge bare car park, so what will it run short of?", answer: "food", accepted: ["nuts", "seeds", "something to eat"], wrong: ["nothing", "somewhere to sleep"], why: "The squirrel runs short of food, so a habitat must supply much more than a bed."}
    - belief: Thinks that extinction only happened long ago.
      said: ["only dinosaurs went extinct", "nothing goes extinct any more", "extinction only happened millions of years ago"]
      counter: {question: "Sailors saw living dodos about four hundred years ago and none is left, so did dodos die out with the dinosaurs or much later?", answer: "much later", accepted: ["later", "recently"], wrong: ["with the dinosaurs"], why: "Dodos died out much later, so extinction is not just something from the distant past."}
    - belief: Thinks that a species is safe while any are left.
      said: ["its fine as long as there are a few left", "one is enough to save the species", "they can always just have more babies"]
      counter: {question: "If the last two rhinos of one kind are both female, can they have calves on their own?", answer: "no", accepted: ["they cannot", "they need a male"], wrong: ["yes"], why: "Two females cannot have calves on their own, so a species can be in deep trouble before the last one dies."}
  transfer: {question: "A woodpecker nests only in old trees, so which helps it more, keeping an old wood or replacing the wood with seedlings?", answer: "keeping an old wood", accepted: ["old wood", "keeping it"], wrong: ["seedlings"], why: "Keeping the old wood helps more, because seedlings take many decades to grow big enough for nest holes."}
  asked:
    - ["Can an extinct animal come back?", "Once every member of a species has died, none is left to breed, so the species is gone."]
    - ["Is extinction natural?", "Species have always died out, but people are now making that happen much faster."]
    - ["Why does losing one species matter?", "Other living things may depend on a species for food, shelter or pollination."]
    - ["How can people help endangered species?", "People can protect habitats, limit hunting, breed rare animals and store seeds."]
    - ["Why did the dinosaurs die out?", "A huge asteroid hit the Earth about 66 million years ago and changed habitats worldwide, and birds were the only dinosaurs to survive."]
    - ["Why can't animals just move somewhere else?", "Other places may be too far away, lack the right food or already be full of animals."]
    - ["Why can't animals adapt to the new habitat?", "Adapting takes many generations, and a forest can be cleared in days."]
    - ["What is the difference between endangered and extinct?", "An endangered species is still alive but at serious risk. An extinct species has none left anywhere."]
    - ["Why do people cut down rainforests?", "People clear rainforest mainly for cattle and crops, such as soya and oil palms, and also for wood and mining."]
    - ["Can't we just plant new trees?", "Planting trees helps, but a new wood takes many decades or even centuries to offer all that an old one did."]
    - ["Why can't we keep all the rare animals in zoos?", "Zoos can hold only small numbers of a few species, and those still need a wild habitat to go back to."]
    - ["Why do orangutans need trees?", "Orangutans find their fruit in trees, travel through them and build sleeping nests in them."]
    - ["Why do frogs need a pond if they can live on land?", "Most frogs lay their eggs in water, and their tadpoles must grow up there."]
    - ["Why is a rare species more likely to die out?", "With only a few left, mates are hard to find, and one fire or disease could kill them all."]
    - ["Why do some animals do well in towns?", "Animals such as foxes and pigeons eat many foods and can shelter almost anywhere."]
    - ["Can plants become extinct?", "Plants can become extinct too, which is why scientists store seeds in seed banks."]
    - ["How do we know that a species is extinct?", "Scientists call a species extinct when years of careful searching find none. Now and then one turns up again."]
    - ["Has an endangered animal ever been saved?", "Several species have recovered. Humpback whales became much more common after most whale hunting was banned."]
    - ["Does climate change harm habitats?", "Climate change can make a habitat too hot, dry or wet for its wildlife, and it melts the sea ice that polar bears hunt from."]
    - ["Why does a road through a forest matter?", "A road splits a forest into smaller pieces, so animals find it harder to reach food and mates."]
    - ["What can I do to help wildlife habitats?", "You can grow flowers for insects, leave a wild patch or a log pile, and take litter home."]
  glossary:
    species: A species is one kind of living thing, whose members can usually breed with each other.
    adapt: A species adapts when it changes over many generations to suit its surroundings.
    deforestation: Deforestation is the clearing of forests.
    conservation: Conservation is protecting living things and their habitats.
    breed: To breed is to produce young.
    habitat: A habitat is the place where a living thing normally lives.
    extinct: A species is extinct when none of its members is left alive.
    endangered: An endangered species is at serious risk of dying out.
    biodiversity: Biodiversity is the variety of living things in a place.

- topic: The carbon cycle
  idea: Carbon atoms are used again and again, leaving the air by photosynthesis and returning by respiration, decay and burning.
  problems:
    - Which process in the carbon cycle removes carbon dioxide from the air? Photosynthesis.
    - How can a carbon atom in the air become part of a fox? A plant takes it in, a rabbit eats the plant and the fox eats the rabbit.
    - Name two processes that return carbon to the atmosphere. Respiration and combustion.
  facts:
    - Plants and algae take in carbon dioxide and build its carbon into their bodies by photosynthesis.
    - Animals get their carbon by eating plants or other animals.
    - Plants, animals and decomposers all give out carbon dioxide when they respire.
    - Burning wood or fossil fuels puts carbon dioxide into the air.
    - Fossil fuels hold carbon that living things took in millions of years ago.
    - People are adding carbon dioxide to the air faster than plants and oceans take it out.
  steps:
    - {question: "Grass builds its leaves using a gas from the air, so when a cow eats the grass, where does that material go next?", answer: "into the cow", accepted: ["the cow", "cow", "its stomach"], wrong: ["it disappears"], smaller: "Does swallowed grass go into the cow or into the sky?", why: "The material goes into the cow, so something that was once in the air can become part of an animal."}
    - {question: "Where do the gases go when a cow breathes out?", answer: "into the air", accepted: ["the air", "air", "atmosphere"], wrong: ["they stop existing"], smaller: "Does your breath go into the air or stop existing?", why: "A cow's breath goes into the air, so material can leave an animal as a gas."}
    - {question: "If you take a toy house apart and build a boat from it, are the bricks new ones or the same ones?", answer: "the same ones", accepted: ["same"], wrong: ["new ones"], smaller: "When you rebuild a model, do you use the same bricks or make new ones?", why: "They are the same bricks, and atoms can likewise be taken apart and built into something new."}
  beliefs:
    - belief: Thinks that carbon is destroyed by burning or rotting.
      said: ["burning destroys the carbon", "carbon is gone for good when something dies"]
      counter: {question: "Carbon dioxide pours out of burning charcoal, so has the charcoal's carbon been destroyed or moved into the air?", answer: "moved into the air", accepted: ["moved", "the air"], wrong: ["destroyed"], why: "The charcoal's carbon has moved into the air in carbon dioxide, so burning does not destroy it."}
    - belief: Thinks that plants get their carbon from the soil.
      said: ["plants get their carbon from the soil", "roots suck up the carbon"]
      counter: {question: "Lettuces grow big with their roots in water and minerals and no soil, so does their carbon come from soil or from air?", answer: "from air", accepted: ["air", "carbon dioxide"], wrong: ["from soil"], why: "The lettuces' carbon comes from the air, since they grow big with no soil at all."}
    - belief: Thinks that plants never give out carbon dioxide.
      said: ["plants never give out carbon dioxide", "only animals put carbon dioxide in the air"]
      counter: {question: "The carbon dioxide in a sealed jar rises overnight with only a plant inside, so is the plant taking it in or giving it out?", answer: "giving it out", accepted: ["out", "giving"], wrong: ["taking it in"], why: "The plant is giving carbon dioxide out, because plants respire just as animals do."}
    - belief: Thinks that living things make new carbon.
      said: ["animals make new carbon", "plants create carbon as they grow", "new atoms are made when something grows"]
      counter: {question: "Could a puppy keep building a bigger body if it was given no food at all?", answer: "no", accepted: ["it could not", "it needs food"], wrong: ["yes"], why: "A puppy cannot grow without food, so the carbon in its body is taken in and is not made new."}
    - belief: Thinks that carbon is only black soot or pollution.
      said: ["carbon is just pollution", "theres no carbon in living things", "carbon is only in coal and smoke"]
      counter: {question: "White bread turns to black carbon when it is badly burnt, so was that carbon already in the bread or added by the toaster?", answer: "already in the bread", accepted: ["in the bread", "already there", "bread"], wrong: ["added by the toaster"], why: "The carbon was already in the bread, so it can be in food and living things without looking black."}
    - belief: Thinks that carbon dioxide is turned wholly into oxygen by plants.
      said: ["plants turn the carbon into oxygen", "the carbon is gone once a plant takes it in", "trees just swap it all for oxygen"]
      counter: {question: "Wood can be baked into charcoal, which is mostly carbon, so did the tree keep some carbon or turn it all into oxygen?", answer: "keep some carbon", accepted: ["keep", "kept it", "stored it"], wrong: ["turn it all into oxygen"], why: "The tree kept carbon in its wood, because plants build with carbon and cannot turn it into oxygen."}
  transfer: {question: "If a forest is burned and not replanted, does the carbon dioxide in the air go up or down?", answer: "up", accepted: ["it rises", "increases", "more"], wrong: ["down"], why: "Carbon dioxide goes up, because burning releases the trees' carbon and no new trees take it back in."}
  asked:
    - ["Is carbon the same as carbon dioxide?", "Carbon is an element, and carbon dioxide is a gas in which carbon is joined to oxygen."]
    - ["Is there carbon in me?", "Nearly a fifth of your mass is carbon, which came from your food."]
    - ["Why am I not black like charcoal?", "The carbon in your body is joined to other elements in compounds, which look nothing like charcoal."]
    - ["What happens to the carbon when something dies?", "Decomposers feed on dead things and return most of their carbon to the air as carbon dioxide."]
    - ["Does the sea take part?", "The oceans dissolve a great deal of carbon dioxide, and many sea creatures build carbon into their shells."]
    - ["What is carbon?", "Carbon is an element, one of the basic kinds of atom, and every living thing is built partly from it."]
    - ["How does carbon get into a plant?", "Carbon dioxide enters through tiny holes in the leaves, and the plant builds its carbon into sugar."]
    - ["How does carbon get into an animal?", "An animal gets carbon by eating plants or other animals."]
    - ["Where does the carbon in my breath come from?", "The carbon that you breathe out comes from your food, which your cells break down for energy."]
    - ["Why is it called the carbon cycle?", "It is called a cycle because the same carbon atoms go round from the air to living things and back."]
    - ["Can the Earth run out of carbon?", "The Earth will not run out, because carbon atoms are not used up. They just move from place to place."]
    - ["Could my carbon have been in a dinosaur?", "Some of your carbon atoms were almost certainly once in dinosaurs, because atoms are used again and again."]
    - ["How did carbon get into coal and oil?", "Coal and oil formed from plants and tiny sea life that were buried before they could fully rot, with their carbon still inside."]
    - ["Why does burning give out carbon dioxide?", "When a fuel burns, its carbon joins with oxygen from the air to make carbon dioxide."]
    - ["Why is burning fossil fuels a problem if carbon is recycled?", "Burning quickly releases carbon that was buried for millions of years, faster than plants and seas can take it in."]
    - ["Does my breathing add to global warming?", "Your breathing only returns carbon that plants recently took from the air, so it does not add extra."]
    - ["Is carbon dioxide bad?", "Plants need carbon dioxide, and it helps keep the Earth warm enough for life. Adding too much overheats the planet."]
    - ["Why does cutting down forests raise carbon dioxide?", "Felled trees stop taking carbon dioxide in, and release their stored carbon if they burn or rot."]
    - ["How long does carbon take to go round the cycle?", "A carbon atom may return to the air in hours, stay in a tree for centuries or be locked in rock for millions of years."]
    - ["Where is most of the Earth's carbon?", "Most of the carbon near the Earth's surface is locked in rocks, such as limestone."]
    - ["How do we know carbon dioxide is rising?", "Scientists measure the air every day, and compare it with ancient air trapped as bubbles in ice."]
  glossary:
    carbon: Carbon is an element found in all living things, and charcoal is made mostly of it.
    carbon dioxide: Carbon dioxide is a gas in the air that is made of carbon and oxygen.
    atom: An atom is one of the tiny particles that all materials are built from.
    fossil fuel: A fossil fuel is coal, oil or natural gas, formed from living things that died millions of years ago.
    atmosphere: The atmosphere is the layer of air around the Earth.
    element: An element is a substance made of only one kind of atom.
    photosynthesis: Photosynthesis is how plants and algae use light to make sugar from carbon dioxide and water.
    respiration: Respiration is how cells release energy from food.
    combustion: Combustion is the scientific name for burning.
    decomposer: A decomposer is a living thing that feeds by breaking down dead things and waste.

- topic: Living and non-living parts of an ecosystem
  idea: An ecosystem is made of living things and their non-living surroundings, and both affect what can survive there.
  problems:
    - "Which is an abiotic factor in a pond: algae, water temperature, frogs or bacteria? Water temperature."
    - Why are woodlice found under logs and not on a sunny path? It is damp and dark there, so they do not dry out.
    - Give one biotic factor that affects the number of rabbits in a field. Predators, food plants or disease.
  facts:
    - The living parts of an ecosystem, such as plants, animals, fungi and bacteria, are called biotic.
    - The non-living parts of an ecosystem, such as light, water, air, rock and temperature, are called abiotic.
    - Each kind of living thing survives only within a certain range of conditions.
    - A change in a non-living factor, such as rainfall, can change which living things are found.
    - Living things also change their surroundings, as trees make shade.
  steps:
    - {question: "Which of these in a pond grows and has young, a frog, a stone or the water?", answer: "a frog", accepted: ["frog"], wrong: ["a stone", "the water"], smaller: "Which one starts life as a tadpole?", why: "Only the frog grows and has young, so a pond holds things that are alive and things that are not."}
    - {question: "Water is not alive, but what happens to the tadpoles if their pond dries up?", answer: "they die", accepted: ["die", "dry out"], wrong: ["nothing", "they grow"], smaller: "Can tadpoles live without water?", why: "The tadpoles die, so something that is not alive can decide what survives in a place."}
    - {question: "If hungry fish move into the pond, will there be more tadpoles or fewer?", answer: "fewer", accepted: ["less"], wrong: ["more", "the same"], smaller: "When fish eat some tadpoles, are more left or fewer?", why: "There will be fewer tadpoles, so other living things also affect what survives in a place."}
  beliefs:
    - belief: Thinks that an ecosystem is only its living things.
      said: ["an ecosystem is just the animals and plants", "rocks and water are not part of it", "non living things dont matter"]
      counter: {question: "If you keep a pond's fish and weed but take away all its water, does the pond life carry on?", answer: "no", accepted: ["it dies", "they die"], wrong: ["yes"], why: "Pond life cannot carry on without water, so the non-living parts belong to the ecosystem too."}
    - belief: Thinks that anything natural or moving is biotic.
      said: ["water is biotic because it moves", "the sun is living because it gives life", "wind is biotic because its natural"]
      counter: {question: "Wind moves and is natural, but does it feed, grow and have young?", answer: "no", accepted: ["it does not"], wrong: ["yes"], why: "Wind does not feed, grow or have young, so it is non-living even though it moves."}
    - belief: Thinks that plants or microbes are abiotic.
      said: ["plants are abiotic because they dont move", "only animals are biotic", "bacteria are too small to count as living"]
      counter: {question: "Grass grows, makes seeds and can die, so is it living or non-living?", answer: "living", accepted: ["alive", "biotic"], wrong: ["non-living"], why: "Grass is living, so it is a biotic part of a field even though it stays in one place."}
    - belief: Thinks that any living thing can live in any conditions.
      said: ["animals can live anywhere if theres food", "temperature makes no difference to what lives there", "plants grow the same everywhere"]
      counter: {question: "Would a water lily planted in dry desert sand grow well or die?", answer: "die", accepted: ["it dies", "dry out"], wrong: ["grow well"], why: "The water lily would die, because each living thing needs the right conditions around it."}
    - belief: Thinks that living things cannot change their non-living surroundings.
      said: ["living things cant change the non living things", "plants make no difference to light or soil", "it only works one way"]
      counter: {question: "On a hot, sunny day, is it cooler under a big tree or out in the open?", answer: "under a big tree", accepted: ["under the tree", "tree", "shade"], wrong: ["out in the open"], why: "It is cooler under the tree, so living things can change the light and temperature around them."}
  transfer: {question: "Fewer daisies grow in the shade of a wall, so is the cause a living factor or a non-living one?", answer: "a non-living one", accepted: ["non-living", "abiotic", "light"], wrong: ["a living factor"], why: "The cause is non-living, because the daisies are short of light and light is not alive."}
  asked:
    - ["What is the difference between biotic and abiotic?", "Biotic means to do with living things, and abiotic means to do with non-living things."]
    - ["How can I remember biotic and abiotic?", "Bio means life, as in biology, and the a at the front means not."]
    - ["Is water biotic or abiotic?", "Water is abiotic. Living things need it, but it is not alive itself."]
    - ["Is soil biotic or abiotic?", "Soil is usually listed as abiotic, though real soil mixes bits of rock with dead remains and living things."]
    - ["Is a dead log biotic or abiotic?", "A dead log is usually counted as biotic, because it came from a living thing."]
    - ["Is sunlight part of an ecosystem?", "Sunlight is an abiotic part of an ecosystem, and plants need it to make food."]
    - ["How can temperature be a factor when it is not a thing?", "A factor is anything that affects living things, so conditions such as temperature count too."]
    - ["Is disease a biotic factor?", "Diseases caused by germs count as biotic factors, because they come from living things and pass between them."]
    - ["Are people a biotic factor?", "People are living things, so we are a biotic factor, and we also change many abiotic ones."]
    - ["Why do woodlice live in damp places?", "Woodlice lose water easily through their bodies, so they would dry out in the open."]
    - ["Why do few plants grow under thick trees?", "Thick trees block most of the light and take much of the water."]
    - ["What is a microhabitat?", "A microhabitat is a very small habitat with its own conditions, such as the underside of a log."]
    - ["How big is an ecosystem?", "An ecosystem can be as small as a rock pool or as big as a rainforest."]
    - ["Is a fish tank an ecosystem?", "A fish tank is a small, human-made ecosystem, with living things, water, gravel and light."]
    - ["How do scientists measure abiotic factors?", "Scientists use tools such as thermometers, light meters and rain gauges."]
    - ["Which matters more, biotic or abiotic factors?", "Both kinds matter. A rabbit can die from a drought or from a fox."]
    - ["What happens to an ecosystem in a drought?", "Plants grow less or die in a drought, so animals run short of both water and food."]
    - ["Why do different places have different wildlife?", "Places differ in warmth, rain, light and soil, and each species suits only some conditions."]
  glossary:
    biotic: Biotic means to do with living things.
    abiotic: Abiotic means to do with non-living things, such as light, water and temperature.
    factor: A factor is something that affects living things, such as light or predators.
    ecosystem: An ecosystem is all the living things in a place together with their non-living surroundings.
    habitat: A habitat is the place where a living thing normally lives.
    drought: A drought is a long time with too little rain.

- topic: Organisms, populations, communities and ecosystems
  idea: One living thing is an organism, all of its kind in a place are a population, all the populations are a community, and adding the surroundings makes an ecosystem.
  problems:
    - What is the name for all the frogs of one species in a pond? A population.
    - "Put in order from smallest to largest: community, organism, ecosystem, population. Organism, population, community, ecosystem."
    - How is an ecosystem different from a community? An ecosystem also includes the non-living surroundings.
  facts:
    - An organism is a single living thing.
    - A population is all the members of one species in one place.
    - A community is all the populations of different species in one place.
    - An ecosystem is a community together with its non-living surroundings.
    - A habitat is the place where an organism lives.
  steps:
    - {question: "One mallard duck is joined on a pond by twenty more mallards, so how many kinds of duck are there?", answer: "1", accepted: ["one", "one kind"], wrong: ["21", "20"], smaller: "Are all the mallards the same kind of duck or different kinds?", why: "There is still one kind, so the first step up from one living thing is a group of the same kind."}
    - {question: "If you count the pond's ducks, frogs, snails and reeds together, is that one kind of living thing or many kinds?", answer: "many kinds", accepted: ["many", "lots", "four"], wrong: ["one kind"], smaller: "Are ducks and snails the same kind or different kinds?", why: "That makes many kinds, so the next step up joins several groups that share a place."}
    - {question: "If you took every living thing out of the pond, what would still be there?", answer: "water", accepted: ["mud", "stones", "rocks", "non-living things"], wrong: ["nothing", "fish"], smaller: "What do the ducks swim on?", why: "Water, mud and stones would be left, so the whole pond is more than its living things."}
  beliefs:
    - belief: Thinks that a population means all the living things in a place.
      said: ["a population is all the animals there", "population means everything that lives there", "foxes and rabbits are one population"]
      counter: {question: "When we count the human population of a town, do we add in its cats and pigeons?", answer: "no", accepted: ["only people", "just humans"], wrong: ["yes"], why: "We count only the people, because a population is just one kind of living thing."}
    - belief: Thinks that a community is a group of one kind.
      said: ["a community is a group of the same animal", "a herd of zebras is a community", "community just means people"]
      counter: {question: "A pond community includes its frogs, snails and reeds, so does a community hold one species or many?", answer: "many", accepted: ["lots", "many species", "several"], wrong: ["one"], why: "A community holds many species, so a group of just one kind needs a different name."}
    - belief: Thinks that a community and an ecosystem are the same.
      said: ["community and ecosystem mean the same", "the water is part of the community", "an ecosystem is only the living things"]
      counter: {question: "A community is only living things, so could it include a pond's water and stones?", answer: "no", accepted: ["it could not"], wrong: ["yes"], why: "A community cannot include water and stones, so we need the word ecosystem for everything together."}
    - belief: Thinks that only animals count as organisms or form populations.
      said: ["plants are not organisms", "trees cant be a population", "only animals are in a community"]
      counter: {question: "An organism is any living thing, so is an oak tree an organism?", answer: "yes", accepted: ["it is"], wrong: ["no"], why: "An oak tree is an organism because it is alive, so plants form populations too."}
    - belief: Thinks that the number of individuals decides the level.
      said: ["if there are loads of them its a community", "a population has to be small", "a big group is an ecosystem"]
      counter: {question: "A million ants of one species live in a wood, so how many kinds of living thing is that?", answer: "1", accepted: ["one", "one kind"], wrong: ["a million"], why: "A million such ants are still one kind, so they are one population however many there are."}
  transfer: {question: "A list names a desert's cactuses, lizards, sand, rocks and sunshine, so does it describe a community or an ecosystem?", answer: "an ecosystem", accepted: ["ecosystem"], wrong: ["a community"], why: "The list describes an ecosystem, because it includes non-living things as well as living ones."}
  asked:
    - ["What is the difference between a population and a community?", "A population is one species in a place. A community is all the species in that place."]
    - ["What is the difference between a habitat and an ecosystem?", "A habitat is where something lives. An ecosystem is all the living and non-living things there, affecting each other."]
    - ["What is the difference between a species and a population?", "A species is every living thing of one kind, anywhere. A population is just those in one place."]
    - ["Is an organism the same as an organ?", "An organism is a whole living thing, while an organ is one part of it, such as a heart."]
    - ["Am I an organism?", "You are an organism, because you are a single living thing."]
    - ["Is a herd a population?", "A herd is a population if it includes all of that species in the area. Otherwise it is part of one."]
    - ["Are tadpoles and frogs in the same population?", "Tadpoles and frogs of one species in one pond are the same population, because they are just different ages."]
    - ["Are all the birds in a wood one population?", "The birds in a wood make several populations, one for each species, such as robins and blackbirds."]
    - ["Are bacteria and fungi part of a community?", "Bacteria and fungi are alive, so they are part of the community."]
    - ["Do the living things in a community help each other?", "Some help each other, but others compete or eat each other. Community just means that they share a place."]
    - ["Why do scientists need all these levels?", "Each level suits different questions, such as how one frog feeds, why frogs are getting rarer or how a pond works."]
    - ["What is bigger than an ecosystem?", "A biome is a huge region of similar ecosystems, such as desert. The biosphere is every part of Earth that has life."]
    - ["Where does one ecosystem end?", "Ecosystems rarely have sharp edges, so scientists choose a useful boundary, such as the bank of a pond."]
    - ["Can an animal be in more than one ecosystem?", "Many animals move between ecosystems, as a frog moves between a pond and a wood."]
    - ["What makes a population grow or shrink?", "A population grows when births and arrivals outnumber deaths and departures, and shrinks when it is the other way round."]
    - ["What is a niche?", "A niche is a species' way of life, including what it eats, where it lives and when it is active."]
    - ["Is a town an ecosystem?", "A town is an ecosystem, with people, plants and animals living among buildings, soil, water and air."]
    - ["How do I remember the order of the levels?", "Build up from one frog, to all the frogs, to all the pond life, to the whole pond with its water and mud."]
  glossary:
    organism: An organism is any living thing.
    species: A species is one kind of living thing, whose members can usually breed with each other.
    population: A population is all the living things of one kind in one place.
    community: A community is all the living things of every kind in one place.
    ecosystem: An ecosystem is all the living things in a place together with their non-living surroundings.
    habitat: A habitat is the place where a living thing normally lives.
    mallard: A mallard is a common kind of wild duck.

- topic: Parasites and partners, or symbiosis
  idea: When two species live closely together, both may gain, one may gain while the other is harmed, or one may gain while the other is unaffected.
  problems:
    - A tick feeds on a dog's blood. What kind of relationship is this? Parasitism.
    - A bee gets nectar and the flower gets pollinated. What is this relationship called? Mutualism.
    - Barnacles ride on a whale without helping or harming it. What kind of symbiosis is this? Commensalism.
  facts:
    - Symbiosis is a close, lasting relationship between two different species.
    - In mutualism, both species gain.
    - In parasitism, the parasite gains and its host is harmed.
    - In commensalism, one species gains and the other is neither helped nor harmed.
    - A parasite lives on or in its host and usually does not kill it quickly.
    - To name a relationship, ask what happens to each of the two species.
  steps:
    - {question: "A bee gets a drink from a flower and carries its pollen, so who gains, the bee, the flower or both?", answer: "both", accepted: ["both of them", "bee and flower"], wrong: ["the bee", "the flower"], smaller: "The bee gets food, but does the flower gain from having its pollen carried?", why: "Both gain, as the bee is fed and the flower can make seeds, so some pairs help each other."}
    - {question: "A flea gets a meal by biting a cat, so is the cat helped or harmed?", answer: "harmed", accepted: ["hurt", "it itches"], wrong: ["helped"], smaller: "Do itchy bites make a cat better off or worse off?", why: "The cat is harmed while the flea gains, so in some pairs one does well at the other's cost."}
    - {question: "A little moss grows on a huge oak's bark and takes nothing from it, so is the oak helped, harmed or not affected?", answer: "not affected", accepted: ["neither", "unaffected", "no difference"], wrong: ["helped", "harmed"], smaller: "If the moss takes nothing and gives nothing, does anything change for the oak?", why: "The oak is not affected while the moss gets a home, so in some pairs only one side gains and nobody loses."}
  beliefs:
    - belief: Thinks that living together always helps both species.
      said: ["symbiosis always means they help each other", "if they live together they must be friends", "both always get something"]
      counter: {question: "Head lice live closely with people, so do the people gain anything or just get itchy?", answer: "just get itchy", accepted: ["itchy", "nothing", "harmed"], wrong: ["they gain something"], why: "The people just get itchy, so living closely together does not always help both sides."}
    - belief: Thinks that a parasite is the same as a predator.
      said: ["a tick is a predator", "parasites kill and eat their host", "parasite and predator mean the same"]
      counter: {question: "After a flea has fed on a dog, is the dog dead or still alive?", answer: "still alive", accepted: ["alive"], wrong: ["dead"], why: "The dog is still alive, because a parasite feeds on a living host while a predator kills its prey."}
    - belief: Thinks that partners help each other out of kindness.
      said: ["the bee helps because its kind", "they made a deal to help each other", "they do it because they are friends"]
      counter: {question: "If a bee finds easy sugar in spilt jam, does it feed there or ignore it so as to help the flowers?", answer: "feed there", accepted: ["feed", "eats the jam", "the jam"], wrong: ["ignore it"], why: "The bee feeds on the jam, so it is only after food and helps flowers by accident."}
    - belief: Thinks that anything living on another living thing is a parasite.
      said: ["anything that lives on another animal is a parasite", "barnacles are parasites because they ride on it", "all the bacteria in you are parasites"]
      counter: {question: "Some bacteria in your gut get food and make vitamins that you use, so are they helping you or harming you?", answer: "helping", accepted: ["helping me", "help"], wrong: ["harming"], why: "Those bacteria are helping you, so living on or in something does not always make a parasite."}
    - belief: Thinks that a relationship is mutualism if just one side gains.
      said: ["its mutualism because the tick gets food", "if one of them benefits its mutualism", "you only need to look at the small one"]
      counter: {question: "If a gull snatches your sandwich and gives nothing back, do both of you gain or only one?", answer: "only one", accepted: ["one", "the gull"], wrong: ["both"], why: "Only one gains, so you must check both sides before saying that a pair help each other."}
  transfer: {question: "A small fish gets its meals by eating pests off a big fish, which stays healthier, so is that mutualism or parasitism?", answer: "mutualism", accepted: ["mutual", "both gain"], wrong: ["parasitism"], why: "It is mutualism, because the small fish gets food and the big fish loses its pests."}
  asked:
    - ["How do I tell mutualism, parasitism and commensalism apart?", "One species always gains, so look at the other. Helped means mutualism, harmed means parasitism, and unaffected means commensalism."]
    - ["What is the difference between a parasite and a predator?", "A predator kills its prey and eats it. A parasite feeds on a host that stays alive, often for a long time."]
    - ["Why doesn't a parasite usually kill its host?", "A parasite's host is its food and home, so it often does better if the host stays alive."]
    - ["What is a host?", "A host is the living thing that a parasite lives on or in."]
    - ["How does a tick harm a dog?", "A tick takes blood, makes the skin sore and can pass on diseases."]
    - ["What does a flower get from a bee?", "A flower gets its pollen carried to other flowers, so that seeds can form."]
    - ["What do barnacles get from a whale?", "Barnacles get a place to live and a ride through water full of tiny food."]
    - ["How do clownfish and sea anemones help each other?", "The anemone's stings protect the clownfish. The clownfish chases off fish that nibble the anemone, and its waste feeds it."]
    - ["Do animals know that they are helping each other?", "Most are just getting food or safety for themselves, and the help is a side effect."]
    - ["Can people get parasites?", "People can get parasites such as head lice and threadworms. These are common and can be treated, so tell an adult if you keep itching."]
    - ["Do people have any helpful partners?", "Helpful bacteria in your gut get food and a home, and help to break down your food and make some vitamins."]
    - ["Can plants be parasites?", "Some plants are parasites. Mistletoe takes water and minerals from the tree that it grows on."]
    - ["What is lichen?", "A lichen is a fungus living with tiny algae or bacteria. They make food, and the fungus gives them shelter."]
    - ["Is a fox eating a rabbit symbiosis?", "A fox eating a rabbit is predation. It is not symbiosis, because the two do not live closely together."]
    - ["Is commensalism really harmless?", "The effect on the other species may be tiny instead of nothing, so scientists sometimes disagree about examples."]
    - ["What happens if one partner dies out?", "The other partner may become rare or die out too, if it has no other way to get what it needs."]
    - ["How do parasites get to a new host?", "Parasites may jump or crawl across, be swallowed as eggs, or be carried by biting insects."]
    - ["Does symbiosis only mean helping each other?", "In everyday talk symbiosis often means helping, but in science it usually covers any two species living closely together."]
  glossary:
    symbiosis: Symbiosis is a close, lasting relationship between two different species.
    mutualism: Mutualism is a relationship in which both species gain.
    parasitism: Parasitism is a relationship in which one species gains by living on or in another and harming it.
    commensalism: Commensalism is a relationship in which one species gains and the other is not affected.
    parasite: A parasite is a living thing that feeds on or in another living thing and harms it.
    host: A host is the living thing that a parasite lives on or in.
    barnacle: A barnacle is a small, shelled sea animal that glues itself to a surface.
    species: A species is one kind of living thing, whose members can usually breed with each other.

- topic: Why biodiversity matters
  idea: An ecosystem with many different species usually copes better with change, because others can fill in when one species is lost.
  problems:
    - Which is more likely to survive a new disease, a forest with one kind of tree or with many kinds? The one with many kinds.
    - One field has 500 plants of one species and another has 100 plants of twenty species. Which has greater biodiversity? The second.
    - Give two reasons why people should protect biodiversity. It provides food and medicines, and keeps crops pollinated.
  facts:
    - Biodiversity is the variety of living things in a place.
    - A disease or a pest often attacks only one species or its close relatives.
    - Where there are many species, animals usually have other foods if one is lost.
    - A greater variety of plants gives food and shelter to a greater variety of animals.
    - People rely on many species for food, medicines, pollination, clean water and healthy soil.
  steps:
    - {question: "Which has more variety, a bowl of twenty apples or a bowl with an apple, a pear, a plum and a banana?", answer: "the mixed bowl", accepted: ["mixed", "the second", "the four fruits"], wrong: ["twenty apples"], smaller: "Which bowl has more different kinds of fruit?", why: "The mixed bowl has more variety, because variety is about different kinds and not the total number."}
    - {question: "A disease kills only ash trees, so which wood has trees left afterwards, an all-ash wood or a mixed wood?", answer: "a mixed wood", accepted: ["mixed"], wrong: ["an all-ash wood", "neither"], smaller: "Will oaks and beeches be killed by a disease that only kills ash?", why: "The mixed wood has trees left, because the disease cannot harm its other kinds."}
    - {question: "Birds in a wood eat five kinds of berry, so if one kind fails, do they have something to eat or nothing?", answer: "something", accepted: ["the other berries", "four kinds", "other kinds"], wrong: ["nothing"], smaller: "If one of five kinds has gone, are any kinds left?", why: "The birds still have something to eat, because the other kinds fill the gap."}
  beliefs:
    - belief: Thinks that biodiversity means the number of individuals.
      said: ["more animals means more biodiversity", "the field with the most plants is most diverse", "biodiversity is how many there are altogether"]
      counter: {question: "A shed holds a thousand hens and a pond holds ten frogs, ten newts and ten snails, so which has more kinds of animal?", answer: "the pond", accepted: ["pond"], wrong: ["the shed"], why: "The pond has more kinds, so a huge number of one species is not high biodiversity."}
    - belief: Thinks that only big or cute species matter.
      said: ["only big animals matter", "it doesnt matter if bugs die out", "we only need to save the cute ones"]
      counter: {question: "If the insects that pollinate apple blossom vanished, would we have more apples or fewer?", answer: "fewer", accepted: ["less", "none"], wrong: ["more", "the same"], why: "We would have fewer apples, so small creatures can matter a great deal."}
    - belief: Thinks that an ecosystem with fewer species is safer.
      said: ["fewer species means less can go wrong", "one kind of tree is stronger", "a simple food web is more stable"]
      counter: {question: "Blight attacks potatoes, so who still has food afterwards, a farmer with only potatoes or one with potatoes, beans and oats?", answer: "the one with three crops", accepted: ["three crops", "the second", "beans and oats"], wrong: ["the one with only potatoes"], why: "The farmer with three crops still has food, so relying on one species is riskier."}
    - belief: Thinks that people do not depend on wild species.
      said: ["we dont need nature because we have shops", "biodiversity has nothing to do with people", "we only need farm animals"]
      counter: {question: "Before fish fingers reach a shop, does the cod in them come from a factory machine or from the sea?", answer: "the sea", accepted: ["sea", "ocean", "the wild"], wrong: ["a factory machine"], why: "The cod comes from the sea, so even shop food can depend on wild living things."}
    - belief: Thinks that anywhere green has high biodiversity.
      said: ["its green so it must be full of wildlife", "a lawn is as good as a meadow", "any trees are as good as a rainforest"]
      counter: {question: "Where would you find more kinds of bee and butterfly, on a mown football pitch or in a meadow of mixed flowers?", answer: "in a meadow", accepted: ["meadow", "the flowers"], wrong: ["on a football pitch"], why: "The meadow has more kinds, because many different plants feed many different animals."}
  transfer: {question: "One orchard relies on one kind of bee and another has ten kinds, so which will still get fruit if one kind dies out?", answer: "the one with ten", accepted: ["ten kinds", "ten", "the second"], wrong: ["the one with one kind"], why: "The orchard with ten kinds still gets fruit, because the other bees can carry the pollen."}
  asked:
    - ["What does biodiversity mean?", "Biodiversity means the variety of life, especially how many different species live in a place."]
    - ["Why does having more species make an ecosystem safer?", "With more species, there is a better chance that some will survive a change and do the jobs of those that are lost."]
    - ["Why doesn't a disease kill every kind of tree?", "Most germs can only get past the defences of one species or a few."]
    - ["Why does a disease spread fast in a field of one crop?", "Every plant in the field can catch it, and the next plant is always close by."]
    - ["Why do farmers grow just one crop in a field?", "One crop is easier and cheaper to sow, look after and harvest with machines."]
    - ["Which places have the most biodiversity?", "Tropical rainforests and coral reefs have more species than almost anywhere else."]
    - ["Why do rainforests have so many species?", "Rainforests are warm and wet all year, very old, and full of different places to live and feed."]
    - ["How many species are there?", "Scientists have named about two million species, and think that millions more have not been found yet."]
    - ["How do scientists measure biodiversity?", "Scientists take samples, and count how many species there are and how common each one is."]
    - ["What reduces biodiversity?", "Clearing habitats, too much hunting and fishing, pollution, invasive species and climate change all reduce biodiversity."]
    - ["Do medicines really come from wild species?", "Many medicines began in living things. Penicillin came from a mould, and aspirin was developed from a chemical found in willow."]
    - ["What use are wasps?", "Wasps hunt many insects that eat crops, and they pollinate some flowers."]
    - ["Does losing just one species matter?", "Sometimes others fill the gap, but losing a species that many depend on can change a whole ecosystem."]
    - ["Does bringing in new species help biodiversity?", "Bringing in species can do harm, because a newcomer may spread and wipe out several native ones."]
    - ["Are people part of biodiversity?", "People are one of the Earth's millions of species, and we depend on many of the others."]
    - ["Why do hedges help biodiversity?", "Hedges give many species food, shelter and a safe path between habitats."]
    - ["What is a seed bank for?", "A seed bank keeps seeds cold and dry, so that plants can be grown again if they die out in the wild."]
    - ["How could my school increase biodiversity?", "A school can plant different native flowers and trees, let some grass grow long and make a log pile."]
  glossary:
    biodiversity: Biodiversity is the variety of living things in a place.
    species: A species is one kind of living thing, whose members can usually breed with each other.
    ecosystem: An ecosystem is all the living things in a place together with their non-living surroundings.
    stable: A stable ecosystem stays much the same, or recovers, when something disturbs it.
    monoculture: A monoculture is a large area planted with only one crop.
    blight: Blight is a disease that rots plants such as potatoes.
    pollinate: To pollinate a flower is to bring it the pollen that it needs to make seeds.

- topic: How fertiliser in water kills fish
  idea: Fertiliser washed into water makes algae grow thickly, and when algae and shaded plants die, the microbes rotting them use up the oxygen that fish need.
  problems:
    - Why do fish die after fertiliser washes into a lake? Bacteria rotting dead algae and plants use up the oxygen.
    - Why does a pond beside a farm turn green? Extra minerals from fertiliser make algae multiply.
    - Why are there fewer fish just downstream of a sewage leak? Bacteria feeding on the sewage use up the oxygen.
  facts:
    - Rain can wash fertiliser from fields into rivers and lakes.
    - The minerals in fertiliser make algae grow quickly.
    - Thick algae block the light, so plants below them die.
    - Bacteria multiply as they rot dead algae and plants, and they use up oxygen.
    - Fish need oxygen that is dissolved in the water.
    - This overfeeding of a lake or river with minerals is called eutrophication.
  steps:
    - {question: "Fertiliser makes crops grow faster, so if it washes into a pond, will the green algae grow faster or slower?", answer: "faster", accepted: ["more", "quicker"], wrong: ["slower"], smaller: "Algae need the same minerals as crops, so will extra minerals give more algae or less?", why: "The algae grow faster, because they use the same minerals as crops do."}
    - {question: "When thick green scum covers a pond, what can no longer reach the plants at the bottom?", answer: "light", accepted: ["sunlight", "sun"], wrong: ["water", "mud"], smaller: "Is it bright or dark under a thick cover?", why: "Light cannot reach the plants at the bottom, so they cannot make food and they die."}
    - {question: "Bacteria use oxygen as they rot dead plants, so with lots of dead plants, will the water have more oxygen or less?", answer: "less", accepted: ["less oxygen", "it runs out"], wrong: ["more", "the same"], smaller: "If more and more bacteria use the oxygen, is more left or less?", why: "The water will have less oxygen, because huge numbers of bacteria are using it up."}
  beliefs:
    - belief: Thinks that the fish die only because fertiliser poisons them.
      said: ["the fertiliser poisons the fish", "the fish eat the fertiliser and die", "fertiliser is just toxic"]
      counter: {question: "Gasping fish in a green pond recover when air is bubbled in, though the fertiliser is still there, so what were they short of?", answer: "oxygen", accepted: ["air"], wrong: ["food", "fertiliser"], why: "The fish were short of oxygen, since adding air helped while the fertiliser stayed."}
    - belief: Thinks that more algae must be good for a pond.
      said: ["more algae means more oxygen so its good", "fertiliser helps everything in the pond", "more green is always healthier"]
      counter: {question: "Would pondweed grow well or die under a thick blanket that shuts out the light?", answer: "die", accepted: ["it dies", "badly"], wrong: ["grow well"], why: "Pondweed dies without light, so a blanket of algae can harm the life beneath it."}
    - belief: Thinks that fish do not need oxygen.
      said: ["fish dont need oxygen", "fish breathe water not oxygen", "only land animals need oxygen"]
      counter: {question: "Many fish tanks have a pump that blows bubbles, so which gas from the air is it adding for the fish?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide", "none"], why: "The pump adds oxygen, because fish need it just as land animals do."}
    - belief: Thinks that fertiliser stays where it is spread.
      said: ["fertiliser stays on the field", "it cant get to the river", "the farmer must have poured it in the lake"]
      counter: {question: "If you sprinkle salt on a sloping path and it rains hard, does the salt stay there or wash downhill?", answer: "wash downhill", accepted: ["wash away", "downhill", "washes"], wrong: ["stay there"], why: "The salt dissolves and washes downhill, and rain carries fertiliser to streams in the same way."}
    - belief: Thinks that bacteria use no oxygen because they are tiny.
      said: ["bacteria are too small to use up oxygen", "rotting doesnt use oxygen", "the bacteria just give the fish a disease"]
      counter: {question: "Oxygen falls in a sealed jar of rotting leaves, but not in one where all microbes were killed, so what uses it?", answer: "the microbes", accepted: ["microbes", "bacteria", "decomposers"], wrong: ["the jar", "nothing"], why: "The microbes use the oxygen, and there are so many that together they use a lot."}
  transfer: {question: "Milk is good food for bacteria, so if a tanker spills milk into a stream, will the oxygen in the water rise or fall?", answer: "fall", accepted: ["go down", "less", "drop"], wrong: ["rise", "stay the same"], why: "The oxygen will fall, because bacteria multiply on the milk and use oxygen as they feed."}
  asked:
    - ["How does fertiliser get into a lake?", "Rain dissolves fertiliser on fields and carries it through ditches, streams and soil into the lake."]
    - ["Why does fertiliser make algae grow?", "Algae are usually held back by a shortage of minerals, and fertiliser supplies plenty."]
    - ["What are algae?", "Algae are simple living things that make food using light. Many are tiny and turn water green."]
    - ["Don't algae make oxygen?", "Algae make oxygen near the surface by day, but they use it at night, and rotting dead algae uses a great deal."]
    - ["Why do the plants under the algae die?", "The algae block their light, so the plants cannot make food."]
    - ["Why do the algae die?", "Tiny algae live only a short time, and many die together when they run out of minerals or light."]
    - ["Why do bacteria use up the oxygen?", "Bacteria use oxygen to release energy from the dead plants that they feed on."]
    - ["Where do the bacteria in the lake come from?", "Bacteria are always in the water and mud, and they multiply when there is extra food."]
    - ["How do fish get oxygen from water?", "Fish pass water over their gills, which take in oxygen that is dissolved in it."]
    - ["Why can't fish use the oxygen in water molecules?", "The oxygen in a water molecule is tightly joined to hydrogen, and gills can only take in dissolved oxygen gas."]
    - ["Why don't the fish just breathe air?", "Most fish cannot breathe air well, because their gills flop together out of water."]
    - ["Why don't the fish swim away?", "Some river fish do escape, but fish in a pond or lake may have nowhere better to go."]
    - ["Why don't fish eat all the algae?", "Algae can multiply far faster than animals can eat them, and many fish do not eat algae."]
    - ["Why does sewage harm a river?", "Sewage is food for bacteria, which use up the oxygen, and its minerals make algae grow."]
    - ["Can a lake recover from too much fertiliser?", "A lake can recover once the extra minerals stop arriving, but it may take many years."]
    - ["How can farmers keep fertiliser out of rivers?", "Farmers can use only what crops need, avoid spreading it before heavy rain and leave strips of wild plants beside streams."]
    - ["Is green, scummy water safe to swim in?", "Some scums are poisonous to people and pets, so keep out of scummy water and never drink it."]
    - ["How do scientists tell if a river is polluted?", "Scientists measure its oxygen and minerals, and look for animals such as stonefly young that need clean water."]
  glossary:
    algae: Algae are simple living things, such as seaweeds, that make food using light and mostly live in water.
    fertiliser: Fertiliser is a material added to soil to supply minerals for plants.
    eutrophication: Eutrophication is when extra minerals in water cause too much growth, often leaving it short of oxygen.
    algal bloom: An algal bloom is a sudden, thick growth of algae in water.
    sewage: Sewage is the dirty water from toilets and drains.
    bacteria: Bacteria are tiny living things, each made of one simple cell.
    dissolved: A dissolved substance is spread through a liquid in pieces too small to see.

- topic: Estimating a population with quadrats
  idea: Counting living things in several small squares placed at random, then scaling up to the whole area, gives a fair estimate of a population.
  problems:
    - There is a mean of 4 daisies in each square metre of a 200 square metre lawn. Estimate the total. About 800.
    - Why should quadrats be placed at random? To avoid bias, so that the sample is like the whole field.
    - How could a student improve an estimate made from two quadrats? Use many more quadrats and find the mean.
  facts:
    - A quadrat is a square frame that marks out a small area for counting.
    - A sample is a small part that is studied to learn about the whole.
    - Placing quadrats at random stops you from favouring some patches.
    - More quadrats usually give an estimate closer to the true number.
    - To estimate a total, multiply the mean count by the number of quadrats that would cover the area.
    - Quadrats suit plants and animals that hardly move.
  steps:
    - {question: "Which is quicker, counting every daisy on a playing field or counting those in a few small squares?", answer: "a few small squares", accepted: ["squares", "a few", "small squares"], wrong: ["every daisy"], smaller: "Which is smaller, a few squares or a whole field?", why: "Counting a few small squares is far quicker, so it helps if a small part can stand for the whole."}
    - {question: "If you only put your squares on the thickest patches of daisies, will the field seem to have more daisies than it really does or fewer?", answer: "more", accepted: ["too many", "more daisies"], wrong: ["fewer", "the same"], smaller: "Do the thickest patches have more daisies than most of the field or fewer?", why: "The field will seem to have more than it does, so choosing the spots yourself can mislead you."}
    - {question: "If a typical square has 3 daisies and the lawn is as big as 10 squares, about how many daisies are on the lawn?", answer: "30", accepted: ["thirty"], wrong: ["13", "3"], smaller: "What is ten lots of three?", why: "There are about 30, because ten squares with three in each make 10 × 3 = 30."}
  beliefs:
    - belief: Thinks that quadrats should go where the plants are.
      said: ["put the quadrat where there are most daisies", "you should pick the best spots", "empty squares dont count"]
      counter: {question: "If you measured only the basketball team, would you get a fair idea of the whole school's height?", answer: "no", accepted: ["too tall", "not fair"], wrong: ["yes"], why: "The team would make the school seem too tall, just as picking flowery spots makes a field seem too full."}
    - belief: Thinks that one quadrat is enough.
      said: ["one square is enough", "the whole field is the same as one quadrat", "doing more squares makes no difference"]
      counter: {question: "Your only square lands on a bare patch in a field full of daisies, so would it be right to say the field has none?", answer: "no", accepted: ["it would be wrong", "not right"], wrong: ["yes"], why: "Saying none would be wrong, so one square can mislead and you need many."}
    - belief: Thinks that an estimate is the exact number.
      said: ["the answer is exactly how many there are", "if two groups get different answers one is wrong", "sampling tells you the exact number"]
      counter: {question: "Two careful groups put their squares in different random spots, so will their counts probably be exactly equal or a bit different?", answer: "a bit different", accepted: ["different"], wrong: ["exactly equal"], why: "Their counts will be a bit different, so a sample tells you roughly how many and not exactly."}
    - belief: Thinks that the total counted in the quadrats is the whole population.
      said: ["just add up the squares and thats the total", "the population is how many we counted", "you dont need the size of the field"]
      counter: {question: "You count twenty daisies in a few squares of a huge, flowery field, so does the whole field have twenty or many more?", answer: "many more", accepted: ["more", "lots more"], wrong: ["twenty"], why: "The field has many more, because your squares covered only a tiny part of it."}
    - belief: Thinks that quadrats work for any living thing.
      said: ["you can count rabbits with a quadrat", "quadrats work for birds too", "a quadrat traps the animals"]
      counter: {question: "If you drop a small frame beside a rabbit, will it stay to be counted or run away?", answer: "run away", accepted: ["run", "it runs", "hop off"], wrong: ["stay"], why: "The rabbit runs away, so quadrats only suit things that stay still."}
  transfer: {question: "A rocky shore covers 50 square metres and has a mean of 6 limpets in each square metre, so about how many limpets live there?", answer: "300", accepted: ["three hundred"], wrong: ["56", "6"], why: "There are about 300 limpets, because 50 square metres with 6 in each make 50 × 6 = 300."}
  asked:
    - ["What is a quadrat?", "A quadrat is a square frame, often half a metre or a metre wide, that marks out a patch for counting."]
    - ["Why not just count every plant?", "Counting every plant in a field would take far too long, and you would lose track."]
    - ["Why must quadrats be placed at random?", "Random placing gives every spot the same chance, so your own choices cannot skew the result."]
    - ["How do I place a quadrat at random?", "Lay two tape measures along the edges of the area, and use random numbers to pick a distance along each."]
    - ["Why not just throw the quadrat?", "Throwing is not truly random, because you choose the direction, and it could hit someone."]
    - ["How many quadrats do I need?", "Ten or more is a common choice at school, and a big or patchy area needs more."]
    - ["Why do we find the mean of the quadrats?", "The mean evens out the crowded and the empty squares, giving a typical number for one square."]
    - ["Why do we multiply by the area of the field?", "The mean for one square metre tells you about just one, and the area says how many square metres there are."]
    - ["What if my quadrat is smaller than a square metre?", "Work out how many of your quadrats would cover the field, and multiply the mean count by that."]
    - ["Do I count a quadrat with nothing in it?", "An empty quadrat counts as zero. Leaving it out would make your estimate too high."]
    - ["What if a plant is half inside the quadrat?", "Choose a rule and keep to it, such as counting a plant only if more than half is inside."]
    - ["How do you count grass in a quadrat?", "Grass plants are hard to tell apart, so you estimate what percentage of the square they cover."]
    - ["Is an estimate just a guess?", "An estimate is worked out from real counts, so it is usually much closer than a guess."]
    - ["Does a quadrat have to be square?", "Any shape works if you know its area, but a square makes the sums easy."]
    - ["How do scientists count animals that move?", "Scientists can catch, mark and release some animals, then see what share of a second catch has marks."]
    - ["How do you sample minibeasts?", "You can use a sweep net, a small suction pot called a pooter, or a sunken cup called a pitfall trap, then release them."]
    - ["What is a transect?", "A transect is a line along which you take samples, to see how living things change from place to place."]
    - ["Why do scientists estimate populations?", "Estimates show whether a species is becoming rarer or more common, and whether help for it is working."]
  glossary:
    quadrat: A quadrat is a square frame that marks out a small area for counting living things.
    sample: A sample is a small part that is studied to learn about the whole.
    random: Random means chosen by chance, so that every choice is equally likely.
    bias: Bias is anything that pushes results unfairly in one direction.
    estimate: An estimate is a rough answer worked out from evidence.
    mean: The mean is the total of the counts divided by how many counts there are.
    population: A population is all the living things of one kind in one place.
    limpet: A limpet is a sea snail with a cone-shaped shell that clings to rocks.
