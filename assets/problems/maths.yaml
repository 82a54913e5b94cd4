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
        smaller: Every tray holds 6 muffins. If you count one tray and then count on 6 for the next, how many muffins is that?
        why: Two trays hold 6 + 6 = 12 muffins, because every tray holds the same number.
      - question: With 6 muffins on each of 4 trays, how many muffins does Omar bake?
        answer: "24"
        wrong: ["10", "18"]
        smaller: Two trays hold 12 muffins. How many muffins are there when Omar bakes two more trays just like them?
        why: Omar bakes 4 × 6 = 24 muffins, because there are four trays with 6 on each.
      - question: What happens to the number of muffins that Omar has when he sells some?
        answer: it goes down
        accepted: [down, less, fewer, smaller, decreases]
        wrong: [it goes up, more]
        smaller: After selling some muffins, does Omar have more or fewer?
        why: The number goes down, because the people who buy muffins take them away.
      - question: Omar bakes 24 muffins and sells 9, so which operation finds what is left?
        answer: subtraction
        accepted: [subtract, take away, minus]
        wrong: [add, multiply, divide]
        smaller: To find what is left, do you add or subtract?
        why: Subtraction finds what is left, because the 9 sold muffins are taken away from the 24 he baked.
    misconceptions:
      - answer: "24"
        belief: Stops after the first step and forgets the muffins that were sold.
        counter:
          question: If you bake 10 cookies and sell 3, how many do you still have?
          answer: "7"
          wrong: ["10", "13"]
          why: You still have 10 − 3 = 7 cookies, because the ones you sold are no longer yours.
      - answer: "1"
        belief: Adds the number of groups to the size of a group.
        counter:
          question: How many eggs are in 2 boxes with 5 eggs in each box?
          answer: "10"
          wrong: ["7"]
          why: There are 2 × 5 = 10 eggs, because each box holds its own group of 5.
      - answer: "33"
        belief: Adds the muffins that were sold instead of taking them away.
        counter:
          question: You have 5 buns and sell 2, so how many buns are left?
          answer: "3"
          wrong: ["7"]
          why: There are 5 − 2 = 3 buns left, because selling takes buns away.
    concept: Multiply to find the total in equal groups, then subtract the part that is taken away.
    transfer:
      question: Lena has 3 packs of 8 pens and gives away 5 pens, so how many pens are left?
      answer: "19"
      wrong: ["24", "6"]
      why: Lena has 19 pens left, because she starts with 3 × 8 = 24 and gives 5 away.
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
        smaller: The story says "She has 8 more stickers". Which child does "she" mean?
        why: Ava has more, because the story says that she has 8 more stickers than Ben.
      - question: How many fewer stickers does Ben have than Ava?
        answer: "8"
        wrong: ["23", "31"]
        smaller: Ava's extra stickers are the ones that Ben cannot match. How many extra stickers does the story say she has?
        why: Ben has 8 fewer, because the gap between their piles is the same whichever way you look at it.
      - question: Ben has 8 fewer than Ava's 23, so do you add or subtract to find his stickers?
        answer: subtract
        accepted: [take away, minus, subtraction]
        wrong: [add]
        smaller: Ben's pile is smaller than Ava's. What would you do with her 8 extra stickers to make her pile match his?
        why: You subtract, because Ben's pile is like Ava's pile with her 8 extra stickers taken away.
      - question: To take 8 from 23 in two jumps, you take 3 to reach 20, and then take how many more?
        answer: "5"
        wrong: ["8", "3"]
        smaller: The two jumps must take away 8 stickers in all. If you hold up 8 fingers and fold down 3, how many are still up?
        why: You take 5 more, because jumps of 3 and 5 take away 8 in all.
    misconceptions:
      - answer: "31"
        belief: Adds whenever a story says "more".
        counter:
          question: You have 6 sweets, which is 2 more than I have, so how many do I have?
          answer: "4"
          wrong: ["8"]
          why: I have 6 − 2 = 4 sweets, because you are the one with more, so my number must be smaller.
      - answer: "25"
        belief: Takes the smaller digit from the larger one in each column.
        counter:
          question: When you take some away from 23, is what is left bigger or smaller than 23?
          answer: smaller
          accepted: [less]
          wrong: [bigger]
          why: What is left is smaller than 23, because some have gone and none have been added.
      - answer: "16"
        belief: Counts the starting number as the first step when counting back.
        counter:
          question: You have 5 stickers and give 1 away, so how many are left?
          answer: "4"
          wrong: ["5"]
          why: There are 4 left, which shows that the first step back lands on the number just below where you started.
    concept: When you know the bigger amount and the difference, subtract the difference to find the smaller amount.
    transfer:
      question: Kim is 16, which is 7 years older than Joe, so how old is Joe?
      answer: "9"
      wrong: ["23"]
      why: Joe is 16 − 7 = 9, because Kim is the older one, so Joe is 7 years younger.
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
        smaller: The story starts before anyone gets off or on. How many people does its first sentence put on the bus?
        why: There are 34 people before the stop, and that is the number you start from.
      - question: When people get off the bus, do you add or subtract?
        answer: subtract
        accepted: [take away, minus, subtraction]
        wrong: [add]
        smaller: Getting off leaves fewer people on the bus. What do you do to your count when those people go?
        why: You subtract, because people who get off leave fewer people on the bus.
      - question: How many of the 34 people are left after 12 get off?
        answer: "22"
        wrong: ["46", "24"]
        smaller: Twelve people is 10 people and 2 more. If 10 of the 34 step off and then 2 more do, how many are still on the bus?
        why: There are 34 − 12 = 22 people left, because the 12 who got off are no longer on the bus.
      - question: With 22 people left on the bus, what do you do with the 7 who get on?
        answer: add
        accepted: [add them, plus, addition]
        wrong: [subtract, take away]
        smaller: Getting on makes more people, so do you add or subtract?
        why: You add the 7, because they join the 22 people who are still on the bus.
    misconceptions:
      - answer: "53"
        belief: Adds every number in the story.
        counter:
          question: If 5 birds are in a tree and 2 fly away, how many are in the tree?
          answer: "3"
          wrong: ["7"]
          why: There are 5 − 2 = 3 birds, because the ones that fly away are taken off the count.
      - answer: "22"
        belief: Stops after the first change.
        counter:
          question: If 6 children are in a room, 2 leave and 1 comes in, how many are there now?
          answer: "5"
          wrong: ["4", "9"]
          why: There are 5 children, because 6 − 2 leaves 4, and the child who comes in counts too.
      - answer: "15"
        belief: Subtracts the people who get on as well as those who get off.
        counter:
          question: There are 4 people on a bus and 2 more get on, so how many are on it now?
          answer: "6"
          wrong: ["2"]
          why: There are 4 + 2 = 6 people, because getting on makes the number bigger.
    concept: Follow the story in order, subtracting what leaves and adding what arrives.
    transfer:
      question: A pond has 18 ducks, then 5 fly off and 3 land, so how many ducks are there now?
      answer: "16"
      wrong: ["26", "13"]
      why: There are 16 ducks, because 18 − 5 leaves 13, and the 3 that land are added on.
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
        smaller: 每盒都装着12支铅笔。数完一盒，再接着数一盒，一共是多少支？
        why: 2盒共有 12 + 12 = 24 支，因为每盒的铅笔一样多。
      - question: 每盒有12支铅笔，4盒共有多少支？
        answer: "48"
        wrong: ["16", "36"]
        smaller: 2盒铅笔是24支。老师再拿来同样的2盒，一共有多少支？
        why: 4盒共有 4 × 12 = 48 支，这就是老师要分的全部铅笔。
      - question: 把48支铅笔平均分给各个小组，应该用哪种运算？
        answer: 除法
        accepted: [除, 除以]
        wrong: [乘法, 减法]
        smaller: 平均分东西，用乘法还是除法？
        why: 应该用除法，因为除法就是把总数分成同样多的几份。
      - question: 如果6个小组每组先拿5支，总共拿走多少支？
        answer: "30"
        wrong: ["11", "25"]
        smaller: 每个小组都拿走5支铅笔。五支五支地数，数完6个小组是多少支？
        why: 总共拿走 6 × 5 = 30 支，比48支少，说明还有铅笔可以接着分。
    misconceptions:
      - answer: "48"
        belief: 只求出总数，忘了平均分。
        counter:
          question: 10块糖平均分给2个人，每人分到几块？
          answer: "5"
          wrong: ["10"]
          why: 每人分到 10 ÷ 2 = 5 块，因为10块是总数，还要分成同样多的两份。
      - answer: "2"
        belief: 只分了一盒铅笔。
        counter:
          question: 有3袋苹果，每袋5个，总共有多少个？
          answer: "15"
          wrong: ["5"]
          why: 总共有 3 × 5 = 15 个，因为每一袋都要算上，不能只算一袋。
      - answer: "42"
        belief: 把平均分当成减法，用总数减去小组数。
        counter:
          question: 6支铅笔平均分给2个人，每人分到几支？
          answer: "3"
          wrong: ["4"]
          why: 每人分到 6 ÷ 2 = 3 支，因为平均分是分成同样多的几份，不是拿走2支。
    concept: 先用乘法求出总数，再用除法平均分。
    transfer:
      question: 有3盒彩笔，每盒10支，平均分给5个人，每人分到几支？
      answer: "6"
      wrong: ["30", "2"]
      why: 每人分到6支，因为一共有 3 × 10 = 30 支，再平均分给5个人。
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
        smaller: Half an hour is 30 minutes. If you watch a film for half an hour and then another half hour, how many minutes is that?
        why: One hour is 60 minutes, so a clock starts a new hour after 60 minutes, not after 100.
      - question: How many minutes pass from 2:40 to 3:00?
        answer: "20"
        wrong: ["60", "40"]
        smaller: A new hour starts after 60 minutes. Counting in tens from 2:40 to 2:50 and on to 3:00, how many minutes of film go by?
        why: It takes 20 minutes, because an hour is complete at 60 minutes and 40 + 20 = 60.
      - question: It is 20 minutes from 2:40 to 3:00, so how many minutes pass from 2:40 to 4:00?
        answer: "80"
        wrong: ["120", "60"]
        smaller: From 3:00 to 4:00 is a full hour of 60 minutes. With the 20 minutes before 3:00, how many minutes of film is that?
        why: It takes 80 minutes, because there are 20 minutes until 3:00 and then a full hour of 60 until 4:00.
      - question: It is 80 minutes from the start until 4:00, so how many more minutes does the film run after that?
        answer: "15"
        wrong: ["45", "75"]
        smaller: The film ends at a quarter past four. How many minutes past four does the clock show then?
        why: The film runs 15 more minutes, because it ends at 4:15, which means 15 minutes after 4:00.
    misconceptions:
      - answer: "175"
        belief: Subtracts times as if an hour had 100 minutes.
        counter:
          question: How many minutes pass from 1:50 to 2:00?
          answer: "10"
          wrong: ["50"]
          why: Only 10 minutes pass, because the next hour starts at 60 minutes, not at 100.
      - answer: "145"
        belief: Finds the gap between the hours and the gap between the minutes separately.
        counter:
          question: How many minutes pass from 1:55 to 2:05?
          answer: "10"
          wrong: ["110", "50"]
          why: Only 10 minutes pass, 5 before 2:00 and 5 after, so a new hour number does not always mean a whole hour has gone by.
      - answer: "135"
        belief: Writes the hours and minutes side by side as if they were one number of minutes.
        counter:
          question: How many minutes are in 1 hour and 10 minutes?
          answer: "70"
          wrong: ["110"]
          why: There are 60 + 10 = 70 minutes, because the hour must be changed into minutes first.
    concept: To find how long something lasts, count on to the next whole hour, then to the end, and add the parts.
    transfer:
      question: A lesson runs from 9:45 to 10:35, so how many minutes long is it?
      answer: "50"
      wrong: ["90", "70"]
      why: The lesson is 50 minutes long, because there are 15 minutes until 10:00 and 35 more after that.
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
        smaller: Each full van carries 8 children. If you count in eights for 5 vans, how many children is that?
        why: Five full vans carry 5 × 8 = 40 children, which is not yet all 50.
      - question: With 8 seats in each van, how many vans can 50 children fill completely?
        answer: "6"
        wrong: ["5", "8"]
        smaller: Five full vans carry 40 children, and 8 more children fill the next van. How many vans are full then?
        why: They fill 6 vans completely, because 6 × 8 = 48 and too few children remain to fill all the seats again.
      - question: Six full vans carry 48 of the 50 children, so how many children have no seat yet?
        answer: "2"
        wrong: ["0", "8"]
        smaller: The full vans hold 48 children. If you count on from 48 to 50, how many children are still waiting?
        why: There are 50 − 48 = 2 children with no seat, and they are the remainder.
      - question: What do the 2 children with no seat need so that they can go too?
        answer: another van
        accepted: [a van, an extra van, one more van, seats]
        wrong: [nothing, stay behind]
        smaller: Do those children need another van, or nothing at all?
        why: They need another van, because every child must have a seat, even if that van is not full.
    misconceptions:
      - answer: "6"
        belief: Drops the remainder.
        counter:
          question: If a boat holds 4 people, how many boats do 5 people need to all cross together?
          answer: "2"
          wrong: ["1"]
          why: They need 2 boats, because one boat takes 4 people and the last person still has to cross.
      - answer: "6.25"
        belief: Gives the result of the division without checking it against the story.
        counter:
          question: Can a quarter of a van drive along the road?
          answer: "no"
          wrong: ["yes"]
          why: No, a quarter of a van cannot drive, so the number of vans has to be a whole number.
    concept: When everyone needs a place, a remainder needs a whole extra group.
    transfer:
      question: A box holds 10 eggs, so how many boxes do you need to pack 32 eggs?
      answer: "4"
      wrong: ["3", "3.2"]
      why: You need 4 boxes, because 3 boxes hold only 30 eggs and the last 2 eggs need a box too.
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
        smaller: A fence stops a dog from running out of a garden. In which part of the garden would you build it?
        why: A fence goes along the edge, so you need the distance around the garden, not the space inside it.
      - question: How many sides does a rectangle have?
        answer: "4"
        wrong: ["2", "3"]
        smaller: This garden has the same kind of shape as a page of a book. How many edges does a page have?
        why: A rectangle has 4 sides, two long and two short, and the fence must run along all of them.
      - question: Each long side is 9 metres, so how many metres are both long sides together?
        answer: "18"
        wrong: ["9", "13"]
        smaller: The garden has two matching long sides. If you walk 9 metres along one and 9 along the other, how many metres do you walk?
        why: Both long sides make 9 + 9 = 18 metres, because opposite sides of a rectangle are the same length.
      - question: The long sides take 18 metres of fence, so how many metres do both short sides take together?
        answer: "8"
        wrong: ["4", "16"]
        smaller: The garden has two matching short sides. If each needs 4 metres of fence, how many metres do the two need?
        why: Both short sides make 4 + 4 = 8 metres, because each is as long as the garden is wide.
    misconceptions:
      - answer: "36"
        belief: Mixes up perimeter and area.
        counter:
          question: How many metres do you walk around a rug that is 3 metres long and 1 metre wide?
          answer: "8"
          wrong: ["3", "4"]
          why: You walk 3 + 1 + 3 + 1 = 8 metres, because going around means adding the sides, not multiplying them.
      - answer: "13"
        belief: Adds only the two sides that the problem names.
        counter:
          question: If you walk along one long side and one short side, how much of the way around have you gone?
          answer: half
          accepted: [halfway]
          wrong: [all of it]
          why: You have gone half of the way, because another long side and another short side are still to come.
    concept: The distance around a shape is the sum of the lengths of all its sides.
    transfer:
      question: How many centimetres of ribbon go around a card that is 10 centimetres long and 5 centimetres wide?
      answer: "30"
      wrong: ["50", "15"]
      why: It takes 10 + 5 + 10 + 5 = 30 centimetres, because the ribbon runs along all four sides.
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
        smaller: Thirds means 3 equal groups, and quarters means 4. How many equal groups of marbles would fifths mean?
        why: You split them into 5 equal groups, because a fifth is one of five equal parts.
      - question: How many marbles are in one fifth of 35?
        answer: "7"
        wrong: ["5", "30"]
        smaller: Fifths means five equal groups. If you deal 35 marbles into 5 equal piles, how many are in each pile?
        why: One fifth is 35 ÷ 5 = 7 marbles, because five equal groups of 7 make 35.
      - question: One fifth is 7 marbles, so how many marbles are blue?
        answer: "14"
        wrong: ["7", "2"]
        smaller: Two fifths means two of the equal piles. How many marbles are in 2 blue piles of 7?
        why: There are 2 × 7 = 14 blue marbles, because two fifths means two of the groups of 7.
      - question: Of the 5 equal groups, 2 are blue, so how many groups are red?
        answer: "3"
        accepted: [three fifths, 3/5]
        wrong: ["2", "5"]
        smaller: Every pile that is not blue is red. If you move the 2 blue piles away from the 5 piles, how many piles are left?
        why: There are 5 − 2 = 3 red groups, because every group that is not blue is red.
    misconceptions:
      - answer: "14"
        belief: Finds the part that is named, not the rest.
        counter:
          question: If 4 of 10 socks are black and the rest are white, how many are white?
          answer: "6"
          wrong: ["4"]
          why: There are 10 − 4 = 6 white socks, because the rest means the ones that are not black.
      - answer: "33"
        belief: Treats the top of a fraction as a number of objects.
        counter:
          question: How many apples are in one half of 10 apples?
          answer: "5"
          wrong: ["1", "9"]
          why: One half is 5 apples, because the 1 in 1/2 means one of two equal groups, not one apple.
      - answer: "7"
        belief: Finds one fifth and stops there.
        counter:
          question: One third of 6 sweets is 2 sweets, so how many sweets are in two thirds?
          answer: "4"
          wrong: ["2"]
          why: Two thirds is 2 × 2 = 4 sweets, because after finding one group you count all the groups that you need.
    concept: To find a fraction of an amount, split it into equal groups and count the groups that you need.
    transfer:
      question: A quarter of 20 children walk to school and the rest cycle, so how many cycle?
      answer: "15"
      wrong: ["5", "19"]
      why: There are 15 who cycle, because a quarter of 20 is 5 walkers, and 20 − 5 = 15.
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
        smaller: Leo's piece is the pizza shared between 2, and Zara's is the pizza shared between 3. Whose piece is bigger?
        why: A half is bigger, because cutting a pizza into fewer equal pieces makes each piece larger.
      - question: What is the smallest number of equal slices that can be shared evenly between 2 people and also between 3?
        answer: "6"
        wrong: ["4", "3"]
        smaller: Sharing evenly leaves no slices over. Two people can share 2, 4 and so on, so what is the next number of slices, which 3 people can share too?
        why: The smallest number is 6 slices, because 2 people can have 3 each, or 3 people can have 2 each.
      - question: If the pizza is cut into 6 equal slices, how many slices make Leo's half?
        answer: "3"
        accepted: [3/6]
        wrong: ["2", "1"]
        smaller: A half is one of two equal shares. If you deal 6 slices onto 2 plates, how many are on each plate?
        why: Leo's half is 6 ÷ 2 = 3 slices, so 1/2 is the same amount as 3/6.
      - question: Leo eats 3 of the 6 slices, so how many slices make Zara's third?
        answer: "2"
        accepted: [2/6]
        wrong: ["3", "1"]
        smaller: A third is one of three equal shares. If you deal 6 slices onto 3 plates, how many are on each plate?
        why: Zara's third is 6 ÷ 3 = 2 slices, so 1/3 is the same amount as 2/6.
    misconceptions:
      - answer: 2/5
        belief: Adds the tops and the bottoms of fractions.
        counter:
          question: How many whole pizzas do two half pizzas make?
          answer: "1"
          accepted: [a whole]
          wrong: [2/4, "2"]
          why: Two halves make 1 whole pizza, but adding the tops and bottoms gives 2/4, which is only half a pizza.
      - answer: 1/6
        belief: Multiplies or subtracts the fractions instead of adding them.
        counter:
          question: Leo alone eats half, so do both children together eat more or less than half?
          answer: more
          accepted: [more than half]
          wrong: [less]
          why: They eat more than half, because Zara's piece is added to the half that Leo eats.
      - answer: 2/6
        belief: Changes the bottoms of the fractions to match but leaves the tops as they were.
        counter:
          question: A cake is cut into 4 equal slices, so how many slices make half of it?
          answer: "2"
          wrong: ["1"]
          why: Half is 2 slices, or 2/4, which shows that smaller slices mean you need more of them for the same amount.
    concept: Fractions can be added once they are written as pieces of the same size.
    transfer:
      question: What is 1/2 + 1/4?
      answer: 3/4
      wrong: [2/6, 1/8]
      why: The total is 3/4, because 1/2 is the same as 2/4, and one more quarter makes three quarters.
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
        smaller: Each notebook costs 2 dollars and 40 cents. If you double the dollars and double the cents, how many dollars do two notebooks cost?
        why: Two notebooks cost $4.80, because two lots of $2 make $4 and two lots of 40 cents make 80 cents.
      - question: At $2.40 each, how many dollars do all 3 notebooks cost?
        answer: "7.20"
        wrong: ["6.12", "5.40"]
        smaller: For three notebooks, the dollars make $6 and the cents make $1.20. How many dollars does Noor spend in all?
        why: All three cost 3 × $2.40 = $7.20, because the dollars make $6 and the 120 cents make another $1.20.
      - question: The notebooks cost $7.20 and Noor pays $10, so which operation finds her change?
        answer: subtraction
        accepted: [subtract, take away, minus]
        wrong: [add, multiply]
        smaller: To find the money that is left, do you add or subtract?
        why: Subtraction finds her change, because change is what is left of the $10 once the cost is taken away.
      - question: Counting up from $7.20, how many cents take you to $8?
        answer: "80"
        accepted: ["0.80"]
        wrong: ["20", "100"]
        smaller: A whole dollar is 100 cents. If you have 20 cents, how many more cents make a whole dollar?
        why: It takes 80 cents, because a dollar is 100 cents and 20 + 80 = 100.
    misconceptions:
      - answer: "7.60"
        belief: Pays for one item and forgets the others.
        counter:
          question: How many dollars do 3 pens cost at $2 each?
          answer: "6"
          wrong: ["2", "5"]
          why: They cost 3 × $2 = $6, because you pay for every pen, not just one.
      - answer: "3.20"
        belief: Subtracts the dollars and keeps the cents as they were.
        counter:
          question: If you pay for a 30 cent sweet with a dollar, how many cents do you get back?
          answer: "70"
          wrong: ["30"]
          why: You get 70 cents back, because your change and the 30 cents must add up to 100 cents.
      - answer: "7.20"
        belief: Gives the total cost instead of the change.
        counter:
          question: You pay for a $1 pen with a $5 note, so how many dollars do you get back?
          answer: "4"
          wrong: ["1"]
          why: You get $5 − $1 = $4 back, because change is the money left over, not the money spent.
    concept: Change is the amount paid minus the total cost.
    transfer:
      question: You buy 2 drinks at $1.75 each and pay with $5, so how many dollars is your change?
      answer: "1.50"
      wrong: ["3.25", "3.50"]
      why: Your change is $1.50, because the drinks cost 2 × $1.75 = $3.50, and that comes out of your $5.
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
        smaller: The ratio lists the colours in the order that the story names them, and blue gets 2 parts. Which colour gets the 3 parts?
        why: There is more yellow, because the ratio gives 3 parts of yellow for every 2 parts of blue.
      - question: With 2 parts blue and 3 parts yellow, how many parts are there in all?
        answer: "5"
        wrong: ["3", "6"]
        smaller: Think of each part as one pot of paint. If you line up 2 blue pots and 3 yellow pots, how many pots are there?
        why: There are 2 + 3 = 5 parts, because the green paint is all the blue and yellow parts mixed together.
      - question: If 40 litres are split into 5 equal parts, how many litres are in each part?
        answer: "8"
        wrong: ["5", "20"]
        smaller: Every part is the same size. If you pour 40 litres equally into 5 pots, how many litres go in each pot?
        why: Each part is 40 ÷ 5 = 8 litres, because five equal parts of 8 litres make all 40.
      - question: Each part is 8 litres, so how many litres are the 2 parts of blue?
        answer: "16"
        wrong: ["10", "8"]
        smaller: Each part is like a pot holding 8 litres. How many litres are in the 2 blue pots together?
        why: The blue is 2 × 8 = 16 litres, because it takes two parts and each part is 8 litres.
    misconceptions:
      - answer: "20"
        belief: Splits the amount equally and ignores the ratio.
        counter:
          question: In 5 cups of this green paint, how many cups are yellow?
          answer: "3"
          wrong: ["2.5", "2"]
          why: There are 3 yellow cups to 2 blue cups, so the two colours are not half and half.
      - answer: "16"
        belief: Matches the ratio's numbers to the wrong things.
        counter:
          question: "If cats and dogs are in the ratio 1 : 4, which animal are there more of?"
          answer: dogs
          wrong: [cats]
          why: There are more dogs, because the numbers follow the order of the names, giving 1 cat for every 4 dogs.
      - answer: "8"
        belief: Finds the size of one part and stops there.
        counter:
          question: If one part is 2 litres, how many litres are in 3 parts?
          answer: "6"
          wrong: ["2"]
          why: Three parts are 3 × 2 = 6 litres, because you must count every part in the share, not just one.
      - answer: "13.3"
        belief: Divides the total by one number of the ratio instead of by all the parts.
        counter:
          question: A drink is 1 cup of juice and 2 cups of water, so how many cups is the whole drink?
          answer: "3"
          wrong: ["2"]
          why: The whole drink is 1 + 2 = 3 cups, because the total is made from both numbers in the ratio.
    concept: To share in a ratio, find the size of one part and multiply by the number of parts that you need.
    transfer:
      question: "Two friends share 28 cards in the ratio 1 : 3, so how many cards are in the larger share?"
      answer: "21"
      wrong: ["7", "14"]
      why: The larger share is 21 cards, because 28 cards make 4 parts of 7, and that share is 3 parts.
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
        smaller: 10% means one of ten equal shares. If you split the jacket's $80 into 10 equal piles, how many dollars are in each?
        why: 10% of $80 is $8, because 10% means one tenth, and 80 ÷ 10 = 8.
      - question: If 10% of the price is $8, how many dollars is 5% of it?
        answer: "4"
        wrong: ["5", "16"]
        smaller: 5% is half of 10%. If you split that $8 into two equal piles, how many dollars are in each?
        why: 5% of the price is $4, because 5% is half of 10%, and half of $8 is $4.
      - question: With 10% worth $8 and 5% worth $4, how many dollars is 15%?
        answer: "12"
        wrong: ["15", "32"]
        smaller: 15% of the price is 10% of it and 5% of it together. If you save $8 and then $4, how many dollars do you save?
        why: 15% is $8 + $4 = $12, because 10% and 5% together make 15%.
      - question: The discount is $12, so what do you do with it and the $80 to get the sale price?
        answer: subtract
        accepted: [take away, take it off, minus, subtraction]
        wrong: [add, multiply]
        smaller: A sale makes things cheaper, so do you add or subtract?
        why: You subtract, because the discount is the part of the old price that you no longer pay.
    misconceptions:
      - answer: "65"
        belief: Takes off the percentage as if it were dollars.
        counter:
          question: How many dollars do you save with 50% off a $10 toy?
          answer: "5"
          wrong: ["50"]
          why: You save $5, because 50% means half of the price, not 50 dollars.
      - answer: "12"
        belief: Gives the discount instead of the new price.
        counter:
          question: If a $20 book has $3 off, how many dollars do you pay?
          answer: "17"
          wrong: ["3"]
          why: You pay $20 − $3 = $17, because the $3 is what you save, not what you pay.
      - answer: "92"
        belief: Adds the discount to the price instead of taking it off.
        counter:
          question: A $10 toy has its price cut by $2, so how many dollars does it cost now?
          answer: "8"
          wrong: ["12"]
          why: It costs $10 − $2 = $8, because cutting a price makes it lower.
    concept: Work out the percentage of the original price, then take that amount off the price.
    transfer:
      question: What is the price in dollars of a $40 game with 25% off?
      answer: "30"
      wrong: ["15", "10"]
      why: The game costs $30, because 25% is a quarter, and a quarter of $40 is $10 off.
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
        why: You divide by 4, because the mean shares the total between all the quizzes, including the one still to come.
      - question: What total do 4 quizzes need for their mean to be 15?
        answer: "60"
        wrong: ["45", "15"]
        smaller: A mean of 15 is like scoring 15 every time. How many points would Sam have after scoring 15 in each of 4 quizzes?
        why: They need 4 × 15 = 60 points, because 60 shared equally between 4 quizzes is 15 each.
      - question: What is the total of Sam's scores so far, 12, 15 and 14?
        answer: "41"
        wrong: ["31", "45"]
        smaller: Sam's first two quizzes give him 27 points. How many points does he have once the 14 from his third quiz join them?
        why: Sam has 12 + 15 + 14 = 41 points so far, and they all count towards the total he needs.
      - question: Sam needs 60 points and has 41, so which operation finds the missing score?
        answer: subtraction
        accepted: [subtract, take away, minus]
        wrong: [multiply, divide]
        smaller: To find the gap between two numbers, do you subtract or multiply?
        why: Subtraction finds it, because the missing score is the gap between the points he has and the points he needs.
    misconceptions:
      - answer: "15"
        belief: Thinks that scoring the target once makes it the mean.
        counter:
          question: If you score 2 and then 10, what is your mean score?
          answer: "6"
          wrong: ["10", "12"]
          why: Your mean is (2 + 10) ÷ 2 = 6, because the earlier low score still counts and pulls the mean down.
      - answer: "13.7"
        belief: Gives the mean of the scores so far instead of the score still needed.
        counter:
          question: You score 2 in one game, so what must you score in the next for a mean of 3?
          answer: "4"
          wrong: ["2", "3"]
          why: You must score 4, because a mean of 3 over two games needs 6 points, and you have only 2.
      - answer: "4"
        belief: Finds the total needed for three quizzes, leaving out the new one.
        counter:
          question: You have played 2 games and will play 1 more, so what total gives a mean of 10 for them all?
          answer: "30"
          wrong: ["20"]
          why: You need 3 × 10 = 30 points, because the new game counts as one of the games too.
    concept: The mean times the number of scores gives the total that the scores must add up to.
    transfer:
      question: You score 6 in one game, so what must you score in the next for a mean of 8?
      answer: "10"
      wrong: ["8", "7"]
      why: You must score 10, because a mean of 8 over two games needs 16 points, and you have 6.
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
        smaller: A minus sign means colder than zero, and colder is further down a thermometer. On which side of the zero mark is −7 °C?
        why: It is below zero, because the minus sign marks a temperature that is colder than 0 °C.
      - question: How many degrees must the temperature rise to get from −7 °C to 0 °C?
        answer: "7"
        wrong: ["0", "6"]
        smaller: The number after the minus sign tells how far below zero it is. How many steps must the midnight temperature climb to reach zero?
        why: It must rise 7 degrees, because −7 °C is seven steps below zero on the thermometer.
      - question: After reaching 0 °C, how many more degrees does it rise by noon?
        answer: "5"
        wrong: ["7", "2"]
        smaller: Each degree is one step up the thermometer. How many steps above zero is the noon temperature in the story?
        why: It rises 5 more degrees, because the noon temperature is five steps above zero.
      - question: It rises 7 degrees and then 5 more, so which operation gives the whole rise?
        answer: addition
        accepted: [add, plus]
        wrong: [subtract, multiply]
        smaller: To put two climbs together, do you add or subtract?
        why: Addition gives the whole rise, because the climb up to zero and the climb past zero both go the same way.
    misconceptions:
      - answer: "2"
        belief: Ignores the minus sign and subtracts.
        counter:
          question: If it is −7 °C and gets 2 degrees warmer, what is the temperature?
          answer: "-5"
          wrong: ["5", "-9"]
          why: It is −5 °C, because 2 steps up from −7 is still below zero, so a rise of 2 is not enough.
      - answer: "-2"
        belief: Adds the two temperatures instead of finding the gap between them.
        counter:
          question: How many degrees does the temperature rise from −1 °C to 1 °C?
          answer: "2"
          wrong: ["0"]
          why: It rises 2 degrees, one up to zero and one past it, so adding the two temperatures does not give the rise.
      - answer: "-12"
        belief: Takes the end temperature from the start temperature, so a rise comes out negative.
        counter:
          question: It warms from 1 °C to 4 °C, so what number is added to the temperature?
          answer: "3"
          wrong: ["-3"]
          why: The number added is 3, because 1 + 3 = 4, and adding a negative number would make it colder.
    concept: The distance between numbers on opposite sides of zero is the sum of their distances from zero.
    transfer:
      question: A lift goes from floor −3 up to floor 6, passing floor 0, so how many floors does it rise?
      answer: "9"
      wrong: ["3"]
      why: The lift rises 9 floors, because it climbs 3 to reach floor 0 and then 6 more.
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
        why: You pay it once, because a ride starts only one time, however far you go.
      - question: With the $5 start and $3 for each kilometre, how many dollars would a 4 kilometre ride cost?
        answer: "17"
        wrong: ["12", "32"]
        smaller: Four kilometres at $3 each cost $12. How many dollars is the ride once the $5 starting charge is added?
        why: It would cost $17, because 4 kilometres cost 4 × $3 = $12, and the $5 start is added once.
      - question: Of the $38 fare, how many dollars are left after the $5 starting charge?
        answer: "33"
        wrong: ["43", "35"]
        smaller: The first $5 pays only for starting the ride. If you have $38 and hand over that $5, how many dollars are left?
        why: There is $38 − $5 = $33 left, and that is the money that pays for the distance.
      - question: The distance costs $33 at $3 for each kilometre, so which operation finds the kilometres?
        answer: division
        accepted: [divide, divided by]
        wrong: [multiply, subtract]
        smaller: To find how many threes fit into a number, do you multiply or divide?
        why: Division finds the kilometres, because each $3 pays for one kilometre and dividing counts how many threes fit.
    misconceptions:
      - answer: "33"
        belief: Undoes the starting charge but not the rate.
        counter:
          question: At $3 for each kilometre, how many kilometres does $6 pay for?
          answer: "2"
          wrong: ["6", "18"]
          why: It pays for 6 ÷ 3 = 2 kilometres, because each kilometre uses up $3, not $1.
      - answer: "4.75"
        belief: Charges the starting fee for every kilometre.
        counter:
          question: In this taxi, how many dollars more does a 7 kilometre ride cost than a 6 kilometre ride?
          answer: "3"
          wrong: ["8"]
          why: It costs $3 more, because you pay for one extra kilometre but do not pay the starting charge again.
      - answer: "12.7"
        belief: Divides the whole fare by the rate and forgets the starting charge.
        counter:
          question: A ride costs $6, and $2 of that is the starting charge, so how many dollars pay for the distance?
          answer: "4"
          wrong: ["6"]
          why: Only $6 − $2 = $4 pays for the distance, because the starting charge buys no kilometres.
    concept: "To work back from a total, undo the steps in reverse order: first the fixed charge, then the rate."
    transfer:
      question: A bike costs $4 to hire plus $2 an hour, so how many hours does $18 pay for?
      answer: "7"
      wrong: ["9", "3"]
      why: It pays for 7 hours, because $18 − $4 leaves $14, and each hour costs $2.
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
        smaller: The park's corner is a square corner, which is a quarter of a full turn of 360 degrees. How many degrees is that corner?
        why: The angle is 90 degrees, because every corner of a rectangle is a right angle, so this is a right triangle.
      - question: Whose theorem links the three sides of a right triangle?
        answer: Pythagoras
        accepted: [Pythagorean]
        wrong: [Newton, Einstein]
        smaller: Is a² + b² = c² named after Pythagoras or Newton?
        why: It is Pythagoras' theorem, which lets you find one side of a right triangle when you know the other two.
      - question: Pythagoras' theorem adds the squares of the shorter sides, so what is 120² + 50²?
        answer: "16900"
        wrong: ["340", "28900"]
        smaller: Squares drawn on the park's two sides would cover 14400 and 2500 square metres. How many square metres would they cover together?
        why: The sum is 14400 + 2500 = 16900, and that is the path's length multiplied by itself.
      - question: The path's length squared is 16900, so which operation gives the length itself?
        answer: square root
        accepted: [root, sqrt]
        wrong: [halve it, square it]
        smaller: Which undoes squaring, halving or the square root?
        why: The square root gives the length, because it finds the number that was multiplied by itself.
    misconceptions:
      - answer: "170"
        belief: Adds the two sides instead of their squares.
        counter:
          question: Is cutting straight across a park shorter or longer than walking along two of its sides?
          answer: shorter
          accepted: [less]
          wrong: [longer, the same]
          why: Cutting across is shorter, because a straight line is the shortest way, so adding the two sides gives too much.
      - answer: "16900"
        belief: Forgets to take the square root.
        counter:
          question: If a length squared is 25, what is the length?
          answer: "5"
          wrong: ["25", "12.5"]
          why: The length is 5, because 5 × 5 = 25, so a squared length still needs its square root taken.
      - answer: "6000"
        belief: Multiplies the sides, which gives the area instead of a length.
        counter:
          question: A rug is 2 metres by 3 metres, so does 2 × 3 give its area or its diagonal?
          answer: its area
          accepted: [area]
          wrong: [its diagonal]
          why: It gives the area, because multiplying the sides counts the square metres covered, not the distance from corner to corner.
    concept: In a right triangle, the square of the longest side equals the sum of the squares of the other two sides.
    transfer:
      question: How many centimetres long is the diagonal of a card that measures 6 centimetres by 8 centimetres?
      answer: "10"
      wrong: ["14", "100"]
      why: The diagonal is 10 centimetres, because 6² + 8² = 100, and 10 × 10 = 100.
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
        smaller: Think of each part as one envelope of money. If Asha holds 2 envelopes and Ben holds 5, how many envelopes are there?
        why: There are 2 + 5 = 7 parts, because the prize is made of Asha's parts and Ben's parts together.
      - question: If $63 is split into 7 equal parts, how many dollars is each part?
        answer: "9"
        wrong: ["7", "56"]
        smaller: Every part is worth the same. If you deal $63 equally into 7 envelopes, how many dollars go in each?
        why: Each part is $63 ÷ 7 = $9, because seven equal parts of $9 make the whole prize.
      - question: Each part is $9, so how many dollars are Asha's 2 parts?
        answer: "18"
        wrong: ["11", "9"]
        smaller: Each part is like an envelope holding $9. How many dollars does Asha find when she opens her 2 envelopes?
        why: Asha gets 2 × $9 = $18, because she has two parts and each is worth $9.
      - question: Each part is $9, so how many dollars are Ben's 5 parts?
        answer: "45"
        wrong: ["14", "18"]
        smaller: Each part is like an envelope holding $9. Counting in nines, how many dollars are in Ben's 5 envelopes?
        why: Ben gets 5 × $9 = $45, because he has five parts and each is worth $9.
    misconceptions:
      - answer: "45"
        belief: Gives the larger share instead of the difference.
        counter:
          question: If you have $10 and I have $6, how many dollars more than me do you have?
          answer: "4"
          wrong: ["10", "16"]
          why: You have $10 − $6 = $4 more, because "how many more" asks for the gap between us, not for all your money.
      - answer: "3"
        belief: Takes the numbers in the ratio for the amounts themselves.
        counter:
          question: If one part is worth $10, how many dollars are 3 parts worth?
          answer: "30"
          wrong: ["3", "13"]
          why: They are worth 3 × $10 = $30, because a number of parts is not the same as a number of dollars.
      - answer: "9"
        belief: Finds the value of one part and stops there.
        counter:
          question: You have 3 bags of $2 and I have 1 bag of $2, so how many dollars more do you have?
          answer: "4"
          wrong: ["2"]
          why: You have $4 more, because you have 2 extra bags and each of them holds $2.
    concept: The numbers in a ratio count equal parts, so find what one part is worth first.
    transfer:
      question: "Two friends share 40 stickers in the ratio 1 : 4, so how many more does one get than the other?"
      answer: "24"
      wrong: ["32", "3"]
      why: One gets 24 more, because each of the 5 parts is 8 stickers, so the shares are 32 and 8.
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
        smaller: Boys are named first, so their number comes first. What is the first number in the choir's ratio?
        why: The boys make up 3 parts, because boys are named first and 3 is the first number in the ratio.
      - question: The 18 boys make 3 equal parts, so how many children are in one part?
        answer: "6"
        wrong: ["15", "54"]
        smaller: Think of each part as one row of singers. If 18 boys stand in 3 equal rows, how many are in each row?
        why: One part is 18 ÷ 3 = 6 children, because three equal groups of 6 make the 18 boys.
      - question: One part is 6 children, so how many girls are in 4 parts?
        answer: "24"
        wrong: ["10", "19"]
        smaller: Each part is like a row of 6 singers. How many girls are in 4 rows?
        why: There are 4 × 6 = 24 girls, because the girls' parts are the same size as the boys' parts.
      - question: With 18 boys and 24 girls, which operation gives the whole choir?
        answer: addition
        accepted: [add, plus]
        wrong: [subtract, multiply]
        smaller: To put two groups together, do you add or subtract?
        why: Addition gives the whole choir, because the choir is the boys and the girls put together.
    misconceptions:
      - answer: "37"
        belief: Adds the difference in the ratio instead of scaling it.
        counter:
          question: A drink has 1 cup of juice for every 2 of water, so how many cups of water go with 10 of juice?
          answer: "20"
          wrong: ["11", "12"]
          why: You need 10 × 2 = 20 cups of water, because every single cup of juice needs its own 2 cups.
      - answer: "24"
        belief: Stops at the other share instead of finding the whole.
        counter:
          question: A team has 5 boys and 8 girls, so how many children are in it?
          answer: "13"
          wrong: ["8"]
          why: There are 5 + 8 = 13 children, because the whole team includes both the boys and the girls.
      - answer: "126"
        belief: Takes one whole share for the size of a single part.
        counter:
          question: If 2 equal rows hold 10 children in all, how many children are in one row?
          answer: "5"
          wrong: ["10"]
          why: One row holds 10 ÷ 2 = 5 children, because the 10 are spread over both rows.
    concept: When one share is known, divide it by its number of parts to find one part.
    transfer:
      question: "Red and blue beads are in the ratio 2 : 3, so with 10 red beads, how many beads are there in all?"
      answer: "25"
      wrong: ["15", "21"]
      why: There are 25 beads, because 10 red beads make 2 parts of 5, and there are 5 parts in all.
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
        smaller: The rise is the extra money that a ticket now costs. If you have $40, how many more dollars do you need for a $52 ticket?
        why: It has gone up by $52 − $40 = $12, which is the rise in dollars but not yet a percentage.
      - question: Is a percentage change measured against the old price or the new price?
        answer: old
        accepted: [original, the first one]
        wrong: [new]
        smaller: A change is compared with where it started, and the new price is where it ended. Which price do we compare the rise with?
        why: It is measured against the old price, because a change is compared with the amount that you started from.
      - question: How many dollars is 10% of the old price of $40?
        answer: "4"
        wrong: ["10", "400"]
        smaller: 10% means one of ten equal shares. If you split the ticket's $40 into 10 equal piles, how many dollars are in each?
        why: 10% of $40 is $4, because 10% means one tenth, and 40 ÷ 10 = 4.
      - question: How many lots of $4 make up the rise of $12?
        answer: "3"
        wrong: ["8", "48"]
        smaller: Imagine the price going up in jumps of $4. How many jumps does it take to go up by $12?
        why: There are 3 lots, because $4 + $4 + $4 makes the rise of $12.
    misconceptions:
      - answer: "12"
        belief: Takes the change in dollars for the percentage.
        counter:
          question: A $2 pen goes up by $1, so what percentage of its old price is the rise?
          answer: "50"
          wrong: ["1"]
          why: The rise is 50%, because $1 is half of $2, so the dollars and the percentage are different numbers.
      - answer: "23"
        belief: Compares the change with the new amount instead of the original.
        counter:
          question: A price doubles from $5 to $10, so what percentage of the $5 was added?
          answer: "100"
          wrong: ["50", "5"]
          why: 100% was added, because the extra $5 is as much as the whole starting price.
      - answer: "130"
        belief: Gives the new price as a percentage of the old one, instead of only the rise.
        counter:
          question: A $10 ticket still costs $10, so by what percentage has its price risen?
          answer: "0"
          wrong: ["100"]
          why: It has risen by 0%, because only the extra money counts as a rise, and there is none.
    concept: A percentage change compares the change with the amount that you started from.
    transfer:
      question: A plant grows from 20 cm to 25 cm, so by what percentage has it grown?
      answer: "25"
      wrong: ["5", "20"]
      why: It has grown by 25%, because the extra 5 cm is a quarter of the starting 20 cm.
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
        smaller: The shop worked out the 20% before the bike had any sale price. Which price must it have used?
        why: It is a share of the old price, because that was the price on the bike when the shop made the cut.
      - question: After 20% is taken off, what percentage of the old price is left?
        answer: "80"
        wrong: ["20", "120"]
        smaller: The whole old price is 100%. If you picture it as 100 coins and take 20 off, how many are left?
        why: There is 80% left, because the whole old price is 100% and 20% has been taken off.
      - question: If 80% of the old price is $144, how many dollars is 10% of the old price?
        answer: "18"
        wrong: ["14.4", "8"]
        smaller: 80% is eight equal lots of 10%. If you split the bike's $144 into 8 equal piles, how many dollars are in each?
        why: 10% is $144 ÷ 8 = $18, because 80% is eight equal lots of 10%.
      - question: How many lots of 10% make the whole of the old price?
        answer: "10"
        wrong: ["8", "2"]
        smaller: The whole old price is 100%, and eight of these lots make 80%. With two more lots to fill the gap, how many lots are there?
        why: There are 10 lots, because the whole of anything is 100%, and ten tens make 100.
    misconceptions:
      - answer: "172.8"
        belief: Adds the same percentage of the sale price to undo the cut.
        counter:
          question: A $100 coat is cut by 50% and that price then rises by 50%, so how many dollars does it cost now?
          answer: "75"
          wrong: ["100"]
          why: It costs $75, because it falls to $50 and rises by only $25, so adding the same percentage does not undo a cut.
      - answer: "164"
        belief: Adds the percentage as if it were dollars.
        counter:
          question: How many dollars is 20% of $50?
          answer: "10"
          wrong: ["20"]
          why: It is $10, because 20% means one fifth of the amount, not 20 dollars.
      - answer: "115.2"
        belief: Takes the percentage off again instead of working back to the old price.
        counter:
          question: A toy costs $5 in a half-price sale, so how many dollars did it cost before?
          answer: "10"
          wrong: ["2.5"]
          why: It cost $10, because the $5 is what was left after the cut, so the old price must be higher.
    concept: The original amount is the whole, so work out what percentage of it is left and scale back up.
    transfer:
      question: A hat costs $30 after 25% is taken off, so how many dollars did it cost before?
      answer: "40"
      wrong: ["37.5", "55"]
      why: It cost $40, because $30 is three quarters of the old price, so each quarter is $10.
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
        smaller: Noor has swum 36 laps after the first three days. How many laps is that once she swims 16 more on the last day?
        why: Noor swims 14 + 22 + 0 + 16 = 52 laps, and that is the total to share between the days.
      - question: Does the day with no laps count as one of the days?
        answer: "yes"
        wrong: ["no"]
        smaller: The story lists one number for each day. Is the 0 in that list?
        why: Yes, it counts, because the mean is for all four days, and 0 is that day's number of laps.
      - question: Over how many days are the laps shared out?
        answer: "4"
        wrong: ["3"]
        smaller: How many numbers are in the list, counting the 0?
        why: They are shared over 4 days, because the day with 0 laps is still a day.
      - question: Which operation shares 52 laps equally between 4 days?
        answer: division
        accepted: [divide, divided by]
        wrong: [multiply, subtract]
        smaller: To share something equally, do you multiply or divide?
        why: Division does it, because dividing splits a total into equal amounts, one for each day.
    misconceptions:
      - answer: "17.3"
        belief: Leaves out a value of zero when counting the values.
        counter:
          question: You have 10 sweets and I have none, so how many does each get if we share equally?
          answer: "5"
          wrong: ["10"]
          why: Each gets 10 ÷ 2 = 5 sweets, because the person who had none still counts in the sharing.
      - answer: "52"
        belief: Gives the total instead of the mean.
        counter:
          question: If you swim 6 laps on every day, what is your mean number of laps a day?
          answer: "6"
          wrong: ["24"]
          why: Your mean is 6 laps, because the mean is an equal share for one day, not the total for all the days.
      - answer: "15"
        belief: Finds the middle of the values, the median, instead of the mean.
        counter:
          question: Three children have 1, 2 and 9 sweets, so how many does each get if they share equally?
          answer: "4"
          wrong: ["2"]
          why: Each gets 12 ÷ 3 = 4 sweets, which shows that the mean is not always the middle number.
    concept: The mean is what each would have if the total were shared equally, and a zero still counts as a value.
    transfer:
      question: What is the mean of 9, 0 and 12?
      answer: "7"
      wrong: ["10.5", "21"]
      why: The mean is 7, because the total is 21 and there are 3 numbers, counting the 0.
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
        smaller: A mean of 10 km is like each junior running 10 km. Counting in tens, how many km do 6 juniors run?
        why: The juniors run 6 × 10 = 60 km, because a mean of 10 gives the same total as everyone running 10.
      - question: With a mean of 25 km each, how many km do the 9 seniors run in all?
        answer: "225"
        wrong: ["34", "25"]
        smaller: Ten seniors running 25 km each would cover 250 km. With one senior fewer, how many km would they cover?
        why: The seniors run 9 × 25 = 225 km, because a mean of 25 gives the same total as everyone running 25.
      - question: The groups run 60 km and 225 km, so how many km does the whole club run?
        answer: "285"
        wrong: ["35", "165"]
        smaller: The club's distance is both groups' distances put together. If you start at the seniors' 225 km and count on the juniors' 60, how many km is that?
        why: The club runs 60 + 225 = 285 km, because its total includes both the juniors and the seniors.
      - question: Between how many runners are the 285 km shared?
        answer: "15"
        wrong: ["2", "9"]
        smaller: Every runner in the club gets a share. If 6 juniors line up with 9 seniors, how many runners are in the line?
        why: They are shared between 6 + 9 = 15 runners, because the mean counts every person, not just the two groups.
    misconceptions:
      - answer: "17.5"
        belief: Takes the mean of the two means, although the groups differ in size.
        counter:
          question: Three children have no sweets and one child has 8, so what is the mean for all four?
          answer: "2"
          wrong: ["4", "8"]
          why: The mean is 8 ÷ 4 = 2, which is nearer to 0 than to 8 because the bigger group counts for more.
      - answer: "35"
        belief: Adds the two means together.
        counter:
          question: One child has 2 sweets and another has 4, so what is their mean?
          answer: "3"
          wrong: ["6"]
          why: Their mean is 6 ÷ 2 = 3, and a mean can never be bigger than the biggest amount.
      - answer: "142.5"
        belief: Divides the total by the number of groups instead of the number of people.
        counter:
          question: If 1 boy and 2 girls share 12 sweets equally, how many does each child get?
          answer: "4"
          wrong: ["6"]
          why: Each child gets 12 ÷ 3 = 4, because you share between the three children, not the two groups.
    concept: To combine means, turn each back into a total, then share the whole total between everyone.
    transfer:
      question: Two cats weigh a mean of 3 kg and a dog 12 kg, so what is the mean of all three in kg?
      answer: "6"
      wrong: ["7.5", "5"]
      why: The mean is 6 kg, because the cats weigh 6 kg together, the dog adds 12, and 18 ÷ 3 = 6.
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
        smaller: A temperature tells how many steps from zero something is. How many steps above zero does the story say the soup starts?
        why: It must fall 14 degrees, because 14 °C is fourteen steps above zero on the thermometer.
      - question: It falls 23 degrees in all, so does it end above or below zero?
        answer: below
        accepted: [under, lower]
        wrong: [above]
        smaller: The soup reaches zero and then keeps going down the thermometer. On which side of zero does it end up?
        why: It ends below zero, because 14 degrees of falling take it to zero and it still has further to fall.
      - question: What would its temperature be in °C after a fall of only 16 degrees?
        answer: "-2"
        wrong: ["2", "30"]
        smaller: A fall of 14 degrees takes the soup to 0 °C, and one more takes it to −1 °C. What is its temperature after one more degree?
        why: It would be −2 °C, because 14 degrees take it to zero and the other 2 take it below.
      - question: Of the 23 degrees, 14 take it to zero, so which operation finds how far it goes on falling?
        answer: subtraction
        accepted: [subtract, take away, minus]
        wrong: [add, multiply]
        smaller: To find how much is left, do you add or subtract?
        why: Subtraction finds it, because 14 of the 23 degrees are used up in reaching zero, and you need what is left.
    misconceptions:
      - answer: "9"
        belief: Always takes the smaller number from the larger, and loses the sign.
        counter:
          question: It is 1 °C and gets 3 degrees colder, so what is the temperature in °C?
          answer: "-2"
          wrong: ["2", "4"]
          why: It is −2 °C, because it falls 1 degree to zero and 2 more, and the minus sign shows that it is below zero.
      - answer: "37"
        belief: Adds although the temperature falls.
        counter:
          question: When a temperature falls, does its number get higher or lower?
          answer: lower
          accepted: [smaller, less]
          wrong: [higher]
          why: The number gets lower, because falling means getting colder, so you take degrees away.
      - answer: "-23"
        belief: Counts the whole fall from zero and ignores the starting temperature.
        counter:
          question: It is 2 °C and gets 3 degrees colder, so what is the temperature in °C?
          answer: "-1"
          wrong: ["-3"]
          why: It is −1 °C, because 2 of the 3 degrees are used up just in reaching zero.
    concept: To subtract more than you have, go down to zero first and then carry on below it.
    transfer:
      question: A lift on floor 4 goes down 7 floors, passing floor 0, so which floor does it reach?
      answer: "-3"
      wrong: ["3", "11"]
      why: It reaches floor −3, because it goes down 4 floors to floor 0 and then 3 more.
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
        smaller: Cancelling a penalty gives the team its lost points back. Which way does a score move when it gets points?
        why: The score goes up, because the points that the penalty took off are given back.
      - question: By how many points does the score change when the −6 card is cancelled?
        answer: "6"
        wrong: ["17", "12"]
        smaller: Cancelling a card gives back just what it took. How many points did the penalty card take off?
        why: It changes by 6 points, because the card took 6 off and cancelling it gives the same 6 back.
      - question: So taking away −6 is the same as doing which operation with 6?
        answer: addition
        accepted: [add, plus]
        wrong: [subtract, multiply]
        smaller: To make a score go up, do you add or subtract?
        why: It is the same as addition, because removing a loss of 6 leaves the team 6 points better off.
      - question: Starting at −17, what number is 1 step higher?
        answer: "-16"
        wrong: ["-18", "16"]
        smaller: A score of −17 is 17 points below zero. If the team wins 1 point and moves closer to zero, what is its score?
        why: One step higher is −16, because going up from a negative number moves you towards zero.
    misconceptions:
      - answer: "-23"
        belief: Thinks that subtracting always makes a number smaller.
        counter:
          question: Your cards are worth 5 and −2, so what is your score once the −2 card is taken away?
          answer: "5"
          wrong: ["1", "3"]
          why: Your score is 5, up from 3, which shows that taking away a negative card makes a score bigger.
      - answer: "23"
        belief: Uses "two minuses make a plus" on every sign in the sum.
        counter:
          question: You owe $8 and $3 of the debt is cancelled, so how many dollars do you still owe?
          answer: "5"
          wrong: ["8", "0"]
          why: You still owe $8 − $3 = $5, because cancelling part of a debt makes it smaller but does not clear it.
      - answer: "11"
        belief: Finds the right distance from zero but drops the minus sign.
        counter:
          question: Your score is −3 and you get 1 point back, so what is your score now?
          answer: "-2"
          wrong: ["2"]
          why: Your score is −2, because 1 point is not enough to lift it to zero, so the minus sign stays.
    concept: Taking away a negative amount has the same effect as adding the positive amount.
    transfer:
      question: What is −9 − (−2)?
      answer: "-7"
      wrong: ["-13", "7"]
      why: It is −7, because taking away −2 is the same as adding 2, which moves you 2 steps up from −9.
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
        why: It is multiplication, because a number written right next to a letter means times, so 4x is 4 times x.
      - question: What number do you add to both sides to leave 4x by itself?
        answer: "7"
        wrong: ["4", "45"]
        smaller: To get 4x by itself, put back what was taken from it. What number is taken from 4x in the equation?
        why: You add 7, because adding 7 undoes taking 7 away, and doing it to both sides keeps them equal.
      - question: After adding 7 to both sides, what number does 4x equal?
        answer: "52"
        wrong: ["38", "45"]
        smaller: Think of 4x as a pile of counters that has 45 left after 7 are taken. How many are in the pile when you put the 7 back?
        why: 4x equals 45 + 7 = 52, because both sides must get the same 7 to stay equal.
      - question: If 4x is 52, which operation finds x?
        answer: division
        accepted: [divide, divided by]
        wrong: [subtract, multiply]
        smaller: To undo multiplying, do you subtract or divide?
        why: Division finds x, because x was multiplied by 4 and dividing by 4 undoes that.
    misconceptions:
      - answer: "9.5"
        belief: Repeats the operation in the equation instead of undoing it.
        counter:
          question: I take 2 from a number and get 10, so what was my number?
          answer: "12"
          wrong: ["8"]
          why: My number was 10 + 2 = 12, because you undo taking away by adding back.
      - answer: "48"
        belief: Reads a number beside a letter as added to it.
        counter:
          question: If x is 5, what is 4x?
          answer: "20"
          wrong: ["9", "45"]
          why: 4x is 4 × 5 = 20, because a number next to a letter means multiply, not add.
      - answer: "52"
        belief: Finds the value of 4x and stops before finding x.
        counter:
          question: If 2x is 10, what is x?
          answer: "5"
          wrong: ["10"]
          why: It is 10 ÷ 2 = 5, because 2x is two lots of x and you want just one.
    concept: Undo the operations in reverse order, doing the same to both sides each time.
    transfer:
      question: If 3x − 5 = 19, what is x?
      answer: "8"
      wrong: ["21", "24"]
      why: x is 8, because adding 5 to both sides gives 3x = 24, and 24 ÷ 3 = 8.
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
        why: The $12 is added every week, while the $35 is there from the start and counts only once.
      - question: Starting with $35 and saving $12 a week, how many dollars does he have after 2 weeks?
        answer: "59"
        wrong: ["24", "94"]
        smaller: After one week Kofi has $47. How many dollars does he have when he puts in the next week's $12?
        why: He has $59, because two weeks add 2 × $12 = $24 to the $35 he started with.
      - question: Of the $227, how many dollars does he still have to save?
        answer: "192"
        wrong: ["262", "215"]
        smaller: Kofi's $35 already covers part of the $227 guitar. If he pays $27 and then his other $8, how many dollars are still to pay?
        why: He still has to save $227 − $35 = $192, because the money he already has counts towards the guitar.
      - question: He needs $192 at $12 a week, so which operation finds the weeks?
        answer: division
        accepted: [divide, divided by]
        wrong: [multiply, subtract]
        smaller: To find how many equal amounts fit into a number, do you multiply or divide?
        why: Division finds the weeks, because each week brings one lot of $12 and dividing counts how many lots he needs.
    misconceptions:
      - answer: "19"
        belief: Divides the whole cost by the rate, and forgets the starting amount.
        counter:
          question: You have $8 and save $1 a week, so how many weeks until you have $10?
          answer: "2"
          wrong: ["10"]
          why: It takes 2 weeks, because you already have $8 and need to save only the missing $2.
      - answer: "192"
        belief: Undoes the starting amount but not the rate.
        counter:
          question: At $5 a week, how many weeks does it take to save $20?
          answer: "4"
          wrong: ["20", "15"]
          why: It takes 20 ÷ 5 = 4 weeks, because each week brings $5, so the dollars are not the number of weeks.
      - answer: "21.8"
        belief: Adds the starting amount to the cost instead of taking it off.
        counter:
          question: A toy costs $10 and you already have $3, so how many more dollars do you need?
          answer: "7"
          wrong: ["13"]
          why: You need $10 − $3 = $7, because money you already have leaves less to save.
    concept: Take away the amount that is there only once, then divide by the amount that repeats.
    transfer:
      question: A 9 cm seedling grows 3 cm a week, so after how many weeks is it 30 cm tall?
      answer: "7"
      wrong: ["10", "21"]
      why: It takes 7 weeks, because it must grow 30 − 9 = 21 cm, and it grows 3 cm each week.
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
        smaller: The $24 pays for only 6 kg of rice. If you put extra rice in the bag, how will the new cost compare with $24?
        why: It will cost more, because 11 kg is more rice than 6 kg and every kg has the same price.
      - question: Which operation turns the cost of 6 kg into the cost of 1 kg?
        answer: division
        accepted: [divide, divided by]
        wrong: [subtract, multiply]
        smaller: To split a cost equally, do you multiply or divide?
        why: Division does it, because the $24 is shared equally between the 6 kg.
      - question: If 6 kg costs $24, how many dollars does 1 kg cost?
        answer: "4"
        wrong: ["18", "6"]
        smaller: Every kg of rice costs the same. If you deal $24 equally onto 6 bags of 1 kg, how many dollars go on each bag?
        why: One kg costs $24 ÷ 6 = $4, because six lots of $4 make $24.
      - question: At $4 for each kg, which operation gives the cost of 11 kg?
        answer: multiplication
        accepted: [multiply, times]
        wrong: [add, divide]
        smaller: For many equal amounts, do you multiply or divide?
        why: Multiplication gives the cost, because you pay the same $4 for each kg that you buy.
    misconceptions:
      - answer: "29"
        belief: Adds the same number to both amounts instead of scaling.
        counter:
          question: If 1 ticket costs $10, how many dollars do 2 tickets cost?
          answer: "20"
          wrong: ["11"]
          why: Two tickets cost $20, because one more ticket adds a whole ticket's price, not just $1.
      - answer: "264"
        belief: Takes the price of several for the price of one.
        counter:
          question: If 2 apples cost $6 together, how many dollars does 1 apple cost?
          answer: "3"
          wrong: ["6", "12"]
          why: One apple costs $6 ÷ 2 = $3, because the $6 pays for both apples together.
      - answer: "4"
        belief: Finds the cost of one unit and stops there.
        counter:
          question: If 1 kg of rice costs $2, how many dollars do 3 kg cost?
          answer: "6"
          wrong: ["2"]
          why: They cost 3 × $2 = $6, because the price of 1 kg is paid again for every kg.
    concept: Find the amount for one unit first, then multiply by the number of units that you need.
    transfer:
      question: If 5 pens cost $15, how many dollars do 8 pens cost?
      answer: "24"
      wrong: ["18", "120"]
      why: They cost $24, because one pen costs $15 ÷ 5 = $3, and 8 × $3 = $24.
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
        smaller: After 8 minutes, only 120 of the 315 pages are done. How will the time for the whole job compare with 8 minutes?
        why: It will take more than 8 minutes, because that time is enough for only 120 pages.
      - question: With 120 pages in 8 minutes, how many pages does it print in 1 minute?
        answer: "15"
        wrong: ["112", "960"]
        smaller: Printing 120 pages in 8 minutes means 30 pages every 2 minutes. How many pages come out in just 1 minute?
        why: It prints 120 ÷ 8 = 15 pages in a minute, because the pages are spread equally over the 8 minutes.
      - question: At 15 pages a minute, how many minutes would 45 pages take?
        answer: "3"
        wrong: ["30", "675"]
        smaller: Each minute makes one pile of 15 pages. How many of those piles make 45 pages?
        why: They would take 3 minutes, because 45 pages are three lots of 15, and each lot takes a minute.
      - question: At 15 pages a minute, which operation finds the minutes for 315 pages?
        answer: division
        accepted: [divide, divided by]
        wrong: [multiply, subtract]
        smaller: To find how many equal amounts fit into a number, do you multiply or divide?
        why: Division finds the minutes, because every 15 pages take one minute and dividing counts how many fifteens fit.
    misconceptions:
      - answer: "203"
        belief: Adds the same number to both amounts instead of scaling.
        counter:
          question: If 10 pages take 1 minute, how many minutes do 20 pages take?
          answer: "2"
          wrong: ["11"]
          why: They take 2 minutes, because twice as many pages take twice as long, not 10 minutes longer.
      - answer: "4725"
        belief: Multiplies by the rate where it should divide.
        counter:
          question: At 5 pages a minute, how many minutes do 30 pages take?
          answer: "6"
          wrong: ["150"]
          why: They take 30 ÷ 5 = 6 minutes, because each minute finishes 5 pages and six fives make 30.
      - answer: "15"
        belief: Gives the pages printed each minute instead of the time for the job.
        counter:
          question: A printer prints 4 pages a minute, so how many minutes do 8 pages take?
          answer: "2"
          wrong: ["4"]
          why: They take 8 ÷ 4 = 2 minutes, because the 4 tells you the pages in each minute, not the time.
    concept: Find how much is done in one minute, then see how many of those fit into the whole job.
    transfer:
      question: A tap fills 18 litres in 3 minutes, so how many minutes does it take to fill 42 litres?
      answer: "7"
      wrong: ["27", "252"]
      why: It takes 7 minutes, because the tap fills 18 ÷ 3 = 6 litres a minute, and 42 ÷ 6 = 7.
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
        smaller: When some painters go home, the others must paint their walls too. How will the time needed compare with before?
        why: It will take more time, because the school is the same size and each painter has more of it to paint.
      - question: If 6 painters take 14 days, how many days would half as many painters take?
        answer: "28"
        wrong: ["7", "11"]
        smaller: With half as many painters, each must do the work of two. How many days is 14 days of painting done twice over?
        why: They would take 14 × 2 = 28 days, because with half as many painters each has twice as much to do.
      - question: If 6 painters take 14 days, how many days would a single painter take?
        answer: "84"
        wrong: ["20", "9"]
        smaller: A painter alone must do all 6 shares of the work. If each share takes 14 days, how many days do they all take?
        why: One painter would take 6 × 14 = 84 days, because that painter must do all six people's work.
      - question: Which operation shares 84 days of work between 4 painters?
        answer: division
        accepted: [divide, divided by]
        wrong: [multiply, subtract]
        smaller: To share something equally, do you multiply or divide?
        why: Division does it, because the 84 days of work are split equally between painters who work at the same time.
    misconceptions:
      - answer: "9.3"
        belief: Thinks that fewer workers need less time, as if both amounts shrank together.
        counter:
          question: Two people dig a hole in 3 hours, so how many hours would one of them take alone?
          answer: "6"
          wrong: ["1.5", "2"]
          why: One person would take 6 hours, because they must do both shares of the digging, so fewer workers take longer.
      - answer: "16"
        belief: Adds a day for each painter who leaves.
        counter:
          question: Two people sort a pile in 10 minutes, so how many minutes would one of them take alone?
          answer: "20"
          wrong: ["11", "5"]
          why: One person would take 20 minutes, because losing half of the workers doubles the time instead of adding just a minute.
      - answer: "84"
        belief: Finds the time for one painter and forgets to share the work out.
        counter:
          question: One person paints a fence in 6 hours, so how many hours would 2 people take at the same rate?
          answer: "3"
          wrong: ["6", "12"]
          why: They would take 6 ÷ 2 = 3 hours, because each paints half of the fence at the same time.
    concept: The whole job stays the same size, so the number of workers times the time does not change.
    transfer:
      question: If 3 pumps empty a pool in 8 hours, how many hours would 2 pumps take?
      answer: "12"
      wrong: ["9", "7"]
      why: They would take 12 hours, because one pump alone needs 3 × 8 = 24 hours, and two pumps halve that.
    summary: They would take 21 days. The job is 6 × 14 = 84 days of work, and 84 ÷ 4 = 21.
    glossary:
      rate: A rate is an amount of one thing for each one of another.
      inverse: Two amounts are in inverse proportion if doubling one halves the other.
