# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Total cost and change when shopping
  idea: Find the cost of each kind of item, add to get the total, and the change is what is left of the money paid.
  problems:
    - Ivy buys 3 pens at 45p each and a ruler for 80p. How much change does she get from £5?
    - Tickets cost £12 for adults and £7 for children. How much do 2 adults and 4 children pay?
    - Josh has $50. He buys 4 books at $6 each and 2 games at $9 each. How much money is left?
  worked:
    question: Nia buys 3 plants at £4.20 each and 2 pots at £7 each. How much change does she get from £50?
    steps:
      - How much do the plants cost? The plants cost 3 × £4.20 = £12.60.
      - How much do the pots cost? The pots cost 2 × £7 = £14.
      - What is the total cost? The total cost is £12.60 + £14 = £26.60.
      - How much change does Nia get? Nia's change is £50 − £26.60 = £23.40.
  facts:
    - The cost of several matching items is the price of one multiplied by how many there are.
    - Amounts of money must all be in the same unit, such as all in pence, before you add or subtract.
    - You can find change by subtracting the cost from the money paid, or by counting up from the cost.
    - You can check that the cost and the change add up to the money paid.
  steps:
    - {question: "The total cost is the price of everything added together. If you buy a £2 pen and a £3 book, how many pounds is the total cost?", answer: "5", accepted: ["£5"], wrong: ["6", "1"], why: "The total cost is £2 + £3 = £5, because you must pay for both things."}
    - {question: "Change is the money you get back when you hand over more than the cost. If you pay for a £7 toy with £10, how many pounds is your change?", answer: "3", accepted: ["£3"], wrong: ["7", "17"], why: "Your change is £10 − £7 = £3, because the shop keeps only what the toy costs."}
  beliefs:
    - belief: Counts each price once, however many are bought.
      said: ["you just add the prices you can see", "it does not matter how many of each they buy"]
      counter: {question: "Buns cost £2 each, so how many pounds do 3 buns cost?", answer: "6", wrong: ["2", "5"], why: "Three buns cost 3 × £2 = £6, which shows that a price is paid once for every item you buy."}
    - belief: Adds pounds and pence as if they were the same unit.
      said: ["£2 plus 50p is 52", "you can add pounds and pence without changing them"]
      counter: {question: "You have a £1 coin and a 1p coin, so how many pence is that altogether?", answer: "101", accepted: ["101p"], wrong: ["2"], why: "A £1 coin is worth 100p, so you have 101p, which shows that pounds and pence must be put in the same unit before adding."}
    - belief: Thinks that the change is the amount spent.
      said: ["the change is what it all costs", "the total cost is the same as the change"]
      counter: {question: "You pay for a £1 drink with a £5 note, so how many pounds do you get back?", answer: "4", wrong: ["1"], why: "You get back £5 − £1 = £4, which shows that change is the part of your money that you did not spend."}
    - belief: Adds the number of items to the price instead of multiplying.
      said: ["you add how many there are to the price", "four pens at two pounds each is six pounds", "i plus the number of things and the cost"]
      counter: {question: "Apples cost 10p each and you pay for 2 of them, one after the other, so how many pence do you spend?", answer: "20", accepted: ["20p"], wrong: ["12"], why: "You spend 10p + 10p = 20p, which shows that the price is multiplied by the number of items."}
    - belief: Takes the pounds and pence away separately and ends up with a pound too much change.
      said: ["take off the pounds then make the pence up to a hundred", "five pounds take away two pounds fifty is three pounds fifty", "the pence do not change the pounds in your change"]
      counter: {question: "You pay for a £1.50 drink with a £2 coin, so is your change 50p or £1.50?", answer: "50p", accepted: ["50", "£0.50"], wrong: ["£1.50"], why: "Your change is 50p, because paying the extra 50p of the price breaks into your second pound."}
    - belief: Writes a few pence straight after the point, as if they were tens of pence.
      said: ["five pence is nought point five pounds", "you just put the pence straight after the dot", "you do not need a zero before the five pence"]
      counter: {question: "Half a pound is 0.5 pounds, so is that 5p or 50p?", answer: "50p", accepted: ["50", "fifty"], wrong: ["5p"], why: "Half a pound is 50p, so 5p cannot be 0.5 pounds and must be written as £0.05."}
  transfer: {question: "You buy 2 comics at £3 each and a £1 drink, so how many pounds change do you get from £10?", answer: "3", accepted: ["£3"], wrong: ["7", "6"], why: "The comics cost 2 × £3 = £6, the total is £6 + £1 = £7, and the change is £10 − £7 = £3."}
  asked:
    - ["Where do I start?", "Start by finding what each kind of item costs altogether."]
    - ["What does each tell me?", "The word each tells you that the price is for just one item."]
    - ["Should I work in pounds or pence?", "Either works, as long as every amount uses the same one."]
    - ["Can I take the costs away one at a time?", "Taking away each cost in turn leaves the same change as taking away the total."]
    - ["How can I check my change?", "Add the change to the total cost and see whether you get the money paid."]
    - ["Why do we multiply the price by how many we buy?", "You pay the same price again for every item, and multiplying is a quick way to add up all those matching prices."]
    - ["Why do we subtract to find the change?", "The shop keeps the cost out of the money you hand over, and subtracting shows how much is left to give back."]
    - ["How do I change pence into pounds?", "Divide the pence by a hundred, because a hundred pence make one pound. Cents turn into dollars in the same way."]
    - ["Can I count up from the cost to find the change?", "Counting up works well. Go from the cost to the next whole pound, then on to the money paid, and add your jumps."]
    - ["Can I add the price again and again instead of multiplying?", "Adding the price once for each item gives the same cost as multiplying. It just takes longer when there are many items."]
    - ["Is the money left the same as the change?", "Money left and change are found in the same way, by taking the total cost from the money you started with."]
    - ["What if the total cost is more than the money I have?", "You cannot afford everything, so there is no change. Take your money from the total cost to see how much more you need."]
    - ["Why does my calculator show only one digit after the point for money?", "Calculators drop a zero at the end of a decimal. Write that zero back in, because pence need two places after the point."]
    - ["Does it matter which item's cost I work out first?", "You can work out the items in any order, because adding the same costs always gives the same total."]
  glossary:
    unit: A unit is what an amount is counted in, such as pounds or pence.
    pence: Pence are pennies, and a hundred of them make one pound.
    change: Change is the money you get back when you pay more than the cost.
    total: The total is what you get when all the amounts are added together.

- topic: Working back from a total to a missing price
  idea: Take away the costs you know from the total, and what is left can be shared among the items you do not know.
  problems:
    - 4 teas and a £3 cake cost £11 altogether. How much is one tea?
    - 3 mugs at £4 each and 5 matching plates cost £42 in total. What is the price of a plate?
    - Kai buys 6 matching pencils with a £5 note and gets £2.60 change. What does each pencil cost?
  worked:
    question: 2 adult tickets at £9 each and 3 child tickets cost £33 altogether. How much is one child ticket?
    steps:
      - How much do the adult tickets cost together? The adult tickets together cost 2 × £9 = £18.
      - How much do the child tickets cost together? The child tickets together cost £33 − £18 = £15.
      - How much is one child ticket? One child ticket costs £15 ÷ 3 = £5.
  facts:
    - Subtracting undoes adding, and dividing undoes multiplying.
    - Taking the known costs from a total leaves the cost of everything else.
    - The money paid minus the change gives the amount that was spent.
    - You can check a missing price by putting it back into the story and working out the total.
  steps:
    - {question: "A total is made of all the prices added together. If a £3 cake and a drink cost £5 in total, how many pounds is the drink?", answer: "2", accepted: ["£2"], wrong: ["8", "5"], why: "The drink costs £5 − £3 = £2, because it is the part of the total that the cake does not use."}
    - {question: "Matching things each cost the same. If 2 matching pens cost £8 together, how many pounds is one pen?", answer: "4", accepted: ["£4"], wrong: ["8", "16", "6"], why: "One pen costs £8 ÷ 2 = £4, because the cost is shared equally between the two pens."}
  beliefs:
    - belief: Shares the whole total without taking off the other costs.
      said: ["you just divide the total by how many there are", "you can ignore the other thing they bought"]
      counter: {question: "A £4 book and 2 matching pens cost £6 altogether, so how many pounds is each pen?", answer: "1", wrong: ["3", "2"], why: "The pens cost £6 − £4 = £2 together, so each is £1, which shows that the book's price must come off before you share."}
    - belief: Thinks that the money left is the price of one item.
      said: ["what is left is always the price of one", "you never need to divide after taking away"]
      counter: {question: "If 3 matching cakes cost £6 altogether, how many pounds is one cake?", answer: "2", wrong: ["6"], why: "One cake costs £6 ÷ 3 = £2, which shows that money paid for several matching things still has to be shared among them."}
    - belief: Adds the known cost to the total because the question says altogether.
      said: ["it says altogether so you add", "add the cake on to the total", "total always means plus the numbers"]
      counter: {question: "A £1 apple and a drink cost £3 altogether, so is the drink £2 or £4?", answer: "£2", accepted: ["2", "two pounds"], wrong: ["£4"], why: "The drink is £2, because the apple is already inside the £3 total and must be taken off."}
    - belief: Takes off the price of only one of several known items.
      said: ["you only take the mug price off once", "just subtract the price it tells you", "it does not matter how many of the other thing they bought"]
      counter: {question: "Two buns at £1 each and a juice cost £5 altogether, so how many pounds is the juice?", answer: "3", accepted: ["£3"], wrong: ["4"], why: "The juice is £5 − £2 = £3, which shows that the price of every bun must come off the total."}
    - belief: Shares out the change instead of the money spent.
      said: ["divide the change by how many pencils", "the change tells you what they cost", "you share out the money he got back"]
      counter: {question: "You buy 2 matching pens with £10 and get £8 back, so how many pounds did the two pens cost together?", answer: "2", accepted: ["£2"], wrong: ["8"], why: "The pens cost £10 − £8 = £2, which shows that the money to share is what you spent, not your change."}
  transfer: {question: "A £4 mug and 3 matching spoons cost £10 altogether, so how many pounds is one spoon?", answer: "2", accepted: ["£2"], wrong: ["6", "3"], why: "The spoons cost £10 − £4 = £6 together, so one spoon costs £6 ÷ 3 = £2."}
  asked:
    - ["Why do we subtract first?", "The total includes other costs, and those must go before you can share out the rest."]
    - ["Why do we divide at the end?", "The money left pays for several matching things, so dividing finds the price of one or how many there are."]
    - ["What if I am told the change?", "Take the change from the money handed over to find what was spent."]
    - ["What if there is a fixed charge?", "A fixed charge is paid only once, so take it away once before you divide."]
    - ["Can I guess and check?", "Guessing and improving can work, but undoing each step is usually quicker."]
    - ["Why can't I just divide the total by all the items?", "Dividing the whole total treats every item as the same price, but different kinds of item may cost different amounts."]
    - ["What does working backwards mean?", "Working backwards means starting from the final total and undoing each step until you reach the price you do not know."]
    - ["What number do I divide by to find the missing price?", "Divide by how many there are of the item whose price you do not know."]
    - ["How do I check a missing price?", "Use your price to work out the whole bill again, and see whether it matches the total in the question."]
    - ["Why don't we add when the question says altogether?", "The adding has already been done to make the total, so you undo it by subtracting."]
    - ["Can I draw a bar to find a missing price?", "Drawing a bar works well. Let it stand for the total, mark off the known costs, and cut the rest into equal parts."]
    - ["Can I use a letter for the missing price?", "A letter can stand for the missing price in an equation. Solving it uses the same subtracting and dividing."]
    - ["What if the money left does not divide into whole pounds?", "Change the money left into pence and then divide, because a price does not have to be a whole number of pounds."]
    - ["Why does it matter that the items are matching?", "Matching items all have the same price, so you can share their cost equally to find the price of one."]
  glossary:
    total: The total is what you get when all the amounts are added together.
    altogether: Altogether means with everything counted in.
    inverse: An inverse is an operation that undoes another, as subtracting undoes adding.
    fixed charge: A fixed charge is a cost that stays the same however much you use.

- topic: Division where the remainder means rounding up
  idea: When everyone or everything must have a place, any left over need one more group, even if that group is not full.
  problems:
    - 134 children are going on a trip. Each minibus holds 16. How many minibuses are needed?
    - Cups come in packs of 12. How many packs must you buy so that 75 guests have one each?
    - One tin of paint covers 8 square metres. What is the least number of tins for a 30 square metre wall?
  worked:
    question: Each table seats 8 people. How many tables are needed for 50 people?
    steps:
      - How many people can sit at completely full tables? The full tables seat 6 × 8 = 48 people.
      - How many people are left over after the full tables? The number of people left over is 50 − 48 = 2.
      - How many tables are completely full? The number of full tables is 48 ÷ 8 = 6.
      - How many tables are needed to seat everyone? The number of tables needed for everyone is 6 + 1 = 7.
  facts:
    - Dividing tells you how many full groups there are and whether any are left over.
    - When nothing may be left out, even a tiny remainder needs one extra group.
    - A division with no remainder needs no extra group.
    - You can check that your answer gives enough room and that one group fewer would not.
  steps:
    - {question: "A remainder is what is left after making full groups. If 7 children fill a boat with 5 seats, how many children are left on the bank?", answer: "2", accepted: ["2 children"], wrong: ["1", "5"], why: "There are 7 − 5 = 2 children left on the bank, and they are the remainder."}
    - {question: "Rounding up makes room for the ones left over. If one boat is full and 2 children still need a ride in another, how many boats are needed altogether?", answer: "2", accepted: ["2 boats"], wrong: ["1", "3"], why: "Two boats are needed, the full one and one more for the children left over."}
  beliefs:
    - belief: Thinks that a small remainder can always be ignored.
      said: ["you always ignore the remainder", "it is less than a half so you always round down"]
      counter: {question: "A car takes 4 passengers, so how many cars do 5 passengers need to all travel at once?", answer: "2", wrong: ["1"], why: "Five passengers need 2 cars, which shows that even one person left over needs an extra car."}
    - belief: Adds the remainder on to the number of groups.
      said: ["you add the remainder on to the answer", "each one left over needs its own extra bus"]
      counter: {question: "A box holds 6 eggs, so what is the smallest number of boxes that will hold 8 eggs?", answer: "2", wrong: ["3"], why: "Eight eggs need only 2 boxes, because both of the eggs left over fit into the same extra box."}
    - belief: Gives a decimal or a remainder as the number of things needed.
      said: ["you need two and a half buses", "the answer is just what the calculator says", "you write the remainder and that is the answer"]
      counter: {question: "Cups are sold only in whole packs of 10 and you need 15 cups, so how many packs must you buy?", answer: "2", accepted: ["2 packs"], wrong: ["1.5", "1"], why: "You must buy 2 packs, because the shop will not sell half a pack and one pack is too few."}
    - belief: Adds one more group even when nothing is left over.
      said: ["you always add one at the end", "you always need a spare bus", "add one even if it goes exactly"]
      counter: {question: "A box holds 6 eggs, so what is the smallest number of boxes that will hold 12 eggs?", answer: "2", accepted: ["2 boxes"], wrong: ["3"], why: "Twelve eggs fill exactly 2 boxes, which shows that no extra box is needed when nothing is left over."}
    - belief: Thinks that the answer goes up only because the decimal part is a half or more.
      said: ["it goes up because the next digit is five or more", "you round up because it is nearer the next number", "you only need another bus if it is half full"]
      counter: {question: "A minibus takes 10 children, so how many minibuses do 11 children need to all travel at once?", answer: "2", accepted: ["2 minibuses"], wrong: ["1"], why: "Eleven children need 2 minibuses, which shows that you round up to fit everyone in, even when the last one is nearly empty."}
  transfer: {question: "A tent sleeps 4 people, so how many tents are needed for 13 people?", answer: "4", accepted: ["4 tents"], wrong: ["3", "3.25"], why: "As 13 ÷ 4 = 3 remainder 1, three tents are full and one more is needed, making 3 + 1 = 4."}
  asked:
    - ["Why don't we round to the nearest number?", "Rounding down would leave someone or something without a place."]
    - ["Why can't the answer be a decimal?", "Things like buses and packs only come as whole ones."]
    - ["Why do we add just one?", "The remainder is less than a full group, so it all fits in one more."]
    - ["How do I know when to round up?", "Ask whether the ones left over still need a place in the story."]
    - ["Is the number after the point the remainder?", "The decimal part is a fraction of one group, while the remainder counts the things left over."]
    - ["Why do we divide to find how many buses or packs are needed?", "Dividing counts how many groups of one size fit into the total, and each bus or pack holds one group."]
    - ["Which number do I divide by to find how many are needed?", "Divide the total by the amount that one bus, pack or tin can manage."]
    - ["Does the last bus have to be full?", "The last bus can have empty seats. All that matters is that everyone has a place."]
    - ["Can the ones left over just squeeze in?", "The question gives the most that each bus or box can hold, so the ones left over need another."]
    - ["What if the division has no remainder?", "With no remainder, everything fits exactly and you do not need an extra group."]
    - ["How do I find the number of spare seats?", "Multiply the number of buses by the seats in each, then take away the number of people."]
    - ["Can I count up in groups instead of dividing?", "Counting up works too. Keep adding one group at a time until you reach or pass the total, then count the groups."]
    - ["What does the least number needed mean?", "The least number needed is the smallest number that is enough, so one fewer would leave you short."]
    - ["Do I write the remainder in my answer for how many buses are needed?", "Leave the remainder out of your final answer. It only tells you that one more bus is needed."]
  glossary:
    least: The least is the smallest.
    square metre: A square metre is the area of a square with sides one metre long.
    remainder: The remainder is what is left over after making as many full groups as you can.
    round up: To round up is to go to the next whole number above.

