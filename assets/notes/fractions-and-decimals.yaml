# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Finding a fraction of an amount
  idea: The bottom of a fraction says how many equal parts to split the amount into, and the top says how many of them to take.
  problems:
    - What is 3/5 of 40?
    - There are 28 children in a class and three quarters of them have a pet. How many have a pet?
    - Omar has £54 and spends 2/9 of it. How much does he have left?
  worked:
    question: What is 3/8 of 2 kg, in grams?
    steps:
      - What is the whole amount in grams? The whole amount is 2 × 1000 = 2000 g.
      - What is 1/8 of the amount? One eighth of the amount is 2000 ÷ 8 = 250 g.
      - What is 3/8 of the amount? Three eighths of the amount is 3 × 250 = 750 g.
  facts:
    - Dividing an amount by the bottom number of a fraction gives the size of one equal part.
    - Multiplying one part by the top number of the fraction gives the share you want.
    - You can also multiply by the top number first and divide by the bottom number afterwards.
    - The share that is taken and the share that is left add up to the whole amount.
  steps:
    - {question: "One quarter means one of 4 equal groups. If 8 sweets are put into 4 equal groups, how many are in one group?", answer: "2", wrong: ["4", "32"], why: "Each group has 8 ÷ 4 = 2 sweets, so dividing by the bottom number finds one part."}
    - {question: "Three quarters means 3 of the 4 equal groups. If each group has 2 sweets, how many sweets is three quarters?", answer: "6", wrong: ["3", "5"], why: "Three groups hold 3 × 2 = 6 sweets, so the top number says how many parts to take."}
  beliefs:
    - belief: Divides by the top and multiplies by the bottom.
      said: ["you divide by the top and times by the bottom", "the top number is how many groups to split it into"]
      counter: {question: "What is 1/2 of 6 sweets?", answer: "3", wrong: ["12"], why: "Half of 6 sweets is 3, so you divide by the bottom number, which says how many equal groups to make."}
    - belief: Thinks that the top number is how many objects you take.
      said: ["three quarters of anything is 3", "the top number is how many things you get"]
      counter: {question: "If you take 1/2 of 10 grapes, how many grapes do you take?", answer: "5", wrong: ["1"], why: "Half of 10 grapes is 5, so the top number counts groups and not single grapes."}
    - belief: Stops after finding one part.
      said: ["you just divide by the bottom and thats it", "the top number doesnt matter", "three quarters is the same as dividing by four"]
      counter: {question: "One quarter of 8 sweets is 2, so how many sweets is three quarters?", answer: "6", wrong: ["2"], why: "Three quarters is 3 × 2 = 6 sweets, so one part must be multiplied by the top number."}
    - belief: Subtracts the bottom number instead of dividing by it.
      said: ["take the bottom number away from the amount", "a quarter of something means minus four", "a fraction of means subtract"]
      counter: {question: "What is half of 10 grapes?", answer: "5", wrong: ["8"], why: "Half of 10 is 5, not 10 − 2, so the bottom number tells you to divide."}
    - belief: Thinks that the same fraction is always the same amount.
      said: ["a half is always the same amount", "it doesnt matter what its a fraction of", "the bigger fraction is always more whatever the amount"]
      counter: {question: "Which is more money, half of £2 or half of £100?", answer: "half of £100", accepted: ["£100", "£50", "the second"], wrong: ["half of £2", "the same"], why: "Half of £100 is £50 and half of £2 is £1, so a fraction's worth depends on the whole."}
  transfer: {question: "What is 2/3 of 18?", answer: "12", wrong: ["6", "27", "9"], why: "One third is 18 ÷ 3 = 6, so two thirds is 2 × 6 = 12."}
  asked:
    - ["Why do we divide by the bottom number?", "The bottom number tells you how many equal parts the whole is split into."]
    - ["Why do we multiply by the top number?", "Dividing gives you just one part, and the top number says how many parts you need."]
    - ["How do I find what is left?", "Take the share you found away from the whole amount."]
    - ["Does of mean multiply?", "Finding a fraction of an amount is the same as multiplying the amount by that fraction."]
    - ["Should my answer be smaller than the amount?", "The answer is smaller whenever the top of the fraction is less than the bottom."]
    - ["What do the top and bottom of a fraction mean?", "The bottom says how many equal parts the whole is split into, and the top says how many of them you take."]
    - ["Can I multiply by the top before dividing by the bottom?", "Multiplying first gives the same answer. Dividing first often keeps the numbers smaller."]
    - ["Why can't I divide by the top number?", "The top number counts the parts you want. Only the bottom number says how many parts to split the amount into."]
    - ["What if the amount does not divide exactly by the bottom number?", "One part can be a decimal or a fraction. It may help to change to a smaller unit first, such as pounds to pence."]
    - ["Can I draw a fraction of an amount?", "Draw a bar with as many equal boxes as the bottom number. Share the amount among them, then count up the boxes you need."]
    - ["Why do the parts of a fraction have to be equal?", "Equal parts make every quarter of an amount worth the same, so counting them tells you how much you have."]
    - ["What if the top of the fraction is one?", "Just divide by the bottom number, because you only need one part."]
    - ["Is finding a quarter the same as halving twice?", "Halving twice gives a quarter, because it splits the amount into four equal parts."]
    - ["When would I need a fraction of an amount in real life?", "You use fractions of amounts to share money, make half a recipe or work out a third off in a sale."]
  glossary:
    quarter: A quarter is one of four equal parts of something.
    whole: The whole is the full amount that a fraction is taken from.
    numerator: The numerator is the top number of a fraction, which counts the parts you have.
    denominator: The denominator is the bottom number of a fraction, which says how many equal parts make the whole.

- topic: Finding a fraction of the remainder
  idea: A fraction of the remainder is taken from what is left after the first step, so that leftover amount becomes the new whole.
  problems:
    - Lily has £60. She spends 1/3 on a book and 1/4 of the remainder on lunch. How much is left?
    - A farmer has 120 eggs. He sells 2/5 of them on Monday and half of the rest on Tuesday. How many does he sell on Tuesday?
    - Ben eats a quarter of a cake and Jo eats two thirds of what is left. What fraction of the cake remains?
  worked:
    question: Max has 48 stickers. He gives 1/4 of them to Ann and 1/6 of the rest to Raj. How many does he keep?
    steps:
      - How many stickers does Ann get? Ann gets 48 ÷ 4 = 12 stickers.
      - How many stickers remain after Ann's share? The remainder after Ann's share is 48 − 12 = 36 stickers.
      - How many stickers does Raj get? Raj gets 36 ÷ 6 = 6 stickers.
      - How many stickers does Max keep? Max keeps 36 − 6 = 30 stickers.
  facts:
    - The remainder is the amount left after a share has been taken away.
    - Fractions of different wholes cannot simply be added together.
    - Multiplying the fractions that are left at each stage gives the fraction of the starting amount left at the end.
    - You can check that all the shares and the amount left add up to the starting amount.
  steps:
    - {question: "The remainder is what is left over. If you have 10 sweets and eat half of them, how many are in the remainder?", answer: "5", wrong: ["8", "10"], why: "10 − 5 leaves 5 sweets, and that remainder is the new whole for the next fraction."}
    - {question: "A fraction of the rest uses only what is left. If 6 of my 12 sweets are left, how many is one third of the rest?", answer: "2", wrong: ["4", "3"], why: "One third of the 6 left is 2, because the sweets already gone do not count."}
  beliefs:
    - belief: Takes both fractions from the starting amount.
      said: ["both fractions are of the starting amount", "of the rest means the same as of the total"]
      counter: {question: "You eat half of 8 sweets and I eat half of the rest, so how many do I eat?", answer: "2", wrong: ["4"], why: "4 sweets are left and I eat half of those, which is 2, so the second fraction is of the rest only."}
    - belief: Adds the two fractions to find how much is gone.
      said: ["you just add the two fractions together", "half and then half of the rest is all of it"]
      counter: {question: "You eat half a pizza and then half of what is left, so is any pizza left?", answer: "yes", wrong: ["no"], why: "A quarter of the pizza is left, because the second half was only half of a half."}
    - belief: Takes the second fraction of the part that was used.
      said: ["find the second fraction of the bit that was spent", "the remainder is the first share you worked out", "you dont subtract before doing the next fraction"]
      counter: {question: "You have 10 sweets, eat 2 and give me half of the rest, so how many do I get?", answer: "4", wrong: ["1", "5"], why: "The rest is 8 sweets and I get 4, so the second fraction is of what is left and not what went."}
    - belief: Gives the second share as the amount left.
      said: ["the last share you work out is whats left", "you dont need to take away again", "the second fraction gives the amount left over"]
      counter: {question: "You have 6 sweets left and give away one third of them, which is 2, so how many do you keep?", answer: "4", wrong: ["2"], why: "You keep 6 − 2 = 4 sweets, so the second share must be taken away to find what is left."}
    - belief: Multiplies the two used fractions to find what is left.
      said: ["times the two fractions and thats whats left", "multiply the fractions that were spent", "a third then a third of the rest leaves a ninth"]
      counter: {question: "You eat a tiny bit of a cake and then a tiny bit of the rest, so is most of it left or hardly any?", answer: "most", accepted: ["most of it"], wrong: ["hardly any"], why: "Most of the cake is left, so you multiply the fractions that remain and not the fractions that were eaten."}
  transfer: {question: "Mia has £24. She spends 1/4 of it, then 1/3 of the rest. How many pounds are left?", answer: "12", accepted: ["£12"], wrong: ["10", "6", "18"], why: "She spends £24 ÷ 4 = £6, leaving £18, then £18 ÷ 3 = £6, leaving £12."}
  asked:
    - ["What does of the remainder mean?", "Of the remainder means of the amount still left after the first share has gone."]
    - ["Why can't I add the two fractions?", "The two fractions are of different amounts, so first they would have to be written as fractions of the same whole."]
    - ["Can I draw it?", "Draw a bar, cross off the first share, then split only the leftover piece into new equal parts."]
    - ["What if there is no starting amount?", "Choose a starting amount that splits easily, then write your answer as a fraction of it."]
    - ["What if I only know the amount at the end?", "Work backwards one stage at a time, finding the whole from the fraction that was left."]
    - ["Why do we subtract before finding the second fraction?", "The second fraction is of what is left, so you must find out how much is left first."]
    - ["Why can't I take both fractions from the starting amount?", "Some of the starting amount has already gone when the second share is taken, so that share comes from less."]
    - ["Do the rest, the remainder and what is left mean the same?", "They all mean the same here, which is the amount still there after the first share has gone."]
    - ["Is this remainder the same as a remainder in division?", "Both mean something left over. Here it is what is left after spending or giving, not after making equal groups."]
    - ["How do I tell if the second fraction is of the rest or of the total?", "Read the words just after the fraction. Of the rest or of the remainder means that you use only what is left."]
    - ["Can I multiply fractions to find what is left?", "Multiplying works if you use the fraction left after each step. The result is the fraction of the start that remains."]
    - ["Why isn't half and then half of the rest everything?", "The second half is only half of a half, so a quarter is still left."]
    - ["Does the order of the two fractions change what is left?", "What is left at the end is the same in either order, but the two shares themselves change."]
    - ["How can I check a fraction of the remainder problem?", "Add both shares and the amount left. They should make the starting amount."]
  glossary:
    the rest: The rest is what is left after some has been taken away.
    remainder: The remainder is what is left after some has been taken away.
    whole: The whole is the full amount that a fraction is taken from.

- topic: Finding the whole from a fraction of it
  idea: The amount you know is made of some equal parts, so divide to find one part and multiply to build the whole.
  problems:
    - 3/4 of a number is 27. What is the number?
    - Two fifths of a class are boys. There are 12 boys. How many children are in the class?
    - After spending 1/3 of her money, Eve has £16 left. How much did she have at first?
  worked:
    question: Sam has read 4/7 of a book and has 45 pages left. How many pages does the book have?
    steps:
      - What fraction of the book is the 45 pages? The 45 pages are 1 − 4/7 = 3/7 of the book.
      - How many pages make 1/7 of the book? One seventh of the book is 45 ÷ 3 = 15 pages.
      - How many pages are in the whole book? The whole book has 7 × 15 = 105 pages.
  facts:
    - Dividing a known share by the top number of its fraction gives one equal part.
    - Multiplying one part by the bottom number of the fraction gives the whole.
    - When the amount you know is what is left, first work out what fraction is left.
    - You can check by finding the given fraction of your answer.
  steps:
    - {question: "Three thirds make one whole. If one third of my sweets is 2 sweets, how many sweets do I have?", answer: "6", wrong: ["5", "2"], why: "Three thirds are 3 × 2 = 6 sweets, so knowing one part lets you build the whole."}
    - {question: "Two fifths means 2 equal parts out of 5. If two fifths is 6 sweets, how many sweets is one fifth?", answer: "3", wrong: ["12", "30"], why: "One fifth is 6 ÷ 2 = 3 sweets, because the top number says how many parts you were given."}
  beliefs:
    - belief: Finds the fraction of the part that is given.
      said: ["you always divide by the bottom and times by the top", "you find that fraction of the number they give you"]
      counter: {question: "Half of my marbles is 4 marbles, so how many marbles do I have?", answer: "8", wrong: ["2"], why: "Two halves of 4 make 8 marbles, so the number you are given is a part and the whole is bigger."}
    - belief: Matches the amount left with the fraction that was used.
      said: ["the money left is the fraction that was spent", "what is left is always the same fraction as what went"]
      counter: {question: "A cake is cut into quarters and you eat 1 quarter, so how many quarters are left?", answer: "3", wrong: ["1"], why: "3 quarters are left, so the amount left matches the fraction left and not the fraction eaten."}
    - belief: Multiplies by the bottom number without dividing by the top.
      said: ["just times by the bottom number whatever the top is", "the amount they give is always one part", "you can ignore the top number"]
      counter: {question: "Two quarters of my sweets, which is half, is 4 sweets, so how many do I have?", answer: "8", wrong: ["16"], why: "I have 8 sweets, not 16, because the 4 sweets fill two parts and must be divided by 2 first."}
    - belief: Stops after finding one part.
      said: ["divide by the top and thats the whole", "one part is the answer", "you dont need to multiply at the end"]
      counter: {question: "One quarter of a bag is 3 sweets, so how many sweets are in the whole bag?", answer: "12", wrong: ["3"], why: "The bag holds 4 × 3 = 12 sweets, so one part is only a step towards the whole."}
    - belief: Adds on the missing fraction of the known amount.
      said: ["add that fraction of whats left back on", "a third was spent so add a third of the money left", "find the missing fraction of the number and add it"]
      counter: {question: "I spend half of my money and have £4 left, so how many pounds did I start with?", answer: "8", accepted: ["£8"], wrong: ["6"], why: "I started with £8, not £6, because the half I spent was half of the whole and not half of what is left."}
  transfer: {question: "2/5 of a number is 14. What is the number?", answer: "35", wrong: ["7", "70", "5.6"], why: "One fifth is 14 ÷ 2 = 7, so the whole is 5 × 7 = 35."}
  asked:
    - ["Why do we divide by the top number this time?", "The top number says how many equal parts are in the amount you know."]
    - ["Why do we multiply by the bottom number?", "The bottom number says how many equal parts make the whole."]
    - ["How do I know that I am looking for the whole?", "The question tells you what a fraction is worth and asks for the full or starting amount."]
    - ["What if I am told how much is left?", "Take the used fraction away from one whole, and match the fraction left with the amount left."]
    - ["Can I draw it?", "Draw a bar with as many boxes as the bottom number, and share the known amount among the boxes that it fills."]
    - ["Why is finding the whole the opposite of finding a fraction of an amount?", "You are going backwards from the part to the whole, so each step is undone. Multiplying becomes dividing, and dividing becomes multiplying."]
    - ["Why can't I just find the fraction of the number I am given?", "The number you are given is already the part, so you would only get a part of that part."]
    - ["Should the whole be bigger than the number I am given?", "The whole is bigger whenever the fraction is less than one."]
    - ["What if the fraction I know has a one on top?", "You already know one part, so just multiply it by the bottom number."]
    - ["Why do we find one part before the whole?", "All the parts are equal, so once you know one you can build any number of them."]
    - ["Can I divide by the fraction to find the whole?", "Dividing the known amount by its fraction gives the whole in one step."]
    - ["How do I find the fraction that is left?", "Take the top number from the bottom number, and keep the same bottom. Using one third leaves two thirds."]
    - ["What if the question asks for the other group instead of the whole?", "Find one part, then multiply by the number of parts in the other group."]
    - ["How do I check the whole that I found from a fraction?", "Find the fraction of your answer. You should get the amount in the question."]
  glossary:
    denominator: The denominator is the bottom number of a fraction, which says how many equal parts make the whole.
    whole: The whole is the full amount that a fraction is taken from.
    numerator: The numerator is the top number of a fraction, which counts the parts you have.

