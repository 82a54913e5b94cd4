# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: "Why food has to be digested"
  idea: "Digestion uses enzymes to break large food molecules into small ones that can pass through the gut wall into the blood."
  problems:
    - "Why must starch be digested before the body can use it? Its molecules are too big to pass into the blood."
    - "What do digestive enzymes do? They speed up the breakdown of large food molecules into small ones."
    - "How does chewing help digestion? Smaller pieces give enzymes a larger surface to work on."
  facts:
    - "Molecules of starch and protein are too big to pass through the gut wall into the blood."
    - "Digestive enzymes speed up the breaking of large food molecules into small ones."
    - "Starch is digested into a sugar called glucose, and protein is digested into amino acids."
    - "Chewing makes smaller pieces with more surface for enzymes to reach, but enzymes are needed to split the molecules."
    - "Each kind of digestive enzyme works on only one kind of substance."
  steps:
    - {question: "Which could drop through a net with small holes, a tangled necklace or single tiny beads?", answer: "single tiny beads", accepted: ["beads", "single beads"], wrong: ["a tangled necklace"], smaller: "Do tiny things or big things fit through small holes?"}
    - {question: "What could you do to a long string of beads so that all the beads could drop through a net with small holes?", answer: "cut it up", accepted: ["break it", "take it apart", "separate them"], wrong: ["tie it up"], smaller: "Would it help more to cut the string up or to tie it in knots?"}
    - {question: "What red liquid carries goodness from your food to the muscles in your legs?", answer: "blood", accepted: ["my blood"], wrong: ["water", "spit"], smaller: "What comes out when you graze your knee?"}
  beliefs:
    - belief: "Thinks that chewing alone makes food small enough for the blood."
      said: ["chewing makes food small enough to go in the blood", "digestion is only mashing food up"]
      counter: {question: "When someone cuts a finger after eating toast, are there chewed crumbs in the blood?", answer: "no", accepted: ["there are none", "never"], wrong: ["yes"]}
    - belief: "Thinks that enzymes are tiny creatures that eat food."
      said: ["enzymes are alive and eat the food", "enzymes are little bugs in your tummy"]
      counter: {question: "Enzymes in washing powder break down food stains but never feed, grow or breed, so are they creatures or chemicals?", answer: "chemicals", accepted: ["chemical", "not alive"], wrong: ["creatures"]}
    - belief: "Thinks that digestion happens only in the stomach."
      said: ["digestion only happens in the stomach", "digestion starts when food reaches the stomach"]
      counter: {question: "Saliva turns some of the starch in bread into sugar while you chew, so where does digestion start?", answer: "in the mouth", accepted: ["mouth"], wrong: ["in the stomach"]}
  transfer: {question: "A model gut holds starch, which has big molecules, and glucose, which has small ones, so which leaks out through its tiny holes?", answer: "glucose", accepted: ["the small ones", "sugar"], wrong: ["starch", "both"]}
  asked:
    - ["Where does digestion start?", "Digestion starts in your mouth, where teeth grind food and an enzyme in saliva begins to break down starch."]
    - ["Why does bread taste sweet if I chew it for ages?", "An enzyme in your saliva turns some of the starch in bread into sugar."]
    - ["What does stomach acid do?", "Stomach acid kills many germs and helps the stomach's enzymes to digest protein."]
    - ["Do enzymes get used up?", "An enzyme is not used up by the reaction it speeds up, so it can work over and over."]
    - ["Does water need digesting?", "Water molecules are already small enough to pass into your blood."]
  glossary:
    digestion: "Digestion is the breaking down of food into substances that the body can absorb."
    enzyme: "An enzyme is a protein that speeds up a chemical reaction in a living thing."
    molecule: "A molecule is a tiny group of atoms joined together."
    starch: "Starch is a carbohydrate made of long chains of sugar, found in bread, rice and potatoes."

