# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Why food has to be digested
  idea: Digestion uses enzymes to break large food molecules into small ones that can pass through the gut wall into the blood.
  problems:
    - Why must starch be digested before the body can use it? Its molecules are too big to pass into the blood.
    - What do digestive enzymes do? They speed up the breakdown of large food molecules into small ones.
    - How does chewing help digestion? Smaller pieces give enzymes a larger surface to work on.
  facts:
    - Molecules of starch and protein are too big to pass through the gut wall into the blood.
    - Digestive enzymes speed up the breaking of large food molecules into small ones.
    - Starch is digested into a sugar called glucose, and protein is digested into amino acids.
    - Chewing makes smaller pieces with more surface for enzymes to reach, but enzymes are needed to split the molecules.
    - Each kind of digestive enzyme works on only one kind of substance.
  steps:
    - {question: "Which could drop through a net with small holes, a tangled necklace or single tiny beads?", answer: "single tiny beads", accepted: ["beads", "single beads"], wrong: ["a tangled necklace"], smaller: "Do tiny things or big things fit through small holes?", why: "Single tiny beads drop through the net, which shows that only small things can cross a barrier with tiny gaps."}
    - {question: "What could you do to a long string of beads so that all the beads could drop through a net with small holes?", answer: "cut it up", accepted: ["break it", "take it apart", "separate them"], wrong: ["tie it up"], smaller: "Would it help more to cut the string up or to tie it in knots?", why: "Cutting up the string lets the beads through, which shows that a long chain can cross once it is in small pieces."}
    - {question: "What red liquid carries goodness from your food to the muscles in your legs?", answer: "blood", accepted: ["my blood"], wrong: ["water", "spit"], smaller: "What comes out when you graze your knee?", why: "Blood carries goodness from food to your muscles, so food has to get out of your gut and into your blood."}
  beliefs:
    - belief: Thinks that chewing alone makes food small enough for the blood.
      said: ["chewing makes food small enough to go in the blood", "digestion is only mashing food up"]
      counter: {question: "When someone cuts a finger after eating toast, are there chewed crumbs in the blood?", answer: "no", accepted: ["there are none", "never"], wrong: ["yes"], why: "There are no crumbs in blood, so food must be broken down much further than chewing can manage."}
    - belief: Thinks that enzymes are tiny creatures that eat food.
      said: ["enzymes are alive and eat the food", "enzymes are little bugs in your tummy"]
      counter: {question: "Enzymes in washing powder break down food stains but never feed, grow or breed, so are they creatures or chemicals?", answer: "chemicals", accepted: ["chemical", "not alive"], wrong: ["creatures"], why: "Enzymes are chemicals, because they break things down without feeding, growing or breeding as creatures do."}
    - belief: Thinks that digestion happens only in the stomach.
      said: ["digestion only happens in the stomach", "digestion starts when food reaches the stomach"]
      counter: {question: "Saliva turns some of the starch in bread into sugar while you chew, so where does digestion start?", answer: "in the mouth", accepted: ["mouth"], wrong: ["in the stomach"], why: "Digestion starts in the mouth, because saliva is already breaking down starch there."}
    - belief: Thinks that food is digested only so that it fits down the gut or can leave as poo.
      said: ["food is broken up so it fits down the tubes", "digestion is for turning food into poo", "it is so you dont choke"]
      counter: {question: "If all your food stayed inside the gut and came out again, would your leg muscles get any of it?", answer: "no", accepted: ["none", "they would not"], wrong: ["yes"], why: "Your muscles would get none, so the point of digestion is to let food pass out of the gut into the blood."}
    - belief: Thinks that digestion is what releases energy from food.
      said: ["digestion turns food into energy", "the stomach burns the food", "enzymes get the energy out in your tummy"]
      counter: {question: "Does chopping a log into sticks give out its heat, or only get it ready for the fire?", answer: "only gets it ready", accepted: ["ready", "gets it ready"], wrong: ["gives out its heat"], why: "Chopping only gets fuel ready, just as digestion prepares food whose energy is released later, inside cells."}
    - belief: Thinks that one enzyme can digest every food.
      said: ["one enzyme breaks down all food", "all enzymes are the same", "spit can digest anything"]
      counter: {question: "An enzyme fits its food as a key fits a lock, so can one key open every lock in a street?", answer: "no", accepted: ["it cannot", "only one"], wrong: ["yes"], why: "One key cannot open every lock, and starch, protein and fat each need their own kind of enzyme."}
  transfer: {question: "A model gut holds starch, which has big molecules, and glucose, which has small ones, so which leaks out through its tiny holes?", answer: "glucose", accepted: ["the small ones", "sugar"], wrong: ["starch", "both"], why: "Glucose leaks out, because its molecules are small enough to fit through the holes and starch molecules are not."}
  asked:
    - ["Where does digestion start?", "Digestion starts in your mouth, where teeth grind food and an enzyme in saliva begins to break down starch."]
    - ["Why does bread taste sweet if I chew it for ages?", "An enzyme in your saliva turns some of the starch in bread into sugar."]
    - ["What does stomach acid do?", "Stomach acid kills many germs and helps the stomach's enzymes to digest protein."]
    - ["Do enzymes get used up?", "An enzyme is not used up by the reaction it speeds up, so it can work over and over."]
    - ["Does water need digesting?", "Water molecules are already small enough to pass into your blood."]
    - ["Why can't food go straight into the blood?", "Most food is made of molecules that are too big to pass through the wall of the gut."]
    - ["Why isn't chewing enough to digest food?", "Even the tiniest chewed crumb holds a huge number of big molecules, and teeth cannot split those."]
    - ["How does chewing help enzymes?", "Chewing breaks food into small pieces, so enzymes can reach much more of it at once."]
    - ["Are enzymes alive?", "Enzymes are not alive. They are chemicals that living cells make."]
    - ["How does an enzyme break food down?", "A food molecule fits into a specially shaped part of the enzyme, which helps it to split."]
    - ["Where do digestive enzymes come from?", "Digestive enzymes are made by your saliva glands, stomach, pancreas and small intestine."]
    - ["What does starch get broken down into?", "Starch is broken down into a sugar called glucose."]
    - ["What do protein and fat get broken down into?", "Protein is broken down into amino acids, and fat into fatty acids and glycerol."]
    - ["What are the digestive enzymes called?", "Amylase digests starch, protease digests protein and lipase digests fat."]
    - ["What does my body do with digested food?", "Your cells use digested food to release energy and to build and mend your body, and some is stored."]
    - ["Does sugar need digesting?", "Glucose is already small enough to enter your blood, but table sugar must first be split into two smaller sugars."]
    - ["What happens to food that I cannot digest?", "Food that you cannot digest, such as fibre, stays in your gut. Bacteria feed on some, and the rest leaves as poo."]
    - ["What happens if I don't chew my food properly?", "Big lumps are digested more slowly, and they are harder to swallow safely."]
    - ["What is saliva for?", "Saliva makes food slippery to swallow, helps you to taste it and starts to digest starch."]
    - ["What is the difference between mechanical and chemical digestion?", "Mechanical digestion mashes food into smaller pieces, while chemical digestion splits its molecules into smaller ones."]
    - ["Is digesting the same as dissolving or melting?", "Digesting splits molecules into new, smaller ones. Melting food, or dissolving it in water, does not do that."]
  glossary:
    gut: The gut is the long tube that food passes along inside you.
    saliva: Saliva, or spit, is the watery liquid made in your mouth.
    glucose: Glucose is a sugar that cells use as fuel.
    amino acid: An amino acid is one of the small molecules that proteins are built from.
    digestion: Digestion is the breaking down of food into substances that the body can absorb.
    enzyme: An enzyme is a protein that speeds up a chemical reaction in a living thing.
    molecule: A molecule is a tiny group of atoms joined together.
    starch: Starch is a carbohydrate made of long chains of sugar, found in bread, rice and potatoes.

- topic: The path of food through the body
  idea: Muscles squeeze food along one long tube, from mouth to gullet, stomach, small intestine and large intestine, and each part has its own job.
  problems:
    - Which tube carries food from the mouth to the stomach? The oesophagus.
    - How can an astronaut swallow while floating upside down? Muscles push the food along by peristalsis.
    - What is the main job of the large intestine? It absorbs water from undigested food.
  facts:
    - Food passes through the mouth, oesophagus, stomach, small intestine and large intestine, in that order.
    - Muscles in the gut wall squeeze food along in waves, which is called peristalsis.
    - The stomach churns food with acid and enzymes.
    - The small intestine finishes digestion and passes nutrients into the blood.
    - The large intestine absorbs water from what is left, and the waste leaves through the anus.
    - The liver and pancreas make digestive juices, but food does not pass through either organ.
  steps:
    - {question: "What do you do to a toothpaste tube to move the paste along it?", answer: "squeeze it", accepted: ["squeeze", "press it", "push it"], wrong: ["shake it"], smaller: "Do you squeeze the tube or wait for the paste to fall out?", why: "You squeeze the tube, which shows that squeezing behind something soft pushes it along."}
    - {question: "A giraffe drinks with its head down at the ground, so does the water travel uphill or downhill to reach its body?", answer: "uphill", accepted: ["up", "upwards"], wrong: ["downhill"], smaller: "Is the giraffe's body higher up or lower down than its mouth when it drinks?", why: "The water travels uphill to the giraffe's body, so something must be pushing it along the neck."}
    - {question: "If you take water out of a sloppy mixture, does it get runnier or more solid?", answer: "more solid", accepted: ["solid", "thicker", "drier"], wrong: ["runnier"], smaller: "Does wet mud get runnier or more solid as it dries?", why: "The mixture gets more solid as water is taken out, just as the leftovers of a meal do near the end of the gut."}
  beliefs:
    - belief: Thinks that food just falls to the stomach.
      said: ["food just drops down into your stomach", "gravity is the only thing that moves food"]
      counter: {question: "A horse swallows grass with its head at the ground, so does the grass fall to its stomach or get pushed?", answer: "it gets pushed", accepted: ["pushed", "squeezed"], wrong: ["it falls"], why: "The grass gets pushed, because it has to go uphill, so muscles and not falling move food along."}
    - belief: Thinks that food and drink go down separate tubes.
      said: ["drinks go down a different tube from food", "there is one pipe for food and one for water"]
      counter: {question: "When you swallow a spoonful of cereal and milk, do they go down in one gulp together or in two separate gulps?", answer: "one gulp together", accepted: ["together", "one"], wrong: ["two separate gulps"], why: "Cereal and milk go down in one gulp together, because food and drink share the same tube."}
    - belief: Thinks that food travels down the windpipe.
      said: ["food goes down the windpipe to the stomach", "the trachea carries food"]
      counter: {question: "A crumb in your windpipe makes you cough hard, so is the windpipe meant for food or for air?", answer: "air", accepted: ["for air", "breathing"], wrong: ["food"], why: "The windpipe is meant for air, which is why you cough food out of it, and food has its own tube."}
    - belief: Thinks that food passes through every digestive organ.
      said: ["food goes through the liver", "food goes into the pancreas next", "food passes through the kidneys"]
      counter: {question: "Your saliva glands squirt juice on to food, so does food have to go inside a gland to get its juice?", answer: "no", accepted: ["it does not"], wrong: ["yes"], why: "Food need not enter a gland, and the liver and pancreas also just send their juices into the food tube."}
    - belief: Thinks that the large intestine comes before the small intestine.
      said: ["the large intestine comes first", "food goes from the stomach to the large intestine", "it goes big then small as food gets smaller"]
      counter: {question: "Poo is formed in the large intestine, so is that part near the start of the journey or at the end?", answer: "at the end", accepted: ["end", "last"], wrong: ["near the start"], why: "The large intestine is at the end, so food passes through the small intestine first."}
    - belief: Thinks that the large intestine makes urine or does most of the digesting.
      said: ["the large intestine makes wee", "it digests the most because it is large", "the large intestine does nothing but hold poo"]
      counter: {question: "Leftovers enter the large intestine runny and leave it much firmer, so what has been taken out?", answer: "water", accepted: ["liquid"], wrong: ["bones", "nothing"], why: "Water has been taken out and passed into the blood, which is the large intestine's main job."}
  transfer: {question: "If waste rushes through the large intestine before much water is taken out, will it come out runny or hard?", answer: "runny", accepted: ["watery", "wet"], wrong: ["hard"], why: "The waste comes out runny, because the large intestine has not had time to take the water out."}
  asked:
    - ["How long does food take to go through me?", "Food usually takes between one and three days to pass all the way through you."]
    - ["What does going down the wrong way mean?", "Food has gone down the wrong way when it slips into your windpipe, which makes you cough."]
    - ["Why is the small intestine called small?", "The small intestine is narrower than the large intestine, although it is much longer."]
    - ["What is poo made of?", "Poo is mostly water, bacteria and bits of food that you could not digest."]
    - ["Why does my tummy rumble?", "Your tummy rumbles when muscles squeeze gas and liquid along your gut."]
    - ["Can I swallow upside down?", "Food can reach your stomach even upside down, because muscles push it along. Do not try it, because you could choke."]
    - ["How does peristalsis work?", "Rings of muscle squeeze just behind the food and relax in front of it, so a wave pushes it along."]
    - ["Do drinks go down the same tube as food?", "Drinks and food go down the same tube, the oesophagus, to your stomach."]
    - ["What stops food going into my lungs?", "When you swallow, your voice box closes and a flap called the epiglottis folds over the way to your windpipe."]
    - ["How long does food stay in my stomach?", "A meal usually stays in your stomach for about two to four hours."]
    - ["Why does the large intestine take water out?", "Taking water back stops your body from losing too much, and it makes the waste firm."]
    - ["Where does the water from the large intestine go?", "The water passes into your blood and is used around your body."]
    - ["Why doesn't food go through the liver?", "The liver is not part of the food tube. It sends bile into the gut through a small side tube."]
    - ["What does the pancreas do?", "The pancreas makes a juice full of enzymes and sends it into the small intestine."]
    - ["How long is the whole food tube?", "An adult's food tube is several times as long as their height, with most of it coiled up in the belly."]
    - ["Why is poo brown?", "Poo is brown because of colours from bile, a juice made in the liver, which gut bacteria change."]
    - ["Why do we get diarrhoea?", "Diarrhoea happens when too much water stays in the waste, often because germs have upset the gut."]
    - ["Where do burps and wind come from?", "Burps are mostly swallowed air or fizz. Wind is mostly gas made by bacteria feeding in the large intestine."]
    - ["What happens when I am sick?", "When you are sick, your tummy muscles and diaphragm squeeze hard and force food back up from your stomach."]
    - ["Does swallowed chewing gum stay inside me for years?", "Swallowed gum usually passes out in your poo within a few days, although it is still best to spit it out."]
    - ["What is the rectum for?", "The rectum is the last part of the large intestine, and it stores poo until you go to the toilet."]
  glossary:
    anus: The anus is the opening where poo leaves the body.
    pancreas: The pancreas is an organ that makes digestive enzymes.
    liver: The liver is a large organ that makes bile, among many other jobs.
    absorb: To absorb something is to take it in or soak it up.
    enzyme: An enzyme is a protein that speeds up a chemical reaction in a living thing.
    oesophagus: The oesophagus, or gullet, is the tube from your throat to your stomach.
    peristalsis: Peristalsis is the wave of squeezing that moves food along the gut.
    trachea: The trachea, or windpipe, is the tube that carries air towards the lungs.
    intestine: An intestine is a long part of the food tube that comes after the stomach.