- topic: Adding and subtracting fractions with different denominators
  idea: Fractions can be counted together once their pieces are the same size, so give them the same bottom number first.
  problems:
    - Work out 2/5 + 1/4.
    - A jug holds 5/6 of a litre. You pour out 1/4 of a litre. How much is left?
    - Amy paints 1/3 of a fence and Ben paints 2/5 of it. What fraction have they painted altogether?
  worked:
    question: Work out 2/3 + 1/4.
    steps:
      - What is the lowest common denominator of 2/3 and 1/4? The lowest common denominator is 3 × 4 = 12.
      - How many twelfths make 2/3? The fraction 2/3 is 2 × 4 = 8 twelfths.
      - How many twelfths make 1/4? The fraction 1/4 is 1 × 3 = 3 twelfths.
      - What is the sum of the two fractions? The sum of the two fractions is 8/12 + 3/12 = 11/12.
  facts:
    - Multiplying the top and bottom of a fraction by the same number keeps its value the same.
    - When fractions have the same bottom number, you add or subtract the tops and keep the bottom.
    - Any common multiple of the bottom numbers works as a common denominator, and the lowest keeps the numbers small.
    - You can check a sum of fractions by estimating whether each is near nothing, a half or one whole.
  steps:
    - {question: "The bottom number names the size of the pieces. How many quarters are 1 quarter and 2 quarters together?", answer: "3", accepted: ["3/4", "three quarters"], wrong: ["3/8", "8"], why: "1 quarter and 2 quarters make 3 quarters, so pieces of the same size can simply be counted."}
    - {question: "Pieces can be cut smaller so that their sizes match. How many sixths of a cake make half of it?", answer: "3", wrong: ["1", "2"], why: "Half a cake is 3 sixths, so a half can be swapped for sixths before adding other sixths."}
  beliefs:
    - belief: Adds the tops and adds the bottoms.
      said: ["you add the tops and add the bottoms", "a half plus a half is two quarters"]
      counter: {question: "How much pizza do half a pizza and another half a pizza make?", answer: "one whole", accepted: ["1", "a whole pizza"], wrong: ["two quarters", "half"], why: "Two halves make one whole pizza, but adding tops and bottoms gives two quarters, so the bottoms must not be added."}
    - belief: Changes the bottom number without changing the top.
      said: ["you only change the bottom number", "the top stays the same when you change the denominator"]
      counter: {question: "How many quarters of a cake make half of the cake?", answer: "2", wrong: ["1"], why: "Half a cake is 2 quarters, so when the bottom number doubles the top must double too."}
    - belief: Subtracts the tops and subtracts the bottoms.
      said: ["take away the tops and take away the bottoms", "you subtract the denominators too", "just minus straight across"]
      counter: {question: "You have 3 quarters of a pizza and eat half a pizza, which is 2 quarters, so how much is left?", answer: "1/4", accepted: ["a quarter", "one quarter", "1 quarter"], wrong: ["2/2"], why: "One quarter is left, but subtracting tops and bottoms gives 2/2, a whole pizza, so that cannot be right."}
    - belief: Adds the tops and keeps the bigger bottom number.
      said: ["add the tops and use the bigger bottom", "just pick the biggest denominator and leave the tops", "a half plus a quarter is two quarters"]
      counter: {question: "You eat half a pizza and then another quarter, so have you eaten exactly half or more than half?", answer: "more than half", accepted: ["more"], wrong: ["exactly half"], why: "You have eaten more than half, 3 quarters, so the half must be changed into quarters before the tops are added."}
    - belief: Adds the same number to top and bottom to match the denominators.
      said: ["add to the bottom to make it match and add the same to the top", "a half becomes three quarters by adding two to both", "you add on to get the common denominator"]
      counter: {question: "Is half a cake the same as 2 quarters or 3 quarters?", answer: "2 quarters", accepted: ["2", "2/4"], wrong: ["3 quarters"], why: "Half a cake is 2 quarters, so you change a fraction by multiplying its top and bottom, not by adding."}
  transfer: {question: "What is 1/2 + 1/5?", answer: "7/10", accepted: ["seven tenths"], wrong: ["2/7", "2/10"], why: "1/2 is 5/10 and 1/5 is 2/10, so the sum is 5/10 + 2/10 = 7/10."}
  asked:
    - ["Why must the bottom numbers be the same?", "Pieces must be the same size before counting them tells you how much you have."]
    - ["Why don't we add the bottom numbers?", "The bottom number names the size of the pieces, and putting pieces together does not change their size."]
    - ["How do I find a common denominator?", "Look for a number in the times tables of both bottom numbers, or multiply the bottom numbers together."]
    - ["Why does the top number change too?", "Cutting the pieces smaller gives you more of them for the same amount."]
    - ["What if the top ends up bigger than the bottom?", "You have more than one whole, and you can write the answer as a mixed number."]
    - ["What is a common denominator?", "A common denominator is a bottom number that both fractions can use, so that their pieces are the same size."]
    - ["Do I have to use the lowest common denominator?", "Any common denominator gives the right answer. The lowest one just keeps the numbers small."]
    - ["Do I always have to change both fractions?", "Change only one when its bottom number goes exactly into the other, as with halves and quarters."]
    - ["Does changing the bottom number change how big the fraction is?", "The fraction stays the same size, as long as you multiply the top by the same number."]
    - ["Is subtracting fractions done the same way as adding?", "Subtracting starts the same way, by matching the bottom numbers. Then take one top from the other and keep the bottom."]
    - ["Why can I multiply straight across but not add straight across?", "Multiplying cuts the pieces into new smaller ones. Adding only counts pieces, so they must already be the same size."]
    - ["Does the butterfly or cross method work for adding fractions?", "The cross method works, because it is a quick way to rewrite both fractions over their two bottom numbers multiplied together."]
    - ["Do I need to simplify after adding fractions?", "Simplify if the top and bottom share a factor. The value is the same, but many questions ask for the simplest form."]
    - ["How do I add three fractions with different bottoms?", "Find a number that all three bottoms go into, change each fraction, then add the tops."]
  glossary:
    numerator: The numerator is the top number of a fraction, which counts the parts you have.
    common multiple: A common multiple is a number that is in the times tables of two or more numbers.
    sum: The sum is the answer you get by adding.
    denominator: The denominator is the bottom number of a fraction, which says how many equal parts make the whole.
    common denominator: A common denominator is a bottom number that two or more fractions share.

- topic: Mixed numbers and improper fractions
  idea: Each whole holds as many pieces as the bottom number says, so wholes can be swapped for pieces and back again.
  problems:
    - Write 3 2/5 as an improper fraction.
    - Change 17/4 into a mixed number.
    - A cafe has 2 3/4 pies. How many quarter slices is that?
  worked:
    question: Write 4 2/3 as an improper fraction.
    steps:
      - How many thirds are in 4 wholes? The 4 wholes make 4 × 3 = 12 thirds.
      - How many thirds are in the mixed number altogether? The mixed number holds 12 + 2 = 14 thirds.
      - What is the mixed number as an improper fraction? The improper fraction is 14 × 1/3 = 14/3.
  facts:
    - A mixed number means a whole number plus a fraction.
    - To make an improper fraction, multiply the wholes by the bottom number, add the top number and keep the same bottom.
    - To make a mixed number, divide the top by the bottom to count the wholes, and the remainder counts the spare pieces.
    - Changing mixed numbers to improper fractions lets you calculate with them like any other fractions.
  steps:
    - {question: "A whole can be cut into 4 quarters. How many quarters are in 2 whole cakes?", answer: "8", wrong: ["6", "4"], why: "2 cakes make 2 × 4 = 8 quarters, so multiplying turns wholes into pieces."}
    - {question: "A mixed number is some wholes and a bit more. If you put 5 half oranges together, how many whole oranges can you make?", answer: "2", wrong: ["5", "3"], why: "5 halves make 2 wholes with one half spare, so grouping pieces turns them back into wholes."}
  beliefs:
    - belief: Adds the whole number straight on to the top.
      said: ["you add the whole number to the top", "each whole counts as one piece"]
      counter: {question: "How many halves are in 2 whole oranges and 1 more half?", answer: "5", wrong: ["3"], why: "2 oranges make 4 halves, and 1 more makes 5, so each whole counts as several pieces."}
    - belief: Thinks that a fraction can never be more than one whole.
      said: ["the top can never be bigger than the bottom", "a fraction is always less than one"]
      counter: {question: "Are 3 half pizzas more or less than 1 whole pizza?", answer: "more", wrong: ["less"], why: "3 halves are more than 1 whole pizza, so a fraction can be bigger than one."}
    - belief: Writes the whole number and the top side by side.
      said: ["just push the whole number next to the top", "one and a half is eleven halves", "join the digits to make the top"]
      counter: {question: "How many halves are in one and a half oranges?", answer: "3", wrong: ["11"], why: "One orange is 2 halves and one more makes 3, so wholes must be changed into pieces and not just written alongside."}
    - belief: Leaves out the spare pieces after multiplying.
      said: ["just times the whole by the bottom and stop", "you dont add the top on", "the fraction bit disappears"]
      counter: {question: "You cut 2 pies into quarters and have 1 more quarter as well, so how many quarters is that?", answer: "9", wrong: ["8"], why: "The pies make 8 quarters and the spare one makes 9, so the top number must be added on."}
    - belief: Writes the remainder after a decimal point.
      said: ["the remainder goes after the decimal point", "five halves is two point one", "remainder one means point one"]
      counter: {question: "You join 3 half pizzas into 1 whole with a piece spare, so is that piece a half or a tenth?", answer: "a half", accepted: ["half", "1/2"], wrong: ["a tenth"], why: "The spare piece is a half, so the remainder counts pieces of the same size as before and not tenths."}
  transfer: {question: "How many fifths are in 2 3/5?", answer: "13", accepted: ["13/5"], wrong: ["5", "23", "10"], why: "The wholes make 2 × 5 = 10 fifths, and 10 + 3 = 13 fifths."}
  asked:
    - ["Why do we multiply the wholes by the bottom number?", "Every whole can be cut into that many pieces, so multiplying counts all their pieces."]
    - ["Why does the bottom number stay the same?", "The pieces are still the same size, and you are only grouping them differently."]
    - ["Is an improper fraction wrong?", "An improper fraction is a perfectly good number, and it is often the easiest kind to calculate with."]
    - ["What happens to the remainder?", "The remainder counts the pieces that do not fill another whole, so it goes on top of the fraction."]
    - ["How do I subtract when the first fraction part is too small?", "Break one whole into pieces, or change both numbers to improper fractions first."]
    - ["What is a mixed number?", "A mixed number is a whole number with a fraction beside it, such as one and a half."]
    - ["What is an improper fraction?", "An improper fraction has a top at least as big as its bottom, so it is worth one whole or more. It is also called top-heavy."]
    - ["How can the top of a fraction be bigger than the bottom?", "You can have more pieces than one whole holds, such as three halves cut from two oranges."]
    - ["Why do we add the top number after multiplying?", "Multiplying counts the pieces in the wholes, and the top number is the spare pieces that still need counting."]
    - ["Why do we divide to make a mixed number?", "Dividing the top by the bottom counts how many full wholes the pieces can make."]
    - ["What if the top divides by the bottom with no remainder?", "The fraction is then exactly a whole number, with no pieces spare."]
    - ["Does a whole number next to a fraction mean multiply?", "A mixed number means the whole number added to the fraction, so two and a half is two plus a half."]
    - ["Are a mixed number and its improper fraction the same amount?", "They are exactly the same amount, written in two ways."]
    - ["When should I use a mixed number and when an improper fraction?", "Mixed numbers are easier to picture. Improper fractions are usually easier to multiply and divide."]
  glossary:
    remainder: The remainder is what is left over after making as many full groups as you can.
    top-heavy: A top-heavy fraction is another name for an improper fraction.
    mixed number: A mixed number is a whole number and a fraction written together.
    improper fraction: An improper fraction has a top number at least as big as its bottom number.

- topic: Multiplying fractions
  idea: Multiplying fractions finds a part of a part, so the bottoms multiply to give the piece size and the tops multiply to count the pieces.
  problems:
    - Work out 3/4 × 2/5.
    - Two thirds of a class play sport, and 1/4 of those play tennis. What fraction of the class play tennis?
    - Each bottle holds 3/4 of a litre. How much do 6 bottles hold?
  worked:
    question: Work out 2/3 × 4/5.
    steps:
      - What do the numerators multiply to? The numerators multiply to 2 × 4 = 8.
      - What do the denominators multiply to? The denominators multiply to 3 × 5 = 15.
      - What is the product of the two fractions? The product of the two fractions is 8 ÷ 15 = 8/15.
  facts:
    - To multiply fractions, multiply the top numbers together and multiply the bottom numbers together.
    - A whole number can be written as a fraction with one as its bottom number.
    - Taking less than one whole lot of an amount gives less than that amount.
    - Dividing a top and a bottom by the same number before you multiply keeps the numbers small.
  steps:
    - {question: "Multiplying by a half means finding half of something. What is 1/2 × 6?", answer: "3", wrong: ["12", "6.5"], why: "Half of 6 is 3, so the times sign here can be read as the word of."}
    - {question: "A fraction of a fraction cuts the pieces again. If you cut each third of a cake in half, how many pieces does the cake have?", answer: "6", wrong: ["5", "3"], why: "The cake has 3 × 2 = 6 pieces, which is why the bottom numbers are multiplied."}
  beliefs:
    - belief: Thinks that multiplying always makes things bigger.
      said: ["multiplying always makes it bigger", "the answer to a times sum cannot be smaller"]
      counter: {question: "A half times a half means half of a half, so is that more or less than half a cake?", answer: "less", wrong: ["more"], why: "Half of a half is a quarter, which is less, so multiplying by a fraction below one makes an amount smaller."}
    - belief: Multiplies both top and bottom by a whole number.
      said: ["you times the top and the bottom by the whole number", "3 times a half is three sixths"]
      counter: {question: "How many whole apples do 4 half apples make?", answer: "2", wrong: ["1/2"], why: "4 halves make 2 whole apples, so only the top is multiplied, because the pieces stay the same size."}
    - belief: Keeps a shared bottom number when multiplying.
      said: ["the bottom stays the same when you multiply", "only times the tops like in adding", "make the bottoms match then just multiply the tops"]
      counter: {question: "A half times a half means half of half a cake, so what fraction of the cake is that?", answer: "1/4", accepted: ["a quarter", "quarter"], wrong: ["1/2"], why: "Half of a half is a quarter, so the bottoms multiply even when they match."}
    - belief: Cross multiplies or flips a fraction when multiplying.
      said: ["you cross multiply to times fractions", "flip the second one then multiply", "times the top by the other bottom"]
      counter: {question: "Is half of a quarter of a cake a small slice or 2 whole cakes?", answer: "a small slice", accepted: ["small slice", "slice", "an eighth"], wrong: ["2 whole cakes"], why: "Half of a quarter is a small slice, one eighth, so you multiply straight across without flipping."}
    - belief: Thinks that a fraction of a fraction means subtracting.
      said: ["of means take one fraction from the other", "a fraction of a fraction is minus", "half of a half is nothing"]
      counter: {question: "You have half a cake and give me half of your piece, so do I get a quarter of the cake or nothing?", answer: "a quarter", accepted: ["quarter", "1/4"], wrong: ["nothing"], why: "I get a quarter, which is 1/2 × 1/2, so a fraction of a fraction means multiplying and not subtracting."}
  transfer: {question: "What is 2/3 × 2/5?", answer: "4/15", wrong: ["4/8", "10/6"], why: "The tops give 2 × 2 = 4 and the bottoms give 3 × 5 = 15, so the answer is 4/15."}
  asked:
    - ["Why did the answer get smaller?", "Multiplying by a fraction less than one takes only part of the amount."]
    - ["Do I need a common denominator?", "Multiplying cuts the pieces into new ones of equal size, so the bottom numbers need not match."]
    - ["Why do we multiply the bottom numbers?", "Each piece is cut up again, so the whole has that many times as many pieces."]
    - ["What do I do with a whole number?", "Multiply only the top by the whole number, because you have more pieces of the same size."]
    - ["What do I do with mixed numbers?", "Change them to improper fractions before you multiply."]
    - ["Why does of mean multiply with fractions?", "Three lots of an amount is three times it, and in the same way half of an amount is a half times it."]
    - ["Why do we multiply the top numbers?", "You take some small pieces from each of several big pieces, and multiplying counts how many small pieces that makes."]
    - ["What is cancelling before you multiply?", "Cancelling is dividing any top and any bottom by the same number. It keeps the numbers small without changing the answer."]
    - ["Do I flip a fraction when multiplying?", "Flipping is only for dividing. To multiply, leave both fractions as they are and go straight across."]
    - ["Does the order matter when multiplying fractions?", "The order makes no difference. Half of a third is the same as a third of a half."]
    - ["Can I draw a fraction times a fraction?", "Draw a rectangle and shade one fraction in rows and the other in columns. The part shaded twice is the answer."]
    - ["Why can a whole number be written over one?", "A fraction means the top divided by the bottom, and dividing by one changes nothing."]
    - ["Does multiplying by a fraction always make a number smaller?", "A fraction less than one makes an amount smaller, but a fraction more than one makes it bigger."]
    - ["Should I simplify before or after multiplying fractions?", "Either gives the same answer. Simplifying first usually makes the multiplying easier."]
  glossary:
    numerator: The numerator is the top number of a fraction, which counts the parts you have.
    denominator: The denominator is the bottom number of a fraction, which says how many equal parts make the whole.
    product: A product is the answer you get by multiplying.
    cancel: To cancel is to divide a top number and a bottom number by the same number.

