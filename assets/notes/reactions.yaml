# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Physical and chemical changes
  idea: A chemical change makes new substances and is usually hard to undo, while a physical change leaves the same substances in a different form.
  problems:
    - Which is a chemical change out of melting ice, dissolving sugar and burning wood? Burning wood.
    - Why is baking a cake an irreversible change? New substances form, so you cannot get the ingredients back.
    - Vinegar is added to baking soda and it fizzes, so what shows that a reaction has happened? A new gas is made.
  facts:
    - A chemical change rearranges atoms to make one or more new substances.
    - A physical change, such as melting, boiling or cutting, makes no new substance.
    - Burning, rusting and baking are chemical changes that are very hard to reverse.
    - Changes of state and dissolving sugar are physical changes that can be reversed.
    - A new gas, a new colour, a new smell or a change in temperature can be a sign of a chemical reaction.
    - Bubbles alone do not prove a chemical change, because boiling water bubbles and is still water.
  steps:
    - {question: "What do you get if you put the water from a melted ice cube back in the freezer?", answer: "ice", accepted: ["an ice cube", "frozen water"], wrong: ["steam", "something new"], smaller: "What does water turn into in a freezer?"}
    - {question: "If you let burnt toast cool down, does it turn back into fresh bread or stay burnt?", answer: "stay burnt", accepted: ["burnt", "stays black"], wrong: ["turn back"], smaller: "Is cold burnt toast fresh again, or does it stay burnt?"}
    - {question: "Is the ash left by a bonfire still wood or a different stuff?", answer: "a different stuff", accepted: ["different", "something new", "not wood"], wrong: ["still wood"], smaller: "Does ash look and feel like wood or like a different stuff?"}
  beliefs:
    - belief: Thinks that every change caused by heating is chemical.
      said: ["heating something is always a chemical change", "melting makes a new substance"]
      counter: {question: "When melted chocolate sets again, is it still chocolate or a new substance?", answer: "still chocolate", accepted: ["chocolate", "the same"], wrong: ["a new substance"]}
    - belief: Thinks that any change that is hard to undo is chemical.
      said: ["if you cant put it back it must be chemical", "smashing something is a chemical change"]
      counter: {question: "When you cut paper into tiny bits, are the bits still paper or a new substance?", answer: "still paper", accepted: ["paper", "the same"], wrong: ["a new substance"]}
    - belief: Thinks that bubbles always show a chemical change.
      said: ["bubbles always mean a chemical reaction", "boiling water is a chemical change"]
      counter: {question: "When the steam from bubbling, boiling water cools on a window, are the drops water or a new substance?", answer: "water", accepted: ["still water", "the same"], wrong: ["a new substance"]}
  transfer: {question: "Which makes a new substance, melting butter or frying an egg?", answer: "frying an egg", accepted: ["egg", "frying"], wrong: ["melting butter", "both"]}
  asked:
    - ["Is dissolving a chemical change?", "Dissolving sugar counts as a physical change, because the sugar is still there and comes back when the water evaporates."]
    - ["Can a chemical change ever be undone?", "Some chemical changes can be undone by another reaction, as happens when a battery is recharged."]
    - ["Is a burning candle physical or chemical?", "A candle shows both, because melting the wax is physical and burning the wax is chemical."]
    - ["Where do the new substances come from?", "In a chemical change, new substances are built from the atoms of the starting substances, joined in new ways."]
    - ["Do chemical changes always need heating?", "Many chemical changes, such as rusting, happen without any heating."]
  glossary:
    irreversible: An irreversible change is one that cannot easily be undone.
    reactant: A reactant is a starting substance that is used up in a chemical reaction.
    product: A product is a new substance made by a chemical reaction.

- topic: What a fire needs
  idea: A fire needs fuel, oxygen and enough heat, so taking away any one of the three puts it out.
  problems:
    - Why does a candle go out when a jar is put over it? There is soon too little oxygen left for it to burn.
    - What are the three sides of the fire triangle? Fuel, oxygen and heat.
    - How does a fire blanket put out a fire? It stops oxygen from reaching the fuel.
  facts:
    - Burning is a chemical reaction between a fuel and oxygen that gives out heat and light.
    - A fire goes out if it loses its fuel, its oxygen or its heat.
    - A covered candle goes out when too little oxygen is left in the air around it.
    - A candle burns for longer under a bigger jar because the jar holds more oxygen.
    - Water puts out a wood fire mainly by cooling the wood, but water must never go on burning oil or electrical things.
    - A fire blanket or a layer of carbon dioxide keeps oxygen away from a fire.
  steps:
    - {question: "What happens to a campfire when all its wood has gone?", answer: "it goes out", accepted: ["goes out", "stops", "dies"], wrong: ["it gets bigger"], smaller: "With no wood left, does a campfire keep going or go out?"}
    - {question: "A candle goes out soon after an adult covers it with a jar, so what has the jar kept away from it?", answer: "fresh air", accepted: ["air", "oxygen"], wrong: ["wax", "light"], smaller: "Does a jar over a candle keep out fresh air or light?"}
    - {question: "A log sits in the air for years without burning, so what does a flame give it to get it started?", answer: "heat", accepted: ["warmth", "energy"], wrong: ["air", "wood"], smaller: "Does a flame give a log heat or cold?"}
  beliefs:
    - belief: Thinks that a fire needs only fuel.
      said: ["a fire only needs something to burn", "the candle only goes out when the wax runs out"]
      counter: {question: "A candle goes out under a jar within a minute, so is there wax left or has it all gone?", answer: "there is wax left", accepted: ["wax left", "some left", "left"], wrong: ["it has all gone"]}
    - belief: Thinks that the flame uses up all the air.
      said: ["the candle uses up all the air", "there is nothing left in the jar"]
      counter: {question: "Only about a fifth of air is the oxygen that flames use, so once a candle goes out is its jar empty or is there still gas inside?", answer: "still gas inside", accepted: ["gas", "not empty"], wrong: ["empty"]}
    - belief: Thinks that oxygen is the fuel in a fire.
      said: ["oxygen is the fuel", "oxygen burns all by itself"]
      counter: {question: "A campfire has run out of wood but still has plenty of oxygen around it, so does it keep burning or go out?", answer: "go out", accepted: ["goes out", "stops"], wrong: ["keep burning"]}
  transfer: {question: "Firefighters clear a wide strip of trees ahead of a forest fire, so are they taking away its fuel or its oxygen?", answer: "its fuel", accepted: ["fuel"], wrong: ["its oxygen"]}
  asked:
    - ["Why does blowing put a candle out if air helps fire?", "A hard puff puts out a candle by cooling the wick and sweeping the flame away from its fuel."]
    - ["Does oxygen itself burn?", "Oxygen is not a fuel, but fuels react with it when they burn."]
    - ["Why must water never go on burning oil?", "Water must never go on burning oil, because it sinks and boils at once, throwing flaming oil everywhere."]
    - ["Why does a fire keep going once it is lit?", "Burning gives out enough heat to set the next bit of fuel alight."]
    - ["What should I do if I find a fire?", "If you find a fire, get out, stay out, tell an adult and call the emergency services."]
  glossary:
    fuel: A fuel is a substance that is burned to release energy.
    combustion: Combustion is the scientific name for burning.
    oxygen: Oxygen is the gas in the air that things react with when they burn.

