# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Finding a fraction of an amount
  idea: The bottom of a fraction says how many equal parts to split the amount into, and the top says how many of them to take.
  problems:
    - What is 3/5 of 40?
    - There are 28 children in a class and three quarters of them have a pet. How many have a pet?
    - Omar has £54 and spends 2/9 of it. How much does he have left?
  worked:
    question: A baker makes 56 rolls and sells 3/8 of them. How many rolls does she sell?
    steps:
      - How many rolls make one eighth? One eighth is 56 ÷ 8 = 7 rolls.
      - How many rolls does she sell? She sells 3 × 7 = 21 rolls.
  facts:
    - Dividing an amount by the bottom number of a fraction gives the size of one equal part.
    - Multiplying one part by the top number of the fraction gives the share you want.
    - You can also multiply by the top number first and divide by the bottom number afterwards.
    - The share that is taken and the share that is left add up to the whole amount.
  beliefs:
    - belief: Divides by the top and multiplies by the bottom.
      said: ["you divide by the top and times by the bottom", "the top number is how many groups to split it into"]
      counter: {question: "What is 1/2 of 6 sweets?", answer: "3", wrong: ["12"]}
    - belief: Thinks that the top number is how many objects you take.
      said: ["three quarters of anything is 3", "the top number is how many things you get"]
      counter: {question: "If you take 1/2 of 10 grapes, how many grapes do you take?", answer: "5", wrong: ["1"]}
  asked:
    - ["Why do we divide by the bottom number?", "The bottom number tells you how many equal parts the whole is split into."]
    - ["Why do we multiply by the top number?", "Dividing gives you just one part, and the top number says how many parts you need."]
    - ["How do I find what is left?", "Take the share you found away from the whole amount."]
    - ["Does of mean multiply?", "Finding a fraction of an amount is the same as multiplying the amount by that fraction."]
    - ["Should my answer be smaller than the amount?", "The answer is smaller whenever the top of the fraction is less than the bottom."]
  glossary:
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
      - How many stickers are left after that? There are 48 − 12 = 36 stickers left.
      - How many of those does Raj get? Raj gets 36 ÷ 6 = 6 stickers.
      - How many stickers does Max keep? Max keeps 36 − 6 = 30 stickers.
  facts:
    - The remainder is the amount left after a share has been taken away.
    - Fractions of different wholes cannot simply be added together.
    - Multiplying the fractions that are left at each stage gives the fraction of the starting amount left at the end.
    - You can check that all the shares and the amount left add up to the starting amount.
  beliefs:
    - belief: Takes both fractions from the starting amount.
      said: ["both fractions are of the starting amount", "of the rest means the same as of the total"]
      counter: {question: "You eat half of 8 sweets and I eat half of the rest, so how many do I eat?", answer: "2", wrong: ["4"]}
    - belief: Adds the two fractions to find how much is gone.
      said: ["you just add the two fractions together", "half and then half of the rest is all of it"]
      counter: {question: "You eat half a pizza and then half of what is left, so is any pizza left?", answer: "yes", wrong: ["no"]}
  asked:
    - ["What does of the remainder mean?", "Of the remainder means of the amount still left after the first share has gone."]
    - ["Why can't I add the two fractions?", "They are fractions of different amounts, so first they would have to be written as fractions of the same whole."]
    - ["Can I draw it?", "Draw a bar, cross off the first share, then split only the leftover piece into new equal parts."]
    - ["What if there is no starting amount?", "Choose a starting amount that splits easily, then write your answer as a fraction of it."]
    - ["What if I only know the amount at the end?", "Work backwards one stage at a time, finding the whole from the fraction that was left."]
  glossary:
    remainder: The remainder is what is left after some has been taken away.
    whole: The whole is the full amount that a fraction is taken from.