- topic: Division where only full groups count, and what is left over
  idea: When only complete groups count, the answer is the number of full groups, and the remainder is left over however big it is.
  problems:
    - Eggs are packed in boxes of 6. How many full boxes can be made from 100 eggs?
    - Tickets cost £7 each. How many can you buy with £60, and how much is left?
    - 59 cards are shared equally among 4 players. How many cards are left over?
  worked:
    question: Comics cost £4 each. Finn has £31 and buys as many as he can. How much money is left?
    steps:
      - What is the most that Finn can spend on whole comics? The most that Finn can spend on whole comics is 7 × £4 = £28.
      - How many comics does Finn buy? Finn buys £28 ÷ £4 = 7 comics.
      - How much money is left over? The money left over is £31 − £28 = £3.
  facts:
    - The whole number part of the answer to a division counts the full groups.
    - The remainder is the starting amount minus the amount used by the full groups.
    - A remainder is always smaller than the number that you divided by.
    - You can check by multiplying the groups by their size and adding the remainder.
  steps:
    - {question: "A full group has nothing missing. If a full bag holds 3 apples, how many full bags can you make from 7 apples?", answer: "2", accepted: ["2 bags"], wrong: ["3", "4"], why: "You can make 2 full bags, because they use 6 apples and a third bag would need 9 in all."}
    - {question: "The remainder is what the full groups do not use. If you have 7 apples and the full bags use 6, how many are left over?", answer: "1", accepted: ["1 apple"], wrong: ["2", "6"], why: "There is 7 − 6 = 1 apple left over, and that is the remainder."}
  beliefs:
    - belief: Thinks that a nearly full group always rounds up.
      said: ["it is more than a half so you always round up", "nearly enough counts as another one"]
      counter: {question: "Toys cost £5 each and you have £9, so how many can you buy?", answer: "1", wrong: ["2"], why: "You can buy only 1 toy, because 2 would cost £10, which shows that nearly enough is not enough."}
    - belief: Reads the digits after the point as the remainder.
      said: ["the number after the point is the remainder", "2.5 means 2 remainder 5"]
      counter: {question: "Dividing 5 by 2 gives 2.5, but how many socks are left over when 5 socks are put into pairs?", answer: "1", wrong: ["5"], why: "Only 1 sock is left over, which shows that the 5 after the point means half a pair and is not the remainder."}
    - belief: Gives the number of groups when asked what is left over.
      said: ["the answer to the divide is how many are left", "left over means how many times it goes in", "the number of boxes is the remainder"]
      counter: {question: "You put 7 socks into 3 pairs, so how many socks are left over?", answer: "1", accepted: ["1 sock"], wrong: ["3"], why: "One sock is left over, which shows that the remainder counts the spare things and not the groups."}
    - belief: Gives the amount needed to finish another group as the remainder.
      said: ["the remainder is how many more you need", "count up to the next one in the times table for the remainder", "the left over is the empty spaces"]
      counter: {question: "You have 7 eggs and fill one box of 6, so how many eggs are left outside the box?", answer: "1", accepted: ["1 egg"], wrong: ["5"], why: "One egg is left outside, which shows that the remainder is what you still have, not what another box would need."}
    - belief: Stops making groups too soon and leaves a remainder that is too big.
      said: ["the remainder can be any size", "it is fine if the remainder is bigger than the group", "you can stop at any number in the times table"]
      counter: {question: "You make 2 pairs from 7 socks and have 3 socks left, so can you make another pair?", answer: "yes", wrong: ["no"], why: "You can make another pair, which shows that you have not finished until the remainder is smaller than one group."}
  transfer: {question: "Books cost £5 each and you buy as many as you can with £23, so how many pounds are left?", answer: "3", accepted: ["£3"], wrong: ["4", "6"], why: "You can buy 4 books for 4 × £5 = £20, which leaves £23 − £20 = £3."}
  asked:
    - ["Why don't we round up when it is so close?", "There is not enough to finish another group, however close it is."]
    - ["How do I know when to round down?", "Ask whether a group that is not complete would count in the story."]
    - ["How do I get the remainder from a calculator?", "Multiply the whole number part by the group size, then take that from the starting amount."]
    - ["What if my remainder is bigger than the group size?", "You can make at least one more full group, so your number of groups is too small."]
    - ["How many more would fill another group?", "Take the remainder away from the size of one group."]
    - ["What does the r mean in the answer to a division?", "The letter r is short for remainder, which is the amount left over after making the full groups."]
    - ["Why do we divide to find how many I can buy?", "Each thing uses up the same amount of money, and dividing counts how many times that amount fits into what you have."]
    - ["Why do we multiply and then subtract to find what is left over?", "Multiplying shows how much the full groups use, and subtracting that from the starting amount shows what was not used."]
    - ["Can a remainder be zero?", "A remainder is zero when the division is exact, so nothing is left over."]
    - ["Can I keep taking away instead of dividing?", "Taking away one group at a time works too. Count how many groups you take, and what is left is the remainder."]
    - ["How do I know whether to give the groups or the remainder?", "Read what the question asks for. How many full boxes asks for the groups, and how many are left asks for the remainder."]
    - ["Why can't I share out the ones left over?", "There are too few left for everyone to get another, and things like cards cannot be cut up."]
    - ["Can I write a remainder as a fraction?", "A remainder can go on top of a fraction, with the number you divided by underneath. That suits things you can cut up, like pizzas."]
    - ["How do I check a division with a remainder?", "Multiply the number of groups by the group size and add the remainder. You should get the starting amount."]
  glossary:
    full group: A full group has all the things that it should hold, with none missing.
    remainder: The remainder is what is left over after making as many full groups as you can.
    round down: To round down here is to keep the whole number and drop the part after it.

- topic: Lowest common multiple, when things happen together again
  idea: Things that repeat from the same start meet again at a number in both times tables, and the first is the lowest common multiple.
  problems:
    - One bus leaves every 12 minutes and another every 18 minutes. They leave together at 9:00. When do they next leave together?
    - Find the lowest common multiple (LCM) of 8 and 14.
    - Rolls come in packs of 6 and burgers in packs of 8. What is the smallest number of rolls you can buy to have exactly one for each burger?
  worked:
    question: Find the lowest common multiple of 12 and 20.
    steps:
      - What is the highest common factor of 12 and 20? The highest common factor of 12 and 20 is 2 × 2 = 4.
      - What is 20 divided by the highest common factor? Dividing 20 by the highest common factor gives 20 ÷ 4 = 5.
      - What is the lowest common multiple of 12 and 20? The lowest common multiple of 12 and 20 is 12 × 5 = 60.
  facts:
    - A common multiple of two numbers is in the times tables of both.
    - You can list the multiples of the bigger number until you reach one that the smaller number divides into exactly.
    - Multiplying two numbers always gives a common multiple, but not always the lowest one.
    - Multiplying two numbers and dividing by their highest common factor gives their lowest common multiple.
  steps:
    - {question: "A red light flashes at 4 seconds, at 8 seconds and so on every 4 seconds, so when is its third flash?", answer: "12 seconds", accepted: ["12"], wrong: ["10 seconds", "16 seconds"], smaller: "What is 8 + 4?", why: "The third red flash is at 12 seconds, which shows that the red flashes follow the four times table."}
    - {question: "A blue light flashes at 6 seconds and then every 6 seconds, so when is its second flash?", answer: "12 seconds", accepted: ["12"], wrong: ["8 seconds", "18 seconds"], smaller: "What is 6 + 6?", why: "The second blue flash is at 12 seconds, which shows that the blue flashes follow the six times table."}
    - {question: "Which number is in both the list 4, 8, 12, 16 and the list 6, 12, 18?", answer: "12", wrong: ["24", "2"], smaller: "Which of 8 and 12 is in the six times table?", why: "The number 12 is in both lists, so it is a time when both lights flash together."}
  beliefs:
    - belief: Thinks that the lowest common multiple is always the two numbers multiplied.
      said: ["you always just times the two numbers", "the lowest common multiple of 2 and 4 is 8"]
      counter: {question: "Counting in twos from 2 and in fours from 4, what is the first number in both counts?", answer: "4", wrong: ["8"], why: "The first number in both counts is 4, which shows that the lowest common multiple can be less than the two numbers multiplied."}
    - belief: Adds the two numbers to find when they meet.
      said: ["you add the two times together", "every 2 and every 3 meet at 5"]
      counter: {question: "One frog lands on stones 2, 4, 6 and 8 and another on 3, 6 and 9, so which stone do both land on?", answer: "6", wrong: ["5"], why: "Both frogs land on stone 6 and neither lands on 5, which shows that you need a number in both times tables."}
    - belief: Confuses multiples with factors.
      said: ["a multiple is a number that goes into it", "2 is a multiple of 6"]
      counter: {question: "When you count in sixes from 6, do you ever say 2?", answer: "no", wrong: ["yes"], why: "You never say 2 when counting in sixes, so 2 is not a multiple of 6, although it is a factor."}
    - belief: Thinks that any common multiple will do as the lowest.
      said: ["any number in both times tables is the answer", "it is the lowest common multiple because they both go into it", "it does not have to be the first one they share"]
      counter: {question: "One light flashes at 2, 4, 6, 8, 10 and 12 seconds and another at 6 and 12, so when do they first flash together?", answer: "6 seconds", accepted: ["6"], wrong: ["12 seconds"], why: "They first flash together at 6 seconds, which shows that only the first shared number is the lowest common multiple."}
    - belief: Thinks that lowest means picking a small number that goes into both.
      said: ["lowest means the smallest number that goes into both", "the lowest common multiple is always one", "it says lowest so it is smaller than both numbers"]
      counter: {question: "Buses leave together, then one goes every 4 minutes and one every 6, so can they leave together again after only 2 minutes?", answer: "no", wrong: ["yes"], why: "They cannot, because neither bus leaves again that soon, which shows that the lowest common multiple is never below the numbers you start with."}
    - belief: Thinks that the bigger number is always the lowest common multiple.
      said: ["you just pick the bigger number", "they meet when the slower one comes round", "the answer is always the longer time"]
      counter: {question: "One frog lands on stones 2, 4 and 6 and another on stones 3 and 6, so do both land on stone 3?", answer: "no", wrong: ["yes"], why: "Only one frog lands on stone 3, which shows that the bigger number is not always in the other number's times table."}
  transfer: {question: "Two bells ring together, then one rings every 3 minutes and the other every 5 minutes, so after how many minutes do they next ring together?", answer: "15", accepted: ["15 minutes"], wrong: ["8", "30"], why: "One bell rings at 3, 6, 9, 12 and 15 minutes and the other at 5, 10 and 15, so they first meet after 15 minutes."}
  asked:
    - ["Why can't I just multiply the two numbers?", "Multiplying gives a time when they meet, but they meet sooner if the numbers share a factor bigger than one."]
    - ["How do I know I need multiples and not factors?", "Use multiples when things repeat or build up until they match."]
    - ["Can the answer be one of the two numbers?", "The bigger number is the answer whenever the smaller one divides into it exactly."]
    - ["When do they meet after that?", "Repeating things meet again at every multiple of the lowest common multiple."]
    - ["What if there are three numbers?", "Look for the first number that is in all three times tables."]
    - ["What does LCM stand for?", "LCM stands for lowest common multiple, also called least common multiple. It is the first number that is in both times tables."]
    - ["What does common mean in lowest common multiple?", "Common means shared, so a common multiple is in the times tables of both numbers."]
    - ["Can I just list both times tables to find the lowest common multiple?", "Listing always works for whole numbers. Write out both times tables and stop at the first number that appears in both."]
    - ["Why do we use the highest common factor to find the lowest common multiple?", "Multiplying the two numbers uses their shared factor twice. Dividing by the highest common factor removes the spare copy."]
    - ["What is the difference between a multiple and a factor?", "A multiple is in a number's times table, while a factor divides into the number exactly. Six is a multiple of three, and three is a factor of six."]
    - ["Why isn't zero the lowest common multiple?", "Zero is a multiple of every number, so it tells you nothing useful. People have agreed to use the first shared multiple above zero."]
    - ["Can I use prime factors to find the lowest common multiple?", "Prime factors work well. Take each prime the greatest number of times it appears in either number, then multiply them all."]
    - ["Why can't I add the two times to see when things meet?", "Each thing happens only at the numbers in its own times table, and the two times added together is never in both tables unless they match."]
    - ["What is the lowest common multiple used for?", "The lowest common multiple shows when repeating things line up, and it gives a shared bottom number for adding fractions."]
  glossary:
    common multiple: A common multiple is a number that is in the times tables of all the given numbers.
    factor: A factor of a number is a whole number that divides into it exactly.
    highest common factor: The highest common factor is the biggest whole number that divides exactly into all the given numbers.
    multiple: A multiple of a number is what you get by multiplying it by a whole number.
    lowest common multiple: The lowest common multiple is the smallest number above zero that is in the times tables of all the given numbers.