- topic: What burning a fuel makes
  idea: When a fuel such as wax or petrol burns, its atoms join with oxygen to make carbon dioxide and water, which escape as gases.
  problems:
    - Where does the wax go when a candle burns? It reacts with oxygen and becomes carbon dioxide and water vapour.
    - Complete the word equation for the complete combustion of methane with oxygen. The products are carbon dioxide and water.
    - Which poisonous gas forms when a fuel burns in too little air? Carbon monoxide.
  facts:
    - Wax, petrol and natural gas are made mostly of carbon and hydrogen atoms.
    - When a fuel burns in plenty of oxygen, its carbon becomes carbon dioxide and its hydrogen becomes water.
    - A burning candle gets lighter because the gases that it makes escape into the air.
    - Burning releases energy, but it does not destroy any atoms.
    - A fuel that burns with too little oxygen can make soot and poisonous carbon monoxide.
  steps:
    - {question: "After a candle has burned for hours, is there more wax or less wax than at the start?", answer: "less wax", accepted: ["less"], wrong: ["more wax", "the same"], smaller: "Does a tea light that has burned all evening hold more wax or less wax?"}
    - {question: "A candle goes out under a jar, so what does it need from the room to keep burning?", answer: "air", accepted: ["oxygen", "fresh air"], wrong: ["light", "water"], smaller: "Does a jar over a candle shut out air or light?"}
    - {question: "A cold, dry glass mists up when a teacher holds it over a flame, so what liquid is the flame making?", answer: "water", accepted: ["water vapour", "steam"], wrong: ["wax", "petrol"], smaller: "What liquid is the mist on a bathroom mirror?"}
  beliefs:
    - belief: Thinks that burning destroys matter.
      said: ["the wax just burns away to nothing", "the fuel all turns into heat"]
      counter: {question: "As a car burns petrol, does something or nothing come out of its exhaust pipe?", answer: "something", accepted: ["gases", "fumes", "smoke"], wrong: ["nothing"]}
    - belief: Thinks that candle wax only melts.
      said: ["the wax only melts and doesnt burn", "it is only the wick that burns"]
      counter: {question: "When a tea light has finished, is its metal cup still full of wax or nearly empty?", answer: "nearly empty", accepted: ["empty"], wrong: ["still full"]}
    - belief: Thinks that burning gives out oxygen.
      said: ["burning makes oxygen", "a flame gives off oxygen"]
      counter: {question: "A candle under a jar soon goes out for lack of oxygen, so was it making oxygen or using it up?", answer: "using it up", accepted: ["using it", "used it"], wrong: ["making oxygen"]}
  transfer: {question: "A big log burns and leaves a little ash, so has most of it gone into the air or stopped existing?", answer: "into the air", accepted: ["the air", "turned to gas"], wrong: ["stopped existing"]}
  asked:
    - ["How can a fire make water?", "A fire makes water when hydrogen atoms from the fuel join with oxygen from the air, and the water leaves as a hot gas."]
    - ["Why can't I see what the candle makes?", "The carbon dioxide and water vapour that a candle makes are colourless gases, so you cannot see them."]
    - ["What is the wick for?", "A candle's wick soaks up melted wax and carries it to the flame, where the wax turns into a gas and burns."]
    - ["How do you show that carbon dioxide is made?", "The gases from a candle flame turn limewater milky, which shows that they contain carbon dioxide."]
    - ["What is the black stuff from a flame?", "The black stuff from a flame is soot, which is mostly carbon that has not burned completely."]
  glossary:
    combustion: Combustion is the scientific name for burning.
    hydrocarbon: A hydrocarbon is a compound made of only hydrogen and carbon.
    carbon monoxide: Carbon monoxide is a poisonous gas with no colour or smell.

