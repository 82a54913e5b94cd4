# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: "How the heart pumps blood round the body"
  idea: "The heart is a muscular double pump that sends blood to the lungs for oxygen, then round the body, over and over."
  problems:
    - "What is the function of the heart? It pumps blood around the body."
    - "Where does blood go when it leaves the right side of the heart? To the lungs."
    - "Why is the wall of the left ventricle thicker than the right? It pumps blood at higher pressure round the whole body."
  facts:
    - "The heart is a muscular organ that squeezes to push blood through the blood vessels."
    - "The right side of the heart pumps blood to the lungs, where the blood picks up oxygen."
    - "The left side of the heart pumps oxygen-rich blood to the rest of the body, and has thicker muscle to push harder."
    - "Valves in the heart stop blood from flowing backwards."
    - "The same blood goes round and round the body, carrying oxygen and nutrients to cells and taking waste away."
    - "The heart does not make blood or clean blood."
  steps:
    - {question: "What happens to the water in an open, squashy bottle when you squeeze it hard?", answer: "it squirts out", accepted: ["comes out", "pushed out", "moves"], wrong: ["it stays still"], smaller: "Does squeezing push water out or pull it in?"}
    - {question: "Which organs in your chest fill with fresh air when you breathe in?", answer: "my lungs", accepted: ["lungs"], wrong: ["my heart", "my stomach"], smaller: "Does the air you breathe go into your lungs or your stomach?"}
    - {question: "Once a delivery van has dropped off all its parcels, what must it do before it can deliver again?", answer: "go back for more", accepted: ["reload", "get more", "fill up"], wrong: ["keep driving empty"], smaller: "Should an empty van keep calling at houses or go back for more parcels?"}
  beliefs:
    - belief: "Thinks that the heart makes blood, which the body then uses up."
      said: ["the heart makes the blood", "blood gets used up when it reaches your toes"]
      counter: {question: "An adult has about five litres of blood and the heart pumps about five litres every minute, so is it new blood or the same blood going round?", answer: "the same blood", accepted: ["same", "going round"], wrong: ["new blood"]}
    - belief: "Thinks that air goes straight to the heart."
      said: ["the heart puts the oxygen into the blood", "you breathe air into your heart"]
      counter: {question: "Your windpipe branches into two tubes, one for each side of your chest, so which pair of organs does the air reach?", answer: "the lungs", accepted: ["lungs"], wrong: ["the heart"]}
    - belief: "Thinks that the heart cleans the blood."
      said: ["the heart cleans the blood", "the heart is a filter for blood"]
      counter: {question: "When the kidneys stop working, waste builds up in the blood although the heart still beats, so which normally cleans the blood?", answer: "the kidneys", accepted: ["kidneys"], wrong: ["the heart"]}
  transfer: {question: "Blood has just come back to the heart from your legs, low in oxygen, so where should it be sent next?", answer: "to the lungs", accepted: ["lungs"], wrong: ["to the legs", "to the brain"]}
  asked:
    - ["What makes the sound of a heartbeat?", "The sound of a heartbeat comes from the heart's valves snapping shut."]
    - ["How big is my heart?", "Your heart is about the size of your fist."]
    - ["Does the heart ever rest?", "Heart muscle relaxes for a moment between every beat and the next."]
    - ["Why is the left side on the right in diagrams?", "Heart diagrams are drawn as if you were facing the person, so their left is on your right."]
    - ["Does the heart need its own blood supply?", "Heart muscle gets its oxygen from its own blood vessels, called the coronary arteries."]
  glossary:
    circulatory system: "The circulatory system is the heart, the blood and the blood vessels."
    ventricle: "A ventricle is one of the two lower chambers that pump blood out of the heart."
    atrium: "An atrium is one of the two upper chambers that receive blood coming into the heart."
    valve: "A valve is a set of flaps that lets blood flow only one way."

