# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: How sedimentary rock forms in layers
  idea: Sedimentary rock forms as layers of small pieces settle and are pressed and cemented together, so the lowest layers are usually the oldest.
  problems:
    - A rock has layers and rounded grains. What type is it? Sedimentary.
    - Which layer in an undisturbed cliff is the oldest? The bottom one.
    - How does loose sand become sandstone? It is buried, compacted and cemented.
  facts:
    - Sediment is loose material, such as sand, mud or bits of shell, that settles in layers.
    - The weight of newer layers of sediment presses the grains below closer together.
    - Minerals left by water between the grains cement sediment into rock.
    - Lower layers of sedimentary rock are older, unless the rocks have been turned over or pushed on top of each other.
    - Sandstone, limestone and shale are sedimentary rocks, and they form without melting.
    - Many sedimentary rocks soak up water, because there are tiny gaps between their grains.
  steps:
    - {question: "If you stir sand into a jar of water and leave it, where does the sand end up?", answer: at the bottom, accepted: [bottom, it sinks], wrong: [at the top], smaller: "Does sand end up at the top of water or at the bottom?"}
    - {question: "If you add one book to a pile each day, where is the book that you put down first?", answer: at the bottom, accepted: [bottom, underneath], wrong: [on top], smaller: "Is the first brick of a tower at the top or at the bottom?"}
    - {question: "What happens to the gaps between grains of mud when heavy layers pile on top?", answer: they get smaller, accepted: [smaller, they close, squashed], wrong: [they get bigger], smaller: "When you press on a sponge, do its holes get bigger or smaller?"}
  beliefs:
    - belief: Thinks that the top layer is the oldest.
      said: [the top layer is the oldest, the highest rock was there first]
      counter: {question: "Snow falls on Monday and again on Tuesday, so which day's snow is on top?", answer: Tuesday's, accepted: [Tuesday], wrong: [Monday's]}
    - belief: Thinks that sediment becomes rock just by drying.
      said: [sand turns into rock when it dries, mud only has to dry to be stone]
      counter: {question: "When a sandcastle dries out, does it become solid stone or crumble easily?", answer: it crumbles easily, accepted: [crumbles, crumble], wrong: [solid stone]}
    - belief: Thinks that sedimentary rock forms by melting.
      said: ["the grains in sandstone are melted together", "sedimentary rock is made from cooled lava"]
      counter: {question: "Some limestone is full of whole, delicate shells, so has that rock been melted or stayed solid?", answer: "stayed solid", accepted: ["solid", "not melted"], wrong: ["melted"]}
  transfer: {question: "In flat, undisturbed rock a fish fossil lies three layers below a fern fossil, so which is older?", answer: the fish, accepted: [fish], wrong: [the fern]}
  asked:
    - ["How long does sedimentary rock take to form?", "Most sedimentary rock takes thousands to millions of years to form."]
    - ["Where does the sediment come from?", "Most sediment is broken off older rocks, and some comes from the shells and remains of living things."]
    - ["What sticks the grains together?", "In sedimentary rock, dissolved minerals have formed tiny crystals between the grains, which hold them together."]
    - ["Why are the layers different colours?", "Layers of rock often have different colours because different kinds of sediment settled at different times."]
    - ["Why are some layers tilted?", "Movements of the Earth's crust can tilt or fold layers of rock long after they form."]
  glossary:
    sediment: Sediment is loose material, such as sand or mud, that settles out of water, air or ice.
    compaction: Compaction is the pressing together of grains by the weight above them.
    cementation: Cementation is the sticking together of grains by minerals.
    permeable: A permeable rock lets water pass through it.

- topic: Igneous rock and the size of its crystals
  idea: Igneous rock forms when melted rock cools and turns solid, and slower cooling gives its crystals time to grow larger.
  problems:
    - What type of rock forms when lava cools? Igneous rock.
    - Why does granite have larger crystals than basalt? Granite cooled slowly underground.
    - Why are fossils not found in granite? It formed from molten rock, which would destroy any remains.
  facts:
    - Melted rock is called magma below the ground and lava above the ground.
    - Igneous rock forms when magma or lava cools and turns solid.
    - Magma deep underground cools slowly and makes rock with large crystals, such as granite.
    - Lava at the surface cools quickly and makes rock with tiny crystals, such as basalt.
    - The crystals in granite and basalt lock together, which makes those rocks hard.
    - Igneous rocks very rarely hold fossils, because melted rock destroys remains.
  steps:
    - {question: "What happens to runny melted chocolate as it cools?", answer: it goes solid, accepted: [it hardens, sets, solid], wrong: [it stays runny], smaller: "In a fridge, does melted chocolate go solid or stay runny?"}
    - {question: "Which cools more slowly, a hot potato wrapped in thick towels or one left in the open air?", answer: the wrapped one, accepted: [wrapped, in towels], wrong: [in the open air], smaller: "Which potato keeps its heat longer, the wrapped one or the bare one?"}
    - {question: "Crystals grow bit by bit, so will they be bigger after a short growing time or a long one?", answer: a long one, accepted: [long, longer], wrong: [a short one], smaller: "Does an icicle get bigger by growing for a short time or a long time?"}
  beliefs:
    - belief: Thinks that fast cooling makes big crystals.
      said: [cooling quickly makes bigger crystals, the faster it cools the more the crystals grow]
      counter: {question: "Crystals are built piece by piece like brick towers, so could you build a bigger tower in a minute or in a day?", answer: in a day, accepted: [a day, day], wrong: [in a minute]}
    - belief: Thinks that igneous rock only forms in eruptions.
      said: [all igneous rock comes out of volcanoes, magma cannot go solid underground]
      counter: {question: "If melted chocolate cools inside a closed box, does it set or stay runny for ever?", answer: it sets, accepted: [set, goes solid, hardens], wrong: [stays runny]}
    - belief: Thinks that crystals are bits of older rock stuck together.
      said: ["the crystals in granite are little stones that got glued together", "crystals fall into the lava from outside"]
      counter: {question: "When clean water freezes on a window, do the ice crystals grow from the liquid or get dropped in ready-made?", answer: "grow from the liquid", accepted: ["grow", "the liquid"], wrong: ["dropped in"]}
  transfer: {question: "Lava pours into the cold sea and turns solid quickly, so will its crystals be large or tiny?", answer: tiny, accepted: [small, none], wrong: [large]}
  asked:
    - ["How does granite get to the surface?", "Granite reaches the surface when, over millions of years, the land is pushed up and the rock above wears away."]
    - ["Why does pumice have holes?", "Pumice formed from frothy lava that turned solid around bubbles of gas."]
    - ["Why does obsidian look like glass?", "Obsidian is a natural glass, made from sticky lava that cooled before crystals could grow."]
    - ["How hot is lava?", "Most lava erupts at between about 700 and 1,200 degrees Celsius."]
    - ["What do intrusive and extrusive mean?", "Intrusive rock turned solid underground, and extrusive rock turned solid at the surface."]
  glossary:
    igneous: Igneous rock is rock that formed when melted rock cooled.
    magma: Magma is melted rock below the ground.
    lava: Lava is melted rock that has reached the surface.
    crystal: A crystal is a solid whose particles are arranged in a repeating pattern.