- topic: Highest common factor, splitting into the biggest equal groups
  idea: To split two amounts evenly with nothing left, you need a number that divides into both, and the biggest is the highest common factor.
  problems:
    - Find the highest common factor (HCF) of 24 and 36.
    - Ribbons of 42 cm and 56 cm are cut into equal pieces with none wasted. What is the longest each piece can be?
    - 18 apples and 30 plums all go into identical bags. What is the greatest number of bags that can be made?
  worked:
    question: Find the highest common factor of 30 and 42.
    steps:
      - What is 30 divided by the smallest prime factor that both numbers share? Dividing 30 by the shared prime 2 gives 30 ÷ 2 = 15.
      - What is 42 divided by the smallest prime factor that both numbers share? Dividing 42 by the shared prime 2 gives 42 ÷ 2 = 21.
      - What is the highest common factor of 30 and 42? The highest common factor of 15 and 21 is 3, so the highest common factor of 30 and 42 is 2 × 3 = 6.
  facts:
    - A common factor of two numbers divides exactly into both of them.
    - You can list the factors of each number in pairs and pick the biggest that is in both lists.
    - Multiplying together the prime factors that two numbers share, including shared repeats, gives their highest common factor.
    - The highest common factor is never bigger than the smaller of the two numbers.
  steps:
    - {question: "Can 6 sweets be put into bags of 2 with none left over?", answer: "yes", wrong: ["no"], smaller: "Is 6 in the two times table?", why: "Six sweets fill three bags of 2 with none left over, which shows that 2 is a factor of 6."}
    - {question: "Can 9 sweets be put into bags of 2 with none left over?", answer: "no", wrong: ["yes"], smaller: "Is 9 in the two times table?", why: "Nine sweets in bags of 2 leave one over, which shows that 2 is not a factor of 9."}
    - {question: "Which bag size, bigger than 1, leaves none over for both 6 sweets and 9 sweets?", answer: "3", wrong: ["2", "6"], smaller: "Which times table goes 3, 6, 9?", why: "Bags of 3 work for both 6 sweets and 9 sweets, which shows that 3 is a factor they share."}
  beliefs:
    - belief: Confuses factors with multiples.
      said: ["the factors of a number are its times table", "the highest common factor is bigger than both numbers"]
      counter: {question: "Can you cut a 12 cm piece from a ribbon that is 4 cm long?", answer: "no", wrong: ["yes"], why: "You cannot cut 12 cm from a 4 cm ribbon, which shows that a factor must fit inside the number."}
    - belief: Thinks that any common factor is the highest.
      said: ["the first number that goes into both is the highest common factor", "if both are even the highest common factor is always 2"]
      counter: {question: "What is the biggest number that divides exactly into both 10 and 20?", answer: "10", wrong: ["2"], why: "The biggest is 10, which shows that a small shared factor like 2 may not be the highest one."}
    - belief: Thinks that the smaller number is always the highest common factor.
      said: ["you just pick the smaller number", "the biggest piece is the length of the short ribbon", "the highest common factor is always the little one"]
      counter: {question: "Can ribbons of 4 cm and 6 cm both be cut into 4 cm pieces with none wasted?", answer: "no", wrong: ["yes"], why: "The 6 cm ribbon would waste 2 cm, which shows that the smaller number works only when it divides into the bigger one."}
    - belief: Thinks that the difference between the numbers is always their highest common factor.
      said: ["you take one number away from the other", "the highest common factor is the gap between them", "it is the answer because that is the difference"]
      counter: {question: "Ribbons of 2 cm and 10 cm differ by 8 cm, so can both be cut into 8 cm pieces?", answer: "no", wrong: ["yes"], why: "Neither ribbon splits exactly into 8 cm pieces, which shows that the gap between two numbers need not be a factor of either."}
    - belief: Takes the biggest shared prime as the highest common factor.
      said: ["you pick the biggest prime they both have", "the highest common factor has to be prime", "you do not times the shared primes together"]
      counter: {question: "What is the biggest bag size that leaves none over for both 6 sweets and 12 sweets?", answer: "6", accepted: ["bags of 6"], wrong: ["3", "2"], why: "Bags of 6 work for both, which shows that the shared primes 2 and 3 must be multiplied to get the highest common factor."}
  transfer: {question: "What is the longest stick that fits an exact number of times along both 8 cm and 12 cm?", answer: "4 cm", accepted: ["4"], wrong: ["2 cm", "24 cm"], why: "A 4 cm stick fits both, as 8 ÷ 4 = 2 and 12 ÷ 4 = 3, and no longer stick fits both exactly."}
  asked:
    - ["How do I know I need factors and not multiples?", "Use factors when amounts are being cut or shared into equal groups with nothing left."]
    - ["How do I make sure I have found every factor?", "Try each number in turn from one, write down its partner too, and stop when the pairs meet."]
    - ["Can the answer be one of the two numbers?", "The smaller number is the answer whenever it divides exactly into the bigger one."]
    - ["What if nothing goes into both numbers?", "One divides into every whole number, so the highest common factor is then one."]
    - ["Is the greatest common divisor the same thing?", "Greatest common divisor, greatest common factor and highest common factor all mean the same."]
    - ["What does HCF stand for?", "HCF stands for highest common factor, the biggest whole number that divides exactly into both numbers."]
    - ["What does common mean in highest common factor?", "Common means shared, so a common factor divides exactly into both numbers."]
    - ["Why do we multiply the shared prime factors?", "Both numbers can be divided by each shared prime in turn, so both can be divided by those primes multiplied together."]
    - ["Can I just list the factors to find the highest common factor?", "Listing always works. Write all the factors of each number, then pick the biggest one that is in both lists."]
    - ["How do I know my common factor is the highest one?", "Divide both numbers by your factor. If the two answers share no factor except one, you have found the highest."]
    - ["How is the highest common factor different from the lowest common multiple?", "The highest common factor divides into both numbers. The lowest common multiple is a number that both of them divide into."]
    - ["Why must the length of each piece be a factor of both ribbons?", "A length that is not a factor leaves a bit of ribbon over, and the question says that none may be wasted."]
    - ["What is the highest common factor used for?", "The highest common factor helps you to make the biggest equal groups, and to simplify a fraction or ratio in one step."]
    - ["How do I find what goes in each bag once I have the highest common factor?", "Divide each amount by the number of bags, and that tells you how many of that thing go in each bag."]
  glossary:
    common factor: A common factor is a whole number that divides exactly into all the given numbers.
    prime factor: A prime factor is a prime number that divides exactly into another number.
    identical: Identical things are exactly the same as each other.
    factor: A factor of a number is a whole number that divides into it exactly.
    highest common factor: The highest common factor is the biggest whole number that divides exactly into all the given numbers.

- topic: Deciding whether a number is prime
  idea: A prime number has exactly two factors, one and itself, so finding any other factor shows that a number is not prime.
  problems:
    - Which of 21, 27, 29 and 33 is a prime number?
    - List all the prime numbers between 40 and 50.
    - Tom says that 51 is prime because it is odd. Is he right?
  facts:
    - A prime number is a whole number with exactly two different factors, one and itself.
    - The number one is not prime, because it has only one factor.
    - Two is the only even prime, because every bigger even number has two as an extra factor.
    - A whole number above one is prime if none of the primes up to and including its square root divides into it exactly.
  steps:
    - {question: "If 9 counters are put into 3 equal rows, how many are in each row?", answer: "3", wrong: ["6"], smaller: "What is 9 shared equally among 3?", why: "Each row has 3 counters, which shows that 9 has a factor other than 1 and itself."}
    - {question: "If 7 counters are put into pairs, how many are left over?", answer: "1", wrong: ["0"], smaller: "Three pairs use 6 counters, so how many of the 7 are left?", why: "One counter is left over, which shows that 2 is not a factor of 7."}
    - {question: "Which can be split into equal groups of 3 with none left, 7 counters or 9 counters?", answer: "9", accepted: ["9 counters"], wrong: ["7"], smaller: "Which is in the three times table, 7 or 9?", why: "Nine counters split into groups of 3 but seven do not, which shows that 3 is a factor of 9 and not of 7."}
  beliefs:
    - belief: Thinks that every odd number is prime.
      said: ["all odd numbers are prime", "if you cannot halve it then it is prime"]
      counter: {question: "Can 9 sweets be shared equally among 3 children?", answer: "yes", wrong: ["no"], why: "Nine sweets share out as 3 each, which shows that an odd number can have an extra factor and not be prime."}
    - belief: Thinks that one is prime.
      said: ["1 is a prime number", "the primes start at 1"]
      counter: {question: "A prime needs exactly two different factors, so how many different factors does 1 have?", answer: "1", wrong: ["2"], why: "The number 1 has just one factor, itself, so it is one short of the two that a prime needs."}
    - belief: Thinks that no even number is prime.
      said: ["no even number is prime", "2 is not prime because it is even"]
      counter: {question: "Apart from 1 and 2, does any counting number divide exactly into 2?", answer: "no", wrong: ["yes"], why: "Only 1 and 2 divide exactly into 2, so it is prime even though it is even."}
    - belief: Decides that a number is prime from its last digit.
      said: ["it is prime because it ends in seven", "numbers ending in one or three are always prime", "you can tell a prime by the last digit"]
      counter: {question: "The number 27 ends in 7, but can 27 sweets be shared equally among 3 children?", answer: "yes", wrong: ["no"], why: "They share out as 9 each, which shows that ending in 7 does not make a number prime."}
    - belief: Thinks that a number is prime if it is not in the times tables learnt at school.
      said: ["it is prime because it is not in my times tables", "if it is not on the times table grid it is prime", "i have never seen it in a times table"]
      counter: {question: "The number 26 is not on a 12 by 12 times table grid, but can 26 socks all be put into pairs?", answer: "yes", wrong: ["no"], why: "They make 13 pairs, which shows that a number can be missing from the grid and still not be prime."}
    - belief: Thinks that dividing by one and itself is enough to make a number prime.
      said: ["it is prime because one and itself go into it", "it divides by itself so it is prime", "anything you can divide by one is prime"]
      counter: {question: "Both 1 and 6 divide exactly into 6, but does any other counting number?", answer: "yes", accepted: ["2", "3", "2 and 3"], wrong: ["no"], why: "Both 2 and 3 also divide into 6, so it is not prime, because a prime has no factors except 1 and itself."}
  transfer: {question: "Which number is prime, 11 or 15?", answer: "11", wrong: ["15"], why: "The prime is 11, because only 1 and 11 divide into it, while 15 = 3 × 5."}
  asked:
    - ["Why isn't one a prime?", "A prime needs exactly two different factors, and the number one has only itself."]
    - ["Why is two a prime when it is even?", "The only factors of two are one and two, which is just what a prime needs."]
    - ["Do I have to try dividing by every number?", "Factors come in pairs, so you only need to try the primes up to and including the square root of the number."]
    - ["Is there a quick test for dividing by three?", "Three divides exactly into a number whenever it divides exactly into the total of its digits."]
    - ["Is there a biggest prime?", "The primes go on for ever, which was proved more than two thousand years ago."]
    - ["How do I check whether a number is prime?", "Try dividing by two, three, five, seven and the next primes, up to and including the number's square root. If none goes exactly, a number above one is prime."]
    - ["Are all odd numbers prime?", "Many odd numbers are not prime. Nine is odd, but it is three times three."]
    - ["Is zero a prime number?", "Zero is not prime. Every counting number divides into zero exactly, so it has far more than two factors."]
    - ["Can a prime number end in five?", "Five itself is the only prime that ends in five. Every other whole number ending in five has five as an extra factor."]
    - ["What do you call a number that is not prime?", "A whole number above one that is not prime is called composite. The number one is neither prime nor composite."]
    - ["What are prime numbers used for?", "Primes are the building blocks that multiply to make the other whole numbers above one. Huge primes also help to keep online messages secret."]
    - ["Is there a pattern to the prime numbers?", "The primes follow no simple repeating pattern, so you test each number. After two, though, they are all odd."]
    - ["Can a square number be prime?", "A square number is never prime. Above one, it always has its square root as an extra factor."]
    - ["Why does it not count when dividing gives a decimal?", "A factor must go in a whole number of times with nothing left over, so a decimal answer shows that it is not a factor."]
  glossary:
    odd: An odd number is a whole number that leaves one over when it is split into pairs.
    even: An even number is a whole number that splits into pairs with none left over.
    square root: A square root of a number is a value that gives that number when multiplied by itself.
    prime: A prime is a whole number with exactly two factors, one and itself.
    factor: A factor of a number is a whole number that divides into it exactly.
    composite: A composite number is a whole number above one that has more than two factors.

- topic: Writing a number as a product of prime factors
  idea: Keep splitting a number into factors until only primes are left, and those primes multiply to make the number.
  problems:
    - Write 60 as a product of its prime factors.
    - Use a factor tree to find the prime factorisation of 72 in index form.
    - Three prime numbers multiply to make 105. What are they?
  facts:
    - Every whole number above one is either a prime or can be made by multiplying primes.
    - However you start a factor tree for a number, you end with the same primes.
    - You can also divide by the smallest prime that goes in exactly, again and again, until you reach one.
    - You can check prime factors by multiplying them all to get the number back.
  steps:
    - {question: "What number multiplied by 2 makes 12?", answer: "6", wrong: ["10"], smaller: "What is half of 12?", why: "The number is 6, as 2 × 6 = 12, which shows that 12 can be split into a pair of factors."}
    - {question: "Which two whole numbers, both bigger than 1, multiply to make 6?", answer: "2 and 3", accepted: ["3 and 2"], wrong: ["3 and 3", "1 and 6"], smaller: "To make 6, do you multiply 2 and 3 or 3 and 3?", why: "The numbers are 2 and 3, which shows that a factor like 6 can be split again."}
    - {question: "What is 2 × 2 × 3?", answer: "12", wrong: ["7"], smaller: "What is 4 × 3?", why: "The answer is 12, which shows that the pieces multiply back to the number you started with."}
  beliefs:
    - belief: Splits a number by adding instead of multiplying.
      said: ["you find primes that add up to the number", "the prime factors of 10 are 5 and 5"]
      counter: {question: "Factors must multiply to make the number, so what is 5 × 5?", answer: "25", wrong: ["10"], why: "Five times five is 25 and not 10, which shows that numbers that add up to 10 need not multiply to make it."}
    - belief: Leaves out repeated primes from the product.
      said: ["you only write each prime once in the product", "12 is just 2 times 3"]
      counter: {question: "The prime factors of 12 must multiply to make 12, but what does 2 × 3 make?", answer: "6", wrong: ["12"], why: "Two times three makes only 6, which shows that 12 needs its second 2 as well."}
    - belief: Stops splitting before every factor is prime.
      said: ["any two numbers that times to make it are the prime factors", "you stop when you get to an odd number", "you only split the number once"]
      counter: {question: "A factor tree for 18 has reached 2 × 9, so can 9 be made by multiplying two smaller whole numbers?", answer: "yes", accepted: ["3 × 3", "3 and 3"], wrong: ["no"], why: "Nine is 3 × 3, so it is not prime and that branch must be split again."}
    - belief: Lists all the factors instead of the primes that multiply to make the number.
      said: ["you write down every number that goes into it", "prime factors are just all the factors", "list all the factors with times signs between them"]
      counter: {question: "The factors of 4 are 1, 2 and 4, but what does 1 × 2 × 4 make?", answer: "8", wrong: ["4"], why: "They make 8 and not 4, which shows that a list of all the factors is different from a product of primes."}
    - belief: Thinks that a different first split gives different prime factors.
      said: ["different factor trees give different answers", "you have to start with two or it goes wrong", "my tree starts differently so the primes will be different"]
      counter: {question: "Splitting 12 as 2 × 6 leads to the primes 2, 2 and 3, so does finishing the split 3 × 4 give the same primes or different ones?", answer: "the same", accepted: ["same", "same primes"], wrong: ["different ones"], why: "It gives the same primes, as 4 is 2 × 2, so either start leads to the same end."}
  transfer: {question: "Which three prime numbers multiply to make 18?", answer: "2, 3 and 3", accepted: ["2 × 3 × 3", "3, 3 and 2"], wrong: ["2 and 9", "3 and 6"], why: "The primes are 2, 3 and 3, because 18 = 2 × 9 and 9 = 3 × 3."}
  asked:
    - ["Does it matter which factors I start with?", "Any pair that multiplies to make the number will lead to the same primes in the end."]
    - ["When do I stop splitting?", "Stop when every branch ends in a prime number."]
    - ["Why don't we include one?", "One is not a prime, and multiplying by one changes nothing."]
    - ["What is index form?", "Index form writes a repeated prime once, with a small raised number to show how many times it appears."]
    - ["What are prime factors useful for?", "Prime factors help you find highest common factors and lowest common multiples of big numbers."]
    - ["What does product of prime factors mean?", "A product of prime factors is a multiplication that uses only prime numbers and makes the number you were given."]
    - ["How do I draw a factor tree?", "Write the number with two branches below it, ending in two smaller numbers that multiply to make it. Keep splitting any that are not prime."]
    - ["Can I use the same prime more than once?", "A prime can be used as many times as it is needed. Eight is two times two times two."]
    - ["Does the order of the prime factors matter?", "The order does not change the product, but people usually write the primes from smallest to largest."]
    - ["How do I start a factor tree for an odd number?", "Try dividing by three, then five, then seven and the next primes, until one goes in exactly."]
    - ["Why do we multiply the primes instead of adding them?", "Factors are numbers that multiply to make another number. Each split was a multiplication, so multiplying puts the number back together."]
    - ["What if the number I start with is already prime?", "A prime cannot be split any further, so its only prime factor is itself."]
    - ["Is a prime factor the same as a factor?", "A prime factor is a special kind of factor that is also a prime. Four and two are both factors of eight, but only two is prime."]
    - ["How do I check my prime factors?", "Make sure that each number is prime, then multiply them all together and see whether you get the starting number."]
  glossary:
    prime: A prime is a whole number with exactly two factors, one and itself.
    factor: A factor of a number is a whole number that divides into it exactly.
    prime factorisation: A prime factorisation writes a number as primes multiplied together.
    index form: Index form uses a small raised number to show how many copies of a number are multiplied together.
    product: A product is the answer you get by multiplying.
    prime factor: A prime factor is a prime number that divides exactly into another number.
    factor tree: A factor tree is a drawing that splits a number into pairs of factors until only primes are left.

