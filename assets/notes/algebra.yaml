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
  steps:
    - {question: "A letter stands for a hidden number. If x + 1 = 5, what number is x?", answer: "4", wrong: ["6", "5"], why: "The hidden number is 4, because 4 + 1 = 5, and taking the 1 away again finds it."}
    - {question: "The term 2x means 2 lots of x. If 2x = 6, what number is x?", answer: "3", wrong: ["4", "12"], why: "The hidden number is 3, because 2 lots of 3 make 6, and dividing by 2 finds it."}
  beliefs:
    - belief: Repeats the operation in the equation instead of undoing it.
      said: ["it says plus so you add it to the answer", "you just move the number over and keep its sign"]
      counter: {question: "A bag has 5 sweets after you put 2 in, so how many did it have before?", answer: "3", wrong: ["7"], why: "The bag had 3 sweets, because taking 2 away undoes putting 2 in."}
    - belief: Reads a number in front of a letter as being added to it.
      said: ["3x means 3 plus x", "you take away the number in front of x"]
      counter: {question: "If 2x stands for 2 equal bags holding 10 sweets in all, how many sweets are in one bag?", answer: "5", wrong: ["8"], why: "Each bag holds 5 sweets, because 2x means 2 times x, and dividing by 2 undoes that."}
    - belief: Stops after undoing only one of the two steps.
      said: ["you take the number away and that is x", "whats left after subtracting is the answer", "you only need one step"]
      counter: {question: "If 2 equal bags and 1 loose sweet make 7 sweets, how many sweets are in one bag?", answer: "3", wrong: ["6"], why: "One bag holds 3, because the 6 sweets left after removing the loose one still fill 2 bags."}
    - belief: Divides the total first but not the added number.
      said: ["divide the total first and then take the number away", "it doesnt matter which bit you undo first", "always divide first because of bidmas"]
      counter: {question: "You pay £10 for 2 matching toys and a £2 card, so how many pounds is one toy?", answer: "4", accepted: ["£4"], wrong: ["3", "5"], why: "One toy costs £4, because the card's £2 comes off first and the £8 left is shared between 2 toys."}
    - belief: Reads the letter as a missing digit.
      said: ["x is the missing digit", "the letter is the second digit of the number", "you stick x on the end of the number"]
      counter: {question: "The term 2x means 2 times x, so if 2x is 20, what is x?", answer: "10", wrong: ["0"], why: "The value of x is 10, because 2 × 10 = 20, so the letter is multiplied and is not a missing digit."}
  transfer: {question: "If 2x + 5 = 17, what is x?", answer: "6", accepted: ["x = 6"], wrong: ["11", "12"], why: "Undoing the adding gives 17 − 5 = 12, and undoing the multiplying gives 12 ÷ 2 = 6."}
  asked:
    - ["What does x mean?", "The letter x stands for a number that you do not know yet."]
    - ["Why do we do the same to both sides?", "The sides are equal like a balanced scale, and changing only one side would tip it."]
    - ["Which bit do I undo first?", "Undo the last thing that was done to the letter, just as you take off your shoes before your socks."]
    - ["Why can't I just guess?", "Guessing and checking can work, but undoing is quicker when the answer is large or awkward."]
    - ["Can the answer be a fraction or a negative number?", "A letter can stand for any kind of number, including a fraction or a negative number."]
    - ["Why do we take away when the equation says plus?", "Taking away undoes the adding, which gets you one step closer to the letter on its own."]
    - ["Why do we divide by the number in front of the letter?", "The number in front says how many lots of the letter there are, so dividing by it finds just one lot."]
    - ["What does a number right next to a letter mean?", "A number just in front of a letter multiplies it, so two x means two lots of x."]
    - ["Is the x in an equation a times sign?", "The x in an equation is a letter standing for a number. Algebra usually leaves the times sign out, so that the two are not mixed up."]
    - ["How do I check my answer to an equation?", "Put your answer in place of the letter and work out each side. If the sides are equal, your answer is right."]
    - ["Why does a number change its sign when it moves across the equals sign?", "The number does not really move. You undo it on both sides, so it vanishes from one side and its opposite appears on the other."]
    - ["Can I divide first when solving an equation?", "Dividing first works if you divide every term on both sides, but it often gives awkward fractions."]
    - ["What do I do when the letter is divided by a number?", "Multiply both sides by that number, because multiplying undoes dividing. First undo anything that was added or taken away afterwards."]
    - ["What are equations used for in real life?", "Equations find a missing amount from what you know, such as how many weeks you must save to buy a bike."]
  glossary:
    term: A term is a number, a letter, or numbers and letters multiplied together.
    operation: An operation is something you do to numbers, such as adding or dividing.
    solution: A solution is a value of the letter that makes an equation true.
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
  steps:
    - {question: "A bracket is like a box, and the number in front counts the boxes. If 2 matching boxes hold 10 sweets, how many are in one box?", answer: "5", wrong: ["8", "20"], why: "One box holds 5 sweets, so dividing by the number in front tells you what one bracket is worth."}
    - {question: "The bracket (x + 1) means a hidden number and 1 more. If the bracket is worth 5, what is x?", answer: "4", wrong: ["6", "5"], why: "The hidden number is 4, because 4 + 1 = 5, so knowing the bracket's value lets you find the letter."}
  beliefs:
    - belief: Multiplies only the first term in the bracket.
      said: ["the number outside only times the x", "2(x + 3) is 2x + 3"]
      counter: {question: "If 2 boxes each hold a toy and 3 sweets, how many sweets are there in all?", answer: "6", wrong: ["3"], why: "There are 6 sweets, because both boxes hold 3, just as the number outside a bracket multiplies everything inside."}
    - belief: Takes away a number inside the bracket just once before dividing.
      said: ["you take away the number in the bracket first", "you can just ignore the brackets"]
      counter: {question: "If 2 plates each hold a cake and 1 cherry, how many cherries must you take away to leave only the cakes?", answer: "2", wrong: ["1"], why: "You must take away 2 cherries, one from each plate, because a number inside a bracket appears in every copy of the bracket."}
    - belief: Subtracts the number in front of the bracket.
      said: ["take away the number outside the bracket", "the outside number is added on", "you minus the front number from both sides"]
      counter: {question: "If 3 matching boxes hold 12 pens in all, how many pens are in one box?", answer: "4", wrong: ["9"], why: "One box holds 4 pens, because the number of boxes is undone by dividing, just like the number in front of a bracket."}
    - belief: Takes the value of the bracket as the value of the letter.
      said: ["just divide by the outside number and thats x", "x is what the bracket is worth", "once you divide you are finished"]
      counter: {question: "A box holds x sweets and 2 more, making 5 in all, so what is x?", answer: "3", wrong: ["5"], why: "The value of x is 3, because the whole box, like a whole bracket, holds more than just x."}
    - belief: Multiplies the other side by the number in front as well.
      said: ["times both sides by the number outside", "when you expand you times the answer too", "the outside number multiplies the other side as well"]
      counter: {question: "If 2 matching boxes hold 8 sweets in all, how many sweets are there after you tip both boxes out?", answer: "8", wrong: ["16"], why: "There are still 8 sweets, and in the same way opening a bracket does not change the total on the other side."}
  transfer: {question: "If 2(x + 3) = 16, what is x?", answer: "5", accepted: ["x = 5"], wrong: ["6.5", "8", "11"], why: "The bracket is worth 16 ÷ 2 = 8, so x is 8 − 3 = 5."}
  asked:
    - ["What does the number outside the bracket mean?", "The number outside tells you how many lots of the whole bracket there are."]
    - ["Do I have to expand the bracket first?", "Expanding first and dividing first are both correct, and they give the same answer."]
    - ["Why do we divide first?", "Multiplying the bracket was the last thing done, so it is the first thing to undo."]
    - ["Why can't I work out the inside of the bracket first?", "The inside holds a letter whose value you do not know yet."]
    - ["What if the number does not divide exactly?", "You can carry on with a fraction, or expand the bracket first to keep whole numbers for longer."]
    - ["Why is there no times sign in front of the bracket?", "Algebra leaves that times sign out to keep things short. A number touching a bracket multiplies the whole bracket."]
    - ["What are the brackets in an equation for?", "Brackets show that everything inside counts as one amount, like things packed together in a box."]
    - ["Where do the brackets go after I divide?", "After dividing, only one lot of the bracket is left, so the curved marks are no longer needed."]
    - ["Why can't I take away the number inside the bracket first?", "The number inside is in every copy of the bracket, so taking it away just once does not get rid of it."]
    - ["Doesn't BIDMAS say to do the brackets first?", "BIDMAS gives the order for working something out. Solving undoes that work, so you go in the opposite order."]
    - ["Do I divide the numbers inside the bracket too?", "Leave the inside as it is. Dividing by the number in front turns several copies of the bracket into one whole copy."]
    - ["What if there is a minus inside the bracket of an equation?", "Find what the bracket is worth as usual, then add to undo the taking away."]
    - ["What if a number is added after the bracket?", "Take that number away from both sides first, then divide by the number in front of the bracket."]
    - ["How do I check my answer to an equation with brackets?", "Put your answer in place of the letter, work out the bracket and multiply by the number in front. You should get the other side."]
  glossary:
    equation: An equation is a statement that two amounts are equal.
    BIDMAS: BIDMAS is a reminder to work out brackets, then powers, then dividing and multiplying, then adding and subtracting.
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
  steps:
    - {question: "An equation is like a level scale. With 3 matching boxes on the left, you lift 1 box off each side, so how many stay on the left?", answer: "2", accepted: ["2 boxes"], wrong: ["3", "4"], why: "There are 2 boxes on the left, and the scale stays level because both sides lost the same."}
    - {question: "Matching boxes weigh the same. If 2 boxes balance 1 box and 4 marbles, how many marbles does one box weigh?", answer: "4", accepted: ["4 marbles"], wrong: ["2", "5"], why: "One box weighs the same as 4 marbles, because lifting a box off each side leaves 1 box against 4 marbles."}
  beliefs:
    - belief: Adds the letter terms from the two sides together.
      said: ["you add up all the xs from both sides", "5x on one side and 3x on the other makes 8x"]
      counter: {question: "A scale has 3 boxes on the left and 1 on the right, so after you lift 1 box off each side how many boxes are still on the scale?", answer: "2", wrong: ["4"], why: "There are 2 boxes left, so clearing the letter from one side leaves the difference between the two sides' letters, not their total."}
    - belief: Takes something away from one side only.
      said: ["you can just cross out the x on one side", "you only need to take it off one side"]
      counter: {question: "A level scale has 3 matching blocks on each side, so if you take a block off one side only, does it tip or stay level?", answer: "it tips", accepted: ["tips", "tip"], wrong: ["it stays level"], why: "The scale tips, so an equation stays balanced only if both sides lose the same amount."}
    - belief: Lets the letter have a different value on each side.
      said: ["x can be different on each side", "each x is its own number", "you solve the two sides separately"]
      counter: {question: "Every bag marked x holds the same, so if the left one holds 3 sweets, how many does the right one hold?", answer: "3", wrong: ["any number", "cannot tell"], why: "The right bag holds 3 too, just as every x in one equation stands for the same number."}
    - belief: Thinks taking away x removes the letter and leaves the number in front.
      said: ["take away x and just the number is left", "the xs cancel and leave the numbers", "you cross out the letter on both sides"]
      counter: {question: "You have 3 bags of sweets and give away 1 bag, so what is left, 2 bags or 3 loose sweets?", answer: "2 bags", accepted: ["2", "bags"], wrong: ["3 loose sweets"], why: "There are 2 bags left, just as 3x take away x leaves 2x."}
    - belief: Subtracts a term that is already being taken away.
      said: ["you always subtract to get rid of a number", "just ignore the minus sign", "take it off both sides even if its a minus"]
      counter: {question: "After losing 2 marbles you have 6, so how many did you have before?", answer: "8", wrong: ["4"], why: "You had 8 marbles, because something that was taken away is undone by adding it back."}
  transfer: {question: "If 5x + 1 = 2x + 13, what is x?", answer: "4", accepted: ["x = 4"], wrong: ["12", "2"], why: "Taking 2x and 1 from both sides leaves 3x = 12, so x is 12 ÷ 3 = 4."}
  asked:
    - ["How can I take away x when I don't know what it is?", "Whatever x is worth, both sides lose the same amount, so they stay equal."]
    - ["Which side should the letters go on?", "Either side works, but keeping the side with more of the letter usually avoids negative numbers."]
    - ["Is x the same number on both sides?", "Within one equation, every x stands for the same number."]
    - ["What if the x is being taken away on one side?", "Add that many lots of x to both sides, which cancels the taking away."]
    - ["Why do we want the letters on just one side?", "With letters on one side and a plain number on the other, you can work out what one letter is worth."]
    - ["Why do we subtract the letters instead of adding them together?", "The letters are on opposite sides, like boxes on the two pans of a scale. Taking the same number off both sides clears one side."]
    - ["Should I deal with the letters or the plain numbers first?", "Either order gives the same answer. Many people clear the letters from one side first, which leaves an easier equation."]
    - ["Which lot of x do I take away from both sides?", "Taking away the smaller lot of x is usually easiest, because it leaves a positive number of x on the other side."]
    - ["How can two sides that look different be equal?", "The two sides are different sums that give the same result when the letter has the right value."]
    - ["Does taking x from both sides change what x is worth?", "The value of x stays the same. You have only removed matching amounts, which makes that value easier to see."]
    - ["What if x ends up on the right of the equals sign?", "An equation means the same read either way, so two equals x tells you that x is two."]
    - ["What if all the letters disappear from my equation?", "If what is left is true, every number is a solution. If what is left is false, the equation has no solution."]
    - ["How do I check an answer when there are letters on both sides?", "Put your answer in place of the letter on each side. Both sides should come to the same number."]
    - ["How do I write an equation for when two prices are the same?", "Use one letter for the number of visits or items, write each cost with that letter, and put an equals sign between them."]
  glossary:
    equation: An equation is a statement that two amounts are equal.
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
  steps:
    - {question: "Working backwards means undoing what was done. I add 2 to my number and get 5, so what was my number?", answer: "3", wrong: ["7"], why: "My number was 3, because taking 2 away undoes adding 2."}
    - {question: "Dividing undoes multiplying. I multiply my number by 2 and get 8, so what was my number?", answer: "4", wrong: ["16", "6"], why: "My number was 4, because 8 ÷ 2 = 4 takes you back to before the multiplying."}
  beliefs:
    - belief: Undoes the steps in the order they were first done.
      said: ["you undo the first step first", "the order you undo them in does not matter"]
      counter: {question: "You put on socks and then shoes, so which must you take off first?", answer: "shoes", accepted: ["my shoes", "the shoes"], wrong: ["socks"], why: "The shoes come off first, because the last thing done is the first thing to undo."}
    - belief: Does the same steps again to the result.
      said: ["you do the same steps to the answer", "it says double so you double the answer"]
      counter: {question: "I double my sweets and now have 6, so how many did I have at first?", answer: "3", wrong: ["12"], why: "I had 3 sweets, because halving undoes doubling and takes 6 back to the start."}
    - belief: Undoes multiplying by subtracting.
      said: ["the opposite of times is take away", "to undo doubling you take away two", "going backwards always means subtracting"]
      counter: {question: "I double my number and get 10, so what was my number?", answer: "5", wrong: ["8"], why: "My number was 5, because 5 doubled is 10, so multiplying is undone by dividing."}
    - belief: Thinks the starting number must be smaller than the result.
      said: ["the start number is always smaller", "going backwards makes it smaller", "the first number cant be bigger than the answer"]
      counter: {question: "I eat 3 grapes and have 2 left, so did I start with more than 2 or fewer?", answer: "more", accepted: ["more than 2", "5"], wrong: ["fewer"], why: "I started with more, 5 grapes, so working backwards can make a number bigger."}
    - belief: Undoes only the last step.
      said: ["just undo the last bit and you have it", "you only go back one step", "one opposite is enough"]
      counter: {question: "I double my number, then add 1 and get 7, so what was my number?", answer: "3", wrong: ["6"], why: "My number was 3, because going back to 6 undoes only the adding, and the doubling must be undone too."}
  transfer: {question: "I think of a number, multiply it by 3 and add 6 to get 21. What was my number?", answer: "5", wrong: ["1", "69", "9"], why: "Undo the last step first, so 21 − 6 = 15, and then 15 ÷ 3 = 5."}
  asked:
    - ["Why do we start at the end?", "The result is the number you know, so you can retrace the steps from there."]
    - ["Why do we use the opposite operation?", "The opposite operation takes a number back to what it was before that step."]
    - ["Does the order matter?", "Changing the order often changes the answer, so undo the steps from last to first."]
    - ["Why can't I just try numbers?", "Trying numbers can work, but working backwards takes you straight to the answer."]
    - ["How do I keep track of all the steps?", "Draw a chain of arrows with one step on each, then follow the chain backwards."]
    - ["What is the opposite of multiplying?", "Dividing by the same number undoes multiplying, so halving undoes doubling."]
    - ["Why do I add when the puzzle says subtract?", "You are travelling back to the start, so you put back what was taken away."]
    - ["How do I undo spending half of my money?", "Double what was left just after that spending, because the half that was left matches the half that was spent."]
    - ["How do I check my starting number?", "Put your starting number through all the steps forwards. You should end on the result in the puzzle."]
    - ["Can I write a think of a number puzzle as an equation?", "You can call the starting number x, write each step in turn and make that equal the result. Solving uses the same undoing."]
    - ["What is a number machine?", "A number machine is a drawing of a rule. A number goes in, each step is done in turn, and a result comes out."]
    - ["Do I use BIDMAS in a think of a number puzzle?", "Follow the order that the puzzle tells you, one step at a time. To go backwards, reverse that order."]
    - ["How do I undo squaring a number?", "Take the square root. The starting number could also be the negative of that, because a negative number squared is positive."]
    - ["Can the starting number be bigger than the result?", "The starting number can be bigger, because steps such as taking away or halving can make a number shrink."]
  glossary:
    operation: An operation is something you do to numbers, such as adding or dividing.
    double: To double a number is to multiply it by two.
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
  steps:
    - {question: "A fixed charge is paid just once. A fair costs £3 to get in and you stay for 2 rides, so how many times do you pay to get in?", answer: "1", accepted: ["once", "one time"], wrong: ["2", "3"], why: "You pay to get in once, because a fixed charge does not grow with the number of rides."}
    - {question: "A rate is the price of each one. If rides cost £2 each, how many pounds do 3 rides cost?", answer: "6", accepted: ["£6"], wrong: ["5", "2"], why: "The rides cost 3 × £2 = £6, because a rate is paid again for every ride."}
  beliefs:
    - belief: Pays the fixed charge again for every unit.
      said: ["you add the two prices and then multiply", "you pay the fee every hour"]
      counter: {question: "A fair costs £2 to get in and £1 a ride, so what do you pay to go in and have 3 rides?", answer: "5", accepted: ["£5", "5 pounds"], wrong: ["9"], why: "You pay £5, which is £2 once to get in and £3 for the rides, so a fixed charge is never multiplied."}
    - belief: Divides the whole bill by the rate.
      said: ["you just divide the total by the price for each one", "the starting fee makes no difference"]
      counter: {question: "You have £5, and a fair costs £3 to get in and £1 a ride, so how many rides can you have?", answer: "2", wrong: ["5"], why: "You can have 2 rides, because getting in uses £3 and only the £2 left pays for rides."}
    - belief: Doubles the whole bill for twice the use.
      said: ["twice as far costs twice as much", "double the hours so double the bill", "just times the price for one hour"]
      counter: {question: "Getting into a fair costs £3 and rides are £1 each, making £4 with one ride, so how many pounds is it with two rides?", answer: "5", accepted: ["£5"], wrong: ["8"], why: "Two rides bring the cost to £5, because the second ride adds only £1 and you do not pay to get in again."}
    - belief: Swaps the fixed charge and the rate.
      said: ["you times the starting fee by the hours", "multiply the bigger price", "it doesnt matter which price you times"]
      counter: {question: "Pizzas cost £5 each and delivery is £1 for the whole order, so how many pounds are 2 delivered pizzas?", answer: "11", accepted: ["£11"], wrong: ["7", "12"], why: "The order costs £11, because only the price for each pizza is multiplied, and delivery is added once."}
    - belief: Adds the fixed charge to the total when working backwards.
      said: ["it says plus so add the fee to the bill", "the fee goes on top of the total", "add the fee then divide"]
      counter: {question: "Your whole bill is £6, including £1 for delivery, so how many pounds did the food cost?", answer: "5", accepted: ["£5"], wrong: ["7"], why: "The food cost £5, because the fixed charge is already inside the total and must be taken out."}
  transfer: {question: "A boat costs £5 to hire plus £2 for each hour. If the bill is £13, how many hours is that?", answer: "4", accepted: ["4 hours"], wrong: ["6.5", "8", "9"], why: "Without the fixed charge the bill is £13 − £5 = £8, which pays for £8 ÷ £2 = 4 hours."}
  asked:
    - ["How do I tell which price is the fixed charge?", "The fixed charge is paid once, while the rate usually comes with a word such as each, every or per."]
    - ["Why do we take off the fixed charge first?", "The fixed charge did not pay for any hours, miles or items, so it must not be counted among them."]
    - ["Why do we divide by the rate?", "Dividing counts how many times the price of one unit fits into the money left."]
    - ["Does twice as long cost twice as much?", "With a fixed charge it costs less than twice as much, because the fixed charge is not paid again."]
    - ["How would I write it as a formula?", "Write that the cost equals the rate times a letter for the amount used, plus the fixed charge."]
    - ["Why do we pay the fixed charge only once?", "The fixed charge pays for something that happens once, such as the plumber coming to your house, however long the job takes."]
    - ["What is a call-out fee?", "A call-out fee is what a worker charges just for coming to you, before any work is paid for."]
    - ["Why can't I add the two prices together and then multiply?", "Adding first would charge the fixed amount again for every hour, mile or item, when it should be paid only once."]
    - ["Why can't I just divide the whole bill by the rate?", "Part of the bill is the fixed charge, so dividing all of it would count hours or miles that were never used."]
    - ["How do I know whether to add the fixed charge or take it away?", "Add the fixed charge when you are finding the bill. Take it away when you know the bill and want the amount used."]
    - ["What does per mean in a price?", "Per means for each, so a price per mile is paid again for every mile."]
    - ["Can I use a table to find the bill?", "A table works well. Start with the fixed charge, then add the rate once for each hour, mile or item."]
    - ["Is the lowest fixed charge always the best deal?", "A low fixed charge can come with a high rate, so work out each whole bill for the amount that you will use."]
    - ["What does a fixed charge and a rate look like on a graph?", "The graph is a straight line that starts at the fixed charge. A higher rate makes the line steeper."]
  glossary:
    fee: A fee is money paid for a service.
    hire: To hire something is to pay to use it for a while.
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
  steps:
    - {question: "The difference is how much more one amount is than another. If I have 5 sweets and you have 3, what is the difference?", answer: "2", wrong: ["8"], why: "The difference is 2, which is the extra bit that only the larger amount has."}
    - {question: "Without the extra bit, two amounts are equal. If we then have 6 sweets between us, how many do we each have?", answer: "3", wrong: ["6", "12"], why: "We each have 3, because halving what is left without the extra gives the smaller amount."}
  beliefs:
    - belief: Halves the total, then adds and subtracts the whole difference.
      said: ["you halve it then add the difference on", "split it in half and move the difference across"]
      counter: {question: "You and I have 3 sweets each and I give you 1, so how many more than me do you now have?", answer: "2", wrong: ["1"], why: "You have 2 more, because you go up to 4 while I go down to 2, so moving an amount makes a gap twice its size."}
    - belief: Thinks the total minus the difference is the smaller amount.
      said: ["just take the difference off the total and that is the answer", "what is left after the extra is the smaller one"]
      counter: {question: "You have 3 sweets and I have 1, so if you eat your 2 extra, how many of the sweets left are mine?", answer: "1", wrong: ["2"], why: "Only 1 sweet is mine, because what is left without the difference still belongs to both of us."}
    - belief: Takes the difference as one of the amounts.
      said: ["the difference is what the bigger one costs", "the more than number is one of the answers", "they already told you one of them"]
      counter: {question: "A pen costs £1 and a book costs £3 more than the pen, so how many pounds is the book?", answer: "4", accepted: ["£4"], wrong: ["3"], why: "The book costs £4, because the £3 is only the gap between the prices."}
    - belief: Shares the total equally.
      said: ["just halve the total", "there are two so they get half each", "you split it evenly"]
      counter: {question: "We share 8 sweets by taking 4 each, so how many more than me do you have?", answer: "0", accepted: ["none", "zero"], wrong: ["4", "2"], why: "You have 0 more, so equal halves cannot fit a problem where one amount is bigger."}
    - belief: Accepts any pair with the right total.
      said: ["any two numbers that add up will do", "it adds to the total so its right", "you dont need to check the difference"]
      counter: {question: "Both 5 + 1 and 4 + 2 make 6, but which pair has a difference of 2?", answer: "4 and 2", accepted: ["4 + 2", "the second"], wrong: ["5 and 1", "both"], why: "Only 4 and 2 have a difference of 2, so a pair must fit the difference as well as the total."}
  transfer: {question: "Two numbers add up to 20 and one is 6 more than the other. What is the smaller number?", answer: "7", wrong: ["14", "4", "13"], why: "Without the difference the total is 20 − 6 = 14, so the smaller number is 14 ÷ 2 = 7."}
  asked:
    - ["Why do we take away the difference?", "Without the extra bit, the two amounts are the same size and are easy to find."]
    - ["Why do we divide by two?", "What is left belongs equally to both amounts, so each has half of it."]
    - ["Why can't I just halve the total?", "Halving the total gives equal amounts, but one amount is meant to be bigger."]
    - ["How can I draw it?", "Draw two bars, one longer than the other, and label the bit that sticks out as the difference."]
    - ["Can I use algebra?", "Call the smaller amount x, write the larger as x plus the difference, and make them add up to the total."]
    - ["What does the difference between two amounts mean?", "The difference is how much bigger one amount is than the other, which you find by subtracting."]
    - ["Does halving give me the smaller amount or the bigger amount?", "Halving after you take away the difference gives the smaller amount. Halving after you add the difference gives the bigger one."]
    - ["How do I get the bigger amount once I know the smaller one?", "Add the difference to the smaller amount, or take the smaller amount away from the total."]
    - ["Can I add the difference to the total instead of taking it away?", "Adding the difference works too. It makes two copies of the bigger amount, so halving then gives the bigger one."]
    - ["Why can't I halve the total and then add the whole difference?", "One amount goes up while the other goes down, so the gap would be twice too big. Move each by half the difference."]
    - ["Why isn't the total take away the difference the answer?", "What is left still holds two equal amounts, so you need to halve it to get one."]
    - ["How do I check my two amounts?", "Add them to see whether you get the total, and subtract them to see whether you get the difference. Both must fit."]
    - ["What if I get an odd number to halve?", "Your amounts will each end in a half. That is fine for money or lengths, but for people or stickers you should check your working."]
    - ["What if the question says fewer instead of more?", "The method is the same. If I have two fewer than you, then you have two more than me."]
  glossary:
    altogether: Altogether means with all the amounts added up.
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
  steps:
    - {question: "Times as many means that many copies. If I have 2 cards and you have 3 times as many, how many do you have?", answer: "6", wrong: ["5"], why: "You have 3 × 2 = 6 cards, which is 3 copies of my amount."}
    - {question: "The total counts both people's shares. If I have 1 bag and you have 3 matching bags, how many bags are in the total?", answer: "4", accepted: ["4 bags"], wrong: ["3"], why: "The total is 4 bags, so the smaller share adds one more equal part."}
  beliefs:
    - belief: Forgets the smaller amount's own part when dividing the total.
      said: ["it is 3 times as many so you divide the total by 3", "twice as many means you halve the total"]
      counter: {question: "I have 1 bag of sweets and you have twice as many bags, so how many bags do we have together?", answer: "3", wrong: ["2"], why: "We have 3 bags, your 2 and my 1, so the total includes the smaller amount's own part."}
    - belief: Reads times as many as more than.
      said: ["3 times as many means 3 more", "twice as many means add 2"]
      counter: {question: "I have 1 pencil and you have twice as many, so how many do you have?", answer: "2", wrong: ["3"], why: "You have 2 pencils, because twice as many means multiplying by 2, not adding 2."}
    - belief: Halves the total because there are two amounts.
      said: ["there are two people so divide by two", "split the total in half first", "they get half each"]
      counter: {question: "We have 6 sweets in all and you have twice as many as me, so do I have 2 or 3?", answer: "2", wrong: ["3"], why: "I have 2 and you have 4, because equal halves would not give you twice as many."}
    - belief: Multiplies the total by the number of times.
      said: ["it says times so multiply the total", "you times the two numbers in the question", "twice means double the total"]
      counter: {question: "We have 9 sweets between us, so what is the most that your share could possibly be?", answer: "9", accepted: ["all of them"], wrong: ["18", "27"], why: "Your share is at most 9, so multiplying the total gives more sweets than there are."}
    - belief: Gives one part when the larger amount is wanted.
      said: ["once you divide thats the answer", "one part is always the answer", "you dont need to times at the end"]
      counter: {question: "Each bag holds 4 sweets and your share is 2 bags, so how many sweets are yours?", answer: "8", wrong: ["4"], why: "You have 8 sweets, because the larger share is several parts, and dividing finds only one."}
  transfer: {question: "Mo has 4 times as many shells as Eve, and together they have 40. How many does Eve have?", answer: "8", accepted: ["8 shells"], wrong: ["10", "32", "18"], why: "The total is 4 + 1 = 5 equal parts, so Eve's one part is 40 ÷ 5 = 8."}
  asked:
    - ["Where does the extra one part come from?", "The extra part is the smaller amount itself, which also counts towards the total."]
    - ["Which amount should be one part?", "Make the smallest amount one part, so that the others are copies of it."]
    - ["Why do we divide?", "Dividing the total by the number of equal parts gives the size of one part."]
    - ["What if I am told the difference instead of the total?", "Subtract the numbers of parts, then divide the difference by that to find one part."]
    - ["Is this the same as a ratio?", "Saying that one amount is so many times another is one way of giving their ratio."]
    - ["What does times as many mean?", "Times as many means that many copies of the other amount. Three times as many as two is six."]
    - ["Why can't I just divide the total by the number of times?", "The number of times counts only the larger amount's parts. The total also holds the smaller amount, which is one more part."]
    - ["Is twice as many the same as two more?", "Twice as many means doubling, while two more means adding two. Twice three is six, but two more than three is five."]
    - ["How do I tell who has the bigger amount?", "The person who is said to have twice or several times as many has the bigger amount."]
    - ["How do I find the bigger amount after finding one part?", "Multiply one part by the number of times, or take the smaller amount away from the total."]
    - ["How do I draw times as many with bars?", "Draw one box for the smaller amount, and a row of matching boxes for the larger. All the boxes together make the total."]
    - ["How do I write times as many with a letter?", "Call the smaller amount x. Twice as many is then two x, and together they make three x."]
    - ["What if the question says half as many?", "Turn the sentence round. If I have half as many as you, then you have twice as many as me."]
    - ["What if three people share the total?", "Make the smallest share one part and count everyone's parts. Divide the total by that count to find one part."]
  glossary:
    ratio: A ratio compares amounts by saying how many equal parts each one has.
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
  steps:
    - {question: "An age gap is how much older one person is. If Ann is 7 and Bob is 4, how many years is the gap?", answer: "3", accepted: ["3 years"], wrong: ["11"], why: "The gap is 7 − 4 = 3 years, which is how old Ann was when Bob was born."}
    - {question: "Everyone gets older together. Next year Ann will be 8 and Bob will be 5, so how many years will the gap be then?", answer: "3", accepted: ["3 years"], wrong: ["4", "5"], why: "The gap will be 8 − 5 = 3 years, because adding a year to both ages leaves the gap unchanged."}
  beliefs:
    - belief: Lets only one person get older.
      said: ["you only add the years to the child", "the dad's age stays the same"]
      counter: {question: "Ann is 5 and Bob is 3, so how old will Ann be when Bob is 4?", answer: "6", wrong: ["5"], why: "Ann will be 6, because the year that makes Bob older makes Ann older too."}
    - belief: Thinks someone twice as old stays twice as old.
      said: ["if you are twice as old you always will be", "the times as old never changes"]
      counter: {question: "Kit is 2 and Jo is 1, so how old will Kit be next year when Jo is 2?", answer: "3", wrong: ["4"], why: "Kit will be 3, which is not twice 2, so the gap stays the same while the times as old changes."}
    - belief: Thinks the age gap changes over time.
      said: ["the younger one catches up", "the gap gets smaller as they grow up", "the difference gets bigger every year"]
      counter: {question: "Ann is 6 and Bob is 4, so how many years older than Bob will Ann be in 10 years?", answer: "2", accepted: ["2 years"], wrong: ["12", "0"], why: "Ann will still be 2 years older, at 16 and 14, because both gain the same years."}
    - belief: Multiplies the younger person's present age.
      said: ["just times the age the child is now", "use how old they are today", "multiply the kids age then take it from the dads"]
      counter: {question: "Jo is 3 now, and next year Sam will be twice her age, so how old will Sam be then?", answer: "8", wrong: ["6", "7"], why: "Sam will be 8, because Jo will be 4 by then, so you multiply the age at the new time."}
    - belief: Gives an age when the number of years is wanted.
      said: ["the age you find is the number of years", "how old he will be is the answer", "you dont take away his age now"]
      counter: {question: "Leo is 8 now, so in how many years will he be 10?", answer: "2", accepted: ["2 years"], wrong: ["10"], why: "Leo will be 10 in 2 years, so the wait is the new age take away the age now."}
  transfer: {question: "Joy is 14 and Max is 4. In how many years will Joy be twice as old as Max?", answer: "6", accepted: ["6 years"], wrong: ["10", "8"], why: "The gap is 14 − 4 = 10, so Joy is twice as old when Max is 10, in 10 − 4 = 6 years."}
  asked:
    - ["Why does the age gap stay the same?", "Each year adds one to both ages, so neither person catches up."]
    - ["Why do we take one from the number of times?", "One lot of the older age just matches the younger age, and the other lots make up the gap."]
    - ["What if it says years ago?", "Take the same number of years away from both ages."]
    - ["What happens to the total of two ages?", "The total of two ages goes up by two each year, because both people get older."]
    - ["Can I use a table?", "You can list both ages year by year until they fit the problem."]
    - ["Why do we find the age gap first?", "The gap is the one thing that never changes, so it links the ages now to the ages at any other time."]
    - ["Why doesn't someone who is twice my age stay twice my age?", "Staying twice your age would mean gaining two years for each one of yours, but everyone gains just one."]
    - ["Can a younger person ever catch up in age?", "A younger person never catches up. The gap only seems smaller later on, because it is small compared with both ages."]
    - ["When is one person twice as old as another?", "The older person is twice as old when the younger person's age equals the gap between them."]
    - ["Why do we divide the age gap?", "The gap is made of equal lots of the younger person's age at that time, so dividing finds one lot."]
    - ["Why do we take away the child's age at the end?", "You have found how old the child will be. Taking away their age now tells you how many years away that is."]
    - ["How do I write an age problem as an equation?", "Call the number of years x and add it to both ages. Make the older age equal the right number of times the whole younger age."]
    - ["What does a negative number of years mean in an age problem?", "A negative number of years means that the moment was in the past, that many years ago."]
    - ["How do I check my answer to an age problem?", "Work out both ages at the new time, then see whether the older really is the right number of times the younger."]
  glossary:
    times as old: Times as old says how many copies of the younger age make the older age.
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
  steps:
    - {question: "Consecutive whole numbers follow on as you count. Which number comes next after 4 and 5?", answer: "6", wrong: ["9", "7"], why: "The next number is 6, because each consecutive whole number is 1 more than the last."}
    - {question: "Each consecutive number is the smallest plus a bit extra. In 4, 5, 6, how much bigger is the last than the first?", answer: "2", wrong: ["3", "1"], why: "The last is 2 bigger, because it is two steps of 1 from the smallest."}
  beliefs:
    - belief: Thinks dividing the total gives the smallest number.
      said: ["divide by 3 and that is the first number", "you divide and then count up from there"]
      counter: {question: "The numbers 1, 2 and 3 add up to 6, so is 6 ÷ 3 the first, middle or last of them?", answer: "the middle", accepted: ["middle"], wrong: ["the first", "the last"], why: "Dividing gives 2, the middle number, because the one below and the one above balance each other out."}
    - belief: Thinks consecutive odd numbers go up by one.
      said: ["odd numbers go up in ones", "for the next odd number you add 1"]
      counter: {question: "How much do you add to get from 3 to the next odd number?", answer: "2", wrong: ["1"], why: "You add 2 to get from 3 to 5, because odd numbers skip the even number between them."}
    - belief: Makes all the numbers equal.
      said: ["they are all the same number", "just share the total equally", "divide and write that number three times"]
      counter: {question: "Two facing pages of a book start with page 4, so what number is the other page?", answer: "5", wrong: ["4"], why: "The other page is 5, because consecutive numbers go up and are never equal."}
    - belief: Writes consecutive numbers as multiples of the first.
      said: ["the next number is double the first", "its n then two n then three n", "you times n to get the next one"]
      counter: {question: "If n is 5, what is the very next whole number after n?", answer: "6", wrong: ["10"], why: "The next number is 6, which is n + 1, while 2n would jump to 10."}
    - belief: Counts only one extra for each later number.
      said: ["each number has just one extra", "take off one for each of the other numbers", "the third number is also one more than the first"]
      counter: {question: "In 1, 2, 3, how much must you take off altogether to make every number 1?", answer: "3", wrong: ["2"], why: "You take off 3 altogether, because the second number has 1 extra and the third has 2."}
  transfer: {question: "Three consecutive whole numbers add up to 33. What is the smallest?", answer: "10", wrong: ["11", "12", "30"], why: "Without the extra 1 and 2 the total is 33 − 3 = 30, so the smallest is 30 ÷ 3 = 10."}
  asked:
    - ["What does consecutive mean?", "Consecutive means following one after another with none missed out."]
    - ["Why can't I just divide the total?", "Dividing gives the value halfway between the smallest and largest, so you still have to find the numbers around it."]
    - ["Why do we take away the extra bits?", "Without the extra bits all the numbers are equal, so you can divide to find the smallest."]
    - ["How do I write the next number with a letter?", "The whole number after n is n plus one."]
    - ["What if dividing gives a number with a half?", "With an even number of consecutive whole numbers, the middle two lie just below and just above that value."]
    - ["Why does dividing the total give the middle number?", "Each number below the middle is balanced by one just as far above it, so sharing the total evenly lands in the middle."]
    - ["What are consecutive even numbers?", "Consecutive even numbers are even numbers that follow one another, such as two, four and six."]
    - ["Why do we add two for consecutive odd numbers when two is even?", "Two is the size of the jump. Each jump skips an even number and lands on the next odd one."]
    - ["Why is the third consecutive number n plus two?", "The third whole number is two steps of one after the first, so it is two more than n."]
    - ["Can I call the middle number n?", "Calling the middle number n works well, because the bits below and above it cancel out when you add."]
    - ["Can I find consecutive numbers by guessing and checking?", "Guessing and checking works. Start near the total divided by how many numbers there are, then move up or down."]
    - ["Why are facing pages of a book consecutive numbers?", "Pages are numbered in counting order, so the right-hand page is one more than the left-hand page."]
    - ["Can three consecutive whole numbers make any total?", "Three consecutive whole numbers always make a multiple of three, because their total is three times the middle number."]
    - ["Can consecutive numbers be negative?", "Consecutive numbers can be negative, as in minus two, minus one and zero. They still go up by one each time."]
  glossary:
    even: An even number is a whole number that divides exactly by two.
    odd: An odd number is a whole number that does not divide exactly by two.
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
  steps:
    - {question: "To substitute is to swap a letter for its number. If x is 3, what is x + 1?", answer: "4", wrong: ["31", "3"], why: "Swapping x for 3 gives 3 + 1 = 4, so the expression becomes an ordinary sum."}
    - {question: "A number next to a letter means multiply. If x is 3, what is 2x?", answer: "6", wrong: ["23", "5"], why: "The term 2x is 2 × 3 = 6, because there is a hidden times sign between them."}
  beliefs:
    - belief: Writes the digits side by side instead of multiplying.
      said: ["if x is 4 then 2x is 24", "you just put the number next to the other one"]
      counter: {question: "If 2x counts the sweets in 2 bags of x sweets, how many are there when each bag holds 4?", answer: "8", wrong: ["24", "6"], why: "There are 8 sweets, because 2x means 2 times x, not two digits written side by side."}
    - belief: Thinks squaring means doubling.
      said: ["x squared is x times 2", "the little 2 means double it"]
      counter: {question: "A square made of 3 rows of 3 tiles shows 3 squared, so how many tiles does it have?", answer: "9", wrong: ["6"], why: "The square has 9 tiles, because 3 squared means 3 × 3, not 3 × 2."}
    - belief: Adds a number and a letter that are side by side.
      said: ["next to each other means add", "you add the number in front to the letter", "ab means a plus b"]
      counter: {question: "The term 3x counts the wheels on 3 cars with x wheels each, so what is 3x when x is 4?", answer: "12", wrong: ["7"], why: "There are 12 wheels, because a number next to a letter multiplies it."}
    - belief: Works from left to right, adding before multiplying.
      said: ["just go left to right", "do the plus first because it comes first", "the order doesnt matter"]
      counter: {question: "A £1 pen and 2 books at £3 each cost 1 + 2 × 3 pounds, so how many pounds is that?", answer: "7", accepted: ["£7"], wrong: ["9"], why: "The cost is £7, because the books come to £6 first, so multiplying is done before adding."}
    - belief: Squares the number in front along with the letter.
      said: ["times first and then square it all", "you square the front number too", "the little two goes with everything"]
      counter: {question: "The term 2x² counts the tiles in 2 squares, each x by x, so how many tiles is that when x is 3?", answer: "18", wrong: ["36", "12"], why: "There are 18 tiles, because each square has 9, so you square the letter first and then multiply."}
  transfer: {question: "What is 4n + 3 when n = 5?", answer: "23", wrong: ["48", "12", "32"], why: "The term 4n is 4 × 5 = 20, and then 20 + 3 = 23."}
  asked:
    - ["Where has the times sign gone?", "Algebra usually leaves out the times sign, which is shorter and avoids mixing it up with the letter x."]
    - ["Is a letter always the same number?", "A letter keeps one value during a calculation, but it can have another value in the next."]
    - ["Is the letter a worth one because it is first in the alphabet?", "A letter's place in the alphabet has nothing to do with its value."]
    - ["Why do we multiply before adding?", "Everyone agrees on that order so that an expression has only one meaning."]
    - ["Do I square the number in front of the letter too?", "A power applies only to the thing just before it, unless brackets group more together."]
    - ["What does substitute mean in maths?", "To substitute is to swap a letter for its number, as a substitute takes a player's place in football."]
    - ["What do two letters next to each other mean?", "Two letters side by side are multiplied, so ab means a times b."]
    - ["What does the little two after a letter mean?", "The little raised two means squared, so multiply the letter's value by itself."]
    - ["Why can't I just write the digit where the letter was?", "Two digits side by side would look like one bigger number. Put the hidden times sign back when you swap the letter."]
    - ["What do I do when the letter stands for a negative number?", "Write the negative number in brackets where the letter was, then work as usual. A negative number squared is positive."]
    - ["What does a line between a top and a bottom mean in a formula?", "The line means divide. Work out the top and the bottom, then divide the top by the bottom."]
    - ["What if the same letter appears twice in a formula?", "Put the same number in both places, because a letter keeps one value all through a calculation."]
    - ["Why do formulas use letters instead of numbers?", "Letters let one short rule work for many different numbers, such as the area of any rectangle."]
    - ["Should my answer still have a letter in it after substituting?", "Once every letter has been swapped for its number, the answer is just a number, with a unit if it needs one."]
  glossary:
    squared: A number squared is that number multiplied by itself.
    power: A power is a small raised number that says how many copies of a number are multiplied together.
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
    - {question: "If each bag holds x sweets, how many bags do 2 bags and 3 more bags make?", answer: "5", accepted: ["5 bags", "5x"], wrong: ["6"], smaller: "What is 2 add 3?", why: "There are 5 bags, just as 2x + 3x makes 5x, because both count the same thing."}
    - {question: "If you have 4 bags of x sweets and give 1 bag away, how many bags are left?", answer: "3", accepted: ["3 bags", "3x"], wrong: ["4"], smaller: "What is 4 take away 1?", why: "There are 3 bags left, just as 4x − x leaves 3x."}
    - {question: "If you have 2 bags of sweets and are given 3 loose sweets, how many bags do you have?", answer: "2", accepted: ["2 bags"], wrong: ["5"], smaller: "You have 2 bags and are given no more bags, so how many bags do you have?", why: "You still have 2 bags, because loose sweets are not bags, just as plain numbers do not change the number of x."}
  beliefs:
    - belief: Joins unlike terms into one term.
      said: ["2x + 3 is 5x", "you add all the numbers and stick the letter on"]
      counter: {question: "How many sweets are in 2 bags of 10 together with 3 loose sweets?", answer: "23", wrong: ["50"], why: "There are 23 sweets, not the 50 in 5 bags, so 2x + 3 is not the same as 5x."}
    - belief: Thinks adding a letter to itself squares it.
      said: ["x + x is x squared", "when you add letters you put a little 2"]
      counter: {question: "If x is 3, what is x + x?", answer: "6", wrong: ["9"], why: "The sum is 3 + 3 = 6, so x + x is 2x, while x squared would be 9."}
    - belief: Separates a minus sign from its term.
      said: ["just add all the same letters and ignore the minus", "the minus belongs to the thing before it", "the signs stay where they are when you move things"]
      counter: {question: "You have 5 bags, find 2 coins and give away 1 bag, so how many bags do you have?", answer: "4", accepted: ["4 bags"], wrong: ["6", "5"], why: "You have 4 bags, because the giving away belongs to the bag, just as a minus sign belongs to the term after it."}
    - belief: Treats a lone letter as no lots of it.
      said: ["x on its own counts as nothing", "theres no number in front so its zero", "you can ignore the letter with no number"]
      counter: {question: "You have 3 bags and someone gives you a bag, so how many bags do you have?", answer: "4", accepted: ["4 bags"], wrong: ["3"], why: "You have 4 bags, because a bag means 1 bag, just as x means 1x."}
    - belief: Thinks subtracting a letter removes the letter and leaves the number.
      said: ["take away x and the x disappears", "the letters cancel and leave the number", "minus x just rubs out the letter"]
      counter: {question: "If x is 10, then 3x is 30, so what is 3x − x?", answer: "20", accepted: ["2x"], wrong: ["3"], why: "The answer is 20, which is 2x, so taking away x removes one lot of x and leaves the rest."}
  transfer: {question: "What is 2y + 4 + y when written as simply as possible?", answer: "3y + 4", accepted: ["3y+4", "4 + 3y"], wrong: ["7y", "2y + 4"], why: "The y terms make 2y + y = 3y, and the 4 is not a like term, so the answer is 3y + 4."}
  asked:
    - ["Why can't I add x and y together?", "Different letters may stand for different numbers, so their sum has to be left as x plus y."]
    - ["Can an answer still have a plus sign in it?", "An expression with a plus sign is finished when it has no like terms left to combine."]
    - ["Are x and x squared like terms?", "The terms x and x squared are unlike, because their powers are different."]
    - ["What do I do with the plain numbers?", "Plain numbers are like terms with each other, so combine them into one number."]
    - ["Do I need to find what x is?", "Simplifying only rewrites an expression, and it works whatever number x stands for."]
    - ["What are like terms?", "Like terms have exactly the same letter part, such as two x and three x, so they count the same thing."]
    - ["What is a term in algebra?", "A term is one piece of an expression, such as a number or a letter with its number. Plus and minus signs separate terms."]
    - ["Why can't I add a plain number to a letter term?", "The letter term counts lots of an unknown number, while the plain number counts ones. They are different sizes, like bags and loose sweets."]
    - ["What does a letter with no number in front mean?", "A letter on its own means one lot of that letter."]
    - ["Which term does a minus sign belong to?", "A minus sign belongs to the term just after it, and goes with that term if you move it."]
    - ["Why isn't x plus x the same as x squared?", "Adding x to x makes two lots of x, but x squared is x times x. Try three, which gives six and nine."]
    - ["Are ab and ba like terms?", "The terms ab and ba are like terms, because multiplying gives the same result in either order."]
    - ["Does the letter a stand for apples?", "A letter stands for a number, such as how many apples there are or what one costs, and not for the fruit itself."]
    - ["What is the point of simplifying an expression?", "A simpler expression has the same value but is quicker to read, to work out and to use in an equation."]
  glossary:
    expression: An expression is a piece of maths made of numbers, letters or both, with no equals sign.
    perimeter: The perimeter is the distance all the way round the edge of a flat shape.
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
    - {question: "If 3 lunch boxes each hold 1 roll and 2 plums, how many rolls are there in all?", answer: "3", accepted: ["3 rolls"], wrong: ["1"], smaller: "What is 1 + 1 + 1?", why: "There are 3 rolls, one from each box, so the first thing inside is multiplied by the number of boxes."}
    - {question: "If 3 lunch boxes each hold 1 roll and 2 plums, how many plums are there in all?", answer: "6", accepted: ["6 plums"], wrong: ["2", "5"], smaller: "What is 2 + 2 + 2?", why: "There are 3 × 2 = 6 plums, so the second thing inside is multiplied by the number of boxes too."}
    - {question: "If you write out (x + 4) + (x + 4), what do the plain numbers add up to?", answer: "8", wrong: ["4"], smaller: "What is 4 + 4?", why: "The plain numbers make 4 + 4 = 8, because each copy of the bracket brings its own 4."}
  beliefs:
    - belief: Multiplies only the first term inside.
      said: ["3(x + 2) is 3x + 2", "you only times the first thing in the bracket"]
      counter: {question: "If 2 children each have a bag and 3 balloons, how many balloons are there?", answer: "6", wrong: ["3"], why: "There are 6 balloons, because both children have 3, just as every copy of a bracket holds its second term too."}
    - belief: Adds the outside number to the number inside.
      said: ["3(x + 2) is 3x + 5", "you add the outside number on"]
      counter: {question: "If 3 bikes each have a bell and 2 wheels, how many wheels are there?", answer: "6", wrong: ["5"], why: "There are 3 × 2 = 6 wheels, so the number outside multiplies the number inside and is not added to it."}
    - belief: Loses the minus sign inside the bracket.
      said: ["the minus turns into a plus", "ignore the minus when you multiply out", "expanding always gives a plus in the middle"]
      counter: {question: "Each of 2 boxes should hold 10 eggs but is 1 short, so how many eggs are there in all?", answer: "18", wrong: ["22", "19"], why: "There are 20 − 2 = 18 eggs, so a part that is taken away inside a bracket is still taken away after multiplying."}
    - belief: Joins the unlike terms into one.
      said: ["add whats inside the bracket into one term", "squash the answer together at the end", "the answer cant have a plus in it"]
      counter: {question: "If x is 10, what is 2x + 6?", answer: "26", wrong: ["80"], why: "The value is 26, while 8x would be 80, so a letter term and a plain number must stay separate."}
    - belief: Leaves the number in front of the letter unchanged.
      said: ["the letter already has a number so leave it", "you only multiply the plain number", "the x bit stays the same"]
      counter: {question: "Each of 3 boxes holds 2 bags and a toy, so how many bags are there in all?", answer: "6", accepted: ["6 bags"], wrong: ["2", "5"], why: "There are 6 bags, just as 3 lots of 2x make 6x, so the letter term is multiplied too."}
  transfer: {question: "What is 2(x + 5) when written without brackets?", answer: "2x + 10", accepted: ["2x+10", "10 + 2x"], wrong: ["2x + 5", "2x + 7"], why: "Multiplying both terms gives 2 × x = 2x and 2 × 5 = 10, so the answer is 2x + 10."}
  asked:
    - ["Why do we multiply both things in the bracket?", "Each copy of the bracket holds both things, so you get more of both."]
    - ["Why can't I add what is inside first?", "A letter term and a plain number are unlike terms, so they cannot be combined into one."]
    - ["What if there is a minus inside the bracket?", "Treat that term as negative and multiply it like any other."]
    - ["What if there is a letter outside the bracket?", "Multiply each term by that letter, remembering that a letter times itself is that letter squared."]
    - ["How can I check my expanding?", "Try a number for the letter in both expressions, and if the values differ there is a mistake."]
    - ["What does expanding a bracket mean?", "Expanding means writing the same amount without the bracket, by multiplying each term inside by what is outside."]
    - ["Is multiplying out the same as expanding?", "Multiplying out and expanding are two names for the same thing, and both use the distributive property."]
    - ["What is the distributive property?", "The distributive property says that multiplying a whole sum gives the same result as multiplying each part and then adding."]
    - ["Why do we multiply by the number outside instead of adding it?", "The number outside counts copies of the bracket. There is a hidden times sign between them."]
    - ["How do I multiply a term that already has a number in front?", "Multiply the two numbers and keep the letter, so two lots of three x make six x."]
    - ["What if there is a negative number outside the bracket?", "Multiply every term by that negative number, which changes the sign of each one."]
    - ["Do I need to work out x when I expand a bracket?", "Expanding does not find x. It rewrites the expression in a way that is true whatever number x is."]
    - ["Why would anyone want to get rid of brackets?", "Without the brackets you can collect like terms, which helps you to simplify expressions and solve equations."]
    - ["Does expanding work with ordinary numbers?", "Expanding works with any numbers. Three twelves are three tens plus three twos, which is how many people multiply in their heads."]
  glossary:
    distributive property: The distributive property says that multiplying a sum is the same as multiplying each part and adding the results.
    expression: An expression is a piece of maths made of numbers, letters or both, with no equals sign.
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
  steps:
    - {question: "A sequence is a list of numbers that follows a rule. In 3, 5, 7, how much is added each time?", answer: "2", wrong: ["3", "9"], why: "Each time 2 is added, and that equal step lets you jump ahead without listing every term."}
    - {question: "Each number in a sequence is a term. In 3, 5, 7, how many steps lead from the first term to the third?", answer: "2", accepted: ["2 steps"], wrong: ["3", "4"], why: "Reaching the third term takes 2 steps, one fewer than the position, because you begin on the first term."}
  beliefs:
    - belief: Doubles a term to get the term twice as far along.
      said: ["the 20th term is double the 10th", "just times the 5th term by 10 to get the 50th"]
      counter: {question: "In 3, 4, 5, 6 the second term is 4, so what is the fourth term?", answer: "6", wrong: ["8"], why: "The fourth term is 6, not double 4, so going twice as far along does not always double the term."}
    - belief: Counts one step for every term, including the first.
      said: ["for the 10th term you add the step 10 times", "there are as many jumps as terms"]
      counter: {question: "How many jumps take you from the first stepping stone to the third, going one stone at a time?", answer: "2", wrong: ["3"], why: "Reaching the third stone takes 2 jumps, because you start on the first stone, so there is one step fewer than the position."}
    - belief: Uses the step as a number to add to n.
      said: ["it goes up in 2s so the rule is n + 2", "the nth term is n plus the gap"]
      counter: {question: "The sequence 2, 4, 6 goes up in twos, so what is its third term?", answer: "6", wrong: ["5"], why: "The third term is 6, which is 2 × 3 and not 3 + 2, so the step multiplies the position."}
    - belief: Multiplies the position by the step and ignores the start.
      said: ["just times the position by the gap", "it goes up in threes so its the three times table", "the first number doesnt matter"]
      counter: {question: "The sequence 1, 3, 5 goes up in twos, so what is its fourth term?", answer: "7", wrong: ["8"], why: "The fourth term is 7, not 4 × 2, so where a sequence starts matters as well as its step."}
    - belief: Confuses a term's position with its value.
      said: ["n is the number in the sequence", "the tenth term is ten", "you put the last term in for n"]
      counter: {question: "In 5, 10, 15, the letter n counts places along the list, so what is n for the term 15?", answer: "3", accepted: ["third"], wrong: ["15", "10"], why: "For that term n is 3, because n is the place in the list and not the number written there."}
    - belief: Uses the first term as the number added in the nth term.
      said: ["the rule is the gap times n plus the first number", "you add the starting number on the end", "the plus bit is the first term"]
      counter: {question: "For 3, 5, 7, someone tries the rule 2n + 3, so what does that rule give when n is 1?", answer: "5", wrong: ["3"], why: "The rule 2n + 3 gives 5 instead of 3, so the number to add is the first term take away one step."}
  transfer: {question: "A sequence begins 2, 5, 8, 11 and goes up in equal steps. What is the 10th term?", answer: "29", wrong: ["32", "30", "13"], why: "There are 10 − 1 = 9 steps of 3, so the 10th term is 2 + 9 × 3 = 29."}
  asked:
    - ["What does n mean?", "The letter n stands for a term's position, such as first, second or tenth."]
    - ["Why is there one step fewer than the position?", "You start on the first term, so it takes no steps to reach it."]
    - ["Why can't I just keep adding?", "Adding again and again works, but multiplying is much quicker for a term far along."]
    - ["What if the sequence goes down?", "The step is then negative, so the steps are taken away from the first term."]
    - ["How do I tell whether a number is in the sequence?", "Make the nth term equal to that number, and see whether n comes out as a positive whole number."]
    - ["What does nth term mean?", "The nth term is a rule that turns any position in the list into the number at that position."]
    - ["Why does the step go in front of n?", "Each time n goes up by one, the term goes up by one step, and multiplying n by the step makes that happen."]
    - ["How do I find the number to add on the end of the nth term?", "Go back one step from the first term. The number that you land on goes on the end of the rule."]
    - ["Why isn't the nth term just n plus the step?", "The rule n plus a number only goes up in ones. To go up in bigger steps, n must be multiplied."]
    - ["Why can't I double the tenth term to get the twentieth?", "Doubling also doubles the head start that the sequence has over its times table. It only works when there is no head start."]
    - ["How do I use the nth term to find a term far along?", "Put the position that you want in place of n and work out the result."]
    - ["What if the steps in a sequence are not equal?", "This method works only for equal steps. Look for another pattern, such as doubling or square numbers."]
    - ["How do I turn a matchstick pattern into a sequence?", "Count the sticks in each pattern and list those numbers in order. The step is how many new sticks each pattern needs."]
    - ["Is the next term the same as the nth term?", "The next term is just the one number that comes next. The nth term is a rule that can give any term."]
  glossary:
    position: A term's position is its place in the list, such as first or tenth.
    linear: A linear sequence goes up or down by the same amount each time.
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
  steps:
    - {question: "Gradient means how far a line goes up for each 1 across. If a line goes up 3 for each 1 across, what is its gradient?", answer: "3", wrong: ["1", "4"], why: "The gradient is 3, because it is simply the rise for one step across."}
    - {question: "A straight line rises equally with every step across. If it goes up 6 over 2 steps across, how far does it go up in 1 step?", answer: "3", wrong: ["6", "4", "12"], why: "The line goes up 6 ÷ 2 = 3 in one step, so dividing shares the rise among the steps across."}
  beliefs:
    - belief: Divides the distance across by the distance up.
      said: ["gradient is across divided by up", "you do the x change over the y change"]
      counter: {question: "A ramp rises 1 metre over 2 metres across, so how many metres does it rise for each metre across?", answer: "0.5", accepted: ["half", "a half", "1/2"], wrong: ["2"], why: "The ramp rises half a metre for each metre across, so the gradient is the rise divided by the distance across."}
    - belief: Uses only the rise as the gradient.
      said: ["the gradient is just how far it goes up", "the line that goes highest is always steepest"]
      counter: {question: "Two ramps both rise 1 metre, so is the short ramp or the long ramp steeper?", answer: "the short ramp", accepted: ["short", "the short one"], wrong: ["the long ramp", "the same"], why: "The short ramp is steeper, because it makes the same rise in less distance, so the distance across matters too."}
    - belief: Divides one point's y by its x instead of using changes.
      said: ["just divide y by x", "you only need one point", "use the numbers from the last point"]
      counter: {question: "A plant is 10 cm tall in week 1 and 12 cm tall in week 2, so how many cm did it grow in that week?", answer: "2", accepted: ["2 cm"], wrong: ["6", "10"], why: "The plant grew 2 cm, which comes from the change between two points and not from one point alone."}
    - belief: Thinks a gradient is always positive.
      said: ["gradients cant be negative", "always take the small number from the big one", "downhill and uphill have the same gradient"]
      counter: {question: "A line goes from y = 5 to y = 3 in one step to the right, so is the change in y plus 2 or minus 2?", answer: "minus 2", accepted: ["-2", "minus", "negative"], wrong: ["plus 2"], why: "The change is minus 2, so a line that falls to the right has a negative gradient."}
    - belief: Thinks a longer or higher line has a bigger gradient.
      said: ["the longer line is steeper", "the gradient gets bigger further up the line", "higher up means steeper"]
      counter: {question: "As you walk up a perfectly straight ramp, does it get steeper or stay just as steep?", answer: "stays just as steep", accepted: ["same", "stays the same"], wrong: ["gets steeper"], why: "The ramp stays just as steep, so a straight line has one gradient however long or high it is."}
  transfer: {question: "A straight line passes through (1, 4) and (3, 14). What is its gradient?", answer: "5", wrong: ["10", "0.2", "4"], why: "The rise is 14 − 4 = 10 and the distance across is 3 − 1 = 2, so the gradient is 10 ÷ 2 = 5."}
  asked:
    - ["Which number in a coordinate pair is x?", "The first number is x, which goes across, and the second is y, which goes up or down."]
    - ["Why do we divide?", "Dividing shares the whole rise equally among the steps across."]
    - ["Does it matter which two points I pick?", "Any two different points on the same straight line give the same gradient."]
    - ["Is slope the same as gradient?", "Slope and gradient are two names for the same measure of steepness."]
    - ["What is the gradient of a line that goes straight up?", "A vertical line has no gradient that can be written as a number, because you cannot divide by zero."]
    - ["What does the gradient of a line tell me?", "The gradient tells you how steep a line is, by saying how far it goes up for each one across."]
    - ["Why is gradient up divided by across and not the other way round?", "Up divided by across gives steeper hills bigger numbers. The other way round would give the gentlest hills the biggest numbers."]
    - ["Why do we subtract the coordinates?", "Subtracting shows how far you move from one point to the other, both up and across."]
    - ["Does it matter which point I start with for a gradient?", "Either point can come first, as long as you subtract in the same order for both x and y."]
    - ["What does a negative gradient mean?", "A negative gradient means that the line goes down as you move from left to right."]
    - ["Can a gradient be a fraction?", "A gradient can be a fraction. A gradient of a half means going up one for every two across."]
    - ["What does rise over run mean?", "Rise is the change up or down, run is the change across, and over means divided by."]
    - ["What is the gradient of a flat line?", "A flat line has a gradient of zero, because it does not rise at all as you go across."]
    - ["What are gradients used for in real life?", "Gradients describe how steep ramps, roads and roofs are. On a graph they show how fast something changes, such as a plant's height."]
  glossary:
    slope: Slope is another word for gradient.
    rise: The rise is how far a line goes up between two points.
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
  steps:
    - {question: "A line's equation is a rule for getting y from x. If y = x + 2, what is y when x is 1?", answer: "3", wrong: ["2", "1"], why: "The value of y is 1 + 2 = 3, so putting in an x gives the y that goes with it."}
    - {question: "A point is written with x first and y second. In the point (4, 6), what is y?", answer: "6", wrong: ["4", "10"], why: "The value of y is 6, the second number, which says how far up the point is."}
  beliefs:
    - belief: Mixes up the gradient and the intercept.
      said: ["the number in front of x is where it crosses", "the number on the end is the gradient"]
      counter: {question: "A plant's height after x weeks is 2x + 5 cm, so how many cm tall is it at the start, when x is 0?", answer: "5", accepted: ["5 cm"], wrong: ["2"], why: "The plant starts at 5 cm, because 2x is 0 then, so the plain number gives where the line crosses the y-axis."}
    - belief: Thinks every straight line passes through the origin.
      said: ["all lines start at 0", "when x is 0 y is always 0"]
      counter: {question: "If y is always 3 more than x, what is y when x is 0?", answer: "3", wrong: ["0"], why: "The value of y is 3, so a line does not have to pass through the point where both are zero."}
    - belief: Swaps the x and y coordinates.
      said: ["the first number is y", "you go up first then across", "it doesnt matter which number is x"]
      counter: {question: "Points are written as (x, y), so what is x at the point (2, 7)?", answer: "2", wrong: ["7"], why: "The value of x is 2, because the first number always gives the distance across."}
    - belief: Sets y to zero to find where a line crosses the y-axis.
      said: ["on the y axis y is zero", "make y nothing to find the y intercept", "x is only zero on the x axis"]
      counter: {question: "You start where the axes cross and go straight up the y-axis by 3, so which is still zero, x or y?", answer: "x", wrong: ["y"], why: "The value of x is still zero, because you have not moved across, and that is true all along the y-axis."}
    - belief: Thinks only plotted or whole-number points lie on a line.
      said: ["only the dots are on the line", "x has to be a whole number", "the line stops at the end of my table"]
      counter: {question: "If y is always 1 more than x, what is y when x is 2.5?", answer: "3.5", wrong: ["there is none", "3"], why: "The value of y is 3.5, so the rule also gives points between the whole numbers."}
  transfer: {question: "A line has the equation y = 3x + 1. What is y when x = 5?", answer: "16", accepted: ["y = 16"], wrong: ["36", "9", "18"], why: "The term 3x is 3 × 5 = 15, so y is 15 + 1 = 16."}
  asked:
    - ["Which number in a coordinate pair is x?", "The first number is x, which goes across, and the second is y, which goes up or down."]
    - ["Why do the points make a straight line?", "Each step of one in x changes y by the same amount, so the direction never changes."]
    - ["Which values of x should I choose?", "Any values work, but small whole numbers and zero are easiest."]
    - ["What if I know y and need x?", "Put the value of y into the equation and solve it to find x."]
    - ["How can I tell if two lines are parallel?", "Two different lines with the same gradient are parallel."]
    - ["What does the equation of a line mean?", "The equation is a rule that the x and y of every point on that line obey."]
    - ["How do I tell whether a point is on a line?", "Put the point's x and y into the equation. The point is on the line if both sides come out equal."]
    - ["Why is x zero where a line crosses the y-axis?", "The x value says how far across a point is, and points on the y-axis are no distance across at all."]
    - ["What do m and c mean in the equation of a line?", "The letter m is the gradient, or steepness, and c is the value of y where the line crosses the y-axis."]
    - ["Which axis is the y-axis?", "The y-axis goes up and down the page, and the x-axis goes across."]
    - ["How do I find where a line crosses the x-axis?", "Make y zero in the equation and solve it to find x."]
    - ["How do I draw a line from its equation?", "Choose three values of x and work out y for each. Plot those points and rule a straight line through them."]
    - ["Why can x be lots of different numbers in the equation of a line?", "A line is made of endless points, and each has its own pair of x and y that fits the rule."]
    - ["What if a line's equation has only x or only y?", "If y always equals one number, the line is flat. If x always equals one number, the line goes straight up and down."]
  glossary:
    axis: An axis is one of the two number lines that frame a graph.
    coordinate: A coordinate is one of the numbers that give the position of a point on a grid.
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
  steps:
    - {question: "The sign < means is less than. If x < 4, could x be 3 or 5?", answer: "3", wrong: ["5"], why: "The value could be 3, because 3 is less than 4, as many other numbers are too."}
    - {question: "The boundary is where the two sides are equal. For x + 1 < 6, which number would make x + 1 exactly 6?", answer: "5", wrong: ["7", "4"], why: "The boundary is 5, because 5 + 1 = 6, and the numbers that work all lie below it."}
  beliefs:
    - belief: Includes the boundary in a strict inequality.
      said: ["less than 5 includes 5", "the line under the sign makes no difference"]
      counter: {question: "What is the most sweets you can have if you must have fewer than 3?", answer: "2", wrong: ["3"], why: "The most is 2 sweets, because 3 is not fewer than 3, so less than leaves out the boundary."}
    - belief: Thinks an inequality has only one solution.
      said: ["there is only one answer for x", "you just change the sign to equals"]
      counter: {question: "How many of the numbers 1, 2, 3 and 4 are less than 4?", answer: "3", wrong: ["1"], why: "There are 3 such numbers, 1, 2 and 3, so an inequality can have many solutions."}
    - belief: Reads the inequality sign backwards.
      said: ["the point goes towards the bigger number", "the open end faces the small one", "the arrow points at the biggest"]
      counter: {question: "The statement 2 < 9 is true, so does the wide end of the sign face the bigger or the smaller number?", answer: "the bigger", accepted: ["bigger", "9"], wrong: ["the smaller"], why: "The wide end faces 9, the bigger number, as it does in every true inequality with this sign."}
    - belief: Keeps the sign the same after multiplying or dividing by a negative number.
      said: ["the sign never flips", "dividing by a minus changes nothing", "you always keep the sign the same way"]
      counter: {question: "A temperature of 5 degrees is warmer than 2 degrees, so is minus 5 degrees warmer or colder than minus 2 degrees?", answer: "colder", wrong: ["warmer"], why: "Minus 5 is colder, so making both numbers negative reverses their order."}
    - belief: Rounds to the nearest whole number even when that breaks the limit.
      said: ["just round to the nearest whole number", "round up because its nearly enough", "you always round the answer up"]
      counter: {question: "You have £11 and rides cost £3 each, so what is the greatest number of rides you can pay for?", answer: "3", accepted: ["3 rides"], wrong: ["4"], why: "You can pay for 3 rides, because 4 would cost £12, so a whole-number answer must stay inside the limit."}
  transfer: {question: "What is the largest whole number x for which 2x + 1 < 11?", answer: "4", accepted: ["x = 4"], wrong: ["5", "10", "6"], why: "The boundary is (11 − 1) ÷ 2 = 5, and x must be less than that, so the largest whole number is 4."}
  asked:
    - ["How do I remember which way the sign goes?", "The wide open end of the sign faces the greater amount."]
    - ["What do at least and at most mean?", "At least means that amount or more, and at most means that amount or less."]
    - ["Why does the sign flip with a negative number?", "Multiplying by a negative number swaps numbers to the other side of zero, which reverses their order."]
    - ["Can x be a decimal?", "Any number that makes the inequality true counts, unless the problem needs whole numbers."]
    - ["What do the circles on a number line mean?", "A filled circle means that the boundary is included, and an empty circle means that it is left out."]
    - ["How is an inequality different from an equation?", "An equation says that two amounts are equal. An inequality says that one is bigger or smaller, so many numbers usually fit."]
    - ["What does the line under an inequality sign mean?", "The line means or equal to, so the boundary number itself is allowed."]
    - ["Can I solve an inequality like an equation?", "The same steps work, doing the same to both sides. Just reverse the sign if you multiply or divide by a negative number."]
    - ["Why does an inequality have more than one answer?", "An inequality only sets a limit, like a height rule for a ride, and every number on the allowed side of that limit fits."]
    - ["Why isn't the boundary number the answer to a less than question?", "At the boundary the two sides are equal, and a number is not less than itself."]
    - ["Does the inequality sign flip when I subtract?", "Subtracting never flips the sign, because both sides move down by the same amount and stay in the same order."]
    - ["How do I check my answer to an inequality?", "Try a number from each side of your boundary in the original inequality. Only the one that fits your answer should work."]
    - ["What does a letter between two inequality signs mean?", "The letter's value lies between the two outer numbers, so it must obey both signs at once."]
    - ["What are inequalities used for in real life?", "Inequalities describe limits, such as a speed limit, the most that you can spend or the lowest height allowed on a ride."]
  glossary:
    solution: A solution is a value of the letter that makes a statement true.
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
  steps:
    - {question: "An unknown is a number you have not found yet. A tea costs £2, and a tea with a bun costs £5, so how many pounds is the bun?", answer: "3", accepted: ["£3"], wrong: ["7", "5"], why: "The bun is £3, because it is the only thing that differs between the two bills."}
    - {question: "Extra cost comes from extra things. If 2 extra buns add £6 to a bill, how many pounds is one bun?", answer: "3", accepted: ["£3"], wrong: ["6", "4"], why: "One bun is £6 ÷ 2 = £3, because the extra cost is shared among the extra things."}
  beliefs:
    - belief: Shares a total equally among different kinds of item.
      said: ["you divide the total by how many things there are", "everything in the total must cost the same"]
      counter: {question: "A £5 book and a pen cost £6 together, so how many pounds is the pen?", answer: "1", accepted: ["£1"], wrong: ["3"], why: "The pen is £1, not half of the total, so different kinds of item can have different prices."}
    - belief: Takes the difference between the totals as the price of one item.
      said: ["the difference between the totals is always the price of one", "you just take one total from the other and stop"]
      counter: {question: "Adding 2 matching buns puts your bill up by £4, so how many pounds is one bun?", answer: "2", accepted: ["£2"], wrong: ["4"], why: "One bun is £2, because the extra £4 pays for both extra buns and must be shared between them."}
    - belief: Accepts values that fit only one equation.
      said: ["it works in the first one so its right", "you only need one equation", "any pair that makes the total is fine"]
      counter: {question: "Two numbers make 6, and one is twice the other, so which pair fits, 3 and 3 or 2 and 4?", answer: "2 and 4", accepted: ["4 and 2", "the second"], wrong: ["3 and 3", "both"], why: "Only 2 and 4 fit both clues, so values that fit one equation can still fail the other."}
    - belief: Multiplies the items in an equation but not its total.
      said: ["you only double the letters", "the total stays the same when you multiply", "just times the left side"]
      counter: {question: "A tea and a bun cost £3, so how many pounds do 2 teas and 2 buns cost?", answer: "6", accepted: ["£6"], wrong: ["3"], why: "Two teas and two buns cost £6, so doubling the things in an equation doubles its total too."}
    - belief: Divides the difference by all the items instead of the extra ones.
      said: ["divide the difference by all the buns", "use how many are in the bigger order", "you dont subtract the items just the prices"]
      counter: {question: "Buying 3 buns instead of 2 costs £3 more, so how many pounds is one bun?", answer: "3", accepted: ["£3"], wrong: ["1"], why: "One bun is £3, because the extra money pays only for the one extra bun."}
  transfer: {question: "A hat and 4 badges cost £13. A hat and 2 badges cost £9. How many pounds is one badge?", answer: "2", accepted: ["£2"], wrong: ["4", "5"], why: "The 2 extra badges cost £13 − £9 = £4, so one badge is £4 ÷ 2 = £2."}
  asked:
    - ["Why do we subtract the totals?", "The things that are in both totals cancel out, leaving only the extra things."]
    - ["What if nothing matches in the two totals?", "Multiply everything in one or both equations until one unknown has the same number in each."]
    - ["How do I find the other unknown?", "Put the value that you found back into one of the equations and solve it."]
    - ["Why do I need two equations?", "Many different pairs of values can fit one equation, and the second tells you which pair is right."]
    - ["When would I add the equations?", "Add them when a term is added in one equation and the same term is subtracted in the other."]
    - ["What does simultaneous mean?", "Simultaneous means at the same time, so the same values must make both equations true together."]
    - ["Where do the matching things go when I subtract the equations?", "The matching things are worth the same in both totals, so taking one lot from the other leaves nothing."]
    - ["Why am I allowed to take one equation away from another?", "Both sides of an equation are equal, so you are really taking the same amount from each side of the other one."]
    - ["Which equation do I subtract from which?", "Either way works if you keep the same order for every term. Taking the smaller from the larger usually avoids negative numbers."]
    - ["Which unknown should I get rid of first?", "Either unknown will do. It is easiest to remove one that has the same number in front in both equations."]
    - ["Is x the same number in both equations?", "The letter x has the same value in both equations, and so does y. That is what lets you compare them."]
    - ["Why can't I divide a total by the number of things?", "Dividing like that treats every thing as worth the same, but two different kinds may have different values."]
    - ["Can I solve simultaneous equations with a graph?", "You can draw the line for each equation. The point where they cross gives the x and y that fit both."]
    - ["How do I check my answers to simultaneous equations?", "Put both of your values into both of the original equations. Each equation must come out true."]
  glossary:
    unknown: An unknown is a number that you have not found yet, often shown by a letter.
    equation: An equation is a statement that two amounts are equal.
    simultaneous: Simultaneous equations are equations that must all be true for the same values.
    eliminate: To eliminate an unknown is to combine equations so that it disappears.