- topic: Metamorphic rock and the rock cycle
  idea: Heat and pressure deep underground can change one rock into another without melting it, as one part of the slow recycling of rocks.
  problems:
    - What turns limestone into marble? Heat and pressure.
    - Slate forms when shale is buried and squeezed. What type of rock is slate? Metamorphic.
    - In the rock cycle, how can a metamorphic rock become an igneous rock? By melting and then cooling.
  facts:
    - Metamorphic rock forms when heat, pressure or both change a rock while it stays solid.
    - Limestone can change into marble, and shale can change into slate.
    - Squeezing can line up the crystals in a rock, making bands or thin sheets.
    - Rock that melts and then cools becomes igneous rock.
    - Rock that is broken into grains and cemented together becomes sedimentary rock.
    - In the rock cycle, any type of rock can slowly become any other type.
  steps:
    - {question: "Does a rock have more weight pressing on it near the surface or deep underground?", answer: deep underground, accepted: [deep, underground], wrong: [near the surface], smaller: "Is a cushion squashed more at the top of a pile or deep in it?"}
    - {question: "Lava comes from far below the ground, so is it hotter or colder down there than at the surface?", answer: hotter, accepted: [hot, warmer], wrong: [colder], smaller: "Is lava hotter or colder than the ground that you walk on?"}
    - {question: "When soft clay is baked into a hard brick, does it turn runny or stay solid?", answer: it stays solid, accepted: [solid], wrong: [it turns runny], smaller: "A clay pot keeps its shape in a kiln, so does it turn runny or stay solid?"}
  beliefs:
    - belief: Thinks that rock must melt to be changed by heat.
      said: [metamorphic rock is made by melting, heat can only change a rock if it melts]
      counter: {question: "Heat turns bread into toast, so does the bread melt or stay solid as it changes?", answer: it stays solid, accepted: [solid], wrong: [it melts]}
    - belief: Thinks that rocks never change.
      said: [rocks stay the same for ever, one rock cannot turn into another]
      counter: {question: "After many years of tumbling in waves, is a jagged stone still jagged or smoother?", answer: smoother, accepted: [smooth, rounded], wrong: [still jagged]}
    - belief: Thinks that the rock cycle has only one route.
      said: ["rocks always change in the same order", "only sedimentary rock can become metamorphic"]
      counter: {question: "Granite can be worn into sand at the surface or be squeezed and heated deep down, so does it have one route or more than one?", answer: "more than one", accepted: ["more", "two"], wrong: ["one"]}
  transfer: {question: "Sandstone is baked by nearby magma and grows new crystals without melting, so is the new rock igneous or metamorphic?", answer: metamorphic, accepted: [metamorphic rock], wrong: [igneous]}
  asked:
    - ["Where does the heat come from?", "The heat that makes metamorphic rock comes from the hot inside of the Earth or from magma nearby."]
    - ["Where does the pressure come from?", "The pressure that makes metamorphic rock comes from the weight of rock above and from the Earth's plates pushing together."]
    - ["Can metamorphic rock have fossils?", "Slate sometimes holds squashed fossils, but the heat and pressure that make metamorphic rock usually destroy fossils."]
    - ["Does the rock cycle always go in the same order?", "Rocks can take many different routes through the rock cycle."]
    - ["Why is slate used on roofs?", "Slate splits into thin, flat sheets that keep water out."]
  glossary:
    metamorphic: Metamorphic rock is rock that has been changed by heat or pressure without melting.
    igneous: Igneous rock is rock that formed when melted rock cooled.
    sedimentary: Sedimentary rock is rock that formed from layers of settled material.
    pressure: Pressure is how hard something presses on each bit of a surface.