- topic: The difference between a negative and a positive number
  idea: The gap between a number below zero and a number above zero is the distance up to zero plus the distance beyond it.
  problems:
    - It is −6°C at night and 9°C at noon. By how many degrees has the temperature risen?
    - A diver is at a height of −12 m and a gull is 20 m above sea level. How much higher is the gull than the diver?
    - A bank balance goes from −£35 to £50. How much money was paid in?
  worked:
    question: The temperature rises from −4°C to 7°C. By how many degrees does it rise?
    steps:
      - How many degrees is the rise from −4°C up to zero? The rise up to zero is 0 − (−4) = 4 degrees.
      - How many degrees is the rise from zero up to 7°C? The rise above zero is 7 − 0 = 7 degrees.
      - How many degrees is the whole rise? The whole rise is 4 + 7 = 11 degrees.
  facts:
    - Negative numbers are below zero, and the further below zero a number is, the lower it is.
    - For numbers on opposite sides of zero, the difference is their two distances from zero added together.
    - For numbers on the same side of zero, the difference is the bigger distance from zero minus the smaller one.
    - You can check a difference by counting the jumps between the numbers on a number line.
  steps:
    - {question: "A negative number tells you how far below zero something is. If it is −2°C, how many degrees must it warm up to reach zero?", answer: "2", accepted: ["2 degrees"], wrong: ["0", "-2"], why: "It must warm up by 2 degrees, because −2 is two steps below zero."}
    - {question: "A difference is the whole gap between two numbers. If it warms 2 degrees to reach zero and then 3 degrees more, how many degrees has it warmed altogether?", answer: "5", accepted: ["5 degrees"], wrong: ["1", "3"], why: "It has warmed 2 + 3 = 5 degrees, because the gap has one piece on each side of zero."}
  beliefs:
    - belief: Ignores the minus sign when finding a difference.
      said: ["you ignore the minus and take the small one from the big one", "the gap from minus 2 to 3 is 1"]
      counter: {question: "A lift goes from 1 floor below the ground floor to 1 floor above it, so how many floors does it rise?", answer: "2", wrong: ["0"], why: "The lift rises 2 floors, one up to the ground floor and one above it, so the part below zero counts too."}
    - belief: Thinks that a negative number with bigger digits is higher.
      said: ["minus 10 is bigger than minus 2", "minus 10 degrees is warmer than minus 2"]
      counter: {question: "Which is colder, 2 degrees below zero or 10 degrees below zero?", answer: "10 below", accepted: ["10", "minus 10", "-10"], wrong: ["2 below"], why: "Ten degrees below zero is colder, which shows that the further below zero a number is, the lower it is."}
    - belief: Counts the numbers on the line instead of the jumps between them.
      said: ["you count the number you start on", "count every number including both ends", "you add one more for the zero"]
      counter: {question: "A lift starts at floor −1, moves up to floor 0 and then up to floor 1, so how many moves is that?", answer: "2", accepted: ["2 moves"], wrong: ["3"], why: "The lift visits three floors but makes only 2 moves, which shows that a difference counts the jumps."}
    - belief: Adds the distances from zero even when both numbers are below zero.
      said: ["if there is a minus you always add the numbers", "you add them even when both are below zero", "any difference with negatives means plus them"]
      counter: {question: "One diver is 2 m below the surface and another is 3 m below it, so how many metres deeper is the second?", answer: "1", accepted: ["1 m", "1 metre"], wrong: ["5"], why: "The second diver is only 1 m deeper, which shows that you subtract the distances when both are on the same side of zero."}
    - belief: Counts only the part of the gap that is above zero.
      said: ["the rise is just the number it ends on", "you start counting from zero", "the bit below zero counts as nothing"]
      counter: {question: "You owe £2, so how many pounds must you earn to pay it back and have £3 left?", answer: "5", accepted: ["£5"], wrong: ["3"], why: "You must earn £2 + £3 = £5, which shows that getting up to zero is part of the gap."}
  transfer: {question: "The temperature rises from −3°C to 5°C, so by how many degrees does it rise?", answer: "8", accepted: ["8 degrees", "8°C"], wrong: ["2", "9"], why: "It rises 3 degrees to reach zero and 5 more after that, which makes 3 + 5 = 8 degrees."}
  asked:
    - ["Why do we add when it asks for a difference?", "The gap has one piece below zero and another above zero, and you need both pieces."]
    - ["Do I count zero as a step?", "Count the jumps between numbers, so zero is a place you land on like any other."]
    - ["What if both numbers are negative?", "Both are on the same side of zero, so subtract the smaller distance from zero from the bigger one."]
    - ["How can a number be less than zero?", "Zero is often just a chosen level, like sea level, and negative numbers measure how far below it you are."]
    - ["Can I do it as a subtraction?", "The higher number minus the lower number gives the gap, because subtracting a negative is the same as adding."]
    - ["What does the minus sign in front of a temperature mean?", "The minus sign shows that the temperature is below zero, and the number says how many degrees below."]
    - ["Why can't I ignore the minus sign and just take away?", "Ignoring the minus sign moves that number to the wrong side of zero. If the other number is positive, you then measure a gap that is too small."]
    - ["Why do we stop at zero on the way?", "Zero splits the gap into two easy pieces, because each number already tells you how far it is from zero."]
    - ["Can the gap between two temperatures be negative?", "The gap says how far apart they are, so it is never negative. A change can be written as negative to show a fall."]
    - ["Does a number line help to find a difference across zero?", "A number line helps a lot. Mark both numbers and zero, then add up the jumps from one number to the other."]
    - ["What does a negative bank balance mean?", "A negative balance means that you owe the bank money. Money paid in first clears what you owe, and the rest takes you above zero."]
    - ["What does a negative height mean?", "A negative height is a distance below the level chosen as zero, such as the surface of the sea."]
    - ["Is the difference the same if the temperature falls instead of rises?", "The gap between two temperatures is the same size in both directions. You just call it a fall instead of a rise."]
    - ["Is zero positive or negative?", "Zero is neither positive nor negative. It is the point between the two kinds of number."]
  glossary:
    positive: A positive number is a number greater than zero.
    balance: A bank balance is the amount of money in an account, and it is negative when money is owed.
    sea level: Sea level is the height of the surface of the sea, which is used as zero for measuring heights.
    number line: A number line shows numbers in order at equal spaces along a line.
    negative: A negative number is a number less than zero.
    difference: The difference is how far apart two numbers are.

- topic: Adding and subtracting with negative numbers
  idea: Adding a positive moves you up the number line and subtracting it moves you down, while a negative does the opposite in each case.
  problems:
    - Work out −4 − 7.
    - The temperature is 3°C and falls by 8 degrees. What is the new temperature?
    - What is 5 − (−6)?
  facts:
    - Adding a negative number is the same as subtracting the matching positive number.
    - Subtracting a negative number is the same as adding the matching positive number.
    - Taking away more than you started with takes you below zero.
    - You can check an answer by starting at the first number on a number line and making each move.
  steps:
    - {question: "It is 2 degrees above zero and gets 3 degrees colder, so how many degrees below zero is it?", answer: "1", accepted: ["1 below", "-1"], wrong: ["5"], smaller: "After 2 degrees of cooling you reach zero, so how many of the 3 are still to go?", why: "It is 1 degree below zero, which shows that taking away more than you have carries you past zero."}
    - {question: "You are given a penalty card worth minus 2 points, so does your score go up or down?", answer: "down", wrong: ["up"], smaller: "Does a penalty make your score go up or down?", why: "Your score goes down, which shows that adding something negative makes a total lower."}
    - {question: "The referee takes your penalty card away again, so does your score go up or down?", answer: "up", wrong: ["down"], smaller: "When you get back the points you lost, does your score go up or down?", why: "Your score goes up, which shows that removing something negative makes a total higher."}
  beliefs:
    - belief: Thinks that any two minus signs make a positive answer.
      said: ["two minuses always make a plus", "minus 2 take away 3 is plus 5"]
      counter: {question: "It is 2 degrees below zero and gets 3 degrees colder, so is it now above or below zero?", answer: "below", accepted: ["below zero"], wrong: ["above"], why: "It is still below zero, at −5 degrees, which shows that two minus signs in a calculation need not give a positive answer."}
    - belief: Thinks that subtracting always makes a number smaller.
      said: ["taking away always makes it smaller", "5 take away minus 2 is 3"]
      counter: {question: "If a £2 debt of yours is taken away, are you better off or worse off?", answer: "better off", accepted: ["better"], wrong: ["worse off"], why: "You are better off by £2, which shows that taking away something negative makes a total bigger."}
    - belief: Swaps a subtraction round so that the smaller number is taken from the bigger.
      said: ["you always take the small number from the big one", "three take away eight is five", "you cannot take a bigger number away so swap them"]
      counter: {question: "It is 1 degree above zero and gets 4 degrees colder, so is it now above or below zero?", answer: "below", accepted: ["below zero"], wrong: ["above"], why: "It is now below zero, at −3 degrees, which shows that 1 − 4 is not the same as 4 − 1."}
    - belief: Works with the digits alone and then puts the minus sign back on.
      said: ["do the sum without the minus and stick it on after", "minus four add one is minus five", "minus four take away one is minus three"]
      counter: {question: "It is 4 degrees below zero and gets 1 degree warmer, so how many degrees below zero is it now?", answer: "3", accepted: ["3 below", "-3"], wrong: ["5"], why: "It is 3 degrees below zero, so −4 + 1 = −3, which shows that adding a positive moves you up even from below zero."}
    - belief: Thinks that adding always makes a number bigger.
      said: ["adding always makes it bigger", "five add minus two is seven", "a plus sign means you always go up"]
      counter: {question: "You have 5 points and add a penalty card worth minus 2 points, so what is your score now?", answer: "3", accepted: ["3 points"], wrong: ["7"], why: "Your score is 3, which shows that adding a negative number makes a total smaller."}
  transfer: {question: "What is 3 − (−2)?", answer: "5", wrong: ["1", "-5"], why: "Subtracting −2 is the same as adding 2, so 3 − (−2) = 3 + 2 = 5."}
  asked:
    - ["Why does subtracting a negative add?", "Removing something that was pulling a total down, like a debt, makes the total go up."]
    - ["Don't two minuses make a plus?", "In adding and subtracting, that only describes taking away a negative number, and the answer itself may still be negative."]
    - ["Where do I start on the number line?", "Start at the first number, including its sign."]
    - ["Can I take a bigger number from a smaller one?", "You go down past zero, so the answer is negative."]
    - ["Why are there brackets round the negative number?", "The brackets keep the number's own sign apart from the sign that says add or subtract."]
    - ["Why does adding a negative number make the answer smaller?", "A negative number works like a penalty or a debt, so adding it to your total pulls the total down."]
    - ["Which way do I move on the number line?", "Move up or right to add a positive, and down or left to subtract a positive. For adding or subtracting a negative, go the opposite way."]
    - ["Why does taking away from a negative number make its digits bigger?", "Taking away a positive amount moves you further below zero. The digits show how far below zero you are, so they grow as the number gets lower."]
    - ["Is a negative sign the same as a take away sign?", "The two signs look alike but do different jobs. A negative sign marks a number below zero, while a take away sign tells you to subtract."]
    - ["What do I do when a plus and a minus are next to each other?", "Treat a plus and a minus side by side as one subtraction. Adding negative two is the same as taking away two."]
    - ["What happens when I add two negative numbers?", "Two negative numbers always add up to a negative number, just as two debts make a bigger debt."]
    - ["Can I swap the numbers round in a subtraction?", "Swapping two different numbers in a subtraction changes the sign of the answer, so keep them in the order given."]
    - ["What happens when I add a number to its own negative?", "A number and its negative cancel out to make zero, like three steps up followed by three steps down."]
    - ["Where are negative numbers used in real life?", "Negative numbers are used for freezing temperatures, money that is owed, floors below the ground and depths below sea level."]
  glossary:
    penalty: A penalty in a game takes points off your score.
    number line: A number line shows numbers in order at equal spaces along a line.
    sign: The sign of a number shows whether it is positive or negative.
    negative: A negative number is a number less than zero.
    positive: A positive number is a number greater than zero.
    debt: A debt is money that you owe.

- topic: Order of operations
  idea: Everyone follows one agreed order, which is brackets, then powers, then multiplying and dividing, then adding and subtracting.
  problems:
    - Work out 5 + 3 × 4.
    - What is the value of 20 − 12 ÷ (1 + 3)?
    - Put brackets into 2 + 6 × 5 − 1 so that the answer is 39.
  worked:
    question: Work out 30 − 4 × (2 + 3).
    steps:
      - What is the part in brackets worth? The part in brackets is worth 2 + 3 = 5.
      - What does the multiplication give? The multiplication gives 4 × 5 = 20.
      - What is the whole calculation worth? The whole calculation is worth 30 − 20 = 10.
  facts:
    - A calculation inside brackets is worked out first, and powers come next.
    - Multiplying and dividing are done before adding and subtracting, unless brackets say otherwise.
    - Multiplying and dividing rank equally, so they are done from left to right.
    - Adding and subtracting rank equally, so they are done from left to right.
  steps:
    - {question: "Brackets mean do this part first. In 2 × (3 + 1), what is the part in brackets worth?", answer: "4", wrong: ["6", "7"], why: "The part in brackets is 3 + 1 = 4, and it is worked out before the multiplying."}
    - {question: "Without brackets, multiplying is done before adding. In 1 + 2 × 3, what does the multiplying part make?", answer: "6", wrong: ["9", "3"], why: "The multiplying part is 2 × 3 = 6, and the 1 is added only after that."}
  beliefs:
    - belief: Thinks that every calculation is worked from left to right.
      said: ["you always go from left to right", "you do whichever sum is written first"]
      counter: {question: "You have 1 loose sweet and 2 bags of 5, which is 1 + 2 × 5, so how many sweets is that?", answer: "11", wrong: ["15"], why: "You have 11 sweets, because the bags hold 2 × 5 = 10, which shows why the multiplying is done before the adding."}
    - belief: Thinks that adding always comes before subtracting.
      said: ["you always add before you subtract", "a comes before s in bidmas so adding goes first"]
      counter: {question: "You have 5 grapes, eat 2 and pick 1 more, which is 5 − 2 + 1, so how many do you have?", answer: "4", wrong: ["2"], why: "You have 4 grapes, which shows that adding and subtracting are done in the order written, from left to right."}
    - belief: Thinks that multiplying always comes before dividing.
      said: ["you always times before you divide", "m comes before d in pemdas so multiply first", "dividing has to wait until the timesing is done"]
      counter: {question: "Six sweets are shared between 2 children and one child's share is then tripled, which is 6 ÷ 2 × 3, so how many is that?", answer: "9", accepted: ["9 sweets"], wrong: ["1"], why: "That is 9 sweets, which shows that dividing and multiplying are done from left to right."}
    - belief: Thinks that brackets make no difference.
      said: ["brackets do not change anything", "you can just ignore the brackets", "times always goes first even if there are brackets"]
      counter: {question: "Two bags each hold 3 red sweets and 1 blue, which is 2 × (3 + 1), so how many sweets are there?", answer: "8", accepted: ["8 sweets"], wrong: ["7"], why: "There are 8 sweets, while 2 × 3 + 1 is only 7, which shows that brackets can change the answer."}
    - belief: Moves the part worked out first to the front of a subtraction.
      said: ["the bit you do first goes at the front", "do the times then take the first number away from it", "it does not matter which way round you take away after"]
      counter: {question: "You have £10 and buy 2 pens at £3 each, which is 10 − 2 × 3, so do you have £4 left or owe £4?", answer: "£4 left", accepted: ["left", "4", "£4", "have £4 left"], wrong: ["owe £4"], why: "You have £4 left, because the £6 stays in its place and is taken from the £10."}
  transfer: {question: "What is 4 + 2 × (5 − 2)?", answer: "10", wrong: ["18", "12"], why: "The brackets give 5 − 2 = 3, then 2 × 3 = 6, and last 4 + 6 = 10."}
  asked:
    - ["Why do we need an order?", "Without an agreed order, people could get different answers to the same calculation."]
    - ["Why does multiplying come before adding?", "People agreed on that order, and it lets a multiplication stand for one amount made of equal groups."]
    - ["Does dividing come before multiplying?", "Multiplying and dividing rank equally, so do whichever comes first from the left."]
    - ["Are BIDMAS, BODMAS and PEMDAS different?", "BIDMAS, BODMAS and PEMDAS are different memory aids for exactly the same order."]
    - ["Why does my calculator give a different answer?", "Some simple calculators work out each step as you type it, instead of following the agreed order."]
    - ["What does BIDMAS stand for?", "BIDMAS stands for brackets, indices, division, multiplication, addition and subtraction. Division and multiplication rank equally, and so do addition and subtraction."]
    - ["Why can't I just work from left to right like reading?", "The agreed order puts multiplying and dividing before adding and subtracting. Going straight from left to right can give a different answer from the one that was meant."]
    - ["Why do brackets come first?", "Brackets are there to show that the part inside is one amount, so you need its value before you can use it."]
    - ["Does adding come before subtracting?", "Adding and subtracting rank equally, so do whichever comes first from the left."]
    - ["What does the O in BODMAS or the E in PEMDAS mean?", "The O is usually read as orders and the E means exponents. Both are names for powers, such as squares and cubes."]
    - ["What if there are brackets inside brackets?", "Work out the innermost brackets first, then work outwards."]
    - ["What does a number right next to a bracket mean?", "A number written right next to a bracket multiplies whatever the bracket is worth."]
    - ["Does the order of operations still apply inside brackets?", "The same order applies inside brackets, so multiply and divide there before you add and subtract."]
    - ["How do I work out where to put brackets to get an answer?", "Try brackets round an adding or subtracting part, because that makes it happen earlier. Work out the result, and move them if it does not match."]
  glossary:
    power: A power is a short way to write copies of a number multiplied together.
    parentheses: Parentheses are another name for round brackets.
    BIDMAS: BIDMAS is a memory aid for brackets, indices, division and multiplication, then addition and subtraction.
    operation: An operation is something you do to numbers, such as adding or dividing.
    bracket: A bracket is one of a pair of curved marks that go round the part to work out first.
    index: An index is the small raised number in a power.

