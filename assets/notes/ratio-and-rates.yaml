# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Sharing a total in a ratio
  idea: The total is made of all the equal parts together, so add the parts and divide to find the size of one part.
  problems:
    - Mia and Tom share £72 in the ratio 3:5. How much does Tom get?
    - A class of 30 has boys and girls in the ratio 2:3. How many girls are there?
    - Cement, sand and gravel are mixed in the ratio 1:2:4 to make 84 kg. How much sand is used?
  worked:
    question: Ali and Bea share 63 stickers in the ratio 2:5. How many does Bea get?
    steps:
      - How many equal parts make the total? The total is made of 2 + 5 = 7 parts.
      - How many stickers are in one part? One part is 63 ÷ 7 = 9 stickers.
      - How many stickers are in Bea's share? Bea's share is 5 × 9 = 45 stickers.
  facts:
    - Adding the numbers in a ratio tells you how many equal parts make the total.
    - The total divided by the number of parts gives the size of one part.
    - Each share is a fraction of the total, with its own parts on top and all the parts underneath.
    - You can check shares by adding them up to see if they make the total.
  steps:
    - {question: "The ratio 1:2 means 1 for me for every 2 for you. How many sweets are handed out in one round of that?", answer: "3", wrong: ["2", "1"], why: "One round uses 1 + 2 = 3 sweets, so adding the ratio's numbers counts all the parts."}
    - {question: "Every part of a ratio is the same size. If 12 sweets make 3 equal parts, how many sweets are in one part?", answer: "4", wrong: ["9", "36"], why: "One part is 12 ÷ 3 = 4 sweets, and every share is built from parts of that size."}
  beliefs:
    - belief: Divides the total by one number of the ratio instead of by all the parts.
      said: ["you divide the total by each number in the ratio", "just divide the total by their ratio number"]
      counter: {question: "You get 1 sweet for every 2 that I get, so if we share 6 sweets how many do you get?", answer: "2", wrong: ["6", "3"], why: "Each round uses 3 sweets, so 6 sweets make two rounds and you get 2, which shows that you divide by all the parts together."}
    - belief: Thinks that two people always get half each, whatever the ratio.
      said: ["there are two people so you halve it", "sharing always means they get the same"]
      counter: {question: "You get 3 grapes for every 1 that I get, so if we share 4 grapes how many do you get?", answer: "3", wrong: ["2"], why: "You get 3 of the 4 grapes, not half, so sharing in a ratio need not give equal shares."}
    - belief: Thinks that the numbers in the ratio are the actual shares.
      said: ["the ratio numbers are how many they get", "two to three means one gets two and the other gets three and thats all", "the total doesnt matter just read the ratio"]
      counter: {question: "We share all of 10 sweets in the ratio 1:1, which is equally, so how many do you get?", answer: "5", wrong: ["1"], why: "You get 5 sweets, not 1, so the numbers in a ratio count parts and not sweets."}
    - belief: Gives the size of one part as the share.
      said: ["once you divide by the parts you have the answer", "everyone gets one part", "you dont need to times after dividing"]
      counter: {question: "Each bag holds 4 sweets and your share is 2 bags, so how many sweets do you get?", answer: "8", wrong: ["4"], why: "You get 2 × 4 = 8 sweets, so one part must be multiplied by the number of parts in the share."}
    - belief: Thinks that the order of a ratio does not matter.
      said: ["the order of the ratio doesnt matter", "either person can have either number", "the first person always gets the bigger share"]
      counter: {question: "Cats to dogs is 1:3, which means 1 cat for every 3 dogs, so are there more cats or more dogs?", answer: "dogs", accepted: ["more dogs"], wrong: ["cats"], why: "There are more dogs, because the second number belongs to the second thing named."}
  transfer: {question: "Ana and Ben share 20 sweets in the ratio 2:3. How many does Ben get?", answer: "12", wrong: ["8", "10", "4"], why: "There are 2 + 3 = 5 parts of 20 ÷ 5 = 4 sweets, so Ben gets 3 × 4 = 12."}
  asked:
    - ["What is a part?", "A part is one of the equal helpings that the whole amount is split into."]
    - ["Why do we add the numbers in the ratio?", "The total holds everyone's parts, so adding tells you how many equal pieces to split it into."]
    - ["Does the order of the numbers matter?", "The numbers follow the order of the names, so the first number belongs to the first thing named."]
    - ["What if the ratio has three numbers?", "Add all three numbers to count the parts, then find one part in the usual way."]
    - ["How can I check my shares?", "Work out every share and see whether they add up to the total."]
    - ["What do the two dots in a ratio mean?", "The two dots are called a colon and are read as to. They separate the numbers of parts that each share has."]
    - ["What is a ratio?", "A ratio says how much there is of one thing for every so much of another, such as one cup of juice for every three of water."]
    - ["Why can't I just halve the total?", "Halving gives equal shares, which is only right when two people have the same number of parts."]
    - ["Why can't I divide the total by each number in the ratio?", "Each number counts only one person's parts, but the total is made of everyone's parts together."]
    - ["Why do we multiply after finding one part?", "A share is usually several parts, so you multiply one part by how many parts that share has."]
    - ["Can I draw a bar model to share in a ratio?", "Draw one equal box for every part, in a row for each person. Then share the total equally among all the boxes."]
    - ["Can I use fractions to share in a ratio?", "Fractions work too. Put one person's parts over all the parts, and find that fraction of the total."]
    - ["What if the total does not divide exactly by the parts?", "One part can be a decimal, which is fine for money or lengths. If you are counting people, check your adding."]
    - ["Why would anyone share things unequally?", "Unequal shares can be fair, such as when one person did more of the work. Recipes and paint mixes need unequal amounts too."]
  glossary:
    part: A part is one of the equal helpings that the amounts in a ratio are made from.
    total: The total is all the shares added together.
    bar model: A bar model is a drawing that shows amounts as rows of equal boxes.
    ratio: A ratio compares amounts by saying how many equal parts each one has.
    share: A share is the amount that one person or group gets.

- topic: Sharing in a ratio, given one share
  idea: Every part of a ratio is the same size, so find one part from the share that you know.
  problems:
    - Red and blue paint are mixed in the ratio 2:7. There are 21 litres of blue. How much red is there?
    - The ratio of adults to children on a trip is 1:6. There are 42 children. How many people are there?
    - Sam and Jo share some money in the ratio 4:3. Sam gets £28. How much does Jo get?
  worked:
    question: Two bags hold marbles in the ratio 3:5. The bigger bag has 40. How many marbles are there in all?
    steps:
      - How many marbles are in one part of the ratio? One part is 40 ÷ 5 = 8 marbles.
      - How many marbles are in the smaller share? The smaller share is 3 × 8 = 24 marbles.
      - How many marbles are in both shares together? The two shares together make 40 + 24 = 64 marbles.
  facts:
    - A ratio tells you how many equal parts each share has.
    - Dividing a share by its own number of parts gives the size of one part.
    - Multiplying both sides of a ratio by the same number keeps the mixture the same.
    - You can check by simplifying the two amounts to see if they give the ratio in the question.
  steps:
    - {question: "The ratio 1:3 means 1 red bead for every 3 blue. How many blue beads go with 2 red beads?", answer: "6", wrong: ["4", "3"], why: "Each red bead has 3 blue, so 2 red have 6 blue, which shows that both sides are multiplied by the same number."}
    - {question: "A share is made of equal parts. If my share of 2 parts is 10 sweets, how many sweets are in one part?", answer: "5", wrong: ["20", "8"], why: "One part is 10 ÷ 2 = 5 sweets, so you divide a share by its own number of parts."}
  beliefs:
    - belief: Treats the share that is given as the whole amount.
      said: ["you always add the parts and divide the number by that", "the number they give you is always the total"]
      counter: {question: "Squash is 1 part syrup to 3 parts water, so with 6 cups of water how many cups of syrup go in?", answer: "2", wrong: ["1.5", "4"], why: "The 6 cups of water are 3 parts, so 1 part of syrup is 2 cups, which shows that the given amount is one share."}
    - belief: Thinks that adding the same number to both sides keeps any ratio the same.
      said: ["you add the same amount to both sides of the ratio", "the gap between the two numbers always stays the same"]
      counter: {question: "There are 2 wheels for every 1 bike, so how many wheels do 3 bikes have?", answer: "6", wrong: ["4"], why: "3 bikes have 6 wheels, not 4, so a ratio is kept by multiplying both sides and not by adding."}
    - belief: Matches the known amount with the wrong number in the ratio.
      said: ["you can divide by either ratio number", "always divide by the first number", "it doesnt matter which side the amount belongs to"]
      counter: {question: "Bikes to wheels is 1:2, so how many bikes are there if there are 4 wheels?", answer: "2", wrong: ["8"], why: "4 wheels belong to 2 bikes, so the amount you know must be matched with its own number in the ratio."}
    - belief: Multiplies the known share by the other ratio number without finding one part.
      said: ["just times the amount by the other ratio number", "the amount they give is always one part", "you dont need to divide first"]
      counter: {question: "There are 2 red beads for every 3 blue, so how many blue beads go with 2 red?", answer: "3", wrong: ["6"], why: "2 red beads go with just 3 blue, so you must find one part before multiplying by the other number."}
    - belief: Gives the other share when the total is wanted.
      said: ["the other share is the total", "altogether just means the bigger group", "you dont add the share they gave you"]
      counter: {question: "A trip has 2 adults and 10 children, so how many people are on it?", answer: "12", wrong: ["10", "2"], why: "There are 2 + 10 = 12 people, so a total includes the share you were given too."}
  transfer: {question: "Cats and dogs are in the ratio 2:5. There are 6 cats. How many dogs are there?", answer: "15", wrong: ["9", "30", "21"], why: "One part is 6 ÷ 2 = 3 animals, so there are 5 × 3 = 15 dogs."}
  asked:
    - ["Why don't we divide by all the parts added up?", "The amount you know is only one share, so it holds only that share's parts."]
    - ["How do I know which number to divide by?", "Find the number in the ratio that belongs to the amount you were given."]
    - ["Why do we find one part first?", "Every part is the same size, so knowing one lets you build any share."]
    - ["How do I get the total?", "Add the shares together, or multiply one part by the number of parts altogether."]
    - ["Why can't I just add the same to both sides?", "A ratio says how many times as big one amount is as another, and adding usually changes that."]
    - ["How do I tell if the number is one share or the total?", "See what the number is counting. If it belongs to just one person or thing, it is a share, while altogether means the total."]
    - ["What does for every mean in a ratio?", "For every means that each time you have the first amount, you have the second amount to go with it."]
    - ["How do I find the other share once I know one part?", "Multiply one part by the other share's number in the ratio."]
    - ["Can I scale the ratio up instead of finding one part?", "Scaling works too. See what one side was multiplied by, and multiply the other side by the same number."]
    - ["How do I find a missing number in two equal ratios?", "Use the side where you know both numbers to see what it was multiplied or divided by. Do the same to the other side."]
    - ["Can I draw boxes when I know one share?", "Draw a row of equal boxes for each share. Spread the amount you know over its own row, then put the same in every other box."]
    - ["What if the known share has a one in the ratio?", "That share is exactly one part, so you can multiply it by the other number straight away."]
    - ["Should the other share be bigger or smaller than the one I know?", "The other share is bigger if its number in the ratio is bigger, and smaller if its number is smaller."]
    - ["How can I check the missing share?", "Write the two amounts as a ratio and simplify it. It should match the ratio in the question."]
  glossary:
    share: A share is the amount that one person or group gets.
    scale: To scale a ratio is to multiply or divide all its numbers by the same number.
    ratio: A ratio compares amounts by saying how many equal parts each one has.
    part: A part is one of the equal helpings that the amounts in a ratio are made from.

- topic: Sharing in a ratio, given the difference
  idea: The gap between two shares is made of the extra parts, so divide the gap by the number of extra parts to find one part.
  problems:
    - Kim and Lee share money in the ratio 3:7. Lee gets £24 more than Kim. How much does Kim get?
    - The ratio of cats to dogs at a shelter is 5:2. There are 18 fewer dogs than cats. How many animals are there?
    - Two ropes have lengths in the ratio 4:9. The difference between them is 35 cm. How long is the longer rope?
  worked:
    question: A farm has goats and sheep in the ratio 3:8. There are 30 more sheep than goats. How many sheep are there?
    steps:
      - How many parts make the difference between the shares? The difference between the shares is 8 − 3 = 5 parts.
      - How many animals are in one part? One part is 30 ÷ 5 = 6 animals.
      - How many sheep are there? The number of sheep is 8 × 6 = 48.
  facts:
    - Subtracting the numbers in a ratio tells you how many extra parts the bigger share has.
    - The difference between two shares divided by the number of extra parts gives one part.
    - Drawing each share as a row of equal boxes shows which boxes make the difference.
    - You can check by subtracting your two shares to see if you get the difference in the question.
  steps:
    - {question: "The difference is how many more one has than the other. If I have 1 box and you have 3 boxes, how many more boxes do you have?", answer: "2", wrong: ["3", "4"], why: "You have 3 − 1 = 2 more boxes, just as subtracting a ratio's numbers counts the extra parts."}
    - {question: "The parts of a ratio are like equal boxes. If your 2 extra boxes hold 10 sweets altogether, how many sweets are in one box?", answer: "5", wrong: ["20", "8"], why: "One box holds 10 ÷ 2 = 5 sweets, so the difference divided by the extra parts gives one part."}
  beliefs:
    - belief: Treats the difference as the total.
      said: ["you add the parts and divide the difference by that", "how many more is the same as the total"]
      counter: {question: "I have 1 sweet and you have 2 more than me, so how many do we have altogether?", answer: "4", wrong: ["2", "3"], why: "You have 3 sweets and I have 1, making 4, so the difference of 2 is not the total."}
    - belief: Treats the difference as the bigger share.
      said: ["how many more they get is how many they get", "the extra amount is the bigger share"]
      counter: {question: "I have 2 pens and you have 3 more than me, so how many do you have?", answer: "5", wrong: ["3"], why: "You have 2 + 3 = 5 pens, so the difference is only the extra and not your whole share."}
    - belief: Thinks that the difference is always one part.
      said: ["the difference is always one part", "just times the difference by the ratio numbers", "the extra amount goes in every box"]
      counter: {question: "You have 2 more equal bags than me, which is 6 more sweets, so how many sweets are in one bag?", answer: "3", wrong: ["6"], why: "The 6 extra sweets fill 2 bags, so one bag holds 3, which shows that a difference can be several parts."}
    - belief: Takes the gap between the ratio numbers as the real gap.
      said: ["subtract the ratio numbers and thats how many more things", "one to three means only two more", "the real gap is the same as the gap in the ratio"]
      counter: {question: "I have 1 bag of 10 sweets and you have 3 such bags, so how many more sweets do you have?", answer: "20", wrong: ["2"], why: "You have 2 more bags, which is 20 more sweets, so the gap in a ratio counts parts and not things."}
    - belief: Treats an amount described as fewer as the smaller share.
      said: ["how many fewer is how many the small group has", "the difference is the smaller share", "three fewer dogs means there are three dogs"]
      counter: {question: "There are 10 cats and 2 fewer dogs than cats, so how many dogs are there?", answer: "8", wrong: ["2"], why: "There are 10 − 2 = 8 dogs, so the word fewer gives the gap and not the size of the smaller group."}
  transfer: {question: "Jo and Kit share stickers in the ratio 2:5. Kit gets 12 more than Jo. How many does Jo get?", answer: "8", wrong: ["20", "4", "24"], why: "The gap is 5 − 2 = 3 parts, so one part is 12 ÷ 3 = 4 and Jo gets 2 × 4 = 8."}
  asked:
    - ["Why do we subtract the numbers in the ratio?", "The question gives the gap between the shares, so you need the gap between their numbers of parts."]
    - ["How do I know that the number is a difference?", "Words like more than, fewer than or longer than tell you that it is the gap between two amounts."]
    - ["Why can't I just add the parts?", "All the parts together match the total, and the amount you were given is only the gap."]
    - ["Can I draw it?", "Draw a row of equal boxes for each share, and the boxes that stick out make the difference."]
    - ["How can I check my answer?", "Find both shares and see whether they are the right distance apart."]
    - ["What does difference mean in a ratio question?", "The difference is how much more one share is than the other."]
    - ["Why do we divide the difference by the extra parts?", "The extra parts are equal and together they make the difference, so dividing shows what one is worth."]
    - ["Is fewer than worked out differently from more than?", "Fewer than and more than describe the same gap from opposite ends, so the working is the same."]
    - ["What do I do after finding one part from the difference?", "Multiply one part by the number of parts in the share that the question asks for."]
    - ["How do I find the total when I only know the difference?", "Find one part from the difference, then multiply it by all the parts added together."]
    - ["Which way round do I subtract the ratio numbers?", "Take the smaller number from the bigger one, because you want the size of the gap."]
    - ["What if the ratio has three numbers and I know one difference?", "Subtract only the numbers for the two shares being compared. The part you find is the same size for all three."]
    - ["Can I list bigger and bigger ratios until the gap is right?", "Listing works. Multiply both numbers by two, then three and so on until the gap matches, though dividing is quicker."]
    - ["Can the difference be bigger than the smaller share?", "The difference is bigger than the smaller share whenever one person has more than twice as much as the other."]
  glossary:
    part: A part is one of the equal helpings that the amounts in a ratio are made from.
    share: A share is the amount that one person or group gets.
    difference: The difference is how much bigger one amount is than another.
    ratio: A ratio compares amounts by saying how many equal parts each one has.