- topic: Finding the whole from a fraction of it
  idea: The amount you know is made of some equal parts, so divide to find one part and multiply to build the whole.
  problems:
    - 3/4 of a number is 27. What is the number?
    - Two fifths of a class are boys. There are 12 boys. How many children are in the class?
    - After spending 1/3 of her money, Eve has £16 left. How much did she have at first?
  worked:
    question: Sam has read 3/7 of a book, which is 45 pages. How many pages does the book have?
    steps:
      - How many pages make one seventh? One seventh is 45 ÷ 3 = 15 pages.
      - How many pages are in the whole book? The whole book has 7 × 15 = 105 pages.
  facts:
    - Dividing a known share by the top number of its fraction gives one equal part.
    - Multiplying one part by the bottom number of the fraction gives the whole.
    - When the amount you know is what is left, first work out what fraction is left.
    - You can check by finding the given fraction of your answer.
  beliefs:
    - belief: Finds the fraction of the part that is given.
      said: ["you always divide by the bottom and times by the top", "you find that fraction of the number they give you"]
      counter: {question: "Half of my marbles is 4 marbles, so how many marbles do I have?", answer: "8", wrong: ["2"]}
    - belief: Matches the amount left with the fraction that was used.
      said: ["the money left is the fraction that was spent", "what is left is always the same fraction as what went"]
      counter: {question: "A cake is cut into quarters and you eat 1 quarter, so how many quarters are left?", answer: "3", wrong: ["1"]}
  asked:
    - ["Why do we divide by the top number this time?", "The top number says how many equal parts are in the amount you know."]
    - ["Why do we multiply by the bottom number?", "The bottom number says how many equal parts make the whole."]
    - ["How do I know that I am looking for the whole?", "The question tells you what a fraction is worth and asks for the full or starting amount."]
    - ["What if I am told how much is left?", "Take the used fraction away from one whole, and match the fraction left with the amount left."]
    - ["Can I draw it?", "Draw a bar with as many boxes as the bottom number, and share the known amount among the boxes that it fills."]
  glossary:
    whole: The whole is the full amount that a fraction is taken from.
    numerator: The numerator is the top number of a fraction, which counts the parts you have.

- topic: Adding and subtracting fractions with different denominators
  idea: Fractions can be counted together once their pieces are the same size, so give them the same bottom number first.
  problems:
    - Work out 2/5 + 1/4.
    - A jug holds 5/6 of a litre. You pour out 1/4 of a litre. How much is left?
    - Amy paints 1/3 of a fence and Ben paints 2/5 of it. What fraction have they painted altogether?
  worked:
    question: Tia walks 2/3 of a mile and then 1/4 of a mile. How far does she walk altogether?
    steps:
      - What bottom number can both fractions use? Both can use 3 × 4 = 12.
      - How many twelfths is the first walk? The first walk is 2 × 4 = 8 twelfths.
      - How many twelfths is the second walk? The second walk is 1 × 3 = 3 twelfths.
      - How far does she walk altogether? She walks 8/12 + 3/12 = 11/12 of a mile.
  facts:
    - Multiplying the top and bottom of a fraction by the same number keeps its value the same.
    - When fractions have the same bottom number, you add or subtract the tops and keep the bottom.
    - Any common multiple of the bottom numbers works as a common denominator, and the lowest keeps the numbers small.
    - You can check a sum of fractions by estimating whether each is near nothing, a half or one whole.
  beliefs:
    - belief: Adds the tops and adds the bottoms.
      said: ["you add the tops and add the bottoms", "a half plus a half is two quarters"]
      counter: {question: "How much pizza do half a pizza and another half a pizza make?", answer: "one whole", accepted: ["1", "a whole pizza"], wrong: ["two quarters", "half"]}
    - belief: Changes the bottom number without changing the top.
      said: ["you only change the bottom number", "the top stays the same when you change the denominator"]
      counter: {question: "How many quarters of a cake make half of the cake?", answer: "2", wrong: ["1"]}
  asked:
    - ["Why must the bottom numbers be the same?", "Pieces must be the same size before counting them tells you how much you have."]
    - ["Why don't we add the bottom numbers?", "The bottom number names the size of the pieces, and putting pieces together does not change their size."]
    - ["How do I find a common denominator?", "Look for a number in the times tables of both bottom numbers, or multiply the bottom numbers together."]
    - ["Why does the top number change too?", "Cutting the pieces smaller gives you more of them for the same amount."]
    - ["What if the top ends up bigger than the bottom?", "You have more than one whole, and you can write the answer as a mixed number."]
  glossary:
    denominator: The denominator is the bottom number of a fraction, which says how many equal parts make the whole.
    common denominator: A common denominator is a bottom number that two or more fractions share.