- topic: Solving a one-step equation
  idea: When just one thing has been done to a letter, doing the opposite to both sides leaves the letter on its own.
  problems:
    - Solve x + 17 = 42.
    - Find the value of n if 7n = 56.
    - What number goes in the box if the box divided by 4 equals 9?
  worked:
    question: Solve x − 14 = 25 + 8.
    steps:
      - What is the right side of the equation worth? The right side of the equation is worth 25 + 8 = 33.
      - What is x worth? The value of x is 33 + 14 = 47.
  facts:
    - An equals sign says that its two sides have the same value.
    - Adding and subtracting undo each other, and so do multiplying and dividing.
    - A number written just in front of a letter multiplies that letter.
    - You can check a solution by putting it in place of the letter.
  steps:
    - {question: "An equals sign says that both sides are worth the same. In 2 + 3 = 4 + x, what is each side worth?", answer: "5", wrong: ["9", "4"], why: "Each side is worth 5, because the side with the letter must match 2 + 3."}
    - {question: "A letter stands for a hidden number. If x + 2 = 6, what number is x?", answer: "4", wrong: ["8", "6"], why: "The hidden number is 4, because taking 2 from 6 undoes the adding."}
  beliefs:
    - belief: Uses the operation shown instead of its opposite.
      said: ["it says minus so you take away", "just do what the sign says", "theres a plus so add the two numbers"]
      counter: {question: "After eating 2 sweets you have 5 left, so how many did you start with?", answer: "7", wrong: ["3"], why: "You started with 7, because finding the start means adding back what was taken away."}
    - belief: Subtracts the number that multiplies the letter.
      said: ["take away the number in front", "the number next to x is added", "you minus to get x on its own"]
      counter: {question: "If 3 equal bags hold 12 sweets in all, how many are in one bag?", answer: "4", wrong: ["9"], why: "One bag holds 4, because 3 lots of something is undone by dividing by 3."}
    - belief: Divides again when the letter has been divided.
      said: ["it says divide so divide the numbers", "x over two means halve the answer", "you always divide the big number by the small one"]
      counter: {question: "Some sweets are shared between 2 children, who get 4 each, so how many sweets were there?", answer: "8", wrong: ["2"], why: "There were 8 sweets, because multiplying undoes the sharing."}
    - belief: Thinks the equals sign means that the answer comes next.
      said: ["equals means write the answer", "the number after equals is x", "the box is the answer to the first sum"]
      counter: {question: "I have 3 + 2 marbles and you have 1, so how many more do you need to equal me?", answer: "4", wrong: ["5", "6"], why: "You need 4 more, making 3 + 2 = 1 + 4, because an equals sign means that the two whole sides match."}
    - belief: Thinks a letter always has the same value.
      said: ["x is the same as last time", "x is always the same number", "the letters value comes from the alphabet"]
      counter: {question: "In x + 1 = 3, x is 2, so what is x in the new puzzle x + 1 = 6?", answer: "5", wrong: ["2", "24"], why: "In the new puzzle x is 5, so each equation decides what its own letter is worth."}
  transfer: {question: "If x − 6 = 10, what is x?", answer: "16", accepted: ["x = 16"], wrong: ["4", "60"], why: "Adding 6 undoes taking 6 away, so x is 10 + 6 = 16."}
  asked:
    - ["What does solve mean in maths?", "To solve an equation is to find the number that makes both sides equal."]
    - ["Why do we use a letter for a missing number?", "A letter holds the place of a number that you do not know yet, so you can still write the sum down."]
    - ["Why do we do the opposite operation?", "The opposite operation cancels what was done to the letter, which leaves the letter on its own."]
    - ["Why must I change both sides of an equation?", "The two sides are equal, like a level scale, and they stay equal only if you treat them alike."]
    - ["Is an empty box the same as a letter?", "An empty box and a letter do the same job, because each stands for a missing number."]
    - ["Does the missing number have to be called x?", "Any letter will do, and the choice of letter makes no difference to the answer."]
    - ["What does the equals sign really mean?", "The equals sign means has the same value as, so everything on its left matches everything on its right."]
    - ["What does a letter written over a number mean?", "A letter over a number means the letter divided by that number, so multiplying undoes it."]
    - ["What if the letter is the thing being taken away?", "Find the gap between the starting number and what is left. If five take away x leaves two, then x is three."]
    - ["Why write the steps if I can see the missing number?", "Spotting the answer is fine for easy equations. Practising the steps helps when the numbers are too awkward to spot."]
    - ["What if the letter is on the right of the equals sign?", "The method is the same, because an equation means the same thing read from either end."]
    - ["How do I check a missing number?", "Put your number back in place of the letter or box and see whether the two sides are equal."]
  glossary:
    equation: An equation is a statement that two amounts are equal.
    inverse: An inverse is an operation that undoes another, as subtracting undoes adding.
    operation: An operation is something you do to numbers, such as adding or dividing.
    variable: A variable is a letter that stands for a number.

