# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: How plants make their own food
  idea: Plants use energy from light to make sugar from carbon dioxide and water, and give off oxygen as they do so.
  problems:
    - What is the word equation for photosynthesis? Carbon dioxide + water gives glucose + oxygen, using light.
    - Why does a watered plant die after weeks in a dark cupboard? It cannot make food without light.
    - Part of a leaf is covered with foil for two days. Why does iodine show no starch there? No light reached it for photosynthesis.
  facts:
    - Plants make their own food, a sugar called glucose, by photosynthesis.
    - Photosynthesis uses carbon dioxide from the air and water from the roots.
    - Light supplies the energy for photosynthesis, and is absorbed by green chlorophyll.
    - Photosynthesis gives off oxygen.
    - Plants use glucose for energy and growth, and store some as starch.
    - Soil supplies plants with water and minerals, but not with food.
  steps:
    - {question: "If a plant has good soil and water but is shut in a dark cupboard for a month, what is it missing?", answer: "light", accepted: ["sunlight", "sun"], wrong: ["soil", "water"], smaller: "What does a windowsill have that a dark cupboard does not?", why: "A plant in a dark cupboard is missing light, and it dies even with good soil, so light must do something that soil cannot."}
    - {question: "What do you pour on a pot plant to keep it alive?", answer: "water", accepted: ["some water"], wrong: ["milk", "sugar"], smaller: "What goes in a watering can?", why: "You pour water on a pot plant, which shows that water is one of the things a plant must take in."}
    - {question: "A sweet strawberry can grow on a plant whose soil and water have no sugar added, so is its sugar made inside the plant or soaked up ready-made?", answer: "made inside the plant", accepted: ["made", "the plant makes it"], wrong: ["soaked up"], smaller: "If only flour, eggs and butter go into a kitchen and a pie comes out, was the pie made inside or brought in?", why: "A strawberry's sugar is made inside the plant, because nobody put any sugar into its soil or its water."}
  beliefs:
    - belief: Thinks that plants get their food from the soil.
      said: ["plants get their food from the soil", "roots suck up food from the ground"]
      counter: {question: "Grass under a tent has just as much soil as the grass beside it, so after two weeks is it healthy or pale and weak?", answer: "pale and weak", accepted: ["pale", "weak", "yellow", "dying"], wrong: ["healthy"], why: "Grass under a tent goes pale and weak although it has the same soil, so soil cannot be what feeds it."}
    - belief: Thinks that plants need the sun only for warmth.
      said: ["plants just need the sun to keep warm", "heat is what plants make food with"]
      counter: {question: "Will a watered plant stay healthy for months in a warm, dark cupboard?", answer: "no", accepted: ["it dies", "it needs light"], wrong: ["yes"], why: "A plant in a warm, dark cupboard does not stay healthy, so it needs the light itself and not just warmth."}
    - belief: Thinks that photosynthesis uses oxygen and makes carbon dioxide.
      said: ["plants use oxygen to make their food", "photosynthesis gives out carbon dioxide"]
      counter: {question: "Bubbles from pondweed in bright light help a glowing splint to burn, so are they rich in oxygen or in carbon dioxide?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"], why: "The bubbles are rich in oxygen, which helps things burn, so a plant in bright light gives oxygen off."}
    - belief: Thinks that water is a plant's food.
      said: ["water is the plants food", "plants live on just water", "you feed a plant by watering it"]
      counter: {question: "Plain water has no fuel in it, so will a bean plant that is watered daily in the dark keep growing or starve?", answer: "starve", accepted: ["it starves", "die", "it dies"], wrong: ["keep growing"], why: "The watered plant starves in the dark, so water is only an ingredient and is not food by itself."}
    - belief: Thinks that plants photosynthesise in order to make oxygen for us.
      said: ["plants do it to give us oxygen", "the point of photosynthesis is so we can breathe", "plants make oxygen to help animals"]
      counter: {question: "Plants made sugar and oxygen long before there were any people, so were they doing it for us or to feed themselves?", answer: "to feed themselves", accepted: ["themselves", "for food", "for themselves"], wrong: ["for us"], why: "Plants were feeding themselves long before people existed, so the oxygen that we breathe is just their leftover."}
    - belief: Thinks that plants do not need food.
      said: ["plants dont need food because they dont eat", "only animals need food", "plants have no mouth so they have no food"]
      counter: {question: "A potato in a dark cupboard shrinks as it grows long shoots, so are the shoots using its stored food or using nothing?", answer: "its stored food", accepted: ["food", "stored food", "the potato"], wrong: ["nothing"], why: "The shoots use up the potato's stored food, which shows that plants need food to grow just as animals do."}
  transfer: {question: "Could a lettuce make sugar in a room with no windows if it had air, water and a bright lamp?", answer: "yes", accepted: ["it could"], wrong: ["no"], why: "The lettuce could make sugar, because a bright lamp supplies light energy just as the Sun does."}
  asked:
    - ["Is sunlight the plant's food?", "Sunlight supplies energy, and the food is the sugar that the plant makes using that energy."]
    - ["How does carbon dioxide get in?", "Carbon dioxide enters a leaf through tiny holes called stomata."]
    - ["Why do we test leaves for starch?", "Leaves are tested for starch because they store spare sugar as starch, so new starch shows that photosynthesis has happened."]
    - ["Don't Venus flytraps eat flies?", "Venus flytraps make sugar by photosynthesis, and catch flies mainly for nutrients that their soil lacks."]
    - ["Why does photosynthesis matter to us?", "Nearly all our food, and the oxygen that we breathe, comes from photosynthesis."]
    - ["Why does a plant need light to make food?", "Joining carbon dioxide and water into sugar takes energy, and light supplies that energy."]
    - ["What food does a plant make?", "A plant makes a sugar called glucose, which it can turn into starch, oils and other things."]
    - ["Where in a plant is the food made?", "Most of a plant's food is made in its leaves, inside tiny green parts of the cells called chloroplasts."]
    - ["Why do plants need soil if soil is not food?", "Soil holds a plant steady and gives it water and small amounts of minerals."]
    - ["What does a plant do with its sugar?", "A plant uses its sugar for energy and to build new leaves, stems and roots. It stores the rest, often as starch."]
    - ["Why are plants green?", "Plants are green because they contain chlorophyll, which takes in mostly red and blue light and lets more of the green bounce off."]
    - ["Why does a plant give out oxygen?", "Oxygen is left over when a plant makes sugar from water and carbon dioxide, so the spare oxygen escapes."]
    - ["Can a plant make food with a lamp instead of the Sun?", "A bright lamp works too, and some farmers grow lettuces indoors with only lamps."]
    - ["Why doesn't a plant die in the dark every night?", "A plant lives on food that it stored during the day. It only starves if the dark lasts until that store runs out."]
    - ["Why does a plant go yellow in the dark?", "A plant needs light to make its green chlorophyll, so in the dark the green fades and is not replaced."]
    - ["Why can't I make food from sunlight?", "Your cells have no chloroplasts, the tiny green parts that plants use to make sugar, so you have to eat."]
    - ["Can plants make food on a cloudy day?", "Plants still make food on a cloudy day, because some light gets through the clouds, but usually more slowly."]
    - ["Can red or purple leaves make food?", "Red and purple leaves on a healthy, growing plant make food too. Their green chlorophyll is just hidden by another colour."]
    - ["Why don't leaves taste sweet if they make sugar?", "Most leaves soon send their sugar away or turn it into starch, which is not sweet."]
    - ["Where does the carbon dioxide for plants come from?", "Carbon dioxide is always in the air. Living things give it out, and so do fires and volcanoes."]
    - ["What does the word photosynthesis mean?", "Photo means light and synthesis means putting together, so photosynthesis means putting together using light."]
  glossary:
    starch: Starch is the form in which plants store spare sugar.
    carbon dioxide: Carbon dioxide is a gas in the air that is made of carbon and oxygen.
    oxygen: Oxygen is the gas in the air that most living things use to release energy from food.
    chloroplast: A chloroplast is a tiny green part of a plant cell, where sugar is made.
    iodine: Iodine solution is an orange-brown liquid that turns blue-black on starch.
    splint: A splint is a thin strip of wood that is lit to test gases.
    mineral: A mineral is a simple substance from the soil that a plant needs in small amounts.
    photosynthesis: Photosynthesis is how plants use light to make sugar and oxygen from carbon dioxide and water.
    glucose: Glucose is a sugar that plants make and that cells use as fuel.
    chlorophyll: Chlorophyll is the green substance in plants that absorbs light.
    respiration: Respiration is the set of chemical reactions by which cells release energy from food.

- topic: Where a tree's mass comes from
  idea: A plant builds its body mostly from carbon dioxide in the air and from water, with only a little coming from minerals in the soil.
  problems:
    - An acorn grows into a huge oak. Where did most of its dry mass come from? Carbon dioxide in the air.
    - A potted willow gained 74 kg, but its soil lost only 57 g. What does this show? The tree was not made mainly from soil.
    - Where does the carbon in wood come from? Carbon dioxide taken in by the leaves.
  facts:
    - Air is made of matter and has mass, although you cannot see it.
    - Plants join carbon dioxide and water to make sugar, and build wood and leaves from that sugar.
    - Most of the mass of dry wood comes from carbon dioxide in the air.
    - Minerals from the soil make up only a small part of a plant's mass.
    - Sunlight supplies the energy for building a plant, but none of the material.
  steps:
    - {question: "When a big plant grows in a pot, does most of the soil disappear or is it still there?", answer: "it is still there", accepted: ["still there", "stays"], wrong: ["it disappears"], smaller: "When you tip out an old pot plant, is the soil gone or still there?", why: "The soil is still there after the plant has grown, so most of the plant must have come from somewhere else."}
    - {question: "A football weighs slightly more after it is pumped up hard, so does air weigh something or nothing?", answer: "something", accepted: ["it has weight", "a little"], wrong: ["nothing"], smaller: "If adding air makes a ball heavier, does the air weigh something or nothing?", why: "Air weighs something, since it makes a ball heavier, so it is real stuff that things could be built from."}
    - {question: "Apart from light and rain, what touches a tree's leaves all day and all night?", answer: "air", accepted: ["the air", "wind", "gases"], wrong: ["soil"], smaller: "What is all around you that you breathe?", why: "Air touches a tree's leaves all the time, so the leaves can keep taking material from it."}
  beliefs:
    - belief: Thinks that a tree is made mostly from soil.
      said: ["trees are made out of the soil", "the mass comes from the ground"]
      counter: {question: "Farmers grow big tomato plants in water with a few minerals and no soil, so can those plants be made from soil?", answer: "no", accepted: ["they cannot"], wrong: ["yes"], why: "Tomato plants grown with no soil cannot be made from soil, so their material comes from somewhere else."}
    - belief: Thinks that sunlight turns into the material of a plant.
      said: ["the tree is made of sunlight", "the light turns into wood"]
      counter: {question: "If you shine a torch into a jar all day, does the jar fill up with any stuff?", answer: "no", accepted: ["it stays empty", "nothing"], wrong: ["yes"], why: "The jar stays empty, because light carries energy but is not stuff that a tree could be built from."}
    - belief: Thinks that a gas cannot become part of something solid.
      said: ["a gas cannot turn into wood", "air weighs nothing so it cannot make a tree"]
      counter: {question: "Frost forms on a car from an invisible gas in the air, so can a gas become something solid?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "A gas can become a solid, as frost shows, so being a gas does not stop something from ending up in wood."}
    - belief: Thinks that a tree's dry mass is mostly water.
      said: ["the tree is all made from the water", "it got heavier just because it was watered", "the wood comes from rain"]
      counter: {question: "Wood can be baked into black lumps of carbon, but water has no carbon in it, so can wood be made from water alone?", answer: "no", accepted: ["it cannot", "it needs something else"], wrong: ["yes"], why: "Wood cannot be made from water alone, because wood is rich in carbon and water has none."}
    - belief: Thinks that all of a tree's material was already in its seed.
      said: ["it all came from the seed", "the whole tree was packed inside the acorn", "the seed just stretches into a tree"]
      counter: {question: "You can hold an acorn in one hand, but an oak outweighs a car, so was all that material in the acorn or added later?", answer: "added later", accepted: ["added", "later"], wrong: ["in the acorn"], why: "Nearly all of an oak's material was added later, because an acorn weighs only a few grams."}
    - belief: Thinks that a tree is built mostly from fertiliser or nutrients.
      said: ["the mass comes from nutrients", "fertiliser turns into the wood", "minerals make up most of the tree"]
      counter: {question: "A huge pumpkin plant grows after getting only a few handfuls of fertiliser, so did fertiliser supply most of its weight or only a little?", answer: "only a little", accepted: ["a little", "little", "not much"], wrong: ["most of it"], why: "A few handfuls can supply only a little of a huge plant's weight, so most of it comes from something else."}
  transfer: {question: "When a log burns and leaves only a little ash, where has most of its material gone?", answer: "into the air", accepted: ["air", "gases", "carbon dioxide"], wrong: ["into the soil", "it was destroyed"], why: "Most of a burnt log goes into the air as carbon dioxide and water vapour, the same things that it was built from."}
  asked:
    - ["How can a gas turn into wood?", "A plant rearranges the atoms of carbon dioxide and water into sugar, then links sugars into the tough fibres of wood."]
    - ["Isn't a plant mostly water?", "A living plant holds a lot of water, but what is left after drying came mostly from carbon dioxide."]
    - ["Is there enough carbon dioxide in the air?", "Only a tiny part of the air is carbon dioxide, but a tree collects it through thousands of leaves for many years."]
    - ["What is the soil for, then?", "Soil holds a plant steady and supplies water and small amounts of minerals."]
    - ["Why does planting trees help the climate?", "Growing trees take carbon dioxide out of the air and store its carbon in their wood."]
    - ["How can a heavy tree come from light air?", "Each bit of air weighs very little, but a tree collects carbon dioxide for years and packs its carbon tightly into wood."]
    - ["How does air get into a tree?", "Air gets in through tiny holes in the leaves, called stomata."]
    - ["Why did the willow's soil lose a little mass?", "The willow's roots took a small amount of minerals out of the soil, and a little soil may have been lost in weighing."]
    - ["Why isn't there a big hole in the ground under a tree?", "A tree takes only water and small amounts of minerals from the ground, so the soil stays where it is."]
    - ["What is wood made of?", "Wood is made of tough fibres that a tree builds from sugar. About half of dry wood's mass is carbon."]
    - ["Does sunlight weigh anything in a tree?", "Sunlight adds no material to a tree. It supplies the energy for joining carbon dioxide and water."]
    - ["How do we know a tree is not made from soil?", "A scientist called van Helmont grew a willow in a pot for five years. It gained about 74 kilograms, while the soil hardly changed."]
    - ["How do we know the carbon in wood comes from the air?", "Scientists have given leaves carbon dioxide made with a traceable kind of carbon, and later found that carbon in the plant's sugar and wood."]
    - ["Does carbon dioxide really weigh something?", "Carbon dioxide has mass like any other gas. A two-litre bottle full of the gas holds nearly four grams of it."]
    - ["Why do scientists dry a plant before weighing it?", "The amount of water in a plant changes from day to day, so drying shows how much material it has really built."]
    - ["Does water become part of the wood too?", "A small part of dry wood comes from water, which supplies its hydrogen. Most of the rest comes from carbon dioxide."]
    - ["Is a tree made from oxygen that it breathes in?", "A tree builds itself mainly from carbon dioxide and water. It uses oxygen gas mostly to release energy from its food."]
    - ["Could a tree grow with no carbon dioxide?", "A tree with no carbon dioxide could make no sugar, so it would stop growing and die once its stores ran out."]
    - ["Could my breath end up in a tree?", "Carbon dioxide that you breathe out can be taken in by a leaf and become part of a tree."]
    - ["Do I grow from air like a tree does?", "You build your body from food and water. The carbon in your food was first taken from the air by plants."]
    - ["What is the ash left when wood burns?", "Wood ash is mostly made from the minerals that the tree took from the soil, which is why there is so little of it."]
  glossary:
    carbon: Carbon is an element found in all living things, and charcoal is made mostly of it.
    matter: Matter is the stuff that solids, liquids and gases are made of.
    atom: An atom is one of the tiny particles that all materials are built from.
    fibre: A fibre is a thin thread of material.
    mass: Mass is the amount of matter in something, measured in grams or kilograms.
    dry mass: The dry mass of a plant is its mass once all its water has been dried out.
    carbon dioxide: Carbon dioxide is a gas in the air that is made of carbon and oxygen.
    mineral: A mineral is a simple substance from the soil that a plant needs in small amounts.

- topic: Plants respire by day and by night
  idea: Plants respire all the time but photosynthesise only in light, so overall they give out oxygen in bright light and carbon dioxide in the dark.
  problems:
    - Which gas does a plant give out at night? Carbon dioxide, from respiration.
    - Why is the oxygen level in a weedy pond lowest just before dawn? Plants and animals have respired all night with no photosynthesis.
    - Which processes happen in a leaf at midday? Both photosynthesis and respiration.
  facts:
    - Living plant cells respire day and night to release energy from sugar.
    - Respiration in plants uses oxygen and makes carbon dioxide.
    - Photosynthesis uses carbon dioxide and makes oxygen, and happens only in light.
    - In bright light, a plant photosynthesises faster than it respires, so overall it gives out oxygen.
    - In the dark, a plant takes in oxygen and gives out carbon dioxide.
  steps:
    - {question: "Plants need light to make food, so can they make it in total darkness?", answer: "no", accepted: ["they cannot"], wrong: ["yes"], smaller: "Is there any light in total darkness?", why: "A plant cannot make food in total darkness, so photosynthesis stops at night."}
    - {question: "A plant stays alive and keeps growing at night, so does it need energy only by day or all the time?", answer: "all the time", accepted: ["always", "day and night"], wrong: ["only by day"], smaller: "Does a plant need to stay alive only by day or all the time?", why: "A plant needs energy all the time, so it must keep releasing energy from its food by day and by night."}
    - {question: "If you bake ten biscuits and eat two, do you end up with more biscuits or fewer than before you baked?", answer: "more", accepted: ["eight more", "8"], wrong: ["fewer"], smaller: "Which is more, the ten that you made or the two that you ate?", why: "You end up with more biscuits, because making beat eating, and a plant can likewise make something faster than it uses it."}
  beliefs:
    - belief: Thinks that plants do not respire.
      said: ["only animals respire", "plants photosynthesise instead of respiring"]
      counter: {question: "Sprouting peas in a dark jar use up oxygen and give out carbon dioxide, so are they respiring?", answer: "yes", accepted: ["they are"], wrong: ["no"], why: "The peas are respiring, because using oxygen and giving out carbon dioxide are signs of respiration, so plants do it too."}
    - belief: Thinks that plants respire only at night.
      said: ["plants only respire at night", "plants stop respiring when the sun comes up"]
      counter: {question: "Roots get their energy by respiring, and they grow by day as well as by night, so must they be respiring at midday?", answer: "yes", accepted: ["they must", "they need energy"], wrong: ["no"], why: "Roots must be respiring at midday, because growing takes energy, so respiration does not stop in daylight."}
    - belief: Thinks that plants give out oxygen even in the dark.
      said: ["plants give out oxygen all night too", "plants photosynthesise in the dark"]
      counter: {question: "Pondweed stops giving off its oxygen bubbles when the lamp goes off, so does it make oxygen all the time or only in light?", answer: "only in light", accepted: ["light"], wrong: ["all the time"], why: "Pondweed makes oxygen only in light, because photosynthesis stops when the light goes off."}
    - belief: Thinks that photosynthesis is how plants breathe or respire.
      said: ["photosynthesis is how plants breathe", "photosynthesis and respiration are the same", "plants breathe in carbon dioxide instead of oxygen"]
      counter: {question: "Photosynthesis makes sugar and respiration uses sugar up, so are they doing the same job or different jobs?", answer: "different jobs", accepted: ["different", "opposite"], wrong: ["the same job"], why: "They do different jobs, as one makes food and the other releases its energy, so a plant needs both."}
    - belief: Thinks that plants shut down completely at night.
      said: ["plants go to sleep and do nothing at night", "no gases go in or out in the dark", "everything stops when the sun goes down"]
      counter: {question: "A bean shoot is taller at dawn than it was at dusk, so did it use energy in the night or none at all?", answer: "it used energy", accepted: ["used energy", "energy", "some"], wrong: ["none at all"], why: "The shoot used energy to grow in the night, so its cells keep working in the dark."}
    - belief: Thinks that plants do not need oxygen.
      said: ["plants dont need oxygen", "plants only need carbon dioxide", "oxygen is just for animals"]
      counter: {question: "Damp, warm seeds sprout in ordinary air but not in air with the oxygen removed, so which gas do they need?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide", "none"], why: "The seeds need oxygen, because plants use it to release energy from food just as animals do."}
  transfer: {question: "Pondweed is sealed in a jar of water in a dark cupboard overnight, so does the oxygen in the jar go up or down?", answer: "down", accepted: ["it falls", "less"], wrong: ["up", "stays the same"], why: "The oxygen goes down, because in the dark the pondweed keeps using oxygen and makes none."}
  asked:
    - ["Is it safe to have plants in my bedroom?", "A pot plant uses far less oxygen at night than a person does, so it will not make you short of air."]
    - ["Do plants breathe?", "Plants have no lungs, and gases simply spread in and out through tiny holes."]
    - ["Do plants use up all the oxygen they make?", "A growing plant makes more oxygen than it uses, so the rest goes into the air."]
    - ["Where does a plant get sugar at night?", "A plant stores starch during the day and turns it back into sugar at night."]
    - ["Can the two processes balance?", "In dim light, a plant's photosynthesis and respiration can go at the same rate, so overall it neither takes in nor gives out oxygen."]
    - ["Why do plants need to respire?", "Plants respire to release energy from their sugar, which they need for growing and staying alive."]
    - ["What is the difference between respiration and photosynthesis?", "Photosynthesis uses light to make sugar and oxygen. Respiration uses sugar and oxygen to release energy."]
    - ["Why does a plant give out carbon dioxide at night?", "Respiration keeps making carbon dioxide at night, and with no light there is no photosynthesis to use it up."]
    - ["Where does a plant's carbon dioxide go in the daytime?", "In bright light, most carbon dioxide from a plant's respiration is used again for photosynthesis, along with more from the air."]
    - ["Why does a plant need energy if it does not move about?", "A plant needs energy to grow, to repair its cells and to take in minerals."]
    - ["Can a leaf respire and photosynthesise at the same time?", "A leaf in the light does both at once, in different parts of its cells."]
    - ["Why can't a plant just use sunlight for all its energy?", "Sunlight does not reach the roots and is gone at night. Sugar can be stored and sent to any part that needs energy."]
    - ["Is respiration the same as breathing?", "Breathing moves air in and out of lungs. Respiration releases energy from food inside cells, and plants do it without lungs."]
    - ["Which parts of a plant respire?", "Every living part of a plant respires, including its roots, stem, leaves and flowers."]
    - ["Do plants sleep at night?", "Plants do not sleep as we do. Some fold their leaves or petals, but their cells keep respiring all night."]
    - ["Why don't we run out of oxygen at night?", "The air holds a huge store of oxygen, and living things use only a tiny part of it in one night."]
    - ["Why is a pond's oxygen lowest at dawn?", "Pond plants and animals use oxygen all night while none is being made, so it keeps falling until the light returns."]
    - ["How do we know that plants respire?", "A plant sealed in a dark jar uses up oxygen and gives out carbon dioxide, which turns limewater milky."]
    - ["Can plants photosynthesise in moonlight?", "Moonlight is far too dim for any useful photosynthesis."]
    - ["Do plants respire in the same way as animals?", "Plant and animal cells both use sugar and oxygen to release energy, making carbon dioxide and water."]
    - ["Do bare trees respire in winter?", "A bare tree keeps respiring slowly all winter, using food stored in its trunk and roots."]
  glossary:
    respire: To respire is to release energy from food inside cells.
    carbon dioxide: Carbon dioxide is a gas in the air that is made of carbon and oxygen.
    oxygen: Oxygen is the gas in the air that most living things use to release energy from food.
    pondweed: Pondweed is a plant that grows under water.
    limewater: Limewater is a clear liquid that turns milky with carbon dioxide.
    respiration: Respiration is the set of chemical reactions by which cells release energy from food.
    photosynthesis: Photosynthesis is how plants use light to make sugar and oxygen from carbon dioxide and water.
    starch: Starch is the form in which plants store spare sugar.