- topic: "Arteries, veins and capillaries"
  idea: "Thick-walled arteries carry blood away from the heart, thin capillaries let substances in and out, and veins carry the blood back."
  problems:
    - "Which blood vessels carry blood away from the heart? Arteries."
    - "Why are capillary walls only one cell thick? Oxygen and nutrients can pass through easily."
    - "Why do leg veins have valves? The valves stop blood flowing backwards."
  facts:
    - "Arteries carry blood away from the heart, and have thick, stretchy walls to cope with high pressure."
    - "Veins carry blood back to the heart at low pressure."
    - "Many veins have valves that stop blood from flowing backwards."
    - "Capillaries are tiny tubes that link arteries to veins and pass close to nearly every cell."
    - "Capillary walls are one cell thick, so oxygen, nutrients and waste can pass through."
    - "Human blood is always red, and is darker red when it carries less oxygen."
  steps:
    - {question: "Does a hose joined to a very powerful pump need thick walls or thin walls?", answer: "thick walls", accepted: ["thick", "strong"], wrong: ["thin walls"], smaller: "Which is less likely to burst, a thick hose or a thin one?"}
    - {question: "Would tea flavour get out more easily through a thin tea bag or a thick sock?", answer: "a thin tea bag", accepted: ["thin", "tea bag"], wrong: ["a thick sock"], smaller: "Is it quicker to soak through something thin or something thick?"}
    - {question: "When you stand up, does blood going from your feet back to your heart travel uphill or downhill?", answer: "uphill", accepted: ["up", "upwards"], wrong: ["downhill"], smaller: "Is your heart higher up or lower down than your feet?"}
  beliefs:
    - belief: "Thinks that blood in veins is blue."
      said: ["the blood in veins is blue", "blood only goes red when air touches it"]
      counter: {question: "A nurse draws blood from a vein into a sealed tube, so what colour is the blood in the tube?", answer: "red", accepted: ["dark red"], wrong: ["blue"]}
    - belief: "Thinks that blood sloshes loose inside the body."
      said: ["blood just sloshes around inside you", "your body is like a bag full of blood"]
      counter: {question: "When you look at the inside of a wrist, does the blood show as one big pool or as thin lines?", answer: "thin lines", accepted: ["lines", "tubes", "veins"], wrong: ["one big pool"]}
    - belief: "Thinks that veins carry blood away from the heart."
      said: ["veins take blood away from the heart", "arteries bring blood back to the heart"]
      counter: {question: "The valves in leg veins only let blood move upwards, so do those veins carry it towards the heart or away from it?", answer: "towards the heart", accepted: ["towards", "to the heart"], wrong: ["away from it"]}
  transfer: {question: "A blood vessel has a thick wall and throbs with every heartbeat, so is it carrying blood away from the heart or back to it?", answer: "away from the heart", accepted: ["away"], wrong: ["back to it"]}
  asked:
    - ["Why do veins look blue?", "Veins can look blue because of the way light passes through skin, but the blood inside is dark red."]
    - ["What is a pulse?", "A pulse is the stretching of an artery each time the heart pushes blood into it."]
    - ["Do all arteries carry blood with lots of oxygen?", "Most arteries carry oxygen-rich blood, but the ones from the heart to the lungs carry blood that is low in oxygen."]
    - ["How does blood get back up my legs?", "Blood gets back up your legs because muscles squeeze the veins as you move, and valves stop it from slipping back."]
    - ["How thin is a capillary?", "A capillary is so narrow that red blood cells pass through in single file."]
  glossary:
    artery: "An artery is a blood vessel that carries blood away from the heart."
    vein: "A vein is a blood vessel that carries blood towards the heart."
    capillary: "A capillary is a tiny blood vessel with very thin walls."
    blood vessel: "A blood vessel is any tube that carries blood."

- topic: "What the parts of blood do"
  idea: "Blood is a mixture in which red cells carry oxygen, white cells fight germs, platelets help clotting, and liquid plasma carries dissolved substances."
  problems:
    - "Which part of the blood carries oxygen? The red blood cells."
    - "Why does a patient's white blood cell count rise during an infection? More are made to fight the microbes."
    - "A person's cuts keep bleeding for a long time. Which part of the blood may be lacking? Platelets."
  facts:
    - "Red blood cells contain haemoglobin, which picks up oxygen in the lungs and releases it around the body."
    - "White blood cells defend the body by swallowing germs or making antibodies."
    - "Platelets are tiny pieces of cells that help blood to clot at a cut."
    - "Plasma is the pale yellow liquid that carries blood cells, nutrients and waste such as carbon dioxide."
    - "Someone with too few red blood cells feels tired, because less oxygen reaches their muscles."
  steps:
    - {question: "Blood spun in a tube separates into a red layer and a yellow layer, so is blood one substance or a mixture?", answer: "a mixture", accepted: ["mixture", "more than one"], wrong: ["one substance"], smaller: "If something separates into two different layers, is it one thing or a mixture?"}
    - {question: "Which gas from the air must your blood carry to your muscles?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"], smaller: "Which gas do hospitals give to people who are short of breath?"}
    - {question: "What forms over a graze once it stops bleeding?", answer: "a scab", accepted: ["scab", "a clot"], wrong: ["a bruise"], smaller: "What is the hard, dark crust on a healing knee called?"}
    - {question: "What tiny things might get in through a dirty cut and need fighting off?", answer: "germs", accepted: ["bacteria", "microbes", "viruses"], wrong: ["vitamins"], smaller: "Do we wash a cut to get rid of germs or vitamins?"}
  beliefs:
    - belief: "Thinks that blood is a plain red liquid with nothing in it."
      said: ["blood is just red liquid", "blood has no cells in it"]
      counter: {question: "Under a microscope, blood shows many red discs floating in a pale liquid, so does its colour come from the discs or the liquid?", answer: "the discs", accepted: ["discs", "red cells"], wrong: ["the liquid"]}
    - belief: "Thinks that all blood cells do the same job."
      said: ["red blood cells are the ones that kill germs", "all blood cells do the same thing"]
      counter: {question: "People with plenty of red cells but very few white cells keep getting infections, so which cells fight germs?", answer: "white cells", accepted: ["white"], wrong: ["red cells"]}
    - belief: "Thinks that white blood cells carry the oxygen."
      said: ["white blood cells carry the oxygen", "platelets carry oxygen round the body"]
      counter: {question: "People with plenty of white cells and platelets but too few red cells run short of oxygen, so which part carries it?", answer: "red cells", accepted: ["red"], wrong: ["white cells", "platelets"]}
  transfer: {question: "High on a mountain each breath holds less oxygen, so which would the body make more of, red blood cells or platelets?", answer: "red blood cells", accepted: ["red", "red cells"], wrong: ["platelets"]}
  asked:
    - ["Why is blood red?", "Blood is red because its red cells are packed with haemoglobin, a red substance that contains iron."]
    - ["Where is blood made?", "Blood cells are made in the marrow inside your bones."]
    - ["How much blood do I have?", "An adult has about five litres of blood, and a ten-year-old has about half as much."]
    - ["What is pus?", "Pus is a thick liquid made mostly of dead white blood cells and germs."]
    - ["Are there bubbles of oxygen in my blood?", "Nearly all the oxygen in your blood is joined to haemoglobin, so there are no bubbles."]
  glossary:
    plasma: "Plasma is the liquid part of blood."
    platelet: "A platelet is a tiny piece of a cell that helps blood to clot."
    haemoglobin: "Haemoglobin is the red substance in red blood cells that carries oxygen."
    clot: "A clot is a plug of thickened blood that stops bleeding."