- topic: Simplifying a ratio
  idea: Dividing both sides of a ratio by the same number keeps the comparison the same, as long as both sides are in the same units.
  problems:
    - Write the ratio 18:24 in its simplest form.
    - A box has 20 red pens and 35 blue pens. What is the ratio of red to blue in its lowest terms?
    - Write 40 cm to 2 m as a ratio in the form 1:n.
  worked:
    question: The ratio 80p to £2 is written in its simplest form. What is its second number?
    steps:
      - What is the second amount in pence? The second amount is 2 × 100p = 200p.
      - What is the first number of the ratio after dividing by the highest common factor? The first number of the simplest ratio is 80 ÷ 40 = 2.
      - What is the second number of the ratio after dividing by the highest common factor? The second number of the simplest ratio is 200 ÷ 40 = 5, so the ratio is 2:5.
  facts:
    - Two amounts must be in the same units before you simplify their ratio.
    - Dividing every number in a ratio by the same number gives an equivalent ratio.
    - A ratio is in its simplest form when its numbers are whole and share no factor except one.
    - You can simplify a ratio in several small steps, or in one step with the highest common factor.
  steps:
    - {question: "A ratio says how many of one thing go with another. With 2 red beads and 6 blue, how many blue are there for each red?", answer: "3", wrong: ["4", "6"], why: "Each red bead has 6 ÷ 2 = 3 blue, so 2:6 makes the same comparison as 1:3."}
    - {question: "To simplify, divide both sides by the same number. Which number bigger than 1 divides exactly into both 10 and 15?", answer: "5", wrong: ["2", "3", "10"], why: "5 divides into both 10 and 15, so 10:15 can be written more simply as 2:3."}
  beliefs:
    - belief: Thinks that a ratio is simplified by subtracting the same from both sides.
      said: ["you take the same number off both sides", "you simplify a ratio by subtracting"]
      counter: {question: "If 2 bikes have 4 wheels, how many wheels does 1 bike have?", answer: "2", wrong: ["3"], why: "1 bike has 2 wheels, which you get by halving both numbers, so a ratio is simplified by dividing and not by subtracting."}
    - belief: Ignores the units in a ratio.
      said: ["the units do not matter in a ratio", "you just use the numbers even if one is pounds and one is pence"]
      counter: {question: "Is £1 worth the same as 1p, or more?", answer: "more", wrong: ["the same"], why: "£1 is worth more, a hundred times as much as 1p, so amounts must be in the same unit before you compare them."}
    - belief: Divides the two sides by different numbers.
      said: ["you can divide each side by a different number", "just make each side as small as you can", "you only need to divide one side"]
      counter: {question: "2 cars have 8 wheels, so if you halve the number of cars, how many wheels are there?", answer: "4", wrong: ["8", "1"], why: "Half as many cars have half as many wheels, which is 4, so both sides must be divided by the same number."}
    - belief: Thinks that a ratio is simplest once it cannot be halved.
      said: ["if you cant halve it then its finished", "odd numbers cant be simplified", "simplifying just means halving"]
      counter: {question: "Which number bigger than 1 divides exactly into both sides of 3:9?", answer: "3", wrong: ["none", "2"], why: "3 divides into both sides to give 1:3, so a ratio that cannot be halved may still simplify."}
    - belief: Thinks that the order of a ratio can be swapped.
      said: ["the small number always goes first", "you can write a ratio either way round", "two to one is the same as one to two"]
      counter: {question: "Does 1 cup of juice to 5 of water taste the same as 5 cups of juice to 1 of water?", answer: "no", wrong: ["yes"], why: "The drinks do not taste the same, because the second has far more juice, so the order of a ratio matters."}
  transfer: {question: "The ratio 12:20 is written in its simplest form. What is its second number?", answer: "5", wrong: ["10", "3", "8"], why: "Dividing both sides by 4 gives 12 ÷ 4 = 3 and 20 ÷ 4 = 5, so the second number is 5."}
  asked:
    - ["How do I know when to stop?", "Stop when one is the only whole number that divides exactly into both sides."]
    - ["Why must the units match?", "A ratio counts parts of equal size, and different units are different sizes."]
    - ["Can I swap the numbers round?", "The order shows which number belongs to which thing, so swapping them changes the meaning."]
    - ["What does the form 1:n mean?", "The form 1:n means dividing both sides by the first number, so the first side becomes one and the other may be a decimal."]
    - ["Does simplifying change the amounts?", "The real amounts stay the same, and you are just counting them in bigger groups."]
    - ["What does simplest form mean for a ratio?", "Simplest form means the same comparison written with the smallest whole numbers possible."]
    - ["Why must I divide both sides of a ratio by the same number?", "Dividing both by the same number shrinks them equally, so the mixture stays the same."]
    - ["How do I find a number that goes into both sides?", "Try two, three, five and seven in turn, or look for a times table that holds both numbers."]
    - ["Why can't I subtract to simplify a ratio?", "Taking the same off both sides usually changes how many times as big one is as the other."]
    - ["Do I have to use the highest common factor?", "Any shared factor will do if you keep going. The highest one just gets you there in a single step."]
    - ["How do I simplify a ratio with decimals or fractions in it?", "Multiply both sides by a number that makes them both whole. Then divide by any factor that they share."]
    - ["How do I simplify a ratio with three numbers?", "Divide all three by the same number, choosing one that goes exactly into every one of them."]
    - ["Do I write units in a simplified ratio?", "Leave the units out once both sides are in the same unit, because the ratio only compares their sizes."]
    - ["Is simplifying a ratio like simplifying a fraction?", "The method is the same, because in both you divide the numbers by a factor that they share."]
  glossary:
    highest common factor: The highest common factor is the biggest whole number that divides exactly into all the numbers.
    lowest terms: A ratio in its lowest terms uses the smallest whole numbers possible.
    ratio: A ratio compares amounts by saying how many equal parts each one has.
    simplify: To simplify a ratio is to write the same comparison with the smallest whole numbers you can.
    factor: A factor of a number is a whole number that divides into it exactly.
    equivalent: Equivalent ratios make the same comparison using different numbers.

- topic: Turning a ratio into a fraction or percentage of the whole
  idea: A ratio compares one share with another, but a fraction of the whole compares one share with all the parts together.
  problems:
    - The ratio of boys to girls in a club is 3:4. What fraction of the club are boys?
    - A drink is juice and water in the ratio 1:4. What percentage of the drink is juice?
    - Red, green and blue beads are in the ratio 2:3:7. What fraction of the beads are green?
  worked:
    question: A bag has red and yellow counters in the ratio 3:7. What percentage of the counters are red?
    steps:
      - How many equal parts make the whole? The whole is made of 3 + 7 = 10 parts.
      - What fraction of the whole is the red share? The red share is 3 ÷ 10 = 3/10 of the whole.
      - What percentage of the whole is the red share? The red share is 3/10 × 100% = 30% of the whole.
  facts:
    - Adding the numbers in a ratio gives the number of parts in the whole.
    - A share's fraction of the whole has its own parts on top and all the parts underneath.
    - Multiplying a fraction by a hundred gives the number to write as a percentage.
    - The fractions for all the shares add up to one whole.
  steps:
    - {question: "The ratio 1:4 means 1 red bead for every 4 blue. How many beads are in one such set?", answer: "5", wrong: ["4", "3"], why: "One set has 1 + 4 = 5 beads, so adding the ratio's numbers gives the whole."}
    - {question: "A fraction of the whole puts the part over the total. If 1 of 5 beads is red, what fraction are red?", answer: "1/5", accepted: ["a fifth", "one fifth"], wrong: ["1/4", "4/5"], why: "1 red bead out of 5 is 1/5, because the bottom of the fraction counts every bead."}
  beliefs:
    - belief: Puts one side of the ratio over the other to get a fraction of the whole.
      said: ["you just put the first number over the second number", "a ratio of 1 to 2 means half of them all"]
      counter: {question: "A bag has 1 red ball and 2 blue balls, so what fraction of all the balls are red?", answer: "1/3", accepted: ["a third", "one third"], wrong: ["1/2"], why: "1 of the 3 balls is red, which is 1/3, so the bottom of the fraction counts all the balls."}
    - belief: Thinks that the second number in a ratio is the total.
      said: ["the second number is how many there are altogether", "1 to 3 means 1 out of 3"]
      counter: {question: "A drink is 1 cup of juice to 3 cups of water, so how many cups of drink is that?", answer: "4", wrong: ["3"], why: "The drink is 1 + 3 = 4 cups, so the second number of the ratio is just the water, not the total."}
    - belief: Reads a number in the ratio as the percentage.
      said: ["the ratio number is the percent", "one to four means one percent and four percent", "just put a percent sign on the ratio number"]
      counter: {question: "Red and blue beads are in the ratio 1:1, so what percentage of them are red?", answer: "50%", accepted: ["half", "50"], wrong: ["1%"], why: "Equal shares are 50% each, so a number in a ratio is not itself the percentage."}
    - belief: Thinks that two groups are always half each.
      said: ["there are two kinds so each is a half", "the bottom is how many colours there are", "three groups means a third each"]
      counter: {question: "A bag has 1 red ball and 9 blue balls, so are half of the balls red?", answer: "no", wrong: ["yes"], why: "Only 1 ball in 10 is red, not half, so you count the parts and not the number of colours."}
    - belief: Always puts the first number of the ratio on top.
      said: ["the first number always goes on top", "the small number is always the top of the fraction", "it doesnt matter which group they ask about"]
      counter: {question: "A bag has 1 red ball and 3 blue balls, so what fraction of the balls are blue?", answer: "3/4", accepted: ["three quarters"], wrong: ["1/4"], why: "3 of the 4 balls are blue, which is 3/4, so the top is the number for the group you are asked about."}
  transfer: {question: "Cats and dogs are in the ratio 2:7. What fraction of the animals are cats?", answer: "2/9", accepted: ["two ninths"], wrong: ["2/7", "7/9"], why: "There are 2 + 7 = 9 parts and the cats are 2 of them, so the fraction is 2/9."}
  asked:
    - ["Why do we add the parts?", "The bottom of the fraction stands for the whole, and the whole includes every share."]
    - ["What do I get if I put one side over the other?", "You get one share as a fraction of the other share, which answers a different question."]
    - ["Don't I need to know how many there really are?", "The same mixture gives the same fraction, however much of it there is."]
    - ["How do I go from a fraction back to a ratio?", "The top number is one share's parts, and the bottom take away the top gives the parts for the rest."]
    - ["How can I check my fraction?", "Write the fraction for every share and see whether they add up to one whole."]
    - ["Is a ratio the same as a fraction?", "A ratio usually compares one group with another group. A fraction of the whole compares one group with everything together."]
    - ["Why isn't a ratio of one to two the same as a half of the whole?", "One to two makes three parts altogether, so the first group is one third of the whole."]
    - ["Which number from the ratio goes on top of the fraction?", "Use the number for the group that the question asks about."]
    - ["How do I turn a ratio into a percentage?", "Divide the group's parts by all the parts added together, then multiply by a hundred."]
    - ["How do I make a fraction from a ratio with three numbers?", "Add all three numbers for the bottom, and put the number for your group on top."]
    - ["Can I share a hundred per cent in the ratio instead?", "Sharing a hundred per cent works well. Divide it by the total number of parts, then multiply by your group's parts."]
    - ["Should I simplify the fraction that I get from a ratio?", "Simplify it if the top and bottom share a factor. It is the same share of the whole either way."]
    - ["What ratio means half and half?", "A ratio of one to one means half and half, because both groups have the same number of parts."]
    - ["What is the difference between to and out of?", "To compares one group with another. Out of compares one group with the whole."]
  glossary:
    whole: The whole is all the shares together.
    percentage: A percentage says how many there are out of every hundred.
    ratio: A ratio compares amounts by saying how many equal parts each one has.
    denominator: The denominator is the bottom number of a fraction, which says how many equal parts make the whole.

- topic: Joining two ratios that share a quantity
  idea: Two ratios can be joined once they are scaled so that the thing they share has the same number in both.
  problems:
    - The ratio of a to b is 2:3 and the ratio of b to c is 4:5. Find the ratio a:b:c.
    - A farm has cows to sheep in the ratio 3:4 and sheep to pigs in the ratio 6:1. What is the ratio of cows to pigs?
    - There are 2 red beads for every 5 blue, and 3 blue for every 4 green. Write the ratio of red to blue to green.
  worked:
    question: Apples to pears are in the ratio 2:3. Pears to plums are in the ratio 5:7. In the simplest ratio of apples to pears to plums, what is the number for plums?
    steps:
      - What is the smallest number of pears that fits both ratios? The smallest number of pears that fits both ratios is 3 × 5 = 15.
      - What is the number for apples in the joined ratio? The number for apples in the joined ratio is 2 × 5 = 10.
      - What is the number for plums in the joined ratio? The number for plums in the joined ratio is 7 × 3 = 21, so apples to pears to plums is 10:15:21.
  facts:
    - The parts in two different ratios need not be the same size.
    - Multiplying both sides of a ratio by the same number keeps the comparison the same.
    - Any common multiple will do as the matching number for the thing that two ratios share.
    - You can check a joined ratio by simplifying each pair to get the first ratios back.
  steps:
    - {question: "The shared thing appears in both ratios. In cats to dogs and dogs to fish, which animal is shared?", answer: "dogs", accepted: ["dog"], wrong: ["cats", "fish"], why: "Dogs are in both ratios, so they are the link between the cats and the fish."}
    - {question: "A ratio stays the same when both sides are multiplied alike. With 1 cat for every 2 dogs, how many cats go with 4 dogs?", answer: "2", wrong: ["1", "3"], why: "Doubling both sides gives 2 cats for 4 dogs, which is how you change a ratio to match another one."}
  beliefs:
    - belief: Joins the outer numbers without matching the shared quantity.
      said: ["you just take the first number and the last number", "you can ignore the middle numbers"]
      counter: {question: "If 1 box holds 2 bags and 1 bag holds 3 sweets, how many sweets does 1 box hold?", answer: "6", wrong: ["3"], why: "The box holds 2 × 3 = 6 sweets, so the bags in the middle cannot be ignored."}
    - belief: Scales only one side of a ratio.
      said: ["you only need to change the middle number", "you times one side and leave the other side alone"]
      counter: {question: "If 1 bike has 2 wheels, how many bikes do 6 wheels belong to?", answer: "3", wrong: ["1"], why: "6 wheels belong to 3 bikes, so when one side of a ratio is multiplied the other must be too."}
    - belief: Adds the two numbers for the shared quantity.
      said: ["you add the two middle numbers", "put the shared numbers together by adding", "the middle of the new ratio is both middles added"]
      counter: {question: "A park has 1 cat to 2 dogs, and those same 2 dogs to 5 ducks, so how many dogs are there?", answer: "2", wrong: ["4"], why: "There are still 2 dogs, because both ratios describe the same dogs, so the shared numbers are matched and not added."}
    - belief: Adds to both sides of a ratio to make the shared numbers match.
      said: ["add on to make the middle numbers match", "add the same to both sides so they line up", "if the middle goes up by two the other goes up by two"]
      counter: {question: "If 1 bike has 2 wheels, how many bikes have 4 wheels between them?", answer: "2", wrong: ["3"], why: "4 wheels belong to 2 bikes, not 3, so ratios are matched by multiplying and not by adding."}
    - belief: Thinks that a part is the same size in both ratios.
      said: ["the parts are the same size in both ratios", "the same number in both ratios means the same amount", "you can compare numbers straight across two ratios"]
      counter: {question: "Ann has twice as many sweets as Bo, and Bo has twice as many as Cal, so do Ann and Bo have equal amounts?", answer: "no", wrong: ["yes"], why: "Ann has more than Bo, though each is the 2 in a ratio of 2:1, so parts in different ratios can differ in size."}
  transfer: {question: "Red to blue is 1:2 and blue to green is 4:3. How many red beads go with 3 green beads?", answer: "2", wrong: ["1", "4"], why: "Doubling 1:2 gives 2:4, so red to blue to green is 2:4:3, and 2 red go with 3 green."}
  asked:
    - ["Why must the shared numbers match?", "The shared numbers stand for the same group of things, so matching them makes every part the same size."]
    - ["How do I find a number that fits both?", "Look for a number in both times tables, or multiply the two numbers together."]
    - ["Why do the other numbers change too?", "A ratio only stays the same when both of its sides are multiplied by the same number."]
    - ["What if the shared numbers already match?", "The parts are then the same size already, so you can write the three numbers in a row."]
    - ["Do I need to simplify at the end?", "If a whole number bigger than one divides into all your numbers, dividing by it gives a simpler answer."]
    - ["How do I spot the shared thing in two ratios?", "Look for the name that appears in both ratios."]
    - ["What does a ratio with three numbers mean?", "A ratio with three numbers compares three amounts at once, all counted in parts of the same size."]
    - ["Why can't I just write the first and last numbers as the ratio?", "The first and last numbers may count parts of different sizes. They only compare fairly once the shared numbers match."]
    - ["Why does the same thing have different numbers in the two ratios?", "Each ratio counts in its own size of part, so the same amount can be a few big parts or many small ones."]
    - ["Do I multiply both ratios by the same number?", "Each ratio usually needs its own number, chosen so that the shared thing ends up matching."]
    - ["Do I always have to change both ratios?", "Changing just one is enough when one shared number goes exactly into the other."]
    - ["What if the shared thing is not in the middle?", "Turn a ratio round, swapping both its names and its numbers, so that the shared thing sits in the middle."]
    - ["How do I get the ratio of just the first thing to the last?", "Join the ratios first. Then leave out the middle number and simplify if you can."]
    - ["How can I check a joined ratio?", "Simplify the first two numbers, then the last two. You should get the two ratios that you started with."]
  glossary:
    quantity: A quantity is an amount of something.
    ratio: A ratio compares amounts by saying how many equal parts each one has.
    common multiple: A common multiple is a number that is in the times tables of two or more numbers.
    scale: To scale a ratio is to multiply or divide all its numbers by the same number.