- topic: What speeds up photosynthesis
  idea: More light, more carbon dioxide and more warmth can each speed up photosynthesis, but only until something else holds it back.
  problems:
    - Why does pondweed give off more bubbles when a lamp is moved closer? Brighter light speeds up photosynthesis, so more oxygen is made.
    - Why does a graph of photosynthesis against light intensity level off? Another factor, such as carbon dioxide, is limiting.
    - Why do growers add carbon dioxide to greenhouses? The plants photosynthesise faster and give a bigger crop.
  facts:
    - Photosynthesis makes oxygen, so faster bubbling from pondweed shows faster photosynthesis.
    - Brighter light speeds up photosynthesis, as long as the plant has enough carbon dioxide and warmth.
    - Extra carbon dioxide can speed up photosynthesis because carbon dioxide is one of the ingredients.
    - Photosynthesis is slow in the cold, and also slows if a plant gets too hot.
    - A limiting factor is whichever shortage is holding photosynthesis back.
  steps:
    - {question: "As you move a lamp closer to a page, does the light on the page get brighter or dimmer?", answer: "brighter", accepted: ["stronger", "more light"], wrong: ["dimmer"], smaller: "Is it brighter right beside a lamp or across the room?", why: "The light gets brighter as the lamp comes closer, so a nearer lamp gives a plant more light energy each second."}
    - {question: "Does grass grow faster in bright, warm May or in dark, cold December?", answer: "May", accepted: ["bright and warm", "spring"], wrong: ["December"], smaller: "Do lawns in Britain need more mowing in May or December?", why: "Grass grows faster in May, which suggests that light and warmth affect how quickly a plant makes food."}
    - {question: "If you are making cheese sandwiches and run out of cheese, will extra bread let you make more of them?", answer: "no", accepted: ["I need cheese"], wrong: ["yes"], smaller: "Can you make a cheese sandwich with only bread?", why: "Extra bread will not help without cheese, just as a plant is held back by whichever thing it is short of."}
  beliefs:
    - belief: Thinks that more light always means faster photosynthesis.
      said: ["more light always makes it faster", "there is no limit if you keep adding light"]
      counter: {question: "Sugar is made from carbon dioxide, so if a plant has no carbon dioxide at all, will a brighter lamp help it make more?", answer: "no", accepted: ["it will not"], wrong: ["yes"], why: "A brighter lamp cannot help a plant with no carbon dioxide, so more light only helps while everything else is in good supply."}
    - belief: Thinks that hotter is always better for a plant.
      said: ["the hotter it is the faster plants make food", "plants cannot be too hot"]
      counter: {question: "Is a spinach leaf that has been boiled working better than ever or dead?", answer: "dead", accepted: ["it is dead", "ruined"], wrong: ["working better"], why: "A boiled leaf is dead, which shows that too much heat wrecks a plant instead of speeding it up."}
    - belief: Thinks that extra oxygen speeds up photosynthesis.
      said: ["more oxygen makes photosynthesis faster", "oxygen is an ingredient for photosynthesis"]
      counter: {question: "Oxygen is something that photosynthesis makes, so is it more like a baker's flour or the finished loaf?", answer: "the finished loaf", accepted: ["loaf", "bread"], wrong: ["the flour"], why: "Oxygen is like the finished loaf, and extra loaves do not help a baker to bake faster."}
    - belief: Thinks that a level graph means photosynthesis has stopped.
      said: ["when the line goes flat it has stopped", "the plant stops making oxygen at the top of the graph", "it levels off because the plant got tired and stopped"]
      counter: {question: "Pondweed makes thirty bubbles a minute, and still makes thirty when the lamp gets brighter, so has it stopped or kept a steady speed?", answer: "a steady speed", accepted: ["steady", "same speed", "kept going"], wrong: ["it has stopped"], why: "The pondweed has kept a steady speed, so a level line means no faster, and does not mean stopped."}
    - belief: Thinks that a closer lamp only helps because it is warmer.
      said: ["it bubbles more because the lamp heats it", "its the heat from the lamp not the light", "the bubbles are the water boiling"]
      counter: {question: "Pondweed bubbles faster near a cool lamp while the thermometer stays the same, so is that due to extra heat or extra light?", answer: "extra light", accepted: ["light", "brightness"], wrong: ["extra heat"], why: "Extra light must be the cause, because the temperature did not change."}
    - belief: Thinks that carbon dioxide harms plants.
      said: ["carbon dioxide is bad for plants", "extra carbon dioxide would poison the plants", "carbon dioxide is pollution so it slows them down"]
      counter: {question: "Tomato growers pay to pipe carbon dioxide into their greenhouses, so do they expect a bigger crop or a smaller one?", answer: "a bigger crop", accepted: ["bigger", "more"], wrong: ["a smaller crop"], why: "Growers get a bigger crop, because carbon dioxide is an ingredient that plants use to make sugar."}
  transfer: {question: "On a bright but very cold morning, would a greenhouse grower gain more from extra lamps or from a heater?", answer: "a heater", accepted: ["heater", "heat", "warmth"], wrong: ["extra lamps"], why: "A heater would help more, because there is already plenty of light and the cold is what holds the plants back."}
  asked:
    - ["What is in the pondweed's bubbles?", "The bubbles from brightly lit pondweed are rich in oxygen made by photosynthesis."]
    - ["Why use pondweed?", "Pondweed lives under water, so you can see the gas that it gives off as bubbles."]
    - ["Where does pondweed get carbon dioxide?", "Pondweed uses carbon dioxide that is dissolved in the water."]
    - ["Is counting bubbles accurate?", "Bubbles from pondweed come in different sizes, so measuring the volume of gas is more accurate than counting them."]
    - ["Why must the water stay at the same temperature?", "Temperature also changes the speed of photosynthesis, so it must stay the same for a fair test of light."]
    - ["Why does more light make photosynthesis faster?", "Light supplies the energy for making sugar, so brighter light lets a leaf make more sugar each minute."]
    - ["Why does the photosynthesis graph go flat?", "The graph goes flat when something else, such as carbon dioxide or warmth, is in short supply, so extra light no longer helps."]
    - ["Why do more bubbles mean more photosynthesis?", "Photosynthesis makes oxygen along with sugar, so more oxygen bubbles show that more sugar is being made."]
    - ["Why does warmth speed up photosynthesis?", "Particles move faster when they are warmer, so the chemical reactions in a leaf happen more quickly."]
    - ["Why does too much heat slow photosynthesis?", "Too much heat damages the enzymes that help a leaf make sugar. A hot leaf may also close its holes to save water."]
    - ["Why does extra carbon dioxide help a plant?", "Carbon dioxide is an ingredient of sugar, and ordinary air has very little, so extra lets a plant make sugar faster."]
    - ["Does more water speed up photosynthesis?", "Extra water only helps a plant that was short of it. A thirsty plant closes its leaf holes, which keeps carbon dioxide out."]
    - ["Can a plant get too much light?", "Very strong light can damage leaves, especially on plants that normally live in shade."]
    - ["Why is light dimmer further from a lamp?", "Light spreads out as it travels, so less of it lands on something that is further away."]
    - ["Does the colour of light matter for photosynthesis?", "Leaves take in red and blue light best, so photosynthesis is usually slower under a green lamp."]
    - ["Why add baking soda to pondweed's water?", "Baking soda, or sodium hydrogencarbonate, gives pondweed extra carbon dioxide so that it does not run short."]
    - ["Why wait before counting pondweed bubbles?", "Pondweed takes a few minutes to settle to a new speed after the light changes."]
    - ["How can I tell which factor is limiting?", "Increase just one thing, such as light. If photosynthesis speeds up, that thing was holding it back."]
    - ["Why do plants grow well in a greenhouse?", "A greenhouse lets light in and keeps plants warm, so they can make food faster."]
    - ["Is the extra carbon dioxide in a greenhouse safe?", "Growers add only a small, measured amount of carbon dioxide, and use sensors to keep it safe for workers."]
    - ["Is the pondweed breathing out those bubbles?", "Pondweed has no lungs and does not breathe. The bubbles are rich in spare oxygen from making sugar, escaping from its stem and leaves."]
  glossary:
    photosynthesis: Photosynthesis is how plants use light to make sugar and oxygen from carbon dioxide and water.
    enzyme: An enzyme is a substance made by living things that speeds up a chemical reaction.
    pondweed: Pondweed is a plant that grows under water.
    factor: A factor is something that can affect a result, such as light or temperature.
    rate: A rate is how fast something happens.
    light intensity: Light intensity is how bright the light is.
    limiting factor: A limiting factor is the thing in short supply that stops a process from going faster.