- topic: Writing an expression from words
  idea: Work out what you would do with an ordinary number, then write the same steps with a letter in its place.
  problems:
    - Write an expression for 5 less than a number n.
    - Pens cost p pence each. Write an expression for the cost of 4 pens and a 30p rubber.
    - Which expression means add 3 to x and then double the result?
  facts:
    - A letter in an expression stands for a number, such as a price or how many there are.
    - More than and sum tell you to add, while times and product tell you to multiply.
    - In a phrase such as two less than n, you start with n and take two away.
    - Brackets show that adding or subtracting is done before multiplying.
    - You can test an expression by trying an easy number in both the words and the expression.
  steps:
    - {question: "One bag holds 10 sweets, so how many sweets are in 3 bags?", answer: "30", accepted: ["30 sweets"], wrong: ["13"], smaller: "What is 10 + 10 + 10?", why: "There are 3 × 10 = 30 sweets, and trying an easy number shows which operation the words need."}
    - {question: "If one bag holds n sweets, do 3 bags hold 3 × n sweets or 3 + n sweets?", answer: "3 × n", accepted: ["3n", "3 times n", "times"], wrong: ["3 + n"], smaller: "To count the sweets in several equal bags, do you multiply or divide?", why: "The 3 bags hold 3 × n sweets, written 3n, because you treat the letter just as you would a number."}
    - {question: "If you have n sweets and eat 2, do you have n − 2 or 2 − n left?", answer: "n − 2", accepted: ["n - 2", "n-2", "n minus 2"], wrong: ["2 − n"], smaller: "If you have 10 sweets and eat 2, which number do you start your sum with?", why: "You have n − 2 left, because the amount that you start with is written first."}
  beliefs:
    - belief: Writes less than in the order of the words.
      said: ["write it in the order you read it", "less than means the number goes first", "it doesnt matter which way round you take away"]
      counter: {question: "What number is 2 less than 10?", answer: "8", wrong: ["-8"], why: "The number is 8, which is 10 − 2, so less than puts the starting amount first."}
    - belief: Mixes up more than and times.
      said: ["more than means times", "twice means add two", "you just put the number next to the letter for more"]
      counter: {question: "You have 5 stickers and I have 3 more than you, so how many do I have?", answer: "8", wrong: ["15"], why: "I have 5 + 3 = 8, so more than means adding and not multiplying."}
    - belief: Leaves out brackets when a whole sum is multiplied.
      said: ["you dont need brackets", "just write the times on the end", "doubling only goes with one bit"]
      counter: {question: "Start with 4, add 1 and then double the result, so what do you get?", answer: "10", wrong: ["6", "9"], why: "You get 10, because the whole of 4 + 1 is doubled, which needs brackets to show it."}
    - belief: Treats the letter as the name of an object.
      said: ["p just means pens", "the letter is short for the word", "a stands for apples"]
      counter: {question: "One pen costs p pence and 2 pens cost 20 pence, so what number is p?", answer: "10", accepted: ["10p", "10 pence"], wrong: ["pens", "2"], why: "The value of p is 10, so the letter stands for a number and not for the pen."}
    - belief: Thinks an answer must be a single number.
      said: ["you cant do it without knowing n", "the answer cant have a letter in it", "just pick a number for the letter"]
      counter: {question: "Whatever your age n is now, will your age next year always be n + 1 or always be 11?", answer: "n + 1", accepted: ["n+1", "n plus 1"], wrong: ["11"], why: "Your age will be n + 1, so an answer with a letter can be right for every number at once."}
  transfer: {question: "A box holds k pencils. What expression gives the pencils in 2 boxes and 5 loose ones?", answer: "2k + 5", accepted: ["2k+5", "5 + 2k"], wrong: ["7k", "k + 7", "2(k + 5)"], why: "The 2 boxes hold 2 × k = 2k pencils, and the loose ones add 5, making 2k + 5."}
  asked:
    - ["What is an expression?", "An expression is a piece of maths made of numbers, letters or both, with no equals sign."]
    - ["How can the answer have a letter in it?", "An answer with a letter is a rule. It shows what to do with the number once somebody tells you it."]
    - ["Why does less than swap the order round?", "Less than tells you how much to take from the amount named after it, so that amount must be written first."]
    - ["How do I know whether the words mean add or multiply?", "Try the story with an easy number and notice what you do. Extra amounts are added, and equal groups are multiplied."]
    - ["When do I need brackets in an expression?", "Use brackets when a whole sum or difference has to be multiplied, such as adding first and then doubling."]
    - ["How is an expression different from an equation?", "An equation has an equals sign and says that two amounts match. An expression just describes one amount."]
    - ["Does the number go before or after the letter?", "When multiplying, the number is written first and the times sign is left out."]
    - ["What do sum and product mean?", "A sum is the result of adding, and a product is the result of multiplying."]
    - ["How do I write shared or divided with a letter?", "Write it as a fraction, with the amount being shared on top and the number of shares underneath."]
    - ["Can I choose any letter for my expression?", "Use the letter that the question gives. If it gives none, choose any letter and say what number it stands for."]
    - ["What does in terms of n mean?", "In terms of n means that your answer should be an expression with the letter n in it."]
    - ["How do I check an expression that I have written?", "Try an easy number in the words and in your expression. If the results differ, the expression needs changing."]
  glossary:
    expression: An expression is a piece of maths made of numbers, letters or both, with no equals sign.
    product: A product is the result of multiplying.
    quotient: A quotient is the result of dividing.
    variable: A variable is a letter that stands for a number.