- topic: How the small intestine absorbs food
  idea: Digested food passes into the blood in the small intestine, whose long, folded, thin lining gives a huge surface to pass through.
  problems:
    - In which organ are most nutrients absorbed into the blood? The small intestine.
    - Why is the small intestine lined with villi? They increase the surface area for absorption.
    - A disease flattens a person's villi. Why might they become short of nutrients? Less digested food is absorbed.
  facts:
    - Most digested food passes into the blood in the small intestine, not in the stomach.
    - The small intestine is lined with millions of tiny finger-like bumps called villi.
    - Villi give the small intestine a huge surface, so nutrients are absorbed quickly.
    - The surface of each villus in the small intestine is only one cell thick, with tiny blood vessels just underneath.
    - Blood carries absorbed nutrients from the small intestine to the rest of the body.
  steps:
    - {question: "Which soaks up more water, a towel covered in tiny loops or a thin, smooth cotton cloth?", answer: "the towel", accepted: ["loops", "the fluffy one"], wrong: ["the smooth cloth"], smaller: "Would you rather dry yourself with a fluffy towel or a smooth pillowcase?", why: "The towel soaks up more, because its tiny loops give much more surface for water to touch."}
    - {question: "Which has more surface touching your hand, a glove with separate fingers or a mitten?", answer: "a glove", accepted: ["glove", "separate fingers"], wrong: ["a mitten"], smaller: "Which has extra cloth going down between your fingers, a glove or a mitten?", why: "A glove has more surface than a mitten, which shows that finger shapes fit extra surface into the same space."}
    - {question: "Does water soak through a thin layer of paper or a thick pile of paper sooner?", answer: "a thin layer", accepted: ["thin"], wrong: ["a thick pile"], smaller: "Would a spill get through one page or a whole book first?", why: "Water soaks through a thin layer sooner, which shows that a thin lining lets things cross quickly."}
  beliefs:
    - belief: Thinks that most food is absorbed in the stomach.
      said: ["food goes into the blood from the stomach", "the stomach soaks up all the goodness"]
      counter: {question: "Food leaving the stomach still holds nearly all its nutrients, so are most of them absorbed in the stomach or later on?", answer: "later on", accepted: ["later", "after", "small intestine"], wrong: ["in the stomach"], why: "Most nutrients are absorbed later on, because they are still in the food when it leaves the stomach."}
    - belief: Thinks that villi are a filter that catches lumps of food.
      said: ["villi catch the lumps of food", "villi are there to trap bits like a net"]
      counter: {question: "Does a towel dry you by catching lumps or by soaking liquid up through its many loops?", answer: "soaking liquid up", accepted: ["soaking", "absorbing"], wrong: ["catching lumps"], why: "A towel soaks liquid up through its loops, and villi soak up dissolved food in a similar way."}
    - belief: Thinks that the small intestine is short.
      said: ["the small intestine is the shortest part", "the large intestine is longer than the small one"]
      counter: {question: "The small intestine is several metres long and the large one is about one and a half, so which is longer?", answer: "the small intestine", accepted: ["small"], wrong: ["the large intestine"], why: "The small intestine is longer, and it is called small only because it is narrower."}
    - belief: Thinks that villi are there to push food along.
      said: ["villi push the food along", "villi are hairs that sweep food", "the little fingers move the food"]
      counter: {question: "Your gullet has no villi but still moves food to your stomach, so are villi needed to move food along?", answer: "no", accepted: ["they are not", "muscles do it"], wrong: ["yes"], why: "Muscles move food along without any villi, and the job of villi is to give more surface for absorbing."}
    - belief: Thinks that a smooth lining would absorb as much as a folded one.
      said: ["a flat wall would work just as well", "bumps make the surface smaller", "smooth is better because food slides past"]
      counter: {question: "Two paper strips reach across the same gap, one flat and one folded in zigzags, so which has more paper?", answer: "the zigzag one", accepted: ["zigzag", "folded"], wrong: ["the flat one", "the same"], why: "The zigzag strip has more paper, so folds fit more absorbing surface into the same length of gut."}
    - belief: Thinks that eating food is the same as getting its nutrients.
      said: ["once you swallow it your body has it", "you cannot be short of nutrients if you eat enough", "all the food goes into your blood"]
      counter: {question: "A sweetcorn skin can pass right through you and come out whole, so did that skin get into your blood?", answer: "no", accepted: ["it did not"], wrong: ["yes"], why: "The skin never got into your blood, which shows that food helps your cells only if it is absorbed."}
  transfer: {question: "Which root would take in water faster, a smooth one or one covered in tiny hairs?", answer: "the hairy one", accepted: ["hairs", "tiny hairs"], wrong: ["the smooth one"], why: "The hairy root takes in water faster, because hairs add surface, just as villi do."}
  asked:
    - ["How long is the small intestine?", "An adult's small intestine is several metres long and is coiled up to fit inside the belly."]
    - ["How big are villi?", "Each villus in the small intestine is about a millimetre long or a little less."]
    - ["Is absorbing the same as digesting?", "Digesting breaks food into small molecules, and absorbing takes those molecules into the body through the gut wall."]
    - ["What happens to food that is not absorbed?", "Food that is not absorbed moves on to the large intestine, where bacteria feed on some and the rest leaves as poo."]
    - ["Why do villi need so much blood?", "Blood flowing through the villi keeps carrying nutrients away, which helps more to pass in from the gut."]
    - ["How does food get through the wall of the intestine?", "Tiny digested molecules pass through the thin cells of the lining, some spreading across and others pumped across."]
    - ["Why does more surface area help absorption?", "More surface gives more places where nutrients can cross into the blood at the same time."]
    - ["Why is the small intestine so long?", "A long intestine gives more surface and more time for food to be digested and absorbed."]
    - ["How does the small intestine fit inside me?", "The small intestine is narrow and soft, and lies in many tightly packed loops."]
    - ["Are villi hairs?", "Villi are not hairs. Each is a soft, living bump made of many cells, with blood vessels inside."]
    - ["Why are the walls of villi so thin?", "A thin wall means that nutrients have only a tiny way to travel to reach the blood."]
    - ["Where do nutrients go after they get into the blood?", "Most nutrients go first to the liver, which sorts and stores some, and then on to the rest of the body."]
    - ["Why doesn't the stomach absorb most of the food?", "Food in the stomach is only partly digested, and the stomach has a thick lining with no villi."]
    - ["Why doesn't blood leak into the intestine?", "Blood stays inside tiny tubes in the villi, and its red cells are too big to pass through their walls."]
    - ["What disease flattens the villi?", "Coeliac disease flattens villi when the body reacts to gluten, a protein in wheat, barley and rye."]
    - ["Can damaged villi grow back?", "Villi usually grow back once the cause of the damage is removed."]
    - ["What does the inside of the small intestine look like?", "The inside of the small intestine is pink and folded, and its villi make it look like velvet."]
    - ["Is water absorbed in the small intestine?", "The small intestine absorbs most of the water, and the large intestine takes most of what is left."]
    - ["Do villi digest the food?", "Enzymes do the digesting, and some of them sit on the villi. The main job of villi is absorbing."]
    - ["What are microvilli?", "Microvilli are even tinier bumps on the cells that cover each villus, and they add still more surface."]
    - ["Are villi like the air sacs in the lungs?", "Villi and air sacs both have a huge, thin surface and lots of blood. Villi take in food, while air sacs swap gases."]
  glossary:
    absorption: Absorption is the passing of digested food through the gut wall into the body.
    small intestine: The small intestine is the long, narrow part of the gut that comes after the stomach.
    villus: A villus is a tiny finger-like bump in the small intestine, and two or more are called villi.
    absorb: To absorb something is to take it in or soak it up.
    surface area: Surface area is the total amount of surface that something has.
    nutrient: A nutrient is a substance in food that the body needs.

- topic: Why we need a balanced diet
  idea: Different nutrients do different jobs, and no single everyday food has enough of them all, so we need a mixture of foods.
  problems:
    - Which nutrient is needed most for growth and repair? Protein.
    - Why does a runner eat pasta before a long race? Its carbohydrate supplies energy.
    - Why did sailors with no fresh fruit or vegetables get scurvy? They lacked vitamin C.
  facts:
    - Carbohydrates, found in bread, rice and pasta, are the body's main source of energy.
    - Protein, found in beans, eggs, fish and meat, is used for growth and repair.
    - Fats are a rich store of energy and are needed to build cells.
    - Vitamins and minerals give no energy, but small amounts are needed to stay healthy.
    - Fibre, found in vegetables and wholegrain foods, keeps food moving through the gut.
    - A balanced diet has the right amount of each nutrient, not equal amounts.
  steps:
    - {question: "If a car has a full tank of fuel but a broken door, will more fuel mend the door?", answer: "no", accepted: ["it needs parts", "it will not"], wrong: ["yes"], smaller: "Can you build a new door out of petrol?", why: "More fuel cannot mend a door, which shows that something can need building materials as well as energy."}
    - {question: "Is a growing child's body using food only for moving about, or for building new muscle and bone as well?", answer: "for building as well", accepted: ["building", "both", "growing"], wrong: ["only for moving"], smaller: "Is the new muscle in a growing child built from food or from nothing?", why: "A growing body uses food for building as well as moving, so food has more than one job."}
    - {question: "Sailors who had plenty of biscuits and dried meat fell ill until they ate lemons, so did they need more food or different food?", answer: "different food", accepted: ["different", "fruit", "lemons"], wrong: ["more food"], smaller: "Did the sailors get better from extra biscuits or from lemons?", why: "The sailors needed different food, which shows that having plenty to eat is not the same as getting everything that you need."}
  beliefs:
    - belief: Thinks that eating only one healthy food is a healthy diet.
      said: ["eating only fruit would be the healthiest", "you only need vegetables like lettuce"]
      counter: {question: "Apples have almost none of the protein that builds muscle, so could a child grow well on apples alone?", answer: "no", accepted: ["they could not"], wrong: ["yes"], why: "A child could not grow well on apples alone, because even a healthy food lacks some nutrients."}
    - belief: Thinks that the body needs no fat.
      said: ["all fat is bad for you", "you should never eat any fat"]
      counter: {question: "Every cell's covering is built partly from fatty substances, so does a growing body need some fat or none?", answer: "some fat", accepted: ["some", "a bit"], wrong: ["none"], why: "A growing body needs some fat, because fat is one of the materials for building cells."}
    - belief: Thinks that vitamins supply energy.
      said: ["vitamins are where we get our energy", "you could live on vitamin pills"]
      counter: {question: "A vitamin tablet's label shows almost no energy and a bowl of pasta has lots, so which would fuel a long walk?", answer: "the pasta", accepted: ["pasta"], wrong: ["the tablet"], why: "The pasta would fuel the walk, because carbohydrate supplies energy and vitamins do not."}
    - belief: Thinks that balanced means equal amounts of everything.
      said: ["balanced means the same amount of each", "you need as much fat as vegetables", "half healthy and half sweets is balanced"]
      counter: {question: "Does a good cake need the same amount of salt as flour, or the right amount of each?", answer: "the right amount of each", accepted: ["right amount", "different amounts"], wrong: ["the same amount"], why: "A cake needs the right amount of each, and a balanced diet also has lots of some things and little of others."}
    - belief: Thinks that eating protein alone builds big muscles.
      said: ["eating protein makes you muscly", "the more protein the stronger you get", "you dont need exercise if you eat meat"]
      counter: {question: "Would someone who ate lots of eggs but sat still all day get an athlete's muscles?", answer: "no", accepted: ["they would not", "they need exercise"], wrong: ["yes"], why: "Eggs alone would not give an athlete's muscles, because protein is only the building material, and muscles grow stronger when they are used."}
    - belief: Thinks that each food contains only one nutrient.
      said: ["each food has just one nutrient", "milk is only calcium", "bread is nothing but carbohydrate"]
      counter: {question: "A young baby grows and moves on milk alone, so does milk hold one nutrient or several?", answer: "several", accepted: ["many", "lots"], wrong: ["one"], why: "Milk holds several nutrients, and most foods are mixtures that are just richer in some than others."}
  transfer: {question: "Someone gets plenty of energy from food but is short of calcium for their bones, so would more sugar or some milk help?", answer: "some milk", accepted: ["milk"], wrong: ["more sugar"], why: "Milk would help, because it contains calcium, and more of one nutrient cannot replace a different one."}
  asked:
    - ["Do vitamins give you energy?", "Vitamins are not a fuel, but your body needs small amounts of them to work properly."]
    - ["What does calcium do?", "Calcium is a mineral that your body uses to build hard bones and teeth."]
    - ["Why do we need iron?", "Your body needs iron to make the red substance that carries oxygen in your blood."]
    - ["Can you get protein without meat?", "Beans, lentils, tofu, eggs and milk all supply plenty of protein."]
    - ["Does everyone need the same amount of food?", "People who are bigger, more active or growing fast usually need more food."]
    - ["Why can't I just eat my favourite food all the time?", "One everyday food cannot give you enough of every nutrient, so in time you would run short of some."]
    - ["What are the main nutrients?", "The main nutrients are carbohydrates, proteins, fats, vitamins and minerals, and you also need fibre and water."]
    - ["Why do I need protein to grow?", "Your body breaks protein into small pieces and uses them to build new muscle, skin and other parts."]
    - ["Why do runners eat pasta instead of sweets before a race?", "Pasta and sweets both supply carbohydrate, but a pasta meal fuels the muscles more steadily and gives other nutrients too."]
    - ["Is sugar a carbohydrate?", "Sugar is a carbohydrate, and so is starch, which is made of sugar molecules joined in chains."]
    - ["Is fat bad for me?", "You need some fat for energy, for building cells and for taking in certain vitamins. Too much of some kinds can harm the heart over time."]
    - ["Why do I need fibre if I can't digest it?", "Fibre keeps poo soft and moving along, and it feeds helpful bacteria in your gut."]
    - ["What is scurvy?", "Scurvy is an illness caused by too little vitamin C, which makes gums bleed and wounds heal badly."]
    - ["Which foods have vitamin C?", "Oranges, strawberries, peppers, broccoli and potatoes all contain vitamin C."]
    - ["What is vitamin D for?", "Vitamin D helps your body to take in calcium for bones. Too little can cause soft bones, which is called rickets."]
    - ["What is the difference between vitamins and minerals?", "Vitamins are made by living things, while minerals, such as iron, come first from soil and water."]
    - ["Can I take vitamin pills instead of eating vegetables?", "Pills cannot replace vegetables, which also give fibre and many other useful substances. Too much of some vitamins is harmful."]
    - ["Is it all right to eat sweets sometimes?", "Sweets now and then can fit into a balanced diet, as long as most of your food gives you other nutrients."]
    - ["Why do I need to drink water?", "More than half of your body is water, and you must replace what you lose in wee, sweat and breath."]
    - ["Can vegetarians have a balanced diet?", "Vegetarians can have a balanced diet, with foods such as beans, grains, vegetables, eggs and milk."]
    - ["How can cows live on just grass?", "Microbes in a cow's stomach break down grass and make nutrients from it, which your gut cannot do well enough."]
  glossary:
    diet: Your diet is everything that you usually eat and drink.
    vitamin: A vitamin is a nutrient that the body needs in tiny amounts to work properly.
    mineral: A mineral is a nutrient, such as calcium or iron, that comes first from soil or water.
    fibre: Fibre is the part of plant foods that your own enzymes cannot digest.
    scurvy: Scurvy is an illness caused by too little vitamin C.
    nutrient: A nutrient is a substance in food that the body needs.
    carbohydrate: A carbohydrate is a nutrient, such as starch or sugar, that supplies energy.
    protein: Protein is a nutrient that the body uses to grow and repair itself.
    deficiency: A deficiency is a shortage of something that the body needs.

