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
    - {question: "If you stir sand into a jar of water and leave it, where does the sand end up?", answer: "at the bottom", accepted: ["bottom", "it sinks"], wrong: ["at the top"], smaller: "Does sand end up at the top of water or at the bottom?", why: "Stirred sand sinks to the bottom of the jar, just as sand and mud settle in a layer on the bed of a sea or lake."}
    - {question: "If you add one book to a pile each day, where is the book that you put down first?", answer: "at the bottom", accepted: ["bottom", "underneath"], wrong: ["on top"], smaller: "Is the first brick of a tower at the top or at the bottom?", why: "The first book is at the bottom because each new one lands on top, and layers of sand and mud pile up in the same way."}
    - {question: "What happens to the gaps between grains of mud when heavy layers pile on top?", answer: "they get smaller", accepted: ["smaller", "they close", "squashed"], wrong: ["they get bigger"], smaller: "When you press on a sponge, do its holes get bigger or smaller?", why: "The gaps get smaller because the weight above presses the grains together, which packs loose mud into something much firmer."}
  beliefs:
    - belief: Thinks that the top layer is the oldest.
      said: ["the top layer is the oldest", "the highest rock was there first"]
      counter: {question: "Snow falls on Monday and again on Tuesday, so which day's snow is on top?", answer: "Tuesday's", accepted: ["Tuesday"], wrong: ["Monday's"], why: "Tuesday's snow is on top because it fell last, so the top layer of a pile is the newest."}
    - belief: Thinks that sediment becomes rock just by drying.
      said: ["sand turns into rock when it dries", "mud only has to dry to be stone"]
      counter: {question: "When a sandcastle dries out, does it become solid stone or crumble easily?", answer: "it crumbles easily", accepted: ["crumbles", "crumble"], wrong: ["solid stone"], why: "A dry sandcastle crumbles easily, which shows that drying is not enough to stick grains together into rock."}
    - belief: Thinks that sedimentary rock forms by melting.
      said: ["the grains in sandstone are melted together", "sedimentary rock is made from cooled lava"]
      counter: {question: "Some limestone is full of whole, delicate shells, so has that rock been melted or stayed solid?", answer: "stayed solid", accepted: ["solid", "not melted"], wrong: ["melted"], why: "The limestone stayed solid, because melting would have destroyed its shells, so this kind of rock forms without melting."}
    - belief: Thinks that the layers in a rock all formed at once.
      said: ["all the layers are the same age", "the layers were made at the same time", "the rock was one lump and then it got stripes"]
      counter: {question: "Fossil footprints lie on a layer deep inside a cliff, so did the animal walk there before or after the higher layers arrived?", answer: "before", accepted: ["before they arrived", "first"], wrong: ["after"], why: "The animal walked there before the higher layers arrived, which shows that layers form one after another."}
    - belief: Thinks that the bottom layer is there because it is heaviest.
      said: ["the bottom layer is the heaviest so it sank", "old rock sinks to the bottom", "the layers are in order of weight"]
      counter: {question: "You put down a thin comic and then lay a heavy book on it, so which is at the bottom?", answer: "the comic", accepted: ["comic", "the first one"], wrong: ["the heavy book"], why: "The light comic is at the bottom because it came first, and rock layers also lie in the order that they arrived."}
    - belief: Thinks that any hard or stripy rock is sedimentary.
      said: ["it is sedimentary because it is hard", "any rock with stripes is sedimentary", "it is sedimentary because of its colour"]
      counter: {question: "Lava flows can harden on top of each other in stripes, so did those stripes come from settled sand or from melted rock?", answer: "melted rock", accepted: ["melted", "lava"], wrong: ["settled sand"], why: "Those stripes came from melted rock, so hardness and stripes are not enough, and you must also look for grains stuck together."}
  transfer: {question: "In flat, undisturbed rock a fish fossil lies three layers below a fern fossil, so which is older?", answer: "the fish", accepted: ["fish"], wrong: ["the fern"], why: "The fish is older, because its lower layer had already settled before the fern's layer landed on top."}
  asked:
    - ["How long does sedimentary rock take to form?", "Most sedimentary rock takes thousands to millions of years to form."]
    - ["Where does the sediment come from?", "Most sediment is broken off older rocks, and some comes from the shells and remains of living things."]
    - ["What sticks the grains together?", "In sedimentary rock, dissolved minerals have formed tiny crystals between the grains, which hold them together."]
    - ["Why are the layers different colours?", "Layers of rock often have different colours because different kinds of sediment settled at different times."]
    - ["Why are some layers tilted?", "Movements of the Earth's crust can tilt or fold layers of rock long after they form."]
    - ["Why is the bottom layer the oldest?", "The bottom layer had to be there first, for the others to settle on top of it."]
    - ["How can I tell that a rock is sedimentary?", "Look for layers, rounded grains stuck together, or fossils. Many sedimentary rocks are also crumbly or soak up water."]
    - ["Why are the grains in sandstone rounded?", "The grains had their corners knocked off as rivers, waves or wind tumbled them along."]
    - ["How does sediment get to the sea?", "Rivers carry most sediment to the sea, and wind and ice bring some too."]
    - ["What squashes the layers of sediment?", "The weight of newer sand and mud piled on top squashes the layers below. The pile can grow to be kilometres thick."]
    - ["Where do the minerals that glue the grains come from?", "The minerals are dissolved in water that seeps between the grains. The water picked them up from other rocks and shells."]
    - ["Is the cement in rock the same as builders' cement?", "The cement in rock is different, as it is a natural mineral left by water. It has the same name because it also holds grains together."]
    - ["Why doesn't the sand on a beach turn into rock?", "Most beach sand keeps being moved by waves. Sand needs to lie still, usually deeply buried, while minerals stick its grains together."]
    - ["How did layers from the sea bed end up in a cliff?", "Slow movements of the Earth lifted the layers out of the sea, and then waves or rivers cut into them."]
    - ["Can older rock ever be on top of younger rock?", "Older rock can end up on top where huge forces have folded the layers over or pushed one slab above another."]
    - ["Why are some rock layers thicker than others?", "A layer is thicker when sediment settled faster or went on settling for longer."]
    - ["Is chalk a sedimentary rock?", "Chalk is a sedimentary rock, made from the remains of countless tiny living things that sank to the sea bed."]
    - ["Why do some rocks soak up water?", "Rocks such as sandstone have tiny joined-up gaps between their grains, and water seeps into those gaps."]
    - ["Is sedimentary rock still being made today?", "Sedimentary rock is still forming, very slowly, under seas and lakes where sand and mud keep piling up."]
    - ["Can I make rock by squeezing sand?", "Squeezing sand in your hands will not make rock, because the grains also need minerals to stick them together."]
    - ["Does sedimentary rock need heat to form?", "Sedimentary rock does not need great heat. Its grains are pressed together and stuck by minerals."]
  glossary:
    sedimentary: Sedimentary rock is rock that formed from layers of settled material.
    mineral: A mineral is one of the natural solid substances that rocks are made of.
    grain: A grain is one tiny piece, such as a single speck of sand.
    undisturbed: Undisturbed layers have not been folded, turned over or mixed up since they formed.
    shale: Shale is a rock that formed from mud and splits into thin layers.
    limestone: Limestone is a pale rock, often made from the shells and skeletons of sea life.
    fossil: A fossil is the preserved remains or traces of something that lived long ago.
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
    - {question: "What happens to runny melted chocolate as it cools?", answer: "it goes solid", accepted: ["it hardens", "sets", "solid"], wrong: ["it stays runny"], smaller: "In a fridge, does melted chocolate go solid or stay runny?", why: "Runny chocolate goes solid as it cools, and melted rock does the same thing."}
    - {question: "Which cools more slowly, a hot potato wrapped in thick towels or one left in the open air?", answer: "the wrapped one", accepted: ["wrapped", "in towels"], wrong: ["in the open air"], smaller: "Which potato keeps its heat longer, the wrapped one or the bare one?", why: "A wrapped potato cools more slowly because the towels hold its heat in, as rock does round deep magma."}
    - {question: "Crystals grow bit by bit, so will they be bigger after a short growing time or a long one?", answer: "a long one", accepted: ["long", "longer"], wrong: ["a short one"], smaller: "Does an icicle get bigger by growing for a short time or a long time?", why: "Crystals are bigger after a long growing time, because more and more tiny particles have had time to join on."}
  beliefs:
    - belief: Thinks that fast cooling makes big crystals.
      said: ["cooling quickly makes bigger crystals", "the faster it cools the more the crystals grow"]
      counter: {question: "Crystals are built piece by piece like brick towers, so could you build a bigger tower in a minute or in a day?", answer: "in a day", accepted: ["a day", "day"], wrong: ["in a minute"], why: "You could build a bigger tower in a day, and crystals also grow bigger when slow cooling gives them more time."}
    - belief: Thinks that igneous rock only forms in eruptions.
      said: ["all igneous rock comes out of volcanoes", "magma cannot go solid underground"]
      counter: {question: "If melted chocolate cools inside a closed box, does it set or stay runny for ever?", answer: "it sets", accepted: ["set", "goes solid", "hardens"], wrong: ["stays runny"], why: "The chocolate sets inside the box, and magma can also cool and turn solid without ever coming out of the ground."}
    - belief: Thinks that crystals are bits of older rock stuck together.
      said: ["the crystals in granite are little stones that got glued together", "crystals fall into the lava from outside"]
      counter: {question: "When clean water freezes on a window, do the ice crystals grow from the liquid or get dropped in ready-made?", answer: "grow from the liquid", accepted: ["grow", "the liquid"], wrong: ["dropped in"], why: "Ice crystals grow from the liquid as it cools, and the crystals in granite grew from melted rock in the same way."}
    - belief: Thinks that bigger rocks have bigger crystals.
      said: ["the crystals are big because the rock is big", "small rocks have small crystals", "a bigger lump has bigger crystals"]
      counter: {question: "If you snap a cookie in half, do the whole chocolate chips inside get smaller or stay the same size?", answer: "stay the same size", accepted: ["same", "stay the same"], wrong: ["get smaller"], why: "The chips stay the same size, and the size of a lump of rock does not set the size of its crystals either."}
    - belief: Thinks that crystals are bigger because the rock is older.
      said: ["granite has big crystals because it is older", "crystals keep growing for ever", "old rocks have had longer to grow crystals"]
      counter: {question: "If dry sugar stays in a sealed jar for years, do its crystals grow huge or stay the same size?", answer: "stay the same size", accepted: ["same", "stay small"], wrong: ["grow huge"], why: "Dry sugar crystals stay the same size, and a rock's crystals do not keep growing once the rock is solid and cold."}
    - belief: Thinks that melted rock cools faster underground.
      said: ["magma cools faster underground", "it is cold underground so it cools quickly", "lava cools slowly because the sun keeps it warm"]
      counter: {question: "Which goes cold sooner, a hot-water bottle buried under blankets or one left out in the open air?", answer: "the one in the open air", accepted: ["open air", "outside", "left out"], wrong: ["the one under blankets"], why: "The bottle in the open air goes cold sooner, just as lava at the surface cools sooner than buried magma."}
  transfer: {question: "Lava pours into the cold sea and turns solid quickly, so will its crystals be large or tiny?", answer: "tiny", accepted: ["small", "none"], wrong: ["large"], why: "The crystals will be tiny, because the lava turns solid before they have time to grow."}
  asked:
    - ["How does granite get to the surface?", "Granite reaches the surface when, over millions of years, the land is pushed up and the rock above wears away."]
    - ["Why does pumice have holes?", "Pumice formed from frothy lava that turned solid around bubbles of gas."]
    - ["Why does obsidian look like glass?", "Obsidian is a natural glass, made from sticky lava that cooled before crystals could grow."]
    - ["How hot is lava?", "Most lava erupts at between about 700 and 1,200 degrees Celsius."]
    - ["What do intrusive and extrusive mean?", "Intrusive rock turned solid underground, and extrusive rock turned solid at the surface."]
    - ["Why does slow cooling make bigger crystals?", "Slow cooling gives particles in the melted rock more time to move about and join on to each growing crystal."]
    - ["Why does magma cool slowly underground?", "The thick, warm rock all round the magma holds its heat in, like a huge blanket."]
    - ["Why does lava cool quickly?", "Lava spreads out in the open, where it quickly loses heat to the much colder air, water and ground."]
    - ["Are magma and lava the same thing?", "Magma and lava are both melted rock. It is called magma while it is underground and lava once it comes out."]
    - ["Where does magma come from?", "Magma comes from places deep underground, in the mantle or lower crust, where some of the hot rock melts."]
    - ["What are the crystals in a rock made of?", "The crystals are made of minerals, such as quartz. Their particles were already in the melted rock, and joined up as it cooled."]
    - ["Why do the crystals in a rock stop growing?", "Crystals stop growing when they run into each other and there is no melted rock left to build them from."]
    - ["How long does melted rock take to cool?", "Thin lava can turn solid in minutes or hours. A huge mass of magma deep underground can take many thousands of years."]
    - ["Can you see the crystals in granite?", "You can see granite's crystals with your own eyes. They are the pink, white, grey and black speckles."]
    - ["Does basalt have any crystals?", "Basalt is full of crystals, but most are too tiny to see without a microscope."]
    - ["Why are there no fossils in granite?", "Granite formed from melted rock deep underground. Nothing could live in that heat, and any remains would have been destroyed."]
    - ["How can I tell that a rock is igneous?", "Look for crystals locked together like a jigsaw, usually with no layers or fossils. Some igneous rocks are glassy or full of bubble holes."]
    - ["Do all igneous rocks come out of volcanoes?", "Only some igneous rock comes out of volcanoes. A great deal of it turns solid underground."]
    - ["Why is granite so hard?", "Granite is made of hard crystals that grew into each other, so they are locked tightly together."]
    - ["How do scientists know that slow cooling makes big crystals?", "Scientists melt substances in a laboratory and cool them at different speeds. The ones that cool slowly grow bigger crystals."]
    - ["Can igneous rock melt again?", "Igneous rock can melt again if it gets hot enough, which can happen deep underground."]
  glossary:
    granite: Granite is a hard, speckled rock with large crystals.
    basalt: Basalt is a dark rock with tiny crystals.
    molten: Molten means melted by great heat.
    mantle: The mantle is the thick layer of hot rock between the Earth's crust and its core.
    mineral: A mineral is one of the natural solid substances that rocks are made of.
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
    - {question: "Does a rock have more weight pressing on it near the surface or deep underground?", answer: "deep underground", accepted: ["deep", "underground"], wrong: ["near the surface"], smaller: "Is a cushion squashed more at the top of a pile or deep in it?", why: "A rock deep underground has more weight pressing on it, so buried rock is squeezed very hard."}
    - {question: "Lava comes from far below the ground, so is it hotter or colder down there than at the surface?", answer: "hotter", accepted: ["hot", "warmer"], wrong: ["colder"], smaller: "Is lava hotter or colder than the ground that you walk on?", why: "It is hotter far below the ground, as lava shows, so a deeply buried rock gets heated."}
    - {question: "When soft clay is baked into a hard brick, does it turn runny or stay solid?", answer: "it stays solid", accepted: ["solid"], wrong: ["it turns runny"], smaller: "A clay pot keeps its shape in a kiln, so does it turn runny or stay solid?", why: "Clay stays solid as it bakes into brick, which shows that heat can change a material without melting it."}
  beliefs:
    - belief: Thinks that rock must melt to be changed by heat.
      said: ["metamorphic rock is made by melting", "heat can only change a rock if it melts"]
      counter: {question: "Heat turns bread into toast, so does the bread melt or stay solid as it changes?", answer: "it stays solid", accepted: ["solid"], wrong: ["it melts"], why: "Bread stays solid as it turns into toast, and heat can change a rock without melting it too."}
    - belief: Thinks that rocks never change.
      said: ["rocks stay the same for ever", "one rock cannot turn into another"]
      counter: {question: "After many years of tumbling in waves, is a jagged stone still jagged or smoother?", answer: "smoother", accepted: ["smooth", "rounded"], wrong: ["still jagged"], why: "The stone ends up smoother, which shows that rocks do change, although very slowly."}
    - belief: Thinks that the rock cycle has only one route.
      said: ["rocks always change in the same order", "only sedimentary rock can become metamorphic"]
      counter: {question: "Granite can be worn into sand at the surface or be squeezed and heated deep down, so does it have one route or more than one?", answer: "more than one", accepted: ["more", "two"], wrong: ["one"], why: "Granite has more than one route, so what a rock becomes depends on what happens to it next."}
    - belief: Thinks that the pressure on buried rock comes from things on the surface.
      said: ["people walking on it squash the rock", "buildings press it into marble", "the rock is squeezed by cars and animals"]
      counter: {question: "Which presses harder on a rock ten kilometres underground, the people walking above or all the rock above?", answer: "the rock above", accepted: ["rock", "all the rock"], wrong: ["the people"], why: "The rock above presses far harder, because ten kilometres of rock weighs enormously more than any crowd."}
    - belief: Thinks that sunshine supplies the heat that changes rock.
      said: ["the sun bakes it into metamorphic rock", "hot weather turns limestone into marble", "the heat comes from the sun"]
      counter: {question: "After many sunny summers, is a limestone wall still limestone or has it turned into marble?", answer: "still limestone", accepted: ["limestone", "the same"], wrong: ["marble"], why: "The wall is still limestone, because making marble needs far more heat than sunshine gives."}
    - belief: Thinks that any change makes a rock metamorphic.
      said: ["it is metamorphic because it changed shape", "a broken rock is metamorphic", "any rock that changes is metamorphic"]
      counter: {question: "If you snap a piece of chalk in two, is each half still chalk or a new material?", answer: "still chalk", accepted: ["chalk", "the same"], wrong: ["a new material"], why: "Each half is still chalk, so a new shape is not enough, and metamorphic rock needs its crystals changed by heat or pressure."}
  transfer: {question: "Sandstone is baked by nearby magma and grows new crystals without melting, so is the new rock igneous or metamorphic?", answer: "metamorphic", accepted: ["metamorphic rock"], wrong: ["igneous"], why: "The new rock is metamorphic, because heat changed it while it stayed solid, and igneous rock needs melting."}
  asked:
    - ["Where does the heat come from?", "The heat that makes metamorphic rock comes from the hot inside of the Earth or from magma nearby."]
    - ["Where does the pressure come from?", "The pressure that makes metamorphic rock comes from the weight of rock above and from the Earth's plates pushing together."]
    - ["Can metamorphic rock have fossils?", "Slate sometimes holds squashed fossils, but the heat and pressure that make metamorphic rock usually destroy fossils."]
    - ["Does the rock cycle always go in the same order?", "Rocks can take many different routes through the rock cycle."]
    - ["Why is slate used on roofs?", "Slate splits into thin, flat sheets that keep water out."]
    - ["How can a rock change without melting?", "Heat and squeezing let particles in the solid rock slowly move into new patterns, so new crystals grow."]
    - ["Why doesn't the rock melt when it is heated underground?", "The rock gets hot enough to change, but not hot enough to melt. Most rocks only melt above 700 degrees Celsius."]
    - ["What happens if metamorphic rock melts?", "Metamorphic rock that melts becomes magma. When the magma cools and turns solid, it is igneous rock."]
    - ["What is the difference between metamorphic and igneous rock?", "Igneous rock formed from melted rock that cooled. Metamorphic rock stayed solid while heat or pressure changed it."]
    - ["How does a rock get so deep underground?", "A rock can be buried under more and more layers, or be pushed down where the Earth's plates collide."]
    - ["How does metamorphic rock get back to the surface?", "Over millions of years the land is pushed up and the rock above wears away, uncovering the metamorphic rock."]
    - ["How long does the rock cycle take?", "Most changes in the rock cycle take thousands to millions of years."]
    - ["Where does the rock cycle start?", "The rock cycle has no one starting point, because any type of rock can slowly become any other."]
    - ["How is marble different from limestone?", "Marble is made of crystals locked tightly together, so it is usually less crumbly than limestone and has fewer gaps."]
    - ["Why does slate split into sheets?", "Squeezing made the tiny flat crystals in slate line up the same way, so the rock splits easily between them."]
    - ["Slate has layers, so why isn't it sedimentary?", "The sheets in slate were made by squeezing, which lined up new crystals. Sedimentary layers are made by grains settling."]
    - ["Can any rock become metamorphic?", "Any type of rock can become metamorphic if it gets enough heat or pressure, even one that is metamorphic already."]
    - ["Can marble turn back into limestone?", "Marble does not simply change back. It can be worn away or dissolved, and its material may end up in new limestone."]
    - ["Could I make marble in an oven?", "An oven cannot make marble. Limestone needs much greater heat, while deeply buried, for a very long time."]
    - ["How can metamorphic rock become sedimentary rock?", "At the surface it is broken into grains. The grains are carried away, settle in layers, and are pressed and stuck together."]
    - ["Why is it called metamorphic rock?", "The name comes from Greek words that mean a change of form, because the rock used to be a different rock."]
  glossary:
    rock cycle: The rock cycle is the slow changing of rocks from one type into another.
    marble: Marble is a rock with sugary-looking crystals that used to be limestone.
    slate: Slate is a rock that splits into thin, flat sheets.
    shale: Shale is a soft rock that formed from mud.
    kiln: A kiln is a very hot oven for baking clay.
    magma: Magma is melted rock below the ground.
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
    - {question: "Which part of a dead fish lasts longer, its flesh or its bones?", answer: "its bones", accepted: ["bones", "skeleton"], wrong: ["its flesh"], smaller: "Which part of a fish is harder, the flesh or the bones?", why: "A fish's bones last longer than its flesh, because hard parts are much slower to rot."}
    - {question: "Is a bone safer from hungry animals lying in the open or buried under mud?", answer: "buried under mud", accepted: ["buried", "under mud"], wrong: ["in the open"], smaller: "Is a bone harder to find in the open or under mud?", why: "A bone is safer buried under mud, where animals cannot reach it, so it has a chance to last."}
    - {question: "What is left in soft clay after you press a shell into it and lift the shell out?", answer: "the shell's shape", accepted: ["a print", "a dent", "a mould", "a mark"], wrong: ["nothing"], smaller: "Does the clay stay smooth or keep the shell's shape?", why: "The shell's shape is left in the clay, which shows that a shape can be kept after the thing itself has gone."}
  beliefs:
    - belief: Thinks that every dead animal becomes a fossil.
      said: ["all animals turn into fossils when they die", "anything becomes a fossil if you wait"]
      counter: {question: "If a dead fly is eaten by a bird, how much of it is left on the ground to be buried?", answer: "none", accepted: ["nothing"], wrong: ["all of it"], why: "None of the fly is left to be buried, and most dead things are eaten or rot before they can become fossils."}
    - belief: Thinks that fossils are always bones.
      said: ["fossils are only bones", "only dinosaurs make fossils"]
      counter: {question: "The print of an ancient fern in rock is a fossil, so how many bones did that fern have?", answer: "none", accepted: ["0", "zero", "no bones"], wrong: ["lots"], why: "The fern had no bones, so fossils can be of plants and other things as well as skeletons."}
    - belief: Thinks that fossils usually form in lava.
      said: ["most fossils are found in igneous rock", "fossils are made when lava covers an animal"]
      counter: {question: "Which is more likely to keep the shape of a delicate leaf, soft mud or red-hot lava?", answer: "soft mud", accepted: ["mud"], wrong: ["lava"], why: "Soft mud keeps the leaf's shape while lava would burn it, so nearly all fossils are in rock made from sediment."}
    - belief: Thinks that fossils got into rock that was already hard.
      said: ["the animal got pushed into the rock", "it crawled inside the rock and died", "the rock was there first and the bones sank in"]
      counter: {question: "Can you press a handprint into concrete while it is wet or after it has set?", answer: "while it is wet", accepted: ["wet", "before it sets"], wrong: ["after it has set"], why: "You can only make the print while concrete is wet, and remains were also buried in soft mud before it became rock."}
    - belief: Thinks that a fossil is the whole animal turned to stone.
      said: ["the whole animal turns to stone", "the skin and meat go hard", "the animal is still inside the fossil"]
      counter: {question: "When a dead fish lies for months, does its flesh go as hard as stone or rot away?", answer: "rot away", accepted: ["rot", "it rots", "decays"], wrong: ["go as hard as stone"], why: "The flesh rots away, so usually only the hard parts are left to become a fossil."}
    - belief: Thinks that few fossils of a creature means that few of them lived.
      said: ["there were hardly any jellyfish back then", "no fossils means it never lived", "there are few worm fossils because worms were rare"]
      counter: {question: "A hundred slugs and one snail die in a garden, so a year later are you more likely to find slug bodies or the snail's shell?", answer: "the snail's shell", accepted: ["shell", "snail"], wrong: ["slug bodies"], why: "You would find the shell, although slugs were far more common, so few fossils need not mean few animals."}
  transfer: {question: "Which is more likely to become a fossil, a clam buried in sea mud or a slug lying on a path?", answer: "the clam", accepted: ["clam"], wrong: ["the slug"], why: "The clam is more likely, because it has a hard shell and is already buried, while the slug is soft and lies in the open."}
  asked:
    - ["How long does a fossil take to form?", "Fossils usually form over thousands of years or more, and many are millions of years old."]
    - ["Is a footprint a fossil?", "An ancient footprint kept in rock is called a trace fossil."]
    - ["How do fossils get back to the surface?", "Fossils reach the surface when the land is slowly pushed up and the rock above them wears away."]
    - ["Is a dinosaur fossil real bone?", "A fossil bone keeps the shape of the real bone, but minerals have filled it or replaced much of it."]
    - ["Can soft animals ever become fossils?", "Soft bodies are sometimes preserved if fine mud buries them very quickly."]
    - ["How does a bone turn into stone?", "Water seeps through the buried bone and leaves minerals behind. Very slowly, the minerals fill its tiny holes and may replace the bone."]
    - ["Why do soft parts rot faster than bones?", "Bacteria and animals can easily feed on soft flesh. Bones, teeth and shells are mostly hard mineral, which lasts far longer."]
    - ["Why must an animal be buried quickly to become a fossil?", "Quick burial hides the body from hungry animals and keeps out much of the oxygen, which slows rotting."]
    - ["What buries the dead animal?", "Mud or sand buries the body, brought by rivers, floods, the sea or the wind."]
    - ["Why are fossils found in sedimentary rock?", "Sedimentary rock forms from mud and sand that cover remains gently. Other rocks form with heat or squeezing that usually destroys them."]
    - ["Why are so many fossils of sea creatures?", "Many sea creatures have hard shells, and they live where mud and sand are always settling to bury them."]
    - ["Where do the minerals in a fossil come from?", "The minerals come from the rock and mud nearby, carried by water that seeps through the ground."]
    - ["Why are there so few jellyfish fossils?", "Jellyfish have no bones or shell, so they nearly always rot or are eaten before they can leave a mark."]
    - ["Can plants become fossils?", "Plants can become fossils. Leaves can leave prints in mud, and buried wood can slowly be turned to stone."]
    - ["Could a person become a fossil?", "People can become fossils, and some fossils of early humans have been found. It happens very rarely."]
    - ["Are insects in amber fossils?", "Insects in amber are fossils. They were trapped long ago in sticky resin from trees, which hardened round them."]
    - ["What is the difference between a mould fossil and a cast fossil?", "A mould is the hollow shape left in rock by a shell or bone. A cast forms when minerals or mud fill that hollow."]
    - ["Why aren't fossils crushed by the rock above?", "Many fossils are squashed flat. Others keep their shape because mud or minerals filled them and held them up from inside."]
    - ["Is a bone buried in my garden a fossil?", "A bone in a garden is almost certainly too new. Remains are usually called fossils only after about ten thousand years."]
    - ["Are fossils still forming today?", "Fossils are still forming today, wherever shells, bones and leaves are being buried in mud or sand."]
    - ["How do people find fossils?", "People search where sedimentary rock is being worn away, such as on beaches. Only go with an adult, and keep away from cliffs and quarries."]
  glossary:
    preserved: Something is preserved when it is kept from rotting or being destroyed.
    scavenger: A scavenger is an animal that eats dead things that it finds.
    remains: Remains are the parts that are left after a living thing has died.
    fossil record: The fossil record is all the fossils that have been found, put in order of age.
    sedimentary: Sedimentary rock is rock that formed from layers of settled material.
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
    - {question: "Where do living corals and starfish make their home?", answer: "in the sea", accepted: ["sea", "ocean", "water", "reefs"], wrong: ["on mountains"], smaller: "Do starfish live in the sea or on mountains?", why: "Corals and starfish live in the sea, so the kind of animal is a clue to the kind of place where it lived."}
    - {question: "If you find duck footprints in dry, hard mud, was the mud wet or dry when the duck walked there?", answer: "wet", accepted: ["soft"], wrong: ["dry"], smaller: "Do feet sink into mud when it is wet or when it is dry?", why: "The mud was wet when the duck walked there, so old marks can show that a place used to be different."}
    - {question: "Do coconut palms grow wild in warm places or in icy places?", answer: "warm places", accepted: ["warm", "hot"], wrong: ["icy places"], smaller: "Is a tropical island a warm place or an icy place?", why: "Coconut palms grow wild in warm places, so the kind of plant is a clue to how warm its home was."}
  beliefs:
    - belief: Thinks that places have always been as they are now.
      said: ["a desert has always been a desert", "land could never have been under the sea"]
      counter: {question: "A whole fossil coral reef stands in a desert, so what covered that place when the coral grew?", answer: "the sea", accepted: ["water", "ocean"], wrong: ["sand"], why: "The sea covered that place, because coral reefs only grow in the sea, so places can change completely."}
    - belief: Thinks that sea animals travelled up mountains to leave fossils.
      said: ["the sea creatures climbed up the mountain", "birds dropped the fossil shells there"]
      counter: {question: "A fossil shell is sealed deep inside solid rock, so did it get there before or after the rock hardened?", answer: "before", accepted: ["before it hardened"], wrong: ["after"], why: "The shell got there before the rock hardened, so it was buried in sea mud and lifted up later with the rock."}
    - belief: Thinks that people lived alongside the great dinosaurs.
      said: ["cavemen lived with dinosaurs", "people used to hunt T rex"]
      counter: {question: "Human fossils are found only in layers far younger than any Tyrannosaurus fossil, so did the two live together or at different times?", answer: "at different times", accepted: ["different", "apart"], wrong: ["together"], why: "They lived at different times, because their fossils are in layers that formed many millions of years apart."}
    - belief: Thinks that the sea once rose as high as today's mountain tops.
      said: ["the sea used to be as high as the mountain", "a big flood washed the shells up there", "a huge wave left the fossils on top"]
      counter: {question: "Would a wave washing over a mountain leave shells lying on the outside or sealed deep inside its solid rock?", answer: "on the outside", accepted: ["outside", "on top"], wrong: ["deep inside"], why: "A wave would leave shells on the outside, so shells sealed inside show that the rock itself formed under water."}
    - belief: Thinks that fossils of warmth-loving life show that it lived in the cold.
      said: ["the trees just grew in the ice", "palm trees used to like the cold", "it was always frozen and the forest grew anyway"]
      counter: {question: "Would a palm tree planted in ice that never melts grow tall or die?", answer: "die", accepted: ["it dies", "not grow"], wrong: ["grow tall"], why: "The palm would die, as trees need warmth and liquid water, so a fossil forest shows that the place was once warmer."}
    - belief: Thinks that the same kinds of living thing have always existed.
      said: ["animals have always been the same", "nothing really dies out", "all the fossil animals are still alive somewhere"]
      counter: {question: "Museums have fossil skeletons of Triceratops, so how many living ones could you visit in a zoo?", answer: "none", accepted: ["0", "zero", "not any"], wrong: ["lots"], why: "There are none alive, which shows that some animals of the past have died out and life has changed."}
  transfer: {question: "A cliff has sea urchin fossils in a low layer and fossil tree stumps in an undisturbed layer above, so was the place sea first or land first?", answer: "sea first", accepted: ["sea"], wrong: ["land first"], why: "The place was sea first, because the sea urchins are in the lower layer, which is older than the layer with the trees."}
  asked:
    - ["How can a sea floor become a mountain?", "When the Earth's plates push together, they can crumple a sea floor and lift it into mountains over millions of years."]
    - ["How do we know how old a fossil is?", "To find a fossil's age, scientists date nearby layers of volcanic rock, using atoms that change at a steady rate."]
    - ["How do we know what an extinct animal ate?", "Fossil teeth, droppings and stomach contents give clues about an animal's food."]
    - ["Did people live with dinosaurs?", "Dinosaurs other than birds died out about 66 million years ago, long before there were people."]
    - ["What can't fossils tell us?", "Fossils rarely show an animal's colours, sounds or soft parts."]
    - ["How did seashells get to the top of a mountain?", "The shells were buried in a sea bed that became rock. Moving plates then slowly pushed that rock up into a mountain."]
    - ["Could someone have carried the fossil shells up the mountain?", "People could not have put them there. Millions of the shells are sealed inside solid rock, which is far older than any people."]
    - ["Was the sea once as high as the mountains?", "The sea never stood as high as today's great mountains. The rock formed low down and was lifted later."]
    - ["Why was Antarctica warmer long ago?", "The whole world was warmer then, with more carbon dioxide in the air. Long ago, Antarctica also lay further from the South Pole."]
    - ["How do we know that a fossil animal lived in the sea?", "The fossil's body is like those of sea animals today, and it is usually found with other sea fossils."]
    - ["How do we know that an animal is really extinct?", "An extinct animal's fossils stop appearing in younger rock, and nobody finds it alive. Very rarely, one that was thought extinct does turn up."]
    - ["Why did the dinosaurs die out?", "The main cause was a huge rock from space hitting the Earth. Dust and soot blocked the sunlight. Plants died, and many animals starved."]
    - ["Why do kinds of animal become extinct?", "A kind of animal can die out when its climate, food or home changes too fast, or when new hunters or diseases arrive."]
    - ["Are deeper fossils older?", "Deeper fossils are usually older, because lower layers formed first. That only fails where the layers have been disturbed."]
    - ["How do fossils show that living things have changed?", "Fossils in old layers are different from those in young layers, and some show a body changing little by little."]
    - ["How do scientists know what a fossil animal looked like?", "Scientists fit the animal's bones together and compare them with living animals. Marks on the bones show where muscles joined."]
    - ["What can fossil footprints tell us?", "Footprints can show how big an animal was, how many legs it walked on, and roughly how fast it went."]
    - ["Could a fossil have been washed in from somewhere else?", "Remains are sometimes washed in, so scientists check. Rooted tree stumps and whole reefs must have grown where they were buried."]
    - ["Was the place where I live ever under the sea?", "Your area may well have been sea, since much of today's land was once under the sea. Chalk or limestone nearby is a good clue."]
    - ["What are the oldest fossils?", "The oldest known fossils were left by tiny living things like bacteria, about three and a half billion years ago."]
    - ["Can we bring dinosaurs back from fossils?", "Dinosaurs cannot be brought back from fossils. Their DNA, the instructions for building their bodies, broke down long ago."]
  glossary:
    fossil: A fossil is the preserved remains or traces of something that lived long ago.
    climate: Climate is the usual pattern of weather in a place over many years.
    plate: A plate is a huge, slowly moving piece of the Earth's outer shell.
    coral: Corals are tiny sea animals, many of which build hard, stony skeletons.
    sea urchin: A sea urchin is a round, spiky animal that lives on the sea bed.
    Antarctica: Antarctica is the icy continent round the South Pole.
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
    - {question: "When rock is worn down into tiny gritty grains, like those on a beach, what do we call them?", answer: "sand", accepted: ["grit"], wrong: ["salt"], smaller: "What do you build castles from at the beach?", why: "Those gritty grains are sand, which shows that rock can break into bits small enough to be part of the ground that we dig."}
    - {question: "What happens to dead leaves that lie on damp ground for a year?", answer: "they rot", accepted: ["rot", "decay", "break down"], wrong: ["they stay fresh"], smaller: "Do old fallen leaves stay fresh or rot?", why: "Dead leaves rot into soft, dark crumbs, so things that were once alive get mixed into the ground."}
    - {question: "Does water run faster through big gaps or tiny gaps?", answer: "big gaps", accepted: ["big", "large"], wrong: ["tiny gaps"], smaller: "Which empties sooner, a bucket with big gaps in it or one with tiny gaps?", why: "Water runs faster through big gaps, so the size of the gaps between grains matters for how fast water drains."}
  beliefs:
    - belief: Thinks that soil holds no air.
      said: ["there is no air in soil", "soil is solid all the way through"]
      counter: {question: "Bubbles rise when you drop a dry lump of soil into water, so what was in the lump?", answer: "air", accepted: ["gas"], wrong: ["nothing"], why: "The bubbles are air that was in the lump, so soil has air in the gaps between its grains."}
    - belief: Thinks that smaller grains let water through faster.
      said: ["clay drains fastest because its bits are smallest", "small grains let more water through"]
      counter: {question: "Which lets water through faster, a pot of marbles or a pot of packed mud?", answer: "the marbles", accepted: ["marbles"], wrong: ["the mud"], why: "Water runs faster through the marbles, because big pieces leave big gaps between them."}
    - belief: Thinks that soil is only ground-up rock.
      said: ["soil is only crushed rock", "nothing in soil was ever alive"]
      counter: {question: "Dead leaves rot on a woodland floor every year, so do their dark crumbs stay out of the soil or become part of it?", answer: "become part of it", accepted: ["part of it", "mix in"], wrong: ["stay out"], why: "The rotted crumbs become part of the soil, so soil holds the remains of living things as well as rock."}
    - belief: Thinks that water drains through the grains themselves.
      said: ["the sand grains soak up the water", "water goes through the middle of the grains", "sand drains fast because its grains have holes in"]
      counter: {question: "When you pour water through a sieve full of glass marbles, does it go through the glass or between the marbles?", answer: "between the marbles", accepted: ["between", "the gaps", "round them"], wrong: ["through the glass"], why: "The water goes between the marbles, and in soil it also drains through the gaps between the grains."}
    - belief: Thinks that all soil is the same.
      said: ["all soil is the same", "soil is just brown dirt everywhere", "it does not matter which soil you use"]
      counter: {question: "After the same rain, one field is sticky with puddles and another is gritty and nearly dry, so are their soils alike or different?", answer: "different", accepted: ["not alike", "not the same"], wrong: ["alike"], why: "The soils are different, because soils have different mixtures of sand, clay and rotted remains."}
    - belief: Thinks that the soil that lets most water through holds most water.
      said: ["the soil with most water in the cup held the most", "sand holds more water because it goes in faster", "fast draining soil stays wettest"]
      counter: {question: "You pour ten spoonfuls of water on each of two soils, and eight drip from the first and two from the second, so which kept more?", answer: "the second", accepted: ["second", "the one that dripped two"], wrong: ["the first"], why: "The second soil kept eight spoonfuls and the first kept only two, so the less that drips out, the more a soil holds."}
  transfer: {question: "After heavy rain, will puddles last longer on a sandy field or a clay field?", answer: "the clay field", accepted: ["clay"], wrong: ["the sandy field"], why: "Puddles last longer on the clay field, because water only trickles slowly through the tiny gaps between its grains."}
  asked:
    - ["Where do the bits of rock in soil come from?", "The bits of rock in soil come from solid rock that weathering has slowly broken up."]
    - ["How do worms help soil?", "Worms mix in dead leaves and make tunnels that let in air and water."]
    - ["Which soil is best for plants?", "Many plants grow best in loam, which holds some water but lets the extra drain away."]
    - ["Why is topsoil dark?", "Topsoil is dark because it holds more humus than the layers below."]
    - ["What is underneath soil?", "Below the soil there is broken or loose rock, and below that there is solid bedrock."]
    - ["Why does sand have bigger gaps than clay?", "Sand grains are much bigger than clay grains, and big pieces leave bigger spaces between them, as footballs leave bigger gaps than peas."]
    - ["Why does water drain slowly through clay?", "The gaps in clay are so narrow that water clings to the grains and can hardly squeeze past."]
    - ["Where does water go when it drains through soil?", "The water trickles down into the rock below, and much of it slowly seeps into streams and rivers."]
    - ["How does air get into soil?", "Air moves in from above and fills any gaps between the grains that are not full of water."]
    - ["Why do bubbles come out of soil when you add water?", "The water runs into the gaps in the soil and pushes out the air, which rises as bubbles."]
    - ["What makes dead leaves turn into humus?", "Worms and other small animals chew up the leaves, and fungi and bacteria rot them into dark crumbs."]
    - ["Why is humus good for plants?", "Humus holds water, keeps soil crumbly and slowly gives out minerals that plants need."]
    - ["Is soil alive?", "Soil itself is not alive, but it is full of living things, such as worms, roots, fungi and bacteria."]
    - ["Is soil the same as mud?", "Mud is soil or fine bits of rock mixed with so much water that it turns soft and sticky."]
    - ["Is clay really made of grains?", "Clay is made of grains, but they are far too small to see, which is why it feels smooth."]
    - ["How long does soil take to form?", "A layer of soil only a few centimetres deep can take hundreds of years to form."]
    - ["Do plants eat soil?", "Plants do not eat soil. They take water and small amounts of minerals from it, and make their food using light."]
    - ["What happens to plants if soil stays full of water?", "Many plants die in soaked soil, because water fills the gaps and their roots cannot get oxygen."]
    - ["Why do many plants struggle in sandy soil?", "Water drains out of sandy soil quickly and washes minerals away with it, so roots can run short of both."]
    - ["How can I test which soil drains fastest?", "Put equal amounts of each soil in matching funnels and add equal amounts of water. Measure how much drips out in the same time."]
    - ["Why does soil settle in layers when shaken in a jar of water?", "Big grains sink fastest, so sand settles first and fine clay last. Bits of dead plants often float on top."]
  glossary:
    drain: To drain is to let water run through and away.
    clay: Clay is a kind of soil with extremely tiny grains, which is sticky when wet.
    silt: Silt is made of grains that are smaller than sand but bigger than clay.
    bedrock: Bedrock is the solid rock that lies under the soil.
    topsoil: Topsoil is the dark upper layer of soil.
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
    - {question: "Where does rain collect when it falls on a cracked rock?", answer: "in the cracks", accepted: ["cracks", "the gaps"], wrong: ["in the air"], smaller: "Does rain trickle into the cracks or jump over them?", why: "Rain collects in the cracks, so there is water inside the rock when a cold night comes."}
    - {question: "A full plastic bottle of water bulges in a freezer, so does ice take up more room or less room than the water did?", answer: "more room", accepted: ["more"], wrong: ["less room"], smaller: "If a bottle bulges, does what is inside need more room or less room?", why: "Ice takes up more room than the water did, so water that freezes in a tight space pushes on the sides."}
    - {question: "What happens to a crack if something inside it keeps pushing its sides apart?", answer: "it gets wider", accepted: ["wider", "bigger", "it splits"], wrong: ["it closes"], smaller: "When its sides move apart, does a crack get wider or narrower?", why: "The crack gets wider, so anything that swells or grows inside a crack can slowly damage a rock."}
  beliefs:
    - belief: Thinks that water shrinks when it freezes.
      said: ["water shrinks when it turns to ice", "ice takes up less space than water"]
      counter: {question: "An ice cube tray is filled level and the cubes freeze with bumps on top, so did the water grow or shrink?", answer: "it grew", accepted: ["grow", "expanded", "got bigger"], wrong: ["it shrank"], why: "The water grew as it froze, making the bumps, so ice takes up more room than the water that made it."}
    - belief: Thinks that plants are too weak to break rock.
      said: ["roots are too soft to break rock", "plants cannot crack stone"]
      counter: {question: "What under the ground often lifts and cracks the pavement beside a big tree?", answer: "roots", accepted: ["its roots", "tree roots"], wrong: ["worms"], why: "Roots lift and crack the pavement, which shows that a slowly growing plant can push hard enough to break stone."}
    - belief: Thinks that weathering and erosion are the same.
      said: ["weathering and erosion are the same thing", "weathering carries the rock away"]
      counter: {question: "Frost splits a boulder and both halves stay where they are, so has the rock been carried away or only broken?", answer: "only broken", accepted: ["broken"], wrong: ["carried away"], why: "The rock has only been broken, which is weathering, and it would be erosion if the pieces were carried away."}
    - belief: Thinks that cold alone does the breaking in freeze-thaw weathering.
      said: ["the cold makes the rock snap", "the rock freezes and shatters", "it breaks just because it is so cold"]
      counter: {question: "Which is more likely to burst on a freezing night, an empty pipe or a pipe full of water?", answer: "the full pipe", accepted: ["full", "full of water", "water"], wrong: ["the empty pipe"], why: "The full pipe is more likely to burst although both are equally cold, so the push comes from water turning to ice."}
    - belief: Thinks that ice pushes a crack open as it melts.
      said: ["the rock breaks because the ice expands when it melts", "water gets bigger when it thaws", "the melting pushes the crack open"]
      counter: {question: "A plastic bottle bulges when its water is frozen, so when the ice melts does the bulge grow or go down?", answer: "go down", accepted: ["down", "shrink", "smaller"], wrong: ["grow"], why: "The bulge goes down because water takes up less room than ice, so the push comes during freezing."}
    - belief: Thinks that the coldest places always have the most freeze-thaw weathering.
      said: ["the colder it is the more the rock breaks", "it happens most where it is always frozen", "the ice never needs to melt"]
      counter: {question: "If the ice in a crack never melts, does that water freeze and swell just once or again and again?", answer: "just once", accepted: ["once", "one time"], wrong: ["again and again"], why: "The water freezes and swells just once, so a crack gets more pushes where it keeps thawing and freezing."}
  transfer: {question: "Will a clay flowerpot be more likely to crack on frosty nights if it is soaking wet or dry?", answer: "soaking wet", accepted: ["wet"], wrong: ["dry"], why: "The soaking wet pot is more likely to crack, because water in its tiny holes expands as it freezes."}
  asked:
    - ["Why does water expand when it freezes?", "Water particles lock into an open pattern in ice, which takes up more room."]
    - ["Does one frost break a rock?", "Frost usually takes many rounds of freezing and thawing to break a rock."]
    - ["Is weathering the same as weather?", "Weather is what the air is doing, and weathering is the slow breaking down of rock."]
    - ["Why do roads get potholes in winter?", "Potholes form when water freezes in cracks and weakens a road, and then traffic breaks pieces away."]
    - ["What happens to the broken pieces?", "Broken pieces of rock may become part of the soil or be carried off by water, wind or ice."]
    - ["How can ice be strong enough to break rock?", "Water trapped in a crack pushes with enormous force as it freezes. Rock is also much easier to pull apart than to crush."]
    - ["Where do the first cracks in a rock come from?", "Rock cracks as it cools, as the Earth's movements bend it, or as the weight above it is worn away."]
    - ["Why does the ice have to melt and freeze again?", "When the ice melts, more water can run into the widened crack. The next freeze then pushes it wider still."]
    - ["How much bigger does water get when it freezes?", "Water takes up nearly a tenth more room when it turns into ice."]
    - ["Why doesn't the ice just push out of the top of the crack?", "Some ice does push out. But the top often freezes first and makes a plug, trapping the water below."]
    - ["Doesn't cold make things shrink?", "Most things do shrink as they cool. Water is unusual, because it swells as it turns into ice."]
    - ["How can a soft root split a rock?", "A thin root slips into a crack and then grows thicker and woodier each year, pushing the sides apart."]
    - ["Do roots eat the rock?", "Roots do not eat rock. They grow into cracks where there is water, and they can dissolve tiny amounts of mineral."]
    - ["What is the difference between weathering and erosion?", "Weathering breaks rock where it stands. Erosion carries the pieces away, by water, wind or ice."]
    - ["Does rock get weathered in hot deserts?", "Rock is weathered in deserts too. Hot days and cool nights make it swell and shrink, and salt crystals grow in its cracks."]
    - ["Can animals cause weathering?", "Animals can help to weather rock. Their burrows loosen pieces and let in water and air."]
    - ["What is chemical weathering?", "Chemical weathering changes rock into new substances, as when slightly acidic rain slowly eats away limestone."]
    - ["Is freeze-thaw weathering a chemical change?", "Freeze-thaw weathering is a physical change. The pieces are smaller, but they are still the same kind of rock."]
    - ["Do all rocks weather at the same speed?", "Rocks weather at different speeds. Soft rocks, and ones with many cracks or holes, usually break down fastest."]
    - ["Can frost damage a house?", "Frost can damage a house. Water soaks into bricks and freezes, which can make their faces flake off."]
    - ["Where does freeze-thaw weathering happen most?", "Freeze-thaw weathering happens most in damp places that often freeze at night and thaw by day, such as many mountains."]
  glossary:
    freeze-thaw: Freeze-thaw is the breaking of rock by water that freezes and melts in its cracks again and again.
    boulder: A boulder is a very large lump of rock.
    bulge: To bulge is to swell outwards.
    frost: A frost is a time when it is cold enough outside for water to freeze.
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
    - {question: "What happens to the sand in a sandcastle when a wave rushes over it?", answer: "it washes away", accepted: ["carried away", "it moves", "it collapses"], wrong: ["it stays put"], smaller: "Does a wave leave loose sand in place or wash it away?", why: "The wave washes the sand away, which shows that moving water can pick up loose bits and carry them off."}
    - {question: "Which can move bigger stones, a rushing river or a slow trickle?", answer: "a rushing river", accepted: ["rushing", "the river", "fast"], wrong: ["a slow trickle"], smaller: "Which pushes harder, rushing water or a slow trickle?", why: "A rushing river moves bigger stones, because the faster water flows, the more it can carry."}
    - {question: "Where does the mud go when muddy water stands still in a jar?", answer: "to the bottom", accepted: ["bottom", "it sinks", "settles"], wrong: ["to the top"], smaller: "Does mud settle at the top or at the bottom?", why: "The mud sinks to the bottom, which shows that water drops what it is carrying when it stops moving."}
  beliefs:
    - belief: Thinks that water cannot wear away rock.
      said: ["water is too soft to wear away rock", "rivers cannot change the land"]
      counter: {question: "Are stones that have tumbled in a river for years usually sharp or rounded?", answer: "rounded", accepted: ["round", "smooth"], wrong: ["sharp"], why: "River stones are usually rounded, which shows that tumbling in moving water slowly wears rock away."}
    - belief: Thinks that eroded material disappears.
      said: ["eroded soil just disappears", "the rock is gone for good when it wears away"]
      counter: {question: "A river turns brown after rain washes over bare fields, so what is the river carrying?", answer: "soil", accepted: ["mud", "dirt", "sediment"], wrong: ["nothing"], why: "The river is carrying soil, so the soil that left the fields still exists and is on its way somewhere else."}
    - belief: Thinks that a river drops most where it flows fastest.
      said: ["rivers drop their mud where they go fastest", "fast water leaves the most sand behind"]
      counter: {question: "Does the sand in a jar of water settle while you stir fast or after you stop?", answer: "after you stop", accepted: ["after", "stop"], wrong: ["while you stir"], why: "The sand settles after you stop stirring, so water drops its load where it slows down."}
    - belief: Thinks that a river's valley was there before the river.
      said: ["the canyon was always there", "an earthquake made the canyon and the river fell in", "rivers just fill valleys that are already there"]
      counter: {question: "If you run a hose down a smooth heap of sand, does the heap stay smooth or get a groove?", answer: "it gets a groove", accepted: ["groove", "a channel", "a dip"], wrong: ["it stays smooth"], why: "The water cuts a groove where there was none, and a river can cut its own valley in the same way."}
    - belief: Thinks that plants stop erosion only by drinking the rain.
      said: ["grass stops erosion because it drinks all the water", "plants just soak up the rain", "roots do not hold the soil"]
      counter: {question: "When you pull up a clump of grass, does the soil all fall off or does a lot cling to the roots?", answer: "a lot clings to the roots", accepted: ["clings", "it sticks", "stays on"], wrong: ["it all falls off"], why: "A lot of soil clings to the roots, which shows that roots hold soil together like a net."}
    - belief: Thinks that erosion and deposition are the same.
      said: ["erosion is when the sand gets dropped", "deposition means wearing away", "a delta is made by wearing the land away"]
      counter: {question: "A river drops mud at its mouth year after year, so does the land there build up or wear away?", answer: "build up", accepted: ["builds", "grows", "gets bigger"], wrong: ["wear away"], why: "The land builds up, because deposition adds material to a place, while erosion takes material away."}
  transfer: {question: "When wind carrying sand is slowed by a fence, will sand pile up there or be swept away faster?", answer: "pile up", accepted: ["it piles up", "be dropped"], wrong: ["swept away"], why: "The sand piles up by the fence, because slower wind cannot carry as much and drops it."}
  asked:
    - ["How long does erosion take?", "A storm can wash soil away in minutes, but a great canyon takes millions of years."]
    - ["Why are river pebbles smooth?", "Pebbles knock against each other as the river moves them, which chips off their corners."]
    - ["How can ice move rock?", "A glacier creeps downhill and drags along stones that scrape the ground."]
    - ["Which pieces does a river drop first?", "A slowing river drops its largest, heaviest pieces first and its fine mud last."]
    - ["Why do sea cliffs collapse?", "Waves wear away the foot of a cliff until the rock above falls."]
    - ["How can water cut through hard rock?", "A river drags sand and stones along, and they scrape the rock like sandpaper, a tiny bit each year."]
    - ["Where does the rock go when it is worn away?", "The bits are carried off and dropped somewhere else, such as on a river bank, a beach or the sea bed."]
    - ["Why does a river slow down at the sea?", "The river has no more slope to run down, and it spreads out into a wide, deep body of water."]
    - ["Why does slow water drop its mud and sand?", "Fast, swirling water keeps lifting the grains. Slow water does not swirl enough, so they sink."]
    - ["What is the difference between erosion and deposition?", "Erosion takes rock and soil away from a place. Deposition drops them in another place."]
    - ["How does grass stop soil from washing away?", "Grass roots hold the soil together like a net. The leaves soften the raindrops and slow the water running past."]
    - ["Can wind really wear away rock?", "Wind can wear away rock by blowing sand against it. This happens most in dry places with few plants."]
    - ["Why is erosion faster on a steep slope?", "Water runs faster down a steep slope, and faster water can carry away more soil and stones."]
    - ["Where does the sand on a beach come from?", "Most beach sand is worn-down rock, brought by rivers or broken from cliffs. Some is made of broken shells and coral."]
    - ["Why doesn't every river have a delta?", "At some river mouths, strong waves and tides carry the mud away as fast as the river drops it."]
    - ["Why do rivers have big bends?", "Water flows fastest on the outside of a bend and wears that bank away. It drops sand on the inside, so the bend grows."]
    - ["How can I tell whether a river or a glacier made a valley?", "A river in the hills usually cuts a narrow valley shaped like a V. A glacier scrapes a wide one shaped like a U."]
    - ["Will erosion wear all the mountains flat?", "Erosion does wear mountains down over millions of years, but the Earth's moving plates keep pushing up new ones."]
    - ["Is erosion always bad?", "Erosion can harm farms and homes, but it also supplies the sand for beaches and the mud for rich farmland."]
    - ["How do sand dunes form?", "Wind blows sand along and drops it where something, such as grass, slows the air. The heap then traps more sand."]
    - ["Can people stop erosion?", "People can slow erosion by planting grass and trees, cutting slopes into flat steps and building sea walls. They cannot stop it completely."]
  glossary:
    sediment: Sediment is loose material, such as sand or mud, that settles out of water, air or ice.
    canyon: A canyon is a deep valley with steep, rocky sides.
    glacier: A glacier is a huge mass of ice that creeps slowly over the land.
    river mouth: A river's mouth is the place where it flows into a sea or a lake.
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
    - {question: "If you push the two ends of a rug towards each other, what happens to the middle?", answer: "it folds up", accepted: ["it rises", "wrinkles", "crumples", "bunches up"], wrong: ["it stays flat"], smaller: "Does a pushed rug stay flat or fold up?", why: "The middle of the rug folds up, and layers of rock also crumple when they are pushed from both sides."}
    - {question: "When you push harder and harder on a stuck drawer, does it finally move gently or with a jerk?", answer: "with a jerk", accepted: ["jerk", "suddenly"], wrong: ["gently"], smaller: "When something stuck comes free all at once, does it move gently or with a jerk?", why: "The drawer moves with a jerk because the push builds up while it is stuck, and stuck rocks can slip suddenly too."}
    - {question: "If mud is squeezed up from under a pavement, does it come through the middle of the slabs or the cracks between them?", answer: "the cracks", accepted: ["cracks", "between them", "the edges"], wrong: ["the middle"], smaller: "Which gives mud a way through, a solid slab or the cracks?", why: "The mud comes through the cracks, and melted rock also finds its way up most easily where the Earth's shell is broken."}
  beliefs:
    - belief: Thinks that earthquakes strike all places equally.
      said: ["earthquakes are just as likely anywhere", "volcanoes are scattered at random"]
      counter: {question: "Japan lies where plates meet and Britain does not, so which has more strong earthquakes?", answer: "Japan", accepted: ["in Japan"], wrong: ["Britain", "the same"], why: "Japan has far more strong earthquakes, which shows that they mostly happen where plates meet."}
    - belief: Thinks that slow movement cannot shift continents.
      said: ["continents have always been in the same place", "plates are too slow to change anything"]
      counter: {question: "If land moves one metre every fifty years, will it have gone a short way or a very long way after millions of years?", answer: "a very long way", accepted: ["long way", "far"], wrong: ["a short way"], why: "The land goes a very long way, twenty kilometres in every million years, so tiny movements add up."}
    - belief: Thinks that the weather causes earthquakes.
      said: ["hot weather causes earthquakes", "earthquakes are made by storms"]
      counter: {question: "Earthquakes start kilometres underground and strike in every season, so is their cause in the air or in the rocks?", answer: "in the rocks", accepted: ["rocks", "underground"], wrong: ["in the air"], why: "The cause is in the rocks, because earthquakes start deep underground whatever the weather is doing."}
    - belief: Thinks that plates are the same as continents.
      said: ["each continent is one plate", "the plates end at the coast", "there are no plates under the sea"]
      counter: {question: "The Pacific Ocean has a rocky floor that moves and has earthquakes, so are plates under only the land or under the sea too?", answer: "under the sea too", accepted: ["sea too", "both", "the sea"], wrong: ["only the land"], why: "Plates lie under the sea too, so the edge of a plate need not be at a coast."}
    - belief: Thinks that earthquakes are all caused by volcanoes.
      said: ["volcanoes make all the earthquakes", "earthquakes happen because lava is pushing up", "you need a volcano to get an earthquake"]
      counter: {question: "Nepal has strong earthquakes but no active volcanoes, so can the ground shake only near a volcano or in other places too?", answer: "in other places too", accepted: ["other places", "elsewhere", "without one"], wrong: ["only near a volcano"], why: "The ground can shake in other places too, because most earthquakes come from stuck rocks slipping."}
    - belief: Thinks that volcanoes form where the weather is hot.
      said: ["volcanoes are in hot countries", "the sun heats up the volcano", "there are volcanoes there because it is near the equator"]
      counter: {question: "Chilly Iceland has many volcanoes, so does a volcano's heat come from the weather or from underground?", answer: "from underground", accepted: ["underground", "inside the Earth", "below"], wrong: ["from the weather"], why: "The heat comes from underground, so volcanoes can form in cold places as well as hot ones."}
  transfer: {question: "Iceland lies where two plates are pulling apart, so would you expect it to have many volcanoes or none?", answer: "many", accepted: ["many volcanoes", "lots"], wrong: ["none"], why: "Iceland has many volcanoes, because melted rock rises where two plates pull apart."}
  asked:
    - ["Why can't I feel the plates moving?", "The Earth's plates move only about as fast as your fingernails grow, which is too slow to feel."]
    - ["What makes the plates move?", "The Earth's plates move mainly because gravity pulls their cold, heavy edges down into the hot mantle, which is slowly churning."]
    - ["Do plates float on a sea of lava?", "The Earth's plates rest on hot rock that is almost all solid, although it can creep very slowly."]
    - ["Are all volcanoes at plate edges?", "Some volcanoes, such as those in Hawaii, form over hot spots far from any plate edge."]
    - ["How do we know that continents were joined?", "Some continents have coasts that fit together, with matching rocks and fossils on both sides, which shows that they were once joined."]
    - ["Why do plates get stuck?", "The edges of plates are rough and pressed hard together, so friction holds them while the rest of each plate keeps moving."]
    - ["Why does the ground shake in an earthquake?", "Stuck rocks bend like a spring and then suddenly slip. The jolt spreads out through the ground as waves."]
    - ["What are the Earth's plates made of?", "The plates are made of solid rock, often about a hundred kilometres thick."]
    - ["How many plates does the Earth have?", "The Earth has seven or eight very large plates and many smaller ones."]
    - ["Are there gaps between the plates?", "There are no great empty gaps between plates. Where plates pull apart, melted rock rises and hardens to fill the space."]
    - ["Why do volcanoes form where plates pull apart?", "Hot rock rises to fill the space. It is squeezed less as it rises, which lets some of it melt."]
    - ["Why do volcanoes form where one plate sinks under another?", "The sinking plate carries water down, which helps the hot rock above it to melt. That melted rock then rises."]
    - ["Why does a volcano erupt?", "Magma rises because it is less dense than the rock round it. Gas bubbles swell in it and drive it out, like a shaken fizzy drink."]
    - ["How do plates make mountains?", "When two continents push together, neither sinks easily. Their rock crumples and piles up over millions of years."]
    - ["Can scientists predict earthquakes?", "Scientists cannot tell the day of an earthquake. They do know which places are most at risk, so people there can build safely."]
    - ["Does Britain have earthquakes?", "Britain has small earthquakes every year, but most are too weak to feel. It lies far from any plate edge."]
    - ["How are earthquakes measured?", "An instrument called a seismometer records the shaking. Scientists use this to give the earthquake a size, called its magnitude."]
    - ["What causes a tsunami?", "Most tsunamis start when an earthquake suddenly lifts or drops the sea floor, which shifts a huge amount of water."]
    - ["What is the Ring of Fire?", "The Ring of Fire is a chain of volcanoes and earthquake zones round the Pacific Ocean, where many plates meet."]
    - ["Why do people live near volcanoes?", "Old ash and lava break down into rich soil for farming. Many volcanoes also stay quiet for hundreds of years."]
    - ["What should I do in an earthquake?", "Drop to the ground, take cover under a strong table if you can, and hold on until the shaking stops."]
  glossary:
    plate boundary: A plate boundary is a place where two of the Earth's plates meet.
    continent: A continent is one of the Earth's great areas of land, such as Africa.
    crust: The crust is the Earth's thin outer layer of rock.
    fold mountains: Fold mountains are mountains made of layers of rock that were crumpled as plates pushed together.
    tsunami: A tsunami is a set of huge sea waves, usually started by an earthquake under the sea.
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
    - {question: "Where does the water in a puddle on a plastic sheet go on a sunny day?", answer: "into the air", accepted: ["the air", "air", "the sky", "it evaporates"], wrong: ["into the plastic"], smaller: "If the water cannot soak down, does it go into the air or stay for ever?", why: "The puddle's water goes into the air as an invisible gas, and the Sun's warmth lifts water from the sea in the same way."}
    - {question: "What forms on a cold window when you breathe on it?", answer: "tiny water drops", accepted: ["water", "mist", "drops", "fog", "condensation"], wrong: ["smoke"], smaller: "Is the misty patch on a cold window water or smoke?", why: "Tiny water drops form on the cold window, which shows that water vapour turns back into liquid when it cools."}
    - {question: "When small drops on a window join to make a big heavy drop, which way does it move?", answer: "down", accepted: ["downwards", "it falls"], wrong: ["up"], smaller: "Do heavy drops run up or down?", why: "The big drop moves down, which shows that tiny drops can join until they are heavy enough to fall."}
  beliefs:
    - belief: Thinks that clouds are smoke or gas.
      said: ["clouds are made of smoke", "clouds are just water vapour"]
      counter: {question: "Fog is a cloud at ground level, so does walking through thick fog leave tiny drops or soot on your hair?", answer: "tiny drops", accepted: ["drops", "water"], wrong: ["soot"], why: "Fog leaves tiny drops on your hair, which shows that a cloud is made of liquid water."}
    - belief: Thinks that dried-up water stops existing.
      said: ["water is gone for good when it dries up", "rain is brand new water"]
      counter: {question: "Damp soil dries in a sealed jar in the sun, so what appears on the inside of the lid?", answer: "drops of water", accepted: ["water", "drops", "condensation"], wrong: ["nothing"], why: "Drops of water appear on the lid, so the water that left the soil was still there, in the air."}
    - belief: Thinks that water must boil to get into the air.
      said: ["water has to boil to evaporate", "the sun boils the sea to make clouds"]
      counter: {question: "When washing dries on a line on a cool day, is its water boiling hot or cool?", answer: "cool", accepted: ["cold", "not boiling"], wrong: ["boiling hot"], why: "The water in the washing is cool, so water can get into the air without boiling."}
    - belief: Thinks that clouds are containers that hold rain.
      said: ["clouds are like sponges that get squeezed", "it rains when the cloud bursts open", "clouds fill up with water like a bag"]
      counter: {question: "Fog is a cloud on the ground, so when you walk into fog do you push through a skin or just meet tiny drops?", answer: "just tiny drops", accepted: ["drops", "tiny drops", "no skin"], wrong: ["a skin"], why: "You just meet tiny drops, so a cloud has no bag to burst, and rain is its own drops joined together."}
    - belief: Thinks that salt evaporates along with sea water.
      said: ["the salt goes up with the water", "the clouds filter out the salt", "rain from the sea must be salty"]
      counter: {question: "When a dish of salty water dries up in the sun, is the dish empty or is salt left in it?", answer: "salt is left", accepted: ["salt", "left in it", "crystals"], wrong: ["it is empty"], why: "Salt is left in the dish, which shows that only the water goes into the air."}
    - belief: Thinks that clouds form because air gets warmer as it rises.
      said: ["it is hotter up high because it is nearer the sun", "heat turns the vapour into clouds", "clouds form when the air warms up"]
      counter: {question: "Where does snow last longest, on a mountain top or down in the valley?", answer: "on a mountain top", accepted: ["top", "mountain", "high up"], wrong: ["in the valley"], why: "Snow lasts longest on the top, because the air is colder high up where clouds form."}
  transfer: {question: "Damp air is blown up a mountain and cools, so is the top more likely to be cloudy or clear?", answer: "cloudy", accepted: ["cloud", "rainy"], wrong: ["clear"], why: "The top is more likely to be cloudy, because water vapour condenses into droplets as the rising air cools."}
  asked:
    - ["Why don't clouds fall down?", "Cloud droplets are so tiny that they sink very slowly, and gently rising air holds them up."]
    - ["Does the sea have to boil to evaporate?", "Water evaporates at everyday temperatures, and warmth just makes that faster."]
    - ["Why are rain clouds dark?", "Rain clouds are so thick that little sunlight gets through to the bottom."]
    - ["Will the Earth run out of water?", "The amount of water on Earth stays almost the same, but clean fresh water can run short in some places."]
    - ["How do plants take part in the water cycle?", "Plants take in water through their roots and lose it from their leaves as vapour, which is called transpiration."]
    - ["How does water get up into the sky?", "Water evaporates into an invisible gas called water vapour. It mixes with the air, and rising air carries it up."]
    - ["Why can't I see water going up into the air?", "Water vapour is made of separate particles that are far too small to see."]
    - ["Why does air get colder as it rises?", "Air spreads out as it rises, because there is less air pressing on it from above. Spreading out makes it cool."]
    - ["Why does cooling turn water vapour into drops?", "Cooler water particles move more slowly, so they cling together more easily. They gather on specks of dust or salt."]
    - ["What are clouds made of?", "Clouds are made of countless tiny drops of liquid water or tiny crystals of ice."]
    - ["Why don't all clouds make rain?", "In many clouds the droplets stay too tiny to fall. About a million must join to make one raindrop."]
    - ["Why isn't rain salty?", "Only the water evaporates from the sea, and the salt is left behind."]
    - ["Why does it sometimes snow instead of rain?", "Ice crystals grow in cold clouds. They land as snow if the air on the way down is too cold to melt them."]
    - ["How does hail form?", "Strong rising air holds bits of ice up in a storm cloud. More water freezes on to them until they are heavy enough to fall."]
    - ["Where does rain go after it lands?", "Some rain soaks into the ground, some runs into rivers and the sea, and some evaporates again."]
    - ["Could I stand on a cloud?", "You would fall straight through a cloud, because it is only air with tiny drops or ice crystals in it, like fog."]
    - ["Am I drinking the same water that dinosaurs drank?", "Some of your water probably did pass through dinosaurs, because the Earth's water has been going round for billions of years."]
    - ["Can you drink rain?", "Rain is fresh water, but it picks up dirt and germs from the air and from roofs. It should be cleaned before anyone drinks it."]
    - ["Why doesn't the sea dry up?", "Rain and rivers put water back into the sea about as fast as it evaporates."]
    - ["What does the Sun do in the water cycle?", "The Sun supplies the energy that makes water evaporate. It also causes the winds that carry vapour and clouds along."]
    - ["Does water evaporate at night or on cold days?", "Water still evaporates at night and on cold days, but usually more slowly."]
  glossary:
    water vapour: Water vapour is water in the form of an invisible gas.
    droplet: A droplet is a very tiny drop.
    water cycle: The water cycle is the endless journey of water between the sea, the air and the land.
    transpiration: Transpiration is the loss of water vapour from a plant's leaves.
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
    - {question: "On a hot, sunny afternoon at the beach, which feels warmer, the dry sand or the sea?", answer: "the dry sand", accepted: ["sand", "land"], wrong: ["the sea"], smaller: "Which can feel too hot for bare feet, the sand or the sea?", why: "The dry sand feels warmer, which shows that the same sunshine heats land faster than sea."}
    - {question: "Which way does a hot-air balloon go when the air inside it is heated?", answer: "up", accepted: ["upwards", "it rises"], wrong: ["down"], smaller: "Does the burner make a balloon go up or down?", why: "The balloon goes up, which shows that warm air rises through the cooler air round it."}
    - {question: "When you scoop a cup of water out of a bath, what does the water around the gap do?", answer: "it flows in", accepted: ["fills the gap", "moves in", "fills it"], wrong: ["it stays still"], smaller: "Does the water leave a hole or flow in?", why: "The water flows in to fill the gap, and air can flow from place to place in the same way."}
  beliefs:
    - belief: Thinks that trees or clouds make the wind.
      said: ["trees make wind by waving", "clouds blow the wind"]
      counter: {question: "Far out at sea, with no trees or clouds in sight, is the air always still or can it be windy?", answer: "it can be windy", accepted: ["windy"], wrong: ["always still"], why: "It can be windy far out at sea under a clear sky, so wind does not need trees or clouds to make it."}
    - belief: Thinks that the Sun has nothing to do with wind.
      said: ["heat cannot make air move", "wind has nothing to do with the Sun"]
      counter: {question: "A paper spiral turns above a warm radiator but stops when the radiator is cold, so what sets the air moving?", answer: "heat", accepted: ["warmth", "the warm radiator", "warm air"], wrong: ["the paper"], why: "Heat sets the air moving above the radiator, and ground warmed by the Sun does the same on a far bigger scale."}
    - belief: Thinks that air flows from low pressure to high pressure.
      said: ["wind blows from low pressure to high pressure", "air moves to where the pressure is highest"]
      counter: {question: "The air in a blown-up balloon is at higher pressure than the room, so when you open the neck does air rush in or out?", answer: "out", accepted: ["it rushes out"], wrong: ["in"], why: "Air rushes out of the balloon, which shows that air is pushed from higher pressure towards lower pressure."}
    - belief: Thinks that the Earth's spin is the main cause of wind.
      said: ["wind is made by the earth spinning", "we feel wind because the world is turning", "the earth moves and the air stays still"]
      counter: {question: "The Earth spins at the same speed every day, so is the wind also the same every day or does it change?", answer: "it changes", accepted: ["change", "different"], wrong: ["the same every day"], why: "The wind changes while the spin stays steady, so something that varies, such as heating, must set the air moving."}
    - belief: Thinks that waves push the sea breeze on to the land.
      said: ["the waves make the wind", "the sea pushes the air on to the beach", "the tide brings the breeze in"]
      counter: {question: "When you blow across a bowl of still water, which comes first, the moving air or the ripples?", answer: "the moving air", accepted: ["air", "blowing", "wind"], wrong: ["the ripples"], why: "The moving air comes first, so it is wind that makes waves, and the breeze must have another cause."}
    - belief: Thinks that a breeze along the ground blows from the warm place to the cool one.
      said: ["wind blows from hot to cold", "the hot land pushes air out to sea", "the breeze goes away from the warm place"]
      counter: {question: "When you open the door of a warm house in winter, does the draught round your feet blow in or out?", answer: "in", accepted: ["inwards", "into the house"], wrong: ["out"], why: "The draught blows in round your feet, because cool air flows along the ground towards the warmer place."}
  transfer: {question: "At night the sea is warmer than the land, so does the breeze blow towards the sea or towards the land?", answer: "towards the sea", accepted: ["the sea", "out to sea"], wrong: ["towards the land"], why: "The breeze blows towards the sea, because air rises over the warmer water and cooler air flows out from the land."}
  asked:
    - ["Why are some winds stronger?", "Wind is stronger when the air pressure changes a lot over a short distance."]
    - ["Which way does a north wind blow?", "Winds are named after where they come from, so a north wind blows towards the south."]
    - ["How is wind measured?", "An anemometer measures the speed of the wind, and a wind vane shows its direction."]
    - ["Why does the sea warm up slowly?", "The sea warms slowly because water takes a lot of energy to warm, and mixing spreads that energy down deep."]
    - ["Why do winds curve on weather maps?", "The spin of the Earth bends the paths of winds that travel a long way."]
    - ["What is wind made of?", "Wind is made of ordinary air that is moving from one place to another."]
    - ["Why does warm air rise?", "Air spreads out as it warms, so it becomes less dense. Cooler, denser air flows underneath and pushes it up."]
    - ["Why does the Sun heat some places more than others?", "Sunlight is strongest where the Sun is high in the sky. Land also warms faster than water, and clouds shade some places."]
    - ["Where does the warm air go after it rises?", "The risen air spreads out sideways high up, cools, and sinks again somewhere else."]
    - ["Why does cool air move in when warm air rises?", "The air pressure near the ground is lower in the warm place, so the higher pressure nearby pushes cool air in."]
    - ["Why is it windy at night when there is no Sun?", "Some places are still warmer than others at night. Big patterns of high and low pressure also last for days."]
    - ["Why is it windy in winter when it is cold?", "Wind comes from differences in temperature, and in winter the difference between the poles and warmer places is at its greatest."]
    - ["Why does the breeze at the coast change direction at night?", "Land cools faster than the sea. The sea becomes the warmer place, so air rises there and the breeze blows out from the land."]
    - ["Does a sea breeze blow towards the sea or away from it?", "A sea breeze blows from the sea on to the land, because winds are named after where they come from."]
    - ["Why does wind feel cold?", "Wind carries away the warm air next to your skin, and it makes any water on your skin evaporate faster."]
    - ["Why can't I see the wind?", "You cannot see wind because air is see-through. You only see the things that it pushes, such as leaves and flags."]
    - ["Why is there no wind on some days?", "On calm days the air pressure is nearly the same all round you, so there is little to push the air along."]
    - ["What do high pressure and low pressure mean?", "High pressure is where the air presses harder than in the places round it. Low pressure is where it presses less."]
    - ["Would there be wind without the Sun?", "Almost all wind would die away without the Sun, because its uneven heating is what keeps the air moving."]
    - ["Is there wind on the Moon?", "The Moon has no wind like ours, because it has almost no air to move."]
    - ["How does a hurricane form?", "Damp air rises fast over a very warm sea, and more air rushes in below. The Earth's spin sets the whole storm turning."]
  glossary:
    breeze: A breeze is a gentle wind.
    uneven: Uneven heating means that some places are warmed more than others.
    anemometer: An anemometer is an instrument that measures the speed of the wind.
    draught: A draught is a flow of cool air in a room.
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
    - {question: "To decide whether you need an umbrella right now, is it better to look outside or to read last year's records?", answer: "look outside", accepted: ["outside", "look"], wrong: ["last year's records"], smaller: "Which shows whether it is raining now, looking outside or reading old records?", why: "Looking outside is better, because what the air is doing right now can change from hour to hour."}
    - {question: "If rain falls in the Sahara on one day, is the Sahara usually wet or usually dry?", answer: "usually dry", accepted: ["dry"], wrong: ["usually wet"], smaller: "Is a desert mostly wet or mostly dry?", why: "The Sahara is usually dry, so one day can be very different from what is normal for a place."}
    - {question: "Which tells you better what July is usually like in a town, one day's record or thirty years of records?", answer: "thirty years of records", accepted: ["thirty years", "30 years"], wrong: ["one day"], smaller: "Which is less likely to fool you, one odd day or thirty years?", why: "Thirty years of records tell you better, because odd days even out over a long time."}
  beliefs:
    - belief: Thinks that a cold spell disproves global warming.
      said: ["it snowed so the world cannot be warming", "one cold winter means there is no climate change"]
      counter: {question: "If one day in spring is colder than the day before, is summer still on its way or has it been cancelled?", answer: "still on its way", accepted: ["still coming", "on its way"], wrong: ["cancelled"], why: "Summer is still on its way, which shows that a short cold spell can happen during a long, slow warming."}
    - belief: Thinks that weather and climate are the same.
      said: ["climate is just another word for weather", "the climate changes every day"]
      counter: {question: "After one rainy afternoon, is a desert still a desert or has it become a rainforest?", answer: "still a desert", accepted: ["desert"], wrong: ["a rainforest"], why: "It is still a desert, because one afternoon's weather does not change the pattern over many years."}
    - belief: Thinks that climate tells you each day's weather.
      said: ["the climate tells you exactly what tomorrow will be like", "it can never rain in a dry climate"]
      counter: {question: "Britain has a rainy climate, so does it rain there every single day or only on some days?", answer: "only on some days", accepted: ["some", "some days"], wrong: ["every day"], why: "It rains only on some days, so climate tells you what is usual but not what each day will bring."}
    - belief: Thinks that one hot day proves climate change.
      said: ["it is boiling today so that proves global warming", "one heatwave shows the climate has changed", "the climate got hotter this week"]
      counter: {question: "A footballer scores three goals in one match, so to know whether she is improving do you need that match or many matches?", answer: "many matches", accepted: ["many", "lots", "more"], wrong: ["that match"], why: "You need many matches to see a real change, and it takes many years of weather to show a change in climate."}
    - belief: Thinks that climate means temperature and weather means rain.
      said: ["climate is how hot it is and weather is rain", "anything about temperature is climate", "it is weather because it mentions rain"]
      counter: {question: "Does the sentence \"It is hot this afternoon\" tell you about one short time or about many years?", answer: "one short time", accepted: ["short", "one time", "this afternoon"], wrong: ["many years"], why: "It tells you about one short time, so it is weather, and both weather and climate include heat and rain."}
    - belief: Thinks that climate is just the weather of a big area.
      said: ["weather is for a town and climate is for a country", "it is climate because it is a big place", "climate means the whole world"]
      counter: {question: "A storm covers all of Britain for one day, so does that tell you about one day or about what is usual?", answer: "one day", accepted: ["that day", "a day"], wrong: ["what is usual"], why: "It tells you about one day, so it is weather however big the area, because climate is about a long time."}
  transfer: {question: "Is the sentence \"Winters in Moscow are usually snowy\" about weather or climate?", answer: "climate", accepted: ["the climate"], wrong: ["weather"], why: "The sentence is about climate, because the word usually describes a pattern over many years."}
  asked:
    - ["Why do scientists use thirty years?", "Climate is measured over thirty years because that is long enough for unusually hot, cold, wet and dry years to even out."]
    - ["How can we predict climate when forecasts go wrong?", "Climate is about averages, which are easier to predict than single days, just as you know that summer will be warmer than winter."]
    - ["Why is it hot near the equator?", "Near the equator the midday Sun is high, so its energy is spread over less ground."]
    - ["Are seasons weather or climate?", "The usual pattern of seasons in a place is part of its climate."]
    - ["How do we know about climates long ago?", "Tree rings, fossils and layers of old ice hold clues about past climates."]
    - ["What is the difference between weather and climate?", "Weather is what the air is doing at one time. Climate is what it is usually like in a place over many years."]
    - ["How can I tell whether a sentence is about weather or climate?", "Words such as today, now and tomorrow point to weather. Words such as usually, average and every year point to climate."]
    - ["How can it snow if the world is getting warmer?", "Warming raises the average temperature, but the weather still swings above and below it. Cold days still happen, only less often."]
    - ["Can a climate change?", "A climate can change. The change shows up when you compare averages over tens of years or more."]
    - ["Why does the weather change so often?", "Winds keep bringing air from different places, and that air may be warmer, colder, wetter or drier."]
    - ["How do people measure the weather?", "People use a thermometer for temperature, a rain gauge for rain, an anemometer for wind speed and a barometer for air pressure."]
    - ["How do scientists work out the climate of a place?", "Scientists record a place's weather every day for about thirty years, and then work out the averages for each month."]
    - ["How do forecasters know tomorrow's weather?", "Forecasters measure the air with weather stations, balloons and satellites. Computers then work out how that air will move and change."]
    - ["Why are weather forecasts sometimes wrong?", "Nobody can measure all the air exactly, and tiny differences today can grow into big ones a few days later."]
    - ["Is a heatwave weather or climate?", "One heatwave is weather. How often a place gets heatwaves over many years is part of its climate."]
    - ["Why do different places have different climates?", "Places differ in how far they are from the equator, how high they are, how near the sea is and which winds reach them."]
    - ["What kind of climate does Britain have?", "Britain has a temperate climate, with mild winters, fairly cool summers and rain all through the year."]
    - ["Why are places near the sea milder?", "The sea warms and cools slowly, so it keeps the nearby land cooler in summer and warmer in winter."]
    - ["Why is it colder up a mountain?", "Air pressure is lower high up, so rising air spreads out, and spreading out makes it cool."]
    - ["Are all deserts hot?", "Some deserts are cold, such as most of Antarctica. A desert is any place that gets very little rain or snow."]
    - ["Why is it useful to know the climate of a place?", "Climate tells people what to expect, so they can choose crops that will grow and build homes that suit the place."]
  glossary:
    decade: A decade is ten years.
    equator: The equator is an imaginary line round the middle of the Earth, halfway between the poles.
    forecast: A forecast says what the weather is expected to be.
    Sahara: The Sahara is a huge, hot desert in the north of Africa.
    data: Data are the measurements and facts that have been collected.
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
    - {question: "What warms the ground from the sky during the day?", answer: "the Sun", accepted: ["sunlight", "sunshine"], wrong: ["the Moon"], smaller: "Is it the Sun or the Moon that makes a playground hot?", why: "The Sun warms the ground, so energy is always arriving, and the Earth must lose heat to space to stay the same temperature."}
    - {question: "If you add a second blanket to your bed, does your heat escape faster or more slowly?", answer: "more slowly", accepted: ["slower", "slowly"], wrong: ["faster"], smaller: "Do you cool down faster or more slowly under extra blankets?", why: "Heat escapes more slowly under a second blanket, which shows that slowing the loss of heat makes something warmer."}
    - {question: "When a car burns petrol, where do the gases from its exhaust pipe go?", answer: "into the air", accepted: ["the air", "atmosphere", "the sky"], wrong: ["they vanish"], smaller: "Do exhaust gases go into the air or back into the tank?", why: "The exhaust gases go into the air, so burning fuel changes what is in the air round the Earth."}
  beliefs:
    - belief: Thinks that warming needs more heat to come in through the ozone hole.
      said: ["global warming is caused by the ozone hole", "the Earth can only warm if more sun gets in"]
      counter: {question: "Your body makes the same heat as before but you add a blanket, so do you get warmer or stay the same?", answer: "warmer", accepted: ["get warmer", "hotter"], wrong: ["stay the same"], why: "You get warmer with no extra heat coming in, and the Earth also warms when its heat escapes more slowly."}
    - belief: Thinks that the greenhouse effect is wholly bad.
      said: ["we should get rid of all greenhouse gases", "the greenhouse effect is only bad"]
      counter: {question: "If nothing in the air slowed the escape of heat, would the Earth be much colder or just the same?", answer: "much colder", accepted: ["colder", "frozen"], wrong: ["just the same"], why: "The Earth would be much colder, so life needs some greenhouse gases, and the trouble comes from adding more."}
    - belief: Thinks that global warming is just the heat from engines and fires.
      said: ["global warming is just the heat coming off cars and factories", "it is the hot smoke that warms the planet"]
      counter: {question: "Exhaust cools within minutes but its carbon dioxide slows the escape of heat for centuries, so which matters more, the exhaust's warmth or the gas?", answer: "the gas", accepted: ["gas", "carbon dioxide"], wrong: ["the warmth"], why: "The gas matters far more, because it stays in the air and goes on slowing the escape of heat."}
    - belief: Thinks that all pollution causes global warming.
      said: ["litter causes global warming", "plastic in the sea heats up the earth", "any pollution makes the world hotter"]
      counter: {question: "Which could slow the heat leaving the whole Earth, a gas spread all through the air or a wrapper on the ground?", answer: "the gas", accepted: ["gas", "gas in the air"], wrong: ["the wrapper"], why: "Only the gas is spread between the ground and space, so litter is harmful in other ways but is not what warms the Earth."}
    - belief: Thinks that melting sea ice is the main cause of rising seas.
      said: ["the sea rises because icebergs melt", "floating ice melts and fills up the sea", "the north pole ice makes the sea overflow"]
      counter: {question: "When an ice cube floating in a glass of water melts, does the level rise a lot or stay about the same?", answer: "stay about the same", accepted: ["same", "stays the same"], wrong: ["rise a lot"], why: "The level stays about the same, so seas rise mainly because ice on land melts and warmer water expands."}
    - belief: Thinks that greenhouse gases make a solid lid round the Earth.
      said: ["the gases make a roof that heat bounces off", "there is a layer like glass in the sky", "no heat can get out at all"]
      counter: {question: "You breathe out carbon dioxide, so does it form a hard sheet above you or mix into the air?", answer: "mix into the air", accepted: ["mix", "it spreads", "mixes"], wrong: ["form a hard sheet"], why: "Carbon dioxide mixes into the air, where it absorbs some of the escaping heat without forming any lid."}
  transfer: {question: "Which adds less carbon dioxide to the air, making electricity from wind or from coal?", answer: "from wind", accepted: ["wind"], wrong: ["from coal"], why: "Wind adds less carbon dioxide, because a wind turbine burns no fuel, while burning coal makes a great deal of the gas."}
  asked:
    - ["Hasn't the climate always changed?", "The climate has changed naturally before, but today's fast warming is caused by gases from human activities."]
    - ["Could the Sun be causing the warming?", "Measurements show that the Sun has not grown brighter in recent decades, while the Earth has kept warming."]
    - ["Are greenhouse gases really like a blanket?", "A blanket and greenhouse gases both slow the loss of heat, but a blanket mainly traps still air while the gases absorb infrared radiation."]
    - ["Does my breathing cause global warming?", "Breathing does not add to global warming, because it only returns carbon that plants recently took from the air."]
    - ["Can we do anything about climate change?", "People can limit warming by using clean energy, wasting less and protecting forests, and many already are."]
    - ["Why can sunlight get in when heat cannot easily get out?", "Sunlight passes through greenhouse gases quite easily. The warm ground gives off a different kind of ray, infrared, which those gases absorb."]
    - ["How does carbon dioxide trap heat?", "Carbon dioxide absorbs infrared rays from the ground and gives off infrared in all directions, including back down."]
    - ["Why does burning fuel make carbon dioxide?", "Coal, oil and gas contain carbon. When they burn, the carbon joins with oxygen from the air to make carbon dioxide."]
    - ["Why are they called greenhouse gases?", "Greenhouse gases let sunlight in and keep the Earth warm, a bit like a greenhouse. A real greenhouse mainly works by stopping warm air from leaving."]
    - ["Which gases are greenhouse gases?", "The main greenhouse gases are water vapour, carbon dioxide and methane. Oxygen and nitrogen are not greenhouse gases."]
    - ["What would happen with no greenhouse gases?", "The Earth would be about 33 degrees Celsius colder, and most of it would be frozen."]
    - ["Does the ozone hole cause global warming?", "The ozone hole is not the main cause of warming. It is a different problem, which lets through more of the rays that cause sunburn."]
    - ["Why does cutting down trees warm the Earth?", "Trees store carbon, which becomes carbon dioxide when they burn or rot. There are also fewer trees left to take that gas in."]
    - ["Can we just plant trees to stop global warming?", "Planting trees helps, but there is not enough land for them to take in all our carbon dioxide. We must also burn less fuel."]
    - ["Why does global warming make the sea rise?", "Ice on land melts and runs into the sea. Sea water also takes up a little more room as it warms."]
    - ["Do cows really add to global warming?", "Cows do add to warming, because they burp methane, which is a strong greenhouse gas."]
    - ["How do we know that the Earth is warming?", "Thermometers all over the world show rising averages. Glaciers are shrinking and the sea is rising too."]
    - ["How do we know that there is more carbon dioxide now?", "Scientists measure today's air and compare it with ancient air trapped in bubbles in ice. There is about half as much again as in 1750."]
    - ["Why do a few degrees of warming matter?", "A small rise in the whole world's average brings more heatwaves, heavier downpours and higher seas, and changes where living things can survive."]
    - ["How does using electricity add carbon dioxide to the air?", "Some electricity comes from power stations that burn coal or gas. Electricity from wind, sunshine or nuclear power adds very little carbon dioxide."]
    - ["Will the Earth get too hot to live on?", "Scientists do not expect the whole Earth to become too hot for people. Warming is serious, and cutting greenhouse gases will limit the harm."]
  glossary:
    carbon dioxide: Carbon dioxide is an invisible gas that is made when fuels burn and when living things respire.
    global warming: Global warming is the rise in the average temperature of the whole Earth.
    methane: Methane is a greenhouse gas that comes from cows, rotting waste and leaks of natural gas.
    absorb: To absorb something is to take it in.
    exhaust: Exhaust is the waste gas that comes out of an engine.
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
    - {question: "What carries smoke from a tall chimney to places far away?", answer: "the wind", accepted: ["wind", "air"], wrong: ["the chimney"], smaller: "What makes flags flap and clouds drift?", why: "The wind carries the smoke, so gases from a chimney can end up a long way from where they were made."}
    - {question: "If gases dissolve in the droplets of a cloud, what brings them down to the ground?", answer: "rain", accepted: ["raindrops", "snow"], wrong: ["sunlight"], smaller: "What falls from a dark cloud?", why: "Rain brings the gases down, because whatever is dissolved in a cloud's droplets falls with them."}
    - {question: "Vinegar makes chalky limescale in a kettle fizz, so does the limescale slowly grow or get eaten away?", answer: "it gets eaten away", accepted: ["eaten away", "dissolves", "shrinks"], wrong: ["it grows"], smaller: "If people use vinegar to clean kettles, does limescale grow or get eaten away?", why: "The limescale gets eaten away, which shows that an acid such as vinegar attacks chalky materials."}
  beliefs:
    - belief: Thinks that pollution stays where it is made.
      said: ["pollution only harms the place it comes from", "tall chimneys get rid of pollution"]
      counter: {question: "If you can smell a bonfire from three streets away, did its smoke stay put or travel?", answer: "it travelled", accepted: ["travel", "moved", "spread"], wrong: ["it stayed put"], why: "The smoke travelled, which shows that moving air carries pollution to other places."}
    - belief: Thinks that invisible means harmless or clean.
      said: ["if you cannot see smoke the air is clean", "clear water cannot be acid"]
      counter: {question: "White vinegar is as clear as water, so is it sour or tasteless?", answer: "sour", accepted: ["acidic", "sharp"], wrong: ["tasteless"], why: "White vinegar is sour because it holds an acid, so looking clear does not show that something is pure."}
    - belief: Thinks that acid rain burns people and destroys stone at once.
      said: ["acid rain burns your skin off", "acid rain melts statues straight away"]
      counter: {question: "Acid rain is less acidic than lemon juice, so would it wear a statue away in minutes or over many years?", answer: "over many years", accepted: ["years", "slowly"], wrong: ["in minutes"], why: "It would take many years, because the acid in rain is very dilute and only removes a little stone at a time."}
    - belief: Thinks that carbon dioxide is the main cause of acid rain.
      said: ["acid rain is caused by carbon dioxide", "acid rain comes from global warming", "greenhouse gases make the acid rain"]
      counter: {question: "Even the cleanest air has carbon dioxide, so is harmful acid rain more likely to come from that gas or from extra gases in coal smoke?", answer: "extra gases in coal smoke", accepted: ["extra gases", "coal smoke", "smoke", "sulfur dioxide"], wrong: ["carbon dioxide"], why: "Extra gases such as sulfur dioxide are the cause, because carbon dioxide only makes rain slightly acidic."}
    - belief: Thinks that rain wears statues only by hitting them.
      said: ["the raindrops knock bits off the statue", "the rain just washes the stone away", "the statue is only worn by the wind"]
      counter: {question: "Still vinegar eats away an eggshell soaking in it, so is the shell being hit or reacting with the acid?", answer: "reacting with the acid", accepted: ["reacting", "the acid", "a reaction"], wrong: ["being hit"], why: "The shell is reacting with the acid, and acid rain reacts with limestone in the same way."}
    - belief: Thinks that acid rain is liquid acid poured out by factories.
      said: ["factories pour acid into the clouds", "acid from rivers evaporates and rains down", "someone spills acid into the sky"]
      counter: {question: "What comes out of the top of a factory chimney, a jet of liquid or smoke and gases?", answer: "smoke and gases", accepted: ["gases", "smoke", "gas"], wrong: ["a jet of liquid"], why: "Smoke and gases come out, and most of the acid forms later, when the gases react with water and oxygen in the air."}
  transfer: {question: "Granite hardly reacts with acid but marble does, so which statue will keep its shape longer in acid rain?", answer: "the granite one", accepted: ["granite"], wrong: ["marble"], why: "The granite statue keeps its shape longer, because acid rain slowly eats away marble but hardly affects granite."}
  asked:
    - ["Would acid rain burn my skin?", "Acid rain is far too dilute to burn skin, although the gases that cause it can harm lungs."]
    - ["Is acid rain the same as global warming?", "Acid rain comes mainly from sulfur dioxide and nitrogen oxides, while global warming comes mainly from carbon dioxide."]
    - ["How can acid rain be stopped?", "To reduce acid rain, people can burn less coal and oil, and remove the harmful gases from chimneys and exhausts."]
    - ["Is acid rain getting better?", "Acid rain has become a much smaller problem in Europe and North America since laws cut the gases that cause it."]
    - ["Can you see that rain is acid rain?", "Acid rain looks like any other rain, so scientists test its pH."]
    - ["How does a gas turn rain into acid?", "Sulfur dioxide and nitrogen oxides react with water and oxygen in the air. The acids that they make mix into cloud droplets."]
    - ["Why does burning coal make sulfur dioxide?", "Coal has a little sulfur in it. As the coal burns, the sulfur joins with oxygen to make sulfur dioxide."]
    - ["Do cars cause acid rain?", "Petrol and diesel cars add to acid rain. Their hot engines make nitrogen and oxygen from the air join into nitrogen oxides."]
    - ["Is normal rain acidic?", "Normal rain is slightly acidic, because a little carbon dioxide from the air dissolves in it."]
    - ["How acidic is acid rain?", "Acid rain often has a pH of about 4, while clean rain is about 5.6. That is still less acidic than vinegar."]
    - ["Why does acid rain damage limestone?", "Limestone is made of calcium carbonate, which reacts with acid. The new substances crumble or wash away."]
    - ["Where does the stone go when acid rain wears a statue?", "The stone is changed into a salt that rain washes away, along with some water and carbon dioxide gas."]
    - ["Does acid rain damage every kind of rock?", "Acid rain mostly damages limestone, chalk and marble. Granite and slate hardly react with it."]
    - ["How does acid rain kill fish?", "Acid water stops many fish eggs from hatching. It also washes aluminium out of the soil, which harms the gills of fish."]
    - ["How does acid rain harm trees?", "Acid rain washes away minerals that trees need from the soil, and it damages their leaves."]
    - ["How can acid rain fall where there are no factories?", "Wind can carry the gases for hundreds of kilometres before rain brings them down."]
    - ["Don't tall chimneys solve acid rain?", "Tall chimneys only move the problem. They put the gases into higher winds, which carry them further away."]
    - ["Can volcanoes cause acid rain?", "Volcanoes can cause acid rain, because they give out sulfur dioxide too."]
    - ["Can a lake recover from acid rain?", "A lake can slowly recover once the pollution stops. People sometimes add crushed limestone to cancel out the acid."]
    - ["Is it safe to go out in acid rain?", "Walking in acid rain is as safe as walking in other rain. Its acid is far too dilute to hurt your skin."]
    - ["Does acid rain make tap water unsafe?", "Acid rain does not make mains tap water unsafe, because the water is treated and tested before it reaches homes."]
  glossary:
    nitrogen oxides: Nitrogen oxides are polluting gases that form when air gets very hot, as it does in an engine.
    limescale: Limescale is the chalky crust that builds up inside kettles.
    limestone: Limestone is a pale rock, often made from the shells and skeletons of sea life.
    dilute: A dilute acid is one that is mixed with a lot of water.
    pH: The pH of a liquid is a number that shows how acidic it is, with lower numbers being more acidic.
    react: Substances react when they change each other into new substances.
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
    - {question: "Which is the thinnest part of a boiled egg, the shell, the white or the yolk?", answer: "the shell", accepted: ["shell"], wrong: ["the white", "the yolk"], smaller: "Which is thinner, an egg's shell or its white?", why: "The shell is the thinnest part, and the Earth is like an egg in having a thin, hard outside over thicker layers."}
    - {question: "Lava comes from far below the ground, so is it hotter or colder down there than at the surface?", answer: "hotter", accepted: ["hot", "warmer"], wrong: ["colder"], smaller: "Is lava hotter or colder than the ground that you walk on?", why: "It is hotter far below the ground, as lava shows, so the Earth gets hotter as you go deeper."}
    - {question: "If you drop iron nails and corks into a bucket of water, which end up deepest?", answer: "the nails", accepted: ["nails", "iron"], wrong: ["the corks"], smaller: "Which sinks, an iron nail or a cork?", why: "The iron nails end up deepest, and dense metal sank in the same way when the young Earth was melted."}
  beliefs:
    - belief: Thinks that the mantle is all liquid.
      said: ["the mantle is a sea of lava", "everything under the crust is liquid"]
      counter: {question: "One kind of earthquake wave can only travel through solids, and it crosses the mantle, so is the mantle solid or liquid?", answer: "solid", accepted: ["mostly solid"], wrong: ["liquid"], why: "The mantle is solid, because a wave that cannot travel through liquids gets through it."}
    - belief: Thinks that the crust is the thickest layer.
      said: ["the crust is the thickest layer", "the crust goes most of the way to the middle"]
      counter: {question: "The crust is at most about 70 kilometres thick and the Earth's centre is over 6,000 kilometres down, so is the crust more like an apple's skin or its flesh?", answer: "its skin", accepted: ["skin", "peel"], wrong: ["its flesh"], why: "The crust is like an apple's skin, because even 70 kilometres is only about a hundredth of the way to the centre."}
    - belief: Thinks that lava comes from the core.
      said: ["lava comes from the centre of the Earth", "volcanoes go all the way down to the core"]
      counter: {question: "The core is metal and the mantle is rock, and lava cools into rock, so which is lava more likely to come from?", answer: "the mantle", accepted: ["mantle"], wrong: ["the core"], why: "Lava is more likely to come from the mantle, because lava is melted rock and the core is metal."}
    - belief: Thinks that the inner core must be liquid because it is hottest.
      said: ["the inner core is liquid because it is hottest", "the middle must be melted", "nothing that hot can be solid"]
      counter: {question: "Iron needs a little more room to melt, so would enormous squeezing make melting easier or harder?", answer: "harder", accepted: ["more difficult", "hard"], wrong: ["easier"], why: "Squeezing makes melting harder, which is how the inner core stays solid although it is so hot."}
    - belief: Thinks that the inside of the Earth is heated by the Sun.
      said: ["the sun heats the core", "it gets colder the deeper you go", "the middle is cold because no sun gets there"]
      counter: {question: "Very deep mines are hot day and night, so does their heat come from sunshine or from inside the Earth?", answer: "from inside the Earth", accepted: ["inside", "the Earth", "below"], wrong: ["from sunshine"], why: "The heat comes from inside the Earth, since sunshine never reaches a mine and the rock gets hotter further down."}
    - belief: Thinks that the crust is only the dry land.
      said: ["there is no crust under the sea", "the crust is just the land", "the continents float on the ocean"]
      counter: {question: "If a submarine dives to the very bottom of the ocean, does it find solid ground or water that never ends?", answer: "solid ground", accepted: ["ground", "rock", "the sea bed", "sea floor"], wrong: ["water that never ends"], why: "It finds solid ground, because the crust goes all round the Earth, under the oceans too."}
  transfer: {question: "If a peach is a model of the Earth, which layer does the stone in its middle stand for?", answer: "the core", accepted: ["core", "inner core"], wrong: ["the crust", "the mantle"], why: "The peach's stone stands for the core, because both are right in the middle, with a thick layer round them."}
  asked:
    - ["Has anyone dug to the centre?", "The deepest hole ever drilled into the Earth goes down about 12 kilometres, and does not get through the crust."]
    - ["How hot is the core?", "The centre of the Earth is at roughly 5,000 to 6,000 degrees Celsius."]
    - ["Why doesn't the inner core melt?", "The Earth's inner core stays solid because the weight of everything above squeezes it so hard."]
    - ["Why is the inside of the Earth hot?", "The inside of the Earth holds heat left from when it formed, and radioactive atoms in its rocks release more."]
    - ["Why is the metal in the middle?", "When the young Earth was largely melted, dense iron sank to the centre and left the rock above it."]
    - ["How do we know what is inside the Earth?", "Earthquake waves travel through the Earth and bend, speed up or stop at different layers. Scientists record them all round the world."]
    - ["How do we know that the outer core is liquid?", "One kind of earthquake wave cannot travel through liquids, and it stops when it reaches the outer core."]
    - ["How do we know that the core is iron?", "The Earth is too heavy to be all rock, and iron fits the earthquake measurements. Many lumps that fall from space are iron too."]
    - ["How thick is the Earth's crust?", "The crust is about 7 kilometres thick under the oceans and about 35 under the land, reaching about 70 under great mountains."]
    - ["How far is it to the centre of the Earth?", "The centre of the Earth is about 6,400 kilometres below your feet."]
    - ["Which layer of the Earth is the thickest?", "The mantle is the thickest layer, at about 2,900 kilometres."]
    - ["Is the mantle made of lava?", "The mantle is nearly all hot, solid rock. Only small parts of it melt to make magma."]
    - ["How can the mantle move if it is solid?", "Very hot rock can slowly change shape without melting, a bit like stiff modelling clay. It creeps a few centimetres a year."]
    - ["Why is the outer core liquid?", "The outer core is hot enough to melt iron, and it is not squeezed quite hard enough to stay solid."]
    - ["Why doesn't the ground burn my feet if the core is so hot?", "Thousands of kilometres of rock lie in between, and heat passes through rock very slowly."]
    - ["Why can't we dig to the centre of the Earth?", "Deep rock is too hot for drills, and the huge weight of rock squeezes a deep hole shut."]
    - ["Will the Earth's core ever cool down?", "The core is cooling, but so slowly that it will stay hot for billions of years."]
    - ["Is the Earth hollow?", "The Earth is not hollow. Earthquake waves and its great mass show that it is filled with rock and metal."]
    - ["Is the crust the same as the plates?", "The plates are thicker than the crust. Each is made of crust together with the stiff top part of the mantle."]
    - ["Does the Earth's core do anything for us?", "Moving liquid iron in the outer core makes the Earth's magnetic field. This turns compasses and shields us from many particles from the Sun."]
    - ["How is the Earth different from a boiled egg?", "The Earth's core is metal and has two parts, and its mantle slowly moves. Its outer shell is also broken into moving plates."]
  glossary:
    pressure: Pressure is how hard something presses on each bit of a surface.
    nickel: Nickel is a silvery metal that is a lot like iron.
    earthquake wave: An earthquake wave is a shaking that travels through the Earth from an earthquake.
    radioactive: Radioactive atoms break down by themselves and give out energy as they do.
    crust: The crust is the Earth's thin outer layer of rock.
    mantle: The mantle is the thick layer of hot rock between the Earth's crust and its core.
    core: The core is the hot metal centre of the Earth.
    dense: A dense material has a lot of mass for the space that it fills.