- topic: Factorising into a single bracket
  idea: Factorising undoes expanding, so put the biggest factor that all the terms share outside a bracket, and divide each term by it to fill the bracket.
  problems:
    - Factorise 6x + 15.
    - Factorise fully 12a − 8.
    - Use the greatest common factor to write x² + 5x as a product.
  facts:
    - A common factor divides exactly into every term.
    - An expression is fully factorised into one bracket when the terms inside share no factor except one.
    - A letter can be a common factor if it is in every term.
    - You can check your factorising by expanding the bracket again.
  steps:
    - {question: "You pack 4 rolls and 6 plums into matching boxes with nothing left over, so what is the most boxes you can fill?", answer: "2", accepted: ["2 boxes"], wrong: ["4", "10"], smaller: "Which number bigger than 1 divides exactly into both 4 and 6?", why: "You can fill 2 boxes, because 2 is the biggest number that divides both 4 and 6."}
    - {question: "If 4 rolls are shared equally between 2 boxes, how many rolls go in each box?", answer: "2", accepted: ["2 rolls"], wrong: ["4", "8"], smaller: "What is half of 4?", why: "Each box gets 4 ÷ 2 = 2 rolls, just as the first term is divided to go inside a bracket."}
    - {question: "If 6 plums are shared equally between the same 2 boxes, how many plums go in each box?", answer: "3", accepted: ["3 plums"], wrong: ["6", "4"], smaller: "What is half of 6?", why: "Each box gets 6 ÷ 2 = 3 plums, so the second term must be divided as well."}
  beliefs:
    - belief: Divides only the first term.
      said: ["you only divide the x bit", "the last number stays the same", "just put a bracket after the front number"]
      counter: {question: "You share 2 rolls and 6 plums equally between 2 boxes, so how many plums go in each?", answer: "3", wrong: ["6"], why: "Each box gets 3 plums, so every term is divided by the number outside the bracket."}
    - belief: Subtracts the common factor instead of dividing.
      said: ["take the factor away from each number", "taking out means subtract", "whats left after you minus goes in the bracket"]
      counter: {question: "If 3 matching boxes hold 12 plums in all, how many are in each box?", answer: "4", wrong: ["9"], why: "Each box holds 4, so taking out a factor means dividing by it."}
    - belief: Stops at a factor that is not the biggest.
      said: ["any factor will do", "just take out two every time", "its finished as soon as theres a bracket"]
      counter: {question: "Both 4 and 8 divide by 2, but what is the biggest number that divides into both?", answer: "4", wrong: ["2", "8"], why: "The biggest is 4, so taking out only 2 would leave a shared factor inside the bracket."}
    - belief: Thinks a term disappears when it equals the factor.
      said: ["the number cancels so theres nothing left", "you put zero in the bracket", "that term just goes away"]
      counter: {question: "You share 3 plums equally among 3 boxes, so how many go in each box?", answer: "1", wrong: ["0"], why: "Each box gets 1, so a term divided by itself leaves 1 in the bracket."}
    - belief: Takes out a letter that is not in every term.
      said: ["x always goes outside", "put the letter in front of the bracket", "take out the x even if only one has it"]
      counter: {question: "If you expand 2x(1 + 3), does the second term come out as 6 or as 6x?", answer: "6x", wrong: ["6"], why: "The second term comes out as 6x, so a letter can go outside only when every term contains it."}
  transfer: {question: "What is 5x + 10 when fully factorised?", answer: "5(x + 2)", accepted: ["5(x+2)", "5(2 + x)"], wrong: ["5(x + 10)", "5(x + 5)", "15x"], why: "Both terms divide by 5, giving 5x ÷ 5 = x and 10 ÷ 5 = 2, so the answer is 5(x + 2)."}
  asked:
    - ["What does factorise mean?", "To factorise is to write something as things multiplied together, which here means a common factor times a bracket."]
    - ["What is a common factor?", "A common factor is a number or letter that divides exactly into every term."]
    - ["How do I find the number that goes outside the bracket?", "List the factors of the number in each term, and choose the biggest one that is in every list."]
    - ["How do I know what goes inside the bracket?", "Divide each term by the factor outside, and keep the plus or minus signs between them."]
    - ["What does factorise fully mean?", "Factorise fully means take out everything that the terms share, so that no common factor is left inside."]
    - ["Is factorising the opposite of expanding?", "Factorising and expanding undo each other. Expanding removes a bracket, and factorising puts it back."]
    - ["Can a letter go outside the bracket?", "A letter can go outside when it is in every term, as x is in both x squared and two x."]
    - ["Why is there sometimes a one left in the bracket?", "When a term is the same as the factor outside, dividing it by itself leaves one."]
    - ["Does factorising change the value of an expression?", "The value stays the same for any number that the letter stands for. Only the way of writing it changes."]
    - ["What if the terms have no common factor?", "If the terms share no factor except one, there is nothing to take outside a bracket."]
    - ["How do I check my factorising?", "Expand your bracket again. You should get back exactly what you started with."]
    - ["What is factorising useful for?", "Factorising shows what an expression divides by, which helps with simplifying fractions and solving harder equations."]
  glossary:
    factor: A factor is something that divides exactly into a number or term.
    factorise: To factorise is to write an expression as things multiplied together, which undoes expanding.
    term: A term is a number, a letter, or numbers and letters multiplied together.
    product: A product is the result of multiplying.