- topic: What makes iron rust
  idea: Iron rusts only when both water and oxygen reach it, so keeping either one away prevents rust.
  problems:
    - Nails are left in dry air, in boiled water under oil, and in water open to the air, so which one rusts? The one with both water and air.
    - How does painting a steel gate stop it rusting? The paint keeps out water and oxygen.
    - Why do cars rust faster near the sea? Salt speeds up rusting.
  facts:
    - Rusting is a chemical reaction between iron, oxygen and water.
    - Iron does not rust in completely dry air or in water that has no oxygen in it.
    - Paint, oil and plastic coatings prevent rust by keeping water and oxygen away from iron.
    - Salt makes iron rust faster, but rusting can happen without salt.
    - Rust is a new substance, a crumbly kind of iron oxide.
    - Only iron and its alloys, such as steel, rust, although other metals can corrode.
  steps:
    - {question: "Which goes rusty sooner, a bike left out in the rain or a bike kept dry indoors?", answer: "in the rain", accepted: ["rain", "outside", "the wet one"], wrong: ["the dry one"], smaller: "Do you see more rust on things in the rain or on things kept dry?"}
    - {question: "A wet nail stays shiny in a sealed tube with all the air taken out, so what else besides water must rust need?", answer: "air", accepted: ["oxygen"], wrong: ["salt", "light"], smaller: "What was taken out of the tube where the wet nail stayed shiny?"}
    - {question: "Does a painted iron gate rust first where the paint is whole or where it is chipped?", answer: "where it is chipped", accepted: ["chipped", "the chips", "scratched"], wrong: ["where it is whole"], smaller: "Can rain touch the iron where the paint is whole or where it is chipped?"}
  beliefs:
    - belief: Thinks that water alone makes iron rust.
      said: ["iron only needs water to rust", "air has nothing to do with rusting"]
      counter: {question: "One wet nail has air and rusts, while another wet nail has no air and stays shiny, so what made the difference?", answer: "the air", accepted: ["air", "oxygen"], wrong: ["the water"]}
    - belief: Thinks that all metals rust.
      said: ["all metals go rusty", "any metal rusts if it gets wet"]
      counter: {question: "After years of hand washing, is a gold ring rusty or still shiny?", answer: "still shiny", accepted: ["shiny", "not rusty"], wrong: ["rusty"]}
    - belief: Thinks that iron needs salt to rust.
      said: ["iron only rusts in salty water", "you need salt to make rust"]
      counter: {question: "A bike stands for years in plain rain, far from the sea and salted roads, so does its bare chain go rusty or stay shiny?", answer: "go rusty", accepted: ["rusty", "rusts"], wrong: ["stay shiny"]}
  transfer: {question: "Which will rust more slowly in the rain, a bare steel chain or one coated in oil?", answer: "the oiled one", accepted: ["oil", "coated"], wrong: ["the bare one"]}
  asked:
    - ["Why is the water boiled in the rusting experiment?", "Water is boiled for a rusting test to drive out dissolved air, and a layer of oil then helps to stop air getting back in."]
    - ["How can a ship rust under water?", "A ship can rust under water because sea water has oxygen dissolved in it."]
    - ["Why do things rust in a shed where it never rains?", "Damp air contains enough water for iron to rust slowly."]
    - ["Does a nail get lighter when it rusts?", "A nail gets heavier as oxygen and water join its iron, unless the rust flakes off."]
    - ["How does zinc protect iron?", "A zinc coat covers the iron, and even when scratched it corrodes in place of the iron because it is more reactive."]
  glossary:
    corrode: To corrode is to be slowly eaten away by reacting with the surroundings.
    galvanise: To galvanise iron or steel is to coat it with zinc.
    oxide: An oxide is a compound of oxygen and another element.

- topic: Conservation of mass in a reaction
  idea: A reaction only rearranges atoms, so the total mass stays the same, as long as you count any gas that enters or escapes.
  problems:
    - Vinegar and baking soda react in an open beaker on a balance, so why does the reading fall? Carbon dioxide escapes into the air.
    - Two solutions react in a sealed flask and form a solid, so what happens to the total mass? It stays the same.
    - Heating 10 g of calcium carbonate leaves 5.6 g of solid, so what mass of gas was made? 4.4 g.
  facts:
    - Atoms are neither made nor destroyed in a chemical reaction.
    - The total mass of the products of a reaction equals the total mass of the reactants used up.
    - Gases have mass, so an open container gets lighter when a gas escapes from it.
    - The mass of a sealed container stays the same during a reaction, because nothing can enter or leave.
    - The mass of gas that escaped from a reaction is the starting mass minus the mass that is left.
    - A balanced equation has the same number of each kind of atom on both sides.
  steps:
    - {question: "If you rebuild a toy house into a boat using every brick, does it weigh more, less or the same?", answer: "the same", accepted: ["same", "equal"], wrong: ["more", "less"], smaller: "Do 30 bricks weigh more, less or the same after you rearrange them?"}
    - {question: "If a few bricks fall off the scales while you rebuild a model, does the reading go up or down?", answer: "down", accepted: ["goes down", "less"], wrong: ["up"], smaller: "With fewer bricks on the scales, does the number go up or down?"}
    - {question: "When a drink fizzes in an open glass, where does the gas from the bubbles go?", answer: "into the air", accepted: ["the air", "out", "the room"], wrong: ["nowhere", "into the glass"], smaller: "When a bubble pops at the top, does its gas go into the air or stop existing?"}
  beliefs:
    - belief: Thinks that gases have no mass.
      said: ["gas doesnt weigh anything", "the bubbles have no mass"]
      counter: {question: "Which is harder to lift, a full cylinder of barbecue gas or the same cylinder when it has run out?", answer: "the full one", accepted: ["full"], wrong: ["the empty one", "the same"]}
    - belief: Thinks that forming a solid adds mass.
      said: ["it gets heavier because a solid is made", "solids weigh more so the mass goes up"]
      counter: {question: "When jelly sets in a sealed pot, how much extra stuff has got into the pot?", answer: "none", accepted: ["nothing", "zero"], wrong: ["some", "lots"]}
    - belief: Thinks that a reaction destroys some of the matter.
      said: ["some atoms get destroyed in a reaction", "the stuff that reacts stops existing"]
      counter: {question: "A tablet fizzes away in a sealed flask and the scales read the same as before, so has its matter been destroyed or is it still inside?", answer: "still inside", accepted: ["inside", "still there"], wrong: ["destroyed"]}
  transfer: {question: "A sealed glow stick has a mass of 20 g before the chemicals inside react, so what is its mass afterwards?", answer: "20 g", accepted: ["20", "the same"], wrong: ["less", "more"]}
  asked:
    - ["Where does the missing mass go?", "When a reaction seems to lose mass, the missing mass is in gas that has escaped into the air."]
    - ["How can there be new substances without new atoms?", "In a reaction the same atoms join up in different ways, like letters rearranged into new words."]
    - ["Can the reading on the balance ever go up?", "The reading on a balance goes up during a reaction if a gas from the air, such as oxygen, joins the substances on it."]
    - ["What does conserved mean?", "In science, an amount is conserved when its total stays the same."]
    - ["Why do we balance equations?", "A balanced equation shows that every atom there at the start is still there at the end."]
  glossary:
    reactant: A reactant is a starting substance that is used up in a chemical reaction.
    product: A product is a new substance made by a chemical reaction.
    closed system: A closed system is a space that no substance can enter or leave.