- topic: "The path of food through the body"
  idea: "Muscles squeeze food along one long tube, from mouth to gullet, stomach, small intestine and large intestine, and each part has its own job."
  problems:
    - "Which tube carries food from the mouth to the stomach? The oesophagus."
    - "How can an astronaut swallow while floating upside down? Muscles push the food along by peristalsis."
    - "What is the main job of the large intestine? It absorbs water from undigested food."
  facts:
    - "Food passes through the mouth, oesophagus, stomach, small intestine and large intestine, in that order."
    - "Muscles in the gut wall squeeze food along in waves, which is called peristalsis."
    - "The stomach churns food with acid and enzymes."
    - "The small intestine finishes digestion and passes nutrients into the blood."
    - "The large intestine absorbs water from what is left, and the waste leaves through the anus."
    - "The liver and pancreas make digestive juices, but food does not pass through either organ."
  steps:
    - {question: "What do you do to a toothpaste tube to move the paste along it?", answer: "squeeze it", accepted: ["squeeze", "press it", "push it"], wrong: ["shake it"], smaller: "Do you squeeze the tube or wait for the paste to fall out?"}
    - {question: "A giraffe drinks with its head down at the ground, so does the water travel uphill or downhill to reach its body?", answer: "uphill", accepted: ["up", "upwards"], wrong: ["downhill"], smaller: "Is the giraffe's body higher up or lower down than its mouth when it drinks?"}
    - {question: "If you take water out of a sloppy mixture, does it get runnier or more solid?", answer: "more solid", accepted: ["solid", "thicker", "drier"], wrong: ["runnier"], smaller: "Does wet mud get runnier or more solid as it dries?"}
  beliefs:
    - belief: "Thinks that food just falls to the stomach."
      said: ["food just drops down into your stomach", "gravity is the only thing that moves food"]
      counter: {question: "A horse swallows grass with its head at the ground, so does the grass fall to its stomach or get pushed?", answer: "it gets pushed", accepted: ["pushed", "squeezed"], wrong: ["it falls"]}
    - belief: "Thinks that food and drink go down separate tubes."
      said: ["drinks go down a different tube from food", "there is one pipe for food and one for water"]
      counter: {question: "When you swallow a spoonful of cereal and milk, do they go down in one gulp together or in two separate gulps?", answer: "one gulp together", accepted: ["together", "one"], wrong: ["two separate gulps"]}
    - belief: "Thinks that food travels down the windpipe."
      said: ["food goes down the windpipe to the stomach", "the trachea carries food"]
      counter: {question: "A crumb in your windpipe makes you cough hard, so is the windpipe meant for food or for air?", answer: "air", accepted: ["for air", "breathing"], wrong: ["food"]}
  transfer: {question: "If waste rushes through the large intestine before much water is taken out, will it come out runny or hard?", answer: "runny", accepted: ["watery", "wet"], wrong: ["hard"]}
  asked:
    - ["How long does food take to go through me?", "Food usually takes between one and three days to pass all the way through you."]
    - ["What does going down the wrong way mean?", "Food has gone down the wrong way when it slips into your windpipe, which makes you cough."]
    - ["Why is the small intestine called small?", "The small intestine is narrower than the large intestine, although it is much longer."]
    - ["What is poo made of?", "Poo is mostly water, bacteria and bits of food that you could not digest."]
    - ["Why does my tummy rumble?", "Your tummy rumbles when muscles squeeze gas and liquid along your gut."]
  glossary:
    oesophagus: "The oesophagus, or gullet, is the tube from your throat to your stomach."
    peristalsis: "Peristalsis is the wave of squeezing that moves food along the gut."
    trachea: "The trachea, or windpipe, is the tube that carries air towards the lungs."
    intestine: "An intestine is a long part of the food tube that comes after the stomach."

- topic: "How the small intestine absorbs food"
  idea: "Digested food passes into the blood in the small intestine, whose long, folded, thin lining gives a huge surface to pass through."
  problems:
    - "In which organ are most nutrients absorbed into the blood? The small intestine."
    - "Why is the small intestine lined with villi? They increase the surface area for absorption."
    - "A disease flattens a person's villi. Why might they become short of nutrients? Less digested food is absorbed."
  facts:
    - "Most digested food passes into the blood in the small intestine, not in the stomach."
    - "The small intestine is lined with millions of tiny finger-like bumps called villi."
    - "Villi give the small intestine a huge surface, so nutrients are absorbed quickly."
    - "The surface of each villus in the small intestine is only one cell thick, with tiny blood vessels just underneath."
    - "Blood carries absorbed nutrients from the small intestine to the rest of the body."
  steps:
    - {question: "Which soaks up more water, a towel covered in tiny loops or a thin, smooth cotton cloth?", answer: "the towel", accepted: ["loops", "the fluffy one"], wrong: ["the smooth cloth"], smaller: "Would you rather dry yourself with a fluffy towel or a smooth pillowcase?"}
    - {question: "Which has more surface touching your hand, a glove with separate fingers or a mitten?", answer: "a glove", accepted: ["glove", "separate fingers"], wrong: ["a mitten"], smaller: "Which has extra cloth going down between your fingers, a glove or a mitten?"}
    - {question: "Does water soak through a thin layer of paper or a thick pile of paper sooner?", answer: "a thin layer", accepted: ["thin"], wrong: ["a thick pile"], smaller: "Would a spill get through one page or a whole book first?"}
  beliefs:
    - belief: "Thinks that most food is absorbed in the stomach."
      said: ["food goes into the blood from the stomach", "the stomach soaks up all the goodness"]
      counter: {question: "Food leaving the stomach still holds nearly all its nutrients, so are most of them absorbed in the stomach or later on?", answer: "later on", accepted: ["later", "after", "small intestine"], wrong: ["in the stomach"]}
    - belief: "Thinks that villi are a filter that catches lumps of food."
      said: ["villi catch the lumps of food", "villi are there to trap bits like a net"]
      counter: {question: "Does a towel dry you by catching lumps or by soaking liquid up through its many loops?", answer: "soaking liquid up", accepted: ["soaking", "absorbing"], wrong: ["catching lumps"]}
    - belief: "Thinks that the small intestine is short."
      said: ["the small intestine is the shortest part", "the large intestine is longer than the small one"]
      counter: {question: "The small intestine is several metres long and the large one is about one and a half, so which is longer?", answer: "the small intestine", accepted: ["small"], wrong: ["the large intestine"]}
  transfer: {question: "Which root would take in water faster, a smooth one or one covered in tiny hairs?", answer: "the hairy one", accepted: ["hairs", "tiny hairs"], wrong: ["the smooth one"]}
  asked:
    - ["How long is the small intestine?", "An adult's small intestine is several metres long and is coiled up to fit inside the belly."]
    - ["How big are villi?", "Each villus in the small intestine is about a millimetre long or a little less."]
    - ["Is absorbing the same as digesting?", "Digesting breaks food into small molecules, and absorbing takes those molecules into the body through the gut wall."]
    - ["What happens to food that is not absorbed?", "Food that is not absorbed moves on to the large intestine, where bacteria feed on some and the rest leaves as poo."]
    - ["Why do villi need so much blood?", "Blood flowing through the villi keeps carrying nutrients away, which helps more to pass in from the gut."]
  glossary:
    villus: "A villus is a tiny finger-like bump in the small intestine, and two or more are called villi."
    absorb: "To absorb something is to take it in or soak it up."
    surface area: "Surface area is the total amount of surface that something has."
    nutrient: "A nutrient is a substance in food that the body needs."