- topic: Rearranging a formula to change its subject
  idea: To get a letter on its own in a formula, undo what was done to it, last thing first, doing the same to both sides.
  problems:
    - Make x the subject of y = 3x + 4.
    - Rearrange v = u + at to make t the subject.
    - The area of a rectangle is A = lw. Solve the formula for w.
  facts:
    - The subject of a formula is the letter that stands alone on one side of the equals sign.
    - Rearranging uses the same steps as solving an equation, but the answer still has letters in it.
    - When you multiply or divide a side of a formula, you must do it to the whole side.
    - You can check a rearranged formula by trying the same numbers in both versions.
  steps:
    - {question: "If y is 2 more than x, and y is 7, what is x?", answer: "5", wrong: ["9"], smaller: "What number plus 2 makes 7?", why: "The value of x is 7 − 2 = 5, and taking away 2 would work for any value of y."}
    - {question: "If y is 3 times x, do you multiply or divide y by 3 to get back to x?", answer: "divide", accepted: ["dividing", "divide by 3"], wrong: ["multiply"], smaller: "If 3 times a number is 6, what is the number?", why: "You divide by 3, because dividing undoes multiplying, with letters just as with numbers."}
    - {question: "A rule doubles x and then adds 1, so which do you undo first, the doubling or the adding?", answer: "the adding", accepted: ["adding", "add 1"], wrong: ["the doubling"], smaller: "You put on socks and then shoes, so which come off first?", why: "You undo the adding first, because it was the last thing done to x."}
  beliefs:
    - belief: Just swaps the two letters.
      said: ["just swap x and y", "the letters change places and the rest stays", "put x where y was"]
      counter: {question: "Ann's age is Bob's age plus 2, so is Bob's age Ann's age plus 2 or minus 2?", answer: "minus 2", accepted: ["minus", "-2"], wrong: ["plus 2"], why: "Bob's age is Ann's minus 2, so turning a formula round needs the opposite operation."}
    - belief: Subtracts a letter or number that multiplies.
      said: ["take away the letter next to it", "anything you move becomes a minus", "you subtract the number in front"]
      counter: {question: "The number of wheels is 4 times the number of cars, so how many cars are there if you count 12 wheels in all?", answer: "3", accepted: ["3 cars"], wrong: ["8"], why: "There are 12 ÷ 4 = 3 cars, so something that multiplies is undone by dividing."}
    - belief: Undoes the steps in the wrong order.
      said: ["divide first and then take the same number away", "undo them in any order", "undo the first thing first"]
      counter: {question: "Doubling x and then adding 2 gives 10, so what is x?", answer: "4", wrong: ["3"], why: "The value of x is 4, found by taking away 2 and then halving, so the last step is undone first."}
    - belief: Divides only part of a side.
      said: ["you only divide the first bit", "the dividing just goes under the y", "the other number doesnt get divided"]
      counter: {question: "Two people share a £10 bill equally after £2 is taken off it, so how many pounds does each pay?", answer: "4", accepted: ["£4"], wrong: ["3", "9"], why: "Each person pays £4, because the whole of 10 − 2 is divided, not just one part."}
    - belief: Thinks rearranging must end in a number.
      said: ["you have to find what x is", "you cant do it with no numbers", "the answer cant have letters"]
      counter: {question: "Ann is always 2 years older than Bob, so how many years do you take from any age of Ann's to get Bob's?", answer: "2", accepted: ["2 years"], wrong: ["cannot tell"], why: "You take away 2, so you can give the turned-round rule without knowing either age."}
  transfer: {question: "If y = x − 5, what is x in terms of y?", answer: "y + 5", accepted: ["x = y + 5", "y+5", "5 + y"], wrong: ["y − 5", "5 − y"], why: "Adding 5 to both sides undoes the taking away, which gives x = y + 5."}
  asked:
    - ["What is the subject of a formula?", "The subject is the letter on its own on one side of the equals sign, which the formula works out."]
    - ["Why would I rearrange a formula?", "Rearranging lets one formula answer a different question, such as finding a width when you know the area."]
    - ["Is rearranging the same as solving an equation?", "The steps are the same, but rearranging ends with a rule made of letters instead of a single number."]
    - ["Which part of a formula do I undo first?", "Think through what was done to the letter that you want, and undo the last of those steps first."]
    - ["Why can't I just swap the letters in a formula?", "Swapping usually changes the meaning. If I am older than you, swapping our names makes the sentence false."]
    - ["What do I do with the other letters in the formula?", "Treat them just like numbers, adding, subtracting, multiplying or dividing by them on both sides."]
    - ["Why does the dividing line go under the whole side?", "The whole side is being divided, and the long line shows that every term in it is included."]
    - ["How do I separate two letters that are next to each other?", "Letters side by side are multiplied, so divide both sides by the one that you do not want."]
    - ["Does the subject have to be on the left?", "The subject can be on either side, though people usually write it on the left."]
    - ["What does solve for x mean when there are other letters?", "Solve for x means get x on its own, so it is the same as making x the subject."]
    - ["How do I undo a square in a formula?", "Get the squared letter on its own, then take the square root of both sides. For a length, use the positive root."]
    - ["How do I check a rearranged formula?", "Put an easy number through the first formula, then put the result into yours. You should get your easy number back."]
  glossary:
    subject: The subject of a formula is the letter that stands alone on one side of the equals sign.
    formula: A formula is a rule for working out one amount from others, often written with letters.
    rearrange: To rearrange a formula is to rewrite it so that a different letter stands alone.