- topic: Why teeth have different shapes
  idea: "The shape of a tooth suits its job: thin edges cut, points grip and tear, and broad tops grind."
  problems:
    - Which type of tooth is used for grinding food? The molars.
    - A skull has long, pointed canines and blade-like back teeth. What did the animal eat? Meat.
    - What is the job of the incisors? They cut off pieces of food.
  facts:
    - Incisors are the front teeth, with thin edges for cutting food.
    - Canines are the pointed teeth, used for gripping and tearing.
    - Molars and premolars are the broad back teeth, used for crushing and grinding.
    - Meat eaters such as cats have long canines and sharp back teeth that slice.
    - Plant eaters such as sheep have wide, ridged molars for grinding tough leaves.
    - Humans have cutting, tearing and grinding teeth, which suit a mixed diet.
  steps:
    - {question: "Which teeth do you use to take the first bite from an apple, front or back?", answer: "front", accepted: ["the front ones"], wrong: ["back"], smaller: "Which teeth touch an apple first as you lift it to your mouth?", why: "You bite with your front teeth, whose thin edges suit cutting off a piece."}
    - {question: "Which teeth do you use to chew a mouthful into mush, front or back?", answer: "back", accepted: ["the back ones"], wrong: ["front"], smaller: "When you chew, is the food by your lips or back by your cheeks?", why: "You chew with your back teeth, whose wide, bumpy tops suit crushing."}
    - {question: "Which is better for gripping a slippery piece of meat, something pointed or something flat?", answer: "something pointed", accepted: ["pointed", "sharp"], wrong: ["something flat"], smaller: "Would you hold meat still with a pointed fork or a flat spoon?", why: "Something pointed grips better, because a point digs in where a flat surface would slip."}
  beliefs:
    - belief: Thinks that all teeth have the same shape and job.
      said: ["all teeth do the same job", "my teeth are all the same shape"]
      counter: {question: "When you feel your front and back teeth with your tongue, which are wider and bumpier on top?", answer: "the back ones", accepted: ["back", "molars"], wrong: ["the front ones", "they are the same"], why: "The back teeth are wider and bumpier, which shows that your teeth have different shapes for different jobs."}
    - belief: Thinks that any animal with sharp teeth eats meat.
      said: ["only meat eaters have sharp teeth", "sharp teeth always mean it is a carnivore"]
      counter: {question: "A rabbit has very sharp front teeth, so what does it cut with them, meat or plants?", answer: "plants", accepted: ["grass", "leaves"], wrong: ["meat"], why: "A rabbit cuts plants with its sharp front teeth, so sharp teeth alone do not show that an animal eats meat."}
    - belief: Thinks that canines do the grinding.
      said: ["canines are for grinding food", "the pointed teeth do the chewing up"]
      counter: {question: "To crush seeds into powder, would you use a broad stone or the point of a pin?", answer: "a broad stone", accepted: ["stone", "broad"], wrong: ["the pin"], why: "A broad stone crushes better than a point, so grinding is a job for broad molars and not pointed canines."}
    - belief: Thinks that the size of the teeth or animal shows what it eats.
      said: ["it eats meat because it has big teeth", "big animals are meat eaters", "plant eaters have tiny teeth"]
      counter: {question: "A horse has much bigger teeth than a cat, so which of the two eats meat?", answer: "the cat", accepted: ["cat"], wrong: ["the horse"], why: "The cat eats meat although its teeth are smaller, so shape is a better clue than size."}
    - belief: Thinks that an animal's food changes its teeth into the right shape during its life.
      said: ["its teeth went pointy from eating meat", "animals grow the teeth they want", "if I ate only meat I would grow fangs"]
      counter: {question: "A kitten has pointed teeth while it still drinks only milk, so did eating meat make them pointed?", answer: "no", accepted: ["it did not", "it inherited them"], wrong: ["yes"], why: "Meat did not shape the kitten's teeth, because their shape is inherited from its parents."}
    - belief: Thinks that the front teeth are the molars or do the grinding.
      said: ["molars are the front teeth", "incisors grind the food", "you chew with your front teeth"]
      counter: {question: "Which is better for mashing a potato, the thin edge of a knife or a wide masher?", answer: "a wide masher", accepted: ["masher", "wide"], wrong: ["the knife edge"], why: "A wide masher is better, so grinding suits the wide molars at the back and not the thin incisors."}
  transfer: {question: "A fossil jaw has rows of broad, ridged teeth and no long, pointed ones, so did the animal probably eat plants or meat?", answer: "plants", accepted: ["leaves", "grass"], wrong: ["meat"], why: "The animal probably ate plants, because broad, ridged teeth suit grinding leaves."}
  asked:
    - ["How many teeth do people have?", "Young children have 20 milk teeth, and adults have up to 32 teeth."]
    - ["Why do milk teeth fall out?", "Milk teeth make way for a bigger set that fits your growing jaw."]
    - ["Are teeth bones?", "Teeth are not bones, and their coating of enamel is harder than bone."]
    - ["Why do gorillas have big canines if they eat plants?", "Gorillas use their big canines for showing off and for fighting."]
    - ["What are wisdom teeth?", "Wisdom teeth are the last molars, which usually come through in the late teens or twenties."]
    - ["Why do we need different kinds of teeth?", "Eating takes several jobs, such as cutting, tearing and grinding, and each is done best by a different shape."]
    - ["Why are molars at the back of the mouth?", "Your bite is strongest at the back, near the jaw's hinge, which suits crushing food."]
    - ["Why are molars bumpy?", "The bumps on top and bottom molars fit together, so they trap food and grind it."]
    - ["Why are canine teeth called canines?", "Canine means to do with dogs, and these teeth are long and easy to see in a dog."]
    - ["Why do I have canines if I don't hunt?", "You inherited canines from your distant ancestors. Yours are small, and help you to grip and tear food."]
    - ["What are premolars for?", "Premolars sit between the canines and molars, and help to tear and crush food."]
    - ["How many of each kind of tooth do adults have?", "A full adult set has 8 incisors, 4 canines, 8 premolars and 12 molars."]
    - ["What are teeth made of?", "A tooth has hard enamel outside, a bone-like layer called dentine underneath, and a soft middle with nerves and blood vessels."]
    - ["What holds my teeth in?", "Each tooth has one or more roots, held in the jawbone by tough fibres."]
    - ["Why do plant eaters need big, flat teeth?", "Leaves and grass are tough, and need lots of grinding before they can be digested."]
    - ["Do lions chew their food?", "Lions hardly chew. Their back teeth slice meat like scissors, and they swallow it in chunks."]
    - ["Why do rabbits have sharp front teeth if they eat plants?", "Rabbits use their sharp incisors to snip through stems and leaves."]
    - ["How do birds eat without teeth?", "Birds use their beaks, and many grind food inside a muscular pouch called a gizzard."]
    - ["How do scientists know what dinosaurs ate?", "Scientists compare fossil teeth with those of living animals, and sometimes find fossil droppings or stomach contents."]
    - ["Will an adult tooth grow back if I lose it?", "An adult tooth does not grow back, because people get only two sets of teeth."]
    - ["What teeth do omnivores have?", "Many omnivores, including people, have a mixture of cutting, pointed and grinding teeth."]
  glossary:
    carnivore: A carnivore is an animal that eats other animals.
    omnivore: An omnivore is an animal that eats both plants and animals.
    premolar: A premolar is a crushing tooth between the canines and the molars.
    enamel: Enamel is the hard outer coating of a tooth.
    incisor: An incisor is a front tooth with a thin edge for cutting.
    canine: A canine is a pointed tooth for gripping and tearing.
    molar: A molar is a broad back tooth for grinding.
    herbivore: A herbivore is an animal that eats plants.

- topic: Why sugar leads to tooth decay
  idea: Bacteria on teeth feed on sugar and make acid, which slowly dissolves the teeth's hard coating.
  problems:
    - How do sweets cause tooth decay? Bacteria in plaque turn the sugar into acid, which attacks enamel.
    - Why does brushing protect teeth? It removes plaque, and fluoride strengthens the enamel.
    - Eggshells are left in water, milk and vinegar to model teeth. Which is damaged most? The one in vinegar, which is an acid.
  facts:
    - Plaque is a sticky layer of bacteria that builds up on teeth.
    - Bacteria in plaque feed on sugar and make acid.
    - Acid slowly dissolves enamel, the hard outer coating of a tooth.
    - Brushing removes plaque, and fluoride in toothpaste helps enamel to resist acid.
    - Having sugary snacks often gives teeth more acid attacks and less time to recover.
    - Fizzy drinks and fruit juices contain acid that can wear away enamel directly.
  steps:
    - {question: "If you forget to brush your teeth, do they feel smooth or coated by the next day?", answer: "coated", accepted: ["furry", "sticky", "fuzzy"], wrong: ["smooth"], smaller: "Do teeth feel more coated or more smooth before you brush them?", why: "Unbrushed teeth feel coated, which shows that a sticky layer builds up on them."}
    - {question: "Tiny living things in your mouth feed on sugar, so would sweets or water give them more food?", answer: "sweets", accepted: ["the sweets", "sugar"], wrong: ["water"], smaller: "Which has sugar in it, sweets or plain water?", why: "Sweets give the tiny living things more food, so they become busier after you eat sugar."}
    - {question: "An eggshell dissolves in sour vinegar but not in sugary water, so which attacks hard shell directly, the sour liquid or the sweet one?", answer: "the sour liquid", accepted: ["sour", "vinegar", "acid"], wrong: ["the sweet one"], smaller: "In which liquid does the shell dissolve away, vinegar or sugary water?", why: "The sour liquid attacks the shell and sugar does not, so sugar must be changed into something else before it harms teeth."}
  beliefs:
    - belief: Thinks that sugar itself dissolves teeth.
      said: ["sugar eats holes in your teeth by itself", "sugar scratches your teeth away"]
      counter: {question: "A clean tooth with no bacteria on it gets no holes in a jar of sugary water, so is sugar alone enough to cause decay?", answer: "no", accepted: ["it needs bacteria", "it is not"], wrong: ["yes"], why: "Sugar alone is not enough, because it takes bacteria to turn sugar into the acid that makes holes."}
    - belief: Thinks that sugar-free fizzy drinks cannot harm teeth.
      said: ["diet cola cannot hurt your teeth", "if there is no sugar it is always safe for teeth"]
      counter: {question: "Acid wears teeth away and sugar-free cola contains acid, so could it wear teeth away?", answer: "yes", accepted: ["it could"], wrong: ["no"], why: "Sugar-free cola could wear teeth away, because it already contains acid."}
    - belief: Thinks that plaque is only leftover food.
      said: ["plaque is just old food", "there is nothing alive in plaque"]
      counter: {question: "Plaque keeps growing on teeth overnight, when nothing is being eaten, so is it only leftovers or something living?", answer: "something living", accepted: ["living", "alive", "bacteria"], wrong: ["only leftovers"], why: "Plaque holds something living, because bacteria keep multiplying when leftovers could not."}
    - belief: Thinks that bacteria bite or eat the tooth itself.
      said: ["germs eat holes in your teeth", "little bugs chew your teeth", "bacteria drill into the tooth"]
      counter: {question: "An eggshell wears away in vinegar with nothing biting it, so can a liquid alone wear away something hard?", answer: "yes", accepted: ["it can", "acid can"], wrong: ["no"], why: "An acid alone can wear away something hard, and bacteria make holes in teeth by making acid."}
    - belief: Thinks that only sweets can feed the bacteria.
      said: ["only sweets rot your teeth", "fruit juice is fine because it is natural", "honey cannot harm teeth"]
      counter: {question: "Bacteria make acid from sugar, and fruit juice is full of sugar, so can they make acid from juice?", answer: "yes", accepted: ["they can"], wrong: ["no"], why: "Bacteria can make acid from juice, because natural sugar feeds them just as well."}
    - belief: Thinks that brushing is only for making teeth white or breath fresh.
      said: ["brushing just makes teeth white", "it is the mint that protects teeth", "rinsing with water is as good as brushing"]
      counter: {question: "Which gets sticky dried porridge off a bowl, a quick rinse or a scrub?", answer: "a scrub", accepted: ["scrub", "scrubbing", "brush"], wrong: ["a quick rinse"], why: "It takes a scrub to shift something sticky, and brushing protects teeth by scrubbing off plaque."}
  transfer: {question: "Which gives teeth more acid attacks, five sweets eaten with lunch or one sweet every hour for five hours?", answer: "one every hour", accepted: ["every hour", "spread out"], wrong: ["five with lunch", "the same"], why: "One sweet every hour gives more attacks, because each new dose of sugar starts another spell of acid."}
  asked:
    - ["Can a hole in a tooth heal?", "Slightly weakened enamel can harden again, but a real hole needs a dentist's care."]
    - ["Why brush before bed?", "Brushing your teeth before bed matters because you make less saliva while you sleep, so less acid gets washed away."]
    - ["Why does toothache hurt?", "A tooth has nerves in its soft middle, and they send pain signals when decay gets near."]
    - ["What does saliva do for teeth?", "Saliva washes away food, neutralises acid and supplies minerals that harden enamel."]
    - ["Do milk teeth need brushing?", "Milk teeth can decay and hurt just like adult teeth, so they need brushing twice a day."]
    - ["Why do bacteria make acid?", "Acid is the waste that mouth bacteria give out when they get energy from sugar."]
    - ["Where do the bacteria in my mouth come from?", "Mouth bacteria come from other people and your surroundings, starting when you are a baby. Everyone has them."]
    - ["How can acid damage something as hard as a tooth?", "Acid reacts with the mineral in enamel and dissolves it a tiny bit at a time, however hard it is."]
    - ["Can I see plaque?", "Plaque is pale and hard to see, but special tablets from a dentist can dye it a bright colour."]
    - ["How does fluoride protect teeth?", "Fluoride helps weakened enamel to harden again, in a form that acid dissolves less easily."]
    - ["How often should I brush my teeth?", "Brush twice a day for about two minutes with fluoride toothpaste, including last thing at night."]
    - ["Why should I spit and not rinse after brushing?", "Rinsing washes away the fluoride that would otherwise keep protecting your teeth."]
    - ["Does brushing get rid of all the bacteria?", "Brushing removes much of the plaque, but some bacteria always stay and multiply, so you have to brush every day."]
    - ["Is fruit bad for my teeth?", "Whole fruit is much kinder to teeth than juice or sweets. Juice and dried fruit are best kept to mealtimes."]
    - ["Are sugar-free fizzy drinks safe for teeth?", "Sugar-free fizzy drinks do not feed plaque, but most contain acid that can still wear enamel away."]
    - ["Which drinks are best for teeth?", "Water and plain milk are the best drinks for teeth."]
    - ["Why do we use eggshells to stand for teeth?", "Eggshell and enamel are both hard calcium minerals that acid attacks, although they are not exactly the same."]
    - ["Why is there an eggshell in plain water too?", "The shell in water is for comparing, to show that just being wet does not cause the damage."]
    - ["What is a filling?", "A filling is a hard material that a dentist uses to plug a hole after cleaning out the decay."]
    - ["How long does a hole in a tooth take to form?", "A hole usually takes months or years of repeated acid attacks to form."]
    - ["Why don't wild animals need to brush their teeth?", "Most wild animals eat little sugar and chew tough food, although some do still get bad teeth."]
  glossary:
    decay: Tooth decay is damage to a tooth by acid from bacteria.
    bacteria: Bacteria are tiny living things, each made of just one cell.
    cavity: A cavity is a hole in a tooth.
    neutralise: To neutralise an acid is to cancel it out.
    enamel: Enamel is the hard outer coating of a tooth.
    plaque: Plaque is a sticky layer of bacteria on teeth.
    acid: An acid is a kind of chemical, like the one that makes vinegar sour, that can dissolve some hard materials.
    fluoride: Fluoride is a substance in toothpaste that strengthens enamel.