- topic: A ratio that changes when some are added or taken away
  idea: When only one share changes, the share that stays the same links the old ratio to the new one.
  problems:
    - A bag has 20 counters, red and blue in the ratio 1:4. How many red must be added to make the ratio 1:2?
    - A club has boys and girls in the ratio 3:2. After 6 more girls join, the ratio is 1:1. How many boys are there?
    - A bowl has 12 apples and 18 pears. How many pears must be taken out so that apples to pears is 4:3?
  worked:
    question: A pond has 8 frogs and 30 fish. More frogs arrive, and the ratio of frogs to fish becomes 2:5. How many frogs arrived?
    steps:
      - How many animals are in one part of the new ratio? One part of the new ratio is 30 ÷ 5 = 6 animals.
      - How many frogs are there after the change? The number of frogs after the change is 2 × 6 = 12.
      - How many frogs arrived? The number of frogs that arrived is 12 − 8 = 4.
  facts:
    - The numbers in a ratio count parts, which may each hold many things.
    - The size of one part can be different before and after a change.
    - Scaling two ratios so that the unchanged share matches shows how many parts were added or taken away.
    - You can check by making the change to the real amounts and simplifying the new ratio.
  steps:
    - {question: "When one group changes, the other can stay the same. If you add red beads to a bag of red and blue, which colour's number stays the same?", answer: "blue", wrong: ["red"], why: "The number of blue beads stays the same, so it links the old ratio to the new one."}
    - {question: "The ratio 1:2 means 1 red for every 2 blue. How many red beads do you need for 6 blue?", answer: "3", wrong: ["12", "5"], why: "6 blue beads need 3 red, so the unchanged group tells you how big the other must become."}
  beliefs:
    - belief: Adds real objects straight on to the numbers of a ratio.
      said: ["you add the extra ones on to the ratio number", "one more thing always means one more part"]
      counter: {question: "There are 10 red and 10 blue beads, a ratio of 1:1, so does adding 1 red bead make twice as many red as blue?", answer: "no", wrong: ["yes"], why: "11 red beads are not twice 10 blue, so adding one bead does not add one whole part to the ratio."}
    - belief: Thinks that the total stays the same when things are added.
      said: ["the total is the same after you add some", "you use the old total with the new ratio"]
      counter: {question: "A bag has 2 red and 2 blue balls and you add 1 red, so how many balls are in it now?", answer: "5", wrong: ["4"], why: "The bag now has 5 balls, so adding things changes the total as well as the ratio."}
    - belief: Gives the new amount instead of the number added.
      said: ["the new amount is how many were added", "you dont take off the ones already there", "how many you need in the end is how many you add"]
      counter: {question: "You have 3 red beads and need 5, so how many must you add?", answer: "2", wrong: ["5"], why: "You add 5 − 3 = 2 beads, so the ones already there must be taken from the new amount."}
    - belief: Thinks that a group must have changed when its ratio number changes.
      said: ["its ratio number went down so some were taken away", "both groups must change if both numbers change", "a smaller ratio number means there are fewer now"]
      counter: {question: "Adding a red bead to 1 red and 2 blue changes the ratio from 1:2 to 1:1, so how many blue are there now?", answer: "2", wrong: ["1"], why: "There are still 2 blue beads, so a group's ratio number can change while the group stays the same."}
    - belief: Thinks that adding the same to both groups keeps any ratio.
      said: ["adding the same to both keeps the ratio", "if both get more the ratio cant change", "taking the same from each leaves the ratio alone"]
      counter: {question: "You have 2 sweets, twice my 1, and we each get 1 more, so do you still have twice as many as me?", answer: "no", wrong: ["yes"], why: "3 sweets are not twice 2, so adding the same to both groups can change a ratio."}
  transfer: {question: "A bag has 2 red beads and 12 blue. How many red beads must be added to make red to blue 1:3?", answer: "2", wrong: ["4", "1"], why: "The blue stay at 12, so there must be 12 ÷ 3 = 4 red, and 4 − 2 = 2 are added."}
  asked:
    - ["Where do I start?", "Start by finding which amount is the same before and after the change."]
    - ["Why can't I add the extra ones to the ratio?", "The ratio counts parts, and one part may stand for lots of things."]
    - ["What if I am not told either amount?", "Scale the ratios until the unchanged share matches, then see how many parts the change is worth."]
    - ["What if one person gives some to the other?", "Both shares then change but the total does not, so use the total as your link."]
    - ["How can I check my answer?", "Write down the real amounts after the change and see whether they simplify to the new ratio."]
    - ["Why do we use the group that does not change?", "That group has the same real amount before and after, so it connects the two ratios."]
    - ["Why did a group's ratio number change when none were added to it?", "The size of one part changed, so the same amount is now counted in a different number of parts."]
    - ["Is one part the same size before and after the change?", "One part can be a different size in each ratio, so work it out separately for each."]
    - ["Why do we subtract at the end to find how many were added?", "The new amount includes the ones that were there already. Taking those away leaves just the added ones."]
    - ["Can I use the old total with the new ratio?", "The old total only works if nothing came in or went out. Adding or removing things changes the total."]
    - ["What if things are taken away instead of added?", "Use the unchanged group in the same way to find the new amount. Then take the new amount from the old one."]
    - ["What if both groups gain the same number?", "The gap between the groups stays the same, so use that gap to link the two ratios."]
    - ["What does a ratio of one to one mean?", "One to one means that the two groups are the same size."]
    - ["Can I draw a ratio before and after a change?", "Draw bars for before and after, keeping the unchanged group's bar the same length. The other bar then shows the change."]
  glossary:
    unchanged: Unchanged means staying the same.
    scale: To scale a ratio is to multiply or divide all its numbers by the same number.
    ratio: A ratio compares amounts by saying how many equal parts each one has.
    part: A part is one of the equal helpings that the amounts in a ratio are made from.

- topic: Direct proportion, such as prices, recipes and exchange rates
  idea: When two amounts are in direct proportion, find how much goes with one, then multiply by how many you need.
  problems:
    - 5 notebooks cost £8. How much do 12 notebooks cost?
    - A recipe for 4 people uses 300 g of flour. How much flour is needed for 10 people?
    - £4 can be exchanged for $5. How many dollars do you get for £36?
  worked:
    question: A recipe for 6 people uses 1.5 kg of potatoes. How many grams of potatoes are needed for 10 people?
    steps:
      - How many grams of potatoes do 6 people need? The amount for 6 people is 1.5 × 1000 = 1500 g.
      - How many grams of potatoes does one person need? The amount for one person is 1500 ÷ 6 = 250 g.
      - How many grams of potatoes do 10 people need? The amount for 10 people is 10 × 250 = 2500 g.
  facts:
    - In direct proportion, doubling one amount doubles the other.
    - Dividing an amount by the number of items gives the amount for one item.
    - You can also find how many times as many items there are, and multiply the other amount by that number.
    - You can check direct proportion by dividing, because the amount for one item never changes.
  steps:
    - {question: "In direct proportion, twice as many cost twice as much. If 2 pens cost £3, how many pounds do 4 pens cost?", answer: "6", accepted: ["£6"], wrong: ["5", "12"], why: "Twice as many pens cost 2 × £3 = £6, because both amounts are multiplied by the same number."}
    - {question: "Matching things each cost the same. If 3 buns cost £6, how many pounds does one bun cost?", answer: "2", accepted: ["£2"], wrong: ["3", "18"], why: "One bun costs £6 ÷ 3 = £2, and from one you can find the cost of any number."}
  beliefs:
    - belief: Adds the same number to both amounts instead of multiplying.
      said: ["two more people means add two to everything", "you add the same number to both amounts"]
      counter: {question: "If 1 cake needs 3 eggs, how many eggs do 2 cakes need?", answer: "6", wrong: ["4"], why: "2 cakes need 6 eggs, not 4, so doubling the cakes doubles the eggs instead of adding one."}
    - belief: Treats the amount for several items as the amount for one.
      said: ["you times the total price by how many you want", "the price they give is always for one"]
      counter: {question: "If 2 apples cost £1 altogether, how many pounds do 4 apples cost?", answer: "2", wrong: ["4"], why: "4 apples are two lots of 2 apples and cost £2, so the price given was not for one apple."}
    - belief: Divides the wrong way round to find the amount for one.
      said: ["divide the number of things by the price to get the cost of one", "you always divide the big number by the small one", "it doesnt matter which way you divide"]
      counter: {question: "If 4 apples cost £2 altogether, does one apple cost 50p or £2?", answer: "50p", accepted: ["50", "£0.50"], wrong: ["£2"], why: "One apple costs £2 ÷ 4, which is 50p, so you share the money among the apples, whichever number is bigger."}
    - belief: Scales only some of a recipe.
      said: ["you only need to change the main ingredient", "just double the flour and leave the rest", "the other ingredients stay the same"]
      counter: {question: "You double the water in your squash but add no more syrup, so does it taste the same or weaker?", answer: "weaker", wrong: ["the same"], why: "The squash tastes weaker, so every ingredient must be multiplied by the same number to keep a recipe the same."}
    - belief: Thinks that any two amounts that grow together are in direct proportion.
      said: ["if one doubles the other always doubles", "everything that goes up together is in proportion", "you can times up anything like this"]
      counter: {question: "A child of 10 is about 140 cm tall, so will they be 280 cm tall at 20?", answer: "no", wrong: ["yes"], why: "They will not be 280 cm tall, so two amounts can grow together without being in direct proportion."}
  transfer: {question: "4 tickets cost £12. How many pounds do 7 tickets cost?", answer: "21", accepted: ["£21"], wrong: ["15", "84", "3"], why: "One ticket costs £12 ÷ 4 = £3, so 7 tickets cost 7 × £3 = £21."}
  asked:
    - ["Why do we find one first?", "Once you know the amount for one, you can multiply to get the amount for any number."]
    - ["Why can't I just add the extra on?", "Each extra item needs its own full helping, so you must know how big one helping is."]
    - ["Which way round do I divide?", "Divide the kind of thing you want to find by the number of items it goes with."]
    - ["Is there a quicker way?", "When the new number is an easy multiple of the old one, multiply the other amount by the same number."]
    - ["Does this work for everything?", "Direct proportion only works when every item takes the same amount, so a special offer or a fixed extra charge spoils it."]
    - ["What does direct proportion mean?", "Direct proportion means that two amounts are always multiplied or divided by the same number, so doubling one doubles the other."]
    - ["What is the unitary method?", "The unitary method is dividing to find the amount for one, then multiplying by how many you need."]
    - ["What if the cost of one is not a whole number?", "Keep the decimal or fraction and carry on. Round only at the very end."]
    - ["How do I change a recipe for fewer people?", "Divide to find the amount for one person, then multiply by the smaller number of people."]
    - ["Do I have to change every ingredient in a recipe?", "Every ingredient must be multiplied or divided by the same number, or the food will taste different."]
    - ["Does the cooking time double when I double a recipe?", "Cooking time does not usually double, because the food all cooks together. Only the ingredients are in direct proportion."]
    - ["Do I multiply or divide by an exchange rate?", "If the rate says how many dollars one pound buys, multiply to change pounds into dollars. Divide to change them back."]
    - ["Can I use cross multiplying for a proportion?", "Cross multiplying works when you write two equal fractions, with matching kinds of amount in matching places."]
    - ["How do I find how many things I can buy with my money?", "Find the cost of one, then divide your money by that cost. Count only the whole ones."]
  glossary:
    ingredient: An ingredient is one of the things that go into a recipe.
    unit rate: A unit rate is the amount that goes with exactly one of something.
    direct proportion: Two amounts are in direct proportion when multiplying one by any number multiplies the other by the same number.
    unitary method: The unitary method means finding the amount for one item first.
    exchange rate: An exchange rate tells you how much of one kind of money you get for another.

- topic: Inverse proportion, such as more workers taking less time
  idea: When a fixed job or supply is shared among more, the time goes down, and the two numbers always multiply to the same total.
  problems:
    - 4 painters take 9 days to paint a school. How long would 6 painters take at the same rate?
    - A sack of food lasts 10 hens for 12 days. How long would it last 15 hens?
    - 3 identical pumps empty a pool in 8 hours. How many pumps are needed to empty it in 2 hours?
  worked:
    question: 6 builders take 12 days to build a wall. How long would the wall take with 2 more builders, all working at the same rate?
    steps:
      - How many days would one builder take alone? One builder alone would take 6 × 12 = 72 days.
      - How many builders are in the new team? The new team has 6 + 2 = 8 builders.
      - How many days would the new team take? The new team would take 72 ÷ 8 = 9 days.
  facts:
    - In inverse proportion, doubling one amount halves the other.
    - The number of workers multiplied by the time gives how long one worker would take alone.
    - Inverse proportion only fits a job when everyone works at the same steady rate.
    - You can check inverse proportion by seeing that the old pair and the new pair multiply to the same number.
  steps:
    - {question: "Sharing a job gives each person less to do. If one person takes 6 hours, how many hours do 2 equally fast people take together?", answer: "3", wrong: ["12", "5"], why: "Each does half the job in 6 ÷ 2 = 3 hours, so twice the workers need half the time."}
    - {question: "One person alone must do everybody's share. If 2 equally fast people take 4 hours together, how many hours would one take alone?", answer: "8", wrong: ["2", "4"], why: "One person does both shares in 2 × 4 = 8 hours, which measures the size of the whole job."}
  beliefs:
    - belief: Thinks that more workers need more time for the same job.
      said: ["twice the workers means twice the time", "more people take longer to do the same job"]
      counter: {question: "If a friend helps you to pick up a pile of toys, does it take more time or less time?", answer: "less time", accepted: ["less"], wrong: ["more time"], why: "With a friend helping it takes less time, because each of you has fewer toys to pick up."}
    - belief: Thinks that each extra worker takes one off the time.
      said: ["one more worker always means one day less", "you take away the extra people from the time"]
      counter: {question: "You wash some plates in 10 minutes, so how many minutes would it take with an equally fast friend doing half?", answer: "5", wrong: ["9"], why: "Each of you washes half the plates in 5 minutes, so twice the workers halves the time instead of taking one off."}
    - belief: Divides the time by the workers to find one worker's time.
      said: ["divide the days by the workers to get one workers time", "one person on their own would be quicker", "you always divide first to find one"]
      counter: {question: "If 2 people tidy a room in 10 minutes, does one of them alone take 5 minutes or 20 minutes?", answer: "20", accepted: ["20 minutes"], wrong: ["5"], why: "One person takes 20 minutes, doing both shares, so you multiply to find the time for one worker."}
    - belief: Thinks that the time does not depend on how many share the job or supply.
      said: ["its the same job so it takes the same time", "the number of workers makes no difference", "the same food lasts the same days however many eat it"]
      counter: {question: "If 4 carrots last one rabbit 4 days, how many days do they last 2 equally hungry rabbits?", answer: "2", wrong: ["4", "8"], why: "Two rabbits eat 2 carrots a day and finish in 2 days, so the time depends on how many share."}
    - belief: Divides the old team's time by the size of the new team.
      said: ["just divide the days by the new number of workers", "you dont need the old number of workers", "skip the multiplying and share out the time they give"]
      counter: {question: "If 2 people take 8 hours and you double the team to 4 equally fast people, how many hours do they take?", answer: "4", wrong: ["2"], why: "Doubling the team halves the time to 4 hours, not 2, so the size of the old team matters too."}
  transfer: {question: "3 painters take 8 days to paint a hall. How many days would 4 painters take at the same rate?", answer: "6", wrong: ["7", "24", "9"], why: "One painter would take 3 × 8 = 24 days, so 4 painters take 24 ÷ 4 = 6 days."}
  asked:
    - ["Why do we multiply first?", "One worker alone would have to do everybody's share, which takes that many times as long."]
    - ["How do I know it is inverse proportion?", "Ask yourself whether doubling one amount would halve the other."]
    - ["Why do we divide at the end?", "The whole job is shared equally among the new number of workers."]
    - ["Would it really work like that?", "Real people work at different speeds and can get in each other's way, so we imagine that they do not."]
    - ["Do more people always make things quicker?", "Only work that can be shared gets quicker, so a bigger choir takes just as long to sing a song."]
    - ["What does inverse mean in inverse proportion?", "Inverse means opposite. When one amount is multiplied by a number, the other is divided by that number."]
    - ["How is inverse proportion different from direct proportion?", "In direct proportion, doubling one amount doubles the other. In inverse proportion, doubling one halves the other."]
    - ["Why do more workers take less time?", "The job stays the same size, so each worker has a smaller share to do."]
    - ["What does workers times days tell me?", "Workers times days measures the whole job. It is how many days one worker would need alone."]
    - ["How do I find how many workers are needed?", "Multiply the old number of workers by the old time, then divide by the new time."]
    - ["Why can't I take off a day for each extra worker?", "Extra workers do not each save the same time. A second worker halves the time, but one more in a big team saves very little."]
    - ["What does at the same rate mean for workers?", "At the same rate means that every worker gets the same amount done in each hour or day."]
    - ["Why is food for animals inverse proportion?", "The amount of food is fixed, so twice as many animals finish it in half the time."]
    - ["Could enough workers finish a job in no time at all?", "The time never reaches zero, because each worker still has a little to do."]
  glossary:
    identical: Identical things are exactly alike.
    supply: A supply is a store of something that gets used up, such as food.
    inverse proportion: Two amounts are in inverse proportion when multiplying one by a number divides the other by that number.
    rate: A rate of work is how much gets done in each hour or day.

