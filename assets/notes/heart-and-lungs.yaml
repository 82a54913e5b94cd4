# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: How the heart pumps blood round the body
  idea: The heart is a muscular double pump that sends blood to the lungs for oxygen, then round the body, over and over.
  problems:
    - What is the function of the heart? It pumps blood around the body.
    - Where does blood go when it leaves the right side of the heart? To the lungs.
    - Why is the wall of the left ventricle thicker than the right? It pumps blood at higher pressure round the whole body.
  facts:
    - The heart is a muscular organ that squeezes to push blood through the blood vessels.
    - The right side of the heart pumps blood to the lungs, where the blood picks up oxygen.
    - The left side of the heart pumps oxygen-rich blood to the rest of the body, and has thicker muscle to push harder.
    - Valves in the heart stop blood from flowing backwards.
    - The same blood goes round and round the body, carrying oxygen and nutrients to cells and taking waste away.
    - The heart does not make blood or clean blood.
  steps:
    - {question: "What happens to the water in an open, squashy bottle when you squeeze it hard?", answer: "it squirts out", accepted: ["comes out", "pushed out", "moves"], wrong: ["it stays still"], smaller: "Does squeezing push water out or pull it in?", why: "The water squirts out, which shows that squeezing a hollow container pushes liquid along."}
    - {question: "Which organs in your chest fill with fresh air when you breathe in?", answer: "my lungs", accepted: ["lungs"], wrong: ["my heart", "my stomach"], smaller: "Does the air you breathe go into your lungs or your stomach?", why: "Your lungs fill with fresh air, so they are the place where blood can collect oxygen."}
    - {question: "Once a delivery van has dropped off all its parcels, what must it do before it can deliver again?", answer: "go back for more", accepted: ["reload", "get more", "fill up"], wrong: ["keep driving empty"], smaller: "Should an empty van keep calling at houses or go back for more parcels?", why: "The van must go back for more parcels, just as blood must reload once it has dropped off oxygen."}
  beliefs:
    - belief: Thinks that the heart makes blood, which the body then uses up.
      said: ["the heart makes the blood", "blood gets used up when it reaches your toes"]
      counter: {question: "An adult has about five litres of blood and the heart pumps about five litres every minute, so is it new blood or the same blood going round?", answer: "the same blood", accepted: ["same", "going round"], wrong: ["new blood"], why: "It is the same blood going round, because the body could not make all its blood afresh every minute."}
    - belief: Thinks that air goes straight to the heart.
      said: ["the heart puts the oxygen into the blood", "you breathe air into your heart"]
      counter: {question: "Your windpipe branches into two tubes, one for each side of your chest, so which pair of organs does the air reach?", answer: "the lungs", accepted: ["lungs"], wrong: ["the heart"], why: "The air reaches the lungs, so that is where oxygen enters the blood, and the heart only pumps the blood along."}
    - belief: Thinks that the heart cleans the blood.
      said: ["the heart cleans the blood", "the heart is a filter for blood"]
      counter: {question: "When the kidneys stop working, waste builds up in the blood although the heart still beats, so which normally cleans the blood?", answer: "the kidneys", accepted: ["kidneys"], wrong: ["the heart"], why: "The kidneys clean the blood, because waste builds up without them even while the heart keeps pumping."}
    - belief: Thinks that blood goes round one loop, straight from the lungs to the body.
      said: ["blood goes straight from the lungs to the body", "blood only goes through the heart once", "the lungs pump the blood to your legs"]
      counter: {question: "Blood has lost most of its push after passing through the lungs, so which organ must it visit before the long trip to your toes?", answer: "the heart", accepted: ["heart"], wrong: ["the stomach", "the lungs"], why: "Blood from the lungs must visit the heart for another push, so blood goes through the heart twice on each full trip."}
    - belief: Thinks that the left ventricle is thicker because it holds more blood or more oxygen.
      said: ["the left side is thicker because it holds more blood", "it is thick to keep the oxygen in", "the thick wall is just for protection"]
      counter: {question: "Which needs a stronger squeeze, squirting a cup of water just in front of you or squirting the same amount across a playground?", answer: "across a playground", accepted: ["playground", "far", "further"], wrong: ["just in front", "the same"], why: "Squirting it further needs a stronger squeeze, so thicker heart muscle is for pushing harder and not for holding more."}
    - belief: Thinks that blood from the two sides of the heart mixes.
      said: ["all the blood mixes in the heart", "the heart is one big bag", "both sides do exactly the same thing"]
      counter: {question: "If blood full of oxygen were mixed with blood low in oxygen, would the mixture bring your muscles more oxygen or less than the oxygen-rich blood alone?", answer: "less", accepted: ["less oxygen"], wrong: ["more"], why: "The mixture would bring less oxygen, which is why a wall keeps the two sides of the heart apart."}
  transfer: {question: "Blood has just come back to the heart from your legs, low in oxygen, so where should it be sent next?", answer: "to the lungs", accepted: ["lungs"], wrong: ["to the legs", "to the brain"], why: "The blood should go to the lungs, because that is where it can pick up more oxygen."}
  asked:
    - ["What makes the sound of a heartbeat?", "The sound of a heartbeat comes from the heart's valves snapping shut."]
    - ["How big is my heart?", "Your heart is about the size of your fist."]
    - ["Does the heart ever rest?", "Heart muscle relaxes for a moment between every beat and the next."]
    - ["Why is the left side on the right in diagrams?", "Heart diagrams are drawn as if you were facing the person, so their left is on your right."]
    - ["Does the heart need its own blood supply?", "Heart muscle gets its oxygen from its own blood vessels, called the coronary arteries."]
    - ["Why does blood need to go round the body?", "Moving blood brings oxygen and food to every part of you and carries waste away."]
    - ["How does the heart push the blood?", "The heart's muscular walls squeeze the blood inside, and valves make sure that it leaves in only one direction."]
    - ["Why does the heart have two sides?", "The heart's right side pumps blood to the lungs and its left side pumps blood to the body. This keeps oxygen-rich blood separate."]
    - ["Why does blood go back to the heart after the lungs?", "Blood leaves the lungs with little push left, so it needs another squeeze from the heart to get round the body."]
    - ["Why is the left side of the heart thicker?", "The left side has more muscle because it must push blood round the whole body, while the right side supplies only the nearby lungs."]
    - ["What makes the heart beat?", "A patch of special cells in the heart, called the pacemaker, sends out an electrical signal that starts each beat."]
    - ["Why doesn't the heart get tired?", "Heart muscle has a rich blood supply and is packed with parts that release energy, and it relaxes between beats."]
    - ["What are the four chambers of the heart for?", "The two upper chambers collect blood coming in, and the two lower chambers pump it out."]
    - ["How do heart valves work?", "Heart valves are flaps that blood pushes open when it flows forwards and pushes shut when it starts to flow back."]
    - ["Where in my body is my heart?", "Your heart is near the middle of your chest, between your lungs, tilted a little to your left."]
    - ["How long does blood take to go round the body?", "Blood takes about a minute, on average, to go round your body when you are resting."]
    - ["What happens if the heart stops beating?", "If the heart stops, oxygen no longer reaches the brain and the person collapses. It is an emergency, so shout for help and call an ambulance."]
    - ["Does the heart make blood?", "The heart only pumps blood. Blood cells are made in the marrow inside your bones."]
    - ["Do feelings come from the heart?", "Feelings come from your brain, although strong ones can make your heart beat faster."]
    - ["How many times does my heart beat in a day?", "Your heart beats roughly a hundred thousand times a day."]
    - ["Do all animals have hearts like mine?", "Mammals and birds have four-chambered hearts like yours. Fish have simpler hearts, and jellyfish have none."]
  glossary:
    chamber: A chamber is one of the hollow spaces inside the heart.
    blood vessel: A blood vessel is any tube that carries blood.
    nutrient: A nutrient is a substance in food that the body needs.
    pressure: Pressure is how hard something pushes on each bit of a surface.
    circulatory system: The circulatory system is the heart, the blood and the blood vessels.
    ventricle: A ventricle is one of the two lower chambers that pump blood out of the heart.
    atrium: An atrium is one of the two upper chambers that receive blood coming into the heart.
    valve: A valve is a set of flaps that lets blood flow only one way.

- topic: Arteries, veins and capillaries
  idea: Thick-walled arteries carry blood away from the heart, thin capillaries let substances in and out, and veins carry the blood back.
  problems:
    - Which blood vessels carry blood away from the heart? Arteries.
    - Why are capillary walls only one cell thick? Oxygen and nutrients can pass through easily.
    - Why do leg veins have valves? The valves stop blood flowing backwards.
  facts:
    - Arteries carry blood away from the heart, and have thick, stretchy walls to cope with high pressure.
    - Veins carry blood back to the heart at low pressure.
    - Many veins have valves that stop blood from flowing backwards.
    - Capillaries are tiny tubes that link arteries to veins and pass close to nearly every cell.
    - Capillary walls are one cell thick, so oxygen, nutrients and waste can pass through.
    - Human blood is always red, and is darker red when it carries less oxygen.
  steps:
    - {question: "Does a hose joined to a very powerful pump need thick walls or thin walls?", answer: "thick walls", accepted: ["thick", "strong"], wrong: ["thin walls"], smaller: "Which is less likely to burst, a thick hose or a thin one?", why: "The hose needs thick walls, because liquid coming straight from a strong pump pushes hard on the tube."}
    - {question: "Would tea flavour get out more easily through a thin tea bag or a thick sock?", answer: "a thin tea bag", accepted: ["thin", "tea bag"], wrong: ["a thick sock"], smaller: "Is it quicker to soak through something thin or something thick?", why: "Flavour gets out more easily through a thin tea bag, which shows that thin walls suit passing substances through."}
    - {question: "When you stand up, does blood going from your feet back to your heart travel uphill or downhill?", answer: "uphill", accepted: ["up", "upwards"], wrong: ["downhill"], smaller: "Is your heart higher up or lower down than your feet?", why: "Blood from your feet travels uphill, so something is needed to stop it from slipping back down."}
  beliefs:
    - belief: Thinks that blood in veins is blue.
      said: ["the blood in veins is blue", "blood only goes red when air touches it"]
      counter: {question: "A nurse draws blood from a vein into a sealed tube, so what colour is the blood in the tube?", answer: "red", accepted: ["dark red"], wrong: ["blue"], why: "The blood in the tube is dark red although no air has touched it, so blood in veins is not blue."}
    - belief: Thinks that blood sloshes loose inside the body.
      said: ["blood just sloshes around inside you", "your body is like a bag full of blood"]
      counter: {question: "When you look at the inside of a wrist, does the blood show as one big pool or as thin lines?", answer: "thin lines", accepted: ["lines", "tubes", "veins"], wrong: ["one big pool"], why: "The blood shows as thin lines, because it flows inside tubes and does not slosh about loose."}
    - belief: Thinks that veins carry blood away from the heart.
      said: ["veins take blood away from the heart", "arteries bring blood back to the heart"]
      counter: {question: "The valves in leg veins only let blood move upwards, so do those veins carry it towards the heart or away from it?", answer: "towards the heart", accepted: ["towards", "to the heart"], wrong: ["away from it"], why: "Upwards from the legs is towards the heart, which shows that veins carry blood back."}
    - belief: Thinks that an artery is any vessel with oxygen-rich blood.
      said: ["it is an artery because it has oxygen in", "all arteries carry oxygenated blood", "veins never carry blood with lots of oxygen"]
      counter: {question: "An artery takes blood from the heart to the lungs to collect oxygen, so is the blood in it high or low in oxygen?", answer: "low", accepted: ["low in oxygen"], wrong: ["high"], why: "Blood in the artery to the lungs is low in oxygen, so arteries are named for leading away from the heart and not for their oxygen."}
    - belief: Thinks that capillary walls are thin only because capillaries are small or unimportant.
      said: ["they are thin just because they are tiny", "capillaries dont really do anything", "oxygen gets out through the artery walls"]
      counter: {question: "Could oxygen reach your muscles more easily through a thick, tough wall or a very thin one?", answer: "a very thin one", accepted: ["thin"], wrong: ["a thick wall"], why: "Oxygen passes more easily through a thin wall, so capillaries are where blood makes its deliveries."}
    - belief: Thinks that valves push the blood along.
      said: ["valves pump the blood up your legs", "the valves push the blood", "valves make the blood go faster"]
      counter: {question: "Does a one-way gate push people through, or only stop them from going back?", answer: "stops them going back", accepted: ["stops them", "only stops"], wrong: ["pushes them through"], why: "A one-way gate only stops people going back, and a valve does the same for blood without pushing it."}
  transfer: {question: "A blood vessel has a thick wall and throbs with every heartbeat, so is it carrying blood away from the heart or back to it?", answer: "away from the heart", accepted: ["away"], wrong: ["back to it"], why: "The vessel carries blood away from the heart, because a thick wall and a throb are signs of the heart's strong push."}
  asked:
    - ["Why do veins look blue?", "Veins can look blue because of the way light passes through skin, but the blood inside is dark red."]
    - ["What is a pulse?", "A pulse is the stretching of an artery each time the heart pushes blood into it."]
    - ["Do all arteries carry blood with lots of oxygen?", "Most arteries carry oxygen-rich blood, but the ones from the heart to the lungs carry blood that is low in oxygen."]
    - ["How does blood get back up my legs?", "Blood gets back up your legs because muscles squeeze the veins as you move, and valves stop it from slipping back."]
    - ["How thin is a capillary?", "A capillary is so narrow that red blood cells pass through in single file."]
    - ["What is the difference between an artery and a vein?", "An artery carries blood away from the heart and has a thick wall. A vein carries blood back and has a thinner wall."]
    - ["Why do arteries have thick walls?", "Arteries need thick, stretchy walls because the heart pushes blood into them very hard."]
    - ["Why don't arteries need valves along them?", "The heart's strong push keeps blood moving forwards in arteries, so they need valves only where they leave the heart."]
    - ["Why is the pressure lower in veins?", "Blood loses most of its push as it squeezes through tiny vessels on the way to the veins."]
    - ["How does blood get from an artery to a vein?", "Arteries branch into tiny capillaries, and the capillaries join up again to form veins."]
    - ["Why do we need so many capillaries?", "Oxygen can spread only a tiny distance quickly, so nearly every cell needs a capillary close by."]
    - ["Why doesn't blood leak out of capillaries?", "Red blood cells are too big to cross a capillary's wall. Some watery liquid does seep out, and it later drains back into the blood."]
    - ["Are the lines on my wrist veins or arteries?", "The lines that you can see at your wrist are veins. Arteries mostly lie deeper."]
    - ["Why are veins blue and arteries red in diagrams?", "The colours are a code, with blue for blood low in oxygen and red for blood rich in it. Real blood is always red."]
    - ["Can I feel a pulse in a vein?", "You cannot normally feel a pulse in a vein, because the blood flows smoothly by the time it gets there."]
    - ["What is a bruise?", "A bruise is blood that has leaked under the skin from tiny broken blood vessels."]
    - ["What is blood pressure?", "Blood pressure is how hard your blood pushes on the walls of your arteries."]
    - ["What is the biggest artery?", "The biggest artery is the aorta, which leaves the left side of the heart and is about as wide as a thumb."]
    - ["What happens if the valves in a vein stop working?", "Blood collects in a vein with leaky valves, which can make it bulge. This is called a varicose vein."]
    - ["Why do nurses take blood from a vein?", "Veins are near the skin and their blood is at low pressure, so they are easy to reach and soon stop bleeding."]
    - ["Does blood flow both ways in the same tube?", "Blood flows only one way in each vessel, going out in arteries and coming back in separate veins."]
  glossary:
    valve: A valve is a set of flaps that lets blood flow only one way.
    pressure: Pressure is how hard something pushes on each bit of a surface.
    nutrient: A nutrient is a substance in food that the body needs.
    artery: An artery is a blood vessel that carries blood away from the heart.
    vein: A vein is a blood vessel that carries blood towards the heart.
    capillary: A capillary is a tiny blood vessel with very thin walls.
    blood vessel: A blood vessel is any tube that carries blood.

- topic: What the parts of blood do
  idea: Blood is a mixture in which red cells carry oxygen, white cells fight germs, platelets help clotting, and liquid plasma carries dissolved substances.
  problems:
    - Which part of the blood carries oxygen? The red blood cells.
    - Why does a patient's white blood cell count rise during an infection? More are made to fight the microbes.
    - A person's cuts keep bleeding for a long time. Which part of the blood may be lacking? Platelets.
  facts:
    - Red blood cells contain haemoglobin, which picks up oxygen in the lungs and releases it around the body.
    - White blood cells defend the body by swallowing germs or making antibodies.
    - Platelets are tiny pieces of cells that help blood to clot at a cut.
    - Plasma is the pale yellow liquid that carries blood cells, nutrients and waste such as carbon dioxide.
    - Someone with too few red blood cells feels tired, because less oxygen reaches their muscles.
  steps:
    - {question: "Blood spun in a tube separates into a red layer and a yellow layer, so is blood one substance or a mixture?", answer: "a mixture", accepted: ["mixture", "more than one"], wrong: ["one substance"], smaller: "If something separates into two different layers, is it one thing or a mixture?", why: "Blood is a mixture, because it separates into layers, so its different parts can do different jobs."}
    - {question: "Which gas from the air must your blood carry to your muscles?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"], smaller: "Which gas do hospitals give to people who are short of breath?", why: "Your muscles need oxygen from the air, so some part of the blood must have the job of carrying it."}
    - {question: "What forms over a graze once it stops bleeding?", answer: "a scab", accepted: ["scab", "a clot"], wrong: ["a bruise"], smaller: "What is the hard, dark crust on a healing knee called?", why: "A scab forms over a graze, which shows that something in blood can plug a leak."}
    - {question: "What tiny things might get in through a dirty cut and need fighting off?", answer: "germs", accepted: ["bacteria", "microbes", "viruses"], wrong: ["vitamins"], smaller: "Do we wash a cut to get rid of germs or vitamins?", why: "Germs can get in through a cut, so some part of the blood needs to fight them."}
  beliefs:
    - belief: Thinks that blood is a plain red liquid with nothing in it.
      said: ["blood is just red liquid", "blood has no cells in it"]
      counter: {question: "Under a microscope, blood shows many red discs floating in a pale liquid, so does its colour come from the discs or the liquid?", answer: "the discs", accepted: ["discs", "red cells"], wrong: ["the liquid"], why: "The colour comes from the discs, which are red blood cells, so blood is cells floating in a pale liquid."}
    - belief: Thinks that all blood cells do the same job.
      said: ["red blood cells are the ones that kill germs", "all blood cells do the same thing"]
      counter: {question: "People with plenty of red cells but very few white cells keep getting infections, so which cells fight germs?", answer: "white cells", accepted: ["white"], wrong: ["red cells"], why: "White cells fight germs, because having plenty of red cells does not stop the infections."}
    - belief: Thinks that white blood cells carry the oxygen.
      said: ["white blood cells carry the oxygen", "platelets carry oxygen round the body"]
      counter: {question: "People with plenty of white cells and platelets but too few red cells run short of oxygen, so which part carries it?", answer: "red cells", accepted: ["red"], wrong: ["white cells", "platelets"], why: "Red cells carry the oxygen, because people run short of it when only their red cells are lacking."}
    - belief: Thinks that bleeding stops only because the blood dries or runs out.
      said: ["the blood just dries in the air", "a cut stops when the blood runs out", "the plaster is what stops the bleeding"]
      counter: {question: "A small cut inside your wet mouth soon stops bleeding, so does blood need to dry before it can seal a cut?", answer: "no", accepted: ["it does not", "it clots"], wrong: ["yes"], why: "Blood seals a cut even where it is wet, because platelets help it to form a clot."}
    - belief: Thinks that white blood cells cause infections.
      said: ["white blood cells make you ill", "the white cells are the germs", "more white cells is what causes the infection"]
      counter: {question: "Lots of firefighters are seen at big fires, so do they start the fires or come to fight them?", answer: "come to fight them", accepted: ["fight them", "fight"], wrong: ["start the fires"], why: "Firefighters come because of the fire, just as white blood cells increase because there are germs to fight."}
    - belief: Thinks that plasma is plain water with no job.
      said: ["plasma is just water", "plasma does not do anything", "red cells carry everything"]
      counter: {question: "When sugar dissolves in tea, is it carried in the liquid or does it need something solid to ride on?", answer: "in the liquid", accepted: ["liquid"], wrong: ["something solid"], why: "Dissolved sugar is carried in the liquid, just as plasma carries dissolved food and waste round your body."}
  transfer: {question: "High on a mountain each breath holds less oxygen, so which would the body make more of, red blood cells or platelets?", answer: "red blood cells", accepted: ["red", "red cells"], wrong: ["platelets"], why: "The body makes more red blood cells, because they are the part of the blood that carries oxygen."}
  asked:
    - ["Why is blood red?", "Blood is red because its red cells are packed with haemoglobin, a red substance that contains iron."]
    - ["Where is blood made?", "Blood cells are made in the marrow inside your bones."]
    - ["How much blood do I have?", "An adult has about five litres of blood, and a ten-year-old has about half as much."]
    - ["What is pus?", "Pus is a thick liquid made mostly of dead white blood cells and germs."]
    - ["Are there bubbles of oxygen in my blood?", "Nearly all the oxygen in your blood is joined to haemoglobin, so there are no bubbles."]
    - ["How do red blood cells carry oxygen?", "Red blood cells are full of haemoglobin, which picks up oxygen in the lungs and lets it go where oxygen is scarce."]
    - ["How do white blood cells kill germs?", "Some white blood cells swallow and digest germs, and others make antibodies that stick to them."]
    - ["How do platelets stop bleeding?", "Platelets stick together at a cut and help to make a net of threads, which traps blood cells and plugs the gap."]
    - ["Why doesn't blood clot inside me all the time?", "Clotting is set off by damage. The smooth lining of a healthy blood vessel stops platelets from sticking."]
    - ["What is a scab made of?", "A scab is a dried clot, made of platelets, trapped blood cells and a net of tiny threads."]
    - ["What is plasma made of?", "Plasma is about nine tenths water, with proteins, salts, sugar and waste dissolved in it."]
    - ["Why does blood look all red if plasma is yellow?", "Blood has so many red cells that their colour hides the pale yellow plasma."]
    - ["Are white blood cells really white?", "White blood cells are almost colourless, and look whitish when many are packed together."]
    - ["Do I have more red cells or white cells?", "You have far more red cells, with several hundred for every white cell."]
    - ["Does my body replace the blood that I lose from a cut?", "Your body replaces lost blood, topping up the liquid within a day or two and the red cells over a few weeks."]
    - ["How long do red blood cells last?", "A red blood cell lasts about four months, and is then broken down and replaced."]
    - ["What happens if you have too few red blood cells?", "Too few red blood cells means that less oxygen gets round the body, so you feel tired. This is called anaemia."]
    - ["Why does blood taste like metal?", "Blood tastes like metal mainly because of the iron in its haemoglobin."]
    - ["What are blood groups?", "Blood groups sort blood by tiny markers on its red cells. Doctors match them before giving someone blood."]
    - ["Do all animals have red blood?", "Not all animals have red blood. Octopus blood is blue, because it carries oxygen with a substance that contains copper."]
    - ["What carries carbon dioxide in the blood?", "Most carbon dioxide travels to the lungs dissolved in the plasma, in a changed form, and some is carried by red cells."]
  glossary:
    antibody: An antibody is a protein made by white blood cells that sticks to a particular germ.
    infection: An infection is when germs get into the body and multiply.
    microbe: A microbe is a living thing too small to see without a microscope.
    plasma: Plasma is the liquid part of blood.
    platelet: A platelet is a tiny piece of a cell that helps blood to clot.
    haemoglobin: Haemoglobin is the red substance in red blood cells that carries oxygen.
    clot: A clot is a plug of thickened blood that stops bleeding.

- topic: Why exercise speeds up your heart and breathing
  idea: Working muscles need more oxygen and make more carbon dioxide, so the heart and breathing speed up to carry both more quickly.
  problems:
    - Why does your pulse rate rise when you run? The muscles need more oxygen and glucose, which the blood delivers.
    - Why do you breathe faster and deeper during exercise? To take in more oxygen and remove more carbon dioxide.
    - Two children do the same exercise. Which is probably fitter? The one whose pulse returns to normal sooner.
  facts:
    - Muscles need energy more quickly during exercise than at rest.
    - Muscle cells use oxygen to release energy from glucose, and make carbon dioxide as waste.
    - A faster heartbeat brings oxygen and glucose to the muscles more quickly.
    - Faster, deeper breathing takes in more oxygen and gets rid of more carbon dioxide.
    - Regular exercise strengthens the heart, so that each beat pumps more blood.
    - A fit person's pulse is usually lower at rest and settles sooner after exercise.
  steps:
    - {question: "Do your leg muscles need more energy when you run or when you sit?", answer: "when I run", accepted: ["run", "running"], wrong: ["when I sit"], smaller: "Which tires your legs more, running or sitting?", why: "Your leg muscles need more energy when you run, so they use up their supplies faster."}
    - {question: "Which gas from the air do your muscles use to get energy from food?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"], smaller: "Which gas do hospitals give to people who are short of breath?", why: "Muscles use oxygen to get energy from food, so needing more energy means needing more oxygen."}
    - {question: "What liquid carries supplies from your lungs to your leg muscles?", answer: "blood", accepted: ["my blood"], wrong: ["water", "sweat"], smaller: "What does your heart pump?", why: "Blood carries supplies to your muscles, so how fast they arrive depends on how fast the blood flows."}
    - {question: "If a shop starts selling bread twice as fast, must deliveries come more often or less often?", answer: "more often", accepted: ["more", "faster"], wrong: ["less often"], smaller: "To keep a busy shop's shelves full, do you need more deliveries or fewer?", why: "Deliveries must come more often when bread sells faster, just as busy muscles need their supplies more quickly."}
  beliefs:
    - belief: Thinks that the heart speeds up to make more blood.
      said: ["your heart beats faster to make more blood", "running makes you need brand new blood"]
      counter: {question: "If a toy train goes round its track faster, are there more carriages or the same ones passing more often?", answer: "the same ones", accepted: ["same", "more often"], wrong: ["more carriages"], why: "The same carriages pass more often, just as a faster heart sends the same blood round more often."}
    - belief: Thinks that a fitter heart beats faster at rest.
      said: ["fit people always have a faster pulse", "a strong heart beats faster when resting"]
      counter: {question: "To fill a bucket, do you need more squirts or fewer from a pump that gives bigger squirts?", answer: "fewer", accepted: ["less", "fewer squirts"], wrong: ["more"], why: "Bigger squirts mean fewer squirts, so a strong heart that pumps more with each beat can beat more slowly."}
    - belief: Thinks that muscles need more carbon dioxide in exercise.
      said: ["you breathe faster to get more carbon dioxide", "muscles need carbon dioxide for energy"]
      counter: {question: "You breathe out far more carbon dioxide than you breathe in, so is your body collecting it or getting rid of it?", answer: "getting rid of it", accepted: ["rid", "removing it"], wrong: ["collecting it"], why: "Your body is getting rid of carbon dioxide, because it is a waste that working muscles make."}
    - belief: Thinks that the heart speeds up just because you are tired or hot.
      said: ["your heart goes fast because you are tired", "it beats faster just because you get hot", "the heart is worn out so it races"]
      counter: {question: "When you are tired and lying snug in bed, does your heart race as it does in a run, or beat slowly?", answer: "beat slowly", accepted: ["slowly", "slow"], wrong: ["race"], why: "Your heart beats slowly in bed even when you are tired, so it is working muscles that make it race in a run."}
    - belief: Thinks that you breathe faster only because the lungs or heart need air.
      said: ["your lungs need more air for themselves", "you pant to get air to your heart", "the oxygen is only for your lungs"]
      counter: {question: "When you pedal a bike hard uphill, which are doing the most extra work, your legs or your lungs?", answer: "my legs", accepted: ["legs", "leg muscles"], wrong: ["my lungs"], why: "Your legs do the most extra work, so most of the extra oxygen is for their muscles."}
    - belief: Thinks that movement shakes the heart or blood into going faster.
      said: ["running shakes your blood about", "the bouncing makes your heart go faster", "it speeds up because you are moving fast"]
      counter: {question: "Which makes your heart beat faster, sitting in a fast, bumpy bus or climbing lots of stairs?", answer: "climbing stairs", accepted: ["stairs", "climbing"], wrong: ["the bus"], why: "Climbing stairs does, because your heart responds to how hard your muscles work and not to how fast you travel."}
  transfer: {question: "When you are fast asleep and your muscles are resting, does your heart beat faster or slower than when you walk?", answer: "slower", accepted: ["more slowly"], wrong: ["faster"], why: "Your heart beats more slowly in sleep, because resting muscles need less oxygen."}
  asked:
    - ["What is a normal pulse?", "Most children aged 9 to 14 have a resting pulse of about 60 to 110 beats a minute."]
    - ["How do I take my pulse?", "To take your pulse, rest two fingers on the thumb side of your wrist and count the beats for one minute."]
    - ["How does my heart know to speed up?", "Your brain gets signals from your muscles and blood, and sends nerve signals that speed up your heart."]
    - ["Why do I keep panting after I stop?", "Your body needs extra oxygen for a while after exercise to help your muscles recover."]
    - ["Why does my heart race when I am scared?", "Fear releases a chemical called adrenaline, which speeds up your heart ready for action."]
    - ["Why do muscles need oxygen?", "Muscles use oxygen to release energy from food, and they need that energy to pull."]
    - ["Why do my heart and breathing both speed up?", "Faster breathing gets more oxygen into your blood, and a faster heart delivers it. One would be little use without the other."]
    - ["Where do my muscles get glucose from?", "Glucose comes from your food. Your blood delivers it, and your muscles and liver keep a store."]
    - ["Is my pulse the same as my heartbeat?", "Each pulse that you feel is caused by one heartbeat, so your pulse rate and heart rate are normally the same."]
    - ["Why do fit people have a slower pulse?", "A fit person's heart pumps more blood with each beat, so it needs fewer beats."]
    - ["Why does a fit person's pulse go back to normal sooner?", "A fit body delivers and uses oxygen better during exercise, so it has less catching up to do afterwards."]
    - ["Is it bad for my heart to beat fast when I exercise?", "A fast heartbeat in exercise is normal and strengthens the heart. Stop and tell an adult if you feel chest pain or feel faint."]
    - ["How fast can my heart beat?", "A child's heart can reach about two hundred beats a minute in very hard exercise."]
    - ["Why do I breathe deeper as well as faster?", "Deeper breaths bring more fresh air right down to the air sacs, where oxygen enters the blood."]
    - ["How does my body know to breathe faster?", "Your brain senses that your muscles are working and checks the carbon dioxide in your blood, then signals your breathing muscles."]
    - ["Why do I get hot when I exercise?", "Much of the energy that your muscles release from food ends up heating your body."]
    - ["Why do I get out of breath?", "You feel out of breath when your muscles use oxygen and make carbon dioxide so fast that your breathing has to work very hard."]
    - ["Do I have more blood when I run?", "You have about the same amount of blood when you run. It goes round faster, and more of it goes to your muscles."]
    - ["Why doesn't my heart beat fast all the time?", "Resting muscles need much less oxygen, so beating fast all the time would waste energy."]
    - ["Why is my pulse different from my friend's?", "Pulse rates differ with age, size, fitness and mood, so healthy people can have quite different ones."]
    - ["Why do we measure a resting pulse first?", "A resting pulse gives you something to compare with, so you can see how much exercise changes it."]
  glossary:
    oxygen: Oxygen is the gas from the air that cells use to release energy from food.
    resting pulse: Your resting pulse is your pulse rate when you are calm and still.
    pulse rate: Your pulse rate is the number of heartbeats in one minute.
    glucose: Glucose is a sugar that cells use as fuel.
    carbon dioxide: Carbon dioxide is a gas that cells make as waste when they release energy from food.