- topic: "Why we need a balanced diet"
  idea: "Different nutrients do different jobs, and no single everyday food has enough of them all, so we need a mixture of foods."
  problems:
    - "Which nutrient is needed most for growth and repair? Protein."
    - "Why does a runner eat pasta before a long race? Its carbohydrate supplies energy."
    - "Why did sailors with no fresh fruit or vegetables get scurvy? They lacked vitamin C."
  facts:
    - "Carbohydrates, found in bread, rice and pasta, are the body's main source of energy."
    - "Protein, found in beans, eggs, fish and meat, is used for growth and repair."
    - "Fats are a rich store of energy and are needed to build cells."
    - "Vitamins and minerals give no energy, but small amounts are needed to stay healthy."
    - "Fibre, found in vegetables and wholegrain foods, keeps food moving through the gut."
    - "A balanced diet has the right amount of each nutrient, not equal amounts."
  steps:
    - {question: "If a car has a full tank of fuel but a broken door, will more fuel mend the door?", answer: "no", accepted: ["it needs parts", "it will not"], wrong: ["yes"], smaller: "Can you build a new door out of petrol?"}
    - {question: "Is a growing child's body using food only for moving about, or for building new muscle and bone as well?", answer: "for building as well", accepted: ["building", "both", "growing"], wrong: ["only for moving"], smaller: "Is the new muscle in a growing child built from food or from nothing?"}
    - {question: "Sailors who had plenty of biscuits and dried meat fell ill until they ate lemons, so did they need more food or different food?", answer: "different food", accepted: ["different", "fruit", "lemons"], wrong: ["more food"], smaller: "Did the sailors get better from extra biscuits or from lemons?"}
  beliefs:
    - belief: "Thinks that eating only one healthy food is a healthy diet."
      said: ["eating only fruit would be the healthiest", "you only need vegetables like lettuce"]
      counter: {question: "Apples have almost none of the protein that builds muscle, so could a child grow well on apples alone?", answer: "no", accepted: ["they could not"], wrong: ["yes"]}
    - belief: "Thinks that the body needs no fat."
      said: ["all fat is bad for you", "you should never eat any fat"]
      counter: {question: "Every cell's covering is built partly from fatty substances, so does a growing body need some fat or none?", answer: "some fat", accepted: ["some", "a bit"], wrong: ["none"]}
    - belief: "Thinks that vitamins supply energy."
      said: ["vitamins are where we get our energy", "you could live on vitamin pills"]
      counter: {question: "A vitamin tablet's label shows almost no energy and a bowl of pasta has lots, so which would fuel a long walk?", answer: "the pasta", accepted: ["pasta"], wrong: ["the tablet"]}
  transfer: {question: "Someone gets plenty of energy from food but is short of calcium for their bones, so would more sugar or some milk help?", answer: "some milk", accepted: ["milk"], wrong: ["more sugar"]}
  asked:
    - ["Do vitamins give you energy?", "Vitamins are not a fuel, but your body needs small amounts of them to work properly."]
    - ["What does calcium do?", "Calcium is a mineral that your body uses to build hard bones and teeth."]
    - ["Why do we need iron?", "Your body needs iron to make the red substance that carries oxygen in your blood."]
    - ["Can you get protein without meat?", "Beans, lentils, tofu, eggs and milk all supply plenty of protein."]
    - ["Does everyone need the same amount of food?", "People who are bigger, more active or growing fast usually need more food."]
  glossary:
    nutrient: "A nutrient is a substance in food that the body needs."
    carbohydrate: "A carbohydrate is a nutrient, such as starch or sugar, that supplies energy."
    protein: "Protein is a nutrient that the body uses to grow and repair itself."
    deficiency: "A deficiency is a shortage of something that the body needs."

