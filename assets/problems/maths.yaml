# Maths word problems, grades 2 to 8. Model-written; the format is in docs/problems.md.

- id: muffins-1
  title: Muffins at the fair
  subject: maths
  grade: 3
  skills: [Two-step word problems]
  question: Omar bakes 4 trays of muffins with 6 muffins on each tray. He sells 9 muffins. How many muffins does he have left?
  answer: "15"
  knowledge_point: Two-step problems with equal groups and subtraction.
  solution: He bakes 4 × 6 = 24 muffins. After selling 9 he has 24 − 9 = 15.
  plan:
    steps:
      - question: How many muffins are on 2 of Omar's trays?
        answer: "12"
        accepted: [a dozen]
        wrong: ["8", "6"]
        smaller: What is 6 + 6?
      - question: With 6 muffins on each of 4 trays, how many muffins does Omar bake?
        answer: "24"
        wrong: ["10", "18"]
        smaller: What is 6 + 6 + 6 + 6?
      - question: What happens to the number of muffins that Omar has when he sells some?
        answer: it goes down
        accepted: [down, less, fewer, smaller, decreases]
        wrong: [it goes up, more]
        smaller: After selling some muffins, does Omar have more or fewer?
      - question: Omar bakes 24 muffins and sells 9, so which operation finds what is left?
        answer: subtraction
        accepted: [subtract, take away, minus]
        wrong: [add, multiply, divide]
        smaller: To find what is left, do you add or subtract?
    misconceptions:
      - answer: "24"
        belief: Stops after the first step and forgets the muffins that were sold.
        counter:
          question: If you bake 10 cookies and sell 3, how many do you still have?
          answer: "7"
          wrong: ["10", "13"]
      - answer: "1"
        belief: Adds the number of groups to the size of a group.
        counter:
          question: How many eggs are in 2 boxes with 5 eggs in each box?
          answer: "10"
          wrong: ["7"]
    concept: Multiply to find the total in equal groups, then subtract the part that is taken away.
    transfer:
      question: Lena has 3 packs of 8 pens and gives away 5 pens, so how many pens are left?
      answer: "19"
      wrong: ["24", "6"]
    summary: Omar has 15 muffins left. He bakes 4 × 6 = 24 muffins, and selling 9 of them leaves 24 − 9 = 15.
    glossary:
      tray: A tray is a flat pan that holds food in the oven.
      operation: An operation is something you do with numbers, such as adding, subtracting, multiplying or dividing.

- id: stickers-1
  title: Sticker collections
  subject: maths
  grade: 2
  skills: [Comparing amounts]
  question: Ava has 23 stickers. She has 8 more stickers than Ben. How many stickers does Ben have?
  answer: "15"
  knowledge_point: Comparison problems in which the smaller amount is unknown.
  solution: "Ava has 8 more, so Ben has 8 fewer: 23 − 8 = 15."
  plan:
    steps:
      - question: Who has more stickers, Ava or Ben?
        answer: Ava
        accepted: [she does]
        wrong: [Ben]
        smaller: The story says that one child has 8 more, so who is it?
      - question: How many fewer stickers does Ben have than Ava?
        answer: "8"
        wrong: ["23", "31"]
        smaller: Ava is ahead by 8, so how far behind is Ben?
      - question: Ben has 8 fewer than Ava's 23, so do you add or subtract to find his stickers?
        answer: subtract
        accepted: [take away, minus, subtraction]
        wrong: [add]
        smaller: To get a smaller number, do you add or subtract?
      - question: To take 8 from 23 in two jumps, you take 3 to reach 20, and then take how many more?
        answer: "5"
        wrong: ["8", "3"]
        smaller: What do you add to 3 to make 8?
    misconceptions:
      - answer: "31"
        belief: Adds whenever a story says "more".
        counter:
          question: You have 6 sweets, which is 2 more than I have, so how many do I have?
          answer: "4"
          wrong: ["8"]
      - answer: "25"
        belief: Takes the smaller digit from the larger one in each column.
        counter:
          question: When you take some away from 23, is what is left bigger or smaller than 23?
          answer: smaller
          accepted: [less]
          wrong: [bigger]
    concept: When you know the bigger amount and the difference, subtract the difference to find the smaller amount.
    transfer:
      question: Kim is 16, which is 7 years older than Joe, so how old is Joe?
      answer: "9"
      wrong: ["23"]
    summary: Ben has 15 stickers. Ava has 8 more than he does, so he has 8 fewer than her 23, and 23 − 8 = 15.
    glossary:
      fewer: Fewer means not as many.
      subtract: To subtract means to take one number away from another.

- id: bus-1
  title: On the bus
  subject: maths
  grade: 2
  skills: [Two-step word problems]
  question: There are 34 people on a bus. At a stop, 12 people get off and 7 people get on. How many people are on the bus now?
  answer: "29"
  knowledge_point: Two-step problems with addition and subtraction.
  solution: After 12 get off there are 34 − 12 = 22. After 7 get on there are 22 + 7 = 29.
  plan:
    steps:
      - question: How many people are on the bus before it stops?
        answer: "34"
        wrong: ["12", "7"]
        smaller: What is the first number in the story?
      - question: When people get off the bus, do you add or subtract?
        answer: subtract
        accepted: [take away, minus, subtraction]
        wrong: [add]
        smaller: Getting off leaves fewer people, so do you add or subtract?
      - question: How many of the 34 people are left after 12 get off?
        answer: "22"
        wrong: ["46", "24"]
        smaller: What is 34 take away 10, then take away 2 more?
      - question: With 22 people left on the bus, what do you do with the 7 who get on?
        answer: add
        accepted: [add them, plus, addition]
        wrong: [subtract, take away]
        smaller: Getting on makes more people, so do you add or subtract?
    misconceptions:
      - answer: "53"
        belief: Adds every number in the story.
        counter:
          question: If 5 birds are in a tree and 2 fly away, how many are in the tree?
          answer: "3"
          wrong: ["7"]
      - answer: "22"
        belief: Stops after the first change.
        counter:
          question: If 6 children are in a room, 2 leave and 1 comes in, how many are there now?
          answer: "5"
          wrong: ["4", "9"]
    concept: Follow the story in order, subtracting what leaves and adding what arrives.
    transfer:
      question: A pond has 18 ducks, then 5 fly off and 3 land, so how many ducks are there now?
      answer: "16"
      wrong: ["26", "13"]
    summary: There are 29 people on the bus now. When 12 get off, 34 − 12 = 22 are left, and 7 more make 29.
    glossary:
      subtract: To subtract means to take one number away from another.
      add: To add means to put amounts together.