- topic: How fossils form
  idea: Most fossils form when hard remains are buried quickly in sediment that slowly becomes rock, keeping their shape.
  problems:
    - Put the stages of fossil formation in order. The animal dies, is buried, minerals fill or replace its bones, and the rock wears away.
    - Why are there few fossils of jellyfish? Soft bodies rot before they can be preserved.
    - In which type of rock are most fossils found? Sedimentary rock.
  facts:
    - A fossil is the preserved remains or traces of something that lived long ago.
    - Soft parts usually rot or are eaten, so most fossils are of shells, bones, teeth or wood.
    - Quick burial in mud or sand protects remains from scavengers and slows decay.
    - Minerals carried by water can slowly fill or replace buried bone.
    - Nearly all fossils are found in sedimentary rock, because heat and melting destroy remains.
    - Very few living things become fossils, so the fossil record has many gaps.
  steps:
    - {question: "Which part of a dead fish lasts longer, its flesh or its bones?", answer: its bones, accepted: [bones, skeleton], wrong: [its flesh], smaller: "Which part of a fish is harder, the flesh or the bones?"}
    - {question: "Is a bone safer from hungry animals lying in the open or buried under mud?", answer: buried under mud, accepted: [buried, under mud], wrong: [in the open], smaller: "Is a bone harder to find in the open or under mud?"}
    - {question: "What is left in soft clay after you press a shell into it and lift the shell out?", answer: the shell's shape, accepted: [a print, a dent, a mould, a mark], wrong: [nothing], smaller: "Does the clay stay smooth or keep the shell's shape?"}
  beliefs:
    - belief: Thinks that every dead animal becomes a fossil.
      said: [all animals turn into fossils when they die, anything becomes a fossil if you wait]
      counter: {question: "If a dead fly is eaten by a bird, how much of it is left on the ground to be buried?", answer: none, accepted: [nothing], wrong: [all of it]}
    - belief: Thinks that fossils are always bones.
      said: [fossils are only bones, only dinosaurs make fossils]
      counter: {question: "The print of an ancient fern in rock is a fossil, so how many bones did that fern have?", answer: none, accepted: ["0", zero, no bones], wrong: [lots]}
    - belief: Thinks that fossils usually form in lava.
      said: ["most fossils are found in igneous rock", "fossils are made when lava covers an animal"]
      counter: {question: "Which is more likely to keep the shape of a delicate leaf, soft mud or red-hot lava?", answer: "soft mud", accepted: ["mud"], wrong: ["lava"]}
  transfer: {question: "Which is more likely to become a fossil, a clam buried in sea mud or a slug lying on a path?", answer: the clam, accepted: [clam], wrong: [the slug]}
  asked:
    - ["How long does a fossil take to form?", "Fossils usually form over thousands of years or more, and many are millions of years old."]
    - ["Is a footprint a fossil?", "An ancient footprint kept in rock is called a trace fossil."]
    - ["How do fossils get back to the surface?", "Fossils reach the surface when the land is slowly pushed up and the rock above them wears away."]
    - ["Is a dinosaur fossil real bone?", "A fossil bone keeps the shape of the real bone, but minerals have filled it or replaced much of it."]
    - ["Can soft animals ever become fossils?", "Soft bodies are sometimes preserved if fine mud buries them very quickly."]
  glossary:
    fossil: A fossil is the preserved remains or traces of something that lived long ago.
    sediment: Sediment is loose material, such as sand or mud, that settles in layers.
    mineral: A mineral is one of the natural solid substances that rocks are made of.

- topic: What fossils tell us about the past
  idea: Fossils show what once lived in a place, so they are evidence of how both life and environments have changed.
  problems:
    - Fossil seashells are found high on a mountain. What does this suggest? The rock formed under the sea and was pushed up.
    - Fossils of forest trees are found in Antarctica. What was its climate like then? Warmer than now.
    - How do we know that some animals have become extinct? Their fossils match nothing alive today.
  facts:
    - Most fossils were buried in or near the place where the plant or animal lived.
    - Sea fossils in rock on land show that the rock formed under the sea.
    - Movements of the Earth's plates can slowly lift an old sea floor to make mountains.
    - Fossils of warmth-loving plants in a cold place show that the land there was once warmer.
    - Fossils from older and younger layers show that living things have changed over millions of years.
  steps:
    - {question: "Where do living corals and starfish make their home?", answer: in the sea, accepted: [sea, ocean, water, reefs], wrong: [on mountains], smaller: "Do starfish live in the sea or on mountains?"}
    - {question: "If you find duck footprints in dry, hard mud, was the mud wet or dry when the duck walked there?", answer: wet, accepted: [soft], wrong: [dry], smaller: "Do feet sink into mud when it is wet or when it is dry?"}
    - {question: "Do coconut palms grow wild in warm places or in icy places?", answer: warm places, accepted: [warm, hot], wrong: [icy places], smaller: "Is a tropical island a warm place or an icy place?"}
  beliefs:
    - belief: Thinks that places have always been as they are now.
      said: [a desert has always been a desert, land could never have been under the sea]
      counter: {question: "A whole fossil coral reef stands in a desert, so what covered that place when the coral grew?", answer: the sea, accepted: [water, ocean], wrong: [sand]}
    - belief: Thinks that sea animals travelled up mountains to leave fossils.
      said: [the sea creatures climbed up the mountain, birds dropped the fossil shells there]
      counter: {question: "A fossil shell is sealed deep inside solid rock, so did it get there before or after the rock hardened?", answer: before, accepted: [before it hardened], wrong: [after]}
    - belief: Thinks that people lived alongside the great dinosaurs.
      said: ["cavemen lived with dinosaurs", "people used to hunt T rex"]
      counter: {question: "Human fossils are found only in layers far younger than any Tyrannosaurus fossil, so did the two live together or at different times?", answer: "at different times", accepted: ["different", "apart"], wrong: ["together"]}
  transfer: {question: "A cliff has sea urchin fossils in a low layer and fossil tree stumps in an undisturbed layer above, so was the place sea first or land first?", answer: sea first, accepted: [sea], wrong: [land first]}
  asked:
    - ["How can a sea floor become a mountain?", "When the Earth's plates push together, they can crumple a sea floor and lift it into mountains over millions of years."]
    - ["How do we know how old a fossil is?", "To find a fossil's age, scientists date nearby layers of volcanic rock, using atoms that change at a steady rate."]
    - ["How do we know what an extinct animal ate?", "Fossil teeth, droppings and stomach contents give clues about an animal's food."]
    - ["Did people live with dinosaurs?", "Dinosaurs other than birds died out about 66 million years ago, long before there were people."]
    - ["What can't fossils tell us?", "Fossils rarely show an animal's colours, sounds or soft parts."]
  glossary:
    evidence: Evidence is information that helps to show whether an idea is true.
    extinct: A species is extinct when none of its members is left alive.
    palaeontologist: A palaeontologist is a scientist who studies fossils.

- topic: What soil is made of and how it drains
  idea: Soil is broken rock mixed with rotted remains, and the size of the gaps between its grains controls how fast water drains.
  problems:
    - What is soil made from? Bits of rock, humus, water and air.
    - Why does water drain faster through sandy soil than clay soil? Sandy soil has larger gaps between its grains.
    - Why do bubbles rise when water is poured on dry soil? Water pushes air out of the gaps.
  facts:
    - Soil is a mixture of tiny pieces of rock, rotted remains, water, air and living things.
    - Humus is the dark part of soil, made from rotted plants and animals.
    - Sandy soil has large grains with large gaps, so water drains through quickly.
    - Clay soil has tiny grains with tiny gaps, so it drains slowly and holds a lot of water.
    - Roots and soil animals need the air in the gaps in soil.
    - A few centimetres of soil can take hundreds of years to form.
  steps:
    - {question: "When rock is worn down into tiny gritty grains, like those on a beach, what do we call them?", answer: sand, accepted: [grit], wrong: [salt], smaller: "What do you build castles from at the beach?"}
    - {question: "What happens to dead leaves that lie on damp ground for a year?", answer: they rot, accepted: [rot, decay, break down], wrong: [they stay fresh], smaller: "Do old fallen leaves stay fresh or rot?"}
    - {question: "Does water run faster through big gaps or tiny gaps?", answer: big gaps, accepted: [big, large], wrong: [tiny gaps], smaller: "Which empties sooner, a bucket with big gaps in it or one with tiny gaps?"}
  beliefs:
    - belief: Thinks that soil holds no air.
      said: [there is no air in soil, soil is solid all the way through]
      counter: {question: "Bubbles rise when you drop a dry lump of soil into water, so what was in the lump?", answer: air, accepted: [gas], wrong: [nothing]}
    - belief: Thinks that smaller grains let water through faster.
      said: [clay drains fastest because its bits are smallest, small grains let more water through]
      counter: {question: "Which lets water through faster, a pot of marbles or a pot of packed mud?", answer: the marbles, accepted: [marbles], wrong: [the mud]}
    - belief: Thinks that soil is only ground-up rock.
      said: ["soil is only crushed rock", "nothing in soil was ever alive"]
      counter: {question: "Dead leaves rot on a woodland floor every year, so do their dark crumbs stay out of the soil or become part of it?", answer: "become part of it", accepted: ["part of it", "mix in"], wrong: ["stay out"]}
  transfer: {question: "After heavy rain, will puddles last longer on a sandy field or a clay field?", answer: the clay field, accepted: [clay], wrong: [the sandy field]}
  asked:
    - ["Where do the bits of rock in soil come from?", "The bits of rock in soil come from solid rock that weathering has slowly broken up."]
    - ["How do worms help soil?", "Worms mix in dead leaves and make tunnels that let in air and water."]
    - ["Which soil is best for plants?", "Many plants grow best in loam, which holds some water but lets the extra drain away."]
    - ["Why is topsoil dark?", "Topsoil is dark because it holds more humus than the layers below."]
    - ["What is underneath soil?", "Below the soil there is broken or loose rock, and below that there is solid bedrock."]
  glossary:
    humus: Humus is the dark material in soil that comes from rotted living things.
    loam: Loam is a soil with a balanced mixture of sand, silt and clay.
    permeable: A permeable material lets water pass through it.

- topic: How ice and roots weather rock
  idea: Rock is slowly broken where it stands when freezing water or growing roots push its cracks wider.
  problems:
    - How does freeze-thaw weathering break a rock? Water in cracks expands as it freezes and widens them.
    - Tree roots split a boulder. Is this weathering or erosion? Weathering.
    - Where will frost damage rock most? In a wet place where the temperature often goes above and below freezing.
  facts:
    - Weathering is the breaking down of rock where it stands, while erosion carries the pieces away.
    - Water expands as it freezes, so ice in a crack pushes on the rock.
    - Freezing and thawing many times can widen a crack until a piece of rock breaks off.
    - Roots can grow into cracks in rock and force them wider.
    - Physical weathering breaks rock into smaller pieces, while chemical weathering changes it into new substances.
  steps:
    - {question: "Where does rain collect when it falls on a cracked rock?", answer: in the cracks, accepted: [cracks, the gaps], wrong: [in the air], smaller: "Does rain trickle into the cracks or jump over them?"}
    - {question: "A full plastic bottle of water bulges in a freezer, so does ice take up more room or less room than the water did?", answer: more room, accepted: [more], wrong: [less room], smaller: "If a bottle bulges, does what is inside need more room or less room?"}
    - {question: "What happens to a crack if something inside it keeps pushing its sides apart?", answer: it gets wider, accepted: [wider, bigger, it splits], wrong: [it closes], smaller: "When its sides move apart, does a crack get wider or narrower?"}
  beliefs:
    - belief: Thinks that water shrinks when it freezes.
      said: [water shrinks when it turns to ice, ice takes up less space than water]
      counter: {question: "An ice cube tray is filled level and the cubes freeze with bumps on top, so did the water grow or shrink?", answer: it grew, accepted: [grow, expanded, got bigger], wrong: [it shrank]}
    - belief: Thinks that plants are too weak to break rock.
      said: [roots are too soft to break rock, plants cannot crack stone]
      counter: {question: "What under the ground often lifts and cracks the pavement beside a big tree?", answer: roots, accepted: [its roots, tree roots], wrong: [worms]}
    - belief: Thinks that weathering and erosion are the same.
      said: ["weathering and erosion are the same thing", "weathering carries the rock away"]
      counter: {question: "Frost splits a boulder and both halves stay where they are, so has the rock been carried away or only broken?", answer: "only broken", accepted: ["broken"], wrong: ["carried away"]}
  transfer: {question: "Will a clay flowerpot be more likely to crack on frosty nights if it is soaking wet or dry?", answer: soaking wet, accepted: [wet], wrong: [dry]}
  asked:
    - ["Why does water expand when it freezes?", "Water particles lock into an open pattern in ice, which takes up more room."]
    - ["Does one frost break a rock?", "Frost usually takes many rounds of freezing and thawing to break a rock."]
    - ["Is weathering the same as weather?", "Weather is what the air is doing, and weathering is the slow breaking down of rock."]
    - ["Why do roads get potholes in winter?", "Potholes form when water freezes in cracks and weakens a road, and then traffic breaks pieces away."]
    - ["What happens to the broken pieces?", "Broken pieces of rock may become part of the soil or be carried off by water, wind or ice."]
  glossary:
    weathering: Weathering is the breaking down of rock where it stands.
    erosion: Erosion is the wearing away and removal of rock or soil by water, wind or ice.
    expand: To expand is to take up more room.
    thaw: To thaw is to melt after being frozen.

- topic: Erosion and deposition
  idea: Moving water, wind and ice carry rock and soil away, and drop them where the flow slows down or the ice melts.
  problems:
    - What formed a deep, narrow canyon? Erosion by a river over a very long time.
    - Why does a delta form at a river's mouth? The river slows and deposits its sediment.
    - How does planting grass on a slope reduce soil erosion? Roots hold the soil and leaves slow the rain.
  facts:
    - Erosion is the wearing away and removal of rock or soil by water, wind or ice.
    - Faster water can carry more sediment and move larger pieces.
    - Deposition happens when water or wind slows down and drops what it was carrying.
    - Rivers cut valleys and canyons by erosion, and build deltas by deposition.
    - Plants reduce erosion, because roots hold soil together and leaves soften the rain.
    - Weathering breaks rock where it stands, without carrying the pieces away.
  steps:
    - {question: "What happens to the sand in a sandcastle when a wave rushes over it?", answer: it washes away, accepted: [carried away, it moves, it collapses], wrong: [it stays put], smaller: "Does a wave leave loose sand in place or wash it away?"}
    - {question: "Which can move bigger stones, a rushing river or a slow trickle?", answer: a rushing river, accepted: [rushing, the river, fast], wrong: [a slow trickle], smaller: "Which pushes harder, rushing water or a slow trickle?"}
    - {question: "Where does the mud go when muddy water stands still in a jar?", answer: to the bottom, accepted: [bottom, it sinks, settles], wrong: [to the top], smaller: "Does mud settle at the top or at the bottom?"}
  beliefs:
    - belief: Thinks that water cannot wear away rock.
      said: [water is too soft to wear away rock, rivers cannot change the land]
      counter: {question: "Are stones that have tumbled in a river for years usually sharp or rounded?", answer: rounded, accepted: [round, smooth], wrong: [sharp]}
    - belief: Thinks that eroded material disappears.
      said: [eroded soil just disappears, the rock is gone for good when it wears away]
      counter: {question: "A river turns brown after rain washes over bare fields, so what is the river carrying?", answer: soil, accepted: [mud, dirt, sediment], wrong: [nothing]}
    - belief: Thinks that a river drops most where it flows fastest.
      said: ["rivers drop their mud where they go fastest", "fast water leaves the most sand behind"]
      counter: {question: "Does the sand in a jar of water settle while you stir fast or after you stop?", answer: "after you stop", accepted: ["after", "stop"], wrong: ["while you stir"]}
  transfer: {question: "When wind carrying sand is slowed by a fence, will sand pile up there or be swept away faster?", answer: pile up, accepted: [it piles up, be dropped], wrong: [swept away]}
  asked:
    - ["How long does erosion take?", "A storm can wash soil away in minutes, but a great canyon takes millions of years."]
    - ["Why are river pebbles smooth?", "Pebbles knock against each other as the river moves them, which chips off their corners."]
    - ["How can ice move rock?", "A glacier creeps downhill and drags along stones that scrape the ground."]
    - ["Which pieces does a river drop first?", "A slowing river drops its largest, heaviest pieces first and its fine mud last."]
    - ["Why do sea cliffs collapse?", "Waves wear away the foot of a cliff until the rock above falls."]
  glossary:
    erosion: Erosion is the wearing away and removal of rock or soil by water, wind or ice.
    deposition: Deposition is the dropping of material that water, wind or ice was carrying.
    weathering: Weathering is the breaking down of rock where it stands.
    delta: A delta is low land built from mud and sand where a river meets a sea or a lake.

- topic: Why earthquakes and volcanoes happen at plate edges
  idea: The Earth's outer shell is broken into slowly moving plates, and most earthquakes and volcanoes happen where those plates meet.
  problems:
    - Why do earthquakes and volcanoes form lines on a world map? They mostly lie along plate boundaries.
    - What causes an earthquake? Rocks that were stuck along a fault suddenly slip.
    - What forms when two continents push together? Fold mountains.
  facts:
    - The Earth's crust and the top of the mantle form huge plates that move a few centimetres a year.
    - An earthquake happens when stuck rocks suddenly slip, most often at the edge of a plate.
    - Volcanoes form where melted rock rises, often where plates pull apart or one sinks under another.
    - Where two continents push together, rock crumples up into mountains.
    - The mantle under the plates is hot rock that is nearly all solid but can creep very slowly.
    - Places far from the edges of plates usually have few strong earthquakes.
  steps:
    - {question: "If you push the two ends of a rug towards each other, what happens to the middle?", answer: it folds up, accepted: [it rises, wrinkles, crumples, bunches up], wrong: [it stays flat], smaller: "Does a pushed rug stay flat or fold up?"}
    - {question: "When you push harder and harder on a stuck drawer, does it finally move gently or with a jerk?", answer: with a jerk, accepted: [jerk, suddenly], wrong: [gently], smaller: "When something stuck comes free all at once, does it move gently or with a jerk?"}
    - {question: "If mud is squeezed up from under a pavement, does it come through the middle of the slabs or the cracks between them?", answer: the cracks, accepted: [cracks, between them, the edges], wrong: [the middle], smaller: "Which gives mud a way through, a solid slab or the cracks?"}
  beliefs:
    - belief: Thinks that earthquakes strike all places equally.
      said: [earthquakes are just as likely anywhere, volcanoes are scattered at random]
      counter: {question: "Japan lies where plates meet and Britain does not, so which has more strong earthquakes?", answer: Japan, accepted: [in Japan], wrong: [Britain, the same]}
    - belief: Thinks that slow movement cannot shift continents.
      said: [continents have always been in the same place, plates are too slow to change anything]
      counter: {question: "If land moves one metre every fifty years, will it have gone a short way or a very long way after millions of years?", answer: a very long way, accepted: [long way, far], wrong: [a short way]}
    - belief: Thinks that the weather causes earthquakes.
      said: ["hot weather causes earthquakes", "earthquakes are made by storms"]
      counter: {question: "Earthquakes start kilometres underground and strike in every season, so is their cause in the air or in the rocks?", answer: "in the rocks", accepted: ["rocks", "underground"], wrong: ["in the air"]}
  transfer: {question: "Iceland lies where two plates are pulling apart, so would you expect it to have many volcanoes or none?", answer: many, accepted: [many volcanoes, lots], wrong: [none]}
  asked:
    - ["Why can't I feel the plates moving?", "The Earth's plates move only about as fast as your fingernails grow, which is too slow to feel."]
    - ["What makes the plates move?", "The Earth's plates move mainly because gravity pulls their cold, heavy edges down into the hot mantle, which is slowly churning."]
    - ["Do plates float on a sea of lava?", "The Earth's plates rest on hot rock that is almost all solid, although it can creep very slowly."]
    - ["Are all volcanoes at plate edges?", "Some volcanoes, such as those in Hawaii, form over hot spots far from any plate edge."]
    - ["How do we know that continents were joined?", "Some continents have coasts that fit together, with matching rocks and fossils on both sides, which shows that they were once joined."]
  glossary:
    tectonic plate: A tectonic plate is a huge, slowly moving piece of the Earth's outer shell.
    mantle: The mantle is the thick layer of hot rock between the Earth's crust and its core.
    fault: A fault is a crack in the Earth's crust along which rocks move.
    magma: Magma is melted rock below the ground.

- topic: How the water cycle makes clouds and rain
  idea: Water warmed by the Sun evaporates, cools and condenses into clouds, then falls and flows back, so the same water is used again and again.
  problems:
    - Which process in the water cycle forms clouds? Condensation of water vapour as air cools.
    - What supplies the energy for the water cycle? The Sun.
    - Why is rain not salty when most of it comes from the sea? The salt stays behind when water evaporates.
  facts:
    - Energy from the Sun makes water evaporate from seas, lakes, soil and plants.
    - Rising air cools, and some of its water vapour condenses into tiny droplets.
    - Clouds are made of tiny water droplets or ice crystals, while water vapour is an invisible gas.
    - Cloud droplets and crystals grow and join until they are heavy enough to fall as rain or snow.
    - Gravity brings fallen water back to the sea, in rivers and through the ground.
    - Salt is left behind when sea water evaporates, so rain is fresh water.
  steps:
    - {question: "Where does the water in a puddle on a plastic sheet go on a sunny day?", answer: into the air, accepted: [the air, air, the sky, it evaporates], wrong: [into the plastic], smaller: "If the water cannot soak down, does it go into the air or stay for ever?"}
    - {question: "What forms on a cold window when you breathe on it?", answer: tiny water drops, accepted: [water, mist, drops, fog, condensation], wrong: [smoke], smaller: "Is the misty patch on a cold window water or smoke?"}
    - {question: "When small drops on a window join to make a big heavy drop, which way does it move?", answer: down, accepted: [downwards, it falls], wrong: [up], smaller: "Do heavy drops run up or down?"}
  beliefs:
    - belief: Thinks that clouds are smoke or gas.
      said: [clouds are made of smoke, clouds are just water vapour]
      counter: {question: "Fog is a cloud at ground level, so does walking through thick fog leave tiny drops or soot on your hair?", answer: tiny drops, accepted: [drops, water], wrong: [soot]}
    - belief: Thinks that dried-up water stops existing.
      said: [water is gone for good when it dries up, rain is brand new water]
      counter: {question: "Damp soil dries in a sealed jar in the sun, so what appears on the inside of the lid?", answer: drops of water, accepted: [water, drops, condensation], wrong: [nothing]}
    - belief: Thinks that water must boil to get into the air.
      said: ["water has to boil to evaporate", "the sun boils the sea to make clouds"]
      counter: {question: "When washing dries on a line on a cool day, is its water boiling hot or cool?", answer: "cool", accepted: ["cold", "not boiling"], wrong: ["boiling hot"]}
  transfer: {question: "Damp air is blown up a mountain and cools, so is the top more likely to be cloudy or clear?", answer: cloudy, accepted: [cloud, rainy], wrong: [clear]}
  asked:
    - ["Why don't clouds fall down?", "Cloud droplets are so tiny that they sink very slowly, and gently rising air holds them up."]
    - ["Does the sea have to boil to evaporate?", "Water evaporates at everyday temperatures, and warmth just makes that faster."]
    - ["Why are rain clouds dark?", "Rain clouds are so thick that little sunlight gets through to the bottom."]
    - ["Will the Earth run out of water?", "The amount of water on Earth stays almost the same, but clean fresh water can run short in some places."]
    - ["How do plants take part in the water cycle?", "Plants take in water through their roots and lose it from their leaves as vapour, which is called transpiration."]
  glossary:
    evaporation: Evaporation is the change from a liquid into a gas without boiling.
    condensation: Condensation is the change from a gas into a liquid.
    precipitation: Precipitation is water that falls from clouds as rain, snow, sleet or hail.
    runoff: Runoff is water that flows over the ground towards streams and rivers.

- topic: What makes the wind blow
  idea: The Sun warms some places more than others, so warm air rises and cooler air flows in along the ground as wind.
  problems:
    - What is the main cause of wind? Uneven heating of the Earth's surface by the Sun.
    - Why does a breeze blow from sea to land on a sunny afternoon? Air rises over the warmer land and cooler air moves in.
    - Which way does air move between areas of high and low pressure? From high pressure towards low pressure.
  facts:
    - Wind is air that is moving.
    - The Sun heats the Earth's surface unevenly, and the surface warms the air above it.
    - Warm air is less dense than cool air, so the cool air flows underneath and pushes the warm air up.
    - Air is pushed from places of higher pressure towards places of lower pressure.
    - Land warms faster than the sea, so on sunny days a breeze often blows from the sea to the land.
    - Land cools faster than the sea, so at night a breeze often blows out to sea.
  steps:
    - {question: "On a hot, sunny afternoon at the beach, which feels warmer, the dry sand or the sea?", answer: the dry sand, accepted: [sand, land], wrong: [the sea], smaller: "Which can feel too hot for bare feet, the sand or the sea?"}
    - {question: "Which way does a hot-air balloon go when the air inside it is heated?", answer: up, accepted: [upwards, it rises], wrong: [down], smaller: "Does the burner make a balloon go up or down?"}
    - {question: "When you scoop a cup of water out of a bath, what does the water around the gap do?", answer: it flows in, accepted: [fills the gap, moves in, fills it], wrong: [it stays still], smaller: "Does the water leave a hole or flow in?"}
  beliefs:
    - belief: Thinks that trees or clouds make the wind.
      said: [trees make wind by waving, clouds blow the wind]
      counter: {question: "Far out at sea, with no trees or clouds in sight, is the air always still or can it be windy?", answer: it can be windy, accepted: [windy], wrong: [always still]}
    - belief: Thinks that the Sun has nothing to do with wind.
      said: [heat cannot make air move, wind has nothing to do with the Sun]
      counter: {question: "A paper spiral turns above a warm radiator but stops when the radiator is cold, so what sets the air moving?", answer: heat, accepted: [warmth, the warm radiator, warm air], wrong: [the paper]}
    - belief: Thinks that air flows from low pressure to high pressure.
      said: ["wind blows from low pressure to high pressure", "air moves to where the pressure is highest"]
      counter: {question: "The air in a blown-up balloon is at higher pressure than the room, so when you open the neck does air rush in or out?", answer: "out", accepted: ["it rushes out"], wrong: ["in"]}
  transfer: {question: "At night the sea is warmer than the land, so does the breeze blow towards the sea or towards the land?", answer: towards the sea, accepted: [the sea, out to sea], wrong: [towards the land]}
  asked:
    - ["Why are some winds stronger?", "Wind is stronger when the air pressure changes a lot over a short distance."]
    - ["Which way does a north wind blow?", "Winds are named after where they come from, so a north wind blows towards the south."]
    - ["How is wind measured?", "An anemometer measures the speed of the wind, and a wind vane shows its direction."]
    - ["Why does the sea warm up slowly?", "The sea warms slowly because water takes a lot of energy to warm, and mixing spreads that energy down deep."]
    - ["Why do winds curve on weather maps?", "The spin of the Earth bends the paths of winds that travel a long way."]
  glossary:
    air pressure: Air pressure is the push of the air on everything that it touches.
    dense: A dense material has a lot of mass for the space that it fills.
    convection: Convection is the carrying of heat by a moving gas or liquid, as when warm air rises and cool air sinks.

- topic: The difference between weather and climate
  idea: Weather is what the air is doing at one time, while climate is the usual pattern of weather in a place over many years.
  problems:
    - "Which describes climate: it is raining today, or summers here are usually dry? Summers here are usually dry."
    - Does one very cold week show that the world is not warming? No, climate is judged over many years.
    - What data would best describe a city's climate? Temperature and rainfall records for thirty years.
  facts:
    - Weather is the temperature, wind, cloud and rain in one place at one time.
    - Climate is the pattern of weather over a long time, usually thirty years or more.
    - Weather can change within hours, but a change in climate shows up over decades.
    - One unusual day or season cannot show whether a climate is changing.
    - The climate of a place depends on things such as its distance from the equator, its height and how near it is to the sea.
  steps:
    - {question: "To decide whether you need an umbrella right now, is it better to look outside or to read last year's records?", answer: look outside, accepted: [outside, look], wrong: [last year's records], smaller: "Which shows whether it is raining now, looking outside or reading old records?"}
    - {question: "If rain falls in the Sahara on one day, is the Sahara usually wet or usually dry?", answer: usually dry, accepted: [dry], wrong: [usually wet], smaller: "Is a desert mostly wet or mostly dry?"}
    - {question: "Which tells you better what July is usually like in a town, one day's record or thirty years of records?", answer: thirty years of records, accepted: [thirty years, 30 years], wrong: [one day], smaller: "Which is less likely to fool you, one odd day or thirty years?"}
  beliefs:
    - belief: Thinks that a cold spell disproves global warming.
      said: [it snowed so the world cannot be warming, one cold winter means there is no climate change]
      counter: {question: "If one day in spring is colder than the day before, is summer still on its way or has it been cancelled?", answer: still on its way, accepted: [still coming, on its way], wrong: [cancelled]}
    - belief: Thinks that weather and climate are the same.
      said: [climate is just another word for weather, the climate changes every day]
      counter: {question: "After one rainy afternoon, is a desert still a desert or has it become a rainforest?", answer: still a desert, accepted: [desert], wrong: [a rainforest]}
    - belief: Thinks that climate tells you each day's weather.
      said: ["the climate tells you exactly what tomorrow will be like", "it can never rain in a dry climate"]
      counter: {question: "Britain has a rainy climate, so does it rain there every single day or only on some days?", answer: "only on some days", accepted: ["some", "some days"], wrong: ["every day"]}
  transfer: {question: "Is the sentence \"Winters in Moscow are usually snowy\" about weather or climate?", answer: climate, accepted: [the climate], wrong: [weather]}
  asked:
    - ["Why do scientists use thirty years?", "Climate is measured over thirty years because that is long enough for unusually hot, cold, wet and dry years to even out."]
    - ["How can we predict climate when forecasts go wrong?", "Climate is about averages, which are easier to predict than single days, just as you know that summer will be warmer than winter."]
    - ["Why is it hot near the equator?", "Near the equator the midday Sun is high, so its energy is spread over less ground."]
    - ["Are seasons weather or climate?", "The usual pattern of seasons in a place is part of its climate."]
    - ["How do we know about climates long ago?", "Tree rings, fossils and layers of old ice hold clues about past climates."]
  glossary:
    weather: Weather is what the air is like in one place at one time.
    climate: Climate is the usual pattern of weather in a place over many years.
    average: An average is one number that stands for what is typical in a set of numbers.

- topic: How greenhouse gases warm the Earth
  idea: Greenhouse gases slow the escape of heat to space, so adding more of them by burning fossil fuels makes the Earth warmer.
  problems:
    - Which gas from burning fossil fuels is the main cause of global warming? Carbon dioxide.
    - How does cutting down forests add to climate change? Stored carbon is released and fewer trees take in carbon dioxide.
    - Why does global warming make sea levels rise? Ice on land melts and sea water expands.
  facts:
    - Sunlight warms the Earth, and the Earth gives off energy to space as invisible infrared radiation.
    - Greenhouse gases, such as carbon dioxide and methane, absorb infrared radiation and slow the Earth's loss of heat.
    - Burning coal, oil and gas adds carbon dioxide to the air, and is the main cause of today's warming.
    - Growing trees take in carbon dioxide, and burning forests releases it.
    - Warming raises sea levels, because ice on land melts and sea water expands.
    - The hole in the ozone layer is a different problem and is not the main cause of global warming.
  steps:
    - {question: "What warms the ground from the sky during the day?", answer: the Sun, accepted: [sunlight, sunshine], wrong: [the Moon], smaller: "Is it the Sun or the Moon that makes a playground hot?"}
    - {question: "If you add a second blanket to your bed, does your heat escape faster or more slowly?", answer: more slowly, accepted: [slower, slowly], wrong: [faster], smaller: "Do you cool down faster or more slowly under extra blankets?"}
    - {question: "When a car burns petrol, where do the gases from its exhaust pipe go?", answer: into the air, accepted: [the air, atmosphere, the sky], wrong: [they vanish], smaller: "Do exhaust gases go into the air or back into the tank?"}
  beliefs:
    - belief: Thinks that warming needs more heat to come in through the ozone hole.
      said: [global warming is caused by the ozone hole, the Earth can only warm if more sun gets in]
      counter: {question: "Your body makes the same heat as before but you add a blanket, so do you get warmer or stay the same?", answer: warmer, accepted: [get warmer, hotter], wrong: [stay the same]}
    - belief: Thinks that the greenhouse effect is wholly bad.
      said: [we should get rid of all greenhouse gases, the greenhouse effect is only bad]
      counter: {question: "If nothing in the air slowed the escape of heat, would the Earth be much colder or just the same?", answer: much colder, accepted: [colder, frozen], wrong: [just the same]}
    - belief: Thinks that global warming is just the heat from engines and fires.
      said: ["global warming is just the heat coming off cars and factories", "it is the hot smoke that warms the planet"]
      counter: {question: "Exhaust cools within minutes but its carbon dioxide slows the escape of heat for centuries, so which matters more, the exhaust's warmth or the gas?", answer: "the gas", accepted: ["gas", "carbon dioxide"], wrong: ["the warmth"]}
  transfer: {question: "Which adds less carbon dioxide to the air, making electricity from wind or from coal?", answer: from wind, accepted: [wind], wrong: [from coal]}
  asked:
    - ["Hasn't the climate always changed?", "The climate has changed naturally before, but today's fast warming is caused by gases from human activities."]
    - ["Could the Sun be causing the warming?", "Measurements show that the Sun has not grown brighter in recent decades, while the Earth has kept warming."]
    - ["Are greenhouse gases really like a blanket?", "A blanket and greenhouse gases both slow the loss of heat, but a blanket mainly traps still air while the gases absorb infrared radiation."]
    - ["Does my breathing cause global warming?", "Breathing does not add to global warming, because it only returns carbon that plants recently took from the air."]
    - ["Can we do anything about climate change?", "People can limit warming by using clean energy, wasting less and protecting forests, and many already are."]
  glossary:
    greenhouse gas: A greenhouse gas is a gas that absorbs some of the infrared radiation given off by the Earth.
    fossil fuel: A fossil fuel is coal, oil or natural gas, formed from living things over millions of years.
    infrared: Infrared is an invisible kind of light that warm things give off.
    ozone layer: The ozone layer is a part of the upper air that blocks most of the Sun's harmful ultraviolet rays.

- topic: How air pollution causes acid rain
  idea: Some gases from burning fuels form acids in cloud water, which can fall far away and harm lakes, trees and stone.
  problems:
    - Which gas from burning coal causes acid rain? Sulfur dioxide.
    - Why has a limestone statue in a city lost its detail? Acid in rain has reacted with the stone.
    - How can a power station harm fish in a lake in another country? Wind carries its gases, which fall there as acid rain.
  facts:
    - Burning coal and some oils releases sulfur dioxide, and hot engines make nitrogen oxides.
    - Sulfur dioxide and nitrogen oxides react with water and oxygen in the air to make acids.
    - Wind can carry polluting gases for hundreds of kilometres.
    - Acid rain can kill fish in lakes and damage trees by washing nutrients out of soil.
    - Acid reacts with limestone and marble, which is a kind of chemical weathering.
    - Clean rain is slightly acidic because of carbon dioxide, but acid rain is much more acidic.
  steps:
    - {question: "What carries smoke from a tall chimney to places far away?", answer: the wind, accepted: [wind, air], wrong: [the chimney], smaller: "What makes flags flap and clouds drift?"}
    - {question: "If gases dissolve in the droplets of a cloud, what brings them down to the ground?", answer: rain, accepted: [raindrops, snow], wrong: [sunlight], smaller: "What falls from a dark cloud?"}
    - {question: "Vinegar makes chalky limescale in a kettle fizz, so does the limescale slowly grow or get eaten away?", answer: it gets eaten away, accepted: [eaten away, dissolves, shrinks], wrong: [it grows], smaller: "If people use vinegar to clean kettles, does limescale grow or get eaten away?"}
  beliefs:
    - belief: Thinks that pollution stays where it is made.
      said: [pollution only harms the place it comes from, tall chimneys get rid of pollution]
      counter: {question: "If you can smell a bonfire from three streets away, did its smoke stay put or travel?", answer: it travelled, accepted: [travel, moved, spread], wrong: [it stayed put]}
    - belief: Thinks that invisible means harmless or clean.
      said: [if you cannot see smoke the air is clean, clear water cannot be acid]
      counter: {question: "White vinegar is as clear as water, so is it sour or tasteless?", answer: sour, accepted: [acidic, sharp], wrong: [tasteless]}
    - belief: Thinks that acid rain burns people and destroys stone at once.
      said: ["acid rain burns your skin off", "acid rain melts statues straight away"]
      counter: {question: "Acid rain is less acidic than lemon juice, so would it wear a statue away in minutes or over many years?", answer: "over many years", accepted: ["years", "slowly"], wrong: ["in minutes"]}
  transfer: {question: "Granite hardly reacts with acid but marble does, so which statue will keep its shape longer in acid rain?", answer: the granite one, accepted: [granite], wrong: [marble]}
  asked:
    - ["Would acid rain burn my skin?", "Acid rain is far too dilute to burn skin, although the gases that cause it can harm lungs."]
    - ["Is acid rain the same as global warming?", "Acid rain comes mainly from sulfur dioxide and nitrogen oxides, while global warming comes mainly from carbon dioxide."]
    - ["How can acid rain be stopped?", "To reduce acid rain, people can burn less coal and oil, and remove the harmful gases from chimneys and exhausts."]
    - ["Is acid rain getting better?", "Acid rain has become a much smaller problem in Europe and North America since laws cut the gases that cause it."]
    - ["Can you see that rain is acid rain?", "Acid rain looks like any other rain, so scientists test its pH."]
  glossary:
    acid: An acid is a substance, like the one in vinegar, that gives water a pH below 7.
    pollution: Pollution is something harmful that is added to air, water or land.
    sulfur dioxide: Sulfur dioxide is a choking gas made when fuels that contain sulfur are burned.

- topic: The layers inside the Earth
  idea: The Earth has a thin rocky crust, a thick mantle of hot rock and a metal core, getting hotter and denser towards the centre.
  problems:
    - Name the layers of the Earth from the outside in. Crust, mantle, outer core and inner core.
    - Which layer of the Earth is liquid metal? The outer core.
    - In a boiled egg model of the Earth, what does the shell stand for? The crust, which is the thinnest layer.
  facts:
    - From the outside in, the Earth's layers are the crust, the mantle, the outer core and the inner core.
    - The Earth's crust is its thinnest layer, and lies under the oceans as well as the land.
    - The mantle is the Earth's thickest layer, made of hot rock that is nearly all solid but can creep slowly.
    - The Earth's outer core is liquid metal, mostly iron with some nickel.
    - The Earth's inner core is its hottest part, but enormous pressure keeps the metal there solid.
    - Scientists learn about the inside of the Earth from the way that earthquake waves travel through it.
  steps:
    - {question: "Which is the thinnest part of a boiled egg, the shell, the white or the yolk?", answer: the shell, accepted: [shell], wrong: [the white, the yolk], smaller: "Which is thinner, an egg's shell or its white?"}
    - {question: "Lava comes from far below the ground, so is it hotter or colder down there than at the surface?", answer: hotter, accepted: [hot, warmer], wrong: [colder], smaller: "Is lava hotter or colder than the ground that you walk on?"}
    - {question: "If you drop iron nails and corks into a bucket of water, which end up deepest?", answer: the nails, accepted: [nails, iron], wrong: [the corks], smaller: "Which sinks, an iron nail or a cork?"}
  beliefs:
    - belief: Thinks that the mantle is all liquid.
      said: [the mantle is a sea of lava, everything under the crust is liquid]
      counter: {question: "One kind of earthquake wave can only travel through solids, and it crosses the mantle, so is the mantle solid or liquid?", answer: solid, accepted: [mostly solid], wrong: [liquid]}
    - belief: Thinks that the crust is the thickest layer.
      said: [the crust is the thickest layer, the crust goes most of the way to the middle]
      counter: {question: "The crust is at most about 70 kilometres thick and the Earth's centre is over 6,000 kilometres down, so is the crust more like an apple's skin or its flesh?", answer: its skin, accepted: [skin, peel], wrong: [its flesh]}
    - belief: Thinks that lava comes from the core.
      said: [lava comes from the centre of the Earth, volcanoes go all the way down to the core]
      counter: {question: "The core is metal and the mantle is rock, and lava cools into rock, so which is lava more likely to come from?", answer: the mantle, accepted: [mantle], wrong: [the core]}
  transfer: {question: "If a peach is a model of the Earth, which layer does the stone in its middle stand for?", answer: the core, accepted: [core, inner core], wrong: [the crust, the mantle]}
  asked:
    - ["Has anyone dug to the centre?", "The deepest hole ever drilled into the Earth goes down about 12 kilometres, and does not get through the crust."]
    - ["How hot is the core?", "The centre of the Earth is at roughly 5,000 to 6,000 degrees Celsius."]
    - ["Why doesn't the inner core melt?", "The Earth's inner core stays solid because the weight of everything above squeezes it so hard."]
    - ["Why is the inside of the Earth hot?", "The inside of the Earth holds heat left from when it formed, and radioactive atoms in its rocks release more."]
    - ["Why is the metal in the middle?", "When the young Earth was largely melted, dense iron sank to the centre and left the rock above it."]
  glossary:
    crust: The crust is the Earth's thin outer layer of rock.
    mantle: The mantle is the thick layer of hot rock between the Earth's crust and its core.
    core: The core is the hot metal centre of the Earth.
    dense: A dense material has a lot of mass for the space that it fills.