- topic: Mixed numbers and improper fractions
  idea: Each whole holds as many pieces as the bottom number says, so wholes can be swapped for pieces and back again.
  problems:
    - Write 3 2/5 as an improper fraction.
    - Change 17/4 into a mixed number.
    - A plank is 3 1/4 m long and 1 3/4 m is cut off. How much is left?
  worked:
    question: A cafe has 4 whole pies and 2/3 of a pie. How many thirds of a pie is that?
    steps:
      - How many thirds are in the whole pies? The whole pies make 4 × 3 = 12 thirds.
      - How many thirds are there altogether? There are 12 + 2 = 14 thirds.
  facts:
    - A mixed number means a whole number plus a fraction.
    - To make an improper fraction, multiply the wholes by the bottom number, add the top number and keep the same bottom.
    - To make a mixed number, divide the top by the bottom to count the wholes, and the remainder counts the spare pieces.
    - Changing mixed numbers to improper fractions lets you calculate with them like any other fractions.
  beliefs:
    - belief: Adds the whole number straight on to the top.
      said: ["you add the whole number to the top", "each whole counts as one piece"]
      counter: {question: "How many halves are in 2 whole oranges and 1 more half?", answer: "5", wrong: ["3"]}
    - belief: Thinks that a fraction can never be more than one whole.
      said: ["the top can never be bigger than the bottom", "a fraction is always less than one"]
      counter: {question: "Are 3 half pizzas more or less than 1 whole pizza?", answer: "more", wrong: ["less"]}
  asked:
    - ["Why do we multiply the wholes by the bottom number?", "Every whole can be cut into that many pieces, so multiplying counts all their pieces."]
    - ["Why does the bottom number stay the same?", "The pieces are still the same size, and you are only grouping them differently."]
    - ["Is an improper fraction wrong?", "An improper fraction is a perfectly good number, and it is often the easiest kind to calculate with."]
    - ["What happens to the remainder?", "The remainder counts the pieces that do not fill another whole, so it goes on top of the fraction."]
    - ["How do I subtract when the first fraction part is too small?", "Break one whole into pieces, or change both numbers to improper fractions first."]
  glossary:
    mixed number: A mixed number is a whole number and a fraction written together.
    improper fraction: An improper fraction has a top number at least as big as its bottom number.

