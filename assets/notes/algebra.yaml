# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Solving a two-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter, last thing first.
  problems:
    - Solve 3x + 7 = 25.
    - Find the value of y if 5y − 4 = 31.
    - What is n when n ÷ 4 + 3 = 8?
  worked:
    question: Solve 4x + 9 = 37.
    steps:
      - What is 4x worth? The term 4x is worth 37 − 9 = 28.
      - What is x worth? The value of x is 28 ÷ 4 = 7.
  facts:
    - An equation says that its two sides have the same value.
    - Adding and subtracting undo each other, and so do multiplying and dividing.
    - A number written just in front of a letter multiplies that letter.
    - You can divide both sides of an equation first, as long as you divide every term.
    - You can check a solution by putting it in place of the letter and seeing whether the sides are equal.
  beliefs:
    - belief: Repeats the operation in the equation instead of undoing it.
      said: ["it says plus so you add it to the answer", "you just move the number over and keep its sign"]
      counter: {question: "A bag has 5 sweets after you put 2 in, so how many did it have before?", answer: "3", wrong: ["7"]}
    - belief: Reads a number in front of a letter as being added to it.
      said: ["3x means 3 plus x", "you take away the number in front of x"]
      counter: {question: "If 2x stands for 2 equal bags holding 10 sweets in all, how many sweets are in one bag?", answer: "5", wrong: ["8"]}
  asked:
    - ["What does x mean?", "The letter x stands for a number that you do not know yet."]
    - ["Why do we do the same to both sides?", "The sides are equal like a balanced scale, and changing only one side would tip it."]
    - ["Which bit do I undo first?", "Undo the last thing that was done to the letter, just as you take off your shoes before your socks."]
    - ["Why can't I just guess?", "Guessing and checking can work, but undoing is quicker when the answer is large or awkward."]
    - ["Can the answer be a fraction or a negative number?", "A letter can stand for any kind of number, including a fraction or a negative number."]
  glossary:
    equation: An equation is a statement that two amounts are equal.
    solve: To solve an equation is to find the value of the letter that makes it true.
    inverse: An inverse is an operation that undoes another, as subtracting undoes adding.

- topic: Solving an equation with brackets
  idea: A number in front of a bracket multiplies everything inside, so dividing both sides by that number tells you what the bracket is worth.
  problems:
    - Solve 3(x + 4) = 27.
    - Find y if 5(y − 2) = 40.
    - What value of a makes 2(3a + 1) = 26 true?
  worked:
    question: Solve 4(2x + 3) = 52.
    steps:
      - What is the bracket (2x + 3) worth? The bracket is worth 52 ÷ 4 = 13.
      - What is 2x worth? The term 2x is worth 13 − 3 = 10.
      - What is x worth? The value of x is 10 ÷ 2 = 5.
  facts:
    - A bracket groups what is inside it into one amount.
    - You can solve an equation with a bracket by first dividing both sides by the number in front of the bracket.
    - You can also expand the bracket first, by multiplying every term inside it by the number in front.
    - To check a solution, put it in place of the letter and work out the bracket first.
  beliefs:
    - belief: Multiplies only the first term in the bracket.
      said: ["the number outside only times the x", "2(x + 3) is 2x + 3"]
      counter: {question: "If 2 boxes each hold a toy and 3 sweets, how many sweets are there in all?", answer: "6", wrong: ["3"]}
    - belief: Takes away a number inside the bracket just once before dividing.
      said: ["you take away the number in the bracket first", "you can just ignore the brackets"]
      counter: {question: "If 2 plates each hold a cake and 1 cherry, how many cherries must you take away to leave only the cakes?", answer: "2", wrong: ["1"]}
  asked:
    - ["What does the number outside the bracket mean?", "The number outside tells you how many lots of the whole bracket there are."]
    - ["Do I have to expand the bracket first?", "Expanding first and dividing first are both correct, and they give the same answer."]
    - ["Why do we divide first?", "Multiplying the bracket was the last thing done, so it is the first thing to undo."]
    - ["Why can't I work out the inside of the bracket first?", "The inside holds a letter whose value you do not know yet."]
    - ["What if the number does not divide exactly?", "You can carry on with a fraction, or expand the bracket first to keep whole numbers for longer."]
  glossary:
    bracket: A bracket is one of a pair of curved marks that group part of a calculation together.
    expand: To expand a bracket is to multiply each term inside it by what is outside.
    term: A term is a number, a letter, or numbers and letters multiplied together.