- id: pencils-1
  title: 分铅笔
  subject: maths
  grade: 3
  skills: [Two-step word problems]
  language: zh
  question: 老师有4盒铅笔，每盒12支。她把这些铅笔平均分给6个小组，每个小组分到多少支？
  answer: "8"
  knowledge_point: 先乘后除的两步应用题。
  solution: 一共有 4 × 12 = 48 支铅笔，平均分给6个小组，每组 48 ÷ 6 = 8 支。
  plan:
    steps:
      - question: 每盒有12支铅笔，2盒共有多少支？
        answer: "24"
        wrong: ["14", "12"]
        smaller: 12加12等于多少？
      - question: 每盒有12支铅笔，4盒共有多少支？
        answer: "48"
        wrong: ["16", "36"]
        smaller: 24加24等于多少？
      - question: 把48支铅笔平均分给各个小组，应该用哪种运算？
        answer: 除法
        accepted: [除, 除以]
        wrong: [乘法, 减法]
        smaller: 平均分东西，用乘法还是除法？
      - question: 如果6个小组每组先拿5支，总共拿走多少支？
        answer: "30"
        wrong: ["11", "25"]
        smaller: 5乘6等于多少？
    misconceptions:
      - answer: "48"
        belief: 只求出总数，忘了平均分。
        counter:
          question: 10块糖平均分给2个人，每人分到几块？
          answer: "5"
          wrong: ["10"]
      - answer: "2"
        belief: 只分了一盒铅笔。
        counter:
          question: 有3袋苹果，每袋5个，总共有多少个？
          answer: "15"
          wrong: ["5"]
    concept: 先用乘法求出总数，再用除法平均分。
    transfer:
      question: 有3盒彩笔，每盒10支，平均分给5个人，每人分到几支？
      answer: "6"
      wrong: ["30", "2"]
    summary: 每个小组分到8支铅笔。先算总数 4 × 12 = 48，再平均分，48 ÷ 6 = 8。
    glossary:
      平均分: 平均分就是每份分得同样多。
      运算: 运算指加、减、乘、除这样的计算方法。

- id: time-1
  title: The length of a film
  subject: maths
  grade: 3
  skills: [Elapsed time]
  question: A film starts at 2:40 and ends at 4:15 on the same afternoon. How many minutes long is the film?
  answer: "95"
  knowledge_point: Elapsed time, counted on through whole hours.
  solution: "From 2:40 to 3:00 is 20 minutes, to 4:00 is 60 more, and to 4:15 is 15 more: 20 + 60 + 15 = 95."
  plan:
    steps:
      - question: How many minutes are in one hour?
        answer: "60"
        wrong: ["100", "30"]
        smaller: Half an hour is 30 minutes, so how many minutes are two half hours?
      - question: How many minutes pass from 2:40 to 3:00?
        answer: "20"
        wrong: ["60", "40"]
        smaller: What do you add to 40 to make 60?
      - question: It is 20 minutes from 2:40 to 3:00, so how many minutes pass from 2:40 to 4:00?
        answer: "80"
        wrong: ["120", "60"]
        smaller: What is 20 + 60?
      - question: It is 80 minutes from the start until 4:00, so how many more minutes does the film run after that?
        answer: "15"
        wrong: ["45", "75"]
        smaller: How many minutes past four is 4:15?
    misconceptions:
      - answer: "175"
        belief: Subtracts times as if an hour had 100 minutes.
        counter:
          question: How many minutes pass from 1:50 to 2:00?
          answer: "10"
          wrong: ["50"]
    concept: To find how long something lasts, count on to the next whole hour, then to the end, and add the parts.
    transfer:
      question: A lesson runs from 9:45 to 10:35, so how many minutes long is it?
      answer: "50"
      wrong: ["90", "70"]
    summary: The film is 95 minutes long. It takes 20 minutes to reach 3:00, 60 more to reach 4:00 and 15 more to reach 4:15.
    glossary:
      whole hour: A whole hour is a time such as 3:00, when the minute hand points straight up.
      count on: To count on means to start at one number and count forwards from there.

- id: vans-1
  title: The school trip
  subject: maths
  grade: 4
  skills: [Division with remainders]
  question: A school is taking 50 children on a trip. Each van has seats for 8 children. How many vans are needed?
  answer: "7"
  knowledge_point: Deciding what a remainder means in a story.
  solution: 50 ÷ 8 is 6 with 2 left over. Those 2 children need a van too, so 7 vans are needed.
  plan:
    steps:
      - question: How many children can ride in 5 full vans?
        answer: "40"
        wrong: ["13", "45"]
        smaller: What is 5 × 8?
      - question: With 8 seats in each van, how many vans can 50 children fill completely?
        answer: "6"
        wrong: ["5", "8"]
        smaller: How many eights make 48?
      - question: Six full vans carry 48 of the 50 children, so how many children have no seat yet?
        answer: "2"
        wrong: ["0", "8"]
        smaller: What is 50 − 48?
      - question: What do the 2 children with no seat need so that they can go too?
        answer: another van
        accepted: [a van, an extra van, one more van, seats]
        wrong: [nothing, stay behind]
        smaller: Do those children need another van, or nothing at all?
    misconceptions:
      - answer: "6"
        belief: Drops the remainder.
        counter:
          question: If a boat holds 4 people, how many boats do 5 people need to all cross together?
          answer: "2"
          wrong: ["1"]
      - answer: "6.25"
        belief: Gives the result of the division without checking it against the story.
        counter:
          question: Can a quarter of a van drive along the road?
          answer: "no"
          wrong: ["yes"]
    concept: When everyone needs a place, a remainder needs a whole extra group.
    transfer:
      question: A box holds 10 eggs, so how many boxes do you need to pack 32 eggs?
      answer: "4"
      wrong: ["3", "3.2"]
    summary: The school needs 7 vans. Six vans carry 48 children, and the 2 who are left over need one more van.
    glossary:
      remainder: A remainder is what is left over after making equal groups.
      divide: To divide means to split something into equal groups.

- id: fence-1
  title: Around the garden
  subject: maths
  grade: 4
  skills: [Perimeter]
  question: A rectangular garden is 9 metres long and 4 metres wide. How many metres of fence are needed to go all the way around it?
  answer: "26"
  knowledge_point: The perimeter of a rectangle.
  solution: "The fence runs along all four sides: 9 + 4 + 9 + 4 = 26 metres."
  plan:
    steps:
      - question: Does a fence go along the edge of a garden or cover the inside?
        answer: the edge
        accepted: [edge, around, the outside]
        wrong: [the inside]
        smaller: Would you find a fence at the edge of a field or all over the inside?
      - question: How many sides does a rectangle have?
        answer: "4"
        wrong: ["2", "3"]
        smaller: How many edges does a page of a book have?
      - question: Each long side is 9 metres, so how many metres are both long sides together?
        answer: "18"
        wrong: ["9", "13"]
        smaller: What is 9 + 9?
      - question: The long sides take 18 metres of fence, so how many metres do both short sides take together?
        answer: "8"
        wrong: ["4", "16"]
        smaller: What is 4 + 4?
    misconceptions:
      - answer: "36"
        belief: Mixes up perimeter and area.
        counter:
          question: How many metres do you walk around a rug that is 3 metres long and 1 metre wide?
          answer: "8"
          wrong: ["3", "4"]
      - answer: "13"
        belief: Adds only the two sides that the problem names.
        counter:
          question: If you walk along one long side and one short side, how much of the way around have you gone?
          answer: half
          accepted: [halfway]
          wrong: [all of it]
    concept: The distance around a shape is the sum of the lengths of all its sides.
    transfer:
      question: How many centimetres of ribbon go around a card that is 10 centimetres long and 5 centimetres wide?
      answer: "30"
      wrong: ["50", "15"]
    summary: The garden needs 26 metres of fence. The fence goes along all four sides, and 9 + 4 + 9 + 4 = 26.
    glossary:
      rectangular: Rectangular means shaped like a rectangle, with four straight sides and square corners.
      perimeter: The perimeter is the distance all the way around a shape.