- topic: How a leaf is suited to making food
  idea: Most leaves are broad to catch light, thin so gases move through quickly, and have tiny holes to let gases in and out.
  problems:
    - Why are most leaves broad and flat? They have a large surface for absorbing light.
    - What is the job of the stomata? They let carbon dioxide in and let oxygen and water vapour out.
    - Why does a plant grow badly when caterpillars eat most of its leaves? It can make less food.
  facts:
    - Leaves are where most plants make most of their food.
    - A broad, flat leaf has a large surface for catching light.
    - A thin leaf lets light and carbon dioxide reach the cells inside easily.
    - Tiny holes called stomata, usually on the underside of a leaf, let gases in and out.
    - Veins bring water into a leaf and carry sugar away.
    - A waxy coating helps to stop a leaf from drying out.
  steps:
    - {question: "Which catches more sunshine, a sheet of paper spread flat or the same sheet screwed into a ball?", answer: "the flat sheet", accepted: ["flat", "spread out"], wrong: ["the ball"], smaller: "Which casts the bigger shadow, the flat sheet or the ball?", why: "The flat sheet catches more sunshine, because spreading out puts more surface in the way of the light."}
    - {question: "Does light get through one thin sheet of paper or a thick book more easily?", answer: "one thin sheet", accepted: ["thin", "sheet", "paper"], wrong: ["a thick book"], smaller: "Could you see a torch glowing through one page or through a whole book?", why: "Light gets through one thin sheet more easily, so in something thin it can reach all the way inside."}
    - {question: "What would you need to make in a sealed plastic box to let air in and out?", answer: "holes", accepted: ["a hole", "openings", "vents"], wrong: ["a label"], smaller: "What does a sieve have lots of that lets things through?", why: "A sealed box needs holes to let air in and out, and so does a leaf with a waxy coat."}
  beliefs:
    - belief: Thinks that leaves are there to drink the rain.
      said: ["leaves are big so they can drink the rain", "plants get most of their water through their leaves"]
      counter: {question: "Does an indoor plant stay healthy if you water only its soil and never wet its leaves?", answer: "yes", accepted: ["it does"], wrong: ["no"], why: "The plant stays healthy with dry leaves, so it gets water through its roots and its leaves must have another job."}
    - belief: Thinks that light gets into a leaf through its holes.
      said: ["stomata are holes to let the light in", "light can only get in a leaf through holes"]
      counter: {question: "Does light need a hole to get through a clear window?", answer: "no", accepted: ["it goes straight through"], wrong: ["yes"], why: "Light needs no hole to pass through a window, and it passes through a leaf's clear skin in the same way."}
    - belief: Thinks that carbon dioxide gets in through the roots.
      said: ["plants get their carbon dioxide through the roots", "leaves do not take anything in from the air"]
      counter: {question: "A leaf sealed in a bag of air with no carbon dioxide stops making food, although the roots are untouched, so where does that gas normally get in?", answer: "the leaf", accepted: ["leaves", "stomata"], wrong: ["the roots"], why: "Carbon dioxide normally gets in at the leaf, since cutting off the leaf's supply stops it from making food."}
    - belief: Thinks that a thicker leaf would always make more food.
      said: ["thick leaves would be better because they hold more", "a leaf should be fat to make more food", "being thin is no use to a leaf"]
      counter: {question: "If you stack fifty leaves in the sun, does the bottom one get plenty of light or hardly any?", answer: "hardly any", accepted: ["none", "not much", "very little"], wrong: ["plenty"], why: "The bottom leaf gets hardly any light, so cells deep inside a very thick leaf could make little food."}
    - belief: Thinks that leaves are only for shade, shelter or looks.
      said: ["leaves are just for shade", "leaves are there to keep the plant warm", "a plant doesnt really need its leaves"]
      counter: {question: "Slugs eat every leaf that a bean plant grows all summer, so does it give a big crop or little or nothing?", answer: "little or nothing", accepted: ["little", "nothing", "it dies"], wrong: ["a big crop"], why: "A bean plant with no leaves gives little or nothing, because leaves are where it makes its food."}
    - belief: Thinks that the waxy coat is there to keep rain out.
      said: ["the wax is to stop the leaf getting wet", "the shiny layer just keeps rain out", "leaves only need wax when it rains"]
      counter: {question: "Plants in deserts, where it hardly ever rains, often have extra thick wax, so is it mainly keeping water in or keeping rain out?", answer: "keeping water in", accepted: ["water in", "in"], wrong: ["keeping rain out"], why: "The wax mainly keeps water in, which is why it is often thickest where there is least rain."}
  transfer: {question: "Which would catch more light on a shady forest floor, a wide leaf or a narrow leaf of the same length?", answer: "a wide leaf", accepted: ["wide", "broad"], wrong: ["a narrow leaf"], why: "A wide leaf catches more light, because it has a bigger surface for the light to land on."}
  asked:
    - ["Can I see stomata?", "Stomata are so small that you need a microscope to see them clearly."]
    - ["Can stomata close?", "Two guard cells around each tiny hole in a leaf change shape to open or close it."]
    - ["Why does a cactus have spines instead of flat leaves?", "A cactus's spines lose very little water and put off hungry animals, while its green stem makes the food."]
    - ["Why is the top of a leaf often darker?", "The cells near the top of a leaf are tightly packed and full of green chloroplasts."]
    - ["Where are a water lily's stomata?", "A floating water lily leaf has its stomata on top, where they touch the air."]
    - ["Why are leaves thin?", "In a thin leaf, light and carbon dioxide have only a short way to go to reach every cell."]
    - ["Why does a leaf need holes?", "A leaf's holes let in the carbon dioxide that it needs for making sugar, and let spare oxygen out."]
    - ["Why are stomata mostly on the underside of a leaf?", "The underside of a leaf is shaded and sheltered, so holes there tend to lose less water."]
    - ["Why does a leaf need to catch light?", "Light supplies the energy that a leaf uses to make sugar from carbon dioxide and water."]
    - ["What are the lines on a leaf?", "The lines are veins, which bring water in, carry sugar away and help to hold the leaf flat."]
    - ["Do leaf veins have blood in them?", "Leaf veins carry watery sap, and plants have no blood."]
    - ["Why aren't all leaves huge?", "Huge leaves lose a lot of water, can overheat and tear in the wind, so they mostly suit damp, sheltered places."]
    - ["Why do pine trees have needles?", "Pine needles are narrow, waxy leaves that lose little water, which helps in dry or frozen ground. They still make food."]
    - ["Why are some leaves shiny?", "Shiny leaves have a smooth, waxy coat that slows down water loss."]
    - ["How does light get inside a leaf?", "A leaf's top skin and wax are see-through, so light passes straight to the green cells below."]
    - ["When do stomata open and close?", "Most plants open their stomata in the light, and close them at night or when short of water."]
    - ["What happens if a leaf's holes are blocked?", "A leaf with blocked holes gets very little carbon dioxide, so it makes much less food."]
    - ["Are stomata like my nose?", "Stomata let gases in and out, a bit like nostrils, but a leaf does not suck or blow. The gases just drift through."]
    - ["Why are there air spaces inside a leaf?", "Air spaces let carbon dioxide spread quickly from a leaf's holes to the cells that make food."]
    - ["Can a plant survive losing its leaves?", "Many plants can grow new leaves using stored food, but losing them again and again can starve a plant."]
    - ["Why do leaves change colour in autumn?", "Many trees break down their green chlorophyll in autumn, which lets yellow colours show. Some also make new red colours."]
  glossary:
    stomata: Stomata are the tiny holes in a leaf that let gases in and out.
    vein: A leaf's vein is a bundle of tiny tubes that carry water and sugar.
    chloroplast: A chloroplast is a tiny green part of a plant cell, where sugar is made.
    surface area: Surface area is how much outside surface something has.
    water vapour: Water vapour is water in the form of an invisible gas.
    cuticle: A leaf's cuticle is its thin, waxy coat.
    stoma: A stoma is a tiny hole in a leaf, and two or more are called stomata.
    guard cell: A guard cell is one of a pair of cells that open and close a hole in a leaf.
    palisade cell: A palisade cell is a tall cell near the top of a leaf that is packed with chloroplasts.

- topic: What roots do
  idea: Roots hold a plant in place and take in water and minerals, helped by tiny hairs that give them a large surface.
  problems:
    - Give two functions of a plant's roots. They anchor it and absorb water and minerals.
    - Why may a seedling wilt after being moved to a new pot? Its root hairs are damaged, so it takes in less water.
    - Why do plants given fertiliser often grow better? Their roots get more minerals, such as nitrates for making proteins.
  facts:
    - Roots anchor a plant in the ground.
    - Roots take in water and dissolved minerals from the soil.
    - Root hairs give a root a much larger surface for taking in water and minerals.
    - Plants need small amounts of minerals, such as nitrate to make proteins and magnesium to make chlorophyll.
    - Fertiliser supplies minerals, but a plant's food is the sugar made in its leaves.
    - Some roots, such as carrots, store food that the leaves have made.
  steps:
    - {question: "Which part of a weed holds on when you try to pull it out of the ground?", answer: "the roots", accepted: ["roots", "root"], wrong: ["the leaves"], smaller: "Is it the roots or the leaves that grip the soil?", why: "The roots hold on when you pull a weed, which shows how firmly they grip the soil."}
    - {question: "When you water the soil around a plant, which part of the plant does the water reach first?", answer: "the roots", accepted: ["roots", "root"], wrong: ["the flowers"], smaller: "Which part of a plant is down in the soil?", why: "Water in the soil reaches the roots first, so they are in the right place to take it in."}
    - {question: "Which soaks up a spill faster, a mop with many thin strands or a mop with one thick strand?", answer: "many thin strands", accepted: ["many", "thin"], wrong: ["one thick strand"], smaller: "Which touches more of the water, many strands or one?", why: "Many thin strands soak up a spill faster, because more of their surface touches the water."}
  beliefs:
    - belief: Thinks that roots take in food from the soil.
      said: ["roots eat the soil", "fertiliser is the food that gives plants their energy"]
      counter: {question: "Could a bean plant with healthy roots and plenty of fertiliser keep growing all summer in the dark?", answer: "no", accepted: ["it needs light", "it would die"], wrong: ["yes"], why: "The bean could not keep growing in the dark, so whatever its roots take in is not food."}
    - belief: Thinks that roots only hold a plant in place.
      said: ["roots only hold the plant up", "roots have nothing to do with water"]
      counter: {question: "A drooping plant perks up after you water only its soil, so which part took the water in?", answer: "the roots", accepted: ["roots"], wrong: ["the leaves"], why: "The roots took the water in, since only the soil was wetted, so they do more than hold on."}
    - belief: Thinks that roots make the plant's food.
      said: ["the roots make the food", "carrots make their own sugar underground"]
      counter: {question: "Plants need light to make sugar, so is a buried carrot's sugar made in the root or sent down from the leaves?", answer: "from the leaves", accepted: ["leaves", "sent down"], wrong: ["made in the root"], why: "A carrot's sugar is sent down from the leaves, because there is no light underground to make it with."}
    - belief: Thinks that root hairs keep roots warm or protect them.
      said: ["root hairs keep the root warm", "the hairs are like fur for the plant", "root hairs are there to protect the root"]
      counter: {question: "Towels are covered in tiny loops of thread, so do those help a towel to soak up more water or less?", answer: "more", accepted: ["more water"], wrong: ["less"], why: "The loops soak up more water by adding surface, and root hairs help a root in the same way."}
    - belief: Thinks that more water is always better for roots.
      said: ["you cant give a plant too much water", "the more water the better it grows", "roots dont need any air"]
      counter: {question: "A pot plant stands in flooded soil for weeks, with no air round its roots, so do the roots thrive or rot?", answer: "they rot", accepted: ["rot", "die"], wrong: ["they thrive"], why: "Flooded roots rot, because the roots of most plants need air as well as water."}
    - belief: Thinks that roots take in lumps of soil.
      said: ["roots suck up the dirt", "roots swallow bits of mud", "soil goes up inside the plant"]
      counter: {question: "When you slice open a carrot that grew in mud, is the inside muddy or clean?", answer: "clean", accepted: ["not muddy", "no mud"], wrong: ["muddy"], why: "The inside is clean, because roots take in water and dissolved minerals and leave the soil outside."}
  transfer: {question: "Where the only water is far underground, would a tree do better with deep roots or shallow roots?", answer: "deep roots", accepted: ["deep", "long"], wrong: ["shallow roots"], why: "Deep roots would do better, because roots can only take in water from soil that they reach."}
  asked:
    - ["Are root hairs real hairs?", "Each root hair is a long, thin part of a single cell, and is quite different from your hair."]
    - ["Why is fertiliser called plant food?", "Plant food is just an everyday name for minerals, which help growth but supply no energy."]
    - ["Can plants grow without soil?", "Many plants grow well without soil if they have light, air, support and water with minerals in it."]
    - ["Why can too much water kill a plant?", "Roots need oxygen, and soaking wet soil has too little air in it."]
    - ["What happens if a plant is short of minerals?", "A plant that is short of minerals often grows slowly and has yellow leaves."]
    - ["How does water get into a root?", "Water soaks in through the thin outer layer of a root's cells, especially the root hairs."]
    - ["Why do roots have tiny hairs?", "Root hairs give a root much more surface touching the soil, so it takes in water and minerals faster."]
    - ["Where does the water go after the roots?", "Water travels from the roots up thin tubes in the stem to the leaves and flowers."]
    - ["What are the minerals in soil?", "Soil minerals are simple substances, such as nitrate and magnesium, that dissolve in water. They come from rocks and rotted remains."]
    - ["Why does a plant need to be anchored?", "Being anchored stops a plant from being blown over or washed away, and keeps its leaves up in the light."]
    - ["Why do roots branch and spread out?", "Spreading roots reach water and minerals in more soil, and grip the ground better."]
    - ["Why does a plant wilt after being moved?", "Moving a plant tears off many delicate root hairs, so it takes in less water until new ones grow."]
    - ["What happens if you cut off a plant's roots?", "A plant without roots usually wilts and dies, though some can grow new roots if they are kept damp."]
    - ["How do cut flowers live without roots?", "Cut flowers take in water through the open tubes in their stems, but usually last only a week or two."]
    - ["Why aren't roots green?", "Most roots grow in the dark, where they make no green chlorophyll and would have no use for it."]
    - ["How do roots get food?", "Sugar made in the leaves travels down to the roots through tubes called phloem."]
    - ["How do roots find water?", "Roots grow downwards and towards damper soil, and they branch more where there is water."]
    - ["How deep do tree roots go?", "Most of a tree's roots are in the top metre of soil and spread out widely, though some go much deeper."]
    - ["Which roots do we eat?", "Carrots, parsnips, beetroot and radishes are swollen roots, full of food that the plant stored."]
    - ["Is a potato a root?", "A potato is a swollen underground stem, and its eyes are buds."]
    - ["Do roots help the soil?", "Roots hold soil together, so that rain and wind carry less of it away."]
  glossary:
    absorb: To absorb something is to take it in or soak it up.
    nitrate: Nitrate is a mineral that plants need for making proteins.
    protein: A protein is a substance that living things use for growth and repair.
    wilt: To wilt is to go floppy from lack of water.
    seedling: A seedling is a very young plant that has grown from a seed.
    chlorophyll: Chlorophyll is the green substance in plants that absorbs light.
    root hair: A root hair is a tiny, thin outgrowth from a cell on the surface of a root.
    mineral: A mineral is a simple substance from the soil that a plant needs in small amounts.
    fertiliser: Fertiliser is a material added to soil to supply minerals for plants.
    anchor: To anchor something is to hold it firmly in place.