- topic: "Why teeth have different shapes"
  idea: "The shape of a tooth suits its job: thin edges cut, points grip and tear, and broad tops grind."
  problems:
    - "Which type of tooth is used for grinding food? The molars."
    - "A skull has long, pointed canines and blade-like back teeth. What did the animal eat? Meat."
    - "What is the job of the incisors? They cut off pieces of food."
  facts:
    - "Incisors are the front teeth, with thin edges for cutting food."
    - "Canines are the pointed teeth, used for gripping and tearing."
    - "Molars and premolars are the broad back teeth, used for crushing and grinding."
    - "Meat eaters such as cats have long canines and sharp back teeth that slice."
    - "Plant eaters such as sheep have wide, ridged molars for grinding tough leaves."
    - "Humans have cutting, tearing and grinding teeth, which suit a mixed diet."
  steps:
    - {question: "Which teeth do you use to take the first bite from an apple, front or back?", answer: "front", accepted: ["the front ones"], wrong: ["back"], smaller: "Which teeth touch an apple first as you lift it to your mouth?"}
    - {question: "Which teeth do you use to chew a mouthful into mush, front or back?", answer: "back", accepted: ["the back ones"], wrong: ["front"], smaller: "When you chew, is the food by your lips or back by your cheeks?"}
    - {question: "Which is better for gripping a slippery piece of meat, something pointed or something flat?", answer: "something pointed", accepted: ["pointed", "sharp"], wrong: ["something flat"], smaller: "Would you hold meat still with a pointed fork or a flat spoon?"}
  beliefs:
    - belief: "Thinks that all teeth have the same shape and job."
      said: ["all teeth do the same job", "my teeth are all the same shape"]
      counter: {question: "When you feel your front and back teeth with your tongue, which are wider and bumpier on top?", answer: "the back ones", accepted: ["back", "molars"], wrong: ["the front ones", "they are the same"]}
    - belief: "Thinks that any animal with sharp teeth eats meat."
      said: ["only meat eaters have sharp teeth", "sharp teeth always mean it is a carnivore"]
      counter: {question: "A rabbit has very sharp front teeth, so what does it cut with them, meat or plants?", answer: "plants", accepted: ["grass", "leaves"], wrong: ["meat"]}
    - belief: "Thinks that canines do the grinding."
      said: ["canines are for grinding food", "the pointed teeth do the chewing up"]
      counter: {question: "To crush seeds into powder, would you use a broad stone or the point of a pin?", answer: "a broad stone", accepted: ["stone", "broad"], wrong: ["the pin"]}
  transfer: {question: "A fossil jaw has rows of broad, ridged teeth and no long, pointed ones, so did the animal probably eat plants or meat?", answer: "plants", accepted: ["leaves", "grass"], wrong: ["meat"]}
  asked:
    - ["How many teeth do people have?", "Young children have 20 milk teeth, and adults have up to 32 teeth."]
    - ["Why do milk teeth fall out?", "Milk teeth make way for a bigger set that fits your growing jaw."]
    - ["Are teeth bones?", "Teeth are not bones, and their coating of enamel is harder than bone."]
    - ["Why do gorillas have big canines if they eat plants?", "Gorillas use their big canines for showing off and for fighting."]
    - ["What are wisdom teeth?", "Wisdom teeth are the last molars, which usually come through in the late teens or twenties."]
  glossary:
    incisor: "An incisor is a front tooth with a thin edge for cutting."
    canine: "A canine is a pointed tooth for gripping and tearing."
    molar: "A molar is a broad back tooth for grinding."
    herbivore: "A herbivore is an animal that eats plants."

- topic: "Why sugar leads to tooth decay"
  idea: "Bacteria on teeth feed on sugar and make acid, which slowly dissolves the teeth's hard coating."
  problems:
    - "How do sweets cause tooth decay? Bacteria in plaque turn the sugar into acid, which attacks enamel."
    - "Why does brushing protect teeth? It removes plaque, and fluoride strengthens the enamel."
    - "Eggshells are left in water, milk and vinegar to model teeth. Which is damaged most? The one in vinegar, which is an acid."
  facts:
    - "Plaque is a sticky layer of bacteria that builds up on teeth."
    - "Bacteria in plaque feed on sugar and make acid."
    - "Acid slowly dissolves enamel, the hard outer coating of a tooth."
    - "Brushing removes plaque, and fluoride in toothpaste helps enamel to resist acid."
    - "Having sugary snacks often gives teeth more acid attacks and less time to recover."
    - "Fizzy drinks and fruit juices contain acid that can wear away enamel directly."
  steps:
    - {question: "If you forget to brush your teeth, do they feel smooth or coated by the next day?", answer: "coated", accepted: ["furry", "sticky", "fuzzy"], wrong: ["smooth"], smaller: "Do teeth feel more coated or more smooth before you brush them?"}
    - {question: "Tiny living things in your mouth feed on sugar, so would sweets or water give them more food?", answer: "sweets", accepted: ["the sweets", "sugar"], wrong: ["water"], smaller: "Which has sugar in it, sweets or plain water?"}
    - {question: "An eggshell dissolves in sour vinegar but not in sugary water, so which attacks hard shell directly, the sour liquid or the sweet one?", answer: "the sour liquid", accepted: ["sour", "vinegar", "acid"], wrong: ["the sweet one"], smaller: "In which liquid does the shell dissolve away, vinegar or sugary water?"}
  beliefs:
    - belief: "Thinks that sugar itself dissolves teeth."
      said: ["sugar eats holes in your teeth by itself", "sugar scratches your teeth away"]
      counter: {question: "A clean tooth with no bacteria on it gets no holes in a jar of sugary water, so is sugar alone enough to cause decay?", answer: "no", accepted: ["it needs bacteria", "it is not"], wrong: ["yes"]}
    - belief: "Thinks that sugar-free fizzy drinks cannot harm teeth."
      said: ["diet cola cannot hurt your teeth", "if there is no sugar it is always safe for teeth"]
      counter: {question: "Acid wears teeth away and sugar-free cola contains acid, so could it wear teeth away?", answer: "yes", accepted: ["it could"], wrong: ["no"]}
    - belief: "Thinks that plaque is only leftover food."
      said: ["plaque is just old food", "there is nothing alive in plaque"]
      counter: {question: "Plaque keeps growing on teeth overnight, when nothing is being eaten, so is it only leftovers or something living?", answer: "something living", accepted: ["living", "alive", "bacteria"], wrong: ["only leftovers"]}
  transfer: {question: "Which gives teeth more acid attacks, five sweets eaten with lunch or one sweet every hour for five hours?", answer: "one every hour", accepted: ["every hour", "spread out"], wrong: ["five with lunch", "the same"]}
  asked:
    - ["Can a hole in a tooth heal?", "Slightly weakened enamel can harden again, but a real hole needs a dentist's care."]
    - ["Why brush before bed?", "Brushing your teeth before bed matters because you make less saliva while you sleep, so less acid gets washed away."]
    - ["Why does toothache hurt?", "A tooth has nerves in its soft middle, and they send pain signals when decay gets near."]
    - ["What does saliva do for teeth?", "Saliva washes away food, neutralises acid and supplies minerals that harden enamel."]
    - ["Do milk teeth need brushing?", "Milk teeth can decay and hurt just like adult teeth, so they need brushing twice a day."]
  glossary:
    enamel: "Enamel is the hard outer coating of a tooth."
    plaque: "Plaque is a sticky layer of bacteria on teeth."
    acid: "An acid is a kind of chemical, like the one that makes vinegar sour, that can dissolve some hard materials."
    fluoride: "Fluoride is a substance in toothpaste that strengthens enamel."