- topic: Why a metal gains mass when it burns
  idea: A burning metal joins with oxygen from the air to make a solid oxide, so the product has more mass than the metal had.
  problems:
    - Why does magnesium gain mass when it is heated in a crucible? It combines with oxygen to form magnesium oxide.
    - Copper is heated in air and turns black, so what is the product? Copper oxide.
    - Burning 24 g of magnesium makes 40 g of magnesium oxide, so what mass of oxygen reacted? 16 g.
  facts:
    - A metal that reacts with oxygen forms a new substance called a metal oxide.
    - The mass of a metal oxide is the mass of the metal plus the mass of the oxygen that joined it.
    - Oxygen has mass, even though it is an invisible gas.
    - A reaction in which a substance gains oxygen is called oxidation.
    - Burning wood leaves less solid because its main products are gases, while burning iron leaves more because its oxide is a solid.
    - The air loses exactly as much mass as a burning metal gains.
  steps:
    - {question: "Which gas from the air do things need in order to burn?", answer: "oxygen", accepted: ["O2"], wrong: ["nitrogen", "carbon dioxide"], smaller: "Which gas in the air does your body need when you breathe?"}
    - {question: "Air is made of tiny particles, so do they have a little mass or none at all?", answer: "a little", accepted: ["some", "a little mass"], wrong: ["none"], smaller: "A pumped up football is slightly heavier than a soft one, so does air have a little mass or none?"}
    - {question: "If you clip a small blue brick onto every red brick in a pile, does the pile get heavier or lighter?", answer: "heavier", accepted: ["more"], wrong: ["lighter", "the same"], smaller: "Does adding bricks make a pile heavier or lighter?"}
  beliefs:
    - belief: Thinks that burning always leaves less solid.
      said: ["things always get lighter when they burn", "the metal burns away so it weighs less"]
      counter: {question: "Steel wool reads 10 g on the scales before burning and 12 g afterwards, so has it gained or lost mass?", answer: "gained", accepted: ["gained mass", "heavier"], wrong: ["lost"]}
    - belief: Thinks that the heat supplies the extra mass.
      said: ["the heat makes it heavier", "the extra mass is heat from the flame"]
      counter: {question: "When a spoon warms up in soup and is wiped dry, do the scales show it heavier or the same?", answer: "the same", accepted: ["same"], wrong: ["heavier"]}
    - belief: Thinks that the oxide is just the same metal.
      said: ["the white powder is still just magnesium metal", "burning only turns the metal into powdered metal"]
      counter: {question: "Magnesium is shiny and burns, but the white powder that it leaves is dull and cannot burn, so is the powder the same substance or a new one?", answer: "a new one", accepted: ["new", "different"], wrong: ["the same substance"]}
  transfer: {question: "An iron nail joins with oxygen as it rusts and nothing flakes off, so does it get heavier or lighter?", answer: "heavier", accepted: ["more", "gains mass"], wrong: ["lighter"]}
  asked:
    - ["Doesn't this break the rule that mass is conserved?", "The total mass stays the same when a metal burns, because the air loses the mass that the metal gains."]
    - ["Why is the crucible lid lifted now and then?", "Lifting a crucible's lid briefly lets oxygen reach the hot metal without letting much oxide smoke out."]
    - ["Is the white powder still magnesium?", "The white powder left when magnesium burns is magnesium oxide, a new compound with different properties."]
    - ["Why does the mass stop going up?", "A heated metal stops gaining mass once all of it has reacted, because nothing is left for more oxygen to join."]
    - ["Why mustn't you stare at burning magnesium?", "Never look straight at burning magnesium, because it is so bright that it can damage your eyes."]
  glossary:
    oxide: An oxide is a compound of oxygen and another element.
    oxidation: Oxidation is a reaction in which a substance gains oxygen.
    crucible: A crucible is a small pot that can be heated very strongly.

- topic: Indicators and the pH scale
  idea: An indicator's colour shows whether a solution is acidic, with a pH below 7, neutral at pH 7, or alkaline, with a pH above 7.
  problems:
    - Universal indicator turns red in a liquid, so what does that show? The liquid is strongly acidic.
    - Which is the most alkaline out of pH 2, pH 7, pH 9 and pH 13? pH 13.
    - What happens to red litmus paper in soap solution? It turns blue, because the solution is alkaline.
  facts:
    - Acidic solutions have a pH below 7, neutral ones have a pH of 7 and alkaline ones have a pH above 7.
    - The lower the pH of a solution, the more acidic the solution is.
    - Universal indicator is red, orange or yellow in acids, green when neutral, and blue or purple in alkalis.
    - Litmus is red in acids and blue in alkalis, but it does not show how acidic or alkaline they are.
    - Lemon juice and vinegar are acidic, pure water is neutral, and soapy water is alkaline.
    - Strong alkalis can burn skin just as strong acids can.
  steps:
    - {question: "Which tastes sour, lemon juice or plain water?", answer: "lemon juice", accepted: ["lemon"], wrong: ["water"], smaller: "Which makes you screw up your face, lemon juice or water?"}
    - {question: "A dye turns red in lemon juice and blue in soapy water, so if it turns red in vinegar, which is vinegar more like?", answer: "lemon juice", accepted: ["lemon"], wrong: ["soapy water"], smaller: "Which gave the same red as vinegar, lemon juice or soapy water?"}
    - {question: "On one scale water scores 7, slightly sour tomato juice 4 and very sour lemon juice 2, so do sourer things score higher or lower?", answer: "lower", accepted: ["low", "less"], wrong: ["higher"], smaller: "Is lemon's 2 higher or lower than tomato's 4?"}
  beliefs:
    - belief: Thinks that a higher pH means more acidic.
      said: ["the higher the pH the stronger the acid", "pH 14 is the most acidic"]
      counter: {question: "Lemon juice has pH 2 and pure water has pH 7, so does the more acidic one have the higher or lower number?", answer: "lower", accepted: ["the lower number"], wrong: ["higher"]}
    - belief: Thinks that every acid is dangerous.
      said: ["all acids burn you", "anything with acid in it is poisonous"]
      counter: {question: "Oranges contain acid, so are they a food or a poison?", answer: "a food", accepted: ["food"], wrong: ["a poison"]}
    - belief: Thinks that every alkali is harmless.
      said: ["alkalis are safe because they arent acids", "only acids can burn you"]
      counter: {question: "Oven cleaner is an alkali whose label says to wear gloves, so is it harmless or harmful to skin?", answer: "harmful", accepted: ["dangerous"], wrong: ["harmless"]}
  transfer: {question: "Rain has a pH of about 5 and sea water about 8, so which one is acidic?", answer: "rain", accepted: ["the rain", "5"], wrong: ["sea water", "both"]}
  asked:
    - ["Why can't you just taste it?", "Unknown liquids can be poisonous or can burn you, so they must never be tasted."]
    - ["Why isn't zero neutral?", "The pH scale usually runs from 0 to 14, and neutral is in the middle at 7."]
    - ["Why does an indicator change colour?", "An indicator changes colour because acids and alkalis change its particles into forms that have different colours."]
    - ["Can you make an indicator from plants?", "Red cabbage juice is an indicator that turns pink in acids and blue or green in mild alkalis."]
    - ["What does adding water do to an acid's pH?", "Diluting an acid moves its pH up towards 7, but never makes it alkaline."]
  glossary:
    indicator: An indicator is a dye that has different colours in acids and alkalis.
    alkali: An alkali is a substance that dissolves in water, gives a pH above 7 and can cancel out an acid.
    neutral: A neutral solution is neither acidic nor alkaline.
    corrosive: A corrosive substance can burn skin and eat away materials.