- topic: Solving an equation with letters on both sides
  idea: Taking the same number of the letter from both sides keeps an equation balanced, and can leave the letter on one side only.
  problems:
    - Solve 5x + 2 = 3x + 14.
    - Find n if 6n − 5 = 2n + 23.
    - One gym charges £20 plus £3 a visit. Another charges £8 plus £5 a visit. After how many visits do they cost the same?
  worked:
    question: Solve 7x + 5 = 4x + 23.
    steps:
      - How many lots of x are left after taking 4x from both sides? Taking 4x from both sides leaves 7 − 4 = 3 lots of x.
      - What is 3x worth? The term 3x is worth 23 − 5 = 18.
      - What is x worth? The value of x is 18 ÷ 3 = 6.
  facts:
    - A letter stands for the same number everywhere in one equation.
    - Adding or subtracting the same amount on both sides keeps the sides equal, even when that amount is unknown.
    - You can gather the letters first or the plain numbers first, and the solution is the same.
    - A correct solution gives both sides of the original equation the same value.
  beliefs:
    - belief: Adds the letter terms from the two sides together.
      said: ["you add up all the xs from both sides", "5x on one side and 3x on the other makes 8x"]
      counter: {question: "A scale has 3 boxes on the left and 1 on the right, so after you lift 1 box off each side how many boxes are still on the scale?", answer: "2", wrong: ["4"]}
    - belief: Takes something away from one side only.
      said: ["you can just cross out the x on one side", "you only need to take it off one side"]
      counter: {question: "A level scale has 3 matching blocks on each side, so if you take a block off one side only, does it tip or stay level?", answer: "it tips", accepted: ["tips", "tip"], wrong: ["it stays level"]}
  asked:
    - ["How can I take away x when I don't know what it is?", "Whatever x is worth, both sides lose the same amount, so they stay equal."]
    - ["Which side should the letters go on?", "Either side works, but keeping the side with more of the letter usually avoids negative numbers."]
    - ["Is x the same number on both sides?", "Within one equation, every x stands for the same number."]
    - ["What if the x is being taken away on one side?", "Add that many lots of x to both sides, which cancels the taking away."]
    - ["Why do we want the letters on just one side?", "With letters on one side and a plain number on the other, you can work out what one letter is worth."]
  glossary:
    term: A term is a number, a letter, or numbers and letters multiplied together.
    coefficient: A coefficient is the number that multiplies a letter.
    solution: A solution is a value of the letter that makes an equation true.

- topic: Think of a number, working backwards
  idea: To get back to a starting number, begin with the result and undo each step in the opposite order.
  problems:
    - I think of a number, multiply it by 6 and subtract 5. The answer is 43. What was my number?
    - A number machine adds 7 and then doubles. The output is 30. What was the input?
    - Zara spends half of her money, then spends £4 more. She has £9 left. How much did she start with?
  worked:
    question: I think of a number, add 4, multiply by 3 and then subtract 5. I get 31. What was my number?
    steps:
      - What was the number just before 5 was subtracted? The number before subtracting 5 was 31 + 5 = 36.
      - What was the number just before it was multiplied by 3? The number before multiplying by 3 was 36 ÷ 3 = 12.
      - What was the starting number? The starting number was 12 − 4 = 8.
  facts:
    - When you work backwards, the last step that was done is the first step to undo.
    - Subtracting undoes adding, dividing undoes multiplying, and doubling undoes halving.
    - You can also use a letter for the starting number and solve an equation.
    - You can check a starting number by running it forwards through all the steps.
  beliefs:
    - belief: Undoes the steps in the order they were first done.
      said: ["you undo the first step first", "the order you undo them in does not matter"]
      counter: {question: "You put on socks and then shoes, so which must you take off first?", answer: "shoes", accepted: ["my shoes", "the shoes"], wrong: ["socks"]}
    - belief: Does the same steps again to the result.
      said: ["you do the same steps to the answer", "it says double so you double the answer"]
      counter: {question: "I double my sweets and now have 6, so how many did I have at first?", answer: "3", wrong: ["12"]}
  asked:
    - ["Why do we start at the end?", "The result is the number you know, so you can retrace the steps from there."]
    - ["Why do we use the opposite operation?", "The opposite operation takes a number back to what it was before that step."]
    - ["Does the order matter?", "Changing the order often changes the answer, so undo the steps from last to first."]
    - ["Why can't I just try numbers?", "Trying numbers can work, but working backwards takes you straight to the answer."]
    - ["How do I keep track of all the steps?", "Draw a chain of arrows with one step on each, then follow the chain backwards."]
  glossary:
    inverse: An inverse is an operation that undoes another, as dividing undoes multiplying.
    input: An input is the number that goes into a rule or number machine.
    output: An output is the number that comes out of a rule or number machine.