- topic: Multiplying fractions
  idea: Multiplying fractions finds a part of a part, so the bottoms multiply to give the piece size and the tops multiply to count the pieces.
  problems:
    - Work out 3/4 × 2/5.
    - Two thirds of a class play sport, and 1/4 of those play tennis. What fraction of the class play tennis?
    - Each bottle holds 3/4 of a litre. How much do 6 bottles hold?
  worked:
    question: 4/5 of a garden is used for vegetables, and 2/3 of that part is potatoes. What fraction of the garden is potatoes?
    steps:
      - If every fifth is cut into thirds, how many small pieces make the garden? The garden has 5 × 3 = 15 small pieces.
      - How many of the small pieces are potatoes? The potatoes fill 4 × 2 = 8 pieces.
      - What fraction of the garden is potatoes? The potatoes fill 8 ÷ 15 = 8/15 of the garden.
  facts:
    - To multiply fractions, multiply the top numbers together and multiply the bottom numbers together.
    - A whole number can be written as a fraction with one as its bottom number.
    - Taking less than one whole lot of an amount gives less than that amount.
    - Dividing a top and a bottom by the same number before you multiply keeps the numbers small.
  beliefs:
    - belief: Thinks that multiplying always makes things bigger.
      said: ["multiplying always makes it bigger", "the answer to a times sum cannot be smaller"]
      counter: {question: "A half times a half means half of a half, so is that more or less than half a cake?", answer: "less", wrong: ["more"]}
    - belief: Multiplies both top and bottom by a whole number.
      said: ["you times the top and the bottom by the whole number", "3 times a half is three sixths"]
      counter: {question: "How many whole apples do 4 half apples make?", answer: "2", wrong: ["1/2"]}
  asked:
    - ["Why did the answer get smaller?", "Multiplying by a fraction less than one takes only part of the amount."]
    - ["Do I need a common denominator?", "Multiplying cuts the pieces into new ones of equal size, so the bottom numbers need not match."]
    - ["Why do we multiply the bottom numbers?", "Each piece is cut up again, so the whole has that many times as many pieces."]
    - ["What do I do with a whole number?", "Multiply only the top by the whole number, because you have more pieces of the same size."]
    - ["What do I do with mixed numbers?", "Change them to improper fractions before you multiply."]
  glossary:
    product: A product is the answer you get by multiplying.
    cancel: To cancel is to divide a top number and a bottom number by the same number.

- topic: Dividing with fractions
  idea: Dividing asks how many of one amount fit into another, and you get the same answer by multiplying by the dividing number's reciprocal.
  problems:
    - Work out 3/4 ÷ 1/8.
    - How many pieces 2/3 of a metre long can be cut from 8 metres of ribbon?
    - Three friends share 3/5 of a pizza equally. What fraction of the pizza does each get?
  worked:
    question: A jug holds 6 litres. How many bottles that each hold 3/4 of a litre can it fill?
    steps:
      - How many quarter litres are in the jug? The jug holds 6 × 4 = 24 quarter litres.
      - How many bottles do those quarters fill? They fill 24 ÷ 3 = 8 bottles.
  facts:
    - Dividing by a fraction is the same as multiplying by its bottom number and dividing by its top number.
    - Dividing a fraction by a whole number is the same as multiplying its bottom number by that whole number.
    - When two fractions have the same bottom number, you can divide them by just dividing their tops.
    - You can check a division by multiplying your answer by the number that you divided by.
  beliefs:
    - belief: Thinks that dividing by a half is the same as halving.
      said: ["dividing by a half means halving it", "dividing always makes it smaller"]
      counter: {question: "How many half oranges can you cut from 4 oranges?", answer: "8", wrong: ["2"]}
    - belief: Thinks that the order does not matter when dividing fractions.
      said: ["you can flip either fraction", "you can divide them either way round"]
      counter: {question: "If half a cake is shared between 2 people, does each get a quarter of a cake or 4 cakes?", answer: "a quarter", accepted: ["1/4", "quarter"], wrong: ["4 cakes"]}
  asked:
    - ["Why did the answer get bigger?", "A piece smaller than one fits into an amount more times than a whole one does."]
    - ["Why do we flip and multiply?", "Multiplying by the bottom counts the small pieces, and dividing by the top puts them into groups of the right size."]
    - ["Which fraction do I flip?", "Flip only the one that you are dividing by, which comes after the division sign."]
    - ["How do I divide a fraction by a whole number?", "Multiply the bottom by the whole number, because sharing cuts each piece into smaller pieces."]
    - ["What do I do with mixed numbers?", "Change them to improper fractions before you divide."]
  glossary:
    reciprocal: The reciprocal of a fraction is that fraction turned upside down, and the two multiply to make one.
    divisor: The divisor is the number that you are dividing by.