- topic: What the skeleton does
  idea: The skeleton holds the body up, protects soft organs, and gives muscles firm parts to move at the joints.
  problems:
    - Which organs does the rib cage protect? The heart and lungs.
    - Give three functions of the skeleton. Support, protection and movement.
    - Why is the backbone made of many small bones? The joints between them let the back bend.
  facts:
    - The skeleton supports the body and gives it shape.
    - The skull protects the brain, the ribs protect the heart and lungs, and the backbone protects the spinal cord.
    - Bones are stiff, so the body bends at joints, where bones meet.
    - Bones cannot move themselves, and have to be pulled by muscles.
    - Bone is living tissue that grows and can mend itself.
    - Marrow inside some bones makes blood cells.
  steps:
    - {question: "What happens to a tent if you take out its poles?", answer: "it falls down", accepted: ["collapses", "flops", "falls"], wrong: ["it stays up"], smaller: "Without its poles, does a tent stay up or fall down?", why: "A tent falls down without poles, which shows that something soft needs a stiff frame to hold it up."}
    - {question: "What does a hard cycle helmet do for your head in a fall?", answer: "protects it", accepted: ["keeps it safe", "stops it getting hurt"], wrong: ["keeps it warm"], smaller: "Does a helmet protect your head or make it lighter?", why: "A helmet protects your head, which shows that a hard case can keep something soft safe."}
    - {question: "Where does your arm bend, at the elbow or halfway between the elbow and the wrist?", answer: "at the elbow", accepted: ["elbow"], wrong: ["halfway"], smaller: "When you touch your own shoulder, which part of your arm folds?", why: "Your arm bends at the elbow, because bones are stiff and can only move where they meet."}
  beliefs:
    - belief: Thinks that bones are not alive.
      said: ["bones are dead", "bones are just like stone and not alive"]
      counter: {question: "What does a broken bone do over several weeks in a plaster cast that a broken stone never does?", answer: "it heals", accepted: ["mends", "grows back", "joins up"], wrong: ["nothing"], why: "A broken bone heals, which shows that bone is alive and can grow."}
    - belief: Thinks that the skeleton's only job is to hold you up.
      said: ["bones only hold you up", "the skeleton does nothing except keep you standing"]
      counter: {question: "The top of your skull holds nothing up, so what does it do for your brain?", answer: "protects it", accepted: ["keeps it safe", "covers it"], wrong: ["nothing"], why: "The skull protects your brain, so the skeleton does more than hold you up."}
    - belief: Thinks that bones move by themselves.
      said: ["bones move by themselves", "the skeleton does not need muscles to move"]
      counter: {question: "A model skeleton has every bone and joint but no muscles, so can it wave by itself or must something pull its arm?", answer: "something must pull it", accepted: ["pull", "pulled", "someone pulls it"], wrong: ["by itself"], why: "Something must pull the model's arm, because bones cannot move by themselves and need muscles."}
    - belief: Thinks that the body bends because the bones bend.
      said: ["your bones bend when you move", "the backbone is one long bendy bone", "the spine is like rubber"]
      counter: {question: "Each link of a bike chain is stiff, so does the chain bend in the links or at the joins between them?", answer: "at the joins", accepted: ["joins", "joints", "between"], wrong: ["in the links"], why: "A chain bends at its joins, and your back bends at the joints between many small, stiff bones."}
    - belief: Thinks that the ribs protect the whole tummy, or only help with breathing.
      said: ["ribs protect all your tummy", "the ribs cover your intestines", "ribs dont protect anything"]
      counter: {question: "When you feel your front, are the hard ribs over your chest or over your belly button?", answer: "over my chest", accepted: ["chest"], wrong: ["over my belly button"], why: "Your ribs are over your chest, where they make a cage round the heart and lungs."}
    - belief: Thinks that bendy animals cannot have bones.
      said: ["snakes have no bones", "bendy animals dont have skeletons", "fish do not have a skeleton"]
      counter: {question: "A fish bends easily as it swims, so are there bones in a whole cooked sardine or none?", answer: "there are bones", accepted: ["bones", "yes"], wrong: ["none"], why: "A sardine has bones, which shows that a skeleton with many joints can be very bendy."}
  transfer: {question: "A crab has its hard skeleton on the outside, so what does that do for its soft insides when a gull pecks it?", answer: "protects them", accepted: ["keeps them safe", "shields them"], wrong: ["feeds them"], why: "The hard skeleton protects the crab's soft insides, just as your skull and ribs protect your organs."}
  asked:
    - ["How many bones do I have?", "An adult has about 206 bones, and a child has more because some have not yet joined together."]
    - ["Are bones solid all the way through?", "Most bones have a hard outer layer, with spongy bone or soft marrow inside."]
    - ["Do all animals have bones?", "Most kinds of animal, including insects, worms and jellyfish, have no bones."]
    - ["What makes bones hard?", "Bones are hard because they are packed with a mineral that contains calcium."]
    - ["Why does my shoulder move more ways than my knee?", "Your shoulder is a ball and socket joint that swivels, while your knee works mostly like a hinge."]
    - ["What would happen if I had no skeleton?", "Without a skeleton you would be a floppy heap, unable to stand, walk or even breathe properly."]
    - ["Are bones alive?", "Bones are alive, with their own cells, nerves and blood vessels."]
    - ["How does a broken bone heal?", "Bone cells build new bone across the break over several weeks, while a cast holds the pieces still."]
    - ["How do bones grow?", "A child's long bones grow from soft layers near their ends, which keep making material that hardens into bone."]
    - ["Why aren't the ribs one solid piece like the skull?", "Separate ribs can move, which lets your chest get bigger when you breathe in."]
    - ["Why is the backbone made of lots of little bones?", "Each joint between the little bones bends slightly, and together they let your whole back curve and twist."]
    - ["Is the skull one bone?", "The skull is made of about 22 bones. Most are locked together, but the lower jaw can move."]
    - ["Why is there no bone over my tummy?", "A soft tummy lets you bend and gives room for meals and breathing. Layers of muscle protect it instead."]
    - ["What is the biggest bone in my body?", "Your biggest bone is the thigh bone, also called the femur."]
    - ["What is the smallest bone in my body?", "Your smallest bone is the stirrup, deep inside your ear, which is smaller than a grain of rice."]
    - ["How can bones make blood?", "Soft marrow inside some bones holds cells that keep dividing to make new blood cells."]
    - ["How do worms and jellyfish manage without bones?", "A worm is kept firm by liquid inside it, and a jellyfish is held up by its jelly and the water around it."]
    - ["How do I keep my bones strong?", "Running and jumping, along with enough calcium and vitamin D, help to build strong bones."]
    - ["How do X-rays show bones?", "X-rays pass through soft parts more easily than through bone, so bones cast a shadow on the picture."]
    - ["Why are long bones hollow?", "A hollow tube is nearly as hard to bend as a solid rod of the same width, but it is lighter."]
    - ["What holds my bones together?", "Tough bands called ligaments hold your bones together at the joints."]
  glossary:
    function: The function of something is the job that it does.
    rib cage: The rib cage is the set of curved bones round your chest.
    spinal cord: The spinal cord is the thick bundle of nerve cells that runs down inside your backbone.
    organ: An organ is a body part with its own job, such as the heart or brain.
    joint: A joint is a place where two bones meet.
    marrow: Marrow is the soft tissue inside bones, where blood cells are made.
    vertebra: A vertebra is one of the small bones of the backbone.
    exoskeleton: An exoskeleton is a hard skeleton on the outside of an animal's body.

- topic: Why muscles work in pairs
  idea: A muscle can pull but cannot push, so it takes a second muscle to pull a bone back the other way.
  problems:
    - What happens to the biceps and triceps when you bend your arm? The biceps contracts and the triceps relaxes.
    - Why are muscles found in antagonistic pairs? Each can only pull in one direction.
    - The muscle at the front of the thigh straightens the leg. What bends it again? The muscle at the back of the thigh contracts.
  facts:
    - A muscle pulls on a bone by contracting, which usually makes the muscle shorter and fatter.
    - Muscles can pull bones but cannot push them.
    - To bend the arm, the biceps contracts while the triceps relaxes.
    - To straighten the arm, the triceps contracts while the biceps relaxes.
    - Two muscles that move a joint in opposite directions are called an antagonistic pair.
  steps:
    - {question: "Can you move a toy car with a piece of string by pulling the string or by pushing it?", answer: "by pulling", accepted: ["pull", "pulling"], wrong: ["by pushing"], smaller: "Does a string go tight when you pull it or when you push it?", why: "You can move the car only by pulling, because string goes floppy when pushed, and a muscle is rather like that."}
    - {question: "One string pulls a door open, so how many strings do you need in all to pull it open and pull it shut?", answer: "two", accepted: ["2"], wrong: ["one"], smaller: "If you have one string for opening and one for shutting, how many is that?", why: "You need two strings, because each one can pull the door in only one direction."}
    - {question: "When you bend your arm hard, does the muscle on the front of your upper arm get short and fat or long and thin?", answer: "short and fat", accepted: ["shorter", "fatter", "bulges"], wrong: ["long and thin"], smaller: "As you bend your arm, does that muscle bunch up short and fat or stretch out thin?", why: "The muscle gets short and fat, which shows that a muscle moves a bone by shortening and pulling."}
  beliefs:
    - belief: Thinks that muscles push bones as well as pull them.
      said: ["the biceps pushes the arm straight", "muscles push and pull the bones"]
      counter: {question: "When you press your hand down on a table, trying to straighten your arm, which side of your upper arm goes hard, front or back?", answer: "the back", accepted: ["back", "triceps"], wrong: ["the front"], why: "The back of your arm goes hard, which shows that a second muscle pulls the arm straight."}
    - belief: Thinks that a contracting muscle gets longer.
      said: ["a muscle gets longer when it contracts", "contracting means the muscle stretches out"]
      counter: {question: "To pull two things closer together, must the elastic between them get shorter or longer?", answer: "shorter", accepted: ["it shrinks"], wrong: ["longer"], why: "The elastic must get shorter to pull things together, and a contracting muscle pulls in the same way."}
    - belief: Thinks that both muscles of a pair do the same thing together.
      said: ["the biceps and triceps both shorten to bend the arm", "both muscles pull the arm the same way"]
      counter: {question: "One string pulls a door open and another pulls it shut, so to open it should you pull both strings or just one?", answer: "just one", accepted: ["one"], wrong: ["both"], why: "You pull just one string and let the other go slack, as one muscle contracts while its partner relaxes."}
    - belief: Thinks that the second muscle is a spare or just adds strength.
      said: ["the second muscle is a spare", "two muscles make it twice as strong", "one takes over when the other is tired"]
      counter: {question: "If two strings both pull a door open from the same side, can either of them pull it shut?", answer: "no", accepted: ["neither", "they cannot"], wrong: ["yes"], why: "Neither string can shut the door, so the second muscle of a pair is needed to pull the opposite way."}
    - belief: Thinks that relaxing is what moves the bone back.
      said: ["the arm goes straight because the biceps relaxes", "relaxing pushes it back", "the muscle expands and moves it back"]
      counter: {question: "You pull a toy car towards you on a flat floor, then let the string go slack, so does the car go back or stay put?", answer: "stay put", accepted: ["stays", "does not move"], wrong: ["go back"], why: "The car stays put, because stopping a pull is not a push, so something else must pull it back."}
    - belief: Thinks that a muscle moves the part that it lies in.
      said: ["the biceps moves the top of your arm only", "a muscle is fixed to just one bone", "the muscle in your lower arm bends the elbow"]
      counter: {question: "To close a hinge with a string, must the string be tied to just one half or to both halves?", answer: "both halves", accepted: ["both"], wrong: ["one half"], why: "The string must be tied to both halves, just as a muscle must reach across a joint to move it."}
  transfer: {question: "One muscle pulls a bird's wing down, so what does the bird need to lift the wing again?", answer: "another muscle", accepted: ["a second muscle", "a different muscle"], wrong: ["the same muscle"], why: "The bird needs another muscle, because the one that pulls the wing down cannot push it back up."}
  asked:
    - ["How can I push a door if muscles only pull?", "When you push a door, your triceps pulls on a bone behind your elbow, which straightens your arm."]
    - ["What makes a muscle contract?", "A signal that arrives along a nerve makes an arm or leg muscle contract."]
    - ["How does a muscle get long again?", "A relaxed muscle is stretched out again by its partner muscle or by the weight of the limb."]
    - ["Can both muscles pull at once?", "Both muscles of a pair can pull at once, which holds the joint stiff and steady."]
    - ["Where are my biceps and triceps?", "The biceps is on the front of your upper arm, and the triceps is on the back."]
    - ["Why can't muscles push?", "The tiny threads inside a muscle can only haul themselves together, and a soft muscle would just crumple if it pushed."]
    - ["How does a muscle get shorter?", "Tiny threads inside the muscle's cells grip each other and slide together, using energy from food."]
    - ["Why does my biceps bulge when I bend my arm?", "A muscle keeps the same amount of stuff as it shortens, so it has to get fatter."]
    - ["What does the triceps do while the biceps contracts?", "The triceps relaxes and is stretched longer while the biceps bends the arm."]
    - ["How are muscles joined to bones?", "Muscles are joined to bones by tough cords called tendons."]
    - ["Why does my arm drop without me using my triceps?", "Gravity can pull your arm straight when the biceps relaxes. You need the triceps to straighten it upwards or against a force."]
    - ["Do my legs have muscle pairs too?", "Your legs have muscle pairs. The quadriceps at the front of the thigh straighten the knee, and the hamstrings at the back bend it."]
    - ["Do all muscles work in pairs?", "Most muscles that move bones have partners, but some muscles, such as the heart, work without one."]
    - ["Why are the pairs called antagonistic?", "An antagonist is an opponent, and the two muscles of a pair pull in opposite directions."]
    - ["How many muscles do I have?", "You have more than six hundred muscles that move your body."]
    - ["What are muscles made of?", "Muscles are bundles of long, thin cells packed with protein threads. Meat is mostly animal muscle."]
    - ["How do muscles get stronger?", "Regular exercise makes muscle cells grow thicker and helps your nerves to use them better."]
    - ["What is cramp?", "Cramp is when a muscle suddenly contracts by itself and will not relax for a while."]
    - ["Can I feel my biceps and triceps working?", "Press one hand up under a heavy table and your biceps goes hard. Press down on top and your triceps does."]
    - ["Is a muscle working when I hold something still?", "A muscle holding something still is pulling and using energy, even though it is not getting shorter."]
    - ["Are there muscles that I cannot control?", "The muscles of your heart and gut work by themselves, without you choosing."]
  glossary:
    biceps: The biceps is the muscle on the front of the upper arm, which bends the elbow.
    triceps: The triceps is the muscle on the back of the upper arm, which straightens the elbow.
    joint: A joint is a place where two bones meet.
    contract: When a muscle contracts, it tightens and pulls.
    relax: When a muscle relaxes, it stops pulling.
    antagonistic pair: An antagonistic pair is two muscles that pull a joint in opposite directions.

- topic: Tendons, ligaments and cartilage
  idea: Tendons pass a muscle's pull to a bone, ligaments hold bones together, and cartilage lets the ends of bones slide smoothly.
  problems:
    - What attaches a muscle to a bone? A tendon.
    - A footballer tears the tissue that holds two knee bones together. What is it called? A ligament.
    - Why does a joint hurt when its cartilage wears away? The bones rub against each other.
  facts:
    - A tendon is a tough cord that joins a muscle to a bone.
    - Tendons stretch only a little, so a muscle's pull moves the bone.
    - A ligament is a strong band that joins one bone to another at a joint.
    - Cartilage is a smooth layer on the ends of bones that cushions them and reduces rubbing.
    - Tendons and ligaments cannot contract as muscles do.
  steps:
    - {question: "If a puppet's string is cut, what happens to its arm when you pull on that string from above?", answer: "nothing", accepted: ["it does not move", "stays still"], wrong: ["it lifts"], smaller: "Can a pull pass along a string that has been cut?", why: "Nothing happens when the string is cut, which shows that a pull needs an unbroken cord to pass along."}
    - {question: "Which is better for towing a sledge, a strong rope or very stretchy elastic?", answer: "a strong rope", accepted: ["rope"], wrong: ["stretchy elastic"], smaller: "Which would move the sledge as soon as you pulled?", why: "A strong rope is better, because a cord that hardly stretches passes the pull straight on."}
    - {question: "To make two sticks bend like a knee without coming apart, would you join them with bendy straps or hard cement?", answer: "bendy straps", accepted: ["straps"], wrong: ["hard cement"], smaller: "Which would still let the sticks move, straps or cement?", why: "Bendy straps hold the sticks together and still let them move, which is what the bones at a joint need."}
    - {question: "Which slide over each other more easily, two rough surfaces or two smooth, wet ones?", answer: "smooth, wet ones", accepted: ["smooth", "wet"], wrong: ["rough ones"], smaller: "Is it easier to slide on smooth, wet ice or on a rough path?", why: "Smooth, wet surfaces slide more easily, so the ends of bones need a smooth, wet covering."}
  beliefs:
    - belief: Thinks that tendons and ligaments are the same thing.
      said: ["ligaments join muscles to bones", "tendons and ligaments are the same"]
      counter: {question: "A ligament has a bone at each end, so does it join a bone to a muscle or to another bone?", answer: "to another bone", accepted: ["bone", "bone to bone"], wrong: ["to a muscle"], why: "A ligament joins a bone to another bone, while it is a tendon that joins a muscle to a bone."}
    - belief: Thinks that tendons do the pulling by themselves.
      said: ["tendons contract to move the bones", "tendons move you without muscles"]
      counter: {question: "When a puppet's arm lifts, does the effort come from the string or from the person pulling it?", answer: "the person", accepted: ["person", "the hand"], wrong: ["the string"], why: "The effort comes from the person and the string passes it on, just as a tendon passes on a muscle's pull."}
    - belief: Thinks that cartilage joins muscles to bones.
      said: ["cartilage joins the muscle to the bone", "cartilage is what pulls on the bones"]
      counter: {question: "Cartilage is a smooth, slippery cap on the end of a bone, so is it better suited to pulling like a rope or to helping bones slide?", answer: "helping bones slide", accepted: ["slide", "sliding"], wrong: ["pulling"], why: "Smooth, slippery cartilage is suited to helping bones slide, and pulling is a job for cord-like tendons."}
    - belief: Thinks that tendons should be very stretchy.
      said: ["tendons are like stretchy elastic bands", "stretchier tendons would be better", "tendons need to stretch a lot"]
      counter: {question: "If you tug a heavy box with very stretchy elastic, does the box move at once or does the elastic just get longer?", answer: "the elastic gets longer", accepted: ["longer", "stretches"], wrong: ["the box moves"], why: "The elastic just gets longer, so a tendon must be fairly stiff to pass on a muscle's pull."}
    - belief: Thinks that bones are held together by glue, skin or just by fitting.
      said: ["bones just click together", "your skin holds the bones together", "bones are glued at the joints"]
      counter: {question: "If two sticks were glued hard together end to end, could they bend like a knee?", answer: "no", accepted: ["they could not"], wrong: ["yes"], why: "Glued sticks could not bend, so moving joints are held by strong, bendy straps called ligaments."}
    - belief: Thinks that bare bones rub together in a healthy joint.
      said: ["the bones just rub on each other", "there is nothing between the bones", "joints dont need any padding"]
      counter: {question: "When you bend a healthy elbow, does it grind like two stones or glide smoothly?", answer: "glide smoothly", accepted: ["glide", "smooth"], wrong: ["grind"], why: "A healthy elbow glides, because smooth cartilage and a slippery liquid keep the bones from rubbing."}
  transfer: {question: "If the cord joining a calf muscle to the heel bone snaps, can that muscle still lift the heel?", answer: "no", accepted: ["it cannot"], wrong: ["yes"], why: "The muscle cannot lift the heel, because its pull has no way to reach the bone without the tendon."}
  asked:
    - ["Can I feel a tendon?", "The thick cord at the back of your ankle is a tendon, called the Achilles tendon."]
    - ["What is a sprain?", "A sprain is a ligament that has been stretched too far or torn."]
    - ["Where else is there cartilage?", "The bendy parts of your ears and nose are made of cartilage."]
    - ["Are joints oiled?", "Freely moving joints hold a slippery liquid, called synovial fluid, that works like oil."]
    - ["What moves my fingers?", "Your fingers are moved mostly by muscles in your forearm, which pull on long tendons."]
    - ["What is the difference between a tendon and a ligament?", "A tendon joins a muscle to a bone, while a ligament joins a bone to another bone."]
    - ["What are tendons and ligaments made of?", "Tendons and ligaments are made mostly of tough threads of a protein called collagen."]
    - ["Why don't muscles join straight on to bones?", "A thin, tough tendon fits on to a small patch of bone and lets a bulky muscle pull from further away."]
    - ["Is a tendon a muscle?", "A tendon is not a muscle, because it cannot contract. It only passes on a muscle's pull."]
    - ["Why aren't tendons very stretchy?", "A very stretchy tendon would just get longer when its muscle pulled, so the bone would hardly move."]
    - ["Do ligaments stretch?", "Ligaments bend easily but stretch only a little, so a joint can move without coming apart."]
    - ["What happens if a tendon snaps?", "If a tendon snaps, its muscle can no longer move that bone properly, and it needs a doctor's care."]
    - ["Can a torn ligament heal?", "Many torn ligaments heal slowly with rest and exercises, and some need an operation."]
    - ["Why do ligaments take so long to heal?", "Ligaments have few blood vessels, so materials for repair arrive slowly."]
    - ["Is cartilage the same as bone?", "Cartilage is different from bone. It is softer and bendier, because it is not packed with hard mineral."]
    - ["Why does cartilage wear away?", "Injuries and many years of use can damage cartilage faster than the body can mend it."]
    - ["Does cartilage grow back?", "Joint cartilage mends very poorly, because it has no blood vessels of its own."]
    - ["What is arthritis?", "Arthritis means painful, stiff or swollen joints. In the commonest kind, the cartilage has become thin and rough."]
    - ["Why do my knuckles crack?", "Knuckles crack when a bubble of gas suddenly forms in the liquid inside the joint."]
    - ["What does double-jointed mean?", "Double-jointed people have no extra joints. Their ligaments are looser, so their joints bend further."]
    - ["What is a dislocation?", "A dislocation is when a bone is forced out of its place in a joint, and it needs a doctor to put it back."]
  glossary:
    joint: A joint is a place where two bones meet.
    tissue: A tissue is a body material made of similar cells working together.
    contract: When a muscle contracts, it tightens and pulls.
    tendon: A tendon is a tough cord that joins a muscle to a bone.
    ligament: A ligament is a strong band that joins a bone to another bone.
    cartilage: Cartilage is a smooth, firm, slightly bendy tissue that covers the ends of bones.