- topic: How water moves through a plant
  idea: Water evaporates from a plant's leaves, and this pulls more water up from the roots through thin tubes in the stem.
  problems:
    - Why does a white flower standing in blue water turn blue? The water travels up xylem tubes in the stem to the petals.
    - Why do drops form inside a bag tied over a leafy branch? The leaves give off water vapour by transpiration.
    - In which weather does a plant lose water fastest? Hot, dry and windy weather.
  facts:
    - Water travels from a plant's roots to its leaves through narrow tubes called xylem.
    - Water evaporates inside leaves and escapes through tiny holes, which is called transpiration.
    - Water leaving the leaves pulls more water up the stem.
    - Plants usually lose water faster in warm, dry, sunny or windy weather.
    - A plant wilts when it loses water faster than its roots can replace the water.
    - Sugar travels through a plant in different tubes, called phloem.
  steps:
    - {question: "A white flower standing in blue water gets blue petals, so which part did the water travel through to reach them?", answer: "the stem", accepted: ["stem", "stalk"], wrong: ["the air"], smaller: "Which part of a cut flower dips into the vase?", why: "The blue water travelled through the stem, so there must be a path for water inside it."}
    - {question: "A dry, clear bag tied over a leafy branch gets wet inside, so what did that water come out of?", answer: "the leaves", accepted: ["leaves", "the plant", "the branch"], wrong: ["the bag", "the rain"], smaller: "What is inside the bag that could give off water?", why: "The water in the bag came out of the leaves, which shows that leaves give off water that you cannot see."}
    - {question: "When you sip from the top of a straw, which way does the rest of the drink in the straw move?", answer: "up", accepted: ["upwards"], wrong: ["down"], smaller: "Does the drink go up towards your mouth or down into the glass?", why: "The drink moves up when you sip, so taking liquid from the top of a tube can draw more up behind it."}
  beliefs:
    - belief: Thinks that a plant keeps all the water that it takes in.
      said: ["plants use up all the water they take in", "water never comes out of a plant"]
      counter: {question: "A big tree can take in a bathful of water every summer day without getting that much heavier, so does most of the water stay or leave?", answer: "it leaves", accepted: ["leave", "goes out", "evaporates"], wrong: ["it stays"], why: "Most of the water leaves the tree, or the tree would get a bathful heavier every day."}
    - belief: Thinks that a pump in the roots is needed to lift water.
      said: ["plants have a pump like a heart", "water can only go up if the roots push it"]
      counter: {question: "A cut celery stalk has no roots and nothing beating inside, so can coloured water still rise up it?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "Coloured water still rises up cut celery, so water can climb a stem without roots or a pump."}
    - belief: Thinks that plants take in most of their water through their leaves.
      said: ["water goes in at the leaves and down the stem", "plants drink mainly with their leaves"]
      counter: {question: "A drooping plant perks up when only its soil is watered, so did the water travel up the stem or down it?", answer: "up", accepted: ["upwards"], wrong: ["down"], why: "The water travelled up the stem, because it started in the soil and reached the drooping leaves."}
    - belief: Thinks that water soaks up the outside or the whole of a stem.
      said: ["the water climbs up the outside of the stem", "the whole stem soaks it up like a sponge", "there are no tubes in a stem"]
      counter: {question: "Celery that stood in red water shows separate red dots when sliced, so did the water rise everywhere or through tubes?", answer: "through tubes", accepted: ["tubes", "the dots", "xylem"], wrong: ["everywhere"], why: "The water rose through tubes, and each red dot is a bundle of them cut across."}
    - belief: Thinks that drops in a bag over leaves come from outside.
      said: ["the drops are rain that got in", "the water came through the bag", "the bag makes the drops by itself"]
      counter: {question: "Two sealed bags hang side by side, one empty and one round leaves, and only the leafy one gets wet, so where did the water come from?", answer: "the leaves", accepted: ["leaves", "the plant"], wrong: ["the bag", "the rain"], why: "The water came from the leaves, because the empty bag had the same weather and stayed dry."}
    - belief: Thinks that plants lose most water in wet or cold weather.
      said: ["plants lose more water when its rainy", "wind makes no difference to a plant", "they lose most on cold damp days"]
      counter: {question: "Does washing dry faster on a warm, windy day or on a cold, damp, still day?", answer: "a warm, windy day", accepted: ["warm", "windy", "the first"], wrong: ["a cold, damp day"], why: "Washing dries faster when it is warm and windy, and water evaporates from leaves faster then too."}
  transfer: {question: "Two stems stand in matching tubes of water, one leafy and one bare, so which tube's water goes down faster?", answer: "the leafy one", accepted: ["leafy", "with leaves"], wrong: ["the bare one", "the same"], why: "The leafy stem's water goes down faster, because water escaping from its leaves pulls more up from the tube."}
  asked:
    - ["How does water reach the top of a tall tree?", "Water molecules cling to each other, so water leaving the leaves pulls an unbroken thread of water up behind it."]
    - ["Why do plants go floppy without water?", "Water keeps plant cells firm, a bit like air in a tyre, so they go soft when it runs short."]
    - ["Why don't leaves just keep their holes shut?", "A leaf has to open its holes to let in the carbon dioxide that it needs for making food."]
    - ["How much of the water does a plant keep?", "Most plants keep only a few drops out of every hundred that their roots take in."]
    - ["What else does the stem do?", "A stem holds leaves and flowers up, and carries sugar to the parts that need it."]
    - ["How can water go up a plant against gravity?", "Water evaporating from the leaves pulls on the water below it, and that pull is strong enough to lift it."]
    - ["Why does a white flower turn blue in blue water?", "The dye travels up the stem with the water. The water evaporates from the petals and leaves the dye behind."]
    - ["Why can't I see water coming out of leaves?", "Water leaves a leaf as water vapour, which is an invisible gas."]
    - ["Why do drops form in a bag over leaves?", "Water vapour from the leaves is trapped in the bag, and turns back into liquid on the cooler plastic."]
    - ["What does a plant need water for?", "A plant needs water to make sugar, to keep its cells firm and to carry minerals and food around."]
    - ["Why does wind make a plant lose water faster?", "Wind blows damp air away from the leaves and brings drier air, so more water evaporates."]
    - ["Why do plants lose more water on hot days?", "Water evaporates faster when it is warm, so more escapes from the leaves."]
    - ["Is transpiration like sweating?", "Transpiration cools a leaf as sweat cools you, but it mainly happens because the leaf's holes are open to let carbon dioxide in."]
    - ["Can I see the tubes in a stem?", "You can see bundles of the tubes as coloured dots on the end of celery that has stood in food colouring."]
    - ["Are xylem tubes like my blood vessels?", "Xylem tubes carry liquid as blood vessels do, but they are made of dead, hollow cells and have no heart pumping into them."]
    - ["Where does the water go after it leaves the plant?", "Water from leaves mixes into the air, and may later form clouds and fall as rain."]
    - ["Can a wilted plant recover?", "A wilted plant often firms up within hours of being watered, as long as it has not been dry for too long."]
    - ["Do plants lose water at night?", "Most plants lose much less water at night, because the holes in their leaves are nearly closed."]
    - ["Why put oil on the water in a plant experiment?", "A layer of oil stops the water evaporating from the tube, so any that goes must have gone into the plant."]
    - ["What happens if you split a flower's stem between two colours?", "Different petals take on different colours, because separate tubes run from each side of the stem up to the flower."]
    - ["Is sap the same as water?", "Sap is water with other things dissolved in it, such as minerals or sugar."]
  glossary:
    evaporate: To evaporate is to turn from a liquid into a gas.
    water vapour: Water vapour is water in the form of an invisible gas.
    molecule: A molecule is a tiny particle made of atoms joined together.
    sap: Sap is the watery liquid that moves through a plant's tubes.
    xylem: Xylem is the set of tubes that carry water and minerals up a plant.
    phloem: Phloem is the set of tubes that carry sugar around a plant.
    transpiration: Transpiration is the loss of water vapour from a plant's leaves.
    wilt: To wilt is to go floppy from lack of water.

- topic: How flowers are pollinated
  idea: Pollen must get from an anther to a stigma, so flowers either attract animals to carry it or let it blow on the wind.
  problems:
    - Why do many flowers have bright petals and nectar? They attract insects, which carry pollen.
    - What is the transfer of pollen from an anther to a stigma called? Pollination.
    - A flower is small and green with dangling anthers and feathery stigmas. How is it pollinated? By the wind.
  facts:
    - Pollination is the moving of pollen from an anther to a stigma of the same kind of plant.
    - Anthers are the male parts of a flower that make pollen, and the stigma is the female part that catches pollen.
    - Bright petals, scent and sweet nectar attract insects, which carry pollen from flower to flower by accident.
    - Wind-pollinated flowers are usually small and dull, with lots of light pollen and feathery stigmas.
    - Most flowers must be pollinated before they can make seeds.
  steps:
    - {question: "Which is easier for a bee to spot among green leaves, a bright yellow flower or a small green one?", answer: "the yellow one", accepted: ["yellow", "bright"], wrong: ["the green one"], smaller: "Which colour stands out on a lawn, yellow or green?", why: "A bright yellow flower is easier to spot, so colour helps a flower to get visitors."}
    - {question: "When a furry bee pushes past the yellow dust in a flower, where does some of the dust end up?", answer: "on the bee", accepted: ["its fur", "its body", "sticks to it"], wrong: ["it disappears"], smaller: "If you brush against chalk dust, does it end up on you or vanish?", why: "Some of the yellow dust sticks to the bee, so the bee carries it off without meaning to."}
    - {question: "Where does a dusty bee usually fly when it has emptied one flower and wants more to drink?", answer: "another flower", accepted: ["next flower", "more flowers"], wrong: ["a pond"], smaller: "Would a bee find more sweet liquid in another flower or on a stone?", why: "The bee flies to another flower, so any dust on its body goes there too."}
  beliefs:
    - belief: Thinks that bees pollinate flowers on purpose.
      said: ["bees visit flowers to help the plant", "bees know they have to deliver the pollen"]
      counter: {question: "Bees also visit spilt jam, where there is no plant to help, so what are they looking for?", answer: "food", accepted: ["sugar", "something sweet"], wrong: ["a plant to help"], why: "Bees at spilt jam are looking for food, and that is why they visit flowers too."}
    - belief: Thinks that pollen grains are seeds.
      said: ["pollen is tiny seeds", "bees carry seeds from flower to flower"]
      counter: {question: "To grow a sunflower, would you plant the yellow dust from a flower or the striped things that form later?", answer: "the striped things", accepted: ["seeds", "striped"], wrong: ["the yellow dust"], why: "You would plant the striped things, which are the seeds, because pollen only helps seeds to form."}
    - belief: Thinks that insects pollinate every flower.
      said: ["all flowers need insects to pollinate them", "only bees can move pollen"]
      counter: {question: "People with hay fever sneeze at grass pollen far from any grass or insect, so what carried the pollen to them?", answer: "the wind", accepted: ["wind", "air"], wrong: ["bees"], why: "The wind carried the grass pollen, so some plants manage without insects."}
    - belief: Thinks that flowers are colourful to please people.
      said: ["flowers are bright so people like them", "petals are just for looking pretty", "flowers smell nice for us"]
      counter: {question: "Bright, scented flowers grow wild where no people go, so which visitors could their colours attract there?", answer: "insects", accepted: ["bees", "butterflies", "birds", "animals"], wrong: ["people", "nobody"], why: "Wild flowers attract insects and other animals, so their colours are useful with no people about."}
    - belief: Thinks that pollination means making honey or collecting nectar.
      said: ["pollination is when bees make honey", "pollinating is drinking the nectar", "bees carry nectar to the next flower to pollinate it"]
      counter: {question: "The wind pollinates grass without any bees or nectar, so is pollination about moving pollen or making honey?", answer: "moving pollen", accepted: ["pollen"], wrong: ["making honey"], why: "Pollination is about moving pollen, since the wind does it without making any honey."}
    - belief: Thinks that any pollen works on any flower.
      said: ["any pollen works on any flower", "pollen from a daisy can make apple seeds", "it doesnt matter what flower the pollen came from"]
      counter: {question: "Bees visit dandelions and apple blossom in the same orchard, so do the pips grow into apple trees or into half-dandelions?", answer: "apple trees", accepted: ["apples", "apple"], wrong: ["half-dandelions"], why: "The pips grow into apple trees, because apple flowers need apple pollen and cannot use a dandelion's."}
  transfer: {question: "Grass flowers have no bright petals, no scent and no nectar, so what probably carries their pollen?", answer: "the wind", accepted: ["wind", "air"], wrong: ["bees"], why: "The wind probably carries grass pollen, because the flowers have nothing to attract insects."}
  asked:
    - ["Is nectar the same as pollen?", "Nectar is a sugary liquid that attracts animals, while pollen is a dust that carries a plant's male sex cells."]
    - ["Can a flower pollinate itself?", "Some flowers can use their own pollen, but many need pollen from another plant of the same kind."]
    - ["Are bees the only pollinators?", "Flies, butterflies, moths, beetles, birds and bats carry pollen too."]
    - ["Why does grass give people hay fever?", "Grass releases huge amounts of light pollen into the air, and some people are allergic to it."]
    - ["What would happen with fewer bees?", "With fewer bees, crops such as apples would be pollinated less and would give less fruit."]
    - ["Why does a flower need pollen?", "Pollen carries male sex cells, and in most plants one must join an egg cell before a seed can form."]
    - ["Why do bees visit flowers?", "Bees visit flowers to collect nectar and pollen, which are food for them and their young."]
    - ["Why do flowers make nectar?", "Nectar attracts animals, which then carry the flower's pollen to other flowers."]
    - ["How does pollen stick to a bee?", "Pollen from insect-pollinated flowers is often sticky or spiky, so it catches in a bee's hairs."]
    - ["How does pollen get off a bee and onto a flower?", "Some pollen rubs off when the bee brushes against the flower's sticky stigma."]
    - ["What happens after pollen lands on a stigma?", "The pollen grain grows a thin tube down to an ovule, so that a male cell can join the egg cell."]
    - ["Why are wind-pollinated flowers small and dull?", "The wind cannot see or smell, so bright petals and scent would be wasted on it."]
    - ["Why do wind-pollinated plants make so much pollen?", "Most pollen blown on the wind lands in the wrong place, so huge amounts are needed for a little to arrive."]
    - ["Why are some stigmas feathery?", "A feathery stigma has a large surface, which catches pollen from the air like a net."]
    - ["Why do some anthers dangle outside the flower?", "Dangling anthers are shaken by the wind, which blows their pollen away."]
    - ["Are flowers male or female?", "Most flowers have both male and female parts, though some plants, such as holly, have separate male and female flowers."]
    - ["What are the parts of a flower?", "A flower usually has sepals that protect the bud, petals, male stamens that make pollen, and female carpels where seeds form."]
    - ["Why is pollen from another plant better?", "Pollen from another plant of the same kind mixes genes from two parents, which gives more varied and often healthier seedlings."]
    - ["Does grass really have flowers?", "Grass has tiny flowers, often green, which grow in tufts or spikes when it is left unmown."]
    - ["Is honey made from pollen?", "Honey is made from nectar, and has only tiny amounts of pollen in it."]
    - ["Can people pollinate flowers?", "People can pollinate flowers by moving pollen from an anther to a stigma with a small paintbrush."]
  glossary:
    pollination: Pollination is the moving of pollen from an anther to a stigma.
    stamen: A stamen is the male part of a flower, made of an anther on a thin stalk called a filament.
    carpel: A carpel is the female part of a flower, made of a stigma, a style and an ovary.
    sepal: A sepal is one of the leafy parts that protect a flower in bud.
    ovule: An ovule is the small part of a flower that holds an egg cell and can become a seed.
    pollinator: A pollinator is an animal that carries pollen between flowers.
    pollen: Pollen is the fine dust that carries a plant's male sex cells.
    anther: An anther is the part of a flower that makes pollen, at the tip of a stamen.
    stigma: A stigma is the part of a flower that catches pollen.
    nectar: Nectar is a sugary liquid made by flowers.

- topic: How a flower turns into seeds and fruit
  idea: When a male cell from pollen joins an egg cell in a flower, the ovule becomes a seed and the ovary becomes a fruit.
  problems:
    - What does an ovule become after fertilisation? A seed.
    - Why will a cherry tree have no cherries if frost kills its blossom? Fruits develop from the ovaries of flowers.
    - "Put in order: seed dispersal, fertilisation, pollination, seed formation. Pollination, fertilisation, seed formation, seed dispersal."
  facts:
    - The job of a flower is to make seeds, so that the plant can reproduce.
    - A pollen grain on a stigma grows a thin tube down to an ovule inside the ovary.
    - Fertilisation is the joining of a male sex cell from pollen with the egg cell in an ovule.
    - A fertilised ovule grows into a seed, and the ovary around it grows into a fruit.
    - Pollination only delivers pollen to the stigma, and happens before fertilisation.
  steps:
    - {question: "Which appears first on an apple tree each year, the blossom or the apples?", answer: "the blossom", accepted: ["blossom", "flowers"], wrong: ["the apples"], smaller: "Which do you see in spring, blossom or ripe apples?", why: "The blossom comes first, and the apples later grow in the very same places."}
    - {question: "What do you find in the core when an apple is cut open?", answer: "seeds", accepted: ["pips"], wrong: ["petals"], smaller: "What are the little brown things in the middle of an apple?", why: "An apple's core holds seeds, so whatever grows into a fruit is also where seeds are made."}
    - {question: "A yellow dandelion flower later turns into a white, fluffy ball, so what hangs from each bit of fluff, a seed or a leaf?", answer: "a seed", accepted: ["seed", "seeds"], wrong: ["a leaf"], smaller: "Which could grow into a new dandelion where it lands, a seed or a leaf?", why: "A seed hangs from each bit of dandelion fluff, so seeds form just where the flower was."}
  beliefs:
    - belief: Thinks that flowers have nothing to do with fruit or seeds.
      said: ["flowers are just there to look pretty", "fruit has nothing to do with flowers"]
      counter: {question: "If every flower is picked off a strawberry plant, how many strawberries will it grow?", answer: "none", accepted: ["zero", "0"], wrong: ["lots", "the same"], why: "With no flowers there will be no strawberries, because every strawberry grows from a flower."}
    - belief: Thinks that a seed exists as soon as pollen lands.
      said: ["pollination and fertilisation are the same", "the seed is made the moment pollen lands"]
      counter: {question: "Pollen lands on top of a tall stalk in a flower, but the egg cells are hidden at the bottom, so has it reached them yet?", answer: "no", accepted: ["not yet"], wrong: ["yes"], why: "The pollen has not reached the egg cells yet, so something more must happen before a seed can form."}
    - belief: Thinks that petals turn into the fruit.
      said: ["the petals turn into the fruit", "seeds are made from the petals"]
      counter: {question: "Cherry petals fall to the ground weeks before the cherries swell, so do cherries grow from the petals or from a part left on the tree?", answer: "a part left", accepted: ["left on the tree", "the ovary", "another part"], wrong: ["the petals"], why: "Cherries grow from a part left on the tree, since the petals have already fallen."}
    - belief: Thinks that a fruit must be sweet and good to eat.
      said: ["its only a fruit if its sweet", "a cucumber cant be a fruit", "fruits are just the ones we eat for pudding"]
      counter: {question: "A cucumber grows from a flower and holds seeds, so is it more like an apple or like a carrot root?", answer: "an apple", accepted: ["apple", "a fruit"], wrong: ["a carrot root"], why: "A cucumber is like an apple, because a fruit is the part that grows from a flower and holds seeds, sweet or not."}
    - belief: Thinks that the ovary becomes the seed.
      said: ["the ovary turns into the seed", "the ovule becomes the fruit", "ovule and ovary are the same thing"]
      counter: {question: "A pea flower has one ovary with several ovules inside, and makes one pod with several peas, so what did each ovule become?", answer: "a pea", accepted: ["pea", "a seed", "peas"], wrong: ["the pod"], why: "Each ovule became a pea, which is a seed, and the ovary around them became the pod."}
    - belief: Thinks that the flesh of a fruit is food for its seeds.
      said: ["the fruit is food for the seed", "seeds eat the fruit to grow", "a seed cant grow without its fruit"]
      counter: {question: "Tomato seeds come in a packet with no tomato around them, so can they still sprout?", answer: "yes", accepted: ["they can"], wrong: ["no"], why: "The seeds sprout without their fruit, because each seed carries its own store of food."}
  transfer: {question: "A pea pod is full of seeds, so did it grow from a root, a leaf or a flower?", answer: "a flower", accepted: ["flower"], wrong: ["a leaf", "a root"], why: "A pea pod grew from a flower, because the pod is the flower's ovary and the peas are its seeds."}
  asked:
    - ["Is a tomato a fruit?", "A tomato is a fruit to a scientist, because it grows from a flower's ovary and holds seeds."]
    - ["Why do the petals fall off?", "Once a flower has been pollinated, its petals are no longer needed to attract insects."]
    - ["Why do some fruits have lots of seeds?", "An ovary with many ovules can make many seeds, one from each ovule that is fertilised."]
    - ["How can there be seedless fruit?", "Some plants, such as farmed bananas, grow fruit without seeds, and growers raise new ones from shoots or cuttings."]
    - ["Do all plants have flowers?", "Conifers make their seeds in cones, and ferns and mosses make spores instead of seeds."]
    - ["What is the difference between pollination and fertilisation?", "Pollination is pollen landing on a stigma. Fertilisation comes later, when a male cell from the pollen joins an egg cell."]
    - ["What is the difference between an ovule and an ovary?", "An ovule is the tiny part that becomes a seed. The ovary is the case around the ovules, and becomes the fruit."]
    - ["How does pollen reach the ovule?", "The pollen grain stays on the stigma and grows a very thin tube, which carries its male cells down to the ovule."]
    - ["Why do plants make fruit?", "A fruit protects the seeds while they grow, and often helps to spread them."]
    - ["Do plants really have eggs?", "Flowering plants have tiny egg cells, one in each ovule. They have no shell and are too small to see."]
    - ["What happens if a flower is not pollinated?", "A flower that is not pollinated usually withers and drops off without making seeds or fruit."]
    - ["Why does frost on blossom mean no fruit?", "Frost can kill the ovary in the middle of each flower, and that is the part that would have become the fruit."]
    - ["Does every flower turn into a fruit?", "Many flowers never become fruit, because they are not pollinated, get damaged or have only male parts."]
    - ["What is inside a seed?", "A seed holds a tiny young plant and a store of food, inside a protective coat."]
    - ["Where does a fruit's sugar come from?", "A fruit's sugar is mostly made in the leaves and carried to it through tubes in the stem."]
    - ["How long does a flower take to become a fruit?", "A strawberry takes about a month to grow from its flower, and an apple takes about four or five months."]
    - ["What is the dry bit at the bottom of an apple?", "The dry bit opposite an apple's stalk is what is left of its flower."]
    - ["Are nuts and pods fruits?", "Pea pods, acorns and hazelnuts are all fruits to a scientist, because they grow from a flower's ovary and hold seeds."]
    - ["Why does a strawberry have seeds on the outside?", "Each speck on a strawberry is really a tiny dry fruit with a seed inside. The red part is the swollen base of the flower."]
    - ["Is fertilisation the same as fertiliser?", "Fertilisation is the joining of a male cell and an egg cell. Fertiliser is something different, which adds minerals to soil."]
    - ["What is a plum's stone?", "A plum's stone is a hard inner layer of the fruit, with the seed inside it."]
  glossary:
    blossom: Blossom is the flowers on a tree or bush.
    stigma: A stigma is the part of a flower that catches pollen.
    style: A flower's style is the stalk between the stigma and the ovary.
    pollen: Pollen is the fine dust that carries a plant's male sex cells.
    egg cell: An egg cell is a female sex cell.
    dispersal: Dispersal is the spreading of seeds away from the parent plant.
    ovule: An ovule is the small part of a flower that holds an egg cell and can become a seed.
    ovary: A flower's ovary is the part that holds the ovules and becomes the fruit.
    fertilisation: Fertilisation is the joining of a male sex cell with a female sex cell.
    pollination: Pollination is the moving of pollen from an anther to a stigma.

- topic: Why and how seeds are spread
  idea: Seeds carried away from the parent plant face less competition for light, water and space, and their form suits the way that they travel.
  problems:
    - Why is it useful for seeds to be dispersed far from the parent plant? The seedlings compete less for light, water and minerals.
    - A fruit is covered in tiny hooks. How are its seeds spread? On the fur of animals.
    - How does its wing help a sycamore seed? It falls slowly, so the wind carries it further.
  facts:
    - Seedlings growing close to their parent have to compete with it for light, water and minerals.
    - Seeds with wings or fluff fall slowly, so the wind can carry them a long way.
    - Juicy fruits attract animals, which drop the seeds elsewhere or pass them in their droppings.
    - Hooked fruits cling to fur and are carried to new places.
    - Some seeds float away on water, and some are flung out by bursting pods.
    - Seed dispersal moves seeds, while pollination moves pollen.
  steps:
    - {question: "Is it bright or shady on the ground right under a big, leafy tree?", answer: "shady", accepted: ["dark", "shade"], wrong: ["bright"], smaller: "On a hot day, do people sit under a tree for shade or for sunshine?", why: "It is shady under a big tree, so a seedling there would get little light for making food."}
    - {question: "If fifty seedlings share one small pot, does each get more water or less than one seedling alone would?", answer: "less", accepted: ["less water"], wrong: ["more"], smaller: "If fifty people share one jug, does each get more or less than one person alone?", why: "Each crowded seedling gets less water, because the same supply has to be shared among them all."}
    - {question: "Which will a breeze carry further, a bit of fluff or a pebble?", answer: "the fluff", accepted: ["fluff"], wrong: ["the pebble"], smaller: "Which stays in the air longer when you let go, fluff or a pebble?", why: "A breeze carries fluff further, because something light and spread out falls slowly."}
  beliefs:
    - belief: Thinks that seeds do best right beside their parent.
      said: ["seeds grow best next to the parent plant", "the big tree looks after its babies so they should stay under it"]
      counter: {question: "Would a seedling get more light under its parent's thick branches or out in the open?", answer: "in the open", accepted: ["open", "away"], wrong: ["under the branches"], why: "A seedling gets more light in the open, so its parent's branches hold it back instead of helping it."}
    - belief: Thinks that being eaten always destroys a seed.
      said: ["seeds always die if an animal eats the fruit", "it is always bad for a plant when its berries are eaten"]
      counter: {question: "Bramble seedlings often sprout from bird droppings, so did those seeds survive being swallowed?", answer: "yes", accepted: ["they did"], wrong: ["no"], why: "The bramble seeds survived being swallowed, so being eaten can be a way for seeds to travel."}
    - belief: Thinks that seed dispersal and pollination are the same.
      said: ["seed dispersal is the same as pollination", "bees spread the seeds when they visit flowers"]
      counter: {question: "Bees visit apple blossom in spring and the pips form later, so are the bees carrying pollen or pips?", answer: "pollen", accepted: ["the pollen"], wrong: ["pips"], why: "The bees carry pollen, because the pips do not exist yet, so spreading seeds is a separate, later step."}
    - belief: Thinks that all seeds are spread by the wind.
      said: ["all seeds blow away in the wind", "the wind carries every kind of seed", "seeds can only travel by air"]
      counter: {question: "A cherry stone is heavy and has no wing or fluff, so is a breeze or a hungry bird more likely to take it far away?", answer: "a hungry bird", accepted: ["bird", "a bird", "an animal"], wrong: ["a breeze"], why: "A bird is more likely to move a cherry stone, so heavy seeds need something other than a breeze."}
    - belief: Thinks that seeds fly or move by their own effort.
      said: ["sycamore seeds flap their wings", "seeds fly to where they want to grow", "the seed looks for a good spot"]
      counter: {question: "You drop a winged sycamore seed indoors, with no breeze, so does it fly off to some soil or spin down nearby?", answer: "spin down nearby", accepted: ["spin down", "nearby", "it falls"], wrong: ["fly off to some soil"], why: "The seed spins down nearby, because its wing only slows the fall and the wind has to do the carrying."}
    - belief: Thinks that hooks on a fruit are only for defence.
      said: ["the hooks are to stop it being eaten", "the hooks are there to hurt animals", "hooks hold the seed on to the plant"]
      counter: {question: "A dog brushes past hooked burrs and then runs home, so do the burrs stay on the plant or travel with the dog?", answer: "travel with the dog", accepted: ["the dog", "travel", "on its fur"], wrong: ["stay on the plant"], why: "The burrs travel with the dog, so their hooks get the seeds carried to a new place."}
  transfer: {question: "A coconut is too heavy to blow away but it floats, so what could carry it to another island?", answer: "the sea", accepted: ["water", "waves", "ocean"], wrong: ["the wind"], why: "The sea could carry a coconut, because its thick husk traps air and keeps it afloat."}
  asked:
    - ["Why do plants make so many seeds?", "Most seeds are eaten or land in bad places, so making many gives a few the chance to grow."]
    - ["Why are unripe fruits green and sour?", "Animals tend to leave green, sour fruit alone, which gives the seeds time to finish growing."]
    - ["How do heavy acorns get spread?", "Jays and squirrels bury acorns to eat later, and some that they leave grow into oaks."]
    - ["Do plants choose where their seeds go?", "Plants cannot choose, so where each seed lands is mostly down to chance."]
    - ["Would a pip grow in my tummy?", "A swallowed pip cannot grow in your tummy, and simply passes out in your poo."]
    - ["Why can't seeds just grow under their parent?", "Some seeds do sprout there, but the parent shades them and takes much of the water, so few grow well."]
    - ["What do seedlings compete for?", "Seedlings compete for light, water, minerals and space."]
    - ["How does a wing help a seed?", "A wing makes a seed fall slowly, often spinning, so the wind has longer to carry it sideways."]
    - ["Why do dandelion seeds have fluff?", "The fluff works like a parachute, keeping a dandelion seed in the air while the wind carries it."]
    - ["How do seeds survive inside an animal?", "Many seeds have a tough coat that an animal's gut cannot break down, so they come out whole in its droppings."]
    - ["Why are many fruits sweet and brightly coloured?", "Sweet, bright fruits attract animals, which eat them and drop the seeds somewhere else."]
    - ["How do hooked seeds get off an animal?", "Hooked seeds drop off when the animal scratches, cleans itself or brushes against something."]
    - ["Do animals spread seeds on purpose?", "Animals spread seeds by accident, as they feed, store food or walk past plants."]
    - ["How does a seed pod explode?", "A pod gets tighter as it dries, until it suddenly splits and twists, flicking the seeds out."]
    - ["How can a heavy coconut float?", "A coconut has a thick, stringy husk full of trapped air, so it is light for its size."]
    - ["How far can a seed travel?", "Most seeds land within a few metres of their parent, but some travel many kilometres by wind, bird or sea."]
    - ["How can I tell how a seed is spread?", "Look at its shape. Wings or fluff suggest wind, hooks or juicy flesh suggest animals, and a floating case suggests water."]
    - ["What happens if a seed lands in a bad place?", "A seed in a bad place may wait, rot or be eaten, or it may sprout and then die."]
    - ["How does a seed get into the ground with nobody to plant it?", "Seeds fall into cracks or get covered by rain-washed soil, leaves or animals. Many can sprout on the surface."]
    - ["Do people spread seeds?", "People spread seeds by sowing them, and by accident on shoes, clothes and tyres."]
    - ["Can I eat berries that birds eat?", "Some berries that birds eat are poisonous to people, so never eat wild berries unless an adult who knows them says they are safe."]
  glossary:
    burr: A burr is a seed case covered in tiny hooks.
    droppings: Droppings are an animal's poo.
    pollination: Pollination is the moving of pollen from an anther to a stigma.
    husk: A husk is the dry outer covering of some fruits and seeds.
    sycamore: A sycamore is a tree whose winged seeds spin as they fall.
    dispersal: Dispersal is the spreading of seeds away from the parent plant.
    competition: Competition happens when living things need the same thing and there is not enough for all.
    seedling: A seedling is a very young plant that has grown from a seed.

- topic: What seeds need to germinate
  idea: Seeds need water, oxygen and a suitable temperature to start growing, and most can sprout without light because they carry their own food.
  problems:
    - Which three conditions do seeds need for germination? Water, oxygen and warmth.
    - Cress seeds are put on damp cotton wool in a fridge and in a warm, dark cupboard. Which sprout first? Those in the cupboard.
    - Where does a seedling get its energy before it has leaves? From the food stored in the seed.
  facts:
    - A seed holds a tiny living plant and a store of food inside a protective coat.
    - Seeds need water, oxygen and a suitable temperature to germinate.
    - A germinating seed uses oxygen to release energy from its stored food.
    - Most seeds that we sow can germinate without light or soil.
    - A seedling needs light once the food stored in its seed runs out.
  steps:
    - {question: "Seeds do not sprout in a dry packet, so what does a gardener pour on them after planting?", answer: "water", accepted: ["some water"], wrong: ["sand", "oil"], smaller: "What comes out of a watering can?", why: "A gardener pours on water, and dry seeds never sprout, so water is one thing that a seed needs."}
    - {question: "Do most garden seeds sprout in freezing winter or when the weather turns warm?", answer: "when it turns warm", accepted: ["warm", "spring"], wrong: ["in winter"], smaller: "Do you see more new shoots in warm spring or icy winter?", why: "Most garden seeds sprout when it turns warm, which shows that temperature matters to a seed."}
    - {question: "Is it light or dark where a buried bean starts to grow?", answer: "dark", accepted: ["it is dark"], wrong: ["light"], smaller: "Can sunshine get deep under the soil, or is it dark there?", why: "It is dark where a buried bean starts to grow, so it manages that first growth without light."}
  beliefs:
    - belief: Thinks that all seeds need light to germinate.
      said: ["all seeds need sunlight to start growing", "seeds cannot sprout in the dark"]
      counter: {question: "A bean sprouts while buried deep in the soil, so how much light did it have?", answer: "none", accepted: ["no light", "hardly any"], wrong: ["lots"], why: "A deeply buried bean has no light and still sprouts, so it does not need light to start growing."}
    - belief: Thinks that seeds need soil to germinate.
      said: ["seeds need soil to sprout", "a seed gets its food from the soil"]
      counter: {question: "Can cress seeds sprout on damp cotton wool?", answer: "yes", accepted: ["they can"], wrong: ["no"], why: "Cress sprouts on damp cotton wool, so a seed does not need soil to start growing."}
    - belief: Thinks that seeds are dead until they are planted.
      said: ["seeds are dead", "a seed is not alive until you plant it"]
      counter: {question: "A raw pea can sprout but a boiled pea never can, so was the raw pea alive or dead?", answer: "alive", accepted: ["living"], wrong: ["dead"], why: "The raw pea was alive, because only a living seed can sprout and boiling kills it."}
    - belief: Thinks that water is all that a seed needs.
      said: ["seeds only need water", "if its wet it will always sprout", "temperature doesnt matter to a seed"]
      counter: {question: "Garden soil is wet all winter, so do most seeds in it sprout in the icy weather or wait until spring?", answer: "wait until spring", accepted: ["wait", "spring"], wrong: ["sprout in the icy weather"], why: "Most seeds wait until spring although they are wet, so they need warmth as well as water."}
    - belief: Thinks that seeds do not need air.
      said: ["seeds dont need air", "seeds dont need oxygen because they are underground", "seeds would sprout best deep under water"]
      counter: {question: "Warm beans sprout on damp paper but rot at the bottom of a jar of water, so are the sunken beans short of water or air?", answer: "air", accepted: ["oxygen"], wrong: ["water"], why: "The sunken beans are short of air, so a seed needs oxygen as well as water and warmth."}
    - belief: Thinks that a seed needs feeding before it can sprout.
      said: ["seeds need plant food to sprout", "you have to give a seed fertiliser", "the seed makes food from the sun to start growing"]
      counter: {question: "A bean sprouts in the dark on plain wet paper, and the bean shrivels as its shoot grows, so where is the food coming from?", answer: "inside the bean", accepted: ["the bean", "the seed", "its store"], wrong: ["the paper", "the light"], why: "The food comes from inside the bean, which shrivels as its store is used up."}
  transfer: {question: "Which beans will sprout, dry ones on a sunny windowsill or damp ones in a warm, dark cupboard?", answer: "the damp ones", accepted: ["damp", "cupboard"], wrong: ["the dry ones", "neither"], why: "The damp beans will sprout, because beans need water and warmth to start growing but do not need light."}
  asked:
    - ["Which comes out first, the root or the shoot?", "When a seed germinates, the root usually comes out first and starts to take in water."]
    - ["How does a buried seed get oxygen?", "A buried seed gets oxygen from the tiny gaps full of air between the grains of soil."]
    - ["How long can a seed wait?", "Many seeds stay alive for years if they are kept cool and dry."]
    - ["Do any seeds need light?", "Some small seeds, such as foxglove and certain lettuces, do need light to start growing."]
    - ["Why does a seed need water?", "Water softens a seed's coat and lets the chemical reactions of growth get going."]
    - ["Why don't most seeds need light to sprout?", "A seed carries its own store of food, so it does not need light to make food yet."]
    - ["Why do seeds need warmth?", "The chemical reactions that make a seed grow go very slowly in the cold."]
    - ["Why do seeds need oxygen?", "A seed uses oxygen to release energy from its stored food, which it needs for growing."]
    - ["Where did the food in a seed come from?", "The parent plant made the food in its leaves and packed it into the seed."]
    - ["Why don't seeds sprout in the packet?", "Seeds in a packet are too dry to start growing."]
    - ["Does a fridge kill seeds?", "A fridge does not usually kill seeds. Most just wait or grow very slowly, and sprout once they are warm."]
    - ["Is it the cold or the dark that slows seeds in a fridge?", "The cold slows them. Damp cress seeds in a warm cupboard are just as dark, and they sprout well."]
    - ["How can seeds grow on cotton wool?", "Cotton wool holds water and lets air in, and the seed brings its own food."]
    - ["What happens if a seedling stays in the dark?", "A seedling kept in the dark grows tall, thin and pale, then dies when its stored food runs out."]
    - ["Can a seed have too much water?", "Many seeds rot if they stay under water, because too little oxygen reaches them."]
    - ["Can a seed be too hot?", "Too much heat kills a seed, which is why cooked peas and beans never sprout."]
    - ["How long does a seed take to sprout?", "Cress can sprout in a day or two and beans in about a week, while some tree seeds take months."]
    - ["How does a seed know when it is spring?", "A seed knows nothing, but warmth and water set off changes inside it. Some seeds need a cold spell first."]
    - ["What happens if a seed is planted too deep?", "A seed planted too deep may use up its stored food before its shoot reaches the light."]
    - ["Why don't seeds sprout inside a juicy fruit?", "Many fruits and seeds contain chemicals that hold back sprouting until they wash away or wear off."]
    - ["Why use lots of seeds in an experiment?", "Some seeds are dead or damaged, so using lots stops one bad seed from misleading you."]
  glossary:
    germination: Germination is when a seed starts to grow.
    sprout: To sprout is to start growing a root and a shoot.
    seedling: A seedling is a very young plant that has grown from a seed.
    oxygen: Oxygen is the gas in the air that most living things use to release energy from food.
    seed coat: A seed coat is the tough skin that protects a seed.
    germinate: To germinate is to start growing from a seed.
    embryo: The embryo is the tiny young plant inside a seed.
    dormant: A dormant seed is alive but not yet growing.

- topic: Why shoots grow towards light
  idea: A shoot bends towards light because its shaded side grows faster, which brings its leaves more light for making food.
  problems:
    - Why do seedlings on a windowsill lean towards the window? They grow towards the light.
    - What is a plant's growth in response to the direction of light called? Phototropism.
    - A plant is put in a box with a hole in one side. How will it look after a week? Its shoot will have bent towards the hole.
  facts:
    - Shoots sense where light is coming from and grow towards it, which is called phototropism.
    - A shoot bends because the cells on its shaded side grow longer than the cells on its lit side.
    - A plant hormone called auxin gathers on the shaded side of a shoot and makes the cells there lengthen.
    - Growing towards light lets a plant's leaves make more food by photosynthesis.
    - Plants also sense gravity, so roots grow down and shoots grow up even in the dark.
  steps:
    - {question: "What do leaves need to catch so that they can make food?", answer: "light", accepted: ["sunlight", "sun"], wrong: ["soil", "insects"], smaller: "Do leaves make food using light or darkness?", why: "Leaves need light to make food, so a plant gains from getting its leaves into brighter light."}
    - {question: "For a plant on a windowsill, which side is brighter, the window side or the room side?", answer: "the window side", accepted: ["window"], wrong: ["the room side"], smaller: "Does daylight come in from the window or from the middle of the room?", why: "The window side is brighter, so a plant on a windowsill is lit more on one side than the other."}
    - {question: "When you lean over to your left, which side of your body is stretched longer?", answer: "my right side", accepted: ["right"], wrong: ["my left side"], smaller: "As you lean left, is it your left side or your right side that feels stretched?", why: "Leaning left stretches your right side, so a bent thing is longer on the side that it bends away from."}
  beliefs:
    - belief: Thinks that the lit side of a shoot grows faster.
      said: ["the sunny side of the stem grows faster", "the side near the light gets longer"]
      counter: {question: "When you bend sideways towards a window, which side of you is longer, the near side or the far side?", answer: "the far side", accepted: ["far", "away from the window"], wrong: ["the near side"], why: "Your far side is longer, so a stem bending towards a window must be longer on its shaded side."}
    - belief: Thinks that plants cannot sense or respond to anything.
      said: ["plants cannot sense anything", "plants only lean because they are falling over"]
      counter: {question: "If you turn a leaning seedling away from the window, which way will it be leaning a few days later?", answer: "towards the window", accepted: ["window", "to the light", "back again"], wrong: ["away from the window"], why: "The seedling leans back towards the window, which shows that it senses light and responds."}
    - belief: Thinks that shoots lean towards warmth rather than light.
      said: ["plants only lean to the window to get warm", "shoots grow towards heat and not light"]
      counter: {question: "A seedling stands between a cold, bright window and a warm, dim room, so which way does it lean?", answer: "towards the window", accepted: ["window", "the light"], wrong: ["towards the room"], why: "The seedling leans towards the cold, bright window, so it is following the light and not the warmth."}
    - belief: Thinks that light pulls a shoot towards it.
      said: ["the sun pulls the plant towards it", "light attracts plants like a magnet", "the light drags the stem over"]
      counter: {question: "A living seedling and a thin paper straw stand on one windowsill for a week, so which bends towards the light?", answer: "the seedling", accepted: ["seedling", "the plant"], wrong: ["the straw", "both"], why: "Only the seedling bends, so light does not pull things and the bend comes from the plant's own growth."}
    - belief: Thinks that a plant decides to move towards light.
      said: ["the plant wants to see the sun", "it knows where the window is and decides to go there", "plants lean because they like the light"]
      counter: {question: "An automatic door opens when it senses you, so does something need to think in order to respond?", answer: "no", accepted: ["it does not", "it is automatic"], wrong: ["yes"], why: "A door responds without thinking, and a shoot bends towards light automatically too, with no brain."}
    - belief: Thinks that the tallest seedling must have had the most light.
      said: ["the tallest one had the most light", "plants cant get taller in the dark", "taller always means healthier"]
      counter: {question: "Potatoes forgotten in a dark cupboard grow long, white, floppy shoots, so does being long prove that a shoot had plenty of light?", answer: "no", accepted: ["it does not"], wrong: ["yes"], why: "Long shoots can grow with no light at all, so height alone does not show that a plant is well lit or healthy."}
  transfer: {question: "If a seedling gets equal light from every side, will it grow straight or bent?", answer: "straight", accepted: ["straight up", "upright"], wrong: ["bent"], why: "The seedling grows straight, because with equal light all round no side grows faster than another."}
  asked:
    - ["How can a plant see without eyes?", "A plant cannot see pictures, but its cells contain substances that react to light."]
    - ["Does the plant want the light?", "A plant has no brain to want things with, and its bending towards light is an automatic response."]
    - ["Why do seedlings in the dark grow tall and pale?", "In the dark a seedling spends its stored food on getting taller, and it needs light to turn green."]
    - ["What if I plant a seed upside down?", "If a seed is planted upside down, its root still curves down and its shoot curves up, because both sense gravity."]
    - ["Do plants have muscles?", "Plants have no muscles, and a shoot bends by growing more on one side."]
    - ["Why does the shaded side of a shoot grow faster?", "A chemical called auxin gathers on the shaded side, and it makes the cells there grow longer."]
    - ["Why does growing on one side make a stem bend?", "The two sides of a stem are joined, so when one gets longer, the stem has to curve towards the shorter side."]
    - ["How does bending towards light help a plant?", "Bending puts the leaves in brighter light, so they can make more food."]
    - ["Which part of a plant senses where the light is?", "The tip of a young shoot is especially good at sensing which way light comes from."]
    - ["How do we know that the shoot tip senses light?", "Charles Darwin and his son put tiny caps over the tips of grass seedlings, and the seedlings stopped bending towards light."]
    - ["Where does auxin come from?", "A plant makes auxin mainly in its shoot tips and young leaves, and it moves down the stem."]
    - ["How long does a shoot take to bend?", "A young seedling can bend towards light within a few hours. Older plants often take days."]
    - ["What happens if I turn a leaning plant round?", "The growing part of the stem bends back towards the light, which can leave a wiggle in it."]
    - ["How do I keep a windowsill plant straight?", "Give the pot a quarter turn every day or two, so that each side gets its share of light."]
    - ["Do roots grow towards light too?", "Roots do not usually grow towards light. They grow downwards, and many bend away from light."]
    - ["Why don't plants outdoors all lean over?", "Plants in the open get light from the whole sky, so their sides grow fairly evenly."]
    - ["Do sunflowers really follow the Sun?", "Young sunflowers turn from east to west each day by uneven growth. Fully grown ones mostly stay facing east."]
    - ["Will a plant bend towards a lamp?", "Shoots bend towards a lamp just as they do towards sunlight, especially if its light is white or blue."]
    - ["Can a plant grow through a maze?", "A bean shoot can wind round card walls in a box, by always growing towards the brightest gap."]
    - ["Which way does a shoot grow in total darkness?", "A shoot in total darkness grows upwards, because it also senses gravity."]
    - ["Does bending hurt a plant?", "Bending towards light is normal growth and does no harm. Plants have no nerves or brain to feel pain with."]
  glossary:
    hormone: A hormone is a chemical that carries a message from one part of a living thing to another.
    response: A response is what a living thing does when it senses a change.
    stimulus: A stimulus is a change, such as light, that a living thing senses and responds to.
    seedling: A seedling is a very young plant that has grown from a seed.
    photosynthesis: Photosynthesis is how plants use light to make sugar and oxygen from carbon dioxide and water.
    phototropism: Phototropism is a plant's growth towards or away from light.
    gravitropism: Gravitropism is a plant's growth up or down in response to gravity.
    auxin: Auxin is a chemical messenger that controls how much plant cells lengthen.
    shoot: A shoot is a young stem with its leaves.

- topic: Why plants need minerals and fertiliser
  idea: Plants need small amounts of minerals to build proteins and chlorophyll, and fertiliser replaces the minerals that harvesting takes from the soil.
  problems:
    - Why does a plant that is short of magnesium have yellow leaves? It cannot make enough green chlorophyll.
    - Why do farmers add fertiliser or manure to their fields? To replace the minerals that crops have taken from the soil.
    - Why does a seedling grow poorly in pure water, even in good light? It lacks minerals, such as nitrate for making proteins.
  facts:
    - Plants take in minerals, dissolved in water, through their roots.
    - Plants need nitrate to make proteins, so a plant that lacks it stays small.
    - Plants need magnesium to make chlorophyll, so a plant that lacks it has yellow leaves.
    - Harvesting a crop carries minerals away from the field.
    - Fertiliser, manure and compost put minerals back into the soil.
    - Minerals help a plant to grow, but they do not supply its energy.
  steps:
    - {question: "Two seedlings get equal light, and the one in pure water grows worse than the one in soil water, so does soil add something useful or nothing?", answer: "something useful", accepted: ["something", "minerals", "nutrients"], wrong: ["nothing"], smaller: "If one plant does better with water from soil, is there something useful in that water or nothing?", why: "Soil adds something useful to water, since the seedling does worse without it even in good light."}
    - {question: "If a leaf lacks an ingredient for making its green colour, will it be dark green or pale?", answer: "pale", accepted: ["yellow", "less green", "lighter"], wrong: ["dark green"], smaller: "If you run short of green paint, is your picture more green or less green?", why: "The leaf will be pale, because a plant cannot make something when one of the ingredients is missing."}
    - {question: "Wheat takes useful substances from the soil and is carted away every year, so does the soil end up with more of them or less?", answer: "less", accepted: ["fewer", "it runs out"], wrong: ["more", "the same"], smaller: "If you keep taking biscuits from a tin and add none, are there more or fewer?", why: "The soil ends up with less, because what the wheat took in leaves the field with the harvest."}
  beliefs:
    - belief: Thinks that fertiliser is a plant's food.
      said: ["fertiliser is food for plants", "minerals give the plant energy", "plants eat the fertiliser"]
      counter: {question: "Will a plant with plenty of fertiliser stay healthy for months in a dark cupboard?", answer: "no", accepted: ["it dies", "it needs light"], wrong: ["yes"], why: "The plant starves in the dark despite the fertiliser, so fertiliser cannot be its food."}
    - belief: Thinks that more fertiliser is always better.
      said: ["the more fertiliser the better", "double the fertiliser makes it twice as big", "you cant have too many minerals"]
      counter: {question: "Spilt lawn fertiliser leaves a brown, dead patch, so did that huge dose help the grass or harm it?", answer: "harm it", accepted: ["harm", "it harmed it", "killed it"], wrong: ["help it"], why: "The huge dose harmed the grass, so plants need the right amount of minerals and no more."}
    - belief: Thinks that soil never runs short of minerals.
      said: ["soil never runs out of minerals", "you can grow crops for ever without adding anything", "the soil always stays the same"]
      counter: {question: "Each harvest takes minerals from a small pot and none are put back, so will the tenth crop find more minerals or fewer?", answer: "fewer", accepted: ["less"], wrong: ["more", "the same"], why: "The tenth crop finds fewer minerals, because each earlier crop carried some away."}
    - belief: Thinks that yellow leaves always mean too little water or light.
      said: ["yellow leaves mean it needs water", "it must be yellow because it had no sun", "only the dark makes leaves go yellow"]
      counter: {question: "A well-watered plant in good light has yellow leaves until it is given magnesium, so what was it short of?", answer: "magnesium", accepted: ["minerals", "a mineral"], wrong: ["water", "light"], why: "The plant was short of magnesium, so yellow leaves can be a sign of a missing mineral."}
    - belief: Thinks that fertiliser works by killing pests or weeds.
      said: ["fertiliser kills the bugs", "fertiliser is the same as weedkiller", "it helps because it keeps pests away"]
      counter: {question: "Fertiliser helps a plant in poor soil even in a clean room with no pests or weeds, so is it killing something or supplying something?", answer: "supplying something", accepted: ["supplying", "giving", "minerals"], wrong: ["killing something"], why: "The fertiliser is supplying something, because it works even when there is nothing to kill."}
  transfer: {question: "In a wild wood, dead leaves rot where they fall, so do their minerals go back to the soil or get carted away?", answer: "back to the soil", accepted: ["back", "the soil"], wrong: ["carted away"], why: "The minerals go back to the soil, which is why a wild wood needs no fertiliser."}
  asked:
    - ["Why do plants need minerals if they make their own food?", "Sugar alone is not enough to build a plant. Minerals supply the extra ingredients for things such as proteins and chlorophyll."]
    - ["What is fertiliser made of?", "Most fertilisers contain substances that supply nitrogen, phosphorus and potassium."]
    - ["How do minerals get into a plant?", "Minerals dissolve in soil water, and the roots take them in."]
    - ["Where do the minerals in soil come from?", "Soil minerals come mostly from crumbling rock and from rotted plants, animals and droppings."]
    - ["Why do leaves go yellow without magnesium?", "Magnesium is part of green chlorophyll. Without it the green fades, and yellow colours in the leaf show."]
    - ["What does nitrate do for a plant?", "A plant uses nitrate to make proteins, which it needs for building new cells."]
    - ["Why do yellow leaves make a plant grow slowly?", "Yellow leaves have little chlorophyll, so they catch less light and make less sugar."]
    - ["Why does manure help plants?", "Manure rots in the soil and releases minerals that roots can take in."]
    - ["Why don't wild plants need fertiliser?", "Wild plants die and rot where they grew, so their minerals return to the soil."]
    - ["Why does too much fertiliser harm a plant?", "Too much fertiliser makes the soil water so salty that roots struggle to take water in."]
    - ["Are minerals like vitamins for plants?", "Minerals are a bit like your vitamins, because small amounts are needed for health but they supply no energy."]
    - ["Can plants get nitrogen from the air?", "Plants cannot use nitrogen gas by themselves. Peas, beans and clover have bacteria in their roots that turn it into a useful form."]
    - ["Why do farmers change their crops each year?", "Different crops take different amounts of each mineral, and beans or clover add nitrogen. Changing crops also cuts down pests."]
    - ["What do the letters NPK on fertiliser mean?", "N stands for nitrogen, P for phosphorus and K for potassium, which plants need in larger amounts than most other minerals."]
    - ["How do we know which minerals plants need?", "Scientists grow plants in water with one mineral left out, and compare them with plants that get every mineral."]
    - ["Are nutrients and minerals the same for plants?", "When people talk about nutrients in soil, they mean the minerals that plants take in."]
    - ["Why do some plants catch insects?", "Plants such as sundews grow in soil with very few minerals, and get extra from the insects that they catch."]
    - ["Is fertiliser safe to touch or taste?", "Fertiliser can be poisonous and can sting skin and eyes, so never taste it and let an adult handle it."]
  glossary:
    mineral: A mineral is a simple substance from the soil that a plant needs in small amounts.
    fertiliser: Fertiliser is a material added to soil to supply minerals for plants.
    nitrate: Nitrate is a mineral that plants need for making proteins.
    magnesium: Magnesium is a mineral that plants need for making chlorophyll.
    chlorophyll: Chlorophyll is the green substance in plants that absorbs light.
    protein: A protein is a substance that living things use for growth and repair.
    manure: Manure is animal dung that is spread on soil.
    deficiency: A deficiency is a shortage of something that a living thing needs.

- topic: Testing a leaf for starch
  idea: Iodine turns blue-black where a leaf has stored starch, which shows that a leaf makes food only where it has chlorophyll, light and carbon dioxide.
  problems:
    - A green and white leaf is tested with iodine. Which parts turn blue-black? Only the green parts, which have chlorophyll.
    - Why is a plant kept in the dark for two days before a starch experiment? So that it uses up the starch already in its leaves.
    - Why is a leaf put in hot ethanol before iodine is added? To remove the green chlorophyll, so the colour change can be seen.
  facts:
    - Many leaves store spare sugar from photosynthesis as starch.
    - Iodine solution is orange-brown, and turns blue-black on starch.
    - The white parts of a leaf have no chlorophyll, so they cannot photosynthesise.
    - A plant kept in the dark uses up the starch in its leaves.
    - Hot water softens a leaf, and hot ethanol takes out its green colour.
    - Ethanol catches fire easily, so it is warmed in hot water, away from any flame.
  steps:
    - {question: "Orange iodine turns blue-black on starch, so if it stays orange on one patch of leaf, is there starch in that patch?", answer: "no", accepted: ["no starch", "there is none"], wrong: ["yes"], smaller: "If starch always turns iodine blue-black, does orange mean starch or no starch?", why: "Iodine that stays orange means no starch, so its colour shows where starch is and where it is not."}
    - {question: "A leaf makes starch from its spare sugar, so does new starch show that it has been making food or making none?", answer: "making food", accepted: ["food", "making sugar", "photosynthesis"], wrong: ["making none"], smaller: "If a baker's shelf fills with new loaves, has the baker been baking or resting?", why: "New starch shows that the leaf has been making food, because starch is built from spare sugar."}
    - {question: "The green substance in a leaf catches the light for making sugar, so which patch can catch that light, a green one or a white one?", answer: "a green one", accepted: ["green"], wrong: ["a white one", "both"], smaller: "Which patch has the green substance in it, the green one or the white one?", why: "A green patch can catch light for making sugar, because a white patch lacks the substance that does the job."}
  beliefs:
    - belief: Thinks that every part of a leaf makes starch.
      said: ["the whole leaf will go black", "the white bits make food too", "colour makes no difference to making starch"]
      counter: {question: "A pure white seedling, with no green at all, dies in good light once its seed's food runs out, so could it make its own food?", answer: "no", accepted: ["it could not"], wrong: ["yes"], why: "The white seedling could not make food, so the parts of a leaf with no green cannot either."}
    - belief: Thinks that iodine going dark means no starch, or damage.
      said: ["black means there is no starch", "the iodine burns the leaf black", "orange means it has starch"]
      counter: {question: "Potato is full of starch and turns iodine blue-black, so what does blue-black show on a leaf?", answer: "starch", accepted: ["there is starch", "it has starch"], wrong: ["no starch", "burning"], why: "Blue-black shows starch on a leaf, just as it does on a starchy potato."}
    - belief: Thinks that a plant makes or keeps its starch in the dark.
      said: ["you put it in the dark so it makes more starch", "the dark is just to let the plant rest", "starch stays in a leaf for ever"]
      counter: {question: "If you live on the food in your cupboard and never go shopping, does the cupboard get fuller or emptier?", answer: "emptier", accepted: ["empty", "less"], wrong: ["fuller"], why: "The cupboard gets emptier, just as a leaf in the dark uses up its starch and makes no more."}
    - belief: Thinks that ethanol is used to remove or to find the starch.
      said: ["the ethanol takes the starch out", "ethanol is what tests for starch", "the alcohol is to clean the leaf"]
      counter: {question: "After a leaf soaks in hot ethanol, the leaf is pale and the liquid is green, so what has the ethanol taken out?", answer: "the green colour", accepted: ["green", "chlorophyll", "colour"], wrong: ["the starch", "dirt"], why: "The ethanol has taken out the green colour, which would otherwise hide what the iodine does."}
    - belief: Thinks that foil stops starch forming by keeping the leaf cold or squashing it.
      said: ["the foil made that part too cold", "the foil squashed the starch out", "any cover would stop the starch"]
      counter: {question: "A patch of leaf under clear film makes starch, but a patch under foil makes none, so what does only the foil keep out?", answer: "light", accepted: ["sunlight", "the sun"], wrong: ["water", "cold"], why: "Only the foil keeps out light, so lack of light is what stops that patch making starch."}
  transfer: {question: "A starch-free leaf sits in the sun wearing a foil star, so will the covered patch later turn iodine blue-black or leave it orange?", answer: "leave it orange", accepted: ["orange", "brown", "stays orange"], wrong: ["blue-black"], why: "The star patch leaves iodine orange, because no light reached it and so it made no starch."}
  asked:
    - ["What is starch?", "Starch is a food store made of many sugar units joined together. Potatoes, rice and bread are full of it."]
    - ["Why test a leaf for starch instead of sugar?", "A leaf soon turns spare sugar into starch, which stays where it was made and is easy to test for."]
    - ["Why does iodine turn blue-black?", "Iodine slips inside the tiny coils of starch, and together they soak up most light, so they look blue-black."]
    - ["Why is the leaf boiled in water first?", "Boiling water kills the leaf, stops its reactions and lets liquids get into its cells."]
    - ["Why take the green out of the leaf?", "The dark green of a leaf would make the iodine's colour change hard to see."]
    - ["Why must ethanol be kept away from flames?", "Ethanol and its vapour catch fire very easily, so it is warmed in hot water with all flames turned off."]
    - ["Why rinse the leaf after the ethanol?", "Ethanol makes a leaf stiff and brittle, and warm water softens it so that it can be spread out."]
    - ["Why keep the plant in the dark first?", "In the dark a plant uses up its old starch, so any found later must have been made during the experiment."]
    - ["Where does a leaf's starch go in the dark?", "The leaf turns its starch back into sugar, which the plant uses for energy and growth."]
    - ["Why is there no starch in the white part of a leaf?", "The white part has no chlorophyll to catch light, so it cannot make sugar to store as starch."]
    - ["How do the white parts of a leaf stay alive?", "The white parts live on sugar sent from the green parts."]
    - ["Why cover only part of the leaf with foil?", "The uncovered part gives a fair comparison, because it is the same leaf with the same water and warmth."]
    - ["How can you show that a leaf needs carbon dioxide?", "A leaf sealed in with soda lime, which soaks up carbon dioxide, makes no starch even in bright light."]
    - ["Why does a potato have starch when it grows in the dark?", "The leaves send sugar down to the potato, which stores it as starch."]
    - ["Why do plants store starch instead of sugar?", "Starch does not dissolve in a cell's water, so it packs away neatly and stays where it is put."]
    - ["Does iodine go black with sugar?", "Iodine stays orange-brown with sugar, so it can tell starch and sugar apart."]
    - ["Why draw a green and white leaf before testing it?", "The test removes the green colour, so a drawing reminds you which parts were green."]
    - ["Can I do the leaf starch test at home?", "The leaf test belongs in a school lab with a teacher, because it uses boiling water, iodine and a liquid that catches fire easily."]
  glossary:
    starch: Starch is the form in which plants store spare sugar.
    iodine: Iodine solution is an orange-brown liquid that turns blue-black on starch.
    ethanol: Ethanol is a kind of alcohol that dissolves chlorophyll and catches fire easily.
    variegated: A variegated leaf has patches of different colours, such as green and white.
    destarch: To destarch a plant is to keep it in the dark until its leaves have used up their starch.
    chlorophyll: Chlorophyll is the green substance in plants that absorbs light.
    photosynthesis: Photosynthesis is how plants use light to make sugar and oxygen from carbon dioxide and water.

- topic: New plants from runners, bulbs and cuttings
  idea: Many plants can grow new plants from a piece of one parent, without seeds, and the new plants have the same genes as that parent.
  problems:
    - A strawberry plant makes new plants on runners. What kind of reproduction is this? Asexual reproduction.
    - Why does a gardener take cuttings of a prize rose instead of sowing its seeds? Cuttings have the same genes, so they give the same flowers.
    - Why could one disease wipe out a field of potatoes grown from one parent's tubers? They all have the same genes, so they share the same weakness.
  facts:
    - Asexual reproduction needs only one parent, and no pollen, egg cells or seeds.
    - Strawberries spread by runners, potatoes by tubers and daffodils by bulbs.
    - A cutting is a piece of a plant that grows its own roots.
    - A plant grown from a piece of its parent has the same genes as that parent, and is called a clone.
    - Seeds usually form by sexual reproduction, so the plants that grow from them vary.
    - Plants with the same genes can be harmed by the same diseases.
  steps:
    - {question: "A mint stem in a jar of water grows roots and becomes a whole plant, so did that new plant need a seed?", answer: "no", accepted: ["no seed", "it did not"], wrong: ["yes"], smaller: "Did the new mint plant start from a stem or from a seed?", why: "The new mint needed no seed, so a piece of a plant can grow into a whole one."}
    - {question: "If a new plant grows from a piece snipped off one plant, how many parents does it have?", answer: "1", accepted: ["one", "just one"], wrong: ["2", "0"], smaller: "How many plants was the piece snipped from?", why: "The new plant has one parent, because every bit of it grew from that single plant."}
    - {question: "Genes are a plant's instructions, so if they are all copied from one plant, will the copy's instructions be the same or different?", answer: "the same", accepted: ["same", "identical"], wrong: ["different"], smaller: "If you photocopy one recipe, is the copy the same or different?", why: "The instructions will be the same, because nothing from a second plant was mixed in."}
  beliefs:
    - belief: Thinks that every new plant comes from a seed.
      said: ["all plants have to come from seeds", "you cant get a new plant without a seed", "there must be a seed inside the cutting"]
      counter: {question: "An old potato in a cupboard starts to grow shoots, so did anyone have to sow a seed?", answer: "no", accepted: ["no seed", "nobody did"], wrong: ["yes"], why: "Nobody sowed a seed, because the shoots grow from buds on the potato itself."}
    - belief: Thinks that all reproduction needs two parents.
      said: ["you always need a male and a female", "runners need pollen from another plant", "one plant cant make babies on its own"]
      counter: {question: "A spider plant alone in a room grows baby plants on long stalks, so how many parents do they have?", answer: "1", accepted: ["one", "just one"], wrong: ["2"], why: "The baby plants have one parent, so some plants can reproduce without a partner."}
    - belief: Thinks that a bulb or a tuber is a big seed.
      said: ["a bulb is just a big seed", "potatoes are the seeds of the plant", "bulbs and seeds are the same"]
      counter: {question: "Seeds form in flowers, but potatoes swell on stems under the ground, so is a potato a seed or part of a stem?", answer: "part of a stem", accepted: ["stem", "a tuber"], wrong: ["a seed"], why: "A potato is part of a stem, so a plant that grows from it has not come from a seed."}
    - belief: Thinks that a cutting grows into something different from its parent.
      said: ["a cutting could have any colour flowers", "cuttings only get half the genes", "the new plant will be a mix"]
      counter: {question: "Every branch of a red rose bush has red flowers, so what colour will a branch give if it grows roots of its own?", answer: "red", accepted: ["the same", "the same colour"], wrong: ["any colour", "white"], why: "The branch still gives red flowers, because growing roots does not change its genes."}
    - belief: Thinks that clones must look exactly alike wherever they grow.
      said: ["clones always grow exactly the same", "same genes means the same height", "if they look different they cant be clones"]
      counter: {question: "Two cuttings from one plant are grown, one in good light and one in a dim corner, so will they look the same or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"], why: "The cuttings will look different, because light and water affect growth as well as genes."}
  transfer: {question: "A grower wants fifty plants with exactly the same tasty strawberries as one plant, so should she use its runners or its seeds?", answer: "its runners", accepted: ["runners"], wrong: ["its seeds"], why: "Runners give plants with the same genes as the parent, while seeds give plants that vary."}
  asked:
    - ["How can a piece of a plant grow into a whole plant?", "Many plant cells can divide and become any part that is missing, such as roots or shoots."]
    - ["What is the difference between sexual and asexual reproduction?", "Sexual reproduction joins a male and a female sex cell, and the young vary. Asexual reproduction makes copies of one parent."]
    - ["Why is a cutting the same as its parent?", "A cutting grows from the parent's own cells, so it carries the same genes."]
    - ["What is a runner on a plant?", "A runner is a long stem that creeps over the ground and grows new plants along it."]
    - ["What is inside a bulb?", "A bulb holds a bud wrapped in fleshy leaves full of stored food, like the layers of an onion."]
    - ["What are the eyes on a potato?", "A potato's eyes are buds, and each can grow into a shoot."]
    - ["Why do strawberries make seeds as well as runners?", "Runners fill the ground nearby quickly, while seeds can travel far and give varied plants."]
    - ["Why do gardeners use cuttings?", "Cuttings give copies of a plant that the gardener likes, often faster than seeds would."]
    - ["What is bad about plants all having the same genes?", "A disease that can kill one of them can probably kill them all."]
    - ["Does taking a cutting harm the parent plant?", "A healthy plant soon heals and regrows after a small cutting is taken."]
    - ["Can every plant grow from a cutting?", "Some plants, such as mint and willow, root very easily, but others hardly ever do."]
    - ["How does a cutting get water with no roots?", "A cutting takes in a little water through its cut stem, so it must be kept damp until roots grow."]
    - ["Why put a clear bag over a cutting?", "The bag keeps the air damp, so the cutting loses less water while it grows roots."]
    - ["Does a new plant stay joined to its runner?", "The runner feeds the new plant until it has its own roots and leaves, and later withers away."]
    - ["Do runners and bulbs need bees?", "Runners and bulbs make new plants without any pollen, so they need no bees."]
    - ["Are clones natural?", "Clones are common in nature. A clump of daffodils or a patch of wild strawberries may all be copies of one plant."]
    - ["Can animals reproduce with only one parent?", "Some animals can, such as greenfly and sea anemones, but people and other mammals cannot."]
    - ["How do you grow seedless grapes with no seeds?", "Growers raise new seedless grape vines from cuttings of old ones."]
  glossary:
    asexual reproduction: Asexual reproduction is making new living things from one parent, without sex cells joining.
    sexual reproduction: Sexual reproduction is making new living things by joining a male and a female sex cell.
    runner: A runner is a creeping stem that grows new plants.
    tuber: A tuber is a swollen underground part that stores food, such as a potato.
    bulb: A bulb is an underground bud wrapped in leaves that store food.
    cutting: A cutting is a piece cut from a plant to grow a new one.
    clone: A clone is a living thing with the same genes as the one it came from.
    gene: A gene is a section of DNA that carries an instruction and can be passed to offspring.