- topic: Testing the hardness of rocks and minerals
  idea: A harder mineral scratches a softer one, so scratch tests put minerals in order of hardness and help to identify them.
  problems:
    - Mineral A scratches mineral B, and B scratches C. Which is the hardest? Mineral A.
    - A student tries to scratch a rock with a fingernail, a coin and a steel nail. Which property is she testing? Hardness.
    - Why is colour a poor way to identify a mineral? Different minerals can share a colour, and one mineral can come in many colours.
  facts:
    - Rocks are made of minerals, and each mineral has its own properties.
    - The hardness of a mineral is how well it resists being scratched.
    - A harder material scratches a softer one, but a softer one cannot scratch a harder one.
    - The Mohs scale puts minerals in order of hardness, from talc at 1 to diamond at 10.
    - Minerals are identified by several properties together, such as hardness, streak, lustre and the way that they break.
    - Hard rocks, such as granite, wear away slowly, so they are good for steps and kerbs.
  steps:
    - {question: "When you rub a steel nail against a wax candle, which one gets a groove cut in it?", answer: "the candle", accepted: ["candle", "wax"], wrong: ["the nail"], smaller: "Which is softer, wax or steel?", why: "The candle gets the groove, which shows that when two things rub together, the softer one is scratched."}
    - {question: "A nail scratches a coin, and the coin scratches chalk, so what will the nail do to the chalk?", answer: "scratch it", accepted: ["scratch", "mark it", "cut it"], wrong: ["nothing"], smaller: "If the nail beats the coin and the coin beats chalk, does the nail beat chalk or lose to it?", why: "The nail scratches the chalk too, so a few scratch tests can put several things in order."}
    - {question: "Chalk and marble can both be white, so which would tell them apart better, their colour or how easily they scratch?", answer: "how easily they scratch", accepted: ["scratch", "scratching", "hardness"], wrong: ["their colour"], smaller: "If two things are both white, is their colour the same or different?", why: "Scratching tells them apart better, because things that look alike can still behave differently in a test."}
  beliefs:
    - belief: Thinks that the mineral that gets scratched is the harder one.
      said: ["the one with the scratch is harder", "the soft one scratches the hard one", "it got scratched so it is the hardest"]
      counter: {question: "Your fingernail leaves a scratch in a bar of soap, so which is harder, the nail or the soap?", answer: "the nail", accepted: ["nail", "fingernail"], wrong: ["the soap"], why: "Your fingernail is harder, so the thing that makes the scratch is the harder one."}
    - belief: Thinks that bigger or heavier rocks are harder.
      said: ["it is harder because it is bigger", "the heaviest rock is the hardest", "a small stone cannot scratch a big one"]
      counter: {question: "Which can scratch the other, a tiny steel pin or a huge block of wax?", answer: "the pin", accepted: ["pin", "steel"], wrong: ["the wax"], why: "The tiny pin scratches the huge block, so hardness depends on the material and not on size or weight."}
    - belief: Thinks that hard means difficult to smash.
      said: ["hard things cannot break", "you test hardness by hitting it", "if it smashes it must be soft"]
      counter: {question: "Glass is much harder to scratch than rubber, so which is more likely to smash when dropped, a glass marble or a rubber ball?", answer: "the glass marble", accepted: ["glass", "marble"], wrong: ["the rubber ball"], why: "The glass is more likely to smash, so being hard to scratch is different from being hard to break."}
    - belief: Thinks that colour is enough to identify a mineral.
      said: ["you can tell a mineral by its colour", "if it is gold coloured it is gold", "the same colour means the same mineral"]
      counter: {question: "Salt and sugar are both white crystals, so are they the same substance or different ones?", answer: "different ones", accepted: ["different", "not the same"], wrong: ["the same"], why: "Salt and sugar are different although they look alike, so colour alone cannot tell you what something is."}
    - belief: Thinks that all rocks are equally hard.
      said: ["all rocks are hard", "you cannot scratch a rock", "every rock is as hard as the others"]
      counter: {question: "Chalk and granite are both rocks, so which one can you scrape into dust with a coin?", answer: "chalk", accepted: ["the chalk"], wrong: ["granite", "neither"], why: "Chalk scrapes into dust easily while granite does not, so rocks differ a lot in hardness."}
  transfer: {question: "A mineral scratches a copper coin but is scratched by a steel nail, so which of the three is the hardest?", answer: "the steel nail", accepted: ["nail", "steel"], wrong: ["the mineral", "the coin"], why: "The nail is hardest, because it scratches the mineral, which in turn scratches the coin."}
  asked:
    - ["What is the difference between a rock and a mineral?", "A mineral is one natural solid substance, such as quartz. A rock is made of grains or crystals of one or more minerals."]
    - ["Why are some minerals harder than others?", "The atoms in a hard mineral are joined together more strongly, so they are more difficult to scrape off."]
    - ["What is the hardest mineral?", "Diamond is the hardest well-known mineral, and it can scratch all the others on the Mohs scale."]
    - ["What is the softest mineral?", "Talc is the softest mineral on the Mohs scale. You can easily scratch it with a fingernail."]
    - ["Can a diamond be broken?", "A diamond can be broken by a sharp blow. It is very difficult to scratch, but it can still split."]
    - ["How do people cut diamonds if they are so hard?", "People cut and polish diamonds with lasers and with tools coated in diamond dust."]
    - ["What happens if two minerals are equally hard?", "Two equally hard minerals scratch each other only a little, and with difficulty."]
    - ["Chalk marks a board, so is chalk harder than the board?", "Chalk is softer than the board. The mark is powder rubbed off the chalk, and it wipes away, unlike a real scratch."]
    - ["How do I make a scratch test fair?", "Use the same tool on every rock, press equally hard and make the same number of strokes."]
    - ["Why do people use a fingernail, a coin and a nail to test minerals?", "Their hardness is already known. A fingernail is about 2.5 on the Mohs scale, a copper coin about 3 and a steel nail about 5.5."]
    - ["Is a 10 on the Mohs scale twice as hard as a 5?", "The Mohs numbers only give an order, like places in a race. Diamond, at 10, is many times harder than a mineral at 5."]
    - ["Why does one mineral come in different colours?", "Tiny amounts of other substances can change a mineral's colour. Quartz can be clear, white, pink or purple."]
    - ["What is a streak test?", "In a streak test you rub a mineral on a rough white tile to see the colour of its powder."]
    - ["How can you tell real gold from fool's gold?", "Real gold is soft and leaves a yellow streak. Fool's gold is much harder and leaves a greenish-black streak."]
    - ["What other tests help to identify a mineral?", "You can check how it shines, how it breaks, how dense it is and whether a magnet attracts it."]
    - ["Why does the hardness of a rock matter?", "Hard rocks wear away slowly, so they suit steps and roads. Softer rocks are easier to carve."]
    - ["Where do minerals come from?", "Many minerals grow as melted rock cools or as water leaves dissolved substances behind. Others grow when rock is heated and squeezed."]
    - ["Are there minerals in my home?", "Your home has many minerals in it, such as salt in the kitchen and the graphite in pencils."]
  glossary:
    mineral: A mineral is one of the natural solid substances that rocks are made of.
    hardness: Hardness is how difficult a material is to scratch.
    property: A property is something about a material that you can notice or test.
    streak: A mineral's streak is the colour of its powder.
    lustre: Lustre is the way that a mineral's surface shines.
    Mohs scale: The Mohs scale is a list of ten minerals in order from softest to hardest.

