# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: "How plants make their own food"
  idea: "Plants use energy from light to make sugar from carbon dioxide and water, and give off oxygen as they do so."
  problems:
    - "What is the word equation for photosynthesis? Carbon dioxide + water gives glucose + oxygen, using light."
    - "Why does a watered plant die after weeks in a dark cupboard? It cannot make food without light."
    - "Part of a leaf is covered with foil for two days. Why does iodine show no starch there? No light reached it for photosynthesis."
  facts:
    - "Plants make their own food, a sugar called glucose, by photosynthesis."
    - "Photosynthesis uses carbon dioxide from the air and water from the roots."
    - "Light supplies the energy for photosynthesis, and is absorbed by green chlorophyll."
    - "Photosynthesis gives off oxygen."
    - "Plants use glucose for energy and growth, and store some as starch."
    - "Soil supplies plants with water and minerals, but not with food."
  steps:
    - {question: "If a plant has good soil and water but is shut in a dark cupboard for a month, what is it missing?", answer: "light", accepted: ["sunlight", "sun"], wrong: ["soil", "water"], smaller: "What does a windowsill have that a dark cupboard does not?"}
    - {question: "What do you pour on a pot plant to keep it alive?", answer: "water", accepted: ["some water"], wrong: ["milk", "sugar"], smaller: "What goes in a watering can?"}
    - {question: "A sweet strawberry can grow on a plant whose soil and water have no sugar added, so is its sugar made inside the plant or soaked up ready-made?", answer: "made inside the plant", accepted: ["made", "the plant makes it"], wrong: ["soaked up"], smaller: "If only flour, eggs and butter go into a kitchen and a pie comes out, was the pie made inside or brought in?"}
  beliefs:
    - belief: "Thinks that plants get their food from the soil."
      said: ["plants get their food from the soil", "roots suck up food from the ground"]
      counter: {question: "Grass under a tent has just as much soil as the grass beside it, so after two weeks is it healthy or pale and weak?", answer: "pale and weak", accepted: ["pale", "weak", "yellow", "dying"], wrong: ["healthy"]}
    - belief: "Thinks that plants need the sun only for warmth."
      said: ["plants just need the sun to keep warm", "heat is what plants make food with"]
      counter: {question: "Will a watered plant stay healthy for months in a warm, dark cupboard?", answer: "no", accepted: ["it dies", "it needs light"], wrong: ["yes"]}
    - belief: "Thinks that photosynthesis uses oxygen and makes carbon dioxide."
      said: ["plants use oxygen to make their food", "photosynthesis gives out carbon dioxide"]
      counter: {question: "Bubbles from pondweed in bright light help a glowing splint to burn, so are they rich in oxygen or in carbon dioxide?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"]}
  transfer: {question: "Could a lettuce make sugar in a room with no windows if it had air, water and a bright lamp?", answer: "yes", accepted: ["it could"], wrong: ["no"]}
  asked:
    - ["Is sunlight the plant's food?", "Sunlight supplies energy, and the food is the sugar that the plant makes using that energy."]
    - ["How does carbon dioxide get in?", "Carbon dioxide enters a leaf through tiny holes called stomata."]
    - ["Why do we test leaves for starch?", "Leaves are tested for starch because they store spare sugar as starch, so new starch shows that photosynthesis has happened."]
    - ["Don't Venus flytraps eat flies?", "Venus flytraps make sugar by photosynthesis, and catch flies mainly for nutrients that their soil lacks."]
    - ["Why does photosynthesis matter to us?", "Nearly all our food, and the oxygen that we breathe, comes from photosynthesis."]
  glossary:
    photosynthesis: "Photosynthesis is how plants use light to make sugar and oxygen from carbon dioxide and water."
    glucose: "Glucose is a sugar that plants make and that cells use as fuel."
    chlorophyll: "Chlorophyll is the green substance in plants that absorbs light."
    respiration: "Respiration is the set of chemical reactions by which cells release energy from food."