- topic: Finding the best buy
  idea: To compare value fairly, work out what the same amount would cost in each pack.
  problems:
    - A pack of 4 yoghurts costs £1.80 and a pack of 6 costs £2.40. Which is better value?
    - Rice costs £1.50 for 500 g or £5.20 for 2 kg. Which bag is the best buy?
    - One store sells 12 ounces of cereal for $3 and another sells 20 ounces for $4.60. Which has the lower unit price?
  worked:
    question: A pack of 5 pens costs £4.50 and a pack of 8 costs £6.40. How much cheaper is each pen in the better value pack?
    steps:
      - What does one pen cost in the small pack? One pen in the small pack costs £4.50 ÷ 5 = £0.90.
      - What does one pen cost in the big pack? One pen in the big pack costs £6.40 ÷ 8 = £0.80.
      - How much cheaper is each pen in the better value pack? Each pen in the big pack is cheaper by £0.90 − £0.80 = £0.10.
  facts:
    - The price of a pack divided by the amount in it gives the unit price.
    - The pack with the lowest unit price is the best value.
    - You can also divide the amount by the price, and then the biggest answer is the best value.
    - Prices and amounts must be in matching units before two packs can be compared.
  steps:
    - {question: "The unit price is the cost of just one. If 2 pens cost £6, how many pounds does one pen cost?", answer: "3", accepted: ["£3"], wrong: ["12", "4"], why: "One pen costs £6 ÷ 2 = £3, and the cost of one lets you compare packs of any size."}
    - {question: "Better value means paying less for the same thing. Is the same pen better value at £2 each or at £3 each?", answer: "£2", accepted: ["2", "£2 each"], wrong: ["£3"], why: "£2 each is better value, because the lower unit price gets you the same pen for less money."}
  beliefs:
    - belief: Thinks that the lowest price is always the best value.
      said: ["the cheapest pack is always the best buy", "you only need to look at the price"]
      counter: {question: "Which is better value, 1 apple for £1 or 10 of the same apples for £2?", answer: "10 for £2", accepted: ["10 apples", "the second"], wrong: ["1 for £1"], why: "10 apples for £2 cost only 20p each, so the pack with the higher price can be the better value."}
    - belief: Thinks that the bigger pack is always the best value.
      said: ["the big pack is always better value", "you get more so it must be the best buy"]
      counter: {question: "Which is better value, 1 bun for £1 or 2 of the same buns for £10?", answer: "1 for £1", accepted: ["1 bun", "the first"], wrong: ["2 for £10"], why: "1 bun for £1 beats buns at £5 each, so the bigger pack is not always the better value."}
    - belief: Always picks the smaller answer, whichever way the division went.
      said: ["the smaller answer is always the best buy", "fewer grams per pound is better", "it doesnt matter which way you divided just pick the lowest"]
      counter: {question: "Which is better value, 2 sweets for each pound or 10 of the same sweets for each pound?", answer: "10", accepted: ["10 sweets", "the second"], wrong: ["2"], why: "10 sweets for each pound is better, so when you find how much your money buys, the bigger answer wins."}
    - belief: Compares packs without matching their units.
      said: ["you dont need to change kilograms to grams", "five hundred grams is more than one kilogram", "just divide by the numbers on the packs whatever the units"]
      counter: {question: "Two bags of rice each cost £1, so which is better value, 500 g or 1 kg?", answer: "1 kg", accepted: ["1kg", "the second"], wrong: ["500 g"], why: "1 kg is 1000 g, twice as much rice for the money, so the units must match before you compare."}
    - belief: Compares packs by subtracting instead of dividing.
      said: ["take the price away from the amount to compare", "one more item for one more pound is always the same value", "just look at the gap between the numbers"]
      counter: {question: "Is a sweet cheaper when you get 2 for £1 or 3 for £2?", answer: "2 for £1", accepted: ["the first"], wrong: ["3 for £2", "the same"], why: "2 for £1 is 50p each and 3 for £2 is about 67p each, so value is found by dividing and not from gaps."}
  transfer: {question: "A pack of 3 pens costs 90p and a pack of 5 costs £1.25. How many pence is one pen in the better value pack?", answer: "25", accepted: ["25p"], wrong: ["30", "90"], why: "90 ÷ 3 = 30 and 125 ÷ 5 = 25, so the better value pack costs 25p for each pen."}
  asked:
    - ["Why can't I just compare the prices?", "The packs hold different amounts, so a lower price might just mean that you get less."]
    - ["Which way round do I divide?", "Price divided by amount gives the cost of one, and amount divided by price gives how much each penny or pound buys."]
    - ["Do I want the bigger answer or the smaller one?", "You want the smaller cost for each item, or the bigger amount for your money."]
    - ["Must I always find the cost of one?", "Any amount will do, as long as you price the same amount from each pack."]
    - ["What if there is a special offer?", "Work out what you really pay and how many you really get before you divide."]
    - ["What does better value mean?", "Better value means that you get more for the same money, or pay less for the same amount."]
    - ["What is a unit price?", "A unit price is the cost of one item, or of one unit such as a gram or a litre."]
    - ["Is the bigger pack always better value?", "Bigger packs are often better value, but not always. Only working out the cost of the same amount tells you."]
    - ["What if one pack is in grams and the other in kilograms?", "Change them to the same unit first. One kilogram is a thousand grams."]
    - ["Should I work in pounds or pence to compare packs?", "Either works if you use the same for both packs. Pence often gives easier numbers."]
    - ["What if the price of one gram is a tiny decimal?", "Find the price of a hundred grams instead, or keep enough decimal places to tell the packs apart."]
    - ["What if both packs have the same unit price?", "The packs are then equally good value."]
    - ["Is the best value pack always the one to buy?", "The best value pack is not always the wisest, because you save nothing on food that gets thrown away."]
    - ["How do I compare three or more packs?", "Find the cost of the same amount in every pack, then pick the lowest."]
  glossary:
    best buy: The best buy is the pack that gives you the most for your money.
    ounce: An ounce is a small unit of weight, about 28 grams.
    unit price: The unit price is the cost of one item, or of one unit such as a gram or a litre.
    value: Better value means getting more for the same money.

- topic: Using the scale of a map or model
  idea: A scale makes every length the same number of times smaller or bigger, so multiply or divide by that number and then sort out the units.
  problems:
    - A map has a scale of 1:50000. Two towns are 6 cm apart on the map. What is the real distance in kilometres?
    - A model car is built to a scale of 1:20. The real car is 4 m long. How long is the model in centimetres?
    - On a plan, 2 cm represents 5 m. A hall is 14 cm long on the plan. How long is the real hall?
  worked:
    question: A map has a scale of 1:25000. A path is 8 cm long on the map. How long is the real path in kilometres?
    steps:
      - How long is the real path in centimetres? The real path is 8 × 25000 = 200000 cm long.
      - How long is the real path in metres? The real path is 200000 ÷ 100 = 2000 m long.
      - How long is the real path in kilometres? The real path is 2000 ÷ 1000 = 2 km long.
  facts:
    - A scale written as a ratio with no units uses the same unit on both sides.
    - To go from a map to real life, multiply by the distance that one unit on the map stands for.
    - To go from real life to a map, divide by the distance that one unit on the map stands for.
    - You can check a scale answer by asking whether the real thing could sensibly be that size.
  steps:
    - {question: "A scale says what a map length stands for. If 1 cm stands for 5 km, how many kilometres do 2 cm stand for?", answer: "10", wrong: ["7", "2.5"], why: "Each centimetre stands for 5 km, so 2 cm stand for 2 × 5 = 10 km."}
    - {question: "A scale of 1:10 means that the real thing is 10 times as long. If a model is 3 cm long, how many centimetres long is the real thing?", answer: "30", accepted: ["30 cm"], wrong: ["13", "0.3"], why: "The real thing is 3 × 10 = 30 cm long, because every length is multiplied by the scale number."}
  beliefs:
    - belief: Divides when going from a map to real life.
      said: ["you divide the map length to get the real length", "the real road is shorter than on the map"]
      counter: {question: "On a map 1 cm stands for 2 km, so how many kilometres do 4 cm stand for?", answer: "8", wrong: ["2"], why: "Each centimetre stands for 2 km, so 4 cm stand for 8 km, which shows that you multiply to get the real distance."}
    - belief: Reads the two sides of a ratio scale in different units.
      said: ["1 to 100 means 1 cm is 100 km", "the second number in a scale is always kilometres"]
      counter: {question: "A real car is 10 times as long as a 30 cm model, so is the car 300 cm or 300 km long?", answer: "300 cm", wrong: ["300 km"], why: "The car is 10 × 30 = 300 cm long, so multiplying by a scale keeps the unit the same."}
    - belief: Multiplies when going from real life to a small model or map.
      said: ["you always times by the scale", "multiply the real length to get the model", "the model length is the real one times the scale"]
      counter: {question: "A toy bus is built to a scale of 1:50, so is it longer or shorter than the real bus?", answer: "shorter", wrong: ["longer"], why: "The toy is shorter than the real bus, so you divide the real length by the scale number."}
    - belief: Uses the wrong number of centimetres in a kilometre.
      said: ["a kilometre is a thousand centimetres", "divide by a hundred to turn cm into km", "you only divide once by a thousand to get from cm to km"]
      counter: {question: "There are 100 cm in a metre, so is 1000 cm the same as 10 metres or 1 kilometre?", answer: "10 metres", accepted: ["10", "10 m"], wrong: ["1 kilometre"], why: "1000 cm is only 10 metres, so centimetres must be divided by a hundred and then by a thousand to give kilometres."}
    - belief: Treats every scale as if it gave the distance for one centimetre.
      said: ["just times by the second number whatever the first is", "the first number in the scale doesnt matter", "two cm to five m means each cm is five m"]
      counter: {question: "On a plan 2 cm stands for 6 m, so how many metres does 1 cm stand for?", answer: "3", accepted: ["3 m"], wrong: ["6"], why: "1 cm stands for half of 6 m, which is 3 m, so the first number of a scale matters too."}
  transfer: {question: "A plan has a scale of 1:200. A wall is 3 cm long on the plan. How many metres long is the real wall?", answer: "6", accepted: ["6 m"], wrong: ["600", "60"], why: "The real wall is 3 × 200 = 600 cm, and 600 ÷ 100 = 6 m."}
  asked:
    - ["What does the scale mean?", "The scale tells you what real length each length on the map or model stands for."]
    - ["Do I multiply or divide?", "With a map or a small model, multiply to get the real length and divide to get the small one."]
    - ["Why is my answer such a huge number?", "Your answer may still be in centimetres, and a long distance holds a great many of those."]
    - ["How do I change centimetres to kilometres?", "Divide by a hundred to get metres, then by a thousand to get kilometres."]
    - ["Does the scale work for areas too?", "An area has both a length and a width, so the scale has to be used twice."]
    - ["Why does a map scale have no units?", "A ratio scale works in any unit, as long as both sides use the same one. It just says how many times as long the real thing is."]
    - ["Why do maps need a scale?", "Real places are far too big to draw at full size. The scale lets you work out real distances from the small drawing."]
    - ["How do I find the length on the map from the real distance?", "Put the real distance in centimetres, then divide by the big number in the ratio scale."]
    - ["What if the scale does not start with one?", "Divide both sides by the first number to find what one unit on the drawing stands for."]
    - ["Should I change the units before or after using the scale?", "Either order gives the same answer, as long as you keep track of which unit you are in."]
    - ["How do I work out the scale from two lengths?", "Write the map length and the real length in the same unit, then divide both by the map length."]
    - ["Does a bigger number in the scale make a bigger model?", "A bigger second number makes a smaller model, because the real thing has been shrunk more."]
    - ["Do angles change in a scale drawing?", "Angles stay the same in a scale drawing. Only the size changes, so the shape still looks right."]
    - ["Can a scale drawing be bigger than the real thing?", "A scale drawing can be bigger, such as a picture of an ant. You then divide to find the real length."]
  glossary:
    plan: A plan is a scale drawing of a room or building seen from above.
    model: A scale model is a copy with every length made the same number of times smaller or bigger.
    scale: A scale tells you how lengths on a map or model compare with the real lengths.
    represent: To represent something is to stand for it.