- topic: Evidence that the continents have moved
  idea: Matching coasts, rocks and fossils on lands that are now far apart show that the continents were once joined and have slowly moved.
  problems:
    - Fossils of the same land reptile are found in Africa and South America. What does this suggest? The two continents were once joined.
    - What evidence did Wegener give for continental drift? Coasts that fit together, and matching rocks and fossils.
    - Why is the sea floor youngest at a ridge in the middle of an ocean? New rock forms there as the plates move apart.
  facts:
    - The coasts of South America and Africa fit together like jigsaw pieces.
    - Fossils of the same land plants and animals are found on continents that are now separated by oceans.
    - Bands of rock of the same type and age line up when the continents are fitted together.
    - About 300 million years ago, nearly all the land was joined in one continent, called Pangaea.
    - New sea floor forms at ocean ridges, so the rock gets older further from a ridge.
    - Continents are carried on plates that move a few centimetres a year, which satellites can measure.
  steps:
    - {question: "Two scraps of paper have edges that fit and words that run across the join, so were they once one sheet or always separate?", answer: "one sheet", accepted: ["one", "joined", "together"], wrong: ["always separate"], smaller: "If you tear a page in two, do the torn edges fit together or not fit?", why: "The scraps were once one sheet, because matching edges and patterns are clues that pieces used to be joined."}
    - {question: "Which could a small land animal cross, a stretch of dry land or thousands of kilometres of ocean?", answer: "dry land", accepted: ["land"], wrong: ["the ocean"], smaller: "Does a land animal get about by walking or by swimming for months?", why: "A small land animal could cross dry land, so its fossils are a clue to which places it could walk between."}
    - {question: "If two lands move apart by a few centimetres each year, will the gap after millions of years be tiny or huge?", answer: "huge", accepted: ["big", "very big", "wide"], wrong: ["tiny"], smaller: "If you save one penny every day for a very long time, does your pile stay tiny or grow huge?", why: "The gap will be huge, because tiny movements add up when they go on for millions of years."}
  beliefs:
    - belief: Thinks that land animals swam across the ocean.
      said: ["the animals swam across", "they just crossed the sea", "the reptiles swam to the other continent"]
      counter: {question: "Crossing an ocean would take months of swimming, with no fresh water or rest, so would a land animal make it or die on the way?", answer: "die on the way", accepted: ["die", "not make it", "drown"], wrong: ["make it"], why: "A land animal could not swim so far, so matching fossils of many land species suggest that the lands were joined."}
    - belief: Thinks that continents float on the sea.
      said: ["continents float on the water", "the waves pushed the continents apart", "the land drifts like a boat"]
      counter: {question: "If you drop a lump of granite into the sea, does it float or sink?", answer: "sink", accepted: ["it sinks", "sinks"], wrong: ["float"], why: "Granite sinks, so continents cannot float on water, and they are really parts of rocky plates that include the sea floor."}
    - belief: Thinks that the continents split apart suddenly.
      said: ["one big earthquake split the land", "the continents broke apart in a day", "an explosion pushed them apart"]
      counter: {question: "A huge earthquake shifts land by some metres, so would opening an ocean thousands of kilometres wide take one shift or a vast number?", answer: "a vast number", accepted: ["many", "lots", "vast"], wrong: ["one shift"], why: "It would take a vast number of shifts, so oceans open little by little over millions of years."}
    - belief: Thinks that the matching coasts and fossils are just chance.
      said: ["it is just a coincidence", "the shapes fit by luck", "the same animal just appeared in both places"]
      counter: {question: "Two jigsaw pieces fit in shape and their pictures match too, so are they more likely to be neighbours or from different puzzles?", answer: "neighbours", accepted: ["the same puzzle", "next to each other"], wrong: ["from different puzzles"], why: "They are likely to be neighbours, because several different clues rarely all match by chance."}
    - belief: Thinks that the continents have stopped moving.
      said: ["the continents have stopped now", "they only moved in dinosaur times", "I cannot feel it so the land is not moving"]
      counter: {question: "You cannot feel your fingernails growing, so have they stopped or are they growing slowly?", answer: "growing slowly", accepted: ["growing", "slowly"], wrong: ["stopped"], why: "Your nails are growing too slowly to feel, and the continents are still moving at about that speed."}
  transfer: {question: "Mountains in Scotland and North America have matching rocks of the same age, so were those lands probably once joined or always apart?", answer: "once joined", accepted: ["joined", "together"], wrong: ["always apart"], why: "They were probably once joined, because matching rocks suggest one mountain range that was later split."}
  asked:
    - ["What makes the continents move?", "Continents are carried on the Earth's plates. The plates move mainly because their cold, heavy edges sink into the hot mantle and pull the rest along."]
    - ["How fast do the continents move?", "The continents move a few centimetres a year, about as fast as your fingernails grow."]
    - ["Are the continents still moving?", "The continents are still moving. The Atlantic Ocean gets about two or three centimetres wider each year."]
    - ["How can scientists measure continents moving?", "Scientists use satellites to find the exact positions of markers fixed to the ground, and check them year after year."]
    - ["What was Pangaea?", "Pangaea was one giant continent that held nearly all of the Earth's land. It began to split about 200 million years ago."]
    - ["Who was Wegener?", "Alfred Wegener was a German scientist who argued in 1912 that the continents had once been joined and had drifted apart."]
    - ["Why didn't people believe Wegener?", "Wegener could not give a good explanation of what moved the continents. Strong evidence from the sea floor only came after he had died."]
    - ["Couldn't the animals have swum across the ocean?", "The animals lived on land or in lakes, and could not swim thousands of kilometres. Matching plant fossils are found on both sides too."]
    - ["Could there have been a bridge of land across the ocean?", "Scientists once suggested land bridges, but maps and samples of the ocean floor show no sunken bridge across the South Atlantic."]
    - ["Why don't the coasts fit together perfectly?", "Coasts have been worn away and built up since they split. The true edges of the continents, under the sea, fit better."]
    - ["Do the continents float on the sea?", "Continents do not float on the sea. They are solid rock, joined to the rock of the sea floor."]
    - ["What fills the gap when continents move apart?", "Melted rock rises and hardens into new sea floor, and sea water flows in over it."]
    - ["Is the Earth getting bigger as new sea floor forms?", "The Earth stays the same size, because old sea floor sinks back into the mantle in other places."]
    - ["Why is the sea floor older further from an ocean ridge?", "New rock forms at the ridge and is slowly carried away on both sides, so the furthest rock was made longest ago."]
    - ["Will the continents join up again?", "Scientists expect the continents to join up again, perhaps in about 250 million years."]
    - ["Did people live on Pangaea?", "People never lived on Pangaea, which broke up long before humans existed. The first dinosaurs did live there."]
    - ["Why are there marks from glaciers in hot countries?", "Lands such as India and Africa once lay much nearer the South Pole, where ice scraped their rocks. They have moved since."]
    - ["Is continental drift the same as plate tectonics?", "Continental drift is the older idea that continents move. Plate tectonics explains it, by showing that continents and sea floors move together as plates."]
  glossary:
    continent: A continent is one of the Earth's great areas of land, such as Africa.
    continental drift: Continental drift is the slow movement of the continents over the Earth's surface.
    plate: A plate is a huge, slowly moving piece of the Earth's outer shell.
    ocean ridge: An ocean ridge is a long chain of mountains under the sea, where plates move apart.
    fossil: A fossil is the preserved remains or traces of something that lived long ago.
    mantle: The mantle is the thick layer of hot rock between the Earth's crust and its core.