- topic: "Where a tree's mass comes from"
  idea: "A plant builds its body mostly from carbon dioxide in the air and from water, with only a little coming from minerals in the soil."
  problems:
    - "An acorn grows into a huge oak. Where did most of its dry mass come from? Carbon dioxide in the air."
    - "A potted willow gained 74 kg, but its soil lost only 57 g. What does this show? The tree was not made mainly from soil."
    - "Where does the carbon in wood come from? Carbon dioxide taken in by the leaves."
  facts:
    - "Air is made of matter and has mass, although you cannot see it."
    - "Plants join carbon dioxide and water to make sugar, and build wood and leaves from that sugar."
    - "Most of the mass of dry wood comes from carbon dioxide in the air."
    - "Minerals from the soil make up only a small part of a plant's mass."
    - "Sunlight supplies the energy for building a plant, but none of the material."
  steps:
    - {question: "When a big plant grows in a pot, does most of the soil disappear or is it still there?", answer: "it is still there", accepted: ["still there", "stays"], wrong: ["it disappears"], smaller: "When you tip out an old pot plant, is the soil gone or still there?"}
    - {question: "A football weighs slightly more after it is pumped up hard, so does air weigh something or nothing?", answer: "something", accepted: ["it has weight", "a little"], wrong: ["nothing"], smaller: "If adding air makes a ball heavier, does the air weigh something or nothing?"}
    - {question: "Apart from light and rain, what touches a tree's leaves all day and all night?", answer: "air", accepted: ["the air", "wind", "gases"], wrong: ["soil"], smaller: "What is all around you that you breathe?"}
  beliefs:
    - belief: "Thinks that a tree is made mostly from soil."
      said: ["trees are made out of the soil", "the mass comes from the ground"]
      counter: {question: "Farmers grow big tomato plants in water with a few minerals and no soil, so can those plants be made from soil?", answer: "no", accepted: ["they cannot"], wrong: ["yes"]}
    - belief: "Thinks that sunlight turns into the material of a plant."
      said: ["the tree is made of sunlight", "the light turns into wood"]
      counter: {question: "If you shine a torch into a jar all day, does the jar fill up with any stuff?", answer: "no", accepted: ["it stays empty", "nothing"], wrong: ["yes"]}
    - belief: "Thinks that a gas cannot become part of something solid."
      said: ["a gas cannot turn into wood", "air weighs nothing so it cannot make a tree"]
      counter: {question: "Frost forms on a car from an invisible gas in the air, so can a gas become something solid?", answer: "yes", accepted: ["it can"], wrong: ["no"]}
  transfer: {question: "When a log burns and leaves only a little ash, where has most of its material gone?", answer: "into the air", accepted: ["air", "gases", "carbon dioxide"], wrong: ["into the soil", "it was destroyed"]}
  asked:
    - ["How can a gas turn into wood?", "A plant rearranges the atoms of carbon dioxide and water into sugar, then links sugars into the tough fibres of wood."]
    - ["Isn't a plant mostly water?", "A living plant holds a lot of water, but what is left after drying came mostly from carbon dioxide."]
    - ["Is there enough carbon dioxide in the air?", "Only a tiny part of the air is carbon dioxide, but a tree collects it through thousands of leaves for many years."]
    - ["What is the soil for, then?", "Soil holds a plant steady and supplies water and small amounts of minerals."]
    - ["Why does planting trees help the climate?", "Growing trees take carbon dioxide out of the air and store its carbon in their wood."]
  glossary:
    mass: "Mass is the amount of matter in something, measured in grams or kilograms."
    dry mass: "The dry mass of a plant is its mass once all its water has been dried out."
    carbon dioxide: "Carbon dioxide is a gas in the air that is made of carbon and oxygen."
    mineral: "A mineral is a simple substance from the soil that a plant needs in small amounts."

- topic: "Plants respire by day and by night"
  idea: "Plants respire all the time but photosynthesise only in light, so overall they give out oxygen in bright light and carbon dioxide in the dark."
  problems:
    - "Which gas does a plant give out at night? Carbon dioxide, from respiration."
    - "Why is the oxygen level in a weedy pond lowest just before dawn? Plants and animals have respired all night with no photosynthesis."
    - "Which processes happen in a leaf at midday? Both photosynthesis and respiration."
  facts:
    - "Living plant cells respire day and night to release energy from sugar."
    - "Respiration in plants uses oxygen and makes carbon dioxide."
    - "Photosynthesis uses carbon dioxide and makes oxygen, and happens only in light."
    - "In bright light, a plant photosynthesises faster than it respires, so overall it gives out oxygen."
    - "In the dark, a plant takes in oxygen and gives out carbon dioxide."
  steps:
    - {question: "Plants need light to make food, so can they make it in total darkness?", answer: "no", accepted: ["they cannot"], wrong: ["yes"], smaller: "Is there any light in total darkness?"}
    - {question: "A plant stays alive and keeps growing at night, so does it need energy only by day or all the time?", answer: "all the time", accepted: ["always", "day and night"], wrong: ["only by day"], smaller: "Does a plant need to stay alive only by day or all the time?"}
    - {question: "If you bake ten biscuits and eat two, do you end up with more biscuits or fewer than before you baked?", answer: "more", accepted: ["eight more", "8"], wrong: ["fewer"], smaller: "Which is more, the ten that you made or the two that you ate?"}
  beliefs:
    - belief: "Thinks that plants do not respire."
      said: ["only animals respire", "plants photosynthesise instead of respiring"]
      counter: {question: "Sprouting peas in a dark jar use up oxygen and give out carbon dioxide, so are they respiring?", answer: "yes", accepted: ["they are"], wrong: ["no"]}
    - belief: "Thinks that plants respire only at night."
      said: ["plants only respire at night", "plants stop respiring when the sun comes up"]
      counter: {question: "Roots get their energy by respiring, and they grow by day as well as by night, so must they be respiring at midday?", answer: "yes", accepted: ["they must", "they need energy"], wrong: ["no"]}
    - belief: "Thinks that plants give out oxygen even in the dark."
      said: ["plants give out oxygen all night too", "plants photosynthesise in the dark"]
      counter: {question: "Pondweed stops giving off its oxygen bubbles when the lamp goes off, so does it make oxygen all the time or only in light?", answer: "only in light", accepted: ["light"], wrong: ["all the time"]}
  transfer: {question: "Pondweed is sealed in a jar of water in a dark cupboard overnight, so does the oxygen in the jar go up or down?", answer: "down", accepted: ["it falls", "less"], wrong: ["up", "stays the same"]}
  asked:
    - ["Is it safe to have plants in my bedroom?", "A pot plant uses far less oxygen at night than a person does, so it will not make you short of air."]
    - ["Do plants breathe?", "Plants have no lungs, and gases simply spread in and out through tiny holes."]
    - ["Do plants use up all the oxygen they make?", "A growing plant makes more oxygen than it uses, so the rest goes into the air."]
    - ["Where does a plant get sugar at night?", "A plant stores starch during the day and turns it back into sugar at night."]
    - ["Can the two processes balance?", "In dim light, a plant's photosynthesis and respiration can go at the same rate, so overall it neither takes in nor gives out oxygen."]
  glossary:
    respiration: "Respiration is the set of chemical reactions by which cells release energy from food."
    photosynthesis: "Photosynthesis is how plants use light to make sugar and oxygen from carbon dioxide and water."
    starch: "Starch is the form in which plants store spare sugar."

