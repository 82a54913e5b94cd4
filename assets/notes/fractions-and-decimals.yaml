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
      - How many stickers remain after Ann's share? The remainder after Ann's share is 48 − 12 = 36 stickers.
      - How many stickers does Raj get? Raj gets 36 ÷ 6 = 6 stickers.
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
    - ["Why can't I add the two fractions?", "The two fractions are of different amounts, so first they would have to be written as fractions of the same whole."]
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
    - ["Are two fractions equal if each is one piece short of a whole?", "When two fractions are each one piece short of a whole, the one with smaller pieces has less missing, so it is bigger."]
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
  beliefs:
    - belief: Adds the tops and adds the bottoms of the fraction parts.
      said: ["you add the wholes then the tops then the bottoms", "1 1/2 plus 1 1/2 is 2 2/4"]
      counter: {question: "You and I each have one and a half apples, so how many apples do we have altogether?", answer: "3", wrong: ["2.5", "2"]}
    - belief: Loses the extra whole that the fraction parts make.
      said: ["the fraction parts can never make another whole", "the whole number in the answer is always just the wholes added"]
      counter: {question: "How many whole pizzas do 2 whole pizzas and 2 half pizzas make?", answer: "3", wrong: ["2"]}
  asked:
    - ["Why can I add the wholes separately?", "A mixed number is a whole number plus a fraction, and adding can be done in any order."]
    - ["Why do the fraction parts need the same bottom number?", "Pieces must be the same size before counting them tells you how much you have."]
    - ["What if the fraction parts make more than one?", "Swap enough pieces for one whole, and add that whole to the other wholes."]
    - ["Do I have to use improper fractions?", "Improper fractions always work, but adding the wholes separately keeps the numbers smaller."]
    - ["How can I tell if my answer is sensible?", "Round each mixed number to the nearest whole and see whether that rough total is close to yours."]
  glossary:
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
  beliefs:
    - belief: Takes the smaller fraction part from the larger, whichever comes first.
      said: ["you always take the small fraction from the big one", "if the fraction is too small you swap them round"]
      counter: {question: "You have 1 whole cake and 1 quarter, and eat 3 quarters, so is more or less than a whole cake left?", answer: "less", wrong: ["more"]}
    - belief: Breaks a whole into ten pieces whatever the bottom number.
      said: ["when you borrow a whole you always add 10 to the top", "one whole is always ten pieces"]
      counter: {question: "How many quarters do you get by cutting up 1 whole cake?", answer: "4", wrong: ["10"]}
  asked:
    - ["Why do we change to improper fractions?", "With every whole cut into pieces, you can take pieces away without having to break a whole later."]
    - ["What if the first fraction part is too small?", "Break one of the wholes into pieces and add them to that fraction part."]
    - ["Why can't I swap the fractions round?", "Swapping the numbers in a subtraction changes which amount is being taken away."]
    - ["Why don't we subtract the bottom numbers?", "The bottom number names the size of the pieces, and taking some away does not change their size."]
    - ["How do I change my answer back to a mixed number?", "Divide the top by the bottom to count the wholes, and the remainder counts the spare pieces."]
  glossary:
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
  beliefs:
    - belief: Puts the part over the other part instead of over the whole.
      said: ["you put the boys over the girls to get the fraction of the class", "the bottom number is how many others there are"]
      counter: {question: "A bag has 1 red ball and 1 blue ball, so what fraction of the balls are red?", answer: "1/2", accepted: ["half", "a half"], wrong: ["1"]}
    - belief: Ignores the units of the two amounts.
      said: ["the units do not matter in a fraction", "1p out of £2 is a half"]
      counter: {question: "Is 1p half of £2, or much less than half?", answer: "much less", accepted: ["less"], wrong: ["half"]}
  asked:
    - ["Which number goes on the bottom?", "The whole goes on the bottom, and it is the amount that you are finding a fraction of."]
    - ["Why must the units match?", "The numbers only compare fairly when they count things of the same size."]
    - ["What if I am not told the whole?", "Add up all the groups first to find the whole."]
    - ["Does the fraction have a unit?", "The fraction has no unit, because it only compares two amounts of the same kind."]
    - ["Can the top be bigger than the bottom?", "The top is bigger when the first amount is more than the amount that you compare it with."]
  glossary:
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
  beliefs:
    - belief: Thinks that multiplying by ten always just puts a zero on the end.
      said: ["to times any number by 10 you add a zero", "1.5 times 10 is 1.50"]
      counter: {question: "Each bottle holds 0.5 litres, which is half a litre, so how many litres do 10 bottles hold?", answer: "5", wrong: ["0.50"]}
    - belief: Thinks that only numbers ending in zero can be divided by ten.
      said: ["you cannot divide by 10 if there is no zero to take off", "1 cannot be divided by 10"]
      counter: {question: "If £1 is shared equally among 10 children, how many pence does each get?", answer: "10", accepted: ["10p"], wrong: ["0"]}
  asked:
    - ["Why can't I just add a zero?", "A zero at the end of the decimal places leaves every digit where it was, so the value does not change."]
    - ["Do the digits move or does the point move?", "The digits move to new places, though imagining the point moving the opposite way gives the same answer."]
    - ["How many places do the digits move?", "The digits move one place for ten, two for a hundred and three for a thousand."]
    - ["Which way do the digits move?", "The digits move left into bigger places when you multiply, and right into smaller places when you divide."]
    - ["What do I put in an empty place?", "Write a zero, which keeps the other digits in their right places."]
  glossary:
    place value: Place value is what a digit is worth because of where it stands in a number.
    digit: A digit is one of the symbols from 0 to 9 that numbers are written with.