- topic: Finding a speed from a distance and a time
  idea: Speed is the distance covered in one unit of time, so divide the distance by the time, using the units that the answer needs.
  problems:
    - A train travels 240 km in 3 hours. What is its average speed?
    - A sprinter runs 200 m in 25 seconds. Find her speed in metres per second.
    - A bus goes 12 miles in 20 minutes. How fast is that in miles per hour?
  worked:
    question: A cyclist rides 27 km in 1 hour 30 minutes. What is her average speed in kilometres per hour?
    steps:
      - How many minutes does the journey take? The journey takes 60 + 30 = 90 minutes.
      - How many hours does the journey take? The journey takes 90 ÷ 60 = 1.5 hours.
      - What is the average speed in kilometres per hour? The cyclist's average speed is 27 ÷ 1.5 = 18 km per hour.
  facts:
    - Average speed is the distance travelled divided by the time taken.
    - Dividing a number of minutes by sixty changes the time into hours.
    - You can also find the distance for one minute and multiply by sixty to get the distance for an hour.
    - You can check a speed by multiplying it by the time to get the distance back.
  steps:
    - {question: "Speed says how far you go in each hour or second. If you walk 4 km in one hour, what is your speed in kilometres per hour?", answer: "4", wrong: ["1", "60"], why: "Walking 4 km in one hour is 4 kilometres per hour, because per means for each."}
    - {question: "At a steady speed, every hour covers the same distance. If you cycle 20 km in 2 hours, how many kilometres do you go each hour?", answer: "10", wrong: ["40", "18"], why: "Each hour covers 20 ÷ 2 = 10 km, so sharing the distance among the hours gives the speed."}
  beliefs:
    - belief: Multiplies distance by time to find speed.
      said: ["speed is distance times time", "you times the miles by the hours to get the speed"]
      counter: {question: "You walk 6 km in 2 hours at a steady pace, so how many kilometres do you walk each hour?", answer: "3", wrong: ["12"], why: "You walk 6 ÷ 2 = 3 km each hour, so speed is found by dividing the distance by the time."}
    - belief: Writes minutes straight after the decimal point as hours.
      said: ["30 minutes is 0.3 hours", "you just put the minutes after the decimal point"]
      counter: {question: "Thirty minutes is half an hour, so how do you write that half as a decimal?", answer: "0.5", wrong: ["0.3"], why: "Half an hour is 0.5 hours, not 0.3, because an hour has sixty minutes and not a hundred."}
    - belief: Divides the time by the distance to find speed.
      said: ["speed is time divided by distance", "always divide the bigger number by the smaller for speed", "it doesnt matter which way you divide"]
      counter: {question: "A tortoise walks 1 metre in 10 seconds, so does it go more or less than 1 metre each second?", answer: "less", wrong: ["more"], why: "The tortoise goes less, only a tenth of a metre each second, so you divide distance by time, whichever is bigger."}
    - belief: Divides by minutes and calls the answer a speed per hour.
      said: ["just divide by the minutes to get miles per hour", "you dont need to change minutes to hours", "per minute and per hour are the same"]
      counter: {question: "You walk 2 km in 30 minutes, so how many kilometres would you walk in a whole hour at that pace?", answer: "4", wrong: ["15", "2"], why: "An hour is two lots of 30 minutes, so you walk 4 km, which shows that a speed per hour needs a whole hour."}
    - belief: Thinks that whoever goes further must be faster.
      said: ["whoever goes furthest is fastest", "the time doesnt matter for speed", "speed is just how far you go"]
      counter: {question: "Which is faster, a snail that goes 20 metres in a day or a dog that goes 10 metres in 2 seconds?", answer: "the dog", accepted: ["dog"], wrong: ["the snail"], why: "The dog is faster though it goes less far, so speed depends on the time as well as the distance."}
  transfer: {question: "A bus goes 90 km in 3 hours. What is its average speed in kilometres per hour?", answer: "30", accepted: ["30 km/h"], wrong: ["270", "87"], why: "The speed is the distance divided by the time, which is 90 ÷ 3 = 30 km per hour."}
  asked:
    - ["Why do we divide?", "Dividing shares the distance equally among the hours or seconds, which tells you how far goes with each one."]
    - ["What does per mean?", "Per means for each, so miles per hour means miles for each hour."]
    - ["Why must I change the minutes?", "A speed per hour tells you about a whole hour, so the time has to be counted in hours."]
    - ["Can you have a speed per hour on a short trip?", "The speed tells you how far you would go if you kept it up for a whole hour."]
    - ["Why is it called average speed?", "Real journeys speed up and slow down, and the average is the steady speed that would take the same time."]
    - ["Why is speed distance divided by time and not the other way round?", "Distance divided by time gives how far you go in each hour or second. The other way round gives how long each mile or metre takes."]
    - ["What do km/h and m/s mean?", "They mean kilometres per hour and metres per second. The slanting line is read as per."]
    - ["How do I know which unit to give a speed in?", "Use the distance unit, then per, then the time unit. Metres and seconds give metres per second."]
    - ["How do I write minutes as part of an hour?", "Divide the minutes by sixty, because sixty minutes make one hour."]
    - ["Can I find a speed by scaling up to one hour?", "Scaling works well. If the trip takes a third of an hour, three times its distance is the distance for a whole hour."]
    - ["How does the speed, distance and time triangle work?", "Distance sits on top, with speed and time side by side below. Cover the one you want, then divide top by bottom or multiply the bottom pair."]
    - ["Why is the speed a bigger number than the distance on a short trip?", "The trip took less than an hour, so in a whole hour you would go further than you really did."]
    - ["Is the person with the shortest time always the fastest?", "The shortest time only shows who is fastest when everyone goes the same distance. Otherwise, work out each speed."]
    - ["Is speed the same as velocity?", "Speed says how fast something goes. Velocity says how fast and in which direction."]
  glossary:
    average speed: Average speed is the total distance divided by the total time.
    distance: Distance is how far something travels.
    speed: Speed is how far something goes in each unit of time.
    per: Per means for each.

- topic: Finding a distance from a speed and a time
  idea: A speed tells you how far you go in each unit of time, so multiply it by how many of those units the journey lasts.
  problems:
    - A car travels at 60 mph for 2 hours 30 minutes. How far does it go?
    - A dog runs at 8 metres per second for 15 seconds. What distance does it cover?
    - A ferry sails from 10:00 to 10:45 at a steady 24 km/h. How long is the crossing in kilometres?
  worked:
    question: A lorry travels at a steady 48 km per hour for 2 hours 15 minutes. How far does it go?
    steps:
      - How far does the lorry go in the whole hours? In the whole hours the lorry goes 48 × 2 = 96 km.
      - What fraction of an hour are the extra minutes? The extra minutes are 15 ÷ 60 = 1/4 of an hour.
      - How far does the lorry go in the extra minutes? In the extra minutes the lorry goes 48 × 1/4 = 12 km.
      - How far does the lorry go altogether? The lorry's total distance is 96 + 12 = 108 km.
  facts:
    - Distance is average speed multiplied by time.
    - A speed per hour must be multiplied by a time in hours.
    - You can also find the distance for the whole hours and for the part of an hour, then add them.
    - You can check a distance by dividing it by the time to get the speed back.
  steps:
    - {question: "A speed of 5 km per hour means 5 km in each hour. How many kilometres do you go in 2 hours at that speed?", answer: "10", wrong: ["7", "2.5"], why: "Two hours give 2 × 5 = 10 km, because each hour adds the same distance."}
    - {question: "Part of an hour takes you only part of the way. At 6 km per hour, how many kilometres do you go in half an hour?", answer: "3", wrong: ["12", "180"], why: "Half an hour gives half of 6 km, which is 3 km, so a fraction of the time gives that fraction of the distance."}
  beliefs:
    - belief: Divides speed by time to find distance.
      said: ["distance is speed divided by time", "you share the speed between the hours"]
      counter: {question: "You walk 4 km every hour, so how many kilometres do you walk in 2 hours?", answer: "8", wrong: ["2"], why: "Two hours of 4 km make 8 km, so distance is found by multiplying the speed by the time."}
    - belief: Multiplies a speed per hour by a time in minutes.
      said: ["you just times the miles per hour by the minutes", "it does not matter if the time is minutes or hours"]
      counter: {question: "You walk 4 km in an hour, so how many kilometres do you walk in 30 minutes at that pace?", answer: "2", wrong: ["120"], why: "30 minutes is half an hour, so you walk 2 km, which shows that minutes must be turned into hours first."}
    - belief: Adds the speed and the time.
      said: ["you add the speed and the time", "distance is speed plus time", "add the hours on to the miles per hour"]
      counter: {question: "You walk 3 km every hour, so how many kilometres do you walk in 3 hours?", answer: "9", wrong: ["6"], why: "Three hours of 3 km make 9 km, not 6, so speed and time are multiplied and not added."}
    - belief: Writes minutes straight after the decimal point as hours.
      said: ["two hours thirty is two point three hours", "put the minutes after the point and multiply", "fifteen minutes is nought point one five hours"]
      counter: {question: "You cycle 10 km in an hour, so how many kilometres do you cycle in 30 minutes at that speed?", answer: "5", wrong: ["3"], why: "Half an hour gives 5 km, so 30 minutes is 0.5 hours and not 0.3."}
    - belief: Thinks that the speed is the distance travelled.
      said: ["sixty miles per hour means it went sixty miles", "the speed tells you the whole distance", "the time doesnt change how far you go"]
      counter: {question: "A car goes at 60 miles per hour for just one minute, so has it gone 60 miles?", answer: "no", wrong: ["yes"], why: "The car has gone only 1 mile, so the distance depends on the time as well as the speed."}
  transfer: {question: "A van goes at a steady 40 km per hour for 1 hour 30 minutes. How many kilometres does it travel?", answer: "60", accepted: ["60 km"], wrong: ["52", "3600", "70"], why: "1 hour 30 minutes is 1.5 hours, so the distance is 40 × 1.5 = 60 km."}
  asked:
    - ["Why do we multiply?", "The same distance is covered in every hour or second, and multiplying adds all those distances up."]
    - ["What if the time is less than an hour?", "You cover only that fraction of the distance for a whole hour."]
    - ["How do I turn minutes into hours?", "Divide the minutes by sixty, because sixty minutes make one hour."]
    - ["What does mph mean?", "The letters mph stand for miles per hour, which is how many miles you would go in each hour."]
    - ["What unit is my answer in?", "The distance uses the same length unit as the speed, so miles per hour gives miles."]
    - ["Why don't we divide to find the distance?", "Dividing by the time takes you from the whole distance to the distance for one hour. Here you are going the opposite way."]
    - ["Why can't I multiply miles per hour by the minutes?", "Multiplying by the minutes treats each minute as a whole hour, so the answer is sixty times too big."]
    - ["What do I do with a time in hours and minutes?", "Find the distance for the whole hours and for the extra part of an hour, then add them."]
    - ["Why isn't thirty minutes nought point three of an hour?", "An hour has sixty minutes, not a hundred, so thirty minutes is a half, which is nought point five."]
    - ["How do I find the distance from a start time and a finish time?", "Count on from the start to the finish to find how long the journey took. Multiply that time, in hours, by the speed per hour."]
    - ["Do I change seconds to hours when the speed is in metres per second?", "Keep the time in seconds, because the time should use the same unit as the speed."]
    - ["What does a steady speed mean?", "A steady speed never gets faster or slower, so every hour or second covers the same distance."]
    - ["Does speed times time work if the speed keeps changing?", "Speed times time still works if you use the average speed for the whole journey."]
    - ["Do you go twice as far if you go twice as fast?", "Twice the speed takes you twice as far, as long as you travel for the same time."]
  glossary:
    mph: The letters mph stand for miles per hour.
    per: Per means for each.
    speed: Speed is how far something goes in each unit of time.
    steady speed: A steady speed is one that does not get faster or slower.
    distance: Distance is how far something travels.

- topic: Finding a journey time from a distance and a speed
  idea: Each hour or second uses up the same distance, so the time is how many of those distances fit into the journey.
  problems:
    - How long does it take to drive 150 miles at an average speed of 60 mph?
    - A swimmer moves at 2 metres per second. How many seconds does she take to swim 100 m?
    - A train leaves at 09:15 and travels 140 km at 80 km/h. At what time does it arrive?
  worked:
    question: Zara cycles 7 km to a park and then 5 km to a shop, at a steady 16 km per hour. How many minutes does the journey take?
    steps:
      - How many kilometres long is the journey? The journey is 7 + 5 = 12 km long.
      - How many hours does the journey take? The journey takes 12 ÷ 16 = 0.75 hours.
      - How many minutes does the journey take? The journey takes 0.75 × 60 = 45 minutes.
  facts:
    - The time for a journey is the distance divided by the average speed.
    - Multiplying a number of hours by sixty changes the time into minutes.
    - Going faster over the same distance takes less time.
    - You can check a time by multiplying it by the speed to get the distance back.
  steps:
    - {question: "A speed of 4 km per hour means that every 4 km takes one hour. How many hours do 8 km take?", answer: "2", wrong: ["32", "4"], why: "4 km fits into 8 km twice, so the walk takes 2 hours, which is the distance divided by the speed."}
    - {question: "A shorter trip takes only part of an hour. If 4 km takes 60 minutes, how many minutes do 2 km take?", answer: "30", wrong: ["120", "58"], why: "Half the distance takes half the time, which is 30 minutes, so a journey can last a fraction of an hour."}
  beliefs:
    - belief: Multiplies distance by speed to find time.
      said: ["time is distance times speed", "you times the miles by the speed to get the hours"]
      counter: {question: "You walk 3 km every hour, so how many hours does a 6 km walk take?", answer: "2", wrong: ["18"], why: "6 km is two lots of 3 km, so it takes 2 hours, which shows that you divide the distance by the speed."}
    - belief: Reads the decimal part of an hour as minutes.
      said: ["1.5 hours is 1 hour 50 minutes", "the number after the point is the minutes"]
      counter: {question: "The decimal 0.5 means a half, so how many minutes are in 0.5 hours?", answer: "30", wrong: ["50", "5"], why: "Half an hour is 30 minutes, so the digits after the point are a share of an hour and not minutes."}
    - belief: Divides the speed by the distance to find time.
      said: ["time is speed divided by distance", "always divide the bigger number by the smaller to get the time", "the speed goes on top"]
      counter: {question: "You cycle 10 km in an hour, so does a 5 km ride take half an hour or 2 hours?", answer: "half an hour", accepted: ["half", "30 minutes"], wrong: ["2 hours"], why: "The ride takes 5 ÷ 10, which is half an hour, so you divide the distance by the speed, whichever is bigger."}
    - belief: Thinks that a higher speed means a longer time.
      said: ["a bigger speed gives a bigger time", "double the speed means double the time", "going faster makes the time go up"]
      counter: {question: "If you run to school instead of walking, does it take more time or less time?", answer: "less time", accepted: ["less"], wrong: ["more time"], why: "Running takes less time, so a higher speed makes the time for the same journey smaller."}
    - belief: Subtracts the speed from the distance.
      said: ["take the speed away from the distance", "time is distance minus speed", "the time is the gap between the two numbers"]
      counter: {question: "You walk 5 km every hour, so how many hours does a 5 km walk take?", answer: "1", accepted: ["one hour"], wrong: ["0"], why: "The walk takes 1 hour, while subtracting gives no time at all, so you must divide."}
  transfer: {question: "A cyclist rides 30 km at a steady 12 km per hour. How many hours does the ride take?", answer: "2.5", accepted: ["two and a half", "2 hours 30 minutes"], wrong: ["360", "0.4", "18"], why: "The time is the distance divided by the speed, which is 30 ÷ 12 = 2.5 hours."}
  asked:
    - ["Why do we divide by the speed?", "Dividing counts how many hours' worth, or seconds' worth, of travel fit into the distance."]
    - ["Why isn't the decimal part the minutes?", "Decimals count tenths and hundredths, but minutes are sixtieths of an hour."]
    - ["What if the distance is smaller than the speed?", "With a speed per hour, that means the journey takes less than one hour."]
    - ["How do I find the arrival time?", "Change the journey time into hours and minutes, then count on from the starting time."]
    - ["Do the units have to match?", "The distance must use the same length unit as the speed, so change it first if it does not."]
    - ["How do I change a decimal number of hours into minutes?", "Keep the whole hours, and multiply the decimal part by sixty to get the minutes."]
    - ["Is my journey time in hours, minutes or seconds?", "The time comes out in the time unit of the speed. Miles per hour gives hours, and metres per second gives seconds."]
    - ["Why don't we multiply the distance by the speed?", "Multiplying would make faster journeys take longer. You need to count how many times one hour's distance fits into the journey."]
    - ["Why does going faster take less time?", "Each hour covers more of the journey, so you need fewer hours."]
    - ["What do I do with the remainder when I divide distance by speed?", "The remainder is distance still to go, not minutes. Divide it by the speed to find the extra part of an hour."]
    - ["Can I count up in hours instead of dividing?", "Counting up works. Add one hour's distance again and again, then see what fraction of an hour the last bit needs."]
    - ["What if the journey has a stop in it?", "Work out the time spent moving, then add the length of the stop."]
    - ["How do I find what time to set off?", "Work out how long the journey takes, then count back from the time when you must arrive."]
    - ["How can I check a journey time?", "Multiply your time by the speed, using matching units. You should get the distance in the question."]
  glossary:
    mph: The letters mph stand for miles per hour.
    arrival time: The arrival time is the time on the clock when a journey ends.
    speed: Speed is how far something goes in each unit of time.
    per: Per means for each.