- topic: "Why exercise speeds up your heart and breathing"
  idea: "Working muscles need more oxygen and make more carbon dioxide, so the heart and breathing speed up to carry both more quickly."
  problems:
    - "Why does your pulse rate rise when you run? The muscles need more oxygen and glucose, which the blood delivers."
    - "Why do you breathe faster and deeper during exercise? To take in more oxygen and remove more carbon dioxide."
    - "Two children do the same exercise. Which is probably fitter? The one whose pulse returns to normal sooner."
  facts:
    - "Muscles need energy more quickly during exercise than at rest."
    - "Muscle cells use oxygen to release energy from glucose, and make carbon dioxide as waste."
    - "A faster heartbeat brings oxygen and glucose to the muscles more quickly."
    - "Faster, deeper breathing takes in more oxygen and gets rid of more carbon dioxide."
    - "Regular exercise strengthens the heart, so that each beat pumps more blood."
    - "A fit person's pulse is usually lower at rest and settles sooner after exercise."
  steps:
    - {question: "Do your leg muscles need more energy when you run or when you sit?", answer: "when I run", accepted: ["run", "running"], wrong: ["when I sit"], smaller: "Which tires your legs more, running or sitting?"}
    - {question: "Which gas from the air do your muscles use to get energy from food?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"], smaller: "Which gas do hospitals give to people who are short of breath?"}
    - {question: "What liquid carries supplies from your lungs to your leg muscles?", answer: "blood", accepted: ["my blood"], wrong: ["water", "sweat"], smaller: "What does your heart pump?"}
    - {question: "If a shop starts selling bread twice as fast, must deliveries come more often or less often?", answer: "more often", accepted: ["more", "faster"], wrong: ["less often"], smaller: "To keep a busy shop's shelves full, do you need more deliveries or fewer?"}
  beliefs:
    - belief: "Thinks that the heart speeds up to make more blood."
      said: ["your heart beats faster to make more blood", "running makes you need brand new blood"]
      counter: {question: "If a toy train goes round its track faster, are there more carriages or the same ones passing more often?", answer: "the same ones", accepted: ["same", "more often"], wrong: ["more carriages"]}
    - belief: "Thinks that a fitter heart beats faster at rest."
      said: ["fit people always have a faster pulse", "a strong heart beats faster when resting"]
      counter: {question: "To fill a bucket, do you need more squirts or fewer from a pump that gives bigger squirts?", answer: "fewer", accepted: ["less", "fewer squirts"], wrong: ["more"]}
    - belief: "Thinks that muscles need more carbon dioxide in exercise."
      said: ["you breathe faster to get more carbon dioxide", "muscles need carbon dioxide for energy"]
      counter: {question: "You breathe out far more carbon dioxide than you breathe in, so is your body collecting it or getting rid of it?", answer: "getting rid of it", accepted: ["rid", "removing it"], wrong: ["collecting it"]}
  transfer: {question: "When you are fast asleep and your muscles are resting, does your heart beat faster or slower than when you walk?", answer: "slower", accepted: ["more slowly"], wrong: ["faster"]}
  asked:
    - ["What is a normal pulse?", "Most children aged 9 to 14 have a resting pulse of about 60 to 110 beats a minute."]
    - ["How do I take my pulse?", "To take your pulse, rest two fingers on the thumb side of your wrist and count the beats for one minute."]
    - ["How does my heart know to speed up?", "Your brain gets signals from your muscles and blood, and sends nerve signals that speed up your heart."]
    - ["Why do I keep panting after I stop?", "Your body needs extra oxygen for a while after exercise to help your muscles recover."]
    - ["Why does my heart race when I am scared?", "Fear releases a chemical called adrenaline, which speeds up your heart ready for action."]
  glossary:
    pulse rate: "Your pulse rate is the number of heartbeats in one minute."
    glucose: "Glucose is a sugar that cells use as fuel."
    carbon dioxide: "Carbon dioxide is a gas that cells make as waste when they release energy from food."