- id: marbles-1
  title: A bag of marbles
  subject: maths
  grade: 4
  skills: [Fractions of an amount]
  question: A bag holds 35 marbles. Two fifths of them are blue and the rest are red. How many marbles are red?
  answer: "21"
  knowledge_point: A fraction of an amount, and the part that remains.
  solution: One fifth of 35 is 7. Three fifths are red, so there are 3 × 7 = 21 red marbles.
  plan:
    steps:
      - question: To find fifths, how many equal groups do you split the marbles into?
        answer: "5"
        wrong: ["2", "35"]
        smaller: How many fifths make a whole?
      - question: How many marbles are in one fifth of 35?
        answer: "7"
        wrong: ["5", "30"]
        smaller: What is 35 ÷ 5?
      - question: One fifth is 7 marbles, so how many marbles are blue?
        answer: "14"
        wrong: ["7", "2"]
        smaller: What is 2 × 7?
      - question: Of the 5 equal groups, 2 are blue, so how many groups are red?
        answer: "3"
        accepted: [three fifths, 3/5]
        wrong: ["2", "5"]
        smaller: What is 5 − 2?
    misconceptions:
      - answer: "14"
        belief: Finds the part that is named, not the rest.
        counter:
          question: If 4 of 10 socks are black and the rest are white, how many are white?
          answer: "6"
          wrong: ["4"]
      - answer: "33"
        belief: Treats the top of a fraction as a number of objects.
        counter:
          question: How many apples are in one half of 10 apples?
          answer: "5"
          wrong: ["1", "9"]
    concept: To find a fraction of an amount, split it into equal groups and count the groups that you need.
    transfer:
      question: A quarter of 20 children walk to school and the rest cycle, so how many cycle?
      answer: "15"
      wrong: ["5", "19"]
    summary: There are 21 red marbles. One fifth of 35 is 7, and the red marbles are the other three fifths, so 3 × 7 = 21.
    glossary:
      fifth: A fifth is one of five equal parts of a whole.
      the rest: The rest means all that is left over.