- topic: Average speed for a journey in two stages
  idea: The average speed for a whole journey is all of the distance divided by all of the time.
  problems:
    - A car goes 60 km at 30 km/h and then 60 km at 60 km/h. What is its average speed for the whole trip?
    - Raj walks 4 miles in 1 hour, then cycles 20 miles in 2 hours. Find his average speed.
    - A coach drives for 3 hours at 50 mph and then for 1 hour at 30 mph. What is its overall average speed?
  worked:
    question: Ella walks 8 km at 4 km per hour, then cycles 16 km in 1 hour. What is her average speed for the whole journey?
    steps:
      - How many hours does the first stage take? The first stage takes 8 ÷ 4 = 2 hours.
      - How many hours does the whole journey take? The whole journey takes 2 + 1 = 3 hours.
      - How many kilometres long is the whole journey? The whole journey is 8 + 16 = 24 km long.
      - What is the average speed for the whole journey? The average speed for the whole journey is 24 ÷ 3 = 8 km per hour.
  facts:
    - Average speed is the total distance divided by the total time.
    - The speed that lasts for more time counts for more in an average speed.
    - Finding the middle of two different speeds only gives the average speed when both last for the same time.
    - An average speed lies between the slowest and fastest speeds of the journey.
  steps:
    - {question: "A whole journey is all its stages together. If you go 4 km in one hour and then 8 km in 2 hours, how many kilometres is that altogether?", answer: "12", wrong: ["3", "20"], why: "The journey is 4 + 8 = 12 km, and average speed needs this total distance."}
    - {question: "Average speed shares the whole distance equally among the hours. If 12 km takes 3 hours, how many kilometres is that for each hour?", answer: "4", wrong: ["36", "9"], why: "12 ÷ 3 = 4 km for each hour, so average speed is the total distance divided by the total time."}
  beliefs:
    - belief: Thinks that the average speed is always halfway between the two speeds.
      said: ["you always add the two speeds and halve it", "the average speed is always in the middle"]
      counter: {question: "You walk for 5 hours and then run for 1 second, so is your average speed nearer your walking speed or your running speed?", answer: "walking speed", accepted: ["walking"], wrong: ["running speed", "halfway"], why: "Your average is nearer your walking speed, because the speed that lasts longer counts for more."}
    - belief: Adds the speeds of the stages.
      said: ["you add the speeds to get the speed for the whole trip", "the overall speed is both speeds put together"]
      counter: {question: "You walk 3 km in one hour and 3 km in the next, so how many kilometres per hour are you walking?", answer: "3", wrong: ["6"], why: "You go 3 km in each hour, so your speed is 3 km per hour, which shows that the stages' speeds are not added."}
    - belief: Divides the total distance by the number of stages.
      said: ["divide the distance by two because there are two parts", "divide by how many stages there are", "you dont need the times for an average"]
      counter: {question: "You walk 2 km every hour, for 1 hour and then for 3 more, so what is your average speed in kilometres per hour?", answer: "2", wrong: ["4"], why: "You always walk at 2 km per hour, which is 8 km divided by 4 hours, so you divide by hours and not stages."}
    - belief: Thinks that equal distances take equal times at different speeds.
      said: ["the distances are the same so both speeds count the same", "there and back take the same time", "same distance means same time whatever the speed"]
      counter: {question: "You walk to the park and run back the same way, so which takes longer, the walk or the run?", answer: "the walk", accepted: ["walk", "walking"], wrong: ["the run", "the same"], why: "The walk takes longer, so over equal distances the slower speed counts for more in the average."}
    - belief: Leaves stops out of the time for the whole journey.
      said: ["stops dont count in the average speed", "you ignore the rest time for the whole trip", "having a break doesnt change the average"]
      counter: {question: "Two friends set off together on the same walk at the same pace, but one stops for lunch, so do they finish together?", answer: "no", wrong: ["yes"], why: "They do not finish together, because the stop adds time, and that lowers the average speed for the whole journey."}
  transfer: {question: "Sam walks 6 km in 2 hours, then cycles 15 km in 1 hour. What is his average speed in kilometres per hour?", answer: "7", accepted: ["7 km/h"], wrong: ["9", "18", "21"], why: "He goes 6 + 15 = 21 km in 2 + 1 = 3 hours, and 21 ÷ 3 = 7 km per hour."}
  asked:
    - ["Why can't I just find the middle of the two speeds?", "You may spend longer at one speed than the other, and that speed then counts for more."]
    - ["What does average speed mean?", "Average speed is the one steady speed that would cover the same distance in the same time."]
    - ["What if I am not told the time for a stage?", "Divide that stage's distance by its speed to find its time."]
    - ["What if I am not told the distance for a stage?", "Multiply that stage's speed by its time to find its distance."]
    - ["Do stops count?", "For the whole journey, a stop adds to the time but adds nothing to the distance."]
    - ["Why do we use the total distance and the total time?", "Average speed describes the whole journey, so it needs all of the distance and all of the time."]
    - ["When does adding two speeds and halving give the average?", "Adding and halving two different speeds works only when each lasts for the same time."]
    - ["Why is the average nearer the slower speed when the distances are equal?", "The slow stage takes longer, so more of the journey's time is spent at that speed."]
    - ["Why can't I add the two speeds?", "The speeds happen one after the other, so you never travel at both added together."]
    - ["Can the average speed be faster than both speeds?", "The average speed can never be above the fastest speed, so an answer like that means a slip in the working."]
    - ["Do you ever really travel at the average speed?", "You might hardly travel at it at all. It is the steady speed that would have done the same trip in the same time."]
    - ["What if one stage is in minutes and the other in hours?", "Change the minutes into hours before you add the times, so that the speed comes out per hour."]
    - ["Does the way back count in a there and back journey?", "The way back counts too, so add both distances and both times."]
    - ["How do I find the average speed for three or more stages?", "Add all the distances, add all the times, then divide the total distance by the total time."]
  glossary:
    overall: Overall means for the whole thing from start to finish.
    mph: The letters mph stand for miles per hour.
    average speed: Average speed is the total distance divided by the total time.
    stage: A stage is one section of a journey.

- topic: Using a steady rate, such as filling, printing or pay
  idea: A steady rate gives the same amount in every unit of time, so find the amount for one unit and work from there.
  problems:
    - A printer prints 90 pages in 6 minutes. How long will it take to print 240 pages?
    - Water flows into a 300 litre tank at 12 litres per minute. How long does the empty tank take to fill?
    - Noor earns £52 for 4 hours of work. How much does she earn in 7 hours at the same rate?
  worked:
    question: A tap pours 24 litres in 3 minutes. A 150 litre bath already holds 30 litres. How long does the tap take to fill the bath?
    steps:
      - How many litres does the tap pour in one minute? In one minute the tap pours 24 ÷ 3 = 8 litres.
      - How many more litres does the bath need? The bath needs 150 − 30 = 120 more litres.
      - How many minutes does the bath take to fill? Filling the bath takes 120 ÷ 8 = 15 minutes.
  facts:
    - Dividing an amount by the time it takes gives the rate.
    - Multiplying a steady rate by a time gives the amount.
    - Dividing an amount by a steady rate gives the time.
    - When two taps or machines work together, you add their rates and not their times.
  steps:
    - {question: "A steady rate gives the same amount every minute. If a tap pours 10 litres in 2 minutes, how many litres does it pour in one minute?", answer: "5", wrong: ["20", "8"], why: "One minute gives 10 ÷ 2 = 5 litres, and that amount for one minute is the rate."}
    - {question: "5 litres per minute means 5 litres in each minute. How many minutes does it take to pour 15 litres?", answer: "3", wrong: ["75", "10"], why: "5 litres fits into 15 litres three times, so it takes 3 minutes, which is the amount divided by the rate."}
  beliefs:
    - belief: Multiplies the amount by the rate to find the time.
      said: ["you times the litres by the rate to get the time", "to find how long you always multiply"]
      counter: {question: "A tap pours 2 litres each minute, so how many minutes does it take to pour 6 litres?", answer: "3", wrong: ["12"], why: "2 litres fits into 6 litres three times, so it takes 3 minutes, which shows that you divide to find the time."}
    - belief: Treats the amount for several minutes as the amount for one.
      said: ["the number they give is always for one minute", "you can ignore how many minutes it took"]
      counter: {question: "You steadily fold 6 paper boats in 2 minutes, so how many do you fold in 1 minute?", answer: "3", wrong: ["6"], why: "You fold 6 ÷ 2 = 3 boats in one minute, so the amount given was not for a single minute."}
    - belief: Adds the extra time on to the amount instead of scaling.
      said: ["three more hours means three more pounds", "add the extra minutes on to the amount", "both numbers go up by the same"]
      counter: {question: "You earn £10 for 1 hour, so how many pounds do you earn for 2 hours?", answer: "20", accepted: ["£20"], wrong: ["11"], why: "Two hours earn £20, not £11, because each extra hour adds a full hour's pay."}
    - belief: Ignores what is already there at the start.
      said: ["it doesnt matter that there is already some in it", "always use the full size of the tank", "you dont take off what is already done"]
      counter: {question: "A 10 litre bucket already holds 8 litres, so how many minutes does it take to fill at 1 litre a minute?", answer: "2", wrong: ["10"], why: "Only 2 more litres are needed, which takes 2 minutes, so you first take away what is already there."}
    - belief: Uses a time in a different unit from the rate.
      said: ["hours and minutes dont need to match", "just times the rate by the time whatever the unit", "per minute is the same as per hour"]
      counter: {question: "A tap pours 1 litre every minute, so how many litres does it pour in 1 hour?", answer: "60", wrong: ["1"], why: "An hour is 60 minutes, so the tap pours 60 litres, which shows that the time must match the rate's unit."}
  transfer: {question: "A printer prints 40 pages in 5 minutes. How many minutes does it take to print 72 pages?", answer: "9", wrong: ["8", "37", "576"], why: "One minute gives 40 ÷ 5 = 8 pages, so 72 pages take 72 ÷ 8 = 9 minutes."}
  asked:
    - ["What is a rate?", "A rate tells you how much of one thing goes with each unit of another, such as litres for each minute."]
    - ["Why do we find the amount for one minute?", "Every minute gives the same amount, so one minute is a building block for any length of time."]
    - ["Do I multiply or divide by the rate?", "Multiply when you want the amount, and divide when you want the time."]
    - ["What if the question mixes hours and minutes?", "Change the times so that they all use the same unit as the rate."]
    - ["What if water is leaking out as well?", "Take the rate of the leak away from the rate of the tap to find how fast the tank really fills."]
    - ["What does per minute mean?", "Per minute means in each minute."]
    - ["What does at the same rate mean?", "At the same rate means that each minute or hour gives the same amount as before."]
    - ["Which way round do I divide to find a rate?", "Divide the amount by the time. Pages per minute means pages divided by minutes."]
    - ["Why do we divide by the rate to find the time?", "Dividing counts how many one-minute or one-hour helpings fit into the amount that you need."]
    - ["What if the tank already has some water in it?", "Take that water away from the full amount, because the tap only has to pour the rest."]
    - ["Can I use a rate without finding one minute first?", "Scaling works too. Three times as long gives three times as much, so multiply both numbers alike."]
    - ["Is speed a kind of rate?", "Speed is a rate, because it tells you the distance for each unit of time."]
    - ["How do I tell which of two machines is faster?", "Find how much each does in the same time, such as one minute. The one that does more is faster."]
    - ["What if the time comes out as a decimal of a minute?", "Keep the whole minutes, and multiply the decimal part by sixty to get the seconds."]
  glossary:
    per: Per means for each.
    litre: A litre is a unit for measuring liquid, about as much as a big carton of juice.
    rate: A rate is how much of one thing there is for each unit of another.
    steady: Steady means staying the same all the time.

- topic: Calculating with density, mass and volume
  idea: Density is the mass of one unit of volume, so it links the mass of an object to the space that the object takes up.
  problems:
    - A stone has a mass of 120 g and a volume of 40 cm³. What is its density?
    - Some wood has a density of 0.6 g/cm³. What is the mass of a 250 cm³ block?
    - A metal has a density of 9 grams per cubic centimetre. What is the volume of 450 g of it?
  worked:
    question: A piece of metal has a mass of 160 g and a volume of 20 cm³. What is the mass of a 5 cm by 3 cm by 2 cm block of the same metal?
    steps:
      - What is the metal's density? The metal's density is 160 ÷ 20 = 8 g/cm³.
      - What is the block's volume? The block's volume is 5 × 3 × 2 = 30 cm³.
      - What is the block's mass? The block's mass is 30 × 8 = 240 g.
  facts:
    - Density is mass divided by volume.
    - Mass is density multiplied by volume.
    - Volume is mass divided by density.
    - A big piece and a small piece of the same material have the same density.
  steps:
    - {question: "Density is the mass of each centimetre cube of a material. If 2 such cubes have a mass of 10 g, how many grams is one?", answer: "5", accepted: ["5 g"], wrong: ["20", "8"], why: "One cube is 10 ÷ 2 = 5 g, so the density is the mass divided by the volume."}
    - {question: "A density of 3 g/cm³ means that each centimetre cube has a mass of 3 g. How many grams are 4 such cubes?", answer: "12", accepted: ["12 g"], wrong: ["7", "3"], why: "4 cubes have a mass of 4 × 3 = 12 g, so mass is the volume multiplied by the density."}
  beliefs:
    - belief: Thinks that the heavier object is always denser.
      said: ["the heavier one is always more dense", "density is just how heavy it is"]
      counter: {question: "A heavy log floats because it is less dense than water and a tiny pebble sinks, so which of the two is denser?", answer: "the pebble", accepted: ["pebble", "the stone"], wrong: ["the log"], why: "The pebble is denser even though it is lighter, so density depends on the volume as well as the mass."}
    - belief: Multiplies mass by volume to find density.
      said: ["density is mass times volume", "you times the grams by the volume to get density"]
      counter: {question: "If 2 matching cubes have a mass of 6 g altogether, how many grams is each cube?", answer: "3", wrong: ["12"], why: "Each cube is 6 ÷ 2 = 3 g, so the mass of one unit of volume is found by dividing."}
    - belief: Divides volume by mass to find density.
      said: ["density is volume divided by mass", "always divide the bigger number by the smaller for density", "the volume goes on top"]
      counter: {question: "If 10 matching cubes of wood have a mass of 5 g altogether, is each cube more or less than 1 g?", answer: "less", wrong: ["more"], why: "Each cube is less, only half a gram, so you divide mass by volume even when the mass is the smaller number."}
    - belief: Thinks that a bigger piece of the same material is denser.
      said: ["a bigger piece has a bigger density", "cutting it in half halves the density", "more of it means more dense"]
      counter: {question: "Every small cube in a block has a mass of 2 g, so how many grams is each cube after the block is split in half?", answer: "2", wrong: ["1"], why: "Each cube is still 2 g, so the density of a material does not depend on the size of the piece."}
    - belief: Multiplies mass by density to find volume.
      said: ["volume is mass times density", "times the two numbers to get the volume", "you always multiply when you know the density"]
      counter: {question: "Each cube has a mass of 2 g, so how many cubes make 6 g?", answer: "3", wrong: ["12"], why: "6 ÷ 2 = 3 cubes, so volume is found by dividing the mass by the density."}
  transfer: {question: "A rock has a mass of 60 g and a volume of 20 cm³. What is its density in g/cm³?", answer: "3", accepted: ["3 g/cm³"], wrong: ["1200", "40"], why: "Density is mass divided by volume, which is 60 ÷ 20 = 3 g/cm³."}
  asked:
    - ["Why do we divide mass by volume?", "Dividing shares the mass among the units of volume, so you find the mass of just one."]
    - ["What does g/cm³ mean?", "The unit g/cm³ means grams per cubic centimetre, which is the mass of a cube with edges one centimetre long."]
    - ["Does cutting something in half change its density?", "The mass and the volume both halve, so the density stays the same."]
    - ["What if I am only given the sides of a block?", "Multiply the length, width and height to find the volume first."]
    - ["What if the mass is in kilograms?", "If the density uses grams, multiply the kilograms by a thousand to get grams first."]
    - ["What does density mean?", "Density is how much mass is packed into each bit of space, such as each cubic centimetre."]
    - ["Is density the same as how heavy something is?", "Density compares pieces of the same size. A big sponge can weigh more than a steel pin, yet the steel is far denser."]
    - ["What is the difference between mass and volume?", "Mass is how much stuff there is, measured in grams. Volume is how much space it takes up."]
    - ["Why do we multiply density by volume to get mass?", "Density is the mass of one little cube and volume counts the cubes, so multiplying gives the mass of them all."]
    - ["Why do we divide mass by density to get volume?", "Dividing counts how many little cubes, each with that mass, it takes to make up the whole mass."]
    - ["What does the little three in cm³ mean?", "The little three is read as cubed. It shows that you are counting cubes with a length, width and height of one centimetre."]
    - ["Can a density be less than one?", "A density can be less than one gram per cubic centimetre, as it is for cork and most wood. Such materials float on water."]
    - ["How do you find the volume of a lumpy stone?", "Lower it into a measuring jug of water until it is covered. The rise in millilitres is its volume in cubic centimetres."]
    - ["How does the density triangle work?", "Mass sits on top, with density and volume side by side below. Cover the one you want, then divide top by bottom or multiply the bottom pair."]
  glossary:
    cubic centimetre: A cubic centimetre is the space taken up by a cube with edges one centimetre long.
    dense: A dense material has a lot of mass in a small space.
    density: Density is how much mass there is in each unit of volume.
    mass: Mass is the amount of matter in something, measured in grams or kilograms.
    volume: Volume is the amount of space that something takes up.