- topic: Neutralising an acid
  idea: An acid and an alkali cancel each other out by reacting to make a salt and water, which moves the pH towards 7.
  problems:
    - How does an indigestion tablet work? It contains a base that neutralises some stomach acid.
    - What is made when hydrochloric acid reacts with sodium hydroxide? Sodium chloride and water.
    - Why does a farmer spread lime on acidic soil? The lime neutralises acid and raises the pH.
  facts:
    - Neutralisation is a reaction in which an acid and a base cancel each other out.
    - An acid reacts with an alkali to make a salt and water.
    - Adding an alkali to an acid raises the pH, and adding too much makes the mixture alkaline.
    - Indigestion tablets and garden lime are bases that neutralise unwanted acid.
    - An acid reacts with a carbonate, such as chalk, to make carbon dioxide as well as a salt and water.
    - Hydrochloric acid makes salts called chlorides, sulfuric acid makes sulfates and nitric acid makes nitrates.
  steps:
    - {question: "If a stomach hurts because of too much acid, should a medicine add more acid or remove some?", answer: "remove some", accepted: ["remove", "take it away", "less"], wrong: ["add more"], smaller: "To fix too much of something, do you add more or remove some?"}
    - {question: "Lemon juice tastes less sour after a cook adds baking soda, so is there more acid left or less?", answer: "less", accepted: ["less acid"], wrong: ["more"], smaller: "Acid tastes sour, so does less sour mean more acid or less?"}
    - {question: "If one spoon of powder cancels one cup of acid, how many spoons cancel three cups?", answer: "three", accepted: ["3"], wrong: ["one", "six"], smaller: "If each of three cups gets one spoon, how many spoons is that?"}
  beliefs:
    - belief: Thinks that a second acid can cancel an acid.
      said: ["you add another acid to cancel it", "a weak acid will neutralise a strong one"]
      counter: {question: "If you add sour vinegar to sour lemon juice, is the mixture still sour or like plain water?", answer: "still sour", accepted: ["sour"], wrong: ["like plain water"]}
    - belief: Thinks that any amounts of acid and alkali end up neutral.
      said: ["acid and alkali always make pH 7", "it doesnt matter how much alkali you add"]
      counter: {question: "If a cook adds one grain of baking soda to a jug of lemon juice, is the juice still sour or not sour at all?", answer: "still sour", accepted: ["sour"], wrong: ["not sour at all"]}
    - belief: Thinks that neutralising leaves nothing but water.
      said: ["neutralising only makes water", "the acid and alkali just vanish"]
      counter: {question: "A teacher neutralises an acid with an alkali, dries the liquid and finds white crystals, so was it only water or something else as well?", answer: "something else as well", accepted: ["something else", "salt"], wrong: ["only water"]}
  transfer: {question: "Bacteria make acid on your teeth, so should toothpaste be slightly acidic or slightly alkaline to cancel it?", answer: "slightly alkaline", accepted: ["alkaline", "alkali"], wrong: ["slightly acidic"]}
  asked:
    - ["Where does the acid go?", "When an acid is neutralised by an alkali, its atoms end up in a salt and in water."]
    - ["Is the salt the kind we eat?", "Table salt is just one of many salts, and salts made in a laboratory must never be tasted."]
    - ["What is the difference between a base and an alkali?", "A base is a substance that neutralises acids, and an alkali is a base that dissolves in water."]
    - ["How do you know when it is neutral?", "Universal indicator turns green, or a pH meter reads 7, when a solution is neutral."]
    - ["Can't you just add water?", "Water only spreads an acid out, while a base reacts with the acid and uses it up."]
  glossary:
    neutralisation: Neutralisation is the reaction of an acid with a base.
    base: A base is a substance that can react with an acid and cancel it out.
    salt: A salt is a compound, such as sodium chloride, that can be made when an acid reacts with a base.