- topic: Why the equator is hotter than the poles
  idea: Because the Earth is round, sunlight hits the equator almost head on but is spread over more ground near the poles, so it warms them less.
  problems:
    - Why is it warmer near the equator than near the poles? Sunlight arrives more directly there, so it is spread over less ground.
    - Two towns at sea level lie at latitudes of 5 degrees and 60 degrees north. Which probably has the warmer climate? The one at 5 degrees.
    - Why is the Arctic cool even when the Sun shines all day? The Sun is low, so its light is spread out, and ice reflects much of it.
  facts:
    - Near the equator, the midday Sun is high in the sky all year.
    - Near the poles, the Sun is always low in the sky or below the horizon.
    - Slanting sunlight is spread over more ground, so each patch of ground gets less energy.
    - Snow and ice reflect much of the sunlight that reaches the poles.
    - The equator is only a tiny bit nearer to the Sun than the poles are, which makes almost no difference.
    - Winds and ocean currents carry heat from the equator towards the poles.
  steps:
    - {question: "Does a torch make a bigger patch of light on the floor when it points straight down or at a slant?", answer: "at a slant", accepted: ["slant", "slanted", "tilted"], wrong: ["straight down"], smaller: "Is the long, stretched patch made by a torch pointing straight down or at a slant?", why: "A slanted torch makes a bigger patch, so the same light is spread over more of the floor."}
    - {question: "If the same sunlight is shared over a bigger patch of ground, does each bit of ground get more warmth or less?", answer: "less", accepted: ["less warmth", "not as much"], wrong: ["more"], smaller: "If one spoonful of jam is spread over more toast, does each bite get more or less?", why: "Each bit gets less warmth, because the same energy is shared out over more ground."}
    - {question: "A lamp shines on a ball from the side, so where does the light hit head on, round the middle or near the top?", answer: "round the middle", accepted: ["middle", "the side"], wrong: ["near the top"], smaller: "Which part of the ball faces the lamp, the middle or the top?", why: "The light hits the middle head on and only skims the top, and sunlight meets the round Earth in the same way."}
  beliefs:
    - belief: Thinks that the equator is hotter because it is nearer the Sun.
      said: ["the equator is closer to the sun", "the middle sticks out nearer the sun", "the poles are too far from the sun"]
      counter: {question: "A bonfire is a whole football pitch away, so if you lean one centimetre closer will you feel much hotter or about the same?", answer: "about the same", accepted: ["same", "no different"], wrong: ["much hotter"], why: "You feel about the same, and the equator's extra nearness is just as tiny beside the distance to the Sun."}
    - belief: Thinks that the equator gets more hours of daylight.
      said: ["the equator gets more hours of sun", "the sun never shines at the poles", "it is hot because the days are longer there"]
      counter: {question: "In summer the North Pole has daylight all day and night but stays icy, so is its sunshine strong or weak?", answer: "weak", accepted: ["not strong", "spread out"], wrong: ["strong"], why: "The sunshine there is weak because the Sun is low, so long hours of daylight are not enough to make a place hot."}
    - belief: Thinks that ice is the first cause of the cold at the poles.
      said: ["the poles are cold because of the ice", "the snow makes the cold", "it is only cold because there are icebergs"]
      counter: {question: "When a pond freezes in winter, which comes first, the cold weather or the ice?", answer: "the cold weather", accepted: ["cold", "the weather"], wrong: ["the ice"], why: "The cold comes first, so weak sunshine lets ice form at the poles, and the ice then adds to the cold by reflecting light."}
    - belief: Thinks that the equator is warmed from inside the Earth.
      said: ["the equator is nearer the hot core", "lava under the equator heats it", "the heat comes up from the ground there"]
      counter: {question: "A beach at the equator is hot at midday and much cooler at night, so is it heated mainly by the Sun or from underground?", answer: "by the Sun", accepted: ["sun", "sunshine"], wrong: ["from underground"], why: "The beach is heated by the Sun, since it cools every night while the inside of the Earth stays just as hot."}
    - belief: Thinks that it always gets hotter as you go south.
      said: ["the further south the hotter it gets", "the south pole is hot", "north is cold and south is warm"]
      counter: {question: "Antarctica is as far south as you can go, so is it hot or icy?", answer: "icy", accepted: ["cold", "frozen"], wrong: ["hot"], why: "Antarctica is icy, so places tend to get colder away from the equator, whether you go north or south."}
  transfer: {question: "The Sun is high at midday and low in the evening, so when does it warm flat ground more strongly?", answer: "at midday", accepted: ["midday", "noon", "when it is high"], wrong: ["in the evening"], why: "It warms the ground more at midday, because light from a high Sun is spread over less ground."}
  asked:
    - ["Isn't the equator hotter because it is closer to the Sun?", "The equator is only about 6,000 kilometres closer, out of 150 million. That is far too little to matter."]
    - ["Why is slanting sunlight weaker?", "Slanting light is spread over more ground, so each patch gets less energy. It also passes through more air on the way."]
    - ["Why does sunlight hit the poles at a slant?", "The Earth is a ball, so near the poles its surface curves away from the Sun and the light only skims it."]
    - ["What does direct sunlight mean at the equator?", "Direct sunlight there means light from a Sun that is nearly overhead, so it hits the ground almost head on."]
    - ["Does the Sun send stronger rays to the equator?", "The Sun sends equally strong light towards all of the Earth. What differs is the angle at which it meets the ground."]
    - ["Is the equator a real line?", "The equator is an imaginary line, drawn on maps halfway between the North Pole and the South Pole."]
    - ["Why is there snow on some mountains at the equator?", "Air gets colder as you go higher, so very tall mountains can be freezing even at the equator."]
    - ["Does the equator have winter?", "The equator has no cold winter, because the midday Sun is high all year. Many places there have wet and dry seasons."]
    - ["Does the Sun ever shine at the poles?", "The Sun shines at each pole for about six months without setting, but it always stays low in the sky."]
    - ["Which is colder, the North Pole or the South Pole?", "The South Pole is colder. It is on high, icy land, while the North Pole is on sea ice with warmer water beneath."]
    - ["How does ice keep the poles cold?", "White snow and ice reflect most of the sunlight away, so little of it warms the surface."]
    - ["Why doesn't the equator keep getting hotter and hotter?", "The equator loses heat to space, and winds and ocean currents carry more heat away towards the poles."]
    - ["Is the hottest place in the world on the equator?", "The hottest places are deserts some way from the equator. At the equator, clouds and rain keep the days a little cooler."]
    - ["Why does it rain so much near the equator?", "Strong sunshine evaporates lots of water and makes the damp air rise. The air cools as it rises, making clouds and rain."]
    - ["Are all places at the same latitude equally warm?", "Places at the same latitude can differ a lot, because height, winds and nearby seas also affect the climate."]
    - ["Why is Britain milder in winter than much of Canada?", "Britain's winds mostly blow in from the Atlantic Ocean, which stays mild in winter and is warmed by a current from the south."]
    - ["Why is it so cold at the poles in winter?", "The Sun does not rise there for months, so the ground keeps losing heat with no sunshine to replace it."]
    - ["How can I show that slanting light is spread out?", "Shine a torch straight at some paper and draw round the bright patch. Tilt the torch, and the patch gets bigger and dimmer."]
  glossary:
    equator: The equator is an imaginary line round the middle of the Earth, halfway between the poles.
    poles: The poles are the furthest north and furthest south points of the Earth.
    latitude: Latitude is how far north or south of the equator a place is, measured in degrees.
    slant: Something at a slant is sloping instead of straight up and down.
    ocean current: An ocean current is a steady flow of water through the sea, like a huge river.
    climate: Climate is the usual pattern of weather in a place over many years.