- topic: Powers, squares, cubes and roots
  idea: A power is repeated multiplying, where the small raised number counts the copies of the main number, and a root undoes it.
  problems:
    - Work out 2 to the power of 5.
    - What is 4³ − 6²?
    - What is the square root of 81?
  worked:
    question: Work out 3 to the power of 4.
    steps:
      - What is 3 squared? The value of 3 squared is 3 × 3 = 9.
      - What is 3 cubed? The value of 3 cubed is 9 × 3 = 27.
      - What is 3 to the power of 4? The value of 3 to the power of 4 is 27 × 3 = 81.
  facts:
    - Squaring a number means multiplying the number by itself.
    - Cubing a number means multiplying three copies of the number together.
    - A square root of a number gives that number when it is multiplied by itself.
    - You can check a root by squaring or cubing it to get the starting number back.
  steps:
    - {question: "Squaring a number means multiplying it by itself. What is 4 squared, which is 4 × 4?", answer: "16", wrong: ["8"], why: "Four squared is 4 × 4 = 16, like the tiles in a square with 4 rows of 4."}
    - {question: "A power tells you how many copies of a number to multiply together. What is 2 to the power of 3, which is 2 × 2 × 2?", answer: "8", wrong: ["6"], why: "The answer is 8, because 2 × 2 = 4 and then 4 × 2 = 8."}
  beliefs:
    - belief: Multiplies the number by its index.
      said: ["squared means times by 2", "you times the big number by the little number"]
      counter: {question: "Three squared is the number of tiles in a square with 3 rows of 3, so how many is that?", answer: "9", wrong: ["6"], why: "The square has 9 tiles, which shows that 3 squared means 3 × 3 and not 3 × 2."}
    - belief: Thinks that a square root is half of the number.
      said: ["square root means halve it", "the square root of 16 is 8"]
      counter: {question: "A square is made of 9 tiles, so how many tiles are along one side?", answer: "3", wrong: ["4.5"], why: "Each side has 3 tiles, as 3 × 3 = 9, which shows that the square root of 9 is not half of 9."}
    - belief: Adds copies of the number instead of multiplying them.
      said: ["cubed means add it three times", "you add the number to itself that many times", "two cubed is two plus two plus two"]
      counter: {question: "Two cubed counts the blocks in a cube with 2 layers, each with 2 rows of 2, so how many blocks is that?", answer: "8", accepted: ["8 blocks"], wrong: ["6"], why: "There are 8 blocks, which shows that 2 cubed is 2 × 2 × 2 and not 2 + 2 + 2."}
    - belief: Thinks that the main number and the index can be swapped.
      said: ["it does not matter which number is the little one", "two cubed is the same as three squared", "you can swap the power and the number"]
      counter: {question: "Two cubed is 2 × 2 × 2 and three squared is 3 × 3, so are they equal?", answer: "no", accepted: ["not equal"], wrong: ["yes"], why: "They are not equal, as one is 8 and the other is 9, so swapping the two numbers can change the answer."}
    - belief: Mixes up squaring with finding the square root.
      said: ["square root means times it by itself", "the square root of four is sixteen", "squaring and square rooting are the same thing"]
      counter: {question: "The square root of 4 is the side of a square made from 4 tiles, so how many tiles long is that side?", answer: "2", accepted: ["2 tiles"], wrong: ["16"], why: "The side is 2 tiles long, which shows that a square root goes back from the square to its side."}
  transfer: {question: "What is 2 to the power of 4?", answer: "16", wrong: ["8", "6"], why: "Four copies of 2 are multiplied, so 2 × 2 = 4, 4 × 2 = 8 and 8 × 2 = 16."}
  asked:
    - ["What does the little number mean?", "The small raised number tells you how many copies of the main number are multiplied together."]
    - ["Why is it called squared?", "Multiplying a side length by itself gives the area of a square."]
    - ["Why is it called cubed?", "Multiplying three copies of an edge length gives the volume of a cube."]
    - ["Why isn't squaring the same as doubling?", "Doubling adds a number to itself, but squaring multiplies a number by itself."]
    - ["How do I find a square root without a calculator?", "Try multiplying a number by itself, then go higher or lower until you reach the target."]
    - ["What does to the power of mean?", "To the power of tells you how many copies of a number to multiply together. Two to the power of three is two times two times two."]
    - ["Why can't I multiply the big number by the little number?", "The little number only counts the copies to multiply, and is not one of them. Three squared is three times three, not three times two."]
    - ["What does the square root sign mean?", "The sign like a tick with a roof asks which number, not below zero, multiplies by itself to make the number underneath."]
    - ["What is a cube root?", "A cube root is the number that makes your number when three copies are multiplied together. The cube root of eight is two."]
    - ["What is a number to the power of one?", "A number to the power of one is just the number itself, because there is only one copy."]
    - ["What is a number to the power of zero?", "Any number except zero, raised to the power of zero, is one. Each step down in power divides by the number, and a number divided by itself is one."]
    - ["Is a square root the same as halving?", "A square root is different from a half. Halving undoes doubling, while a square root undoes multiplying a number by itself."]
    - ["Does every number have a whole number as its square root?", "Only square numbers have whole square roots. The square roots of other counting numbers fall between two whole numbers."]
    - ["Do I work out the powers before I add or subtract?", "Work out each power first, then add or subtract the results, unless brackets tell you otherwise."]
  glossary:
    power: A power is a short way to write copies of a number multiplied together.
    cube number: A cube number is made by multiplying three copies of a whole number together.
    exponent: An exponent is another name for an index, the small raised number in a power.
    index: An index is the small raised number that says how many copies are multiplied together.
    square number: A square number is made by multiplying a whole number by itself.
    square root: A square root of a number is a value that gives that number when multiplied by itself.

- topic: Rounding to a given place
  idea: Rounding picks the nearer of the two round numbers on either side, and the digit just after the rounding place shows which that is.
  problems:
    - Round 4762 to the nearest hundred.
    - Write 3.846 correct to one decimal place.
    - A crowd is 2500 to the nearest hundred. What is the smallest number of people there could be?
  facts:
    - Only the digit just to the right of the rounding place decides which way to round.
    - A deciding digit of five or more rounds up, and a smaller one leaves the digit in the rounding place as it is.
    - A number exactly halfway is usually rounded up, because people have agreed on that rule.
    - A rounded whole number needs zeros in the places after the rounding place to keep its size.
  steps:
    - {question: "Is 38 nearer to 30 or to 40?", answer: "40", wrong: ["30"], smaller: "From 38, is it fewer steps up to 40 or down to 30?", why: "The number 38 is nearer to 40, because it is 2 away from 40 but 8 away from 30."}
    - {question: "Which number is exactly halfway between 30 and 40?", answer: "35", wrong: ["34", "5"], smaller: "What is 5 more than 30?", why: "Halfway is 35, so numbers above 35 are nearer to 40 and numbers below it are nearer to 30."}
    - {question: "Is 32 nearer to 30 or to 40?", answer: "30", wrong: ["40"], smaller: "From 32, is it fewer steps down to 30 or up to 40?", why: "The number 32 is nearer to 30, because it has not reached the halfway point of 35."}
  beliefs:
    - belief: Thinks that rounding just chops off the extra digits.
      said: ["you just chop off the end digits", "you always keep the first digit and make the rest zeros"]
      counter: {question: "Is 99p nearer to nothing or to £1?", answer: "£1", accepted: ["1", "a pound"], wrong: ["nothing"], why: "The amount 99p is only 1p from £1, which shows that chopping off digits can miss the nearer round number."}
    - belief: Rounds in a chain from the last digit.
      said: ["you round the last digit and then the next one along", "149 goes to 150 so to the nearest hundred it is 200"]
      counter: {question: "Halfway between 100 and 200 is 150, so which of the two is 149 nearer to?", answer: "100", wrong: ["200"], why: "The number 149 is below halfway, so it is nearer to 100, which shows that you round in one go from the original number."}
    - belief: Lowers the digit in the rounding place when rounding down.
      said: ["rounding down means the digit goes down by one", "forty two rounds down to thirty", "if it is under five you take one off"]
      counter: {question: "Is 42 nearer to 40 or to 30?", answer: "40", wrong: ["30"], why: "The number 42 is nearer to 40, which shows that the tens digit stays the same when you round down."}
    - belief: Uses the last digit to decide, whatever place is being rounded to.
      said: ["you always look at the last digit", "it rounds up because it ends in nine", "the end number tells you which way to go"]
      counter: {question: "The number 109 ends in 9, but is it nearer to 100 or to 200?", answer: "100", wrong: ["200"], why: "The number 109 is nearer to 100, which shows that the tens digit decides when you round to the nearest hundred."}
    - belief: Leaves off the zeros after rounding a whole number.
      said: ["you get rid of the digits after it", "you do not need the zeros on the end", "forty eight to the nearest ten is five"]
      counter: {question: "A jar holds 48 sweets, so is that about 5 sweets or about 50?", answer: "about 50", accepted: ["50"], wrong: ["about 5"], why: "It is about 50, which shows that a rounded whole number needs its zeros to stay close to the real size."}
  transfer: {question: "What is 270 to the nearest hundred?", answer: "300", wrong: ["200", "270"], why: "The number 270 is past the halfway point of 250, so to the nearest hundred it is 300."}
  asked:
    - ["Why does five round up?", "A five with nothing after it is exactly halfway and anything more is past halfway, so rounding them all up keeps the rule simple."]
    - ["Which digit do I look at?", "Find the place you are rounding to, and look at the digit just to its right."]
    - ["What happens when a nine rounds up?", "The nine becomes a zero and you carry one into the place on its left."]
    - ["Why can't I round one digit at a time?", "An early rounding can push a number up to halfway when it was really below halfway."]
    - ["What are significant figures?", "Significant figures are the digits counted from the first one that is not zero."]
    - ["Why do we round numbers?", "Rounded numbers are easier to say, remember and calculate with when you do not need the exact amount."]
    - ["What does to the nearest hundred mean?", "To the nearest hundred means choosing the number in the hundred times table that is closest to yours."]
    - ["What does correct to one decimal place mean?", "Correct to one decimal place means rounded so that just one digit comes after the point."]
    - ["Why do the other digits turn into zeros when I round?", "In a whole number, the zeros hold the remaining digits in their places, so the number stays about the same size."]
    - ["Does the digit go down by one when I round down?", "The digit in the rounding place stays the same when you round down. Only the digits after it are dropped or turned into zeros."]
    - ["Why does only the next digit matter in rounding?", "The next digit shows whether you have reached halfway. All the digits after it together are too small to change that."]
    - ["Do I put zeros on the end when I round a decimal?", "Stop at the decimal place you were asked for, with no zeros after it. If the digit in that place is a zero, keep it."]
    - ["How do I find the smallest number that could have been rounded?", "Go down from the rounded number by half of what it was rounded to. For the nearest ten, go down by five."]
    - ["Can a number round to zero?", "A number rounds to zero when zero is the nearest choice. Three to the nearest ten is zero."]
  glossary:
    halfway: Halfway is the point exactly in the middle of two numbers.
    tenth: A tenth is one of ten equal parts of a whole, shown by the first digit after the point.
    round: To round a number is to replace it with a nearby number that is simpler.
    digit: A digit is one of the symbols from 0 to 9 that numbers are written with.
    decimal place: A decimal place is the position of a digit after the decimal point.

- topic: Multiplying and dividing negative numbers
  idea: Multiply or divide the sizes as usual, then remember that each negative number in the calculation switches the sign of the answer.
  problems:
    - Work out −7 × 3.
    - What is (−36) ÷ (−4)?
    - Find the product of −2, −5 and −3.
  worked:
    question: Work out (−6) × (−4).
    steps:
      - What do the two numbers multiply to without their signs? The two numbers without their signs multiply to 6 × 4 = 24.
      - What is the product when only the first number has its sign? The product with one negative number is (−6) × 4 = −24.
      - What is the product when both numbers have their signs? The product with two negative numbers is (−6) × (−4) = 24.
  facts:
    - Multiplying or dividing a positive number and a negative number gives a negative answer.
    - Multiplying or dividing two negative numbers gives a positive answer.
    - Multiplying a number by minus one gives the number that is just as far from zero on the other side.
    - You can check a division by multiplying your answer by the number that you divided by.
  steps:
    - {question: "Multiplying can mean adding equal lots. If you start on zero and get 3 cards each worth −2 points, what is your score?", answer: "-6", accepted: ["−6", "minus 6", "negative 6"], wrong: ["6", "1"], why: "Three lots of −2 make −6, because several losses add up to a bigger loss."}
    - {question: "Multiplying by −1 flips a number to the other side of zero. Where does −3 land when it is flipped?", answer: "3", accepted: ["+3", "positive 3", "plus 3"], wrong: ["-3", "-4"], why: "It lands on 3, the same distance from zero on the positive side, so −3 × −1 = 3."}
  beliefs:
    - belief: Thinks that two negative numbers multiply to a negative.
      said: ["a minus times a minus is a minus", "if there is any minus the answer is negative"]
      counter: {question: "Multiplying −2 by 2, 1 and 0 gives −4, −2 and 0, so what comes next in that pattern when you multiply by −1?", answer: "2", wrong: ["-2"], why: "The answers rise by 2 each time, so the next is 2, which shows that −2 × −1 is positive."}
    - belief: Thinks that the product takes the sign of the number with the bigger size.
      said: ["when you times you keep the sign of the bigger number", "5 times minus 1 is 5"]
      counter: {question: "You start on zero and get 5 cards that are each worth minus 1 point, so is your score above or below zero?", answer: "below", accepted: ["below zero"], wrong: ["above"], why: "Your score is below zero, at −5, which shows that a positive times a negative is negative even when the positive is bigger."}
    - belief: Thinks that any product of negative numbers is positive, however many there are.
      said: ["negatives timesed together always make a positive", "three minuses make a plus too", "it is positive because all the signs are the same"]
      counter: {question: "Two negatives have multiplied to make 4, so what do you get when you multiply that 4 by a third negative, −1?", answer: "-4", accepted: ["−4", "minus 4", "negative 4"], wrong: ["4"], why: "You get −4, which shows that a third negative number switches the sign again."}
    - belief: Thinks that the sign rules do not apply to dividing.
      said: ["when you divide you ignore the minus", "the sign rules are only for timesing", "dividing always gives a positive"]
      counter: {question: "Two friends share a score of −6 points equally, so does each get 3 points or −3 points?", answer: "-3", accepted: ["−3", "minus 3", "negative 3", "−3 points"], wrong: ["3"], why: "Each gets −3 points, which shows that a negative divided by a positive is negative."}
    - belief: Reads multiplying by a negative as taking away.
      said: ["the minus means you take it away", "four times minus two is two", "times by a minus is just subtracting"]
      counter: {question: "You start on zero and get 4 cards each worth −2 points, which is 4 × −2, so what is your score?", answer: "-8", accepted: ["−8", "minus 8", "negative 8"], wrong: ["2"], why: "Your score is −8, which shows that the minus sign belongs to the 2 and the calculation is still a multiplication."}
  transfer: {question: "What is (−5) × (−3)?", answer: "15", accepted: ["+15", "positive 15"], wrong: ["-15", "-8"], why: "The sizes give 5 × 3 = 15, and the two negatives switch the sign twice, so the answer is 15."}
  asked:
    - ["Why is a positive times a negative negative?", "Several lots of a loss add up to a bigger loss."]
    - ["Why do two negatives multiply to a positive?", "Multiplying by a negative switches a number to the other side of zero, so a negative number lands on the positive side."]
    - ["Are the signs the same for dividing?", "Dividing undoes multiplying, so it follows the same rules for signs."]
    - ["What if there are three negative numbers?", "The first two multiply to a positive, and the third makes the product negative again."]
    - ["Does the rule work for adding too?", "Adding follows different rules, and two negative numbers always add up to a negative number."]
    - ["How do I know whether the answer is positive or negative when I multiply?", "Count the negative numbers. An even number of them gives a positive answer and an odd number gives a negative one, unless you multiply by zero."]
    - ["Does it matter which of the two numbers is negative?", "The answer is the same whichever of the two numbers has the minus sign, in both multiplying and dividing."]
    - ["Does the bigger number decide the sign when I multiply?", "The sizes of the numbers do not affect the sign in multiplying or dividing. What matters is how many of them are negative."]
    - ["Why is a negative divided by a negative positive?", "Dividing asks how many of one number fit into another. A debt of two pounds fits into a debt of six pounds three times, and three is positive."]
    - ["What happens when I square a negative number?", "Squaring a negative number gives a positive answer, because you multiply two negative numbers together."]
    - ["What is a negative number times zero?", "A negative number times zero is zero, which is neither positive nor negative."]
    - ["Why do we leave the signs off at first when multiplying?", "The signs do not change how far the answer is from zero, so you can find that first and settle the sign afterwards."]
    - ["Why are the negative numbers in brackets when we multiply?", "The brackets show that the minus sign belongs to the number, so that you do not mistake it for a take away sign."]
    - ["Is there a real example of a negative times a negative?", "Think of taking away three debts of two pounds each. Removing those debts leaves you six pounds better off."]
  glossary:
    positive: A positive number is a number greater than zero.
    size: The size of a number here is its distance from zero, whatever its sign.
    negative: A negative number is a number less than zero.
    product: A product is the answer you get by multiplying.
    sign: The sign of a number shows whether it is positive or negative.

