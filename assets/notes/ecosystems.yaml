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
    - {question: "Cheese is made from cow's milk, and what does a cow eat in a field?", answer: grass, accepted: [plants, hay], wrong: [meat], smaller: "What green plant covers a cow's field?"}
    - {question: "Grass under a tent turns yellow even when it is watered, so what is it missing?", answer: light, accepted: [sunlight, sun, sunshine], wrong: [soil, water], smaller: "Is it light or soil that a tent keeps from the grass?"}
    - {question: "If all the plants on an island died, would its foxes soon find more rabbits or fewer?", answer: fewer, accepted: [less, none], wrong: [more], smaller: "With nothing to eat, would there be more rabbits or fewer?"}
  beliefs:
    - belief: Thinks that meat eaters do not depend on plants.
      said: [lions do not need plants because they eat meat, only plant eaters would die without plants]
      counter: {question: "Lions eat zebras, and what do zebras need to eat?", answer: grass, accepted: [plants], wrong: [meat]}
    - belief: Thinks that plants get their food from the soil.
      said: [plants eat soil, plants get their energy from the ground]
      counter: {question: "A plant in rich, damp soil is kept in a dark cupboard for months, so does it stay healthy or die?", answer: it dies, accepted: [die, dies], wrong: [it stays healthy]}
    - belief: Thinks that an animal is a producer if it gives us food.
      said: ["cows are producers because they make milk", "hens are producers because they lay eggs"]
      counter: {question: "Before it can give milk, does a cow make its own food from light or have to eat?", answer: "it has to eat", accepted: ["eat", "eats grass"], wrong: ["makes its own food"]}
  transfer: {question: "Seals eat fish, the fish eat shrimps and the shrimps eat green algae, so where do the algae get their energy?", answer: the Sun, accepted: [sunlight, light], wrong: [the water, the shrimps]}
  asked:
    - ["Is a cow a producer because it produces milk?", "A cow is a consumer, because it has to eat plants to make its milk."]
    - ["Is a mushroom a producer?", "A mushroom is not a producer, because it feeds on material made by other living things."]
    - ["Is a Venus flytrap a producer?", "A Venus flytrap is a producer that makes food using light and catches insects mainly for minerals."]
    - ["Do any food chains work without the Sun?", "Some deep-sea food chains start with microbes that get energy from chemicals in hot springs."]
    - ["What is a primary consumer?", "A primary consumer is an animal that eats producers."]
  glossary:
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
    - {question: "When a rabbit eats a leaf, whose body does the leaf end up in?", answer: the rabbit's, accepted: [rabbit], wrong: [the plant's], smaller: "Does the leaf go into the rabbit or into the plant?"}
    - {question: "What does food give you that lets you run about?", answer: energy, accepted: [fuel], wrong: [air], smaller: "When you are tired and hungry, are you low on energy or on air?"}
    - {question: "If you drew an arrow to show where a swallowed worm goes, would it point at the bird or at the worm?", answer: the bird, accepted: [bird, at the bird], wrong: [the worm], smaller: "Which one does the meal end up inside, the bird or the worm?"}
  beliefs:
    - belief: Thinks that the arrow means eats.
      said: [the arrow points at what the animal eats, the arrow goes from the fox to the rabbit]
      counter: {question: "In the correct chain grass → cow, which one does the eating?", answer: the cow, accepted: [cow], wrong: [the grass]}
    - belief: Thinks that food chains go in order of size.
      said: [food chains go from smallest to biggest, the biggest thing always goes last]
      counter: {question: "A caterpillar eats the leaves of an oak tree, so does that food chain start with the big tree or the small caterpillar?", answer: the big tree, accepted: [tree, oak], wrong: [the caterpillar]}
    - belief: Thinks that the first living thing in a chain is the primary consumer.
      said: ["the plant is the primary consumer because it is first", "grass is the first consumer"]
      counter: {question: "To consume means to eat, so in the chain grass → rabbit → fox, which is the first one that eats?", answer: "the rabbit", accepted: ["rabbit"], wrong: ["the grass"]}
  transfer: {question: "Seals eat cod, so should the arrow between them point to the seal or to the cod?", answer: the seal, accepted: [seal], wrong: [the cod]}
  asked:
    - ["Why doesn't the arrow point at the food?", "Scientists draw the arrow to follow the energy, which goes from the food into the eater."]
    - ["What goes first in a food chain?", "A food chain usually starts with a producer, such as a plant or seaweed."]
    - ["What is a top predator?", "A top predator is a hunter that no other animal in its habitat normally hunts."]
    - ["What is a tertiary consumer?", "A tertiary consumer is an animal that eats secondary consumers."]
    - ["Can an animal have more than one arrow?", "In a food web, an animal has an arrow coming in from each food and an arrow going out to each animal that eats it."]
  glossary:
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
    - {question: "Which would grip a slippery fish better, pointed teeth or flat teeth?", answer: pointed teeth, accepted: [pointed, sharp], wrong: [flat teeth], smaller: "Which is more like a fork, a pointed tooth or a flat tooth?"}
    - {question: "Do you grind up raw carrot with your broad back teeth or your thin front teeth?", answer: my broad back teeth, accepted: [back, broad, molars], wrong: [front teeth], smaller: "After you take a bite, do you chew at the back or the front of your mouth?"}
    - {question: "A bear eats berries and salmon, so does its food come from plants, animals or both?", answer: both, accepted: [plants and animals], wrong: [plants, animals], smaller: "Are berries and salmon just plants, just animals or both?"}
  beliefs:
    - belief: Thinks that carnivores are always big and fierce.
      said: [small animals cannot be carnivores, eating insects does not count as eating animals]
      counter: {question: "A tiny spider eats flies, so is its food plants or animals?", answer: animals, accepted: [animal, insects], wrong: [plants]}
    - belief: Thinks that the biggest animals must eat meat.
      said: [big animals have to eat meat, plant eaters are all small and weak]
      counter: {question: "Does an elephant grow huge by eating plants or meat?", answer: plants, accepted: [grass, leaves], wrong: [meat]}
    - belief: Thinks that eating several kinds of food makes an omnivore.
      said: ["an animal that eats lots of different things must be an omnivore", "eating mice and fish makes it an omnivore"]
      counter: {question: "A heron eats fish, frogs and mice, so how many of those foods are plants?", answer: "none", accepted: ["0", "zero"], wrong: ["one", "three"]}
  transfer: {question: "A dinosaur had long, pointed teeth with edges like steak knives, so did it probably eat leaves or meat?", answer: meat, accepted: [animals], wrong: [leaves]}
  asked:
    - ["Are humans omnivores?", "Humans are omnivores, able to digest food from plants and animals, although some people choose to eat only plants."]
    - ["Is a carnivore the same as a predator?", "A predator hunts live animals, but some carnivores, such as vultures, mostly eat animals that are already dead."]
    - ["How can you tell what a bird eats?", "A bird's beak gives clues, such as a hook for tearing meat or a thick cone for cracking seeds."]
    - ["Do big pointed teeth always mean a meat eater?", "Some plant eaters, such as gorillas and hippos, have big pointed teeth for fighting and showing off."]
    - ["Is an animal that eats seeds a herbivore?", "Seeds are parts of plants, so an animal that eats only seeds is a herbivore."]
  glossary:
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
    - {question: "If the birds that eat a garden's caterpillars fly away, will more caterpillars survive or fewer?", answer: more, accepted: [more survive], wrong: [fewer], smaller: "With nothing hunting them, do more caterpillars live or fewer?"}
    - {question: "If a garden has more caterpillars than before, will more of its cabbage leaves be left or fewer?", answer: fewer, accepted: [less], wrong: [more], smaller: "After more caterpillars have fed, are there more whole leaves or fewer?"}
    - {question: "A fox eats rabbits and mice, so which will it hunt more when the rabbits have gone?", answer: mice, accepted: [the mice, mouse], wrong: [rabbits], smaller: "With no rabbits about, which is left to catch, rabbits or mice?"}
  beliefs:
    - belief: Thinks that a change only affects the next link.
      said: [it only affects the animal that eats it, owls do not eat wheat so losing it will not matter to them]
      counter: {question: "Owls eat mice that live on wheat, so if the wheat dies will the owls soon have more food or less?", answer: less, accepted: [less food, fewer mice], wrong: [more, the same]}
    - belief: Thinks that removing predators helps everything else.
      said: [everything is better off without predators, removing the top animal cannot harm plants]
      counter: {question: "With no wolves there are more deer, so will more young trees be eaten or fewer?", answer: more, accepted: [more are eaten], wrong: [fewer]}
    - belief: Thinks that a predator eats everything below it in a web.
      said: ["the top predator eats everything below it", "an animal eats all the things before it in the chain"]
      counter: {question: "In the chain grass → vole → owl, does the owl feed on the grass, the vole or both?", answer: "the vole", accepted: ["vole"], wrong: ["both", "the grass"]}
  transfer: {question: "Sea otters eat urchins and urchins eat seaweed, so if the otters vanish will there be more seaweed or less?", answer: less, accepted: [less seaweed, it decreases], wrong: [more]}
  asked:
    - ["How is a food web different from a food chain?", "A food chain shows one path that food takes, while a food web shows many paths joined together."]
    - ["Why can't the animal just eat something else?", "Some animals can switch foods, but others can only catch or digest a few kinds."]
    - ["Can there be more than one right prediction?", "One change can have opposite effects along different paths of a food web, so give the reason for your prediction."]
    - ["Do the changes happen straight away?", "Changes in a food web can take months or years, because animals need time to breed."]
    - ["Are people part of food webs?", "People are part of food webs, because we eat plants and animals."]
  glossary:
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
    - {question: "Which weighs more, a grown rabbit or all the food that it has ever eaten?", answer: all the food, accepted: [the food, food], wrong: [the rabbit], smaller: "Which is heavier, one rabbit or many sacks of its food?"}
    - {question: "When you run about using energy from food, does your body give off more heat or less?", answer: more, accepted: [more heat], wrong: [less], smaller: "Do you feel more warm or less warm after running?"}
    - {question: "Does a fox need just one rabbit or many rabbits to live on for a year?", answer: many, accepted: [many rabbits, lots], wrong: [one], smaller: "Would you need one meal or many to last a year?"}
  beliefs:
    - belief: Thinks that energy builds up along a food chain.
      said: [the top predator gets all the energy, energy adds up as you go along the chain]
      counter: {question: "A rabbit used some energy hopping about last week, so does a fox that eats it today get that energy or miss out on it?", answer: it misses out, accepted: [miss out, misses out], wrong: [it gets it]}
    - belief: Thinks that all food becomes part of the body.
      said: [everything an animal eats turns into its body, no food is wasted by an animal]
      counter: {question: "A grown horse eats hay every day for a year, so does it get as heavy as all that hay or stay about the same?", answer: stays about the same, accepted: [the same, same], wrong: [as heavy as the hay]}
    - belief: Thinks that used energy is destroyed.
      said: ["the energy an animal uses is destroyed", "energy just disappears along the food chain"]
      counter: {question: "A barn full of cows is warmer than an empty barn, so has the energy that they used vanished or spread into the air?", answer: "spread into the air", accepted: ["spread", "the air", "heat"], wrong: ["vanished"]}
  transfer: {question: "Would a field of wheat feed more people if they ate the wheat, or if they fed it to chickens and ate the chickens?", answer: if they ate wheat, accepted: [the wheat, wheat], wrong: [the chickens]}
  asked:
    - ["Where does the lost energy go?", "Most of the energy lost from a food chain ends up warming the surroundings, and some goes to decomposers in waste and remains."]
    - ["Is it always exactly ten per cent?", "Ten per cent is only a rough guide to how much energy passes to the next level of a food chain, and the real share varies."]
    - ["Why can one tree feed thousands of insects?", "One tree is huge, so it stores far more energy than all the insects that feed on it."]
    - ["Is energy recycled in a food chain?", "Materials are recycled, but energy spreads out as heat, so more must keep arriving from the Sun."]
    - ["Do plants use up any of their own food?", "Plants respire, so they use some of the food that they make to stay alive."]
  glossary:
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
    - {question: "What furry stuff grows on bread that is left too long?", answer: mould, accepted: [mold, fungus, fungi], wrong: [grass, dust], smaller: "Is the green fuzz on old bread mould or dust?"}
    - {question: "Leaves fall in a wood every year, so do the old ones pile up for ever or rot away?", answer: they rot away, accepted: [rot, decay, break down], wrong: [pile up], smaller: "Does an old apple on the ground stay fresh or rot away?"}
    - {question: "Do plants grow better or worse when rotted leaves are mixed into poor soil?", answer: better, accepted: [they grow better], wrong: [worse], smaller: "Do gardeners add compost to make plants grow better or worse?"}
  beliefs:
    - belief: Thinks that dead things rot by themselves.
      said: [things just rot because they are old, rotting has nothing to do with living things]
      counter: {question: "Soup is heated in a sealed tin to kill every microbe, so after a year is it rotten or still good?", answer: still good, accepted: [good, fine, not rotten], wrong: [rotten]}
    - belief: Thinks that rotting matter stops existing.
      said: [dead leaves turn into nothing, when things rot they just vanish]
      counter: {question: "What is left in a garden bin of peelings and leaves after a year of rotting?", answer: compost, accepted: [soil, brown crumbly stuff, humus], wrong: [nothing]}
    - belief: Thinks that decomposers make their own food.
      said: ["mushrooms are producers", "fungi make food like plants do"]
      counter: {question: "Mushrooms can grow on rotting straw in total darkness, so does their energy come from light or from the straw?", answer: "from the straw", accepted: ["straw"], wrong: ["from light"]}
  transfer: {question: "Will a dead leaf rot sooner in a warm, damp wood or in a cold, dry cave?", answer: "the warm, damp wood", accepted: [wood, warm, damp], wrong: [the cave]}
  asked:
    - ["Are decomposers bad?", "Some decomposers spoil food, but without decomposers plants would run short of nutrients."]
    - ["Why does a fridge keep food fresh?", "Cold slows down the growth of the bacteria and fungi that rot food."]
    - ["Is a fungus a plant?", "A fungus is not a plant, and it cannot make its own food from light."]
    - ["Why does a compost heap get warm?", "The microbes in a compost heap give out heat as they release energy from their food."]
    - ["What happens when decomposers die?", "Dead decomposers are broken down by other decomposers."]
  glossary:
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
    - {question: "If ten birds share a dish of seed instead of two birds, does each get more or less?", answer: less, accepted: [less seed, fewer], wrong: [more], smaller: "If extra friends share one pizza, does each get more or less?"}
    - {question: "What does a tall, leafy tree block from reaching the small plants below it, leaving them in shade?", answer: light, accepted: [sunlight, sun], wrong: [air, soil], smaller: "What is there less of in the shade?"}
    - {question: "Which leaves less food for a rabbit, a sheep eating grass or a swallow eating flies?", answer: the sheep, accepted: [sheep], wrong: [the swallow], smaller: "Which eats the same food as a rabbit, a sheep or a swallow?"}
  beliefs:
    - belief: Thinks that competition always means fighting.
      said: [animals only compete if they fight, they cannot be competing if they never meet]
      counter: {question: "Mice eat most of the nuts at night, so do the squirrels find more or fewer nuts in the morning?", answer: fewer, accepted: [less], wrong: [more, the same]}
    - belief: Thinks that plants do not compete.
      said: [plants cannot compete because they do not move, weeds make no difference to other plants]
      counter: {question: "If weeds soak up most of the water in a pot, does the flower in that pot get more water or less?", answer: less, accepted: [less water], wrong: [more, the same]}
    - belief: Thinks that members of one species never compete.
      said: ["animals of the same kind do not compete", "only different species compete"]
      counter: {question: "Ten hungry pigeons find one small crust, so do they all get plenty or do some miss out?", answer: "some miss out", accepted: ["miss out", "not enough"], wrong: ["all get plenty"]}
  transfer: {question: "Will carrots grow bigger when they are sown very close together or well spaced out?", answer: well spaced out, accepted: [spaced out, apart], wrong: [close together]}
  asked:
    - ["How can so many kinds of bird live in one wood?", "Different birds eat different foods or feed in different places, so they compete less."]
    - ["What happens to the losers?", "Living things that lose out in competition may grow slowly, have fewer young, move away or die."]
    - ["Why do bluebells flower so early?", "Bluebells grow in spring, before the leaves of the trees block most of the light."]
    - ["Why do animals defend a territory?", "A territory gives an animal its own supply of food and a place to raise young."]
    - ["Is hunting a kind of competition?", "A predator eating its prey is called predation, but two predators hunting the same prey are competing."]
  glossary:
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
    - {question: "In a year with plenty of mice to eat, will owls raise more chicks or fewer?", answer: more, accepted: [more chicks], wrong: [fewer], smaller: "With lots of food, do more chicks survive or fewer?"}
    - {question: "If many more owls start hunting in a wood, will the number of mice go up or down?", answer: down, accepted: [it falls, decrease], wrong: [up], smaller: "When more mice are eaten, does their number go up or down?"}
    - {question: "When hardly any mice are left to eat, will the number of owls go up or down?", answer: down, accepted: [it falls, decrease], wrong: [up], smaller: "If owls starve or fly away, does their number go up or down?"}
  beliefs:
    - belief: Thinks that predators keep increasing whatever happens to their prey.
      said: [foxes will just keep increasing, predator numbers do not depend on prey]
      counter: {question: "If there is only food for five foxes, will fifty foxes stay well fed or go hungry?", answer: go hungry, accepted: [hungry, starve], wrong: [stay well fed]}
    - belief: Thinks that both populations change at the same moment.
      said: [predators increase the moment there is more prey, both peaks must be at the same time]
      counter: {question: "If well-fed owls lay extra eggs today, will there be extra grown owls today or months later?", answer: months later, accepted: [later], wrong: [today]}
    - belief: Thinks that prey would increase for ever without predators.
      said: ["without predators the prey would increase for ever", "only predators keep numbers down"]
      counter: {question: "Rabbits on a small island with no foxes have eaten nearly all the grass, so will their numbers keep rising or fall?", answer: "fall", accepted: ["go down", "drop"], wrong: ["keep rising"]}
  transfer: {question: "Greenfly numbers shoot up in May, so will the ladybirds that eat them be most numerous before that or after it?", answer: after it, accepted: [after, later], wrong: [before]}
  asked:
    - ["Why don't predators eat all the prey?", "As prey become rare they get harder to find, so predator numbers usually fall before the last prey are caught."]
    - ["How do I tell which line on the graph is the predator?", "On a graph of predators and prey, the predator's line usually has lower peaks that come just after the prey's peaks."]
    - ["Would prey increase for ever without predators?", "Without predators, prey would still be limited by food, space and disease."]
    - ["Do the numbers always go in neat cycles?", "Predator and prey numbers show the neatest cycles when the predator depends mainly on one kind of prey."]
    - ["Are predators bad for a habitat?", "Predators are a normal part of a habitat and can stop plant eaters from stripping it bare."]
  glossary:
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
    - {question: "If a shrimp holds one speck of a poison, how many specks does a fish swallow by eating ten such shrimps?", answer: "10", accepted: [ten], wrong: ["1"], smaller: "What is ten lots of one?"}
    - {question: "If a fish swallows a little poison daily and none ever leaves, does the amount inside it rise or fall?", answer: it rises, accepted: [rise, goes up, increases], wrong: [it falls, stays the same], smaller: "If you add coins to a jar and never take any out, does the amount rise or fall?"}
    - {question: "If a heron eats five fish that each hold ten specks of poison, how many specks does it swallow?", answer: "50", accepted: [fifty], wrong: ["10", "15"], smaller: "What is five times ten?"}
  beliefs:
    - belief: Thinks that only the sprayed living things are affected.
      said: [the poison only affects the insects that were sprayed, hawks are safe because nobody sprays them]
      counter: {question: "When a bird swallows a beetle with poison in its body, where does the poison go?", answer: into the bird, accepted: [the bird, bird], wrong: [it disappears]}
    - belief: Thinks that a lasting poison fades away along the chain.
      said: [the poison gets weaker at every step, the top animal gets the least poison]
      counter: {question: "An owl keeps all the poison from a hundred mice, so does it hold more or less poison than one mouse?", answer: more, accepted: [more poison], wrong: [less]}
    - belief: Thinks that a tiny amount of poison can never matter.
      said: ["a tiny bit of poison can never do harm", "there is too little in the water to hurt anything"]
      counter: {question: "If you put just one penny in a jar every day for years and take none out, do you end up with a few or a lot?", answer: "a lot", accepted: ["lots", "many"], wrong: ["a few"]}
  transfer: {question: "Seals eat fish and orcas eat seals, so which of the three is likely to have the highest level of a lasting poison?", answer: orcas, accepted: [orca, killer whales], wrong: [fish, seals]}
  asked:
    - ["Why don't the small animals die first?", "Each small animal near the start of a food chain may hold too little of a poison to be badly harmed."]
    - ["Do all poisons build up?", "Only poisons that bodies are slow to break down or pass out build up along food chains."]
    - ["What did DDT do to birds?", "DDT made some birds of prey lay thin-shelled eggs that broke before hatching."]
    - ["Why does poison build up when energy gets less?", "An animal uses up most of its food but keeps much of the lasting poison that came with the food."]
    - ["Can the animals recover?", "Many birds of prey became common again after the pesticide DDT was banned on farms."]
  glossary:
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
    - {question: "Pandas eat almost nothing but bamboo, so what do they run short of when bamboo forests are cleared?", answer: food, accepted: [bamboo], wrong: [air], smaller: "Is bamboo a panda's food or its drink?"}
    - {question: "Which copes better when one food disappears, an animal with many foods or an animal with only that one?", answer: one with many foods, accepted: [many, many foods], wrong: [only one], smaller: "Which still has something to eat, an animal with many foods or one whose only food has gone?"}
    - {question: "If more animals die each year than are born, does their number rise or fall?", answer: it falls, accepted: [fall, goes down, decreases], wrong: [it rises], smaller: "If ten die and only two are born, does the number rise or fall?"}
  beliefs:
    - belief: Thinks that animals can always move or adapt.
      said: [the animals can just live somewhere else, animals will just adapt straight away]
      counter: {question: "If a lake dries up in one summer, will its trout grow legs or die?", answer: die, accepted: [they die], wrong: [grow legs]}
    - belief: Thinks that species only die out through hunting.
      said: [animals only go extinct if people hunt them, they are safe as long as nobody kills them]
      counter: {question: "Nobody hunts a butterfly, but its caterpillars' only food plant is all dug up, so will its numbers fall or stay the same?", answer: fall, accepted: [go down, die out], wrong: [stay the same]}
    - belief: Thinks that endangered and extinct mean the same.
      said: ["endangered means they have all died", "extinct means there are only a few left"]
      counter: {question: "Tigers are endangered and dodos are extinct, so which could you still see alive?", answer: "tigers", accepted: ["tiger"], wrong: ["dodos", "both"]}
  transfer: {question: "A woodpecker nests only in old trees, so which helps it more, keeping an old wood or replacing the wood with seedlings?", answer: keeping an old wood, accepted: [old wood, keeping it], wrong: [seedlings]}
  asked:
    - ["Can an extinct animal come back?", "Once every member of a species has died, none is left to breed, so the species is gone."]
    - ["Is extinction natural?", "Species have always died out, but people are now making that happen much faster."]
    - ["Why does losing one species matter?", "Other living things may depend on a species for food, shelter or pollination."]
    - ["How can people help endangered species?", "People can protect habitats, limit hunting, breed rare animals and store seeds."]
    - ["Why did the dinosaurs die out?", "A huge asteroid hit the Earth about 66 million years ago and changed habitats worldwide, and birds were the only dinosaurs to survive."]
  glossary:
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
    - {question: "Grass builds its leaves using a gas from the air, so when a cow eats the grass, where does that material go next?", answer: into the cow, accepted: [the cow, cow, its stomach], wrong: [it disappears], smaller: "Does swallowed grass go into the cow or into the sky?"}
    - {question: "Where do the gases go when a cow breathes out?", answer: into the air, accepted: [the air, air, atmosphere], wrong: [they stop existing], smaller: "Does your breath go into the air or stop existing?"}
    - {question: "If you take a toy house apart and build a boat from it, are the bricks new ones or the same ones?", answer: the same ones, accepted: [same], wrong: [new ones], smaller: "When you rebuild a model, do you use the same bricks or make new ones?"}
  beliefs:
    - belief: Thinks that carbon is destroyed by burning or rotting.
      said: [burning destroys the carbon, carbon is gone for good when something dies]
      counter: {question: "Carbon dioxide pours out of burning charcoal, so has the charcoal's carbon been destroyed or moved into the air?", answer: moved into the air, accepted: [moved, the air], wrong: [destroyed]}
    - belief: Thinks that plants get their carbon from the soil.
      said: [plants get their carbon from the soil, roots suck up the carbon]
      counter: {question: "Lettuces grow big with their roots in water and minerals and no soil, so does their carbon come from soil or from air?", answer: from air, accepted: [air, carbon dioxide], wrong: [from soil]}
    - belief: Thinks that plants never give out carbon dioxide.
      said: [plants never give out carbon dioxide, only animals put carbon dioxide in the air]
      counter: {question: "The carbon dioxide in a sealed jar rises overnight with only a plant inside, so is the plant taking it in or giving it out?", answer: giving it out, accepted: [out, giving], wrong: [taking it in]}
  transfer: {question: "If a forest is burned and not replanted, does the carbon dioxide in the air go up or down?", answer: up, accepted: [it rises, increases, more], wrong: [down]}
  asked:
    - ["Is carbon the same as carbon dioxide?", "Carbon is an element, and carbon dioxide is a gas in which carbon is joined to oxygen."]
    - ["Is there carbon in me?", "Nearly a fifth of your mass is carbon, which came from your food."]
    - ["Why am I not black like charcoal?", "The carbon in your body is joined to other elements in compounds, which look nothing like charcoal."]
    - ["What happens to the carbon when something dies?", "Decomposers feed on dead things and return most of their carbon to the air as carbon dioxide."]
    - ["Does the sea take part?", "The oceans dissolve a great deal of carbon dioxide, and many sea creatures build carbon into their shells."]
  glossary:
    photosynthesis: Photosynthesis is how plants and algae use light to make sugar from carbon dioxide and water.
    respiration: Respiration is how cells release energy from food.
    combustion: Combustion is the scientific name for burning.
    decomposer: A decomposer is a living thing that feeds by breaking down dead things and waste.