- topic: How senses, nerves and the brain work together
  idea: Sense organs detect changes and send signals along nerves to the brain, which makes sense of them and signals the muscles.
  problems:
    - A goalkeeper sees a ball and dives. What path does the information take? Eyes, nerves, brain, nerves, muscles.
    - Which body system carries messages from the sense organs? The nervous system.
    - Why does a dropped ruler fall some way before you catch it? Signals take time to travel and be processed.
  facts:
    - Sense organs have receptors that detect things such as light, sound, touch and chemicals.
    - Nerves carry electrical signals from the sense organs towards the brain.
    - The brain works out what signals from the senses mean and decides what to do.
    - Nerves carry signals from the brain and spinal cord to the muscles.
    - Reacting takes a little time, because signals have to travel and the brain has to process them.
  steps:
    - {question: "Which part of your body notices that a ball is flying towards you?", answer: "my eyes", accepted: ["eyes"], wrong: ["my hands"], smaller: "Which part of your body do you see with?", why: "Your eyes notice the ball, so reacting starts with a part of the body that detects something."}
    - {question: "Which part of your body decides whether to catch a ball or dodge it?", answer: "my brain", accepted: ["brain", "my head"], wrong: ["my hand", "my heart"], smaller: "Which part of your body do you think with?", why: "Your brain decides what to do, so news from your eyes has to reach it first."}
    - {question: "If the wire from a doorbell button to its bell is cut, what do you hear when you press the button?", answer: "nothing", accepted: ["silence", "no sound"], wrong: ["a ring"], smaller: "Can the signal reach the bell along a cut wire?", why: "You hear nothing when the wire is cut, which shows that a signal needs a path to get from place to place."}
  beliefs:
    - belief: Thinks that sense organs work without the brain.
      said: ["your eyes see all by themselves", "you do not need your brain to feel things"]
      counter: {question: "A dentist blocks the nerve from a tooth to the brain, so does the patient still feel pain in that tooth?", answer: "no", accepted: ["it is numb", "they feel nothing"], wrong: ["yes"], why: "The patient feels no pain, because a feeling happens only when the signal reaches the brain."}
    - belief: Thinks that we react with no delay.
      said: ["messages get to the brain in no time at all", "people react instantly"]
      counter: {question: "When a friend drops a ruler between your fingers without warning, does it fall a little way before you grip it?", answer: "yes", accepted: ["it does", "a little"], wrong: ["no"], why: "The ruler falls a little way first, which shows that signals take time to travel and be sorted out."}
    - belief: Thinks that nerve signals travel in the blood.
      said: ["nerve messages travel in the blood", "the blood tells your muscles when to move"]
      counter: {question: "Blood takes many seconds to get from your head to your toes, but you can wiggle them at once, so does the message go by blood or by something faster?", answer: "something faster", accepted: ["faster", "nerves"], wrong: ["by blood"], why: "The message goes by something faster than blood, which is an electrical signal along nerves."}
    - belief: Thinks that sense organs send messages straight to the muscles.
      said: ["your eyes tell your hands to move", "the message goes from eye to muscle", "your hands just know what to do"]
      counter: {question: "When you see a ball coming, you can choose to catch it or leave it, so which part must the message pass through?", answer: "my brain", accepted: ["brain"], wrong: ["my hand", "my heart"], why: "The message passes through your brain, because that is where the choice is made."}
    - belief: Thinks that nerves carry messages in only one direction, or only carry pain.
      said: ["nerves only take messages to the brain", "nerves are just for feeling pain", "the brain does not need nerves to move you"]
      counter: {question: "You can feel a tickle on your toe and also choose to wiggle it, so do messages travel only up, or both up and down?", answer: "both up and down", accepted: ["both", "both ways"], wrong: ["only up"], why: "Messages travel both ways, with some nerve cells carrying news to the brain and others carrying orders to muscles."}
    - belief: Thinks that light or sound itself travels along the nerves.
      said: ["the light goes along the nerve to the brain", "sound travels down your nerves", "a little picture is sent to the brain"]
      counter: {question: "When you press a doorbell, does your finger travel along the wire or does a signal?", answer: "a signal", accepted: ["signal", "electricity"], wrong: ["my finger"], why: "A signal travels along the wire, just as your eyes and ears turn light and sound into signals for nerves."}
  transfer: {question: "A runner hears a starting whistle, so where must the signal from her ears go before she decides to run?", answer: "her brain", accepted: ["brain"], wrong: ["her legs", "her heart"], why: "The signal must go to her brain, because that is where sounds are understood and choices are made."}
  asked:
    - ["How fast do nerve signals go?", "The fastest nerve signals travel at about 100 metres each second."]
    - ["Do nerve messages travel in the blood?", "Nerve signals travel along nerve cells, which are quite separate from blood vessels."]
    - ["Why are fingertips so sensitive?", "Your fingertips have a great many touch receptors packed close together."]
    - ["Are there only five senses?", "You have more than five senses, including balance, temperature and a sense of where your limbs are."]
    - ["What slows down reactions?", "Being tired or distracted makes people react more slowly."]
    - ["What are nerves made of?", "Nerves are bundles of very long, thin parts of nerve cells, wrapped up like wires in a cable."]
    - ["Is there really electricity in my nerves?", "Nerve signals really are electrical, but they are tiny and far too weak to give anyone a shock."]
    - ["How does a message get from one nerve cell to the next?", "One nerve cell releases a chemical across a tiny gap, which can start a new signal in the next."]
    - ["Do I see with my eyes or my brain?", "You need both to see. Your eyes detect light, and your brain turns their signals into what you see."]
    - ["How does the brain know where a signal came from?", "Signals from each part of the body travel along their own nerve cells to their own area of the brain."]
    - ["Why can't I react instantly?", "It takes time for signals to reach your brain, be sorted out and travel on to your muscles."]
    - ["What is a normal reaction time?", "Most people take about a quarter of a second to react to something that they see."]
    - ["Can I make my reactions faster?", "Practice and paying attention can make your reactions a little faster, but there is always some delay."]
    - ["How does the ruler test measure reaction time?", "The longer you take to react, the further the ruler falls, so a shorter distance means a quicker reaction."]
    - ["What is the nervous system?", "The nervous system is your brain, your spinal cord and all your nerves."]
    - ["What does the spinal cord do?", "The spinal cord carries signals between your brain and your body, and it handles some quick reflexes itself."]
    - ["What happens if a nerve is damaged?", "A damaged nerve cannot carry signals properly, so part of the body may feel numb or be hard to move."]
    - ["Why do I get pins and needles?", "Pins and needles come when a squashed nerve, short of blood, sends muddled signals as it recovers."]
    - ["Why do we feel pain?", "Pain warns you that part of your body may be getting damaged, so that you protect it."]
    - ["Does my brain switch off when I sleep?", "Your brain stays busy while you sleep, controlling your breathing, storing memories and dreaming."]
    - ["What is the difference between sensory and motor nerve cells?", "Sensory nerve cells carry signals in from your senses, and motor nerve cells carry signals out to your muscles."]
  glossary:
    sense organ: A sense organ is a body part, such as an eye or ear, that detects changes.
    nervous system: The nervous system is the brain, the spinal cord and the nerves.
    spinal cord: The spinal cord is the thick bundle of nerve cells that runs down inside your backbone.
    neuron: A neuron is a nerve cell.
    nerve: A nerve is a bundle of long, thin fibres that carry signals around the body.
    stimulus: A stimulus is a change that a living thing can detect.
    receptor: A receptor is a cell or nerve ending that detects a change, such as light or touch.
    response: A response is what a living thing does because of a change that it has detected.

- topic: Why reflexes are so fast
  idea: A reflex is a quick, automatic response that protects you, because its signal takes a short route and does not wait for you to think.
  problems:
    - Why do you pull your hand off a hot pan before you feel the pain? The signal goes through the spinal cord straight to the muscle.
    - "Which is a reflex action: writing, kicking a ball or blinking at dust? Blinking at dust."
    - Why do your pupils get smaller in bright light? A reflex protects the eyes by letting in less light.
  facts:
    - A reflex is a fast response that happens without you deciding to do it.
    - When a hand touches something hot, a signal goes to the spinal cord and straight back to the arm muscles.
    - You feel pain only when a signal reaches the brain, which can be after you have started to move.
    - Many reflexes, such as blinking and coughing, protect the body from harm.
    - Reflexes in the head, such as the pupils shrinking in bright light, use parts of the brain that work automatically.
  steps:
    - {question: "What do your eyelids do when a splash of water suddenly flies at your face?", answer: "they shut", accepted: ["blink", "close"], wrong: ["they open wider"], smaller: "Do your eyes shut or stay open when you get splashed?", why: "Your eyelids shut before the water lands, which shows that some very quick movements protect you."}
    - {question: "Do you decide to sneeze, or does it just happen?", answer: "it just happens", accepted: ["happens", "automatic", "by itself"], wrong: ["I decide"], smaller: "Do you plan a sneeze, or does it just happen to you?", why: "A sneeze just happens, which shows that your body can act without you deciding."}
    - {question: "At the same speed, which message arrives sooner, one that takes a short cut or one that goes the long way round?", answer: "the short cut", accepted: ["short", "the first"], wrong: ["the long way"], smaller: "Which walk takes less time, a short one or a long one?", why: "The message that takes the short cut arrives sooner, so a shorter route makes a quicker response."}
  beliefs:
    - belief: Thinks that we decide on every movement.
      said: ["you think first and then pull your hand away", "you have to decide before any muscle moves"]
      counter: {question: "When a doctor taps just below someone's knee and the leg kicks, did that person choose to kick?", answer: "no", accepted: ["it just happened", "they did not"], wrong: ["yes"], why: "The person did not choose to kick, which shows that some movements happen without any decision."}
    - belief: Thinks that reflexes have to be learned.
      said: ["you learn reflexes by practising", "someone has to teach you your reflexes"]
      counter: {question: "Does a newborn baby need lessons before it can sneeze?", answer: "no", accepted: ["it just does it"], wrong: ["yes"], why: "A newborn baby sneezes without lessons, because reflexes like this are built in from birth."}
    - belief: Thinks that reflexes happen without nerves.
      said: ["reflexes do not use nerves", "in a reflex the muscle does it all by itself"]
      counter: {question: "If the nerve to a leg is blocked, a tap on the knee gives no kick, so does that reflex need nerves or only muscle?", answer: "it needs nerves", accepted: ["nerves"], wrong: ["only muscle"], why: "The reflex needs nerves, because the muscle only kicks when a signal reaches it."}
    - belief: Thinks that reflexes are fast because the signals travel faster or the brain thinks faster.
      said: ["reflex signals just travel faster", "your brain thinks extra quickly", "the nerves speed up in an emergency"]
      counter: {question: "Two children run equally fast, but one takes a short cut and never stops to ask the way, so who arrives first?", answer: "the short cut one", accepted: ["short cut", "the one who never stops"], wrong: ["both together"], why: "The child on the short cut arrives first at the same speed, just as a reflex saves time by its route."}
    - belief: Thinks that feeling pain is what makes the hand move.
      said: ["you move because it hurts", "you feel the pain first", "the pain tells your hand to move"]
      counter: {question: "People often snatch a hand from something hot and only then feel it hurt, so which came first, the movement or the pain?", answer: "the movement", accepted: ["movement", "moving"], wrong: ["the pain"], why: "The movement came first, so feeling the pain cannot be what started it."}
    - belief: Thinks that any fast action is a reflex.
      said: ["anything quick is a reflex", "it is a reflex because it is fast", "a goalkeepers save is a reflex"]
      counter: {question: "A quiz player hits the buzzer very fast, but only when she knows the answer, so is that chosen or automatic?", answer: "chosen", accepted: ["she chooses", "a choice"], wrong: ["automatic"], why: "Pressing a quiz buzzer is chosen, so it is not a reflex, because a reflex happens without deciding."}
  transfer: {question: "Someone steps on a thorn, so which starts first, their foot lifting or their decision to lift it?", answer: "their foot lifting", accepted: ["foot", "lifting"], wrong: ["their decision"], why: "The foot lifts first, because the reflex signal goes through the spinal cord without waiting for a decision."}
  asked:
    - ["Does my brain know about a reflex?", "In a reflex, signals usually go up to your brain as well, so you notice the movement just after it starts."]
    - ["Is catching a ball a reflex?", "Catching a ball is a skill that you learn, although practice can make it feel automatic."]
    - ["Can I stop a reflex?", "Your brain can hold back some reflexes a little, but others, such as your pupils shrinking, are out of your control."]
    - ["Why do doctors tap your knee?", "The little kick when a doctor taps below your knee shows that the nerves between your leg and spinal cord are working."]
    - ["Is the spinal cord the same as the backbone?", "The spinal cord is made of nerve tissue, and it runs inside the backbone, which protects it."]
    - ["Why doesn't a reflex wait for the brain to decide?", "Deciding takes extra time, and in that time something hot or sharp could do more damage."]
    - ["Why do I feel the pain after I have moved?", "The signal to your muscles takes a short route, while pain is felt only after signals reach your brain and are sorted out."]
    - ["What path does a reflex take?", "The signal goes from a receptor along a nerve to the spinal cord, then along another nerve cell to a muscle."]
    - ["Can the spinal cord think?", "The spinal cord cannot think. Its nerve cells are linked so that a certain signal sets off a certain movement."]
    - ["How fast is a reflex?", "Many reflexes start in less than a tenth of a second, which is quicker than you can choose to move."]
    - ["What other reflexes do I have?", "Your reflexes include sneezing, coughing, blinking, gagging and making saliva when you taste food."]
    - ["Is blinking a reflex if I can do it on purpose?", "Blinking at dust is a reflex, while blinking on purpose is a choice. The same muscles can be used in both ways."]
    - ["Are we born with reflexes?", "You are born with reflexes such as sneezing and blinking, so you do not have to learn them."]
    - ["Do babies have special reflexes?", "Newborn babies have extra reflexes, such as gripping a finger, which fade as they grow."]
    - ["Do reflexes work when I am asleep?", "Many reflexes still work in sleep, so a sleeping person may pull a foot away from a poke."]
    - ["Do all reflexes go through the spinal cord?", "Reflexes in your arms and legs use the spinal cord, while blinking and pupil reflexes use automatic parts of the brain."]
    - ["Is breathing a reflex?", "Breathing is automatic, like a reflex, but it is driven by a steady rhythm from your brain and you can control it briefly."]
    - ["What would happen if I had no reflexes?", "Without reflexes you would get hurt more often, because you would be slower to escape burns, cuts and choking."]
    - ["Can a reflex always stop me getting burnt?", "A reflex only cuts the damage, and very hot things still burn, so never test it."]
    - ["Why aren't all my movements reflexes?", "A reflex gives much the same response each time, while most actions need your brain to choose what is best."]
    - ["Do animals have reflexes?", "Animals with nerves have reflexes. For example, a snail pulls in its feelers when they are touched."]
  glossary:
    automatic: Something automatic happens by itself, without you choosing.
    receptor: A receptor is a cell or nerve ending that detects a change, such as heat or touch.
    reflex arc: A reflex arc is the path that a signal takes during a reflex.
    reflex: A reflex is a fast, automatic response.
    spinal cord: The spinal cord is the thick bundle of nerve cells that runs down inside your backbone.
    voluntary: A voluntary action is one that you choose to do.
    pupil: The pupil is the dark opening that lets light into the eye.