- topic: Comparing and ordering fractions
  idea: The size of a fraction depends on both its numbers, so make the pieces the same size and then compare how many there are.
  problems:
    - Which is larger, 3/5 or 5/8?
    - Put 2/3, 3/4 and 7/12 in order, smallest first.
    - Two pizzas are the same size. Jo eats 4/7 of one and Kit eats 2/3 of the other. Who eats more?
  worked:
    question: Ann has read 3/4 of a book and Bob has read 5/7 of the same book. Who has read more, and by how many twenty-eighths?
    steps:
      - What bottom number can both fractions use? Both can use 4 × 7 = 28.
      - How many twenty-eighths has Ann read? Ann has read 3 × 7 = 21 twenty-eighths.
      - How many twenty-eighths has Bob read? Bob has read 5 × 4 = 20 twenty-eighths.
      - Who has read more, and by how much? Ann has read more, by 21 − 20 = 1 twenty-eighth.
  facts:
    - When two fractions have the same bottom number, the one with the bigger top is bigger.
    - Cutting the same whole into more equal pieces makes each piece smaller.
    - You can also compare fractions by dividing each top by its bottom to make decimals.
    - Seeing whether each fraction is more or less than a half is a quick check.
  beliefs:
    - belief: Thinks that a bigger bottom number makes a bigger fraction.
      said: ["a bigger bottom number means a bigger fraction", "an eighth is more than a half because 8 is more than 2"]
      counter: {question: "Do you get more cake when it is shared equally among 2 people or among 8 people?", answer: "2 people", accepted: ["2"], wrong: ["8 people"]}
    - belief: Compares only the top numbers.
      said: ["the fraction with the bigger top is always bigger", "you only need to look at the top numbers"]
      counter: {question: "Which is more, 1 half of a pizza or 2 tiny hundredths of it?", answer: "1 half", accepted: ["half", "a half"], wrong: ["2 hundredths"]}
  asked:
    - ["Why does a bigger bottom number make smaller pieces?", "The same whole is being shared into more pieces, so each piece gets less."]
    - ["Why can't I just compare the tops?", "The tops count pieces, and a few big pieces can be more than lots of small ones."]
    - ["What if the tops are the same?", "The fraction with the smaller bottom number is then bigger, because its pieces are bigger."]
    - ["Are two fractions equal if each is one piece short of a whole?", "The one with smaller pieces has less missing, so it is the bigger fraction."]
    - ["How do I order three or more fractions?", "Find a bottom number that they can all use, then put the new top numbers in order."]
  glossary:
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
    question: A bar of chocolate has 24 equal squares. How many twenty-fourths of the bar are the same as 5/8 of it?
    steps:
      - How many squares make each eighth? Each eighth is 24 ÷ 8 = 3 squares.
      - How many twenty-fourths are the same as five eighths? Five eighths is 5 × 3 = 15 twenty-fourths.
  facts:
    - Equivalent fractions are the same amount written with different numbers.
    - Multiplying the top and bottom of a fraction by the same number, other than zero, gives an equivalent fraction.
    - To simplify a fraction, divide its top and bottom by a factor that they share.
    - A fraction is in its simplest form when its top and bottom share no factor except one.
  beliefs:
    - belief: Thinks that adding the same number to top and bottom keeps any fraction the same.
      said: ["you add the same number to the top and bottom", "a half is the same as two thirds because you add 1 to both"]
      counter: {question: "Is eating 2 of a cake's 3 equal slices more than half of it or exactly half?", answer: "more than half", accepted: ["more"], wrong: ["exactly half"]}
    - belief: Thinks that simplifying makes a fraction worth less.
      said: ["simplifying makes the fraction smaller", "two quarters is more than one half"]
      counter: {question: "Are 2 quarters of a pizza more than, less than or the same as half of it?", answer: "the same", accepted: ["same", "equal"], wrong: ["more", "less"]}
  asked:
    - ["Why must I do the same to the top and bottom?", "Cutting every piece up multiplies the pieces you have and the pieces in the whole by the same number."]
    - ["Why can't I add the same number to both?", "Adding the same to both usually changes what share of the whole you have."]
    - ["How do I know when to stop simplifying?", "Stop when one is the only whole number that divides exactly into both the top and the bottom."]
    - ["Can I just keep halving?", "Halving only helps while both numbers are even, so try other factors as well."]
    - ["Why do we simplify at all?", "Smaller numbers make a fraction easier to picture and to work with."]
  glossary:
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
    question: A glass is 7/20 full. What percentage is that?
    steps:
      - What is the fraction as a decimal? The decimal is 7 ÷ 20 = 0.35.
      - What is that as a percentage? The glass is 0.35 × 100 = 35 per cent full.
  facts:
    - Dividing the top of a fraction by its bottom gives the decimal.
    - Multiplying a decimal by a hundred gives the percentage number, and dividing by a hundred goes back.
    - A percentage can be written as a fraction with a hundred on the bottom, and then simplified if possible.
    - Fractions, decimals and percentages are easiest to compare when they are all in the same form.
  beliefs:
    - belief: Reads the line of a fraction as a decimal point.
      said: ["1/2 is 1.2", "you just put the bottom number after the point"]
      counter: {question: "Is half a cake more or less than 1 whole cake?", answer: "less", wrong: ["more"]}
    - belief: Reads the digits after the point as the percentage.
      said: ["0.5 is 5%", "the number after the point is always the percentage"]
      counter: {question: "The decimal 0.5 is a half, so what percentage is half of something?", answer: "50%", accepted: ["50"], wrong: ["5%"]}
  asked:
    - ["Why do we divide the top by the bottom?", "A fraction is what each person gets when the top number is shared among the bottom number of people."]
    - ["Why do we multiply by a hundred?", "Multiplying by a hundred tells you how many hundredths you have, and per cent means hundredths."]
    - ["How do I turn a decimal into a fraction?", "Use the place of the last digit, such as tenths or hundredths, as the bottom, and count how many of those there are."]
    - ["What if the decimal never stops?", "Some fractions give digits that repeat for ever, so you can mark the repeat or round the answer."]
    - ["Can I do it without dividing?", "If you can scale the bottom to a hundred, the new top tells you the hundredths and the percentage."]
  glossary:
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
    - {question: "One tenth of a pound is 10p, so how many pence is 0.3 of a pound?", answer: "30", accepted: ["30p"], wrong: ["3"], smaller: "How many pence are three 10p coins?"}
    - {question: "One hundredth of a pound is 1p, so how many pence is 0.25 of a pound?", answer: "25", accepted: ["25p"], wrong: ["250"], smaller: "How many pence are twenty-five 1p coins?"}
    - {question: "Which is the bigger slice of a cake, one tenth or one hundredth?", answer: "one tenth", accepted: ["a tenth", "tenths"], wrong: ["one hundredth"], smaller: "Are slices bigger when a cake is cut into tenths or into hundredths?"}
  beliefs:
    - belief: Thinks that a longer decimal is always bigger.
      said: ["more digits always means a bigger number", "0.25 is bigger than 0.5 because 25 is more than 5"]
      counter: {question: "Which is more, 0.5 of a cake, which is a half, or 0.25 of it, which is a quarter?", answer: "0.5", accepted: ["a half", "half"], wrong: ["0.25"]}
    - belief: Ignores a zero just after the point.
      said: ["0.05 is the same as 0.5", "zeros after the point never matter"]
      counter: {question: "Which is more money, £0.50 or £0.05?", answer: "£0.50", accepted: ["50p", "0.50"], wrong: ["£0.05", "the same"]}
  transfer: {question: "Which is longer, 0.6 m or 0.48 m?", answer: "0.6 m", accepted: ["0.6"], wrong: ["0.48 m"]}
  asked:
    - ["Why isn't the longer decimal always bigger?", "Extra digits stand for smaller and smaller pieces, so they cannot make up for a smaller digit in a bigger place."]
    - ["Why can I put zeros on the end?", "A zero at the end of the decimal places adds nothing and leaves every other digit in its place."]
    - ["Why does a zero in the middle matter?", "That zero holds a place, which keeps the digits after it in smaller places."]
    - ["What if the tenths are the same?", "If the whole numbers and the tenths both match, move on and compare the hundredths."]
    - ["Is there an easy way to order a list?", "Line up the decimal points and fill the gaps at the end with zeros before you compare."]
  glossary:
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
    question: A rope is 5 m long. Pieces of 1.6 m and 0.75 m are cut off. How much rope is left?
    steps:
      - How much rope is cut off altogether? The pieces make 1.6 + 0.75 = 2.35 m.
      - How much rope is left? There is 5 − 2.35 = 2.65 m left.
  facts:
    - Lining up decimal points puts ones under ones, tenths under tenths and hundredths under hundredths.
    - A whole number can be written with a decimal point and zeros after it without changing its value.
    - Ten hundredths make one tenth, and ten tenths make one whole.
    - You can check a subtraction by adding your answer to the amount that was taken away.
  beliefs:
    - belief: Lines up the last digits instead of the decimal points.
      said: ["you line up the last digits", "2 plus 0.5 is 0.7"]
      counter: {question: "You have 2 litres of water and add 0.5 litres, which is half a litre, so how many litres is that?", answer: "2.5", accepted: ["two and a half"], wrong: ["0.7"]}
    - belief: Treats the digits after the point as a separate whole number.
      said: ["0.5 plus 0.5 is 0.10", "you never carry across the decimal point"]
      counter: {question: "The decimal 0.5 is a half, so what is 0.5 + 0.5?", answer: "1", accepted: ["one whole"], wrong: ["0.10"]}
  asked:
    - ["Why do we line up the points?", "Lining up the points makes each column hold pieces of the same size."]
    - ["Where is the point in a whole number?", "The point belongs just after the ones digit, even when nobody writes it."]
    - ["What do I do with an empty space in a column?", "Write a zero there, because the number has none of those pieces."]
    - ["Can I carry across the decimal point?", "Ten tenths make one whole, so you carry and exchange across the point just as in any other column."]
    - ["How can I tell if my answer is sensible?", "Round each number to something easy and see whether that rough answer is close to yours."]
  glossary:
    decimal point: The decimal point is the dot that separates the ones from the tenths.
    place value: Place value is what a digit is worth because of where it stands in a number.