- topic: "What speeds up photosynthesis"
  idea: "More light, more carbon dioxide and more warmth can each speed up photosynthesis, but only until something else holds it back."
  problems:
    - "Why does pondweed give off more bubbles when a lamp is moved closer? Brighter light speeds up photosynthesis, so more oxygen is made."
    - "Why does a graph of photosynthesis against light intensity level off? Another factor, such as carbon dioxide, is limiting."
    - "Why do growers add carbon dioxide to greenhouses? The plants photosynthesise faster and give a bigger crop."
  facts:
    - "Photosynthesis makes oxygen, so faster bubbling from pondweed shows faster photosynthesis."
    - "Brighter light speeds up photosynthesis, as long as the plant has enough carbon dioxide and warmth."
    - "Extra carbon dioxide can speed up photosynthesis because carbon dioxide is one of the ingredients."
    - "Photosynthesis is slow in the cold, and also slows if a plant gets too hot."
    - "A limiting factor is whichever shortage is holding photosynthesis back."
  steps:
    - {question: "As you move a lamp closer to a page, does the light on the page get brighter or dimmer?", answer: "brighter", accepted: ["stronger", "more light"], wrong: ["dimmer"], smaller: "Is it brighter right beside a lamp or across the room?"}
    - {question: "Does grass grow faster in bright, warm May or in dark, cold December?", answer: "May", accepted: ["bright and warm", "spring"], wrong: ["December"], smaller: "Do lawns in Britain need more mowing in May or December?"}
    - {question: "If you are making cheese sandwiches and run out of cheese, will extra bread let you make more of them?", answer: "no", accepted: ["I need cheese"], wrong: ["yes"], smaller: "Can you make a cheese sandwich with only bread?"}
  beliefs:
    - belief: "Thinks that more light always means faster photosynthesis."
      said: ["more light always makes it faster", "there is no limit if you keep adding light"]
      counter: {question: "Sugar is made from carbon dioxide, so if a plant has no carbon dioxide at all, will a brighter lamp help it make more?", answer: "no", accepted: ["it will not"], wrong: ["yes"]}
    - belief: "Thinks that hotter is always better for a plant."
      said: ["the hotter it is the faster plants make food", "plants cannot be too hot"]
      counter: {question: "Is a spinach leaf that has been boiled working better than ever or dead?", answer: "dead", accepted: ["it is dead", "ruined"], wrong: ["working better"]}
    - belief: "Thinks that extra oxygen speeds up photosynthesis."
      said: ["more oxygen makes photosynthesis faster", "oxygen is an ingredient for photosynthesis"]
      counter: {question: "Oxygen is something that photosynthesis makes, so is it more like a baker's flour or the finished loaf?", answer: "the finished loaf", accepted: ["loaf", "bread"], wrong: ["the flour"]}
  transfer: {question: "On a bright but very cold morning, would a greenhouse grower gain more from extra lamps or from a heater?", answer: "a heater", accepted: ["heater", "heat", "warmth"], wrong: ["extra lamps"]}
  asked:
    - ["What is in the pondweed's bubbles?", "The bubbles from brightly lit pondweed are rich in oxygen made by photosynthesis."]
    - ["Why use pondweed?", "Pondweed lives under water, so you can see the gas that it gives off as bubbles."]
    - ["Where does pondweed get carbon dioxide?", "Pondweed uses carbon dioxide that is dissolved in the water."]
    - ["Is counting bubbles accurate?", "Bubbles from pondweed come in different sizes, so measuring the volume of gas is more accurate than counting them."]
    - ["Why must the water stay at the same temperature?", "Temperature also changes the speed of photosynthesis, so it must stay the same for a fair test of light."]
  glossary:
    rate: "A rate is how fast something happens."
    light intensity: "Light intensity is how bright the light is."
    limiting factor: "A limiting factor is the thing in short supply that stops a process from going faster."