- topic: How air gets into and out of the lungs
  idea: Muscles make the chest bigger, which lowers the pressure in the lungs, so the air outside pushes in.
  problems:
    - What happens to the diaphragm and ribs when you breathe in? The diaphragm moves down and the ribs move up and out.
    - In a bell jar model, why do the balloons inflate when the rubber sheet is pulled down? The pressure inside falls, so air flows in.
    - Why does air leave the lungs when you exhale? The chest gets smaller, so the pressure inside rises.
  facts:
    - The diaphragm is a sheet of muscle under the lungs.
    - When you breathe in, the diaphragm contracts and moves down while the ribs move up and out.
    - Making the chest bigger lowers the air pressure in the lungs, so outside air flows in.
    - When the breathing muscles relax, the chest gets smaller and air is pushed out.
    - The lungs cannot fill by themselves, and rely on the diaphragm and the rib muscles.
    - Air reaches the lungs through the windpipe, which branches into smaller and smaller tubes.
  steps:
    - {question: "With your hands on your ribs, does your chest get bigger or smaller as you take a deep breath in?", answer: "bigger", accepted: ["larger", "expands"], wrong: ["smaller"], smaller: "As you breathe in, do your ribs move out to make your chest bigger, or sink to make it smaller?", why: "Your chest gets bigger as you breathe in, so breathing in goes with making more space inside."}
    - {question: "When you pull back the plunger of an empty toy syringe to make more space inside, does air go in or out?", answer: "in", accepted: ["it goes in"], wrong: ["out"], smaller: "Does a syringe fill by drawing things in or pushing them out?", why: "Air goes into the syringe, which shows that making more space inside something lets the outside air push in."}
    - {question: "When you squash an open, empty plastic bottle, does air go in or out?", answer: "out", accepted: ["it comes out"], wrong: ["in"], smaller: "Would you feel a puff coming out of the bottle or air being drawn in?", why: "Air goes out of the squashed bottle, which shows that making the space smaller pushes air out."}
  beliefs:
    - belief: Thinks that incoming air is what pushes the chest out.
      said: ["the air pushes your chest out", "your chest only moves because air blows it up"]
      counter: {question: "When a player pulls an accordion open and air rushes in, which causes the movement, the player's muscles or the air?", answer: "the player's muscles", accepted: ["muscles", "the player"], wrong: ["the air"], why: "The player's muscles cause the movement and the air follows, just as your muscles widen your chest and air follows."}
    - belief: Thinks that the diaphragm moves up to breathe in.
      said: ["the diaphragm goes up when you breathe in", "your diaphragm pushes up to fill the lungs"]
      counter: {question: "If the floor of a room rose upwards, would there be more space or less space for air?", answer: "less space", accepted: ["less"], wrong: ["more space"], why: "A rising floor leaves less space, so the diaphragm must move down to make room for a breath in."}
    - belief: Thinks that the lungs are muscles that pull air in.
      said: ["the lungs are muscles that suck air in", "lungs pump themselves up"]
      counter: {question: "In a model chest, limp balloons fill when you pull down a rubber sheet below them, so which does the work, the balloons or the pull on the sheet?", answer: "the pull", accepted: ["the sheet", "pulling"], wrong: ["the balloons"], why: "The pull on the sheet does the work, just as your diaphragm does the work for your lungs."}
    - belief: Thinks that the nose or mouth pulls the air in.
      said: ["your nose sucks the air in", "your mouth pulls the air down", "you breathe by swallowing air"]
      counter: {question: "When you breathe deeply with your mouth held open and still, which part is working, your mouth or your chest?", answer: "my chest", accepted: ["chest", "ribs", "diaphragm"], wrong: ["my mouth"], why: "Your chest does the work, and your nose and mouth are only the openings that air flows through."}
    - belief: Thinks that a bigger chest has a higher pressure inside.
      said: ["a bigger chest means more pressure", "the pressure goes up so air comes in", "more space makes more pressure"]
      counter: {question: "If the same air spreads out into a bigger space, is it more squashed or less squashed?", answer: "less squashed", accepted: ["less"], wrong: ["more squashed"], why: "The air is less squashed, so its pressure falls and the outside air can push in."}
    - belief: Thinks that breathed air goes into the tummy.
      said: ["the air goes into your tummy", "your stomach fills with air when you breathe", "my belly gets big because the air is in it"]
      counter: {question: "If you press down on top of a water balloon, its sides bulge, so must air go into something for it to bulge?", answer: "no", accepted: ["it need not", "it is just squashed"], wrong: ["yes"], why: "Something can bulge just from being pressed, as your tummy does when your diaphragm moves down."}
  transfer: {question: "If someone's ribs were too stiff to move out, would their biggest breath hold more air or less?", answer: "less", accepted: ["less air"], wrong: ["more"], why: "The biggest breath would hold less air, because stiff ribs cannot make as much extra space in the chest."}
  asked:
    - ["Why does my tummy move when I breathe?", "When you breathe in, your diaphragm presses down on the organs in your belly, so your belly bulges out."]
    - ["What are hiccups?", "Hiccups are sudden twitches of the diaphragm, each cut short as your voice box snaps shut."]
    - ["How do I breathe when I am asleep?", "A part of your brain keeps sending signals to your breathing muscles without you thinking."]
    - ["Do my lungs ever empty completely?", "Some air always stays in your lungs, even after you breathe right out."]
    - ["Why is it hard to breathe with asthma?", "In an asthma attack the small airways get narrower, so air cannot flow through them easily."]
    - ["Why does air go in when my chest gets bigger?", "The air in your lungs spreads out and pushes less hard, so the air outside pushes its way in."]
    - ["What is the diaphragm made of?", "The diaphragm is a thin, dome-shaped sheet of muscle with a tough centre."]
    - ["Why does the diaphragm go down when it contracts?", "The diaphragm is shaped like a dome, so tightening pulls it flatter and lower."]
    - ["What makes my ribs move?", "Muscles between your ribs, called intercostal muscles, pull them up and out."]
    - ["Are lungs muscles?", "Lungs are not muscles. They are soft and spongy, and the diaphragm and rib muscles make them fill."]
    - ["What pushes the air out when I breathe out?", "Your stretched lungs and chest spring back when your breathing muscles relax. For a hard blow, your tummy muscles squeeze too."]
    - ["Do lungs suck air in?", "Lungs cannot pull on air. What we call sucking is making more space, so that the outside air pushes in."]
    - ["What do the parts of the bell jar model stand for?", "The jar stands for the chest, the balloons for the lungs, the tube for the windpipe and the rubber sheet for the diaphragm."]
    - ["How is the bell jar model different from a real chest?", "The jar is stiff while real ribs move, and the balloons are hollow while real lungs are spongy."]
    - ["Why do the lungs stretch when the chest does?", "The lungs cling to the inside of the chest, sealed by a thin film of liquid, so they follow its movements."]
    - ["Why can't I hold my breath for long?", "Carbon dioxide builds up in your blood, and your brain makes you breathe. Never ignore that urge, especially in water."]
    - ["How much air can my lungs hold?", "An adult's lungs hold about four to six litres when full, and a child's hold less."]
    - ["How many breaths do I take in a minute?", "Children of your age take roughly fifteen to twenty breaths a minute when resting."]
    - ["What does being winded mean?", "Being winded is when a knock to the tummy makes your diaphragm tighten for a moment, so breathing is hard."]
    - ["Is it better to breathe through my nose or my mouth?", "Your nose is better for quiet breathing, because it warms, moistens and cleans the air. Your mouth lets more in during exercise."]
    - ["Can I feel my diaphragm?", "You cannot touch your diaphragm, but a hand just below your ribs will feel your tummy rise as it moves down."]
  glossary:
    contract: When a muscle contracts, it tightens and pulls.
    bell jar: A bell jar is a glass cover shaped like a bell, which can be used as a model chest.
    windpipe: The windpipe, or trachea, is the tube that carries air from your throat towards your lungs.
    diaphragm: The diaphragm is the dome-shaped sheet of muscle below the lungs.
    inhale: To inhale is to breathe in.
    exhale: To exhale is to breathe out.
    air pressure: Air pressure is how hard air pushes on each bit of a surface.

- topic: How the air we breathe out differs from the air we breathe in
  idea: The body takes some oxygen from the air and adds carbon dioxide and water vapour, while the nitrogen stays about the same.
  problems:
    - How is exhaled air different from inhaled air? It has less oxygen, more carbon dioxide and more water vapour.
    - Why does limewater turn milky sooner with breathed-out air than with room air? Breathed-out air has more carbon dioxide.
    - Which gas makes up most of the air that you breathe out? Nitrogen.
  facts:
    - Fresh air is about 78% nitrogen, 21% oxygen and 0.04% carbon dioxide.
    - Breathed-out air is about 16% oxygen and 4% carbon dioxide.
    - Breathed-out air has less oxygen and more carbon dioxide because cells use oxygen and make carbon dioxide in respiration.
    - The body does not use nitrogen gas, so you breathe out as much as you breathe in.
    - Breathed-out air is usually warmer and damper than the air breathed in.
  steps:
    - {question: "What appears on a cold window when you breathe on it?", answer: "mist", accepted: ["fog", "water", "condensation", "steam"], wrong: ["nothing", "dust"], smaller: "Does your breath leave a cold window misty or clear?", why: "Mist appears on the window, which shows that your body adds water to the air that you breathe."}
    - {question: "Which gas does your body take from the air to stay alive?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide", "nitrogen"], smaller: "Do hospitals give oxygen or helium to people who need help breathing?", why: "Your body takes oxygen from the air, so there must be less of it in the air that comes back out."}
    - {question: "If 21 sweets are passed to you and you keep 5, do you pass on all of them, some of them or none?", answer: "some of them", accepted: ["some", "most", "16"], wrong: ["none", "all"], smaller: "If you keep only 5 of 21 sweets, are some left or none?", why: "You pass on some of the sweets, just as your body keeps only part of one gas and breathes the rest out."}
  beliefs:
    - belief: Thinks that we breathe out only carbon dioxide.
      said: ["we breathe out pure carbon dioxide", "there is no oxygen in the air you breathe out"]
      counter: {question: "A first aider's breaths can help to keep another person alive, so which useful gas must still be in them?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"], why: "A first aider's breaths still hold oxygen, which shows that we use only some of the oxygen that we breathe in."}
    - belief: Thinks that we breathe in only oxygen.
      said: ["we only breathe in oxygen", "your nose picks out just the oxygen"]
      counter: {question: "When you smell toast, has only oxygen gone up your nose, or other things in the air as well?", answer: "other things as well", accepted: ["other things", "everything", "all of it"], wrong: ["only oxygen"], why: "Other things go up your nose as well, because you breathe in the whole mixture of air."}
    - belief: Thinks that air is mostly oxygen.
      said: ["air is mostly oxygen", "oxygen is the main gas in the air"]
      counter: {question: "Only 21 of every 100 parts of air are oxygen, so is that more than half or less than half?", answer: "less than half", accepted: ["less"], wrong: ["more than half"], why: "Twenty-one parts in a hundred is less than half, so air is not mostly oxygen, and most of it is nitrogen."}
    - belief: Thinks that breathed-out air has more carbon dioxide than oxygen.
      said: ["you breathe out more carbon dioxide than oxygen", "breathed out air is mostly carbon dioxide", "all the oxygen gets swapped"]
      counter: {question: "In every 100 parts of breathed-out air, about 16 are oxygen and 4 are carbon dioxide, so which is there more of?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"], why: "There is more oxygen than carbon dioxide even in breathed-out air, because the body takes only some of the oxygen."}
    - belief: Thinks that the lungs make the carbon dioxide.
      said: ["the lungs turn oxygen into carbon dioxide", "carbon dioxide is made in your lungs", "the air just goes stale inside you"]
      counter: {question: "You breathe out extra carbon dioxide when your legs work hard, so is the extra more likely made in your legs or your lungs?", answer: "in my legs", accepted: ["legs", "muscles"], wrong: ["in my lungs"], why: "The extra is made in your leg muscles, and your blood carries it to the lungs to be breathed out."}
    - belief: Thinks that the mist of breath is carbon dioxide or smoke.
      said: ["the mist is carbon dioxide", "you can see the carbon dioxide on cold days", "your breath turns into smoke"]
      counter: {question: "When you wipe the mist of your breath off a cold window, does your finger feel wet or dry?", answer: "wet", accepted: ["damp"], wrong: ["dry"], why: "Your finger feels wet, because the mist is water, while carbon dioxide cannot be seen."}
  transfer: {question: "After a class has sat in a room with the windows shut, is there more or less carbon dioxide in the air than before?", answer: "more", accepted: ["it goes up"], wrong: ["less", "the same"], why: "There is more carbon dioxide in the room, because everyone adds some with every breath out."}
  asked:
    - ["Where does the carbon dioxide come from?", "Your cells make carbon dioxide when they release energy from food, and your blood carries it to your lungs."]
    - ["Why can I see my breath on a cold day?", "On a cold day, water vapour in your breath cools and turns into a mist of tiny drops."]
    - ["Why don't we use all the oxygen?", "Your blood is almost full of oxygen after taking only about a quarter of the oxygen in a breath."]
    - ["Is nitrogen bad for me?", "The nitrogen in ordinary air goes in and out of your lungs without doing any harm."]
    - ["How do you test for carbon dioxide?", "Scientists bubble a gas through limewater, which turns milky if the gas contains carbon dioxide."]
    - ["Where does the missing oxygen go?", "The missing oxygen passes into your blood, which carries it to your cells for releasing energy from food."]
    - ["Why do we breathe out carbon dioxide?", "Carbon dioxide is a waste from your cells, and it would make your blood too acidic if it built up."]
    - ["Is there still oxygen in the air that I breathe out?", "Breathed-out air still holds about three quarters of the oxygen that you breathed in."]
    - ["Where does the water in my breath come from?", "Water evaporates from the damp lining of your nose, airways and lungs into the air that you breathe."]
    - ["Why is my breath warm?", "Your breath is warm because your body heats the air while it is inside you."]
    - ["Why do we breathe in nitrogen if we don't use it?", "Air is a mixture, and your nose cannot sort it, so the nitrogen simply goes in and comes out again."]
    - ["Why does limewater turn milky?", "Carbon dioxide reacts with limewater to make tiny white specks of the same substance as chalk."]
    - ["Is limewater made from limes?", "Limewater has nothing to do with the fruit. It is made from a chemical called lime, and is not safe to drink."]
    - ["Does ordinary air turn limewater milky?", "Ordinary air turns limewater milky only very slowly, because it holds so little carbon dioxide."]
    - ["Do I breathe in carbon dioxide too?", "You breathe in a tiny amount of carbon dioxide, and breathe out about a hundred times as much."]
    - ["Why doesn't the world run out of oxygen?", "The air holds an enormous amount of oxygen, and plants and algae keep making more."]
    - ["Will we use up the oxygen in our classroom?", "A class cannot use up a room's oxygen, because there is plenty and fresh air keeps coming in round doors and windows."]
    - ["Why does a candle go out sooner in breathed-out air?", "Breathed-out air has less oxygen, and a flame needs plenty of oxygen to keep burning."]
    - ["Does my breath change when I exercise?", "You breathe out much more carbon dioxide each minute when you exercise, because your muscles make more."]
    - ["Can I see or smell the carbon dioxide in my breath?", "You cannot see or smell the carbon dioxide in your breath."]
    - ["Is carbon dioxide the same as carbon monoxide?", "The two gases are different. Carbon dioxide is a normal part of your breath, while carbon monoxide is a poison made by some burning."]
  glossary:
    inhaled: Inhaled air is air that has been breathed in.
    carbon dioxide: Carbon dioxide is a gas that cells make as waste when they release energy from food.
    respiration: Respiration is the set of chemical reactions by which cells release energy from food.
    exhaled: Exhaled air is air that has been breathed out.
    nitrogen: Nitrogen is the gas that makes up most of the air.
    limewater: Limewater is a clear liquid that turns milky with carbon dioxide.
    water vapour: Water vapour is water that has become a gas, and you cannot see it.

- topic: How oxygen gets from the lungs into the blood
  idea: Millions of thin-walled air sacs give the lungs a huge surface, across which oxygen spreads into the blood and carbon dioxide spreads out.
  problems:
    - Where in the lungs does gas exchange happen? In the alveoli.
    - Give two ways in which alveoli are adapted to their job. They have a large surface area and very thin walls.
    - Smoking breaks down the walls between air sacs. Why does this make a person breathless? There is less surface for oxygen to cross.
  facts:
    - The airways in the lungs end in millions of tiny air sacs called alveoli.
    - Having millions of tiny air sacs gives the lungs a very large surface area.
    - Each air sac in the lungs has a wall one cell thick and is wrapped in tiny blood vessels.
    - Oxygen diffuses from the air sacs into the blood, while carbon dioxide diffuses the other way.
    - Smoking can destroy the walls between air sacs, leaving less surface for oxygen to cross.
  steps:
    - {question: "Which has more peel altogether, one huge potato or the same weight of tiny potatoes?", answer: "the tiny potatoes", accepted: ["tiny", "small ones"], wrong: ["the huge potato", "the same"], smaller: "Which would take longer to peel, one huge potato or a whole bag of tiny ones?", why: "The tiny potatoes have more peel, which shows that many small parts have more surface than one big one."}
    - {question: "Would a smell get through a thin tissue or a thick blanket sooner?", answer: "a thin tissue", accepted: ["tissue", "thin"], wrong: ["a thick blanket"], smaller: "Is it quicker to get through something thin or something thick?", why: "A smell gets through a thin tissue sooner, which shows that gases cross a thin layer quickly."}
    - {question: "When someone peels an orange, does the smell stay by the orange or spread to where there was none?", answer: "it spreads", accepted: ["spreads out", "spread"], wrong: ["it stays"], smaller: "Can the smell of an orange spread across a room, or does it stay put?", why: "The smell spreads by itself, which shows that a gas moves from where there is lots to where there is little."}
  beliefs:
    - belief: Thinks that lungs are two hollow bags.
      said: ["lungs are just empty bags like balloons", "a lung is one big space inside"]
      counter: {question: "Lungs need lots of surface for air to touch, so which has more, an empty bag or a sponge of the same size?", answer: "a sponge", accepted: ["sponge"], wrong: ["an empty bag"], why: "A sponge has far more surface than an empty bag, and lungs are spongy, with millions of tiny spaces."}
    - belief: Thinks that air travels round the body in air tubes.
      said: ["air goes down tubes to your muscles", "oxygen gets to your legs without the blood"]
      counter: {question: "Your air tubes end in your chest, so what flows from your chest to your toes that could carry oxygen?", answer: "blood", accepted: ["my blood"], wrong: ["air", "nerves"], why: "Blood flows from your chest to your toes, so oxygen must pass into the blood to get there."}
    - belief: Thinks that gas exchange happens in the windpipe.
      said: ["oxygen gets into the blood in the windpipe", "gas exchange happens in the big air tubes"]
      counter: {question: "Would oxygen soak into blood more easily through one thick, tough tube or through millions of very thin sacs?", answer: "the thin sacs", accepted: ["sacs", "thin"], wrong: ["the thick tube"], why: "Oxygen soaks through the thin sacs more easily, so the windpipe only carries air to where the swap happens."}
    - belief: Thinks that having many air sacs is for storing more air.
      said: ["there are lots so they can hold more air", "air sacs store oxygen for later", "more sacs just means more room"]
      counter: {question: "One big box is divided into many little rooms by adding walls, so does it gain more space or more wall?", answer: "more wall", accepted: ["wall", "surface"], wrong: ["more space"], why: "The divided box gains more wall and no more space, so having many air sacs gives more surface for oxygen to cross."}
    - belief: Thinks that oxygen is pumped into the blood as bubbles.
      said: ["the lungs pump bubbles into the blood", "air gets squirted into your blood", "the air tubes join on to the veins"]
      counter: {question: "Does tea colour need a pump to get out of a tea bag, or does it spread through by itself?", answer: "it spreads by itself", accepted: ["spreads", "by itself"], wrong: ["it needs a pump"], why: "The colour spreads through by itself, and oxygen spreads into the blood in the same way, with no pump or bubbles."}
    - belief: Thinks that gases cross the air sacs in only one direction.
      said: ["only oxygen goes through the air sacs", "nothing comes out of the blood", "carbon dioxide leaves a different way"]
      counter: {question: "Your breath carries out carbon dioxide that was in your blood, so do gases cross the air sacs one way or both ways?", answer: "both ways", accepted: ["both"], wrong: ["one way"], why: "Gases cross both ways, with oxygen going into the blood while carbon dioxide comes out."}
  transfer: {question: "Would a fish take in more oxygen with gills made of many thin flaps or of one thick lump?", answer: "many thin flaps", accepted: ["flaps", "thin"], wrong: ["one thick lump"], why: "Many thin flaps take in more oxygen, because they give a large, thin surface, as air sacs do."}
  asked:
    - ["How many air sacs do I have?", "An adult's lungs have hundreds of millions of air sacs."]
    - ["How big is the surface inside the lungs?", "Spread out flat, the air sacs in an adult's lungs would cover roughly the floor of a classroom."]
    - ["Why doesn't blood leak into the air sacs?", "Blood in the lungs stays inside tiny tubes, whose thin walls let gases through but hold the blood in."]
    - ["What makes oxygen move into the blood?", "Blood arriving at the lungs is low in oxygen, so more oxygen wanders into it than out of it."]
    - ["How do lungs stay clean?", "Sticky mucus in your airways traps dust, and tiny waving hairs sweep it up to your throat."]
    - ["Why do we have lots of tiny air sacs instead of one big one?", "Lots of tiny sacs have far more surface than one big one, so much more oxygen can cross at once."]
    - ["Why does a large surface area help the lungs?", "A large surface gives oxygen more places to cross into the blood at the same time."]
    - ["Why are the walls of the air sacs so thin?", "Thin walls give oxygen only a tiny distance to travel, so it reaches the blood quickly."]
    - ["How can oxygen go through a wall with no holes?", "Oxygen particles are so small that they dissolve in the damp wall and slip between its particles."]
    - ["How does carbon dioxide get out of the blood?", "Blood arriving at the lungs is rich in carbon dioxide, so the gas spreads out into the air sacs."]
    - ["Why are air sacs covered in blood vessels?", "Flowing blood keeps carrying oxygen away and bringing carbon dioxide, so both gases keep crossing."]
    - ["Where does oxygen go after it gets into the blood?", "Red blood cells carry the oxygen to the heart, which pumps it on to the rest of the body."]
    - ["How small is an air sac?", "An air sac is about a fifth of a millimetre across, like a very fine grain of sand."]
    - ["What do lungs look like inside?", "Lungs look like a fine, pink sponge, with branching air tubes running through it."]
    - ["Why don't the air sacs pop?", "Air sacs are stretchy and support each other, and ordinary breathing stretches them only gently."]
    - ["Why can't I breathe underwater?", "Water holds far less oxygen than air and is too heavy for lungs to move in and out fast enough."]
    - ["Are gills the same as lungs?", "Gills and lungs both have a large, thin surface, but gills take oxygen from water and lungs take it from air."]
    - ["Do damaged air sacs grow back?", "Air sacs whose walls have been destroyed do not grow back, although stopping smoking slows further damage."]
    - ["Does nitrogen go into my blood too?", "A little nitrogen dissolves in your blood, but your body does not use it, so as much comes out as goes in."]
    - ["Is gas exchange the same as breathing?", "Breathing moves air in and out of the lungs, while gas exchange is gases crossing between that air and the blood."]
    - ["Do oxygen and carbon dioxide get in each other's way?", "The two gases do not block each other, because each spreads by itself from where there is more of it."]
  glossary:
    surface area: Surface area is the total amount of surface that something has.
    adapted: Something is adapted when its features suit its job.
    alveolus: An alveolus is a tiny air sac in a lung, and two or more are called alveoli.
    gas exchange: Gas exchange in the lungs is oxygen passing into the blood while carbon dioxide passes out.
    diffusion: Diffusion is the spreading of particles from where they are more crowded to where they are less crowded.
    bronchus: A bronchus is one of the two big air tubes that lead from the windpipe into the lungs.