- topic: Multiplying by a two-digit number
  idea: Split one number into tens and ones, multiply the other number by each piece, and add the results.
  problems:
    - Work out 47 × 36.
    - A hall has 28 rows with 34 seats in each row. How many seats are there?
    - Use long multiplication to find the product of 215 and 14.
  worked:
    question: Work out 43 × 26.
    steps:
      - What are 20 lots of 43? Twenty lots of 43 make 20 × 43 = 860.
      - What are 6 lots of 43? Six lots of 43 make 6 × 43 = 258.
      - What are 26 lots of 43? The product of 43 and 26 is 860 + 258 = 1118.
  facts:
    - A digit in the tens place stands for that many tens.
    - Two numbers give the same product in either order, so you can split whichever is easier.
    - You can also split both numbers in a grid, multiply every pair of pieces and add the results.
    - You can check a product by rounding both numbers and making an estimate.
  steps:
    - {question: "A two-digit number is made of tens and ones. If you split 12 bags into 10 bags and the rest, how many bags are the rest?", answer: "2", accepted: ["2 bags"], wrong: ["1", "12"], why: "The rest is 2 bags, because 12 splits into the two easier pieces 10 and 2."}
    - {question: "Multiplying in pieces means finding each piece and then adding. If 10 bags hold 30 sweets and 2 more bags hold 6, how many do all 12 bags hold?", answer: "36", accepted: ["36 sweets"], wrong: ["30", "180"], why: "All 12 bags hold 30 + 6 = 36 sweets, because the two pieces together cover every bag."}
  beliefs:
    - belief: Multiplies only tens by tens and ones by ones.
      said: ["you just times the tens together and the ones together", "11 times 11 is 101"]
      counter: {question: "Ten bags of 11 sweets hold 110 sweets, so how many do eleven bags hold?", answer: "121", wrong: ["101"], why: "Eleven bags hold 110 + 11 = 121 sweets, which shows that multiplying only tens by tens and ones by ones misses some."}
    - belief: Treats the tens digit as ones.
      said: ["to times by 20 you just times by 2", "you do not need the zero in the second row"]
      counter: {question: "How many pence are three 20p coins worth?", answer: "60", accepted: ["60p"], wrong: ["6"], why: "Three 20p coins are worth 60p, which shows that the 2 in 20 stands for two tens."}
    - belief: Multiplies by the tens and then just adds the ones digit.
      said: ["times by the tens then add the last digit on", "to times by twelve you times by ten and add two", "the ones just get added at the end"]
      counter: {question: "Ten 5p coins are worth 50p, so how many pence are twelve 5p coins worth?", answer: "60", accepted: ["60p"], wrong: ["52"], why: "They are worth 60p, because the 2 extra coins add 2 × 5p, which shows that the ones must be multiplied too."}
    - belief: Multiplies by the tens and then multiplies that result by the ones.
      said: ["times by ten then times that by the other digit", "you multiply the two rows together", "timesing by twelve is times ten then times two"]
      counter: {question: "Ten pens cost £20 and 3 more cost £6, so how many pounds do all 13 pens cost?", answer: "26", accepted: ["£26"], wrong: ["60", "120"], why: "They cost £20 + £6 = £26, which shows that the pieces are added and not multiplied again."}
    - belief: Leaves out the carried tens.
      said: ["you only write the last digit and forget the rest", "the carried number does not matter", "you do not need to add the little number on"]
      counter: {question: "Two 5p coins make 10p and two 10p coins make 20p, so how many pence is 2 lots of 15p?", answer: "30", accepted: ["30p"], wrong: ["20"], why: "Two lots of 15p make 30p, which shows that the extra ten made by the ones must be added in."}
  transfer: {question: "What is 21 × 13?", answer: "273", wrong: ["203", "84"], why: "Ten lots of 21 make 210 and three lots make 63, so the product is 210 + 63 = 273."}
  asked:
    - ["Why do we split the number?", "Multiplying by whole tens and by ones is easier than multiplying by both at once."]
    - ["Why do we write a zero in the tens row?", "That row multiplies by tens, so the zero keeps its digits in places worth ten times as much."]
    - ["Why do we add at the end?", "Each piece counts only some of the groups, and you need all of them."]
    - ["Does it matter which number I split?", "Splitting either number gives the same product."]
    - ["Is the grid method allowed?", "The grid method multiplies the same pieces as long multiplication, so it gives the same answer."]
    - ["What does carrying mean in long multiplication?", "Carrying means moving each full ten in one column into the next column on the left, where it counts as one."]
    - ["Do I add the carried number before or after multiplying?", "Multiply first, then add the carried number. It has already come from a multiplication, so it must not be multiplied again."]
    - ["Why can't I just multiply tens by tens and ones by ones?", "That misses two pieces, because the tens of each number must also multiply the ones of the other."]
    - ["Should I multiply by the tens or the ones first?", "Either order works, because the two results are added together at the end."]
    - ["How do I multiply by a whole number of tens?", "Multiply by the tens digit, then multiply by ten. To multiply by twenty, double the number and make it ten times as big."]
    - ["Does long multiplication work for three-digit numbers?", "Long multiplication works for any number of digits. Multiply by the hundreds, tens and ones separately, then add all the results."]
    - ["How do I check a long multiplication?", "Round both numbers and multiply them to see roughly what to expect. You can also divide your answer by one number to get the other."]
    - ["Why do we multiply to count the seats in rows?", "Every row has the same number of seats, and multiplying is a quick way to add that number once for each row."]
    - ["Can I multiply by a round number and then take some away?", "Multiplying and then adjusting works well. For nineteen lots, find twenty lots and take one lot away."]
  glossary:
    digit: A digit is one of the symbols from 0 to 9 that numbers are written with.
    long multiplication: Long multiplication is a written method with one row for each digit that you multiply by.
    grid method: The grid method splits both numbers into pieces and multiplies each pair of pieces in its own box.
    product: A product is the answer you get by multiplying.
    partition: To partition a number is to split it into pieces, such as tens and ones.

- topic: Estimating a calculation by rounding
  idea: Numbers that are close to the real ones but easier to use give a quick answer that shows roughly how big the exact one is.
  problems:
    - Estimate 49 × 21 by rounding each number to the nearest ten.
    - Tickets cost £19.75 each. Roughly how much do 31 tickets cost?
    - Round each number to one significant figure to estimate 612 ÷ 29.
  worked:
    question: Estimate 68 × 32 by rounding each number to the nearest ten.
    steps:
      - What is 68 to the nearest ten? The number 68 rounds up to 68 + 2 = 70.
      - What is 32 to the nearest ten? The number 32 rounds down to 32 − 2 = 30.
      - What is the estimate from the rounded numbers? The estimate from the rounded numbers is 70 × 30 = 2100.
  facts:
    - To estimate, round the numbers first and calculate afterwards.
    - Rounding to one significant figure leaves only one digit that is not zero.
    - Rounding both positive numbers up in a multiplication gives an estimate that is too high.
    - An exact answer that is far from your estimate is worth checking again.
  steps:
    - {question: "Rounding swaps a number for an easy one close by. Is 29 closer to 20 or to 30?", answer: "30", wrong: ["20"], why: "The number 29 is only 1 away from 30, so 30 is a good easy number to use in its place."}
    - {question: "An estimate is a rough answer made with easy numbers. If a book costs about £30, about how many pounds do 2 books cost?", answer: "60", accepted: ["£60", "about 60", "about £60"], wrong: ["32", "30"], why: "Two books cost about 2 × £30 = £60, which is close enough to show the size of the real cost."}
  beliefs:
    - belief: Rounds every number down by chopping off its digits.
      said: ["to estimate you just keep the first digit", "19 is about 10 because it starts with 1"]
      counter: {question: "Is 19 nearer to 10 or to 20?", answer: "20", wrong: ["10"], why: "The number 19 is nearer to 20, which shows that keeping just the first digit can take you far from the real number."}
    - belief: Thinks that an estimate is useless unless it is exact.
      said: ["an estimate has to match the exact answer", "an estimate tells you nothing because it is wrong"]
      counter: {question: "Pens cost 99p each, so do 3 pens cost about £3 or about £30?", answer: "about £3", accepted: ["£3", "3"], wrong: ["about £30"], why: "Three pens cost about £3, close to the exact £2.97, which shows that an estimate is useful without being exact."}
    - belief: Thinks that estimating means finding the exact answer and then rounding it.
      said: ["work it out properly then round the answer", "you round at the end", "you need the real answer before you can estimate"]
      counter: {question: "Books cost £9.99 each, so can you tell roughly what 4 cost without finding the exact total?", answer: "yes", accepted: ["about £40", "40", "£40"], wrong: ["no"], why: "You can, as 4 × £10 = £40, which shows that rounding first saves you from doing the hard calculation."}
    - belief: Loses zeros when multiplying round numbers.
      said: ["twenty times thirty is sixty", "times the front digits and put one zero on", "tens times tens just makes tens"]
      counter: {question: "Ten 20p coins are worth 200p, so are thirty 20p coins worth 60p or 600p?", answer: "600p", accepted: ["600", "£6"], wrong: ["60p"], why: "They are worth 600p, which shows that tens multiplied by tens make hundreds."}
    - belief: Thinks that every number is rounded up when estimating.
      said: ["you always round up to estimate", "go to the next ten every time", "twenty one is about thirty"]
      counter: {question: "Is 21 nearer to 20 or to 30?", answer: "20", wrong: ["30"], why: "The number 21 is nearer to 20, which shows that rounding up every time can take you far from the real number."}
  transfer: {question: "What is an estimate for 39 × 21 when each number is rounded to the nearest ten?", answer: "800", accepted: ["about 800"], wrong: ["819", "600", "80"], why: "The numbers round to 40 and 20, so the estimate is 40 × 20 = 800."}
  asked:
    - ["Why do we round first?", "Rounding first makes the calculation easy enough to do in your head."]
    - ["Is an estimate just a guess?", "An estimate is worked out from numbers that are close to the real ones."]
    - ["How much should I round?", "Follow the question if it tells you, and otherwise one significant figure is usually enough."]
    - ["Can two estimates be different?", "Different ways of rounding can give different estimates that are both sensible."]
    - ["Why not just find the exact answer?", "An estimate is quicker, and it helps you to spot a big mistake in an exact answer."]
    - ["What does one significant figure mean?", "One significant figure means rounding to the place of the first digit that is not zero."]
    - ["What does the wavy equals sign mean?", "The wavy equals sign means is roughly equal to. It shows that a number has been rounded or estimated."]
    - ["Is my estimate wrong if it differs from the exact answer?", "An estimate is allowed to differ from the exact answer. It only needs to be sensibly close."]
    - ["How can I tell if my estimate is too high or too low?", "When multiplying positive numbers, rounding both up gives too much and rounding both down gives too little. With one of each, it could go either way."]
    - ["Do I have to round both numbers to estimate?", "Round both if the question says so. Otherwise, a number that is already easy to use can stay as it is."]
    - ["How do I estimate a division?", "Round both numbers to nearby ones that divide easily, then do that easier division."]
    - ["Do roughly, about and approximately all mean estimate?", "Roughly, about and approximately all tell you that a close answer is wanted, so you can round before calculating."]
    - ["How do I multiply two round numbers with zeros on the end?", "Multiply the numbers without their end zeros, then multiply by ten once for each zero you left off."]
    - ["When do people estimate in real life?", "People estimate to see whether they have enough money, to plan how long a trip will take, and to check a calculator's answer."]
  glossary:
    round: To round a number is to replace it with a nearby number that is simpler.
    approximately: Approximately means close to, but not always exactly.
    estimate: An estimate is a rough answer that is meant to be close to the exact one.
    significant figure: A significant figure is a digit counted from the first one that is not zero.