- topic: "What the skeleton does"
  idea: "The skeleton holds the body up, protects soft organs, and gives muscles firm parts to move at the joints."
  problems:
    - "Which organs does the rib cage protect? The heart and lungs."
    - "Give three functions of the skeleton. Support, protection and movement."
    - "Why is the backbone made of many small bones? The joints between them let the back bend."
  facts:
    - "The skeleton supports the body and gives it shape."
    - "The skull protects the brain, the ribs protect the heart and lungs, and the backbone protects the spinal cord."
    - "Bones are stiff, so the body bends at joints, where bones meet."
    - "Bones cannot move themselves, and have to be pulled by muscles."
    - "Bone is living tissue that grows and can mend itself."
    - "Marrow inside some bones makes blood cells."
  steps:
    - {question: "What happens to a tent if you take out its poles?", answer: "it falls down", accepted: ["collapses", "flops", "falls"], wrong: ["it stays up"], smaller: "Without its poles, does a tent stay up or fall down?"}
    - {question: "What does a hard cycle helmet do for your head in a fall?", answer: "protects it", accepted: ["keeps it safe", "stops it getting hurt"], wrong: ["keeps it warm"], smaller: "Does a helmet protect your head or make it lighter?"}
    - {question: "Where does your arm bend, at the elbow or halfway between the elbow and the wrist?", answer: "at the elbow", accepted: ["elbow"], wrong: ["halfway"], smaller: "When you touch your own shoulder, which part of your arm folds?"}
  beliefs:
    - belief: "Thinks that bones are not alive."
      said: ["bones are dead", "bones are just like stone and not alive"]
      counter: {question: "What does a broken bone do over several weeks in a plaster cast that a broken stone never does?", answer: "it heals", accepted: ["mends", "grows back", "joins up"], wrong: ["nothing"]}
    - belief: "Thinks that the skeleton's only job is to hold you up."
      said: ["bones only hold you up", "the skeleton does nothing except keep you standing"]
      counter: {question: "The top of your skull holds nothing up, so what does it do for your brain?", answer: "protects it", accepted: ["keeps it safe", "covers it"], wrong: ["nothing"]}
    - belief: "Thinks that bones move by themselves."
      said: ["bones move by themselves", "the skeleton does not need muscles to move"]
      counter: {question: "A model skeleton has every bone and joint but no muscles, so can it wave by itself or must something pull its arm?", answer: "something must pull it", accepted: ["pull", "pulled", "someone pulls it"], wrong: ["by itself"]}
  transfer: {question: "A crab has its hard skeleton on the outside, so what does that do for its soft insides when a gull pecks it?", answer: "protects them", accepted: ["keeps them safe", "shields them"], wrong: ["feeds them"]}
  asked:
    - ["How many bones do I have?", "An adult has about 206 bones, and a child has more because some have not yet joined together."]
    - ["Are bones solid all the way through?", "Most bones have a hard outer layer, with spongy bone or soft marrow inside."]
    - ["Do all animals have bones?", "Most kinds of animal, including insects, worms and jellyfish, have no bones."]
    - ["What makes bones hard?", "Bones are hard because they are packed with a mineral that contains calcium."]
    - ["Why does my shoulder move more ways than my knee?", "Your shoulder is a ball and socket joint that swivels, while your knee works mostly like a hinge."]
  glossary:
    joint: "A joint is a place where two bones meet."
    marrow: "Marrow is the soft tissue inside bones, where blood cells are made."
    vertebra: "A vertebra is one of the small bones of the backbone."
    exoskeleton: "An exoskeleton is a hard skeleton on the outside of an animal's body."