- topic: A fixed charge plus a rate
  idea: A fixed charge is paid only once, so the rest of the bill is what grows with each hour, mile or item.
  problems:
    - A taxi costs £4 plus £2 for each mile. A ride costs £22. How many miles was it?
    - A plumber charges a £35 call-out fee and £20 an hour. What does a 3 hour job cost?
    - Tickets cost $8 each, with one booking fee of $3 per order. Lee pays $59. How many tickets did he buy?
  worked:
    question: Hiring a bike costs £7 plus £3 for each hour. Mia pays with £30 and gets £5 change. For how many hours did she hire it?
    steps:
      - How much is the whole bill? The whole bill is £30 − £5 = £25.
      - How much is the bill without the fixed charge? The bill without the fixed charge is £25 − £7 = £18.
      - How many hours does Mia pay for? Mia pays for £18 ÷ £3 = 6 hours.
  facts:
    - A fixed charge stays the same however much you use.
    - The total cost is the rate multiplied by the amount used, plus the fixed charge.
    - To find the amount used, take the fixed charge from the total and then divide by the rate.
    - You can check an amount used by working out its bill and comparing that with the total given.
  beliefs:
    - belief: Pays the fixed charge again for every unit.
      said: ["you add the two prices and then multiply", "you pay the fee every hour"]
      counter: {question: "A fair costs £2 to get in and £1 a ride, so what do you pay to go in and have 3 rides?", answer: "5", accepted: ["£5", "5 pounds"], wrong: ["9"]}
    - belief: Divides the whole bill by the rate.
      said: ["you just divide the total by the price for each one", "the starting fee makes no difference"]
      counter: {question: "You have £5, and a fair costs £3 to get in and £1 a ride, so how many rides can you have?", answer: "2", wrong: ["5"]}
  asked:
    - ["How do I tell which price is the fixed charge?", "The fixed charge is paid once, while the rate usually comes with a word such as each, every or per."]
    - ["Why do we take off the fixed charge first?", "The fixed charge did not pay for any hours, miles or items, so it must not be counted among them."]
    - ["Why do we divide by the rate?", "Dividing counts how many times the price of one unit fits into the money left."]
    - ["Does twice as long cost twice as much?", "With a fixed charge it costs less than twice as much, because the fixed charge is not paid again."]
    - ["How would I write it as a formula?", "Write that the cost equals the rate times a letter for the amount used, plus the fixed charge."]
  glossary:
    fixed charge: A fixed charge is an amount that you pay once, however much you use.
    rate: A rate is an amount for each one of something, such as the cost of each hour.
    per: Per means for each.

- topic: Two amounts from their sum and difference
  idea: Taking the difference away from the total leaves two equal amounts, each the size of the smaller one.
  problems:
    - Two numbers add up to 50 and their difference is 12. What are the numbers?
    - A book and a pen cost £13 together. The book costs £7 more than the pen. How much is the pen?
    - A class of 31 has 5 more girls than boys. How many boys are there?
  worked:
    question: Ali and Beth have 46 stickers altogether. Beth has 8 more than Ali. How many does Beth have?
    steps:
      - How many stickers are in the total without the difference? The total without the difference is 46 − 8 = 38 stickers.
      - How many stickers does Ali have? Ali has 38 ÷ 2 = 19 stickers.
      - How many stickers does Beth have? Beth has 19 + 8 = 27 stickers.
  facts:
    - The larger of two amounts is the smaller amount plus the difference.
    - Adding the difference to the total and then halving gives the larger amount.
    - You can also halve the total, then go up and down from there by half of the difference.
    - A correct pair of amounts must have both the right total and the right difference.
  beliefs:
    - belief: Halves the total, then adds and subtracts the whole difference.
      said: ["you halve it then add the difference on", "split it in half and move the difference across"]
      counter: {question: "You and I have 3 sweets each and I give you 1, so how many more than me do you now have?", answer: "2", wrong: ["1"]}
    - belief: Thinks the total minus the difference is the smaller amount.
      said: ["just take the difference off the total and that is the answer", "what is left after the extra is the smaller one"]
      counter: {question: "You have 3 sweets and I have 1, so if you eat your 2 extra, how many of the sweets left are mine?", answer: "1", wrong: ["2"]}
  asked:
    - ["Why do we take away the difference?", "Without the extra bit, the two amounts are the same size and are easy to find."]
    - ["Why do we divide by two?", "What is left belongs equally to both amounts, so each has half of it."]
    - ["Why can't I just halve the total?", "Halving the total gives equal amounts, but one amount is meant to be bigger."]
    - ["How can I draw it?", "Draw two bars, one longer than the other, and label the bit that sticks out as the difference."]
    - ["Can I use algebra?", "Call the smaller amount x, write the larger as x plus the difference, and make them add up to the total."]
  glossary:
    sum: A sum is the result of adding amounts together.
    difference: The difference is how much bigger one amount is than another.

- topic: Times as many, given the total
  idea: When one amount is several times another, count the smaller as one part and see how many equal parts make the total.
  problems:
    - Sam has 3 times as many cards as Jo. Together they have 48. How many does Jo have?
    - A coat costs twice as much as a shirt. Together they cost £72. What does the coat cost?
    - A father is 4 times as old as his son. Their ages add up to 55. How old is each?
  worked:
    question: A farm has 5 times as many sheep as cows. It has 84 sheep and cows altogether. How many sheep are there?
    steps:
      - If the cows are one part, how many equal parts make the total? The total is made of 5 + 1 = 6 parts.
      - How many cows are there? The number of cows is 84 ÷ 6 = 14.
      - How many sheep are there? The number of sheep is 5 × 14 = 70.
  facts:
    - The words times as many tell you that the larger amount is made of copies of the smaller amount.
    - The total of two amounts includes the smaller amount as well as all the parts of the larger one.
    - You can also call the smaller amount x and write an equation for the total.
    - To check, see that the amounts add up to the total and that one is the right number of times the other.
  beliefs:
    - belief: Forgets the smaller amount's own part when dividing the total.
      said: ["it is 3 times as many so you divide the total by 3", "twice as many means you halve the total"]
      counter: {question: "I have 1 bag of sweets and you have twice as many bags, so how many bags do we have together?", answer: "3", wrong: ["2"]}
    - belief: Reads times as many as more than.
      said: ["3 times as many means 3 more", "twice as many means add 2"]
      counter: {question: "I have 1 pencil and you have twice as many, so how many do you have?", answer: "2", wrong: ["3"]}
  asked:
    - ["Where does the extra one part come from?", "The extra part is the smaller amount itself, which also counts towards the total."]
    - ["Which amount should be one part?", "Make the smallest amount one part, so that the others are copies of it."]
    - ["Why do we divide?", "Dividing the total by the number of equal parts gives the size of one part."]
    - ["What if I am told the difference instead of the total?", "Subtract the numbers of parts, then divide the difference by that to find one part."]
    - ["Is this the same as a ratio?", "Saying that one amount is so many times another is one way of giving their ratio."]
  glossary:
    twice: Twice means two times.
    part: A part is one of the equal pieces that an amount is split into.
    bar model: A bar model is a drawing that shows amounts as bars so that you can compare them.