- topic: Place value, what each digit of a whole number is worth
  idea: A digit's value depends on its place, and each place is worth ten times as much as the place on its right.
  problems:
    - What is the value of the digit 7 in 372,519?
    - Write four hundred and six thousand and fifty in figures.
    - Which is greater, 98,765 or 102,340? Use place value to explain.
  worked:
    question: In 46,352, how much more is the digit 6 worth than the digit 3?
    steps:
      - What is the digit 3 worth? The digit 3 is in the hundreds place, so it is worth 3 × 100 = 300.
      - What is the digit 6 worth? The digit 6 is in the thousands place, so it is worth 6 × 1000 = 6000.
      - How much more is the digit 6 worth than the digit 3? The digit 6 is worth more by 6000 − 300 = 5700.
  facts:
    - From the right, the places of a whole number are ones, tens, hundreds, thousands, ten thousands, hundred thousands and millions.
    - The value of a digit is the digit multiplied by what its place is worth.
    - A zero holds an empty place so that the other digits stay in the right places.
    - To compare whole numbers, line up their places and find the first place from the left where they differ.
  steps:
    - {question: "In a two-digit number, the first digit counts tens. In 35, how much is the 3 worth?", answer: "30", accepted: ["thirty", "3 tens"], wrong: ["3", "35"], why: "The 3 is worth 30, because it stands in the tens place and counts three tens."}
    - {question: "A zero shows that a place is empty. Which number is made of 2 hundreds, no tens and 4 ones?", answer: "204", accepted: ["two hundred and four"], wrong: ["24", "2004"], why: "The number is 204, where the zero fills the tens place and keeps the 2 in the hundreds place."}
  beliefs:
    - belief: Thinks that a digit is worth the same wherever it stands.
      said: ["a seven is just worth seven", "the value is the digit itself", "it does not matter where the digit is"]
      counter: {question: "Which is more money, £51 or £15?", answer: "£51", accepted: ["51"], wrong: ["£15", "the same"], why: "The amount £51 is more although the digits are the same, which shows that a digit's place changes its value."}
    - belief: Leaves out the zeros that hold empty places.
      said: ["zero is nothing so you leave it out", "you only write the numbers you hear", "the zero in the middle does not matter"]
      counter: {question: "Is £105 the same amount of money as £15?", answer: "no", wrong: ["yes"], why: "The amount £105 is much more, which shows that the zero is needed to keep the 1 in the hundreds place."}
    - belief: Writes each spoken part in full, one after another.
      said: ["write a hundred and then put the five after it", "you write each bit just how you say it", "keep all the zeros then put the next part on the end"]
      counter: {question: "Counting 99, 100, 101, 102, how many digits are used to write one hundred and two?", answer: "3", accepted: ["3 digits"], wrong: ["4"], why: "It uses 3 digits, which shows that the 2 takes the place of the last zero in 100 instead of going after it."}
    - belief: Compares whole numbers by their first digits alone.
      said: ["it is bigger because it starts with nine", "just look at the first digit", "the one with bigger digits is the bigger number"]
      counter: {question: "Which is more money, £9 or £12?", answer: "£12", accepted: ["12"], wrong: ["£9"], why: "The amount £12 is more although it starts with 1, because that 1 is worth a whole ten."}
    - belief: Names the places starting from the left.
      said: ["the first digit is always the thousands", "you count the places from the left", "the front digit is worth the same in every number"]
      counter: {question: "Is the 2 in £25 worth the same as the 2 in £2500?", answer: "no", wrong: ["yes"], why: "One is worth £20 and the other £2000, which shows that you find a digit's place by counting from the ones on the right."}
  transfer: {question: "What is the digit 8 worth in 28,415?", answer: "8000", accepted: ["8,000", "eight thousand", "8 thousand"], wrong: ["8", "800"], why: "The 8 is fourth from the right, in the thousands place, so it is worth 8 × 1000 = 8000."}
  asked:
    - ["What does the value of a digit mean?", "The value of a digit is how much it stands for in its place. A three in the tens place has a value of thirty."]
    - ["What is the difference between a digit and a number?", "Digits are the single symbols from zero to nine. A number is written with one or more digits, as a word is written with letters."]
    - ["How do I find which place a digit is in?", "Start at the right-hand end of the whole number and move left, saying ones, tens, hundreds, thousands and so on."]
    - ["Why is each place ten times bigger than the last?", "We have only ten digits, so whenever a place reaches ten, we bundle those ten into one in the next place."]
    - ["Why do we need zeros if they are worth nothing?", "Zeros fill the empty places. Without them, other digits would slide into the wrong places and change the number."]
    - ["What are the commas in a big number for?", "Commas split a big number into groups of three digits, counted from the right, to make it easier to read. Some people use spaces instead."]
    - ["How do I read a big number aloud?", "Read each group of digits from the left, saying million or thousand after the group that counts them, then read the last three digits."]
    - ["How many zeros does a million have?", "A million is written as a one followed by six zeros. It is a thousand thousands."]
    - ["What does write in figures mean?", "Write in figures means write the number using digits instead of words."]
    - ["Are units the same as ones?", "Units and ones are two names for the same place, the last one on the right of a whole number."]
    - ["Is a number with more digits always bigger?", "A counting number with more digits is always bigger, as long as it does not start with zero. That rule does not work for decimals or negative numbers."]
    - ["What does expanded form mean?", "Expanded form writes a number as the values of its digits added together, such as twenty plus three."]
  glossary:
    digit: A digit is one of the symbols from 0 to 9 that numbers are written with.
    place value: Place value is what a digit is worth because of where it stands in a number.
    figures: A number in figures is written with digits instead of words.
    million: A million is a thousand thousands.

- topic: Adding and subtracting large whole numbers
  idea: Add or subtract ones with ones, tens with tens and so on, swapping ten in one place for one in the next whenever you need to.
  problems:
    - Work out 5003 − 2678 using column subtraction.
    - A stadium has 12,500 seats. 6847 adults and 2395 children sit down. How many seats are empty?
    - One town has 34,786 people and another has 8459. How many people is that altogether, and how many more live in the first town?
  worked:
    question: A library has 1467 story books and 856 fact books. It lends out 548 books. How many books are left?
    steps:
      - How many books are there after adding just the hundreds of the fact books? Adding the hundreds gives 1467 + 800 = 2267.
      - How many books are there altogether? Adding the other 56 gives 2267 + 56 = 2323 books altogether.
      - How many are left after taking away just the hundreds of the books lent? Taking away the hundreds leaves 2323 − 500 = 1823.
      - How many books are left in the library? Taking away the other 48 leaves 1823 − 48 = 1775 books.
  facts:
    - In a column method, line up the ones digits and work from right to left.
    - When a column adds up to ten or more, write its ones digit and carry the rest into the next column.
    - When a top digit is too small to subtract from, exchange one from the column on its left for ten in its own column.
    - You can check a subtraction by adding your answer to the number that you took away.
  steps:
    - {question: "Carrying means swapping ten ones for one ten. If you have 13 pennies and swap ten of them for a 10p coin, how many pennies are left?", answer: "3", accepted: ["3 pennies", "3p"], wrong: ["13", "12"], why: "There are 3 pennies left beside the 10p coin, which shows that 13 ones make 1 ten and 3 ones."}
    - {question: "Exchanging means swapping one ten for ten ones. If you have 2 pennies and swap a 10p coin for pennies too, how many pennies do you have?", answer: "12", accepted: ["12 pennies", "12p"], wrong: ["3", "10"], why: "You have 2 + 10 = 12 pennies, so there are now more ones to take away from."}
  beliefs:
    - belief: Takes the smaller digit from the larger in each column, whichever is on top.
      said: ["always take the small digit from the big one", "if you cannot do it just swap the digits round", "you flip them when the top one is smaller"]
      counter: {question: "You have 21 sweets and eat 2, so how many are left?", answer: "19", accepted: ["19 sweets"], wrong: ["21"], why: "There are 19 left, while swapping the ones digits would leave 21, which shows that you must break up a ten instead."}
    - belief: Exchanges without lowering the digit that was exchanged from.
      said: ["you just put a one in front of the digit", "the tens stay the same when you borrow", "you do not need to cross anything out"]
      counter: {question: "You have three 10p coins and swap one of them for pennies, so how many 10p coins do you have now?", answer: "2", accepted: ["2 coins"], wrong: ["3"], why: "You have 2, which shows that the tens digit goes down by one when a ten is exchanged."}
    - belief: Lines the numbers up from the left.
      said: ["line up the first digits", "start both numbers on the left", "it does not matter which column they go in"]
      counter: {question: "You have 20p and find 3p more, so how many pence do you have?", answer: "23", accepted: ["23p"], wrong: ["50"], why: "You have 23p, which shows that the 3 belongs under the ones and not under the tens."}
    - belief: Forgets to add the carried digit.
      said: ["you only write the last digit and drop the one", "the carried one does not count", "you do not need to carry anything"]
      counter: {question: "You have 19 stickers and get 1 more, so how many do you have?", answer: "20", accepted: ["20 stickers"], wrong: ["10"], why: "You have 20, which shows that the new ten made by the ones must be added to the tens."}
    - belief: Adds whenever the question says more.
      said: ["more always means add", "it says how many more so you plus them", "you add because of the word more"]
      counter: {question: "Ann has 5 sweets and Ben has 3, so how many more does Ann have than Ben?", answer: "2", accepted: ["2 more"], wrong: ["8"], why: "Ann has 2 more, which shows that how many more asks for the gap, found by subtracting."}
  transfer: {question: "What is 432 − 157?", answer: "275", wrong: ["325", "385"], why: "Taking 157 away in pieces gives 432 − 100 = 332, then 332 − 50 = 282, then 282 − 7 = 275."}
  asked:
    - ["Why do we line up the digits in columns?", "Lining up keeps ones with ones and tens with tens, so you only add or subtract things of the same size."]
    - ["Why do we start from the right in column sums?", "Carrying and exchanging change the column to the left, so starting on the right saves you from going back to fix digits."]
    - ["What does carrying mean when adding?", "Carrying means swapping ten in one column for one in the next column on the left."]
    - ["Is borrowing the same as exchanging?", "Borrowing, exchanging and regrouping are names for the same step, swapping one in a column for ten in the column on its right."]
    - ["What if I need to borrow from a zero?", "Go left to the first digit that is not zero. Exchange from there one column at a time until you reach the column that needs it."]
    - ["Does exchanging change the number?", "Exchanging leaves the number's value the same, just as swapping a coin for smaller coins leaves you with the same money."]
    - ["Why can't I swap the digits when the top one is smaller?", "Swapping them takes away the wrong digit, so you would be answering a different question. Exchange from the next column instead."]
    - ["How do I know whether to add or subtract in a word problem?", "Add when parts are put together to make a total. Subtract when you need a missing part, what is left, or the gap between two amounts."]
    - ["Can I count up instead of subtracting?", "Counting up from the smaller number to the bigger one gives the same answer. It is handy when the bigger number has lots of zeros."]
    - ["What do sum and difference mean?", "The sum is what you get by adding numbers. The difference is what you get by taking the smaller from the larger."]
    - ["How do I check a subtraction?", "Add your answer to the number you took away. You should get back the number you started with."]
    - ["Can I add or take away in pieces instead of using columns?", "Working in pieces gives the same answer. Add or take away the thousands, then the hundreds, then the tens and then the ones."]
  glossary:
    carry: To carry is to swap ten in one column for one in the next column on the left.
    exchange: To exchange is to swap one in a column for ten in the column on its right.
    column: A column is a line of digits, one above another, that all have the same place value.
    difference: The difference is how far apart two numbers are.

- topic: Short and long division of large numbers
  idea: Divide a large number in easy pieces, starting with the biggest places, and pass whatever is left over on to the next place.
  problems:
    - Work out 952 ÷ 7 using short division.
    - Use long division to work out 3672 ÷ 18.
    - A prize of £1548 is shared equally among 12 people. How much does each person get?
  worked:
    question: 858 stickers are shared equally among 6 classes. How many stickers does each class get?
    steps:
      - How many stickers are left after each class is given 100? The number left after giving 100 each is 858 − 6 × 100 = 258.
      - How many stickers are left after each class is given 40 more? The number left after giving 40 more each is 258 − 6 × 40 = 18.
      - How many of the last stickers does each class get? From the last stickers each class gets 18 ÷ 6 = 3.
      - How many stickers does each class get altogether? Altogether each class gets 100 + 40 + 3 = 143 stickers.
  facts:
    - Written division starts with the digit on the left, which is worth the most.
    - Each one left over in a place is exchanged for ten in the next place on the right.
    - Once the answer has begun, write a zero in any place where the number you are dividing by does not go in.
    - You can check a division by multiplying your answer by the number that you divided by and adding any remainder.
  steps:
    - {question: "Dividing means sharing equally. If 2 children share 20 sweets equally, how many does each get?", answer: "10", accepted: ["10 sweets"], wrong: ["18", "40"], why: "Each gets 20 ÷ 2 = 10 sweets, because both shares must be the same."}
    - {question: "A big amount can be shared in pieces. If 2 children get 10 sweets each and then share 6 more equally, how many does each have now?", answer: "13", accepted: ["13 sweets"], wrong: ["16", "3"], why: "Each has 10 + 3 = 13 sweets, which shows that the shares from each piece are added together."}
  beliefs:
    - belief: Drops what is left over in each place instead of passing it on.
      said: ["you ignore the bit left over and go to the next digit", "just divide each digit on its own", "the remainders in the middle do not matter"]
      counter: {question: "Two children share 30p and have 10p each so far, so is there any money still to share?", answer: "yes", accepted: ["10p"], wrong: ["no"], why: "There is still 10p to share, which shows that a ten left over must be broken into ones and shared too."}
    - belief: Leaves a zero out of the answer.
      said: ["if it does not go in you just skip it", "you do not write zeros in the answer", "miss that place out and carry on"]
      counter: {question: "Two people share £202 equally, so does each get £11 or £101?", answer: "£101", accepted: ["101"], wrong: ["£11"], why: "Each gets £101, which shows that the zero is needed to hold the tens place in the answer."}
    - belief: Thinks that a division can be done either way round.
      said: ["it does not matter which number you divide by", "dividing is the same both ways round", "either number can go inside the bus stop"]
      counter: {question: "Do you get the same share when 2 children share 6 pizzas as when 6 children share 2 pizzas?", answer: "no", wrong: ["yes"], why: "One share is 3 pizzas and the other is a third of a pizza, so the order in a division matters."}
    - belief: Splits the number being divided by into tens and ones.
      said: ["divide by the tens then by the ones and add", "to divide by twelve do ten and two separately", "you split both numbers like in multiplying"]
      counter: {question: "Sharing 20 sweets among 10 gives 2 each and between 2 gives 10 each, so could 12 children get 12 each from 20 sweets?", answer: "no", wrong: ["yes"], why: "There are far too few sweets, which shows that you cannot split the number you divide by and add the answers."}
    - belief: Writes the remainder straight after a decimal point.
      said: ["the remainder goes after the point", "remainder one means point one", "just put a dot and then what is left over"]
      counter: {question: "Two people share £5 equally, so does each get £2.10 or £2.50?", answer: "£2.50", accepted: ["2.50", "2.5"], wrong: ["£2.10"], why: "Each gets £2.50, which shows that the £1 left over must be shared too and is not just written after the point."}
  transfer: {question: "What is 135 ÷ 5?", answer: "27", wrong: ["21", "25"], why: "Splitting 135 into 100 and 35 gives 100 ÷ 5 = 20 and 35 ÷ 5 = 7, which make 27."}
  asked:
    - ["What is the bus stop method?", "The bus stop method is a name for short division. The number being shared sits under a line, and the answer is written on top."]
    - ["Which number goes inside the bus stop?", "The number being shared out goes inside, and the number you are dividing by goes outside on the left."]
    - ["Why do we start from the left when dividing?", "Sharing the biggest places first lets you break anything left over into smaller pieces and share those next."]
    - ["What if the number does not go into the first digit?", "Take the first two digits together and try again. If it still does not go, take the first three."]
    - ["Why do we carry the remainder to the next digit?", "What is left over still has to be shared, and each one left over is worth ten in the next place."]
    - ["What is the difference between short and long division?", "Both use the same steps. Long division writes each subtraction underneath, while short division keeps it in your head."]
    - ["Why do we bring down the next digit in long division?", "Bringing down joins the next digit to what was left over, making the next amount to be shared."]
    - ["How do I divide by a number whose times table I do not know?", "Write out the start of its times table first, by adding the number again and again. Then pick from that list at each step."]
    - ["When do I write a zero in the answer to a division?", "Once your answer has begun, write a zero whenever the number does not go in, so that the other digits stay in their places."]
    - ["How do I turn a remainder into a decimal?", "Put a decimal point and zeros after the number being shared, put a point in the answer too, and keep dividing."]
    - ["Is chunking the same as long division?", "Chunking uses the same idea as long division. You take away easy lots of the number, then add up how many lots you took."]
    - ["Why can't you divide by zero?", "Dividing asks how many lots of a number make your total. Lots of zero only ever make zero, so no single answer works."]
  glossary:
    divisor: The divisor is the number that you divide by.
    dividend: The dividend is the number that is being divided.
    quotient: The quotient is the answer to a division.
    remainder: The remainder is what is left over after making as many full groups as you can.