- topic: Why the pupil of the eye changes size
  idea: The iris makes the pupil wider in dim light to let more light into the eye, and narrower in bright light to let less in.
  problems:
    - What happens to your pupils when you walk into a dark room? They get wider and let in more light.
    - Which part of the eye controls how much light enters? The iris.
    - Why do many night animals have very large pupils? More light reaches the retina, so they can see in dim light.
  facts:
    - The pupil is an opening that lets light into the eye.
    - The iris is the coloured ring around the pupil, and its muscles change the pupil's size.
    - In dim light the pupil widens, so more light reaches the retina.
    - In bright light the pupil narrows, which helps to stop you being dazzled.
    - The lens helps to focus light, and the retina at the back of the eye detects the light.
  steps:
    - {question: "Can you see anything in a cave where there is no light at all?", answer: "no", accepted: ["nothing", "I cannot"], wrong: ["yes"], smaller: "Could you read a book in total darkness?", why: "You cannot see anything without light, which shows that light has to get into your eyes."}
    - {question: "To let more daylight into a gloomy room, would you make the gap between the curtains wider or narrower?", answer: "wider", accepted: ["bigger", "open them"], wrong: ["narrower"], smaller: "Does more light come through a wide gap or a narrow gap?", why: "A wider gap lets in more daylight, which shows that the size of an opening controls how much light gets through."}
    - {question: "When you step outside on a dazzling day, do your eyes need to let in more light or less?", answer: "less", accepted: ["less light"], wrong: ["more"], smaller: "Do sunglasses let more light or less light reach your eyes?", why: "Your eyes need to let in less light on a dazzling day, because too much makes it hard to see."}
  beliefs:
    - belief: Thinks that pupils get bigger in bright light.
      said: ["your pupils get bigger when it is bright", "more light makes the pupil grow"]
      counter: {question: "Are a cat's pupils thin slits or big circles when it sits in bright sunshine?", answer: "thin slits", accepted: ["slits", "thin", "small"], wrong: ["big circles"], why: "A cat's pupils are thin slits in sunshine, which shows that pupils get smaller in bright light."}
    - belief: Thinks that the pupil is a solid black spot.
      said: ["the pupil is just a black dot on your eye", "the pupil is a solid black patch"]
      counter: {question: "Light has to get through the pupil, so is the pupil more like a window or a patch of black paint?", answer: "a window", accepted: ["window"], wrong: ["black paint"], why: "The pupil is like a window, because it is an opening that lets light in, and paint would block it."}
    - belief: Thinks that the lens controls how much light enters the eye.
      said: ["the lens controls how much light gets in", "the lens opens and shuts to block light"]
      counter: {question: "Which is better for changing how much light enters a room, clear glass or curtains that open and close?", answer: "curtains", accepted: ["the curtains"], wrong: ["clear glass"], why: "Curtains change how much light enters, as the iris does, while the lens is clear like glass."}
    - belief: Thinks that pupils widen to let in darkness or to send out sight.
      said: ["pupils get big to let the dark in", "big pupils send out more sight", "the eye shines out more in the dark"]
      counter: {question: "In a cave with no light at all your pupils are very wide, so can you see anything?", answer: "no", accepted: ["nothing", "I cannot"], wrong: ["yes"], why: "You see nothing even with wide pupils, so they help only by letting in more of any light that there is."}
    - belief: Thinks that the pupil moves itself.
      said: ["the pupil is a muscle", "the pupil squeezes itself smaller", "the pupil controls the iris"]
      counter: {question: "When the gap between two curtains gets smaller, which is really being moved, the gap or the curtains?", answer: "the curtains", accepted: ["curtains"], wrong: ["the gap"], why: "The curtains are what move, and in your eye the iris moves while the pupil is only the gap."}
    - belief: Thinks that night animals can see with no light.
      said: ["owls can see in total darkness", "cats eyes make their own light", "night animals dont need any light"]
      counter: {question: "An owl's big pupils work by letting in more light, so how much can they let in where there is none?", answer: "none", accepted: ["nothing", "zero"], wrong: ["lots"], why: "Big pupils can let in no light where there is none, so even night animals need a little light in order to see."}
  transfer: {question: "To take a photo at dusk, should the hole that lets light into a camera be made wider or narrower?", answer: "wider", accepted: ["bigger", "larger"], wrong: ["narrower"], why: "The hole should be wider, because a wider opening collects more of the dim light, as a wide pupil does."}
  asked:
    - ["Why does the pupil look black?", "The pupil looks black because very little of the light that goes in comes back out."]
    - ["If the pupil is a hole, why doesn't dust get in?", "A clear layer called the cornea covers the pupil and the iris, and keeps dust out of the inside of the eye."]
    - ["Can I watch my pupils change?", "Look in a mirror in a dim room and then switch on the room light, and you will see your pupils shrink."]
    - ["Do small pupils make it safe to look at the Sun?", "You must never look straight at the Sun, because it can damage your eyes even through tiny pupils."]
    - ["Do I choose to change my pupils?", "Your pupils change size by a reflex, without you thinking about it."]
    - ["Is the pupil really a hole?", "The pupil really is a hole in the iris, although a clear layer covers the front of the eye."]
    - ["How does the iris change the size of the pupil?", "A ring of muscle in the iris tightens to shrink the pupil, and muscles like spokes pull it wider."]
    - ["How does my eye know how bright it is?", "The retina detects the light and signals your brain, which sends signals back to the iris."]
    - ["Why don't my pupils stay big all the time?", "Wide pupils in bright light would dazzle you and make things look less sharp."]
    - ["Why does it take a while to see in a dark room?", "Your pupils widen within seconds, but your retina takes many minutes to become fully sensitive to dim light."]
    - ["Why am I dazzled when the light is switched on?", "Your pupils are still wide and your retina is still very sensitive from the dark, so the light is too much at first."]
    - ["Can I see in total darkness if my pupils are big enough?", "Nobody can see in total darkness, because there is no light to enter even the widest pupil."]
    - ["How big can my pupils get?", "Your pupils can change from about two millimetres wide in bright light to about eight in the dark."]
    - ["Do both pupils change together?", "Both pupils normally change together, even if light reaches only one eye."]
    - ["Why do cats have slit pupils?", "A slit can close very tightly by day and open very wide at night, which suits sensitive eyes."]
    - ["Why do cats' eyes glow in the dark?", "Cats' eyes reflect light from a shiny layer at the back. They do not make any light."]
    - ["Does eye colour change how well I see?", "Eye colour makes very little difference to how well you see, because light goes in through the pupil."]
    - ["Do pupils change for any reason other than light?", "Pupils also widen when you are excited or scared, and shrink when you look at something close."]
    - ["Why do eyes look red in some photos?", "A camera flash enters wide pupils before they can shrink, and reflects off the blood-rich back of the eye."]
    - ["Why do doctors shine a light in your eyes?", "Doctors check that your pupils shrink, which shows that the nerves between your eyes and brain are working."]
    - ["Does the whole eye get bigger in the dark?", "Your eye stays the same size in the dark, and only the opening in the iris gets wider."]
  glossary:
    dim: Dim light is weak light.
    dilate: To dilate is to get wider.
    reflex: A reflex is a fast, automatic response.
    pupil: The pupil is the dark opening that lets light into the eye.
    iris: The iris is the coloured ring that controls the size of the pupil.
    retina: The retina is the layer at the back of the eye that detects light.
    lens: The lens is a clear part of the eye that helps to focus light.

- topic: Why enzymes work best at a certain temperature
  idea: An enzyme works because its shape fits one substance, so warmth speeds it up until too much heat changes that shape and stops it.
  problems:
    - Why does amylase digest starch faster at 37 °C than at 10 °C? The warmer molecules move faster and meet more often.
    - Why does boiled saliva not digest starch? Heat has changed the enzyme's shape, so starch no longer fits.
    - Why can amylase not digest protein? Protein does not fit the shape of its active site.
  facts:
    - Each enzyme has a specially shaped part, the active site, that fits one kind of substance.
    - Enzymes work slowly in the cold, because molecules move slowly and meet less often.
    - Most human enzymes work well at body temperature, about 37 °C.
    - Too much heat changes an enzyme's shape, usually for good, and the enzyme is then called denatured.
    - Too much acid or alkali can also change an enzyme's shape.
  steps:
    - {question: "Why does your door key open your lock and not the one next door, because of its shape or its colour?", answer: "its shape", accepted: ["shape"], wrong: ["its colour"], smaller: "Does a key have to fit a lock or match its colour?", why: "A key works because its shape fits, and an enzyme also has to fit the thing that it works on."}
    - {question: "Do children in a hall bump into each other more often when they stroll or when they rush about?", answer: "when they rush", accepted: ["rush", "running", "fast"], wrong: ["when they stroll"], smaller: "Do you meet more people in a minute by moving fast or slowly?", why: "Children bump more often when they rush, just as molecules meet more often when warmth makes them move faster."}
    - {question: "If a key is melted out of shape in a fire, will it still open its lock?", answer: "no", accepted: ["it will not fit", "it cannot"], wrong: ["yes"], smaller: "Does a bent, blobby key still fit?", why: "A melted key no longer fits, which shows that heat can ruin something whose job depends on its shape."}
  beliefs:
    - belief: Thinks that heat kills enzymes.
      said: ["the heat kills the enzyme", "the enzymes die", "boiling cooks them to death"]
      counter: {question: "When a key melts and stops working, has it died or lost its shape?", answer: "lost its shape", accepted: ["shape", "changed shape"], wrong: ["died"], why: "The key has lost its shape, and an enzyme is not alive either, so heat changes it but cannot kill it."}
    - belief: Thinks that hotter always makes enzymes faster.
      said: ["the hotter the faster", "boiling makes enzymes work best", "more heat always helps"]
      counter: {question: "Enzymes are proteins, like egg white, so does boiling leave egg white as it was or change it?", answer: "change it", accepted: ["changes", "goes solid"], wrong: ["leave it as it was"], why: "Boiling changes egg white, and it changes enzymes too, so beyond a certain temperature they stop working."}
    - belief: Thinks that cold destroys enzymes.
      said: ["the cold denatures the enzyme", "freezing ruins enzymes for ever", "cold does the same as boiling"]
      counter: {question: "A chilled enzyme works quickly again once it is warmed, so was it ruined or only slowed?", answer: "only slowed", accepted: ["slowed"], wrong: ["ruined"], why: "The enzyme was only slowed, because cold does not wreck its shape."}
    - belief: Thinks that a boiled enzyme recovers when it cools.
      said: ["it will work again when it cools", "the enzyme goes back to normal", "just let it cool down"]
      counter: {question: "When a boiled egg cools down, does it go runny again or stay solid?", answer: "stay solid", accepted: ["solid", "stays"], wrong: ["go runny"], why: "The egg stays solid, and most boiled enzymes also stay changed after they cool."}
    - belief: Thinks that enzymes are used up as they work.
      said: ["the enzyme gets used up", "each enzyme only works once", "it stopped because the enzyme ran out"]
      counter: {question: "After a key has opened a lock once, is it used up or can it work again?", answer: "it can work again", accepted: ["again", "work again"], wrong: ["it is used up"], why: "A key can work again, and an enzyme also comes out unchanged, ready for the next molecule."}
  transfer: {question: "A washing powder uses enzymes to remove food stains, so will they work better in a warm wash or a boiling one?", answer: "a warm wash", accepted: ["warm"], wrong: ["a boiling one"], why: "The enzymes work better in a warm wash, because boiling would change their shape."}
  asked:
    - ["What does denatured mean?", "A denatured enzyme has lost its proper shape, so it no longer works."]
    - ["Why does heat change an enzyme's shape?", "An enzyme is a folded chain, and strong heat shakes it so hard that it comes unfolded."]
    - ["Does boiling kill enzymes?", "Enzymes are not alive, so they cannot be killed. Boiling stops most of them by changing their shape."]
    - ["Why do enzymes work slowly in the cold?", "Cold molecules move slowly, so an enzyme meets its substance less often and with less energy."]
    - ["Why do we test enzymes at 37 degrees?", "Thirty-seven degrees Celsius is body temperature, so it shows how the enzymes work inside you."]
    - ["What is the optimum temperature?", "The optimum temperature is the one at which an enzyme works fastest."]
    - ["Can a denatured enzyme be fixed?", "A boiled enzyme usually stays ruined, because its unfolded chain gets tangled."]
    - ["Why does an enzyme's shape matter?", "An enzyme works only on a molecule that fits its active site, rather as a key fits a lock."]
    - ["Why does the enzyme graph go up and then down?", "The line rises as warmth makes molecules meet more often, then falls as heat ruins more and more of the enzyme."]
    - ["Does a hot drink ruin my enzymes?", "A drink that is comfortable to sip soon cools to body temperature, and your body keeps making fresh enzymes anyway."]
    - ["Does a fever denature my enzymes?", "An ordinary fever is not hot enough to denature your enzymes."]
    - ["Does acid affect enzymes?", "Each enzyme works best with a certain amount of acid. Stomach enzymes need a lot, while the enzyme in saliva is stopped by it."]
    - ["Do all enzymes work best at body temperature?", "Enzymes suit the living thing that makes them. Some from microbes in hot springs work in nearly boiling water."]
    - ["What are enzymes made of?", "Nearly all enzymes are proteins, which are long chains folded into special shapes."]
    - ["Are enzymes only for digestion?", "Enzymes do thousands of jobs in your cells, including building new materials and releasing energy."]
    - ["How can you tell when amylase has digested the starch?", "Iodine solution turns blue-black while starch is there, and stays orange-brown once it has all been digested."]
    - ["Why do we use boiled enzyme in one of the tubes?", "The boiled tube is for comparing, to show that the change happens only with a working enzyme."]
    - ["Why are there enzymes in washing powder?", "Enzymes in washing powder break food stains into small molecules that wash away easily."]
  glossary:
    enzyme: An enzyme is a protein that speeds up a chemical reaction in a living thing.
    amylase: Amylase is the enzyme that breaks starch down into sugar.
    active site: The active site is the part of an enzyme that its substance fits into.
    denatured: A denatured enzyme has lost its shape and no longer works.
    molecule: A molecule is a tiny group of atoms joined together.
    catalyst: A catalyst is something that speeds up a reaction without being used up.