- topic: Ages now and at another time
  idea: Everyone gets older by the same number of years, so the gap between two people's ages never changes.
  problems:
    - A mother is 34 and her daughter is 6. In how many years will the mother be 3 times as old as her daughter?
    - Tom is 15 and his sister is 9. How many years ago was Tom twice as old as his sister?
    - Gran is 48 years older than Ben. How old will Ben be when she is 4 times his age?
  worked:
    question: Dad is 38 and Leo is 8. In how many years will Dad be 3 times as old as Leo?
    steps:
      - How many years is the gap between Dad's age and Leo's? The age gap is 38 − 8 = 30 years.
      - When Dad is 3 times as old as Leo, how many lots of Leo's age make the gap? When Dad is 3 times as old, the age gap is 3 − 1 = 2 lots of Leo's age.
      - How old will Leo be when Dad is 3 times as old? When Dad is 3 times as old, Leo will be 30 ÷ 2 = 15 years old.
      - In how many years will Dad be 3 times as old as Leo? Dad will be 3 times as old as Leo in 15 − 8 = 7 years.
  facts:
    - The gap between two ages is the same in the past, now and in the future.
    - How many times as old one person is as a younger person goes down as the years pass.
    - You can also use a letter for the number of years, add it to both ages and solve an equation.
    - To check, work out both ages at the new time and see whether they fit the problem.
  beliefs:
    - belief: Lets only one person get older.
      said: ["you only add the years to the child", "the dad's age stays the same"]
      counter: {question: "Ann is 5 and Bob is 3, so how old will Ann be when Bob is 4?", answer: "6", wrong: ["5"]}
    - belief: Thinks someone twice as old stays twice as old.
      said: ["if you are twice as old you always will be", "the times as old never changes"]
      counter: {question: "Kit is 2 and Jo is 1, so how old will Kit be next year when Jo is 2?", answer: "3", wrong: ["4"]}
  asked:
    - ["Why does the age gap stay the same?", "Each year adds one to both ages, so neither person catches up."]
    - ["Why do we take one from the number of times?", "One lot of the older age just matches the younger age, and the other lots make up the gap."]
    - ["What if it says years ago?", "Take the same number of years away from both ages."]
    - ["What happens to the total of two ages?", "The total of two ages goes up by two each year, because both people get older."]
    - ["Can I use a table?", "You can list both ages year by year until they fit the problem."]
  glossary:
    age gap: An age gap is how much older one person is than another.
    twice: Twice means two times.

- topic: Consecutive numbers with a given total
  idea: Consecutive numbers go up in equal steps, so removing the extra steps from their total leaves equal copies of the smallest number.
  problems:
    - Three consecutive whole numbers add up to 72. What are they?
    - The numbers on two facing pages of a book add up to 85. What is the lower page number?
    - The sum of three consecutive even numbers is 48. Find the largest.
  worked:
    question: Three consecutive whole numbers add up to 54. What is the largest?
    steps:
      - How much extra do the second and third numbers have in all, compared with the smallest? The second and third numbers have 1 + 2 = 3 extra in all.
      - What is the total without the extra? The total without the extra is 54 − 3 = 51.
      - What is the smallest number? The smallest number is 51 ÷ 3 = 17.
      - What is the largest number? The largest number is 17 + 2 = 19.
  facts:
    - Consecutive whole numbers go up by one each time.
    - Consecutive even numbers go up by two each time, and so do consecutive odd numbers.
    - With an odd number of consecutive numbers, the total divided by how many there are gives the middle one.
    - You can also call the smallest number n, write the others using n, and solve an equation.
    - To check, see that your numbers follow on in order and add up to the total.
  beliefs:
    - belief: Thinks dividing the total gives the smallest number.
      said: ["divide by 3 and that is the first number", "you divide and then count up from there"]
      counter: {question: "The numbers 1, 2 and 3 add up to 6, so is 6 ÷ 3 the first, middle or last of them?", answer: "the middle", accepted: ["middle"], wrong: ["the first", "the last"]}
    - belief: Thinks consecutive odd numbers go up by one.
      said: ["odd numbers go up in ones", "for the next odd number you add 1"]
      counter: {question: "How much do you add to get from 3 to the next odd number?", answer: "2", wrong: ["1"]}
  asked:
    - ["What does consecutive mean?", "Consecutive means following one after another with none missed out."]
    - ["Why can't I just divide the total?", "Dividing gives the value halfway between the smallest and largest, so you still have to find the numbers around it."]
    - ["Why do we take away the extra bits?", "Without the extra bits all the numbers are equal, so you can divide to find the smallest."]
    - ["How do I write the next number with a letter?", "The whole number after n is n plus one."]
    - ["What if dividing gives a number with a half?", "With an even number of consecutive whole numbers, the middle two lie just below and just above that value."]
  glossary:
    consecutive: Consecutive numbers follow one after another in order, with none missed out.
    integer: An integer is a whole number, which may be positive, negative or zero.
    sum: A sum is the result of adding numbers together.

