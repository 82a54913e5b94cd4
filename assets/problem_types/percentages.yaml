# Problem types. Model-written; the format is in docs/problem-format.md.
- name: A percentage of an amount
  note: Finding a percentage of an amount
  idea: Per cent means hundredths, so find one hundredth of the amount and take as many of them as the percentage says.
  examples:
    - {question: "What is [rate 12%] of [total 300]?", answer: "36"}
    - {question: "A school has [total 400] pupils and [rate 36%] of them walk to school. How many pupils walk?", answer: "144"}
    - {question: "Work out [rate 35%] of [total £240].", answer: "£84"}
    - {question: "A meal costs [total $60]. Ava leaves a [rate 15%] tip. How much is the tip?", answer: "$9"}
    - {question: "[rate 8%] of a [total 750 g] box of cereal is sugar. Calculate the mass of the sugar.", answer: "60 g"}
    - {question: "There are [total 80] questions in a test. Omar gets [rate 65%] of them right. How many does he get right?", answer: "52"}
  lines:
    - ask: "{rate} means {rate.number} out of how many equal parts?"
      answer: "100"
      accepted: ["a hundred", "hundredths"]
      wrong: ["10", "{total.number}"]
      smaller: "Per cent has the same 'cent' as century. How many years are in a century?"
      why: "Per cent means out of 100, so think of {total} split into 100 equal parts."
    - name: one
      sum: "{total} ÷ 100"
      unit: "total"
      ask: "The whole amount is {total}. What is 1% of it?"
      smaller: "1% is one of 100 equal parts. What is {one.expression}?"
      why: "1% of {total} is {one.sum}."
    - name: part
      sum: "{one} × {rate}"
      unit: "total"
      why: "{rate} is {rate.number} times as much as 1%, so it is {part.sum}."
  answer: "{part}"
  other_ways:
    - - {name: decimal, sum: "{rate} ÷ 100", ask: "What is {rate} as a decimal?", why: "As a decimal, {rate} is {decimal.sum}."}
      - {name: scaled, sum: "{decimal} × {total}", unit: "total", why: "{rate} of {total} is {scaled.sum}."}
    - - {name: tenth, sum: "{total} ÷ 10", unit: "total", ask: "What is 10% of {total}?", why: "10% is {tenth.sum}."}
      - {name: five, sum: "{tenth} ÷ 2", unit: "total", ask: "What is 5% of {total}?", why: "5% is half of 10%: {five.sum}."}
      - {name: fives, sum: "{rate} ÷ 5", whole: true, ask: "How many lots of 5% make {rate}?", why: "The number of lots of 5% is {fives.sum}."}
      - {name: built, sum: "{five} × {fives}", unit: "total", why: "{rate} is {built.sum}."}
  slips:
    - belief: Divides the amount by the percentage.
      lines: [{name: slip, sum: "{total} ÷ {rate}", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. 50% means half. What is 50% of 8?"
        answer: "4"
        wrong: ["0.16", "50"]
        why: "Half of 8 is 4. Dividing 8 by 50 gives far too little, so a percentage is not the number to divide by."
    - belief: Finds the rest instead of the part asked for.
      lines: [{name: slip, sum: "{total} × (100 − {rate}) ÷ 100", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. 10% means one tenth. What is 10% of 70?"
        answer: "7"
        wrong: ["63"]
        why: "One tenth of 70 is 7. The 63 is what would be left over, which is a different question."
    - belief: Takes the percentage away as if it were an amount.
      lines: [{name: slip, sum: "{total} − {rate}", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "You used the percentage as if it were an ordinary amount. Is 50% of 8 the same as 50?"
        answer: "no"
        accepted: ["it is 4", "it is not"]
        wrong: ["yes"]
        why: "50% of 8 is half of 8, which is 4. A percentage is a share, so you have to work out how much that share is."
- name: A percentage of an amount, built from tenths
  note: Finding a percentage of an amount
  idea: Ten per cent is one tenth, so find a tenth of the amount and take as many tenths as you need.
  examples:
    - {question: "What is [rate 30%] of [total 80]?", answer: "24"}
    - {question: "A cinema has [total 150] seats and [rate 60%] of them are taken. How many seats are taken?", answer: "90"}
    - {question: "Find [rate 70%] of [total £40].", answer: "£28"}
    - {question: "Mia earns [total $120] and saves [rate 40%] of it. How much does she save?", answer: "$48"}
    - {question: "A tank holds [total 250 litres] when full. It is [rate 80%] full. How much water is in it?", answer: "200 litres"}
    - {question: "[rate 90%] of the [total 30] students in a class passed a test. How many students passed?", answer: "27"}
  lines:
    - name: tenth
      sum: "{total} ÷ 10"
      unit: "total"
      ask: "The whole amount is {total}. What is 10% of it?"
      smaller: "10% is one of ten equal parts. What is {tenth.expression}?"
      why: "Ten lots of 10% make the whole, so 10% of {total} is {tenth.sum}."
    - needs: ["{rate} ≥ 20"]
    - name: tens
      sum: "{rate} ÷ 10"
      whole: true
      ask: "How many lots of 10% make {rate}?"
      smaller: "Count up in tens to {rate.number}. How many tens is that?"
      why: "The number of lots of 10% in {rate} is {tens.sum}."
    - name: part
      sum: "{tenth} × {tens}"
      unit: "total"
      why: "{rate} of {total} is {part.sum}."
  answer: "{part}"
  other_ways:
    - - {name: decimal, sum: "{rate} ÷ 100", ask: "What is {rate} as a decimal?", why: "As a decimal, {rate} is {decimal.sum}."}
      - {name: scaled, sum: "{decimal} × {total}", unit: "total", why: "{rate} of {total} is {scaled.sum}."}
    - - {name: one, sum: "{total} ÷ 100", unit: "total", ask: "What is 1% of {total}?", why: "1% is {one.sum}."}
      - {name: built, sum: "{one} × {rate}", unit: "total", why: "{rate} is {built.sum}."}
  slips:
    - belief: Stops after finding ten per cent.
      lines: [{name: slip, sum: "{total} ÷ 10", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "{tenth} is 10% of {total}. Should {rate} of it be more than that or less?"
        answer: "more"
        accepted: ["bigger", "higher", "larger"]
        wrong: ["less", "smaller", "lower", "fewer"]
        why: "{rate} is more than 10%, so it takes more than one tenth."
    - belief: Divides the amount by the percentage.
      lines: [{name: slip, sum: "{total} ÷ {rate}", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. 50% means half. What is 50% of 8?"
        answer: "4"
        wrong: ["0.16", "50"]
        why: "Half of 8 is 4. Dividing 8 by 50 gives far too little, so a percentage is not the number to divide by."
    - belief: Finds the rest instead of the part asked for.
      lines: [{name: slip, sum: "{total} × (100 − {rate}) ÷ 100", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. 10% means one tenth. What is 10% of 70?"
        answer: "7"
        wrong: ["63"]
        why: "One tenth of 70 is 7. The 63 is what would be left over, which is a different question."
- name: A percentage that is one equal part of an amount
  note: Finding a percentage of an amount
  idea: Some percentages are simple fractions, such as a half or a quarter, so one division finds them.
  examples:
    - {question: "What is [rate 25%] of [total 48]?", answer: "12"}
    - {question: "There are [total 45] sweets in a bag and [rate 20%] of them are red. How many are red?", answer: "9"}
    - {question: "Find [rate 10%] of [total £70].", answer: "£7"}
    - {question: "Work out [rate 50%] of [total 86 kg].", answer: "43 kg"}
    - {question: "Leo has [total $64] and spends [rate 25%] of it on a book. How much does he spend?", answer: "$16"}
    - {question: "[rate 10%] of the [total 240] students in a school are left-handed. How many students is that?", answer: "24"}
  lines:
    - ask: "What percentage stands for the whole of {total}?"
      answer: "100%"
      accepted: ["100", "a hundred"]
      wrong: ["{rate}", "1%"]
      smaller: "If you eat all of a cake, what percentage of it have you eaten?"
      why: "The whole of any amount is 100% of it."
    - name: parts
      sum: "100 ÷ {rate}"
      whole: true
      ask: "How many equal parts of {rate} make up the whole?"
      smaller: "How many times does {rate.number} go into 100?"
      why: "{rate} fits into the whole {parts.sum} times, so it is 1/{parts} of the amount."
    - name: part
      sum: "{total} ÷ {parts}"
      unit: "total"
      why: "One of those {parts} equal parts of {total} is {part.sum}."
  answer: "{part}"
  other_ways:
    - - {name: decimal, sum: "{rate} ÷ 100", ask: "What is {rate} as a decimal?", why: "As a decimal, {rate} is {decimal.sum}."}
      - {name: scaled, sum: "{decimal} × {total}", unit: "total", why: "{rate} of {total} is {scaled.sum}."}
  slips:
    - belief: Divides the amount by the percentage.
      lines: [{name: slip, sum: "{total} ÷ {rate}", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. 50% means half. What is 50% of 8?"
        answer: "4"
        wrong: ["0.16", "50"]
        why: "Half of 8 is 4. Dividing 8 by 50 gives far too little, so a percentage is not the number to divide by."
    - belief: Finds the rest instead of the part asked for.
      lines: [{name: slip, sum: "{total} × (100 − {rate}) ÷ 100", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. 10% means one tenth. What is 10% of 70?"
        answer: "7"
        wrong: ["63"]
        why: "One tenth of 70 is 7. The 63 is what would be left over, which is a different question."
    - belief: Takes the percentage away as if it were an amount.
      lines: [{name: slip, sum: "{total} − {rate}", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "You used the percentage as if it were an ordinary amount. Is 50% of 8 the same as 50?"
        answer: "no"
        accepted: ["it is 4", "it is not"]
        wrong: ["yes"]
        why: "50% of 8 is half of 8, which is 4. A percentage is a share, so you have to work out how much that share is."
- name: The rest after a percentage
  note: Finding the rest when some percentages are known
  idea: The part and the rest together make the whole, so take the part away to find the rest.
  examples:
    - {question: "A book has [total 200] pages. Sam has read [rate 35%] of it. How many pages are left to read?", answer: "130"}
    - {question: "There are [total 60] children at a club and [rate 40%] of them are boys. How many are girls?", answer: "36"}
    - {question: "Priya has [total £80] and spends [rate 45%] of it. How much money does she have left?", answer: "£44"}
    - {question: "[rate 12%] of the [total 250] apples in a crate are bad. How many are not bad?", answer: "220"}
    - {question: "A driver has completed [rate 70%] of a [total 340 km] journey. How far is there still to go?", answer: "102 km"}
    - {question: "A shop had [total 500] tickets and sold [rate 84%] of them. How many tickets remain unsold?", answer: "80"}
  lines:
    - ask: "Does the question ask for the {rate} part or for the rest?"
      answer: "the rest"
      accepted: ["rest", "the other part", "what is left"]
      wrong: ["the {rate} part", "{rate}"]
      smaller: "Read the last sentence again. Is it about the {rate} you were told about, or about the rest?"
      why: "It asks for the rest, which is everything outside the {rate}."
    - name: part
      sum: "{total} ÷ 100 × {rate}"
      unit: "total"
      ask: "Start with the part you were told about. What is {rate} of {total}?"
      smaller: "Divide {total.number} by 100 to find 1%, then multiply by {rate.number}. What do you get?"
      why: "{rate} of {total} is {part.sum}."
    - name: rest
      sum: "{total} − {part}"
      unit: "total"
      why: "The rest is the whole without that part: {rest.sum}."
  answer: "{rest}"
  other_ways:
    - - {name: left, sum: "100 − {rate}", unit: "%", ask: "What percentage of the whole is the rest?", why: "The rest is {left.sum} of the whole."}
      - {name: direct, sum: "{total} ÷ 100 × {left}", unit: "total", why: "{left} of {total} is {direct.sum}."}
  slips:
    - belief: Stops at the part instead of finding the rest.
      lines: [{name: slip, sum: "{part}", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "{part} is the {rate} you were told about. Is that the part the question asks for?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The question asks for the rest of the {total}."
    - belief: Takes the percentage away as if it were an amount.
      lines: [{name: slip, sum: "{total} − {rate}", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "You used the percentage as if it were an ordinary amount. Is 50% of 8 the same as 50?"
        answer: "no"
        accepted: ["it is 4", "it is not"]
        wrong: ["yes"]
        why: "50% of 8 is half of 8, which is 4. A percentage is a share, so you have to work out how much that share is."
    - belief: Gives the percentage that is left instead of the amount.
      lines: [{name: slip, sum: "100 − {rate}"}]
      answer: "{slip}"
      counter:
        ask: "Does the question ask for a percentage or for an actual amount?"
        answer: "an actual amount"
        accepted: ["amount", "a number"]
        wrong: ["a percentage", "percentage"]
        why: "{slip}% tells you the share that is left. You still need that share of {total}."
- name: The rest after two percentages
  note: Finding the rest when some percentages are known
  idea: All the parts together make the whole, so find what percentage is left and take that share of the amount.
  examples:
    - {question: "Of [total 200] pupils, [first 35%] walk to school and [second 25%] come by bus. The rest come by car. How many come by car?", answer: "80"}
    - {question: "Zara has [total £60]. She spends [first 20%] of it on a book and [second 50%] of it on a game. How much does she have left?", answer: "£18"}
    - {question: "A bag holds [total 80] counters. [first 15%] are red, [second 40%] are blue and the rest are green. How many are green?", answer: "36"}
    - {question: "A team won [first 60%] of its [total 40] games and drew [second 15%]. It lost the others. How many games did it lose?", answer: "10"}
    - {question: "A mix is [first 45%] oats and [second 30%] nuts. The remainder is fruit. How much fruit is in [total 600 g] of the mix?", answer: "150 g"}
  lines:
    - name: both
      sum: "{first} + {second}"
      unit: "%"
      ask: "What percentage of the whole do the two known parts make together?"
      smaller: "Both are shares of the same whole, so you can add them. What is {both.expression}?"
      why: "The two known parts are shares of the same whole, so together they make {both.sum}."
    - name: left
      sum: "100 − {both}"
      unit: "%"
      ask: "What percentage of the whole is left for the rest?"
      smaller: "All the parts make 100%. What is {left.expression}?"
      why: "The whole is 100%, so the rest is {left.sum}."
    - name: rest
      sum: "{total} ÷ 100 × {left}"
      unit: "total"
      why: "{left} of {total} is {rest.sum}."
  answer: "{rest}"
  other_ways:
    - - {name: a, sum: "{total} ÷ 100 × {first}", unit: "total", ask: "What is {first} of {total}?", why: "{first} is {a.sum}."}
      - {name: b, sum: "{total} ÷ 100 × {second}", unit: "total", ask: "What is {second} of {total}?", why: "{second} is {b.sum}."}
      - {name: direct, sum: "{total} − {a} − {b}", unit: "total", why: "The rest is {direct.sum}."}
  slips:
    - belief: Gives the percentage that is left instead of the amount.
      lines: [{name: slip, sum: "{left}"}]
      answer: "{slip}"
      counter:
        ask: "Does the question ask for a percentage or for an actual amount?"
        answer: "an actual amount"
        accepted: ["amount", "a number"]
        wrong: ["a percentage", "percentage"]
        why: "{left} tells you the share that is left. You still need that share of {total}."
    - belief: Finds the two known parts instead of the rest.
      lines: [{name: slip, sum: "{total} × {both} ÷ 100", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "{slip} is the {first} and the {second} together. Is that what the question asks for?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The question asks for what is outside those two parts."
    - belief: Takes the second percentage from what is left after the first.
      lines: [{name: slip, sum: "{total} × (100 − {first}) × (100 − {second}) ÷ 10000", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "Is the {second} a share of the whole {total}, or only of what is left after the {first}?"
        answer: "the whole"
        accepted: ["whole", "all of it", "{total}"]
        wrong: ["what is left", "the rest"]
        why: "Both percentages are shares of the whole {total}."
- name: One amount as a percentage of another
  note: Writing one amount as a percentage of another
  idea: Write the amount as a fraction of the one it is compared with, then turn that fraction into hundredths.
  examples:
    - {question: "Ben scores [part 18] marks out of [total 24] in a test. What is his score as a percentage?", answer: "75%"}
    - {question: "There are [total 40] children on a bus and [part 14] of them wear glasses. What percentage wear glasses?", answer: "35%"}
    - {question: "Write [part £12] as a percentage of [total £80].", answer: "15%"}
    - {question: "What percent of [total 60] is [part 27]?", answer: "45%"}
    - {question: "A [total 250 g] bar contains [part 70 g] of sugar. What percentage of the bar is sugar?", answer: "28%"}
    - {question: "A team won [part 13] of its [total 20] games. What percent of its games did it win?", answer: "65%"}
  lines:
    - ask: "Which number stands for the whole, or 100%: {part.number} or {total.number}?"
      answer: "{total}"
      accepted: ["{total.number}"]
      wrong: ["{part}"]
      smaller: "The question means 'this much out of that much'. Which number comes after 'out of'?"
      why: "{part} is being compared with {total}, so {total} is 100%."
    - name: fraction
      sum: "{part} ÷ {total}"
      form: "fraction"
      ask: "What fraction of {total} is {part}?"
      smaller: "Put {part.number} on top and {total.number} on the bottom. What is that fraction in its simplest form?"
      why: "As a fraction, {part.number} out of {total.number} is {fraction.sum}."
    - name: share
      sum: "{fraction} × 100"
      unit: "%"
      why: "The whole is 100%, so {fraction} of it is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: decimal, sum: "{part} ÷ {total}", ask: "What is {part.number} out of {total.number} as a decimal?", why: "As a decimal it is {decimal.sum}."}
      - {name: scaled, sum: "{decimal} × 100", unit: "%", why: "As a percentage that is {scaled.sum}."}
    - - {name: scale, sum: "100 ÷ {total}", ask: "What do you multiply {total.number} by to make 100?", why: "The scale factor is {scale.sum}."}
      - {name: hundredths, sum: "{part} × {scale}", unit: "%", why: "Scale the part in the same way: {hundredths.sum}."}
  slips:
    - belief: Divides the whole by the part.
      lines: [{name: slip, sum: "{total} ÷ {part} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You get 9 questions right out of 10. What percentage is that?"
        answer: "90%"
        wrong: ["9%", "0.9%", "111%"]
        why: "9 out of 10 is 90%. You get it from 9 ÷ 10 × 100: the part divided by the whole, then multiplied by 100."
    - belief: Forgets to multiply by a hundred.
      lines: [{name: slip, sum: "{part} ÷ {total}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You get 9 questions right out of 10. What percentage is that?"
        answer: "90%"
        wrong: ["9%", "0.9%", "111%"]
        why: "9 out of 10 is 90%. You get it from 9 ÷ 10 × 100: the part divided by the whole, then multiplied by 100."
    - belief: Writes the part itself as the percentage.
      lines: [{name: slip, sum: "{part}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "{slip} means {part.number} out of 100. Is that the same as {part.number} out of {total.number}?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The whole here is {total.number}, so the part has to be scaled to a whole of 100."
- name: A score as a percentage
  note: Writing one amount as a percentage of another
  idea: A score is a fraction of the total, and a percentage is the same fraction written out of a hundred.
  examples:
    - {question: "Ben scores [score 17 out of 20] in a test. What is his score as a percentage?", answer: "85%"}
    - {question: "In a survey, [score 14 out of 25] children chose football. What percentage chose football?", answer: "56%"}
    - {question: "Write [score 18 out of 24] as a percentage.", answer: "75%"}
    - {question: "Aisha got [score 27/60] in a spelling quiz. What percent did she get right?", answer: "45%"}
    - {question: "A player scores with [score 28 out of 40] shots. What percentage of the shots go in?", answer: "70%"}
  lines:
    - ask: "Which number stands for the whole, or 100%: {score.top} or {score.bottom}?"
      answer: "{score.bottom}"
      wrong: ["{score.top}"]
      smaller: "It is {score.top} out of {score.bottom}. How many would it be if it were all of them?"
      why: "It is {score.top} out of {score.bottom}, so all {score.bottom} would be 100%."
    - name: decimal
      sum: "{score.top} ÷ {score.bottom}"
      ask: "What share of the whole is {score.top} out of {score.bottom}, as a decimal?"
      smaller: "Divide the part by the whole. What is {decimal.expression}?"
      why: "The part divided by the whole is {decimal.sum}."
    - name: share
      sum: "{decimal} × 100"
      unit: "%"
      why: "A percentage counts hundredths, so it is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: scale, sum: "100 ÷ {score.bottom}", ask: "What do you multiply {score.bottom} by to make 100?", why: "The scale factor is {scale.sum}."}
      - {name: hundredths, sum: "{score.top} × {scale}", unit: "%", why: "Scale the part in the same way: {hundredths.sum}."}
  slips:
    - belief: Divides the whole by the part.
      lines: [{name: slip, sum: "{score.bottom} ÷ {score.top} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You get 9 questions right out of 10. What percentage is that?"
        answer: "90%"
        wrong: ["9%", "0.9%", "111%"]
        why: "9 out of 10 is 90%. You get it from 9 ÷ 10 × 100: the part divided by the whole, then multiplied by 100."
    - belief: Forgets to multiply by a hundred.
      lines: [{name: slip, sum: "{decimal}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You get 9 questions right out of 10. What percentage is that?"
        answer: "90%"
        wrong: ["9%", "0.9%", "111%"]
        why: "9 out of 10 is 90%. You get it from 9 ÷ 10 × 100: the part divided by the whole, then multiplied by 100."
    - belief: Writes the score itself as the percentage.
      lines: [{name: slip, sum: "{score.top}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "{slip} means {score.top} out of 100. Is that the same as {score.top} out of {score.bottom}?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The whole here is {score.bottom}, so the part has to be scaled to a whole of 100."
- name: The rest as a percentage of the whole
  note: Writing one amount as a percentage of another
  idea: Find the size of the part that is asked about first, then compare it with the whole.
  examples:
    - {question: "There are [total 40] children in a club and [part 14] are boys. What percentage are girls?", answer: "65%"}
    - {question: "A test has [total 25] questions. Amy gets [part 5] wrong. What percentage does she get right?", answer: "80%"}
    - {question: "Tom has [total £60] and spends [part £42]. What percentage of his money is left?", answer: "30%"}
    - {question: "[part 9] of the [total 75] eggs in a crate are cracked. What percent are not cracked?", answer: "88%"}
    - {question: "[part 90 cm] is cut from a [total 200 cm] ribbon. What percentage of the ribbon remains?", answer: "55%"}
  lines:
    - name: rest
      sum: "{total} − {part}"
      unit: "total"
      ask: "The question is about the rest, not the {part}. How big is the rest?"
      smaller: "Take the part you know away from the whole. What is {rest.expression}?"
      why: "The question is about the rest, which is {rest.sum}."
    - name: fraction
      sum: "{rest} ÷ {total}"
      form: "fraction"
      ask: "What fraction of {total} is {rest}?"
      smaller: "Put {rest.number} on top and {total.number} on the bottom. What is that fraction in its simplest form?"
      why: "As a fraction, {rest.number} out of {total.number} is {fraction.sum}."
    - name: share
      sum: "{fraction} × 100"
      unit: "%"
      why: "The whole is 100%, so {fraction} of it is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: known, sum: "{part} ÷ {total} × 100", unit: "%", ask: "What percentage of {total} is {part}?", why: "The known part is {known.sum}."}
      - {name: other, sum: "100 − {known}", unit: "%", why: "The rest is {other.sum}."}
    - - {name: decimal, sum: "{rest} ÷ {total}", ask: "What is {rest.number} out of {total.number} as a decimal?", why: "As a decimal it is {decimal.sum}."}
      - {name: scaled, sum: "{decimal} × 100", unit: "%", why: "As a percentage that is {scaled.sum}."}
  slips:
    - belief: Finds the percentage for the given part instead of the rest.
      lines: [{name: slip, sum: "{part} ÷ {total} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "That is the percentage for the {part}. Is that the part the question asks about?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The question asks about the rest of the {total}."
    - belief: Writes the size of the rest as the percentage.
      lines: [{name: slip, sum: "{rest}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "{slip} means {rest.number} out of 100. Is that the same as {rest.number} out of {total.number}?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The whole here is {total.number}, so the rest has to be scaled to a whole of 100."
    - belief: Takes the given part away from a hundred.
      lines: [{name: slip, sum: "100 − {part}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Is {part.number} out of {total.number} the same as {part.number}%?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "{part.number}% means {part.number} out of 100. Only a percentage can be taken from 100%."
- name: One of two groups as a percentage of both
  note: Writing one amount as a percentage of another
  idea: A percentage compares a part with the whole, and here the whole is both parts together.
  examples:
    - {question: "A class has [part 12] boys and [other 18] girls. What percentage of the class are boys?", answer: "40%"}
    - {question: "A bag holds [other 6] red counters and [part 14] blue counters. What percentage of the counters are blue?", answer: "70%"}
    - {question: "A team won [part 21] games and lost [other 4]. What percent of its games did it win?", answer: "84%"}
    - {question: "[part 50 ml] of squash is mixed with [other 200 ml] of water. What percentage of the drink is squash?", answer: "20%"}
    - {question: "Kai spends [other £33] and saves the other [part £27]. What percentage of his money does he save?", answer: "45%"}
  lines:
    - name: total
      sum: "{part} + {other}"
      unit: "part"
      ask: "A percentage needs a whole. How big is the whole here?"
      smaller: "Put both parts together. What is {total.expression}?"
      why: "The whole is both parts together: {total.sum}."
    - name: fraction
      sum: "{part} ÷ {total}"
      form: "fraction"
      ask: "What fraction of {total} is {part}?"
      smaller: "Put {part.number} on top and {total.number} on the bottom. What is that fraction in its simplest form?"
      why: "As a fraction, {part.number} out of {total.number} is {fraction.sum}."
    - name: share
      sum: "{fraction} × 100"
      unit: "%"
      why: "The whole is 100%, so {fraction} of it is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: decimal, sum: "{part} ÷ {total}", ask: "What is {part.number} out of {total.number} as a decimal?", why: "As a decimal it is {decimal.sum}."}
      - {name: scaled, sum: "{decimal} × 100", unit: "%", why: "As a percentage that is {scaled.sum}."}
    - - {name: one, sum: "{total} ÷ 100", unit: "total", ask: "What is 1% of {total}?", why: "1% is {one.sum}."}
      - {name: counted, sum: "{part} ÷ {one}", unit: "%", why: "Count how many times 1% fits into {part}: {counted.sum}."}
  slips:
    - belief: Compares the part with the other part instead of with the whole.
      lines: [{name: slip, sum: "{part} ÷ {other} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. A bag has 9 red balls and 1 blue ball. What percentage of the balls are red?"
        answer: "90%"
        wrong: ["900%", "9%"]
        why: "Red is 9 out of all 10 balls, which is 90%. Comparing red with blue would give 900%."
    - belief: Finds the percentage for the other part.
      lines: [{name: slip, sum: "{other} ÷ {total} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Read the question again. Which part does it ask about: the {part} or the {other}?"
        answer: "{part}"
        accepted: ["{part.number}"]
        wrong: ["{other}"]
        why: "It asks about the {part}, so that number goes on top of the fraction."
- name: The whole from a percentage of it
  note: Finding the whole from a percentage of it
  idea: The known amount is a percentage of the whole, so scale down to one per cent and then up to the whole.
  examples:
    - {question: "[rate 30%] of a number is [part 60]. What is the number?", answer: "200"}
    - {question: "[part 45] pupils walk to school. This is [rate 15%] of all the pupils. How many pupils are there in the school?", answer: "300"}
    - {question: "Ella has saved [part £56], which is [rate 40%] of the price of a bike. How much does the bike cost?", answer: "£140"}
    - {question: "A tank is [rate 75%] full when it holds [part 48 litres]. How much does it hold when it is full?", answer: "64 litres"}
    - {question: "[part 18] is [rate 20%] of what number?", answer: "90"}
    - {question: "Jon pays a [rate 10%] deposit of [part $85] on a holiday. What is the total cost?", answer: "$850"}
  lines:
    - ask: "Is {part} the whole amount, or is it {rate} of the whole?"
      answer: "{rate} of the whole"
      accepted: ["{rate}", "a part", "part of it"]
      wrong: ["the whole amount", "all of it"]
      smaller: "Read the question again. Does {part} go with 100% or with {rate}?"
      why: "{part} is {rate} of the whole. The whole, 100%, is what you need to find."
    - name: one
      sum: "{part} ÷ {rate}"
      unit: "part"
      ask: "If {rate} of the whole is {part}, what is 1% of the whole?"
      smaller: "Share {part} equally, one piece for each per cent. What is {one.expression}?"
      why: "{rate} is {part}, so 1% is {one.sum}."
    - name: total
      sum: "{one} × 100"
      unit: "part"
      why: "The whole is 100%, which is {total.sum}."
  answer: "{total}"
  other_ways:
    - - {name: tens, sum: "{rate} ÷ 10", whole: true, ask: "How many lots of 10% make {rate}?", why: "The number of lots of 10% is {tens.sum}."}
      - {name: tenth, sum: "{part} ÷ {tens}", unit: "part", ask: "What is 10% of the amount you are looking for?", why: "10% is {tenth.sum}."}
      - {name: back, sum: "{tenth} × 10", unit: "part", why: "100% is ten times that: {back.sum}."}
    - - {name: decimal, sum: "{rate} ÷ 100", ask: "What is {rate} as a decimal?", why: "{rate} is {decimal.sum}."}
      - {name: back, sum: "{part} ÷ {decimal}", unit: "part", why: "Dividing undoes multiplying by that decimal: {back.sum}."}
  slips:
    - belief: Finds the percentage of the known part.
      lines: [{name: slip, sum: "{part} × {rate} ÷ 100", unit: "part"}]
      answer: "{slip}"
      counter:
        ask: "Test your answer. If the whole were {slip}, would {rate} of it be {part}?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "{part} is already {rate} of the whole, so you need to work backwards from it."
    - belief: Stops after finding one per cent.
      lines: [{name: slip, sum: "{one}", unit: "part"}]
      answer: "{slip}"
      counter:
        ask: "{one} is 1% of the whole. How many per cent make the whole?"
        answer: "100"
        accepted: ["100%"]
        wrong: ["1", "{rate}"]
        why: "The whole is 100%, so it is 100 times as big as 1%."
    - belief: Adds on the missing percentage of the known part.
      lines: [{name: slip, sum: "{part} × (200 − {rate}) ÷ 100", unit: "part"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. 50% of a number is 4. What is the number?"
        answer: "8"
        wrong: ["6", "2"]
        why: "4 is half of 8. Adding half of 4 back only makes 6, because the missing 50% is a share of the whole."
- name: The whole from the rest after a percentage
  note: Finding the whole from a percentage of it
  idea: The known amount is the rest, so find what percentage the rest is and build up to the whole.
  examples:
    - {question: "Nia spends [rate 40%] of her money and has [rest £120] left. How much did she have at first?", answer: "£200"}
    - {question: "In a club, [rate 30%] of the members are boys. There are [rest 56] girls. How many members are there altogether?", answer: "80"}
    - {question: "Raj has read [rate 65%] of a book and has [rest 84] pages left to read. How many pages are in the book?", answer: "240"}
    - {question: "After [rate 80%] of a journey, there are still [rest 18 km] to go. How long is the whole journey?", answer: "90 km"}
    - {question: "A baker sells [rate 75%] of her cakes. The remaining [rest 16] are not sold. How many cakes did she bake in total?", answer: "64"}
  lines:
    - name: left
      sum: "100 − {rate}"
      unit: "%"
      ask: "The {rest} is the rest, outside the {rate}. What percentage of the whole is it?"
      smaller: "The whole is 100%. What is {left.expression}?"
      why: "{rest} is the rest, which is {left.sum} of the whole."
    - name: one
      sum: "{rest} ÷ {left}"
      unit: "rest"
      ask: "If {left} of the whole is {rest}, what is 1% of the whole?"
      smaller: "Share {rest} equally, one piece for each per cent. What is {one.expression}?"
      why: "{left} is {rest}, so 1% is {one.sum}."
    - name: total
      sum: "{one} × 100"
      unit: "rest"
      why: "The whole is 100%, which is {total.sum}."
  answer: "{total}"
  other_ways:
    - - {name: tens, sum: "{left} ÷ 10", whole: true, ask: "How many lots of 10% make {left}?", why: "The number of lots of 10% is {tens.sum}."}
      - {name: tenth, sum: "{rest} ÷ {tens}", unit: "rest", ask: "What is 10% of the amount you are looking for?", why: "10% is {tenth.sum}."}
      - {name: back, sum: "{tenth} × 10", unit: "rest", why: "100% is ten times that: {back.sum}."}
    - - {name: decimal, sum: "{left} ÷ 100", ask: "What is {left} as a decimal?", why: "{left} is {decimal.sum}."}
      - {name: back, sum: "{rest} ÷ {decimal}", unit: "rest", why: "Dividing undoes multiplying by that decimal: {back.sum}."}
  slips:
    - belief: Matches the known amount with the given percentage instead of the rest.
      lines: [{name: slip, sum: "{rest} ÷ {rate} × 100", unit: "rest"}]
      answer: "{slip}"
      counter:
        ask: "Does the {rest} belong to the {rate} part or to the rest?"
        answer: "the rest"
        accepted: ["rest", "what is left"]
        wrong: ["the {rate} part", "{rate}"]
        why: "The {rest} is what lies outside the {rate}, so it is {left} of the whole."
    - belief: Adds the given percentage of the known amount.
      lines: [{name: slip, sum: "{rest} × (100 + {rate}) ÷ 100", unit: "rest"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You spend 50% of your money and have £4 left. How much did you start with?"
        answer: "£8"
        accepted: ["8"]
        wrong: ["£6", "£2"]
        why: "£4 is half of £8. Adding half of £4 back only makes £6, because the 50% was a share of the whole."
    - belief: Finds the other part instead of the whole.
      lines: [{name: slip, sum: "{one} × {rate}", unit: "rest"}]
      answer: "{slip}"
      counter:
        ask: "{slip} is the {rate} part. Does it include the other {rest}?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The whole is both parts together."
- name: A percentage of a percentage of an amount
  note: Finding a percentage of a percentage
  idea: The second percentage is a share of the first part, so find that part and treat it as the new whole.
  examples:
    - {question: "A school has [total 300] pupils. [first 60%] are girls, and [second 25%] of the girls play football. How many girls play football?", answer: "45"}
    - {question: "A farm has [total 200] animals and [first 40%] of them are sheep. [second 30%] of the sheep are black. How many black sheep are there?", answer: "24"}
    - {question: "What is [second 20%] of [first 35%] of [total 500]?", answer: "35"}
    - {question: "Lily saves [first 30%] of her [total £600] wages. She gives [second 10%] of those savings to charity. How much does she give?", answer: "£18"}
    - {question: "[first 75%] of a [total 80 m²] garden is used for vegetables. Of this, [second 45%] is potatoes. What area is potatoes?", answer: "27 m²"}
  lines:
    - ask: "Is the {second} a share of the whole {total}, or only of the {first} part?"
      answer: "only the {first} part"
      accepted: ["the part", "{first}", "the smaller group"]
      wrong: ["the whole", "all of it", "everything"]
      smaller: "Look at the words that go with {second}. Do they point to everything, or to the {first} part?"
      why: "The {second} is taken from the {first} part only, so it is a part of a part."
    - name: group
      sum: "{total} ÷ 100 × {first}"
      unit: "total"
      ask: "How big is the {first} part of {total}?"
      smaller: "Divide {total.number} by 100 to find 1%, then multiply by {first.number}. What do you get?"
      why: "The first part is {first} of {total}, which is {group.sum}."
    - name: part
      sum: "{group} ÷ 100 × {second}"
      unit: "total"
      why: "{second} of that {group} is {part.sum}."
  answer: "{part}"
  other_ways:
    - - {name: share, sum: "{first} × {second} ÷ 100", unit: "%", ask: "What percentage of the whole is {second} of {first}?", why: "The share of the whole is {share.sum}."}
      - {name: direct, sum: "{total} ÷ 100 × {share}", unit: "total", why: "{share} of {total} is {direct.sum}."}
  slips:
    - belief: Takes the second percentage of the whole amount.
      lines: [{name: slip, sum: "{total} × {second} ÷ 100", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "{slip} is {second} of the whole {total}. Is the {second} taken from all of it?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The {second} is taken only from the {first} part."
    - belief: Stops after the first percentage.
      lines: [{name: slip, sum: "{group}", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "{group} is the {first} part. Does the question ask for all of that part?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "It asks for only {second} of that part."
    - belief: Adds the two percentages.
      lines: [{name: slip, sum: "{total} × ({first} + {second}) ÷ 100", unit: "total"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You have 50% of a pizza and eat 50% of your piece. What percentage of the whole pizza do you eat?"
        answer: "25%"
        accepted: ["a quarter"]
        wrong: ["100%", "50%", "0%"]
        why: "Half of a half is a quarter, or 25%. The second percentage is a share of the piece, not of the whole pizza."
- name: A percentage of a percentage, as a share of the whole
  note: Finding a percentage of a percentage
  idea: Imagine the whole is a hundred, and take the second percentage of the first part only.
  examples:
    - {question: "[first 60%] of a class are girls. [second 25%] of the girls wear glasses. What percentage of the class are girls who wear glasses?", answer: "15%"}
    - {question: "[first 40%] of the cars in a car park are red, and [second 30%] of the red cars are electric. What percentage of all the cars are red and electric?", answer: "12%"}
    - {question: "[first 45%] of the books in a library are novels. [second 20%] of these are mysteries. What percentage of all the books are mysteries?", answer: "9%"}
    - {question: "In a town, [first 70%] of homes have a pet. Of those, [second 50%] have a dog. What percent of all the homes have a dog?", answer: "35%"}
    - {question: "Woods cover [first 35%] of a park. [second 80%] of the woodland is oak. What percentage of the whole park is oak?", answer: "28%"}
  lines:
    - ask: "Is the {second} a share of the whole, or only of the {first} part?"
      answer: "only the {first} part"
      accepted: ["the part", "{first}", "the smaller group"]
      wrong: ["the whole", "all of it", "everything"]
      smaller: "Look at the words that go with {second}. Do they point to everything, or to the {first} part?"
      why: "The {second} is taken from the {first} part only, so it is a part of a part."
    - name: decimal
      sum: "{second} ÷ 100"
      ask: "You need {second} of the {first} part. Multiplying by which decimal finds {second} of something?"
      smaller: "Per cent means out of 100. What is {decimal.expression}?"
      why: "Finding {second} of something is multiplying it by {decimal.sum}."
    - name: share
      sum: "{decimal} × {first}"
      unit: "%"
      why: "The share of the whole is {second} of {first}, which is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: tenth, sum: "{first} ÷ 10", ask: "Imagine the whole is 100, so the first part is {first.number}. What is 10% of that part?", why: "10% of the first part is {tenth.sum}."}
      - {name: built, sum: "{tenth} × {second} ÷ 10", unit: "%", why: "{second} of that part is {built.sum} of the whole."}
  slips:
    - belief: Adds the two percentages.
      lines: [{name: slip, sum: "{first} + {second}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You have 50% of a pizza and eat 50% of your piece. What percentage of the whole pizza do you eat?"
        answer: "25%"
        accepted: ["a quarter"]
        wrong: ["100%", "50%", "0%"]
        why: "Half of a half is a quarter, or 25%. The second percentage is a share of the piece, not of the whole pizza."
    - belief: Subtracts one percentage from the other.
      lines: [{name: slip, sum: "{first} − {second}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You have 50% of a pizza and eat 50% of your piece. What percentage of the whole pizza do you eat?"
        answer: "25%"
        accepted: ["a quarter"]
        wrong: ["100%", "50%", "0%"]
        why: "Half of a half is a quarter, or 25%. The second percentage is a share of the piece, not of the whole pizza."
    - belief: Treats the second percentage as a share of the whole.
      lines: [{name: slip, sum: "{second}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Is {second} of just one part as much as {second} of everything?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The {first} part is smaller than the whole, so {second} of it is smaller too."
- name: Simple interest earned or paid
  note: Simple interest
  idea: Simple interest is the same every year, so find one year's interest and multiply by the number of years.
  examples:
    - {question: "Maya puts [start £500] in an account that pays [rate 4%] simple interest per year. How much interest does she earn in [years 3 years]?", answer: "£60"}
    - {question: "Tom borrows [start $800] for [years 2 years] at [rate 6%] simple interest a year. How much interest does he pay?", answer: "$96"}
    - {question: "Calculate the simple interest on [start £1200] at [rate 2.5%] per annum for [years 4 years].", answer: "£120"}
    - {question: "A bank pays [rate 3%] simple interest each year. Find the interest earned on [start €2000] after [years 5 years].", answer: "€300"}
    - {question: "How much simple interest is owed after [years 6 years] on a loan of [start $450] at an annual rate of [rate 8%]?", answer: "$216"}
  lines:
    - ask: "With simple interest, is the interest the same each year, or does it change?"
      answer: "the same"
      accepted: ["same", "it stays the same"]
      wrong: ["it changes", "it grows", "different"]
      smaller: "Simple interest is always {rate} of the starting {start}. Will that give the same amount each year, or a different one?"
      why: "Simple interest is always worked out on the starting {start}, so it is the same each year."
    - name: yearly
      sum: "{start} ÷ 100 × {rate}"
      unit: "start"
      ask: "How much interest is there for one year?"
      smaller: "It is {rate} of {start}. Divide {start.number} by 100 to find 1%, then multiply by {rate.number}. What do you get?"
      why: "One year's interest is {rate} of {start}, which is {yearly.sum}."
    - name: interest
      sum: "{yearly} × {years}"
      unit: "start"
      why: "The interest for {years} is {interest.sum}."
  answer: "{interest}"
  other_ways:
    - - {name: overall, sum: "{rate} × {years}", unit: "%", ask: "What percentage of {start} is the interest over the whole time?", why: "Over the whole time the interest is {overall.sum} of {start}."}
      - {name: direct, sum: "{start} ÷ 100 × {overall}", unit: "start", why: "{overall} of {start} is {direct.sum}."}
  slips:
    - belief: Finds the interest for one year only.
      lines: [{name: slip, sum: "{yearly}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "The {rate} is for one year. Is the time in the question exactly one year?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The time is {years}, so one year's interest has to be multiplied by {years.number}."
    - belief: Gives the total instead of the interest.
      lines: [{name: slip, sum: "{start} + {interest}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Your answer includes the starting {start}. Does the question ask for the total or only the interest?"
        answer: "only the interest"
        accepted: ["interest"]
        wrong: ["the total", "total"]
        why: "The interest is only the extra money, without the starting {start}."
    - belief: Works out compound interest.
      lines: [{name: slip, sum: "{start} × (1 + {rate} ÷ 100)^{years} − {start}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "With simple interest, is each year's {rate} taken from the starting amount or from the latest total?"
        answer: "the starting amount"
        accepted: ["starting", "original", "{start}"]
        wrong: ["the latest total", "the new amount"]
        why: "Simple interest always uses the starting {start}, so there is no interest on interest."
- name: The total after simple interest
  note: Simple interest
  idea: The same interest is added every year, and the total is the starting amount with all that interest.
  examples:
    - {question: "Ali puts [start £400] in an account paying [rate 5%] simple interest per year. How much is in the account after [years 3 years]?", answer: "£460"}
    - {question: "Jess borrows [start $900] for [years 2 years] at [rate 10%] simple interest a year. How much does she pay back altogether?", answer: "$1080"}
    - {question: "[start £2500] is invested at [rate 2%] per annum simple interest. Find the total value of the investment after [years 6 years].", answer: "£2800"}
    - {question: "A bank pays [rate 3.5%] simple interest each year. What is the balance after [years 4 years] on a deposit of [start €600]?", answer: "€684"}
    - {question: "What is the total amount owed after [years 5 years] on a [start $1500] loan at [rate 7%] simple annual interest?", answer: "$2025"}
  lines:
    - name: yearly
      sum: "{start} ÷ 100 × {rate}"
      unit: "start"
      ask: "How much interest is there for one year?"
      smaller: "It is {rate} of {start}. Divide {start.number} by 100 to find 1%, then multiply by {rate.number}. What do you get?"
      why: "One year's interest is {rate} of {start}, which is {yearly.sum}."
    - name: interest
      sum: "{yearly} × {years}"
      unit: "start"
      ask: "Simple interest is the same each year. How much interest is there for {years}?"
      smaller: "Each year gives {yearly}. What is {interest.expression}?"
      why: "Simple interest is the same each year, so for {years} it is {interest.sum}."
    - name: total
      sum: "{start} + {interest}"
      unit: "start"
      why: "The total is the starting amount and the interest: {total.sum}."
  answer: "{total}"
  other_ways:
    - - {name: overall, sum: "{rate} × {years}", unit: "%", ask: "What percentage of {start} is the interest over the whole time?", why: "Over the whole time the interest is {overall.sum} of {start}."}
      - {name: direct, sum: "{start} × (100 + {overall}) ÷ 100", unit: "start", why: "Adding {overall} gives {direct.sum}."}
  slips:
    - belief: Gives the interest instead of the total.
      lines: [{name: slip, sum: "{interest}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "{interest} is the interest. Does it include the starting {start}?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The total is the starting amount together with the interest."
    - belief: Adds the interest for one year only.
      lines: [{name: slip, sum: "{start} + {yearly}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "The {rate} is for one year. Is the time in the question exactly one year?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The time is {years}, so one year's interest has to be multiplied by {years.number}."
    - belief: Works out compound interest.
      lines: [{name: slip, sum: "{start} × (1 + {rate} ÷ 100)^{years}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "With simple interest, is each year's {rate} taken from the starting amount or from the latest total?"
        answer: "the starting amount"
        accepted: ["starting", "original", "{start}"]
        wrong: ["the latest total", "the new amount"]
        why: "Simple interest always uses the starting {start}, so there is no interest on interest."