- topic: Testing for proportion and finding the constant of proportionality
  idea: Two amounts are in direct proportion when dividing one by the other gives the same number for every pair, and that number is the constant.
  problems:
    - A table shows x = 2, 5, 8 and y = 6, 15, 24. Is y proportional to x?
    - A straight line goes through (0, 0) and (4, 10). What is the constant of proportionality?
    - Do the ratios 6:9 and 10:15 form a proportion?
  worked:
    question: A table shows that y is 12 when x is 3, 20 when x is 5, and 32 when x is 8. What is the constant of proportionality?
    steps:
      - What is y divided by x for the first pair? The first pair gives 12 ÷ 3 = 4.
      - What is y divided by x for the second pair? The second pair gives 20 ÷ 5 = 4.
      - What constant does the last pair confirm? The last pair matches the others, so the constant is 32 ÷ 8 = 4.
  facts:
    - In direct proportion, one amount is always the same number of times the other.
    - The constant of proportionality is y divided by x, which is the amount of y for one x.
    - One pair that gives a different answer shows that the amounts are not in direct proportion.
    - The graph of a direct proportion is a straight line through the origin.
  steps:
    - {question: "The constant is the amount that goes with one. If 2 tickets cost £6, how many pounds is that for one ticket?", answer: "3", accepted: ["£3"], wrong: ["12", "4"], why: "One ticket costs £6 ÷ 2 = £3, so dividing a pair gives the amount that goes with one."}
    - {question: "In proportion, every pair gives the same amount for one. If 2 tickets cost £6 and 5 cost £15, is the cost of one ticket the same or different?", answer: "the same", accepted: ["same"], wrong: ["different"], why: "Both give £3 for one ticket, which is the same, so these two pairs are in proportion."}
  beliefs:
    - belief: Thinks that a constant difference shows proportion.
      said: ["its proportional because you add the same each time to get y", "the gap between x and y stays the same so its proportional", "subtract x from y to get the constant"]
      counter: {question: "You are 2 when your sister is 4, so when your age doubles to 4, does hers double to 8?", answer: "no", wrong: ["yes"], why: "Your sister will be 6, not 8, so a gap that stays the same does not make two amounts proportional."}
    - belief: Thinks that amounts are proportional whenever both go up.
      said: ["they both go up so its proportional", "bigger x gives bigger y so it must be in proportion", "any pattern that increases is proportional"]
      counter: {question: "If 1 bun costs £2 and 2 buns cost £3, does twice the buns cost twice the money?", answer: "no", wrong: ["yes"], why: "Twice the money would be £4, not £3, so both amounts can go up without being proportional."}
    - belief: Thinks that every straight line shows direct proportion.
      said: ["any straight line is proportional", "the line doesnt have to go through zero", "it goes up in equal steps so its proportional"]
      counter: {question: "A taxi costs £3 plus £1 a mile, so 1 mile costs £4, but how many pounds do 2 miles cost?", answer: "5", accepted: ["£5"], wrong: ["8"], why: "2 miles cost £5, not double £4, so equal steps are not proportion when there is a starting charge."}
    - belief: Divides x by y to find the constant.
      said: ["the constant is x divided by y", "divide the first column by the second", "it doesnt matter which way you divide for k"]
      counter: {question: "If 2 pens cost £10, how many pounds does one pen cost?", answer: "5", accepted: ["£5"], wrong: ["0.2"], why: "One pen costs £10 ÷ 2 = £5, so to find y for one x you divide y by x."}
    - belief: Checks only some of the pairs in a table.
      said: ["you only need to check the first pair", "if the first two work they all work", "no need to test the last row"]
      counter: {question: "If 1 pen costs £2, 2 pens cost £4 and 3 pens cost £5, is the cost for each pen always the same?", answer: "no", wrong: ["yes"], why: "3 pens at £2 each would be £6, not £5, so the cost is not always the same and every pair needs checking."}
  transfer: {question: "y is proportional to x, and y is 35 when x is 5. What is the constant of proportionality?", answer: "7", wrong: ["30", "175", "40"], why: "The constant is y divided by x, which is 35 ÷ 5 = 7."}
  asked:
    - ["What does proportional mean?", "Proportional means that one amount is always the same number of times the other, so doubling one doubles the other."]
    - ["What is the constant of proportionality?", "The constant of proportionality is the fixed number that you multiply one amount by to get the other."]
    - ["What does the k in y = kx stand for?", "The letter k stands for the constant, so the rule says that y is always k times x."]
    - ["Why do we divide y by x?", "Dividing y by x gives the amount of y for one x, which never changes in a direct proportion."]
    - ["Why can't I subtract to test for proportion?", "Proportion is about how many times as big one amount is. The gap between the amounts usually grows as they get bigger."]
    - ["Do I have to check every pair in the table?", "Check every pair before saying that they are proportional. Two pairs that disagree are enough to show that they are not."]
    - ["How can I tell from a graph that two amounts are proportional?", "The graph must be a straight line, and it must go through the origin, where both amounts are zero."]
    - ["Why must a proportional graph go through zero?", "Zero times the constant is zero, just as buying no tickets costs no money."]
    - ["Is the constant of proportionality the same as the unit rate?", "They are the same number, the amount that goes with one. It is also the gradient of the graph."]
    - ["Can the constant be a fraction or a decimal?", "The constant can be a fraction or a decimal. If y is always half of x, the constant is a half."]
    - ["What do I do with a pair of zeros in the table?", "Skip that pair, because you cannot divide by zero. A pair of zeros fits any direct proportion."]
    - ["How do I tell if two ratios form a proportion?", "Simplify both ratios. They form a proportion if they simplify to the same ratio."]
  glossary:
    proportional: Two amounts are proportional when one is always the same number of times the other.
    constant: A constant is a number that does not change.
    origin: The origin is the point on a graph where both amounts are zero.
    gradient: The gradient of a line is how far it goes up for each one step across.

- topic: Scale factors and missing sides in similar shapes
  idea: In similar shapes every length is multiplied by the same scale factor, so find it from one matching pair of sides and use it on the others.
  problems:
    - A photo 4 cm wide and 6 cm tall is enlarged to be 10 cm wide. How tall is it now?
    - Two triangles are similar. A 5 cm side on one matches a 15 cm side on the other. What is the scale factor?
    - A 2 m post casts a 3 m shadow. At the same time a tree casts a 12 m shadow. How tall is the tree?
  worked:
    question: Two rectangles are similar. The small one is 6 cm wide and 8 cm long. The big one is 15 cm wide. How long is the big one?
    steps:
      - What is the scale factor from the small shape to the big one? The scale factor is 15 ÷ 6 = 2.5.
      - How long is the big rectangle? The big rectangle is 8 × 2.5 = 20 cm long.
  facts:
    - Similar shapes have equal matching angles, and their matching sides are all in the same ratio.
    - The scale factor is a new length divided by the old length that matches it.
    - Multiplying by the scale factor gives a new length, and dividing by it gives an old one.
    - A scale factor between zero and one makes a shape smaller.
  steps:
    - {question: "The scale factor says how many times as long each side becomes. If a 2 cm side becomes 6 cm, what is the scale factor?", answer: "3", wrong: ["4", "12"], why: "6 cm is 3 times 2 cm, so dividing the new length by the old gives the scale factor."}
    - {question: "Every side is multiplied by the same scale factor. With a scale factor of 3, how many centimetres does a 4 cm side become?", answer: "12", accepted: ["12 cm"], wrong: ["7", "8"], why: "The side becomes 4 × 3 = 12 cm, and multiplying every side alike keeps the shape the same."}
  beliefs:
    - belief: Adds the same length to every side.
      said: ["add the same amount to each side", "that side went up by four so the other goes up by four", "the scale factor is the difference between the sides"]
      counter: {question: "A picture is always twice as long as it is wide, so when its width grows from 1 cm to 3 cm, how long is it?", answer: "6", accepted: ["6 cm"], wrong: ["4"], why: "The length goes from 2 cm to 6 cm, gaining more than the width, so sides are multiplied and not added to."}
    - belief: Thinks that angles are multiplied by the scale factor.
      said: ["the angles get bigger too", "double the sides means double the angles", "times the angles by the scale factor"]
      counter: {question: "A small square has 90 degree corners, so how many degrees is each corner of a square twice as wide?", answer: "90", wrong: ["180"], why: "Every square has 90 degree corners, so enlarging a shape leaves its angles the same."}
    - belief: Thinks that area is multiplied by the same scale factor as length.
      said: ["double the sides means double the area", "the area goes up by the same scale factor", "area scales just like the sides"]
      counter: {question: "How many square tiles make a bigger square that is 2 tiles long and 2 tiles wide?", answer: "4", wrong: ["2"], why: "It takes 4 tiles, so doubling the sides makes the area four times as big, not twice."}
    - belief: Finds the scale factor from sides that do not match.
      said: ["you can use any side from each shape", "it doesnt matter which sides you pair up", "divide the longest side by the shortest side"]
      counter: {question: "A card is 1 cm by 5 cm and an exact copy is 1 cm by 5 cm too, so what is the scale factor?", answer: "1", wrong: ["5"], why: "An exact copy has scale factor 1, and pairing a long side with a short one would wrongly give 5."}
    - belief: Thinks that shapes with the same name are always similar.
      said: ["all rectangles are similar", "they are both triangles so they are similar", "similar just means they look a bit alike"]
      counter: {question: "If you enlarge a photo of a square without stretching it, can it become a long thin rectangle?", answer: "no", wrong: ["yes"], why: "An enlarged square is still a square, so two shapes can both be rectangles without being similar."}
  transfer: {question: "A picture 3 cm wide and 5 cm tall is enlarged to be 12 cm wide. How many centimetres tall is it now?", answer: "20", accepted: ["20 cm"], wrong: ["14", "60", "4"], why: "The scale factor is 12 ÷ 3 = 4, so the height is 5 × 4 = 20 cm."}
  asked:
    - ["What does similar mean in maths?", "Similar shapes are exactly the same shape, though they may be different sizes."]
    - ["What is a scale factor?", "A scale factor is the number that every length is multiplied by to make the new shape."]
    - ["How do I find the scale factor?", "Divide a length on the new shape by the matching length on the old shape."]
    - ["Why can't I add the same amount to each side?", "Adding the same length changes a short side by a bigger share than a long side, so the shape usually changes."]
    - ["How do I know which sides match?", "Matching sides sit between matching angles. The longest side matches the longest, and the shortest matches the shortest."]
    - ["How do I find a side on the smaller shape?", "Divide the matching side of the big shape by the scale factor that goes from small to big."]
    - ["Can a scale factor be less than one?", "A scale factor between zero and one shrinks a shape. A scale factor of a half makes every side half as long."]
    - ["Do the angles change when a shape is enlarged?", "The angles stay exactly the same, which helps the shape to look the same."]
    - ["What happens to the area when a shape is enlarged?", "The area is multiplied by the scale factor twice, once for the length and once for the width."]
    - ["Are shapes still similar if one is turned round?", "Turning or flipping a shape does not stop it being similar. Just take care to pair up the right sides."]
    - ["Why can shadows tell you the height of a tree?", "At one time and place, sunlight slants the same way for everything. On flat ground, upright things and their shadows then make similar triangles."]
    - ["Is similar the same as congruent?", "Congruent shapes have the same shape and the same size. Similar shapes only need the same shape."]
  glossary:
    similar: Similar shapes are exactly the same shape but may be different sizes.
    scale factor: The scale factor is the number that every length is multiplied by.
    enlarge: To enlarge a shape is to multiply all its lengths by the same number.
    corresponding: Corresponding sides are in matching places on two shapes.

- topic: Comparing two ratios, such as which drink is stronger
  idea: Two mixtures can be compared once they are scaled to have the same amount of one ingredient.
  problems:
    - One jug has juice and water in the ratio 2:3 and another in the ratio 3:5. Which tastes more strongly of juice?
    - Ann mixes 3 tins of blue paint with 4 of white. Bo mixes 5 of blue with 6 of white. Whose paint is darker?
    - One club has 2 adults for 9 children and another has 3 adults for 15. Which has more adults per child?
  worked:
    question: Drink A has syrup and water in the ratio 2:5. Drink B has them in the ratio 3:8. How many cups of syrup go with 40 cups of water in the stronger drink?
    steps:
      - How many cups of syrup go with 40 cups of water in drink A? Drink A has 40 ÷ 5 × 2 = 16 cups of syrup.
      - How many cups of syrup go with 40 cups of water in drink B? Drink B has 40 ÷ 8 × 3 = 15 cups of syrup.
      - How many cups of syrup does the stronger drink have? Drink A is stronger, with 8 × 2 = 16 cups of syrup.
  facts:
    - Multiplying both sides of a ratio by the same number keeps the mixture the same.
    - With equal amounts of water, the drink with more juice is stronger.
    - With equal amounts of juice, the drink with less water is stronger.
    - You can also compare the fraction of each whole mixture that is juice.
  steps:
    - {question: "A stronger drink has more juice for the same water. With 5 cups of water, which is stronger, 1 cup of juice or 2 cups?", answer: "2 cups", accepted: ["2"], wrong: ["1 cup"], why: "2 cups of juice is stronger, and it is easy to tell because the water is the same in both."}
    - {question: "Doubling everything keeps the taste the same. If 1 cup of juice goes with 3 of water, how many cups of juice go with 6 of water?", answer: "2", wrong: ["4", "1"], why: "2 cups of juice go with 6 of water, so you can scale a mixture until its water matches another's."}
  beliefs:
    - belief: Thinks that the mixture with more juice is always stronger.
      said: ["more juice always means stronger", "just compare the first numbers", "the water doesnt matter"]
      counter: {question: "Which tastes stronger, 1 spoon of syrup in a cup of water or 2 spoons in a bucket of water?", answer: "the cup", accepted: ["cup", "1 spoon", "the first"], wrong: ["the bucket"], why: "The cup tastes stronger with less syrup, so the amount of water matters too."}
    - belief: Compares ratios by the gap between their numbers.
      said: ["the gap is the same so they taste the same", "both have one more water than juice so theyre equal", "subtract the numbers to compare ratios"]
      counter: {question: "Juice to water is 1:2 in one jug and 100:101 in another, so which is nearly half juice?", answer: "100:101", accepted: ["the second"], wrong: ["1:2", "both"], why: "100:101 is nearly half juice and 1:2 is only a third, so equal gaps do not make equal mixtures."}
    - belief: Thinks that the mixture with less water is always stronger.
      said: ["less water always means stronger", "just compare the second numbers", "the juice doesnt matter only the water"]
      counter: {question: "Which tastes stronger, 1 drop of juice in 1 cup of water or 2 cups of juice in 2 cups of water?", answer: "the second", accepted: ["2 cups"], wrong: ["the first"], why: "The second tastes stronger though it has more water, so the amount of juice matters too."}
    - belief: Thinks that a bigger batch of the same mixture is stronger.
      said: ["bigger numbers make it stronger", "doubling everything makes it twice as strong", "the bigger jug has more flavour in each sip"]
      counter: {question: "You pour two matching glasses of squash into one jug, so does it taste stronger or the same?", answer: "the same", accepted: ["same"], wrong: ["stronger"], why: "The squash tastes the same, so doubling both amounts makes more drink without making it stronger."}
    - belief: Thinks that more water for each cup of juice makes a stronger drink.
      said: ["one to five is stronger than one to two", "the bigger second number is the stronger one", "the bigger answer is always stronger whichever way you divide"]
      counter: {question: "You add more water to a glass of squash, so does it get stronger or weaker?", answer: "weaker", wrong: ["stronger"], why: "The squash gets weaker, so more water for the same juice means a weaker mixture."}
  transfer: {question: "Juice to water is 1:3 in one drink and 2:5 in another. How many cups of juice go with 15 of water in the stronger drink?", answer: "6", wrong: ["5", "2"], why: "The first has 15 ÷ 3 = 5 cups and the second has 15 ÷ 5 × 2 = 6, so the stronger has 6."}
  asked:
    - ["What makes one mixture stronger than another?", "A stronger mixture has more flavour or colour for the same amount of water or white paint."]
    - ["Why can't I just see which drink has more juice?", "The drink with more juice may have much more water too."]
    - ["Why do we make one side of both ratios the same?", "With one ingredient equal, only the other one differs, so you can compare it directly."]
    - ["Which side of the ratios should I make the same?", "Either side works. With equal water, more juice is stronger, and with equal juice, less water is stronger."]
    - ["How do I find an amount of water that fits both ratios?", "Look for a number in both times tables, or multiply the two water numbers together."]
    - ["Why can't I compare ratios by their differences?", "The same gap matters a lot in a small mixture and hardly at all in a big one."]
    - ["Can I compare ratios by using fractions?", "Fractions work well. Write the juice as a fraction of each whole drink, and the bigger fraction is stronger."]
    - ["Can I compare ratios by dividing?", "Dividing works. Divide juice by water for each drink, and the bigger answer is the stronger one."]
    - ["How does writing both ratios as one to something help?", "Writing both with a one first shows how much of the second thing goes with just one of the first, so they compare directly."]
    - ["Does making more of a drink change how strong it is?", "The strength stays the same if both ingredients are multiplied by the same number."]
    - ["What if both ratios come out the same?", "The ratios are then equivalent, so the two mixtures are equally strong."]
    - ["Do both ratios have to be written in the same order?", "Both ratios must name things in the same order, or you might compare juice with water by mistake."]
  glossary:
    mixture: A mixture is two or more things stirred together.
    ingredient: An ingredient is one of the things that go into a mixture.
    equivalent: Equivalent ratios make the same comparison using different numbers.