- topic: "How air gets into and out of the lungs"
  idea: "Muscles make the chest bigger, which lowers the pressure in the lungs, so the air outside pushes in."
  problems:
    - "What happens to the diaphragm and ribs when you breathe in? The diaphragm moves down and the ribs move up and out."
    - "In a bell jar model, why do the balloons inflate when the rubber sheet is pulled down? The pressure inside falls, so air flows in."
    - "Why does air leave the lungs when you exhale? The chest gets smaller, so the pressure inside rises."
  facts:
    - "The diaphragm is a sheet of muscle under the lungs."
    - "When you breathe in, the diaphragm contracts and moves down while the ribs move up and out."
    - "Making the chest bigger lowers the air pressure in the lungs, so outside air flows in."
    - "When the breathing muscles relax, the chest gets smaller and air is pushed out."
    - "The lungs cannot fill by themselves, and rely on the diaphragm and the rib muscles."
    - "Air reaches the lungs through the windpipe, which branches into smaller and smaller tubes."
  steps:
    - {question: "With your hands on your ribs, does your chest get bigger or smaller as you take a deep breath in?", answer: "bigger", accepted: ["larger", "expands"], wrong: ["smaller"], smaller: "As you breathe in, do your ribs move out to make your chest bigger, or sink to make it smaller?"}
    - {question: "When you pull back the plunger of an empty toy syringe to make more space inside, does air go in or out?", answer: "in", accepted: ["it goes in"], wrong: ["out"], smaller: "Does a syringe fill by drawing things in or pushing them out?"}
    - {question: "When you squash an open, empty plastic bottle, does air go in or out?", answer: "out", accepted: ["it comes out"], wrong: ["in"], smaller: "Would you feel a puff coming out of the bottle or air being drawn in?"}
  beliefs:
    - belief: "Thinks that incoming air is what pushes the chest out."
      said: ["the air pushes your chest out", "your chest only moves because air blows it up"]
      counter: {question: "When a player pulls an accordion open and air rushes in, which causes the movement, the player's muscles or the air?", answer: "the player's muscles", accepted: ["muscles", "the player"], wrong: ["the air"]}
    - belief: "Thinks that the diaphragm moves up to breathe in."
      said: ["the diaphragm goes up when you breathe in", "your diaphragm pushes up to fill the lungs"]
      counter: {question: "If the floor of a room rose upwards, would there be more space or less space for air?", answer: "less space", accepted: ["less"], wrong: ["more space"]}
    - belief: "Thinks that the lungs are muscles that pull air in."
      said: ["the lungs are muscles that suck air in", "lungs pump themselves up"]
      counter: {question: "In a model chest, limp balloons fill when you pull down a rubber sheet below them, so which does the work, the balloons or the pull on the sheet?", answer: "the pull", accepted: ["the sheet", "pulling"], wrong: ["the balloons"]}
  transfer: {question: "If someone's ribs were too stiff to move out, would their biggest breath hold more air or less?", answer: "less", accepted: ["less air"], wrong: ["more"]}
  asked:
    - ["Why does my tummy move when I breathe?", "When you breathe in, your diaphragm presses down on the organs in your belly, so your belly bulges out."]
    - ["What are hiccups?", "Hiccups are sudden twitches of the diaphragm, each cut short as your voice box snaps shut."]
    - ["How do I breathe when I am asleep?", "A part of your brain keeps sending signals to your breathing muscles without you thinking."]
    - ["Do my lungs ever empty completely?", "Some air always stays in your lungs, even after you breathe right out."]
    - ["Why is it hard to breathe with asthma?", "In an asthma attack the small airways get narrower, so air cannot flow through them easily."]
  glossary:
    diaphragm: "The diaphragm is the dome-shaped sheet of muscle below the lungs."
    inhale: "To inhale is to breathe in."
    exhale: "To exhale is to breathe out."
    air pressure: "Air pressure is how hard air pushes on each bit of a surface."