- topic: The next term or a missing term in a sequence
  idea: Find the rule that leads from each term to the next, check that it fits every term you know, and use it to fill the gaps.
  problems:
    - What are the next two numbers in the sequence 31, 25, 19, 13?
    - A sequence goes up in equal steps. Its first term is 7 and its fourth is 19. Find the two missing numbers.
    - Find the term-to-term rule and the next term of 3, 6, 12, 24.
  worked:
    question: A sequence goes up in equal steps. Its first term is 6 and its fifth term is 34. What is its second term?
    steps:
      - How much does the sequence rise from the first term to the fifth? The sequence rises by 34 − 6 = 28.
      - How many steps lead from the first term to the fifth? Going from the first term to the fifth takes 5 − 1 = 4 steps.
      - How big is each step? Each step is 28 ÷ 4 = 7.
      - What is the second term? The second term is 6 + 7 = 13.
  facts:
    - A term-to-term rule says how to get from one term to the next.
    - If the differences between terms are all equal, the rule is to add or subtract that amount.
    - If the differences are not equal, try dividing each term by the one before, or look for a pattern in the differences.
    - Between two known terms there is one more step than there are missing terms.
  steps:
    - {question: "A sequence is a list of numbers that follows a rule. In 1, 4, 7, how much is added each time?", answer: "3", wrong: ["4", "10"], why: "Each time 3 is added, which you find by taking one term from the next."}
    - {question: "The same rule carries on for every step. If the rule is add 3, what comes after 7?", answer: "10", wrong: ["8", "21"], why: "The next term is 7 + 3 = 10, because the rule is used on the latest term."}
  beliefs:
    - belief: Decides the rule from the first two terms only.
      said: ["just look at the first two numbers", "the first gap tells you the rule", "you dont need to check the rest"]
      counter: {question: "The sequence 1, 2, 4, 8 starts by going up 1, but how much does it go up from 4 to 8?", answer: "4", wrong: ["1"], why: "From 4 to 8 the rise is 4, so a rule that fits the first step must be tested on the others."}
    - belief: Thinks every sequence adds the same amount.
      said: ["you always add the same number", "just add the last gap again", "sequences cant multiply"]
      counter: {question: "A sheet is folded in half again and again, making 2, 4 and then 8 layers, so how many layers does the next fold make?", answer: "16", wrong: ["12", "10"], why: "The next fold makes 16 layers, so some sequences multiply instead of adding."}
    - belief: Divides by the number of missing terms instead of the number of steps.
      said: ["divide by how many are missing", "two blanks means two jumps", "count the empty boxes and divide"]
      counter: {question: "There is 1 stepping stone between two river banks, so how many jumps take you across using the stone?", answer: "2", accepted: ["2 jumps"], wrong: ["1"], why: "Crossing by one stone takes 2 jumps, so there is always one more step than there are missing terms between."}
    - belief: Thinks a sequence must stop at zero.
      said: ["you cant go below zero", "the sequence ends at nothing", "after zero it goes back up"]
      counter: {question: "The temperature falls 2 degrees each hour, going 4, 2, 0, so what comes next?", answer: "-2", accepted: ["minus 2", "−2"], wrong: ["0", "2"], why: "Next comes minus 2, so a falling sequence can carry on below zero."}
    - belief: Gives the step as the next term.
      said: ["the answer is the gap", "the next number is what it goes up by", "once you find the difference youre done"]
      counter: {question: "You count 10, 12, 14, going up in twos, so what number do you say next?", answer: "16", wrong: ["2"], why: "You say 16, because the step must be added to the last term."}
  transfer: {question: "A sequence goes up in equal steps from 5 to 17, with two numbers missing between them. What is the first missing number?", answer: "9", wrong: ["11", "4", "6"], why: "There are 3 steps, each (17 − 5) ÷ 3 = 4, so the first missing number is 5 + 4 = 9."}
  asked:
    - ["How do I find the rule of a sequence?", "Work out the difference between each term and the next. If those differences are not all equal, try multiplying or look for a pattern in them."]
    - ["What is a term-to-term rule?", "A term-to-term rule tells you how to get from one number in a sequence to the next, such as add three."]
    - ["Why do I have to check more than one gap in a sequence?", "Different rules can start alike. Adding one and doubling both turn one into two, but then they part."]
    - ["How do I find missing numbers in the middle of a sequence?", "For equal steps, find the difference between the known terms on either side and divide it by the number of steps between them."]
    - ["Why are there more steps than missing numbers?", "You take one step on to each missing number, and one more to reach the known number at the end."]
    - ["How do I find a term before the first one shown?", "Go backwards with the opposite of the rule, so subtract if the rule adds."]
    - ["What if the gaps in a sequence keep getting bigger?", "The terms may be multiplied each time, or the gaps may follow a pattern of their own."]
    - ["Can a sequence go below zero?", "A sequence can carry on into negative numbers, with the same rule as before."]
    - ["Can the step in a sequence be a decimal or fraction?", "The step can be any size, such as a half, and you find it by subtracting in the same way."]
    - ["What is the difference between an arithmetic and a geometric sequence?", "An arithmetic sequence adds or subtracts the same number each time. A geometric sequence multiplies by the same number each time."]
    - ["What is the Fibonacci sequence?", "In the Fibonacci sequence each new term is the two before it added together, as in one, one, two, three, five."]
    - ["Can more than one rule fit a sequence?", "More than one rule can fit a few terms. Unless you are told the rule, choose the simplest that fits them all."]
  glossary:
    sequence: A sequence is a list of numbers in a set order, usually following a rule.
    term: A term is one of the numbers in a sequence.
    difference: The difference is how much bigger one number is than another.