- topic: Why roots grow down and shoots grow up
  idea: Roots and shoots sense gravity, so roots grow down into the soil and shoots grow up towards the surface, whichever way a seed lies.
  problems:
    - A bean is planted upside down. Which way will its root grow? It curves round and grows down.
    - A seedling is laid on its side in the dark. What makes its shoot bend upwards? Its response to gravity.
    - How does growing downwards help a root? It reaches water and minerals and anchors the plant.
  facts:
    - Gravity pulls downwards all the time, in the light and in the dark.
    - Main roots grow in the direction that gravity pulls, and shoots grow the opposite way.
    - Growth in response to gravity is called gravitropism or geotropism.
    - Tiny heavy grains sink inside some plant cells, which shows the plant which way is down.
    - A root or a shoot bends because one side grows faster than the other.
    - Growing down takes roots to water, and growing up takes shoots to light.
  steps:
    - {question: "Farmers drop seeds in any way round, and the shoots still come up, so can a young shoot change direction as it grows?", answer: "yes", accepted: ["it can", "it turns", "it bends"], wrong: ["no"], smaller: "If a shoot starts out pointing down and ends up pointing up, has it turned?", why: "A young shoot can change direction, so something must be telling it which way to go."}
    - {question: "A deeply buried seed is in total darkness, so could light be what shows it the way up?", answer: "no", accepted: ["it could not", "there is no light"], wrong: ["yes"], smaller: "Is there any light in total darkness?", why: "Light cannot guide a deeply buried seed, so it must be sensing something that works in the dark."}
    - {question: "If you let go of a ball in a pitch-dark room, which way does it go?", answer: "down", accepted: ["downwards", "it falls", "to the floor"], wrong: ["up", "sideways"], smaller: "Does a dropped ball go to the floor or to the ceiling?", why: "The ball goes down even in the dark, so there is always a pull that shows which way is down."}
  beliefs:
    - belief: Thinks that a seed planted upside down grows upside down.
      said: ["the roots will grow up out of the soil", "an upside down seed grows the wrong way", "you have to plant seeds the right way up"]
      counter: {question: "Grass seed is scattered so that it lands every way round, so does a lawn come up as green shoots or half roots?", answer: "green shoots", accepted: ["shoots", "green", "grass"], wrong: ["half roots"], why: "A lawn comes up as green shoots, so each seedling turns the right way however its seed landed."}
    - belief: Thinks that roots go down only because they are heavy.
      said: ["roots just droop because they are heavy", "the root falls down under its weight", "gravity drags the root through the soil"]
      counter: {question: "A thin root is as light as a thread, so would a thread sink through firm soil by itself or need to be pushed?", answer: "need to be pushed", accepted: ["pushed", "push"], wrong: ["sink by itself"], why: "A thread would need to be pushed, so a root gets down through soil by growing and not by falling."}
    - belief: Thinks that shoots only grow up because of light.
      said: ["shoots go up because they see the sun", "in the dark a shoot wouldnt know where to go", "its only light that makes it bend up"]
      counter: {question: "A seedling lying on its side in a pitch-dark box bends upwards, so did it need light to do that?", answer: "no", accepted: ["it did not"], wrong: ["yes"], why: "The seedling needed no light to bend upwards, so it was responding to something else."}
    - belief: Thinks that roots grow down only because water is below.
      said: ["roots only go down to get to the water", "roots can smell the water underneath", "if its wet all round the root goes any way"]
      counter: {question: "A bean has equally damp paper above and below it, and its root still turns down, so can water be what picked that direction?", answer: "no", accepted: ["it cannot"], wrong: ["yes"], why: "Water cannot have picked the direction, because it was the same above and below."}
    - belief: Thinks that shoots grow straight out from the ground, whatever its slope.
      said: ["shoots just grow away from the soil", "plants grow straight out of the ground even on a hill", "it grows whichever way the pot points"]
      counter: {question: "On a steep hillside, do pine trees stand upright or stick out sideways from the slope?", answer: "upright", accepted: ["straight up", "up"], wrong: ["sideways"], why: "Pine trees stand upright on a slope, so they take their direction from gravity and not from the ground."}
  transfer: {question: "A pot plant falls on its side in a dark shed, so which way will its growing tip point a few days later?", answer: "up", accepted: ["upwards"], wrong: ["sideways", "down"], why: "The tip will point up, because shoots grow against the pull of gravity even in the dark."}
  asked:
    - ["How does a root know which way is down?", "Tiny heavy grains sink to the bottom of cells in a root's tip, and the root grows in that direction."]
    - ["Why do shoots grow up if gravity pulls down?", "A shoot senses gravity's pull and grows the opposite way, using energy from its food."]
    - ["How does a root bend downwards?", "The top side of a sideways root grows faster than its underside, which curves the tip down."]
    - ["How does a shoot bend upwards?", "The underside of a sideways shoot grows faster than its top side, which curves the tip up."]
    - ["What makes one side of a root grow faster?", "A chemical called auxin gathers on the lower side. It slows growth there in a root, but speeds it up in a shoot."]
    - ["Why is it good for roots to grow down?", "Growing down takes roots into the soil, where they find water and minerals and hold the plant firm."]
    - ["Why is it good for shoots to grow up?", "Growing up is the quickest way out of the soil to the light, which leaves need for making food."]
    - ["Does it matter which way up I plant a seed?", "Most seeds grow well any way up, because the root and the shoot both turn the right way."]
    - ["Why do the gravity experiment in the dark?", "Darkness rules out light as the cause, so the bending must be a response to something else."]
    - ["How long does a root take to turn?", "A young root laid on its side starts to curve down within a few hours."]
    - ["What happens if you keep turning a seedling?", "A seedling laid on its side and slowly rolled round and round grows straight out, because each side takes its turn at being underneath."]
    - ["Which way do plants grow in space?", "On a space station, plants cannot feel which way is down, so shoots grow towards the lamps and roots tend to grow away from them."]
    - ["Do all roots grow straight down?", "A main root usually grows down, but side roots spread out at an angle."]
    - ["Do roots grow towards water too?", "Roots also bend towards damper soil, which is called hydrotropism."]
    - ["What happens when a root hits a stone?", "A root that hits a stone grows along it, then turns down again once it is past."]
    - ["How does a soft root push through soil?", "A root has a slimy cap that protects its tip, and the cells behind it lengthen and push it forwards."]
    - ["Is geotropism the same as gravitropism?", "Geotropism and gravitropism are two names for a plant's growth in response to gravity."]
    - ["Can I see roots turning at home?", "Put beans against damp paper in a clear jar, each a different way round, and watch the roots for a week."]
  glossary:
    gravity: Gravity is the force that pulls things towards the centre of the Earth.
    gravitropism: Gravitropism is a plant's growth up or down in response to gravity.
    geotropism: Geotropism is another name for a plant's growth in response to gravity.
    shoot: A shoot is a young stem with its leaves.
    auxin: Auxin is a chemical messenger that controls how much plant cells lengthen.
    anchor: To anchor something is to hold it firmly in place.