- topic: Metals reacting with acid
  idea: Many metals react with acid to make a salt and hydrogen gas, and the more reactive the metal, the faster it fizzes.
  problems:
    - What is made when magnesium reacts with hydrochloric acid? Magnesium chloride and hydrogen.
    - Four metals are put in the same dilute acid, so how can you tell which is the most reactive? It gives off bubbles fastest.
    - Why are there no bubbles when copper is put in dilute sulfuric acid? Copper is too unreactive.
  facts:
    - A reactive metal and a dilute acid, such as hydrochloric acid, make a salt and hydrogen gas.
    - A more reactive metal fizzes faster in acid, if the test is fair.
    - Magnesium reacts quickly with dilute acid, zinc more slowly, and iron more slowly still.
    - Copper, silver and gold do not react with dilute hydrochloric acid.
    - A metal shrinks in acid because its atoms become part of a dissolved salt.
    - Very reactive metals, such as sodium and potassium, make hydrogen even with cold water.
  steps:
    - {question: "Is the inside of a bubble a solid, a liquid or a gas?", answer: "a gas", accepted: ["gas", "air"], wrong: ["a solid", "a liquid"], smaller: "When you blow bubbles through a straw, are you blowing in a liquid or a gas?"}
    - {question: "Two metals sit in the same acid, so which is being used up faster, one with a rush of bubbles or one with a few?", answer: "the rush of bubbles", accepted: ["rush", "lots of bubbles", "the first"], wrong: ["the one with a few"], smaller: "Which tablet vanishes sooner in water, one with a rush of bubbles or one with a few?"}
    - {question: "A gold ring sits in acid for a week with no bubbles and no change, so has it reacted a lot or not at all?", answer: "not at all", accepted: ["none", "it has not"], wrong: ["a lot"], smaller: "If nothing new is made, has there been a lot of reaction or none at all?"}
  beliefs:
    - belief: Thinks that the acid melts the metal.
      said: ["the acid melts the metal", "the metal just melts away"]
      counter: {question: "Zinc melts only above 400 °C but vanishes in acid that is barely warm, so is it melting or doing something else?", answer: "something else", accepted: ["reacting", "not melting"], wrong: ["melting"]}
    - belief: Thinks that all metals react in the same way.
      said: ["all metals fizz in acid", "every metal is just as reactive"]
      counter: {question: "After years under the sea, are gold coins and iron nails equally eaten away, or is the iron worse?", answer: "the iron is worse", accepted: ["iron"], wrong: ["equally"]}
    - belief: Thinks that the bubbles from a metal in acid are air.
      said: ["the bubbles from the metal are just air", "the metal has air trapped inside it"]
      counter: {question: "The gas from zinc in acid pops at a flame but air never does, so is that gas air or something different?", answer: "something different", accepted: ["different", "hydrogen", "not air"], wrong: ["air"]}
  transfer: {question: "Metal X fizzes slowly in acid, metal Z fizzes fast and metal Q does nothing, so which is the most reactive?", answer: "metal Z", accepted: ["Z", "the fast one"], wrong: ["metal X", "metal Q"]}
  asked:
    - ["Where does the hydrogen come from?", "When a metal reacts with an acid, the hydrogen comes from the acid, and the metal takes its place to form a salt."]
    - ["Where does the metal go?", "A metal that reacts with an acid becomes part of a salt, which is usually dissolved in the liquid."]
    - ["How do you know the gas is hydrogen?", "Hydrogen burns with a squeaky pop when a teacher holds a lit splint to a test tube of it."]
    - ["Why does the fizzing stop?", "A metal stops fizzing in acid when either the metal or the acid has been used up."]
    - ["How do you name the salt?", "A salt's name comes from the metal and then the acid, so zinc and sulfuric acid make zinc sulfate."]
  glossary:
    reactive: A reactive substance takes part in chemical reactions easily.
    dilute: A dilute acid is mixed with a lot of water.
    reactivity series: The reactivity series is a list of metals in order from most reactive to least reactive.

- topic: One metal displacing another
  idea: A more reactive metal can take the place of a less reactive metal in its compound, but not the other way round.
  problems:
    - Why does an iron nail turn brown in copper sulfate solution? Iron is more reactive, so it displaces copper, which coats the nail.
    - What happens when copper is put in magnesium sulfate solution? Nothing, because copper is less reactive than magnesium.
    - Why can carbon extract iron from iron oxide? Carbon is more reactive than iron and takes its oxygen.
  facts:
    - In a displacement reaction, a more reactive element takes the place of a less reactive one in a compound.
    - A metal cannot displace a more reactive metal from a solution of its salt.
    - From more reactive to less reactive, some common metals are magnesium, aluminium, zinc, iron, copper, silver and gold.
    - Iron and copper sulfate react to make iron sulfate and copper.
    - Displacement results can put metals in order, because the most reactive metal displaces all of the others.
    - Carbon can take oxygen from the oxides of less reactive metals, such as iron and copper.
  steps:
    - {question: "Which changes more when left out in the rain, an iron nail or a gold ring?", answer: "the iron nail", accepted: ["iron", "nail"], wrong: ["the gold ring"], smaller: "Which goes rusty, the iron nail or the gold ring?"}
    - {question: "If a strong magnet and a weak magnet both pull on one paper clip, which ends up with it?", answer: "the strong magnet", accepted: ["strong"], wrong: ["the weak magnet"], smaller: "Which pulls harder, the strong magnet or the weak magnet?"}
    - {question: "If a strong magnet already holds a clip and a weak one comes near, does the clip stay or swap?", answer: "it stays", accepted: ["stay"], wrong: ["it swaps"], smaller: "If a weak pull fights a strong grip, does the clip stay or swap?"}
  beliefs:
    - belief: Thinks that the added metal always takes over.
      said: ["the metal you add always swaps in", "any metal can push out any other"]
      counter: {question: "A gold ring is worn in the sea, which is full of sodium salts, so does it get eaten away or stay the same?", answer: "stay the same", accepted: ["same", "nothing happens"], wrong: ["get eaten away"]}
    - belief: Thinks that one metal turns into the other.
      said: ["the iron turns into copper", "the nail changes into a different element"]
      counter: {question: "An iron nail gains a copper coat in a liquid that contains copper, but never in plain water, so does the copper come from the nail or the liquid?", answer: "the liquid", accepted: ["liquid", "the solution"], wrong: ["the nail"]}
    - belief: Thinks that a harder metal is always more reactive.
      said: ["the hardest metal is the most reactive", "the metal that is tougher always wins"]
      counter: {question: "Soft sodium fizzes wildly in water while hard iron takes days to rust, so which reacts more easily?", answer: "sodium", accepted: ["the soft one"], wrong: ["iron"]}
  transfer: {question: "Zinc is more reactive than silver, so which will react, zinc in silver nitrate or silver in zinc nitrate?", answer: "zinc in silver nitrate", accepted: ["the first"], wrong: ["silver in zinc nitrate"]}
  asked:
    - ["Why does the blue colour fade?", "Copper sulfate solution loses its blue colour when a more reactive metal turns the dissolved copper into solid metal."]
    - ["Where does the iron go?", "When iron displaces copper from copper sulfate, some of the iron goes into the solution as iron sulfate."]
    - ["Is the brown coat on the nail rust?", "The coat that quickly forms on iron in copper sulfate solution is copper metal."]
    - ["Does more reactive mean stronger or harder?", "Reactivity is only about how easily a metal reacts, and very reactive sodium is soft."]
    - ["What happens with copper in copper sulfate?", "Copper in copper sulfate solution shows no change, because a metal cannot displace itself."]
  glossary:
    displace: To displace something is to push it out and take its place.
    reactivity series: The reactivity series is a list of metals in order from most reactive to least reactive.
    compound: A compound is a substance in which atoms of different elements are chemically joined.