- topic: "Why muscles work in pairs"
  idea: "A muscle can pull but cannot push, so it takes a second muscle to pull a bone back the other way."
  problems:
    - "What happens to the biceps and triceps when you bend your arm? The biceps contracts and the triceps relaxes."
    - "Why are muscles found in antagonistic pairs? Each can only pull in one direction."
    - "The muscle at the front of the thigh straightens the leg. What bends it again? The muscle at the back of the thigh contracts."
  facts:
    - "A muscle pulls on a bone by contracting, which usually makes the muscle shorter and fatter."
    - "Muscles can pull bones but cannot push them."
    - "To bend the arm, the biceps contracts while the triceps relaxes."
    - "To straighten the arm, the triceps contracts while the biceps relaxes."
    - "Two muscles that move a joint in opposite directions are called an antagonistic pair."
  steps:
    - {question: "Can you move a toy car with a piece of string by pulling the string or by pushing it?", answer: "by pulling", accepted: ["pull", "pulling"], wrong: ["by pushing"], smaller: "Does a string go tight when you pull it or when you push it?"}
    - {question: "One string pulls a door open, so how many strings do you need in all to pull it open and pull it shut?", answer: "two", accepted: ["2"], wrong: ["one"], smaller: "If you have one string for opening and one for shutting, how many is that?"}
    - {question: "When you bend your arm hard, does the muscle on the front of your upper arm get short and fat or long and thin?", answer: "short and fat", accepted: ["shorter", "fatter", "bulges"], wrong: ["long and thin"], smaller: "As you bend your arm, does that muscle bunch up short and fat or stretch out thin?"}
  beliefs:
    - belief: "Thinks that muscles push bones as well as pull them."
      said: ["the biceps pushes the arm straight", "muscles push and pull the bones"]
      counter: {question: "When you press your hand down on a table, trying to straighten your arm, which side of your upper arm goes hard, front or back?", answer: "the back", accepted: ["back", "triceps"], wrong: ["the front"]}
    - belief: "Thinks that a contracting muscle gets longer."
      said: ["a muscle gets longer when it contracts", "contracting means the muscle stretches out"]
      counter: {question: "To pull two things closer together, must the elastic between them get shorter or longer?", answer: "shorter", accepted: ["it shrinks"], wrong: ["longer"]}
    - belief: "Thinks that both muscles of a pair do the same thing together."
      said: ["the biceps and triceps both shorten to bend the arm", "both muscles pull the arm the same way"]
      counter: {question: "One string pulls a door open and another pulls it shut, so to open it should you pull both strings or just one?", answer: "just one", accepted: ["one"], wrong: ["both"]}
  transfer: {question: "One muscle pulls a bird's wing down, so what does the bird need to lift the wing again?", answer: "another muscle", accepted: ["a second muscle", "a different muscle"], wrong: ["the same muscle"]}
  asked:
    - ["How can I push a door if muscles only pull?", "When you push a door, your triceps pulls on a bone behind your elbow, which straightens your arm."]
    - ["What makes a muscle contract?", "A signal that arrives along a nerve makes an arm or leg muscle contract."]
    - ["How does a muscle get long again?", "A relaxed muscle is stretched out again by its partner muscle or by the weight of the limb."]
    - ["Can both muscles pull at once?", "Both muscles of a pair can pull at once, which holds the joint stiff and steady."]
    - ["Where are my biceps and triceps?", "The biceps is on the front of your upper arm, and the triceps is on the back."]
  glossary:
    contract: "When a muscle contracts, it tightens and pulls."
    relax: "When a muscle relaxes, it stops pulling."
    antagonistic pair: "An antagonistic pair is two muscles that pull a joint in opposite directions."

- topic: "Tendons, ligaments and cartilage"
  idea: "Tendons pass a muscle's pull to a bone, ligaments hold bones together, and cartilage lets the ends of bones slide smoothly."
  problems:
    - "What attaches a muscle to a bone? A tendon."
    - "A footballer tears the tissue that holds two knee bones together. What is it called? A ligament."
    - "Why does a joint hurt when its cartilage wears away? The bones rub against each other."
  facts:
    - "A tendon is a tough cord that joins a muscle to a bone."
    - "Tendons stretch only a little, so a muscle's pull moves the bone."
    - "A ligament is a strong band that joins one bone to another at a joint."
    - "Cartilage is a smooth layer on the ends of bones that cushions them and reduces rubbing."
    - "Tendons and ligaments cannot contract as muscles do."
  steps:
    - {question: "If a puppet's string is cut, what happens to its arm when you pull on that string from above?", answer: "nothing", accepted: ["it does not move", "stays still"], wrong: ["it lifts"], smaller: "Can a pull pass along a string that has been cut?"}
    - {question: "Which is better for towing a sledge, a strong rope or very stretchy elastic?", answer: "a strong rope", accepted: ["rope"], wrong: ["stretchy elastic"], smaller: "Which would move the sledge as soon as you pulled?"}
    - {question: "To make two sticks bend like a knee without coming apart, would you join them with bendy straps or hard cement?", answer: "bendy straps", accepted: ["straps"], wrong: ["hard cement"], smaller: "Which would still let the sticks move, straps or cement?"}
    - {question: "Which slide over each other more easily, two rough surfaces or two smooth, wet ones?", answer: "smooth, wet ones", accepted: ["smooth", "wet"], wrong: ["rough ones"], smaller: "Is it easier to slide on smooth, wet ice or on a rough path?"}
  beliefs:
    - belief: "Thinks that tendons and ligaments are the same thing."
      said: ["ligaments join muscles to bones", "tendons and ligaments are the same"]
      counter: {question: "A ligament has a bone at each end, so does it join a bone to a muscle or to another bone?", answer: "to another bone", accepted: ["bone", "bone to bone"], wrong: ["to a muscle"]}
    - belief: "Thinks that tendons do the pulling by themselves."
      said: ["tendons contract to move the bones", "tendons move you without muscles"]
      counter: {question: "When a puppet's arm lifts, does the effort come from the string or from the person pulling it?", answer: "the person", accepted: ["person", "the hand"], wrong: ["the string"]}
    - belief: "Thinks that cartilage joins muscles to bones."
      said: ["cartilage joins the muscle to the bone", "cartilage is what pulls on the bones"]
      counter: {question: "Cartilage is a smooth, slippery cap on the end of a bone, so is it better suited to pulling like a rope or to helping bones slide?", answer: "helping bones slide", accepted: ["slide", "sliding"], wrong: ["pulling"]}
  transfer: {question: "If the cord joining a calf muscle to the heel bone snaps, can that muscle still lift the heel?", answer: "no", accepted: ["it cannot"], wrong: ["yes"]}
  asked:
    - ["Can I feel a tendon?", "The thick cord at the back of your ankle is a tendon, called the Achilles tendon."]
    - ["What is a sprain?", "A sprain is a ligament that has been stretched too far or torn."]
    - ["Where else is there cartilage?", "The bendy parts of your ears and nose are made of cartilage."]
    - ["Are joints oiled?", "Freely moving joints hold a slippery liquid, called synovial fluid, that works like oil."]
    - ["What moves my fingers?", "Your fingers are moved mostly by muscles in your forearm, which pull on long tendons."]
  glossary:
    tendon: "A tendon is a tough cord that joins a muscle to a bone."
    ligament: "A ligament is a strong band that joins a bone to another bone."
    cartilage: "Cartilage is a smooth, firm, slightly bendy tissue that covers the ends of bones."