- topic: What a stem or trunk does
  idea: A stem holds a plant's leaves and flowers up, and carries water up from the roots and sugar away from the leaves.
  problems:
    - Give two jobs of a plant's stem. It supports the plant and transports water and food.
    - Why do the leaves above a snapped stem wilt? Water can no longer reach them from the roots.
    - Why can a tree die when deer strip a ring of bark from its trunk? Sugar from the leaves can no longer reach the roots.
  facts:
    - A stem holds leaves up to the light and flowers where pollen can reach them.
    - Xylem tubes in a stem carry water and minerals up from the roots.
    - Phloem tubes in a stem carry sugar from the leaves to the rest of the plant.
    - A tree's trunk is a thick, woody stem.
    - A tree's phloem lies in the inner layer of its bark.
  steps:
    - {question: "In a crowded flower bed, which leaves get more light, those up high or those lying on the ground?", answer: "those up high", accepted: ["high", "up high", "the top ones"], wrong: ["those on the ground"], smaller: "Is it brighter above a crowd of plants or underneath them?", why: "Leaves up high get more light, so a plant gains from having something to lift them."}
    - {question: "Water comes in at the roots and is needed in the leaves, so which way must it travel in a sunflower?", answer: "up", accepted: ["upwards", "to the leaves"], wrong: ["down"], smaller: "Are a sunflower's leaves above its roots or below them?", why: "Water must travel up, so it needs a path from the roots to the leaves."}
    - {question: "Roots live in the dark and cannot make sugar, so which part of the plant must send it to them?", answer: "the leaves", accepted: ["leaves", "leaf"], wrong: ["the soil", "the petals"], smaller: "Which flat, green parts of a plant make its food?", why: "The leaves must send sugar to the roots, so food needs a path down the plant too."}
  beliefs:
    - belief: Thinks that a stem only holds a plant up.
      said: ["the stem is just a stick to hold it up", "nothing goes through the stem", "the stem only supports the flower"]
      counter: {question: "A white flower standing in red water gets red petals, so did anything travel through its stem?", answer: "yes", accepted: ["water", "the red water", "it did"], wrong: ["no"], why: "Red water travelled through the stem, so a stem carries things as well as holding the plant up."}
    - belief: Thinks that things only travel upwards in a stem.
      said: ["everything goes up the stem", "nothing goes down to the roots", "food goes from the roots up to the leaves only"]
      counter: {question: "A carrot's sugar is made in its leaves and stored underground, so which way did the sugar travel?", answer: "down", accepted: ["downwards", "to the root"], wrong: ["up"], why: "The sugar travelled down, so things move both ways inside a plant."}
    - belief: Thinks that trees have no stem.
      said: ["trees dont have stems", "a trunk is not a stem", "only flowers have stems"]
      counter: {question: "A sunflower's stem joins its roots to its leafy top, so which part does that job in an oak?", answer: "the trunk", accepted: ["trunk"], wrong: ["the acorns", "nothing"], why: "An oak's trunk does that job, so a trunk is a big, woody stem."}
    - belief: Thinks that bark does not matter to a tree.
      said: ["bark is just dead stuff the tree doesnt need", "peeling the bark off does no harm", "only the middle of the trunk matters"]
      counter: {question: "Hollow trees can live for years, but trees stripped of bark all round usually die, so which matters more, the middle or the outer layers?", answer: "the outer layers", accepted: ["outer", "the bark", "outside"], wrong: ["the middle"], why: "The outer layers matter more, because the tubes that are still working lie near the outside of a trunk."}
    - belief: Thinks that the stem is the part that takes water from the soil.
      said: ["the stem sucks water out of the soil", "the stem does the same job as the roots", "a plant doesnt need roots if it has a stem"]
      counter: {question: "A weed is sliced off its roots and left standing on damp soil in the sun, so does it stay fresh or wilt?", answer: "wilt", accepted: ["it wilts", "droop", "die"], wrong: ["stay fresh"], why: "The weed wilts, because roots collect water from the soil and the stem only carries it onwards."}
  transfer: {question: "A tomato stem snaps right through but is tied upright again, so will the leaves above the break stay firm or wilt?", answer: "wilt", accepted: ["they wilt", "droop", "die"], wrong: ["stay firm"], why: "The leaves wilt, because the string holds them up but the broken tubes cannot bring them water."}
  asked:
    - ["What is inside a stem?", "A stem holds bundles of very thin tubes, with packing cells and tough fibres around them."]
    - ["Is a tree trunk a stem?", "A trunk is a tree's main stem, made thick and strong by wood."]
    - ["Why do leaves need to be held up?", "Leaves that are held up and spread out catch more light, so they make more food."]
    - ["How does a stem stay up without bones?", "A soft stem is kept firm by water pressing inside its cells, and by tough fibres. A trunk is held up by wood."]
    - ["What is the difference between xylem and phloem?", "Xylem carries water and minerals up from the roots. Phloem carries sugar to wherever it is needed, up or down."]
    - ["How does water get up a stem?", "Water evaporating from the leaves pulls more water up the thin tubes in the stem."]
    - ["Why do roots need sugar from the leaves?", "Roots need sugar for energy and growth, and cannot make it in the dark."]
    - ["What is bark for?", "Bark protects a trunk from drying, damage and disease, and its inner layer carries sugar."]
    - ["Why does losing a ring of bark kill a tree?", "The tubes that carry sugar are in the inner bark, so losing a whole ring slowly starves the roots."]
    - ["What are the rings in a tree trunk?", "Each ring is a layer of new wood. Where there are clear seasons, a tree usually adds one each year."]
    - ["Is a tree trunk alive?", "A trunk has living layers under its outer bark, while the wood in the middle of an old tree is dead."]
    - ["Can a stem make food?", "Green stems make some food using light, and a cactus makes nearly all its food in its stem."]
    - ["Can a snapped stem mend?", "A partly snapped stem can sometimes heal if it is supported, but the top of a fully broken one usually dies."]
    - ["Why do some plants climb?", "Climbing plants have thin stems and lean on other things, so they reach the light without building a trunk."]
    - ["Why are some stems hollow?", "A hollow stem is stiff for its weight, so the plant stands tall using less material."]
    - ["Which stems do we eat?", "Asparagus and bamboo shoots are young stems, and much of our sugar comes from sugar cane stems."]
    - ["Why do some stems have thorns?", "Thorns and prickles put off animals that might eat the plant."]
    - ["What does each main part of a plant do?", "Roots take in water and anchor the plant, the stem supports and carries, leaves make food, and flowers make seeds."]
  glossary:
    stem: A stem is the part of a plant that joins its roots to its leaves and flowers.
    xylem: Xylem is the set of tubes that carry water and minerals up a plant.
    phloem: Phloem is the set of tubes that carry sugar around a plant.
    transport: To transport something is to carry it from one place to another.
    bark: Bark is the covering of a tree's trunk and branches.
    wilt: To wilt is to go floppy from lack of water.