- topic: "How a leaf is suited to making food"
  idea: "Most leaves are broad to catch light, thin so gases move through quickly, and have tiny holes to let gases in and out."
  problems:
    - "Why are most leaves broad and flat? They have a large surface for absorbing light."
    - "What is the job of the stomata? They let carbon dioxide in and let oxygen and water vapour out."
    - "Why does a plant grow badly when caterpillars eat most of its leaves? It can make less food."
  facts:
    - "Leaves are where most plants make most of their food."
    - "A broad, flat leaf has a large surface for catching light."
    - "A thin leaf lets light and carbon dioxide reach the cells inside easily."
    - "Tiny holes called stomata, usually on the underside of a leaf, let gases in and out."
    - "Veins bring water into a leaf and carry sugar away."
    - "A waxy coating helps to stop a leaf from drying out."
  steps:
    - {question: "Which catches more sunshine, a sheet of paper spread flat or the same sheet screwed into a ball?", answer: "the flat sheet", accepted: ["flat", "spread out"], wrong: ["the ball"], smaller: "Which casts the bigger shadow, the flat sheet or the ball?"}
    - {question: "Does light get through one thin sheet of paper or a thick book more easily?", answer: "one thin sheet", accepted: ["thin", "sheet", "paper"], wrong: ["a thick book"], smaller: "Could you see a torch glowing through one page or through a whole book?"}
    - {question: "What would you need to make in a sealed plastic box to let air in and out?", answer: "holes", accepted: ["a hole", "openings", "vents"], wrong: ["a label"], smaller: "What does a sieve have lots of that lets things through?"}
  beliefs:
    - belief: "Thinks that leaves are there to drink the rain."
      said: ["leaves are big so they can drink the rain", "plants get most of their water through their leaves"]
      counter: {question: "Does an indoor plant stay healthy if you water only its soil and never wet its leaves?", answer: "yes", accepted: ["it does"], wrong: ["no"]}
    - belief: "Thinks that light gets into a leaf through its holes."
      said: ["stomata are holes to let the light in", "light can only get in a leaf through holes"]
      counter: {question: "Does light need a hole to get through a clear window?", answer: "no", accepted: ["it goes straight through"], wrong: ["yes"]}
    - belief: "Thinks that carbon dioxide gets in through the roots."
      said: ["plants get their carbon dioxide through the roots", "leaves do not take anything in from the air"]
      counter: {question: "A leaf sealed in a bag of air with no carbon dioxide stops making food, although the roots are untouched, so where does that gas normally get in?", answer: "the leaf", accepted: ["leaves", "stomata"], wrong: ["the roots"]}
  transfer: {question: "Which would catch more light on a shady forest floor, a wide leaf or a narrow leaf of the same length?", answer: "a wide leaf", accepted: ["wide", "broad"], wrong: ["a narrow leaf"]}
  asked:
    - ["Can I see stomata?", "Stomata are so small that you need a microscope to see them clearly."]
    - ["Can stomata close?", "Two guard cells around each tiny hole in a leaf change shape to open or close it."]
    - ["Why does a cactus have spines instead of flat leaves?", "A cactus's spines lose very little water and put off hungry animals, while its green stem makes the food."]
    - ["Why is the top of a leaf often darker?", "The cells near the top of a leaf are tightly packed and full of green chloroplasts."]
    - ["Where are a water lily's stomata?", "A floating water lily leaf has its stomata on top, where they touch the air."]
  glossary:
    stoma: "A stoma is a tiny hole in a leaf, and two or more are called stomata."
    guard cell: "A guard cell is one of a pair of cells that open and close a hole in a leaf."
    palisade cell: "A palisade cell is a tall cell near the top of a leaf that is packed with chloroplasts."

- topic: "What roots do"
  idea: "Roots hold a plant in place and take in water and minerals, helped by tiny hairs that give them a large surface."
  problems:
    - "Give two functions of a plant's roots. They anchor it and absorb water and minerals."
    - "Why may a seedling wilt after being moved to a new pot? Its root hairs are damaged, so it takes in less water."
    - "Why do plants given fertiliser often grow better? Their roots get more minerals, such as nitrates for making proteins."
  facts:
    - "Roots anchor a plant in the ground."
    - "Roots take in water and dissolved minerals from the soil."
    - "Root hairs give a root a much larger surface for taking in water and minerals."
    - "Plants need small amounts of minerals, such as nitrate to make proteins and magnesium to make chlorophyll."
    - "Fertiliser supplies minerals, but a plant's food is the sugar made in its leaves."
    - "Some roots, such as carrots, store food that the leaves have made."
  steps:
    - {question: "Which part of a weed holds on when you try to pull it out of the ground?", answer: "the roots", accepted: ["roots", "root"], wrong: ["the leaves"], smaller: "Is it the roots or the leaves that grip the soil?"}
    - {question: "When you water the soil around a plant, which part of the plant does the water reach first?", answer: "the roots", accepted: ["roots", "root"], wrong: ["the flowers"], smaller: "Which part of a plant is down in the soil?"}
    - {question: "Which soaks up a spill faster, a mop with many thin strands or a mop with one thick strand?", answer: "many thin strands", accepted: ["many", "thin"], wrong: ["one thick strand"], smaller: "Which touches more of the water, many strands or one?"}
  beliefs:
    - belief: "Thinks that roots take in food from the soil."
      said: ["roots eat the soil", "fertiliser is the food that gives plants their energy"]
      counter: {question: "Could a bean plant with healthy roots and plenty of fertiliser keep growing all summer in the dark?", answer: "no", accepted: ["it needs light", "it would die"], wrong: ["yes"]}
    - belief: "Thinks that roots only hold a plant in place."
      said: ["roots only hold the plant up", "roots have nothing to do with water"]
      counter: {question: "A drooping plant perks up after you water only its soil, so which part took the water in?", answer: "the roots", accepted: ["roots"], wrong: ["the leaves"]}
    - belief: "Thinks that roots make the plant's food."
      said: ["the roots make the food", "carrots make their own sugar underground"]
      counter: {question: "Plants need light to make sugar, so is a buried carrot's sugar made in the root or sent down from the leaves?", answer: "from the leaves", accepted: ["leaves", "sent down"], wrong: ["made in the root"]}
  transfer: {question: "Where the only water is far underground, would a tree do better with deep roots or shallow roots?", answer: "deep roots", accepted: ["deep", "long"], wrong: ["shallow roots"]}
  asked:
    - ["Are root hairs real hairs?", "Each root hair is a long, thin part of a single cell, and is quite different from your hair."]
    - ["Why is fertiliser called plant food?", "Plant food is just an everyday name for minerals, which help growth but supply no energy."]
    - ["Can plants grow without soil?", "Many plants grow well without soil if they have light, air, support and water with minerals in it."]
    - ["Why can too much water kill a plant?", "Roots need oxygen, and soaking wet soil has too little air in it."]
    - ["What happens if a plant is short of minerals?", "A plant that is short of minerals often grows slowly and has yellow leaves."]
  glossary:
    root hair: "A root hair is a tiny, thin outgrowth from a cell on the surface of a root."
    mineral: "A mineral is a simple substance from the soil that a plant needs in small amounts."
    fertiliser: "Fertiliser is a material added to soil to supply minerals for plants."
    anchor: "To anchor something is to hold it firmly in place."