- topic: Substituting numbers into an expression or formula
  idea: A letter stands for a number, so put the number in its place and follow the usual order of operations.
  problems:
    - Find the value of 5x − 3 when x = 4.
    - Evaluate 2p² + q when p = 3 and q = 7.
    - Use the formula v = u + at to find v when u = 6, a = 2 and t = 9.
  worked:
    question: Find the value of 3a + 4b when a = 5 and b = 2.
    steps:
      - What is 3a worth? The term 3a is worth 3 × 5 = 15.
      - What is 4b worth? The term 4b is worth 4 × 2 = 8.
      - What is the whole expression worth? The whole expression is worth 15 + 8 = 23.
  facts:
    - A number and a letter written side by side are multiplied, and so are two letters.
    - Work out brackets first, then powers, then multiplying and dividing, then adding and subtracting.
    - Squaring a letter means multiplying its value by itself.
    - Putting brackets round a negative number when you substitute helps to keep its sign right.
  beliefs:
    - belief: Writes the digits side by side instead of multiplying.
      said: ["if x is 4 then 2x is 24", "you just put the number next to the other one"]
      counter: {question: "If 2x counts the sweets in 2 bags of x sweets, how many are there when each bag holds 4?", answer: "8", wrong: ["24", "6"]}
    - belief: Thinks squaring means doubling.
      said: ["x squared is x times 2", "the little 2 means double it"]
      counter: {question: "A square made of 3 rows of 3 tiles shows 3 squared, so how many tiles does it have?", answer: "9", wrong: ["6"]}
  asked:
    - ["Where has the times sign gone?", "Algebra usually leaves out the times sign, which is shorter and avoids mixing it up with the letter x."]
    - ["Is a letter always the same number?", "A letter keeps one value during a calculation, but it can have another value in the next."]
    - ["Is the letter a worth one because it is first in the alphabet?", "A letter's place in the alphabet has nothing to do with its value."]
    - ["Why do we multiply before adding?", "Everyone agrees on that order so that an expression has only one meaning."]
    - ["Do I square the number in front of the letter too?", "A power applies only to the thing just before it, unless brackets group more together."]
  glossary:
    substitute: To substitute is to put a number in place of a letter.
    expression: An expression is a piece of maths made of numbers, letters or both, with no equals sign.
    formula: A formula is a rule for working out one amount from others, often written with letters.
    evaluate: To evaluate is to work out the value of something.

- topic: Simplifying by collecting like terms
  idea: Terms with exactly the same letter part count lots of the same number, so they can be combined, while other terms stay separate.
  problems:
    - Simplify 4a + 3b + 2a − b.
    - Collect like terms in 7x + 5 − 3x + 2.
    - A triangle has sides of 2x, 3x + 1 and x + 4. Write its perimeter as simply as you can.
  facts:
    - Like terms have exactly the same letters, raised to the same powers.
    - To collect like terms, add or subtract the numbers in front and keep the letter part the same.
    - The plus or minus sign in front of a term stays with that term when you move it.
    - A letter with no number in front means one lot of that letter.
    - You can look for mistakes by trying a number in both the original and the simplified expression, which should give the same value.
  steps:
    - {question: "If each bag holds x sweets, how many bags do 2 bags and 3 more bags make?", answer: "5", accepted: ["5 bags", "5x"], wrong: ["6"], smaller: "What is 2 add 3?"}
    - {question: "If you have 4 bags of x sweets and give 1 bag away, how many bags are left?", answer: "3", accepted: ["3 bags", "3x"], wrong: ["4"], smaller: "What is 4 take away 1?"}
    - {question: "If you have 2 bags of sweets and are given 3 loose sweets, how many bags do you have?", answer: "2", accepted: ["2 bags"], wrong: ["5"], smaller: "You have 2 bags and are given no more bags, so how many bags do you have?"}
  beliefs:
    - belief: Joins unlike terms into one term.
      said: ["2x + 3 is 5x", "you add all the numbers and stick the letter on"]
      counter: {question: "How many sweets are in 2 bags of 10 together with 3 loose sweets?", answer: "23", wrong: ["50"]}
    - belief: Thinks adding a letter to itself squares it.
      said: ["x + x is x squared", "when you add letters you put a little 2"]
      counter: {question: "If x is 3, what is x + x?", answer: "6", wrong: ["9"]}
  transfer: {question: "What is 2y + 4 + y when written as simply as possible?", answer: "3y + 4", accepted: ["3y+4", "4 + 3y"], wrong: ["7y", "2y + 4"]}
  asked:
    - ["Why can't I add x and y together?", "Different letters may stand for different numbers, so their sum has to be left as x plus y."]
    - ["Can an answer still have a plus sign in it?", "An expression with a plus sign is finished when it has no like terms left to combine."]
    - ["Are x and x squared like terms?", "The terms x and x squared are unlike, because their powers are different."]
    - ["What do I do with the plain numbers?", "Plain numbers are like terms with each other, so combine them into one number."]
    - ["Do I need to find what x is?", "Simplifying only rewrites an expression, and it works whatever number x stands for."]
  glossary:
    term: A term is a number, a letter, or numbers and letters multiplied together.
    like term: A like term is one with exactly the same letters and powers as another term.
    simplify: To simplify an expression is to write it in a shorter way with the same value.