- topic: "How senses, nerves and the brain work together"
  idea: "Sense organs detect changes and send signals along nerves to the brain, which makes sense of them and signals the muscles."
  problems:
    - "A goalkeeper sees a ball and dives. What path does the information take? Eyes, nerves, brain, nerves, muscles."
    - "Which body system carries messages from the sense organs? The nervous system."
    - "Why does a dropped ruler fall some way before you catch it? Signals take time to travel and be processed."
  facts:
    - "Sense organs have receptors that detect things such as light, sound, touch and chemicals."
    - "Nerves carry electrical signals from the sense organs towards the brain."
    - "The brain works out what signals from the senses mean and decides what to do."
    - "Nerves carry signals from the brain and spinal cord to the muscles."
    - "Reacting takes a little time, because signals have to travel and the brain has to process them."
  steps:
    - {question: "Which part of your body notices that a ball is flying towards you?", answer: "my eyes", accepted: ["eyes"], wrong: ["my hands"], smaller: "Which part of your body do you see with?"}
    - {question: "Which part of your body decides whether to catch a ball or dodge it?", answer: "my brain", accepted: ["brain", "my head"], wrong: ["my hand", "my heart"], smaller: "Which part of your body do you think with?"}
    - {question: "If the wire from a doorbell button to its bell is cut, what do you hear when you press the button?", answer: "nothing", accepted: ["silence", "no sound"], wrong: ["a ring"], smaller: "Can the signal reach the bell along a cut wire?"}
  beliefs:
    - belief: "Thinks that sense organs work without the brain."
      said: ["your eyes see all by themselves", "you do not need your brain to feel things"]
      counter: {question: "A dentist blocks the nerve from a tooth to the brain, so does the patient still feel pain in that tooth?", answer: "no", accepted: ["it is numb", "they feel nothing"], wrong: ["yes"]}
    - belief: "Thinks that we react with no delay."
      said: ["messages get to the brain in no time at all", "people react instantly"]
      counter: {question: "When a friend drops a ruler between your fingers without warning, does it fall a little way before you grip it?", answer: "yes", accepted: ["it does", "a little"], wrong: ["no"]}
    - belief: "Thinks that nerve signals travel in the blood."
      said: ["nerve messages travel in the blood", "the blood tells your muscles when to move"]
      counter: {question: "Blood takes many seconds to get from your head to your toes, but you can wiggle them at once, so does the message go by blood or by something faster?", answer: "something faster", accepted: ["faster", "nerves"], wrong: ["by blood"]}
  transfer: {question: "A runner hears a starting whistle, so where must the signal from her ears go before she decides to run?", answer: "her brain", accepted: ["brain"], wrong: ["her legs", "her heart"]}
  asked:
    - ["How fast do nerve signals go?", "The fastest nerve signals travel at about 100 metres each second."]
    - ["Do nerve messages travel in the blood?", "Nerve signals travel along nerve cells, which are quite separate from blood vessels."]
    - ["Why are fingertips so sensitive?", "Your fingertips have a great many touch receptors packed close together."]
    - ["Are there only five senses?", "You have more than five senses, including balance, temperature and a sense of where your limbs are."]
    - ["What slows down reactions?", "Being tired or distracted makes people react more slowly."]
  glossary:
    nerve: "A nerve is a bundle of long, thin fibres that carry signals around the body."
    stimulus: "A stimulus is a change that a living thing can detect."
    receptor: "A receptor is a cell or nerve ending that detects a change, such as light or touch."
    response: "A response is what a living thing does because of a change that it has detected."