- topic: Respiration is not the same as breathing
  idea: Respiration is the chemical process in living cells that releases energy from food, while breathing only moves air in and out.
  problems:
    - What is the word equation for aerobic respiration? Glucose + oxygen gives carbon dioxide + water.
    - Where in the body does respiration take place? In every living cell.
    - Why do cells need both the digestive system and the lungs? They supply the glucose and oxygen used to release energy.
  facts:
    - Respiration is a set of chemical reactions in cells that release energy from food.
    - Aerobic respiration uses glucose and oxygen, and makes carbon dioxide and water.
    - Breathing moves air in and out of the lungs, which supplies oxygen and removes carbon dioxide.
    - The body uses energy from respiration to move, to grow and to keep warm.
    - Plants, fungi and bacteria respire too, although they have no lungs.
  steps:
    - {question: "What does your body use as its fuel?", answer: "food", accepted: ["sugar", "glucose"], wrong: ["water", "sleep"], smaller: "Do you refuel with food or with sleep?", why: "Food is your body's fuel, so your energy has to be released from food somewhere inside you."}
    - {question: "Which gas from the air does a candle need to get energy from its wax?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"], smaller: "Which gas do both flames and people need, oxygen or helium?", why: "A candle needs oxygen to get energy from wax, and your body uses the same gas with its own fuel."}
    - {question: "When you kick a ball, where is the energy for the kick needed, in your lungs or in your leg muscles?", answer: "in my leg muscles", accepted: ["leg", "muscles"], wrong: ["in my lungs"], smaller: "Which does the kicking, your lungs or your leg?", why: "The energy is needed in your leg muscles, so releasing it cannot be something that happens only in the lungs."}
  beliefs:
    - belief: Thinks that respiration is just breathing.
      said: ["respiration is another word for breathing", "respiration only happens in the lungs"]
      counter: {question: "A sprouting seed uses oxygen to get energy from its stored food, so does it need lungs to do that?", answer: "no", accepted: ["it has no lungs"], wrong: ["yes"], why: "A seed respires with no lungs, which shows that respiration is a reaction in cells and is not breathing."}
    - belief: Thinks that oxygen alone gives us energy.
      said: ["we get all our energy from air", "oxygen turns into energy"]
      counter: {question: "Could you keep running for weeks on deep breaths alone, with no food?", answer: "no", accepted: ["I need food"], wrong: ["yes"], why: "You could not run on breaths alone, because oxygen releases energy only when there is food to react with."}
    - belief: Thinks that only animals respire.
      said: ["only animals respire", "plants dont need to respire"]
      counter: {question: "Sprouting peas use up oxygen and get warm as they grow, so are they releasing energy from food or doing nothing?", answer: "releasing energy", accepted: ["releasing", "respiring"], wrong: ["doing nothing"], why: "The peas are releasing energy from food, which shows that plants respire as animals do."}
    - belief: Thinks that energy is released from food in the stomach.
      said: ["your stomach turns food into energy", "respiration happens in the stomach", "digestion is what releases the energy"]
      counter: {question: "A car's fuel goes in at the tank, but is its energy released in the tank or in the engine that does the work?", answer: "in the engine", accepted: ["engine"], wrong: ["in the tank"], why: "The energy is released in the engine, just as food enters through your gut but releases its energy in working cells."}
    - belief: Thinks that glucose vanishes or turns entirely into energy.
      said: ["the food just turns into energy", "glucose disappears when it is used", "nothing is left after respiration"]
      counter: {question: "Your breath carries out extra carbon dioxide made from your food, so does used glucose vanish or become other substances?", answer: "other substances", accepted: ["becomes other things", "carbon dioxide", "changes"], wrong: ["it vanishes"], why: "Used glucose becomes carbon dioxide and water, so its atoms are still there after the energy is released."}
    - belief: Muddles respiration with photosynthesis.
      said: ["respiration makes glucose and oxygen", "respiration uses up carbon dioxide", "respiration needs sunlight"]
      counter: {question: "You respire all night in the dark, so which gas does your body keep taking from the air, oxygen or carbon dioxide?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"], why: "Your body keeps taking oxygen, because respiration uses oxygen, makes carbon dioxide and needs no light."}
  transfer: {question: "A mouse lies fast asleep, staying warm with its heart beating, so are its cells still releasing energy from food?", answer: "yes", accepted: ["they are"], wrong: ["no"], why: "The mouse's cells are still releasing energy, because a heartbeat and a warm body need energy even in sleep."}
  asked:
    - ["Is respiration like burning?", "Respiration and burning can both use fuel and oxygen, but respiration happens in small steps with no flame."]
    - ["Where does glucose come from?", "Most of your glucose comes from digesting starch and sugar in your food."]
    - ["Do I respire when I am asleep?", "Your cells respire all day and all night, because staying alive always takes energy."]
    - ["Does respiration make energy?", "Respiration does not create energy, but transfers energy that was stored in food and oxygen."]
    - ["Do fish respire?", "Fish respire in their cells just as you do, using oxygen that their gills take from the water."]
    - ["What is the difference between breathing and respiration?", "Breathing moves air in and out of your lungs. Respiration is a chemical process in your cells that releases energy from food."]
    - ["Where in my body does respiration happen?", "Respiration happens in every living cell, mostly in tiny parts called mitochondria."]
    - ["Why does respiration need oxygen?", "Oxygen lets cells break glucose down completely, which releases far more energy than they can get without it."]
    - ["How do glucose and oxygen get to my cells?", "Your blood carries glucose from your gut and oxygen from your lungs to your cells."]
    - ["What happens to the carbon dioxide from respiration?", "Your blood carries the carbon dioxide to your lungs, and you breathe it out."]
    - ["What happens to the water made in respiration?", "The water joins the rest of your body's water, and leaves in your breath, sweat and wee."]
    - ["What does my body use the energy for?", "Your body uses energy to move, grow, mend itself, send nerve signals and keep warm."]
    - ["Do plants respire?", "Plants respire day and night, using oxygen to release energy from the sugar that they make."]
    - ["Is respiration the same as digestion?", "Digestion breaks food into small molecules in your gut. Respiration comes afterwards, releasing energy from those molecules in your cells."]
    - ["Is respiration the opposite of photosynthesis?", "Overall, respiration is the reverse of photosynthesis. It uses glucose and oxygen, which photosynthesis makes from carbon dioxide and water."]
    - ["Why isn't energy one of the substances in the word equation?", "Energy is not a substance. It is transferred by the reaction, so it is often written in brackets at the end."]
    - ["Do my cells still respire when I hold my breath?", "Your cells keep respiring when you hold your breath, using the oxygen already in your blood and lungs."]
    - ["Can I feel respiration happening?", "You cannot feel the reactions of respiration, but the warmth of your body comes from them."]
    - ["Can my cells use anything other than glucose?", "Many of your cells can also release energy from fat, and sometimes from protein."]
    - ["Why is it called the respiratory system if it does the breathing?", "Respiration is an old word for breathing, and doctors still use it that way. In biology lessons it means releasing energy in cells."]
    - ["How do scientists know that something is respiring?", "Scientists can measure a living thing using up oxygen, giving off carbon dioxide and warming its surroundings."]
  glossary:
    word equation: A word equation names the substances that go into a reaction and the ones that are made.
    chemical reaction: A chemical reaction is a change that makes new substances.
    carbon dioxide: Carbon dioxide is a gas that cells make as waste when they release energy from food.
    respiration: Respiration is the set of chemical reactions by which cells release energy from food.
    aerobic: Aerobic means using oxygen.
    glucose: Glucose is a sugar that cells use as fuel.

- topic: Releasing energy without oxygen
  idea: Without enough oxygen, cells can still release a little energy by partly breaking down sugar, making lactic acid in muscles or alcohol and carbon dioxide in yeast.
  problems:
    - What is made in a sprinter's muscles during anaerobic respiration? Lactic acid.
    - Why does yeast make bread dough rise? It ferments sugar and gives off carbon dioxide.
    - How does anaerobic respiration differ from aerobic respiration? It uses no oxygen and releases much less energy from each glucose molecule.
  facts:
    - Anaerobic respiration releases energy from glucose without using oxygen.
    - Anaerobic respiration releases much less energy from glucose than aerobic respiration does, because the glucose is only partly broken down.
    - In very hard exercise, muscles respire anaerobically as well as aerobically, and make lactic acid.
    - After a sprint you keep breathing hard, because the body uses extra oxygen to recover and to clear lactic acid.
    - Yeast without oxygen turns sugar into alcohol and carbon dioxide, and the gas bubbles make dough rise.
  steps:
    - {question: "Which can you keep up for longer, a gentle jog or your fastest sprint?", answer: "a gentle jog", accepted: ["jog", "jogging"], wrong: ["a sprint"], smaller: "Which could you do for five whole minutes, a jog or a flat-out sprint?", why: "You can jog for longer, which is a clue that a sprint needs energy faster than your oxygen supply can keep up with."}
    - {question: "Just after a hard sprint, are you breathing gently or still panting?", answer: "still panting", accepted: ["panting", "hard"], wrong: ["gently"], smaller: "At the finish line, do runners go on panting or breathe calmly straight away?", why: "You are still panting after a sprint, which shows that your body has some catching up to do on oxygen."}
    - {question: "Which gives out more heat, burning a log completely or burning it only partly?", answer: "burning it completely", accepted: ["completely", "fully"], wrong: ["only partly"], smaller: "Do you get more heat from all of a log or from part of it?", why: "Burning a log completely gives more heat, which shows that a partly used fuel still has energy left in it."}
  beliefs:
    - belief: Thinks that no cell can release energy without oxygen.
      said: ["you cannot get any energy without oxygen", "every cell dies at once without oxygen"]
      counter: {question: "Yeast in sugary water keeps growing and bubbling after the oxygen has run out, so is it still getting energy?", answer: "yes", accepted: ["it is"], wrong: ["no"], why: "The yeast is still getting energy, because it keeps growing, so some cells can release energy without oxygen."}
    - belief: Thinks that anaerobic respiration gets more energy from glucose.
      said: ["anaerobic gives more energy from sugar because you go faster", "sugar gives more energy without oxygen"]
      counter: {question: "Without oxygen, yeast leaves behind alcohol that can still be burned as a fuel, so did it get all of the sugar's energy or only some?", answer: "only some", accepted: ["some", "a little"], wrong: ["all of it"], why: "The yeast got only some of the energy, because the alcohol left behind still has plenty to give."}
    - belief: Thinks that muscles make alcohol as yeast does.
      said: ["muscles make alcohol when they run out of oxygen", "our muscles make the same stuff as yeast"]
      counter: {question: "After a sprint, a runner's blood holds extra lactic acid but no extra alcohol, so which did the muscles make?", answer: "lactic acid", accepted: ["acid"], wrong: ["alcohol"], why: "The muscles made lactic acid, so muscles and yeast make different things when they respire without oxygen."}
    - belief: Thinks that anaerobic respiration happens only when you stop breathing.
      said: ["anaerobic means you are holding your breath", "sprinters have no oxygen in them at all", "your lungs stop working in a sprint"]
      counter: {question: "A runner gasps in air all through a 400 metre race yet makes lactic acid, so did her muscles get no oxygen or not enough?", answer: "not enough", accepted: ["too little", "some"], wrong: ["no oxygen"], why: "The runner's muscles got some oxygen but not enough, so they used anaerobic respiration as well as aerobic."}
    - belief: Thinks that anaerobic respiration needs no fuel.
      said: ["anaerobic respiration does not need glucose", "lactic acid is what it starts with", "yeast makes gas out of nothing"]
      counter: {question: "Yeast bubbles away in sugary water but hardly at all in plain water, so does it need sugar or not?", answer: "it needs sugar", accepted: ["needs it", "sugar", "yes"], wrong: ["it does not"], why: "Yeast needs sugar, because anaerobic respiration does without oxygen but still needs a fuel."}
    - belief: Thinks that the bubbles in dough are air or oxygen.
      said: ["yeast makes oxygen", "the bubbles in bread are just air", "the dough sucks air in"]
      counter: {question: "The gas from yeast turns limewater milky, as your breath does, so is it oxygen or carbon dioxide?", answer: "carbon dioxide", accepted: ["CO2"], wrong: ["oxygen"], why: "The gas is carbon dioxide, which yeast makes as it gets energy from sugar."}
  transfer: {question: "Who relies more on releasing energy without oxygen, someone racing 200 metres or someone on a slow walk?", answer: "the racer", accepted: ["racing", "sprinter", "200 metres"], wrong: ["the walker"], why: "The racer relies on it more, because sprinting muscles need energy faster than oxygen can be delivered."}
  asked:
    - ["Why don't we respire without oxygen all the time?", "Anaerobic respiration gets too little energy from food to keep your whole body going for long."]
    - ["Where does the lactic acid go?", "Your blood carries lactic acid away, and your body uses it as fuel or turns it back into glucose."]
    - ["Does lactic acid make me ache the next day?", "Lactic acid clears within an hour or two, and next-day aches come from tiny, mendable damage in the muscles."]
    - ["Is yeast alive?", "Yeast is a living fungus, and each one is a single cell."]
    - ["Is there alcohol in bread?", "Yeast makes a little alcohol in dough, but most of it evaporates in the oven."]
    - ["Why do my muscles run short of oxygen in a sprint?", "Sprinting muscles need energy faster than your heart and lungs can deliver the oxygen to release it."]
    - ["Why does anaerobic respiration release less energy?", "Without oxygen, glucose is only partly broken down, so most of its energy stays in the lactic acid or alcohol."]
    - ["Why use anaerobic respiration if it gives less energy?", "Anaerobic respiration is very quick and does not wait for oxygen, so it gives muscles a short burst of extra power."]
    - ["Is lactic acid dangerous?", "The lactic acid made in exercise is normal and harmless, and your body soon clears it."]
    - ["Why do my legs burn when I sprint?", "Hard-working muscles become more acidic and other chemicals build up in them, which your nerves report as a burning feeling."]
    - ["What is oxygen debt?", "Oxygen debt is the extra oxygen that your body needs after hard exercise to recover and to clear lactic acid."]
    - ["Can I do aerobic and anaerobic respiration at the same time?", "Your muscles can do both at once, and use more anaerobic respiration the harder they work."]
    - ["Could I live without oxygen by using anaerobic respiration?", "People cannot live without oxygen, because the brain and heart need far more energy than anaerobic respiration can supply."]
    - ["Why does yeast make alcohol when muscles don't?", "Yeast and muscle cells have different enzymes, so they turn glucose into different substances."]
    - ["Do my muscles make carbon dioxide in anaerobic respiration?", "Anaerobic respiration in muscles makes lactic acid and no carbon dioxide."]
    - ["How does yeast make dough rise?", "Yeast gives off carbon dioxide, which is trapped as bubbles in the stretchy dough and puffs it up."]
    - ["Where does yeast get its sugar in dough?", "Yeast uses any sugar that the baker adds, and sugar made when the starch in flour breaks down."]
    - ["Can yeast use oxygen too?", "Yeast can respire with oxygen when it has some, but the oxygen in dough soon runs out."]
    - ["Is fermentation the same as anaerobic respiration?", "In school science, fermentation is the name for anaerobic respiration in yeast and some other microbes."]
    - ["Can anything live with no oxygen at all?", "Many microbes live with no oxygen at all, in places such as deep mud and your gut."]
    - ["Why can't I sprint for a long time?", "Sprinting quickly uses up your muscles' fastest energy supplies and builds up chemicals that make them tire."]
  glossary:
    glucose: Glucose is a sugar that cells use as fuel.
    yeast: Yeast is a living, one-celled fungus that feeds on sugar.
    respiration: Respiration is the set of chemical reactions by which cells release energy from food.
    enzyme: An enzyme is a protein that speeds up a chemical reaction in a living thing.
    molecule: A molecule is a tiny group of atoms joined together.
    anaerobic: Anaerobic means without using oxygen.
    aerobic: Aerobic means using oxygen.
    lactic acid: Lactic acid is a substance that muscles make when they release energy without oxygen.
    fermentation: Fermentation is the way that microbes such as yeast get energy from sugar without oxygen.

- topic: How the body keeps a steady temperature
  idea: The body stays near 37 °C by losing more heat when it is too hot, and saving and producing heat when it is too cold.
  problems:
    - Why do we shiver when we are cold? The moving muscles release heat.
    - Why does a runner's skin become flushed? More blood flows near the surface, so more heat is lost.
    - Sweating on a hot day to keep body temperature steady is an example of what? Homeostasis.
  facts:
    - The inside of a healthy human body stays close to 37 °C in hot or cold weather.
    - Sweat cools the body by taking heat from the skin as it evaporates.
    - When you are hot, blood vessels in the skin widen, so more warm blood flows near the surface and loses heat.
    - When you are cold, blood vessels in the skin narrow, so less heat escapes.
    - Shivering warms the body because working muscles release heat.
    - The brain senses the temperature of the blood and controls sweating and shivering automatically.
  steps:
    - {question: "When your muscles work hard in a game of tag, do you get warmer or colder?", answer: "warmer", accepted: ["hotter", "hot"], wrong: ["colder"], smaller: "After running about, do you feel warmer or colder than before?", why: "You get warmer in a game of tag, which shows that working muscles give out heat."}
    - {question: "What does your body start doing by itself when you stand still and get very cold?", answer: "shivering", accepted: ["shaking", "shiver", "goosebumps", "teeth chatter"], wrong: ["sweating"], smaller: "Do you start shivering or sweating at a freezing bus stop?", why: "Your body starts shivering, which is a way of making your muscles work without you choosing to."}
    - {question: "Does wet skin feel cooler or warmer than dry skin in a breeze?", answer: "cooler", accepted: ["colder", "cold"], wrong: ["warmer"], smaller: "When you climb out of a pool on a windy day, do you feel cooler or warmer?", why: "Wet skin feels cooler, because water takes heat from the skin as it dries."}
  beliefs:
    - belief: Thinks that the inside of the body follows the temperature of the air.
      said: ["your body is the same temperature as the air", "your insides go cold whenever it is winter"]
      counter: {question: "When you breathe on your hands on a frosty day, is the air from inside you warm or frosty?", answer: "warm", accepted: ["hot", "warmer"], wrong: ["frosty"], why: "The air from inside you is warm, which shows that your insides stay warm even when the weather is frosty."}
    - belief: Thinks that shivering makes you colder.
      said: ["shivering makes you colder", "shaking lets your heat out and cools you down"]
      counter: {question: "When you jog on the spot on a cold day, does moving your muscles warm you up or cool you down?", answer: "warms me up", accepted: ["warm", "warmer"], wrong: ["cools me down"], why: "Moving your muscles warms you up, and shivering is lots of tiny muscle movements."}
    - belief: Thinks that sweat cools you because it comes out cold.
      said: ["sweat cools you because it is cold", "sweat comes out colder than your body"]
      counter: {question: "You step out of a warm shower covered in warm water, so do you soon feel warmer or colder?", answer: "colder", accepted: ["cold", "chilly"], wrong: ["warmer"], why: "You soon feel colder although the water was warm, so the cooling comes from water evaporating and not from it starting cold."}
    - belief: Thinks that skin goes red because the blood vessels move or the blood changes colour.
      said: ["the blood vessels move up to the skin", "your blood turns redder when it is hot", "you go red because you are cooking"]
      counter: {question: "Blood vessels are fixed in place like pipes, so to carry more blood through the skin, must they get wider or narrower?", answer: "wider", accepted: ["bigger", "widen"], wrong: ["narrower"], why: "Blood vessels in the skin get wider, so more blood flows near the surface, which makes skin look flushed and lose heat."}
    - belief: Thinks that the body's heat comes from clothes or the surroundings.
      said: ["your clothes make the heat", "we get our warmth from the sun", "blankets give you heat"]
      counter: {question: "If you put a coat on a cold statue overnight, will the statue be warm like you or still cold?", answer: "still cold", accepted: ["cold"], wrong: ["warm"], why: "The statue stays cold, because a coat makes no heat, and your warmth comes from your own cells."}
    - belief: Thinks that the temperature stays steady without the body doing anything.
      said: ["your temperature just stays the same by itself", "the body does not have to do anything", "sweating and shivering are pointless"]
      counter: {question: "A warm drink does nothing to keep its temperature, so does it stay warm all day or cool down?", answer: "cool down", accepted: ["cools", "goes cold"], wrong: ["stay warm"], why: "The drink cools down, so your body must keep making and controlling heat to stay at one temperature."}
  transfer: {question: "An elephant is too hot, so should it send more blood or less blood through its big, thin ears?", answer: "more blood", accepted: ["more"], wrong: ["less blood"], why: "The elephant should send more blood through its ears, because warm blood near the surface loses heat to the air."}
  asked:
    - ["Why does my body need to stay at 37 degrees?", "The chemical reactions in your cells work well only within a narrow range of temperatures."]
    - ["What are goosebumps for?", "Goosebumps raise your hairs, which traps warm air on a furry animal but does little for a human."]
    - ["Why do my fingers get cold first?", "Your body sends less blood to your fingers in the cold, which saves heat for the organs inside."]
    - ["What is a fever?", "A fever is your brain setting your temperature higher than usual, often to help fight an infection."]
    - ["Do blood vessels move up to the skin?", "Blood vessels in the skin stay where they are when you are hot or cold, and only get wider or narrower."]
    - ["How does sweating cool me down?", "Sweat takes heat from your skin as it evaporates into the air."]
    - ["How does shivering warm me up?", "Shivering makes your muscles tighten and relax very fast, and working muscles give out heat."]
    - ["Why do I go red when I am hot?", "Blood vessels in your skin widen, so more blood flows near the surface, where it can lose heat."]
    - ["Why do people go pale when they are cold?", "Blood vessels in the skin narrow in the cold, so less blood flows near the surface and less heat escapes."]
    - ["Where does my body heat come from?", "Your body heat comes from your cells, which give out heat as they release energy from food."]
    - ["How does my body know that it is too hot or too cold?", "Nerve endings in your skin sense temperature, and a part of your brain checks the warmth of your blood."]
    - ["Where does sweat come from?", "Sweat comes from tiny glands in your skin, which take water and a little salt from your blood."]
    - ["Why do I feel cold if my body is still 37 degrees?", "You feel cold when your skin cools, which warns you before your insides lose much heat."]
    - ["What happens if your body gets too cold?", "A body that gets too cold slows down, and the person becomes confused and sleepy. This is hypothermia, and it needs emergency help."]
    - ["What happens if your body gets too hot?", "An overheated person feels dizzy or sick, and needs a cool place, water and an adult's help quickly. Call an ambulance if they are confused or collapse."]
    - ["Why do dogs pant instead of sweating?", "Dogs can sweat very little, so they lose heat by evaporating water from their tongue and airways."]
    - ["Do all animals keep a steady temperature?", "Mammals and birds keep a fairly steady temperature, but most other animals warm up and cool down with their surroundings."]
    - ["Why do I shiver when I have a fever?", "In a fever your brain aims for a higher temperature, so you feel cold and shiver until you reach it."]
    - ["Why should I drink more on a hot day?", "You lose water in sweat, and drinking replaces it so that you can keep cooling down."]
    - ["Why does hot, damp weather feel so sticky?", "Sweat evaporates slowly in damp air, so it stays on your skin and cools you less."]
    - ["Why does a 30 degree day feel hot when my body is 37?", "Your body is always making heat, and warm air carries that heat away too slowly for comfort."]
  glossary:
    flushed: Flushed skin is warm, and often redder, because extra blood is flowing through it.
    gland: A gland is a body part that makes a substance, such as sweat.
    homeostasis: Homeostasis is keeping the conditions inside the body steady.
    evaporate: To evaporate is to change from a liquid into a gas without boiling.
    blood vessel: A blood vessel is any tube that carries blood.

- topic: How smoking harms the body
  idea: Tobacco smoke carries tar that damages the lungs, a gas that cuts the oxygen in the blood, and a drug that makes stopping hard.
  problems:
    - Which substance in tobacco smoke is addictive? Nicotine.
    - Why do smokers often cough and get chest infections? Smoke damages the cilia, so mucus and germs stay in the airways.
    - Why does a smoker's blood carry less oxygen? Carbon monoxide takes the place of oxygen in red blood cells.
  facts:
    - Tar from tobacco smoke sticks in the lungs and contains chemicals that can cause cancer.
    - Nicotine is the addictive drug in tobacco and in most vapes.
    - Carbon monoxide from smoke takes the place of oxygen in red blood cells, so the blood carries less oxygen.
    - Smoke damages the tiny hairs that sweep mucus out of the airways, so smokers often cough.
    - Smoking damages blood vessels, which makes heart disease more likely.
    - Stopping smoking improves a person's health at any age.
  steps:
    - {question: "After years of smoke going up a chimney, is its inside clean or coated?", answer: "coated", accepted: ["dirty", "sooty", "black"], wrong: ["clean"], smaller: "Does smoke leave a chimney clean or coated in soot?", why: "The chimney is coated, which shows that smoke leaves sticky dirt on the tubes that it passes through."}
    - {question: "If the sweepers in a street stop working, does the dirt build up or go away?", answer: "it builds up", accepted: ["build up", "piles up", "more dirt"], wrong: ["it goes away"], smaller: "If nobody sweeps a floor, does dirt build up or go away?", why: "Dirt builds up without sweepers, just as it does in airways whose tiny cleaning hairs have been damaged."}
    - {question: "If some seats on a bus are blocked by boxes, can it carry more passengers or fewer?", answer: "fewer", accepted: ["less"], wrong: ["more"], smaller: "With boxes on the seats, are more seats free or fewer?", why: "The bus carries fewer passengers, just as blood carries less oxygen when another gas takes up its places."}
  beliefs:
    - belief: Thinks that smoking harms only the lungs.
      said: ["smoking only hurts your lungs", "smoke cannot affect your heart"]
      counter: {question: "Chemicals from smoke pass into the blood, so do they stay in the lungs or travel round the body?", answer: "travel round the body", accepted: ["travel", "everywhere"], wrong: ["stay in the lungs"], why: "The chemicals travel round the body in the blood, so smoking can harm the heart and other organs too."}
    - belief: Thinks that smoke harms only the smoker.
      said: ["smoke only harms the person smoking", "other peoples smoke cannot hurt you"]
      counter: {question: "When you can smell a bonfire, is some of it getting into your nose or none?", answer: "some", accepted: ["some of it", "a bit"], wrong: ["none"], why: "Some of the smoke gets into your nose, which shows that people nearby breathe in smoke too."}
    - belief: Thinks that tar is what makes smoking addictive.
      said: ["tar is the addictive part", "if there is no tar you cannot get hooked"]
      counter: {question: "People get hooked on vapes that have nicotine but no tar, so which of the two is addictive?", answer: "nicotine", accepted: ["the nicotine"], wrong: ["tar"], why: "Nicotine is the addictive one, because people get hooked on it even where there is no tar."}
    - belief: Thinks that smokers could easily stop if they wanted to.
      said: ["smokers can just stop whenever they like", "it is only a habit", "people only smoke because they dont know it is bad"]
      counter: {question: "Many smokers know the harm, want to stop and try again and again, so is stopping easy or hard?", answer: "hard", accepted: ["difficult"], wrong: ["easy"], why: "Stopping is hard, because nicotine is addictive and makes the brain crave more."}
    - belief: Thinks that one healthy smoker proves that smoking is safe.
      said: ["my grandad smokes and he is fine", "some smokers get old so it is safe", "it only hurts unlucky people"]
      counter: {question: "If one person crosses a busy road without looking and is not hurt, does that make it safe or were they lucky?", answer: "they were lucky", accepted: ["lucky"], wrong: ["it is safe"], why: "Someone who crosses without looking is just lucky, and in the same way one healthy smoker does not change the much higher risk from smoking."}
    - belief: Thinks that all the smoke comes back out, or that the filter makes it safe.
      said: ["you just breathe all the smoke back out", "the filter takes out the bad stuff", "coughing gets rid of it all"]
      counter: {question: "Smoke from filter cigarettes stains smokers' teeth brown, so does all of it leave the body or does some stay?", answer: "some stays", accepted: ["some", "stays"], wrong: ["all of it leaves"], why: "Some of the smoke stays, because sticky tar gets past the filter and coats the mouth and lungs."}
  transfer: {question: "Whose blood probably brings less oxygen to their legs on a steep hill, a heavy smoker's or a non-smoker's?", answer: "the heavy smoker's", accepted: ["heavy smoker", "the first"], wrong: ["the non-smoker's"], why: "The heavy smoker's blood brings less oxygen, because carbon monoxide takes up some of the places where oxygen is carried."}
  asked:
    - ["Why don't smokers just stop?", "Nicotine changes the brain so that a smoker craves more, which makes stopping hard without help."]
    - ["Is vaping safe?", "Vapes are not safe for children, because most contain addictive nicotine and they can irritate the lungs."]
    - ["Can lungs get better after smoking?", "Some damage from smoking is permanent, but the airways start to recover within months of stopping."]
    - ["Will someone I know get ill from smoking?", "Smoking makes serious illness much more likely but not certain, and a doctor can help a smoker to stop."]
    - ["How do we know that smoking causes cancer?", "Studies of huge numbers of people show far more lung cancer in smokers, and tests show that chemicals in smoke damage DNA."]
    - ["Why do people start smoking if it is bad for them?", "Many people start young, to copy friends or family, and then find that nicotine makes it hard to stop."]
    - ["What is in cigarette smoke?", "Cigarette smoke holds thousands of chemicals, including sticky tar, addictive nicotine and a poisonous gas called carbon monoxide."]
    - ["What does tar do to the lungs?", "Tar coats and irritates the airways, damages their cleaning hairs and contains chemicals that can cause cancer."]
    - ["Is the tar in cigarettes the same as road tar?", "Cigarette tar is different from the tar on roads. It gets its name because it is also dark and sticky."]
    - ["Why do smokers cough so much?", "Smoke makes the airways produce extra mucus and damages the hairs that clear it, so coughing has to shift it instead."]
    - ["What are cilia?", "Cilia are tiny waving hairs that sweep dirty mucus up and out of your airways."]
    - ["How does carbon monoxide stop blood carrying oxygen?", "Carbon monoxide sticks to red blood cells much more tightly than oxygen does, so it takes oxygen's places."]
    - ["Why do smokers get out of breath?", "Smoking narrows the airways, destroys air sacs and leaves the blood carrying less oxygen."]
    - ["How does smoking harm the heart?", "Chemicals from smoke damage blood vessels and make clots more likely, which can block the heart's own blood supply."]
    - ["What is cancer?", "Cancer is a disease in which some cells keep dividing when they should not, and can spread and damage the body."]
    - ["Can other people's smoke hurt me?", "Breathing other people's smoke can harm your lungs, especially if it happens often, so it is best to keep homes and cars free of smoke."]
    - ["Is smoking just a few cigarettes safe?", "Even a few cigarettes harm the heart and lungs, and young people can get hooked quickly."]
    - ["Does the filter make a cigarette safe?", "A filter does not make a cigarette safe, because plenty of harmful chemicals still get through."]
    - ["Why is smoking bad for an unborn baby?", "Chemicals from smoke pass into the baby's blood and cut its oxygen, so it may grow less well or be born early."]
    - ["How do people stop smoking?", "Many people stop with help from a doctor or pharmacist, who can offer support and medicines that ease the craving."]
    - ["Why are cigarettes allowed if they are harmful?", "Smoking became common before its dangers were widely known. Many countries now limit it with age rules, taxes and bans indoors."]
  glossary:
    cilia: Cilia are tiny waving hairs that sweep mucus out of the airways.
    mucus: Mucus is a slimy, sticky liquid that traps dust and germs.
    tobacco: Tobacco is the dried leaf that is burned in cigarettes.
    crave: To crave something is to want it very badly.
    nicotine: Nicotine is the addictive drug in tobacco.
    tar: Tar is the sticky brown mixture of chemicals in tobacco smoke.
    carbon monoxide: Carbon monoxide is a poisonous gas with no colour or smell.
    addictive: An addictive substance makes people crave it and find it hard to stop.