- topic: Testing for hydrogen, oxygen and carbon dioxide
  idea: Colourless gases are told apart by what they do, as hydrogen pops with a flame, oxygen relights a glowing splint and carbon dioxide turns limewater milky.
  problems:
    - A gas relights a glowing splint, so which gas is it? Oxygen.
    - How do you test for carbon dioxide? Bubble it through limewater, which turns milky.
    - A gas gives a squeaky pop with a lit splint, so which gas is it? Hydrogen.
  facts:
    - Hydrogen, oxygen and carbon dioxide all have no colour, so looking cannot tell them apart.
    - Hydrogen gives a squeaky pop with a lit splint because it burns very quickly.
    - Oxygen relights a glowing splint because things burn better in oxygen than in air.
    - Carbon dioxide turns limewater milky by making tiny bits of a white solid.
    - A flame going out does not prove that a gas is carbon dioxide, because nitrogen also puts out flames.
  steps:
    - {question: "When a breeze brings fresh air to the glowing embers of a bonfire, do they get brighter or dimmer?", answer: "brighter", accepted: ["bright", "they flare up"], wrong: ["dimmer"], smaller: "Does fanning a barbecue make the coals brighter or dimmer?"}
    - {question: "Which would go pop near a flame, a gas that burns in a flash or a gas that cannot burn?", answer: "one that burns", accepted: ["burns", "the first", "burns in a flash"], wrong: ["one that cannot burn"], smaller: "Do fireworks bang because of stuff that burns or stuff that cannot burn?"}
    - {question: "If two different gases both put out a flame, does that test tell them apart or do you need another?", answer: "you need another", accepted: ["another", "another test"], wrong: ["it tells them apart"], smaller: "If two people both wear red hats, can the hat tell them apart or do you need another clue?"}
  beliefs:
    - belief: Thinks that any gas that puts out a flame is carbon dioxide.
      said: ["if the flame goes out it must be carbon dioxide", "only carbon dioxide puts out a flame"]
      counter: {question: "A flame also goes out in a jar of nitrogen, so does a flame going out point to just one gas or more than one?", answer: "more than one", accepted: ["more", "several", "two"], wrong: ["just one"]}
    - belief: Thinks that all invisible gases are the same.
      said: ["all gases are just air", "you cant see them so they are all the same"]
      counter: {question: "One balloon holds helium and one holds your breath, so when you let go do they behave the same or differently?", answer: "differently", accepted: ["different", "one floats"], wrong: ["the same"]}
    - belief: Thinks that oxygen is the gas that pops.
      said: ["oxygen makes the squeaky pop", "the pop test is for oxygen"]
      counter: {question: "A squeaky pop comes from a gas that is itself a fuel, so which gas pops, hydrogen that fuels rockets or oxygen that only helps fuels to burn?", answer: "hydrogen", accepted: ["the fuel"], wrong: ["oxygen"]}
  transfer: {question: "Your breath turns limewater milky much faster than fresh air does, so which gas does it have more of?", answer: "carbon dioxide", accepted: ["CO2"], wrong: ["oxygen", "hydrogen"]}
  asked:
    - ["What makes the pop?", "Hydrogen pops because it reacts with oxygen so quickly that the hot gases expand suddenly and make a sound."]
    - ["Why doesn't a glowing splint relight in air?", "Air is only about one fifth oxygen, which is too little to relight a faint glow."]
    - ["Is limewater made from limes?", "Limewater is a solution of calcium hydroxide and has nothing to do with the fruit."]
    - ["Why does limewater go milky?", "Carbon dioxide reacts with limewater to make specks of calcium carbonate, the substance in chalk."]
    - ["Can I try the tests at home?", "Gas tests use flames and chemicals, so they belong in a laboratory with a teacher and eye protection."]
  glossary:
    splint: A splint is a thin strip of wood used for lighting things and testing gases.
    limewater: Limewater is a clear solution of calcium hydroxide that is used to test for carbon dioxide.