- topic: Dividing with fractions
  idea: Dividing asks how many of one amount fit into another, and you get the same answer by multiplying by the dividing number's reciprocal.
  problems:
    - Work out 3/4 ÷ 1/8.
    - How many pieces 2/3 of a metre long can be cut from 8 metres of ribbon?
    - Three friends share 3/5 of a pizza equally. What fraction of the pizza does each get?
  worked:
    question: Work out 2/5 ÷ 3/4.
    steps:
      - What is the reciprocal of 3/4? The reciprocal of 3/4 is 4 ÷ 3 = 4/3.
      - What do the numerators of 2/5 and the reciprocal multiply to? The numerators of 2/5 and 4/3 multiply to 2 × 4 = 8.
      - What do the denominators of 2/5 and the reciprocal multiply to? The denominators of 2/5 and 4/3 multiply to 5 × 3 = 15.
      - What is 2/5 divided by 3/4? The answer to the division is 8 ÷ 15 = 8/15.
  facts:
    - Dividing by a fraction is the same as multiplying by its bottom number and dividing by its top number.
    - Dividing a fraction by a whole number is the same as multiplying its bottom number by that whole number.
    - When two fractions have the same bottom number, you can divide them by just dividing their tops.
    - You can check a division by multiplying your answer by the number that you divided by.
  steps:
    - {question: "Dividing asks how many of one amount fit into another. How many quarters fit into 1 whole cake?", answer: "4", wrong: ["1/4", "1"], why: "4 quarters fit into one whole, so 1 ÷ 1/4 = 4."}
    - {question: "Dividing by a third counts how many thirds fit in. How many thirds fit into 2 whole cakes?", answer: "6", wrong: ["2/3", "5"], why: "2 cakes hold 2 × 3 = 6 thirds, so dividing by a third is the same as multiplying by 3."}
  beliefs:
    - belief: Thinks that dividing by a half is the same as halving.
      said: ["dividing by a half means halving it", "dividing always makes it smaller"]
      counter: {question: "How many half oranges can you cut from 4 oranges?", answer: "8", wrong: ["2"], why: "4 oranges give 8 halves, so dividing by a half doubles a number instead of halving it."}
    - belief: Thinks that the order does not matter when dividing fractions.
      said: ["you can flip either fraction", "you can divide them either way round"]
      counter: {question: "If half a cake is shared between 2 people, does each get a quarter of a cake or 4 cakes?", answer: "a quarter", accepted: ["1/4", "quarter"], wrong: ["4 cakes"], why: "Each person gets a quarter, while dividing the other way round gives 4, so the order matters."}
    - belief: Multiplies the fractions without flipping.
      said: ["just multiply straight across for dividing", "you dont need to flip anything", "change divide to times and leave the fractions"]
      counter: {question: "How many half pizzas fit into half a pizza?", answer: "1", accepted: ["one"], wrong: ["1/4"], why: "Exactly 1 half fits, but multiplying without flipping gives a quarter, so dividing is not the same as multiplying."}
    - belief: Flips the first fraction, or both fractions.
      said: ["flip the first fraction", "turn both fractions upside down", "you flip the one you start with"]
      counter: {question: "How many quarters of a cake fit into half a cake?", answer: "2", wrong: ["1/2", "8"], why: "2 quarters fit, which is 1/2 × 4, so only the fraction you divide by is flipped."}
    - belief: Divides the bottom number when sharing a fraction.
      said: ["divide the bottom by the whole number", "a quarter shared by two is a half", "sharing makes the bottom number smaller"]
      counter: {question: "Two people share a quarter of a cake, so does each get more or less than a quarter?", answer: "less", wrong: ["more"], why: "Each gets less, one eighth, so sharing makes the pieces smaller and the bottom number bigger."}
  transfer: {question: "What is 2/3 ÷ 1/6?", answer: "4", wrong: ["1/9", "1/4"], why: "Dividing by 1/6 is multiplying by 6, so the answer is 2/3 × 6 = 12/3 = 4."}
  asked:
    - ["Why did the answer get bigger?", "A piece smaller than one fits into an amount more times than a whole one does."]
    - ["Why do we flip and multiply?", "Multiplying by the bottom counts the small pieces, and dividing by the top puts them into groups of the right size."]
    - ["Which fraction do I flip?", "Flip only the one that you are dividing by, which comes after the division sign."]
    - ["How do I divide a fraction by a whole number?", "Multiply the bottom by the whole number, because sharing cuts each piece into smaller pieces."]
    - ["What do I do with mixed numbers?", "Change them to improper fractions before you divide."]
    - ["What does dividing by a fraction mean?", "Dividing by a fraction asks how many pieces of that size fit into the amount."]
    - ["What is a reciprocal?", "A reciprocal is a fraction turned upside down. A number times its reciprocal always makes one."]
    - ["What does keep, change, flip mean?", "Keep the first fraction, change the division sign to times, and flip the second fraction."]
    - ["Is dividing by a half the same as dividing by two?", "They are opposites. Dividing by two halves an amount, but dividing by a half doubles it."]
    - ["How do I flip a whole number?", "Write the whole number over one, then turn it upside down. Three becomes one third."]
    - ["Can I divide fractions by making the bottoms the same?", "Matching the bottoms works. The pieces are then the same size, so just divide the first top by the second."]
    - ["Can I divide the tops and divide the bottoms?", "Dividing straight across gives the right answer, but the numbers often do not divide exactly, so flipping is usually easier."]
    - ["How do I know that a word problem needs dividing by a fraction?", "Divide by the fraction when the question asks how many pieces of that size can be made from an amount."]
    - ["How can I check a fraction division?", "Multiply your answer by the number that you divided by. You should get the number you started with."]
  glossary:
    flip: To flip a fraction is to swap its top and bottom numbers.
    numerator: The numerator is the top number of a fraction, which counts the parts you have.
    denominator: The denominator is the bottom number of a fraction, which says how many equal parts make the whole.
    reciprocal: The reciprocal of a fraction is that fraction turned upside down, and the two multiply to make one.
    divisor: The divisor is the number that you are dividing by.

- topic: Comparing and ordering fractions
  idea: The size of a fraction depends on both its numbers, so make the pieces the same size and then compare how many there are.
  problems:
    - Which is larger, 3/5 or 5/8?
    - Put 2/3, 3/4 and 7/12 in order, smallest first.
    - Two pizzas are the same size. Jo eats 4/7 of one and Kit eats 2/3 of the other. Who eats more?
  worked:
    question: What is the difference between the larger and the smaller of 3/4 and 5/7?
    steps:
      - What is the lowest common denominator of 3/4 and 5/7? The lowest common denominator is 4 × 7 = 28.
      - How many twenty-eighths make 3/4? The fraction 3/4 is 3 × 7 = 21 twenty-eighths.
      - How many twenty-eighths make 5/7? The fraction 5/7 is 5 × 4 = 20 twenty-eighths.
      - By how much is the larger fraction larger? The fraction 3/4 is larger than 5/7 by 21/28 − 20/28 = 1/28.
  facts:
    - When two fractions have the same bottom number, the one with the bigger top is bigger.
    - Cutting the same whole into more equal pieces makes each piece smaller.
    - You can also compare fractions by dividing each top by its bottom to make decimals.
    - Seeing whether each fraction is more or less than a half is a quick check.
  steps:
    - {question: "The bottom number says how many equal slices a cake has. Is a slice bigger when the cake is cut into 3 or into 6?", answer: "3", accepted: ["thirds"], wrong: ["6"], why: "Cutting into 3 gives bigger slices, so fractions with different bottoms have different sizes of piece."}
    - {question: "Pieces of the same size can be compared by counting. Which is more, 2/5 or 3/5?", answer: "3/5", accepted: ["three fifths"], wrong: ["2/5"], why: "3/5 is more, because 3 pieces beat 2 pieces of the same size."}
  beliefs:
    - belief: Thinks that a bigger bottom number makes a bigger fraction.
      said: ["a bigger bottom number means a bigger fraction", "an eighth is more than a half because 8 is more than 2"]
      counter: {question: "Do you get more cake when it is shared equally among 2 people or among 8 people?", answer: "2 people", accepted: ["2"], wrong: ["8 people"], why: "You get more cake among 2 people, so a bigger bottom number means smaller pieces."}
    - belief: Compares only the top numbers.
      said: ["the fraction with the bigger top is always bigger", "you only need to look at the top numbers"]
      counter: {question: "Which is more, 1 half of a pizza or 2 tiny hundredths of it?", answer: "1 half", accepted: ["half", "a half"], wrong: ["2 hundredths"], why: "1 half is far more than 2 hundredths, so the size of the pieces matters as well as their number."}
    - belief: Compares fractions by the gap between top and bottom.
      said: ["they are both one away from a whole so theyre equal", "the same gap means the same size", "just look at the difference between top and bottom"]
      counter: {question: "Which is more of a cake, 1 of its 2 equal slices or 9 of its 10 equal slices?", answer: "9 of 10", accepted: ["9/10", "9", "the second"], wrong: ["1 of 2", "the same"], why: "9 tenths is nearly the whole cake and 1 half is not, though each is one slice short, so gaps do not decide."}
    - belief: Thinks that the smaller bottom number always makes the bigger fraction.
      said: ["the smaller bottom is always the bigger fraction", "you only need to look at the bottoms", "bigger pieces always means more"]
      counter: {question: "Which is more pizza, 1 half or 3 quarters?", answer: "3 quarters", accepted: ["3/4", "three quarters"], wrong: ["1 half"], why: "3 quarters is more than a half, so enough small pieces can beat one big piece."}
    - belief: Thinks that the fraction with bigger numbers is bigger.
      said: ["both numbers are bigger so the fraction is bigger", "bigger numbers always make a bigger fraction", "five tenths is more than a half"]
      counter: {question: "Is 5 of a cake's 10 equal slices more than half of it or exactly half?", answer: "exactly half", accepted: ["half", "the same"], wrong: ["more than half"], why: "5 tenths is exactly half, so bigger numbers need not make a bigger fraction."}
  transfer: {question: "Which is larger, 2/3 or 3/5?", answer: "2/3", accepted: ["two thirds"], wrong: ["3/5"], why: "2/3 is 10/15 and 3/5 is 9/15, so 2/3 is larger."}
  asked:
    - ["Why does a bigger bottom number make smaller pieces?", "The same whole is being shared into more pieces, so each piece gets less."]
    - ["Why can't I just compare the tops?", "The tops count pieces, and a few big pieces can be more than lots of small ones."]
    - ["What if the tops are the same?", "The fraction with the smaller bottom number is then bigger, because its pieces are bigger."]
    - ["Are two fractions equal if each is one piece short of a whole?", "When two fractions are each one piece short of a whole, the one with smaller pieces has less missing, so it is bigger."]
    - ["How do I order three or more fractions?", "Find a bottom number that they can all use, then put the new top numbers in order."]
    - ["Why do we make the bottom numbers the same to compare?", "Matching bottoms make the pieces the same size, so the fraction with more pieces is bigger."]
    - ["Can I compare fractions by changing them to decimals?", "Decimals work well. Divide each top by its bottom, then compare the answers."]
    - ["Does cross multiplying work for comparing fractions?", "Cross multiplying works. Multiply each top by the other bottom, and the top that gives the bigger answer belongs to the bigger fraction."]
    - ["How can I tell if a fraction is more than a half?", "Double the top number. If that is more than the bottom number, the fraction is more than a half."]
    - ["What do the greater than and less than signs mean?", "The sign > means is greater than, and < means is less than. The wide end faces the bigger number."]
    - ["What do ascending and descending order mean?", "Ascending goes from smallest to biggest, and descending goes from biggest to smallest."]
    - ["Do the wholes have to be the same size to compare fractions?", "The wholes must be the same size, because a quarter of a huge pizza can be more than half of a tiny one."]
    - ["Do I write the original fractions or the changed ones in my answer?", "Write the original fractions. The changed ones are only there to help you find the order."]
    - ["How do I compare mixed numbers?", "Compare the whole numbers first. If they match, compare the fraction parts."]
  glossary:
    denominator: The denominator is the bottom number of a fraction, which says how many equal parts make the whole.
    common denominator: A common denominator is a bottom number that two or more fractions share.
    ascending: Ascending order goes from smallest to biggest.
    descending: Descending order goes from biggest to smallest.

- topic: Equivalent fractions and simplifying
  idea: Multiplying or dividing the top and bottom by the same number changes how a fraction is cut up but not how much it is.
  problems:
    - Write 18/30 in its simplest form.
    - Find the missing number in 3/4 = ?/20.
    - 16 of the 40 cars in a car park are red. What fraction are red, in lowest terms?
  worked:
    question: Write 24/40 in its simplest form.
    steps:
      - What is the numerator after dividing by the highest common factor? The new numerator is 24 ÷ 8 = 3.
      - What is the denominator after dividing by the highest common factor? The new denominator is 40 ÷ 8 = 5.
      - What is the fraction in its simplest form? The fraction in its simplest form is 3 ÷ 5 = 3/5.
  facts:
    - Equivalent fractions are the same amount written with different numbers.
    - Multiplying the top and bottom of a fraction by the same number, other than zero, gives an equivalent fraction.
    - To simplify a fraction, divide its top and bottom by a factor that they share.
    - A fraction is in its simplest form when its top and bottom share no factor except one.
  steps:
    - {question: "Equivalent fractions are the same amount cut up differently. How many quarters of a pizza make half of it?", answer: "2", wrong: ["1", "4"], why: "Half a pizza is 2 quarters, so 1/2 and 2/4 are the same amount."}
    - {question: "Simplifying joins small pieces into bigger ones. If 2 sixths make 1 third, how many thirds do 4 sixths make?", answer: "2", accepted: ["2/3"], wrong: ["3", "4"], why: "4 sixths make 2 thirds, which is what you get by dividing the top and bottom by 2."}
  beliefs:
    - belief: Thinks that adding the same number to top and bottom keeps any fraction the same.
      said: ["you add the same number to the top and bottom", "a half is the same as two thirds because you add 1 to both"]
      counter: {question: "Is eating 2 of a cake's 3 equal slices more than half of it or exactly half?", answer: "more than half", accepted: ["more"], wrong: ["exactly half"], why: "2 of 3 slices is more than half, so adding one to the top and bottom of a half changes its value."}
    - belief: Thinks that simplifying makes a fraction worth less.
      said: ["simplifying makes the fraction smaller", "two quarters is more than one half"]
      counter: {question: "Are 2 quarters of a pizza more than, less than or the same as half of it?", answer: "the same", accepted: ["same", "equal"], wrong: ["more", "less"], why: "2 quarters are the same as a half, so simplifying changes the numbers but not the amount."}
    - belief: Changes only the top or only the bottom.
      said: ["you only need to change the bottom", "just divide the top number", "you can do different things to the top and bottom"]
      counter: {question: "Is 1 quarter of a cake the same amount as 1 half of it?", answer: "no", wrong: ["yes"], why: "A quarter is not the same as a half, so changing only one number changes the fraction's value."}
    - belief: Thinks that a fraction is simplest once it cannot be halved.
      said: ["if you cant halve it its in simplest form", "odd numbers cant be simplified", "simplifying just means dividing by two"]
      counter: {question: "Which number bigger than 1 divides exactly into both the top and bottom of 3/9?", answer: "3", wrong: ["none", "2"], why: "3 divides into both to give 1/3, so a fraction that cannot be halved may still simplify."}
    - belief: Thinks that multiplying top and bottom makes a fraction worth more.
      said: ["doubling the top and bottom doubles the fraction", "more pieces means more cake", "timesing both numbers makes it worth more"]
      counter: {question: "You cut your half of a pizza into 2 smaller slices, so do you have more pizza or the same amount?", answer: "the same", accepted: ["same", "the same amount"], wrong: ["more"], why: "You have the same amount, because there are twice as many slices but each is half the size."}
  transfer: {question: "What is the bottom number when 12/18 is written in its simplest form?", answer: "3", wrong: ["9", "6", "2"], why: "Dividing both by 6 gives 12 ÷ 6 = 2 and 18 ÷ 6 = 3, so the bottom number is 3."}
  asked:
    - ["Why must I do the same to the top and bottom?", "Cutting every piece up multiplies the pieces you have and the pieces in the whole by the same number."]
    - ["Why can't I add the same number to both?", "Adding the same to both usually changes what share of the whole you have."]
    - ["How do I know when to stop simplifying?", "Stop when one is the only whole number that divides exactly into both the top and the bottom."]
    - ["Can I just keep halving?", "Halving only helps while both numbers are even, so try other factors as well."]
    - ["Why do we simplify at all?", "Smaller numbers make a fraction easier to picture and to work with."]
    - ["What does equivalent mean for fractions?", "Equivalent fractions are worth the same, though they are written with different numbers."]
    - ["How can two fractions with different numbers be equal?", "One has more pieces, but its pieces are smaller, so they make the same amount."]
    - ["Does simplifying make a fraction smaller?", "The fraction keeps its value. Only the numbers used to write it get smaller."]
    - ["How do I find a missing number in equivalent fractions?", "Use the two tops or two bottoms that you know to see what they were multiplied or divided by. Do the same to the other number."]
    - ["How do I find a number that goes into the top and the bottom?", "Try two, three, five and seven in turn, or look for a times table that holds both numbers."]
    - ["Can I simplify a fraction in several steps?", "Several small steps reach the same answer as one big step, as long as you keep going until nothing more divides both."]
    - ["Can every fraction be simplified?", "Some fractions are already as simple as they can be, because no whole number bigger than one divides exactly into both their numbers."]
    - ["How many equivalent fractions does a fraction have?", "The list never ends, because you can always multiply the top and bottom by a bigger number."]
    - ["Can I cross out a digit that is on both the top and the bottom?", "Crossing out digits usually changes the fraction. It is safe for a zero at the end of both, because that divides both by ten."]
  glossary:
    simplest form: A fraction is in its simplest form when no whole number bigger than one divides exactly into both its top and bottom.
    highest common factor: The highest common factor is the biggest whole number that divides exactly into both numbers.
    numerator: The numerator is the top number of a fraction, which counts the parts you have.
    denominator: The denominator is the bottom number of a fraction, which says how many equal parts make the whole.
    equivalent: Equivalent fractions have the same value but use different numbers.
    factor: A factor of a number is a whole number that divides into it exactly.
    lowest terms: A fraction in its lowest terms is written with the smallest whole numbers possible.