- topic: Testing foods for starch, sugar, protein and fat
  idea: Each food test gives its own change only when one kind of nutrient is there, so a change shows that nutrient and says nothing about the others.
  problems:
    - Iodine solution turns blue-black on a piece of bread. What does this show? The bread contains starch.
    - A food turns hot Benedict's solution orange but leaves Biuret solution blue. What does it contain? Sugar, but no protein that the test can find.
    - How can you show that a crisp contains fat? Rub it on paper, and it leaves a see-through mark that does not dry.
  facts:
    - Iodine solution changes from orange-brown to blue-black with starch.
    - Benedict's solution changes from blue to green, orange or brick red when heated with sugars such as glucose.
    - Biuret solution changes from blue to purple with protein.
    - Fat leaves a lasting see-through mark on paper.
    - A test that shows no change means that the nutrient was not found.
  steps:
    - {question: "A special pen turns dark only on fake banknotes, so what have you learned if it turns dark on a note?", answer: "it is fake", accepted: ["fake"], wrong: ["it is real"], smaller: "Does the pen go dark on fake notes or on real ones?", why: "The note is fake, which shows that a colour change can reveal something that you could not see."}
    - {question: "If a metal detector stays silent over a box, does that show that the box is empty or only that it found no metal?", answer: "it found no metal", accepted: ["no metal"], wrong: ["the box is empty"], smaller: "Could a box full of wood keep a metal detector silent?", why: "A silent detector shows only that no metal was found, because a test tells you about just the one thing that it detects."}
    - {question: "A water spot and a butter spot are left on paper overnight, so which still shows in the morning?", answer: "the butter spot", accepted: ["butter", "greasy one"], wrong: ["the water spot"], smaller: "Which dries away, water or grease?", why: "The butter spot still shows, because grease does not dry away, so different substances can be told apart by what they do."}
  beliefs:
    - belief: Thinks that iodine tests for sugar or for any nutrient.
      said: ["iodine shows there is sugar", "iodine goes black with any food", "one test finds everything"]
      counter: {question: "Iodine turns blue-black on flour but stays orange-brown on a sugar lump, so is it detecting sugar or something else?", answer: "something else", accepted: ["starch", "else"], wrong: ["sugar"], why: "Iodine detects something else, which is starch, so sugar needs a different test."}
    - belief: Thinks that the test liquid's own colour is a positive result.
      said: ["it is blue so there is sugar", "orange iodine means there is starch", "any colour means yes"]
      counter: {question: "Benedict's solution is blue in the bottle and still blue after heating with a food, so has it changed or stayed the same?", answer: "stayed the same", accepted: ["same", "no change"], wrong: ["changed"], why: "The Benedict's solution has stayed the same, so the test found no sugar, because only a change counts."}
    - belief: Thinks that one negative test means that a food has no nutrients.
      said: ["no change means there is nothing in it", "it has no starch so it has no nutrients", "the test did not work if nothing happens"]
      counter: {question: "Egg white gives no change with iodine but turns Biuret solution purple, so does it have no nutrients or just no starch?", answer: "just no starch", accepted: ["no starch"], wrong: ["no nutrients"], why: "Egg white just has no starch, and the purple shows that it does have protein."}
    - belief: Thinks that a food can pass only one test.
      said: ["a food can only have one nutrient", "it has starch so it cannot have fat", "you can stop after one test works"]
      counter: {question: "A crisp turns iodine blue-black and also leaves a greasy mark, so does it hold one nutrient or more than one?", answer: "more than one", accepted: ["two", "both", "more"], wrong: ["one"], why: "A crisp holds more than one, starch and fat, so each nutrient needs its own test."}
    - belief: Thinks that taste or looks tell you the nutrients.
      said: ["you can tell by tasting it", "if it is not sweet there is no sugar", "you can see if it has fat in"]
      counter: {question: "Plain milk does not taste very sweet, yet it turns hot Benedict's solution orange, so is taste a sure guide to sugar?", answer: "no", accepted: ["it is not"], wrong: ["yes"], why: "Taste is not a sure guide, because a test can find sugar that you hardly notice."}
  transfer: {question: "A food leaves iodine orange-brown and turns Biuret solution purple, so does it contain starch or protein?", answer: "protein", accepted: ["only protein"], wrong: ["starch", "both"], why: "The food contains protein, because the Biuret solution changed colour and the iodine did not."}
  asked:
    - ["What colour does iodine go with starch?", "Iodine solution changes from orange-brown to blue-black when starch is there."]
    - ["Why does iodine change colour with starch?", "Iodine slips inside the coiled molecules of starch, and together they soak up light differently and look blue-black."]
    - ["Why doesn't iodine change colour with sugar?", "Sugar molecules are too small to form the coils that hold iodine."]
    - ["How do you test a food for sugar?", "The food is heated with blue Benedict's solution, which turns green, orange or brick red with sugars such as glucose."]
    - ["Why does Benedict's solution need heating?", "The reaction between Benedict's solution and sugar is far too slow without heat."]
    - ["What do the different Benedict's colours mean?", "Green means a little sugar, yellow or orange means more, and brick red means a lot."]
    - ["Why doesn't table sugar work with Benedict's solution?", "Table sugar is a kind that does not react with Benedict's solution until it has been split into simpler sugars."]
    - ["How do you test a food for protein?", "The food is mixed with blue Biuret solution, which turns purple if protein is there."]
    - ["Why does fat make paper see-through?", "Fat fills the tiny air gaps in paper, so more light passes through instead of being scattered."]
    - ["Is there another test for fat?", "In a school lab, away from flames, food is shaken with ethanol, which is then poured into water. A cloudy white layer shows fat."]
    - ["Why do we mash the food before testing it?", "Mashing lets the nutrients out, so that the test liquid can reach them."]
    - ["Why do we test plain water too?", "Plain water shows what no change looks like, so you have something to compare with."]
    - ["Why do we need a clean tube for each food?", "Traces of the last food could change the colour and give a false result."]
    - ["Can I eat the food after testing it?", "Never eat food that has been tested or used in a science room, because the test chemicals can harm you."]
    - ["Why do we wear goggles for food tests?", "Some test liquids can damage your eyes, and hot ones can splash."]
    - ["Which foods contain starch?", "Bread, rice, pasta, potatoes and oats all contain lots of starch."]
    - ["Do food tests show how healthy a food is?", "Food tests show only whether certain nutrients are there, and not whether a food is healthy."]
    - ["What is a positive result?", "A positive result means that the test has found the thing that it looks for."]
  glossary:
    iodine solution: Iodine solution is an orange-brown liquid used to test for starch.
    benedict's solution: Benedict's solution is a blue liquid used to test for sugars such as glucose.
    biuret solution: Biuret solution is a blue liquid used to test for protein.
    nutrient: A nutrient is a substance in food that the body needs.
    starch: Starch is a carbohydrate made of long chains of sugar, found in bread, rice and potatoes.