- topic: Expanding a single bracket
  idea: Several lots of a bracket means that many lots of everything inside it, so multiply each term inside by what is outside.
  problems:
    - Expand 4(x + 3).
    - Multiply out 5(2y − 7).
    - Use the distributive property to write 3(4a + 2b) without brackets.
  facts:
    - A number written just in front of a bracket multiplies every term inside the bracket.
    - An expanded expression has the same value as the original, whatever number the letter stands for.
    - Multiplying a bracket by a negative number changes the sign of every term inside.
    - You can expand with a grid, by writing the terms along the top and the multiplier at the side.
  steps:
    - {question: "If 3 lunch boxes each hold 1 roll and 2 plums, how many rolls are there in all?", answer: "3", accepted: ["3 rolls"], wrong: ["1"], smaller: "What is 1 + 1 + 1?"}
    - {question: "If 3 lunch boxes each hold 1 roll and 2 plums, how many plums are there in all?", answer: "6", accepted: ["6 plums"], wrong: ["2", "5"], smaller: "What is 2 + 2 + 2?"}
    - {question: "If you write out (x + 4) + (x + 4), what do the plain numbers add up to?", answer: "8", wrong: ["4"], smaller: "What is 4 + 4?"}
  beliefs:
    - belief: Multiplies only the first term inside.
      said: ["3(x + 2) is 3x + 2", "you only times the first thing in the bracket"]
      counter: {question: "If 2 children each have a bag and 3 balloons, how many balloons are there?", answer: "6", wrong: ["3"]}
    - belief: Adds the outside number to the number inside.
      said: ["3(x + 2) is 3x + 5", "you add the outside number on"]
      counter: {question: "If 3 bikes each have a bell and 2 wheels, how many wheels are there?", answer: "6", wrong: ["5"]}
  transfer: {question: "What is 2(x + 5) when written without brackets?", answer: "2x + 10", accepted: ["2x+10", "10 + 2x"], wrong: ["2x + 5", "2x + 7"]}
  asked:
    - ["Why do we multiply both things in the bracket?", "Each copy of the bracket holds both things, so you get more of both."]
    - ["Why can't I add what is inside first?", "A letter term and a plain number are unlike terms, so they cannot be combined into one."]
    - ["What if there is a minus inside the bracket?", "Treat that term as negative and multiply it like any other."]
    - ["What if there is a letter outside the bracket?", "Multiply each term by that letter, remembering that a letter times itself is that letter squared."]
    - ["How can I check my expanding?", "Try a number for the letter in both expressions, and if the values differ there is a mistake."]
  glossary:
    expand: To expand a bracket is to multiply each term inside it by what is outside.
    term: A term is a number, a letter, or numbers and letters multiplied together.
    factorise: To factorise is to write an expression as things multiplied together, which undoes expanding.

- topic: A far term or the nth term of a sequence
  idea: When a sequence changes by the same amount each time, any term is the first term plus one step for each place after the first.
  problems:
    - A sequence begins 4, 7, 10, 13. What is the 50th term?
    - Find the nth term of the sequence 7, 11, 15, 19.
    - Pattern 1 uses 4 matchsticks, pattern 2 uses 7 and pattern 3 uses 10. How many are in pattern 12?
  worked:
    question: A sequence begins 5, 9, 13, 17 and goes up in equal steps. What is the 20th term?
    steps:
      - How big is each step of the sequence? Each step of the sequence is 9 − 5 = 4.
      - How many steps lead from the first term to the 20th? Going from the first term to the 20th takes 20 − 1 = 19 steps.
      - How much do the steps from the first term to the 20th add altogether? The steps come to 19 × 4 = 76 altogether.
      - What is the 20th term? The 20th term is 5 + 76 = 81.
  facts:
    - In a linear sequence, the step from each term to the next is always the same.
    - The number of steps from the first term to another term is one less than that term's position.
    - The nth term of a linear sequence is the step times n, plus the number that would come just before the first term.
    - You can check a rule by seeing whether it gives the terms that you already know.
  beliefs:
    - belief: Doubles a term to get the term twice as far along.
      said: ["the 20th term is double the 10th", "just times the 5th term by 10 to get the 50th"]
      counter: {question: "In 3, 4, 5, 6 the second term is 4, so what is the fourth term?", answer: "6", wrong: ["8"]}
    - belief: Counts one step for every term, including the first.
      said: ["for the 10th term you add the step 10 times", "there are as many jumps as terms"]
      counter: {question: "How many jumps take you from the first stepping stone to the third, going one stone at a time?", answer: "2", wrong: ["3"]}
    - belief: Uses the step as a number to add to n.
      said: ["it goes up in 2s so the rule is n + 2", "the nth term is n plus the gap"]
      counter: {question: "The sequence 2, 4, 6 goes up in twos, so what is its third term?", answer: "6", wrong: ["5"]}
  asked:
    - ["What does n mean?", "The letter n stands for a term's position, such as first, second or tenth."]
    - ["Why is there one step fewer than the position?", "You start on the first term, so it takes no steps to reach it."]
    - ["Why can't I just keep adding?", "Adding again and again works, but multiplying is much quicker for a term far along."]
    - ["What if the sequence goes down?", "The step is then negative, so the steps are taken away from the first term."]
    - ["How do I tell whether a number is in the sequence?", "Make the nth term equal to that number, and see whether n comes out as a positive whole number."]
  glossary:
    sequence: A sequence is a list of numbers in a set order, usually following a rule.
    term: A term is one of the numbers in a sequence.
    nth term: The nth term is a rule that gives any term of a sequence from its position.
    common difference: The common difference is the equal step from each term to the next.