- topic: The airways, and why asthma makes breathing hard
  idea: Air reaches the air sacs through tubes that branch smaller and smaller, and it flows easily only while those tubes stay open.
  problems:
    - "Put these in the order that air passes through them: bronchioles, trachea, alveoli, bronchi. Trachea, bronchi, bronchioles, alveoli."
    - Why does the trachea have rings of cartilage? They hold it open so that air can always pass.
    - Why is it hard to breathe during an asthma attack? The airways get narrower, so less air can flow.
  facts:
    - Air passes from the nose or mouth down the trachea, which splits into two bronchi, one for each lung.
    - The bronchi branch into many small bronchioles, which end in air sacs called alveoli.
    - Stiff rings of cartilage stop the trachea from collapsing.
    - In an asthma attack, muscles round the airways tighten and the lining swells and makes extra mucus.
    - A reliever inhaler relaxes the muscles round the airways, so they widen again.
  steps:
    - {question: "Going from a tree's trunk out to its leaves, do the branches get thicker or thinner?", answer: "thinner", accepted: ["smaller", "narrower"], wrong: ["thicker"], smaller: "Which is thinner, a trunk or a twig?", why: "The branches get thinner as they split, which is how one big tube can reach a huge number of tiny places."}
    - {question: "Which stays open when air is sucked through it, a floppy plastic sleeve or a vacuum hose with stiff rings?", answer: "the hose with rings", accepted: ["hose", "rings", "stiff"], wrong: ["the floppy sleeve"], smaller: "Which is harder to squash flat, something floppy or something stiff?", why: "The hose stays open, which shows that stiff rings stop a bendy tube from collapsing."}
    - {question: "Is it easier to drink through a wide straw or one that is pinched narrow?", answer: "a wide straw", accepted: ["wide"], wrong: ["a narrow one"], smaller: "Does more get through a wide gap or a narrow gap?", why: "A wide straw is easier, which shows that less flows through a tube when it narrows."}
  beliefs:
    - belief: Thinks that air and food go down the same tube all the way.
      said: ["air and food go down the same pipe", "the oesophagus takes air to the lungs", "there is only one tube in your neck"]
      counter: {question: "Your dinner ends up in your stomach and your breath in your lungs, so does your neck need one tube or two?", answer: "two", accepted: ["2"], wrong: ["one"], why: "Your neck has two tubes, a gullet for food and a windpipe for air."}
    - belief: Thinks that the windpipe's rings squeeze the air along.
      said: ["the rings push the air down", "the rings are muscles that pump air", "the windpipe squeezes air like food"]
      counter: {question: "Do the stiff rings in a vacuum hose push the air along or just hold the hose open?", answer: "hold it open", accepted: ["hold", "keep it open"], wrong: ["push the air"], why: "The rings just hold the hose open, and the rings in your windpipe do the same."}
    - belief: Thinks that asthma can be caught.
      said: ["you can catch asthma", "asthma is a germ", "asthma spreads when they cough"]
      counter: {question: "When one child in a class has asthma, does it spread round the class as a cold does?", answer: "no", accepted: ["it does not"], wrong: ["yes"], why: "Asthma does not spread, because it comes from a person's own sensitive airways."}
    - belief: Thinks that an inhaler supplies oxygen.
      said: ["an inhaler is full of oxygen", "the inhaler pumps air into your lungs", "the puffer gives you extra air"]
      counter: {question: "A couple of tiny puffs from an inhaler can help for hours, so are they a supply of air or a medicine?", answer: "a medicine", accepted: ["medicine"], wrong: ["a supply of air"], why: "The puffs are a medicine that opens the airways, because so little gas could not supply even one breath."}
    - belief: Thinks that asthma is just being unfit.
      said: ["asthma just means you are unfit", "people with asthma cannot do sport", "they are only out of breath because they are weak"]
      counter: {question: "Some Olympic champions have asthma, so is asthma the same as being unfit?", answer: "no", accepted: ["it is not", "different"], wrong: ["yes"], why: "Very fit people can have asthma, because it is caused by airways narrowing and not by lack of exercise."}
  transfer: {question: "Thick mucus partly blocks someone's airways during a chest infection, so will air flow more easily or less easily?", answer: "less easily", accepted: ["less", "harder"], wrong: ["more easily"], why: "Air flows less easily, because the mucus leaves a narrower gap."}
  asked:
    - ["Is the trachea the same as the windpipe?", "The trachea and the windpipe are two names for the same tube."]
    - ["What is the difference between bronchi and bronchioles?", "The bronchi are the big tubes that lead into the lungs, and bronchioles are the tiny tubes that they branch into."]
    - ["Why do the airways branch so many times?", "Branching lets one windpipe carry air to hundreds of millions of tiny air sacs."]
    - ["Can I feel my windpipe?", "You can gently feel your windpipe as a firm, ridged tube low down at the front of your neck."]
    - ["Why are the windpipe's rings shaped like a C?", "The gap at the back of each ring lets the food tube behind it bulge when you swallow."]
    - ["Why isn't the windpipe made of solid bone?", "A solid bone tube could not bend when you move your neck, while rings are both firm and bendy."]
    - ["What stops food going down my windpipe?", "When you swallow, your voice box lifts and closes, and a flap called the epiglottis folds over it."]
    - ["What does my nose do to the air?", "Your nose warms the air, moistens it and traps much of its dust."]
    - ["Does air come out the same way that it went in?", "Air leaves through the same tubes that it came in by, in the opposite order."]
    - ["Why do some people have asthma?", "Asthma comes from a mixture of a person's genes and surroundings, which makes their airways extra sensitive."]
    - ["What sets off an asthma attack?", "Colds, pollen, dust, pets, smoke, cold air or exercise can set off an attack in someone with asthma."]
    - ["How does an inhaler help?", "A reliever inhaler sends medicine into the airways, which relaxes their muscles so that they widen."]
    - ["Why do some people have two different inhalers?", "A preventer inhaler is used every day to calm the airways, and a reliever opens them quickly during an attack."]
    - ["What should I do if a friend has an asthma attack?", "Get an adult at once, and help your friend to sit up and use their reliever inhaler. Call an ambulance if they have no inhaler, get worse or do not improve."]
    - ["Why do people with asthma wheeze?", "A wheeze is the whistling sound of air squeezing through narrowed airways."]
    - ["Can people with asthma play sport?", "Most people with asthma can play any sport when their asthma is treated and they keep their inhaler nearby."]
    - ["Does asthma ever go away?", "Some children's asthma fades as they grow, and other people have it for life and control it with medicine."]
    - ["Does oxygen get into the blood in the windpipe?", "The windpipe only carries air. Oxygen gets into the blood in the air sacs, at the ends of the smallest tubes."]
  glossary:
    trachea: The trachea, or windpipe, is the tube that carries air from the throat towards the lungs.
    bronchi: The bronchi are the two big air tubes that lead from the windpipe into the lungs.
    bronchiole: A bronchiole is one of the smallest air tubes in the lungs.
    alveoli: Alveoli are the tiny air sacs in the lungs.
    cartilage: Cartilage is a firm, slightly bendy material, like that in your ears.
    asthma: Asthma is a condition in which the airways sometimes narrow and make breathing hard.

- topic: How narrowed arteries harm the heart
  idea: Heart muscle needs its own supply of oxygen, so it is harmed when fatty patches narrow or block the arteries that feed it.
  problems:
    - Why can a blocked coronary artery cause a heart attack? Part of the heart muscle gets no oxygen.
    - How can a diet high in saturated fat harm the heart? Fatty patches build up in the arteries and reduce the blood flow.
    - Give two ways to lower the risk of heart disease. Exercise regularly and do not smoke.
  facts:
    - The coronary arteries carry blood with oxygen and glucose to the heart's own muscle.
    - Over many years, fatty patches can build up in the walls of arteries and narrow them.
    - In a heart attack a coronary artery is blocked, usually by a clot, and some heart muscle is starved of oxygen.
    - Smoking, high blood pressure and eating a lot of saturated fat make heart disease more likely.
    - Regular exercise and a balanced diet make heart disease less likely.
  steps:
    - {question: "The heart is a muscle, so which gas does it need in order to keep working?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"], smaller: "Do your muscles need oxygen or helium?", why: "The heart needs oxygen like any other muscle, so it needs blood delivered to its own walls."}
    - {question: "When grease builds up inside a pipe, does more water get through or less?", answer: "less", accepted: ["less water"], wrong: ["more"], smaller: "Does a layer of grease make the gap in a pipe wider or narrower?", why: "Less water gets through, which shows that a build-up inside a tube cuts the flow."}
    - {question: "If the fuel pipe to an engine is blocked, does the engine keep running or stop?", answer: "it stops", accepted: ["stop"], wrong: ["it keeps running"], smaller: "Can an engine run with no fuel reaching it?", why: "The engine stops, which shows that a working part fails when its supply is cut off."}
  beliefs:
    - belief: Thinks that the heart gets all its oxygen from the blood inside its chambers.
      said: ["the heart is full of blood so it has plenty", "the heart does not need its own arteries", "it just soaks up the blood inside it"]
      counter: {question: "Oxygen soaks quickly through only very thin layers, so can it get from the blood inside to every part of the heart's thick wall?", answer: "no", accepted: ["it cannot", "too thick"], wrong: ["yes"], why: "Oxygen cannot soak through such a thick wall in time, so heart muscle needs its own arteries."}
    - belief: Thinks that one fatty meal blocks an artery.
      said: ["one burger can block your arteries", "lumps of food get stuck in the heart", "eating chips gives you a heart attack straight away"]
      counter: {question: "Do healthy children have heart attacks after eating chips at a party, or does heart disease mostly come much later in life?", answer: "much later in life", accepted: ["later", "when older"], wrong: ["after a party"], why: "Heart disease mostly comes much later, because arteries narrow slowly over many years."}
    - belief: Thinks that only people who look overweight get heart disease.
      said: ["thin people cannot get heart disease", "only big people have heart attacks", "you can tell by looking at someone"]
      counter: {question: "Smoking damages arteries in people of every size, so could a thin smoker get heart disease?", answer: "yes", accepted: ["they could"], wrong: ["no"], why: "A thin smoker could get heart disease, because what matters is the inside of the arteries, which you cannot see."}
    - belief: Thinks that exercise wears the heart out.
      said: ["exercise wears your heart out", "you only have so many heartbeats", "resting all day is best for your heart"]
      counter: {question: "Do leg muscles get stronger or weaker when you exercise them regularly?", answer: "stronger", accepted: ["strong"], wrong: ["weaker"], why: "Muscles get stronger with regular exercise, and the heart is a muscle too."}
    - belief: Thinks that a heart attack is the heart bursting or being frightened.
      said: ["a heart attack is when the heart bursts", "it is just a really big fright", "germs attack the heart"]
      counter: {question: "Doctors treat a heart attack by opening a blocked artery, so was the trouble a burst heart or too little blood reaching the muscle?", answer: "too little blood", accepted: ["blood", "blocked", "not enough blood"], wrong: ["a burst heart"], why: "The trouble was too little blood reaching the muscle, which is why opening the artery helps."}
  transfer: {question: "An artery that supplies part of the brain gets blocked, so which gas will that part run short of?", answer: "oxygen", accepted: ["O2"], wrong: ["carbon dioxide"], why: "Part of the brain runs short of oxygen, because blood can no longer deliver it, and this is called a stroke."}
  asked:
    - ["What is a heart attack?", "A heart attack is when an artery that feeds the heart gets blocked, so some heart muscle starts to die from lack of oxygen."]
    - ["Why can't the heart use the blood that is inside it?", "The heart's walls are too thick for enough oxygen to soak in from the blood passing through."]
    - ["Does the heart stop in a heart attack?", "The heart usually keeps beating during a heart attack. When it stops pumping altogether, that is called cardiac arrest."]
    - ["Can children have heart attacks?", "Heart attacks are extremely rare in children, because arteries take many years to narrow."]
    - ["Can people get better after a heart attack?", "Most people who reach hospital quickly survive a heart attack, and many go back to active lives."]
    - ["What should I do if someone might be having a heart attack?", "Call an ambulance straight away and get an adult. Help the person to sit down and rest."]
    - ["How does fat get into the arteries?", "Fatty substances travel in the blood, and some can slowly collect inside the walls of arteries."]
    - ["What is cholesterol?", "Cholesterol is a fatty substance that your body needs, but too much in the blood helps to narrow arteries."]
    - ["Is all fat bad for the heart?", "Your body needs some fat. The kinds in fish, nuts and olive oil are better for the heart than lots of saturated fat."]
    - ["Is it bad to eat chips or cake sometimes?", "Chips or cake now and then will not harm your heart. What matters is how you usually eat over many years."]
    - ["How does exercise help the heart?", "Regular exercise strengthens heart muscle, lowers blood pressure and helps to keep arteries healthy."]
    - ["How much exercise do children need?", "Children are advised to be active for about an hour a day, and games, walking and cycling all count."]
    - ["Why is too much salt bad for the heart?", "Too much salt can raise blood pressure, which strains the heart and damages arteries over time."]
    - ["Why does smoking make heart disease more likely?", "Chemicals in smoke damage the lining of arteries and make the blood more likely to clot."]
    - ["How do doctors fix a blocked artery?", "Doctors can open the artery with a tiny balloon and a mesh tube, or add a new route for blood round the blockage."]
    - ["Does heart disease run in families?", "Genes can make heart disease more likely in some families, but healthy habits still lower the risk."]
    - ["Can you catch heart disease?", "You cannot catch narrowed arteries from anyone, because they are not caused by a spreading germ."]
    - ["Is a stroke the same as a heart attack?", "A stroke happens in the brain, when its blood supply is blocked or leaks. A heart attack happens in the heart."]
  glossary:
    coronary artery: A coronary artery is a blood vessel that supplies the heart's own muscle.
    saturated fat: Saturated fat is the kind of fat that is plentiful in butter, cheese and fatty meat.
    clot: A clot is a lump of thickened blood.
    risk: Risk is the chance that something harmful will happen.
    blood pressure: Blood pressure is how hard blood pushes on the walls of the arteries.

- topic: How the kidneys clean the blood
  idea: The kidneys remove waste and spare water from the blood as urine, which keeps the blood clean and the body's water steady.
  problems:
    - Which organs filter waste from the blood? The kidneys.
    - Why do you make less urine on a hot day? You lose water as sweat, so the kidneys save more water.
    - What is the job of the bladder? It stores urine until it leaves the body.
  facts:
    - Cells make waste, which the blood carries away.
    - The kidneys filter the blood, take back what is useful and leave waste and spare water as urine.
    - Urine contains water, salts and a waste called urea, which is made in the liver.
    - Urine flows from the kidneys to the bladder, where it is stored.
    - The kidneys make less urine, which is darker, when the body is short of water.
    - Getting rid of waste made by the body's cells is called excretion.
  steps:
    - {question: "Fish keep making waste, so what happens to the water in their tank if nothing ever cleans it?", answer: "it gets dirty", accepted: ["dirty", "waste builds up", "goes bad"], wrong: ["it stays clean"], smaller: "Does waste build up or vanish in a tank that is never cleaned?", why: "The water gets dirty, just as waste from your cells would build up in your blood if nothing removed it."}
    - {question: "Should a good tank cleaner take out everything, fish and all, or only what is not wanted?", answer: "only what is not wanted", accepted: ["only the waste", "the dirt", "not wanted"], wrong: ["everything"], smaller: "Should the fish stay in the tank or be thrown out with the dirt?", why: "A good cleaner takes out only what is not wanted, so cleaning blood means removing waste and keeping the useful parts."}
    - {question: "After drinking lots of water, do you need to wee more or less than usual?", answer: "more", accepted: ["more often"], wrong: ["less"], smaller: "Do you visit the toilet more after several big drinks or after none?", why: "You wee more after drinking lots, which shows that something inside you gets rid of spare water."}
  beliefs:
    - belief: Thinks that drinks run straight from the stomach to the bladder.
      said: ["drinks go straight to your bladder", "there is a tube from your stomach to your bladder", "wee is just the drink coming out"]
      counter: {question: "Water that you drink can come out as sweat on your forehead, so does it go straight to the bladder or travel in the blood?", answer: "travel in the blood", accepted: ["blood"], wrong: ["straight to the bladder"], why: "The water travels in the blood, and the kidneys later take any spare water out of the blood."}
    - belief: Thinks that the bladder makes urine.
      said: ["the bladder makes the wee", "the bladder cleans the blood", "urine starts in the bladder"]
      counter: {question: "The bladder is a stretchy bag that fills through tubes from the kidneys, so does it make urine or store it?", answer: "store it", accepted: ["store", "holds it"], wrong: ["make it"], why: "The bladder stores urine, which the kidneys have already made."}
    - belief: Thinks that urine is only water.
      said: ["wee is just water", "there is no waste in urine", "the kidneys only get rid of drink"]
      counter: {question: "You drink clear water but your urine is yellow, so is urine only water or water with other things in it?", answer: "water with other things", accepted: ["other things", "waste"], wrong: ["only water"], why: "Urine has other things in it, because the kidneys put waste from the blood into it."}
    - belief: Thinks that the kidneys deal with undigested food.
      said: ["the kidneys make poo", "food goes through the kidneys", "kidneys digest your food"]
      counter: {question: "Blood vessels lead into the kidneys but the food tube does not, so do the kidneys work on blood or on food?", answer: "on blood", accepted: ["blood"], wrong: ["on food"], why: "The kidneys work on blood, while undigested food stays in the gut and leaves as poo."}
    - belief: Thinks that the kidneys always remove the same amount of water.
      said: ["you always make the same amount of wee", "sweating makes no difference to urine", "you wee more when you are hot"]
      counter: {question: "If you have sweated a lot and drunk little, should your body save water or get rid of more?", answer: "save water", accepted: ["save", "keep it"], wrong: ["get rid of more"], why: "Your body should save water, so the kidneys make a smaller amount of darker urine."}
  transfer: {question: "A desert mouse hardly ever drinks, so would its kidneys make lots of watery urine or a little strong urine?", answer: "a little strong urine", accepted: ["a little", "strong"], wrong: ["lots of watery urine"], why: "A desert mouse's kidneys make a little strong urine, which gets rid of waste while saving water."}
  asked:
    - ["Where are my kidneys?", "Your kidneys are at the back of your body, one on each side of the spine, level with your lowest ribs."]
    - ["How do the kidneys filter blood?", "Tiny filters let water and small substances out of the blood. The kidneys then take back what is useful, and the rest becomes urine."]
    - ["Where does the waste in my blood come from?", "The waste comes from chemical reactions in your cells, such as breaking down spare protein."]
    - ["What is urine made of?", "Urine is mostly water, with salts and a waste called urea dissolved in it."]
    - ["Why is wee yellow?", "Wee is yellow because of a waste made when old red blood cells are broken down."]
    - ["Why is my wee sometimes darker?", "Darker wee usually means that your kidneys are saving water, so it is a sign to have a drink."]
    - ["How does a drink get to my kidneys?", "Water passes from your gut into your blood, and the blood carries it to your kidneys."]
    - ["How does urine get from the kidneys to the bladder?", "Two thin tubes, called ureters, squeeze urine down from the kidneys to the bladder."]
    - ["How do I know when my bladder is full?", "Nerves sense your bladder stretching and send a signal to your brain."]
    - ["Can you live with one kidney?", "A person can live a healthy life with one kidney, because one can do enough of the work."]
    - ["What happens if both kidneys stop working?", "Waste and water build up in the blood, so the person needs a machine to clean it or a new kidney."]
    - ["Why don't blood cells come out in my wee?", "Blood cells are too big to pass through the kidneys' filters. Tell an adult if you ever see blood in your wee."]
    - ["How do my kidneys know how much water to save?", "Your brain checks how watery your blood is and sends a chemical message to your kidneys."]
    - ["Is pooing a kind of excretion?", "Pooing is mostly not excretion, because poo is largely undigested food and bacteria that never entered your cells."]
    - ["Which other organs get rid of waste?", "Your lungs get rid of carbon dioxide, and your liver breaks down many harmful substances."]
    - ["Is the liver the same as the kidneys?", "The liver and kidneys are different organs. The liver changes harmful substances into safer ones, and the kidneys remove waste in urine."]
    - ["How big is a kidney?", "A kidney is about the size of its owner's fist, and is shaped like a bean."]
    - ["Do my kidneys work when I am asleep?", "Your kidneys work all night, although they make less urine while you sleep."]
  glossary:
    urine: Urine, or wee, is the liquid waste that the kidneys make.
    urea: Urea is a waste that the liver makes from spare protein.
    bladder: The bladder is the stretchy bag that stores urine.
    excretion: Excretion is getting rid of waste that the body's cells have made.
    filter: To filter something is to pass it through tiny holes that hold bigger things back.