- topic: The life cycle of a flowering plant
  idea: A seed germinates and grows into a plant, whose flowers are pollinated and make new seeds, which spread and start the cycle again.
  problems:
    - "Put these stages in order, starting from a seed: flowering, germination, seed dispersal, growth, pollination. Germination, growth, flowering, pollination, seed dispersal."
    - Which stage of a plant's life cycle comes straight after germination? The seedling grows.
    - Sunflowers die each autumn, so how can new ones appear the next year? They grow from the seeds that the old plants made.
  facts:
    - Germination is when a seed starts to grow a root and a shoot.
    - A seedling grows leaves and makes food until it is ready to flower.
    - Flowers make seeds after pollination and fertilisation.
    - Seeds are spread to new places, where some of them germinate.
    - A life cycle repeats because each generation makes the seeds of the next.
    - Some plants flower once and die, while others flower year after year.
  steps:
    - {question: "What is the first thing to come up after you sow a sunflower seed, a small green shoot or a big yellow flower?", answer: "a small green shoot", accepted: ["shoot", "green shoot", "seedling"], wrong: ["a big yellow flower"], smaller: "Does a sunflower start off small and green or tall and yellow?", why: "A small green shoot comes first, so a plant has to grow before it can flower."}
    - {question: "After a sunflower's petals wither, what is its head packed with?", answer: "seeds", accepted: ["sunflower seeds", "seed"], wrong: ["leaves", "roots"], smaller: "What striped things do birds peck from an old sunflower?", why: "An old sunflower head is packed with seeds, so seeds come after the flower."}
    - {question: "If one of those seeds drops onto damp soil, what can it grow into next spring?", answer: "a new sunflower", accepted: ["sunflower", "a plant", "a seedling"], wrong: ["a daisy", "nothing"], smaller: "What kind of plant grows from a sunflower seed?", why: "The seed can grow into a new sunflower, which brings the story back to where it began."}
  beliefs:
    - belief: Thinks that seeds form before flowers on a plant.
      said: ["the plant makes seeds and then flowers", "seeds come before pollination", "the fruit comes first and then the flower"]
      counter: {question: "On one dandelion stalk, which comes first, the yellow flower or the fluffy ball of seeds?", answer: "the yellow flower", accepted: ["flower", "yellow"], wrong: ["the fluffy seeds"], why: "The yellow flower comes first, because the seeds are made in it."}
    - belief: Thinks that a life cycle means the same plant comes back to life.
      said: ["the plant turns back into a seed", "the dead plant comes alive again", "its the same plant going round and round"]
      counter: {question: "One sunflower dies and leaves a hundred seeds that all sprout, so are they the old plant or new plants?", answer: "new plants", accepted: ["new", "its young", "offspring"], wrong: ["the old plant"], why: "They are new plants, so it is the pattern that repeats and not one plant's life."}
    - belief: Thinks that every plant dies after it flowers.
      said: ["all plants die after making seeds", "a plant only flowers once", "plants only live for one year"]
      counter: {question: "Does an apple tree give apples just once or year after year?", answer: "year after year", accepted: ["every year", "many times", "lots of years"], wrong: ["just once"], why: "An apple tree fruits year after year, so some plants live on after making seeds."}
    - belief: Thinks that seeds come from shops or from the soil.
      said: ["seeds come from the shop", "the soil makes the seeds", "seeds are made in a factory"]
      counter: {question: "Where would you find apple pips before anyone has put them in a packet?", answer: "inside an apple", accepted: ["apple", "in the core", "on the tree"], wrong: ["in a factory", "in rocks"], why: "Pips are found inside an apple, so seeds are made by parent plants."}
    - belief: Thinks that germination and pollination are the same stage.
      said: ["germination is when the pollen moves", "pollination is when the seed starts growing", "a seed needs bees to germinate"]
      counter: {question: "Cress seeds sprout indoors with no flowers or bees anywhere, so does sprouting need any pollen?", answer: "no", accepted: ["it does not", "none"], wrong: ["yes"], why: "Sprouting needs no pollen, so germination is a different stage from pollination."}
  transfer: {question: "A pea plant has just opened its flowers, so which comes next, pollination or seed dispersal?", answer: "pollination", accepted: ["pollinating", "pollen"], wrong: ["seed dispersal"], why: "Pollination comes next, because there are no seeds to spread until the flowers have been pollinated and fertilised."}
  asked:
    - ["Why is a plant's life called a cycle?", "It is called a cycle because it leads from seeds round to new seeds, and the same stages happen again."]
    - ["Where does a plant's life cycle start?", "A cycle has no real start, but people usually begin with the seed."]
    - ["Which came first, the seed or the plant?", "Plants came first. The earliest land plants spread by spores, and seeds evolved many millions of years later."]
    - ["Why does a plant grow leaves before flowers?", "Making flowers and seeds takes a lot of food, and a young plant needs leaves to make that food."]
    - ["Why do plants have flowers?", "Flowers are the parts that make seeds, so that there can be new plants."]
    - ["Why does pollination come before seeds?", "Pollen brings the male cell that must join an egg cell before a seed can form."]
    - ["How long does a plant's life cycle take?", "Some weeds go from seed to seed in about six weeks, while an oak may take decades to make its first acorns."]
    - ["How does a plant know when to flower?", "Many plants sense the length of the night or a spell of cold, and that sets off their flowering."]
    - ["Why do some plants die after flowering?", "Some plants put nearly all their food into their seeds, which survive the winter or dry season in their place."]
    - ["What happens to seeds in winter?", "Many seeds lie alive but resting in the soil until the weather is warm enough for growth."]
    - ["Is a bare tree dead in winter?", "A healthy bare tree is alive but resting, and its buds open in spring."]
    - ["Do trees have flowers?", "Many trees have flowers, though some, such as an oak's, are small and green. Pines and firs have cones instead."]
    - ["Does every seed become a plant?", "Most wild seeds never become grown plants, because they are eaten, land badly or die as seedlings."]
    - ["Is a seedling the same as a seed?", "A seedling is the young plant that grows out of a seed."]
    - ["Where does fruit fit in a plant's life cycle?", "Fruit forms around the seeds after a flower is fertilised, and helps to spread them."]
    - ["What happens if all a plant's flowers are picked?", "A plant cannot make seeds without flowers, though many will grow more flowers."]
    - ["How is a plant's life cycle like an animal's?", "Plants and animals both start small, grow up and produce young of their own kind."]
    - ["Do ferns and mosses grow from seeds?", "Ferns and mosses have no flowers or seeds, and spread by tiny spores instead."]
  glossary:
    life cycle: A life cycle is the set of stages that a living thing goes through, from its start to having young of its own.
    germination: Germination is when a seed starts to grow.
    pollination: Pollination is the moving of pollen from an anther to a stigma.
    fertilisation: Fertilisation is the joining of a male sex cell with a female sex cell.
    dispersal: Dispersal is the spreading of seeds away from the parent plant.
    seedling: A seedling is a very young plant that has grown from a seed.
    annual: An annual is a plant that grows, makes seeds and dies within one year.
    perennial: A perennial is a plant that lives for more than two years.
    spore: A spore is a tiny cell that can grow into a new moss, fern or fungus.