- topic: "How the air we breathe out differs from the air we breathe in"
  idea: "The body takes some oxygen from the air and adds carbon dioxide and water vapour, while the nitrogen stays about the same."
  problems:
    - "How is exhaled air different from inhaled air? It has less oxygen, more carbon dioxide and more water vapour."
    - "Why does limewater turn milky sooner with breathed-out air than with room air? Breathed-out air has more carbon dioxide."
    - "Which gas makes up most of the air that you breathe out? Nitrogen."
  facts:
    - "Fresh air is about 78% nitrogen, 21% oxygen and 0.04% carbon dioxide."
    - "Breathed-out air is about 16% oxygen and 4% carbon dioxide."
    - "Breathed-out air has less oxygen and more carbon dioxide because cells use oxygen and make carbon dioxide in respiration."
    - "The body does not use nitrogen gas, so you breathe out as much as you breathe in."
    - "Breathed-out air is usually warmer and damper than the air breathed in."
  steps:
    - {question: "What appears on a cold window when you breathe on it?", answer: "mist", accepted: ["fog", "water", "condensation", "steam"], wrong: ["nothing", "dust"], smaller: "Does your breath leave a cold window misty or clear?"}
    - {question: "Which gas does your body take from the air to stay alive?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide", "nitrogen"], smaller: "Do hospitals give oxygen or helium to people who need help breathing?"}
    - {question: "If 21 sweets are passed to you and you keep 5, do you pass on all of them, some of them or none?", answer: "some of them", accepted: ["some", "most", "16"], wrong: ["none", "all"], smaller: "If you keep only 5 of 21 sweets, are some left or none?"}
  beliefs:
    - belief: "Thinks that we breathe out only carbon dioxide."
      said: ["we breathe out pure carbon dioxide", "there is no oxygen in the air you breathe out"]
      counter: {question: "A first aider's breaths can help to keep another person alive, so which useful gas must still be in them?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"]}
    - belief: "Thinks that we breathe in only oxygen."
      said: ["we only breathe in oxygen", "your nose picks out just the oxygen"]
      counter: {question: "When you smell toast, has only oxygen gone up your nose, or other things in the air as well?", answer: "other things as well", accepted: ["other things", "everything", "all of it"], wrong: ["only oxygen"]}
    - belief: "Thinks that air is mostly oxygen."
      said: ["air is mostly oxygen", "oxygen is the main gas in the air"]
      counter: {question: "Only 21 of every 100 parts of air are oxygen, so is that more than half or less than half?", answer: "less than half", accepted: ["less"], wrong: ["more than half"]}
  transfer: {question: "After a class has sat in a room with the windows shut, is there more or less carbon dioxide in the air than before?", answer: "more", accepted: ["it goes up"], wrong: ["less", "the same"]}
  asked:
    - ["Where does the carbon dioxide come from?", "Your cells make carbon dioxide when they release energy from food, and your blood carries it to your lungs."]
    - ["Why can I see my breath on a cold day?", "On a cold day, water vapour in your breath cools and turns into a mist of tiny drops."]
    - ["Why don't we use all the oxygen?", "Your blood is almost full of oxygen after taking only about a quarter of the oxygen in a breath."]
    - ["Is nitrogen bad for me?", "The nitrogen in ordinary air goes in and out of your lungs without doing any harm."]
    - ["How do you test for carbon dioxide?", "Scientists bubble a gas through limewater, which turns milky if the gas contains carbon dioxide."]
  glossary:
    exhaled: "Exhaled air is air that has been breathed out."
    nitrogen: "Nitrogen is the gas that makes up most of the air."
    limewater: "Limewater is a clear liquid that turns milky with carbon dioxide."
    water vapour: "Water vapour is water that has become a gas, and you cannot see it."

- topic: "How oxygen gets from the lungs into the blood"
  idea: "Millions of thin-walled air sacs give the lungs a huge surface, across which oxygen spreads into the blood and carbon dioxide spreads out."
  problems:
    - "Where in the lungs does gas exchange happen? In the alveoli."
    - "Give two ways in which alveoli are adapted to their job. They have a large surface area and very thin walls."
    - "Smoking breaks down the walls between air sacs. Why does this make a person breathless? There is less surface for oxygen to cross."
  facts:
    - "The airways in the lungs end in millions of tiny air sacs called alveoli."
    - "Having millions of tiny air sacs gives the lungs a very large surface area."
    - "Each air sac in the lungs has a wall one cell thick and is wrapped in tiny blood vessels."
    - "Oxygen diffuses from the air sacs into the blood, while carbon dioxide diffuses the other way."
    - "Smoking can destroy the walls between air sacs, leaving less surface for oxygen to cross."
  steps:
    - {question: "Which has more peel altogether, one huge potato or the same weight of tiny potatoes?", answer: "the tiny potatoes", accepted: ["tiny", "small ones"], wrong: ["the huge potato", "the same"], smaller: "Which would take longer to peel, one huge potato or a whole bag of tiny ones?"}
    - {question: "Would a smell get through a thin tissue or a thick blanket sooner?", answer: "a thin tissue", accepted: ["tissue", "thin"], wrong: ["a thick blanket"], smaller: "Is it quicker to get through something thin or something thick?"}
    - {question: "When someone peels an orange, does the smell stay by the orange or spread to where there was none?", answer: "it spreads", accepted: ["spreads out", "spread"], wrong: ["it stays"], smaller: "Can the smell of an orange spread across a room, or does it stay put?"}
  beliefs:
    - belief: "Thinks that lungs are two hollow bags."
      said: ["lungs are just empty bags like balloons", "a lung is one big space inside"]
      counter: {question: "Lungs need lots of surface for air to touch, so which has more, an empty bag or a sponge of the same size?", answer: "a sponge", accepted: ["sponge"], wrong: ["an empty bag"]}
    - belief: "Thinks that air travels round the body in air tubes."
      said: ["air goes down tubes to your muscles", "oxygen gets to your legs without the blood"]
      counter: {question: "Your air tubes end in your chest, so what flows from your chest to your toes that could carry oxygen?", answer: "blood", accepted: ["my blood"], wrong: ["air", "nerves"]}
    - belief: "Thinks that gas exchange happens in the windpipe."
      said: ["oxygen gets into the blood in the windpipe", "gas exchange happens in the big air tubes"]
      counter: {question: "Would oxygen soak into blood more easily through one thick, tough tube or through millions of very thin sacs?", answer: "the thin sacs", accepted: ["sacs", "thin"], wrong: ["the thick tube"]}
  transfer: {question: "Would a fish take in more oxygen with gills made of many thin flaps or of one thick lump?", answer: "many thin flaps", accepted: ["flaps", "thin"], wrong: ["one thick lump"]}
  asked:
    - ["How many air sacs do I have?", "An adult's lungs have hundreds of millions of air sacs."]
    - ["How big is the surface inside the lungs?", "Spread out flat, the air sacs in an adult's lungs would cover roughly the floor of a classroom."]
    - ["Why doesn't blood leak into the air sacs?", "Blood in the lungs stays inside tiny tubes, whose thin walls let gases through but hold the blood in."]
    - ["What makes oxygen move into the blood?", "Blood arriving at the lungs is low in oxygen, so more oxygen wanders into it than out of it."]
    - ["How do lungs stay clean?", "Sticky mucus in your airways traps dust, and tiny waving hairs sweep it up to your throat."]
  glossary:
    alveolus: "An alveolus is a tiny air sac in a lung, and two or more are called alveoli."
    gas exchange: "Gas exchange in the lungs is oxygen passing into the blood while carbon dioxide passes out."
    diffusion: "Diffusion is the spreading of particles from where they are more crowded to where they are less crowded."
    bronchus: "A bronchus is one of the two big air tubes that lead from the windpipe into the lungs."