- topic: "Why reflexes are so fast"
  idea: "A reflex is a quick, automatic response that protects you, because its signal takes a short route and does not wait for you to think."
  problems:
    - "Why do you pull your hand off a hot pan before you feel the pain? The signal goes through the spinal cord straight to the muscle."
    - "Which is a reflex action: writing, kicking a ball or blinking at dust? Blinking at dust."
    - "Why do your pupils get smaller in bright light? A reflex protects the eyes by letting in less light."
  facts:
    - "A reflex is a fast response that happens without you deciding to do it."
    - "When a hand touches something hot, a signal goes to the spinal cord and straight back to the arm muscles."
    - "You feel pain only when a signal reaches the brain, which can be after you have started to move."
    - "Many reflexes, such as blinking and coughing, protect the body from harm."
    - "Reflexes in the head, such as the pupils shrinking in bright light, use parts of the brain that work automatically."
  steps:
    - {question: "What do your eyelids do when a splash of water suddenly flies at your face?", answer: "they shut", accepted: ["blink", "close"], wrong: ["they open wider"], smaller: "Do your eyes shut or stay open when you get splashed?"}
    - {question: "Do you decide to sneeze, or does it just happen?", answer: "it just happens", accepted: ["happens", "automatic", "by itself"], wrong: ["I decide"], smaller: "Do you plan a sneeze, or does it just happen to you?"}
    - {question: "At the same speed, which message arrives sooner, one that takes a short cut or one that goes the long way round?", answer: "the short cut", accepted: ["short", "the first"], wrong: ["the long way"], smaller: "Which walk takes less time, a short one or a long one?"}
  beliefs:
    - belief: "Thinks that we decide on every movement."
      said: ["you think first and then pull your hand away", "you have to decide before any muscle moves"]
      counter: {question: "When a doctor taps just below someone's knee and the leg kicks, did that person choose to kick?", answer: "no", accepted: ["it just happened", "they did not"], wrong: ["yes"]}
    - belief: "Thinks that reflexes have to be learned."
      said: ["you learn reflexes by practising", "someone has to teach you your reflexes"]
      counter: {question: "Does a newborn baby need lessons before it can sneeze?", answer: "no", accepted: ["it just does it"], wrong: ["yes"]}
    - belief: "Thinks that reflexes happen without nerves."
      said: ["reflexes do not use nerves", "in a reflex the muscle does it all by itself"]
      counter: {question: "If the nerve to a leg is blocked, a tap on the knee gives no kick, so does that reflex need nerves or only muscle?", answer: "it needs nerves", accepted: ["nerves"], wrong: ["only muscle"]}
  transfer: {question: "Someone steps on a thorn, so which starts first, their foot lifting or their decision to lift it?", answer: "their foot lifting", accepted: ["foot", "lifting"], wrong: ["their decision"]}
  asked:
    - ["Does my brain know about a reflex?", "In a reflex, signals usually go up to your brain as well, so you notice the movement just after it starts."]
    - ["Is catching a ball a reflex?", "Catching a ball is a skill that you learn, although practice can make it feel automatic."]
    - ["Can I stop a reflex?", "Your brain can hold back some reflexes a little, but others, such as your pupils shrinking, are out of your control."]
    - ["Why do doctors tap your knee?", "The little kick when a doctor taps below your knee shows that the nerves between your leg and spinal cord are working."]
    - ["Is the spinal cord the same as the backbone?", "The spinal cord is made of nerve tissue, and it runs inside the backbone, which protects it."]
  glossary:
    reflex: "A reflex is a fast, automatic response."
    spinal cord: "The spinal cord is the thick bundle of nerve cells that runs down inside your backbone."
    voluntary: "A voluntary action is one that you choose to do."
    pupil: "The pupil is the dark opening that lets light into the eye."

- topic: "Why the pupil of the eye changes size"
  idea: "The iris makes the pupil wider in dim light to let more light into the eye, and narrower in bright light to let less in."
  problems:
    - "What happens to your pupils when you walk into a dark room? They get wider and let in more light."
    - "Which part of the eye controls how much light enters? The iris."
    - "Why do many night animals have very large pupils? More light reaches the retina, so they can see in dim light."
  facts:
    - "The pupil is an opening that lets light into the eye."
    - "The iris is the coloured ring around the pupil, and its muscles change the pupil's size."
    - "In dim light the pupil widens, so more light reaches the retina."
    - "In bright light the pupil narrows, which helps to stop you being dazzled."
    - "The lens helps to focus light, and the retina at the back of the eye detects the light."
  steps:
    - {question: "Can you see anything in a cave where there is no light at all?", answer: "no", accepted: ["nothing", "I cannot"], wrong: ["yes"], smaller: "Could you read a book in total darkness?"}
    - {question: "To let more daylight into a gloomy room, would you make the gap between the curtains wider or narrower?", answer: "wider", accepted: ["bigger", "open them"], wrong: ["narrower"], smaller: "Does more light come through a wide gap or a narrow gap?"}
    - {question: "When you step outside on a dazzling day, do your eyes need to let in more light or less?", answer: "less", accepted: ["less light"], wrong: ["more"], smaller: "Do sunglasses let more light or less light reach your eyes?"}
  beliefs:
    - belief: "Thinks that pupils get bigger in bright light."
      said: ["your pupils get bigger when it is bright", "more light makes the pupil grow"]
      counter: {question: "Are a cat's pupils thin slits or big circles when it sits in bright sunshine?", answer: "thin slits", accepted: ["slits", "thin", "small"], wrong: ["big circles"]}
    - belief: "Thinks that the pupil is a solid black spot."
      said: ["the pupil is just a black dot on your eye", "the pupil is a solid black patch"]
      counter: {question: "Light has to get through the pupil, so is the pupil more like a window or a patch of black paint?", answer: "a window", accepted: ["window"], wrong: ["black paint"]}
    - belief: "Thinks that the lens controls how much light enters the eye."
      said: ["the lens controls how much light gets in", "the lens opens and shuts to block light"]
      counter: {question: "Which is better for changing how much light enters a room, clear glass or curtains that open and close?", answer: "curtains", accepted: ["the curtains"], wrong: ["clear glass"]}
  transfer: {question: "To take a photo at dusk, should the hole that lets light into a camera be made wider or narrower?", answer: "wider", accepted: ["bigger", "larger"], wrong: ["narrower"]}
  asked:
    - ["Why does the pupil look black?", "The pupil looks black because very little of the light that goes in comes back out."]
    - ["If the pupil is a hole, why doesn't dust get in?", "A clear layer called the cornea covers the pupil and the iris, and keeps dust out of the inside of the eye."]
    - ["Can I watch my pupils change?", "Look in a mirror in a dim room and then switch on the room light, and you will see your pupils shrink."]
    - ["Do small pupils make it safe to look at the Sun?", "You must never look straight at the Sun, because it can damage your eyes even through tiny pupils."]
    - ["Do I choose to change my pupils?", "Your pupils change size by a reflex, without you thinking about it."]
  glossary:
    pupil: "The pupil is the dark opening that lets light into the eye."
    iris: "The iris is the coloured ring that controls the size of the pupil."
    retina: "The retina is the layer at the back of the eye that detects light."
    lens: "The lens is a clear part of the eye that helps to focus light."