- topic: Turning a fraction or percentage of the whole into a ratio
  idea: A fraction gives one group's parts and the parts in the whole, so subtract to find the other group's parts before writing the ratio.
  problems:
    - 3/8 of a class are boys and the rest are girls. What is the ratio of boys to girls?
    - 40% of some counters are red and the rest are blue. Write the ratio of red to blue in its simplest form.
    - A team wins two thirds of its games and loses the rest. What is the ratio of wins to losses?
  worked:
    question: 35% of some beads are red and the rest are blue. In the simplest ratio of red to blue, what is the number for blue?
    steps:
      - What percentage of the beads are blue? The blue beads are 100% − 35% = 65%.
      - What is the number for red after dividing by the highest common factor? The number for red is 35 ÷ 5 = 7.
      - What is the number for blue after dividing by the highest common factor? The number for blue is 65 ÷ 5 = 13, so the ratio is 7:13.
  facts:
    - The bottom of a fraction counts the parts in both groups together.
    - The bottom number minus the top number gives the parts in the other group.
    - A percentage is a number of parts out of a hundred, so the rest is what makes it up to a hundred.
    - You can check by adding the numbers in your ratio and writing the first group as a fraction again.
  steps:
    - {question: "The fraction 2/5 means 2 out of every 5. If 2 of 5 beads are red and the rest are blue, how many are blue?", answer: "3", wrong: ["5", "7"], why: "There are 5 − 2 = 3 blue beads, so subtracting finds the other group's parts."}
    - {question: "A ratio lists the groups in the order named. With 2 red beads and 3 blue, what is the second number in the ratio of red to blue?", answer: "3", wrong: ["5", "2"], why: "The second number is 3, for the blue beads, because this ratio compares the two groups and leaves out the total."}
  beliefs:
    - belief: Copies the top and bottom of the fraction as the ratio of the two groups.
      said: ["just swap the fraction line for two dots", "a third red means red to blue is one to three", "the bottom number is the other group"]
      counter: {question: "Half of 2 balls are red and the rest are blue, so how many blue balls go with the 1 red?", answer: "1", wrong: ["2"], why: "1 blue ball goes with 1 red, so a half gives the ratio 1:1 and not 1:2."}
    - belief: Uses a hundred as the other group's number.
      said: ["the ratio is the percent to a hundred", "the other side is always a hundred", "forty percent red means forty red to a hundred blue"]
      counter: {question: "Of 100 beads, 40 are red and the rest are blue, so how many are blue?", answer: "60", wrong: ["100"], why: "60 beads are blue, so the hundred is the whole and not the other group."}
    - belief: Adds the top and bottom to find the other group.
      said: ["add the top and bottom to get the other group", "you always add the numbers for a ratio", "the rest is the top plus the bottom"]
      counter: {question: "1 of 4 sweets is red and the rest are green, so how many are green?", answer: "3", wrong: ["5"], why: "4 − 1 = 3 sweets are green, because the bottom number already counts all the sweets."}
    - belief: Always writes the given group first.
      said: ["the number they give you always goes first", "the order of the ratio doesnt matter", "put the smaller number first"]
      counter: {question: "There is 1 boy and there are 3 girls, so which number comes first in the ratio of girls to boys?", answer: "3", wrong: ["1"], why: "The 3 comes first because the girls are named first, whichever group you heard about first."}
    - belief: Thinks that the real total is needed to write the ratio.
      said: ["you cant do it without knowing how many there are", "you need the total to get a ratio", "a bigger class would have a different ratio"]
      counter: {question: "Half of a class are boys and the rest are girls, so how many girls are there for each boy?", answer: "1", accepted: ["one"], wrong: ["cannot tell", "2"], why: "There is 1 girl for each boy in a class of any size, so the fraction alone gives the ratio."}
  transfer: {question: "4/9 of some pets are cats and the rest are dogs. How many dogs are there for every 4 cats?", answer: "5", wrong: ["9", "13"], why: "The dogs are 9 − 4 = 5 parts, so there are 5 dogs for every 4 cats."}
  asked:
    - ["Why isn't the ratio just the top and bottom of the fraction?", "The bottom of the fraction counts both groups together, but the ratio needs the other group on its own."]
    - ["Why do we take the top from the bottom?", "The bottom counts all the parts and the top counts one group's parts, so what is left belongs to the other group."]
    - ["How do I turn a percentage into a ratio?", "Take the percentage from a hundred to find the other group. Write the two numbers as a ratio and simplify."]
    - ["Which number goes first in the ratio?", "The group that is named first in the ratio you are asked for goes first."]
    - ["Why is a half the ratio one to one?", "One half is in each group, so the two groups are equal."]
    - ["Do I need to know how many things there are to write the ratio?", "The real total is not needed, because the same fraction gives the same ratio for any amount."]
    - ["Do I keep the percentage signs in the ratio?", "Leave the signs out, because both sides count parts of the same size."]
    - ["What if there are three groups with different fractions?", "Give the fractions the same bottom number, then write their top numbers as the ratio."]
    - ["What if one group is a fraction of the other group, not of the whole?", "The top and bottom then give the ratio directly. Half as many cats as dogs means one cat to two dogs."]
    - ["Can I draw a bar to turn a fraction into a ratio?", "Draw as many boxes as the bottom number and shade the top number. Then compare the shaded boxes with the plain ones."]
    - ["Can a ratio ever compare a part with the whole?", "A ratio can compare a part with the whole if the question asks for that, so read which two things are named."]
    - ["How can I check the ratio that I got from a fraction?", "Add the ratio's numbers and put the given group's number over that total. It should equal the fraction you began with."]
  glossary:
    ratio: A ratio compares amounts by saying how many equal parts each one has.
    whole: The whole is all the groups together.
    highest common factor: The highest common factor is the biggest whole number that divides exactly into all the numbers.

- topic: Changing the units of a speed or rate
  idea: A rate has two units, so change them one at a time and ask each time whether the number should grow or shrink.
  problems:
    - Change 15 metres per second into kilometres per hour.
    - A train travels at 90 km/h. What is its speed in metres per second?
    - A tap drips 20 ml per minute. How many litres per hour is that?
  worked:
    question: Change 5 metres per second into kilometres per hour.
    steps:
      - How many metres are covered in one minute? One minute covers 5 × 60 = 300 m.
      - How many metres are covered in one hour? One hour covers 300 × 60 = 18000 m.
      - What is the speed in kilometres per hour? The speed is 18000 ÷ 1000 = 18 km per hour.
  facts:
    - Changing the units changes the number but not how fast the thing is going.
    - An hour is sixty minutes, and each minute is sixty seconds.
    - A longer unit of time holds more distance, so the number grows.
    - A bigger unit of distance is needed fewer times, so the number shrinks.
  steps:
    - {question: "2 metres per second means 2 metres in each second. How many metres is that in one minute, which is 60 seconds?", answer: "120", wrong: ["62", "30"], why: "One minute covers 60 × 2 = 120 metres, so a longer unit of time makes the number bigger."}
    - {question: "One kilometre is 1000 metres. If you walk 3000 metres in an hour, how many kilometres per hour is that?", answer: "3", wrong: ["30", "3000"], why: "3000 ÷ 1000 = 3 kilometres per hour, so a bigger unit of distance makes the number smaller."}
  beliefs:
    - belief: Thinks that an hour has sixty seconds.
      said: ["times by sixty once to go from seconds to hours", "there are sixty seconds in an hour", "you only need one sixty"]
      counter: {question: "Is 60 seconds one minute or one hour?", answer: "one minute", accepted: ["minute", "a minute"], wrong: ["one hour"], why: "60 seconds is only one minute, so you must multiply by sixty again to reach an hour."}
    - belief: Divides when changing to a longer unit of time.
      said: ["divide by sixty to go from per minute to per hour", "hours are bigger so the rate gets smaller", "you go less far per hour than per minute"]
      counter: {question: "At the same pace, do you walk further in one minute or in one hour?", answer: "one hour", accepted: ["hour", "an hour"], wrong: ["one minute"], why: "You walk further in an hour, so a rate per hour is a bigger number than the same rate per minute."}
    - belief: Changes only one of the two units.
      said: ["you only need to change the metres to kilometres", "the time unit doesnt matter", "just divide by a thousand and its km per hour"]
      counter: {question: "Is 1 kilometre every second the same speed as 1 kilometre every hour?", answer: "no", wrong: ["yes"], why: "The speeds are not the same, because a kilometre every second is far faster, so the time unit must be changed too."}
    - belief: Compares speeds in different units by their numbers alone.
      said: ["the bigger number is always faster", "you can compare speeds without changing units", "the units dont matter for which is faster"]
      counter: {question: "Which is faster, 1 metre every second or 5 metres every hour?", answer: "1 metre every second", accepted: ["1", "the first"], wrong: ["5 metres every hour"], why: "1 metre every second is far faster, so speeds need the same units before you compare their numbers."}
    - belief: Multiplies by a thousand to change metres into kilometres.
      said: ["times by a thousand to get kilometres", "kilometres are bigger so the number gets bigger", "you multiply for every step"]
      counter: {question: "One kilometre is 1000 metres, so how many kilometres is a 2000 metre walk?", answer: "2", wrong: ["2000000"], why: "The walk is 2 kilometres, so changing to a bigger unit of distance means dividing."}
  transfer: {question: "Change 10 metres per second into kilometres per hour. What is the speed?", answer: "36", accepted: ["36 km/h"], wrong: ["0.6", "600", "36000"], why: "One hour covers 10 × 60 × 60 = 36000 m, and 36000 ÷ 1000 = 36 km per hour."}
  asked:
    - ["Why do we multiply by sixty twice?", "The first sixty takes you from a second to a minute, and the second sixty from a minute to an hour."]
    - ["Why do we divide by a thousand for kilometres?", "Every thousand metres makes one kilometre, so dividing counts the kilometres."]
    - ["How do I change kilometres per hour into metres per second?", "Multiply by a thousand to get metres, then divide by sixty twice to get the distance for one second."]
    - ["Does changing the units change how fast something goes?", "The real speed stays the same. You are only describing it with different units."]
    - ["Should I change the distance or the time first?", "Either order gives the same answer. Change one at a time, and write the units at each step."]
    - ["Is there a quick way between metres per second and kilometres per hour?", "Multiply metres per second by three point six to get kilometres per hour, and divide by it to go back."]
    - ["Where does the three point six come from?", "Three point six is sixty times sixty, divided by a thousand. It does both unit changes at once."]
    - ["How do I know whether to multiply or divide for the time unit?", "Ask whether the new time is longer or shorter. More happens in a longer time, so multiply, and less in a shorter time, so divide."]
    - ["Which is faster, one metre per second or one kilometre per hour?", "One metre per second is faster, because it adds up to more than three kilometres in an hour."]
    - ["How do I change miles per hour into kilometres per hour?", "Multiply by eight and divide by five, because five miles is about eight kilometres. The hours stay as they are."]
    - ["Does the same method work for rates like litres per minute?", "The same method works for any rate. Change the amount's unit and the time's unit one at a time."]
    - ["Why are there different units for speed?", "Different units suit different jobs. Metres per second fits a short sprint, and kilometres per hour fits a long drive."]
  glossary:
    rate: A rate is how much of one thing there is for each unit of another.
    per: Per means for each.
    unit: A unit is what an amount is measured in, such as metres or seconds.
    convert: To convert an amount is to write it in different units.

- topic: Two taps or workers with different rates working together
  idea: Working together adds what each does in one unit of time, so add the rates and then see how long the whole job takes.
  problems:
    - One tap fills a tank in 6 hours and another fills it in 3 hours. How long do they take together?
    - One printer prints 20 pages a minute and another prints 30. How long do they take together to print 400 pages?
    - Ann paints a fence in 4 hours and Bo paints it in 12 hours. How long will they take working together?
  worked:
    question: One tap fills a 60 litre tub in 10 minutes and another fills it in 15 minutes. How many minutes do they take together?
    steps:
      - How many litres does the first tap pour in a minute? The first tap pours 60 ÷ 10 = 6 litres a minute.
      - How many litres does the second tap pour in a minute? The second tap pours 60 ÷ 15 = 4 litres a minute.
      - How many litres do both taps pour in a minute? Both taps pour 6 + 4 = 10 litres a minute.
      - How many minutes do the taps take together? Together the taps take 60 ÷ 10 = 6 minutes.
  facts:
    - When two work at once, their rates add but their times do not.
    - The size of the job divided by the combined rate gives the time.
    - Two working together take less time than the faster one alone.
    - When the size of the job is not given, you can choose a size that both times divide into.
  steps:
    - {question: "Working together adds what each one does. If one tap pours 2 litres a minute and another pours 3, how many litres do both pour in a minute?", answer: "5", wrong: ["6", "2.5"], why: "Both pour 2 + 3 = 5 litres in a minute, so the rates are added."}
    - {question: "Each minute of pouring adds the same amount. At 5 litres a minute, how many minutes does a 20 litre tub take?", answer: "4", wrong: ["100", "15"], why: "The tub takes 20 ÷ 5 = 4 minutes, which is the size of the job divided by the combined rate."}
  beliefs:
    - belief: Adds the two times.
      said: ["add the two times together", "together means you add the hours", "two taps take both their times put together"]
      counter: {question: "One tap is filling a bath and you turn on a second tap too, so does the bath fill sooner or later?", answer: "sooner", accepted: ["quicker", "faster"], wrong: ["later"], why: "The bath fills sooner, so the time together is less than either time and cannot be found by adding them."}
    - belief: Takes the average of the two times.
      said: ["find the middle of the two times", "take the average of how long they take", "together is halfway between the fast and slow one"]
      counter: {question: "Two taps each fill a bath in 10 minutes alone, so how many minutes do they take together?", answer: "5", wrong: ["10", "20"], why: "Each fills half the bath in 5 minutes, so the time together is not the average of their times."}
    - belief: Subtracts one time from the other.
      said: ["take the small time from the big time", "the answer is the difference between the times", "subtract because its quicker together"]
      counter: {question: "Two people each tidy a room in 4 minutes alone, so how many minutes do they take together?", answer: "2", wrong: ["0"], why: "Each tidies half the room in 2 minutes, while subtracting gives no time at all, so the times are not subtracted."}
    - belief: Thinks that each does half of the job whatever their rates.
      said: ["they each do half the job", "split the work equally even if one is faster", "both taps put in the same amount"]
      counter: {question: "A gushing tap and a dripping tap fill a bucket together, so which puts in more water?", answer: "the gushing tap", accepted: ["gushing", "the first"], wrong: ["the dripping tap", "the same"], why: "The gushing tap puts in more, so the faster one does more than half of the job."}
    - belief: Thinks that a slower helper makes no difference.
      said: ["just use the faster ones time", "the slow one doesnt help", "only the quickest tap counts"]
      counter: {question: "You pick up 3 toys a minute and a friend picks up 1, so how many are picked up each minute?", answer: "4", wrong: ["3"], why: "4 toys are picked up each minute, so even a slower helper adds to the rate."}
  transfer: {question: "One tap fills a 12 litre bucket in 3 minutes and another fills it in 6 minutes. How many minutes do they take together?", answer: "2", wrong: ["9", "4.5", "3"], why: "The taps pour 4 and 2 litres a minute, making 6, so they take 12 ÷ 6 = 2 minutes."}
  asked:
    - ["Why can't I add the two times?", "Adding the times would mean doing the job twice, one after the other. Together they share one job, so it is quicker."]
    - ["Why do we add the rates?", "Both are working during the same minute, so that minute gets the work of both."]
    - ["Why isn't the answer the average of the two times?", "The average is slower than the faster one alone, and getting help should make the job quicker."]
    - ["What if I am not told how big the tank is?", "Choose a size that both times divide into. Any size gives the same time in the end."]
    - ["Can I use fractions for working together?", "Fractions work well. Add the fraction of the job that each does in an hour, then divide one by that total."]
    - ["What fraction of a job gets done in one hour?", "Put one over the number of hours. A job that takes three hours gets one third done each hour."]
    - ["Why do we divide by the combined rate at the end?", "Dividing counts how many minutes or hours of their joint work fit into the whole job."]
    - ["Do two workers always take half the time?", "Two workers take exactly half the time only when they are equally fast."]
    - ["What if a drain is emptying the tank at the same time?", "Take the drain's rate away from the taps' rate, because it undoes some of their work."]
    - ["What if there are three taps or workers?", "Add all three rates, then divide the size of the job by that total."]
    - ["What if one worker starts before the other?", "Work out how much gets done alone first. Then use the combined rate for what is left."]
    - ["How can I tell if my time for working together is sensible?", "For two workers, it must be less than the faster one's time, and at least half of that time."]
  glossary:
    rate: A rate of work is how much gets done in each minute or hour.
    combined: Combined means put together.