- topic: Why weather fronts bring clouds and rain
  idea: Where warm and cold air meet, the warm air is lifted and cools, so its water vapour condenses into clouds and rain.
  problems:
    - What weather is likely when a cold front moves into warm, damp air? Clouds and heavy showers or storms, followed by cooler air.
    - Why does warm air rise over cold air at a front? Warm air is less dense than cold air.
    - The air pressure is falling quickly. What weather is likely? Cloud, wind and rain, because air rises where the pressure is low.
  facts:
    - An air mass is a huge body of air with much the same temperature and dampness throughout.
    - A front is the boundary where two different air masses meet.
    - Cold air is denser than warm air, so it stays underneath and the warm air is lifted.
    - Rising air cools, and its water vapour condenses into clouds.
    - A cold front often brings a short spell of heavy rain, while a warm front often brings longer, steadier rain.
    - Air rises in areas of low pressure, which are often cloudy, and sinks in areas of high pressure, which are usually dry.
  steps:
    - {question: "When you open a freezer in a warm room, does the cold air sink to your feet or rise to the ceiling?", answer: "it sinks to my feet", accepted: ["sinks", "feet", "down"], wrong: ["it rises to the ceiling"], smaller: "Which feel chilly in front of an open freezer, your feet or the top of your head?", why: "The cold air sinks, which shows that cold air slides underneath warm air when the two meet."}
    - {question: "Tall mountains have snow on top, so does air get warmer or colder as it goes higher?", answer: "colder", accepted: ["cooler", "cold"], wrong: ["warmer"], smaller: "Does snow last where it is warmer or where it is colder?", why: "Air gets colder as it goes higher, so any warm air that is lifted will cool."}
    - {question: "What appears when your warm, damp breath is cooled on a frosty day?", answer: "a little cloud", accepted: ["cloud", "mist", "fog", "water drops", "steam"], wrong: ["smoke", "nothing"], smaller: "On a frosty day, does your breath stay invisible or make a little cloud?", why: "A little cloud appears, which shows that cooling damp air turns some of its water vapour into droplets."}
  beliefs:
    - belief: Thinks that cold air rides up over warm air.
      said: ["the cold air goes on top", "warm air pushes under the cold air", "cold air is lighter so it rises"]
      counter: {question: "Does a balloon basket lift off when the air in the balloon is made hot or left cold?", answer: "made hot", accepted: ["hot", "heated", "warm"], wrong: ["left cold"], why: "The balloon lifts off when its air is hot, so it is warm air that rises above cold air."}
    - belief: Thinks that rain at a front comes from clouds crashing together.
      said: ["it rains because the clouds crash together", "the two airs squeeze the water out", "the clouds bump and burst"]
      counter: {question: "Drops form on a cold can standing still on a table, so are they made by a crash or by damp air cooling?", answer: "by damp air cooling", accepted: ["cooling", "the cold", "condensation"], wrong: ["by a crash"], why: "The drops come from damp air cooling, and cooling also makes the clouds and rain at a front."}
    - belief: Thinks that high pressure brings storms.
      said: ["high pressure means storms", "high pressure squeezes out the rain", "low pressure means calm sunny weather"]
      counter: {question: "Air sinks and warms under high pressure, so, like warm air on a misty mirror, will it clear droplets away or make more?", answer: "clear them away", accepted: ["clear", "dry them", "clears"], wrong: ["make more"], why: "Warming air clears droplets away, so the sinking air of high pressure usually brings dry weather."}
    - belief: Thinks that a front is named after the air that it replaces.
      said: ["it gets warmer after a cold front", "a cold front takes the cold away", "a warm front leaves cold air behind"]
      counter: {question: "The front of a train has the train behind it, so what kind of air is behind a cold front?", answer: "cold air", accepted: ["cold", "colder", "cool"], wrong: ["warm air"], why: "Cold air is behind a cold front, so the weather turns cooler once the front has passed."}
    - belief: Thinks that weather forms on the spot and does not travel.
      said: ["weather just starts where you are", "weather in other places cannot affect us", "air stays over the same town"]
      counter: {question: "On a windy day, do clouds stay over one house or move across the sky?", answer: "move across the sky", accepted: ["move", "across", "they travel"], wrong: ["stay over one house"], why: "Clouds move across the sky, which shows that the wind brings air and its weather from other places."}
  transfer: {question: "Warm, damp air slides slowly up over a mass of cold air, so will the sky there turn cloudy or clear?", answer: "cloudy", accepted: ["cloud", "clouds", "rainy"], wrong: ["clear"], why: "The sky turns cloudy, because the warm air cools as it rises and its water vapour condenses."}
  asked:
    - ["What is a weather front?", "A front is the place where a huge body of warm air meets a huge body of colder air."]
    - ["Why does the warm air go on top at a front?", "Warm air is less dense than cold air, so the cold air stays underneath and the warm air is pushed up."]
    - ["Why don't warm and cold air just mix at a front?", "Warm and cold air do mix a little. But air masses are hundreds of kilometres across, so mixing is far too slow to blend them."]
    - ["Why does air cool when it is lifted?", "Lifted air has less air pressing on it, so it spreads out. Spreading out makes it cool."]
    - ["Where does the rain at a front come from?", "The rain comes from water vapour in the warm air, most of which evaporated from the sea."]
    - ["What is the difference between a cold front and a warm front?", "At a cold front, cold air moves in and pushes under warm air. At a warm front, warm air moves in and slides over cold air."]
    - ["Why do cold fronts bring storms?", "A cold front lifts warm air steeply and quickly. This builds tall clouds, which can give heavy rain and thunder."]
    - ["Why does a warm front bring steady rain?", "The warm air climbs a long, gentle slope, making wide sheets of cloud that take hours to pass over."]
    - ["Where do air masses come from?", "Air masses form when air stays over one large area for days. It becomes damp over sea, dry over land and cold near the poles."]
    - ["What makes a front move?", "Winds push the air masses along, and the front between them moves too."]
    - ["How are fronts shown on a weather map?", "A cold front is a blue line with triangles, and a warm front is a red line with half circles. The shapes point the way it is moving."]
    - ["Can you see a front?", "You cannot see the air itself, but you can often see a long band of cloud along a front."]
    - ["Do fronts always bring rain?", "Some fronts bring no rain, because the warm air is too dry or is not lifted far enough."]
    - ["Why does low pressure bring rain?", "Air rises in an area of low pressure. It cools as it rises, so its water vapour condenses into clouds and rain."]
    - ["Why does high pressure bring dry weather?", "Air sinks in an area of high pressure. It warms as it sinks, which stops rain clouds from growing."]
    - ["Does high pressure always mean hot weather?", "High pressure can bring cold weather too. In winter, its clear skies let heat escape and often bring frost or fog."]
    - ["What happens if a front stops moving?", "A front that stops is called a stationary front. It can bring cloud and rain to the same place for days."]
    - ["Why is one side of a mountain wetter than the other?", "Wind pushes damp air up one side, where it cools and drops rain. The air sinks and warms on the other side, which stays drier."]
  glossary:
    front: A front is the boundary between two large bodies of air, one warmer than the other.
    air mass: An air mass is a huge body of air with much the same temperature and dampness throughout.
    condense: To condense is to change from a gas into a liquid.
    water vapour: Water vapour is water in the form of an invisible gas.
    dense: A dense material has a lot of mass for the space that it fills.
    air pressure: Air pressure is the push of the air on everything that it touches.