- topic: Multiplying decimals
  idea: You can scale decimals up to whole numbers and multiply, as long as you then divide to undo all the scaling.
  problems:
    - Work out 0.3 × 0.4.
    - Cheese costs £8.50 per kilogram. How much does 0.6 kg cost?
    - Given that 23 × 14 = 322, what is 2.3 × 1.4?
  worked:
    question: A shelf is 1.2 m long and 0.4 m wide. What is its area?
    steps:
      - What is the length when it is made ten times as big? The length becomes 1.2 × 10 = 12.
      - What is the width when it is made ten times as big? The width becomes 0.4 × 10 = 4.
      - What do those whole numbers multiply to? They give 12 × 4 = 48.
      - What is the real area when you undo both scalings? The area is 48 ÷ 100 = 0.48 square metres.
  facts:
    - Making one number in a multiplication ten times as big makes the answer ten times as big.
    - Tenths multiplied by tenths give hundredths.
    - You can multiply without the points, then give the answer as many decimal places as both numbers have together.
    - Estimating with rounded numbers shows whether a decimal point is in a sensible place.
  beliefs:
    - belief: Thinks that multiplying always makes things bigger.
      said: ["timesing always makes a bigger number", "multiplying by 0.5 makes it bigger"]
      counter: {question: "Apples cost £4 for a kilogram, so how many pounds do you pay for 0.5 kg, which is half a kilogram?", answer: "2", wrong: ["8", "20"]}
    - belief: Thinks that multiplying a decimal by ten just puts a zero on the end.
      said: ["to times a decimal by 10 you add a zero", "0.5 times 10 is 0.50"]
      counter: {question: "Each bottle holds 0.5 litres, which is half a litre, so how many litres do 10 bottles hold?", answer: "5", wrong: ["0.50"]}
  asked:
    - ["Why do we divide at the end?", "You made the numbers bigger to get rid of the points, so the answer must be scaled back down."]
    - ["Why did the answer get smaller?", "Multiplying by a decimal between zero and one takes only part of the amount."]
    - ["Why does counting decimal places work?", "Each decimal place stands for a division by ten, and the answer needs all of those divisions."]
    - ["Do I need to line up the points?", "Lining up is for adding and subtracting, and in multiplying you can work out where the point goes afterwards."]
    - ["What if my whole number answer ends in zero?", "Keep that zero while you place the point, and only drop it afterwards if it ends the decimal places."]
  glossary:
    decimal place: A decimal place is the position of a digit after the decimal point.
    product: A product is the answer you get by multiplying.