- topic: "Respiration is not the same as breathing"
  idea: "Respiration is the chemical process in living cells that releases energy from food, while breathing only moves air in and out."
  problems:
    - "What is the word equation for aerobic respiration? Glucose + oxygen gives carbon dioxide + water."
    - "Where in the body does respiration take place? In every living cell."
    - "Why do cells need both the digestive system and the lungs? They supply the glucose and oxygen used to release energy."
  facts:
    - "Respiration is a set of chemical reactions in cells that release energy from food."
    - "Aerobic respiration uses glucose and oxygen, and makes carbon dioxide and water."
    - "Breathing moves air in and out of the lungs, which supplies oxygen and removes carbon dioxide."
    - "The body uses energy from respiration to move, to grow and to keep warm."
    - "Plants, fungi and bacteria respire too, although they have no lungs."
  steps:
    - {question: "What does your body use as its fuel?", answer: "food", accepted: ["sugar", "glucose"], wrong: ["water", "sleep"], smaller: "Do you refuel with food or with sleep?"}
    - {question: "Which gas from the air does a candle need to get energy from its wax?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"], smaller: "Which gas do both flames and people need, oxygen or helium?"}
    - {question: "When you kick a ball, where is the energy for the kick needed, in your lungs or in your leg muscles?", answer: "in my leg muscles", accepted: ["leg", "muscles"], wrong: ["in my lungs"], smaller: "Which does the kicking, your lungs or your leg?"}
  beliefs:
    - belief: "Thinks that respiration is just breathing."
      said: ["respiration is another word for breathing", "respiration only happens in the lungs"]
      counter: {question: "A sprouting seed uses oxygen to get energy from its stored food, so does it need lungs to do that?", answer: "no", accepted: ["it has no lungs"], wrong: ["yes"]}
    - belief: "Thinks that oxygen alone gives us energy."
      said: ["we get all our energy from air", "oxygen turns into energy"]
      counter: {question: "Could you keep running for weeks on deep breaths alone, with no food?", answer: "no", accepted: ["I need food"], wrong: ["yes"]}
    - belief: "Thinks that only animals respire."
      said: ["only animals respire", "plants dont need to respire"]
      counter: {question: "Sprouting peas use up oxygen and get warm as they grow, so are they releasing energy from food or doing nothing?", answer: "releasing energy", accepted: ["releasing", "respiring"], wrong: ["doing nothing"]}
  transfer: {question: "A mouse lies fast asleep, staying warm with its heart beating, so are its cells still releasing energy from food?", answer: "yes", accepted: ["they are"], wrong: ["no"]}
  asked:
    - ["Is respiration like burning?", "Respiration and burning can both use fuel and oxygen, but respiration happens in small steps with no flame."]
    - ["Where does glucose come from?", "Most of your glucose comes from digesting starch and sugar in your food."]
    - ["Do I respire when I am asleep?", "Your cells respire all day and all night, because staying alive always takes energy."]
    - ["Does respiration make energy?", "Respiration does not create energy, but transfers energy that was stored in food and oxygen."]
    - ["Do fish respire?", "Fish respire in their cells just as you do, using oxygen that their gills take from the water."]
  glossary:
    respiration: "Respiration is the set of chemical reactions by which cells release energy from food."
    aerobic: "Aerobic means using oxygen."
    glucose: "Glucose is a sugar that cells use as fuel."