- id: pizza-1
  title: Sharing a pizza
  subject: maths
  grade: 5
  skills: [Adding fractions]
  question: Leo eats 1/2 of a pizza and Zara eats 1/3 of the same pizza. What fraction of the pizza do they eat altogether?
  answer: 5/6
  knowledge_point: Adding fractions that have different denominators.
  solution: In sixths, 1/2 is 3/6 and 1/3 is 2/6. Together they make 5/6.
  plan:
    steps:
      - question: Which piece is bigger, a half of the pizza or a third of it?
        answer: a half
        accepted: [1/2, Leo's]
        wrong: [a third]
        smaller: Is your piece bigger when you get a half or when you get a third?
      - question: What is the smallest number of equal slices that can be shared evenly between 2 people and also between 3?
        answer: "6"
        wrong: ["4", "3"]
        smaller: What is the first number in both the 2 and the 3 times tables?
      - question: If the pizza is cut into 6 equal slices, how many slices make Leo's half?
        answer: "3"
        accepted: [3/6]
        wrong: ["2", "1"]
        smaller: What is 6 ÷ 2?
      - question: Leo eats 3 of the 6 slices, so how many slices make Zara's third?
        answer: "2"
        accepted: [2/6]
        wrong: ["3", "1"]
        smaller: What is 6 ÷ 3?
    misconceptions:
      - answer: 2/5
        belief: Adds the tops and the bottoms of fractions.
        counter:
          question: How many whole pizzas do two half pizzas make?
          answer: "1"
          accepted: [a whole]
          wrong: [2/4, "2"]
      - answer: 1/6
        belief: Multiplies or subtracts the fractions instead of adding them.
        counter:
          question: Leo alone eats half, so do both children together eat more or less than half?
          answer: more
          accepted: [more than half]
          wrong: [less]
    concept: Fractions can be added once they are written as pieces of the same size.
    transfer:
      question: What is 1/2 + 1/4?
      answer: 3/4
      wrong: [2/6, 1/8]
    summary: They eat 5/6 of the pizza. Cut into sixths, Leo's half is 3/6 and Zara's third is 2/6, which make 5/6 together.
    glossary:
      denominator: The denominator is the bottom number of a fraction, and it tells how many equal parts make the whole.
      altogether: Altogether means with all the parts added up.

- id: change-1
  title: At the stationery shop
  subject: maths
  grade: 5
  skills: [Decimals and money]
  question: Noor buys 3 notebooks that cost $2.40 each. She pays with a $10 note. How many dollars does she get in change?
  answer: "2.80"
  knowledge_point: Multiplying and subtracting decimals with money.
  solution: The notebooks cost 3 × 2.40 = 7.20 dollars. The change is 10 − 7.20 = 2.80 dollars.
  plan:
    steps:
      - question: How many dollars do 2 of the notebooks cost?
        answer: "4.80"
        wrong: ["4.40", "2.40"]
        smaller: What is 2.40 + 2.40?
      - question: At $2.40 each, how many dollars do all 3 notebooks cost?
        answer: "7.20"
        wrong: ["6.12", "5.40"]
        smaller: What is 4.80 + 2.40?
      - question: The notebooks cost $7.20 and Noor pays $10, so which operation finds her change?
        answer: subtraction
        accepted: [subtract, take away, minus]
        wrong: [add, multiply]
        smaller: To find the money that is left, do you add or subtract?
      - question: Counting up from $7.20, how many cents take you to $8?
        answer: "80"
        accepted: ["0.80"]
        wrong: ["20", "100"]
        smaller: What do you add to 20 to make 100?
    misconceptions:
      - answer: "7.60"
        belief: Pays for one item and forgets the others.
        counter:
          question: How many dollars do 3 pens cost at $2 each?
          answer: "6"
          wrong: ["2", "5"]
      - answer: "3.20"
        belief: Subtracts the dollars and keeps the cents as they were.
        counter:
          question: If you pay for a 30 cent sweet with a dollar, how many cents do you get back?
          answer: "70"
          wrong: ["30"]
    concept: Change is the amount paid minus the total cost.
    transfer:
      question: You buy 2 drinks at $1.75 each and pay with $5, so how many dollars is your change?
      answer: "1.50"
      wrong: ["3.25", "3.50"]
    summary: Noor gets $2.80 in change. The notebooks cost 3 × $2.40 = $7.20, and $10 − $7.20 = $2.80.
    glossary:
      change: Change is the money you get back when you pay more than the price.
      cent: A cent is one hundredth of a dollar.

- id: ratio-1
  title: Mixing paint
  subject: maths
  grade: 6
  skills: [Sharing in a ratio]
  question: "Green paint is made from blue and yellow paint in the ratio 2 : 3. How many litres of yellow paint are in 40 litres of green paint?"
  answer: "24"
  knowledge_point: Sharing an amount in a given ratio.
  solution: There are 2 + 3 = 5 parts, each 40 ÷ 5 = 8 litres. Yellow is 3 parts, so 3 × 8 = 24 litres.
  plan:
    steps:
      - question: Which colour does the mixture have more of?
        answer: yellow
        wrong: [blue]
        smaller: Blue gets 2 parts and yellow gets 3, so which colour gets more?
      - question: With 2 parts blue and 3 parts yellow, how many parts are there in all?
        answer: "5"
        wrong: ["3", "6"]
        smaller: What is 2 + 3?
      - question: If 40 litres are split into 5 equal parts, how many litres are in each part?
        answer: "8"
        wrong: ["5", "20"]
        smaller: What is 40 ÷ 5?
      - question: Each part is 8 litres, so how many litres are the 2 parts of blue?
        answer: "16"
        wrong: ["10", "8"]
        smaller: What is 2 × 8?
    misconceptions:
      - answer: "20"
        belief: Splits the amount equally and ignores the ratio.
        counter:
          question: In 5 cups of this green paint, how many cups are yellow?
          answer: "3"
          wrong: ["2.5", "2"]
      - answer: "16"
        belief: Matches the ratio's numbers to the wrong things.
        counter:
          question: "If cats and dogs are in the ratio 1 : 4, which animal are there more of?"
          answer: dogs
          wrong: [cats]
    concept: To share in a ratio, find the size of one part and multiply by the number of parts that you need.
    transfer:
      question: "Two friends share 28 cards in the ratio 1 : 3, so how many cards are in the larger share?"
      answer: "21"
      wrong: ["7", "14"]
    summary: There are 24 litres of yellow paint. The 40 litres make 5 parts of 8 litres each, and yellow is 3 of those parts.
    glossary:
      ratio: A ratio tells how many parts of one thing there are for so many parts of another.
      litre: A litre is a measure of liquid, about as much as a large carton of juice.

- id: sale-1
  title: A jacket in the sale
  subject: maths
  grade: 6
  skills: [Percentage change]
  question: A jacket costs $80. In a sale its price is cut by 15%. What is the sale price in dollars?
  answer: "68"
  knowledge_point: Decreasing an amount by a percentage.
  solution: 10% of 80 is 8 and 5% is 4, so the discount is 12 dollars. The sale price is 80 − 12 = 68 dollars.
  plan:
    steps:
      - question: How many dollars is 10% of $80?
        answer: "8"
        wrong: ["10", "70"]
        smaller: What is 80 ÷ 10?
      - question: If 10% of the price is $8, how many dollars is 5% of it?
        answer: "4"
        wrong: ["5", "16"]
        smaller: What is half of 8?
      - question: With 10% worth $8 and 5% worth $4, how many dollars is 15%?
        answer: "12"
        wrong: ["15", "32"]
        smaller: What is 8 + 4?
      - question: The discount is $12, so what do you do with it and the $80 to get the sale price?
        answer: subtract
        accepted: [take away, take it off, minus, subtraction]
        wrong: [add, multiply]
        smaller: A sale makes things cheaper, so do you add or subtract?
    misconceptions:
      - answer: "65"
        belief: Takes off the percentage as if it were dollars.
        counter:
          question: How many dollars do you save with 50% off a $10 toy?
          answer: "5"
          wrong: ["50"]
      - answer: "12"
        belief: Gives the discount instead of the new price.
        counter:
          question: If a $20 book has $3 off, how many dollars do you pay?
          answer: "17"
          wrong: ["3"]
    concept: Work out the percentage of the original price, then take that amount off the price.
    transfer:
      question: What is the price in dollars of a $40 game with 25% off?
      answer: "30"
      wrong: ["15", "10"]
    summary: The sale price is $68. The discount is 15% of $80, which is $12, and 80 − 12 = 68.
    glossary:
      percent: Percent means out of every hundred.
      discount: A discount is the amount taken off a price.

- id: mean-1
  title: The next quiz
  subject: maths
  grade: 6
  skills: [The mean]
  question: Sam scores 12, 15 and 14 in three quizzes. What must he score in the fourth quiz for his mean score to be 15?
  answer: "19"
  knowledge_point: Working back from a mean to a total.
  solution: A mean of 15 over 4 quizzes needs a total of 60. Sam has 41, so he needs 60 − 41 = 19.
  plan:
    steps:
      - question: To find the mean of all Sam's quizzes, what number will you divide his total by?
        answer: "4"
        wrong: ["3", "15"]
        smaller: After three quizzes and one more, how many quizzes has Sam taken?
      - question: What total do 4 quizzes need for their mean to be 15?
        answer: "60"
        wrong: ["45", "15"]
        smaller: What is 4 × 15?
      - question: What is the total of Sam's scores so far, 12, 15 and 14?
        answer: "41"
        wrong: ["31", "45"]
        smaller: What is 27 + 14?
      - question: Sam needs 60 points and has 41, so which operation finds the missing score?
        answer: subtraction
        accepted: [subtract, take away, minus]
        wrong: [multiply, divide]
        smaller: To find the gap between two numbers, do you subtract or multiply?
    misconceptions:
      - answer: "15"
        belief: Thinks that scoring the target once makes it the mean.
        counter:
          question: If you score 2 and then 10, what is your mean score?
          answer: "6"
          wrong: ["10", "12"]
    concept: The mean times the number of scores gives the total that the scores must add up to.
    transfer:
      question: You score 6 in one game, so what must you score in the next for a mean of 8?
      answer: "10"
      wrong: ["8", "7"]
    summary: Sam must score 19. A mean of 15 over four quizzes needs 60 points, and he has 41 so far.
    glossary:
      mean: The mean is the total of the scores divided by how many scores there are.
      total: The total is what you get when you add everything up.

- id: temperature-1
  title: A cold night
  subject: maths
  grade: 7
  skills: [Negative numbers]
  question: At midnight the temperature is −7 °C. By noon it has risen to 5 °C. By how many degrees has it risen?
  answer: "12"
  knowledge_point: The difference between a negative and a positive number.
  solution: It rises 7 degrees to reach 0 and 5 more to reach 5, so 7 + 5 = 12 degrees.
  plan:
    steps:
      - question: Is −7 °C above or below zero?
        answer: below
        accepted: [under, lower]
        wrong: [above]
        smaller: Does a minus sign mean above zero or below zero?
      - question: How many degrees must the temperature rise to get from −7 °C to 0 °C?
        answer: "7"
        wrong: ["0", "6"]
        smaller: How many steps is it from −7 to 0 on a number line?
      - question: After reaching 0 °C, how many more degrees does it rise by noon?
        answer: "5"
        wrong: ["7", "2"]
        smaller: How many steps is it from 0 to 5 on a number line?
      - question: It rises 7 degrees and then 5 more, so which operation gives the whole rise?
        answer: addition
        accepted: [add, plus]
        wrong: [subtract, multiply]
        smaller: To put two climbs together, do you add or subtract?
    misconceptions:
      - answer: "2"
        belief: Ignores the minus sign and subtracts.
        counter:
          question: If it is −7 °C and gets 2 degrees warmer, what is the temperature?
          answer: "-5"
          wrong: ["5", "-9"]
    concept: The distance between numbers on opposite sides of zero is the sum of their distances from zero.
    transfer:
      question: A lift goes from floor −3 up to floor 6, passing floor 0, so how many floors does it rise?
      answer: "9"
      wrong: ["3"]
    summary: The temperature has risen by 12 degrees. It climbs 7 degrees to reach zero and 5 more to reach 5 °C.
    glossary:
      negative: A negative number is a number that is less than zero.
      noon: Noon is the middle of the day.

- id: taxi-1
  title: The taxi fare
  subject: maths
  grade: 7
  skills: [Two-step equations]
  question: A taxi charges $5 to start and then $3 for each kilometre. A ride costs $38. How many kilometres long is the ride?
  answer: "11"
  knowledge_point: Solving a two-step equation by undoing each step.
  solution: The fare is 5 + 3k = 38. Subtracting 5 gives 3k = 33, so k = 11.
  plan:
    steps:
      - question: How many times in a ride do you pay the $5 starting charge?
        answer: once
        accepted: ["1", one time]
        wrong: [every kilometre, twice]
        smaller: How many times does a ride start?
      - question: With the $5 start and $3 for each kilometre, how many dollars would a 4 kilometre ride cost?
        answer: "17"
        wrong: ["12", "32"]
        smaller: What is 5 + 12?
      - question: Of the $38 fare, how many dollars are left after the $5 starting charge?
        answer: "33"
        wrong: ["43", "35"]
        smaller: What is 38 − 5?
      - question: The distance costs $33 at $3 for each kilometre, so which operation finds the kilometres?
        answer: division
        accepted: [divide, divided by]
        wrong: [multiply, subtract]
        smaller: To find how many threes fit into a number, do you multiply or divide?
    misconceptions:
      - answer: "33"
        belief: Undoes the starting charge but not the rate.
        counter:
          question: At $3 for each kilometre, how many kilometres does $6 pay for?
          answer: "2"
          wrong: ["6", "18"]
      - answer: "4.75"
        belief: Charges the starting fee for every kilometre.
        counter:
          question: In this taxi, how many dollars more does a 7 kilometre ride cost than a 6 kilometre ride?
          answer: "3"
          wrong: ["8"]
    concept: "To work back from a total, undo the steps in reverse order: first the fixed charge, then the rate."
    transfer:
      question: A bike costs $4 to hire plus $2 an hour, so how many hours does $18 pay for?
      answer: "7"
      wrong: ["9", "3"]
    summary: The ride is 11 kilometres long. Taking off the $5 starting charge leaves $33, and 33 ÷ 3 = 11.
    glossary:
      fare: A fare is the money that you pay for a ride.
      rate: A rate is an amount for each unit, such as dollars for each kilometre.

- id: shortcut-1
  title: Across the park
  subject: maths
  grade: 8
  skills: [Pythagoras' theorem]
  question: A rectangular park is 120 metres long and 50 metres wide. A straight path joins two opposite corners. How many metres long is the path?
  answer: "130"
  knowledge_point: Pythagoras' theorem.
  solution: The path is the hypotenuse of a right triangle. 120² + 50² = 16900, and the square root of 16900 is 130.
  plan:
    steps:
      - question: The path and two sides of the park make a triangle, so how many degrees is its angle at the park's corner?
        answer: "90"
        accepted: [a right angle]
        wrong: ["45", "180"]
        smaller: How many degrees are in each corner of a rectangle?
      - question: Whose theorem links the three sides of a right triangle?
        answer: Pythagoras
        accepted: [Pythagorean]
        wrong: [Newton, Einstein]
        smaller: Is a² + b² = c² named after Pythagoras or Newton?
      - question: Pythagoras' theorem adds the squares of the shorter sides, so what is 120² + 50²?
        answer: "16900"
        wrong: ["340", "28900"]
        smaller: What is 14400 + 2500?
      - question: The path's length squared is 16900, so which operation gives the length itself?
        answer: square root
        accepted: [root, sqrt]
        wrong: [halve it, square it]
        smaller: Which undoes squaring, halving or the square root?
    misconceptions:
      - answer: "170"
        belief: Adds the two sides instead of their squares.
        counter:
          question: Is cutting straight across a park shorter or longer than walking along two of its sides?
          answer: shorter
          accepted: [less]
          wrong: [longer, the same]
      - answer: "16900"
        belief: Forgets to take the square root.
        counter:
          question: If a length squared is 25, what is the length?
          answer: "5"
          wrong: ["25", "12.5"]
    concept: In a right triangle, the square of the longest side equals the sum of the squares of the other two sides.
    transfer:
      question: How many centimetres long is the diagonal of a card that measures 6 centimetres by 8 centimetres?
      answer: "10"
      wrong: ["14", "100"]
    summary: The path is 130 metres long. It is the longest side of a right triangle, so its square is 120² + 50² = 16900, and the square root of that is 130.
    glossary:
      hypotenuse: The hypotenuse is the longest side of a right triangle, opposite the right angle.
      squared: Squared means multiplied by itself.
      theorem: A theorem is a mathematical rule that has been proved.

- id: prize-1
  title: Sharing a prize
  subject: maths
  grade: 6
  skills: [Sharing in a ratio]
  question: "Asha and Ben share $63 in the ratio 2 : 5. How many dollars more does Ben get than Asha?"
  answer: "27"
  knowledge_point: Finding the difference between two shares of a ratio.
  solution: There are 2 + 5 = 7 parts, each 63 ÷ 7 = 9 dollars. Asha gets 2 × 9 = 18 and Ben gets 5 × 9 = 45. The difference is 45 − 18 = 27 dollars.
  plan:
    steps:
      - question: With 2 parts for Asha and 5 for Ben, how many parts are there in all?
        answer: "7"
        wrong: ["10", "3"]
        smaller: What is 2 + 5?
      - question: If $63 is split into 7 equal parts, how many dollars is each part?
        answer: "9"
        wrong: ["7", "56"]
        smaller: What is 63 ÷ 7?
      - question: Each part is $9, so how many dollars are Asha's 2 parts?
        answer: "18"
        wrong: ["11", "9"]
        smaller: What is 2 × 9?
      - question: Each part is $9, so how many dollars are Ben's 5 parts?
        answer: "45"
        wrong: ["14", "18"]
        smaller: What is 5 × 9?
    misconceptions:
      - answer: "45"
        belief: Gives the larger share instead of the difference.
        counter:
          question: If you have $10 and I have $6, how many dollars more than me do you have?
          answer: "4"
          wrong: ["10", "16"]
      - answer: "3"
        belief: Takes the numbers in the ratio for the amounts themselves.
        counter:
          question: If one part is worth $10, how many dollars are 3 parts worth?
          answer: "30"
          wrong: ["3", "13"]
    concept: The numbers in a ratio count equal parts, so find what one part is worth first.
    transfer:
      question: "Two friends share 40 stickers in the ratio 1 : 4, so how many more does one get than the other?"
      answer: "24"
      wrong: ["32", "3"]
    summary: Ben gets $27 more. The $63 makes 7 parts of $9, so Ben has $45 and Asha has $18.
    glossary:
      ratio: A ratio tells how many parts of one thing there are for so many parts of another.
      share: A share is the amount that one person gets.

- id: choir-1
  title: The school choir
  subject: maths
  grade: 7
  skills: [Sharing in a ratio]
  question: "The ratio of boys to girls in a choir is 3 : 4. There are 18 boys. How many children are in the choir?"
  answer: "42"
  knowledge_point: Working from one share of a ratio to the whole.
  solution: One part is 18 ÷ 3 = 6 children. There are 4 × 6 = 24 girls. In all there are 18 + 24 = 42 children.
  plan:
    steps:
      - question: How many parts of the ratio do the boys make up?
        answer: "3"
        wrong: ["4", "7"]
        smaller: "Boys are named first, so which number in 3 : 4 is theirs?"
      - question: The 18 boys make 3 equal parts, so how many children are in one part?
        answer: "6"
        wrong: ["15", "54"]
        smaller: What is 18 ÷ 3?
      - question: One part is 6 children, so how many girls are in 4 parts?
        answer: "24"
        wrong: ["10", "19"]
        smaller: What is 4 × 6?
      - question: With 18 boys and 24 girls, which operation gives the whole choir?
        answer: addition
        accepted: [add, plus]
        wrong: [subtract, multiply]
        smaller: To put two groups together, do you add or subtract?
    misconceptions:
      - answer: "37"
        belief: Adds the difference in the ratio instead of scaling it.
        counter:
          question: A drink has 1 cup of juice for every 2 of water, so how many cups of water go with 10 of juice?
          answer: "20"
          wrong: ["11", "12"]
      - answer: "24"
        belief: Stops at the other share instead of finding the whole.
        counter:
          question: A team has 5 boys and 8 girls, so how many children are in it?
          answer: "13"
          wrong: ["8"]
    concept: When one share is known, divide it by its number of parts to find one part.
    transfer:
      question: "Red and blue beads are in the ratio 2 : 3, so with 10 red beads, how many beads are there in all?"
      answer: "25"
      wrong: ["15", "21"]
    summary: There are 42 children. The 18 boys are 3 parts of 6, so the girls are 4 parts of 6, which is 24.
    glossary:
      ratio: A ratio tells how many parts of one thing there are for so many parts of another.
      choir: A choir is a group of people who sing together.

- id: ticket-1
  title: A dearer ticket
  subject: maths
  grade: 7
  skills: [Percentage change]
  question: The price of a concert ticket rises from $40 to $52. By what percentage has it risen?
  answer: "30"
  knowledge_point: Writing a change as a percentage of the original amount.
  solution: The rise is 52 − 40 = 12 dollars. Compared with the old price, that is 12 ÷ 40 = 0.3. As a percentage, 0.3 × 100 = 30.
  plan:
    steps:
      - question: By how many dollars has the price gone up?
        answer: "12"
        wrong: ["52", "92"]
        smaller: What is 52 − 40?
      - question: Is a percentage change measured against the old price or the new price?
        answer: old
        accepted: [original, the first one]
        wrong: [new]
        smaller: Which price did the change start from, old or new?
      - question: How many dollars is 10% of the old price of $40?
        answer: "4"
        wrong: ["10", "400"]
        smaller: What is 40 ÷ 10?
      - question: How many lots of $4 make up the rise of $12?
        answer: "3"
        wrong: ["8", "48"]
        smaller: What is 12 ÷ 4?
    misconceptions:
      - answer: "12"
        belief: Takes the change in dollars for the percentage.
        counter:
          question: A $2 pen goes up by $1, so what percentage of its old price is the rise?
          answer: "50"
          wrong: ["1"]
      - answer: "23"
        belief: Compares the change with the new amount instead of the original.
        counter:
          question: A price doubles from $5 to $10, so what percentage of the $5 was added?
          answer: "100"
          wrong: ["50", "5"]
    concept: A percentage change compares the change with the amount that you started from.
    transfer:
      question: A plant grows from 20 cm to 25 cm, so by what percentage has it grown?
      answer: "25"
      wrong: ["5", "20"]
    summary: It has risen by 30%. The rise is $12, and that is 3 lots of $4, which is 10% of the old price.
    glossary:
      percent: Percent means out of every hundred.
      original: The original amount is the amount before it changed.

- id: bike-1
  title: Before the sale
  subject: maths
  grade: 8
  skills: [Percentage change]
  question: In a sale, the price of a bike is cut by 20%. It now costs $144. How many dollars did it cost before the sale?
  answer: "180"
  knowledge_point: Working back from a reduced amount to the original.
  solution: The sale price is 100 − 20 = 80 percent of the old price. So the old price is 144 ÷ 0.8 = 180 dollars.
  plan:
    steps:
      - question: Is the 20% a share of the old price or of the sale price?
        answer: old
        accepted: [original, the first one]
        wrong: [sale]
        smaller: Which price did the shop cut, old or sale?
      - question: After 20% is taken off, what percentage of the old price is left?
        answer: "80"
        wrong: ["20", "120"]
        smaller: What is 100 − 20?
      - question: If 80% of the old price is $144, how many dollars is 10% of the old price?
        answer: "18"
        wrong: ["14.4", "8"]
        smaller: What is 144 ÷ 8?
      - question: How many lots of 10% make the whole of the old price?
        answer: "10"
        wrong: ["8", "2"]
        smaller: What is 100 ÷ 10?
    misconceptions:
      - answer: "172.8"
        belief: Adds the same percentage of the sale price to undo the cut.
        counter:
          question: A $100 coat is cut by 50% and that price then rises by 50%, so how many dollars does it cost now?
          answer: "75"
          wrong: ["100"]
      - answer: "164"
        belief: Adds the percentage as if it were dollars.
        counter:
          question: How many dollars is 20% of $50?
          answer: "10"
          wrong: ["20"]
    concept: The original amount is the whole, so work out what percentage of it is left and scale back up.
    transfer:
      question: A hat costs $30 after 25% is taken off, so how many dollars did it cost before?
      answer: "40"
      wrong: ["37.5", "55"]
    summary: It cost $180. The $144 is 80% of the old price, so 10% is $18 and the whole is ten times that.
    glossary:
      percent: Percent means out of every hundred.
      original: The original price is the price before it changed.

- id: laps-1
  title: Laps of the pool
  subject: maths
  grade: 6
  skills: [The mean]
  question: On four days, Noor swims 14, 22, 0 and 16 laps. What is the mean number of laps a day?
  answer: "13"
  knowledge_point: Finding a mean when one of the values is zero.
  solution: The total is 14 + 22 + 0 + 16 = 52 laps. Over four days, the mean is 52 ÷ 4 = 13 laps.
  plan:
    steps:
      - question: How many laps does Noor swim in all?
        answer: "52"
        wrong: ["36", "42"]
        smaller: What is 14 + 22 + 16?
      - question: Does the day with no laps count as one of the days?
        answer: "yes"
        wrong: ["no"]
        smaller: Is that day one of the four in the question?
      - question: Over how many days are the laps shared out?
        answer: "4"
        wrong: ["3"]
        smaller: How many numbers are in the list, counting the 0?
      - question: Which operation shares 52 laps equally between 4 days?
        answer: division
        accepted: [divide, divided by]
        wrong: [multiply, subtract]
        smaller: To share something equally, do you multiply or divide?
    misconceptions:
      - answer: "17.3"
        belief: Leaves out a value of zero when counting the values.
        counter:
          question: You have 10 sweets and I have none, so how many does each get if we share equally?
          answer: "5"
          wrong: ["10"]
      - answer: "52"
        belief: Gives the total instead of the mean.
        counter:
          question: If you swim 6 laps on every day, what is your mean number of laps a day?
          answer: "6"
          wrong: ["24"]
    concept: The mean is what each would have if the total were shared equally, and a zero still counts as a value.
    transfer:
      question: What is the mean of 9, 0 and 12?
      answer: "7"
      wrong: ["10.5", "21"]
    summary: The mean is 13 laps. Noor swims 52 laps over 4 days, counting the day with none, and 52 ÷ 4 = 13.
    glossary:
      mean: The mean is the total of the values divided by how many values there are.
      total: The total is what you get when you add everything up.

- id: groups-1
  title: Two groups of runners
  subject: maths
  grade: 8
  skills: [The mean]
  question: In a club, 6 juniors run a mean of 10 km a week and 9 seniors run a mean of 25 km a week. What is the mean distance in km for the whole club?
  answer: "19"
  knowledge_point: Combining the means of groups of different sizes.
  solution: The juniors run 6 × 10 = 60 km and the seniors run 9 × 25 = 225 km. That is 60 + 225 = 285 km for 6 + 9 = 15 runners. The mean is 285 ÷ 15 = 19 km.
  plan:
    steps:
      - question: With a mean of 10 km each, how many km do the 6 juniors run in all?
        answer: "60"
        wrong: ["16", "10"]
        smaller: What is 6 × 10?
      - question: With a mean of 25 km each, how many km do the 9 seniors run in all?
        answer: "225"
        wrong: ["34", "25"]
        smaller: What is 9 × 25?
      - question: The groups run 60 km and 225 km, so how many km does the whole club run?
        answer: "285"
        wrong: ["35", "165"]
        smaller: What is 60 + 225?
      - question: Between how many runners are the 285 km shared?
        answer: "15"
        wrong: ["2", "9"]
        smaller: What is 6 + 9?
    misconceptions:
      - answer: "17.5"
        belief: Takes the mean of the two means, although the groups differ in size.
        counter:
          question: Three children have no sweets and one child has 8, so what is the mean for all four?
          answer: "2"
          wrong: ["4", "8"]
    concept: To combine means, turn each back into a total, then share the whole total between everyone.
    transfer:
      question: Two cats weigh a mean of 3 kg and a dog 12 kg, so what is the mean of all three in kg?
      answer: "6"
      wrong: ["7.5", "5"]
    summary: The mean is 19 km. The club runs 60 + 225 = 285 km in all, shared between 15 runners.
    glossary:
      mean: The mean is the total of the values divided by how many values there are.
      total: The total is what you get when you add everything up.

- id: freezer-1
  title: Colder and colder
  subject: maths
  grade: 6
  skills: [Negative numbers]
  question: A tub of soup is at 14 °C. In a freezer, its temperature falls by 23 degrees. What is its temperature now, in °C?
  answer: "-9"
  knowledge_point: Subtracting past zero.
  solution: It falls 14 degrees to reach zero, and then 23 − 14 = 9 degrees more. So 14 − 23 = -9.
  plan:
    steps:
      - question: How many degrees must the soup fall to get from 14 °C to 0 °C?
        answer: "14"
        wrong: ["23", "0"]
        smaller: How many steps is it from 14 down to 0 on a number line?
      - question: It falls 23 degrees in all, so does it end above or below zero?
        answer: below
        accepted: [under, lower]
        wrong: [above]
        smaller: If it reaches zero and keeps falling, is it above or below zero?
      - question: What would its temperature be in °C after a fall of only 16 degrees?
        answer: "-2"
        wrong: ["2", "30"]
        smaller: What number is 2 steps below 0?
      - question: Of the 23 degrees, 14 take it to zero, so which operation finds how far it goes on falling?
        answer: subtraction
        accepted: [subtract, take away, minus]
        wrong: [add, multiply]
        smaller: To find how much is left, do you add or subtract?
    misconceptions:
      - answer: "9"
        belief: Always takes the smaller number from the larger, and loses the sign.
        counter:
          question: It is 1 °C and gets 3 degrees colder, so what is the temperature in °C?
          answer: "-2"
          wrong: ["2", "4"]
      - answer: "37"
        belief: Adds although the temperature falls.
        counter:
          question: When a temperature falls, does its number get higher or lower?
          answer: lower
          accepted: [smaller, less]
          wrong: [higher]
    concept: To subtract more than you have, go down to zero first and then carry on below it.
    transfer:
      question: A lift on floor 4 goes down 7 floors, passing floor 0, so which floor does it reach?
      answer: "-3"
      wrong: ["3", "11"]
    summary: The soup is at -9 °C. It falls 14 degrees to reach zero and 9 more below it.
    glossary:
      negative: A negative number is a number that is less than zero.
      degree: A degree is one step on a thermometer.

- id: penalty-1
  title: Taking away a penalty
  subject: maths
  grade: 7
  skills: [Negative numbers]
  question: A quiz team has a score of −17. The judges cancel a penalty card worth −6, so the new score is −17 − (−6). What is the new score?
  answer: "-11"
  knowledge_point: Subtracting a negative number.
  solution: Taking away a negative raises the score. So −17 − (−6) = −17 + 6 = -11.
  plan:
    steps:
      - question: When a penalty is cancelled, does the score go up or down?
        answer: up
        accepted: [higher, it rises]
        wrong: [down]
        smaller: If a fine is given back to you, does your money go up or down?
      - question: By how many points does the score change when the −6 card is cancelled?
        answer: "6"
        wrong: ["17", "12"]
        smaller: How many points did that card take off?
      - question: So taking away −6 is the same as doing which operation with 6?
        answer: addition
        accepted: [add, plus]
        wrong: [subtract, multiply]
        smaller: To make a score go up, do you add or subtract?
      - question: Starting at −17, what number is 1 step higher?
        answer: "-16"
        wrong: ["-18", "16"]
        smaller: On a number line, what number is just to the right of −17?
    misconceptions:
      - answer: "-23"
        belief: Thinks that subtracting always makes a number smaller.
        counter:
          question: Your cards are worth 5 and −2, so what is your score once the −2 card is taken away?
          answer: "5"
          wrong: ["1", "3"]
      - answer: "23"
        belief: Uses "two minuses make a plus" on every sign in the sum.
        counter:
          question: You owe $8 and $3 of the debt is cancelled, so how many dollars do you still owe?
          answer: "5"
          wrong: ["8", "0"]
    concept: Taking away a negative amount has the same effect as adding the positive amount.
    transfer:
      question: What is −9 − (−2)?
      answer: "-7"
      wrong: ["-13", "7"]
    summary: The new score is -11. Taking away −6 adds 6, which moves the score 6 steps up from −17.
    glossary:
      negative: A negative number is a number that is less than zero.
      penalty: A penalty is points that are taken off a score.

- id: equation-1
  title: Undoing an equation
  subject: maths
  grade: 7
  skills: [Two-step equations]
  question: Solve 4x − 7 = 45.
  answer: "13"
  knowledge_point: Solving an equation by doing the same to both sides.
  solution: Add 7 to both sides, so 4x = 45 + 7 = 52. Then x = 52 ÷ 4 = 13.
  plan:
    steps:
      - question: In 4x, which operation joins the 4 and the x?
        answer: multiplication
        accepted: [multiply, times]
        wrong: [add, divide]
        smaller: Does 4x mean that you add or multiply?
      - question: What number do you add to both sides to leave 4x by itself?
        answer: "7"
        wrong: ["4", "45"]
        smaller: What do you add to undo taking away 7?
      - question: After adding 7 to both sides, what number does 4x equal?
        answer: "52"
        wrong: ["38", "45"]
        smaller: What is 45 + 7?
      - question: If 4x is 52, which operation finds x?
        answer: division
        accepted: [divide, divided by]
        wrong: [subtract, multiply]
        smaller: To undo multiplying, do you subtract or divide?
    misconceptions:
      - answer: "9.5"
        belief: Repeats the operation in the equation instead of undoing it.
        counter:
          question: I take 2 from a number and get 10, so what was my number?
          answer: "12"
          wrong: ["8"]
      - answer: "48"
        belief: Reads a number beside a letter as added to it.
        counter:
          question: If x is 5, what is 4x?
          answer: "20"
          wrong: ["9", "45"]
    concept: Undo the operations in reverse order, doing the same to both sides each time.
    transfer:
      question: If 3x − 5 = 19, what is x?
      answer: "8"
      wrong: ["21", "24"]
    summary: The solution is x = 13. Adding 7 to both sides gives 4x = 52, and 52 ÷ 4 = 13.
    glossary:
      equation: An equation says that two amounts are equal.
      solve: To solve an equation is to find the number that makes it true.

- id: savings-1
  title: Saving for a guitar
  subject: maths
  grade: 8
  skills: [Two-step equations]
  question: Kofi has $35 and saves $12 more each week. A guitar costs $227. After how many weeks will he have exactly enough?
  answer: "16"
  knowledge_point: Setting up and solving a two-step equation.
  solution: He still needs 227 − 35 = 192 dollars. At $12 a week, that takes 192 ÷ 12 = 16 weeks.
  plan:
    steps:
      - question: Which amount of dollars is added again every week?
        answer: "12"
        wrong: ["35", "227"]
        smaller: How many dollars does Kofi save each week?
      - question: Starting with $35 and saving $12 a week, how many dollars does he have after 2 weeks?
        answer: "59"
        wrong: ["24", "94"]
        smaller: What is 35 + 2 × 12?
      - question: Of the $227, how many dollars does he still have to save?
        answer: "192"
        wrong: ["262", "215"]
        smaller: What is 227 − 35?
      - question: He needs $192 at $12 a week, so which operation finds the weeks?
        answer: division
        accepted: [divide, divided by]
        wrong: [multiply, subtract]
        smaller: To find how many equal amounts fit into a number, do you multiply or divide?
    misconceptions:
      - answer: "19"
        belief: Divides the whole cost by the rate, and forgets the starting amount.
        counter:
          question: You have $8 and save $1 a week, so how many weeks until you have $10?
          answer: "2"
          wrong: ["10"]
      - answer: "192"
        belief: Undoes the starting amount but not the rate.
        counter:
          question: At $5 a week, how many weeks does it take to save $20?
          answer: "4"
          wrong: ["20", "15"]
    concept: Take away the amount that is there only once, then divide by the amount that repeats.
    transfer:
      question: A 9 cm seedling grows 3 cm a week, so after how many weeks is it 30 cm tall?
      answer: "7"
      wrong: ["10", "21"]
    summary: It takes 16 weeks. Kofi needs 227 − 35 = 192 dollars more, and 192 ÷ 12 = 16.
    glossary:
      equation: An equation says that two amounts are equal.
      rate: A rate is an amount for each unit, such as dollars for each week.

- id: rice-1
  title: Buying rice
  subject: maths
  grade: 6
  skills: [Rates and proportion]
  question: At a market, 6 kg of rice costs $24. How many dollars does 11 kg cost?
  answer: "44"
  knowledge_point: Scaling a price through the cost of one unit.
  solution: Each kg costs 24 ÷ 6 = 4 dollars. So 11 kg costs 11 × 4 = 44 dollars.
  plan:
    steps:
      - question: Will 11 kg cost more or less than $24?
        answer: more
        wrong: [less]
        smaller: Is 11 kg more or less rice than 6 kg?
      - question: Which operation turns the cost of 6 kg into the cost of 1 kg?
        answer: division
        accepted: [divide, divided by]
        wrong: [subtract, multiply]
        smaller: To split a cost equally, do you multiply or divide?
      - question: If 6 kg costs $24, how many dollars does 1 kg cost?
        answer: "4"
        wrong: ["18", "6"]
        smaller: What is 24 ÷ 6?
      - question: At $4 for each kg, which operation gives the cost of 11 kg?
        answer: multiplication
        accepted: [multiply, times]
        wrong: [add, divide]
        smaller: For many equal amounts, do you multiply or divide?
    misconceptions:
      - answer: "29"
        belief: Adds the same number to both amounts instead of scaling.
        counter:
          question: If 1 ticket costs $10, how many dollars do 2 tickets cost?
          answer: "20"
          wrong: ["11"]
      - answer: "264"
        belief: Takes the price of several for the price of one.
        counter:
          question: If 2 apples cost $6 together, how many dollars does 1 apple cost?
          answer: "3"
          wrong: ["6", "12"]
    concept: Find the amount for one unit first, then multiply by the number of units that you need.
    transfer:
      question: If 5 pens cost $15, how many dollars do 8 pens cost?
      answer: "24"
      wrong: ["18", "120"]
    summary: It costs $44. Each kg costs 24 ÷ 6 = 4 dollars, and 11 × 4 = 44.
    glossary:
      rate: A rate is an amount of one thing for each one of another.
      proportion: Two amounts are in proportion if doubling one doubles the other.

- id: printer-1
  title: The school printer
  subject: maths
  grade: 7
  skills: [Rates and proportion]
  question: A printer prints 120 pages in 8 minutes. At the same rate, how many minutes does it take to print 315 pages?
  answer: "21"
  knowledge_point: Using a rate to find a time.
  solution: It prints 120 ÷ 8 = 15 pages each minute. So it takes 315 ÷ 15 = 21 minutes.
  plan:
    steps:
      - question: Will 315 pages take more or less than 8 minutes?
        answer: more
        accepted: [longer]
        wrong: [less]
        smaller: Is 315 pages more or less than 120 pages?
      - question: With 120 pages in 8 minutes, how many pages does it print in 1 minute?
        answer: "15"
        wrong: ["112", "960"]
        smaller: What is 120 ÷ 8?
      - question: At 15 pages a minute, how many minutes would 45 pages take?
        answer: "3"
        wrong: ["30", "675"]
        smaller: What is 45 ÷ 15?
      - question: At 15 pages a minute, which operation finds the minutes for 315 pages?
        answer: division
        accepted: [divide, divided by]
        wrong: [multiply, subtract]
        smaller: To find how many equal amounts fit into a number, do you multiply or divide?
    misconceptions:
      - answer: "203"
        belief: Adds the same number to both amounts instead of scaling.
        counter:
          question: If 10 pages take 1 minute, how many minutes do 20 pages take?
          answer: "2"
          wrong: ["11"]
      - answer: "4725"
        belief: Multiplies by the rate where it should divide.
        counter:
          question: At 5 pages a minute, how many minutes do 30 pages take?
          answer: "6"
          wrong: ["150"]
    concept: Find how much is done in one minute, then see how many of those fit into the whole job.
    transfer:
      question: A tap fills 18 litres in 3 minutes, so how many minutes does it take to fill 42 litres?
      answer: "7"
      wrong: ["27", "252"]
    summary: It takes 21 minutes. The printer does 120 ÷ 8 = 15 pages a minute, and 315 ÷ 15 = 21.
    glossary:
      rate: A rate is an amount of one thing for each one of another.
      proportion: Two amounts are in proportion if doubling one doubles the other.

- id: painters-1
  title: Painting the school
  subject: maths
  grade: 8
  skills: [Rates and proportion]
  question: It takes 6 painters 14 days to paint a school. Working at the same rate, how many days would 4 painters take?
  answer: "21"
  knowledge_point: "Inverse proportion: fewer workers take longer."
  solution: The job is 6 × 14 = 84 days of work for a single painter. Shared between 4 painters, it takes 84 ÷ 4 = 21 days.
  plan:
    steps:
      - question: With fewer painters, will the job take more or less time?
        answer: more
        accepted: [longer]
        wrong: [less]
        smaller: If friends stop helping you tidy up, does it take more or less time?
      - question: If 6 painters take 14 days, how many days would half as many painters take?
        answer: "28"
        wrong: ["7", "11"]
        smaller: What is 14 × 2?
      - question: If 6 painters take 14 days, how many days would a single painter take?
        answer: "84"
        wrong: ["20", "9"]
        smaller: What is 6 × 14?
      - question: Which operation shares 84 days of work between 4 painters?
        answer: division
        accepted: [divide, divided by]
        wrong: [multiply, subtract]
        smaller: To share something equally, do you multiply or divide?
    misconceptions:
      - answer: "9.3"
        belief: Thinks that fewer workers need less time, as if both amounts shrank together.
        counter:
          question: Two people dig a hole in 3 hours, so how many hours would one of them take alone?
          answer: "6"
          wrong: ["1.5", "2"]
      - answer: "16"
        belief: Adds a day for each painter who leaves.
        counter:
          question: Two people sort a pile in 10 minutes, so how many minutes would one of them take alone?
          answer: "20"
          wrong: ["11", "5"]
    concept: The whole job stays the same size, so the number of workers times the time does not change.
    transfer:
      question: If 3 pumps empty a pool in 8 hours, how many hours would 2 pumps take?
      answer: "12"
      wrong: ["9", "7"]
    summary: They would take 21 days. The job is 6 × 14 = 84 days of work, and 84 ÷ 4 = 21.
    glossary:
      rate: A rate is an amount of one thing for each one of another.
      inverse: Two amounts are in inverse proportion if doubling one halves the other.