- topic: How an unborn baby gets food and oxygen
  idea: Oxygen and nutrients cross from the mother's blood to the baby's blood in the placenta, and travel to the baby along the umbilical cord.
  problems:
    - How does a fetus get oxygen? It passes from the mother's blood through the placenta and along the umbilical cord.
    - What is the job of the placenta? It lets oxygen, nutrients and waste pass between the mother's blood and the baby's.
    - Why are pregnant women advised not to smoke or drink alcohol? Harmful substances can cross the placenta to the baby.
  facts:
    - An unborn baby grows in the uterus, cushioned by a bag of fluid.
    - The umbilical cord carries the baby's blood to and from the placenta.
    - In the placenta, the mother's blood and the baby's blood flow very close together but stay separate.
    - Oxygen and nutrients pass to the baby's blood, and carbon dioxide and other waste pass to the mother's.
    - Alcohol, nicotine and some germs can also cross the placenta.
  steps:
    - {question: "An unborn baby floats in liquid, so can it breathe air for itself?", answer: "no", accepted: ["it cannot"], wrong: ["yes"], smaller: "Is there air or only liquid around the baby?", why: "An unborn baby cannot breathe air, so its oxygen must come from someone who can."}
    - {question: "What liquid carries oxygen and digested food round the mother's body?", answer: "blood", accepted: ["her blood"], wrong: ["milk", "water"], smaller: "What does her heart pump?", why: "The mother's blood carries oxygen and digested food, so it holds the supplies that the baby needs."}
    - {question: "Can flavour pass through a thin tea bag while the leaves stay on their own side?", answer: "yes", accepted: ["it can"], wrong: ["no"], smaller: "Does the water turn to tea even though the leaves stay in the bag?", why: "Flavour passes through while the leaves stay put, which shows that small things can cross a thin barrier that holds bigger ones back."}
  beliefs:
    - belief: Thinks that the mother's blood flows into the baby.
      said: ["the mums blood goes into the baby", "they share the same blood", "their blood mixes together"]
      counter: {question: "A baby can have a different blood group from its mother, so do they share the same blood or each have their own?", answer: "each have their own", accepted: ["their own", "separate"], wrong: ["share the same blood"], why: "A mother and baby each have their own blood, and substances cross between the two through a thin barrier."}
    - belief: Thinks that the baby grows in the stomach and eats the mother's meals.
      said: ["the baby is in the mums stomach", "the baby eats the food she swallows", "chewed food goes down the cord"]
      counter: {question: "The stomach churns food in strong acid, so would a baby grow there or in a separate place?", answer: "a separate place", accepted: ["separate", "the womb", "uterus"], wrong: ["in the stomach"], why: "A baby grows in a separate place, the uterus, and gets food that is already digested, through its blood."}
    - belief: Thinks that the baby breathes air through the cord.
      said: ["the cord is an air tube", "the baby breathes through its belly button", "the baby uses its lungs inside"]
      counter: {question: "The tubes in the umbilical cord are full of blood, so does oxygen reach the baby as puffs of air or carried in blood?", answer: "carried in blood", accepted: ["blood"], wrong: ["puffs of air"], why: "Oxygen is carried in the baby's blood, so the baby does not need to breathe until it is born."}
    - belief: Thinks that the placenta blocks everything harmful.
      said: ["the placenta only lets good things through", "nothing bad can reach the baby", "smoking only affects the mum"]
      counter: {question: "Small particles can cross the placenta, and alcohol particles are small, so can alcohol reach the baby?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "Alcohol can reach the baby, because the placenta cannot tell helpful small particles from harmful ones."}
    - belief: Thinks that an unborn baby needs no oxygen.
      said: ["the baby does not need oxygen yet", "it only needs oxygen once it is born", "it is not breathing so it uses no oxygen"]
      counter: {question: "An unborn baby grows and kicks, and its heart beats, so is it using energy or none?", answer: "using energy", accepted: ["energy", "using it"], wrong: ["none"], why: "The baby is using energy, so its cells need oxygen and food just as yours do."}
  transfer: {question: "An unborn baby makes carbon dioxide, so whose lungs get rid of it, the baby's or the mother's?", answer: "the mother's", accepted: ["mother", "mum"], wrong: ["the baby's"], why: "The mother's lungs get rid of it, after it has crossed the placenta into her blood."}
  asked:
    - ["Why doesn't an unborn baby drown?", "An unborn baby gets its oxygen through the umbilical cord, so it does not need air in its lungs."]
    - ["What is the placenta?", "The placenta is an organ that grows on the wall of the uterus, where substances pass between the mother's blood and the baby's."]
    - ["What is inside the umbilical cord?", "The umbilical cord holds three blood vessels, cushioned in a firm jelly."]
    - ["Why doesn't the mother's blood mix with the baby's?", "A thin barrier keeps them apart, which matters because their blood groups may differ and her defences could attack the baby's cells."]
    - ["How does oxygen cross the placenta?", "Oxygen spreads through a very thin layer from the mother's blood, where there is more, to the baby's, where there is less."]
    - ["Does an unborn baby eat?", "An unborn baby does not eat meals. Digested food reaches it dissolved in its blood."]
    - ["Where does an unborn baby's waste go?", "Most of the baby's waste crosses the placenta into the mother's blood, and her lungs and kidneys get rid of it."]
    - ["What is the liquid round the baby for?", "The liquid, called amniotic fluid, cushions the baby from bumps and gives it room to move."]
    - ["Is the baby in the mother's stomach?", "The baby grows in the uterus, or womb, which is a separate organ below the stomach."]
    - ["What is my belly button?", "Your belly button is the mark where your umbilical cord was joined to you."]
    - ["Does cutting the umbilical cord hurt?", "Cutting the cord does not hurt the baby or the mother, because it has no nerves that sense pain."]
    - ["What happens to the placenta after birth?", "The placenta comes out soon after the baby, because it is no longer needed."]
    - ["When does a baby take its first breath?", "A baby usually takes its first breath within seconds of being born."]
    - ["Does an unborn baby have its own heart?", "An unborn baby has its own heart, which starts beating in the first few weeks and pumps blood along the cord."]
    - ["How long does a baby grow before it is born?", "A human baby grows in the uterus for about nine months."]
    - ["Why does alcohol harm an unborn baby?", "Alcohol crosses the placenta and can damage the baby's growing brain and other organs."]
    - ["Do other animals have a placenta?", "Most mammals, such as cats, cows and whales, feed their unborn young through a placenta."]
    - ["How does a chick in an egg get food and oxygen?", "A chick lives on the yolk and white of its egg, and oxygen comes in through tiny holes in the shell."]
  glossary:
    fetus: A fetus, also spelt foetus, is an unborn baby after about its first eight weeks.
    placenta: The placenta is the organ where substances pass between a mother's blood and her unborn baby's.
    umbilical cord: The umbilical cord is the tube that joins an unborn baby to the placenta.
    uterus: The uterus, or womb, is the organ in which a baby grows before birth.
    nutrient: A nutrient is a substance in food that the body needs.

- topic: How alcohol and other drugs affect the body
  idea: A drug is a substance that changes how the body works, and the blood carries it all round the body, where it can help or do harm.
  problems:
    - Why is it dangerous to drive after drinking alcohol? Alcohol slows the brain, so reactions take longer.
    - Which organ breaks down alcohol and can be damaged by heavy drinking? The liver.
    - Why is caffeine called a drug? It changes how the body works, by making the nervous system more active.
  facts:
    - A drug is a substance that changes the way the body or brain works.
    - Medicines are drugs that treat illness, and they can do harm in the wrong amount.
    - Alcohol is a depressant, which slows the nervous system and makes reactions and judgement worse.
    - Caffeine and nicotine are stimulants, which make the nervous system more active.
    - The liver breaks down alcohol slowly, and heavy drinking can damage it.
    - Some drugs are addictive, so people who use them find it hard to stop.
  steps:
    - {question: "A swallowed tablet can ease a sore toe, so what liquid carries it from the gut round the body?", answer: "blood", accepted: ["the blood"], wrong: ["spit", "sweat"], smaller: "What does your heart pump to every part of you?", why: "Blood carries a swallowed substance round the body, so it can reach every organ, including the brain."}
    - {question: "If a driver's brain works more slowly, will they press the brake sooner or later?", answer: "later", accepted: ["slower", "too late"], wrong: ["sooner"], smaller: "Does a slow message arrive sooner or later than a fast one?", why: "The driver brakes later, which shows how something that changes the brain changes what a person can do safely."}
    - {question: "If a cleaner must handle a harmful chemical all day, every day, is the cleaner more likely or less likely to be harmed?", answer: "more likely", accepted: ["more"], wrong: ["less likely"], smaller: "Is a lot of something harmful worse or better than a little?", why: "The cleaner is more likely to be harmed, just as an organ that keeps clearing a harmful substance can be damaged."}
  beliefs:
    - belief: Thinks that only illegal substances are drugs.
      said: ["drugs are always illegal", "alcohol is not a drug", "medicines and coffee are not drugs"]
      counter: {question: "A drug is a substance that changes how the body works, and caffeine in coffee keeps people awake, so is caffeine a drug?", answer: "yes", accepted: ["it is"], wrong: ["no"], why: "Caffeine is a drug, because the word describes what a substance does and not whether it is legal."}
    - belief: Thinks that alcohol speeds the body up.
      said: ["alcohol gives you energy", "alcohol is a stimulant", "drink makes people quicker because they get loud"]
      counter: {question: "People who have drunk a lot of alcohol stumble and get sleepy, so is their brain working faster or slower?", answer: "slower", accepted: ["slow"], wrong: ["faster"], why: "Alcohol makes the brain work more slowly, and people may get loud because their self-control is dulled too."}
    - belief: Thinks that more medicine always works better.
      said: ["more medicine makes you better faster", "medicines cannot hurt you", "if it is from the chemist any amount is safe"]
      counter: {question: "Medicine labels warn you never to take more than the stated amount, so is extra medicine helpful or harmful?", answer: "harmful", accepted: ["dangerous", "bad"], wrong: ["helpful"], why: "Extra medicine can be harmful, so take only the amount that a doctor or the adult looking after you gives."}
    - belief: Thinks that alcohol stays in the stomach.
      said: ["alcohol only affects your stomach", "drink never gets to the brain", "it just goes straight through you"]
      counter: {question: "Alcohol changes how people think and talk, so which organ in the head must it have reached?", answer: "the brain", accepted: ["brain"], wrong: ["the stomach"], why: "Alcohol reaches the brain, because it passes from the gut into the blood and travels everywhere."}
    - belief: Thinks that coffee or a shower removes alcohol.
      said: ["coffee gets rid of the alcohol", "a cold shower sobers you up", "you can drive if you feel awake"]
      counter: {question: "The liver clears alcohol from the blood at its own slow pace, so which really removes it, a cold shower or time?", answer: "time", accepted: ["waiting"], wrong: ["a cold shower"], why: "Only time removes alcohol, because a shower or coffee cannot make the liver work faster."}
  transfer: {question: "A medicine's label says that it may make you sleepy, so would someone's reactions be quicker or slower after taking it?", answer: "slower", accepted: ["slow"], wrong: ["quicker"], why: "Reactions would be slower, because the medicine reaches the brain in the blood and slows it down."}
  asked:
    - ["Are medicines drugs?", "Medicines are drugs that have been tested and are used to treat or prevent illness."]
    - ["Is alcohol a drug?", "Alcohol is a drug, because it changes how the brain and body work."]
    - ["How does alcohol get to the brain?", "Alcohol passes from the gut into the blood, which carries it to the brain within minutes."]
    - ["Why does alcohol slow people's reactions?", "Alcohol gets in the way of the signals that pass between brain cells."]
    - ["Why does alcohol damage the liver?", "The liver turns alcohol into a harmful chemical on the way to clearing it, and years of heavy drinking can scar the liver."]
    - ["Why are children not allowed alcohol?", "Children's brains and bodies are still growing, so alcohol can harm them more easily."]
    - ["Why do adults drink alcohol if it is harmful?", "Some adults like the taste or find it relaxing. The risk rises with the amount, and many adults choose not to drink."]
    - ["Does depressant mean that a drug makes you sad?", "Depressant means that a drug slows the nervous system down, which is different from feeling sad."]
    - ["What is a stimulant?", "A stimulant is a drug that makes the nervous system more active, and it often speeds up the heart."]
    - ["Are energy drinks bad for children?", "Energy drinks are not suitable for children, because their caffeine can spoil sleep and make the heart race."]
    - ["What does being addicted mean?", "Being addicted means craving something and finding it very hard to stop, even when it causes harm."]
    - ["Can people get better from an addiction?", "People can recover from an addiction, especially with help from doctors and those who care about them."]
    - ["How does a medicine know where to go?", "A medicine does not know where to go. The blood carries it all round the body, and it acts on the cells that it fits."]
    - ["What is a side effect?", "A side effect is an extra, unwanted effect of a drug, such as feeling sleepy or sick."]
    - ["Why shouldn't I take someone else's medicine?", "Someone else's medicine may be the wrong kind or amount for you, and could make you very ill."]
    - ["Why are illegal drugs so dangerous?", "Illegal drugs can harm the brain and heart and cause addiction, and nobody can be sure what is in them."]
    - ["Are natural drugs safe?", "Coming from a plant does not make a drug safe. Tobacco is a plant, and so are many poisons."]
    - ["What should I do if I am worried about someone's drinking or drugs?", "Tell an adult you trust, such as a teacher. It is not your fault, and it is not your job to fix it."]
  glossary:
    drug: A drug is a substance that changes the way the body or brain works.
    depressant: A depressant is a drug that slows the nervous system down.
    stimulant: A stimulant is a drug that makes the nervous system more active.
    caffeine: Caffeine is a stimulant found in coffee, tea, cola and energy drinks.
    nervous system: The nervous system is the brain, the spinal cord and the nerves.
    liver: The liver is a large organ that breaks down harmful substances, among many other jobs.

- topic: The thick wall of the left ventricle
  idea: The right ventricle pumps blood only to the nearby lungs, but the left ventricle pumps it round all the rest of the body. That takes a higher pressure, so the left ventricle has a thicker wall of muscle.
  problems:
    - Why is the wall of the left ventricle thicker than the wall of the right ventricle? It must pump blood at a higher pressure, all round the body.
    - Which of these explains why the left side of the heart is more muscular? It pumps blood to the whole body, while the right side pumps only to the lungs.
    - A teacher cuts open a sheep's heart, and one lower chamber has a much thicker wall than the other. Why? It needs more force to send blood round the body.
    - On her gran's heart scan, Mia sees more muscle on the left than on the right. Why is this normal? The left side pushes harder, to get blood all round the body.
  facts:
    - The walls of the heart are made mostly of muscle.
    - The two ventricles pump the same amount of blood each minute.
    - The lungs lie right beside the heart, and blood flows through them easily.
  steps:
    - {question: "What must you do to a squashy water bottle to make it squirt further?", answer: "squeeze harder", accepted: ["press harder", "use more force", "a stronger squeeze"], wrong: ["squeeze gently", "shake it"], smaller: "Does a gentle squeeze or a hard squeeze send water further?", why: "A harder squeeze sends liquid further, and the heart also moves liquid by squeezing."}
    - {question: "The heart's wall is muscle, so what can a big, thick muscle do better than a thin one?", answer: "squeeze harder", accepted: ["push harder", "it is stronger", "make more force"], wrong: ["hold more blood", "keep warm"], smaller: "Who can grip harder, someone with big muscles or someone with tiny ones?", why: "More muscle gives a harder squeeze, so a thick wall is a sign of a harder job."}
    - {question: "Which needs a harder push from the heart, sending blood to the lungs beside it or to the toes and back?", answer: "to the toes and back", accepted: ["toes", "the feet", "the long trip"], wrong: ["to the lungs", "both the same"], smaller: "Which is further from your heart, your lungs or your toes?", why: "The long trip through many narrow vessels needs the harder push, and each side of the heart is built for its own trip."}
  beliefs:
    - belief: Thinks that a thicker wall holds more blood.
      said: ["it holds more blood", "that side has more blood in it", "thick means it can store more"]
      counter: {question: "Two mugs are the same size outside, so which has more room inside, the thick-walled one or the thin-walled one?", answer: "the thin-walled one", accepted: ["thin", "the thinner mug"], wrong: ["the thick-walled one"], why: "A thick wall adds no room inside, so it must be there for something else."}
    - belief: Thinks that the thick wall is for protection.
      said: ["it protects the heart from damage", "it is padding", "so it does not get hurt"]
      counter: {question: "Which hard parts of your chest shield both sides of the heart from knocks?", answer: "the ribs", accepted: ["rib cage", "bones"], wrong: ["the skin"], why: "The ribs shield both sides alike, so protection does not explain why one side is thicker."}
    - belief: Thinks that the left side does the trip to the lungs.
      said: ["it pumps blood to the lungs", "the lungs are the hardest place to reach", "it has to push blood into the lungs"]
      counter: {question: "The lungs are delicate and sit right beside the heart, so does blood need a gentle push or a mighty one to get through them?", answer: "a gentle push", accepted: ["gentle", "a small one"], wrong: ["a mighty one"], why: "A gentle push is enough for the lungs, so that trip needs little muscle."}
  transfer: {question: "A giraffe's brain is two metres above its heart, so what would you expect the wall of its main pumping chamber to be like?", answer: "very thick", accepted: ["thick", "strong", "lots of muscle"], wrong: ["thin"], why: "A very thick wall gives the high pressure needed to lift blood up that long neck."}
  asked:
    - ["Does one side of the heart beat faster?", "The two sides of the heart squeeze together, so they beat at the same rate."]
    - ["Why is the left side drawn on the right?", "A heart diagram shows a person facing you, so their left is on your right."]
    - ["Why not make both sides thick?", "Too hard a push would force fluid out of the delicate vessels in the lungs."]
    - ["Does the heart really squeeze like a bottle?", "The heart does squeeze blood out, but its own muscular walls do the squeezing."]
    - ["Why are the top chambers so thin?", "The top chambers only have to push blood into the chambers just below them."]
    - ["Does blood just fall down to my toes?", "Gravity helps blood on the way down, but blood must still be forced through tiny vessels and come back up."]
    - ["How much thicker is the left wall?", "The left ventricle's wall is about three times as thick as the right ventricle's."]
  glossary:
    ventricle: A ventricle is one of the two lower chambers of the heart, which pump blood out.
    chamber: A chamber is a hollow space in the heart that fills with blood.

- topic: The job of the valves in the heart
  idea: A squeeze pushes blood towards every opening. The heart's valves are flaps that open one way and are pushed shut the other way, so they stop blood flowing backwards.
  problems:
    - What is the function of the valves in the heart? They stop blood flowing backwards.
    - Which of these would happen if a heart valve did not close properly? Some blood would flow back the wrong way.
    - Grandad has a leaky heart valve and tires easily. Why does less blood reach his body? Some of it flows backwards at each beat.
    - Sam finds thin flaps between the chambers of a model heart. What are they for? They keep blood moving in one direction.
  facts:
    - The human heart has four valves.
    - Heart valves are thin flaps that are pushed open and shut by the blood.
    - The lub-dub sound of a heartbeat comes as the valves snap shut.
  steps:
    - {question: "If you squeeze the middle of a toothpaste tube that is open at both ends, where does the paste come out?", answer: "at both ends", accepted: ["both", "each end", "both ways"], wrong: ["only the front", "nowhere"], smaller: "Is there anything to stop the paste at either end?", why: "A squeeze alone pushes paste both ways, and the same would be true of blood."}
    - {question: "A cat flap is set to swing only into the house, so what happens when the cat pushes it from inside?", answer: "it stays shut", accepted: ["it will not open", "nothing", "the cat cannot get out"], wrong: ["it opens"], smaller: "Can that flap swing towards the garden?", why: "The flap opens for a push from one side and stays shut for a push from the other."}
    - {question: "If the rear end of an open-ended toothpaste tube had a flap that swung only inwards, where would the paste come out when you squeezed?", answer: "only at the front", accepted: ["the front", "the other end", "the end with no flap"], wrong: ["at both ends", "at the rear"], smaller: "Would the squeezed paste push that flap open or press it shut?", why: "The paste presses the rear flap shut and leaves by the front, and the heart has flaps like this."}
  beliefs:
    - belief: Thinks that the valves do the pumping.
      said: ["they pump the blood", "valves push the blood along", "they flap to make blood move"]
      counter: {question: "When a cat goes through a cat flap, which does the pushing, the cat or the flap?", answer: "the cat", accepted: ["cat", "the animal"], wrong: ["the flap"], why: "A flap only gets pushed, and in the heart the push comes from the muscular walls."}
    - belief: Thinks that valves clean the blood.
      said: ["they filter the blood", "valves take the dirt out", "they catch germs"]
      counter: {question: "An open valve is one wide gap, like an open door, so how much fine dust could it sieve out?", answer: "none", accepted: ["nothing", "not any"], wrong: ["all of it"], why: "A wide gap sieves nothing out, so a valve is no filter."}
    - belief: Thinks that valves put oxygen into the blood.
      said: ["they add oxygen to the blood", "valves let air in", "they are like the valve for pumping up a tyre"]
      counter: {question: "Which organs does the air go into when you breathe in?", answer: "the lungs", accepted: ["lungs", "my lungs"], wrong: ["the heart"], why: "Air goes into the lungs, and no air enters the heart or its valves."}
  transfer: {question: "You pump up an air bed whose valve is stuck open, so what happens each time you stop pushing?", answer: "air comes out again", accepted: ["it goes down", "air escapes", "it leaks"], wrong: ["it stays full"], why: "With no valve closing behind it, the air returns the way it came."}
  asked:
    - ["What makes a valve open?", "A valve opens when the blood behind it pushes harder than the blood in front."]
    - ["Does my brain work the valves?", "The brain does not work the valves. The push of the blood moves them."]
    - ["Can I hear my valves?", "The lub-dub heard through a stethoscope comes as the valves close."]
    - ["Why don't the flaps blow inside out?", "The two biggest heart valves are held by tough cords, rather like the strings of a parachute."]
    - ["Can doctors mend a valve?", "Surgeons can often repair a faulty heart valve or fit a new one."]
    - ["Are there valves anywhere else?", "Many veins have valves, especially those in the legs."]
    - ["Is the heart really open at both ends?", "Each pumping chamber has a way in and a way out, with a valve at each."]
  glossary:
    valve: A valve is a set of flaps that can open and close an opening.
    function: The function of a body part is the job that it does.

- topic: Blood before and after it visits the lungs
  idea: The body's cells use up oxygen, so blood comes back to the heart short of it. The heart sends that blood to the lungs, where it picks up oxygen, so blood is richest in oxygen as it leaves the lungs.
  problems:
    - Why does the heart pump blood to the lungs? To pick up oxygen and get rid of carbon dioxide.
    - Which of these has the most oxygen in it? Blood that has just left the lungs, in the pulmonary vein.
    - In a playground model of circulation, children go from the body to the heart and then to the lungs. Why must they visit the lungs? To collect more oxygen.
    - A vet compares blood entering a horse's lungs with blood leaving them. How does the blood leaving differ? It has more oxygen and less carbon dioxide.
  facts:
    - Blood passes through the heart twice on each full circuit of the body.
    - The right side of the heart pumps blood to the lungs.
    - Blood from the lungs returns to the left side of the heart.
  steps:
    - {question: "What happens to a delivery van's load as it goes from house to house?", answer: "it gets smaller", accepted: ["goes down", "runs out", "fewer parcels"], wrong: ["it gets bigger"], smaller: "Does the van leave parcels at the houses or take them away?", why: "The load shrinks with each delivery, and blood also makes deliveries as it goes round the body."}
    - {question: "Blood delivers a gas that your muscles keep using up, so where does your body get more of that gas from?", answer: "the air", accepted: ["by breathing", "breathing in", "from outside", "the lungs"], wrong: ["food", "the heart"], smaller: "What do you take in many times a minute, even when asleep?", why: "New supplies come from the air, which goes into the lungs."}
    - {question: "What does a nearly empty delivery van do at the warehouse?", answer: "it loads up", accepted: ["refills", "gets more parcels", "picks up more"], wrong: ["it empties", "it rests"], smaller: "Can the van deliver again without any new parcels?", why: "A van arrives low and leaves full, and the lungs are like a warehouse for the blood."}
  beliefs:
    - belief: Thinks that the heart puts oxygen into the blood.
      said: ["the heart adds oxygen to the blood", "blood gets its oxygen in the heart", "the heart makes oxygen"]
      counter: {question: "What does the pump in a garden fountain add to the water that it moves?", answer: "nothing", accepted: ["nothing at all", "only a push"], wrong: ["more water"], why: "A pump only moves liquid along, and the heart adds no gas to the blood."}
    - belief: Thinks that every vein carries blood that is low in oxygen.
      said: ["veins always carry deoxygenated blood", "it must be an artery because arteries have the oxygen", "veins never have much oxygen"]
      counter: {question: "Any vessel leading to the heart is called a vein, so does the name tell you the blood's direction or its load?", answer: "its direction", accepted: ["direction", "which way it goes"], wrong: ["its load"], why: "The name tells you only the direction, so you must ask where that blood has just been."}
    - belief: Thinks that the lungs filter dirt from the blood.
      said: ["to be filtered and cleaned", "the lungs wash the blood", "the lungs take the dirt out"]
      counter: {question: "Is what leaves your lungs at each breath solid dirt or gas?", answer: "gas", accepted: ["air", "gases"], wrong: ["solid dirt"], why: "Only gases leave in a normal breath, so the lungs are not washing dirt out of the blood."}
  transfer: {question: "Where in a fish's body would you find the blood with the most oxygen?", answer: "just leaving the gills", accepted: ["gills", "after the gills"], wrong: ["in the tail", "in the heart"], why: "A fish's blood loads oxygen at the gills, so it holds most as it leaves them."}
  asked:
    - ["Do my lungs fill up with blood?", "Blood stays inside tiny vessels that run around the air spaces of the lungs."]
    - ["Why does blood go back to the heart after the lungs?", "Blood loses much of its pressure in the lungs, so it needs a second push."]
    - ["Does the blood ever get completely empty?", "When you rest, returning blood still has about three quarters of its load."]
    - ["Does blood stop to load up like a van?", "Blood keeps moving, and it loads up in less than a second as it passes."]
    - ["How long does one trip round take?", "When you rest, blood takes about a minute to go all the way round."]
    - ["Does blood bring anything back?", "Blood brings back waste gas that the cells have made."]
    - ["Does air go into my heart?", "No air goes into the heart. It is full of blood."]
  glossary:
    pulmonary: Pulmonary means to do with the lungs.
    oxygenated: Oxygenated blood is blood that is rich in oxygen.
    circulation: Circulation is the movement of blood round and round the body.

- topic: The wall between the two sides of the heart
  idea: One side of the heart holds oxygen-rich blood and the other holds oxygen-poor blood. The septum stops them mixing, so the body gets blood with a full load of oxygen and the heart's work is not wasted.
  problems:
    - Why is the heart divided down the middle by the septum? It stops oxygen-rich and oxygen-poor blood from mixing.
    - Which of these happens when there is a hole between the ventricles? Oxygenated and deoxygenated blood mix.
    - A baby born with a large hole in the heart tires quickly. What goes wrong with the blood? Blood from the two sides mixes, so oxygen is delivered less well.
    - Leo sees that a model heart has no opening between its left and right halves. Why not? So blood from the lungs does not mix with blood from the body.
  facts:
    - The septum is the wall between the left and right sides of the heart.
    - The left side of the heart receives blood from the lungs.
    - The right side of the heart receives blood from the rest of the body.
  steps:
    - {question: "Blood loads up with oxygen in the lungs, so how much does it hold as it comes from there into the heart's left side?", answer: "a lot", accepted: ["lots", "a full load", "plenty"], wrong: ["very little", "none"], smaller: "Is a van full or empty just after loading?", why: "The left side of the heart holds blood with a full load of oxygen."}
    - {question: "Muscles use oxygen, so how much is in blood coming from them into the heart's right side, compared with blood from the lungs?", answer: "less", accepted: ["not as much", "a smaller amount", "lower"], wrong: ["more", "the same"], smaller: "If some of a load is used up, is there more left or less?", why: "The right side holds blood with less oxygen, so two kinds of blood lie side by side."}
    - {question: "A tank has strong squash on one side of a divider and weak squash on the other, so what happens to the strong squash if the divider is lifted out?", answer: "it gets weaker", accepted: ["watered down", "diluted", "goes in with the weak"], wrong: ["it gets stronger", "nothing"], smaller: "With no divider, what keeps the weak squash on its own side?", why: "The strong squash stays strong only while the divider is there."}
  beliefs:
    - belief: Thinks that a hole in the heart lets blood out into the chest.
      said: ["blood leaks out of the heart", "the blood would spill into the body", "you would run out of blood"]
      counter: {question: "If a hole is made in the wall between two rooms, where does it lead, outdoors or into the other room?", answer: "into the other room", accepted: ["the other room", "next room"], wrong: ["outdoors"], why: "A hole in an inside wall leads only to the other side, so no blood leaves the heart through it."}
    - belief: Thinks that one side holds air and the other holds blood.
      said: ["it separates air from blood", "one side is for air", "air goes in one half"]
      counter: {question: "Which organs does your windpipe take air to?", answer: "the lungs", accepted: ["lungs", "my lungs"], wrong: ["the heart"], why: "Air goes to the lungs, and both sides of the heart are full of blood."}
    - belief: Thinks that blood normally crosses straight from one side to the other.
      said: ["it lets blood pass from right to left", "blood goes straight across", "it is the door between the sides"]
      counter: {question: "Blood from the heart's right side is sent to the lungs, so which organs would it miss by cutting straight across?", answer: "the lungs", accepted: ["lungs", "both lungs"], wrong: ["the stomach"], why: "Blood that cut across would miss the lungs and get no fresh oxygen."}
  transfer: {question: "A frog's heart has one shared ventricle, so how does the oxygen in blood going to its body compare with that in blood leaving its lungs?", answer: "it is lower", accepted: ["less", "a bit less"], wrong: ["it is higher"], why: "Some oxygen-poor blood joins the oxygen-rich blood in the shared chamber."}
  asked:
    - ["Then how does blood get to the other side?", "Blood goes from the right side to the left side by way of the lungs."]
    - ["Can a hole in the heart be fixed?", "Many small holes close by themselves, and doctors can usually repair larger ones."]
    - ["Are there two different sorts of blood?", "It is all the same blood, at different stages of its trip."]
    - ["Is the heart really two pumps?", "The heart is two pumps side by side, which squeeze at the same time."]
    - ["Do unborn babies have a hole there?", "Unborn babies have a normal opening between the top chambers, which usually closes after birth."]
    - ["What is the middle wall made of?", "The septum is made mostly of heart muscle."]
    - ["Which way would blood go through a hole?", "Blood usually goes from left to right through a hole, because the left side pushes harder."]
  glossary:
    septum: The septum is the wall down the middle of the heart.
    deoxygenated: Deoxygenated blood is blood that has given up some of its oxygen.

- topic: What you feel when you take a pulse
  idea: Each heartbeat pushes a surge of blood into the arteries and stretches their walls for a moment. You feel that stretch as a pulse, so your pulse rate tells you how fast your heart is beating.
  problems:
    - What causes your pulse? The heart beating and pushing blood through the arteries.
    - Which of these does pulse rate measure? The number of times the heart beats in a minute.
    - Asha feels a steady throb in her wrist after PE. What is making it? Each heartbeat sends a surge of blood along an artery.
    - A nurse holds Tom's wrist and counts for one minute. What is she finding out? How fast his heart is beating.
  facts:
    - A pulse can be felt where an artery runs close to the skin.
    - Artery walls are stretchy.
    - A resting child's pulse is often between 60 and 100 a minute.
  steps:
    - {question: "What happens to the far end of a long water balloon when you squeeze the near end?", answer: "it bulges", accepted: ["swells", "gets bigger", "stretches"], wrong: ["it shrinks", "nothing"], smaller: "Where does the water go when you squeeze one end?", why: "A squeeze at one end of something stretchy and full of liquid can be felt at the other end."}
    - {question: "If you squeeze one end of a long water balloon ten times, how many bulges does a friend feel at the other end?", answer: "10", accepted: ["ten", "ten bulges", "the same number"], wrong: ["1", "20"], smaller: "How many bulges does one squeeze make?", why: "Each squeeze makes one bulge, so counting bulges counts the squeezes."}
    - {question: "Blood is squeezed along stretchy tubes to your wrist, so in which part of your body does the squeezing happen?", answer: "my chest", accepted: ["chest", "behind my ribs", "my heart"], wrong: ["my arm", "my head"], smaller: "Where does a doctor put a stethoscope to listen for a thump?", why: "The squeezes happen in your chest, and the tubes carry each one out to your wrist."}
  beliefs:
    - belief: Thinks that the pulse counts breaths.
      said: ["the number of breaths in a minute", "it is your breathing", "air going through makes it throb"]
      counter: {question: "When swimmers hold their breath for a moment, does their pulse stop or carry on?", answer: "it carries on", accepted: ["carries on", "keeps going"], wrong: ["it stops"], why: "A pulse carries on between breaths, so breathing is not what makes it."}
    - belief: Thinks that the wrist has a pump of its own.
      said: ["the wrist muscles twitching", "there is a little pump in my wrist", "the veins beat by themselves"]
      counter: {question: "The pulses in your neck and both wrists always keep in time, so are they likely to have one cause or three separate ones?", answer: "one cause", accepted: ["one", "the same cause"], wrong: ["three separate ones"], why: "Pulses that always keep in time share one cause."}
    - belief: Thinks that the pulse measures how much blood there is.
      said: ["the amount of blood in the body", "a high pulse means more blood", "it shows how much blood I have"]
      counter: {question: "Your pulse can double in a short run, so could your body really have made twice as much blood in that time?", answer: "no", accepted: ["it could not", "too quick"], wrong: ["yes"], why: "The amount of blood hardly changes in a short run, so the pulse measures something else."}
  transfer: {question: "If you count 80 throbs in a minute at your wrist, how many would you count at your neck in that same minute?", answer: "80", accepted: ["eighty", "the same"], wrong: ["160", "40"], why: "Each heartbeat makes one throb in every artery, so the counts match."}
  asked:
    - ["Why can't I feel a pulse everywhere?", "Most arteries lie too deep under the skin for you to feel them."]
    - ["Why shouldn't I use my thumb?", "Your thumb has a pulse of its own, which can muddle the count on someone else."]
    - ["What if I can't find my pulse?", "A pulse can be tricky to find. Rest two fingers lightly on your wrist, just below the thumb."]
    - ["Do I have to count for a whole minute?", "You can count for 15 seconds and multiply by four, though a whole minute is more accurate."]
    - ["Do the blue lines on my wrist throb?", "The bluish lines are veins, where blood flows smoothly and you feel no throb."]
    - ["Does blood get to my wrist that quickly?", "The push travels much faster than the blood itself, like a shove passing along a queue."]
    - ["Do I have a pulse when I am asleep?", "You have a pulse all night, and it is usually slower than in the day."]
  glossary:
    pulse: A pulse is the regular throb that you can feel at your wrist or neck.
    artery: An artery is a tube that carries blood away from the heart.

- topic: Why a fit person has a low resting pulse
  idea: Training makes the heart muscle stronger, so it pumps more blood with each beat. It can then deliver the same amount of blood with fewer beats each minute.
  problems:
    - Why do athletes have a lower resting heart rate? Their stronger hearts pump more blood with each beat.
    - Which of these explains why resting pulse falls after months of training? The heart pushes out more blood per beat.
    - A cyclist's resting pulse is 48 and her brother's is 76. How does her body still get enough blood? Her heart pumps more with each beat.
    - After a year in a swimming club, Ben's heart beats more slowly at rest. Why? It has grown stronger and needs fewer beats to move the same blood.
  facts:
    - The heart is a muscle, and regular exercise makes it stronger.
    - A resting adult's heart pumps about five litres of blood a minute.
    - Some trained athletes have a resting pulse below 50.
  steps:
    - {question: "What happens to a muscle that is exercised regularly for months?", answer: "it gets more powerful", accepted: ["stronger", "bigger", "it grows"], wrong: ["it gets weaker", "it wears out"], smaller: "Can people lift more or less after months of training?", why: "Exercise builds up a muscle, and the heart is a muscle too."}
    - {question: "How does the amount of water from one big, firm squeeze of a wet sponge compare with that from one feeble squeeze?", answer: "there is more", accepted: ["more", "more water", "bigger"], wrong: ["there is less", "the same"], smaller: "Which squeeze leaves the sponge emptier?", why: "A bigger, firmer squeeze moves more liquid in one go."}
    - {question: "To fill the same bucket, how many big squeezes of a sponge do you need compared with small squeezes?", answer: "not as many", accepted: ["fewer", "less", "a smaller number"], wrong: ["more", "the same"], smaller: "Do you need more jugfuls or more spoonfuls to fill a bowl?", why: "When each squeeze moves more, not as many squeezes are needed for the same job."}
  beliefs:
    - belief: Thinks that a slow heart is a weak one.
      said: ["the heart is weaker", "their heart is tired from training", "a faster heart is a better heart"]
      counter: {question: "A tall adult keeps up with a toddler while taking fewer steps, so what is different about each of the adult's steps?", answer: "it is longer", accepted: ["bigger", "goes further"], wrong: ["it is weaker"], why: "Fewer steps can cover the same ground, so a slow rate need not mean weakness."}
    - belief: Thinks that fit people need much less oxygen at rest.
      said: ["their bodies need less oxygen", "fit people do not need much blood", "their muscles use nothing at rest"]
      counter: {question: "A resting athlete still has a brain to run and a body to keep warm, so do those jobs need almost no oxygen or about the usual amount?", answer: "about the usual amount", accepted: ["usual", "the same"], wrong: ["almost no oxygen"], why: "A resting athlete needs about as much oxygen as anyone else of the same size."}
    - belief: Thinks that fit people slow their hearts on purpose.
      said: ["they have learned to control their pulse", "they are just calmer", "they make it go slow"]
      counter: {question: "An athlete's pulse is low even in deep sleep, so can they be choosing to keep it low?", answer: "no", accepted: ["they cannot", "they are asleep"], wrong: ["yes"], why: "The pulse stays low with no effort, so something about the body has changed."}
  transfer: {question: "Two friends of the same size jog side by side, and one has trained for years, so whose pulse will probably be higher?", answer: "the untrained friend's", accepted: ["untrained", "the unfit one"], wrong: ["the trained friend's"], why: "The untrained heart moves less blood per beat, so it has to beat more often."}
  asked:
    - ["But doesn't exercise make my heart go faster?", "Your heart speeds up while you exercise. It is the resting rate that falls after months of training."]
    - ["Does the heart really get bigger?", "Years of hard training can make the heart a little larger, with roomier chambers."]
    - ["Is a lower pulse always fitter?", "Age, genes, illness and medicines affect the pulse too, so it is only a clue to fitness."]
    - ["Can an athlete's heart still go fast?", "An athlete's heart can still beat very fast in a race."]
    - ["What if they stop training?", "The resting pulse creeps back up over weeks and months without training."]
    - ["When should I measure my resting pulse?", "Measure it after sitting quietly for at least five minutes."]
    - ["Does the heart soak up blood like a sponge?", "The heart does not soak blood up. It has hollow chambers that fill between squeezes."]
  glossary:
    resting heart rate: Resting heart rate is the number of beats each minute when you are still and calm.
    athlete: An athlete is someone who trains for sport.

- topic: Judging fitness by recovery time
  idea: After exercise the pulse stays high until the muscles' needs have been met. A fit body meets them sooner, so the person whose pulse returns to its resting rate most quickly is probably the fittest.
  problems:
    - How does recovery time show how fit someone is? The fitter the person, the sooner their pulse returns to normal.
    - Which of these pupils is probably the fittest? The one whose heart rate gets back to its resting level most quickly.
    - After the same run, Ali's pulse is normal in 2 minutes and Jo's in 7 minutes. Who is probably fitter? Ali, who recovers faster.
    - A coach graphs two players' pulse rates after step-ups. How can she spot the fitter player? That player's line falls back to its starting level first.
  facts:
    - Recovery time is how long the pulse takes to return to its resting rate after exercise.
    - A trained heart delivers more blood with each beat.
    - To compare recovery times fairly, everyone must do the same exercise.
  steps:
    - {question: "What happens to your pulse over the next few minutes when you sit down after a run?", answer: "it slows down", accepted: ["drops", "goes down", "gets lower"], wrong: ["it speeds up", "it stops"], smaller: "Is your heart still pounding half an hour after a run?", why: "The pulse falls as the blood catches up with what the muscles need."}
    - {question: "If someone's heart is still racing long after a run, has their body caught up or is it still catching up?", answer: "still catching up", accepted: ["still", "not caught up", "not yet"], wrong: ["it has caught up"], smaller: "Would the heart need to race if the job were finished?", why: "A racing heart shows that the body has not finished catching up."}
    - {question: "A strong pump and a weak pump each refill the same size of pool, so which can ease off earlier?", answer: "the strong pump", accepted: ["strong", "the stronger one", "the better pump"], wrong: ["the weak pump", "both together"], smaller: "Which pump moves more water each minute?", why: "The strong pump finishes first, and training makes the heart a stronger pump."}
  beliefs:
    - belief: Thinks that the highest pulse shows the fittest person.
      said: ["the one with the highest pulse", "a faster heart is a fitter heart", "their pulse went up most so they are best"]
      counter: {question: "A runner and someone who never exercises climb the same stairs, so whose heart pounds more at the top?", answer: "the one who never exercises", accepted: ["the unfit one", "not the runner"], wrong: ["the runner"], why: "The same job strains an untrained heart more, so a high pulse is no sign of fitness."}
    - belief: Thinks that keeping a high pulse for longer shows stamina.
      said: ["the one whose pulse stays high longest", "their heart can keep going longer", "staying high means more stamina"]
      counter: {question: "If someone is still puffing ten minutes after a short jog, did their body find the jog easy or hard?", answer: "hard", accepted: ["difficult", "tough"], wrong: ["easy"], why: "Puffing for a long time shows that the exercise was a strain."}
    - belief: Thinks that a fit person's pulse does not rise.
      said: ["a fit person's pulse does not change", "fit people's hearts never speed up", "if it went up they are unfit"]
      counter: {question: "Do a champion's muscles need more oxygen in a race or on the sofa?", answer: "in a race", accepted: ["race", "racing"], wrong: ["on the sofa"], why: "Everyone's muscles need more in a race, so everyone's pulse rises."}
  transfer: {question: "Nia trains for three months and then repeats the same step test, so what should happen to her recovery time?", answer: "it gets shorter", accepted: ["shorter", "goes down", "less"], wrong: ["it gets longer"], why: "Her fitter body catches up sooner, so her pulse settles in less time."}
  asked:
    - ["Why doesn't my pulse drop straight away?", "Your muscles need extra blood for a while, to restock and to carry away heat and waste."]
    - ["What if one person ran harder?", "Then the test would not be fair, because harder exercise takes longer to recover from."]
    - ["Why take the pulse before starting?", "The pulse before exercise shows what level it has to get back to."]
    - ["Does a slow recovery mean I am ill?", "One classroom test cannot show that. Heat, sleep and effort all change the result."]
    - ["Can I improve my recovery time?", "Regular exercise such as swimming, cycling or dancing usually improves it within weeks."]
    - ["Does the heart switch off when it has caught up?", "The heart never switches off. It just eases back to its resting rate."]
    - ["Does breathing recover too?", "Breathing also settles back to its resting rate after exercise."]
  glossary:
    recovery time: Recovery time is how long the body takes to get back to its resting state.
    pulse rate: Pulse rate is the number of heartbeats in one minute.

- topic: Why you keep panting after a sprint
  idea: In a sprint, muscles release some energy without oxygen, and lactic acid builds up. Afterwards you keep breathing hard to take in the extra oxygen that the body uses to clear it and restock, which is called repaying the oxygen debt.
  problems:
    - Why do you keep breathing heavily after hard exercise has stopped? Extra oxygen is needed to break down lactic acid.
    - Which of these explains why breathing stays fast after a race? The body is repaying an oxygen debt.
    - Zara finishes a 200 m sprint and lies on the grass, still gasping. Why? She needs oxygen to remove the lactic acid that built up.
    - A boy dashes for the bus and pants for minutes in his seat. Why, if he is resting? His muscles respired anaerobically and he must repay the oxygen debt.
  facts:
    - Muscles can release energy without oxygen for a short time.
    - Anaerobic respiration in muscles makes lactic acid.
    - The body uses extra oxygen for some time after hard exercise.
  steps:
    - {question: "You cannot keep up your fastest sprint for long, so is your blood bringing your muscles all they need from the air, or too little?", answer: "too little", accepted: ["not enough", "less than they need", "too slowly"], wrong: ["all they need"], smaller: "If supplies were keeping up easily, would you have to slow down so soon?", why: "Supplies fall behind in a sprint, so muscles use a short cut that leaves a leftover substance."}
    - {question: "If sprinting muscles make a leftover substance faster than it can be cleared, what happens to the amount of it?", answer: "it rises", accepted: ["builds up", "increases", "there is more"], wrong: ["it falls", "it stays the same"], smaller: "What happens to a pile of dishes if they arrive faster than you wash them?", why: "The leftover substance piles up, so it is still there when the sprint ends."}
    - {question: "Clearing a sprint's leftovers uses a gas from the air, so how much of that gas do you need just after a sprint, compared with normal rest?", answer: "more", accepted: ["extra", "a lot more", "more than usual"], wrong: ["less", "none"], smaller: "Is there still clearing up to do when the sprint has ended?", why: "The clearing up goes on after the running stops, and it needs extra supplies from the air."}
  beliefs:
    - belief: Thinks that the lungs just take time to slow down.
      said: ["the lungs take time to slow down", "they are still going from before", "it is like a wheel that keeps spinning"]
      counter: {question: "After three quick breaths on purpose while sitting still, how soon can you breathe gently again?", answer: "straight away", accepted: ["at once", "immediately"], wrong: ["after ten minutes"], why: "Breathing can slow at once, so long panting must be meeting a need."}
    - belief: Thinks that lactic acid is breathed out.
      said: ["to breathe out the lactic acid", "you blow the acid away", "the acid comes out of your mouth"]
      counter: {question: "Only gases leave in your breath, so could a substance that stays dissolved in blood leave that way?", answer: "no", accepted: ["it could not", "it is not a gas"], wrong: ["yes"], why: "A substance that stays dissolved has to be dealt with inside the body."}
    - belief: Thinks that people pant only to cool down.
      said: ["to cool the body down", "I pant because I am hot", "it lets the heat out like a dog"]
      counter: {question: "When you sit still on a hot beach, does your body cool itself by gasping or by sweating?", answer: "by sweating", accepted: ["sweat", "sweating"], wrong: ["by gasping"], why: "People cool down mainly by sweating, so gasping after a sprint has another cause."}
  transfer: {question: "A seal's muscles run short of oxygen on a very long dive, so what will its breathing be like when it surfaces?", answer: "fast and deep", accepted: ["fast", "heavy", "panting"], wrong: ["slow and gentle"], why: "The seal breathes hard to take in the oxygen that it needs to recover."}
  asked:
    - ["How can muscles work without oxygen?", "Muscles can partly break down glucose without oxygen, which releases a little energy quickly."]
    - ["Why don't I pant after a walk?", "On a gentle walk your blood keeps up with what your muscles need."]
    - ["Is the leftover stuff poisonous?", "The leftover substance is not a poison, and the body reuses it as fuel."]
    - ["Why not use the short cut all the time?", "The short cut gets very little energy from each bit of glucose, and muscles soon tire."]
    - ["Is that why I ache the next day?", "Next-day aches come from tiny strains in the muscle. The leftovers are cleared in about an hour."]
    - ["Do fit people pant too?", "Fit people pant after a flat-out sprint too, but they usually recover sooner."]
    - ["Where does the clearing up happen?", "The liver, the heart and the muscles themselves all help with the clearing up."]
  glossary:
    anaerobic: Anaerobic means without using oxygen.
    lactic acid: Lactic acid is a substance that muscles make during very hard exercise.
    oxygen debt: Oxygen debt is the extra oxygen that the body needs after hard exercise.

- topic: The colour of the blood in veins
  idea: "Human blood is always red: bright red when it is rich in oxygen and darker red when it has less. Veins only look bluish because of the way light passes through skin, and diagrams use blue as a code."
  problems:
    - What colour is the blood in your veins? Dark red.
    - Which of these is true of deoxygenated blood? It is dark red, not blue.
    - Kai sees blue lines on his wrist and says that his blood is blue until it meets the air. Is he right? No, it is red all the time.
    - A poster shows half of the blood vessels in blue. What colour is the blood in them really? A darker red than in the others.
  facts:
    - Blood gets its colour from haemoglobin.
    - Skin changes the colour of the light that comes back from things beneath it.
    - Diagrams use two colours to show which blood has more oxygen.
  steps:
    - {question: "What colour does white paper look through green sunglasses?", answer: "green", accepted: ["greenish", "light green", "a bit green"], wrong: ["white"], smaller: "Does everything keep its usual colour through tinted glasses?", why: "A layer in the way can change the colour that something seems to be."}
    - {question: "When you look at a vein in your wrist, what layer are you looking through?", answer: "skin", accepted: ["my skin", "flesh", "skin and fat"], wrong: ["nothing", "bone"], smaller: "What covers the whole outside of your body?", why: "You see veins through skin, so their look may not be the colour of what is inside."}
    - {question: "A nurse draws blood from a vein into a clear, sealed tube with no air in it, so which shows its true colour, the tube or the wrist?", answer: "the tube", accepted: ["tube", "the clear tube", "the sample"], wrong: ["the wrist"], smaller: "Which has nothing tinted in the way?", why: "The tube shows vein blood as it really is, so think of any blood sample that you have seen."}
  beliefs:
    - belief: Thinks that blood is blue until air touches it.
      said: ["blue until it touches air", "it turns red when it comes out", "the air changes it when you bleed"]
      counter: {question: "Blood taken from a vein into an airless tube does not look blue, so can air be what changed it?", answer: "no", accepted: ["it cannot", "there is no air"], wrong: ["yes"], why: "No air reached that blood, so it had the same colour inside the vein."}
    - belief: Takes the colours of a diagram as real.
      said: ["blue, as in the diagram", "the book shows it blue", "veins are blue on the poster"]
      counter: {question: "A hot tap has a red mark and a cold tap has a blue one, so what colour is the cold water?", answer: "colourless", accepted: ["clear", "no colour"], wrong: ["blue"], why: "Colours can be just a code, on taps and in diagrams."}
    - belief: Thinks that veins must be the colour they look.
      said: ["blue, because veins look blue", "I can see it is blue", "my veins are green so it is green"]
      counter: {question: "Faraway hills can look blue, so what colour is their grass when you get there?", answer: "green", accepted: ["still green", "normal green"], wrong: ["blue"], why: "What lies between you and a thing can change how it looks."}
  transfer: {question: "One blood sample is bright scarlet and another is a deep maroon, so which has more oxygen?", answer: "the scarlet one", accepted: ["scarlet", "the bright one"], wrong: ["the maroon one"], why: "Blood gets brighter as it takes up oxygen."}
  asked:
    - ["Why do veins look blue, then?", "Skin and blood soak up and scatter colours of light differently, so a vein looks bluer than the skin around it."]
    - ["Is skin really like sunglasses?", "Skin is not a simple tint, but it does change the light that passes in and out."]
    - ["Why do books use blue?", "Blue is an easy way to mark the blood that has less oxygen."]
    - ["Does any animal have blue blood?", "Octopuses and many crabs have bluish blood, which carries oxygen with a substance containing copper."]
    - ["Is there any oxygen in veins?", "Blood in the veins still has quite a lot of oxygen."]
    - ["Why can't I see my arteries?", "Most arteries lie deeper than the veins that you can see, and have thicker walls."]
    - ["Do kings and queens have blue blood?", "Blue blood is only a saying. Their blood is like everyone else's."]
  glossary:
    vein: A vein is a tube that carries blood back to the heart.
    deoxygenated: Deoxygenated blood is blood that has given up some of its oxygen.

- topic: Why arteries have thick, stretchy walls
  idea: Arteries take blood straight from the heart, in surges at high pressure. Their thick, elastic walls stretch and spring back without bursting, while veins carry blood at low pressure and can be thinner.
  problems:
    - Why do arteries have thicker walls than veins? They carry blood at high pressure.
    - Which of these explains the thick, elastic wall of an artery? It must withstand the high pressure of blood from the heart.
    - Under a microscope, Ravi sees one vessel with a thick muscular wall and one with a thin wall. Why does the artery need the thick one? The blood in it is at higher pressure.
    - A surgeon chooses a very tough tube to replace part of the aorta. Why must it be so strong? Blood leaves the heart under high pressure.
  facts:
    - Arteries carry blood away from the heart.
    - Artery walls contain muscle and elastic fibres.
    - Blood pushes less hard on the vessel walls after it has passed through the capillaries.
  steps:
    - {question: "What might happen to a thin, flimsy hose joined to a fire engine's powerful pump?", answer: "it would burst", accepted: ["split", "pop", "break"], wrong: ["nothing", "it would shrink"], smaller: "What happens to a balloon when too much is forced into it?", why: "Liquid that is pumped hard pushes on the walls of its tube."}
    - {question: "Where does water push hardest on a long, level hose, near the pump or at the far end?", answer: "near the pump", accepted: ["the pump", "at the start", "the beginning"], wrong: ["at the far end"], smaller: "Does a push grow or fade as water rubs along a long hose?", why: "The push is greatest near the pump and fades along the way."}
    - {question: "Arteries lead out of the heart and veins lead back after the long trip, so in which does blood push harder on the walls?", answer: "arteries", accepted: ["the artery", "in the arteries", "the ones leading out"], wrong: ["veins", "both the same"], smaller: "Which of the two does the blood enter straight after the pump?", why: "Blood pushes hardest in the arteries, so their walls have the most to stand up to."}
  beliefs:
    - belief: Thinks that thick walls keep oxygen in.
      said: ["to stop oxygen escaping", "so the oxygen does not leak", "arteries have oxygen to keep in"]
      counter: {question: "The veins from the lungs have thin walls and carry the blood richest in oxygen, so does carrying oxygen need a thick wall?", answer: "no", accepted: ["it does not", "thin is fine"], wrong: ["yes"], why: "Thin-walled veins carry oxygen perfectly well."}
    - belief: Thinks that arteries carry more blood.
      said: ["they carry more blood", "more blood goes out than comes back", "they have more to hold"]
      counter: {question: "Blood goes round a closed loop, so how does the amount coming back each minute compare with the amount going out?", answer: "it is the same", accepted: ["same", "equal"], wrong: ["it is less"], why: "As much blood comes back as goes out, so the amount does not explain the walls."}
    - belief: Thinks that thick walls keep blood warm.
      said: ["to keep the blood warm", "it is like a coat", "so the blood does not cool down"]
      counter: {question: "Deep inside your body everything is about 37 °C, so how much would blood cool there in a thin tube?", answer: "hardly at all", accepted: ["not at all", "none"], wrong: ["a lot"], why: "Blood deep in the body is surrounded by warmth, so it needs no coat."}
  transfer: {question: "A fizzy drink pushes outwards much harder than still water does, so how must its bottle be different?", answer: "stronger", accepted: ["thicker", "tougher"], wrong: ["thinner"], why: "A container needs stronger walls when its contents push harder."}
  asked:
    - ["Why do they need to stretch?", "Stretching makes room for each surge of blood, and springing back keeps it moving between beats."]
    - ["Could my arteries burst when I run?", "Healthy arteries are easily strong enough for the hardest exercise."]
    - ["Why aren't veins thick too?", "Blood in the veins pushes gently, so thin walls are enough."]
    - ["Where does the push go?", "Much of the push is lost as blood squeezes through the narrowest vessels."]
    - ["Can I feel an artery stretching?", "The pulse at your wrist is an artery stretching with each heartbeat."]
    - ["Do arteries pump the blood?", "The heart does the pumping. The muscle in artery walls changes how wide they are."]
    - ["Which is the biggest artery?", "The aorta is the biggest artery, and it is about as wide as a garden hose."]
  glossary:
    artery: An artery is a tube that carries blood away from the heart.
    elastic: Something elastic stretches and then springs back.
    pressure: Pressure is how hard something pushes on each bit of a surface.

- topic: Why veins need valves
  idea: By the time blood reaches the veins it is at low pressure, and in the legs it must travel uphill. Valves close behind it and stop it flowing backwards, so each squeeze from nearby muscles moves it towards the heart.
  problems:
    - Why do veins have valves? To stop the low-pressure blood flowing backwards.
    - Which of these explains why veins have valves but most arteries do not? Blood in veins is at low pressure and could flow backwards.
    - A shop worker has faulty valves in her leg veins. Why do her ankles swell? Blood slips backwards and collects in her legs.
    - Omar wonders why blood rising from his feet does not fall down again. What prevents it? Valves in the veins stop backflow.
  facts:
    - Veins carry blood towards the heart.
    - Leg muscles squeeze the veins when you walk.
    - A valve in a vein is made of small flaps, like pockets.
  steps:
    - {question: "When you are standing, which way must blood travel to get from your feet to your heart?", answer: "up", accepted: ["upwards", "uphill", "against gravity"], wrong: ["down"], smaller: "Is your heart above your feet or below them?", why: "Blood from the feet has to climb, with little of the heart's push left."}
    - {question: "What happens to a drink halfway up a straw when you take your mouth away?", answer: "it drops", accepted: ["falls", "goes down", "slides into the cup"], wrong: ["it keeps rising", "it stays there"], smaller: "Which way does gravity pull the drink?", why: "Liquid in an upright tube drops when nothing pushes it or holds it."}
    - {question: "If a straw had a tiny trapdoor that opened only upwards, what would the drink above it do when you took your mouth away?", answer: "stay there", accepted: ["stay up", "not fall", "rest on the trapdoor"], wrong: ["fall into the cup"], smaller: "Would the drink's weight open that trapdoor or press it shut?", why: "The trapdoor shuts and holds the drink up, and veins have flaps like this."}
  beliefs:
    - belief: Thinks that valves pump blood up.
      said: ["to pump blood up the legs", "valves push the blood", "they are little hearts"]
      counter: {question: "What can a trapdoor with no motor do to lift a box that is lying on it?", answer: "nothing", accepted: ["it cannot", "not lift it"], wrong: ["push it up"], why: "A flap has no push of its own, and the valves in veins have no muscle to pump with."}
    - belief: Thinks that valves slow down fast blood.
      said: ["to slow down high-pressure blood", "the blood goes too fast", "they are like brakes"]
      counter: {question: "After a long trip through very narrow tubes, is the push on the blood stronger or weaker than at the start?", answer: "weaker", accepted: ["less", "lower"], wrong: ["stronger"], why: "Blood reaches the veins with little push left, so it needs no brakes."}
    - belief: Thinks that valves filter the blood.
      said: ["to filter out waste", "they clean the used blood", "they catch the dirt"]
      counter: {question: "An open valve is one wide gap, so how much dissolved waste could it catch?", answer: "none", accepted: ["nothing", "not any"], wrong: ["all of it"], why: "Dissolved waste goes wherever the blood goes, straight through an open valve."}
  transfer: {question: "Where would you expect to find more valves, in the veins of the legs or in veins that run down from the head?", answer: "in the legs", accepted: ["legs", "leg veins"], wrong: ["from the head"], why: "Blood in the legs has to climb against gravity, so it is more likely to slip back."}
  asked:
    - ["What pushes the blood up, then?", "A little of the heart's push is left, and your leg muscles squeeze the veins as you move."]
    - ["Why don't arteries need them?", "The strong push from the heart keeps blood moving along the arteries."]
    - ["What if I stand on my head?", "Blood still gets round when you are upside down, though extra blood gathers in your head."]
    - ["Why wiggle your feet on a long flight?", "Moving your feet makes your leg muscles squeeze the veins and keeps blood moving."]
    - ["What are varicose veins?", "Varicose veins are swollen veins whose valves no longer close well."]
    - ["Does the heart suck blood up like a straw?", "Blood is mostly pushed up the veins from below, though breathing in helps to draw it into the chest."]
    - ["Do my arms have valves too?", "The veins in your arms have valves too."]
  glossary:
    valve: A valve is a set of flaps that can open and close a tube.
    vein: A vein is a tube that carries blood back to the heart.

- topic: Why capillary walls are so thin
  idea: Oxygen, nutrients and waste must pass between the blood and the cells. Capillary walls are only one cell thick, so these substances have a very short way to go and diffuse across quickly.
  problems:
    - Why are capillary walls only one cell thick? So substances can diffuse in and out quickly.
    - Which feature of capillaries suits them to exchanging substances with cells? Very thin walls, which give a short distance for diffusion.
    - Lily asks why oxygen leaves the blood in capillaries but hardly at all in big arteries. Why is this? Capillary walls are thin enough for it to pass through easily.
    - A disease thickens the walls of the tiny vessels in a muscle. Why do its cells get less oxygen? Oxygen takes longer to diffuse across.
  facts:
    - Capillaries are the smallest blood vessels.
    - Capillaries link the smallest arteries to the smallest veins.
    - Most cells in the body lie very close to a capillary.
  steps:
    - {question: "Blood stays inside its tubes, so what must its supplies cross to reach a muscle cell outside?", answer: "the wall of the tube", accepted: ["the wall", "the side", "the vessel wall"], wrong: ["nothing", "the skin"], smaller: "What is between the inside of a hose and the outside?", why: "Supplies have to cross the wall of a blood vessel to be of any use."}
    - {question: "Which lets tea flavour out sooner, a paper tea bag or one made of thick felt?", answer: "the paper tea bag", accepted: ["paper", "the thin one", "the normal one"], wrong: ["the felt one"], smaller: "In which bag does the flavour have less material to get through?", why: "Flavour crosses a fine layer sooner, while the leaves stay inside."}
    - {question: "What would happen to a muscle cell's supplies if the nearest blood vessel grew a wall twenty layers deep?", answer: "less would arrive", accepted: ["they would slow down", "not enough", "they could not get through"], wrong: ["more would arrive", "nothing would change"], smaller: "Does it take longer to soak through one layer or twenty?", why: "Each extra layer slows the supplies, so the vessels that make deliveries need as few as possible."}
  beliefs:
    - belief: Thinks that blood pours out over the cells.
      said: ["so blood can leak out to the cells", "the blood soaks into the muscle", "red cells go through the wall"]
      counter: {question: "When tea flavour passes out of a tea bag, where do the leaves stay?", answer: "in the bag", accepted: ["inside", "the bag"], wrong: ["in the water"], why: "Some things can cross a wall while bigger things stay in, as red blood cells do."}
    - belief: Thinks that thin walls are there to speed up the flow.
      said: ["so blood flows faster", "thin walls make it quick to get round", "blood rushes through them"]
      counter: {question: "Is it easier to hand a parcel over from a speeding van or from a crawling one?", answer: "a crawling one", accepted: ["crawling", "the slow one"], wrong: ["a speeding van"], why: "Slow flow suits deliveries, and blood moves most slowly in the capillaries."}
    - belief: Thinks that capillaries must stand high pressure.
      said: ["to withstand high pressure", "thin walls stretch so they do not pop", "they take the biggest push"]
      counter: {question: "Which stands a hard push of water better, a thick hose or a flimsy one?", answer: "a thick hose", accepted: ["thick", "the thick one"], wrong: ["a flimsy one"], why: "Standing a hard push takes a thick wall, so a thin wall must be for something else."}
  transfer: {question: "Frogs take in some oxygen through their skin, so what would you expect that skin to be like?", answer: "thin", accepted: ["thin and damp", "very thin"], wrong: ["thick and tough"], why: "A thin skin gives oxygen only a short way to travel to the blood."}
  asked:
    - ["Why doesn't all the blood leak out?", "Red blood cells are too big to cross the wall, and most fluid that seeps out finds its way back."]
    - ["Don't thin walls break?", "A knock can break some capillaries, which makes a bruise, but they soon mend."]
    - ["How narrow is a capillary?", "Many capillaries are so narrow that red blood cells go through in single file."]
    - ["Does anything go into the blood there?", "Waste such as carbon dioxide passes from the cells into the blood in the capillaries."]
    - ["Why aren't arteries thin too?", "Arteries have to stand the hard push of blood straight from the heart."]
    - ["Why are there so many capillaries?", "Every living cell needs supplies close by, so capillaries branch almost everywhere."]
    - ["Does the wall have holes like a tea bag?", "Many capillaries have tiny gaps between their cells, and oxygen can go straight through the cells too."]
  glossary:
    capillary: A capillary is a tiny blood vessel that runs among the cells.
    diffuse: To diffuse is to spread from where there is more of a substance to where there is less.

- topic: Why too few red blood cells makes you tired
  idea: Red blood cells carry oxygen using haemoglobin, which is made with iron. With too few cells or too little iron, less oxygen reaches the muscles, so respiration releases less energy and the person tires easily.
  problems:
    - Why does a person with anaemia feel tired? Their blood carries less oxygen, so their cells release less energy.
    - Which of these is a result of too little iron in the diet? The blood carries less oxygen.
    - A blood test shows that Erin has too few red blood cells. Why does she get breathless on the stairs? Less oxygen is carried to her muscles.
    - A runner is told to take things gently after giving blood. Why would he tire sooner? He has fewer red cells to carry oxygen for respiration.
  facts:
    - Red blood cells contain a substance called haemoglobin.
    - The body needs iron to make haemoglobin.
    - Beans, lentils, meat and dark green leaves contain iron.
  steps:
    - {question: "When your muscles work hard and you start to puff, what are you taking in more of?", answer: "air", accepted: ["oxygen", "breath", "fresh air"], wrong: ["food", "water"], smaller: "What goes into your lungs at each breath?", why: "Working muscles need a gas from the air to get energy from food."}
    - {question: "If a delivery firm loses half of its vans, what happens to the number of parcels that arrive each day?", answer: "it falls", accepted: ["fewer", "goes down", "halves"], wrong: ["it rises", "it stays the same"], smaller: "Can five vans carry as much as ten?", why: "Fewer carriers means fewer deliveries, however full the warehouse is."}
    - {question: "Red blood cells, built using iron, are the vans between lungs and muscles, so what happens to the muscles' supplies if there are too few?", answer: "they run short", accepted: ["go down", "not enough", "they get less"], wrong: ["they go up", "nothing"], smaller: "Do fewer vans bring more or less?", why: "The muscles run short of what they need from the lungs, so they cannot work as hard."}
  beliefs:
    - belief: Thinks that red blood cells fight germs.
      said: ["the body cannot fight infection", "red cells kill germs", "they are tired from germs"]
      counter: {question: "During an infection the body makes extra white cells rather than extra red ones, so which kind fights germs?", answer: "white cells", accepted: ["white", "the white ones"], wrong: ["red cells"], why: "Fighting germs is the work of white cells, and red cells have another job."}
    - belief: Thinks that iron is a fuel.
      said: ["iron gives you energy", "iron is what muscles burn", "no iron means no fuel"]
      counter: {question: "A day's iron weighs less than a grain of rice, so could it be the fuel for a whole day's activity?", answer: "no", accepted: ["too little", "it could not"], wrong: ["yes"], why: "There is far too little iron to be a fuel, so it must help in another way."}
    - belief: Thinks that the trouble must be in the lungs.
      said: ["the lungs take in less air", "their lungs are too small", "they do not breathe enough"]
      counter: {question: "If a warehouse is full but its parcels are not reaching people, is the trouble with the warehouse or the transport?", answer: "the transport", accepted: ["transport", "the vans"], wrong: ["the warehouse"], why: "Supplies can run short even when healthy lungs are full of air."}
  transfer: {question: "People who live high in the mountains get less oxygen in each breath, so what happens to their number of red blood cells?", answer: "it goes up", accepted: ["more", "increases"], wrong: ["it goes down"], why: "Extra red blood cells help them to carry enough oxygen from the thin air."}
  asked:
    - ["Is there real metal in my blood?", "Your blood contains iron joined into haemoglobin, not bits of shiny metal."]
    - ["Why not just breathe faster?", "Red cells already leave the lungs almost fully loaded, so faster breathing adds very little."]
    - ["Can anaemia be cured?", "Anaemia from a lack of iron usually gets better with food or medicine that a doctor advises."]
    - ["Does being tired mean I have anaemia?", "Tiredness has many causes, such as too little sleep. A blood test is needed to show anaemia."]
    - ["Where are red cells made?", "Red blood cells are made in the marrow inside bones."]
    - ["Why can anaemia make people look pale?", "With less haemoglobin, the blood gives less colour to the lips, gums and skin."]
    - ["Do red cells wear out?", "A red blood cell lasts about four months, so new ones are needed all the time."]
  glossary:
    anaemia: Anaemia is having too few red blood cells or too little haemoglobin.
    haemoglobin: Haemoglobin is the red substance inside red blood cells.

- topic: How platelets stop a cut bleeding
  idea: Platelets stick to a damaged blood vessel and to each other, and help a mesh of threads to form. This clot plugs the cut, which stops the bleeding and keeps germs out.
  problems:
    - What is the function of platelets? They help the blood to clot.
    - Which of these would happen to someone with too few platelets? Their cuts would bleed for longer, as the blood would clot slowly.
    - Finn grazes his knee, and the bleeding stops in a few minutes. What have his platelets done? They have formed a clot that seals the wound.
    - A doctor checks a patient's platelets before an operation. Why do they matter? They make clots, which prevent blood loss.
  facts:
    - Platelets are tiny pieces of cells that travel in the blood.
    - Platelets become sticky where a blood vessel is damaged.
    - New skin grows underneath a scab.
  steps:
    - {question: "What happens to the blood on a small graze after a few minutes?", answer: "it goes thick", accepted: ["dries", "goes hard", "makes a scab"], wrong: ["it keeps running", "it turns to water"], smaller: "Is the blood on yesterday's graze still runny?", why: "Blood at a wound changes from runny to solid."}
    - {question: "What happens to the flow down a plughole when lots of sticky bits and hairs gather in it?", answer: "it stops", accepted: ["slows down", "gets blocked", "less goes down"], wrong: ["it speeds up"], smaller: "Can water get through a blocked hole easily?", why: "Small sticky bits and threads can block a hole together."}
    - {question: "Platelets are tiny bits in blood that turn sticky at a torn edge, so what happens to the tear as more and more arrive?", answer: "it gets blocked", accepted: ["plugged", "covered", "filled in"], wrong: ["it gets bigger", "nothing"], smaller: "Do sticky bits drift past one another or pile up?", why: "The sticky platelets pile up until the tear is blocked."}
  beliefs:
    - belief: Thinks that platelets fight germs as their main job.
      said: ["they fight infection", "platelets eat the germs", "they make antibodies"]
      counter: {question: "If every germ in a leaking pipe were killed, what would happen to the leak?", answer: "it would keep leaking", accepted: ["nothing", "still leak"], wrong: ["it would stop"], why: "Killing germs does not mend a leak, so a cut needs something else as well."}
    - belief: Thinks that platelets carry things.
      said: ["they carry oxygen", "they are little plates for food", "they carry stuff round"]
      counter: {question: "Which cells, the ones that give blood its colour, already carry the oxygen?", answer: "red blood cells", accepted: ["red cells", "red"], wrong: ["platelets"], why: "Red blood cells carry the oxygen, and platelets have a different job."}
    - belief: Thinks that blood only sets by drying.
      said: ["the air just dries the blood", "it dries like paint", "the blood runs out so it stops"]
      counter: {question: "A small cut inside your wet mouth soon stops bleeding, so can drying be what stops it?", answer: "no", accepted: ["it cannot", "it is wet"], wrong: ["yes"], why: "Bleeding stops even where it is wet, so something in the blood must be at work."}
  transfer: {question: "Some medicines make platelets less sticky, so what would happen to a nosebleed in someone who takes them?", answer: "it would last longer", accepted: ["longer", "keep bleeding"], wrong: ["it would stop sooner"], why: "Less sticky platelets take longer to plug the broken vessel."}
  asked:
    - ["Why don't platelets stick all the time?", "The smooth lining of a healthy vessel keeps platelets from turning sticky."]
    - ["How do platelets find the cut?", "Platelets are carried everywhere by the blood, and they catch on any damaged place."]
    - ["Why shouldn't I pick a scab?", "Picking a scab can reopen the wound before the new skin is ready."]
    - ["Are there really threads in blood?", "A dissolved substance in blood turns into fine threads at a wound."]
    - ["Why press on a cut?", "Pressing slows the flow, which gives the blood time to set."]
    - ["Why is a scab dark red?", "Red blood cells get trapped in it, and they darken as they dry."]
    - ["Can I run out of platelets?", "A healthy body makes billions of new platelets every day."]
  glossary:
    platelet: A platelet is a tiny piece of a cell, found in the blood.
    clot: A clot is a soft lump that forms when blood sets.

- topic: What a high white blood cell count shows
  idea: White blood cells defend the body by swallowing microbes and making antibodies. The body sends out more of them during an infection, so a high count suggests that it is fighting one.
  problems:
    - Why does the number of white blood cells rise when you are ill? More are made to fight the infection.
    - Which of these is the likeliest reason for a high white blood cell count? The person has an infection.
    - Noor has a fever, and a test finds twice the usual number of white cells in her blood. Why? Her body is making more to destroy microbes.
    - A vet finds normal red cells but many extra white cells in a dog's blood. What does this suggest? The dog is fighting an infection.
  facts:
    - White blood cells are part of the immune system.
    - White blood cells are made in the bone marrow.
    - Healthy blood has far fewer white cells than red cells.
  steps:
    - {question: "What tiny living things can get in through a dirty cut and multiply?", answer: "germs", accepted: ["bacteria", "microbes", "bugs"], wrong: ["blood cells", "vitamins"], smaller: "What do you wash your hands to get rid of?", why: "Germs can get into the body and multiply there."}
    - {question: "What would a castle do about its number of guards if lots of attackers got in?", answer: "call for more", accepted: ["get more", "increase it", "send extra guards"], wrong: ["send them home", "nothing"], smaller: "Can a few guards deal with a big crowd of attackers?", why: "More attackers call for more guards."}
    - {question: "White blood cells are the body's guards, so if you saw a castle suddenly crowded with extra guards, what would you guess was happening?", answer: "an attack", accepted: ["invaders", "enemies got in", "a battle"], wrong: ["nothing", "a holiday"], smaller: "What are guards needed for?", why: "Extra guards are a clue that something has got in, in a castle or in a body."}
  beliefs:
    - belief: Thinks that white blood cells cause the illness.
      said: ["the white cells are causing the disease", "white cells are the germs", "too many white cells made her ill"]
      counter: {question: "There are lots of firefighters at a big fire, so did they start it or come because of it?", answer: "they came because of it", accepted: ["came because of it", "to put it out"], wrong: ["they started it"], why: "Turning up at the trouble is not the same as causing it."}
    - belief: Thinks that white blood cells carry oxygen.
      said: ["the body needs to carry more oxygen", "white cells bring oxygen", "they give you energy to get better"]
      counter: {question: "People on high mountains need help carrying oxygen and make extra red cells, so which cells carry it?", answer: "red cells", accepted: ["red", "red blood cells"], wrong: ["white cells"], why: "Red cells carry the oxygen, so extra white cells point to another need."}
    - belief: Thinks that white cells are faded red cells.
      said: ["red cells have turned white", "the blood goes pale when you are ill", "they are worn-out red cells"]
      counter: {question: "If the white cell count doubles while the red count stays the same, have red cells been lost?", answer: "no", accepted: ["none", "they have not"], wrong: ["yes"], why: "The red cells are all still there, and white cells are a separate kind."}
  transfer: {question: "A treatment leaves a patient with very few white blood cells, so what are they more likely to do?", answer: "catch illnesses", accepted: ["get ill", "get infections", "get sick"], wrong: ["bleed for longer", "run out of oxygen"], why: "With few defenders, microbes that get in can multiply more easily."}
  asked:
    - ["Do I have white cells when I am well?", "You always have white blood cells on patrol in your blood and tissues."]
    - ["Why isn't my blood pink, then?", "Red cells outnumber white cells by several hundred to one."]
    - ["How do they know what to attack?", "White blood cells detect chemicals that do not belong to your own body."]
    - ["What is pus?", "Pus is mostly dead white blood cells and microbes in fluid."]
    - ["Does the number go down again?", "The count returns to normal once the trouble is over."]
    - ["Can anything else raise the count?", "Injury, hard exercise and some other illnesses can raise it, so doctors look at other clues too."]
    - ["Are they really white?", "White blood cells are almost colourless, but they look whitish when packed together."]
  glossary:
    infection: An infection happens when harmful microbes get into the body and multiply.
    blood count: A blood count is the number of cells in a small measured amount of blood.

- topic: How plasma carries dissolved substances
  idea: Plasma is the liquid part of blood and is mostly water. Glucose, salts, hormones, urea and most carbon dioxide dissolve in it and are carried along as it flows.
  problems:
    - Which part of the blood transports dissolved nutrients? The plasma.
    - Which of these carries glucose, hormones and urea round the body? Plasma.
    - Sugar from Dev's breakfast passes into his blood. Which part of the blood takes it to his muscles? The plasma, in which it dissolves.
    - A spun blood sample has a red layer below and a yellow layer above. Which part holds the dissolved food and waste? The yellow plasma.
  facts:
    - Plasma makes up a little over half of the blood.
    - Plasma is about nine tenths water.
    - Blood cells and platelets are carried along in the plasma.
  steps:
    - {question: "What happens to sugar when you stir it into warm water?", answer: "it dissolves", accepted: ["mixes in", "seems to disappear", "spreads out"], wrong: ["it melts", "it floats"], smaller: "Can you still see the grains after a good stir?", why: "Sugar dissolves and spreads through the water."}
    - {question: "Sweet water with peas in it is poured through a sieve, so where does most of the sugar go?", answer: "with the water", accepted: ["through the sieve", "in the water", "in the liquid"], wrong: ["with the peas"], smaller: "Which would taste sweet, the peas or what ran through?", why: "Dissolved sugar travels with the water and not with the solid bits."}
    - {question: "Blood is cells floating in a watery liquid, so which would carry most of a dissolved substance along, the cells or the liquid?", answer: "the liquid", accepted: ["liquid", "the watery part", "the water"], wrong: ["the cells"], smaller: "In blood, which is like the water around the peas?", why: "The liquid part of the blood carries dissolved substances, and that part has its own name."}
  beliefs:
    - belief: Thinks that red blood cells carry everything.
      said: ["red blood cells", "red cells carry all the stuff", "food rides on the red cells"]
      counter: {question: "When all the red cells are spun out of fresh blood, what is left still has plenty of sugar, so did the sugar need red cells to hold it?", answer: "no", accepted: ["it did not", "not needed"], wrong: ["yes"], why: "The sugar is still there without the red cells."}
    - belief: Thinks that white cells or platelets carry food.
      said: ["white blood cells", "platelets carry the food", "the white ones carry sugar because it is white"]
      counter: {question: "Salt travels down a river with no boats on it, so does something dissolved need a solid carrier?", answer: "no", accepted: ["it does not", "it just flows"], wrong: ["yes"], why: "Dissolved substances need no solid carrier."}
    - belief: Thinks that blood is one red liquid.
      said: ["blood has no separate parts", "it is all just red liquid", "the whole blood is the same stuff"]
      counter: {question: "Blood spun in a tube settles into a red layer and a yellow one, so is it one substance or a mixture?", answer: "a mixture", accepted: ["mixture", "more than one"], wrong: ["one substance"], why: "Blood is a mixture, and its parts have different jobs."}
  transfer: {question: "A medicine that dissolves well in water gets into someone's blood, so in which layer of a spun sample would you look for it, red or yellow?", answer: "the yellow layer", accepted: ["yellow", "the top one"], wrong: ["the red layer"], why: "The yellow layer is the watery plasma, which holds dissolved substances."}
  asked:
    - ["If the liquid is yellow, why is blood red?", "Blood has so many red cells that they hide the pale yellow of the liquid."]
    - ["Are there bits of food in my blood?", "Food is digested into tiny molecules before it enters the blood."]
    - ["Does oxygen travel that way too?", "Only a little oxygen dissolves in water, so nearly all of it rides in red blood cells."]
    - ["Where does the water in blood come from?", "The water comes from what you drink and eat."]
    - ["How do they separate blood?", "A machine spins the blood very fast, so the denser cells pack at the bottom."]
    - ["How does the sugar get out again?", "Sugar passes out through the thin walls of the tiniest blood vessels."]
    - ["Does blood carry heat as well?", "Blood spreads heat from busy organs to the rest of the body."]
  glossary:
    nutrient: A nutrient is a substance in food that the body needs.
    urea: Urea is a waste substance made in the liver and removed by the kidneys.
    hormone: A hormone is a chemical messenger carried in the blood.

- topic: Why air flows in when the diaphragm moves down
  idea: When the diaphragm contracts and moves down, the space in the chest gets bigger and the pressure inside falls. The air outside is then at a higher pressure, so it flows in and fills the lungs.
  problems:
    - Why does air enter the lungs when the diaphragm contracts? The chest volume increases, so the pressure inside falls below that outside.
    - Which of these happens as you inhale? The diaphragm moves down, the volume increases and the pressure decreases.
    - A teacher pulls down the rubber sheet under a bell jar, and the balloons inside swell. Why? The pressure in the jar drops, so outside air flows in.
    - Ella tugs the stretchy base of her bottle model of the lungs. Why does the balloon fill? More space means lower pressure, so air is pushed in.
  facts:
    - The diaphragm is a dome of muscle under the lungs that flattens when it contracts.
    - The lungs have no muscles that can make them expand.
    - Air flows from higher pressure to lower pressure.
  steps:
    - {question: "If the floor of a closed box is pulled downwards while the lid stays put, what happens to the space inside?", answer: "it gets bigger", accepted: ["more space", "grows", "larger"], wrong: ["it gets smaller", "nothing"], smaller: "Is the floor now nearer to the lid or further from it?", why: "Lowering the floor makes more space, and the diaphragm is the floor of your chest."}
    - {question: "When the same air spreads out into a bigger space, what happens to how hard it pushes on the walls?", answer: "it pushes less", accepted: ["less", "weaker", "gets softer"], wrong: ["it pushes harder"], smaller: "Does air push harder when it is squashed up or when it is spread out?", why: "Spread-out air pushes less hard than it did before."}
    - {question: "Air outside a box pushes harder than the air inside, so which way does air move through an open tube in the lid?", answer: "into the box", accepted: ["in", "inwards", "outside to inside"], wrong: ["out of the box", "neither way"], smaller: "In a pushing contest, does the stronger or the weaker side move forwards?", why: "Air moves from the stronger push towards the weaker one."}
  beliefs:
    - belief: Thinks that incoming air is what makes the chest expand.
      said: ["the air pushes the diaphragm down", "air goes in and blows the chest up", "the air makes the space"]
      counter: {question: "When you fill a toy syringe, which comes first, pulling the plunger or air going in?", answer: "pulling the plunger", accepted: ["pulling", "the plunger"], wrong: ["air going in"], why: "The space is made first and the air follows."}
    - belief: Thinks that the lungs suck air in by themselves.
      said: ["the lungs pull the air in", "lungs are muscles that suck", "the lungs open themselves"]
      counter: {question: "Lungs are soft and stretchy like balloons, so what can a balloon lying on a table do to fill itself?", answer: "nothing", accepted: ["it cannot", "nothing at all"], wrong: ["suck air in"], why: "A soft bag cannot fill itself, so something around it has to change."}
    - belief: Thinks that more space means more pressure.
      said: ["the pressure inside increases", "bigger space has more pressure", "it swells so the pressure went up"]
      counter: {question: "Does a blocked toy syringe push back harder when you squash its air into less space or when you give it more?", answer: "in less space", accepted: ["less", "squashed"], wrong: ["in more space"], why: "Air pushes harder in a smaller space, not in a larger one."}
  transfer: {question: "What happens to the balloons in a bell jar model when the rubber sheet is pushed up?", answer: "they shrink", accepted: ["deflate", "go down", "empty"], wrong: ["they swell"], why: "Less space raises the pressure in the jar, so air is pushed out of the balloons."}
  asked:
    - ["Why does contracting make it go down?", "The diaphragm is shaped like a dome, so it flattens when it tightens."]
    - ["What do the ribs do?", "Muscles lift the ribs up and out as you breathe in, which adds more room."]
    - ["Why does my tummy stick out when I breathe in?", "The diaphragm presses down on the organs below it, and they bulge forwards."]
    - ["Is the bell jar just like my chest?", "The jar's walls cannot move as ribs do, and your lungs have no big air gap around them."]
    - ["What if the jar had a hole in it?", "Air would come in through the hole instead, so the balloons would hardly swell."]
    - ["Does air really push?", "Air pushes on everything it touches, because its moving particles keep hitting surfaces."]
    - ["What are hiccups?", "Hiccups are sudden twitches of the diaphragm."]
  glossary:
    diaphragm: The diaphragm is a sheet of muscle beneath the lungs.
    volume: Volume is the amount of space inside something.
    inhale: To inhale is to breathe in.

- topic: Why breath turns limewater milky
  idea: Cells make carbon dioxide as they respire, and the blood takes it to the lungs. Breathed-out air has about a hundred times as much as fresh air, so it turns limewater milky much sooner.
  problems:
    - Why does exhaled air turn limewater milky faster than inhaled air? It contains more carbon dioxide, made by respiration.
    - Which of these is shown when breath makes limewater cloudy but room air does not? Exhaled air has more carbon dioxide.
    - Priya bubbles her breath through one tube of limewater and pumps room air through another. Why does the first go cloudy first? Her body adds carbon dioxide to the air.
    - Air that has passed over some woodlice turns limewater milky sooner than fresh air does. Why? The woodlice respire and give out carbon dioxide.
  facts:
    - Limewater is a clear liquid that is used to test for one gas.
    - Living cells make a waste gas when they release energy from food.
    - Most of the air that you breathe out is nitrogen.
  steps:
    - {question: "A fire gives off waste gas as it uses fuel, so what might your body give off as it uses food for fuel?", answer: "waste gas", accepted: ["a gas", "waste", "carbon dioxide"], wrong: ["more food", "nothing"], smaller: "Does using up a fuel leave something behind or nothing at all?", why: "Getting energy from food makes a waste gas in your cells."}
    - {question: "Blood takes your cells' waste gas to the lungs, so how does that gas leave your body?", answer: "in my breath", accepted: ["breathing out", "I breathe it out", "through my nose and mouth"], wrong: ["in sweat", "it stays inside"], smaller: "What leaves your lungs every few seconds?", why: "The waste gas is added to the air that you breathe out."}
    - {question: "Limewater clouds when it meets the body's waste gas, so what would it tell you if one sample of air clouded it far sooner than another?", answer: "it has more of that gas", accepted: ["more gas", "more waste gas", "there is more in it"], wrong: ["it has less of that gas", "it is warmer"], smaller: "Would a lot of that gas or a little work sooner?", why: "Quicker clouding shows that a sample holds more of the gas that limewater detects."}
  beliefs:
    - belief: Thinks that warmth or moisture clouds the limewater.
      said: ["exhaled air is warmer and wetter", "it steams up like a window", "my hot breath does it"]
      counter: {question: "The gas from a cold fizzy drink clouds limewater quickly, so is warmth needed?", answer: "no", accepted: ["it is not", "cold works"], wrong: ["yes"], why: "Cold gas works too, so limewater is reacting to the kind of gas."}
    - belief: Thinks that limewater detects oxygen.
      said: ["exhaled air has more oxygen", "oxygen turns it milky", "limewater tests for oxygen"]
      counter: {question: "Fresh air is rich in oxygen but takes ages to cloud limewater, so can oxygen be the cause?", answer: "no", accepted: ["it cannot", "not oxygen"], wrong: ["yes"], why: "Air with plenty of oxygen has little effect, so another gas must be the cause."}
    - belief: Thinks that germs or dirt cloud the limewater.
      said: ["exhaled air contains germs", "my breath is dirty", "spit makes it cloudy"]
      counter: {question: "What happens to the look of plain water when you blow bubbles through it?", answer: "it stays clear", accepted: ["nothing", "no change"], wrong: ["it goes milky"], why: "Breath does not dirty plain water, so the milkiness comes from a reaction with limewater."}
  transfer: {question: "Air is drawn into limewater from a jar of sprouting peas and from a jar of glass beads, so which air clouds it first?", answer: "the air from the peas", accepted: ["peas", "the sprouting peas"], wrong: ["the air from the beads"], why: "The living peas respire and add carbon dioxide to their air."}
  asked:
    - ["Is limewater made from limes?", "Limewater is made from a mineral substance called lime, not the fruit. It can hurt eyes and must never be swallowed, so use it only with a teacher."]
    - ["What is the milky stuff?", "The milkiness is tiny bits of calcium carbonate, the substance in chalk."]
    - ["Would room air ever turn it milky?", "Room air turns limewater milky in the end, but it takes far longer."]
    - ["Why test room air as well?", "Testing room air shows what the air was like before your body changed it."]
    - ["Is there a fire inside me?", "There are no flames inside you. Cells release energy from food gently, in many small steps."]
    - ["What if I had just been running?", "After running you give out waste gas faster, so the limewater would cloud sooner."]
    - ["Is my breath all waste gas?", "Only about four parts in a hundred of your breath are that waste gas."]
  glossary:
    limewater: Limewater is a clear solution that is used to test gases.
    exhaled: Exhaled air is air that has been breathed out.

- topic: Breathed-out air still contains oxygen
  idea: The body takes only about a quarter of the oxygen from each breath. Air goes in with about 21 per cent oxygen and comes out with about 16 per cent, which is enough to help someone who is given rescue breaths.
  problems:
    - Why does mouth-to-mouth resuscitation work, if we use oxygen? Exhaled air still contains plenty of oxygen.
    - Which of these is true of the oxygen in exhaled air? There is less than in inhaled air, but still about 16 per cent.
    - A lifeguard breathes into a swimmer who has stopped breathing. How can used air help? Only some of its oxygen has been taken out.
    - Max says that we breathe in oxygen and breathe out only carbon dioxide. What is wrong with this? We breathe out most of the oxygen too.
  facts:
    - Fresh air is about 21 per cent oxygen.
    - Breathed-out air is about 4 per cent carbon dioxide.
    - The last part of each breath in never gets beyond the airways.
  steps:
    - {question: "About how long does an ordinary breath stay in your chest before you let it out?", answer: "a second or two", accepted: ["a few seconds", "not long", "a moment"], wrong: ["an hour", "ten minutes"], smaller: "Does one breath last for seconds or for minutes?", why: "Each breath is inside you for only a short time."}
    - {question: "A big tray of sweets is whisked past and you have time to grab just a few, so what is on the tray as it leaves?", answer: "most of the sweets", accepted: ["the rest", "lots of sweets", "the ones I did not take"], wrong: ["nothing"], smaller: "Did you have time to take them all?", why: "Taking some is not the same as taking all, and blood takes only some of the useful gas in a breath."}
    - {question: "If 21 parts of a useful gas go into your lungs and your blood takes 5, is the amount that comes out none, a trace or most of it?", answer: "most of it", accepted: ["most", "16", "sixteen parts"], wrong: ["none", "a trace"], smaller: "What is 21 take away 5?", why: "Most of the useful gas comes straight out again."}
  beliefs:
    - belief: Thinks that we breathe out only carbon dioxide.
      said: ["exhaled air is all carbon dioxide", "oxygen in and carbon dioxide out", "all the oxygen gets used up"]
      counter: {question: "Pure carbon dioxide puts fires out, but what happens to a campfire's embers when an adult blows gently on them?", answer: "they glow brighter", accepted: ["glow", "flare up", "burn more"], wrong: ["they go out"], why: "Breath makes embers glow, so it cannot be pure carbon dioxide."}
    - belief: Thinks that the person needs carbon dioxide.
      said: ["the patient needs carbon dioxide", "carbon dioxide wakes them up", "the carbon dioxide helps them"]
      counter: {question: "Someone who has stopped breathing cannot get rid of waste gas, so do they have too much of it or too little?", answer: "too much", accepted: ["much", "too much of it"], wrong: ["too little"], why: "They have too much waste gas already, so more of it is not what helps."}
    - belief: Thinks that only the puffing matters.
      said: ["it only stretches the lungs", "any gas would do", "it just pushes the chest up"]
      counter: {question: "Would any gas at all do for a diver's tank, as long as it filled the lungs?", answer: "no", accepted: ["it would not", "they need air"], wrong: ["yes"], why: "Filling the lungs is not enough, because it matters what is in the gas."}
  transfer: {question: "A candle burns for 20 seconds in a jar of fresh air, so will it burn for more or less time in a jar of breathed-out air?", answer: "less time", accepted: ["less", "shorter"], wrong: ["more time"], why: "Breathed-out air has some oxygen, but less than fresh air has."}
  asked:
    - ["Why don't we take it all?", "The blood passing through the lungs is soon fully loaded, and some air never reaches the air sacs."]
    - ["Why does blowing put a candle out, then?", "A sharp puff blows the flame away from the wick and cools it."]
    - ["Doesn't the carbon dioxide hurt them?", "The small amount of carbon dioxide in rescue breaths matters far less than getting no air."]
    - ["Could I keep breathing the same air?", "Breathing the same air again and again is dangerous, because it gets worse each time."]
    - ["What is most of my breath made of?", "Most of your breath is nitrogen, going in and coming out."]
    - ["Where does the part that we take go?", "The gas that you take from a breath goes into the blood, which carries it to your cells."]
    - ["What should I do if someone stops breathing?", "Shout for an adult and call the emergency services, who will tell you what to do."]
  glossary:
    resuscitation: Resuscitation is emergency help for someone whose breathing or heart has stopped.
    exhaled: Exhaled air is air that has been breathed out.

- topic: The nitrogen in a breath goes in and out unchanged
  idea: Air is about 78 per cent nitrogen, and the body neither uses nor makes nitrogen gas. The same amount comes out as went in, so nitrogen is the main gas in breathed-out air too.
  problems:
    - Which gas makes up most of exhaled air? Nitrogen.
    - Which of these gases is present in about the same amount in inhaled and exhaled air? Nitrogen, because the body does not use it.
    - A table shows 78 per cent nitrogen in the air that Jack breathes in and in the air he breathes out. Why is there no change? His body does not use nitrogen gas.
    - Amy blows up a party balloon by mouth. Which gas is there most of inside it? Nitrogen.
  facts:
    - Air is a mixture of gases.
    - Only about a fifth of the air is oxygen.
    - Breathing swaps only a small part of each breath for carbon dioxide.
  steps:
    - {question: "A bag holds 78 grey beads, 21 red and 1 white, and you swap 4 red ones for black ones, so which colour is commonest now?", answer: "grey", accepted: ["the grey ones", "still grey", "gray"], wrong: ["black", "red"], smaller: "How many grey beads did you take out?", why: "A small swap among the other beads leaves grey far in the lead."}
    - {question: "If your body neither uses nor makes a certain gas, how does the amount breathed out compare with the amount breathed in?", answer: "they are equal", accepted: ["the same", "no change", "no different"], wrong: ["less comes out", "more comes out"], smaller: "If you add none and take none, does the amount change?", why: "A gas that the body leaves alone comes out just as it went in."}
    - {question: "Your body swaps only about 4 parts in every 100 of a breath, so what is the rest of your breath out most like?", answer: "ordinary air", accepted: ["air", "what went in", "normal air"], wrong: ["pure waste gas", "pure oxygen"], smaller: "Are the other 96 parts swapped or left alone?", why: "Breathed-out air is mostly just what went in, so it has the same main gas as ordinary air."}
  beliefs:
    - belief: Thinks that exhaled air is mostly carbon dioxide.
      said: ["carbon dioxide", "we breathe out carbon dioxide", "it all turns into carbon dioxide"]
      counter: {question: "If a squirt of squash is added to a glass of water, what is most of the drink?", answer: "water", accepted: ["still water", "the water"], wrong: ["squash"], why: "The thing that has been added need not be the main thing there."}
    - belief: Thinks that air is mostly oxygen.
      said: ["oxygen", "air is just oxygen", "we mostly breathe oxygen"]
      counter: {question: "Oxygen is about 21 parts in every 100 of air, so is that more or less than half?", answer: "less than half", accepted: ["less", "under half"], wrong: ["more than half"], why: "Oxygen is only about a fifth of the air."}
    - belief: Thinks that the nose picks out oxygen.
      said: ["only oxygen enters the lungs", "my nose filters the other gases out", "we only breathe in the gas we need"]
      counter: {question: "You can smell gases from a bin that your body has no use for, so does your nose let in only oxygen or the whole mixture?", answer: "the whole mixture", accepted: ["everything", "all of it"], wrong: ["only oxygen"], why: "The whole mixture of gases goes in with each breath."}
  transfer: {question: "About 1 per cent of air is argon, which the body does not use or make, so about how much of your breath out is argon?", answer: "1 per cent", accepted: ["1", "one", "the same"], wrong: ["none", "4 per cent"], why: "A gas that the body leaves alone comes out unchanged."}
  asked:
    - ["Why breathe in a gas we don't use?", "The gases of the air are all mixed together, so you cannot breathe in just one."]
    - ["Is the unused gas bad for me?", "The unused gas does no harm in ordinary air."]
    - ["Then why do people say we breathe out carbon dioxide?", "They mean that we breathe out much more carbon dioxide than we breathe in."]
    - ["What do the beads stand for?", "Each bead stands for one part in a hundred of the air, and each colour for a gas."]
    - ["Does any of the unused gas get into my blood?", "A little dissolves in your blood, but as much leaves as enters."]
    - ["Does anything else change in my breath?", "Your breath comes out warmer and damper than it went in."]
    - ["Can any living thing use that gas?", "Some bacteria can use it, including those in the roots of peas and beans."]
  glossary:
    inhaled: Inhaled air is air that is breathed in.
    exhaled: Exhaled air is air that is breathed out.

- topic: Why lungs have millions of tiny air sacs
  idea: Oxygen can enter the blood only through the walls of the air sacs. Millions of tiny sacs give a far larger surface area than a few big ones, so much more gas can cross at once.
  problems:
    - Why do the lungs contain millions of alveoli? They give a large surface area for gas exchange.
    - Which of these explains why many small air sacs are better than one big one? They have a greater surface area.
    - In emphysema the walls between air sacs break down, leaving bigger spaces. Why is the patient breathless? There is less surface area to absorb oxygen.
    - Hana expects a lung to be hollow like a balloon, but it is like a sponge. How does that help? It gives more surface area for oxygen to diffuse into the blood.
  facts:
    - An adult's lungs hold hundreds of millions of air sacs.
    - Each air sac is wrapped in tiny blood vessels.
    - Oxygen passes into the blood through the walls of the air sacs.
  steps:
    - {question: "If a big hall is divided into lots of tiny rooms, what happens to the amount of wall there is to paint?", answer: "it goes up", accepted: ["more", "much more", "increases"], wrong: ["it goes down", "it stays the same"], smaller: "What must be built to divide one room into two?", why: "Dividing the same space into small rooms makes much more wall."}
    - {question: "Blood flows in the walls of an air sac, so which oxygen can get into it straight away, that touching a wall or that in the middle?", answer: "that touching a wall", accepted: ["the wall", "at the edge", "by the side"], wrong: ["that in the middle"], smaller: "Can oxygen get into the blood without reaching it?", why: "Oxygen crosses only where air meets a wall."}
    - {question: "What happens to the amount of oxygen that can cross each second if the air has far more wall to touch?", answer: "it goes up", accepted: ["more", "more crosses", "increases"], wrong: ["it goes down", "it stays the same"], smaller: "Can more people get into a hall at once through one door or through twenty?", why: "More wall gives more places for oxygen to cross at the same time."}
  beliefs:
    - belief: Thinks that many sacs hold more air.
      said: ["they hold more air", "more sacs means more room", "they store extra air"]
      counter: {question: "When dividers are put into a box, what happens to the room inside it?", answer: "it gets slightly smaller", accepted: ["no bigger", "about the same", "less"], wrong: ["it gets bigger"], why: "Dividers add no room, so holding more air is not what they are for."}
    - belief: Thinks that bigger sacs must work better.
      said: ["bigger air sacs absorb more oxygen", "big spaces are better", "one big bag would let more in"]
      counter: {question: "Which dissolves sooner, one sugar lump or the same sugar in tiny grains?", answer: "the tiny grains", accepted: ["grains", "the small ones"], wrong: ["the lump"], why: "Many small pieces meet the water in more places than one big piece does."}
    - belief: Thinks that the sacs are a dust filter.
      said: ["they filter dust from the air", "the little holes catch dirt", "they clean the air like a sieve"]
      counter: {question: "When you blow your nose after a dusty day, where do you find that much of the dust was caught?", answer: "in my nose", accepted: ["nose", "in the mucus"], wrong: ["in the air sacs"], why: "Most dust is caught long before the air sacs, which have another job."}
  transfer: {question: "Which would take in more oxygen from water, a fish's gill that is one smooth lump or one split into many fine strips?", answer: "the one with fine strips", accepted: ["strips", "the split one"], wrong: ["the smooth lump"], why: "Fine strips give much more surface for oxygen to cross."}
  asked:
    - ["How tiny is an air sac?", "An air sac is about a fifth of a millimetre across."]
    - ["How much wall is there altogether?", "Spread flat, the walls of an adult's air sacs would cover a classroom floor."]
    - ["Do the sacs have holes in them?", "Oxygen needs no holes. It dissolves and passes through the very thin walls."]
    - ["Can broken air sacs grow back?", "Destroyed air sacs do not grow back, though stopping smoking slows further damage."]
    - ["How does air get to every sac?", "The windpipe branches again and again into tiny tubes that end in the sacs."]
    - ["Does the oxygen in the middle get wasted?", "Oxygen in the middle of a tiny sac spreads to the wall very quickly."]
    - ["Does anything cross the other way?", "Carbon dioxide crosses from the blood into the air sacs."]
  glossary:
    alveoli: Alveoli are the tiny air sacs in the lungs.
    surface area: Surface area is the total amount of surface that something has.
    emphysema: Emphysema is a lung disease that destroys the walls of the air sacs.

- topic: Which way gases move in an air sac
  idea: Each gas diffuses from where it is more concentrated to where it is less concentrated. In the lungs, oxygen therefore moves from the air sacs into the blood, while carbon dioxide moves from the blood into the air sacs.
  problems:
    - Why does oxygen move from the alveoli into the blood? It diffuses from a higher concentration to a lower one.
    - Which of these describes gas exchange in the lungs? Oxygen diffuses into the blood and carbon dioxide diffuses out.
    - On Tia's diagram of an air sac, one arrow points from the capillary into the air. Why does carbon dioxide go that way? It diffuses from the blood, where there is more of it.
    - Joe asks what pumps oxygen across the wall of an air sac. How does it really cross? By diffusion, down a concentration gradient.
  facts:
    - Gas particles move about all the time in every direction.
    - Blood arriving at the lungs is low in oxygen and high in carbon dioxide.
    - The wall between an air sac and the blood is extremely thin.
  steps:
    - {question: "When perfume is sprayed in one corner of a still room, where does the smell go?", answer: "all over the room", accepted: ["it spreads", "everywhere", "to where there is none"], wrong: ["it stays in the corner"], smaller: "Can someone across the room smell it later?", why: "A gas spreads by itself from where there is a lot to where there is little."}
    - {question: "Blood coming back from working muscles has been giving away one gas and collecting another, so which is it short of?", answer: "the one it gave away", accepted: ["oxygen", "the useful gas", "the first one"], wrong: ["the one it collected"], smaller: "Do you have more or less of something after giving some away?", why: "Blood reaches the lungs short of oxygen and loaded with waste gas, and fresh air is the opposite."}
    - {question: "A gas can pass either way through a thin wall and there is far more on the left, so which way does it move overall?", answer: "to the right", accepted: ["right", "left to right", "to where there is less"], wrong: ["to the left", "neither way"], smaller: "Does a smell spread towards where it is strong or where it is faint?", why: "Each gas moves overall towards the side that has less of it."}
  beliefs:
    - belief: Thinks that the gases are pumped across.
      said: ["the heart pumps the gases across", "the blood sucks oxygen in", "the lungs squeeze it into the blood"]
      counter: {question: "What pump is needed to get the smell out through the paper round a bag of chips?", answer: "none", accepted: ["no pump", "nothing"], wrong: ["a fan"], why: "Particles can get through a thin layer by their own movement."}
    - belief: Thinks that both gases must go the same way.
      said: ["both gases move into the blood", "they would bump into each other", "they all go the same way"]
      counter: {question: "With an orange peeled at one end of a room and toast at the other, can the two smells spread in opposite directions at once?", answer: "yes", accepted: ["they can", "both spread"], wrong: ["no"], why: "Each gas spreads in its own direction, whatever the other does."}
    - belief: Thinks that gases go where they are needed.
      said: ["oxygen moves to where it is needed", "the oxygen knows where to go", "the body chooses the good gas"]
      counter: {question: "Harmful gases in smoke get into the blood as well, so do gases cross only when the body needs them?", answer: "no", accepted: ["bad ones cross too", "they do not"], wrong: ["yes"], why: "Gases cross whether they are needed or not."}
  transfer: {question: "A working muscle has less oxygen than the blood flowing past it, so which way does oxygen move there?", answer: "into the muscle", accepted: ["to the muscle", "out of the blood"], wrong: ["into the blood"], why: "Oxygen diffuses towards the place that has less of it."}
  asked:
    - ["Why doesn't it even out and stop?", "Breathing keeps bringing fresh air, and the heart keeps bringing new blood."]
    - ["Are there bubbles in my blood?", "The gases dissolve as they cross, so they make no bubbles."]
    - ["Does oxygen turn into carbon dioxide in the lungs?", "The lungs only swap the gases. Carbon dioxide is made in cells all over the body."]
    - ["Do some particles go the wrong way?", "Particles cross both ways, but more leave the side where there are more of them."]
    - ["Why doesn't blood leak into the air sac?", "Blood cells are far too big to pass through the wall."]
    - ["How long does the swap take?", "The swap takes less than a second as blood passes an air sac."]
    - ["Does it use up my energy?", "The crossing costs you no energy, because the particles are already moving."]
  glossary:
    alveoli: Alveoli are the tiny air sacs in the lungs.
    concentration: Concentration is how much of a substance there is in a certain space.

- topic: Why damaged cilia cause a smoker's cough
  idea: Mucus traps dust and microbes in the airways, and tiny hairs called cilia sweep it up to the throat. Smoke damages the cilia, so mucus builds up, has to be coughed out and lets infections start.
  problems:
    - Why do smokers often have a cough? Their cilia are damaged, so mucus builds up in the airways.
    - Which of these happens when smoke stops the cilia working? Mucus and trapped microbes stay in the lungs.
    - A man who has smoked for years gets a chest infection every winter. Why? Damaged cilia no longer sweep out the mucus that traps germs.
    - A girl is born with cilia that cannot beat. Why does she cough so much? Mucus collects in her airways, and coughing is the only way to shift it.
  facts:
    - The airways are lined with sticky mucus.
    - Cilia are tiny moving hairs on the cells that line the airways.
    - Chemicals in tobacco smoke slow down and destroy cilia.
  steps:
    - {question: "What happens to dust and germs that touch the sticky slime lining your airways?", answer: "they stick", accepted: ["get trapped", "get caught", "get stuck"], wrong: ["they bounce off", "they vanish"], smaller: "What happens to dust that lands on sticky tape?", why: "The slime traps dirt, so the dirty slime has to be cleared away."}
    - {question: "Tiny hairs move dirty slime out of the airways like a conveyor belt, so what happens to the slime if the belt stops?", answer: "it piles up", accepted: ["builds up", "stays there", "collects"], wrong: ["it disappears", "it leaves faster"], smaller: "What happens to rubbish when nobody collects it?", why: "New slime keeps being made, so it piles up with its germs inside."}
    - {question: "What does your body do by itself when something is clogging or tickling your windpipe?", answer: "blasts air out", accepted: ["cough", "coughs", "splutter"], wrong: ["yawns", "hiccups"], smaller: "What do you do when a sip of water goes down the wrong way?", why: "A blast of air is the body's back-up way of clearing the airways."}
  beliefs:
    - belief: Thinks that the cough is only smoke coming out.
      said: ["smoke is trapped in the lungs", "they cough the smoke back out", "the smoke tickles"]
      counter: {question: "Smokers often cough most on waking, after a night with no smoke, so can smoke in the air be the whole cause?", answer: "no", accepted: ["it cannot", "there is no smoke"], wrong: ["yes"], why: "The cough comes without smoke there, so something in the airways has changed."}
    - belief: Thinks that cigarettes carry the germs.
      said: ["cigarettes contain germs", "they catch it from the smoke", "smoke is full of viruses"]
      counter: {question: "Everyone breathes in germs every day, so must someone who is ill more often be meeting more germs?", answer: "no", accepted: ["not always", "they may clear fewer"], wrong: ["yes"], why: "People can meet the same germs and differ in how well they get rid of them."}
    - belief: Thinks that cilia move air.
      said: ["cilia push air into the lungs", "the hairs fan the air", "cilia take in the oxygen"]
      counter: {question: "When you take a deep breath, what can you feel moving to draw the air in?", answer: "my chest", accepted: ["ribs", "chest", "diaphragm"], wrong: ["tiny hairs"], why: "Big muscles move the air, and the tiny hairs move something else."}
  transfer: {question: "Cilia can grow back after someone gives up smoking, so what should happen to the number of chest infections they get?", answer: "it goes down", accepted: ["fewer", "less"], wrong: ["it goes up"], why: "Working cilia clear trapped microbes before they can multiply."}
  asked:
    - ["Where does the slime go?", "The slime reaches your throat and you swallow it without noticing."]
    - ["Isn't swallowing germs bad?", "Acid in the stomach kills most of the germs that you swallow."]
    - ["Are cilia like the hairs on my head?", "Cilia are far smaller than real hairs, and they move by themselves."]
    - ["Do healthy people have mucus?", "Everyone's airways make a thin layer of mucus all the time."]
    - ["Do smokers make more mucus too?", "Smoke irritates the airways, so they make extra mucus."]
    - ["Can other people's smoke do it?", "Breathing other people's smoke can harm the airways too."]
    - ["Why can't I feel my cilia moving?", "Cilia are much too small for you to feel them beating."]
  glossary:
    cilia: Cilia are tiny hair-like parts that stick out from some cells.
    mucus: Mucus is a sticky, slimy liquid made by the body.

- topic: How carbon monoxide starves the body of oxygen
  idea: Carbon monoxide sticks to the haemoglobin in red blood cells far more tightly than oxygen does. It takes oxygen's place, so the blood carries less oxygen to the body.
  problems:
    - Why is carbon monoxide poisonous? It binds to haemoglobin, so the blood carries less oxygen.
    - Which of these is an effect of the carbon monoxide in cigarette smoke? Red blood cells carry less oxygen.
    - A faulty boiler gives off carbon monoxide, and a family feel dizzy and sleepy. Why? The gas takes the place of oxygen in their blood.
    - Why can carbon monoxide from smoking slow the growth of an unborn baby? The mother's blood brings the baby less oxygen.
  facts:
    - Carbon monoxide has no colour and no smell.
    - Carbon monoxide is made when fuel burns without enough air.
    - Haemoglobin has a limited number of places for carrying gas.
  steps:
    - {question: "Red blood cells are like buses that fill their seats at the lungs, so what do they normally pick up there?", answer: "a gas from the air", accepted: ["oxygen", "air", "the gas we need"], wrong: ["food", "germs"], smaller: "What do you take into your lungs with each breath?", why: "Red blood cells collect the gas that the body needs from the air."}
    - {question: "If some passengers grab seats on a bus and refuse to get off, what happens to the number of seats for everyone else?", answer: "it goes down", accepted: ["fewer", "less", "not enough"], wrong: ["it goes up", "it stays the same"], smaller: "Can two passengers have the same seat?", why: "Seats that stay taken cannot be used by anyone else."}
    - {question: "Carbon monoxide grabs the seats on red blood cells and stays for hours, so what happens to their usual deliveries?", answer: "they drop", accepted: ["fewer", "get smaller", "go down"], wrong: ["they rise", "they stay the same"], smaller: "Can a bus with half its seats blocked deliver as many people?", why: "With their seats taken, red blood cells deliver less of their usual load."}
  beliefs:
    - belief: Thinks that carbon monoxide clogs the lungs.
      said: ["it coats the lungs with tar", "it blocks the airways", "it clogs you up"]
      counter: {question: "Carbon monoxide is an invisible gas that flows like air, so could it plug a tube as sticky tar does?", answer: "no", accepted: ["it could not", "it is a gas"], wrong: ["yes"], why: "A gas flows freely through the airways, so it does its harm somewhere else."}
    - belief: Thinks that carbon monoxide is the addictive part of smoke.
      said: ["it causes addiction", "it makes you want more", "it is the drug in cigarettes"]
      counter: {question: "Nicotine patches ease a smoker's cravings with no smoke at all, so which substance do smokers crave?", answer: "nicotine", accepted: ["the nicotine", "what is in the patch"], wrong: ["carbon monoxide"], why: "Nicotine causes the craving, and carbon monoxide does a different harm."}
    - belief: Thinks that it is the same as carbon dioxide.
      said: ["it is the gas that we breathe out", "it is just carbon dioxide", "it is only normal waste gas"]
      counter: {question: "The bubbles in lemonade are carbon dioxide, so do they set off a carbon monoxide alarm?", answer: "no", accepted: ["they do not", "different gas"], wrong: ["yes"], why: "The names are alike, but they are different gases."}
  transfer: {question: "If carbon monoxide has taken some of the places in a smoker's blood, what must their heart rate do to keep the muscles supplied?", answer: "go up", accepted: ["rise", "get faster"], wrong: ["go down"], why: "Each drop of blood carries less oxygen, so more blood has to be sent."}
  asked:
    - ["Why does the blood pick it up?", "Carbon monoxide fits the same place on haemoglobin as the usual gas, and it holds on more tightly."]
    - ["Does it ever let go?", "Carbon monoxide slowly leaves the blood over many hours in clean air."]
    - ["Would I smell it?", "Carbon monoxide has no smell, which is why homes have alarms for it."]
    - ["What should I do if the alarm sounds?", "Get outside into fresh air at once, stay out and tell an adult."]
    - ["Do red cells really have seats?", "The seats are a picture for places on haemoglobin molecules where a gas can attach."]
    - ["Wouldn't breathing harder fix it?", "Breathing harder in bad air only brings in more carbon monoxide."]
    - ["Why does it make people dizzy?", "The brain needs a steady supply from the blood, so it is among the first organs to suffer."]
  glossary:
    carbon monoxide: Carbon monoxide is a poisonous gas made by some burning.
    haemoglobin: Haemoglobin is the red substance inside red blood cells.

- topic: Why it is better to breathe through your nose
  idea: Air passing through the nose meets hairs and a warm, damp, sticky lining. It is filtered, warmed and moistened before it reaches the delicate lungs.
  problems:
    - Why is it better to breathe in through the nose than the mouth? The nose filters, warms and moistens the air.
    - Which of these is the job of the hairs and mucus in the nose? Trapping dust and germs before they reach the lungs.
    - After sweeping a dusty shed, Rosa blows her nose and the tissue is grey. How has her nose helped? It filtered dust from the air going to her lungs.
    - On a frosty run, Idris finds that breathing through his nose is kinder to his chest. Why? The nose warms and moistens the air first.
  facts:
    - The inside of the nose has narrow, winding passages.
    - The lining of the nose is covered in mucus and has many blood vessels.
    - Air from the nose and from the mouth goes down the same windpipe.
  steps:
    - {question: "What happens to specks of dust that blow against something hairy and sticky?", answer: "they get stuck", accepted: ["stick", "get caught", "are trapped"], wrong: ["they pass through", "they melt"], smaller: "What happens to fluff that touches sticky tape?", why: "Hairs and sticky slime take dust out of passing air."}
    - {question: "What happens to cold, dry air as it winds past the hot, wet walls of a narrow passage?", answer: "it gets less cold and less dry", accepted: ["warmer", "damper", "warm and wet"], wrong: ["it gets colder", "it gets drier"], smaller: "What is the air like just above a hot bath?", why: "Air picks up heat and water from the walls that it passes."}
    - {question: "Which way in takes air past more hairs and narrow, sticky walls, your nostrils or your wide-open mouth?", answer: "my nostrils", accepted: ["nostrils", "nose", "the nose"], wrong: ["my mouth"], smaller: "Which of the two has hairs inside it?", why: "Air coming through the nostrils touches much more lining, so it is changed more on its way to the lungs."}
  beliefs:
    - belief: Thinks that the nose takes in more oxygen.
      said: ["the nose lets in more oxygen", "nose air has more oxygen", "you get more air that way"]
      counter: {question: "When you need as much air as possible in a race, what do you open?", answer: "my mouth", accepted: ["mouth", "the mouth"], wrong: ["my nose"], why: "The mouth lets in more air, so the nose must be better in some other way."}
    - belief: Thinks that air from the mouth goes to the stomach.
      said: ["air from the mouth goes to the stomach", "the mouth is only for food", "mouth air misses the lungs"]
      counter: {question: "When a cold blocks your nose, how does air still reach your lungs?", answer: "through my mouth", accepted: ["mouth", "by mouth"], wrong: ["it does not"], why: "Both routes lead to the lungs."}
    - belief: Thinks that nose hairs are for smelling.
      said: ["the hairs detect smells", "hairs are for smelling", "the nose is only for smells"]
      counter: {question: "Can adults who trim their nose hairs still smell their dinner?", answer: "yes", accepted: ["they can", "still can"], wrong: ["no"], why: "Smells are detected high inside the nose, and the hairs have another job."}
  transfer: {question: "Why might a camel in a sandstorm be helped by very hairy nostrils?", answer: "they keep sand out", accepted: ["catch sand", "trap dust", "stop the sand"], wrong: ["they let in more air"], why: "The hairs catch sand before it can reach the camel's lungs."}
  asked:
    - ["Is it bad to breathe through my mouth when I run?", "Breathing through your mouth is normal when you need a lot of air."]
    - ["What are bogeys?", "Bogeys are dried mucus with dust caught in it."]
    - ["Why is the inside of my nose warm?", "Lots of blood flows just beneath the lining of the nose."]
    - ["Why is my mouth dry when I have a cold?", "Air passing through your mouth all night carries its water away."]
    - ["Does the nose catch everything?", "The tiniest specks, such as those in smoke, can get past the nose."]
    - ["Why do I sneeze?", "A sneeze blasts out things that are irritating the lining of your nose."]
    - ["Why does dry air matter?", "Dry air can dry out and irritate the lining of the airways."]
  glossary:
    mucus: Mucus is a sticky, slimy liquid made by the body.
    moisten: To moisten something is to make it slightly wet.

- topic: How the lungs and the blood work as a team
  idea: The respiratory system brings oxygen into the body, and the circulatory system carries it to every cell. Neither can supply the cells alone, and they remove carbon dioxide together too.
  problems:
    - Which two body systems work together to get oxygen to the cells? The respiratory and circulatory systems.
    - Which of these describes how the respiratory and circulatory systems work together? The lungs take in oxygen and the blood carries it to the cells.
    - Sofia is cycling uphill. How does oxygen from the air reach her leg muscles? It enters the blood in her lungs, and her heart pumps it to her legs.
    - A patient has healthy lungs but a very weak heart. Why do his muscles run short of oxygen? Oxygen from the lungs needs the blood to transport it.
  facts:
    - An organ system is a group of organs that work together.
    - The air tubes end inside the lungs.
    - Blood vessels reach nearly every part of the body.
  steps:
    - {question: "When you take a deep breath, which part of your body swells with the air?", answer: "my chest", accepted: ["chest", "lungs", "my lungs"], wrong: ["my legs", "my head"], smaller: "Where do you feel movement as you breathe in?", why: "Air gets only as far as the lungs in your chest."}
    - {question: "A graze on your toe or on your finger lets out the same liquid, so what liquid reaches all over your body?", answer: "the red liquid in my veins", accepted: ["blood", "my blood", "it is blood"], wrong: ["air", "spit"], smaller: "What does a plaster soak up from a cut?", why: "Blood reaches every part, and it passes through the lungs too."}
    - {question: "Ships bring food only as far as a port, so what else is needed to feed towns far inland?", answer: "lorries", accepted: ["transport", "trains", "delivery vans"], wrong: ["more ships", "nothing"], smaller: "Can a ship drive along a road?", why: "One system brings supplies in and another takes them round, in a country or in a body."}
  beliefs:
    - belief: Thinks that air tubes run all over the body.
      said: ["the respiratory system alone", "air goes down tubes to the muscles", "the lungs blow air to my legs"]
      counter: {question: "What happens to the size of your legs when you take a deep breath?", answer: "nothing", accepted: ["stay the same", "no change"], wrong: ["they puff up"], why: "Air fills only the lungs, so oxygen must travel onwards in another way."}
    - belief: Thinks that oxygen comes by way of the gut.
      said: ["the digestive and respiratory systems", "we swallow the oxygen", "the stomach sends it round"]
      counter: {question: "You can go for hours without swallowing any food, so is your non-stop oxygen supply coming through your stomach?", answer: "no", accepted: ["it is not", "not the stomach"], wrong: ["yes"], why: "The stomach deals with food, and oxygen comes by another route."}
    - belief: Thinks that nerves carry oxygen.
      said: ["the nervous and respiratory systems", "nerves take it round", "the brain sends the oxygen"]
      counter: {question: "Nerves work rather like phone wires, so do they carry messages or supplies?", answer: "messages", accepted: ["signals", "just messages"], wrong: ["supplies"], why: "Nerves carry messages, and supplies need a different network."}
  transfer: {question: "Which system works with the blood to get sugar from a meal to your muscles?", answer: "the digestive system", accepted: ["digestive", "the gut"], wrong: ["the respiratory system"], why: "The digestive system takes the sugar in, and the blood carries it round."}
  asked:
    - ["Why do my toes need oxygen?", "The living cells in your toes use oxygen to release energy from food."]
    - ["Does air go into my heart?", "No air goes into the heart. Oxygen passes through it, held in the blood."]
    - ["Can't oxygen just soak in through my skin?", "Oxygen from the air soaks only a fraction of a millimetre into your skin."]
    - ["Is that why my heart and breathing speed up together?", "Busy muscles need faster loading and faster delivery, so both speed up."]
    - ["Do the lorries bring anything back?", "The blood brings carbon dioxide back to be breathed out."]
    - ["Does any animal have air tubes all over?", "Insects have tiny air tubes that reach all through their bodies."]
    - ["What keeps the blood moving?", "The heart keeps the blood moving by squeezing again and again."]
  glossary:
    respiratory system: The respiratory system is the lungs, the airways and the muscles used for breathing.
    circulatory system: The circulatory system is the heart, the blood and the blood vessels.

- topic: Why skin flushes when you are hot
  idea: Blood carries heat from inside the body. When you are too hot, vessels supplying the skin widen, so more blood flows near the surface and more heat is lost to the air.
  problems:
    - Why does your face go red when you exercise? More blood flows near the skin's surface, so more heat is lost.
    - Which of these helps to cool the body on a hot day? Blood vessels in the skin widen, so more heat escapes.
    - After football, Carla's cheeks are flushed and hot to touch. How does this help her? Extra blood near the surface gives out heat and cools her.
    - A man steps out of a sauna with glowing skin. Why has his body sent blood there? To lose heat to the surroundings.
  facts:
    - Working muscles give out heat.
    - Small blood vessels can widen and narrow.
    - The inside of a healthy body stays at about 37 °C.
  steps:
    - {question: "What happens to the temperature of blood as it flows through hot, hard-working muscles?", answer: "it goes up", accepted: ["gets warmer", "heats up", "rises"], wrong: ["it goes down"], smaller: "What happens to water that flows through a hot boiler?", why: "Blood is warmed deep in the body and takes that warmth wherever it goes."}
    - {question: "Where would warm blood cool down more, deep inside your body or just under your skin?", answer: "just under my skin", accepted: ["skin", "near the outside", "at the surface"], wrong: ["deep inside"], smaller: "Which place is nearer to the cooler air?", why: "Blood cools most where it runs close to the air."}
    - {question: "What happens to your body's temperature if much more of your blood passes through a place where it cools?", answer: "it goes down", accepted: ["drops", "I cool down", "gets lower"], wrong: ["it goes up"], smaller: "Does the cooled blood stay there or flow back inside you?", why: "The cooled blood flows back inside and brings your temperature down."}
  beliefs:
    - belief: Thinks that blood vessels move up to the surface.
      said: ["the blood vessels move closer to the skin", "the veins rise up", "capillaries come to the top"]
      counter: {question: "When a tap is opened and more water reaches the sink, have the pipes moved or has the flow changed?", answer: "the flow has changed", accepted: ["the flow", "more flow"], wrong: ["the pipes have moved"], why: "Flow can change while the pipes stay put, and blood vessels stay put too."}
    - belief: Thinks that the blood goes to warm the skin up.
      said: ["to keep the body warm", "the blood is heating me up", "red skin holds the heat in"]
      counter: {question: "People flush when they are already too hot, so does the body need to gain warmth then or get rid of some?", answer: "get rid of some", accepted: ["get rid", "lose it"], wrong: ["gain warmth"], why: "A body that is already too hot has no use for more warmth."}
    - belief: Thinks that the skin needs extra oxygen.
      said: ["the skin needs more oxygen", "my face is working hard", "blood goes there to get air"]
      counter: {question: "People flush while lying still in a hot bath, so is hard work needed to make skin flush?", answer: "no", accepted: ["it is not", "just heat"], wrong: ["yes"], why: "Skin flushes without any work, so it is not asking for extra supplies."}
  transfer: {question: "On a freezing day, what should happen to the amount of blood flowing through the skin of your fingers?", answer: "it goes down", accepted: ["less", "it drops"], wrong: ["it goes up"], why: "Less blood near the surface means that less heat is lost."}
  asked:
    - ["Why do I feel hotter if it is cooling me?", "Your skin senses the warm blood arriving, even while your insides are losing warmth."]
    - ["Does it happen with dark skin too?", "It happens in skin of every colour, though it can be harder to see in darker skin."]
    - ["Is sweating the same thing?", "Sweating is a second way to cool down, which works as the sweat evaporates."]
    - ["Does blood come out of the skin?", "The blood stays inside its vessels the whole time."]
    - ["How does my body know it is hot?", "Part of the brain senses the temperature of the blood and gets signals from the skin."]
    - ["Why do I blush when I am embarrassed?", "Strong feelings can send nerve signals that widen the same vessels in your face."]
    - ["What if the air is hotter than me?", "Then skin cannot pass heat to the air, and the body relies on sweat evaporating."]
  glossary:
    flushed: Flushed skin is warm and has more colour than usual.
    blood vessel: A blood vessel is a tube that carries blood.
