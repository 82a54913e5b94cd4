# Problem types. Model-written; the format is in docs/problem-format.md.
- name: A unit fraction of an amount
  note: Finding a fraction of an amount
  idea: The bottom of a fraction says how many equal parts the whole is shared into.
  examples:
    - {question: "There are [total 28] children in a class. [f 1/4] of them wear glasses. How many children wear glasses?", answer: "7"}
    - {question: "Mia saves [f 1/5] of her [total £45] birthday money. How much does she save?", answer: "£9"}
    - {question: "What is [f 1/8] of [total 96]?", answer: "12"}
    - {question: "A rope is [total 72 m] long. Sam cuts off [f 1/6] of it. How long is the piece he cuts off?", answer: "12 m"}
    - {question: "Find [f 1/3] of [total 150 g].", answer: "50 g"}
    - {question: "A book has [total 120] pages. Leo has read [f 1/10] of it. How many pages has he read?", answer: "12"}
  lines:
    - ask: "To find {f.number} of {total}, how many equal parts do you split it into?"
      answer: "{f.bottom}"
      wrong: ["{f.top}"]
      smaller: "The bottom of a fraction counts the equal parts in the whole. What is the bottom of {f.number}?"
      why: "{f.number} means one out of {f.bottom} equal parts."
    - ask: "To find the size of one part, do you multiply or divide?"
      answer: divide
      accepted: [division, share, "divide by {f.bottom}"]
      wrong: [multiply, times, subtract]
      smaller: "Think of sharing {total} fairly between {f.bottom} people. Is sharing multiplying or dividing?"
      why: "Splitting an amount into equal parts is dividing."
    - {name: part, sum: "{total} ÷ {f.bottom}", unit: total, why: "{f.number} is one of {f.bottom} equal parts, so it is {part.sum}."}
  answer: "{part}"
  other_ways:
    - - {name: half, sum: "{total} ÷ 2", unit: total, ask: "What is half of {total}?", why: "Half is {half.sum}."}
      - {name: pieces, sum: "{f.bottom} ÷ 2", needs: ["{f.bottom} ≠ 2"], whole: true, ask: "How many of the {f.bottom} equal parts are in that half?", why: "Half of {f.bottom} parts is {pieces} parts."}
      - {name: back, sum: "{half} ÷ {pieces}", unit: total, why: "One part is {back.sum}."}
  slips:
    - belief: Multiplies by the bottom number instead of dividing.
      lines: [{name: slip, sum: "{total} × {f.bottom}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "You are finding just one part of {total}. Should it be more than {total} or less?"
        answer: less
        accepted: &less [smaller, lower, fewer]
        wrong: &not_less [more, bigger, larger]
        why: "One part is less than the whole amount."
    - belief: Subtracts the bottom number from the amount.
      lines: [{name: slip, sum: "{total} − {f.bottom}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Check it: {f.bottom} equal parts should make {total}. What do {f.bottom} lots of {slip} make?"
        name: check
        sum: "{slip} × {f.bottom}"
        unit: total
        why: "They make {check}, not {total}, so {slip} is not one of the equal parts."
    - &gives_the_rest
      belief: Gives the rest of the amount instead of the fraction asked for.
      lines: [{name: slip, sum: "{total} × (1 − {f})", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Does the question ask for {f.number} of the amount, or for the rest of it?"
        answer: "{f.number}"
        accepted: [the fraction, the first]
        wrong: [the rest, what is left]
        why: "It asks for {f.number} of the amount, and {slip} is what remains without that part."

- name: A fraction of an amount
  note: Finding a fraction of an amount
  idea: The bottom of a fraction says how many equal parts to make, and the top says how many of them to take.
  examples:
    - {question: "There are [total 28] children in a class. [f 3/4] of them walk to school. How many children walk to school?", answer: "21"}
    - {question: "Mia spends [f 2/5] of her [total £45] birthday money. How much does she spend?", answer: "£18"}
    - {question: "What is [f 5/8] of [total 96]?", answer: "60"}
    - {question: "A trail is [total 42 km] long. Sam has cycled [f 2/3] of it. How far has he cycled?", answer: "28 km"}
    - {question: "Find [f 3/10] of [total 150 g].", answer: "45 g"}
    - {question: "A bag holds [total 56] marbles and [f 3/7] of them are blue. How many blue marbles are there?", answer: "24"}
  lines:
    - ask: "To find {f.number} of {total}, how many equal parts do you split it into?"
      answer: "{f.bottom}"
      wrong: ["{f.top}"]
      smaller: "The bottom of a fraction counts the equal parts in the whole. What is the bottom of {f.number}?"
      why: "{f.number} means {f.top} out of {f.bottom} equal parts."
    - name: one
      sum: "{total} ÷ {f.bottom}"
      unit: total
      ask: "How much is one of those {f.bottom} parts?"
      smaller: "Share {total} into {f.bottom} equal parts. What is {one.expression}?"
      why: "1/{f.bottom} of {total} is {one.sum}."
    - {name: part, sum: "{one} × {f.top}", needs: ["{f.top} ≠ 1"], unit: total, why: "{f.number} is {f.top} of those parts, which is {one.number} × {f.top} = {part}."}
  answer: "{part}"
  other_ways:
    - - {name: times, sum: "{total} × {f.top}", unit: total, ask: "You can multiply by the top number first. What is {times.expression}?", why: "Multiplying by the top gives {times.sum}."}
      - {name: back, sum: "{times} ÷ {f.bottom}", unit: total, why: "Dividing by the bottom gives {back.sum}."}
  slips:
    - belief: Finds one part and stops.
      lines: [{name: slip, sum: "{total} ÷ {f.bottom}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "{slip} is one of the {f.bottom} equal parts. How many of those parts are in {f.number}?"
        answer: "{f.top}"
        wrong: ["1", "{f.bottom}"]
        why: "The top number says to take {f.top} parts, and {slip} is only one."
    - belief: Divides by the top number and multiplies by the bottom.
      lines: [{name: slip, sum: "{total} ÷ {f}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Which number in {f.number} says how many equal parts {total} is split into?"
        answer: "{f.bottom}"
        accepted: [the bottom, the denominator]
        wrong: ["{f.top}", the top, the numerator]
        why: "The whole is split into {f.bottom} equal parts, so {f.bottom} is the number to divide by."
    - *gives_the_rest

- name: The amount left after a fraction of it is taken
  note: Finding a fraction of an amount
  idea: The fraction that is taken and the rest together make the whole amount.
  examples:
    - {question: "Ava has [total £40]. She spends [f 3/8] of it on a book. How much money does she have left?", answer: "£25"}
    - {question: "A baker makes [total 60] rolls and sells [f 2/5] of them. How many rolls are left?", answer: "36"}
    - {question: "In a class of [total 32] students, [f 1/4] are boys. How many are girls?", answer: "24"}
    - {question: "Tom has driven [f 2/3] of a [total 180 km] journey. How far does he still have to go?", answer: "60 km"}
    - {question: "A jacket costs [total $75]. In a sale it has [f 1/3] off. What is the sale price?", answer: "$50"}
    - {question: "[f 5/6] of the [total 48] seats on a bus are taken. How many seats are not taken?", answer: "8"}
  lines:
    - &asks_for_the_rest
      ask: "Does the question ask for {f.number} of the amount, or for the rest of it?"
      answer: the rest
      accepted: [rest, what is left, the other part, the remainder]
      wrong: ["{f.number}", the fraction]
      smaller: "Picture a bar for the whole amount, with {f.number} of it shaded. Do you need the shaded part or the rest?"
      why: "{f.number} is only some of the amount, and the question asks for the rest."
    - &first_part
      name: taken
      sum: "{total} ÷ {f.bottom} × {f.top}"
      unit: total
      ask: "How much is {f.number} of {total}?"
      smaller: "Split {total} into {f.bottom} equal parts and take {f.top} of them. What is {taken.expression}?"
      why: "{f.number} of {total} is {taken.sum}."
    - {name: rest, sum: "{total} − {taken}", unit: total, why: "The rest is {rest.sum}."}
  answer: "{rest}"
  other_ways:
    - - {name: share, sum: "1 − {f}", form: fraction, ask: "What fraction is left when you take {f.number} from one whole?", why: "The rest is {share.sum} of the whole."}
      - {name: back, sum: "{share} × {total}", unit: total, why: "That is {back.sum}."}
  slips:
    - belief: Finds the fraction of the amount and stops.
      lines: [{name: slip, sum: "{taken}", unit: total}]
      answer: "{slip}"
      counter: *asks_for_the_rest
    - belief: Takes away only one part, whatever the top number is.
      lines: [{name: slip, sum: "{total} − {total} ÷ {f.bottom}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "That takes away one of the {f.bottom} equal parts. How many of those parts are in {f.number}?"
        answer: "{f.top}"
        wrong: ["1"]
        why: "{f.number} is {f.top} parts, so all {f.top} must be taken away."
    - belief: Subtracts the fraction itself instead of that fraction of the amount.
      lines: [{name: slip, sum: "{total} − {f}", unit: total, form: mixed}]
      answer: "{slip}"
      counter:
        ask: "Try easy numbers. You have £200 and spend half of it. How much do you spend?"
        answer: "£100"
        wrong: ["50p", "1/2"]
        why: "You spend £100, not half of a pound. The fraction is a share of the whole amount."

- name: The whole from a unit fraction of it
  note: Finding the whole from a fraction of it
  idea: When you know one of the equal parts, putting all the parts together gives the whole.
  examples:
    - {question: "[f 1/4] of the children in a class have a dog. [part 7] children have a dog. How many children are in the class?", answer: "28"}
    - {question: "Zac spends [part £9], which is [f 1/5] of his savings. How much were his savings?", answer: "£45"}
    - {question: "[f 1/6] of a number is [part 12]. What is the number?", answer: "72"}
    - {question: "After [part 15 km], Jo has finished [f 1/3] of her ride. How long is the whole ride?", answer: "45 km"}
    - {question: "A tank is [f 1/8] full and has [part 20 litres] in it. How much does it hold when full?", answer: "160 litres"}
  lines:
    - &part_or_whole
      ask: "Is {part} the whole amount, or only a part of it?"
      answer: a part
      accepted: [part, only a part, some of it, "{f.number}"]
      wrong: [the whole, whole amount, all of it]
      smaller: "Picture a bar with {f.number} of it shaded. Does {part} go with the shaded part or the whole bar?"
      why: "{part} is only {f.number} of the amount, and the question asks for all of it."
    - ask: "How many parts of that size make the whole?"
      answer: "{f.bottom}"
      wrong: ["1"]
      smaller: "How many lots of {f.number} make one whole?"
      why: "The bottom of {f.number} says that the whole has {f.bottom} equal parts."
    - {name: all, sum: "{part} × {f.bottom}", unit: part, why: "The whole is {f.bottom} parts of {part} each, which is {all.sum}."}
  answer: "{all}"
  other_ways:
    - - {name: others, sum: "{part} × ({f.bottom} − 1)", unit: part, ask: "One of the {f.bottom} equal parts is {part}. How much is all the rest?", why: "The rest is {others.sum}."}
      - {name: back, sum: "{part} + {others}", unit: part, why: "The whole is {back.sum}."}
  slips:
    - &fraction_of_the_part
      belief: Finds the fraction of the given part instead of working back to the whole.
      lines: [{name: slip, sum: "{part} × {f}", unit: part}]
      answer: "{slip}"
      counter:
        ask: "{part} is only {f.number} of the whole. Should the whole be more than {part} or less?"
        answer: more
        accepted: &more [bigger, larger, higher]
        wrong: &not_more [less, smaller, fewer]
        why: "The whole is more than a part of it, so it must be more than {part}."
    - &leaves_out_the_part
      belief: Finds the rest and leaves out the part that was given.
      lines: [{name: slip, sum: "{part} ÷ {f} − {part}", unit: part}]
      answer: "{slip}"
      counter:
        ask: "Does the whole amount include the {part} you were given, yes or no?"
        answer: "yes"
        wrong: ["no"]
        why: "The whole is all the parts together, and {slip} leaves out the {part}."

- name: The whole from a fraction of it
  note: Finding the whole from a fraction of it
  idea: Use the parts you know to find one part, then build up to all the parts.
  examples:
    - {question: "[f 3/4] of the children in a class have a pet. [part 21] children have a pet. How many children are in the class?", answer: "28"}
    - {question: "Zac spends [part £18], which is [f 2/5] of his savings. How much were his savings?", answer: "£45"}
    - {question: "[f 5/6] of a number is [part 40]. What is the number?", answer: "48"}
    - {question: "After [part 24 km], Jo has finished [f 2/3] of her ride. How long is the whole ride?", answer: "36 km"}
    - {question: "A tank is [f 3/8] full and has [part 60 litres] in it. How much does it hold when full?", answer: "160 litres"}
    - {question: "Ben has read [part 84] pages. This is [f 7/10] of his book. How many pages does the book have altogether?", answer: "120"}
  lines:
    - *part_or_whole
    - ask: "The whole has {f.bottom} equal parts. How many of them make {part}?"
      answer: "{f.top}"
      wrong: ["{f.bottom}"]
      smaller: "{part} is {f.number} of the whole. How many parts does the top of that fraction count?"
      why: "{part} is {f.number} of the whole, so it is {f.top} of the {f.bottom} parts."
    - name: one
      sum: "{part} ÷ {f.top}"
      unit: part
      ask: "If {f.top} equal parts make {part}, how much is one part?"
      smaller: "Share {part} between those {f.top} parts. What is {one.expression}?"
      why: "{f.top} parts make {part}, so one part is {one.sum}."
    - {name: all, sum: "{one} × {f.bottom}", needs: ["{f.top} ≠ 1"], unit: part, why: "The whole is {f.bottom} parts, which is {one.number} × {f.bottom} = {all}."}
  answer: "{all}"
  other_ways:
    - - {name: flipped, sum: "1 ÷ {f}", form: fraction, ask: "Which fraction can you multiply by to undo multiplying by {f.number}?", why: "Multiplying by {flipped} undoes multiplying by {f.number}."}
      - {name: back, sum: "{part} × {flipped}", unit: part, why: "The whole is {back.sum}."}
  slips:
    - *fraction_of_the_part
    - belief: Finds one part and stops.
      lines: [{name: slip, sum: "{one}", unit: part}]
      answer: "{slip}"
      counter:
        ask: "{slip} is one of the equal parts. How many of those parts make the whole?"
        answer: "{f.bottom}"
        wrong: ["1", "{f.top}"]
        why: "The whole has {f.bottom} parts, and {slip} is only one of them."
    - belief: Treats the given amount as a single part.
      lines: [{name: slip, sum: "{part} × {f.bottom}", unit: part}]
      answer: "{slip}"
      counter:
        ask: "Check it: {f.number} of the whole should be {part}. What is {f.number} of {slip}?"
        name: check
        sum: "{slip} × {f}"
        unit: part
        why: "It is {check}, not {part}, because {part} is {f.top} parts and not just one."
    - *leaves_out_the_part

- name: The whole from what is left after a fraction is taken
  note: Finding the whole from a fraction of it
  idea: The amount that is left goes with the fraction that is left, not with the fraction that was taken.
  examples:
    - {question: "Nia spends [f 2/5] of her money and has [left £24] left. How much did she have at first?", answer: "£40"}
    - {question: "A shop sells [f 3/7] of its melons. There are [left 36] left. How many melons were there to start with?", answer: "63"}
    - {question: "[f 1/3] of the students in a club are boys. There are [left 18] girls. How many students are in the club?", answer: "27"}
    - {question: "Raj has walked [f 3/4] of a trail and still has [left 5 km] to go. How long is the whole trail?", answer: "20 km"}
    - {question: "A bike costs [left $120] in a sale with [f 1/5] off. What was the original price?", answer: "$150"}
  lines:
    - ask: "Does {left} go with the fraction {f.number}, or with the rest of the whole?"
      answer: the rest
      accepted: [rest, what is left, the other part, the remainder]
      wrong: ["{f.number}", the fraction]
      smaller: "Picture a bar for the whole amount, with the {f.number} crossed out. Is {left} the crossed-out part or the rest?"
      why: "{left} is the rest, so it does not go with the {f.number}."
    - name: share
      sum: "1 − {f}"
      form: fraction
      ask: "What fraction of the whole is {left}?"
      wrong: ["{f.number}"]
      smaller: "One whole is {f.bottom}/{f.bottom}. What is {f.bottom}/{f.bottom} − {f.number}?"
      why: "The rest is {share.sum} of the whole."
    - {name: all, sum: "{left} ÷ {share.top} × {share.bottom}", unit: left, why: "{left} is {share.top} out of {share.bottom} equal parts, so the whole is {all.sum}."}
  answer: "{all}"
  other_ways:
    - - {name: parts, sum: "{f.bottom} − {f.top}", ask: "Draw a bar with {f.bottom} equal parts and cross out {f.top}. How many are left?", why: "The number of parts left is {parts.sum}."}
      - {name: one, sum: "{left} ÷ {parts}", unit: left, ask: "What is left of the bar stands for {left}. How much is one part?", why: "One part is {one.sum}."}
      - {name: back, sum: "{one} × {f.bottom}", unit: left, why: "The whole bar is {back.sum}."}
  slips:
    - belief: Matches the amount left with the fraction that was taken.
      lines: [{name: slip, sum: "{left} ÷ {f}", unit: left}]
      answer: "{slip}"
      counter:
        ask: "Check it against the story. Start with {slip} and take away {f.number} of it. How much is left?"
        name: check
        sum: "{slip} × (1 − {f})"
        unit: left
        why: "That leaves {check}, but the story needs {left}."
    - belief: Adds the same fraction of what is left to get back to the start.
      lines: [{name: slip, sum: "{left} × (1 + {f})", unit: left}]
      answer: "{slip}"
      counter:
        ask: "Try easy numbers. You spend half of £200, so £100 is left. If you add half of £100 back on, what do you get?"
        answer: "£150"
        wrong: ["£200"]
        why: "You get £150 and not £200, because the fraction was taken from the whole amount, not from what was left."

- name: Adding fractions with different denominators
  note: Adding and subtracting fractions with different denominators
  idea: Fractions can be added only when their pieces are the same size, so give them the same bottom number first.
  examples:
    - {question: "Amy eats [a 1/4] of a pizza and Ben eats [b 2/3] of it. What fraction of the pizza do they eat altogether?", answer: "11/12"}
    - {question: "Kai walks [a 2/5 km] to the shop and then [b 1/2 km] to the park. How far does he walk in total?", answer: "9/10 km"}
    - {question: "Work out [a 3/4] + [b 5/6].", answer: "1 7/12"}
    - {question: "A recipe uses [a 3/8] cup of white sugar and [b 1/4] cup of brown sugar. How much sugar is that in all?", answer: "5/8"}
    - {question: "What is [a 2/7] + [b 1/3]? Give your answer in its simplest form.", answer: "13/21"}
    - {question: "Add [a 1/6] and [b 3/10].", answer: "7/15"}
  lines:
    - &common
      name: common
      sum: "{a.bottom}, {b.bottom}"
      needs: ["{a.bottom} ≠ {b.bottom}"]
      take: lcm
      ask: "The two fractions have pieces of different sizes. What is the smallest bottom number they can both be written with?"
      smaller: "What is the smallest number in both the {a.bottom} times table and the {b.bottom} times table?"
      why: "{common} is the smallest number that {a.bottom} and {b.bottom} both go into, so use it as the bottom number."
    - &first_top
      name: x
      sum: "{common} ÷ {a.bottom} × {a.top}"
      ask: "Write {a.top}/{a.bottom} with {common} on the bottom. What is the top number?"
      accepted: ["{x}/{common}"]
      wrong: ["{a.top}"]
      smaller: "See how many times {a.bottom} goes into {common}, and multiply the top by the same. What is {x.expression}?"
      why: "With {common} on the bottom, the top of {a.top}/{a.bottom} is {x.sum}."
    - &second_top
      name: y
      sum: "{common} ÷ {b.bottom} × {b.top}"
      ask: "Now write {b.top}/{b.bottom} with {common} on the bottom. What is the top number?"
      accepted: ["{y}/{common}"]
      wrong: ["{b.top}"]
      smaller: "See how many times {b.bottom} goes into {common}, and multiply the top by the same. What is {y.expression}?"
      why: "With {common} on the bottom, the top of {b.top}/{b.bottom} is {y.sum}."
    - {name: total, sum: "{x}/{common} + {y}/{common}", form: mixed, unit: answer, why: "The pieces are now the same size, so add them: {total.sum}."}
  answer: "{total}"
  other_ways:
    - - &product {name: big, sum: "{a.bottom} × {b.bottom}", ask: "Multiplying the two bottom numbers gives one that suits both fractions. What is it?", why: "Both fractions can have {big.sum} on the bottom."}
      - &first_cross {name: p, sum: "{a.top} × {b.bottom}", ask: "With {big} on the bottom, what is the top of {a.number}?", why: "{a.number} is {p}/{big}."}
      - &second_cross {name: q, sum: "{b.top} × {a.bottom}", ask: "With {big} on the bottom, what is the top of {b.number}?", why: "{b.number} is {q}/{big}."}
      - {name: back, sum: "{p}/{big} + {q}/{big}", form: mixed, unit: answer, why: "Adding gives {back.sum}."}
  slips:
    - belief: Adds the top numbers and adds the bottom numbers.
      lines: [{name: slip, sum: "({a.top} + {b.top}) ÷ ({a.bottom} + {b.bottom})", form: fraction}]
      answer: "{slip}"
      counter: &two_halves
        ask: "Adding tops and bottoms would make 1/2 + 1/2 into 2/4. Are two halves of a cake the same as 2/4 of it, or more?"
        answer: more
        accepted: [bigger, a whole, a whole cake]
        wrong: [the same, less]
        why: "Two halves make a whole cake, and 2/4 is only half. The bottom number names the size of the pieces, so it is not added."
    - belief: Changes the bottom numbers but leaves the top numbers as they were.
      lines: [{name: slip, sum: "({a.top} + {b.top}) ÷ {common}", form: fraction}]
      answer: "{slip}"
      counter: &only_the_bottom
        ask: "Try changing only the bottom number. Is 1/100 of a cake the same as 1/2 of it, or less?"
        answer: less
        accepted: *less
        wrong: [the same, more]
        why: "The pieces got smaller, so you need more of them. The top must be multiplied by the same number as the bottom."

- name: Subtracting fractions with different denominators
  note: Adding and subtracting fractions with different denominators
  idea: One fraction can be taken from another only when their pieces are the same size, so give them the same bottom number first.
  examples:
    - {question: "A jug holds [a 3/4] litre of juice. Eva pours out [b 1/3] litre. How much juice is left?", answer: "5/12"}
    - {question: "Max runs [a 4/5 km] and Lily runs [b 1/2 km]. How much further does Max run?", answer: "3/10 km"}
    - {question: "Work out [a 5/6] - [b 3/8].", answer: "11/24"}
    - {question: "Subtract [b 1/4] from [a 7/8].", answer: "5/8"}
    - {question: "Dan has painted [b 2/9] of a fence and Sue has painted [a 2/3]. How much more of the fence has Sue painted?", answer: "4/9"}
    - {question: "What is the difference between [a 9/10] and [b 2/5]? Give your answer in its simplest form.", answer: "1/2"}
  lines:
    - *common
    - *first_top
    - *second_top
    - {name: gap, sum: "{x}/{common} − {y}/{common}", form: mixed, unit: answer, why: "The pieces are now the same size, so subtract: {gap.sum}."}
  answer: "{gap}"
  other_ways:
    - - *product
      - *first_cross
      - *second_cross
      - {name: back, sum: "{p}/{big} − {q}/{big}", form: mixed, unit: answer, why: "Subtracting gives {back.sum}."}
  slips:
    - belief: Subtracts the top numbers and subtracts the bottom numbers.
      lines:
        - {name: tops, sum: "{a.top} − {b.top}, {b.top} − {a.top}", take: greatest}
        - {name: bottoms, sum: "{a.bottom} − {b.bottom}, {b.bottom} − {a.bottom}", take: greatest}
        - {name: slip, sum: "{tops} ÷ {bottoms}", form: fraction}
      answer: "{slip}"
      counter:
        ask: "That method would make 3/4 − 1/2 into 2/2. If you have 3/4 of a cake and eat some, can a whole cake be left, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "You cannot end with more than you had. The bottom number names the size of the pieces, so it is not subtracted."
    - belief: Changes the bottom numbers but leaves the top numbers as they were.
      lines:
        - {name: tops, sum: "{a.top} − {b.top}, {b.top} − {a.top}", take: greatest}
        - {name: slip, sum: "{tops} ÷ {common}", form: fraction}
      answer: "{slip}"
      counter: *only_the_bottom
    - &adds_instead
      belief: Adds the two amounts instead of subtracting.
      lines: [{name: slip, sum: "{a} + {b}", form: mixed}]
      answer: "{slip}"
      counter:
        ask: "The larger amount is {a}. Should the answer be more than that or less?"
        answer: less
        accepted: *less
        wrong: *not_less
        why: "The answer and {b} together make {a}, so it must be less than {a}."

- name: The fraction left after two fractions of a whole
  note: Adding and subtracting fractions with different denominators
  idea: All the fractions of a whole add up to one, so add the ones you know and see what is missing.
  examples:
    - {question: "Amy eats [a 1/4] of a cake and Ben eats [b 1/3] of it. What fraction of the cake is left?", answer: "5/12"}
    - {question: "In a garden, [a 1/2] is lawn and [b 1/5] is flower beds. The rest is patio. What fraction is patio?", answer: "3/10"}
    - {question: "Jo spends [a 2/5] of her money on food and [b 1/3] of her money on travel. She saves the rest. What fraction does she save?", answer: "4/15"}
    - {question: "[a 3/8] of the students walk to school, [b 1/4] cycle and the others take the bus. What fraction take the bus?", answer: "3/8"}
    - {question: "Lee reads [a 1/6] of a book on Monday and [b 3/4] of it on Tuesday. What fraction does he still have to read?", answer: "1/12"}
  lines:
    - *common
    - name: used
      sum: "{a} + {b}"
      form: fraction
      ask: "What fraction of the whole do {a.number} and {b.number} make together?"
      smaller: "Write both with {common} on the bottom, then add the top numbers. What is {used.expression}?"
      why: "Together the two parts are {used.sum} of the whole."
    - ask: "What do all the fractions of one whole add up to?"
      answer: "1"
      accepted: [one whole, a whole]
      wrong: ["100"]
      smaller: "If you have all {common} of the {common} equal pieces, how many wholes do you have?"
      why: "All the parts together make 1 whole, which is {used.bottom}/{used.bottom}."
    - {name: rest, sum: "1 − {used}", form: fraction, why: "The rest is {rest.sum}."}
  answer: "{rest}"
  other_ways:
    - - {name: after, sum: "1 − {a}", form: fraction, ask: "Take the parts away one at a time. What is left of the whole without the {a.number}?", why: "That leaves {after.sum}."}
      - {name: back, sum: "{after} − {b}", form: fraction, why: "Taking away the other part leaves {back.sum}."}
  slips:
    - belief: Adds the two fractions and stops.
      lines: [{name: slip, sum: "{used}", form: fraction}]
      answer: "{slip}"
      counter:
        ask: "{slip} is the two given parts together. Does the question ask for those parts or for the rest?"
        answer: the rest
        accepted: [rest, what is left, the remainder]
        wrong: [those parts, together]
        why: "It asks for the rest, which is what {slip} needs to make one whole."
    - belief: Adds the top numbers and the bottom numbers before taking them from the whole.
      lines: [{name: slip, sum: "1 − ({a.top} + {b.top}) ÷ ({a.bottom} + {b.bottom})", form: fraction}]
      answer: "{slip}"
      counter: *two_halves

- name: Adding mixed numbers
  note: Adding mixed numbers
  idea: Add the wholes and the fractions separately, with the fractions in pieces of the same size, then put them together.
  examples:
    - {question: "Ella walks [a 2 1/4 km] in the morning and [b 3 2/3 km] in the afternoon. How far does she walk altogether?", answer: "5 11/12 km"}
    - {question: "A baker mixes [a 1 1/2 kg] of white flour with [b 2 4/5 kg] of brown flour. What is the total mass?", answer: "4 3/10 kg"}
    - {question: "Work out [a 3 5/6] + [b 1 3/4]. Give your answer as a mixed number.", answer: "5 7/12"}
    - {question: "Sam practises for [a 1 3/4 hours] on Saturday and [b 2 1/2 hours] on Sunday. How long does he practise in all?", answer: "4 1/4 hours"}
    - {question: "Add [a 4 3/8] and [b 2 7/8].", answer: "7 1/4"}
  lines:
    - name: wholes
      sum: "{a.whole} + {b.whole}"
      needs: ["{wholes} ≠ 0"]
      ask: "Leave the fractions aside for now. How many wholes are there in {a.number} and {b.number} together?"
      smaller: "What is {a.whole} + {b.whole}?"
      why: "The whole numbers make {a.whole} + {b.whole} = {wholes}."
    - &shared_bottom
      name: common
      sum: "{a.bottom}, {b.bottom}"
      take: lcm
      ask: "The fractions need pieces of the same size. What is the smallest bottom number that suits both {a.top}/{a.bottom} and {b.top}/{b.bottom}?"
      smaller: "What is the smallest number that the bottom of each fraction goes into exactly?"
      why: "With {common} on the bottom, both fractions have pieces of the same size."
    - name: bits
      sum: "{a.top}/{a.bottom} + {b.top}/{b.bottom}"
      form: mixed
      ask: "What do the two fractions make together, without the whole numbers?"
      smaller: "With {common} on the bottom of both, add the top numbers. What is {bits.expression}?"
      why: "The fractions make {bits.sum}."
    - {name: total, sum: "{wholes} + {bits}", form: mixed, unit: answer, why: "Putting the wholes and the fractions together gives {total.sum}."}
  answer: "{total}"
  other_ways:
    - - &first_improper {name: p, sum: "{a}", form: fraction, ask: "What is {a.number} as a single fraction, with no whole number?", why: "The first number is {p}."}
      - &second_improper {name: q, sum: "{b}", form: fraction, ask: "What is {b.number} as a single fraction, with no whole number?", why: "The second number is {q}."}
      - {name: back, sum: "{p} + {q}", form: mixed, unit: answer, why: "With {common} on the bottom of both, {back.sum}."}
  slips:
    - belief: Adds the top numbers and adds the bottom numbers of the fractions.
      lines: [{name: slip, sum: "{wholes} + ({a.top} + {b.top}) ÷ ({a.bottom} + {b.bottom})", form: mixed}]
      answer: "{slip}"
      counter: *two_halves
    - belief: Loses the extra whole that the fractions make.
      lines:
        - {name: carried, sum: "{bits}", take: round_down}
        - {name: slip, sum: "{total} − {carried}", form: mixed}
      answer: "{slip}"
      counter:
        ask: "Is {bits.expression} enough to make another whole, yes or no?"
        answer: "yes"
        wrong: ["no"]
        why: "The fractions make {bits}, so there is an extra whole to add to the {wholes}."

- name: Subtracting mixed numbers
  note: Subtracting mixed numbers
  idea: Cut the wholes and the fractions into pieces of the same size, and then you can subtract the pieces.
  examples:
    - {question: "A plank is [a 4 1/3 m] long. Joe cuts off [b 1 3/4 m]. How much of the plank is left?", answer: "2 7/12 m"}
    - {question: "A cat weighs [a 3 1/2 kg] and a kitten weighs [b 1 1/5 kg]. How much heavier is the cat?", answer: "2 3/10 kg"}
    - {question: "Work out [a 5 1/6] - [b 2 2/3]. Give your answer as a mixed number.", answer: "2 1/2"}
    - {question: "Subtract [b 1 5/8] from [a 3 1/8].", answer: "1 1/2"}
    - {question: "Ria has hiked [b 2 1/2 miles] of a [a 6 1/4 mile] trail. How much farther does she have to go?", answer: "3 3/4 miles"}
    - {question: "A bag holds [a 2 1/4] cups of rice. Tim uses [b 2/3] cup. How much rice remains?", answer: "1 7/12"}
  lines:
    - *shared_bottom
    - name: x
      sum: "{a} × {common}"
      needs: ["{a.whole} ≠ 0"]
      ask: "Cut all of {a.number} into pieces of size 1/{common}. How many pieces is that?"
      accepted: ["{x}/{common}"]
      smaller: "Each whole makes {common} pieces. What is {a.whole} × {common}, plus the pieces in {a.top}/{a.bottom}?"
      why: "Each whole is {common} pieces, so {a.number} = {x}/{common}."
    - name: y
      sum: "{b} × {common}"
      ask: "How many pieces of size 1/{common} are in {b.number}?"
      accepted: ["{y}/{common}"]
      smaller: "Count {common} pieces for any whole, and add the pieces in {b.top}/{b.bottom}. How many is that?"
      why: "In pieces of size 1/{common}, the amount to subtract is {y}/{common}."
    - {name: gap, sum: "{x}/{common} − {y}/{common}", form: mixed, unit: answer, why: "Subtracting the pieces gives {gap.sum}."}
  answer: "{gap}"
  other_ways:
    - - {name: next, sum: "{b.whole} + 1", ask: "Count up from {b.number}. What is the next whole number?", why: "The next whole number is {next}."}
      - {name: hop, sum: "{next} − {b}", form: fraction, ask: "How far is it from {b.number} up to {next}?", why: "The first jump is {hop.sum}."}
      - {name: jump, sum: "{a} − {next}", form: mixed, ask: "How far is it from {next} up to {a.number}?", why: "The second jump is {jump.sum}."}
      - {name: back, sum: "{hop} + {jump}", form: mixed, unit: answer, why: "The two jumps make {back.sum}."}
  slips:
    - belief: Takes the smaller fraction from the larger, whichever number it belongs to.
      lines:
        - {name: bits, sum: "{a.top}/{a.bottom} − {b.top}/{b.bottom}, {b.top}/{b.bottom} − {a.top}/{a.bottom}", take: greatest, form: fraction}
        - {name: slip, sum: "{a.whole} − {b.whole} + {bits}", form: mixed}
      answer: "{slip}"
      counter:
        ask: "Is {a.top}/{a.bottom} big enough to take {b.top}/{b.bottom} from it, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "It is too small, and a subtraction cannot be turned round. One of the wholes must be cut into pieces too."
    - belief: Cuts up a whole to subtract the fraction but still counts that whole.
      lines:
        - {name: borrowed, sum: "{b.top}/{b.bottom} − {a.top}/{a.bottom}", take: round_up}
        - {name: slip, sum: "{gap} + {borrowed}", form: mixed}
      answer: "{slip}"
      counter:
        ask: "Adding back what you took away should give {a.number}. What is {check.expression}?"
        name: check
        sum: "{slip} + {b}"
        form: mixed
        why: "It is {check}, which is one whole too many. A whole that is cut into pieces cannot also be counted as a whole."
    - *adds_instead

- name: Multiplying two fractions
  note: Multiplying fractions
  idea: A fraction of a fraction cuts every piece again, so the bottom numbers multiply and so do the top numbers.
  examples:
    - {question: "[b 4/5] of a garden is used for vegetables. Carrots take up [a 2/3] of that part. What fraction of the whole garden is carrots?", answer: "8/15"}
    - {question: "There is [b 5/7] of a pie left. Omar eats [a 3/4] of what is left. What fraction of the whole pie does he eat?", answer: "15/28"}
    - {question: "Work out [a 3/8] × [b 4/9]. Give your answer in its simplest form.", answer: "1/6"}
    - {question: "What is [a 1/2] of [b 3/5]?", answer: "3/10"}
    - {question: "A recipe needs [b 3/4] cup of milk. Ann makes [a 1/3] of the recipe. How much milk does she need?", answer: "1/4"}
    - {question: "Multiply [a 5/6] by [b 2/7].", answer: "5/21"}
  lines:
    - ask: "Think of it as {a.number} of {b.number}. Will that be more than {b.number} or less?"
      answer: less
      accepted: *less
      wrong: *not_less
      smaller: "If you take only part of something, do you get more than there was or less?"
      why: "{a.number} is less than one whole, so you get only part of {b.number}."
    - needs: ["{a} ≤ 1", "{b} ≤ 1"]
    - name: cells
      sum: "{a.bottom} × {b.bottom}"
      ask: "Picture one whole cut into {b.bottom} equal strips, and each strip cut into {a.bottom} equal pieces. How many pieces are in the whole?"
      smaller: "There are {b.bottom} strips with {a.bottom} pieces in each. What is {b.bottom} × {a.bottom}?"
      why: "Cutting {b.bottom} strips into {a.bottom} pieces each makes {cells.sum} equal pieces in the whole."
    - name: kept
      sum: "{a.top} × {b.top}"
      ask: "You use {b.top} of the {b.bottom} strips, and take {a.top} of the {a.bottom} pieces in each strip you use. How many pieces do you take?"
      smaller: "Multiply the two top numbers. What is {kept.expression}?"
      why: "The number of pieces taken is {kept.sum}."
    - {name: result, sum: "{kept} ÷ {cells}", form: fraction, unit: answer, why: "That is {kept} out of {cells} pieces, so {a.number} × {b.number} = {result}."}
  answer: "{result}"
  other_ways:
    - - {name: one, sum: "{b} ÷ {a.bottom}", needs: ["{a.top} ≠ 1"], form: fraction, ask: "Split {b.number} into {a.bottom} equal parts. What is one part?", why: "One part is {b.number} ÷ {a.bottom} = {one}."}
      - {name: back, sum: "{one} × {a.top}", form: fraction, unit: answer, why: "{a.top} of those parts make {back.sum}."}
  slips:
    - belief: Adds the fractions instead of multiplying.
      lines: [{name: slip, sum: "{a} + {b}", form: fraction}]
      answer: "{slip}"
      counter:
        ask: "You want only part of {b.number}. Is {slip} more than {b.number} or less?"
        answer: more
        accepted: *more
        wrong: *not_more
        why: "{slip} is more than {b.number}, so it cannot be a part of it."
    - belief: Multiplies each top number by the other bottom number.
      lines: [{name: slip, sum: "{a} ÷ {b}", form: fraction}]
      answer: "{slip}"
      counter: &half_of_half
        ask: "Multiplying crosswise would make half of a half into 2/2. Is half of half a cake a whole cake, or less?"
        answer: less
        accepted: [smaller, a quarter]
        wrong: [a whole cake, more, the same]
        why: "It is less than half a cake, so multiplying crosswise cannot be right."
    - belief: Multiplies each top number by the other bottom number, starting from the second fraction.
      lines: [{name: slip, sum: "{b} ÷ {a}", form: fraction}]
      answer: "{slip}"
      counter: *half_of_half

- name: Several lots of a fraction or mixed number
  note: Multiplying fractions
  idea: Taking several lots of a fraction gives more pieces, but the pieces stay the same size.
  examples:
    - {question: "Each bow needs [f 2/3 m] of ribbon. How much ribbon is needed for [n 7] bows?", answer: "4 2/3 m"}
    - {question: "Priya runs [f 1 3/4 km] every day for [n 5] days. How far does she run in total?", answer: "8 3/4 km"}
    - {question: "Work out [n 4] × [f 3/5]. Give your answer as a mixed number.", answer: "2 2/5"}
    - {question: "A batch of cookies uses [f 2 1/2] cups of flour. How many cups are needed for [n 3] batches?", answer: "7 1/2"}
    - {question: "[n 6] friends each eat [f 3/8] of a pizza. How much pizza do they eat altogether?", answer: "2 1/4"}
  lines:
    - name: each
      sum: "{f.whole} × {f.bottom} + {f.top}"
      ask: "Think of pieces of size 1/{f.bottom}. How many of them are in {f.number}?"
      smaller: "The top number counts the pieces, and any whole is {f.bottom} more. How many pieces is that for {f.number}?"
      why: "Counting in pieces of size 1/{f.bottom}, one lot has {each}."
    - name: pieces
      sum: "{n} × {each}"
      whole: true
      ask: "How many of those pieces are in {n.number} lots of {f.number}?"
      accepted: ["{pieces}/{f.bottom}"]
      smaller: "Every lot has the same number of pieces. What is {pieces.expression}?"
      why: "{n.number} lots have {pieces.sum} pieces."
    - {name: total, sum: "{pieces} ÷ {f.bottom}", form: mixed, unit: answer, why: "Every {f.bottom} pieces make a whole, so that is {total.sum}."}
  answer: "{total}"
  other_ways:
    - - {name: wholes, sum: "{n} × {f.whole}", ask: "Start with the whole number. What is {wholes.expression}?", why: "The wholes make {wholes.sum}."}
      - {name: bits, sum: "{n} × {f.top}/{f.bottom}", form: mixed, ask: "Now the fraction. What is {bits.expression}?", why: "The fractions make {bits.sum}."}
      - {name: back, sum: "{wholes} + {bits}", form: mixed, unit: answer, why: "Together that is {back.sum}."}
  slips:
    - belief: Multiplies both the top and the bottom by the whole number.
      lines: [{name: slip, sum: "{f}", form: mixed}]
      answer: "{slip}"
      counter:
        ask: "Your answer is worth the same as {f.number}. Should {n.number} lots be the same as one lot, or more?"
        answer: more
        accepted: *more
        wrong: [the same, less]
        why: "More lots give more pieces of the same size, so the bottom number does not change."
    - belief: Multiplies the whole-number part and leaves the fraction as it is.
      lines: [{name: slip, sum: "{n} × {f.whole} + {f.top}/{f.bottom}", form: mixed}]
      answer: "{slip}"
      counter:
        ask: "Every lot includes {f.top}/{f.bottom}. How many times should that fraction be counted?"
        answer: "{n.number}"
        wrong: ["1"]
        why: "There are {n.number} lots, so the fraction is counted {n.number} times too."

- name: Multiplying mixed numbers
  note: Multiplying and dividing mixed numbers
  idea: Write each mixed number as a single fraction first, so that all of one number is multiplied by all of the other.
  examples:
    - {question: "A rug is [a 2 1/2 m] long and [b 1 3/4 m] wide. What is its area?", answer: "4 3/8 m²"}
    - {question: "Work out [a 1 2/3] × [b 2 1/4]. Give your answer as a mixed number.", answer: "3 3/4"}
    - {question: "A recipe uses [a 2 1/3] cups of oats. Kim makes [b 1 1/2] times the recipe. How many cups of oats does she use?", answer: "3 1/2"}
    - {question: "Multiply [a 3 1/5] by [b 3/4].", answer: "2 2/5"}
    - {question: "A path is [a 4 1/2 km] long. Ed walks [b 2/3] of it. How far does he walk?", answer: "3 km"}
  lines:
    - name: x
      sum: "{a.whole} × {a.bottom} + {a.top}"
      needs: ["{a.whole} ≠ 0"]
      ask: "Write {a.number} as a single fraction with {a.bottom} on the bottom. What is the top number?"
      accepted: ["{x}/{a.bottom}"]
      smaller: "Each whole is {a.bottom} pieces. What is {a.whole} × {a.bottom} + {a.top}?"
      why: "{a.whole} × {a.bottom} + {a.top} = {x}, so {a.number} is {x}/{a.bottom}."
    - name: y
      sum: "{b.whole} × {b.bottom} + {b.top}"
      ask: "How many pieces of size 1/{b.bottom} are in {b.number}?"
      accepted: ["{y}/{b.bottom}"]
      smaller: "The top number counts the pieces, and any whole is {b.bottom} more. How many pieces is that for {b.number}?"
      why: "As a single fraction, the other number is {y}/{b.bottom}."
    - name: cells
      sum: "{a.bottom} × {b.bottom}"
      ask: "Multiplying cuts every piece again. Before any simplifying, what is the bottom number of {x}/{a.bottom} × {y}/{b.bottom}?"
      smaller: "A whole has {a.bottom} pieces, and each is cut into {b.bottom}. What is {cells.expression}?"
      why: "Multiplying the bottom numbers gives {cells.sum}."
    - {name: result, sum: "({x} × {y}) ÷ {cells}", form: mixed, unit: answer, why: "The top numbers multiply too, so the answer is {result.sum}."}
  answer: "{result}"
  other_ways:
    - - {name: p, sum: "{a.whole} × {b}", form: mixed, ask: "Split {a.number} into {a.whole} and {a.top}/{a.bottom}. What is {p.expression}?", why: "The whole-number part gives {p.sum}."}
      - {name: q, sum: "{a.top}/{a.bottom} × {b}", form: mixed, ask: "What is {a.top}/{a.bottom} of {b.number}?", why: "The fraction part gives {q.sum}."}
      - {name: back, sum: "{p} + {q}", form: mixed, unit: answer, why: "Together that is {back.sum}."}
  slips:
    - belief: Multiplies the wholes together and the fractions together, and misses the other parts.
      lines: [{name: slip, sum: "{a.whole} × {b.whole} + {a.top}/{a.bottom} × {b.top}/{b.bottom}", form: mixed}]
      answer: "{slip}"
      counter:
        ask: "That method would make 1 1/2 × 1 1/2 into 1 1/4. Should one and a half lots of 1 1/2 be more than 1 1/2 or less?"
        answer: more
        accepted: *more
        wrong: *not_more
        why: "It must be more than one lot. Each whole has to be multiplied by the other number's fraction too."
    - belief: Adds the two numbers instead of multiplying.
      lines: [{name: slip, sum: "{a} + {b}", form: mixed}]
      answer: "{slip}"
      counter:
        ask: "You need {b.number} lots of {a.number}. To find lots of a number, do you add the two numbers or multiply them?"
        answer: multiply
        accepted: [times]
        wrong: [add, plus]
        why: "Lots of a number are found by multiplying, with fractions just as with whole numbers."

- name: Dividing by a fraction or mixed number
  note: Dividing with fractions
  idea: Dividing asks how many times one amount fits into another, which is easy to see when both are in pieces of the same size.
  examples:
    - {question: "A ribbon is [a 6 m] long. How many pieces of length [b 3/4 m] can be cut from it?", answer: "8"}
    - {question: "A bag holds [a 4 1/2 kg] of rice. Each portion is [b 3/10 kg]. How many portions are there?", answer: "15"}
    - {question: "Work out [a 3/4] ÷ [b 2/5]. Give your answer as a mixed number.", answer: "1 7/8"}
    - {question: "How many [b 2/3] cup servings are in [a 8] cups of yogurt?", answer: "12"}
    - {question: "Divide [a 3 1/3] by [b 1 1/4].", answer: "2 2/3"}
    - {question: "What is [a 2/9] ÷ [b 5/6]? Give your answer in its simplest form.", answer: "4/15"}
  lines:
    - name: common
      sum: "{a.bottom}, {b.bottom}"
      take: lcm
      ask: "To see how many times {b.number} fits into {a.number}, cut both into pieces of the same size. What is the smallest bottom number that suits both?"
      smaller: "Look at the bottom of any fraction in the question. What is the smallest number that each goes into exactly?"
      why: "Both amounts can be counted in pieces of size 1/{common}."
    - name: x
      sum: "{a} × {common}"
      whole: true
      ask: "How many pieces of size 1/{common} are in {a.number}?"
      accepted: ["{x}/{common}"]
      smaller: "One whole has {common} pieces. What is {x.expression}?"
      why: "The number of pieces in {a.number} is {x.sum}."
    - name: y
      sum: "{b} × {common}"
      ask: "How many of those pieces are in {b.number}?"
      accepted: ["{y}/{common}"]
      smaller: "Write {b.number} as a single fraction with {common} on the bottom. What is the top number?"
      why: "The number of pieces in {b.number} is {y.sum}."
    - {name: fits, sum: "{x} ÷ {y}", needs: ["{y} ≠ 1"], form: mixed, unit: answer, why: "The pieces are the same size, so {a.number} ÷ {b.number} is the same as {x} ÷ {y} = {fits}."}
  answer: "{fits}"
  other_ways:
    - &flip
      - {name: flipped, sum: "1 ÷ {b}", form: fraction, ask: "Dividing by {b.number} is the same as multiplying by which number?", why: "Dividing by {b.number} is the same as multiplying by {flipped}."}
      - {name: back, sum: "{a} × {flipped}", form: mixed, unit: answer, why: "That gives {back.sum}."}
  slips: &dividing_slips
    - belief: Multiplies by the fraction instead of dividing by it.
      lines: [{name: slip, sum: "{a} × {b}", form: mixed}]
      answer: "{slip}"
      counter:
        ask: "Try an easy one. 50 × 1/2 is 25, but how many halves fit into 50 wholes?"
        answer: "100"
        wrong: ["25"]
        why: "100 halves fit, so dividing by a fraction is not the same as multiplying by it."
    - belief: Divides the wrong way round, or turns the wrong fraction upside down.
      lines: [{name: slip, sum: "{b} ÷ {a}", form: mixed}]
      answer: "{slip}"
      counter:
        ask: "Check it: your answer times {b.number} should make {a.number}. What is {check.expression}?"
        name: check
        sum: "{slip} × {b}"
        form: mixed
        why: "It is {check}, not {a.number}. Your answer is {b.number} ÷ {a.number}, which is the other way round."

- name: How many of a unit fraction fit into an amount
  note: Dividing with fractions
  idea: Dividing by a fraction asks how many of it fit, so start with how many fit into one whole.
  examples:
    - {question: "A cafe has [a 6] cakes. Each slice is [b 1/8] of a cake. How many slices can be cut?", answer: "48"}
    - {question: "How many [b 1/4 m] pieces can be cut from [a 5 m] of string?", answer: "20"}
    - {question: "Work out [a 7] ÷ [b 1/3].", answer: "21"}
    - {question: "A sack holds [a 2 1/2 kg] of seed. Each packet holds [b 1/6 kg]. How many packets can be filled?", answer: "15"}
    - {question: "Divide [a 3/4] by [b 1/12].", answer: "9"}
  lines:
    - ask: "You need to know how many times {b.number} fits into {a.number}. How many times does it fit into one whole?"
      answer: "{b.bottom}"
      smaller: "Cut one whole into pieces of size {b.number}. How many pieces do you get?"
      why: "{b.bottom} lots of {b.number} make one whole."
    - ask: "To find how many fit into {a.number}, do you multiply {a.number} by {b.bottom} or divide it by {b.bottom}?"
      answer: multiply
      accepted: [times, "multiply by {b.bottom}"]
      wrong: [divide, "divide by {b.bottom}"]
      smaller: "Every whole gives {b.bottom} pieces. To count the pieces in lots of wholes, would you multiply or divide?"
      why: "Every whole holds {b.bottom} pieces, so dividing by {b.number} is the same as multiplying by {b.bottom}."
    - {name: fits, sum: "{a} × {b.bottom}", form: mixed, unit: answer, why: "{b.number} fits {b.bottom} times into each whole, so {a.number} ÷ {b.number} is {fits.sum}."}
  answer: "{fits}"
  other_ways: [*flip]
  slips: *dividing_slips

- name: Dividing a fraction by a whole number
  note: Dividing with fractions
  idea: Sharing a fraction cuts each of its pieces into smaller ones, so the bottom number grows.
  examples:
    - {question: "[f 3/4] of a pizza is shared equally between [n 5] friends. What fraction of the whole pizza does each friend get?", answer: "3/20"}
    - {question: "A wire [f 2/7 m] long is cut into [n 3] equal pieces. How long is each piece?", answer: "2/21 m"}
    - {question: "Work out [f 4/5] ÷ [n 6]. Give your answer in its simplest form.", answer: "2/15"}
    - {question: "[n 4] children share [f 2 1/2 kg] of clay equally. How much does each child get?", answer: "5/8 kg"}
    - {question: "Divide [f 1/3] by [n 2].", answer: "1/6"}
  lines:
    - ask: "{f.number} is split into {n.number} equal shares. Will each share be more than {f.number} or less?"
      answer: less
      accepted: *less
      wrong: *not_less
      smaller: "If you share some cake with friends, do you get more than there was or less?"
      why: "Each share is only a part of {f.number}."
    - name: cells
      sum: "{f.bottom} × {n}"
      whole: true
      ask: "Cut every piece of size 1/{f.bottom} into {n.number} smaller equal pieces. How many of the smaller pieces would make one whole?"
      smaller: "A whole has {f.bottom} big pieces, and each is cut into {n.number}. What is {cells.expression}?"
      why: "Cutting each piece into {n.number} makes {cells.sum} small pieces in a whole."
    - name: kept
      sum: "{f.whole} × {f.bottom} + {f.top}"
      ask: "A share gets one small piece from every big piece in {f.number}. How many small pieces does it get?"
      smaller: "How many pieces of size 1/{f.bottom} are in {f.number}?"
      why: "A share gets one small piece from each big piece, which makes {kept}."
    - {name: share, sum: "{kept} ÷ {cells}", form: mixed, unit: answer, why: "Each small piece is 1/{cells}, so {f.number} ÷ {n.number} = {share}."}
  answer: "{share}"
  other_ways:
    - - {name: flipped, sum: "1 ÷ {n}", form: fraction, ask: "Dividing by {n.number} is the same as multiplying by which fraction?", why: "One of {n.number} equal shares is {flipped} of the amount."}
      - {name: back, sum: "{f} × {flipped}", form: mixed, unit: answer, why: "That gives {back.sum}."}
  slips:
    - belief: Multiplies by the whole number instead of dividing.
      lines: [{name: slip, sum: "{f} × {n}", form: mixed}]
      answer: "{slip}"
      counter:
        ask: "There is only {f.number} to share. Is {slip} more than that or less?"
        answer: more
        accepted: *more
        wrong: *not_more
        why: "{slip} is more than {f.number}, and one share cannot be more than all there is."
    - belief: Divides the whole number by the fraction.
      lines: [{name: slip, sum: "{n} ÷ {f}", form: mixed}]
      answer: "{slip}"
      counter:
        ask: "Which amount is being split into equal shares: {f.number} or {n.number}?"
        answer: "{f.number}"
        wrong: ["{n.number}"]
        why: "{f.number} is being split up, so it comes first in the division."

- name: The amount left after a fraction and then a fraction of the remainder
  note: Finding a fraction of the remainder
  idea: The second fraction is a share of what was left, not of the starting amount.
  examples:
    - {question: "Noah has [total £60]. He spends [f 1/4] of it on a game and [g 2/5] of the remainder on a book. How much money does he have left?", answer: "£27"}
    - {question: "A baker has [total 90] buns. She sells [f 1/3] of them in the morning and [g 3/4] of the rest in the afternoon. How many buns are left?", answer: "15"}
    - {question: "A tank holds [total 200 litres]. [f 2/5] is used on Monday and [g 1/3] of what is left is used on Tuesday. How much water remains?", answer: "80 litres"}
    - {question: "Of [total 120] students, [f 3/8] walk to school. [g 1/5] of the remaining students cycle. The others take the bus. How many take the bus?", answer: "60"}
    - {question: "Ivy reads [f 1/6] of a [total 240] page book, then [g 3/10] of the remaining pages. How many pages does she still have to read?", answer: "140"}
  lines:
    - *first_part
    - &remainder
      name: rest
      sum: "{total} − {taken}"
      unit: total
      ask: "The second fraction, {g.number}, is a fraction of what amount?"
      wrong: ["{total}", "{taken}"]
      smaller: "It is a fraction of what is left after the first part. What is {rest.expression}?"
      why: "The second fraction is taken from what is left, which is {rest.sum}."
    - name: second
      sum: "{rest} ÷ {g.bottom} × {g.top}"
      unit: total
      ask: "How much is {g.number} of that remaining {rest}?"
      smaller: "Split {rest} into {g.bottom} equal parts and take {g.top} of them. What is {second.expression}?"
      why: "{g.number} of {rest} is {second.sum}."
    - {name: last, sum: "{rest} − {second}", unit: total, why: "After both parts, what is left is {last.sum}."}
  answer: "{last}"
  other_ways:
    - - &share_left {name: share, sum: "1 − {f}", form: fraction, ask: "What fraction of the whole is left after the first part?", why: "The first part leaves {share.sum}."}
      - {name: both, sum: "(1 − {g}) × {share}", form: fraction, ask: "{g.number} of that goes too. What fraction of the whole is left then?", why: "The fraction left is {both.sum}."}
      - &of_the_total {name: back, sum: "{both} × {total}", unit: total, why: "That is {back.sum}."}
  slips:
    - belief: Takes both fractions from the starting amount.
      lines: [{name: slip, sum: "{total} × (1 − {f} − {g})", unit: total}]
      answer: "{slip}"
      counter: &of_what
        ask: "Look at the words just after the second fraction. Is it a fraction of the starting amount or of the rest?"
        answer: the rest
        accepted: [rest, what is left, the remainder]
        wrong: [the starting amount, the whole, "{total}"]
        why: "The first part is no longer counted, so {g.number} is a fraction of the rest and not of {total}."
    - belief: Gives the second part instead of what is left after it.
      lines: [{name: slip, sum: "{second}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "{slip} is the second part. Does the question ask for that part, or for what is left after it?"
        answer: what is left
        accepted: [left, the rest, after]
        wrong: [that part, the second part]
        why: "It asks for what is left, so {slip} still has to be taken from {rest}."
    - &stops_at_the_rest
      belief: Stops after taking away the first fraction.
      lines: [{name: slip, sum: "{rest}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "{slip} is what is left after the first part. Which fraction has not been used yet?"
        answer: "{g.number}"
        accepted: [the second]
        wrong: ["{f.number}"]
        why: "The story goes on to {g.number} of that {slip}."

- name: A fraction of the remainder
  note: Finding a fraction of the remainder
  idea: The second fraction is a share of what was left, not of the starting amount.
  examples:
    - {question: "Noah has [total £60]. He spends [f 1/4] of it on a game and [g 2/5] of the remainder on a book. How much does the book cost?", answer: "£18"}
    - {question: "A baker has [total 90] buns. She sells [f 1/3] of them in the morning and [g 3/4] of the rest in the afternoon. How many does she sell in the afternoon?", answer: "45"}
    - {question: "A tank holds [total 200 litres]. [f 2/5] is used on Monday and [g 1/3] of what is left is used on Tuesday. How much is used on Tuesday?", answer: "40 litres"}
    - {question: "Of [total 120] students, [f 3/8] walk to school. [g 1/5] of the remaining students cycle. How many cycle?", answer: "15"}
    - {question: "[f 1/6] of the [total 240] beads in a box are red. [g 3/10] of the others are blue. How many blue beads are there?", answer: "60"}
  lines:
    - *first_part
    - *remainder
    - {name: second, sum: "{rest} ÷ {g.bottom} × {g.top}", unit: total, why: "{g.number} of {rest} is {second.sum}."}
  answer: "{second}"
  other_ways:
    - - *share_left
      - {name: both, sum: "{g} × {share}", form: fraction, ask: "What fraction of the whole is {g.number} of that {share}?", why: "The second part is {both.sum} of the whole."}
      - *of_the_total
  slips:
    - belief: Finds the second fraction of the starting amount.
      lines: [{name: slip, sum: "{total} × {g}", unit: total}]
      answer: "{slip}"
      counter: *of_what
    - belief: Finds the second fraction of the first part instead of the rest.
      lines: [{name: slip, sum: "{taken} × {g}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "The first part is {taken}. Is the second fraction taken from that part or from the rest?"
        answer: the rest
        accepted: [rest, what is left, the remainder]
        wrong: [that part, the first part]
        why: "It is taken from what is left of {total} without the {taken}."
    - *stops_at_the_rest

- name: Simplifying a fraction
  note: Equivalent fractions and simplifying
  idea: Dividing the top and the bottom by the same number makes fewer, bigger pieces and keeps the fraction worth the same.
  examples:
    - {question: "Write [f 18/24] in its simplest form.", answer: "3/4"}
    - {question: "Simplify the fraction [f 16/40] fully.", answer: "2/5"}
    - {question: "Reduce [f 15/35] to lowest terms.", answer: "3/7"}
    - {question: "Asha scores [f 45/54] in a quiz. What is this fraction in its simplest form?", answer: "5/6"}
    - {question: "Cancel [f 12/36] down as far as possible.", answer: "1/3"}
  lines:
    - ask: "When you simplify {f.number}, should it be worth less than before or the same?"
      answer: the same
      accepted: [same, equal]
      wrong: [less, smaller, more]
      smaller: "Is 50/100 of a cake less than half of the cake, or the same?"
      why: "Simplifying keeps the value the same, so the top and the bottom must be divided by the same number."
    - name: factor
      sum: "{f.top}, {f.bottom}"
      take: hcf
      ask: "What is the biggest number that goes exactly into both {f.top} and {f.bottom}?"
      smaller: "List the numbers that go exactly into {f.top}. Which is the biggest one that also goes into {f.bottom}?"
      why: "The biggest number that goes into both {f.top} and {f.bottom} is {factor}."
    - {name: simplest, sum: "{f.top} ÷ {f.bottom}", needs: ["{factor} ≠ 1", "{answer.bottom} = {f.bottom} ÷ {factor}"], form: fraction, why: "Dividing the top and the bottom by {factor} gives {simplest}."}
  answer: "{simplest}"
  other_ways:
    - - {name: p, sum: "{f.top} ÷ 2", needs: ["{factor} ≠ 2"], whole: true, ask: "Both numbers are even, so you can halve them first. What is the new top number?", why: "Half of {f.top} is {p}."}
      - {name: q, sum: "{f.bottom} ÷ 2", whole: true, ask: "What is the new bottom number?", why: "Half of {f.bottom} is {q}."}
      - {name: again, sum: "{p}, {q}", take: hcf, ask: "What is the biggest number that goes into both {p} and {q}?", why: "Both can still be divided by {again}."}
      - {name: back, sum: "{p} ÷ {q}", form: fraction, why: "That gives {back}."}
  slips:
    - belief: Divides only the top number.
      lines: [{name: slip, sum: "{f} ÷ {factor}", form: fraction}]
      answer: "{slip}"
      counter:
        ask: "Try dividing only the top. Is 1/100 of a cake the same as 50/100 of it, or less?"
        answer: less
        accepted: *less
        wrong: [the same, more]
        why: "Fewer pieces of the same size are worth less, so the bottom must be divided too."
    - belief: Turns the fraction upside down while simplifying.
      lines: [{name: slip, sum: "1 ÷ {f}", form: fraction}]
      answer: "{slip}"
      counter:
        ask: "One of {f.number} and {slip} is more than a whole and the other is less. Can they be worth the same, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "They cannot be equal. The new top must come from {f.top} and the new bottom from {f.bottom}."

- name: One amount as a fraction of a total
  note: Writing one amount as a fraction of another
  idea: The whole goes on the bottom and the part goes on top, and then both can be divided by the same number.
  examples:
    - {question: "In a class of [total 30] children, [part 12] have a pet. What fraction of the class have a pet? Give your answer in its simplest form.", answer: "2/5"}
    - {question: "Eli has [total £36] and spends [part £27]. What fraction of his money does he spend?", answer: "3/4"}
    - {question: "Write [part 15] as a fraction of [total 40] in its simplest form.", answer: "3/8"}
    - {question: "A team played [total 21] games and won [part 14]. What fraction of the games did it win, in lowest terms?", answer: "2/3"}
    - {question: "What fraction of [total 80 cm] is [part 16 cm]?", answer: "1/5"}
  lines:
    - ask: "Which number is the whole, to go on the bottom of the fraction?"
      answer: "{total.number}"
      wrong: ["{part.number}"]
      smaller: "You are finding a fraction of something. Is it a fraction of {part} or of {total}?"
      why: "You want a fraction of {total}, so {total.number} goes on the bottom and {part.number} goes on top."
    - name: factor
      sum: "{part}, {total}"
      take: hcf
      ask: "To simplify, what is the biggest number that goes exactly into both {part.number} and {total.number}?"
      smaller: "List the numbers that go exactly into {part.number}. Which is the biggest one that also goes into {total.number}?"
      why: "The biggest number that goes into both {part.number} and {total.number} is {factor}."
    - {name: share, sum: "{part} ÷ {total}", needs: ["{factor} ≠ 1", "{answer.bottom} = {total} ÷ {factor}", "{answer.bottom} ≠ 1"], form: fraction, why: "Dividing the top and the bottom of {part.number}/{total.number} by {factor} gives {share}."}
  answer: "{share}"
  other_ways:
    - - {name: groups, sum: "{total} ÷ {factor}", ask: "Split {total} into equal groups of {factor}. How many groups are there?", why: "There are {groups.sum} groups."}
      - {name: filled, sum: "{part} ÷ {factor}", ask: "How many of those groups make {part}?", why: "The number of groups in the part is {filled.sum}."}
      - {name: back, sum: "{filled} ÷ {groups}", form: fraction, why: "That is {filled} out of {groups}, or {back}."}
  slips:
    - belief: Puts the whole on top and the part on the bottom.
      lines: [{name: slip, sum: "{total} ÷ {part}", form: fraction}]
      answer: "{slip}"
      counter:
        ask: "Try an easy one. You have £100 and spend £1. Have you spent 1/100 of your money or 100/1 of it?"
        answer: "1/100"
        wrong: ["100/1"]
        why: "It is 1/100. The amount you are finding a fraction of goes on the bottom."
    - belief: Compares the part with the rest instead of with the whole.
      lines: [{name: slip, sum: "{part} ÷ ({total} − {part})", form: fraction}]
      answer: "{slip}"
      counter:
        ask: "Does the bottom of a fraction count the whole amount, or only the rest?"
        answer: the whole amount
        accepted: [whole, all of it, the total]
        wrong: [the rest, only the rest]
        why: "The bottom counts all of the {total}, including the {part}."

- name: A fraction as a percentage
  note: Changing between fractions, decimals and percentages
  idea: One whole is a hundred per cent, so share that between the equal parts and count the parts you have.
  examples:
    - {question: "Write [f 3/5] as a percentage.", answer: "60%"}
    - {question: "[f 7/20] of the children in a school walk there. What percentage is this?", answer: "35%"}
    - {question: "Convert [f 3/8] to a percent.", answer: "37.5%"}
    - {question: "Lena scores [f 18/25] in a test. What is her score as a percentage?", answer: "72%"}
    - {question: "Change the fraction [f 9/10] into a percentage.", answer: "90%"}
  lines:
    - ask: "What percentage is one whole, or {f.bottom}/{f.bottom}?"
      answer: "100%"
      wrong: ["1%", "{f.bottom}%"]
      smaller: "If you get every question in a test right, what percentage do you score?"
      why: "Per cent means out of a hundred, so one whole is 100%."
    - name: one
      sum: "100 ÷ {f.bottom}"
      unit: "%"
      ask: "The whole is split into {f.bottom} equal parts. What percentage is one part?"
      smaller: "Share 100% between the {f.bottom} parts. What is {one.expression}?"
      why: "1/{f.bottom} of the whole is {one.sum}."
    - {name: percent, sum: "{one} × {f.top}", needs: ["{f.top} ≠ 1"], unit: "%", why: "{f.number} is {f.top} of those parts, which is {one.number} × {f.top} = {percent}."}
  answer: "{percent}"
  other_ways:
    - - {name: decimal, sum: "{f.top} ÷ {f.bottom}", ask: "What is {f.number} as a decimal?", why: "As a decimal it is {decimal.sum}."}
      - {name: back, sum: "{decimal} × 100", unit: "%", why: "Counting the hundredths gives {back.sum}."}
  slips:
    - belief: Uses the top number as the percentage.
      lines: [{name: slip, sum: "{f.top}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "{slip} means {f.top} out of how many?"
        answer: "100"
        wrong: ["{f.bottom}"]
        why: "{slip} is {f.top} out of 100, but the fraction is {f.top} out of {f.bottom}."
    - belief: Gives the decimal without changing it to a percentage.
      lines: [{name: slip, sum: "{f}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy one. One half is 0.5 as a decimal. What is it as a percentage?"
        answer: "50%"
        wrong: ["0.5%", "5%"]
        why: "It is 50%, because a percentage counts hundredths. The decimal has to be multiplied by 100."
    - belief: Finds the percentage for one part and stops.
      lines: [{name: slip, sum: "{one}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "{slip} is one of the {f.bottom} equal parts. How many of those parts are in {f.number}?"
        answer: "{f.top}"
        wrong: ["1", "{f.bottom}"]
        why: "The top number counts {f.top} parts, and each is worth {slip}."

- name: How many fractional portions an amount makes
  note: Dividing with fractions
  idea: Cut the whole amount into the pieces that a portion is made of, then put the pieces into equal groups.
  examples:
    - {question: "A jug holds [amount 6 litres] of juice. Each bottle holds [f 3/4 litre]. How many bottles can be filled?", answer: "8"}
    - {question: "A baker has [amount 4 kg] of flour. Each loaf needs [f 2/5 kg]. How many loaves can she make?", answer: "10"}
    - {question: "A dog eats [f 2/3] of a tin of food each day. How many days will [amount 12] tins last?", answer: "18 days"}
    - {question: "There are [amount 9] pizzas at a party. Each person eats [f 3/8] of a pizza. How many people can be fed?", answer: "24"}
    - {question: "Each bow uses [f 5/6 yard] of ribbon. How many bows can be made from [amount 10 yards]?", answer: "12"}
    - {question: "One serving is [f 3/4 cup] of cereal. How many servings are in a box that holds [amount 15 cups]?", answer: "20 servings"}
  lines:
    - needs: ["{f.whole} = 0", "{f.top} ≥ 2"]
    - name: pieces
      sum: "{amount} × {f.bottom}"
      whole: true
      ask: "Picture the whole {amount} split into small amounts of size 1/{f.bottom}. How many of those are there?"
      smaller: "Each whole one makes {f.bottom} of them. What is {pieces.expression}?"
      why: "Split into small amounts of size 1/{f.bottom}, the {amount} makes {pieces.sum} of them."
    - ask: "How many of those small amounts does it take to make one lot of {f.number}?"
      answer: "{f.top}"
      wrong: ["{f.bottom}"]
      smaller: "The top number of a fraction counts them. What is the top number of {f.number}?"
      why: "{f.number} is {f.top} lots of 1/{f.bottom}, so put the {pieces} small amounts into groups of {f.top}."
    - {name: count, sum: "{pieces} ÷ {f.top}", whole: true, why: "Each lot of {f.number} takes {f.top} of them, so the number of lots is {count.sum}."}
  answer: "{count}"
  other_ways:
    - - {name: flipped, sum: "1 ÷ {f}", form: fraction, ask: "Dividing by {f.number} is the same as multiplying by which fraction?", why: "It is the same as multiplying by {flipped}."}
      - {name: back, sum: "{amount} × {flipped}", why: "That gives {back.sum}."}
  slips:
    - belief: Multiplies by the fraction instead of dividing by it.
      lines: [{name: slip, sum: "{amount} × {f}", form: mixed, needs: ["{f} < 1"]}]
      answer: "{slip}"
      counter: {ask: "Each lot of {f.number} is less than one whole. Will more or fewer of them fit than whole ones would?", answer: more, wrong: [fewer, less], why: "Smaller lots go further, so more of them fit. Multiplying by {f.number} makes the number smaller."}
    - belief: Multiplies by the bottom number and stops.
      lines: [{name: slip, sum: "{pieces}"}]
      answer: "{slip}"
      counter: {ask: "Does {pieces} count lots of 1/{f.bottom} or lots of {f.number}?", answer: "1/{f.bottom}", wrong: ["{f.number}"], why: "It counts lots of 1/{f.bottom}, and it takes {f.top} of those to make {f.number}."}

- name: How many full fractional portions, with some left over
  note: Dividing with fractions
  idea: Cut the whole amount into the pieces that a portion is made of, then put the pieces into equal groups.
  examples:
    - {question: "A rope is [amount 5 m] long. How many whole pieces of length [f 3/4 m] can be cut from it?", answer: "6"}
    - {question: "A pot holds [amount 7 litres] of soup. Each bowl holds [f 2/5 litre]. How many bowls can be completely filled?", answer: "17"}
    - {question: "Each batch of cookies needs [f 2/3 cup] of sugar. How many full batches can be made with [amount 9 cups]?", answer: "13"}
    - {question: "A cafe has [amount 4] cakes. Each order is [f 3/8] of a cake. What is the greatest number of complete orders it can serve?", answer: "10"}
  lines:
    - needs: ["{f.whole} = 0", "{f.top} ≥ 2"]
    - name: pieces
      sum: "{amount} × {f.bottom}"
      whole: true
      ask: "Picture the whole {amount} split into small amounts of size 1/{f.bottom}. How many of those are there?"
      smaller: "Each whole one makes {f.bottom} of them. What is {pieces.expression}?"
      why: "Split into small amounts of size 1/{f.bottom}, the {amount} makes {pieces.sum} of them."
    - ask: "How many of those small amounts does it take to make one lot of {f.number}?"
      answer: "{f.top}"
      wrong: ["{f.bottom}"]
      smaller: "The top number of a fraction counts them. What is the top number of {f.number}?"
      why: "{f.number} is {f.top} lots of 1/{f.bottom}, so put the {pieces} small amounts into groups of {f.top}."
    - name: count
      sum: "{pieces} ÷ {f.top}"
      take: round_down
      needs: ["{count} × {f.top} < {pieces}"]
      why: "Each lot of {f.number} takes {f.top} of them. Only full lots count, so {count.expression} is rounded down to {count}."
  answer: "{count}"
  other_ways:
    - - {name: exact, sum: "{amount} ÷ {f}", form: mixed, ask: "Divide first. What is {amount.number} ÷ {f.number} as a mixed number?", why: "{exact.sum}."}
      - {name: back, sum: "{exact}", take: round_down, why: "Only full lots count, so there are {back}."}
  slips:
    - belief: Rounds up although the last portion is not full.
      lines: [{name: slip, sum: "{count} + 1"}]
      answer: "{slip}"
      counter: {sum: "{slip} × {f.top}", ask: "Each lot takes {f.top} of the small amounts. How many would {slip} lots take?", why: "They would take {result}, and there are only {pieces}."}
    - belief: Multiplies by the fraction instead of dividing by it.
      lines: [{name: slip, sum: "{amount} × {f}", form: mixed, needs: ["{f} < 1"]}]
      answer: "{slip}"
      counter: {ask: "Each lot of {f.number} is less than one whole. Will more or fewer of them fit than whole ones would?", answer: more, wrong: [fewer, less], why: "Smaller lots go further, so more of them fit. Multiplying by {f.number} makes the number smaller."}
    - belief: Multiplies by the bottom number and stops.
      lines: [{name: slip, sum: "{pieces}"}]
      answer: "{slip}"
      counter: {ask: "Does {pieces} count lots of 1/{f.bottom} or lots of {f.number}?", answer: "1/{f.bottom}", wrong: ["{f.number}"], why: "It counts lots of 1/{f.bottom}, and it takes {f.top} of those to make {f.number}."}

- name: Adding fractions with the same denominator
  note: Fractions with the same denominator, and what is left of a whole
  idea: The bottom number names the size of the pieces and the top number counts them, so only the count changes.
  examples:
    - {question: "Tom eats [a 2/7] of a pizza and Ava eats [b 3/7] of it. What fraction do they eat altogether?", answer: "5/7"}
    - {question: "Work out [a 4/9] + [b 1/9].", answer: "5/9"}
    - {question: "Lee walks [a 3/10 km] and then runs [b 1/10 km]. How far does he go in total? Give your answer in its simplest form.", answer: "2/5 km"}
    - {question: "Add [a 5/8] and [b 7/8]. Write your answer as a mixed number.", answer: "1 1/2"}
    - {question: "Mia reads [a 1/5] of a book on Monday and [b 2/5] on Tuesday. What fraction has she read in all?", answer: "3/5"}
  lines:
    - needs: ["{a.bottom} = {b.bottom}", "{a.whole} = 0", "{b.whole} = 0"]
    - ask: "Both fractions count pieces of size 1/{a.bottom}. When you put them together, what changes: the number of pieces or their size?"
      answer: the number of pieces
      accepted: [number, the number, how many, the top]
      wrong: [their size, size, the bottom, both]
      smaller: "Picture a cake cut into {a.bottom} equal slices. If you are given more slices, what changes: how many you have, or how big each is?"
      why: "Only the number of pieces changes. Each piece is still 1/{a.bottom}."
    - name: count
      sum: "{a.top} + {b.top}"
      ask: "How many of those pieces are there altogether?"
      accepted: ["{count}/{a.bottom}"]
      smaller: "The top numbers count the pieces. What is {count.expression}?"
      why: "The top numbers count the pieces: {count.sum}."
    - {name: total, sum: "{a} + {b}", form: mixed, unit: answer, why: "Each piece is still 1/{a.bottom}, so {total.sum}."}
  answer: "{total}"
  other_ways:
    - - {ask: "Draw a number line in steps of 1/{a.bottom}, and start at {a.number}. How many steps do you go forwards?", answer: "{b.top}", wrong: ["{b.bottom}"], why: "The top number of {b.number} counts the steps."}
      - {name: back, sum: "{a} + {b}", form: mixed, unit: answer, why: "You land on {back}."}
  slips:
    - belief: Adds the bottom numbers as well as the top numbers.
      lines: [{name: bottom, sum: "{a.bottom} + {b.bottom}"}]
      answer: "{count}/{bottom}"
      counter: *two_halves
    - belief: Gives the number of pieces without their size.
      lines: [{name: slip, sum: "{count}"}]
      answer: "{slip}"
      counter: {ask: "Your {slip} counts pieces. Is each piece a whole one, or 1/{a.bottom}?", answer: "1/{a.bottom}", wrong: [a whole one, whole], why: "Each piece is 1/{a.bottom}, so the answer needs a bottom number too."}

- name: Subtracting fractions with the same denominator
  note: Fractions with the same denominator, and what is left of a whole
  idea: The bottom number names the size of the pieces and the top number counts them, so only the count changes.
  examples:
    - {question: "A bottle is [a 7/9] full. Sam drinks [b 2/9] of the bottle. What fraction of the bottle is left?", answer: "5/9"}
    - {question: "Work out [a 6/7] − [b 2/7].", answer: "4/7"}
    - {question: "A ribbon is [a 9/10 m] long. Jo cuts off [b 3/10 m]. How much is left? Give your answer in its simplest form.", answer: "3/5 m"}
    - {question: "Subtract [b 5/12] from [a 11/12].", answer: "1/2"}
    - {question: "Ben paints [a 5/8] of a fence and Cara paints [b 2/8] of it. How much more of the fence does Ben paint?", answer: "3/8"}
  lines:
    - needs: ["{a.bottom} = {b.bottom}", "{a.whole} = 0", "{b.whole} = 0"]
    - ask: "Both fractions count pieces of size 1/{a.bottom}. When you take some away, what changes: the number of pieces or their size?"
      answer: the number of pieces
      accepted: [number, the number, how many, the top]
      wrong: [their size, size, the bottom, both]
      smaller: "Picture a cake cut into {a.bottom} equal slices. If you give some slices away, what changes: how many you have, or how big each is?"
      why: "Only the number of pieces changes. Each piece is still 1/{a.bottom}."
    - name: count
      sum: "{a.top} − {b.top}"
      ask: "How many of those pieces are left when you take {b.number} from {a.number}?"
      accepted: ["{count}/{a.bottom}"]
      smaller: "The top numbers count the pieces. What is {count.expression}?"
      why: "The top numbers count the pieces: {count.sum}."
    - {name: total, sum: "{a} − {b}", form: mixed, unit: answer, why: "Each piece is still 1/{a.bottom}, so {total.sum}."}
  answer: "{total}"
  other_ways:
    - - {ask: "Draw a number line in steps of 1/{a.bottom}, and start at {a.number}. How many steps do you go back?", answer: "{b.top}", wrong: ["{b.bottom}"], why: "The top number of {b.number} counts the steps."}
      - {name: back, sum: "{a} − {b}", form: mixed, unit: answer, why: "You land on {back}."}
  slips:
    - belief: Adds the fractions instead of subtracting.
      lines: [{name: slip, sum: "{a} + {b}", form: mixed}]
      answer: "{slip}"
      counter: {ask: "Should the answer be more or less than {a.number}?", answer: less, accepted: [smaller], wrong: [more, bigger], why: "It is what is left of {a.number} without the {b.number}, so it is less."}
    - belief: Gives the number of pieces without their size.
      lines: [{name: slip, sum: "{count}"}]
      answer: "{slip}"
      counter: {ask: "Your {slip} counts pieces. Is each piece a whole one, or 1/{a.bottom}?", answer: "1/{a.bottom}", wrong: [a whole one, whole], why: "Each piece is 1/{a.bottom}, so the answer needs a bottom number too."}