- topic: Dividing by a decimal
  idea: Multiplying both numbers in a division by the same amount keeps the answer the same, so make the number you divide by whole.
  problems:
    - Work out 7.2 ÷ 0.3.
    - How many 0.25 litre cups can be filled from a 3 litre jug?
    - 1.5 kg of pears cost £4.20. What is the cost of one kilogram?
  worked:
    question: A ribbon is 5.6 m long. How many pieces 0.4 m long can be cut from it?
    steps:
      - How many tenths of a metre is each piece? Each piece is 0.4 × 10 = 4 tenths.
      - How many tenths of a metre is the ribbon? The ribbon is 5.6 × 10 = 56 tenths.
      - How many pieces can be cut? The ribbon makes 56 ÷ 4 = 14 pieces.
  facts:
    - A division tells you how many times one amount fits into another.
    - Multiplying both numbers in a division by ten or by a hundred does not change the answer.
    - Dividing a positive amount by a number between zero and one gives an answer bigger than the amount.
    - You can check a division by multiplying your answer by the number that you divided by.
  beliefs:
    - belief: Thinks that dividing always makes things smaller.
      said: ["dividing always gives a smaller number", "dividing by 0.5 halves it"]
      counter: {question: "How many 0.5 litre bottles, each half a litre, can you fill from 2 litres?", answer: "4", wrong: ["1"]}
    - belief: Thinks that the answer must be scaled back after scaling both numbers.
      said: ["you have to divide the answer by 10 again at the end", "making both numbers bigger makes the answer bigger"]
      counter: {question: "A 2 cm brick fits 3 times along 6 cm, so how many times does a 20 cm brick fit along 60 cm?", answer: "3", wrong: ["30"]}
  asked:
    - ["Why do we multiply both numbers?", "When the amount and the pieces grow by the same number of times, the same number of pieces still fit."]
    - ["Why don't I change the answer back?", "The new division has exactly the same answer as the old one, so there is nothing to undo."]
    - ["Do I multiply by ten or by a hundred?", "Multiply by whichever turns the number you are dividing by into a whole number."]
    - ["Why did the answer get bigger?", "A piece smaller than one fits into an amount more times than a whole one does."]
    - ["Must the first number be whole too?", "Only the number you divide by needs to be whole, and the point in the answer goes above the point in the first number."]
  glossary:
    divisor: The divisor is the number that you are dividing by.
    quotient: A quotient is the answer you get by dividing.