- topic: Changing between fractions, decimals and percentages
  idea: A fraction is its top divided by its bottom, and the same value counted in hundredths is the percentage.
  problems:
    - Write 3/8 as a decimal.
    - Write 45% as a fraction in its simplest form.
    - Put 0.7, 3/4 and 72% in order, smallest first.
  worked:
    question: Write 7/20 as a percentage.
    steps:
      - What must the denominator be multiplied by to make 100? The denominator must be multiplied by 100 ÷ 20 = 5.
      - How many hundredths make 7/20? The fraction 7/20 is 7 × 5 = 35 hundredths.
      - What is 7/20 as a percentage? The fraction 7/20 as a percentage is 35/100 × 100% = 35%.
  facts:
    - Dividing the top of a fraction by its bottom gives the decimal.
    - Multiplying a decimal by a hundred gives the percentage number, and dividing by a hundred goes back.
    - A percentage can be written as a fraction with a hundred on the bottom, and then simplified if possible.
    - Fractions, decimals and percentages are easiest to compare when they are all in the same form.
  steps:
    - {question: "Per cent means hundredths. If 25 of a grid's 100 squares are shaded, what percentage is shaded?", answer: "25%", accepted: ["25"], wrong: ["75%", "4%"], why: "25 squares out of 100 is 25%, so a fraction with a hundred on the bottom shows its percentage."}
    - {question: "Two digits after the point count hundredths, so 0.25 is 25 hundredths. How do you write 37 hundredths as a decimal?", answer: "0.37", wrong: ["3.7", "0.037"], why: "37 hundredths is 0.37, so a decimal and a percentage can both count the same hundredths."}
  beliefs:
    - belief: Reads the line of a fraction as a decimal point.
      said: ["1/2 is 1.2", "you just put the bottom number after the point"]
      counter: {question: "Is half a cake more or less than 1 whole cake?", answer: "less", wrong: ["more"], why: "Half a cake is less than one whole, but 1.2 is more, so the fraction line is not a decimal point."}
    - belief: Reads the digits after the point as the percentage.
      said: ["0.5 is 5%", "the number after the point is always the percentage"]
      counter: {question: "The decimal 0.5 is a half, so what percentage is half of something?", answer: "50%", accepted: ["50"], wrong: ["5%"], why: "Half of something is 50%, so 0.5 is fifty hundredths and not five."}
    - belief: Thinks that the bottom number gives the percentage or decimal.
      said: ["a fifth is five percent", "a quarter is nought point four", "the bottom number is the percent"]
      counter: {question: "Is half of 100 sweets 2 sweets or 50 sweets?", answer: "50", accepted: ["50 sweets"], wrong: ["2"], why: "Half of 100 is 50, so a half is 50% and the bottom number is not the percentage."}
    - belief: Divides the bottom by the top.
      said: ["divide the bottom by the top", "always divide the big number by the small one", "a quarter is four divided by one"]
      counter: {question: "If £1 is shared equally between 2 people, does each get £0.50 or £2?", answer: "£0.50", accepted: ["50p", "0.50"], wrong: ["£2"], why: "Each gets £0.50, which is 1 ÷ 2, so a fraction is its top divided by its bottom."}
    - belief: Compares fractions, decimals and percentages by their bare numbers.
      said: ["the percentage is biggest because it has the biggest number", "decimals are always smaller than percentages", "you dont need to change them to compare"]
      counter: {question: "Which is more of a cake, 0.5 of it, which is half, or 10% of it?", answer: "0.5", accepted: ["half"], wrong: ["10%"], why: "0.5 is 50%, which is more than 10%, so numbers should be in the same form before you compare them."}
  transfer: {question: "What is 3/5 as a percentage?", answer: "60%", accepted: ["60"], wrong: ["35%", "3%", "15%"], why: "100 ÷ 5 = 20 and 3 × 20 = 60, so 3/5 is 60 hundredths, which is 60%."}
  asked:
    - ["Why do we divide the top by the bottom?", "A fraction is what each person gets when the top number is shared among the bottom number of people."]
    - ["Why do we multiply by a hundred?", "Multiplying by a hundred tells you how many hundredths you have, and per cent means hundredths."]
    - ["How do I turn a decimal into a fraction?", "Use the place of the last digit, such as tenths or hundredths, as the bottom, and count how many of those there are."]
    - ["What if the decimal never stops?", "Some fractions give digits that repeat for ever, so you can mark the repeat or round the answer."]
    - ["Can I do it without dividing?", "If you can scale the bottom to a hundred, the new top tells you the hundredths and the percentage."]
    - ["Are fractions, decimals and percentages the same thing?", "They are three ways to write the same amount. A half, nought point five and fifty per cent are all equal."]
    - ["How do I turn a percentage into a decimal?", "Divide the percentage number by a hundred, which moves each digit two places to the right."]
    - ["How do I turn a percentage into a fraction?", "Write the percentage number over a hundred, then simplify if you can."]
    - ["How do I divide a small top number by a bigger bottom number?", "Write the top with a decimal point and some zeros after it. Then divide as usual, carrying each remainder into the next place."]
    - ["Which form is best for putting a mixed list in order?", "Decimals or percentages are usually easiest. Change everything to one form, order them, then write the original numbers."]
    - ["Why is a third not exactly thirty-three per cent?", "Three lots of thirty-three fall one short of a hundred, so a third is a little more, thirty-three and a third per cent."]
    - ["What does a dot or line over a decimal digit mean?", "The dot or line shows that the digit, or the group of digits it marks, repeats for ever."]
    - ["Can a fraction turn into more than a hundred per cent?", "A fraction is more than a hundred per cent when its top is bigger than its bottom."]
    - ["Why do we need fractions, decimals and percentages if they are equal?", "Each suits a different job. Fractions are good for sharing, decimals for money and measuring, and percentages for comparing."]
  glossary:
    hundredth: A hundredth is one of a hundred equal pieces of a whole.
    denominator: The denominator is the bottom number of a fraction, which says how many equal parts make the whole.
    per cent: Per cent means out of every hundred, and its sign is %.
    recurring decimal: A recurring decimal has a digit or group of digits that repeats for ever.

- topic: Comparing and ordering decimals
  idea: Compare decimals place by place from the biggest place, because the first place where they differ decides which is bigger.
  problems:
    - Which is bigger, 0.8 or 0.75?
    - Put 3.07, 3.7, 3.17 and 3.007 in order, smallest first.
    - Three runners take 12.4, 12.35 and 12.09 seconds. Who is fastest?
  facts:
    - Each place in a decimal is worth ten times as much as the place to its right.
    - To compare decimals, look at the whole numbers first, then the tenths, then the hundredths.
    - Writing zeros at the end of the digits after a decimal point does not change the value.
    - The number of digits in a decimal does not tell you how big it is.
  steps:
    - {question: "One tenth of a pound is 10p, so how many pence is 0.3 of a pound?", answer: "30", accepted: ["30p"], wrong: ["3"], smaller: "How many pence are three 10p coins?", why: "0.3 of a pound is three 10p coins, or 30p, so the first digit after the point counts tenths."}
    - {question: "One hundredth of a pound is 1p, so how many pence is 0.25 of a pound?", answer: "25", accepted: ["25p"], wrong: ["250"], smaller: "How many pence are twenty-five 1p coins?", why: "0.25 of a pound is 25p, so two digits after the point count hundredths, which are small pieces."}
    - {question: "Which is the bigger slice of a cake, one tenth or one hundredth?", answer: "one tenth", accepted: ["a tenth", "tenths"], wrong: ["one hundredth"], smaller: "Are slices bigger when a cake is cut into tenths or into hundredths?", why: "One tenth is the bigger slice, as big as ten hundredths, so the place nearer the point counts for more."}
  beliefs:
    - belief: Thinks that a longer decimal is always bigger.
      said: ["more digits always means a bigger number", "0.25 is bigger than 0.5 because 25 is more than 5"]
      counter: {question: "Which is more, 0.5 of a cake, which is a half, or 0.25 of it, which is a quarter?", answer: "0.5", accepted: ["a half", "half"], wrong: ["0.25"], why: "0.5 is a half and 0.25 is only a quarter, so the decimal with more digits can be smaller."}
    - belief: Ignores a zero just after the point.
      said: ["0.05 is the same as 0.5", "zeros after the point never matter"]
      counter: {question: "Which is more money, £0.50 or £0.05?", answer: "£0.50", accepted: ["50p", "0.50"], wrong: ["£0.05", "the same"], why: "£0.50 is 50p and £0.05 is only 5p, so a zero just after the point changes the value."}
    - belief: Thinks that a shorter decimal is always bigger.
      said: ["fewer digits always means bigger", "tenths are bigger so the short one always wins", "the longer decimal is always smaller"]
      counter: {question: "Which is more money, 0.1 of a pound, which is 10p, or 0.99 of a pound?", answer: "0.99", accepted: ["99p", "£0.99"], wrong: ["0.1"], why: "0.99 of a pound is 99p, far more than 10p, so the shorter decimal is not always bigger."}
    - belief: Thinks that a zero on the end makes a decimal bigger.
      said: ["a zero on the end makes it bigger", "point fifty is more than point five", "adding a zero makes it ten times more"]
      counter: {question: "Is 0.50 of a pound, which is 50p, more than half a pound or the same?", answer: "the same", accepted: ["same", "equal"], wrong: ["more"], why: "50p is the same as half a pound, so 0.50 equals 0.5 and the zero on the end adds nothing."}
    - belief: Ignores the whole number part.
      said: ["just look at the digits after the point", "the number before the point doesnt matter", "the one with the most nines is biggest"]
      counter: {question: "Which is more money, £2.10 or £1.99?", answer: "£2.10", accepted: ["2.10", "2.1"], wrong: ["£1.99"], why: "£2.10 is more, because it has more whole pounds, so the whole numbers are compared first."}
  transfer: {question: "Which is longer, 0.6 m or 0.48 m?", answer: "0.6 m", accepted: ["0.6"], wrong: ["0.48 m"], why: "0.6 m is 60 hundredths of a metre and 0.48 m is 48 hundredths, so 0.6 m is longer."}
  asked:
    - ["Why isn't the longer decimal always bigger?", "Extra digits stand for smaller and smaller pieces, so they cannot make up for a smaller digit in a bigger place."]
    - ["Why can I put zeros on the end?", "A zero at the end of the decimal places adds nothing and leaves every other digit in its place."]
    - ["Why does a zero in the middle matter?", "That zero holds a place, which keeps the digits after it in smaller places."]
    - ["What if the tenths are the same?", "If the whole numbers and the tenths both match, move on and compare the hundredths."]
    - ["Is there an easy way to order a list?", "Line up the decimal points and fill the gaps at the end with zeros before you compare."]
    - ["Which digit do I look at first to compare decimals?", "Start with the biggest place, on the left. Move right only while the digits in matching places are equal."]
    - ["Why is a tenth bigger than a hundredth?", "Cutting a whole into ten makes bigger pieces than cutting it into a hundred. One tenth is as big as ten hundredths."]
    - ["Is the shorter decimal always the bigger one?", "A shorter decimal can be bigger or smaller, so compare the digits place by place."]
    - ["Is nought point five the same as nought point five zero?", "They are equal, because five tenths and fifty hundredths are the same amount."]
    - ["Why is the smallest time the fastest in a race?", "The fastest runner needs the least time to cover the same distance."]
    - ["How do I compare a whole number with a decimal?", "Write the whole number with a point and zeros after it, then compare place by place."]
    - ["Can I think of decimals as money to compare them?", "Money helps for up to two decimal places. Tenths are like ten pence coins, and hundredths are like pennies."]
    - ["Is there always a number between two decimals?", "There is always another number between two different decimals. Using one more decimal place lets you find one."]
    - ["Are decimals less than zero?", "A decimal such as nought point five is more than zero but less than one. Only numbers with a minus sign are less than zero."]
  glossary:
    digit: A digit is one of the symbols from 0 to 9 that numbers are written with.
    thousandth: A thousandth is one of a thousand equal pieces of a whole.
    tenth: A tenth is one of ten equal pieces of a whole.
    hundredth: A hundredth is one of a hundred equal pieces of a whole.
    place value: Place value is what a digit is worth because of where it stands in a number.

- topic: Adding and subtracting decimals
  idea: Only digits with the same place value can be added or subtracted directly, so line up the decimal points.
  problems:
    - Work out 4.7 + 0.86.
    - A puppy's mass goes from 2.85 kg to 4.1 kg. How much has it gained?
    - What is 6 − 2.37?
  worked:
    question: Work out 3.6 + 0.75.
    steps:
      - How many hundredths make 3.6? The number 3.6 is 3.6 × 100 = 360 hundredths.
      - How many hundredths make 0.75? The number 0.75 is 0.75 × 100 = 75 hundredths.
      - How many hundredths do the two numbers make together? The two numbers together make 360 + 75 = 435 hundredths.
      - What is the sum as a decimal? The sum as a decimal is 435 ÷ 100 = 4.35.
  facts:
    - Lining up decimal points puts ones under ones, tenths under tenths and hundredths under hundredths.
    - A whole number can be written with a decimal point and zeros after it without changing its value.
    - Ten hundredths make one tenth, and ten tenths make one whole.
    - You can check a subtraction by adding your answer to the amount that was taken away.
  steps:
    - {question: "The first digit after the point counts tenths. How many tenths are 0.3 and 0.4 together?", answer: "7", accepted: ["0.7", "seven tenths"], wrong: ["12", "70"], why: "3 tenths and 4 tenths make 7 tenths, so digits in the same place can be added."}
    - {question: "Tenths are like 10p coins and hundredths are like pennies. How many pence are 0.2 of a pound and 0.05 of a pound together?", answer: "25", accepted: ["25p"], wrong: ["7", "70"], why: "20p and 5p make 25p, not 7p, so tenths and hundredths must be kept in their own columns."}
  beliefs:
    - belief: Lines up the last digits instead of the decimal points.
      said: ["you line up the last digits", "2 plus 0.5 is 0.7"]
      counter: {question: "You have 2 litres of water and add 0.5 litres, which is half a litre, so how many litres is that?", answer: "2.5", accepted: ["two and a half"], wrong: ["0.7"], why: "2 litres and half a litre make 2.5 litres, so ones are added to ones and tenths to tenths."}
    - belief: Treats the digits after the point as a separate whole number.
      said: ["0.5 plus 0.5 is 0.10", "you never carry across the decimal point"]
      counter: {question: "The decimal 0.5 is a half, so what is 0.5 + 0.5?", answer: "1", accepted: ["one whole"], wrong: ["0.10"], why: "Two halves make 1, so ten tenths carry across the point to make one whole."}
    - belief: Takes the smaller digit from the larger in every column.
      said: ["always take the small digit from the big one", "swap the digits if you cant take away", "you dont need to borrow with decimals"]
      counter: {question: "You have £1.20 and spend £0.90, so how many pence are left?", answer: "30", accepted: ["30p", "£0.30"], wrong: ["170"], why: "30p is left, but swapping the digits gives £1.70, more than you had, so you must exchange a whole instead."}
    - belief: Brings down the decimal digits when subtracting from a whole number.
      said: ["just bring the decimal part down", "theres nothing above it so copy the digits", "take away the wholes and keep the bit after the point"]
      counter: {question: "You have £1 and spend £0.25, so how many pence are left?", answer: "75", accepted: ["75p", "£0.75"], wrong: ["125", "25"], why: "75p is left, so the empty places count as zeros and the 25 must still be taken away."}
    - belief: Counts decimal places as in multiplying.
      said: ["add up the decimal places for the answer", "point two plus point three is point nought five", "count the digits after both points when adding"]
      counter: {question: "0.2 of a pound is 20p and 0.3 is 30p, so how many pence do they make together?", answer: "50", accepted: ["50p"], wrong: ["5"], why: "They make 50p, which is 0.5 of a pound, so adding tenths gives tenths and not hundredths."}
  transfer: {question: "What is 2.5 + 0.38?", answer: "2.88", wrong: ["0.63", "2.43", "6.3"], why: "Writing 2.5 as 2.50 lines up the places, and 2.50 + 0.38 = 2.88."}
  asked:
    - ["Why do we line up the points?", "Lining up the points makes each column hold pieces of the same size."]
    - ["Where is the point in a whole number?", "The point belongs just after the ones digit, even when nobody writes it."]
    - ["What do I do with an empty space in a column?", "Write a zero there, because the number has none of those pieces."]
    - ["Can I carry across the decimal point?", "Ten tenths make one whole, so you carry and exchange across the point just as in any other column."]
    - ["How can I tell if my answer is sensible?", "Round each number to something easy and see whether that rough answer is close to yours."]
    - ["Why can't I line up the last digits of decimals?", "The last digits may be in different places, so you could end up adding tenths to hundredths as if they were the same size."]
    - ["Where does the point go in the answer when adding decimals?", "The point goes straight below the other points, so that every column keeps its value."]
    - ["How do I take a decimal away from a whole number?", "Write the whole number with a point and enough zeros to match, then subtract and exchange as usual."]
    - ["Does putting zeros on the end change a decimal?", "Zeros at the end of the decimal places change nothing, because every other digit stays in its place."]
    - ["How do I borrow when the next digit is a zero?", "Go left to the first digit that is not zero. Exchange one of it for ten in the next place, and keep going until you reach your column."]
    - ["Can I count up instead of subtracting decimals?", "Counting up works. Jump from the smaller number to the next whole, then on to the bigger number, and add the jumps."]
    - ["Can I think of adding decimals as adding money?", "Money works well for two decimal places. Change both amounts to pence, add them, then change back."]
    - ["Which side do I start from when adding decimals in columns?", "Start on the right with the smallest place, so that anything you carry can join the next column."]
    - ["Do I keep a zero at the end of a decimal answer?", "You can drop a zero at the end of the decimal places. With pounds and pence, keep two digits after the point."]
  glossary:
    exchange: To exchange is to swap one from a place for ten in the place to its right, or the other way round.
    tenth: A tenth is one of ten equal pieces of a whole.
    hundredth: A hundredth is one of a hundred equal pieces of a whole.
    decimal point: The decimal point is the dot that separates the ones from the tenths.
    place value: Place value is what a digit is worth because of where it stands in a number.