- topic: "Releasing energy without oxygen"
  idea: "Without enough oxygen, cells can still release a little energy by partly breaking down sugar, making lactic acid in muscles or alcohol and carbon dioxide in yeast."
  problems:
    - "What is made in a sprinter's muscles during anaerobic respiration? Lactic acid."
    - "Why does yeast make bread dough rise? It ferments sugar and gives off carbon dioxide."
    - "How does anaerobic respiration differ from aerobic respiration? It uses no oxygen and releases much less energy from each glucose molecule."
  facts:
    - "Anaerobic respiration releases energy from glucose without using oxygen."
    - "Anaerobic respiration releases much less energy from glucose than aerobic respiration does, because the glucose is only partly broken down."
    - "In very hard exercise, muscles respire anaerobically as well as aerobically, and make lactic acid."
    - "After a sprint you keep breathing hard, because the body uses extra oxygen to recover and to clear lactic acid."
    - "Yeast without oxygen turns sugar into alcohol and carbon dioxide, and the gas bubbles make dough rise."
  steps:
    - {question: "Which can you keep up for longer, a gentle jog or your fastest sprint?", answer: "a gentle jog", accepted: ["jog", "jogging"], wrong: ["a sprint"], smaller: "Which could you do for five whole minutes, a jog or a flat-out sprint?"}
    - {question: "Just after a hard sprint, are you breathing gently or still panting?", answer: "still panting", accepted: ["panting", "hard"], wrong: ["gently"], smaller: "At the finish line, do runners go on panting or breathe calmly straight away?"}
    - {question: "Which gives out more heat, burning a log completely or burning it only partly?", answer: "burning it completely", accepted: ["completely", "fully"], wrong: ["only partly"], smaller: "Do you get more heat from all of a log or from part of it?"}
  beliefs:
    - belief: "Thinks that no cell can release energy without oxygen."
      said: ["you cannot get any energy without oxygen", "every cell dies at once without oxygen"]
      counter: {question: "Yeast in sugary water keeps growing and bubbling after the oxygen has run out, so is it still getting energy?", answer: "yes", accepted: ["it is"], wrong: ["no"]}
    - belief: "Thinks that anaerobic respiration gets more energy from glucose."
      said: ["anaerobic gives more energy from sugar because you go faster", "sugar gives more energy without oxygen"]
      counter: {question: "Without oxygen, yeast leaves behind alcohol that can still be burned as a fuel, so did it get all of the sugar's energy or only some?", answer: "only some", accepted: ["some", "a little"], wrong: ["all of it"]}
    - belief: "Thinks that muscles make alcohol as yeast does."
      said: ["muscles make alcohol when they run out of oxygen", "our muscles make the same stuff as yeast"]
      counter: {question: "After a sprint, a runner's blood holds extra lactic acid but no extra alcohol, so which did the muscles make?", answer: "lactic acid", accepted: ["acid"], wrong: ["alcohol"]}
  transfer: {question: "Who relies more on releasing energy without oxygen, someone racing 200 metres or someone on a slow walk?", answer: "the racer", accepted: ["racing", "sprinter", "200 metres"], wrong: ["the walker"]}
  asked:
    - ["Why don't we respire without oxygen all the time?", "Anaerobic respiration gets too little energy from food to keep your whole body going for long."]
    - ["Where does the lactic acid go?", "Your blood carries lactic acid away, and your body uses it as fuel or turns it back into glucose."]
    - ["Does lactic acid make me ache the next day?", "Lactic acid clears within an hour or two, and next-day aches come from tiny, mendable damage in the muscles."]
    - ["Is yeast alive?", "Yeast is a living fungus, and each one is a single cell."]
    - ["Is there alcohol in bread?", "Yeast makes a little alcohol in dough, but most of it evaporates in the oven."]
  glossary:
    anaerobic: "Anaerobic means without using oxygen."
    aerobic: "Aerobic means using oxygen."
    lactic acid: "Lactic acid is a substance that muscles make when they release energy without oxygen."
    fermentation: "Fermentation is the way that microbes such as yeast get energy from sugar without oxygen."

- topic: "How the body keeps a steady temperature"
  idea: "The body stays near 37 °C by losing more heat when it is too hot, and saving and producing heat when it is too cold."
  problems:
    - "Why do we shiver when we are cold? The moving muscles release heat."
    - "Why does a runner's skin become flushed? More blood flows near the surface, so more heat is lost."
    - "Sweating on a hot day to keep body temperature steady is an example of what? Homeostasis."
  facts:
    - "The inside of a healthy human body stays close to 37 °C in hot or cold weather."
    - "Sweat cools the body by taking heat from the skin as it evaporates."
    - "When you are hot, blood vessels in the skin widen, so more warm blood flows near the surface and loses heat."
    - "When you are cold, blood vessels in the skin narrow, so less heat escapes."
    - "Shivering warms the body because working muscles release heat."
    - "The brain senses the temperature of the blood and controls sweating and shivering automatically."
  steps:
    - {question: "When your muscles work hard in a game of tag, do you get warmer or colder?", answer: "warmer", accepted: ["hotter", "hot"], wrong: ["colder"], smaller: "After running about, do you feel warmer or colder than before?"}
    - {question: "What does your body start doing by itself when you stand still and get very cold?", answer: "shivering", accepted: ["shaking", "shiver", "goosebumps", "teeth chatter"], wrong: ["sweating"], smaller: "Do you start shivering or sweating at a freezing bus stop?"}
    - {question: "Does wet skin feel cooler or warmer than dry skin in a breeze?", answer: "cooler", accepted: ["colder", "cold"], wrong: ["warmer"], smaller: "When you climb out of a pool on a windy day, do you feel cooler or warmer?"}
  beliefs:
    - belief: "Thinks that the inside of the body follows the temperature of the air."
      said: ["your body is the same temperature as the air", "your insides go cold whenever it is winter"]
      counter: {question: "When you breathe on your hands on a frosty day, is the air from inside you warm or frosty?", answer: "warm", accepted: ["hot", "warmer"], wrong: ["frosty"]}
    - belief: "Thinks that shivering makes you colder."
      said: ["shivering makes you colder", "shaking lets your heat out and cools you down"]
      counter: {question: "When you jog on the spot on a cold day, does moving your muscles warm you up or cool you down?", answer: "warms me up", accepted: ["warm", "warmer"], wrong: ["cools me down"]}
    - belief: "Thinks that sweat cools you because it comes out cold."
      said: ["sweat cools you because it is cold", "sweat comes out colder than your body"]
      counter: {question: "You step out of a warm shower covered in warm water, so do you soon feel warmer or colder?", answer: "colder", accepted: ["cold", "chilly"], wrong: ["warmer"]}
  transfer: {question: "An elephant is too hot, so should it send more blood or less blood through its big, thin ears?", answer: "more blood", accepted: ["more"], wrong: ["less blood"]}
  asked:
    - ["Why does my body need to stay at 37 degrees?", "The chemical reactions in your cells work well only within a narrow range of temperatures."]
    - ["What are goosebumps for?", "Goosebumps raise your hairs, which traps warm air on a furry animal but does little for a human."]
    - ["Why do my fingers get cold first?", "Your body sends less blood to your fingers in the cold, which saves heat for the organs inside."]
    - ["What is a fever?", "A fever is your brain setting your temperature higher than usual, often to help fight an infection."]
    - ["Do blood vessels move up to the skin?", "Blood vessels in the skin stay where they are when you are hot or cold, and only get wider or narrower."]
  glossary:
    homeostasis: "Homeostasis is keeping the conditions inside the body steady."
    evaporate: "To evaporate is to change from a liquid into a gas without boiling."
    blood vessel: "A blood vessel is any tube that carries blood."

