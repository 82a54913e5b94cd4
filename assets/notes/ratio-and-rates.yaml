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
  beliefs:
    - belief: Divides the total by one number of the ratio instead of by all the parts.
      said: ["you divide the total by each number in the ratio", "just divide the total by their ratio number"]
      counter: {question: "You get 1 sweet for every 2 that I get, so if we share 6 sweets how many do you get?", answer: "2", wrong: ["6", "3"]}
    - belief: Thinks that two people always get half each, whatever the ratio.
      said: ["there are two people so you halve it", "sharing always means they get the same"]
      counter: {question: "You get 3 grapes for every 1 that I get, so if we share 4 grapes how many do you get?", answer: "3", wrong: ["2"]}
  asked:
    - ["What is a part?", "A part is one of the equal helpings that the whole amount is split into."]
    - ["Why do we add the numbers in the ratio?", "The total holds everyone's parts, so adding tells you how many equal pieces to split it into."]
    - ["Does the order of the numbers matter?", "The numbers follow the order of the names, so the first number belongs to the first thing named."]
    - ["What if the ratio has three numbers?", "Add all three numbers to count the parts, then find one part in the usual way."]
    - ["How can I check my shares?", "Work out every share and see whether they add up to the total."]
  glossary:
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
  beliefs:
    - belief: Treats the share that is given as the whole amount.
      said: ["you always add the parts and divide the number by that", "the number they give you is always the total"]
      counter: {question: "Squash is 1 part syrup to 3 parts water, so with 6 cups of water how many cups of syrup go in?", answer: "2", wrong: ["1.5", "4"]}
    - belief: Thinks that adding the same number to both sides keeps any ratio the same.
      said: ["you add the same amount to both sides of the ratio", "the gap between the two numbers always stays the same"]
      counter: {question: "There are 2 wheels for every 1 bike, so how many wheels do 3 bikes have?", answer: "6", wrong: ["4"]}
  asked:
    - ["Why don't we divide by all the parts added up?", "The amount you know is only one share, so it holds only that share's parts."]
    - ["How do I know which number to divide by?", "Find the number in the ratio that belongs to the amount you were given."]
    - ["Why do we find one part first?", "Every part is the same size, so knowing one lets you build any share."]
    - ["How do I get the total?", "Add the shares together, or multiply one part by the number of parts altogether."]
    - ["Why can't I just add the same to both sides?", "A ratio says how many times as big one amount is as another, and adding usually changes that."]
  glossary:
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
  beliefs:
    - belief: Treats the difference as the total.
      said: ["you add the parts and divide the difference by that", "how many more is the same as the total"]
      counter: {question: "I have 1 sweet and you have 2 more than me, so how many do we have altogether?", answer: "4", wrong: ["2", "3"]}
    - belief: Treats the difference as the bigger share.
      said: ["how many more they get is how many they get", "the extra amount is the bigger share"]
      counter: {question: "I have 2 pens and you have 3 more than me, so how many do you have?", answer: "5", wrong: ["3"]}
  asked:
    - ["Why do we subtract the numbers in the ratio?", "The question gives the gap between the shares, so you need the gap between their numbers of parts."]
    - ["How do I know that the number is a difference?", "Words like more than, fewer than or longer than tell you that it is the gap between two amounts."]
    - ["Why can't I just add the parts?", "All the parts together match the total, and the amount you were given is only the gap."]
    - ["Can I draw it?", "Draw a row of equal boxes for each share, and the boxes that stick out make the difference."]
    - ["How can I check my answer?", "Find both shares and see whether they are the right distance apart."]
  glossary:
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
  beliefs:
    - belief: Thinks that a ratio is simplified by subtracting the same from both sides.
      said: ["you take the same number off both sides", "you simplify a ratio by subtracting"]
      counter: {question: "If 2 bikes have 4 wheels, how many wheels does 1 bike have?", answer: "2", wrong: ["3"]}
    - belief: Ignores the units in a ratio.
      said: ["the units do not matter in a ratio", "you just use the numbers even if one is pounds and one is pence"]
      counter: {question: "Is £1 worth the same as 1p, or more?", answer: "more", wrong: ["the same"]}
  asked:
    - ["How do I know when to stop?", "Stop when one is the only whole number that divides exactly into both sides."]
    - ["Why must the units match?", "A ratio counts parts of equal size, and different units are different sizes."]
    - ["Can I swap the numbers round?", "The order shows which number belongs to which thing, so swapping them changes the meaning."]
    - ["What does the form 1:n mean?", "The form 1:n means dividing both sides by the first number, so the first side becomes one and the other may be a decimal."]
    - ["Does simplifying change the amounts?", "The real amounts stay the same, and you are just counting them in bigger groups."]
  glossary:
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
  beliefs:
    - belief: Puts one side of the ratio over the other to get a fraction of the whole.
      said: ["you just put the first number over the second number", "a ratio of 1 to 2 means half of them all"]
      counter: {question: "A bag has 1 red ball and 2 blue balls, so what fraction of all the balls are red?", answer: "1/3", accepted: ["a third", "one third"], wrong: ["1/2"]}
    - belief: Thinks that the second number in a ratio is the total.
      said: ["the second number is how many there are altogether", "1 to 3 means 1 out of 3"]
      counter: {question: "A drink is 1 cup of juice to 3 cups of water, so how many cups of drink is that?", answer: "4", wrong: ["3"]}
  asked:
    - ["Why do we add the parts?", "The bottom of the fraction stands for the whole, and the whole includes every share."]
    - ["What do I get if I put one side over the other?", "You get one share as a fraction of the other share, which answers a different question."]
    - ["Don't I need to know how many there really are?", "The same mixture gives the same fraction, however much of it there is."]
    - ["How do I go from a fraction back to a ratio?", "The top number is one share's parts, and the bottom take away the top gives the parts for the rest."]
    - ["How can I check my fraction?", "Write the fraction for every share and see whether they add up to one whole."]
  glossary:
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
  beliefs:
    - belief: Joins the outer numbers without matching the shared quantity.
      said: ["you just take the first number and the last number", "you can ignore the middle numbers"]
      counter: {question: "If 1 box holds 2 bags and 1 bag holds 3 sweets, how many sweets does 1 box hold?", answer: "6", wrong: ["3"]}
    - belief: Scales only one side of a ratio.
      said: ["you only need to change the middle number", "you times one side and leave the other side alone"]
      counter: {question: "If 1 bike has 2 wheels, how many bikes do 6 wheels belong to?", answer: "3", wrong: ["1"]}
  asked:
    - ["Why must the shared numbers match?", "The shared numbers stand for the same group of things, so matching them makes every part the same size."]
    - ["How do I find a number that fits both?", "Look for a number in both times tables, or multiply the two numbers together."]
    - ["Why do the other numbers change too?", "A ratio only stays the same when both of its sides are multiplied by the same number."]
    - ["What if the shared numbers already match?", "The parts are then the same size already, so you can write the three numbers in a row."]
    - ["Do I need to simplify at the end?", "If a whole number bigger than one divides into all your numbers, dividing by it gives a simpler answer."]
  glossary:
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
  beliefs:
    - belief: Adds real objects straight on to the numbers of a ratio.
      said: ["you add the extra ones on to the ratio number", "one more thing always means one more part"]
      counter: {question: "There are 10 red and 10 blue beads, a ratio of 1:1, so does adding 1 red bead make twice as many red as blue?", answer: "no", wrong: ["yes"]}
    - belief: Thinks that the total stays the same when things are added.
      said: ["the total is the same after you add some", "you use the old total with the new ratio"]
      counter: {question: "A bag has 2 red and 2 blue balls and you add 1 red, so how many balls are in it now?", answer: "5", wrong: ["4"]}
  asked:
    - ["Where do I start?", "Start by finding which amount is the same before and after the change."]
    - ["Why can't I add the extra ones to the ratio?", "The ratio counts parts, and one part may stand for lots of things."]
    - ["What if I am not told either amount?", "Scale the ratios until the unchanged share matches, then see how many parts the change is worth."]
    - ["What if one person gives some to the other?", "Both shares then change but the total does not, so use the total as your link."]
    - ["How can I check my answer?", "Write down the real amounts after the change and see whether they simplify to the new ratio."]
  glossary:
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
  beliefs:
    - belief: Adds the same number to both amounts instead of multiplying.
      said: ["two more people means add two to everything", "you add the same number to both amounts"]
      counter: {question: "If 1 cake needs 3 eggs, how many eggs do 2 cakes need?", answer: "6", wrong: ["4"]}
    - belief: Treats the amount for several items as the amount for one.
      said: ["you times the total price by how many you want", "the price they give is always for one"]
      counter: {question: "If 2 apples cost £1 altogether, how many pounds do 4 apples cost?", answer: "2", wrong: ["4"]}
  asked:
    - ["Why do we find one first?", "Once you know the amount for one, you can multiply to get the amount for any number."]
    - ["Why can't I just add the extra on?", "Each extra item needs its own full helping, so you must know how big one helping is."]
    - ["Which way round do I divide?", "Divide the kind of thing you want to find by the number of items it goes with."]
    - ["Is there a quicker way?", "When the new number is an easy multiple of the old one, multiply the other amount by the same number."]
    - ["Does this work for everything?", "Direct proportion only works when every item takes the same amount, so a special offer or a fixed extra charge spoils it."]
  glossary:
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
  beliefs:
    - belief: Thinks that more workers need more time for the same job.
      said: ["twice the workers means twice the time", "more people take longer to do the same job"]
      counter: {question: "If a friend helps you to pick up a pile of toys, does it take more time or less time?", answer: "less time", accepted: ["less"], wrong: ["more time"]}
    - belief: Thinks that each extra worker takes one off the time.
      said: ["one more worker always means one day less", "you take away the extra people from the time"]
      counter: {question: "You wash some plates in 10 minutes, so how many minutes would it take with an equally fast friend doing half?", answer: "5", wrong: ["9"]}
  asked:
    - ["Why do we multiply first?", "One worker alone would have to do everybody's share, which takes that many times as long."]
    - ["How do I know it is inverse proportion?", "Ask yourself whether doubling one amount would halve the other."]
    - ["Why do we divide at the end?", "The whole job is shared equally among the new number of workers."]
    - ["Would it really work like that?", "Real people work at different speeds and can get in each other's way, so we imagine that they do not."]
    - ["Do more people always make things quicker?", "Only work that can be shared gets quicker, so a bigger choir takes just as long to sing a song."]
  glossary:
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
  beliefs:
    - belief: Thinks that the lowest price is always the best value.
      said: ["the cheapest pack is always the best buy", "you only need to look at the price"]
      counter: {question: "Which is better value, 1 apple for £1 or 10 of the same apples for £2?", answer: "10 for £2", accepted: ["10 apples", "the second"], wrong: ["1 for £1"]}
    - belief: Thinks that the bigger pack is always the best value.
      said: ["the big pack is always better value", "you get more so it must be the best buy"]
      counter: {question: "Which is better value, 1 bun for £1 or 2 of the same buns for £10?", answer: "1 for £1", accepted: ["1 bun", "the first"], wrong: ["2 for £10"]}
  asked:
    - ["Why can't I just compare the prices?", "The packs hold different amounts, so a lower price might just mean that you get less."]
    - ["Which way round do I divide?", "Price divided by amount gives the cost of one, and amount divided by price gives how much each penny or pound buys."]
    - ["Do I want the bigger answer or the smaller one?", "You want the smaller cost for each item, or the bigger amount for your money."]
    - ["Must I always find the cost of one?", "Any amount will do, as long as you price the same amount from each pack."]
    - ["What if there is a special offer?", "Work out what you really pay and how many you really get before you divide."]
  glossary:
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
  beliefs:
    - belief: Divides when going from a map to real life.
      said: ["you divide the map length to get the real length", "the real road is shorter than on the map"]
      counter: {question: "On a map 1 cm stands for 2 km, so how many kilometres do 4 cm stand for?", answer: "8", wrong: ["2"]}
    - belief: Reads the two sides of a ratio scale in different units.
      said: ["1 to 100 means 1 cm is 100 km", "the second number in a scale is always kilometres"]
      counter: {question: "A real car is 10 times as long as a 30 cm model, so is the car 300 cm or 300 km long?", answer: "300 cm", wrong: ["300 km"]}
  asked:
    - ["What does the scale mean?", "The scale tells you what real length each length on the map or model stands for."]
    - ["Do I multiply or divide?", "With a map or a small model, multiply to get the real length and divide to get the small one."]
    - ["Why is my answer such a huge number?", "Your answer may still be in centimetres, and a long distance holds a great many of those."]
    - ["How do I change centimetres to kilometres?", "Divide by a hundred to get metres, then by a thousand to get kilometres."]
    - ["Does the scale work for areas too?", "An area has both a length and a width, so the scale has to be used twice."]
  glossary:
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
  beliefs:
    - belief: Multiplies distance by time to find speed.
      said: ["speed is distance times time", "you times the miles by the hours to get the speed"]
      counter: {question: "You walk 6 km in 2 hours at a steady pace, so how many kilometres do you walk each hour?", answer: "3", wrong: ["12"]}
    - belief: Writes minutes straight after the decimal point as hours.
      said: ["30 minutes is 0.3 hours", "you just put the minutes after the decimal point"]
      counter: {question: "Thirty minutes is half an hour, so how do you write that half as a decimal?", answer: "0.5", wrong: ["0.3"]}
  asked:
    - ["Why do we divide?", "Dividing shares the distance equally among the hours or seconds, which tells you how far goes with each one."]
    - ["What does per mean?", "Per means for each, so miles per hour means miles for each hour."]
    - ["Why must I change the minutes?", "A speed per hour tells you about a whole hour, so the time has to be counted in hours."]
    - ["Can you have a speed per hour on a short trip?", "The speed tells you how far you would go if you kept it up for a whole hour."]
    - ["Why is it called average speed?", "Real journeys speed up and slow down, and the average is the steady speed that would take the same time."]
  glossary:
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
  beliefs:
    - belief: Divides speed by time to find distance.
      said: ["distance is speed divided by time", "you share the speed between the hours"]
      counter: {question: "You walk 4 km every hour, so how many kilometres do you walk in 2 hours?", answer: "8", wrong: ["2"]}
    - belief: Multiplies a speed per hour by a time in minutes.
      said: ["you just times the miles per hour by the minutes", "it does not matter if the time is minutes or hours"]
      counter: {question: "You walk 4 km in an hour, so how many kilometres do you walk in 30 minutes at that pace?", answer: "2", wrong: ["120"]}
  asked:
    - ["Why do we multiply?", "The same distance is covered in every hour or second, and multiplying adds all those distances up."]
    - ["What if the time is less than an hour?", "You cover only that fraction of the distance for a whole hour."]
    - ["How do I turn minutes into hours?", "Divide the minutes by sixty, because sixty minutes make one hour."]
    - ["What does mph mean?", "The letters mph stand for miles per hour, which is how many miles you would go in each hour."]
    - ["What unit is my answer in?", "The distance uses the same length unit as the speed, so miles per hour gives miles."]
  glossary:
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
  beliefs:
    - belief: Multiplies distance by speed to find time.
      said: ["time is distance times speed", "you times the miles by the speed to get the hours"]
      counter: {question: "You walk 3 km every hour, so how many hours does a 6 km walk take?", answer: "2", wrong: ["18"]}
    - belief: Reads the decimal part of an hour as minutes.
      said: ["1.5 hours is 1 hour 50 minutes", "the number after the point is the minutes"]
      counter: {question: "The decimal 0.5 means a half, so how many minutes are in 0.5 hours?", answer: "30", wrong: ["50", "5"]}
  asked:
    - ["Why do we divide by the speed?", "Dividing counts how many hours' worth, or seconds' worth, of travel fit into the distance."]
    - ["Why isn't the decimal part the minutes?", "Decimals count tenths and hundredths, but minutes are sixtieths of an hour."]
    - ["What if the distance is smaller than the speed?", "With a speed per hour, that means the journey takes less than one hour."]
    - ["How do I find the arrival time?", "Change the journey time into hours and minutes, then count on from the starting time."]
    - ["Do the units have to match?", "The distance must use the same length unit as the speed, so change it first if it does not."]
  glossary:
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
  beliefs:
    - belief: Thinks that the average speed is always halfway between the two speeds.
      said: ["you always add the two speeds and halve it", "the average speed is always in the middle"]
      counter: {question: "You walk for 5 hours and then run for 1 second, so is your average speed nearer your walking speed or your running speed?", answer: "walking speed", accepted: ["walking"], wrong: ["running speed", "halfway"]}
    - belief: Adds the speeds of the stages.
      said: ["you add the speeds to get the speed for the whole trip", "the overall speed is both speeds put together"]
      counter: {question: "You walk 3 km in one hour and 3 km in the next, so how many kilometres per hour are you walking?", answer: "3", wrong: ["6"]}
  asked:
    - ["Why can't I just find the middle of the two speeds?", "You may spend longer at one speed than the other, and that speed then counts for more."]
    - ["What does average speed mean?", "Average speed is the one steady speed that would cover the same distance in the same time."]
    - ["What if I am not told the time for a stage?", "Divide that stage's distance by its speed to find its time."]
    - ["What if I am not told the distance for a stage?", "Multiply that stage's speed by its time to find its distance."]
    - ["Do stops count?", "For the whole journey, a stop adds to the time but adds nothing to the distance."]
  glossary:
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
  beliefs:
    - belief: Multiplies the amount by the rate to find the time.
      said: ["you times the litres by the rate to get the time", "to find how long you always multiply"]
      counter: {question: "A tap pours 2 litres each minute, so how many minutes does it take to pour 6 litres?", answer: "3", wrong: ["12"]}
    - belief: Treats the amount for several minutes as the amount for one.
      said: ["the number they give is always for one minute", "you can ignore how many minutes it took"]
      counter: {question: "You steadily fold 6 paper boats in 2 minutes, so how many do you fold in 1 minute?", answer: "3", wrong: ["6"]}
  asked:
    - ["What is a rate?", "A rate tells you how much of one thing goes with each unit of another, such as litres for each minute."]
    - ["Why do we find the amount for one minute?", "Every minute gives the same amount, so one minute is a building block for any length of time."]
    - ["Do I multiply or divide by the rate?", "Multiply when you want the amount, and divide when you want the time."]
    - ["What if the question mixes hours and minutes?", "Change the times so that they all use the same unit as the rate."]
    - ["What if water is leaking out as well?", "Take the rate of the leak away from the rate of the tap to find how fast the tank really fills."]
  glossary:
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
  beliefs:
    - belief: Thinks that the heavier object is always denser.
      said: ["the heavier one is always more dense", "density is just how heavy it is"]
      counter: {question: "A heavy log floats because it is less dense than water and a tiny pebble sinks, so which of the two is denser?", answer: "the pebble", accepted: ["pebble", "the stone"], wrong: ["the log"]}
    - belief: Multiplies mass by volume to find density.
      said: ["density is mass times volume", "you times the grams by the volume to get density"]
      counter: {question: "If 2 matching cubes have a mass of 6 g altogether, how many grams is each cube?", answer: "3", wrong: ["12"]}
  asked:
    - ["Why do we divide mass by volume?", "Dividing shares the mass among the units of volume, so you find the mass of just one."]
    - ["What does g/cm³ mean?", "The unit g/cm³ means grams per cubic centimetre, which is the mass of a cube with edges one centimetre long."]
    - ["Does cutting something in half change its density?", "The mass and the volume both halve, so the density stays the same."]
    - ["What if I am only given the sides of a block?", "Multiply the length, width and height to find the volume first."]
    - ["What if the mass is in kilograms?", "If the density uses grams, multiply the kilograms by a thousand to get grams first."]
  glossary:
    density: Density is how much mass there is in each unit of volume.
    mass: Mass is the amount of matter in something, measured in grams or kilograms.
    volume: Volume is the amount of space that something takes up.