- topic: Multiplying decimals
  idea: You can scale decimals up to whole numbers and multiply, as long as you then divide to undo all the scaling.
  problems:
    - Work out 0.3 × 0.4.
    - Cheese costs £8.50 per kilogram. How much does 0.6 kg cost?
    - Given that 23 × 14 = 322, what is 2.3 × 1.4?
  worked:
    question: Work out 1.2 × 0.4.
    steps:
      - What is 1.2 when it is made ten times as big? The first number scales up to 1.2 × 10 = 12.
      - What is 0.4 when it is made ten times as big? The second number scales up to 0.4 × 10 = 4.
      - What do the two scaled numbers multiply to? The two scaled numbers multiply to 12 × 4 = 48.
      - What is the product once both scalings are undone? The product of 1.2 and 0.4 is 48 ÷ 100 = 0.48.
  facts:
    - Making one number in a multiplication ten times as big makes the answer ten times as big.
    - Tenths multiplied by tenths give hundredths.
    - You can multiply without the points, then give the answer as many decimal places as both numbers have together.
    - Estimating with rounded numbers shows whether a decimal point is in a sensible place.
  steps:
    - {question: "The decimal 0.2 means 2 tenths. How many tenths are 3 lots of 0.2?", answer: "6", accepted: ["0.6", "six tenths"], wrong: ["5", "60"], why: "3 lots of 2 tenths are 6 tenths, or 0.6, so you multiply as usual and then think about the size of the pieces."}
    - {question: "Multiplying by 0.1 finds one tenth of an amount. What is 0.1 × 30?", answer: "3", wrong: ["300", "30.1"], why: "One tenth of 30 is 3, so multiplying by 0.1 is the same as dividing by ten."}
  beliefs:
    - belief: Thinks that multiplying always makes things bigger.
      said: ["timesing always makes a bigger number", "multiplying by 0.5 makes it bigger"]
      counter: {question: "Apples cost £4 for a kilogram, so how many pounds do you pay for 0.5 kg, which is half a kilogram?", answer: "2", wrong: ["8", "20"], why: "Half a kilogram costs £2, so multiplying by 0.5 makes an amount smaller."}
    - belief: Thinks that multiplying a decimal by ten just puts a zero on the end.
      said: ["to times a decimal by 10 you add a zero", "0.5 times 10 is 0.50"]
      counter: {question: "Each bottle holds 0.5 litres, which is half a litre, so how many litres do 10 bottles hold?", answer: "5", wrong: ["0.50"], why: "10 half litres make 5 litres, while 0.50 is still only a half, so putting a zero on the end does not multiply."}
    - belief: Keeps the point lined up as in adding.
      said: ["the point just goes straight down when you multiply", "tenths times tenths gives tenths", "point two times point three is point six"]
      counter: {question: "0.5 × 0.5 means half of a half, so is the answer 0.25 or 2.5?", answer: "0.25", accepted: ["a quarter"], wrong: ["2.5"], why: "Half of a half is a quarter, 0.25, so tenths times tenths give hundredths."}
    - belief: Multiplies the whole parts and the decimal parts separately.
      said: ["times the numbers before the point then the numbers after", "do each side of the point on its own", "one point five times two is two point ten"]
      counter: {question: "Each bottle holds 1.5 litres, which is one and a half, so how many litres do 2 bottles hold?", answer: "3", wrong: ["2.10", "2.5"], why: "2 bottles hold 3 litres, because the two halves make another whole, so the two sides of the point are not separate numbers."}
    - belief: Drops an end zero before placing the point.
      said: ["cross off the zero before you put the point in", "the zero on the end doesnt count as a place", "point five times point two is point nought one"]
      counter: {question: "0.5 × 0.2 of a pound means half of 20p, so how many pence is that?", answer: "10", accepted: ["10p"], wrong: ["1"], why: "Half of 20p is 10p, or 0.10 of a pound, so the zero in 5 × 2 = 10 counts as a place."}
  transfer: {question: "What is 0.6 × 0.7?", answer: "0.42", wrong: ["4.2", "1.3", "42"], why: "6 × 7 = 42, and both numbers were made ten times as big, so the answer is 42 ÷ 100 = 0.42."}
  asked:
    - ["Why do we divide at the end?", "You made the numbers bigger to get rid of the points, so the answer must be scaled back down."]
    - ["Why did the answer get smaller?", "Multiplying by a decimal between zero and one takes only part of the amount."]
    - ["Why does counting decimal places work?", "Each decimal place stands for a division by ten, and the answer needs all of those divisions."]
    - ["Do I need to line up the points?", "Lining up is for adding and subtracting, and in multiplying you can work out where the point goes afterwards."]
    - ["What if my whole number answer ends in zero?", "Keep that zero while you place the point, and only drop it afterwards if it ends the decimal places."]
    - ["How do I know where the point goes when multiplying decimals?", "Count the digits after the point in both numbers together. Give the answer that many digits after its point."]
    - ["Why can I ignore the points while I multiply?", "Ignoring the points makes the numbers ten or a hundred times as big. You put that right by dividing at the end."]
    - ["Why do tenths times tenths make hundredths?", "Cutting each of ten pieces into ten again makes a hundred pieces, so a tenth of a tenth is a hundredth."]
    - ["What if my answer has too few digits for the decimal places?", "Write zeros in front of your digits until there are enough places, then put in the point."]
    - ["How do I multiply a decimal by a whole number?", "Multiply without the point, then give the answer as many decimal places as the decimal had."]
    - ["Is multiplying by nought point five the same as halving?", "Multiplying by nought point five is exactly halving, because that decimal is a half."]
    - ["Can I change decimals to fractions to multiply them?", "Fractions work too. Write each decimal as tenths or hundredths, then multiply the tops and the bottoms."]
    - ["Why do I multiply to find the cost of part of a kilogram?", "The cost is the price of one kilogram times the number of kilograms, even when that number is less than one."]
    - ["How can I check where I put the point in a multiplication?", "Round both numbers to easy ones and multiply them. Your answer should be about that size."]
  glossary:
    scale up: To scale a number up is to multiply it so that it is bigger.
    estimate: To estimate is to find a rough answer using easy numbers.
    decimal place: A decimal place is the position of a digit after the decimal point.
    product: A product is the answer you get by multiplying.

- topic: Dividing by a decimal
  idea: Multiplying both numbers in a division by the same amount keeps the answer the same, so make the number you divide by whole.
  problems:
    - Work out 7.2 ÷ 0.3.
    - How many 0.25 litre cups can be filled from a 3 litre jug?
    - 1.5 kg of pears cost £4.20. What is the cost of one kilogram?
  worked:
    question: Work out 5.6 ÷ 0.4.
    steps:
      - How many tenths make 0.4? The number 0.4 is 0.4 × 10 = 4 tenths.
      - How many tenths make 5.6? The number 5.6 is 5.6 × 10 = 56 tenths.
      - How many times does 0.4 fit into 5.6? The number 0.4 fits into 5.6 exactly 56 ÷ 4 = 14 times.
  facts:
    - A division tells you how many times one amount fits into another.
    - Multiplying both numbers in a division by ten or by a hundred does not change the answer.
    - Dividing a positive amount by a number between zero and one gives an answer bigger than the amount.
    - You can check a division by multiplying your answer by the number that you divided by.
  steps:
    - {question: "Dividing asks how many of one amount fit into another. How many lots of 0.5, which is a half, fit into 3?", answer: "6", wrong: ["1.5", "3.5"], why: "Each whole holds two halves, so 6 fit into 3, which means 3 ÷ 0.5 = 6."}
    - {question: "The decimal 0.8 is 8 tenths and 0.2 is 2 tenths. How many lots of 2 tenths fit into 8 tenths?", answer: "4", wrong: ["0.4", "16"], why: "2 tenths fit into 8 tenths 4 times, so 0.8 ÷ 0.2 has the same answer as 8 ÷ 2."}
  beliefs:
    - belief: Thinks that dividing always makes things smaller.
      said: ["dividing always gives a smaller number", "dividing by 0.5 halves it"]
      counter: {question: "How many 0.5 litre bottles, each half a litre, can you fill from 2 litres?", answer: "4", wrong: ["1"], why: "2 litres fill 4 half litre bottles, so dividing by a number below one gives a bigger answer."}
    - belief: Thinks that the answer must be scaled back after scaling both numbers.
      said: ["you have to divide the answer by 10 again at the end", "making both numbers bigger makes the answer bigger"]
      counter: {question: "A 2 cm brick fits 3 times along 6 cm, so how many times does a 20 cm brick fit along 60 cm?", answer: "3", wrong: ["30"], why: "The brick still fits 3 times, so making both numbers ten times as big leaves the answer the same."}
    - belief: Scales only the number being divided by.
      said: ["you only times the second number by ten", "just make the divisor whole and leave the other one", "the first number stays the same"]
      counter: {question: "How many 0.5 litre bottles, each half a litre, can you fill from 5 litres?", answer: "10", wrong: ["1"], why: "You fill 10 bottles, but 5 ÷ 5 gives 1, so both numbers must be multiplied by ten."}
    - belief: Removes both points whatever the number of decimal places.
      said: ["just rub out both decimal points", "times each number by whatever makes it whole", "you can move the points different amounts"]
      counter: {question: "How many 5p coins, each £0.05, make 0.5 of a pound, which is 50p?", answer: "10", wrong: ["1"], why: "It takes 10 coins, but rubbing out the points gives 5 ÷ 5, so both numbers must be multiplied by the same amount."}
    - belief: Always divides the bigger number by the smaller.
      said: ["always divide the big number by the small one", "you cant divide by a bigger number", "swap them if the first is smaller"]
      counter: {question: "You have 0.5 litres, which is half a litre, so does it fill a 1.5 litre bottle 3 times or only partly?", answer: "only partly", accepted: ["partly", "a third"], wrong: ["3 times"], why: "Half a litre only partly fills the bottle, so a division can give less than one and must not be swapped round."}
  transfer: {question: "What is 4.8 ÷ 0.6?", answer: "8", wrong: ["0.8", "80", "2.88"], why: "Multiplying both numbers by ten gives 48 ÷ 6 = 8, and the answer needs no changing back."}
  asked:
    - ["Why do we multiply both numbers?", "When the amount and the pieces grow by the same number of times, the same number of pieces still fit."]
    - ["Why don't I change the answer back?", "The new division has exactly the same answer as the old one, so there is nothing to undo."]
    - ["Do I multiply by ten or by a hundred?", "Multiply by whichever turns the number you are dividing by into a whole number."]
    - ["Why did the answer get bigger?", "A piece smaller than one fits into an amount more times than a whole one does."]
    - ["Must the first number be whole too?", "Only the number you divide by needs to be whole, and the point in the answer goes above the point in the first number."]
    - ["Why do we make the number we divide by whole?", "Dividing by a whole number is easier, because you can use your times tables and short division."]
    - ["What does dividing by a decimal mean?", "Dividing by a decimal asks how many pieces of that size fit into the amount."]
    - ["Why can't I multiply just one of the numbers by ten?", "Changing only one number changes how many pieces fit, so the answer comes out ten times too big or too small."]
    - ["Is dividing by nought point five the same as halving?", "Dividing by nought point five doubles a number, because two halves fit into every whole."]
    - ["What happens when I divide by nought point one?", "The number becomes ten times as big, because ten tenths fit into every whole."]
    - ["What if the two numbers have different numbers of decimal places?", "Let the number you divide by decide. Multiply both by whatever makes that one whole."]
    - ["Can I write a decimal division as a fraction?", "Write the first number over the second, then multiply the top and bottom by ten until both are whole."]
    - ["Does dividing by a decimal always give a bigger answer?", "An amount only gets bigger when the decimal is less than one. Dividing by a decimal above one makes it smaller."]
    - ["How can I check a division by a decimal?", "Multiply your answer by the decimal that you divided by. You should get the number you started with."]
  glossary:
    tenth: A tenth is one of ten equal pieces of a whole.
    decimal place: A decimal place is the position of a digit after the decimal point.
    divisor: The divisor is the number that you are dividing by.
    quotient: A quotient is the answer you get by dividing.

- topic: Adding mixed numbers
  idea: A mixed number is wholes plus a fraction, so add the wholes, add the fractions using pieces of one size, and put the two totals together.
  problems:
    - Work out 1 2/5 + 3 1/2.
    - Jo walks 2 3/4 miles and then 1 2/3 miles. How far does she walk altogether?
    - A recipe uses 1 1/2 cups of white flour and 2 5/8 cups of brown flour. How much flour is that in total?
  worked:
    question: Work out 2 1/3 + 1 1/4.
    steps:
      - What do the whole numbers add up to? The whole numbers add up to 2 + 1 = 3.
      - What is the lowest common denominator of 1/3 and 1/4? The lowest common denominator is 3 × 4 = 12.
      - What do the fraction parts add up to? The fraction parts add up to 1/3 + 1/4 = 7/12.
      - What is the sum of the two mixed numbers? The sum of the two mixed numbers is 3 + 7/12 = 43/12, which is 3 7/12.
  facts:
    - The wholes and the fraction parts of mixed numbers can be added separately.
    - Fraction parts need a common denominator before their top numbers can be added.
    - When the fraction parts add up to one whole or more, that whole joins the other wholes.
    - You can also change both mixed numbers to improper fractions and then add.
  steps:
    - {question: "A mixed number is some wholes and a fraction. If I have 2 1/4 cakes and you have 1 1/4, how many uncut whole cakes do we have?", answer: "3", wrong: ["2", "5"], why: "We have 2 + 1 = 3 whole cakes, so the wholes can be added on their own."}
    - {question: "Four quarters make one whole. If you put 3 quarters with 2 quarters and make a whole, how many quarters are spare?", answer: "1", accepted: ["1/4", "one quarter"], wrong: ["5", "4"], why: "5 quarters make a whole with 1 quarter spare, so fraction parts can add up to an extra whole."}
  beliefs:
    - belief: Adds the tops and adds the bottoms of the fraction parts.
      said: ["you add the wholes then the tops then the bottoms", "1 1/2 plus 1 1/2 is 2 2/4"]
      counter: {question: "You and I each have one and a half apples, so how many apples do we have altogether?", answer: "3", wrong: ["2.5", "2"], why: "The wholes make 2 apples and the halves make another, giving 3, so the bottom numbers are not added."}
    - belief: Loses the extra whole that the fraction parts make.
      said: ["the fraction parts can never make another whole", "the whole number in the answer is always just the wholes added"]
      counter: {question: "How many whole pizzas do 2 whole pizzas and 2 half pizzas make?", answer: "3", wrong: ["2"], why: "The 2 halves make another pizza, giving 3, so the fraction parts can add an extra whole."}
    - belief: Adds the tops without matching the bottoms.
      said: ["just add the tops and keep one of the bottoms", "mixed numbers dont need a common denominator", "a half and a quarter make two quarters"]
      counter: {question: "You have one and a half cakes and get a quarter more, so do you have exactly one and a half or more?", answer: "more", wrong: ["exactly one and a half"], why: "You have more, one and three quarters, so the half must become 2 quarters before the tops are added."}
    - belief: Multiplies the whole number too when changing the denominator.
      said: ["times the whole number as well when you change the bottom", "everything gets doubled including the whole", "the big number changes with the fraction"]
      counter: {question: "You have 1 whole cake and a half, and cut the half into 2 quarters, so how many whole cakes do you have now?", answer: "1", accepted: ["one"], wrong: ["2"], why: "You still have 1 whole cake, so changing the fraction's pieces leaves the whole number alone."}
    - belief: Carries a whole only when the top reaches ten.
      said: ["you carry when the top gets to ten", "ten pieces always make a whole", "eleven eighths is one and one eighth"]
      counter: {question: "How many quarters do you need to make one whole cake?", answer: "4", wrong: ["10"], why: "4 quarters make a whole, so the bottom number tells you when to carry, not the number ten."}
  transfer: {question: "What is 1 1/2 + 2 1/4?", answer: "3 3/4", accepted: ["15/4", "3.75"], wrong: ["3 2/6", "3 2/4"], why: "The wholes make 1 + 2 = 3 and the fractions make 2/4 + 1/4 = 3/4, giving 3 3/4."}
  asked:
    - ["Why can I add the wholes separately?", "A mixed number is a whole number plus a fraction, and adding can be done in any order."]
    - ["Why do the fraction parts need the same bottom number?", "Pieces must be the same size before counting them tells you how much you have."]
    - ["What if the fraction parts make more than one?", "Swap enough pieces for one whole, and add that whole to the other wholes."]
    - ["Do I have to use improper fractions?", "Improper fractions always work, but adding the wholes separately keeps the numbers smaller."]
    - ["How can I tell if my answer is sensible?", "Round each mixed number to the nearest whole and see whether that rough total is close to yours."]
    - ["Do I add the wholes or the fractions first?", "Either order works, as long as you put both totals together at the end."]
    - ["Does the whole number change when I find a common denominator?", "The whole number stays the same, because you are only cutting the fraction part into smaller pieces."]
    - ["Why don't we add the bottom numbers in mixed numbers?", "The bottom number names the size of the pieces, and putting pieces together does not change their size."]
    - ["Can I leave a top-heavy fraction inside my mixed number?", "A finished mixed number has a fraction less than one. Take out any wholes and add them to the whole number."]
    - ["What if the fraction parts make exactly one?", "Add one to the wholes, and the answer is a whole number with no fraction."]
    - ["How do I add a whole number to a mixed number?", "Add it to the whole part and leave the fraction as it is."]
    - ["How do I add a plain fraction to a mixed number?", "Add it to the fraction part, then carry a whole if the pieces make one."]
    - ["Can I change mixed numbers to decimals to add them?", "Decimals work for fractions like halves and quarters. Thirds give decimals that never end, so fractions are more exact there."]
    - ["Should my answer be a mixed number or an improper fraction?", "Both have the same value, so give the form that the question asks for. If it does not say, a mixed number is usual."]
  glossary:
    sum: The sum is the answer you get by adding.
    mixed number: A mixed number is a whole number and a fraction written together.
    improper fraction: An improper fraction has a top number at least as big as its bottom number.
    common denominator: A common denominator is a bottom number that two or more fractions share.