- topic: What makes a reaction faster
  idea: Particles must collide with enough energy to react, so a reaction speeds up when they collide more often or with more energy.
  problems:
    - Why does magnesium react faster in warm acid than in cold acid? The particles collide more often and with more energy.
    - Why does powdered marble react faster than lumps? Powder has a larger surface area, so there are more collisions each second.
    - Why does a more concentrated acid react faster? It has more acid particles in the same volume, so collisions are more frequent.
  facts:
    - Particles can react only when they collide with enough energy.
    - Warming speeds up most reactions because the particles collide more often and with more energy.
    - A more concentrated solution reacts faster because its crowded particles collide more often.
    - A powder reacts faster than a lump because more of its particles are at the surface.
    - A reaction slows down as its reactants are used up.
    - A catalyst speeds up a reaction without being used up.
    - Making a reaction faster does not make more product if the same amounts of reactants are used up.
  steps:
    - {question: "Do people bump into each other more in a crowded playground or in a nearly empty one?", answer: "a crowded one", accepted: ["crowded", "busy"], wrong: ["a nearly empty one"], smaller: "Is it harder to avoid people in a crowded corridor or an empty one?"}
    - {question: "Are bumps harder when people are running or when they are walking?", answer: "running", accepted: ["run"], wrong: ["walking"], smaller: "Would a bump knock you over more easily from someone running or someone walking?"}
    - {question: "Does milk go sour sooner in a warm room or in a fridge?", answer: "a warm room", accepted: ["warm", "the room"], wrong: ["a fridge"], smaller: "Is it worse to leave milk in a warm room or in a fridge?"}
    - {question: "Can water touch more of a tablet at once when it is whole or when it is crushed?", answer: "crushed", accepted: ["when crushed", "powder"], wrong: ["whole"], smaller: "Is the middle of a tablet uncovered when it is whole or when it is crushed?"}
  beliefs:
    - belief: Thinks that a faster reaction always makes more product.
      said: ["a faster reaction always makes more gas", "crushing it gives you more product in the end"]
      counter: {question: "Two children each stack ten matching bricks and one builds faster, so is that child's finished tower taller or the same?", answer: "the same", accepted: ["same"], wrong: ["taller"]}
    - belief: Thinks that a big lump has more surface than its pieces.
      said: ["a big lump has more surface area", "cutting it up makes the surface smaller"]
      counter: {question: "Does it take more icing to cover a whole cake all over or to cover every slice all over?", answer: "every slice", accepted: ["the slices", "slices"], wrong: ["the whole cake"]}
    - belief: Thinks that a catalyst is used up.
      said: ["the catalyst gets used up", "a catalyst turns into the product"]
      counter: {question: "One gram of catalyst goes into a reaction and the same gram is collected afterwards, so how much was used up?", answer: "none", accepted: ["zero", "nothing", "0"], wrong: ["one gram"]}
  transfer: {question: "A glow stick shines because of a reaction, so will it be brighter in warm water or in iced water?", answer: "warm water", accepted: ["warm", "hot"], wrong: ["iced water"]}
  asked:
    - ["Does every collision make a reaction?", "Most collisions between particles cause no reaction, because the particles have too little energy and just bounce apart."]
    - ["How do you measure how fast a reaction is?", "To find how fast a reaction is, you can measure how much gas is made each second, or time how long a reactant takes to vanish."]
    - ["Why does the reaction stop?", "A reaction stops when one of its reactants has been used up."]
    - ["How does a catalyst work?", "A catalyst gives the particles another way to react that needs less energy."]
    - ["What does a steep graph mean?", "A steep line on a graph of product against time shows that the reaction is going quickly."]
  glossary:
    rate: The rate of a reaction is how quickly it happens.
    concentration: Concentration is how much of a substance there is in a certain amount of space.
    catalyst: A catalyst is a substance that speeds up a reaction without being used up.
    surface area: Surface area is how much outside something has.

- topic: Reactions that warm or cool their surroundings
  idea: Some reactions give out energy and warm their surroundings, while others take in energy and cool their surroundings.
  problems:
    - Two liquids react and the temperature rises from 20 °C to 31 °C, so what type of reaction is it? Exothermic.
    - Why does a beaker feel cold when citric acid reacts with baking soda? The reaction is endothermic and takes in energy.
    - Which is exothermic out of burning, photosynthesis and melting ice? Burning.
  facts:
    - An exothermic reaction gives out energy, which usually warms its surroundings.
    - An endothermic reaction takes in energy, which often cools its surroundings.
    - Burning, respiration and the reaction in a hand warmer are exothermic.
    - Citric acid and baking soda react endothermically in water, so the water gets colder.
    - A reaction that needs a spark to start can still give out far more energy than it takes in.
    - A chemical reaction transfers energy, but never makes or destroys any.
  steps:
    - {question: "Does a burning bonfire make the air around it warmer or colder?", answer: "warmer", accepted: ["hotter", "warm"], wrong: ["colder"], smaller: "Do people stand near a bonfire to get warmer or colder?"}
    - {question: "When a hand warmer heats your fingers, is energy going into your fingers or out of them?", answer: "into them", accepted: ["in", "into my fingers"], wrong: ["out of them"], smaller: "As your fingers warm up, is energy going into them or out of them?"}
    - {question: "If something takes heat away from a cup of water, does the water's temperature go up or down?", answer: "down", accepted: ["it falls", "colder"], wrong: ["up"], smaller: "As a hot drink loses heat, does its temperature go up or down?"}
  beliefs:
    - belief: Thinks that a mixture that gets hot has taken in energy from outside.
      said: ["it got hotter so the reaction took heat in", "endothermic reactions are the ones that get hot"]
      counter: {question: "A hand warmer gets hot in a cold pocket, so is it taking heat from the pocket or giving heat to it?", answer: "giving heat", accepted: ["giving", "gives it out"], wrong: ["taking heat"]}
    - belief: Thinks that a reaction that needs lighting takes in energy overall.
      said: ["burning is endothermic because you have to light it", "if it needs a flame to start it cant be exothermic"]
      counter: {question: "Which gives more heat, one match or the bonfire that it starts?", answer: "the bonfire", accepted: ["bonfire", "the fire"], wrong: ["the match"]}
    - belief: Thinks that every reaction gives out heat.
      said: ["all reactions give out heat", "it got colder so there cant have been a reaction"]
      counter: {question: "Sherbet makes a new gas in water and the temperature drops, so has that reaction warmed the water or cooled it?", answer: "cooled it", accepted: ["cooled", "colder"], wrong: ["warmed it"]}
  transfer: {question: "A reaction inside a special can heats the soup around it, so is the reaction giving out energy or taking it in?", answer: "giving out energy", accepted: ["giving out", "out", "exothermic"], wrong: ["taking it in"]}
  asked:
    - ["How can I remember which is which?", "Exo means out, as in exit, so an exothermic reaction sends energy out."]
    - ["Where does the heat come from?", "An exothermic reaction releases energy because its products store less chemical energy than its reactants did."]
    - ["Does the reaction make cold?", "Cold is not a substance, and an endothermic reaction feels cold because it takes energy from your hand."]
    - ["How do you tell which kind it is?", "To see whether a reaction gives out or takes in energy, measure the temperature before and just after mixing."]
    - ["Why does it go back to room temperature?", "Once a reaction has finished, heat flows between the mixture and the room until their temperatures match."]
  glossary:
    exothermic: An exothermic change gives out energy to its surroundings.
    endothermic: An endothermic change takes in energy from its surroundings.
    reactant: A reactant is a starting substance that is used up in a chemical reaction.
    product: A product is a new substance made by a chemical reaction.