- topic: Multiplying and dividing powers of the same letter
  idea: A power counts copies of a letter multiplied together, so add the powers when multiplying and subtract them when dividing.
  problems:
    - Simplify x⁴ × x³.
    - Write y⁹ ÷ y³ as a single power of y.
    - Use the laws of indices, or exponents, to simplify 2a² × 5a⁴.
  worked:
    question: When x⁵ × x⁴ ÷ x² is written as a single power of x, what is the power?
    steps:
      - How many copies of x are multiplied together in x⁵ × x⁴? The product has 5 + 4 = 9 copies of x.
      - What is the power after dividing by x²? The power after dividing is 9 − 2 = 7.
  facts:
    - A power says how many copies of a letter or number are multiplied together.
    - Powers can be added or subtracted like this only when they are powers of the same letter or number.
    - Numbers in front of the letters are multiplied or divided as usual.
    - To raise a power to another power, multiply the two powers.
    - A letter with no power shown has a power of one.
  steps:
    - {question: "A power counts copies multiplied together, so x² means x × x. How many copies of x are in x³?", answer: "3", wrong: ["2", "1"], why: "There are 3 copies, because x³ is a short way to write x × x × x."}
    - {question: "Multiplying joins the copies into one row. How many copies of x are in (x × x) × (x × x × x)?", answer: "5", wrong: ["6"], why: "There are 2 + 3 = 5 copies, so multiplying puts the two counts together."}
  beliefs:
    - belief: Multiplies the powers when multiplying.
      said: ["it says times so times the powers", "multiply the little numbers", "you do the same to the powers as the sign says"]
      counter: {question: "Since 100 has 2 zeros and 1000 has 3, how many zeros does 100 × 1000 have?", answer: "5", wrong: ["6"], why: "The product 100,000 has 5 zeros, so 10² × 10³ is 10⁵ and the powers are added."}
    - belief: Divides the powers when dividing.
      said: ["divide the little numbers", "it says divide so divide the powers", "you share the top power by the bottom one"]
      counter: {question: "Since 1000 is 10³ and 10 is 10¹, how many zeros does 1000 ÷ 10 have?", answer: "2", wrong: ["3"], why: "The answer 100 has 2 zeros, so dividing takes one power away from the other."}
    - belief: Reads a power as multiplying by that number.
      said: ["cubed means times three", "the power is what you times by", "the little number is the same as a number in front"]
      counter: {question: "The power 2³ means 2 × 2 × 2, so what is it worth?", answer: "8", wrong: ["6"], why: "The power 2³ is worth 8, not 6, because the power counts the copies that are multiplied."}
    - belief: Adds the numbers in front as well as the powers.
      said: ["you add the big numbers too", "add everything when theres powers", "the front numbers follow the same rule"]
      counter: {question: "If x is 1, then 2x × 3x is just 2 × 3, so what is it worth?", answer: "6", wrong: ["5"], why: "The product 2 × 3 is worth 6, so the numbers in front are multiplied even though the powers are added."}
    - belief: Adds the powers when the terms are added.
      said: ["plus means add the powers", "adding terms makes the power bigger", "the rule works for adding too"]
      counter: {question: "Since 10² is 100, what is 10² + 10²?", answer: "200", wrong: ["10000"], why: "The sum is 200, far less than 10⁴, so adding terms does not add their powers."}
  transfer: {question: "When a⁶ × a² is written as a single power of a, what is the power?", answer: "8", accepted: ["a^8", "a⁸"], wrong: ["12", "4", "3"], why: "There are 6 + 2 = 8 copies of a multiplied together, so the power is 8."}
  asked:
    - ["What does the little raised number mean?", "The little raised number is a power, and it counts how many copies are multiplied together."]
    - ["Why do we add the powers when we are multiplying?", "Multiplying joins two rows of copies into one longer row, so you add to count how many copies there are."]
    - ["Why do we subtract the powers when we are dividing?", "Each copy that you divide by cancels one of the copies that you started with, so you count what is left."]
    - ["Are index, exponent and power the same thing?", "Index, exponent and power are all used as names for the little raised number. Indices means more than one index."]
    - ["What power does a letter on its own have?", "A letter on its own has a power of one, because there is just one copy of it."]
    - ["What do I do with the numbers in front of the powers?", "Multiply or divide the numbers in front in the ordinary way, and deal with the powers separately."]
    - ["Can I add the powers of different letters?", "Powers of different letters stay separate, because they count copies of different numbers."]
    - ["Why is something to the power of zero equal to one?", "Dividing a power by itself gives one, and subtracting the powers gives zero. This works for any number except zero."]
    - ["What if there is a power outside a bracket too?", "For a power of a power, multiply the two powers, because you have several equal groups of copies."]
    - ["What does a negative power mean?", "A negative power means one divided by the matching positive power, so two to the power of minus one is a half."]
    - ["Do the rules for powers work with numbers as well as letters?", "The rules work for powers of the same number too. That number stays as it is, and only the power changes."]
    - ["What if I forget the rules for powers?", "Write each power out in full as copies multiplied together, cancel any that are divided, and count what is left."]
  glossary:
    power: A power is a small raised number that says how many copies of a number are multiplied together.
    index: An index, also called an exponent, is the small raised number in a power.
    base: The base is the number or letter that is raised to a power.