- topic: Subtracting mixed numbers
  idea: Cutting the wholes into pieces turns mixed numbers into improper fractions, which can be subtracted once their pieces are the same size.
  problems:
    - Work out 4 1/5 − 2 1/2.
    - A plank is 3 1/4 m long and 1 3/4 m is cut off. How much is left?
    - One bag weighs 5 1/3 kg and another weighs 2 5/6 kg. How much heavier is the first bag?
  worked:
    question: Work out 3 1/4 − 1 2/3.
    steps:
      - What is the first mixed number as an improper fraction? The first mixed number is 3 + 1/4 = 13/4.
      - What is the second mixed number as an improper fraction? The second mixed number is 1 + 2/3 = 5/3.
      - What is the lowest common denominator of 13/4 and 5/3? The lowest common denominator is 4 × 3 = 12.
      - What is the difference between the two mixed numbers? The difference between the two mixed numbers is 13/4 − 5/3 = 19/12, which is 1 7/12.
  facts:
    - To make an improper fraction, multiply the wholes by the bottom number, add the top number and keep the same bottom.
    - Fractions need a common denominator before their top numbers can be subtracted.
    - You can also subtract wholes and fraction parts separately, breaking one whole into pieces if there are too few.
    - You can check a subtraction by adding your answer to the amount that was taken away.
  steps:
    - {question: "One whole can be swapped for 4 quarters. How many quarters are in 1 1/4 cakes?", answer: "5", accepted: ["5/4"], wrong: ["2", "11"], why: "4 quarters and 1 more make 5 quarters, so breaking a whole gives you more pieces to take from."}
    - {question: "Pieces of the same size can be taken away by counting. If you have 5 quarters and eat 2 quarters, how many quarters are left?", answer: "3", accepted: ["3/4"], wrong: ["7", "2"], why: "5 − 2 leaves 3 quarters, so the number of pieces changes and their size does not."}
  beliefs:
    - belief: Takes the smaller fraction part from the larger, whichever comes first.
      said: ["you always take the small fraction from the big one", "if the fraction is too small you swap them round"]
      counter: {question: "You have 1 whole cake and 1 quarter, and eat 3 quarters, so is more or less than a whole cake left?", answer: "less", wrong: ["more"], why: "5 quarters take away 3 leaves 2 quarters, less than a whole, so the fractions cannot be swapped round."}
    - belief: Breaks a whole into ten pieces whatever the bottom number.
      said: ["when you borrow a whole you always add 10 to the top", "one whole is always ten pieces"]
      counter: {question: "How many quarters do you get by cutting up 1 whole cake?", answer: "4", wrong: ["10"], why: "One cake gives 4 quarters, so a whole breaks into as many pieces as the bottom number says."}
    - belief: Breaks a whole into pieces but keeps the same whole number.
      said: ["the whole number stays the same after borrowing", "you dont take one off when you borrow", "just add the extra pieces to the top"]
      counter: {question: "You have 3 whole cakes and cut one into quarters, so how many uncut cakes are left?", answer: "2", wrong: ["3"], why: "2 uncut cakes are left, so breaking a whole into pieces takes one off the whole number."}
    - belief: Copies the fraction when subtracting a mixed number from a whole number.
      said: ["take away the wholes and keep the fraction", "just bring the fraction down", "three take away one and a half is two and a half"]
      counter: {question: "You have 2 apples and eat one and a half, so how much apple is left?", answer: "half", accepted: ["a half", "1/2", "0.5"], wrong: ["one and a half"], why: "Only half an apple is left, so the fraction must be taken away too and not just copied."}
    - belief: Subtracts the bottom numbers as well as the tops.
      said: ["take away the wholes then the tops then the bottoms", "subtract the denominators too", "the bottoms dont need to match just minus them"]
      counter: {question: "You have 1 cake and 3 quarters, and eat half a cake, so how many quarters are left beside the whole cake?", answer: "1", accepted: ["1/4", "one quarter"], wrong: ["2", "4"], why: "1 quarter is left, because a half is 2 quarters, so you match the bottoms instead of subtracting them."}
  transfer: {question: "What is 3 1/4 − 1 1/2?", answer: "1 3/4", accepted: ["7/4", "1.75"], wrong: ["2 1/4", "2 3/4"], why: "3 1/4 is 13/4 and 1 1/2 is 6/4, so the answer is 13/4 − 6/4 = 7/4, which is 1 3/4."}
  asked:
    - ["Why do we change to improper fractions?", "With every whole cut into pieces, you can take pieces away without having to break a whole later."]
    - ["What if the first fraction part is too small?", "Break one of the wholes into pieces and add them to that fraction part."]
    - ["Why can't I swap the fractions round?", "Swapping the numbers in a subtraction changes which amount is being taken away."]
    - ["Why don't we subtract the bottom numbers?", "The bottom number names the size of the pieces, and taking some away does not change their size."]
    - ["How do I change my answer back to a mixed number?", "Divide the top by the bottom to count the wholes, and the remainder counts the spare pieces."]
    - ["What does borrowing a whole mean with fractions?", "Borrowing means cutting one of your wholes into pieces and putting them with the fraction part. The total amount stays the same."]
    - ["How many pieces do I get when I borrow a whole?", "You get as many pieces as the bottom number, so a whole gives four quarters or five fifths."]
    - ["Why does the whole number go down by one when I borrow?", "One of the wholes has been cut into pieces, so it is now counted in the fraction part."]
    - ["Can I subtract the wholes and the fractions separately?", "Subtracting separately works, as long as you break a whole first when the first fraction is too small."]
    - ["How do I take a mixed number from a whole number?", "Break one whole into pieces that match the fraction. Then subtract the pieces and the wholes."]
    - ["Do I match the bottom numbers before or after borrowing?", "Match the bottoms first, because then it is easy to see whether you need to borrow."]
    - ["Can I count up to subtract mixed numbers?", "Counting up works. Jump from the smaller number to the next whole, then on to the bigger number, and add the jumps."]
    - ["Why does how much heavier or longer mean subtract?", "Those words ask for the gap between two amounts, and subtracting finds a gap."]
    - ["How can I check a mixed number subtraction?", "Add your answer to the amount that was taken away. You should get the starting number."]
  glossary:
    common denominator: A common denominator is a bottom number that two or more fractions share.
    difference: The difference is how much bigger one amount is than another.
    mixed number: A mixed number is a whole number and a fraction written together.
    improper fraction: An improper fraction has a top number at least as big as its bottom number.

- topic: Writing one amount as a fraction of another
  idea: A fraction compares a part with its whole, so count both in the same unit and write the part over the whole.
  problems:
    - What fraction of an hour is 25 minutes?
    - Write 60p as a fraction of £4 in its simplest form.
    - A class has 12 boys and 16 girls. What fraction of the class are boys?
  worked:
    question: Write 75 cm as a fraction of 2 m in its simplest form.
    steps:
      - What is the whole in centimetres? The whole is 2 × 100 = 200 cm.
      - What is the part divided by the highest common factor of part and whole? The simplest numerator is 75 ÷ 25 = 3.
      - What is the whole divided by the highest common factor of part and whole? The simplest denominator is 200 ÷ 25 = 8.
      - What fraction of the whole is the part? The part is 3 ÷ 8 = 3/8 of the whole.
  facts:
    - The part goes on the top of a fraction and the whole goes on the bottom.
    - The part and the whole must be in the same unit before you write the fraction.
    - Dividing the top and bottom of a fraction by the same number keeps its value the same.
    - You can check by finding your fraction of the whole to get the part back.
  steps:
    - {question: "The whole is everything together. If a bag has 2 red balls and 3 blue balls, how many balls make the whole?", answer: "5", wrong: ["3", "2"], why: "The whole is 2 + 3 = 5 balls, and that number goes on the bottom of the fraction."}
    - {question: "A fraction puts the part on top and the whole underneath. What fraction of a 7 day week is 2 days?", answer: "2/7", accepted: ["two sevenths"], wrong: ["7/2", "2/5"], why: "2 days out of 7 is 2/7, because the top counts the part and the bottom counts the whole."}
  beliefs:
    - belief: Puts the part over the other part instead of over the whole.
      said: ["you put the boys over the girls to get the fraction of the class", "the bottom number is how many others there are"]
      counter: {question: "A bag has 1 red ball and 1 blue ball, so what fraction of the balls are red?", answer: "1/2", accepted: ["half", "a half"], wrong: ["1"], why: "1 of the 2 balls is red, which is a half, so the bottom number counts all the balls."}
    - belief: Ignores the units of the two amounts.
      said: ["the units do not matter in a fraction", "1p out of £2 is a half"]
      counter: {question: "Is 1p half of £2, or much less than half?", answer: "much less", accepted: ["less"], wrong: ["half"], why: "1p is much less than half of £2, which is 200p, so both amounts need the same unit."}
    - belief: Puts the whole on top and the part underneath.
      said: ["the total goes on top", "the big number goes on top", "it doesnt matter which way up the fraction is"]
      counter: {question: "You eat 1 of a pizza's 4 equal slices, so have you eaten 1/4 of a pizza or 4 pizzas?", answer: "1/4", accepted: ["a quarter"], wrong: ["4 pizzas", "4/1"], why: "You have eaten 1/4, while 4 over 1 means 4 wholes, so the part goes on top."}
    - belief: Thinks that the whole is always a hundred.
      said: ["an hour is a hundred minutes", "the bottom is always a hundred", "twenty five minutes is a quarter of an hour"]
      counter: {question: "How many minutes are in half an hour?", answer: "30", wrong: ["50"], why: "Half an hour is 30 minutes, because the whole hour is 60 minutes and not a hundred."}
    - belief: Counts pieces without checking that they are equal.
      said: ["just count the pieces even if theyre different sizes", "one of two pieces is always a half", "the parts dont have to be equal"]
      counter: {question: "You break a tiny corner off a biscuit, making 2 pieces, so is that corner half of the biscuit?", answer: "no", wrong: ["yes"], why: "The corner is not half, so counting pieces only gives a fraction when the pieces are equal."}
  transfer: {question: "What fraction of an hour is 20 minutes, in its simplest form?", answer: "1/3", accepted: ["a third", "one third"], wrong: ["1/5", "1/20"], why: "An hour is 60 minutes, and dividing the top and bottom of 20/60 by 20 gives 1/3."}
  asked:
    - ["Which number goes on the bottom?", "The whole goes on the bottom, and it is the amount that you are finding a fraction of."]
    - ["Why must the units match?", "The numbers only compare fairly when they count things of the same size."]
    - ["What if I am not told the whole?", "Add up all the groups first to find the whole."]
    - ["Does the fraction have a unit?", "The fraction has no unit, because it only compares two amounts of the same kind."]
    - ["Can the top be bigger than the bottom?", "The top is bigger when the first amount is more than the amount that you compare it with."]
    - ["How do I tell which amount is the whole?", "The whole usually comes just after the words fraction of."]
    - ["Does out of mean the same as the fraction line?", "Out of does the same job as the line, so three out of four is three quarters."]
    - ["Should I change to the bigger unit or the smaller unit?", "The smaller unit is usually easier, because it keeps both numbers whole."]
    - ["Why don't I put one group over the other group?", "One group over the other compares the groups with each other. A fraction of the whole needs everything on the bottom."]
    - ["Is the part counted in the whole as well?", "The whole includes the part, so those things are counted on both the top and the bottom."]
    - ["Do I have to simplify the fraction?", "Simplify when the question asks for simplest form or lowest terms. The value is the same either way."]
    - ["How do I write minutes as a fraction of an hour?", "Put the minutes over sixty, then simplify if you can."]
    - ["How do I find what fraction of a shape is shaded?", "Make sure that the parts are equal. Then put the number of shaded parts over the number of parts altogether."]
    - ["What if the part is the same as the whole?", "The top and bottom are then equal, so the fraction is one whole."]
  glossary:
    unit: A unit is what an amount is measured in, such as pence, minutes or metres.
    whole: The whole is the full amount that a fraction is taken from.
    highest common factor: The highest common factor is the biggest whole number that divides exactly into both numbers.
    numerator: The numerator is the top number of a fraction, which counts the parts you have.
    denominator: The denominator is the bottom number of a fraction, which says how many equal parts make the whole.

- topic: Multiplying and dividing by 10, 100 and 1000
  idea: Each place is worth ten times the place to its right, so multiplying by ten moves every digit one place left and dividing moves it right.
  problems:
    - Work out 0.62 × 100.
    - What is 47 ÷ 1000?
    - A pile of 100 matching cards is 3.5 cm thick. How thick is one card?
  worked:
    question: Work out 3.07 × 1000.
    steps:
      - What is 3.07 multiplied by 10? Ten lots of 3.07 make 3.07 × 10 = 30.7.
      - What is 3.07 multiplied by 100? A hundred lots of 3.07 make 30.7 × 10 = 307.
      - What is 3.07 multiplied by 1000? A thousand lots of 3.07 make 307 × 10 = 3070.
  facts:
    - Multiplying by a hundred is the same as multiplying by ten twice.
    - Dividing by ten, a hundred or a thousand moves every digit one, two or three places to the right.
    - Zeros fill any empty places between the digits and the decimal point.
    - You can check a multiplication by dividing your answer to get the starting number back.
  steps:
    - {question: "Ten tenths make one whole. What is 10 × 0.1?", answer: "1", accepted: ["one"], wrong: ["0.10", "10.1"], why: "Ten lots of 0.1 make 1, so multiplying by ten moves the digit from the tenths to the ones."}
    - {question: "Dividing by ten turns each one into a tenth. If 1 ÷ 10 is 0.1, what is 3 ÷ 10?", answer: "0.3", accepted: ["3/10", "three tenths"], wrong: ["30", "0.03"], why: "3 ÷ 10 = 0.3, so dividing by ten moves the digit one place to the right."}
  beliefs:
    - belief: Thinks that multiplying by ten always just puts a zero on the end.
      said: ["to times any number by 10 you add a zero", "1.5 times 10 is 1.50"]
      counter: {question: "Each bottle holds 0.5 litres, which is half a litre, so how many litres do 10 bottles hold?", answer: "5", wrong: ["0.50"], why: "10 half litres make 5 litres, while 0.50 is still only a half, so putting a zero on the end does not always work."}
    - belief: Thinks that only numbers ending in zero can be divided by ten.
      said: ["you cannot divide by 10 if there is no zero to take off", "1 cannot be divided by 10"]
      counter: {question: "If £1 is shared equally among 10 children, how many pence does each get?", answer: "10", accepted: ["10p"], wrong: ["0"], why: "Each child gets 10p, which is 0.1 of a pound, so a number need not end in zero to be divided by ten."}
    - belief: Moves the digits the wrong way.
      said: ["the digits move right when you multiply", "dividing by ten moves the digits left", "it doesnt matter which way they move"]
      counter: {question: "One pencil costs £0.20, so do 10 pencils cost £2 or £0.02?", answer: "£2", accepted: ["2"], wrong: ["£0.02"], why: "10 pencils cost £2, so multiplying by ten moves the digits left into bigger places."}
    - belief: Moves one place for every digit of ten, a hundred or a thousand.
      said: ["a hundred has three digits so move three places", "times ten moves it two places", "count all the digits to see how far to move"]
      counter: {question: "What is 2 × 10?", answer: "20", wrong: ["200"], why: "2 × 10 = 20, a move of just one place, so you count the zeros and not all the digits."}
    - belief: Leaves out the zeros that hold empty places.
      said: ["you dont need zeros in the gaps", "five divided by a hundred is point five", "just stop when you run out of digits"]
      counter: {question: "If £5 is shared equally among 100 people, does each get 5p or 50p?", answer: "5p", accepted: ["5", "£0.05"], wrong: ["50p"], why: "Each gets 5p, written £0.05, so a zero is needed to hold the empty tenths place."}
  transfer: {question: "What is 4.5 × 100?", answer: "450", wrong: ["4.500", "45", "0.045"], why: "4.5 × 10 = 45 and 45 × 10 = 450, so the digits move two places to the left."}
  asked:
    - ["Why can't I just add a zero?", "A zero at the end of the decimal places leaves every digit where it was, so the value does not change."]
    - ["Do the digits move or does the point move?", "The digits move to new places, though imagining the point moving the opposite way gives the same answer."]
    - ["How many places do the digits move?", "The digits move one place for ten, two for a hundred and three for a thousand."]
    - ["Which way do the digits move?", "The digits move left into bigger places when you multiply, and right into smaller places when you divide."]
    - ["What do I put in an empty place?", "Write a zero, which keeps the other digits in their right places."]
    - ["Why do the digits move when I multiply by ten?", "Each digit becomes worth ten times as much, and the place to its left is worth exactly ten times as much."]
    - ["Why does adding a zero work for whole numbers?", "The zero pushes every digit of a whole number one place to the left. At the end of a decimal, it pushes nothing."]
    - ["Where is the decimal point in a whole number?", "The point belongs just after the ones digit, even when nobody writes it."]
    - ["How do I divide by ten when there is no zero to take off?", "Move every digit one place to the right, so that the ones digit goes past the point into the tenths."]
    - ["Why do we write a zero before the decimal point?", "The zero shows that there are no ones, and it makes the point harder to miss."]
    - ["Is multiplying by a hundred the same as multiplying by ten twice?", "They are the same, because ten tens make a hundred."]
    - ["Do the digits ever change order when I multiply by ten?", "The digits keep their order and all move together, along with any zeros between them."]
    - ["Is dividing by ten the same as multiplying by nought point one?", "They are the same, because both find one tenth of the number."]
    - ["What is multiplying and dividing by ten or a hundred used for?", "You use it to change units, such as pounds to pence or centimetres to metres, and to find percentages."]
  glossary:
    decimal point: The decimal point is the dot that separates the ones from the tenths.
    place holder: A place holder is a zero that keeps the other digits in their right places.
    place value: Place value is what a digit is worth because of where it stands in a number.
    digit: A digit is one of the symbols from 0 to 9 that numbers are written with.