- topic: The gases that make up the atmosphere
  idea: Air is a mixture of gases, nearly four fifths nitrogen and about one fifth oxygen, with small amounts of others such as carbon dioxide.
  problems:
    - Which gas makes up most of the Earth's atmosphere? Nitrogen.
    - About what percentage of the air is oxygen? About 21 per cent.
    - Why does the air have more oxygen now than when the Earth was young? Tiny living things, algae and plants released it by photosynthesis.
  facts:
    - The atmosphere is the layer of air that gravity holds round the Earth.
    - Dry air is about 78 per cent nitrogen, 21 per cent oxygen and nearly 1 per cent argon.
    - Carbon dioxide makes up only about 0.04 per cent of the air.
    - The amount of water vapour in the air changes from place to place and from day to day.
    - The early atmosphere had almost no oxygen, until living things began to release it by photosynthesis.
    - Nitrogen hardly reacts, so we breathe it in and out unchanged.
  steps:
    - {question: "Damp iron rusting in a tube of air takes out all the oxygen, yet most of the gas remains, so is air one gas or a mixture?", answer: "a mixture", accepted: ["mixture", "more than one", "several"], wrong: ["one gas"], smaller: "If you take one kind of sweet from a bag and sweets are left, was there one kind or a mixture?", why: "Air is a mixture, because plenty of gas is left when all the oxygen has been taken out."}
    - {question: "Taking the oxygen out of 100 cups of air leaves about 79 cups of gas, so about how many cups were oxygen?", answer: "21", accepted: ["twenty-one", "21 cups", "about 20", "20"], wrong: ["79", "100"], smaller: "What is 100 take away 79?", why: "About 21 cups were oxygen, so most of the air must be something else."}
    - {question: "Pondweed in sunlight gives off bubbles of the gas that we need to breathe, so do green plants add to that gas or use it all up?", answer: "add to it", accepted: ["add", "make more", "give it out"], wrong: ["use it all up"], smaller: "If bubbles come out of a plant, is it giving out gas or taking it in?", why: "Green plants add to that gas, which shows that living things can change what is in the air."}
  beliefs:
    - belief: Thinks that air is mostly or only oxygen.
      said: ["air is mostly oxygen", "air and oxygen are the same thing", "it must be oxygen because we breathe it"]
      counter: {question: "A candle under a jar goes out when oxygen runs low, so is the jar then nearly empty or still full of gas?", answer: "still full of gas", accepted: ["full", "still full", "gas"], wrong: ["nearly empty"], why: "The jar is still full of gas, because most of the air was never oxygen."}
    - belief: Thinks that carbon dioxide is a large part of the air.
      said: ["air is mostly carbon dioxide", "air is half oxygen and half carbon dioxide", "there must be lots of carbon dioxide because it warms the earth"]
      counter: {question: "In ten thousand cups of air, only about four are carbon dioxide, so is that a big share or a tiny one?", answer: "a tiny one", accepted: ["tiny", "small"], wrong: ["a big share"], why: "That is a tiny share, so a gas can be very important even when there is little of it."}
    - belief: Thinks that we breathe in only oxygen.
      said: ["we only breathe in oxygen", "your nose picks out the oxygen", "we do not breathe nitrogen"]
      counter: {question: "When you drink squash through a straw, do you get only the flavour or the whole mixture?", answer: "the whole mixture", accepted: ["whole", "all of it", "mixture"], wrong: ["only the flavour"], why: "You drink the whole mixture, and you also breathe in all the gases of the air together."}
    - belief: Thinks that the gases in the air lie in separate layers.
      said: ["the oxygen is at the bottom and nitrogen is on top", "each gas has its own layer", "carbon dioxide all sinks to the ground"]
      counter: {question: "Can you breathe only at one height in a house, or just as well on the floor and upstairs?", answer: "just as well on the floor and upstairs", accepted: ["just as well", "both", "anywhere", "everywhere"], wrong: ["only at one height"], why: "You can breathe just as well at every height in a house, because the gases in air stay mixed."}
    - belief: Thinks that the Earth's air has always been the same.
      said: ["the air has always been the same", "there was always oxygen", "living things cannot change the air"]
      counter: {question: "The air's oxygen comes from plants and tiny green living things, so before there was any life, was there lots of it or hardly any?", answer: "hardly any", accepted: ["none", "very little", "not much"], wrong: ["lots"], why: "There was hardly any oxygen before life began, so the air has changed greatly over time."}
  transfer: {question: "A pie chart of the gases in air has one slice that fills over three quarters of it, so is that slice oxygen or nitrogen?", answer: "nitrogen", accepted: ["the nitrogen"], wrong: ["oxygen"], why: "That slice is nitrogen, which is about 78 per cent of the air, while oxygen is only about 21 per cent."}
  asked:
    - ["Is air the same as oxygen?", "Air is a mixture of gases, and only about a fifth of it is oxygen."]
    - ["What is nitrogen?", "Nitrogen is a gas with no colour or smell that makes up most of the air. It hardly reacts with other things."]
    - ["What happens to the nitrogen that I breathe in?", "You breathe the nitrogen out again unchanged, because your body cannot use it as a gas."]
    - ["Is the nitrogen in the air useful?", "Nitrogen is very useful. Some bacteria turn it into substances that plants need to grow, and people use it to make fertiliser."]
    - ["Why is there so much nitrogen in the air?", "Nitrogen came out of the young Earth, largely from volcanoes. It hardly reacts or dissolves, so it has stayed in the air."]
    - ["Where did the oxygen in the air come from?", "The oxygen was released by photosynthesis, first by tiny living things in the sea and later by plants as well."]
    - ["Will we run out of oxygen?", "We are in no danger of running out of oxygen. The air holds a vast amount, and plants and algae keep making more."]
    - ["What would happen if the air were all oxygen?", "Fires would start easily and burn fiercely, and breathing pure oxygen for days would damage our lungs."]
    - ["How can carbon dioxide matter if there is so little of it?", "Even a little carbon dioxide absorbs a lot of the heat leaving the Earth. Plants also need it to make their food."]
    - ["What is argon?", "Argon is a gas that does not react with anything in everyday life. It makes up nearly one hundredth of the air."]
    - ["Is there water in the air?", "Air holds some water as an invisible gas, called water vapour. The amount changes with the weather."]
    - ["How do scientists know how much of the air is oxygen?", "Scientists let iron or copper react with all the oxygen in some trapped air, and measure how much the air shrinks."]
    - ["Why doesn't the air float away into space?", "The Earth's gravity pulls on the air and holds it close to the planet."]
    - ["How high does the atmosphere go?", "The air thins out gradually, with no sharp top. Space is often said to begin about 100 kilometres up."]
    - ["Why is it hard to breathe on a high mountain?", "The air there is thinner, so each breath holds less oxygen, even though oxygen is still about a fifth of the air."]
    - ["What was the Earth's early air like?", "Scientists think that the early air was mostly carbon dioxide, nitrogen and water vapour, with almost no oxygen."]
    - ["Where did the early carbon dioxide go?", "Much of the early carbon dioxide dissolved in the oceans and became locked in limestone. Living things took in more, and some became coal and oil."]
    - ["In which layer of the atmosphere does weather happen?", "Nearly all weather happens in the lowest layer, called the troposphere, which is roughly 8 to 18 kilometres deep."]
  glossary:
    atmosphere: The atmosphere is the layer of gases round a planet.
    nitrogen: Nitrogen is a gas with no colour or smell that hardly reacts.
    oxygen: Oxygen is the gas that we need to stay alive and that fires need to burn.
    mixture: A mixture is two or more substances that are together but not chemically joined.
    photosynthesis: Photosynthesis is how plants use light to make food from carbon dioxide and water, giving out oxygen.
    algae: Algae are simple living things, mostly found in water, that make their food using light.

