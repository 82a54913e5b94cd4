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