- topic: Fractions with the same denominator, and what is left of a whole
  idea: Pieces of the same size can simply be counted, and one whole is as many pieces as the bottom number says.
  problems:
    - Work out 2/9 + 5/9.
    - What is 1 − 3/8?
    - Tom eats 2/7 of a pie and Ava eats 3/7 of it. What fraction of the pie is left?
  worked:
    question: Mia reads 3/11 of a book on Monday and 2/11 on Tuesday. What fraction of the book is left?
    steps:
      - What fraction has been read altogether? The fraction read is 3/11 + 2/11 = 5/11.
      - How many elevenths make the whole book? The whole book is 1 × 11 = 11 elevenths.
      - What fraction of the book is left? The fraction left is 11/11 − 5/11 = 6/11.
  facts:
    - When fractions have the same bottom number, you add or subtract the tops and keep the bottom.
    - A fraction with the same number on top and bottom is one whole.
    - The fraction used and the fraction left add up to one whole.
    - An answer with a bigger top than bottom is more than one whole.
  steps:
    - {question: "Fifths are pieces that are all the same size. How many fifths are 1 fifth and 2 fifths together?", answer: "3", accepted: ["3/5", "three fifths"], wrong: ["3/10", "10"], why: "1 fifth and 2 fifths make 3 fifths, so you count the pieces and their size stays the same."}
    - {question: "Five fifths make one whole. If you eat 3 fifths of a cake, how many fifths are left?", answer: "2", accepted: ["2/5", "two fifths"], wrong: ["3", "8"], why: "5 − 3 leaves 2 fifths, so writing the whole as pieces lets you take some away."}
  beliefs:
    - belief: Adds the bottoms as well as the tops.
      said: ["add the tops and add the bottoms", "a quarter plus a quarter is two eighths", "the bottom doubles when you add"]
      counter: {question: "You eat a quarter of a pizza and then another quarter, so how many quarters have you eaten?", answer: "2", accepted: ["two quarters", "half"], wrong: ["2/8", "1"], why: "You have eaten 2 quarters, not 2 eighths, so adding pieces does not change their size."}
    - belief: Subtracts the bottoms as well as the tops.
      said: ["take away the bottoms too", "the bottom becomes zero", "the denominators cancel when you subtract"]
      counter: {question: "You have 3 quarters of a cake and eat 1 quarter, so are the pieces left still quarters?", answer: "yes", wrong: ["no"], why: "The pieces left are still quarters, so the bottom number stays the same when you subtract."}
    - belief: Treats one whole as one piece.
      said: ["one whole is just one on top", "take one away from the top number", "you cant take three eighths from one"]
      counter: {question: "How many quarters can you cut from one whole cake?", answer: "4", wrong: ["1"], why: "One cake gives 4 quarters, so a whole is as many pieces as the bottom number says."}
    - belief: Gives the fraction used as the fraction left.
      said: ["add them up and thats whats left", "the fraction eaten is the fraction left", "you dont need to take it from the whole"]
      counter: {question: "You eat half a pie and I eat the other half, so how much is left?", answer: "none", accepted: ["0", "nothing"], wrong: ["one whole"], why: "Nothing is left, so adding finds what was eaten, and that must then be taken from the whole."}
    - belief: Thinks that the real amount is needed to find the fraction left.
      said: ["you need to know how big the pie is", "you cant do it without the total", "a bigger cake would have a bigger fraction left"]
      counter: {question: "You eat half of a cake of any size, so what fraction of it is left?", answer: "1/2", accepted: ["half", "a half"], wrong: ["cannot tell"], why: "Half is left whatever the size, so you can find the fraction left without knowing the amount."}
  transfer: {question: "Sam spends 2/7 of his money on a pen and 4/7 on a book. What fraction is left?", answer: "1/7", accepted: ["one seventh"], wrong: ["6/7", "6/14", "8/14"], why: "He spends 2/7 + 4/7 = 6/7, so the fraction left is 7/7 − 6/7 = 1/7."}
  asked:
    - ["Why does the bottom number stay the same when I add?", "The bottom number names the size of the pieces, and putting pieces together does not change their size."]
    - ["Why do we only add the top numbers?", "The top numbers count the pieces, and only the number of pieces changes."]
    - ["How do I write one whole as a fraction?", "Put the same number on the top and the bottom, choosing the bottom number that the other fractions use."]
    - ["Why do we take away from one to find what is left?", "One stands for the whole thing, so taking away the part used leaves the rest."]
    - ["How do I take a fraction away from one?", "Take the top number from the bottom number, and write the result over the same bottom."]
    - ["How do I take a fraction from a bigger whole number?", "Break just one of the wholes into pieces and take the fraction from that. The other wholes stay as they are."]
    - ["What if my answer has the same top and bottom?", "The answer is exactly one whole."]
    - ["What if adding makes the top bigger than the bottom?", "You have more than one whole, and you can write the answer as a mixed number."]
    - ["What if the top of my answer is zero?", "The answer is zero, because there are no pieces left."]
    - ["Can I take the fractions away from the whole one at a time?", "Taking them away one at a time gives the same answer as adding them first."]
    - ["What if the fractions used have different bottom numbers?", "Change them so that their bottom numbers match. Then add them and take the total from one whole."]
    - ["Do I need to know the size of the whole to find the fraction left?", "The size is not needed, because the same fraction is left whether the whole is big or small."]
  glossary:
    denominator: The denominator is the bottom number of a fraction, which says how many equal parts make the whole.
    numerator: The numerator is the top number of a fraction, which counts the parts you have.
    whole: The whole is the full amount that a fraction is taken from.

- topic: Multiplying and dividing mixed numbers
  idea: A mixed number becomes a single fraction when its wholes are cut into pieces, and then it can be multiplied or divided like any other.
  problems:
    - Work out 1 1/2 × 2 2/3.
    - One cake needs 1 3/4 cups of flour. How many cups do 6 cakes need?
    - How many pieces 1 1/4 m long can be cut from 7 1/2 m of rope?
  worked:
    question: Work out 2 1/2 × 1 1/3.
    steps:
      - What is the first mixed number as an improper fraction? The first mixed number is 2 + 1/2 = 5/2.
      - What is the second mixed number as an improper fraction? The second mixed number is 1 + 1/3 = 4/3.
      - What is the product of the two mixed numbers? The product is 5/2 × 4/3 = 10/3, which is 3 1/3.
  facts:
    - To make an improper fraction, multiply the wholes by the bottom number, add the top number and keep the same bottom.
    - To multiply improper fractions, multiply the tops and multiply the bottoms.
    - To divide by an improper fraction, multiply by that fraction turned upside down.
    - Rounding each mixed number gives a rough answer to check against.
  steps:
    - {question: "A mixed number can be counted all in pieces. How many halves are in 1 1/2 apples?", answer: "3", accepted: ["3/2"], wrong: ["2", "11"], why: "One apple is 2 halves and one more makes 3, so 1 1/2 is the single fraction 3/2."}
    - {question: "Multiplying by 2 doubles the number of pieces. How many halves are in 2 lots of 3 halves?", answer: "6", wrong: ["5", "3"], why: "2 lots of 3 halves are 6 halves, so counting in pieces multiplies the wholes and the fraction together."}
  beliefs:
    - belief: Multiplies wholes by wholes and fractions by fractions only.
      said: ["times the wholes then times the fractions", "do the two parts separately like adding", "one and a half times one and a half is one and a quarter"]
      counter: {question: "Is one and a half lots of £1.50 more or less than £1.50?", answer: "more", wrong: ["less"], why: "It is more than £1.50, but multiplying the parts separately gives only £1.25, so that method misses some out."}
    - belief: Multiplies only the whole number part.
      said: ["just times the whole number and keep the fraction", "the fraction part stays the same", "two times one and a half is two and a half"]
      counter: {question: "Two people each have one and a half apples, so how many apples do they have altogether?", answer: "3", wrong: ["2.5"], why: "They have 3 apples, because the halves are doubled as well as the wholes."}
    - belief: Multiplies only the fraction part.
      said: ["just times the fraction and keep the whole", "the whole number stays the same", "only the top gets multiplied and the big number is left"]
      counter: {question: "Each of 2 plates holds 3 and a half buns, so how many buns are there?", answer: "7", wrong: ["4"], why: "There are 7 buns, because the 3 whole buns are doubled as well as the half."}
    - belief: Flips only the fraction part of a mixed number when dividing.
      said: ["just flip the fraction bit", "keep the whole number and turn the fraction over", "you can flip before making it improper"]
      counter: {question: "How many pieces one and a half metres long can you cut from 3 metres of rope?", answer: "2", wrong: ["9"], why: "You get 2 pieces, which is 3 × 2/3, so the whole mixed number becomes 3/2 before it is flipped."}
    - belief: Adds the whole number straight on to the top.
      said: ["add the whole number to the top to make it improper", "one and a half is two halves", "each whole is one more piece"]
      counter: {question: "How many halves are in one and a half oranges?", answer: "3", wrong: ["2"], why: "There are 3 halves, because the whole orange counts as 2 pieces and not 1."}
  transfer: {question: "What is 1 1/2 × 1 1/3?", answer: "2", wrong: ["1 1/6", "2 5/6"], why: "The mixed numbers are 3/2 and 4/3, and 3/2 × 4/3 = 12/6 = 2."}
  asked:
    - ["Why do we change mixed numbers to improper fractions before multiplying?", "An improper fraction is a single fraction, so multiplying it deals with the wholes and the pieces at once."]
    - ["Why can't I multiply the wholes and the fractions separately?", "Each part of one number must multiply each part of the other. Doing only wholes with wholes and fractions with fractions misses two of the four."]
    - ["How do I change a mixed number to an improper fraction?", "Multiply the whole number by the bottom, add the top, and keep the same bottom."]
    - ["How do I multiply a mixed number by a whole number?", "Multiply the wholes and the fraction each by that number, then add the results. An improper fraction works too."]
    - ["How do I divide by a mixed number?", "Change it to an improper fraction, turn that upside down and multiply."]
    - ["Do I flip before or after making the improper fraction?", "Make the improper fraction first, because the entire number has to be flipped and not just its fraction part."]
    - ["Do mixed numbers need a common denominator for multiplying?", "Multiplying needs no common denominator. Just multiply the tops and multiply the bottoms."]
    - ["Can I cancel before multiplying mixed numbers?", "Cancel once both are improper fractions, by dividing a top and a bottom by the same number."]
    - ["How do I turn my answer back into a mixed number?", "Divide the top by the bottom to count the wholes, and put the remainder over the same bottom."]
    - ["Can I use a grid to multiply mixed numbers?", "A grid works. Split each number into wholes and a fraction, multiply to fill all four boxes, then add them."]
    - ["Does multiplying by a mixed number make an amount bigger?", "A mixed number is more than one, so multiplying an amount by it makes that amount bigger."]
    - ["How can I tell if my mixed number answer is sensible?", "Round each mixed number to the nearest whole and do the easy sum. Your answer should be roughly that size."]
  glossary:
    mixed number: A mixed number is a whole number and a fraction written together.
    improper fraction: An improper fraction has a top number at least as big as its bottom number.
    product: A product is the answer you get by multiplying.

- topic: Dividing a decimal by a whole number
  idea: A decimal is a number of tenths or hundredths, so share those pieces equally and write each share as a decimal again.
  problems:
    - Work out 8.4 ÷ 6.
    - Four friends share a bill of £13.40 equally. How much does each pay?
    - A 7 m rope is cut into 4 equal pieces. How long is each piece, as a decimal?
  worked:
    question: Work out 7.35 ÷ 5.
    steps:
      - How many hundredths make 7.35? The number 7.35 is 7.35 × 100 = 735 hundredths.
      - How many hundredths are in each share? Each share has 735 ÷ 5 = 147 hundredths.
      - What is each share as a decimal? Each share as a decimal is 147 ÷ 100 = 1.47.
  facts:
    - In short division, the point in the answer goes straight above the point in the number being divided.
    - Each one left over can be swapped for ten tenths, and each tenth for ten hundredths.
    - Writing zeros at the end of the decimal places lets you keep dividing without changing the number.
    - You can check by multiplying your answer by the number that you divided by.
  steps:
    - {question: "The decimal 0.6 means 6 tenths. If 6 tenths are shared between 2 people, how many tenths does each get?", answer: "3", accepted: ["0.3", "three tenths"], wrong: ["12", "4"], why: "Each gets 3 tenths, which is 0.3, so tenths can be shared like any other things."}
    - {question: "One whole can be swapped for 10 tenths. How many tenths are in 1.2 altogether?", answer: "12", wrong: ["3", "2"], why: "10 tenths and 2 more make 12 tenths, so a whole that will not share can be broken into pieces that will."}
  beliefs:
    - belief: Writes the remainder after the decimal point.
      said: ["the remainder goes after the point", "remainder one means point one", "five divided by two is two point one"]
      counter: {question: "Two people share £5 equally, so does each get £2.10 or £2.50?", answer: "£2.50", accepted: ["2.50", "2.5"], wrong: ["£2.10"], why: "Each gets £2.50, because the spare pound is shared too and not just written after the point."}
    - belief: Leaves the decimal point out of the answer.
      said: ["ignore the point and dont put it back", "the answer is a whole number because you divided by a whole number", "just divide the digits"]
      counter: {question: "Two people share £2.40 equally, so does each get £1.20 or £120?", answer: "£1.20", accepted: ["1.20", "1.2"], wrong: ["£120"], why: "Each gets £1.20, so the point must stay in the answer to keep each digit's value."}
    - belief: Skips a zero in the answer.
      said: ["if it doesnt go just skip that place", "you dont write the zero in the answer", "zeros after the point can be left out"]
      counter: {question: "Two people share £2.10 equally, so does each get £1.05 or £1.50?", answer: "£1.05", accepted: ["1.05"], wrong: ["£1.50"], why: "Each gets £1.05, so a zero must hold the tenths place when there are too few tenths to share."}
    - belief: Divides the two sides of the point separately and drops any remainder.
      said: ["divide each side of the point on its own", "you cant carry a remainder past the point", "just forget the one left over"]
      counter: {question: "Two people share £1.20 equally, so how many pence does each get?", answer: "60", accepted: ["60p"], wrong: ["10"], why: "Each gets 60p, because the spare pound is broken up and shared along with the 20p."}
    - belief: Thinks that a smaller number cannot be divided by a bigger one.
      said: ["you cant divide a small number by a big one", "swap them so the big number is first", "it doesnt go so the answer is zero"]
      counter: {question: "If £1 is shared equally among 4 children, how many pence does each get?", answer: "25", accepted: ["25p"], wrong: ["0", "400"], why: "Each gets 25p, or 0.25 of a pound, so a small number can be divided by a bigger one."}
  transfer: {question: "What is 5.2 ÷ 4?", answer: "1.3", wrong: ["13", "0.13", "1.2"], why: "5.2 is 52 tenths, and 52 ÷ 4 = 13 tenths, which is 1.3."}
  asked:
    - ["Where does the point go when I divide a decimal by a whole number?", "In short division, the point in the answer goes straight above the point in the number being divided."]
    - ["What do I do with a remainder when dividing a decimal?", "Carry it to the next place, where each one left over becomes ten smaller pieces."]
    - ["Why can I put extra zeros after the decimal digits?", "Zeros at the end do not change the number. They give you smaller places to carry a remainder into."]
    - ["Why isn't the remainder the digit after the point?", "The remainder has not been shared yet. It must be changed into tenths and divided first."]
    - ["What if the number I divide by does not go into the first digit?", "Write a zero above that digit, and carry the digit into the next place as a remainder."]
    - ["Can I divide a small number by a bigger one?", "A small number can be shared among more people, and each share is then less than one."]
    - ["Do I need to move the point before dividing by a whole number?", "The point can stay where it is, because the number you are dividing by is already whole."]
    - ["Can I change pounds into pence before dividing?", "Changing to pence works well. Divide the pence, then change the answer back to pounds."]
    - ["What if the division never ends?", "Some answers have digits that repeat for ever. Work out one more place than you need, then round."]
    - ["Does the bus stop method work with decimals?", "The bus stop method works just the same. Line up the points and carry remainders across the point as usual."]
    - ["What if a money answer has only one digit after the point?", "Write a zero after it, because that digit counts ten pence coins and pence are written with two digits."]
    - ["How can I check a decimal divided by a whole number?", "Multiply your answer by the whole number. You should get the decimal that you started with."]
  glossary:
    remainder: The remainder is what is left over after sharing as much as you can.
    tenth: A tenth is one of ten equal pieces of a whole.
    hundredth: A hundredth is one of a hundred equal pieces of a whole.
    short division: Short division, or the bus stop method, divides one digit at a time from the left and carries each remainder on.

