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
  beliefs:
    - belief: Counts each price once, however many are bought.
      said: ["you just add the prices you can see", "it does not matter how many of each they buy"]
      counter: {question: "Buns cost £2 each, so how many pounds do 3 buns cost?", answer: "6", wrong: ["2", "5"]}
    - belief: Adds pounds and pence as if they were the same unit.
      said: ["£2 plus 50p is 52", "you can add pounds and pence without changing them"]
      counter: {question: "You have a £1 coin and a 1p coin, so how many pence is that altogether?", answer: "101", accepted: ["101p"], wrong: ["2"]}
    - belief: Thinks that the change is the amount spent.
      said: ["the change is what it all costs", "the total cost is the same as the change"]
      counter: {question: "You pay for a £1 drink with a £5 note, so how many pounds do you get back?", answer: "4", wrong: ["1"]}
  asked:
    - ["Where do I start?", "Start by finding what each kind of item costs altogether."]
    - ["What does each tell me?", "The word each tells you that the price is for just one item."]
    - ["Should I work in pounds or pence?", "Either works, as long as every amount uses the same one."]
    - ["Can I take the costs away one at a time?", "Taking away each cost in turn leaves the same change as taking away the total."]
    - ["How can I check my change?", "Add the change to the total cost and see whether you get the money paid."]
  glossary:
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
  beliefs:
    - belief: Shares the whole total without taking off the other costs.
      said: ["you just divide the total by how many there are", "you can ignore the other thing they bought"]
      counter: {question: "A £4 book and 2 matching pens cost £6 altogether, so how many pounds is each pen?", answer: "1", wrong: ["3", "2"]}
    - belief: Thinks that the money left is the price of one item.
      said: ["what is left is always the price of one", "you never need to divide after taking away"]
      counter: {question: "If 3 matching cakes cost £6 altogether, how many pounds is one cake?", answer: "2", wrong: ["6"]}
  asked:
    - ["Why do we subtract first?", "The total includes other costs, and those must go before you can share out the rest."]
    - ["Why do we divide at the end?", "The money left pays for several matching things, so dividing finds the price of one or how many there are."]
    - ["What if I am told the change?", "Take the change from the money handed over to find what was spent."]
    - ["What if there is a fixed charge?", "A fixed charge is paid only once, so take it away once before you divide."]
    - ["Can I guess and check?", "Guessing and improving can work, but undoing each step is usually quicker."]
  glossary:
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
  beliefs:
    - belief: Thinks that a small remainder can always be ignored.
      said: ["you always ignore the remainder", "it is less than a half so you always round down"]
      counter: {question: "A car takes 4 passengers, so how many cars do 5 passengers need to all travel at once?", answer: "2", wrong: ["1"]}
    - belief: Adds the remainder on to the number of groups.
      said: ["you add the remainder on to the answer", "each one left over needs its own extra bus"]
      counter: {question: "A box holds 6 eggs, so what is the smallest number of boxes that will hold 8 eggs?", answer: "2", wrong: ["3"]}
  asked:
    - ["Why don't we round to the nearest number?", "Rounding down would leave someone or something without a place."]
    - ["Why can't the answer be a decimal?", "Things like buses and packs only come as whole ones."]
    - ["Why do we add just one?", "The remainder is less than a full group, so it all fits in one more."]
    - ["How do I know when to round up?", "Ask whether the ones left over still need a place in the story."]
    - ["Is the number after the point the remainder?", "The decimal part is a fraction of one group, while the remainder counts the things left over."]
  glossary:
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
  beliefs:
    - belief: Thinks that a nearly full group always rounds up.
      said: ["it is more than a half so you always round up", "nearly enough counts as another one"]
      counter: {question: "Toys cost £5 each and you have £9, so how many can you buy?", answer: "1", wrong: ["2"]}
    - belief: Reads the digits after the point as the remainder.
      said: ["the number after the point is the remainder", "2.5 means 2 remainder 5"]
      counter: {question: "Dividing 5 by 2 gives 2.5, but how many socks are left over when 5 socks are put into pairs?", answer: "1", wrong: ["5"]}
  asked:
    - ["Why don't we round up when it is so close?", "There is not enough to finish another group, however close it is."]
    - ["How do I know when to round down?", "Ask whether a group that is not complete would count in the story."]
    - ["How do I get the remainder from a calculator?", "Multiply the whole number part by the group size, then take that from the starting amount."]
    - ["What if my remainder is bigger than the group size?", "You can make at least one more full group, so your number of groups is too small."]
    - ["How many more would fill another group?", "Take the remainder away from the size of one group."]
  glossary:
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
    - {question: "A red light flashes at 4 seconds, at 8 seconds and so on every 4 seconds, so when is its third flash?", answer: "12 seconds", accepted: ["12"], wrong: ["10 seconds", "16 seconds"], smaller: "What is 8 + 4?"}
    - {question: "A blue light flashes at 6 seconds and then every 6 seconds, so when is its second flash?", answer: "12 seconds", accepted: ["12"], wrong: ["8 seconds", "18 seconds"], smaller: "What is 6 + 6?"}
    - {question: "Which number is in both the list 4, 8, 12, 16 and the list 6, 12, 18?", answer: "12", wrong: ["24", "2"], smaller: "Which of 8 and 12 is in the six times table?"}
  beliefs:
    - belief: Thinks that the lowest common multiple is always the two numbers multiplied.
      said: ["you always just times the two numbers", "the lowest common multiple of 2 and 4 is 8"]
      counter: {question: "Counting in twos from 2 and in fours from 4, what is the first number in both counts?", answer: "4", wrong: ["8"]}
    - belief: Adds the two numbers to find when they meet.
      said: ["you add the two times together", "every 2 and every 3 meet at 5"]
      counter: {question: "One frog lands on stones 2, 4, 6 and 8 and another on 3, 6 and 9, so which stone do both land on?", answer: "6", wrong: ["5"]}
    - belief: Confuses multiples with factors.
      said: ["a multiple is a number that goes into it", "2 is a multiple of 6"]
      counter: {question: "When you count in sixes from 6, do you ever say 2?", answer: "no", wrong: ["yes"]}
  transfer: {question: "Two bells ring together, then one rings every 3 minutes and the other every 5 minutes, so after how many minutes do they next ring together?", answer: "15", accepted: ["15 minutes"], wrong: ["8", "30"]}
  asked:
    - ["Why can't I just multiply the two numbers?", "Multiplying gives a time when they meet, but they meet sooner if the numbers share a factor bigger than one."]
    - ["How do I know I need multiples and not factors?", "Use multiples when things repeat or build up until they match."]
    - ["Can the answer be one of the two numbers?", "The bigger number is the answer whenever the smaller one divides into it exactly."]
    - ["When do they meet after that?", "Repeating things meet again at every multiple of the lowest common multiple."]
    - ["What if there are three numbers?", "Look for the first number that is in all three times tables."]
  glossary:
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
    - {question: "Can 6 sweets be put into bags of 2 with none left over?", answer: "yes", wrong: ["no"], smaller: "Is 6 in the two times table?"}
    - {question: "Can 9 sweets be put into bags of 2 with none left over?", answer: "no", wrong: ["yes"], smaller: "Is 9 in the two times table?"}
    - {question: "Which bag size, bigger than 1, leaves none over for both 6 sweets and 9 sweets?", answer: "3", wrong: ["2", "6"], smaller: "Which times table goes 3, 6, 9?"}
  beliefs:
    - belief: Confuses factors with multiples.
      said: ["the factors of a number are its times table", "the highest common factor is bigger than both numbers"]
      counter: {question: "Can you cut a 12 cm piece from a ribbon that is 4 cm long?", answer: "no", wrong: ["yes"]}
    - belief: Thinks that any common factor is the highest.
      said: ["the first number that goes into both is the highest common factor", "if both are even the highest common factor is always 2"]
      counter: {question: "What is the biggest number that divides exactly into both 10 and 20?", answer: "10", wrong: ["2"]}
  transfer: {question: "What is the longest stick that fits an exact number of times along both 8 cm and 12 cm?", answer: "4 cm", accepted: ["4"], wrong: ["2 cm", "24 cm"]}
  asked:
    - ["How do I know I need factors and not multiples?", "Use factors when amounts are being cut or shared into equal groups with nothing left."]
    - ["How do I make sure I have found every factor?", "Try each number in turn from one, write down its partner too, and stop when the pairs meet."]
    - ["Can the answer be one of the two numbers?", "The smaller number is the answer whenever it divides exactly into the bigger one."]
    - ["What if nothing goes into both numbers?", "One divides into every whole number, so the highest common factor is then one."]
    - ["Is the greatest common divisor the same thing?", "Greatest common divisor, greatest common factor and highest common factor all mean the same."]
  glossary:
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
    - {question: "If 9 counters are put into 3 equal rows, how many are in each row?", answer: "3", wrong: ["6"], smaller: "What is 9 shared equally among 3?"}
    - {question: "If 7 counters are put into pairs, how many are left over?", answer: "1", wrong: ["0"], smaller: "Three pairs use 6 counters, so how many of the 7 are left?"}
    - {question: "Which can be split into equal groups of 3 with none left, 7 counters or 9 counters?", answer: "9", accepted: ["9 counters"], wrong: ["7"], smaller: "Which is in the three times table, 7 or 9?"}
  beliefs:
    - belief: Thinks that every odd number is prime.
      said: ["all odd numbers are prime", "if you cannot halve it then it is prime"]
      counter: {question: "Can 9 sweets be shared equally among 3 children?", answer: "yes", wrong: ["no"]}
    - belief: Thinks that one is prime.
      said: ["1 is a prime number", "the primes start at 1"]
      counter: {question: "A prime needs exactly two different factors, so how many different factors does 1 have?", answer: "1", wrong: ["2"]}
    - belief: Thinks that no even number is prime.
      said: ["no even number is prime", "2 is not prime because it is even"]
      counter: {question: "Apart from 1 and 2, does any counting number divide exactly into 2?", answer: "no", wrong: ["yes"]}
  transfer: {question: "Which number is prime, 11 or 15?", answer: "11", wrong: ["15"]}
  asked:
    - ["Why isn't one a prime?", "A prime needs exactly two different factors, and the number one has only itself."]
    - ["Why is two a prime when it is even?", "The only factors of two are one and two, which is just what a prime needs."]
    - ["Do I have to try dividing by every number?", "Factors come in pairs, so you only need to try the primes up to and including the square root of the number."]
    - ["Is there a quick test for dividing by three?", "Three divides exactly into a number whenever it divides exactly into the total of its digits."]
    - ["Is there a biggest prime?", "The primes go on for ever, which was proved more than two thousand years ago."]
  glossary:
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
    - {question: "What number multiplied by 2 makes 12?", answer: "6", wrong: ["10"], smaller: "What is half of 12?"}
    - {question: "Which two whole numbers, both bigger than 1, multiply to make 6?", answer: "2 and 3", accepted: ["3 and 2"], wrong: ["3 and 3", "1 and 6"], smaller: "To make 6, do you multiply 2 and 3 or 3 and 3?"}
    - {question: "What is 2 × 2 × 3?", answer: "12", wrong: ["7"], smaller: "What is 4 × 3?"}
  beliefs:
    - belief: Splits a number by adding instead of multiplying.
      said: ["you find primes that add up to the number", "the prime factors of 10 are 5 and 5"]
      counter: {question: "Factors must multiply to make the number, so what is 5 × 5?", answer: "25", wrong: ["10"]}
    - belief: Leaves out repeated primes from the product.
      said: ["you only write each prime once in the product", "12 is just 2 times 3"]
      counter: {question: "The prime factors of 12 must multiply to make 12, but what does 2 × 3 make?", answer: "6", wrong: ["12"]}
  transfer: {question: "Which three prime numbers multiply to make 18?", answer: "2, 3 and 3", accepted: ["2 × 3 × 3", "3, 3 and 2"], wrong: ["2 and 9", "3 and 6"]}
  asked:
    - ["Does it matter which factors I start with?", "Any pair that multiplies to make the number will lead to the same primes in the end."]
    - ["When do I stop splitting?", "Stop when every branch ends in a prime number."]
    - ["Why don't we include one?", "One is not a prime, and multiplying by one changes nothing."]
    - ["What is index form?", "Index form writes a repeated prime once, with a small raised number to show how many times it appears."]
    - ["What are prime factors useful for?", "Prime factors help you find highest common factors and lowest common multiples of big numbers."]
  glossary:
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
  beliefs:
    - belief: Ignores the minus sign when finding a difference.
      said: ["you ignore the minus and take the small one from the big one", "the gap from minus 2 to 3 is 1"]
      counter: {question: "A lift goes from 1 floor below the ground floor to 1 floor above it, so how many floors does it rise?", answer: "2", wrong: ["0"]}
    - belief: Thinks that a negative number with bigger digits is higher.
      said: ["minus 10 is bigger than minus 2", "minus 10 degrees is warmer than minus 2"]
      counter: {question: "Which is colder, 2 degrees below zero or 10 degrees below zero?", answer: "10 below", accepted: ["10", "minus 10", "-10"], wrong: ["2 below"]}
  asked:
    - ["Why do we add when it asks for a difference?", "The gap has one piece below zero and another above zero, and you need both pieces."]
    - ["Do I count zero as a step?", "Count the jumps between numbers, so zero is a place you land on like any other."]
    - ["What if both numbers are negative?", "Both are on the same side of zero, so subtract the smaller distance from zero from the bigger one."]
    - ["How can a number be less than zero?", "Zero is often just a chosen level, like sea level, and negative numbers measure how far below it you are."]
    - ["Can I do it as a subtraction?", "The higher number minus the lower number gives the gap, because subtracting a negative is the same as adding."]
  glossary:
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
    - {question: "It is 2 degrees above zero and gets 3 degrees colder, so how many degrees below zero is it?", answer: "1", accepted: ["1 below", "-1"], wrong: ["5"], smaller: "After 2 degrees of cooling you reach zero, so how many of the 3 are still to go?"}
    - {question: "You are given a penalty card worth minus 2 points, so does your score go up or down?", answer: "down", wrong: ["up"], smaller: "Does a penalty make your score go up or down?"}
    - {question: "The referee takes your penalty card away again, so does your score go up or down?", answer: "up", wrong: ["down"], smaller: "When you get back the points you lost, does your score go up or down?"}
  beliefs:
    - belief: Thinks that any two minus signs make a positive answer.
      said: ["two minuses always make a plus", "minus 2 take away 3 is plus 5"]
      counter: {question: "It is 2 degrees below zero and gets 3 degrees colder, so is it now above or below zero?", answer: "below", accepted: ["below zero"], wrong: ["above"]}
    - belief: Thinks that subtracting always makes a number smaller.
      said: ["taking away always makes it smaller", "5 take away minus 2 is 3"]
      counter: {question: "If a £2 debt of yours is taken away, are you better off or worse off?", answer: "better off", accepted: ["better"], wrong: ["worse off"]}
  transfer: {question: "What is 3 − (−2)?", answer: "5", wrong: ["1", "-5"]}
  asked:
    - ["Why does subtracting a negative add?", "Removing something that was pulling a total down, like a debt, makes the total go up."]
    - ["Don't two minuses make a plus?", "In adding and subtracting, that only describes taking away a negative number, and the answer itself may still be negative."]
    - ["Where do I start on the number line?", "Start at the first number, including its sign."]
    - ["Can I take a bigger number from a smaller one?", "You go down past zero, so the answer is negative."]
    - ["Why are there brackets round the negative number?", "The brackets keep the number's own sign apart from the sign that says add or subtract."]
  glossary:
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
  beliefs:
    - belief: Thinks that every calculation is worked from left to right.
      said: ["you always go from left to right", "you do whichever sum is written first"]
      counter: {question: "You have 1 loose sweet and 2 bags of 5, which is 1 + 2 × 5, so how many sweets is that?", answer: "11", wrong: ["15"]}
    - belief: Thinks that adding always comes before subtracting.
      said: ["you always add before you subtract", "a comes before s in bidmas so adding goes first"]
      counter: {question: "You have 5 grapes, eat 2 and pick 1 more, which is 5 − 2 + 1, so how many do you have?", answer: "4", wrong: ["2"]}
  asked:
    - ["Why do we need an order?", "Without an agreed order, people could get different answers to the same calculation."]
    - ["Why does multiplying come before adding?", "People agreed on that order, and it lets a multiplication stand for one amount made of equal groups."]
    - ["Does dividing come before multiplying?", "Multiplying and dividing rank equally, so do whichever comes first from the left."]
    - ["Are BIDMAS, BODMAS and PEMDAS different?", "BIDMAS, BODMAS and PEMDAS are different memory aids for exactly the same order."]
    - ["Why does my calculator give a different answer?", "Some simple calculators work out each step as you type it, instead of following the agreed order."]
  glossary:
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
  beliefs:
    - belief: Multiplies the number by its index.
      said: ["squared means times by 2", "you times the big number by the little number"]
      counter: {question: "Three squared is the number of tiles in a square with 3 rows of 3, so how many is that?", answer: "9", wrong: ["6"]}
    - belief: Thinks that a square root is half of the number.
      said: ["square root means halve it", "the square root of 16 is 8"]
      counter: {question: "A square is made of 9 tiles, so how many tiles are along one side?", answer: "3", wrong: ["4.5"]}
  asked:
    - ["What does the little number mean?", "The small raised number tells you how many copies of the main number are multiplied together."]
    - ["Why is it called squared?", "Multiplying a side length by itself gives the area of a square."]
    - ["Why is it called cubed?", "Multiplying three copies of an edge length gives the volume of a cube."]
    - ["Why isn't squaring the same as doubling?", "Doubling adds a number to itself, but squaring multiplies a number by itself."]
    - ["How do I find a square root without a calculator?", "Try multiplying a number by itself, then go higher or lower until you reach the target."]
  glossary:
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
    - {question: "Is 38 nearer to 30 or to 40?", answer: "40", wrong: ["30"], smaller: "From 38, is it fewer steps up to 40 or down to 30?"}
    - {question: "Which number is exactly halfway between 30 and 40?", answer: "35", wrong: ["34", "5"], smaller: "What is 5 more than 30?"}
    - {question: "Is 32 nearer to 30 or to 40?", answer: "30", wrong: ["40"], smaller: "From 32, is it fewer steps down to 30 or up to 40?"}
  beliefs:
    - belief: Thinks that rounding just chops off the extra digits.
      said: ["you just chop off the end digits", "you always keep the first digit and make the rest zeros"]
      counter: {question: "Is 99p nearer to nothing or to £1?", answer: "£1", accepted: ["1", "a pound"], wrong: ["nothing"]}
    - belief: Rounds in a chain from the last digit.
      said: ["you round the last digit and then the next one along", "149 goes to 150 so to the nearest hundred it is 200"]
      counter: {question: "Halfway between 100 and 200 is 150, so which of the two is 149 nearer to?", answer: "100", wrong: ["200"]}
  transfer: {question: "What is 270 to the nearest hundred?", answer: "300", wrong: ["200", "270"]}
  asked:
    - ["Why does five round up?", "A five with nothing after it is exactly halfway and anything more is past halfway, so rounding them all up keeps the rule simple."]
    - ["Which digit do I look at?", "Find the place you are rounding to, and look at the digit just to its right."]
    - ["What happens when a nine rounds up?", "The nine becomes a zero and you carry one into the place on its left."]
    - ["Why can't I round one digit at a time?", "An early rounding can push a number up to halfway when it was really below halfway."]
    - ["What are significant figures?", "Significant figures are the digits counted from the first one that is not zero."]
  glossary:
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
  beliefs:
    - belief: Thinks that two negative numbers multiply to a negative.
      said: ["a minus times a minus is a minus", "if there is any minus the answer is negative"]
      counter: {question: "Multiplying −2 by 2, 1 and 0 gives −4, −2 and 0, so what comes next in that pattern when you multiply by −1?", answer: "2", wrong: ["-2"]}
    - belief: Thinks that the product takes the sign of the number with the bigger size.
      said: ["when you times you keep the sign of the bigger number", "5 times minus 1 is 5"]
      counter: {question: "You start on zero and get 5 cards that are each worth minus 1 point, so is your score above or below zero?", answer: "below", accepted: ["below zero"], wrong: ["above"]}
  asked:
    - ["Why is a positive times a negative negative?", "Several lots of a loss add up to a bigger loss."]
    - ["Why do two negatives multiply to a positive?", "Multiplying by a negative switches a number to the other side of zero, so a negative number lands on the positive side."]
    - ["Are the signs the same for dividing?", "Dividing undoes multiplying, so it follows the same rules for signs."]
    - ["What if there are three negative numbers?", "The first two multiply to a positive, and the third makes the product negative again."]
    - ["Does the rule work for adding too?", "Adding follows different rules, and two negative numbers always add up to a negative number."]
  glossary:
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
  beliefs:
    - belief: Multiplies only tens by tens and ones by ones.
      said: ["you just times the tens together and the ones together", "11 times 11 is 101"]
      counter: {question: "Ten bags of 11 sweets hold 110 sweets, so how many do eleven bags hold?", answer: "121", wrong: ["101"]}
    - belief: Treats the tens digit as ones.
      said: ["to times by 20 you just times by 2", "you do not need the zero in the second row"]
      counter: {question: "How many pence are three 20p coins worth?", answer: "60", accepted: ["60p"], wrong: ["6"]}
  asked:
    - ["Why do we split the number?", "Multiplying by whole tens and by ones is easier than multiplying by both at once."]
    - ["Why do we write a zero in the tens row?", "That row multiplies by tens, so the zero keeps its digits in places worth ten times as much."]
    - ["Why do we add at the end?", "Each piece counts only some of the groups, and you need all of them."]
    - ["Does it matter which number I split?", "Splitting either number gives the same product."]
    - ["Is the grid method allowed?", "The grid method multiplies the same pieces as long multiplication, so it gives the same answer."]
  glossary:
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
  beliefs:
    - belief: Rounds every number down by chopping off its digits.
      said: ["to estimate you just keep the first digit", "19 is about 10 because it starts with 1"]
      counter: {question: "Is 19 nearer to 10 or to 20?", answer: "20", wrong: ["10"]}
    - belief: Thinks that an estimate is useless unless it is exact.
      said: ["an estimate has to match the exact answer", "an estimate tells you nothing because it is wrong"]
      counter: {question: "Pens cost 99p each, so do 3 pens cost about £3 or about £30?", answer: "about £3", accepted: ["£3", "3"], wrong: ["about £30"]}
  asked:
    - ["Why do we round first?", "Rounding first makes the calculation easy enough to do in your head."]
    - ["Is an estimate just a guess?", "An estimate is worked out from numbers that are close to the real ones."]
    - ["How much should I round?", "Follow the question if it tells you, and otherwise one significant figure is usually enough."]
    - ["Can two estimates be different?", "Different ways of rounding can give different estimates that are both sensible."]
    - ["Why not just find the exact answer?", "An estimate is quicker, and it helps you to spot a big mistake in an exact answer."]
  glossary:
    estimate: An estimate is a rough answer that is meant to be close to the exact one.
    significant figure: A significant figure is a digit counted from the first one that is not zero.