- topic: The gradient of a straight line from two points
  idea: The gradient tells you how much a line rises for each one across, so divide the change in y by the change in x.
  problems:
    - Find the gradient of the line through (1, 2) and (4, 14).
    - What is the slope of the line joining (0, 9) and (3, 3)?
    - A straight line graph shows a plant at 5 cm in week 2 and 17 cm in week 6. What is its rate of growth?
  worked:
    question: A straight line passes through (2, 3) and (6, 15). What is its gradient?
    steps:
      - What is the change in y from the first point to the second? The change in y is 15 − 3 = 12.
      - What is the change in x from the first point to the second? The change in x is 6 − 2 = 4.
      - What is the line's gradient? The line's gradient is 12 ÷ 4 = 3.
  facts:
    - A straight line has the same gradient all the way along.
    - A line that goes down from left to right has a negative gradient, and a flat line has a gradient of zero.
    - When finding a gradient, subtract the points in the same order for x as for y.
    - You can also find a gradient by drawing a right-angled triangle under the line and reading its sides from the scales.
  beliefs:
    - belief: Divides the distance across by the distance up.
      said: ["gradient is across divided by up", "you do the x change over the y change"]
      counter: {question: "A ramp rises 1 metre over 2 metres across, so how many metres does it rise for each metre across?", answer: "0.5", accepted: ["half", "a half", "1/2"], wrong: ["2"]}
    - belief: Uses only the rise as the gradient.
      said: ["the gradient is just how far it goes up", "the line that goes highest is always steepest"]
      counter: {question: "Two ramps both rise 1 metre, so is the short ramp or the long ramp steeper?", answer: "the short ramp", accepted: ["short", "the short one"], wrong: ["the long ramp", "the same"]}
  asked:
    - ["Which number in a coordinate pair is x?", "The first number is x, which goes across, and the second is y, which goes up or down."]
    - ["Why do we divide?", "Dividing shares the whole rise equally among the steps across."]
    - ["Does it matter which two points I pick?", "Any two different points on the same straight line give the same gradient."]
    - ["Is slope the same as gradient?", "Slope and gradient are two names for the same measure of steepness."]
    - ["What is the gradient of a line that goes straight up?", "A vertical line has no gradient that can be written as a number, because you cannot divide by zero."]
  glossary:
    gradient: The gradient of a line is how much y changes when x goes up by one.
    coordinate: A coordinate is one of the numbers that give the position of a point on a grid.
    vertical: Vertical means straight up and down.

- topic: Points on a straight line from its equation
  idea: A line's equation links x and y at every point on it, so putting in a value of x gives the y that goes with it.
  problems:
    - A line has the equation y = 2x + 5. What is y when x = 6?
    - Does the point (3, 10) lie on the line y = 4x − 2?
    - Where does the line y = 5x + 8 cross the y-axis?
  worked:
    question: A point on the line 2y = 3x + 2 has an x-coordinate of 4. What is its y-coordinate?
    steps:
      - What is 3x worth at the point? The term 3x is worth 3 × 4 = 12.
      - What is the right side of the equation worth at the point? The right side of the equation is worth 12 + 2 = 14.
      - What is the point's y-coordinate? The point's y-coordinate is 14 ÷ 2 = 7.
  facts:
    - A point lies on a line exactly when its coordinates make the line's equation true.
    - In y = mx + c, m is the gradient and c is the value of y where the line crosses the y-axis.
    - Every point on the y-axis has an x-coordinate of zero.
    - Two points are enough to draw a straight line, and a third point is a useful check.
  beliefs:
    - belief: Mixes up the gradient and the intercept.
      said: ["the number in front of x is where it crosses", "the number on the end is the gradient"]
      counter: {question: "A plant's height after x weeks is 2x + 5 cm, so how many cm tall is it at the start, when x is 0?", answer: "5", accepted: ["5 cm"], wrong: ["2"]}
    - belief: Thinks every straight line passes through the origin.
      said: ["all lines start at 0", "when x is 0 y is always 0"]
      counter: {question: "If y is always 3 more than x, what is y when x is 0?", answer: "3", wrong: ["0"]}
  asked:
    - ["Which number in a coordinate pair is x?", "The first number is x, which goes across, and the second is y, which goes up or down."]
    - ["Why do the points make a straight line?", "Each step of one in x changes y by the same amount, so the direction never changes."]
    - ["Which values of x should I choose?", "Any values work, but small whole numbers and zero are easiest."]
    - ["What if I know y and need x?", "Put the value of y into the equation and solve it to find x."]
    - ["How can I tell if two lines are parallel?", "Two different lines with the same gradient are parallel."]
  glossary:
    y-intercept: The y-intercept is the value of y where a line crosses the y-axis.
    gradient: The gradient of a line is how much y changes when x goes up by one.
    origin: The origin is the point where the two axes cross, where x and y are both zero.