- topic: Where the Earth's fresh water is found
  idea: Nearly all of the Earth's water is salty, and most fresh water is frozen or underground, so very little is in rivers and lakes.
  problems:
    - Where is most of the Earth's water? In the oceans, as salt water.
    - Where is most of the Earth's fresh water stored? In ice sheets and glaciers.
    - Where does the water in a well come from? Rain that has soaked into gaps in the rock underground.
  facts:
    - About 97 per cent of the Earth's water is salt water in the oceans.
    - About two thirds of the Earth's fresh water is frozen in ice sheets and glaciers.
    - Most fresh water that is not frozen is groundwater, held in tiny gaps and cracks in rock.
    - Rivers and lakes hold only about one hundredth of the Earth's fresh water, or less.
    - Rain refills groundwater slowly, so wells can run dry if water is pumped out too fast.
    - Pollution on the land can soak down into groundwater.
  steps:
    - {question: "Most of a globe is covered by blue oceans, so is that water salty or fresh?", answer: "salty", accepted: ["salt", "salt water"], wrong: ["fresh"], smaller: "When a wave splashes your lips, does it taste salty or fresh?", why: "Ocean water is salty, so all that blue on the globe is water that we cannot drink as it is."}
    - {question: "Antarctica is a whole continent buried under kilometres of packed snow, so does it hold a little frozen water or a huge amount?", answer: "a huge amount", accepted: ["huge", "a lot", "lots"], wrong: ["a little"], smaller: "Which holds more water, a shallow lake or ice kilometres deep over a whole continent?", why: "Antarctica holds a huge amount, and it is all fresh because it fell as snow."}
    - {question: "When you pour water on to a bucket of dry sand, where does the water go?", answer: "into the gaps between the grains", accepted: ["gaps", "into the sand", "it soaks in", "down"], wrong: ["it vanishes"], smaller: "Does the water stop existing or soak into the gaps?", why: "The water goes into the gaps between the grains, so the ground can hold water that we cannot see."}
  beliefs:
    - belief: Thinks that most fresh water is in rivers and lakes.
      said: ["most fresh water is in rivers", "lakes hold the most fresh water", "all our fresh water is in lakes and rivers"]
      counter: {question: "Which holds more water, a river a few metres deep or a sheet of ice two kilometres deep that covers a continent?", answer: "the sheet of ice", accepted: ["ice", "ice sheet"], wrong: ["the river"], why: "The ice holds far more, so the water that we see most often is only a tiny share of the fresh water."}
    - belief: Thinks that a watery planet must have plenty to drink.
      said: ["there is loads of water so we cannot run short", "we can just drink the sea", "most of the water on earth is drinkable"]
      counter: {question: "Sailors stuck at sea have water all round them, so do they drink the sea or need to carry fresh water?", answer: "carry fresh water", accepted: ["carry", "fresh water", "bring their own"], wrong: ["drink the sea"], why: "Sailors must carry fresh water, because sea water is too salty to drink, and nearly all the Earth's water is sea."}
    - belief: Thinks that groundwater is all in underground lakes and rivers.
      said: ["groundwater is a big lake under the ground", "wells go down to underground rivers", "rock cannot hold water"]
      counter: {question: "Dig a hole in wet beach sand and it fills with water, so was that water in a cave or between the grains?", answer: "between the grains", accepted: ["between", "in the sand", "gaps"], wrong: ["in a cave"], why: "The water was between the grains, and most groundwater sits in tiny gaps in the same way."}
    - belief: Thinks that glaciers and ice sheets are frozen sea water.
      said: ["the ice at the poles is all salty", "glaciers are frozen sea", "ice does not count as fresh water"]
      counter: {question: "Glaciers are made from snow that has piled up, so is their ice salty or fresh?", answer: "fresh", accepted: ["fresh water", "not salty"], wrong: ["salty"], why: "Glacier ice is fresh, because snow has left the sea's salt behind."}
    - belief: Thinks that a well can never run dry.
      said: ["wells never run out", "groundwater goes on for ever", "the water cycle means we can use as much as we like"]
      counter: {question: "A bath has a dripping tap and an open plughole, so does the water level go up or down?", answer: "down", accepted: ["it falls", "drops"], wrong: ["up"], why: "The level goes down, and groundwater also falls when it is taken out faster than rain refills it."}
  transfer: {question: "A town pumps water from its wells faster than rain soaks in, so will the water level underground rise or fall?", answer: "fall", accepted: ["drop", "go down", "it falls"], wrong: ["rise"], why: "The level will fall, because more water is leaving the gaps in the rock than is trickling in."}
  asked:
    - ["What does fresh water mean?", "Fresh water is water with very little salt in it. It may still need cleaning before it is safe to drink."]
    - ["How much of the Earth's water is fresh?", "Only about three litres in every hundred are fresh, and about two of those three are frozen."]
    - ["Why is the sea salty?", "Rain and rivers slowly wash salts out of rocks and into the sea. The salts stay behind when sea water evaporates."]
    - ["Why aren't rivers salty?", "Rivers carry only a tiny amount of salt, and fresh rain keeps flowing through them, so it never builds up."]
    - ["Why can't we drink sea water?", "Sea water has so much salt that your body loses more water getting rid of the salt than it gains from the drink."]
    - ["Can we take the salt out of sea water?", "The salt can be taken out, and some dry countries do this. It uses a lot of energy, so it is expensive."]
    - ["Why don't we use the ice at the poles for drinking?", "The ice is thousands of kilometres from most people, and moving it would cost far too much."]
    - ["Why isn't the ice in glaciers salty?", "Glaciers are made of packed snow. The salt was left in the sea when that water evaporated."]
    - ["How does water get underground?", "Rain soaks through the soil and trickles down into tiny gaps and cracks in the rock."]
    - ["How can solid rock hold water?", "Rocks such as sandstone and chalk have many tiny gaps and cracks, which hold water like a stiff sponge."]
    - ["Why doesn't groundwater keep sinking for ever?", "The water reaches a layer, such as clay or uncracked granite, that hardly lets it through, so it collects above that layer."]
    - ["How does a well work?", "A well is a hole that reaches down into soaked rock. Water seeps into the hole and can be lifted or pumped out."]
    - ["Is groundwater safe to drink?", "Groundwater is often clean, but it can hold germs or harmful chemicals. It must be tested before people drink it."]
    - ["Where does tap water come from?", "Tap water usually comes from rivers, reservoirs or wells. It is cleaned and then piped to homes."]
    - ["Why save water if the water cycle brings it back?", "Rain does not always fall where and when it is needed. Cleaning and pumping water also uses energy."]
    - ["Why do rivers keep flowing when it is not raining?", "Groundwater keeps seeping slowly into rivers, and some are fed by lakes or melting snow."]
    - ["How much of the Earth is covered by water?", "Water covers about seven tenths of the Earth's surface."]
    - ["What do people use most fresh water for?", "Most of the fresh water that people take, across the world, is used to water crops."]
  glossary:
    fresh water: Fresh water is water with very little salt in it.
    groundwater: Groundwater is water held in gaps and cracks in the rock and soil underground.
    aquifer: An aquifer is a layer of rock or sand that holds water and lets it flow to wells.
    water table: The water table is the level below which the ground is soaked with water.
    glacier: A glacier is a huge mass of ice that creeps slowly over the land.
    reservoir: A reservoir is a lake that people have made to store water.