- topic: "How water moves through a plant"
  idea: "Water evaporates from a plant's leaves, and this pulls more water up from the roots through thin tubes in the stem."
  problems:
    - "Why does a white flower standing in blue water turn blue? The water travels up xylem tubes in the stem to the petals."
    - "Why do drops form inside a bag tied over a leafy branch? The leaves give off water vapour by transpiration."
    - "In which weather does a plant lose water fastest? Hot, dry and windy weather."
  facts:
    - "Water travels from a plant's roots to its leaves through narrow tubes called xylem."
    - "Water evaporates inside leaves and escapes through tiny holes, which is called transpiration."
    - "Water leaving the leaves pulls more water up the stem."
    - "Plants usually lose water faster in warm, dry, sunny or windy weather."
    - "A plant wilts when it loses water faster than its roots can replace the water."
    - "Sugar travels through a plant in different tubes, called phloem."
  steps:
    - {question: "A white flower standing in blue water gets blue petals, so which part did the water travel through to reach them?", answer: "the stem", accepted: ["stem", "stalk"], wrong: ["the air"], smaller: "Which part of a cut flower dips into the vase?"}
    - {question: "A dry, clear bag tied over a leafy branch gets wet inside, so what did that water come out of?", answer: "the leaves", accepted: ["leaves", "the plant", "the branch"], wrong: ["the bag", "the rain"], smaller: "What is inside the bag that could give off water?"}
    - {question: "When you sip from the top of a straw, which way does the rest of the drink in the straw move?", answer: "up", accepted: ["upwards"], wrong: ["down"], smaller: "Does the drink go up towards your mouth or down into the glass?"}
  beliefs:
    - belief: "Thinks that a plant keeps all the water that it takes in."
      said: ["plants use up all the water they take in", "water never comes out of a plant"]
      counter: {question: "A big tree can take in a bathful of water every summer day without getting that much heavier, so does most of the water stay or leave?", answer: "it leaves", accepted: ["leave", "goes out", "evaporates"], wrong: ["it stays"]}
    - belief: "Thinks that a pump in the roots is needed to lift water."
      said: ["plants have a pump like a heart", "water can only go up if the roots push it"]
      counter: {question: "A cut celery stalk has no roots and nothing beating inside, so can coloured water still rise up it?", answer: "yes", accepted: ["it can"], wrong: ["no"]}
    - belief: "Thinks that plants take in most of their water through their leaves."
      said: ["water goes in at the leaves and down the stem", "plants drink mainly with their leaves"]
      counter: {question: "A drooping plant perks up when only its soil is watered, so did the water travel up the stem or down it?", answer: "up", accepted: ["upwards"], wrong: ["down"]}
  transfer: {question: "Two stems stand in matching tubes of water, one leafy and one bare, so which tube's water goes down faster?", answer: "the leafy one", accepted: ["leafy", "with leaves"], wrong: ["the bare one", "the same"]}
  asked:
    - ["How does water reach the top of a tall tree?", "Water molecules cling to each other, so water leaving the leaves pulls an unbroken thread of water up behind it."]
    - ["Why do plants go floppy without water?", "Water keeps plant cells firm, a bit like air in a tyre, so they go soft when it runs short."]
    - ["Why don't leaves just keep their holes shut?", "A leaf has to open its holes to let in the carbon dioxide that it needs for making food."]
    - ["How much of the water does a plant keep?", "Most plants keep only a few drops out of every hundred that their roots take in."]
    - ["What else does the stem do?", "A stem holds leaves and flowers up, and carries sugar to the parts that need it."]
  glossary:
    xylem: "Xylem is the set of tubes that carry water and minerals up a plant."
    phloem: "Phloem is the set of tubes that carry sugar around a plant."
    transpiration: "Transpiration is the loss of water vapour from a plant's leaves."
    wilt: "To wilt is to go floppy from lack of water."