- topic: Why different people need different amounts of energy from food
  idea: The body uses energy from food to stay alive, move and grow, so more active, bigger or growing people need more, and any extra is stored.
  problems:
    - Why does a builder need more energy from food than an office worker of the same size? The builder's muscles do more work.
    - What happens when someone keeps taking in more energy than they use? The extra is stored, mostly as fat.
    - Why does a teenager need more food than a small child? A teenager has a bigger body and is growing fast.
  facts:
    - The energy in food is measured in kilojoules or kilocalories.
    - The body uses energy all the time, even asleep, for the heart, the brain and keeping warm.
    - Being active, being bigger, growing and being pregnant all increase the energy that a person needs.
    - Energy from food that is not used is stored, mostly as fat, and the stores are used when food is short.
    - Fat supplies about twice as much energy per gram as carbohydrate or protein.
    - Getting too little or too much energy for a long time can harm health.
  steps:
    - {question: "Which uses more fuel in a day, a van that drives about all day or the same van mostly parked?", answer: "the one that drives", accepted: ["driving", "drives all day"], wrong: ["the parked one"], smaller: "Does an engine use more fuel working or resting?", why: "The van that drives all day uses more fuel, which shows that more work needs more energy."}
    - {question: "Which needs more fuel for the same trip, a big lorry or a small car?", answer: "a big lorry", accepted: ["lorry", "big"], wrong: ["a small car"], smaller: "Is it harder to move something heavy or something light?", why: "The lorry needs more fuel, which shows that size changes how much energy is needed."}
    - {question: "If you get more pocket money each week than you spend, do your savings grow or shrink?", answer: "they grow", accepted: ["grow", "go up"], wrong: ["they shrink"], smaller: "If you get five coins and spend three, are some left over or none?", why: "Your savings grow, which shows that whatever comes in and is not used gets stored."}
  beliefs:
    - belief: Thinks that a resting body uses no energy.
      said: ["you use no energy when you sleep", "you only need food for exercise", "sitting still uses nothing"]
      counter: {question: "While you sleep, does your heart keep beating or stop?", answer: "keep beating", accepted: ["beats", "keeps going"], wrong: ["stop"], why: "Your heart keeps beating, so your body needs energy even when you are completely at rest."}
    - belief: Thinks that everyone needs the same amount of food.
      said: ["everyone needs the same amount", "there is one right amount of calories", "people the same age must eat the same"]
      counter: {question: "Would a toddler's meals be enough for a grown-up who runs marathons?", answer: "no", accepted: ["not enough", "they need more"], wrong: ["yes"], why: "A toddler's meals would not be enough, because a bigger, more active body uses more energy."}
    - belief: Thinks that the energy in food is bad for you.
      said: ["calories are bad for you", "the fewer calories the better", "healthy food has no calories"]
      counter: {question: "Calories measure the energy in food, so could you run, think and grow with none at all?", answer: "no", accepted: ["I could not", "I need energy"], wrong: ["yes"], why: "You could not manage without energy, so calories are something that every body needs, especially a growing one."}
    - belief: Thinks that only fat in food can be stored.
      said: ["only fatty food gets stored", "sugar cannot turn into fat", "extra energy just disappears"]
      counter: {question: "A bear eats huge amounts of sugary berries in autumn and builds up fat for winter, so can energy from sugar be stored as fat?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "Energy from sugar can be stored as fat, because the body saves spare energy from any kind of food."}
    - belief: Thinks that a bigger or heavier portion always has more energy.
      said: ["bigger food always has more energy", "heavy food has more calories", "all foods have the same energy"]
      counter: {question: "Which would fuel a long walk better, a whole watery cucumber or a smaller cheese sandwich?", answer: "the sandwich", accepted: ["sandwich", "cheese"], wrong: ["the cucumber"], why: "The sandwich supplies more energy, because a cucumber is mostly water, so what a food is made of matters."}
  transfer: {question: "Does a sledge dog need more food on a day of pulling through snow or on a day of resting?", answer: "a day of pulling", accepted: ["pulling", "working"], wrong: ["a day of resting"], why: "The dog needs more food when pulling, because its muscles use more energy."}
  asked:
    - ["What is a calorie?", "A calorie is a unit for measuring energy. The calories that people talk about in food are really kilocalories."]
    - ["What is a kilojoule?", "A kilojoule is a unit of energy, equal to a thousand joules. One kilocalorie is about four kilojoules."]
    - ["Are calories bad for me?", "Calories just measure the energy in food, and you need plenty every day to live, move and grow."]
    - ["How much food energy do I need?", "The energy that you need depends on your size, growth and activity. Most children get it from regular meals, without any counting."]
    - ["Why do I need energy when I am asleep?", "Your heart, brain and breathing keep working in sleep, and your body is growing and keeping warm."]
    - ["Why do teenagers get so hungry?", "Teenagers are growing fast, and building a bigger body takes extra energy and materials."]
    - ["Why do men often need more energy than women?", "Men are bigger and have more muscle on average, but an active woman can need more than an inactive man."]
    - ["Why does a pregnant woman need more energy?", "A pregnant woman needs some extra energy for the growing baby and for carrying the extra weight."]
    - ["Why do polar explorers eat so much?", "Polar explorers use lots of energy hauling heavy loads and keeping warm."]
    - ["Which nutrient has the most energy?", "Fat has the most energy, about twice as much per gram as carbohydrate or protein."]
    - ["Where does the energy in food come from?", "The energy in nearly all food came from sunlight, which plants used to make sugar."]
    - ["How do scientists measure the energy in food?", "Scientists can burn a sample of food and measure how much it warms some water."]
    - ["Why does the body store fat?", "Stored fat is a supply of energy for later, and it also cushions organs and helps to keep you warm."]
    - ["What happens if someone does not get enough food?", "The body uses up its stores and then its muscle, so the person gets weak and ill, and a child may stop growing."]
    - ["What happens if someone keeps getting more energy than they use?", "The body stores more and more fat, which over years can make illnesses such as heart disease more likely."]
    - ["Why are people different sizes if they eat the same?", "Bodies differ in their genes, growth, health and activity, so healthy people come in many shapes and sizes."]
    - ["Should I eat less to lose weight?", "Growing children should not diet unless a doctor advises it. If food or weight worries you, talk to an adult you trust."]
    - ["Does thinking use energy?", "Your brain uses lots of energy all the time, but thinking hard adds only a little more."]
  glossary:
    kilojoule: A kilojoule, or kJ, is a unit for measuring energy.
    kilocalorie: A kilocalorie, or kcal, is a unit for the energy in food, often just called a calorie.
    carbohydrate: A carbohydrate is a nutrient, such as starch or sugar, that supplies energy.
    active: An active person moves about a lot.

- topic: Why different joints move in different ways
  idea: The shape of the bones at a joint decides how it moves, so a hinge swings to and fro, a ball and socket moves all round, and a fixed joint stays still.
  problems:
    - What type of joint is the elbow? A hinge joint.
    - Why can the shoulder move in more directions than the knee? It is a ball and socket joint.
    - Where in the body are there fixed joints? In the skull.
  facts:
    - A joint is a place where bones meet.
    - Hinge joints, such as the elbow and knee, mainly bend and straighten along one path.
    - In a ball and socket joint, such as the hip or shoulder, a rounded end turns in a cup and can move in many directions.
    - A pivot joint at the top of the neck lets the head turn from side to side.
    - Most bones of the skull meet at fixed joints, which make a firm case for the brain.
  steps:
    - {question: "Does a door swing only to and fro, or in every direction?", answer: "only to and fro", accepted: ["to and fro", "back and forth", "one way"], wrong: ["every direction"], smaller: "Can a door tip up and down as well as open and shut?", why: "A door swings only to and fro, because the way that it is joined allows just one path."}
    - {question: "Can a ball sitting in an egg cup be turned only one way or in many directions?", answer: "many directions", accepted: ["many", "any", "all"], wrong: ["only one way"], smaller: "Does a ball have any corners to stop it turning?", why: "The ball turns in many directions, because a round shape in a cup has nothing to block it."}
    - {question: "Which can you swing round in a big circle, your arm at the shoulder or your fingertip at its top joint?", answer: "my arm at the shoulder", accepted: ["shoulder", "arm"], wrong: ["my fingertip"], smaller: "Which do you use to make a windmill shape?", why: "Your arm circles at the shoulder while your fingertip only bends, so your joints must be built in different ways."}
  beliefs:
    - belief: Thinks that all joints move in the same way.
      said: ["all joints are the same", "every joint can move any way", "my knee is just like my shoulder"]
      counter: {question: "Your arm swings out sideways at the shoulder, so does your leg bend sideways at the knee too?", answer: "no", accepted: ["it does not", "it cannot"], wrong: ["yes"], why: "Your knee does not bend sideways, which shows that different joints allow different movements."}
    - belief: Thinks that every joint moves.
      said: ["all joints can move", "it is not a joint if it does not bend", "the skull has no joints"]
      counter: {question: "Jigsaw pieces meet and lock together, so must two things be able to move at the place where they join?", answer: "no", accepted: ["they need not", "they can be fixed"], wrong: ["yes"], why: "Things can join without moving, as the bones of your skull do at fixed joints."}
    - belief: Thinks that joints make the movement themselves.
      said: ["the joint moves your arm", "joints pull the bones", "you dont need muscles if you have joints"]
      counter: {question: "Does a hinge open a door by itself, or must something pull or push the door?", answer: "something must pull or push", accepted: ["pull", "push", "something must"], wrong: ["by itself"], why: "Something must move the door, and a joint also only allows movement while muscles do the pulling."}
    - belief: Thinks that the elbow is a ball and socket because it feels round.
      said: ["the elbow is a ball joint because it is round", "the knee is a ball and socket", "the kneecap is the ball"]
      counter: {question: "When you touch your shoulder and straighten your arm again, does your elbow move like a door or like a joystick?", answer: "like a door", accepted: ["door", "hinge"], wrong: ["like a joystick"], why: "Your elbow moves like a door, so it is a hinge, however round it feels from outside."}
    - belief: Thinks that more movement is always better.
      said: ["all joints should be ball and socket", "bendier joints are always better", "hinge joints are just worse"]
      counter: {question: "Would it be easier to stand on legs that wobble every way at the knee or on legs that bend only one way?", answer: "bend only one way", accepted: ["one way", "only one"], wrong: ["wobble every way"], why: "Knees that bend only one way are steadier, so limiting movement can be useful."}
  transfer: {question: "Your leg can swing forwards, backwards, sideways and round at the hip, so is the hip a hinge or a ball and socket?", answer: "a ball and socket", accepted: ["ball", "socket"], wrong: ["a hinge"], why: "The hip is a ball and socket, because it moves in many directions."}
  asked:
    - ["Which of my joints are hinge joints?", "Your elbows, your knees and the joints in the middle and near the tips of your fingers work as hinges."]
    - ["Which of my joints are ball and socket joints?", "Your shoulders and hips are ball and socket joints."]
    - ["Why can't my knee bend the other way?", "Strong ligaments and the shapes of the bones stop your knee from bending far past straight."]
    - ["Why aren't all joints ball and socket?", "A joint that moves every way is less steady and needs more muscles to control it."]
    - ["Is there really a ball in my shoulder?", "The top of your upper arm bone really is rounded like part of a ball, and it rests in a shallow cup."]
    - ["What keeps the ball in the socket?", "Ligaments, a tough sleeve round the joint and the surrounding muscles hold the ball in its socket."]
    - ["Why does the skull have joints if they don't move?", "Separate skull bones let a baby's head squeeze a little at birth and then grow. Later they lock firmly together."]
    - ["What kind of joint is in my neck?", "A pivot joint near the top of your neck lets your head turn, and other joints there let it nod and tilt."]
    - ["Why can't I turn my head all the way round?", "The bones, ligaments and muscles in your neck limit its turning, which protects the spinal cord inside."]
    - ["What kind of joint is my wrist?", "Your wrist has an oval joint and several small sliding ones, so it bends both up and down and from side to side."]
    - ["How can I twist my hand over if my elbow is a hinge?", "One bone of your forearm rolls round the other at pivot joints, which turns your hand over."]
    - ["Is the backbone a hinge joint?", "The backbone is a chain of many joints that each move a little, with soft pads between the bones."]
    - ["Is a joint a bone?", "A joint is not a bone, but the place where bones meet."]
    - ["What makes a joint move?", "Muscles move a joint by pulling on the bones on either side of it."]
    - ["What is the kneecap for?", "The kneecap protects the front of the knee and helps the thigh muscles to straighten the leg."]
    - ["Why don't my joints squeak?", "The bone ends are covered in smooth cartilage and wetted by a slippery liquid, so they glide."]
    - ["Do birds' knees bend backwards?", "A bird's knees bend as yours do, hidden under its feathers. The joint that seems backwards is its ankle."]
    - ["Can doctors replace a joint?", "Surgeons can replace a worn hip or knee with one made of metal and plastic."]
  glossary:
    joint: A joint is a place where two bones meet.
    hinge joint: A hinge joint bends and straightens along one path, like a door.
    socket: A socket is a cup-shaped hollow that something fits into.
    pivot: A pivot is a point that something turns around.
    ligament: A ligament is a strong band that joins a bone to another bone.

- topic: What the stomach does to food
  idea: The stomach stores a meal and churns it with acid and enzymes, which kill germs and start digesting protein, while mucus protects its own wall.
  problems:
    - Why does the stomach contain acid? It kills many microbes and helps the stomach's enzymes to work.
    - Why does the stomach have a muscular wall? It churns the food and mixes it with digestive juice.
    - Why does the stomach not digest itself? A layer of mucus protects its lining.
  facts:
    - The stomach is a stretchy, muscular bag that holds food for a few hours.
    - Muscles in the stomach wall churn food into a thick liquid.
    - The stomach makes hydrochloric acid, which kills many germs in food.
    - An enzyme in the stomach starts to digest protein, and works best in acid.
    - A thick layer of mucus protects the stomach's lining.
    - Very little food passes into the blood from the stomach.
  steps:
    - {question: "What happens to a banana and some juice in a sealed bag if you keep squeezing the bag?", answer: "they turn to mush", accepted: ["mush", "mixed", "mashed", "squashed"], wrong: ["nothing"], smaller: "Does squeezing leave a banana whole or mash it?", why: "The banana and juice turn to mush, which shows that a squeezing bag can mash food and mix it with liquid."}
    - {question: "Onions pickled in sour vinegar do not rot, so is acid good or bad for most germs?", answer: "bad", accepted: ["bad for them", "kills them"], wrong: ["good"], smaller: "Are germs growing well in food that never rots, or being stopped?", why: "Acid is bad for most germs, so an acid bath can make swallowed food safer."}
    - {question: "What do people wear to protect their hands from a harsh cleaning liquid?", answer: "gloves", accepted: ["rubber gloves"], wrong: ["rings"], smaller: "Would gloves or a watch keep the liquid off their skin?", why: "Gloves protect their hands, which shows that a covering layer can keep a harsh liquid away from living cells."}
  beliefs:
    - belief: Thinks that acid alone digests the food.
      said: ["the acid melts all the food", "acid burns the food up", "you dont need enzymes because of the acid"]
      counter: {question: "Egg white lasts for hours in stomach acid alone but breaks down when an enzyme is added, so which does most of the digesting?", answer: "the enzyme", accepted: ["enzyme"], wrong: ["the acid"], why: "The enzyme does most of the digesting, and the acid gives it the conditions that it needs."}
    - belief: Thinks that the stomach is only a storage bag.
      said: ["the stomach just holds food", "food just sits there", "the stomach does not move"]
      counter: {question: "Food enters the stomach as chewed lumps and leaves as a thick soup, so was it only stored or also changed?", answer: "also changed", accepted: ["changed"], wrong: ["only stored"], why: "The food was also changed, because the stomach churns it and starts to digest it."}
    - belief: Thinks that the stomach is the whole belly.
      said: ["your stomach is your whole tummy", "the stomach is behind your belly button", "all the food stays in the stomach until you poo"]
      counter: {question: "Several metres of intestine have to fit in your belly too, so is the stomach all of your belly or one part?", answer: "one part", accepted: ["part"], wrong: ["all of it"], why: "The stomach is just one part, high up under your left ribs, and intestines fill much of the rest."}
    - belief: Thinks that stomach acid comes from food or means that you are ill.
      said: ["the acid comes from sour food", "acid in your stomach means you are ill", "healthy people have no acid"]
      counter: {question: "A healthy stomach holds strong acid even after a meal of plain rice, so did the acid come from the food or the stomach?", answer: "the stomach", accepted: ["stomach", "the body"], wrong: ["the food"], why: "The acid came from the stomach, which makes it as a normal part of its work."}
    - belief: Thinks that the stomach is safe because its acid is weak or its wall is hard.
      said: ["stomach acid is too weak to hurt", "the stomach is hard like plastic", "acid only works on food"]
      counter: {question: "Being sick makes your throat sting, so is stomach acid harmless or able to hurt unprotected parts?", answer: "able to hurt", accepted: ["hurt", "harmful", "it can hurt"], wrong: ["harmless"], why: "Stomach acid can hurt unprotected parts, so the stomach needs its thick coat of mucus."}
  transfer: {question: "If a patch of stomach lining loses its mucus, will it become sore or stay safe?", answer: "become sore", accepted: ["sore", "damaged", "hurt"], wrong: ["stay safe"], why: "The patch becomes sore, because acid and enzymes can now reach its living cells."}
  asked:
    - ["Why doesn't stomach acid burn a hole in me?", "A thick layer of mucus shields your stomach wall, and the lining's surface cells are replaced every few days."]
    - ["Where does stomach acid come from?", "Special cells in the lining of your stomach make the acid."]
    - ["How strong is stomach acid?", "Stomach acid is usually more acidic than vinegar, with a pH of about one to three."]
    - ["Where exactly is my stomach?", "Your stomach is high in your belly on the left, partly behind your lower ribs."]
    - ["How big is my stomach?", "An empty stomach is roughly the size of a fist, and an adult's stretches to hold a litre or more."]
    - ["Which foods does the stomach digest?", "The stomach's main enzyme digests protein, which is in foods such as meat, eggs and beans."]
    - ["Why does the stomach churn food?", "Churning breaks food into smaller bits and mixes it with digestive juice, so enzymes can reach it."]
    - ["Where does food go after the stomach?", "Food leaves the stomach a little at a time and goes into the small intestine."]
    - ["What happens to the acid when it leaves the stomach?", "Juices from the pancreas and liver neutralise the acid in the small intestine."]
    - ["What stops food coming back up?", "A ring of muscle at the top of the stomach stays shut most of the time."]
    - ["What is heartburn?", "Heartburn is stomach acid leaking up into the gullet. It has nothing to do with the heart."]
    - ["Why does sick taste sour?", "Sick tastes sour because it contains stomach acid."]
    - ["How do indigestion tablets work?", "Many indigestion tablets contain a substance that neutralises some of the stomach's acid."]
    - ["What is a stomach ulcer?", "A stomach ulcer is a sore in the lining, usually caused by one kind of bacterium or by certain painkillers."]
    - ["How do I know when my stomach is full?", "Nerves sense your stomach stretching, and they and chemical messages from your gut tell your brain."]
    - ["Does stomach acid kill every germ?", "Some germs survive stomach acid, which is why clean hands and well-cooked food still matter."]
    - ["Can someone live without a stomach?", "People can live without a stomach, with small meals and a doctor's help, because the small intestine does most of the digesting."]
    - ["Do cows really have four stomachs?", "A cow has one stomach with four parts, where microbes help it to digest grass."]
  glossary:
    churn: To churn something is to squeeze and stir it about.
    mucus: Mucus is a slimy liquid that coats and protects parts of the body.
    enzyme: An enzyme is a protein that speeds up a chemical reaction in a living thing.
    hydrochloric acid: Hydrochloric acid is the acid that the stomach makes.
    neutralise: To neutralise an acid is to cancel it out.
    microbe: A microbe is a living thing too small to see without a microscope.

- topic: How bile and the pancreas help digestion
  idea: Bile from the liver breaks fat into tiny droplets, giving enzymes from the pancreas more surface to work on in the small intestine.
  problems:
    - How does bile help to digest fat? It breaks fat into tiny droplets with a larger surface for enzymes.
    - Which organ makes bile, and where is it stored? The liver makes it and the gall bladder stores it.
    - What does the pancreas do in digestion? It sends enzymes into the small intestine.
  facts:
    - Bile is made in the liver, stored in the gall bladder and released into the small intestine.
    - Bile breaks big drops of fat into tiny droplets, but it is not an enzyme.
    - The pancreas makes enzymes that digest fat, starch and protein.
    - An enzyme called lipase splits fat molecules into fatty acids and glycerol.
    - Bile and juice from the pancreas help to neutralise acid from the stomach.
    - Food does not pass through the liver, gall bladder or pancreas.
  steps:
    - {question: "When oil is poured into water, does it mix in or gather in big blobs?", answer: "big blobs", accepted: ["blobs", "gathers", "floats"], wrong: ["it mixes in"], smaller: "Does oil stay separate from water or disappear into it?", why: "Oil gathers in big blobs, so a watery juice can touch only the outside of the fat in a meal."}
    - {question: "When you add washing-up liquid to oily water and swish it, do the blobs get bigger or break into tiny drops?", answer: "tiny drops", accepted: ["break up", "smaller", "tiny"], wrong: ["bigger"], smaller: "Does washing-up liquid break grease up or clump it together?", why: "The blobs break into tiny drops, which shows that the right liquid can spread fat through water."}
    - {question: "Which can a crowd of ants nibble away sooner, one whole biscuit or the same biscuit in crumbs?", answer: "the crumbs", accepted: ["crumbs"], wrong: ["the whole biscuit"], smaller: "Can more ants reach the food when it is in one lump or in many bits?", why: "The crumbs go sooner, because many small pieces have more surface to work on."}
  beliefs:
    - belief: Thinks that bile is an enzyme that splits fat molecules.
      said: ["bile is an enzyme", "bile digests the fat by itself", "bile turns fat into something else"]
      counter: {question: "When oil is broken into tiny drops, is each drop still oil or a new substance?", answer: "still oil", accepted: ["oil"], wrong: ["a new substance"], why: "Each drop is still oil, so bile only makes smaller drops and an enzyme must split the molecules."}
    - belief: Thinks that the gall bladder makes bile.
      said: ["the gall bladder makes the bile", "bile comes from the stomach", "no gall bladder means no bile"]
      counter: {question: "People still have bile after their gall bladder is removed, so did the gall bladder make it or only store it?", answer: "only store it", accepted: ["store", "stored"], wrong: ["make it"], why: "The gall bladder only stores bile, which is made by the liver."}
    - belief: Thinks that food passes through the liver and pancreas.
      said: ["food goes into the liver to be digested", "food passes through the pancreas", "the fat goes into the gall bladder"]
      counter: {question: "To put ketchup on chips, do the chips go through the bottle or does the ketchup come out to them?", answer: "the ketchup comes out", accepted: ["comes out", "ketchup"], wrong: ["the chips go through"], why: "The ketchup comes out to the chips, just as the liver and pancreas send juices out to the food."}
    - belief: Thinks that smaller drops have less surface altogether.
      said: ["small drops have less surface", "one big blob has the most surface", "breaking it up makes no difference"]
      counter: {question: "When you cut an apple into pieces, is there more surface open to the air or less?", answer: "more", accepted: ["more surface"], wrong: ["less", "the same"], why: "There is more surface, because every cut uncovers some that was hidden inside."}
    - belief: Thinks that melting is enough to digest fat.
      said: ["fat just melts in your stomach", "body heat digests the fat", "oil is runny so it needs no digesting"]
      counter: {question: "When butter melts on toast, is it still fat or has it become something else?", answer: "still fat", accepted: ["fat", "still butter"], wrong: ["something else"], why: "Melted butter is still fat, so its molecules still need splitting by an enzyme."}
  transfer: {question: "If the tube that carries bile is blocked, which will be harder to digest, butter or plain rice?", answer: "butter", accepted: ["the butter", "fat"], wrong: ["plain rice"], why: "Butter will be harder to digest, because without bile its fat stays in big blobs."}
  asked:
    - ["What is bile?", "Bile is a bitter, yellow-green liquid made by the liver, which helps you to digest fat."]
    - ["Is bile an enzyme?", "Bile is not an enzyme. It breaks fat into droplets but does not split the fat molecules."]
    - ["How does bile break up fat?", "Substances in bile cling to both fat and water, so they coat tiny droplets and stop them from joining up again."]
    - ["Why do smaller drops get digested faster?", "Enzymes can work only on the outside of a drop, and many small drops have more outside than one big one."]
    - ["Is bile like washing-up liquid?", "Bile breaks up grease much as washing-up liquid does, but they are different substances, and washing-up liquid must never be swallowed."]
    - ["What does emulsify mean?", "To emulsify fat is to break it into tiny droplets that stay spread through water."]
    - ["How does bile get to the food?", "Bile flows down a narrow tube, the bile duct, into the start of the small intestine."]
    - ["What is the gall bladder for?", "The gall bladder stores bile and squeezes it out when fatty food arrives."]
    - ["Is the gall bladder the same as the bladder?", "The gall bladder stores bile and the bladder stores wee, so they are quite different organs."]
    - ["Can you live without a gall bladder?", "People live well without a gall bladder, because bile still trickles from the liver into the gut."]
    - ["Where is my liver?", "Your liver is high in your belly, mostly on the right, tucked under your ribs."]
    - ["What else does the liver do?", "The liver stores fuel, sorts nutrients from your food and breaks down harmful substances such as alcohol."]
    - ["Where is my pancreas?", "Your pancreas lies across the back of your belly, behind your stomach."]
    - ["What else does the pancreas do?", "The pancreas also makes insulin, a chemical message that controls the amount of sugar in your blood."]
    - ["Why doesn't the pancreas digest itself?", "The pancreas makes its protein-digesting enzymes in a switched-off form, and they are switched on in the intestine."]
    - ["What does fat get digested into?", "Fat is digested into fatty acids and glycerol, which can pass through the gut wall."]
    - ["What happens to bile after it has been used?", "Most of the useful substances in bile are absorbed and sent back to the liver. Its colouring ends up making poo brown."]
    - ["Why does stomach acid need neutralising in the intestine?", "The small intestine's enzymes do not work well in acid, and acid could harm its lining."]
  glossary:
    bile: Bile is a liquid from the liver that breaks fat into tiny droplets.
    gall bladder: The gall bladder is a small bag that stores bile.
    pancreas: The pancreas is an organ that makes digestive enzymes.
    lipase: Lipase is the enzyme that digests fat.
    enzyme: An enzyme is a protein that speeds up a chemical reaction in a living thing.
    neutralise: To neutralise an acid is to cancel it out.