- topic: Finding all the factors of a number
  idea: Factors come in pairs that multiply to make the number, so try each counting number in turn until the pairs meet.
  problems:
    - List all the factors of 48.
    - Which of 4, 6, 8 and 9 is not a factor of 36?
    - In how many ways can 30 chairs be set out in equal rows? Find all the factor pairs of 30.
  worked:
    question: How many factors does 28 have?
    steps:
      - Which factor of 28 pairs with 1? The factor that pairs with 1 is 28 ÷ 1 = 28.
      - Which factor of 28 pairs with 2? The factor that pairs with 2 is 28 ÷ 2 = 14.
      - Which factor of 28 pairs with 4? The factor that pairs with 4 is 28 ÷ 4 = 7.
      - How many factors does 28 have altogether? Dividing by 3, 5 or 6 leaves a remainder, so there are just 3 pairs, which make 3 × 2 = 6 factors.
  facts:
    - A factor divides into a number with no remainder.
    - Every counting number has one and itself as factors.
    - Once you reach a number that is already in your list of pairs, you have found every factor.
    - A square number has an odd number of factors, because one factor pairs with itself.
  steps:
    - {question: "A factor splits a number into equal groups with none left over. Can 10 counters be put into groups of 5 with none left over?", answer: "yes", wrong: ["no"], why: "Ten counters make two groups of 5 with none left over, so 5 is a factor of 10."}
    - {question: "A factor pair is two whole numbers that multiply to make your number. Which number pairs with 3 to make 12?", answer: "4", wrong: ["9", "36"], why: "The number is 4, as 3 × 4 = 12, which shows that finding one factor also gives you its partner."}
  beliefs:
    - belief: Lists multiples instead of factors.
      said: ["the factors are its times table", "you keep adding the number on to get factors", "twelve is a factor of six"]
      counter: {question: "Can you make a full bag of 12 from just 6 sweets?", answer: "no", wrong: ["yes"], why: "Six sweets cannot fill a bag of 12, which shows that a factor is never bigger than the counting number it divides."}
    - belief: Leaves out one and the number itself.
      said: ["one does not count as a factor", "a number cannot be its own factor", "factors are only the ones in between"]
      counter: {question: "Can 6 chairs be set out in 1 row of 6 with none left over?", answer: "yes", wrong: ["no"], why: "One row of 6 uses every chair, which shows that both 1 and 6 are factors of 6."}
    - belief: Thinks that a bigger number always has more factors.
      said: ["bigger numbers always have more factors", "it has the most factors because it is the biggest", "small numbers always have fewer factors"]
      counter: {question: "Which can be set out in equal rows in more ways, 6 chairs or 7 chairs?", answer: "6 chairs", accepted: ["6"], wrong: ["7 chairs"], why: "Six chairs make rows of 1, 2, 3 or 6 but seven only rows of 1 or 7, so bigger numbers can have fewer factors."}
    - belief: Uses pairs that add up to the number.
      said: ["factor pairs add up to the number", "three and seven are factors of ten", "any two numbers that add to it are factors"]
      counter: {question: "Although 3 + 7 = 10, can 10 sweets be put into bags of 3 with none left over?", answer: "no", wrong: ["yes"], why: "One sweet is left over, which shows that numbers that add up to 10 need not be factors of 10."}
    - belief: Thinks that the last digit of a number must be one of its factors.
      said: ["three goes into it because it ends in three", "the last digit is always a factor", "if it ends in four then four goes into it"]
      counter: {question: "The number 13 ends in 3, but can 13 sweets be shared equally among 3 children with none left over?", answer: "no", wrong: ["yes"], why: "One sweet is left over, which shows that ending in 3 does not make 3 a factor."}
  transfer: {question: "How many factors does 18 have?", answer: "6", accepted: ["6 factors"], wrong: ["3", "4"], why: "The pairs are 1 × 18, 2 × 9 and 3 × 6, which make 3 × 2 = 6 factors."}
  asked:
    - ["What is a factor pair?", "A factor pair is two whole numbers that multiply to make your number, as two and three make six."]
    - ["How is a factor different from a multiple?", "A factor divides into your number exactly, while a multiple is in your number's times table."]
    - ["How do I know when I have found all the factors?", "Try each number in order from one, and stop when you reach a number that is already in one of your pairs."]
    - ["Is one a factor of every number?", "One is a factor of every whole number, because dividing by one never leaves a remainder."]
    - ["Is a number a factor of itself?", "Every counting number is a factor of itself, because it goes into itself exactly once."]
    - ["Can a factor be a decimal?", "Only whole numbers count when you list the factors of a whole number."]
    - ["Do I write a factor twice if it pairs with itself?", "Write that factor only once. The factors of nine are one, three and nine."]
    - ["What does divisible mean?", "Divisible means that it can be divided with no remainder. Six is divisible by three."]
    - ["How can I tell quickly if two, five or ten is a factor?", "Look at the last digit. Two is a factor if it is even, five if it is five or zero, and ten if it is zero."]
    - ["How can I tell quickly if three or nine is a factor?", "Add up the digits. Three is a factor if it divides into that total exactly, and the same test works for nine."]
    - ["Can an odd number have an even factor?", "An odd number has only odd factors, because an even number multiplied by any whole number is even."]
    - ["What are factors used for?", "Factors show all the ways to split something into equal groups, and they help you to simplify fractions."]
  glossary:
    factor: A factor of a number is a whole number that divides into it exactly.
    factor pair: A factor pair is two whole numbers that multiply to make a given number.
    divisible: A number is divisible by another when dividing leaves no remainder.
    multiple: A multiple of a number is what you get by multiplying it by a whole number.

- topic: Comparing and ordering positive and negative numbers
  idea: Numbers get greater as you go up the number line, so a negative number that is further below zero is the smaller one.
  problems:
    - Put 3, −7, 0, −2 and 5 in order from smallest to largest.
    - Which is greater, −9 or −4? Write < or > between them.
    - Four cities have temperatures of −3°C, 2°C, −11°C and −6°C. Which city is the coldest?
  facts:
    - On a number line drawn across the page, the number further to the right is the greater one.
    - Every negative number is less than zero and less than every positive number.
    - Of two negative numbers, the one nearer to zero is the greater.
    - The wide end of a greater than or less than sign faces the greater number.
  steps:
    - {question: "Which is higher, 1 floor above the ground or 3 floors below the ground?", answer: "1 floor above", accepted: ["above", "1", "1 above"], wrong: ["3 floors below"], smaller: "Is upstairs higher or lower than a cellar?", why: "One floor above the ground is higher, which shows that anything above zero is higher than anything below it."}
    - {question: "A lift goes down from floor 0 to floor −1 and then to floor −2, so which floor comes next?", answer: "-3", accepted: ["−3", "minus 3", "negative 3"], wrong: ["-1", "3"], smaller: "Is the next floor down from 2 below the ground 1 below or 3 below?", why: "Floor −3 comes next, which shows that below zero the digits count up as you go down."}
    - {question: "Which is higher, floor −1 or floor −3?", answer: "-1", accepted: ["−1", "floor -1", "minus 1", "negative 1"], wrong: ["-3"], smaller: "Which is nearer the ground, 1 floor below it or 3 floors below it?", why: "Floor −1 is higher, because it is only one floor below the ground instead of three."}
  beliefs:
    - belief: Thinks that a negative number with bigger digits is greater.
      said: ["minus nine is bigger than minus four", "the bigger the digit the bigger the number", "minus one is the smallest negative"]
      counter: {question: "Which is warmer, 1 degree below zero or 20 degrees below zero?", answer: "1 below", accepted: ["1", "-1", "minus 1", "1 degree below zero"], wrong: ["20 below"], why: "One degree below zero is warmer, which shows that −1 is greater than −20."}
    - belief: Thinks that zero is the smallest number.
      said: ["zero is always the smallest", "nothing can be less than nothing", "zero goes first when you put them in order"]
      counter: {question: "Which is colder, zero degrees or 5 degrees below zero?", answer: "5 below", accepted: ["5", "-5", "minus 5", "below zero"], wrong: ["zero degrees"], why: "Five degrees below zero is colder, which shows that negative numbers are less than zero."}
    - belief: Ignores the signs when comparing.
      said: ["you just ignore the minus signs", "minus three is the same as three", "put them in order then add the signs back"]
      counter: {question: "Which is higher, a bird 2 m above the sea or a fish 5 m below the surface?", answer: "the bird", accepted: ["bird", "2"], wrong: ["the fish"], why: "The bird is higher, which shows that 2 is greater than −5 and that the sign matters."}
    - belief: Thinks that the number nearer to zero is always greater.
      said: ["it is bigger because it is closer to zero", "nearest to zero always wins", "the further from zero the smaller it is"]
      counter: {question: "Which is warmer, 1 degree above zero or 20 degrees above zero?", answer: "20 above", accepted: ["20", "20 degrees"], wrong: ["1 above"], why: "Twenty degrees is warmer although it is further from zero, so nearer means greater only on the negative side."}
    - belief: Thinks that the point of the sign faces the greater number.
      said: ["the arrow points at the bigger number", "the pointy end goes to the big one", "the open end faces the small number"]
      counter: {question: "In the true statement 2 < 9, is the wide open end of the sign next to the 2 or the 9?", answer: "9", accepted: ["the 9"], wrong: ["2"], why: "The wide end is next to the 9, which shows that the sign opens towards the greater number."}
  transfer: {question: "Which is the smallest, −2, 1 or −5?", answer: "-5", accepted: ["−5", "minus 5", "negative 5"], wrong: ["1", "-2"], why: "The smallest is −5, because it is 5 below zero, while −2 is only 2 below and 1 is above zero."}
  asked:
    - ["Why is a negative number with bigger digits smaller?", "The digits tell you how far below zero the number is, and further below means lower."]
    - ["Is zero bigger than a negative number?", "Zero is greater than every negative number, because they all lie below it."]
    - ["Is a small positive number bigger than a huge negative number?", "Every positive number is greater than every negative number, because one is above zero and the other is below."]
    - ["How do I remember the greater than and less than signs?", "The wide open end always faces the greater number, and the small point faces the smaller one."]
    - ["What do ascending and descending mean?", "Ascending means going up from smallest to largest. Descending means going down from largest to smallest."]
    - ["How do I put a mix of positive and negative numbers in order?", "Mark them on a number line, then read from left to right to go from smallest to largest."]
    - ["Which temperature is the coldest when several are negative?", "The coldest is the one furthest below zero, which has the biggest number after its minus sign."]
    - ["Is there a smallest negative number?", "There is no smallest negative number, because you can always go one lower."]
    - ["Is a number with no sign positive?", "A number written with no sign is positive, except for zero, which is neither positive nor negative."]
    - ["What is an integer?", "An integer is a number with no fraction part. It can be positive, negative or zero."]
    - ["What does absolute value mean?", "The absolute value of a number is its distance from zero, so three and minus three both have an absolute value of three."]
    - ["Isn't a bigger debt a bigger number?", "A bigger debt means that you owe more, so your balance is further below zero and is a lower number."]
  glossary:
    negative: A negative number is a number less than zero.
    positive: A positive number is a number greater than zero.
    integer: An integer is a number with no fraction part, and it can be positive, negative or zero.
    ascending: Ascending order goes from smallest to largest.
    descending: Descending order goes from largest to smallest.

- topic: Standard form, or scientific notation
  idea: Standard form writes a number as a number from one up to just below ten, multiplied by a power of ten that shows its size.
  problems:
    - Write 4,700,000 in standard form.
    - Write 3.06 × 10⁵ as an ordinary number.
    - A cell is 0.00008 m wide. Write this in scientific notation.
  worked:
    question: Write 52,000 in standard form.
    steps:
      - What do you get by dividing 52,000 by ten until only one digit is before the point? Dividing by ten four times gives 52,000 ÷ 10,000 = 5.2.
      - Which power of ten multiplies 5.2 back up to 52,000? The power of ten is 10 × 10 × 10 × 10 = 10⁴.
      - What is 52,000 in standard form? In standard form, 52,000 = 5.2 × 10⁴.
  facts:
    - For a positive number in standard form, the first part must be at least one and less than ten.
    - A positive index says how many times to multiply the first part by ten.
    - A negative index says how many times to divide the first part by ten.
    - You can check standard form by doing the multiplying or dividing to get the ordinary number back.
  steps:
    - {question: "A power of ten is a short way to write tens multiplied together. What is 10², which is 10 × 10?", answer: "100", accepted: ["a hundred"], wrong: ["20"], why: "The answer is 100, because the small 2 means that two tens are multiplied together."}
    - {question: "Standard form writes a number as a first part times a power of ten. Which number multiplied by 100 makes 300?", answer: "3", wrong: ["30", "200"], why: "The number is 3, so 300 can be written as 3 × 10²."}
  beliefs:
    - belief: Thinks that the index counts the zeros in the number.
      said: ["the power is how many zeros there are", "just count the zeros", "you stick that many zeros on the end"]
      counter: {question: "The number 250 has one zero, but what is 2.5 × 10?", answer: "25", wrong: ["250"], why: "It is only 25, so 250 needs 2.5 × 10², which shows that the index counts multiplications by ten and not zeros."}
    - belief: Thinks that a negative index makes the number negative.
      said: ["a minus power makes a minus number", "a negative power means it is below zero", "the minus goes in front of the answer"]
      counter: {question: "Ten to the power of −1 means 1 divided by 10, so is that above or below zero?", answer: "above", accepted: ["above zero"], wrong: ["below"], why: "One tenth is above zero, which shows that a negative index makes a power of ten small but not negative."}
    - belief: Multiplies ten by the index.
      said: ["ten cubed is thirty", "you times the ten by the little number", "ten to the power of two is twenty"]
      counter: {question: "Ten squared is the number of tiles in 10 rows of 10, so how many is that?", answer: "100", accepted: ["100 tiles"], wrong: ["20"], why: "There are 100 tiles, which shows that 10² means 10 × 10 and not 10 × 2."}
    - belief: Thinks that any first part is allowed in standard form.
      said: ["the first number can be anything", "it is standard form because it has times ten in it", "you just chop off the zeros and keep the rest"]
      counter: {question: "The first part in standard form must be less than 10, so is 45 × 10² in standard form?", answer: "no", wrong: ["yes"], why: "It is not, because 45 is too big, and the same number in standard form is 4.5 × 10³."}
    - belief: Compares numbers in standard form by their first parts alone.
      said: ["the one with the bigger front number is bigger", "you can ignore the powers when comparing", "it is biggest because it starts with nine"]
      counter: {question: "Which is more money, 9 × £10 or 2 × £100?", answer: "2 × £100", accepted: ["£200", "200", "2 x 100"], wrong: ["9 × £10"], why: "Two lots of £100 is more, which shows that you compare the powers of ten before the first parts."}
  transfer: {question: "When 6400 is written as 6.4 times a power of ten, how many tens are multiplied together?", answer: "3", accepted: ["3 tens", "10³", "10^3"], wrong: ["2", "4"], why: "Three tens are needed, because 6.4 × 10 × 10 × 10 = 6400, which is 6.4 × 10³."}
  asked:
    - ["Why do we use standard form?", "Standard form makes very large and very small numbers shorter to write and easier to compare, with no long rows of zeros to count."]
    - ["Is scientific notation the same as standard form?", "Scientific notation is the same as British standard form. In American schools, standard form can instead mean a number written in the ordinary way."]
    - ["Why must the first number be less than ten in standard form?", "That agreed rule gives each number just one way to be written, so you can compare sizes by looking at the powers."]
    - ["How do I find the power of ten for standard form?", "Count how many places the first digit that is not zero stands from the ones place. Make the count negative if that digit is after the point."]
    - ["What does a negative power of ten mean?", "A negative power tells you how many times to divide by ten. It is used for numbers between zero and one."]
    - ["Is the power of ten just the number of zeros?", "The power counts how many places the digits move, which is often different from the number of zeros."]
    - ["How do I turn standard form back into an ordinary number?", "Multiply the first part by ten as many times as the power says, or divide if the power is negative. Fill empty places with zeros."]
    - ["Does the decimal point move or do the digits move?", "The digits move into places worth more or less. Picturing the point hopping the other way gives the same answer."]
    - ["Can the first number in standard form be exactly ten?", "The first number must be less than ten. If you get ten, write one instead and make the power one higher."]
    - ["How do I compare two numbers in standard form?", "For positive numbers, the one with the higher power of ten is greater. If the powers match, compare the first parts."]
    - ["What does the E on my calculator mean in a big number?", "An E between two numbers means times ten to the power of the number after it."]
    - ["Who uses standard form in real life?", "Scientists and engineers use standard form for huge amounts, like distances to stars, and tiny ones, like the sizes of atoms."]
  glossary:
    standard form: Standard form writes a number as a number from one up to just below ten, multiplied by a power of ten.
    scientific notation: Scientific notation is another name for standard form.
    power of ten: A power of ten is a number made by starting at one and multiplying or dividing by ten again and again.
    index: An index is the small raised number in a power.