- topic: "How flowers are pollinated"
  idea: "Pollen must get from an anther to a stigma, so flowers either attract animals to carry it or let it blow on the wind."
  problems:
    - "Why do many flowers have bright petals and nectar? They attract insects, which carry pollen."
    - "What is the transfer of pollen from an anther to a stigma called? Pollination."
    - "A flower is small and green with dangling anthers and feathery stigmas. How is it pollinated? By the wind."
  facts:
    - "Pollination is the moving of pollen from an anther to a stigma of the same kind of plant."
    - "Anthers are the male parts of a flower that make pollen, and the stigma is the female part that catches pollen."
    - "Bright petals, scent and sweet nectar attract insects, which carry pollen from flower to flower by accident."
    - "Wind-pollinated flowers are usually small and dull, with lots of light pollen and feathery stigmas."
    - "Most flowers must be pollinated before they can make seeds."
  steps:
    - {question: "Which is easier for a bee to spot among green leaves, a bright yellow flower or a small green one?", answer: "the yellow one", accepted: ["yellow", "bright"], wrong: ["the green one"], smaller: "Which colour stands out on a lawn, yellow or green?"}
    - {question: "When a furry bee pushes past the yellow dust in a flower, where does some of the dust end up?", answer: "on the bee", accepted: ["its fur", "its body", "sticks to it"], wrong: ["it disappears"], smaller: "If you brush against chalk dust, does it end up on you or vanish?"}
    - {question: "Where does a dusty bee usually fly when it has emptied one flower and wants more to drink?", answer: "another flower", accepted: ["next flower", "more flowers"], wrong: ["a pond"], smaller: "Would a bee find more sweet liquid in another flower or on a stone?"}
  beliefs:
    - belief: "Thinks that bees pollinate flowers on purpose."
      said: ["bees visit flowers to help the plant", "bees know they have to deliver the pollen"]
      counter: {question: "Bees also visit spilt jam, where there is no plant to help, so what are they looking for?", answer: "food", accepted: ["sugar", "something sweet"], wrong: ["a plant to help"]}
    - belief: "Thinks that pollen grains are seeds."
      said: ["pollen is tiny seeds", "bees carry seeds from flower to flower"]
      counter: {question: "To grow a sunflower, would you plant the yellow dust from a flower or the striped things that form later?", answer: "the striped things", accepted: ["seeds", "striped"], wrong: ["the yellow dust"]}
    - belief: "Thinks that insects pollinate every flower."
      said: ["all flowers need insects to pollinate them", "only bees can move pollen"]
      counter: {question: "People with hay fever sneeze at grass pollen far from any grass or insect, so what carried the pollen to them?", answer: "the wind", accepted: ["wind", "air"], wrong: ["bees"]}
  transfer: {question: "Grass flowers have no bright petals, no scent and no nectar, so what probably carries their pollen?", answer: "the wind", accepted: ["wind", "air"], wrong: ["bees"]}
  asked:
    - ["Is nectar the same as pollen?", "Nectar is a sugary liquid that attracts animals, while pollen is a dust that carries a plant's male sex cells."]
    - ["Can a flower pollinate itself?", "Some flowers can use their own pollen, but many need pollen from another plant of the same kind."]
    - ["Are bees the only pollinators?", "Flies, butterflies, moths, beetles, birds and bats carry pollen too."]
    - ["Why does grass give people hay fever?", "Grass releases huge amounts of light pollen into the air, and some people are allergic to it."]
    - ["What would happen with fewer bees?", "With fewer bees, crops such as apples would be pollinated less and would give less fruit."]
  glossary:
    pollen: "Pollen is the fine dust that carries a plant's male sex cells."
    anther: "An anther is the part of a flower that makes pollen, at the tip of a stamen."
    stigma: "A stigma is the part of a flower that catches pollen."
    nectar: "Nectar is a sugary liquid made by flowers."

- topic: "How a flower turns into seeds and fruit"
  idea: "When a male cell from pollen joins an egg cell in a flower, the ovule becomes a seed and the ovary becomes a fruit."
  problems:
    - "What does an ovule become after fertilisation? A seed."
    - "Why will a cherry tree have no cherries if frost kills its blossom? Fruits develop from the ovaries of flowers."
    - "Put in order: seed dispersal, fertilisation, pollination, seed formation. Pollination, fertilisation, seed formation, seed dispersal."
  facts:
    - "The job of a flower is to make seeds, so that the plant can reproduce."
    - "A pollen grain on a stigma grows a thin tube down to an ovule inside the ovary."
    - "Fertilisation is the joining of a male sex cell from pollen with the egg cell in an ovule."
    - "A fertilised ovule grows into a seed, and the ovary around it grows into a fruit."
    - "Pollination only delivers pollen to the stigma, and happens before fertilisation."
  steps:
    - {question: "Which appears first on an apple tree each year, the blossom or the apples?", answer: "the blossom", accepted: ["blossom", "flowers"], wrong: ["the apples"], smaller: "Which do you see in spring, blossom or ripe apples?"}
    - {question: "What do you find in the core when an apple is cut open?", answer: "seeds", accepted: ["pips"], wrong: ["petals"], smaller: "What are the little brown things in the middle of an apple?"}
    - {question: "A yellow dandelion flower later turns into a white, fluffy ball, so what hangs from each bit of fluff, a seed or a leaf?", answer: "a seed", accepted: ["seed", "seeds"], wrong: ["a leaf"], smaller: "Which could grow into a new dandelion where it lands, a seed or a leaf?"}
  beliefs:
    - belief: "Thinks that flowers have nothing to do with fruit or seeds."
      said: ["flowers are just there to look pretty", "fruit has nothing to do with flowers"]
      counter: {question: "If every flower is picked off a strawberry plant, how many strawberries will it grow?", answer: "none", accepted: ["zero", "0"], wrong: ["lots", "the same"]}
    - belief: "Thinks that a seed exists as soon as pollen lands."
      said: ["pollination and fertilisation are the same", "the seed is made the moment pollen lands"]
      counter: {question: "Pollen lands on top of a tall stalk in a flower, but the egg cells are hidden at the bottom, so has it reached them yet?", answer: "no", accepted: ["not yet"], wrong: ["yes"]}
    - belief: "Thinks that petals turn into the fruit."
      said: ["the petals turn into the fruit", "seeds are made from the petals"]
      counter: {question: "Cherry petals fall to the ground weeks before the cherries swell, so do cherries grow from the petals or from a part left on the tree?", answer: "a part left", accepted: ["left on the tree", "the ovary", "another part"], wrong: ["the petals"]}
  transfer: {question: "A pea pod is full of seeds, so did it grow from a root, a leaf or a flower?", answer: "a flower", accepted: ["flower"], wrong: ["a leaf", "a root"]}
  asked:
    - ["Is a tomato a fruit?", "A tomato is a fruit to a scientist, because it grows from a flower's ovary and holds seeds."]
    - ["Why do the petals fall off?", "Once a flower has been pollinated, its petals are no longer needed to attract insects."]
    - ["Why do some fruits have lots of seeds?", "An ovary with many ovules can make many seeds, one from each ovule that is fertilised."]
    - ["How can there be seedless fruit?", "Some plants, such as farmed bananas, grow fruit without seeds, and growers raise new ones from shoots or cuttings."]
    - ["Do all plants have flowers?", "Conifers make their seeds in cones, and ferns and mosses make spores instead of seeds."]
  glossary:
    ovule: "An ovule is the small part of a flower that holds an egg cell and can become a seed."
    ovary: "A flower's ovary is the part that holds the ovules and becomes the fruit."
    fertilisation: "Fertilisation is the joining of a male sex cell with a female sex cell."
    pollination: "Pollination is the moving of pollen from an anther to a stigma."