- topic: "How smoking harms the body"
  idea: "Tobacco smoke carries tar that damages the lungs, a gas that cuts the oxygen in the blood, and a drug that makes stopping hard."
  problems:
    - "Which substance in tobacco smoke is addictive? Nicotine."
    - "Why do smokers often cough and get chest infections? Smoke damages the cilia, so mucus and germs stay in the airways."
    - "Why does a smoker's blood carry less oxygen? Carbon monoxide takes the place of oxygen in red blood cells."
  facts:
    - "Tar from tobacco smoke sticks in the lungs and contains chemicals that can cause cancer."
    - "Nicotine is the addictive drug in tobacco and in most vapes."
    - "Carbon monoxide from smoke takes the place of oxygen in red blood cells, so the blood carries less oxygen."
    - "Smoke damages the tiny hairs that sweep mucus out of the airways, so smokers often cough."
    - "Smoking damages blood vessels, which makes heart disease more likely."
    - "Stopping smoking improves a person's health at any age."
  steps:
    - {question: "After years of smoke going up a chimney, is its inside clean or coated?", answer: "coated", accepted: ["dirty", "sooty", "black"], wrong: ["clean"], smaller: "Does smoke leave a chimney clean or coated in soot?"}
    - {question: "If the sweepers in a street stop working, does the dirt build up or go away?", answer: "it builds up", accepted: ["build up", "piles up", "more dirt"], wrong: ["it goes away"], smaller: "If nobody sweeps a floor, does dirt build up or go away?"}
    - {question: "If some seats on a bus are blocked by boxes, can it carry more passengers or fewer?", answer: "fewer", accepted: ["less"], wrong: ["more"], smaller: "With boxes on the seats, are more seats free or fewer?"}
  beliefs:
    - belief: "Thinks that smoking harms only the lungs."
      said: ["smoking only hurts your lungs", "smoke cannot affect your heart"]
      counter: {question: "Chemicals from smoke pass into the blood, so do they stay in the lungs or travel round the body?", answer: "travel round the body", accepted: ["travel", "everywhere"], wrong: ["stay in the lungs"]}
    - belief: "Thinks that smoke harms only the smoker."
      said: ["smoke only harms the person smoking", "other peoples smoke cannot hurt you"]
      counter: {question: "When you can smell a bonfire, is some of it getting into your nose or none?", answer: "some", accepted: ["some of it", "a bit"], wrong: ["none"]}
    - belief: "Thinks that tar is what makes smoking addictive."
      said: ["tar is the addictive part", "if there is no tar you cannot get hooked"]
      counter: {question: "People get hooked on vapes that have nicotine but no tar, so which of the two is addictive?", answer: "nicotine", accepted: ["the nicotine"], wrong: ["tar"]}
  transfer: {question: "Whose blood probably brings less oxygen to their legs on a steep hill, a heavy smoker's or a non-smoker's?", answer: "the heavy smoker's", accepted: ["heavy smoker", "the first"], wrong: ["the non-smoker's"]}
  asked:
    - ["Why don't smokers just stop?", "Nicotine changes the brain so that a smoker craves more, which makes stopping hard without help."]
    - ["Is vaping safe?", "Vapes are not safe for children, because most contain addictive nicotine and they can irritate the lungs."]
    - ["Can lungs get better after smoking?", "Some damage from smoking is permanent, but the airways start to recover within months of stopping."]
    - ["Will someone I know get ill from smoking?", "Smoking makes serious illness much more likely but not certain, and a doctor can help a smoker to stop."]
    - ["How do we know that smoking causes cancer?", "Studies of huge numbers of people show far more lung cancer in smokers, and tests show that chemicals in smoke damage DNA."]
  glossary:
    nicotine: "Nicotine is the addictive drug in tobacco."
    tar: "Tar is the sticky brown mixture of chemicals in tobacco smoke."
    carbon monoxide: "Carbon monoxide is a poisonous gas with no colour or smell."
    addictive: "An addictive substance makes people crave it and find it hard to stop."