- topic: Solving an inequality
  idea: Find the value that makes the two sides equal, then decide which side of that boundary works and whether the boundary itself counts.
  problems:
    - Solve 2x + 3 < 15.
    - What is the smallest whole number n for which 5n − 4 > 26?
    - A fair costs £5 to enter and £3 a ride. Kim can spend at most £21. What is the greatest number of rides she can have?
  worked:
    question: What is the largest whole number x for which 3x + 4 < 25?
    steps:
      - What is 3x worth when the two sides are equal? The boundary value of 3x is 25 − 4 = 21.
      - What is x worth when the two sides are equal? The boundary value of x is 21 ÷ 3 = 7.
      - What is the largest whole number that x can be? The largest whole number that x can be is 7 − 1 = 6.
  facts:
    - An inequality usually has many solutions.
    - The signs < and > leave out the boundary value, while ≤ and ≥ include it.
    - Adding or subtracting the same number on both sides keeps an inequality true, and so does multiplying or dividing by a positive number.
    - Multiplying or dividing both sides by a negative number reverses the inequality sign.
    - You can check a solution by trying a number from each side of the boundary.
  beliefs:
    - belief: Includes the boundary in a strict inequality.
      said: ["less than 5 includes 5", "the line under the sign makes no difference"]
      counter: {question: "What is the most sweets you can have if you must have fewer than 3?", answer: "2", wrong: ["3"]}
    - belief: Thinks an inequality has only one solution.
      said: ["there is only one answer for x", "you just change the sign to equals"]
      counter: {question: "How many of the numbers 1, 2, 3 and 4 are less than 4?", answer: "3", wrong: ["1"]}
  asked:
    - ["How do I remember which way the sign goes?", "The wide open end of the sign faces the greater amount."]
    - ["What do at least and at most mean?", "At least means that amount or more, and at most means that amount or less."]
    - ["Why does the sign flip with a negative number?", "Multiplying by a negative number swaps numbers to the other side of zero, which reverses their order."]
    - ["Can x be a decimal?", "Any number that makes the inequality true counts, unless the problem needs whole numbers."]
    - ["What do the circles on a number line mean?", "A filled circle means that the boundary is included, and an empty circle means that it is left out."]
  glossary:
    inequality: An inequality compares two amounts with a sign such as less than or greater than.
    boundary: The boundary is the value that separates the numbers that work from those that do not.
    integer: An integer is a whole number, which may be positive, negative or zero.

- topic: Two unknowns from two totals, or simultaneous equations
  idea: When two totals hold the same amount of one unknown, the difference between the totals comes only from the other unknown.
  problems:
    - 3 teas and 2 buns cost £8. 3 teas and 5 buns cost £11. How much is one bun?
    - Solve the simultaneous equations 4x + y = 23 and 2x + y = 13.
    - Two boxes and a bag weigh 11 kg. Five boxes and a bag weigh 23 kg. How heavy is the bag?
  worked:
    question: 2 pens and 5 pads cost £19. 2 pens and 2 pads cost £10. How much is one pad?
    steps:
      - How many extra pads are in the bigger total? The bigger total has 5 − 2 = 3 extra pads.
      - How much do the extra pads cost? The extra pads cost £19 − £10 = £9.
      - How much is one pad? One pad costs £9 ÷ 3 = £3.
  facts:
    - Subtracting one equation from another removes any term that is the same in both.
    - Multiplying every term of an equation by the same number keeps it true, and can make two terms match.
    - Once one unknown is found, putting its value into either equation gives the other.
    - A correct pair of values makes both equations true.
  beliefs:
    - belief: Shares a total equally among different kinds of item.
      said: ["you divide the total by how many things there are", "everything in the total must cost the same"]
      counter: {question: "A £5 book and a pen cost £6 together, so how many pounds is the pen?", answer: "1", accepted: ["£1"], wrong: ["3"]}
    - belief: Takes the difference between the totals as the price of one item.
      said: ["the difference between the totals is always the price of one", "you just take one total from the other and stop"]
      counter: {question: "Adding 2 matching buns puts your bill up by £4, so how many pounds is one bun?", answer: "2", accepted: ["£2"], wrong: ["4"]}
  asked:
    - ["Why do we subtract the totals?", "The things that are in both totals cancel out, leaving only the extra things."]
    - ["What if nothing matches in the two totals?", "Multiply everything in one or both equations until one unknown has the same number in each."]
    - ["How do I find the other unknown?", "Put the value that you found back into one of the equations and solve it."]
    - ["Why do I need two equations?", "Many different pairs of values can fit one equation, and the second tells you which pair is right."]
    - ["When would I add the equations?", "Add them when a term is added in one equation and the same term is subtracted in the other."]
  glossary:
    simultaneous: Simultaneous equations are equations that must all be true for the same values.
    eliminate: To eliminate an unknown is to combine equations so that it disappears.