- topic: "Why and how seeds are spread"
  idea: "Seeds carried away from the parent plant face less competition for light, water and space, and their form suits the way that they travel."
  problems:
    - "Why is it useful for seeds to be dispersed far from the parent plant? The seedlings compete less for light, water and minerals."
    - "A fruit is covered in tiny hooks. How are its seeds spread? On the fur of animals."
    - "How does its wing help a sycamore seed? It falls slowly, so the wind carries it further."
  facts:
    - "Seedlings growing close to their parent have to compete with it for light, water and minerals."
    - "Seeds with wings or fluff fall slowly, so the wind can carry them a long way."
    - "Juicy fruits attract animals, which drop the seeds elsewhere or pass them in their droppings."
    - "Hooked fruits cling to fur and are carried to new places."
    - "Some seeds float away on water, and some are flung out by bursting pods."
    - "Seed dispersal moves seeds, while pollination moves pollen."
  steps:
    - {question: "Is it bright or shady on the ground right under a big, leafy tree?", answer: "shady", accepted: ["dark", "shade"], wrong: ["bright"], smaller: "On a hot day, do people sit under a tree for shade or for sunshine?"}
    - {question: "If fifty seedlings share one small pot, does each get more water or less than one seedling alone would?", answer: "less", accepted: ["less water"], wrong: ["more"], smaller: "If fifty people share one jug, does each get more or less than one person alone?"}
    - {question: "Which will a breeze carry further, a bit of fluff or a pebble?", answer: "the fluff", accepted: ["fluff"], wrong: ["the pebble"], smaller: "Which stays in the air longer when you let go, fluff or a pebble?"}
  beliefs:
    - belief: "Thinks that seeds do best right beside their parent."
      said: ["seeds grow best next to the parent plant", "the big tree looks after its babies so they should stay under it"]
      counter: {question: "Would a seedling get more light under its parent's thick branches or out in the open?", answer: "in the open", accepted: ["open", "away"], wrong: ["under the branches"]}
    - belief: "Thinks that being eaten always destroys a seed."
      said: ["seeds always die if an animal eats the fruit", "it is always bad for a plant when its berries are eaten"]
      counter: {question: "Bramble seedlings often sprout from bird droppings, so did those seeds survive being swallowed?", answer: "yes", accepted: ["they did"], wrong: ["no"]}
    - belief: "Thinks that seed dispersal and pollination are the same."
      said: ["seed dispersal is the same as pollination", "bees spread the seeds when they visit flowers"]
      counter: {question: "Bees visit apple blossom in spring and the pips form later, so are the bees carrying pollen or pips?", answer: "pollen", accepted: ["the pollen"], wrong: ["pips"]}
  transfer: {question: "A coconut is too heavy to blow away but it floats, so what could carry it to another island?", answer: "the sea", accepted: ["water", "waves", "ocean"], wrong: ["the wind"]}
  asked:
    - ["Why do plants make so many seeds?", "Most seeds are eaten or land in bad places, so making many gives a few the chance to grow."]
    - ["Why are unripe fruits green and sour?", "Animals tend to leave green, sour fruit alone, which gives the seeds time to finish growing."]
    - ["How do heavy acorns get spread?", "Jays and squirrels bury acorns to eat later, and some that they leave grow into oaks."]
    - ["Do plants choose where their seeds go?", "Plants cannot choose, so where each seed lands is mostly down to chance."]
    - ["Would a pip grow in my tummy?", "A swallowed pip cannot grow in your tummy, and simply passes out in your poo."]
  glossary:
    dispersal: "Dispersal is the spreading of seeds away from the parent plant."
    competition: "Competition happens when living things need the same thing and there is not enough for all."
    seedling: "A seedling is a very young plant that has grown from a seed."