- topic: The value of a digit in a decimal
  idea: A digit's value depends on its place, and each place after the point is worth one tenth of the place before it.
  problems:
    - What is the value of the 7 in 3.276?
    - Write 4 ones, 2 tenths and 5 thousandths as a decimal.
    - How many times as much is the 6 worth in 0.6 as in 0.006?
  worked:
    question: What is the value of the 8 in 5.381, written as a decimal?
    steps:
      - What is the first place after the point worth? The first place after the point is worth 1 ÷ 10 = 0.1.
      - What is the second place after the point worth? The second place after the point is worth 0.1 ÷ 10 = 0.01.
      - What is the value of the 8 in the second place? The value of the 8 is 8 × 0.01 = 0.08.
  facts:
    - The places after the point are tenths, then hundredths, then thousandths.
    - Each place is worth ten times as much as the place to its right.
    - A digit's value is the digit multiplied by what its place is worth.
    - A zero holds an empty place so that the other digits keep their values.
  steps:
    - {question: "The first digit after the point counts tenths. How many tenths are in 0.4?", answer: "4", accepted: ["four tenths"], wrong: ["40", "0"], why: "0.4 is 4 tenths, because the 4 stands in the first place after the point."}
    - {question: "The second digit after the point counts hundredths. Which digit is in the hundredths place of 0.72?", answer: "2", wrong: ["7", "0"], why: "The 2 is second after the point, so it stands for 2 hundredths."}
  beliefs:
    - belief: Thinks that the first place after the point is a kind of ones, with tenths second.
      said: ["the first place after the point is the oneths", "tenths are the second digit after the point", "hundredths are three places along like hundreds"]
      counter: {question: "Ten 10p coins make £1, so is the 1 in £0.10 one tenth of a pound or one whole pound?", answer: "one tenth", accepted: ["a tenth", "tenth"], wrong: ["one whole pound"], why: "The 1 is one tenth of a pound, so the tenths come straight after the point."}
    - belief: Thinks that hundredths are bigger than tenths.
      said: ["hundredths are bigger because a hundred is bigger than ten", "the places get bigger after the point", "thousandths are the biggest"]
      counter: {question: "Is a slice bigger when a cake is cut into 10 equal pieces or into 100?", answer: "10", accepted: ["tenths", "10 pieces"], wrong: ["100"], why: "Cutting into 10 gives bigger slices, so a tenth is bigger than a hundredth."}
    - belief: Reads the digits after the point as tens and ones.
      said: ["the digits after the point are tens and ones", "tenths are the same as tens", "the four in point four five is worth forty wholes"]
      counter: {question: "Is £0.45 more or less than one whole pound?", answer: "less", wrong: ["more"], why: "£0.45 is less than one pound, so its digits stand for parts of a whole and not for tens and ones."}
    - belief: Leaves out a zero that holds a place.
      said: ["five hundredths is point five", "you dont need a zero for an empty place", "just write the digits straight after the point"]
      counter: {question: "A penny is one hundredth of a pound, so is 5p written as £0.05 or £0.50?", answer: "£0.05", accepted: ["0.05"], wrong: ["£0.50"], why: "5p is £0.05, so a zero must fill the empty tenths place to keep the 5 in the hundredths."}
    - belief: Thinks that a digit is worth the same in any place.
      said: ["a five is always worth five", "the place doesnt change the value", "the biggest digit is worth the most"]
      counter: {question: "In £1.09, which digit stands for more money, the 1 or the 9?", answer: "1", accepted: ["the 1"], wrong: ["9"], why: "The 1 is a whole pound and the 9 is only 9p, so a digit's place decides what it is worth."}
  transfer: {question: "What is the value of the 9 in 2.691, written as a decimal?", answer: "0.09", accepted: ["9 hundredths", "9/100"], wrong: ["0.9", "9", "90"], why: "The 9 is in the second place after the point, so it is worth 9 × 0.01 = 0.09."}
  asked:
    - ["What is the decimal point for?", "The decimal point shows where the whole ones end and the parts of a whole begin."]
    - ["What are the places after the decimal point called?", "They are called tenths, hundredths and thousandths, in that order."]
    - ["Why is there no oneths place?", "A whole cut into one piece is still one whole, so that place is just the ones, before the point."]
    - ["What is the difference between tens and tenths?", "A ten is ten wholes put together. A tenth is one of ten equal pieces cut from a single whole."]
    - ["Why do the places get smaller after the point?", "Each place is made by cutting a piece from the place before into ten."]
    - ["What does the value of a digit mean?", "The value of a digit is how much it is worth in its place, such as three tenths or three hundreds."]
    - ["Can I give a digit's value as a fraction or in words?", "Words, a fraction and a decimal all show the same value, so use the form that the question asks for."]
    - ["Why does a zero just after the point matter?", "That zero shows that there are no tenths, and it keeps the next digit in the hundredths place."]
    - ["How do I say a decimal out loud?", "Say the whole number, then point, then each digit after the point one at a time."]
    - ["How do I write ten or more tenths as a decimal?", "Swap every ten tenths for one whole, so twelve tenths is one whole and two tenths."]
    - ["What does partitioning a decimal or expanded form mean?", "Both mean writing the number as the values of its digits added together."]
    - ["Do the decimal places ever run out?", "The places never run out, because any piece can be cut into ten smaller ones."]
  glossary:
    digit: A digit is one of the symbols from 0 to 9 that numbers are written with.
    tenth: A tenth is one of ten equal pieces of a whole.
    hundredth: A hundredth is one of a hundred equal pieces of a whole.
    thousandth: A thousandth is one of a thousand equal pieces of a whole.

- topic: Fractions and decimals on a number line, and the number halfway
  idea: Equal gaps on a number line are worth equal amounts, so divide the distance between two known numbers by the number of gaps and count on.
  problems:
    - A number line from 0 to 1 is split into 8 equal parts. What fraction is at the third mark after 0?
    - A scale from 2 to 3 has 5 equal gaps. What decimal is at the second mark after 2?
    - What number is halfway between 0.6 and 0.7?
  worked:
    question: A number line from 4 to 6 is split into 10 equal gaps. What number is at the third mark after 4?
    steps:
      - What is the distance between the two ends? The distance between the ends is 6 − 4 = 2.
      - What is one gap worth? One gap is worth 2 ÷ 10 = 0.2.
      - What are three gaps worth? Three gaps are worth 3 × 0.2 = 0.6.
      - What number is at the third mark? The number at the third mark is 4 + 0.6 = 4.6.
  facts:
    - The gaps between the marks are what you count, not the marks themselves.
    - One gap is the distance between two labelled numbers divided by the number of gaps between them.
    - Between zero and one, the number of equal gaps is the bottom number of the fraction.
    - The number halfway between two numbers splits the distance into two equal gaps.
  steps:
    - {question: "A number line can split one whole into equal gaps. If there are 4 equal gaps from 0 to 1, what fraction is one gap?", answer: "1/4", accepted: ["a quarter", "quarter", "0.25"], wrong: ["1/5", "4"], why: "One of 4 equal gaps is 1/4, so counting the gaps tells you the size of each step."}
    - {question: "Each jump along a number line adds the same amount. If you start at 2 and make 3 jumps of 0.1, where do you land?", answer: "2.3", wrong: ["0.3", "5"], why: "Three jumps add 0.3 to 2, landing on 2.3, so you count on from the starting number."}
  beliefs:
    - belief: Counts the marks instead of the gaps.
      said: ["count the little lines to get the bottom number", "you count the zero mark as one", "the number of marks is the number of parts"]
      counter: {question: "You make 1 cut in the middle of a ribbon, so how many pieces are there?", answer: "2", wrong: ["1", "3"], why: "1 cut makes 2 pieces, so the number of marks is not the number of gaps."}
    - belief: Thinks that every gap is one tenth.
      said: ["each mark is always point one", "number lines always go up in tenths", "the first mark is always point one"]
      counter: {question: "A line from 0 to 1 has just one mark, exactly in the middle, so is that mark 0.1 or 0.5?", answer: "0.5", accepted: ["a half", "half"], wrong: ["0.1"], why: "The middle mark is a half, 0.5, so a gap's value depends on how many gaps there are."}
    - belief: Thinks that no numbers lie between neighbouring decimals.
      said: ["theres nothing between point six and point seven", "they are next to each other so there is no middle", "you cant go between two tenths"]
      counter: {question: "Is there an amount of money between £0.60 and £0.70?", answer: "yes", wrong: ["no"], why: "£0.65 lies between them, so using another decimal place finds numbers between two tenths."}
    - belief: Treats the whole line as one, whatever its labels.
      said: ["a half is always in the middle of the line", "the whole line is always one", "the numbers at the ends dont matter"]
      counter: {question: "A number line goes from 0 to 4, so what number is exactly in the middle?", answer: "2", wrong: ["1/2"], why: "The middle is 2, not a half, so the labels decide what each point is worth."}
    - belief: Forgets to count on from the starting number.
      said: ["always start counting from zero", "half the difference is the halfway number", "you dont add the starting number"]
      counter: {question: "What number is halfway between 10 and 12?", answer: "11", wrong: ["1"], why: "Halfway is 11, so half of the gap must be added on to the starting number."}
  transfer: {question: "A number line from 1 to 2 has 5 equal gaps. What decimal is at the second mark after 1?", answer: "1.4", wrong: ["1.2", "0.4", "3"], why: "One gap is 1 ÷ 5 = 0.2, so the second mark is 1 + 0.2 + 0.2 = 1.4."}
  asked:
    - ["Do I count the marks or the spaces on a number line?", "Count the spaces, because each space is one equal step."]
    - ["How do I work out what each mark on a number line is worth?", "Subtract two labelled numbers, then divide by the number of gaps between them."]
    - ["Why isn't each mark always one tenth?", "A gap is a tenth only when one whole is split into ten. Other lines are split in other ways."]
    - ["How do I find the number halfway between two decimals?", "Add the two numbers and halve the total, or add half the gap to the smaller number."]
    - ["How do I find the fraction halfway between two fractions?", "Add the two fractions and halve the total, matching their bottom numbers first."]
    - ["How can there be a number between two tenths that are next to each other?", "Each tenth can be cut into ten hundredths, which makes new marks in between."]
    - ["What if the number line does not start at zero?", "Find what one gap is worth, then count on from a labelled number."]
    - ["Where does a top-heavy fraction go on a number line?", "A fraction with a bigger top than bottom goes past one. Keep counting the same equal steps until you reach the top number."]
    - ["Can a fraction and a decimal be at the same point?", "Equal numbers share one point, so a half and nought point five are in exactly the same place."]
    - ["What if the arrow points between two marks?", "Split that gap in your head. If the arrow is in the middle, add half a gap to the mark before it."]
    - ["Why must the gaps on a number line be equal?", "Equal gaps make every step worth the same, so that you can count along them."]
    - ["How can I check what I read from a number line?", "Keep counting in your steps to the next labelled number. You should land on it exactly."]
  glossary:
    number line: A number line shows numbers in order, with equal distances standing for equal amounts.
    interval: An interval is the gap between one mark and the next.
    halfway: Halfway means exactly in the middle.

- topic: Writing a decimal as a fraction in its simplest form
  idea: The place of a decimal's last digit names the size of its pieces, so write it as tenths, hundredths or thousandths and then simplify.
  problems:
    - Write 0.35 as a fraction in its simplest form.
    - What is 0.125 as a fraction in its lowest terms?
    - Write 2.4 as a mixed number.
  worked:
    question: Write 0.64 as a fraction in its simplest form.
    steps:
      - How many hundredths make 0.64? The number 0.64 is 0.64 × 100 = 64 hundredths.
      - What is the top after dividing by the highest common factor? The new top is 64 ÷ 4 = 16.
      - What is the bottom after dividing by the highest common factor? The new bottom is 100 ÷ 4 = 25.
      - What is the fraction in its simplest form? The fraction in its simplest form is 16 ÷ 25 = 16/25.
  facts:
    - One decimal place counts tenths, two count hundredths and three count thousandths.
    - Dividing the top and bottom of a fraction by the same number keeps its value the same.
    - The number before the point becomes the whole part of a mixed number.
    - You can check by dividing the top of your fraction by its bottom to get the decimal back.
  steps:
    - {question: "One digit after the point counts tenths. What is 0.3 as a fraction?", answer: "3/10", accepted: ["three tenths"], wrong: ["1/3", "3/100"], why: "0.3 is 3 tenths, written 3/10, so the place gives the bottom number."}
    - {question: "Two digits after the point count hundredths. How many hundredths are in 0.21?", answer: "21", accepted: ["21/100"], wrong: ["2", "210"], why: "0.21 is 21 hundredths, so the digits after the point give the top number."}
  beliefs:
    - belief: Uses the digits after the point as the bottom number.
      said: ["point four is a quarter", "put one over the number after the point", "the digit after the point goes on the bottom"]
      counter: {question: "0.2 of a pound is 20p, so is that half of a pound?", answer: "no", wrong: ["yes"], why: "20p is not half of a pound, so 0.2 means 2 tenths and not 1 over 2."}
    - belief: Always uses ten as the bottom number.
      said: ["decimals always go over ten", "point two five is twenty five tenths", "the bottom is ten however many digits there are"]
      counter: {question: "£0.25 is 25 pennies, so is each penny a tenth or a hundredth of a pound?", answer: "a hundredth", accepted: ["hundredth", "1/100"], wrong: ["a tenth"], why: "Each penny is a hundredth of a pound, so two decimal places need a hundred on the bottom."}
    - belief: Always uses a hundred as the bottom number without changing the top.
      said: ["decimals always go over a hundred", "point five is five hundredths", "just put the digits over a hundred every time"]
      counter: {question: "The decimal 0.5 is a half, so how many pence is 0.5 of a pound?", answer: "50", accepted: ["50p"], wrong: ["5"], why: "0.5 of a pound is 50p, not 5p, so a single decimal place counts tenths and not hundredths."}
    - belief: Reads the decimal point as the fraction line.
      said: ["the point turns into the fraction line", "one point two is a half", "the first number is the top and the second is the bottom"]
      counter: {question: "Is 1.2 metres longer or shorter than half a metre?", answer: "longer", wrong: ["shorter", "the same"], why: "1.2 metres is longer even than a whole metre, so 1.2 cannot be the fraction 1/2."}
    - belief: Ignores a zero just after the point.
      said: ["the zero after the point doesnt count", "point nought five is five tenths", "dont count zeros when choosing the bottom"]
      counter: {question: "Is £0.05 the same amount as £0.50?", answer: "no", wrong: ["yes"], why: "5p is not the same as 50p, so the zero counts as a place and 0.05 is 5 hundredths."}
  transfer: {question: "What is the bottom number when 0.15 is written as a fraction in its simplest form?", answer: "20", wrong: ["100", "15", "3"], why: "0.15 is 15/100, and dividing the top and bottom by 5 gives 3/20, so the bottom number is 20."}
  asked:
    - ["How do I know what goes on the bottom for a decimal?", "Look at the place of the last digit. Tenths need ten on the bottom, hundredths a hundred and thousandths a thousand."]
    - ["What goes on top when I turn a decimal into a fraction?", "For a decimal less than one, the digits after the point go on top, read as one whole number."]
    - ["Why do two decimal places mean hundredths?", "The second place counts hundredths, and each tenth is ten hundredths, so both digits can be counted in hundredths."]
    - ["Why isn't nought point four a quarter?", "Nought point four is four pieces out of ten, while a quarter is one piece out of four."]
    - ["What do I do with the number before the point?", "Keep it as the whole part of a mixed number, and turn only the digits after the point into a fraction."]
    - ["Does a zero just after the point count as a place?", "That zero counts as a place when you choose the bottom number, but you need not write it on top."]
    - ["Does a zero at the end of a decimal change the fraction?", "A zero at the end gives an equivalent fraction, which simplifies to the same answer."]
    - ["Which numbers should I try for simplifying a decimal's fraction?", "Try two and five, again and again. Ten, a hundred and a thousand are made only by multiplying twos and fives."]
    - ["Is my fraction wrong if I don't simplify it?", "The fraction still has the right value, but it is unfinished if the question asks for simplest form."]
    - ["Is nought point three the same as a third?", "Nought point three is three tenths, a little less than a third. A third has threes that go on for ever."]
    - ["Does putting digits over ten or a hundred work for recurring decimals?", "That method only works for decimals that stop. Recurring decimals are fractions too, but they need a different method."]
    - ["How can I check the fraction that I got from a decimal?", "Divide the top by the bottom. You should get the decimal that you started with."]
  glossary:
    simplest form: A fraction is in its simplest form when no whole number bigger than one divides exactly into both its top and bottom.
    highest common factor: The highest common factor is the biggest whole number that divides exactly into both numbers.
    mixed number: A mixed number is a whole number and a fraction written together.
    recurring decimal: A recurring decimal has a digit or group of digits that repeats for ever.