- topic: "What seeds need to germinate"
  idea: "Seeds need water, oxygen and a suitable temperature to start growing, and most can sprout without light because they carry their own food."
  problems:
    - "Which three conditions do seeds need for germination? Water, oxygen and warmth."
    - "Cress seeds are put on damp cotton wool in a fridge and in a warm, dark cupboard. Which sprout first? Those in the cupboard."
    - "Where does a seedling get its energy before it has leaves? From the food stored in the seed."
  facts:
    - "A seed holds a tiny living plant and a store of food inside a protective coat."
    - "Seeds need water, oxygen and a suitable temperature to germinate."
    - "A germinating seed uses oxygen to release energy from its stored food."
    - "Most seeds that we sow can germinate without light or soil."
    - "A seedling needs light once the food stored in its seed runs out."
  steps:
    - {question: "Seeds do not sprout in a dry packet, so what does a gardener pour on them after planting?", answer: "water", accepted: ["some water"], wrong: ["sand", "oil"], smaller: "What comes out of a watering can?"}
    - {question: "Do most garden seeds sprout in freezing winter or when the weather turns warm?", answer: "when it turns warm", accepted: ["warm", "spring"], wrong: ["in winter"], smaller: "Do you see more new shoots in warm spring or icy winter?"}
    - {question: "Is it light or dark where a buried bean starts to grow?", answer: "dark", accepted: ["it is dark"], wrong: ["light"], smaller: "Can sunshine get deep under the soil, or is it dark there?"}
  beliefs:
    - belief: "Thinks that all seeds need light to germinate."
      said: ["all seeds need sunlight to start growing", "seeds cannot sprout in the dark"]
      counter: {question: "A bean sprouts while buried deep in the soil, so how much light did it have?", answer: "none", accepted: ["no light", "hardly any"], wrong: ["lots"]}
    - belief: "Thinks that seeds need soil to germinate."
      said: ["seeds need soil to sprout", "a seed gets its food from the soil"]
      counter: {question: "Can cress seeds sprout on damp cotton wool?", answer: "yes", accepted: ["they can"], wrong: ["no"]}
    - belief: "Thinks that seeds are dead until they are planted."
      said: ["seeds are dead", "a seed is not alive until you plant it"]
      counter: {question: "A raw pea can sprout but a boiled pea never can, so was the raw pea alive or dead?", answer: "alive", accepted: ["living"], wrong: ["dead"]}
  transfer: {question: "Which beans will sprout, dry ones on a sunny windowsill or damp ones in a warm, dark cupboard?", answer: "the damp ones", accepted: ["damp", "cupboard"], wrong: ["the dry ones", "neither"]}
  asked:
    - ["Which comes out first, the root or the shoot?", "When a seed germinates, the root usually comes out first and starts to take in water."]
    - ["How does a buried seed get oxygen?", "A buried seed gets oxygen from the tiny gaps full of air between the grains of soil."]
    - ["How long can a seed wait?", "Many seeds stay alive for years if they are kept cool and dry."]
    - ["Do any seeds need light?", "Some small seeds, such as foxglove and certain lettuces, do need light to start growing."]
    - ["Why does a seed need water?", "Water softens a seed's coat and lets the chemical reactions of growth get going."]
  glossary:
    germinate: "To germinate is to start growing from a seed."
    embryo: "The embryo is the tiny young plant inside a seed."
    dormant: "A dormant seed is alive but not yet growing."

- topic: "Why shoots grow towards light"
  idea: "A shoot bends towards light because its shaded side grows faster, which brings its leaves more light for making food."
  problems:
    - "Why do seedlings on a windowsill lean towards the window? They grow towards the light."
    - "What is a plant's growth in response to the direction of light called? Phototropism."
    - "A plant is put in a box with a hole in one side. How will it look after a week? Its shoot will have bent towards the hole."
  facts:
    - "Shoots sense where light is coming from and grow towards it, which is called phototropism."
    - "A shoot bends because the cells on its shaded side grow longer than the cells on its lit side."
    - "A plant hormone called auxin gathers on the shaded side of a shoot and makes the cells there lengthen."
    - "Growing towards light lets a plant's leaves make more food by photosynthesis."
    - "Plants also sense gravity, so roots grow down and shoots grow up even in the dark."
  steps:
    - {question: "What do leaves need to catch so that they can make food?", answer: "light", accepted: ["sunlight", "sun"], wrong: ["soil", "insects"], smaller: "Do leaves make food using light or darkness?"}
    - {question: "For a plant on a windowsill, which side is brighter, the window side or the room side?", answer: "the window side", accepted: ["window"], wrong: ["the room side"], smaller: "Does daylight come in from the window or from the middle of the room?"}
    - {question: "When you lean over to your left, which side of your body is stretched longer?", answer: "my right side", accepted: ["right"], wrong: ["my left side"], smaller: "As you lean left, is it your left side or your right side that feels stretched?"}
  beliefs:
    - belief: "Thinks that the lit side of a shoot grows faster."
      said: ["the sunny side of the stem grows faster", "the side near the light gets longer"]
      counter: {question: "When you bend sideways towards a window, which side of you is longer, the near side or the far side?", answer: "the far side", accepted: ["far", "away from the window"], wrong: ["the near side"]}
    - belief: "Thinks that plants cannot sense or respond to anything."
      said: ["plants cannot sense anything", "plants only lean because they are falling over"]
      counter: {question: "If you turn a leaning seedling away from the window, which way will it be leaning a few days later?", answer: "towards the window", accepted: ["window", "to the light", "back again"], wrong: ["away from the window"]}
    - belief: "Thinks that shoots lean towards warmth rather than light."
      said: ["plants only lean to the window to get warm", "shoots grow towards heat and not light"]
      counter: {question: "A seedling stands between a cold, bright window and a warm, dim room, so which way does it lean?", answer: "towards the window", accepted: ["window", "the light"], wrong: ["towards the room"]}
  transfer: {question: "If a seedling gets equal light from every side, will it grow straight or bent?", answer: "straight", accepted: ["straight up", "upright"], wrong: ["bent"]}
  asked:
    - ["How can a plant see without eyes?", "A plant cannot see pictures, but its cells contain substances that react to light."]
    - ["Does the plant want the light?", "A plant has no brain to want things with, and its bending towards light is an automatic response."]
    - ["Why do seedlings in the dark grow tall and pale?", "In the dark a seedling spends its stored food on getting taller, and it needs light to turn green."]
    - ["What if I plant a seed upside down?", "If a seed is planted upside down, its root still curves down and its shoot curves up, because both sense gravity."]
    - ["Do plants have muscles?", "Plants have no muscles, and a shoot bends by growing more on one side."]
  glossary:
    phototropism: "Phototropism is a plant's growth towards or away from light."
    gravitropism: "Gravitropism is a plant's growth up or down in response to gravity."
    auxin: "Auxin is a chemical messenger that controls how much plant cells lengthen."
    shoot: "A shoot is a young stem with its leaves."
